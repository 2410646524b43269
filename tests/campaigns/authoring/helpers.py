"""Using the sheet's forms."""


def changing(page, label):
    """The form of the part with this label."""
    return page.person.open(next(link for link in page.select("#outline a") if link.text() == label).attrs["href"])


def outlined(page):
    """The labels in each group that has any."""
    groups = {group.css_first("h3").text(): group.css("li a") for group in page.select("#outline section")}
    return {title: [link.text() for link in links] for title, links in groups.items() if links}


def saved(page, campaign):
    page.press("Preview and save").press("Save these rules")
    campaign.refresh_from_db()
