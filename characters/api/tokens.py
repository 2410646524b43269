"""Who a request to the API is from."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts.limits import spend
from campaigns.models import ApiToken


class ApiRequest(HttpRequest):
    auth: ApiToken


class Bearer(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> ApiToken | None:
        live = ApiToken.objects.filter(member__gone="", member__user__is_active=True)
        found = live.select_related("member__user", "member__campaign__revision").filter(
            digest=ApiToken.digest_of(token)
        )
        known = found.first()
        if known:
            spend("api", known.pk)
        return known
