"""Reading the pictures that an adventure names. They must be in its own folder."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from sixside._engine.adventure.art import Art
from sixside._engine.adventure.model import Adventure
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.pictures import Picture
from sixside._storage.photos import MAX_PHOTO_BYTES, prepared

from .document import BadFile, Problem, outline_of

MAX_PICTURES = 200
MAX_GALLERY_BYTES = 40_000_000


def _named(adventure: Adventure) -> Iterator[tuple[tuple[str, ...], Art | None]]:
    yield from ((("things", key), thing.picture) for key, thing in adventure.things.items())
    for name, scene in adventure.scenes.items():
        yield ("scenes", name), scene.picture
        yield from ((("scenes", name, "things", key), thing.picture) for key, thing in scene.things.items())


@lru_cache(maxsize=MAX_PICTURES)
def _prepared(path: Path, name: str, _stamp: tuple[int, int]) -> Picture:
    """The workshop reads an adventure at every pause in typing."""
    with path.open("rb") as file:
        return Picture.of(prepared(file.read(MAX_PHOTO_BYTES + 1), name), "A picture")


def picture_in(folder: Path, name: str) -> Picture:
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise BadInput(f"{name} is outside the adventure's folder. Copy it in, and name the copy.")
        if not path.is_file():
            raise BadInput(f"There is no picture called {name} in the adventure's folder.")
        return _prepared(path, name, (path.stat().st_mtime_ns, path.stat().st_size))
    except (OSError, RuntimeError) as error:
        raise BadInput(f"Cannot read {name}: {getattr(error, 'strerror', error)}.") from None


def illustrated(adventure: Adventure, text: str, name: str, folder: Path) -> Adventure:
    """`text` and `name` are its file's, for the lines of any mistakes."""
    places = {art.file: place for place, art in _named(adventure) if art}
    gallery, problems = dict[str, Picture](), []
    for file, place in places.items():
        try:
            if len(places) > MAX_PICTURES or sum(len(each.data) for each in gallery.values()) > MAX_GALLERY_BYTES:
                raise BadInput(f"An adventure can have {MAX_PICTURES} pictures, and 30 MB of them once scaled down.")
            gallery[file] = picture_in(folder, file)
        except BadInput as error:
            problems.append(Problem(outline_of(text)[1](at := (*place, "picture")), str(error), at))
        if problems and len(places) > MAX_PICTURES:
            break
    if problems:
        raise BadFile(name, problems)
    return adventure.model_copy(update={"gallery": gallery}) if gallery else adventure
