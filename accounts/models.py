from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    # Marks the accounts that `serve --demo` made, and may give new passwords to.
    demo_role = models.CharField(max_length=40, blank=True)
    wants_mail = models.BooleanField(default=True)
