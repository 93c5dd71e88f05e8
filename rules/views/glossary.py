"""The glossary's pages."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from foundation.requests.policy import Lane, Policy, ordinary
from rules.citations import read_citation
from rules.glossary.entry import GAMES, MAGIC, Entry
from rules.glossary.infractions import handlings
from rules.glossary.ordering import by_letter, by_topic
from rules.reference.content import reading_language, site_glossary
from rules.reference.labels import GAME_NAMES, TOPIC_NAMES
from rules.reference.links import MissingRule, destination, missing_rule, search_url
from rules.reference.lookup import look_up, site_query
from rules.reference.named_cards import CardFinding, card_source
from rules.search.query import MAX_LENGTH, Query
from rules.views.desk import desk_page
from rules.views.hits import definition_hit, entry_hit, passage_hit
from rules.views.lead import answers_of

# The page shows this many entries beside the rules, and this many rules. The API gives them all.
_ENTRIES_ABOVE_RULES, _MOST_PASSAGES = 3, 5

# A search takes no lock, so it must not queue behind pages that are waiting for one.
_searching = Policy(Lane.REPORTS)


@_searching
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    query, game = _query(request), _game(request)
    context = {
        "query": query.text,
        "max_length": MAX_LENGTH,
        "game": game,
        "games": GAME_NAMES,
        "desk": desk_page(request),
        **(_results(request, query, game) if query.text else _listing(request, game)),
    }
    context["missing"] = _missing_rule(request) or context.get("missing")
    return render(request, "rules/glossary/index.html", context)


@_searching
@require_safe
def results(request: HttpRequest) -> HttpResponse:
    """Renders the part of the page that changes while someone types."""
    query, game = _query(request), _game(request)
    if query.text:
        return HttpResponse(
            render_to_string("rules/glossary/_results.html", _results(request, query, game))
        )
    return HttpResponse(render_to_string("rules/glossary/_listing.html", _listing(request, game)))


@ordinary
@require_safe
def entry(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    context = _entry_context(_entry_or_404(game, slug)) | {
        "missing": _missing_rule(request),
        "desk": desk_page(request),
    }
    return render(request, "rules/glossary/entry.html", context)


@ordinary
@require_safe
def entry_languages(request: HttpRequest, game: str, slug: str) -> HttpResponse:
    found = _entry_or_404(game, slug)
    written = [
        (code, name, wording)
        for code, name in settings.LANGUAGES
        if (wording := found.wordings[code]).language == code
    ]
    context = _entry_context(found) | {"languages": written}
    return render(request, "rules/glossary/languages.html", context)


@ordinary
@require_safe
def cite(request: HttpRequest, citation: str) -> HttpResponse:
    cited = read_citation(citation)
    about = request.GET.get("about", "")
    return redirect(destination(cited, about) if cited else search_url(citation))


def _query(request: HttpRequest) -> Query:
    return site_query(request.GET.get("q", ""), reading_language())


def _game(request: HttpRequest) -> str | None:
    game = request.GET.get("game")
    return game if game in GAMES else None


def _missing_rule(request: HttpRequest) -> MissingRule | None:
    citation = read_citation(request.GET.get("cited", ""))
    return missing_rule(citation) if citation else None


def _results(request: HttpRequest, query: Query, game: str | None) -> dict[str, Any]:
    found = look_up(query, game)
    language, matches = reading_language(), found.matches
    answers = answers_of(found, language)
    shown = found.passages if query.citation else found.passages[:_MOST_PASSAGES]
    passages = [passage_hit(each, found.passage_roots) for each in shown if each is not found.best]
    if found.definition:
        passages.append(definition_hit(found.definition, found.passage_roots))
    entries = matches.entries[:_ENTRIES_ABOVE_RULES] if passages else matches.entries
    leading = [answer.entry for answer in answers]
    lacks_rulings = any(each.card.game == MAGIC and not each.card.rulings for each in found.cards)
    return {
        "query": query.text,
        "game": game,
        "language": language,
        "answers": answers,
        "desk": desk_page(request),
        "leading_card": found.best if isinstance(found.best, CardFinding) else None,
        "cards": [each for each in found.cards if each is not found.best],
        "is_call": matches.is_call,
        "is_empty": not (found.cards or found.passages or found.definition or matches.entries),
        "rulings_notice": card_source().rulings_notice() if lacks_rulings else "",
        "entries": [
            entry_hit(entry, language, matches) for entry in entries if entry not in leading
        ],
        "passages": passages,
        "rules_first": bool(found.cards or query.citation),
        "is_guess": found.is_guess,
        "near": found.near,
        "may_be_card": not (matches.is_named or matches.is_recognised or found.cards),
        "missing": missing_rule(query.citation) if query.citation and not found.passages else None,
    }


def _listing(request: HttpRequest, game: str | None) -> dict[str, Any]:
    entries = site_glossary().of_game(game)
    is_by_topic = request.GET.get("order") == "topic"
    if is_by_topic:
        groups = [
            (f"{key}-{topic}", str(TOPIC_NAMES[topic]), "" if game else GAME_NAMES[key], group)
            for (key, topic), group in by_topic(entries).items()
        ]
    else:
        letters = by_letter(entries, reading_language())
        groups = [(f"letter-{n}", letter, "", letters[letter]) for n, letter in enumerate(letters)]
    language = reading_language()
    untranslated = {entry for entry in entries if entry.wordings[language].language != language}
    return {
        "game": game,
        "is_by_topic": is_by_topic,
        "groups": groups,
        "untranslated": untranslated,
    }


def _entry_or_404(game: str, slug: str) -> Entry:
    found = site_glossary().get(game, slug)
    if found is None:
        raise Http404
    return found


def _entry_context(entry: Entry) -> dict[str, Any]:
    glossary, offered = site_glossary(), dict(settings.LANGUAGES)
    names = entry.names.items()
    return {
        "entry": entry,
        "wording": entry.wordings[reading_language()],
        "handling": handlings(glossary, reading_language()).get(entry),
        "topic": TOPIC_NAMES[entry.topic],
        "related": glossary.related(entry),
        "counterpart": glossary.counterpart(entry),
        "terms": [(code, offered[code], term) for code, term in names if code in offered],
        "other_terms": [(code, term) for code, term in names if code not in offered],
    }
