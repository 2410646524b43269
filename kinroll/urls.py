"""Every route."""

from django.urls import include, path

from . import guides, views
from .admin import views as admin

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
    path("help/<slug:page>.md", guides.guide, name="guide"),
    path("accounts/admin/", admin.site_admin, name="site-admin"),
    path("accounts/", include("accounts.urls")),
    path("", include("characters.urls")),
    path("", include("campaigns.urls")),
]
handler500 = views.server_error
handler400 = views.bad_request
