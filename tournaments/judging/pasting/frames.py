"""What surrounds a report: titles, a site's menus, and a browser's print header and footer."""

import re
from collections.abc import Sequence

from tournaments.judging.pasting.model import MAX_LINE_LENGTH, Source

_ROUND_AND_NUMBER = r"(?:round|runde|rodada|ronda)\W{0,3}([0-9]{1,2})\b"
_ROUND = re.compile(
    rf"\W*(?:(?:report|pairings|standings|paarungen)\b[^\d]{{0,40}})?{_ROUND_AND_NUMBER}",
    re.IGNORECASE,
)
_MENU = (
    r"(?:player list|pairings|standings)(?: by \w+)?|registration|penalties|players|results"
    r"|decklists|events|settings|home|help|print|menu|search|(?:log|sign) ?(?:in|out|up)"
    r"|privacy(?: policy)?|terms(?: of \w+)?|spielerliste|paarungen|anmeldung|impressum"
    r"|lista de jogadores|emparceiramentos?|classificação"
)
_FRAME = re.compile(
    r"^[\W_]*$|^\W*EventLink\b|©|\bcopyright\b|\bO?[MG]W ?%|^sep=|^```|^\W*// "
    r"|^\W*(?:page|seite|p[aá]gina) \d|^[^\d:\t;,|]{1,40}:(?:\s|$)"
    r"|^\d+ (?:of|von|de) \d+$|\ball rights reserved\b|^(?:powered|generated|printed) (?:by|on|at) "
    rf"|^\W*(?:{_MENU})(?: \(\d+\))?\W*$",
    re.IGNORECASE,
)
# A date, a time of day, an address or a page's number.
_PRINT_MARK = re.compile(
    r"\b(?:\d{1,2}[./]\d{1,2}[./](?:20)?\d\d|20\d\d[-./]\d\d?[-./]\d\d?|\d\d?[:h]\d\d)\b"
    r"|\b(?:https?://|file://|about:blank|www\.)|(?<![\w@.])\w+(?:\.\w+)*\.(?:com|org|net|gg)/"
    r"|(?<!\S)\d{1,3} ?(?:/| of | von | de ) ?\d{1,3}$"
)


def is_frame(line: str) -> bool:
    return bool(_FRAME.search(line.strip()) or _ROUND.match(line))


def names_report(line: str) -> bool:
    return bool(re.match(r"\W*(?:final )?(?:pairings|standings)\b", line, re.IGNORECASE))


def has_print_mark(text: str) -> bool:
    return bool(_PRINT_MARK.search(text.strip()))


def starts_with_print_mark(text: str) -> bool:
    return bool(_PRINT_MARK.match(text.strip()))


def rounds_by_line(lines: Sequence[Source]) -> dict[int, int | None]:
    """Give each line the round of the last title above it. A menu of rounds is no title."""
    named = [_rounds_in(each.text[:MAX_LINE_LENGTH]) for each in lines]
    found, current = {}, None
    for source, before, own, after in zip(
        lines, [[], *named], named, [*named[1:], []], strict=False
    ):
        if len(own) == 1 and before != [own[0] - 1] and after != [own[0] + 1]:
            current = own[0]
        found[source.line] = current
    return found


def _rounds_in(line: str) -> list[int]:
    numbers = re.findall(_ROUND_AND_NUMBER, line, re.IGNORECASE) if _ROUND.match(line) else []
    return sorted(set(map(int, numbers)))
