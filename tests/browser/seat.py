"""Using the pages in a real browser, in the words that a person would use."""

import os
import re
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from django.test import Client
from django.urls import reverse
from playwright.sync_api import expect

from tests.factories import PASSWORD

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
# Set it to a folder to keep a picture of every page that is checked, at both widths.
PICTURES = os.environ.get("SCREENSHOTS")
# Set it to see every page in the dark theme.
ALL_DARK = bool(os.environ.get("DARK"))

TIMEOUT_MS = 15_000
BUSY = ".htmx-request, .htmx-swapping, .htmx-settling, .on-its-way"

COUNT_RESTORED_PAGES = """
addEventListener("pageshow", (event) => {
  if (event.persisted) sessionStorage.restoredPages = Number(sessionStorage.restoredPages ?? 0) + 1;
});
"""
# A form asks for its preview a moment after a change, and until then there is no request to wait for.
NOTE_PREVIEWS_DUE = """
const due = new Set();
addEventListener("refresh", ({ target }) => due.add(target), { capture: true });
addEventListener("htmx:confirm", ({ target }) => due.delete(target), { capture: true });
window.isAPreviewDue = () => [...due].some((element) => element.isConnected);
"""
RELOADED_SINCE = """
(origin) => performance.timeOrigin > origin
  && performance.getEntriesByType("navigation")[0].type === "reload"
  && document.readyState === "complete"
"""


class Seat:
    """One person's browser. `errors` collects what its console reports."""

    def __init__(self, browser, url, viewport=PHONE, script=True, dark=False, zone="UTC", touch=False):
        self.url = url
        self.script = script
        self.errors = []
        self.taps = 0
        context = browser.new_context(
            base_url=url,
            viewport=viewport,
            java_script_enabled=script,
            color_scheme="dark" if dark or ALL_DARK else "light",
            reduced_motion="reduce",
            timezone_id=zone,
            has_touch=touch,
        )
        context.add_init_script(COUNT_RESTORED_PAGES + NOTE_PREVIEWS_DUE)
        self.page = context.new_page()
        self.page.set_default_timeout(TIMEOUT_MS)
        self.page.on("console", self._note_console_message)
        self.page.on("pageerror", self._note_exception)

    def _note_console_message(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def _note_exception(self, exception):
        self.errors.append(str(exception))

    def take_errors(self):
        """Return the console's errors so far and forget them, for a test that has caused some on purpose."""
        errors = self.errors
        self.errors = []
        return errors

    def log_in(self, user):
        client = Client()
        client.force_login(user)
        cookie = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": self.url}
        self.page.context.add_cookies([cookie])

    def sign_up(self, name):
        self.fill("Username", name)
        self.fill("Password", PASSWORD, exact=True)
        self.fill("Password (again)", PASSWORD)
        self.press("Sign up")

    def open(self, view, *args):
        url_args = [getattr(arg, "pk", arg) for arg in args]
        self.page.goto(reverse(view, args=url_args))

    def fill(self, label, text, exact=False):
        self.page.get_by_label(label, exact=exact).fill(text)

    def field(self, label):
        return self.page.get_by_role("textbox", name=label)

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()
        self.settle()

    def tap(self, name):
        """Press the first button whose name starts so, and count the tap."""
        self.taps += 1
        self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()

    def tab(self, name):
        self.taps += 1
        self.page.locator(".tab-bar").get_by_role("link", name=name).click()

    def set_hidden(self, hidden):
        self.page.evaluate(
            """hidden => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def tap_on(self, locator):
        self.taps += 1
        locator.click()
        self.wait_for_preview()

    def type_in(self, selector, text):
        """It takes a tap to reach a field. The typing is not counted."""
        self.taps += 1
        self.page.locator(selector).fill(text)
        self.wait_for_preview()

    def choose(self, label, value):
        """Pick from a list, which takes one tap to open it and one to choose."""
        self.taps += 2
        self.page.get_by_label(label).select_option(value)

    @contextmanager
    def taking_taps(self, at_most):
        self.taps = 0
        yield
        assert 0 < self.taps <= at_most

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()
        self.settle()

    def back(self):
        self._travel(-1)

    def forward(self):
        self._travel(1)

    def _travel(self, distance):
        """Move through the history, and wait until the page there has fetched itself again.

        Playwright's `go_back` waits for a load, which a page from the back/forward cache never has.
        """
        origin = self.page.evaluate("performance.timeOrigin")
        with self.page.expect_event("load"):
            self.page.evaluate("distance => history.go(distance)", distance)
        self.page.wait_for_function(RELOADED_SINCE, arg=origin)
        self.wait_for_preview()

    def reload(self):
        self.page.reload()
        self.wait_for_preview()

    @property
    def restored_pages(self):
        """How many pages this tab has taken from the back/forward cache."""
        return int(self.page.evaluate("sessionStorage.restoredPages ?? 0"))

    @property
    def stored(self):
        """All that the site has stored in this tab, as text."""
        return self.page.evaluate("JSON.stringify([sessionStorage, localStorage])")

    def pick(self, name):
        """Choose one of a question's options."""
        options = self.page.locator("label:is(.option, .game-card)", has=self.page.get_by_text(name, exact=True))
        options.locator("visible=true").click()
        self.wait_for_preview()

    def unfold(self, name):
        self.page.locator("summary", has_text=name).first.click()

    def settle(self):
        """Wait until htmx has nothing under way, and the page has loaded."""
        if self.script:
            # Unlike `expect`, this does not wait longer and longer between looks.
            self.page.wait_for_function(f"() => !document.querySelector('{BUSY}')", polling=20)
        self.page.wait_for_load_state()

    def wait_for_preview(self):
        self.page.wait_for_load_state()
        if self.script:
            self.page.wait_for_function(f"() => !isAPreviewDue() && !document.querySelector('{BUSY}')", polling=20)

    def sees(self, text, within="main"):
        expect(self.page.locator(within)).to_contain_text(text, use_inner_text=True, timeout=TIMEOUT_MS)

    def has_entered(self, label, text):
        expect(self.field(label)).to_have_value(text, timeout=TIMEOUT_MS)

    def has_no_draft(self):
        expect(self.page.locator(".draft")).to_have_count(0)

    def is_at(self, heading):
        expect(self.page.locator("h1")).to_contain_text(heading, timeout=TIMEOUT_MS)

    def check(self, name):
        """Assert that the page has no accessibility fault, and that nothing runs off its side."""
        # Both checks run as JavaScript in the page.
        if not self.script:
            return
        if PICTURES:
            self._take_pictures(name)
        fits_its_window = self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert fits_its_window, f"{name} is too wide"
        audit = Axe().run(self.page)
        assert audit.violations_count == 0, f"{name}: {audit.generate_report()}"

    def look(self, name):
        """Check the page only if pictures are being kept. It is for a page of a kind that other tests check."""
        if PICTURES:
            self.check(name)

    def _take_pictures(self, name):
        own_size = self.page.viewport_size
        for label, viewport in (("phone", PHONE), ("desktop", DESKTOP)):
            self.page.set_viewport_size(viewport)
            self.page.evaluate("scrollTo(0, 0)")
            self.page.screenshot(path=Path(PICTURES, f"{name}-{label}.png"), full_page=True)
        self.page.set_viewport_size(own_size)
