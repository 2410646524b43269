"""The ways to lose a right, and making one happen at the worst moment: just before a write takes the lock."""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from campaigns import locking
from characters.desk.members.writes import MemberChange
from characters.desk.writes import hand_over

from .roles import CO_GM, DEMOTED, FELLOW, GM, PLAYER, REMOVED


@dataclass(frozen=True)
class Loss:
    """Once it `happens`, the person in `role` has only the rights of `becomes`."""

    role: str
    becomes: str
    happens: Callable

    def __str__(self):
        return f"{self.role} becomes {self.becomes}"


def _hand_the_players_characters_on(world):
    for character in world.campaign.characters.filter(owner=world.player.user):
        hand_over(character, world.gm.user, world.member(DEMOTED).pk)


CHANGES_OF_MEMBERSHIP = (
    Loss(GM, CO_GM, lambda world: world.change_member(CO_GM, MemberChange.HAND_OVER)),
    Loss(CO_GM, DEMOTED, lambda world: world.change_member(CO_GM, MemberChange.DEMOTE)),
    Loss(CO_GM, REMOVED, lambda world: world.change_member(CO_GM, MemberChange.REMOVE)),
    Loss(PLAYER, REMOVED, lambda world: world.change_member(PLAYER, MemberChange.REMOVE)),
    Loss(FELLOW, REMOVED, lambda world: world.change_member(FELLOW, MemberChange.REMOVE)),
)
LOSSES = (*CHANGES_OF_MEMBERSHIP, Loss(PLAYER, FELLOW, _hand_the_players_characters_on))


def losses_of(case):
    """Those that take someone whom the case allows to a role that it does not."""
    return [loss for loss in case.losses if loss.role in case.allowed and loss.becomes not in case.allowed]


@contextmanager
def just_before_the_lock(happens, world, watch):
    """Let something happen when the block first asks for a campaign's lock, and have the watch start from there."""
    real_lock = locking._lock

    def lock_afterwards(*args, **kwargs):
        if interrupted.call_count == 1:
            happens(world)
            watch.start_again()
        return real_lock(*args, **kwargs)

    with patch.object(locking, "_lock", side_effect=lock_afterwards) as interrupted:
        yield
    assert interrupted.called, "The campaign's lock was never asked for."
