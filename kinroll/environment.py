"""The host's settings: those saved in the data folder, and environment variables, which override them."""

import os
from collections.abc import Mapping
from io import StringIO
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from dotenv import set_key
from dotenv.parser import parse_stream
from platformdirs import user_data_path

from rulesets.text import NotText, decode

from .addresses import database_settings, mail_settings, public_address

FOLDER = "KINROLL_DATA_DIR"
NAMES = (
    "DATABASE_URL",
    "KINROLL_URL",
    "KINROLL_SIGN_UP",
    "KINROLL_SMTP_URL",
    "KINROLL_MAIL_FROM",
    "KINROLL_DISCORD_CLIENT_ID",
    "KINROLL_DISCORD_CLIENT_SECRET",
    "KINROLL_DISCORD_URL",
    "KINROLL_SECRET_KEY",
)
FILE = "settings.env"
ONE_SETTING = f"must be NAME=VALUE, with one of {', '.join(NAMES)}."


def data_folder() -> Path:
    return Path(os.environ.get(FOLDER) or user_data_path("kinroll", appauthor=False)).expanduser().resolve()


def keep_the_demo_apart() -> None:
    """Unless the host names a folder, the demo gets its own, and a database there."""
    if not os.environ.get(FOLDER):
        os.environ |= {FOLDER: str(user_data_path("kinroll-demo", appauthor=False)), "DATABASE_URL": ""}


def _text_of(path: Path) -> str:
    try:
        return decode(path.read_bytes()) if path.exists() else ""
    except (OSError, NotText) as fault:
        raise ImproperlyConfigured(f"{path} cannot be read. {fault}") from None


def saved(folder: Path) -> dict[str, str]:
    path = folder / FILE
    values = {}
    for line in parse_stream(StringIO(_text_of(path))):
        if line.key in NAMES and line.value is not None:
            values[line.key] = line.value
        elif line.key or line.error:
            text, number = line.original
            number += text[: -len(text.lstrip())].count("\n")
            # The line is not quoted, since it may hold a password.
            raise ImproperlyConfigured(f"Line {number} of {path} {ONE_SETTING}")
    return values


def from_the_environment() -> dict[str, str]:
    return {name: os.environ[name] for name in NAMES if name in os.environ}


def read(folder: Path) -> dict[str, str]:
    """Those that are given, even if blank, which means the default."""
    given = saved(folder) | from_the_environment()
    _check(given)
    return given


def save(folder: Path, changes: Mapping[str, str]) -> None:
    _check(saved(folder) | dict(changes))
    path = folder / FILE
    path.touch(0o600)
    # An editor may have saved it in UTF-16.
    path.write_text(_text_of(path), encoding="utf-8", newline="")
    for name, value in changes.items():
        set_key(path, name, value)


def _check(given: Mapping[str, str]) -> None:
    public_address(given.get("KINROLL_URL", ""))
    if given.get("DATABASE_URL"):
        database_settings(given["DATABASE_URL"])
    if given.get("KINROLL_SIGN_UP", "") not in ("", "open", "invited"):
        raise ImproperlyConfigured("KINROLL_SIGN_UP must be “open” or “invited”.")
    if given.get("KINROLL_SMTP_URL"):
        if not given.get("KINROLL_URL"):
            raise ImproperlyConfigured("Mail needs KINROLL_URL too, for its links.")
        mail_settings(given["KINROLL_SMTP_URL"])
    if bool(given.get("KINROLL_DISCORD_CLIENT_ID")) != bool(given.get("KINROLL_DISCORD_CLIENT_SECRET")):
        raise ImproperlyConfigured("Logging in with Discord needs both KINROLL_DISCORD_CLIENT_ID and its _SECRET.")
