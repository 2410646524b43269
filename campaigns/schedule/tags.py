"""The template tags of the schedule."""

from django import template

from accounts.models import User
from campaigns.models import Answer

from .pages import Attendance

register = template.Library()


@register.filter
def answers_for(attendance: Attendance, user: User) -> list[tuple[str, str, bool]]:
    """Each answer, its label, and whether it is the one that the user has given."""
    return [(answer, label, answer == attendance.of(user.pk)) for answer, label in Answer.choices]
