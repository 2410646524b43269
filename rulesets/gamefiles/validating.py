"""Checking a game file against its schema, and saying in plain words what does not fit."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from .faults import MOST_FAULTS, Fault, Faulty
from .schema import FORMAT, VERSION, GameFile
from .verbs import VERB_KEYS

_A_MAPPING = "should be keys with their values"
_A_NUMBER = "should be a whole number"
_A_FLAG = "should be true or false"
# What is wrong with a value, by the type of pydantic's error.
_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not a key that belongs here",
    "string_type": "should be text. Put quotation marks round one that has any of : , {{ }} [ ]",
    "int_type": _A_NUMBER,
    "int_parsing": _A_NUMBER,
    "bool_type": _A_FLAG,
    "bool_parsing": _A_FLAG,
    "list_type": "should be a list, such as [a, b]",
    "dict_type": _A_MAPPING,
    "model_type": _A_MAPPING,
    "literal_error": "should be {expected}",
    "too_short": "needs at least {min_length}",
    "string_too_short": "is empty",
    "too_long": "can have {max_length:,} at most",
    "string_too_long": "can have {max_length:,} characters at most",
    "greater_than_equal": "can be {ge:,} at least",
    "less_than_equal": "can be {le:,} at most",
    "string_pattern_mismatch": "is not a name. Use up to 40 small letters, digits and _, and begin with a letter",
    "union_tag_not_found": f"has an item with no verb. The verbs are {', '.join(VERB_KEYS)}",
}


def validated(content: Any) -> GameFile:
    _check_format(content)
    try:
        return GameFile.model_validate(content)
    except ValidationError as faults:
        raise Faulty(list(_one_for_each_mistake(faults.errors(include_url=False)[:MOST_FAULTS]))) from None


def _one_for_each_mistake(errors: Sequence[ErrorDetails]) -> Iterator[Fault]:
    """A misspelt key is also a missing one, and a text that lacks its quotation marks falls into several keys."""
    by_part: dict[tuple[str | int, ...], list[ErrorDetails]] = {}
    for error in errors:
        if error["type"] != "literal_error" or "[key]" not in error["loc"]:
            by_part.setdefault(error["loc"][:-1], []).append(error)
    for part in by_part.values():
        missing = [str(error["loc"][-1]) for error in part if error["type"] == "missing"]
        strays = [error for error in part if error["type"] == "extra_forbidden"]
        for error in [error for error in part if error["input"] is None][:1] or part:
            meant = get_close_matches(str(error["loc"][-1]), missing, n=1) if error in strays else []
            if not (strays and error["type"] == "missing"):
                yield Fault(_in_words(error) + "".join(f". Did you mean '{key}'?" for key in meant), error["loc"])


def _check_format(content: Any) -> None:
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise Faulty([Fault(f"this is not a game file, which begins with 'format: {FORMAT}'", ("format",))])
    version = str(content.get("version"))[:9]
    if version.isdecimal() and int(version) > VERSION:
        message = f"this file is version {version}, from a newer Kinroll. This one reads up to version {VERSION}"
        raise Faulty([Fault(message, ("version",))])


def _in_words(error: ErrorDetails) -> str:
    keys = [part for part in error["loc"] if isinstance(part, str) and part and not part.startswith(("<", "["))]
    subject = error["input"] if error["type"] == "string_pattern_mismatch" else keys[-1]
    if error["input"] is None:
        return (
            f"'{subject[:40]}' has no value. If it is part of a text that has a comma, put quotation marks round that"
        )
    fault = _FAULTS.get(error["type"], "cannot be read").format_map(error.get("ctx", {}))
    return f"'{subject[:40]}' {fault}"
