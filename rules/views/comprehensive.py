"""The pages of the imported Comprehensive Rules."""

from collections import Counter
from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from foundation.requests.policy import ordinary
from rules.books.editions import ImportedRules, current_rules, has_previous_edition, latest_changes
from rules.citations import Book, Citation, read_citation
from rules.comprehensive.rulebook import Rule
from rules.comprehensive.tracing import CITED_EDITION
from rules.glossary.entry import Entry
from rules.models import Edition
from rules.reference.content import site_glossary
from rules.reference.links import OFFICIAL_PAGES, destination

# A section with more titled rules than this (the keywords) lists them instead of printing them.
_MOST_TITLES_IN_FULL = 10


@ordinary
@require_safe
def contents(request: HttpRequest) -> HttpResponse:
    imported = current_rules()
    if imported is None:
        context = {
            "official_page": OFFICIAL_PAGES[Book.COMPREHENSIVE],
            "waiting": Edition.objects.only("effective").last(),
        }
        return render(request, "rules/comprehensive/not_imported.html", context)
    rulebook = imported.rulebook
    return render(
        request,
        "rules/comprehensive/contents.html",
        {
            "rulebook": rulebook,
            "chapters": [(chapter, rulebook.children(chapter)) for chapter in rulebook.chapters],
            "has_changes": has_previous_edition(),
        },
    )


@ordinary
@require_safe
def rule(request: HttpRequest, number: str) -> HttpResponse:
    citation = read_citation(number)
    if citation is None or citation.book is not Book.COMPREHENSIVE:
        raise Http404
    imported = current_rules()
    if imported is None:
        return redirect(destination(citation))
    rulebook = imported.rulebook
    asked = rulebook.rules.get(citation.number)
    if asked is None:
        context = {"rulebook": rulebook, "number": citation.number}
        return render(request, "rules/comprehensive/no_such_rule.html", context, status=404)
    parent = rulebook.enclosing(asked)[0] if asked.is_subrule else asked
    printed, listed = _shown_under(parent, imported)
    before, after = rulebook.neighbours(parent)
    return render(
        request,
        "rules/comprehensive/rule.html",
        {
            "rulebook": rulebook,
            "asked": asked,
            "parent": parent,
            "heading": rulebook.heading(parent),
            "trail": rulebook.enclosing(parent)[::-1],
            "printed": printed,
            "listed": listed,
            "before": before,
            "after": after,
            "cited_as": imported.cited_as(asked),
            "cited_edition": CITED_EDITION,
            "entries": _entries_for(asked, imported),
        },
    )


@ordinary
@require_safe
def chapter_text(request: HttpRequest, number: str) -> HttpResponse:
    """Shows a whole chapter on one page, to read through, print or keep on a device."""
    imported = current_rules()
    if imported is None:
        return redirect("rules:contents")
    chapter = imported.rulebook.rules.get(number)
    if chapter is None or chapter not in imported.rulebook.chapters:
        raise Http404
    context = {
        "rulebook": imported.rulebook,
        "chapter": chapter,
        "text": _chapter_html(imported, number),
    }
    return render(request, "rules/comprehensive/chapter_text.html", context)


@lru_cache(maxsize=9)
def _chapter_html(imported: ImportedRules, number: str) -> str:
    """A chapter is cached because it is the same in every language, and the longest takes most of a
    second to render.
    """
    rulebook = imported.rulebook
    context = {
        "rulebook": rulebook,
        "sections": rulebook.children(rulebook.rules[number]),
        "rules": [rule for key, rule in rulebook.rules.items() if key[0] == number != key],
    }
    return render_to_string("rules/comprehensive/_chapter.html", context)


@ordinary
@require_safe
def definitions(request: HttpRequest) -> HttpResponse:
    imported = current_rules()
    if imported is None:
        return redirect("rules:contents")
    rulebook = imported.rulebook
    # The file's own order strays from the alphabet here and there.
    in_order = sorted(rulebook.definitions, key=lambda definition: definition.term.casefold())
    context = {"rulebook": rulebook, "definitions": in_order}
    return render(request, "rules/comprehensive/definitions.html", context)


@ordinary
@require_safe
def changes(request: HttpRequest) -> HttpResponse:
    comparison, imported = latest_changes(), current_rules()
    context = {}
    if comparison and imported:
        context = {
            "comparison": comparison,
            "counts": Counter(str(change.kind) for change in comparison.rules),
            "uses_newer": imported.rulebook.effective == comparison.new_date,
        }
    return render(request, "rules/comprehensive/changes.html", context)


def _shown_under(parent: Rule, imported: ImportedRules) -> tuple[list[Rule], list[Rule]]:
    """Returns the rules that a page prints in full, and those that it only lists by title."""
    rulebook = imported.rulebook
    children = rulebook.children(parent)
    titles = [child for child in children if child.is_title]
    is_chapter = parent in rulebook.chapters
    listed = titles if is_chapter or len(titles) > _MOST_TITLES_IN_FULL else []
    printed = [] if parent.is_title and not parent.examples else [parent]
    for child in children:
        if not (listed and child.is_title):
            printed += [child, *rulebook.children(child)]
    return printed, listed


def _entries_for(rule: Rule, imported: ImportedRules) -> list[Entry]:
    """The glossary cites its own edition, so the rule's number is translated first."""
    number = imported.cited_as(rule)
    if number is None or len(number) == 1:
        return []
    return site_glossary().around(Citation(Book.COMPREHENSIVE, number))[:8]
