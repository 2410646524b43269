"""The limits within which play must keep a sheet's numbers."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass

from .debts import Debt
from .sheet import Audience, Line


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


def out_of_bounds(bounds: Sequence[Bound], lines: Mapping[str, Line], fixed: Container[str] = ()) -> Iterator[Debt]:
    """A debt for each line that lies outside its bound. Those with `fixed` keys are passed over."""
    for key, line in lines.items():
        if type(line.value) is not int or key in fixed:
            continue
        bound = next((bound for bound in bounds if bound.covers(key)), None)
        if bound is None:
            continue
        most = bound.most_for(key, lines)
        audience = max(line.audience, Audience.OWNER)
        if bound.least is not None and line.value < bound.least:
            words = f"{line.label} comes to {line.text}, and cannot go below {bound.least}."
            yield Debt(key, words, bound.least - line.value, audience)
        elif most is not None and line.value > most:
            yield Debt(
                key, f"{line.label} comes to {line.text}, and cannot go above {most}.", line.value - most, audience
            )
