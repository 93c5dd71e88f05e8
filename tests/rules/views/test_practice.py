import html
import re

import pytest

from rules.reference.content import site_glossary
from rules.tutorials import path
from rules.tutorials.addresses import lesson_addresses
from rules.tutorials.lessons import library
from rules.tutorials.lessons.prose import Text, spans, texts_in
from rules.tutorials.practice.positions import Setup
from rules.tutorials.practice.puzzles import Cards, Puzzle, set_out
from rules.tutorials.practice.screen import Screen
from tests.languages import LANGUAGES

DUEL = "/learn/play/duel-masters/"


@pytest.fixture
def start(client):
    return client.get(DUEL, {"deck": "wildfire", "seed": 1}, follow=True).context["screen"]


def test_undo_goes_back_one_choice_at_a_time(client, start):
    screens = [start]
    for _ in range(6):
        query = {"p": screens[-1].position, "m": screens[-1].moves[0].id, "coach": "off"}
        screens.append(client.get(DUEL, query).context["screen"])
    for later, earlier in zip(screens[1:], screens, strict=False):
        undone = client.get(DUEL, {"p": later.position, "undo": 1}).context["screen"]
        assert undone.position == earlier.position


@pytest.mark.parametrize(
    ("extra", "held_up"), [({}, True), ({"sure": 1}, False), ({"coach": "off"}, False)]
)
def test_the_coach_holds_up_a_forgotten_charge_unless_told_not_to(client, start, extra, held_up):
    page = client.get(DUEL, {"p": start.position, "m": "pass"} | extra)
    assert ("You have not charged" in page.text) is held_up
    assert (page.context["screen"].position == start.position) is held_up


def test_turning_the_coach_off_at_a_warning_does_not_make_the_move(client, start):
    page = client.get(DUEL, {"p": start.position, "m": "pass"})
    link = html.unescape(re.search(r'href="([^"]*coach=off[^"#]*)', page.text)[1])
    assert client.get(DUEL + link).context["screen"].position == start.position


def test_a_damaged_or_overlong_address_gets_a_calm_page(client, start):
    whole = start.position
    for query in ({"p": whole[:-3]}, {"p": whole * 20}, {"p": ""}, {"p": whole, "m": "cheat"}):
        page = client.get(DUEL, query)
        assert (page.status_code, "This game cannot be opened" in page.text) == (400, True)
    assert client.get("/learn/play/magic/", {"p": whole}).status_code == 400


def test_a_card_says_why_it_cannot_be_used(client):
    uses = client.get("/learn/puzzles/magic/ambush/").context["screen"].uses
    assert [offer.text for offer in uses["you-14"].offers] == ["Cast Lynx"]
    uses = client.get("/learn/puzzles/magic/right-land/").context["screen"].uses
    assert uses
    assert all(use.offers for use in uses.values())
    uses = client.get("/learn/puzzles/magic/four-mana/").context["screen"].uses
    assert (uses["you-19"].reason[:12], uses["you-19"].rule) == ("Doom costs 4", "CR 601.2h")


def test_mana_can_be_paid_by_hand(client):
    url = "/learn/puzzles/duel-masters/no-waiting/"
    screen = client.get(url, {"pay": "hand"}).context["screen"]
    (move,) = (m for m in screen.moves if m.text == "Play Wolf, tapping only Bear, Scout")
    table = client.get(url, {"p": screen.position, "m": move.id}).context["table"]
    assert [card.tapped for card in table.you.zones["mana"].cards] == [False, True, True]


def test_the_journal_tells_the_defence_and_each_entry_shows_its_table(client):
    url = "/learn/puzzles/magic/hold-on/"
    query = {"p": client.get(url).context["screen"].position, "m": "pick.you-1.opponent-1"}
    page = client.get(url, query)
    assert [entry.text for entry in page.context["screen"].journal] == [
        "You block Goblin with Bear.",
        "You lose Bear. The opponent loses Goblin. Your life: 4 → -1.",
    ]
    assert client.get(url, query | {"at": 1}).context["table"].you.life == 4


def screen_after(game, you, opponent, *moves, play=""):
    """Each move is named by the words on its button."""
    puzzle = Puzzle("", 1, Text("-"), Text("-"), you, opponent, play=play)
    screen = Screen(Setup(game), set_out(game, puzzle).run())
    for words in moves:
        offer = next(offer for offer in screen.moves if offer.text == words)
        screen = Screen(screen.setup, screen.match.play(screen.match.find(offer.id)))
    return screen


def test_a_target_is_named_with_its_size_and_its_side():
    you = Cards(hand="banish", mana="plains plains", field="mammoth")
    screen = screen_after("magic", you, Cards(field="bear"))
    assert [offer.text for offer in screen.moves[:-1]] == [
        "Cast Banish → Mammoth (5/5, yours)",
        "Cast Banish → Bear (2/2, opponent's)",
    ]


