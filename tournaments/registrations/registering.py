"""Stores and changes lists. The pages and the API share this, and so have the same deadline.

A deck is checked before its transaction opens, so a transaction is short. A list is judged by the
time at which it arrived, and stored with that time.
"""

from dataclasses import asdict, astuple, dataclass, fields, replace
from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from cards.legality.report import Report
from cards.legality.shortening import shortened
from cards.sheets.surnames import name_order
from foundation.requests.arrival import arrival_time
from foundation.saving.versions import require_version, same_text
from tournaments.events import roles, tokens
from tournaments.judging.players import name_key
from tournaments.models import Event, Registration, Revision
from tournaments.registrations import teams
from tournaments.registrations.retries import FormSend
from tournaments.registrations.verdicts import EventChecker, report_digest, roster_fields
from tournaments.registrations.write_queue import turn_to_write

# A shorter key could be guessed, so it proves nothing about who sent it.
SHORTEST_KEY = 16

Status = Registration.Status
Version = int | str | None


class RefusedError(Exception):
    """The list was not stored, for a reason that is no fault of the list."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


@dataclass(frozen=True)
class Submission:
    player: str
    player_id: str
    decklist: str
    pool: str = ""
    team: str = ""
    deck_name: str = ""

    @classmethod
    def of(cls, revision: Revision) -> "Submission":
        return cls(*(getattr(revision, field.name) for field in fields(cls)))

    def typed_over(self, revision: Revision) -> "Submission":
        """Keeps the stored text where a text box has changed only its line endings."""
        stored = {"decklist": revision.decklist, "pool": revision.pool}
        return replace(self, **{k: v for k, v in stored.items() if same_text(getattr(self, k), v)})


@dataclass(frozen=True)
class Receipt:
    registration: Registration
    token: str
    report: Report
    # True if the sender's key had made this registration before.
    replayed: bool = False


@dataclass(frozen=True)
class CheckedList:
    """A submission with its report, ready to be stored."""

    submission: Submission
    report: Report
    checked_with: str


def check(event: Event, submission: Submission) -> CheckedList:
    """Raises `CheckError` if the text is no list at all. An illegal list is an ordinary result."""
    checker = EventChecker(event)
    return CheckedList(
        submission, checker.check(submission.decklist, submission.pool), checker.version
    )


def register(
    event: Event,
    submission: Submission,
    *,
    key: str = "",
    form: FormSend | None = None,
    user_id: int | None = None,
    ignore_deadline: bool = False,
) -> Receipt:
    """Make one registration, however often the request arrives.

    `key` is a secret that the sender made for this request. Whoever shows it again gets the same
    token again. Without one, a second arrival is stored as a repeat with a token of its own.
    A page gives its `form` in place of a key.
    """
    checked = check(event, submission)
    known_token = _token_for(event, submission, key, form)
    token = known_token or tokens.new_token()
    request = (known_token,) if known_token else (event.code, *astuple(submission))
    fingerprint = tokens.hashed(*request)
    registration = Registration(
        event=event, user_id=user_id, token_hash=tokens.hashed(token), fingerprint=fingerprint
    )
    if form:
        form.note(registration, 1)
    try:
        with turn_to_write():
            _store(registration, checked, _admit(event, ignore_deadline))
    except (IntegrityError, RefusedError) as error:
        first = Registration.objects.filter(fingerprint=fingerprint).first()
        if first and known_token:
            return _replay(first, token)
        if isinstance(error, RefusedError):
            raise
        if not first:
            raise RefusedError(_("This event was deleted.")) from error
        _store_repeat(registration, checked, first, ignore_deadline)
    return Receipt(registration, token, checked.report)


def revise(
    registration: Registration,
    submission: Submission,
    base_revision: Version = None,
    form: FormSend | None = None,
) -> Registration:
    """Store a player's own change and return the registration, or raise `StaleError`."""
    checked = check(registration.event, submission)
    with transaction.atomic():
        current = locked(registration)
        now = arrival_time()
        if current.token_hash != registration.token_hash:
            raise RefusedError(_link_replaced())
        if is_plain_retry(current, submission, base_revision, form):
            return current
        if current.is_withdrawn:
            raise RefusedError(_("The staff withdrew this registration. Please speak to a judge."))
        if not current.is_open_at(now):
            raise RefusedError(_too_late())
        add_revision(current, checked, now, base_revision, form)
    return current


def is_plain_retry(
    registration: Registration,
    submission: Submission,
    base_revision: Version,
    form: FormSend | None,
) -> bool:
    """Whether a form sends a locked registration just what it sent last. That is never refused."""
    if form is None or not (made := form.revision_made(registration)):
        return False
    if form.is_overtaken(registration):
        raise RefusedError(_("A later send of this form has already arrived."))
    sent_last = Submission.of(registration.revisions.get(number=made))
    if sent_last != submission or _revision_seen(registration, base_revision, form) != made:
        return False
    _note(registration, form, made)
    return True


def locked(registration: Registration) -> Registration:
    """Read the registration and its event again, and lock it until the transaction ends."""
    # Identical registrations affect each other's status, so all of them are locked, in order.
    list(_with_repeats(registration).select_for_update().order_by("pk").values_list("pk"))
    current = Registration.objects.select_related("event").filter(pk=registration.pk).first()
    if current is None:
        raise RefusedError(_("This event was deleted."))
    return current


