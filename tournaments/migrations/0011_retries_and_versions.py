from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0010_ban_confirmations")]

    operations = [
        migrations.RenameField("registration", "stamp", "checked_with"),
        migrations.RenameField("registration", "team_stamp", "team_version"),
        migrations.RenameField("revision", "stamp", "checked_with"),
        migrations.RenameField("cardindex", "stamp", "checked_with"),
        migrations.AddField(
            "registration", "form_sends", models.JSONField(default=list, editable=False)
        ),
        migrations.AddField(
            "event", "publishing_revision", models.PositiveIntegerField(default=0, editable=False)
        ),
    ]
