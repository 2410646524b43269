"""What moving a handed-in sheet to the campaign's current rules would do. Its preview and its write both ask here."""

from collections.abc import Collection
from dataclasses import dataclass

from characters.core.ledger import Ledger
from characters.models import Character
from rulesets.engine.outlooks.comparing import Effect, compare
from rulesets.engine.outlooks.outlook import Outlook, look
from rulesets.engine.sheet import Audience
from rulesets.forms.posted import digest


@dataclass(frozen=True)
class Moving:
    character: Character
    before: Outlook
    after: Outlook
    effect: Effect

    @classmethod
    def of(cls, ledger: Ledger) -> "Moving":
        before = ledger.look()
        after = look(ledger.record.under(ledger.character.campaign.rules))
        return cls(ledger.character, before, after, compare(before, after, Audience.GM))

    @property
    def fits(self) -> bool:
        return self.after.complete and not self.effect.faults

    @property
    def digest(self) -> str:
        """A fingerprint of what the GM is shown."""
        return f"{self.character.pk.hex}.{digest(str(self.effect))}"

    def differs_from(self, shown: Collection[str]) -> bool:
        """Whether the GM was shown this sheet's move, and it would now do something else."""
        was_shown = any(fingerprint.startswith(self.character.pk.hex) for fingerprint in shown)
        return was_shown and self.digest not in shown
