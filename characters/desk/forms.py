"""The form for keeping a seat."""

from characters.core.forms import LineField, OnceForm


class SeatForm(OnceForm):
    name = LineField(label="The player’s name", max_length=80)
