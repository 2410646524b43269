"""The play actions that every game has."""

from dataclasses import replace
from typing import Any

from .ask import Throw
from .dice import Dice
from .facts import BaseFacts, Possession
from .figures import Origin, signed
from .game import Game
from .play import Action, Money, Play, Scene, because, reason
from .questions import Number, Option, PickMany, PickOne, Text, yes_or_no

MOST_THINGS = 500


def roll_dice(scene: Scene[Any]) -> None:
    sides = [Option(count, f"d{count}") for count in (4, 6, 8, 10, 12, 20, 100)]
    count = scene.ask.offer(Number(key="count", label="How many", low=1, high=30, default=1))
    dice = Dice(count, scene.ask.offer(PickOne(key="sides", label="Dice", options=sides, default=6)))
    why = scene.ask.offer(replace(reason(), label="What for"))
    scene.secret = scene.as_gm and scene.ask.offer(yes_or_no("secret", "In secret?", default=not scene.actor))
    scene.tell(because(f"Rolled {sum(scene.ask.roll(Throw('dice', str(dice), dice)))} on {dice}", why))


def write_note(scene: Scene[Any]) -> None:
    note = scene.ask.choice(
        Text(key="note", label="Note", help="Only you and the GM can read it.", limit=2_000, multiline=True)
    )
    _require_room(scene, scene.facts.notes)
    scene.facts.notes.append(note)
    scene.tell("Wrote a note.")


def strike_note(scene: Scene[Any]) -> None:
    notes = scene.facts.notes
    notes.remove(scene.pick("note", "Note", (Option(note, note[:80]) for note in dict.fromkeys(notes))))
    scene.tell("Struck out a note.")


def _require_room(scene: Scene[Any], things: list[Any]) -> None:
    if len(things) >= MOST_THINGS:
        scene.refuse(f"A sheet has room for {MOST_THINGS} of these.")


def stow(scene: Scene[Any], facts: BaseFacts, thing: Possession) -> None:
    _require_room(scene, facts.gear)
    same = next(
        (one for one in facts.gear if (one.name, one.key, one.details) == (thing.name, thing.key, thing.details)), None
    )
    if same:
        same.count += thing.count
    else:
        facts.gear.append(thing)


def gain_gear(scene: Scene[Any]) -> None:
    name, count, why = scene.ask.choices(Text(key="item", label="Item"), _count(9_999), reason())
    stow(scene, scene.facts, thing := Possession(name, count, origin=Origin.PLAY))
    scene.tell(because(f"Gained {thing}", why))


def _count(most: int) -> Number:
    return Number(key="count", label="How many", low=1, high=most, default=1)


def pick_thing(scene: Scene[Any]) -> Possession:
    # Named as well as numbered, so that a page left open cannot pick what has since taken that place.
    things: dict[str, Possession] = {f"{place} {thing.name}": thing for place, thing in enumerate(scene.facts.gear)}
    return things[scene.pick("item", "Item", (Option(key, str(thing)) for key, thing in things.items()))]


def _take_out(scene: Scene[Any]) -> Possession:
    thing = pick_thing(scene)
    count = scene.ask.choice(_count(thing.count)) if thing.count > 1 else 1
    thing.count -= count
    scene.facts.gear = [one for one in scene.facts.gear if one.count]
    return replace(thing, count=count, details=dict(thing.details))


def lose_gear(scene: Scene[Any]) -> None:
    scene.tell(because(f"Parted with {_take_out(scene)}", scene.ask.offer(reason())))


def give_gear(scene: Scene[Any]) -> None:
    thing, other = _take_out(scene), scene.pick_actor("To", scene.others)
    stow(scene, other.facts, thing)
    scene.tell(f"Gave {thing} to {other}.")
    scene.tell(f"Was given {thing} by {scene.me}.", other)


def ask_money(scene: Scene[Any], money: Money) -> int:
    coins = [
        Number(key=f"coin{worth}", label=name, low=0, high=999_999, default=None) for name, worth in money.coins.items()
    ]
    return sum(
        (count or 0) * worth for count, worth in zip(scene.ask.choices(*coins), money.coins.values(), strict=True)
    )


def _money_action(money: Money) -> Action[Any]:
    def run(scene: Scene[Any]) -> None:
        ways = [
            Option("spend", "Spend"),
            Option("gain", "Gain"),
            Option("give", "Give", closed="" if scene.others else "nobody else is in play"),
        ]
        way = scene.pick("way", "What happens", ways)
        other = scene.pick_actor("To", scene.others) if way == "give" else None
        why, amount = scene.ask.offer(reason()), ask_money(scene, money)
        if not amount:
            scene.refuse("Give an amount.")
        words = {"spend": "Spent {}", "gain": "Gained {}", "give": "Gave {}"}[way].format(money.show(amount))
        scene.gain(money.key, amount if way == "gain" else -amount, why or way.title())
        scene.tell(because(f"{words} to {other}" if other else words, why))
        if other:
            other.facts.add(money.key, f"From {scene.me}", amount, Origin.PLAY)
            scene.tell(because(f"Was given {money.show(amount)} by {scene.me}", why), other)

    return Action("money", "Money", "Belongings", run)


def _bequest(money: Money | None) -> Action[Any]:
    def run(scene: Scene[Any]) -> None:
        heir = scene.pick_actor("Who takes the belongings?", scene.others)
        for thing in scene.facts.gear:
            stow(scene, heir.facts, thing)
        scene.facts.gear = []
        if money and (amount := scene.me.values[money.key]) > 0:
            scene.gain(money.key, -amount, f"Left to {heir}")
            heir.facts.add(money.key, f"Left by {scene.me}", amount, Origin.PLAY)
        scene.tell(f"Left everything to {heir}.")
        scene.tell(f"Took on the belongings of {scene.me}.", heir)

    return Action(
        "bequeath", "Pass on belongings", "Leaving play", run, lambda scene: scene.facts.fate, even_retired=True
    )


