"""Random answers to play actions, and random changes of house rules."""

import json
from dataclasses import replace

from characters.play.running import ActionForm, Run
from rulesets.engine.figures import Origin
from rulesets.engine.questions import MISSING, Number, Text
from rulesets.gamefiles.text import read_yaml

from .checks import GMS_SECRET, OWNERS_SECRET

WORDS = ["Rope", "Lamp", "Tent", "Forging"]


class _RandomForm(ActionForm):
    def __init__(self, rng):
        super().__init__()
        self.rng = rng
        self.given = {}

    def answers(self, questions):
        for question in questions:
            self.given[question.key] = random_answer(question, self.rng)
        return [self.given[question.key] for question in questions]


def random_answer(question, rng):
    """Small numbers and few words, so that actions often meet in the same things."""
    # Only one of a thing can have room inside.
    if question.key == "room" and rng.random() < 0.7:
        return question.default
    if isinstance(question, Number):
        return rng.randint(max(question.low, min(-4, question.high)), min(question.high, max(6, question.low)))
    if isinstance(question, Text) and question.key == "dice":
        return rng.choice(["2d6+1", "4d6kh3", "1d6!", "4dF"])
    if question.key == "secret" and isinstance(question, Text):
        return GMS_SECRET
    if isinstance(question, Text):
        return OWNERS_SECRET if "Only you" in question.help else rng.choice(WORDS)
    return question.random(rng, {})


def answers_to(member, holder, action, rng, run_as=Run):
    form = _RandomForm(rng)
    run_as(member, holder, form).attempt(action)
    return {key: answer for key, answer in form.given.items() if answer is not MISSING}


def changed_setting(campaign, rng):
    settings = campaign.game.settings(campaign.rules)
    if not settings:
        return {}
    question = rng.choice(settings)
    now = campaign.rules.settings[question.key]
    if isinstance(question, Number) and now is not None:
        return {question.key: min(question.high, max(question.low, now + rng.choice([-2, -1, 1, 2])))}
    return {question.key: question.random(rng, {})}


def edited_table(campaign, rng):
    """A table in which some prices or other numbers have moved by one, and some rows have new names."""
    numeric = {
        "price",
        "damage",
        "bonus",
        "handles",
        "points",
        "cash",
        "boxes",
        "start",
        "add_swift",
        "ticks",
        "danger",
    }
    tables = [table for table in campaign.rules.tables.values() if numeric & {column.key for column in table.columns}]
    table = rng.choice(tables or list(campaign.rules.tables.values()))
    rows = []
    for row in table.live:
        if rng.random() < 0.5:
            cells = {
                key: cell + 1 if key in numeric and isinstance(cell, int) else cell for key, cell in row.cells.items()
            }
            label = f"Fine {row.label}"[:60] if rng.random() < 0.3 else row.label
            row = replace(row, label=label, cells=cells, origin=Origin.HOUSE)
        rows.append(row)
    return replace(table, rows=tuple(rows), own=True)


def edited_game(campaign, rng):
    """The text of its game's file, with several things changed at once."""
    game, _ = read_yaml(campaign.rules.definition)
    for edit in rng.sample([_add_a_step, _drop_a_row, _turn_a_table, _change_a_tracker, _change_a_roll], 3):
        edit(game, rng)
    return json.dumps(game, indent=1)


def _add_a_step(game, rng):
    name = f"savings{len(game['steps'])}"
    game["steps"].insert(1, {"title": name, "do": [{"number": name, "most": 9}]})


def _plain_tables(game):
    """The rows of those that have no dice, and so can change freely."""
    tables = [table for key, table in game["tables"].items() if key not in ("starting_points", "foes")]
    return [table["rows"] for table in tables if not table.get("dice") and len(table["rows"]) > 2] or [[None]]


def _drop_a_row(game, rng):
    rows = rng.choice(_plain_tables(game))
    rows.pop(rng.randrange(len(rows)))


def _turn_a_table(game, rng):
    rng.choice(_plain_tables(game)).reverse()


def _change_a_tracker(game, rng):
    tracker = rng.choice(list(game["trackers"].values()))
    part = "full" if "full" in tracker else rng.choice(["most", "start"])
    tracker[part] = f"{tracker.get(part, 30 if part == 'most' else 0)} + 1"
    # One that started above its most would be a fault of the file.
    if part == "start" and "most" in tracker:
        tracker["most"] = f"{tracker['most']} + 1"


def _change_a_roll(game, rng):
    key = rng.choice(list(game["rolls"]))
    if len(game["rolls"]) > 1 and rng.random() < 0.5:
        del game["rolls"][key]
    else:
        game["rolls"][key]["plus"] = str(rng.randint(1, 9))
