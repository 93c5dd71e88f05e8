"""Lets editions wait beside the one in use, so a document's book is no longer its key."""

import datetime

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def carry_over(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    old, new, rules = (
        apps.get_model("rules", name).objects.using(database)
        for name in ("PolicyEdition", "NewPolicyEdition", "Edition")
    )
    for row in old.order_by("book").values():
        new.create(**row)
    for editions in (new, rules):
        editions.filter(effective__gt=timezone.localdate()).update(
            in_use_from=models.F("effective")
        )


def carry_back(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    old, new = (
        apps.get_model("rules", name).objects.using(schema_editor.connection.alias)
        for name in ("PolicyEdition", "NewPolicyEdition")
    )
    for row in new.reverse().values("book", "effective", "digest", "sections"):
        old.update_or_create(book=row["book"], defaults=row)


class Migration(migrations.Migration):
    dependencies = [("rules", "0002_policy_edition")]

    operations = [
        migrations.AlterModelOptions("edition", {"ordering": ["-in_use_from", "-pk"]}),
        migrations.AddField("edition", "in_use_from", models.DateField(default=datetime.date.min)),
        migrations.CreateModel(
            name="NewPolicyEdition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("effective", models.DateField()),
                ("in_use_from", models.DateField(default=datetime.date.min)),
                ("digest", models.CharField(max_length=64)),
                ("book", models.CharField(max_length=3)),
                ("sections", models.JSONField()),
            ],
            options={"ordering": ["-in_use_from", "-pk"], "abstract": False},
        ),
        migrations.RunPython(carry_over, carry_back),
        migrations.DeleteModel("PolicyEdition"),
        migrations.RenameModel("NewPolicyEdition", "PolicyEdition"),
    ]
