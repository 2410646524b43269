"""Checking each part of a game file. A part is checked only once those that it rests on are sound."""

import re
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rulesets.engine.actions.common import COMMON_KEYS
from rulesets.engine.fights import FOES, NUMERIC_COLUMNS
from rulesets.engine.notation import MOST_DICE
from rulesets.engine.sheet import Audience
from rulesets.engine.starting_points import STARTING_POINTS, phrases
from rulesets.gamefiles import schema, verbs
from rulesets.gamefiles.blueprint import (
    AUDIENCES,
    DIE,
    GEAR,
    NUMBER,
    OPTION,
    SLOTS,
    SLOTS_USED,
    TEXT,
    VALUE,
    Blueprint,
    Kind,
    Name,
    Role,
    Script,
)
from rulesets.gamefiles.faults import Fault, Faulty, Path, UnplacedFault, no_such
from rulesets.gamefiles.formulas import names_in, parsed
from rulesets.gamefiles.limits import MOST_LEADS
from rulesets.gamefiles.settings import question_for
from rulesets.gamefiles.tables import BEST, THEN, TableBuilder, span_of

from .declaring import answers_of, declare, each_verb, table_named
from .scope import Scope, given
from .scripts import ScriptChecker

# The rows that a character's list is taken to have, in working out a cost.
_USUAL_LIST = 30
_WORK_OF_A_NAME = 10


def checked(file: schema.GameFile) -> Blueprint:
    """Raises Faulty."""
    checker = _Checker(file)
    stages = (checker.tables, checker.names, checker.order, checker.derived, checker.the_rest, checker.unused_names)
    for stage in stages:
        stage()
        if checker.faults:
            raise Faulty(checker.faults)
    return checker.blueprint


