import hashlib
import json

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def hashed(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def update(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A fingerprint now covers empty fields too, and each list with a problem has a headline."""
    registrations = apps.get_model("tournaments", "Registration").objects
    first_sends = apps.get_model("tournaments", "Revision").objects.filter(
        number=1, pool="", team="", deck_name=""
    )
    rows = first_sends.values_list(
        "registration",
        "registration__fingerprint",
        "registration__event__code",
        "player",
        "player_id",
        "decklist",
    )
    new = {
        pk: hashed(*sent, "", "", "")
        for pk, fingerprint, *sent in rows.iterator(100)
        if fingerprint == hashed(*sent)
    }
    for pk, fingerprint in new.items():
        registrations.filter(pk=pk).update(fingerprint=fingerprint)
    # The next recheck writes their headlines.
    registrations.filter(headline__isnull=True).exclude(verdict="legal").update(checked_with="")


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0011_retries_and_versions")]

    operations = [migrations.RunPython(update, migrations.RunPython.noop)]