def leave_play(scene: Scene[Any]) -> None:
    scene.ask.say("The sheet and its log are kept, and this can be undone. A replacement costs no attempt.")
    fates = PickOne(key="fate", label="What happened?", options=[Option("retired", "Retired"), Option("dead", "Died")])
    scene.facts.fate, why = scene.ask.choices(fates, reason())
    scene.tell(because(fates.describe(scene.facts.fate), why))


def return_to_play(scene: Scene[Any]) -> None:
    scene.facts.fate = ""
    scene.tell(because("Returned to play", scene.ask.offer(reason())))


RETURN = Action[Any](
    "return",
    "Return to play",
    "Leaving play",
    return_to_play,
    lambda scene: scene.facts.fate,
    consent=True,
    even_retired=True,
)


def _adjustment(play: Play[Any]) -> Action[Any]:
    def run(scene: Scene[Any]) -> None:
        facts, lines = scene.facts, scene.me.standing.sheet.line
        texts = [
            Text(key="name", label="Name"),
            Text(key="description", label="Description", limit=2_000, multiline=True, default=""),
        ]
        others = {question.key: question for question in (*texts, *play.settable(facts, scene.rules))}
        scores = [
            Option(key, lines[key].label) for key in dict.fromkeys((*facts.scores, *play.tallies)) if key in lines
        ]
        key = scene.pick(
            "fact", "What to change", scores + [Option(f"={key}", one.label) for key, one in others.items()]
        )
        if not key.startswith("="):
            amount, why = scene.change(f"Change {lines[key].label}, now {lines[key].value}, by", -999_999, 999_999)
            scene.gain(key, amount, why)
            money = play.money and play.money.key == key and signed(amount)[0] + play.money.show(abs(amount))
            return scene.tell(because(f"{lines[key].label} {money or signed(amount)}", why))
        holder, path = facts, key[1:].split(".")
        for part in path[:-1]:
            holder = holder[part] if isinstance(holder, dict) else getattr(holder, part)
        question = replace(others[key[1:]], default=getattr(holder, path[-1]), check=_named if key == "=name" else None)
        value, why = scene.ask.choices(question, reason(True))
        setattr(holder, path[-1], value)
        return scene.tell(because(f"{question.label} is now {question.describe(value)[:200]}", why))

    return Action("adjust", "Adjust any fact", "The GM’s", run, gm_only=True, even_retired=True)


def _named(name: str) -> str | None:
    return None if name else "Please fill this in."


def _award(play: Play[Any]) -> Action[Any]:
    def run(scene: Scene[Any]) -> None:
        what = [Option(key, label) for key, label in play.awards.items()] + [Option("=gear", "An item each")]
        key = scene.pick("award", "Award", what + ([Option("=money", "Money")] if play.money else []))
        everyone = [Option(one.id, one.name) for one in scene.others if not one.npc]
        chosen = scene.ask.offer(
            PickMany(key="to", label="To", options=everyone, default=[one.id for one in scene.present])
        )
        item, amount = "", 0
        if key == "=gear":
            words = item = scene.ask.choice(Text(key="item", label="Item"))
        elif key == "=money" and play.money:
            key, amount = play.money.key, ask_money(scene, play.money)
            words = play.money.show(amount)
        else:
            amount = scene.ask.choice(Number(key="amount", label="To each", help=play.award_help, low=1, high=99_999))
            words = f"{amount} {play.awards[key]}"
        why = scene.ask.offer(reason())
        if not (chosen and (item or amount)):
            scene.refuse("Tick at least one character, and give an amount.")
        for one in scene.others:
            if one.id in chosen:
                if item:
                    stow(scene, one.facts, Possession(item, origin=Origin.PLAY))
                else:
                    one.facts.add(key, why or "Awarded", amount, Origin.PLAY)
                scene.tell(because(f"Awarded {words}", why), one)

    return Action("award", "Award those present", "The GM’s", run, gm_only=True)


def _has_gear(scene: Scene[Any]) -> bool:
    return bool(scene.facts.gear)


def actions_of(game: Game[Any]) -> dict[str, Action[Any]]:
    play = game.play
    common = [
        Action("dice", "Plain dice", "At the table", roll_dice),
        *([_money_action(play.money)] if play.money else []),
        Action("gain", "Gain an item", "Belongings", gain_gear),
        Action("lose", "Lose or use an item", "Belongings", lose_gear, _has_gear),
        Action("give", "Give an item", "Belongings", give_gear, _has_gear, even_retired=True),
        Action("note", "Write a note", "Belongings", write_note, even_retired=True),
        Action(
            "strike", "Strike out a note", "Belongings", strike_note, lambda scene: scene.facts.notes, even_retired=True
        ),
        _adjustment(play),
        Action("leave", "Retire or die", "Leaving play", leave_play, advancement=True),
        _bequest(play.money),
        RETURN,
    ]
    own = {action.key: action for action in play.actions}
    return own | {action.key: action for action in common if action.key not in own}


def party_actions_of(game: Game[Any]) -> dict[str, Action[Any]]:
    common = [_award(game.play), Action("dice", "Roll dice", "The GM’s", roll_dice, gm_only=True)]
    return {action.key: action for action in (*common, *game.play.party_actions)}
