from .character import Character, Choice, Grant, Method, Roll, Snapshot, State
from .history import Act, Event, Note
from .party import Crew, PartyChoice, PartyRoll, Tie

__all__ = [
    "Act",
    "Character",
    "Choice",
    "Crew",
    "Event",
    "Grant",
    "Method",
    "Note",
    "PartyChoice",
    "PartyRoll",
    "Roll",
    "Snapshot",
    "State",
    "Tie",
]
