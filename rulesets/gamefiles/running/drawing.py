"""A roll on a table."""

from dataclasses import dataclass

from rulesets.engine.dice import Dice, Faces
from rulesets.engine.fortune import Fortune, by_rarity, not_yet_known
from rulesets.engine.inputs import Draw
from rulesets.engine.notation import Expression, Pool, parse
from rulesets.engine.rulebook import Row, Table
from rulesets.engine.support.casts import Cast, Result

from .script_run import ScriptRun


@dataclass
class Drawing:
    """A table with no dice of its own gives each row the same chance."""

    table: Table
    work: ScriptRun
    plus: int = 0
    own_dice: Expression | None = None

    def row_at(self, total: int) -> Row:
        if self.table.live[0].numbers and (self.table.dice or self.own_dice):
            return self.table.at(total + self.plus)
        return self.table.live[max(1, min(total + self.plus, len(self.table.live))) - 1]

    def _kept(self, key: str) -> Draw | None:
        kept = self.work.ask.drawn_before(key, self.table, self.plus)
        return kept if kept and not (self.own_dice and kept.dice != self.own_dice.text) else None

    def _row(self, key: str, total: int) -> Row:
        kept = self._kept(key)
        return self.table[kept.row] if kept else self.row_at(total)

    def row_from(self, cast: Cast, result: Result) -> Row:
        self.work.spend(2 * len(self.table.rows))
        row = self._row(cast.key, result.total)
        self.work.ask.drawn[cast.key] = Draw(self.table.key, row.key, cast.dice.text, self.plus)
        return row

    def cast(self, key: str, label: str, binds: tuple[str, ...], about: str = "") -> Cast:
        rows = len(self.table.live)
        dice = self.own_dice or self.table.rolled_with or _dice_in(f"d{rows}")
        if self.table.secret:
            return Cast(key, label, dice, binds, about, lambda total: f"No. {total + self.plus}", not_yet_known)
        if kept := self._kept(key):
            is_a_d66 = kept.dice == "d66" and (self.table.dice or rows != 66)
            dice = self.own_dice or (parse(kept.dice) if is_a_d66 else _dice_in(kept.dice))
            return Cast(key, label, dice, binds, about, lambda total: self.table[kept.row].label, not_yet_known)
        return Cast(key, label, dice, binds, about, lambda total: self.row_at(total).label, self._rarity)

    def _rarity(self, dice: Dice, faces: Faces) -> Fortune | None:
        if self.own_dice or (self.table.dice and self.table.dice.removeprefix("1") != str(dice)):
            return None
        row = self.row_at(sum(faces))
        return by_rarity(lambda _: [total for total in dice.totals if self.row_at(total) is row])(dice, faces)


def _dice_in(text: str) -> Expression:
    """A table may have one row, or more than any die has sides."""
    sides = text.removeprefix("d")
    return Expression(text, terms=((1, Pool(1, int(sides))),)) if sides.isdecimal() else parse(text)
