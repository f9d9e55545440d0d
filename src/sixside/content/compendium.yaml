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
  bandit:
    dl: 4
    hp: 3
    coward: yes
    about: In it for the money, and there is not that much money.
    attacks: [lunges at, swings a cudgel at, tries something flashy on]
  wolf:
    dl: 4
    hp: 3
    agility: 4
    habit: weakest
    about: Quick and patient. It goes for whoever is limping.
    attacks: [snaps at, circles behind, springs at]
  wild-boar:
    dl: 3
    hp: 4
    agility: 1
    damage: 2
    about: A barrel of bad temper with a point at the front.
    attacks: [charges, tosses, tramples]
  bat-swarm:
    dl: 2
    hp: 4
    agility: 5
    inflicts: distracted
    about: It is hard to aim with a face full of wings.
    attacks: [swirls round, flaps at, gets in the hair of]
  marsh-adder:
    dl: 4
    hp: 1
    agility: 4
    inflicts: poisoned
    about: One blow will do, if you land it first.
    attacks: [strikes at, darts at the ankle of]
  skeleton:
    dl: 4
    hp: 2
    agility: 1
    about: Slow and brittle, but it has nothing left to be afraid of.
    attacks: [clatters at, swings an antique sword at, grins at and then stabs at]
  ghoul:
    dl: 3
    hp: 4
    inflicts: paralysed
    about: Its touch is so cold that you forget how to move.
    attacks: [paws at, breathes on, lays a clammy hand on]
  ghost:
    dl: 5
    hp: 2
    agility: 3
    inflicts: rattled
    about: Hard to hit, as there is so little of it. Its wail shakes the nerve.
    attacks: [wails at, walks through, remembers something awful at]
  imp:
    dl: 4
    hp: 2
    agility: 5
    habit: casters
    coward: yes
    about: It can smell magic, and wants some.
    attacks: [pinches, spits a cinder at, pulls the ears of]
  bog-witch:
    dl: 5
    hp: 4
    inflicts: poisoned
    habit: strongest
    about: She cannot bear to see anyone looking well.
    attacks: [flicks her ladle at, mutters at, throws something that wriggles at]
  frost-sprite:
    dl: 3
    hp: 2
    agility: 4
    inflicts: frozen
    coward: yes
    about: It only wants to play, and the game is statues.
    attacks: [breathes frost on, skates rings round, puts snow down the neck of]
  strangling-vine:
    dl: 2
    hp: 6
    agility: 0
    inflicts: frozen
    habit: weakest
    about: Easy to hit, and there is always more of it.
    attacks: [coils round, creeps up on, lashes at]
  clockwork-guard:
    dl: 5
    hp: 4
    agility: 1
    habit: casters
    about: Brass all through. It has orders to stop spells first.
    attacks: [ticks towards, lowers a halberd at, chimes and swings at]
  gargoyle:
    dl: 6
    hp: 3
    agility: 0
    habit: strongest
    about: Solid stone, and proud. It picks the healthiest foe.
    attacks: [drops on, rakes at, butts]
  ogre:
    dl: 4
    hp: 8
    agility: 1
    damage: 2
    habit: strongest
    about: It hits whoever looks as if they will last longest.
    attacks: [swings a gatepost at, sits on, takes a swipe at]
  troll:
    dl: 3
    hp: 12
    agility: 0
    damage: 3
    about: Slow to start, slow to aim, and very slow to stop.
    attacks: [brings a boulder down at, stamps at, falls towards]
  young-dragon:
    dl: 6
    hp: 12
    agility: 3
    damage: 2
    inflicts: rattled
    about: Only the size of a barn, so far.
    attacks: [breathes fire at, lashes its tail at, roars at]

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
  phoenix-feather:
    about: Magical. Restores 6 HP and ends every bad effect, once.
    price: 25
    heals: 6
    cures: yes
  bottled-lightning:
    name: bottle of lightning
    about: Magical. Uncorked in a fight, it deals 4 damage.
    price: 20
    damage: 4
  basilisk-marble:
    about: Magical. Thrown in a fight, it deals 2 damage and paralyses.
    price: 20
    damage: 2
    inflicts: paralysed
  jar-of-noon:
    about: Magical. Opened, it lights the dark for eight hours.
    price: 12
    light: 480
  pocket-umbrella:
    about: Magical. Anyone can open it, once, to cast Mystic Shield.
    price: 8
    spell: Mystic Shield
  giants-toffee:
    name: piece of giant's toffee
    about: Magical. Give it to a friend to cast Blessing of Strength, once.
    price: 8
    spell: Blessing of Strength
  cats-slippers:
    name: pair of cat's slippers
    about: Magical. Advantage on stealth rolls.
    price: 35
    skill: stealth
  silver-tongue:
    name: silver-tongue brooch
    about: Magical. Advantage on persuasion rolls.
    price: 35
    skill: persuasion
  owl-spectacles:
    name: pair of owl spectacles
    about: Magical. Advantage on notice rolls.
    price: 35
    skill: notice
  know-all-bookmark:
    name: know-all bookmark
    about: Magical. It whispers. Advantage on lore rolls.
    price: 35
    skill: lore
  tortoise-cloak:
    about: Magical. Absorbs 2 damage in the first round of every fight.
    price: 80
    ward: 2
  dawn-blade:
    about: Magical. +1 on attacks, and the party is never in the dark.
    price: 100
    attack: 1
    glows: yes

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
