"""The ship, and those who sailed in it."""

from collections.abc import Mapping
from typing import Any

from rulesets.engine.ask import Ask
from rulesets.engine.crews import Crews
from rulesets.engine.questions import SELECT, Answers, Option, PickOne, Question, Text, name_question
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import fold, listed

from .facts import Facts
from .meanings import MEANINGS

EXAMPLE_SHIPS = ["Petrel", "Last Light", "Patience"]
EXAMPLE_ANIMALS = ["Goats", "Geese", "Pigs", "Sheep", "Bees", "Ponies"]


def skill_name(rules: Rulebook, key: str) -> str:
    """The name of a ship's skill, made from its key if the skill is newer than this sheet's rules."""
    if row := rules["skills"].by_key.get(key):
        return row.label
    return key.replace("_", " ").capitalize()


def ship_questions(rules: Rulebook, crew_answers: Answers) -> list[Question]:
    """The questions that a whole crew shares. The ship's present skill is offered even if these rules lack it."""
    skills = [row.key for row in rules["skills"]]
    present_skill = crew_answers.get("ship_skill")
    if present_skill and present_skill not in skills:
        skills.append(present_skill)
    names = {key: skill_name(rules, key) for key in skills}
    return [
        PickOne(
            key="ship_skill",
            label="The skill that it was known for",
            help="Everyone aboard rolls one more die with it, among their own community.",
            options=[Option(key, name, about=MEANINGS.named(name)) for key, name in names.items()],
            widget=SELECT,
        ),
        Text(
            key="ship_animal",
            label="The animal that it kept alive",
            help="Everyone aboard rolls one more die for anything to do with it.",
            examples=lambda answers: EXAMPLE_ANIMALS,
        ),
    ]


CREWS = Crews("ship", ship_questions)


def crew_of(ship_name: str, links: Mapping[str, Any]) -> Mapping[str, Any] | None:
    crews: Mapping[str, Mapping[str, Any]] = links.get("crews", {})
    return crews.get(fold(ship_name))


def ship(facts: Facts, ask: Ask) -> None:
    links = ask.inputs.links
    facts.name, ship_name = ask.choices(name_question(ask.rules), which_ship_question(links))
    crew = crew_of(ship_name, links)
    questions = ship_questions(ask.rules, crew["answers"] if crew else {})
    if crew and not crew["founder"]:
        answers = [ask.given(question, crew["answers"][question.key], "shared by all aboard") for question in questions]
    else:
        answers = ask.choices(*questions)
    facts.ship = ship_name
    facts.ship_skill, facts.ship_animal = answers


def which_ship_question(links: Mapping[str, Any]) -> PickOne:
    options = []
    for crew in links.get("crews", {}).values():
        named_mates = [mate for mate in crew["mates"] if mate]
        options.append(Option(crew["name"], crew["name"], hint=listed(named_mates)))
    return PickOne(
        key="ship",
        label="Your ship, which is your community",
        options=options,
        own="Or name a new ship" if options else "Name the first ship of the fleet",
        examples=EXAMPLE_SHIPS,
    )


def relink(facts: Facts, links: Mapping[str, Any], rules: Rulebook) -> None:
    """Follow the ship's skill and animal, which its founder or the GM can change after approval."""
    if crew := crew_of(facts.ship, links):
        facts.ship_skill = crew["answers"]["ship_skill"]
        facts.ship_animal = crew["answers"]["ship_animal"]


def friend_question(key: str, links: Mapping[str, Any], ship_name: str) -> PickOne:
    crew = crew_of(ship_name, links) or {}
    mates = [Option(mate, mate, "Another player’s character.") for mate in dict.fromkeys(crew.get("mates", [])) if mate]
    return PickOne(
        key=key,
        label=f"A close {key.replace('_', ' ')} aboard",
        options=[Option("", "Name one later", "You can do so in play."), *mates],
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
