"""Fifty players build and link at once, repeating their requests, while one of two servers is killed."""

import re
import sys
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from random import Random
from typing import Any
from uuid import uuid4

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.harness import Browser, Reply, Server, installation, log_in

PLAYERS, PARTY = 50, 10
QUALITIES = {"muscle": 18, "finesse": 18, "grit": 16, "wits": 16, "nerve": 14, "wyrd": 14}


class Storm:
    def __init__(self) -> None:
        self.survivor, self.victim = Server(), Server()
        self.lock, self.counts, self.faults, self.killed = threading.Lock(), Counter[str](), list[str](), False
        self.twins = ThreadPoolExecutor(2 * PLAYERS)

    def count(self, what: str) -> None:
        with self.lock:
            self.counts[what] += 1
            if self.counts["requests"] >= PLAYERS * 14 and not self.killed:
                self.killed = True
                self.victim.kill()

    def ask(self, server: Server, session: str, path: str, fields: dict[str, Any] | None) -> Reply:
        self.count("requests")
        try:
            reply = Browser(server.port, session).send(path, fields)
        except (OSError, HTTPException) as fault:
            self.count("broken connections to the killed server")
            if server is self.survivor or not self.killed:
                self.faults.append(f"{path}: {fault!r}")
                raise
            return self.ask(self.survivor, session, path, fields)
        # A tie may be refused, since others are racing for the same seats.
        if reply.status not in (200, 302) and not (reply.status == 409 and path.endswith("/ties/")):
            self.faults.append(f"{path}: status {reply.status}")
        return reply


class Player:
    def __init__(self, storm: Storm, user: Any, campaign: Any) -> None:
        self.storm, self.user, self.campaign = storm, user, campaign
        self.session, self.rng = log_in(user), Random(user.pk)
        # What the servers acknowledged.
        self.dice: dict[str, list[int]] = {}
        self.comments: list[str] = []
        self.accepted: list[str] = []

    def get(self, path: str) -> Reply:
        return self.storm.ask(self.rng.choice([self.storm.survivor, self.storm.victim]), self.session, path, None)

    def post(self, path: str, fields: dict[str, Any]) -> Reply:
        """To both servers at once."""
        twin = self.storm.twins.submit(self.storm.ask, self.storm.victim, self.session, path, fields)
        reply = self.storm.ask(self.storm.survivor, self.session, path, fields)
        twin.result()
        return reply

    def answer(self, step: str, fields: dict[str, Any]) -> None:
        page = self.get(url := f"{self.home}steps/{step}/")
        self.post(url, dict(re.findall(r'name="(seen\.\w+|offer)" value="(\w*)"', page.text)) | fields)

    def play(self) -> None:
        self.home = self.post(f"{self.campaign.get_absolute_url()}begin/", {"token": uuid4()}).location.removesuffix(
            "steps/"
        )
        self.answer("qualities", {f"q.qualities.{key}": value for key, value in QUALITIES.items()})
        for step in ("vitality", "bloodline"):
            self.answer(step, {})
            shown = self.get(f"{self.home}steps/{step}/").text.partition('class="throws')[2].partition("</ul>")[0]
            self.dice[step] = [int(face) for face in re.findall(r"face-(\d)", shown)]
        self.answer("bloodline", {})
        for number in range(3):
            self.link()
            self.post(f"{self.home}comment/", {"token": uuid4(), "text": f"Comment {number}"})
            self.comments.append(f"Comment {number}")
        self.answer("heritage", {})
        self.answer("name", {"q.name": self.user.username})
        self.answer("story", {})
        self.post(f"{self.home}submit/", {"token": uuid4()})
        self.link()

    def link(self) -> None:
        page = self.get(url := f"{self.home}ties/")
        for tie in re.findall(r'name="accept" value="([^"]+)"', page.text):
            if self.post(url, {"accept": tie}).status == 302:
                self.accepted.append(tie)
        offers = re.findall(r'name="propose" value="([^"]+)"', page.text)
        # One face a pair, so that no proposal replaces another.
        for offer in self.rng.sample(
            sorted({one.split()[0]: one for one in offers}.values()), min(2, len(offers) // 3)
        ):
            self.post(url, {"propose": offer, "token": uuid4()})


def audit(player: Player) -> list[str]:
    from characters.core.ledger import Ledger
    from characters.kin.ties import ties_of
    from characters.models import EventKind, State

    (character,) = player.user.characters.all()
    made = [str(tie.pk) for tie in ties_of(character) if tie.made and not tie.ended]
    events, afresh = character.events, Ledger(character).replay().sheet
    checks = {
        "each roll once, as shown": [(roll.key, roll.faces) for roll in character.rolls.all()]
        == list(player.dice.items()),
        "each comment once": [event.text for event in events.filter(act=EventKind.COMMENT)] == player.comments,
        "submitted once": (character.state, events.filter(act=EventKind.SUBMIT).count()) == (State.SUBMITTED, 1),
        "its name": character.name == player.user.username,
        "every accepted tie": set(player.accepted) <= set(made),
        "no more than two ties": len(made) <= 2,
        "a sheet equal to a fresh one": character.derived == afresh.to_text(),
    }
    return [f"{player.user}: should have {what}" for what, holds in checks.items() if not holds]


def run(storm: Storm) -> None:
    from accounts.models import User
    from campaigns.setup import writes
    from characters.models import Tie

    gm, players = User.objects.create(username="gm"), []
    for number in range(PLAYERS):
        if not number % PARTY:
            campaign = writes.found_campaign(gm, uuid4(), "lost-songs", f"Clan {number}")
        writes.join(campaign.invites.get(), user := User.objects.create(username=f"player{number}"))
        players.append(Player(storm, user, campaign))
    with ThreadPoolExecutor(PLAYERS) as pool:
        list(pool.map(Player.play, players))
    storm.faults += [fault for player in players for fault in audit(player)] + ["No server was killed."] * (
        not storm.killed
    )
    storm.counts["ties made"] = sum(tie.made for tie in Tie.objects.all())


def main() -> None:
    with installation():
        storm = Storm()
        try:
            run(storm)
        finally:
            storm.survivor.kill()
            storm.victim.kill()
    print(", ".join(f"{count} {what}" for what, count in storm.counts.items()))
    print("\n".join(storm.faults) or "No faults.")
    sys.exit(bool(storm.faults))


if __name__ == "__main__":
    main()
