"""Tells `core` which kinds of link there are."""

from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        # Models cannot be imported until the apps are loaded.
        from .core import links
        from .crews.links import CrewLinks
        from .kin.links import TieLinks

        links.register(CrewLinks())
        links.register(TieLinks())
