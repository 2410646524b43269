"""Setting up fights, for the tests of game night."""

from uuid import uuid4

from characters.encounters import writes
from characters.play.turns import Order
from characters.play.writes import perform

from .cases import example
from .factories import approve, build

# A Fudge die's faces are 1, 2 and 3.
FLAT = [2, 2, 2, 2]
UP_TWO = [3, 3, 2, 2]
UP_FOUR = [3, 3, 3, 3]
DOWN_FOUR = [1, 1, 1, 1]


def attack_dice(hit=FLAT, defence=FLAT, damage=FLAT, threshold=FLAT):
    """The faces for the four rolls of an attack in Majestic Realms, in the order in which they are thrown."""
    return hit + defence + damage + threshold


def priest(campaign, person, name, **choices):
    """A character of Majestic Realms in play, with OCV +1, DCV +2, Dodge +1, damage +3 and Threshold +2."""
    return approve(build(campaign, person.user, example("a priest of Delaquain", name=name, **choices)))


def member_of(campaign, person):
    return campaign.members.get(user=person.user)


def prepare(campaign, characters, foes):
    gm = campaign.members.get(user=campaign.owner)
    return writes.prepare(gm, uuid4(), [character.pk for character in characters], foes)


def fight(campaign, characters, foes):
    """An encounter under way, in which the characters go first and the foes follow as they are written."""
    encounter = prepare(campaign, characters, foes)
    writes.begin(campaign.members.get(user=campaign.owner), encounter.pk)
    encounter.refresh_from_db()
    return encounter


def names_in_order(campaign):
    return [str(fighter.combatant) for fighter in Order.under_way(campaign).fighters]


def whose_turn(campaign):
    order = Order.under_way(campaign)
    return order.encounter.round, str(order.current.combatant)


def foe_values(campaign, name):
    fighters = Order.under_way(campaign).fighters
    return next(fighter.sheet.values for fighter in fighters if fighter.combatant.holder.name == name)


def set_condition(member, holder_id, text, **answers):
    return perform(member, holder_id, "set-condition", {"text": text, **answers}, uuid4())
