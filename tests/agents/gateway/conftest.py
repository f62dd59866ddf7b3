import pytest


@pytest.fixture(autouse=True)
def no_ollama_settings(monkeypatch):
    for variable in ("OLLAMA_API_KEY", "OLLAMA_CONTEXT_LENGTH"):
        monkeypatch.delenv(variable, raising=False)
