"""Practice games and puzzles.

In the address, `p` is a position and `m` a move made there, `sure` despite the coach's warning.
`undo` takes back a move, `hint` is 1 or 2, and `at` looks back at an entry of the journal.
`coach=off` and `pay=hand` last for the game.
"""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from foundation.requests.policy import ordinary
from rules.glossary.entry import GAMES
from rules.play import coach
from rules.play.computer import Level
from rules.tutorials import path
from rules.tutorials.labels import say
from rules.tutorials.lessons import library
from rules.tutorials.lessons.sets import teaching_set
from rules.tutorials.practice import advice, positions, puzzles
from rules.tutorials.practice.positions import PositionError, Setup
from rules.tutorials.practice.screen import Screen
from rules.tutorials.table.layout import lay_out

LASTING = ("lang", "coach", "pay")


@ordinary
@require_safe
def play(request: HttpRequest, game: str) -> HttpResponse:
    _check(game)
    query, decks = request.GET, teaching_set(game).practice
    if "p" in query:
        return _table(request, Setup(game))
    if query.get("deck") not in decks:
        context = {
            "game": game,
            "decks": decks,
            "goal": library.guides()[f"{game}-sheet"].summary,
            "first_stage": path.stages(game)[0],
        }
        return render(request, "rules/practice/start.html", context)
    level = Level.STRONG if query.get("level") == Level.STRONG else Level.GENTLE
    seed = query.get("seed", "")[: positions.LONGEST_SEED]
    setup = positions.new_setup(game, level, seed, query["deck"])
    start = positions.write(setup, positions.opening(setup))
    return redirect(f"{request.path}?{urlencode({'p': start} | _lasting(request))}#player")


@ordinary
@require_safe
def puzzle_list(request: HttpRequest, game: str) -> HttpResponse:
    _check(game)
    context = {"game": game, "puzzles": list(puzzles.puzzles(game).values())}
    return render(request, "rules/practice/puzzles.html", context)


@ordinary
@require_safe
def puzzle(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    _check(game)
    if slug not in puzzles.puzzles(game):
        raise Http404
    return _table(request, Setup(game, puzzle=slug))


def _check(game: str) -> None:
    if game not in GAMES:
        raise Http404


def _lasting(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET[name][:10] for name in LASTING if name in request.GET}


def _table(request: HttpRequest, page: Setup) -> HttpResponse:
    query = request.GET
    coached = not page.puzzle and query.get("coach") != "off"
    try:
        screen, context = _follow(request, page, coached)
    except PositionError:
        return render(request, "rules/practice/damaged.html", {"game": page.game}, status=400)
    lasting = _lasting(request)
    here = f"?{urlencode({'p': screen.position} | lasting)}"
    moment = next((e for e in screen.journal if str(e.number) == query.get("at")), None)
    context |= {
        "game": page.game,
        "screen": screen,
        "coached": coached,
        "lasting": lasting,
        "here": here,
        "moment": moment,
        "table": lay_out(moment.game) if moment else screen.state,
        "marks": moment.marks if moment else screen.marks,
        "uses": {} if moment else screen.uses,
        "stage": {"1": 1, "2": 2}.get(query.get("hint", ""), 0) if screen.moves else 0,
    }
    if page.puzzle:
        context |= _puzzle(screen, context["stage"])
    else:
        context["deck"] = teaching_set(page.game).practice[screen.setup.deck]
        if screen.winner:
            context["next_stage"] = path.stage_after(page.game, f"{page.game}-game")
        if context["stage"]:
            hint = coach.hint(screen.match.situation, screen.match.moves)
            context |= {
                "nudge": advice.nudge(hint, screen.game),
                "advised": screen.offer(hint.move),
            }
    return render(request, "rules/practice/table.html", context)


def _follow(request: HttpRequest, page: Setup, coached: bool) -> tuple[Screen, dict[str, Any]]:
    """Returns the screen that the address leads to, and the coach's warning if one holds the move
    up.
    """
    query, by_hand = request.GET, request.GET.get("pay") == "hand"
    if "p" not in query:
        return Screen(page, positions.opening(page).run(), by_hand), {}
    setup, match = positions.read(query["p"])
    if (setup.game, setup.puzzle) != (page.game, page.puzzle):
        raise PositionError
    if "undo" in query:
        match = positions.undone(setup, match)
    elif "m" in query:
        if not (move := match.find(query["m"])):
            raise PositionError
        asks = coached and "sure" not in query
        if caution := asks and coach.caution(match.situation, match.moves, move):
            screen = Screen(setup, match, by_hand)
            words = advice.warning(caution, screen.state)
            return screen, {"warning": words}
        match = match.play(move)
    return Screen(setup, match, by_hand), {}


def _puzzle(screen: Screen, stage: int) -> dict[str, Any]:
    game, slug = screen.setup.game, screen.setup.puzzle
    slugs, cards = list(puzzles.puzzles(game)), teaching_set(game).cards
    found = puzzles.puzzles(game)[slug]
    shields = [cards[card.face.key] for card in screen.game.zone("shields")]
    move = puzzles.right_move(screen.match) if stage == 2 else None
    return {
        "puzzle": found,
        "nudge": say(found.idea),
        "advised": move and screen.offer(move),
        "solved": puzzles.is_solved(screen.match),
        "triggers": [say(card.name) for card in shields if "shield_trigger" in card.face.keywords],
        "next_puzzle": next(iter(slugs[slugs.index(slug) + 1 :]), None),
    }
