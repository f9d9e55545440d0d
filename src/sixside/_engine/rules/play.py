"""One step of play in the making: it rolls, records events, and keeps the world up to date with them."""

from .attempts import RISKY, Attempt, Purpose, Task, plan
from .checks import Result, odds_of, opposed, outcome_rank, roll_check
from .dice import Dice
from .effects import HOLDS, USUAL_COUNT, Boon, Effect, Status
from .events import Absorbed, BoonChanged, Cause, Damaged, EffectGained, EffectWorn, Event, Healed, Rolled
from .house import Rules
from .plan_events import StakeFilled
from .tables import CRITICAL, FAILURE, MISHAP, SUCCESS
from .world import World


class Play:
    # Set where a human GM has yet to choose what this turn's roll comes to.
    turn_waits = False

    def __init__(self, rules: Rules, world: World, dice: Dice) -> None:
        self.rules, self.world, self._dice = rules, world, dice
        self.events: list[Event] = []

    def dice(self, roller: str, attempt: Attempt | None = None) -> Dice:
        """The dice that `roller` throws: for an attempt, or else for initiative or to pick a target."""
        return self._dice

    def emit(self, event: Event) -> None:
        self.world = event.apply(self.world)
        self.events.append(event)

    def roll(self, attempt: Attempt) -> Result:
        """Roll, unless the result is certain, and use up whatever the attempt drew on."""
        if certain := (odds := odds_of(self.rules, attempt.check)).certain:
            result = Result(certain, certain in (SUCCESS, CRITICAL), good=odds.good == 1)
        else:
            result = roll_check(self.rules, attempt.check, self.dice(attempt.who, attempt))
        self.emit(Rolled(attempt, result))
        for status in attempt.spends:
            self.wear(attempt.who, status)
        for boon in attempt.boons:
            self.emit(BoonChanged(boon, self.world.boons[boon] - 1, gained=False))
        return result

    def attempt(self, hero: str, task: Task, *, twists: tuple[str, ...] = (MISHAP, CRITICAL)) -> Result:
        """A hero's roll, with the usual consequence of each outcome in `twists`."""
        attempt = plan(self.world, self.world.hero(hero), task)
        result = self.roll(attempt)
        result = self.twisted(attempt, result) if result.outcome in twists else result
        self._after_roll(hero, task, result, twists)
        return result

    def twisted(self, attempt: Attempt, result: Result) -> Result:
        """The result to act on now. A human GM chooses what a mishap or critical adds, and so holds that back."""
        return result

    def contest(self, hero: str, task: Task) -> Result:
        """Both sides roll until one gets the better outcome."""
        ours = plan(self.world, self.world.hero(hero), task)
        theirs = Attempt(
            task.rival, Task(Purpose.CONTEST, task.attribute, task.what), opposed(ours.check, task.against)
        )
        endless = odds_of(self.rules, ours.check).certain and odds_of(self.rules, theirs.check).certain
        # What helps the hero lasts the whole contest, and is used up once.
        again = Attempt(hero, task, ours.check, ours.factors)
        while not (lead := outcome_rank(self.roll(ours).outcome) - outcome_rank(self.roll(theirs).outcome)):
            if endless:
                break
            ours = again
        result = Result(FAILURE if lead < 0 else SUCCESS, lead >= 0)
        self._after_roll(hero, task, result, ())
        return result

    def _after_roll(self, hero: str, task: Task, result: Result, twists: tuple[str, ...]) -> None:
        # In a fight, the end of the turn uses up a blessing, whatever the action was.
        if not self.world.fight:
            self.wear(hero, Status.BLESSED)
        if result.outcome not in twists:
            return
        if task.purpose in RISKY:
            self.hurt(hero, int(result.mishap), Cause.MISHAP)
        elif not result.mishap:
            self.afflict(hero, Status.INSPIRED)
        else:
            for name in filter(None, (hero, task.helper)):
                self.afflict(name, Status.RATTLED)

    def hurt(self, name: str, amount: int, cause: Cause, *, knock_out: bool = False) -> int:
        """Deal damage, less what a shield absorbs. Outside a fight it leaves 1 HP, unless `knock_out` is set."""
        target = self.world.who(name)
        if cause is not Cause.POISON and (absorbed := min(amount, target.count(Status.SHIELDED))):
            self.emit(Absorbed(name, absorbed))
            self.wear(name, Status.SHIELDED, absorbed)
            amount -= absorbed
        amount = min(amount, target.hp if self.world.fight or knock_out else max(0, target.hp - 1))
        if amount:
            self.emit(Damaged(name, amount, target.hp - amount, cause))
        return amount

    def heal(self, name: str, amount: int, cause: Cause, *, cap: int | None = None) -> None:
        target = self.world.who(name)
        hp = min(target.hp + amount, target.max_hp, cap or target.max_hp)
        if hp > target.hp:
            self.emit(Healed(name, hp - target.hp, hp, cause))

    def afflict(self, name: str, status: Status, count: int | None = None, caster: str = "") -> None:
        """Put an effect on someone. It renews one that they have, and never adds to it."""
        target = self.world.who(name)
        if target.hp and (status not in HOLDS or target.can_be_held):
            count = max(count or USUAL_COUNT.get(status, 1), target.count(status))
            self.emit(EffectGained(name, Effect(status, count, caster)))

    def wear(self, name: str, status: Status, amount: int = 1) -> None:
        if count := self.world.who(name).count(status):
            self.emit(EffectWorn(name, status, max(0, count - amount), Cause.USED))

    def end(self, name: str, status: Status, cause: Cause = Cause.EXPIRED) -> None:
        if self.world.who(name).count(status):
            self.emit(EffectWorn(name, status, 0, cause))

    def cure(self, name: str, most: int | None = None) -> None:
        for status in self.world.who(name).ailments[:most]:
            self.end(name, status, Cause.CURED)

    def grant(self, boon: Boon, count: int = 1) -> None:
        self.emit(BoonChanged(boon, max(count, self.world.boons.get(boon, 0)), gained=True))

    def fill_stake(self, filled: int) -> None:
        self.emit(StakeFilled(filled))

    def poison_bites(self, name: str) -> None:
        victim = self.world.who(name)
        if victim.hp and victim.count(Status.POISONED):
            self.hurt(name, 1, Cause.POISON)
            self.wear(name, Status.POISONED)
