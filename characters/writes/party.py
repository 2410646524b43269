from django.http import QueryDict

from campaigns.locking import writing
from campaigns.models import Member
from characters.core import dice as dice_source
from characters.models import PartyChoice
from characters.party import Party
from rulesets.forms.posted import Posted


def answer_for_party(member: Member, data: QueryDict) -> Posted:
    with writing(member.campaign) as campaign:
        party = Party(campaign)
        form = Posted(party.inputs, data)
        form.answers([matter.question for matter in party.matters if member.is_gm or not matter.gm_only])
        for item in party.throws:
            if item.throw.key == data.get("roll") and not item.faces:
                key, dice = item.throw.key, item.throw.dice
                campaign.party_rolls.create(
                    key=key, dice=str(dice), faces=dice.roll(dice_source.chance()), by_id=member.user_id
                )
        if not form.errors:
            for key, value in form.changes.items():
                answer = {"value": value, "by_id": member.user_id}
                PartyChoice.objects.update_or_create(campaign=campaign, key=key, defaults=answer)
    return form
