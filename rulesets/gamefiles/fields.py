"""The kinds of value in a game file."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from rulesets.engine.questions import tidy, tidy_line

from .limits import LONGEST_FORMULA, LONGEST_TEXT

NAME_PATTERN = r"^[a-z][a-z0-9_]{0,39}$"
# To an editor that checks a file against the schema, a bare number or `true` is not text.
_ANY_SCALAR = WithJsonSchema({"type": ["string", "integer", "boolean"]})


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def short_for(key: str) -> Callable[[Any], Any]:
    """Lets a single value stand for a mapping that has only this key."""
    return lambda value: {key: value} if isinstance(value, str) else value


Name = Annotated[str, Field(pattern=NAME_PATTERN)]
Label = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(tidy_line), _ANY_SCALAR]
Words = Annotated[str, Field(max_length=LONGEST_TEXT), AfterValidator(tidy), _ANY_SCALAR]
Formula = Annotated[str, Field(min_length=1, max_length=LONGEST_FORMULA), _ANY_SCALAR]
# Text, with formulas in braces.
Template = Annotated[str, Field(min_length=1, max_length=LONGEST_FORMULA), AfterValidator(tidy), _ANY_SCALAR]
Whole = Annotated[int, Field(ge=-999_999, le=999_999)]
Reader = Literal["party", "player", "gm"]

_ONE_OR_MORE = BeforeValidator(_listed, json_schema_input_type=str | list[str])
Names = Annotated[list[Name], Field(max_length=100), _ONE_OR_MORE]
Templates = Annotated[list[Template], Field(max_length=30), _ONE_OR_MORE]
