"""A home page costs the same however many campaigns it covers, and keeps their moves apart."""

from collections import Counter
from uuid import uuid4

from campaigns.models import Job
from campaigns.models.rules import _rulebook
from characters.building.attempts import begin
from characters.desk.writes import keep_seat
from characters.kin.writes import propose
from characters.models import Character
from characters.play.calls import answer_call, call_for_roll
from rulesets.gamefiles import read_game
from rulesets.gamefiles.compiling import game_in
from tests.cases import clansman
from tests.characters.test_queries import count_queries
from tests.factories import CampaignFactory, approve, build, set_rules, submit
from tests.rulesets.gamefiles.tiny import BARROW


def add_busy_campaigns(gm, player, fellow):
    """Three more campaigns, in which something of each kind waits."""
    clan = CampaignFactory(game="lost-songs", owner=gm.user, players=[player.user, fellow.user])
    adalbert = approve(build(clan, player.user, clansman("Adalbert", [1, 1, 4])))
    cunrad = submit(build(clan, fellow.user, clansman("Cunrad", [1, 5, 6])))
    propose(cunrad, adalbert.pk, 1, fellow.user, uuid4())
    runs_it = clan.members.get(user=gm.user)
    answered = uuid4()
    for call in (answered, uuid4()):
        call_for_roll(runs_it, [adalbert.pk], call, dice="d6")
    answer_call(clan.members.get(user=player.user), adalbert.pk, answered)
    Job.objects.create(member=runs_it, title="Moving the sheets", total=1, outcome="Moved.")

    seated = CampaignFactory(owner=gm.user, players=[player.user, fellow.user])
    keep_seat(seated, gm.user, "Ann", token=uuid4())
    wanted = keep_seat(seated, gm.user, "Bob", token=uuid4())
    Character.objects.filter(pk=wanted.pk).update(wanted_by=fellow.user)

    handed = CampaignFactory(owner=gm.user, players=[player.user, fellow.user])
    seat = keep_seat(handed, gm.user, "Cy", token=uuid4())
    # Its news names a member.
    gm.open("tools", seat).press("Hand it", {"member": handed.members.get(user=fellow.user).pk})


def tasks_of(person):
    return Counter(task.text() for task in person.open("home").select("#moves li > p > b"))


def test_twelve_campaigns_cost_as_many_queries_as_three(gm, player, fellow):
    requests = {person.user.username: lambda person=person: person.open("home") for person in (gm, player, fellow)}

    add_busy_campaigns(gm, player, fellow)
    with_three = count_queries(requests)
    for _ in range(3):
        add_busy_campaigns(gm, player, fellow)

    assert count_queries(requests) == with_three
    assert tasks_of(gm) == {
        "Review the sheet": 4,
        "See what came of it": 4,
        "Hand over a kept seat": 4,
        "Finish this character": 8,
    }
    assert tasks_of(player) == {
        "Answer the tie proposed with Cunrad": 4,
        "Make a roll": 4,
        "Take the seat that was kept for you, or start your character": 4,
        "Start your character": 4,
    }


def test_a_gm_in_one_campaign_gets_no_gms_moves_in_another(campaign, player, fellow):
    submit(build(campaign, fellow.user))
    CampaignFactory(owner=player.user)

    assert tasks_of(player) == {"Start your character": 1}


def test_attempts_are_counted_for_each_campaign(campaign, gm, player):
    other = CampaignFactory(owner=gm.user, players=[player.user])
    for limited in (campaign, other):
        set_rules(gm, limited, max_attempts=1)
    Character.objects.filter(pk=begin(campaign, player.user, uuid4()).pk).update(shelved=True)

    forms = player.open("home").select("#moves form")

    assert [str(other.pk) in form.attrs["action"] for form in forms] == [True]


def test_no_game_file_is_parsed(gm, player, fellow):
    campaign = CampaignFactory(owner=gm.user, players=[player.user, fellow.user], rules=read_game(BARROW).rulebook)
    approve(build(campaign, player.user))
    begin(campaign, fellow.user, uuid4())
    game_in.cache_clear()
    _rulebook.cache_clear()

    pages = [person.open("home") for person in (gm, player, fellow)]

    assert all("Barrow" in page.text() for page in pages)
    assert game_in.cache_info().misses == 0


def test_a_desk_lists_only_its_own_campaigns_moves(campaign, gm, player, fellow):
    submit(build(campaign, player.user))
    submit(build(CampaignFactory(owner=gm.user, players=[fellow.user]), fellow.user))

    desk = gm.open("desk", campaign)

    assert desk.text("#moves li > p > b") == "Review the sheet"
    assert "fellow, please start your character" in desk.html
