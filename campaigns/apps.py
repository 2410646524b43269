"""Has a user's tokens and calendar links end with their password."""

from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        # Models cannot be imported until the apps are loaded.
        from accounts.models import password_replaced

        from .connections.writes import end_tokens_and_calendars

        password_replaced.connect(end_tokens_and_calendars)
