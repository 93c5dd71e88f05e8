"""The judge's desk: the roster, deck checks and exports."""
