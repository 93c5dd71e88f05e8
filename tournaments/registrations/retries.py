"""Tells a form's retry from a stale form, so that a player never conflicts with their own send.

A registration notes, for its last few forms, which revision each one made and when it was sent.
"""

from dataclasses import dataclass

from tournaments.events import tokens
from tournaments.models import Registration

_FORMS_NOTED = 5


@dataclass(frozen=True)
class FormSend:
    """One send of a list form. The key is the same however often that form is sent."""

    key: str
    # The sender's clock in milliseconds, which orders the sends of one form. Zero is unknown.
    sent_at: int = 0
    # Whether the sender has opened a registration since the form was shown, and has gone back.
    is_reused: bool = False

    def revision_made(self, registration: Registration) -> int:
        """The result is zero if this form has not reached the registration before."""
        return self._noted(registration)[0]

    def is_overtaken(self, registration: Registration) -> bool:
        return 0 < self.sent_at < self._noted(registration)[1]

    def note(self, registration: Registration, revision: int) -> None:
        """The caller saves `form_sends`."""
        sent_at = max(self.sent_at, self._noted(registration)[1])
        others = [each for each in registration.form_sends if each[0] != self._digest]
        registration.form_sends = [*others, [self._digest, revision, sent_at]][-_FORMS_NOTED:]

    @property
    def _digest(self) -> str:
        return tokens.hashed(self.key)[:16]

    def _noted(self, registration: Registration) -> tuple[int, int]:
        noted = {digest: (number, at) for digest, number, at in registration.form_sends}
        return noted.get(self._digest, (0, 0))