@pytest.mark.parametrize(
    ("spell", "targets"),
    [("spark", ["Opponent", "Ogre", "You", "Bear"]), ("surge", ["Bear", "Ogre"])],
)
def test_an_open_card_offers_the_targets_that_backfire_last(spell, targets):
    you = Cards(hand=spell, mana="mountain forest", field="bear")
    screen = screen_after("magic", you, Cards(field="ogre"))
    offers = screen.uses[screen.moves[0].card].offers
    assert [offer.text.split()[3] for offer in offers] == targets


def test_the_journal_does_not_give_a_card_a_number_that_it_got_later():
    you = Cards(hand="bear", mana="forest forest", field="bear")
    screen = screen_after("magic", you, Cards(), "Cast Bear")
    assert screen.journal[0].text == "You cast Bear."
    assert screen.moves[0].text == "Attack: Bear 1 → Opponent"


def test_the_journal_says_that_a_spell_was_countered():
    you = Cards(hand="spark", mana="mountain")
    opponent = Cards(hand="veto", mana="island island", life=2)
    screen = screen_after("magic", you, opponent, "Cast Spark → Opponent")
    assert screen.journal[-1].text == "Your spell is countered: Spark."


def test_the_question_asks_for_a_land_only_while_one_can_be_played():
    you = Cards(hand="forest forest bear", mana="forest")
    assert screen_after("magic", you, Cards()).prompt.startswith("Play a land")
    assert screen_after("magic", you, Cards(), "Play Forest").prompt.startswith("Cast a creature")


def test_going_ahead_with_an_attack_reads_differently_from_choosing_an_attacker():
    screen = screen_after("magic", Cards(field="bear oak"), Cards(), "Attack: Bear → Opponent")
    assert [m.text for m in screen.moves] == ["Attack: Oak → Opponent", "Attack with 1 creature"]


@pytest.mark.parametrize(
    ("game", "mana", "moves"),
    [
        ("magic", "forest", ["Cast Bear"]),
        ("duel-masters", "bear", ["Do not charge", "Summon Bear"]),
    ],
)
def test_a_new_creature_is_not_promised_an_attack_later_in_the_turn(game, mana, moves):
    screen = screen_after(game, Cards(hand="bear bear", mana=f"{mana} " * 6), Cards(), *moves)
    (bear,) = (card for card in screen.state.you.field.cards if card.kind == "creature")
    assert "summoning sickness" in screen.uses[bear.id].reason


def test_a_spell_without_a_target_says_so():
    screen = screen_after("magic", Cards(hand="veto island", mana="island island"), Cards())
    reasons = [use.reason for use in screen.uses.values()]
    assert reasons == ["Veto needs a target, and there is none for it now.", ""]


def test_an_open_card_explains_its_keywords_in_the_readers_language(client):
    meaning = site_glossary().get("magic", "trample").wordings["de"].summary
    assert meaning in client.get("/learn/puzzles/magic/stampede/", {"lang": "de"}).text


def test_a_puzzle_tells_of_a_shield_trigger_only_while_it_is_a_shield(client):
    assert client.get("/learn/puzzles/duel-masters/the-trap/").context["triggers"] == ["Snare"]
    assert client.get("/learn/puzzles/duel-masters/last-shield/").context["triggers"] == []


@pytest.mark.parametrize("game", ["magic", "duel-masters"])
def test_every_stage_of_the_path_opens(client, game):
    for stage in path.stages(game):
        assert client.get(stage.url).status_code == 200


def test_guides_link_to_entries_that_exist():
    links = [
        span
        for guide in library.guides().values()
        for text in texts_in(guide)
        for words in map(text.in_language, LANGUAGES)
        for span in spans(words, guide.game)
    ]
    assert [s for s in links if s.slug and not site_glossary().get(s.game, s.slug)] == []


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("slug", "codes"),
    [
        ("magic-deck", {"deck_too_small", "too_many_copies", "sideboard_too_large"}),
        ("duel-masters-deck", {"deck_too_small", "too_many_copies"}),
    ],
)
def test_the_list_to_mend_breaks_the_rules_that_its_page_teaches(client, slug, codes):
    guide = library.guides()[slug]
    body = {"decklist": guide.decklist, "format": guide.format}
    problems = client.post("/api/v1/validate/", body, "application/json").json()["problems"]
    assert {problem["code"] for problem in problems if problem["severity"] != "note"} == codes


def test_the_first_magic_lesson_shows_no_stack_and_no_priority(client):
    for frame in library.find_lesson("magic-first").frames:
        page = client.get("/learn/magic-first/", {"step": frame.number}).text
        assert "Stack" not in page
        assert "Priority" not in page


def test_the_offline_addresses_hold_every_answer_and_where_it_leads(client):
    addresses = lesson_addresses()
    answers = [client.get(address) for address in addresses if "/magic-first/" in address]
    onward = [answer.url for answer in answers if answer.status_code != 200]
    assert len(onward) == library.find_lesson("magic-first").question_count
    assert set(onward) <= set(addresses)
