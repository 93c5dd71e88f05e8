"""What becomes of 400 legal lists when they are written with each other language's names."""

from collections import Counter

from tests.harness.real_data import full_rulebook, may_lists
from tests.harness.translated_lists import OTHER_LANGUAGES, outcome_in, sample


def main() -> None:
    rulebook, records = full_rulebook(), sample(may_lists())
    for language in OTHER_LANGUAGES:
        outcomes = Counter(outcome_in(language, record, rulebook) for record in records)
        print(language, *(f"{name} {n / len(records):.1%};" for name, n in outcomes.most_common()))


if __name__ == "__main__":
    main()
