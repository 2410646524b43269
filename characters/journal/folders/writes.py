"""Keeping an uploaded folder until its preview is answered, and taking it in: its pages at once, then its pictures."""

import io
from datetime import timedelta
from pathlib import PurePosixPath
from uuid import UUID, uuid5

from django.urls import reverse
from django.utils import timezone

from campaigns.jobs.writes import new_job
from campaigns.locking import keep_secret, writing_as_gm
from campaigns.models import Job, Member
from characters.journal import pictures, storing
from characters.models import FolderUpload, Image, Picture, Readers
from common.refusals import Refused
from rulesets.engine.words import counted, listed
from rulesets.memory import heavy_work
from rulesets.pictures import BadPicture

from .planning import Placed, Plan
from .reading import Archive, BadFolder, Folder

KEPT_FOR = timedelta(days=1)
# With the one that is being previewed, for one GM.
_MOST_KEPT = 3
_MOST_FAULTS_TOLD = 10


def keep(member: Member, upload_id: UUID, content: bytes) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        own = member.campaign.folder_uploads.filter(author=member.user_id)
        if not own.filter(pk=upload_id).exists():
            own.create(id=upload_id, campaign=member.campaign, author_id=member.user_id, content=content)
        own.filter(pk__in=list(own.order_by("-at").values_list("pk", flat=True)[_MOST_KEPT:])).delete()


def forget_old_folders() -> None:
    FolderUpload.objects.filter(at__lt=timezone.now() - KEPT_FOR).delete()


def archive_of(member: Member, upload_id: UUID) -> Archive:
    uploads = FolderUpload.objects.filter(campaign=member.campaign_id, author=member.user_id, pk=upload_id)
    content = uploads.values_list("content", flat=True).first()
    if content is None:
        raise Refused("That upload is no longer kept. Upload it again.")
    return Archive(bytes(content))


def take_pages(member: Member, folder: Folder) -> Plan:
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        plan = Plan(member, folder)
        storing.add_pages(member, [*plan.new, *plan.empty.values()])
        for page, was in plan.replaced:
            storing.save(member, page, was)
    return plan


def take_picture(member: Member, image: Image, places: list[Placed]) -> None:
    with writing_as_gm(member.campaign, member.user) as member:
        keep_secret(member.campaign)
        if Image.objects.filter(pk=image.pk).exists():
            return
        # A page may have been shared or shown since the upload began.
        secret = member.campaign.pages.filter(
            pk__in=[place.page_id for place in places], audience=Readers.GM, showings=None
        )
        page_ids = set(secret.values_list("pk", flat=True))
        if page_ids:
            pictures.keep(member.campaign, image)
        Picture.objects.bulk_create(
            Picture(page_id=place.page_id, image=image, name=place.name, secret=place.secret)
            for place in places
            if place.page_id in page_ids
        )


def job_for(member: Member, upload_id: UUID) -> Job:
    job = new_job(
        member, "Adding a folder to the journal", take_the_next, 1, reverse("journal", args=[member.campaign_id])
    )
    job.pk = upload_id
    return job


def take_the_next(job: Job) -> None:
    with heavy_work():
        archive = archive_of(job.member, job.pk)
        if job.done:
            _take_a_picture(job, archive)
        else:
            _begin(job, take_pages(job.member, archive.folder()))
    job.done += 1
    if job.done == job.total:
        faults = job.state["faults"]
        more = [f"{len(faults) - _MOST_FAULTS_TOLD} more were left out."] * (len(faults) > _MOST_FAULTS_TOLD)
        job.outcome = " ".join([job.state["taken"], *faults[:_MOST_FAULTS_TOLD], *more])
        FolderUpload.objects.filter(pk=job.pk).delete()


def _begin(job: Job, plan: Plan) -> None:
    places: dict[str, list[tuple[str, str, bool]]] = {}
    for place in plan.pictures:
        places.setdefault(str(place.path), []).append((str(place.page_id), place.name, place.secret))
    counts = {"new page": len(plan.new) + len(plan.empty), "new version": len(plan.replaced), "picture": len(places)}
    taken = listed(counted(number, noun) for noun, number in counts.items() if number)
    taken = f"Added {taken}. Only GMs can read them." if taken else "The journal had all of it already."
    job.state = {"pictures": list(places.items()), "taken": taken, "faults": []}
    job.total = 1 + len(places)


def _take_a_picture(job: Job, archive: Archive) -> None:
    name, places = job.state["pictures"][job.done - 1]
    path = PurePosixPath(name)
    try:
        image = pictures.decoded(io.BytesIO(archive.read(path)))
    except (BadPicture, BadFolder) as fault:
        job.state["faults"].append(f"“{pictures.name_from(path.name)}” was left out. {fault}")
        return
    image.pk = uuid5(job.pk, str(job.done))
    take_picture(job.member, image, [Placed(path, UUID(page_id), *rest) for page_id, *rest in places])
