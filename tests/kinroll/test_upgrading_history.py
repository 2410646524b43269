"""The history that release 0.1.0 stored, carried into the feed."""

from datetime import UTC, datetime

import pytest

from accounts.models import User
from campaigns.feed import news
from campaigns.models import FeedItem, Member
from characters.desk.members.writes import close_account
from characters.models import Character
from characters.review.claims import judge_claim

from .backup_files import RELEASES, json_lines, run, write_lines

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def stored():
    """The first release's backup: its header, and then each model's label and row."""
    return json_lines(RELEASES[0] / "backup.kinroll")


def rows_of(stored, label):
    return [row for model, row in stored[1:] if model == label]


def test_every_event_and_activity_is_carried_over_in_order_and_unread_news_stays_unread(stored):
    events = sorted(rows_of(stored, "characters.event"), key=lambda row: row["id"])

    run("restore", RELEASES[0] / "backup.kinroll")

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


def test_names_in_the_old_words_become_references(stored, tmp_path):
    member = next(row for row in rows_of(stored, "campaigns.member") if not row["is_gm"])
    name = next(row["username"] for row in rows_of(stored, "accounts.user") if row["id"] == member["user_id"])
    at = datetime.now(UTC).isoformat()
    row = {"campaign_id": member["campaign_id"], "by_id": member["user_id"], "at": at}
    texts = [f"made {name} a co-GM", "removed someone-who-closed", "made NPCs: Wat"]
    added = [["campaigns.activity", row | {"id": 1000 + number, "text": text}] for number, text in enumerate(texts)]
    write_lines(tmp_path / "old", stored + added)
    run("restore", tmp_path / "old")

    def deeds():
        return [item.deed for item in FeedItem.objects.filter(at=at)]

    assert deeds() == [f"made {name} a co-GM", "removed a former member", "made NPCs: Wat"]
    close_account(User.objects.get(username=name))
    assert deeds()[0].startswith("made former-member-")


def test_a_log_that_waited_as_a_claim_can_still_be_accepted(stored, tmp_path):
    row = next(row for row in rows_of(stored, "characters.character") if row["state"] == "submitted")
    row["claims"] = [{"label": "A play log of 1 entry", "log": [{"text": "Prayed.", "changes": []}]}]
    write_lines(tmp_path / "old", stored)
    run("restore", tmp_path / "old")
    character = Character.objects.get(pk=row["id"])

    judge_claim(character, character.campaign.owner, place=0, accept=True)

    assert character.entries.latest("pk").text == "Prayed. (imported)"
