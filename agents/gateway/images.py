"""Pictures from OpenAI's `images/generations`, which other servers offer too."""

from __future__ import annotations

import base64

import openai

from tablewright.agents.gateway.endpoint import check_base_url, remote_endpoint
from tablewright.agents.gateway.errors import GatewayError

_MOST_ERROR_CHARS = 300


class NoPictureError(GatewayError):
    """For this prompt. Another may still work."""


class Painter:
    def __init__(self, name: str, base_url: str | None) -> None:
        if not name.startswith("openai:"):
            raise GatewayError("--image-model must be openai:NAME, whichever server has it.")
        if base_url:
            check_base_url(base_url)
        self.name = name
        self._endpoint = endpoint = remote_endpoint(name, base_url)
        self._client = openai.OpenAI(
            base_url=endpoint.base_url,
            api_key=endpoint.key or "none",  # The client insists on one.
            timeout=endpoint.timeout_s,
            http_client=openai.DefaultHttpxClient(
                trust_env=not endpoint.is_loopback, follow_redirects=False
            ),
        )

    def paint(self, prompt: str) -> bytes:
        """A link in place of the picture is not followed, as it could lead anywhere."""
        model = self._endpoint.model
        # GPT's image models refuse the field, and always send the picture itself.
        is_gpt = model.startswith(("gpt-", "chatgpt-"))
        try:
            reply = self._client.images.generate(
                model=model, prompt=prompt, response_format=openai.omit if is_gpt else "b64_json"
            )
        except openai.APIError as error:
            reason = self._endpoint.redact_error(error.message)[:_MOST_ERROR_CHARS]
            kind = NoPictureError if isinstance(error, openai.BadRequestError) else GatewayError
            raise kind(f"{self.name} gave no picture: {reason}") from None
        try:
            [first] = (reply.data or [])[:1]
            if picture := base64.b64decode(first.b64_json or "", validate=True):
                return picture
        except (AttributeError, ValueError):
            pass
        raise NoPictureError(f"{self.name} gave no picture as `b64_json`.")

    def close(self) -> None:
        self._client.close()
