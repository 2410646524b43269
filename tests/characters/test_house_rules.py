import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rulesets.games import GAMES
from tests.cases import DATA, example, knight, thief
from tests.factories import CampaignFactory, approve, build, paste_table, set_rules, values


def test_a_preview_says_what_would_change_and_saves_nothing(campaign, gm, player, fellow):
    wulfric = build(campaign, player.user, knight())
    build(campaign, fellow.user, thief())
    page = gm.open("house-rules", campaign).press("Preview changes", {"q.social_rank_limit": 12})
    assert "Social Class 15 to 12" in page.text("#impacts")
    assert "no longer Knight" in page.text("#impacts")
    assert "Aldith" not in page.text("#impacts")
    assert values(wulfric)["social_class"] == 15

    form = page.form("Save these rules")
    form.send()
    assert "Highest starting Social Class: 12" in form.send().text("#history")
    assert campaign.revisions.count() == 2
    assert "changed the house rules" in player.open("home").text()
    assert "no longer Knight" in player.open("character", wulfric).text("#talk")


def test_a_preview_that_other_rules_have_overtaken_is_not_saved(campaign, gm):
    page = gm.open("house-rules", campaign).press("Preview changes", {"q.social_rank_limit": 12})
    set_rules(gm, campaign, female_penalty=0)
    assert page.press("Save these rules").status == 409
    gm.open(page.url).press("Save these rules")
    campaign.refresh_from_db()
    assert (campaign.rules.settings["social_rank_limit"], campaign.rules.settings["female_penalty"]) == (12, 0)


def test_approved_sheets_move_all_at_once_and_a_waiver_frees_one_that_does_not_fit(campaign, gm, player, fellow):
    wulfric, aldith = approve(build(campaign, player.user, knight())), approve(build(campaign, fellow.user, thief()))
    paste_table(gm, campaign, "starting_money", "From,To,Name,Divisor\n1,22,All,1")
    set_rules(gm, campaign, closed_cultures="ad_1100")
    assert values(aldith)["money_pence"] == 960
    assert "do not fit: Wulfric" in gm.open("move-all", campaign).press("Move them all").text()
    assert values(aldith)["money_pence"] > 960
    assert values(wulfric)["money_pence"] == 20_000
    gm.open("tools", wulfric).press("Allow it", {"option": "warrior_type ad_1100.knight", "reason": "Came over"})
    gm.open("review", wulfric).press("Move it")
    assert values(wulfric)["money_pence"] == 60_000
    assert "Allowed by the GM: Came over" in player.open("character", wulfric).text("#sheet")


def test_a_removed_entry_is_kept_by_its_holder_and_closed_to_others(campaign, gm, player, fellow):
    paste_table(gm, campaign, "equipment", "Name,Price\nCoracle,90\nOar,4")
    holder = build(campaign, player.user, knight(gear=[{"entry": "coracle"}]))
    other = build(campaign, fellow.user, thief())
    assert "No character would change" in paste_table(gm, campaign, "equipment", "Name,Price\nOar,4").text()
    player.open("step", holder, "purse").press("Continue")
    assert (values(approve(holder))["gear"], values(holder)["money_pence"]) == (["Coracle"], 20_000 - 90)
    assert "Coracle" not in fellow.open("step", other, "purse").html


def test_an_upload_is_previewed_and_taken_whole_or_not_at_all(campaign, gm):
    def upload(name):
        file = SimpleUploadedFile(name, (DATA / "tables" / name).read_bytes())
        return gm.open("import-table", campaign, "bogeys").press("Preview", {"file": file})

    assert "No row covers 51" in upload("refuse-gap.csv").text(".notice")
    assert "Fiancé waiting in Köln" in upload("workbook.xlsx").text("table")
    assert campaign.revisions.count() == 1


def test_a_gms_own_column_prints_on_the_sheet(campaign, gm, player):
    url = gm.open("edit-table", campaign, "warrior_types").url
    page = gm.open(f"{url}?column=Combat+factor")
    place = list(campaign.rules["warrior_types"].by_key).index("ad_1100.knight")
    field = page.soup.select_one(f"input[name^='form-{place}-cell_own_']")["name"]
    gm.post(f"{url}?column=Combat+factor", page.form("Preview changes").data | {field: "+6"}).press("Save these")
    assert "Combat factor +6" in player.open("character", build(campaign, player.user, knight())).text("#sheet")


def test_rules_are_copied_only_from_a_campaign_that_one_runs_and_a_table_can_be_reset(campaign, gm, outsider):
    other = CampaignFactory(owner=gm.user)
    set_rules(gm, other, female_penalty=0)
    paste_table(gm, other, "equipment", "Name,Price\nOar,4")
    form = gm.open("house-rules", campaign).form("Preview the copy")
    assert form.send({"source": CampaignFactory(owner=outsider.user).pk}).status == 404
    form.send().press("Save these rules")
    campaign.refresh_from_db()
    assert ([row.key for row in campaign.rules["equipment"]], campaign.rules.settings["female_penalty"]) == (["oar"], 0)
    gm.open("table", campaign, "equipment").press("Reset").press("Save these rules")
    campaign.refresh_from_db()
    assert campaign.rules["equipment"].live == campaign.game.rulebook["equipment"].live


def test_a_row_that_the_formulas_name_cannot_go_and_a_secret_table_cannot_be_downloaded(campaign, gm, player):
    assert "none can be added or removed" in paste_table(gm, campaign, "scores", "Physique\nLuck").text(".notice")
    assert player.open("export-table", campaign, "bogeys").status == 404


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_luck_table_that_always_rolls_again_stops_at_a_limit(campaign, gm, player):
    paste_table(gm, campaign, "luck", "Roll,Result,Effect\n1-20,Again,more")
    character = build(campaign, player.user, example("a landed knight's heir"))
    assert "limit of 40 rolls" in player.open("build", character).press("Finish the rest").text(".notice")


def test_a_list_with_nothing_affordable_holds_nobody_up(campaign, gm, player):
    paste_table(gm, campaign, "equipment", "Name,Price\nCastle,100000")
    assert values(approve(build(campaign, player.user)))["gear"] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_table_can_be_edited_in_the_page(campaign, gm):
    for table in campaign.rules.tables.values():
        page = gm.open("edit-table", campaign, table.key).press("Preview changes", {"form-0-label": "Reworded"})
        assert "Reworded house rule" in page.text("table"), page.text(".notice")


def test_a_preview_says_when_a_line_becomes_secret(campaign, gm, player):
    approve(build(campaign, player.user, knight()))
    assert "Piety: seen by “its player” to “the GM alone”" in set_rules(gm, campaign, secret_piety=True).text()


@pytest.mark.parametrize("game", ["crowns-of-blood"])
def test_a_removed_horse_stays_in_the_outfits_that_name_it(campaign, gm, player):
    jon = build(campaign, player.user, example("a landed knight's heir"))
    paste_table(gm, campaign, "horses", "Mule")
    assert values(jon)["horses"]["rounsey"] == 2
