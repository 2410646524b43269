"""The campaigns that are timed."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any
from uuid import uuid4

from django.db import connection, transaction

from accounts.models import User
from campaigns.models import Campaign
from campaigns.setup import writes
from characters.building import attempts
from characters.building.generating import fill_in
from characters.core.ledger import Ledger
from characters.core.roster import Roster
from characters.kin import writes as ties
from characters.kin.ties import PartyTies
from characters.models import Character, Choice, Roll
from characters.review import writes as review
from rulesets.engine.questions import Question
from rulesets.engine.replay import generate
from rulesets.forms.posted import Posted

from .harness import Browser, log_in

PARTY = 8


@dataclass
class Table:
    campaign: Campaign
    characters: list[Character]
    session: str
    # A second campaign, in which characters are built, so that the party stays at its size.
    workshop: Campaign


@transaction.atomic
def seat_a_party(game: str) -> Table:
    gm, *players = [User.objects.get_or_create(username=f"user{number}")[0] for number in range(PARTY + 1)]
    campaign, workshop = (writes.found_campaign(gm, uuid4(), game, game, "A briefing.") for _ in range(2))
    rng, characters = Random(1), []
    writes.join(workshop.invites.get(), players[0])
    for player in players:
        writes.join(campaign.invites.get(), player)
        characters.append(
            fill_in(attempts.begin(campaign, player, uuid4()), player, generate(campaign.game, campaign.rules, rng))
        )
    if campaign.game.kinship:
        for tie in PartyTies(Roster(campaign)).suggestion():
            ties.propose(tie.first, tie.second.pk, tie.bond.face, gm, uuid4(), as_gm=True)
    for character, player in zip(characters, players, strict=True):
        attempts.submit(character, player, uuid4())
        review.approve(character, gm, character.snapshots.get().pk)
    return Table(campaign, characters, log_in(players[0]), workshop)


def fields(question: Question, answer: Any) -> dict[str, Any]:
    """An answer as its widget posts it."""
    name = f"q.{question.key}"
    match question.kind:
        case "allocate" | "assign":
            return {f"{name}.{key}": value for key, value in answer.items()}
        case "records":
            keys = dict.fromkeys(key for entry in answer for key in entry)
            return {f"{name}.{key}": ["" if entry[key] is None else entry[key] for entry in answer] for key in keys}
        case "shop":
            wares = {f"{name}.{item['pool']}.{item['entry']}": item for item in answer}
            return {key: item["count"] for key, item in wares.items()} | {
                f"{key}.note": item["note"] for key, item in wares.items()
            }
    return {name: answer if isinstance(answer, list) else str(answer)}


def build(table: Table, browser: Browser, rng: Random) -> Iterator[float]:
    """Answer every step of a new character over HTTP, giving the time of each answer."""
    player = table.characters[0].owner
    assert player
    character = attempts.begin(table.workshop, player, uuid4())
    while stage := (ledger := Ledger(character)).replay().frontier:
        url, form = f"{character.get_absolute_url()}steps/{stage.step.key}/", Posted(ledger.inputs)
        posted = {"offer": browser.get(url, htmx=True).field("offer")} if stage.unrolled else {}
        for asked in stage.asked:
            if not asked.settled:
                answer = asked.question.random(rng, ledger.inputs.choices)
                posted |= {
                    f"seen.{asked.question.key}": form.widget(asked.question).seen,
                    **fields(asked.question, answer),
                }
        reply = browser.send(url, posted, htmx=True)
        assert reply.status == 200, (url, posted, reply.status)
        yield reply.seconds
    attempts.submit(character, player, uuid4())
    review.approve(character, table.workshop.owner, character.snapshots.get().pk)
    # It leaves, so that later characters meet the same empty campaign.
    Character.objects.filter(pk=character.pk).update(shelved=True, fate="retired", crew=None)


@transaction.atomic
def grow(like: Character, total: int) -> None:
    """Copy a character, with its dice and choices, into campaigns of ten until this many are stored."""
    missing, model = total - Character.objects.count(), Character.objects.get(pk=like.pk)
    campaigns = Campaign.objects.bulk_create(
        Campaign(owner=like.campaign.owner, ruleset_id=like.campaign.ruleset_id, revision_id=like.revision_id)
        for _ in range(missing // 10 + 1)
    )
    copies = [(uuid4(), campaigns[number // 10].pk) for number in range(missing)]
    _copy(
        Character,
        [model],
        [{"id": pk, "token": pk, "campaign_id": campaign, "owner_id": None} for pk, campaign in copies],
    )
    for child in (Roll, Choice):
        _copy(child, list(child.objects.filter(character=like)), [{"character_id": pk} for pk, _ in copies])


def _copy(model: Any, rows: list[Any], variants: list[dict[str, Any]]) -> None:
    columns = {field.attname: field for field in model._meta.concrete_fields if not field.auto_created}
    names = ", ".join(connection.ops.quote_name(field.column) for field in columns.values())
    sql = f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({', '.join(['%s'] * len(columns))})"

    def prepared(values: dict[str, Any]) -> dict[str, Any]:
        return {name: columns[name].get_db_prep_save(value, connection) for name, value in values.items()}

    originals = [prepared({name: getattr(row, name) for name in columns}) for row in rows]
    with connection.cursor() as cursor:
        cursor.executemany(sql, [list((row | own).values()) for own in map(prepared, variants) for row in originals])
