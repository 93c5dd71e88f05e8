"""The way from nothing to a first event, for each game."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.glossary.entry import MAGIC
from rules.tutorials.labels import partly_in_english, say
from rules.tutorials.lessons import library
from rules.tutorials.lessons.prose import spans, texts_in
from rules.tutorials.lessons.replay import Lesson

PUZZLES_TO_GO_ON = 3


@dataclass(frozen=True)
class Stage:
    key: str
    """What the device remembers once it is done. A puzzle adds its own slug."""
    title: str
    summary: str
    url: str
    length: str = ""
    needs: int = 1
    partly_in_english: bool = False


def stages(game: str) -> list[Stage]:
    lessons = [lesson for lesson in library.all_lessons() if lesson.game == game]
    return [
        *(_lesson(lesson) for lesson in lessons if lesson.gentle),
        _guide(f"{game}-card"),
        *(_lesson(lesson) for lesson in lessons if not lesson.gentle),
        Stage(
            f"{game}-puzzles",
            _("Puzzles"),
            _("Win this turn, or survive an attack. Several moves are legal, and few are right."),
            reverse("rules:puzzles", args=[game]),
            needs=PUZZLES_TO_GO_ON,
        ),
        Stage(
            f"{game}-game",
            _("Play a game"),
            _("A whole game against the computer, with a coach and free undo."),
            reverse("rules:play", args=[game]),
        ),
        _guide(f"{game}-deck"),
        *([_guide("magic-commander")] if game == MAGIC else []),
        _guide("first-tournament"),
    ]


def stage_after(game: str, key: str) -> Stage | None:
    found = stages(game)
    return dict(zip((stage.key for stage in found), found[1:], strict=False)).get(key)


def teaching(game: str, slug: str) -> Stage | None:
    """Returns the lesson that leads to this entry of the glossary most often, if any does."""
    if not (key := _teachers(game).get(slug)):
        return None
    lesson = library.find_lesson(key)
    return _lesson(lesson) if lesson else _guide(key)


@cache
def _teachers(game: str) -> dict[str, str]:
    contents: dict[str, object] = {
        lesson.slug: [frame.script for frame in lesson.frames]
        for lesson in library.all_lessons()
        if lesson.game == game
    }
    contents |= {
        key: guide
        for key, guide in library.guides().items()
        if guide.game == game and guide.kind != "sheet"
    }
    links: dict[str, Counter[str]] = defaultdict(Counter)
    for key, content in contents.items():
        for text in texts_in(content):
            for span in spans(text.english, game):
                links[span.slug][key] += 1
    return {slug: counts.most_common(1)[0][0] for slug, counts in links.items()}


def _lesson(lesson: Lesson) -> Stage:
    count = len(lesson.frames)
    return Stage(
        lesson.slug,
        say(lesson.title),
        say(lesson.summary),
        reverse("rules:tutorial", args=[lesson.slug]) + "#player",
        ngettext("%(count)s step", "%(count)s steps", count) % {"count": count},
        partly_in_english=partly_in_english(lesson.title, lesson.summary),
    )


def _guide(slug: str) -> Stage:
    guide = library.guides()[slug]
    return Stage(
        slug,
        say(guide.title),
        say(guide.summary),
        reverse("rules:guide", args=[slug]),
        partly_in_english=partly_in_english(guide.title, guide.summary),
    )
