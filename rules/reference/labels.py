"""The glossary's names for things, in the reader's language."""

from django.utils.translation import pgettext_lazy

from rules.glossary.entry import DUEL_MASTERS, MAGIC

GAME_NAMES = {MAGIC: "Magic", DUEL_MASTERS: "Duel Masters"}
TOPIC_NAMES = {
    "basics": pgettext_lazy("glossary topic", "Basics"),
    "cards": pgettext_lazy("glossary topic", "Cards"),
    "zones": pgettext_lazy("glossary topic", "Zones"),
    "turn": pgettext_lazy("glossary topic", "The turn"),
    "spells": pgettext_lazy("glossary topic", "Spells and abilities"),
    "combat": pgettext_lazy("glossary topic", "Combat"),
    "actions": pgettext_lazy("glossary topic", "Actions"),
    "keywords": pgettext_lazy("glossary topic", "Keywords"),
    "winning": pgettext_lazy("glossary topic", "Winning and losing"),
    "construction": pgettext_lazy("glossary topic", "Deck construction"),
    "tournaments": pgettext_lazy("glossary topic", "Tournaments"),
    "table-talk": pgettext_lazy("glossary topic", "Table talk"),
}
