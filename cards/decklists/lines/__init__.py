"""This package reads one line or one cell, whichever kind of file it stands in."""
