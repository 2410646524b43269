"""The facts of a night, from its log, as far as the whole party may know them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from datetime import timedelta
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from characters.models import Deed, Entry, Night, Page, PageKind, Readers, Status
from rulesets.engine.actions.common import actions_of
from rulesets.engine.in_play import HOARD_MONEY
from rulesets.engine.sheet import Audience
from rulesets.engine.words import listed

_MOST_NAMED = 30
# A page that is shared later than this was not met that night.
_A_NIGHT_LASTS = timedelta(hours=18)
_MARKS = re.compile(r"[\\`*_\[\]<~|]")
_GEAR = "gear"
# Counted among the things, under a name that none of them has.
_MONEY = ""


class _Known(NamedTuple):
    """A holder that the party knows of."""

    # A link to its page, or its name.
    named: str
    # The keys of the lines that the party can see.
    lines: Collection[str]


Public = dict[UUID, _Known]


def text_of(page: Page) -> str:
    """Until a night has a recap, its digest stands for one."""
    return page.text or (digest(page.night) if page.night else "")


def digest(night: Night) -> str:
    """As a text to store: a list in Markdown, with links by id."""
    if night.campaign.game_is_missing:
        return ""
    entries = night.campaign.entries.filter(night=night.number, status=Status.DONE, while_hidden=False)
    of_note = Q(key__in=[Entry.LINE, Entry.FIGHT], holder=night.campaign_id) | ~Q(changes=Entry.NO_CHANGES)
    # An imported character's log is filed under the night on which it came, but keeps its own times.
    entries = entries.filter(of_note, opening=False, at__gte=night.at)
    fields = ("campaign", "holder", "action", "part", "key", "answers", "audience", "text", "changes", "lines")
    told = list(entries.filter(audience__lte=Audience.OWNER).only(*fields))
    public = _public_lines(night, told)
    told = [entry for entry in told if entry.holder_id in public]
    present = night.campaign.characters.filter(pk__in=night.present, hidden=False).values_list("page", flat=True)
    met = _new_pages(night)
    facts = {
        "There": [listed(map(_link, present))] if present else [],
        "Met": _links(met, PageKind.PERSON),
        "Places": _links(met, PageKind.PLACE),
        "Quests": _links(met, PageKind.QUEST),
        "Shown": _links(met, PageKind.HANDOUT),
        "Fought": list(_fights(told)),
        "Gained": list(_gains(night, told, public)),
        "Advanced": list(dict.fromkeys(_advances(night, told, public))),
        **_family_news(night),
        "Left play": list(_fates(told, public)),
        "Noted": [_plain(entry.text) for entry in told if entry.key == Entry.LINE and not entry.changes_facts],
    }
    return "\n".join(f"- **{heading}:** {line}" for heading, lines in facts.items() for line in lines[:_MOST_NAMED])


def _public_lines(night: Night, entries: list[Entry]) -> Public:
    characters = night.campaign.characters.filter(pk__in={entry.holder_id for entry in entries}, hidden=False)
    public = {
        each.pk: _Known(_link(each.page.pk), each.sheet_for(Audience.PARTY).line)
        for each in characters.select_related("page").only("campaign", "derived", "page__character")
    }
    return public | {night.campaign_id: _Known("the hoard", (_GEAR, HOARD_MONEY))}


def _link(page_id: object) -> str:
    return f"[[{page_id}]]"


def _plain(words: str) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(words.split()))


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"])


def _new_pages(night: Night) -> list[Page]:
    following = night.campaign.nights.filter(number=night.number + 1).first()
    until = min(night.at + _A_NIGHT_LASTS, following.at) if following else night.at + _A_NIGHT_LASTS
    pages = night.campaign.pages.filter(audience=Readers.PARTY, deleted=False, shared_at__range=(night.at, until))
    not_played = Q(character=None) | Q(character__owner=None, character__seat="")
    # A turning year makes those who are born or wed in it, with no author.
    pages = pages.exclude(author=None, character=None)
    return list(pages.filter(not_played).exclude(name="").order_by("shared_at").only("campaign", "kind"))


def _links(pages: list[Page], kind: PageKind) -> list[str]:
    links = [_link(page.pk) for page in pages if page.kind == kind]
    return [_some(links)] if links else []


def _family_news(night: Night) -> dict[str, list[str]]:
    if not night.campaign.family_writes:
        return {}
    deeds = list(Deed.objects.filter(turning__campaign=night.campaign_id, night=night.number).order_by("turning", "pk"))
    news = {}
    for heading, field in {"Wed": "wed", "Born": "born", "Mourned": "died"}.items():
        ids = [page_id for deed in deeds for page_id in getattr(deed, field)]
        people = night.campaign.pages.filter(pk__in=ids, audience=Readers.PARTY, deleted=False).order_by("created_at")
        news[heading] = _links(list(people.only("campaign", "kind")), PageKind.PERSON) if ids else []
    return news


def _fights(entries: list[Entry]) -> Iterator[str]:
    """A fight's end names those who joined it later too."""
    told = [entry.answers for entry in entries if entry.key == Entry.FIGHT and entry.answers]
    fights = {answers["encounter"]: answers["foes"] for answers in told}
    for foes in filter(None, fights.values()):
        kinds = Counter(re.sub(r" \d+$", "", name) for name in foes)
        yield _some([_counted(name, count) for name, count in kinds.items()])


