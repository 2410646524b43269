"""A character's replay with a step's form laid over it."""

from dataclasses import dataclass, field, replace
from random import Random

from characters.core.ledger import Ledger
from characters.models import Character, Roll
from rulesets.engine.replay import Replay, Stage
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted, digest
from rulesets.forms.prefilled import Prefilled


@dataclass
class Working:
    ledger: Ledger
    form: Posted
    replayed: Replay
    just_rolled: list[Roll] = field(default_factory=list)

    @classmethod
    def of(cls, character: Character, data: FormData | None = None) -> "Working":
        ledger = Ledger(character)
        form = Posted(ledger.inputs, data, ledger.bound)
        return cls(ledger, form, ledger.replay(form))

    def prefilled(self, step: str, replacing: FormData | None = None) -> "Working":
        """The same, as a page shows it: with this step filled in as far as it can be.

        `replacing` is a form in which a starting point has just been chosen. The point's answers replace that form's.
        """
        character = self.character
        # A reload must fill the step in as before, and these choices are no dice.
        rng = Random(f"{character.pk} {step}")
        entered = self.form if replacing is None else Posted(self.ledger.inputs, replacing, self.ledger.bound)
        form = Prefilled(entered, step, character.game.guide, self.replayed.rules, rng, character.starting_point)
        form.replacing = replacing is not None
        return replace(self, form=form, replayed=self.ledger.replay(form))

    @property
    def character(self) -> Character:
        return self.ledger.character

    @property
    def dice_errors(self) -> dict[str, str]:
        return self.form.dice_errors

    @property
    def status(self) -> int:
        return self.form.status

    def offer(self, stage: Stage) -> str:
        """A digest of the rolls that wait, with their chances and the answers that they would fix.

        The page carries it, and a click rolls only if it still matches. So a repeated or outdated click rolls nothing.
        """
        answers = self.ledger.inputs.choices | self.form.changes
        offered = []
        for thrown in stage.unrolled:
            throw = thrown.throw
            chance = throw.chance.value if throw.chance else None
            fixed_answers = [answers.get(key) for key in throw.binds]
            offered.append([throw.key, str(throw.dice), self.ledger.generation(throw.key), chance, fixed_answers])
        return digest(offered)
