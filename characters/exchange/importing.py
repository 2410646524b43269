"""Taking in a character file."""

from dataclasses import asdict, dataclass, replace
from typing import IO, Any
from uuid import UUID, uuid4

from campaigns.locking import writing_as_member
from campaigns.models import Member
from characters.building import attempts
from characters.building.generating import store_replay
from characters.core.history import record
from characters.core.ledger import Ledger
from characters.models import Character, ClaimedLog, EventKind, Method
from common.refusals import Refused
from rulesets.engine.game import Game
from rulesets.engine.inputs import Draw, WithDefaults
from rulesets.engine.outlooks.comparing import compare
from rulesets.engine.outlooks.outlook import Record, look
from rulesets.engine.replay import Replay, replay
from rulesets.engine.sheet import Audience
from rulesets.files import Unreadable, open_file
from rulesets.files.portraits import from_base64
from rulesets.files.schema import MOST_BYTES
from rulesets.games import GAMES
from rulesets.memory import heavy_work
from rulesets.pictures import BadPicture

from .claims import Claim, claimed_log_of, claims_of
from .writes import store_portrait


@dataclass(frozen=True)
class Arrival:
    """What is kept of a file, made ready before the campaign is locked."""

    character: Replay
    claims: list[Claim]
    log: bytes
    jpeg: bytes


@heavy_work()
def arrival_of(upload: IO[bytes], game: Game[Any]) -> Arrival:
    opened = open_file(upload.read(MOST_BYTES + 1), GAMES)
    theirs = opened.character.game
    if theirs.key != game.key or bool(theirs.public_form) != bool(game.public_form):
        raise Unreadable(f"This is a {theirs.title} character, and this campaign plays {game.title}.")
    claims = claims_of(opened)
    log = claimed_log_of(opened) if opened.file.log else b""
    try:
        jpeg = from_base64(opened.file.portrait)
    except BadPicture as fault:
        raise Unreadable(str(fault)) from None
    return Arrival(opened.character, claims, log, jpeg)


def take_in(member: Member, arrival: Arrival, token: UUID) -> Character:
    """Begin a character from a file, and submit it if it is finished under this campaign's rules."""
    with writing_as_member(member.campaign, member.user) as member:
        from_this_form = member.campaign.characters.filter(token=token, owner=member.user).first()
        if from_this_form:
            return from_this_form
        _require_may_import(member)
        under_these_rules = _replay_here(member, arrival.character)
        character = attempts.new_attempt(member.campaign, member.user, token)
        character.claims = arrival.claims
        character.drawn = {key: asdict(draw) for key, draw in _moved_draws(under_these_rules, member).items()}
        if arrival.log:
            ClaimedLog.objects.create(character=character, entries=arrival.log)
        # Stored as its own rules replay it first, so that answers beyond a step that these rules refuse are not lost.
        store_replay(character, member.user, arrival.character, Method.IMPORTED)
        replayed = store_replay(character, member.user, under_these_rules, Method.IMPORTED)
        detail = _what_differs(arrival.character, character)
        if not replayed.complete:
            detail = f"It is not finished under these rules. {replayed.problems[0].message} {detail}"
        record(character, EventKind.IMPORT, member.user, news=True, detail=detail)
        store_portrait(character, arrival.jpeg)
        if replayed.complete:
            attempts.submit(character, member.user, uuid4())
    return character


def _moved_draws(here: Replay, member: Member) -> dict[str, Draw]:
    """The rows that it drew at home, where this campaign's tables would give others."""
    afresh = replay(here.game, member.campaign.rules, WithDefaults(replace(here.inputs, drawn={})))
    return {key: draw for key, draw in here.inputs.drawn.items() if afresh.drawn.get(key) != draw}


def _what_differs(in_the_file: Replay, character: Character) -> str:
    """The file against the result, as if the GM had accepted its grants."""
    theirs = Record(in_the_file.game, in_the_file.rules, in_the_file.inputs)
    ours = Ledger(character).record
    ours = replace(ours, inputs=replace(ours.inputs, grants=in_the_file.inputs.grants))
    effect = compare(look(theirs, theirs.replay(WithDefaults(theirs.inputs))), look(ours), Audience.OWNER)
    changes = " ".join(f"{change}." for change in effect.changes)
    return f"Here it differs from its file. {changes}" if changes else ""


def _require_may_import(member: Member) -> None:
    if member.is_gm:
        return
    if not member.campaign.allow_imports:
        raise Refused("This campaign does not allow imports.")
    if attempts.under_way(member.campaign, member.user).exists():
        raise Refused("You have a character under way here. It must be approved before you bring another.")


def _replay_here(member: Member, under_own_rules: Replay) -> Replay:
    campaign = member.campaign
    inputs = under_own_rules.inputs
    inputs = replace(inputs, drawn=inputs.drawn | under_own_rules.drawn)
    replayed = replay(campaign.game, campaign.rules, WithDefaults(inputs))
    impossible = under_own_rules.impossible + replayed.impossible
    if impossible:
        raise Unreadable(f"The file has impossible dice. {impossible[0].message}")
    return replayed
