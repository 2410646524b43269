"""Each shape that a table comes in, and each thing that must not be mistaken for one."""

import pytest

from rulesets.engine.notation import parse
from rulesets.tables.grid import BadTable
from rulesets.tables.reading import read_table


def read(content, dice="d6"):
    return read_table(content, parse(dice))


def rows(content, dice="d6"):
    """Such as "1-3 Dull / 4 Odd"."""
    entries = sorted(read(content, dice).entries, key=lambda entry: entry.low)
    spans = [f"{entry.low}" if entry.low == entry.high else f"{entry.low}-{entry.high}" for entry in entries]
    return " / ".join(f"{span} {entry.text}" for span, entry in zip(spans, entries, strict=True))


def names(content):
    return [entry.text for entry in read_table(content, None, ranged=False).entries]


SAME_TABLE = {
    "Markdown with no outer bars": "d4 | Omen\n--- | ---\n1 | Fog\n2 | Hail\n3 | Crows\n4 | A comet",
    "Markdown in a callout": "> [!note] Omens\n> |d4|Omen|\n> |-|-|\n> |1|Fog|\n> |2|Hail|\n> |3|Crows|\n> |4|A comet|",
    "a vault's links": "|d4|Omen|\n|-|-|\n|1|[[Fog]]|\n|2|[[Weather|Hail]]|\n|3|[[Birds\\|Crows]]|\n|4|A<br>*comet*|",
    "the second of two tables": "|d6|A|\n|-|-|\n|1-6|x|\n\n|d4|B|\n|-|-|\n|1|Fog|\n|2|Hail|\n|3|Crows|\n|4|A comet|",
    "two tables that are one": "|d4|A|\n|-|-|\n|1|Fog|\n|2|Hail|\n\n|d4|A|\n|-|-|\n|3|Crows|\n|4|A comet|",
    "a Markdown list": "# Omens\n\n1. **Fog**\n2. [Hail](hail.md)\n3. Crows\n4. A comet\n^omens",
    "a list in a callout": "> [!tip] Omens\n> 1. Fog\n> 2. Hail\n> 3. Crows\n> 4. A comet",
    "bullets in a quotation": "> - Fog\n> - _Hail_\n> - Crows\n> - A *comet*",
    "numbers as code": "- `1` Fog\n- `2` Hail\n- 3 → Crows\n- `4` A comet",
    "on its side, amid prose": "Roll once, then rest.\nd4,1,2,3,4\nOmen,Fog,Hail,Crows,A comet\n\nAfter that, go on.",
    "a Markdown list that numbers itself": "1. Fog\n1. Hail\n1. Crows\n1. A comet",
    "bold numbers in text": "**1.** Fog\n**2.** Hail\n**3**. Crows\n**4** A comet",
    "bullets under prose": "Roll at dawn.\nOr at dusk.\n- Fog\n- Hail\n- Crows\n- A\n  comet\n\nThen go on.",
    "a list under a plain title": "Omens\nFog\nHail\nCrows\nA comet",
    "a list on one line": "Fog, Hail, Crows, A comet",
    "halves in a book": "d4 Omen\n1 Fog 3 Crows\n2 Hail 4 A comet",
    "halves lined up with spaces": "1   Fog    3   Crows\n2   Hail   4   A comet",
    "halves with a blank column between": "d4,Omen,,d4,Omen\n1,Fog,,3,Crows\n2,Hail,,4,A comet",
    "halves in two cells": "1 Fog\t3 Crows\n2 Hail\t4 A comet",
    "one paragraph": "1. Fog, 2. Hail, 3. Crows, 4. A comet",
    "on its side, lined up with spaces": "1    2     3      4\nFog  Hail  Crows  A comet",
    "on its side, in two bands": "d4\t1\t2\nOmen\tFog\tHail\nd4\t3\t4\nOmen\tCrows\tA comet",
    "each cell on a line of its own": "d4\nOmen\n1\nFog\n2\nHail\n3\nCrows\n4\nA comet",
    "a page break": "Omens\n1 Fog\n2 Hail\n47\nOmens\n3 Crows\n4 A comet\n48",
    "a footnote": "1 Fog\n2 Hail\n3 Crows\n4 A comet\nFrom the almanac, page 12",
    "a title that starts with the highest number": "4 Omens\n1 Fog\n2 Hail\n3 Crows\n4 A comet",
    "a title that starts with the lowest number": "1 Omen a Day\n1. Fog\n2. Hail\n3. Crows\n4. A comet",
    "a dash after each number": "1 - Fog\n2 – Hail\n3—Crows\n4- A comet",
    "numbers in brackets": "(1)\tFog\n(2)\tHail\n3.\tCrows\n#4\tA comet",
    "sections": "Roll,Result\nCommon\n1,Fog\n2,Hail\nRare\n3,Crows\n4,A comet\nTotal,4",
    "a column for other dice": "d8,d4,Omen\n1-2,1,Fog\n3-4,2,Hail\n5-6,3,Crows\n7-8,4,A comet",
    "a count of the rows": "No,Wurf,Omen\n11,1,Fog\n12,2,Hail\n13,3,Crows\n14,4,A comet",
    "columns headed Min and Max": "d4,Omen,Min,Max\n1,Fog,1,2\n2,Hail,1,4\n3,Crows,2,3\n4,A comet,1,1",
    "prices but no numbers": "Omen,Price\nFog,10\nHail,3\nCrows,7\nA comet,50",
    "spaces round quoted cells": '1 , "Fog" \n2 , "Hail"\n3 , Crows\n4 , "A comet" ',
}


