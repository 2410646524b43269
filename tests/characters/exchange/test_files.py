"""Exporting a character as a file, and importing one into a campaign."""

import json
import re
from datetime import UTC, datetime
from io import BytesIO
from uuid import uuid4

import pytest
from PIL import Image

from characters.desk.tools.writes import fix_texts
from characters.exchange.exporting import character_file
from characters.kin.writes import propose
from characters.models import Character, Method, State
from characters.review import writes as review
from characters.review.claims import judge_claim
from common.refusals import Refused
from rulesets.engine.sheet import Audience
from rulesets.games import GAMES
from tests.cases import clansman, knight, replayed
from tests.characters.play.undoing import undo
from tests.factories import CampaignFactory, act, approve, build, move, paste_table, set_rules, track, values
from tests.pdfs import text_of
from tests.web import Person

from .helpers import accept_a_claim, as_upload, download_file, download_pdf, import_file, photo, upload_portrait

IMPOSSIBLE_LOG = [{"text": "x", "changes": [{"do": "set", "field": "estate", "value": "moon"}]}]


@pytest.fixture
def veteran(campaign, gm, player):
    """A character with a GM's adjustment, texts and a play log."""
    character = build(campaign, player.user, seed=3)
    # The form's first score is adjusted, whichever that is in this game.
    gm.open("tools", character).press("Adjust", {"amount": -1, "reason": "A curse"})
    approve(character)
    fix_texts(character, gm.user, {"description": "Tall", "backstory": "Long ago"})
    act(player, character, "note", note="Owes me")
    act(player, character, "throw", dice="d6")
    character.refresh_from_db()
    return character


@pytest.fixture
def veterans_file(veteran, player):
    return download_file(player, veteran)


@pytest.fixture
def imported_veteran(game, veterans_file, gm, outsider):
    """The veteran's file, brought to another campaign by someone else."""
    # A member that this release does not know must do no harm.
    file = veterans_file | {"from_a_later_release": 1}
    elsewhere = CampaignFactory(game=game, owner=gm.user, players=[outsider.user])
    import_file(outsider, elsewhere, file)
    return elsewhere.characters.get()


@pytest.fixture
def coracle_owner(campaign, gm, player):
    """A knight with Bogeys from a secret house table, and gear from a house list that has since lost that row."""
    paste_table(gm, campaign, "bogeys", "1-100 Cursed by eels")
    paste_table(gm, campaign, "equipment", "Name,Price\nCoracle,90")
    character = build(campaign, player.user, knight(gear=[{"entry": "coracle"}]))
    paste_table(gm, campaign, "equipment", "Name,Price\nOar,4")
    return character


def test_the_schema_is_published(db):
    schema = Person().open("schema").response.json()

    assert schema["required"] == ["format", "version", "ruleset"]


def test_a_file_carries_the_house_tables_that_its_sheet_needs_but_no_secret_one(coracle_owner, gm, player):
    for person in (player, gm):
        page = person.open("character-file", coracle_owner)

        sheet = replayed(page.response.json()).sheet
        assert sheet.values["gear"] == ["Coracle"]
        assert "eels" not in page.html


def test_gear_that_a_house_table_no_longer_lists_is_still_printed(coracle_owner, player):
    pdf = download_pdf(player, coracle_owner).content

    assert "Coracle" in text_of(pdf)


def test_a_portrait_travels_with_its_file(campaign, wulfric, gm, player):
    upload_portrait(player, wulfric, photo())

    import_file(gm, campaign, download_file(player, wulfric))

    jpeg = gm.open("portrait", campaign.characters.get(owner=gm.user)).response.content
    assert Image.open(BytesIO(jpeg)).size == (512, 256)


@pytest.mark.parametrize("game", GAMES)
def test_an_export_comes_back_whole_once_the_gm_accepts_its_claims(veteran, veterans_file, imported_veteran, gm):
    assert veterans_file["version"] == 3
    assert replayed(veterans_file).sheet == veteran.sheet_for(Audience.OWNER)
    assert imported_veteran.state == State.SUBMITTED
    assert [roll.method for roll in imported_veteran.rolls.all()] == [Method.IMPORTED] * veteran.rolls.count()

    early_approval = gm.open("review", imported_veteran).press("Approve")
    assert early_approval.status == 409
    assert values(imported_veteran)["notes"] == []

    # One claim is the adjustment, and the other is the log.
    accept_a_claim(gm, imported_veteran)
    accept_a_claim(gm, imported_veteran)

    assert values(imported_veteran) == values(veteran)


def test_claims_are_put_in_plain_words(imported_veteran, gm):
    labels = [claim["label"] for claim in imported_veteran.claims]

    assert labels == ["A GM adjusted Physique by −1: A curse", "A play log of 2 entries"]