def _counted(name: str, count: int) -> str:
    return _plain(f"{name} × {count}" if count > 1 else name)


class _Change(NamedTuple):
    holder_id: UUID
    # The key of the line that shows it.
    line: str
    name: str
    amount: int


def _gains(night: Night, entries: list[Entry], public: Public) -> Iterator[str]:
    """What only changed hands within the party is left out."""
    money = night.campaign.game.play.money
    purses = (HOARD_MONEY, money.key) if money else ()
    gained: defaultdict[UUID, Counter[str]] = defaultdict(Counter)
    for _, parts in groupby(entries, key=lambda entry: entry.action):
        changes = [change for entry in parts for change in _changes(entry, purses)]
        in_all = Counter[str]()
        for change in changes:
            in_all[change.name] += change.amount
        for holder_id, line, name, amount in changes:
            if amount > 0 and in_all[name] > 0 and line in public[holder_id].lines:
                gained[holder_id][name] += amount
    for holder_id, things in gained.items():
        coins = things.pop(_MONEY, 0)
        names = [_counted(name, count) for name, count in things.items()]
        names += [money.in_words(coins)] if money and coins else []
        yield f"{_some(names)}, for {public[holder_id].named}"


def _changes(entry: Entry, purses: tuple[str, ...]) -> Iterator[_Change]:
    for operation in entry.operations:
        if operation.do in ("gain", "lose"):
            thing, sign = operation.value, 1 if operation.do == "gain" else -1
            is_secret_loot = entry.holder_id == entry.campaign_id and thing.get("place")
            if not is_secret_loot:
                yield _Change(entry.holder_id, _GEAR, thing["name"], sign * thing.get("count", 1))
        elif operation.do == "add" and operation.name in purses:
            yield _Change(entry.holder_id, operation.name, _MONEY, operation.amount)


def _advances(night: Night, entries: list[Entry], public: Public) -> Iterator[str]:
    """An entry that is only its player's gives no more than the name, and that only if the party can see a change."""
    actions = actions_of(night.campaign.game)
    for entry in entries:
        advances = entry.key in actions and actions[entry.key].advancement and not _fate_in(entry)
        if not advances or entry.part or entry.holder_id == night.campaign_id:
            continue
        if entry.audience == Audience.PARTY:
            yield f"{public[entry.holder_id].named}. {_plain(entry.text)}"
        elif any(line in public[entry.holder_id].lines for line in entry.lines):
            yield public[entry.holder_id].named


def _fate_in(entry: Entry) -> str | None:
    fates = [each.value for each in entry.operations if each.do == "set" and each.name == "fate"]
    return fates[-1] if fates else None


def _fates(entries: list[Entry], public: Public) -> Iterator[str]:
    fates = {entry.holder_id: fate for entry in entries if (fate := _fate_in(entry)) is not None}
    for who, fate in fates.items():
        if fate:
            yield f"{public[who].named} {'died' if fate == 'dead' else fate}"
