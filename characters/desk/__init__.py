"""Running a campaign: who is ready, its members and NPCs, changes of rules, and what a GM does for a player."""
