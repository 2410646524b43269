"""The forms of the Connect pages."""

from typing import Any

from django import forms

from campaigns.chat.address import webhook_path
from campaigns.models import Campaign, Member, Topic
from rulesets.engine.questions import tidy_line


class DiscordForm(forms.Form):
    # As a password, so that no page shows it again and no draft keeps it.
    address = forms.CharField(label="Webhook address", widget=forms.PasswordInput({"autocomplete": "new-password"}))
    topics = forms.MultipleChoiceField(label="Post", required=False, widget=forms.CheckboxSelectMultiple)

    def __init__(self, campaign: Campaign, is_connected: bool, data: Any) -> None:
        left_out = [Topic.TEST] if campaign.game.kinship else [Topic.TEST, Topic.TIES]
        topics = [topic for topic in Topic.choices if topic[0] not in left_out]
        super().__init__(data, initial={"topics": campaign.chat_topics if is_connected else Topic.values})
        self.fields["topics"].choices = topics  # type: ignore[attr-defined]
        if is_connected:
            self.fields["address"].required = False
            self.fields["address"].help_text = "Leave it blank to keep the one that you gave."

    def clean_address(self) -> str:
        address = self.cleaned_data["address"]
        path = webhook_path(address) if address else ""
        if path is None:
            raise forms.ValidationError(
                "That is not a webhook’s address, which begins https://discord.com/api/webhooks/."
            )
        return path


class TokenForm(forms.Form):
    name = forms.CharField(label="What it is for", max_length=80)
    may_play = forms.BooleanField(label="It may also roll and act as you", required=False)
    sees_secrets = forms.BooleanField(
        label="It also sees your secrets",
        help_text="Secret rolls, hidden NPCs and whole sheets. Never for anything that players can see.",
        required=False,
    )

    def __init__(self, member: Member, data: Any = None) -> None:
        super().__init__(data)
        if not member.is_gm:
            del self.fields["sees_secrets"]

    def clean_name(self) -> str:
        return tidy_line(self.cleaned_data["name"]) or "Unnamed"
