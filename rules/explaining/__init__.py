"""Reads the structure of a real card's text. Where it is unsure, it claims nothing."""
