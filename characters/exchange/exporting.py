"""A character on its way out. Everything here holds only what its viewer may see."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from campaigns.models import Campaign
from characters.core.ledger import Ledger
from characters.core.roster import Roster
from characters.models import Character, Entry, Portrait, State, Status
from common.refusals import Refused
from rulesets.engine.log.operations import Operation
from rulesets.engine.rolls import OPEN_ROLL
from rulesets.engine.sheet import Audience, Sheet
from rulesets.files import to_file
from rulesets.files.parsing import is_too_large
from rulesets.files.schema import MEGABYTE, MOST_BYTES, MOST_ENTRIES
from rulesets.files.writing import encoded
from rulesets.printing import Printable

ENTRIES_A_READ = 500


def _portraits(characters: Sequence[Character]) -> dict[UUID, bytes]:
    pictured = [character for character in characters if character.portrait_tag]
    return {portrait.pk: bytes(portrait.jpeg) for portrait in Portrait.objects.filter(character__in=pictured)}


def living_party(campaign: Campaign) -> list[Character]:
    return [character for character in Roster(campaign).characters if not character.fate]


def printables(characters: Sequence[Character], viewer: Audience) -> list[Printable]:
    portraits = _portraits(characters)
    return [
        replace(_printable(character, viewer, _caption(character)), portrait=portraits.get(character.pk, b""))
        for character in characters
    ]


def summaries(characters: Sequence[Character]) -> list[Printable]:
    return [
        Printable(each.game, each.sheet_for(Audience.GM), each.player or "NPC", rules=each.rules) for each in characters
    ]


def _printable(character: Character, viewer: Audience, caption: str) -> Printable:
    return Printable(character.game, _sheet(character, viewer), caption, rules=character.rules)


def _sheet(character: Character, viewer: Audience) -> Sheet:
    """A GM's own copy says what each secret number means, though its player has yet to learn that."""
    sheet = character.sheet_for(viewer)
    rules = character.campaign.rules
    if viewer is not Audience.GM or not any(table.secret and table.dice for table in rules.tables.values()):
        return sheet
    secrets = Ledger(character).unrevealed()
    meanings = {each.key: each.reveal(rules).data["text"] for each in secrets if each.table in rules.tables}
    return Sheet(
        tuple(
            replace(line, text=f"{meanings[line.key]} (unrevealed)") if line.key in meanings else line
            for line in sheet.lines
        )
    )


def _caption(character: Character) -> str:
    parts = [character.campaign.name]
    if character.player:
        parts.append(f"played by {character.player}")
    if character.state != State.APPROVED:
        parts.append(character.get_state_display())
    return " · ".join(parts)


def character_file(character: Character, viewer: Audience) -> dict[str, Any]:
    ledger = Ledger(character)
    file = to_file(
        replace(ledger.record, editable=False).replay(), ledger.revision.rules, for_a_player=viewer is not Audience.GM
    )
    # A draft may hold dice and answers beyond the step at which it stands.
    stored_rolls = {roll.key: roll.faces for roll in ledger.rolls.values()}
    file["rolls"] = stored_rolls | file["rolls"]
    file["choices"] = ledger.inputs.choices | file["choices"]
    jpeg = _portraits([character]).get(character.pk)
    if jpeg:
        file["portrait"] = base64.b64encode(jpeg).decode()
    file["audience"] = viewer.name.lower()
    file["log"] = list(_log(character, viewer)) if ledger.look().start else []
    return file


def file_content(character: Character, viewer: Audience) -> bytes:
    """The file as it is downloaded. One that could not be imported is refused, so that nobody relies on it."""
    file = character_file(character, viewer)
    content = encoded(file)
    if is_too_large(content) or len(file["log"]) > MOST_ENTRIES:
        raise Refused(
            f"This character is too large for a file, which holds {MOST_BYTES // MEGABYTE} MB and {MOST_ENTRIES:,} "
            "log entries at most. The site’s backups hold all of it."
        )
    return content


def _log(character: Character, viewer: Audience) -> Iterator[dict[str, Any]]:
    sheet = character.sheet_for(Audience.GM)
    play = character.game.play
    for entry in character.entries.filter(status=Status.DONE).select_related("by").iterator(ENTRIES_A_READ):
        # A formula could be the GM's.
        operations = [each for each in entry.operations if each.do != "if"]
        operations = [each for each in operations if each.name != OPEN_ROLL or each.do not in ("set", "need")]
        if viewer is not Audience.GM:
            operations = [_without_a_secret(each) for each in operations if not play.is_secret(each, sheet)]
            operations = [each for each in operations if each.do != "alter" or each.value]
        written = {"operations": [_written(operation) for operation in operations]}
        if entry.text and (viewer is Audience.GM or (entry.audience <= viewer and not entry.while_hidden)):
            yield _logged(entry) | written
        elif operations:
            # Any words stay the GM's, but the sheet shows what came of them.
            yield written


def _without_a_secret(operation: Operation) -> Operation:
    """A thing that changes hands takes its secret along."""
    if operation.do not in ("gain", "lose", "alter"):
        return operation
    return replace(operation, value={key: value for key, value in operation.value.items() if key != "secret"})


def _written(operation: Operation) -> dict[str, Any]:
    written = {"do": operation.do, "name": operation.name, "value": operation.value}
    return written | {"path": list(operation.path)} if operation.path else written


def _logged(entry: Entry) -> dict[str, Any]:
    return {
        "text": entry.text,
        "by": str(entry.by),
        "at": entry.at.isoformat(timespec="seconds"),
        "night": entry.night,
        "audience": Audience(entry.audience).name.lower(),
        "hidden": entry.while_hidden,
        "rolls": [{"label": roll["label"], "dice": roll["dice"], "faces": roll["faces"]} for roll in entry.rolls],
        "key": entry.key,
        "outcome": entry.outcome,
    }
