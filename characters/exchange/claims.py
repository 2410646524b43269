"""What an imported file says that only a GM can vouch for: its ties, its grants and its play log.

A claim is JSON, with a `label` and either a `grant` or a `log`. Once judged, it has only its `label` and a `verdict`.
"""

import json
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from rulesets.engine.inputs import Grant, GrantKind
from rulesets.engine.words import counted
from rulesets.files import Opened, Unreadable

Claim = dict[str, Any]

# The members of a grant's data that would tell a GM nothing.
_BOOKKEEPING = ("id", "after", "origin")


def claims_of(opened: Opened) -> list[Claim]:
    claims = _tie_claims(opened)
    claims += [_grant_claim(grant) for grant in opened.character.inputs.grants]
    if opened.file.log:
        entries = counted(len(opened.file.log), "entry", "entries")
        claims.append({"label": f"A play log of {entries}", "log": opened.log})
    if not _can_be_stored(claims):
        raise Unreadable("The file’s ties, grants or log hold a value that cannot be stored.")
    return claims


def _tie_claims(opened: Opened) -> list[Claim]:
    kinship = opened.character.game.kinship
    if not kinship:
        return []
    # That step is what checks the ties.
    stage = opened.character.stages.get(kinship.step)
    if not (stage and stage.done):
        return []
    return [_tie_claim(tie, kinship.roll) for tie in opened.file.ties]


def _tie_claim(tie: dict[str, Any], lineage_key: str) -> Claim:
    name = tie.get("name", "")
    lineage = tie[lineage_key]
    link = {"id": str(uuid4()), "name": name, lineage_key: lineage, "face": tie["face"], "allowed": True}
    if tie.get("points") is not None:
        link["points"] = tie["points"]
    faces = ", ".join(str(face) for face in lineage)
    grant = Grant(GrantKind.TIE, "ties", link)
    return {"label": f"Kin to {name} ({faces}) through a {tie['face']}", "grant": asdict(grant)}


def _grant_claim(grant: Grant) -> Claim:
    details = ", ".join(f"{key} {value}" for key, value in grant.data.items() if key not in _BOOKKEEPING)
    return {"label": f"A GM’s {grant.kind} on “{grant.key}”: {details}", "grant": asdict(grant)}


def _can_be_stored(claims: list[Claim]) -> bool:
    """PostgreSQL's JSON can hold neither NaN nor a NUL."""
    try:
        text = json.dumps(claims, allow_nan=False)
    except ValueError:
        return False
    return "\\u0000" not in text
