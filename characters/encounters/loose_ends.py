"""What a fight leaves behind, such as a defence against a foe that is no longer there.

The caller holds the campaign's lock.
"""

from uuid import UUID, uuid4

from campaigns.models import Member
from characters.play.holders import holder_for
from characters.play.recording import take
from characters.play.running import Done, Run

# A game file can have an urgent action that stays open however often it is taken.
MOST_TAKEN = 100


def tie_up(gm: Member, character_id: UUID) -> None:
    """Take each urgent action that has nothing left to ask."""
    for _ in range(MOST_TAKEN):
        if not _take_one_that_asks_nothing(gm, character_id):
            return


def _take_one_that_asks_nothing(gm: Member, character_id: UUID) -> bool:
    holder = holder_for(gm, character_id)
    for urgent in holder.character.urgent if holder.character else ():
        run = Run(gm, holder)
        action = run.open_action(urgent["key"])
        # With no answers and no dice, an action that needs either does not finish.
        if action and isinstance(take(run, action, uuid4()), Done) and run.changed:
            return True
    return False
