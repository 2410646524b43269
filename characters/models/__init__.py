from campaigns.models import EventKind

from .character import Character, Choice, Grant, Method, Portrait, Roll, Snapshot, State
from .facts import StoredFacts, StoredPartyFacts
from .history import Event, Note
from .party import Crew, PartyChoice, PartyRoll, Tie
from .play import Entry, Night, Status

__all__ = [
    "Character",
    "Choice",
    "Crew",
    "Entry",
    "Event",
    "EventKind",
    "Grant",
    "Method",
    "Night",
    "Note",
    "PartyChoice",
    "PartyRoll",
    "Portrait",
    "Roll",
    "Snapshot",
    "State",
    "Status",
    "StoredFacts",
    "StoredPartyFacts",
    "Tie",
]
