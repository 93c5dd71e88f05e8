"""Plays a lesson's script through the engine. No position is ever written down."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.languages.files import ContentError
from rules.play.duel_masters import actions as duel_actions
from rules.play.magic import actions as magic_actions
from rules.play.refusals import Reason, Refusal
from rules.play.script import ScriptError
from rules.tutorials.lessons.files import LessonFile, SceneFile, StepFile, read_file
from rules.tutorials.lessons.prose import Text
from rules.tutorials.lessons.sets import AnyGame, TeachingSet, teaching_set

# Such a choice teaches nothing, and could name a card that the learner may not see.
MISPLACED_CARD = (Reason.NOT_IN_HAND, Reason.NOT_YOUR_CREATURE, Reason.NO_SUCH_ABILITY)


@dataclass(frozen=True)
class Choice:
    action: magic_actions.Action | duel_actions.Action
    refusal: Refusal | None
    """The engine's answer. The one choice without a refusal is the right one."""


@dataclass(frozen=True)
class Frame:
    """One step of a lesson."""

    number: int
    script: StepFile
    game: AnyGame
    before: AnyGame | None
    """The game at the previous step, unless this step opens a new one."""
    choices: tuple[Choice, ...]
    trail: tuple[AnyGame, ...]
    """The game after each action that led here from the previous step."""

    @property
    def step(self) -> str:
        return "setup" if self.script.overview else self.game.step


@dataclass(frozen=True)
class Lesson:
    slug: str
    game: str
    order: int
    title: Text
    summary: Text
    frames: tuple[Frame, ...]
    gentle: bool

    @property
    def question_count(self) -> int:
        return sum(bool(frame.choices) for frame in self.frames)


def load_lesson(slug: str) -> Lesson:
    name = f"lessons/{slug}.toml"
    file = read_file(name, LessonFile)
    frames: list[Frame] = []
    try:
        for scene in file.scenes:
            for frame in _replay(teaching_set(file.game), scene, len(frames) + 1):
                frames.append(frame)
    except ScriptError as error:
        raise ContentError(f"{name}, step {len(frames) + 1}: {error}") from error
    return Lesson(slug, file.game, file.order, file.title, file.summary, tuple(frames), file.gentle)


def _replay(cards: TeachingSet, scene: SceneFile, first_number: int) -> Iterator[Frame]:
    notation, game, before = cards.notation, cards.new_game(scene), None
    trail: list[Any] = []

    def record(game: AnyGame, action: Any) -> Any:
        trail.append(notation.advance(game, action))
        return trail[-1]

    for number, step in enumerate(scene.steps, first_number):
        game = replace(notation, advance=record).play(game, step.play)
        actions = [notation.read(game, text) for text in step.choices]
        results = [notation.advance(game, action) for action in actions]
        for text, result in zip(step.choices, results, strict=True):
            if isinstance(result, Refusal) and result.reason in MISPLACED_CARD:
                raise ScriptError(f'the choice "{text}" names a card that is elsewhere')
        allowed = [result for result in results if not isinstance(result, Refusal)]
        if actions and len(allowed) != 1:
            raise ScriptError(f"the rules must allow one choice, and allow {len(allowed)}")
        if actions and step is scene.steps[-1]:
            raise ScriptError("a step with choices needs another to show the result")
        choices = tuple(
            Choice(action, result if isinstance(result, Refusal) else None)
            for action, result in zip(actions, results, strict=True)
        )
        yield Frame(number, step, game, before, choices, tuple(trail))
        trail[:] = allowed
        before, game = game, allowed[0] if allowed else game
