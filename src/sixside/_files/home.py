"""Where a user's games, heroes, adventures and tables live, and how they run Sixside."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    chosen = os.environ.get("SIXSIDE_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("sixside", appauthor=False)


def command_name() -> str:
    """What the user types to run Sixside. `start.py` sets it, since it puts no command on the path."""
    return os.environ.get("SIXSIDE_COMMAND", "sixside")
