"""One step of a lesson, ready to show. The page and the API both start here."""

from dataclasses import dataclass

from rules.tutorials import moves, refusals
from rules.tutorials.labels import partly_in_english, say
from rules.tutorials.lessons.prose import Span, spans
from rules.tutorials.lessons.replay import Frame, Lesson
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.table.changes import Change, changes
from rules.tutorials.table.layout import lay_out
from rules.tutorials.table.model import Table


@dataclass(frozen=True)
class Option:
    number: int
    text: str
    legal: bool
    reason: str
    rule: str


@dataclass(frozen=True)
class Slide:
    number: int
    step: str
    title: str
    spans: tuple[Span, ...]
    rule: str
    state: Table
    changes: list[Change]
    choices: tuple[Option, ...]
    partly_in_english: bool

    @property
    def text(self) -> str:
        return "".join(span.words for span in self.spans)

    @property
    def terms(self) -> list[Span]:
        return [span for span in self.spans if span.slug]

    @property
    def right_choice(self) -> Option | None:
        return next((option for option in self.choices if option.legal), None)

    @property
    def marks(self) -> set[str]:
        return {mark for change in self.changes for mark in change.marks}


def slide(lesson: Lesson, frame: Frame) -> Slide:
    table = lay_out(frame.game)
    trail = [game for game in frame.trail if not (lesson.gentle and game.zone("stack"))]
    options = (
        Option(
            number,
            moves.describe(choice.action, table),
            legal=not choice.refusal,
            reason=refusals.explain(choice.refusal, table.name_of) if choice.refusal else "",
            rule=choice.refusal.rule if choice.refusal else "",
        )
        for number, choice in enumerate(frame.choices, 1)
    )
    printings = teaching_set(lesson.game).cards
    on_show = [printings.get(card.key) for card in table.cards.values()]
    return Slide(
        number=frame.number,
        step=frame.step,
        title=say(frame.script.title),
        spans=tuple(spans(say(frame.script.text), lesson.game)),
        rule=frame.script.rule,
        state=table.between_turns() if frame.script.overview else table,
        changes=changes([frame.before, *trail]) if frame.before else [],
        choices=tuple(options),
        partly_in_english=partly_in_english(lesson.title, frame.script, on_show),
    )
