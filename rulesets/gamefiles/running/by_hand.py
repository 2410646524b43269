"""The actions that add to a list, edit or remove an entry, and change a mark or a text, with no rule of the game."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from rulesets.engine.actions.by_hand import rewriting, rolling
from rulesets.engine.actions.scene import MOST_LISTED_OPTIONS
from rulesets.engine.figures import Origin
from rulesets.engine.lists import ADD_TO, EDIT_IN, ENTRY, MARK_IN, REMOVE_FROM
from rulesets.engine.play import Action, Scene
from rulesets.engine.questions import MISSING, SELECT, Number, Option, PickOne, Question, Text
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, Blueprint, Script
from rulesets.gamefiles.limits import LONGEST_TEXT
from rulesets.gamefiles.plain_verbs import filled_by_hand

from . import changing, holding
from .changing import Changeable, label_of
from .entries import Entry
from .facts import Facts
from .options import values_of
from .script_run import ScriptRun
from .scripts import in_play, text_question, tidy_up
from .taking import apply, meaning_of, summary_of

_LARGEST_MARK = 9_999
_OWN = "own"


def filling_in(blueprint: Blueprint) -> Iterator[Action[Facts]]:
    for key, verb in filled_by_hand(blueprint.file).items():
        label = blueprint.names[key].label
        if isinstance(verb, verbs.Text):
            yield rewriting(f"rewrite-{key}", text_question(verb, key, label), "texts", key)
        elif isinstance(verb, verbs.Roll):
            score = blueprint.file.scores[key]
            yield rolling(key, label, verb.roll[key], score.least, score.most, Origin.SOURCE)


def actions_on(key: str, blueprint: Blueprint) -> list[Action[Facts]]:
    """`key` is that of a list, or `gear`."""
    written, label = blueprint.file.lists.get(key), blueprint.names[key].label

    def action(pattern: str, title: str, do: Callable[[str, ScriptRun], None], unless_fixed: bool) -> Action[Facts]:
        def is_open(scene: Scene[Facts]) -> bool:
            if written and unless_fixed and written.fixed and not scene.as_gm:
                return False
            return not (written and written.when) or values_of(scene.me, blueprint).holds(written.when)

        def run(scene: Scene[Facts]) -> None:
            work = in_play(blueprint, Script((), blueprint.names, ("lists", key)), scene, "In play")
            do(key, work)
            tidy_up(work)
            if not work.told:
                scene.refuse("Nothing is changed.")
            work.tell_the_log()

        button = {ADD_TO: "Add it", EDIT_IN: "Save"}.get(pattern, "")
        return Action(pattern.format(key), title, label, run, is_open, button=button, listed=pattern == ADD_TO)

    marking = [action(MARK_IN, f"Mark an entry of {label}", _mark, False)] if blueprint.marks_of(key) else []
    if key == GEAR:
        return marking
    return [
        action(ADD_TO, f"Add to {label}", _add, True),
        action(EDIT_IN, "Edit", _edit, False),
        action(REMOVE_FROM, f"Remove from {label}", _remove, True),
        *marking,
    ]


def _chosen(key: str, work: ScriptRun) -> Entry:
    assert work.scene
    entries: dict[str, Entry] = {entry.id: replace(entry, count=1) for entry in work.values[key].entries}
    options = [Option(entry_id, entry.label) for entry_id, entry in entries.items()]
    return entries[work.scene.pick(ENTRY, "Which", options)]


def _open_marks(entry: Entry, work: ScriptRun) -> list[str]:
    assert work.scene
    marks, values = work.blueprint.marks_of(entry.among), work.values
    return [key for key, mark in marks.items() if (work.scene.as_gm or not mark.fixed) and values.mark(entry, key)]


def _mark(key: str, work: ScriptRun) -> None:
    assert work.scene
    entry = _chosen(key, work)
    marks = work.blueprint.marks_of(key)
    mark = work.scene.pick(
        "mark", "What", [Option(each, label_of(each, marks[each])) for each in _open_marks(entry, work)]
    )
    by = work.ask.choice(Number(key="by", label="By", low=-_LARGEST_MARK, high=_LARGEST_MARK, default=1))
    changing.add(Changeable(mark, entry), by, work.why, work)


def _remove(key: str, work: ScriptRun) -> None:
    holding.clear(key, [_chosen(key, work)], work)


def _add(key: str, work: ScriptRun) -> None:
    entry = replace(_row_to_add(key, work), among=key, id="new")
    marks = work.blueprint.marks_of(key)
    # What only counts up or down in play needs no answer yet.
    asked = [each for each in _open_marks(entry, work) if marks[each].type == marks[each].style == "number"]
    described, numbers = _described(entry, [each for each in asked if not marks[each].full], work, may_rename=True)
    added = holding.add_entry(key, described, work)
    assert added
    work.tell(f"{work.names[key].label}: {added.label}")
    _set_marks(added, numbers, work)
    apply(added, "row", (), work)


def _row_to_add(key: str, work: ScriptRun) -> Entry:
    written, values = work.blueprint.file.lists[key], work.values
    rows = [
        entry for table in written.tables for entry in values.fitting(values.rows_of(work.rules[table]), written.only)
    ]
    if not rows:
        return Entry.written("")
    entries = {f"{entry.table}.{entry.row.key}": entry for entry in rows}
    options = [
        Option(each, entry.label, summary_of(entry, values), about=meaning_of(entry.row))
        for each, entry in entries.items()
    ]
    widget = SELECT if len(options) > MOST_LISTED_OPTIONS else ""
    question = PickOne(key="like", label="Which", options=[Option(_OWN, "One of your own"), *options], widget=widget)
    return entries.get(work.ask.choice(question)) or Entry.written("")


def _edit(key: str, work: ScriptRun) -> None:
    assert work.scene
    entry = _chosen(key, work)
    may_rename = work.scene.as_gm or not work.blueprint.file.lists[key].fixed
    edited, numbers = _described(entry, _open_marks(entry, work), work, may_rename)
    held = holding.held_in_its_list(entry, work)
    if held and (edited.words, edited.note) != (entry.words, entry.note):
        facts = work.keeper_of(key)
        facts.drop("held", held, by=("under", "row", "id"))
        facts.put("held", replace(held, words=edited.words, note=edited.note))
        work.tell(f"{entry.label} is now {edited.label}" if edited.label != entry.label else f"Edited {entry.label}")
    _set_marks(edited, numbers, work)


def _described(entry: Entry, marks: list[str], work: ScriptRun, may_rename: bool) -> tuple[Entry, dict[str, int]]:
    """Ask for its name, its note and these marks. What it has now is the default."""
    name = Text(
        key="name", label="Name", limit=max(holding.LONGEST_ENTRY, len(entry.label)), default=entry.label or MISSING
    )
    questions = [
        *([name] if may_rename else []),
        *(_mark_question(entry, mark, work) for mark in marks),
        Text(key="note", label="Note", limit=LONGEST_TEXT, default=entry.note, multiline=True),
    ]
    answers = work.ask.by_key(*(replace(question, replaces=entry.id != "new") for question in questions))
    words = answers.get("name") or entry.label
    if words != entry.label:
        entry = replace(entry, row=replace(entry.row, label=words), words=words)
    return replace(entry, note=answers["note"]), {mark: int(answers[f"mark_{mark}"]) for mark in marks}


def _mark_question(entry: Entry, key: str, work: ScriptRun) -> Question:
    written, marked = work.blueprint.marks_of(entry.among)[key], work.values.mark(entry, key)
    assert marked
    label = label_of(key, written)
    if written.options or written.type == "flag":
        options = [Option(place, option) for place, option in enumerate(written.options or ("No", "Yes"))]
        return PickOne(key=f"mark_{key}", label=label, options=options, default=marked.value)
    most = max(marked.value, _LARGEST_MARK if marked.most is None else marked.most)
    return Number(key=f"mark_{key}", label=label, low=marked.least, high=most, default=marked.value)


def _set_marks(entry: Entry, numbers: dict[str, int], work: ScriptRun) -> None:
    before = {mark: work.values.cell(entry, mark) for mark in numbers}
    for mark, number in numbers.items():
        if number != before[mark]:
            changing.bring_to(Changeable(mark, entry), number, work.why, work)
