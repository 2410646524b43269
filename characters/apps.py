"""Tells `core` which kinds of link there are, and has the feed's prompts mailed."""

from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        # Models cannot be imported until the apps are loaded.
        from campaigns.feed.writes import prompted

        from .core import links
        from .crews.links import CrewLinks
        from .family.links import FamilyLinks
        from .kin.links import TieLinks
        from .moves.mail import queue_mail

        links.register(CrewLinks())
        links.register(FamilyLinks())
        links.register(TieLinks())
        prompted.connect(queue_mail)
