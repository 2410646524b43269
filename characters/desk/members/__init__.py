"""Who is in a campaign, and what becomes of their characters when they go."""
