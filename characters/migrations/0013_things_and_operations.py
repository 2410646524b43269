"""Gives every character, foe and party a holder, and turns gear into things and changes into operations.

Stored facts are left blank and each character is marked as stale, so that today's code makes them again from the log.
"""

import gzip
import json
from functools import cache
from typing import Any
from uuid import uuid4

from django.db import migrations
from django.db.migrations.exceptions import IrreversibleError

from rulesets.files.release_0_2 import MAJESTIC_REALMS, MAJESTIC_TABLES, LogUpgrade, Rules, upgraded_facts
from rulesets.gamefiles.text import read_yaml

GM = 2


def upgrade(apps: Any, schema_editor: Any) -> None:
    upgrading = Upgrading(apps)
    for campaign in apps.get_model("campaigns", "Campaign").objects.all():
        for character in upgrading.objects("Character").filter(campaign=campaign).defer("derived"):
            upgrading.character(character)
        for combatant in (
            upgrading.objects("Combatant").filter(encounter__campaign=campaign).select_related("encounter")
        ):
            upgrading.combatant(campaign, combatant)
        partys = upgrading.objects("Entry").filter(campaign=campaign, character=None, foe=None)
        if partys.exists():
            holder = upgrading.objects("Holder").create(id=campaign.pk, campaign=campaign, kind="party")
            upgrading.log(holder, partys, LogUpgrade(upgrading.rules(campaign.revision_id), {}))
    upgrading.objects("Character").update(edition=0)


def require_no_play(apps: Any, schema_editor: Any) -> None:
    """Restoring an older backup takes an empty database back. One with a log could only lose it."""
    if apps.get_model("characters", "Holder").objects.exists():
        raise IrreversibleError("Logs cannot be turned back. Restore the backup from before the upgrade.")


class Upgrading:
    def __init__(self, apps: Any) -> None:
        self.apps = apps
        self.rules = cache(self._rules)

    def objects(self, model: str) -> Any:
        return self.apps.get_model("characters", model).objects

    def _rules(self, revision_id: int) -> Rules:
        stored = self.apps.get_model("campaigns", "Revision").objects.get(pk=revision_id).rulebook
        content = json.loads(stored.content)
        game, keys = stored.ruleset_id, MAJESTIC_TABLES if stored.ruleset_id == MAJESTIC_REALMS else ()
        if content.get("definition"):
            game, keys = "", read_yaml(content["definition"])[0].get("gear", {}).get("from", [])
        tables = [content["tables"][key] for key in ([keys] if isinstance(keys, str) else keys)]
        return Rules(game, {table["key"]: {row["key"]: row["label"] for row in table["rows"]} for table in tables})

    def character(self, character: Any) -> None:
        holder = self.objects("Holder").model(id=character.pk, campaign_id=character.campaign_id, kind="character")
        holder.character = character
        old: dict[str, Any] = {}
        start: dict[str, Any] = {}
        rules = self.rules(character.revision_id)
        for snapshot in self.objects("Snapshot").filter(character=character):
            was = json.loads(snapshot.facts)
            facts = upgraded_facts(was, self.rules(snapshot.revision_id))
            self.objects("Snapshot").filter(pk=snapshot.pk).update(facts=json.dumps(facts))
            if snapshot.pk == character.snapshot_id:
                old, start = was, facts
        stored = self.objects("StoredFacts").filter(character=character).first()
        if stored and stored.made_under_id and character.state not in ("submitted", "approved"):
            old = json.loads(stored.made)
            start = upgraded_facts(old, self.rules(stored.made_under_id))
            holder.start, holder.start_under_id = json.dumps(start), stored.made_under_id
        entries = self.objects("Entry").filter(character=character)
        log = LogUpgrade(rules, start, old.get("other_weapons"))
        if start or character.ever_complete or entries.exists():
            holder.save()
            self.log(holder, entries, log)
        for claimed in self.objects("ClaimedLog").filter(character=character):
            lines = [json.loads(line) for line in gzip.decompress(claimed.entries).splitlines()]
            for entry in lines:
                changes = [
                    {key: value for key, value in change.items() if value is not None or key != "key"}
                    for change in entry.pop("changes", [])
                ]
                entry["operations"] = log.operations(entry.get("text", ""), changes)
            claimed.entries = gzip.compress("\n".join(map(json.dumps, lines)).encode())
            claimed.save()

    def combatant(self, campaign: Any, combatant: Any) -> None:
        if combatant.character_id:
            holder = self.objects("Holder").get(pk=combatant.character_id)
        else:
            start = json.dumps({"stats": combatant.stats})
            holder = self.objects("Holder").create(
                id=combatant.pk, campaign=campaign, kind="foe", name=combatant.name, start=start
            )
            self.log(
                holder, self.objects("Entry").filter(foe=combatant), LogUpgrade(self.rules(campaign.revision_id), {})
            )
        self.objects("Combatant").filter(pk=combatant.pk).update(holder=holder)
        # A condition that had run out was still stored.
        now = [combatant.encounter.round, combatant.encounter.turn]
        holding = [each for each in combatant.conditions if not each["until"] or now < each["until"]]
        if holding and not combatant.gone and combatant.encounter.phase != "over":
            values = [{**condition, "encounter": str(combatant.encounter_id)} for condition in holding]
            self.objects("Entry").create(
                campaign=campaign,
                holder=holder,
                # So that it is not taken for the party's.
                foe=combatant,
                action=uuid4(),
                night=self.objects("Night").filter(campaign=campaign).count(),
                by_id=campaign.owner_id,
                audience=GM,
                undoable=False,
                changes=json.dumps([{"do": "put", "name": "conditions", "value": value} for value in values]),
            )
            holder.version += 1
            holder.save()

    def log(self, holder: Any, entries: Any, log: LogUpgrade) -> None:
        changing = list(entries.exclude(changes="[]").order_by("id").only("text", "status", "changes"))
        for entry in changing:
            upgraded = log.operations if entry.status == "done" else log.would_be
            # Nothing can bring back one that is undone or declined.
            stands = entry.status in ("done", "waiting")
            entry.changes = json.dumps(upgraded(entry.text, json.loads(entry.changes)) if stands else [])
        self.objects("Entry").bulk_update(changing, ["changes"], batch_size=200)
        holder.version = entries.update(holder=holder)
        holder.save()


class Migration(migrations.Migration):
    dependencies = [("characters", "0012_holders")]

    operations = [migrations.RunPython(upgrade, require_no_play)]
