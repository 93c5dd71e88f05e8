from datetime import date

import pytest
from django.core.management import call_command

from rules.books.documents import current_documents
from rules.models import PolicyEdition
from tests.rules.documents import IPG, MTR


@pytest.mark.django_db(transaction=True)
def test_stored_documents_outlast_the_change_of_their_key(import_documents):
    import_documents(MTR, IPG, IPG.replace("2024", "2999"))
    stored = PolicyEdition.objects.order_by("book").values("book", "effective", "sections")
    before = list(stored.exclude(effective__year=2024))
    call_command("migrate", "rules", "0002", verbosity=0)
    call_command("migrate", "rules", verbosity=0)
    assert list(stored) == before
    assert list(current_documents()) == ["MTR"]
    assert PolicyEdition.objects.get(book="IPG").in_use_from == date(2999, 9, 23)
