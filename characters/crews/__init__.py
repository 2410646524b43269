"""Crews: characters who share some of their answers, as shipmates do."""
