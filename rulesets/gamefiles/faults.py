"""What is wrong with a game file, and where."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

# The keys and list positions that lead to a value in the file.
Path = tuple[str | int, ...]

MOST_FAULTS = 30


@dataclass(frozen=True)
class Fault:
    message: str
    path: Path = ()
    # 0 if it is not known.
    line: int = 0

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message

    def located(self, lines: Mapping[Path, int]) -> "Fault":
        """The fault with the line of the deepest value on its path that the file has."""
        found: Path = ()
        for part in self.path:
            if (*found, part) in lines:
                found = (*found, part)
        return replace(self, line=self.line or lines.get(found, 0))


class Faulty(ValueError):
    """A game file that cannot be used."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        distinct = {(fault.message, fault.line or fault.path): fault for fault in faults}
        self.faults = sorted(distinct.values(), key=lambda fault: fault.line)[:MOST_FAULTS]
        super().__init__("\n".join(map(str, self.faults)))


class UnplacedFault(ValueError):
    """A fault whose place is known only to the caller."""


def no_such(noun: str, name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name.lower(), list(known), n=1)
    suggestion = f". Did you mean '{close[0]}'?" if close else ""
    return f"there is no {noun} '{name[:40]}'{suggestion}"
