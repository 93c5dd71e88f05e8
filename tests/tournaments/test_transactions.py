import threading

import pytest
from django.db import OperationalError, connection, transaction

from tournaments.models import Registration, Revision
from tournaments.registrations import registering
from tournaments.registrations.registering import Submission


def test_a_registration_is_not_stored_without_its_list(transactional_db, event, monkeypatch):
    def lose_the_database(*arguments, **options):
        assert Registration.objects.exists()
        raise OperationalError

    monkeypatch.setattr(Revision, "save", lose_the_database)
    with pytest.raises(OperationalError):
        registering.register(event, Submission("Ana", "", "60 Mountain"))
    assert not Registration.objects.exists()


def test_an_open_transaction_does_not_queue_behind_those_who_wait_for_it(transactional_db, event):
    def register(name):
        registering.register(event, Submission(name, "", "60 Mountain"))

    def register_and_close():
        register("Ben")
        connection.close()

    waiting = threading.Thread(target=register_and_close)
    with transaction.atomic():
        waiting.start()
        waiting.join(0.3)
        register("Ana")
    waiting.join()
    assert Registration.objects.count() == 2
