"""The ship, and those who sailed in it."""

from collections.abc import Mapping
from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.crews import Crews
from rulesets.engine.questions import SELECT, Answers, Option, PickOne, Question, Text, name_question
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import fold, listed

from .facts import Facts


def skill_name(rules: Rulebook, key: str) -> str:
    """A ship may be known for a skill that is newer than a sheet's rules."""
    return rules["skills"][key].label if key in rules["skills"].by_key else key.replace("_", " ").capitalize()


def ship_questions(rules: Rulebook, present: Answers) -> list[Question]:
    keys = dict.fromkeys([*(row.key for row in rules["skills"]), *filter(None, [present.get("ship_skill")])])
    return [
        PickOne(
            key="ship_skill",
            label="The skill that it was known for",
            help="Everyone aboard rolls one more die with it, among their own community.",
            options=[Option(key, skill_name(rules, key)) for key in keys],
            widget=SELECT,
        ),
        Text(
            key="ship_animal",
            label="The animal that it kept alive",
            help="Everyone aboard rolls one more die for anything to do with it.",
            examples=lambda said: ["Goats", "Geese", "Pigs", "Sheep", "Bees", "Ponies"],
        ),
    ]


CREWS = Crews("ship", ship_questions)


def ship(facts: Facts, ask: Ask) -> None:
    crews = ask.inputs.links.get("crews", {})
    facts.name, name = ask.choices(
        name_question(ask.rules),
        PickOne(
            key="ship",
            label="Your ship, which is your community",
            options=[
                Option(crew["name"], crew["name"], listed(filter(None, crew["mates"]))) for crew in crews.values()
            ],
            own="Or name a new ship" if crews else "Name the first ship of the fleet",
            examples=["Petrel", "Last Light", "Patience"],
        ),
    )
    crew = crews.get(fold(name))
    questions = ship_questions(ask.rules, crew["answers"] if crew else {})
    if crew and not crew["founder"]:
        answers = [ask.given(one, crew["answers"][one.key], "shared by all aboard") for one in questions]
    else:
        answers = ask.choices(*questions)
    facts.ship, (facts.ship_skill, facts.ship_animal) = name, answers


def relink(facts: Facts, links: Mapping[str, Any], rules: Rulebook) -> None:
    if crew := links.get("crews", {}).get(fold(facts.ship)):
        facts.ship_skill, facts.ship_animal = crew["answers"]["ship_skill"], crew["answers"]["ship_animal"]


def friend_question(key: str, links: Mapping[str, Any], ship: str) -> PickOne:
    mates = links.get("crews", {}).get(fold(ship), {}).get("mates", [])
    return PickOne(
        key=key,
        label=f"A close {key.replace('_', ' ')} aboard",
        options=[Option("", "Name one later"), *(Option(mate, mate) for mate in dict.fromkeys(mates) if mate)],
        own="Or name someone whom the GM will play",
        default="",
        usually_default=True,
    )


def shipmates(facts: Facts, ask: Ask) -> None:
    facts.male_friend, facts.female_friend, facts.family_aboard = ask.choices(
        friend_question("male_friend", ask.inputs.links, facts.ship),
        friend_question("female_friend", ask.inputs.links, facts.ship),
        Text(key="family", label="Which of your family sailed with you?", limit=400, default=""),
    )
