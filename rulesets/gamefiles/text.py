"""Reading YAML into plain data, with the line of each value.

Every scalar is kept as text, and the schema says what it is. So `no` can be a label, and `10` a formula.
"""

from collections.abc import Iterator
from typing import Any, NoReturn

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from rulesets.engine.questions import tidy
from rulesets.text import NotText, decode

from .faults import Fault, Faulty, Path
from .limits import DEEPEST, MOST_BYTES, MOST_VALUES

TOO_LARGE = f"a game file can be {MOST_BYTES // 2**20} MB at most"
_QUOTE_IT = "Check the indentation, and put quotation marks round a text that has any of : , # { } [ ]"


def decoded(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise Faulty([Fault(TOO_LARGE)])
    try:
        return normalised(decode(content))
    except NotText as fault:
        message = f"this is not plain text in {fault.encoding}. Save the file again as UTF-8"
        raise Faulty([Fault(message, line=fault.line)]) from None


def normalised(text: str) -> str:
    """The text with plain line breaks and spaces. A copy from a web page is indented with no-break ones."""
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")


def read_yaml(text: str) -> tuple[Any, dict[Path, int]]:
    content, reader = _read(text)
    return content, reader.lines


def spans_in(text: str) -> dict[tuple[Path, bool], tuple[int, int]]:
    """Where each key and each single value starts and ends, by its path and whether it is the key."""
    return _read(text)[1].spans


def _read(text: str) -> tuple[Any, "_Reader"]:
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise Faulty([Fault(TOO_LARGE)])
    reader = _Reader(YAML(typ="safe", pure=True).parse(text))
    try:
        return reader.document(), reader
    except MarkedYAMLError as fault:
        raise Faulty([_in_plain_words(fault)]) from None
    except ReaderError as fault:
        line = text.count("\n", 0, fault.position) + 1
        raise Faulty([Fault("there is an invisible control character here", line=line)]) from None
    except (AssertionError, OverflowError, ValueError) as fault:
        if isinstance(fault, Faulty):
            raise
        # The parser raises these for an unknown %YAML version, and for an escape that is no character.
        raise Faulty([Fault("this cannot be read as YAML 1.2", line=reader.line)]) from None


def require_within_limits(content: Any) -> None:
    """For a game that comes as JSON, and so has not been counted as it was read."""
    level = [content]
    values = 0
    for _ in range(DEEPEST + 1):
        values += len(level)
        inner = [part.values() if isinstance(part, dict) else part for part in level if isinstance(part, dict | list)]
        level = [value for values_within in inner for value in values_within]
    if level or values > MOST_VALUES:
        raise Faulty([Fault(f"a game can hold {MOST_VALUES:,} values, {DEEPEST} levels deep, at most")])


def _in_plain_words(fault: MarkedYAMLError) -> Fault:
    problem = str(fault.problem)[:120]
    # A bracket or a quotation mark that is left open is noticed far below the line that has it.
    is_unclosed = any(words in str(fault.context) for words in ("flow", "quoted", "simple key"))
    mark = fault.context_mark if is_unclosed and fault.context_mark else fault.problem_mark
    if "'\\t'" in problem:
        return Fault("YAML is indented with spaces, and this line has a tab", line=mark.line + 1)
    return Fault(f"this cannot be read as YAML ({problem}). {_QUOTE_IT}", line=mark.line + 1)


class _Reader:
    """It takes the parser's events one at a time, so a file is refused as soon as it passes a limit."""

    def __init__(self, parsed: Iterator[events.Event]) -> None:
        self._events = parsed
        self._values = 0
        self.line = 1
        self.lines: dict[Path, int] = {(): 1}
        self.spans: dict[tuple[Path, bool], tuple[int, int]] = {}

    def document(self) -> Any:
        next(self._events)
        if isinstance(self._next(), events.StreamEndEvent):
            self._refuse("the file is empty")
        content = self._value(self._next(), ())
        self._next()
        if not isinstance(self._next(), events.StreamEndEvent):
            self._refuse("a file holds one game, and '---' begins another")
        return content

    def _next(self) -> Any:
        event = next(self._events)
        self.line = event.start_mark.line + 1
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            self._refuse("aliases and tags are not allowed. Put quotation marks round a text that begins with * & or !")
        return event

    def _refuse(self, message: str) -> NoReturn:
        raise Faulty([Fault(message, line=self.line)])

    def _value(self, event: Any, path: Path) -> Any:
        self.lines.setdefault(path, self.line)
        self._values += 1
        if self._values > MOST_VALUES:
            self._refuse(f"a game can hold {MOST_VALUES:,} keys and values at most")
        if len(path) > DEEPEST:
            self._refuse(f"a game can be nested {DEEPEST} levels deep at most")
        if isinstance(event, events.SequenceStartEvent):
            return self._list(path)
        if isinstance(event, events.MappingStartEvent):
            return self._mapping(path)
        self.spans[path, False] = event.start_mark.index, event.end_mark.index
        is_left_out = not (event.value or event.style)
        return None if is_left_out else tidy(event.value)

    def _list(self, path: Path) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := self._next(), events.SequenceEndEvent):
            items.append(self._value(event, (*path, len(items))))
        return items

    def _mapping(self, path: Path) -> dict[str, Any]:
        members = {}
        while not isinstance(event := self._next(), events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent):
                self._refuse(f"a key must be a word. {_QUOTE_IT}")
            key = tidy(event.value)
            if key in members:
                self._refuse(f"'{key[:40]}' is given twice")
            self._values += 1
            self.lines[*path, key] = self.line
            self.spans[(*path, key), True] = event.start_mark.index, event.end_mark.index
            members[key] = self._value(self._next(), (*path, key))
        return members