@pytest.mark.parametrize("text", SAME_TABLE.values(), ids=list(SAME_TABLE))
def test_each_shape_gives_the_same_rows(text):
    assert rows(text, "d4") == "1 Fog / 2 Hail / 3 Crows / 4 A comet"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 - 2 wolves\n2 - 3 crows\n3-5 Fog\n6 - 10 rats", "1 2 wolves / 2 3 crows / 3-5 Fog / 6 10 rats"),
        ("1 - 2 Wolves\n3 - 6 Crows", "1-2 Wolves / 3-6 Crows"),
        ("1, 2 -1 Faith\n3-5 +1 Luck\n6 -2 Greed", "1-2 -1 Faith / 3-5 +1 Luck / 6 -2 Greed"),
        ("1-3 A purse of\n20 silver pence\n4-6 Nothing", "1-3 A purse of 20 silver pence / 4-6 Nothing"),
        ("1-2 Sleep for\n3 rounds.\n3-6 Wake\nup.\nOmens 41", "1-2 Sleep for 3 rounds. / 3-6 Wake up."),
        ("1, 2 Heath\n3, 4 Bog\n5, 6 Scree", "1-2 Heath / 3-4 Bog / 5-6 Scree"),
        ("1-3 Gold, 10\n4-6 Silver, 20", "1-3 Gold, 10 / 4-6 Silver, 20"),
        ("1, 6\tCalm\n2-5\tWind", "1 Calm / 2-5 Wind / 6 Calm"),
        ("3 rats\nFog\nHail\n2 crows\nRain\nd4 wolves", "1 3 rats / 2 Fog / 3 Hail / 4 2 crows / 5 Rain / 6 d4 wolves"),
        ('1-3\t"Never sleep."\n4-6\tSilent', '1-3 "Never sleep." / 4-6 Silent'),
        ('1-3;"Tis a pity\n4-6;"Go" he says', '1-3 "Tis a pity / 4-6 "Go" he says'),
        ('1-3\t"Two\nlines"\n4-6\tOne', "1-3 Two lines / 4-6 One"),
        ("|d6|Omen|\n|-|-|\n|1-6|<name> owes 2 * 3 pence|", "1-6 <name> owes 2 * 3 pence"),
    ],
)
def test_a_text_keeps_its_own_numbers_and_marks(text, expected):
    assert rows(text) == expected


