"""Making NPCs to order."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid5

from accounts.models import User
from campaigns.feed.writes import note
from campaigns.locking import keep_secret, writing_as_gm
from campaigns.models import Campaign
from characters.building.generating import store_replay
from characters.core import dice
from characters.core.journal import new_character
from characters.core.snapshots import take_snapshot
from characters.desk.writes import require_room
from characters.models import Method, State
from common.refusals import Refused
from rulesets.engine.outlooks.sampling import made_to_order
from rulesets.engine.replay import Replay
from rulesets.engine.words import listed


def make_npcs(
    campaign: Campaign, gm: User, wishes: Mapping[str, Any], count: int, token: UUID, ready_made: bool = False
) -> bool:
    """Make hidden, approved NPCs whose answers include the wishes. Returns False, having made none, if it cannot."""
    # The search is slow, so it runs outside the lock.
    found = _search(campaign, wishes, count)
    if len(found) < count:
        return False
    searched_under = campaign.revision_id
    with writing_as_gm(campaign, gm) as member:
        campaign = member.campaign
        if campaign.characters.filter(token=_npc_token(token, 0)).exists():
            return True
        if campaign.revision_id != searched_under:
            raise Refused("The rules changed just now. Try again.")
        require_room(campaign, count)
        keep_secret(campaign)
        for number, made in enumerate(found):
            _store(campaign, gm, made, _npc_token(token, number), ready_made)
        names = listed(made.facts.name for made in found)
        note(campaign, gm, f"made {'characters for guests' if ready_made else 'NPCs'}: {names}")
    return True


def _npc_token(token: UUID, number: int) -> UUID:
    return uuid5(token, str(number))


def _search(campaign: Campaign, wishes: Mapping[str, Any], count: int) -> list[Replay]:
    """Up to `count` characters, made in memory. It stops at the first that cannot be made."""
    taken_names = set(campaign.characters.values_list("name", flat=True))
    found = []
    for _ in range(count):
        made = made_to_order(campaign.game, campaign.rules, wishes, taken_names, dice.chance())
        if not made:
            break
        taken_names.add(made.facts.name)
        found.append(made)
    return found


def _store(campaign: Campaign, gm: User, made: Replay, token: UUID, ready_made: bool) -> None:
    npc = new_character(campaign, token=token, hidden=True, ready_made=ready_made)
    replayed = store_replay(npc, gm, made, Method.GENERATED)
    npc.snapshot = take_snapshot(npc, replayed, campaign.current, judged=True)
    npc.state = State.APPROVED
    npc.save(update_fields=["snapshot", "state"])
