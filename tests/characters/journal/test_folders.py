"""The journal as a folder that Obsidian opens, out and in."""

import io
from unicodedata import normalize
from uuid import uuid4
from zipfile import ZIP_BZIP2, ZipFile

import pytest

from characters.journal import pictures
from characters.journal.folders import writing
from characters.journal.folders.reading import Archive
from characters.models import FolderUpload, Page
from tests.factories import CampaignFactory

from .helpers import (
    add_picture,
    an_image,
    download,
    edit,
    png,
    preview,
    read,
    titles,
    typed,
    unzipped,
    upload,
    write,
    zipped,
)


def page(campaign, title):
    return campaign.pages.get(title=title)


def test_a_download_has_a_file_a_page_and_links_that_name_those_files(campaign, gm):
    odo = write(gm, campaign, "Odo: who?", "A cook.", kind="person", secret_text="A spy.")
    write(gm, campaign, "odo- who-")
    write(gm, campaign, "../CON", "| a |\n|---|\n| [[Odo: who?]] |", kind="place")
    pictures.add(campaign.members.get(is_gm=True), odo.pk, uuid4(), "face.png", an_image())

    assert unzipped(download(gm, campaign)) == {
        "People/Odo- who-.md": (
            b'---\nkind: person\ntitle: "Odo: who?"\n---\n\nA cook.\n\n![[face.jpg]]\n\n## For GMs only\n\nA spy.\n'
        ),
        "Notes/odo- who- 2.md": b'---\nkind: note\ntitle: "odo- who-"\n---\n',
        "Places/-CON.md": b'---\nkind: place\ntitle: "../CON"\n---\n\n| a |\n|---|\n| [[Odo- who-\\|Odo: who?]] |\n',
        "Pictures/face.jpg": b"large",
    }


def test_a_download_comes_back_whole_and_secret_and_adds_nothing_twice(campaign, gm, player):
    odo = write(gm, campaign, "Odo: who?", "Of [[York|the city]].", kind="person", secret_text="Spies for [[York]].")
    write(gm, campaign, "Find him", "[[Odo: who?]]", kind="quest")
    add_picture(gm, odo, "face.png", secret="on")
    elsewhere = CampaignFactory(owner=gm.user, players=[player.user])

    upload(gm, elsewhere, download(gm, campaign))

    copy = page(elsewhere, "Odo: who?")
    assert (copy.kind, typed(gm, copy)) == ("person", "Of [[York|the city]].")
    assert typed(gm, copy, "secret_text") == "Spies for [[York]].\n\n![[face.jpg]]"
    assert read(gm, copy).select(".secret-part img")
    assert typed(gm, page(elsewhere, "Find him")) == "[[Odo: who?]]"
    assert (titles(player, elsewhere), FolderUpload.objects.count()) == ([], 0)
    for again in (campaign, elsewhere):
        assert (
            upload(gm, again, download(gm, campaign)).text("main summary, #rest")
            == "3 pages are in the journal already."
        )


def test_a_download_with_namesakes_adds_nothing(campaign, gm, player):
    write(gm, campaign, "Odo", "A spy.", audience="gm")
    write(gm, campaign, "Plot", "[[Odo]]", audience="gm")
    write(player, campaign, "Odo", "A cook.")
    write(player, campaign, "Inn", "[[Odo]]")

    assert (
        upload(gm, campaign, download(gm, campaign)).text("main summary, #rest")
        == "4 pages are in the journal already."
    )


def test_a_journal_too_large_for_one_upload_comes_in_parts_that_join_up(campaign, gm, monkeypatch):
    monkeypatch.setattr(writing, "_BYTES_A_PART", 50)
    write(gm, campaign, "Odo", "Of [[York]].")
    edit(gm, page(campaign, "York"), kind="place", text="A city on the Ouse, with walls.")
    elsewhere = CampaignFactory(owner=gm.user)

    for part in (1, 2):
        upload(gm, elsewhere, download(gm, campaign, part))

    assert (
        read(gm, page(elsewhere, "Odo"))
        .follow("York")
        .text("#page .help, .written")
        .startswith("Place GMs only A city")
    )


