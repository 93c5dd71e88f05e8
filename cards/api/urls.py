"""Lists the cards app's routes under /api/v1/."""

from django.urls import path

from cards.api import decks
from cards.api.cards import CardListView
from cards.api.formats import FormatListView
from cards.api.outlook import OutlookView
from cards.api.pictures import PictureView
from cards.api.rulings import RulingListView
from cards.api.validate import ValidateView

urlpatterns = [
    path("validate/", ValidateView.as_view(), name="validate"),
    path("outlook/", OutlookView.as_view(), name="outlook"),
    path("pictures/", PictureView.as_view(), name="pictures"),
    path("cards/", CardListView.as_view(), name="cards"),
    path("rulings/", RulingListView.as_view(), name="rulings"),
    path("formats/", FormatListView.as_view(), name="formats"),
    path("decks/", decks.DeckListView.as_view(), name="decks"),
    path("decks/<int:pk>/", decks.DeckView.as_view(), name="deck"),
    path("decks/<int:pk>/copy/", decks.CopyView.as_view()),
    path("decks/<int:pk>/share/", decks.ShareView.as_view()),
    path("decks/<int:pk>/revisions/", decks.RevisionListView.as_view()),
    path("decks/<int:pk>/revisions/<int:number>/restore/", decks.RestoreView.as_view()),
    path("decks/<int:pk>/compare/", decks.CompareView.as_view()),
    path("decks/<int:pk>/export/<slug:writer>/", decks.ExportView.as_view()),
    path("decks/<int:pk>/sheet/", decks.SheetView.as_view()),
    path("shared/<slug:key>/", decks.SharedDeckView.as_view()),
]
