"""This package reads and writes decklist files. It is plain Python."""
