"""Has the database checked before any migration, whichever command asks for it."""

from django.apps import AppConfig
from django.db.models.signals import pre_migrate

from .database import take_over


class KinrollConfig(AppConfig):
    name = "kinroll"

    def ready(self) -> None:
        pre_migrate.connect(take_over, sender=self)
