"""What the sheet's forms change, until it is saved: a draft of the game's file, or of the house additions."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Self
from uuid import uuid4

from django.core.cache import cache

from campaigns.models import GameDraft, Member, Proposal, Revision, Unplayable
from campaigns.rules.writes import propose
from rulesets.engine.house.lists import entry_key
from rulesets.engine.replay import generate, generate_suited
from rulesets.engine.rulebook import MOST_ADDITIONS, Rulebook
from rulesets.engine.sandbox import Sandbox
from rulesets.engine.sheet import Audience
from rulesets.engine.sheet_parts import NUMBERS, SheetPart, changes_between, line_key
from rulesets.gamefiles import Faulty, tried_out
from rulesets.gamefiles.faults import UnplacedFault
from rulesets.gamefiles.limits import MOST_OF_A_KIND, MOST_SECTIONS, MOST_VERBS_IN_A_ROW
from rulesets.gamefiles.parts.entries import HEADINGS, verb_of
from rulesets.gamefiles.parts.reading import contents_of, section_key
from rulesets.gamefiles.parts.writing import names_in_use, new_key, with_parts, with_title
from rulesets.gamefiles.running.facts import Held

from . import drafts
from .arranging import Parts
from .drafts import Typed
from .trial import Trial, game_of, mark_of, mark_of_additions

_SAMPLE = "…"
_SURVEYED = 10
_KEPT_SECONDS = 24 * 60 * 60
_MOST_CHANGES_LISTED = 30


@dataclass(frozen=True)
class SheetDraft(ABC):
    member: Member

    kinds: ClassVar[tuple[str, ...]]
    # The heading of the parts that are in no section.
    unplaced: ClassVar[str]
    # The fields of a form that it has no use for.
    lacks: ClassVar[tuple[str, ...]] = ()

    @property
    @abstractmethod
    def parts(self) -> Parts: ...

    @property
    @abstractmethod
    def is_saved(self) -> bool: ...

    @abstractmethod
    def name_of(self, part: SheetPart) -> str:
        """The key by which other parts name it."""

    def numbers(self) -> Parts:
        """The parts that a sum or a roll can use."""
        return [part for part in self.parts if part.kind in NUMBERS]

    def other_numbers(self) -> dict[str, str]:
        """The labels of any lines that are no part, and that a sum or a roll can use, by their keys."""
        return {}

    @abstractmethod
    def keyed(self, new: Parts) -> Parts:
        """The same parts, each with a key of its own."""

    @abstractmethod
    def with_parts(self, parts: Parts) -> Self:
        """Raises Unplayable."""

    @abstractmethod
    def trial(self) -> Trial:
        """A sheet leaves out a text or a list that is blank, so this character has something in each."""

    @abstractmethod
    def keep(self) -> None: ...

    @property
    @abstractmethod
    def id(self) -> str:
        """That of its row, once it has been kept."""

    @abstractmethod
    def propose(self) -> Proposal:
        """Raises Unplayable."""


@dataclass(frozen=True)
class FileDraft(SheetDraft):
    """It is the same draft as the editor's, so a GM can go back and forth."""

    typed: Typed

    kinds = ("score", "sum", "tracker", "boxes", "text", "list", "roll", "section")
    unplaced = "In no section"

    @property
    def parts(self) -> Parts:
        """Raises Faulty."""
        return contents_of(self.typed.text).parts

    @property
    def is_saved(self) -> bool:
        return self.typed.text == self.member.campaign.rules.definition

    def name_of(self, part: SheetPart) -> str:
        return part.key

    def numbers(self) -> Parts:
        secrets = contents_of(self.typed.text).secrets
        return [part for part in super().numbers() if part.key not in secrets]

    def keyed(self, new: Parts) -> Parts:
        """Characters hold values under the saved game's keys, so only the part that had one gets it back."""
        saved = self.member.campaign.rules.definition
        taken = names_in_use(self.typed.text, saved)
        held = {part.key for part in self.parts}
        freed = {(each.kind, each.label): each.key for each in contents_of(saved).parts if each.key not in held}
        return [
            replace(part, key=section_key(part.label))
            if part.kind == "section"
            else replace(part, key=freed.get((part.kind, part.label)) or new_key(part, taken))
            for part in new
        ]

    def with_parts(self, parts: Parts) -> Self:
        _require_room(parts)
        try:
            text = with_parts(self.typed.text, parts)
            game_of(text)
        except Faulty as faulty:
            fault = faulty.faults[0].message
            raise Unplayable(f"The rest of the game relies on that, so change it in the game’s file: {fault}") from None
        except UnplacedFault as unplaced:
            raise Unplayable(f"Change this in the game’s file: {unplaced}.") from None
        return replace(self, typed=replace(self.typed, text=text))

    def with_title(self, title: str) -> Self:
        return replace(self, typed=replace(self.typed, text=with_title(self.typed.text, title)))

    def trial(self) -> Trial:
        game = game_of(self.typed.text)
        facts = generate_suited(game, game.rulebook, Random(0)).facts
        for part in self.parts:
            if part.kind == "text" and not facts.texts.get(part.key):
                facts.texts[part.key] = _SAMPLE
            elif part.kind == "list" and not (part.in_the_file or facts.held_under(part.key)):
                facts.held.append(Held(part.key, "", id=f"sample-{part.key}", words=_SAMPLE))
        return Trial(mark_of(self.typed.text), Sandbox(game, facts))

    def keep(self) -> None:
        drafts.keep(self.member, self.typed)

    @property
    def id(self) -> str:
        return self.typed.continues.partition(" ")[0]

    def propose(self) -> Proposal:
        try:
            tried_out(self.typed.text)
        except Faulty as faulty:
            raise Unplayable(f"The game has a fault: {faulty.faults[0].message}") from None
        changes = list(changes_between(contents_of(self.member.campaign.rules.definition).parts, self.parts))
        if len(changes) > _MOST_CHANGES_LISTED:
            changes[_MOST_CHANGES_LISTED:] = [f"And {len(changes) - _MOST_CHANGES_LISTED} more"]
        return drafts.propose_game(self.member, self.typed, changes)


