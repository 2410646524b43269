"""Settling a party's questions, and rolling its dice."""

from campaigns.locking import writing_as_member
from campaigns.models import Member
from characters.core import dice
from characters.core.party_questions import PartyQuestions, may_answer
from characters.core.roster import Roster
from characters.models import PartyChoice
from characters.play.stocking import stock_hoard
from rulesets.engine.ask import Throw
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted


def answer_for_party(member: Member, data: FormData) -> Posted:
    """Store the answers that this member may give. If `roll` names dice that the party has yet to roll, roll them."""
    with writing_as_member(member.campaign, member.user) as member:
        party = PartyQuestions(Roster(member.campaign))
        form = Posted(party.inputs, data)
        form.answers([asked.question for asked in party.asked if may_answer(member, asked)])
        for party_throw in party.throws:
            if party_throw.throw.key == form.data.get("roll") and not party_throw.faces:
                _roll(member, party_throw.throw)
        for key, value in {} if form.errors else form.changes.items():
            answer = {"value": value, "by": member.user}
            PartyChoice.objects.update_or_create(campaign=member.campaign, key=key, defaults=answer)
        stock_hoard(member)
    return form


def _roll(member: Member, throw: Throw) -> None:
    faces = dice.roll(throw.dice)
    member.campaign.party_rolls.create(key=throw.key, dice=str(throw.dice), faces=faces, by=member.user)
