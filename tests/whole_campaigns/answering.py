"""Random answers to play actions, and random changes of house rules."""

from dataclasses import replace

from characters.play.performance import ActionForm, Performance
from rulesets.engine.figures import Origin
from rulesets.engine.questions import MISSING, Number, Text

from .checks import OWNERS_SECRET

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
    if isinstance(question, Number):
        return rng.randint(max(question.low, min(-4, question.high)), min(question.high, max(6, question.low)))
    if isinstance(question, Text) and question.key == "dice":
        return rng.choice(["2d6+1", "4d6kh3", "1d6!", "4dF"])
    if isinstance(question, Text):
        return OWNERS_SECRET if question.key in ("note", "backstory") else rng.choice(WORDS)
    return question.random(rng, {})


def answers_to(member, character, action, rng, foe=None):
    form = _RandomForm(rng)
    Performance(member, member.campaign, character, form, foe=foe).run(action)
    return {key: answer for key, answer in form.given.items() if answer is not MISSING}


def changed_setting(campaign, rng):
    question = rng.choice(campaign.game.settings(campaign.rules))
    now = campaign.rules.settings[question.key]
    if isinstance(question, Number) and now is not None:
        return {question.key: min(question.high, max(question.low, now + rng.choice([-2, -1, 1, 2])))}
    return {question.key: question.random(rng, {})}


def edited_table(campaign, rng):
    """A table in which some prices or other numbers have moved by one, and some rows have new names."""
    numeric = {"price", "damage", "bonus", "handles", "points", "cash", "boxes", "start", "add_swift"}
    tables = [table for table in campaign.rules.tables.values() if numeric & {column.key for column in table.columns}]
    table = rng.choice(tables)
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
