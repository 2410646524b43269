from random import Random
from uuid import uuid4

import factory
from django.urls import reverse

from accounts.models import User
from campaigns.models import Campaign
from campaigns.setup import writes
from characters.building import attempts
from characters.building.generating import fill_in
from characters.models import Character, Method
from characters.review import writes as review
from rulesets.engine.inputs import Inputs, WithDefaults
from rulesets.engine.replay import generate, replay
from rulesets.engine.sheet import Audience

from .web import Person

PASSWORD = "barley and rye"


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
        campaign = writes.found_campaign(**details)
        for player in players:
            writes.join(campaign.invites.get(), player)
        return campaign


def build(campaign, player, file=None, seed=0):
    """A draft with the rolls and choices of a character file, or else a finished random one."""
    campaign.refresh_from_db()
    character = attempts.begin(campaign, player, uuid4())
    if file:
        rolls = {key: {"": tuple(faces)} for key, faces in file["rolls"].items()}
        made = replay(campaign.game, campaign.rules, WithDefaults(Inputs(rolls, file["choices"])))
    else:
        made = generate(campaign.game, campaign.rules, Random(seed))
    return fill_in(character, player, made, Method.ROLLED)


def newcomer(campaign, name):
    user = UserFactory(username=name)
    writes.join(campaign.invites.get(revoked_at=None), user)
    return Person(user)


def values(character):
    character.refresh_from_db()
    return character.sheet_for(Audience.GM).values


def submit(character):
    attempts.submit(character, character.owner, uuid4())
    character.refresh_from_db()
    return character


def approve(character):
    review.approve(submit(character), character.campaign.owner, character.snapshot_id)
    character.refresh_from_db()
    return character


def set_rules(gm, campaign, **settings):
    page = gm.open("house-rules", campaign).press("Preview changes", {f"q.{key}": settings[key] for key in settings})
    page.press("Save these rules")
    campaign.refresh_from_db()
    return page


def paste_table(gm, campaign, key, text):
    page = gm.open("import-table", campaign, key).press("Preview", {"text": text})
    if page.status == 200:
        page.press("Save these rules")
    campaign.refresh_from_db()
    return page


def act(person, subject, key, /, **answers):
    """Perform a play action, answering each question as its form comes to ask it."""
    view = "act" if isinstance(subject, Character) else "act-for-party"
    url = reverse(view, args=[subject.pk, key])
    data = {"token": uuid4()}
    for name, answer in answers.items():
        data |= {f"seen.{name}": ""}
        data |= (
            {f"q.{name}.{part}": answer[part] for part in answer} if isinstance(answer, dict) else {f"q.{name}": answer}
        )
    return person.post(url, data)
