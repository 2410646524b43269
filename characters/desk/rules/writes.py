"""Putting new rules into force, and moving approved sheets to them.

In each, `seen` is the number of the revision that was current when the GM read the differences. `shown`
holds the digest of each `Moving` that they read, if a page showed any.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any
from uuid import UUID, uuid4

from django.db.models import F, QuerySet

from accounts.models import User
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign, Revision
from campaigns.rules.trials import try_out
from campaigns.rules.writes import enact
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.core.sheets import in_words, store
from characters.core.snapshots import take_snapshot
from characters.models import Character, EventKind, State
from characters.play.holders import holder_for
from characters.play.recording import take
from characters.play.running import ActionForm, Run
from characters.review.moving import Moving
from common.refusals import Outdated, Refused
from rulesets.engine.actions.by_hand import rolling_key
from rulesets.engine.fights import FOES
from rulesets.engine.game import Game
from rulesets.engine.house.additions import LEFT_TO_PLAY
from rulesets.engine.outlooks.comparing import compare
from rulesets.engine.sheet import Audience

_CHANGED = "The rules changed while you were reading. Look at the differences again."


def under_earlier_rules(campaign: Campaign) -> QuerySet[Character]:
    """The approved sheets that have yet to be moved. Those that have left play stay as they ended."""
    return campaign.characters.filter(state=State.APPROVED, shelved=False, fate="").exclude(revision=campaign.current)


def _require_seen(campaign: Campaign, seen: str) -> None:
    if str(campaign.current.number) != seen:
        raise Outdated(_CHANGED)


def put_into_force(campaign: Campaign, proposal_id: UUID, gm: User, seen: str) -> None:
    """Make a proposal the current rules. Each draft follows them when it is next read."""
    _try_out_if_the_rules_have_changed(campaign, proposal_id, seen)
    with writing_as_gm(campaign, gm) as member:
        campaign = member.campaign
        proposal = campaign.proposals.filter(pk=proposal_id).first()
        if proposal:
            _require_seen(campaign, seen)
            before = campaign.current
            enact(campaign, proposal, gm)
            _follow_if_only_foes_changed(campaign, before)


def _follow_if_only_foes_changed(campaign: Campaign, before: Revision) -> None:
    """No sheet depends on the foes, so a GM who edits them is not asked to move any."""
    now = campaign.current
    if before.rules.with_tables([now.rules.tables[FOES]]) == now.rules or _only_foes_in_its_file(before, now):
        campaign.characters.filter(revision=before).update(revision=now)


def _only_foes_in_its_file(before: Revision, now: Revision) -> bool:
    """A game's public form holds all of it but the rows of its secret tables."""
    campaign = now.campaign
    with_new_foes = replace(before.rules.with_tables([now.rules.tables[FOES]]), definition=now.rules.definition)
    return with_new_foes == now.rules and _outside_foes(campaign.game) == _outside_foes(
        campaign.game_under(before.rules)
    )


def _outside_foes(game: Game[Any]) -> dict[str, Any]:
    public = game.public_form or {}
    return {**public, "tables": {key: table for key, table in public.get("tables", {}).items() if key != FOES}}


def _try_out_if_the_rules_have_changed(campaign: Campaign, proposal_id: UUID, seen: str) -> None:
    """A proposal was tried on the rules that it was made from. This is slow, so it is done before the lock."""
    proposal = campaign.proposals.filter(pk=proposal_id).first()
    revision = next((revision for revision in campaign.revisions.all()[:1] if str(revision.number) == seen), None)
    if proposal and revision and proposal.based_on_id != revision.pk:
        try_out(campaign.game, proposal.applied_to(revision.rules))


def drafts_behind(campaign: Campaign) -> QuerySet[Character]:
    drafts = Character.objects.filter(campaign=campaign.pk, state__in=[State.DRAFT, State.RETURNED])
    return drafts.exclude(revision=F("campaign__revision")).select_related("campaign")


def move(character: Character, gm: User, seen: str, shown: Collection[str] = ()) -> None:
    with writing_as_reviewer(character, gm) as character:
        campaign = character.campaign
        _require_seen(campaign, seen)
        if character.state != State.APPROVED:
            raise Refused("Only an approved sheet is moved. A draft follows the current rules by itself.")
        if character.revision_id == campaign.revision_id:
            return
        moving = Moving.of(Ledger(character))
        if moving.differs_from(shown):
            raise Outdated(f"{character} has changed while you were reading. Look at the differences again.")
        if not moving.fits:
            raise Refused(f"This sheet does not fit the current rules. {' '.join(moving.effect.faults)}")
        _move(moving, gm)


def move_if_it_fits(campaign: Campaign, character_id: UUID, gm: User, seen: str, shown: Collection[str] = ()) -> bool:
    """Move one of many sheets. Returns False if it stays: it does not fit, or has changed since it was shown."""
    with writing_as_gm(campaign, gm) as member:
        _require_seen(member.campaign, seen)
        character = under_earlier_rules(member.campaign).filter(pk=character_id).first()
        if not character:
            return True
        moving = Moving.of(Ledger(character))
        if moving.differs_from(shown) or not moving.fits:
            return False
        _move(moving, gm)
    return True


def to_move(campaign: Campaign, seen: str) -> list[Character]:
    _require_seen(campaign, seen)
    return list(under_earlier_rules(campaign).defer("derived"))


def _move(moving: Moving, gm: User) -> None:
    character = moving.character
    current = character.campaign.current
    assert moving.after.replayed
    character.snapshot = take_snapshot(character, moving.after.replayed, current, judged=True)
    character.revision = current
    store(character, moving.after)
    changes = compare(moving.before, moving.after, Audience.OWNER).changes
    record(character, EventKind.MOVE, gm, news=bool(changes and character.owner_id), detail=in_words(changes))
    if left := moving.after.record.inputs.choices.get(LEFT_TO_PLAY):
        character.choices.update_or_create(key=LEFT_TO_PLAY, defaults={"value": left})
        if character.npc:
            _roll_new_scores(character, gm, left)


def _roll_new_scores(npc: Character, gm: User, left: list[str]) -> None:
    """A player is asked for theirs in play."""
    member = npc.campaign.members.get(user=gm)
    for key in left:
        run = Run(member, holder_for(member, npc.pk), ActionForm(throws_dice=True))
        if action := run.open_action(rolling_key(key)):
            take(run, action, uuid4())
