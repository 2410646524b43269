"""Majestic Realms: its settings, its steps and the layout of its sheet."""

from rulesets.engine.figures import Origin
from rulesets.engine.game import Game, Odds, Step
from rulesets.engine.layout import Section
from rulesets.engine.questions import Number, Question
from rulesets.engine.rulebook import Rulebook

from . import arms, aspects, figures, play, points
from .facts import Facts


def settings(rules: Rulebook) -> list[Question]:
    return [
        Number(
            key="point_budget",
            label="Points for a new character",
            origin=Origin.STAND_IN,
            low=0,
            high=1_000,
            default=30,
        )
    ]


GAME = Game(
    key="majestic-realms",
    title="Majestic Realms",
    blurb="Old-school fantasy on Fudge dice, built from aspects, points and a pyramid of spells.",
    credit="Robert Conley’s game, at batintheattic.blogspot.com",
    facts=Facts,
    steps=[
        Step(
            "aspects",
            "Aspects",
            "Who you are in the world. An aspect can bring gifts, complications and the right to cast spells.",
            aspects.aspects,
        ),
        Step(
            "attributes",
            "Attributes",
            "One budget pays for attributes, skills and spell slots, so leave some for later.",
            points.attributes,
        ),
        Step(
            "secondaries",
            "Secondary attributes",
            "Each starts level with its primary, and can move by 2 either way.",
            points.secondaries,
        ),
        Step("skills", "Skills", "A skill roll is 4dF, plus the skill, plus an attribute.", points.skills),
        Step(
            "spells",
            "Spells",
            "Buy slots as a pyramid, then memorise a spell in each.",
            points.spells,
            applies=lambda facts: bool(facts.magic),
        ),
        Step("arms", "Arms", "Weapons and armour cost no points, and set your combat figures.", arms.arms),
    ],
    derive=figures.derive,
    settings=settings,
    card=["weapon", "init", "ocv", "dcv", "dodge", "damage", "threshold", "worst_wound"],
    odds=[
        Odds("OCV", "ocv"),
        Odds("Damage", "damage"),
        Odds("Threshold", "threshold"),
        Odds("Highest divine spell level", "divine_slots", lambda slots: str(len(slots))),
    ],
    fixed_tables=["attributes", "secondaries", "magic", "wounds"],
    play=play.PLAY,
    layout=[
        Section("Attributes", "attributes", "shields"),
        Section("", "secondaries", "tiles"),
        Section("Combat", "combat", "tiles"),
        Section("", "weapons", "weapons"),
        Section("Wounds", "wounds"),
        Section("Aspects", "aspects", "prose"),
        Section("Skills", "skills"),
        Section("Divine spells", "divine"),
        Section("Arcane spells", "arcane"),
        Section("Build", "kit"),
        Section("Gear", "gear", "items"),
    ],
    sheet_template="sheets/majestic-realms.html",
)
