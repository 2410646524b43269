import pytest

from campaigns.models import Campaign
from characters.models import Entry
from rulesets.games import GAMES
from tests.cases import knight, thief
from tests.factories import act, set_rules, values
from tests.web import at_once


@pytest.fixture
def wulfric(approved):
    return approved(knight())


@pytest.fixture
def aldith(approved, fellow):
    return approved(thief(), fellow)


@pytest.mark.parametrize("game", GAMES)
def test_every_open_action_has_a_page_and_an_empty_form_breaks_nothing(campaign, approved, gm, fellow):
    character, _ = approved(), approved(owner=fellow)
    links = [
        *gm.open("play", character).soup.select("#play .actions a"),
        *gm.open("log", campaign).soup.select(".actions a"),
    ]
    assert len(links) > 8
    for link in links:
        page = gm.open(link["href"])
        assert page.status == 200
        if page.soup.select("#go"):
            assert page.press(page.text("#go")).status in (200, 422)


def test_opening_an_action_rolls_nothing_and_a_repeat_rolls_once(wulfric, player, dice):
    dice += [4]
    form = player.open("act", wulfric, "dice").form("Roll")
    form.send({"action": "preview"}, htmx=True)
    assert not Entry.objects.exists()
    assert all("Rolled 4 on d6" in form.send().text("#latest") for _ in range(2))
    assert Entry.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_two_purchases_at_once_cannot_overspend(aldith, fellow):
    forms = [fellow.open("act", aldith, "buy").form("Do it").copy() for _ in range(2)]
    pages = at_once(*(lambda form=form: form.send({"q.gear.purse.tent": 10}) for form in forms))
    assert sorted(page.status for page in pages) == [200, 422]
    assert (values(aldith)["money_pence"], values(aldith)["gear"]) == (960 - 720, ["Tent × 10"])


def test_a_gift_changes_both_sheets_and_is_undone_on_both(wulfric, aldith, player):
    assert act(player, wulfric, "money", way="spend", coin240=999, coin12="", coin1="").status == 422
    page = act(player, wulfric, "money", way="give", target=aldith.pk, coin240=1, coin12=2, coin1="")
    assert (values(wulfric)["money_pence"], values(aldith)["money_pence"]) == (20_000 - 264, 960 + 264)
    form = page.form("Undo")
    form.send()
    assert "Undid: Gave 1 GS 2s to Aldith" in form.send().text("#latest")
    assert (values(wulfric)["money_pence"], values(aldith)["money_pence"]) == (20_000, 960)


def test_what_has_been_spent_or_passed_on_cannot_be_undone(campaign, wulfric, aldith, gm, player, fellow):
    gain = act(fellow, aldith, "money", way="gain", coin240=1, coin12="", coin1="").form("Undo")
    act(fellow, aldith, "money", way="spend", coin240=5, coin12="", coin1="")
    lamp = act(player, wulfric, "gain", item="Lamp", count=2, why="").form("Undo")
    act(player, wulfric, "give", item="0 Lamp", count=1, target=aldith.pk)
    assert [gain.send().status, lamp.send().status] == [409, 409]
    assert values(wulfric)["gear"] == values(aldith)["gear"] == ["Lamp"]


def test_a_player_cannot_undo_dice_or_anothers_entry(campaign, wulfric, gm, player):
    act(player, wulfric, "dice")
    act(gm, wulfric, "adjust", fact="faith", amount=-1, why="Doubt")
    for entry in Entry.objects.all():
        assert player.post(f"{campaign.get_absolute_url()}log/entry/", {"undo": entry.action}).status == 409


def test_the_party_reads_only_entries_that_hold_no_secret(campaign, aldith, gm, player, fellow):
    act(fellow, aldith, "level", calling="thief")
    act(fellow, aldith, "note", note="Rob the abbot")
    act(gm, aldith, "dice", why="Is she seen?", secret=True)
    act(gm, campaign, "dice", why="Ambush")
    act(fellow, aldith, "dice", why="Climbing")
    seen = {
        name: person.open("log", campaign).text() + person.open("party", campaign).text()
        for name, person in (("gm", gm), ("owner", fellow), ("party", player))
    }
    words = ("Climbing", "as a thief", "Is she seen?", "Ambush")
    assert {name: [word in text for word in words] for name, text in seen.items()} == {
        "gm": [True, True, True, True],
        "owner": [True, True, False, False],
        "party": [True, False, False, False],
    }


