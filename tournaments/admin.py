"""The operator's view. Lists are read here and changed only at the desk, which keeps a record."""

from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from cards.admin.read_only import ReadOnly
from foundation.saving import erasing
from tournaments.desk import players
from tournaments.events.schedule import zone_name
from tournaments.models import DeckCheck, Event, Intervention, Player, Registration, Revision
from tournaments.registrations import interventions


@admin.register(Event)
class EventAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Above all for handing an event to a new organiser."""

    list_display = ["name", "code", "format", "date", "local_deadline", "organiser"]
    list_filter = [("organiser", admin.EmptyFieldListFilter), "format"]
    list_select_related = ["organiser"]
    search_fields = ["name", "code", "organiser__username"]
    raw_id_fields = ["organiser", "judges", "co_organisers"]
    readonly_fields = [
        "code",
        "format",
        "date",
        "local_deadline",
        "time_zone",
        "house_bans",
        "house_rules",
        "team_size",
    ]
    exclude = ["deadline"]

    @admin.display(description=_("Deadline for lists"), ordering="deadline")
    def local_deadline(self, event: Event) -> str:
        local = event.deadline.astimezone(event.zone)
        return f"{local:%Y-%m-%d %H:%M} {zone_name(local)}"

    def delete_model(self, request: HttpRequest, obj: Event) -> None:
        interventions.erase_events(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Event]) -> None:
        interventions.erase_events(*queryset)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


class Record(ReadOnly, admin.StackedInline):  # type: ignore[type-arg]
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Revisions(Record):
    model = Revision
    fields = ["number", "player", "player_id", "submitted_at", "decklist"]


class Interventions(Record):
    model = Intervention


class DeckChecks(Record):
    model = DeckCheck
    fields = ["judge", "started_at", "finished_at", "outcome", "penalty", "note"]


@admin.register(Registration)
class RegistrationAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    """Deleting stays possible, for a player who asks to be erased."""

    list_display = ["player", "event", "status", "revision", "submitted_verdict"]
    list_filter = ["status"]
    list_select_related = ["event"]
    search_fields = ["player", "player_id", "event__code", "event__name"]
    inlines = [Revisions, Interventions, DeckChecks]

    def delete_model(self, request: HttpRequest, obj: Registration) -> None:
        players.erase(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Registration]) -> None:
        players.erase(*queryset)


@admin.register(Player)
class PlayerAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    """A player without a list is erased here, and any other with their registration."""

    list_display = ["name", "player_id", "event"]
    list_select_related = ["event"]
    search_fields = ["name", "player_id", "event__code", "event__name"]
    fields = ["name", "player_id", "event"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return Player.objects.filter(registration=None, same_as=None)

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        self.delete_queryset(request, Player.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        erasing.forget(Player, queryset.values_list("pk", flat=True))
        queryset.delete()
        erasing.clear_the_files()
