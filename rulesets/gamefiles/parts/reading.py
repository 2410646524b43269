"""Finding the parts of a sheet in a game file, and what else it has."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from rulesets.engine.figures import HIGHEST, LOWEST
from rulesets.engine.notation import why_unreadable
from rulesets.engine.sheet import Audience
from rulesets.engine.sheet_parts import NUMBERS, Kind, SheetPart
from rulesets.engine.words import counted, short_digest
from rulesets.gamefiles import schema, verbs
from rulesets.gamefiles.checking import checked
from rulesets.gamefiles.plain_verbs import PlainVerb, plain_verbs
from rulesets.gamefiles.schema_of_play import Roll
from rulesets.gamefiles.tables import title_from
from rulesets.gamefiles.text import read_yaml
from rulesets.gamefiles.validating import validated

from .entries import POOL_SIZE, ROLL, SECTION, formula_of, workings_of

_SUM = re.compile(r"\(?([a-z]\w*(?:\+[a-z]\w*)*)\)?(?:\*(\d{1,3}))?(?:/([1-9]\d{0,2}))?([+-]\d{1,4})?", re.A)
_WORKINGS = {"line", "dice", "plus", "under", "over", "hits", "total", "outcomes", "bands"}
_WORKINGS |= {"like", "each", "ask", "value"}


@dataclass(frozen=True)
class Contents:
    title: str
    # Sections come first, and the lines of each are in its order.
    parts: tuple[SheetPart, ...]
    # What no form shows, in a few words each.
    others: tuple[str, ...]
    # The names of the lines that only a GM sees.
    secrets: frozenset[str]
    # As `read_yaml` gives it. Nobody may change it.
    content: Any


# One change reads the same text to draw its form, to check it, and to write it.
@lru_cache(maxsize=4)
def contents_of(text: str) -> Contents:
    """Raises Faulty."""
    content, _ = read_yaml(text)
    file = validated(content)
    names = checked(file).names
    lines = {part.key: part for part in _lines(file)}
    numbers = {key for key, part in lines.items() if part.kind in NUMBERS and names[key].kind.type == "number"}
    lines |= {key: _left_alone(part) for key, part in lines.items() if not numbers.issuperset(part.lines)}
    lines |= {
        key: replace(part, kind="line") for key, part in lines.items() if part.kind == "sum" and key not in numbers
    }
    sections, placed = list(_sections(file)), []
    for section, written in zip(sections, file.sheet, strict=True):
        for key in written.lines:
            part = lines.pop(key, None) or SheetPart(key, "line", names[key].label, in_the_file=True)
            placed.append(replace(part, section=section.key))
    rolls = [_roll(key, roll, numbers) for key, roll in file.rolls.items()]
    secrets = frozenset(key for key, name in names.items() if name.audience is Audience.GM)
    return Contents(file.title, (*sections, *placed, *lines.values(), *rolls), tuple(_others(file)), secrets, content)


def section_key(title: str, namesakes: int = 0) -> str:
    return SECTION + short_digest(f"{title} {namesakes}", length=8)


def _sections(file: schema.GameFile) -> Iterator[SheetPart]:
    seen = Counter[str]()
    for section in file.sheet:
        yield SheetPart(section_key(section.title, seen[section.title]), "section", section.title, style=section.style)
        seen[section.title] += 1


def _lines(file: schema.GameFile) -> Iterator[SheetPart]:
    plain = plain_verbs(file)
    for key, score in file.scores.items():
        yield _score(_line(key, "score", score), score, plain.get(key))
    for key, figure in file.figures.items():
        if figure.of != "party":
            yield _sum(_line(key, "sum", figure), figure)
    for key, tracker in file.trackers.items():
        if tracker.of != "party":
            yield _tracker(_line(key, "tracker" if tracker.style == "number" else "boxes", tracker), tracker)
    for key, verb in plain.items():
        if isinstance(verb, verbs.Text) and verb.seen_by != "nobody":
            label, private = verb.label or title_from(key), verb.seen_by == "player"
            yield SheetPart(key, "text", label, verb.about, private, long=verb.long, by_hand=verb.by_hand)
    for key, listed in file.lists.items():
        if listed.of != "party":
            part = replace(_line(key, "list", listed), most=_whole(listed.most))
            yield _left_alone(part) if listed.most and not part.most else part


def _line(key: str, kind: Kind, line: schema.SheetLine) -> SheetPart:
    return SheetPart(key, kind, line.label, line.about, line.seen_by == "player", in_the_file=line.seen_by == "gm")


def _left_alone(part: SheetPart) -> SheetPart:
    return SheetPart(part.key, part.kind, part.label, part.about, in_the_file=True)


def _whole(formula: str) -> int | None:
    return int(formula) if re.fullmatch(r"-?[0-9]{1,4}", formula) else None


def _score(part: SheetPart, score: schema.Score, verb: PlainVerb | None) -> SheetPart:
    part = replace(part, least=score.least, most=score.most, signed=score.signed, by_hand=score.by_hand)
    if score.start is not None:
        return _left_alone(part) if verb else replace(part, start=score.start)
    if isinstance(verb, verbs.Roll):
        return replace(part, dice=verb.roll[part.key])
    if isinstance(verb, verbs.Number):
        least, most, start = map(_whole, (verb.least, verb.most, verb.default or verb.least))
        if least is not None and most is not None and start is not None:
            least, most = None if least == LOWEST else least, None if most == HIGHEST else most
            return replace(part, typed=True, start=start, least=least, most=most)
    return _left_alone(part)


def _sum(part: SheetPart, figure: schema.Figure) -> SheetPart:
    formula = figure.formula.replace(" ", "")
    if part.in_the_file or not (found := _SUM.fullmatch(formula)):
        return _left_alone(part)
    lines, times, divided_by = tuple(found[1].split("+")), int(found[2] or 1), int(found[3] or 1)
    part = replace(part, lines=lines, times=times, divided_by=divided_by, plus=int(found[4] or 0), signed=figure.signed)
    is_the_same = formula_of(part).replace(" ", "") == formula and len(set(lines)) == len(lines)
    return part if is_the_same else _left_alone(part)


def _tracker(part: SheetPart, tracker: schema.Tracker) -> SheetPart:
    end, start = tracker.full or tracker.most, _whole(tracker.start or "0")
    if part.in_the_file or start is None or tracker.least:
        return _left_alone(part)
    most = _whole(end)
    return replace(part, full=bool(tracker.full), start=start, most=most, lines=(end,) if end and most is None else ())


def _roll(key: str, roll: Roll, numbers: Collection[str]) -> SheetPart:
    """What it would be if a form had written it. If a form would write that differently, it is more than that."""
    dice = next(iter(roll.dice.values()), "")
    target, partial, *_ = [*(_whole(each.when.removeprefix("roll >= ")) for each in roll.outcomes), None, None]
    part = SheetPart(
        ROLL + key,
        "roll",
        roll.label or title_from(key),
        roll.about,
        dice=dice.removeprefix(POOL_SIZE),
        lines=tuple(roll.line),
        under=bool(roll.under),
        pool=dice.startswith(POOL_SIZE),
        hits=_whole(roll.hits.removeprefix("die >= ")),
        target=_whole(roll.over) if target is None else target,
        partial=partial,
        advantage=roll.advantage,
        damage=bool(roll.damage),
    )
    if why_unreadable(part.dice) or any(line not in numbers for line in roll.line):
        return _left_alone(part)
    again = Roll.model_validate(workings_of(part))
    return part if all(getattr(again, each) == getattr(roll, each) for each in _WORKINGS) else _left_alone(part)


def _others(file: schema.GameFile) -> Iterator[str]:
    plain = list(plain_verbs(file).values())
    steps = [
        step for step in file.steps if any(each not in plain and not isinstance(each, verbs.Say) for each in step.do)
    ]
    shared = [
        each for kind in (file.figures, file.trackers, file.lists) for each in kind.values() if each.of == "party"
    ]
    counts = {"step": steps, "table": file.tables, "action": file.actions, "setting": file.settings}
    yield from (counted(len(found), noun) for noun, found in counts.items() if found)
    if shared:
        yield "the party’s sheet"
    rules = {"money": "money", "gear": "rules for gear", "fight": "rules for fights", "family": "rules for families"}
    rules |= {"paper": "a design for paper", "examples": "examples"}
    yield from (words for key, words in rules.items() if key in file.model_fields_set)
