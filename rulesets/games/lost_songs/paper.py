"""The printed sheet."""

from rulesets.engine.paper import GEAR, NOTES, STORY, Panel, Paper, across
from rulesets.engine.sheet import Line

from .play import PLAY


def _text(line: Line) -> str:
    return f"{' '.join(map(str, line.value))}: {line.text}" if line.key == "bloodline" else line.text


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
    text=_text,
)
