import pytest

from tablewright.runner.cli import main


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
