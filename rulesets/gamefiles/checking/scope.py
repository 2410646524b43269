"""Checking formulas where they stand in the file, and noting their faults."""

import re
from collections import ChainMap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal

from rulesets.engine.sheet import Audience
from rulesets.gamefiles.blueprint import NUMBER, UNKNOWN, Blueprint, Kind, Name, Role
from rulesets.gamefiles.dice import why_not_dice
from rulesets.gamefiles.faults import MOST_FAULTS, Fault, Faulty, Path, UnplacedFault
from rulesets.gamefiles.formulas import IN_BRACES, names_in, parsed
from rulesets.gamefiles.limits import MOST_PARTS

from .kinds import Kinds, require

# Whose sheets can be read and changed.
Reach = Literal["character", "party", "both"]


def given(**kinds: Kind) -> dict[str, Name]:
    return {key: Name(key, Role.BUILT_IN, kind, key.capitalize()) for key, kind in kinds.items()}


@lru_cache(maxsize=4096)
def _columns_in(formula: str) -> frozenset[str]:
    return frozenset(re.findall(r"\.\s*(\w+)", formula))


class Scope:
    """The formulas that are run together: those of the steps, of a line, or of one action."""

    def __init__(
        self, blueprint: Blueprint, faults: list[Fault], reach: Reach = "character", *, may_read_secrets: bool = False
    ) -> None:
        self.blueprint = blueprint
        self.faults = faults
        self.reach = reach
        self.may_read_secrets = may_read_secrets
        self.names = ChainMap[str, Name]({}, blueprint.names)
        # Every name that has been read, with those that it rests on.
        self.reads: set[str] = set()
        # Those of them that only a column's or a mark's formula reads, which may be another row's.
        self.may_read: set[str] = set()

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

    def formula(self, formula: str, path: Path, wanted: Kind | None = None, **more: Kind) -> Kind:
        """Check a formula that is given `more` names. A blank one is passed over."""
        if not formula:
            return wanted or NUMBER
        with self.at(*path):
            found = self.kind_of(formula, **more)
            require(found, wanted or found, formula)
            return found
        return wanted or UNKNOWN

    def kind_of(self, formula: str, **more: Kind) -> Kind:
        """Raises UnplacedFault."""
        tree = self.blueprint.trees[formula] = parsed(formula)
        kinds = self.kinds(**more)
        kind = kinds.of(tree)
        self.blueprint.parts += len(kinds.known)
        if self.blueprint.parts > MOST_PARTS:
            raise Faulty([Fault(f"a game's formulas can have {MOST_PARTS:,} parts in all, at most")])
        columns = _columns_in(formula)
        self.blueprint.columns_read |= columns
        self.may_read.update(*(self.blueprint.behind_columns.get(column, ()) for column in columns))
        self.read((set(names_in(tree)) - more.keys()) | kinds.looked_in)
        return kind

    def kinds(self, **more: Kind) -> Kinds:
        return Kinds(self.names.new_child(given(**more)), self.blueprint)

    def read(self, names: set[str]) -> None:
        """Raises UnplacedFault."""
        read = names.union(*(self.blueprint.rests_on.get(name, ()) for name in names))
        self.reads |= read
        self.blueprint.names_read |= names
        behind = self.blueprint.behind_columns
        formulas = [formula for name in read for formula in self.blueprint.formulas_of(name)] if behind else []
        self.may_read.update(*(behind.get(column, ()) for each in formulas for column in _columns_in(each)))
        secrets = [name for name in read if self.names[name].audience is Audience.GM]
        if secrets and not self.may_read_secrets:
            raise UnplacedFault(f"only the GM may see '{min(secrets)}', and this would give it away")
        for name in sorted(names):
            self.require_within_reach(name)

    def require_within_reach(self, key: str) -> None:
        name = self.names[key]
        if name.of_the_party and self.reach == "character":
            raise UnplacedFault(f"'{key}' is the party's, so only rolls, actions and the party's own lines can use it")
        is_a_characters = self.blueprint.names.get(key) is name and not name.of_the_party
        if is_a_characters and name.role is not Role.SETTING and self.reach == "party":
            raise UnplacedFault(f"'{key}' is a character's, and this is the party's")

    def number(self, formula: str, path: Path, **more: Kind) -> None:
        self.formula(formula, path, NUMBER, **more)

    def template(self, template: str, path: Path, **more: Kind) -> list[Kind]:
        """Returns what each of its formulas gives."""
        return [self.formula(formula.strip() or "()", path, None, **more) for formula in IN_BRACES.findall(template)]

    def dice(self, template: str, path: Path) -> None:
        """They are tried with a number for each formula. What a text would make of them is known only in use."""
        kinds = self.template(template, path)
        tried = [why_not_dice(IN_BRACES.sub(number, template)) for number in ("2", "1")]
        if all(tried) and all(kind == NUMBER for kind in kinds):
            outside_braces = IN_BRACES.sub("", template)
            has_a_name = any(name in outside_braces for name in self.names if len(name) > 2)
            hint = ' A name goes in braces, as in "d6+{level}".' if has_a_name else ""
            self.fault(f"{tried[0]}{hint}", path)
