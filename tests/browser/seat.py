import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from tests.factories import PASSWORD

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
# Set it to a folder to keep a picture of every page that is checked, at both widths.
PICTURES = os.environ.get("SCREENSHOTS")


class Seat:
    """One person's browser."""

    def __init__(self, browser, url, viewport=PHONE, script=True, dark=False):
        self.script, self.url, self.errors = script, url, []
        self.page = browser.new_context(
            base_url=url,
            viewport=viewport,
            java_script_enabled=script,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
        ).new_page()
        self.page.set_default_timeout(15_000)
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def log_in(self, user):
        client = Client()
        client.force_login(user)
        cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": self.url}
        self.page.context.add_cookies([cookie])
        return self

    def open(self, view, *args):
        self.page.goto(reverse(view, args=[getattr(arg, "pk", arg) for arg in args]))

    def sign_up(self, name):
        self.page.get_by_label("Username").fill(name)
        self.page.get_by_label("Password", exact=True).fill(PASSWORD)
        self.page.get_by_label("Password (again)").fill(PASSWORD)
        self.press("Sign up")

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()
        self.settle()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()
        self.settle()

    def pick(self, name):
        self.page.locator("label.option", has=self.page.get_by_text(name, exact=True)).locator("visible=true").click()
        self.settle(preview=True)

    def unfold(self, name):
        self.page.locator("summary", has_text=name).first.click()

    def settle(self, preview=False):
        if self.script:
            self.page.wait_for_timeout(220 if preview else 0)
            expect(self.page.locator(".htmx-request, .htmx-swapping, .htmx-settling")).to_have_count(0)
        self.page.wait_for_load_state()

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text, use_inner_text=True, timeout=15_000)

    def is_at(self, heading):
        expect(self.page.locator("h1")).to_contain_text(heading, timeout=15_000)

    def check(self, name):
        """The page has no accessibility fault, and nothing runs off its side."""
        if not self.script:
            return
        if PICTURES:
            self._picture(name)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} is too wide"
        found = Axe().run(self.page)
        assert not found.violations_count, f"{name}: {found.generate_report()}"

    def _picture(self, name):
        size = self.page.viewport_size
        for label, viewport in (("phone", PHONE), ("desktop", DESKTOP)):
            self.page.set_viewport_size(viewport)
            self.page.evaluate("scrollTo(0, 0)")
            self.page.screenshot(path=Path(PICTURES, f"{name}-{label}.png"), full_page=True)
        self.page.set_viewport_size(size)
