from rules.languages.words import stem
from rules.search.highlighting import highlight, highlight_briefly


def test_every_form_of_a_matched_word_is_marked_as_written():
    roots = {("pt", stem("magica", "pt"))}
    assert highlight("Mágicas e uma mágica.", "pt", roots).runs == (
        "",
        "Mágicas",
        " e uma ",
        "mágica",
        ".",
    )


def test_a_long_text_is_cut_around_its_first_match():
    text = "before " * 100 + "trample" + " after" * 100
    lead, match, rest = highlight_briefly(text, "en", {("en", stem("trample", "en"))}).runs
    assert (lead[:8], match, rest[-7:]) == ("… before", "trample", "after …")
    assert len(lead + rest) < 260
