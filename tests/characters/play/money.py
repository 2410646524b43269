"""Fantasy Wargaming's coins, for the tests that move them."""

from tests.factories import act

# In pence, which is how a sheet counts its money.
SOVEREIGN = 240
SHILLING = 12


def move_money(person, character, way, sovereigns, shillings="", **answers):
    """Gain, spend or give money. The form has a field for each coin, named by its worth."""
    return act(person, character, "money", way=way, coin240=sovereigns, coin12=shillings, coin1="", **answers)
