"""Where a model is served, and the rules that keep its key out of everything that is stored."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from tablewright.agents.gateway.errors import GatewayError

KEY_VARIABLE = "OPENAI_API_KEY"
URL_VARIABLE = "OPENAI_BASE_URL"
OPENAI_URL = "https://api.openai.com/v1"
# Keyless servers are often given a dummy such as "x" or "ollama". Hiding that would mangle prose.
_MIN_SECRET_CHARS = 8


@dataclass(frozen=True, slots=True)
class Endpoint:
    name: str  # As the lineup spells it.
    model: str  # As the server knows it.
    base_url: str
    key: str = field(default="", repr=False)
    embedded: bool = False
    timeout_s: float = 120

    @property
    def is_loopback(self) -> bool:
        host = urlsplit(self.base_url).hostname or ""
        try:
            return ip_address(host).is_loopback
        except ValueError:
            return host == "localhost"

    def redact(self, text: str) -> str:
        if len(self.key) < _MIN_SECRET_CHARS:
            return text
        return text.replace(self.key, "[key]").replace(quote(self.key, safe=""), "[key]")

    def redact_error(self, text: str) -> str:
        """Errors are where servers echo keys, so there even a short one goes, as a whole word."""
        if not self.key:
            return text
        return re.sub(rf"(?<!\w){re.escape(self.key)}(?!\w)", "[key]", self.redact(text))


def check_base_url(url: str, source: str = "--base-url") -> None:
    """Refuse a URL that cannot work or may hold a secret. The message never repeats the URL."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not url.isprintable() or " " in url:
        raise GatewayError(f"{source} must be a URL such as http://127.0.0.1:8000/v1")
    key = _key_from_environment()
    holds_key = len(key) >= _MIN_SECRET_CHARS and key in url
    if "@" in parts.netloc or parts.query or parts.fragment or holds_key:
        raise GatewayError(
            f"{source} is stored with the run, so it may hold no password, key or query. "
            f"Put the key in {KEY_VARIABLE}."
        )


def remote_endpoint(name: str, model: str, base_url: str | None) -> Endpoint:
    key = _key_from_environment()
    if not (key.isascii() and key.isprintable()):
        raise GatewayError(f"{KEY_VARIABLE} holds a character that no key has. Set it again.")
    # Other tools honour this variable, so a key set beside it is not meant for OpenAI.
    if base_url is None and (base_url := os.environ.get(URL_VARIABLE)):
        check_base_url(base_url, URL_VARIABLE)
    if not base_url and not key:
        raise GatewayError(f"{name} needs {KEY_VARIABLE}, or --base-url for another server.")
    return Endpoint(name, model, base_url or OPENAI_URL, key)


def _key_from_environment() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()
