from campaigns.models import EventKind

from .character import Character, Choice, Grant, Method, Portrait, Roll, Snapshot, State
from .encounters import Call, Combatant, Encounter, KeptDice, Phase
from .family import Bond, BondKind, Deed, Share, Turning
from .holders import Checkpoint, Holder
from .journal import FolderUpload, Image, Mention, Page, PageKind, Picture, Readers, Sex, Showing, Version
from .party import Crew, PartyChoice, PartyRoll, Tie
from .play import ClaimedLog, Entry, Night, Status

__all__ = [
    "Bond",
    "BondKind",
    "Call",
    "Character",
    "Checkpoint",
    "Choice",
    "ClaimedLog",
    "Combatant",
    "Crew",
    "Deed",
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
    "Sex",
    "Share",
    "Showing",
    "Snapshot",
    "State",
    "Status",
    "Tie",
    "Turning",
    "Version",
]
