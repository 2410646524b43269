"""Every press counts exactly once, or its player is told that it did not."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error, expect

from characters.models import Entry, Status
from tests.cases import example
from tests.factories import approve, build, track, values
from tests.fights import fight, priest

from .seat import TIMEOUT_MS

pytestmark = pytest.mark.browser

crowns = pytest.mark.parametrize("game", ["crowns-of-blood"])
majestic = pytest.mark.parametrize("game", ["majestic-realms"])

LONGER_THAN_A_DOUBLE_TAP_MS = 380
NOTE_REFUSALS = """
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "refused") addedNodes.forEach((line) => noteRefusal(line.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture
def jon(campaign, player):
    """With 29 hit points."""
    return approve(build(campaign, player.user, example("a landed knight's heir")))


def until_all_are_answered(me):
    expect(me.page.locator("#outbox > *")).to_have_count(0, timeout=4 * TIMEOUT_MS)
    me.take_errors()


@majestic
@pytest.mark.parametrize(("button", "key"), [("Scratch 1", "wound"), ("Attack Wolf", "attack")])
def test_three_presses_while_the_first_is_held_are_one(me, campaign, player, button, key):
    edric = priest(campaign, player, "Edric")
    fight(campaign, [edric], "Wolf")
    me.open("character", edric)
    held = []
    me.page.route("**/tap/", lambda route: held.append(route))

    for _ in range(3):
        me.tap(button)
        me.page.wait_for_timeout(LONGER_THAN_A_DOUBLE_TAP_MS)
    me.sees(f"On its way: {button}", within="#outbox")
    held[0].continue_()

    until_all_are_answered(me)
    assert edric.entries.filter(key=key).count() == 1


@crowns
def test_a_press_whose_answer_is_lost_counts_once_and_needs_no_second(me, jon):
    me.open("character", jon)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    me.page.route("**/tap/", lose_the_answer, times=2)
    me.tap("Lose 1 Hit points")

    me.sees("to 28 of 29", within="#latest")
    until_all_are_answered(me)
    assert values(jon)["current_hit_points"] == 28


@crowns
def test_presses_made_offline_show_at_once_and_are_kept_with_their_modifier(me, jon):
    me.open("character", jon)
    me.settle()
    me.page.context.set_offline(True)

    me.tap("Lose 1 Hit points")
    me.choose("for the next roll", "-5")
    me.tap("Roll DEX")
    me.sees("28/29", within="#head")
    expect(me.page.locator("#offline")).to_be_visible(timeout=TIMEOUT_MS)
    me.set_hidden(True)
    me.page.context.set_offline(False)
    me.open("home")

    until_all_are_answered(me)
    assert [entry.text.split(":")[0] for entry in jon.entries.all()] == ["Hit points −1, to 28 of 29.", "DEX 6"]


@crowns
def test_closing_the_tab_asks_first_while_a_press_waits_but_a_link_does_not(me, jon):
    me.open("character", jon)
    me.page.route("**/tap/", lambda route: route.abort())
    asked = []
    me.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    me.tap("Lose 1 Hit points")

    with me.page.expect_event("dialog"):
        me.page.close(run_before_unload=True)
    with me.page.expect_navigation():
        me.page.locator("a[href='/']").first.dispatch_event("click")

    assert asked == ["beforeunload"]
    me.page.unroute("**/tap/")
    until_all_are_answered(me)
    assert jon.entries.count() == 1


@crowns
def test_a_refused_step_goes_back_with_the_reason(me, jon, gm):
    track(gm, jon, "current_hit_points", -1)
    me.open("character", jon)
    me.settle()
    held = []
    me.page.route("**/tap/", lambda route: held.append(route))
    with me.page.expect_request("**/tap/"):
        me.tap("Regain 1 Hit points")
    me.sees("29/29", within="#head")

    track(gm, jon, "current_hit_points", 1)
    held[0].fulfill(response=(answer := held[0].fetch()), body=answer.body())
    track(gm, jon, "current_hit_points", -4)

    me.sees("was not done. Hit points is full already.", within="#refused")
    me.sees("25/29", within="#head")
    me.take_errors()


@crowns
@pytest.mark.parametrize(("answer", "left"), [("Send it", 28), ("Leave it", 29)])
def test_a_press_that_has_waited_minutes_asks_first(me, jon, answer, left):
    me.open("character", jon)
    me.page.clock.install()
    me.page.context.set_offline(True)
    me.tap("Lose 1 Hit points")
    me.page.clock.fast_forward("05:00")
    me.page.context.set_offline(False)
    me.sees("It has waited some minutes", within="#outbox")
    assert values(jon)["current_hit_points"] == 29

    me.tap(answer)

    until_all_are_answered(me)
    me.sees(f"{left}/29", within="#head")
    assert values(jon)["current_hit_points"] == left


class BadConnection:
    """Holds, drops and repeats requests, and loses or delays their answers."""

    def __init__(self, page, rng):
        self.rng = rng
        self.late = []
        self.troubles = Counter()
        page.route(lambda url: "/tap/" in url or "/poll/" in url, self.meddle)

    def meddle(self, route):
        trouble = self.rng.choice(["none", "none", "hold", "drop", "repeat", "lose the answer", "answer late"])
        self.troubles[trouble] += route.request.method == "POST"
        # A page that has been reloaded no longer waits for its requests.
        with suppress(Error):
            if trouble == "hold":
                self.late.append(lambda: route.fulfill(response=route.fetch()))
            elif trouble == "drop":
                route.abort()
            else:
                self._deliver(route, trouble)

    def _deliver(self, route, trouble):
        answer = route.fetch()
        if trouble == "repeat":
            answer = route.fetch()
        if trouble == "lose the answer":
            route.abort()
        elif trouble == "answer late":
            self.late.append(lambda: route.fulfill(response=answer))
        else:
            route.fulfill(response=answer)

    def let_some_through(self):
        while self.late and self.rng.random() < 0.7:
            with suppress(Error):
                self.late.pop(self.rng.randrange(len(self.late)))()


@crowns
@pytest.mark.parametrize("seed", [1, 2])
def test_a_fight_on_a_bad_connection(me, campaign, jon, seed):
    rng = Random(seed)
    fight(campaign, [jon], "Wolf × 2")
    refusals = []
    me.page.expose_function("noteRefusal", lambda text: refusals.append(text))
    me.page.add_init_script(NOTE_REFUSALS)
    me.open("character", jon)
    connection = BadConnection(me.page, rng)
    rolls = ["Arming sword: Sword", "Spear: Spear", "Roll DEX", "Roll STR", "Roll CON", "Roll Awareness"]
    pressed = Counter()

    for _ in range(22):
        name = rng.choice([*rolls, *["Lose 1 Hit points"] * 4])
        button = me.page.get_by_role("button", name=name).first
        # One that shows as on its way is not pressed again.
        if name not in rolls or button.get_attribute("data-waiting") is None:
            button.press("Enter")
            pressed[name.split()[-1]] += 1
        me.page.wait_for_timeout(LONGER_THAN_A_DOUBLE_TAP_MS)
        connection.let_some_through()
        me.set_hidden(rng.random() < 0.2)
        if rng.random() < 0.2:
            me.page.reload()
    me.set_hidden(False)
    while me.page.locator("#outbox > *").count():
        me.page.wait_for_timeout(100)
        connection.let_some_through()
    me.page.unroute_all(behavior="ignoreErrors")
    me.page.reload()

    lost = pressed.pop("points")
    rolled = Counter(entry.text.split()[0] for entry in Entry.objects.filter(key="check", status=Status.DONE))
    assert (rolled, refusals) == (pressed, [])
    assert values(jon)["current_hit_points"] == 29 - lost
    me.sees(f"{29 - lost}/29", within="#head")
    assert len(+connection.troubles) == 6
    me.take_errors()


def test_a_drawer_closes_on_a_press_and_comes_back_only_if_that_is_refused(me, veteran):
    me.open("character", veteran)
    me.follow("Money")
    me.fill("Gold Sovereigns", "999")
    me.page.context.set_offline(True)
    me.page.locator("#drawer").get_by_role("button", name="Spend").click()
    me.sees("On its way: Spend 999", within="#outbox")
    expect(me.page.locator("#drawer")).to_be_hidden()

    me.page.context.set_offline(False)

    me.sees("cannot go below 0", within="#drawer")
    expect(me.page.get_by_label("Gold Sovereigns")).to_have_value("999")
    me.take_errors()
