"""The facts of a night, from its log, as far as the whole party may know them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime, timedelta
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q

from campaigns.models import Campaign
from characters.models import Deed, Entry, Night, Page, PageKind, Readers, Status
from rulesets.engine.actions.common import actions_of
from rulesets.engine.game import Game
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
# The field of a deed that each heading tells.
_FAMILY_NEWS = {"Wed": "wed", "Born": "born", "Mourned": "died"}


class _Known(NamedTuple):
    """A holder that the party knows of."""

    # A link to its page, or its name.
    named: str
    # The keys of the lines that the party can see.
    lines: Collection[str]


Public = dict[UUID, _Known]


def text_of(page: Page) -> str:
    return texts_of(page.campaign, [page])[page]


def texts_of(campaign: Campaign, pages: Collection[Page]) -> dict[Page, str]:
    """Until a night has a recap, its digest stands for one."""
    ids = [page.night_id for page in pages if page.night_id and not page.text]
    nights = campaign.nights.in_bulk(ids)
    digests = Digests(campaign, nights.values())
    return {page: digests.of(nights[page.night_id]) if page.night_id in nights else page.text for page in pages}


class Digests:
    """Those of some nights. Many cost no more queries than one."""

    def __init__(self, campaign: Campaign, nights: Iterable[Night]) -> None:
        self.campaign = campaign
        self._nights = {night.number: night for night in nights}

    def of(self, night: Night) -> str:
        """As a text to store: a list in Markdown, with links by id."""
        if self.campaign.game_is_missing:
            return ""
        game, public = self.campaign.game, self._public
        told = [entry for entry in self._entries[night.number] if entry.holder_id in public]
        present = [known.named for holder_id, known in public.items() if str(holder_id) in night.present]
        met = self._new_pages(night)
        facts = {
            "There": [listed(present)] if present else [],
            "Met": _links(met, PageKind.PERSON),
            "Places": _links(met, PageKind.PLACE),
            "Quests": _links(met, PageKind.QUEST),
            "Shown": _links(met, PageKind.HANDOUT),
            "Fought": list(_fights(told)),
            "Gained": list(_gains(game, told, public)),
            "Advanced": list(dict.fromkeys(_advances(game, told, public))),
            **{heading: self._family_news(night, field) for heading, field in _FAMILY_NEWS.items()},
            "Left play": list(_fates(told, public)),
            "Noted": [_plain(entry.text) for entry in told if entry.key == Entry.LINE and not entry.changes_facts],
        }
        return "\n".join(f"- **{heading}:** {line}" for heading, lines in facts.items() for line in lines[:_MOST_NAMED])

    @cached_property
    def _entries(self) -> defaultdict[int, list[Entry]]:
        entries = self.campaign.entries.filter(night__in=self._nights, status=Status.DONE, while_hidden=False)
        of_note = Q(key__in=[Entry.LINE, Entry.FIGHT], holder=self.campaign.pk) | ~Q(changes=Entry.NO_CHANGES)
        entries = entries.filter(of_note, opening=False, audience__lte=Audience.OWNER)
        fields = ("campaign", "holder", "action", "part", "key", "answers", "audience", "text", "changes", "lines")
        by_night = defaultdict(list)
        for entry in entries.only(*fields, "night", "at"):
            # An imported character's log is filed under the night on which it came, but keeps its own times.
            if entry.at >= self._nights[entry.night].at:
                by_night[entry.night].append(entry)
        return by_night

    @cached_property
    def _public(self) -> Public:
        ids = {entry.holder_id for entries in self._entries.values() for entry in entries}
        ids |= {UUID(each) for night in self._nights.values() for each in night.present}
        characters = self.campaign.characters.filter(pk__in=ids, hidden=False)
        public = {
            each.pk: _Known(_link(each.page.pk), each.sheet_for(Audience.PARTY).line)
            for each in characters.select_related("page").only("campaign", "derived", "page__character")
        }
        return public | {self.campaign.pk: _Known("the hoard", (_GEAR, HOARD_MONEY))}

    @cached_property
    def _ends(self) -> dict[int, datetime]:
        following = self.campaign.nights.filter(number__in=[number + 1 for number in self._nights])
        starts = dict(following.values_list("number", "at"))
        latest = {number: night.at + _A_NIGHT_LASTS for number, night in self._nights.items()}
        return {number: min(end, starts.get(number + 1, end)) for number, end in latest.items()}

    @cached_property
    def _shared_pages(self) -> list[Page]:
        span = (min(night.at for night in self._nights.values()), max(self._ends.values()))
        pages = self.campaign.pages.filter(audience=Readers.PARTY, deleted=False, shared_at__range=span)
        not_played = Q(character=None) | Q(character__owner=None, character__seat="")
        # A turning year makes those who are born or wed in it, with no author.
        pages = pages.exclude(author=None, character=None).filter(not_played).exclude(name="")
        return list(pages.order_by("shared_at").only("campaign", "kind", "shared_at"))

    def _new_pages(self, night: Night) -> list[Page]:
        end = self._ends[night.number]
        return [page for page in self._shared_pages if page.shared_at and night.at <= page.shared_at <= end]

    @cached_property
    def _deeds(self) -> list[Deed]:
        if not self.campaign.family_writes:
            return []
        return list(Deed.objects.filter(turning__campaign=self.campaign, night__in=self._nights))

    @cached_property
    def _people_of_deeds(self) -> dict[str, Page]:
        ids = {page_id for deed in self._deeds for field in _FAMILY_NEWS.values() for page_id in getattr(deed, field)}
        people = self.campaign.pages.filter(pk__in=ids, audience=Readers.PARTY, deleted=False).order_by("created_at")
        return {str(page.pk): page for page in people.only("campaign", "kind")}

    def _family_news(self, night: Night, field: str) -> list[str]:
        ids = {page_id for deed in self._deeds if deed.night == night.number for page_id in getattr(deed, field)}
        return _links([page for page_id, page in self._people_of_deeds.items() if page_id in ids], PageKind.PERSON)


def _link(page_id: object) -> str:
    return f"[[{page_id}]]"


def _plain(words: str) -> str:
    return _MARKS.sub(r"\\\g<0>", " ".join(words.split()))


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"])


def _links(pages: list[Page], kind: PageKind) -> list[str]:
    links = [_link(page.pk) for page in pages if page.kind == kind]
    return [_some(links)] if links else []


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


def _gains(game: Game[Any], entries: list[Entry], public: Public) -> Iterator[str]:
    """What only changed hands within the party is left out."""
    money = game.play.money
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


def _advances(game: Game[Any], entries: list[Entry], public: Public) -> Iterator[str]:
    """An entry that is only its player's gives no more than the name, and that only if the party can see a change."""
    actions = actions_of(game)
    for entry in entries:
        advances = entry.key in actions and actions[entry.key].advancement and not _fate_in(entry)
        if not advances or entry.part or entry.holder_id == entry.campaign_id:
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
