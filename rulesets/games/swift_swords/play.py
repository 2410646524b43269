"""The list of play actions, with those for gear, friends and the GM's questions."""

from rulesets.engine.actions.belongings import pick_thing
from rulesets.engine.at_hand import AtHand
from rulesets.engine.bounds import Bound, FamilyBound
from rulesets.engine.fights import ARMOUR, Fight
from rulesets.engine.figures import Origin
from rulesets.engine.play import Action, PartyFacts, Play, Scene
from rulesets.engine.questions import Option, PickMany, PickOne, Question, Text, Texts
from rulesets.engine.rulebook import Column, Rulebook
from rulesets.engine.sheet import Line, figure_line
from rulesets.engine.trackers import Tracker
from rulesets.engine.words import listed

from . import experience, luck, passions
from .debts import debts
from .facts import BUDGETS, HIGHEST_LEVEL, Facts, GmQuestion
from .gear import item_from, item_questions, rank_question
from .voyage import friend_question


def gain_gear(scene: Scene[Facts]) -> None:
    item = item_from(scene.ask.by_key(*item_questions(scene.rules)), scene.rules)
    if not item.name:
        scene.refuse("Pick or name the item.")
    scene.gain(item)
    scene.tell(f"Gained {item}, at rank {item.place}.")


def move_gear(scene: Scene[Facts]) -> None:
    item = pick_thing(scene)
    rank = scene.ask.choice(rank_question(scene.rules))
    scene.facts.alter(item, place=str(rank))
    scene.tell(f"Moved {item} to rank {rank}.")


def _unnamed_friends(scene: Scene[Facts]) -> list[str]:
    """The friends yet to be named, each by the name that its field and its question share."""
    return [key for key in ("male_friend", "female_friend") if not getattr(scene.facts, key)]


def name_friends(scene: Scene[Facts]) -> None:
    keys = _unnamed_friends(scene)
    questions = [friend_question(key, scene.me.links, scene.facts.ship) for key in keys]
    answers = scene.ask.choices(*questions)
    names = [name for name in answers if name]
    if not names:
        scene.refuse("Name a friend.")
    scene.facts.set(**{key: answer for key, answer in zip(keys, answers, strict=True) if answer})
    scene.tell(f"Named {listed(names)} as a friend from the voyage.")


def put_a_question(scene: Scene[Facts]) -> None:
    text = scene.ask.choice(Text(key="question", label="A question for each player, about the adventure", limit=200))
    players = [actor for actor in scene.others if not actor.npc]
    if not players:
        scene.refuse("Nobody is in play.")
    for player in players:
        player.facts.put("questions", GmQuestion(text, answer=""))
    scene.tell(f"The GM asks: {text}")


def _unanswered(scene: Scene[Facts]) -> list[str]:
    return [question.text for question in scene.facts.questions if not question.answer]


def answer_question(scene: Scene[Facts]) -> None:
    unanswered = _unanswered(scene)
    options = [Option(text, text) for text in dict.fromkeys(unanswered)]
    chosen = scene.ask.offer(PickOne(key="question", label="The question", options=options, default=unanswered[0]))
    answer = scene.ask.choice(Text(key="answer", label="Your answer", limit=2_000, multiline=True))
    scene.facts.drop("questions", GmQuestion(chosen, answer=""))
    scene.facts.put("questions", GmQuestion(chosen, answer))
    scene.tell(f"Answered “{chosen}”")


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    advantages = [Option.of(row) for row in rules["advantages"]]
    impediments = [Option.of(row) for row in rules["impediments"]]
    return [
        Texts(key="passions", label="Passions", most=100, noun="passion"),
        Texts(key="flaws", label="Flaws", most=100, noun="flaw"),
        PickMany(key="advantages", label="Advantages", options=advantages, own="Or your own"),
        PickMany(key="impediments", label="Impediments", options=impediments, own="Or your own"),
        Text(key="male_friend", label="Male friend"),
        Text(key="female_friend", label="Female friend"),
    ]


