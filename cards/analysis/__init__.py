"""What can be said of a deck or a format beside a verdict. It is plain Python."""
