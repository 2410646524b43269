"""Founding a campaign, changing its details, and letting people in."""

from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from campaigns.chat.writes import drop_reminder
from campaigns.feed.writes import note
from campaigns.locking import writing, writing_as_gm
from campaigns.models import Campaign, Invite, Member
from campaigns.rules.writes import own_copy, revise
from campaigns.schedule.planning import update_calendar
from common.refusals import Refused
from rulesets.engine.rulebook import Rulebook
from rulesets.engine.words import listed
from rulesets.forms.data import FormData
from rulesets.forms.posted import Posted
from rulesets.gamefiles import EMPTY, STARTERS, game_in, starter, with_changed_tables
from rulesets.gamefiles.limits import LONGEST_LABEL
from rulesets.gamefiles.parts.writing import with_title
from rulesets.games import GAMES, OWN_GAME
from rulesets.library import LIBRARY, library_file
from rulesets.models import Ruleset

from .questions import DETAILS, read_date, read_time, stored_details

MOST_CAMPAIGNS = 50
MOST_MEMBERS = 50
_NOUNS = {"game_time": "time", "repeats": "repeating nights", "time_zone": "time zone"}


@transaction.atomic
def found_campaign(
    owner: User, token: UUID, game: str, name: str, briefing: str = "", *, rules: Rulebook | None = None
) -> Campaign:
    """Start a campaign, with its owner as GM and an open invite.

    `game` is the key of an installed game, a library game or a starter. The owner's own comes as `rules` instead.
    """
    if owner.is_guest:
        raise Refused("A guest cannot start a campaign. Make yours a full account first.")
    if game in STARTERS and game not in GAMES:
        rules = _starters_rules(game)
    elif game == EMPTY and game not in GAMES:
        # A character's file goes only into a game with the same key, so each has its own.
        rules = game_in(with_title(starter(EMPTY), name[:LONGEST_LABEL].strip(), f"own-{token.hex[:8]}")).rulebook
    elif game in LIBRARY and game not in GAMES:
        text = library_file(game)
        rules = replace(_with_secrets_shuffled(game_in(text).rulebook), original=text)
    ruleset = Ruleset.objects.get(pk=OWN_GAME if rules else game)
    details = {"owner": owner, "ruleset": ruleset, "name": name, "briefing": briefing}
    campaign, created = Campaign.objects.get_or_create(token=token, defaults=details)
    if campaign.owner != owner:
        raise Refused("This form was already used. Reload it.")
    if not created:
        return campaign
    if Campaign.objects.filter(owner=owner).count() > MOST_CAMPAIGNS:
        raise Refused(f"One person can own {MOST_CAMPAIGNS} campaigns at most.")
    revise(campaign, owner, rules or _default_rules(ruleset), "The campaign began.")
    Member.objects.create(campaign=campaign, user=owner, is_gm=True)
    Invite.objects.create(campaign=campaign)
    return campaign


def _default_rules(ruleset: Ruleset) -> Rulebook:
    game = ruleset.game
    if game.written:
        return _with_secrets_shuffled(game.rulebook)
    defaults = game.with_defaults(ruleset.rulebook())
    return defaults.with_tables(own_copy(table) for table in defaults.tables.values())


def _starters_rules(key: str) -> Rulebook:
    return _with_secrets_shuffled(game_in(starter(key)).rulebook)


def _with_secrets_shuffled(rules: Rulebook) -> Rulebook:
    """For a game file that players can get for themselves."""
    shuffled = [own_copy(table) for table in rules.tables.values() if table.secret and table.dice]
    return with_changed_tables(rules, shuffled)


def save_details(campaign: Campaign, by: User, data: FormData) -> Posted:
    with writing_as_gm(campaign, by) as member:
        campaign = member.campaign
        stored = stored_details(campaign)
        form = Posted(stored, data)
        form.answers(DETAILS)
        if form.errors or not form.changes:
            return form
        fields = dict(form.changes)
        if fields.keys() & {"game_night", "repeats"}:
            # A new rhythm starts from the night that the form showed.
            fields["game_night"] = read_date(fields.get("game_night", stored.choices["game_night"]))
        if "game_time" in fields:
            fields["game_time"] = read_time(fields["game_time"])
        Campaign.objects.filter(pk=campaign.pk).update(**fields)
        campaign.refresh_from_db(fields=list(fields))
        update_calendar(campaign)
        if fields.keys() & {"name", "game_night", "game_time", "time_zone"}:
            drop_reminder(campaign)
        changed = [
            _NOUNS.get(question.key, question.label.lower()) for question in DETAILS if question.key in form.changes
        ]
        note(campaign, by, f"changed the {listed(changed)}")
    return form


def set_archived(campaign: Campaign, by: User, archived: bool) -> None:
    with writing_as_gm(campaign, by, even_archived=True) as member:
        campaign = member.campaign
        if campaign.archived == archived:
            return
        campaign.archived = archived
        campaign.save(update_fields=["archived"])
        update_calendar(campaign)
        drop_reminder(campaign)
        note(campaign, by, "archived the campaign" if archived else "restored the campaign")


def open_invite(campaign: Campaign, by: User) -> None:
    with writing_as_gm(campaign, by):
        if any(invite.has_lapsed for invite in campaign.invites.filter(revoked_at=None)):
            end_the_invite(campaign)
        _, created = campaign.invites.get_or_create(revoked_at=None)
        if created:
            note(campaign, by, "made a new invite link")


def revoke_invite(campaign: Campaign, by: User, code: str) -> None:
    with writing_as_gm(campaign, by):
        revoked = campaign.invites.filter(code=code, revoked_at=None).update(revoked_at=timezone.now())
        if revoked:
            note(campaign, by, "revoked the invite link")


def end_the_invite(campaign: Campaign) -> None:
    """The caller holds the campaign's lock."""
    campaign.invites.filter(revoked_at=None).update(revoked_at=timezone.now())


def join(invite: Invite, user: User) -> None:
    with writing(invite.campaign) as campaign:
        if not campaign.invites.filter(pk=invite.pk, revoked_at=None).exists():
            raise Refused("The GM has revoked this invite. Ask them for a new link.")
        if invite.has_lapsed:
            raise Refused("This invite has lapsed. Ask your GM for a new link.")
        if user.is_guest:
            raise Refused("A guest belongs to one campaign. Make yours a full account first.")
        admit(campaign, user, "If you do not know them, remove them under Members. That also ends the invite link.")


def admit(campaign: Campaign, user: User, advice: str) -> None:
    """The GMs are told of it, with the advice. The caller holds the campaign's lock."""
    member, created = campaign.members.get_or_create(user=user, defaults={"read_to": campaign.pulse})
    if member.gone == Member.REMOVED:
        raise Refused("A GM removed you from this campaign. Only they can let you back in.")
    if created or member.gone:
        member.gone = ""
        member.save(update_fields=["gone"])
        note(campaign, user, "joined as a guest" if user.is_guest else "joined", detail=advice, tells_gms=True)
    if campaign.members.present().count() > MOST_MEMBERS:
        raise Refused(f"This campaign is full: it can have {MOST_MEMBERS} members.")
