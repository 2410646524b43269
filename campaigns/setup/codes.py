"""A link to give to other people, with its QR code."""

from functools import cached_property
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from common.requests import public_url


class Code:
    def __init__(self, request: HttpRequest, path: str) -> None:
        self.link = public_url(request, path)

    @cached_property
    def _qr(self) -> Any:
        # Few pages need it, so a server does not start with it.
        import segno

        return segno.make_qr(self.link)

    @property
    def image(self) -> str:
        return str(self._qr.svg_data_uri(scale=5, light="white"))

    @property
    def svg(self) -> str:
        return str(self._qr.svg_inline(border=0, omitsize=True, svgclass=None, lineclass=None)).replace(
            "<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1
        )

    @property
    def works_only_on_this_computer(self) -> bool:
        host = urlsplit(self.link).hostname or ""
        try:
            address = ip_address(host)
        except ValueError:
            return host == "localhost" or host.endswith(".localhost")
        return address.is_loopback or address.is_unspecified


def no_such_code(request: HttpRequest, heading: str, advice: str, status: int) -> HttpResponse:
    return render(request, "campaigns/setup/no_invite.html", {"heading": heading, "advice": advice}, status=status)
