"""A button of the live screens."""

from typing import NamedTuple

from rulesets.engine.taps import Tap


class Button(NamedTuple):
    label: str
    tap: Tap
