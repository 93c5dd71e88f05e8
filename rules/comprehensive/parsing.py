"""Reads the text file of the Comprehensive Rules as Wizards of the Coast publishes it.

The file holds an introduction, a table of contents, the numbered rules, a glossary and credits.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime

from charset_normalizer import from_bytes

from rules.citations import enclosing_numbers
from rules.comprehensive.rulebook import ComprehensiveRules, Definition, Rule

# This is about ten times the size of an edition.
MAX_BYTES = 10 * 2**20

# Older editions are in Windows-1252.
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_LINE_END = re.compile("\r{0,2}\n|[\r\u2028\u2029]")
# These zero-width characters would hide the number at the start of a line.
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_EFFECTIVE = re.compile(r"effective as of ([a-z]+ [0-9]{1,2}),? ([0-9]{4})", re.I)
# Editions sometimes misplace the full stop, as in "119.1d. In a…" and "606.5 If the…".
_NUMBERED = re.compile(r"(?:([0-9]{3}\.[0-9]{1,3}[a-z]{0,2})\.?|([0-9]{3}|[0-9])\.) (.+)")
_SENTENCE_END = re.compile(r"[.:][”\")]*$")
_EXAMPLE = "Example: "
_GLOSSARY = "Glossary"
_CREDITS = "Credits"


class RulesError(Exception):
    """The rules could not be had or read. The message names the cause."""


def decode(data: bytes) -> str:
    """Returns the file's text, with plain line ends."""
    if len(data) > MAX_BYTES:
        raise RulesError("The file is far larger than the Comprehensive Rules.")
    if data.startswith((b"%PDF", b"PK\x03\x04")):
        raise RulesError("This is a PDF, Word or ZIP file. Use the TXT version of the rules.")
    decoded = from_bytes(data, cp_isolation=_ENCODINGS).best()
    if decoded is None or "\0" in (text := str(decoded)) or "\x1b" in text:
        raise RulesError("The file is not text, or is damaged. Use the TXT version of the rules.")
    return _LINE_END.sub("\n", _INVISIBLE.sub("", text))


def parse(text: str) -> ComprehensiveRules:
    """Read a whole edition from decoded text, or raise `RulesError`."""
    lines = [" ".join(line.split()) for line in text.split("\n")]
    start = _start_of_rules(lines)
    credits_at = _position(lines, _CREDITS, start)
    glossary_at = min(_position(lines, _GLOSSARY, start), credits_at)
    rulebook = ComprehensiveRules(
        _effective_date(lines[:start]),
        _rules(lines[start:glossary_at], first_line=start + 1),
        _definitions(lines[glossary_at + 1 : credits_at]),
    )
    present = {*rulebook.rules, *lines[glossary_at:]}
    for line in lines[:start]:
        promised = line if line in (_GLOSSARY, _CREDITS) else _numbered(line)[0]
        if promised and promised not in present:
            raise RulesError(
                f'The file is incomplete: its contents list "{line}", which is missing. '
                "Download it again."
            )
    return rulebook


def _numbered(line: str) -> tuple[str, str]:
    """Returns a line's rule number, if it has one, and its text."""
    match = _NUMBERED.fullmatch(line)
    return (match[1] or match[2], match[3]) if match else ("", line)


def _position(lines: list[str], title: str, start: int) -> int:
    return lines.index(title, start) if title in lines[start:] else len(lines)


def _start_of_rules(lines: list[str]) -> int:
    """The contents list chapters and sections only, so the first rule shows where they end."""
    chapter_at = None
    for position, line in enumerate(lines):
        number, _ = _numbered(line)
        if len(number) == 1:
            chapter_at = position
        elif "." in number and chapter_at is not None:
            return chapter_at
    raise RulesError(
        "The file holds no numbered rules under a chapter heading. "
        "Use the whole TXT version of the Comprehensive Rules."
    )


def _effective_date(lines: list[str]) -> date:
    match = _EFFECTIVE.search(" ".join(lines))
    if not match:
        raise RulesError('The file lacks the line "These rules are effective as of …".')
    try:
        return datetime.strptime(f"{match[1]} {match[2]} +0000", "%B %d %Y %z").date()
    except ValueError as error:
        raise RulesError(f'"{match[0]}" does not give a date.') from error


def _rules(lines: list[str], first_line: int) -> list[Rule]:
    rules: list[Rule] = []
    seen: dict[str, int] = {}
    for line_number, line in enumerate(lines, first_line):
        number, text = _numbered(line)
        if number:
            _check_place(number, line_number, seen)
            seen[number] = line_number
            rules.append(Rule(number, text))
        elif text:
            rules[-1] = _continued(rules[-1], text)
    return rules


def _check_place(number: str, line_number: int, seen: dict[str, int]) -> None:
    if number in seen:
        raise RulesError(f"Rule {number} stands twice, on lines {seen[number]} and {line_number}.")
    for outer in enclosing_numbers(number):
        if "." not in outer and outer not in seen:
            raise RulesError(f"Line {line_number}: rule {number} has no heading {outer} above it.")


def _continued(rule: Rule, line: str) -> Rule:
    """Returns the rule with a further paragraph or example."""
    if line.startswith(_EXAMPLE):
        return replace(rule, examples=(*rule.examples, line.removeprefix(_EXAMPLE)))
    if rule.examples:
        return replace(rule, examples=(*rule.examples[:-1], f"{rule.examples[-1]}\n{line}"))
    return replace(rule, text=f"{rule.text}\n{line}")


def _definitions(lines: list[str]) -> Iterator[Definition]:
    """A term is a line that follows a finished definition and is no sentence itself."""
    term, paragraphs, finished = "", list[str](), False
    for line in lines:
        is_sentence = bool(_SENTENCE_END.search(line))
        if line and paragraphs and finished and not is_sentence:
            yield Definition(term, "\n".join(paragraphs))
            term, paragraphs = line, []
        elif line and term:
            paragraphs.append(line)
        elif line:
            term = line
        finished = is_sentence or not line
    if paragraphs:
        yield Definition(term, "\n".join(paragraphs))
