"""What a write is given as its answers: a plain mapping, from a page's form or from a program."""

from collections.abc import Mapping
from typing import Any

from django.utils.datastructures import MultiValueDict

# A program gives each answer under its question's key, as a character file does: {"name": "Wat"}.
# A page gives the text of its fields, each under one of the names below.
FormData = Mapping[str, Any]
Fields = MultiValueDict[str, str]

# Before a question's key: what was entered, and a digest of the answer that the page first showed.
ANSWER_PREFIX = "q."
SEEN_PREFIX = "seen."
# Before a roll's key: the faces that were typed in.
DICE_PREFIX = "dice."
# The fields that say what to do with the form. No question can be answered under these keys.
BUTTONS = ("action", "offer", "roll", "refuse")


def _is_field(name: str) -> bool:
    return name in BUTTONS or name.startswith((ANSWER_PREFIX, SEEN_PREFIX, DICE_PREFIX))


def form_data(post: Fields) -> dict[str, list[str]]:
    """The questions' fields in a POST, as the plain mapping that a write takes."""
    return {name: list(texts) for name, texts in post.lists() if _is_field(name)}


def from_a_program(answers: Mapping[str, Any]) -> dict[str, Any]:
    """A stranger's answers by key, in a fixed order. None of them can pass for a page's field."""
    return {key: answers[key] for key in sorted(answers) if not _is_field(key)}


def split(data: FormData) -> tuple[Fields, dict[str, Any]]:
    """Separate a page's fields from the answers that a program gave by key."""
    fields = Fields()
    answers = {}
    for name, value in data.items():
        if _is_field(name):
            values = value if isinstance(value, list | tuple) else [value]
            fields.setlist(name, [str(text) for text in values])
        else:
            answers[name] = value
    return fields, answers
