"""The review page: its findings, and what the GM can do from it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from characters.core.forms import Choices
from characters.core.ledger import Ledger
from characters.models import Character
from rulesets.engine.game import Secret
from rulesets.engine.inputs import Inputs
from rulesets.engine.petitions import Petition
from rulesets.forms.posted import Posted
from rulesets.forms.widgets import Widget

from .findings import Findings


@dataclass
class ShownPetition:
    petition: Petition
    # Empty if the GM turned it down, and None until they rule.
    ruling: dict[str, Any] | None
    widgets: list[Widget[Any]]
    open: bool


@dataclass
class ShownSecret:
    secret: Secret
    revealed: bool
    text: str
    effect: str


class Review:
    def __init__(self, character: Character) -> None:
        self.character = character
        self.ledger = Ledger(character)
        self.replayed = self.ledger.replay()
        self.findings = Findings(self.ledger, self.replayed)

    @property
    def rerollable(self) -> Choices:
        rolled = {key: thrown for key, thrown in self.replayed.thrown.items() if thrown.faces}
        return [(key, f"{thrown.throw.label}: {thrown.outcome}") for key, thrown in rolled.items()]

    @property
    def reopenable(self) -> Choices:
        bound = {key: asked for key, asked in self.replayed.asked.items() if key in self.ledger.bound}
        return [(key, f"{asked.question.label}: {asked.text}") for key, asked in bound.items()]

    def petitions(self, failed_forms: dict[str, Posted] | None = None) -> list[ShownPetition]:
        """`failed_forms` holds, by its petition's key, a ruling to show again with its faults."""
        failed_forms = failed_forms or {}
        return [self._shown_petition(petition, failed_forms.get(petition.key)) for petition in self.replayed.petitions]

    def _shown_petition(self, petition: Petition, failed_form: Posted | None) -> ShownPetition:
        ruling = petition.ruling(self.ledger.grants)
        form = failed_form or Posted(Inputs())
        widgets = form.read(petition.questions)
        for widget in widgets:
            widget.prefix = petition.key
            if ruling and not failed_form:
                widget.value = ruling.get(widget.question.key, widget.value)
        return ShownPetition(petition, ruling, widgets, open=ruling is None or failed_form is not None)

    @cached_property
    def secrets(self) -> list[ShownSecret]:
        secrets = self.character.game.secrets(self.ledger.look().facts)
        return [self._shown_secret(secret) for secret in secrets]

    def _shown_secret(self, secret: Secret) -> ShownSecret:
        rules = self.character.campaign.rules
        revealed = secret.revealed(self.ledger.grants)
        row = (revealed or secret.reveal(rules)).data
        columns = rules.tables[secret.table].columns
        cells = [rules.cell_text(column, row["cells"].get(column.key)) for column in columns]
        return ShownSecret(secret, revealed is not None, row["text"], effect=" ".join(cells).strip())
