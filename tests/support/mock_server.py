"""An OpenAI-compatible server on loopback, for tests.

    with MockServer() as server:
        ...  # --model openai:mock --base-url {server.url}

By default it answers from each call's JSON schema, by the call's seed, so a table is repeatable.
`script` holds what to send first, and `respond` replaces the default. Both give a reply's text, a
`Completion` or a `Raw` response.
"""

import json
import random
import socket
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "mock"
SERVED_VERSION = "mock-2026-01"
STOCK_TEXT = "The fight goes on."


@dataclass
class Completion:
    text: str | None
    finish_reason: str = "stop"
    usage: bool = True


@dataclass
class Raw:
    status: int
    body: str | dict
    headers: dict = field(default_factory=dict)


def failure(status, message, **headers):
    return Raw(status, {"error": {"message": message}}, headers)


def from_schema(body):
    """A valid reply: any of the schema's choices, empty lists, and a stock sentence for text."""
    schema = body["response_format"]["json_schema"]["schema"]
    return json.dumps(_instance(schema, schema.get("$defs"), random.Random(body.get("seed"))))


def _instance(schema, definitions, rng):
    if "$ref" in schema:
        return _instance(definitions[schema["$ref"].rpartition("/")[2]], definitions, rng)
    if "anyOf" in schema:
        return _instance(rng.choice(schema["anyOf"]), definitions, rng)
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if "properties" in schema:
        parts = schema["properties"].items()
        return {name: _instance(part, definitions, rng) for name, part in parts}
    if schema["type"] == "array":
        return [_instance(schema["items"], definitions, rng)] * schema.get("minItems", 0)
    return {"string": STOCK_TEXT, "boolean": True, "integer": 1, "null": None}[schema["type"]]


@contextmanager
def dead_url():
    """A loopback URL that refuses connections. Its port is held, so nothing else can take it."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/v1"


class MockServer:
    def __init__(self, respond=from_schema, *, key=None, models=(MODEL,)):
        self.respond = respond
        self.key = key
        self.models = models
        self.script = deque()
        self.calls = []  # The body of each call, in order.
        self.keys_seen = []
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.mock = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._http.shutdown()
        self._http.server_close()

    def answer(self, path, key, body):
        self.calls.append(body)
        self.keys_seen.append(key)
        if path != "/v1/chat/completions":
            return Raw(404, "404 page not found")
        if self.key and key != self.key:
            return failure(401, f"Incorrect API key provided: {key}")
        if body["model"] not in self.models:
            return failure(404, f"The model `{body['model']}` does not exist")
        reply = self.script.popleft() if self.script else self.respond(body)
        if isinstance(reply, str):
            reply = Completion(reply)
        return reply if isinstance(reply, Raw) else Raw(200, _completion(reply, body))


def _completion(reply, body):
    message = {"role": "assistant", "content": reply.text}
    read = sum(len(sent["content"].split()) for sent in body["messages"])
    written = len((reply.text or "").split())
    usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
    return {
        "id": "chatcmpl-mock",
        "object": "chat.completion",
        "created": 0,
        "model": SERVED_VERSION,
        "choices": [{"index": 0, "message": message, "finish_reason": reply.finish_reason}],
        "usage": usage if reply.usage else None,
    }


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        key = self.headers.get("Authorization", "").removeprefix("Bearer ")
        response = self.server.mock.answer(self.path, key, body)
        is_json = isinstance(response.body, dict)
        content = (json.dumps(response.body) if is_json else response.body).encode()
        headers = {
            "Content-Type": "application/json" if is_json else "text/html",
            "Content-Length": str(len(content)),
            **response.headers,
        }
        with suppress(ConnectionError):  # The client may have given up.
            self.send_response(response.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *args):
        """Keep test output clean."""
