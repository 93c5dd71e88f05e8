import pytest

from foundation.requests.arrival import GRACE
from tests.tournaments.conftest import DEADLINE, ILLEGAL, LEGAL, OTHER, send
from tournaments.models import Intervention, Registration
from tournaments.registrations import interventions

KEY = "0f8fad5b-d9cb-469f-a165-70867728950e"
ANA = {"player": "Ana Lima", "decklist": LEGAL}


@pytest.fixture
def path(event):
    return f"/api/v1/events/{event.code}/registrations/"


@pytest.fixture
def post(client, path):
    return lambda body=ANA, **headers: send(client.post, path, body, **headers)


@pytest.fixture
def read(client, path):
    return lambda made: client.get(
        f"{path}{made['id']}/", headers={"X-Edit-Token": made["edit_token"]}
    )


@pytest.fixture
def put(client, path):
    return lambda made, decklist: send(
        client.put, f"{path}{made['id']}/", {"decklist": decklist}, X_Edit_Token=made["edit_token"]
    )


@pytest.fixture
def listed(desk, path):
    return lambda: [row["decklist"] for row in desk.get(path).json()["results"]]


def test_a_list_comes_back_exactly_as_it_was_sent(post, read):
    text = "\ufeff\n  4 Ember Bolt \r\n56\tMountain\r\n\n"
    answer = post(ANA | {"decklist": text})

    assert answer.status_code == 201
    made = answer.json()
    assert (made["revision"], made["report"]["verdict"]) == (1, "legal")
    assert made["report"]["date"] == "2026-05-08"
    assert read(made).json()["decklist"] == text


def test_an_illegal_list_is_stored_and_worded_for_each_reader(post, client, path):
    made = post(ANA | {"decklist": ILLEGAL, "lang": "de"}).json()
    english = client.get(f"{path}{made['id']}/", headers={"X-Edit-Token": made["edit_token"]})

    [given], [stored] = made["report"]["problems"], english.json()["report"]["problems"]
    assert given["code"] == stored["code"] == "too_many_copies"
    assert given["message"] != stored["message"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("player", " "),
        ("player", "x" * 101),
        ("player", "a\nb"),
        ("player", "a\ud800"),
        ("player_id", "\0"),
        ("decklist", " \n"),
        ("decklist", "4 Ember\0Bolt"),
        ("decklist", "4 Ember\ud800"),
        ("decklist", None),
    ],
)
def test_a_bad_field_is_named_and_nothing_is_stored(post, field, value):
    answer = post(ANA | {field: value})
    assert (answer.status_code, list(answer.json())) == (400, [field])
    assert not Registration.objects.exists()


def test_a_change_adds_one_revision_however_often_it_is_sent(post, put):
    made = post().json()
    assert [put(made, OTHER).json()["revision"] for _ in range(2)] == [2, 2]


def test_after_the_deadline_a_player_reads_but_cannot_write(post, put, read, clock):
    made = post().json()
    clock.now = DEADLINE + GRACE

    assert [post().status_code, put(made, OTHER).status_code] == [409, 409]
    assert read(made).json()["decklist"] == LEGAL


def test_staff_change_a_list_after_the_deadline_on_the_record(post, desk, judge, path, clock):
    made = post().json()
    clock.now = DEADLINE + GRACE
    answer = send(desk.put, f"{path}{made['id']}/", {"decklist": OTHER, "reason": "Lost cards"})

    assert (answer.json()["revision"], answer.json()["edit_token"]) == (2, None)
    assert list(Intervention.objects.values_list("by", "reason")) == [(judge.pk, "Lost cards")]


def test_the_token_is_stored_only_as_a_hash(post):
    token = post().json()["edit_token"]
    assert token not in str(list(Registration.objects.values()))


def test_namesakes_are_both_kept_and_cannot_reach_each_other(post, put, desk, path):
    first, second = post().json(), post(ANA | {"decklist": OTHER}).json()

    assert put(first | {"edit_token": second["edit_token"]}, ILLEGAL).status_code == 403
    rows = desk.get(path).json()["results"]
    assert [(row["decklist"], row["has_namesake"]) for row in rows] == [
        (LEGAL, True),
        (OTHER, True),
    ]


def test_a_retry_with_a_key_gets_the_same_answer_even_after_the_deadline(post, clock, listed):
    first = post(Idempotency_Key=KEY)
    clock.now = DEADLINE + GRACE
    retry = post(Idempotency_Key=KEY)

    assert (retry.status_code, retry.json()) == (201, first.json())
    assert listed() == [LEGAL]


def test_a_delayed_retry_does_not_undo_a_change(post, put, listed):
    put(post(Idempotency_Key=KEY).json(), OTHER)
    assert post(Idempotency_Key=KEY).json()["revision"] == 2
    assert listed() == [OTHER]


def test_a_key_is_refused_for_another_list(post, listed):
    post(Idempotency_Key=KEY)
    assert post(ANA | {"decklist": OTHER}, Idempotency_Key=KEY).status_code == 409
    assert listed() == [LEGAL]


def test_different_keys_are_different_players(post, listed):
    post(Idempotency_Key=KEY)
    post(Idempotency_Key=KEY[::-1])
    assert listed() == [LEGAL, LEGAL]


def test_a_key_does_not_get_past_a_replaced_link(post, judge):
    post(Idempotency_Key=KEY)
    interventions.issue_link(Registration.objects.get(), judge, "Leaked")
    assert post(Idempotency_Key=KEY).status_code == 409


@pytest.mark.parametrize("headers", [{}, {"Idempotency_Key": "1"}])
def test_a_plain_retry_is_one_registration_with_a_token_of_its_own(post, read, desk, path, headers):
    first, retry = post(**headers).json(), post(**headers).json()

    assert retry["id"] == first["id"]
    assert retry["edit_token"] != first["edit_token"]
    assert [read(made).json()["decklist"] for made in (first, retry)] == [LEGAL, LEGAL]
    assert [row["sent_twice"] for row in desk.get(path).json()["results"]] == [True]


@pytest.mark.parametrize("changer", [0, 1])
def test_copying_a_name_and_list_gives_no_hold_on_the_other(post, put, read, listed, changer):
    made = [post().json(), post().json()]
    assert put(made[changer], OTHER).json()["revision"] == 2

    assert read(made[changer]).json()["decklist"] == OTHER
    assert read(made[1 - changer]).json()["decklist"] == LEGAL
    assert sorted(listed()) == sorted([LEGAL, OTHER])


def test_many_retries_never_show_the_same_list_twice(post, put, listed):
    first, second, _third = (post().json() for _ in range(3))
    put(first, OTHER)
    assert listed() == [OTHER, LEGAL]
    post()
    put(second, ILLEGAL)
    assert listed() == [OTHER, ILLEGAL, LEGAL]


def test_a_list_sent_again_after_a_withdrawal_is_on_the_roster(post, judge, listed):
    made, _retry = post().json(), post()
    interventions.withdraw(Registration.objects.get(pk=made["id"]), judge, "Absent")
    assert listed() == []
    post()
    assert listed() == [LEGAL]


def test_a_number_too_large_for_the_database_is_not_found(desk, path):
    assert desk.get(f"{path}{10**30}/").status_code == 404
