"""A small pool with one card for each corner of the rules, and short ways to judge lists by it."""

from datetime import date

from cards.legality.formats import FORMATS
from cards.legality.history.bans import built_in_history
from cards.legality.pool.card import Card, CardData, Face, Game, Printing
from cards.legality.pool.card_pool import CardPool
from cards.legality.pool.costs import mana_value
from cards.legality.pool.packing import pack
from cards.legality.problems import Severity
from cards.legality.rulebook import Rulebook
from cards.legality.validation import read, validate
from cards.wording import message

AS_OF = date(2026, 5, 8)
KEYS = frozenset(key for key, known in FORMATS.items() if not known.any_card)


def printed(released, set_type="expansion", rarity="common", games=(), code="tst"):
    return Printing(code, "Test", set_type, "1", rarity, date.fromisoformat(released), games)


EVERGREEN = (printed("2004-02-06"), printed("2021-09-24"), printed("2024-11-15"))


def card(name, type_line="Instant", cost="", text="", *, back=None, legal=None, **fields):
    """Legal everywhere, unless `legal` says otherwise. Identity follows from the costs."""
    names = name.split(" // ")
    power = fields.pop("power", "1" if "Creature" in type_line else None)
    faces = [Face(names[0], cost, type_line, text, power, power)]
    faces += [Face(names[1], back[1], back[0], "Text.")] if back else []
    costs = [face.mana_cost for face in faces]
    counted = costs if fields.get("layout") == "split" else costs[:1]
    statuses = dict.fromkeys(KEYS, "legal") | (legal or {})
    defaults = {
        "identity": tuple(color for color in "WUBRG" if color in "".join(costs)),
        "mana_value": sum(map(mana_value, counted)),
        "legalities": {key: status for key, status in statuses.items() if status != "not_legal"},
        "printings": EVERGREEN,
    }
    return Card(name, tuple(faces), **defaults | fields)


def legend(name, cost="{W}", text="Vigilance", kind="Creature — Human", **fields):
    return card(name, f"Legendary {kind}", cost, text, **fields)


def companion(name, cost, kind="Beast"):
    return legend(name, cost, "Companion — A condition.\n{1}: Scry 1.", f"Creature — {kind}")


def duel_master(name):
    return Card(name, (Face(name, "{2}", "Creature — Human"),), Game.DUEL_MASTERS)


