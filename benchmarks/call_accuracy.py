"""How often the result that leads is right for a call from the floor.

    python -m benchmarks.call_accuracy [--file FILE [--misses]]

The sets in `floor_calls/` are model-written and model-labelled, and were tuned on. An answer is a
section, such as `IPG:2.5`, or a slug; an entry and the passage of its own rule count as the same.
`--misses` is refused for a set in `blind/`.

It searches the site in DECKWARDEN_DATA_DIR, which needs the full cards and all four books.
"""

import sys
from pathlib import Path

from benchmarks.own_site import lookup
from rules.glossary.entry import MAGIC, Entry
from rules.search.passages import Passage
from tests.harness.queries import CALL_SETS, Call, file_to_score, numbered, read_calls


def names_of_lead(call: Call) -> set[str]:
    best = lookup.look_up(lookup.site_query(call.query, call.language), None).best
    if isinstance(best, Entry):
        return {best.slug, numbered(best.rule.book, best.rule.number)}
    if isinstance(best, Passage):
        section = numbered(best.book, best.number)
        entries = lookup.site_glossary().of_game(MAGIC)
        return {section} | {e.slug for e in entries if section == str(e.rule)}
    return {best.card.name} if best else set()


def report(path: Path, with_misses: bool) -> None:
    calls = read_calls(path)
    leads = {call: names_of_lead(call) for call in calls}
    for part in ("", *sorted({c.language for c in calls}), *sorted({c.kind for c in calls})):
        own = [call for call in calls if part in ("", call.language, call.kind)]
        share = sum(bool(leads[call] & call.answers) for call in own) / len(own)
        print(f"{'  ' + part if part else path.stem:<16}{len(own):4} calls   right {share:.1%}")
    for call in calls if with_misses else ():
        if not leads[call] & call.answers:
            print(f"    {call.query} -> {', '.join(sorted(leads[call])) or 'nothing'}")


def main() -> None:
    if lookup.current_books() is None:
        raise SystemExit("Import the cards and the books into DECKWARDEN_DATA_DIR first.")
    if path := file_to_score(sys.argv):
        report(path, "--misses" in sys.argv)
        return
    for path in CALL_SETS:
        report(path, with_misses=True)


if __name__ == "__main__":
    main()
