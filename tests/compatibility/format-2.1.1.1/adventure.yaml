# A short adventure that uses nearly every key, for the fuzzers to spoil.
format: 1
title: Everything
about: A little of each.
level: 2
teach: yes
deeds: {brave: Was brave.}
clocks:
  bell: {title: The bell, about: It wakes the house., size: 2, full: {text: Dong., set: alarm}}
  dusk: {size: 6, each_scene: 1, when: not did brave, full: The sun sets.}
tables:
  loot:
    title: Loot
    roll: 2d8-2
    0-3: Dust.
    4–8: {text: Coins., gold: 2d4, add: {noise: d2}}
    9+: [{heal: d3}, {draw: pests}]
  pests: {secret: yes, rows: [Nothing., {text: Rats., fight: d2 giant rats, surprised: enemies}]}
things: {'sky, clouds': Grey.}
enemies:
  brute:
    dl: 4
    hp: 4
    boss: yes
    when_wounded: '{who} roars.'
    plans: [strike, {guard: yes}, {shows: blows, douse: yes, strong: yes}, {shows: stamps, only_if: wounded, target: all enemies, damage: 1}]
  hound: {name: Bog hound, about: Wet., dl: 3, hp: 2, agility: 1, damage: 1, inflicts: poisoned, habit: weakest, coward: yes, attacks: snaps at}
items:
  key: {name: silver key, about: Cold., quest: yes, glows: yes}
  bomb: {price: 3, damage: 2, inflicts: frozen}
  scroll: {price: 1, spell: Light Orb, skill: sailing, ward: 1, attack: 1}
skills:
  sailing: {name: Sailing, about: Boats., attribute: AGI, words: 'sail, row', sight: yes}
start: gate
scenes:
  gate:
    title: The Gate
    text: [It is shut., {when: alarm or noise >= 2, text: '{hero} hears bells.'}]
    revisit: Still shut.
    notes: It is not locked.
    hint: Push.
    minutes: 5
    arrive: {gold: 9, gain: 'bomb, scroll', light: 30, text: A purse.}
    shop: {torch: 1, rope: 2, healing potion: 3}
    things:
      porter: {text: Sleepy., words: man, topics: {'gate, door': Shut., key: {when: alarm, text: Lost.}}, shrug: Eh?}
    choices:
      oil: {listed: no, do: Oil the hinges, words: grease hinges, roll: INT, success: {go: hall}, failure: Drip.}
      knock: {say: Hello, words: shout, add: {noise: 1}, set: alarm, again: always, bots: rarely, text: No answer.}
      bribe: {do: Pay, pay: 2, who: rogue, when: not has key, locked: Too poor., gain: key, go: hall}
      glow: {do: Make light, cast: Light Orb, success: {effect: inspired, text: Bright.}, failure: Dim.}
      climb:
        do: Climb
        roll: {skill: sailing, grade: easy, bonus: 1, against: 2, rival: The wall, advantage_when: has rope}
        success: {text: Over., surprised: enemies, go: hall}
        failure: {text: Ouch., damage: 2, knock_out: yes, to: party, lose: bomb}
        critical: {heal: 2, cure: yes}
        mishap: {effect: paralysed, minutes: 60}
        ideas: {goal: get in, at: 'gate, wall', success: In., failure: Out.}
        go: hall
  hall:
    title: The Hall
    dark: yes
    trap: {when: not did brave, text: Twang., roll: AGI acrobatics, success: Missed., failure: {text: Hit., effect: poisoned}}
    fight:
      when: visited hall < 3
      text: Growls.
      enemies: [hound, {enemy: goblin, name: Grub, count: '1, 2', hp: '1, 2', when: heroes > 1, 2d6: {dl: 2}, with_plans: {hp: 3}}]
      leader: hound
      stake: {clock: bell, trick: runs for the bell, by: hound, every: 1}
      friends: {name: Pig, when: rules plans, joins: 2, does: {says: Oink., target: weakest enemy, damage: 1}}
      surprised: heroes
      parley: {success: They go., failure: They laugh.}
      choices:
        rock: {do: Drop a rock, enemy_damage: d2, enemy_effect: distracted, target: hound, break_plan: yes, text: Thud.}
        scare: {do: Roar, roll: hard STR intimidation alone, success: {win: yes, text: Gone.}, failure: {go: gate}}
      rounds: {2: {text: More., reinforcements: [goblin, {enemy: brute, when: rules plans}], when: enemies < 3}}
      won: {gold: 3, milestone: yes, remember: brave, clear: alarm, text: Won.}
      lost: {go: cell, text: Lost.}
      fled: {go: gate}
    choices:
      nap: {do: Sleep, rest: yes, draw: loot, minutes: d4*5, when: wounded, text: Morning.}
      further: {do: Go on, go: vault}
      peep: {do: Peep into the cupboard, go: cupboard}
  cupboard: {title: The Cupboard, text: Mops., choices: {dig: {do: Dig, roll: very hard CHA, success: {go: vault}, failure: No.}}}
  vault:
    title: The Vault
    puzzle:
      question: What is catching?
      answers: [yawn, a cold]
      hints: Be tired.
      tries: 2
      roll: INT lore
      wrong: {damage: 1, text: Zap.}
      solved: {go: home, text: Open.}
      failed: {go: cell}
  cell: {title: The Cell, text: Bars., ending: defeat}
  home: {title: Home, text: Tea., ending: victory}
