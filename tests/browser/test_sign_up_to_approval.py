"""The whole first journey: a GM starts a campaign, and a player joins it and has a knight approved."""

import pytest

from .seat import DESKTOP

pytestmark = pytest.mark.browser

# The faces of every roll, in the order in which they are thrown.
ROLLS = {
    "sign, which is Aries": [3],
    "physique": [1, 5, 6],
    "agility": [4, 4, 4],
    "endurance": [2, 3, 4],
    "charisma": [2, 6, 2],
    "greed": [6, 3, 2],
    "selfishness": [3, 1, 1],
    "lust": [6, 2, 1],
    "bravery": [5, 6, 6],
    "intelligence": [5, 2, 3],
    "faith": [6, 4, 6],
    "social class": [4, 6, 3],
    "aspecting, which gives three points": [4, 6],
    "swimming": [51],
    "climbing": [42],
    "tracking": [6],
    "singing": [36],
    "literacy": [99],
    "number of Bogeys, which is two": [3],
    "Bogeys": [2, 55],
}


@pytest.mark.parametrize("script", [True, False], ids=["with JavaScript", "without"])
def test_from_sign_up_to_approval(seat, dice, script):
    gm = seat(viewport=DESKTOP, script=script)
    player = seat(script=script)

    sign_up_to_run_a_game(gm)
    start_a_campaign(gm)
    set_house_rules(gm)
    edit_the_bogey_table(gm)
    look_at_a_table(gm)
    link = copy_the_invite_link(gm)

    for faces in ROLLS.values():
        dice.extend(faces)
    join(player, link)
    build_a_knight(player)
    submit(player)

    send_back(gm)
    add_a_backstory_and_resubmit(player)
    approve(gm)
    reveal_the_secrets(gm)
    look_at_the_dice_log(gm)
    confirm_the_leader(gm)

    read_the_approved_sheet(player)
    ask_how_physique_adds_up(player)


def sign_up_to_run_a_game(gm):
    gm.open("home")
    gm.check("welcome")
    gm.press("Sign up to run a game")
    gm.check("sign-up")
    gm.sign_up("gm")
    gm.check("home-empty")


def start_a_campaign(gm):
    gm.press("Start a campaign")
    gm.fill("Campaign name", "The Danelaw")
    gm.pick("Fantasy Wargaming")
    gm.fill("Briefing", "Winter, 1069. The north has risen against the king.")
    gm.check("new-campaign")
    gm.press("Create campaign")
    gm.check("party-empty")


def set_house_rules(gm):
    gm.follow("Rules")
    gm.fill("Highest starting Social Class", "16")
    gm.pick("Rolled here, or typed in from real dice")
    gm.pick("Irish")
    gm.press("Preview changes")
    gm.press("Save these rules")
    gm.check("house-rules")


def edit_the_bogey_table(gm):
    gm.press("Edit “Bogey table”")
    gm.page.get_by_label("Result").first.fill("Afraid of eels")
    gm.check("edit-table")
    gm.press("Preview changes")
    gm.sees("Afraid of eels")
    gm.press("Save these rules")


def look_at_a_table(gm):
    gm.follow("Birth signs")
    gm.check("table")


def copy_the_invite_link(gm):
    gm.follow("Group")
    gm.follow("Invite")
    gm.check("invite")
    return gm.page.get_by_label("Invite link").input_value()


def join(player, link):
    player.page.goto(link)
    player.sees("The north has risen")
    player.check("join")
    player.sign_up("player")
    player.is_at("The Danelaw")
    player.check("party-newcomer")


def build_a_knight(player):
    player.press("Create your character")
    roll_a_sign(player)
    roll_characteristics(player)
    spend_aspecting_points(player)
    say_who_he_is(player)
    choose_an_estate(player)
    roll_skills(player)
    choose_a_calling(player)
    roll_and_go_on(player, "step-letters")
    roll_bogeys(player)
    buy_two_tents(player)
    describe_him(player)


def roll_and_go_on(player, page_name):
    player.press("Roll the dice")
    player.check(page_name)
    player.press("Continue")


