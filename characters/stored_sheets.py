"""Sheets as the database holds them. A worker remembers those that it has met lately, by their text."""

from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache

from rulesets.engine.sheet import Audience, Sheet

# So that a page need not parse the sheet that its own write has just derived.
_written: OrderedDict[str, Sheet] = OrderedDict()


def write(sheet: Sheet) -> str:
    text = sheet.to_text()
    _written[text] = sheet
    with suppress(KeyError):
        while len(_written) > 8:
            _written.popitem(last=False)
    return text


@lru_cache(maxsize=128)
def read(text: str, viewer: Audience) -> Sheet:
    return (_written.get(text) or Sheet.from_text(text)).seen_by(viewer)
