"""Draws registration sheets. Lengths are in millimetres."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cards.sheets import layout
from cards.sheets.canvas import Canvas, open_canvas
from cards.sheets.model import Labels, Paper, Sheet
from cards.sheets.surnames import initial

_MARGIN = 11
_GUTTER = 6
_BOX_HEIGHT = 10
_BOXES_TOP = 19
_ROWS_TOP = _BOXES_TOP + 2 * _BOX_HEIGHT + 3
_FOOT_HEIGHT = 28
_COUNT_WIDTH = 9

# A field has a label, its value, and its share of the row's width.
_Box = tuple[str, str, float]


def draw(sheets: Iterable[Sheet], labels: Labels, paper: Paper) -> bytes:
    with open_canvas(paper) as canvas:
        canvas.pdf.single_resources_object = True
        canvas.pdf.set_title(labels.title)
        for sheet in sheets:
            pages = layout.pages(sheet, labels)
            for number, columns in enumerate(pages, 1):
                canvas.new_page()
                _draw_head(canvas, sheet, labels)
                _draw_columns(canvas, columns, full=len(pages) > 1)
                _draw_foot(canvas, sheet, labels, f"{number} / {len(pages)}")
        return bytes(canvas.pdf.output())


def draw_to_file(path: Path, sheets: Iterable[Sheet], labels: Labels, paper: Paper) -> None:
    path.write_bytes(draw(sheets, labels, paper))


def _draw_head(canvas: Canvas, sheet: Sheet, labels: Labels) -> None:
    side = 2 * _BOX_HEIGHT
    width = canvas.pdf.w - 2 * _MARGIN - side
    canvas.write(labels.title, _MARGIN, _BOXES_TOP - 3, width=width / 2, points=14, bold=True)
    canvas.write(
        sheet.format,
        _MARGIN + width / 2,
        _BOXES_TOP - 3,
        width=width / 2 + side,
        points=14,
        align="right",
    )
    who = [(labels.player, sheet.player, 0.72), (labels.player_id, sheet.player_id, 0.28)]
    what = [
        (labels.event, sheet.event, 0.56),
        (labels.date, sheet.date, 0.16),
        (labels.deck_name, sheet.deck_name, 0.28),
    ]
    _draw_boxes(canvas, who, _BOXES_TOP, width, bold=True)
    _draw_boxes(canvas, what, _BOXES_TOP + _BOX_HEIGHT, width)

    left = _MARGIN + width
    canvas.pdf.rect(left, _BOXES_TOP, side, side)
    canvas.write(labels.initial, left + 1, _BOXES_TOP + 3, width=side - 2, points=6.5)
    letter = initial(sheet.player)
    if all(map(canvas.has_glyph, letter)):
        baseline = _BOXES_TOP + side - 3.5
        canvas.write(letter, left, baseline, width=side, points=34, bold=True, align="centre")


def _draw_boxes(
    canvas: Canvas, boxes: Sequence[_Box], top: float, width: float, *, bold: bool = False
) -> None:
    canvas.pdf.set_draw_color(0)
    left: float = _MARGIN
    for label, value, share in boxes:
        room = width * share - 3
        canvas.pdf.rect(left, top, width * share, _BOX_HEIGHT)
        canvas.write(label, left + 1.5, top + 3, width=room, points=6.5)
        canvas.write(value, left + 1.5, top + 8, width=room, points=11, bold=bold)
        left += width * share


def _draw_columns(canvas: Canvas, columns: list[layout.Column], *, full: bool) -> None:
    pdf = canvas.pdf
    rows = layout.MOST_ROWS if full else max(layout.FEWEST_ROWS, *map(len, columns))
    height = (pdf.h - _ROWS_TOP - _FOOT_HEIGHT) / rows
    width = (pdf.w - 2 * _MARGIN - _GUTTER) / 2
    points = min(height * 2.2, 10.5)
    for index, column in enumerate(columns):
        left = _MARGIN + index * (width + _GUTTER)
        for position, row in enumerate(column, 1):
            bottom = _ROWS_TOP + position * height
            pdf.set_draw_color(0 if row.is_heading else 200)
            pdf.line(left, bottom, left + width, bottom)
            baseline = bottom - height * 0.24
            if row.is_heading:
                text = f"{row.text} ({row.count})" if row.count else row.text
                canvas.write(text, left, baseline, width=width, points=points, bold=True)
                continue
            canvas.write(
                row.count, left, baseline, width=_COUNT_WIDTH - 2.5, points=points, align="right"
            )
            canvas.write(
                row.text, left + _COUNT_WIDTH, baseline, width=width - _COUNT_WIDTH, points=points
            )


def _draw_foot(canvas: Canvas, sheet: Sheet, labels: Labels, page_number: str) -> None:
    top = canvas.pdf.h - _FOOT_HEIGHT + 2.5
    width = canvas.pdf.w - 2 * _MARGIN
    boxes = [(label, str(count), 0.18) for label, count in layout.totals(sheet, labels)]
    boxes.append((labels.judge, "", 1 - 0.18 * len(boxes)))
    _draw_boxes(canvas, boxes, top, width, bold=True)

    baseline = top + _BOX_HEIGHT + 3.5
    canvas.write(sheet.note, _MARGIN, baseline, width=width - 15, points=7)
    canvas.write(page_number, _MARGIN, baseline, width=width, points=7, align="right")
    legend = []
    if not all(card.known for card in sheet.cards):
        legend.append(labels.unknown_card_note)
    if canvas.substituted:
        legend.append(labels.missing_character_note)
    canvas.write(" ".join(legend), _MARGIN, baseline + 3.2, width=width, points=7)
