"""This package turns a picture into the lines of a decklist. It imports no Django.

The modules that say that they run in the child need the extra `pictures`. No worker imports them.
"""
