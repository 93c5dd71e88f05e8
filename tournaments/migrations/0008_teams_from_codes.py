"""The registrations that shared a team code become one team, and its link keeps working."""

import secrets
from collections import defaultdict
from typing import Any

from django.db import migrations


def make_teams(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    registrations = apps.get_model("tournaments", "Registration").objects.using(database)
    teams = apps.get_model("tournaments", "Team").objects.using(database)
    members = defaultdict(list)
    for each in registrations.exclude(team_name="").defer("headline").order_by("pk"):
        members[each.event_id, each.team_code or secrets.token_hex(16)].append(each)
    for (event_id, code), own in members.items():
        team = teams.create(
            event_id=event_id,
            name=own[0].team_name,
            name_key=own[0].team_key or own[0].team_name,
            code=code,
            confirmed_by_staff=any(each.team_confirmed_by_staff for each in own),
        )
        registrations.filter(pk__in=[each.pk for each in own]).update(team=team)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0007_teams")]

    operations = [migrations.RunPython(make_teams, migrations.RunPython.noop)]
