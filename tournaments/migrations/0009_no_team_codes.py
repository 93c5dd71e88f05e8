from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0008_teams_from_codes")]

    operations = [
        migrations.RemoveIndex("registration", "teammates"),
        migrations.RemoveField("registration", "team_name"),
        migrations.RemoveField("registration", "team_key"),
        migrations.RemoveField("registration", "team_code"),
        migrations.RemoveField("registration", "team_confirmed_by_staff"),
    ]
