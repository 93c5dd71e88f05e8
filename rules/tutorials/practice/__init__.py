"""Practice games and puzzles: how they start, their addresses, and their words."""
