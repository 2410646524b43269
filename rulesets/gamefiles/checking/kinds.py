"""Working out what a formula gives, so that one which has been checked cannot fail when it is run."""

import ast
from collections.abc import Mapping

from rulesets.engine.words import fold
from rulesets.gamefiles.blueprint import GEAR, NUMBER, ROW_TEXTS, TEXT, UNKNOWN, VALUE, Blueprint, Kind, Name, Role
from rulesets.gamefiles.faults import UnplacedFault, no_such
from rulesets.gamefiles.formulas import FUNCTIONS, ONE_BY_ONE, outer_names
from rulesets.gamefiles.tables import plain_key

_NOUNS = {"number": "a number", "text": "a text", "rows": "a row of a table", "sealed": "secret"}
ROWS = Kind("rows")


def require(found: Kind, wanted: Kind, subject: str) -> None:
    if found.type != wanted.type and UNKNOWN not in (found, wanted):
        hint = ". Name one of its columns, or its .key" if found.type == "rows" else ""
        raise UnplacedFault(f"'{subject[:60]}' is {_NOUNS[found.type]}, and {_NOUNS[wanted.type]} is needed here{hint}")


class Kinds:
    """Its methods raise UnplacedFault."""

    def __init__(self, names: Mapping[str, Name], blueprint: Blueprint) -> None:
        self.names = names
        self.blueprint = blueprint
        self.known: dict[ast.expr, Kind] = {}
        # The lists in which it has looked an entry up.
        self.looked_in: set[str] = set()

    def of(self, node: ast.expr) -> Kind:
        if node not in self.known:
            self.known[node] = self._of(node)
        return self.known[node]

    def _of(self, node: ast.expr) -> Kind:
        match node:
            case ast.Constant(value=int()):
                return NUMBER
            case ast.Constant(value=str() as text):
                self.blueprint.texts_read.add(fold(text))
                return TEXT
            case ast.Name(id=name):
                return self._of_name(name)
            case ast.Attribute(value=rows, attr=column):
                return self._of_column(self.rows(rows), column)
            case ast.Subscript(value=ast.Name(id=table), slice=wanted):
                return self._of_lookup(table, wanted)
            case ast.Call(func=ast.Name(id=function), args=arguments):
                self._check_call(function, arguments)
            case ast.IfExp(test=test, body=if_so, orelse=if_not):
                self.of(test)
                return self._alike(if_so, if_not)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                self.of(operand)
            case ast.UnaryOp(operand=operand):
                self._numbers(operand)
            case ast.BinOp(left=left, op=sign, right=right):
                return self._of_sum(left, sign, right)
            case ast.BoolOp(values=operands):
                for operand in operands:
                    self.of(operand)
            case ast.Compare(left=first, ops=signs, comparators=others):
                for sides in zip([first, *others], signs, others, strict=False):
                    self._compare(*sides)
            case _:
                raise UnplacedFault(f"'{ast.unparse(node)[:60]}' cannot be part of a formula")
        return NUMBER

    def rows(self, node: ast.expr) -> Kind:
        """Where rows are needed, a flag stands for those that have it, as in `gear.worn.armour`."""
        kind = self.of(node)
        if isinstance(node, ast.Attribute) and kind == NUMBER:
            return self.rows(node.value)
        self._require(kind, ROWS, node)
        return kind

    def _of_name(self, name: str) -> Kind:
        if name not in self.names:
            raise UnplacedFault(no_such("name", name, self.names))
        kind = self.names[name].kind
        if kind.type == "sealed":
            raise UnplacedFault(f"'{name}' is drawn from a secret table, so no formula can read it")
        return kind

    def _numbers(self, *nodes: ast.expr) -> None:
        for node in nodes:
            self._require(self.of(node), NUMBER, node)

    def _require(self, found: Kind, wanted: Kind, node: ast.expr) -> None:
        if found.type != wanted.type:
            require(found, wanted, ast.unparse(node))

    def _of_sum(self, left: ast.expr, sign: ast.operator, right: ast.expr) -> Kind:
        kinds = [self.of(left), self.of(right)]
        if isinstance(sign, ast.Add) and (TEXT in kinds or UNKNOWN in kinds):
            return TEXT if TEXT in kinds else UNKNOWN
        for kind, node in zip(kinds, (left, right), strict=True):
            self._require(kind, NUMBER, node)
        return NUMBER

    def _alike(self, first: ast.expr, second: ast.expr) -> Kind:
        kind = self.of(first)
        if kind.type == "rows":
            self._require(kind, TEXT, first)
        self._require(self.of(second), kind, second)
        return kind

    def _of_column(self, rows: Kind, key: str) -> Kind:
        if rows == UNKNOWN:
            return UNKNOWN
        types = self.blueprint.types_of(rows, key)
        if not types:
            columns = [column.key for table in rows.tables for column in self.blueprint.table(table).columns]
            marks = [mark for each in rows.lists for mark in self.blueprint.marks_of(each)]
            noun = "column or mark" if marks else "column"
            raise UnplacedFault(no_such(noun, key, [*ROW_TEXTS, VALUE, *columns, *marks]))
        if len(types) > 1:
            raise UnplacedFault(f"'{key}' is a text in one of these tables, and a number in another")
        return TEXT if "text" in types else NUMBER

    def _of_lookup(self, key: str, wanted: ast.expr) -> Kind:
        by = self.of(wanted)
        if key in self.names and self.names[key].role is Role.LIST:
            self.looked_in.add(key)
            self._require(TEXT if by.type == "rows" else by, TEXT, wanted)
            return self.names[key].kind
        if key not in self.blueprint.tables:
            raise UnplacedFault(no_such("table", key, self.blueprint.tables))
        table = self.blueprint.tables[key]
        if table.secret:
            raise UnplacedFault(f"the table '{key}' is secret, so no formula can read it")
        if by == NUMBER and not table.rows[0].numbers:
            raise UnplacedFault(f"the rows of '{key}' need 'on', to be looked up by a number")
        return Kind("rows", (key,))

    def _check_call(self, function: str, arguments: list[ast.expr]) -> None:
        if function not in FUNCTIONS:
            raise UnplacedFault(f"there is no function '{function}'. There are {', '.join(FUNCTIONS)}")
        counts = {"highest": (2,), "lowest": (2,), "min": range(1, 100), "max": range(1, 100)}.get(function, (1,))
        if len(arguments) not in counts:
            raise UnplacedFault(f"{function} takes {'one value' if counts[0] == 1 else 'some dice, and how many'}")
        if function in ONE_BY_ONE and len(arguments) == 1:
            self._check_one_by_one(function, arguments[0])
            return
        self._numbers(*arguments)
        first = self.names[arguments[0].id] if isinstance(arguments[0], ast.Name) else None
        if function in ("highest", "lowest", "matches") and not (first and first.has_dice):
            raise UnplacedFault(f"{function} needs the name of some dice")

    def _check_one_by_one(self, function: str, argument: ast.expr) -> None:
        kind = self.of(argument)
        if function != "count":
            self._require(kind, NUMBER, argument)
        names = [self.names[name] for name in outer_names(argument)]
        has_a_subject = any(name.has_dice or name.kind.type in ("rows", "unknown") for name in names)
        is_a_column = isinstance(argument, ast.Attribute) and function in ("min", "max")
        if not (has_a_subject or is_a_column or kind.type == "rows"):
            takes = "two values or more, or " if function in ("min", "max") else ""
            raise UnplacedFault(f"{function} takes {takes}a formula that names a list or some dice")

    def _compare(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> None:
        if isinstance(sign, ast.In | ast.NotIn):
            self._text_or_rows(left)
            if self.of(right) != TEXT:
                self.rows(right)
                self._check_that_it_names_a_row(left, right)
        elif not isinstance(sign, ast.Eq | ast.NotEq):
            self._numbers(left, right)
        elif self.of(left).type == "rows":
            self._text_or_rows(right)
            self._check_that_it_names_a_row(right, left)
        else:
            self._alike(left, right)
            if isinstance(left, ast.Attribute) and left.attr in ("key", "label"):
                self._check_that_it_names_a_row(right, left.value, left.attr)

    def _text_or_rows(self, node: ast.expr) -> None:
        kind = self.of(node)
        self._require(TEXT if kind.type == "rows" else kind, TEXT, node)

    def _check_that_it_names_a_row(self, text: ast.expr, rows: ast.expr, by: str = "") -> None:
        """A mistyped key would otherwise only make its condition false. Gear and lists can have any name."""
        if not (isinstance(text, ast.Constant) and isinstance(rows, ast.Name)) or rows.id == GEAR:
            return
        kind = self.names[rows.id].kind
        self.blueprint.tables_named.update(kind.tables)
        wanted = fold(str(text.value))
        tables = [self.blueprint.table(key) for key in kind.tables]
        found = [row for table in tables if (row := table.by_key.get(wanted) or table.by_label.get(wanted))]
        by_key = by != "label" and any(wanted in (row.key, plain_key(row)) for row in found)
        by_label = by != "key" and any(wanted in table.by_label for table in tables)
        if wanted and tables and not (by_key or by_label or kind.lists):
            known = [name for table in tables for name in (table.by_label if by == "label" else table.by_key)]
            raise UnplacedFault(no_such("row", str(text.value), known))
