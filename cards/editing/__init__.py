"""Changes to a list's text, and its conversion to other files. It is plain Python."""
