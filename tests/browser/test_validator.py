from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible


def test_an_illegal_list_is_fixed_and_its_verdict_changes(page):
    page.goto("/")
    assert_accessible(page)
    box, verdict = page.get_by_label("Decklist"), page.locator(".verdict h2")
    box.fill("5 Lightning Bolt\n4 Goblin Gide\n51 Mountain")
    expect(verdict).to_have_text("Illegal")
    expect(page.locator(".editor-status")).to_contain_text("Deck 60")
    expect(page.locator(".editor-gutter .error")).to_have_text("1")
    assert_accessible(page)

    box.fill("4 Lightning Bolt\n4 Goblin Gide\n52 Mountain")
    expect(verdict).to_have_text("Unverified")
    page.get_by_role("button", name="Goblin Guide").click()
    expect(verdict).to_have_text("Legal")
    expect(box).to_have_value("4 Lightning Bolt\n4 Goblin Guide\n52 Mountain")

    page.locator(".language-switch summary").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("h1")).to_have_text("Ist dieses Deck legal?")
    expect(page.get_by_label("Deckliste")).to_have_value(
        "4 Lightning Bolt\n4 Goblin Guide\n52 Mountain"
    )


def test_a_name_is_completed_and_a_file_fills_the_editor(page):
    page.goto("/")
    box = page.get_by_label("Decklist")
    box.press_sequentially("4 lightning b")
    page.locator(".editor-completions").get_by_role("button", name="Lightning Bolt").click()
    expect(box).to_have_value("4 Lightning Bolt")

    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": "60 Island".encode("utf-16")}
    page.locator("[name=file]").set_input_files(file)
    expect(box).to_have_value("60 Island")
    expect(page.locator(".verdict h2")).to_have_text("Legal")


def test_an_old_verdict_does_not_outlive_a_lost_connection(page):
    page.goto("/?example=burn")
    expect(page.locator(".verdict h2")).to_have_text("Legal")
    page.context.set_offline(True)
    page.get_by_label("Decklist").fill("1 Island")
    expect(page.locator(".editor-status")).to_contain_text("cannot be reached")
    expect(page.locator(".verdict")).to_have_count(0)


def test_one_tap_leaves_a_wrong_format_or_a_past_date(page):
    page.goto("/?example=commander")
    page.get_by_label("Format", exact=True).select_option("modern")
    page.get_by_label("Date").fill("2024-05-01")
    expect(page.get_by_role("button", name="Check as Commander")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Check as Commander").click()
    expect(page.locator(".verdict")).to_contain_text("Commander · 1 May 2024")
    page.get_by_role("button", name="Check for today").click()
    expect(page.locator(".verdict h2")).to_have_text("Legal")
    expect(page.locator(".instead")).to_have_count(0)


def test_the_format_pages_are_accessible(page):
    for path in ("/formats/", "/formats/standard/", "/formats/duel-masters-ocg/"):
        page.goto(path)
        assert_accessible(page)
