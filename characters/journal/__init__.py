"""The campaign's journal: people, places, quests, notes, handouts and nights."""
