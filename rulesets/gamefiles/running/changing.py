"""Changing a score, a tracker or a mark, as far as its limits allow."""

import ast
from dataclasses import dataclass

from rulesets.engine.actions.handling import some_of
from rulesets.engine.figures import Figure, Origin, numeral, signed
from rulesets.engine.sheet import Audience
from rulesets.engine.words import fold
from rulesets.gamefiles import schema
from rulesets.gamefiles.blueprint import GEAR, OPTION, VALUE
from rulesets.gamefiles.formulas import parsed
from rulesets.gamefiles.tables import title_from

from .entries import Entry, Rows
from .evaluating import bounded, rows_at
from .meter import A_LINE
from .script_run import ScriptRun
from .values import Values


@dataclass(frozen=True)
class Changeable:
    """A score or a tracker or, if it has an entry, a mark of that."""

    key: str
    entry: Entry | None = None

    def value(self, values: Values) -> int:
        return int(values.cell(self.entry, self.key) if self.entry else values[self.key])

    def limits(self, values: Values) -> tuple[int | None, int | None]:
        file = values.blueprint.file
        if self.entry:
            marked = values.mark(self.entry, self.key)
            return (marked.least, marked.most) if marked else (0, 0)
        if self.key in file.scores:
            is_money = file.money and file.money.score == self.key
            least = file.scores[self.key].least
            return 0 if is_money and least is None else least, file.scores[self.key].most
        tracker = file.trackers[self.key]
        most = tracker.full or tracker.most
        return tracker.least, values.plain.number(most) if most else None

    def written(self, work: ScriptRun) -> schema.Counter | None:
        if self.entry:
            return work.blueprint.marks_of(self.entry.among)[self.key]
        return work.blueprint.file.trackers.get(self.key)

    def label(self, work: ScriptRun) -> str:
        return self.entry.label if self.entry else work.names[self.key].label


def label_of(key: str, mark: schema.Mark) -> str:
    return mark.label or title_from(key)


def counts_up(tracker: schema.Tracker) -> bool:
    return bool(tracker.most)


def changeables(target: str, work: ScriptRun) -> list[Changeable]:
    """All that a verb means by its target."""
    if "." not in target:
        return [Changeable(work.tapped if target == VALUE else target)]
    values = work.values
    rows, key = rows_and_column(target, values)
    return [what for entry in rows.entries for what in changeable_in(entry, key, work, values)]


def rows_and_column(target: str, values: Values) -> tuple[Rows, str]:
    node = parsed(target)
    assert isinstance(node, ast.Attribute)
    return rows_at(node.value, values), node.attr


def changeable_in(entry: Entry, key: str, work: ScriptRun, values: Values) -> list[Changeable]:
    """Its mark, or the line that its column names, if it has either."""
    if entry.among and key in work.blueprint.marks_of(entry.among):
        return [Changeable(key, entry)] if values.mark(entry, key) else []
    line = entry.row.get(key, "")
    return [Changeable(line)] if line in work.blueprint.cell_formulas and work.is_a_line(line) else []


def add(what: Changeable, amount: int, why: str, work: ScriptRun, origin: Origin | None = None) -> None:
    add_terms(what, Figure.of(why, amount, origin or work.origin) if amount else Figure(), work)


def add_terms(what: Changeable, change: Figure, work: ScriptRun) -> None:
    work.spend(5 * A_LINE)
    values = work.values
    before, (least, most) = what.value(values), what.limits(values)
    wanted = before + change.value
    allowed = bounded(wanted)
    if most is not None:
        allowed = min(allowed, max(most, before))
    if least is not None:
        allowed = max(allowed, min(least, before))
    tracker = None if what.entry else work.blueprint.file.trackers.get(what.key)
    overflow = (wanted - allowed) * (1 if counts_up(tracker) else -1) if tracker and tracker.overflow else 0
    if allowed > wanted and overflow <= 0:
        _refuse_if_it_is_a_price(what, before, -change.value, work)
    change = change.plus(f"Held to {numeral(allowed)}", allowed - wanted, work.origin)
    if what.entry:
        _change_mark(what.entry, what.key, change, work, values)
        return
    work.keeper_of(what.key).add_terms(what.key, change.terms)
    if allowed != before or work.is_secret(what.key):
        work.tell(f"{what.label(work)} {signed(allowed - before)}", about=what.key)
    if tracker and overflow > 0:
        sign = 1 if counts_up(work.blueprint.file.trackers[tracker.overflow]) else -1
        add(Changeable(tracker.overflow), sign * overflow, f"Beyond {tracker.label}"[:80], work)


