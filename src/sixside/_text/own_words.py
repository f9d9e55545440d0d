"""The automatic GM's ruling on a player's own words: a free look, an idea to roll for, or something done for fun."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from sixside._engine.game.commands.base import MAX_SAYING
from sixside._engine.game.commands.player.choices import Offer, offers, written_choices
from sixside._engine.game.commands.player.looking import Fidget, Look
from sixside._engine.game.commands.player.obstacles import open_to_ideas, ways_past
from sixside._engine.game.commands.player.own_ideas import TRIED_ALREADY, TryIdea, aims_for_an_idea, plan_to_break
from sixside._engine.game.commands.player.sights import Sight, sights
from sixside._engine.game.events import Aim
from sixside._engine.game.game import Game
from sixside._engine.game.queries import gm_state
from sixside._engine.game.spotlight import leader_among
from sixside._engine.game.state import State
from sixside._engine.game.views import Option
from sixside._engine.rules.enemies import Foe
from sixside._engine.rules.errors import BadInput
from sixside._engine.rules.heroes import class_of
from sixside._engine.rules.names import clean_line, slug
from sixside._engine.rules.planning import fills_of
from sixside._engine.rules.tables import Grade
from sixside._engine.rules.talents import AGI, CHA, INT, STR

from .grammar import parse, term_for
from .idea_terms import Terms, terms_of
from .meanings import inquiry_in, meant_by, named_in
from .methods import FAR_FETCHED, PASSING, Method, Reach, method_in
from .scene_words import foreseen_in, other_names

NOT_FOLLOWED = "I did not follow that. Say what you do in a few words, such as 'I hide behind the barrel'."
_SEEKING = frozenset(("think", "remember", "read", "compare", "search", "find", "look", "listen", "smell", "follow"))
_DIVERTING = frozenset(("distract", "trick", "lie", "mimic", "insult", "disguise", "threaten", "shout", "trip"))
_RALLYING = frozenset(("comfort", "praise", "sing", "play", "pray", "bless", "help", "guard", "think", "celebrate"))
_GREETING = frozenset(("talk", "greet"))
# `sneak past the guard`, `swing across on a rope`, `dig under`.
_GETTING_BY = re.compile(r"\bpast\b|\b(?:across|over|under|through)(?:\W*$| (?:on|with|using|by|in|it)\b)", re.I)
_SOMEONE = re.compile(r"\b(?:him|his|her)\b", re.I)
_AKIN = {STR: AGI, AGI: STR, INT: CHA, CHA: INT}


@dataclass(frozen=True)
class Proposal:
    """What the automatic GM makes of some words. To go ahead, submit the command of its `option`.

    One that is `free` needs no confirming. `achieves` and `risks` are sentences for the player. `heroes` are all who
    could try it instead. It is `foreseen` if the author has written for these very words.
    """

    option: Option
    achieves: str = ""
    risks: str = ""
    heroes: tuple[str, ...] = ()
    foreseen: bool = False

    @property
    def free(self) -> bool:
        return isinstance(self.option.command, Look | Fidget)


def propose(game: Game, text: str, heroes: Sequence[str] = ()) -> Proposal:
    """Rule on what a player says that they do. It changes nothing, and takes no notice of the listed options.

    The GM picks one of `heroes`, or of the whole party: whoever the words name, or else whoever is best placed.
    """
    state, text = gm_state(game), clean_line("An idea", text, MAX_SAYING)
    world = state.world
    names = [world.hero(name).name for name in heroes] or [hero.name for hero in world.heroes]
    if not names:
        raise BadInput("There is no hero to try that.")
    speakers = [name for name in names if f"{slug(text)}-".startswith(f"{slug(name)}-")]
    speaker = max(speakers, key=len, default=None)
    deed = " ".join(text.split()[len(speaker.split()) :]) if speaker else text
    # Whoever's turn it is comes first.
    names.sort(key=lambda name: (world.hero(name) is not world.actor, not world.hero(name).hp))
    ruled = {name: _ruling(game, _Reader(state, name, text, deed)) for name in ([speaker] if speaker else names)}
    able = {name: proposal for name, proposal in ruled.items() if not proposal.option.refusal}
    if not able or (first := next(iter(able.values()))).free:
        return first if able else next(iter(ruled.values()))
    # If it is a way past for anyone, then it is for them to try.
    able = {name: each for name, each in able.items() if getattr(each.option.command, "choice", None)} or able
    # Where the author's best holds several to one chance, it goes to whoever is best at such things.
    ranked = sorted(able.items(), key=lambda pair: -(it.check.rating if (it := pair[1].option.attempt) else 0))
    chances = {name: each.option.chance or Fraction(0) for name, each in ranked}
    leader = leader_among(chances, state.story.spotlight)
    return replace(able[leader], heroes=tuple(able))


def _ruling(game: Game, reader: "_Reader") -> Proposal:
    """The first reading that is legal, or else the first, with its refusal."""
    state, refused = reader.state, None
    for command in reader.readings():
        option = game.weigh(command)
        if isinstance(command, TryIdea) and reader.is_a_retry():
            option = replace(option, refusal=TRIED_ALREADY, attempt=None, odds=None, chance=None, helpers=())
        if not option.refusal:
            terms = terms_of(state, command) if isinstance(command, TryIdea) else Terms()
            return Proposal(option, terms.achieves, terms.risks, foreseen=reader.is_foreseen(command))
        refused = refused or Proposal(option, foreseen=reader.is_foreseen(command))
        if refused.foreseen:
            break
    if refused is None:
        raise BadInput(NOT_FOLLOWED)
    return refused


class _Reader:
    """`text` is what the player typed, and `deed` is that without the hero's name in front."""

    def __init__(self, state: State, hero: str, text: str, deed: str) -> None:
        self.state, self._hero, self._text, self._deed = state, hero, text, deed
        self._seen = sights(state, hero)
        self._named = named_in(deed, {name: sight.names for name, sight in self._seen.items()})
        self._foreseen = foreseen_in(state, deed)

    def is_foreseen(self, command: object) -> bool:
        return isinstance(command, TryIdea) and command.choice in self._foreseen

    def is_a_retry(self) -> bool:
        """Whether the words mean a choice that has been made, and is not to be had again."""
        state = self.state
        left = {offer.id for listed in (True, False) for offer in offers(state, listed=listed) if not offer.walks_to}
        spent = {
            key: [choice.label, *(() if choice.listed else choice.words)]
            for key, choice in written_choices(state).items()
            if key in state.story.memory.made and key not in left
        }
        return bool(spent) and not self._foreseen and bool(meant_by(self._deed, spent))

    def readings(self) -> Iterator[TryIdea | Look | Fidget]:
        """The likeliest first."""
        state = self.state
        idea = TryIdea(self._hero, self._text, about=next(iter(self._named), ""))
        inquiry, method = inquiry_in(self._deed), method_in(self._deed, state.adventure.skills.values())
        for choice in self._foreseen[:1]:
            # To look at a thing is not to do something to it, though an author may have foreseen a look.
            ways = written_choices(state)[choice]
            if not inquiry or any(map(inquiry_in, (ways.label, *ways.words))):
                yield replace(idea, choice=choice)
        if inquiry:
            if not {"clue", "clues", "hint", "hints"}.isdisjoint(slug(inquiry.about).split("-")) and not inquiry.asks:
                yield self._for_aim(idea, method or Method(Reach.HELP), Aim.HINT)
            yield self._question(inquiry.about) if inquiry.asks else self._look(inquiry.about)
        elif method and method.senses and method.senses <= _GREETING and self._speakers(self._deed):
            yield self._question(self._deed)
        elif method and method.reach is Reach.IDLE and not self._foe_named():
            yield Fidget(self._hero, self._text, method.manner)
        elif method:
            yield from self._stand_ins(idea, method)
            yield from (self._for_aim(idea, method, aim) for aim in self._aims(method))
        elif self._named:
            yield self._look(self._deed)

    def _look(self, about: str) -> Look:
        named = named_in(f"look at {about}", {name: sight.names for name, sight in self._seen.items()})
        unknown = self._hero if slug(about) in ("myself", "self") else about or None
        return Look(self._hero, self._text, next(iter(named), unknown))

    def _speakers(self, words: str) -> list[str]:
        return named_in(words, {name: sight.names for name, sight in self._seen.items() if sight.speaks})

    def _question(self, about: str) -> Look:
        whom, _, subject = about.partition(" about ")
        # Whoever is asked is named at the start, or else at the end: `Where is the bell, Midge?`
        opening = " ".join(whom.split()[:3]) if not subject else whom
        is_question = bool(parse(opening.split(",")[0]).asks) and not subject and bool(parse(whom.split()[0]).asks)
        hearers = self._speakers(about.rpartition(",")[2]) if is_question and "," in about else []
        hearers = hearers or ([] if is_question else self._speakers(opening))
        everyone = [name for name, sight in self._seen.items() if sight.speaks]
        for group in (hearers[:1],) if hearers else (everyone,):
            topics = {(name, key): t.names for name in group for key, t in self._seen[name].topics.items()}
            if found := _topics_in(subject or about, topics, self._seen[group[0]] if hearers else None):
                return Look(self._hero, self._text, found[0][0], True, found[0][1])
        if not hearers and self._named and not slug(self._deed).startswith(("ask", "i-ask")):
            return Look(self._hero, self._text, self._named[0])
        present = [name for name in everyone if name in self._named] or everyone
        return Look(self._hero, self._text, next(iter(hearers or (present if len(present) == 1 else [])), None), True)

    def _stand_ins(self, idea: TryIdea, method: Method) -> Iterator[TryIdea]:
        if method.reach is not Reach.WAY:
            return
        state, open_ = self.state, open_to_ideas(self.state)
        aimed = named_in(self._deed, {offer.id: self._obstacle_names(offer) for offer in open_})
        if not aimed and not state.world.fight:
            aimed = self._the_only_obstacle(open_, method)
        for offer in sorted((o for o in open_ if o.id in aimed), key=lambda o: self._misfit(o, method, aimed)):
            roll = replace(idea, attribute=method.attribute, skill=method.skill, grade=self._grade(method))
            yield replace(roll, choice=offer.id)

    def _obstacle_names(self, offer: Offer) -> list[str]:
        state, own = self.state, offer.choice.ideas
        if own and own.at:
            names = list(own.at)
        else:
            # Only what the players can see names an obstacle.
            ways = [each for each in ways_past(state, offer).values() if each.listed and state.holds(each.when)]
            names = [thing.word for each in ways for thing in parse(each.label).things if not thing.describes]
            names += [word for word in offer.choice.words if term_for(slug(word)).things and not term_for(word).deeds]
            if state.world.fight:
                # An idea that only names an enemy is aimed at that enemy.
                foes = {foe.name: (foe.name, foe.enemy.id) for foe in state.world.standing_foes}
                return [name for name in names if not named_in(name, foes)]
            if offer.choice.leads_past:
                names += [thing.word for thing in parse(state.title).things if not thing.describes]
        slugs = set(map(slug, names))
        alike = (
            sight for sight in self._seen.values() if sight.written and not slugs.isdisjoint(map(slug, sight.names))
        )
        return [*names, *(name for sight in alike for name in sight.names)]

    def _the_only_obstacle(self, open_: list[Offer], method: Method) -> list[str]:
        """`I kick it down` and `I sneak past` need name nothing, where there is just one thing in the way."""
        said, past = parse(self._deed), [offer for offer in open_ if offer.choice.leads_past]
        unnamed = said.refers and all(thing.bound for thing in said.objects) and not self._named
        by = _GETTING_BY.search(self._deed) or (not method.senses.isdisjoint(PASSING) and not said.objects)
        one = past and all(offer.id in ways_past(self.state, past[0]) for offer in past)
        return [offer.id for offer in past] if one and (unnamed or by) else []

    def _misfit(self, offer: Offer, method: Method, aimed: list[str]) -> tuple[object, ...]:
        own, task = offer.choice.ideas, offer.task(self.state)
        assert task
        written = bool(own and own.success)
        return not written, task.skill != method.skill, task.attribute != method.attribute, aimed.index(offer.id)

    def _grade(self, method: Method) -> Grade | None:
        wild = method.senses and method.senses <= FAR_FETCHED
        return Grade.HARD if wild and not class_of(self.state.world.hero(self._hero)).is_magical else None

    def _foe_named(self) -> str | None:
        """Of several that fit, the one whose plan most needs stopping."""
        foes = sorted(self.state.world.standing_foes, key=self._threat, reverse=True)
        words = f"-{slug(self._deed)}-"
        named = (foe for foe in foes if re.search(f"-{re.escape(slug(foe.name))}s?-", words))
        exact = [foe.name for foe in named if foe.name != foe.enemy.id.title()]
        kinds = {foe.name: (foe.enemy.name, foe.enemy.id, *other_names(self.state, foe.name)) for foe in foes}
        return max(exact, key=len, default=None) or next(iter(named_in(self._deed, kinds)), None)

    def _threat(self, foe: Foe) -> tuple[int, bool]:
        world = self.state.world
        return fills_of(world, foe) if world.the_fight().planned else 0, bool(plan_to_break(self.state, foe.name))

    def _aims(self, method: Method) -> list[Aim]:
        state, said = self.state, parse(self._deed)
        if state.world.fight:
            friends = any(hero.name in self._named for hero in state.world.heroes if hero.name != self._hero)
            rallies = (friends or not method.senses.isdisjoint(_RALLYING)) and not self._foe_named()
            return [Aim.ADVANTAGE, Aim.DISTRACTION] if rallies else [Aim.DISTRACTION]
        kinds = {key: (enemy.name,) for key, enemy in state.rules.pack.enemies.items()}
        if not method.senses.isdisjoint(_DIVERTING) or (named_in(self._deed, kinds) and not said.question):
            return [Aim.DISTRACTION, Aim.ADVANTAGE]
        wanted = [Aim.HINT, Aim.ADVANTAGE] if method.senses & _SEEKING else [Aim.ADVANTAGE, Aim.HINT]
        return sorted(wanted, key=lambda aim: aim not in aims_for_an_idea(state, self._hero))

    def _for_aim(self, idea: TryIdea, method: Method, aim: Aim) -> TryIdea:
        world, target = self.state.world, None
        if world.standing_foes and aim is Aim.DISTRACTION:
            # `Pull his hat down` is about the one whom the scene is about.
            bosses = [foe for foe in world.standing_foes if foe.is_boss and _SOMEONE.search(self._deed)]
            target = self._foe_named() or max(bosses or world.standing_foes, key=self._threat).name
        # Words that name no method are a matter of wits, or in a fight of whatever the hero fights with.
        hero = world.hero(self._hero)
        attribute = method.attribute or (hero.attack_attribute if world.fight else INT)
        # Nobody else can take this turn, so the hero does it in the way that suits them.
        if world.fight and hero.rating(other := _AKIN[attribute]) > hero.rating(attribute) + (
            method.skill in hero.skills
        ):
            return replace(idea, attribute=other, grade=self._grade(method), aim=aim, target=target)
        return replace(idea, attribute=attribute, skill=method.skill, grade=self._grade(method), aim=aim, target=target)


def _topics_in(
    words: str, topics: dict[tuple[str, str], tuple[str, ...]], hearer: Sight | None
) -> list[tuple[str, str]]:
    """A whole phrase such as `who are you` comes first. The hearer's own name is no topic."""
    typed = f"-{slug(words)}-"
    whole = [key for key, names in topics.items() if any(" " in name and f"-{slug(name)}-" in typed for name in names)]
    own = {word for name in hearer.names for word in slug(name).split("-")} if hearer else set()
    rest = " ".join(word for word in words.split() if slug(word) not in own) or (words if " " in words else "")
    single = [key for key, names in topics.items() if slug(rest) in map(slug, names)]
    return whole or single or named_in(f"ask about {rest}", topics)
