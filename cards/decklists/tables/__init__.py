"""This package reads delimited text and spreadsheets."""
