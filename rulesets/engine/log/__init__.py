"""The operations that a log holds, and walking it without some of them."""
