"""Which addresses are taken for a webhook's, and how a user's text is kept from being anything else."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaigns.chat import markup
from campaigns.chat.address import webhook_path
from tests.discord import ADDRESS, HOOK


@pytest.mark.parametrize(
    "address",
    [
        ADDRESS,
        f"  {ADDRESS}/\n",
        f"<{ADDRESS}>",
        f"{ADDRESS}?wait=true",
        f" <{ADDRESS}/?wait=false&with_components=true> ",
        ADDRESS.replace("discord.com", "discordapp.com"),
        ADDRESS.replace("discord.com/api", "canary.discord.com/api/v10"),
    ],
)
def test_discords_own_addresses_are_taken(address):
    assert webhook_path(address) == HOOK


@pytest.mark.parametrize("query", ["{}", "{}&wait=true", "wait=true&{}", "wait=1&{}&with_components=true"])
def test_a_thread_is_kept(query):
    thread = "thread_id=123456789012345678"

    assert webhook_path(f"<{ADDRESS}?{query.format(thread)}>") == f"{HOOK}?{thread}"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("https", "http"),
        ("discord.com", "discord.com.example.org"),
        ("discord.com", "discord.com@example.org"),
        ("discord.com", "example.org/discord.com"),
        ("discord.com", "evil.discord.com"),
        ("discord.com", "discord.com:8443"),
        ("discord.com", "dıscord.com"),
        ("/api/", "/api/../"),
        ("123", "١٢٣"),
        (HOOK, f"{HOOK}/../../../users"),
        (HOOK, f"{HOOK}/slack"),
        (HOOK, f"{HOOK}?thread_id="),
        (HOOK, f"{HOOK}?thread_id=general"),
        (HOOK, f"{HOOK}?wait=true?thread_id=123456789012345678"),
        (HOOK, f"{HOOK}?thread_id=123456789012345678&thread_id=223456789012345678"),
        (HOOK, f"{HOOK}\nHost: example.org"),
    ],
)
def test_no_other_is(old, new):
    assert webhook_path(ADDRESS.replace(old, new)) is None


def test_pings_formatting_and_links_are_escaped():
    text = "@everyone <@1>\n# **[a](https://x.y)** \N{RIGHT-TO-LEFT OVERRIDE}||`"

    assert markup.plain(text) == r"\@everyone \<\@1\> \# \*\*\[a\]\(https\:\/\/x\.y\)\*\* \|\|\`"


@given(st.text(alphabet="ab \n\\*_~`|<>@#[]():-", max_size=900))
def test_no_sign_is_left_bare(text):
    assert re.fullmatch(r"[ab …]*", re.sub(r"\\.", "", markup.plain(text)))
