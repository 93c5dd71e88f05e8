"""The sections of the MTR and the IPG, which have numbers and a table of contents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.comprehensive.parsing import RulesError
from rules.policy.document import INTRODUCTION, Section
from rules.policy.paragraphs import ends_sentence, paragraphs, usual_width

_LEADER = re.compile(r"\. ?\. ?\. ?[0-9]{1,3}$")
_HEADING = re.compile(
    r"(?:([0-9]{1,2}\.[0-9]{1,2})\.? |([0-9]{1,2})\. |(?i:Appendix) ([A-Z]) ?[—–-] ?)([A-Z].*)"
)
# The IPG prints an infraction's penalty on the line of its title.
_PENALTY = re.compile(r" (No Penalty|None|Warning|Game Loss|Match Loss|Disqualification)$")
_PARTS_OF_AN_INFRACTION = ("Definition", "Examples", "Philosophy", "Additional Remedy")
_LONGEST_HEADING = 90


@dataclass
class _Contents:
    titles: dict[str, str] = field(default_factory=dict)
    # These are the entries that have no number, keyed by `_letters`.
    subheadings: dict[str, str] = field(default_factory=dict)


@dataclass
class _Draft:
    number: str
    title: str
    lines: list[str] = field(default_factory=list)


def numbered_sections(lines: Sequence[str]) -> list[Section]:
    """Reads every section that follows the document's date, and raises `RulesError` if one is
    missing.
    """
    listed = [at for at, line in enumerate(lines) if _LEADER.search(line[-12:])]
    if not listed:
        raise RulesError("The file has no table of contents. Use the whole document.")
    contents = _contents(lines[listed[0] : listed[-1] + 1])
    # The IPG's introduction stands before its contents, and the MTR's after them.
    body = [*lines[: listed[0]], "", *lines[listed[-1] + 1 :]]
    drafts = _drafts(body, contents)
    width = usual_width(body)
    sections = [_section(draft, contents, width) for draft in drafts]
    _check_whole(sections, contents)
    return sections


def _letters(text: str) -> str:
    """Returns what is left of a title whatever its capitals, spaces and dashes."""
    return "".join(filter(str.isalnum, text.casefold()))


def _heading(line: str) -> tuple[str, str]:
    match = _HEADING.fullmatch(line)
    return (match[1] or match[2] or match[3], match[4]) if match else ("", line)


def _contents(lines: Sequence[str]) -> _Contents:
    contents, wrapped = _Contents(), ""
    for line in filter(str.strip, lines):
        if not _LEADER.search(line[-12:]):
            wrapped = line if _heading(line)[0] else ""
            continue
        entry = line if _heading(line)[0] else f"{wrapped} {line}"
        number, title = _heading(entry.rstrip("0123456789").strip(". "))
        if number:
            contents.titles[number] = title
        else:
            contents.subheadings[_letters(title)] = title
        wrapped = ""
    return contents


def _drafts(lines: Sequence[str], contents: _Contents) -> list[_Draft]:
    drafts = {INTRODUCTION: _Draft(INTRODUCTION, "Introduction")}
    current, rest_of_title = drafts[INTRODUCTION], ""
    for line in lines:
        number, printed = _heading(line)
        if number and number not in drafts and _opens(number, printed, current, contents):
            current = drafts[number] = _new_draft(number, printed, contents.titles.get(number, ""))
            rest_of_title = _letters(current.title)[len(_letters(printed)) :]
        elif rest_of_title and _letters(_PENALTY.sub("", line)) == rest_of_title:
            current.lines += _penalty(line)
            rest_of_title = ""
        elif current.number != INTRODUCTION or _letters(line) not in ("introduction", "contents"):
            current.lines.append(line)
    return list(drafts.values())


def _opens(number: str, printed: str, current: _Draft, contents: _Contents) -> bool:
    """Tells whether a numbered line is a heading, and not an item of a list or a wrapped
    reference.
    """
    if ends_sentence(printed) or len(printed) > _LONGEST_HEADING:
        return False
    if _agree(printed, contents.titles.get(number, "")):
        return "." in number or _letters(printed) in _letters(contents.titles[number])
    # The contents can lag behind a new or renamed section.
    chapter, _, place = current.number.partition(".")
    return number == f"{chapter}.{int(place or 0) + 1}"


def _agree(printed: str, listed: str) -> bool:
    """Tells whether one title is the other, or its first line."""
    shorter, longer = sorted((_letters(printed), _letters(listed)), key=len)
    return bool(shorter) and longer.startswith(shorter)


def _new_draft(number: str, printed: str, listed: str) -> _Draft:
    penalty = _penalty(printed) if "—" in printed or _agree(printed, listed) else []
    if _letters(printed) == _letters(listed):
        penalty = []
    title = _PENALTY.sub("", printed) if penalty else printed
    # Chapters are printed in capitals, so the contents spell them better.
    is_listed = _letters(listed).startswith(_letters(title))
    return _Draft(number, listed if is_listed else title, penalty)


def _penalty(heading: str) -> list[str]:
    match = _PENALTY.search(heading)
    return [f"Penalty: {match[1]}", ""] if match else []


def _section(draft: _Draft, contents: _Contents, width: int) -> Section:
    lines = [
        contents.subheadings.get(_letters(line), line) if line.isupper() else line
        for line in draft.lines
    ]
    headings = dict.fromkeys(
        line
        for line in lines
        if line in _PARTS_OF_AN_INFRACTION
        or (line[:1].isupper() and line[-1].isalpha() and _letters(line) in contents.subheadings)
    )
    text = "\n".join(paragraphs(lines, width, headings))
    return Section(draft.number, draft.title, text, tuple(headings))


def _check_whole(sections: Sequence[Section], contents: _Contents) -> None:
    if not contents.titles:
        raise RulesError("The file's table of contents lists no numbered sections.")
    # A chapter may have no text of its own.
    present = {each.number for each in sections if each.text or each.number.isdigit()}
    for number, title in contents.titles.items():
        if number not in present:
            raise RulesError(
                f'The file is incomplete: its contents list "{number} {title}", which is missing. '
                "Download it again."
            )
