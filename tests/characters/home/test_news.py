"""How people learn what happened while they were away."""


def test_a_player_is_told_what_the_gm_answered_for_them(wulfric, gm, player):
    players_form = player.open("step", wulfric, "who").form("Continue")

    gm.open("step", wulfric, "who").press("Continue", {"q.age": "40"})
    # The news must outlast a save by a player who has not yet seen it.
    players_form.send({"q.name": "Osbert"})

    assert "gm acted for the player just now Age: 40." in player.open("home").text()
