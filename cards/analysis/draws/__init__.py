"""What a player can expect to draw from a deck: chances, mana and sample hands."""
