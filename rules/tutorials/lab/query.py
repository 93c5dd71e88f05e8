"""A set-up as a query string: `a1-power=5&a1-toughness=5&b1-blocks=A1&…`."""

import re
from itertools import count

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from rules.tutorials.labels import KEYWORDS

_CREATURE_FIELD = re.compile(r"([ab][0-9]{1,3})-\w+")
_BEAR_BLOCKS = "b1-power=2&b1-toughness=2&b1-blocks=A1"
EXAMPLES = (
    (KEYWORDS["trample"], f"a1-power=5&a1-toughness=5&a1-keywords=trample&{_BEAR_BLOCKS}"),
    (
        _("Deathtouch and trample"),
        "a1-power=5&a1-toughness=5&a1-keywords=trample&a1-keywords=deathtouch"
        "&b1-power=4&b1-toughness=4&b1-blocks=A1",
    ),
    (
        _("Double strike and trample"),
        f"a1-power=3&a1-toughness=3&a1-keywords=double_strike&a1-keywords=trample&{_BEAR_BLOCKS}",
    ),
    (
        _("Two blockers"),
        f"a1-power=4&a1-toughness=4&a1-keywords=lifelink&{_BEAR_BLOCKS}"
        "&b2-power=2&b2-toughness=3&b2-blocks=A1",
    ),
    (_("Blocker removed"), f"a1-power=4&a1-toughness=4&{_BEAR_BLOCKS}&b1-removed=on"),
    (
        _("Planeswalker under attack"),
        "a1-power=6&a1-toughness=6&a1-keywords=trample&a1-planeswalker=on"
        f"&{_BEAR_BLOCKS}&loyalty=3",
    ),
)


def creature_prefixes(query: QueryDict) -> list[str]:
    """Returns attackers (a1, a2…) and then blockers (b1, b2…), each in order of number."""
    found = {match[1] for key in query if (match := _CREATURE_FIELD.fullmatch(key))}
    return sorted(found, key=lambda prefix: (prefix[0], int(prefix[1:])))


def or_first_example(query: QueryDict) -> QueryDict:
    is_blank = not creature_prefixes(query) and "loyalty" not in query
    return QueryDict(EXAMPLES[0][1]) if is_blank else query


def edited(query: QueryDict) -> QueryDict | None:
    """Returns the set-up after its `add` or `remove` button, if one was pressed."""
    if "add" not in query and "remove" not in query:
        return None
    result = QueryDict(mutable=True)
    for key, values in query.lists():
        dropped = key in ("add", "remove") or key.startswith(f"{query.get('remove')}-")
        # An empty power still says that its creature exists.
        if not dropped and (any(values) or key.endswith("-power")):
            result.setlist(key, values)
    if (side := query.get("add")) in ("a", "b"):
        _add_creature(result, str(side))
    # Without this, removing the last creature would bring the first example back.
    if not creature_prefixes(result):
        result.setdefault("loyalty", "")
    return result


def _add_creature(query: QueryDict, side: str) -> None:
    taken = creature_prefixes(query)
    prefix = next(f"{side}{number}" for number in count(1) if f"{side}{number}" not in taken)
    query[f"{prefix}-power"] = query[f"{prefix}-toughness"] = "2"
    attackers = [other for other in taken if other.startswith("a")]
    if side == "b" and attackers:
        query[f"{prefix}-blocks"] = attackers[-1].upper()
