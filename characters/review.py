"""What a GM should know before judging a sheet."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from characters.core.facts import facts_of
from characters.core.ledger import Ledger
from rulesets.engine.gm_exceptions import closed_options
from rulesets.engine.inputs import Inputs
from rulesets.engine.questions import Option
from rulesets.engine.replay import Replay
from rulesets.engine.sheet import Audience, Change, Line
from rulesets.engine.shop import Ware
from rulesets.forms.posted import Posted

from .core.facts import with_effect
from .core.roster import Roster, card
from .kin.ties import PartyTies
from .models import Character, Event, EventKind, Method, Roll, State
from .writes.importing import effect_of


@dataclass
class Review:
    character: Character

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.character)

    @cached_property
    def replayed(self) -> Replay:
        return self.ledger.replay()

    @cached_property
    def earlier_attempts(self) -> list[tuple[Character, list[Line]]]:
        character = self.character
        earlier = character.campaign.characters.filter(owner=character.owner, created_at__lt=character.created_at)
        return [(one, card(one, Audience.GM)) for one in earlier] if character.owner else []

    @cached_property
    def outside_dice(self) -> list[tuple[str, list[Roll]]]:
        """The dice that this server did not throw, by how they came."""
        rolls = self.ledger.rolls.values()
        by_method = [(str(way.label), [r for r in rolls if r.method == way]) for way in (Method.TYPED, Method.IMPORTED)]
        return [(label, found) for label, found in by_method if found]

    @cached_property
    def flags(self) -> list[Event]:
        return list(
            self.character.events.filter(
                act__in=[EventKind.ALTER, EventKind.REROLL, EventKind.REOPEN, EventKind.EXCEPT, EventKind.IMPORT]
            ).select_related("by")
        )

    @cached_property
    def warnings(self) -> list[str]:
        if self.character.handed_in and self.character.snapshot:
            own = [warning["message"] for warning in self.character.snapshot.warnings]
        else:
            own = [warning.message for warning in self.replayed.warnings]
        return own + party_warnings(self.character)

    def petitions(self, failed: str = "", form: Posted | None = None) -> list[dict[str, Any]]:
        shown = []
        for petition in self.replayed.petitions:
            ruling, own = petition.ruling(self.ledger.grants), form if form and petition.key == failed else None
            widgets = (own or Posted(Inputs())).read(petition.questions)
            for widget in widgets:
                widget.prefix = petition.key
                widget.value = widget.value if own else (ruling or {}).get(widget.question.key, widget.value)
            shown.append({"petition": petition, "ruling": ruling, "widgets": widgets, "open": own or ruling is None})
        return shown

    @cached_property
    def resubmission(self) -> dict[str, Any] | None:
        """What differs from the sheet that the GM last judged, or else from the last one submitted."""
        snapshot = self.character.snapshot
        if self.character.state != State.SUBMITTED or not snapshot:
            return None
        earlier = self.character.snapshots.exclude(pk=snapshot.pk).order_by("-judged", "-at").first()
        return {"changes": snapshot.sheet.changes_since(earlier.sheet), "since": earlier.at} if earlier else None

    @cached_property
    def under_new_rules(self) -> dict[str, Any] | None:
        """What the campaign's current rules would do to a sheet that was handed in under older ones."""
        character, current = self.character, self.character.campaign.current
        if not character.handed_in or character.revision_id == current.pk:
            return None
        trial = self.ledger.replay(rules=current.rules)
        if not trial.complete:
            return {"problem": trial.problems[0].message}
        changes: list[Change] = trial.sheet.changes_since(self.replayed.sheet)
        hidden = (
            trial.sheet.seen_by(Audience.OWNER).line.keys() ^ self.replayed.sheet.seen_by(Audience.OWNER).line.keys()
        )
        return {"changes": changes} if changes or hidden else None

    @cached_property
    def claims(self) -> list[dict[str, Any]]:
        return [
            {**claim, "effect": effect_of(claim["log"], self.replayed)} if "log" in claim else claim
            for claim in self.character.claims
        ]

    @property
    def quiet(self) -> bool:
        return not (
            self.claims
            or self.earlier_attempts
            or self.outside_dice
            or self.flags
            or self.warnings
            or self.under_new_rules
        )

    @cached_property
    def secrets(self) -> list[dict[str, Any]]:
        rules, shown = self.character.campaign.rules, []
        for secret in self.character.game.secrets(facts_of(self.ledger)):
            revealed = secret.revealed(self.ledger.grants)
            data = (revealed or secret.reveal(rules)).data
            effect = [
                rules.cell_text(column, data["cells"].get(column.key)) for column in rules.tables[secret.table].columns
            ]
            shown.append(
                {"secret": secret, "revealed": revealed, "text": data["text"], "effect": " ".join(effect).strip()}
            )
        return shown

    @property
    def rerollable(self) -> list[tuple[str, str]]:
        return [
            (key, f"{item.throw.label}: {item.outcome}") for key, item in self.replayed.thrown.items() if item.faces
        ]

    @cached_property
    def closed(self) -> dict[str, tuple[str, Option | Ware]]:
        """The options closed to this character, under its own rules or the current ones."""
        trials = [self.replayed, self.ledger.replay(rules=self.character.campaign.rules)]
        asked = [(key, one) for trial in trials for key, one in trial.asked.items()]
        return {f"{key} {option.key}": (key, option) for key, one in asked for option in closed_options(one.question)}

    @property
    def waivable(self) -> list[tuple[str, str]]:
        return [(name, f"{option.label}: {option.closed}") for name, (_, option) in self.closed.items()]

    @cached_property
    def adjustable(self) -> list[tuple[str, str]]:
        lines, scores = self.character.sheet_for(Audience.OWNER).line, self.replayed.facts.scores
        return [(key, lines[key].label) for key in scores if key in lines]

    @property
    def reopenable(self) -> list[tuple[str, str]]:
        bound = (asked for key, asked in self.replayed.asked.items() if key in self.ledger.bound)
        return [(asked.question.key, f"{asked.question.label}: {asked.text}") for asked in bound]


def party_warnings(character: Character) -> list[str]:
    warnings = PartyTies(Roster(character.campaign)).warnings(character) if character.game.kinship else []
    if character.snapshot_id and not character.in_play and with_effect(character.entries.all()).exists():
        warnings.append("This character has a play log. It is applied on top of these answers, and may override some.")
    return warnings
