"""What a file says of each kind of part. Every value is text, as `read_yaml` gives it."""

from typing import Any

from rulesets.engine.sheet_parts import SheetPart

# The key of the file under which each kind is written. A text is only a verb in a step.
HEADINGS = {
    "score": "scores",
    "sum": "figures",
    "tracker": "trackers",
    "boxes": "trackers",
    "list": "lists",
    "roll": "rolls",
}
# Rolls and sections have their own names, so their parts' keys begin with these.
ROLL, SECTION = "roll.", "section."
POOL = "pool"
POOL_SIZE = "{max(0, min(value + modifier, 30))}"

Entry = dict[str, Any]


def name_of(part: SheetPart) -> str:
    return part.key.removeprefix(ROLL)


def entry_of(part: SheetPart) -> Entry:
    said: Entry = {"label": part.label, "about": part.about}
    most = part.lines[0] if part.lines else part.most
    match part.kind:
        case "score":
            start = None if part.typed or part.dice else part.start
            said |= {"start": start, "least": part.least, "most": part.most, "by_hand": part.by_hand}
        case "sum":
            said |= {"is": formula_of(part)}
        case "tracker" | "boxes":
            said |= {"full": most} if part.full else {"start": part.start or None, "most": most}
            said |= {"style": "boxes" if part.kind == "boxes" else ""}
        case "list":
            said |= {"most": part.most}
        case "text":
            said = {"text": part.key, **said, "long": part.long, "by_hand": part.by_hand}
        case "roll":
            said |= {**workings_of(part), "advantage": part.advantage, "damage": str(part.damage).lower()}
    return _as_text({**said, "signed": part.signed, "seen_by": "player" if part.private else ""})


def verb_of(part: SheetPart) -> Entry:
    """What a step does about it, if anything."""
    if part.kind == "text":
        return entry_of(part)
    if part.kind == "score" and part.dice:
        return {"roll": {part.key: part.dice}}
    if not part.typed:
        return {}
    least, most = part.ends
    return _as_text({"number": part.key, "least": least, "most": most, "default": part.start})


def formula_of(part: SheetPart) -> str:
    return part.sum_of(part.lines).translate(str.maketrans("×÷−", "*/-"))


def workings_of(roll: SheetPart) -> Entry:
    said: Entry = {"line": list(roll.lines), "dice": roll.dice}
    if roll.pool and roll.hits:
        said |= {"dice": POOL_SIZE + roll.dice, "hits": f"die >= {roll.hits}"}
    elif roll.pool:
        said |= {"dice": {POOL: POOL_SIZE + roll.dice}, "total": f"max({POOL})"}
    elif roll.lines:
        said["under" if roll.under else "plus"] = "value"
    if roll.partial is None:
        said["over"] = roll.target
    else:
        said["outcomes"] = [
            {"if": f"roll >= {roll.target}", "as": "success"},
            {"if": f"roll >= {roll.partial}", "say": "Partial success"},
            {"as": "failure"},
        ]
    return _as_text(said)


def _as_text(said: Entry) -> Entry:
    """Without what is blank or false."""
    kept = {key: value for key, value in said.items() if value or type(value) is int}
    return {key: str(value).lower() if isinstance(value, int) else value for key, value in kept.items()}
