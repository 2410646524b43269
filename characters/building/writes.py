"""Answering a step, and choosing the starting point that fills one in."""

from django.utils import timezone

from accounts.models import User
from characters.core import dice
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import require_editable, writing_as_insider
from characters.core.sheets import settle
from characters.crews.writes import sign_on
from characters.models import Character, Choice, EventKind, Method, Roll
from common.refusals import Refused
from rulesets.engine.ask import Throw
from rulesets.engine.dice import Faces
from rulesets.engine.questions import Text, Texts
from rulesets.engine.replay import Stage
from rulesets.engine.starting_points import STARTING_POINTS
from rulesets.forms.data import FormData

from .working import Working

MOST_UNSETTLED = 12


def answer_step(character: Character, by: User, step: str, data: FormData) -> Working:
    """Store a step's answers and throw the dice that its page offered: all of it, or nothing."""
    with writing_as_insider(character, by) as character:
        require_editable(character)
        work = Working.of(character, data)
        stage = _stage_answered(work, step)
        rolls = _throw_offered_dice(work, stage, by)
        if work.form.errors or work.form.dice_errors:
            return work
        _note_changed_answers(work)
        if by.pk != character.owner_id:
            _record_acting_for_player(work, rolls, by, step)
        _store_choices(work)
        if rolls:
            _store_rolls(work, rolls)
        character.touched_at = timezone.now()
        settle(work.ledger, work.replayed, by)
        sign_on(character, work.replayed, by, work.form.changes)
        _pass_on_petitions(work, by)
    return work


def follow_starting_point(character: Character, by: User, key: str) -> Character:
    """Have a starting point fill in the character's steps from now on. With a blank key, none does."""
    with writing_as_insider(character, by) as character:
        require_editable(character)
        table = character.campaign.rules.tables.get(STARTING_POINTS, ())
        if key and key not in [point.key for point in table]:
            raise Refused("The GM has removed that starting point. Reload this page.")
        character.starting_point = key
        character.save(update_fields=["starting_point"])
    return character


def _stage_answered(work: Working, step: str) -> Stage:
    """The step's stage. It refuses if replay stops short of the step, or if the form answers another."""
    stage = work.replayed.stages.get(step)
    if stage:
        own_keys = {asked.question.key for asked in stage.asked}
        answered_keys = {*work.form.changes, *work.form.errors}
        if answered_keys <= own_keys:
            return stage
    raise Refused("An earlier step needs your attention first. Copy any long text, then reload this page.")


def _throw_offered_dice(work: Working, stage: Stage, by: User) -> list[Roll]:
    """The stage's waiting rolls, thrown or typed in but not yet saved. None unless the form offered just these."""
    if work.form.data.get("offer") != work.offer(stage):
        return []
    throws = [thrown.throw for thrown in stage.unrolled]
    if not work.form.by_hand:
        return [new_roll(work.ledger, throw, dice.roll(throw.dice), Method.ROLLED, by) for throw in throws]
    if not work.character.campaign.typed_dice:
        raise Refused("In this campaign, dice are rolled here and cannot be typed in.")
    rolls = []
    for throw in throws:
        faces = work.form.typed_faces(throw.key, throw.dice)
        if faces:
            rolls.append(new_roll(work.ledger, throw, faces, Method.TYPED, by))
    return rolls


def new_roll(ledger: Ledger, throw: Throw, faces: Faces, method: Method, by: User) -> Roll:
    return Roll(
        character=ledger.character,
        key=throw.key,
        dice=str(throw.dice),
        generation=ledger.generation(throw.key),
        faces=list(faces),
        method=method,
        by=by,
        label=throw.label[:200],
        binds=list(throw.binds),
        outcome=throw.outcome(faces),
    )


def _note_changed_answers(work: Working) -> None:
    """Note each answer that the player chose to change, in case it alters what dice already seen come to."""
    character = work.character
    stored = work.ledger.inputs.choices
    for key, answer in work.form.changes.items():
        question = work.replayed.asked[key].question
        # A text answer cannot change a roll's outcome, so it is not flagged.
        if isinstance(question, Text | Texts):
            continue
        # Nor is a first answer, or one that had to change because it no longer fitted.
        if key not in stored or not question.fits(stored[key]):
            continue
        change = f"{question.label}: from {question.describe(stored[key])} to {question.describe(answer)}"
        character.unsettled_changes.append(change)
    character.unsettled_changes = character.unsettled_changes[-MOST_UNSETTLED:]


def _record_acting_for_player(work: Working, rolls: list[Roll], by: User, step: str) -> None:
    answered = [work.replayed.asked[key] for key in work.form.changes]
    sentences = [f"{asked.question.label}: {asked.text[:200]}." for asked in answered]
    sentences += [f"Rolled {roll.label}: {roll.outcome}." for roll in rolls]
    if sentences:
        record(work.character, EventKind.EDIT, by, news=True, step=step, detail=" ".join(sentences))


def _store_choices(work: Working) -> None:
    choices = [Choice(character=work.character, key=key, value=value) for key, value in work.form.changes.items()]
    Choice.objects.bulk_create(
        choices, update_conflicts=True, unique_fields=["character", "key"], update_fields=["value"]
    )
    work.form.saved()


def _store_rolls(work: Working, rolls: list[Roll]) -> None:
    """Save the rolls, fix the choices that they bind, and replay past them."""
    ledger = work.ledger
    work.just_rolled = Roll.objects.bulk_create(rolls)
    for roll in rolls:
        ledger.add(roll)
    newly_bound = {key for roll in rolls for key in roll.binds}
    work.character.choices.filter(key__in=newly_bound).update(bound=True)
    ledger.bound.update(newly_bound)
    work.replayed = ledger.replay(work.form)


def _pass_on_petitions(work: Working, by: User) -> None:
    """Tell the GM, once, of each petition that has no ruling."""
    character = work.character
    for petition in work.replayed.petitions:
        if petition.ruling(work.ledger.grants) is not None:
            continue
        if not character.events.filter(act=EventKind.PETITION, detail=petition.label).exists():
            record(character, EventKind.PETITION, by, news=True, detail=petition.label)
