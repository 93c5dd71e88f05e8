import gzip

import pytest

from cards.importing import ImportFailedError, import_files
from cards.importing.updating import download_cards
from cards.models import ComboSet, Edition
from tests.cards.outlook.spellbook import variant, variants_file
from tests.cards.scryfall_objects import bulk_file

pytestmark = pytest.mark.django_db
FIRST = variants_file(variant("Ann", "Bob"), variant("Ann", "Cy"), variant("Ann", "Bob", "Cy"))


def stored():
    return [combo.id for each in ComboSet.objects.all() for combo in each.combos]


@pytest.fixture
def run(tmp_path):
    def run(*contents, force=False):
        paths = [tmp_path / f"file-{number}" for number in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_bytes(content)
        return import_files(paths, force=force)

    return run


@pytest.mark.parametrize("content", [FIRST, gzip.compress(FIRST), b"\xef\xbb\xbf\r\n" + FIRST])
def test_only_two_card_combos_are_kept_and_the_cards_stay(run, content):
    assert "Imported 2 two-card combos" in run(content).detail
    assert stored() == ["Ann-Bob", "Ann-Cy"]
    assert not Edition.objects.exists()


def test_a_long_list_of_aliases_is_passed_over(run):
    run(variants_file(variant("Ann", "Bob"), aliases=[{"id": "1" * 200}] * 8000))
    assert stored() == ["Ann-Bob"]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ([FIRST[:-5]], "cut short"),
        ([variants_file({"id": "1"})], "entry 1 is not a Commander Spellbook variant"),
        ([variants_file()], "no two-card combo"),
        ([variants_file(variant("Di", "Ed"))], "has 1 two-card combos, and the site has 2"),
        ([variants_file(variant("Di", "Ed"), day="2026-01-01")], "before the site's"),
        ([FIRST.replace(b"Ann", b"Zoe"), b"[1]"], "not a Scryfall card"),
        ([bulk_file("Ember Tyrant"), FIRST[:-5]], "cut short"),
    ],
)
def test_a_bad_file_changes_nothing(run, contents, cause):
    run(FIRST)
    with pytest.raises(ImportFailedError, match=cause):
        run(*contents)
    assert stored() == ["Ann-Bob", "Ann-Cy"]
    assert not Edition.objects.live().exists()


def test_combos_come_with_the_cards_and_are_then_renewed_weekly(upstream, settings):
    settings.COMBOS_URL = f"{settings.SCRYFALL_URL}/variants.json.gz"
    assert "The combos are unchanged." in download_cards().detail
    upstream.files["/variants.json.gz"] = gzip.compress(FIRST)
    download_cards(scheduled=True)
    assert stored() == ["Ann-Bob", "Ann-Cy"]
    upstream.requests.clear()
    download_cards(scheduled=True)
    assert ("/variants.json.gz", None) not in upstream.requests
