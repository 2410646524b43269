"""The writes judge who makes them, with no view in front of them."""

import pytest

from campaigns.chat.delivery import deliver
from campaigns.schedule.writes import extend_schedules
from campaigns.setup.writes import join, revoke_invite
from characters.core.sheets import fresh
from characters.desk.guests import writes as guests
from characters.desk.members.writes import close_account
from characters.moves.reminders import remind_channels
from characters.party.writes import answer_for_party
from common.refusals import Refused

from .database import Watch, rolled_back
from .losses import just_before_the_lock, losses_of
from .roles import DEMOTED, GM, REMOVED, USERS
from .writes import WRITES
from .writes.finding import every_write

# Any user may do these for themselves. Joining has tests of its own below.
NEED_NO_MEMBERSHIP = {close_account, join}
# These go by a code, and are tried with the guests.
NEED_A_CODE = {guests.sit_down, guests.move}
TAKE_NO_PERSON = {fresh, extend_schedules, remind_channels, deliver}


@pytest.fixture
def game(request):
    """The case's game, for a test that has a case."""
    if "case" in request.fixturenames:
        return request.getfixturevalue("case").game
    return "fantasy-wargaming"


def is_refused(write_as, member):
    try:
        write_as(member)
    except Refused:
        return True
    return False


def check_that_it_works(write_as, role, world, watch):
    with rolled_back():
        refused = is_refused(write_as, world.member(role))

        assert not refused, role
        assert watch.changed_tables(), f"It did nothing for {role}."


def check_that_it_is_refused(write_as, role, world, watch):
    with rolled_back():
        refused = is_refused(write_as, world.member(role))

        assert watch.changed_tables() == [], role
        assert refused, role


def check_that_it_is_refused_after(write_as, loss, world, watch):
    stale_member = world.member(loss.role)

    with rolled_back():
        with just_before_the_lock(loss.happens, world, watch):
            refused = is_refused(write_as, stale_member)

        assert watch.changed_tables() == [], str(loss)
        assert refused, str(loss)


def test_every_write_has_a_case():
    with_a_case = {case.write for case in WRITES}

    assert set(every_write()) - with_a_case == NEED_NO_MEMBERSHIP | NEED_A_CODE | TAKE_NO_PERSON


@pytest.mark.parametrize("case", WRITES, ids=str)
def test_a_write_is_made_only_by_those_who_have_the_right_when_it_takes_the_lock(case, world):
    write_as = case.prepare(world, case.write)
    watch = Watch()

    for role in sorted(case.allowed):
        check_that_it_works(write_as, role, world, watch)
    for role in sorted(USERS - case.allowed):
        check_that_it_is_refused(write_as, role, world, watch)
    for loss in losses_of(case):
        check_that_it_is_refused_after(write_as, loss, world, watch)


def test_a_question_of_the_gms_is_left_unanswered_by_one_who_only_was_a_gm(world):
    leader = world.draft()
    stale_member = world.member(DEMOTED)
    stale_member.is_gm = True
    watch = Watch()

    answer_for_party(stale_member, {"leader": str(leader.pk)})

    assert watch.changed_tables() == []


def test_a_question_of_the_gms_is_answered_by_a_gm(world):
    leader = world.draft()

    answer_for_party(world.member(GM), {"leader": str(leader.pk)})

    assert world.campaign.party_choices.get().value == str(leader.pk)


def test_an_invite_admits_an_outsider(world):
    join(world.campaign.invites.get(), world.outsider.user)

    assert world.campaign.members.present().filter(user=world.outsider.user, is_gm=False).exists()


def test_an_invite_does_not_admit_a_member_who_was_removed(world):
    watch = Watch()

    with pytest.raises(Refused, match="A GM removed you"):
        join(world.campaign.invites.get(), world.people[REMOVED].user)

    assert watch.changed_tables() == []


def test_an_invite_that_is_revoked_just_before_the_lock_admits_nobody(world):
    invite = world.campaign.invites.get()
    watch = Watch()

    def revoke(world):
        revoke_invite(world.campaign, world.gm.user, invite.code)

    with just_before_the_lock(revoke, world, watch), pytest.raises(Refused, match="revoked this invite"):
        join(invite, world.outsider.user)

    assert watch.changed_tables() == []
