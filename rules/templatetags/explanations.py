"""`{% load explanations %}`: a real card or deck explained, and the lesson for an entry."""

from collections.abc import Iterable

from django import template

from rules.explaining.model import RealCard
from rules.glossary.entry import Entry
from rules.tutorials import path
from rules.tutorials.explanations import Topic, deck_topics, explain

register = template.Library()
register.filter("explained_parts", explain)


@register.simple_tag
def topics_of(game: str, deck: Iterable[tuple[RealCard, int]]) -> dict[str, list[Topic]]:
    keywords, kinds = deck_topics(game, deck)
    return {"keywords": keywords, "kinds": kinds}


@register.filter
def lesson_about(entry: Entry) -> path.Stage | None:
    return path.teaching(entry.game, entry.slug)
