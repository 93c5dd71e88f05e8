"""This package reads an organiser's house rules, and saves them under a name."""
