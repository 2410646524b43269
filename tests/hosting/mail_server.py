"""A real SMTP server on loopback, which keeps what it is sent."""

import ssl
from collections import defaultdict
from contextlib import contextmanager
from email import message_from_bytes, policy
from queue import Queue
from threading import Lock

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from .servers import LOOPBACK, PATIENCE_SECONDS, free_ports

USER = "gm@club.example"
PASSWORD = "a/b?c#d@e"


class Mailbox:
    def __init__(self, port):
        self.port = port
        # Whether each login that it was sent came encrypted.
        self.logins_encrypted = []
        self._by_address = defaultdict(Queue)
        self._lock = Lock()

    def url(self, scheme):
        return f"{scheme}://{USER}:{PASSWORD}@{LOOPBACK}:{self.port}"

    def next_for(self, address):
        """The text of the next mail to this address, once it comes."""
        return self._queue_for(address).get(timeout=PATIENCE_SECONDS)

    def _queue_for(self, address):
        with self._lock:
            return self._by_address[address]

    def authenticate(self, server, session, envelope, mechanism, login):
        self.logins_encrypted.append(server.transport.get_extra_info("ssl_object") is not None)
        is_right = login == (USER.encode(), PASSWORD.encode())
        return AuthResult(success=is_right, handled=False)

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 Log in first"
        message = message_from_bytes(envelope.content, policy=policy.default)
        for address in envelope.rcpt_tos:
            self._queue_for(address).put(message.get_content())
        return "250 OK"


@contextmanager
def mail_server(encryption, certificate):
    """It would take a password in clear too, so that a test can see whether one is sent."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate.chain, certificate.key)
    (port,) = free_ports(1)
    mailbox = Mailbox(port)
    controller = Controller(
        mailbox,
        hostname=LOOPBACK,
        port=port,
        server_hostname="localhost",
        ready_timeout=PATIENCE_SECONDS,
        tls_context=context if encryption == "starttls" else None,
        ssl_context=context if encryption == "implicit" else None,
        authenticator=mailbox.authenticate,
        auth_require_tls=False,
    )
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()
