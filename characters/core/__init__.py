"""What every feature needs: access, locking, a character's stored inputs, its sheet and its history."""
