"""Crowns of Blood, a Pendragon conversion for Westeros: its settings, its steps and the layout of its sheet."""

from rulesets.engine.game import Game, Odds, Step
from rulesets.engine.layout import Section
from rulesets.engine.questions import Option, PickOne, Question, yes_or_no
from rulesets.engine.rulebook import Rulebook

from . import (
    abilities,
    copying,
    equipment,
    figures,
    generations,
    luck,
    meanings,
    origins,
    paper,
    play,
    starting_points,
    years,
)
from .facts import FIRST_YEAR, LAST_YEAR, Facts


def settings(rules: Rulebook) -> list[Question]:
    regions = [Option(None, "Each player rolls or chooses"), *(Option.of(row) for row in rules["regions"])]
    return [
        PickOne(key="starting_region", label="Starting region", options=regions, default=None),
        yes_or_no(
            "choose_father_class", "May players choose their father’s class?", no="No, they roll it", default=False
        ),
        yes_or_no(
            "parents_lose_glory",
            "Do parents lose the Glory that a child takes at 16?",
            help="They do by the author’s later post, “Familial Glory (Part 2)”.",
            default=True,
        ),
    ]


GAME = Game(
    key="crowns-of-blood",
    title="Crowns of Blood",
    blurb="Knights, bastards and fosterlings of Westeros, on the frame of Pendragon.",
    credit="The Pendragon conversion at bxblackrazor.blogspot.com",
    facts=Facts,
    steps=[
        Step(
            "homeland",
            "Homeland",
            "Where you start. One in four was born elsewhere and sent here to be fostered.",
            origins.homeland,
        ),
        Step(
            "people",
            "People",
            "Your home decides which cultures and faiths are open. Both shape your traits.",
            origins.people,
        ),
        Step("father", "Father", "His class decides your outfit, and how often you roll for luck.", origins.father),
        Step("family", "Family", "Who you are, and where you stand in the line of inheritance.", origins.family),
        Step(
            "statistics",
            "Statistics",
            "Your body and wits, each from 5 to 18 before your culture changes it.",
            abilities.statistics,
        ),
        Step("traits", "Traits and passions", "What you are known for, and what you hold dear.", abilities.traits),
        Step("skills", "Skills", "What you had learnt by the age of 15.", abilities.skills),
        *(years.year_step(age) for age in range(FIRST_YEAR, LAST_YEAR + 1)),
        Step(
            "glory",
            "Glory",
            "How famous you are: one die for each year of adult life, and whatever your birth adds.",
            years.glory,
        ),
        Step(
            "luck",
            "Luck",
            "What fortune has given you: money, an heirloom, a famous name or something stranger.",
            luck.luck,
        ),
        Step(
            "equipment",
            "Equipment",
            "Your kit follows from your birth and your luck. A few things are yours to pick.",
            equipment.equipment,
        ),
    ],
    derive=figures.derive,
    settings=settings,
    settings_shown_on={
        "starting_region": ["homeland"],
        "choose_father_class": ["father"],
        "parents_lose_glory": ["glory"],
    },
    guide=starting_points.GUIDE,
    meanings=meanings.SCORES,
    card=["culture", "father_class", "age", "glory", "hit_points", "armor_points", "damage_dice"],
    odds=[
        Odds("Outfit", "kit"),
        Odds("Father’s class", "father_class"),
        Odds("Armour", "armor_points"),
        Odds("Culture", "culture"),
    ],
    fixed_tables=["statistics", "traits", "effects", "kits"],
    loose_columns=["religions.homes", "cultures.homes", "cultures.upgrade", "luck.barred", "kit_items.region"],
    play=play.PLAY,
    copying=copying.COPYING,
    generations=generations.GENERATIONS,
    layout=[
        Section("Statistics", "statistics", "shields"),
        Section("", "figures", "tiles"),
        Section("Origins", "origins"),
        Section("Traits", "traits", "pairs"),
        Section("Passions", "passions", "columns"),
        Section("Combat skills", "combat", "columns"),
        Section("Skills", "skills", "columns"),
        Section("A life so far", "life", "prose"),
        Section("Outfit", "kit"),
        Section("Gear", "gear", "items"),
    ],
    paper=paper.PAPER,
    sheet_template="sheets/crowns-of-blood.html",
)
