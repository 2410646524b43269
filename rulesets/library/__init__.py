"""Published games, each in one game file. No Django."""

from importlib.resources import files

_FOLDER = files(__name__)
LIBRARY = tuple(sorted(file.name.removesuffix(".yaml") for file in _FOLDER.iterdir() if file.name.endswith(".yaml")))


def library_file(key: str) -> str:
    return _FOLDER.joinpath(f"{key}.yaml").read_text(encoding="utf-8")
