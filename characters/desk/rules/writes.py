"""Putting new rules into force, and moving approved sheets to them.

In each, `seen` is the number of the revision that was current when the GM read the differences. `shown`
holds the digest of each `Moving` that they read, if a page showed any.
"""

from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import User
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign
from campaigns.rules.trials import try_out
from campaigns.rules.writes import enact
from characters.core.history import pass_the_move, record
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.core.sheets import in_words, rebuild, store
from characters.core.snapshots import take_snapshot
from characters.models import Character, EventKind, State
from characters.review.moving import Moving
from kinroll.web.refusals import Outdated, Refused
from rulesets.engine.comparing import Effect, changes_between
from rulesets.engine.sheet import Audience

from .impact import impact

_CHANGED = "The rules changed while you were reading. Look at the differences again."


def under_earlier_rules(campaign: Campaign) -> QuerySet[Character]:
    """The approved sheets that have yet to be moved. Those that have left play stay as they ended."""
    return campaign.characters.filter(state=State.APPROVED, shelved=False, fate="").exclude(revision=campaign.current)


def _require_seen(campaign: Campaign, seen: str) -> None:
    if str(campaign.current.number) != seen:
        raise Outdated(_CHANGED)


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
        for on_draft in impacts:
            _follow_new_rules(on_draft.character, on_draft.effect, gm)


def _follow_new_rules(draft: Character, effect: Effect, gm: User) -> None:
    rebuild(draft)
    if effect:
        link = reverse("build", args=[draft.pk])
        record(draft, EventKind.RULES, gm, news=bool(draft.owner_id), detail=str(effect), link=link)
    if effect.faults:
        pass_the_move(draft, Audience.OWNER, gm, "new house rules need an answer redone")


def move(character: Character, gm: User, seen: str, shown: Collection[str] | None = None) -> None:
    with writing_as_reviewer(character, gm) as character:
        campaign = character.campaign
        _require_seen(campaign, seen)
        if character.state != State.APPROVED:
            raise Refused("Only an approved sheet is moved. A draft follows the current rules by itself.")
        if character.revision_id == campaign.revision_id:
            return
        moving = _as_shown(character, shown)
        if not moving.fits:
            raise Refused(f"This sheet does not fit the current rules. {' '.join(moving.effect.faults)}")
        _move(moving, gm)


def move_all(campaign: Campaign, gm: User, seen: str, shown: Collection[str] | None = None) -> list[Character]:
    """Returns those that do not fit, which stay as they are."""
    with writing_as_gm(campaign, gm) as member:
        campaign = member.campaign
        _require_seen(campaign, seen)
        misfits = []
        for character in under_earlier_rules(campaign):
            moving = _as_shown(character, shown)
            if moving.fits:
                _move(moving, gm)
            else:
                misfits.append(character)
    return misfits


def _as_shown(character: Character, shown: Collection[str] | None) -> Moving:
    moving = Moving.of(Ledger(character))
    if shown is not None and moving.digest not in shown:
        raise Outdated(f"{character} has changed while you were reading. Look at the differences again.")
    return moving


def _move(moving: Moving, gm: User) -> None:
    character = moving.character
    current = character.campaign.current
    assert moving.after.replayed
    character.snapshot = take_snapshot(character, moving.after.replayed, current, judged=True)
    character.revision = current
    store(character, moving.after)
    changes = changes_between(moving.before.sheet, moving.after.sheet, Audience.OWNER)
    record(character, EventKind.MOVE, gm, news=bool(changes and character.owner_id), detail=in_words(changes))
