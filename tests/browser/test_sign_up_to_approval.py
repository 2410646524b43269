import pytest

from .seat import DESKTOP

pytestmark = pytest.mark.browser

# Aries; eleven scores; +3 aspecting; five skills; literacy; two Bogeys.
DICE = [3, 1, 5, 6, 4, 4, 4, 2, 3, 4, 2, 6, 2, 6, 3, 2, 3, 1, 1, 6, 2, 1, 5, 6, 6, 5, 2, 3, 6, 4, 6, 4, 6, 3]
DICE += [4, 6, 51, 42, 6, 36, 99, 3, 2, 55]


@pytest.mark.parametrize("script", [True, False], ids=["with JavaScript", "without"])
def test_from_sign_up_to_approval(seat, dice, script):
    gm, player = seat(viewport=DESKTOP, script=script), seat(script=script)
    link = start_a_campaign(gm)
    dice += DICE
    join(player, link)
    build_a_knight(player)
    send_back(gm)
    resubmit(player)
    approve(gm)

    player.page.goto("/")
    player.sees("approved the sheet")
    player.check("home-player")
    player.follow("Wulfric")
    player.sees("A harrier of the north", within="#sheet")
    player.check("character")
    player.page.locator("[popovertarget=why-physique]").first.click()
    player.sees("Aspecting", within="#why-physique")
    player.check("explanation")


def start_a_campaign(gm):
    gm.page.goto("/")
    gm.check("welcome")
    gm.press("Sign up to run a game")
    gm.check("sign-up")
    gm.sign_up("gm")
    gm.check("home-empty")
    gm.press("Start a campaign")
    gm.page.get_by_label("Campaign name").fill("The Danelaw")
    gm.pick("Fantasy Wargaming")
    gm.page.get_by_label("Briefing").fill("Winter, 1069. The north has risen against the king.")
    gm.check("new-campaign")
    gm.press("Create campaign")
    gm.check("party-empty")
    gm.follow("House rules")
    gm.page.get_by_label("Highest starting Social Class").fill("16")
    gm.pick("Rolled here, or typed in from real dice")
    gm.pick("Irish")
    gm.press("Preview changes")
    gm.press("Save these rules")
    gm.check("house-rules")
    gm.press("Edit the Bogey table")
    gm.page.get_by_label("Result").first.fill("Afraid of eels")
    gm.check("edit-table")
    gm.press("Preview changes")
    gm.sees("Afraid of eels")
    gm.press("Save these rules")
    gm.follow("Birth signs")
    gm.check("table")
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
    player.press("Create your character")


def roll_and_go_on(player, name):
    player.press("Roll the dice")
    player.check(name)
    player.press("Continue")


def follow_up(player):
    """Without JavaScript, a question that depends on an answer comes after that answer is sent."""
    if not player.script:
        player.press("Continue")


def build_a_knight(player):
    page = player.page
    player.pick("Let the die decide")
    follow_up(player)
    player.sees("Rolling fixes")
    player.check("step-sign")
    roll_and_go_on(player, "step-sign-rolled")
    player.check("step-characteristics")
    roll_and_go_on(player, "step-characteristics-rolled")
    player.press("Roll the dice")
    page.get_by_role("spinbutton", name="Physique").fill("2")
    page.get_by_role("spinbutton", name="Social Class").fill("1")
    if not player.script:
        player.press("Add up")
    player.sees("0 left")
    player.check("step-aspecting")
    player.press("Continue")
    page.get_by_label("Name").fill("Wulfric")
    player.pick("Male")
    player.check("step-who")
    player.press("Continue")
    player.pick("Landowning class")
    player.check("step-station")
    player.press("Continue")
    player.check("step-skills")
    roll_and_go_on(player, "step-skills-rolled")
    player.sees("Closed: needs the stealing skill")
    player.pick("Warrior")
    follow_up(player)
    player.unfold("AD 1100")
    player.pick("Knight")
    player.check("step-calling")
    player.press("Continue")
    roll_and_go_on(player, "step-letters")
    player.press("Roll the dice")
    roll_and_go_on(player, "step-bogeys")
    player.unfold("Travel")
    page.get_by_role("spinbutton", name="Tent").fill("2")
    player.settle(preview=True)
    player.check("step-purse")
    player.press("Continue")
    player.sees("82 GS 14s 8d", within="#sheet")
    page.get_by_label("Description").fill("Tall, and grey before his time.")
    player.check("step-story")
    player.press("Continue")
    player.check("step-submit")
    player.press("Submit to the GM")
    player.sees("Waiting for the GM")


def send_back(gm):
    gm.page.goto("/")
    gm.check("home-gm")
    gm.press("Review")
    gm.page.get_by_label("About").select_option("Story")
    gm.page.get_by_label("Comment", exact=True).fill("Why is he here?")
    gm.press("Add comment")
    gm.page.get_by_label("A word to the player").fill("Add a backstory.")
    gm.press("Send back")


def resubmit(player):
    player.page.goto("/")
    player.sees("Add a backstory.")
    player.press("Continue")
    player.follow("Story")
    player.sees("Why is he here?")
    player.check("step-commented")
    player.page.get_by_label("Backstory").fill("A harrier of the north, who repents of it.")
    player.press("Continue")
    player.press("Submit to the GM")


def approve(gm):
    gm.page.goto("/")
    gm.press("Review")
    gm.sees("A harrier of the north", within=".changes")
    gm.unfold("Grant a reroll")
    gm.check("review")
    gm.press("Approve")
    gm.press("Reveal")
    gm.sees("Revealed", within="#secrets")
    gm.follow("Dice log")
    gm.check("dice-log")
    gm.follow("The Danelaw")
    gm.unfold("Confirm or change")
    gm.check("party")
    gm.press("Confirm")
    gm.sees("Wulfric settled")
