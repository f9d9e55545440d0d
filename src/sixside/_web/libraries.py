"""The workshop's text editor, bundled from its packages. Running this fetches it ahead of need."""

from contextlib import suppress
from pathlib import Path

from sixside._engine.rules.errors import BadInput
from sixside._storage.files.npm import Npm, built


def _bundle(_: Path, npm: Npm) -> None:
    options = "--bundle", "--minify", "--format=esm", "--target=safari15", "--outfile=out/codemirror.js"
    npm("exec", "--offline", "--", "esbuild", "index.js", *options)


def editor_script() -> Path:
    return built(Path(__file__).with_name("editor"), "The workshop's text editor", _bundle) / "codemirror.js"


if __name__ == "__main__":
    with suppress(BadInput):
        editor_script()
