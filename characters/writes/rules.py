"""Putting new rules into force, and moving approved sheets to them."""

from uuid import UUID

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign
from campaigns.rules.trials import try_out
from campaigns.rules.writes import enact
from characters.core.history import pass_the_move, record
from characters.core.ledger import Ledger
from characters.core.locking import writing_character
from characters.core.sheets import rebuild
from characters.core.snapshots import take_snapshot
from characters.impact import impact
from characters.models import Character, EventKind, State
from kinroll.web.refusals import Refused
from rulesets.engine.sheet import Audience

CHANGED = "The rules changed while you were reading. Look at the differences again."


def adopt(campaign: Campaign, proposal_id: UUID, gm: User, seen: str) -> None:
    with writing(campaign) as campaign:
        if not (proposal := campaign.proposals.filter(pk=proposal_id).first()):
            return
        if str(campaign.current.number) != seen:
            raise Refused(CHANGED)
        rules = proposal.applied_to(campaign.rules)
        try_out(campaign.game, rules)
        drafts = campaign.characters.filter(state__in=[State.DRAFT, State.RETURNED])
        impacts = [impact(draft, rules, Audience.OWNER) for draft in drafts]
        enact(campaign, proposal, gm)
        for effect in impacts:
            rebuild(effect.character)
            if effect:
                record(effect.character, EventKind.RULES, gm, news=True, detail=str(effect))
            if effect.redo:
                pass_the_move(effect.character, Audience.OWNER, gm, "new house rules need an answer redone")


def move(character: Character, gm: User, seen: str) -> None:
    with writing_character(character) as character:
        if character.state != State.APPROVED or str(character.campaign.current.number) != seen:
            raise Refused(CHANGED)
        if problem := _move(character, gm):
            raise Refused(f"This sheet does not fit the current rules. {problem}")


def move_all(campaign: Campaign, gm: User, seen: str) -> list[Character]:
    """Returns those that do not fit, which stay as they are."""
    with writing(campaign) as campaign:
        if str(campaign.current.number) != seen:
            raise Refused(CHANGED)
        return [one for one in campaign.characters.filter(state=State.APPROVED, shelved=False) if _move(one, gm)]


def _move(character: Character, gm: User) -> str:
    current = character.campaign.current
    if character.revision_id == current.pk:
        return ""
    replayed = Ledger(character).replay(rules=current.rules)
    if not replayed.complete:
        return replayed.problems[0].message
    before = character.sheet_for(Audience.OWNER)
    character.snapshot, character.revision = take_snapshot(character, replayed, current, judged=True), current
    rebuild(character)
    changes = character.sheet_for(Audience.OWNER).changes_since(before)
    record(character, EventKind.MOVE, gm, news=bool(changes), detail="; ".join(map(str, changes)))
    return ""
