"""What must be true of a campaign after every act."""

from collections import Counter
from graphlib import TopologicalSorter

from campaigns.feed import news
from characters.core.holders import facts_in, log_of, look_at_foe_or_party, party_of
from characters.core.ledger import Ledger
from characters.exchange.exporting import file_content
from characters.family.tree import Tree
from characters.models import Holder, State
from characters.play.log import readable
from characters.play.turns import Order
from rulesets.engine.fights import FOES
from rulesets.engine.in_play import HOARD_MONEY, loot_of
from rulesets.engine.sheet import Audience

# Words that are put only where no other player may read them, and only where a GM alone may.
OWNERS_SECRET = "Ownersecret"
GMS_SECRET = "Gmsecret"


def check_stored_equals_fresh(character):
    outlook = Ledger(character).look()
    assert character.sheet_for(Audience.GM).changes_since(outlook.sheet) == []
    assert character.derived == outlook.sheet.to_text()
    assert character.debts == list(outlook.debts)
    if outlook.start:
        assert Holder.objects.get(character=character).facts == outlook.played.to_text()


def check_bounds(character):
    lines = character.sheet_for(Audience.GM).line
    owed = {debt.key for debt in character.debts}
    for bound in character.game.play.all_bounds:
        for line in lines.values():
            if (
                bound.covers(line.key)
                and character.ever_complete
                and not character.under_revision
                and line.key not in owed
            ):
                most = bound.most_for(line.key, lines)
                assert bound.least is None or line.value >= bound.least, line
                assert most is None or line.value <= most, line


def check_whole(character):
    if character.ever_complete:
        sheet = character.sheet_for(Audience.PARTY)
        assert character.name
        assert sheet.values["name"] == character.name
        assert len(sheet.part) > 3


def check_foes_and_party(campaign):
    for holder in campaign.holders.filter(character=None, parent=None):
        afresh = facts_in(holder, holder.start)
        afresh.apply(log_of(holder.pk))
        outlook = look_at_foe_or_party(holder)
        assert outlook.played == afresh
        assert outlook.debts == []
        check_containers(outlook.facts)


def check_containers(facts):
    """Each thing has an id of its own, and from each the containers lead outwards to an end."""
    outer = {thing.id: thing.inside for thing in facts.things if thing.id}
    assert len(outer) == len([thing for thing in facts.things if thing.id])
    for place in outer:
        for _ in outer:
            place = outer.get(place)
        assert place not in outer


def foes_with_a_secret(campaign, rng):
    table = campaign.rules.tables[FOES]
    secrets = [f": {column.label} {GMS_SECRET}" for column in table.columns if column.type == "text"]
    return f"{rng.choice(table.live).label} × {rng.randint(1, 2)}{''.join(secrets[-1:])}"


def check_encounter(campaign):
    order = Order.under_way(campaign)
    if not order:
        return
    places = [fighter.combatant.place for fighter in order.fighters]
    assert len(set(places)) == len(places)
    assert order.encounter.round >= 1


def check_no_secret_reaches(member):
    told = [f"{item} {item.account}" for item in news.unread(member)]
    logged = [entry.text for entry in readable(member)]
    assert GMS_SECRET not in " ".join(told + logged)
    for character in member.campaign.characters.exclude(owner=member.user).exclude(state=State.ABANDONED):
        assert OWNERS_SECRET not in character.sheet_for(Audience.PARTY).to_text()


def check_no_secret_in_a_players_file(character):
    assert GMS_SECRET.encode() not in file_content(character, Audience.OWNER)


def holdings(campaign):
    """How many of each thing, and how much money, the characters, the hoard and the loot hold together."""
    held = Counter()
    money = campaign.game.play.money
    for character in campaign.characters.filter(ever_complete=True):
        outlook = Ledger(character).look()
        for thing in outlook.facts.things:
            held[_kind(thing)] += thing.count
        for thing in outlook.facts.owed:
            held[_kind(thing)] -= thing.count
        if money:
            held["money"] += outlook.sheet.values[money.key]
    party = look_at_foe_or_party(party_of(campaign)).facts
    for thing in party.things:
        held[_kind(thing)] += thing.count
    held["money"] += party[HOARD_MONEY] + sum(loot.money for loot in loot_of(party))
    return {name: count for name, count in held.items() if count}


def _kind(thing):
    """Two characters under different rules may call one row by different names."""
    return thing.row or thing.name.casefold()


def check_tree(campaign):
    """Nobody is their own ancestor or has three parents, and the players' tree has no secret."""
    if not campaign.family_writes:
        return
    for tree in (Tree(campaign), Tree(campaign, with_secrets=True)):
        above = {person: [] for person in tree.people.values()}
        for edge in tree.edges:
            above[edge.person] += [edge.other] * (not edge.is_partner)
        TopologicalSorter(above).prepare()
        assert all(len(person.parents) <= 2 for person in above)
    assert GMS_SECRET not in str([person.name for person in Tree(campaign).shown])