def test_secret_piety_stays_out_of_the_log_and_the_file(campaign, approved, gm, player):
    set_rules(gm, campaign, secret_piety=True)
    character = approved(knight())
    assert act(player, character, "piety", amount=5, why="").status == 409
    act(gm, character, "piety", amount=-3, why="Blasphemy")
    assert values(character)["piety"] == -3
    assert not any("Blasphemy" in player.open(view, character).html for view in ("play", "character-file", "share"))


def test_the_log_is_grouped_by_night_and_an_award_goes_to_those_present(campaign, wulfric, aldith, gm):
    form = gm.open("log", campaign).form("Open game night 1")
    form.send({"present": wulfric.pk})
    form.send({"present": wulfric.pk})
    page = act(gm, campaign, "award", award="mana", amount=3, why="The shrine")
    assert "Game night 1" in page.text("#log")
    assert "Present: Wulfric Wulfric : Awarded 3 Mana: The shrine" in page.text("#log")
    assert (values(wulfric)["mana"], values(aldith)["mana"], campaign.nights.count()) == (3, 0, 1)


def test_advancement_can_need_approval(campaign, wulfric, gm, player):
    Campaign.objects.update(approve_advancement=True)
    act(player, wulfric, "level", calling="warrior")
    assert act(player, wulfric, "level", calling="warrior").status == 422
    assert values(wulfric)["level.warrior"] == 0
    assert "Reached level 1" in gm.open("home").text()
    gm.open("log", campaign).press("Approve")
    assert values(wulfric)["level.warrior"] == 1


def test_dice_are_typed_in_play_only_if_the_gm_allows(wulfric, player):
    form = player.open("act", wulfric, "dice").form("Roll")
    assert form.send({"dice.dice": "6"}).status == 409
    Campaign.objects.update(typed_play_dice=True)
    assert "Type one number from 1 to 6" in form.send({"dice.dice": "7"}).text(".fault")
    assert "Rolled 6 on d6. 6 typed in" in form.send({"dice.dice": "6"}).text("#latest")


def test_the_dead_pass_on_their_belongings_cost_no_attempt_and_can_return(campaign, wulfric, aldith, gm, player):
    Campaign.objects.update(max_attempts=1)
    act(player, wulfric, "leave", fate="dead", why="Stamford Bridge")
    assert act(player, wulfric, "level", calling="warrior").status == 409
    act(player, wulfric, "bequeath", target=aldith.pk)
    assert values(aldith)["money_pence"] == 20_960
    assert player.open("party", campaign).press("Begin another").url.endswith("/sign/")
    act(gm, wulfric, "return")
    assert values(wulfric)["fate"] == ""


def test_entries_survive_a_move_to_new_rules(campaign, wulfric, gm):
    act(gm, wulfric, "adjust", fact="physique", amount=2, why="Hard labour")
    act(gm, wulfric, "adjust", fact="=skills.swimming.grade", **{"skills.swimming.grade": "yes"}, why="Thrown in")
    set_rules(gm, campaign, social_rank_limit=18)
    gm.open("move-all", campaign).press("Move them all")
    assert (values(wulfric)["physique"], values(wulfric)["skill.swimming"]) == (17, "yes")
    assert wulfric.revision == campaign.revision


def test_a_player_cannot_use_a_purchase_and_then_undo_it(wulfric, player):
    level = act(player, wulfric, "level", calling="warrior").form("Undo")
    act(player, wulfric, "dice")
    assert "only the GM can undo it now" in level.send().text()


def test_an_adjustment_keeps_to_a_scores_bounds(wulfric, gm):
    assert "cannot go below 0" in act(gm, wulfric, "adjust", fact="social_class", amount=-16, why="Ruin").text(
        ".notice"
    )
