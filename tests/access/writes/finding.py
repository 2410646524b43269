"""Finding every write by reading the source."""

import ast
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[3]


def every_write():
    """Each public function that takes a campaign's lock, by itself or through a private one of its module."""
    for path in [*ROOT.glob("campaigns/**/*.py"), *ROOT.glob("characters/**/*.py")]:
        functions = [node for node in ast.parse(path.read_text()).body if isinstance(node, ast.FunctionDef)]
        calls = {function.name: _called_by(function) for function in functions}
        for name in calls:
            if not name.startswith(("_", "writing")) and _takes_the_lock(name, calls):
                module = ".".join(path.relative_to(ROOT).with_suffix("").parts)
                yield getattr(import_module(module), name)


def _called_by(function):
    return {node.id for node in ast.walk(function) if isinstance(node, ast.Name)}


def _takes_the_lock(name, calls):
    others = {other: called for other, called in calls.items() if other != name}
    private = [called for called in calls[name] if called.startswith("_") and called in others]
    return any(called.startswith("writing") for called in calls[name]) or any(
        _takes_the_lock(called, others) for called in private
    )
