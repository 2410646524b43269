"""A step of a replay, arranged for its page."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.db.models import prefetch_related_objects
from django.urls import reverse

from rulesets.engine.ask import Thrown
from rulesets.engine.replay import Stage
from rulesets.engine.words import listed
from rulesets.forms.screens import ShownRoll, blocks

from .models import Event, EventKind, Method, State
from .review import party_warnings
from .writes.building import Working


@dataclass
class Builder:
    work: Working
    # Blank for the last page, on which the character is submitted.
    key: str = ""
    quiet: bool = False

    @property
    def stage(self) -> Stage | None:
        return self.work.replayed.stages.get(self.key)

    def url_of(self, key: str) -> str:
        pk = self.work.ledger.character.pk
        return f"{self._steps_url}{key}/" if key else reverse("submit", args=[pk])

    @cached_property
    def _steps_url(self) -> str:
        return reverse("build", args=[self.work.ledger.character.pk])

    @cached_property
    def url(self) -> str:
        return self.url_of(self.key)

    @property
    def resume_url(self) -> str:
        frontier = self.work.replayed.frontier
        return self.url_of(frontier.step.key if frontier else "")

    @cached_property
    def _keys(self) -> list[str]:
        """The steps that can be opened. One that asked nothing of this character is passed over."""
        replayed = self.work.replayed
        kept = (self.key, replayed.game.kinship and replayed.game.kinship.step)
        reached = [key for key, stage in replayed.stages.items() if stage.items or not stage.done or key in kept]
        return [*reached, ""] if replayed.complete else reached

    @property
    def refusal(self) -> str:
        """What stops this step, if it is neither a question nor a roll."""
        replayed = self.work.replayed
        stuck = self.stage and not self.stage.done and replayed.problems[0]
        return stuck.message if stuck and stuck.key not in {*replayed.asked, *replayed.thrown} else ""

    @property
    def shows_ties(self) -> bool:
        kinship = self.work.replayed.game.kinship
        return bool(kinship and kinship.step == self.key)

    @cached_property
    def warnings(self) -> list[str]:
        return [warning.message for warning in self.work.replayed.warnings] + party_warnings(self.work.ledger.character)

    def following(self) -> "Builder":
        return replace(self, key=self._keys[self._keys.index(self.key) + 1])

    @property
    def back_url(self) -> str:
        place = self._keys.index(self.key)
        return self.url_of(self._keys[place - 1]) if place else ""

    @cached_property
    def steps(self) -> list[dict[str, Any]]:
        stages = self.work.replayed.stages
        titles = {step.key: step.title for step in self.work.replayed.steps} | {"": "Submit"}
        commented = {event.step for event in self._events if event.act == EventKind.COMMENT and event.step}
        return [
            {
                "title": title,
                "url": self.url_of(key) if key in self._keys else "",
                "current": key == self.key,
                "done": key in stages and stages[key].done,
                "commented": key in commented,
            }
            for key, title in titles.items()
        ]

    @property
    def number(self) -> int:
        return next(place for place, step in enumerate(self.steps, 1) if step["current"])

    @property
    def title(self) -> str:
        return str(self.steps[self.number - 1]["title"])

    @property
    def to_redo(self) -> Stage | None:
        """A later step with an answer that no longer fits."""
        frontier = self.work.replayed.frontier
        broken = frontier and frontier is not self.stage and any(asked.fault for asked in frontier.asked)
        return frontier if broken else None

    @cached_property
    def blocks(self) -> list[Any]:
        return blocks(self.stage.items if self.stage else [], self.work.form, self.quiet, self._roll)

    def _roll(self, item: Thrown) -> ShownRoll:
        work = self.work
        stored = work.ledger.roll_for(item.throw)
        method = stored.get_method_display() if stored and stored.method != Method.ROLLED else ""
        return replace(
            ShownRoll.of(item, work.form),
            method=method,
            just_rolled=stored in work.just_rolled,
            error=work.dice_errors.get(item.throw.key, ""),
        )

    @cached_property
    def unrolled(self) -> list[ShownRoll]:
        return [self._roll(item) for item in self.stage.unrolled] if self.stage else []

    @property
    def has_totals(self) -> bool:
        return bool(
            self.stage
            and any(asked.question.kind in ("allocate", "shop", "tiers", "records") for asked in self.stage.asked)
        )

    @property
    def offer(self) -> str:
        return self.work.offer(self.stage) if self.stage else ""

    @property
    def binds(self) -> str:
        """The choices that the waiting roll would fix, for the player to read first."""
        keys = dict.fromkeys(key for roll in self.unrolled for key in roll.throw.binds)
        asked = [self.work.replayed.asked[key] for key in keys if key not in self.work.ledger.bound]
        return listed(f"“{one.question.label}: {one.text}”" for one in asked)

    @property
    def announcement(self) -> str:
        return " ".join(
            f"{roll.label}: rolled {listed(map(str, roll.faces))}. {roll.outcome}." for roll in self.work.just_rolled
        )

    @cached_property
    def _events(self) -> list[Event]:
        talk = [EventKind.COMMENT, EventKind.RETURN, EventKind.REROLL, EventKind.REOPEN]
        events = [event for event in self.work.ledger.character.events.all() if event.act in talk]
        prefetch_related_objects(events, "by")
        return events

    @cached_property
    def comments(self) -> list[Event]:
        return [
            event for event in self._events if event.act == EventKind.COMMENT and self.key and event.step == self.key
        ]

    @property
    def sent_back_with(self) -> Event | None:
        verdicts = [event for event in self._events if event.act != EventKind.COMMENT]
        return verdicts[-1] if verdicts and self.work.ledger.character.state == State.RETURNED else None
