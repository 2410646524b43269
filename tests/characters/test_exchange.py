import io
import json
from random import Random
from unicodedata import normalize
from urllib.parse import quote
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from PIL import Image
from pypdf import PdfReader

from campaigns.models import Campaign
from characters.kin import writes as ties
from characters.models import Character, Method, State
from rulesets.engine.facts import Possession
from rulesets.engine.replay import generate
from rulesets.engine.sheet import Audience
from rulesets.files.portraits import portrait
from rulesets.games import GAMES
from rulesets.printing import Printable, print_sheets
from tests.cases import clansman, knight, replayed
from tests.factories import CampaignFactory, act, approve, build, paste_table, set_rules, values
from tests.web import Person

every_game = pytest.mark.parametrize("game", GAMES)


def words(pdf):
    return normalize(
        "NFKC", " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())
    )


def pdf_of(person, character, query=""):
    return person.open(f"{character.get_absolute_url()}pdf/{query}").response


def picture(size=(1200, 600), **options):
    Image.new("RGB", size, "red").save(out := io.BytesIO(), "JPEG", **options)
    return SimpleUploadedFile("me.jpg", out.getvalue())


def take_in(person, campaign, file):
    Campaign.objects.update(allow_imports=True)
    content = file if isinstance(file, bytes) else json.dumps(file).encode()
    return person.open("import", campaign).press("Import", {"file": SimpleUploadedFile("c.json", content)})


def renamed(gm, character, name):
    gm.open("tools", character).press("Save texts", {"q.name": name})


@every_game
def test_a_full_export_replays_to_its_viewers_sheet_and_imports_as_claims(game, campaign, gm, player, outsider):
    character = build(campaign, player.user, seed=3)
    score = gm.open("tools", character).form("Adjust").data["score"]
    gm.open("tools", character).press("Adjust", {"score": score, "amount": -1, "reason": "A curse"})
    gm.open("tools", approve(character)).press("Save texts", {"q.description": "Tall", "q.backstory": "Long ago"})
    act(player, character, "note", note="Owes me")
    act(player, character, "dice")
    player.open("share", character).press("Upload", {"portrait": picture()})
    file = player.open("character-file", character).response.json()
    character.refresh_from_db()
    assert replayed(file).sheet == character.sheet_for(Audience.OWNER)

    elsewhere = CampaignFactory(game=game, owner=gm.user, players=[outsider.user])
    take_in(outsider, elsewhere, {**file, "from_a_later_release": 1})
    copy = elsewhere.characters.get()
    assert (copy.state, values(copy)["notes"], bool(copy.portrait_tag)) == (State.SUBMITTED, [], True)
    assert not copy.rolls.exclude(method=Method.IMPORTED).exists()
    assert gm.open("review", copy).press("Approve").status == 409
    for _ in range(2):
        gm.open("review", copy).press("Accept the claim")
    assert values(copy) == values(character)


def test_a_file_carries_the_house_tables_that_its_sheet_needs_but_no_secret_one(campaign, gm, player):
    paste_table(gm, campaign, "bogeys", "1-100 Cursed by eels")
    paste_table(gm, campaign, "equipment", "Name,Price\nCoracle,90")
    character = build(campaign, player.user, knight(gear=[{"entry": "coracle"}]))
    paste_table(gm, campaign, "equipment", "Name,Price\nOar,4")
    for person in (player, gm):
        page = person.open("character-file", character)
        assert replayed(page.response.json()).sheet.values["gear"] == ["Coracle"]
        assert "eels" not in page.html
    assert "Coracle" in words(pdf_of(player, character).content)


@pytest.mark.parametrize("game", ["lost-songs"])
def test_a_files_ties_give_no_points_until_the_gm_accepts_them(game, campaign, gm, player, fellow):
    one = build(campaign, player.user, clansman("A", [1, 1, 4]))
    ties.propose(one, build(campaign, fellow.user, clansman("C", [1, 5, 6])).pk, 1, gm.user, uuid4(), as_gm=True)
    player.open("step", one, "heritage").press("Continue", {"q.purchases.noble.riding": 6})
    elsewhere = CampaignFactory(game=game, owner=gm.user, players=[player.user])
    take_in(player, elsewhere, player.open("character-file", one).response.json())
    copy = elsewhere.characters.get()
    assert (copy.state, values(copy)["points.noble"]) == (State.DRAFT, 5)
    gm.open("review", copy).press("Accept the claim")
    assert (values(copy)["skill.riding"], values(copy)["name"]) == (6, "A")


def test_an_import_is_replayed_under_the_campaigns_rules_and_only_if_allowed(campaign, gm, player):
    upload = {"token": uuid4(), "file": SimpleUploadedFile("c.json", json.dumps(knight()).encode())}
    assert player.post(player.open("import", campaign).url, upload).status == 409
    set_rules(gm, campaign, social_rank_limit=12)
    take_in(player, campaign, knight())
    assert values(Character.objects.get())["social_class"] == 12


