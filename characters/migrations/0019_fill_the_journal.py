"""Each character and night gets its page, a GM's notes become a secret part, and the log can be searched."""

import re
import unicodedata
from typing import Any

from django.db import migrations

BATCH_SIZE = 1_000


def for_search(text: str) -> str:
    folded = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", folded))


def titled(title: str) -> dict[str, str]:
    title = title.translate(str.maketrans("[]|", "()/"))
    return {"title": title, "name": for_search(title)[:200], "words": for_search(title)}


def make_pages(apps: Any, schema_editor: Any) -> None:
    Character, Night, Page, Version = (apps.get_model("characters", name) for name in ("Character", "Night", "Page", "Version"))
    for character in Character.objects.only("campaign", "name", "hidden", "created_at").iterator():
        page = Page(id=character.pk, campaign_id=character.campaign_id, character_id=character.pk, kind="person", **titled(character.name))
        page.audience = "gm" if character.hidden else "party"
        page.created_at = page.changed_at = character.created_at
        page.shared_at = None if character.hidden else character.created_at
        # Its versions keep who wrote each note, and when.
        versions = []
        for number, note in enumerate(character.notes.order_by("id"), 1):
            page.secret_text = f"{page.secret_text}\n\n{note.text}".strip()
            fields = {"by_id": note.by_id, "at": note.at, "number": number, "text": page.secret_text}
            versions.append(Version(page=page, is_secret_part=True, audience="gm", **fields))
        page.secret_words = for_search(page.secret_text)
        page.save(force_insert=True)
        Version.objects.bulk_create(versions, batch_size=20)
    pages = (
        Page(
            campaign_id=night.campaign_id,
            night=night,
            kind="night",
            audience="party",
            created_at=night.at,
            changed_at=night.at,
            shared_at=night.at,
            **titled(f"Game night {night.number}"),
        )
        for night in Night.objects.all()
    )
    Page.objects.bulk_create(pages, batch_size=BATCH_SIZE)


def fold_the_log(apps: Any, schema_editor: Any) -> None:
    Entry = apps.get_model("characters", "Entry")
    last = 0
    while entries := list(Entry.objects.filter(pk__gt=last).exclude(text="").order_by("pk")[:BATCH_SIZE]):
        for entry in entries:
            entry.words = for_search(entry.text)
        # This is many times quicker than bulk_update.
        Entry.objects.bulk_create(entries, update_conflicts=True, unique_fields=["id"], update_fields=["words"])
        last = entries[-1].pk


class Migration(migrations.Migration):
    dependencies = [("characters", "0018_journal")]

    operations = [
        migrations.RunPython(make_pages, migrations.RunPython.noop),
        migrations.RunPython(fold_the_log, migrations.RunPython.noop),
    ]
