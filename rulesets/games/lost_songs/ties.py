"""Family ties: who can be kin to whom, how closely, and for how many points."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from rulesets.engine.ask import Ask
from rulesets.engine.dice import Faces
from rulesets.engine.kinship import Bond, Kinship
from rulesets.engine.questions import Unfit, prose, yes_or_no
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import counted

from .birth import faces_rolled
from .facts import Facts, Relative

Face = Annotated[int, Field(ge=1, le=6)]


class Tie(BaseModel):
    """A tie as a character's links hold it: the relative's name and dice, and the face that the two share."""

    model_config = ConfigDict(strict=True)

    name: str = ""
    # Tells apart two relatives of one name.
    id: str = ""
    bloodline: Annotated[list[Face], Field(min_length=3, max_length=3)]
    face: Face
    # A tie that the GM has allowed, or that has ended, gives its points without counting against the limit.
    allowed: bool = False
    ended: bool = False
    # Of an ended tie that was made again: how many of its points had been spent, and so are kept.
    points: Annotated[int, Field(ge=0)] | None = None


_TIES = TypeAdapter(Annotated[list[Tie], Field(max_length=100)])


def degree_of(mine: Sequence[int], theirs: Sequence[int], face: int, rules: Rulebook) -> int:
    """How close a tie is: the number of dice, in both bloodlines together, that show its face."""
    faces = set(mine) & set(theirs) if rules.settings["count_all_shared_faces"] else {face}
    joined = [die for die in (*mine, *theirs) if die in faces]
    return len(joined)


def points_for(degree: int, rules: Rulebook) -> int:
    """The points that each side gains from a tie."""
    return 1 if rules.settings["flat_tie_points"] else degree // 2


def line_of(face: int, rules: Rulebook) -> str:
    return rules["bloodlines"].at(face).label


def bonds(mine: Faces, theirs: Faces, rules: Rulebook) -> list[Bond]:
    """The ways in which two characters could be kin: one for each face that both rolled."""
    possible = []
    for face in sorted(set(mine) & set(theirs)):
        degree = degree_of(mine, theirs, face, rules)
        kinship = rules["kinships"].at(degree)
        points = points_for(degree, rules)
        line = rules["bloodlines"].at(face)
        bond = Bond(face, kinship.label, points, line.label, closeness=degree - 1, unspent=f"unspent.{line.key}")
        possible.append(bond)
    return possible


KINSHIP = Kinship(
    roll="bloodline",
    step="ties",
    limit="max_ties",
    bonds=bonds,
    lineage=faces_rolled,
    spent_on="heritage",
    spent_by="spend",
    family_name="clan",
    line_of=line_of,
)


def _read(links: Mapping[str, Any]) -> list[Tie]:
    try:
        ties: list[Tie] = _TIES.validate_python(links.get("ties", []))
    except ValidationError:
        raise Unfit("Ties are a list, each with a name, a bloodline of three dice and a face.") from None
    return ties


def relink(facts: Facts, links: Mapping[str, Any], rules: Rulebook) -> None:
    """Set the character's kin from its ties as they now are. A sheet under revision may show an earlier bloodline."""
    facts.kin = [_relative(tie, facts.bloodline, rules) for tie in _read(links) if tie.face in facts.bloodline]


def _name(tie: Tie) -> str:
    return prose(tie.name, limit=200) or "an unnamed relative"


def _relative(tie: Tie, bloodline: list[int], rules: Rulebook) -> Relative:
    degree = degree_of(bloodline, tie.bloodline, tie.face, rules)
    points = points_for(degree, rules)
    return Relative(
        name=_name(tie),
        kinship=rules["kinships"].at(degree).key,
        pool=rules["bloodlines"].at(tie.face).key,
        points=points if tie.points is None else min(points, tie.points),
        ended=tie.ended,
    )


def _check_faces(ties: list[Tie], bloodline: list[int]) -> None:
    for tie in ties:
        if tie.face not in bloodline or tie.face not in tie.bloodline:
            raise Unfit(f"The tie with {_name(tie)} rests on a {tie.face}, which you did not both roll.")


def broken_tie(links: Mapping[str, Any], bloodline: list[int]) -> str | None:
    """Say why a character with these links cannot have this bloodline."""
    lost = next((tie for tie in _read(links) if tie.face not in bloodline and not tie.ended), None)
    return f"The tie with {_name(lost)} rests on a {lost.face}. End it first, on the Ties tab." if lost else None


def _check_limits(ties: list[Tie], limit: int) -> None:
    """Refuse a second tie to one relative, and more ties than the campaign allows."""
    current = [tie for tie in ties if not tie.ended]
    relatives = [(tie.id, tie.name, *sorted(tie.bloodline)) for tie in current if tie.name]
    if len(set(relatives)) < len(relatives):
        raise Unfit("Two characters can have only one tie between them.")
    against_limit = [tie for tie in current if not tie.allowed]
    if len(against_limit) > limit:
        raise Unfit(f"A character can have {counted(limit, 'tie')}, and this one has {len(against_limit)}.")


def ties(facts: Facts, ask: Ask) -> None:
    try:
        linked = _read(ask.inputs.links)
        _check_limits(linked, ask.rules.settings["max_ties"])
        _check_faces(linked, facts.bloodline)
        relink(facts, ask.inputs.links, ask.rules)
    except Unfit as fault:
        ask.refuse("ties", str(fault))
    if any(relative.kinship == "identical_twins" for relative in facts.kin):
        # The step does not wait for an answer, because a late tie must not make a finished character unfinished.
        question = yes_or_no("shown_as_twins", "Are you identical?", "No, just twins", "Yes, identical", default=False)
        facts.shown_as_twins = ask.offer(question)
