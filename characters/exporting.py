"""A character on its way out. Everything here holds only what its viewer may see."""

import base64
import json
from collections.abc import Sequence
from typing import Any

from characters.core.ledger import Ledger
from rulesets.engine.sheet import Audience
from rulesets.files import to_file
from rulesets.printing import Printable

from .models import Character, Portrait, Status


def portraits(characters: Sequence[Character]) -> dict[Any, bytes]:
    pictured = [one.pk for one in characters if one.portrait_tag]
    return {pk: bytes(jpeg) for pk, jpeg in Portrait.objects.filter(pk__in=pictured).values_list("pk", "jpeg")}


def printables(characters: Sequence[Character], viewer: Audience) -> list[Printable]:
    pictures = portraits(characters)

    def caption(one: Character) -> str:
        state = "" if one.state == "approved" else one.get_state_display()
        return " · ".join(filter(None, [one.campaign.name, one.player and f"played by {one.player}", state]))

    return [Printable(one.game, one.sheet_for(viewer), caption(one), pictures.get(one.pk, b"")) for one in characters]


def character_file(character: Character, viewer: Audience) -> dict[str, Any]:
    ledger = Ledger(character)
    file = to_file(ledger.replay(), ledger.revision.rules)
    # A draft may hold dice and answers beyond the step at which it stands.
    file["rolls"] = {key: roll.faces for (key, _), roll in ledger.rolls.items()} | file["rolls"]
    file["choices"] = ledger.inputs.choices | file["choices"]
    entries = character.entries.filter(status=Status.DONE, audience__lte=viewer).select_related("by")
    file["log"] = [
        {
            "text": entry.text,
            "by": str(entry.by),
            "at": entry.at.isoformat(timespec="seconds"),
            "night": entry.night,
            "audience": Audience(entry.audience).name.lower(),
            "rolls": [{key: roll[key] for key in ("label", "dice", "faces")} for roll in entry.rolls],
            "changes": json.loads(entry.changes),
        }
        for entry in (entries if character.handed_in else [])
    ]
    if jpeg := portraits([character]).get(character.pk):
        file["portrait"] = base64.b64encode(jpeg).decode()
    return file | {"audience": viewer.name.lower()}