def test_an_imported_entry_keeps_its_date_and_is_marked_once(campaign, gm, player):
    log = [
        {"text": "Prayed. (imported)", "at": "2021-03-04T20:15:00+00:00"},
        {"text": "Slept.", "at": "the day after"},
    ]
    import_file(player, campaign, {**knight(), "log": log})
    character = Character.objects.get()

    accept_a_claim(gm, character)

    prayer, sleep = character.entries.order_by("pk")
    assert (prayer.text, sleep.text) == ("Prayed. (imported)", "Slept. (imported)")
    assert prayer.at == datetime(2021, 3, 4, 20, 15, tzinfo=UTC)
    assert sleep.at > character.created_at


def test_a_file_saved_again_by_an_editor_is_the_same_character(campaign, player):
    text = json.dumps(knight(name="Æthelræd"), ensure_ascii=False, indent=2).replace("\n", "\r\n")

    import_file(player, campaign, text.encode("utf-16"))

    assert Character.objects.get().name == "Æthelræd"


@pytest.mark.parametrize("game", ["lost-songs"])
@pytest.mark.parametrize("accept", [True, False])
def test_a_file_that_spent_tie_points_comes_in_whole_and_waits_for_the_gm(accept, game, campaign, gm, player, fellow):
    original = build(campaign, player.user, clansman("A", [1, 1, 4]))
    relative = build(campaign, fellow.user, clansman("C", [1, 5, 6]))
    propose(original, relative.pk, face=1, by=gm.user, token=uuid4(), as_gm=True)
    # Without the tie there are only five noble points to spend.
    player.open("step", original, "heritage").press("Continue", {"q.purchases.noble.riding": 6})
    elsewhere = CampaignFactory(game=game, owner=gm.user, players=[player.user])

    import_file(player, elsewhere, download_file(player, original))

    imported = elsewhere.characters.get()
    assert (imported.state, imported.name, values(imported)["skill.riding"]) == (State.SUBMITTED, "A", 6)
    with pytest.raises(Refused, match="claims"):
        review.approve(imported, gm.user, imported.snapshot_id)

    judge_claim(imported, gm.user, 0, accept)

    imported.refresh_from_db()
    assert imported.state == (State.SUBMITTED if accept else State.DRAFT)
    assert imported.under_revision is not accept


def test_a_player_cannot_import_unless_the_campaign_allows_it(campaign, player):
    url = player.open("import", campaign).url

    page = player.post(url, {"token": uuid4(), "file": as_upload(knight())})

    assert page.status == 409
    assert not Character.objects.exists()


def test_an_import_is_replayed_under_the_campaigns_rules(campaign, gm, player):
    set_rules(gm, campaign, social_rank_limit=12)

    import_file(player, campaign, knight())

    assert values(Character.objects.get())["social_class"] == 12
    assert re.search(r"Social Class \d+ to 12", gm.open("review", Character.objects.get()).text())


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        pytest.param(clansman("A", [1, 1, 4]), "this campaign plays Fantasy Wargaming", id="another game"),
        pytest.param(knight(rolls={"sign": [13]}), "impossible dice", id="13 on a d12"),
        pytest.param(b'{\n"format": oops}', "line 2 is not JSON", id="a slip in an editor"),
        pytest.param({**knight(), "log": [{"text": "a\0b"}]}, "NUL character", id="a NUL in the log"),
        pytest.param({**knight(), "log": IMPOSSIBLE_LOG}, "do not fit its game", id="an impossible log"),
        pytest.param({**knight(), "portrait": "AAAA"}, "not a picture", id="a damaged portrait"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(campaign, player, file, cause):
    page = import_file(player, campaign, file)

    assert cause in page.text(".fault")
    assert not Character.objects.exists()


def test_a_score_that_was_once_secret_is_in_its_players_file_without_the_gms_words(campaign, wulfric, gm):
    set_rules(gm, campaign, secret_piety=True)
    track(gm, approve(wulfric), "piety", -7, why="Blasphemy")
    set_rules(gm, campaign, secret_piety=False)
    move(gm, wulfric)
    wulfric.refresh_from_db()

    file = character_file(wulfric, Audience.OWNER)

    assert replayed(file).sheet.values["piety"] == -7
    assert "text" not in file["log"][0]


def test_an_imported_line_that_tells_of_an_undo_cannot_be_undone(game, veteran, gm, player, outsider):
    undo(gm, veteran.entries.get(key="note").text)
    elsewhere = CampaignFactory(game=game, owner=gm.user, players=[outsider.user])
    import_file(outsider, elsewhere, download_file(player, veteran))
    imported = elsewhere.characters.get()
    for place in range(len(imported.claims)):
        judge_claim(imported, gm.user, place, accept=True)

    undoable = {entry.text.split()[0]: entry.undoable for entry in imported.entries.exclude(text="")}

    assert undoable.pop("Undid:") is False
    assert set(undoable.values()) == {True}
