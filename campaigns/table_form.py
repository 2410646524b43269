"""Editing a table's rows in the page."""

from typing import Any

from django import forms
from django.http import QueryDict

from rulesets.engine.dice import Dice
from rulesets.engine.figures import Origin
from rulesets.engine.questions import Unfit, prose
from rulesets.engine.ranges import read_range
from rulesets.engine.rulebook import Column, Row, Rulebook, Table
from rulesets.tables.grid import Unusable
from rulesets.tables.reading import CELL_LIMIT
from rulesets.tables.rewriting import rewritten

MOST_ROWS = 500
SPARE_ROWS = 3


class RowForm(forms.Form):
    key = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, table: Table, rules: Rulebook, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = table
        if table.dice or table.range_of:
            self.fields["numbers"] = forms.CharField(label=table.dice or table.range_of, max_length=20)
        self.fields["label"] = _Line(label="Result" if table.dice else "Name")
        self.fields |= {f"cell_{column.key}": _cell_field(column, rules) for column in table.columns}

    def clean_numbers(self) -> tuple[int, int]:
        try:
            return read_range(self.cleaned_data["numbers"], Dice.parse(self.table.dice) if self.table.dice else None)
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from None

    def row(self) -> Row:
        data = self.cleaned_data
        cells = {column.key: data.get(f"cell_{column.key}") for column in self.table.columns}
        low, high = data.get("numbers", (None, None))
        return Row(data["key"], data["label"], Origin.HOUSE, low, high, cells)


class _Line(forms.CharField):
    def to_python(self, value: Any) -> str:
        try:
            return prose(super().to_python(value) or "", CELL_LIMIT)
        except Unfit as fault:
            raise forms.ValidationError(str(fault)) from None


def _cell_field(column: Column, rules: Rulebook) -> forms.Field:
    choices = [(row.key, row.label) for row in rules.tables[column.of].rows] if column.of else []
    match column.type:
        case "integer" | "change":
            return forms.IntegerField(label=column.label, required=False)
        case "flag":
            return forms.BooleanField(label=column.label, required=False)
        case "row":
            return forms.ChoiceField(label=column.label, required=False, choices=[("", "None"), *choices])
        case "rows":
            return forms.MultipleChoiceField(label=column.label, required=False, choices=choices)
    return _Line(label=column.label, required=False)


class TableForm(forms.BaseFormSet):  # type: ignore[type-arg]
    table: Table
    default: Table

    def clean(self) -> None:
        if any(self.errors):
            return
        kept = [form for form in self.forms if form.cleaned_data.get("label") and not form.cleaned_data.get("DELETE")]
        try:
            self.edited = rewritten(self.table, self.default, [(int(form.prefix[5:]) + 1, form.row()) for form in kept])
        except Unusable as fault:
            raise forms.ValidationError(list(fault.reasons)) from None


def table_form(table: Table, default: Table, rules: Rulebook, data: QueryDict | None = None) -> TableForm:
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
    form.table, form.default = table, default
    return form
