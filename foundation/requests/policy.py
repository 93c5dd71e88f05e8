"""What a view declares about its requests: their queue, their limits, and how they are saved.

The server and the rate limits read the declaration from the resolved route, so there is no second
list of routes to keep in step.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, TypeVar

from django.urls import ResolverMatch

_View = TypeVar("_View", bound=Callable[..., Any])
_SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


class Lane(StrEnum):
    """Each lane has threads of its own, so its requests never queue behind those of another."""

    # A list that is being sent for a deadline.
    LISTS = auto()
    # What a player needs in order to send one.
    FORMS = auto()
    # Receipts, and answers to someone who is typing.
    REPORTS = auto()
    # Downloads that go through a whole event.
    EXPORTS = auto()
    PAGES = auto()


class Allowance(Enum):
    """Which of its caller's allowances of requests a request is counted against."""

    # The one that all ordinary pages share.
    PAGES = auto()
    # One for this route alone, so that typing or a script cannot use up that of the pages.
    OWN = auto()
    # None that strangers at one address share, since nobody else may bar the way to this route.
    PERSONAL = auto()
    UNLIMITED = auto()


@dataclass(frozen=True)
class Policy:
    lane: Lane
    # The lane of a request that sends something, where that is another.
    write_lane: Lane | None = None
    allowance: Allowance = Allowance.PAGES
    # A POST to a view that only checks, converts or plays is not counted as a write.
    stores: bool = True
    sends_email: bool = False
    # An answer to what someone is typing is of no use once it has queued for long.
    while_typing: bool = False

    def lane_for(self, method: str) -> Lane:
        return self.lane if method in _SAFE_METHODS else self.write_lane or self.lane

    def __call__(self, view: _View) -> _View:
        """Declares this policy for a view, which may be a function or a class."""
        view.policy = self  # type: ignore[attr-defined]
        return view


@dataclass(frozen=True)
class Saving:
    """A view's version, or its reason for having none. `saving.declaring` makes these."""

    version: Callable[..., object] | None = None
    reason: str = ""
    # Whether the view deals with a second send itself, so that its answers need not be kept.
    checks_itself: bool = False

    def __call__(self, view: _View) -> _View:
        view.saving = self  # type: ignore[attr-defined]
        return view


# The policy of an ordinary page or API route, and of Django's admin.
ordinary = Policy(Lane.PAGES)


def declared_policy(view: Callable[..., Any]) -> Policy | None:
    """A class-based view does not inherit one, so that each makes its own choice."""
    own = vars(view).get("policy") or vars(getattr(view, "view_class", view)).get("policy")
    return own if isinstance(own, Policy) else None


def declared_saving(view: Callable[..., Any]) -> Saving | None:
    own = vars(view).get("saving") or vars(getattr(view, "view_class", view)).get("saving")
    return own if isinstance(own, Saving) else None


def policy_of(route: ResolverMatch) -> Policy:
    """A test holds every route outside Django's admin to having declared one."""
    return declared_policy(route.func) or ordinary
