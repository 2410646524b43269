"""The pages on which a member gets a calendar or a token, and a GM connects Discord."""
