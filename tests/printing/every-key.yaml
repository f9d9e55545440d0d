# Uses every key of the format. A test fails if the format gains one that is not here.
format: 1
pack: book
id: every-key
title: The Salt Road
author: Sixside
about: A little of everything, for the printer's sake.
level: 2
advance: experience
teach: yes
start: gate
deeds:
  paid-up: Paid the ferryman.
  old-friend: Knew the ferryman's mother.
clocks:
  horn:
    title: The horn
    about: Its third blast wakes the marsh.
    size: 3
    full: {text: It bellows., set: roused, add: {tide: 2}, reinforcements: bog-hound}
  tide: {size: 8, each_scene: 1, when: not wary, full: {text: 'The water stands at {tide}.', clear: tide, go: adrift}}
tables:
  flotsam:
    title: What the sea brings
    roll: 2d6-4
    -2-0: {text: A crab takes its toll., gold: -d6, damage: d2}
    1-5: {text: A purse., gold: 2d6, minutes: d6*10}
    6-7:
    8: {draw: lurkers}
  lurkers:
    secret: yes
    rows:
      - Only weed.
      - {text: It has eyes., fight: d3 giant rats, surprised: heroes, add: {tide: d2}}
things:
  sky, clouds: Low and grey.
enemies:
  bog-hound:
    name: Bog Hound
    about: Wet all through.
    dl: 4
    hp: 3
    agility: 3
    damage: 2
    inflicts: poisoned
    habit: weakest
    coward: yes
    attacks: [snaps at, drips on]
    when_wounded: '{who} shakes itself dry.'
    plans:
      - strike
      - {shows: 'leaps at {target}', says: '{who} lands on {target}.', broken: It belly-flops., when: attack, target: enemy, damage: 1, strong: yes}
      - {shows: howls, target: all enemies, effect: rattled, only_if: wounded}
items:
  salt-key: {name: key of salt, about: Do not lick it., quest: yes, skill: sailing, attack: 1, ward: 2, glows: yes}
  tonic: {price: 7, heals: 4, cures: yes}
  sea-urchin: {damage: 3, inflicts: frozen}
  candle: {light: 90}
  scroll: {spell: Light Orb}
skills:
  sailing: {name: Sailing, about: Boats., attribute: AGI, words: 'sail, row', sight: yes, learnable: no}

scenes:
  home:
    title: Home Again
    text: '{healer} puts the kettle on.'
    arrive: {remember: paid-up, experience: 10}
    ending: victory
  gate:
    title: The Salt Gate
    text:
      - The gate is white and 'damp'.
      - {when: did old-friend, text: The ferryman waves.}
    revisit: The gate again.
    notes: The ferryman is lonely.
    hint: Try the boat.
    dark: yes
    minutes: 90
    trap:
      when: not (wary or has rope)
      text: The step tilts.
      roll: very hard AGI acrobatics
      success: '{hero} hops clear.'
      failure: {damage: 3, knock_out: yes, effect: 'rattled, poisoned', add: {noise: 2}}
    things:
      gate, bars: It is made of salt.
      Tom, ferryman:
        text: He has one oar.
        words: boatman
        topics:
          his mother, mum: {when: did old-friend, text: '"Still rowing."'}
        shrug: '"Dunno."'
    shop: {tonic: 9, candle: 1, rope: }
    choices:
      row:
        do: Row across
        words: boat, oars
        when: gold >= 5 and (class rogue or knows sailing)
        who: Rogue, Warrior
        pay: 5
        locked: The ferryman wants a sailor.
        again: always
        bots: often
        set: wary
        roll:
          attribute: STR
          skill: sailing
          grade: hard
          difficulty: 6
          bonus: -1
          advantage_when: visited ford > 1
          disadvantage_when: wounded
        success: {text: You glide., gain: 'salt-key, scroll, scroll', surprised: enemies}
        failure:
          - {text: You spin., to: party, damage: 1, lose: rope, gold: -3, minutes: 20, add: {noise: -1}}
          - {when: noise >= 2, text: Something hears., go: cell}
        critical: {text: A dolphin applauds., go: riddle}
        mishap: {text: An oar is lost., clear: wary}
        go: ford
        ideas: {allowed: yes, goal: cross the water, at: 'boat, water', success: You are over., failure: You are wet.}
      lick: {listed: no, do: Lick the gate, words: taste gate, text: Salty.}
      wrestle:
        say: Best of three?
        again: never
        roll: {attribute: STR, against: 3, rival: Old Tom, alone: yes, sight: no}
        success: {heal: 2, cure: yes, gain: sea-urchin}
        failure: {rest: yes, clear: noise}
      orb:
        do: Light the way
        when: rules d6
        cast: Light Orb
        success: {light: 60}
        failure: It fizzles.
  ford:
    title: The Ford
    fight:
      when: not wary or heroes > 2
      text: Hounds rise from the water.
      surprised: heroes
      enemies:
        - {enemy: bog-hound, count: '1, 2, 3', 2d6: {count: '1, 1, 2', dl: 3, hp: '2, 3'}}
        - {enemy: orc, name: Captain Brine, dl: '4, 5', hp: '3, 5, 7, 9', when: noise > 0, boss: yes,
           with_plans: {hp: '4, 8, 12', 2d6: {dl: 3}}}
      stake: {clock: horn, by: orc, every: 2, trick: {shows: lifts the horn, says: '{who} blows.'}}
      friends: {name: Tom, when: wary, joins: 2, does: {target: weakest enemy, damage: 1, says: '{who} prods {target}.'}}
      leader: orc
      parley:
        success: They shrug.
        failure: They do not.
      choices:
        splash:
          do: Splash the captain
          target: orc
          enemy_damage: 2
          enemy_effect: distracted
          break_plan: yes
        cork: {do: Cork the horn, when: rules plans and horn, add: {horn: -1}}
        whistle:
          do: Whistle them home
          when: round >= 2 and enemies < 3
          roll: CHA
          success: {win: yes}
          failure: {text: Another comes., reinforcements: 2 bog-hounds}
      rounds:
        3: The tide turns.
      won: {gold: 12}
      lost: {go: cell}
      fled: You splash away.
    choices:
      on: {do: Wade on, go: riddle}
  riddle:
    title: The Tide Door
    puzzle:
      when: level >= 2 and minutes < 600 and not dark
      question: |
        I come twice a day
        and never knock.
      answers: [the tide, high water]
      hints: [Think wet., Think moon.]
      tries: 2
      roll: easy INT wilds
      wrong: {text: The door gurgles., damage: 1}
      solved: [{when: roused or horn >= 3, text: The marsh is watching.}, {heal: 1, go: home}]
      failed: {go: cell}
  cell:
    title: The Salt Cellar
    text: It is a long wait.
    ending: defeat
  adrift:
    title: Adrift
    text: The tide has you.
    choices:
      swim: {do: Swim for it, draw: flotsam, go: gate}
