"""Telling players what their numbers on a secret table mean."""

from accounts.models import User
from campaigns.locking import writing_as_gm
from campaigns.models import Campaign
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.core.locking import writing_as_reviewer
from characters.core.sheets import rebuild
from characters.models import Character, EventKind, Grant, State
from rulesets.engine.game import Secret


def reveal(character: Character, gm: User, key: str) -> None:
    with writing_as_reviewer(character, gm) as character:
        secrets = [secret for secret in Ledger(character).unrevealed() if secret.key == key]
        _reveal(character, gm, secrets)


def reveal_all(campaign: Campaign, gm: User) -> int:
    """Reveal the secrets of every sheet that is handed in, and return how many there were.

    A draft's stay hidden, since they would invite its player to start over.
    """
    with writing_as_gm(campaign, gm) as member:
        handed_in = member.campaign.characters.filter(state__in=[State.SUBMITTED, State.APPROVED])
        characters = list(handed_in.filter(hidden=False, shelved=False).defer("derived"))
    count = 0
    # Each takes the lock by itself, since a party can be large.
    for character in characters:
        with writing_as_reviewer(character, gm) as character:
            secrets = Ledger(character).unrevealed() if character.handed_in else []
            _reveal(character, gm, secrets)
        count += len(secrets)
    return count


def _reveal(character: Character, gm: User, secrets: list[Secret]) -> None:
    for secret in secrets:
        # From the newest rules: a GM often writes the table after approving the sheets.
        grant = secret.reveal(character.campaign.rules)
        Grant.objects.create(character=character, kind=grant.kind, key=grant.key, data=grant.data, by=gm)
        record(character, EventKind.REVEAL, gm, news=True, detail=f"{secret.label}: {grant.data['text']}")
    if secrets:
        rebuild(character)
