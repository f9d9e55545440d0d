"""All the tries of one patching up, as one line."""

from collections import Counter
from collections.abc import Collection, Iterator

from sixside._engine.game.events import Tended, Tending
from sixside._engine.rules import events as rule
from sixside._engine.rules.house import Rules
from sixside._engine.rules.names import listing
from sixside._engine.rules.world import World

from .lines import Kind, Line, Tone
from .rolls import dice_of, working

_TOLD = (Tending, rule.Rolled, rule.Healed, rule.Damaged, rule.TrySpent, rule.TalentUsed)


class Tally:
    """With real dice the tries are in several entries of the log, and an undo may take back only the last of them."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._within = rules, False
        self._events: list[tuple[int, rule.Event]] = []

    def takes(self, entry: int, event: rule.Event) -> bool:
        """Whether this event is to be told in the one line, and so not by itself."""
        self._within = isinstance(event, Tending) or (self._within and not isinstance(event, Tended))
        cured = isinstance(event, rule.EffectWorn) and event.cause is rule.Cause.CURED
        if taken := self._within and (cured or isinstance(event, _TOLD)):
            self._events.append((entry, event))
        return taken

    def forget(self, entries: Collection[int]) -> None:
        self._events = [pair for pair in self._events if pair[0] not in entries]

    def begin(self) -> None:
        self._events = []

    def lines(self, world: World) -> Iterator[Line]:
        events = [event for _, event in self._events]
        if not (healers := list(dict.fromkeys(event.hero for event in events if isinstance(event, Tending)))):
            return
        rolls = [event for event in events if isinstance(event, rule.Rolled)]
        news = list(_news(events, world))
        helped = any(isinstance(event, rule.Healed | rule.EffectWorn) for event in events)
        one = len(healers) == 1
        deed = f"patch{'es' * one} the party up" if helped else f"tr{'ies' if one else 'y'} to patch the party up"
        text = f"{listing(healers)} {deed}" + (f": {listing(news)}." if news else ", but it does no good.")
        dice = tuple(die for roll in rolls for die in dice_of(roll.result))
        sums = "; ".join(self._sum(roll, named=not one) for roll in rolls)
        yield Line(Kind.ROLL, text, Tone.of(helped), dice, sums, folded=True)

    def _sum(self, roll: rule.Rolled, *, named: bool) -> str:
        who, task = roll.attempt.who, roll.attempt.task
        means = " ".join(filter(None, (who * named, task.what)))
        whom = " on ".join(filter(None, (means, task.target))) or who
        return f"{whom}: {working(self._rules, roll.attempt.check, roll.result)}"


def _news(events: list[rule.Event], world: World) -> Iterator[str]:
    gains: Counter[str] = Counter()
    cures: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, rule.Healed | rule.Damaged):
            gains[event.who] += event.amount if isinstance(event, rule.Healed) else -event.amount
        elif isinstance(event, rule.EffectWorn):
            cures.setdefault(event.who, []).append(event.status)
    for hero in world.heroes:
        if gain := gains[hero.name]:
            how = f"regains {gain} HP" if gain > 0 else f"loses {-gain} HP to a mishap"
            yield f"{hero.name} {how} ({hero.hp}/{hero.max_hp})"
        if hero.name in cures:
            yield f"{hero.name} is no longer {listing(cures[hero.name], 'or')}"
