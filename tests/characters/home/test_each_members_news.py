"""Each member has their own unread news."""

from characters.sheet.writes import comment
from tests.characters.desk.helpers import change
from tests.factories import act, approve


def test_each_gm_has_their_own_news(campaign, wulfric, gm, player, fellow):
    change(campaign, fellow, "promote", by=gm)
    comment(wulfric, player.user, "May I have a horse?")

    fellow.open("review", wulfric)

    assert "horse" not in fellow.open("home").text("#news")
    assert "horse" in gm.open("home").text("#news")


def test_marking_all_as_read_leaves_what_came_since(wulfric, gm, player):
    comment(wulfric, gm.user, "First")
    form = player.open("home").form("Mark all as read")
    comment(wulfric, gm.user, "Second")

    news = form.send().text("#news")

    assert "First" not in news
    assert "Second" in news


def test_a_player_is_told_of_the_gms_change_in_play_but_not_of_a_secret_one(wulfric, gm, player):
    act(gm, approve(wulfric), "adjust", fact="faith", amount=-1, why="Doubt")
    act(gm, wulfric, "throw", dice="d6", why="An ambush", secret="True")

    news = player.open("home").text("#news")

    assert "Faith −1: Doubt" in news
    assert "ambush" not in news
