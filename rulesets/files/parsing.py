"""Turning a character file's bytes into its checked members, or saying in plain words why that cannot be done."""

import json

from pydantic import ValidationError

from .older import OlderFile
from .schema import FORMAT, MEGABYTE, MOST_BYTES, MOST_VALUES, VERSION, CharacterFile

_NOT_A_CHARACTER_FILE = (
    "This is not a character file. Choose the file ending in .json that a character’s Print and share page gives."
)
_TOO_DEEP = "This file is damaged: its lists are nested too deeply."
# White space and byte-order marks, in any encoding that JSON can have.
_BEFORE_THE_BRACE = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"
# What is wrong with a member, by the type of pydantic's error.
_FAULTS = {
    "missing": "is missing",
    "string_type": "should be text, in quotation marks",
    "int_type": "should be a whole number",
    "bool_type": "should be true or false",
    "list_type": "should be a list",
    "tuple_type": "should be a list",
    "dict_type": "should be a set of named values",
    "model_type": "should be a set of named values",
    "dataclass_type": "should be a set of named values",
    "too_short": "is empty",
    "too_long": "is too long",
    "string_too_long": "is too long",
    "greater_than_equal": "is too small",
    "less_than_equal": "is too large",
}


class Unreadable(ValueError):
    """Not a character file that this release can use. The message says why."""


def is_too_large(content: bytes) -> bool:
    return len(content) > MOST_BYTES or sum(map(content.count, b"[{,")) > MOST_VALUES


def parse(content: bytes) -> CharacterFile:
    if is_too_large(content):
        raise Unreadable(f"A character file can be {MOST_BYTES // MEGABYTE} MB at most, with {MOST_VALUES:,} values.")
    try:
        plain, version = _plain_json(content)
        return (OlderFile if version in (1, 2) else CharacterFile).model_validate_json(plain)
    except ValidationError as faults:
        first = faults.errors(include_url=False, include_context=False, include_input=False)[0]
        if first["type"] == "json_invalid":
            raise Unreadable(_TOO_DEEP) from None
        path = ".".join(str(part)[:40] for part in first["loc"])
        fault = _FAULTS.get(first["type"], "is not what Kinroll writes there")
        raise Unreadable(f"In this file, “{path}” {fault}.") from None


def _plain_json(content: bytes) -> tuple[bytes, object]:
    """The file in UTF-8, without the infinite numbers and lone surrogates that Python would let in, and its version."""
    # It may be a PDF or a picture, whose faults as JSON would only puzzle.
    if not content.lstrip(_BEFORE_THE_BRACE).startswith(b"{"):
        raise Unreadable(_NOT_A_CHARACTER_FILE)
    try:
        members = json.loads(content)
        plain = json.dumps(members, ensure_ascii=False, allow_nan=False).encode()
    except UnicodeError:
        raise Unreadable("This file’s letters cannot be read. Save it again with the encoding UTF-8.") from None
    except json.JSONDecodeError as fault:
        raise Unreadable(_not_json(fault)) from None
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None
    except ValueError:
        raise Unreadable("This file is damaged: one of its numbers is too large, or is no number.") from None
    _check_format(members.get("format"), members.get("version"))
    return plain, members.get("version")


def _not_json(fault: json.JSONDecodeError) -> str:
    if fault.pos == len(fault.doc) or fault.msg.startswith("Unterminated"):
        return "This file stops part-way. Download it again."
    return f"This file is damaged: line {fault.lineno} is not JSON. Mend it, or download it again."


def _check_format(named_format: object, version: object) -> None:
    if named_format != FORMAT:
        raise Unreadable(f"This is not a character file: its “format” must be “{FORMAT}”.")
    if isinstance(version, int) and version > VERSION:
        raise Unreadable(f"This file is version {version}, from a newer Kinroll. This one reads version {VERSION}.")
