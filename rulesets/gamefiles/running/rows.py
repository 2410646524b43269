"""The verbs that pick, find, draw and write rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from rulesets.engine.actions.scene import MOST_LISTED_OPTIONS
from rulesets.engine.budgets import Allocate, Target
from rulesets.engine.questions import MISSING, SELECT, Answers, Option, PickMany, PickOne, Question, Text, Texts, Unfit
from rulesets.engine.rulebook import Row, Table
from rulesets.engine.support.casts import Result
from rulesets.engine.words import counted, fold
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import CheckedVerb
from rulesets.gamefiles.limits import MOST_TIMES

from . import holding
from .drawing import Drawing
from .entries import Entry
from .facts import Held
from .meter import A_ROW
from .pending import Asking, Casting
from .script_run import ScriptRun
from .taking import Source, Taking, held_already, meaning_of, source_of, summary_of

# No row has this key, unless its file gives it one.
_ROLL_FOR_IT = "roll"
_OWN = "Or write your own"


@dataclass(kw_only=True)
class PickSome(PickMany):
    wanted: int
    optional: bool = False
    # If its options have prices: those, and what they may come to.
    prices: Mapping[str, int] = field(default_factory=dict)
    points: int = 0

    @property
    def most(self) -> int:
        return self.wanted if self.own else min(self.wanted, len(self.open_keys))

    def read(self, answer: Any) -> list[Any]:
        keys = super().read(answer)
        # A row that the GM has opened can be taken, even where it makes more than there were to take.
        if len(keys) > self.wanted or (len(keys) < self.most and not self.optional):
            raise Unfit(f"Choose {self.most}{' at most' if self.optional else ''}, and not {len(keys)}.")
        if (cost := sum(self.prices.get(key, 0) for key in keys)) > self.points:
            raise Unfit(f"Those come to {cost}, and you have {counted(self.points, 'point')}.")
        return keys

    def within_its_points(self, keys: Sequence[Any]) -> list[Any]:
        """As many of these as it can take, in their order."""
        taken, left = [], self.points
        for key in keys:
            if self.prices.get(key, 0) <= left:
                taken.append(key)
                left -= self.prices.get(key, 0)
        return taken[: self.most]

    def guess(self, rng: Random, answers: Answers) -> list[Any]:
        candidates = self.open_keys + _unwritten(self.label, self.most - len(self.open_keys))
        return self.within_its_points(rng.sample(candidates, rng.randint(0, self.most) if self.optional else self.most))


def _left_open(label: str) -> str:
    """What a generated character writes. A short label says what it is, but a longer one is a prompt."""
    is_a_noun = len(label.split()) <= 2 and label[-1:].isalpha()
    return f"{label[:50]}: yours to decide" if is_a_noun else "Yours to decide"


def _unwritten(label: str, count: int) -> list[str]:
    """Numbered, since picks must differ."""
    return [f"{_left_open(label)}{f' ({number})' if count > 1 else ''}" for number in range(1, count + 1)]


def _times(formula: str, work: ScriptRun) -> int:
    return max(0, min(work.values.number(formula, otherwise=1), MOST_TIMES))


def _options(verb: verbs.Pick | verbs.Draw, source: Source, work: ScriptRun) -> list[Option]:
    values = work.values
    may_repeat = verb.repeats if isinstance(verb, verbs.Pick) else not verb.different
    held = set() if may_repeat else held_already(verb, source, work)
    options = []
    for key, entry in source.entries.items():
        work.spend(5 * A_ROW)
        closed = "you have it" if key in held else ""
        if isinstance(verb, verbs.Pick) and not values.given(option=source.rows.only(entry)).holds(verb.open):
            closed = closed or verb.closed
        hint, about = summary_of(entry, values), meaning_of(entry.row)
        options.append(Option(key, entry.label, hint, closed, origin=entry.row.origin, about=about))
    return options


def _answered(answer: str, source: Source) -> Entry:
    return source.entries.get(answer) or Entry.written(answer)


def pick(verb: verbs.Pick, checked: CheckedVerb, work: ScriptRun) -> Asking | None:
    times = MOST_TIMES if verb.points and not verb.times else _times(verb.times, work)
    if not times:
        return None
    source, key = source_of(verb, work), work.key(checked, verb.pick)
    question = (
        _priced(verb, key, times, source, work)
        if verb.points
        else _question(verb, key, times, _options(verb, source, work), work)
    )
    if isinstance(question, PickOne) and not (question.options or question.own) and work.may_refuse:
        work.refuse(f"{question.label}: there is nothing to choose from.")

    def take(answer: Any) -> None:
        if isinstance(answer, dict):
            answer = [each for each, count in answer.items() for _ in range(count)]
        entries = [_answered(each, source) for each in (answer if isinstance(answer, list) else [answer])]
        chosen = [source.rows.only(entry) for entry in entries]
        with work.resting_on([each for one in chosen for each in work.conditions(verb.only, verb.open, option=one)]):
            Taking(verb, work, key, work.binds(checked, key)).take(entries)

    return Asking(question, take)


def _question(verb: verbs.Pick, key: str, times: int, options: list[Option], work: ScriptRun) -> Question:
    label, own = verb.label or work.names[verb.pick].label, _OWN if verb.other_ways else ""
    usual = [each.key for each in options if not each.closed and fold(each.label) == fold(verb.default)][:1]
    if not (verb.times or verb.optional):
        default, examples = next(iter(usual), MISSING), _unwritten(label, 1) if own and not options else ()
        return PickOne(
            key=key, label=label, help=verb.about, options=options, own=own, default=default, examples=examples
        )
    how_many = f"Choose {'up to ' if verb.optional else ''}{times}. {verb.about}".strip()
    if verb.repeats and times > 1:
        targets = [
            Target(each.key, each.label, 0, times, hint=each.hint, about=each.about)
            for each in options
            if not each.closed
        ]
        return Allocate(key=key, label=label, help=how_many, targets=targets, points=times, spend_all=not verb.optional)
    question = PickSome(
        key=key, label=label, help=how_many, options=options, own=own, wanted=times, optional=verb.optional
    )
    return replace(question, default=usual) if work.deed and question.fits(usual) else question


def _priced(verb: verbs.Pick, key: str, times: int, source: Source, work: ScriptRun) -> Question:
    values = work.values
    points = max(0, values.number(verb.points))
    prices = {
        key: values.given(option=source.rows.only(each)).number(verb.price) for key, each in source.entries.items()
    }
    options = [
        replace(each, hint=", ".join(filter(None, [counted(prices[each.key], "point"), each.hint])))
        for each in _options(verb, source, work)
    ]
    return PickSome(
        key=key,
        label=verb.label or work.names[verb.pick].label,
        help=f"Choose up to {counted(points, 'point')} of them. {verb.about}".strip(),
        options=options,
        wanted=times,
        optional=True,
        prices=prices,
        points=points,
    )


def find(verb: verbs.Find, checked: CheckedVerb, work: ScriptRun) -> None:
    source, key = source_of(verb, work), work.key(checked, verb.find)
    held = held_already(verb, source, work) if verb.into else set()
    new = replace(source.rows, entries=[entry for key, entry in source.entries.items() if key not in held])
    found = work.values.fitting(new, verb.where)[: None if verb.into else 1]
    if not (verb.into or work.deed):
        if not found:
            work.refuse(f"No row of “{source.table.title}” fits this character.")
        work.ask.say(f"{work.names[verb.find].label}: {found[0].label}. {meaning_of(found[0].row)}".strip())
    Taking(verb, work, key, work.binds(checked)).take(found)


def draw(verb: verbs.Draw, checked: CheckedVerb, work: ScriptRun) -> Asking | Casting:
    source, key = source_of(verb, work), work.key(checked, verb.draw)
    if not verb.other_ways:
        return _casting(verb, checked, source, work)
    rows = _options(verb, source, work) if "pick" in verb.other_ways else []
    question = PickOne(
        key=key,
        label=verb.label or work.names[verb.draw].label,
        help=verb.about,
        options=[Option(_ROLL_FOR_IT, "Roll for it"), *(each for each in rows if each.key != _ROLL_FOR_IT)],
        own=_OWN if "write" in verb.other_ways else "",
        default=_ROLL_FOR_IT,
        usually_default=True,
        widget=SELECT if len(rows) > MOST_LISTED_OPTIONS else "",
    )

    def take(answer: str) -> Casting | None:
        if answer == _ROLL_FOR_IT:
            return _casting(verb, checked, source, work)
        Taking(verb, work, key, work.binds(checked, key)).take([_answered(answer, source)])
        return None

    return Asking(question, take)


def _casting(verb: verbs.Draw, checked: CheckedVerb, source: Source, work: ScriptRun) -> Casting:
    table, key, binds = source.table, work.key(checked, verb.draw), work.binds(checked)
    drawing = Drawing(table, work, work.values.number(verb.plus), work.dice(verb.dice) if verb.dice else None)
    label = verb.label or work.names[verb.draw].label
    times = _times(verb.times, work) if table.live else 0
    casts = [drawing.cast(key, label, binds, verb.about)] if times else []
    casts += [drawing.cast(f"{key}.no{number}", f"{label} {number}", binds) for number in range(2, times + 1)]

    def take(results: Sequence[Result]) -> None:
        if table.secret:
            under = verb.into or verb.draw
            held = [Held(under, table.key, number=result.total + drawing.plus) for result in results]
            holding.keep(under, held, work, as_well=work.names[under].many)
            return
        rows = [drawing.row_from(cast, result) for cast, result in zip(casts, results, strict=True)]
        if verb.different:
            rows = _all_different(rows, table, held_already(verb, source, work), work)
            for cast, row in zip(casts, rows, strict=False):
                work.ask.drawn[cast.key] = replace(work.ask.drawn[cast.key], row=row.key)
        entries = [source.entries.get(row.key) or Entry(row, table.key) for row in rows]
        Taking(verb, work, key, work.binds(checked, key) if verb.other_ways else binds).take(entries)

    return Casting(casts, take)


def _all_different(rows: list[Row], table: Table, held: set[str], work: ScriptRun) -> list[Row]:
    taken = set(held)
    different = []
    for row in rows:
        work.spend(len(table.rows))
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


def write(verb: verbs.Write, checked: CheckedVerb, work: ScriptRun) -> Asking | None:
    times, key = _times(verb.times, work), work.key(checked, verb.write)
    if not times:
        return None
    label = verb.label or work.names[verb.write].label
    question: Question = Text(
        key=key,
        label=label,
        help=verb.about,
        limit=holding.LONGEST_ENTRY,
        default="" if verb.optional else MISSING,
        examples=None if verb.optional else lambda answers: [_left_open(label)],
    )
    if times > 1:
        question = Texts(
            key=key,
            label=label,
            help=verb.about,
            most=times,
            noun=label.lower(),
            limit=holding.LONGEST_ENTRY,
            default=[] if verb.optional else MISSING,
            check=lambda texts: None if verb.optional or len(texts) == times else f"Write {times}.",
            examples=() if verb.optional else [_left_open(label)] * times,
        )

    def take(answer: str | list[str]) -> None:
        texts = filter(None, [answer] if isinstance(answer, str) else answer)
        added = holding.hold(verb.into, [holding.written_into(verb.into, words, work) for words in texts], work)
        if verb.write != verb.into:
            holding.hold(verb.write, added, work)
        for entry in added:
            work.tell(f"{work.names[verb.into].label}: {entry.label}")

    return Asking(question, take)