def _require_room(parts: Parts) -> None:
    for heading, count in Counter(HEADINGS[part.kind] for part in parts if part.kind in HEADINGS).items():
        if count > MOST_OF_A_KIND:
            raise Unplayable(f"A game can have {MOST_OF_A_KIND} {heading.replace('figures', 'sums')} at most.")
    if sum(part.kind == "section" for part in parts) > MOST_SECTIONS:
        raise Unplayable(f"A sheet can have {MOST_SECTIONS} sections at most.")
    if max(Counter(part.section for part in parts if verb_of(part)).values(), default=0) > MOST_VERBS_IN_A_ROW:
        raise Unplayable(
            f"A section can have {MOST_VERBS_IN_A_ROW} things to fill in at most. Put the rest in another."
        )


@dataclass(frozen=True)
class AdditionsDraft(SheetDraft):
    additions: tuple[SheetPart, ...]
    based_on: Revision

    kinds = ("score", "sum", "tracker", "boxes", "text", "list", "roll")
    unplaced = "House additions"
    lacks = ("section", "pool", "hits", "partial", "advantage", "damage")

    @classmethod
    def of(cls, member: Member) -> Self:
        campaign = member.campaign
        kept = campaign.game_drafts.filter(pk=drafts.additions_id(member)).select_related("based_on").first()
        if not kept:
            return cls(member, campaign.rules.additions, campaign.current)
        return cls(member, Rulebook.from_json(json.loads(kept.text)).additions, kept.based_on)

    @property
    def parts(self) -> Parts:
        """What another GM has saved since it was begun is there too."""
        return self.rules.additions

    @cached_property
    def _change(self) -> list[SheetPart]:
        before, after = self.based_on.rules.additions, self.additions
        same = next((place for place, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1]), None)
        removed = [replace(each, removed=True) for each in before if each.key not in {kept.key for kept in after}]
        return [*removed, *after[min(len(before), len(after)) if same is None else same :]]

    @cached_property
    def rules(self) -> Rulebook:
        return self.member.campaign.rules.with_additions(self._change)

    @property
    def is_saved(self) -> bool:
        return self.parts == self.member.campaign.rules.additions

    def name_of(self, part: SheetPart) -> str:
        return line_key(part)

    def other_numbers(self) -> dict[str, str]:
        """They are found by looking at some random characters."""
        campaign = self.member.campaign

        def survey() -> dict[str, str]:
            rules, rng = replace(campaign.rules, additions=()), Random(0)
            sheets = [generate(campaign.game_under(rules), rules, rng).sheet for _ in range(_SURVEYED)]
            lines = [line for sheet in sheets for line in sheet.seen_by(Audience.PARTY).lines]
            return {line.key: line.label for line in lines if line.part and type(line.value) is int}

        key = f"numbers:{campaign.current.rulebook_id}:{campaign.game.edition}"
        return cache.get_or_set(key, survey, _KEPT_SECONDS) or {}

    def keyed(self, new: Parts) -> Parts:
        return [replace(part, key=uuid4().hex[:8]) for part in new]

    def with_parts(self, parts: Parts) -> Self:
        if len(parts) > MOST_ADDITIONS:
            raise Unplayable(f"A campaign can have {MOST_ADDITIONS} house additions at most.")
        for roll, score in self._secrets_rolled(parts) - self._secrets_rolled(self.parts):
            raise Unplayable(f"The party sees every roll of {roll}, so {score} cannot be for its player alone.")
        return replace(self, additions=tuple(parts), based_on=self.member.campaign.current)

    def _secrets_rolled(self, parts: Parts) -> set[tuple[str, str]]:
        private = {line_key(part): part.label for part in parts if part.private}
        rolls = [part for part in parts if part.kind == "roll"]
        return {(roll.label, private[line]) for roll in rolls for line in roll.lines if line in private}

    def trial(self) -> Trial:
        game, rules = self.member.campaign.game_under(self.rules), self.rules
        facts = generate_suited(game, rules, Random(0)).facts
        facts.house_texts |= {part.key: _SAMPLE for part in self.parts if part.kind == "text"}
        facts.house_texts |= {entry_key(part, 0): _SAMPLE for part in self.parts if part.kind == "list"}
        return Trial(mark_of_additions(rules), Sandbox(game, facts, rules=rules), of_additions=True)

    def keep(self) -> None:
        drafts.keep_additions(self.member, "" if self.is_saved else GameDraft.text_of(self.rules.additions))

    @property
    def id(self) -> str:
        return str(drafts.additions_id(self.member))

    def propose(self) -> Proposal:
        member, summary = self.member, "The house additions were changed."
        return propose(member.campaign, member.user, summary, additions=self._change)
