"""The `settings` command, which saves the host's settings in the data folder, and lists them."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError

from kinroll import environment

SECRET = ("DATABASE_URL", "KINROLL_SMTP_URL", "KINROLL_DISCORD_CLIENT_SECRET", "KINROLL_SECRET_KEY")


class Command(BaseCommand):
    help = "Save settings in the data folder, where every later command finds them. With none, list them."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("pairs", metavar="NAME=VALUE", nargs="*", help="a blank value means the default")

    def handle(self, *args: Any, pairs: list[str], **options: Any) -> None:
        if pairs:
            try:
                environment.save(settings.DATA_DIR, dict(_name_and_value(pair) for pair in pairs))
            except (ImproperlyConfigured, OSError) as fault:
                raise CommandError(f"Nothing was saved. {fault}") from None
            self.stdout.write("Saved. If Kinroll is running, stop it and start it again.")
        self.stdout.write(f"Settings are kept in {settings.DATA_DIR / environment.FILE}.")
        overriding = environment.from_the_environment()
        for name, value in (environment.saved(settings.DATA_DIR) | overriding).items():
            shown = "(hidden)" if value and name in SECRET else value
            source = "  (from the environment, which overrides what is saved)" if name in overriding else ""
            self.stdout.write(f"  {name}={shown}{source}")


def _name_and_value(pair: str) -> tuple[str, str]:
    name, equals, value = pair.partition("=")
    if not equals or name not in environment.NAMES:
        raise ImproperlyConfigured(f"Each setting {environment.ONE_SETTING}")
    return name, value.strip()
