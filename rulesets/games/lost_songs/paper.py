"""The printed sheet."""

from rulesets.engine.paper import GEAR, NOTES, STORY, Panel, Paper, across

from .play import PLAY

PAPER = Paper(
    look="saga",
    front=[
        across(Panel("Qualities", ["qualities"], "shields")),
        across(Panel("", ["vitals"], "tiles")),
        across(Panel("Wear", tracked=[tracker.key for tracker in PLAY.trackers])),
        [
            [Panel("Skills", ["skills"], spare=3)],
            [Panel("Advantages", ["advantages"], "items", spare=3)],
        ],
    ],
    back=[
        [
            [Panel("Heritage", ["points", "unspent"]), GEAR],
            [Panel("Blood", ["blood"]), Panel("Kin", ["kin"], spare=2), STORY, NOTES],
        ]
    ],
)
