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
# A line of gear has room for no longer a note.
_LONGEST_NOTE = 400
_TRAITS = re.compile(
    (
        r"You have an? <physique> Physique, <skin> Skin, and <hair> Hair\. Your Face is <face>, your Speech <speech>\. "
        r"You have <clothing> Clothing\. You are <virtue> and <vice>\."
    )
    .replace("<", "(?P<")
    .replace(">", ">[^.,]{1,60}?)")
)
_AGE = re.compile(r"You are (\d{1,3}) years old\.?")
_ARMOUR = re.compile(r"\+?([0-9]) armou?r", re.I)
_DAMAGE = re.compile(r"d\d{1,2}(?: ?\+ ?d\d{1,2})?")
_COUNT = re.compile(r"^([0-9]{1,4}) ?[x×](?= )|(?<= )[x×] ?([0-9]{1,4})$")
_UNDERSTOOD = ("bulky", "petty", "uses", "use", "charges", "charge", "bonus defense")

# It writes a dash, or null, for what is empty.
Words = Annotated[str, BeforeValidator(lambda text: "" if text in (None, "-") else text), Field(max_length=20_000)]
Score = Annotated[int, Field(ge=0, le=999_999)]
Count = Annotated[Score, BeforeValidator(lambda count: count or 0)]


class _Item(BaseModel):
    name: Words
    description: Words = ""
    tags: Annotated[list[str], BeforeValidator(lambda tags: tags or []), Field(max_length=30)] = []
    uses: Count | None = None
    charges: Count | None = None
    max_charges: Count = 0
    location: int = _BODY
    # It stands for one slot of the load of the container that has this id.
    carrying: int | None = None


class _Container(BaseModel):
    id: int | None = None
    name: Words
    slots: Count = 0


class _Export(BaseModel):
    name: Words
    custom_name: Words = ""
    background: Words = ""
    custom_background: Words = ""
    strength: Score
    strength_max: Score
    dexterity: Score
    dexterity_max: Score
    willpower: Score
    willpower_max: Score
    hp: Score
    hp_max: Score
    gold: Count = 0
    deprived: bool | None = False
    panicked: bool | None = False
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
    export = _read(content)
    traits, age = _TRAITS.search(export.traits), _AGE.search(export.traits)
    scores = {"str": export.strength_max, "dex": export.dexterity_max, "wil": export.willpower_max, "hp": export.hp_max}
    now = {"str_now": export.strength, "dex_now": export.dexterity, "wil_now": export.willpower, "hp_now": export.hp}
    fatigue = sum(item.name.casefold() == _FATIGUE for item in export.items)
    return {
        "name": tidy_line(_own(export.name, export.custom_name)),
        "copy.scores": scores,
        "copy.answer.background": tidy_line(_own(export.background, export.custom_background)),
        **{f"copy.answer.{key}": tidy_line(traits[key]) if traits else "" for key in _TRAITS.groupindex},
        **({"copy.answer.years": int(age[1])} if age else {}),
        "copy.list.scars": tidy(export.scars),
        "copy.money": {"100": export.gold},
        "copy.gear": "\n".join(_gear(export)),
        "copy.now": now | {"fatigue": fatigue, "deprived": int(bool(export.deprived))},
        "description": tidy(export.description),
        "backstory": _backstory(export),
    }


def _read(content: bytes) -> _Export:
    if len(content) > MOST_BYTES:
        raise Unreadable("This is too large to be a character from Kettlewright.")
    try:
        return _Export.model_validate_json(decode(content))
    except NotText as fault:
        cause = f"line {fault.line} is not {fault.encoding} text"
    except ValidationError as fault:
        first = fault.errors()[0]
        where = ".".join(map(str, first["loc"]))[:60]
        cause = f"“{where}” is {'missing' if first['type'] == 'missing' else 'wrong'}"
        if first["type"] == "json_invalid":
            cause = f"it is not JSON, or is cut short ({first['ctx']['error']})"
        elif not where:
            cause = "it is other JSON"
    raise Unreadable(f"This is not a character that Kettlewright has exported: {cause}.")


def _own(listed: str, custom: str) -> str:
    return custom if custom and listed in ("", "Custom") else listed


def _backstory(export: _Export) -> str:
    """All that the sheet has no other place for."""
    parts = [
        ("Bonds", export.bonds),
        ("Omens", export.omens),
        ("Traits", _AGE.sub("", _TRAITS.sub("", export.traits, count=1), count=1)),
        ("Panicked", "Yes, when it was exported." * bool(export.panicked)),
        ("Notes", export.notes),
        *((tidy_line(item.name), item.description) for item in export.items if len(item.description) > _LONGEST_NOTE),
    ]
    return "\n\n".join(f"**{title}.** {tidy(text)}" for title, text in parts if tidy(text))


def _plain(name: str) -> str:
    """Without a colon or a count, which a line of gear would act on. Twenty arrows take one slot."""
    name = tidy_line(name.replace(":", " "))
    return _COUNT.sub(lambda count: f"({count[1] or count[2]})", name) or "Thing"


def _gear(export: _Export) -> list[str]:
    names: dict[int | None, str] = {}
    lines = []
    for container in (each for each in export.containers if each.id != _BODY):
        name = _plain(re.sub(r"[(),]", " ", container.name)[:60])
        # Its contents find it by its name.
        names[container.id] = name = (
            f"{name} {len(names) + 1}" if name.lower() in map(str.lower, names.values()) else name
        )
        load = sum(item.carrying == container.id and item.location == _BODY for item in export.items if item.carrying)
        # The room is in place of the slots that a mule or a cart adds here.
        lines.append(f"{name} (room {min(container.slots or 1, 999)}, slots {load}, carries 0)")
    things = (item for item in export.items if item.carrying is None and item.name.casefold() != _FATIGUE)
    return lines + [_line(item, names.get(item.location)) for item in things]


def _line(item: _Item, container: str | None) -> str:
    name, notes = _plain(item.name), []
    details = [f"slots {2 if 'bulky' in item.tags else 0 if 'petty' in item.tags else 1}"]
    if charges := min(max(item.charges or 0, item.max_charges), 99):
        details += [f"uses {charges}", "magic relic"]
        name += f" (left {item.charges})" if item.charges is not None and item.charges < charges else ""
    elif item.uses is not None and (item.uses or "uses" in item.tags):
        details.append(f"uses {min(item.uses, 99)}")
    for tag in (each for each in item.tags if each not in _UNDERSTOOD):
        if _DAMAGE.fullmatch(tag):
            details.append(f"damage {tag.replace(' ', '')}")
        elif armour := _ARMOUR.fullmatch(tag):
            # Kettlewright counts all armour that is carried.
            details += [f"armour {armour[1]}", "place body"]
        else:
            notes.append(tag)
    details += [f"in {container}"] if container else []
    notes.append(item.description if len(item.description) <= _LONGEST_NOTE else "See the backstory.")
    note = "; ".join(filter(None, map(tidy_line, notes)))
    return f"{name} ({', '.join(details)})" + (f": {note}" if note else "")
