import pytest

from cards.decklists.model import Fault
from cards.legality.pool.names import fold
from tests.cards.decklists.lists import CARD_NAMES, cards, faults, outside, read

COUNTS = [
    "4 {}", "4x {}", "4X {}", "4 x {}", "x4 {}", "4× {}", "4 × {}", "4* {}", "04 {}", "4.0 {}",
    "4 - {}", "4: {}", "(4) {}", "- 4 {}", "• 4 {}", "1. 4 {}", "   4   {}  ", "4\u00a0{}",
    "４\u3000{}", "4\u200b {}", "4{}", "4x{}", "{} x4", "{} x 4", "{} 4x", "{} ×4", "{} (x4)",
    "{} - 4x", "Spells: 4 {}",
    "{} 4", "{}: 4", "{} - 4", "{}, 4", "4\t{}", "{}\t4", "4\t{}\tM21\t159", "4;{}", "{};4",
    "4,{}", "4, {}", "{},4", '4,"{}"', '"4","{}"', "4 {};;;", '"4 {}"', "| 4 | {} |", "**4 {}**",
]  # fmt: skip
PRINTINGS = [
    "4 {} (M21) 159", "4 {} (M21)", "4 {} (m21) 128s", "4 {} (SLD) 1532★", "4 {} (PLST) WWK-90",
    "4 {} (M21) 159 *F*", "4 {} *E*", "4 {} (M21) 159 *F* #!Burn #Card Advantage",
    "4x {} (m21) 159 [Burn,Cheap] ^Don't Have,#f47373^", "4x {} ^Have,#37d67a^",
    "4 [M21#159] {} #a comment", "4 [M21:159] {}", "4 [] {}", "4 [US] {} (1)",
    "4 {} <borderless> [PRM-WMCQ] (F)", "4 {}|M21", "4 {}+|M21|[105]", "4 {}|M21|2",
    "4 {} [QUALIDADE=NM][edicao=CMR]", "4x {} (V.2) (Fallen Empires)", "4 {} [40k:182★] [foil]",
    "4 {} [SLD] 84", "4 {} $0.25", "4 [[{}]]", "4 [{}](https://example.com/a)", "4 《{}》",
    "4 《ショック/{}》", "{} (M21) 159 x4", "{} x4 (M21)", "4 {} (GR)", "4x {} [Tokens]",
]  # fmt: skip


@pytest.mark.parametrize("pattern", COUNTS + PRINTINGS)
def test_a_name_comes_out_clean_whether_or_not_it_is_known(pattern):
    for name in ("Lightning Bolt", "Goblin Guide", "Isamaru, Hound of Konda"):
        assert cards(pattern.format(name)) == [f"4 {name}"]


def test_an_unknown_name_keeps_its_comma_among_tags():
    assert cards("1x Orvar, the All-Form (sld) 1 [Copy,Creature]") == ["1 Orvar, the All-Form"]


@pytest.mark.parametrize(
    ("pattern", "count"),
    [("{}", 1), ("3 {}", 3), ("3x {} (ABC) 12 *F*", 3), ("{} x3", 3), ("{}: 3", 3), ("3\t{}", 3)],
)
def test_a_real_name_is_not_taken_for_syntax(pattern, count):
    for name in set(CARD_NAMES) - {"Commander", "Terre"}:
        text = f"2 Negate\n{pattern.format(name)}\n2 Negate"
        entries = [(entry.quantity, fold(entry.name)) for entry in read(text).entries]
        assert entries == [(2, "negate"), (count, fold(name)), (2, "negate")]


def test_a_name_and_a_set_code_do_not_spell_another_card():
    assert cards("4 Opt (ICAL)") == ["4 Opt"]


def test_a_collector_number_is_no_count():
    assert cards("Shock (M21) 4") == ["1 Shock"]


def test_a_number_in_brackets_after_a_known_card_is_its_count():
    assert cards("Shock (4)") == ["4 Shock"]


def test_a_large_number_stays_in_an_unknown_name():
    assert cards("Spider-Man 2099") == ["1 Spider-Man 2099"]


@pytest.mark.parametrize("line", ["4 Lim-Dûl&#39;s Vault", "4 Lim-DÃ»l's Vault"])
def test_escapes_and_double_encoding_are_undone(line):
    assert cards(line) == ["4 Lim-Dûl's Vault"]


@pytest.mark.parametrize("line", ["4稲妻", "4枚 稲妻", "稲妻×4", "稲妻 4枚", "４ 稲妻"])
def test_japanese_counts_need_no_space(line):
    assert cards(line) == ["4 稲妻"]


