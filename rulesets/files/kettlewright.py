"""A Cairn character as Kettlewright exports it, read as the answers that copy it in."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from rulesets.engine.questions import tidy, tidy_line
from rulesets.text import NotText, decode

from .parsing import Unreadable

GAME = "cairn"
MOST_BYTES = 1_000_000
_BODY = 0
_FATIGUE = "fatigue"
_TRAITS = {
    "physique": r"You have an? (.+?) Physique",
    "skin": r"Physique, (.+?) Skin",
    "hair": r"Skin, and (.+?) Hair",
    "face": r"Your Face is (.+?),",
    "speech": r"your Speech (.+?)\.",
    "clothing": r"\. You have ([^.]+?) Clothing",
    "virtue": r"Clothing\. You are ([^.]+?) and ",
    "vice": r"Clothing\. You are [^.]+? and ([^.]+?)\.",
}
_AGE = re.compile(r"You are (\d{1,3}) years old")
_ARMOUR = re.compile(r"(\d) armou?r", re.I)
_DAMAGE = re.compile(r"d\d{1,2}(?: ?\+ ?d\d{1,2})?")

# It writes a dash, or null, for what is empty.
Words = Annotated[str, BeforeValidator(lambda text: "" if text in (None, "-") else text), Field(max_length=20_000)]
Count = Annotated[int, BeforeValidator(lambda count: count or 0), Field(ge=0, le=999_999)]


class _Item(BaseModel):
    name: Words
    description: Words = ""
    tags: list[str] = []
    uses: Count = 0
    charges: Count = 0
    location: int = _BODY
    # It stands for one slot of the load of the container that has this id.
    carrying: int | None = None


class _Container(BaseModel):
    id: int
    name: Words
    slots: Count = 0


class _Export(BaseModel):
    name: Words
    custom_name: Words = ""
    background: Words = ""
    custom_background: Words = ""
    strength: Count
    strength_max: Count
    dexterity: Count
    dexterity_max: Count
    willpower: Count
    willpower_max: Count
    hp: Count
    hp_max: Count
    gold: Count = 0
    deprived: bool | None = False
    items: Annotated[list[_Item], Field(max_length=300)] = []
    containers: Annotated[list[_Container], Field(max_length=50)] = []
    traits: Words = ""
    description: Words = ""
    bonds: Words = ""
    omens: Words = ""
    scars: Words = ""
    notes: Words = ""


def answers_in(content: bytes) -> dict[str, Any]:
    """By each question's key. Raises Unreadable."""
    if len(content) > MOST_BYTES:
        raise Unreadable("This is too large to be a character from Kettlewright.")
    try:
        export = _Export.model_validate_json(decode(content))
    except (ValidationError, NotText) as fault:
        raise Unreadable(f"This is not a character that Kettlewright has exported{_cause(fault)}.") from None
    traits = {key: found[1] for key, pattern in _TRAITS.items() if (found := re.search(pattern, export.traits))}
    age = _AGE.search(export.traits)
    story = {"Bonds": export.bonds, "Omens": export.omens, "Notes": export.notes}
    story["Traits"] = export.traits if len(traits) < len(_TRAITS) else ""
    scores = {"str": export.strength_max, "dex": export.dexterity_max, "wil": export.willpower_max, "hp": export.hp_max}
    now = {"str_now": export.strength, "dex_now": export.dexterity, "wil_now": export.willpower, "hp_now": export.hp}
    fatigue = sum(item.name.casefold() == _FATIGUE for item in export.items)
    return {
        "name": tidy_line(_own(export.name, export.custom_name)),
        "copy.answer.background": tidy_line(_own(export.background, export.custom_background)),
        **{f"copy.answer.{key}": tidy_line(trait) for key, trait in traits.items()},
        "copy.scores": scores,
        "copy.numbers": {"years": int(age[1])} if age else {},
        "copy.list.scars": tidy(export.scars),
        "copy.money": {"100": export.gold},
        "copy.gear": "\n".join(_gear(export)),
        "copy.now": now | {"fatigue": fatigue, "deprived": int(bool(export.deprived))},
        "description": tidy(export.description),
        "backstory": "\n\n".join(f"**{title}.** {tidy(text)}" for title, text in story.items() if text),
    }


def _cause(fault: Exception) -> str:
    first = fault.errors()[0] if isinstance(fault, ValidationError) else None
    if not (first and first["loc"]):
        return ": it is not JSON in Unicode"
    return f": “{'.'.join(map(str, first['loc']))[:60]}” is {'missing' if first['type'] == 'missing' else 'wrong'}"


def _own(listed: str, custom: str) -> str:
    return custom if custom and listed in ("", "Custom") else listed


def _plain(name: str) -> str:
    """Without the marks that give a line of gear its details."""
    return tidy_line(re.sub(r"[():,]", " ", name)) or "Thing"


def _gear(export: _Export) -> list[str]:
    names = {container.id: _plain(container.name) for container in export.containers if container.id != _BODY}
    lines = []
    for container in (each for each in export.containers if each.id != _BODY):
        load = sum(item.carrying == container.id for item in export.items)
        lines.append(f"{names[container.id]} (room {min(container.slots or 1, 999)}, slots {load})")
    for item in export.items:
        if item.carrying is None and item.name.casefold() != _FATIGUE:
            details = _details(item) + ([f"in {names[item.location]}"] if item.location in names else [])
            note = "; ".join(
                filter(None, [*(tag for tag in item.tags if tag in ("blast",)), tidy_line(item.description)])
            )
            lines.append(f"{_plain(item.name)} ({', '.join(details)})" + (f": {note}" if note else ""))
    return lines


def _details(item: _Item) -> list[str]:
    details = [f"slots {2 if 'bulky' in item.tags else 0 if 'petty' in item.tags else 1}"]
    if uses := item.uses or item.charges:
        details.append(f"uses {min(uses, 99)}")
    for tag in item.tags:
        if _DAMAGE.fullmatch(tag):
            details += [f"damage {tag.replace(' ', '')}"]
        elif armour := _ARMOUR.fullmatch(tag):
            details += [f"armour {armour[1]}", "place body"]
    return details
