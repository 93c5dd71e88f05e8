"""The validator works in Safari's engine."""


def test_a_typed_list_is_checked_live(webkit, live_server, transactional_db):
    webkit.goto(live_server.url)
    webkit.fill("[name=decklist]", "5 Lightning Bolt\n55 Mountain")
    webkit.expect_text("Illegal")
    assert webkit.value("[name=decklist]") == "5 Lightning Bolt\n55 Mountain"
