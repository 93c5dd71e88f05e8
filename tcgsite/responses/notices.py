"""The notices that a form leaves for the next page."""

from collections.abc import Iterator

from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage


class EachOnce(CookieStorage):
    """A double tap sends a form twice, and each send leaves the same notice."""

    def __iter__(self) -> Iterator[Message]:
        return iter({str(each): each for each in super().__iter__()}.values())
