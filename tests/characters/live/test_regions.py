"""An open page fetches only the regions that have changed."""

from uuid import uuid4

import pytest

from tests.cases import knight
from tests.characters.journal.helpers import edit, read, write
from tests.factories import act, approve, build, set_rules, track
from tests.fights import fight
from tests.games import WITH_STARTERS


def versions_in(page):
    return {region.id: region.attrs["data-version"] for region in page.select("[data-version]")}


def poll(person, subject, versions):
    view = "sheet-poll" if hasattr(subject, "fate") else "screen"
    return person.open(view, subject, htmx=True, **versions)


def test_anothers_roll_moves_only_the_log(campaign, wulfric, gm, player, fellow, dice):
    osbert = approve(build(campaign, fellow.user, knight(name="Osbert")))
    fight(campaign, [wulfric, osbert], "Wolf")
    act(gm, campaign, "throw", dice="d6")
    sheet, table = versions_in(poll(player, wulfric, {})), versions_in(poll(gm, campaign, {}))
    assert poll(player, wulfric, sheet).status == 204
    dice += [1, 5, 3, 6]

    act(fellow, osbert, "throw", dice="4D6 kh3", why="<b>Luck</b>")

    fetched = poll(player, wulfric, sheet)
    assert versions_in(fetched).keys() == {"heard", "log"}
    assert fetched.text("#heard") == "Osbert Rolled 14 on 4d6kh3: <b>Luck</b>"
    assert versions_in(poll(gm, campaign, table)).keys() == {"log"}


def test_a_secret_change_moves_no_region_of_a_players(campaign, gm, player):
    set_rules(gm, campaign, secret_piety=True)
    wulfric = approve(build(campaign, player.user, knight()))
    before = versions_in(poll(player, wulfric, {}))

    track(gm, wulfric, "piety", 3)

    assert poll(player, wulfric, before).status == 204


def test_a_result_is_not_fetched_again_after_the_tap_that_brought_it(wulfric, player):
    answer = player.open("character", wulfric).press("Roll Physique", htmx=True)

    assert poll(player, wulfric, versions_in(answer)).status == 204


@pytest.mark.parametrize("game", WITH_STARTERS)
def test_a_region_that_looks_different_has_another_version(campaign, gm, player, fellow):
    own, other = (approve(build(campaign, each.user, seed=seed)) for seed, each in enumerate([player, fellow]))

    def regions():
        pages = {"sheet": poll(player, own, {}), "table": poll(gm, campaign, {})}
        return {
            (name, region.id): (region.attrs["data-version"], region.text().split())
            for name, page in pages.items()
            for region in page.select("[data-version]")
        }

    def press(person, subject, selector):
        for button in poll(person, subject, {}).select(selector)[:1]:
            url = button.attrs.get("formaction") or f"{campaign.get_absolute_url()}tap/"
            person.post(url, {button.attrs["name"]: button.attrs["value"], "token": uuid4()}, htmx=True)

    writes = [
        lambda: fight(campaign, [own, other], campaign.rules.tables["foes"].live[0].label),
        lambda: press(player, own, "#find li:last-child .roll"),
        lambda: press(player, own, "#find .pin[name=pin]"),
        lambda: press(player, own, "#head :is(.box, [data-by]:not([aria-disabled]))"),
        lambda: press(fellow, other, "#head :is(.box, [data-by]:not([aria-disabled]))"),
        lambda: press(gm, campaign, "#order li:last-child :is(.box, [data-by])"),
        lambda: press(gm, campaign, "#log .undo"),
        lambda: press(gm, campaign, "#end-turn"),
        lambda: press(gm, campaign, "#end-turn"),
        lambda: press(gm, campaign, "#options button"),
        lambda: press(player, own, "#prompts button"),
        lambda: act(gm, own, "note", note="Owes me"),
        lambda: gm.open("call", campaign).press("Call for it", {"dice": "d6"}),
        lambda: press(player, own, "#prompts button"),
        lambda: gm.open("comment", own).press("Add comment", {"text": "Hail"}),
        lambda: read(gm, write(gm, campaign, "Plot", "Ask [[Odo]].", audience="gm")).press("Pin"),
        lambda: edit(gm, campaign.pages.get(title="Odo"), title="Otto"),
        lambda: edit(gm, campaign.pages.get(title="Plot"), secret_text="Or not."),
        lambda: gm.open("show-page", campaign, campaign.pages.get(title="Plot")).press("Show everyone"),
        lambda: edit(gm, campaign.pages.get(title="Otto"), audience="party"),
        lambda: edit(gm, campaign.pages.get(title="Plot"), title="A letter"),
        lambda: read(player, campaign.pages.get(title="A letter")),
        lambda: gm.open("log", campaign).press("Open game night"),
        lambda: act(gm, other, "leave", fate="dead", why=""),
    ]
    before = regions()
    for number, change in enumerate(writes):
        change()
        after = regions()
        stale = [
            key for key, (version, words) in after.items() if words != before[key][1] and version == before[key][0]
        ]
        assert stale == [], number
        before = after
