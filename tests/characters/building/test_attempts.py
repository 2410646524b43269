"""Beginning a character, handing it in, and starting over."""

import pytest

from campaigns.models import Campaign
from characters.models import Character, State
from tests.web import at_once


def send_three_times(form):
    """Send a form from two tabs at once, and again later. Returns the set of statuses and addresses that came back."""
    pages = at_once(form.copy().send, form.copy().send)
    later = form.send()
    return {(page.status, page.url) for page in [*pages, later]}


@pytest.fixture
def second_attempt(wulfric, player):
    """The draft that follows Wulfric, in a campaign that allows two attempts."""
    Campaign.objects.update(max_attempts=2)
    player.open("start-over", wulfric).press("Abandon")
    return Character.objects.get(state=State.DRAFT)


@pytest.mark.django_db(transaction=True)
def test_begin_sent_repeatedly_makes_one_character(campaign, fellow):
    form = fellow.open("party", campaign).form("Create")

    outcomes = send_three_times(form)

    assert len(outcomes) == 1
    assert Character.objects.filter(owner=fellow.user).count() == 1


@pytest.mark.django_db(transaction=True)
def test_submit_sent_repeatedly_hands_in_one_sheet(wulfric, player):
    form = player.open("submit", wulfric).form("Submit")

    outcomes = send_three_times(form)

    assert len(outcomes) == 1
    assert wulfric.snapshots.count() == 1


def test_starting_over_sent_twice_uses_one_attempt(wulfric, player, gm):
    form = player.open("start-over", wulfric).form("Abandon")

    form.send()
    form.send()

    draft = Character.objects.get(state=State.DRAFT)
    assert "1 earlier attempt Wulfric" in gm.open("review", draft).text(".first")


def test_the_last_attempt_cannot_be_abandoned(wulfric, second_attempt, player):
    page = player.open("start-over", second_attempt)
    assert "used every attempt" in page.text()

    refusal = player.post(page.url, {"token": wulfric.pk})
    assert refusal.status == 409


@pytest.mark.usefixtures("second_attempt")
def test_an_abandoned_attempt_is_hidden_from_other_players(wulfric, fellow):
    assert fellow.open("character", wulfric).status == 404
