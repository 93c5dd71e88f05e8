"""The rules app's routes under /api/v1/."""

from django.urls import path

from rules.api.books import BookView
from rules.api.combat import CombatView
from rules.api.comprehensive import RuleView
from rules.api.explain import ExplainView
from rules.api.games import GameView
from rules.api.glossary import GlossaryView
from rules.api.search import SearchView
from rules.api.tutorials import TutorialListView, TutorialView

urlpatterns = [
    path("glossary/", GlossaryView.as_view(), name="glossary"),
    path("rules/<str:number>/", RuleView.as_view(), name="rule"),
    path("search/", SearchView.as_view(), name="search"),
    path("explain/", ExplainView.as_view(), name="explain"),
    path("books/<str:book>/<str:number>/", BookView.as_view(), name="book"),
    path("tutorials/", TutorialListView.as_view(), name="tutorials"),
    path("tutorials/<str:slug>/", TutorialView.as_view(), name="tutorial"),
    path("combat/", CombatView.as_view(), name="combat"),
    path("games/", GameView.as_view(), name="games"),
]
