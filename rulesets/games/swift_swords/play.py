from rulesets.engine.common_actions import pick_thing, stow
from rulesets.engine.play import Action, PartyFacts, Play, Scene
from rulesets.engine.questions import Option, PickMany, PickOne, Question, Text, Texts
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.sheet import Line, figure_line
from rulesets.engine.words import listed

from . import experience, luck
from .facts import Facts
from .gear import item_questions, possession, rank_question
from .voyage import friend_question


def gain_trait(scene: Scene[Facts]) -> None:
    kinds = [
        Option("flaws", "A Flaw"),
        Option("passions", "A Passion", closed="" if scene.as_gm else "bought with ExP, or given by the GM"),
    ]
    kind, words = scene.pick("kind", "Gain", kinds), scene.ask.choice(Text(key="words", label="In a few words"))
    getattr(scene.facts, kind).append(words)
    scene.tell(f"Gained the {kind[:-1].title()} “{words}”.")


def gain_gear(scene: Scene[Facts]) -> None:
    questions = item_questions(scene.rules)
    thing = possession(
        dict(zip((one.key for one in questions), scene.ask.choices(*questions), strict=True)), scene.rules
    )
    if not thing.name:
        scene.refuse("Pick or name the item.")
    stow(scene, scene.facts, thing)
    scene.tell(f"Gained {thing}, at rank {thing.details['rank']}.")


def move_gear(scene: Scene[Facts]) -> None:
    thing = pick_thing(scene)
    thing.details["rank"] = scene.ask.choice(rank_question(scene.rules))
    scene.tell(f"Moved {thing} to rank {thing.details['rank']}.")


def _friends_unnamed(scene: Scene[Facts]) -> list[str]:
    return [key for key in ("male_friend", "female_friend") if not getattr(scene.facts, key)]


def name_friends(scene: Scene[Facts]) -> None:
    keys = _friends_unnamed(scene)
    names = scene.ask.choices(*(friend_question(key, scene.me.standing.links, scene.facts.ship) for key in keys))
    if not any(names):
        scene.refuse("Name a friend.")
    for key, name in zip(keys, names, strict=True):
        setattr(scene.facts, key, name)
    scene.tell(f"Named {listed(filter(None, names))} as a friend from the voyage.")


def put_a_question(scene: Scene[Facts]) -> None:
    question = scene.ask.choice(
        Text(key="question", label="A question for each player, about the adventure", limit=200)
    )
    if not (players := [one for one in scene.others if not one.npc]):
        scene.refuse("Nobody is in play.")
    for one in players:
        one.facts.questions.append((question, ""))
    scene.tell(f"The GM asks: {question}")


def _unanswered(scene: Scene[Facts]) -> list[str]:
    return [question for question, answer in scene.facts.questions if not answer]


def answer_question(scene: Scene[Facts]) -> None:
    waiting, asked = _unanswered(scene), scene.facts.questions
    options = [Option(question, question) for question in dict.fromkeys(waiting)]
    question = scene.ask.offer(PickOne(key="question", label="The question", options=options, default=waiting[0]))
    answer = scene.ask.choice(Text(key="answer", label="Your answer", limit=2_000, multiline=True))
    asked[asked.index((question, ""))] = (question, answer)
    scene.tell(f"Answered “{question}”")


def settable(facts: Facts, rules: Rulebook) -> list[Question]:
    lists = [Texts(key=key, label=key.title(), most=100, noun=key[:-1]) for key in ("passions", "flaws")]
    picks = [
        PickMany(key=key, label=key.title(), options=[Option.of(row) for row in rules[key]], own="Or your own")
        for key in ("advantages", "impediments")
    ]
    return [
        *lists,
        *picks,
        Text(key="male_friend", label="Male friend"),
        Text(key="female_friend", label="Female friend"),
    ]


def party_lines(party: PartyFacts) -> list[Line]:
    down_time = Line("down_time", "Down time", party.down_time, "Yes" if party.down_time else "No")
    return [figure_line("bad_luck", "Bad Luck", party.tally("bad_luck"), ""), down_time]


TABLE, PASSIONS, GM = "At the table", "Passions and Flaws", "The GM’s"
PLAY = Play[Facts](
    actions=[
        Action("roll", "Roll a pool", TABLE, luck.roll_pool),
        Action("luck", "Use luck on a roll", TABLE, luck.use_luck),
        Action("set", "Set a die before a roll", TABLE, luck.set_a_die),
        Action(
            "incite",
            "Incite a Passion",
            PASSIONS,
            luck.incite,
            lambda scene: scene.facts.passions and not scene.facts.superiority,
        ),
        Action("end-event", "End the event", PASSIONS, luck.end_event, lambda scene: scene.facts.superiority),
        Action(
            "heed", "Answer your Passion", PASSIONS, luck.answer_passion, lambda scene: scene.facts.incited, urgent=True
        ),
        Action("trait", "Gain one", PASSIONS, gain_trait),
        Action(
            "buy-off",
            "Buy one off",
            PASSIONS,
            luck.buy_off,
            lambda scene: scene.facts.passions or scene.facts.flaws,
            consent=True,
        ),
        Action("spend", "Spend ExP", "Advancement", experience.spend, advancement=True),
        Action("answer", "Answer the GM’s question", "Advancement", answer_question, _unanswered, urgent=True),
        Action("friends", "Name a friend", "Advancement", name_friends, _friends_unnamed),
        Action("gain", "Gain an item", "Belongings", gain_gear),
        Action("move", "Move gear between ranks", "Belongings", move_gear, lambda scene: scene.facts.gear),
        Action("flaw", "A Flaw well played", GM, luck.reward_flaw, lambda scene: scene.facts.flaws, gm_only=True),
        Action("against", "Incite a Passion against them", GM, luck.incite_against, luck.passions, gm_only=True),
    ],
    party_actions=[
        Action("down-time", "Begin or end down time", GM, experience.declare_down_time, gm_only=True),
        Action("bad-luck", "Change Bad Luck", GM, luck.change_bad_luck, gm_only=True),
        Action("question", "Ask a new question", GM, put_a_question, gm_only=True),
    ],
    tallies=["exp"],
    awards={"exp": "ExP", "good_luck": "Good Luck"},
    award_help="ExP: 2 for a session and 1 for standing out, 2 or 3 for an episode, 5 or more for an adventure.",
    bounds={
        "skill.": (0, 3),
        "dice.": (1, 30),
        **dict.fromkeys(["exp", "good_luck", "bad_luck", "budget."], (0, None)),
    },
    settable=settable,
    night_opens=luck.night_opens,
    party_lines=party_lines,
)
