"""The routes of a campaign's setup, house rules, stream and jobs."""

from django.urls import include, path

from .authoring import editor, sheet_views
from .connections import calendars
from .connections import views as connections
from .feed import views as feed
from .jobs import views as jobs
from .rules import roll_tables
from .rules import table_views as tables
from .rules import views as rules
from .schedule import views as schedule
from .setup import game_views
from .setup import views as setup

campaign = [
    path("stream/", feed.stream, name="stream"),
    path("jobs/<uuid:job_id>/", jobs.job, name="job"),
    path("details/", setup.details, name="campaign-details"),
    path("schedule/", schedule.schedule, name="schedule"),
    path("schedule/reply/", schedule.reply, name="reply"),
    path("schedule/<int:event_id>/", schedule.change, name="change-night"),
    path("invite/", setup.invite, name="invite"),
    path("rules/", rules.house_rules, name="house-rules"),
    path("rules/update/", rules.adopt_updates, name="adopt-updates"),
    path("rules/copy/", rules.copy_rules, name="copy-rules"),
    path("rules/additions/", sheet_views.edit_additions, name="additions"),
    path("sheet/", sheet_views.edit_sheet, name="edit-sheet"),
    path("game/", editor.edit, name="edit-game"),
    path("trial/", editor.play_trial, name="play-trial"),
    path("game/download/", editor.download_game, name="download-game"),
    path("connect/", connections.connections, name="connections"),
    path("connect/discord/", connections.discord, name="discord"),
    path("odds/", rules.odds, name="odds"),
    path("roll-tables/new/", roll_tables.new, name="new-roll-table"),
    path("roll-tables/<uuid:table_id>/", roll_tables.edit, name="roll-table"),
    path("tables/<slug:key>/", tables.show, name="table"),
    path("tables/<slug:key>/edit/", tables.edit, name="edit-table"),
    path("tables/<slug:key>/import/", tables.import_table, name="import-table"),
    path("tables/<slug:key>/export/", tables.export, name="export-table"),
    path("tables/<slug:key>/reset/", tables.reset, name="reset-table"),
]

urlpatterns = [
    path("campaigns/new/", setup.new, name="new-campaign"),
    path("campaigns/<uuid:campaign_id>/", include(campaign)),
    path("games/<slug:key>/", game_views.game_page, name="game-page"),
    path("game.schema.json", editor.schema, name="game-schema"),
    path("calendar/<slug:code>.ics", calendars.calendar, name="calendar"),
    path("join/<slug:code>/", setup.join, name="join"),
]
