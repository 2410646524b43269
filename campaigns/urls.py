from django.urls import include, path

from .views import invites, rules, setup

campaign = [
    path("details/", setup.details, name="campaign-details"),
    path("invite/", invites.invite, name="invite"),
    path("rules/", rules.house_rules, name="house-rules"),
    path("rules/update/", rules.adopt_updates, name="adopt-updates"),
    path("tables/<slug:key>/", rules.table, name="table"),
    path("tables/<slug:key>/edit/", rules.edit_table, name="edit-table"),
]

urlpatterns = [
    path("campaigns/new/", setup.new, name="new-campaign"),
    path("campaigns/<uuid:campaign_id>/", include(campaign)),
    path("join/<slug:code>/", invites.join, name="join"),
]
