import pytest

from cards.legality.brackets.effects import effects
from tests.cards.legality.world import card, led_by
from tests.cards.outlook.conftest import CARDS, CHANGERS
from tests.cards.outlook.spellbook import variant
from tests.harness.real_data import full_rulebook
from tournaments.forms.event import EventForm
from tournaments.models import Event

COGS = ["Left Cog", "Right Cog // Spring"]


def bracket(ask, *names):
    found = ask(led_by("Ann", cards=names))["bracket"]
    return found["lowest"], [(reason["kind"], reason["cards"]) for reason in found["reasons"]]


@pytest.mark.parametrize(
    ("names", "lowest", "kind"),
    [
        (["Spare Hour"], 2, "extra_turns"),
        (CHANGERS[:3], 3, "game_changers"),
        (CHANGERS, 4, "game_changers"),
        (["Doomsday Bell"], 4, "mass_land_denial"),
    ],
)
def test_each_kind_of_card_rules_out_the_lower_brackets(ask, names, lowest, kind):
    assert bracket(ask, *names) == (lowest, [(kind, names)])


@pytest.mark.parametrize(("tag", "lowest"), [("R", 4), ("S", 3), ("P", 3), ("O", 2), ("?", 3)])
def test_a_combo_needs_both_cards_and_counts_by_its_tag(ask, import_combos, tag, lowest):
    import_combos(variant(*COGS, tag=tag))
    assert bracket(ask, *COGS) == (lowest, [("combo", COGS)])
    assert bracket(ask, "Left Cog") == (1, [])


def test_a_combo_that_needs_more_than_the_two_cards_is_none(ask, import_combos):
    import_combos(
        variant(*COGS, requires=[{}]),
        variant(*COGS, quantity=2),
        variant(*COGS, tag="E"),
        variant(*reversed(COGS), commander="Left Cog"),
        variant("Ann", "Left Cog", commander="Ann"),
    )
    assert bracket(ask, *COGS) == (3, [("combo", ["Ann", "Left Cog"])])


def test_the_answer_says_what_is_not_known(ask, install_cards):
    install_cards([each for each in CARDS if not each.game_changer])
    gaps = ask(led_by("Ann", cards=["Blank Page", "Zzyzx"]))["bracket"]["not_known"]
    missing = [gap["missing"] for gap in gaps]
    assert missing == ["game_changers", "combos", "card_text", "unknown_cards"]


def test_only_commander_has_brackets(ask):
    assert ask(led_by("Ann"), "duel")["bracket"] is None
    refusal = ask("60 Plains", "modern", house_rules={"max_bracket": 3})
    assert "Only Commander has brackets." in str(refusal)


def test_a_highest_bracket_is_unverified_until_everything_is_known(ask, import_combos):
    def outcome(most, *names):
        text = led_by("Ann", cards=names)
        report = ask(text, route="validate", house_rules={"max_bracket": most})
        return report["verdict"], report["checks"][-1]["status"]

    assert outcome(3, *COGS) == ("unverified", "unverified")
    assert outcome(3, "Doomsday Bell") == ("illegal", "failed")
    assert outcome(4, "Doomsday Bell") == ("legal", "passed")
    import_combos(variant(*COGS))
    assert outcome(3, *COGS) == ("legal", "passed")
    assert outcome(2, *COGS) == ("illegal", "failed")
    assert outcome(3, "Blank Page") == outcome(3, "Zzyzx") == ("unverified", "unverified")


def test_an_organiser_sets_keeps_and_lifts_the_highest_bracket(cards, owner):
    event = Event(organiser=owner)

    def save(**typed):
        usual = {"name": "Friday", "format": "commander", "date": "2026-05-10", "level": "regular"}
        usual |= {"deadline": "2026-05-10T09:00", "time_zone": "UTC"}
        form = EventForm(usual | typed, event)
        return form.save().house_rules if form.is_valid() else list(form.errors)

    assert save(max_bracket="2", format="modern") == ["max_bracket"]
    assert save(max_bracket="2") == save(max_bracket="2", name="Saturday") == {"max_bracket": 2}
    assert save(max_bracket="") == {}


@pytest.mark.parametrize(
    ("text", "denies", "gives"),
    [
        ("Destroy all artifacts, creatures, and lands.", True, False),
        ("Each player sacrifices four lands of their choice.", True, False),
        ("Nonbasic lands are Islands.", True, False),
        ("Players can't untap more than one nonbasic land during their untap steps.", True, False),
        ("Destroy target land.", False, False),
        ("Destroy all nonland permanents.", False, False),
        ("Return all lands you control to their owner's hand.", False, False),
        ("Return all permanents to their owners' hands except for Elks and lands.", False, False),
        ("All lands are Islands in addition to their other types.", False, False),
        ("Target player takes two extra turns after this one.", False, True),
        ("If a player would begin an extra turn, that player skips it instead.", False, False),
    ],
)
def test_effects_are_read_from_the_text(text, denies, gives):
    found = effects(card("Sample", text=text))
    assert (found.denies_lands, found.gives_extra_turn) == (denies, gives)


def test_real_cards_are_told_apart():
    pool = full_rulebook().pools["magic"]
    denying = ["Armageddon", "Sunder", "Winter Orb", "Blood Moon", "Boom // Bust", "Cataclysm"]
    others = ["Stone Rain", "From the Ashes", "Cyclone Summoner", "Tragic Arrogance", "Embargo"]
    assert [name for name in denying + others if effects(pool.get(name)).denies_lands] == denying
    turns = ["Time Warp", "Ugin's Nexus", "Stranglehold"]
    assert [name for name in turns if effects(pool.get(name)).gives_extra_turn] == turns[:2]
