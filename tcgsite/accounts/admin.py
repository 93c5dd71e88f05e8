"""Users and their tokens in the admin."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from tcgsite.accounts.models import ApiToken, User
from tcgsite.accounts.personal_data import delete_account

admin.site.site_header = admin.site.site_title = "Deckwarden"
admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin):
    filter_horizontal = []


class TokenInline(admin.StackedInline):  # type: ignore[type-arg]
    """An operator may revoke tokens. Only their owner, or `api_token`, makes one."""

    model = ApiToken
    fields = readonly_fields = ("name", "prefix", "created", "last_used")
    max_num = 0


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "decks", "date_joined", "last_login", "is_active"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["username", "email"]
    readonly_fields = ["last_login", "date_joined"]
    # The two-pane picker is not labelled for screen readers.
    filter_horizontal = []
    inlines = [TokenInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        users: QuerySet[User] = super().get_queryset(request)
        return users.annotate(deck_count=Count("decks"))

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            delete_account(user)

    @admin.display(ordering="deck_count")
    def decks(self, user: Any) -> str:
        url = reverse("admin:cards_deck_changelist", query={"owner": user.pk})
        return format_html('<a href="{}">{}</a>', url, user.deck_count)
