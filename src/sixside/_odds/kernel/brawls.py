"""A shortcut for the fights in which only HP changes."""

from __future__ import annotations

from sixside._odds import layout as at

from .arenas import Arena
from .compiling import compiled
from .luck import draw, one_of, reaches

# The place, after the standing heroes, that holds the heroes' target. Looking a target up is faster than choosing it.
_AIM = 7


@compiled
def join_ring(arena: Arena) -> int:
    """Join those who are up in a ring, and give the first. Turns are numbered `32 * round + who`.

    `links[who]` is what to add to reach the next turn, and `links[32 + who]` is who comes before.
    """
    rows, links = arena.rows, arena.links
    first = last = at.NOBODY
    for place in range(arena.facts[at.EVERYONE]):
        who = arena.order[place]
        if rows[who, at.HP]:
            first = who if first == at.NOBODY else first
            if last != at.NOBODY:
                links[last], links[32 + who] = who - last, last
            last = who
    links[last], links[32 + first] = 32 + first - last, last
    return first


@compiled
def brawl(arena: Arena, key: int, turn: int, end: int) -> int:
    """Play turns in which only HP changes, and give the last. Luck decides no branch here, except a knock-out."""
    rows, facts, standing, links, blows = arena.rows, arena.facts, arena.standing, arena.links, arena.blows
    heroes, up = facts[at.HEROES], facts[at.STANDING]
    standing[_AIM] = facts[at.TARGET]
    while turn < end:
        who, bits = turn & 31, draw(key, turn)
        whom = standing[one_of(bits, up) | _AIM * (who < heroes)]
        luck, blow = bits >> 32 & 0xFFFFFFFF, who * 32 + whom
        hurt, damage = whom, blows[blow, 3 + reaches(luck, blows[blow, 1]) + reaches(luck, blows[blow, 2])]
        if luck < blows[blow, 0]:
            hurt, damage = who, 1
        hp = rows[hurt, at.HP] - damage
        rows[hurt, at.HP] = hp
        if hp <= 0 or hurt == who:
            if hp <= 0:
                rows[hurt, at.HP], before = 0, links[32 + hurt]
                rows[hurt, at.MARKS] |= at.FELL
                links[before] += links[hurt]
                links[32 + ((hurt + links[hurt]) & 31)] = before
            if hurt >= heroes:
                # Less 1, the HP of an enemy who is out wraps round to the largest.
                weakest = 0xFFFF
                for foe in range(heroes, facts[at.EVERYONE]):
                    weakest = min(weakest, ((rows[foe, at.HP] - 1) << 8 | foe) & 0xFFFF)
                standing[_AIM], facts[at.LEADERS] = weakest & 31, weakest < 0xFF00
            else:
                up = 0
                for hero in range(heroes & 7):
                    standing[up & 7], up = hero, up + (rows[hero, at.HP] > 0)
                facts[at.STANDING] = up
            if not (up and facts[at.LEADERS]):
                return turn
        turn += links[who]
    return end - 1
