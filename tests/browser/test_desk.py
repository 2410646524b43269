import pytest

from tests.cases import DATA, knight
from tests.factories import approve, build, newcomer

from .seat import DESKTOP

pytestmark = pytest.mark.browser


def test_the_gm_pastes_a_table_and_lowers_the_rank_limit(seat, campaign, gm, player, fellow):
    draft, approved = build(campaign, player.user, knight()), approve(build(campaign, fellow.user, knight(name="Odo")))
    newcomer(campaign, "late")
    me = seat(gm.user, viewport=DESKTOP)
    me.open("house-rules", campaign)
    me.follow("Paste or upload")
    me.page.get_by_label("Paste it").fill((DATA / "tables" / "pasted-from-a-book.txt").read_text())
    me.check("import-table")
    me.press("Preview")
    me.sees("Born with a caul")
    me.check("preview-table")
    me.press("Save these rules")

    me.page.get_by_label("Highest starting Social Class").fill("12")
    me.press("Preview changes")
    me.sees("Social Class 15 to 12")
    me.check("preview-rules")
    me.press("Save these rules")
    for character, social_class in ((draft, 12), (approved, 15)):
        me.open("character", character)
        me.sees(f"Social Class\n{social_class}", within="#sheet")

    me.open("npcs", campaign)
    me.press("Roll them up")
    me.unfold("Fix some choices")
    me.check("npcs")
    for view in ("desk", "odds", "members", "activity"):
        me.open(view, campaign)
        me.check(view)
    me.open("tools", draft)
    me.check("tools")
