"""Marked words are planted in every secret of the journal, and all that someone else can fetch is swept for them."""

import re
from uuid import uuid4

import pytest
from django.urls import reverse

from campaigns.chat.writes import connect
from campaigns.models import ChatPost, Topic
from campaigns.setup.writes import save_details
from characters.desk.npcs.writes import make_npcs
from characters.exchange.writes import set_shared
from characters.journal import pictures, showing, writes
from characters.journal.writes import Edit, Typed
from characters.models import Page, PageKind, Picture, Readers
from characters.play.lines import write_line
from characters.play.nights import open_night
from tests.api import Caller
from tests.characters.journal.helpers import an_image, download, unzipped

from .roles import FELLOW, GM, PLAYER

MARK = "zqxsecret"
SEARCHES = ("zqx", "odo", "a", "e")
PAGE_VIEWS = ("page", "edit-page", "page-history", "page-pictures")
# A form's tokens and a moment's age differ each time that a page is drawn.
_EVER_NEW = re.compile(r'name="(?:csrfmiddlewaretoken|token)" value="[^"]*"|<time.*?</time>')


def write(member, title, text="", audience=Readers.PARTY, secret_text=""):
    edit = Edit(title, PageKind.PERSON, audience, text=Typed(text), secret_text=Typed(secret_text))
    return writes.create(member, uuid4(), edit)


def rewrite(member, page, secret=False, **fields):
    name = "secret_text" if secret else "text"
    seen = page.versions.filter(is_secret_part=secret).first()
    writes.change(member, page.pk, Edit(**fields | {name: Typed(fields[name], seen and seen.pk)}))


def plant(world, member, audience, odo):
    """A secret of every kind that this member can keep, around a page that is shared."""
    secret = write(member, f"{MARK} title", f"{MARK} of [[Odo]] and [[{MARK} new]], d6.", audience)
    pictures.add(member, secret.pk, uuid4(), f"{MARK}.png", an_image())
    writes.set_deleted(member, write(member, f"{MARK} deleted", audience=audience).pk, True)
    if member.is_gm:
        rewrite(member, odo, secret=True, secret_text=f"{MARK} part, with [[The inn]] and [[{MARK} title]].")
        pictures.add(member, odo.pk, uuid4(), f"{MARK}.png", an_image(), secret=True)
        writes.set_pinned(member, odo.pk, True)
        write_line(member, MARK, uuid4(), secret=True)
        make_npcs(world.campaign, member.user, {}, 1, uuid4())
        rewrite(member, world.campaign.characters.get(hidden=True).page, text=MARK)
    return secret


def fetched(world, role, character):
    """All that the role can fetch that touches the journal, by its address."""
    campaign, person = world.campaign, world.people[role]
    paths = [reverse(view, args=[campaign.pk]) for view in ("party", "log", "shown", "journal-files", "new-page")]
    paths += [
        reverse("journal", args=[campaign.pk], query={"kind": kind}) for kind in ("", "deleted", *PageKind.values)
    ]
    for view in ("search", "suggest-pages", "log"):
        paths += [reverse(view, args=[campaign.pk], query={"q": words}) for words in SEARCHES]
    paths += [reverse(view, args=[campaign.pk, page.pk]) for page in Page.objects.all() for view in PAGE_VIEWS]
    paths += [reverse("picture", args=[campaign.pk, picture.pk]) for picture in Picture.objects.all()]
    paths += ["/", f"{character.get_absolute_url()}?tab=journal", reverse("screen", args=[campaign.pk])]
    pages = {path: person.open(path) for path in paths}
    seen = {path: _EVER_NEW.sub("", page.html) for path, page in pages.items() if page.status != 404}
    caller = Caller.of(campaign, person.user, sees_secrets=role == GM)
    routes = ["/campaigns", "/log", "/feed", "/pages", *(f"/pages?q={words}" for words in SEARCHES)]
    answers = {route: caller.get(route) for route in [*routes, *(f"/pages/{page.pk}" for page in Page.objects.all())]}
    seen |= {route: answer.content.decode() for route, answer in answers.items() if answer.status_code != 404}
    return seen | {"download": repr(unzipped(download(person, campaign)))}


@pytest.fixture
def character(world):
    character = world.approved()
    connect(world.member(GM), "1/a", Topic.values)
    open_night(world.member(GM), [str(character.pk)], uuid4())
    return character


@pytest.fixture
def odo(world, character):
    write(world.member(PLAYER), "The inn")
    return write(world.member(PLAYER), "Odo", "A cook.")


@pytest.mark.parametrize(
    ("writer", "audience", "reader"),
    [(GM, Readers.GM, PLAYER), (FELLOW, Readers.AUTHOR, PLAYER), (FELLOW, Readers.AUTHOR, GM)],
)
def test_secrets_change_nothing_that_anyone_else_can_fetch(world, character, odo, writer, audience, reader):
    def without_the_gms_pulse():
        seen = fetched(world, reader, character)
        # A GM's pages follow every write. The home page holds the campaign's count, to mark news as read by.
        unseen = r'name="pulse[^>]*>' if reader == GM else r'name="pulse\.[^>]*>'
        return {path: re.sub(unseen, "", html) for path, html in seen.items()}

    before = without_the_gms_pulse()

    plant(world, world.member(writer), audience, odo)

    assert without_the_gms_pulse() == before
    assert MARK in str(fetched(world, writer, character))


def test_nothing_secret_comes_with_what_is_linked_shared_or_shown(world, character, odo):
    gm, campaign = world.member(GM), world.campaign
    secret = plant(world, gm, Readers.GM, odo)
    rewrite(gm, odo, text=f"See [[{MARK} title]], [[{MARK} title|him]] and ![[{MARK} title]].")
    save_details(campaign, gm.user, {"briefing": f"[[{MARK} title]] [[{MARK} unwritten]]"})
    once_secret = write(gm, f"{MARK} draft", f"{MARK} past", Readers.GM, f"{MARK} part")
    rewrite(gm, once_secret, title="A letter", text=f"From [[{MARK} title]].", audience=Readers.PARTY)
    shown = write(gm, "A whisper", f"Of [[{MARK} title]].", Readers.GM, f"{MARK} part")
    showing.show_page(gm, shown.pk, [world.member(PLAYER).pk])
    showing.show_picture(gm, secret.pictures.get().pk, uuid4(), "")
    showing.show_page(gm, write(gm, f"{MARK} for another", audience=Readers.GM).pk, [world.member(FELLOW).pk])
    world.gm.open("page", campaign, secret).press("d6")
    set_shared(character, True, gm.user)
    character.refresh_from_db()

    seen = fetched(world, PLAYER, character)
    seen["strangers"] = "".join(
        world.anonymous.open(path).html
        for path in (campaign.invites.get().get_absolute_url(), reverse("shared", args=[character.share_code]))
    )
    seen["a GM's plain token"] = Caller.of(campaign, gm.user, sees_secrets=False).get("/pages").content.decode()
    seen["discord"] = str(list(ChatPost.objects.values_list("text", flat=True)))

    ids = [*Page.objects.filter(title__contains=MARK), *Picture.objects.filter(name__contains=MARK)]
    marks = [MARK, campaign.characters.get(hidden=True).name, *(str(each.pk) for each in ids)]
    assert [(path, mark) for path, html in seen.items() for mark in marks if mark in html] == []
    assert all(title in seen["download"] for title in ("A letter", "A whisper", "A picture"))
