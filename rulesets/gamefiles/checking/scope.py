"""Checking formulas where they stand in the file, and noting their faults."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NoReturn

from rulesets.engine.notation import MOST_DICE, parse, why_unreadable
from rulesets.engine.sheet import Audience
from rulesets.gamefiles.blueprint import NUMBER, Blueprint, Kind, Name, Role
from rulesets.gamefiles.faults import MOST_FAULTS, Fault, Faulty, Path, UnplacedFault
from rulesets.gamefiles.formulas import IN_BRACES, names_in, parsed
from rulesets.gamefiles.limits import MOST_WORK, MOST_WORK_IN_ALL

from .kinds import Kinds, require

_WORK_OF_A_THROW = 60
_THROWS_OF_AN_EXPLOSION = 5


def given(**kinds: Kind) -> dict[str, Name]:
    return {key: Name(key, Role.BUILT_IN, kind, key.capitalize()) for key, kind in kinds.items()}


def _work_of_throwing(template: str) -> int:
    """A formula may make it as many dice as can be thrown at once."""
    if IN_BRACES.search(template) or why_unreadable(template):
        pools = max(1, IN_BRACES.sub("", template).lower().count("d"))
        dice = MOST_DICE
    else:
        pools = len(parse(template).pools)
        dice = sum(pool.count for pool in parse(template).pools)
    return (_WORK_OF_A_THROW * pools + dice) * (_THROWS_OF_AN_EXPLOSION if "!" in template else 1)


class Scope:
    """The formulas that are run together: those of the steps, of the sheet, or of one action."""

    def __init__(self, blueprint: Blueprint, faults: list[Fault], subject: str, costs: Mapping[str, int]) -> None:
        """`costs` has the work of each figure's and tracker's own formulas."""
        self.blueprint = blueprint
        self.faults = faults
        self.subject = subject
        self.costs = costs
        self.names = ChainMap[str, Name]({}, blueprint.names)
        self.work = 0
        # Every name that has been read, with those that it rests on.
        self.reads: set[str] = set()
        self.may_read_secrets = False

    def fault(self, message: str, path: Path) -> None:
        self.faults.append(Fault(message, path))
        if len(self.faults) >= MOST_FAULTS:
            raise Faulty(self.faults)

    @contextmanager
    def at(self, *path: str | int) -> Iterator[None]:
        """Note a fault of what is done within, and go on."""
        try:
            yield
        except UnplacedFault as wrong:
            self.fault(str(wrong), path)

    def charge(self, work: int, path: Path) -> None:
        self.work += work
        self.blueprint.work += work
        if self.work > MOST_WORK:
            self._refuse_as_costly(self.subject, MOST_WORK, path)
        if self.blueprint.work > MOST_WORK_IN_ALL:
            self._refuse_as_costly("the whole game", MOST_WORK_IN_ALL, path)

    def _refuse_as_costly(self, subject: str, limit: int, path: Path) -> NoReturn:
        message = (
            f"by here, {subject} would take more than the {limit:,} units of work that are allowed. "
            "Use shorter formulas or tables, or fewer"
        )
        raise Faulty([*self.faults, Fault(message, path)])

    def formula(self, formula: str, path: Path, wanted: Kind | None = None, times: int = 1, **more: Kind) -> Kind:
        """Check a formula that is run this many times, and that is given `more` names. A blank one is passed over."""
        if formula:
            try:
                found = self._kind_of(formula, path, times, more)
                require(found, wanted or found, formula)
                return found
            except UnplacedFault as wrong:
                self.fault(str(wrong), path)
        return wanted or NUMBER

    def _kind_of(self, formula: str, path: Path, times: int, more: dict[str, Kind]) -> Kind:
        tree = parsed(formula)
        kinds = Kinds(self.names.new_child(given(**more)), self.blueprint.tables)
        kind = kinds.of(tree)
        read = self._with_what_they_rest_on(set(names_in(tree)) - more.keys())
        self.reads |= read
        self.charge(kinds.work * times + sum(self.costs.get(name, 0) for name in read), path)
        self._keep_secrets(read)
        return kind

    def number(self, formula: str, path: Path, times: int = 1, **more: Kind) -> None:
        self.formula(formula, path, NUMBER, times, **more)

    def template(self, template: str, path: Path, **more: Kind) -> list[Kind]:
        """Returns what each of its formulas gives."""
        return [self.formula(formula.strip() or "()", path, None, 1, **more) for formula in IN_BRACES.findall(template)]

    def dice(self, template: str, path: Path, times: int = 1) -> None:
        """They are tried with a number for each formula. What a text would make of them is known only in use."""
        kinds = self.template(template, path)
        tried = [why_unreadable(IN_BRACES.sub(number, template).replace("+-", "-")) for number in ("2", "1")]
        self.charge(times * _work_of_throwing(template), path)
        if all(tried) and all(kind == NUMBER for kind in kinds):
            outside_braces = IN_BRACES.sub("", template)
            has_a_name = any(name in outside_braces for name in self.names if len(name) > 2)
            hint = ' A name goes in braces, as in "d6+{level}".' if has_a_name else ""
            self.fault(f"{tried[0]}{hint}", path)

    def _with_what_they_rest_on(self, names: set[str]) -> set[str]:
        return names.union(*(self.blueprint.rests_on.get(name, ()) for name in names))

    def _keep_secrets(self, read: set[str]) -> None:
        secrets = [name for name in read if self.names[name].audience is Audience.GM]
        if secrets and not self.may_read_secrets:
            raise UnplacedFault(f"only the GM may see '{min(secrets)}', and this would give it away")
