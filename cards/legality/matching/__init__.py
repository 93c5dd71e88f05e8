"""What a name means when it fits several cards, or none."""
