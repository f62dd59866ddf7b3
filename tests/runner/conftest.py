import shutil
from types import SimpleNamespace

import pytest

from support.commands import tablewright


@pytest.fixture(scope="session")
def scripted(tmp_path_factory):
    """One scripted table: its folder, which no test may change, and what `run` printed."""
    cwd = tmp_path_factory.mktemp("scripted")
    printed = tablewright(cwd, "run", "--model", "scripted").stdout
    return SimpleNamespace(folder=cwd / "runs" / "goblin-ambush-1", printed=printed)


@pytest.fixture
def copied(scripted, tmp_path):
    return shutil.copytree(scripted.folder, tmp_path / "copy")
