"""Hides the stretches of a text that are not its own rules. Every position stays as it was."""

import re

_REMINDER = re.compile(r"\((?:[^()]|\([^()]*\))*\)")
_QUOTED = re.compile(r'["“][^"”]*["”]')
_OTHER_NAME = re.compile(r"(?<=named )[A-Z][\w'-]*(?:,? (?:of |the |of the )?[A-Z][\w'-]*)*")
# A pattern uses this for the card itself, once its name is masked.
SELF = r"(?:~+|[Tt]his (?!turn|way|ability|game|combat)[A-Za-z]+)"


def without_reminders(text: str) -> str:
    return _REMINDER.sub(lambda found: " " * len(found[0]), text)


def without_names(text: str, name: str) -> str:
    """Writes "~" over the card's name, also in its short form, and "_" over any other name."""
    for form in filter(None, (name, name.removeprefix("A-"), name.partition(",")[0])):
        if form in text:
            # A name that is also a verb, as in "Exile target creature", is left as the verb.
            text = re.sub(rf"(?<!\w){re.escape(form)}(?!\w| target)", "~" * len(form), text)
    return _OTHER_NAME.sub(lambda found: "_" * len(found[0]), text)


def without_quotes(text: str) -> str:
    """Hides the abilities that the text gives to something else, but not the end of a sentence."""
    return _QUOTED.sub(lambda q: "_" * (len(q[0]) - 1) + ("." if q[0][-2] == "." else "_"), text)
