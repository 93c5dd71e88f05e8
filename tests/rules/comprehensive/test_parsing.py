import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.comprehensive.parsing import MAX_BYTES, RulesError, decode, parse
from rules.comprehensive.rulebook import Definition, Rule
from tests.rules.editions import APRIL, AUGUST, CITED, real_edition
from tests.shared import shared_path


def contents(data):
    rulebook = parse(decode(data))
    return rulebook.effective, rulebook.rules, rulebook.definitions


def test_an_edition_has_its_date_rules_examples_and_glossary():
    effective, rules, definitions = contents(CITED.encode())
    assert effective == date(2026, 8, 7)
    assert " ".join(rules) == (
        "1 100 100.1 100.2 100.2a 100.2b 7 702 702.9 702.9a 702.19 702.19a 702.19b"
    )
    assert rules["702.19a"] == Rule("702.19a", "Tramplers don’t stop for anyone.")
    assert rules["702.19b"].examples == (
        "An elephant meets a mouse.",
        "An elephant meets two mice.",
    )
    assert definitions == (
        Definition("Flying", "Soaring. See rule 702.9, “Flying.”"),
        Definition("Trample", "1. Stomping.\n2. More stomping."),
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n", "\n\n", " \xa0\n"])
def test_encoding_and_line_ends_make_no_difference(encoding, line_end):
    assert contents(CITED.replace("\n", line_end).encode(encoding)) == contents(CITED.encode())


def test_a_file_without_its_blank_lines_reads_the_same():
    assert contents(CITED.replace("\n\n", "\n").encode()) == contents(CITED.encode())


def test_a_slip_in_a_numbers_punctuation_loses_no_rule():
    slipped = CITED.replace("100.2a A", "100.2a. A").replace("100.1. A", "\u200b100.1 A")
    assert contents(slipped.encode()) == contents(CITED.encode())


def test_an_unnumbered_line_continues_the_rule_or_example_above_it():
    text = CITED.replace("walls.", "walls.\n     Mostly.").replace("mice.", "mice.\nThey flee.")
    rules = parse(text).rules
    assert rules["702.9a"].text == "Fliers soar over walls.\nMostly."
    assert rules["702.19b"].examples[-1] == "An elephant meets two mice.\nThey flee."


def test_a_rules_heading_is_the_nearest_title():
    rulebook = parse(CITED)
    headings = [rulebook.heading(rulebook.rules[n]).text for n in ("100.2a", "702.19b", "702.9")]
    assert headings == ["General", "Trample", "Flying"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no numbered rules"),
        (b"<html>Access denied</html>", "no numbered rules"),
        (b"%PDF-1.7", "Use the TXT version"),
        (CITED.encode("utf-16-le"), "not text"),
        (CITED.replace("702.9a", "\x1b[32m702.9a").encode(), "not text"),
        (CITED.encode().replace(b"walls", b"w\xfflls"), "is damaged"),
        (CITED.replace("effective as of", "from").encode(), "effective as of"),
        (CITED.replace("August 7", "August 47").encode(), "does not give a date"),
        (CITED.replace("100.2b", "100.2a").encode(), "100.2a stands twice, on lines 25 and 27"),
        (CITED.replace("100.2b", "101.2b").encode(), "Line 27: rule 101.2b has no heading 101"),
        (CITED[: CITED.rindex("7. Add")].encode(), '"7. Additional Rules", which is missing'),
        (b" " * (MAX_BYTES + 1), "far larger"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(RulesError, match=re.escape(cause)):
        contents(data)


def test_a_file_cut_off_anywhere_before_its_credits_is_refused():
    data = CITED.encode()
    for length in range(0, data.rindex(b"Credits"), 3):
        with pytest.raises(RulesError):
            contents(data[:length])


sentences = st.text("abc’“ ,()<&1.", max_size=30).map(lambda s: " ".join(f"A{s}.".split()))
numbers = st.builds("100.{}{}".format, st.integers(1, 200), st.sampled_from(["", "a", "z", "aa"]))


@given(
    st.dictionaries(
        numbers, st.tuples(sentences, st.lists(sentences, max_size=2)), min_size=1, max_size=5
    ),
    st.randoms(use_true_random=True),
)
def test_whatever_rules_are_written_are_read_back(written, random):
    lines = ["These rules are effective as of May 1, 2027.", "1. One", "100. General"]
    for number, (text, examples) in written.items():
        lines.append(f"{number}{random.choice(['', '.'])} {text}")
        lines += [f"Example: {example}" for example in examples]
    text = "".join(line + random.choice(["\n", "\r\n", "\r", "\n \n"]) for line in lines)
    rules = list(contents(text.encode())[1].values())[2:]
    assert {rule.number: (rule.text, list(rule.examples)) for rule in rules} == written


@given(
    st.integers(0, len(CITED)),
    st.integers(0, 80),
    st.binary(max_size=6) | sentences.map(str.encode),
)
def test_a_damaged_file_is_refused_or_gives_a_browsable_rulebook(start, dropped, inserted):
    data = CITED.encode()
    try:
        rulebook = parse(decode(data[:start] + inserted + data[start + dropped :]))
    except RulesError:
        return
    reached = list(rulebook.chapters)
    for rule in reached:
        reached += rulebook.children(rule)
        assert rulebook.heading(rule).is_title
    assert sorted(rule.number for rule in reached) == sorted(rulebook.rules)


@pytest.mark.parametrize(("name", "count", "terms"), [(APRIL, 3138, 730), (AUGUST, 3162, 739)])
def test_the_real_editions_lose_nothing(name, count, terms):
    text = shared_path(name).read_text("utf-8-sig")
    # Counted without the parser: each line that starts with three digits, a point and a digit.
    numbered = [
        line.split(maxsplit=1)
        for line in text.split("\n")
        if line[:3].isdigit() and line[3:4] == "." and line[4:5].isdigit()
    ]
    rulebook = real_edition(name)
    assert len(numbered) == count
    assert [
        (rule.number, rule.text.split("\n")[0].split())
        for rule in rulebook.rules.values()
        if "." in rule.number
    ] == [(number.rstrip("."), words.split()) for number, words in numbered]
    assert sum(len(rule.examples) for rule in rulebook.rules.values()) == text.count("\nExample: ")
    glossary = text.rpartition("\nGlossary\n")[2].partition("\nCredits\n")[0]
    blocks = re.split(r"\n\s*\n", glossary.strip())
    assert len(blocks) == terms
    assert [d.term for d in rulebook.definitions] == [b.split("\n")[0].strip() for b in blocks]
