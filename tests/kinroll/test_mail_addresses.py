"""Giving, changing and removing a mail address."""

import re

import pytest

from accounts import addresses
from accounts.models import User
from tests.factories import PASSWORD, build, send_back, submit
from tests.web import Person
from tests.working import work

OLD = "old@example.org"
NEW = "new@example.org"


@pytest.fixture(autouse=True)
def old_address(player, settings):
    settings.MAIL_IS_SET_UP = True
    User.objects.filter(username="player").update(email=OLD)


@pytest.fixture
def give(mailoutbox):
    """Enter an address, and return the path of the link that is mailed to it."""

    def give(person, address):
        person.open("account").press("Save", {"email": address, "password": PASSWORD})
        mail = mailoutbox.pop()
        assert mail.to == [address]
        return re.search(r"/accounts/email/\S+", mail.body)[0]

    return give


def address_of(person):
    return User.objects.get(pk=person.user.pk).email


def ask_for_resets():
    for address in (OLD, NEW):
        Person().open("forgotten-password").press("Send", {"email": address})


@pytest.mark.parametrize("address", [NEW, ""])
@pytest.mark.parametrize("password", ["wrong", ""])
def test_an_address_is_not_changed_without_the_password(player, mailoutbox, address, password):
    page = player.open("account").press("Save", {"email": address, "password": password})

    assert page.status == 422
    assert address_of(player) == OLD
    assert mailoutbox == []


def test_reminders_are_turned_off_without_the_password(player):
    player.open("account").press("Save", {"wants_mail": []})

    assert not User.objects.get(username="player").wants_mail


@pytest.mark.parametrize(("confirmed", "recipient"), [(False, OLD), (True, NEW)])
def test_resets_and_reminders_go_to_the_old_address_until_the_new_is_confirmed(
    campaign, player, give, mailoutbox, confirmed, recipient
):
    link_page = player.open(give(player, NEW))
    if confirmed:
        link_page.press("Confirm it")

    ask_for_resets()
    send_back(submit(build(campaign, player.user)))
    work()

    assert [mail.to for mail in mailoutbox] == [[recipient], [recipient]]


def test_a_link_works_only_for_its_own_user(player, fellow, give):
    link = give(player, NEW)
    give(fellow, NEW)

    assert Person().post(link, {}).status == 401
    assert "for an account other than fellow" in fellow.post(link, {}).text()
    assert address_of(player) == OLD
    assert address_of(fellow) == ""


def test_a_link_is_void_once_another_address_is_entered(player, give):
    mistyped_link = give(player, "nwe@example.org")
    give(player, NEW)

    assert "has been replaced" in player.post(mistyped_link, {}).text()
    assert address_of(player) == OLD


def test_a_link_expires(player, give, monkeypatch):
    link = give(player, NEW)
    monkeypatch.setattr(addresses, "LINK_SECONDS", -1)

    assert "more than a day old" in player.post(link, {}).text()
    assert address_of(player) == OLD


def test_a_second_tap_on_confirm_is_no_error(player, give):
    form = player.open(give(player, NEW)).form("Confirm it")

    form.send()

    assert "Your address is confirmed." in form.send().text()


def test_a_household_can_share_an_address(player, fellow, give):
    fellow.open(give(fellow, OLD)).press("Confirm it")

    assert address_of(fellow) == address_of(player)


def test_removing_an_address_voids_a_waiting_link(player, give):
    link = give(player, NEW)

    player.open("account").press("Save", {"email": "", "password": PASSWORD})

    player.post(link, {})
    assert address_of(player) == ""


def test_one_address_is_sent_only_so_many_links(player, mailoutbox):
    form = player.open("account").form("Save")

    statuses = [form.send({"email": NEW, "password": PASSWORD}).status for _ in range(6)]

    assert statuses == [200] * 5 + [429]
    assert len(mailoutbox) == 5


def test_no_address_is_taken_where_mail_is_not_set_up(player, settings):
    settings.MAIL_IS_SET_UP = False

    assert player.post("/accounts/", {"email": NEW, "password": PASSWORD}).status == 404
