"""Whether a translated term stands in Wizards' own text: on cards, or in the Portuguese
rulebook.
"""

import csv
import gzip
import json
import re
from collections import defaultdict
from functools import cache

from tests.shared import shared_path

UNSPACED = ("ja", "ko", "zhs")
# Endings that change when a dictionary form is used in a sentence.
_ENDING = re.compile(r"(?<=\w{3})(?:[aeiouéаеиоуыяь]|[aei]re?|e?n|[аеиуя]ть(?:ся)?|[ыи]й|ая)$")
_VERB_ENDING = re.compile(r"(?<=..)(?:する|る|다)$")


@cache
def printed_keywords():
    """Rows of rule number, language and the keyword as it is printed."""
    with shared_path("data/translations/keywords-printed.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [(row["rule_20260807"], row["lang"], row["printed"]) for row in rows]


@cache
def _cards():
    """For each language, pairs of a card's English text and its printed text."""
    cards = defaultdict(list)
    with gzip.open(shared_path("data/translations/printed-text.jsonl.gz"), "rt") as lines:
        for card in map(json.loads, lines):
            english = f"{card.get('oracle_text')}\n{card.get('type_line')}"
            printed = f"{card.get('printed_text')}\n{card.get('printed_type_line')}"
            # A word in a card's name is no evidence for a term.
            cards[card["lang"]].append((_plain(english.replace(card["name"], "")), _plain(printed)))
    return cards


@cache
def _portuguese_rulebook():
    text = shared_path("data/translations/basic-rulebook-pt-2013.txt").read_text("utf-8")
    return " ".join(_plain(text).split())


def _plain(text):
    return text.casefold().replace("’", "'").replace("ё", "е")


def _bare(term):
    return _plain(re.sub(r" ?[(（].*", "", term))


def is_printed(entry, language, term):
    """In any inflection, and on a card whose English text has one of the entry's names."""
    term = _bare(term)
    rules = {re.sub("[a-z]+$", "", c.number) for c in (entry.rule, *entry.also_rules)}
    if any(
        rule in rules and (code, _plain(text)) == (language, term)
        for rule, code, text in printed_keywords()
    ):
        return True
    if language in UNSPACED:
        stems = [_VERB_ENDING.sub("", term)]
        pattern = re.compile(re.escape(stems[0]))
    else:
        stems = [_ENDING.sub("", word) for word in term.split()]
        pattern = re.compile(r"\b" + r"\w{0,4} ".join(map(re.escape, stems)) + r"\w{0,4}\b")
    if language == "pt" and pattern.search(_portuguese_rulebook()) and entry.topic != "keywords":
        return True
    english = entry.wordings["en"]
    names = [_bare(name).replace("colour", "color") for name in (english.term, *english.aliases)]
    named = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})(?:s|es|d|ed)?\b")
    longest = max(stems, key=len)
    return any(
        longest in printed and pattern.search(printed) and named.search(text)
        for text, printed in _cards()[language]
    )
