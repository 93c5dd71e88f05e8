"""Small made-up tournament documents, laid out as Wizards' are."""

from functools import cache

from fpdf import FPDF

from rules.policy.reading import read_document
from tests.shared import shared_path

MTR = """MAGIC: THE GATHERING TOURNAMENT RULES
Effective February 27, 2026

Introduction ........ 2
4. Communication ........ 2
4.1 Player Communication ........ 2
4.2 Tournament Shortcuts ........ 3
Appendix B - Time Limits ........ 3

Introduction
Play nicely.

4. COMMUNICATION

4.1 Player Communication
Players speak up whenever a total changes, so that <everyone> at the table knows how the game
stands. See section 4.2 for what may be skipped.
2
\f
4.2 Tournament Shortcuts
Saying "go" offers to end the turn.

Appendix B - Time Limits
A round lasts fifty minutes.
"""
IPG = """MAGIC INFRACTION PROCEDURE GUIDE
Effective September 23, 2024

3. Tournament Errors ........ 2
3.1. Tardiness ........ 2

3. TOURNAMENT ERRORS

3.1. Tardiness Game Loss
Definition
A player comes after the round has begun.
"""
JAR = """Judging at Regular REL
Updated September 23, 2024

Be kind.

Common Issues

A player draws too many cards
Put some back.

Serious Problems

Send cheats home.

Resources

Ask a friend.
"""

REAL_PDFS = ("MTR-2024-05-13.pdf", "IPG-2024-04-15.pdf", "JAR-2020-09-25.pdf")
REAL_TEXTS = ("MTR-2026-02-27.extracted.txt", "IPG-2024-09-23.extracted.txt")


def as_pdf(text):
    pdf = FPDF()
    pdf.set_font("helvetica", size=10)
    for page in text.split("\f"):
        pdf.add_page()
        for row, line in enumerate(page.splitlines()):
            pdf.text(10, 10 + 4 * row, line)
    return bytes(pdf.output())


@cache
def real_document(name):
    return read_document(shared_path(f"data/policy/{name}").read_bytes())
