"""`{% card_data_status %}`: which cards the site has, kept live while an import runs."""

from django import template

from cards.catalogue.status import DataStatus, data_status

register = template.Library()


@register.inclusion_tag("cards/data/status_box.html")
def card_data_status() -> dict[str, DataStatus]:
    return {"status": data_status()}
