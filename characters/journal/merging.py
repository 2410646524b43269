"""Joining two edits of one text, so that neither loses a word."""

import re
from difflib import SequenceMatcher
from itertools import takewhile

# A sentence or a line, and then the space after it. A link is never split.
_PIECE = re.compile(r"\s+|(?:\[\[[^\[\]\n]*\]\]|[^\n.!?]|[.!?](?!\s))*[.!?]?")
# Past this many, texts are compared by their lines, or else as wholes, since comparing takes the square of it.
_MOST_PIECES = 3_000


def merged(before: str, first: str, second: str) -> str:
    """Each one's changes are kept. A sentence that both have rewritten stands twice, as each has it."""
    if before in (first, second) or first == second:
        return second if first == before else first
    for split in (_sentences, _lines):
        pieces = [split(text) for text in (before, first, second)]
        if max(map(len, pieces)) <= _MOST_PIECES:
            return _joined(*pieces)
    return f"{first}\n\n{second}"


def _sentences(text: str) -> list[str]:
    return [piece for piece in _PIECE.findall(text) if piece]


def _lines(text: str) -> list[str]:
    return [piece for piece in re.split(r"(\n+)", text) if piece]


def _joined(before: list[str], first: list[str], second: list[str]) -> str:
    (first_kept, first_added), (second_kept, second_added) = _changes(before, first), _changes(before, second)
    pieces: list[str] = []
    for place in range(len(before) + 1):
        firsts, seconds = first_added.get(place, []), second_added.get(place, [])
        in_both = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(firsts, seconds, strict=False))))
        pieces += filter(None, ["".join(firsts), "".join(seconds[in_both:])])
        if place in first_kept and place in second_kept:
            pieces.append(before[place])
    text = ""
    for piece in pieces:
        is_spaced = not text or text[-1].isspace() or piece[0].isspace()
        text += piece if is_spaced else f"\n{piece}"
    return text.strip()


def _changes(before: list[str], after: list[str]) -> tuple[set[int], dict[int, list[str]]]:
    """The places of the pieces that stay, and what is new before each place."""
    kept, added = set[int](), {}
    for change, start, end, new_start, new_end in SequenceMatcher(str.isspace, before, after).get_opcodes():
        if change == "equal":
            kept.update(range(start, end))
        else:
            added[start] = after[new_start:new_end]
    return kept, added
