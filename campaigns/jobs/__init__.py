"""Long work: done in slices with short locks, by the worker, while its page shows how far it has come."""
