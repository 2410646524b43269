from campaigns.models import EventKind

from .character import Character, Choice, Grant, Method, Portrait, Roll, Snapshot, State
from .encounters import Call, Combatant, Encounter, KeptDice, Phase
from .holders import Checkpoint, Holder
from .journal import FolderUpload, Image, Mention, Page, PageKind, Picture, Readers, Showing, Version
from .party import Crew, PartyChoice, PartyRoll, Tie
from .play import ClaimedLog, Entry, Night, Status

__all__ = [
    "Call",
    "Character",
    "Checkpoint",
    "Choice",
    "ClaimedLog",
    "Combatant",
    "Crew",
    "Encounter",
    "Entry",
    "EventKind",
    "FolderUpload",
    "Grant",
    "Holder",
    "Image",
    "KeptDice",
    "Mention",
    "Method",
    "Night",
    "Page",
    "PageKind",
    "PartyChoice",
    "PartyRoll",
    "Phase",
    "Picture",
    "Portrait",
    "Readers",
    "Roll",
    "Showing",
    "Snapshot",
    "State",
    "Status",
    "Tie",
    "Version",
]
