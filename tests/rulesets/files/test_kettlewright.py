"""Reading a Cairn character that Kettlewright has exported."""

import json

import pytest

from rulesets.engine.copying import COPIED
from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.replay import replay
from rulesets.files import Unreadable, to_file
from rulesets.files.kettlewright import MOST_BYTES, answers_in
from tests.cases import replayed
from tests.games import WITH_STARTERS

CAIRN = WITH_STARTERS["cairn"]


def item(name, *tags, **more):
    return {"name": name, "tags": list(tags), "location": 0, "description": "-", **more}


BRYN = {
    "name": "Custom",
    "custom_name": "Bryn Ó Dálaigh",
    "background": "Beekeeper",
    "custom_background": None,
    **{"strength": 7, "strength_max": 11, "dexterity": 13, "dexterity_max": 13, "willpower": 9, "willpower_max": 9},
    **{"hp": 2, "hp_max": 5, "gold": 14, "armor": "2", "deprived": True, "panicked": None},
    "containers": [{"id": 0, "name": "Main", "slots": 10}],
    "items": [
        item("Boar Spear", "d10", "bulky"),
        item("Waxed Coat", "1 Armor"),
        item("Pot Lid", "1 Armor", "bonus defense"),
        item("Rations", "uses", uses=2),
        item("Whistle", "petty", description="Bees come to it."),
        item("Fatigue"),
    ],
    "traits": "You have a Lanky Physique, Tanned Skin, and Curly Hair. Your Face is Round, your Speech Blunt. "
    "You have Frayed Clothing. You are Humble and Greedy. You are 41 years old.",
    "description": "Smells of smoke.",
    "bonds": "A debt to the miller.",
    "omens": "",
    "notes": None,
    "scars": "Walloped",
}


def exported(**changes):
    return json.dumps(BRYN | changes, ensure_ascii=False).encode()


def filled(**changes):
    answers = answers_in(exported(**changes))
    copy = replay(CAIRN, CAIRN.rulebook, WithDefaults(Inputs(choices={COPIED: True} | answers)))
    assert not copy.problems
    assert set(answers) <= set(copy.asked)
    return copy


def test_an_export_answers_the_whole_page():
    values = filled().sheet.values

    assert (values["str"], values["str_now"], values["hp"], values["hp_now"]) == (11, 7, 5, 2)
    assert (values["armour"], values["slots_used"], values["fatigue"], values["deprived"]) == (2, 5, 1, 1)
    assert (values["age"], values["purse"], values["background"]) == (41, 1400, "Beekeeper")
    assert (values["name"], values["backstory"]) == ("Bryn Ó Dálaigh", "**Bonds.** A debt to the miller.")
    assert values["gear"][0].startswith("Boar Spear (d10, 2 slots")
    assert answers_in(exported())["copy.answer.vice"] == "Greedy"


@pytest.mark.parametrize("for_a_player", [True, False])
def test_its_things_keep_their_numbers_in_its_own_file(for_a_player):
    bryn = filled()

    assert replayed(to_file(bryn, for_a_player=for_a_player)).sheet.values == bryn.sheet.values


def test_what_is_on_a_mule_takes_no_slot_and_the_mule_adds_none():
    containers = [*BRYN["containers"], {"id": 1, "name": "Mule", "slots": 6}, {"id": 2, "name": "Mule", "slots": 4}]
    items = [item("Plate", "3 Armor", "bulky", location=1), item("Carrying Mule", carrying=2), item("Net", location=2)]

    copy = filled(containers=containers, items=items)

    first, second, plate, net = copy.facts.things
    assert (plate.inside, net.inside) == (first.id, second.id)
    assert (copy.sheet.line["slots_used"].text, copy.sheet.values["armour"]) == ("1 of 10", 0)


@pytest.mark.parametrize(
    ("thing", "line"),
    [
        (item("Arrows x20"), "Arrows (20)"),
        (item("Rope (25 ft)"), "Rope (25 ft)"),
        (item("Scroll: Sleep", "petty"), "Scroll Sleep"),
        (item("Wand", "charges", charges=1, max_charges=3), "Wand (uses left 1 of 3)"),
        (item("Torch", "uses", uses="2"), "Torch (uses left 2 of 2)"),
        (item("Rations", "uses", uses=0), "Rations"),
        (item("Stone") | {"tags": None, "description": None}, "Stone"),
    ],
)
def test_a_thing_is_one_thing_with_its_own_details(thing, line):
    copy = filled(items=[thing])

    assert [(each.count, each.inside) for each in copy.facts.things] == [(1, "")]
    assert list(copy.sheet.values["gear"]) == [line]


def test_words_with_no_place_of_their_own_are_kept():
    items = [item("Map", "blast", description="A long tale. " * 60)]

    copy = filled(traits=BRYN["traits"] + " One eye is glass.", items=items)

    assert "One eye is glass." in copy.facts.backstory
    assert copy.facts.backstory.count("A long tale.") == 60
    assert copy.facts.things[0].note == "blast; See the backstory."


def test_traits_in_another_language_go_to_the_backstory():
    answers = answers_in(exported(traits="Du hast einen hageren Körperbau."))

    assert "hageren" in answers["backstory"]
    assert "copy.answer.years" not in answers


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_is_read(encoding):
    assert answers_in(exported().decode().encode(encoding)) == answers_in(exported())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (exported()[:90], "cut short"),
        (b"[1, 2]", "other JSON"),
        (b'{"name": "Wat"}', "“strength” is missing"),
        (exported(hp_max=None), "“hp_max” is wrong"),
        (exported(items=[{"name": "Torch", "uses": "some"}]), "“items.0.uses” is wrong"),
        (exported().decode().encode("cp1252"), "not UTF-8"),
        (b" " * (MOST_BYTES + 1), "too large"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Unreadable, match=cause):
        answers_in(content)
