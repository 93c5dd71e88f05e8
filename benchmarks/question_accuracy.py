"""How often the first passage, and one of the first five, lies in a rule or section that
a real answer cites.

    python -m benchmarks.question_accuracy [--held-out | --fit]

It searches the site in DECKWARDEN_DATA_DIR, which needs the full cards and all four books. The
questions are Stack Exchange's, in ../shared. Tune on the default half. `--fit` suggests
`passage_index.WEIGHTS` from it, and `--held-out` scores the other half.
"""

import sys

import numpy as np

from benchmarks.own_site import lookup
from rules.search.passage_index import WEIGHTS
from tests.harness.queries import RealQuestion, numbered, real_questions

FIRST = 5
STEPS, STEP_SIZE, SHRINKAGE = 150, 0.15, 0.0003


def are_cited(question: RealQuestion) -> list[bool]:
    passages = lookup.look_up(lookup.site_query(question.text, "en"), None).passages[:FIRST]
    return [numbered(each.book, each.number) in question.cited for each in passages]


def fitted_weights(questions: list[RealQuestion]) -> dict[str, float]:
    """Softmax regression, by Adam: the weights under which a cited rule is likeliest."""
    books = lookup.current_books()
    names = [numbered(parts[0].book, parts[0].number) for parts in books.index.subjects]
    usable = [each for each in questions if not each.cited.isdisjoint(names)]
    asked = (lookup.question_of(lookup.site_query(each.text, "en"), books) for each in usable)
    evidence = np.array([books.index.evidence(question) for question in asked], dtype=np.float32)
    cited = np.array([[name in each.cited for name in names] for each in usable])
    weights = np.array(list(WEIGHTS.values()), dtype=np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, STEPS + 1):
        odds = np.exp(weights @ evidence)
        right = odds * cited
        error = odds / odds.sum(axis=1, keepdims=True) - right / right.sum(axis=1, keepdims=True)
        slope = (evidence @ error[:, :, None]).mean(axis=0)[:, 0] + SHRINKAGE * weights
        mean, square = 0.9 * mean + 0.1 * slope, 0.99 * square + 0.01 * slope**2
        weights -= STEP_SIZE * mean / np.sqrt(square / (1 - 0.99**step) + 1e-12)
    return {name: round(float(weight), 2) for name, weight in zip(WEIGHTS, weights, strict=True)}


def main() -> None:
    if lookup.current_books() is None:
        raise SystemExit("Import the cards and the books into DECKWARDEN_DATA_DIR first.")
    questions = real_questions(held_out="--held-out" in sys.argv)
    if sys.argv[1:] == ["--fit"]:
        print(fitted_weights(questions))
        return
    found = [are_cited(question) for question in questions]
    first, five = (sum(any(each[:most]) for each in found) / len(found) for most in (1, FIRST))
    print(f"{len(found)} questions   a cited rule first {first:.1%}   in the first five {five:.1%}")


if __name__ == "__main__":
    main()
