"""The paper of a game that has designed none, and the panels for whatever a design leaves out."""

from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from rulesets.engine.game import Game
from rulesets.engine.layout import Section, body, laid_out
from rulesets.engine.outlooks.outlook import DEBTS_PART
from rulesets.engine.paper import GEAR, NOTES, STORY, Band, Panel, Paper, across, look_named
from rulesets.engine.sheet import Line, Sheet

# Sections in these styles run across the page.
_WIDE_STYLES = ("shields", "tiles", "weapons")
_SPARE_LINES = 2
_LINES_FOR_A_LIST = 4
# A heading is as high as this many lines.
_HEADING_HEIGHT = 2
# In lines of small type: the front of a Letter sheet below its head, and a band that runs across it.
_FRONT_HEIGHT = 42
_BAND_HEIGHT = 4
_MOST_SCORES = 12
_LONGEST_NUMBER = 6

Lines = tuple[Section, list[Line]]


def paper_for(game: Game[Any], sheet: Sheet) -> Paper:
    """The game's paper, with a place for every part of this sheet."""
    paper = game.paper or _plain_paper(game, sheet)
    placed = {part for panel in paper.panels for part in panel.parts}
    left_out = [section for section, _ in laid_out(sheet, game.layout) if section.part not in placed]
    debts = [across(_panel(section)) for section in left_out if section.part == DEBTS_PART]
    others = [across(_panel(section)) for section in left_out if section.part != DEBTS_PART]
    return replace(paper, front=[*debts, *paper.front], back=[*paper.back[:-1], *others, *paper.back[-1:]])


def _panel(section: Section) -> Panel:
    return Panel(section.title, [section.part], section.style)


def _plain_paper(game: Game[Any], sheet: Sheet) -> Paper:
    """Scores across the top, trackers below them, then two columns. The back has what is left, gear and notes."""
    sections = [(section, lines) for section, lines in body(sheet, game.layout) if section.part not in GEAR.parts]
    if not game.layout:
        sections = _styled(sections)
    front: list[Band] = [across(_panel(section)) for section, _ in sections if section.style in _WIDE_STYLES]
    money = [game.play.money.key] if game.play.money else []
    front.append(across(Panel("In play", tracked=[tracker.key for tracker in game.play.trackers])))

    narrow = [(section, lines) for section, lines in sections if section.style not in _WIDE_STYLES]
    room = _FRONT_HEIGHT - _BAND_HEIGHT * len(front)
    on_the_front = max(count for count in _cuts(narrow) if count == 0 or _least_height(narrow[:count]) <= room)
    left, right = _two_columns(narrow[:on_the_front])
    has_its_own = any(section.title == "Conditions" for section, _ in sections)
    conditions = Panel("" if has_its_own else "Conditions", spare=_SPARE_LINES)
    front.append([[*left, conditions], [*right, Panel("This session", spare=_SPARE_LINES)]])

    left, right = _two_columns(narrow[on_the_front:])
    back = [[*left, Panel("Money", tracked=money), GEAR], [*right, *_empty_lists(sheet), STORY, NOTES]]
    return Paper(look_named(game.look), front, [back])


def _empty_lists(sheet: Sheet) -> list[Panel]:
    """These are in no part of the sheet, but paper needs room to write them."""
    lines = [line for line in sheet.lines if line.value == [] and line.key not in (*GEAR.parts, *NOTES.parts)]
    return [Panel(line.label, spare=_LINES_FOR_A_LIST) for line in lines]


def _styled(sections: list[Lines]) -> list[Lines]:
    """Styles for parts that have none. The first few numbers are the scores, and a long list of them is doubled up."""
    styled = []
    has_scores = False
    for section, lines in sections:
        are_numbers = all(type(line.value) is int and len(line.text) <= _LONGEST_NUMBER for line in lines)
        style = section.style
        if all(_is_a_list_of_texts(line) for line in lines):
            style = "items"
        elif are_numbers and len(lines) > _MOST_SCORES:
            style = "columns"
        elif are_numbers and not has_scores:
            style = "shields"
            has_scores = True
        styled.append((replace(section, style=style), lines))
    return styled


def _is_a_list_of_texts(line: Line) -> bool:
    return isinstance(line.value, list) and all(isinstance(item, str) for item in line.value)


def _height(sections: list[Lines]) -> int:
    height = 0
    for section, lines in sections:
        lines_across = 2 if section.style in ("columns", "pairs") else 1
        height += _HEADING_HEIGHT + ceil(len(lines) / lines_across)
    return height


def _cuts(sections: list[Lines]) -> list[int]:
    """Where the sections may be divided. An untitled one carries on the one before."""
    titled = [place for place, (section, _) in enumerate(sections) if section.title]
    return [len(sections), *reversed(titled), 0]


def _height_if_cut(sections: list[Lines], cut: int) -> int:
    return max(_height(sections[:cut]), _height(sections[cut:]))


def _least_height(sections: list[Lines]) -> int:
    return min(_height_if_cut(sections, cut) for cut in _cuts(sections))


def _two_columns(sections: list[Lines]) -> tuple[list[Panel], list[Panel]]:
    """Two columns of about the same height."""
    best_cut = min(_cuts(sections), key=partial(_height_if_cut, sections))
    panels = [_panel(section) for section, _ in sections]
    return panels[:best_cut], panels[best_cut:]
