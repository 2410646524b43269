"""Using the pages over real https."""

from selectolax.lexbor import LexborHTMLParser

from tests.web import form_around


class Visitor:
    def __init__(self, client):
        self.client = client

    def open(self, url):
        return Page(self, self.client.get(url))


class Page:
    def __init__(self, visitor, response):
        self.visitor = visitor
        self.response = response
        self.status = response.status_code
        self.path = response.url.path

    def select(self, selector):
        return LexborHTMLParser(self.response.text).css(selector)

    def text(self):
        (body,) = self.select("body")
        return " ".join(body.text(separator=" ").split())

    def press(self, words, fields=None, files=None, headers=None):
        """Send the form whose button starts with these words, with its hidden fields and these."""
        buttons = [button for button in self.select("main form button") if button.text(strip=True).startswith(words)]
        assert buttons, f"No button “{words}” in: {self.status} {self.response.text}"
        form = form_around(buttons[0])
        sent = [*form.css("input[type=hidden]"), buttons[0]]
        data = {field.attrs["name"]: field.attrs.get("value") or "" for field in sent if "name" in field.attrs}
        data.update(fields or {})
        response = self.visitor.client.post(
            form.attrs.get("action", self.path), data=data, files=files, headers=headers
        )
        return Page(self.visitor, response)