def test_a_vault_is_read_as_obsidian_writes_it(campaign, gm):
    york = write(gm, campaign, "York")
    vault = {
        "Vault/.obsidian/app.json": "{}",
        "__MACOSX/Vault/._Odo.md": b"\0\5",
        "Vault/2. NPCs/Odo.md": "---\ntags: [spy]\n---\nA cook. %%He lies.%%\n![[map.png|300]]",
        "Vault/Old/Odo.md": "Another.",
        "Vault/Inn.md": "[[2. NPCs/Odo#Youth|He]], [[york]], [it](Old/Odo.md), [[Ada]], [[rules.pdf]] ![](art/map.png)",
        "Vault/art/map.png": png(),
        "Vault/art/seal.png": png(colour="blue"),
        "Vault/art/torn.png": b"no picture",
        "Vault/rules.pdf": b"%PDF",
        "Vault/Latin.md": "Café".encode("cp1252"),
    }

    shown = upload(gm, campaign, vault)

    cook, another = campaign.pages.filter(title="Odo").order_by("-kind")
    inn = read(gm, page(campaign, "Inn"))
    assert shown.text("#left-out li") == (
        "Vault/Latin.md: line 1 is not UTF-8 text. Save it as UTF-8. "
        "Vault/rules.pdf: it is neither Markdown nor a picture."
    )
    assert (cook.kind, cook.text) == ("person", "A cook. \n![[map.jpg]]")
    assert cook.secret_text == "He lies.\n\n```\ntags: [spy]\n```"
    assert [link.attrs["href"] for link in inn.select(".written a:not(.picture)")] == [
        each.get_absolute_url() for each in (cook, york, another, page(campaign, "Ada"))
    ]
    assert (len(inn.select(".written img")), campaign.images.count()) == (1, 2)
    assert read(gm, page(campaign, "seal")).text("#page .help") == "Handout GMs only"


def test_an_upload_gives_a_secret_page_a_new_version_and_leaves_a_shared_one_alone(campaign, gm, player):
    plot, odo = write(gm, campaign, "Plot", "Old.", audience="gm"), write(gm, campaign, "Odo", "A cook.")

    upload(gm, campaign, {"Plot.md": "New.", "Odo.md": "A spy."})

    assert [version.text for version in plot.versions.all()] == ["New.", "Old."]
    assert (read(player, odo).text(".written"), titles(player, campaign)) == ("A cook.", ["Odo"])
    assert campaign.pages.get(text="A spy.").audience == "gm"


def _with_names_in(encoding, name):
    """A zip whose one name is not marked as UTF-8."""
    written = name.encode(encoding)
    return zipped({"x" * len(written): "A *café*.\nOpen."}).replace(b"x" * len(written), written)


@pytest.mark.parametrize(
    "content",
    [
        zipped({"Café.md": "A *café*.\r\nOpen.\r\n"}),
        zipped({"Café.md": "A *café*.\nOpen.".encode("utf-8-sig")}),
        zipped({"Café.md": "A *café*.\nOpen.".encode("utf-16")}),
        zipped({"Vault\\Café.MD": "A *café*.\nOpen."}),
        _with_names_in("utf-8", normalize("NFD", "Café.md")),
        _with_names_in("cp437", "Café.md"),
    ],
    ids=["crlf", "bom", "utf-16", "powershell", "macos", "windows"],
)
def test_a_folder_reads_the_same_however_it_was_saved(content):
    (note,) = Archive(content).folder().notes

    assert (note.title, note.text) == ("Café", "A *café*.\nOpen.")


@pytest.mark.parametrize("heading", ["## For GMs only", "# for gms only:", "###\xa0For\xa0GMs\xa0only  "])
def test_the_secret_part_begins_at_its_heading_however_that_is_typed(heading):
    (note,) = Archive(zipped({"Odo.md": f"A cook.\n{heading}\nA spy."})).folder().notes

    assert (note.text, note.secret_text) == ("A cook.", "A spy.")


def _in_bzip2():
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_BZIP2) as archive:
        archive.writestr("a.md", "a")
    return content.getvalue()


BAD = {
    "outside itself": lambda: zipped({"a.md": "", "x/../../etc/passwd.md": ""}),
    "outside itself, “/": lambda: zipped({"/etc/a.md": ""}),
    "outside itself, “C:": lambda: zipped({"C:\\a.md": ""}),
    "outside itself, “..": lambda: zipped({"..\\a.md": ""}),
    "20 MB can be text": lambda: zipped({"a.md": b"a" * 21 * 2**20}),
    "30 MB at most": lambda: b"PK" + bytes(30 * 2**20),
    "5,000 notes": lambda: zipped({f"{number}.md": "" for number in range(5_001)}),
    "not a zip file": lambda: b"# Odo",
    "is damaged": lambda: zipped({"a.md": "abcdefgh" * 50}).replace(b"a.md", b"b.md", 1),
    "no Markdown files": lambda: zipped({"a.docx": ""}),
    "unusual way": _in_bzip2,
}


@pytest.mark.parametrize("why", BAD)
def test_a_bad_archive_is_refused_with_its_cause(campaign, gm, why):
    refused = preview(gm, campaign, BAD[why]())

    assert (refused.status, why in refused.text(".notice.error")) == (422, True)
    assert (Page.objects.count(), FolderUpload.objects.count()) == (0, 0)
