"""The editor of a game's file. A breach of the CSP is a console error, which fails any of these."""

import pytest
from playwright.sync_api import expect

from campaigns.models import GameDraft
from tests.rulesets.gamefiles.tiny import BARROW

from .editing import Editor
from .seat import DESKTOP, TIMEOUT_MS

pytestmark = [pytest.mark.browser, pytest.mark.parametrize("game", ["night-post"])]

SLIP = BARROW.replace("from: weapons", "from: wepons")
# It ends in a step's list of verbs.
START = BARROW[: BARROW.index("\nfigures:")]
LEFT_OF_EACH_ROW = """line => {
  const range = document.createRange();
  range.selectNodeContents(line);
  const rows = Map.groupBy(range.getClientRects(), (box) => Math.round(box.bottom / 10));
  return [...rows.values()].map((boxes) => Math.min(...boxes.map((box) => box.left)));
}"""


@pytest.fixture
def editor(the_gm, campaign):
    the_gm.open("edit-game", campaign)
    return Editor(the_gm)


def colour_of(locator):
    return locator.first.evaluate("element => getComputedStyle(element).color")


@pytest.mark.parametrize("dark", [False, True])
def test_the_text_is_coloured_and_wraps_under_its_line_on_a_phone(seat, gm, campaign, dark):
    phone = seat(gm.user, dark=dark, touch=True)
    phone.open("edit-game", campaign)
    editor = Editor(phone)
    editor.menu.select_option("tables › moves")

    line = editor.line("Short cut, playbook")
    assert len({colour_of(line), colour_of(line.locator(".key")), colour_of(line.locator(".quoted"))}) == 3
    first, *wrapped = line.evaluate(LEFT_OF_EACH_ROW)
    dash = line.locator(".punctuation").first.bounding_box()["x"]
    assert first < dash < min(wrapped)
    assert phone.page.locator(".cm-scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
    phone.check(f"editor-{'dark' if dark else 'light'}")


def test_a_fault_is_marked_on_its_line_until_it_is_mended(the_gm, editor):
    message = editor.page.locator(".cm-line:has-text('wepons') + .fault-message")
    editor.paste(SLIP)
    the_gm.sees("Line 24")
    editor.page.reload()

    the_gm.follow("Line 24")

    expect(editor.page.locator(".cm-lintRange-error")).to_have_text("wepons")
    expect(message).to_contain_text("there is no table 'wepons'")
    the_gm.check("editor-fault")
    editor.type("weapons")
    the_gm.sees("No faults")
    assert editor.text == BARROW
    expect(editor.page.locator(".fault-message, .cm-lintRange-error")).to_have_count(0)


def test_a_verb_is_written_from_what_is_offered(the_gm, editor):
    editor.paste(START + "      - ")

    editor.type("{")
    expect(editor.page.get_by_role("option", name="pick")).to_contain_text("Choose from a table.")
    expect(editor.offers.get_by_text("from", exact=True)).to_have_count(0)
    editor.accept("pick")
    editor.type("spare, fr")
    editor.accept("from")
    editor.is_offering(["trades", "weapons"])
    editor.accept("weapons")
    editor.type(", only: option.")
    editor.is_offering(["die", "key", "label", "slots"])
    editor.accept("die")
    editor.type(" < de")
    editor.accept("dex")

    assert editor.text == START + "      - {pick: spare, from: weapons, only: option.die < dex}"
    the_gm.sees("No faults")


# What follows START, with | for the cursor; what is then typed; and what is offered.
OFFERS = [
    ("|", "figu", ["figures"]),
    ("      - |", "sw", ["swap"]),
    ("      - |", "i", ["if"]),
    ("      - draw: omen\n        |\n        from: trades", "di", ["dice", "different"]),
    ("      - if: hp > 1\n        do:\n          - |", "sw", ["swap"]),
    ("      - {text: oath,\n         |}", "lon", ["long"]),
    ("      - {text: oath, seen_by:|}", " ", ["nobody", "party", "player"]),
    ("      - {text: oath, long: |}", "t", ["true"]),
    ("      - roll: {|}", "go", ["gold"]),
    ("      - roll: {luck: d6}\n      - {add: hp, amount: 1 + |}", "lu", ["luck"]),
    ("      - {draw: omen, from: trades, into: omens}\n      - {say: Hi, if: |}", "om", ["omen", "omens"]),
    ('      - say: "You are a {|}."', "tra", ["trade", "trades"]),
    ("      - {say: Hi, if: trade|}", ".", ["key", "label"]),
    ("      - say: Hi\n        if: weapons['dagger']|", ".d", ["die"]),
    ("gear: {from: weapons}\nfigures:\n  load: {label: Load, is: gear|}", ".s", ["slots"]),
    ("card:\n  - |", "go", ["gold"]),
    ("card: [str, |]", "de", ["dex"]),
    ("trackers:\n  doom:\n    |", "aw", ["award"]),
]


def test_what_is_offered_suits_the_place(editor):
    for text, typed, labels in OFFERS:
        editor.paste_up_to_cursor(START + text)
        editor.type(typed)
        editor.is_offering(labels)

    editor.paste_up_to_cursor("tables:\n  arms:\n    columns: {damage: integer}\n    rows:\n      - {label: Axe, |}")
    editor.type("da")
    editor.is_offering(["damage"])


def test_enter_begins_a_new_line_after_prose_a_comment_or_a_whole_name(editor):
    for typed in ("say: You find some go", "# go", "reset: gold"):
        editor.paste(START + "      - ")
        editor.type(typed)
        editor.page.wait_for_timeout(400)
        editor.page.keyboard.press("Enter")
        assert f"{typed}\n" in editor.text


def test_a_key_or_verb_that_the_schema_gains_is_offered(the_gm, campaign):
    def add_to(route):
        schema = route.fetch().json()
        schema["properties"]["omens"] = schema["properties"]["figures"]
        verb = {"type": "object", "title": "Foretell", "required": ["by", "foretell"]}
        verb["properties"] = {"by": {}, "foretell": {"type": "string", "pattern": "."}}
        schema["$defs"]["Step"]["properties"]["do"]["items"]["oneOf"].append(verb)
        route.fulfill(json=schema)

    the_gm.page.route("**/game.schema.json", add_to)
    the_gm.open("edit-game", campaign)
    editor = Editor(the_gm)
    editor.paste("omens: {zenith: {}}\n" + START + "      - ")

    editor.type("{foret")
    editor.accept("foretell")
    editor.type("zeal} ")
    editor.page.keyboard.insert_text("\n      - reset: ")
    editor.type("ze")

    editor.is_offering(["zeal", "zenith"])


def test_the_menu_jumps_to_a_part_and_keeps_up_with_typing(editor):
    editor.menu.select_option("steps › The other side")

    expect(editor.box).to_be_focused()
    expect(editor.line("title: The other side")).to_be_in_viewport()
    editor.page.keyboard.press("End")
    editor.type(" of night")
    expect(editor.menu).to_have_value("steps › The other side of night")

    editor.menu.press("ArrowDown")
    expect(editor.page.locator(".cm-activeLine")).to_have_text("figures:")
    expect(editor.menu).to_be_focused()


def test_a_megabyte_is_jumped_through_and_completed(editor):
    rows = "".join(f"      - {{label: Thing {number}, about: {'Long ago. ' * 6}}}\n" for number in range(200))
    tables = "".join(f"  hoard_{number}:\n    rows:\n{rows}" for number in range(55))
    text = START.replace("tables:\n", f"tables:\n{tables}") + "      - {draw: loot, from: |}"
    assert len(text) > 1_000_000
    editor.paste_up_to_cursor(text)
    expect(editor.menu).to_have_value("steps › Past", timeout=TIMEOUT_MS)

    editor.type("we")
    editor.is_offering(["weapons"])
    editor.menu.select_option("tables › hoard_30")

    expect(editor.line("hoard_30:").locator(".key")).to_be_in_viewport()
    assert editor.page.locator(".cm-line").count() < 200


def test_a_chosen_file_opens_in_the_editor(the_gm, editor):
    the_gm.unfold("Open a file instead")
    editor.page.get_by_label("Game file", exact=True).set_input_files(
        {"name": "barrow.yaml", "mimeType": "text/plain", "buffer": BARROW.encode()}
    )
    the_gm.press("Open it as a draft")

    expect(editor.line("title: Barrow")).to_be_visible()


def test_tab_leaves_the_editor(editor):
    editor.box.press("Tab")

    expect(editor.page.get_by_role("button", name="Preview and save")).to_be_focused()


def test_a_word_out_of_sight_is_found(the_gm, editor):
    the_gm.press("Find")
    editor.type("gazette")
    editor.page.keyboard.press("Enter")

    expect(editor.line("look: gazette")).to_be_in_viewport()
    the_gm.check("editor-find")


def test_the_name_at_the_cursor_is_renamed_for_one_undo(the_gm, editor):
    page, original = the_gm.page, editor.text
    editor.menu.select_option("scores › sharp")
    page.get_by_text("Rename a score or a table").click()
    expect(page.get_by_label("Its name", exact=True)).to_have_value("sharp")

    page.get_by_label("Its new name").fill("keen")
    page.keyboard.press("Enter")

    the_gm.sees("Renamed.")
    assert "renamed: {sharp: keen}" in editor.text
    assert editor.text.count("sharp") == 1
    editor.box.press("ControlOrMeta+z")
    assert editor.text == original


def test_only_the_editors_page_loads_it_and_the_csp_stops_nothing(the_gm, campaign):
    page = the_gm.page
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.add_init_script(
        "window.stopped = []; addEventListener('securitypolicyviolation', (event) => stopped.push(event.blockedURI))"
    )
    the_gm.open("home")
    assert not [url for url in fetched if "codemirror" in url or "editor.css" in url]

    the_gm.open("edit-game", campaign)
    editor = Editor(the_gm)
    editor.box.press("ControlOrMeta+a")
    editor.type("ste")
    editor.accept("steps")
    the_gm.sees("1 fault")

    assert editor.text == "steps: "
    assert page.evaluate("stopped") == []


def test_without_scripts_the_text_box_does_the_job(seat, gm, campaign):
    plain = seat(gm.user, script=False, viewport=DESKTOP)
    plain.open("edit-game", campaign)
    expect(plain.page.locator("#game-tools")).to_be_hidden()

    plain.fill("The game’s file", SLIP)
    plain.press("Check")

    plain.sees("Line 24: there is no table 'wepons'")
    assert GameDraft.objects.get().text == SLIP
    plain.take_errors()
