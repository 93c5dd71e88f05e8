from django.db import migrations


class Migration(migrations.Migration):
    # That migration of the cards app still writes to this table.
    dependencies = [("foundation", "0003_pending_erasure"), ("cards", "0006_ordinary_names")]

    operations = [migrations.DeleteModel("SentForm")]
