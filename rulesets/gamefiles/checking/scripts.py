"""Checking the verbs of the steps, of an action, of a roll or of a row, in the order in which they run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import UNKNOWN, CheckedVerb, Role, Script
from rulesets.gamefiles.faults import Fault, Faulty, Path, UnplacedFault
from rulesets.gamefiles.limits import MOST_VERBS
from rulesets.gamefiles.tables import ROLLED_THING

from .declaring import answers_of, each_verb, require_free
from .scope import Scope
from .single_verbs import VerbChecker

# In play, questions come `before` any dice. What a roll does with its result comes `after`.
Place = Literal["step", "row", "before", "after"]

_QUESTIONS = (
    *(verbs.Assign, verbs.Spend, verbs.Swap, verbs.Pick, verbs.Write),
    *(verbs.Shop, verbs.Text, verbs.Number, verbs.Flag),
)


def _asks(verb: verbs.Verb) -> bool:
    return isinstance(verb, _QUESTIONS) or (isinstance(verb, verbs.Draw) and bool(verb.other_ways))


def _rolls(verb: verbs.Verb) -> bool:
    return isinstance(verb, verbs.Roll | verbs.Draw)


class ScriptChecker:
    def __init__(self, scope: Scope, place: Place, tapped: Sequence[str] = ()) -> None:
        """`tapped` has the lines that a roll is made from."""
        self.tapped = tapped
        self.scope = scope
        self.blueprint = scope.blueprint
        self.place = place
        # For each name that has been filled so far, the keys of the questions on which it depends.
        self.depends_on: dict[str, set[str]] = defaultdict(set)
        self.filled: set[str] = set()
        self.has_rolled = False
        # Nothing so far can ask or roll.
        self.is_quiet = True
        self._uses = Counter[str]()
        self._writes: set[str] = set()
        # In their order: the names that have been changed, and the keys of the questions that ask for more than words.
        self._written: list[str] = []
        self._questions: list[str] = []

    def script(self, body: Sequence[CheckedVerb], path: Path) -> Script:
        scope = self.scope
        passing = {key: name for key, name in scope.names.maps[0].items() if name.role is Role.ANSWER}
        return Script(body, scope.names, path, scope.reads | scope.may_read, set(self.filled), passing)

    def condition(self, formula: str, path: Path) -> set[str]:
        """Check a step's or a verb's condition, and return the keys of the questions on which it depends."""
        self.scope.reads, self.scope.may_read = set(), set()
        self.scope.formula(formula, path)
        self._require_filled(path)
        return self._questions_behind_the_reads()

    def body(self, do: Sequence[verbs.Verb], path: Path, binds: Iterable[str] = ()) -> list[CheckedVerb]:
        """`path` is that of the list. Afterwards the scope has all that these read, besides what it had."""
        scope = self.scope
        body: list[CheckedVerb] = []
        all_reads, all_it_may_read = set(scope.reads), set(scope.may_read)
        batch_writes: set[str] = set()
        for place, verb in enumerate(do):
            checked = self._checked(verb, (*path, place), set(binds))
            is_apart = batch_writes.isdisjoint(scope.reads) and batch_writes.isdisjoint(scope.may_read)
            checked.joins = bool(body) and _can_share(body[-1].verb, verb) and is_apart
            batch_writes = batch_writes | self._writes if checked.joins else self._writes
            all_reads |= scope.reads
            all_it_may_read |= scope.may_read
            body.append(checked)
        scope.reads, scope.may_read = all_reads, all_it_may_read
        return body

    def _checked(self, verb: verbs.Verb, path: Path, outer_binds: set[str]) -> CheckedVerb:
        self.blueprint.verb_count += 1
        if self.blueprint.verb_count > MOST_VERBS:
            raise Faulty([Fault(f"a game can have {MOST_VERBS:,} verbs at most", path)])
        binds = outer_binds | self.condition(verb.when, (*path, "if"))
        if isinstance(verb, verbs.Group):
            return self._group(verb, path, binds)
        self._writes = self._answers_of([verb])
        single = VerbChecker(self.scope, path, self.tapped, self.filled, in_a_step=self.place == "step")
        with self.scope.at(*path):
            self._check_its_turn(verb)
            if isinstance(verb, verbs.Prompt):
                require_free(verbs.own_name(verb))
            single.check(verb)
        self._writes |= single.writes
        self.has_rolled |= single.may_roll
        self._require_filled(path)
        checked = CheckedVerb(verb, path, self._keys(verb))
        if single.may_roll or single.has_scripts or (checked.keys and not isinstance(verb, verbs.Find)):
            self.is_quiet = False
        if not _asks(verb) or isinstance(verb, verbs.Assign | verbs.Draw) or single.has_scripts:
            binds |= self._questions_behind_the_reads()
        checked.binds = tuple(sorted(binds))
        own_questions = list(checked.keys.values()) if _asks(verb) or single.has_scripts else []
        self._questions += [] if isinstance(verb, verbs.Text | verbs.Write) else own_questions
        for name in self._writes if self.place == "step" else ():
            self.depends_on[name].update(binds, own_questions)
        self.filled |= self._writes
        self._written += self._writes
        if isinstance(verb, verbs.Repeat):
            self._repeat(verb, checked, binds)
        return checked

    def _group(self, verb: verbs.Group, path: Path, binds: set[str]) -> CheckedVerb:
        had_rolled = self.has_rolled
        inner = self.body(verb.do, (*path, "do"), binds)
        rolled_within, self.has_rolled = self.has_rolled, had_rolled
        otherwise = self.body(verb.otherwise, (*path, "else"), binds)
        self.has_rolled |= rolled_within
        return CheckedVerb(verb, path, inner=inner, otherwise=otherwise)

    def _repeat(self, verb: verbs.Repeat, checked: CheckedVerb, binds: set[str]) -> None:
        """A round can read what the last one left, so its dice fix all that has been chosen in the rounds so far."""
        within = [each for each, _ in each_verb(verb.do, ())]
        self.filled |= self._answers_of(within)
        self.scope.formula(verb.until, (*checked.path, "until"))
        first, first_write = len(self._questions), len(self._written)
        checked.inner = self.body(verb.do, (*checked.path, "do"), binds | self._questions_behind_the_reads())
        if self.place == "before" and any(map(_asks, within)) and any(map(_rolls, within)):
            self.scope.fault("in play, a repeat cannot both ask and roll, since questions come first", checked.path)
        if self.place == "step":
            everything = set(self._questions[first:]) | self._questions_behind_the_reads()
            _bind(checked.inner, everything)
            for name in {verb.repeat, *self._written[first_write:]}:
                self.depends_on[name] |= everything

    def _answers_of(self, do: Iterable[verbs.Verb]) -> set[str]:
        keys: set[str] = set()
        for verb in do:
            # Its fault was named when the names were declared.
            with suppress(UnplacedFault):
                keys.update(name.key for name in answers_of(verb, self.scope.names, self.blueprint))
        return keys

    def _keys(self, verb: verbs.Verb) -> dict[str, str]:
        if isinstance(verb, verbs.Roll):
            return {target: self._key(_key_from(target)) for target in verb.roll}
        if isinstance(verb, verbs.Prompt):
            return {verbs.own_name(verb): self._key(verbs.own_name(verb))}
        if isinstance(verb, verbs.Give) and self.blueprint.file.version > 1:
            return {thing: self._key("give") for thing in verb.give if ROLLED_THING.fullmatch(thing)}
        return (
            {stat: self._key(f"companion.{stat}") for stat in verb.stats} if isinstance(verb, verbs.Companion) else {}
        )

    def _key(self, name: str) -> str:
        self._uses[name] += 1
        return name if self._uses[name] == 1 else f"{name}.{self._uses[name]}"

    def _questions_behind_the_reads(self) -> set[str]:
        names = self.scope.reads | self.scope.may_read
        return set().union(*(self.depends_on[name] for name in names if name in self.depends_on))

    def _require_filled(self, path: Path) -> None:
        for key in sorted(self.scope.reads - self.filled):
            name = self.scope.names[key]
            is_still_to_come = self.place == "step" or key not in self.blueprint.names
            if name.role is Role.ANSWER and is_still_to_come and key not in self._writes and name.kind != UNKNOWN:
                self.scope.fault(f"'{key}' is needed here, and is not filled in until later", path)

    def _check_its_turn(self, verb: verbs.Verb) -> None:
        """In play, a question or a refusal after a roll would let the player walk away from their dice."""
        if isinstance(verb, verbs.Refuse) and (self.place in ("step", "after") or self.has_rolled):
            raise UnplacedFault("only play can be refused, and only before its dice")
        if _asks(verb) and self.place == "after":
            raise UnplacedFault("a roll cannot ask a question after its dice. Put this in 'ask', or in an offer")
        rolls_first = isinstance(verb, verbs.Assign) and verb.dice
        if self.place == "before" and (rolls_first or (_asks(verb) and self.has_rolled)):
            raise UnplacedFault("an action must ask all its questions before it rolls. Move this above the dice")
        self.has_rolled |= _rolls(verb)


def _key_from(target: str) -> str:
    return target.rpartition(".")[2].strip()[:40]


def _bind(body: Sequence[CheckedVerb], questions: set[str]) -> None:
    for checked in body:
        checked.binds = tuple(sorted(questions.union(checked.binds)))
        _bind([*checked.inner, *checked.otherwise], questions)


def _can_share(earlier: verbs.Verb, later: verbs.Verb) -> bool:
    if any(isinstance(verb, verbs.Assign) and verb.dice for verb in (earlier, later)):
        return False
    return _asks(earlier) == _asks(later) and (_asks(later) or (_rolls(earlier) and _rolls(later)))
