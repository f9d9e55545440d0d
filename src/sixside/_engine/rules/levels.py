"""What a level brings."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from .errors import IllegalCommand
from .heroes import HP_PER_LEVEL, MAX_LEVEL, Hero, class_of
from .house import Rules
from .names import listing, read_words
from .packs import MAX_ATTRIBUTE
from .talents import Attribute, Skill, Talent, as_member

EXPERIENCE_PER_LEVEL = 10


@dataclass(frozen=True)
class Gains:
    """What a player picks at a new level: an attribute, more HP, and a talent or a skill."""

    attribute: Attribute | None = None
    hp: bool = False
    talent: Talent | None = None
    skill: str | None = None

    def __post_init__(self) -> None:
        read_words(self, attribute=Attribute, talent=as_member)


@dataclass(frozen=True)
class LevelOffer:
    """What a hero can still gain. They take one of each kind on offer, or just one where `choose_one` is set."""

    attributes: tuple[Attribute, ...]
    hp: int
    talents: tuple[Talent, ...]
    skills: tuple[str, ...]
    choose_one: bool


def level_offer(rules: Rules, hero: Hero, skills: Iterable[Skill]) -> LevelOffer:
    return LevelOffer(
        tuple(attribute for attribute in Attribute if hero.rating(attribute) < MAX_ATTRIBUTE),
        min(HP_PER_LEVEL, hero.pack.max_hp - hero.max_hp),
        tuple(talent for talent in class_of(hero).talents if talent not in hero.talents),
        tuple(skill.id for skill in skills if skill.learnable and skill.id not in hero.skills),
        rules.house.level_up == "choose_one",
    )


def check_gains(offer: LevelOffer, gains: Gains) -> None:
    picks = ((gains.attribute, offer.attributes), (gains.talent, offer.talents), (gains.skill, offer.skills))
    for pick, offered in picks:
        if pick and pick not in offered:
            raise IllegalCommand(f"{pick} is not on offer. What is: {listing(offered) or 'nothing of that kind'}.")
    if gains.hp and not offer.hp:
        raise IllegalCommand("This hero's maximum HP can go no higher.")
    if gains.talent and gains.skill:
        raise IllegalCommand("A level brings a skill or a spell or ability, not both.")
    taken = bool(gains.attribute) + gains.hp + bool(gains.talent or gains.skill)
    kinds = bool(offer.attributes) + bool(offer.hp) + bool(offer.talents or offer.skills)
    if offer.choose_one and taken != min(1, kinds):
        raise IllegalCommand("Under level_up=choose_one, a level brings exactly one gain.")
    if not offer.choose_one and taken != kinds:
        raise IllegalCommand("A level brings every gain on offer: an attribute, more HP, and something new to learn.")


def levelled(hero: Hero, gains: Gains, hp: int) -> Hero:
    """The hero one level higher. The new HP come filled."""
    strength, agility, intelligence, charisma = (hero.rating(a) + (a is gains.attribute) for a in Attribute)
    return replace(
        hero,
        strength=strength,
        agility=agility,
        intelligence=intelligence,
        charisma=charisma,
        level=hero.level + 1,
        levels_due=hero.levels_due - 1,
        hp=hero.hp + hp,
        max_hp=hero.max_hp + hp,
        talents=(*hero.talents, gains.talent) if gains.talent else hero.talents,
        skills=(*hero.skills, gains.skill) if gains.skill else hero.skills,
    )


def levels_left(hero: Hero) -> int:
    return MAX_LEVEL - hero.level - hero.levels_due


def levels_for(hero: Hero, experience: int) -> int:
    """The levels that this much more experience earns."""
    return (hero.experience + experience) // EXPERIENCE_PER_LEVEL - hero.experience // EXPERIENCE_PER_LEVEL
