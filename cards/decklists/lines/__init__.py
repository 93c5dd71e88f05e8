"""What one line or one cell says, whichever kind of file it stands in."""
