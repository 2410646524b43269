"""Using the pages as a browser would, without one."""

from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from threading import Barrier

from django.conf import settings
from django.db import connection
from django.test import Client
from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from .working import work


class Person:
    # By anyone.
    posts_made = 0

    def __init__(self, user=None, **options):
        self.user = user
        self.options = options

    @cached_property
    def client(self):
        """Many of a test's people never open a page."""
        client = Client(**self.options)
        if self.user:
            client.force_login(self.user)
        return client

    def open(self, view, *args, htmx=False, **query):
        """Open a path, or a named route whose arguments may be rows."""
        url = view
        if not view.startswith("/"):
            url = reverse(view, args=[getattr(arg, "pk", arg) for arg in args], query=query)
        return Page(self, self.client.get(url, follow=True, headers=_headers(htmx)))

    def post(self, url, data, htmx=False, follow=True):
        Person.posts_made += 1
        response = self.client.post(url, data, follow=follow, headers=_headers(htmx))
        # Whatever the post queued is mailed at once, as by a quick worker.
        if settings.MAIL_IS_SET_UP:
            work()
        return Page(self, response) if follow else PageOnceLookedAt(self, response)


def _headers(htmx):
    return {"HX-Request": "true"} if htmx else {}


class Page:
    def __init__(self, person, response):
        self.person = person
        self.response = response

    @property
    def status(self):
        return self.response.status_code

    @property
    def url(self):
        return self.response.request["PATH_INFO"]

    @property
    def html(self):
        return self.response.content.decode()

    @cached_property
    def tree(self):
        return LexborHTMLParser(self.html)

    def select(self, selector):
        return self.tree.css(selector)

    def find(self, selector):
        return self.tree.css_first(selector)

    def attribute(self, selector, name):
        return self.find(selector).attrs[name]

    def text(self, selector="html"):
        """The words of the page, or of the parts that a CSS selector picks, with single spaces between."""
        return " ".join(word for part in self.select(selector) for word in part.text(separator=" ").split())

    def form(self, button):
        """The form whose button starts with these words, or is picked by this selector, as it would be sent."""
        pressed = self._button(button)
        form = self.find(f"[id='{pressed.attrs['form']}']") if "form" in pressed.attrs else form_around(pressed)
        fields_elsewhere = self.select(f"select[form='{form.id}']")
        data = {}
        for field in [*form.css("input, textarea, select"), *fields_elsewhere, pressed]:
            if "name" in field.attrs and "disabled" not in field.attrs:
                data.setdefault(field.attrs["name"], []).extend(_values(field))
        return Form(self.person, pressed.attrs.get("formaction") or form.attrs.get("action", self.url), data)

    def press(self, button, fields=None, htmx=False):
        return self.form(button).send(fields, htmx)

    def follow(self, words, within="main"):
        """Open the first link that starts with these words."""
        links = [link for link in self.select(f"{within} a") if _name_of(link).startswith(words)]
        assert links, f"No link “{words}” in: {self.text(within)}"
        return self.person.open(links[0].attrs["href"])

    def tab(self, name):
        """Another tab of this live sheet."""
        return self.person.open(f"{self.url}?tab={name}")

    def _button(self, words):
        if words.startswith("#"):
            return self.find(words)
        matching = [button for button in self.select("form button, button[form]") if _name_of(button).startswith(words)]
        assert matching, f"No button “{words}” in: {self.text('main')}"
        return matching[0]


class PageOnceLookedAt(Page):
    """The page that a response leads to. Most tests never look, and drawing it takes longer than the post did."""

    def __init__(self, person, first_response):
        self.person = person
        self.first_response = first_response
        self.posts_made = Person.posts_made

    @cached_property
    def response(self):
        assert self.posts_made == Person.posts_made, "Look at this page before the next post."
        first = self.first_response
        return self.person.client.get(first.url, follow=True) if first.status_code == 302 else first


def form_around(element):
    return element if element.tag == "form" else form_around(element.parent)


def _name_of(button):
    return button.attrs.get("aria-label") or " ".join(button.text().split())


def _values(field):
    """What a browser sends for an untouched field."""
    if field.tag == "textarea":
        return [field.text()]
    if field.tag == "select":
        chosen = field.css("option[selected]")
        if not chosen and "multiple" not in field.attrs:
            chosen = field.css("option")[:1]
        return [option.attrs["value"] or "" for option in chosen]
    if field.attrs.get("type") in ("radio", "checkbox"):
        return [field.attrs.get("value", "on") or ""] if "checked" in field.attrs else []
    return [field.attrs.get("value") or ""]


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
