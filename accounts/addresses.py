"""Changing a mail address. A new one gets nothing but a link until its user has opened that.

allauth's flow is not used, since it lets only one account have an address, and a household may share one.
"""

from allauth.core import ratelimit
from django.conf import settings
from django.core import signing
from django.template.loader import render_to_string
from django.urls import reverse

from common.refusals import TooOften
from common.requests import Request

from .mail import mail_task, send
from .models import User

LINK_SECONDS = 24 * 60 * 60


def ask_to_confirm(request: Request, address: str) -> None:
    """Mail a link to the user's new address. Links that were sent to other addresses stop working."""
    user = request.user
    if not ratelimit.consume(request, action="manage_email", key=address.lower()):
        raise TooOften("Too many links have been asked for. Try again in an hour.")
    user.unconfirmed_email = address
    user.save(update_fields=["unconfirmed_email"])
    mail_a_link.enqueue(user.pk, address)


@mail_task
def mail_a_link(user_id: int, address: str) -> None:
    user = User.objects.filter(pk=user_id, unconfirmed_email=address).first()
    if not user:
        return
    token = signing.dumps(address, salt=_salt(user))
    link = settings.PUBLIC_URL + reverse("confirm-email", args=[token])
    body = render_to_string("account/confirm_mail.txt", {"user": user, "link": link})
    send(address, "Confirm your address for Kinroll", body)


def address_in(token: str, user: User) -> str:
    """The address that a link was sent to. It is blank unless the link is this user's, and still good."""
    try:
        address: str = signing.loads(token, salt=_salt(user), max_age=LINK_SECONDS)
    except signing.BadSignature:
        return ""
    return address if address in (user.unconfirmed_email, user.email) else ""


def confirm(user: User, address: str) -> None:
    still_waiting = User.objects.filter(pk=user.pk, unconfirmed_email=address)
    still_waiting.update(email=address, unconfirmed_email="")


def remove(user: User) -> None:
    user.email = ""
    user.unconfirmed_email = ""
    user.save(update_fields=["email", "unconfirmed_email"])


def _salt(user: User) -> str:
    return f"confirm-email:{user.pk}"
