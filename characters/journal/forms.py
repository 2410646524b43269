"""The form that writes a page, and the one that shows it to the table."""

from typing import Any
from uuid import UUID

from django import forms
from django.core.validators import MaxLengthValidator

from campaigns.models import Member
from characters.core.forms import LineField, OnceForm
from characters.models import Page, PageKind, Readers, State
from characters.models.journal import TITLE_LIMIT
from rulesets.engine.questions import tidy
from rulesets.prose import Link

from .access import audiences_open_to, may_unmake, sees_secret_part
from .digest import text_of
from .links import Titles, id_in
from .storing import TEXT_LIMIT
from .writes import Edit, Typed, readers_of

KINDS = [(kind.value, kind.label) for kind in PageKind if kind != PageKind.NIGHT]
_SEEN = "seen_"


class TextField(forms.CharField):
    """It has no `maxlength`, with which a browser would silently cut a long paste short."""

    def __init__(self, label: str, rows: int, help_text: str) -> None:
        widget = forms.Textarea({"rows": rows, "dir": "auto", "data-links": "any"})
        limit = MaxLengthValidator(TEXT_LIMIT)
        super().__init__(label=label, required=False, help_text=help_text, validators=[limit], widget=widget)

    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class PageForm(OnceForm):
    """Each field has a hidden one for what it showed, so that only what its sender changed is saved."""

    title = LineField(label="Title", max_length=TITLE_LIMIT, widget=forms.TextInput({"dir": "auto"}))
    text = TextField("Text", 12, "Markdown. Type [[ to link a page or a character. Dice such as 2d6 can be tapped.")
    secret_text = TextField("For GMs only", 5, "No player reads this part, even if the page is shared or shown.")
    kind = forms.ChoiceField(label="Kind", choices=KINDS, widget=forms.RadioSelect)
    audience = forms.ChoiceField(label="Who can read it", widget=forms.RadioSelect)
    seen_readers = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, member: Member, page: Page | None, data: Any = None, **initial: str) -> None:
        super().__init__(data, initial=initial | (_stored(member, page) if page else {}))
        self.page = page
        audiences = audiences_open_to(member, page)
        left_out = {
            "title": page and page.character_id,
            "secret_text": not (sees_secret_part(member, page) if page else member.is_gm),
            "kind": page and not may_unmake(member, page),
            "audience": len(audiences) < 2,
        }
        for name in filter(left_out.get, left_out):
            del self.fields[name]
        if isinstance(audience := self.fields.get("audience"), forms.ChoiceField):
            audience.choices = [(each.value, each.label) for each in audiences]
        if page and page.night_id:
            self.fields["text"].label = "Recap"
        for name in [name for name in self.fields if name not in ("token", "seen_readers")]:
            seen = forms.UUIDField if name.endswith("text") else forms.CharField
            self.fields[_SEEN + name] = seen(required=False, widget=forms.HiddenInput)

    def add_prefix(self, field_name: str) -> str:
        """By these names a draft is put back with the version that it began from."""
        if field_name == "token":
            return field_name
        return f"seen.{field_name.removeprefix(_SEEN)}" if field_name.startswith(_SEEN) else f"q.{field_name}"

    def show_present_readers(self) -> None:
        """Its sender has now been told of them. What they have ticked counts as their choice."""
        assert self.page
        self.page.refresh_from_db()
        self.data = {**self.data.dict(), "seen.readers": readers_of(self.page), "seen.audience": self.page.audience}  # type: ignore[attr-defined]

    @property
    def edit(self) -> Edit:
        given = self.cleaned_data
        changed = {name: value for name, value in given.items() if value != given.get(_SEEN + name)}
        texts = {name: Typed(given[name], given[_SEEN + name]) for name in ("text", "secret_text") if name in given}
        new = (each.partition(":") for each in self.data.getlist("new"))  # type: ignore[attr-defined]
        return Edit(
            title=changed.get("title"),
            kind=PageKind(changed["kind"]) if "kind" in changed else None,
            audience=Readers(changed["audience"]) if "audience" in changed else None,
            text=texts["text"],
            secret_text=texts.get("secret_text"),
            new_kinds={title: PageKind(kind) for kind, _, title in new if kind in dict(KINDS)},
            picked=[page_id for each in self.data.getlist("picked") if (page_id := id_in(Link(each)))],  # type: ignore[attr-defined]
            seen_readers=given["seen_readers"],
        )


def _stored(member: Member, page: Page) -> dict[str, Any]:
    shown: dict[str, Any] = {"title": page.title, "kind": page.kind, "audience": page.audience}
    shown |= {_SEEN + name: value for name, value in shown.items()}
    shown["seen_readers"] = readers_of(page)
    texts = {"text": text_of(page)}
    if sees_secret_part(member, page):
        texts["secret_text"] = page.secret_text
    titles = Titles.read(member, *texts.values())
    for name, text in texts.items():
        shown[name] = titles.to_edit(text)
        versions = page.versions.filter(is_secret_part=name != "text")
        shown[_SEEN + name] = versions.values_list("pk", flat=True).first()
    return shown


class ShowForm(OnceForm):
    title = LineField(label="Call it", max_length=TITLE_LIMIT, required=False, help_text="Players see this name.")
    to = forms.TypedMultipleChoiceField(
        label="Or only", coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, member: Member, picture_id: UUID | None, data: Any = None, **initial: str) -> None:
        super().__init__(data, initial=initial)
        if not picture_id:
            del self.fields["title"]
        playing = member.campaign.characters.filter(state=State.APPROVED, shelved=False, fate="")
        names = dict(playing.values_list("owner", "name"))
        to = self.fields["to"]
        assert isinstance(to, forms.MultipleChoiceField)
        to.choices = [
            (player.pk, f"{player}, as {names[player.user_id]}" if player.user_id in names else str(player))
            for player in member.campaign.members.present().filter(is_gm=False).select_related("user")
        ]
