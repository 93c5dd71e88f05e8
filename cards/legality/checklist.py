"""Lists each rule that the format applies, with its figures and its outcome."""

from collections.abc import Iterator

from cards.decklists.model import Zone
from cards.legality.checks.house import points_by_card
from cards.legality.deck import Deck
from cards.legality.house_rules import HOUSE
from cards.legality.problems import Kind, Problem, Severity
from cards.legality.report import Check, CheckCode, Outcome

_CARDS_MATTER = (
    CheckCode.CARD_POOL,
    CheckCode.BANS,
    CheckCode.COLOR_IDENTITY,
    CheckCode.COMPANION,
    CheckCode.OPENED_POOL,
    CheckCode.POINTS,
    CheckCode.GAME_CHANGERS,
    CheckCode.BRACKET,
)
# The checks on which a problem bears, by its public code.
_BEARS_ON: dict[str, tuple[CheckCode, ...]] = {
    "deck_too_small": (CheckCode.DECK_SIZE,),
    "deck_too_large": (CheckCode.DECK_SIZE,),
    "sideboard_too_large": (CheckCode.SIDEBOARD_SIZE,),
    "too_many_copies": (CheckCode.COPIES,),
    "banned": (CheckCode.BANS,),
    "restricted": (CheckCode.BANS,),
    "bans_not_known": (CheckCode.BANS,),
    "no_ban_history": (CheckCode.CARD_POOL, CheckCode.BANS),
    "bans_not_checked": (CheckCode.BANS,),
    "not_in_format": (CheckCode.CARD_POOL,),
    "printing_unverified": (CheckCode.CARD_POOL,),
    "not_in_pool": (CheckCode.OPENED_POOL,),
    "too_many_points": (CheckCode.POINTS,),
    "too_many_game_changers": (CheckCode.GAME_CHANGERS,),
    "game_changers_unknown": (CheckCode.GAME_CHANGERS,),
    "bracket_too_high": (CheckCode.BRACKET,),
    "bracket_unknown": (CheckCode.BRACKET,),
    "commander_missing": (CheckCode.COMMANDER,),
    "commander_ineligible": (CheckCode.COMMANDER,),
    "commander_pair": (CheckCode.COMMANDER,),
    "card_text_missing": (CheckCode.COMMANDER,),
    "color_identity": (CheckCode.COLOR_IDENTITY,),
    "companion_condition": (CheckCode.COMPANION,),
    "companion_unverified": (CheckCode.COMPANION,),
    "format_not_covered": (CheckCode.CARD_POOL, CheckCode.BANS),
    "date_not_covered": (CheckCode.CARD_POOL, CheckCode.BANS),
    "unknown_card": _CARDS_MATTER,
    "ambiguous_card": _CARDS_MATTER,
}


def checklist(deck: Deck, problems: list[Problem]) -> list[Check]:
    outcomes: dict[CheckCode, Outcome] = {}
    by_the_house: set[CheckCode] = set()
    # The worst problems come first.
    for problem in problems:
        if problem.severity is not Severity.NOTE:
            outcome = Outcome.FAILED if problem.severity is Severity.ERROR else Outcome.UNVERIFIED
            for code in _checks_touched(problem, deck):
                if code not in outcomes and problem.rule == HOUSE:
                    by_the_house.add(code)
                outcomes.setdefault(code, outcome)
    if deck.rules.format.leader and not deck.known(Zone.COMMANDER):
        outcomes.setdefault(CheckCode.COLOR_IDENTITY, Outcome.UNVERIFIED)
    if deck.limited_pool is None:
        outcomes[CheckCode.OPENED_POOL] = Outcome.UNVERIFIED
    passed = Outcome.PASSED
    return [
        Check(code, outcomes.get(code, passed), HOUSE if code in by_the_house else rule, facts)
        for code, rule, facts in _applied(deck)
    ]


def _checks_touched(problem: Problem, deck: Deck) -> tuple[CheckCode, ...]:
    if problem.kind is Kind.UNREADABLE_POOL:
        return (CheckCode.OPENED_POOL,)
    # A line that was not read, or a card that was not counted, could break any rule.
    codes = _BEARS_ON.get(problem.code, tuple(CheckCode))
    if codes is _CARDS_MATTER:
        if not set(problem.lines).isdisjoint(deck.lines_in(Zone.COMMANDER)):
            codes += (CheckCode.COMMANDER,)
        if any(deck.places(deck.rules.pool.key(name)) for name in problem.suggestions):
            codes += (CheckCode.COPIES,)
    return codes


def _applied(deck: Deck) -> Iterator[tuple[CheckCode, str, dict[str, int]]]:
    deck_format = deck.rules.format
    rules, sizes = deck_format.rules, deck.sizes
    count = sizes.get(Zone.MAIN, 0) + sizes.get(Zone.COMMANDER, 0)
    least, most = deck_format.min_size, deck.max_size or 0
    yield CheckCode.DECK_SIZE, rules.size, {"count": count, "least": least, "most": most}
    if (limit := deck_format.max_sideboard) is not None:
        count = sizes.get(Zone.SIDEBOARD, 0) + (sizes.get(Zone.COMPANION, 0) if limit else 0)
        yield CheckCode.SIDEBOARD_SIZE, rules.sideboard, {"count": count, "most": limit}
    if deck_format.max_copies is not None:
        yield CheckCode.COPIES, rules.copies, {"most": deck_format.max_copies}
    yield CheckCode.CARD_POOL, rules.pool, {}
    house = deck_format.house
    has_list = deck.house_bans or (house and (house.banned or house.restricted))
    if not deck_format.any_card or has_list or "hall_of_fame" in deck_format.checks:
        yield CheckCode.BANS, rules.pool, {}
    if deck_format.leader:
        yield CheckCode.COMMANDER, rules.leader, {}
        yield CheckCode.COLOR_IDENTITY, "CR 903.5c", {}
    if Zone.COMPANION in sizes:
        yield CheckCode.COMPANION, "CR 702.139a", {}
    if "limited_pool" in deck_format.checks:
        yield CheckCode.OPENED_POOL, "MTR 7.2", {}
    if house and house.max_points is not None:
        count = sum(points_by_card(deck).values())
        yield CheckCode.POINTS, HOUSE, {"count": count, "most": house.max_points}
    if house and house.max_game_changers is not None:
        yield CheckCode.GAME_CHANGERS, HOUSE, {"most": house.max_game_changers}
    if house and house.max_bracket is not None:
        yield CheckCode.BRACKET, HOUSE, {"most": house.max_bracket}
