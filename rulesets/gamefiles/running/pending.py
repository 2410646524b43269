"""A verb that waits for an answer or for dice. Several can wait together, on one screen or for one click."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulesets.engine.questions import Question
from rulesets.engine.support.casts import Cast, Result


@dataclass
class Casting:
    casts: Sequence[Cast]
    take: Callable[[Sequence[Result]], None]
    # Those of its verb.
    conditions: list[str] = field(default_factory=list)


@dataclass
class Asking:
    question: Question
    # The answer may be to roll.
    take: Callable[[Any], Casting | None]
    conditions: list[str] = field(default_factory=list)
