"""The kinds of question that a game can ask. Those that spend points are in `budgets`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Final
from unicodedata import normalize

from .figures import HIGHEST, LOWEST, Origin, numeral
from .rulebook import Row, Rulebook
from .words import fold, listed

# `None` is a legal answer, so absence needs a value of its own.
MISSING: Final[Any] = object()

Answers = Mapping[str, Any]
OWN_LIMIT = 80
MOST_OWN = 20
_MOST_GUESSES = 50
# A widget for a long list of options.
SELECT = "questions/select.html"

# Control characters that part words, such as a PDF's page break. To drop one would join its neighbours.
_BREAK = re.compile(r"\r\n|[\r\x0b\x0c\x1c-\x1f\x85]")
# All control characters but tab and newline, and lone surrogates. A database cannot hold some of them.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# Those that have no width are kept beside others, which they join or turn.
_BLANK = re.compile(r"[\s\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]*")


class Unfit(ValueError):
    """An answer breaks a rule. The message is for the player."""


@dataclass(kw_only=True)
class Question(ABC):
    """Something that a player is asked. It checks an answer, describes one, and can make one up."""

    kind: ClassVar[str]

    key: str
    label: str
    help: str = ""
    default: Any = MISSING
    origin: Origin = Origin.SOURCE
    # A further rule, which returns what is wrong with a well-formed answer, or nothing.
    check: Callable[[Any], str | None] | None = None
    # A game's own template for this question, in place of the kind's.
    widget: str = ""
    # Seldom wanted, so shown closed until it has an answer.
    folded: bool = False
    # A generated character keeps the default.
    usually_default: bool = False
    # In play: its default is a fact that the answer replaces, so a page that showed an older one must not win unseen.
    replaces: bool = False
    # What a step fills in until its player answers. Unlike the default, it does not stand in for an answer.
    likely: Any = MISSING
    # In play: a button does not pass over it, even though it has a default.
    always_shown: bool = False

    def clean(self, answer: Any) -> Any:
        """The answer in its normal form. Raises `Unfit` if it breaks a rule."""
        value = self.read(answer)
        fault = self.check(value) if self.check else None
        if fault:
            raise Unfit(fault)
        return value

    def fits(self, answer: Any) -> bool:
        try:
            self.clean(answer)
        except Unfit:
            return False
        return True

    def random(self, rng: Random, answers: Answers) -> Any:
        """A random legal answer. If none turns up it is the default, which may be MISSING."""
        if self.usually_default:
            return self.default
        for _ in range(_MOST_GUESSES):
            answer = self.guess(rng, answers)
            if self.fits(answer):
                return answer
        return self.default

    @property
    def initial(self) -> Any:
        """What a form shows before there is an answer."""
        return None if self.default is MISSING else self.default

    @property
    def presumed(self) -> Any:
        """The answer that a player would most likely give, or MISSING if there is no telling."""
        return self.likely

    @abstractmethod
    def read(self, answer: Any) -> Any:
        """Check an answer that may be any JSON at all, and return it in its normal form."""

    @abstractmethod
    def guess(self, rng: Random, answers: Answers) -> Any:
        """A random answer, which need not be legal. `answers` are the character's others."""

    @abstractmethod
    def describe(self, value: Any) -> str:
        """A clean answer in words."""


def whole(answer: Any, low: int, high: int, subject: str = "This") -> int:
    """The answer, if it is a whole number within the limits."""
    if type(answer) is not int or not low <= answer <= high:
        allowed = numeral(low) if low == high else f"a whole number from {numeral(low)} to {numeral(high)}"
        raise Unfit(f"{subject} must be {allowed}.")
    return answer


def tidy(text: str) -> str:
    """The text with plain line breaks, and without the invisible characters that a paste can bring."""
    text = _BREAK.sub("\n", text)
    text = _UNPRINTABLE.sub("", text)
    return "" if _BLANK.fullmatch(text) else text.strip()


def tidy_line(text: str) -> str:
    """The text made tidy, on one line, with single spaces."""
    return " ".join(tidy(text).split())


def prose(answer: Any, limit: int, multiline: bool = False) -> str:
    """The answer as tidy text, if it is text and within the limit."""
    if not isinstance(answer, str):
        raise Unfit("This must be text.")
    text = tidy(answer) if multiline else tidy_line(answer)
    text = normalize("NFC", text)
    if len(text) > limit:
        raise Unfit(f"Keep this to {limit:,} characters; it has {len(text):,}.")
    return text


@dataclass(slots=True)
class Option:
    key: Any
    label: str
    hint: str = ""
    # Why it cannot be taken. A closed option is still listed.
    closed: str = ""
    group: str = ""
    origin: Origin = Origin.SOURCE
    # What it means at the table. The hint says what it does to this character.
    about: str = ""

    @classmethod
    def of(cls, row: Row, hint: str = "", closed: str = "", group: str = "", about: str = "") -> "Option":
        return cls(row.key, row.label, hint, closed, group, row.origin, about)


@dataclass(kw_only=True)
class Pick(Question):
    options: Sequence[Option]
    # If set, players may write in an answer of their own, and this labels the box.
    own: str = ""

    @property
    def open_keys(self) -> list[Any]:
        return [option.key for option in self.options if not option.closed]

    def find(self, key: Any) -> Option | None:
        for option in self.options:
            # The types are compared too, since 1 == True.
            if option.key == key and type(option.key) is type(key):
                return option
        return None

    def admit(self, key: Any) -> Any:
        """The key of an open option, or else the player's own words where those are allowed."""
        option = self.find(key)
        if not option and self.own:
            words = prose(key, OWN_LIMIT)
            option = self._named(words) if words else None
            if words and not option:
                return words
        if not option:
            raise Unfit("Choose one of the options, or write your own." if self.own else "Choose one of the options.")
        if option.closed:
            raise Unfit(f"{option.label}: {option.closed}.")
        return option.key

    def _named(self, words: str) -> Option | None:
        """The option that a player has written in, when they could have picked it."""
        folded = fold(words)
        return next((option for option in self.options if folded in (fold(option.label), option.key)), None)

    def name(self, key: Any) -> str:
        option = self.find(key)
        return option.label if option else str(key)


