"""Checking the verbs of the steps, of an action or of a roll, in the order in which they run."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal

from rulesets.engine.rulebook import Table
from rulesets.engine.starting_points import phrases
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, SLOTS_USED, VALUE, CheckedVerb, Kind, Role
from rulesets.gamefiles.faults import Path, UnplacedFault, no_such
from rulesets.gamefiles.limits import LONGEST_CHAIN, MOST_POINTS, MOST_TIMES
from rulesets.gamefiles.tables import GIVE, THEN, additions_of

from .declaring import answers_of, own_name, require_free, table_named, tables_after
from .kinds import ROWS_A_UNIT
from .scope import Scope

_QUESTIONS = (verbs.Assign, verbs.Spend, verbs.Swap, verbs.Pick, verbs.Shop, verbs.Text, verbs.Number)
_DICE = (verbs.Roll, verbs.Draw)
_WORK_OF_A_VERB = 25
_WORK_OF_A_DRAW = 60
_WORK_OF_A_THING = 25
_WORK_OF_A_SHOP = 800
# A generated character buys no more kinds of thing than this in one shop.
_THINGS_FROM_A_SHOP = 12


def _at_most(formula: str, limit: int, usual: int = 1) -> int:
    """The most that a formula can come to, where it is held to this limit."""
    if not formula:
        return usual
    if not (formula.isascii() and formula.isdecimal()):
        return limit
    if int(formula) > limit:
        raise UnplacedFault(f"this can be {limit} at most")
    return int(formula)


class ScriptChecker:
    def __init__(self, scope: Scope, place: Literal["step", "action", "roll"], tapped: Sequence[str] = ()) -> None:
        """`tapped` has the lines that a roll is made from."""
        self.tapped = tapped
        self.scope = scope
        self.blueprint = scope.blueprint
        self.place = place
        # For each name that has been filled so far, the keys of the questions on which it depends.
        self.depends_on: dict[str, set[str]] = defaultdict(set)
        self.filled: set[str] = set()
        self._uses = Counter[str]()
        self._has_rolled = place == "roll"
        self._writes: set[str] = set()
        # The most things that can have been given so far.
        self._things = 0

    def condition(self, formula: str, path: Path) -> set[str]:
        """Check a step's condition, and return the keys of the questions on which it depends."""
        self.scope.reads = set()
        self.scope.formula(formula, path)
        self._require_filled(path)
        return self._questions_behind(self.scope.reads)

    def body(self, do: Sequence[verbs.Verb], path: Path, binds: Iterable[str] = ()) -> list[CheckedVerb]:
        """Afterwards the scope's `reads` holds all that these read, besides what it held."""
        body: list[CheckedVerb] = []
        all_reads = set(self.scope.reads)
        batch_writes: set[str] = set()
        for place, verb in enumerate(do):
            checked = self._checked(verb, (*path, "do", place), set(binds))
            checked.joins = bool(body) and _can_share(body[-1].verb, verb) and batch_writes.isdisjoint(self.scope.reads)
            batch_writes = batch_writes | self._writes if checked.joins else self._writes
            all_reads |= self.scope.reads
            body.append(checked)
        self.scope.reads = all_reads
        return body

    def _checked(self, verb: verbs.Verb, path: Path, outer_binds: set[str]) -> CheckedVerb:
        binds = outer_binds | self.condition(verb.when, (*path, "if"))
        self.scope.charge(_WORK_OF_A_VERB, path)
        if isinstance(verb, verbs.Group):
            return CheckedVerb(verb, inner=self.body(verb.do, path, binds))
        checked = CheckedVerb(verb)
        self._writes = set()
        with self.scope.at(*path):
            self._writes = {name.key for name in answers_of(verb, self.blueprint)}
            self._check_its_turn(verb)
            self._check(verb, path)
        self._require_filled(path)
        if not self.scope.reads.isdisjoint([GEAR, SLOTS_USED]):
            self.scope.charge(5 * self._things, path)
        if isinstance(verb, verbs.Roll):
            checked.keys = {name: self._key(name) for name in verb.roll}
        elif isinstance(verb, verbs.Prompt):
            checked.keys = {own_name(verb): self._key(own_name(verb))}

        is_a_question = isinstance(verb, _QUESTIONS)
        if not is_a_question or isinstance(verb, verbs.Assign):
            binds |= self._questions_behind(self.scope.reads)
        checked.binds = tuple(sorted(binds))
        for name in self._writes:
            self.depends_on[name].update(binds, checked.keys.values() if is_a_question else ())
        self.filled |= self._writes
        return checked

    def _key(self, name: str) -> str:
        self._uses[name] += 1
        return name if self._uses[name] == 1 else f"{name}.{self._uses[name]}"

    def _questions_behind(self, names: set[str]) -> set[str]:
        return set().union(*(self.depends_on[name] for name in names))

    def _require_filled(self, path: Path) -> None:
        for key in sorted(self.scope.reads - self.filled):
            is_still_to_come = self.place == "step" or key not in self.blueprint.names
            if self.scope.names[key].role is Role.ANSWER and is_still_to_come and key not in self._writes:
                self.scope.fault(f"'{key}' is needed here, and is not filled in until later", path)

    def _check_its_turn(self, verb: verbs.Verb) -> None:
        """In play, a question after a roll would let the player walk away from their dice."""
        if self.place == "step":
            return
        if isinstance(verb, _QUESTIONS) and self.place == "roll":
            raise UnplacedFault("a roll cannot ask a question. Make this an action")
        rolls_first = isinstance(verb, verbs.Assign) and verb.dice
        if rolls_first or (isinstance(verb, _QUESTIONS) and self._has_rolled):
            raise UnplacedFault("an action must ask all its questions before it rolls. Move this above the dice")
        self._has_rolled |= isinstance(verb, _DICE)

    def _check(self, verb: verbs.Verb, path: Path) -> None:
        scope = self.scope
        if isinstance(verb, verbs.Prompt):
            require_free(own_name(verb))
        match verb:
            case verbs.Roll():
                self._check_roll(verb, path)
            case verbs.Assign():
                self._check_assign(verb, path)
            case verbs.Spend():
                self._check_spend(verb, path)
            case verbs.Swap():
                self._changes(verb.among, (*path, "among"), Role.SCORE)
                scope.reads.update(verb.among)
            case verbs.Draw() | verbs.Pick() | verbs.Find():
                self._check_rows(verb, path)
            case verbs.Shop():
                self._check_shop(verb, path)
            case verbs.Number():
                self._writes.add(verb.number)
                scope.number(verb.least, (*path, "least"))
                scope.number(verb.most, (*path, "most"))
            case verbs.Add():
                targets = self.tapped if verb.add == VALUE and self.tapped else [verb.add]
                self._changes(targets, (*path, "add"), Role.SCORE, Role.TRACKER)
                scope.number(verb.amount, (*path, "amount"))
            case verbs.Set():
                self._writes.add(verb.set)
                scope.number(verb.to, (*path, "to"))
            case verbs.Reset():
                self._changes(verb.reset, (*path, "reset"), Role.TRACKER)
            case verbs.Give() | verbs.Take():
                self._check_things(verb.give if isinstance(verb, verbs.Give) else verb.take, path)
            case verbs.Say():
                scope.template(verb.say, (*path, "say"))

    def _changes(self, keys: Sequence[str], path: Path, *roles: Role) -> None:
        known = [key for key, name in self.blueprint.names.items() if name.role in roles]
        noun = " or ".join(role.name.lower() for role in roles)
        for key in keys:
            if key not in known:
                raise UnplacedFault(no_such(noun, key, known))
        if len(set(keys)) < len(keys):
            raise UnplacedFault("this names the same one twice")
        self._writes.update(keys)
        self.scope.charge(sum(self.scope.costs.get(key, 0) + 3 for key in keys), path)

    def _check_roll(self, verb: verbs.Roll, path: Path) -> None:
        self._writes.update(verb.roll)
        for name, dice in verb.roll.items():
            self.scope.dice(dice, (*path, "roll", name))

    def _check_assign(self, verb: verbs.Assign, path: Path) -> None:
        self._changes(verb.to, (*path, "to"), Role.SCORE)
        if bool(verb.values) == bool(verb.dice):
            raise UnplacedFault("'assign' needs either 'values' or 'dice'")
        if verb.dice:
            self.scope.dice(verb.dice, (*path, "dice"), times=len(verb.to))
        elif len(verb.values) != len(verb.to):
            raise UnplacedFault(f"there are {len(verb.values)} values for {len(verb.to)} scores")

    def _check_spend(self, verb: verbs.Spend, path: Path) -> None:
        self._changes(verb.on, (*path, "on"), Role.SCORE)
        self.scope.reads.update(verb.on)
        for key in ("points", "least", "most"):
            self.scope.number(getattr(verb, key), (*path, key))
        self.scope.charge(_at_most(verb.points, MOST_POINTS) * (1 + len(verb.on) // 10), path)

    def _check_rows(self, verb: verbs.Draw | verbs.Pick | verbs.Find, path: Path) -> None:
        scope = self.scope
        table = table_named(verb.table, self.blueprint)
        further = tables_after(table, self.blueprint)
        if table.secret:
            self._check_secret_draw(verb, table)
        if any(other.secret for other in further):
            raise UnplacedFault("a row cannot lead to a secret table. Draw from that one with 'draw' and 'if'")
        times = 1
        if isinstance(verb, verbs.FromTable):
            scope.number(verb.times, (*path, "times"))
            times = _at_most(verb.times, MOST_TIMES)
            if verb.into == GEAR:
                self._gives(times, path)
            elif verb.into in self.filled:
                scope.reads.add(verb.into)
        if isinstance(verb, verbs.Draw):
            scope.number(verb.plus, (*path, "plus"))
            if verb.dice:
                scope.dice(verb.dice, (*path, "dice"), times)
            scope.charge(times * (_WORK_OF_A_DRAW + len(table.rows) // ROWS_A_UNIT), path)
        else:
            self._check_options(verb, table, path)
        self._check_what_rows_do([table, *further], times * (LONGEST_CHAIN if further else 1), path)
        if further:
            longest = max(len(other.rows) for other in further)
            scope.charge(times * LONGEST_CHAIN * (_WORK_OF_A_DRAW + longest // ROWS_A_UNIT), path)
            self._has_rolled = self.place != "step"

    def _check_secret_draw(self, verb: verbs.Verb, table: Table) -> None:
        if not (isinstance(verb, verbs.Draw) and self.place == "step"):
            raise UnplacedFault("a secret table can only be drawn from, in a step")
        if not table.dice:
            raise UnplacedFault(f"the secret table '{table.key}' needs 'dice', to give its player a number")
        if (
            verb.different
            or verb.into == GEAR
            or any(additions_of(row) or row.get(GIVE) or row.get(THEN) for row in table)
        ):
            raise UnplacedFault(
                "'add', 'give', 'then', 'different' and 'into: gear' would give a secret table’s row away"
            )

    def _check_options(self, verb: verbs.Pick | verbs.Find | verbs.Shop, table: Table, path: Path) -> None:
        rows = len(table.rows)
        self.scope.charge(5 * rows, path)
        for key in ("only", "open", "where"):
            self.scope.formula(getattr(verb, key, ""), (*path, key), times=rows, option=Kind("rows", (table.key,)))

    def _check_what_rows_do(self, tables: list[Table], times: int, path: Path) -> None:
        rows = [row for table in tables for row in table]
        self._writes.update(score for row in rows for score in additions_of(row))
        most_things = max(len(phrases(row, GIVE)) for row in rows)
        most_additions = max(len(additions_of(row)) for row in rows)
        if most_things:
            self._gives(times * most_things, path)
        self.scope.charge(times * most_additions * _WORK_OF_A_VERB + len(rows), path)

    def _gives(self, things: int, path: Path) -> None:
        self._writes.update([GEAR, SLOTS_USED])
        self._things += things
        self.scope.charge(things * (_WORK_OF_A_THING + self._things // 10), path)

    def _check_shop(self, verb: verbs.Shop, path: Path) -> None:
        table = table_named(verb.table, self.blueprint)
        money = self.blueprint.file.money
        if not (verb.purse or money):
            raise UnplacedFault("a shop needs 'with', or the game needs 'money'")
        if table.secret or not any(column.key == "price" and column.type == "integer" for column in table.columns):
            raise UnplacedFault(f"to be a shop, '{table.key}' needs an integer column 'price', and cannot be secret")
        purse = money.score if money and not verb.purse else verb.purse
        self._changes([purse], (*path, "with"), Role.SCORE)
        self._check_options(verb, table, path)
        self.scope.reads.update([purse, GEAR])
        self._gives(min(len(table.rows), _THINGS_FROM_A_SHOP), path)
        self.scope.charge(_WORK_OF_A_SHOP + 5 * len(table.rows), path)

    def _check_things(self, things: Sequence[str], path: Path) -> None:
        for thing in things:
            is_a_list = any(kind.type == "rows" for kind in self.scope.template(thing, path))
            self._gives(MOST_TIMES if is_a_list else 1, path)


def _can_share(earlier: verbs.Verb, later: verbs.Verb) -> bool:
    if any(isinstance(verb, verbs.Assign) and verb.dice for verb in (earlier, later)):
        return False
    return any(isinstance(earlier, sort) and isinstance(later, sort) for sort in (_QUESTIONS, _DICE))
