"""The kinds of value in a game file."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from rulesets.engine.questions import tidy, tidy_line

from .limits import LONGEST_FORMULA, LONGEST_LABEL, LONGEST_PASSAGE, LONGEST_TEXT

_NAME = "[a-z][a-z0-9_]{0,39}"
NAME_PATTERN = f"^{_NAME}$"
# To an editor that checks a file against the schema, a bare number or `true` is not text.
_ANY_SCALAR = WithJsonSchema({"type": ["string", "integer", "boolean"]})


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Holds(Enum):
    """Marks the values in which a name can be used, so that renaming finds them."""

    NAME = auto()
    FORMULA = auto()
    TEMPLATE = auto()


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def short_for(key: str) -> Callable[[Any], Any]:
    """Lets a single value stand for a mapping that has only this key."""
    return lambda value: {key: value} if isinstance(value, str) else value


# That of a column, a mark, a roll or an action, which are apart from the names that formulas read.
Key = Annotated[str, Field(pattern=NAME_PATTERN)]
Name = Annotated[Key, Holds.NAME]
# A table, or a column that names one.
Source = Annotated[str, Field(pattern=rf"^{_NAME}(\.{_NAME})?$"), Holds.FORMULA]
Label = Annotated[str, Field(min_length=1, max_length=LONGEST_LABEL), AfterValidator(tidy_line), _ANY_SCALAR]
Words = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(tidy), _ANY_SCALAR]
Passage = Annotated[str, Field(max_length=LONGEST_PASSAGE), AfterValidator(tidy), _ANY_SCALAR]
Formula = Annotated[str, Field(min_length=1, max_length=LONGEST_FORMULA), _ANY_SCALAR, Holds.FORMULA]
# Text, with formulas in braces.
Template = Annotated[
    str, Field(min_length=1, max_length=LONGEST_TEXT), AfterValidator(tidy), _ANY_SCALAR, Holds.TEMPLATE
]
Whole = Annotated[int, Field(ge=-999_999, le=999_999)]
Reader = Literal["party", "player", "gm"]

ONE_OR_MORE = BeforeValidator(_listed, json_schema_input_type=str | list[str])
Keys = Annotated[list[Key], Field(max_length=100), ONE_OR_MORE]
Names = Annotated[list[Name], Field(max_length=200), ONE_OR_MORE]
# Each a score, a tracker, or a mark such as `option.dots`.
Targets = Annotated[list[Formula], Field(min_length=1, max_length=200), ONE_OR_MORE]
Templates = Annotated[list[Template], Field(max_length=30), ONE_OR_MORE]
