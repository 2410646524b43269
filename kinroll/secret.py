"""The secret key that an installation keeps in its data folder."""

import secrets
import tempfile
from functools import cache
from pathlib import Path


@cache
def stored_secret(folder: Path) -> str:
    """The installation's secret key, made on first use."""
    path = folder / "secret-key"
    if not path.exists():
        # A temporary file is private to its owner, and moving it into place means that no reader finds half a key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text().strip()
