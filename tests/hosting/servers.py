"""Real Kinroll, Caddy and nginx on loopback. The proxies' configurations are those of the hosting guide."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"
LOOPBACK = "127.0.0.1"
# Only a test that is failing waits this long.
PATIENCE_SECONDS = 120

# Caddy must ask nobody for a certificate, and touch nothing outside its folder.
CADDY_OPTIONS = """{
    admin off
    auto_https off
    skip_install_trust
    default_bind 127.0.0.1
}
"""
# What a system's own nginx.conf would provide, kept within one folder and one process.
NGINX_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    gzip on;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include kinroll.conf;
}
"""


@dataclass(frozen=True)
class Certificate:
    authority: Path
    chain: Path
    key: Path


@dataclass(frozen=True)
class Ports:
    kinroll: int
    https: int
    http: int


def free_ports(count):
    with ExitStack() as stack:
        sockets = [stack.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(count)]
        return [held.getsockname()[1] for held in sockets]


def documented(language, substitutes):
    """The guide's one code block in this language, with each of these pieces of it replaced."""
    (block,) = re.findall(rf"```{language}\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    block = dedent(block)
    for piece, substitute in substitutes.items():
        assert piece in block, f"The guide's {language} block no longer has “{piece}”."
        block = block.replace(piece, substitute)
    return block


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    assert path, f"The hosting tests need {name}."
    return path


@contextmanager
def running(command, port, log, environment=None):
    """Run a server until the block ends. The block begins once it is listening."""
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, cwd=log.parent, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_listening(port):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE_SECONDS)
        finally:
            process.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def kinroll_environment(folder, public_url, smtp_url, authority):
    return {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "kinroll.settings",
        "DJANGO_ALLOW_ASYNC_UNSAFE": "",
        "DATABASE_URL": "",
        "KINROLL_DATA_DIR": str(folder / "data"),
        "KINROLL_URL": public_url,
        "KINROLL_SMTP_URL": smtp_url,
        "SSL_CERT_FILE": str(authority),
    }


def kinroll(log, ports, environment):
    command = [sys.executable, "-m", "kinroll", "serve", "--port", str(ports.kinroll)]
    return running(command, ports.kinroll, log, environment)


def caddy(folder, ports, certificate):
    substitutes = {
        "kinroll.example.org {": f"localhost:{ports.https} {{\n    tls {certificate.chain} {certificate.key}",
        "127.0.0.1:8000": f"{LOOPBACK}:{ports.kinroll}",
    }
    (folder / "Caddyfile").write_text(CADDY_OPTIONS + documented("caddyfile", substitutes))
    command = [program("caddy"), "run", "--config", "Caddyfile"]
    return running(command, ports.https, folder / "caddy.log", {"HOME": str(folder)})


def nginx(folder, ports, certificate):
    substitutes = {
        "/etc/letsencrypt/live/kinroll.example.org/fullchain.pem": str(certificate.chain),
        "/etc/letsencrypt/live/kinroll.example.org/privkey.pem": str(certificate.key),
        "kinroll.example.org": "localhost",
        "listen 80;": f"listen {LOOPBACK}:{ports.http};",
        "listen 443 ": f"listen {LOOPBACK}:{ports.https} ",
        "127.0.0.1:8000": f"{LOOPBACK}:{ports.kinroll}",
    }
    (folder / "kinroll.conf").write_text(documented("nginx", substitutes))
    (folder / "nginx.conf").write_text(NGINX_MAIN)
    command = [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    return running(command, ports.https, folder / "nginx.log")
