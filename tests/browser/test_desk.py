"""An evening at the GM's desk."""

import pytest

from tests.cases import DATA, knight
from tests.factories import approve, build, newcomer

from .seat import DESKTOP

pytestmark = pytest.mark.browser


def test_the_gm_changes_the_rules_and_looks_over_the_desk(seat, campaign, gm, player, fellow):
    draft = build(campaign, player.user, knight())
    approved = approve(build(campaign, fellow.user, knight(name="Odo")))
    # The desk then also has a row for someone who has not begun.
    newcomer(campaign, "late")
    me = seat(gm.user, viewport=DESKTOP)

    me.open("house-rules", campaign)
    paste_a_table(me)
    lower_the_rank_limit(me)
    me.open("character", draft)
    me.sees("Go back to Station.", within="#sheet")
    sees_social_class(me, approved, 15)
    roll_up_npcs(me, campaign)
    check_the_other_pages(me, campaign, draft)


def paste_a_table(me):
    text = (DATA / "tables" / "pasted-from-a-book.txt").read_text()
    me.follow("Paste or upload")
    me.fill("Paste it", text)
    me.check("import-table")
    me.press("Preview")
    me.sees("Born with a caul")
    me.check("preview-table")
    me.press("Save these rules")


def lower_the_rank_limit(me):
    me.fill("Highest starting Social Class", "12")
    me.press("Preview changes")
    me.sees("no longer Knight. Knight: Social Class 14 or more; you are 12.")
    me.check("preview-rules")
    me.press("Save these rules")


def sees_social_class(me, character, social_class):
    me.open("character", character)
    me.sees(f"Social Class\n{social_class}", within="#sheet")


def roll_up_npcs(me, campaign):
    me.open("npcs", campaign)
    me.press("Roll them up")
    me.unfold("Fix some choices")
    me.check("npcs")


def check_the_other_pages(me, campaign, character):
    for view in ("desk", "odds", "members", "activity"):
        me.open(view, campaign)
        me.check(view)
    me.open("tools", character)
    me.check("tools")
