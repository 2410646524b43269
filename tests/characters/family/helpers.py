"""Growing a family as a member would."""

from copy import deepcopy
from random import Random
from uuid import uuid4

from django.urls import reverse

from characters.building import attempts
from characters.building.generating import fill_in, finish_at_random
from characters.family import turning, writes
from characters.family.tree import Tree
from characters.models import Character, Page
from characters.play.holders import holder_of
from characters.play.recording import take
from characters.play.running import Run
from rulesets.engine.inputs import AtRandom, Inputs
from rulesets.engine.play import Action
from rulesets.engine.replay import replay
from tests.api import Caller
from tests.factories import act, approve, values


def page_of(who):
    return Page.objects.get(character=who) if isinstance(who, Character) else who


def member_of(campaign, person):
    return campaign.members.select_related("campaign").get(user=person.user)


def around(person, who):
    return person.open("person", who.campaign_id, page_of(who))


def try_to_add(person, who, role, name="", **fields):
    """A page or a character among the fields stands for its id."""
    fields = {key: page_of(each).pk if isinstance(each, Page | Character) else each for key, each in fields.items()}
    form = person.open("add-relative", who.campaign_id, page_of(who), role)
    return form.press("Propose" if "Propose" in form.text("form button") else "Add", {"name": name, **fields})


def add(person, who, role, name="", **fields):
    """Returns the relative's page."""
    answer = try_to_add(person, who, role, name, **fields)
    assert answer.status == 200, answer.text("main")
    return page_of(fields["existing"]) if "existing" in fields else named(who.campaign, name)


def named(campaign, name):
    return campaign.pages.filter(title=name).latest("created_at")


def relatives(person, who):
    return [" ".join(row.text(separator=" ").split()) for row in around(person, who).select(".relatives p")]


def bond_between(one, other):
    ends = page_of(one).pk, page_of(other).pk
    return one.campaign.bonds.get(person__in=ends, other__in=ends)


def open_bond(person, one, other):
    return person.open("bond", one.campaign_id, bond_between(one, other))


def bonds(campaign, person):
    """Each as the API gives it: whose, what and who."""
    family = Caller.of(campaign, person.user).read("/family")
    names = {each["id"]: each["name"] for each in family["people"]}
    return sorted((names[bond["person"]], bond["kind"], names[bond["other"]]) for bond in family["bonds"])


def made(campaign, person, seed=0, rolls=None, **choices):
    """An approved character with these answers and dice, and any others at random."""
    campaign.refresh_from_db()
    inputs = Inputs({key: {"": tuple(faces)} for key, faces in (rolls or {}).items()}, deepcopy(choices))
    made = replay(campaign.game, campaign.rules, AtRandom(inputs, Random(seed)))
    return approve(fill_in(attempts.begin(campaign, person.user, uuid4()), person.user, made))


def knight(campaign, person, name, glory=1_000, **choices):
    """A Crowns of Blood character, trueborn and 21 unless it says otherwise."""
    choices = {"age": 21, "sex": "male", "house": "Marsh", "legitimacy": "trueborn", **choices}
    character = made(campaign, person, name=name, **choices)
    set_glory(character, glory)
    return character


def set_glory(character, glory):
    change = glory - values(character)["glory"]
    gm = character.campaign.members.get(user=character.campaign.owner)
    run = Run(gm, holder_of(gm.campaign, character.pk))
    take(run, Action("glory", "", "", lambda scene: scene.add("glory", change, "Deeds")), uuid4())
    assert values(character)["glory"] == glory


def set_year(gm, campaign, year):
    gm.open("year", campaign).press("Set the year", {"year": year})
    campaign.refresh_from_db()


def open_year(gm, campaign):
    return gm.open("year", campaign).press("Open its turning")


def close_year(gm, campaign):
    page = gm.open("year", campaign).press("Close the year")
    campaign.refresh_from_db()
    return page


def undo_year(gm, campaign):
    page = gm.open("undo-year", campaign).press("Undo it all")
    campaign.refresh_from_db()
    return page


def pass_years(gm, campaign, until):
    """In which nobody does anything but age."""
    campaign.refresh_from_db()
    member = member_of(campaign, gm)
    for year in range(campaign.year, until):
        turning.open_turning(member, year)
        turning.close_turning(member, year)
    campaign.refresh_from_db()


def do(person, character, task, **answers):
    fields = {"token": uuid4()} | {f"seen.{key}": "" for key in answers} | {f"q.{k}": v for k, v in answers.items()}
    return person.post(reverse("year-task", args=[character.pk, task]), fields)


def moves(person):
    return [move.text() for move in person.open("home").select("#moves b")]


def leave(person, character, fate="dead"):
    act(person, character, "leave", fate=fate, why="")
    character.refresh_from_db()
    assert character.fate == fate


def begin_heir(person, character, name):
    person.open("heirs", character).press(f"Play {name}")
    return character.campaign.characters.filter(page__title=name, heir=True).latest("created_at")


def finish(heir):
    finish_at_random(heir, heir.owner)
    return approve(heir)


def grow(member, size, seed=0):
    """A family of about this many, with remarriages, bastards, fosterlings and cousins who wed."""
    rng = Random(seed)
    names = [row.label for row in member.campaign.rules["names"]]
    people, born = [], {}

    def relative(of, role, year, /, **more):
        life = writes.Life(rng.choice(names), rng.choice(["male", "female"]), year, year + 60 if year < 235 else None)
        token = uuid4()
        if of:
            writes.add(member, of, writes.Addition(role, life, **more), token)
        else:
            Page.objects.create(id=token, campaign=member.campaign, kind="person", audience="party", title=life.name)
        people.append(token)
        born[token] = year
        return token

    waiting = [relative(None, "", 190)]
    while len(people) < size:
        parent = waiting.pop(0)
        for _ in range(rng.choice([1, 1, 1, 2]) if size - len(people) > 5 else 1):
            partner = relative(parent, "partner", born[parent] + 1, year=born[parent] + 20)
            for child in range(min(rng.randint(1, 3) + (not waiting), size - len(people))):
                waiting.append(relative(parent, "child", born[parent] + 22 + 2 * child, together_with=partner))
        if rng.random() < 0.2 and len(people) < size:
            waiting.append(relative(parent, "child", born[parent] + 25, bastard=True))
    tree = Tree(member.campaign)
    young = [tree.people[each] for each in waiting]
    cousins = [(one, other) for one in young for other in young if _are_cousins(one, other)]
    for one, other in cousins[:1]:
        writes.add(member, one.id, writes.Addition("partner", other.id), uuid4())
    for one, other in cousins[-1:]:
        writes.add(member, one.id, writes.Addition("fosterer", other.parents[0].id), uuid4())
    return people


def _are_cousins(one, other):
    return any(parent in each.siblings for parent in one.parents for each in other.parents)
