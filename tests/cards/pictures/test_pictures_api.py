import gc
import io
import weakref
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageDraw, ImageFont

from cards import catalogue
from cards.checking import Checker
from cards.pictures import seeing, turns
from tcgsite.guards.rates import DEFAULT_RATES, Rate
from tests.cards.legality.world import MAGIC
from tests.harness.pictures import blank_picture, show

needs_extra = pytest.mark.skipif(not seeing.is_installed(), reason="needs the extra `pictures`")
LIST = "Deck\n4 Lightning Bolt\n20 Island\n\nSideboard\n2 Counterspell\n"


@pytest.fixture
def post(client, install_cards, settings, tmp_path):
    install_cards(MAGIC)
    settings.DATA_DIR = tmp_path
    return lambda data, **more: client.post(
        "/api/v1/pictures/", {"file": SimpleUploadedFile("a", data), "format": "modern", **more}
    )


def written_list():
    page = Image.new("RGB", (260, 220), "white")
    ImageDraw.Draw(page).text((15, 10), LIST, "black", ImageFont.load_default(18), spacing=12)
    return page


def saved(picture, file_format, **options):
    file = io.BytesIO()
    picture.save(file, file_format, **options)
    return file.getvalue()


@needs_extra
def test_a_list_that_lies_sideways_is_read_and_nothing_is_kept(post, tmp_path):
    # The camera was held upside down, and the page lay on its side.
    exif = Image.Exif()
    exif[0x0112] = 3
    photo = saved(written_list().rotate(270, expand=True), "JPEG", exif=exif)
    answer = post(photo, expected="4 Lightning Bolt\n4 Shock").json()
    left, top, right, bottom = answer["cards"][0]["boxes"][0]
    assert [card | {"boxes": None} for card in answer["cards"]] == [
        {"zone": zone, "name": name, "quantity": quantity, "sure": True, "boxes": None}
        for zone, quantity, name in [
            ("main", 4, "Lightning Bolt"),
            ("main", 20, "Island"),
            ("sideboard", 2, "Counterspell"),
        ]
    ]
    assert (answer["decklist"], answer["notice"], answer["message"]) == (LIST, None, "")
    assert 0.1 < left < right < 0.35 < top < 0.6 < bottom
    assert not any(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file())


@needs_extra
def test_a_pile_of_names_that_are_too_small_to_spell_is_read(post):
    screen = Image.new("RGB", (400, 600), "#ddd")
    draw = ImageDraw.Draw(screen)
    for row, name in enumerate(["Lightning Bolt"] * 4 + ["Counterspell"] * 3):
        draw.rounded_rectangle((30, 30 + 60 * row, 330, 560), 12, "#c9b9a9", "black", 8)
        draw.text((50, 44 + 60 * row), name, "#333", ImageFont.load_default(22))
    small = screen.resize((96, 144), Image.Resampling.BICUBIC)
    cards = post(saved(small, "JPEG", quality=70)).json()["cards"]
    assert [(card["quantity"], card["name"]) for card in cards] == [
        (4, "Lightning Bolt"),
        (3, "Counterspell"),
    ]


@needs_extra
def test_a_heic_photo_is_read(post):
    assert post(Path(__file__).with_name("list.heic").read_bytes()).json()["decklist"] == LIST


@needs_extra
def test_a_dark_picture_says_so(post):
    answer = post(saved(Image.new("RGB", (90, 60), "#111"), "WEBP")).json()
    assert (answer["decklist"], answer["cards"], answer["notice"]) == ("", [], "dim")
    assert "more light" in answer["message"]


@needs_extra
@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"4 Lightning Bolt", "not a JPEG"),
        (lambda: b"\xff\xd8\xff" + bytes(8_000_000), "larger than 8 MB"),
        (lambda: saved(Image.new("1", (8000, 7000)), "PNG"), "52 megapixels"),
        (lambda: b"\x89PNG and nothing else", "damaged"),
        (
            lambda: saved(written_list(), "PDF", save_all=True, append_images=[written_list()] * 3),
            "more than 3 pages",
        ),
    ],
)
def test_a_file_past_a_limit_is_refused_without_waiting_for_a_turn(post, monkeypatch, make, words):
    monkeypatch.setattr(turns, "MOST_PICTURES", 0)
    response = post(make())
    assert response.status_code == 400
    assert words in response.text


@needs_extra
def test_a_full_queue_says_when_to_come_back(post, monkeypatch):
    monkeypatch.setattr(turns, "MOST_PICTURES", 0)
    response = post(saved(written_list(), "PNG"))
    assert (response.status_code, response["Retry-After"]) == (429, "20")
    assert "Too many pictures" in response.text


@needs_extra
def test_an_expected_list_has_a_limit(post, monkeypatch):
    monkeypatch.setattr("cards.picture_reading.MAX_EXPECTED", 2)
    response = post(b"\x89PNG", expected=LIST)
    assert response.status_code == 400
    assert "at most 2 different cards" in response.json()["expected"][0]


def test_pictures_have_a_rate_limit_of_their_own(post, client, settings):
    settings.RATE_LIMITS = DEFAULT_RATES | {"pictures": Rate(2, 10**8)}
    assert [post(b"text").status_code for _ in range(3)] == [400, 400, 429]
    assert client.get("/api/v1/formats/").status_code == 200


def test_without_the_extra_a_picture_is_refused_with_the_way_to_add_it(post, monkeypatch):
    monkeypatch.setattr(seeing, "is_installed", lambda: False)
    response = post(saved(written_list(), "PNG"))
    assert response.status_code == 400
    assert "deckwarden[pictures]" in response.text


def test_a_picture_leaves_no_cards_in_the_caches(post, monkeypatch):
    show(monkeypatch, "4 Lightning Bolt")
    bolt = weakref.ref(catalogue.current().pools["magic"].get("Lightning Bolt"))
    assert bolt() is not None
    assert post(blank_picture()).json()["cards"][0]["name"] == "Lightning Bolt"
    gc.collect()
    assert bolt() is None


def test_a_picture_that_is_being_read_holds_no_cards(post, install_cards, monkeypatch):
    show(monkeypatch, "4 Lightning Bolt")
    see, held = seeing.see_pages, []

    def see_during_an_import(data, keys):
        old = weakref.ref(catalogue.current().pools["magic"])
        install_cards(MAGIC)
        Checker().rules("modern")
        gc.collect()
        held.append(old())
        return see(data, keys)

    monkeypatch.setattr(seeing, "see_pages", see_during_an_import)
    answer = post(blank_picture(), expected="4 Lightning Bolt").json()
    assert ([card["name"] for card in answer["cards"]], held) == (["Lightning Bolt"], [None])
