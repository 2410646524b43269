"""What an imported file says that only a GM can vouch for: its ties, its grants and its play log.

A claim is JSON, with a `label` and either a `grant`, or `log: true` for the character's `ClaimedLog`. Once judged, it
has only its `label` and a `verdict`.
"""

import json
from dataclasses import asdict
from typing import Any
from uuid import uuid4

from characters.models import ClaimedLog
from rulesets.engine.copying import COPIED
from rulesets.engine.family import Birthright
from rulesets.engine.figures import signed
from rulesets.engine.inputs import Grant, GrantKind
from rulesets.engine.replay import Replay
from rulesets.engine.words import counted
from rulesets.files import Opened, Unreadable

Claim = dict[str, Any]


def claims_of(opened: Opened) -> list[Claim]:
    claims = _tie_claims(opened)
    claims += [_grant_claim(grant, opened.character) for grant in opened.character.inputs.grants]
    if opened.file.log:
        entries = counted(len(opened.file.log), "entry", "entries")
        claims.append({"label": f"A play log of {entries}", "log": True})
    _require_storable(claims)
    return claims


def claimed_log_of(opened: Opened) -> bytes:
    """The file's log as a `ClaimedLog` keeps it."""
    for entry in opened.file.log:
        _require_storable(entry.model_dump())
    return ClaimedLog.pack(opened.file.log)


def _tie_claims(opened: Opened) -> list[Claim]:
    kinship = opened.character.game.kinship
    if not kinship:
        return []
    # That step is what checks the ties.
    stage = opened.character.stages.get(kinship.step) or opened.character.stages.get(COPIED)
    if not (stage and stage.done):
        return []
    return [_tie_claim(tie, kinship.roll) for tie in opened.file.ties]


def _tie_claim(tie: dict[str, Any], lineage_key: str) -> Claim:
    name = tie.get("name", "")
    lineage = tie[lineage_key]
    link = {"id": str(uuid4()), "name": name, lineage_key: lineage, "face": tie["face"], "allowed": True}
    link |= {key: tie[key] for key in ("points", "ended") if tie.get(key) is not None}
    faces = ", ".join(str(face) for face in lineage)
    grant = Grant(GrantKind.TIE, "ties", link)
    return {"label": f"Kin to {name} ({faces}) through a {tie['face']}", "grant": asdict(grant)}


def _grant_claim(grant: Grant, character: Replay) -> Claim:
    return {"label": _in_words(grant, character), "grant": asdict(grant)}


def _in_words(grant: Grant, character: Replay) -> str:
    data = grant.data
    match grant.kind:
        case GrantKind.REVEAL:
            return f"A GM revealed a roll of {data['number']} on a secret table: {data['text']}"
        case GrantKind.FAMILY:
            return _birthright_in_words(Birthright.model_validate(data))
        case GrantKind.WAIVER:
            return f"A GM allowed {data['label']}: {data['reason']}"
        case GrantKind.ADJUSTMENT:
            return f"A GM adjusted {data['label']} by {signed(data['amount'])}: {data['reason']}"
    return _ruling_in_words(grant, character)


def _birthright_in_words(birthright: Birthright) -> str:
    taken = [f"{key.replace('_', ' ')} {given.value}" for key, given in birthright.answers.items()]
    taken += [f"{signed(gift.amount)} {gift.score}, {gift.label}" for gift in birthright.gifts]
    taken += [f"a die of {parent.name}’s" for parent in birthright.dice]
    return f"An heir, with {'; '.join(taken) or 'nothing'}"


def _ruling_in_words(grant: Grant, character: Replay) -> str:
    petition = next((petition for petition in character.petitions if petition.key == grant.key), None)
    if not petition:
        return "A GM ruled on a request that this sheet no longer makes"
    if not grant.data:
        return f"A GM turned down “{petition.label}”"
    answered = [question for question in petition.questions if question.key in grant.data]
    answers = "; ".join(f"{question.label} {grant.data[question.key]}" for question in answered)
    return f"A GM allowed “{petition.label}”. {answers}"


def _require_storable(data: Any) -> None:
    """PostgreSQL cannot hold a NUL."""
    if "\\u0000" in json.dumps(data).replace("\\\\", ""):
        raise Unreadable("The file’s ties, grants or log hold a NUL character, which cannot be stored.")
