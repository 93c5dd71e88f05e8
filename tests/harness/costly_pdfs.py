"""Small PDFs that ask for a great deal of work."""

import io

from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject


def blank_pages(count: int) -> bytes:
    writer = PdfWriter()
    for _ in range(count):
        writer.add_blank_page(600, 800)
    return _saved(writer)


def drawing(instructions: bytes, form: bytes = b"") -> bytes:
    """One page. Its instructions can draw the form, with `/Form Do`."""
    writer = PdfWriter()
    page = writer.add_blank_page(600, 800)
    font = _dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    inner = _packed(form)
    inner.update(
        _dictionary(Subtype=NameObject("/Form"), Resources=_dictionary(Font=_dictionary(F=font)))
    )
    # pypdf stores a stream as an object of its own only where it is a page's contents.
    page.replace_contents(inner)
    forms = _dictionary(Form=page.raw_get("/Contents"))
    del page["/Contents"]
    page.update(_dictionary(Resources=_dictionary(XObject=forms)))
    page.replace_contents(_packed(instructions))
    return _saved(writer)


def repeated_form() -> bytes:
    return drawing(b"/Form Do\n" * 5000, b"BT /F 9 Tf (4 Shock) Tj ET\n" * 20_000)


def _packed(content):
    stream = DecodedStreamObject()
    stream.set_data(content)
    return stream.flate_encode()


def _dictionary(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _saved(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
