import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.pictures import seeing
from tests.browser.accessibility import assert_accessible
from tests.browser.steps import log_in, row, tap
from tests.harness.pictures import blank_picture, show
from tests.tournaments.conftest import LEGAL
from tournaments.models import Registration


@pytest.fixture(autouse=True)
def own_queue(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def choose_picture(page):
    file = {"name": "deck.png", "mimeType": "image/png", "buffer": blank_picture()}
    page.get_by_label("Read a picture").set_input_files(file)


def test_two_pictures_make_one_list_that_the_player_then_registers(page, open_event, monkeypatch):
    page.goto(f"/e/{open_event.code}/")
    box = page.locator("[name=decklist]")
    show(monkeypatch, "4 Ember Bolt", "4 River Sage?")
    choose_picture(page)
    expect(box).to_have_value("Deck\n4 Ember Bolt\n4 River Sage\n")
    show(monkeypatch, "52 Mountain", "2 Iron Idol")
    choose_picture(page)
    page.get_by_role("button", name="Add to the list").dblclick()
    expect(box).to_have_value("Deck\n4 Ember Bolt\n4 River Sage\n52 Mountain\n2 Iron Idol\n")
    expect(page.locator(".editor-gutter .doubtful")).to_have_text("3")
    tap(page, "4 River Sage")
    expect(page.locator(".picture-frame .shown")).to_have_count(1)
    assert_accessible(page)
    assert not Registration.objects.exists()


def start_check(page, open_event, decklist=LEGAL):
    log_in(page, f"/e/{open_event.code}/paper-list/")
    for name, value in {"player": "Ada", "reason": "Paper", "decklist": decklist}.items():
        page.locator(f"[name={name}]").fill(value)
    tap(page, "Save the list")
    tap(page, "Start a deck check")


def test_a_photo_can_be_undone_once_after_a_reload(page, open_event, monkeypatch):
    start_check(page, open_event)
    mountains = row(page, "Mountain").locator("b")
    show(monkeypatch, "4 Ember Bolt", "20 Mountain")
    choose_picture(page)
    expect(mountains).to_have_text("20")
    page.reload()
    tap(page, "Undo this photo")
    expect(mountains).to_have_text("0")
    page.reload()
    expect(mountains).to_have_text("0")
    expect(page.get_by_role("button", name="Undo this photo")).to_have_count(0)


def test_a_picture_that_is_chosen_before_the_scripts_arrive_is_read(page, open_event, monkeypatch):
    held = []
    page.route("**/pictures/picker.js", lambda route: held.append(route))
    with page.expect_request("**/pictures/picker.js"):
        page.goto(f"/e/{open_event.code}/", wait_until="commit")
    show(monkeypatch, "4 Ember Bolt", "56 Mountain")
    choose_picture(page)
    page.unroute("**/pictures/picker.js")
    expect(page.locator("[name=decklist]")).to_have_value("Deck\n4 Ember Bolt\n56 Mountain\n")
    assert held


def test_an_extra_card_has_one_row_in_whatever_language_it_is_typed(page, open_event, monkeypatch):
    start_check(page, open_event, "4 River Sage\n56 Mountain")
    typed, rows = page.locator("#new-main"), page.locator("[data-slot=extras] [data-name]")
    page.route("**/log/**", lambda route: route.abort())
    typed.fill("2 Glutblitz")
    typed.press("Enter")
    show(monkeypatch, "20 Mountain", "3 Ember Bolt")
    choose_picture(page)
    expect(rows.locator("b")).to_have_text(["3"])
    page.unroute("**/log/**")
    expect(rows).to_have_attribute("data-name", "Ember Bolt")
    typed.fill("Glutblitz")
    typed.press("Enter")
    expect(rows.locator("b")).to_have_text(["4"])


def test_a_second_photo_adds_copies_only_at_the_judges_word(page, open_event, monkeypatch):
    start_check(page, open_event)
    mountains = row(page, "Mountain").locator("b")
    expect(mountains).to_have_text("0")
    show(monkeypatch, "4 Ember Bolt", "20 Mountain", "1 Iron Idol", "4 River Sage?")
    choose_picture(page)
    expect(mountains).to_have_text("20")
    expect(row(page, "River Sage").locator("b")).to_have_text("0")
    expect(page.get_by_text("Counted as extra: 1 Iron Idol")).to_be_visible()
    show(monkeypatch, "4 Ember Bolt", "20 Mountain")
    choose_picture(page)
    add = page.get_by_role("button", name="They are other copies")
    expect(add).to_be_visible()
    expect(mountains).to_have_text("20")
    assert_accessible(page)
    add.dblclick()
    expect(mountains).to_have_text("40")
    page.get_by_role("button", name="Undo this photo").first.dblclick()
    expect(mountains).to_have_text("20")
    tap(page, "Finish the check")
    expect(page.get_by_text("32 Mountain").first).to_be_attached()


HAND_OVER = """async (box, how) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 1000 });
  canvas.getContext("2d").fillRect(0, 0, 9, 9);
  const files = new DataTransfer();
  const photo = await new Promise((resolve) => canvas.toBlob(resolve));
  files.items.add(new File([photo], "deck.png", { type: "image/png" }));
  const given = { dataTransfer: files, clipboardData: files, bubbles: true, cancelable: true };
  box.dispatchEvent(how === "drop" ? new DragEvent(how, given) : new ClipboardEvent(how, given));
}"""


def test_a_dropped_or_pasted_photo_is_shrunk_and_a_scan_is_offered(page, open_event, monkeypatch):
    show(monkeypatch, "4 Ember Bolt", "4 River Sage")
    sent, see = [], seeing.see_pages
    monkeypatch.setattr(
        seeing, "see_pages", lambda data, keys: sent.append(data) or see(data, keys)
    )
    page.goto("/")
    box = page.locator("[name=decklist]")
    box.fill("9 Mountain")
    for count, how in enumerate(("drop", "paste"), 1):
        box.evaluate(HAND_OVER, how)
        expect(page.get_by_role("button", name="Replace the list")).to_have_count(count)
    assert [Image.open(io.BytesIO(data)).size for data in sent] == [(3000, 750)] * 2
    scan = io.BytesIO()
    Image.new("RGB", (90, 60), "white").save(scan, "PDF")
    file = {"name": "a.pdf", "mimeType": "application/pdf", "buffer": scan.getvalue()}
    page.set_input_files("[name=file]", file)
    tap(page, "Read that PDF as a scan")
    expect(page.get_by_role("button", name="Replace the list")).to_have_count(3)
    expect(box).to_have_value("9 Mountain")
    tap(page, "Replace the list")
    expect(box).to_have_value("Deck\n4 Ember Bolt\n4 River Sage\n")
    tap(page, "Undo")
    expect(box).to_have_value("9 Mountain")
