"""The games' default tables, as the fixtures load them. A campaign plays by its own revisions of these."""

from typing import Any

from django.db import models

from .engine.figures import Origin
from .engine.game import Game
from .engine.rulebook import Rulebook, assemble
from .registry import game_of

ORIGINS = [(origin.value, origin.value) for origin in Origin]


class Ruleset(models.Model):
    key = models.SlugField(primary_key=True)
    title = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.title

    @property
    def game(self) -> Game[Any]:
        return game_of(self.key)

    def rulebook(self) -> Rulebook:
        rows = Row.objects.filter(table__ruleset=self).values("table", "key", "label", "origin", "low", "high", "cells")
        return assemble(self.tables.values(), rows)


class Table(models.Model):
    id = models.CharField(primary_key=True, max_length=120)
    ruleset = models.ForeignKey(Ruleset, models.CASCADE, related_name="tables")
    key = models.SlugField()
    position = models.PositiveSmallIntegerField(default=0)
    title = models.CharField(max_length=100)
    origin = models.CharField(max_length=20, choices=ORIGINS)
    note = models.TextField(blank=True)
    dice = models.CharField(max_length=10, blank=True)
    range_of = models.CharField(max_length=40, blank=True)
    secret = models.BooleanField(default=False)
    columns = models.JSONField(default=list)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["ruleset", "key"], name="one_table_a_key")]

    def __str__(self) -> str:
        return self.title


class Row(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="rows")
    key = models.CharField(max_length=100)
    label = models.TextField()
    # Blank for the table's own origin.
    origin = models.CharField(max_length=20, choices=ORIGINS, blank=True)
    low = models.IntegerField(null=True)
    high = models.IntegerField(null=True)
    cells = models.JSONField(default=dict)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_row_a_key")]

    def __str__(self) -> str:
        return self.label
