"""The form for keeping a seat."""

from django import forms

from characters.core.forms import OnceForm


class SeatForm(OnceForm):
    name = forms.CharField(label="The player’s name", max_length=80)
