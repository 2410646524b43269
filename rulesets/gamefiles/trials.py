"""Trying a game out, since no check of its text can show that every row, roll and action will work."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import chain, product
from random import Random
from typing import Any, NoReturn

from rulesets.engine.actions.actors import Kind
from rulesets.engine.actions.common import TRACK, actions_of
from rulesets.engine.actions.table import GAIN, LOSE
from rulesets.engine.ask import Asked, Item
from rulesets.engine.copying import COPIED
from rulesets.engine.inputs import AtRandom, Draw, Inputs
from rulesets.engine.lists import ADD_TO
from rulesets.engine.questions import Pick, PickMany
from rulesets.engine.replay import Replay, replay
from rulesets.engine.rolls import OFFER
from rulesets.engine.rulebook import Row, Table
from rulesets.engine.sandbox import Sandbox
from rulesets.engine.sheet import Sheet
from rulesets.engine.things import named

from .blueprint import Role
from .compiling import Compiled
from .faults import Fault, Faulty, Path
from .formulas import names_in, parsed
from .running.facts import Facts, Held
from .running.lines import TOO_MUCH_WORK
from .running.meter import TOO_MUCH
from .running.script_run import Broken
from .running.steps import step_keys
from .tables import GIVE, THEN

TRIALS = 30
# No further run is begun after this much, in the meter's units. Making characters can take half of it.
MOST_WORK_IN_TRIALS = 1_200_000
_A_RUN = 400
_MOST_ADVANCES = 20
_MOST_KINDS_HELD = 60
# What is added to the numbers that a closed action or roll reads, one after another, to open it.
_RISES = (-1, 1, 3, 5, 10, 100, 1_000, 1_000_000)


class _LeaningDice(Random):
    """Dice that always show their lowest face, or their highest, where a game's tables are likeliest to have a gap."""

    def __init__(self, high: bool) -> None:
        super().__init__(0)
        self._high = high

    def randint(self, low: int, high: int) -> int:
        return high if self._high else low


def try_out(compiled: Compiled) -> None:
    """Raises Faulty where a character gets stuck, or where play fails."""
    trials = _Trials(compiled)
    characters = trials.characters()
    trials.copy_one_in()
    trials.limit += MOST_WORK_IN_TRIALS // 2
    trials.play(trials.with_everything(characters[0]), 0)
    trials.advance(characters[0])
    for number, facts in enumerate(characters, 1):
        trials.play(facts, number)


