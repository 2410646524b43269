"""What a game says about crews: characters who share some of their answers."""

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
    # The shared questions. It is given the crew's present answers, so that they stay valid even under rules that
    # do not offer them.
    shared: Callable[[Rulebook, Answers], Sequence[Question]]
