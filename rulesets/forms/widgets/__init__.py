"""Each kind of question as form fields: how it is shown, and how what was posted reads as an answer."""

from typing import Any

from .base import Widget
from .budgets import AllocateWidget, AssignWidget, TiersWidget
from .grid import GridWidget
from .lists import NumberWidget, PickManyWidget, PickOneWidget, RecordsWidget, TextsWidget
from .shop import ShopWidget

__all__ = ["WIDGETS", "Widget"]

WIDGETS: dict[str, type[Widget[Any]]] = {
    "text": Widget,
    "texts": TextsWidget,
    "number": NumberWidget,
    "pick_one": PickOneWidget,
    "pick_many": PickManyWidget,
    "allocate": AllocateWidget,
    "assign": AssignWidget,
    "tiers": TiersWidget,
    "records": RecordsWidget,
    "grid": GridWidget,
    "shop": ShopWidget,
}
