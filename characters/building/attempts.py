"""What a player does with a whole character: begin it, abandon it, hand it in, or take it back."""

from collections import Counter
from collections.abc import Collection
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from campaigns.locking import writing_as_member
from campaigns.models import Campaign
from campaigns.rules.questions import MOST_ATTEMPTS
from characters.core import links
from characters.core.history import already_recorded, record
from characters.core.journal import new_character, part_with_page
from characters.core.ledger import Ledger
from characters.core.locking import require_editable, writing_as_insider, writing_as_owner
from characters.core.sheets import rebuild, settle
from characters.core.snapshots import refuse_debts_of_its_answers, take_snapshot
from characters.models import Character, EventKind, Page, State
from common.refusals import Refused
from rulesets.engine.inputs import GrantKind
from rulesets.engine.words import counted

UNFINISHED = (State.DRAFT, State.RETURNED, State.SUBMITTED)


def under_way(campaign: Campaign, user: User) -> QuerySet[Character]:
    """The user's characters that are in the party but not yet approved."""
    return campaign.characters.filter(owner=user, state__in=UNFINISHED, shelved=False)


def _attempts_allowed(campaign: Campaign) -> int:
    return campaign.max_attempts or MOST_ATTEMPTS


def _attempts_used(campaigns: Collection[Campaign], user: User) -> Counter[UUID]:
    """By each campaign's id. A character that has retired or died does not count, so its replacement is free."""
    return Counter(user.characters.filter(campaign__in=campaigns, fate="").values_list("campaign", flat=True))


def attempts_left_in(campaigns: Collection[Campaign], user: User) -> dict[Campaign, int]:
    used = _attempts_used(campaigns, user)
    return {campaign: max(0, _attempts_allowed(campaign) - used[campaign.pk]) for campaign in campaigns}


def attempts_left(campaign: Campaign, user: User) -> int:
    return attempts_left_in([campaign], user)[campaign]


def begin(campaign: Campaign, user: User, token: UUID) -> Character:
    """Return a new character, or the one that the player has under way. Only starting over sets that aside."""
    with writing_as_member(campaign, user) as member:
        campaign = member.campaign
        from_this_form = campaign.characters.filter(owner=user, token=token).first()
        return from_this_form or under_way(campaign, user).first() or new_attempt(campaign, user, token)


def start_over(character: Character, user: User, token: UUID, as_the_same_heir: bool = False) -> Character:
    """Abandon a draft, and return the character that takes its place. An heir stays in the family tree."""
    with writing_as_owner(character, user) as character:
        if character.state == State.ABANDONED:
            return character.campaign.characters.filter(owner=user).latest("created_at")
        require_editable(character)
        if held_by_a_secret(character):
            raise Refused("You have read one of this character’s secrets, so you need the GM’s leave to start over.")
        character.state = State.ABANDONED
        character.save(update_fields=["state"])
        record(character, EventKind.ABANDON, user)
        links.follow_leaving(character, user)
        person = part_with_page(character) if character.heir else None
        return new_attempt(character.campaign, user, token, person if as_the_same_heir else None)


def held_by_a_secret(character: Character) -> bool:
    """Whether giving the character up would escape a secret that its player has read."""
    return not character.may_be_left and character.grants.filter(kind=GrantKind.REVEAL).exists()


def new_attempt(campaign: Campaign, user: User, token: UUID, heir: Page | None = None) -> Character:
    """The caller holds the campaign's lock."""
    if not attempts_left(campaign, user):
        limit = counted(_attempts_allowed(campaign), "attempt")
        raise Refused(f"This campaign allows each player {limit}, and you have none left.")
    # Leaving the campaign and joining again takes a character out of the party.
    for left in campaign.characters.filter(owner=user, state__in=UNFINISHED, shelved=True):
        if held_by_a_secret(left):
            raise Refused(f"You have read a secret of {left}. Ask the GM to bring it back, or to let you start over.")
    if campaign.characters.filter(token=token).exists():
        raise Refused("This form was already used. Reload it.")
    attempt = _attempts_used([campaign], user)[campaign.pk] + 1
    character = new_character(campaign, heir, owner=user, token=token, attempt=attempt)
    if heir:
        links.follow_beginning(character, user)
    rebuild(character)
    return character


def submit(character: Character, user: User, token: UUID) -> None:
    with writing_as_insider(character, user) as character:
        if character.state == State.SUBMITTED or already_recorded(character, token):
            return
        require_editable(character)
        ledger = Ledger(character)
        replayed = ledger.replay()
        if replayed.frontier:
            title = replayed.frontier.step.title
            raise Refused(f"The step “{title}” is not finished. {replayed.problems[0].message}")
        outlook = settle(ledger, replayed)
        refuse_debts_of_its_answers(ledger, outlook)
        waits = character.needs_review
        character.snapshot = take_snapshot(character, replayed, ledger.revision, judged=not waits)
        character.state = State.SUBMITTED if waits else State.APPROVED
        character.touched_at = timezone.now()
        rebuild(character)
        if waits:
            record(character, EventKind.SUBMIT, user, news=user.pk != character.owner_id, token=token)
        else:
            record(character, EventKind.APPROVE, user, news=True, detail="This campaign has no review.", token=token)


def withdraw(character: Character, user: User, token: UUID) -> None:
    with writing_as_owner(character, user) as character:
        if character.editable or already_recorded(character, token):
            return
        if character.state != State.SUBMITTED:
            # It is approved or abandoned, and this says which.
            require_editable(character)
        character.state = State.DRAFT
        rebuild(character)
        record(character, EventKind.WITHDRAW, user, token=token)
