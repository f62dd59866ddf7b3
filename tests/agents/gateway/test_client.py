import asyncio
import threading

import pytest

from support.mock_server import STOCK_TEXT, failure
from tablewright.agents.gateway import client
from tablewright.agents.gateway.endpoint import Endpoint


def complete(server, **fields):
    async def call():
        model = client.ModelClient(Endpoint("openai:mock", "mock", server.url, **fields))
        try:
            prompt = [{"role": "user", "content": "Ready?"}]
            return await model.complete(prompt, None, {}, max_tokens=9, retries=1)
        finally:
            await model.close()

    return asyncio.run(call())


def test_a_silent_server_times_out(server):
    released = threading.Event()
    server.respond = lambda body: str(released.wait())
    tries = complete(server, timeout_s=0.05)
    released.set()
    assert ["no reply within 0.05 s" in exchange.error for exchange in tries] == [True, True]


@pytest.mark.parametrize(("asked", "waited_s"), [("20", 20), ("86400", 60), ("soon", 0)])
def test_a_rate_limit_is_waited_out_for_up_to_a_minute(server, monkeypatch, asked, waited_s):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    server.script.append(failure(429, "Slow down", **{"Retry-After": asked}))
    assert complete(server)[-1].reply == STOCK_TEXT
    assert max(waits) == waited_s
