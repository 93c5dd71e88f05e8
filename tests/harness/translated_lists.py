"""Real tournament lists, written with the printed names of another language."""

import random
from datetime import date

from cards.legality.formats import FORMATS
from cards.legality.pool.card import Card
from cards.legality.pool.names import BASIC_LANDS
from cards.legality.report import Report, Verdict
from cards.legality.rulebook import FormatDay, Rulebook
from cards.legality.validation import read, validate

OTHER_LANGUAGES = ("pt", "de", "es", "fr", "it", "ja", "ko", "ru", "zhs", "zht")


def sample(records: list[dict[str, str]]) -> list[dict[str, str]]:
    return random.Random(1).sample(records, 400)


def outcome_in(language: str, record: dict[str, str], rulebook: Rulebook) -> str:
    """How the list fares: "same", "noted", "asked", or else what went wrong."""
    rules = rulebook.on(FORMATS[record["format"]], date.fromisoformat(record["date"]))
    lines = [line.partition(" ") for line in record["decklist"].split("\n")]
    text = "\n".join(
        f"{count} {_printed(rules.pool.match(name)[0], language)}" if name else ""
        for count, _, name in lines
    )
    english, report = (validate(read(each, rules), rules) for each in (record["decklist"], text))
    codes = {problem.code for problem in report.problems}
    if report.verdict is Verdict.LEGAL and report.cards == english.cards:
        return "noted" if "name_assumed" in codes else "same"
    if report.faults and _asks_only_between_playable_cards(report, rules):
        return "asked"
    wrong = {card.name for card in report.cards} ^ {card.name for card in english.cards}
    return f"{report.verdict}: {sorted(wrong)}"


def _printed(card: Card, language: str) -> str:
    return BASIC_LANDS.get(card.name, {}).get(language) or card.name_in(language)


def _asks_only_between_playable_cards(report: Report, rules: FormatDay) -> bool:
    return all(
        problem.code == "ambiguous_card"
        and sum(rules.is_playable(rules.pool.match(name)[0]) for name in problem.suggestions) > 1
        for problem in report.faults
    )
