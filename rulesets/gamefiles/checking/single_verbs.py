"""Checking the keys of one verb."""

import re
from collections.abc import Sequence

from rulesets.engine.fights import FOES, NOTES, NUMERIC_COLUMNS, PLAIN_FOES
from rulesets.engine.rulebook import Table
from rulesets.engine.words import fold
from rulesets.gamefiles import verbs
from rulesets.gamefiles.blueprint import GEAR, NUMBER, OPTION, SLOTS_USED, TEXT, UNKNOWN, VALUE, Kind, Role
from rulesets.gamefiles.faults import Path, UnplacedFault, no_such
from rulesets.gamefiles.formulas import IN_BRACES
from rulesets.gamefiles.limits import MOST_POINTS, MOST_ROUNDS, MOST_TIMES
from rulesets.gamefiles.tables import GIVE, ROLLED_THING, THEN, additions_in

from .declaring import list_named, rows_in, source_of, table_named, tables_after
from .kinds import ROWS, require
from .scope import Scope
from .targets import changed_by, line_changed, rows_of

_COUNTED = (Role.SCORE, Role.TRACKER)


class VerbChecker:
    """Its methods note some faults in the scope, and raise UnplacedFault for others."""

    def __init__(self, scope: Scope, path: Path, tapped: Sequence[str], filled: set[str], in_a_step: bool) -> None:
        self.scope = scope
        self.blueprint = scope.blueprint
        self.path = path
        self.tapped = tapped
        self.filled = filled
        self.in_a_step = in_a_step
        # What it changes, besides its answers.
        self.writes: set[str] = set()
        # Its rows or things can bring dice, and its rows have verbs.
        self.may_roll = False
        self.has_scripts = False

    def check(self, verb: verbs.Verb) -> None:
        scope, path = self.scope, self.path
        match verb:
            case verbs.Roll():
                for target, dice in verb.roll.items():
                    self._sets(target, "roll", target)
                    scope.dice(dice, (*path, "roll", target))
            case verbs.Assign():
                self._check_assign(verb)
            case verbs.Spend():
                self._check_spend(verb)
            case verbs.Swap():
                self._changes(verb.among, "among", Role.SCORE)
                scope.reads |= self.writes
            case verbs.Draw() | verbs.Pick() | verbs.Find():
                self._check_rows(verb)
            case verbs.Write():
                self._times(verb.times, MOST_TIMES)
                self._adds_to(verb.into)
            case verbs.Shop():
                self._check_shop(verb)
            case verbs.Number():
                self.writes.add(verb.number)
                self._numbers(verb, "least", "most", "default")
            case verbs.Add():
                self._changes(self.tapped if verb.add == VALUE and self.tapped else [verb.add], "add", *_COUNTED)
                self._numbers(verb, "amount")
            case verbs.Set():
                self._sets(verb.set, "set")
                wanted = scope.formula(verb.set, (*path, "set")) if "." in verb.set else NUMBER
                scope.formula(verb.to, (*path, "to"), wanted)
            case verbs.Reset():
                self._changes(verb.reset, "reset", Role.TRACKER)
            case verbs.Give():
                self._check_give(verb)
            case verbs.Take():
                for thing in verb.take:
                    scope.template(thing, path)
                self._adds_to(GEAR)
            case verbs.Clear():
                self._check_clear(verb)
            case verbs.Companion():
                self._check_companion(verb)
            case verbs.Repeat():
                self._check_repeat(verb)
            case verbs.Refuse():
                scope.template(verb.refuse, (*path, "refuse"))
            case verbs.Say():
                scope.template(verb.say, (*path, "say"))

    def _is_unknown(self, key: str) -> bool:
        return key not in self.scope.names or self.scope.names[key].kind == UNKNOWN

    def _numbers(self, verb: verbs.Verb, *keys: str, **more: Kind) -> None:
        for key in keys:
            self.scope.number(getattr(verb, key), (*self.path, key), **more)

    def _times(self, formula: str, limit: int, key: str = "times") -> None:
        self.scope.number(formula, (*self.path, key))
        if formula.isascii() and formula.isdecimal() and int(formula) > limit:
            raise UnplacedFault(f"this can be {limit} at most")

    def _changes(self, targets: Sequence[str], key: str, *roles: Role) -> None:
        if len(set(targets)) < len(targets):
            raise UnplacedFault("this names the same one twice")
        for target in targets:
            with self.scope.at(*self.path, key):
                self.writes |= changed_by(target, self.scope, *roles)

    def _sets(self, target: str, *path: str) -> None:
        """It is an answer of its own, if it names nothing else."""
        name = self.scope.names.get(target)
        if not name or name.role in _COUNTED:
            with self.scope.at(*self.path, *path):
                self.writes |= changed_by(target, self.scope, *_COUNTED)

    def _adds_to(self, key: str) -> None:
        if key in self.scope.names:
            self.scope.require_within_reach(key)
        self.writes.update([GEAR, SLOTS_USED] if key == GEAR else [key])

    def _check_assign(self, verb: verbs.Assign) -> None:
        self._changes(verb.to, "to", Role.SCORE)
        if bool(verb.values) == bool(verb.dice):
            raise UnplacedFault("'assign' needs either 'values' or 'dice'")
        if verb.dice:
            self.scope.dice(verb.dice, (*self.path, "dice"))
        elif len(verb.values) != len(verb.to):
            raise UnplacedFault(f"there are {len(verb.values)} values for {len(verb.to)} scores")

    def _check_spend(self, verb: verbs.Spend) -> None:
        scope, faults = self.scope, len(self.scope.faults)
        if not (verb.points or verb.purse):
            raise UnplacedFault("'spend' needs 'points', or 'with'")
        self._changes(verb.on, "on", *_COUNTED)
        if verb.purse:
            self.writes.add(line_changed(verb.purse, scope, *_COUNTED))
        scope.read(self.writes)
        self._times(verb.points, MOST_POINTS, "points")
        if len(scope.faults) > faults:
            return
        # In a row's verbs, or those of an action with `each`, that is the `option` already.
        of_a_line = {} if OPTION in scope.names else {OPTION: TEXT}
        for option in {rows_of(target, scope) if "." in target else None for target in verb.on}:
            more = {OPTION: option} if option else of_a_line
            self._numbers(verb, "price", "least", "most", value=NUMBER, **more)
            scope.formula(verb.only, (*self.path, "only"), value=NUMBER, **more)

    def _check_rows(self, verb: verbs.Draw | verbs.Pick | verbs.Find) -> None:
        scope, path = self.scope, self.path
        if self._is_unknown(verbs.own_name(verb)):
            return
        kind = source_of(verb, scope.names, self.blueprint)
        if "." in verb.table:
            scope.formula(verb.table, (*path, "from"))
        scope.read(set(verb.among))
        tables = [self.blueprint.table(key) for key in kind.tables] if verb.table else []
        further = tables_after(kind.tables if verb.table else (), self.blueprint)
        if kind.type == "sealed":
            self._check_secret_draw(verb, tables[0])
        if any(other.secret for other in further):
            raise UnplacedFault("a row cannot lead to a secret table. Draw from that one with 'draw' and 'if'")
        self._times(getattr(verb, "times", ""), MOST_TIMES)
        self._adds_to(verb.into or verbs.own_name(verb))
        if verb.into != GEAR and verb.into in self.filled:
            scope.reads.add(verb.into)
        for key in ("only", "open", "where"):
            scope.formula(getattr(verb, key, ""), (*path, key), option=Kind("rows", kind.tables, kind.lists))
        if isinstance(verb, verbs.Pick) and verb.points:
            self._numbers(verb, "points")
            scope.number(verb.price, (*path, "price"), option=Kind("rows", kind.tables, kind.lists))
            if verb.repeats or verb.other_ways:
                raise UnplacedFault("a pick with 'points' cannot have 'repeats' or 'or'")
        if isinstance(verb, verbs.Draw):
            self._numbers(verb, "plus")
            if verb.dice:
                scope.dice(verb.dice, (*path, "dice"))
            if verb.other_ways and verb.times:
                raise UnplacedFault("'or' is for one row at a time. Put this in a 'repeat'")
        if isinstance(verb, verbs.Pick) and verb.default and kind.tables and not kind.lists:
            self.blueprint.tables_named.update(kind.tables)
            labels = {label for key in kind.tables for label in self.blueprint.table(key).by_label}
            if fold(verb.default) not in labels:
                raise UnplacedFault(no_such("row", verb.default, labels))
        self._note_what_rows_do([*tables, *further])
        self.may_roll = bool(further)

    def _check_secret_draw(self, verb: verbs.Verb, table: Table) -> None:
        if not (isinstance(verb, verbs.Draw) and self.in_a_step and not (verb.only or verb.other_ways)):
            raise UnplacedFault("a secret table can only be drawn from, in a step")
        if not table.dice:
            raise UnplacedFault(f"the secret table '{table.key}' needs 'dice', to give its player a number")
        has_verbs = any(row.do for row in self.blueprint.file.tables[table.key].rows)
        does_more = additions_in(table) or has_verbs or any(column.key in (GIVE, THEN) for column in table.columns)
        if verb.different or verb.into == GEAR or does_more:
            raise UnplacedFault(
                "'add', 'give', 'then', 'do', 'different' and 'into: gear' would give a secret table’s row away"
            )

    def _note_what_rows_do(self, tables: list[Table]) -> None:
        for table in tables:
            self.writes.update(additions_in(table))
            if any(column.key == GIVE for column in table.columns):
                self.writes.update([GEAR, SLOTS_USED])
            if effects := self.blueprint.row_effects.get(table.key):
                self.has_scripts = True
                self.scope.may_read |= effects.reads
                self.writes |= effects.writes

    def _check_shop(self, verb: verbs.Shop) -> None:
        table = table_named(verb.table, self.blueprint)
        money = self.blueprint.file.money
        if not (verb.purse or money):
            raise UnplacedFault("a shop needs 'with', or the game needs 'money'")
        if table.secret or not any(column.key == "price" and column.type == "integer" for column in table.columns):
            raise UnplacedFault(f"to be a shop, '{table.key}' needs an integer column 'price', and cannot be secret")
        purse = money.score if money and not verb.purse else verb.purse
        self._changes([purse], "with", Role.SCORE)
        self.scope.formula(verb.only, (*self.path, "only"), option=Kind("rows", (table.key,)))
        self.scope.reads.update(self.writes, [GEAR])
        self._adds_to(GEAR)

    def _check_give(self, verb: verbs.Give) -> None:
        if verb.into and verb.into != GEAR:
            list_named(verb.into, self.scope.names)
        for thing in verb.give:
            rolled = ROLLED_THING.fullmatch(thing) if self.blueprint.file.version > 1 else None
            self.scope.template(rolled["name"] if rolled else thing, self.path)
            if rolled:
                self.scope.dice(rolled["dice"], self.path)
                self.may_roll = True
        self._adds_to(verb.into or GEAR)

    def _check_clear(self, verb: verbs.Clear) -> None:
        kind = self.scope.kind_of(verb.clear)
        require(kind, ROWS, verb.clear)
        self.scope.formula(verb.only, (*self.path, "only"), option=kind)
        for key in (verb.clear, *kind.lists):
            self._adds_to(key)

    def _check_companion(self, verb: verbs.Companion) -> None:
        self.scope.template(verb.companion, (*self.path, "companion"))
        columns = {column.key: column.type for column in self.blueprint.tables.get(FOES, PLAIN_FOES).columns}
        for key, stat in verb.stats.items():
            if columns.get(key) in NUMERIC_COLUMNS:
                self.scope.template(stat, (*self.path, "stats", key))
                if not re.fullmatch(r"-?\d{1,4}", IN_BRACES.sub("1", stat)):
                    self.scope.dice(stat, (*self.path, "stats", key))
                    self.may_roll = True
            elif key in columns or key == NOTES:
                self.scope.template(stat, (*self.path, "stats", key))
            else:
                self.scope.fault(no_such("column of 'foes' called", key, columns), (*self.path, "stats", key))
        self._adds_to(GEAR)

    def _check_repeat(self, verb: verbs.Repeat) -> None:
        if bool(verb.times) == bool(verb.each):
            raise UnplacedFault("'repeat' needs either 'times' or 'each'")
        self._times(verb.times, MOST_ROUNDS)
        if verb.each and not self._is_unknown(verb.repeat):
            self.scope.read({verb.each} & self.scope.names.keys())
            option = rows_in(verb.each, self.scope.names, self.blueprint)
            self.scope.formula(verb.only, (*self.path, "only"), option=option)
        elif verb.only and not verb.each:
            raise UnplacedFault("'only' goes with 'each'")
