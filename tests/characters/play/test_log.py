"""The play log: who may read which entry, and how it is grouped by game night."""

import pytest

from tests.cases import knight
from tests.factories import act, set_rules, track, values


@pytest.fixture
def entries(campaign, aldith, gm, fellow):
    """Entries of every degree of secrecy, about the fellow player's thief and about the party."""
    act(fellow, aldith, "level", calling="thief")
    act(fellow, aldith, "note", note="Rob the abbot")
    act(gm, aldith, "throw", dice="d6", why="Is she seen?", secret=True)
    act(gm, campaign, "throw", dice="d6", why="Ambush")
    act(fellow, aldith, "throw", dice="d6", why="Climbing")


def log_as_read_by(person, campaign):
    """The text of both pages that show the party's log."""
    return person.open("log", campaign).text() + person.open("party", campaign).text()


@pytest.mark.usefixtures("entries")
def test_the_gm_reads_every_entry(campaign, gm):
    log = log_as_read_by(gm, campaign)

    assert "Climbing" in log
    assert "as a thief" in log
    assert "Is she seen?" in log
    assert "Ambush" in log


@pytest.mark.usefixtures("entries")
def test_a_player_reads_their_own_characters_secrets_but_not_the_gms(campaign, fellow):
    log = log_as_read_by(fellow, campaign)

    assert "Climbing" in log
    assert "as a thief" in log
    assert "Is she seen?" not in log
    assert "Ambush" not in log


@pytest.mark.usefixtures("entries")
def test_the_rest_of_the_party_reads_only_entries_that_hold_no_secret(campaign, player):
    log = log_as_read_by(player, campaign)

    assert "Climbing" in log
    assert "as a thief" not in log
    assert "Is she seen?" not in log
    assert "Ambush" not in log


@pytest.fixture
def secretly_pious(campaign, approved, gm):
    """A knight approved under rules that keep Piety from its player."""
    set_rules(gm, campaign, secret_piety=True)
    return approved(knight())


def test_a_player_cannot_change_secret_piety(secretly_pious, player):
    page = track(player, secretly_pious, "piety", 5)

    assert page.status == 422
    assert "Piety" not in page.text("#answers")
    assert values(secretly_pious)["piety"] == 0


def test_secret_piety_stays_out_of_the_log_and_the_file(secretly_pious, gm, player):
    track(gm, secretly_pious, "piety", -3, why="Blasphemy")

    assert values(secretly_pious)["piety"] == -3
    for view in ("character", "character-file", "share"):
        assert "Blasphemy" not in player.open(view, secretly_pious).html, view


def test_a_game_night_opened_twice_is_opened_once(campaign, wulfric, gm):
    form = gm.open("log", campaign).form("Open game night 1")

    form.send({"present": wulfric.pk})
    form.send({"present": wulfric.pk})

    assert campaign.nights.count() == 1


def test_an_award_goes_to_those_present_and_is_logged_under_their_night(campaign, wulfric, aldith, gm):
    gm.open("log", campaign).press("Open game night 1", {"present": wulfric.pk})

    page = act(gm, campaign, "award", award="mana", amount=3, why="The shrine")

    assert "Game night 1" in page.text("#log")
    assert "Present: Wulfric Wulfric : Awarded 3 Mana: The shrine" in page.text("#log")
    assert values(wulfric)["mana"] == 3
    assert values(aldith)["mana"] == 0
