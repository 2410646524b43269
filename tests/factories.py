"""Users, campaigns and characters, made through the product's own writes."""

from dataclasses import replace
from random import Random
from uuid import uuid4

import factory
from django.urls import reverse

from accounts.models import User
from campaigns.models import Campaign
from campaigns.rules import writes as proposals
from campaigns.setup import writes as setup
from characters.building import attempts
from characters.building.generating import fill_in
from characters.core.ledger import Ledger
from characters.core.sheets import fresh
from characters.desk.rules.writes import drafts_behind, put_into_force
from characters.models import Character, Method
from characters.review import writes as review
from rulesets.engine.figures import Origin
from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.replay import generate, replay
from rulesets.engine.sheet import Audience

from .web import Person

PASSWORD = "barley and rye"
# Where Inputs keeps a roll that a file gave without naming its dice.
ANY_DICE = ""


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("user{}".format)
    password = factory.django.Password(PASSWORD)


class CampaignFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Campaign

    owner = factory.SubFactory(UserFactory)
    token = factory.LazyFunction(uuid4)
    game = "fantasy-wargaming"
    name = "The Danelaw"
    briefing = "Winter, 1069."

    @classmethod
    def _create(cls, model_class, players=(), **details):
        campaign = setup.found_campaign(**details)
        for player in players:
            setup.join(campaign.invites.get(), player)
        return campaign


def build(campaign, player, file=None, seed=0):
    """A draft with the rolls and choices of a character file, or else a finished random one."""
    campaign.refresh_from_db()
    character = attempts.begin(campaign, player, uuid4())
    if file:
        rolls = {key: {ANY_DICE: tuple(faces)} for key, faces in file["rolls"].items()}
        inputs = Inputs(rolls, file["choices"])
        made = replay(campaign.game, campaign.rules, WithDefaults(inputs))
    else:
        made = generate(campaign.game, campaign.rules, Random(seed))
    return fill_in(character, player, made, Method.ROLLED)


def newcomer(campaign, name):
    """A new user who has joined the campaign."""
    user = UserFactory(username=name)
    setup.join(campaign.invites.get(revoked_at=None), user)
    return Person(user)


def values(character):
    """The value of every line that is now on the character's sheet, secrets included."""
    character.refresh_from_db()
    return character.sheet_for(Audience.GM).values


def submit(character):
    attempts.submit(character, character.owner, uuid4())
    character.refresh_from_db()
    return character


def approve(character):
    """Submit the character, and have the campaign's owner approve it."""
    submit(character)
    review.approve(character, character.campaign.owner, character.snapshot_id)
    character.refresh_from_db()
    return character


def set_rules(gm, campaign, **settings):
    """Change house rules through their pages. Returns the preview."""
    fields = {f"q.{key}": value for key, value in settings.items()}
    preview = gm.open("house-rules", campaign).press("Preview changes", fields)
    preview.press("Save these rules")
    campaign.refresh_from_db()
    return preview


def paste_table(gm, campaign, key, text):
    """Replace a table through its pages. Returns the preview, or the refusal."""
    preview = gm.open("import-table", campaign, key).press("Preview", {"text": text})
    if preview.status == 200:
        preview.press("Save these rules")
    campaign.refresh_from_db()
    return preview


def act(person, subject, key, /, **answers):
    """Post a play action for a character, or for a campaign's party."""
    view = "act" if isinstance(subject, Character) else "act-for-party"
    fields = {"token": uuid4()}
    for question, answer in answers.items():
        fields[f"seen.{question}"] = ""
        if isinstance(answer, dict):
            fields |= {f"q.{question}.{part}": value for part, value in answer.items()}
        else:
            fields[f"q.{question}"] = answer
    return person.post(reverse(view, args=[subject.pk, key]), fields, follow=False)


def thing(character, name):
    """The id of the character's first thing of this name."""
    character.refresh_from_db()
    return next(held.id for held in Ledger(character).look().facts.things if held.name == name)


def track(person, character, tracker, change, why=""):
    """Raise or lower a tracker."""
    way = "gain" if change > 0 else "lose"
    return act(person, character, "track", tracker=tracker, way=way, amount=abs(change), why=why)


def adopt(campaign, proposal):
    """Put a proposal into force, and have every draft follow it."""
    campaign.refresh_from_db()
    put_into_force(campaign, proposal.pk, campaign.owner, str(campaign.current.number))
    for draft in drafts_behind(campaign):
        fresh(draft)
    campaign.refresh_from_db()


def propose_row(campaign, table, key, label=None, by=None, **cells):
    """A proposal that changes one row of a table."""
    campaign.refresh_from_db()
    table = campaign.rules.tables[table]
    row = table[key]
    edited = replace(row, label=label or row.label, cells={**row.cells, **cells}, origin=Origin.HOUSE)
    rows = tuple(edited if other is row else other for other in table.rows)
    return proposals.propose(campaign, by or campaign.owner, "Edited.", [replace(table, rows=rows, own=True)])


def edit_row(campaign, table, key, **changes):
    adopt(campaign, propose_row(campaign, table, key, **changes))


def move(gm, character):
    """Move the character, with any others, to the current rules. Returns the preview."""
    preview = gm.open("move-all", character.campaign)
    preview.press("Move them all")
    return preview


def send_back(character):
    character.refresh_from_db()
    review.send_back(character, character.campaign.owner, character.snapshot_id, "Once more.", uuid4())
    character.refresh_from_db()
    return character
