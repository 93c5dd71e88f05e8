"""Gives the rules app the site's cards. It is a `rules.reference.named_cards.CardSource`."""

from collections.abc import Callable

from django.urls import reverse

from cards import catalogue
from cards.catalogue.rulings import rulings_of_each
from cards.legality.matching.suggestions import complete, suggest
from cards.legality.pool.card import Card, Game
from cards.legality.pool.card_pool import CardPool
from cards.search.mentions import Vocabulary, find_mentions
from cards.wording.rulings import rulings_notice
from rules.languages.habits import habits
from rules.reference.content import reading_language
from rules.reference.named_cards import NamedCard


class SiteCards:
    def named_in(
        self,
        text: str,
        *,
        language: str,
        game: str | None,
        is_ordinary: Callable[[str], bool],
        is_term: Callable[[str], bool],
        with_rulings: bool,
    ) -> list[NamedCard]:
        mentions = find_mentions(
            text,
            _pools(game),
            Vocabulary(language, is_ordinary, is_term, habits(language).capitalises_nouns),
        )
        cards = [mention.card for mention in mentions]
        rulings = rulings_of_each(cards) if cards and with_rulings else [[] for _ in cards]
        return [
            NamedCard(
                name=card.name,
                local_name=card.name_in(reading_language()),
                game=card.game,
                url=reverse("cards:card", args=[card.game, card.name]),
                faces=card.faces,
                rulings=own,
                span=mention.span,
                is_guess=mention.is_guess,
                is_plainly_named=mention.is_plain,
            )
            for mention, card, own in zip(mentions, cards, rulings, strict=True)
        ]

    def called(self, name: str, game: str | None) -> list[Card]:
        return [card for pool in _pools(game) for card in pool.match(name)]

    def suggestions(self, typed: str, game: str | None) -> list[str]:
        names: list[str] = []
        for pool in _pools(game):
            begun = [card.name for card in complete(pool, typed, reading_language())]
            names += begun or suggest(pool, typed, lambda card: True)
        return names

    def rulings_notice(self) -> str:
        return rulings_notice()


def _pools(game: str | None) -> list[CardPool]:
    pools = catalogue.current().pools
    return [pools[each] for each in Game if game in (None, each)]
