"""A situation as plain values, told by how it differs from the deal. It names no card's face."""

from dataclasses import replace
from typing import Any

import msgspec

from rules.play.situation import Pick, Situation


def pack(situation: Situation[Any], deal: Any) -> list[Any]:
    game, places = situation.game, {card.id: place for place, card in enumerate(deal.cards)}
    table = {
        name: value
        for name, value in vars(game).items()
        if name != "cards" and value != getattr(deal, name)
    }
    order = [places[card.id] for card in game.cards]
    states = [
        {name: value for name, value in vars(card).items() if value != getattr(dealt, name)}
        for card, dealt in zip(game.cards, (deal.cards[place] for place in order), strict=True)
    ]
    values = [table, order, states, situation.picks]
    return list(msgspec.to_builtins(values, order="deterministic"))


def unpack(values: list[Any], deal: Any) -> Situation[Any]:
    table, order, states, picks = values
    dealt = (deal.cards[place] for place in order)
    cards = (
        msgspec.convert(vars(card) | state, type(card)) if state else card
        for card, state in zip(dealt, states, strict=True)
    )
    bare = msgspec.convert(msgspec.to_builtins(replace(deal, cards=())) | table, type(deal))
    return Situation(replace(bare, cards=tuple(cards)), msgspec.convert(picks, tuple[Pick, ...]))
