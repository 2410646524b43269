"""The ways in which a sheet leaves the site, and what each of them gives away."""

from urllib.parse import unquote

import pytest

from characters.core.ledger import Ledger
from characters.desk.tools.writes import fix_texts
from characters.exchange import pdf_views
from rulesets.games import GAMES
from tests.cases import clansman, knight
from tests.characters.journal.helpers import write_gms_notes
from tests.factories import act, approve, build, paste_table, set_rules
from tests.pdfs import text_of
from tests.web import Person

from .helpers import download_pdf

every_game = pytest.mark.parametrize("game", GAMES)

AS_GM = "?gm=1"


@pytest.fixture
def keeper_of_secrets(campaign, gm, player):
    """A character with GMSECRET wherever only the GM may read, and OWNSECRET where its player may too."""
    file = None
    if "bogeys" in campaign.rules.tables:
        paste_table(gm, campaign, "bogeys", "1-100 GMSECRET")
        # A random character may have no Bogeys.
        file = knight()
    character = approve(build(campaign, player.user, file))
    write_gms_notes(character, gm, "GMSECRET")
    fix_texts(character, gm.user, {"backstory": "OWNSECRET"})
    act(gm, character, "throw", dice="d6", why="GMSECRET", secret=True)
    return character


def rename(gm, character, name):
    fix_texts(character, gm.user, {"name": name})


def pdf_text(person, subject, query=""):
    return text_of(download_pdf(person, subject, query).content)


def plain_text_sheet(person, character):
    return person.open("share", character).text("textarea")


def make_public_link(player, character):
    """Returns the link's path."""
    page = player.open("share", character).press("Make a link")
    link = page.attribute("#link", "value")
    return link.removeprefix("http://testserver")


@pytest.mark.parametrize("name", ["Ярослав", "<script>"])
def test_a_name_is_printed_as_typed_and_names_the_file(wulfric, gm, player, name):
    rename(gm, wulfric, name)

    response = download_pdf(player, wulfric)

    assert name in text_of(response.content)
    assert name.strip("<>") in unquote(response["Content-Disposition"])
    assert plain_text_sheet(player, wulfric).startswith(name)


def test_a_chinese_name_is_printed_or_said_to_be_missing(wulfric, gm, player):
    # No font that comes with Kinroll has Chinese, so this needs a font of the system's.
    rename(gm, wulfric, "武蔵")

    text = pdf_text(player, wulfric)

    assert "武蔵" in text or "No font on this server" in text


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
    for view in ("share", "character-file", "sheet-poll"):
        texts[view] = player.open(view, keeper_of_secrets).html

    for view, text in texts.items():
        assert "OWNSECRET" in text, view
        assert "GMSECRET" not in text, view


def test_a_gms_plain_text_is_the_players_unless_they_ask_for_their_own(campaign, gm, player):
    set_rules(gm, campaign, secret_piety=True)
    page = gm.open("share", build(campaign, player.user, knight()))

    assert "Piety" not in page.text("#text") + player.open(f"{page.url}?gm").text("#text")
    assert "Piety" in gm.open(f"{page.url}?gm").text("#text")


def test_only_the_gm_can_print_the_party_with_its_secrets(campaign, keeper_of_secrets, gm, player):
    text = pdf_text(gm, campaign, AS_GM)

    assert "For the GM only" in text
    assert "OWNSECRET" in text
    assert download_pdf(player, campaign, AS_GM).status_code == 404


@pytest.mark.parametrize(
    ("limit", "most", "cause"), [("MOST_SHEETS", 0, "holds 0 sheets at most"), ("MOST_PARTY_TEXT", 10, "too much text")]
)
def test_a_party_too_large_for_one_pdf_is_printed_a_sheet_at_a_time(wulfric, gm, monkeypatch, limit, most, cause):
    approve(wulfric)
    monkeypatch.setattr(pdf_views, limit, most)

    refusal = gm.open("party-pdf", wulfric.campaign).text("main")

    assert cause in refusal
    assert "Print each sheet" in refusal
    assert "Wulfric" in pdf_text(gm, wulfric)


def test_a_public_link_shows_the_sheet_to_anyone_until_it_is_revoked(wulfric, player):
    public_path = make_public_link(player, wulfric)
    assert "Wulfric" in Person().open(public_path).text()

    player.open("share", wulfric).press("Revoke")

    assert Person().open(public_path).status == 404


@pytest.mark.parametrize("game", ["fantasy-wargaming", "underbough"])
def test_a_gms_own_copy_says_what_an_unrevealed_number_means(campaign, gm, player):
    character = approve(build(campaign, player.user, seed=4))
    secret = campaign.game.secrets(Ledger(character).look().facts)[0]
    meaning = campaign.rules.tables[secret.table].at(secret.number).label[:20]

    assert meaning in pdf_text(gm, character, AS_GM)
    assert "not yet revealed" not in pdf_text(gm, character, AS_GM).lower()
    assert meaning not in pdf_text(player, character, AS_GM) + pdf_text(gm, character)


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_bloodline_is_printed_with_its_dice(campaign, player):
    hagen = build(campaign, player.user, clansman("Hagen", [1, 2, 3]))

    assert "Bloodline 1 2 3:" in pdf_text(player, hagen)
