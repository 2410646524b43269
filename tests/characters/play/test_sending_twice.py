"""A form that is sent again, or from a page that has been left open."""

from uuid import uuid4

import pytest

from characters.models import EventKind
from characters.play.writes import perform
from characters.sheet.writes import comment
from common.refusals import Refused
from tests.factories import act, values


def test_a_used_token_with_other_content_is_a_second_entry_and_a_repeat_is_none(campaign, wulfric, player):
    member = campaign.members.get(user=player.user)
    token = uuid4()

    for amount in (2, 3, 2, 3):
        perform(member, wulfric.pk, "track", {"tracker": "mana", "way": "gain", "amount": amount}, token)

    assert values(wulfric)["mana"] == 2 + 3


def test_a_used_token_with_other_words_is_a_second_comment(wulfric, player):
    token = uuid4()

    for text in ("One", "Two", "Two"):
        comment(wulfric, player.user, text, token=token)

    assert [event.text for event in wulfric.events.filter(act=EventKind.COMMENT)] == ["One", "Two"]


def test_any_other_form_that_is_sent_again_with_other_content_counts(wulfric, gm):
    form = gm.open("log", wulfric.campaign).form("Write")

    for text in ("One", "Two", "Two"):
        form.send({"text": text})

    assert [line.text for line in wulfric.campaign.entries.filter(key="log.line")] == ["One", "Two"]


def test_adjusting_a_text_from_a_stale_page_shows_the_clash_and_then_wins(wulfric, gm):
    chosen = gm.open("act", wulfric, "adjust").press("#go", {"q.fact": "=occupation"})
    act(gm, wulfric, "adjust", fact="=occupation", occupation="Reeve", why="Promoted")

    clash = chosen.press("#go", {"q.occupation": "Miller", "q.why": "Moved"})

    assert "changed elsewhere while you worked, to: “Reeve”" in clash.text(".fault")
    assert values(wulfric)["occupation"] == "Reeve"
    clash.press("#go")
    assert values(wulfric)["occupation"] == "Miller"


def test_a_program_need_not_answer_what_has_a_default(campaign, wulfric, player):
    perform(campaign.members.get(user=player.user), wulfric.pk, "gain", {"item": "Lamp"}, uuid4())

    assert values(wulfric)["gear"] == ["Lamp"]


def test_a_token_for_use_once_is_judged_under_the_lock(campaign, wulfric, player):
    member = campaign.members.get(user=player.user)
    gain = {"tracker": "mana", "way": "gain"}
    token = uuid4()
    first = perform(member, wulfric.pk, "track", gain | {"amount": 1}, token, once=True)

    with pytest.raises(Refused, match="another request"):
        perform(member, wulfric.pk, "track", gain | {"amount": 100}, token, once=True)

    assert perform(member, wulfric.pk, "track", gain | {"amount": 1}, token, once=True) == first
    assert values(wulfric)["mana"] == 1
