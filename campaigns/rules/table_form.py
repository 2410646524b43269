"""Editing a table's rows in the page."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict

from rulesets.engine.figures import Origin
from rulesets.engine.questions import Unfit, prose
from rulesets.engine.rulebook import Column, Row, Rulebook, Table, own_column
from rulesets.engine.support.ranges import read_range
from rulesets.forms.posted import digest
from rulesets.tables.grid import MOST_COLUMNS, BadTable
from rulesets.tables.headings import familiar_headings, heading
from rulesets.tables.reading import CELL_LIMIT, TEXT_LIMIT
from rulesets.tables.rewriting import rewritten

MOST_ROWS = 500
SPARE_ROWS = 3
HEADING_LIMIT = 40
# An export needs columns for each row's key, range and text too.
MOST_OWN_COLUMNS = MOST_COLUMNS - 4


def fits_in_page(table: Table) -> bool:
    return len(table.live) + SPARE_ROWS <= MOST_ROWS


def table_digest(table: Table) -> str:
    """The form carries this, so that a save can tell whether the table has changed since."""
    return digest(Rulebook({table.key: table}).to_json())


def widened(table: Table, label: str) -> Table:
    """The table with one more column of the GM's own, if it has room and the label is free."""
    printable = "".join(filter(str.isprintable, label))
    label = " ".join(printable.split())[:HEADING_LIMIT]
    own_headings = [heading(name) for column in table.columns for name in (column.label, column.key)]
    taken = familiar_headings(own_headings, ranged=True)
    if not heading(label) or heading(label) in taken or len(table.columns) >= MOST_OWN_COLUMNS:
        return table
    return replace(table, columns=(*table.columns, own_column(label)))


def _cell_name(column_key: str) -> str:
    return f"cell_{column_key}"


class RowForm(forms.Form):
    key = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, table: Table, rules: Rulebook, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.table = table
        if table.dice or table.range_of:
            self.fields["numbers"] = forms.CharField(label=table.dice or table.range_of, max_length=20)
        self.fields["label"] = _Line(label="Result" if table.dice else "Name")
        for column in table.columns:
            self.fields[_cell_name(column.key)] = _cell_field(column, rules)

    def clean_numbers(self) -> tuple[int, int]:
        try:
            return read_range(self.cleaned_data["numbers"], self.table.rolled_with)
        except ValueError as fault:
            raise forms.ValidationError(str(fault)) from None

    @property
    def kept(self) -> bool:
        return bool(self.cleaned_data.get("label")) and not self.cleaned_data.get("DELETE")

    def row(self) -> Row:
        data = self.cleaned_data
        cells = {column.key: data.get(_cell_name(column.key)) for column in self.table.columns}
        low, high = data.get("numbers", (None, None))
        return Row(data["key"], data["label"], Origin.HOUSE, low, high, cells)


class _Line(forms.CharField):
    """One line of text, checked as a question's answer is."""

    def __init__(self, limit: int = TEXT_LIMIT, **options: Any) -> None:
        super().__init__(**options)
        self.limit = limit

    def to_python(self, value: Any) -> str:
        try:
            return prose(super().to_python(value) or "", self.limit)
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
    return _Line(CELL_LIMIT, label=column.label, required=False)


class TableForm(forms.BaseFormSet):  # type: ignore[type-arg]
    table: Table
    default: Table
    rules: Rulebook
    # Set once the form is valid.
    edited: Table

    def clean(self) -> None:
        if any(self.errors):
            return
        numbered_rows = [(number, form.row()) for number, form in enumerate(self.forms, 1) if form.kept]
        try:
            self.edited = rewritten(self.table, self.default, numbered_rows, self.rules)
        except BadTable as fault:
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
    initial = None if data else [_initial_fields(row) for row in table]
    form = form_class(data, initial=initial, form_kwargs={"table": table, "rules": rules})
    assert isinstance(form, TableForm)
    form.table = table
    form.default = default
    form.rules = rules
    return form


def _initial_fields(row: Row) -> dict[str, Any]:
    cells = {_cell_name(key): cell for key, cell in row.cells.items()}
    return {"key": row.key, "numbers": row.span, "label": row.label, **cells}
