"""The routes under /accounts/."""

from allauth.account import views
from django.urls import path

from . import site_admin
from .views import ForgottenPassword, NewPassword, account

urlpatterns = [
    path("", account, name="account"),
    path("signup/", views.signup, name="account_signup"),
    path("login/", views.login, name="account_login"),
    path("logout/", views.logout, name="account_logout"),
    path("forgotten/", ForgottenPassword.as_view(), name="forgotten-password"),
    path("reset/<uidb64>/<token>/", NewPassword.as_view(), name="password_reset_confirm"),
    path("admin/", site_admin.site_admin, name="site-admin"),
    path("admin/<slug:code>/", site_admin.claim, name="claim-admin"),
    path("inactive/", views.account_inactive, name="account_inactive"),
    path("password/", views.password_change, name="account_change_password"),
]
