"""What has happened in a campaign, and who has read it."""
