from .character import Act, Character, Choice, Event, Grant, Method, Roll, Snapshot, State
from .party import Crew, PartyChoice, PartyRoll, Tie

__all__ = [
    "Act",
    "Character",
    "Choice",
    "Crew",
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
