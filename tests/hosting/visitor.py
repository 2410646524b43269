"""Using the pages over real https."""

from bs4 import BeautifulSoup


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
        return BeautifulSoup(self.response.text, "lxml").select(selector)

    def text(self):
        (body,) = self.select("body")
        return " ".join(body.get_text(" ").split())

    def press(self, words, fields=None, files=None, headers=None):
        """Send the form whose button starts with these words, with its hidden fields and these."""
        buttons = [button for button in self.select("main form button") if button.get_text().startswith(words)]
        assert buttons, f"No button “{words}” in: {self.status} {self.response.text}"
        form = buttons[0].find_parent("form")
        sent = [*form.select("input[type=hidden]"), buttons[0]]
        data = {field["name"]: field.get("value", "") for field in sent if field.has_attr("name")}
        data.update(fields or {})
        response = self.visitor.client.post(form.get("action", self.path), data=data, files=files, headers=headers)
        return Page(self.visitor, response)
