"""Published games, each in one game file. No Django."""

from functools import cache
from importlib.resources import files
from itertools import takewhile

from rulesets.gamefiles.text import read_yaml

LIBRARY = ("cairn", "mausritter", "ironsworn", "fate-condensed", "scoundrels", "percentile", "fifth-edition")


def library_file(key: str) -> str:
    return files(__name__).joinpath(f"{key}.yaml").read_text(encoding="utf-8")


@cache
def library_head(key: str) -> dict[str, str]:
    """What a file says before its first blank line, such as its title. Reading all of it takes far longer."""
    head: dict[str, str] = read_yaml(library_file(key).partition("\n\n")[0])[0]
    return head


def library_notices(key: str) -> list[str]:
    """The paragraphs of comment that open a file. They hold whatever its licence asks for beyond its credit."""
    comments = takewhile(lambda line: line.startswith("#"), library_file(key).splitlines())
    text = "\n".join(line.lstrip("# ") for line in comments)
    return text.split("\n\n") if text else []
