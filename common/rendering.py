"""The templates that draw Django's forms."""

from django.forms.renderers import TemplatesSetting


class FormRenderer(TemplatesSetting):
    form_template_name = "common/form.html"
    field_template_name = "common/field.html"
