"""What a player does with a whole character."""

from uuid import UUID, uuid4

from django.utils import timezone

from accounts.models import User
from campaigns.locking import writing
from campaigns.models import Campaign
from campaigns.rules.questions import MOST_ATTEMPTS
from characters.core.history import already_recorded, record
from characters.core.ledger import Ledger
from characters.core.locking import require_editable, writing_character
from characters.core.sheets import rebuild, settle
from characters.core.snapshots import take_snapshot
from characters.crews.writes import sign_off
from characters.kin.writes import end_all_ties
from characters.models import Character, EventKind, State
from kinroll.web.refusals import Refused
from rulesets.engine.words import counted

UNFINISHED = (State.DRAFT, State.RETURNED, State.SUBMITTED)
MOST_COMMENTS = 1_000


def attempts_used(campaign: Campaign, user: User) -> int:
    """A character that has retired or died is replaced for free."""
    return campaign.characters.filter(owner=user, fate="").count()


def attempts_left(campaign: Campaign, user: User) -> int:
    return max(0, (campaign.max_attempts or MOST_ATTEMPTS) - attempts_used(campaign, user))


def begin(campaign: Campaign, user: User, token: UUID) -> Character:
    """A new character, unless the player has one under way: only starting over sets that aside."""
    with writing(campaign) as campaign:
        mine = campaign.characters.filter(owner=user)
        existing = mine.filter(token=token).first() or mine.filter(state__in=UNFINISHED, shelved=False).first()
        return existing or new_attempt(campaign, user, token)


def start_over(character: Character, user: User, token: UUID) -> Character:
    with writing_character(character) as character:
        if character.state == State.ABANDONED:
            return character.campaign.characters.filter(owner=user).latest("created_at")
        require_editable(character)
        character.state = State.ABANDONED
        character.save(update_fields=["state"])
        record(character, EventKind.ABANDON, user)
        end_all_ties(character, user)
        sign_off(character)
        return new_attempt(character.campaign, user, token)


def new_attempt(campaign: Campaign, user: User, token: UUID) -> Character:
    if not attempts_left(campaign, user):
        limit = counted(campaign.max_attempts or MOST_ATTEMPTS, "attempt")
        raise Refused(f"This campaign allows each player {limit}, and you have none left.")
    if campaign.characters.filter(token=token).exists():
        raise Refused("This form was already used. Reload it.")
    character = Character.objects.create(
        campaign=campaign, owner=user, token=token, attempt=attempts_used(campaign, user) + 1, revision=campaign.current
    )
    rebuild(character)
    return character


def submit(character: Character, user: User, token: UUID) -> None:
    with writing_character(character) as character:
        if character.state == State.SUBMITTED or already_recorded(character, token):
            return
        require_editable(character)
        ledger = Ledger(character)
        replayed = ledger.replay()
        if stage := replayed.frontier:
            raise Refused(f"The step “{stage.step.title}” is not finished. {replayed.problems[0].message}")
        settle(ledger, replayed)
        character.snapshot = take_snapshot(character, replayed, ledger.revision)
        character.state, character.touched_at = State.SUBMITTED, timezone.now()
        rebuild(character)
        record(character, EventKind.SUBMIT, user, news=user.pk != character.owner_id, token=token)


def withdraw(character: Character, user: User, token: UUID) -> None:
    with writing_character(character) as character:
        if character.editable or already_recorded(character, token):
            return
        if character.state != State.SUBMITTED:
            require_editable(character)
        character.state = State.DRAFT
        rebuild(character)
        record(character, EventKind.WITHDRAW, user, token=token)


def comment(character: Character, user: User, text: str, step: str = "", token: UUID | None = None) -> None:
    token = token or uuid4()
    with writing_character(character) as character:
        if already_recorded(character, token):
            return
        if character.events.filter(act=EventKind.COMMENT).count() >= MOST_COMMENTS:
            raise Refused(f"A character can have {MOST_COMMENTS:,} comments at most.")
        record(character, EventKind.COMMENT, user, news=True, token=token, step=step, text=text)
