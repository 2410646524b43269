"""What release 0.1.0 stored. One restore serves all, since it takes seconds."""

from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.core.management import call_command

from accounts.models import User
from campaigns.feed import news
from campaigns.models import FeedItem, Member
from characters.desk.members.writes import close_account
from characters.models import Character, Entry, Page
from characters.review.claims import judge_claim
from rulesets.engine.words import for_search
from tests.factories import PASSWORD

from .backup_files import RELEASES, check_that_every_character_opens, json_lines, run, write_lines

NOW = datetime.now(UTC).isoformat()


def rows_of(stored, label):
    return [row for model, row in stored[1:] if model == label]


@pytest.mark.django_db(transaction=True)
def test_its_characters_history_claims_and_namesakes_are_carried_over(tmp_path):
    stored = json_lines(RELEASES[0] / "backup.kinroll")
    name = add_activity_that_names_a_member(stored)
    claimant = add_a_claimed_log(stored)
    noted = add_a_gms_notes(stored)
    add_namesakes(stored)
    write_lines(tmp_path / "old", stored)

    run("restore", tmp_path / "old")

    check_that_every_event_and_activity_is_there_in_order_and_unread_news_stays_unread(stored)
    check_that_every_character_opens(RELEASES[0])
    check_that_the_journal_has_the_notes_and_the_nights_and_the_log_can_be_searched(noted, stored)
    check_that_the_log_can_still_be_accepted(claimant)
    check_that_names_in_the_old_words_became_references(name)
    check_that_namesakes_log_in_after_another_restore(tmp_path / "new")


def add_a_gms_notes(stored):
    character = rows_of(stored, "characters.character")[0]
    gm = next(row for row in rows_of(stored, "campaigns.member") if row["is_gm"])
    stored[:] = [stored[0], *(line for line in stored[1:] if line[0] != "characters.note")]
    row = {"character_id": character["id"], "by_id": gm["user_id"], "at": NOW}
    for number, text in enumerate(["Doomed.", "A *changeling*."], 1):
        stored.append(["characters.note", row | {"id": number, "token": str(uuid4()), "text": text}])
    return character["id"]


def check_that_the_journal_has_the_notes_and_the_nights_and_the_log_can_be_searched(noted, stored):
    page = Page.objects.get(pk=noted)
    assert (page.secret_text, page.versions.count()) == ("Doomed.\n\nA *changeling*.", 2)
    characters = {(each.name, "gm" if each.hidden else "party") for each in Character.objects.all()}
    assert set(Page.objects.filter(kind="person").values_list("title", "audience")) == characters
    assert Page.objects.filter(kind="night").count() == len(rows_of(stored, "characters.night")) > 0
    entries = Entry.objects.exclude(text="")
    assert entries
    assert all(entry.words == for_search(entry.text) for entry in entries)


def add_activity_that_names_a_member(stored):
    member = next(row for row in rows_of(stored, "campaigns.member") if not row["is_gm"])
    name = next(row["username"] for row in rows_of(stored, "accounts.user") if row["id"] == member["user_id"])
    row = {"campaign_id": member["campaign_id"], "by_id": member["user_id"], "at": NOW}
    texts = [f"made {name} a co-GM", "removed someone-who-closed", "made NPCs: Wat"]
    stored += [["campaigns.activity", row | {"id": 1000 + number, "text": text}] for number, text in enumerate(texts)]
    return name


def add_a_claimed_log(stored):
    row = next(row for row in rows_of(stored, "characters.character") if row["state"] == "submitted")
    row["claims"] = [{"label": "A play log of 1 entry", "log": [{"text": "Prayed.", "changes": []}]}]
    return row["id"]


def add_namesakes(stored):
    user = rows_of(stored, "accounts.user")[0]
    capital = user | {"id": 101, "username": "Åsa", "password": make_password(PASSWORD)}
    small = user | {"id": 102, "username": "åsa", "password": make_password("oats and honey")}
    stored += [["accounts.user", capital], ["accounts.user", small]]


def check_that_every_event_and_activity_is_there_in_order_and_unread_news_stays_unread(stored):
    events = rows_of(stored, "characters.event")
    assert FeedItem.objects.filter(character=None).count() == len(rows_of(stored, "campaigns.activity"))
    carried = {str(item.token): item for item in FeedItem.objects.exclude(character=None)}
    assert len(carried) == len(events)
    unread = {str(item.token) for member in Member.objects.all() for item in news.unread(member)}
    for row in events:
        item = carried[row["token"]]
        assert (item.act, item.text, item.account) == (row["act"], row["text"], row["detail"].strip())
        assert item.at == datetime.fromisoformat(row["at"])
    assert unread == {row["token"] for row in events if row["unread_by"] is not None}
    for member in Member.objects.filter(is_gm=True):
        feed = list(member.campaign.feed.all())
        assert feed == sorted(feed, key=lambda item: item.at)
        assert feed[-1].pulse <= member.campaign.pulse


def check_that_the_log_can_still_be_accepted(character_id):
    character = Character.objects.get(pk=character_id)
    judge_claim(character, character.campaign.owner, place=0, accept=True)
    assert character.entries.latest("pk").text == "Prayed. (imported)"


def check_that_names_in_the_old_words_became_references(name):
    def deeds():
        return [item.deed for item in FeedItem.objects.filter(at=NOW)]

    assert deeds() == [f"made {name} a co-GM", "removed a former member", "made NPCs: Wat"]
    close_account(User.objects.get(username=name))
    assert deeds()[0].startswith("made former-member-")


def check_that_namesakes_log_in_after_another_restore(path):
    run("backup", path)
    call_command("flush", interactive=False)
    run("restore", path)
    assert authenticate(username="Åsa", password=PASSWORD).pk == 101
    assert authenticate(username="åsa", password="oats and honey").pk == 102
