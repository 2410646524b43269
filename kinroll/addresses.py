"""Reading the addresses in KINROLL_URL, DATABASE_URL and KINROLL_SMTP_URL. A mistake gets a message of one line."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
import idna
from django.core.exceptions import ImproperlyConfigured

BAD_PUBLIC_URL = "KINROLL_URL must be like https://kinroll.example.org, with no path."
# No message repeats any of the other addresses, since they hold passwords.
BAD_DATABASE_URL = "DATABASE_URL must be like postgres://user:password@host/kinroll. Is it another program's?"
BAD_SMTP_URL = "KINROLL_SMTP_URL must be like submission://user:password@smtp.example.org:587."
BAD_SCHEME = "KINROLL_SMTP_URL must start with submission:// (STARTTLS), smtps:// (TLS) or smtp:// (not encrypted)."
BAD_LOGIN = "The user and password in KINROLL_SMTP_URL must be ASCII. Write a % in them as %25."
BAD_OPTION = "KINROLL_SMTP_URL can end only with ?tls=true or ?ssl=true. The sender is KINROLL_MAIL_FROM."
BAD_PORT = "That port in KINROLL_SMTP_URL expects STARTTLS, so start the address with submission://."
BARE_PASSWORD = "smtp:// would send the password unencrypted. Start KINROLL_SMTP_URL with submission:// or smtps://."


@dataclass(frozen=True)
class PublicAddress:
    """The site's address as browsers send it, in ASCII. It is all blank if the site has none."""

    url: str = ""
    host: str = ""
    host_and_port: str = ""

    @property
    def is_https(self) -> bool:
        return self.url.startswith("https:")


def public_address(url: str) -> PublicAddress:
    url = url.strip().rstrip("/")
    if not url:
        return PublicAddress()
    try:
        parts = urlsplit(url)
        host = _ascii_host(parts)
        port = parts.port
    except ValueError:
        raise ImproperlyConfigured(BAD_PUBLIC_URL) from None
    has_more_than_a_host = parts.path or parts.query or parts.fragment
    if parts.scheme not in ("http", "https") or not host or has_more_than_a_host:
        raise ImproperlyConfigured(BAD_PUBLIC_URL)
    is_ipv6 = ":" in host
    if is_ipv6:
        host = f"[{host}]"
    host_and_port = f"{host}:{port}" if port else host
    return PublicAddress(f"{parts.scheme}://{host_and_port}", host, host_and_port)


def _ascii_host(parts: SplitResult) -> str:
    """The host's name as DNS has it. Raises ValueError if it cannot be one."""
    host = parts.hostname or ""
    if not host.isascii():
        # Python's own codec follows an older standard than browsers do, and would turn ß into ss.
        return idna.encode(host, uts46=True).decode()
    if " " in host:
        raise ValueError("A host's name has no spaces.")
    # This refuses a part of the name that is empty or too long.
    return host.encode("idna").decode()


def database_settings(url: str) -> dict[str, Any]:
    try:
        database = dict(dj_database_url.parse(url))
    except (ValueError, KeyError):
        raise ImproperlyConfigured(BAD_DATABASE_URL) from None
    if database["ENGINE"] not in ("django.db.backends.postgresql", "django.db.backends.sqlite3"):
        raise ImproperlyConfigured(BAD_DATABASE_URL)
    return database


class Encryption(Enum):
    NONE = auto()
    STARTTLS = auto()
    IMPLICIT_TLS = auto()


# How each scheme is encrypted, and its usual port.
_SMTP_SCHEMES = {
    "smtp": (Encryption.NONE, 25),
    "submission": (Encryption.STARTTLS, 587),
    "smtp+tls": (Encryption.STARTTLS, 587),
    "smtps": (Encryption.IMPLICIT_TLS, 465),
    "smtp+ssl": (Encryption.IMPLICIT_TLS, 465),
}
_SMTP_OPTIONS = {"": None, "tls=true": Encryption.STARTTLS, "ssl=true": Encryption.IMPLICIT_TLS}
_STARTTLS_PORTS = (25, 587, 2525, 2587)
_THIS_COMPUTER = ("localhost", "127.0.0.1", "::1")


def mail_settings(url: str) -> dict[str, Any]:
    """Django's EMAIL_ settings for a mail server's address."""
    scheme, _, address = url.strip().partition("://")
    if scheme.lower() not in _SMTP_SCHEMES:
        raise ImproperlyConfigured(BAD_SCHEME)
    # Its @ would be taken for the end of the password.
    if re.search(r"[?&]_(default_from|server)_email=", address):
        raise ImproperlyConfigured(BAD_OPTION)
    try:
        return _smtp_settings(address, *_SMTP_SCHEMES[scheme.lower()])
    except ValueError:
        raise ImproperlyConfigured(BAD_SMTP_URL) from None


def _smtp_settings(address: str, encryption: Encryption, usual_port: int) -> dict[str, Any]:
    # The login is cut off first, so that a password may hold / ? # and @ as they are.
    login, _, server = address.rpartition("@")
    user, _, password = login.partition(":")
    parts = urlsplit(f"//{server}")
    host = _ascii_host(parts)
    option = parts.query.lower()
    if not host:
        raise ImproperlyConfigured(BAD_SMTP_URL)
    if not unquote(login).isascii():
        # smtplib would fail on it, at each mail.
        raise ImproperlyConfigured(BAD_LOGIN)
    if option not in _SMTP_OPTIONS:
        raise ImproperlyConfigured(BAD_OPTION)
    if encryption is Encryption.IMPLICIT_TLS and parts.port in _STARTTLS_PORTS and not option:
        raise ImproperlyConfigured(BAD_PORT)
    encryption = _SMTP_OPTIONS[option] or encryption
    if encryption is Encryption.NONE and password and host not in _THIS_COMPUTER:
        raise ImproperlyConfigured(BARE_PASSWORD)
    return {
        "EMAIL_HOST": host,
        "EMAIL_PORT": parts.port or usual_port,
        "EMAIL_HOST_USER": unquote(user),
        "EMAIL_HOST_PASSWORD": unquote(password),
        "EMAIL_USE_TLS": encryption is Encryption.STARTTLS,
        "EMAIL_USE_SSL": encryption is Encryption.IMPLICIT_TLS,
    }
