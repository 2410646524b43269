"""Putting new rules into force, and moving approved sheets to them.

In each, `seen` is the number of the revision that was current when the GM read the differences.
"""

from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign
from campaigns.rules.trials import try_out
from campaigns.rules.writes import enact
from characters.core.history import pass_the_move, record
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.core.sheets import changes_for_player, in_words, rebuild
from characters.core.snapshots import take_snapshot
from characters.models import Character, EventKind, State
from kinroll.web.refusals import Refused
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience

from .impact import Impact, impact

_CHANGED = "The rules changed while you were reading. Look at the differences again."


def under_earlier_rules(campaign: Campaign) -> QuerySet[Character]:
    """The approved sheets that have yet to be moved."""
    return campaign.characters.filter(state=State.APPROVED, shelved=False).exclude(revision=campaign.current)


def _require_seen(campaign: Campaign, seen: str) -> None:
    if str(campaign.current.number) != seen:
        raise Refused(_CHANGED)


def adopt(campaign: Campaign, proposal_id: UUID, gm: User, seen: str) -> None:
    """Make a proposal the current rules. Drafts follow them at once."""
    with writing_as_gm(campaign, gm) as member:
        campaign = member.campaign
        proposal = campaign.proposals.filter(pk=proposal_id).first()
        if not proposal:
            return
        _require_seen(campaign, seen)
        rules = proposal.applied_to(campaign.rules)
        try_out(campaign.game, rules)
        drafts = campaign.characters.filter(state__in=[State.DRAFT, State.RETURNED])
        impacts = [impact(draft, rules, Audience.OWNER) for draft in drafts]
        enact(campaign, proposal, gm)
        for effect in impacts:
            _follow_new_rules(effect, gm)


def _follow_new_rules(effect: Impact, gm: User) -> None:
    draft = effect.character
    rebuild(draft)
    if effect:
        record(draft, EventKind.RULES, gm, news=True, detail=str(effect))
    if effect.redo:
        pass_the_move(draft, Audience.OWNER, gm, "new house rules need an answer redone")


def move(character: Character, gm: User, seen: str) -> None:
    with writing_as_reviewer(character, gm) as character:
        campaign = character.campaign
        _require_seen(campaign, seen)
        if character.state != State.APPROVED:
            raise Refused(_CHANGED)
        if character.revision_id == campaign.revision_id:
            return
        replayed = Ledger(character).replay(rules=campaign.rules)
        if not replayed.complete:
            raise Refused(f"This sheet does not fit the current rules. {replayed.problems[0].message}")
        _move(character, replayed, gm)


def move_all(campaign: Campaign, gm: User, seen: str) -> list[Character]:
    """Returns those that do not fit, which stay as they are."""
    with writing_as_gm(campaign, gm) as member:
        campaign = member.campaign
        _require_seen(campaign, seen)
        misfits = []
        for character in under_earlier_rules(campaign):
            replayed = Ledger(character).replay(rules=campaign.rules)
            if replayed.complete:
                _move(character, replayed, gm)
            else:
                misfits.append(character)
    return misfits


def _move(character: Character, replayed: Replay, gm: User) -> None:
    current = character.campaign.current
    before = character.sheet_for(Audience.OWNER)
    character.snapshot = take_snapshot(character, replayed, current, judged=True)
    character.revision = current
    rebuild(character)
    changes = changes_for_player(character, before)
    record(character, EventKind.MOVE, gm, news=bool(changes), detail=in_words(changes))
