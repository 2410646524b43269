"""The routes under /accounts/."""

from allauth.account import views
from django.urls import path

from common.middleware import logs_in

from . import discord_views, guests, site_admin
from .passwords import ForgottenPassword, NewPassword, change_password
from .signup import sign_up
from .views import account, confirm_email

urlpatterns = [
    path("", account, name="account"),
    path("email/<token>/", confirm_email, name="confirm-email"),
    path("signup/", sign_up, name="account_signup"),
    path("login/", logs_in(views.LoginView.as_view()), name="account_login"),
    path("keep/", guests.keep_place, name="keep-place"),
    path("logout/", views.logout, name="account_logout"),
    path("forgotten/", ForgottenPassword.as_view(), name="forgotten-password"),
    path("reset/<uidb64>/<token>/", logs_in(NewPassword.as_view()), name="password_reset_confirm"),
    path("admin/<slug:code>/", site_admin.claim, name="claim-admin"),
    path("inactive/", views.account_inactive, name="account_inactive"),
    path("password/", change_password, name="account_change_password"),
    path("password/set/", views.PasswordSetView.as_view(), name="account_set_password"),
    path("discord/", discord_views.link, name="link-discord"),
    path("discord/who/", discord_views.ask_the_stranger, name="discord-stranger"),
    path("login/discord/", discord_views.log_in, name="discord_login"),
    path("discord/login/callback/", discord_views.callback, name="discord_callback"),
]
