import socket
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import StringIO
from threading import Thread

import pytest
from django.core.management import CommandError, call_command

from rules.books.documents import current_documents
from rules.books.editions import current_rules, latest_changes
from rules.comprehensive import download
from rules.models import Edition
from tcgsite.offline.reference import current_reference
from tests.rules.documents import IPG, JAR, MTR, as_pdf
from tests.rules.editions import APRIL, AUGUST, CITED, LATER
from tests.shared import shared_path

pytestmark = pytest.mark.django_db


def run(*arguments, command="import_rules"):
    output = StringIO()
    call_command(command, *arguments, stdout=output)
    return output.getvalue()


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "rules.txt"
        path.write_bytes(text.encode())
        return str(path)

    return save


@pytest.fixture
def publisher(settings, monkeypatch):
    """A local stand-in for the rules page: a dictionary of paths and what they answer."""
    files = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in files else 404)
            self.end_headers()
            body = files.get(self.path, "")
            if callable(body):
                body = body(self.headers)
            self.wfile.write(body.replace("HOST", host).encode() if isinstance(body, str) else body)

        def log_message(self, *arguments):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("foundation.outside.download.PAUSES", [0])
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        host = f"127.0.0.1:{server.server_port}"
        settings.RULES_PAGE_URL = f"http://{host}/en/rules"
        settings.DOCUMENTS_PAGE_URL = f"http://{host}/en/documents"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield files
        server.shutdown()


def test_a_file_becomes_the_edition_in_use(saved):
    assert current_rules() is None
    assert run(saved(CITED)) == (
        "Imported the Comprehensive Rules of 2026-08-07: 9 rules and 2 glossary terms.\n"
    )
    assert current_rules().rulebook.rules["702.19"].text == "Trample"


def test_a_failed_import_leaves_the_old_edition(saved):
    run(saved(CITED))
    with pytest.raises(CommandError, match=r"incomplete.*Nothing was imported"):
        run(saved(LATER[:-200]))
    assert [str(edition) for edition in Edition.objects.all()] == [
        "Comprehensive Rules of 2026-08-07"
    ]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Could not read .*absent\.txt: No such file"):
        run(str(tmp_path / "absent.txt"))


def test_importing_the_same_rules_again_keeps_the_comparison(saved):
    run(saved(CITED))
    run(saved(LATER))
    assert "already in use" in run(saved("\ufeff" + LATER.replace("\n", "\r\n")))
    assert str(latest_changes().old_date) == "2026-08-07"


def test_only_the_last_two_editions_are_kept(saved):
    for text in (CITED, LATER, LATER.replace("November 6", "December 1")):
        run(saved(text))
    assert [edition.effective.month for edition in Edition.objects.all()] == [12, 11]


def test_going_back_to_an_earlier_edition_still_compares_forwards(saved):
    for text in (CITED, LATER, CITED):
        run(saved(text), "--force")
    changes = latest_changes()
    assert current_rules().rulebook.effective == changes.old_date < changes.new_date


@pytest.mark.parametrize(
    "page",
    [
        '<a href="http://HOST/dl/MagicCompRules 20261106.txt">TXT</a>',
        "<a href='/dl/MagicCompRules%2020261106.txt'>TXT</a>",
        r'{"url":"http:\u002F\u002FHOST\u002Fdl\u002FMagicCompRules 20261106.txt"}',
        '<a href="/dl/MagicCompRules 20261106.pdf">PDF</a> <a href="/robots.txt">'
        '<a href="/dl/MagicCompRules%2020260807.txt"> <a href="/dl/MagicCompRules 20261106.txt">',
    ],
    ids=["bare space", "relative", "embedded JSON", "newest of several"],
)
def test_with_no_file_the_text_is_found_through_the_rules_page(publisher, page):
    publisher.update({"/en/rules": page, "/dl/MagicCompRules%2020261106.txt": LATER})
    assert "Imported the Comprehensive Rules of 2026-11-06" in run("--book=CR")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "/en/rules answered 404"),
        ({"/en/rules": "<p>Redesigned</p>"}, "has no link to the rules' TXT file"),
        ({"/en/rules": '<a href="/CompRules.txt">'}, "CompRules.txt answered 404"),
        ({"/en/rules": "x" * 3000}, "sent more than 2,000 bytes"),
    ],
)
def test_a_failed_download_says_why_and_what_to_do(publisher, monkeypatch, files, cause):
    monkeypatch.setattr(download, "MAX_BYTES", 2000)
    publisher.update(files)
    with pytest.raises(CommandError, match=f"{cause}.*import_rules FILE"):
        run()
    assert current_rules() is None


def test_an_unreachable_page_is_reported(publisher, settings):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings.RULES_PAGE_URL = f"http://127.0.0.1:{closed.getsockname()[1]}/"
        with pytest.raises(CommandError, match=r"Cannot download .*import_rules FILE"):
            run()


DOCUMENTS = {
    "/en/documents": r"""<a href="/WPN/MTG_MTR_2026_Feb27_EN.pdf"></a>
        <script>["http:\u002F\u002FHOST\u002FWPN\u002FMTG_IPG_2024Sep23_EN.pdf",
        "/WPN/MTG_MTR_2025_Apr%2021_EN.pdf", "/WPN/MTG_MTR_2026_Mar01_DE.pdf",
        "/WPN/MTG_JAR_2024Sep23_EN.pdf", "/WPN/MTG_JAR_2024Apr30_EN.pdf"]</script>""",
    "/WPN/MTG_MTR_2026_Feb27_EN.pdf": as_pdf(MTR),
    "/WPN/MTG_IPG_2024Sep23_EN.pdf": as_pdf(IPG),
    "/WPN/MTG_JAR_2024Sep23_EN.pdf": as_pdf(JAR),
    "/en/rules": '<a href="/CompRules.txt">',
    "/CompRules.txt": CITED,
}


