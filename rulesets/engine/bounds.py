"""The limits within which play must keep a sheet's numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .sheet import Line

# How release 0.1.0 wrote bounds: (least, most) under a line's key, or under a family's name and a full stop.
BoundPairs = Mapping[str, tuple[int | None, int | str | None]]


@dataclass(frozen=True)
class Bound:
    """The least and the most that one line may be."""

    key: str
    least: int | None = None
    # A number, or the key of the line that holds it.
    most: int | str | None = None

    def covers(self, key: str) -> bool:
        return key == self.key

    def most_for(self, key: str, lines: Mapping[str, Line]) -> int | None:
        if not isinstance(self.most, str):
            return self.most
        own_name = key.removeprefix(self.key).removeprefix(".")
        most: int = lines[self.most.format(own_name)].value
        return most


class FamilyBound(Bound):
    """The same limits on every line of a family: `skill` covers `skill.sword` and `skill.bow`.

    If `most` names a line, `{}` in it stands for the member's own name, such as `sword`.
    """

    def covers(self, key: str) -> bool:
        return key.startswith(f"{self.key}.")


def from_pairs(pairs: BoundPairs) -> list[Bound]:
    bounds: list[Bound] = []
    for key, (least, most) in pairs.items():
        if key.endswith("."):
            bounds.append(FamilyBound(key.removesuffix("."), least, most))
        else:
            bounds.append(Bound(key, least, most))
    return bounds


def first_fault(bounds: Sequence[Bound], was: Mapping[str, Line], now: Mapping[str, Line]) -> str:
    """Say why a change is not allowed, or return "" if it is."""
    for key, line in now.items():
        bound = next((bound for bound in bounds if bound.covers(key)), None)
        if bound is None or type(line.value) is not int:
            continue
        if key in was and was[key].value == line.value:
            continue
        fault = _fault(line, was.get(key), bound.least, bound.most_for(key, now))
        if fault:
            return fault
    return ""


def _fault(line: Line, earlier: Line | None, least: int | None, most: int | None) -> str:
    """A line that is already out of bounds may stay there or come closer, but may not go further out."""
    before = earlier.value if earlier else 0
    stands = f" It stands at {earlier.text}." if earlier else ""
    if least is not None and line.value < min(least, before):
        return f"{line.label} cannot go below {least}.{stands}"
    if most is not None and line.value > max(most, before):
        return f"{line.label} cannot go above {most}.{stands}"
    return ""
