"""Running a list of verbs, in a step or in play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rulesets.engine.actions.by_hand import usual_for
from rulesets.engine.play import Scene
from rulesets.engine.questions import MISSING, Number, Text, yes_or_no
from rulesets.engine.things import Thing
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, Blueprint, CheckedVerb, Script
from rulesets.gamefiles.formulas import IN_BRACES
from rulesets.gamefiles.limits import MOST_ROUNDS

from . import changing, holding, rows, scores, shopping, spending
from .changing import Changeable, changeables
from .entries import Entry, Rows
from .facts import Facts
from .meter import A_VERB
from .pending import Asking, Casting
from .script_run import ScriptRun

_LONGEST_LINE = 200
_LONGEST_PASSAGE = 2_000


def in_play(blueprint: Blueprint, script: Script, scene: Scene[Facts], deed: str) -> ScriptRun:
    return ScriptRun(blueprint, script, run, scene.facts, scene.ask, scene, deed)


def tidy_up(work: ScriptRun) -> None:
    """Once an action's verbs have all been run."""
    holding.forget_the_marks_of_what_was_removed(work)
    changing.hold_trackers_to_their_ends(work)


def run(body: Sequence[CheckedVerb], work: ScriptRun) -> None:
    for batch in _batches(body):
        waiting = []
        for checked in batch:
            work.path = checked.path
            work.spend(A_VERB // 4)
            when, holds = checked.verb.when, work.values.holds(checked.verb.when)
            if holds or checked.otherwise:
                work.spend(A_VERB)
                conditions = work.conditions(when if holds else f"not ({when})")
                with work.resting_on(conditions, only_this=True):
                    if not holds:
                        run(checked.otherwise, work)
                    elif pending := _begin(checked, work):
                        waiting.append(pending)
                        pending.conditions = conditions
        castings = _ask([each for each in waiting if isinstance(each, Asking)], work)
        _throw(castings + [each for each in waiting if isinstance(each, Casting)], work)
    work.spend(0)


def _batches(body: Sequence[CheckedVerb]) -> Iterator[list[CheckedVerb]]:
    batch: list[CheckedVerb] = []
    for checked in body:
        if batch and not checked.joins:
            yield batch
            batch = []
        batch.append(checked)
    yield batch


def _ask(askings: list[Asking], work: ScriptRun) -> list[Casting]:
    """Returns the dice that the answers call for."""
    castings = []
    answers = work.answers(*(asking.question for asking in askings)) if askings else []
    for asking, answer in zip(askings, answers, strict=True):
        with work.resting_on(asking.conditions, only_this=True):
            if casting := asking.take(answer):
                castings.append(replace(casting, conditions=asking.conditions))
    return castings


def _throw(castings: list[Casting], work: ScriptRun) -> None:
    results = iter(work.thrown([cast for casting in castings for cast in casting.casts]))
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
            return spending.spend(verb, checked, work)
        case verbs.Swap():
            return scores.swap(verb, checked, work)
        case verbs.Draw():
            return rows.draw(verb, checked, work)
        case verbs.Pick():
            return rows.pick(verb, checked, work)
        case verbs.Write():
            return rows.write(verb, checked, work)
        case verbs.Shop():
            return shopping.shop(verb, checked, work)
        case verbs.Text():
            return _text(verb, checked, work)
        case verbs.Number():
            return _number(verb, checked, work)
        case verbs.Flag():
            return _flag(verb, checked, work)
    _do_at_once(checked, work)
    return None


def _do_at_once(checked: CheckedVerb, work: ScriptRun) -> None:
    match verb := checked.verb:
        case verbs.Group():
            run(checked.inner, work)
        case verbs.Repeat():
            _repeat(verb, checked, work)
        case verbs.Find():
            rows.find(verb, checked, work)
        case verbs.Add():
            amount = work.values.number(verb.amount)
            for each in changeables(verb.add, work):
                changing.add(each, amount, verb.why or work.why or "Added", work)
        case verbs.Set():
            _set(verb, work)
        case verbs.Reset():
            for each in [each for target in verb.reset for each in changeables(target, work)]:
                changing.reset(each, work)
        case verbs.Give():
            _give(verb, checked, work)
        case verbs.Take():
            for entry in _named_by(verb.take, work):
                holding.take(_thing(entry, work), work)
        case verbs.Clear():
            values = work.values
            holding.clear(verb.clear, values.fitting(values[verb.clear], verb.only), work)
        case verbs.Companion():
            holding.gain_a_companion(verb, checked, work)
        case verbs.Refuse():
            refuse = work.refuse if work.may_refuse else work.fail
            refuse(work.values.filled_in(verb.refuse))
        case verbs.Say():
            tell = work.tell if work.deed else work.ask.say
            tell(work.values.filled_in(verb.say))


def _repeat(verb: verbs.Repeat, checked: CheckedVerb, work: ScriptRun) -> None:
    """Each round's dice and questions have keys of their own."""
    values, outer = work.values, work.rounds
    entries = values.fitting(values.rows_in(verb.each), verb.only) if verb.each else []
    rounds = len(entries) if verb.each else min(values.number(verb.times), MOST_ROUNDS)
    for number in range(1, rounds + 1):
        work.rounds = f"{outer}-{number}"
        work.spend(A_VERB)
        if verb.each:
            holding.hold(verb.repeat, [entries[number - 1]], work)
        else:
            _name_a_number(verb.repeat, number, work)
        run(checked.inner, work)
        if verb.until and work.values.holds(verb.until):
            break
    work.rounds = outer


def _named_by(templates: Sequence[str], work: ScriptRun) -> list[Entry]:
    """A formula alone that gives several rows stands for each."""
    values = work.values
    entries: list[Entry] = []
    for template in templates:
        alone = IN_BRACES.fullmatch(template)
        value = values.of(alone[1].strip()) if alone else None
        entries += value.entries if isinstance(value, Rows) else [Entry.written(values.filled_in(template))]
    return entries


def _thing(entry: Entry, work: ScriptRun) -> Thing:
    return replace(holding.thing_from(entry.label, work.origin, work), id=entry.id if entry.among == GEAR else "")


def _give(verb: verbs.Give, checked: CheckedVerb, work: ScriptRun) -> None:
    entries: list[Entry] = []
    for words in verb.give:
        if words in checked.keys:
            entries.append(
                Entry.written(holding.counted_by_dice(words, work.key(checked, words), work.binds(checked), work))
            )
        else:
            entries += _named_by([words], work)
    for entry in entries:
        if verb.into in ("", GEAR):
            holding.give(holding.thing_from(entry.label, work.origin, work), work)
        elif entry.label and (added := holding.add_entry(verb.into, entry, work)):
            work.tell(f"{work.names[verb.into].label}: {added.label}")


def _set(verb: verbs.Set, work: ScriptRun) -> None:
    wanted = work.values.of(verb.to)
    if "." in verb.set or work.is_a_line(verb.set):
        for each in changeables(verb.set, work):
            changing.bring_to(each, wanted, verb.why or work.why or "Set", work)
    else:
        _name_a_number(verb.set, int(wanted), work)


def _name_a_number(key: str, number: int, work: ScriptRun) -> None:
    work.keeper_of(key).set_in("numbers", key, to=number)
    if work.names[key].has_dice:
        work.keeper_of(key).set_in("faces", key, to=[number])


def text_question(verb: verbs.Text, key: str, label: str, default: str = "") -> Text:
    limit = _LONGEST_PASSAGE if verb.long else _LONGEST_LINE
    return Text(key=key, label=verb.label or label, help=verb.about, limit=limit, multiline=verb.long, default=default)


def _text(verb: verbs.Text, checked: CheckedVerb, work: ScriptRun) -> Asking | None:
    keeper, key = work.keeper_of(verb.text), work.key(checked, verb.text)
    if work.leaves_to_play(key):
        return None
    question = text_question(
        verb, key, work.names[verb.text].label, "" if work.rounds else keeper.texts.get(verb.text, "")
    )

    def take(words: str) -> None:
        keeper.set_in("texts", verb.text, to=words)

    return Asking(question, take)


def _number(verb: verbs.Number, checked: CheckedVerb, work: ScriptRun) -> Asking | None:
    values = work.values
    least, most = values.number(verb.least), values.number(verb.most)
    label = verb.label or work.names[verb.number].label
    if most < least:
        work.refuse(f"“{label}” must be at least {least}, and here it can be only {most}.")

    def take(number: int) -> None:
        if work.is_a_line(verb.number):
            changing.bring_to(Changeable(verb.number), number, work.why or "Chosen", work)
        else:
            _name_a_number(verb.number, number, work)

    default = max(least, min(values.number(verb.default), most)) if verb.default or least == most else MISSING
    key = work.key(checked, verb.number)
    start = default if isinstance(default, int) else max(least, min(0, most))
    if work.leaves_to_play(key):
        take(start)
        return None
    score = work.blueprint.file.scores.get(verb.number)
    about, usual = verb.about or (score.about if score else ""), usual_for(least, most, start)
    return Asking(Number(key=key, label=label, help=about, low=least, high=most, default=default, usual=usual), take)


def _flag(verb: verbs.Flag, checked: CheckedVerb, work: ScriptRun) -> Asking:
    label = verb.label or work.names[verb.flag].label

    def take(is_so: bool) -> None:
        _name_a_number(verb.flag, int(is_so), work)
        if is_so:
            work.tell(label.removesuffix("?"))

    return Asking(yes_or_no(work.key(checked, verb.flag), label, help=verb.about, default=verb.default), take)
