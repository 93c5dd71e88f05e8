"""Reads the files of each language, and applies its habits to words. It is plain Python."""
