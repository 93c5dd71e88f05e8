"""Reads mass land denial and extra turns from a card's text.

Mass land denial takes several lands from players, keeps their lands tapped or changes their mana,
and gives nothing back. There is no official list. `data/brackets.toml` corrects single cards.
"""

import re
from functools import lru_cache
from pathlib import Path

from msgspec import Struct, toml

from cards.legality.memo import forgettable
from cards.legality.pool.card import Card
from cards.legality.pool.traits import traits


class Effects(Struct, frozen=True, gc=False):
    denies_lands: bool
    gives_extra_turn: bool
    # False if the card data lacks the card's text, so that neither effect can be ruled out.
    are_known: bool


class _Corrections(Struct, frozen=True, forbid_unknown_fields=True):
    land_denial: frozenset[str]
    not_land_denial: frozenset[str]
    extra_turn: frozenset[str]


CORRECTIONS = toml.decode(
    (Path(__file__).parents[1] / "data" / "brackets.toml").read_bytes(), type=_Corrections
)

_REMINDER = re.compile(r"\([^()]*\)")
_EXTRA_TURN = re.compile(r"\b(?:takes?|gift) (?:\w+|that many) extra turns?\b", re.IGNORECASE)

_LANDS = r"(?:(?:nonbasic |basic |snow )?lands|Plains|Islands|Swamps|Mountains|Forests)"
_PERMANENTS = r"(?:other |nontoken |nonartifact )?permanents"
# This is the start of a list of types, as in "all artifacts, creatures, and lands".
_OTHER_TYPES = r"(?:\w+s,? (?:and )?){0,4}"
_NOT_YOURS = r"\b(?! you (?:control|own))"
# Words that follow "all permanents" and narrow it to some that are seldom lands.
_UNQUALIFIED = (
    r"(?=[.,]| and | at the | other than | to their | they own )(?![^.]*except[^.]*lands)"
)
_SEVERAL = r"(?:three|four|five|six|seven|X|half the|a third of the)"
_EACH_PLAYER = r"each (?:player|opponent)\b[^.]*"
_LAND_DENIAL = re.compile(
    "|".join(
        [
            rf"(?:destroy|exile|return|sacrifices) all {_OTHER_TYPES}{_LANDS}{_NOT_YOURS}",
            rf"(?:destroy|exile|return) all {_PERMANENTS}{_UNQUALIFIED}",
            rf"{_EACH_PLAYER}sacrifices {_SEVERAL} (?:lands|permanents)",
            rf"{_EACH_PLAYER}sacrifices an? (?:land|permanent) for each",
            rf"{_EACH_PLAYER}chooses [^.]*(?<!nonland )\b(?:lands|permanents) they control"
            r"[^.]*sacrifices the rest",
            rf"(?:^|[.,] )(?:{_LANDS}|permanents) don't untap during their controllers' untap",
            r"(?:players|opponents) can't untap more than \w+ (?:nonbasic )?(?:land|permanent)",
            r"players skip their untap steps",
            rf"(?:nonbasic lands|all {_LANDS}) are {_LANDS}\.",
            r"if a land is tapped for mana, it produces [^.]* instead of any other type",
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)
_REPLACES_THE_LANDS = re.compile(r"for each land \w+ this way, its controller may search", re.I)


@forgettable
@lru_cache(maxsize=16_384)
def effects(card: Card) -> Effects:
    text = _REMINDER.sub("", "\n".join(face.text for face in card.faces)).replace("’", "'")
    name = card.faces[0].name
    denies = bool(_LAND_DENIAL.search(text)) and not _REPLACES_THE_LANDS.search(text)
    return Effects(
        name in CORRECTIONS.land_denial or (denies and name not in CORRECTIONS.not_land_denial),
        name in CORRECTIONS.extra_turn or bool(_EXTRA_TURN.search(text)),
        "Basic" in traits(card).types or not traits(card).text_missing,
    )