NOWHERE = dict.fromkeys(KEYS, "not_legal")
UNCOMMON = (printed("2004-02-06", rarity="uncommon"),)
MAGIC = [
    card("Plains", "Basic Land — Plains", identity=("W",)),
    card("Island", "Basic Land — Island", identity=("U",), translations={"pt": ("Ilha",)}),
    card("Mountain", "Basic Land — Mountain", identity=("R",)),
    card("Snow-Covered Island", "Basic Snow Land — Island", identity=("U",)),
    card("Wastes", "Basic Land", text="{T}: Add {C}."),
    card("Bayou", "Land — Swamp Forest", identity=("B", "G")),
    card("Cryptic Spires", "Land"),
    card(
        "Lightning Bolt",
        cost="{R}",
        translations={"pt": ("Raio",), "de": ("Blitzschlag",), "ja": ("稲妻",)},
    ),
    card("Counterspell", cost="{U}{U}", translations={"pt": ("Contramágica",)}),
    card("Shock", cost="{R}", translations={"es": ("Choque",)}),
    card("Jolt", cost="{2}{U}", translations={"pt": ("Choque",), "de": ("Stoß für alle",)}),
    card("Lava Axe", "Sorcery", "{4}{R}"),
    card("Lava, Axe", "Sorcery", "{4}{R}", legal=NOWHERE),
    card("Red Herring", "Enchantment", "{U}", legal=NOWHERE),
    card("Red Herring", "Creature — Fish", "{1}{R}"),
    card("Fire // Ice", cost="{1}{R}", back=("Instant", "{1}{U}"), layout="split"),
    card(
        "Hall // Cellar",
        "Enchantment — Room",
        "{W}",
        back=("Enchantment — Room", "{1}{W}"),
        layout="split",
    ),
    card(
        "Giant // Stomp",
        "Creature — Giant",
        "{2}{R}",
        back=("Instant", "{R}{R}"),
        layout="adventure",
    ),
    card(
        "Scholar // Lightning Bolt",
        "Creature — Elf",
        "{W}",
        back=("Instant", "{R}"),
        layout="prepare",
    ),
    card("Rebirth // Mire", cost="{W}", back=("Land", ""), layout="modal_dfc"),
    card(
        "Egg // Tyrant",
        "Creature — Egg",
        "{W}",
        back=("Legendary Creature", "{6}{W}"),
        layout="modal_dfc",
    ),
    card(
        "Relentless Rats",
        "Creature — Rat",
        "{1}{B}{B}",
        "A deck can have any number of cards named Relentless Rats.",
    ),
    card(
        "Twelve Mice",
        "Creature — Mouse",
        "{W}",
        "A deck can have up to twelve cards named Twelve Mice.",
    ),
    card("Encore", text="Ruling — A deck can have only one card named Encore."),
    card("Vazal", text="Megalegendary (Your deck can have only one copy of this card.)"),
    card("Foot Soldier", text="Search your library for any number of cards named Foot Soldier."),
    card(
        "Banned Rats",
        text="A deck can have any number of cards named Banned Rats.",
        legal={"historic": "banned", "timeless": "restricted"},
    ),
    card(
        "The One Ring",
        "Legendary Artifact",
        "{4}",
        "Text.",
        legal={"modern": "banned", "vintage": "restricted", "duel": "banned"},
    ),
    card(
        "Force of Will",
        cost="{3}{U}{U}",
        legal={"modern": "not_legal", "duel": "banned"},
        printings=(printed("1996-06-10"),),
    ),
    card("A-Shock", cost="{R}", legal=NOWHERE | {"historic": "legal"}, printings=()),
    card(
        "Wager", "Sorcery", "{B}", "Remove this card from your deck if you're not playing for ante."
    ),
    card("Goblin", "Token Creature — Goblin", layout="token", legal=NOWHERE),
    card("Shock", "Card", layout="art_series", legal=NOWHERE),
    card("Brisela", "Legendary Creature — Angel", layout="meld"),
    card("Double-Faced Substitute Card", "Card", layout="token", legal=NOWHERE),
    card("Ferris Wheel", "Artifact — Attraction", legal=NOWHERE | {"commander": "legal"}),
    card("Fatal Attraction", "Enchantment — Aura", "{2}{R}", "Fatal Attraction deals 2 damage."),
    card("Sticker Sheet", "Stickers"),
    card("Lost Mine", "Dungeon"),
    card("Backup Plan", "Conspiracy", legal=NOWHERE),
    card("Naya", "Plane — Alara", layout="planar"),
    card("Ballista", "Artifact Creature — Construct", "{X}{X}", "{4}: Grow."),
    card("Ornithopter", "Artifact Creature — Thopter", "{0}", "Flying"),
    card("Hybrid Mage", "Creature — Wizard", "{R}{R/G}", "Cycling {2}"),
    card("Mimic", "Creature — Shapeshifter", "{1}{U}", "Changeling (It is every creature type.)"),
    card("Lion", "Creature — Cat", "{W}"),
    card("Gift", "Enchantment — Aura", "{W}", 'Enchanted creature has "{T}: Draw a card."'),
    card("Red Angel", "Creature — Angel", "{6}{R}", "Flying"),
    card("Phyrexian Blade", "Artifact — Phyrexian Equipment", "{G}", "Equip {1}"),
    card("Rhystic Study", "Enchantment", "{W}", "Text.", game_changer=True),
    legend("Isamaru, Hound of Konda"),
    legend("Zilortha", "{R}{G}", aliases=("Godzilla, King of the Monsters",)),
    legend("Karn", "{5}"),
    legend("Ragavan, Nimble Pilferer", "{R}"),
    legend("Zurgo", legal={"duel": "restricted", "tlr": "restricted"}),
    legend("Walker", kind="Planeswalker — Walker", text="+1: Scry 1."),
    legend("Chosen Walker", kind="Planeswalker", text="Chosen Walker can be your commander."),
    legend("Mute Walker", kind="Planeswalker — Mute", text=""),
    legend("White Walker", kind="Planeswalker", text="Partner"),
    legend("Red Walker", "{R}", kind="Planeswalker", text="Partner"),
    legend("Grist, the Hunger Tide", "{1}{B}{G}", "+1: Mill.", "Planeswalker — Grist"),
    legend("Ship", kind="Artifact — Vehicle"),
    legend("Station", kind="Artifact — Spacecraft", power="5"),
    legend("The Eternity Elevator", kind="Artifact — Spacecraft", text="Station"),
    legend("Ann", text="Flying\nPartner (You can have two commanders if both have partner.)"),
    legend("Bob", "{U}", "Partner"),
    legend("Mute", text="", power=None),
    legend("Old Friend", text="Friends forever (Reminder.)"),
    legend("New Friend", text="Partner—Friends forever (Reminder.)"),
    legend("Survivor", text="Partner—Survivors (Reminder.)"),
    legend("Amy Pond", text="Partner with Rory Williams (Reminder.)\nDoctor's companion"),
    legend("Rory Williams", text="Partner with Amy Pond"),
    legend("Fan", text="Partner with Amy Pond"),
    legend("The Doctor", kind="Creature — Time Lord Doctor"),
    legend("Human Doctor", kind="Creature — Human Time Lord Doctor"),
    legend("Clara Oswald", "{6}", "Doctor's companion"),
    legend("The Prismatic Piper", "{5}", "Partner"),
    legend("Hero", text="Choose a Background (Reminder.)", printings=UNCOMMON),
    legend("Raised by Giants", "{G}", kind="Enchantment — Background", printings=UNCOMMON),
    card(
        "Uncommon Knight",
        "Creature — Knight",
        "{W}",
        printings=UNCOMMON,
        legal={"paupercommander": "not_legal"},
    ),
    card(
        "Arena Knight",
        "Creature — Knight",
        "{W}",
        printings=(printed("2020-01-01", rarity="uncommon", games=("arena",)),),
    ),
    *map(legend, ["Seluma, Light of Aysen", "Valko Indorian", "Maular, the Next Evolution"]),
    *map(legend, ["The Everforger", "The Unluckiest Planeswalker", "Grizzlegom, Hurloon Hero"]),
    *map(legend, ["Tolabow, Loch Rascal", "Whtz, the Bibliophile"]),
    companion("Gyruda, Doom of Depths", "{6}"),
    companion("Obosh, the Preypiercer", "{5}"),
    companion("Keruga, the Macrosage", "{5}"),
    companion("Lurrus of the Dream-Den", "{1}{W}{W}", "Cat"),
    companion("Jegantha, the Wellspring", "{4}{R/G}"),
    companion("Kaheera, the Orphanguard", "{3}"),
    companion("Lutri, the Spellchaser", "{3}"),
    companion("Umori, the Collector", "{4}"),
    companion("Yorion, Sky Nomad", "{5}"),
    companion("Zirda, the Dawnwaker", "{3}"),
    companion("Eleventh Companion", "{3}"),
]
DUEL_MASTERS = [duel_master(f"Warrior {letter}") for letter in "ABCDEFGHIJKLMNOP"]


