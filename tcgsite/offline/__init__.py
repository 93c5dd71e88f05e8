"""Lets a phone install the site and keep the rules reference."""
