"""A sheet's parts in their groups, as the forms' page lists them."""

from dataclasses import dataclass

from campaigns.rules.pages import described
from rulesets.engine.sheet_parts import SheetPart

from .sheet_drafts import SheetDraft

EXAMPLES = {
    "score": "Strength, or a column of skills",
    "sum": "Defence, from other scores",
    "tracker": "Hit points, Coins",
    "boxes": "Wounds to tick",
    "text": "Class, Motto",
    "list": "Spells, Contacts",
    "roll": "d20 plus a score",
    "section": "A heading for the rest",
}
_KINDS_BY_STYLE = {"shields": "score", "columns": "score", "tiles": "tracker", "items": "list"}


@dataclass(frozen=True)
class Row:
    part: SheetPart
    words: str
    # The keys of its neighbours, if it can be moved past them.
    above: str = ""
    below: str = ""


@dataclass(frozen=True)
class Group:
    title: str
    rows: list[Row]
    section: Row | None = None

    @property
    def usual_kind(self) -> str:
        """What is likeliest to be added to it."""
        kinds = [row.part.kind for row in self.rows if row.part.kind != "line"]
        return kinds[-1] if kinds else _KINDS_BY_STYLE.get(self.section.part.style if self.section else "", "text")


def outline(draft: SheetDraft) -> list[Group]:
    words = {part.key: its for part, its in described(draft.parts, draft.other_numbers())}

    def rows(parts: list[SheetPart], in_order: bool = True) -> list[Row]:
        keys = ["", *(part.key if in_order else "" for part in parts), ""]
        return [Row(part, words[part.key], keys[place], keys[place + 2]) for place, part in enumerate(parts)]

    lines = [part for part in draft.parts if part.kind not in ("section", "roll")]
    groups = [
        Group(section.part.label, rows([part for part in lines if part.section == section.part.key]), section)
        for section in rows([part for part in draft.parts if part.kind == "section"])
    ]
    # In a game's file, only a section gives its lines an order.
    rest = Group(draft.unplaced, rows([part for part in lines if not part.section], "section" not in draft.kinds))
    rolls = Group("Rolls", rows([part for part in draft.parts if part.kind == "roll"]))
    return groups + [group for group in (rest, rolls) if group.rows]
