"""The `resume` command, which lets a restored site send again."""

from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import Error

from accounts import sending
from kinroll import database


class Command(BaseCommand):
    help = "Let a restored site send mail and post to Discord. Do this only for the real site, and not for a copy."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> str:
        database.require_the_one_that_is_served()
        try:
            sending.resume()
        except Error as fault:
            raise CommandError(f"No installation could be read in {database.name()}: {fault}") from fault
        return "This site now sends mail and posts to Discord."
