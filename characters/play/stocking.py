"""Putting in the hoard what the party's own questions and dice give it. The caller holds the campaign's lock."""

from functools import partial
from uuid import uuid4

from campaigns.models import Member
from characters.core.holders import party_of
from characters.core.party_questions import PartyQuestions
from characters.core.roster import Roster
from characters.models import Entry, Status
from rulesets.engine.actions.hoard import stock
from rulesets.engine.play import Action
from rulesets.engine.words import short_digest

from .recording import conclude, take
from .running import Run
from .undoing import plan_undo


def stock_hoard(member: Member, even_suggested: bool = False) -> None:
    """Each gift is made once. A changed answer replaces it, but only while none of it has been touched."""
    campaign = member.campaign
    party = PartyQuestions(Roster(campaign))
    gifts = {asked.question.key: asked.gift for asked in party.asked if asked.confirmed or even_suggested}
    gifts |= {each.throw.key: each.gift for each in party.throws}
    for key, gift in gifts.items():
        if not gift:
            continue
        stocking = Action(f"stock-{key}", "", "", partial(stock, campaign.game.play.money, gift))
        mark = short_digest(repr(gift), length=16)
        earlier = campaign.entries.filter(key=stocking.key).last()
        if not earlier or (earlier.sent != mark and _taken_back(member, earlier)):
            take(Run(member, party_of(campaign)), stocking, uuid4(), mark)


def _taken_back(member: Member, entry: Entry) -> bool:
    plan = plan_undo(member, entry.action)
    if plan.obstacle or plan.takes_others_along:
        return False
    conclude(member, plan.entries, Status.UNDONE)
    return True