def party_lines(party: PartyFacts, rules: Rulebook) -> list[Line]:
    return [
        figure_line("bad_luck", "Bad Luck", party.tally("bad_luck"), "party"),
        Line("down_time", "Down time", party.down_time, "Yes" if party.down_time else "No", "party"),
    ]


# The headings under which actions are listed.
TABLE = "At the table"
PASSIONS = "Passions and Flaws"
ADVANCEMENT = "Advancement"
BELONGINGS = "Belongings"
GM = "The GM’s"

PLAY = Play[Facts](
    actions=[
        Action("luck", "Use luck on a roll", TABLE, luck.use_luck),
        Action("set", "Set a die before a roll", TABLE, luck.set_a_die),
        Action(
            "incite",
            "Incite a Passion",
            PASSIONS,
            passions.incite,
            when=lambda scene: scene.facts.passions and not scene.facts.superiority,
        ),
        Action("end-event", "End the event", PASSIONS, passions.end_event, when=lambda scene: scene.facts.superiority),
        Action(
            "heed",
            "Answer your Passion",
            PASSIONS,
            passions.answer_passion,
            when=lambda scene: scene.facts.incited,
            urgent=True,
        ),
        Action("trait", "Gain one", PASSIONS, passions.gain),
        Action(
            "buy-off",
            "Buy one off",
            PASSIONS,
            passions.buy_off,
            when=lambda scene: scene.facts.passions or scene.facts.flaws,
            consent=True,
        ),
        Action("spend", "Spend ExP", ADVANCEMENT, experience.spend, advancement=True),
        Action("answer", "Answer the GM’s question", ADVANCEMENT, answer_question, when=_unanswered, urgent=True),
        Action("friends", "Name a friend", ADVANCEMENT, name_friends, when=_unnamed_friends),
        Action("gain", "Gain an item", BELONGINGS, gain_gear),
        Action("move", "Move gear between ranks", BELONGINGS, move_gear, when=lambda scene: scene.facts.things),
        Action(
            "flaw", "A Flaw well played", GM, passions.reward_flaw, when=lambda scene: scene.facts.flaws, gm_only=True
        ),
        Action(
            "against",
            "Incite a Passion against them",
            GM,
            passions.incite_against,
            when=lambda scene: scene.facts.passions,
            gm_only=True,
        ),
    ],
    party_actions=[
        Action("down-time", "Begin or end down time", GM, experience.declare_down_time, gm_only=True),
        Action("bad-luck", "Change Bad Luck", GM, luck.change_bad_luck, gm_only=True),
        Action("question", "Ask a new question", GM, put_a_question, gm_only=True),
    ],
    tallies=["exp"],
    awards={"exp": "ExP", "good_luck": "Good Luck"},
    award_help="ExP: 2 for a session and 1 for standing out, 2 or 3 for an episode, 5 or more for an adventure.",
    bounds=[
        FamilyBound("skill", least=0, most=HIGHEST_LEVEL),
        FamilyBound("dice", least=1, most=luck.MOST_DICE),
        FamilyBound("budget", least=0),
        Bound("exp", least=0),
        Bound("bad_luck", least=0),
    ],
    settable=settable,
    debts=debts,
    budgets=[f"budget.{kind}" for kind in BUDGETS],
    night_opens=luck.night_opens,
    party_lines=party_lines,
    trackers=[
        Tracker("good_luck", verbs=("Spend", "Gain")),
        Tracker("harm", verbs=("Heal", "Take"), origin=Origin.STAND_IN, counts_up=True),
    ],
    rolls=luck.ROLLS,
    at_hand=AtHand(
        actions=["set", "incite", "end-event", "spend"],
        place_of=lambda thing: f"Rank {thing.place}" if thing.place else "",
        places=lambda thing, rules: {str(row.low): f"Rank {row.low}" for row in rules["ranks"]},
        keeps_places=True,
        room=lambda actor: {f"Rank {rank['rank']}": (rank["used"], rank["room"]) for rank in actor.values["handles"]},
    ),
    fight=Fight(rolled_columns=["dice"], harm="harm"),
    thing_columns=[Column("handles", "Handles", "integer"), ARMOUR],
)
