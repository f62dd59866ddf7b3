"""The real embedding model. It is downloaded once, on the first run."""

import os
import subprocess
import sys

import huggingface_hub
import numpy as np
import pytest

from tablewright.agents.gateway.embedder import Embedder, embedder_files
from tablewright.agents.gateway.errors import GatewayError


@pytest.fixture(scope="module")
def folder():
    return embedder_files(print)


@pytest.fixture(scope="module")
def embedder(folder):
    return Embedder(folder)


def offline(*args, **kwargs):
    raise ConnectionError


def test_any_text_gives_a_unit_vector(embedder):
    vectors = np.array(embedder.embed(["", "A door.", "龍 \ud83d", "word " * 5000]))
    assert vectors.shape == (4, 384)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert embedder.embed([]) == []


def test_meaning_counts_for_more_than_shared_words(embedder):
    question, answer, other = embedder.embed(
        ["Who stole the money?", "A thief made off with our gold.", "Who painted the door?"]
    )
    assert np.dot(question, answer) > np.dot(question, other)


def test_a_vector_does_not_depend_on_its_batch(embedder):
    texts = [f"Room {n}: " + "a long hall " * n for n in range(40)]
    together = embedder.embed(texts)
    for n in (0, 31, 39):
        assert together[n] == pytest.approx(embedder.embed([texts[n]])[0], abs=1e-5)


@pytest.mark.parametrize(("words", "is_read"), [(253, True), (254, False)])
def test_a_text_is_read_up_to_256_tokens(embedder, words, is_read):
    [one], [other] = (embedder.embed(["word " * words + last]) for last in ("dragon", "cheese"))
    assert (one != other) == is_read


def test_cached_files_need_no_network_and_no_notice(folder, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    assert embedder_files(pytest.fail) == folder


def test_the_size_is_stated_even_if_the_download_then_fails(monkeypatch):
    notices = []
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *args: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    with pytest.raises(GatewayError, match=r"^Cannot download Xenova/.*run again\.$"):
        embedder_files(notices.append)
    assert "91 MB" in notices[0]


def test_a_damaged_model_gives_one_line(folder, tmp_path):
    (tmp_path / "tokenizer.json").write_bytes((folder / "tokenizer.json").read_bytes())
    (tmp_path / "onnx").mkdir()
    (tmp_path / "onnx/model.onnx").write_text("<html>")
    with pytest.raises(GatewayError, match=r"^Cannot load .*run again\.$"):
        Embedder(tmp_path)


def test_the_runtime_is_loaded_late_and_told_first_to_send_no_telemetry(folder):
    # The import is stopped, so a failure here reports to no one either.
    code = (
        "import os, pathlib, sys\n"
        "def note(event, args):\n"
        "    if event == 'import' and args[0] == 'onnxruntime':\n"
        "        print(os.environ.get('ORT_DISABLE_TELEMETRY'), flush=True); os._exit(0)\n"
        "sys.addaudithook(note)\n"
        "from tablewright.agents.gateway.embedder import Embedder\n"
        "print('imported'); Embedder(pathlib.Path(sys.argv[1]))"
    )
    env = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    printed = subprocess.check_output([sys.executable, "-c", code, folder], text=True, env=env)
    assert printed.split() == ["imported", "1"]
