"""What a change of house rules does to the characters, before and after it is saved."""
