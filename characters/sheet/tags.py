"""The template tag that gives any page of a character its form for a comment."""

from django import template

from characters.models import Character

from .forms import CommentForm

register = template.Library()


@register.simple_tag
def blank_comment_form(character: Character, step: str = "") -> CommentForm:
    return CommentForm(character, step=step)
