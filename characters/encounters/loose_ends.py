"""What a fight leaves waiting, such as a defence against a foe that is no longer there."""

from uuid import uuid4

from campaigns.models import Member
from characters.models import Character
from characters.play.entries import log_action
from characters.play.performance import Performance


def tie_up(gm: Member, character: Character) -> None:
    """Take each urgent action that has nothing left to ask. The caller holds the campaign's lock."""
    while any(_take_if_it_asks_nothing(gm, character, urgent["key"]) for urgent in character.urgent):
        character.refresh_from_db()


def _take_if_it_asks_nothing(gm: Member, character: Character, key: str) -> bool:
    # With no answers and no dice, an action that needs either does not finish.
    performance = Performance(gm, gm.campaign, character)
    action = performance.open_action(key)
    return bool(action and log_action(performance, action, uuid4()))
