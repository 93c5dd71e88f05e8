import pytest
from django.db import connection


def answer(database, query):
    with database.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]


def test_a_commit_waits_for_the_disk(db):
    if connection.vendor == "sqlite":
        assert answer(connection, "PRAGMA synchronous") == 2
        assert answer(connection, "PRAGMA fullfsync") == 1
    else:
        assert answer(connection, "SHOW synchronous_commit") == "on"


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL, as in .ci/run")
def test_a_connection_that_was_cut_is_replaced_before_the_next_request(db):
    other = connection.copy()
    first = answer(other, "SELECT pg_backend_pid()")
    answer(connection, f"SELECT pg_terminate_backend({first}, 10000)")
    other.close_if_unusable_or_obsolete()
    assert answer(other, "SELECT pg_backend_pid()") != first
    other.close()
