"""Adding, fetching and removing a picture, and showing the table."""

from uuid import UUID, uuid5

from django.contrib import messages
from django.db.models import Sum
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.cache import get_conditional_response

from accounts.limits import spend
from campaigns.access import as_gm, as_member
from campaigns.models import Member
from characters.models import Image, Page
from common.refusals import Refused
from common.requests import Request, post_or_none, posted_id, posted_uuid
from common.responses import done
from rulesets.pictures import BadPicture

from . import access, pictures, showing
from .forms import ShowForm
from .pages import shown_pictures
from .views import framed


def picture(request: Request, campaign_id: UUID, picture_id: UUID) -> HttpResponse:
    """A browser keeps it, but asks each time whether it may still be shown."""
    member = as_member(request, campaign_id)
    readable = access.pictures_for(member).filter(page__in=access.readable(member, even_deleted=True))
    image_id = get_object_or_404(readable, pk=picture_id).image_id
    size = "small" if "small" in request.GET else "jpeg"
    tag = f'"{size}"'
    response = get_conditional_response(request, etag=tag)
    if not response:
        content = Image.objects.values_list(size, flat=True).get(pk=image_id)
        response = HttpResponse(bytes(content), content_type="image/jpeg")
    response["ETag"] = tag
    return response


def page_pictures(request: Request, campaign_id: UUID, page_id: UUID) -> HttpResponse:
    member = as_member(request, campaign_id)
    page = access.page_or_404(member, page_id)
    faults = []
    if "remove" in request.POST:
        pictures.remove(member, page_id, posted_uuid(request, "remove"))
        return redirect(request.path)
    if request.method == "POST":
        faults = _add(request, member, page)
        if not faults:
            return redirect(page)
    in_sight = access.pictures_for(member).filter(page__in=access.readable(member, even_deleted=True))
    used = member.campaign.images.filter(pk__in=in_sight.values("image")).aggregate(size=Sum("size"))["size"]
    context = {
        "member": member,
        "page": page,
        "pictures": shown_pictures(member, access.pictures_for(member).filter(page=page)),
        "may_change": access.may_change(member, page) and not page.deleted,
        "has_a_secret_part": access.sees_secret_part(member, page),
        "faults": faults,
        "used": used or 0,
        "allowance": pictures.ALLOWANCE // pictures.MEGABYTE,
    }
    return render(request, "characters/journal/pictures.html", context, status=422 if faults else 200)


def _add(request: Request, member: Member, page: Page) -> list[str]:
    """Returns why any were left out."""
    uploads = request.FILES.getlist("pictures")
    if not uploads:
        return ["Choose a picture."]
    faults = []
    for number, upload in enumerate(uploads):
        spend("picture", request.user.pk)
        picture_id = uuid5(posted_id(request), str(number))
        try:
            image = pictures.decoded(upload)
        except BadPicture as fault:
            faults.append(f"{upload.name}: {fault}")
        else:
            pictures.add(member, page.pk, picture_id, upload.name or "", image, secret="secret" in request.POST)
    return [*faults, "The others have been added."] if 0 < len(faults) < len(uploads) else faults


def show(request: Request, campaign_id: UUID, page_id: UUID, picture_id: UUID | None = None) -> HttpResponse:
    member = as_gm(request, campaign_id)
    page = access.page_or_404(member, page_id)
    found = get_object_or_404(access.pictures_for(member), page=page, pk=picture_id) if picture_id else None
    # A file's name, or a secret page's title, can say too much.
    form = ShowForm(member, picture_id, post_or_none(request), title=page.title if page.is_shared else "")
    if form.is_valid():
        given = form.cleaned_data
        to = given["to"] if given["to"] or "chosen" in request.POST else None
        try:
            if found:
                page = showing.show_picture(member, found.pk, given["token"], given["title"], to)
            else:
                showing.show_page(member, page_id, to)
            if not request.htmx:
                messages.success(request, "Shown, and kept in their journal.")
            return done(request, page.get_absolute_url())
        except Refused as refusal:
            form.add_error(None, str(refusal))
    context = {
        **framed(request, member),
        "page": page,
        "form": form,
        "pictures": shown_pictures(member, [found] if found else []),
    }
    return render(request, "characters/journal/show.html", context, status=422 if form.is_bound else 200)
