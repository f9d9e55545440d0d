"""What the lab is measured against: one fight in tuned plain Python, and one written for icepool."""

from random import random

import icepool

# warrior:4,2,1,1, rogue:1,4,2,1, mage:1,2,4,1 and healer:2,2,3,1, then 4 orcs, a sorcerer and 2 goblins.
POWER = (4, 4, 4, 2, 5, 5, 5, 5, 6, 3, 3)
FULL_HP = [10, 10, 10, 10, 5, 5, 5, 5, 4, 3, 3]
# What initiative adds to the die, with ties broken in the fraction.
QUICKNESS = [agility + (who < 4) / 2 + agility / 20 - who / 1000 for who, agility in enumerate((2, 4, *[2] * 9))]
TO_HIT = [min(power, 5) / 6 for power in POWER]
LAST_TO_FIRST = [7, 6, 5, 4, 8, 10, 9]


def plain_fight():
    """The HP lost, under the d6 rules and the attack tactic."""
    hp, party, queue = FULL_HP[:], [0, 1, 2, 3], LAST_TO_FIRST[:]
    speeds = [int(6 * random()) + quickness for quickness in QUICKNESS]
    turns = sorted(range(11), key=speeds.__getitem__, reverse=True)
    foe = queue.pop()
    while True:
        for who in turns:
            if hp[who]:
                if who > 3:
                    if random() < TO_HIT[who]:
                        hero = party[int(len(party) * random())]
                        hp[hero] -= 1
                        if not hp[hero]:
                            party.remove(hero)
                            if not party:
                                return 40
                elif 6 * random() + 1 >= POWER[foe] - POWER[who]:
                    hp[foe] -= 1
                    if not hp[foe]:
                        if not queue:
                            return 40 - sum(hp[:4])
                        foe = queue.pop()


def icepool_fight():
    """The chance that warrior:4,2,1,1 beats 3 goblins under the d6 rules."""
    hero_hits, goblin_hits = icepool.d6 + 4 >= 3, icepool.d6 <= 3

    def turn(hp, who, hit):
        if not (hit and hp[who] and hp[0] and any(hp[1:])):
            return hp
        target = 0 if who else min((n for n in (1, 2, 3) if hp[n]), key=hp.__getitem__)
        return (*hp[:target], hp[target] - 1, *hp[target + 1 :])

    def fight(order):
        def one_round(hp):
            die = icepool.Die([hp])
            for who in order:
                die = icepool.map(turn, die, who, goblin_hits if who else hero_hits, star=False)
            return die

        return icepool.Die([(10, 3, 3, 3)]).map(one_round, star=False, repeat="inf")

    orders = icepool.map(lambda *dice: tuple(sorted(range(4), key=lambda who: -dice[who])), *[icepool.d6] * 4)
    return float(orders.map(fight, star=False).map(lambda hp: hp[0] > 0, star=False).probability(True))
