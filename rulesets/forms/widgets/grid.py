"""The widget of a grid of small values."""

from typing import Any

from rulesets.engine.grid import Cell, Grid
from rulesets.forms.data import Fields

from .base import Widget, typed_number


class GridWidget(Widget[Grid]):
    def parse(self, fields: Fields) -> Any:
        """A box or a list always sends a value, so one that is as usual counts as left blank."""
        answer = {}
        for cell in self.question.cells:
            value = typed_number(fields.get(f"{self.name}.{cell.key}") or "", blank=None)
            if value is not None and not ((cell.is_a_box or cell.options) and value == cell.usual):
                answer[cell.key] = value
        return answer

    @property
    def cells(self) -> list[tuple[Cell, Any]]:
        given = self.value if isinstance(self.value, dict) else {}
        return [
            (cell, given.get(cell.key, cell.usual if cell.is_a_box or cell.options else None))
            for cell in self.question.cells
        ]
