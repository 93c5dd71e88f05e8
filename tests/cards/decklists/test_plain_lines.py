"""The fast parser of "4 Name" lines is only a shortcut: the general one must agree with it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from cards.decklists import vocabulary
from cards.decklists.lines.card_lines import CardLine, read_plain_lines
from cards.decklists.lines.text_lines import Cards, read_line

WORDS = [
    *("Shock", "Lim-Dûl's", "Urza’s", "Mr.", "Who/What", "Kaboom!", "稲妻", "A-Vivi", "x", "X"),
    *("Sideboard", "Deck", "Commander", "Creatures", "Lands", "cards", "SB", "foil", "Name"),
    *("Total", "Format", "e", "and", "Color", "Proxy"),
]
JOINTS = [" ", " ", " ", ", ", ": ", " & ", " // ", " / ", "  ", "\t", " - "]
lines = st.builds(
    lambda count, first, rest, end: count + first + "".join(map("".join, rest)) + end,
    st.sampled_from(["1 ", "4 ", "4x ", "15 ", "60 ", "99x ", " 2 ", "0 ", "100 ", "4"]),
    st.sampled_from(WORDS),
    st.lists(st.tuples(st.sampled_from(JOINTS), st.sampled_from(WORDS)), max_size=3),
    st.sampled_from(["", "", " ", " (M21) 159", " (2XM) 7", " (M21)", " *F*", " 4"]),
)


def test_the_fast_parser_reads_a_card_as_the_general_one_does():
    compared = []

    @settings(max_examples=600)
    @given(lines)
    def agree(line):
        (plain,) = read_plain_lines([line])
        if plain:
            count, name = plain
            assert read_line(line, name.__eq__) == Cards((CardLine(count, name),))
            compared.append(line)

    agree()
    assert len(compared) > 100


def test_the_fast_parser_leaves_totals_to_the_general_one():
    assert not any(read_plain_lines([f"60 {word}" for word in vocabulary.TOTALS]))
