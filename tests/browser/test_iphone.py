"""What an iPhone needs. Chromium stands in for it, with the parts of Safari that matter put in by hand."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

# The first try comes too long after the tap, as it can when a file is slow.
ON_THE_HOME_SCREEN = """
navigator.standalone = true;
let tries = 0;
navigator.share = async ({ files: [file] }) => {
  if (tries++ === 0) throw new DOMException("Too late", "NotAllowedError");
  document.body.dataset.shared = `${file.name} ${await file.slice(0, 4).text()}`;
};
"""


def test_from_the_home_screen_a_pdf_is_handed_over_and_the_page_stays(me, veteran):
    me.open("share", veteran)
    expect(me.page.get_by_role("button", name="Reload")).to_be_hidden()
    me.page.context.add_init_script(ON_THE_HOME_SCREEN)
    me.page.reload()
    pdf = me.page.get_by_role("button", name="PDF, A4")

    pdf.click()
    expect(pdf).to_contain_class("ready")
    me.check("home-screen")
    pdf.click()

    expect(me.page.locator("body")).to_have_attribute("data-shared", "Wulfric.pdf %PDF")
    me.page.get_by_role("button", name="Reload").click()
    expect(me.page.locator("body")).not_to_have_attribute("data-shared", "Wulfric.pdf %PDF")


def test_a_browser_without_popovers_is_told_that_it_is_too_old(me, veteran):
    def as_if_it_had_none(route):
        styles = route.fetch().text()
        route.fulfill(content_type="text/css", body=styles.replace("selector(:popover-open)", "selector(:unknown)"))

    me.open("character", veteran)
    notice = me.page.get_by_text("This browser is too old")
    expect(notice).to_be_hidden()
    me.page.route("**/page.css", as_if_it_had_none)

    me.page.reload()

    expect(notice).to_be_visible()
    me.check("old-browser")
