from types import SimpleNamespace

import pytest
from django.db import connection, transaction

from foundation import resting


@pytest.mark.django_db(transaction=True)
def test_work_rests_in_step_with_its_cost_but_holds_no_lock_meanwhile(
    monkeypatch, django_user_model
):
    clock, rests = SimpleNamespace(worked=0), []

    def work(seconds):
        clock.worked += seconds
        django_user_model.objects.count()

    def sleep(seconds):
        rests.append((seconds, connection.in_atomic_block))

    own_time = SimpleNamespace(thread_time=lambda: clock.worked, sleep=sleep)
    monkeypatch.setattr(resting, "time", own_time)
    with resting.resting():
        work(1)
        with transaction.atomic():
            work(2)
        work(1)
    work(5)
    assert [rest for rest in rests if rest[0]] == [(3, False), (9, False)]
