"""The routes that read."""

from collections.abc import Sequence
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Model, QuerySet
from ninja import P, QueryEx, Router

from campaigns.feed.news import readable as readable_feed
from campaigns.models import ApiToken
from characters.core.access import Visit, visit_of
from characters.core.holders import companion_holders, look_at_foe_or_party, party_of
from characters.encounters.pages import places
from characters.journal.rendering import Briefing
from characters.models import Character, Entry, Holder, Phase
from characters.play import log
from characters.play.holders import holder_for, holder_of, outlook_of
from characters.play.running import ActionForm, Run
from characters.play.turns import Order
from rulesets.engine.actions.actors import Actor, Kind
from rulesets.engine.in_play import clocks_of, hoard_of
from rulesets.engine.lists import Item, Listing
from rulesets.engine.outlooks.outlook import Outlook
from rulesets.engine.sheet import Audience, Line, Sheet
from rulesets.engine.things import Thing
from rulesets.engine.trackers import Tracker, readings
from rulesets.forms.data import FormData

from . import schemas
from .tokens import ApiRequest

ITEMS_A_PAGE = 100
FAULTS = dict.fromkeys([401, 404, 422, 429], schemas.Fault)

Row = TypeVar("Row", bound=Model)
After = QueryEx[int, P(ge=0, le=2**53, description="A cursor. Without it, from the start.")]

router = Router()


def _outline(character: Character) -> dict[str, Any]:
    return {
        "id": character.pk,
        "name": str(character),
        "player": character.player,
        "state": character.state,
        "fate": character.fate,
        "hidden": character.hidden,
    }


def _line(line: Line) -> dict[str, Any]:
    terms = [
        {"label": reason.label, "amount": float(reason.amount), "origin": reason.origin, "faces": reason.faces}
        for reason in line.reasons
    ]
    return {
        "key": line.key,
        "label": line.label,
        "value": line.value,
        "text": line.words,
        "note": line.note,
        "terms": terms,
    }


def entry_of(entry: Entry) -> dict[str, Any]:
    is_of_a_hidden_npc = bool(entry.character and entry.character.hidden)
    return {
        "id": entry.pk,
        "at": entry.at,
        "by": str(entry.by),
        "character": entry.holder.character_id,
        "about": entry.about,
        "text": entry.text,
        "status": entry.status,
        "rolls": entry.rolls,
        "action": entry.key,
        "outcome": entry.outcome,
        "secret": entry.audience != Audience.PARTY or entry.while_hidden or is_of_a_hidden_npc,
    }


def _page(rows: QuerySet[Row], after: int) -> tuple[list[Row], dict[str, Any]]:
    """A campaign's rows are written under its lock, so their ids are in the order of their commits."""
    found = list(rows.filter(pk__gt=after).order_by("pk")[: ITEMS_A_PAGE + 1])
    shown = found[:ITEMS_A_PAGE]
    return shown, {"cursor": shown[-1].pk if shown else after, "more": len(found) > ITEMS_A_PAGE}


@router.get("/campaigns", response={200: schemas.Campaigns, **FAULTS})
def campaigns(request: ApiRequest) -> dict[str, Any]:
    """The token's one campaign."""
    member = request.auth.member
    campaign = member.campaign
    own = {name: getattr(campaign, name) for name in ("id", "name", "place", "archived")}
    briefing = Briefing(campaign, request.auth.reader)
    own["briefing"] = briefing.titles.as_typed(briefing.text)
    night = campaign.next_night or campaign.calendar_events.filter(cancelled=False).last()
    own |= {"game_night": night and night.day, "game_night_at": night and night.local_at}
    if campaign.next_night:
        own["place"] = campaign.next_night.place
    return {"items": [{**own, "game": campaign.game_title, "you": str(member), "is_gm": member.is_gm}]}


@router.get("/characters", response={200: schemas.Characters, **FAULTS})
def characters(request: ApiRequest) -> dict[str, Any]:
    """The party, and any others that are yours to see."""
    member = request.auth.reader
    everyone = member.campaign.characters.select_related("owner").defer("derived", "claims")
    return {"items": [_outline(character) for character in everyone if Visit(member, character).may_look]}


