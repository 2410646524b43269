"""The writes of the Connect pages."""

from uuid import uuid4

from campaigns.chat import writes as chat
from campaigns.connections import writes
from tests.access.roles import GM, GMS, MEMBERS

from .case import calls

WEBHOOK = f"{'1' * 18}/{'a' * 60}"


@calls(writes.make_token, MEMBERS)
def make_a_token(world, write):
    return lambda member: write(member, uuid4(), "A bot", read_only=True)


@calls(writes.revoke_token, MEMBERS)
def revoke_a_token(world, write):
    tokens = {world.member(role).user: uuid4() for role in MEMBERS}
    for role in MEMBERS:
        member = world.member(role)
        writes.make_token(member, tokens[member.user], "A bot", read_only=True)
    return lambda member: write(member, tokens.get(member.user, uuid4()))


@calls(writes.set_calendar, MEMBERS)
def ask_for_a_calendar(world, write):
    return lambda member: write(member, wanted=True)


@calls(chat.connect, GMS)
def connect_a_channel(world, write):
    return lambda member: write(member, WEBHOOK, ["rolls"])


@calls(chat.disconnect, GMS)
def disconnect_the_channel(world, write):
    chat.connect(world.member(GM), WEBHOOK, ["rolls"])
    return write


@calls(chat.send_a_test, GMS)
def send_a_test_post(world, write):
    chat.connect(world.member(GM), WEBHOOK, ["rolls"])
    return write
