"""Exporting a character as a file, and importing one into a campaign."""

import json
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Campaign
from characters.exchange.exporting import character_file
from characters.kin.writes import propose
from characters.models import Character, Method, State
from rulesets.engine.sheet import Audience
from rulesets.games import GAMES
from tests.cases import clansman, knight, replayed
from tests.factories import CampaignFactory, act, approve, build, move, paste_table, set_rules, track, values
from tests.pdfs import text_of
from tests.web import Person

from .helpers import download_file, download_pdf, photo, upload_portrait

MEGABYTE = 2**20
IMPOSSIBLE_LOG = [{"text": "x", "changes": [{"do": "set", "field": "estate", "value": "moon"}]}]


def as_upload(file):
    """`file` is a character file, or the bytes to send in place of one."""
    content = file if isinstance(file, bytes) else json.dumps(file).encode()
    return SimpleUploadedFile("character.json", content)


def import_file(person, campaign, file):
    Campaign.objects.filter(pk=campaign.pk).update(allow_imports=True)
    return person.open("import", campaign).press("Import", {"file": as_upload(file)})


def accept_a_claim(gm, character):
    gm.open("review", character).press("Accept the claim")


@pytest.fixture
def veteran(campaign, gm, player):
    """A character with all that a file can carry: a GM's adjustment, texts, a play log and a portrait."""
    character = build(campaign, player.user, seed=3)
    # The form's first score is adjusted, whichever that is in this game.
    gm.open("tools", character).press("Adjust", {"amount": -1, "reason": "A curse"})
    approve(character)
    gm.open("tools", character).press("Save texts", {"q.description": "Tall", "q.backstory": "Long ago"})
    act(player, character, "note", note="Owes me")
    act(player, character, "throw", dice="d6")
    upload_portrait(player, character, photo())
    character.refresh_from_db()
    return character


@pytest.fixture
def imported_veteran(game, veteran, gm, player, outsider):
    """The veteran's file, brought to another campaign by someone else."""
    file = download_file(player, veteran)
    # A member that this release does not know must do no harm.
    file["from_a_later_release"] = 1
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


@pytest.mark.parametrize("game", GAMES)
def test_an_export_replays_to_the_sheet_that_its_viewer_sees(veteran, player):
    file = download_file(player, veteran)

    assert replayed(file).sheet == veteran.sheet_for(Audience.OWNER)


def test_a_file_carries_the_house_tables_that_its_sheet_needs_but_no_secret_one(coracle_owner, gm, player):
    for person in (player, gm):
        page = person.open("character-file", coracle_owner)

        sheet = replayed(page.response.json()).sheet
        assert sheet.values["gear"] == ["Coracle"]
        assert "eels" not in page.html


def test_gear_that_a_house_table_no_longer_lists_is_still_printed(coracle_owner, player):
    pdf = download_pdf(player, coracle_owner).content

    assert "Coracle" in text_of(pdf)


@pytest.mark.parametrize("game", GAMES)
def test_an_import_is_submitted_with_its_portrait_and_with_its_dice_marked_as_imported(imported_veteran):
    assert imported_veteran.state == State.SUBMITTED
    assert imported_veteran.portrait_tag
    assert not imported_veteran.rolls.exclude(method=Method.IMPORTED).exists()


@pytest.mark.parametrize("game", GAMES)
def test_an_imports_adjustment_and_log_are_claims_that_wait_for_the_gm(veteran, imported_veteran, gm):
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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_is_the_same_character(campaign, player, encoding):
    text = json.dumps(knight(name="Æthelræd"), ensure_ascii=False, indent=2).replace("\n", "\r\n")

    import_file(player, campaign, text.encode(encoding))

    assert Character.objects.get().name == "Æthelræd"


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_files_ties_give_no_points_until_the_gm_accepts_them(game, campaign, gm, player, fellow):
    original = build(campaign, player.user, clansman("A", [1, 1, 4]))
    relative = build(campaign, fellow.user, clansman("C", [1, 5, 6]))
    propose(original, relative.pk, face=1, by=gm.user, token=uuid4(), as_gm=True)
    # Without the tie there are only five noble points to spend.
    player.open("step", original, "heritage").press("Continue", {"q.purchases.noble.riding": 6})
    elsewhere = CampaignFactory(game=game, owner=gm.user, players=[player.user])

    import_file(player, elsewhere, download_file(player, original))

    imported = elsewhere.characters.get()
    assert imported.state == State.DRAFT
    assert values(imported)["points.noble"] == 5

    accept_a_claim(gm, imported)

    assert values(imported)["skill.riding"] == 6
    assert values(imported)["name"] == "A"


def test_a_player_cannot_import_unless_the_campaign_allows_it(campaign, player):
    url = player.open("import", campaign).url

    page = player.post(url, {"token": uuid4(), "file": as_upload(knight())})

    assert page.status == 409
    assert not Character.objects.exists()


def test_an_import_is_replayed_under_the_campaigns_rules(campaign, gm, player):
    set_rules(gm, campaign, social_rank_limit=12)

    import_file(player, campaign, knight())

    assert values(Character.objects.get())["social_class"] == 12


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        pytest.param({**knight(), "version": 3}, "newer Kinroll", id="a later version"),
        pytest.param(clansman("A", [1, 1, 4]), "this campaign plays Fantasy Wargaming", id="another game"),
        pytest.param(knight(rolls={"sign": [13]}), "impossible dice", id="13 on a d12"),
        pytest.param(b" " * (16 * MEGABYTE + 1), "16 MB", id="too many bytes"),
        pytest.param(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3", "Choose the file ending in .json", id="a PDF"),
        pytest.param(json.dumps(knight()).encode()[:-9], "stops part-way", id="half a download"),
        pytest.param(b'{\n"format": oops}', "line 2 is not JSON", id="a slip in an editor"),
        pytest.param({**knight(), "rolls": []}, "“rolls” should be a set of named values", id="a wrong member"),
        pytest.param({**knight(), "log": [{"text": 7}]}, "“log.0.text” should be text", id="a wrong entry"),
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
