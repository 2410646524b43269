from uuid import uuid4

from campaigns.models import Campaign
from characters.core.holders import look_at_foe_or_party, party_of
from characters.core.ledger import Ledger
from characters.models import Entry, Holder
from characters.play.running import Done
from characters.play.undoing import plan_undo
from characters.play.writes import perform, undo
from rulesets.engine.fights import FOES
from tests.factories import values
from tests.fights import member_of


def attempt(person, subject, key, /, **answers):
    """An action for a character, or for a campaign's party."""
    campaign = subject if isinstance(subject, Campaign) else subject.campaign
    return perform(member_of(campaign, person), subject.pk, key, answers, uuid4())


def do(person, subject, key, /, **answers):
    """The same, which must be done. Returns its id."""
    result = attempt(person, subject, key, **answers)
    assert isinstance(result, Done), result
    return result.entries[0].action


def take_back(gm, action):
    member = member_of(Entry.objects.filter(action=action)[0].campaign, gm)
    undo(member, action, plan_undo(member, action).digest)


def facts(subject):
    subject.refresh_from_db()
    return (look_at_foe_or_party(party_of(subject)) if isinstance(subject, Campaign) else Ledger(subject).look()).facts


def held(subject, name):
    return [thing for thing in facts(subject).things if thing.name == name]


def made(person, subject, name, **answers):
    """Make a thing, and return its id."""
    do(person, subject, "make-thing", name=name, **answers)
    return held(subject, name)[-1].id


def companion(gm, owner, name, **answers):
    """Add one with the numbers of the game's first foe, and return its holder."""
    like = owner.rules.tables[FOES].live[0].key
    do(gm, owner, "add-companion", **{"name": name, "like": like, **answers})
    return Holder.objects.get(parent=owner.pk, name=name)


def about(owner, name):
    """What its owner's sheet says of a companion."""
    return values(owner)[f"companion.{held(owner, name)[0].id}"]


def drawer(person, character, name, tab="gear"):
    return person.open("character", character, tab=tab).follow(name)
