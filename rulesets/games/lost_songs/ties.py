from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from rulesets.engine.ask import Ask
from rulesets.engine.dice import Faces
from rulesets.engine.kinship import Bond, Kinship
from rulesets.engine.questions import Unfit, prose, yes_or_no
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .facts import Facts, Relative

Face = Annotated[int, Field(ge=1, le=6)]


class Tie(BaseModel):
    model_config = ConfigDict(strict=True)

    name: str = ""
    # Tells apart two relatives of one name.
    id: str = ""
    bloodline: Annotated[list[Face], Field(min_length=3, max_length=3)]
    face: Face
    # Either gives its points without counting against the limit.
    allowed: bool = False
    ended: bool = False


_TIES = TypeAdapter(Annotated[list[Tie], Field(max_length=100)])


def degree(mine: Sequence[int], theirs: Sequence[int], face: int, rules: Rulebook) -> int:
    faces = set(mine) & set(theirs) if rules.settings["count_all_shared_faces"] else {face}
    return sum(die in faces for die in (*mine, *theirs))


def points(degree: int, rules: Rulebook) -> int:
    return 1 if rules.settings["flat_tie_points"] else degree // 2


def bonds(mine: Faces, theirs: Faces, rules: Rulebook) -> list[Bond]:
    degrees = {face: degree(mine, theirs, face, rules) for face in sorted(set(mine) & set(theirs))}
    return [
        Bond(face, rules["kinships"].at(dice).label, points(dice, rules), rules["bloodlines"].at(face).label)
        for face, dice in degrees.items()
    ]


KINSHIP = Kinship(roll="bloodline", step="ties", limit="max_ties", bonds=bonds)


def _read(links: Mapping[str, Any]) -> list[Tie]:
    try:
        ties: list[Tie] = _TIES.validate_python(links.get("ties", []))
    except ValidationError:
        raise Unfit("Ties are a list, each with a name, a bloodline of three dice and a face.") from None
    return ties


def relink(facts: Facts, links: Mapping[str, Any], rules: Rulebook) -> None:
    kin = []
    for tie in _read(links):
        name = prose(tie.name, 200) or "an unnamed relative"
        if tie.face not in facts.bloodline or tie.face not in tie.bloodline:
            raise Unfit(f"The tie with {name} rests on a {tie.face}, which you did not both roll.")
        dice, pool = degree(facts.bloodline, tie.bloodline, tie.face, rules), rules["bloodlines"].at(tie.face).key
        kin.append(Relative(name, rules["kinships"].at(dice).key, pool, points(dice, rules), tie.ended))
    facts.kin = kin


def ties(facts: Facts, ask: Ask) -> None:
    limit = ask.rules.settings["max_ties"]
    try:
        standing = [tie for tie in _read(ask.inputs.links) if not tie.ended]
        relatives = [(tie.id, tie.name, *sorted(tie.bloodline)) for tie in standing if tie.name]
        if len(set(relatives)) < len(relatives):
            raise Unfit("Two characters can have only one tie between them.")
        if (count := sum(not tie.allowed for tie in standing)) > limit:
            raise Unfit(f"A character can have {counted(limit, 'tie')}, and this one has {count}.")
        relink(facts, ask.inputs.links, ask.rules)
    except Unfit as fault:
        ask.refuse("ties", str(fault))
    if any(relative.kinship == "identical_twins" for relative in facts.kin):
        # Not asked outright: a tie can arrive at any time, and must not undo a finished character.
        question = yes_or_no("shown_as_twins", "Are you identical?", "No, just twins", "Yes, identical", default=False)
        facts.shown_as_twins = ask.offer(question)
