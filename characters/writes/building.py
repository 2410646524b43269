"""Answering a step."""

from dataclasses import dataclass, field

from django.http import QueryDict
from django.utils import timezone

from accounts.models import User
from characters.core import dice as dice_source
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import require_editable, writing_character
from characters.core.sheets import settle
from characters.crews.writes import sign_on
from characters.models import Character, Choice, EventKind, Method, Roll
from kinroll.web.refusals import Refused
from rulesets.engine.ask import Throw
from rulesets.engine.dice import Faces
from rulesets.engine.replay import Replay, Stage
from rulesets.forms.posted import Posted, digest

MOST_UNSETTLED = 12


@dataclass
class Working:
    """A character's replay with a form laid over it, and what came of that."""

    ledger: Ledger
    form: Posted
    replayed: Replay
    dice_errors: dict[str, str] = field(default_factory=dict)
    just_rolled: list[Roll] = field(default_factory=list)

    @classmethod
    def of(cls, character: Character, data: QueryDict | None = None) -> "Working":
        ledger = Ledger(character)
        form = Posted(ledger.inputs, data, ledger.bound)
        return cls(ledger, form, ledger.replay(form))

    @property
    def status(self) -> int:
        return 422 if self.dice_errors else self.form.status

    def offer(self, stage: Stage) -> str:
        """A digest of the rolls that wait, with their chances and what they bind.

        A click rolls only what its page offered, so a repeated or outdated one rolls nothing.
        """
        answers = self.ledger.inputs.choices | self.form.changes
        throws = [item.throw for item in stage.unrolled]
        return digest(
            [
                [
                    throw.key,
                    str(throw.dice),
                    self.ledger.generation(throw.key),
                    throw.chance and throw.chance.value,
                    [answers.get(key) for key in throw.binds],
                ]
                for throw in throws
            ]
        )


def answer_step(character: Character, by: User, step: str, data: QueryDict) -> Working:
    """Store a step's answers and throw the dice that its page offered: all of it, or nothing.

    The character must have been read together with its campaign.
    """
    with writing_character(character) as character:
        require_editable(character)
        work = Working.of(character, data)
        stage, form = work.replayed.stages.get(step), work.form
        if not stage or (form.changes.keys() | form.errors.keys()) - {item.question.key for item in stage.asked}:
            raise Refused("An earlier step needs your attention first. Copy any long text, then reload this page.")
        rolls = _rolls(work, stage, by, data) if data.get("offer") == work.offer(stage) else []
        if work.status != 200:
            return work
        _note_changes(work)
        if by.pk != character.owner_id:
            _log_acting(work, rolls, by, step)
        _store_choices(work)
        if rolls:
            _store_rolls(work, rolls)
        character.touched_at = timezone.now()
        settle(work.ledger, work.replayed, by)
        sign_on(character, work.replayed, by, work.form.changes)
        _pass_on_petitions(work, by)
    return work


def _rolls(work: Working, stage: Stage, by: User, data: QueryDict) -> list[Roll]:
    throws = [item.throw for item in stage.unrolled]
    typed = {throw.key: data.get(f"dice.{throw.key}", "").strip() for throw in throws}
    # Enter in a dice field presses the form's first button, which must not roll over what was typed.
    if data.get("action") != "type" and not any(typed.values()):
        return [
            new_roll(work.ledger, throw, throw.dice.roll(dice_source.chance()), Method.ROLLED, by) for throw in throws
        ]
    if not work.ledger.character.campaign.typed_dice:
        raise Refused("In this campaign, dice are rolled here and cannot be typed in.")
    rolls = []
    for throw in throws:
        try:
            rolls.append(new_roll(work.ledger, throw, throw.dice.read_typed(typed[throw.key]), Method.TYPED, by))
        except ValueError as fault:
            work.dice_errors[throw.key] = str(fault)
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


def _log_acting(work: Working, rolls: list[Roll], by: User, step: str) -> None:
    asked = [work.replayed.asked[key] for key in work.form.changes]
    done = [f"{one.question.label}: {one.text[:200]}." for one in asked]
    done += [f"Rolled {roll.label}: {roll.outcome}." for roll in rolls]
    if done:
        record(work.ledger.character, EventKind.EDIT, by, news=True, step=step, detail=" ".join(done))


def _pass_on_petitions(work: Working, by: User) -> None:
    character = work.ledger.character
    for petition in work.replayed.petitions:
        unanswered = petition.ruling(work.ledger.grants) is None
        if unanswered and not character.events.filter(act=EventKind.PETITION, detail=petition.label).exists():
            record(character, EventKind.PETITION, by, news=True, detail=petition.label)


def _note_changes(work: Working) -> None:
    character, stored = work.ledger.character, work.ledger.inputs.choices
    for key, answer in work.form.changes.items():
        question = work.replayed.asked[key].question
        # An answer that no longer fitted had to change, and words move no dice.
        if key in stored and question.fits(stored[key]) and question.kind not in ("text", "texts"):
            change = f"{question.label}: from {question.describe(stored[key])} to {question.describe(answer)}"
            character.unsettled_changes = [*character.unsettled_changes, change][-MOST_UNSETTLED:]


def _store_choices(work: Working) -> None:
    Choice.objects.bulk_create(
        [Choice(character=work.ledger.character, key=key, value=value) for key, value in work.form.changes.items()],
        update_conflicts=True,
        unique_fields=["character", "key"],
        update_fields=["value"],
    )
    work.form.saved()


def _store_rolls(work: Working, rolls: list[Roll]) -> None:
    ledger = work.ledger
    work.just_rolled = Roll.objects.bulk_create(rolls)
    for roll in rolls:
        ledger.add(roll)
    if binds := {key for roll in rolls for key in roll.binds}:
        ledger.character.choices.filter(key__in=binds).update(bound=True)
        ledger.bound |= binds
    work.replayed = ledger.replay(work.form)
