from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .questions import Answers, Question
from .rulebook import Rulebook


@dataclass(frozen=True)
class Crews:
    """Those who give the same name to the choice `key` share their answers to some questions.

    The link `crews` holds each by its folded name: `name`, `answers`, `mates`, and whether this is its `founder`.
    """

    key: str
    # Given the crew's present answers, which stay valid under rules that no longer have them, or do not yet.
    shared: Callable[[Rulebook, Answers], Sequence[Question]]
