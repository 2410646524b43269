"""Checking each part of a game file. It goes on past a fault wherever the rest can still be judged."""

from graphlib import CycleError, TopologicalSorter

from rulesets.engine.fights import FOES, NUMERIC_COLUMNS
from rulesets.engine.notation import why_unreadable
from rulesets.engine.sheet import Audience
from rulesets.engine.starting_points import STARTING_POINTS, phrases
from rulesets.gamefiles import schema, verbs
from rulesets.gamefiles.blueprint import (
    AUDIENCES,
    GEAR,
    NUMBER,
    SLOTS,
    SLOTS_USED,
    TEXT,
    UNKNOWN,
    Blueprint,
    Kind,
    Name,
    Role,
)
from rulesets.gamefiles.faults import Fault, Faulty, Path, UnplacedFault, no_such
from rulesets.gamefiles.formulas import names_in, parsed
from rulesets.gamefiles.limits import LONGEST_CHAIN, MOST_LEADS, MOST_VERBS_IN_THE_STEPS
from rulesets.gamefiles.schema_of_play import NO_BLOW
from rulesets.gamefiles.settings import question_for
from rulesets.gamefiles.tables import BEST, THEN, TableBuilder

from .declaring import declare, declare_answers, each_verb, table_named
from .lists import check_cells, check_lists, check_rows_verbs
from .play import RollChecker, check_bands, checked_action, checked_harm, line_named
from .scope import Reach, Scope, given
from .scripts import ScriptChecker


def checked(file: schema.GameFile) -> Blueprint:
    """Raises Faulty."""
    checker = _Checker(file)
    checker.tables()
    checker.names()
    checker.derived(checker.in_order())
    checker.the_rest()
    if checker.faults:
        raise Faulty(checker.faults)
    return checker.blueprint


