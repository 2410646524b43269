"""Every URL, as every kind of person."""

import io

import pytest
from django.core.cache import cache
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse
from PIL import Image

from accounts.models import User
from characters.exchange import writes as sharing
from characters.models import Character
from rulesets.engine import sampling
from tests.factories import build
from tests.web import Person

GM, OWNER = {"gm"}, {"player"}
INSIDERS = GM | OWNER
MEMBERS = INSIDERS | {"fellow"}
USERS = MEMBERS | {"outsider"}
ANYONE = USERS | {"anonymous"}

# Who may read each page, and who may post to it if that differs.
ALLOWED = {
    "healthz": ANYONE,
    "home": ANYONE,
    "join": ANYONE,
    "account_signup": ANYONE,
    "account_login": ANYONE,
    "account_inactive": ANYONE,
    "account_logout": ANYONE,
    "account_change_password": USERS,
    "new-campaign": USERS,
    "party": MEMBERS,
    "party-poll": MEMBERS,
    "begin": MEMBERS,
    "house-rules": (MEMBERS, GM),
    "table": MEMBERS,
    "campaign-details": GM,
    "invite": GM,
    "adopt-updates": GM,
    "edit-table": GM,
    "reveal-all": GM,
    "character": MEMBERS,
    "dice-log": INSIDERS,
    "comment": INSIDERS,
    "withdraw": OWNER,
    "start-over": OWNER,
    "build": INSIDERS,
    "step": INSIDERS,
    "submit": INSIDERS,
    "ties": INSIDERS,
    "suggest-ties": MEMBERS,
    "rule": GM,
    **dict.fromkeys(["account", "close-account"], USERS),
    **dict.fromkeys(["members", "export-table"], MEMBERS),
    **dict.fromkeys(["desk", "npcs", "activity", "odds", "preview-rules", "move-all", "tools", "place"], GM),
    **dict.fromkeys(["copy-rules", "import-table", "reset-table"], GM),
    **dict.fromkeys(["schema", "shared", "shared-portrait"], ANYONE),
    **dict.fromkeys(["log", "entry", "party-pdf", "import", "pdf", "portrait"], MEMBERS),
    **dict.fromkeys(["finish", "play", "act", "character-file"], INSIDERS),
    **dict.fromkeys(["night", "act-for-party", "claim"], GM),
    **dict.fromkeys(["forgotten-password", "password_reset_confirm", "claim-admin"], ANYONE),
    "site-admin": {"outsider"},
    "share": (MEMBERS, INSIDERS),
    "review": GM,
    "verdict": GM,
    "reroll": GM,
    "reopen": GM,
    "reveal": GM,
    "move": GM,
}
GAME_OF = {"ties": "lost-songs", "suggest-ties": "lost-songs"}
KEYS = {
    "act": "dice",
    "act-for-party": "dice",
    "table": "signs",
    "export-table": "signs",
    "import-table": "signs",
    "reset-table": "signs",
    "edit-table": "bogeys",
    "step": "who",
}


def routes(patterns=None, inherited=()):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        parameters = (*inherited, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, parameters)
        else:
            yield pattern.name, parameters


ROUTES = dict(routes())


@pytest.fixture
def game(name):
    return GAME_OF.get(name, "fantasy-wargaming")


@pytest.fixture
def values(campaign, player, outsider, monkeypatch):
    monkeypatch.setattr(sampling, "SAMPLE", 2)
    character = build(campaign, player.user)
    # The site's admin is an outsider to the campaign like any other.
    User.objects.filter(pk=outsider.user.pk).update(is_superuser=True)
    cache.set("admin-code", campaign.invites.get().code)
    Image.new("RGB", (1, 1)).save(jpeg := io.BytesIO(), "JPEG")
    sharing.set_portrait(character, jpeg.getvalue())
    Character.objects.update(share_code=campaign.invites.get().code)
    return {
        "uidb64": "x",
        "token": "x",
        "proposal_id": campaign.pk,
        "campaign_id": campaign.pk,
        "character_id": character.pk,
        "code": campaign.invites.get().code,
    }


def test_every_url_is_listed_here():
    assert ROUTES.keys() == ALLOWED.keys()


@pytest.mark.parametrize("name", ROUTES)
def test_a_url_admits_only_those_listed(name, values, gm, player, fellow, outsider):
    url = reverse(name, kwargs={key: values.get(key) or KEYS[name] for key in ROUTES[name]})
    readers, writers = ALLOWED[name] if isinstance(ALLOWED[name], tuple) else [ALLOWED[name]] * 2
    people = {"gm": gm, "player": player, "fellow": fellow, "outsider": outsider, "anonymous": Person()}
    for role, person in people.items():
        for method, allowed in (("get", readers), ("post", writers)):
            with transaction.atomic():
                response = getattr(person.client, method)(url)
                transaction.set_rollback(True)
            to_login = response.get("Location", "").startswith(reverse("account_login") + "?")
            if role in allowed:
                assert response.status_code in (200, 204, 302, 400, 405, 409, 422), (role, method)
                assert not to_login, (role, method)
            elif role == "anonymous":
                assert to_login or response.status_code == 401, method
            else:
                assert response.status_code in (404, 405), (role, method)
