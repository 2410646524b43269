"""What a group does, through each proxy of the hosting guide."""

import gzip
import re
from io import BytesIO
from itertools import islice
from random import Random

import pytest
from PIL import Image

pytestmark = pytest.mark.hosting

PASSWORD = "a long enough password"
RESETS_AN_HOUR = 20


def sign_up(visitor, name, path="/accounts/signup/"):
    page = visitor.open(path).press("Sign up", {"username": name, "password1": PASSWORD, "password2": PASSWORD})
    assert page.status == 200
    return page


def start_a_campaign(visitor):
    page = visitor.open("/campaigns/new/").press("Create campaign", {"q.name": "Mercia", "q.game": "lost-songs"})
    assert page.path != "/campaigns/new/", page.text()
    return page


def link_in(text):
    return re.search(r"https://\S+", text).group()


def phone_photo():
    """Twelve megapixels of noise, which is as large as a phone's JPEG gets."""
    size = (4000, 3000)
    image = Image.frombytes("RGB", size, Random(1).randbytes(3 * size[0] * size[1]))
    photo = BytesIO()
    image.save(photo, "JPEG", quality=85)
    return photo.getvalue()


def test_signing_up_logs_in_with_a_secure_cookie(arrive):
    visitor = arrive()

    home = sign_up(visitor, "aud")

    secure_cookies = [cookie.name for cookie in visitor.client.cookies.jar if cookie.secure]
    assert "sessionid" in secure_cookies
    assert home.response.headers["Strict-Transport-Security"] == "max-age=31536000"
    style = home.select("link[rel=stylesheet]")[0].attrs["href"]
    assert visitor.open(style).status == 200


def test_a_phones_photo_becomes_a_portrait(arrive):
    visitor = arrive()
    sign_up(visitor, "bjorn")
    first_step = start_a_campaign(visitor).press("Begin")
    character = first_step.path.partition("steps/")[0]
    photo = phone_photo()
    assert len(photo) > 8 * 2**20

    page = visitor.open(f"{character}share/").press("Upload", files={"portrait": ("photo.jpg", photo, "image/jpeg")})

    assert page.status == 200
    portrait = visitor.open(f"{character}portrait/").response.content
    assert Image.open(BytesIO(portrait)).width == 512


def test_the_stream_tells_of_a_change_while_it_is_open(arrive):
    visitor = arrive()
    sign_up(visitor, "dagny")
    party = start_a_campaign(visitor)

    with visitor.client.stream("GET", f"{party.path}stream/") as stream:
        messages = (line for line in stream.iter_lines() if line)
        assert next(messages) == ": open"
        party.press("Begin")

        # Comments that keep the stream open may come first.
        assert "data: changed" in islice(messages, 8)


def test_a_confirmed_address_can_reset_a_password(site, arrive):
    address = "egil@club.example"
    at_home = arrive()
    sign_up(at_home, "egil")
    at_home.open("/accounts/").press("Save", {"email": address, "password": PASSWORD})
    confirmed = at_home.open(link_in(site.mailbox.next_for(address))).press("Confirm it")
    assert "Your address is confirmed." in confirmed.text()

    on_a_phone = arrive()
    on_a_phone.open("/accounts/forgotten/").press("Send a link", {"email": address})
    reset = on_a_phone.open(link_in(site.mailbox.next_for(address)))
    reset.press("Set it", {"new_password1": "another password", "new_password2": "another password"})

    logged_in = arrive().open("/accounts/login/").press("Log in", {"login": "egil", "password": "another password"})
    assert logged_in.path == "/"
    assert set(site.mailbox.logins_encrypted) == {True}


def test_a_rate_limit_counts_by_the_visitors_true_address(arrive):
    fields = {"email": "nobody@club.example"}
    form = arrive("127.0.0.2").open("/accounts/forgotten/")

    statuses = [
        form.press("Send a link", fields, headers={"X-Forwarded-For": f"192.0.2.{number}"}).status
        for number in range(RESETS_AN_HOUR + 1)
    ]

    assert statuses == [200] * RESETS_AN_HOUR + [429]
    neighbours_form = arrive("127.0.0.3").open("/accounts/forgotten/")
    assert neighbours_form.press("Send a link", fields).status == 200


def test_the_admin_sees_the_address_in_order_and_gets_a_test_mail_and_a_backup(site, arrive):
    admin = arrive()
    sign_up(admin, "freydis", link_in(site.log.read_text())).press("Make freydis the admin")
    page = admin.open("/accounts/admin/")
    assert "Public address In order" in page.text()

    page.press("Send a test mail", {"address": "freydis@club.example"})
    assert "Kinroll can send mail." in site.mailbox.next_for("freydis@club.example")

    backup = page.press("Download a backup", {"password": PASSWORD}).response.content
    assert b"freydis" in gzip.decompress(backup)
