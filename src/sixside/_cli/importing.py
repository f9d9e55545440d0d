"""`import`."""

from dataclasses import asdict
from io import BytesIO
from itertools import groupby
from pathlib import Path

from click import argument, command, option

from sixside._authoring.adventure_files import MAX_FILE_BYTES, ZIP_MARK, import_adventure
from sixside._authoring.drafts import Drafts
from sixside._authoring.importing import MAX_STORY_BYTES, LeftOut, import_story, stories_in
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.names import slug
from sixside._storage.files.disk import as_text, read_bytes
from sixside._storage.files.document import top_value
from sixside._storage.files.paths import home_folder

from .authoring import keep_draft, say_what_next
from .options import with_json, with_output
from .output import print_json, say

_MOST_LISTED = 100


@command("import", short_help="Bring in a Twine or Markdown story, or a friend's adventure.")
@argument("file", type=Path, metavar="STORY")
@option("--story", metavar="NAME|N", help="Which story of an archive: its title, or its number.")
@with_output
@with_json
def import_(file: Path, story: str | None, output: Path | None, force: bool, json: bool) -> None:
    """Turn a story into an adventure, and list whatever could not be brought in.

    STORY is Twee 3, a published Twine 2 page or archive, or Markdown with headings and links. Its script is never run.
    Without -o the adventure goes in your adventures folder. So does a zip that `export` made.
    """
    content = read_bytes(file, max(MAX_STORY_BYTES, MAX_FILE_BYTES))
    if not content.startswith(ZIP_MARK):
        _import_story(file, as_text(content, str(file)), story, output, force=force, json=json)
    elif story or output or force:
        raise BadInput("A zip goes in your adventures folder, with its pictures. Leave out -o, --force and --story.")
    else:
        draft = import_adventure(BytesIO(content), str(file), home_folder())
        if json:
            print_json(path=draft.path, title=top_value(draft.text, "title"), left_out=[])
        else:
            say_what_next(Path(draft.path), own=True)


def _import_story(file: Path, text: str, story: str | None, output: Path | None, *, force: bool, json: bool) -> None:
    if output and output.exists() and output.samefile(file):
        raise BadInput(f"{output} is the story itself. Give the adventure another name.")
    imported = import_story(text, str(file), _chosen(stories_in(text, str(file)), story, file))
    path = keep_draft(Drafts(home_folder()), imported.title, imported.text, output, force=force)
    if json:
        print_json(path=str(path), title=imported.title, left_out=[asdict(each) for each in imported.left_out])
    else:
        _say_left_out(imported.left_out)
        say_what_next(path, own=output is None)


def _chosen(titles: list[str], typed: str | None, file: Path) -> int:
    numbers = [str(number) for number in range(1, len(titles) + 1)]
    if typed is None and len(titles) == 1:
        return 0
    for names, wanted in ((numbers, typed), (titles, typed), ([slug(title) for title in titles], slug(typed or ""))):
        if wanted and names.count(wanted) == 1:
            return names.index(wanted)
    problem = f"holds {len(titles)} stories" if typed is None else f"has no one story called '{typed[:60]}'"
    listed = "".join(f"\n  {number}. {title}" for number, title in enumerate(titles[:_MOST_LISTED], 1))
    raise BadInput(f"{file} {problem}. Choose with --story, by title or number:{listed}")


def _say_left_out(left_out: list[LeftOut]) -> None:
    say("Left out or changed, by passage:" if left_out else "Nothing was left out.")
    for passage, entries in groupby(left_out, lambda each: each.passage):
        say(f"  {passage}")
        for each in entries:
            say(f"    {each.message}")
