"""A username is one name in any letter case."""

import pytest
from django.contrib.auth import authenticate
from django.db import IntegrityError

from accounts.models import User
from tests.factories import PASSWORD, UserFactory
from tests.web import Person

pytestmark = pytest.mark.django_db
SPELLINGS = [
    ("Osbert", "oSBERT"),
    ("Åsa", "åsa"),
    ("Иван", "иВАН"),
    ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
    ("Strauß", "STRAUSS"),
    ("Işık", "IŞIK"),
    ("İrem", "irem"),
]


def sign_up(name):
    fields = {"username": name, "password1": "oats and honey", "password2": "oats and honey"}
    return Person().open("account_signup").press("Sign up", fields)


def log_in(name, password=PASSWORD):
    return Person().open("account_login").press("Log in", {"login": name, "password": password})


@pytest.fixture
def namesakes():
    """Two accounts as the migration leaves them. They even have the same password."""
    return UserFactory(username="Åsa"), UserFactory(username="åsa", namesake_number=1)


@pytest.mark.parametrize(("name", "other_spelling"), SPELLINGS)
def test_a_name_is_taken_and_logs_in_in_any_case(name, other_spelling):
    UserFactory(username=name)

    assert "already exists" in sign_up(other_spelling).text()
    assert f"Well met, {name}" in log_in(other_spelling).text()


def test_names_that_differ_in_an_accent_are_two_names():
    UserFactory(username="Åsa")

    assert "Well met, Asa" in sign_up("Asa").text()


def test_the_database_refuses_a_second_spelling():
    UserFactory(username="Åsa")

    with pytest.raises(IntegrityError):
        UserFactory(username="åsa")


def test_a_changed_name_logs_in(player):
    player.user.username = "Åsa"
    player.user.save(update_fields=["username"])

    assert authenticate(username="åsa", password=PASSWORD) == player.user


def test_failed_logins_count_together_in_every_spelling():
    UserFactory(username="Strauß")
    for _ in range(10):
        log_in("STRAUSS", "wrong")

    assert "Too many failed login attempts" in log_in("Strauß").text()


def test_namesakes_each_log_in_by_their_own_spelling(namesakes):
    for user in namesakes:
        assert f"Well met, {user}" in log_in(user.username).text()


def test_a_name_stays_taken_while_any_namesake_has_it(namesakes):
    User.objects.filter(username="Åsa").delete()

    assert "already exists" in sign_up("ÅSA").text()


def test_the_admin_makes_a_reset_link_for_the_namesake_that_they_spelt(namesakes):
    admin_page = Person(UserFactory(is_superuser=True)).open("site-admin")

    page = admin_page.press("Make a reset link", {"username": "åsa"})

    assert "Give it only to åsa." in page.text()
