from datetime import timedelta

import pytest

from tournaments.judging.tally import Copies, compare, extension_minutes

LISTED = [Copies("main", "Bolt", 4), Copies("sideboard", "Bolt", 1), Copies("main", "Island", 2)]


def test_a_card_in_the_wrong_zone_is_missing_in_one_and_extra_in_the_other():
    findings = compare(LISTED, [Copies("main", "Bolt", 3), *LISTED[1:], LISTED[1]])
    assert findings.missing == [Copies("main", "Bolt", 1)]
    assert findings.extra == [Copies("sideboard", "Bolt", 1)]
    assert findings.sizes == {"main": 5, "sideboard": 2}


@pytest.mark.parametrize(("seconds", "minutes"), [(1, 4), (300, 8), (301, 9)])
def test_the_extension_is_the_started_minutes_plus_three(seconds, minutes):
    assert extension_minutes(timedelta(seconds=seconds)) == minutes
