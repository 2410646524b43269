from .character import Act, Character, Choice, Event, Grant, Method, Roll, Snapshot, State
from .party import PartyChoice, PartyRoll, Tie

__all__ = [
    "Act",
    "Character",
    "Choice",
    "Event",
    "Grant",
    "Method",
    "PartyChoice",
    "PartyRoll",
    "Roll",
    "Snapshot",
    "State",
    "Tie",
]