def add_revision(
    registration: Registration,
    checked: CheckedList,
    now: datetime,
    base_revision: Version = None,
    form: FormSend | None = None,
) -> bool:
    """Add a list to a locked registration, unless it holds that very list already."""
    if (stored := Submission.of(registration.latest)) == checked.submission:
        _note(registration, form, registration.revision)
        return False
    require_version(
        _revision_seen(registration, base_revision, form), registration.revision, asdict(stored)
    )
    # A new name or ID must not hide that the verdict has changed since the list was sent.
    if not same_text(
        stored.decklist + stored.pool, checked.submission.decklist + checked.submission.pool
    ):
        registration.submitted_verdict = checked.report.verdict
    if registration.status == Status.REPEAT:
        registration.status = Status.ACTIVE
        teams.claim_seat(registration)
    elif repeat := repeats_behind(registration).order_by("pk").first():
        # The repeat may be a namesake's, whose list must not leave the roster with this one.
        Registration.objects.filter(pk=repeat.pk).update(status=Status.ACTIVE)
        teams.claim_seat(repeat)
    registration.revision += 1
    if form:
        form.note(registration, registration.revision)
    _store(registration, checked, now)
    return True


def repeats_behind(registration: Registration) -> QuerySet[Registration]:
    """Return the identical registrations that the roster hides because it shows this one."""
    repeats = _with_repeats(registration).filter(status=Status.REPEAT)
    stands_for_them = registration.status == Status.ACTIVE and registration.revision == 1
    return repeats if stands_for_them else repeats.none()


def _revision_seen(registration: Registration, base: Version, form: FormSend | None) -> Version:
    """A form's author knows what the form showed, and also what they have sent with it since."""
    made = form.revision_made(registration) if form else 0
    shown = int(base) if base and str(base).isdecimal() else 0
    return max(made, shown) or base


def _note(registration: Registration, form: FormSend | None, revision: int) -> None:
    if form:
        form.note(registration, revision)
        registration.save(update_fields=["form_sends"])


def _token_for(event: Event, submission: Submission, key: str, form: FormSend | None) -> str:
    """A program's key stands for one player, and a form's for one registration under any name.

    Only a sender who has seen the answer can go back and use the form for another player.
    """
    key = form.key if form else key
    if len(key) < SHORTEST_KEY:
        return ""
    if form:
        token = tokens.derived_token(event.code, key)
        first = roles.registration_opened_by(token) if form.is_reused else None
        if first is None or _is_same_player(first, submission):
            return token
    return tokens.derived_token(event.code, key, submission.player, submission.player_id)


def _is_same_player(registration: Registration, submission: Submission) -> bool:
    if registration.player_id and submission.player_id != registration.player_id:
        return False
    return registration.name_key == name_key(submission.player)


def _admit(event: Event, ignore_deadline: bool) -> datetime:
    now = arrival_time()
    if not (ignore_deadline or event.is_open_at(now)):
        raise RefusedError(_too_late())
    return now


def _store(registration: Registration, checked: CheckedList, now: datetime) -> None:
    submission = checked.submission
    registration.player = submission.player
    registration.player_id = submission.player_id
    registration.deck_name, registration.team_version = submission.deck_name, ""
    if registration.revision == 1:
        # Later changes of the team go through `teams.change`.
        registration.team = teams.start(registration.event, submission.team)
    registration.name_key = name_key(submission.player)
    registration.sort_key = "  ".join(name_order(submission.player))
    registration.submitted_verdict = registration.submitted_verdict or checked.report.verdict
    for field, value in roster_fields(checked.report).items():
        setattr(registration, field, value)
    registration.report_digest = report_digest(checked.report)
    registration.checked_with = checked.checked_with
    registration.latest = Revision(
        registration=registration,
        number=registration.revision,
        **asdict(submission),
        report=shortened(checked.report).to_stored(),
        checked_with=checked.checked_with,
        submitted_at=now,
    )
    registration.save()
    registration.latest.save()


def _replay(first: Registration, token: str) -> Receipt:
    if first.token_hash != tokens.hashed(token):
        raise RefusedError(_link_replaced())
    return Receipt(first, token, EventChecker(first.event).report_now(first.latest), replayed=True)


@transaction.atomic
def _store_repeat(
    repeat: Registration, checked: CheckedList, first: Registration, ignore_deadline: bool
) -> None:
    """A retry without a key may be a namesake's or a rival's, so it gets its own token."""
    event = locked(first).event
    if _with_repeats(first).filter(status=Status.ACTIVE, revision=1).exists():
        repeat.status = Status.REPEAT
    repeat.repeat_of = first
    repeat.fingerprint = repeat.token_hash
    _store(repeat, checked, _admit(event, ignore_deadline))


def _with_repeats(registration: Registration) -> QuerySet[Registration]:
    first = registration.first_id
    return Registration.objects.filter(Q(pk=first) | Q(repeat_of=first))


def _too_late() -> str:
    return _("The deadline has passed, so this list was not stored. Please speak to a judge.")


def _link_replaced() -> str:
    return _("The staff replaced this private link. Please ask a judge for the new one.")
