"""The printed sheet."""

from collections.abc import Iterator

from rulesets.engine.paper import GEAR, NOTES, STORY, Panel, Paper, across
from rulesets.engine.sheet import Sheet
from rulesets.engine.trackers import EMPTY, Box, Boxes


def _handles(sheet: Sheet) -> Iterator[Boxes]:
    """For each rank, a box for each thing in it and for each free handle."""
    for rank in sheet.values.get("handles", []):
        held = [Box(ticked=False, tap=None, text=thing["name"]) for thing in rank["things"]]
        free = [Box(ticked=False, tap=None, text=EMPTY) for _ in rank["free"]]
        yield Boxes(f"rank.{rank['rank']}", rank["label"], held + free, group="Handles")


PAPER = Paper(
    look="voyage",
    front=[
        across(Panel("Characteristics, in dice", ["characteristics"], "shields")),
        [
            [
                Panel("In play", ["figures", "now"], tracked=["good_luck", "exp"]),
                Panel("Handles", ["ranks"]),
                Panel("Skills", ["skills"], spare=3),
            ],
            [
                Panel("Passions", ["passions"], "items", spare=2),
                Panel("Flaws", ["flaws"], "items", spare=2),
                Panel("Advantages", ["advantages"], "items", spare=2),
                Panel("Impediments", ["impediments"], "items", spare=2),
            ],
        ],
    ],
    back=[
        [[Panel("The voyage", ["voyage"], spare=3), GEAR], [Panel("Since then", ["questions"], "prose"), STORY, NOTES]]
    ],
    boxes=_handles,
)
