"""Each keyword as a plain question about a card and one of its printings."""

import re

from hypothesis import strategies as st

from cards.legality.pool.card import Game, Printing
from cards.legality.pool.names import NON_CARD_LAYOUTS, fold, names_of

PERMANENTS = ("Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker", "Summon")


def magic(card):
    return card.game is Game.MAGIC


def text(card, reminders=False):
    whole = "\n".join(face.text for face in card.faces).lower()
    return whole if reminders else re.sub(r" ?\([^()]*\)", "", whole)


def types(card):
    return " // ".join(face.type_line for face in card.faces).lower()


def number(printed):
    if printed is None:
        return float("nan")
    digits = re.match(r"[-+]?\d*\.?\d+", printed)
    return float(digits[0]) if digits else float("inf" if printed == "∞" else 0)


def costs(card):
    own = [face.mana_cost for face in card.faces]
    return [*own, "".join(own)] if card.layout == "split" else own


def generic(cost):
    return sum(map(int, re.findall(r"\{(\d+)\}", cost)))


def has_keyword(card, keyword):
    lines = (line for line in text(card).splitlines() if not re.search(r'[.:"]', line))
    return any(keyword in re.split("[,;|] ", line.strip()) for line in lines)


def front(card):
    faces = card.faces if card.layout == "split" else card.faces[:1]
    return " ".join(face.type_line.partition("—")[0] for face in faces).split()


def named(card, part):
    return any(part in fold(name) for name, _ in names_of(card))


def can_be_cast(card):
    faces = card.faces if card.layout in ("modal_dfc", "adventure") else card.faces[:1]
    kinds = {*PERMANENTS, "Instant", "Sorcery", "Spell"} - {"Summon"}
    each = [set(face.type_line.partition("—")[0].split()) for face in faces]
    return any(own & kinds and "Land" not in own for own in each)


TERMS = {
    "ember": lambda c, p: named(c, "ember"),
    "!Ember": lambda c, p: any(fold(name) == "ember" for name, _ in names_of(c)),
    '!"Fire // Ice"': lambda c, p: c.name == "Fire // Ice",
    "c:rg": lambda c, p: {"R", "G"} <= set(c.colours),
    "COLOR=Gruul": lambda c, p: c.colours == ("R", "G"),
    "c<=esper": lambda c, p: magic(c) and set(c.colours) <= set("WUB"),
    "c>red": lambda c, p: "R" in c.colours and len(c.colours) > 1,
    "c!=r": lambda c, p: magic(c) and c.colours != ("R",),
    "c:c": lambda c, p: magic(c) and not c.colours,
    "c:m": lambda c, p: magic(c) and len(c.colours) > 1,
    "c:2": lambda c, p: magic(c) and len(c.colours) == 2,
    "id:temur": lambda c, p: magic(c) and set(c.identity) <= set("GUR"),
    "identity>=ur": lambda c, p: set(c.identity) >= set("UR"),
    "id:c": lambda c, p: magic(c) and not c.identity,
    "t:drag": lambda c, p: "drag" in types(c),
    'type:"legendary creature"': lambda c, p: "legendary creature" in types(c),
    "o:draw": lambda c, p: "draw" in text(c),
    'oracle:"draw a card"': lambda c, p: "draw a card" in text(c),
    'o:"~ deals 13"': lambda c, p: any(
        f"{name} deals 13".lower() in text(c)
        for face in c.faces
        for name in (face.name, face.name.split(",")[0], "this creature", "this spell")
    ),
    'fo:"can\'t be blocked"': lambda c, p: "can't be blocked" in text(c, reminders=True),
    "kw:flying": lambda c, p: has_keyword(c, "flying"),
    'keyword:"first strike"': lambda c, p: has_keyword(c, "first strike"),
    "kw:flash": lambda c, p: has_keyword(c, "flash"),
    "m:2RR": lambda c, p: any(generic(x) >= 2 and x.count("{R}") >= 2 for x in costs(c)),
    "mana={1}{U}": lambda c, p: "{1}{U}" in costs(c),
    "m:{g/r}": lambda c, p: any("{R/G}" in cost for cost in costs(c)),
    "m:0": lambda c, p: magic(c) and "{0}" in costs(c),
    "mv=2": lambda c, p: c.mana_value == 2,
    "cmc>=5": lambda c, p: c.mana_value >= 5,
    "manavalue:odd": lambda c, p: c.mana_value % 2 == 1,
    "mv:even": lambda c, p: c.mana_value % 2 == 0,
    "pow>=4": lambda c, p: any(number(f.power) >= 4 for f in c.faces),
    "pow!=2": lambda c, p: any(f.power is not None and number(f.power) != 2 for f in c.faces),
    "tou<2": lambda c, p: any(number(f.toughness) < 2 for f in c.faces),
    "pow>tou": lambda c, p: any(number(f.power) > number(f.toughness) for f in c.faces),
    "loy=3": lambda c, p: any(f.loyalty == "3" for f in c.faces),
    "r:c": lambda c, p: p.rarity == "common",
    "rarity<=uncommon": lambda c, p: p.rarity in ("common", "uncommon"),
    "r>=mythic": lambda c, p: p.rarity in ("mythic", "bonus"),
    "s:m21": lambda c, p: p.set_code == "m21",
    "e:LEA": lambda c, p: p.set_code == "lea",
    "cn:7": lambda c, p: re.findall(r"\d+", p.number)[:1] in (["7"], ["07"], ["007"]),
    "number:12a": lambda c, p: p.number.lower() == "12a",
    "year<=1995": lambda c, p: bool(p.released) and p.released.year <= 1995,
    "is:split": lambda c, p: c.layout == "split",
    "is:mdfc": lambda c, p: c.layout == "modal_dfc",
    "is:dfc": lambda c, p: c.layout in ("modal_dfc", "transform", "meld", "meld_result"),
    "is:permanent": lambda c, p: any(kind in front(c) for kind in PERMANENTS),
    "not:spell": lambda c, p: not can_be_cast(c),
    "is:vanilla": lambda c, p: (
        "Creature" in front(c) and c.faces[0].power is not None and not text(c, True).strip()
    ),
    "civ:fire": lambda c, p: "Fire" in c.colours,
    "civilization=water/fire": lambda c, p: set(c.colours) == {"Water", "Fire"},
    "race:dragon": lambda c, p: not magic(c) and "dragon" in types(c).partition("—")[2],
    "cost<=3": lambda c, p: not magic(c) and c.mana_value <= 3,
    "power>=6000": lambda c, p: any(number(f.power) >= 6000 for f in c.faces),
}