@dataclass(kw_only=True)
class PickOne(Pick):
    kind = "pick_one"

    # What a generated character might write in. Repeating an option here makes it likelier.
    examples: Sequence[str] = ()

    @property
    def presumed(self) -> Any:
        if len(self.open_keys) == 1 and not self.own:
            return self.open_keys[0]
        # The default is shown as picked, so the page must show what follows from it too.
        return self.default if self.likely is MISSING else self.likely

    def read(self, answer: Any) -> Any:
        if not (self.open_keys or self.own):
            raise Unfit("None of these is open. Change an earlier step, or ask your GM.")
        return self.admit(answer)

    def guess(self, rng: Random, answers: Answers) -> Any:
        candidates = [*self.open_keys, *self.examples]
        return rng.choice(candidates or [MISSING])

    def describe(self, value: Any) -> str:
        return self.name(value)


def name_question(rules: Rulebook) -> "Text":
    """Asks for the character's name. A generated one suits its sex, if the game has asked for that."""

    def examples(answers: Answers) -> list[str]:
        sex = answers.get("sex")
        # A name whose row gives no sex suits anyone.
        return [row.label for row in rules["names"] if sex is None or row.get("sex", sex) == sex]

    return Text(key="name", label="Character’s name", examples=examples)


def yes_or_no(key: str, label: str, yes: str = "Yes", no: str = "No", **fields: Any) -> PickOne:
    return PickOne(key=key, label=label, options=[Option(True, yes), Option(False, no)], **fields)


@dataclass(kw_only=True)
class PickMany(Pick):
    kind = "pick_many"

    def read(self, answer: Any) -> list[Any]:
        if not isinstance(answer, list):
            raise Unfit("This must be a list of options.")
        keys = [self.admit(key) for key in answer]
        distinct = {fold(str(key)) for key in keys}
        if len(distinct) < len(keys):
            raise Unfit("Each option can be taken once.")
        own = [key for key in keys if not self.find(key)]
        if len(own) > MOST_OWN:
            raise Unfit(f"There is room for {MOST_OWN} of your own.")
        in_listed_order = [option.key for option in self.options if option.key in keys]
        return in_listed_order + own

    def guess(self, rng: Random, answers: Answers) -> list[Any]:
        chance = 1 / (len(self.options) + 1)
        return [key for key in self.open_keys if rng.random() < chance]

    def describe(self, value: list[Any]) -> str:
        return listed(map(self.name, value)) or "None"


@dataclass(kw_only=True)
class Text(Question):
    kind = "text"

    limit: int = 80
    multiline: bool = False
    # It is shown as Markdown, and can link to the journal.
    markdown: bool = False
    # What a generated character might say, given its other answers.
    examples: Callable[[Answers], Sequence[str]] | None = None

    @property
    def required(self) -> bool:
        return self.default is MISSING

    @property
    def initial(self) -> Any:
        return "" if self.required else self.default

    def read(self, answer: Any) -> str:
        text = prose(answer, self.limit, self.multiline)
        if self.required and not text:
            raise Unfit("Please fill this in.")
        return text

    def guess(self, rng: Random, answers: Answers) -> Any:
        if not self.examples:
            return self.default
        return rng.choice(self.examples(answers) or [self.default])

    def describe(self, value: str) -> str:
        return value or "Left blank"


@dataclass(kw_only=True)
class Texts(Question):
    """A short list of short texts."""

    kind = "texts"

    most: int
    noun: str
    limit: int = 80
    # How many a generated character has, if not as many as fit.
    usual: int | None = None
    examples: Sequence[str] = ()

    def read(self, answer: Any) -> list[str]:
        if not isinstance(answer, list):
            raise Unfit("This must be a list of texts.")
        tidied = [prose(item, self.limit) for item in answer]
        texts = [text for text in tidied if text]
        if len(texts) > self.most:
            raise Unfit(f"There is room for {self.most}, not {len(texts)}.")
        return texts

    def guess(self, rng: Random, answers: Answers) -> list[str]:
        wanted = self.most if self.usual is None else self.usual
        return rng.sample(self.examples, min(wanted, len(self.examples)))

    def describe(self, value: list[str]) -> str:
        return "; ".join(value) or "None"


@dataclass(kw_only=True)
class Number(Question):
    kind = "number"

    low: int
    high: int
    # Where a generated character's answer falls, if not anywhere between the limits.
    usual: range | None = None
    # Even if it has a default. With None as its default, it always may.
    may_be_blank: bool = False

    @property
    def optional(self) -> bool:
        return self.default is None or self.may_be_blank

    @property
    def ends(self) -> str:
        """In words, leaving out one that no rule has set."""
        low, high = numeral(self.low), numeral(self.high)
        if self.low == LOWEST:
            return "" if self.high == HIGHEST else f"up to {high}"
        return f"{low} or more" if self.high == HIGHEST else f"{low} to {high}"

    def read(self, answer: Any) -> int | None:
        if answer is None and self.optional:
            return None
        return whole(answer, self.low, self.high)

    def guess(self, rng: Random, answers: Answers) -> int:
        return rng.choice(self.usual or range(self.low, self.high + 1))

    def describe(self, value: int | None) -> str:
        return "None" if value is None else numeral(value)
