"""The forms that change the tree, and the one that sets the year."""

from typing import Any
from uuid import UUID

from django import forms

from campaigns.models import Member
from characters.core.forms import LineField, OnceForm
from characters.journal.access import listed
from characters.models import BondKind, Page, PageKind, Readers, Sex
from characters.models.journal import TITLE_LIMIT
from rulesets.engine.family import Person

from .tree import MOST_PARENTS, Edge, Tree
from .words import years_of
from .writes import CHILD, Addition, Life

LAST_YEAR = 99_999


class YearField(forms.IntegerField):
    def __init__(self, label: str, help_text: str = "") -> None:
        super().__init__(label=label, help_text=help_text, required=False, min_value=-LAST_YEAR, max_value=LAST_YEAR)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value.replace("−", "-") if isinstance(value, str) else value)


class LifeForm(OnceForm):
    name = LineField(
        label="Name", max_length=TITLE_LIMIT, widget=forms.TextInput({"dir": "auto", "autocomplete": "off"})
    )
    sex = forms.ChoiceField(
        label="Sex", choices=[*Sex.choices, ("", "Not said")], required=False, widget=forms.RadioSelect
    )
    born = YearField("Born in")
    died = YearField("Died in")
    dead = forms.BooleanField(label="Dead, in a year unknown", required=False)


class PersonForm(LifeForm):
    def __init__(self, page: Page, person: Person, data: Any = None) -> None:
        initial = {"name": page.title, "sex": page.sex or person.sex, "born": page.born, "died": page.died}
        super().__init__(data, initial=initial | {"dead": page.dead and page.died is None})
        if page.character_id:
            for name in ("name", "dead", *["died"] * (not page.dead)):
                del self.fields[name]
        if page.born is None and person.born is not None:
            self.fields["born"].widget.attrs["placeholder"] = f"{person.born}, by their age"
        for name, field in self.fields.items():
            field.show_hidden_initial = name != "token"

    @property
    def changes(self) -> dict[str, Any]:
        """Only what was changed in this form, since someone else may have changed the rest meanwhile."""
        return {name: self.cleaned_data[name] for name in self.changed_data if name != "token"}


class AdditionForm(LifeForm):
    existing = forms.TypedChoiceField(
        label="Or someone from the journal", coerce=UUID, required=False, empty_value=None
    )
    together_with = forms.TypedChoiceField(coerce=UUID, required=False, empty_value=None)
    year = YearField("Wed in")
    bastard = forms.BooleanField(label="Born outside a marriage", required=False)
    secret = forms.BooleanField(label="Keep it secret from the players", required=False)
    field_order = ("name", "existing", "sex", "born", "died", "dead")

    def __init__(self, member: Member, tree: Tree, person: Person, role: str, data: Any = None) -> None:
        super().__init__(data, initial={"sex": ""})
        self.role = role
        self.fields["name"].required = False
        self.fields["name"].widget.attrs["autofocus"] = True
        pages = listed(member).filter(kind=PageKind.PERSON).exclude(pk=person.id).order_by("name")
        pages = pages.filter(audience__in=[Readers.PARTY, *[Readers.GM] * member.is_gm])
        others = [(pk, _told_apart(title, tree.people.get(pk))) for pk, title in pages.values_list("pk", "title")]
        self._offer("existing", "", others)
        if role == CHILD:
            self._offer(
                "together_with", "Not known", [(each.id, each.name) for each in person.partners], "Other parent"
            )
            self.initial["together_with"] = person.spouse and person.spouse.id
        elif role == BondKind.PARENT and len(person.parents) < MOST_PARENTS:
            self._offer("together_with", "Nobody", [(each.id, each.name) for each in person.parents], "Wed to")
            self.initial["together_with"] = person.parents[0].id if person.parents and not person.bastard else None
        else:
            del self.fields["together_with"]
        if role == BondKind.PARENT:
            self.initial["bastard"] = person.bastard
            self.fields["bastard"].label = f"{person} was born outside a marriage"
        kept = {"year": role == BondKind.PARTNER, "bastard": role in (CHILD, BondKind.PARENT), "secret": member.is_gm}
        for name in (name for name, is_kept in kept.items() if not is_kept):
            del self.fields[name]

    def _offer(self, name: str, blank: str, choices: list[tuple[UUID, str]], label: str = "") -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices, field.label = [("", blank), *choices], label or field.label
        if not choices:
            del self.fields[name]

    def clean(self) -> None:
        if not self.errors and bool(self.cleaned_data["name"]) == bool(self.cleaned_data.get("existing")):
            both = "Give a name or choose someone, but not both."
            self.add_error("name", both if self.cleaned_data["name"] else "Give a name.")

    @property
    def addition(self) -> Addition:
        given = self.cleaned_data
        rest = {name: given[name] for name in ("together_with", "bastard", "year", "secret") if name in given}
        if rest.get("secret") and self.role == BondKind.PARENT:
            # A true parent is seldom wed to the supposed one.
            rest.pop("together_with", None)
        life = Life(**{name: given[name] for name in LifeForm.base_fields if name != "token"})
        return Addition(self.role, given.get("existing") or life, **rest)


def _told_apart(title: str, person: Person | None) -> str:
    return f"{title} ({years_of(person)})" if person and years_of(person) else title


class BondForm(OnceForm):
    year = YearField("Wed in")
    parted = forms.BooleanField(label="They have parted", required=False)
    bastard = forms.BooleanField(required=False)

    def __init__(self, edge: Edge, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(edge.bond, name) for name in ("year", "parted", "bastard")})
        self.fields["bastard"].label = f"{edge.person} was born outside a marriage"
        kept = {BondKind.PARTNER: ["year", "parted"], BondKind.PARENT: ["bastard"]}.get(BondKind(edge.bond.kind), [])
        self.fields = {name: self.fields[name] for name in kept}


class YearForm(forms.Form):
    year = YearField("The year", "In your game’s world. Leave it blank to keep none.")
