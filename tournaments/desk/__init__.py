"""The judges' desk: the roster, the tables, deck checks and penalties."""
