from typing import Any

from django.db import migrations

_SECTIONS = {"decklist_problem": "IPG 3.4", "deck_problem": "IPG 3.5"}


def log_rulings(apps: Any, editor: Any) -> None:
    alias = editor.connection.alias
    checks = apps.get_model("tournaments", "DeckCheck")._base_manager.using(alias)
    given = apps.get_model("tournaments", "GivenPenalty").objects.using(alias)
    for check in checks.exclude(outcome="").iterator():
        if check.outcome in _SECTIONS or check.penalty not in ("", "none"):
            given.create(
                registration_id=check.registration_id,
                deck_check_id=check.pk,
                infraction=_SECTIONS.get(check.outcome, ""),
                penalty=check.penalty or "none",
                note=check.note,
                judge_id=check.ruled_by_id,
                at=check.finished_at or check.started_at,
            )


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0005_the_events_day")]

    operations = [migrations.RunPython(log_rulings, migrations.RunPython.noop)]
