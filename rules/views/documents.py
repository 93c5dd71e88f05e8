"""The pages of the imported tournament documents."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from foundation.requests.policy import ordinary
from rules.books.documents import current_documents
from rules.citations import Book, Citation, read_citation
from rules.models import PolicyEdition
from rules.policy.document import TITLES
from rules.reference.content import site_glossary
from rules.reference.links import OFFICIAL_PAGES, destination, document_url

_MOST_ENTRIES = 8


@ordinary
@require_safe
def document(request: HttpRequest, book: str) -> HttpResponse:
    """Shows the contents, and then the whole text."""
    if book.upper() == Book.COMPREHENSIVE:
        return redirect("rules:contents")
    asked = _book_or_404(book)
    found = current_documents().get(asked)
    if found is None:
        context = {
            "book": asked,
            "title": TITLES[asked],
            "official_page": OFFICIAL_PAGES[asked],
            "waiting": PolicyEdition.objects.filter(book=asked).only("effective").last(),
        }
        return render(request, "rules/documents/not_imported.html", context)
    chapters = [(chapter, found.children(chapter)) for chapter in found.chapters]
    return render(
        request,
        "rules/documents/document.html",
        {"book": asked, "document": found, "chapters": chapters},
    )


@ordinary
@require_safe
def section(request: HttpRequest, book: str, number: str) -> HttpResponse:
    if book.upper() == Book.COMPREHENSIVE:
        return redirect("rules:rule", number)
    asked = _book_or_404(book)
    found = current_documents().get(asked)
    if found is None:
        citation = read_citation(f"{asked} {number}")
        return redirect(destination(citation) if citation else document_url(asked))
    shown = found.section(number)
    if shown is None:
        context = {"document": found, "number": number[:20]}
        return render(request, "rules/documents/no_such_section.html", context, status=404)
    before, after = found.neighbours(shown)
    return render(
        request,
        "rules/documents/section.html",
        {
            "document": found,
            "section": shown,
            "chapter": found.chapter_of(shown),
            "children": found.children(shown),
            "before": before,
            "after": after,
            "entries": site_glossary().around(Citation(asked, shown.number))[:_MOST_ENTRIES],
        },
    )


def _book_or_404(name: str) -> Book:
    if name.upper() not in TITLES:
        raise Http404
    return Book(name.upper())