BAD_LOG = [{"text": "x", "changes": [{"do": "set", "field": "estate", "value": "moon"}]}]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ({**knight(), "version": 2}, "newer Kinroll"),
        (clansman("A", [1, 1, 4]), "this campaign plays Fantasy Wargaming"),
        (knight(rolls={"sign": [13]}), "impossible dice"),
        (b" " * (5 * 2**20 + 1), "5 MB"),
        ({**knight(), "log": BAD_LOG}, "do not fit its game"),
        ({**knight(), "portrait": "AAAA"}, "not a picture"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_its_cause(campaign, player, file, cause):
    assert cause in take_in(player, campaign, file).text(".fault")
    assert not Character.objects.exists()


@every_game
def test_names_in_any_script_are_printed_as_typed_and_name_the_file(campaign, gm, player):
    character = approve(build(campaign, player.user))
    for name in ("Żaneta", "Ярослав", "Ἀχιλλεύς", "ليلى", "武蔵", "#pagebreak()", "=1+1", "<script>"):
        renamed(gm, character, name)
        response = pdf_of(player, character)
        text = words(response.content)
        # Chinese needs a font of the system's.
        assert name in text or (name == "武蔵" and "No font on this server can print the name" in text)
        assert name.isascii() or quote(name) in response["Content-Disposition"]
        assert player.open("share", character).text("textarea").startswith(name)


def test_a_name_that_no_font_has_is_said_to_be_missing():
    character = replayed(knight(name="\U000f0000"))
    assert "can print the name" in print_sheets([Printable(character.game, character.sheet)]).notice


@every_game
def test_a_long_sheet_loses_no_text_and_a_bare_one_has_no_empty_block(game):
    game = GAMES[game]
    made = generate(game, game.rulebook, Random(1))
    made.facts.gear += [Possession(f"Thing{number}x") for number in range(60)]
    made.facts.backstory = " ".join(f"word{number}x" for number in range(1_200))
    text = words(print_sheets([Printable(game, made.sheet)], "letter").pdf)
    assert all(f"Thing{n}x" in text for n in range(60))
    assert all(f"word{n}x" in text for n in range(1_200))
    bare = print_sheets([Printable(game, game.sheet(game.facts(), game.rulebook, []))]).pdf
    assert words(bare) == f"Unnamed character {game.title}"


@every_game
def test_each_way_out_holds_only_what_its_viewer_may_see(campaign, gm, player, fellow):
    if "bogeys" in campaign.rules.tables:
        paste_table(gm, campaign, "bogeys", "1-100 GMSECRET")
    character = approve(build(campaign, player.user))
    gm.open("tools", character).press("Add note", {"text": "GMSECRET"})
    gm.open("tools", character).press("Save texts", {"q.backstory": "OWNSECRET"})
    act(gm, character, "dice", why="GMSECRET", secret=True)
    link = player.open("share", character).press("Make a link").soup.find(id="link")["value"]
    party_pdf = f"{campaign.get_absolute_url()}pdf/"
    public = [words(pdf_of(fellow, character, "?gm=1").content), words(gm.open(party_pdf).response.content)]
    public += [fellow.open("share", character).html, Person().open(link.removeprefix("http://testserver")).html]
    own = [words(pdf_of(player, character, "?gm=1").content)]
    own += [player.open(view, character).html for view in ("share", "character-file", "play")]
    assert not any("SECRET" in text for text in public)
    assert all("OWNSECRET" in text and "GMSECRET" not in text for text in own)
    assert "For the GM only" in words(gm.open(f"{party_pdf}?gm=1").response.content)
    assert player.open(f"{party_pdf}?gm=1").status == 404


def test_a_public_link_is_off_until_made_and_can_be_revoked(campaign, player):
    page = player.open("share", build(campaign, player.user, knight())).press("Make a link")
    path = page.soup.find(id="link")["value"].removeprefix("http://testserver")
    assert "Wulfric" in Person().open(path).text()
    page.press("Revoke")
    assert Person().open(path).status == 404


def test_a_portrait_is_turned_upright_scaled_and_stripped(campaign, player):
    character, exif = build(campaign, player.user, knight()), Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A camera"
    form = player.open("share", character).form("Upload")
    form.send({"portrait": picture(exif=exif, comment="Home")})
    kept = Image.open(io.BytesIO(player.open("portrait", character).response.content))
    assert (kept.size, dict(kept.getexif()), kept.info.get("comment")) == ((256, 512), {}, None)
    assert PdfReader(io.BytesIO(pdf_of(player, character).content)).pages[0].images
    Image.new("1", (8_000, 8_000)).save(huge := io.BytesIO(), "PNG")
    assert "50 million pixels" in form.send({"portrait": SimpleUploadedFile("a.png", huge.getvalue())}).text(".fault")
    assert "not a picture" in form.send({"portrait": SimpleUploadedFile("a.png", b"<svg/>")}).text(".fault")


def test_the_schema_is_published_and_the_command_prints(db, tmp_path):
    assert Person().open("schema").response.json()["required"] == ["format", "version", "ruleset"]
    (tmp_path / "c.json").write_text(json.dumps(knight()))
    call_command("sheet", tmp_path / "c.json", "--pdf", tmp_path / "c.pdf", stdout=io.StringIO())
    assert "Wulfric" in words((tmp_path / "c.pdf").read_bytes())


def test_sixteen_bit_grey_stays_grey():
    Image.new("I;16", (8, 8), 0x8000).save(out := io.BytesIO(), "PNG")
    assert Image.open(io.BytesIO(portrait(out.getvalue()))).getpixel((0, 0)) == (128, 128, 128)
