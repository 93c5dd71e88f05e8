"""Clear print is read from a squeezed strip. A scripted model says what each width shows."""

from unittest.mock import Mock

import numpy as np
import pytest

from cards.pictures.model import Text
from cards.pictures.networks import Letters
from cards.pictures.places import Places
from cards.pictures.reader import Reader

LINE = Text("", 10, 30, 140, 14)


def reader_of(squeezed, confidence, whole):
    def read(strip):
        seen = (whole, 0.99) if strip.shape[1] == 480 else (squeezed, confidence)
        return Letters(*seen, None)

    model = Mock(read=Mock(side_effect=read))
    lexicon = Mock(guesses=lambda *_: ())
    return Reader(model, lexicon, np.zeros((60, 200, 3), np.uint8), Places([], [])), model.read


def test_clear_print_is_read_once():
    reader, read = reader_of("Counterspell", 0.99, "unread")
    assert reader.read(LINE).text == "Counterspell"
    assert read.call_count == 1


@pytest.mark.parametrize(
    ("squeezed", "confidence", "whole"),
    [
        ("Countrspel", 0.9, "Counterspell"),
        ("1 Island", 0.99, "11 Island"),
        ("Island x1", 0.99, "Island x11"),
    ],
)
def test_blurred_print_and_counts_are_read_at_their_whole_width(squeezed, confidence, whole):
    reader, read = reader_of(squeezed, confidence, whole)
    assert {reader.read(LINE).text for _ in range(10)} == {whole}
    # After two glances that were not enough, the page gets no more.
    assert read.call_count == 12
