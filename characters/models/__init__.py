from .character import Character, Choice, Grant, Method, Portrait, Roll, Snapshot, State
from .history import Act, Event, Note
from .party import Crew, PartyChoice, PartyRoll, Tie
from .play import Entry, Night, Status

__all__ = [
    "Act",
    "Character",
    "Choice",
    "Crew",
    "Entry",
    "Event",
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
    "Tie",
]
