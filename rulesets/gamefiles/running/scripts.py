"""Running a list of verbs, in a step or in play."""

from collections.abc import Iterator, Sequence

from rulesets.engine.questions import Number, Text
from rulesets.engine.support.casts import thrown
from rulesets.engine.things import Thing
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import VALUE, CheckedVerb
from rulesets.gamefiles.formulas import IN_BRACES

from . import rows, scores, shopping
from .pending import Asking, Casting
from .script_run import ScriptRun
from .values import Rows

_LONGEST_LINE = 200
_LONGEST_PASSAGE = 2_000


def run(body: Sequence[CheckedVerb], work: ScriptRun) -> None:
    for batch in _batches(body):
        waiting = []
        for checked in batch:
            if checked.verb.when and not work.values.holds(checked.verb.when):
                continue
            conditions = work.conditions(checked.verb.when)
            with work.resting_on(conditions, only_this=True):
                if pending := _begin(checked, work):
                    waiting.append(pending)
                    pending.conditions = conditions
        _ask([each for each in waiting if isinstance(each, Asking)], work)
        _throw([each for each in waiting if isinstance(each, Casting)], work)


def _batches(body: Sequence[CheckedVerb]) -> Iterator[list[CheckedVerb]]:
    batch: list[CheckedVerb] = []
    for checked in body:
        if batch and not checked.joins:
            yield batch
            batch = []
        batch.append(checked)
    yield batch


def _ask(askings: list[Asking], work: ScriptRun) -> None:
    if not askings:
        return
    answers = work.ask.choices(*(asking.question for asking in askings))
    if not work.deed:
        work.facts.answered += [asking.question.key for asking in askings]
    for asking, answer in zip(askings, answers, strict=True):
        with work.resting_on(asking.conditions, only_this=True):
            asking.take(answer)


def _throw(castings: list[Casting], work: ScriptRun) -> None:
    if not castings:
        return
    results = iter(thrown([cast for casting in castings for cast in casting.casts], work.ask))
    for casting in castings:
        with work.resting_on(casting.conditions, only_this=True):
            casting.take([next(results) for _ in casting.casts])


def _begin(checked: CheckedVerb, work: ScriptRun) -> Asking | Casting | None:
    """Do a verb, or return what it waits for."""
    match verb := checked.verb:
        case verbs.Roll():
            return scores.roll(verb, checked, work)
        case verbs.Assign():
            return scores.assign(verb, checked, work)
        case verbs.Spend():
            return scores.spend(verb, checked, work)
        case verbs.Swap():
            return scores.swap(verb, checked, work)
        case verbs.Draw():
            return rows.draw(verb, checked, work)
        case verbs.Pick():
            return rows.pick(verb, checked, work)
        case verbs.Shop():
            return shopping.shop(verb, checked, work)
        case verbs.Text():
            return _text(verb, checked, work)
        case verbs.Number():
            return _number(verb, checked, work)
    _do_at_once(checked, work)
    return None


def _do_at_once(checked: CheckedVerb, work: ScriptRun) -> None:
    match verb := checked.verb:
        case verbs.Group():
            run(checked.inner, work)
        case verbs.Find():
            rows.find(verb, checked, work)
        case verbs.Add():
            work.add(
                work.tapped if verb.add == VALUE else verb.add,
                work.values.number(verb.amount),
                verb.why or work.deed or "Added",
            )
        case verbs.Set():
            _set(verb, work)
        case verbs.Reset():
            for key in verb.reset:
                _reset(key, work)
        case verbs.Give():
            for thing in _things(verb.give, work):
                work.give(thing)
        case verbs.Take():
            for thing in _things(verb.take, work):
                work.take(thing)
        case verbs.Say():
            tell = work.tell if work.deed else work.ask.say
            tell(work.values.filled_in(verb.say))


def _things(templates: Sequence[str], work: ScriptRun) -> list[Thing]:
    """A formula alone that gives several rows is a thing for each."""
    values = work.values
    names = []
    for template in templates:
        alone = IN_BRACES.fullmatch(template)
        value = values.of(alone[1].strip()) if alone else None
        names += [row.label for row, _ in value.counted] if isinstance(value, Rows) else [values.filled_in(template)]
    return [work.thing_from(name, work.origin) for name in names]


def _set(verb: verbs.Set, work: ScriptRun) -> None:
    values = work.values
    wanted = values.number(verb.to)
    if work.is_a_line(verb.set):
        work.add(verb.set, wanted - values[verb.set], verb.why or work.deed or "Set")
    else:
        work.keeper_of(verb.set).set_in("numbers", verb.set, to=wanted)


def _reset(key: str, work: ScriptRun) -> None:
    """It is recorded even if it changes nothing now, so that it holds once an earlier entry is undone."""
    before = work.values[key]
    work.facts.reset(key)
    if key in work.facts.starts:
        work.facts.set_in("starts", key, to=work.values.number(work.blueprint.file.trackers[key].start))
    if work.values[key] != before or work.is_secret(key):
        work.tell(f"{work.names[key].label} back to {work.values[key]}", about=key)


def _text(verb: verbs.Text, checked: CheckedVerb, work: ScriptRun) -> Asking:
    keeper = work.keeper_of(verb.text)
    question = Text(
        key=checked.keys[verb.text],
        label=verb.label or work.names[verb.text].label,
        help=verb.about,
        limit=_LONGEST_PASSAGE if verb.long else _LONGEST_LINE,
        multiline=verb.long,
        default=keeper.texts.get(verb.text, ""),
    )

    def take(words: str) -> None:
        keeper.set_in("texts", verb.text, to=words)

    return Asking(question, take)


def _number(verb: verbs.Number, checked: CheckedVerb, work: ScriptRun) -> Asking:
    values = work.values
    least = values.number(verb.least)
    most = values.number(verb.most)
    label = verb.label or work.names[verb.number].label
    if most < least:
        work.refuse(f"“{label}” must be at least {least}, and here it can be only {most}.")

    def take(number: int) -> None:
        if work.is_a_line(verb.number):
            work.add(verb.number, number - work.values[verb.number], work.deed or "Chosen")
        else:
            work.keeper_of(verb.number).set_in("numbers", verb.number, to=number)

    return Asking(Number(key=checked.keys[verb.number], label=label, help=verb.about, low=least, high=most), take)
