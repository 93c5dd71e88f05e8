"""Stores each repeated value of a file once, which lowers an import's memory."""

from collections.abc import Hashable
from typing import Any, TypeVar, cast

Value = TypeVar("Value", bound=Hashable)


class Shared:
    """Works like `sys.intern` for any hashable value, and is freed when the import ends."""

    def __init__(self) -> None:
        self._values: dict[Hashable, Any] = {}
        self._mappings: dict[str, dict[str, str]] = {}

    def __call__(self, value: Value) -> Value:
        return cast(Value, self._values.setdefault(value, value))

    def mapping(self, items: dict[str, str]) -> dict[str, str]:
        if (key := repr(items)) not in self._mappings:
            self._mappings[key] = {self(name): self(value) for name, value in items.items()}
        return self._mappings[key]
