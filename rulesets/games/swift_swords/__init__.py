"""Swift Swords: its settings, its steps and the layout of its sheet."""

from collections.abc import Mapping
from typing import Any

from rulesets.engine.figures import Origin
from rulesets.engine.game import Game, Odds, Step
from rulesets.engine.layout import Section
from rulesets.engine.questions import Number, Question
from rulesets.engine.rulebook import Rulebook

from . import copying, figures, gear, meanings, paper, play, points, starting_points, voyage
from .facts import BUDGETS, STARTING_GOOD_LUCK, Facts


def settings(rules: Rulebook) -> list[Question]:
    budgets = [
        Number(key=budget.setting, label=budget.points_label, low=0, high=30, default=budget.source_points)
        for budget in BUDGETS.values()
    ]
    return [
        *budgets,
        Number(key="max_bonus_points", label="Most points from impediments", low=0, high=20, default=3),
        Number(key="starting_good_luck", label="Starting Good Luck", low=0, high=20, default=STARTING_GOOD_LUCK),
        Number(
            key="success_face", label="Lowest face that is a success", origin=Origin.STAND_IN, low=2, high=6, default=4
        ),
    ]


def relink(facts: Facts, links: Mapping[str, Any], rules: Rulebook) -> None:
    voyage.relink(facts, links, rules)
    gear.follow_gear_list(facts, rules)


GAME = Game(
    key="swift-swords",
    title="Swift Swords",
    blurb="Survivors of a beaten world make landfall in a new one, with little but their shipmates.",
    credit="Kevin Flynn’s game, at sites.google.com/site/swiftswords",
    facts=Facts,
    steps=[
        Step(
            "impediments",
            "Impediments",
            "What holds you back earns points to spend in the steps that follow.",
            points.impediments,
        ),
        Step(
            "characteristics",
            "Characteristics",
            "Each starts at Normal, which rolls four dice. A point adds a die.",
            points.characteristics,
        ),
        Step("skills", "Skills", "What you are trained in. Without training you roll two dice fewer.", points.skills),
        Step("advantages", "Advantages", "A knack that sets you apart.", points.advantages),
        Step(
            "passions",
            "Passions and Flaws",
            "A Passion can drive you to greater efforts, but each needs a Flaw.",
            points.passions,
        ),
        Step("voyage", "The voyage", "Join a ship that someone has named, or found your own.", voyage.ship),
        Step(
            "shipmates",
            "Shipmates",
            "Who mattered to you on the crossing. A friend can be another player’s character.",
            voyage.shipmates,
        ),
        Step(
            "gear",
            "Gear",
            "An item takes a handle for each hand that it needs. The lower its rank, the faster you reach it.",
            gear.gear,
        ),
    ],
    derive=figures.derive,
    settings=settings,
    look="saga",
    settings_shown_on={
        "max_bonus_points": ["impediments"],
        "starting_good_luck": ["impediments"],
        "characteristic_points": ["impediments", "characteristics"],
        "skill_points": ["impediments", "skills"],
        "advantage_points": ["impediments", "advantages"],
        "max_passions": ["impediments", "passions"],
        "success_face": ["characteristics", "skills"],
    },
    guide=starting_points.GUIDE,
    meanings=meanings.MEANINGS,
    crews=voyage.CREWS,
    copying=copying.COPYING,
    relink=relink,
    card=["good_luck", "exp", "dice.strength", "dice.agility", "dice.body", "dice.will", "passions", "flaws"],
    odds=[
        Odds("Strength dice", "dice.strength"),
        Odds("Points for skills", "budget.skills"),
        Odds("Passions", "passions", kind=lambda passions: str(len(passions))),
    ],
    fixed_tables=["ranks"],
    play=play.PLAY,
    edition=2,
    layout=[
        Section("Characteristics", "characteristics", "shields"),
        Section("", "figures", "tiles"),
        Section("Now", "now"),
        Section("Skills", "skills"),
        Section("Advantages", "advantages", "items"),
        Section("Impediments", "impediments", "items"),
        Section("Passions", "passions", "items"),
        Section("Flaws", "flaws", "items"),
        Section("The voyage", "voyage"),
        Section("Since then", "questions", "prose"),
        Section("Gear", "gear", "items"),
        Section("", "ranks"),
    ],
    paper=paper.PAPER,
    sheet_template="sheets/swift-swords.html",
)