def _refuse_if_it_is_a_price(what: Changeable, has: int, price: int, work: ScriptRun) -> None:
    """Harm stops at a tracker's end, but a store cannot be overspent."""
    written = what.written(work)
    is_secret = not what.entry and work.names[what.key].audience is Audience.GM
    is_a_flag = isinstance(written, schema.Mark) and (written.type == "flag" or written.options)
    if work.may_refuse and not (is_secret or is_a_flag or (written and written.full)):
        work.refuse(f"{what.label(work)} is {numeral(has)}, which is too little to lose {price}.")


def _change_mark(entry: Entry, key: str, change: Figure, work: ScriptRun, values: Values) -> None:
    marked = values.mark(entry, key)
    if not (marked and change.value):
        return
    written, after = work.blueprint.marks_of(entry.among)[key], marked.value + change.value
    label = label_of(key, written)
    if written.options:
        words = f"“{label}” is now {written.options[after]}"
    elif written.type == "flag":
        words = f"marked “{label}”" if after else f"cleared “{label}”"
    else:
        words = f"{label} {signed(change.value)}, to {numeral(after)}"
    # The log has already named the one that a roll or an action is for.
    is_the_subject = any(each.id == entry.id for each in getattr(work.given.get(OPTION), "entries", ()))
    work.tell(words[:1].upper() + words[1:] if is_the_subject else f"{entry.label}: {words}")
    # Its limits may have moved since its last change.
    _store_mark(entry, key, change.plus("Held to its limit", marked.value - marked.start - marked.changes), work)


def _store_mark(entry: Entry, key: str, change: Figure, work: ScriptRun) -> None:
    facts = work.keeper_of(entry.among)
    work.spend(len(facts.things) if entry.among == GEAR else len(facts.held) * 4)
    if entry.among != GEAR:
        is_it = (each for each in facts.held_under(entry.among) if (each.id or each.row) == entry.id)
        if facts.recorded is not None and (held := next(is_it, None)):
            facts.recorded.append(facts.need("held", held))
        facts.add_terms(entry.score(key), change.terms)
    elif thing := next((each for each in facts.things if each.id == entry.id), None):
        # The marked one keeps the id, so that the next verb finds it.
        if work.scene and thing.count > entry.count:
            some_of(work.scene, thing, thing.count - entry.count)
        facts.edit(thing, marks={key: change.value})


def bring_to(what: Changeable, wanted: int | str, why: str, work: ScriptRun) -> None:
    """A text is one of a mark's options."""
    written = what.written(work)
    if isinstance(wanted, str):
        options = [fold(option) for option in getattr(written, "options", ())]
        if wanted and fold(wanted) not in options:
            work.fail(f"“{wanted[:40]}” is not one of that mark’s options.")
        wanted = options.index(fold(wanted)) if wanted else 0
    add(what, wanted - what.value(work.values), why, work)


def reset(what: Changeable, work: ScriptRun) -> None:
    """A tracker's is recorded even if it changes nothing now, so that it holds once an earlier entry is undone."""
    values = work.values
    if what.entry:
        if marked := values.mark(what.entry, what.key):
            add(what, max(marked.least, marked.start) - marked.value, work.deed or "Reset", work)
        return
    key, before = what.key, what.value(values)
    tracker, facts = work.blueprint.file.trackers[key], work.keeper_of(key)
    facts.reset(key)
    if work.deed and (tracker.keeps or not tracker.full):
        facts.set_in("starts", key, to=work.values.plain.number(tracker.full or tracker.start))
    if work.values[key] != before or work.is_secret(key):
        work.tell(f"{tracker.label} back to {work.values[key]}", about=key)


def hold_trackers_to_their_ends(work: ScriptRun) -> None:
    """An action may have moved their ends."""
    scene, values = work.scene, work.values
    assert scene
    for key, tracker in work.blueprint.file.trackers.items():
        whose = scene.party if tracker.of == "party" else scene.me
        is_changed = "facts" in vars(whose) and whose.facts.recorded
        if not is_changed or (tracker.of == "party") != (whose is scene.party) or not values.plain.holds(tracker.when):
            continue
        value, (least, most) = values[key], Changeable(key).limits(values)
        held = max(least or 0, min(value, value if most is None else most))
        if held != value:
            whose.facts.add(key, f"Held to {numeral(held)}", held - value, Origin.PLAY)
            work.tell(f"{tracker.label} {signed(held - value)}", about=key)
