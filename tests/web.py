"""Using the pages as a browser would, without one."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from threading import Barrier

from bs4 import BeautifulSoup
from django.conf import settings
from django.db import connection
from django.test import Client
from django.urls import reverse

from .working import work


class Person:
    def __init__(self, user=None, **options):
        self.user = user
        self.client = Client(**options)
        if user:
            self.client.force_login(user)

    def open(self, view, *args, htmx=False):
        """Open a path, or a named route whose arguments may be rows."""
        url = view
        if not view.startswith("/"):
            url = reverse(view, args=[getattr(arg, "pk", arg) for arg in args])
        return Page(self, self.client.get(url, follow=True, headers=_headers(htmx)))

    def post(self, url, data, htmx=False):
        response = self.client.post(url, data, follow=True, headers=_headers(htmx))
        # Whatever the post queued is mailed at once, as by a quick worker.
        if settings.MAIL_IS_SET_UP:
            work()
        return Page(self, response)


def _headers(htmx):
    return {"HX-Request": "true"} if htmx else {}


class Page:
    def __init__(self, person, response):
        self.person = person
        self.response = response
        self.status = response.status_code
        self.url = response.request["PATH_INFO"]

    @property
    def html(self):
        return self.response.content.decode()

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "lxml")

    def text(self, selector=""):
        """The words of the page, or of the parts that a CSS selector picks, with single spaces between."""
        parts = self.soup.select(selector) if selector else [self.soup]
        words = [word for part in parts for word in part.get_text(" ").split()]
        return " ".join(words)

    def form(self, button):
        """The form whose button starts with these words, as it would be sent."""
        pressed = self._button(button)
        form = self.soup.find(id=pressed["form"]) if pressed.has_attr("form") else pressed.find_parent("form")
        fields_elsewhere = self.soup.select(f"select[form='{form.get('id')}']")
        data = {}
        for field in [*form.select("input, textarea, select"), *fields_elsewhere, pressed]:
            if field.has_attr("name") and not field.has_attr("disabled"):
                data.setdefault(field["name"], []).extend(_values(field))
        return Form(self.person, pressed.get("formaction") or form.get("action", self.url), data)

    def press(self, button, fields=None, htmx=False):
        return self.form(button).send(fields, htmx)

    def follow(self, words, within="main"):
        """Open the first link that starts with these words."""
        links = [link for link in self.soup.select(f"{within} a") if link.get_text().strip().startswith(words)]
        assert links, f"No link “{words}” in: {self.text(within)}"
        return self.person.open(links[0]["href"])

    def _button(self, words):
        buttons = self.soup.select("form button, button[form]")
        matching = [button for button in buttons if _name_of(button).startswith(words)]
        assert matching, f"No button “{words}” in: {self.text('main')}"
        return matching[0]


def _name_of(button):
    return button.get("aria-label") or " ".join(button.get_text().split())


def _values(field):
    """What a browser sends for an untouched field."""
    if field.name == "textarea":
        return [field.get_text().removeprefix("\n")]
    if field.name == "select":
        chosen = field.select("option[selected]")
        if not chosen and not field.has_attr("multiple"):
            chosen = field.select("option")[:1]
        return [option["value"] for option in chosen]
    if field.get("type") in ("radio", "checkbox"):
        return [field.get("value", "on")] if field.has_attr("checked") else []
    return [field.get("value", "")]


class Form:
    def __init__(self, person, url, data):
        self.person = person
        self.url = url
        self.data = data

    def send(self, fields=None, htmx=False):
        return self.person.post(self.url, self.data | (fields or {}), htmx)

    def copy(self):
        """The same form in another tab."""
        return Form(Person(self.person.user), self.url, self.data)


def at_once(*actions):
    """Run each action in a thread of its own, all starting together."""
    barrier = Barrier(len(actions))

    def run(action):
        try:
            barrier.wait()
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))
