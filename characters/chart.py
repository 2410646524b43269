"""The kinship chart's layout: one column by standing, which suits a phone, with each tie in a lane beside it."""

from typing import Any

from django.utils.text import Truncator

from .family import Family

NAME_ROW, TIE_ROW, LANE, TEXT_WIDTH = 46, 22, 13, 270


def chart(family: Family) -> dict[str, Any]:
    place = {one.pk: number for number, one in enumerate(family.rolled)}
    spans = sorted(
        ((sorted((place[tie.first_id], place[tie.second_id])), tie) for tie in family.ties),
        key=lambda item: (item[0][1] - item[0][0], item[0]),
    )
    # Short ties take the inner lanes, so that few lines cross.
    lanes: list[set[int]] = []
    lane_of = {}
    for (top, bottom), tie in spans:
        rows = set(range(top, bottom + 1))
        lane_of[tie.pk] = lane = next((n for n, taken in enumerate(lanes) if not taken & rows), len(lanes))
        lanes[lane : lane + 1] = [rows.union(*lanes[lane : lane + 1])]
    left, y = LANE * (len(lanes) + 1), 0
    people, label_y = [], {}
    for number, one in enumerate(family.rolled):
        dice = [{"face": face, "x": left + 24 * n} for n, face in enumerate(sorted(one.lineage))]
        people.append(
            {"name": Truncator(one.known_as).chars(22), "status": sum(one.lineage), "dice": dice, "y": y + 23}
        )
        y += NAME_ROW
        for (top, _), tie in spans:
            if top == number:
                label_y[tie.pk], y = y + 7, y + TIE_ROW
    lines = []
    for (top, bottom), tie in spans:
        x, bond = left - LANE * (lane_of[tie.pk] + 1), family.bond(tie)
        path = f"M{left} {people[top]['y']} H{x} V{people[bottom]['y']} H{left}"
        lines.append(
            {"tie": tie, "bond": bond, "path": path, "x": x, "y": label_y[tie.pk], "to": people[bottom]["name"]}
        )
    return {"people": people, "lines": lines, "left": left, "width": left + TEXT_WIDTH, "height": y}
