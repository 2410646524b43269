"""Snapshots: a character as it was handed in. The caller holds the campaign's lock."""

import json
from dataclasses import asdict, replace

from campaigns.models import Revision
from characters.models import Character, Snapshot
from kinroll.web.refusals import Refused
from rulesets.engine.debts import caused
from rulesets.engine.inputs import Grant
from rulesets.engine.outlook import Made, Outlook, Record, look
from rulesets.engine.replay import Replay

from .ledger import Ledger


def take_snapshot(character: Character, replayed: Replay, revision: Revision, judged: bool = False) -> Snapshot:
    # Deriving the sheet adds the GM's last adjustments to the facts.
    derived = replayed.sheet.to_text()
    return Snapshot.objects.create(
        character=character,
        revision=revision,
        inputs=asdict(replayed.inputs),
        facts=json.dumps(character.game.dump_facts(replayed.facts)),
        derived=derived,
        warnings=[asdict(warning) for warning in replayed.warnings],
        judged=judged,
    )


def with_answers_of(snapshot: Snapshot, record: Record) -> Record:
    """The character as it would be now, had its steps stayed as they were in this snapshot."""
    made = Made(json.loads(snapshot.facts), snapshot.revision.rules)
    return replace(record, kept=made, handed_in=True)


def as_it_was(snapshot: Snapshot, record: Record) -> Record:
    """The same, with the links and grants that it then had."""
    grants = [Grant(**grant) for grant in snapshot.inputs["grants"]]
    inputs = replace(record.inputs, links=snapshot.inputs["links"], grants=grants)
    return replace(with_answers_of(snapshot, record), inputs=inputs)


def refuse_debts_of_its_answers(ledger: Ledger, outlook: Outlook) -> None:
    """Refuse a sheet whose new answers clash with its log or the GM's adjustments.

    What it owed when it was last judged does not stand in its way, and nor does what the house rules alone give.
    """
    if not outlook.debts:
        return
    record = ledger.record
    excused = list(look(record.without_play_or_adjustments()).debts)
    last_judged = ledger.character.snapshots.filter(judged=True).first()
    if last_judged:
        excused += look(with_answers_of(last_judged, record)).debts
    for debt in caused(excused, outlook.debts):
        raise Refused(f"These answers do not fit what has happened since they were first given. {debt.words}")
