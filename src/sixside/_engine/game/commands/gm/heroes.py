"""A human GM's hold on the heroes themselves: their deeds, their sheets, and their leaving."""

from dataclasses import dataclass, fields, replace
from hashlib import blake2b

from sixside._engine.game.asked import call_off
from sixside._engine.game.commands.base import MAX_SAYING, MAX_TELLING, Ruling
from sixside._engine.game.events import Narrated
from sixside._engine.game.gm_events import ProposalLapsed
from sixside._engine.game.hero_events import HeroDeparted, HeroEdited
from sixside._engine.game.play import GamePlay
from sixside._engine.game.state import State
from sixside._engine.game.twists import settle_all_as_usual
from sixside._engine.rules import exploring
from sixside._engine.rules.effects import Status
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.events import Cause, DeedDone, ItemLost
from sixside._engine.rules.heroes import MAX_DEEDS, MAX_LEVEL, Deed, Hero, check_hero, class_of, class_talent, is_earned
from sixside._engine.rules.names import clean_line, clean_text, listing, look_up, slug

MAX_ABOUT = 300


@dataclass(frozen=True)
class AwardDeed(Ruling):
    """Have `heroes`, or else all, remembered for one of the adventure's deeds, by id or in full, or in your words."""

    deed: str
    heroes: tuple[str, ...] = ()

    def _deed(self, state: State) -> Deed:
        about = clean_line("A deed", self.deed, MAX_SAYING)
        written = (Deed(*each) for each in state.adventure.deeds.items() if slug(about) in map(slug, each))
        # A hero takes deeds from game to game, so the id must not be one that some author has given.
        own = Deed(f"gm-{blake2b((slug(about) or about).encode(), digest_size=6).hexdigest()}", about)
        return next(written, own)

    def _named(self, state: State) -> list[Hero]:
        return list(map(state.world.hero, dict.fromkeys(self.heroes))) or list(state.world.heroes)

    def _lacking(self, state: State) -> list[Hero]:
        deed = self._deed(state)
        return [hero for hero in self._named(state) if all(done.id != deed.id for done in hero.deeds)]

    def why_not(self, state: State) -> str | None:
        if not (lacking := self._lacking(state)):
            return f"That is remembered of {listing(hero.name for hero in self._named(state))} already."
        full = [hero.name for hero in lacking if len(hero.deeds) >= MAX_DEEDS]
        return f"{full[0]} has {MAX_DEEDS} deeds, and a sheet holds no more." if full else None

    def perform(self, play: GamePlay) -> None:
        play.emit(DeedDone(tuple(hero.name for hero in self._lacking(play.state)), self._deed(play.state)))


@dataclass(frozen=True)
class EditHero(Ruling):
    """Change a hero's sheet. What is left out stays as it is. `spread` is STR, AGI, INT, CHA.

    It need not be a sheet that play could have made. Wounds stay as they are, but for leaving 1 HP.
    """

    hero: str
    spread: tuple[int, int, int, int] | None = None
    max_hp: int | None = None
    level: int | None = None
    talents: tuple[str, ...] | None = None
    skills: tuple[str, ...] | None = None
    gold: int | None = None
    about: str | None = None

    def _tidied(self, state: State, hero: Hero) -> "EditHero":
        # A hero may have learnt a skill that only an earlier adventure had.
        known = {name: skill.id for skill in state.adventure.skills.values() for name in (skill.name, skill.id)}
        known |= {skill: skill for skill in hero.skills}
        return replace(
            self,
            talents=self.talents and tuple(class_talent(hero.pack, class_of(hero), each) for each in self.talents),
            skills=self.skills and tuple(look_up("skill", each, known) for each in self.skills),
            about=self.about and self.about.strip() and clean_line("A description", self.about, MAX_ABOUT),
        )

    def _event(self, state: State) -> HeroEdited:
        hero = state.world.hero(self.hero)
        given, was = self._tidied(state, hero), {each.name: getattr(hero, each.name) for each in fields(self)[1:]}
        changed = {name: new for name, old in was.items() if (new := getattr(given, name)) not in (None, old)}
        if not changed:
            raise BadInput(f"That changes nothing on {hero.name}'s sheet.")
        now = was | changed
        hp = hero.hp and max(1, now["max_hp"] - hero.wounds)
        due = max(0, min(hero.levels_due, MAX_LEVEL - now["level"]))
        event = HeroEdited(hero.name, **now, hp=hp, levels_due=due, overruled=True, changed=tuple(changed))
        check_hero(edited := event.apply(state.world).hero(hero.name))
        return replace(event, overruled=not is_earned(edited))

    def why_not(self, state: State) -> str | None:
        self._event(state)
        return "Choose what comes of that roll first." if state.story.twists else None

    def perform(self, play: GamePlay) -> None:
        play.emit(self._event(play.state))


@dataclass(frozen=True)
class RetireHero(Ruling):
    """Take a hero out of the party for good, alive or `dead`, with any parting `text`. Quest items stay behind."""

    interrupts = True

    hero: str
    dead: bool = False
    text: str = ""

    def why_not(self, state: State) -> str | None:
        if state.world.heroes == (state.world.hero(self.hero),):
            return f"{self.hero} is the last of the party. Add another hero first, or end the tale."
        return "Wait until the patching up is done." if state.story.patching else None

    def perform(self, play: GamePlay) -> None:
        settle_all_as_usual(play)
        while self.hero in play.story.asked:
            call_off(play, self.hero)
        if idea := play.story.proposals.get(self.hero):
            play.emit(ProposalLapsed(self.hero, idea))
        needed = [item for item in play.world.hero(self.hero).items if item.quest]
        for item in needed:
            play.emit(ItemLost(self.hero, item, Cause.GM))
        play.emit(HeroDeparted(self.hero, self.dead))
        if self.text.strip():
            play.emit(Narrated(clean_text("Parting words", self.text, MAX_TELLING)))
        for item in needed:
            exploring.gain_item(play, item)
        # A shield lasts until its caster's next turn, which will now never come.
        for hero in play.world.heroes:
            if any(effect.status is Status.SHIELDED and effect.caster == self.hero for effect in hero.effects):
                play.end(hero.name, Status.SHIELDED)
