"""The tree as GEDCOM 5.5.1, which programs for genealogy read."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from characters.models import BondKind
from rulesets.engine.family import FEMALE, MALE, Person

from .tree import Edge, Tree, by_birth

# A line has 255 bytes at most. A longer text is continued.
_LETTERS_A_LINE = 60
_LONGEST_NAME = 120
_HEAD = ("0 HEAD", "1 SOUR KINROLL", "1 SUBM @U1@", "1 GEDC", "2 VERS 5.5.1", "2 FORM LINEAGE-LINKED", "1 CHAR UTF-8")


@dataclass(eq=False)
class _Family:
    number: int
    parents: list[Person]
    wedding: Edge | None = None
    children: dict[Person, Edge] = field(default_factory=dict)


def _families(tree: Tree) -> list[_Family]:
    families: dict[object, _Family] = {}

    def family_of(parents: list[Person], apart: object = None) -> _Family:
        return families.setdefault((frozenset(parents), apart), _Family(len(families) + 1, parents))

    for edge in tree.edges:
        if edge.is_partner:
            family_of([edge.person, edge.other]).wedding = edge
        elif edge.is_open_parent:
            family_of(edge.person.parents).children[edge.person] = edge
        else:
            family_of([edge.other], apart=(edge.tie, edge.bond.kind)).children[edge.person] = edge
    return list(families.values())


def _text(tag: str, text: str, level: int = 1) -> Iterator[str]:
    text = " ".join(text.split())
    while True:
        cut = _LETTERS_A_LINE
        # Many readers drop a space at either end of a line.
        while 1 < cut < len(text) and " " in text[cut - 1 : cut + 1]:
            cut -= 1
        yield f"{level} {tag} {text[:cut].replace('@', '@@')}".rstrip()
        text = text[cut:]
        if not text:
            return
        level, tag = level + (tag != "CONC"), "CONC"


def _name(text: str) -> str:
    """It cannot be continued, and slashes would mark a surname."""
    name = " ".join(text.replace("/", " ").split())[:_LONGEST_NAME]
    return name.replace("@", "@@").encode()[:240].decode(errors="ignore").rstrip()


def _event(tag: str, year: int | None) -> list[str]:
    if year is None:
        return [f"1 {tag} Y"]
    # The format has no year 0, and wants three digits at least.
    return [f"1 {tag}", f"2 DATE {year:03}" if year > 0 else f"2 DATE ({year})"]


def _individual(person: Person, families: list[_Family]) -> Iterator[str]:
    if person.name:
        yield f"1 NAME {_name(person.name)}"
    yield f"1 SEX {({MALE: 'M', FEMALE: 'F'}).get(person.sex, 'U')}"
    yield from _event("BIRT", person.born) if person.born is not None else ()
    yield from _event("DEAT", person.died) if person.dead else ()
    yield from ["1 NOTE A bastard."] * person.bastard
    for family in families:
        if edge := family.children.get(person):
            yield f"1 FAMC @F{family.number}@"
            yield f"2 PEDI {'foster' if edge.bond.kind == BondKind.FOSTERER else 'birth'}"
        else:
            yield f"1 FAMS @F{family.number}@"


def _family(family: _Family, ids: dict[Person, str]) -> Iterator[str]:
    parents = sorted(family.parents, key=lambda each: (each.sex == FEMALE, each.sex != MALE))
    tags = ["WIFE"] if [each.sex for each in parents] == [FEMALE] else ["HUSB", "WIFE"]
    yield from (f"1 {tag} {ids[parent]}" for tag, parent in zip(tags, parents, strict=False))
    yield from (f"1 CHIL {ids[child]}" for child in sorted(family.children, key=by_birth))
    if wedding := family.wedding:
        yield from _event("MARR", wedding.bond.year)
        yield from ["1 DIV Y"] * wedding.bond.parted
    if kin := next((edge.tie for edge in family.children.values() if edge.tie), None):
        yield from _text("NOTE", f"The {kin.bond.line.lower()} line of {kin.pair[0]} and {kin.pair[1]} alone.")


def gedcom_of(tree: Tree) -> bytes:
    ids = {person: f"@I{number}@" for number, person in enumerate(tree.shown, 1)}
    families = _families(tree)
    theirs = defaultdict(list)
    for family in families:
        for person in (*family.children, *family.parents):
            theirs[person].append(family)
    lines = [*_HEAD, "0 @U1@ SUBM", f"1 NAME {_name(tree.campaign.name[:60])}"]
    for person, xref in ids.items():
        lines += [f"0 {xref} INDI", *_individual(person, theirs[person])]
    for family in families:
        lines += [f"0 @F{family.number}@ FAM", *_family(family, ids)]
    return "".join(f"{line}\r\n" for line in [*lines, "0 TRLR"]).encode("utf-8-sig")
