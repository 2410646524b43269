from accounts.models import User
from characters.ledger import Ledger
from characters.models import Character, Choice, Method, Roll
from rulesets.engine.replay import Replay

from .base import require_editable, writing_character
from .building import new_roll
from .crews import sign_on
from .sheets import settle


def fill_in(character: Character, by: User, made: Replay, method: Method = Method.GENERATED) -> Character:
    """Store the rolls and choices of a replay that was made in memory. Dice already stored stay as they are."""
    with writing_character(character) as character:
        require_editable(character)
        ledger = Ledger(character)
        rolls = [
            new_roll(ledger, item.throw, item.faces, method, by)
            for key, item in made.thrown.items()
            if item.faces and (key, str(item.throw.dice)) not in ledger.rolls
        ]
        Roll.objects.bulk_create(rolls)
        bound = ledger.bound | {key for roll in rolls for key in roll.binds}
        Choice.objects.bulk_create(
            [
                Choice(character=character, key=key, value=asked.answer, bound=key in bound)
                for key, asked in made.asked.items()
                if asked.settled
            ],
            update_conflicts=True,
            unique_fields=["character", "key"],
            update_fields=["value", "bound"],
        )
        ledger = Ledger(character)
        settle(ledger, replayed := ledger.replay())
        sign_on(character, replayed)
    return character
