"""Real cards, real tournament lists and the published ban history."""

import csv
from collections import Counter
from datetime import date, timedelta

import pytest

from cards.analysis.ban_lists import ban_list
from cards.legality.formats import FORMATS
from cards.legality.history.bans import DATA_DIR, Status, load_history
from cards.legality.history.statuses import Legalities
from cards.legality.pool.card import Game
from tests.cards.legality.world import faults, judge, led_by, zones
from tests.harness.translated_lists import OTHER_LANGUAGES, outcome_in, sample
from tests.shared import full_rulebook, shared_path, shared_records

BANNED_IN_MAY = {
    "standard": "Vivi Ornitier",
    "pioneer": "Oko, Thief of Crowns",
    "modern": "The One Ring",
    "legacy": "Black Lotus",
    "vintage": "Chaos Orb",
    "pauper": "Gush",
    "premodern": "Brainstorm",
}


def check(text, record):
    return judge(text, record["format"], record["date"], full_rulebook())


@pytest.mark.parametrize(("file", "count"), [("legal-may-2026", 1768), ("legal-2024-2026", 8000)])
def test_every_tournament_list_is_legal_on_its_date(file, count):
    records = shared_records(f"data/decks/{file}.jsonl.gz")
    assert Counter(check(r["decklist"], r).verdict for r in records) == {"legal": count}


def spoilt(record):
    """The list changed in four ways, each with the one code that it should get."""
    main, _, side = record["decklist"].strip().partition("\n\n")
    copies = [
        line.split(" ", 1)[1] for line in main.split("\n") for _ in range(int(line.split()[0]))
    ]
    rules = full_rulebook().on(FORMATS[record["format"]], date.fromisoformat(record["date"]))
    ordinary = next(name for name in copies if rules.copies_allowed[rules.pool.get(name)] == 4)
    beside = sum(int(line.split()[0]) for line in side.splitlines())
    yield "deck_too_small", "".join(f"1 {name}\n" for name in copies[:59]) + f"\n{side}"
    yield "too_many_copies", f"{main}\n{5 - copies.count(ordinary)} {ordinary}\n\n{side}"
    yield "sideboard_too_large", f"{main}\n\n{16 - beside} Island\n{side}"
    yield "banned", f"{main}\n1 {BANNED_IN_MAY[record['format']]}\n\n{side}"


def test_each_list_spoilt_in_one_way_gets_that_code_alone():
    records = shared_records("data/decks/legal-may-2026.jsonl.gz")
    outcomes = Counter(
        (code, *(p.code for p in check(text, record).problems if p.severity != "note"))
        for record in records
        if record["format"] in BANNED_IN_MAY
        for code, text in spoilt(record)
    )
    codes = ("deck_too_small", "too_many_copies", "sideboard_too_large", "banned")
    assert outcomes == {(code, code): 1750 for code in codes}


def test_the_ban_files_name_only_real_cards():
    assert len(load_history(DATA_DIR / "bans", full_rulebook().pools[Game.MAGIC]).changes) > 700


def uses_barred(name, key, day):
    """In which of its possible uses the card is reported as banned or restricted."""
    uses = {"one": f"Deck | 1 {name}", "two": f"Deck | 2 {name}"}
    if FORMATS[key].leader:
        uses |= {"commander": led_by(name), "companion": f"Companion | 1 {name}"}
    barred = set()
    for use, text in uses.items():
        codes = {fault.split()[0] for fault in faults(text, key, day, full_rulebook())}
        if "not_in_format" in codes:
            return None
        if codes & {"banned", "restricted"}:
            barred.add(use)
    return barred


