"""The tables that solo play draws on."""

from functools import cache

from pydantic import TypeAdapter

from sixside._engine.game.prompts import Prompts
from sixside._storage.files.disk import read_text
from sixside._storage.files.document import read_yaml
from sixside._storage.files.folders import CONTENT
from sixside._storage.files.inspiration import inspiration


@cache
def solo_prompts() -> Prompts:
    """Names are shared with the ideas on the GM's screen."""
    path, lists = CONTENT / "solo-prompts.yaml", inspiration()
    tables = read_yaml(read_text(path), str(path), TypeAdapter(dict[str, tuple[str, ...]]).validate_python)
    return tables | {
        "first_name": tuple(name.strip() for name in lists.first_names),
        "last_name": tuple(name.strip() for name in lists.last_names),
        "calling": (*tables["calling"], *lists.callings),
        "manner": (*tables["manner"], *lists.manners),
    }
