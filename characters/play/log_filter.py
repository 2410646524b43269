"""Narrowing the party's log to a character, a night, a kind of entry or some words."""

from functools import cached_property
from uuid import UUID

from django import forms
from django.db.models import Q
from django.http import QueryDict

from campaigns.models import Member
from characters.models import Entry, State

from . import log
from .recording import tonight

ENTRIES_A_PAGE = 50
_OF_A_THING = (
    Q(changes__contains='"do":"gain"') | Q(changes__contains='"do":"lose"') | Q(changes__contains='"do":"alter"')
)
_KINDS = {
    "rolls": ("Rolls", ~Q(rolls=[])),
    "changes": ("Changes to sheets", ~Q(changes=Entry.NO_CHANGES)),
    "things": ("Things", _OF_A_THING),
    "fights": ("Fights’ starts and ends", Q(key=Entry.FIGHT)),
    "lines": ("Written lines", Q(key=Entry.LINE)),
}


class LogFilter(forms.Form):
    q = forms.CharField(label="Words", required=False, widget=forms.SearchInput)
    character = forms.TypedChoiceField(label="Character", required=False, coerce=UUID)
    night = forms.IntegerField(required=False, min_value=0, max_value=2**30)
    kind = forms.ChoiceField(required=False, choices=[("", "Any"), *((key, kind[0]) for key, kind in _KINDS.items())])
    # The id of an entry. Counting pages would take longer than reading one.
    before = forms.IntegerField(required=False, min_value=1, max_value=2**62)

    def __init__(self, member: Member, query: QueryDict) -> None:
        super().__init__(query, label_suffix="")
        self.member = member
        characters = member.campaign.characters.filter(ever_complete=True).exclude(state=State.ABANDONED)
        names = (characters if member.is_gm else characters.filter(hidden=False)).order_by("hidden", "name")
        field = self.fields["character"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", "Anyone"), *names.values_list("pk", "name")]
        self.is_valid()

    @property
    def nights(self) -> range:
        """Django's own list takes long to draw for a campaign of years."""
        return range(tonight(self.member.campaign), -1, -1)

    @property
    def narrows(self) -> bool:
        return any(self.data.get(name) for name in ("q", "character", "night", "kind"))

    @cached_property
    def _found(self) -> list[Entry]:
        given = self.cleaned_data
        entries = log.with_words(log.readable(self.member), log.terms_of(given.get("q", "")))
        if character := given.get("character"):
            entries = entries.filter(holder=character)
        if given.get("night") is not None:
            entries = entries.filter(night=given["night"])
        if kind := given.get("kind"):
            entries = entries.filter(_KINDS[kind][1])
        if before := given.get("before"):
            entries = entries.filter(pk__lt=before)
        return [] if self.errors else list(entries[: ENTRIES_A_PAGE + 1])

    @property
    def entries(self) -> list[Entry]:
        return self._found[:ENTRIES_A_PAGE]

    @property
    def older(self) -> int | None:
        """What `before` is for the next page, if there is one."""
        return self.entries[-1].pk if len(self._found) > ENTRIES_A_PAGE else None
