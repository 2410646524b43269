"""Running the server and its worker."""
