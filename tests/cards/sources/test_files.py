import codecs
import gzip
import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.packing import pack
from cards.sources import json_stream
from cards.sources.files import CardFile, read_files
from cards.sources.model import CardFileError
from tests.cards.scryfall_objects import (
    duel_masters_card,
    duel_masters_file,
    json_lines,
    printing,
    two_faced,
)

OBJECTS = [printing(oracle_text='Say "], {".'), printing("Jötun Tyrant")]
LINES = json_lines(*OBJECTS)
ARRAY = json.dumps(OBJECTS).encode()
DUEL_MASTERS = duel_masters_file(duel_masters_card())

SHAPES = {
    "lines": LINES,
    "lines from Windows": codecs.BOM_UTF8 + b"\r\n" + LINES.replace(b"\n", b"\r\n\r\n"),
    "lines with no last line end": LINES.rstrip(),
    "array on one line": ARRAY,
    "array as Scryfall wrote it": b"[\n" + b",\n".join(LINES.splitlines()) + b"\n]\n",
    "indented array": json.dumps(OBJECTS, indent=2).encode(),
}
WRONG = {
    "empty": (b"", "it is empty"),
    "empty gzip": (gzip.compress(b" \n"), "it is empty"),
    "empty array": (b"[ ]", "holds no cards"),
    "decklist": (b"4 Lightning Bolt\n", "neither a Scryfall bulk file nor"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0", "neither a Scryfall bulk file nor"),
    "cut line": (LINES[:-30], "line 2 is cut short"),
    "cut array": (ARRAY[:-1], "cut short"),
    "cut entry": (ARRAY[:-30], "cut short"),
    "two arrays": (ARRAY + ARRAY, "not JSON"),
    "cut gzip": (gzip.compress(LINES)[:-5], "cut short"),
    "damaged gzip": (gzip.compress(LINES)[:-8] + bytes(8), "damaged"),
    "rulings": (b'{"object":"ruling","comment":"No."}\n', "line 1 is not a Scryfall card"),
    "numbers": (b"[1, 2]", "entry 1 is not a Scryfall card"),
    "deep": (b"[" * 100_000, "nested far deeper"),
    "huge entry": (b'[{"name": "' + b"a" * 2**21, "far larger than a card"),
    "half a character": (json.dumps([printing("\udc00")]).encode(), "not JSON"),
    "cut Duel Masters": (DUEL_MASTERS[:-9], "cut short"),
    "no Duel Masters cards": (duel_masters_file(), "holds no cards"),
    "other cards": (b'{"cards": [{"name": "Ace"}]}', "not a list of Duel Masters cards"),
}


@pytest.mark.parametrize("wrap", [bytes, gzip.compress], ids=["plain", "gzipped"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_of_file_gives_the_same_cards(read, shape, wrap):
    assert [card.name for card in read(wrap(SHAPES[shape])).cards] == [
        "Ember Tyrant",
        "Jötun Tyrant",
    ]


def test_the_size_limit_is_for_each_entry_and_not_for_the_array(read, monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_RECORD", 600)
    names = [f"Tyrant {'ö' * number}" for number in range(1, 25)]
    content = json.dumps(list(map(printing, names)), ensure_ascii=False).encode()
    assert [card.name for card in read(content).cards] == names


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_file_is_named_with_its_fault(read, case):
    content, fault = WRONG[case]
    with pytest.raises(CardFileError, match=f"cards0: .*{fault}"):
        read(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CardFileError, match="absent: No such file"):
        read_files([CardFile(tmp_path / "absent")], date.max)


def test_progress_adds_up_to_the_files_size(tmp_path):
    (tmp_path / "cards").write_bytes(content := gzip.compress(LINES))
    sizes = []
    read_files([CardFile(tmp_path / "cards")], date(2026, 10, 1), sizes.append)
    assert sum(sizes) == len(content)


fuzzed = settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
json_values = st.recursive(
    st.sampled_from([None, True, -1, 1e308, 10**30, "", " // ", "\0", "0001-01-01", "meld"])
    | st.sampled_from(["9999-12-31", "reversible_card", "Dusk", "de"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["name", "normal", "set"]), inner, max_size=2)
    ),
    max_leaves=3,
)


def assert_usable_or_refused(read, content):
    with suppress(CardFileError):
        game = read(content)
        pool = CardPool(pack(game.cards), game.data)
        assert all(card.faces and pool.match(card.name) for card in pool)


@fuzzed
@given(st.sampled_from([LINES, ARRAY, DUEL_MASTERS, gzip.compress(LINES, mtime=0)]), st.data())
def test_any_damage_to_the_bytes_gives_usable_cards_or_a_clear_error(read, content, data):
    at = data.draw(st.integers(0, len(content)))
    patch, length = data.draw(st.binary(max_size=3)), data.draw(st.integers(0, 40))
    assert_usable_or_refused(read, content[:at] + patch + content[at + length :])


@fuzzed
@given(st.sampled_from([*two_faced(), "printed_name", "image_uris", "all_parts"]), json_values)
def test_any_value_in_a_scryfall_field_gives_usable_cards_or_a_clear_error(read, field, value):
    assert_usable_or_refused(read, json_lines(two_faced() | {field: value}, two_faced()))


@fuzzed
@given(st.sampled_from(list(duel_masters_card())), json_values)
def test_any_value_in_a_duel_masters_field_gives_usable_cards_or_a_clear_error(read, field, value):
    assert_usable_or_refused(read, duel_masters_file(duel_masters_card() | {field: value}))
