"""Working out what a formula gives, so that one which has been checked cannot fail when it is run."""

import ast
from collections.abc import Mapping

from rulesets.engine.rulebook import Table
from rulesets.engine.words import fold
from rulesets.gamefiles.blueprint import GEAR, NUMBER, TEXT, Kind, Name
from rulesets.gamefiles.faults import UnplacedFault, no_such
from rulesets.gamefiles.formulas import FUNCTIONS

_NOUNS = {"number": "a number", "text": "a text", "rows": "a row of a table", "sealed": "secret"}
# Looking at this many rows for a number or a key costs as much as one part of a formula.
ROWS_A_UNIT = 3
_WORK_OF_READING_GEAR = 20


def require(found: Kind, wanted: Kind, subject: str) -> None:
    if found.type != wanted.type:
        hint = ". Name one of its columns, or its .key" if found.type == "rows" else ""
        raise UnplacedFault(f"'{subject[:60]}' is {_NOUNS[found.type]}, and {_NOUNS[wanted.type]} is needed here{hint}")


class Kinds:
    """Its methods raise UnplacedFault. `work` counts what the formulas that it has seen would cost to run once."""

    def __init__(self, names: Mapping[str, Name], tables: Mapping[str, Table]) -> None:
        self.names = names
        self.tables = tables
        self.work = 0

    def of(self, node: ast.expr) -> Kind:
        self.work += 1
        match node:
            case ast.Constant(value=int()):
                return NUMBER
            case ast.Constant(value=str()):
                return TEXT
            case ast.Name(id=name):
                return self._of_name(name)
            case ast.Attribute(value=rows, attr=column):
                return self._of_column(self._rows(rows), column)
            case ast.Subscript(value=ast.Name(id=table), slice=wanted):
                return self._of_lookup(table, wanted)
            case ast.Call(func=ast.Name(id=function), args=arguments):
                return self._of_call(function, arguments)
            case ast.IfExp(test=test, body=if_so, orelse=if_not):
                self.of(test)
                return self._alike(if_so, if_not)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                self.of(operand)
            case ast.UnaryOp(operand=operand):
                self._numbers(operand)
            case ast.BinOp(left=left, right=right):
                self._numbers(left, right)
            case ast.BoolOp(values=operands):
                for operand in operands:
                    self.of(operand)
            case ast.Compare(left=first, ops=signs, comparators=others):
                for left, sign, right in zip([first, *others], signs, others, strict=False):
                    self._compare(left, sign, right)
            case _:
                raise UnplacedFault(f"'{ast.unparse(node)[:60]}' cannot be part of a formula")
        return NUMBER

    def _of_name(self, name: str) -> Kind:
        if name not in self.names:
            raise UnplacedFault(no_such("name", name, self.names))
        kind = self.names[name].kind
        if kind.type == "sealed":
            raise UnplacedFault(f"'{name}' is drawn from a secret table, so no formula can read it")
        if name == GEAR:
            self.work += _WORK_OF_READING_GEAR
        return kind

    def _numbers(self, *nodes: ast.expr) -> None:
        for node in nodes:
            self._require(self.of(node), NUMBER, node)

    def _rows(self, node: ast.expr) -> Kind:
        kind = self.of(node)
        self._require(kind, Kind("rows"), node)
        return kind

    def _require(self, found: Kind, wanted: Kind, node: ast.expr) -> None:
        if found.type != wanted.type:
            require(found, wanted, ast.unparse(node))

    def _alike(self, first: ast.expr, second: ast.expr) -> Kind:
        kind = self.of(first)
        if kind.type == "rows":
            self._require(kind, TEXT, first)
        self._require(self.of(second), kind, second)
        return kind

    def _of_column(self, rows: Kind, key: str) -> Kind:
        columns = [column for table in rows.tables for column in self.tables[table].columns]
        if key in ("key", "label"):
            return TEXT
        are_texts = {column.type == "text" for column in columns if column.key == key}
        if not are_texts:
            raise UnplacedFault(no_such("column", key, ["key", "label", *(column.key for column in columns)]))
        if len(are_texts) > 1:
            raise UnplacedFault(f"'{key}' is a text in one of these tables, and a number in another")
        return TEXT if are_texts.pop() else NUMBER

    def _of_lookup(self, key: str, wanted: ast.expr) -> Kind:
        if key not in self.tables:
            raise UnplacedFault(no_such("table", key, self.tables))
        table = self.tables[key]
        if table.secret:
            raise UnplacedFault(f"the table '{key}' is secret, so no formula can read it")
        by = self.of(wanted)
        if by != TEXT:
            self._require(by, NUMBER, wanted)
            if not table.rows[0].numbers:
                raise UnplacedFault(f"the rows of '{key}' need 'on', to be looked up by a number")
        self.work += len(table.rows) // ROWS_A_UNIT
        return Kind("rows", (key,))

    def _of_call(self, function: str, arguments: list[ast.expr]) -> Kind:
        if function not in FUNCTIONS:
            raise UnplacedFault(f"there is no function '{function}'. There are {', '.join(FUNCTIONS)}")
        is_over_a_column = len(arguments) == 1 and isinstance(arguments[0], ast.Attribute)
        takes_several = function in ("min", "max") and not is_over_a_column
        if not arguments or takes_several != (len(arguments) > 1):
            raise UnplacedFault(
                f"{function} takes {'two values or more, or a column' if takes_several else 'one value'}"
            )
        if function == "count":
            self._rows(arguments[0])
        else:
            self._numbers(*arguments)
        return NUMBER

    def _compare(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> None:
        if isinstance(sign, ast.In | ast.NotIn):
            self._require(self.of(left), TEXT, left)
            self._rows(right)
            self._check_that_it_names_a_row(left, right)
        elif isinstance(sign, ast.Eq | ast.NotEq):
            self._alike(left, right)
            if isinstance(left, ast.Attribute) and left.attr in ("key", "label"):
                self._check_that_it_names_a_row(right, left.value, left.attr)
        else:
            self._numbers(left, right)

    def _check_that_it_names_a_row(self, text: ast.expr, rows: ast.expr, by: str = "") -> None:
        """A mistyped key would otherwise only make its condition false. Gear can have any name."""
        if not (isinstance(text, ast.Constant) and isinstance(rows, ast.Name)) or rows.id == GEAR:
            return
        tables = [self.tables[key] for key in self.names[rows.id].kind.tables]
        wanted = fold(str(text.value))
        by_key = by != "label" and any(wanted in table.by_key for table in tables)
        by_label = by != "key" and any(wanted in table.by_label for table in tables)
        if wanted and not (by_key or by_label):
            known = [name for table in tables for name in (table.by_label if by == "label" else table.by_key)]
            raise UnplacedFault(no_such("row", str(text.value), known))
