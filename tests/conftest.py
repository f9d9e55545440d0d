import gc
import io
import json
import sys
from dataclasses import dataclass

import pytest
from tables import serving

from sixside._cli import main
from sixside._session.home import Home


def pytest_collection_finish():
    """As `sixside serve` does. Otherwise every test's server begins by searching all that pytest has loaded."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SIXSIDE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def home():
    home = Home()
    yield home
    home.database.close()


@pytest.fixture
def served():
    with serving() as served:
        yield served


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def text(self):
        """The output, however it was wrapped."""
        assert self.status == 0, self.err
        return " ".join(self.out.split())

    @property
    def refusal(self):
        assert (self.status, self.out) == (2, "")
        return self.err


@pytest.fixture
def sixside(monkeypatch, capsys):
    """Runs the command. Its first argument is split at spaces, and `typed` are the lines on standard input."""

    def run(words, *more, typed=()):
        monkeypatch.setattr(sys, "argv", ["sixside", *words.split(), *map(str, more)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as ended:
            main()
        return Ran(ended.value.code, *capsys.readouterr())

    return run
