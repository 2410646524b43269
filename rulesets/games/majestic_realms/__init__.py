"""Majestic Realms: its settings, its steps and the layout of its sheet."""

from rulesets.engine.figures import Origin
from rulesets.engine.game import Game, Odds, Step
from rulesets.engine.layout import Section
from rulesets.engine.questions import Number, Question
from rulesets.engine.rulebook import Rulebook

from . import arms, aspects, copying, figures, meanings, paper, play, points, starting_points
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
            "Your natural gifts, where +0 is ordinary. The same points pay for skills and spells, so leave some.",
            points.attributes,
        ),
        Step(
            "secondaries",
            "Secondary attributes",
            "Finer points of body and mind. Each starts level with its primary, and can move by 2 either way.",
            points.secondaries,
        ),
        Step(
            "skills",
            "Skills",
            "What you are trained in. You roll four Fudge dice, from −4 to +4, and add a skill and an attribute.",
            points.skills,
        ),
        Step(
            "spells",
            "Spells",
            "A slot holds one spell, which you can cast once between rests. Buy slots, then name a spell for each.",
            points.spells,
            applies=lambda facts: bool(facts.magic),
        ),
        Step("arms", "Arms", "Weapons and armour cost no points, and set your combat figures.", arms.arms),
    ],
    derive=figures.derive,
    settings=settings,
    look="barrow",
    settings_shown_on={
        "point_budget": ["aspects", "attributes"],
    },
    guide=starting_points.GUIDE,
    meanings=meanings.SCORES,
    card=["weapon", "init", "ocv", "dcv", "dodge", "damage", "threshold", "worst_wound"],
    odds=[
        Odds("OCV", "ocv"),
        Odds("Damage", "damage"),
        Odds("Threshold", "threshold"),
        Odds("Highest divine spell level", "divine_slots", lambda slots: str(len(slots))),
    ],
    fixed_tables=["attributes", "secondaries", "magic", "wounds"],
    copying=copying.COPYING,
    play=play.PLAY,
    edition=2,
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
    paper=paper.PAPER,
    sheet_template="sheets/majestic-realms.html",
)
