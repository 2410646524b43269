"""The API. It calls the same writes and the same cut of secrets as the pages, and holds no rule of its own."""
