"""The template tag that gives the current page's address in each of the site's languages."""

from django import template
from django.conf import settings
from django.http import HttpRequest

register = template.Library()


@register.simple_tag
def language_links(request: HttpRequest) -> list[tuple[str, str, str]]:
    """Returns each language's code, name and query string. A long query is encoded only once."""
    query = request.GET.copy()
    query.pop("lang", None)
    start = f"?{query.urlencode()}&" if query else "?"
    return [(code, name, f"{start}lang={code}") for code, name in settings.LANGUAGES]
