"""Snapshots: a character as it was handed in. The caller holds the campaign's lock."""

from dataclasses import asdict, replace

from campaigns.models import Revision
from characters.models import Character, Snapshot
from common.refusals import Refused
from rulesets.engine.debts import caused
from rulesets.engine.inputs import Grant, GrantKind
from rulesets.engine.outlooks.outlook import Outlook, Record, Start, look
from rulesets.engine.replay import Replay

from .ledger import Ledger


def take_snapshot(character: Character, replayed: Replay, revision: Revision, judged: bool = False) -> Snapshot:
    # Deriving the sheet adds the GM's last adjustments to the facts.
    derived = replayed.sheet.to_text()
    return Snapshot.objects.create(
        character=character,
        revision=revision,
        inputs=asdict(replayed.inputs),
        facts=replayed.facts.to_text(),
        derived=derived,
        warnings=[asdict(warning) for warning in replayed.warnings],
        judged=judged,
    )


def with_answers_of(snapshot: Snapshot, record: Record) -> Record:
    """The character as it would be now, had its steps stayed as they were in this snapshot."""
    start = Start(record.game.facts.from_text(snapshot.facts), snapshot.revision.rules)
    return replace(record, kept=start, handed_in=True)


def as_it_was(snapshot: Snapshot, record: Record) -> Record:
    """The same, with the links and grants that it then had."""
    grants = [Grant(**grant) for grant in snapshot.inputs["grants"]]
    inputs = replace(record.inputs, links=snapshot.inputs["links"], grants=grants)
    return replace(with_answers_of(snapshot, record), inputs=inputs)


def refuse_debts_of_its_answers(ledger: Ledger, outlook: Outlook) -> None:
    """Refuse a sheet whose new answers clash with its log or the GM's adjustments.

    A debt that its player may not have caused is left on the sheet, for the GM to judge.
    """
    character = ledger.character
    if not outlook.debts or character.claims:
        return
    record = ledger.record
    excused = list(look(record.without_play_or_adjustments()).debts)
    last_judged = character.snapshots.filter(judged=True).first()
    if last_judged and _has_new_dice_or_rules(ledger, since=last_judged):
        return
    if last_judged:
        excused += look(with_answers_of(last_judged, record)).debts
    for debt in caused(excused, outlook.debts):
        raise Refused(
            f"These answers do not fit what has happened in play. {debt.words} "
            "Change them back, or ask the GM to undo that entry."
        )


def _has_new_dice_or_rules(ledger: Ledger, since: Snapshot) -> bool:
    rerolls_then = [grant for grant in since.inputs["grants"] if grant["kind"] == GrantKind.REROLL]
    rerolls_now = [grant for grant in ledger.grants if grant.kind == GrantKind.REROLL]
    return len(rerolls_now) > len(rerolls_then) or ledger.revision.pk != since.revision_id
