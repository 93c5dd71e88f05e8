"""The cards app's pages."""

from django.urls import include, path

from cards.views import (
    browse,
    data_status,
    formats,
    house_formats,
    images,
    pictures,
    search,
    validator,
)
from cards.views.decks.drafting import keeping_the_list

app_name = "cards"
urlpatterns = [
    path("", keeping_the_list(validator.validator), name="validator"),
    path("check/", validator.live_check, name="live_check"),
    path("check/offers/", validator.offer_cards, name="offer_cards"),
    path("convert/", validator.convert, name="convert"),
    path("complete/", validator.complete_name, name="complete_name"),
    path("picture/", pictures.read_list, name="picture"),
    path("picture/lines/", pictures.add_lines, name="picture_lines"),
    path("picture/card/", pictures.read_card, name="picture_card"),
    path("picture/place/", pictures.place, name="picture_place"),
    path("formats/", formats.format_list, name="formats"),
    path("formats/new/", house_formats.create, name="house_format_new"),
    path("formats/<slug:key>/edit/", house_formats.edit, name="house_format_edit"),
    path("formats/<slug:key>/", formats.format_detail, name="format"),
    path("cards/", search.search, name="search"),
    path("cards/<slug:game>/<path:name>", browse.card_page, name="card"),
    path("card-images/<str:token>", images.card_image, name="image"),
    path("card-data/status/", data_status.data_status_fragment, name="data_status"),
    path("", include("cards.views.decks.urls")),
]
