"""Every sheet, foe and log of an installation, as both release 0.2.0 and this tree can give them."""


def words_of(sheet):
    """By each line's key. The order of a list of things is left out."""
    return {
        line.key: [line.label, sorted(line.words.split(", ")) if line.key in ("gear", "horses") else line.words]
        for line in sheet.lines
    }


def state():
    from campaigns.models import Campaign
    from characters.core.sheets import fresh
    from characters.encounters.pages import place_of
    from characters.models import Entry
    from characters.party.pages import Board
    from characters.play.turns import Order
    from rulesets.engine.sheet import Audience

    sheets = {}
    for campaign in Campaign.objects.all():
        for character in campaign.characters.all():
            sheets[str(character.pk)] = words_of(fresh(character).sheet_for(Audience.GM))
        party = Board(campaign.members.get(user=campaign.owner)).party_lines
        sheets[str(campaign.pk)] = {line.key: [line.label, line.words] for line in party}
        for encounter in campaign.encounters.all():
            order = Order(campaign, encounter)
            for fighter in order.fighters:
                conditions = place_of(order, fighter).conditions if encounter.under_way else []
                own = {} if fighter.character else words_of(fighter.sheet)
                sheets[str(fighter.combatant.pk)] = own | {"conditions": [[c.text, c.rounds_left] for c in conditions]}
    entries = Entry.objects.exclude(text="")
    log = {str(entry.pk): [entry.about, entry.text, entry.status, entry.audience, entry.rolls] for entry in entries}
    return {"sheets": sheets, "log": log}
