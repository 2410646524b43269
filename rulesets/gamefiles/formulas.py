"""Parsing a formula, and a text with formulas in braces. Python only parses: `values` walks the tree."""

import ast
import keyword
import re
from collections.abc import Iterator
from functools import lru_cache
from weakref import WeakValueDictionary

from .faults import UnplacedFault
from .limits import DEEPEST_FORMULA, LARGEST_NUMBER

FUNCTIONS = ("min", "max", "abs", "count", "sum", "highest", "lowest", "matches")
# Given one value, these work it out for each entry of a list, or each die.
ONE_BY_ONE = ("min", "max", "count", "sum")
WORDS = ("and", "or", "not", "if", "else", "in", "true", "false")

IN_BRACES = re.compile(r"\{([^{}]*)\}")

_TOKEN = re.compile(r"""\s*(?:(?P<word>\w+)|(?P<text>'[^']*'|"[^"]*")|(?P<sign>[<>=!]=|//|[-+*/%<>()\[\].,]))""", re.A)
_AS_TYPED = str.maketrans({"−": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "“": '"', "”": '"'})
_DICE = re.compile(r"\d*d\d+")
_SPELT_IN_PYTHON = {"true": "1", "false": "0"}
_ALLOWED = (
    *(ast.Constant, ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.Load),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod),
    *(ast.UnaryOp, ast.UAdd, ast.USub, ast.Not, ast.BoolOp, ast.And, ast.Or, ast.IfExp),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)


def is_dice(name: str) -> bool:
    return bool(_DICE.fullmatch(name))


# A game keeps the trees of its formulas, and they go when it does.
_TREES = WeakValueDictionary[str, ast.expr]()


def parsed(formula: str) -> ast.expr:
    """The formula's tree, which nobody may change. Raises UnplacedFault."""
    return _TREES.get(formula) or _TREES.setdefault(formula, parsed_afresh(formula))


def parsed_afresh(formula: str) -> ast.expr:
    source = " ".join(_tokens(formula.translate(_AS_TYPED).strip()))
    try:
        tree = ast.parse(source, mode="eval").body
    except (SyntaxError, MemoryError, RecursionError):
        hint = ". Its numbers are whole, so write such as 'x / 2'" if re.search(r"\d\.\d", formula) else ""
        raise UnplacedFault(f"the formula '{formula[:60]}' cannot be read{hint}") from None
    _admit(tree, formula, depth=1)
    return tree


def _tokens(formula: str) -> Iterator[str]:
    position = 0
    while position < len(formula):
        token = _TOKEN.match(formula, position)
        if not token:
            rest = formula[position:].strip()
            hint = ". To compare, write ==" if rest.startswith("=") else ""
            raise UnplacedFault(f"a formula cannot have '{rest[:20]}'{hint}")
        position = token.end()
        if token["word"]:
            yield _word(token["word"])
        else:
            yield token["sign"] or repr(token["text"][1:-1])


def _word(word: str) -> str:
    if is_dice(word):
        raise UnplacedFault(f"a formula cannot roll {word}. Give the dice a name with 'roll', and use that")
    if word.isdecimal():
        if int(word) > LARGEST_NUMBER:
            raise UnplacedFault(f"a number can be {LARGEST_NUMBER:,} at most")
        return str(int(word))
    if not word[0].isalpha():
        raise UnplacedFault(f"'{word[:40]}' is neither a number nor a name")
    # A game may well have a `class`, which Python would not parse as a name.
    is_pythons_alone = keyword.iskeyword(word) and word not in WORDS
    return f"_{word}" if is_pythons_alone else _SPELT_IN_PYTHON.get(word, word)


def _admit(node: ast.AST, formula: str, depth: int) -> None:
    """Refuse whatever is not on the list, and give names back their own spelling."""
    if depth > DEEPEST_FORMULA:
        raise UnplacedFault(f"a formula can be {DEEPEST_FORMULA} parts deep at most")
    if not isinstance(node, _ALLOWED):
        raise UnplacedFault(f"the formula '{formula[:60]}' cannot be read")
    if isinstance(node, ast.Name):
        node.id = node.id.removeprefix("_")
    if isinstance(node, ast.Attribute):
        node.attr = node.attr.removeprefix("_")
    for child in ast.iter_child_nodes(node):
        _admit(child, formula, depth + 1)


def names_in(node: ast.expr) -> Iterator[str]:
    """The names whose values it reads, without those of functions and tables."""
    if isinstance(node, ast.Name):
        yield node.id
    elif isinstance(node, ast.Subscript):
        yield from names_in(node.slice)
    else:
        children = node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)
        for child in children:
            if isinstance(child, ast.expr):
                yield from names_in(child)


def outer_names(node: ast.expr) -> Iterator[str]:
    """Its names from left to right, without those that a function within it takes one by one or as a whole."""
    match node:
        case ast.Name(id=name):
            yield name
        case ast.Call(func=ast.Name(id=function), args=arguments):
            if function == "abs" or (function in ONE_BY_ONE and len(arguments) > 1):
                yield from (name for argument in arguments for name in outer_names(argument))
        case ast.Subscript(slice=wanted):
            yield from outer_names(wanted)
        case ast.IfExp(test=test, body=if_so, orelse=if_not):
            yield from (name for part in (if_so, test, if_not) for name in outer_names(part))
        case ast.Compare(left=left, ops=[ast.In() | ast.NotIn()], comparators=[ast.Name()]):
            yield from outer_names(left)
        case _:
            for child in ast.iter_child_nodes(node):
                if isinstance(child, ast.expr):
                    yield from outer_names(child)


@lru_cache(maxsize=4096)
def depth_of(formula: str) -> int:
    def depth(node: ast.AST) -> int:
        return 1 + max(map(depth, ast.iter_child_nodes(node)), default=0)

    return depth(parsed(formula))
