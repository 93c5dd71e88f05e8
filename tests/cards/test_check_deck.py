import gzip
import io
import json
import sys

import pytest
from django.core.management import CommandError, call_command

from cards.checking import Checker
from cards.management.commands.check_deck import Command
from tcgsite import cli
from tests.cards.legality.world import MAGIC


@pytest.fixture
def run(install_cards, tmp_path, capsys):
    """Runs the command on a file with this content; gives the exit status and what it said."""
    install_cards(MAGIC)

    def run(content, *options):
        (tmp_path / "list").write_bytes(content if isinstance(content, bytes) else content.encode())
        try:
            call_command("check_deck", *options, str(tmp_path / "list"))
        except SystemExit as stop:
            return stop.code, capsys.readouterr().out
        except CommandError as error:
            return error.returncode, str(error)
        return 0, capsys.readouterr().out

    return run


@pytest.mark.parametrize(
    ("text", "status", "word"),
    [("60 Island", 0, "LEGAL"), ("59 Island", 1, "ILLEGAL"), ("60 Islnd", 3, "UNVERIFIED")],
)
def test_the_exit_status_is_the_verdict(run, text, status, word):
    code, output = run(text, "--format=modern")
    assert (code, output.split(":")[0]) == (status, word)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"", ["--format=modern"], "empty"),
        (b"%PDF-1.7\n\xff\0", ["--format=modern"], "PDF"),
        (b"60 Island", [], "--format"),
        (b"60 Island", ["--format=modern", "--date=soon"], "not a date"),
        (b"60 Island", ["--format=limited", "--pool=absent"], "Cannot read absent"),
        (gzip.compress(b"{}\n" * 999)[:-20], ["--batch"], "Cannot read"),
    ],
    ids=range(6),
)
def test_what_cannot_be_checked_exits_with_2(run, content, options, cause):
    status, said = run(content, *options)
    assert (status, cause in said) == (2, True)


def test_text_output_gives_lines_rules_and_suggestions_in_the_language_asked_for(run):
    _, output = run("5 Raio\n55 Islnd", "--format=modern", "--date=2026-05-10", "--lang=de")
    assert output.splitlines() == [
        "NICHT LEGAL: Modern, 10. Mai 2026",
        "Deck 60",
        "x 5 Exemplare von Lightning Bolt. Das Limit ist 4: Entferne 1. (Zeile 1; CR 100.2a)",
        "? In den Kartendaten dieser Website heißt keine Karte „Islnd“. Prüfe die Schreibweise. "
        "(Zeile 2; MTR 2.7)",
        "  Meintest du: Island",
        "In Ordnung: 60 Karten, mindestens 60 · 0 im Sideboard, höchstens 15",
    ]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_batch_answers_every_line_in_order(run, pack):
    lines = [
        json.dumps(
            {"format": "modern", "date": "2024-12-15", "decklist": "1 The One Ring\n59 Island"}
        ),
        "not json",
        json.dumps({"format": "nonsense", "decklist": "60 Island"}),
        json.dumps({"format": "modern", "decklist": "1 The One Ring\n59 Island"}),
    ]
    status, output = run(pack("\n".join(lines).encode()), "--batch")
    answers = [json.loads(line) for line in output.splitlines()]
    assert (status, [answer.get("verdict") or answer["code"] for answer in answers]) == (
        0,
        ["legal", "bad_json", "unknown_format", "illegal"],
    )


def test_the_output_is_utf8_whatever_the_locale(install_cards, tmp_path, monkeypatch):
    install_cards(MAGIC)
    (tmp_path / "list").write_text("60 Island\n1 未知の札", "utf-8")
    output = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    # Closing the connections, as a command does at its end, would end the test's transaction.
    monkeypatch.setattr("django.db.connections.close_all", lambda: None)
    with pytest.raises(SystemExit) as stop:
        Command().run_from_argv(["", "check_deck", "--format=modern", str(tmp_path / "list")])
    assert (stop.value.code, "未知の札" in output.buffer.getvalue().decode()) == (3, True)


def test_a_crash_does_not_exit_as_illegal(db, tmp_path, monkeypatch, capsys):
    (tmp_path / "list").write_text("60 Island")
    monkeypatch.setattr(sys, "argv", ["", "check_deck", "--format=modern", str(tmp_path / "list")])
    monkeypatch.setattr(cli, "_needs_tables", lambda arguments: False)
    monkeypatch.setattr(cli.django, "setup", lambda: None)
    monkeypatch.setattr("django.db.connections.close_all", lambda: None)
    monkeypatch.setattr(Checker, "check", lambda *arguments, **options: 1 / 0)
    with pytest.raises(SystemExit) as stop:
        cli.main()
    assert (stop.value.code, "ZeroDivisionError" in capsys.readouterr().err) == (2, True)