@router.get("/characters/{character_id}", response={200: schemas.Character, **FAULTS})
def character(request: ApiRequest, character_id: UUID) -> dict[str, Any]:
    """A character with its sheet, as you may see it."""
    visit = visit_of(request.auth.reader, character_id)
    character = visit.character
    play = character.game.play
    sheet = character.sheet_for(visit.audience)
    return {
        **_outline(character),
        "sheet": [_line(line) for line in sheet.lines if line.part],
        "trackers": _trackers(play.trackers, sheet),
        **_in_play(visit, sheet),
        **_open_to(request.auth, character),
    }


def _trackers(trackers: Sequence[Tracker], sheet: Sheet) -> list[dict[str, Any]]:
    return [
        {"key": reading.tracker.key, "label": reading.label, "value": reading.value, "most": reading.full}
        for reading in readings(trackers, sheet)
    ]


def _companion(holder: Holder, outlook: Outlook, audience: Audience) -> dict[str, Any]:
    return {
        "id": holder.pk,
        "thing": holder.thing,
        "name": holder.name,
        "dead": bool(outlook.facts.fate),
        "sheet": [_line(line) for line in outlook.sheet.seen_by(audience).lines if line.part],
        "trackers": _trackers(outlook.game.play.fight.trackers, outlook.sheet),
        "conditions": [condition.text for condition in outlook.facts.conditions],
    }


def _in_play(visit: Visit, sheet: Sheet) -> dict[str, Any]:
    """A draft has its things only as lines of its sheet."""
    holder = holder_of(visit.member.campaign, visit.character.pk) if visit.character.handed_in else None
    if not holder:
        return {"lists": [], "things": [], "companions": [], "conditions": [], "clocks": []}
    outlook = outlook_of(holder)
    as_gm = visit.audience is Audience.GM
    sees_gear = "gear" in sheet.line
    companions = companion_holders(holder, outlook.facts) if sees_gear else []
    listings = outlook.game.play.lists.own(_actor(outlook))
    return {
        "lists": [_list(listing) for listing in listings if listing.key in sheet.line],
        "things": _things(outlook.facts.things, outlook, as_gm) if sees_gear else [],
        "companions": [_companion(each, outlook.of_companion(each.thing), visit.audience) for each in companions],
        "conditions": [condition.text for condition in outlook.facts.conditions],
        "clocks": _clocks(outlook, as_gm),
    }


def _actor(outlook: Outlook) -> Actor[Any]:
    actor = Actor[Any]("", "", lambda: outlook, outlook.record.kind)
    actor.party = actor if actor.kind is Kind.PARTY else None
    return actor


def _list(listing: Listing) -> dict[str, Any]:
    entries = [{"id": item.id, "label": item.label, "marks": _marks(item)} for item in listing.items]
    return {"key": listing.key, "label": listing.label, "entries": entries}


def _marks(item: Item | None) -> dict[str, Any]:
    return {
        mark.key: mark.options[mark.value] if mark.options else bool(mark.value) if mark.is_a_flag else mark.value
        for mark in (item.marks if item else ())
    }


def _things(things: Sequence[Thing], outlook: Outlook, as_gm: bool) -> list[dict[str, Any]]:
    containers = {thing.id: thing.within for thing in things}
    items = outlook.game.play.lists.of_things(_actor(outlook))
    shown = ("id", "name", "count", "inside", "note", "dice", "uses", "uses_left")
    return [
        {
            **{name: getattr(thing, name) for name in shown},
            "place": containers.get(thing.inside) or outlook.game.play.at_hand.heading_of(thing),
            "marks": _marks(items.get(thing.id)),
            "secret": thing.secret if as_gm else "",
        }
        for thing in things
    ]


