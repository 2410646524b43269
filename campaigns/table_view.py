"""Tables as templates get them.

A template tries `table["key"]` before `table.key`, so a row or column of that name would be shown in its place.
"""

from dataclasses import fields
from typing import Any

from rulesets.engine.rulebook import Rulebook, Table


def outline(table: Table) -> dict[str, Any]:
    return {**{one.name: getattr(table, one.name) for one in fields(table)}, "standing": table.standing}


def rows_of(table: Table, rules: Rulebook) -> list[dict[str, Any]]:
    return [
        {
            "span": row.span,
            "label": row.label,
            "origin": row.origin,
            "cells": [rules.cell_text(column, row.get(column.key)) for column in table.columns],
        }
        for row in table
    ]
