"""The lists that a GM has added to a game. Each entry is a house text: its name, and its note on the lines below."""

from functools import partial
from typing import Any

from rulesets.engine.facts import BaseFacts
from rulesets.engine.lists import ADD_TO, EDIT_IN, ENTRY, REMOVE_FROM, Item, Listing
from rulesets.engine.play import Action, Scene
from rulesets.engine.questions import MISSING, Option, Text
from rulesets.engine.sheet_parts import SheetPart

MOST_ENTRIES = 100
_LONGEST_NOTE = 500


def _key(listed: SheetPart) -> str:
    return f"house-{listed.key}"


def entry_key(listed: SheetPart, number: int) -> str:
    return f"{listed.key}-{number}"


def items_in(listed: SheetPart, facts: BaseFacts) -> list[Item]:
    """One that was removed is left blank, so that no other takes its key."""
    held = {key: text for key, text in facts.house_texts.items() if text and key.startswith(f"{listed.key}-")}
    return [Item(key, text.partition("\n")[0], text.partition("\n")[2]) for key, text in held.items()]


def listing_of(listed: SheetPart, facts: BaseFacts) -> Listing:
    items = items_in(listed, facts)
    return Listing(_key(listed), listed.label, [item.label for item in items], lambda: items, listed.most)


def actions_on(listed: SheetPart) -> list[Action[Any]]:
    key, label = _key(listed), listed.label
    return [
        Action(ADD_TO.format(key), f"Add to {label}", label, partial(_add, listed), button="Add it"),
        Action(EDIT_IN.format(key), "Edit", label, partial(_edit, listed), button="Save", listed=False),
        Action(REMOVE_FROM.format(key), f"Remove from {label}", label, partial(_remove, listed), listed=False),
    ]


def _add(listed: SheetPart, scene: Scene[Any]) -> None:
    most, texts = listed.most or MOST_ENTRIES, scene.facts.house_texts
    if len(items_in(listed, scene.facts)) >= most:
        scene.refuse(f"{listed.label} has room for {most}.")
    key = next(key for number in range(len(texts) + 1) if (key := entry_key(listed, number)) not in texts)
    _tell("Added to", listed, _write(Item(key, ""), scene), scene)


def _edit(listed: SheetPart, scene: Scene[Any]) -> None:
    _tell("Edited", listed, _write(_chosen(listed, scene), scene), scene)


def _remove(listed: SheetPart, scene: Scene[Any]) -> None:
    item = _chosen(listed, scene)
    scene.facts.set_in("house_texts", item.id, to="")
    _tell("Removed from", listed, item.label, scene)


def _chosen(listed: SheetPart, scene: Scene[Any]) -> Item:
    items = {item.id: item for item in items_in(listed, scene.facts)}
    return items[scene.pick(ENTRY, "Which", [Option(key, item.label) for key, item in items.items()])]


def _write(item: Item, scene: Scene[Any]) -> str:
    """Returns its name."""
    is_held = bool(item.label)
    name, note = scene.ask.choices(
        Text(key="name", label="Name", default=item.label or MISSING, replaces=is_held),
        Text(key="note", label="Note", limit=_LONGEST_NOTE, default=item.about, multiline=True, replaces=is_held),
    )
    scene.facts.set_in("house_texts", item.id, to=f"{name or item.label}\n{note}")
    return str(name or item.label)


def _tell(deed: str, listed: SheetPart, name: str, scene: Scene[Any]) -> None:
    """The party reads the log."""
    scene.tell(f"{deed} {listed.label}." if listed.private else f"{deed} {listed.label}: {name}.")
