"""Ollama's chat API on loopback, scripted as `MockServer` is.

Like the real server, it answers a prompt that is too long unless it is told not to truncate.
"""

import json

from support.mock_schemas import nodes
from support.mock_server import MockServer, Raw, as_text, stock_reply, words_written

VERSION = "0.24.0"
_DEFAULT_CONTEXT_WORDS = 4096


def failure(status, message, **headers):
    return Raw(status, {"error": message}, headers)


def from_schema(body):
    tools = {tool["function"]["name"]: tool["function"] for tool in body.get("tools", ())}
    seed = body.get("options", {}).get("seed")
    return stock_reply(body.get("format"), tools.get("narrate", {}).get("parameters"), seed)


class MockOllama(MockServer):
    """`context_words` is the model's own limit, which `num_ctx` cannot raise."""

    url_path = ""
    version = VERSION
    failure = staticmethod(failure)

    def __init__(self, respond=from_schema, **settings):
        super().__init__(respond, **settings)

    def page(self, path):
        return Raw(200, {"version": self.version}) if path == "/api/version" else super().page(path)

    def refusal(self, path, key, body):
        if path != "/api/chat":
            return Raw(404, "404 page not found")
        if self.key and key != self.key:
            return failure(401, "unauthorized")
        if body["model"] not in self.models:
            return failure(404, f"model '{body['model']}' not found")
        if body.get("stream", True):
            return failure(400, "the mock does not stream")
        for tool in body.get("tools", ()):
            # The real server drops it, and the model never learns what the parameter is.
            if any("$ref" in node for node in nodes(tool["function"]["parameters"])):
                return failure(400, "a reference in a tool's parameters would be lost")
        if _words_read(body) > self._context(body) and body.get("truncate") is False:
            return failure(400, "the input length exceeds the context length")
        return None

    def completion(self, reply, body):
        message = {"role": "assistant", "content": reply.text or ""}
        if reply.tool_calls:
            message["tool_calls"] = [
                {"function": {"name": name, "arguments": json.loads(as_text(arguments))}}
                for name, arguments in reply.tool_calls
            ]
        read = min(_words_read(body), self._context(body))
        usage = {"prompt_eval_count": read, "eval_count": words_written(reply)}
        return {
            "model": body["model"],
            "created_at": "2026-01-01T00:00:00Z",
            "message": message,
            "done": True,
            "done_reason": reply.finish_reason,
            **(usage if reply.usage else {}),
        }

    def _context(self, body):
        asked = body.get("options", {}).get("num_ctx", _DEFAULT_CONTEXT_WORDS)
        return min(asked, self.context_words or asked)


def _words_read(body):
    return sum(len(message.get("content", "").split()) for message in body["messages"])
