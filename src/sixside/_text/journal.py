"""A game as a Markdown story. It holds what the players were told, and so no secret."""

import re

from sixside._engine.game.game import Game
from sixside._engine.game.queries import undone_numbers
from sixside._engine.rules.names import UNPRINTABLE

from .house import rules_in_words
from .lines import Kind, Line
from .narrator import Narrator
from .sheets import calling, spread_text

_MARKUP = re.compile(r"[\\`*_\[\]<>|~#&$]|^[-+=]|(?<=\d)[.)](?= |$)|(?<=\w):(?=//)|(?<=www)\.|@", re.M)
_FORMS = {
    Kind.SCENE: "## {}",
    Kind.STORY: "{}",
    Kind.DEED: "**{}**",
    Kind.BEAT: "**{}**",
    Kind.ENDING: "## {}",
    Kind.ASIDE: "*{}*",
    Kind.TALK: "> {}",
}
_LEFT_OUT = (Kind.LESSON, Kind.SECRET)


def escaped(text: str) -> str:
    """Text that Markdown shows as it was typed."""
    lines = [line.strip() for line in UNPRINTABLE.sub("", text).splitlines()]
    return "\\\n".join(_MARKUP.sub(r"\\\g<0>", line) for line in lines if line)


def journal(game: Game) -> str:
    view, narrator = game.view(), Narrator(game)
    narrator.catch_up(game)
    blocks = [f"# {escaped(view.title)}", f"Played under the {escaped(rules_in_words(view.rules))}."]
    blocks += [
        f"- **{escaped(h.name)}**, {escaped(calling(h))} ({escaped(spread_text(h.pack, h.spread))})"
        for h in view.heroes
    ]
    for number, lines in enumerate(narrator.told):
        blocks += [_block(line, number in undone_numbers(game)) for line in lines if line.kind not in _LEFT_OUT]
    if not view.ending:
        blocks.append("*To be continued.*")
    # Items of one list have no blank line between them.
    return re.sub(r"(?m)^(- .*)\n\n(?=- )", "\\1\n", "\n\n".join(blocks)) + "\n"


def _block(line: Line, undone: bool) -> str:
    text = escaped(f"{line.text} {line.proof}".strip())
    return _FORMS.get(line.kind, "- {}").format(f"~~{text}~~" if undone else text)
