"""Routes the pages of stored decks, with who may open each. The editor checks for itself."""

from django.urls import include, path

from cards.views import sheet
from cards.views.decks import drafting, editing, history, managing, many, showing
from cards.views.decks.access import for_link_holder, for_owner

_own = [
    path("", for_owner(showing.own_deck), name="deck"),
    path("edit/", editing.edit_deck, name="deck_edit"),
    path("rename/", for_owner(managing.rename), name="deck_rename"),
    path("copy/", for_owner(managing.copy), name="deck_copy"),
    path("delete/", for_owner(managing.delete), name="deck_delete"),
    path("share/", for_owner(managing.share), name="deck_share"),
    path("stop-sharing/", for_owner(managing.stop_sharing), name="deck_stop_sharing"),
    path("export/<slug:writer>/", for_owner(showing.export), name="deck_export"),
    path("sheet/", for_owner(sheet.deck_sheet), name="deck_sheet"),
    path("compare/", for_owner(history.compare), name="deck_compare"),
    path("revisions/", for_owner(history.revisions), name="deck_revisions"),
    path("revisions/<int:number>/", for_owner(history.revision), name="deck_revision"),
    path("revisions/<int:number>/restore/", for_owner(history.restore), name="deck_restore"),
]
_shared = [
    path("", for_link_holder(showing.shared_deck), name="shared_deck"),
    path("copy/", for_link_holder(drafting.start_from_shared), name="shared_deck_copy"),
    path("export/<slug:writer>/", for_link_holder(showing.export), name="shared_deck_export"),
    path("sheet/", for_link_holder(sheet.deck_sheet), name="shared_deck_sheet"),
]

urlpatterns = [
    path("sheet/", sheet.sheet, name="sheet"),
    path("decks/", showing.my_decks, name="decks"),
    path("decks/new/", editing.new_deck, name="deck_new"),
    path("decks/import/", many.import_decks, name="deck_import"),
    path("decks/import/save/", many.save_imported, name="deck_import_save"),
    path("decks/download/", many.download_all, name="decks_download"),
    path("compare/", many.compare_lists, name="compare_lists"),
    path("decks/drafts/", drafting.start_from_validator, name="deck_draft"),
    path("decks/drafts/<slug:key>/discard/", drafting.discard_draft, name="deck_draft_discard"),
    path("decks/<int:pk>/", include(_own)),
    path("shared/<slug:key>/", include(_shared)),
]