class _Checker:
    def __init__(self, file: schema.GameFile) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.blueprint = Blueprint(file, tables={}, names={})
        self.costs: dict[str, int] = {}
        self.sheet = self._scope("the sheet")
        # The figures and trackers, each after those that it needs.
        self.in_order: list[str] = []
        self.all_reads: set[str] = set()

    def _scope(self, subject: str) -> Scope:
        return Scope(self.blueprint, self.faults, subject, self.costs)

    def tables(self) -> None:
        for key in self.file.tables:
            table = TableBuilder(key, self.file, self.faults).table()
            self.blueprint.tables[key] = table
            self.blueprint.leads_to[key] = {tuple(phrases(row, THEN)) for row in table} - {()}

        if sum(map(len, self.blueprint.leads_to.values())) > MOST_LEADS:
            self.sheet.fault(f"tables can lead to each other in {MOST_LEADS} ways at most", ("tables",))

    def names(self) -> None:
        file = self.file
        names = self.blueprint.names
        for key, setting in file.settings.items():
            with self.sheet.at("settings", key):
                question_for(key, setting)
                declare(names, Name(key, Role.SETTING, TEXT if setting.options else NUMBER, setting.label))
        for part, role in (("scores", Role.SCORE), ("figures", Role.FIGURE), ("trackers", Role.TRACKER)):
            for key, line in getattr(file, part).items():
                with self.sheet.at(part, key):
                    declare(names, Name(key, role, NUMBER, line.label, AUDIENCES[line.seen_by], shown=True))
        self._declare_gear()
        for place, step in enumerate(file.steps):
            for verb, path in each_verb(step.do, ("steps", place)):
                with self.sheet.at(*path, "from"):
                    for name in answers_of(verb, self.blueprint):
                        declare(names, name)
                        self.sheet.charge(_WORK_OF_A_NAME, path)

    def _declare_gear(self) -> None:
        gear = self.file.gear
        names = self.blueprint.names
        with self.sheet.at("gear", "from"):
            if any(table_named(key, self.blueprint).secret for key in gear.tables):
                raise UnplacedFault("gear cannot come from a secret table")
        names[GEAR] = Name(GEAR, Role.BUILT_IN, Kind("rows", tuple(gear.tables)), "Gear", many=True)
        names[SLOTS_USED] = Name(SLOTS_USED, Role.BUILT_IN, NUMBER, "Slots used", shown=bool(gear.slots))
        if gear.slots:
            names[SLOTS] = Name(SLOTS, Role.FIGURE, NUMBER, "Slots")

    def _path_of(self, name: str) -> Path:
        if name == SLOTS:
            return ("gear", "slots")
        return ("figures", name, "is") if name in self.file.figures else ("trackers", name)

    def order(self) -> None:
        needs: dict[str, set[str]] = {}
        for key, name in self.blueprint.names.items():
            if name.role in (Role.FIGURE, Role.TRACKER):
                with self.sheet.at(*self._path_of(key)):
                    formulas = self.blueprint.formulas_of(key)
                    needs[key] = {read for formula in formulas for read in names_in(parsed(formula))}
        try:
            ordered = list(TopologicalSorter({key: sorted(read) for key, read in needs.items()}).static_order())
        except CycleError as cycle:
            circle = cycle.args[1][::-1]
            self.sheet.fault(f"these go round in a circle: {' needs '.join(circle[:8])}", self._path_of(circle[0]))
            return
        self.in_order = [key for key in ordered if key in needs]
        for key in self.in_order:
            below = needs[key].union(*(self.blueprint.rests_on.get(read, ()) for read in needs[key]))
            self.blueprint.rests_on[key] = [name for name in ordered if name in below and name in self.blueprint.names]

    def derived(self) -> None:
        for key in self.in_order:
            name = self.blueprint.names[key]
            # A sheet works each out once, so this scope does not charge for those that it rests on.
            scope = Scope(self.blueprint, self.faults, "this formula", costs={})
            scope.may_read_secrets = name.audience is Audience.GM
            wanted = None if key in self.file.figures else NUMBER
            for formula in self.blueprint.formulas_of(key):
                name.kind = scope.formula(formula, self._path_of(key), wanted)
            if name.kind.type == "rows":
                name.many = True
            self.costs[key] = scope.work + 1
            self.sheet.charge(3 * scope.work, self._path_of(key))
            self.all_reads |= scope.reads
        for key, tracker in self.file.trackers.items():
            if tracker.full and (tracker.start or tracker.most):
                self.sheet.fault("a tracker has either 'full', or 'start' and 'most'", ("trackers", key))

    def the_rest(self) -> None:
        self._steps()
        for key, action in self.file.actions.items():
            self._action(key, action)
        for key, roll in self.file.rolls.items():
            self._roll(key, roll)
        self._conditions_of_lines()
        self._sections()
        self._play()
        self._money()
        self._fight()
        self._starting_points()

    def _steps(self) -> None:
        scope = self._scope("the steps")
        checker = ScriptChecker(scope, "step")
        for place, step in enumerate(self.file.steps):
            work_before = scope.work
            binds = checker.condition(step.when, ("steps", place, "if"))
            # A step's condition is tried again after each step before it.
            scope.charge((scope.work - work_before) * place, ("steps", place))
            body = checker.body(step.do, ("steps", place), binds)
            self.blueprint.steps.append(Script(body, self.blueprint.names, scope.reads))
            self.all_reads |= scope.reads

    def _script(self, do: list[verbs.Verb], path: Path, checker: ScriptChecker) -> Script:
        scope = checker.scope
        for verb, verb_path in each_verb(do, path):
            with scope.at(*verb_path, "from"):
                for name in answers_of(verb, self.blueprint):
                    declare(scope.names, name)
                    scope.charge(_WORK_OF_A_NAME, verb_path)
        body = checker.body(do, path)
        self.all_reads |= scope.reads
        self._note_unused(do, path, scope.reads | self.blueprint.names.keys())
        passing = [name for name in scope.names.maps[0].values() if name.role is Role.ANSWER]
        return Script(body, scope.names, scope.reads, passing)

    def _action(self, key: str, action: schema.Action) -> None:
        path = ("actions", key)
        if key in COMMON_KEYS:
            self.sheet.fault(f"every game has an action '{key}'. Choose another name", path)
        self.sheet.may_read_secrets = action.gm_only
        self.sheet.formula(action.when, (*path, "if"))
        self.sheet.may_read_secrets = False
        scope = self._scope("this action")
        scope.may_read_secrets = action.gm_only
        self.blueprint.actions[key] = self._script(action.do, path, ScriptChecker(scope, "action"))

    def _roll(self, key: str, roll: schema.Roll) -> None:
        path = ("rolls", key)
        for line in roll.line:
            with self.sheet.at(*path, "line"):
                if self._line(line).audience is Audience.GM:
                    raise UnplacedFault(f"only the GM may see '{line}', so a player cannot roll it")
        subject = self._subject_of(roll, path)
        buttons = _USUAL_LIST if roll.each else len(roll.line) or 1
        self.sheet.formula(roll.when, (*path, "if"), None, buttons, **subject)
        self.sheet.charge(buttons, path)

        scope = self._scope("this roll")
        scope.names.update(given(**subject, modifier=NUMBER))
        scope.dice(roll.dice, (*path, "dice"))
        scope.formula(roll.hits, (*path, "hits"), times=MOST_DICE, die=NUMBER)
        if roll.hits and not re.search(rf"\b{DIE}\b", roll.hits):
            scope.fault("'hits' says which dice count, as in 'die >= 5'", (*path, "hits"))
        for part in ("plus", "under", "over"):
            scope.number(getattr(roll, part), (*path, part))
        if roll.under and roll.over:
            scope.fault("a roll has either 'under' or 'over'", path)
        scope.names.update(given(roll=NUMBER, natural=NUMBER))
        if roll.under or roll.over:
            scope.names.update(given(success=NUMBER))
        scope.formula(roll.say, (*path, "say"), TEXT)
        self._bands(roll, (*path, "bands"), scope)
        self.blueprint.rolls[key] = self._script(roll.do, path, ScriptChecker(scope, "roll", roll.line))

    def _subject_of(self, roll: schema.Roll, path: Path) -> dict[str, Kind]:
        """The name by which a roll's formulas know what was tapped."""
        names = self.blueprint.names
        if roll.each:
            lists = [key for key, name in names.items() if name.kind.type == "rows" and name.audience is Audience.PARTY]
            if roll.each in lists and not roll.line:
                return {OPTION: names[roll.each].kind}
            fault = "a roll has either 'line' or 'each'" if roll.line else no_such("open list", roll.each, lists)
            raise Faulty([*self.faults, Fault(fault, (*path, "each"))])
        are_numbers = all(line in names and names[line].kind == NUMBER for line in roll.line)
        return {VALUE: NUMBER} if roll.line and are_numbers else {}

    def _bands(self, roll: schema.Roll, path: Path, scope: Scope) -> None:
        with scope.at(*path):
            spans = sorted(span_of(numbers) for numbers in roll.bands)
            for (_, high), (next_low, _) in pairwise(spans):
                if next_low <= high:
                    raise UnplacedFault(f"two bands have {next_low}")
                if next_low > high + 1:
                    raise UnplacedFault(f"no band has {high + 1}")
        for numbers, words in roll.bands.items():
            scope.template(words, (*path, numbers))

    def _line(self, key: str) -> Name:
        shown = {key: name for key, name in self.blueprint.names.items() if name.shown}
        if key not in shown:
            raise UnplacedFault(no_such("line", key, shown))
        return shown[key]

    def _conditions_of_lines(self) -> None:
        for part in ("scores", "figures", "trackers"):
            for key, line in getattr(self.file, part).items():
                self.sheet.may_read_secrets = line.seen_by == "gm"
                self.sheet.formula(line.when, (part, key, "if"))
                self.sheet.template(getattr(line, "show", ""), (part, key, "show"), value=NUMBER)
        self.sheet.may_read_secrets = False
        for key, score in self.file.scores.items():
            if None not in (score.least, score.most) and (score.least or 0) > (score.most or 0):
                self.sheet.fault("'least' is more than 'most'", ("scores", key))

    def _sections(self) -> None:
        placed = set()
        for place, section in enumerate(self.file.sheet):
            for key in section.lines:
                with self.sheet.at("sheet", place, "lines"):
                    name = self._line(key)
                    if key in placed:
                        raise UnplacedFault(f"'{key}' is on the sheet twice")
                    placed.add(key)
                    if section.style == "items" and name.kind.type != "rows":
                        raise UnplacedFault(f"the style 'items' is for rows of a table, which '{key}' is not")
        for key in self.file.card:
            with self.sheet.at("card"):
                self._line(key)

    def _play(self) -> None:
        play = self.file.play
        rolled = {*self.file.rolls, *(line for roll in self.file.rolls.values() for line in roll.line)}
        for part, keys in (("scores", play.scores), ("armour", filter(None, [play.armour]))):
            for key in keys:
                with self.sheet.at("play", part):
                    self._line(key)
        for noun, keys, known in (("roll", play.rolls, rolled), ("action", play.actions, set(self.file.actions))):
            for key in keys:
                if key not in known:
                    self.sheet.fault(no_such(noun, key, sorted(known)), ("play", f"{noun}s"))

    def _money(self) -> None:
        money = self.file.money
        if money and money.score not in self.file.scores:
            self.sheet.fault(no_such("score", money.score, self.file.scores), ("money",))
        worths = list(money.coins.values()) if money else []
        if worths and (1 not in worths or len(set(worths)) < len(worths)):
            self.sheet.fault("the smallest coin must be worth 1, and no two the same", ("money", "coins"))

    def _fight(self) -> None:
        fight = self.file.fight
        foes = self.blueprint.tables.get(FOES)
        columns = [column.key for column in foes.columns if column.type in NUMERIC_COLUMNS] if foes else []
        if foes and not columns:
            self.sheet.fault("foes need an integer column, for the harm that they can take", ("tables", FOES))
        if fight.health and fight.health not in columns:
            self.sheet.fault(no_such("integer column of 'foes' called", fight.health, columns), ("fight", "health"))
        if fight.initiative:
            scope = self._scope("initiative")
            numbers = {key: name for key, name in self.blueprint.names.items() if name.shown and name.kind == NUMBER}
            scope.names.maps = [given(**dict.fromkeys(columns, NUMBER)) | numbers]
            scope.may_read_secrets = True
            scope.blueprint = Blueprint(self.file, self.blueprint.tables, numbers)
            scope.dice(fight.initiative, ("fight", "initiative"))

    def _starting_points(self) -> None:
        for key in (STARTING_POINTS, "names"):
            if key in self.blueprint.tables and self.blueprint.tables[key].secret:
                self.sheet.fault(f"the table '{key}' cannot be secret", ("tables", key, "secret"))
        for place, point in enumerate(self.blueprint.tables.get(STARTING_POINTS, ())):
            for score in phrases(point, BEST):
                if score not in self.file.scores:
                    path = ("tables", STARTING_POINTS, "rows", place, BEST)
                    self.sheet.fault(no_such("score", score, self.file.scores), path)

    def unused_names(self) -> None:
        for place, step in enumerate(self.file.steps):
            self._note_unused(step.do, ("steps", place), self.all_reads | self.sheet.reads)

    def _note_unused(self, do: list[verbs.Verb], path: Path, used: set[str]) -> None:
        """A name that is rolled or set and never read is most likely a mistyped score."""
        for verb, verb_path in each_verb(do, path):
            if not isinstance(verb, verbs.Roll | verbs.Set):
                continue
            for name in answers_of(verb, self.blueprint):
                if name.key not in used:
                    lines = [*self.file.scores, *self.file.trackers]
                    self.sheet.fault(no_such("score", name.key, lines), (*verb_path, "roll", name.key))
