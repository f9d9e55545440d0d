"""Where a user's games, heroes, adventures and tables live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home_folder() -> Path:
    chosen = os.environ.get("SIXSIDE_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("sixside", appauthor=False)
