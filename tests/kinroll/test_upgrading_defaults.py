"""What becomes of the tokens, invites, jobs and conditions that release 0.2.0 stored."""

from uuid import uuid4

import pytest
from django.utils import timezone

from campaigns.models import ApiToken, Campaign, Job
from characters.models import Character, Encounter
from characters.play.turns import Order
from tests.api import Caller

from .backup_files import RELEASES, json_lines, run, write_lines


@pytest.mark.django_db(transaction=True)
def test_they_become_safe(tmp_path):
    header, *rows = json_lines(RELEASES[1] / "backup.kinroll")
    members = [row for label, row in rows if label == "campaigns.member"]
    gm = next(member for member in members if member["is_gm"])
    removed = next(member for member in members if not member["is_gm"])
    removed["gone"] = "removed"
    now = timezone.now().isoformat()
    token = {"id": str(uuid4()), "member_id": gm["id"], "name": "Overlay", "read_only": True, "created_at": now}
    job = {
        "id": str(uuid4()),
        "member_id": gm["id"],
        "title": "Printing",
        "state": {},
        "done": 9,
        "total": 9,
        "at": now,
    }
    job |= {"gm_only": False, "outcome": "The PDF is ready.", "failed": False, "link": "/", "seen": False}
    rows.append(["campaigns.apitoken", token | {"digest": ApiToken.digest_of("old")}])
    rows.append(["campaigns.job", job | {"step": "characters.exchange.jobs.print_the_party"}])
    write_lines(tmp_path / "old", [header, *rows])

    run("restore", tmp_path / "old")

    hidden = {str(npc.pk) for npc in Character.objects.filter(campaign=gm["campaign_id"], hidden=True)}
    listed = {character["id"] for character in Caller("old").read("/characters")["items"]}
    assert hidden
    assert listed
    assert not hidden & listed
    without_a_link = [str(each.pk) for each in Campaign.objects.all() if not each.invites.filter(revoked_at=None)]
    assert without_a_link == [removed["campaign_id"]]
    assert not Job.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_condition_that_had_run_out_does_not_come_back(tmp_path):
    header, *rows = json_lines(RELEASES[1] / "backup.kinroll")
    foe = next(row for label, row in rows if label == "characters.combatant" and row["conditions"])
    fight = next(row for label, row in rows if label == "characters.encounter" and row["id"] == foe["encounter_id"])
    fight |= {"round": 3, "turn": 1}
    ends = {"Long over": [1, 4], "Just over": [3, 1], "This round": [3, 2], "Next round": [4, 0], "For good": None}
    foe["conditions"] = [{"id": str(uuid4()), "text": text, "until": until} for text, until in ends.items()]
    write_lines(tmp_path / "old", [header, *rows])

    run("restore", tmp_path / "old")

    encounter = Encounter.objects.get(pk=fight["id"])
    (fighter,) = [each for each in Order(encounter.campaign, encounter).fighters if str(each.id) == foe["id"]]
    assert [each.text for each in fighter.conditions] == ["This round", "Next round", "For good"]
