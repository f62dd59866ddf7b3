"""Model names, such as `scripted`, `local:135m` and `openai:NAME`, and what they stand for."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tablewright.agents.gateway.errors import GatewayError

DEFAULT_LOCAL_SIZE = "1.7b"
LOCAL_SIZES = ("135m", "360m", DEFAULT_LOCAL_SIZE)
_OPENAI_COMPATIBLE_URLS = {
    "anthropic": "https://api.anthropic.com/v1",
    "ollama": "http://127.0.0.1:11434/v1",
}


class ModelName(NamedTuple):
    provider: Literal["scripted", "random", "local", "openai"]
    model: str = ""  # A size or a GGUF file for `local`; the server's own name for `openai`.

    @property
    def is_baseline(self) -> bool:
        return self.provider in ("scripted", "random")


def parse_model_name(name: str) -> ModelName:
    provider, _, model = name.partition(":")
    if name == "scripted":
        return ModelName("scripted")
    if name == "random":
        return ModelName("random")
    if name == "local":
        return ModelName("local", DEFAULT_LOCAL_SIZE)
    if provider == "local" and model.lower() in LOCAL_SIZES:
        return ModelName("local", model.lower())
    if provider == "local" and model.lower().endswith(".gguf"):
        return ModelName("local", model)
    if provider == "openai" and model.strip():
        return ModelName("openai", model)
    if provider in _OPENAI_COMPATIBLE_URLS:
        raise GatewayError(
            f"{name!r}: {provider}: models are not supported yet. "
            f"Use openai:NAME --base-url {_OPENAI_COMPATIBLE_URLS[provider]}"
        )
    raise GatewayError(
        f"Unknown model {name!r}. Use scripted, random, local, local:135m, local:360m, "
        "local:FILE.gguf or openai:NAME."
    )
