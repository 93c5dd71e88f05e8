"""The tournaments' front page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from foundation.requests.policy import ordinary
from tournaments.events import roles
from tournaments.models import Event, Registration


@ordinary
def home(request: HttpRequest) -> HttpResponse:
    code = request.GET.get("code", "")
    tidied = "".join(filter(str.isalnum, code)).upper()
    if tidied and (event := Event.objects.filter(code=tidied).first()):
        return redirect(event)
    context = {"code": code, "events": roles.events_staffed_by(request.user)}
    if request.user.is_authenticated:
        own = Registration.objects.filter(user=request.user.pk)
        context["registrations"] = own.select_related("event").order_by("-event__date")
    return render(request, "tournaments/home.html", context)
