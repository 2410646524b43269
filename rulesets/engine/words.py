"""Small helpers for the sentences that games and questions write."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable

_ACCENTS = re.compile("[\u0300-\u036f]")
_LONGEST_KEY_FROM_A_LABEL = 40
_PLURAL_ENDINGS = (
    (r"\b([Pp])ence$", r"\1enny"),
    (r"(?<=\w\w)ies$", "y"),
    (r"(ss|sh|ch|x)es$", r"\1"),
    (r"(?<=\w[^\Wsu])s$", ""),
)
# These are kept free for the answers that a question offers beside a table's rows.
RESERVED_KEYS = ("roll", "none", "own")


def listed(items: Iterable[str], last: str = "and") -> str:
    """Items joined as in a sentence: `a, b and c`."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 point`, `2 points`."""
    number = f"{count:,}".replace("-", "−")
    if abs(count) == 1:
        return f"{number} {noun}"
    return f"{number} {plural or noun + 's'}"


def singular(plural: str) -> str:
    """One of what a label counts: `Penny` for `Pennies`, `Piece of eight` for `Pieces of eight`. `Gold` stays."""
    noun, of, rest = plural.partition(" of ")
    for ending, replacement in _PLURAL_ENDINGS:
        if re.search(ending, noun):
            return re.sub(ending, replacement, noun) + of + rest
    return plural


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def spans(numbers: Iterable[int]) -> str:
    """Numbers with their runs joined: `3, 7–9 and 12`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return listed(span(run[0], run[-1]) for run in runs)


def fold(text: str) -> str:
    """Text as it is compared: without its letter case, its spacing or the form of its accents."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(folded.split())


def short_digest(text: str, *, length: int) -> str:
    """A few letters and digits that stand for the text in a key."""
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def key_from_label(label: str) -> str:
    """A key that is readable where the label allows, since character files hold it."""
    words = re.sub(r"[^a-z0-9]+", "_", fold(label)).strip("_")
    key = words[:_LONGEST_KEY_FROM_A_LABEL]
    if not key or key in RESERVED_KEYS:
        return short_digest(label, length=8)
    return key


def for_search(text: str) -> str:
    """Text as it is searched: folded, and without its accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFD", fold(text)))