class _Checker:
    def __init__(self, file: schema.GameFile) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.blueprint = Blueprint(file)
        self.sheet = Scope(self.blueprint, self.faults)

    def _stop_at_any_fault_since(self, count: int) -> None:
        if len(self.faults) > count:
            raise Faulty(self.faults)

    def tables(self) -> None:
        tables = self.file.tables
        for key in tables:
            table = TableBuilder(key, self.file, self.faults).table()
            self.blueprint.tables[key] = table
            leads = {tuple(other for other in phrases(row, THEN) if other in tables) for row in table}
            self.blueprint.leads_to[key] = leads - {()}
        count = len(self.faults)
        if sum(map(len, self.blueprint.leads_to.values())) > MOST_LEADS:
            self.sheet.fault(f"tables can lead to each other in {MOST_LEADS} ways at most", ("tables",))
        if sum(1 for step in self.file.steps for _ in each_verb(step.do, ())) > MOST_VERBS_IN_THE_STEPS:
            self.sheet.fault(f"the steps can have {MOST_VERBS_IN_THE_STEPS:,} verbs at most", ("steps",))
        self._stop_at_any_fault_since(count)

    def names(self) -> None:
        file, names, count = self.file, self.blueprint.names, len(self.faults)
        for key, setting in file.settings.items():
            with self.sheet.at("settings", key):
                question_for(key, setting)
                declare(names, Name(key, Role.SETTING, TEXT if setting.options else NUMBER, setting.label))
        parts = {"scores": Role.SCORE, "figures": Role.FIGURE, "trackers": Role.TRACKER, "lists": Role.LIST}
        for part, role in parts.items():
            for key, line in getattr(file, part).items():
                name = Name(key, role, NUMBER, line.label, AUDIENCES[line.seen_by], shown=True, many=role is Role.LIST)
                name.of_the_party = getattr(line, "of", "") == "party"
                with self.sheet.at(part, key):
                    declare(names, name)
                    if name.of_the_party and line.seen_by == "player":
                        raise UnplacedFault("what is the party's is seen by the party, or by the 'gm'")
        self._stop_at_any_fault_since(count)
        for key, written in file.lists.items():
            names[key].kind = self._rows_from(written.tables, key, ("lists", key, "from"))
        gear = self._rows_from(file.gear.tables, GEAR, ("gear", "from"))
        names[GEAR] = Name(GEAR, Role.BUILT_IN, gear, "Gear", many=True)
        names[SLOTS_USED] = Name(SLOTS_USED, Role.BUILT_IN, NUMBER, "Slots used", shown=bool(file.gear.slots))
        if file.gear.slots:
            names[SLOTS] = Name(SLOTS, Role.FIGURE, NUMBER, "Slots")
        steps: dict[Path, list[verbs.Verb]] = {("steps", place, "do"): step.do for place, step in enumerate(file.steps)}
        declare_answers(steps | {("copy_in", "do"): file.copy_in.do}, names, self.sheet)

    def _rows_from(self, tables: list[str], list_key: str, path: Path) -> Kind:
        with self.sheet.at(*path):
            if any(table_named(key, self.blueprint).secret for key in tables):
                raise UnplacedFault(f"{'gear' if list_key == GEAR else 'a list'} cannot come from a secret table")
            return Kind("rows", tuple(tables), (list_key,))
        return UNKNOWN

    def _path_of(self, name: str) -> Path:
        if name == SLOTS:
            return ("gear", "slots")
        return ("figures", name, "is") if name in self.file.figures else ("trackers", name)

    def in_order(self) -> list[str]:
        """The figures and trackers, each after those that it needs."""
        needs: dict[str, set[str]] = {}
        for key, name in self.blueprint.names.items():
            if name.role in (Role.FIGURE, Role.TRACKER):
                needs[key] = set()
                with self.sheet.at(*self._path_of(key)):
                    formulas = self.blueprint.formulas_of(key)
                    needs[key] = {read for formula in formulas for read in names_in(parsed(formula))}
        try:
            ordered = list(TopologicalSorter({key: sorted(read) for key, read in needs.items()}).static_order())
        except CycleError as cycle:
            circle = cycle.args[1][::-1]
            self.sheet.fault(f"these go round in a circle: {' needs '.join(circle[:8])}", self._path_of(circle[0]))
            raise Faulty(self.faults) from None
        ordered = [name for name in ordered if name in self.blueprint.names]
        derived = [key for key in ordered if key in needs]
        for key in derived:
            below = needs[key].union(*(self.blueprint.rests_on.get(read, ()) for read in needs[key]))
            self.blueprint.rests_on[key] = [name for name in ordered if name in below]
        return derived

    def _scope_of(self, name: Name) -> Scope:
        reach: Reach = "party" if name.of_the_party else "character"
        return Scope(self.blueprint, self.faults, reach, may_read_secrets=name.audience is Audience.GM)

    def derived(self, in_order: list[str]) -> None:
        for key in in_order:
            name = self.blueprint.names[key]
            scope = self._scope_of(name)
            wanted = None if key in self.file.figures else NUMBER
            for formula in self.blueprint.formulas_of(key):
                name.kind = scope.formula(formula, self._path_of(key), wanted)
            name.many = name.kind.type == "rows"
        check_cells(self.blueprint, self.faults)
        check_lists(self.blueprint, self.faults)
        for key, tracker in self.file.trackers.items():
            with self.sheet.at("trackers", key):
                self._tracker(key, tracker)

    def _tracker(self, key: str, tracker: schema.Tracker) -> None:
        trackers = self.file.trackers
        check_bands(tracker.bands)
        if tracker.full and (tracker.start or tracker.most):
            raise UnplacedFault("a tracker has either 'full', or 'start' and 'most'")
        if tracker.keeps and not tracker.full:
            raise UnplacedFault("'keeps' goes with 'full'")
        if tracker.style != "number" and not (tracker.full or tracker.most):
            raise UnplacedFault(f"to be drawn as {tracker.style}, it needs 'most' or 'full'")
        if tracker.award and tracker.of == "party":
            raise UnplacedFault("only a character's tracker can be awarded")
        chain = [key]
        while following := trackers[chain[-1]].overflow:
            if following not in trackers:
                if len(chain) > 1:
                    return
                raise UnplacedFault(no_such("tracker", following, trackers))
            if following in chain or len(chain) > LONGEST_CHAIN:
                raise UnplacedFault(f"harm can overflow {LONGEST_CHAIN} times at most, and not in a circle")
            if (trackers[following].of, trackers[following].seen_by) != (tracker.of, tracker.seen_by):
                raise UnplacedFault("it can overflow only into a tracker with the same 'of' and 'seen_by'")
            chain.append(following)

    def the_rest(self) -> None:
        blueprint, faults = self.blueprint, self.faults
        check_rows_verbs(blueprint, faults)
        self._steps()
        self._copy_in()
        for key, action in self.file.actions.items():
            blueprint.actions[key] = checked_action(key, action, blueprint, faults)
        for key, tracker in self.file.trackers.items():
            if tracker.harmed:
                blueprint.after_harm[key] = checked_harm(key, tracker, blueprint, faults)
        for key in self.file.rolls:
            blueprint.rolls[key] = RollChecker(key, blueprint, faults).checked()
        self._conditions_of_lines()
        self._sections()
        self._play()
        self._money()
        self._fight()
        self._family()
        self._starting_points()

    def _steps(self) -> None:
        checker = ScriptChecker(Scope(self.blueprint, self.faults), "step")
        for place, step in enumerate(self.file.steps):
            binds = checker.condition(step.when, ("steps", place, "if"))
            body = checker.body(step.do, ("steps", place, "do"), binds)
            self.blueprint.steps.append(checker.script(body, ("steps", place)))

    def _copy_in(self) -> None:
        written = self.file.copy_in
        checker = ScriptChecker(Scope(self.blueprint, self.faults), "step")
        self.blueprint.copy_in = checker.script(checker.body(written.do, ("copy_in", "do"), ()), ("copy_in",))
        names = [key for key, name in self.blueprint.names.items() if name.role in (Role.SCORE, Role.ANSWER, Role.LIST)]
        for part, keys in (("also", written.also), ("skip", written.skip)):
            for key in (each for each in keys if each not in names):
                self.sheet.fault(no_such("score, answer or list", key, names), ("copy_in", part))

    def _conditions_of_lines(self) -> None:
        for part in ("scores", "figures", "trackers"):
            for key, line in getattr(self.file, part).items():
                scope = self._scope_of(self.blueprint.names[key])
                scope.formula(line.when, (part, key, "if"))
                scope.template(getattr(line, "show", ""), (part, key, "show"), value=NUMBER)
        for key, score in self.file.scores.items():
            if None not in (score.least, score.most) and (score.least or 0) > (score.most or 0):
                self.sheet.fault("'least' is more than 'most'", ("scores", key))

    def _sections(self) -> None:
        placed = set()
        for place, section in enumerate(self.file.sheet):
            for key in section.lines:
                with self.sheet.at("sheet", place, "lines"):
                    name = line_named(key, self.blueprint)
                    if key in placed:
                        raise UnplacedFault(f"'{key}' is on the sheet twice")
                    placed.add(key)
                    if section.style == "items" and name.kind.type not in ("rows", "unknown"):
                        raise UnplacedFault(f"the style 'items' is for rows of a table, which '{key}' is not")
        for key in (key for panel in (self.file.paper.panels if self.file.paper else ()) for key in panel.tracked):
            with self.sheet.at("paper"):
                if line_named(key, self.blueprint).audience is Audience.GM:
                    raise UnplacedFault(f"only the GM may see '{key}', so it has no boxes on paper")
        for key in self.file.card:
            with self.sheet.at("card"):
                line_named(key, self.blueprint)

    def _play(self) -> None:
        play = self.file.play
        rolled = {*self.file.rolls, *(line for roll in self.file.rolls.values() for line in roll.line)}
        for part, keys in (("scores", play.scores), ("armour", filter(None, [play.armour]))):
            for key in keys:
                with self.sheet.at("play", part):
                    line_named(key, self.blueprint)
        partys = self.blueprint.partys_names - self.file.figures.keys()
        for part, noun, known in (
            ("rolls", "roll", rolled),
            ("actions", "action", set(self.file.actions)),
            ("trackers", "tracker", {key for key, each in self.file.trackers.items() if each.of != "party"}),
            ("folded", "list", set(self.file.lists)),
            ("party", "tracker or list of the party called", partys),
        ):
            for key in getattr(play, part):
                if key not in known:
                    self.sheet.fault(no_such(noun, key, sorted(known)), ("play", part))

    def _money(self) -> None:
        money = self.file.money
        if money and money.score not in self.file.scores:
            self.sheet.fault(no_such("score", money.score, self.file.scores), ("money",))
        worths = list(money.coins.values()) if money else []
        if worths and (1 not in worths or len(set(worths)) < len(worths)):
            self.sheet.fault("the smallest coin must be worth 1, and no two the same", ("money", "coins"))

    def _family(self) -> None:
        family, scores = self.file.family, self.file.scores
        if family.age:
            with self.sheet.at("family", "age"):
                line = line_named(family.age, self.blueprint)
                if line.kind.type != "number" or line.audience is Audience.GM:
                    raise UnplacedFault(f"'{family.age}' is not a number that its player can see")
        older = family.older or family.age
        if older and older not in scores:
            self.sheet.fault(f"'older' must name the score that rises each year, and '{older}' is none", ("family",))
        plain = [
            key for key, each in self.file.actions.items() if not (each.gm_only or each.urgent or each.of == "party")
        ]
        for key in family.year:
            if key not in plain:
                self.sheet.fault(no_such("plain action of a character called", key, plain), ("family", "year"))
        for key, formula in family.heir.items():
            if key not in scores:
                self.sheet.fault(no_such("score", key, scores), ("family", "heir", key))
            scope = Scope(self.blueprint, self.faults)
            scope.number(formula, ("family", "heir", key))
            if scope.reads & set(self.blueprint.partys_names):
                scope.fault("this can read only the parent's own sheet", ("family", "heir", key))

    def _fight(self) -> None:
        fight = self.file.fight
        foes = self.blueprint.tables.get(FOES)
        columns = [column.key for column in foes.columns if column.type in NUMERIC_COLUMNS] if foes else []
        if foes and not columns:
            self.sheet.fault("foes need an integer column, for the harm that they can take", ("tables", FOES))
        for key in fight.health:
            if key not in columns:
                self.sheet.fault(no_such("integer column of 'foes' called", key, columns), ("fight", "health"))
        if len(set(fight.health)) < len(fight.health):
            self.sheet.fault("this names the same one twice", ("fight", "health"))
        open_ones = [key for key, each in self.file.trackers.items() if each.seen_by != "gm" and each.of != "party"]
        if fight.harm and fight.harm not in open_ones:
            self.sheet.fault(no_such("open tracker of a character called", fight.harm, open_ones), ("fight", "harm"))
        if fight.armour and fight.armour not in columns:
            with self.sheet.at("fight", "armour"):
                if line_named(fight.armour, self.blueprint).audience is Audience.GM:
                    raise UnplacedFault(f"only the GM may see '{fight.armour}', and the log would give it away")
        if fight.blow not in ("", NO_BLOW) and (why := why_unreadable(fight.blow)):
            self.sheet.fault(why, ("fight", "blow"))
        if fight.initiative:
            shown = [name for name in self.blueprint.names.values() if name.shown and not name.of_the_party]
            numbers = {name.key: name for name in shown if name.kind in (NUMBER, UNKNOWN)}
            blueprint = Blueprint(self.file, self.blueprint.tables, numbers)
            scope = Scope(blueprint, self.faults, may_read_secrets=True)
            scope.names.maps = [given(**dict.fromkeys(columns, NUMBER)) | numbers]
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
