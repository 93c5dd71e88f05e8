from typing import Any

from django.db import migrations


def move_sent_forms(apps: Any, editor: Any) -> None:
    alias = editor.connection.alias
    old, new = (apps.get_model(app, "SentForm") for app in ("cards", "foundation"))
    rows = (new(**row) for row in old.objects.using(alias).values())
    new.objects.using(alias).bulk_create(rows, batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("cards", "0005_every_kind_of_event"), ("foundation", "0001_initial")]

    operations = [
        migrations.RenameModel("CatalogueStamp", "DataVersion"),
        migrations.RunPython(move_sent_forms, migrations.RunPython.noop),
        migrations.DeleteModel("SentForm"),
    ]
