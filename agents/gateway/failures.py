"""What a failed call means: one line for a person, and whether another try could help."""

from __future__ import annotations

import re
from typing import NamedTuple

import openai

from tablewright.agents.gateway.endpoint import Endpoint

_MAX_DETAIL_CHARS = 240
_CONTEXT_OVERFLOW = re.compile(r"context[ _](length|size|window)|prompt is too long", re.IGNORECASE)


class Failure(NamedTuple):
    message: str
    transient: bool = False


def explain(error: Exception, endpoint: Endpoint) -> Failure:
    server = "the embedded server" if endpoint.embedded else endpoint.base_url
    if isinstance(error, openai.APIStatusError):
        what, transient = _explain_status(error, server, endpoint)
    elif isinstance(error, TimeoutError):
        what, transient = f"{server} gave no reply within {endpoint.timeout_s:g} s.", True
    elif isinstance(error, openai.APIConnectionError):
        cause = _one_line(str(error.__cause__ or "") or str(error), endpoint)
        fix = (
            "It may have run out of memory."
            if endpoint.embedded
            else "Check that it is running, and check --base-url."
        )
        what, transient = f"cannot reach {server} ({cause}). {fix}", True
    else:
        what = f"{server} sent no chat completion. Check that --base-url is an API's, often /v1."
        transient = True
    return Failure(f"{endpoint.name}: {what}", transient)


def _explain_status(error: openai.APIStatusError, server: str, endpoint: Endpoint) -> Failure:
    status = error.status_code
    if status == 401:
        # The body is left out: providers echo part of the key in it.
        what = "refused the key" if endpoint.key else "needs a key"
        variable = endpoint.key_variable
        fix = (
            f"Set {variable} to one that it accepts" if variable else "Use openai:NAME to send one"
        )
        return Failure(f"{server} {what} (HTTP 401). {fix}.")
    body = error.body
    text = str((body.get("message") or body) if isinstance(body, dict) else body or "no detail")
    detail = f"HTTP {status}: {_one_line(text, endpoint)}"
    if status == 404:
        return Failure(
            f"{server} has no model {endpoint.model!r} ({detail}). Check the name and --base-url."
        )
    if status == 400 and _CONTEXT_OVERFLOW.search(f"{error.code} {text}"):
        return Failure(
            f"the prompt does not fit the model's context ({detail}). "
            "Use a model or a server with a longer context."
        )
    if status in (408, 429) or status >= 500:
        return Failure(f"{server} is failing or busy ({detail}). Try again later.", transient=True)
    return Failure(f"{server} refused the call ({detail}).")


def _one_line(text: str, endpoint: Endpoint) -> str:
    # Redacted before it is cut, or half a key could remain.
    printable = "".join(c if c.isprintable() else " " for c in endpoint.redact_error(text))
    return " ".join(printable.split())[:_MAX_DETAIL_CHARS].rstrip(".")
