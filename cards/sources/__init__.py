"""Reads card files and the starter pool into `Card` values, in plain Python."""
