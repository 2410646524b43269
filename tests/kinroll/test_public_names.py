"""The Python names that the reference calls public."""

import re
from importlib import import_module

from django.conf import settings


def test_each_can_be_imported():
    section = (settings.DOCS_DIR / "reference.md").read_text().partition("## Python")[2]
    rows = re.findall(r"^\| `([a-z_.]+)` \| (.*?) \|", section, re.MULTILINE)
    public = [(module, name) for module, names in rows for name in re.findall(r"`(\w+)", names)]

    assert len(public) > 10
    assert [(module, name) for module, name in public if not hasattr(import_module(module), name)] == []
