"""The demo's campaign in which two houses have been played into a third generation."""

import io
from random import Random
from typing import Any
from uuid import UUID, uuid4

from accounts.models import User
from campaigns.setup.writes import found_campaign, join
from characters.building import attempts
from characters.building.generating import fill_in, finish_at_random
from characters.exchange.writes import set_portrait
from characters.family import heirs, turning
from characters.family import writes as tree
from characters.journal import writes as journal
from characters.models import Character
from characters.play.nights import attendees, open_night
from characters.play.writes import perform
from characters.review.writes import approve
from rulesets.engine.inputs import Inputs
from rulesets.engine.replay import replay
from rulesets.engine.starting_points import Following

NAME = "Demo: Three generations"
BRIEFING = "Two houses hold the marsh road between them. They have been neighbours, enemies and in-laws."
# Each house's field and charge.
ARMS = {"Marsh": ("#1f4e79", "#e9d9a6"), "Thorne": ("#7d1d1d", "#f1ead8")}


class _Story:
    def __init__(self, gm: User, players: list[User]) -> None:
        self.campaign = found_campaign(gm, uuid4(), "crowns-of-blood", NAME, BRIEFING)
        for player in players:
            join(self.campaign.invites.get(), player)
        self.gm = self.campaign.members.get(user=gm)
        self.year = 268
        turning.set_year(self.gm, self.year)

    def page(self, name: str) -> UUID:
        return self.campaign.pages.get(title=name).pk

    def founder(self, player: User, **choices: Any) -> Character:
        game, rules = self.campaign.game, self.campaign.rules
        inputs = Inputs(choices={"age": 21, "legitimacy": "trueborn", **choices})
        made = replay(game, rules, Following(game.guide, rules, inputs, Random(choices["name"]), ""))
        return self._approved(fill_in(attempts.begin(self.campaign, player, uuid4()), player, made), choices["house"])

    def heir(self, of: Character, name: str, house: str) -> Character:
        heir = heirs.begin(self.gm, of, self.page(name), uuid4())
        assert heir.owner
        finish_at_random(heir, heir.owner)
        return self._approved(heir, house)

    def _approved(self, character: Character, house: str) -> Character:
        assert character.owner
        attempts.submit(character, character.owner, uuid4())
        approve(character, self.gm.user, character.snapshots.get().pk)
        generation = self.campaign.characters.filter(owner=character.owner).count()
        set_portrait(character, _arms(*ARMS[house], marks=generation), character.owner)
        return character

    def add(self, to: str, role: str, who: str | tree.Life, partner: str = "", **more: Any) -> None:
        relative = self.page(who) if isinstance(who, str) else who
        addition = tree.Addition(role, relative, self.page(partner) if partner else None, **more)
        tree.add(self.gm, self.page(to), addition, uuid4())

    def until(self, year: int) -> None:
        for ending in range(self.year, year):
            turning.open_turning(self.gm, ending)
            turning.close_turning(self.gm, ending)
        self.year = year

    def night(self, title: str, recap: str, glory: int) -> None:
        there = list(attendees(self.campaign))
        open_night(self.gm, [str(each.pk) for each in there], uuid4())
        page = self.campaign.nights.latest("number").page
        journal.change(self.gm, page.pk, journal.Edit(title, text=journal.Typed(recap)))
        for character in there:
            perform(self.gm, character.pk, "glory", {"amount": glory, "why": title}, uuid4())

    def leaves(self, character: Character, fate: str) -> None:
        perform(self.gm, character.pk, "leave", {"fate": fate}, uuid4())


def _arms(field: str, charge: str, marks: int) -> bytes:
    """A chevron, with a roundel for each generation."""
    from PIL import Image, ImageDraw

    picture = Image.new("RGB", (480, 480), field)
    pen = ImageDraw.Draw(picture)
    pen.line([(-30, 500), (240, 240), (510, 500)], charge, width=80, joint="curve")
    for number in range(marks):
        pen.circle((240 + 100 * number - 50 * (marks - 1), 125), 34, charge)
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=90)
    return jpeg.getvalue()


def add_house(gm: User, first: User, second: User) -> None:
    story, life = _Story(gm, [first, second]), tree.Life
    aldric = story.founder(first, name="Aldric", sex="male", house="Marsh")
    brenna = story.founder(second, name="Brenna", sex="female", house="Thorne")
    story.add("Aldric", "partner", life("Elin", "female", 248), year=264)
    story.add("Aldric", "child", life("Osric", "male", 265), "Elin")
    story.add("Aldric", "child", life("Maud", "female", 267), "Elin")
    story.add("Brenna", "partner", life("Garrick", "male", 240), year=265)
    story.add("Brenna", "child", life("Isolde", "female", 266), "Garrick")
    story.add("Brenna", "child", life("Corwin", "male", 268), "Garrick")
    story.night("The ford", "[[Aldric]] and [[Brenna]] held the ford together, and quarrelled over the toll.", 900)
    story.until(282)
    for name, year in (("Elin", 270), ("Garrick", 279)):
        tree.describe(story.gm, story.page(name), {"died": year})
    story.add("Aldric", "partner", life("Joan", "female", 252), year=272)
    story.add("Aldric", "child", life("Tybalt", "male", 274), "Joan")
    story.leaves(aldric, "dead")
    osric = story.heir(aldric, "Osric", "Marsh")
    story.leaves(brenna, "retired")
    story.heir(brenna, "Isolde", "Thorne")
    story.add("Osric", "partner", "Isolde", year=282)
    story.night("A wedding in black", "With [[Aldric]] a month buried, [[Osric]] wed [[Isolde]] to end the feud.", 600)
    story.until(286)
    story.add("Osric", "child", life("Rowan", "female", 283), "Isolde")
    story.add("Osric", "child", life("Edric", "male", 286), "Isolde")
    story.until(299)
    story.add("Corwin", "child", life("Wat", "male", 288), bastard=True)
    story.add("Wat", "fosterer", "Isolde")
    story.add("Edric", "parent", life("The Reeve", "male", 255), secret=True)
    story.leaves(osric, "dead")
    story.heir(osric, "Rowan", "Marsh")
    story.night(
        "The long winter", "[[Osric]] went through the ice. [[Rowan]] came home to her grandfather’s hall.", 120
    )
    turning.open_turning(story.gm, story.year)
