"""A campaign of each game to look around in, with characters in every state and a fight under way."""

import secrets
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction

from accounts.models import User, users_named
from campaigns.models import Campaign, Member
from campaigns.rules import roll_tables
from campaigns.setup.writes import found_campaign, join, save_details
from characters.building import attempts
from characters.building.generating import fill_in
from characters.core.roster import Roster
from characters.desk.npcs.writes import make_npcs
from characters.encounters import writes as encounters
from characters.journal import writes as journal
from characters.journal.writes import Edit, Typed
from characters.kin.ties import PartyTies
from characters.kin.writes import propose
from characters.models import Character, PageKind, Readers, State
from characters.play.nights import attendees, open_night
from characters.play.writes import perform
from characters.review.writes import approve, send_back
from characters.sheet.writes import comment
from rulesets.engine.actions.clocks import NEW_CLOCK
from rulesets.engine.actions.common import THROW
from rulesets.engine.actions.companions import ADD_COMPANION
from rulesets.engine.actions.conditions import SET_CONDITION
from rulesets.engine.actions.hoard import PREPARE_LOOT
from rulesets.engine.actions.making import MAKE
from rulesets.engine.fights import FOES
from rulesets.engine.game import Game
from rulesets.engine.replay import Replay, generate, generate_suited
from rulesets.engine.taps import Tap
from rulesets.games import GAMES
from rulesets.tables.roll_tables import read_roll_table

from . import demo_house

GM = "demo-gm"
# The state of each player's character. The last has yet to begin.
PLAYERS = {
    "demo-player-1": State.APPROVED,
    "demo-player-2": State.APPROVED,
    "demo-player-3": State.SUBMITTED,
    "demo-player-4": State.RETURNED,
    "demo-player-5": State.DRAFT,
    "demo-player-6": None,
}
BRIEFING = (
    "The thaw has come early, and the road north is open for the first time since harvest. "
    "You meet at the ford, each with a reason to be gone by spring.\n\nBring someone who can be trusted with a boat."
)
# Each one's kind, title, text and secret part.
PAGES = [
    (PageKind.PLACE, "The Swan", "The last inn before the ford. Its roof leaks.", ""),
    (PageKind.PERSON, "Odo", "The innkeeper at [[The Swan]]. He asks a great many questions.", "He sells the answers."),
    (PageKind.QUEST, "Cross before the flood", "- [x] Ask [[Odo]] about a boat\n- [ ] Find the ferryman", ""),
]
ON_THE_ROAD = "1-3 Nobody\n4-5 A pedlar with news\n6 Riders, in a hurry"


@transaction.atomic
def add_demo() -> dict[str, str]:
    """Add what is missing of the demo, and return its passwords by username. They are new each time."""
    users = {role: _account(role) for role in [GM, *PLAYERS]}
    passwords = {}
    for user in users.values():
        password = secrets.token_urlsafe(9)
        user.set_password(password)
        user.save()
        passwords[user.username] = password
    for game in GAMES.values():
        if not Campaign.objects.filter(owner=users[GM], ruleset=game.key).exists():
            add_campaign(game, users)
    if not Campaign.objects.filter(owner=users[GM], name=demo_house.NAME).exists():
        demo_house.add_house(users[GM], users["demo-player-1"], users["demo-player-2"])
    return passwords


def _account(role: str) -> User:
    """The demo's account for this role. If a real person has the name, theirs is left alone."""
    existing = User.objects.filter(demo_role=role).first()
    if existing:
        return existing
    taken = bool(users_named(role))
    username = f"{role}-{secrets.token_hex(2)}" if taken else role
    return User.objects.create(username=username, demo_role=role)


def add_campaign(game: Game[Any], users: dict[str, User]) -> None:
    gm = users[GM]
    rng = Random(game.key)
    campaign = found_campaign(gm, uuid4(), game.key, f"Demo: {game.title}", BRIEFING)
    night = str(date.today() + timedelta(days=3))
    save_details(campaign, gm, {"game_night": night, "repeats": "weekly", "place": "The back room"})
    wanted_states: dict[Character, State] = {}
    for role, state in PLAYERS.items():
        join(campaign.invites.get(), users[role])
        if state:
            draft = _draft(campaign, users[role], state, rng)
            wanted_states[draft] = state
    if game.kinship:
        _tie_the_party(campaign, gm)
    make_npcs(campaign, gm, wishes={}, count=2, token=uuid4())
    for character, state in wanted_states.items():
        _bring_to(state, character, gm)
    _begin_play(campaign, gm, list(wanted_states))


