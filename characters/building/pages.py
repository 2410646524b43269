"""A step of a replay, arranged for its page."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.urls import reverse

from campaigns.models import FeedItem
from characters.models import EventKind, Method, State
from rulesets.engine.ask import Thrown
from rulesets.engine.copying import COPIED
from rulesets.engine.replay import Stage
from rulesets.engine.sheet import Audience
from rulesets.engine.words import listed
from rulesets.files import kettlewright
from rulesets.forms.data import FormData
from rulesets.forms.screens import Block, ShownRoll, blocks

from .copying import may_change_way
from .starting_points import Picker, picker
from .warnings import further_warnings
from .working import Working

# The key of the last page, on which the character is submitted. It is not a step.
SUBMIT_PAGE = ""

_KINDS_WITH_TOTALS = ("allocate", "shop", "tiers", "records", "grid")
_SENDING_BACK = (EventKind.RETURN, EventKind.REROLL, EventKind.REOPEN)


@dataclass
class StepLink:
    title: str
    # Blank if the step cannot be opened.
    url: str
    current: bool
    done: bool
    commented: bool


@dataclass
class Builder:
    work: Working
    key: str = SUBMIT_PAGE
    # A quiet page is a preview, and so points out no faults.
    quiet: bool = False
    # The form in which a starting point has just been chosen.
    refilling: FormData | None = None

    @property
    def refilled(self) -> bool:
        return self.refilling is not None

    @cached_property
    def _shown(self) -> Working:
        """The step's form. The list of steps goes by `work`, since what is only filled in is not yet done."""
        return self.work if self.key == SUBMIT_PAGE else self.work.prefilled(self.key, self.refilling)

    @property
    def stage(self) -> Stage | None:
        return self._shown.replayed.stages.get(self.key)

    @cached_property
    def picker(self) -> Picker | None:
        return picker(self._shown, self.key)

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        """The label and the value of each house rule that a player should know of by now."""
        replayed = self.work.replayed
        settings = replayed.game.house_rules_on(self.key, replayed.rules)
        shown = [(setting.label.removesuffix("?"), setting.describe(value)) for setting, value in settings]
        attempts = self.work.character.campaign.max_attempts
        if attempts and self.number == 1:
            shown.append(("Attempts at a character", str(attempts)))
        return shown

    @property
    def may_change_way(self) -> bool:
        return self.number == 1 and may_change_way(self.work.character)

    @property
    def reads_kettlewright(self) -> bool:
        return self.key == COPIED and self.work.character.game.key == kettlewright.GAME

    def url_of(self, key: str) -> str:
        character_id = self.work.character.pk
        if key == SUBMIT_PAGE:
            return reverse("submit", args=[character_id])
        return reverse("step", args=[character_id, key])

    @cached_property
    def url(self) -> str:
        return self.url_of(self.key)

    @property
    def resume_url(self) -> str:
        frontier = self.work.replayed.frontier
        return self.url_of(frontier.step.key if frontier else SUBMIT_PAGE)

    @property
    def back_url(self) -> str:
        place = self._open_keys.index(self.key)
        return self.url_of(self._open_keys[place - 1]) if place else ""

    def following(self) -> "Builder":
        place = self._open_keys.index(self.key)
        return replace(self, key=self._open_keys[place + 1])

    @cached_property
    def _open_keys(self) -> list[str]:
        """The pages that can be opened, in order."""
        replayed = self.work.replayed
        keys = [key for key, stage in replayed.stages.items() if not self._passed_over(stage)]
        if replayed.complete:
            keys.append(SUBMIT_PAGE)
        return keys

    def _passed_over(self, stage: Stage) -> bool:
        """Whether a step has nothing to show this character."""
        if stage.items or not stage.done:
            return False
        return stage.step.key not in (self.key, self._ties_step)

    @property
    def _ties_step(self) -> str | None:
        kinship = self.work.replayed.game.kinship
        return kinship.step if kinship else None

    @property
    def shows_ties(self) -> bool:
        return self.key == self._ties_step

    @cached_property
    def steps(self) -> list[StepLink]:
        """Each step that this character takes, then the page that submits it."""
        links = [self._link(step.key, step.title) for step in self.work.replayed.steps]
        return [*links, self._link(SUBMIT_PAGE, "Submit")]

    def _link(self, key: str, title: str) -> StepLink:
        stage = self.work.replayed.stages.get(key)
        return StepLink(
            title,
            url=self.url_of(key) if key in self._open_keys else "",
            current=key == self.key,
            done=bool(stage and stage.done),
            commented=bool(self._comments_on(key)),
        )

    @property
    def number(self) -> int:
        return next(place for place, step in enumerate(self.steps, 1) if step.current)

    @property
    def title(self) -> str:
        return self.steps[self.number - 1].title

    @property
    def refusal(self) -> str:
        """What stops this step, if it is neither a question nor a roll."""
        replayed = self._shown.replayed
        if not self.stage or self.stage.done:
            return ""
        problem = replayed.problems[0]
        if problem.key in replayed.asked or problem.key in replayed.thrown:
            return ""
        return problem.message

    @cached_property
    def warnings(self) -> list[str]:
        own = [warning.message for warning in self.work.replayed.warnings]
        return own + further_warnings(self.work.character)

    @property
    def to_redo(self) -> Stage | None:
        """A later step with an answer that no longer fits."""
        frontier = self.work.replayed.frontier
        if frontier and frontier.step.key != self.key and any(asked.fault for asked in frontier.asked):
            return frontier
        return None

    @property
    def set_in_play(self) -> str:
        """The step's questions whose answers the log has since replaced."""
        replaced = self.work.ledger.set_in_play
        questions = [asked.question for asked in self.stage.asked] if self.stage else []
        return listed(f"“{question.label}”" for question in questions if question.key in replaced)

    @cached_property
    def blocks(self) -> list[Block]:
        items = self.stage.items if self.stage else []
        return blocks(items, self._shown.form, self.quiet, self._shown_roll)

    @cached_property
    def unrolled(self) -> list[ShownRoll]:
        return [self._shown_roll(thrown) for thrown in self.stage.unrolled] if self.stage else []

    def _shown_roll(self, thrown: Thrown) -> ShownRoll:
        shown = ShownRoll.of(thrown, self._shown.form)
        stored = self.work.ledger.roll_for(thrown.throw)
        shown.just_rolled = stored in self.work.just_rolled
        if stored and stored.method != Method.ROLLED:
            shown.method = stored.get_method_display()
        return shown

    @property
    def has_totals(self) -> bool:
        """Whether the step needs a button that adds up, for a browser without scripts."""
        questions = self.stage.asked if self.stage else []
        return any(asked.question.kind in _KINDS_WITH_TOTALS for asked in questions)

    @property
    def offer(self) -> str:
        return self._shown.offer(self.stage) if self.stage else ""

    @property
    def binds(self) -> str:
        """The choices that the waiting rolls would fix, for the player to read first."""
        keys = dict.fromkeys(key for roll in self.unrolled for key in roll.throw.binds)
        to_be_fixed = [self._shown.replayed.asked[key] for key in keys if key not in self.work.ledger.bound]
        return listed(f"“{asked.question.label}: {asked.text}”" for asked in to_be_fixed)

    @property
    def announcement(self) -> str:
        """What was just rolled or filled in, for a screen reader."""
        sentences = []
        if self.refilled and self.picker and self.picker.followed:
            sentences.append(f"Filled in as {self.picker.followed.label}.")
        for roll in self.work.just_rolled:
            faces = listed(str(face) for face in roll.faces)
            sentences.append(f"{roll.label}: rolled {faces}. {roll.outcome}.")
        return " ".join(sentences)

    @cached_property
    def _events(self) -> list[FeedItem]:
        character = self.work.character
        events = character.campaign.feed.filter(character=character, act__in=[EventKind.COMMENT, *_SENDING_BACK])
        if character.owner_id:
            events = events.filter(audience__lte=Audience.OWNER)
        return list(events.select_related("by"))

    def _comments_on(self, key: str) -> list[FeedItem]:
        if key == SUBMIT_PAGE:
            return []
        return [event for event in self._events if event.act == EventKind.COMMENT and event.step == key]

    @property
    def comments(self) -> list[FeedItem]:
        return self._comments_on(self.key)

    @property
    def sent_back_with(self) -> FeedItem | None:
        """The GM's latest word on a character that has been sent back."""
        verdicts = [event for event in self._events if event.act in _SENDING_BACK]
        if verdicts and self.work.character.state == State.RETURNED:
            return verdicts[-1]
        return None
