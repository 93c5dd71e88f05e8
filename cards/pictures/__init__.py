"""This package turns a picture into the lines of a decklist. It imports no Django.

`decoding` and `recognition` need the extra `pictures`, and only a child process imports them.
"""
