from typing import Any

from django.db import migrations


def forget_version(apps: Any, editor: Any) -> None:
    """Cards without oracle IDs no longer count as Scryfall's file, so that is fetched again."""
    editions = apps.get_model("cards", "Edition").objects
    editions.filter(game="magic", source="scryfall", keeps_oracle_ids=False).update(version="")


class Migration(migrations.Migration):
    dependencies = [("cards", "0008_ban_confirmations")]

    operations = [
        migrations.RunPython(forget_version, migrations.RunPython.noop),
        migrations.RemoveField("edition", "keeps_oracle_ids"),
    ]
