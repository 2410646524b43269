"""Changing what a file holds, while all else in its text stays as its author wrote it, comments too."""

import io
import re
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from .faults import Faulty, UnplacedFault
from .text import read_yaml

_NO_WRAPPING = 100_000
_COMMA_OR_COMMENT = re.compile(r"(#.*)|,")


def patched(text: str, old: Any, new: Any) -> str:
    """`old` is what `read_yaml` makes of the text, and `new` what it is to make of the result. Raises UnplacedFault."""
    root = YAML(typ="safe", pure=True).compose(text)
    patcher = _Patcher(text)
    result = text[: root.start_mark.index] + patcher.written(root, old, new) + text[patcher.end_of(root) :]
    try:
        if read_yaml(result)[0] == new:
            return result
    except Faulty:
        pass
    raise UnplacedFault("that part of the file is laid out in a way that the forms cannot change")


@dataclass
class _Entry:
    """A key with its value, or an item of a list."""

    # What stands between it and the entry before: space, and the comments above it.
    gap: str
    start: int
    value: Node
    end: int


class _Patcher:
    def __init__(self, text: str) -> None:
        self.text = text

    def end_of(self, node: Any) -> int:
        """A block ends with its last line, where the parser would go on to the next thing in the file."""
        if isinstance(node, ScalarNode) or node.flow_style:
            return len(self.text[: node.end_mark.index].rstrip())
        last = node.value[-1]
        return self._end_of_line(self.end_of(last[1] if isinstance(node, MappingNode) else last))

    def _end_of_line(self, place: int) -> int:
        end = self.text.find("\n", place)
        return len(self.text) if end < 0 else end

    def written(self, node: Any, old: Any, new: Any) -> str:
        """The text that takes the node's place."""
        start, end = node.start_mark.index, self.end_of(node)
        if repr(old) == repr(new):
            return self.text[start:end]
        if isinstance(node, ScalarNode) or type(old) is not type(new) or not new or not old:
            return _in_one_line([new])
        entries = self._entries(node)
        indent = "\n" + " " * node.start_mark.column
        usual_gap = " " if node.flow_style else indent
        sources = _sources(old, new)
        pieces, comments = [], ""
        # The comments above what is removed may be about more than it, so they stay.
        for place, entry in enumerate(entries):
            if place not in sources and "#" in entry.gap:
                comments += entry.gap.rstrip()
            elif place in sources and comments:
                entry.gap, comments = comments + (entry.gap if "\n" in entry.gap else indent), ""
        olds = list(old.values()) if isinstance(old, dict) else old
        for (key, value), source in zip(new.items() if isinstance(new, dict) else enumerate(new), sources, strict=True):
            if source is None:
                alone = {key: value} if isinstance(new, dict) else [value]
                gap = "\n\n" if indent == "\n" and isinstance(new, dict) and not node.flow_style else usual_gap
                pieces.append(gap + (_in_one_line(alone) if node.flow_style else _as_a_block(alone, indent)))
            else:
                pieces.append((entries[source].gap or usual_gap) + self._entry(entries[source], olds[source], value))
        if not node.flow_style:
            return "".join(pieces).lstrip() + comments
        inside = ",".join(pieces).removeprefix(" ") + (comments and comments + indent + " ")
        return self.text[start] + inside + _without_commas(self.text[entries[-1].end : end])

    def _entry(self, entry: _Entry, old: Any, new: Any) -> str:
        before = self.text[entry.start : entry.value.start_mark.index]
        return before + self.written(entry.value, old, new) + self.text[self.end_of(entry.value) : entry.end]

    def _entries(self, node: Any) -> list[_Entry]:
        entries, end = [], node.start_mark.index + bool(node.flow_style)
        for each in node.value:
            first, value = each if isinstance(node, MappingNode) else (each, each)
            start = first.start_mark.index
            if not (node.flow_style or isinstance(node, MappingNode)):
                start = self.text.rindex("-", end, start)
            gap = self.text[end:start]
            end = self.end_of(value) if node.flow_style else self._end_of_line(self.end_of(value))
            entries.append(_Entry(_without_commas(gap), start, value, end))
        return entries


def _without_commas(gap: str) -> str:
    return _COMMA_OR_COMMENT.sub(lambda found: found[1] or "", gap)


def _sources(old: Any, new: Any) -> list[int | None]:
    """For each new entry, the place of the old one that it comes from."""
    if isinstance(old, dict):
        places = {key: place for place, key in enumerate(old)}
        return [places.get(key) for key in new]
    left, sources = dict(enumerate(old)), dict[int, int]()
    # An item that has changed is known by its first key and value, or else by all the others.
    for likeness in (repr, lambda item: _pairs(item)[:1], lambda item: _pairs(item)[1:]):
        by_likeness = {repr(likeness(item)): place for place, item in reversed(left.items()) if likeness(item)}
        for place, item in enumerate(new):
            if place not in sources and (source := by_likeness.pop(repr(likeness(item)), None)) is not None:
                sources[place] = source
                del left[source]
    return [sources.get(place) for place in range(len(new))]


def _pairs(item: Any) -> list[Any]:
    return list(item.items()) if isinstance(item, dict) else []


def _in_one_line(alone: Any) -> str:
    """The one entry of a mapping or a list, as it stands between brackets."""
    return _dumped(alone, in_brackets=True)[1:-1]


def _as_a_block(alone: Any, indent: str) -> str:
    (value,) = alone.values() if isinstance(alone, dict) else alone
    if isinstance(value, str):
        return ("" if isinstance(alone, dict) else "- ") + _in_one_line(alone)
    return _dumped(alone, in_brackets=None).replace("\n", indent)


def _dumped(content: Any, in_brackets: bool | None) -> str:
    """With None, only what holds no further mapping or list is in brackets."""
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style, yaml.width, yaml.sort_base_mapping_type_on_output = in_brackets, _NO_WRAPPING, False  # type: ignore[assignment]
    yaml.brace_single_entry_mapping_in_flow_sequence = True
    written = io.StringIO()
    yaml.dump(_unquoted(content), written)
    return written.getvalue().rstrip("\n")


def _unquoted(value: Any) -> Any:
    """Every scalar is read as text, so a number or a flag needs no quotation marks."""
    if isinstance(value, dict):
        return {key: _unquoted(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_unquoted(each) for each in value]
    if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", value):
        return int(value)
    return {"true": True, "false": False}.get(value, value)
