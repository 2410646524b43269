"""The forms that propose a change of rules, put it into force, and move sheets to it."""

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Member
from rulesets.models import Row
from tests.access.roles import GM, GMS, MEMBERS
from tests.factories import CampaignFactory, paste_table

from .case import filled, posts_to

EQUIPMENT = "Name,Price\nOar,4"


@posts_to("house-rules", GMS)
def propose_house_rules(world):
    fields = {"q.social_rank_limit": 12, "q.max_attempts": 3}
    return filled(world.gm.open("house-rules", world.campaign), "Preview changes", fields)


@posts_to("adopt-updates", GMS)
def propose_the_new_defaults(world):
    Row.objects.filter(table__ruleset=world.campaign.ruleset_id, key="aries").update(label="The Ram")
    return world.gm.open("house-rules", world.campaign).form("Use the new defaults")


@posts_to("copy-rules", GMS)
def copy_another_campaigns_rules(world):
    # Every member runs the other campaign, so that only their place in this one tells them apart.
    other = CampaignFactory(owner=world.gm.user)
    for role in MEMBERS - {GM}:
        Member.objects.create(campaign=other, user=world.people[role].user, is_gm=True)
    return world.gm.open("house-rules", world.campaign).form("Preview the copy")


@posts_to("edit-table", GMS)
def edit_a_table(world):
    page = world.gm.open("edit-table", world.campaign, "starting_money")
    return filled(page, "Preview changes", {"form-0-label": "Reworded"})


@posts_to("import-table", GMS)
def paste_a_table(world):
    return filled(world.gm.open("import-table", world.campaign, "equipment"), "Preview", {"text": EQUIPMENT})


@posts_to("import-table", GMS)
def upload_a_table(world):
    upload = SimpleUploadedFile("equipment.csv", EQUIPMENT.encode())
    return filled(world.gm.open("import-table", world.campaign, "equipment"), "Preview", {"file": upload})


@posts_to("roll-table", GMS)
def paste_a_table_to_roll_on(world):
    return filled(world.gm.open("new-roll-table", world.campaign), "Save the table", {"title": "Road", "text": "Fog"})


@posts_to("roll-table", GMS)
def change_a_table_to_roll_on(world):
    world.roll_table()
    return filled(world.gm.open("house-rules", world.campaign).follow("Road"), "Save the table", {"text": "Sun"})


@posts_to("roll-table", GMS)
def remove_a_table_to_roll_on(world):
    world.roll_table()
    return world.gm.open("house-rules", world.campaign).follow("Road").form("Remove it")


@posts_to("reset-table", GMS)
def reset_a_table(world):
    paste_table(world.gm, world.campaign, "equipment", EQUIPMENT)
    return world.gm.open("table", world.campaign, "equipment").form("Reset")


@posts_to("additions", GMS)
def add_a_score(world):
    return filled(world.gm.open("additions", world.campaign, kind="score"), "Add it", {"label": "Luck"})


@posts_to("edit-sheet", GMS, game="night-post")
def add_a_score_to_the_game(world):
    return filled(world.gm.open("edit-sheet", world.campaign, kind="score"), "Add it", {"label": "Luck"})


@posts_to("additions", GMS)
def move_an_addition(world):
    page = world.gm.open("additions", world.campaign, kind="text").press("Add it", {"label": "Looks\nDebts"})
    page.press("Preview and save").press("Save these rules")
    return world.gm.open("additions", world.campaign).form("Move Debts up")


@posts_to("edit-sheet", GMS, game="night-post")
def rename_the_game(world):
    return filled(world.gm.open("edit-sheet", world.campaign), "Rename the game", {"title": "Day Post"})


@posts_to("edit-game", GMS, game="night-post")
def keep_a_draft_of_the_game(world):
    return filled(world.gm.open("edit-game", world.campaign), "Check", {"text": world.campaign.rules.definition + "#"})


@posts_to("play-trial", GMS, game="night-post", worked=lambda response: b"Go on" in response.content, losses=())
def play_the_trial_character(world):
    return filled(world.gm.open("edit-game", world.campaign), "Make a thing", {})


@posts_to("preview-rules", GMS)
def save_proposed_rules(world):
    return world.gm.open("preview-rules", world.campaign, world.proposal()).form("Save these rules")


@posts_to("move", GMS)
def move_a_sheet_to_the_current_rules(world):
    return world.gm.open("review", world.under_earlier_rules()).form("Move it")


@posts_to("move-all", GMS)
def move_every_sheet_to_the_current_rules(world):
    world.under_earlier_rules()
    return world.gm.open("move-all", world.campaign).form("Move them all")
