"""Puts reports into the active language. The checks themselves produce no sentences."""

from cards.wording.labels import (
    format_choices,
    format_name,
    group_name,
    long_date,
    status_name,
    verdict_name,
    zone_name,
)
from cards.wording.problems import message
from cards.wording.reports import report_json, report_text

__all__ = [
    "format_choices",
    "format_name",
    "group_name",
    "long_date",
    "message",
    "report_json",
    "report_text",
    "status_name",
    "verdict_name",
    "zone_name",
]