def _draft(campaign: Campaign, player: User, wanted_state: State, rng: Random) -> Character:
    character = attempts.begin(campaign, player, uuid4())
    if wanted_state == State.SUBMITTED:
        # So that its review has an earlier attempt to show.
        abandoned = generate(campaign.game, campaign.rules, rng)
        fill_in(character, player, _first_half(abandoned))
        character = attempts.start_over(character, player, uuid4())
    made = _with_new_name(campaign, rng)
    if wanted_state == State.DRAFT:
        made = _first_half(made)
    return fill_in(character, player, made)


def _with_new_name(campaign: Campaign, rng: Random) -> Replay:
    taken = set(campaign.characters.values_list("name", flat=True))
    tries = (generate_suited(campaign.game, campaign.rules, rng) for _ in range(100))
    return next(made for made in tries if made.facts.name not in taken)


def _first_half(made: Replay) -> Replay:
    stages = list(made.stages.items())
    return replace(made, stages=dict(stages[: len(stages) // 2]))


def _tie_the_party(campaign: Campaign, gm: User) -> None:
    for number, tie in enumerate(PartyTies(Roster(campaign)).suggestion()):
        # The first stays a proposal.
        propose(tie.first, tie.second.pk, tie.bond.face, gm, uuid4(), as_gm=number > 0)


def _bring_to(state: State, character: Character, gm: User) -> None:
    if state == State.DRAFT:
        return
    assert character.owner
    attempts.submit(character, character.owner, uuid4())
    snapshot = character.snapshots.get().pk
    if state == State.APPROVED:
        approve(character, gm, snapshot, "See you at the ford.")
    elif state == State.RETURNED:
        comment(character, gm, "Why does this person need to leave?", "story")
        send_back(character, gm, snapshot, "The numbers are fine. Add a few lines of backstory.", uuid4())


def _begin_play(campaign: Campaign, gm: User, characters: list[Character]) -> None:
    member = campaign.members.get(user=gm)
    open_night(member, [str(character.pk) for character in characters], uuid4())
    party = list(attendees(campaign))
    _share_out_things(member, party[0])
    _write_the_journal(member, party[0])
    _begin_a_fight(member, party)


def _share_out_things(gm: Member, first: Character) -> None:
    campaign = gm.campaign
    like = campaign.rules.tables[FOES].live[0].key
    acts: list[tuple[UUID, str, dict[str, Any]]] = [
        (first.pk, ADD_COMPANION, {"like": like, "name": "Bram", "note": "Came along for the food."}),
        (first.pk, MAKE, {"name": "Ferryman’s lantern", "uses": 4, "secret": "It shows the drowned."}),
        (campaign.pk, MAKE, {"name": "Coil of rope", "count": 2}),
        (campaign.pk, PREPARE_LOOT, {"loot": "Under the jetty", "items": "Silver cup\nCandle × 3", "coin1": 60}),
        (campaign.pk, NEW_CLOCK, {"name": "The river rises", "size": 6}),
    ]
    for holder, action, answers in acts:
        perform(gm, holder, action, answers, uuid4())
    roll_tables.save(gm, uuid4(), read_roll_table(ON_THE_ROAD)[0], title="On the road", text=ON_THE_ROAD)


def _write_the_journal(gm: Member, first: Character) -> None:
    for kind, title, text, secret in PAGES:
        journal.create(gm, uuid4(), Edit(title, kind, text=Typed(text), secret_text=Typed(secret)))
    prep = Typed(f"The ford is watched. [[Odo]] has sold [[{first}]] to [[The Reeve]]. A search finds 2d6 coins.")
    edit = Edit("At the ford", audience=Readers.GM, text=prep, new_kinds={"The Reeve": PageKind.PERSON})
    journal.set_pinned(gm, journal.create(gm, uuid4(), edit).pk, True)


def _begin_a_fight(gm: Member, party: list[Character]) -> None:
    first, *others = gm.campaign.rules.tables[FOES].live
    party_ids = [character.pk for character in party]
    foes = "\n".join([f"{first.label} × 2", *(row.label for row in others[:1])])
    fight = encounters.prepare(gm, uuid4(), party_ids, foes, "At the ford", begin_now=True)
    foe = fight.combatants.filter(holder__character=None).earliest("holder__name")
    perform(gm, foe.holder_id, SET_CONDITION, {"text": "In the water", "rounds": 2}, uuid4())
    attack = gm.campaign.game.play.fight.attack
    tap = attack(str(foe.holder_id)) if attack else Tap(THROW, {"dice": "2d6", "why": "to keep a footing"})
    for character in party:
        perform(gm.campaign.members.get(user=character.owner), character.pk, tap.action, tap.answers, uuid4())
