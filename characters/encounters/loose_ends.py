"""What a fight leaves waiting, such as a defence against a foe that is no longer there."""

from uuid import uuid4

from campaigns.models import Member
from characters.models import Character
from characters.play.entries import log_action
from characters.play.performance import Performance


def tie_up(gm: Member, character: Character) -> None:
    """Take each urgent action that has nothing left to ask. The caller holds the campaign's lock."""
    while True:
        took_one = _take_one_that_asks_nothing(gm, character)
        if not took_one:
            return
        character.refresh_from_db()


def _take_one_that_asks_nothing(gm: Member, character: Character) -> bool:
    for urgent in character.urgent:
        performance = Performance(gm, gm.campaign, character)
        action = performance.open_action(urgent["key"])
        if not action:
            continue
        # With no answers and no dice, an action that needs either does not finish.
        finished = log_action(performance, action, uuid4())
        if finished:
            return True
    return False
