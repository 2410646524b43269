"""A campaign whose game is written in a file: founding it, editing it, and carrying it elsewhere."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from campaigns.models import Campaign, GameDraft
from rulesets.gamefiles import STARTERS, read_game, starter
from rulesets.library import LIBRARY
from tests.cases import replayed
from tests.characters.exchange.helpers import download_file, download_pdf
from tests.factories import CampaignFactory, act, approve, build, move, paste_table, values
from tests.kinroll.backup_files import run
from tests.pdfs import pages_of, text_of
from tests.rulesets.gamefiles.tiny import BARROW

WITH_LUCK = BARROW.replace("scores: {", "scores: {luck: {label: Luck, start: 3}, ")


@pytest.fixture
def campaign(gm, player):
    return CampaignFactory(owner=gm.user, players=[player.user], rules=read_game(BARROW).rulebook)


@pytest.fixture
def veteran(campaign, player):
    return approve(build(campaign, player.user))


def found(gm, game, content=None):
    fields = {"q.name": "Ours", "q.game": game}
    if content:
        fields["file"] = SimpleUploadedFile("game.yaml", content.encode())
    return gm.open("new-campaign").press("Create campaign", fields)


def preview_of(gm, campaign, text):
    return gm.open("edit-game", campaign).press("Preview and save", {"text": text})


def save(gm, campaign, text):
    preview_of(gm, campaign, text).press("Save these rules")
    campaign.refresh_from_db()


def typed_in(page):
    return page.form("Check").data["text"][0]


def test_a_campaign_begins_from_a_starter_a_file_or_another_campaign(gm):
    found(gm, "long-haul")
    found(gm, "upload", BARROW)
    found(gm, str(Campaign.objects.get(own_title="Barrow").pk))

    assert sorted(campaign.game.title for campaign in Campaign.objects.all()) == ["Barrow", "Barrow", "Long Haul"]
    assert "Long Haul" in gm.open("home").text()


def test_only_its_gm_can_copy_a_game(campaign, player):
    assert found(player, str(campaign.pk)).status == 422


def test_a_faulty_file_founds_nothing_and_keeps_the_name(gm):
    page = found(gm, "upload", BARROW.replace("from: weapons", "from: wepons"))

    assert "line 24: there is no table 'wepons'" in page.text("[role=alert]")
    assert page.form("Create campaign").data["q.name"] == ["Ours"]
    assert not Campaign.objects.exists()


def test_a_starters_secret_table_is_shuffled_for_each_campaign(gm):
    campaigns = [CampaignFactory(owner=gm.user, game="underbough") for _ in range(5)]

    assert len({tuple(row.key for row in campaign.rules.tables["whispers"]) for campaign in campaigns}) > 1


def test_the_editor_shows_a_trial_character_or_the_faults(campaign, gm):
    form = gm.open("edit-game", campaign).form("Check")

    assert "Luck 3" in form.send({"text": WITH_LUCK}, htmx=True).text("#sheet")
    assert "Line 42 : there is no line 'x'" in form.send({"text": BARROW.replace("[hp_now,", "[x,")}, htmx=True).text()


def test_a_draft_with_faults_is_kept_and_cannot_be_saved(campaign, gm):
    page = preview_of(gm, campaign, "\nnot: [a game")

    assert page.status == 422
    assert typed_in(gm.open("edit-game", campaign)) == "\nnot: [a game"
    assert not campaign.proposals.exists()


def test_two_tabs_each_keep_their_own_text(campaign, gm):
    gm.open("edit-game", campaign).press("Check", {"text": "first"})
    one, other = gm.open("edit-game", campaign), gm.open("edit-game", campaign)

    one.press("Check", {"text": "first, and one"})
    other.press("Check", {"text": "first, and the other"})

    latest = gm.open("edit-game", campaign)
    assert typed_in(latest) == "first, and the other"
    assert typed_in(latest.follow("Open it")) == "first, and one"
    assert GameDraft.objects.count() == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_opened_as_a_draft_beside_what_was_typed(campaign, gm, encoding):
    file = SimpleUploadedFile("game.yaml", WITH_LUCK.encode(encoding))

    page = gm.open("edit-game", campaign).press("Open it as a draft", {"text": "mine", "file": file})

    assert typed_in(page) == WITH_LUCK
    assert typed_in(page.follow("Open it")) == "mine"


def test_saving_is_previewed_and_an_approved_sheet_stays_until_it_is_moved(campaign, veteran, gm, player):
    edited = WITH_LUCK.replace("  rest:", "  nap:").replace("dex_save: {line: dex", "dex_save: {line: luck")
    preview = preview_of(gm, campaign, edited)
    assert "Luck" in preview.text("#lines-changed ins")

    preview.press("Save these rules")

    assert "luck" not in values(veteran)
    assert "Catch your breath" in player.open("character", veteran).text()
    assert (act(player, veteran, "rest").status, act(player, veteran, "nap").status) == (200, 404)
    assert not GameDraft.objects.exists()
    move(gm, veteran)
    assert values(veteran)["luck"] == 3
    assert (act(player, veteran, "rest").status, act(player, veteran, "nap").status) == (404, 200)


def test_characters_of_every_state_outlive_a_wholly_different_game(campaign, veteran, gm, player):
    act(player, veteran, "track", tracker="fatigue", way="gain", amount=2, why="")
    draft = build(campaign, gm.user)

    save(gm, campaign, starter("night-post"))

    for view in ("character", "review", "dice-log", "tools", "share", "pdf", "character-file", "build"):
        assert (gm.open(view, veteran).status, gm.open(view, draft).status) == (200, 200), view
    for view in ("party", "desk", "screen", "log", "move-all", "party-pdf", "summary-pdf", "npcs", "odds"):
        assert gm.open(view, campaign).status == 200, view
    assert values(veteran)["fatigue"] == 2
    assert "Playbook" in values(draft)["debt.under_revision"]


def test_a_row_that_is_removed_stays_with_whoever_picked_it(campaign, gm, player):
    draft = build(campaign, player.user)
    weapon = values(draft)["weapon"]
    without_it = BARROW.replace(f"label: {weapon.title()}", "label: Club").replace("slots: 2}", "slots: 1}")

    save(gm, campaign, without_it)

    player.open("character", draft)
    assert values(draft)["weapon"] == weapon
    assert replayed(download_file(player, draft)).sheet.values["weapon"] == weapon


def test_a_pasted_table_is_written_into_the_file_and_the_rest_stays(campaign, gm):
    save(gm, campaign, BARROW.replace("  weapons:", "  # What they fight with.\n  weapons:"))

    paste_table(gm, campaign, "trades", '1-3 Outlaw\n4 No: "really", #1')

    text = gm.open("download-game", campaign).html
    assert [(row.span, row.label) for row in read_game(text).rulebook["trades"]] == [
        ("1–3", "Outlaw"),
        ("4", 'No: "really", #1'),
    ]
    assert text.endswith(BARROW[BARROW.index("  weapons:") :])
    assert "# What they fight with." in text


def test_a_table_that_would_break_the_game_is_refused(campaign, gm):
    assert "there is no row 'outlaw'" in paste_table(gm, campaign, "trades", "1-4 Baker").text()


def test_a_draft_that_would_replace_a_later_change_says_so(campaign, gm):
    gm.open("edit-game", campaign).press("Check", {"text": WITH_LUCK})
    paste_table(gm, campaign, "trades", "1-4 Outlaw")

    editor = gm.open("edit-game", campaign)

    assert "changed since you began" in editor.text("#drafts")
    assert "Trades" in editor.press("Preview and save").text("#clashes")


def test_new_foes_ask_for_no_sheet_to_be_moved(campaign, veteran, gm):
    paste_table(gm, campaign, "foes", "Name,Toughness\nWight,7")

    veteran.refresh_from_db()
    assert campaign.rules.tables["foes"]["wight"]["toughness"] == 7
    assert veteran.revision == campaign.current


def test_a_games_text_stays_text(campaign, gm, player):
    hostile = "<script>{{ 7|add:7 }}{% debug %}#read('x')"
    quoted = json.dumps(hostile)
    save(gm, campaign, BARROW.replace("Barrow", quoted).replace("Strength,", f"{quoted},").replace("Past", quoted))
    character = approve(build(campaign, player.user))

    for page in (gm.open("edit-game", campaign), gm.open("party", campaign), player.open("character", character)):
        assert hostile in page.text()
        assert "<script>{" not in page.html
    assert "#read('x')" in text_of(download_pdf(player, character).content)


@pytest.mark.parametrize("key", STARTERS)
def test_a_character_file_carries_its_game_without_the_secrets(gm, player, key):
    campaign = CampaignFactory(owner=gm.user, players=[player.user], game=key)
    character = approve(build(campaign, player.user))
    act(player, character, "gain", item="Rope", count=1, why="")

    file = download_file(player, character)

    secrets = [row.label for table in campaign.rules.tables.values() if table.secret for row in table]
    assert [label for label in secrets if label in json.dumps(file)] == []
    assert replayed(file).sheet.values["gear"] == values(character)["gear"]
    assert len(pages_of(download_pdf(player, character).content)) == 2
    assert len(pages_of(gm.open("blank-pdf", campaign).response.content)) == 2


def test_a_character_is_imported_only_into_its_own_game(veteran, gm, player):
    content = json.dumps(download_file(player, veteran)).encode()
    same = CampaignFactory(owner=gm.user, rules=read_game(WITH_LUCK).rulebook)
    other = CampaignFactory(owner=gm.user, game="underbough")

    def import_into(campaign):
        return gm.open("import", campaign).press("Import", {"file": SimpleUploadedFile("wat.json", content)})

    import_into(same)

    assert values(same.characters.get()) == values(veteran) | {"luck": 3}
    assert "This is a Barrow character" in import_into(other).text()


def test_the_commands_make_check_generate_and_replay_a_game(tmp_path):
    game = tmp_path / "mine.yaml"
    character = tmp_path / "character.json"

    game.write_text(run("newgame", "night-post"), encoding="utf-16")
    character.write_text(run("generate", game, "--seed", "1"))

    assert run("newgame").split() == [*STARTERS, *LIBRARY]
    assert "The Night Post has no faults" in run("checkgame", game)
    assert "Playbook" in run("sheet", character)
    game.write_text(BARROW.replace("from: weapons", "from: wepons"))
    with pytest.raises(CommandError, match="line 24: there is no table 'wepons'"):
        run("checkgame", game)


def test_the_editor_leads_to_the_tutorial_and_that_to_the_reference(campaign, gm):
    tutorial = gm.open("edit-game", campaign).follow("the tutorial")

    assert tutorial.text("h1") == "Your own game"
    assert "key: tollgate" in tutorial.text("pre")
    assert tutorial.find("a[href='game-files.md']")
    assert gm.open("guide", "game-files").find("h2#formulas + div table")
    assert gm.open("guide", "nothing").status == 404


def test_the_schema_is_served_to_anyone(client, db):
    schema = client.get("/game.schema.json").json()

    assert schema["required"] == ["format", "version", "key", "title", "steps"]
    assert schema["additionalProperties"] is False
