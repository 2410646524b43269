from django.urls import include, path

from .views import invites, odds, rules, setup, tables

campaign = [
    path("details/", setup.details, name="campaign-details"),
    path("invite/", invites.invite, name="invite"),
    path("rules/", rules.house_rules, name="house-rules"),
    path("rules/update/", rules.adopt_updates, name="adopt-updates"),
    path("rules/copy/", rules.copy_rules, name="copy-rules"),
    path("odds/", odds.odds, name="odds"),
    path("tables/<slug:key>/", tables.table, name="table"),
    path("tables/<slug:key>/edit/", tables.edit, name="edit-table"),
    path("tables/<slug:key>/import/", tables.take_in, name="import-table"),
    path("tables/<slug:key>/export/", tables.export, name="export-table"),
    path("tables/<slug:key>/reset/", tables.reset, name="reset-table"),
]

urlpatterns = [
    path("campaigns/new/", setup.new, name="new-campaign"),
    path("campaigns/<uuid:campaign_id>/", include(campaign)),
    path("join/<slug:code>/", invites.join, name="join"),
]
