"""The paste reader's refusals, in the reader's language."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from tournaments.judging.pasting.model import (
    MAX_LINES,
    MAX_PLAYERS,
    Cause,
    Kind,
    PasteError,
    Reading,
)
from tournaments.judging.pasting.reading import read_paste

_CAUSES = {
    Cause.TOO_LARGE: _(
        "This is too long. A paste may have 1 MB, %(lines)s lines and %(players)s players."
    ),
    Cause.BAD_JSON: _("This looks like JSON, but it is cut off or damaged. Copy it again."),
    Cause.NO_SUCH_ROUND: _("This holds several rounds, but not the one that you chose."),
    Cause.NO_NAME_COLUMN: _(
        "This table has no column of names. Add one, or give it the title “Name”."
    ),
    Cause.NO_TABLE_NUMBERS: _(
        "Table numbers are missing here. Type each table's number on a line of its own above its"
        " first player."
    ),
    Cause.SEVERAL_RANKINGS: _("This ranks the same players twice. Paste only the standings."),
}
_NOTHING_READ = {
    Kind.ENROLMENT: _("No player was found. Paste one name a line, or a table with its header."),
    Kind.PAIRINGS: _("No table was found. Each line needs a table number and the players."),
    Kind.STANDINGS: _("No rank was found. Each line needs a rank and a name."),
}


def read(text: str, kind: Kind, round_: int | None = None) -> Reading:
    """Raises `ValidationError`, also if nobody was found."""
    try:
        reading = read_paste(text, kind, round_)
    except PasteError as error:
        limits = {"lines": MAX_LINES, "players": MAX_PLAYERS}
        raise ValidationError(_CAUSES[error.cause] % limits) from error
    if not reading.rows:
        raise ValidationError(_NOTHING_READ[kind])
    return reading
