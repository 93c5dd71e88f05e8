"""Joins the glossary, the imported books and the search to the site's settings and addresses."""
