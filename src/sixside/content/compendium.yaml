# The enemies, items and skills that every adventure can use.
enemies:
  goblin:
    dl: 3
    hp: 3
    about: Small, nimble and braver in a crowd.
    attacks: [jabs at, leaps at, swings a rusty blade at, hurls a stone at]
  orc:
    dl: 5
    hp: 5
    about: A hard fighter who does not scare.
    attacks: [swings a club at, barges into, brings a fist down at]
  sorcerer:
    dl: 6
    hp: 4
    about: Warded against blows by a shimmer in the air.
    attacks: [flings green sparks at, hisses a hex at, sends a whip of shadow at]
  cave-spider:
    dl: 3
    hp: 2
    agility: 3
    inflicts: poisoned
    about: As big as a dog. Its bite is poisonous.
    attacks: [bites at, drops on, scuttles at]
  giant-rat:
    dl: 2
    hp: 2
    coward: yes
    about: All teeth and no courage.
    attacks: [nips at, springs at]

items:
  torch:
    about: Lights the dark for half an hour.
    price: 2
    light: 30
  bandage:
    about: Restores 1 HP.
    price: 2
    heals: 1
  antidote:
    about: Ends poison, paralysis and every other bad effect.
    price: 4
    cures: yes
  rope:
    about: Advantage on athletics rolls.
    price: 5
    skill: athletics
  lockpicks:
    name: set of lockpicks
    about: Advantage on tinkering rolls.
    price: 5
    skill: tinkering
  healing-potion:
    about: Restores 3 HP.
    price: 6
    heals: 3
  fire-flask:
    about: Thrown in a fight, it deals 2 damage.
    price: 6
    damage: 2
  glowstone:
    about: Magical. The party is never in the dark.
    price: 40
    glows: yes
  warding-charm:
    about: Magical. Absorbs 1 damage in the first round of every fight.
    price: 40
    ward: 1
  keen-rune:
    about: Magical. +1 on attacks.
    price: 60
    attack: 1

skills:
  athletics:
    attribute: STR
    about: Climbing, swimming, lifting and breaking things.
    words: climb, swim, lift, push, pull, shove, break, smash, force, bash, kick, drag, haul, wrestle, tackle,
      topple, tip, barricade, dig, carry, grab, bend
  acrobatics:
    attribute: AGI
    about: Balancing, leaping, dodging traps and running away.
    words: jump, leap, balance, tumble, swing, dodge, dive, vault, slide, trip, catch, throw, toss, juggle, dance, run
  stealth:
    attribute: AGI
    about: Sneaking and hiding. Only a Rogue can master it.
    learnable: no
    words: sneak, hide, creep, tiptoe, crawl, steal, pickpocket, scout, spy, lurk, ambush
  tinkering:
    attribute: AGI
    about: Locks, traps and anything else with moving parts.
    sight: yes
    words: unlock, disarm, rig, fix, mend, repair, build, tie, jam, tinker
  lore:
    attribute: INT
    about: Old tales, strange scripts, magic and riddles.
    words: remember, recall, read, study, think, decipher, translate, identify, plan, ponder
  notice:
    attribute: INT
    about: Spotting, hearing and finding things.
    sight: yes
    words: search, listen, spot, examine, inspect, check, peek, peer, watch, sniff, smell, investigate, look, find
  wilds:
    attribute: INT
    about: Tracks, plants, weather and animals.
    words: track, forage, tame, hunt, fish, navigate, cook
  persuasion:
    attribute: CHA
    about: Winning people over, bargaining and parley.
    words: persuade, convince, ask, beg, plead, bargain, haggle, flatter, charm, befriend, comfort, sing, encourage,
      rally, cheer, talk, joke, pray, hug, kiss
  trickery:
    attribute: CHA
    about: Lies, disguises and distractions.
    words: lie, bluff, trick, pretend, disguise, distract, fool, deceive, mimic, imitate, taunt, insult, mock
  intimidation:
    attribute: CHA
    about: Frightening people into being sensible.
    words: threaten, scare, frighten, intimidate, roar, shout, yell, scream, glare, growl
