import pytest

from foundation import prepared
from foundation.prepared import Prepared, writing


@pytest.fixture(autouse=True)
def data_dir(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def never():
    raise AssertionError("This was built again.")


def names():
    return [path.stem for path in prepared.folder().iterdir()]


def test_a_value_is_built_once_and_refers_to_the_loaders_own_objects():
    theirs, ours = object(), object()
    with writing():
        Prepared("index", 1, [theirs]).get(lambda: ["built", theirs])
        assert Prepared("index", 1, [ours]).get(never) == ["built", ours]


def test_another_key_or_release_is_built_anew_and_replaces_the_file(monkeypatch):
    with writing():
        Prepared("index", 1).get(lambda: "old")
        Prepared("index-2", 1).get(lambda: "other")
        assert Prepared("index", 2).get(lambda: "new") == "new"
        monkeypatch.setattr(prepared, "installation", lambda: "the next release")
        assert Prepared("index", 2).get(lambda: "newer") == "newer"
    assert sorted(names()) == ["index", "index-2"]


def test_a_damaged_file_is_built_again():
    file = Prepared("index", 1)
    with writing():
        file.get(lambda: "value")
        file.path.write_bytes(file.path.read_bytes()[:-3])
        assert file.get(lambda: "again") == "again"
        assert file.get(never) == "again"


def test_a_folder_that_cannot_be_written_fails_nobody(caplog):
    prepared.folder().touch()
    with writing():
        assert Prepared("index", 1).get(lambda: "value") == "value"
    assert "cannot be written" in caplog.text


def test_a_command_leaves_no_file():
    assert Prepared("index", 1).get(lambda: "value") == "value"
    assert not prepared.folder().exists()


@pytest.mark.parametrize(("is_at_work", "expected"), [(True, "old"), (False, "built here")])
def test_an_old_value_stands_in_only_while_the_builder_works(monkeypatch, is_at_work, expected):
    monkeypatch.setattr(prepared, "_builder", lambda path, wait: is_at_work and not wait)
    assert Prepared("index", 1).get(lambda: "built here", meanwhile="old") == expected
