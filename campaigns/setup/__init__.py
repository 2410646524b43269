"""Founding a campaign, its details and its invites."""
