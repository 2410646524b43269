"""Reading KINROLL_URL and KINROLL_SMTP_URL."""

from contextlib import suppress
from urllib.parse import quote

import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given
from hypothesis import strategies as st

from kinroll.addresses import (
    BAD_LOGIN,
    BAD_OPTION,
    BAD_PORT,
    BAD_PUBLIC_URL,
    BAD_SCHEME,
    BAD_SMTP_URL,
    BARE_PASSWORD,
    PublicAddress,
    mail_settings,
    public_address,
)


@pytest.mark.parametrize(
    ("typed", "url", "host"),
    [
        ("https://kin.example.org/", "https://kin.example.org", "kin.example.org"),
        ("HTTPS://Kin.Example.org:8443", "https://kin.example.org:8443", "kin.example.org"),
        ("https://Würfel.example", "https://xn--wrfel-kva.example", "xn--wrfel-kva.example"),
        ("https://xn--wrfel-kva.example", "https://xn--wrfel-kva.example", "xn--wrfel-kva.example"),
        ("https://straße.example", "https://xn--strae-oqa.example", "xn--strae-oqa.example"),
        ("http://192.168.1.5:8000", "http://192.168.1.5:8000", "192.168.1.5"),
        ("http://[fd00::5]:8000", "http://[fd00::5]:8000", "[fd00::5]"),
    ],
)
def test_a_public_address_is_written_as_browsers_send_it(typed, url, host):
    address = public_address(typed)

    assert address.url == url
    assert address.host == host


def test_a_site_needs_no_public_address():
    assert public_address("") == PublicAddress()


@pytest.mark.parametrize(
    "typed",
    [
        "kin.example.org",
        "ftp://kin.example.org",
        "https://example.org/kinroll",
        "https://example.org?kinroll",
        "https://example.org:port",
        "https://kin..example.org",
        "https://kin example.org",
        "https://würfel..example",
        "https://[fd00::5",
        "https://:8000",
    ],
)
def test_a_mistyped_public_address_is_refused(typed):
    with pytest.raises(ImproperlyConfigured) as refusal:
        public_address(typed)

    assert str(refusal.value) == BAD_PUBLIC_URL


def connection_for(url):
    settings = mail_settings(url)
    encryption = [name for name in ("EMAIL_USE_TLS", "EMAIL_USE_SSL") if settings[name]]
    return settings["EMAIL_HOST"], settings["EMAIL_PORT"], encryption


@pytest.mark.parametrize(
    ("url", "port"),
    [
        ("submission://me:secret@mail.example", 587),
        ("smtp+tls://me:secret@mail.example", 587),
        ("SMTP+TLS://me:secret@mail.example:2000/", 2000),
        ("smtp://me:secret@mail.example:587/?tls=True", 587),
        ("smtps://me:secret@mail.example:2000?tls=true", 2000),
    ],
)
def test_these_use_starttls(url, port):
    assert connection_for(url) == ("mail.example", port, ["EMAIL_USE_TLS"])


@pytest.mark.parametrize(
    ("url", "port"),
    [
        ("smtps://me:secret@mail.example", 465),
        ("smtps://me:secret@mail.example:2465", 2465),
        ("smtps://me:secret@mail.example:2525?ssl=true", 2525),
        ("smtp+ssl://me:secret@mail.example", 465),
        ("smtp://me:secret@mail.example:465/?ssl=True", 465),
    ],
)
def test_these_use_implicit_tls(url, port):
    assert connection_for(url) == ("mail.example", port, ["EMAIL_USE_SSL"])


@pytest.mark.parametrize("url", ["smtp://localhost", "smtp://me:secret@localhost:25"])
def test_a_relay_on_this_computer_needs_no_encryption(url):
    assert connection_for(url) == ("localhost", 25, [])


@pytest.mark.parametrize("password", ["a/b", "123/b", "a?ssl=1", "a#b", "a@b", "a:b", "[a]", "a b+c", "100%"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_password_may_hold_any_sign_escaped_or_not(password, escaped):
    typed = quote(password, safe="") if escaped else password
    url = f"submission://gm@club.example:{typed}@mail.example"

    settings = mail_settings(url)

    assert settings["EMAIL_HOST_USER"] == "gm@club.example"
    assert settings["EMAIL_HOST_PASSWORD"] == password
    assert connection_for(url) == ("mail.example", 587, ["EMAIL_USE_TLS"])


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("mail.example", BAD_SCHEME),
        ("submit://me:secret@mail.example", BAD_SCHEME),
        ("console:", BAD_SCHEME),
        ("file:////var/mail/kinroll", BAD_SCHEME),
        ("smtp://", BAD_SMTP_URL),
        ("smtps://me:secret@mail.example:587", BAD_PORT),
        ("smtp://me:secret@mail.example:587?tls=1", BAD_OPTION),
        ("submission://me:secret@mail.example?_default_from_email=gm@club.example", BAD_OPTION),
        ("smtp://me:secret@mail.example", BARE_PASSWORD),
        ("me:secret@mail.example", BAD_SCHEME),
        ("smtp+starttls://me:secret@mail.example", BAD_SCHEME),
        ("submission://me:secret", BAD_SMTP_URL),
        ("submission://me:secret@mail.example:99999", BAD_SMTP_URL),
        ("submission://me:secret@mail..example", BAD_SMTP_URL),
        ("submission://me:sécret@mail.example", BAD_LOGIN),
        ("submission://me:50%ab@mail.example", BAD_LOGIN),
    ],
)
def test_a_mistyped_mail_server_is_refused(url, message):
    with pytest.raises(ImproperlyConfigured) as refusal:
        mail_settings(url)

    assert str(refusal.value) == message


@given(st.text(":/@?#[]%.a1ü℀ "))
def test_any_address_is_read_or_refused(rest):
    with suppress(ImproperlyConfigured):
        public_address(f"https://{rest}")
    with suppress(ImproperlyConfigured):
        mail_settings(f"smtps://{rest}")
