"""The tournaments app's pages.

Every secret is the path segment after `/p/`, so that a proxy's log can leave it out.
"""

from django.urls import URLPattern, URLResolver, include, path

from tournaments.views import (
    checks,
    desk,
    home,
    judges,
    organiser,
    player,
    published,
    registration,
    set_list,
    teams,
)

app_name = "tournaments"

player_at_desk = [
    path("", registration.player, name="player"),
    path("revisions/", registration.revisions, name="revisions"),
    path("correct/", registration.correct, name="correct"),
    path("link/", registration.new_link, name="new_link"),
    path("reopen/", registration.reopen, name="reopen"),
    path("withdraw/", registration.set_withdrawn, {"withdrawn": True}, name="withdraw"),
    path("reinstate/", registration.set_withdrawn, {"withdrawn": False}, name="reinstate"),
    path("sheet.pdf", desk.sheets, name="player_sheet"),
    path("confirm-team/", teams.confirm, name="confirm_team"),
    path("check/", checks.start, name="start_check"),
]
event: list[URLPattern | URLResolver] = [
    path("", player.register, name="event"),
    path("lists/", published.lists, name="lists"),
    path("lists/<int:pk>/", published.one_list, name="list"),
    path("poster/", organiser.poster, name="poster"),
    path("settings/", organiser.settings, name="settings"),
    path("set-list/", set_list.cards, name="set_list"),
    path("teams/", teams.roster, name="teams"),
    path("copy/", organiser.copy, name="copy"),
    path("update-format/", organiser.update_format, name="update_format"),
    path("judges/<int:pk>/role/", judges.set_co_organiser, name="co_organiser"),
    path("publish/", organiser.publish, name="publish"),
    path("delete/", organiser.delete, name="delete"),
    path("judges/", judges.judges, name="judges"),
    path("judges/<int:pk>/remove/", judges.remove, name="remove_judge"),
    path("desk/", desk.desk, name="desk"),
    path("lift-limits/", desk.lift_limits, name="lift_limits"),
    path("export-progress/", desk.export_progress, name="export_progress"),
    path("roll-call/", desk.roll_call, name="roll_call"),
    path("export.csv", desk.spreadsheet, name="spreadsheet"),
    path("export.xlsx", desk.workbook, name="workbook"),
    path("sheets.pdf", desk.sheets, name="sheets"),
    path("paper-list/", registration.enter_paper_list, name="paper_list"),
    path("players/<int:pk>/", include(player_at_desk)),
    path("checks/", checks.log, name="checks"),
    path("checks/pick/", checks.pick, name="pick"),
    path("checks/<int:pk>/", checks.check, name="check"),
    path("checks/<int:pk>/tally/", checks.tally, name="tally"),
    path("checks/<int:pk>/late/<int:late>/", checks.take_over, name="take_over"),
    path("checks/<int:pk>/resume/", checks.resume, name="resume_check"),
    path("checks/<int:pk>/discard/", checks.discard, name="discard_check"),
]
urlpatterns = [
    path("events/", home.home, name="home"),
    path("events/new/", organiser.create, name="create"),
    path("events/join/", judges.join, name="join"),
    path("events/mine/<int:pk>/", player.receipt, name="own_receipt"),
    path("events/mine/<int:pk>/sheet.pdf", player.sheet, name="own_sheet"),
    path("e/<slug:code>/", include(event)),
    path("p/<slug:token>/", player.receipt, name="receipt"),
    path("p/<slug:token>/sheet.pdf", player.sheet, name="receipt_sheet"),
    path("p/<slug:token>/judge/", judges.invitation, name="invitation"),
]
