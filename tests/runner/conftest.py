import shutil
from types import SimpleNamespace

import pytest

from support.commands import tablewright
from tablewright.runner.cli import main


@pytest.fixture(scope="session")
def scripted(tmp_path_factory):
    """One scripted table: its folder, which no test may change, and what `run` printed."""
    cwd = tmp_path_factory.mktemp("scripted")
    printed = tablewright(cwd, "run", "--model", "scripted").stdout
    return SimpleNamespace(folder=cwd / "runs" / "goblin-ambush-1", printed=printed)


@pytest.fixture
def copied(scripted, tmp_path):
    return shutil.copytree(scripted.folder, tmp_path / "copy")


@pytest.fixture
def command(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, which is quicker where signals and Ray play no part."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")

    def run(*arguments, status=0):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        assert ended.value.code == status, printed
        return printed

    return run
