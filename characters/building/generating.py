"""Filling in a character, or the rest of one, from a replay that was made in memory."""

from copy import deepcopy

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
from rulesets.engine.house.additions import LEFT_TO_PLAY
from rulesets.engine.replay import Replay
from rulesets.engine.starting_points import Following
from rulesets.engine.words import listed

from .writes import new_roll


def store_replay(character: Character, by: User, source: Replay, method: Method) -> Replay:
    """Give a character the rolls and choices of `source`, and return its own replay. Stored dice stay as they are.

    The caller holds the campaign's lock.
    """
    _store_inputs(Ledger(character), by, source, method)
    character.touched_at = timezone.now()
    ledger = Ledger(character)
    replayed = ledger.replay()
    settle(ledger, replayed, by)
    sign_on(character, replayed, by)
    return replayed


def _store_inputs(ledger: Ledger, by: User, source: Replay, method: Method) -> None:
    rolls = [
        new_roll(ledger, thrown.throw, thrown.faces, method, by)
        for thrown in source.thrown.values()
        if thrown.faces and not ledger.roll_for(thrown.throw)
    ]
    Roll.objects.bulk_create(rolls)
    bound = ledger.bound | {key for roll in rolls for key in roll.binds}
    choices = [
        Choice(character=ledger.character, key=key, value=asked.answer, bound=key in bound)
        for key, asked in source.asked.items()
        if asked.settled
    ]
    if LEFT_TO_PLAY in source.inputs.choices:
        choices.append(Choice(character=ledger.character, key=LEFT_TO_PLAY, value=source.inputs.choices[LEFT_TO_PLAY]))
    Choice.objects.bulk_create(
        choices, update_conflicts=True, unique_fields=["character", "key"], update_fields=["value", "bound"]
    )


def fill_in(character: Character, by: User, made: Replay, method: Method = Method.GENERATED) -> Character:
    """Give a draft the rolls and choices of a character that was made in memory."""
    with writing_as_insider(character, by) as character:
        require_editable(character)
        store_replay(character, by, made, method)
    return character


def finish_at_random(character: Character, by: User) -> None:
    """Roll and answer all that is left, by the character's starting point or else by one that suits it."""
    with writing_as_insider(character, by) as character:
        require_editable(character)
        if character.copied_in:
            raise Refused("A character that is copied in has nothing to roll.")
        ledger = Ledger(character)
        before = ledger.replay()
        if before.complete:
            return
        inputs = deepcopy(ledger.inputs)
        source = Following(character.game.guide, ledger.rules, inputs, dice.chance(), character.starting_point)
        finished = ledger.replay(source)
        after = store_replay(character, by, finished, Method.GENERATED)
        new_stages = list(after.stages.values())[before.steps_done :]
        titles = [stage.step.title for stage in new_stages if stage.done]
        if titles and by.pk != character.owner_id:
            record(character, EventKind.EDIT, by, news=True, detail=f"Had Kinroll finish: {listed(titles)}.")