def listed_as(card, key, *statuses):
    return card.legalities.get(key) in statuses


# These hold on the day that the card data was made.
LEGALITY_TERMS = {
    "f:modern": lambda c, p: listed_as(c, "modern", "legal"),
    "format:standard": lambda c, p: listed_as(c, "standard", "legal"),
    "legal:vintage": lambda c, p: listed_as(c, "vintage", "legal", "restricted"),
    "f:edh": lambda c, p: listed_as(c, "commander", "legal"),
    "f:duel": lambda c, p: listed_as(c, "duel", "legal", "restricted"),
    "f:duelmasters": lambda c, p: not magic(c),
    "-f:pauper": lambda c, p: not listed_as(c, "pauper", "legal"),
    "banned:modern": lambda c, p: listed_as(c, "modern", "banned"),
    "banned:commander": lambda c, p: listed_as(c, "commander", "banned"),
    "restricted:vintage": lambda c, p: listed_as(c, "vintage", "restricted"),
    "restricted:duel": lambda c, p: listed_as(c, "duel", "restricted"),
}

RARITIES = ["common", "uncommon", "rare", "very rare", "special", "super rare", "mythic", "bonus"]
COLOURS = [*"WUBRG", "Light", "Water", "Darkness", "Fire", "Nature"]


def colour_order(card):
    places = sorted(map(COLOURS.index, card.colours), reverse=True)
    return not places, len(places), places


def lowest(values):
    return min(values, default=None)


# What each order sorts a card by, or None if the card lacks it.
SORT_KEYS = {
    "name": lambda c: fold(c.name),
    "cmc": lambda c: c.mana_value,
    "power": lambda c: lowest(number(f.power) for f in c.faces[:1] if f.power),
    "toughness": lambda c: lowest(number(f.toughness) for f in c.faces[:1] if f.toughness),
    "rarity": lambda c: lowest(
        RARITIES.index(p.rarity) for p in c.printings if p.rarity in RARITIES
    ),
    "color": colour_order,
    "released": lambda c: lowest(p.released for p in c.printings if p.released),
}


def deck_cards(cards):
    return [card for card in cards if card.layout not in NON_CARD_LAYOUTS]


def expected(cards, holds):
    return sorted(c.name for c in cards if any(holds(c, p) for p in c.printings or [Printing("")]))


def _joined(word, combine):
    return lambda parts: (
        f"({word.join(text for text, _ in parts)})",
        lambda c, p: combine(holds(c, p) for _, holds in parts),
    )


def _combined(part):
    parts = st.lists(part, min_size=2, max_size=3)
    return st.one_of(
        part.map(lambda one: (f"-{one[0]}", lambda c, p: not one[1](c, p))),
        parts.map(_joined(" ", all)),
        parts.map(_joined(" AND ", all)),
        parts.map(_joined(" or ", any)),
    )


# The text of a query, with its predicate.
combinations = st.recursive(st.sampled_from(list(TERMS.items())), _combined, max_leaves=8)
