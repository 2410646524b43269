"""The verbs that take rows from a table, and what a row does for whoever takes it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from rulesets.engine.dice import Dice, Faces
from rulesets.engine.figures import Origin, signed
from rulesets.engine.fortune import Fortune, by_rarity, not_yet_known
from rulesets.engine.inputs import Draw
from rulesets.engine.meanings import Meanings
from rulesets.engine.notation import Expression, Pool, parse
from rulesets.engine.questions import Answers, Option, PickMany, PickOne, Question, Unfit
from rulesets.engine.rulebook import Row, Table
from rulesets.engine.starting_points import phrases
from rulesets.engine.support.casts import Cast, Result, thrown
from rulesets.engine.words import listed
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, CheckedVerb
from rulesets.gamefiles.limits import LONGEST_CHAIN, MOST_TIMES
from rulesets.gamefiles.tables import ABOUT, GIVE, THEN, additions_of

from .facts import Held
from .pending import Asking, Casting
from .script_run import ScriptRun
from .values import Rows


@dataclass(kw_only=True)
class PickSome(PickMany):
    wanted: int
    optional: bool = False

    @property
    def most(self) -> int:
        return min(self.wanted, len(self.open_keys))

    def read(self, answer: Any) -> list[Any]:
        keys = super().read(answer)
        # A row that the GM has opened can be taken, even where it makes more than there were to take.
        if len(keys) > self.wanted or (len(keys) < self.most and not self.optional):
            raise Unfit(f"Choose {self.most}{' at most' if self.optional else ''}, and not {len(keys)}.")
        return keys

    def guess(self, rng: Random, answers: Answers) -> list[Any]:
        return rng.sample(self.open_keys, rng.randint(0, self.most) if self.optional else self.most)


def meaning_of(row: Row) -> str:
    return Meanings().of(row) or str(row.get(ABOUT, ""))


def summary_of(row: Row, table: Table, work: ScriptRun) -> str:
    """What the row holds and does, in a line."""
    parts = [f"{signed(amount)} {work.names[score].label}" for score, amount in additions_of(row).items()]
    written = work.blueprint.file.tables[table.key].columns
    for column in table.columns:
        if column.key in written and column.key != "price" and column.key in row.cells:
            cell = "" if column.type == "flag" else work.rules.cell_text(column, row[column.key])
            parts.append(f"{column.label} {cell}".strip())
    return ", ".join(parts + phrases(row, GIVE))


def _times(verb: verbs.FromTable, work: ScriptRun) -> int:
    return max(0, min(work.values.number(verb.times, otherwise=1), MOST_TIMES))


def _held_keys(name: str, table: Table, work: ScriptRun) -> set[str]:
    held = work.keeper_of(name).held_under(name) if name != GEAR and work.names[name].many else []
    return {each.row for each in held if each.table == table.key}


def pick(verb: verbs.Pick, checked: CheckedVerb, work: ScriptRun) -> Asking | None:
    table = work.rules[verb.table]
    key = checked.keys[verb.pick]
    times = _times(verb, work)
    if not times:
        return None
    label = verb.label or work.names[verb.pick].label
    options = _options(verb, table, work)
    question: Question = PickOne(key=key, label=label, help=verb.about, options=options)
    if verb.times or verb.optional:
        how_many = f"Choose {'up to ' if verb.optional else ''}{times}. {verb.about}".strip()
        question = PickSome(key=key, label=label, help=how_many, options=options, wanted=times, optional=verb.optional)

    def take(answer: Any) -> None:
        rows = [table[row_key] for row_key in (answer if isinstance(answer, list) else [answer])]
        conditions = [
            each for row in rows for each in work.conditions(verb.only, verb.open, option=Rows.one(table, row))
        ]
        with work.resting_on(conditions):
            _take_rows(rows, table, [verb.pick, verb.into], key, work.binds(checked, key), work)

    return Asking(question, take)


def _options(verb: verbs.Pick, table: Table, work: ScriptRun) -> list[Option]:
    values = work.values
    held = _held_keys(verb.into or verb.pick, table, work)
    options = []
    for row in table:
        with_it = values.given(option=Rows.one(table, row))
        if with_it.holds(verb.only):
            closed = "" if with_it.holds(verb.open) else verb.closed
            closed = "you have it" if row.key in held else closed
            options.append(Option.of(row, summary_of(row, table, work), closed, about=meaning_of(row)))
    return options


def find(verb: verbs.Find, checked: CheckedVerb, work: ScriptRun) -> None:
    table = work.rules[verb.table]
    values = work.values
    row = next((row for row in table if values.given(option=Rows.one(table, row)).holds(verb.where)), None)
    if row is None and not work.deed:
        work.refuse(f"No row of “{table.title}” fits this character.")
    if row and not work.deed:
        work.ask.say(f"{work.names[verb.find].label}: {row.label}. {meaning_of(row)}".strip())
    _take_rows([row] if row else [], table, [verb.find], checked.keys[verb.find], work.binds(checked), work)


@dataclass
class _Drawing:
    """A roll on a table. One with no dice of its own gives each row the same chance."""

    table: Table
    work: ScriptRun
    plus: int = 0
    own_dice: Expression | None = None

    def row_at(self, total: int) -> Row:
        if self.table.live[0].numbers and (self.table.dice or self.own_dice):
            return self.table.at(total + self.plus)
        return self.table.live[max(1, min(total + self.plus, len(self.table.live))) - 1]

    def _kept(self, key: str) -> Draw | None:
        kept = self.work.ask.drawn_before(key, self.table, self.plus)
        return kept if kept and not (self.own_dice and kept.dice != self.own_dice.text) else None

    def _row(self, key: str, total: int) -> Row:
        kept = self._kept(key)
        return self.table[kept.row] if kept else self.row_at(total)

    def row_from(self, cast: Cast, result: Result) -> Row:
        row = self._row(cast.key, result.total)
        self.work.ask.drawn[cast.key] = Draw(self.table.key, row.key, cast.dice.text, self.plus)
        return row

    def cast(self, key: str, label: str, binds: tuple[str, ...], about: str = "") -> Cast:
        rows = len(self.table.live)
        dice = self.own_dice or self.table.rolled_with or _dice_in(f"d{rows}")
        if self.table.secret:
            return Cast(key, label, dice, binds, about, lambda total: f"No. {total + self.plus}", not_yet_known)
        if kept := self._kept(key):
            return Cast(
                key, label, _dice_in(kept.dice), binds, about, lambda total: self.table[kept.row].label, not_yet_known
            )
        return Cast(key, label, dice, binds, about, lambda total: self.row_at(total).label, self._rarity)

    def _rarity(self, dice: Dice, faces: Faces) -> Fortune | None:
        if self.own_dice or (self.table.dice and self.table.dice.removeprefix("1") != str(dice)):
            return None
        row = self.row_at(sum(faces))
        return by_rarity(lambda _: [total for total in dice.totals if self.row_at(total) is row])(dice, faces)


def _dice_in(text: str) -> Expression:
    """A table may have one row, or more than any die has sides."""
    sides = text.removeprefix("d")
    return Expression(text, terms=((1, Pool(1, int(sides))),)) if sides.isdecimal() else parse(text)


def draw(verb: verbs.Draw, checked: CheckedVerb, work: ScriptRun) -> Casting:
    table = work.rules.tables[verb.table]
    drawing = _Drawing(table, work, work.values.number(verb.plus), work.dice(verb.dice) if verb.dice else None)
    key = checked.keys[verb.draw]
    label = verb.label or work.names[verb.draw].label
    binds = work.binds(checked)
    times = _times(verb, work)
    casts = [drawing.cast(key, label, binds, verb.about)][:times]
    casts += [drawing.cast(f"{key}.no{number}", f"{label} {number}", binds) for number in range(2, times + 1)]

    def take(results: Sequence[Result]) -> None:
        if table.secret:
            under = verb.into or verb.draw
            work.hold(under, [Held(under, table.key, number=result.total + drawing.plus) for result in results])
            return
        rows = [drawing.row_from(cast, result) for cast, result in zip(casts, results, strict=True)]
        if verb.different:
            rows = _all_different(rows, table, _held_keys(verb.into or verb.draw, table, work), work)
            for cast, row in zip(casts, rows, strict=False):
                work.ask.drawn[cast.key] = replace(work.ask.drawn[cast.key], row=row.key)
        _take_rows(rows, table, [verb.draw, verb.into], key, binds, work)

    return Casting(casts, take)


def _all_different(rows: list[Row], table: Table, held: set[str], work: ScriptRun) -> list[Row]:
    taken = set(held)
    different = []
    for row in rows:
        place = table.rows.index(row)
        from_it_round = [row, *(other for other in table.rows[place:] + table.rows[:place] if not other.retired)]
        free = next((other for other in from_it_round if other.key not in taken), None)
        if not free:
            break
        if free is not row and not work.deed:
            work.ask.say(f"You have {row.label} already, and get {free.label} instead.")
        taken.add(free.key)
        different.append(free)
    return different


def _take_rows(
    rows: list[Row], table: Table, names: list[str], key: str, binds: tuple[str, ...], work: ScriptRun
) -> None:
    _keep(rows, table, names, work)
    for place, row in enumerate(rows, 1):
        _apply(row, work)
        _follow(row, table, names, f"{key}.then{place}", binds, work)


def _keep(rows: list[Row], table: Table, names: list[str], work: ScriptRun, *, as_well: bool = False) -> None:
    for name in dict.fromkeys(names):
        if name and name != GEAR:
            work.hold(name, [Held(name, table.key, row.key) for row in rows], as_well=as_well)
    if GEAR in names:
        for row in rows:
            work.give(work.thing_from(row.label, work.origin))
    elif rows:
        work.tell(listed(row.label for row in rows), about=names[0])


def _apply(row: Row, work: ScriptRun) -> None:
    origin = Origin.PLAY if work.deed else row.origin
    for score, amount in additions_of(row).items():
        work.add(score, amount, row.label[:80], origin)
    for words in phrases(row, GIVE):
        work.give(work.thing_from(words, origin))


def _follow(row: Row, first: Table, names: list[str], key: str, binds: tuple[str, ...], work: ScriptRun) -> None:
    """Draw from the tables that the row leads to, and so on. A row of the first table joins the first row's names."""
    waiting = phrases(row, THEN)
    for link in range(1, LONGEST_CHAIN + 1):
        if not waiting:
            return
        table_key = waiting.pop(0)
        kept_under = [name for name in names if name] if table_key == first.key else [table_key]
        # A retired row may lead to a table that the game no longer has a place for.
        if kept_under[0] not in work.names or table_key not in work.names[kept_under[0]].kind.tables:
            continue
        table = work.rules.tables[table_key]
        if table.secret:
            continue
        drawing = _Drawing(table, work)
        cast = drawing.cast(f"{key}.{link}.{table.key}"[:90], table.title, binds)
        row = drawing.row_from(cast, *thrown([cast], work.ask))
        _keep([row], table, kept_under, work, as_well=True)
        _apply(row, work)
        waiting += phrases(row, THEN)
