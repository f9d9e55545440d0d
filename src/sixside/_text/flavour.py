"""Mishaps and criticals, described to fit the task. `{who}` rolled, and `{target}` is whom it was aimed at."""

from dataclasses import dataclass, field

from sixside._engine.rules.attempts import Attempt, Purpose
from sixside._engine.rules.heroes import class_of
from sixside._engine.rules.talents import INT
from sixside._engine.rules.world import World

from .powers import own_name

_MISHAPS = {
    "weapon": (
        "{who} swings so hard that the swing comes round again.",
        "The weapon leaps out of {who}'s hand and lands on the nearest foot, which is also {who}'s.",
        "{target} steps aside. The ground does not.",
        "{who} lunges, treads on a bootlace, and arrives chin first.",
        "The blow bounces off something solid and comes straight back.",
        "{who} tries a twirl that looked better in the mirror.",
    ),
    "magic": (
        "The magic comes out of the wrong end of the finger.",
        "{who} sneezes on the last syllable, and there is a smell of burnt eyebrow.",
        "The spell goes once round the room and comes home in a temper.",
        "There is a small, damp bang. Smoke curls out of {who}'s sleeves.",
        "{who} says the right words in the wrong order, and they bite.",
        "For one long second {who} is a teapot, and full.",
    ),
    "healing": (
        "{who} bends to look at the wound, and meets an elbow coming up.",
        "The needle finds {who}'s thumb on the very first try.",
        "{who} tests the ointment. It is the one for stripping paint.",
        "The bandage gets away, and {who} trips over the rest of it.",
    ),
    "enemy": (
        "{who} charges, misses, and finds the wall.",
        "{who} trips over nothing at all, and lands on something sharp.",
        "{who} winds up for a tremendous blow, and receives it.",
        "{who} goes for {target} with both eyes shut, and regrets it.",
        "Something goes crack. {who} looks down to see what it was.",
    ),
    "STR": (
        "Something in {who}'s back goes twang.",
        "{who} heaves, goes purple, and has to sit down.",
        "{who}'s grip slips at the very worst moment.",
    ),
    "AGI": (
        "{who}'s feet set off in two directions.",
        "{who} has suddenly got far too many thumbs.",
        "{who} wobbles, windmills, and will be hearing about it for years.",
    ),
    "INT": (
        "{who} is now quite sure of something that is not true.",
        "{who} thinks so hard that the thought falls over.",
        "Every idea in {who}'s head leaves by a different door.",
    ),
    "CHA": (
        "{who} hears how that sounded, a moment too late.",
        "{who}'s voice comes out as a squeak, and then as a hiccup.",
        "There is the kind of silence that {who} will remember at three in the morning.",
    ),
}
_CRITICALS = {
    "weapon": (
        "{who} finds the one spot that {target} forgot to guard.",
        "It is the kind of blow that gets into songs.",
        "{who} feints left, and {target} believes every word.",
        "Everything slows down, and {who} has all the time in the world.",
        "The blow lands with a noise like a dropped dinner gong.",
        "{target} ducks, straight into it.",
    ),
    "magic": (
        "The magic comes roaring through {who} like a river in spring.",
        "Every hair for ten paces stands up to watch.",
        "{who} barely has to ask. The magic was hoping to be picked.",
        "The air rings like a glass, and the magic comes out double.",
        "It is just like the picture in the book, only bigger.",
    ),
    "healing": (
        "{who} hardly seems to touch the wound, and it thinks better of the whole thing.",
        "It is a beautiful piece of bandaging. It has a bow.",
        "{who} says 'There, there', and for once that is just where it was.",
    ),
    "enemy": (
        "{who} catches {target} looking the other way.",
        "It is the best blow that {who} has ever struck, and {target} is there to see it.",
        "{target} sees it coming, and it makes no difference.",
        "{target} steps back, slips, and meets it on the way down.",
    ),
    "STR": (
        "{who} could do that all day.",
        "{who} did not even take a run-up.",
        "{who} feels as strong as a cartload of oxen.",
    ),
    "AGI": (
        "A cat would have asked {who} for lessons.",
        "{who} makes it look like dancing.",
        "{who} could not put a foot wrong just now, even on purpose.",
    ),
    "INT": (
        "For a moment {who} understands absolutely everything.",
        "It all clicks into place in {who}'s head, like a good lock.",
        "{who} is already three steps ahead.",
    ),
    "CHA": (
        "{who} has never been so charming, and knows it.",
        "Just now {who} could sell rain to a duck.",
        "The right words are queuing up for {who}.",
    ),
}
# An idea earns only its aim, which the next line tells. None of these may say that the thing itself was done.
_IDEAS = {
    True: (
        "That does not do the job by itself, but something useful comes of trying.",
        "The problem is still there afterwards, but it looks less sure of itself.",
        "It settles nothing, but {who} comes away with something, and tries not to look surprised.",
        "It is not the whole answer, but it is a handy corner of one.",
        "The thing itself is still to do, but {who} has not wasted the effort.",
    ),
    False: (
        "Nothing comes of it. It was a lovely idea while it lasted.",
        "There is a pause, in which nothing is gained by anybody.",
        "Nothing comes of it. {who} had pictured that differently.",
        "It is no help at all. Nobody says so, which is worse.",
    ),
}


@dataclass
class Flavour:
    """Takes each list in turn, so that nothing repeats soon. It draws no dice, and so gives nothing of them away."""

    used: dict[str, int] = field(default_factory=dict)

    def next_of(self, phrases: tuple[str, ...]) -> str:
        times = self.used.get(key := "\n".join(phrases), 0)
        self.used[key] = times + 1
        return phrases[times % len(phrases)]

    def idea(self, who: str, *, worked: bool) -> str:
        return self.next_of(_IDEAS[worked]).format(who=who)

    def twist(self, world: World, attempt: Attempt, *, mishap: bool) -> str:
        return self.next_of(_fitting(world, attempt, mishap)).format(who=attempt.who, target=attempt.task.target)


def _fitting(world: World, attempt: Attempt, mishap: bool) -> tuple[str, ...]:
    task = attempt.task
    classes = [class_of(hero) for hero in world.heroes if hero.name == attempt.who]
    magical = any(kind.is_magical for kind in classes)
    kinds = {
        Purpose.ATTACK: "magic" if magical and task.attribute is INT else "weapon",
        Purpose.SPELL: "magic" if magical else task.attribute.value,
        Purpose.HEALING: task.attribute.value if any(own_name(kind.healing) for kind in classes) else "healing",
        Purpose.ENEMY_ATTACK: "enemy",
    }
    return (_MISHAPS if mishap else _CRITICALS)[kinds.get(task.purpose, task.attribute.value)]


def descriptions(world: World, attempt: Attempt, *, mishap: bool) -> list[str]:
    """Every description that fits, for a human GM to pick from."""
    return [phrase.format(who=attempt.who, target=attempt.task.target) for phrase in _fitting(world, attempt, mishap)]
