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

    # This lane takes the lists that are being sent for a deadline.
    LISTS = auto()
    # This lane takes the pages and files that a player needs in order to send a list.
    FORMS = auto()
    # This lane takes receipts, rules searches, and answers to typing.
    REPORTS = auto()
    # This lane takes the published results, which a whole hall opens at once.
    RESULTS = auto()
    # This lane takes the downloads that read a whole event.
    EXPORTS = auto()
    # Card images, which may wait for another host.
    IMAGES = auto()
    # This lane takes pictures to be read, which also have rate limits of their own.
    PICTURES = auto()
    PAGES = auto()


class Allowance(Enum):
    """Says which of its caller's rate limits a request is counted against."""

    # All ordinary pages share one limit.
    PAGES = auto()
    # The route has its own limit, so that typing or a script cannot use up that of the pages.
    OWN = auto()
    # No limit is shared by address, so that a stranger cannot lock a visitor out of this route.
    PERSONAL = auto()
    UNLIMITED = auto()


@dataclass(frozen=True)
class Policy:
    lane: Lane
    # A request that sends data takes this lane instead, if one is given.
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


# This is the policy of an ordinary page or API route, and of Django's admin.
ordinary = Policy(Lane.PAGES)


def declared_policy(view: Callable[..., Any]) -> Policy | None:
    """Return the view's own policy. A class-based view does not inherit its parent's."""
    own = vars(view).get("policy") or vars(getattr(view, "view_class", view)).get("policy")
    return own if isinstance(own, Policy) else None


def declared_saving(view: Callable[..., Any]) -> Saving | None:
    own = vars(view).get("saving") or vars(getattr(view, "view_class", view)).get("saving")
    return own if isinstance(own, Saving) else None


def policy_of(route: ResolverMatch) -> Policy:
    """Return the route's policy. A test checks that every route outside the admin declares one."""
    return declared_policy(route.func) or ordinary
