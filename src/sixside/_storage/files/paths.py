"""Where a user's games, heroes, adventures and tables live, and how they run Sixside."""

import os
import re
import shlex
import sys
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    chosen = os.environ.get("SIXSIDE_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("sixside", appauthor=False)


def command_line(*words: str) -> str:
    """A Sixside command, as the user could paste it into their shell."""
    # `start.py` sets this, since it puts no command on the path.
    return " ".join([os.environ.get("SIXSIDE_COMMAND", "sixside"), *map(_quoted, words)])


def _quoted(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    # Only double quotes mean the same in both of Windows's shells.
    return word if re.fullmatch(r"[\w.:=/\\-]+", word) else '"' + word.replace('"', '""') + '"'
