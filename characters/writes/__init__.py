"""Every change to a character or a party. Each is one named function and one transaction."""
