"""The combat lab's page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from foundation.requests.policy import ordinary
from rules.play.magic.lab import Outcome
from rules.play.refusals import Refusal
from rules.tutorials.lab import query
from rules.tutorials.lab.forms import LabForm
from rules.tutorials.lab.log import tell_default
from rules.tutorials.lab.pictures import pictures
from rules.tutorials.refusals import explain


@ordinary
@require_safe
def lab(request: HttpRequest) -> HttpResponse:
    if (edited := query.edited(request.GET)) is not None:
        return redirect(f"{request.path}?{edited.urlencode()}")
    form = LabForm(query.or_first_example(request.GET))
    result = form.resolve()
    context: dict[str, object] = {"form": form, "examples": query.EXAMPLES}
    if isinstance(result, Outcome):
        defaults = [(d, tell_default(d), form.share_field(d)) for d in result.default_divisions]
        context |= {"outcome": result, "pictures": pictures(result), "defaults": defaults}
    elif isinstance(result, Refusal):
        context |= {"refusal": explain(result, name_of=str), "rule": result.rule}
    status = 200 if isinstance(result, Outcome) else 400
    return render(request, "rules/lab/lab.html", context, status=status)
