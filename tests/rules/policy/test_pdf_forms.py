import io

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from rules.comprehensive.parsing import RulesError
from rules.policy import pdf


def drawing_a_form(times):
    form, contents = DecodedStreamObject(), DecodedStreamObject()
    form.set_data(b"0 0 m\n" * 100)
    form[NameObject("/Subtype")] = NameObject("/Form")
    contents.set_data(b"/X Do\n" * times)
    writer, file = PdfWriter(), io.BytesIO()
    page = writer.add_blank_page(600, 800)
    forms = DictionaryObject({NameObject("/X"): form})
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    page[NameObject("/Contents")] = contents
    writer.write(file)
    return file.getvalue()


def test_a_form_counts_towards_the_limit_each_time_it_is_drawn(monkeypatch):
    monkeypatch.setattr(pdf, "MAX_DRAWING_BYTES", 1000)
    assert pdf.pdf_text(drawing_a_form(1)) == ""
    with pytest.raises(RulesError, match="far more"):
        pdf.pdf_text(drawing_a_form(2))
