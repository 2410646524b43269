"""Reading the addresses in KINROLL_URL and KINROLL_SMTP_URL. A mistake in either gets a message of one line."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any
from urllib.parse import SplitResult, parse_qsl, unquote, urlsplit

import idna
from django.core.exceptions import ImproperlyConfigured

BAD_PUBLIC_URL = "KINROLL_URL must be like https://kinroll.example.org, with no path."
# No message repeats any of the mail server's address, since it holds a password.
BAD_SMTP_URL = "KINROLL_SMTP_URL must be like submission://user:password@smtp.example.org:587."
BAD_SCHEME = "KINROLL_SMTP_URL must start with submission:// (STARTTLS), smtps:// (TLS) or smtp:// (not encrypted)."
BAD_LOGIN = "The user and password in KINROLL_SMTP_URL must be ASCII. Write a % in them as %25."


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


class Encryption(Enum):
    NONE = auto()
    STARTTLS = auto()
    IMPLICIT_TLS = auto()


# How each scheme is encrypted, and its usual port.
_SMTP_SCHEMES = {
    "smtp": (Encryption.NONE, 25),
    "submission": (Encryption.STARTTLS, 587),
    "submit": (Encryption.STARTTLS, 587),
    "smtp+tls": (Encryption.STARTTLS, 587),
    "smtps": (Encryption.IMPLICIT_TLS, 465),
    "smtp+ssl": (Encryption.IMPLICIT_TLS, 465),
}
_STARTTLS_PORTS = (25, 587, 2525, 2587)
# Django's backends that send nothing, for trying mail out.
_TRIAL_BACKENDS = {"console": "console", "file": "filebased", "memory": "locmem", "dummy": "dummy"}
_YES = ("1", "y", "yes", "t", "true", "on")
# These options have no effect, but the @ in one would be taken for the end of the password.
_SENDER_OPTIONS = re.compile(r"(?<=[?&])_(default_from|server)_email=[^&]*")


def mail_settings(url: str) -> dict[str, Any]:
    """Django's EMAIL_ settings for a mail server's address."""
    scheme, _, rest = url.strip().partition(":")
    scheme = scheme.lower()
    try:
        if scheme in _SMTP_SCHEMES:
            return _smtp_settings(scheme, rest.removeprefix("//"))
        if scheme in _TRIAL_BACKENDS:
            return _trial_settings(scheme, urlsplit(rest).path)
    except ValueError:
        raise ImproperlyConfigured(BAD_SMTP_URL) from None
    raise ImproperlyConfigured(BAD_SCHEME)


def _trial_settings(scheme: str, path: str) -> dict[str, Any]:
    return {
        "EMAIL_BACKEND": f"django.core.mail.backends.{_TRIAL_BACKENDS[scheme]}.EmailBackend",
        "EMAIL_FILE_PATH": path.removeprefix("/"),
    }


def _smtp_settings(scheme: str, address: str) -> dict[str, Any]:
    # The login is cut off first, so that a password may hold / ? # and @ as they are.
    login, _, server = _SENDER_OPTIONS.sub("", address).rpartition("@")
    user, _, password = login.partition(":")
    if not unquote(login).isascii():
        # smtplib would fail on it, at each mail.
        raise ImproperlyConfigured(BAD_LOGIN)
    parts = urlsplit(f"//{server}")
    encryption, usual_port = _SMTP_SCHEMES[scheme]
    if encryption is Encryption.IMPLICIT_TLS and parts.port in _STARTTLS_PORTS:
        # In 0.1.0, smtps:// meant STARTTLS, so it worked on these ports.
        encryption = Encryption.STARTTLS
    encryption = _encryption_asked_for(parts.query) or encryption
    return {
        "EMAIL_HOST": _ascii_host(parts) or "localhost",
        "EMAIL_PORT": parts.port or usual_port,
        "EMAIL_HOST_USER": unquote(user),
        "EMAIL_HOST_PASSWORD": unquote(password),
        "EMAIL_USE_TLS": encryption is Encryption.STARTTLS,
        "EMAIL_USE_SSL": encryption is Encryption.IMPLICIT_TLS,
    }


def _encryption_asked_for(query: str) -> Encryption | None:
    options = dict(parse_qsl(query.lower()))
    if options.get("ssl") in _YES:
        return Encryption.IMPLICIT_TLS
    if options.get("tls") in _YES:
        return Encryption.STARTTLS
    return None
