"""Reports lines that were not read or not counted, and names that match no one card."""

from collections.abc import Iterator

from cards.decklists.model import Decklist, LineKind, Reason, Remark, Zone
from cards.legality.checks.copies import copy_problems
from cards.legality.deck import Deck
from cards.legality.matching.suggestions import MOST_LOOKUPS, is_misspelt, suggest
from cards.legality.pool.card import Game
from cards.legality.pool.traits import copy_limit_by_name
from cards.legality.problems import Kind, Problem

_QUOTED_LENGTH = 80


def check_lines(deck: Deck) -> Iterator[Problem]:
    rule = deck.rules.format.rules.names
    uncounted = uncounted_by_reason(deck.source)
    for remark in deck.source.remarks:
        # This remark already says why the title does not count.
        names, lines = (
            uncounted.pop(Reason.TITLE, ((), ())) if remark is Remark.CARD_AS_TITLE else ((), ())
        )
        yield Problem(Kind.FILE_REMARK, rule, names, lines, {"remark": remark.value})
    for reason, (names, lines) in uncounted.items():
        yield Problem(Kind.NOT_COUNTED, rule, names, lines, {"reason": reason.value})
    for other in deck.source.other_lines:
        if other.kind is LineKind.UNREADABLE:
            facts: dict[str, int | str] = {
                "fault": str(other.fault or ""),
                "text": other.text.strip()[:_QUOTED_LENGTH],
            }
            yield Problem(Kind.UNREADABLE_LINE, rule, (), (other.line,), facts)
    for miscount in deck.source.miscounts:
        facts = {"stated": miscount.stated, "count": miscount.read}
        yield Problem(Kind.TOTAL_DISAGREES, rule, (), (miscount.line,), facts)
    if labels := deck.source.unknown_labels:
        last = tuple(line for line in deck.lines_in(Zone.MAIN) if line > labels[-1])
        may_be_sideboard = deck.rules.format.max_sideboard and Zone.SIDEBOARD not in deck.zones
        other_reading = (last, Zone.SIDEBOARD) if last and may_be_sideboard else None
        yield Problem(Kind.UNKNOWN_LABEL, rule, (), labels, other_reading=other_reading)


def uncounted_by_reason(source: Decklist) -> dict[Reason, tuple[tuple[str, ...], tuple[int, ...]]]:
    """Return the names and the lines of the cards that do not count, for each reason."""
    grouped = {}
    for reason in dict.fromkeys(card.reason for card in source.uncounted):
        cards = [card for card in source.uncounted if card.reason is reason]
        names = tuple(dict.fromkeys(card.text for card in cards))
        grouped[reason] = names, tuple(dict.fromkeys(card.line for card in cards))
    return grouped


def check_names(deck: Deck) -> Iterator[Problem]:
    rules, pool = deck.rules, deck.rules.pool
    rule = rules.format.rules.names
    unknown = {k: deck.places(k)[0].name for k in deck.to_check if isinstance(k, str)}
    other_game = _other_game(deck, list(unknown.values()))
    if other_game:
        yield Problem(Kind.WRONG_GAME, rule, facts={"game": other_game.value})
    not_in_yet = []
    for position, (key, name) in enumerate(unknown.items()):
        look_up = position < MOST_LOOKUPS and not other_game
        suggestions: tuple[str, ...] = ()
        if matches := deck.names.asked.get(key) or pool.match(name):
            ranked = sorted(matches, key=lambda card: (not rules.is_playable(card), card.name))
            suggestions = tuple(card.name for card in ranked)
            yield Problem(Kind.AMBIGUOUS_CARD, rule, (name,), deck.lines_of(key), {}, suggestions)
        elif pool.data.detailed or len(unknown) == 1 or (look_up and is_misspelt(pool, name)):
            kind = Kind.UNKNOWN_CARD if pool.data.detailed else Kind.UNKNOWN_TO_STARTER
            suggestions = suggest(pool, name, rules.is_playable) if look_up else ()
            yield Problem(kind, rule, (name,), deck.lines_of(key), suggestions=suggestions)
        else:
            not_in_yet.append(key)
        if rules.format.max_copies is not None:
            # The copies of an ambiguous name may be shared among its cards.
            limit = _limit_for(deck, name, suggestions) * max(len(matches), 1)
            yield from copy_problems(deck, key, limit, False)
    if not_in_yet:
        names = tuple(unknown[key] for key in not_in_yet)
        lines = deck.lines_of(*not_in_yet)
        yield Problem(Kind.MANY_UNKNOWN_TO_STARTER, rule, names, lines, {"count": len(names)})


def _limit_for(deck: Deck, name: str, suggestions: tuple[str, ...]) -> int:
    """Copies are counted without card data, but "20 Mountian" is a typo and no breach."""
    rules = deck.rules
    limits = [rules.copy_limit(card) for other in suggestions if (card := rules.pool.get(other))]
    own = copy_limit_by_name(name) if rules.format.game is Game.MAGIC else None
    return max([own or rules.format.max_copies or 0, *limits])


def _other_game(deck: Deck, unknown: list[str]) -> Game | None:
    """Return the game that knows more of the list's names than this one does, if one does."""
    known = sum(map(len, deck.zones.values())) - len(unknown)
    if len(unknown) > known:
        for game in Game:
            if game is not deck.rules.format.game:
                found = sum(map(deck.rules.rulebook.pools[game].knows, unknown))
                if found > known and found * 4 >= len(unknown):
                    return game
    return None
