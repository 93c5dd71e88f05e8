from typing import Any

from django.conf import settings
from django.db import migrations, models


def _id() -> tuple[str, Any]:
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def _link(to: str, name: str = "+", **options: Any) -> Any:
    return models.ForeignKey(f"tournaments.{to}", models.CASCADE, related_name=name, **options)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0012_whole_fingerprints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            "Player",
            [
                _id(),
                ("event", _link("event", "players", db_index=False)),
                (
                    "registration",
                    models.OneToOneField(
                        "tournaments.registration", models.CASCADE, null=True, related_name="record"
                    ),
                ),
                ("same_as", _link("player", "linked", null=True)),
                ("name", models.CharField(max_length=100)),
                ("player_id", models.CharField(blank=True, max_length=100)),
                ("is_present", models.BooleanField(default=True)),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("source", models.CharField(blank=True, editable=False, max_length=16)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["event", "version", "id"], name="players_by_change")
                ]
            },
        ),
        migrations.CreateModel(
            "Desk",
            [
                (
                    "event",
                    models.OneToOneField(
                        "tournaments.event",
                        models.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                    ),
                ),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("roster_version", models.CharField(blank=True, max_length=16)),
                ("tables_version", models.CharField(blank=True, max_length=16)),
            ],
        ),
        migrations.CreateModel(
            "LogEntry",
            [
                _id(),
                ("player", _link("player", "entries")),
                ("event", _link("event", db_index=False)),
                ("key", models.CharField(max_length=40)),
                ("subject", models.CharField(max_length=40)),
                ("action", models.JSONField()),
                (
                    "judge",
                    models.ForeignKey(
                        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("round", models.PositiveSmallIntegerField(null=True)),
                ("phone", models.CharField(max_length=40)),
                ("place", models.PositiveBigIntegerField()),
                ("seen", models.PositiveBigIntegerField()),
                ("advised", models.CharField(blank=True, max_length=24)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("event", "key"), name="one_entry_a_key")
                ]
            },
        ),
        migrations.CreateModel(
            "Notice",
            [
                _id(),
                ("player", _link("player", "notices")),
                (
                    "judge",
                    models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+"),
                ),
                ("kind", models.CharField(max_length=24)),
                ("deck_check", _link("deckcheck", null=True)),
                ("given", _link("givenpenalty", null=True)),
            ],
            options={"ordering": ["-id"]},
        ),
        migrations.RenameField("paste", "stamp", "roster_version"),
        migrations.AddField("paste", "first_at", models.DateTimeField(null=True)),
        migrations.AddField("seat", "record", _link("player", "seats", null=True)),
        migrations.AddField(
            "deckcheck", "key", models.CharField(default="", max_length=40), preserve_default=False
        ),
        migrations.AddField(
            "givenpenalty",
            "key",
            models.CharField(db_index=True, default="", max_length=40),
            preserve_default=False,
        ),
        migrations.AddField("givenpenalty", "player", _link("player", "penalties", null=True)),
        migrations.AddField(
            "givenpenalty", "correction_count", models.PositiveIntegerField(default=0)
        ),
        migrations.AlterField("givenpenalty", "deck_check", _link("deckcheck", null=True)),
        migrations.AlterField(
            "givenpenalty", "registration", _link("registration", "penalties", null=True)
        ),
    ]