def _clocks(outlook: Outlook, as_gm: bool) -> list[dict[str, Any]]:
    return [
        {**vars(each.clock), "size": each.clock.size or None, "value": each.value, "secret": each.is_secret}
        for each in clocks_of(outlook.facts, with_secrets=as_gm)
    ]


@router.get("/party", response={200: schemas.Party, **FAULTS})
def party(request: ApiRequest) -> dict[str, Any]:
    """The party's own sheet, its hoard and its clocks."""
    member = request.auth.reader
    if member.campaign.game_is_missing:
        return {"sheet": [], "trackers": [], "lists": [], "things": [], "clocks": []}
    outlook = look_at_foe_or_party(party_of(member.campaign))
    sheet = outlook.sheet.seen_by(Audience.GM if member.is_gm else Audience.PARTY)
    return {
        "sheet": [_line(line) for line in sheet.lines if line.part],
        "trackers": _trackers(outlook.game.play.party_trackers, sheet),
        "lists": [_list(listing) for listing in outlook.game.play.lists.of_the_party(_actor(outlook))],
        "things": _things(hoard_of(outlook.facts), outlook, member.is_gm),
        "clocks": _clocks(outlook, member.is_gm),
    }


def run_for(token: ApiToken, holder_id: UUID, data: FormData | None = None) -> Run:
    """An action's run, to be shown. A token that keeps secrets back is told only what a player would be."""
    holder = holder_for(token.member, holder_id)
    return Run(token.reader if holder.owner else token.member, holder, ActionForm(data, sent_by="program"))


def _open_to(token: ApiToken, character: Character) -> dict[str, Any]:
    if not Visit(token.reader if token.read_only else token.member, character).may_act:
        return {"rolls": [], "actions": []}
    run = run_for(token, character.pk)
    actions = run.open_actions
    rolls = character.game.play.rolls
    offered = rolls.offered(run.scene.me) if rolls and rolls.key in actions else []
    return {
        "rolls": [{"key": roll.key, "label": roll.label} for roll in offered],
        "actions": [{"key": key, "label": action.title} for key, action in actions.items()],
    }


@router.get("/encounters", response={200: schemas.Encounters, **FAULTS})
def encounters(request: ApiRequest) -> dict[str, Any]:
    """The one under way, and for a GM those that are prepared. They hold no number of a foe's."""
    member = request.auth.reader
    phases = [Phase.UNDER_WAY, Phase.PREPARED] if member.is_gm else [Phase.UNDER_WAY]
    shown = [] if member.campaign.game_is_missing else member.campaign.encounters.filter(phase__in=phases)
    return {"items": [_encounter(Order(member.campaign, encounter), member.is_gm) for encounter in shown]}


def _encounter(order: Order, as_gm: bool) -> dict[str, Any]:
    combatants = [
        {
            "name": place.name,
            "character": place.character_id,
            "health": place.health.words,
            "conditions": [condition.text for condition in place.conditions],
            "has_the_turn": place.has_the_turn,
        }
        for place in places(order, as_gm)
    ]
    encounter = order.encounter
    return {"id": encounter.pk, "round": encounter.round, "under_way": encounter.under_way, "order": combatants}


@router.get("/feed", response={200: schemas.Feed, **FAULTS})
def feed(request: ApiRequest, after: After = 0) -> dict[str, Any]:
    """What has happened to characters and to the campaign outside play, oldest first."""
    shown, page = _page(readable_feed(request.auth.reader).select_related("by"), after)
    items = [
        {
            "id": item.pk,
            "at": item.at,
            "kind": item.act,
            "by": item.actor,
            "character": item.character_id,
            "deed": item.deed,
            "detail": item.account,
            "text": item.text if item.character_id else "",
        }
        for item in shown
    ]
    return {**page, "items": items}


@router.get("/log", response={200: schemas.Log, **FAULTS})
def play_log(request: ApiRequest, after: After = 0) -> dict[str, Any]:
    """Every roll and change in play, oldest first. An undo is a further entry."""
    shown, page = _page(log.readable(request.auth.reader), after)
    return {**page, "items": [entry_of(entry) for entry in shown]}
