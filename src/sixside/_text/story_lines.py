"""The story's events and a human GM's, as lines."""

from collections.abc import Iterator

from sixside._engine.game import events as story
from sixside._engine.game import gm_events as gm
from sixside._engine.game.state import was_left_off
from sixside._engine.rules.events import Event
from sixside._engine.rules.items import the
from sixside._engine.rules.names import listing
from sixside._engine.rules.notation import Roll
from sixside._engine.rules.packs import Pack

from .lines import Die, Kind, Line, Tone, counted, one, sentence

_ORACLE = (
    "No, and it is worse than that",
    "No",
    "No, but not quite",
    "Yes, but there is a catch",
    "Yes",
    "Yes, and more",
)


def _purpose(label: str) -> str:
    return label if label.split(" ")[0].lower() in ("for", "to", "against", "vs", "on", "with") else f"for {label}"


def _total_line(roller: str | None, roll: Roll, what: str, total: int, *, secret: bool) -> Line:
    counts = f", which counts as {total}" * (total != roll.total)
    text = f"{roller or 'The GM'} rolls {roll.expression} {what}{' in secret' * secret}: {roll.total}{counts}."
    return Line(Kind.SECRET if secret else Kind.EFFECT, text, working=roll.working)


def total_wanted(request: story.TotalRequest) -> tuple[str, str]:
    """What to ask of a player whose real dice are for a table or an amount, and a line to go under it."""
    return f"{request.hero}, roll {counted(request.count, 'die', 'dice')} {request.what}.", "Every die counts."


def story_lines(pack: Pack, event: Event) -> Iterator[Line]:
    match event:
        case story.SceneEntered(title=title):
            yield Line(Kind.SCENE, title)
        case story.Narrated(text) | story.PuzzlePosed(text):
            yield from (Line(Kind.STORY, paragraph) for paragraph in text.split("\n\n"))
        case story.ChoiceMade(label, hero, helper):
            who = f"{hero}, with {helper}'s help" if helper else hero
            yield Line(Kind.DEED, sentence(f"{who}: {label}" if who else label))
        case story.Answered(text, right, tries_left):
            yield Line(Kind.DEED, sentence(f'You answer "{text}"'))
            left = f" You have {counted(tries_left, 'try', 'tries')} left." if tries_left else ""
            yield Line(Kind.EFFECT, "That is right!" if right else f"That is not it.{left}", Tone.of(right))
        case story.Pondered(hero, answer):
            yield Line(Kind.EFFECT, sentence(f"{hero} has it: {answer}!" if answer else f"{hero} is stumped"))
        case story.HintGiven(text):
            yield Line(Kind.STORY, f"A hint: {text}")
        case story.DangerSensed(ways):
            found = f"danger lies this way: {listing(ways)}" if ways else "no way from here leads straight into danger"
            yield Line(Kind.STORY, sentence(f"A hint: {found}"))
        case story.Improvised(hero, text, aim):
            yield Line(Kind.DEED, sentence(f"{hero} has an idea, and hopes for {one(aim.value)}: {text}"))
        case story.Traded(hero, item, receiver=str(receiver)):
            yield Line(Kind.DEED, f"{hero} hands {the(item.name)} to {receiver}.")
        case story.Traded(hero, item, paid, earned):
            deal = f"sells {the(item.name)}" if earned else f"buys {one(item.name)}"
            yield Line(Kind.DEED, f"{hero} {deal} for {pack.money(earned or paid)}.")
        case story.OracleAnswered(question, likelihood, faces, face, secret):
            dice = tuple(Die(each, at == faces.index(face)) for at, each in enumerate(faces))
            text = f'You ask the oracle{" in secret" * secret}, "{question}" {_ORACLE[face - 1]}.'
            kind = Kind.SECRET if secret else Kind.ASIDE
            yield Line(kind, text, dice=dice, working=f"{likelihood} odds; 4 or more is yes")
        case story.RowDrawn(_, title, _, roll, roller, secret):
            yield _total_line(roller, roll, f'on "{title}"', roll.total, secret=secret)
        case story.AmountRolled(what, roll, amount, roller, secret):
            yield _total_line(roller, roll, f"for {what}", amount, secret=secret)
        case story.DiceRequested(story.TotalRequest() as request):
            yield Line(Kind.ASIDE, f"The next dice are {request.what}.")
        case story.RollCalledOff(hero, what):
            yield Line(Kind.EFFECT, sentence(f"{hero} need not make that roll after all{f': {what}' * bool(what)}"))
        case story.AdventureEnded(ending) if was_left_off(ending):
            yield Line(Kind.ENDING, ending.title)
        case story.AdventureEnded(ending):
            yield Line(
                Kind.ENDING, f"{'Victory' if ending.victory else 'Defeat'}: {ending.title}", Tone.of(ending.victory)
            )
        case story.Said(speaker, text):
            yield Line(Kind.TALK, f"{speaker}: {text}")
        case story.RolledAloud(speaker, roll, secret, to):
            how = f" {_purpose(roll.label)}" * bool(roll.label) + (
                f", seen by {to} alone" if to else " in secret" * secret
            )
            text = f"{speaker} rolls {roll.expression}{how}: {roll.total}."
            yield Line(Kind.SECRET if secret else Kind.TALK, text, working=roll.working, only_for=(to,) if to else ())


def gm_lines(event: Event) -> Iterator[Line]:
    match event:
        case gm.Whispered(hero, text):
            yield Line(Kind.SECRET, f"For {hero} alone: {text}", only_for=(hero,))
        case gm.SceneMadeUp(title):
            yield Line(Kind.SCENE, title)
        case gm.Proposed(hero, text):
            yield Line(Kind.DEED, sentence(f"{hero} tries: {text}"))
        case gm.ProposalAnswered(hero, works):
            yield Line(Kind.EFFECT, f"{hero}'s idea {'works' if works else 'will not work'}.", Tone.of(works))
        case gm.ProposalLapsed(hero, text):
            yield Line(Kind.ASIDE, sentence(f"The GM leaves {hero}'s idea unanswered: {text}"))
        case gm.CheckCalled(heroes, ask) | gm.CheckAsked(heroes, ask):
            yield Line(Kind.BEAT, sentence(f"The GM asks {listing(heroes)} to roll: {ask.task.what}"))
        case gm.GroupHidden(enemies):
            yield Line(Kind.SECRET, f"Hidden: {len(enemies)} x {enemies[0].name}.")
        case gm.GroupRemoved(enemies):
            yield Line(Kind.SECRET, f"No longer hidden: {len(enemies)} x {enemies[0].name}.")
        case gm.LurkersSet(enemies):
            yield Line(Kind.SECRET, f"Hidden enemies: {listing(enemy.name for enemy in enemies) or 'none'}.")
        case gm.DarkSet(unlit):
            yield Line(Kind.EFFECT, "This place needs a light." if unlit else "There is light enough here.")
