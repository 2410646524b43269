"""Editing a table's rows in the page."""

import secrets
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin
from rulesets.engine.ranges import read_range
from rulesets.engine.rulebook import Column, Row, Rulebook, Table

CELL_LIMIT = 500
MOST_ROWS = 500
SPARE_ROWS = 3


class RowForm(forms.Form):
    key = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, table: Table, rules: Rulebook, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = table
        if table.dice or table.range_of:
            self.fields["numbers"] = forms.CharField(label=table.dice or table.range_of, max_length=20)
        self.fields["label"] = _text_field("Result" if table.dice else "Name", required=True)
        self.fields |= {f"cell_{column.key}": _cell_field(column, rules) for column in table.columns}

    def clean_numbers(self) -> tuple[int, int]:
        try:
            return read_range(self.cleaned_data["numbers"], Dice.parse(self.table.dice) if self.table.dice else None)
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from None

    def clean(self) -> None:
        cells = self.cells
        for column in self.table.columns:
            partner = f"cell_{column.needs}"
            if column.needs and column.key in cells and column.needs not in cells and partner not in self.errors:
                self.add_error(partner, f"Fill this in too, or clear “{column.label}”.")

    @property
    def cells(self) -> dict[str, Any]:
        values = {column.key: self.cleaned_data.get(f"cell_{column.key}") for column in self.table.columns}
        return {key: value for key, value in values.items() if value not in (None, "", [])}

    def row(self) -> Row:
        low, high = self.cleaned_data.get("numbers", (None, None))
        old = self.table.by_key.get(self.cleaned_data["key"])
        key = old.key if old else f"house_{secrets.token_hex(4)}"
        row = Row(key, self.cleaned_data["label"], Origin.HOUSE, low, high, self.cells)
        # Renumbering a row does not make its words the GM's.
        return replace(row, origin=old.origin) if old and (old.label, old.cells) == (row.label, row.cells) else row


def _text_field(label: str, required: bool = False) -> forms.CharField:
    field = forms.CharField(label=label, required=required, max_length=CELL_LIMIT)
    # The browser would cut a long paste short without a word.
    del field.widget.attrs["maxlength"]
    return field


def _cell_field(column: Column, rules: Rulebook) -> forms.Field:
    choices = [(row.key, row.label) for row in rules.tables[column.of]] if column.of else []
    match column.type:
        case "integer" | "change":
            return forms.IntegerField(label=column.label, required=False, min_value=-(10**9), max_value=10**9)
        case "flag":
            return forms.BooleanField(label=column.label, required=False)
        case "row":
            return forms.ChoiceField(label=column.label, required=False, choices=[("", "None"), *choices])
        case "rows":
            return forms.MultipleChoiceField(label=column.label, required=False, choices=choices)
    return _text_field(column.label)


class TableForm(forms.BaseFormSet):  # type: ignore[type-arg]
    table: Table

    def clean(self) -> None:
        if any(self.errors):
            return
        rows = [form.row() for form in self.forms if form.cleaned_data.get("label") and form not in self.deleted_forms]
        if len({row.key for row in rows}) < len(rows):
            raise forms.ValidationError("A row was sent twice. Reload the page.")
        if self.table.dice:
            rows.sort(key=lambda row: row.numbers[0])
        self.edited = replace(self.table, rows=tuple(rows), own=True).succeeding(self.table)
        if faults := self.edited.faults():
            raise forms.ValidationError(faults)


def table_form(table: Table, rules: Rulebook, data: QueryDict | None = None) -> TableForm:
    form_class = forms.formset_factory(
        RowForm,
        TableForm,
        extra=SPARE_ROWS,
        can_delete=True,
        can_delete_extra=False,
        max_num=MOST_ROWS,
        absolute_max=MOST_ROWS,
        validate_max=True,
    )
    initial = [
        {"key": row.key, "numbers": row.span, "label": row.label} | {f"cell_{k}": v for k, v in row.cells.items()}
        for row in table
    ]
    form = form_class(data, initial=None if data else initial, form_kwargs={"table": table, "rules": rules})
    assert isinstance(form, TableForm)
    form.table = table
    return form
