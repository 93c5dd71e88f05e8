import pytest
from django.core.management import CommandError, call_command

from tests.harness.server import scratch_site


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DECKWARDEN_TIME_ZONE", "Europe/Berln"),
        ("DECKWARDEN_CARD_DATA_MAX_AGE_DAYS", "three"),
        ("DATABASE_URL", "postgresql://me:s3cr3t/x@127.0.0.1:1/site"),
        ("DATABASE_URL", "postgresql://me:x@s3cr3t@127.0.0.1:1/site"),
        ("DATABASE_URL", "postgresql://me:12#s3cr3t@127.0.0.1:1/site"),
        ("EMAIL_URL", "smtp://me:s3cr3t/x@127.0.0.1:1"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback_or_a_password(name, value):
    with scratch_site(**{name: value}) as site:
        done = site.attempt("api_token", "nobody")
    assert (done.returncode, name in done.stderr) == (2, True)
    assert "Traceback" not in done.stderr
    assert "s3cr3t" not in done.stderr


def test_a_file_that_is_no_database_gets_its_reason():
    with scratch_site() as site:
        (site.folder / "deckwarden.sqlite3").write_text("Not a database. " * 100)
        done = site.attempt("api_token", "nobody")
    assert (done.returncode, done.stderr) == (
        2,
        "Cannot use the database: file is not a database\n",
    )


@pytest.mark.django_db(transaction=True)
def test_a_site_with_no_data_never_replaces_a_backup(tmp_path, owner):
    call_command("backup", tmp_path / "good")
    good = (tmp_path / "good").read_bytes()
    owner.delete()
    with pytest.raises(CommandError, match="holds no data"):
        call_command("backup", tmp_path / "good")
    assert (tmp_path / "good").read_bytes() == good
