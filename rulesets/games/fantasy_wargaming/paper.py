"""The printed sheet."""

from rulesets.engine.paper import GEAR, NOTES, STORY, Panel, Paper, across

PAPER = Paper(
    look="manuscript",
    front=[
        across(Panel("Characteristics", ["scores"], "shields")),
        [[Panel("Bearing", ["figures"], "tiles")], [Panel("Vices", ["vices"], "tiles")]],
        [
            [
                Panel("In play", ["powers"], tracked=["harm", "piety", "mana"]),
                Panel("Levels", ["levels"], "tiles"),
                Panel("Calling", ["calling"], spare=3),
            ],
            [
                Panel("Skills", ["skills"], "columns"),
                Panel("Station", ["station"]),
                Panel("Letters", ["letters"]),
                Panel("Bogeys", ["bogeys"], spare=2),
            ],
        ],
    ],
    back=[[[Panel("Purse", ["purse"], tracked=["money_pence"]), GEAR], [Panel("Birth", ["birth"]), STORY, NOTES]]],
)
