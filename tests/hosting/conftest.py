import ssl
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import httpx
import pytest
import trustme

from . import servers
from .mail_server import Mailbox, mail_server
from .servers import LOOPBACK, PATIENCE_SECONDS, Certificate, Ports, free_ports
from .visitor import Visitor


@dataclass(frozen=True)
class Site:
    url: str
    mailbox: Mailbox
    log: Path


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificate")
    files = Certificate(folder / "authority.pem", folder / "chain.pem", folder / "key.pem")
    authority = trustme.CA()
    issued = authority.issue_cert("localhost", LOOPBACK)
    authority.cert_pem.write_to_path(files.authority)
    issued.cert_chain_pems[0].write_to_path(files.chain)
    issued.private_key_pem.write_to_path(files.key)
    return files


@pytest.fixture(
    scope="module",
    params=[
        pytest.param((servers.caddy, "starttls", "submission"), id="caddy-starttls"),
        pytest.param((servers.nginx, "implicit", "smtps"), id="nginx-implicit-tls"),
    ],
)
def site(request, tmp_path_factory, certificate):
    """Kinroll behind a proxy, with a mail server."""
    proxy, encryption, scheme = request.param
    folder = tmp_path_factory.mktemp("site")
    log = folder / "kinroll.log"
    with mail_server(encryption, certificate) as mailbox:
        ports = Ports(*free_ports(3))
        url = f"https://localhost:{ports.https}"
        environment = servers.kinroll_environment(folder, url, mailbox.url(scheme), certificate.authority)
        # So that each test can bring its own people, with no invite.
        environment["KINROLL_SIGN_UP"] = "open"
        # Kinroll stops first, since Caddy would wait for a stream that was still open.
        with proxy(folder, ports, certificate), servers.kinroll(log, ports, environment):
            yield Site(url, mailbox, log)
    assert "Traceback" not in log.read_text()


@pytest.fixture
def arrive(site, certificate):
    """Brings one more visitor, with cookies of their own, from a loopback address."""
    trust = ssl.create_default_context(cafile=certificate.authority)
    with ExitStack() as clients:

        def new_visitor(address=LOOPBACK):
            client = httpx.Client(
                base_url=site.url,
                transport=httpx.HTTPTransport(verify=trust, local_address=address),
                headers={"Origin": site.url},
                follow_redirects=True,
                timeout=PATIENCE_SECONDS,
                trust_env=False,
            )
            return Visitor(clients.enter_context(client))

        yield new_visitor
