"""The embedded server's process: it reads its settings, prints its address and serves.

It ends when its standard input closes, which happens however the parent ends, even by `kill -9`.
"""

from __future__ import annotations

import json
import os
import sys
from pathlib import Path

import xllamacpp  # type: ignore[import-untyped]


def main() -> None:
    settings = json.loads(sys.stdin.readline())
    # Only the address may reach the parent's pipe; whatever llama.cpp prints goes to the log.
    parent = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    params = xllamacpp.CommonParams()
    params.model.path = settings["file"]
    # Replies name the model, and would otherwise put the user's folders into the record.
    params.model_alias = {Path(settings["file"]).name}
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [settings["key"]]
    params.ui = False
    params.endpoint_slots = False
    params.offline = True
    params.verbosity = 1  # Errors only.
    params.warmup = False
    params.fit_params = False
    params.enable_reasoning = 0  # Replies are capped at a few sentences: no room to think.
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    params.n_ctx = settings["context"]
    params.n_parallel = settings["slots"]
    params.kv_unified = settings["shared"]
    if not settings["flash"]:
        params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # Prompts stay in their slots, and one seat takes another's only if they are much alike.
    params.cache_idle_slots = False
    params.cache_ram_mib = 0
    params.slot_prompt_similarity = settings["likeness"]
    server = xllamacpp.Server(params)

    print(server.listening_address, file=parent, flush=True)
    sys.stdin.read()
    os._exit(0)  # Nothing needs saving, and an orderly stop would wait for calls in flight.


if __name__ == "__main__":
    main()
