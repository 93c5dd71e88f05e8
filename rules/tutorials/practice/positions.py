"""A match as one signed string, for the address and the API.

It holds the table as it stands, so a late move costs no more than an early one, and the player's
choices, from which undo replays. Faces are not in it: they follow from the seed and the secret key.
"""

import secrets
from functools import lru_cache
from typing import Any
from zlib import crc32

import msgspec
from django.conf import settings
from django.core import signing
from django.utils.crypto import salted_hmac
from msgspec import Struct

from rules.play import snapshot
from rules.play.computer import Level
from rules.play.match import Match
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.practice import puzzles
from rules.tutorials.practice.dealing import deal

LONGEST_POSITION = 3_000
LONGEST_SEED = 40
_SALT = "rules.practice"


class PositionError(Exception):
    """The string is damaged, too long, or from another site or set of cards."""


class Setup(Struct, frozen=True, array_like=True):
    game: str
    seed: str = ""
    level: Level = Level.GENTLE
    deck: str = ""
    rival: str = ""
    puzzle: str = ""


class _Packer:
    def dumps(self, values: object) -> bytes:
        return msgspec.msgpack.encode(values)

    def loads(self, data: bytes) -> Any:
        return msgspec.msgpack.decode(data)


def new_setup(game: str, level: Level, seed: str = "", deck: str = "") -> Setup:
    """The seed picks the computer's deck from the others, and yours if you name none."""
    seed = seed or str(secrets.randbelow(10**6))
    decks, dice = list(teaching_set(game).practice), crc32(seed.encode())
    deck = deck or decks[dice // 7 % len(decks)]
    decks.remove(deck)
    return Setup(game, seed, level, deck, decks[dice % len(decks)])


def opening(setup: Setup) -> Match:
    """Returns the match before anything has happened."""
    return _opening(setup, settings.SECRET_KEY)[0]


def write(setup: Setup, match: Match) -> str:
    start, checksum = _opening(setup, settings.SECRET_KEY)
    table = snapshot.pack(match.situation, start.situation.game)
    values = [setup, checksum, match.history, table]
    return _signer().sign_object(values, serializer=_Packer, compress=True)


def read(position: str) -> tuple[Setup, Match]:
    if len(position) > LONGEST_POSITION or not position.isascii():
        raise PositionError
    try:
        fields, checksum, history, table = _signer().unsign_object(position, serializer=_Packer)
        setup = msgspec.convert(fields, Setup)
        start, expected = _opening(setup, settings.SECRET_KEY)
        if checksum != expected:
            raise PositionError
        situation = snapshot.unpack(table, start.situation.game)
    except (signing.BadSignature, ValueError, KeyError) as error:
        raise PositionError from error
    return setup, Match(situation, start.opponent, start.is_over, history=tuple(history)).run()


def undone(setup: Setup, match: Match) -> Match:
    try:
        return opening(setup).run().replay(match.history[:-1])
    except IndexError as error:  # A later release of the computer plays differently.
        raise PositionError from error


def _signer() -> signing.Signer:
    return signing.Signer(salt=_SALT, sep="~")


@lru_cache(maxsize=256)
def _opening(setup: Setup, secret: str) -> tuple[Match, int]:
    if setup.puzzle:
        match = puzzles.set_out(setup.game, puzzles.puzzles(setup.game)[setup.puzzle])
    else:
        shuffle = salted_hmac(_SALT, setup.seed, secret, algorithm="sha256").hexdigest()
        match = deal(setup.game, setup.deck, setup.rival, setup.level, shuffle)
    keys = sorted(card.face.key for card in match.situation.game.cards)
    return match, crc32(" ".join(keys).encode())
