"""`benchmarks.routes` measures the time of the same requests, at full size."""

from tests.harness.routes import PlayedEvent
from tests.tournaments.conftest import CARDS, LEGAL


def test_no_route_makes_more_queries_for_a_larger_event(install_cards, settings):
    install_cards(CARDS)
    settings.RATE_LIMITS = {}
    small, large = (PlayedEvent([LEGAL] * size, "modern").costs() for size in (11, 22))
    assert len(large) > 70
    assert [name for name, cost in large.items() if cost.status >= 500] == []
    grown = {
        name: (small[name].queries, cost.queries)
        for name, cost in large.items()
        if cost.queries > small[name].queries
    }
    assert grown == {}
