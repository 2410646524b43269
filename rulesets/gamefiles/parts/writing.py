"""Writing the parts of a sheet into a game file. Only the keys that stand for a change are touched."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import count
from typing import Any

from rulesets.engine.sheet_parts import SheetPart
from rulesets.engine.words import fold, for_search
from rulesets.gamefiles.checking.declaring import RESERVED
from rulesets.gamefiles.formulas import FUNCTIONS, is_dice
from rulesets.gamefiles.patching import patched

from .entries import HEADINGS, POOL, ROLL, Entry, entry_of, name_of, verb_of
from .reading import contents_of

# A game needs a step, so this one stands in while nothing is asked.
_NOTHING_TO_ASK = {"title": "Welcome", "do": [{"say": "There is nothing to fill in but a name and a story."}]}
_STEP_OF_THE_REST = "Your sheet"
_LONGEST_NAME = 30
_LISTS_OF_NAMES = {"scores", "rolls", "trackers", "folded"}


def names_in_use(*texts: str) -> set[str]:
    """Any word may be a name, and one too many does no harm."""
    return {*RESERVED, *FUNCTIONS, "die", POOL, *re.findall(r"\b[a-z][a-z0-9_]*", " ".join(texts))}


def new_key(part: SheetPart, taken: set[str]) -> str:
    """It is as like the label as a name can be, for whoever reads the file. `taken` gains it."""
    words = re.sub(r"[^a-z0-9]+", "_", for_search(part.label)).strip("_")[:_LONGEST_NAME]
    stem = words if words[:1].isalpha() and not is_dice(words) else f"{part.kind}_{words}".strip("_")
    name = next(name for number in count(1) if (name := stem if number == 1 else f"{stem}_{number}") not in taken)
    taken.add(name)
    return ROLL + name if part.kind == "roll" else name


def with_title(text: str, title: str, key: str = "") -> str:
    content = contents_of(text).content
    return patched(text, content, {**content, "title": title, "key": key or content["key"]})


def with_parts(text: str, parts: Sequence[SheetPart]) -> str:
    """The text with these parts in place of its own. It may then have faults. Raises UnplacedFault."""
    contents = contents_of(text)
    if tuple(parts) == contents.parts:
        return text
    content = deepcopy(contents.content)
    before, after = ({part.key: part for part in each} for each in (contents.parts, parts))
    steps = _Steps(content["steps"], contents.parts)
    for key, old in before.items():
        if key not in after:
            _remove(old, content)
            steps.change(old.key, verb_of(old), {})
    for key, part in after.items():
        if part != (was := before.get(key)):
            _write(was, part, content)
            if was and was.label != part.label:
                _relabel_defaults(content, was, part.label)
            steps.change(key, verb_of(was) if was else {}, verb_of(part))
    _order(content, contents.parts, parts)
    _write_sections(content, contents.parts, parts)
    content["steps"] = steps.arranged(parts)
    emptied = [key for key in (*HEADINGS.values(), "sheet", "card", "play") if not content.get(key, True)]
    return patched(text, contents.content, {key: each for key, each in content.items() if key not in emptied})


def _updated(written: Entry, was: Entry, now: Entry) -> None:
    for key in was.keys() - now.keys():
        written.pop(key, None)
    written.update({key: value for key, value in now.items() if value != was.get(key)})


def _write(was: SheetPart | None, part: SheetPart, content: Any) -> None:
    if part.kind not in HEADINGS or (was and entry_of(was) == entry_of(part)):
        return
    entries = content.setdefault(HEADINGS[part.kind], {})
    written = entries.get(name_of(part), {})
    written = entries[name_of(part)] = {"label": written} if isinstance(written, str) else written
    _updated(written, entry_of(was) if was else {}, entry_of(part))
    # Neither can stand beside what the form has chosen.
    written.pop("start" if "full" in written else "keeps", None)


def _relabel_defaults(written: Any, was: SheetPart, label: str) -> None:
    """A pick among lines names its default by its label."""
    if isinstance(written, dict):
        if (
            "pick" in written
            and was.key in written.get("among", ())
            and fold(written.get("default", "")) == fold(was.label)
        ):
            written["default"] = label
        written = list(written.values())
    for each in written if isinstance(written, list) else ():
        _relabel_defaults(each, was, label)


def _remove(part: SheetPart, content: Any) -> None:
    """It also goes from the lists that only say where it is shown."""
    name = name_of(part)
    if part.kind in HEADINGS:
        del content[HEADINGS[part.kind]][name]
    play = content.get("play", {})
    for holder, keys in [(play, {"rolls"})] if part.kind == "roll" else [(play, _LISTS_OF_NAMES), (content, {"card"})]:
        for key in keys & holder.keys():
            _strike(name, holder, key)
    for panel in _panels(content) if part.kind != "roll" else ():
        if isinstance(panel, dict) and "tracked" in panel:
            _strike(name, panel, "tracked")


def _strike(name: str, holder: Entry, key: str) -> None:
    if holder[key] in (name, [name]):
        del holder[key]
    elif isinstance(holder[key], list):
        holder[key] = [each for each in holder[key] if each != name]


def _columns_on_paper(content: Any) -> Iterator[list[Any]]:
    return (panels for side in content.get("paper", {}).values() for band in side for panels in band.values())


def _panels(content: Any) -> Iterator[Any]:
    return (panel for panels in _columns_on_paper(content) for panel in panels)


def _order(content: Any, before: Sequence[SheetPart], after: Sequence[SheetPart]) -> None:
    """The Play tab has trackers, lists and rolls in the file's order, so that follows a change in the sheet's."""
    for heading in ("trackers", "lists", "rolls"):
        was, now = (
            [name_of(each) for each in parts if HEADINGS.get(each.kind) == heading] for parts in (before, after)
        )
        if [name for name in was if name in now] != [name for name in now if name in was]:
            content[heading] = {name: content[heading][name] for name in (*now, *content[heading])}


def _write_sections(content: Any, before: Sequence[SheetPart], parts: Sequence[SheetPart]) -> None:
    earlier = [part for part in before if part.kind == "section"]
    written = {section.key: entry for section, entry in zip(earlier, content.get("sheet", []), strict=True)}
    was = {section.key: _section_entry(section, before) for section in earlier}
    sections = {part.key: part for part in parts if part.kind == "section"}
    for key, section in sections.items():
        _updated(written.setdefault(key, {}), was.get(key, {}), _section_entry(section, parts))
    content["sheet"] = [written[key] for key in sections]
    for old in earlier:
        _retitle_on_paper(content, old.label, sections[old.key].label if old.key in sections else "")


def _section_entry(section: SheetPart, parts: Sequence[SheetPart]) -> Entry:
    return {"title": section.label, "style": section.style, "lines": [p.key for p in parts if p.section == section.key]}


def _retitle_on_paper(content: Any, was: str, now: str) -> None:
    """The panel of a section that is removed stays, with nothing but its heading."""
    for panels in _columns_on_paper(content) if was != now else ():
        for place, panel in enumerate(panels):
            if panel == was:
                panels[place] = now or {"title": was}
            elif isinstance(panel, dict) and panel.get("section") == was:
                _updated(panel, {"section": was}, {"section": now} if now else {"title": panel.get("title", was)})


def _name_filled_by(verb: Entry) -> str:
    """Blank, unless the verb is one that a form could have written."""
    rolled = list(verb.get("roll", ()))
    return "" if "if" in verb or len(rolled) > 1 else verb.get("number") or verb.get("text") or "".join(rolled)


def _titles_of_steps(parts: Sequence[SheetPart]) -> dict[str, str]:
    return {part.key: part.label for part in parts if part.kind == "section"} | {"": _STEP_OF_THE_REST}


class _Steps:
    """Each section has a step of the same title, which fills it in. Any other step stays as it is, and where it is."""

    def __init__(self, steps: list[Entry], parts: Sequence[SheetPart]) -> None:
        titles = _titles_of_steps(parts)
        homes = {part.key: titles[part.section] for part in parts if verb_of(part)}
        self.steps = [step for step in steps if step != _NOTHING_TO_ASK]
        self.of_sections = [
            step
            for step in self.steps
            if step.keys() == {"title", "do"}
            and all(homes.get(_name_filled_by(verb)) == step["title"] for verb in step["do"])
        ]
        self.added: list[Entry] = []

    def change(self, name: str, was: Entry, now: Entry) -> None:
        if was == now:
            return
        if not was:
            self.added.append(now)
            return
        do, place = next(
            (step["do"], place)
            for step in self.steps
            for place, verb in enumerate(step["do"])
            if "if" not in step and "if" not in verb and name in (_name_filled_by(verb), *verb.get("roll", ()))
        )
        verb = do[place]
        if "roll" in was and "roll" in now:
            verb["roll"].update(now["roll"])
        elif now and next(iter(was)) == next(iter(now)):
            _updated(verb, was, now)
        else:
            verb.get("roll", {}).pop(name, None)
            do[place : place + 1] = filter(None, [now, verb.get("roll") and verb])

    def arranged(self, parts: Sequence[SheetPart]) -> list[Entry]:
        own = self.of_sections
        verbs = {_name_filled_by(verb): verb for verb in (*(v for step in own for v in step["do"]), *self.added)}
        new = [
            # With its dice last, a step asks for all the rest on one screen.
            {"title": title, "do": sorted(do, key=lambda verb: "roll" in verb)}
            for key, title in _titles_of_steps(parts).items()
            if (do := [verbs[part.key] for part in parts if part.section == key and part.key in verbs])
        ]
        # They take the places that such steps had, and any more follow the last.
        steps = []
        for step in self.steps:
            if step not in own:
                steps += [step] if step["do"] else []
            else:
                taken = len(new) if step is own[-1] else 1
                steps, new = steps + new[:taken], new[taken:]
        return steps + new or [_NOTHING_TO_ASK]
