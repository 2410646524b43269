"""Open5e's spells and creatures, from the JSON files in which it keeps them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from rulesets.engine.words import listed
from rulesets.tables.grid import BadTable, Grid, Sheet, headed
from rulesets.tables.headings import FULL_TEXT_HEADING, names_table
from rulesets.tables.layout import Wanted

from .open_text import plain

_SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_SPEEDS = ("burrow", "climb", "fly", "swim")
_SPELL_HEADINGS = ["Name", "Level", "School", "Classes", "Casting time", "Range", "Duration", "Concentration", "Ritual"]
_CREATURE_HEADINGS = ["Name", "HP", "AC", *(score[:3].upper() for score in _SCORES), "CR", "Speed", "Attack", "Notes"]


class _Spell(BaseModel):
    name: str
    desc: str
    higher_level: str | None = None
    level: int
    school: str
    classes: list[str] = []
    casting_time: str = ""
    range_text: str | None = None
    duration: str = ""
    concentration: bool = False
    ritual: bool = False


class _Creature(BaseModel):
    name: str
    hit_points: int
    armor_class: int
    ability_score_strength: int
    ability_score_dexterity: int
    ability_score_constitution: int
    ability_score_intelligence: int
    ability_score_wisdom: int
    ability_score_charisma: int
    challenge_rating: float = Field(0, ge=0, le=99)
    walk: int | None = None
    burrow: int | None = None
    climb: int | None = None
    fly: int | None = None
    swim: int | None = None

    @property
    def scores(self) -> list[int]:
        return [getattr(self, f"ability_score_{score}") for score in _SCORES]


class _Passage(BaseModel):
    """A creature's trait or action."""

    parent: str
    name: str
    desc: str


class _Attack(BaseModel):
    # The key of an action, which is that of its creature, then `_` and its own name.
    parent: str
    name: str
    to_hit_mod: int = 0
    damage_die_count: int | None = None
    damage_die_type: str | None = None
    damage_bonus: int | None = None
    extra_damage_die_count: int | None = None
    extra_damage_die_type: str | None = None
    extra_damage_bonus: int | None = None


Fields = TypeVar("Fields", bound=BaseModel)


def are_records(content: Any) -> bool:
    return isinstance(content, list) and bool(content) and all(map(_is_a_record, content))


def _is_a_record(record: Any) -> bool:
    return isinstance(record, dict) and str(record.get("model")).startswith("api_v2.")


def sheets_in(records: list[dict[str, Any]], wanted: Wanted) -> list[Sheet]:
    sheets = []
    if creatures := _read(records, "creature", _Creature):
        sheets.append(Sheet("Creatures", lambda: [_only_adding(_creatures(creatures, records))]))
    if spells := _read(records, "spell", _Spell):
        sheets.append(Sheet("Spells", lambda: [_only_adding(_spells(spells.values()))]))
    if not sheets:
        raise BadTable(
            "Of Open5e’s files, Kinroll reads Spell.json and Creature.json. "
            "For creatures’ attacks and actions, choose those files together with Creature.json."
        )
    return sorted(sheets, key=lambda sheet: not names_table(sheet.name, wanted.title))


def _only_adding(grid: Grid) -> Grid:
    note = "Rows that the table has keep their own numbers, and gain what they lack."
    return replace(grid, notes=[*grid.notes, note], only_adds=True)


def _spells(spells: Iterable[_Spell]) -> Grid:
    return headed([*_SPELL_HEADINGS, FULL_TEXT_HEADING], map(_spell, spells))


def _read(records: list[dict[str, Any]], model: str, kind: type[Fields]) -> dict[str, Fields]:
    found = {}
    for record in records:
        if record["model"] == f"api_v2.{model}":
            key = str(record.get("pk"))
            try:
                found[key] = kind.model_validate(record.get("fields"))
            except ValidationError as fault:
                field = next(iter(fault.errors()[0]["loc"]), "fields")
                raise BadTable(f"In this Open5e file, “{key[:80]}” has no usable “{field}”.") from None
    return found


def _spell(spell: _Spell) -> list[str]:
    higher = f" • At higher levels: {spell.higher_level}" if spell.higher_level else ""
    return [
        spell.name,
        str(spell.level),
        spell.school.capitalize(),
        ", ".join(key.rpartition("_")[2].capitalize() for key in spell.classes),
        re.sub(r"(?<=\d)(?=[a-z])|-", " ", spell.casting_time).capitalize(),
        spell.range_text or "",
        spell.duration.capitalize(),
        "yes" if spell.concentration else "",
        "yes" if spell.ritual else "",
        plain(spell.desc + higher),
    ]


def _creatures(creatures: Mapping[str, _Creature], records: list[dict[str, Any]]) -> Grid:
    attacks, passages = defaultdict(list), defaultdict(list)
    for attack in _read(records, "creatureactionattack", _Attack).values():
        attacks[attack.parent.rpartition("_")[0]].append(_attack(attack))
    for model in ("creaturetrait", "creatureaction"):
        for passage in _read(records, model, _Passage).values():
            passages[passage.parent].append(f"{passage.name}: {plain(passage.desc)}")
    # A column that is left out keeps what the table's own rows have in it.
    lacking = [heading for heading, cells in (("Attack", attacks), ("Notes", passages)) if not cells]
    rows = (_creature(creature, attacks.get(key, ()), passages.get(key, ())) for key, creature in creatures.items())
    grid = headed(
        [heading for heading in _CREATURE_HEADINGS if heading not in lacking],
        (
            [cell for heading, cell in zip(_CREATURE_HEADINGS, row, strict=True) if heading not in lacking]
            for row in rows
        ),
    )
    if not attacks:
        grid.notes.append("For their attacks, choose CreatureActionAttack.json together with this file.")
    if doubtful := [creature.name for creature in creatures.values() if min(creature.scores) < 1]:
        grid.notes.append(f"The file gives a score below 1, which is kept, to {listed(doubtful[:5])}.")
    return grid


def _creature(creature: _Creature, attacks: Sequence[str], passages: Sequence[str]) -> list[str]:
    further = [f"{way} {getattr(creature, way)} ft" for way in _SPEEDS if getattr(creature, way)]
    return [
        creature.name,
        *map(str, (creature.hit_points, creature.armor_class, *creature.scores)),
        str(Fraction(creature.challenge_rating).limit_denominator(8)),
        ", ".join([f"{creature.walk or 0} ft", *further]),
        "; ".join(attacks),
        " • ".join(passages),
    ]


def _attack(attack: _Attack) -> str:
    pools = (
        (attack.damage_die_count, attack.damage_die_type),
        (attack.extra_damage_die_count, attack.extra_damage_die_type),
    )
    dice = "+".join(f"{count}{die.lower()}" for count, die in pools if count and die)
    bonus = (attack.damage_bonus or 0) + (attack.extra_damage_bonus or 0)
    damage = f"{dice}{bonus:+}" if dice and bonus else dice or str(bonus)
    return f"{attack.name.removesuffix(' attack')} {attack.to_hit_mod:+}, {damage}"
