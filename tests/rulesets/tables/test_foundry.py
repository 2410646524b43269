"""Roll tables from Foundry, and the secrets and other dice that any file may bring."""

import json

import pytest

from rulesets.engine.dice import D6
from rulesets.engine.notation import parse
from rulesets.tables.grid import BadTable
from rulesets.tables.reading import read_table

SECRET = '<section class="secret" id="secret-x1"><p>The miller did it</p></section>'


def foundry(formula="1d6", span=(1, 6), **texts):
    return json.dumps({"formula": formula, "description": SECRET, "results": [{"range": span, **texts}]})


def test_a_foundry_table_gives_plain_text():
    results = [
        {"range": [1, 5], "name": "", "description": "<p>[[/r 1d4]] <b>rats</b> &amp; @UUID[Item.a1]{a lamp}</p>"},
        {"range": [6, 6], "name": "Wolf", "description": "<p>Lame.</p><p>Old.</p>"},
    ]

    rats, wolf = read_table(json.dumps({"results": results}), D6).entries

    assert rats.text == "1d4 rats & a lamp"
    assert (wolf.text, wolf.cells) == ("Wolf", {"description": "Lame. Old."})


@pytest.mark.parametrize("member", ["text", "name", "description"])
def test_a_secret_is_left_out_of_any_member_and_the_gm_is_told(member):
    reading = read_table(foundry(**{member: f"<p>A fire</p>{SECRET}"}), D6)

    assert [(entry.text, entry.cells) for entry in reading.entries] == [("A fire", {})]
    assert reading.notes == ["Secret text was left out of row 1, so that no player can read it."]


@pytest.mark.parametrize(
    ("html", "shown"),
    [
        (f"A{SECRET}big{SECRET}fire", "A big fire"),
        ("A <SECTION id=a CLASS='wide secret'>miller</SECTION> fire", "A fire"),
        ("A <section class=secret>@UUID[Actor.a1]{miller}</section> fire", "A fire"),
        ('A <section title="a > b"\nclass="secret">miller</section> fire', "A fire"),
        ('A <section class="secret"><section>the</section> miller</section> fire', "A fire"),
        ('A <section class="secret"><!-- </section> --> miller</section> fire', "A fire"),
        ('A fire <section class="secret"><p>miller', "A fire"),
        ('A <span data-visibility="gm">miller</span> fire', "A fire"),
        ("A &lt;section class=&quot;secret&quot;&gt;miller&lt;/section&gt; fire", "A fire"),
        (f'A <section class="secret revealed">big {SECRET}</section> fire', "A big fire"),
        ('A <section class="secret-door">big</section> fire', "A big fire"),
    ],
)
def test_players_get_what_foundry_would_show_them(html, shown):
    assert read_table(foundry(text=html), D6).entries[0].text == shown


def test_a_result_that_is_all_secret_is_refused():
    with pytest.raises(BadTable, match="Row 1: it has no text"):
        read_table(foundry(text=SECRET), D6)


@pytest.mark.parametrize(
    "text",
    [
        'Roll,Result\n1-3,"Fire <section class=""secret"">miller</section>"\n4-6,Fog',
        f"|d6|Omen|\n|-|-|\n|1-3|Fire {SECRET}|\n|4-6|Fog|",
        "|d6|Omen|\n|-|-|\n|1-3|Fire %%miller%%|\n|4-6|Fog|",
        "1-3 Fire <!-- the\n4 miller\ndid it -->\n4-6 Fog",
    ],
)
def test_a_secret_is_left_out_of_other_formats_too(text):
    reading = read_table(text, D6)

    assert [(entry.text, entry.cells) for entry in reading.entries] == [("Fire", {}), ("Fog", {})]
    assert "Secret text was left out" in reading.notes[0]


@pytest.mark.parametrize(
    ("formula", "dice", "span"),
    [
        ("1d100", "d%", (1, 100)),
        ("1d6 + 1d6[luck]", "2d6", (2, 12)),
        ("(1d6 * 10) + 1d6", "d66", (11, 66)),
        ("2d20kh", "2d20kh1", (1, 20)),
        ("", "d6", (1, 6)),
        (None, "d6", (1, 6)),
    ],
)
def test_the_same_dice_may_be_written_in_any_way(formula, dice, span):
    (entry,) = read_table(foundry(formula, span, text="Fog"), parse(dice)).entries

    assert (entry.low, entry.high) == span


@pytest.mark.parametrize("formula", ["1d4+1d8", "1d11+1", "3d6kh2", "2d6+1", "1d12", "2d6+@luck"])
def test_a_formula_of_other_dice_is_named(formula):
    with pytest.raises(BadTable) as refusal:
        read_table(foundry(formula, (2, 12), text="Fog"), parse("2d6"))

    assert f"rolled with “{formula}”, but here it would be rolled with 2d6" in str(refusal.value)


def test_ranges_that_are_headed_with_other_dice_are_named():
    with pytest.raises(BadTable, match=r"headed “d4\+d8”, but this table is rolled with 2d6"):
        read_table("d4 + d8,Omen\n2-7,Fog\n8-12,Hail", parse("2d6"))
