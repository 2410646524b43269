"""The mail server's password travels encrypted, or not at all."""

import subprocess
import sys

import pytest
import trustme

from .mail_server import mail_server
from .servers import kinroll_environment

pytestmark = pytest.mark.hosting

ADDRESS = "aud@club.example"


def send_a_mail(folder, smtp_url, authority):
    environment = kinroll_environment(folder, "https://localhost", smtp_url, authority)
    command = [sys.executable, "-m", "kinroll", "sendtestemail", ADDRESS]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_smtp_plus_tls_logs_in_only_after_starttls(tmp_path, certificate):
    with mail_server("starttls", certificate) as mailbox:
        process = send_a_mail(tmp_path, mailbox.url("smtp+tls"), certificate.authority)

    assert process.returncode == 0, process.stderr
    assert mailbox.logins_encrypted == [True]


@pytest.mark.parametrize("scheme", ["submission", "smtp+tls"])
def test_a_server_without_starttls_is_sent_no_password(tmp_path, certificate, scheme):
    with mail_server("none", certificate) as mailbox:
        process = send_a_mail(tmp_path, mailbox.url(scheme), certificate.authority)

    assert "STARTTLS extension not supported" in process.stderr
    assert mailbox.logins_encrypted == []


@pytest.mark.parametrize(("encryption", "scheme"), [("starttls", "submission"), ("implicit", "smtps")])
def test_a_server_with_an_untrusted_certificate_is_sent_no_password(tmp_path, certificate, encryption, scheme):
    another_authority = tmp_path / "another.pem"
    trustme.CA().cert_pem.write_to_path(another_authority)

    with mail_server(encryption, certificate) as mailbox:
        process = send_a_mail(tmp_path, mailbox.url(scheme), another_authority)

    assert "CERTIFICATE_VERIFY_FAILED" in process.stderr
    assert mailbox.logins_encrypted == []
