"""What a player can use, beyond what their sheet's lines say: trackers' ends, things, rolls and actions."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulesets.engine.actions.actors import Actor
from rulesets.engine.actions.common import open_actions
from rulesets.engine.figures import numeral
from rulesets.engine.sheet import Audience, Change
from rulesets.engine.things import table_and_row
from rulesets.engine.trackers import readings

from .outlook import Outlook


@dataclass(frozen=True)
class _Use:
    label: str
    text: str
    # Differs whenever it works differently, even where the text cannot say how.
    rule: str = ""
    # It comes and goes with a line, which tells of that.
    has_a_line: bool = False
    # Its text where there is none of it.
    absent: str = ""


def changed_uses(before: Outlook, after: Outlook, viewer: Audience) -> list[Change]:
    was, now = dict(_uses(before, viewer)), dict(_uses(after, viewer))
    lines_of_both = before.sheet.line.keys() & after.sheet.line.keys()
    changes = []
    for key in now | was:
        old, new = was.get(key), now.get(key)
        if old and new and old.text != new.text:
            changes.append(Change(new.label, old.text, new.text))
        elif old and new and old.rule != new.rule:
            changes.append(Change(new.label, "its old rule", "a new rule"))
        elif old and new and old.label != new.label and not new.has_a_line:
            changes.append(Change(old.label, old.label, new.label))
        elif not (old and new) and (use := old or new) and (not use.has_a_line or key[-1] in lines_of_both):
            changes.append(Change(use.label, old.text if old else use.absent, new.text if new else use.absent))
    return changes


def _uses(outlook: Outlook, viewer: Audience) -> Iterator[tuple[tuple[str, ...], _Use]]:
    """Each under a key that ends with that of its line, if it has one."""
    play = outlook.game.play
    sheet = outlook.sheet.seen_by(viewer)
    for reading in readings(play.trackers, sheet):
        tracker = reading.tracker
        has_a_hidden_most = reading.full is not None and not sheet.line[tracker.most or ""].part
        for end, value in (("least", tracker.least), ("most", reading.full if has_a_hidden_most else None)):
            text = "" if value is None else numeral(value)
            yield (end, tracker.key, ""), _Use(f"{reading.label}: its {end}", text, has_a_line=True)
    yield from _rows(outlook)
    for roll in play.rolls.offered(Actor[Any]("", "", lambda: outlook)) if play.rolls else ():
        line = sheet.line.get(roll.line or roll.key)
        has_a_line = bool(line and line.part)
        text = roll.how or ("open" if has_a_line else roll.text)
        yield ("roll", roll.key, roll.line or roll.key), _Use(f"Rolling {roll.label}", text, roll.rule, has_a_line)
    for action in open_actions(outlook):
        if viewer is Audience.GM or not action.gm_only:
            text = "open, with the GM’s approval" if action.advancement or action.consent else "open"
            yield ("action", action.key), _Use(f"The action “{action.title}”", text, action.rule, absent="closed")


def _rows(outlook: Outlook) -> Iterator[tuple[tuple[str, ...], _Use]]:
    """What the tables say of all that it holds. A price counts only when something is bought."""
    play, rules = outlook.game.play, outlook.rules
    held = list(play.rows_held(outlook.facts))
    for thing in outlook.facts.things:
        if found := table_and_row(thing, play.thing_tables, rules):
            held.append((found[0].key, found[1].key))
    for table_key, row_key in held:
        table = rules.tables.get(table_key)
        if table and not table.secret and (row := table.by_key.get(row_key)):
            for column in table.columns:
                if column.key != "price":
                    text = rules.cell_text(column, row.get(column.key))
                    label = f"{row.label}: {column.label.lower()}"
                    yield (table_key, row_key, column.key, ""), _Use(label, text, has_a_line=True)