def test_the_jar_is_found_on_a_page_that_lists_it_only_to_one_country(publisher):
    def page(headers):
        is_listed = "visitor_country=country-united-states" in headers.get("Cookie", "")
        return DOCUMENTS["/en/documents"] if is_listed else "<p>No JAR</p>"

    publisher.update(DOCUMENTS | {"/en/documents": page})
    assert "Imported the Judging at Regular REL" in run("--book=JAR")


@pytest.mark.parametrize("space", [" ", "%20"])
def test_a_rules_file_with_a_space_inside_its_name_is_found(publisher, space):
    publisher["/en/rules"] = f'<a href="/MagicComp{space}Rules{space}20260807.txt">'
    publisher["/MagicComp%20Rules%2020260807.txt"] = CITED
    assert "Imported the Comprehensive Rules of 2026-08-07" in run("--book=CR")


def editions():
    return {book: str(document.effective) for book, document in current_documents().items()}


def test_a_document_is_recognised_by_its_content(tmp_path):
    (file := tmp_path / "download").write_bytes(as_pdf(MTR))
    assert run(str(file)) == "Imported the Magic Tournament Rules of 2026-02-27: 5 sections.\n"
    assert run(str(file)) == "Already in use: the Magic Tournament Rules of 2026-02-27.\n"
    assert current_rules() is None


def test_with_no_file_all_four_books_are_downloaded(publisher):
    publisher.update(DOCUMENTS)
    run()
    assert editions() == {"MTR": "2026-02-27", "IPG": "2024-09-23", "JAR": "2024-09-23"}
    assert current_rules()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"/en/documents": "<p>Redesigned</p>"}, "MTR, IPG, JAR: The page .* has no link"),
        ({"/WPN/MTG_MTR_2026_Feb27_EN.pdf": as_pdf(MTR)[:500]}, "MTR: The PDF is damaged"),
        ({"/WPN/MTG_MTR_2026_Feb27_EN.pdf": as_pdf(JAR)}, "MTR: .* Regular REL instead"),
    ],
)
def test_a_failed_document_keeps_its_edition_and_holds_up_no_other(publisher, saved, change, cause):
    run(saved(MTR.replace("2026", "2025")))
    publisher.update(DOCUMENTS | change)
    with pytest.raises(CommandError, match=f"{cause}.*stays in use"):
        run()
    assert editions()["MTR"] == "2025-02-27"
    assert ("JAR" in editions()) is ("/en/documents" not in change)
    assert current_rules()


def test_a_download_never_replaces_a_newer_document(publisher, saved):
    run(saved(MTR.replace("February", "March")))
    run(saved(LATER))
    publisher.update(DOCUMENTS)
    assert run("--book=MTR") == "Kept the Magic Tournament Rules of 2026-03-27, which is newer.\n"
    assert "Kept the Comprehensive Rules of 2026-11-06, which is newer." in run("--book=CR")


def date_in_use(text):
    if text is MTR:
        return editions().get("MTR")
    return current_rules() and str(current_rules().rulebook.effective)


each_kind = pytest.mark.parametrize(
    ("text", "day"), [(CITED, "08-07"), (MTR, "02-27")], ids=["rules", "document"]
)


@pytest.fixture
def set_today(monkeypatch):
    def set_to(day):
        monkeypatch.setattr("django.utils.timezone.localdate", lambda: date.fromisoformat(day))

    return set_to


@each_kind
def test_an_older_edition_replaces_a_newer_one_only_by_force(saved, text, day):
    run(saved(text))
    older = saved(text.replace("2026", "2025"))
    with pytest.raises(CommandError, match=f"2026-{day}, is newer. Nothing was imported.*--force"):
        run(older)
    assert date_in_use(text) == f"2026-{day}"
    run(older, "--force")
    assert date_in_use(text) == f"2025-{day}"


@each_kind
def test_an_edition_posted_ahead_waits_and_then_takes_effect(client, saved, set_today, text, day):
    set_today("2026-01-15")
    for _ in range(2):
        assert "will start to use this edition on that day" in run(saved(text))
    assert date_in_use(text) is None
    assert "takes effect on" in client.get("/books/MTR/" if text is MTR else "/rules/").text
    for year in ("2024", "2025"):
        run(saved(text.replace("2026", year)))
    assert date_in_use(text) == f"2025-{day}"
    offline_copy = current_reference().version
    set_today(f"2026-{day}")
    assert date_in_use(text) == f"2026-{day}"
    assert current_reference().version != offline_copy
    assert "already in use" in run(saved(text)).lower()


def test_the_changes_are_those_of_the_edition_in_use(saved, set_today):
    set_today("2026-11-05")
    run(saved(CITED))
    run(saved(LATER))
    assert latest_changes() is None
    set_today("2026-11-06")
    assert str(latest_changes().new_date) == "2026-11-06"


def test_fingerprints_are_printed_one_rule_a_line(saved):
    lines = run(saved(CITED), command="fingerprint_rules").splitlines()
    assert [line.split()[0] for line in lines[:3]] == ["1", "100", "100.1"]


def test_both_real_editions_import():
    assert "3,138 rules" in run(str(shared_path(APRIL)))
    assert "3,162 rules" in run(str(shared_path(AUGUST)))
    assert len(current_rules().rulebook.rules) == 3162 + 147 + 9
