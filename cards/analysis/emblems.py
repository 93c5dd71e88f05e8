"""Chooses the picture that stands in for a card's art. The pictures are in icons/art.svg."""

import re

_BY_COLOUR = {"w": "sun", "u": "drop", "b": "skull", "r": "flame", "g": "tree"}
_SUBTYPES = {
    "sun": "Plains",
    "drop": "Island",
    "skull": "Swamp Zombie Skeleton Horror Nightmare Dead Mask",
    "flame": "Mountain Phoenix Efreet",
    "tree": "Forest Treefolk",
    "leaf": "Elf Druid Dryad Plant Fungus Saproling Tree",
    "dragon": "Dragon Drake Wyvern Dinosaur Lizard Hydra",
    "bird": "Bird Angel Griffin Sphinx Pegasus Faerie Bat Thopter Insect",
    "helm": "Soldier Knight Warrior Samurai Berserker Barbarian Mercenary",
    "mage": "Wizard Cleric Shaman Warlock Rogue Assassin Ninja Monk Advisor Artificer",
    "bear": "Bear Beast Ape Badger Otter Mouse Rat Squirrel",
    "cat": "Cat Wolf Werewolf Dog Fox Jackal",
    "tusks": "Elephant Boar Rhino",
    "imp": "Goblin Imp Vampire Gremlin Kobold",
    "horns": "Demon Devil Minotaur Ogre Orc Giant Troll Ox",
    "snake": "Snake Serpent Wurm Worm Gorgon Sliver",
    "wave": "Merfolk Fish Kraken Leviathan Octopus Crab Frog Liquid",
    "ghost": "Spirit Specter Wraith Shade Illusion Ghost Shapeshifter",
    "crown": "God Noble Avatar",
    "portal": "Eldrazi Gate",
    "gear": "Construct Golem Robot Myr Vehicle",
    "sword": "Equipment",
    "shield": "Wall Guardian",
    "scroll": "Saga Class Case Lesson",
    "rise": "Aura",
}
_BY_SUBTYPE = {word: emblem for emblem, words in _SUBTYPES.items() for word in words.split()}
_BY_TYPE = {
    "Planeswalker": "star",
    "Battle": "shield",
    "Land": "peaks",
    "Instant": "bolt",
    "Artifact": "gem",
    "Enchantment": "temple",
}


def emblem(type_line: str, tints: tuple[str, ...]) -> str:
    """The first subtype that has a picture decides, then the card's type, then its colour."""
    types, _, subtypes = type_line.partition("—")
    found = [_BY_SUBTYPE[word] for word in re.findall(r"\w+", subtypes) if word in _BY_SUBTYPE]
    found += [picture for kind, picture in _BY_TYPE.items() if kind in types]
    found += [_BY_COLOUR[tint] for tint in tints if tint in _BY_COLOUR and len(tints) == 1]
    return found[0] if found else "star"
