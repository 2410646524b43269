"""Mail that tells a member when it has become their move."""

from smtplib import SMTPRecipientsRefused
from uuid import uuid4

import pytest
from django.core.cache import cache
from django_tasks_db.models import DBTaskResult

from accounts import mail
from accounts.models import User
from characters.building import attempts
from characters.moves.mail import mail_moves
from tests.factories import send_back, submit
from tests.working import work


@pytest.fixture(autouse=True)
def addresses(settings, gm, player):
    settings.MAIL_IS_SET_UP = True
    settings.PUBLIC_URL = "https://kin.example.org"
    User.objects.filter(username="gm").update(email="gm@example.org")
    User.objects.filter(username="player").update(email="player@example.org")


def fail_with(monkeypatch, fault):
    def refuse(*args):
        raise fault

    monkeypatch.setattr(mail, "send_mail", refuse)


def test_a_write_only_queues_the_mail_which_lists_the_members_moves(wulfric, mailoutbox):
    submit(wulfric)
    assert mailoutbox == []

    work()

    (sent,) = mailoutbox
    assert sent.to == ["gm@example.org"]
    assert sent.subject == "Your move in The Danelaw: player submitted the sheet"
    assert f"- Review the sheet (Wulfric): https://kin.example.org/characters/{wulfric.pk}/review/" in sent.body


def test_only_those_who_want_it_are_mailed(wulfric, mailoutbox):
    User.objects.filter(username="player").update(wants_mail=False)

    send_back(submit(wulfric))
    work()

    assert [sent.to for sent in mailoutbox] == [["gm@example.org"]]


def test_one_mail_about_a_character_is_enough_for_a_while(wulfric, player, mailoutbox):
    for _ in range(2):
        submit(wulfric)
        work()
        attempts.withdraw(wulfric, player.user, uuid4())

    assert len(mailoutbox) == 1


def test_a_mail_that_fails_is_not_counted_as_sent_and_goes_on_a_later_try(campaign, wulfric, mailoutbox, monkeypatch):
    with monkeypatch.context() as outage:
        fail_with(outage, TimeoutError("timed out"))
        submit(wulfric)
        work()
    assert mail.last_attempt().fault == "timed out"
    assert campaign.members.get(is_gm=True).mailed_to == 0

    work(even_later=True)

    assert len(mailoutbox) == 1


def test_a_task_that_runs_again_after_a_crash_repeats_nothing(campaign, wulfric, mailoutbox):
    submit(wulfric)
    work()
    cache.clear()

    mail_moves.enqueue(campaign.members.get(is_gm=True).pk)
    work()

    assert len(mailoutbox) == 1


def test_a_mail_is_given_up_after_its_last_try(wulfric, monkeypatch):
    fail_with(monkeypatch, ConnectionRefusedError())
    submit(wulfric)

    for _ in range(len(mail.RETRY_SECONDS) + 2):
        work(even_later=True)

    assert DBTaskResult.objects.count() == 1 + len(mail.RETRY_SECONDS)


def test_an_address_that_is_refused_for_good_is_not_tried_again(wulfric, monkeypatch):
    fail_with(monkeypatch, SMTPRecipientsRefused({"gm@example.org": (550, b"No such user")}))
    submit(wulfric)

    work()

    assert not DBTaskResult.objects.filter(status="READY").exists()
