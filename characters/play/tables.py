"""The tables that a GM rolls on: their own, and any of a game file's that its rules do not use."""

from campaigns.models import Campaign


def roll_table_titles(campaign: Campaign) -> dict[str, str]:
    """By key."""
    pasted = {str(pk): title for pk, title in campaign.roll_tables.values_list("pk", "title")}
    return pasted | {key: campaign.rules.tables[key].title for key in campaign.game.play.roll_tables}