def test_every_dated_change_takes_effect_on_its_day_and_not_before():
    with shared_path("facts/ban-history.tsv").open(encoding="utf-8") as file:
        rows = sorted(csv.DictReader(file, delimiter="\t"), key=lambda row: row["date"])
    statuses, wrong, checked = {}, [], 0
    for row in rows:
        key, name = row["format"], row["card"]
        before, statuses[key, name] = statuses.get((key, name), "legal"), row["status"]
        if row["note"]:
            continue
        barred = {
            "legal": set(),
            "restricted": {"two"},
            "banned_as_commander": {"commander"},
            "banned_as_companion": {"companion"},
            "banned": {"one", "two", *["commander", "companion"] * bool(FORMATS[key].leader)},
        }
        day = date.fromisoformat(row["date"])
        eve = uses_barred(name, key, day - timedelta(days=1))
        # None: the card was banned ahead of its arrival in the format.
        if (
            eve not in (barred[before], None)
            or uses_barred(name, key, day) != barred[row["status"]]
        ):
            wrong.append((key, name, row["date"], eve, uses_barred(name, key, day)))
        checked += 1
    assert (wrong, checked) == ([], 297)


def test_standards_ban_list_holds_only_the_cards_then_in_the_format():
    rules = full_rulebook().on(FORMATS["standard"], date(2022, 2, 1))
    assert [card.name for card in ban_list(rules)[Status.BANNED]] == [
        "Alrund's Epiphany",
        "Divide by Zero",
        "Faceless Haven",
        "Omnath, Locus of Creation",
    ]


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_a_list_in_printed_names_is_legal_or_asks_about_a_name_that_fits_two_cards(language):
    records = shared_records("data/decks/legal-may-2026.jsonl.gz")
    outcomes = Counter(outcome_in(language, r, full_rulebook()) for r in sample(records))
    assert outcomes.total() == 400
    assert set(outcomes) <= {"same", "noted", "asked"}


@pytest.mark.parametrize("cases", ["reported-faults", "failing-lists"])
def test_every_reported_fault_is_avoided(cases):
    for case in shared_records(f"cases/{cases}.jsonl"):
        report = check(case["decklist"], case)
        assert zones(report) == case.get("cards", zones(report)), case["id"]
        assert report.verdict == case.get("verdict", report.verdict), case["id"]


def test_a_commander_precon_is_legal_but_for_a_real_fault_or_a_card_the_pool_lacks():
    reports = [
        judge(record["decklist"], "commander", "2026-09-01", full_rulebook())
        for record in shared_records("data/decks/commander-precons.jsonl.gz")
    ]
    problems = [p for report in reports for p in report.problems if p.severity != "note"]
    assert {(p.code, *p.cards) for p in problems if p.code != "unknown_card"} == {
        ("banned", "Dockside Extortionist"),
        ("banned", "Trade Secrets"),
        # Upgrades Unleashed was sold with two.
        ("too_many_copies", "Mossfire Valley"),
    }


def test_duel_masters_decks_are_judged_as_their_counts_say():
    verdicts = Counter()
    for deck in shared_records("data/duel-masters/decks.jsonl"):
        text = "".join(f"{count} {name}\n" for count, name in deck["main"])
        report = judge(text, "duel-masters", book=full_rulebook())
        counts = [count for count, _ in deck["main"]]
        assert (report.verdict == "illegal") == (sum(counts) < 40 or max(counts) > 4)
        verdicts[report.verdict] += 1
    assert verdicts == {"legal": 56, "illegal": 11, "unverified": 2}


@pytest.mark.parametrize("key", ["modern", "pauper", "legacy", "premodern", "paupercommander"])
def test_the_shortcut_for_uneventful_cards_agrees_with_working_their_legality_out(key):
    book = full_rulebook()
    pool = book.pools[Game.MAGIC]
    legalities = Legalities(FORMATS[key], pool.data, book.history)
    fixed = [date(2019, 1, 1), date(2024, 6, 10), date(2026, 5, 8), date(2026, 12, 1)]
    sample = [card for name in pool.english_keys[::25] for card in pool.under(name)]
    for each in (*sample, *(card for card in pool if book.history.of_card(key, card))):
        changes = book.history.of_card(key, each)
        days = fixed + [c.effective + timedelta(days=n) for c in changes for n in (-1, 0, 1)]
        assert [legalities.on(each, d) for d in days] == [
            legalities.work_out(each, d) for d in days
        ]
