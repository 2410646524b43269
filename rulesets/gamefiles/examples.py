"""Running the examples that a game file holds: given these dice and answers, these values."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from rulesets.engine.actions.common import actions_of
from rulesets.engine.ask import Asked, Item, Problem
from rulesets.engine.budgets import Allocate, Assign
from rulesets.engine.dice import Dice, Faces
from rulesets.engine.inputs import Inputs, Stored
from rulesets.engine.lists import ENTRY
from rulesets.engine.play import Action, Scene
from rulesets.engine.questions import Number, Pick, PickMany, Question, Texts, Unfit
from rulesets.engine.replay import replay
from rulesets.engine.rolls import OFFER
from rulesets.engine.sandbox import Sandbox
from rulesets.engine.shop import Shop
from rulesets.engine.words import fold

from .blueprint import Blueprint, Role, Script
from .checking.kinds import require
from .checking.scope import Scope
from .checking.targets import changed_by
from .compiling import Compiled
from .faults import Fault, UnplacedFault, no_such
from .running import changing
from .running.evaluating import as_text
from .running.options import values_of
from .running.scripts import in_play, tidy_up
from .schema_of_play import UNNAMED, Example, Move, Told

# No further example is begun after this much, in the meter's units.
MOST_WORK_IN_EXAMPLES = 5_000_000
_SAYS_YES = {"true": True, "yes": True, "false": False, "no": False}


class _Failed(Exception):
    def __init__(self, message: str, *path: str | int) -> None:
        self.message, self.path = message, path


def failed_examples(compiled: Compiled) -> list[Fault]:
    """Each stops at its first move that fails."""
    blueprint = compiled.blueprint
    limit = blueprint.work + MOST_WORK_IN_EXAMPLES
    faults = []
    for place, example in enumerate(blueprint.file.examples):
        try:
            _run(example, compiled, limit)
        except _Failed as failed:
            fault = Fault(f"in the example '{example.title}', {failed.message}", ("examples", place, *failed.path))
            faults.append(fault.located(compiled.lines))
    return faults


def _run(example: Example, compiled: Compiled, limit: int) -> None:
    game, blueprint = compiled.game, compiled.blueprint
    _require_time(blueprint, limit)
    settings = {each.key: each for each in game.settings(game.rulebook)}
    if unknown := example.settings.keys() - settings.keys():
        raise _Failed(no_such("setting", min(unknown), settings), "settings")
    try:
        rules = game.configured({key: _answer_to(settings[key], value) for key, value in example.settings.items()})
    except Unfit as fault:
        raise _Failed(str(fault), "settings") from None
    source = _AsTold(example)
    made = replay(game, rules, source)
    if made.frontier:
        raise _Failed(f"the step '{made.frontier.step.title}' stops. {_why(made.problems, made.frontier.items)}")
    source.require_all_used()
    box = Sandbox(game, made.facts, rules=rules)
    _give(example, box, blueprint)
    _expect(example, box, blueprint)
    for place, move in enumerate(example.play):
        try:
            _require_time(blueprint, limit)
            _give(move, box, blueprint)
            _play(move, box)
            _expect(move, box, blueprint)
        except _Failed as failed:
            raise _Failed(failed.message, "play", place, *failed.path) from None


def _require_time(blueprint: Blueprint, limit: int) -> None:
    blueprint.work += 1_000
    if blueprint.work > limit:
        raise _Failed("the examples have by now taken more work than they may")


def _why(problems: Sequence[Problem], items: Sequence[Item]) -> str:
    unfit = [item for item in items if isinstance(item, Asked) and item.fault]
    return f"{unfit[0].question.label}: {unfit[0].fault}" if unfit else problems[0].message


def _play(move: Move, box: Sandbox) -> None:
    if not (move.roll or move.action or move.offer):
        return
    chosen = {"take": move.offer} if move.offer else {"on": _roll_key(move, box)} if move.roll else {ENTRY: move.on}
    key = OFFER if move.offer else "roll" if move.roll else move.action
    if key not in actions_of(box.game):
        raise _Failed(no_such("action", key, actions_of(box.game)))
    source = _AsTold(move, {name: answer for name, answer in chosen.items() if answer})
    attempt = box.act(key, source)
    words = _why(attempt.problems, attempt.scene.ask.items) if attempt.problems else attempt.told
    if bool(attempt.problems) != bool(move.refused):
        raise _Failed(f"this is {'' if attempt.problems else 'not '}refused: {words}")
    if _plain(move.refused or move.says) not in _plain(words):
        raise _Failed(f"this should say “{move.refused or move.says}”, and says “{words}”", "says")
    if not attempt.problems:
        source.require_all_used()


def _roll_key(move: Move, box: Sandbox) -> str:
    rolls = box.game.play.rolls
    offered = (
        [each for each in rolls.offered(box.scene().me) if each.key.partition(".")[0] == move.roll] if rolls else []
    )
    meant = [each for each in offered if not move.on or each.line == move.on] or sorted(
        (each for each in offered if fold(move.on) in fold(each.label)), key=lambda each: len(each.label)
    )
    return meant[0].key if meant else f"{move.roll} {move.on}"


def _plain(text: str) -> str:
    return fold(text).replace("−", "-")


def _give(told: Told, box: Sandbox, blueprint: Blueprint) -> None:
    for target, formula in told.given.items():
        scope = _scope(blueprint)
        try:
            changed_by(target, scope, Role.SCORE, Role.TRACKER)
            require(scope.kind_of(formula), scope.kind_of(target), formula)
        except UnplacedFault as wrong:
            raise _Failed(str(wrong), "given", target) from None
        action = Action[Any]("", "", "", partial(_bring_to, blueprint, target, formula))
        if problems := box.do(action, Stored(Inputs())).problems:
            raise _Failed(problems[0].message, "given", target)


def _bring_to(blueprint: Blueprint, target: str, formula: str, scene: Scene[Any]) -> None:
    work = in_play(blueprint, Script((), blueprint.names, ()), scene, "Given")
    work.follows_dice = True
    for each in changing.changeables(target, work):
        changing.bring_to(each, work.values.of(formula), work.why, work)
    tidy_up(work)


def _expect(told: Told, box: Sandbox, blueprint: Blueprint) -> None:
    for formula, wanted in told.expect.items():
        try:
            _scope(blueprint).kind_of(formula)
        except UnplacedFault as wrong:
            raise _Failed(str(wrong), "expect", formula) from None
        value = values_of(box.scene().me, blueprint).of(formula)
        as_a_number = str(int(_SAYS_YES[wanted])) if wanted in ("true", "false") else wanted.removeprefix("+")
        if _plain(as_text(value)) != _plain(as_a_number if isinstance(value, int) else wanted):
            raise _Failed(
                f"{formula} should be {wanted or 'blank'}, and is {as_text(value) or 'blank'}", "expect", formula
            )


def _scope(blueprint: Blueprint) -> Scope:
    return Scope(blueprint, [], "both", may_read_secrets=True)


class _AsTold(Stored):
    """A die that it is not told shows 1, and a question gets its default or else an answer that is always the same."""

    def __init__(self, told: Told, answers: dict[str, Any] | None = None) -> None:
        super().__init__(Inputs())
        self.faces_left = {name: list(faces) for name, faces in told.dice.items()}
        self.told = {**told.answers, **(answers or {})}
        self.unused = set(self.told)

    def _names_for(self, key: str) -> list[str]:
        """A key may have the row that asks it before its name, and its round or its number after."""
        words = [word for word in re.split(r"[-.]", key) if not word.isdecimal()]
        return [key, *reversed(words)]

    def faces(self, key: str, dice: Dice) -> Faces | None:
        name = next((name for name in (*self._names_for(key), UNNAMED) if self.faces_left.get(name)), None)
        if name is None:
            return (1,) * dice.count
        typed, self.faces_left[name] = self.faces_left[name][: dice.count], self.faces_left[name][dice.count :]
        try:
            return dice.read_typed(" ".join(typed))
        except ValueError:
            raise _Failed(f"'{key}' needs {dice.expected}, and gets {' '.join(typed)}", "dice") from None

    def answers(self, questions: Sequence[Question]) -> list[Any]:
        return [self._answer(question) for question in questions]

    def _answer(self, question: Question) -> Any:
        last_name = [word for word in question.key.split("-") if not word.isdecimal()][-1].partition(".")[0]
        name = next((name for name in (question.key, last_name) if name in self.told), None)
        if name is None:
            return question.default if question.fits(question.default) else question.random(Random(0), {})
        self.unused.discard(name)
        answer = self.told[name]
        if _is_one_for_each_time(answer, question):
            answer, self.told[name] = answer[0], answer[1:] or answer
        return _answer_to(question, answer)

    def require_all_used(self) -> None:
        if self.unused:
            raise _Failed(f"nothing asks for '{min(self.unused)}'", "answers", min(self.unused))
        for name, faces in self.faces_left.items():
            if faces:
                raise _Failed(f"no dice are thrown for {' '.join(faces)}", "dice", name)


def _is_one_for_each_time(answer: Any, question: Question) -> bool:
    takes_a_list = isinstance(question, PickMany | Texts | Shop)
    return isinstance(answer, list) and bool(answer) and (not takes_a_list or isinstance(answer[0], list))


def _answer_to(question: Question, written: Any) -> Any:
    """A file has only texts, and names a row or a score by its label or its key."""
    several = written if isinstance(written, list) else [written]
    if isinstance(question, Pick):
        keys = [_option(question, each) for each in several]
        return keys if isinstance(question, PickMany) else keys[0]
    if isinstance(question, Allocate | Assign) and isinstance(written, dict):
        labels = question.names if isinstance(question, Assign) else {each.key: each.label for each in question.targets}
        by_label = {fold(label): key for key, label in labels.items()}
        return {
            name if name in labels else by_label.get(fold(name), name): _number(each) for name, each in written.items()
        }
    if isinstance(question, Shop):
        (pool,) = question.pools
        wares = {fold(ware.label): ware.key for ware in pool.wares}
        counts = Counter(wares.get(fold(str(each)), str(each)) for each in several)
        return [{**pool.purchase_of(key), "count": count} for key, count in counts.items()]
    return _number(written) if isinstance(question, Number) else several if isinstance(question, Texts) else written


def _option(question: Pick, written: Any) -> Any:
    wanted = fold(str(written))
    for option in question.options:
        is_a_flag = isinstance(option.key, bool) and option.key is _SAYS_YES.get(wanted)
        if is_a_flag or wanted in (option.key, fold(option.label)):
            return option.key
    return written


def _number(written: Any) -> Any:
    return int(written) if isinstance(written, str) and re.fullmatch(r"[-+]?[0-9]{1,9}", written) else written
