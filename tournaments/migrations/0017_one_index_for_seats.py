import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0016_report_digests"),
    ]

    operations = [
        migrations.AlterField(
            model_name="seat",
            name="paste",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="tournaments.paste",
            ),
        ),
    ]
