from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0014_work_as_entries")]

    operations = [
        migrations.AlterField(
            "givenpenalty",
            "player",
            models.ForeignKey("tournaments.player", models.CASCADE, related_name="penalties"),
        ),
        migrations.RemoveField("deckcheck", "cards"),
        migrations.RemoveField("deckcheck", "counts"),
        migrations.RemoveField("deckcheck", "extras"),
        migrations.DeleteModel("LateTally"),
        migrations.DeleteModel("PenaltyCorrection"),
        migrations.DeleteModel("Ruling"),
    ]
