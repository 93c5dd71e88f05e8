"""Explains every card of the site in DECKWARDEN_DATA_DIR, and gives the share left unsure.

With `--sample N`, it prints N random cards with their explanations instead, to be read against
the rules. The same `--seed` draws the same cards.
"""

import argparse
import os
import random
from collections import Counter
from importlib import import_module

import django
from django.utils import translation

from rules.explaining.model import ABILITY_ENTRIES, Kind
from rules.reference.content import site_glossary
from rules.tutorials.explanations import explain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, metavar="N")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--game", choices=("magic", "duel-masters"))
    parser.add_argument("--lang", default="en")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tcgsite.settings")
    django.setup()
    # It has models behind it, so it can be imported only now.
    catalogue = import_module("cards.catalogue")
    translation.activate(options.lang)
    pools = {g: pool for g, pool in catalogue.current().pools.items() if options.game in (None, g)}
    if options.sample:
        cards = sorted((card for pool in pools.values() for card in pool), key=lambda c: c.name)
        for card in random.Random(options.seed).sample(cards, min(options.sample, len(cards))):
            print(f"\n## {card.name} ({card.game})")
            for part in explain(card):
                links = ", ".join(f"{span.words}={span.slug}" for span in part.printed if span.slug)
                print(f"[{part.kind}] {part.text}\n    {part.explanation}\n    Links: {links}")
        return
    for game, pool in pools.items():
        kinds: Counter[Kind] = Counter()
        for card in pool:
            for part in explain(card):
                kinds[part.kind] += 1
                if unknown := [s for s in part.entries if not site_glossary().get(game, s)]:
                    raise SystemExit(f"{card.name} links to entries that do not exist: {unknown}")
        abilities = sum(kinds[kind] for kind in (*ABILITY_ENTRIES, Kind.UNSURE))
        print(
            f"{game}: {len(pool)} cards, {kinds[Kind.NO_TEXT]} faces without text, "
            f"{abilities} abilities, {kinds[Kind.UNSURE] / max(abilities, 1):.1%} unsure"
        )


if __name__ == "__main__":
    main()
