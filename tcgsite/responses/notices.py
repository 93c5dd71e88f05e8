"""The notices that a form leaves for the next page."""

from collections.abc import Iterator

from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage


class DeduplicatingCookieStorage(CookieStorage):
    """Shows each notice once, although a double tap may have left it twice."""

    def __iter__(self) -> Iterator[Message]:
        return iter({str(each): each for each in super().__iter__()}.values())
