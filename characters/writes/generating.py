"""Characters, or the rest of one, made at random."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any
from uuid import UUID, uuid5

from django.utils import timezone

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign
from characters.core import dice as dice_source
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import require_editable, writing_character
from characters.core.sheets import settle
from characters.core.snapshots import take_snapshot
from characters.crews.writes import sign_on
from characters.models import Character, Choice, EventKind, Method, Roll, State
from kinroll.web.refusals import Refused
from rulesets.engine.inputs import AtRandom
from rulesets.engine.replay import Replay
from rulesets.engine.sampling import made_to_order
from rulesets.engine.words import listed

from . import building

MOST_AT_ONCE, MOST_OWNERLESS = 20, 500


def store(ledger: Ledger, by: User, made: Replay, method: Method) -> Replay:
    """Keep the rolls and choices of a replay that was made in memory. Dice already stored stay as they are."""
    character = ledger.character
    rolls = [
        building.new_roll(ledger, item.throw, item.faces, method, by)
        for key, item in made.thrown.items()
        if item.faces and (key, str(item.throw.dice)) not in ledger.rolls
    ]
    Roll.objects.bulk_create(rolls)
    bound = ledger.bound | {key for roll in rolls for key in roll.binds}
    Choice.objects.bulk_create(
        [
            Choice(character=character, key=key, value=asked.answer, bound=key in bound)
            for key, asked in made.asked.items()
            if asked.settled
        ],
        update_conflicts=True,
        unique_fields=["character", "key"],
        update_fields=["value", "bound"],
    )
    ledger, character.touched_at = Ledger(character), timezone.now()
    settle(ledger, replayed := ledger.replay(), by)
    sign_on(character, replayed, by)
    return replayed


def fill_in(character: Character, by: User, made: Replay, method: Method = Method.GENERATED) -> Character:
    with writing_character(character) as character:
        require_editable(character)
        store(Ledger(character), by, made, method)
    return character


def finish_at_random(character: Character, by: User) -> None:
    with writing_character(character) as character:
        require_editable(character)
        ledger = Ledger(character)
        before = ledger.replay()
        if before.complete:
            return
        after = store(
            ledger, by, ledger.replay(AtRandom(deepcopy(ledger.inputs), dice_source.chance())), Method.GENERATED
        )
        done = [stage.step.title for stage in list(after.stages.values())[before.steps_done :] if stage.done]
        if done and by.pk != character.owner_id:
            record(character, EventKind.EDIT, by, news=True, detail=f"Finished at random: {listed(done)}.")


def require_room(campaign: Campaign, count: int) -> None:
    if campaign.characters.filter(owner=None).count() + count > MOST_OWNERLESS:
        raise Refused(f"A campaign can have {MOST_OWNERLESS} NPCs and kept seats at most.")


def make_npcs(campaign: Campaign, gm: User, wishes: Mapping[str, Any], count: int, token: UUID) -> bool:
    """All of them, or none if the wishes cannot be met. They are tried in memory, outside the lock."""
    taken, found = set(campaign.characters.values_list("name", flat=True)), []
    for _ in range(count):
        if not (made := made_to_order(campaign.game, campaign.rules, wishes, taken, dice_source.chance())):
            return False
        taken.add(made.facts.name)
        found.append(made)
    revision = campaign.revision_id
    with writing(campaign) as campaign:
        if campaign.characters.filter(token=uuid5(token, "0")).exists():
            return True
        if campaign.revision_id != revision:
            raise Refused("The rules changed just now. Try again.")
        require_room(campaign, count)
        for number, made in enumerate(found):
            npc = campaign.characters.create(token=uuid5(token, str(number)), hidden=True, revision=campaign.current)
            replayed = store(Ledger(npc), gm, made, Method.GENERATED)
            npc.snapshot, npc.state = take_snapshot(npc, replayed, campaign.current, judged=True), State.APPROVED
            npc.save(update_fields=["snapshot", "state"])
        campaign.activities.create(by=gm, text=f"made NPCs: {listed(made.facts.name for made in found)}")
    return True