class _Trials:
    """Each run is made again for every row that it could have drawn or picked, unless one like that has been tried."""

    def __init__(self, compiled: Compiled) -> None:
        self.compiled = compiled
        self.game = compiled.game
        self.blueprint = blueprint = compiled.blueprint
        self.rng = Random(0)
        self.limit = blueprint.work + MOST_WORK_IN_TRIALS // 2
        self._tried: set[object] = set()
        looked_in = re.findall(r"(\w+)\s*\[", " ".join(blueprint.trees))
        self._looked_in = [blueprint.tables[key] for key in dict.fromkeys(looked_in) if key in blueprint.tables][:10]
        # By a row's key, all that the rules can tell of it.
        self._likeness: dict[str, tuple[object, ...]] = {}
        for table in blueprint.tables.values():
            for row in table:
                self._likeness[row.key] = (*self._likeness.get(row.key, ()), self._what_counts_of(row, table))

    def _what_counts_of(self, row: Row, table: Table) -> object:
        is_named = not self.blueprint.texts_read.isdisjoint([row.key, row.folded_label])
        is_looked_up = any(row.folded_label in other.by_label for other in self._looked_in if other is not table)
        if is_named or is_looked_up or row.key in self.blueprint.row_scripts.get(table.key, ()):
            return table.key, row.key
        counting = {*self.blueprint.columns_read, THEN, GIVE} - {"about"}
        return table.key, *((key, cell) for key, cell in row.cells.items() if key in counting or key.startswith("add_"))

    def _is_new(self, *what: object) -> bool:
        is_new = what not in self._tried
        self._tried.add(what)
        return is_new

    def _may_go_on(self) -> bool:
        self.blueprint.work += _A_RUN
        return self.blueprint.work < self.limit

    def _fail(self, message: str, path: Path) -> NoReturn:
        raise Faulty([Fault(message, path).located(self.compiled.lines)])

    def characters(self) -> list[Any]:
        """The facts of the first, of the unluckiest and the luckiest, and of all that were made to try a row."""
        made: list[Any] = []
        first = [self.rng, _LeaningDice(high=False), _LeaningDice(high=True)]
        for number, rng in enumerate([*first, *[self.rng] * (TRIALS - 1)]):
            waiting = [Inputs()]
            for place, inputs in enumerate(waiting):
                if not self._may_go_on() and made:
                    return made
                trial = replay(self.game, self.game.rulebook, AtRandom(inputs, rng))
                if trial.frontier:
                    self._fail_at_a_step(trial)
                if place or number < len(first):
                    self._require_whole(trial.sheet)
                    made.append(trial.facts)
                items = [item for stage in trial.stages.values() for item in stage.items]
                waiting += self._other_ways("", inputs, items, trial.drawn)
        return made

    def copy_one_in(self) -> None:
        trial = replay(self.game, self.game.rulebook, AtRandom(Inputs(choices={COPIED: True}), Random(0)))
        for problem in (each for each in trial.problems if isinstance(each, Broken)):
            self._fail(f"a character cannot be copied in. {problem.message}", problem.path)

    def _other_ways(
        self, run: str, inputs: Inputs, items: Sequence[Item], drawn: Mapping[str, Draw]
    ) -> Iterator[Inputs]:
        """`run` names the roll or the action, or is blank for the steps."""
        for key, draw in drawn.items():
            self._is_new(run, draw.table, self._likeness.get(draw.row))
            table = self.blueprint.tables.get(draw.table)
            self.blueprint.work += len(table.rows) if table else 0
            for row in table if table and self._is_new(run, draw.table) else ():
                if self._is_new(run, draw.table, self._likeness[row.key]):
                    yield replace(_copied(inputs), drawn={**inputs.drawn, key: replace(draw, row=row.key)})
        for asked in items:
            if not (isinstance(asked, Asked) and isinstance(question := asked.question, Pick) and asked.settled):
                continue
            answers = asked.answer if isinstance(question, PickMany) else [asked.answer]
            stem = question.key.partition("-")[0]
            for key in (*answers, *question.open_keys) if question.key not in ("on", "take", "edge") or not run else ():
                likeness = self._likeness.get(str(key).rpartition(".")[2], key)
                if self._is_new(run, stem, likeness) and key not in answers:
                    other = _copied(inputs)
                    other.choices[question.key] = [key, *answers[1:]] if isinstance(question, PickMany) else key
                    yield other

    def _fail_at_a_step(self, trial: Replay) -> NoReturn:
        assert trial.frontier
        step, problem = trial.frontier.step, trial.problems[0]
        unanswered = [asked.question for asked in trial.frontier.asked if not asked.settled]
        cause = f"“{unanswered[0].label}” has no answer that is allowed." if unanswered else problem.message
        keys = step_keys(self.blueprint)
        path = ("steps", keys.index(step.key)) if step.key in keys else ("steps",)
        message = f"trial characters stop at the step '{step.title}'. {cause}{_example(trial.sheet)}"
        self._fail(message, problem.path if isinstance(problem, Broken) else path)

    def _require_whole(self, sheet: Sheet) -> None:
        if TOO_MUCH_WORK in sheet.line:
            self._fail(f"a trial sheet cannot be worked out. {TOO_MUCH}", ("figures",))

    def with_everything(self, facts: Any) -> Any:
        """With one of each kind of thing, and of each kind of entry in its lists."""
        facts, rules, file = deepcopy(facts), self.game.rulebook, self.blueprint.file
        for key in file.gear.tables:
            for row in self._unlike(rules[key]):
                facts.gain(named(row.label, [key], rules))
        for name, written in file.lists.items():
            rows = [(key, row) for key in written.tables for row in self._unlike(rules[key])]
            facts.held += [Held(name, key, row.key, id=f"trial-{key}-{row.key}") for key, row in rows]
            facts.held += [] if rows else [Held(name, "", id="trial", words="Something written")]
        return facts

    def _unlike(self, table: Table) -> list[Row]:
        return list({self._likeness[row.key]: row for row in table}.values())[:_MOST_KINDS_HELD]

    def play(self, facts: Any, number: int) -> None:
        """Make each of its rolls, and take each action."""
        if not self._may_go_on():
            return
        file, rolls = self.blueprint.file, self.game.play.rolls
        box = Sandbox(
            self.game, facts, Facts(held=[each for each in facts.held if each.under in self.blueprint.partys_names])
        )
        self._require_whole(box.outlook().sheet)
        self._require_whole(box.outlook(Kind.PARTY).sheet)
        offered = {roll.key for roll in rolls.offered(box.scene().me)} if rolls else set()
        for key in sorted(offered):
            line = box.outlook().sheet.line.get(key.partition(".")[2])
            # Of the lines that share a roll, one for each number will do.
            if self._is_new(number, key.partition(".")[0], str(line.value) if line else key):
                self._try(box, "roll", {"on": key})
        for key, roll in file.rolls.items():
            if rolls and not any(each.partition(".")[0] == key for each in offered) and self._is_new("opening", key):
                for other in self._with_other_numbers(box, roll.when):
                    if opened := [
                        each for each in rolls.offered(other.scene().me) if each.key.partition(".")[0] == key
                    ]:
                        self._try(other, "roll", {"on": opened[0].key})
                        break
        for key in (*file.actions, *map(ADD_TO.format, file.lists)):
            if opened_box := self._opening(box, key):
                self._try(opened_box, key, {})
        for key, amount in product(self.blueprint.after_harm, (1, 99)):
            way = GAIN if file.trackers[key].most else LOSE
            self._try(box, TRACK, {"tracker": key, "way": way, "amount": amount})

    def advance(self, facts: Any) -> None:
        """Take each action for advancement again and again, to reach what later levels bring."""
        for key, action in self.blueprint.file.actions.items():
            box: Sandbox | None = Sandbox(self.game, facts)
            for _ in range(_MOST_ADVANCES if action.advancement else 0):
                box = box and self._opening(box, key)
                box = box and self._try(box, key, {})

    def _opening(self, box: Sandbox, key: str) -> Sandbox | None:
        """The same character, with more or less of whatever the action needs."""
        action, written = actions_of(self.game)[key], self.blueprint.file.actions.get(key)
        others = self._with_other_numbers(box, written.when if written else "")
        return next((each for each in chain([box], others) if action.when(each.scene())), None)

    def _with_other_numbers(self, box: Sandbox, condition: str) -> Iterator[Sandbox]:
        names = self.blueprint.names
        read = {
            key for name in names_in(parsed(condition or "1")) for key in (name, *self.blueprint.rests_on.get(name, ()))
        }
        trackers = [key for key in sorted(read) if key in names and names[key].role is Role.TRACKER]
        scores = [key for key in sorted(read) if key in names and names[key].role is Role.SCORE]
        for keys, rise in product(filter(None, [trackers, scores]), _RISES):
            if not self._may_go_on():
                return
            other = Sandbox(self.game, box.facts.copy(), box.party_facts.copy())
            for key in keys:
                (other.party_facts if names[key].of_the_party else other.facts).add(key, "For a trial", rise)
            if not (other.outlook().debts or other.outlook(Kind.PARTY).debts):
                yield other

    def _try(self, box: Sandbox, key: str, answers: dict[str, Any], offers_left: int = 3) -> Sandbox | None:
        """Returns what the first way of doing it leaves, if any way can be done."""
        run = answers.get("on", key).partition(".")[0] + answers.get("take", "")
        waiting, left = [Inputs(choices=dict(answers))], None
        is_first = self._is_new("dice", run)
        for place, inputs in enumerate(waiting):
            for rng in [self.rng, *([_LeaningDice(False), _LeaningDice(True)] if is_first and not place else [])]:
                if not self._may_go_on():
                    return left
                after, source = box.copy(), AtRandom(replace(_copied(inputs), rolls={}), rng)
                attempt = after.act(key, source)
                for problem in attempt.problems:
                    if isinstance(problem, Broken):
                        self._fail(
                            f"this fails in play. {problem.message}{_example(box.outlook().sheet)}", problem.path
                        )
                ask = attempt.scene.ask
                waiting += self._other_ways(run, source.inputs, ask.items, ask.drawn)
                left = left or (None if attempt.problems else after)
                for tap in attempt.scene.then.values() if offers_left and not attempt.problems else ():
                    if tap.action == OFFER and (is_first or self._is_new(run, tap.answers["take"])):
                        self._try(after, OFFER, {"take": tap.answers["take"], "on": run}, offers_left - 1)
        return left


def _copied(inputs: Inputs) -> Inputs:
    rolls = {key: dict(by_dice) for key, by_dice in inputs.rolls.items()}
    return Inputs(rolls, dict(inputs.choices), drawn=dict(inputs.drawn))


def _example(sheet: Sheet) -> str:
    so_far = ", ".join(f"{line.label} {line.text}" for line in sheet.lines if line.part not in ("", "gear", "name"))
    return f" One had {so_far[:200].rpartition(', ')[0] if len(so_far) > 200 else so_far}." if so_far else ""
