"""Making a character, from beginning it to handing it in."""
