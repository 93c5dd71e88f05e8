"""The sections of Judging at Regular REL. It has headings only, so we number them in order."""

from collections.abc import Sequence

from rules.comprehensive.parsing import RulesError
from rules.policy.document import INTRODUCTION, Section
from rules.policy.paragraphs import ends_sentence, paragraphs, usual_width

_EXPECTED = ("Common Issues", "Serious Problems")
_MOST_WORDS_IN_A_HEADING = 5
# Each of the common issues is headed by a description that may run over a few lines.
_ISSUE = "A player "
_MOST_LINES_IN_AN_ISSUE = 3


def regular_sections(lines: Sequence[str]) -> list[Section]:
    """Reads every section that follows the document's date, and raises `RulesError` if it is not
    whole.
    """
    drafts: list[tuple[str, str, list[str]]] = [(INTRODUCTION, "Introduction", [])]
    chapter = issue = at = 0
    at_rest = True
    while at < len(lines):
        line = lines[at]
        heading = _issue_heading(lines[at : at + _MOST_LINES_IN_AN_ISSUE]) if chapter else []
        if at_rest and _is_chapter(line):
            chapter, issue = chapter + 1, 0
            drafts.append((str(chapter), line, []))
        elif at_rest and heading:
            issue += 1
            drafts.append((f"{chapter}.{issue}", " ".join(heading), []))
            at += len(heading) - 1
        else:
            drafts[-1][2].append(line)
            at_rest = ends_sentence(line) if line.strip() else at_rest
        at += 1
    width = usual_width(lines)
    sections = [
        Section(number, title, "\n".join(paragraphs(own, width))) for number, title, own in drafts
    ]
    for title in _EXPECTED:
        if all(section.title != title for section in sections[:-1]):
            raise RulesError(
                f'The file is incomplete: "{title}", or what follows it, is missing. '
                "Download it again."
            )
    return sections


def _is_chapter(line: str) -> bool:
    words = line.split()
    is_short = 0 < len(words) <= _MOST_WORDS_IN_A_HEADING
    return is_short and all(word.isalpha() for word in words) and line.istitle()


def _issue_heading(lines: Sequence[str]) -> list[str]:
    """Returns the lines of the heading that starts here, if one does.

    Unlike a sentence, it has no stop.
    """
    if not lines[0].startswith(_ISSUE):
        return []
    heading = [lines[0]]
    for line in lines[1:]:
        if not line[:1].islower():
            break
        heading.append(line)
    return [] if ends_sentence(heading[-1]) or ". " in heading[0] else heading
