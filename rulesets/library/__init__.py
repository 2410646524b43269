"""Published games, each in one game file. No Django."""

from importlib.resources import files

LIBRARY = ("cairn", "mausritter", "ironsworn", "fate-condensed", "scoundrels", "percentile", "fifth-edition")


def library_file(key: str) -> str:
    return files(__name__).joinpath(f"{key}.yaml").read_text(encoding="utf-8")
