"""The readers of delimited text and of spreadsheets."""
