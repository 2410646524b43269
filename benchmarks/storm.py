"""The players of `stress.py`, and the audit of what they leave in the database."""

import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from typing import Any
from uuid import uuid4

from accounts.models import User
from campaigns.models import Campaign
from campaigns.setup import writes as setup
from characters.core.ledger import Ledger
from characters.kin.ties import ties_of
from characters.models import EventKind, State, Tie

from .harness import Browser, Reply, Server
from .world import log_in

CAMPAIGNS = 5
PARTY_SIZE = 10
PLAYERS = CAMPAIGNS * PARTY_SIZE
# About a quarter of the way through.
KILL_AFTER_REQUESTS = PLAYERS * 14
MOST_TIES = 2
QUALITIES = {"muscle": 18, "finesse": 18, "grit": 16, "wits": 16, "nerve": 14, "wyrd": 14}


class Storm:
    def __init__(self, survivor: Server, victim: Server) -> None:
        self.survivor = survivor
        self.victim = victim
        self.killed = False
        self.counts = Counter[str]()
        self.faults: list[str] = []
        self._lock = threading.Lock()
        self._repeats = ThreadPoolExecutor(2 * PLAYERS)

    def run(self) -> None:
        players = self._seat_players()
        with ThreadPoolExecutor(PLAYERS) as pool:
            list(pool.map(Player.play, players))
        for player in players:
            self.faults += player.audit()
        if not self.killed:
            self.faults.append("No server was killed.")
        self.counts["ties made"] = len([tie for tie in Tie.objects.all() if tie.made])

    def _seat_players(self) -> list["Player"]:
        gm = User.objects.create(username="clan-gm")
        players: list[Player] = []
        for number in range(CAMPAIGNS):
            campaign = setup.found_campaign(gm, uuid4(), "lost-songs", f"Clan {number}")
            for _ in range(PARTY_SIZE):
                user = User.objects.create(username=f"clansman{len(players)}")
                setup.join(campaign.invites.get(), user)
                players.append(Player(self, user, campaign))
        return players

    def send(self, server: Server, session: str, path: str, fields: dict[str, Any] | None) -> Reply:
        """Send a request. If the killed server drops it, send it again to the other."""
        self._count("requests")
        self._kill_if_due()
        try:
            reply = Browser(server.port, session).send(path, fields)
        except (OSError, HTTPException) as fault:
            if server is self.survivor or not self.killed:
                self.faults.append(f"{path}: {fault!r}")
                raise
            self._count("broken connections to the killed server")
            return self.send(self.survivor, session, path, fields)
        # A tie may be refused, since others are racing for the same relatives.
        lost_a_race = reply.status == 409 and path.endswith("/ties/")
        if reply.status not in (200, 302) and not lost_a_race:
            self.faults.append(f"{path}: status {reply.status}")
        return reply

    def post_to_both(self, session: str, path: str, fields: dict[str, Any]) -> Reply:
        repeat = self._repeats.submit(self.send, self.victim, session, path, fields)
        reply = self.send(self.survivor, session, path, fields)
        repeat.result()
        return reply

    def _count(self, what: str) -> None:
        with self._lock:
            self.counts[what] += 1

    def _kill_if_due(self) -> None:
        with self._lock:
            if self.counts["requests"] >= KILL_AFTER_REQUESTS and not self.killed:
                self.killed = True
                self.victim.kill()


class Player:
    def __init__(self, storm: Storm, user: User, campaign: Campaign) -> None:
        self.storm = storm
        self.user = user
        self.campaign = campaign
        self.session = log_in(user)
        self.rng = Random(user.pk)
        self.character_path = ""
        # What the servers acknowledged.
        self.dice: dict[str, list[int]] = {}
        self.comments: list[str] = []
        self.accepted_ties: list[str] = []

    def get(self, path: str) -> Reply:
        server = self.rng.choice([self.storm.survivor, self.storm.victim])
        return self.storm.send(server, self.session, path, None)

    def post(self, path: str, fields: dict[str, Any]) -> Reply:
        return self.storm.post_to_both(self.session, path, fields)

    def play(self) -> None:
        begun = self.post(f"{self.campaign.get_absolute_url()}begin/", {"token": uuid4()})
        self.character_path = begun.location.removesuffix("steps/")
        self.answer("qualities", {f"q.qualities.{key}": value for key, value in QUALITIES.items()})
        self.roll("vitality")
        self.roll("bloodline")
        # Three sixes ask two questions, one after the other.
        for _ in range(2):
            self.answer("bloodline", {})
        for number in range(3):
            self.link()
            self.comment(f"Comment {number}")
        self.answer("heritage", {})
        self.answer("name", {"q.name": self.user.username})
        self.answer("story", {})
        self.post(f"{self.character_path}submit/", {"token": uuid4()})
        self.link()

    def answer(self, step: str, fields: dict[str, Any]) -> None:
        path = f"{self.character_path}steps/{step}/"
        hidden_fields = dict(re.findall(r'name="(seen\.\w+|offer)"\s+value="(\w*)"', self.get(path).text))
        self.post(path, hidden_fields | fields)

    def roll(self, step: str) -> None:
        self.answer(step, {})
        page = self.get(f"{self.character_path}steps/{step}/")
        throws = re.search(r'class="throws.*?</ul>', page.text, re.DOTALL)
        assert throws, f"{step} shows no dice"
        self.dice[step] = [int(face) for face in re.findall(r"face-(\d)", throws[0])]

    def comment(self, text: str) -> None:
        self.post(f"{self.character_path}comment/", {"token": uuid4(), "text": text})
        self.comments.append(text)

    def link(self) -> None:
        """Accept every tie that is proposed, and propose some."""
        path = f"{self.character_path}ties/"
        page = self.get(path)
        for tie in re.findall(r'name="accept"\s+value="([^"]+)"', page.text):
            reply = self.post(path, {"accept": tie})
            if reply.status == 302:
                self.accepted_ties.append(tie)
        offers = re.findall(r'name="propose"\s+value="([^"]+)"', page.text)
        # One offer for each relative, so that no proposal replaces another.
        offer_by_relative = {offer.split()[0]: offer for offer in offers}
        how_many = min(MOST_TIES, len(offers) // 3)
        for offer in self.rng.sample(sorted(offer_by_relative.values()), how_many):
            self.post(path, {"propose": offer, "token": uuid4()})

    def audit(self) -> list[str]:
        """Where the database differs from what the servers told this player."""
        character = self.user.characters.get()
        rolls = [(roll.key, roll.faces) for roll in character.rolls.all()]
        comments = [event.text for event in character.events.filter(act=EventKind.COMMENT)]
        submissions = character.events.filter(act=EventKind.SUBMIT).count()
        ties = [str(tie.pk) for tie in ties_of(character) if tie.made and not tie.ended]
        checks = {
            "each roll once, as shown": rolls == list(self.dice.items()),
            "each comment once": comments == self.comments,
            "submitted once": character.state == State.SUBMITTED and submissions == 1,
            "its name": character.name == self.user.username,
            "every accepted tie": set(self.accepted_ties) <= set(ties),
            "no more than two ties": len(ties) <= MOST_TIES,
            "a sheet equal to a fresh one": character.derived == Ledger(character).look().sheet.to_text(),
        }
        return [f"{self.user}: should have {what}" for what, holds in checks.items() if not holds]
