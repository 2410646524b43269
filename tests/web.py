"""Using the pages as a browser would, without one."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from threading import Barrier

from bs4 import BeautifulSoup
from django.db import connection
from django.test import Client
from django.urls import reverse


class Person:
    def __init__(self, user=None, **options):
        self.user, self.client = user, Client(**options)
        if user:
            self.client.force_login(user)

    def open(self, view, *args, htmx=False):
        url = view if view.startswith("/") else reverse(view, args=[getattr(arg, "pk", arg) for arg in args])
        return Page(self, self.client.get(url, follow=True, headers={"HX-Request": "true"} if htmx else {}))

    def post(self, url, data, htmx=False):
        return Page(self, self.client.post(url, data, follow=True, headers={"HX-Request": "true"} if htmx else {}))


class Page:
    def __init__(self, person, response):
        self.person, self.response = person, response
        self.status, self.url = response.status_code, response.request["PATH_INFO"]

    @property
    def html(self):
        return self.response.content.decode()

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "lxml")

    def text(self, selector=""):
        soup = self.soup
        return " ".join(
            " ".join(part.get_text(" ") for part in (soup.select(selector) if selector else [soup])).split()
        )

    def form(self, button):
        """The form whose button starts with these words, as it would be sent."""
        found = [one for one in self.soup.select("form button") if one.get_text().strip().startswith(button)]
        assert found, f"No button “{button}” in: {self.text('main')}"
        form, data = found[0].find_parent("form"), {}
        for field in [*form.select("input[name], textarea[name], select[name]"), *found[:1]]:
            if field.has_attr("name") and not field.has_attr("disabled"):
                data.setdefault(field["name"], []).extend(_values(field))
        return Form(self.person, form.get("action", self.url), data)

    def press(self, button, fields=None, htmx=False):
        return self.form(button).send(fields, htmx)


def _values(field):
    if field.name == "textarea":
        return [field.get_text().removeprefix("\n")]
    if field.name == "select":
        chosen = field.select("option[selected]") or ([] if field.has_attr("multiple") else field.select("option")[:1])
        return [option["value"] for option in chosen]
    if field.get("type") in ("radio", "checkbox"):
        return [field.get("value", "on")] if field.has_attr("checked") else []
    return [field.get("value", "")]


class Form:
    def __init__(self, person, url, data):
        self.person, self.url, self.data = person, url, data

    def send(self, fields=None, htmx=False):
        return self.person.post(self.url, {**self.data, **(fields or {})}, htmx)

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