def rulebook(cards=MAGIC, as_of=AS_OF, changes=(), hall_of_fame=(), **data):
    data = {"formats": KEYS} | data
    pools = {
        Game.MAGIC: CardPool(pack(cards), CardData("scryfall", as_of, **data)),
        Game.DUEL_MASTERS: CardPool(pack(DUEL_MASTERS), CardData("duel-masters-json", as_of)),
    }
    return Rulebook(pools, built_in_history().plus(changes), tuple(hall_of_fame))


RULEBOOK = rulebook()


def rules_for(key="historic", on=AS_OF, book=RULEBOOK):
    return book.on(FORMATS[key], date.fromisoformat(on) if isinstance(on, str) else on)


def judge(text, key="historic", on=AS_OF, book=RULEBOOK, pool=None, **options):
    """In these lists, " | " ends a line."""
    rules = rules_for(key, on, book)
    opened = pool and read(pool.replace(" | ", "\n"), rules)
    report = validate(read(text.replace(" | ", "\n"), rules), rules, limited_pool=opened, **options)
    for problem in report.problems:
        assert "%" not in message(problem, report).replace(text, "")
    return report


def faults(*arguments, **options):
    """Each problem that bears on the verdict, as its code and the cards it names."""
    problems = judge(*arguments, **options).problems
    return [" ".join([p.code, *p.cards]) for p in problems if p.severity is not Severity.NOTE]


def messages(*arguments, **options):
    report = judge(*arguments, **options)
    return [message(problem, report) for problem in report.problems]


def zones(report):
    found = {}
    for held in report.cards:
        found.setdefault(held.zone.value, {})[held.name] = held.quantity
    return found


def led_by(*leaders, cards=(), size=100, companion=None):
    """A singleton deck, filled up with Wastes."""
    parts = ["Commander", *(f"1 {name}" for name in leaders)]
    parts += ["Companion", f"1 {companion}"] if companion else []
    parts += ["Deck", *(f"1 {name}" for name in cards)]
    return " | ".join([*parts, f"{size - len(leaders) - len(cards)} Wastes"])