def bring_up_what_follows(player):
    """Without JavaScript, a question that depends on an answer comes after that answer is sent."""
    if not player.script:
        player.press("Continue")


def roll_a_sign(player):
    player.sees("Rolling fixes")
    player.check("step-sign")
    roll_and_go_on(player, "step-sign-rolled")


def roll_characteristics(player):
    player.check("step-characteristics")
    roll_and_go_on(player, "step-characteristics-rolled")


def spend_aspecting_points(player):
    player.press("Roll the dice")
    player.page.get_by_role("spinbutton", name="Physique").fill("2")
    player.page.get_by_role("spinbutton", name="Social Class").fill("1")
    if not player.script:
        player.press("Add up")
    player.sees("0 left")
    player.check("step-aspecting")
    player.press("Continue")


def say_who_he_is(player):
    player.fill("Name", "Wulfric")
    player.pick("Male")
    player.check("step-who")
    player.press("Continue")


def choose_an_estate(player):
    player.pick("Landowning class")
    player.check("step-station")
    player.press("Continue")


def roll_skills(player):
    player.check("step-skills")
    roll_and_go_on(player, "step-skills-rolled")


def choose_a_calling(player):
    player.unfold("closed to you")
    player.sees("needs the stealing skill")
    player.pick("Warrior")
    bring_up_what_follows(player)
    player.unfold("AD 1100")
    player.pick("Knight")
    player.check("step-calling")
    player.press("Continue")


def roll_bogeys(player):
    # The first roll says how many there are.
    player.press("Roll the dice")
    roll_and_go_on(player, "step-bogeys")


def buy_two_tents(player):
    player.unfold("Travel")
    player.page.get_by_role("spinbutton", name="Tent").fill("2")
    player.wait_for_preview()
    player.check("step-purse")
    player.press("Continue")
    player.sees("82 GS 14s 8d", within="#sheet")


def describe_him(player):
    player.fill("Description", "Tall, and grey before his time.")
    player.check("step-story")
    player.press("Continue")


def submit(player):
    player.check("step-submit")
    player.press("Submit to the GM")
    player.sees("Waiting for the GM")


def send_back(gm):
    gm.open("home")
    gm.check("home-gm")
    gm.press("Review")
    gm.page.get_by_label("About").select_option("Story")
    gm.fill("Comment", "Why is he here?", exact=True)
    gm.press("Add comment")
    gm.fill("A word to the player", "Add a backstory.")
    gm.press("Send back")


def add_a_backstory_and_resubmit(player):
    player.open("home")
    player.sees("Add a backstory.")
    player.press("Continue")
    player.follow("Story")
    player.sees("Why is he here?")
    player.check("step-commented")
    player.fill("Backstory", "A harrier of the north, who repents of it.")
    player.press("Continue")
    player.press("Submit to the GM")


def approve(gm):
    gm.open("home")
    gm.press("Review")
    gm.sees("A harrier of the north", within=".changes")
    gm.unfold("Grant a reroll")
    gm.check("review")
    gm.press("Approve")


def reveal_the_secrets(gm):
    gm.page.once("dialog", lambda dialog: dialog.accept())
    gm.press("Reveal")
    gm.sees("Revealed", within="#secrets")


def look_at_the_dice_log(gm):
    gm.follow("Dice log")
    gm.check("dice-log")


def confirm_the_leader(gm):
    gm.follow("The Danelaw")
    gm.unfold("Confirm or change")
    gm.check("party")
    gm.press("Confirm")
    gm.sees("Wulfric settled")


def read_the_approved_sheet(player):
    player.open("home")
    player.sees("approved the sheet")
    player.check("home-player")
    player.follow("Wulfric")
    player.tab("Sheet")
    player.sees("A harrier of the north", within="#sheet")
    player.check("character")


def ask_how_physique_adds_up(player):
    player.page.locator("#sheet").get_by_role("button", name="Physique", exact=True).click()
    player.sees("Aspecting", within=".reasons")
    player.check("explanation")
