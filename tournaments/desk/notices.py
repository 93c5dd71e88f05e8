"""The desk's notices, in the reader's language."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from tournaments.events.roles import Visitor
from tournaments.judging.history import Given, History
from tournaments.judging.notices import Kind, notices_in
from tournaments.labels import PENALTIES, infraction_name
from tournaments.models import Event, Notice

_MOST_SHOWN = 5
_SENTENCES = {
    Kind.COUNTS_DIFFER: _("Two judges counted a card differently."),
    Kind.RULING_OUTDATED: _(
        "The outcome was recorded without some of the counts. Read the result and record it again."
    ),
    Kind.RULING_REPLACED: _(
        "Two judges recorded different outcomes, and the later one counts. Record the right one."
    ),
    Kind.CHECKED_TWICE: _(
        "Two judges each started a check of this deck. Discard one, or record an outcome."
    ),
    Kind.ADVICE_CHANGED: _(
        "With all of this player's penalties in order, the advice for this %(infraction)s is: "
        "%(advised)s. Open it to correct it, or save it unchanged to keep it."
    ),
    Kind.CORRECTION_REPLACED: _(
        "Two judges corrected this %(infraction)s, and the later one counts. Record the right one."
    ),
    Kind.GIVEN_TWICE: _(
        "%(infraction)s was recorded twice in this round. Void one if it was one incident, or "
        "open this one and save it unchanged to keep both."
    ),
}


@dataclass(frozen=True)
class Worded:
    player: str
    url: str
    text: str


def for_judge(event: Event, judge: Visitor) -> list[Worded]:
    """The newest notices about work in which this judge had a part."""
    own = Notice.objects.filter(judge=judge.pk, player__event=event)
    worded = []
    for each in own.select_related("player", "given")[:_MOST_SHOWN]:
        given = each.given
        text = _text(Kind(each.kind), *((given.infraction, given.advised) if given else ()))
        check = given.deck_check_id if given else each.deck_check_id
        page, pk = ("check", check) if check else ("penalty", each.given_id)
        url = reverse(f"tournaments:{page}", args=[event.code, pk])
        worded.append(Worded(each.player.name, url, text))
    return worded


def about(history: History, key: str) -> list[str]:
    """The notices about one penalty, or about one check and its penalty."""
    found = []
    for each in notices_in(history):
        if not isinstance(each.about, Given):
            found += [_text(each.kind)] * (each.about.key == key)
        elif key in (each.about.key, each.about.check):
            found.append(_text(each.kind, each.about.now.infraction, each.about.advised))
    return found


def _text(kind: Kind, section: str = "", advised: str = "") -> str:
    names = {"infraction": infraction_name(section), "advised": PENALTIES.get(advised, "")}
    return str(_SENTENCES[kind]) % names
