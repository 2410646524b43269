"""The printed sheet."""

from rulesets.engine.paper import GEAR, NOTES, STORY, Panel, Paper, across
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line


def _label(line: Line, rules: Rulebook) -> str:
    return rules["statistics"][line.key].label if line.part == "statistics" else line.label


PAPER = Paper(
    look="heraldic",
    label=_label,
    front=[
        across(Panel("Statistics", ["statistics"], "shields")),
        across(Panel("", ["figures"], "tiles")),
        across(Panel("", tracked=["current_hit_points"])),
        [
            [
                Panel("Traits", ["traits"], "pairs", ticks=True, note="† A virtue of your faith"),
                Panel("Passions", ["passions"], ticks=True, spare=2),
            ],
            [Panel("Combat skills", ["combat"], ticks=True, spare=1, lists_all=True)],
            [Panel("Skills", ["skills"], ticks=True, spare=1, lists_all=True)],
        ],
    ],
    back=[
        [
            [Panel("Glory and money", tracked=["glory", "cash_stars"]), Panel("Outfit", ["kit"]), GEAR],
            [Panel("Origins", ["origins"]), Panel("A life so far", ["life"], "prose", spare=3), STORY, NOTES],
        ]
    ],
)
