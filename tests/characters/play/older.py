"""Entries as release 0.1.0 wrote them."""

import json
from uuid import uuid4

from characters.core.sheets import rebuild
from characters.models import Entry


def log_as_before(character, text, *changes):
    """Store an entry in the form that release 0.1.0 gave it."""
    fields = {"campaign": character.campaign, "character": character, "by": character.owner, "night": 0, "audience": 0}
    Entry.objects.create(action=uuid4(), text=text, changes=json.dumps(changes), **fields)
    character.refresh_from_db()
    rebuild(character)


def added(key, *amounts, label="In play"):
    terms = [{"label": label, "amount": amount, "origin": "in play", "faces": [], "sides": 6} for amount in amounts]
    return {"do": "add", "field": "scores", "key": key, "value": terms}
