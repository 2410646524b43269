"""The wound track, which characters and foes share."""

from collections.abc import Iterator
from dataclasses import replace

from rulesets.engine.fights import Health
from rulesets.engine.figures import Origin, signed
from rulesets.engine.play import Actor, Scene, because, reason
from rulesets.engine.questions import Number, Option
from rulesets.engine.rulebook import Row, Rulebook
from rulesets.engine.sheet import Line, Sheet, figure_line
from rulesets.engine.taps import Tap
from rulesets.engine.trackers import Box, Boxes

from .facts import Facts
from .ratings import wounds_taken

# The keys of the wounds after which nobody acts.
DISABLING = ("incapacitated", "dead")


def wound_lines(facts: Facts, rules: Rulebook) -> Iterator[Line]:
    for row in rules["wounds"]:
        key = f"wound.{row.key}"
        aside = f"{signed(row['penalty'])} to rolls" if row.get("penalty") else ""
        line = figure_line(key, row.label, facts.tally(key), "wounds", aside=aside)
        yield replace(line, text=f"{line.text} of {row['boxes']}")
    taken = wounds_taken(facts, rules)
    worst = taken[-1].label if taken else ""
    yield Line("worst_wound", "Worst wound", worst, worst)


def wound_boxes(sheet: Sheet, rules: Rulebook) -> Iterator[Boxes]:
    for row in rules["wounds"]:
        key = f"wound.{row.key}"
        if key not in sheet.line:
            continue
        filled = sheet.values[key]
        boxes = []
        for box in range(1, max(row["boxes"], filled) + 1):
            ticked = box <= filled
            boxes.append(Box(ticked, Tap("heal" if ticked else "wound", {"wound": row.key, "box": box})))
        yield Boxes(key, row.label, boxes, group="Wounds")


def wounds_shown(sheet: Sheet, rules: Rulebook) -> list[Row]:
    """The rows of the track that have a box filled on a sheet, from the lightest to the worst."""
    return [row for row in rules["wounds"] if sheet.values.get(f"wound.{row.key}", 0) > 0]


def health(sheet: Sheet, rules: Rulebook) -> Health:
    taken = wounds_shown(sheet, rules)
    if not taken:
        return Health("Unhurt")
    return Health(taken[-1].label, out=taken[-1].key in DISABLING)


def can_act(scene: Scene[Facts]) -> bool:
    return not any(scene.facts[f"wound.{key}"] > 0 for key in DISABLING)


def take_wound(victim: Actor[Facts], dealt: Row, why: str) -> Row:
    """Fill a box on the wound track, and return its row. A wound whose boxes are full becomes the next worse one."""
    track = victim.rules["wounds"].live
    fatal = track[-1]
    keys = [row.key for row in track]
    as_bad_or_worse = track[keys.index(dealt.key) :]
    with_room = [row for row in as_bad_or_worse if victim.facts.wounds(row) < row["boxes"]]
    wound = with_room[0] if with_room else fatal
    full_rows = as_bad_or_worse[: as_bad_or_worse.index(wound)]
    victim.rests_on(*(f"wound.{row.key}" for row in full_rows))
    victim.facts.add(f"wound.{wound.key}", why, 1, Origin.PLAY)
    if wound is fatal and not victim.foe:
        victim.facts.set(fate="dead")
    return wound


def _box_meant(scene: Scene[Facts]) -> int:
    """Which box of its row was pressed, so that a late or second press does no more. 0 if none was."""
    return int(scene.ask.unseen(Number(key="box", label="Box", low=0, high=999, default=0)))


def be_wounded(scene: Scene[Facts]) -> None:
    track = scene.rules["wounds"]
    chosen = scene.pick("wound", "Wound", [Option(row.key, row.label) for row in track])
    if 0 < _box_meant(scene) <= scene.facts.wounds(track[chosen]):
        scene.refuse("That box is ticked already.")
    why = scene.ask.offer(reason())
    wound = take_wound(scene.me, track[chosen], why or "Wounded")
    scene.tell(because(f"Wounded: {wound.label.lower()}", why))


def is_wounded(scene: Scene[Facts]) -> bool:
    return bool(wounds_taken(scene.facts, scene.rules))


def heal(scene: Scene[Facts]) -> None:
    taken = wounds_taken(scene.facts, scene.rules)
    options = [*(Option(row.key, row.label) for row in taken), Option("all", "Every wound")]
    chosen = scene.pick("wound", "Heal", options)
    why = scene.ask.offer(reason())
    if chosen == "all":
        for key in scene.facts.family("wound"):
            scene.facts.reset(f"wound.{key}")
        scene.tell(because("Healed fully", why))
    else:
        wound = scene.rules["wounds"][chosen]
        if _box_meant(scene) > scene.facts.wounds(wound):
            scene.refuse("That box is clear already.")
        scene.add(f"wound.{wound.key}", -1, why or "Healed")
        scene.tell(because(f"Healed one wound ({wound.label.lower()})", why))
