"""Links between pages, and from the briefing and a sheet."""

from characters.models import Page
from tests.api import Caller
from tests.cases import knight
from tests.factories import act, approve, build
from tests.web import Person

from .helpers import edit, editor, read, titles, typed, write


def test_a_link_follows_a_rename_and_the_page_lists_what_mentions_it(campaign, player):
    odo = write(player, campaign, "Odo")
    inn = write(player, campaign, "The inn", "[[odo]] runs it. [[Odo|He]] is fat.")

    edit(player, odo, title="Odo the Fat")

    assert read(player, inn).text(".written a") == "Odo the Fat He"
    assert typed(player, inn) == "[[Odo the Fat]] runs it. [[Odo the Fat|He]] is fat."
    assert read(player, odo).text("#backlinks a") == "The inn"


def test_a_link_survives_a_rename_while_its_page_is_being_edited(campaign, player, fellow):
    odo = write(player, campaign, "Odo")
    inn = write(player, campaign, "The inn", "Ask [[Odo]].")
    form = editor(player, inn).form("Save")
    edit(fellow, odo, title="Otto")

    form.send({"q.text": "Ask [[Odo]]. Or do not."})

    assert (typed(player, inn), Page.objects.count()) == ("Ask [[Otto]]. Or do not.", 2)


def test_links_to_namesakes_keep_their_own_pages(campaign, player):
    first, second = write(player, campaign, "Odo"), write(player, campaign, "Otto")
    inn = write(player, campaign, "The inn", "[[Odo]] and [[Otto]].")
    edit(player, second, title="Odo")

    edit(player, inn, text="[[Odo]] and his son [[Odo]].")

    assert [link.attrs["href"] for link in read(player, inn).select(".written a")] == [
        first.get_absolute_url(),
        second.get_absolute_url(),
    ]


def test_a_link_leads_to_the_namesake_that_was_picked(campaign, gm, player):
    secret = write(gm, campaign, "The Reeve", audience="gm")
    write(player, campaign, "The Reeve")

    saved = gm.open("new-page", campaign).press(
        "Save", {"q.title": "Plot", "q.text": "[[The Reeve]]", "picked": secret.pk}
    )

    assert saved.attribute(".written a", "href") == secret.get_absolute_url()


def test_a_link_can_name_a_heading_or_stand_in_a_table(campaign, player):
    write(player, campaign, "Odo")

    inn = write(player, campaign, "Inn", "| Who | Coins |\n|---|---|\n| [[Odo#Past|keeper]] | 12 |\n\n[[Room #3]]")

    assert [cell.text() for cell in read(player, inn).select("td")] == ["keeper", "12"]
    assert set(titles(player, campaign)) == {"Odo", "Inn", "Room #3"}


def test_a_link_to_no_page_makes_one_that_is_as_secret_as_the_link(campaign, gm, player):
    form = gm.open("new-page", campaign).form("Save")
    fields = {"q.title": "The inn", "q.audience": "party", "q.text": "[[Odo]]", "q.secret_text": "[[The cellar]]"}

    form.send(fields | {"new": "person:Odo"})
    write(player, campaign, "Diary", "[[My love]]", audience="author")

    assert set(Page.objects.exclude(title__in=["The inn", "Diary"]).values_list("title", "kind", "audience")) == {
        ("Odo", "person", "party"),
        ("The cellar", "note", "gm"),
        ("My love", "note", "author"),
    }


def test_code_dice_and_pictures_in_brackets_make_no_page(campaign, player):
    write(player, campaign, "Help", "`[[a]]` \\[[b]] [[2d6]] ![[c.png]]\n\n```\n[[d]]\n```")

    assert titles(player, campaign) == ["Help"]


def test_a_players_edit_keeps_the_links_that_they_cannot_follow(campaign, gm, player):
    for title in ("The Reeve", "The cult", "Ada"):
        write(gm, campaign, title, audience="gm")
    inn = write(gm, campaign, "The inn", "A man waits. [[The Reeve|A man]] lurks. [[The cult]] and [[Ada]].")
    assert typed(player, inn) == "A man waits. A man lurks. ‹hidden› and ‹hidden 2›."

    edit(player, inn, text="So! A man waits. A man lurks. Only ‹hidden 2›.")

    assert typed(gm, inn) == "So! A man waits. [[The Reeve|A man]] lurks. Only [[Ada]]."
    assert not read(player, inn).select(".written a")


def test_a_player_who_guesses_a_secret_title_gets_a_page_of_their_own(campaign, gm, player):
    secret = write(gm, campaign, "The cult", audience="gm")

    inn = write(player, campaign, "The inn", "[[The cult]]")

    assert read(player, inn).follow("The cult").url != secret.get_absolute_url()


def test_typing_offers_pages_and_characters_or_a_new_one(campaign, gm, player):
    name = build(campaign, player.user, knight()).name
    write(gm, campaign, f"Old {name}’s cellar", audience="gm")

    offered = gm.open("suggest-pages", campaign, q=name[:4].upper()).select("li")
    for_a_sheet = gm.open("suggest-pages", campaign, q=name[:4], links="shared").select("li")

    assert [option.attrs.get("data-kind") or option.attrs["data-title"] for option in offered] == [
        *(name, f"Old {name}’s cellar"),
        *("person", "place", "quest", "note"),
    ]
    assert [option.attrs["data-title"] for option in for_a_sheet] == [name]


def test_the_briefing_is_markdown_and_its_links_tell_a_stranger_nothing(campaign, gm, player):
    york = write(gm, campaign, "York")
    write(gm, campaign, "The cult", audience="gm")
    gm.open("campaign-details", campaign).press(
        "Save", {"q.briefing": "**Go** to [[York]], [[York|north]]. [[The cult]]"}
    )
    edit(gm, york, title="Jorvik")

    invite = Person().open(campaign.invites.get().get_absolute_url())
    party = player.open("party", campaign)

    assert (invite.text(".written"), invite.text("strong")) == ("Go to ‹hidden›, north. ‹hidden›", "Go")
    assert str(york.pk) not in invite.html
    assert party.text(".written a") == "Jorvik north"
    briefing = Caller.of(campaign, player.user).get("/campaigns").json()["items"][0]["briefing"]
    assert briefing == "**Go** to [[Jorvik]], [[Jorvik|north]]. ‹hidden›"


def test_a_note_on_a_sheet_is_markdown_and_its_link_finds_a_renamed_page(campaign, player):
    character = approve(build(campaign, player.user, knight()))
    odo = write(player, campaign, "Odo")
    act(player, character, "note", note="I owe [[Odo]] *much*, and [[Ada]] more.")
    edit(player, odo, title="Otto")

    sheet = player.open("character", character, tab="full")

    assert sheet.text(".items em") == "much"
    assert sheet.follow("Odo").text("#page h2") == "Otto"
    assert sheet.follow("Ada").attribute("[name='q.title']", "value") == "Ada"
