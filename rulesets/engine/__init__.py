"""Dice, questions, replay and sheets: what every game is built from. Nothing here knows Django."""
