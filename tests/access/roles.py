"""The kinds of person, and the groups of them that something can be open to."""

# The GM who owns the campaign.
GM = "gm"
CO_GM = "co-GM"
# The player of the character that a case is about.
PLAYER = "player"
FELLOW = "fellow"
# Each of these two was once a co-GM.
DEMOTED = "demoted"
REMOVED = "removed"
# The site's admin, who is not in the campaign.
OUTSIDER = "outsider"
ANONYMOUS = "anonymous"

GMS = frozenset({GM, CO_GM})
INSIDERS = GMS | {PLAYER}
MEMBERS = INSIDERS | {FELLOW, DEMOTED}
USERS = MEMBERS | {REMOVED, OUTSIDER}
ANYONE = USERS | {ANONYMOUS}