D66 = [(tens, units) for tens in range(1, 7) for units in range(1, 7)]
SQUARE = ["\t1\t2\t3\t4\t5\t6", *(f"{tens}\t" + "\t".join(f"t{tens}{u}" for u in range(1, 7)) for tens in range(1, 7))]


@pytest.mark.parametrize(
    "lines",
    [
        pytest.param([f"{tens}-{units} t{tens}{units}" for tens, units in D66], id="with a dash"),
        pytest.param(["d6,d6,Omen", *(f"{tens},{units},t{tens}{units}" for tens, units in D66)], id="in two columns"),
        pytest.param([f"t{tens}{units}" for tens, units in D66], id="with no numbers"),
        pytest.param(SQUARE, id="as a square"),
    ],
)
def test_a_d66_table_is_read_however_its_dice_are_written(lines):
    assert rows("\n".join(lines), "d66") == " / ".join(f"{tens}{units} t{tens}{units}" for tens, units in D66)


def test_numbers_that_were_taken_for_text_share_one_note():
    (note,) = read("1 - 2 wolves\n2 - 3 crows\n3-5 Fog\n6 - 10 rats").notes

    assert note.startswith("In row 1–2 and 4, only the first number is the roll.")


def test_numbers_that_may_be_counts_get_a_note():
    assert "out of order" in read("2 wolves\n1 troll\n4 bandits\n3 ogres", "d4").notes[0]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Smith, John\nMiller, Ann", ["Smith, John", "Miller, Ann"]),
        ('"Smith, John"\nAnn', ["Smith, John", "Ann"]),
        ("Saxon names:\n• Ada\n• Bede", ["Ada", "Bede"]),
        ("1. Ada\n2. Bede", ["Ada", "Bede"]),
        ("1\tAda\n2\tBede", ["Ada", "Bede"]),
        ("Name,Price,Name,Price\nOar,4,Net,9\nCreel,2", ["Oar", "Creel", "Net"]),
        ("Lamp\nRope\nOar\nItem\nKey", ["Lamp", "Rope", "Oar", "Item", "Key"]),
        ("| Ware | Heft |\n|---|---|\n| Oar | light |", ["Oar"]),
    ],
)
def test_a_list_gives_its_names(content, expected):
    assert names(content) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Fog\nHail\nCrows", "a d6 table needs 6 rows, and this has 3 rows"),
        ("|d6|Omen|\n|-|-|\n|1-3|Fog|\n|4-6|Hail | sleet|", "Row 4: “sleet” is under no heading"),
        ("Roll,Result,Note,Note\n1-6,Fog,a,b", "Columns 3 and 4 have the heading “Note”"),
        ("Roll,Result\n1-2,Fog\nthree,Hail\n4-6,Rain", "Row 3: “three” is not a number"),
        (b"%PDF-1.7", "This is a PDF"),
        ("<table><tr><td>1-6</td></tr></table>", "web page"),
        ('{"format": "kinroll.character"}', "not one whole roll table as Foundry exports it"),
    ],
    ids=lambda value: value if isinstance(value, str) else "a file",
)
def test_a_refusal_names_its_cause(content, cause):
    with pytest.raises(BadTable, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("1-3 A dog with 4 legs\n5-6 Fog", "1-3 A dog with 4 legs / 5-6 Fog", id="a gap"),
        pytest.param("1-3 Hail\n3-6 Fog", "1-3 Hail / 3-6 Fog", id="an overlap"),
        pytest.param("1-3 Hail\n4-6 Fog\n7-8 Rain", "1-3 Hail / 4-6 Fog / 7-8 Rain", id="larger dice"),
    ],
)
def test_a_faulty_table_is_not_made_to_fit_its_dice(text, expected):
    assert rows(text) == expected
