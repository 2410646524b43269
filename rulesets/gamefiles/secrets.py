"""A game file as a character file holds it, without what its reader may not know."""

from collections.abc import Collection
from typing import Any

from rulesets.engine.sheet import Audience

from .blueprint import Blueprint, Role

_WITHHELD = "Known only to the GM"
# All but a roll must have a verb, so one that is left with none has this.
_NOTHING = {"say": "…", "if": "false"}

Content = dict[str, Any]


def without_secret_rows(content: Content, blueprint: Blueprint) -> Content:
    tables = dict(content.get("tables", {}))
    for key, table in blueprint.tables.items():
        if table.secret:
            totals = table.rolled_with.totals if table.rolled_with else ()
            numbers = {"on": f"{totals[0]}-{totals[-1]}"} if totals else {}
            outline = {part: value for part, value in tables[key].items() if part != "about"}
            tables[key] = {**outline, "rows": [{"label": _WITHHELD, **numbers}]}
    return {**content, "tables": tables} if tables else content


def secret_lines(blueprint: Blueprint) -> set[str]:
    lines = [name for name in blueprint.names.values() if name.role in (Role.FIGURE, Role.TRACKER)]
    return {name.key for name in lines if name.audience is Audience.GM}


def for_a_player(content: Content, blueprint: Blueprint) -> Content:
    """Also without the GM's lines and actions, and all that names them. Nothing else can read those."""
    secret = secret_lines(blueprint)
    public = dict(without_secret_rows(content, blueprint))
    for part in ("figures", "trackers"):
        public[part] = {key: line for key, line in content.get(part, {}).items() if key not in secret}
    actions = {
        key: action for key, action in content.get("actions", {}).items() if not blueprint.file.actions[key].gm_only
    }
    public["actions"] = {key: without_secret_verbs(action, secret) for key, action in actions.items()}
    public["rolls"] = {key: without_secret_verbs(roll, secret) for key, roll in content.get("rolls", {}).items()}
    public["steps"] = [without_secret_verbs(step, secret) for step in content["steps"]]
    sections = [{**section, "lines": _others(section["lines"], secret)} for section in content.get("sheet", [])]
    public["sheet"] = [section for section in sections if section["lines"]]
    public["card"] = _others(content.get("card", []), secret)
    play = content.get("play", {})
    public["play"] = {
        **{part: _others(play[part], secret) for part in ("scores", "rolls") if part in play},
        **({"actions": [key for key in _others(play["actions"], ()) if key in actions]} if "actions" in play else {}),
        **({"armour": play["armour"]} if _others(play.get("armour", []), secret) else {}),
    }
    return {part: value for part, value in public.items() if value or content.get(part) == value}


def without_secret_verbs(script: Content, secret: Collection[str]) -> Content:
    """A step, an action, a roll or a group of verbs."""
    if not script.get("do"):
        return script
    verbs = [kept for verb in script["do"] if (kept := _public_part(verb, secret))]
    if not verbs and "dice" in script:
        return {key: value for key, value in script.items() if key != "do"}
    return {**script, "do": verbs or [_NOTHING]}


def _public_part(verb: Content, secret: Collection[str]) -> Content | None:
    if any(verb.get(key) in secret for key in ("add", "set", "with")):
        return None
    verb = without_secret_verbs(verb, secret)
    if "roll" in verb:
        verb = {**verb, "roll": {name: dice for name, dice in verb["roll"].items() if name not in secret}}
    if "reset" in verb:
        verb = {**verb, "reset": _others(verb["reset"], secret)}
    return verb if verb.get("roll", True) and verb.get("reset", True) else None


def _others(names: str | list[str], secret: Collection[str]) -> list[str]:
    return [name for name in ([names] if isinstance(names, str) else names) if name not in secret]
