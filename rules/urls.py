"""The rules app's pages."""

from django.urls import path

from rules.views import combat, comprehensive, documents, glossary, kitchen, practice, tutorials

app_name = "rules"
urlpatterns = [
    path("glossary/", glossary.index, name="glossary"),
    path("glossary/results/", glossary.results, name="glossary_results"),
    path("glossary/<slug:game>/<slug:slug>/", glossary.entry, name="entry"),
    path(
        "glossary/<slug:game>/<slug:slug>/languages/",
        glossary.entry_languages,
        name="entry_languages",
    ),
    path("learn/", tutorials.index, name="tutorials"),
    path("learn/other-game/", tutorials.other_game, name="other_game"),
    path("learn/combat-lab/", combat.lab, name="combat_lab"),
    path("learn/card/", kitchen.look_up, name="look_up"),
    path("learn/kitchen-table/<slug:slug>/", kitchen.table, name="kitchen_table"),
    path("learn/guides/<slug:slug>/", tutorials.guide, name="guide"),
    path("learn/play/<slug:game>/", practice.play, name="play"),
    path("learn/puzzles/<slug:game>/", practice.puzzle_list, name="puzzles"),
    path("learn/puzzles/<slug:game>/<slug:slug>/", practice.puzzle, name="puzzle"),
    path("learn/<slug:slug>/", tutorials.lesson, name="tutorial"),
    path("cite/<path:citation>/", glossary.cite, name="cite"),
    path("rules/", comprehensive.contents, name="contents"),
    path("rules/changes/", comprehensive.changes, name="changes"),
    path("rules/definitions/", comprehensive.definitions, name="definitions"),
    path("rules/<str:number>/", comprehensive.rule, name="rule"),
    path("rules/<str:number>/text/", comprehensive.chapter_text, name="chapter_text"),
    path("books/<str:book>/", documents.document, name="document"),
    path("books/<str:book>/<str:number>/", documents.section, name="section"),
]
