"""Stores the imported books, and decides which edition of each is in use."""