@pytest.mark.parametrize(
    ("line", "zone"),
    [
        ("SB:  1 Opt", "sideboard"),
        ("sb:1 [XLN:65] Opt", "sideboard"),
        ("SB 1 Opt", "sideboard"),
        ("Commander - Opt", "commander"),
        ("Commander (1): Opt", "commander"),
        ("MB: 1 Opt", "main"),
        ("CM: 1 Opt", "commander"),
        ("COMMANDER: 1 Opt [xln:65] [foil]", "commander"),
        ("Comandante: Opt", "commander"),
        ("Companion: Opt", "companion"),
        ("1x Opt (XLN) *F* *CMDR*", "commander"),
        ("1 Opt *CMPN*", "companion"),
        ("1 Opt #!Commander", "commander"),
        ("1 Opt # !Commander", "commander"),
        ("1 Opt (Commander)", "commander"),
        ("1 Opt - Commander", "commander"),
        ("1x Opt [Commander{top}] ^Have,#37d67a^", "commander"),
        ("1x Opt [Sideboard{noDeck}{noPrice},Draw]", "sideboard"),
        ("1;Opt;Sideboard", "sideboard"),
        ("S,1,Opt", "sideboard"),
        ("Sideboard\t1\tOpt", "sideboard"),
    ],
)
def test_a_line_may_name_its_own_zone(line, zone):
    assert cards(f"{line}\n4 Shock") == [f"1 Opt ({zone})", "4 Shock"]


@pytest.mark.parametrize("tag", ["#Commander", "#!Commander Synergy", "[Commander Protection]"])
def test_a_tag_about_the_commander_names_no_zone(tag):
    assert cards(f"1 Opt {tag}") == ["1 Opt"]


@pytest.mark.parametrize("tag", ["[Maybeboard]", "[Cuts{noDeck}{noPrice},Draw]", "[SLD:1] [token]"])
def test_a_category_may_put_a_card_outside_the_deck(tag):
    assert outside(f"4 Shock\n1x Opt {tag}") == [2]


@pytest.mark.parametrize("joint", [" & ", " + ", " / ", " and "])
def test_partners_may_share_a_line(joint):
    assert cards(f"Commanders: Tymna the Weaver{joint}Minsc & Boo, Timeless Heroes") == [
        "1 Tymna the Weaver (commander)",
        "1 Minsc & Boo, Timeless Heroes (commander)",
    ]


def test_a_list_may_run_along_one_line():
    assert cards("4 Shock, 1 Isamaru, Hound of Konda; 2x Opt") == [
        "4 Shock",
        "1 Isamaru, Hound of Konda",
        "2 Opt",
    ]


def test_a_number_after_a_comma_may_be_part_of_a_name():
    assert cards("1 Big Apple, 3 a.m.") == ["1 Big Apple, 3 a.m."]


def test_a_sets_name_does_not_stand_in_for_a_misspelt_card():
    assert cards("4;Fireblsat;Visions") == ["4 Fireblsat"]


def test_zero_copies_are_no_card():
    assert cards("0 Opt\n4 Shock\nDuress x0") == ["4 Shock"]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("-1 Opt", Fault.NEGATIVE_COUNT),
        ("−1 Opt", Fault.NEGATIVE_COUNT),
        ("Opt x-1", Fault.NEGATIVE_COUNT),
        ("Opt: -1", Fault.NEGATIVE_COUNT),
        ("10000 Island", Fault.ABSURD_COUNT),
        ("9" * 300 + " Island", Fault.ABSURD_COUNT),
        ("1e9 Island", Fault.ABSURD_COUNT),
        ("1.5 Opt", Fault.BAD_COUNT),
        ("1,000 Island", Fault.BAD_COUNT),
        ("2. Opt", Fault.BAD_COUNT),
        ("four;Opt", Fault.BAD_COUNT),
        ("Opt,XLN,65,4", Fault.BAD_COUNT),
        ("4", Fault.NO_NAME),
        ("4x", Fault.NO_NAME),
        ("4\tOpt\t\t2\tDuress", Fault.MALFORMED),
        ("4\tOtp\t\t2\tDuress", Fault.MALFORMED),
        ("4 Otp;2 Duress", Fault.MALFORMED),
        ("Opt;4;Duress;2", Fault.MALFORMED),
        ("4 Opt\t2 Duress", Fault.MALFORMED),
        ("4 " + "Opt " * 200, Fault.MALFORMED),
    ],
)
def test_a_line_that_cannot_be_read_says_why(line, fault):
    assert faults(f"4 Shock\n{line}") == {2: fault}
