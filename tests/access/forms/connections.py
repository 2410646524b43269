"""The forms that connect a campaign or an account to something outside."""

from accounts.models import User
from campaigns.chat import writes as chat
from tests.access.roles import ANONYMOUS, GM, GMS, MEMBERS, PLAYER, USERS
from tests.discord import ADDRESS, HOOK
from tests.factories import PASSWORD

from .case import filled, posts_to


def _connected(world):
    chat.connect(world.member(GM), HOOK, [])
    return world.gm.open("discord", world.campaign)


def _goes_to_discord(response):
    return "/oauth2/authorize" in response.get("Location", "")


@posts_to("discord", GMS)
def connect_a_channel(world):
    return filled(world.gm.open("discord", world.campaign), "Connect", {"address": ADDRESS})


@posts_to("discord", GMS)
def send_a_test_post(world):
    return _connected(world).form("Send a test")


@posts_to("discord", GMS)
def disconnect_a_channel(world):
    return _connected(world).form("Disconnect")


@posts_to("connections", MEMBERS)
def make_a_token(world):
    return filled(world.player.open("connections", world.campaign), "Make a token", {"name": "Overlay"})


@posts_to("connections", MEMBERS)
def get_a_calendar_link(world):
    return world.player.open("connections", world.campaign).form("Get a calendar link")


@posts_to("discord_login", {ANONYMOUS}, refused_with=(302,), worked=_goes_to_discord)
def log_in_with_discord(world):
    return world.anonymous.open("account_login").form("Continue with Discord")


@posts_to("link-discord", USERS, worked=_goes_to_discord)
def link_discord(world):
    return filled(world.player.open("link-discord"), "Link Discord", {"password": PASSWORD})


@posts_to("account_set_password", {PLAYER}, refused_with=(302,), losses=())
def set_a_first_password(world):
    user = User.objects.get(pk=world.player.user.pk)
    user.set_unusable_password()
    user.save()
    world.player.client.force_login(user)
    fields = {"password1": PASSWORD, "password2": PASSWORD}
    return filled(world.player.open("account_set_password"), "Set password", fields)
