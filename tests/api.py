"""Calling the API with a member's token."""

from uuid import uuid4

from django.test import Client

from campaigns.connections.writes import make_token


class Caller:
    def __init__(self, secret=""):
        self.secret = secret
        self.client = Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {secret}"} if secret else {})

    @classmethod
    def of(cls, campaign, user, read_only=False, sees_secrets=True):
        return cls(make_token(campaign.members.get(user=user), uuid4(), "A test", read_only, sees_secrets))

    def get(self, path):
        return self.client.get(f"/api/v1{path}")

    def read(self, path):
        response = self.get(path)
        assert response.status_code == 200, response.content
        return response.json()

    def post(self, path, key=None, **body):
        headers = {"Idempotency-Key": key or str(uuid4())}
        return self.client.post(f"/api/v1{path}", body, content_type="application/json", headers=headers)
