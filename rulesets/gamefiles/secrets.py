"""A game file as a character file holds it, without what its reader may not know."""

import json
from collections.abc import Collection
from typing import Any

from rulesets.engine.rulebook import FULL_TEXT
from rulesets.engine.sheet import Audience

from .blueprint import Blueprint, Role
from .schema_of_play import Action, Roll
from .table_uses import oracles
from .tables import ABOUT

_WITHHELD = "Known only to the GM"
# A step, an action and a group must have a verb, so one that is left with none has this.
_NOTHING = {"say": "…", "if": "false"}

Content = dict[str, Any]


def for_a_gm(content: Content, blueprint: Blueprint) -> Content:
    """Without the rows of secret tables, or what may be a publisher's own words: full texts, and oracles."""
    left_out = oracles(blueprint)
    tables = dict(content.get("tables", {}))
    for key, table in blueprint.tables.items():
        if table.secret or key in left_out:
            totals = table.rolled_with.totals if table.rolled_with else ()
            numbers = {"on": f"{totals[0]}-{totals[-1]}"} if totals else {}
            outline = {part: value for part, value in tables[key].items() if part != "about"}
            # A companion's line of meaning needs the column, which only rows can imply.
            about = {ABOUT: _WITHHELD} if any(column.key == ABOUT for column in table.columns) else {}
            tables[key] = {**outline, "rows": [{"label": _WITHHELD, **numbers, **about}]}
        elif FULL_TEXT in blueprint.file.tables[key].columns:
            tables[key] = {**tables[key], "rows": [_without_full_text(row) for row in tables[key]["rows"]]}
    return {**content, "tables": tables} if tables else content


def _without_full_text(row: Any) -> Any:
    return {key: cell for key, cell in row.items() if key != FULL_TEXT} if isinstance(row, dict) else row


def secret_lines(blueprint: Blueprint) -> set[str]:
    lines = [name for name in blueprint.names.values() if name.role in (Role.FIGURE, Role.TRACKER)]
    return {name.key for name in lines if name.audience is Audience.GM}


def for_a_player(content: Content, blueprint: Blueprint) -> Content:
    """Also without the GM's lines and actions, and all that names them. Nothing else can read those."""
    secret = secret_lines(blueprint)
    public = dict(for_a_gm(content, blueprint))
    for part in ("figures", "trackers"):
        public[part] = {key: line for key, line in content.get(part, {}).items() if key not in secret}
    actions = {
        key: action for key, action in content.get("actions", {}).items() if not blueprint.file.actions[key].gm_only
    }
    public["actions"] = actions
    for part in ("actions", "rolls", "steps", "tables", "copy_in") if secret else ():
        public[part] = _without_secret_verbs(public.get(part, {}), secret, needs_a_verb=part in ("actions", "steps"))
    sections = [{**section, "lines": _others(section["lines"], secret)} for section in content.get("sheet", [])]
    public["sheet"] = [section for section in sections if section["lines"]]
    public["card"] = _others(content.get("card", []), secret)
    if family := content.get("family"):
        # An heir's file holds what it was given.
        public["family"] = {part: family[part] for part in ("of_age", "age", "older") if part in family}
    play = content.get("play", {})
    public["play"] = {
        **{
            part: _others(play[part], secret)
            for part in ("scores", "rolls", "trackers", "folded", "party")
            if part in play
        },
        **({"modifier": play["modifier"]} if "modifier" in play else {}),
        **({"actions": [key for key in _others(play["actions"], ()) if key in actions]} if "actions" in play else {}),
        **({"armour": play["armour"]} if _others(play.get("armour", []), secret) else {}),
    }
    return {part: value for part, value in public.items() if value or content.get(part) == value}


def rule_of(written: Action | Roll, blueprint: Blueprint) -> str:
    """What it does, as far as a player may know."""
    parts = written.model_dump(by_alias=True, exclude_defaults=True, exclude={"label", "about", "when", "line"})
    is_the_gms = isinstance(written, Action) and written.gm_only
    secret = () if is_the_gms else secret_lines(blueprint)
    return json.dumps(_without_secret_verbs(parts, secret, isinstance(written, Action)), sort_keys=True)


def _without_secret_verbs(part: Any, secret: Collection[str], needs_a_verb: bool) -> Any:
    """Any part of a file, with all the lists of verbs that are in it."""
    if isinstance(part, list):
        return [_without_secret_verbs(each, secret, needs_a_verb) for each in part]
    if not isinstance(part, dict):
        return part
    public: Content = {}
    for key, value in part.items():
        if key in ("do", "else", "ask") and isinstance(value, list) and value and isinstance(value[0], dict):
            verbs = [kept for verb in value if (kept := _public_part(verb, secret))]
            public |= {key: verbs or [_NOTHING]} if verbs or (needs_a_verb and key == "do") else {}
        else:
            public[key] = _without_secret_verbs(value, secret, needs_a_verb)
    return public


def _public_part(verb: Content, secret: Collection[str]) -> Content | None:
    if any(verb.get(key) in secret for key in ("add", "set", "with")):
        return None
    verb = _without_secret_verbs(verb, secret, needs_a_verb=True)
    if "roll" in verb:
        verb = {**verb, "roll": {name: dice for name, dice in verb["roll"].items() if name not in secret}}
    if "reset" in verb:
        verb = {**verb, "reset": _others(verb["reset"], secret)}
    return verb if verb.get("roll", True) and verb.get("reset", True) else None


def _others(names: str | list[str], secret: Collection[str]) -> list[str]:
    return [name for name in ([names] if isinstance(names, str) else names) if name not in secret]
