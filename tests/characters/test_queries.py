"""More rows cost no more queries."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Member
from characters.encounters import writes as encounters
from characters.journal.writes import Edit, Typed, create, set_pinned
from characters.models import Character, Entry, Holder, PageKind
from characters.play.nights import open_night
from rulesets.games import GAMES
from tests.api import Caller
from tests.characters.journal.helpers import write
from tests.characters.things.helpers import companion, do, held, made
from tests.factories import UserFactory, act, approve, build, track
from tests.fights import fight, member_of


def count_queries(requests):
    """How many queries each of these requests makes, by its name."""
    counts = {}
    for name, request in requests.items():
        # The first time may fill a cache, so it is the second that is counted.
        request()
        with CaptureQueriesContext(connection) as queries:
            page = request()
        assert getattr(page, "status", 200) == 200, name
        counts[name] = len(queries)
    return counts


def grow_party(character, size):
    """Add copies of a character, each with a player of its own. That is much faster than building them."""
    campaign = character.campaign
    missing = size - campaign.characters.count()
    for _ in range(missing):
        copy = Character.objects.get(pk=character.pk)
        copy.pk = uuid4()
        copy.token = uuid4()
        copy.owner = UserFactory()
        copy.save(force_insert=True)
        Member.objects.create(campaign=campaign, user=copy.owner)
        Holder.objects.create(**Holder.objects.values().get(pk=character.pk) | {"id": copy.pk, "character_id": copy.pk})


def grow_log(size):
    """Add copies of the log's first entry, each as an action of its own."""
    fields = Entry.objects.values().earliest("id")
    missing = size - Entry.objects.count()
    copies = [Entry(**fields | {"id": None, "action": uuid4()}) for _ in range(missing)]
    Entry.objects.bulk_create(copies)


@pytest.mark.parametrize("game", GAMES)
def test_a_large_party_costs_as_many_queries_as_one_of_six(campaign, gm, player, fellow):
    character = approve(build(campaign, player.user))
    draft = build(campaign, fellow.user, seed=1)
    step_form = fellow.open("step", draft, "story").form("Continue")
    requests = {
        "party": lambda: gm.open("party", campaign),
        "desk": lambda: gm.open("desk", campaign),
        "members": lambda: gm.open("members", campaign),
        "log": lambda: gm.open("log", campaign),
        "activity": lambda: gm.open("activity", campaign),
        "home": lambda: gm.open("home"),
        "review": lambda: gm.open("review", character),
        "play": lambda: player.open("character", character),
        "screen": lambda: gm.open("screen", campaign),
        "saving a step": step_form.send,
    }

    grow_party(character, size=6)
    with_six = count_queries(requests)
    grow_party(character, size=24)
    with_many = count_queries(requests)

    assert with_many == with_six


def test_five_hundred_entries_cost_as_many_queries_as_fifty(campaign, gm, player):
    character = approve(build(campaign, player.user))
    track(player, character, "mana", 1)
    requests = {
        "play": lambda: player.open("character", character),
        "log": lambda: gm.open("log", campaign),
        "a character's log": lambda: player.open("character-log", character),
        "screen": lambda: gm.open("screen", campaign),
        "party": lambda: player.open("party", campaign),
        "export": lambda: player.open("character-file", character),
        "an action": lambda: track(player, character, "mana", 1),
    }

    grow_log(size=50)
    with_fifty = count_queries(requests)
    grow_log(size=500)
    with_five_hundred = count_queries(requests)

    assert with_five_hundred == with_fifty


@pytest.mark.parametrize("game", GAMES)
def test_two_hundred_things_and_a_fight_of_sixty_cost_as_many_queries_as_a_few(campaign, gm, player):
    character = approve(build(campaign, player.user))
    foe = campaign.rules.tables["foes"].live[0].label
    encounter = fight(campaign, [character, companion(gm, character, "Rex")], f"{foe} × 2")
    rope, caller = made(player, character, "Cord", count=99), Caller.of(campaign, player.user)
    made(gm, campaign, "Cord")
    requests = {
        **{tab: lambda tab=tab: player.open("character", character, tab=tab) for tab in ("play", "gear", "party")},
        "a thing": lambda: player.open("thing", character, rope),
        "the table": lambda: gm.open("screen", campaign),
        "the API": lambda: caller.read(f"/characters/{character.pk}"),
        "a gift": lambda: do(player, character, "give", item=rope, target="party"),
        "the next turn": lambda: gm.open("screen", campaign).press("Next").press("Back"),
    }
    with_a_few = count_queries(requests)

    for receiver in (str(character.pk), "party"):
        do(gm, campaign, "prepare-loot", loot="Cave", items="\n".join(f"Gem no. {number}" for number in range(200)))
        do(gm, campaign, "hand-out", loot="Cave", target=receiver)
    dogs = [companion(gm, character, f"Dog {number}").pk for number in range(4)]
    encounters.add(member_of(campaign, gm), encounter.pk, uuid4(), dogs, f"{foe} × 52")

    assert held(character, "Gem no. 199")
    assert count_queries(requests) == with_a_few


def test_sixty_pages_that_link_to_each_other_cost_as_many_queries_as_three(campaign, gm, player):
    character = approve(build(campaign, player.user))
    open_night(member_of(campaign, gm), [str(character.pk)], uuid4())
    odo, caller = write(gm, campaign, "Odo", "Of [[York]].", kind="person"), Caller.of(campaign, gm.user)

    def grow_journal(size):
        for number in range(size):
            edit = Edit(f"Inn {size} {number}", PageKind.PLACE, text=Typed("Ask [[Odo]] for d6 beds."))
            page = create(member_of(campaign, gm), uuid4(), edit)
            set_pinned(member_of(campaign, gm), page.pk, number < 10)

    requests = {
        "the journal": lambda: player.open("journal", campaign),
        "a page": lambda: player.open("page", campaign, odo),
        "a night": lambda: player.open("page", campaign, campaign.nights.get().page),
        "a search": lambda: player.open("search", campaign, q="odo"),
        "the tab": lambda: player.open("character", character, tab="journal"),
        "the table": lambda: gm.open("screen", campaign),
        "a download": lambda: gm.open("journal-download", campaign, 1),
        "the API": lambda: caller.read("/pages"),
    }
    grow_journal(3)
    with_three = count_queries(requests)
    grow_journal(60)

    assert count_queries(requests) == with_three


@pytest.mark.parametrize("game", ["cairn"])
def test_twelve_nights_with_no_recap_cost_as_many_queries_as_two(campaign, gm, player):
    character = approve(build(campaign, player.user))

    def play_nights(count):
        for number in range(count):
            open_night(member_of(campaign, gm), [str(character.pk)], uuid4())
            act(player, character, "make-thing", name=f"Ring {count} {number}")

    requests = {
        "the chronicle": lambda: player.open("chronicle", campaign),
        "a download": lambda: gm.open("journal-download", campaign, 1),
    }
    play_nights(2)
    with_two = count_queries(requests)
    play_nights(10)

    assert count_queries(requests) == with_two
    told = [each.text() for each in player.open("chronicle", campaign).select(".chapter li")]
    assert [line.count("Ring") for line in told if "Gained" in line] == [1] * 12
