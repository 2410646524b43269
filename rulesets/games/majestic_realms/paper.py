"""The printed sheet."""

from rulesets.engine.paper import GEAR, NOTES, STORY, Panel, Paper

PAPER = Paper(
    look="hexmap",
    front=[
        [[Panel("Attributes", ["attributes"], "shields")], [Panel("Secondary", ["secondaries"], "tiles")]],
        [[Panel("Defence", ["combat"], "tiles", lists_all=True)], [Panel("Weapons", ["weapons"], "weapons", spare=2)]],
        [
            [
                Panel("Wounds", ["wounds"]),
                Panel("Spells", ["divine", "arcane"]),
                Panel("Aspects", ["aspects"], "prose", spare=2),
            ],
            [Panel("Skills", ["skills"], spare=2, lists_all=True)],
        ],
    ],
    back=[[[Panel("Build", ["kit"], tracked=["points_left"]), GEAR], [STORY, NOTES]]],
)
