"""Text with control characters in it, as a PDF gives, is cleaned and saved wherever it is entered."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.cases import knight
from tests.factories import act, approve, values

PASTED = "Old\0 Wul\x02fric\x0c"
CLEANED = "Old Wulfric"


def test_in_a_step(wulfric, player):
    player.open("step", wulfric, "who").press("Continue", {"q.name": PASTED})

    assert values(wulfric)["name"] == CLEANED


def test_in_a_play_action(wulfric, player):
    approve(wulfric)

    page = act(player, wulfric, "note", note=PASTED)

    assert CLEANED in page.tab("full").text("#sheet")


def test_in_a_comment(wulfric, player):
    page = player.open("character", wulfric).press("Add comment", {"text": PASTED})

    assert CLEANED in page.text("#talk .rows")


def test_in_the_reason_for_an_adjustment(wulfric, gm):
    page = gm.open("tools", wulfric).press("Adjust", {"score": "physique", "amount": 1, "reason": PASTED})

    assert CLEANED in page.text(".rows")


def test_in_the_name_for_a_kept_seat(campaign, gm):
    gm.open("desk", campaign).press("Begin their character", {"name": PASTED})

    assert campaign.characters.get().player == CLEANED


def test_in_a_character_file(campaign, gm):
    content = json.dumps(knight(name=PASTED)).encode()

    gm.open("import", campaign).press("Import", {"file": SimpleUploadedFile("wulfric.json", content)})

    character = campaign.characters.get()
    assert character.name == CLEANED
    assert character.choices.get(key="name").value == CLEANED
