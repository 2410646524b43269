"""How people learn what happened while they were away: on the home page, and by mail."""

from accounts.models import User
from tests.factories import submit


def test_a_player_is_told_what_the_gm_answered_for_them(wulfric, gm, player):
    players_form = player.open("step", wulfric, "who").form("Continue")

    gm.open("step", wulfric, "who").press("Continue", {"q.age": "40"})
    # The news must outlast a save by a player who has not yet seen it.
    players_form.send({"q.name": "Osbert"})

    assert "gm acted for the player just now Age: 40." in player.open("home").text()


def test_mail_tells_only_those_who_want_it_that_it_is_their_move(
    wulfric, gm, player, settings, mailoutbox, django_capture_on_commit_callbacks
):
    settings.MAIL_IS_SET_UP = True
    User.objects.filter(username="gm").update(email="gm@example.org")
    User.objects.filter(username="player").update(email="player@example.org", wants_mail=False)

    # The move passes to the GM, and then back to the player.
    with django_capture_on_commit_callbacks(execute=True):
        submit(wulfric)
        gm.open("review", wulfric).press("Send back", {"text": "No"})

    assert [mail.to for mail in mailoutbox] == [["gm@example.org"]]
    assert mailoutbox[0].subject == "Your move in The Danelaw: player submitted the sheet"
