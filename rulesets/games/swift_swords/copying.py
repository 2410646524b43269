"""Copying a character in from another sheet."""

from dataclasses import replace
from functools import partial
from typing import Any

from rulesets.engine.copying import LABEL, Copy, Copying
from rulesets.engine.figures import Figure
from rulesets.engine.grid import Cell
from rulesets.engine.questions import Option, PickMany, PickOne, Text
from rulesets.engine.records import Records
from rulesets.engine.rulebook import Column, Rulebook
from rulesets.engine.things import Thing
from rulesets.engine.words import fold

from .facts import MASTERY, NORMAL_DICE, STARTING_GOOD_LUCK, Facts, GmQuestion, ModSkill
from .gear import item_from
from .points import starting_figure
from .voyage import crew_of, friend_question, ship_questions, which_ship_question

MOST_DICE = 20
# It is text, since the sheet also writes “Rope (rank last)”.
RANK = Column("rank", "Rank", "text")


def fill(facts: Facts, copy: Copy) -> None:
    rules = copy.rules
    cells = (Cell(f"dice.{row.key}", row.label, NORMAL_DICE, 1, MOST_DICE) for row in rules["characteristics"])
    copy.scores("characteristics", "Characteristics, in dice", cells, origin=rules["characteristics"].origin)
    facts.scores["good_luck"] = starting_figure(rules.settings["starting_good_luck"], in_source=STARTING_GOOD_LUCK)
    _skills(facts, copy)
    facts.passions = copy.names("passions", "Passions")
    facts.flaws = copy.names("flaws", "Flaws")
    facts.advantages = _ticked(copy, "advantages", "Advantages")
    impediments = _ticked(copy, "impediments", "Impediments", help="Every character is Heroic as well.")
    facts.impediments = [key for key in impediments if fold(key) != "heroic"]
    _ship(facts, copy)
    _shipmates(facts, copy)
    _since_then(facts, copy)


def _ticked(copy: Copy, table: str, label: str, help: str = "") -> list[str]:
    options = [Option.of(row) for row in copy.rules[table]]
    question = PickMany(key=table, label=label, help=help, options=options, own="Or one of your own", default=[])
    return list(copy.answer(question, []))


def _skills(facts: Facts, copy: Copy) -> None:
    table = copy.rules["skills"]
    cells = (Cell(row.key, row.label, options=MASTERY) for row in table)
    levels = copy.grid("skills", "Skills", cells, origin=table.origin)
    facts.scores |= {f"skill.{key}": Figure.of(LABEL, level) for key, level in levels.items() if level}
    question = Records(
        key="mod_skills",
        label="Mod skills",
        fields=[
            PickOne(key="skill", label="Skill", options=[Option.of(row) for row in table]),
            Text(key="speciality", label="Speciality"),
        ],
        most=100,
        noun="mod skill",
        folded=True,
        check=partial(_mod_skills_fault, levels, copy.rules),
        default=[],
    )
    facts.mods = [ModSkill(mod["skill"], mod["speciality"]) for mod in copy.answer(question, [])]


def _mod_skills_fault(levels: dict[str, int], rules: Rulebook, mods: list[dict[str, Any]]) -> str | None:
    if lacking := next((mod for mod in mods if not levels[mod["skill"]]), None):
        return f"The Mod skill {lacking['speciality']} needs the skill {rules['skills'][lacking['skill']].label}."
    distinct = {(mod["skill"], fold(mod["speciality"])) for mod in mods}
    return "A Mod skill can be held only once." if len(distinct) < len(mods) else None


def _ship(facts: Facts, copy: Copy) -> None:
    """These keep the keys that they have in the steps, since a crew is found by them."""
    ask = copy.ask
    facts.ship = ask.wanted(which_ship_question(ask.inputs.links), "")
    crew = crew_of(facts.ship, ask.inputs.links)
    questions = ship_questions(copy.rules, crew["answers"] if crew else {})
    if crew and not crew["founder"]:
        answers = [ask.given(question, crew["answers"][question.key], "shared by all aboard") for question in questions]
    else:
        answers = [ask.wanted(question, "") for question in questions]
    facts.ship_skill, facts.ship_animal = answers


def _shipmates(facts: Facts, copy: Copy) -> None:
    links = copy.ask.inputs.links
    facts.male_friend = copy.answer(friend_question("male_friend", links, facts.ship), "")
    facts.female_friend = copy.answer(friend_question("female_friend", links, facts.ship), "")
    facts.family_aboard = copy.text("family", "Family", help="Those who sailed with you.", limit=400)


def _since_then(facts: Facts, copy: Copy) -> None:
    question = Records(
        key="questions",
        label="Since then",
        help="The GM’s questions that you have answered.",
        fields=[Text(key="question", label="Question", limit=200), Text(key="answer", label="Answer", limit=2_000)],
        most=100,
        noun="question",
        folded=True,
        default=[],
    )
    facts.questions = [GmQuestion(each["question"], each["answer"]) for each in copy.answer(question, [])]


def figures(facts: Facts, rules: Rulebook) -> list[str]:
    skills = [f"dice.{key}" for key in facts.family("skill")]
    return ["carry_kg", "lift_kg", *skills, *(f"mod.{number}" for number in range(1, len(facts.mods) + 1))]


def gain(facts: Facts, thing: Thing, rules: Rulebook) -> Thing:
    """An item with no rank, or with one that there is not, goes in the slowest."""
    cells = dict(thing.cells)
    rank = cells.pop(RANK.key, "")
    place = rank if rank in [str(row.low) for row in rules["ranks"]] else ""
    row = rules["gear"].by_label.get(fold(thing.name))
    answers = {"entry": row.key if row else "", "name": "" if row else thing.name, "rank": place, "handles": None}
    item = item_from(answers, rules)
    thing = replace(thing, name=item.name, row=item.row, table=item.table, place=item.place, state=item.state)
    return facts.gain(replace(thing, cells=cells))


COPYING = Copying(fill, figures, gain, "For example, “Harp (rank 3, handles 2)”.", gear_columns=[RANK])
