"""Using the game's editor, in which only the lines in sight are on the page."""

from playwright.sync_api import expect

from .seat import TIMEOUT_MS


class Editor:
    def __init__(self, seat):
        self.page = seat.page
        self.box = self.page.locator(".cm-editor").get_by_role("textbox", name="The game’s file")
        self.offers = self.page.locator(".cm-completionLabel")
        self.menu = self.page.get_by_label("Go to", exact=True)

    @property
    def text(self):
        """What the form would send."""
        return self.page.locator("#game-text").input_value()

    def line(self, text):
        return self.page.locator(".cm-line", has_text=text)

    def paste(self, text):
        """Put this in place of the whole text."""
        self.box.press("ControlOrMeta+a")
        self.box.evaluate(
            """(box, text) => {
              const clipboardData = new DataTransfer();
              clipboardData.setData("text/plain", text);
              box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
            }""",
            text,
        )

    def paste_up_to_cursor(self, text):
        """Paste a text in which | stands for the cursor."""
        before, after = text.split("|")
        self.paste(before + after)
        for _ in after:
            self.page.keyboard.press("ArrowLeft")

    def type(self, text):
        self.page.keyboard.type(text)

    def is_offering(self, labels):
        expect(self.offers).to_have_text(labels, timeout=TIMEOUT_MS)

    def accept(self, label):
        self.offers.get_by_text(label, exact=True).click()
