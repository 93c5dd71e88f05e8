"""The path, the lesson player, and the pages that are read."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from foundation.requests.policy import ordinary
from rules.glossary.entry import GAMES
from rules.tutorials import kitchen, path
from rules.tutorials.lessons import library
from rules.tutorials.slides import slide


@ordinary
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    paths = {game: path.stages(game) for game in GAMES}
    return render(request, "rules/tutorials/index.html", {"paths": paths, "ways": kitchen.ways()})


@ordinary
@require_safe
def guide(request: HttpRequest, slug: str) -> HttpResponse:
    if not (found := library.guides().get(slug)):
        raise Http404
    context = {"guide": found, "slug": slug, "next_stage": path.stage_after(found.game, slug)}
    return render(request, "rules/tutorials/guide.html", context)


@ordinary
@require_safe
def other_game(request: HttpRequest) -> HttpResponse:
    context = {"differences": library.differences()}
    return render(request, "rules/tutorials/other_game.html", context)


@ordinary
@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    """`step` is the position; `choice` is a move tried there; `right` says that one led here."""
    if not (found := library.find_lesson(slug)):
        raise Http404
    number = min(max(_number(request, "step"), 1), len(found.frames))
    shown = slide(found, found.frames[number - 1])
    tried = next((c for c in shown.choices if c.number == _number(request, "choice")), None)
    if tried and tried.legal:
        onward = request.GET.copy()
        del onward["choice"]
        onward["step"], onward["right"] = str(number + 1), "1"
        return redirect(f"{request.path}?{onward.urlencode()}")
    answered = number > 1 and "right" in request.GET
    is_last = number == len(found.frames)
    context = {
        "lesson": found,
        "slide": shown,
        "tried": tried,
        "played": slide(found, found.frames[number - 2]).right_choice if answered else None,
        "is_last": is_last,
        "next_stage": path.stage_after(found.game, slug) if is_last else None,
    }
    return render(request, "rules/tutorials/lesson.html", context)


def _number(request: HttpRequest, name: str) -> int:
    """A mangled link still opens the lesson."""
    try:
        return int(request.GET.get(name, ""))
    except ValueError:
        return 0
