"""Words stay whole, and in their place, on a narrow phone."""

import pytest

from tests.factories import approve, build
from tests.fights import fight, priest

pytestmark = pytest.mark.browser

BROKEN_WORDS = r"""
(terms) => terms.flatMap((term) => {
  const texts = document.createTreeWalker(term, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[\w()]+/g)) {
      const range = new Range();
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (range.getClientRects().length > 1) broken.push(word[0]);
    }
  }
  return broken;
})
"""
TOPS = "(parts) => parts.map((part) => part.getBoundingClientRect().top)"
TOO_WIDE = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"


@pytest.mark.parametrize("game", ["majestic-realms"])
def test_each_wound_has_room_for_its_label(me, seat, gm, campaign, player):
    edric = priest(campaign, player, "Edric")
    fight(campaign, [edric], "Wolf")
    the_gm = seat(gm.user)
    me.open("character", edric)
    the_gm.open("screen", campaign)

    for page in (me.page, the_gm.page):
        captions = page.locator(".boxes .caption")
        assert "Incapacitated" in captions.all_inner_texts()
        assert captions.evaluate_all(TOO_WIDE) == []
        assert len(set(page.locator(".boxes").first.locator(".box").evaluate_all(TOPS))) == 1


@pytest.mark.parametrize("game", ["percentile", "fifth-edition"])
def test_a_section_in_columns_breaks_no_word(me, campaign, player):
    me.open("character", approve(build(campaign, player.user)))
    me.tab("Sheet")
    rows = me.page.locator(".facts.two > div")
    rows.first.wait_for()

    assert rows.evaluate_all(BROKEN_WORDS) == []
    assert rows.evaluate_all(TOO_WIDE) == []
