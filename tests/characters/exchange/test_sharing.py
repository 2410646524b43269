"""The ways in which a sheet leaves the site, and what each of them gives away."""

from urllib.parse import quote

import pytest

from rulesets.games import GAMES
from tests.factories import act, approve, build, paste_table
from tests.pdfs import text_of
from tests.web import Person

from .helpers import download_pdf

every_game = pytest.mark.parametrize("game", GAMES)

AS_GM = "?gm=1"
NAMES_IN_OTHER_SCRIPTS = ["Żaneta", "Ярослав", "Ἀχιλλεύς", "ليلى"]
NAMES_LIKE_MARKUP = ["#pagebreak()", "=1+1", "<script>"]
# No font that comes with Kinroll has Chinese, so this one needs a font of the system's.
CHINESE_NAME = "武蔵"


@pytest.fixture
def character(campaign, player):
    return approve(build(campaign, player.user))


@pytest.fixture
def keeper_of_secrets(campaign, gm, player):
    """A character with GMSECRET wherever only the GM may read, and OWNSECRET where its player may too."""
    if "bogeys" in campaign.rules.tables:
        paste_table(gm, campaign, "bogeys", "1-100 GMSECRET")
    character = approve(build(campaign, player.user))
    gm.open("tools", character).press("Add note", {"text": "GMSECRET"})
    gm.open("tools", character).press("Save texts", {"q.backstory": "OWNSECRET"})
    act(gm, character, "throw", dice="d6", why="GMSECRET", secret=True)
    return character


def rename(gm, character, name):
    gm.open("tools", character).press("Save texts", {"q.name": name})


def pdf_text(person, subject, query=""):
    return text_of(download_pdf(person, subject, query).content)


def plain_text_sheet(person, character):
    return person.open("share", character).text("textarea")


def make_public_link(player, character):
    """Returns the link's path."""
    page = player.open("share", character).press("Make a link")
    link = page.soup.find(id="link")["value"]
    return link.removeprefix("http://testserver")


@every_game
def test_a_name_in_another_script_is_printed_as_typed_and_names_the_file(character, gm, player):
    for name in NAMES_IN_OTHER_SCRIPTS:
        rename(gm, character, name)

        response = download_pdf(player, character)

        assert name in text_of(response.content)
        assert quote(name) in response["Content-Disposition"]
        assert plain_text_sheet(player, character).startswith(name)


@every_game
def test_a_name_that_looks_like_markup_is_printed_as_typed(character, gm, player):
    for name in NAMES_LIKE_MARKUP:
        rename(gm, character, name)

        assert name in pdf_text(player, character)
        assert plain_text_sheet(player, character).startswith(name)


@every_game
def test_a_chinese_name_is_printed_or_said_to_be_missing_and_names_the_file(character, gm, player):
    rename(gm, character, CHINESE_NAME)

    response = download_pdf(player, character)

    text = text_of(response.content)
    assert CHINESE_NAME in text or "No font on this server can print Chinese characters" in text
    assert quote(CHINESE_NAME) in response["Content-Disposition"]
    assert plain_text_sheet(player, character).startswith(CHINESE_NAME)


@every_game
def test_what_the_party_and_the_public_can_take_away_holds_no_secret(campaign, keeper_of_secrets, gm, player, fellow):
    public_path = make_public_link(player, keeper_of_secrets)

    assert "SECRET" not in pdf_text(fellow, keeper_of_secrets, AS_GM)
    assert "SECRET" not in fellow.open("share", keeper_of_secrets).html
    assert "SECRET" not in pdf_text(gm, campaign)
    assert "SECRET" not in Person().open(public_path).html


@every_game
def test_what_a_player_can_take_away_holds_their_own_secrets_and_none_of_the_gms(keeper_of_secrets, player):
    texts = {"pdf": pdf_text(player, keeper_of_secrets, AS_GM)}
    for view in ("share", "character-file", "character"):
        texts[view] = player.open(view, keeper_of_secrets).html

    for view, text in texts.items():
        assert "OWNSECRET" in text, view
        assert "GMSECRET" not in text, view


@every_game
def test_only_the_gm_can_print_the_party_with_its_secrets(campaign, keeper_of_secrets, gm, player):
    assert "For the GM only" in pdf_text(gm, campaign, AS_GM)
    assert download_pdf(player, campaign, AS_GM).status_code == 404


def test_a_public_link_shows_the_sheet_to_anyone_until_it_is_revoked(wulfric, player):
    public_path = make_public_link(player, wulfric)
    assert "Wulfric" in Person().open(public_path).text()

    player.open("share", wulfric).press("Revoke")

    assert Person().open(public_path).status == 404
