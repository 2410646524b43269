"""A line that a member writes in the log."""

from uuid import UUID

from campaigns.locking import keep_secret, writing_as_member
from campaigns.models import Member
from characters.core.holders import append, party_of
from characters.models import Entry
from common.refusals import Refused
from rulesets.engine.questions import tidy_line
from rulesets.engine.sheet import Audience
from rulesets.prose import LINK

from .recording import tonight

LONGEST_LINE = 500


def write_line(member: Member, words: str, token: UUID, *, secret: bool = False) -> None:
    # A line has no links, but people type them from habit.
    text = tidy_line(LINK.sub(lambda link: link["words"] or link["name"], words))
    if not 0 < len(text) <= LONGEST_LINE:
        raise Refused(f"Write a line of up to {LONGEST_LINE} characters. Anything longer can be a page of the journal.")
    with writing_as_member(member.campaign, member.user) as member:
        campaign = member.campaign
        if secret and not member.is_gm:
            raise Refused("Only a GM can write a line in secret.")
        if secret:
            keep_secret(campaign)
        if not Entry.objects.filter(action=token).exists():
            entry = Entry(campaign=campaign, holder=party_of(campaign), action=token, key=Entry.LINE, text=text)
            entry.night, entry.by_id = tonight(campaign), member.user_id
            entry.audience = Audience.GM if secret else Audience.PARTY
            append([entry])
