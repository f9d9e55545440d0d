# The published game. To change it, write a pack of your own that says `extends: book` and only what differs.
format: 1
title: The Book
about: Warriors, Mages, Rogues and Healers, as published.

attributes:
  STR: {about: feats of strength}
  AGI: {about: "stealth, speed, reflexes"}
  INT: {about: "lore, magic, puzzles"}
  CHA: {about: dealing with people}
points: 8
start_hp: 10
max_hp: 15
currency: gold

classes:
  Warrior:
    about: The mighty fighter.
    also_called: fighter knight barbarian
    attacks_with: STR
    spread: 4, 2, 1, 1
    emblem: sword
    colour: red
    abilities:
      Mighty Blow:
        when: attack
        uses: 1
        target: enemy
        damage: 1
        icon: hammer
      Cleave:
        when: felling
        target: weakest enemy
        damage: 1
        says: "{who}'s swing carries on into {target}: Cleave!"
        icon: swords
      Second Wind:
        uses: 1
        target: self
        heal: 3
        says: "{who} takes a deep breath, and finds a Second Wind."
        icon: wind
      Battle Cry:
        uses: 1
        target: all enemies
        effect: distracted
        says: "{who} lets out a Battle Cry that makes teeth rattle."
        icon: megaphone
      Bodyguard:
        when: ally hit
        only_if: would fall
        guard: yes
        says: "{who} steps in front of {target}: Bodyguard!"
        icon: shield-half
  Mage:
    about: The spellcaster.
    also_called: wizard witch sorcerer
    attacks_with: INT
    spread: 1, 2, 4, 1
    emblem: wand-sparkles
    colour: purple
    spells:
      Arcane Bolt:
        target: enemy
        damage: 1
        icon: zap
      Mystic Shield:
        target: self or ally
        effect: shielded
        icon: shield
      Illusionary Trick:
        target: enemy
        effect: distracted
        outside: {boon: illusion}
        icon: drama
      Light Orb:
        light: 60
        icon: lightbulb
      Freeze Touch:
        target: enemy
        effect: frozen
        icon: snowflake
  Rogue:
    about: Quiet and sly.
    also_called: thief scout burglar
    attacks_with: AGI
    spread: 1, 4, 1, 2
    emblem: venetian-mask
    colour: green
    abilities:
      Stealth:
        when: always
        bonus: 1
        helps: stealth
        icon: eye-off
      Backstab:
        when: hitting
        only_if: off guard
        target: enemy
        damage: 1
        says: "{who} catches {target} off guard: Backstab!"
        icon: slice
      Dirty Trick:
        when: attack
        uses: 1
        target: enemy
        effect: frozen
        icon: venetian-mask
      Evasion:
        when: being hit
        uses: 1
        dodge: yes
        says: "But {who} is no longer there: Evasion!"
        icon: feather
      Trap Sense:
        when: always
        advantage: yes
        helps: traps, tinkering
        icon: radar
  Healer:
    about: Mends and shields the others.
    also_called: cleric priest doctor
    attacks_with: STR
    spread: 3, 1, 3, 1
    emblem: heart-pulse
    colour: yellow
    innate:
      Healing:
        roll: INT
        target: self or ally
        heal: 1
        icon: bandage
    spells:
      Healing Light:
        target: self or ally
        heal: 1
        about: Between fights, it is a second try at healing.
        icon: heart
      Protective Aura:
        target: self or ally
        effect: shielded
        icon: shield-plus
      Revitalizing Touch:
        target: ally
        cure: 1
        icon: sparkles
      Guiding Light:
        target: self or ally
        effect: guided
        icon: sun
      Blessing of Strength:
        target: ally
        effect: blessed
        icon: biceps-flexed

heroes:
  Brann:
    hero_class: Warrior
    spread: 4, 2, 1, 1
    talent: Mighty Blow
    about: A blacksmith's apprentice who has never met a door that stayed shut.
  Wren:
    hero_class: Rogue
    spread: 1, 4, 1, 2
    talent: Stealth
    about: A chimney sweep with quiet feet, a quick tongue and other people's spoons.
  Sable:
    hero_class: Mage
    spread: 1, 2, 4, 1
    talent: Freeze Touch
    about: Has read every book in the valley, and corrected most of them.
  Tamsin:
    hero_class: Healer
    spread: 3, 1, 3, 1
    talent: Guiding Light
    about: Sets bones and calms bulls. Carries a heavy staff for when neither helps.

# `plans` are ours, and are used only under the house rule `enemy_plans`.
enemies:
  goblin:
    emblem: hard-hat
    dl: 3
    hp: 3
    about: Small, nimble and braver in a crowd.
    attacks: [jabs at, leaps at, swings a rusty blade at, hurls a stone at]
    plans:
      - strike
      - {guard: yes, shows: 'holds a saucepan lid over {target}', broken: "The lid rolls away, and {who} watches it go."}
      - shows: has a pocketful of grit for {target}
        says: '{who} flings the grit. There is a boiled sweet in it.'
        broken: '{who} gets most of the grit up its own nose.'
        target: enemy
        effect: distracted
        also: {target: enemy, damage: 1}
  orc:
    emblem: axe
    dl: 5
    hp: 5
    about: A hard fighter who does not scare.
    attacks: [swings a club at, barges into, brings a fist down at]
    plans:
      - strike
      - shows: winds up a huge swing at {target}
        broken: The swing goes on without {who}, who has to go and fetch it.
        when: attack
        target: enemy
        damage: 2
  sorcerer:
    emblem: wand-sparkles
    dl: 6
    hp: 4
    about: Warded against blows by a shimmer in the air.
    attacks: [flings green sparks at, hisses a hex at, sends a whip of shadow at]
    plans:
      - strike
      - shows: is chanting up a storm of sparks
        says: '{who} reaches the last word, and the air goes green.'
        broken: '{who} says "ow", which is not in the spell.'
        target: all enemies
        damage: 1
      - shows: is pinching out the lights
        says: '{who} licks a finger and thumb, and puts out every flame at once.'
        douse: yes
  cave-spider:
    emblem: bug
    dl: 3
    hp: 2
    agility: 3
    powers: {when: hitting, target: enemy, effect: poisoned}
    about: As big as a dog. Its bite is poisonous.
    attacks: [bites at, drops on, scuttles at]
    plans:
      - strike
      - shows: spins a web for {target}
        says: '{who} wraps {target} up for later.'
        broken: '{who} loses count of its legs, and knits itself in.'
        target: enemy
        effect: frozen
  giant-rat:
    emblem: rat
    dl: 2
    hp: 2
    coward: yes
    about: All teeth and no courage.
    attacks: [nips at, springs at]
    plans:
      - shows: is eyeing the trouser leg of {target}
        says: '{who} goes up one leg and down the other. {target} will never be quite the same.'
        target: enemy
        effect: rattled
        also: {target: enemy, damage: 1}
      - strike
  bandit:
    emblem: venetian-mask
    dl: 4
    hp: 3
    coward: yes
    about: In it for the money, and there is not that much money.
    attacks: [lunges at, swings a cudgel at, tries something flashy on]
    plans:
      - strike
      - shows: is about to tell {target} to look behind them
        says: '"Behind you!" cries {who}. {target} knows better, and looks anyway.'
        broken: '{who} looks behind, just in case.'
        when: attack
        target: enemy
        damage: 1
        effect: distracted
      - {guard: yes, shows: 'covers {target}, for a share'}
  wolf:
    emblem: dog
    dl: 4
    hp: 3
    agility: 4
    habit: weakest
    about: Quick and patient. It goes for whoever is limping.
    attacks: [snaps at, circles behind, springs at]
    plans:
      - strike
      - shows: lifts its head to howl
        says: '{who} howls, and your knees remember being small.'
        broken: The howl comes out as a hiccup.
        target: all enemies
        effect: rattled
      - {shows: 'crouches to spring on {target}', when: attack, target: enemy, damage: 1}
  wild-boar:
    emblem: piggy-bank
    dl: 3
    hp: 4
    agility: 1
    damage: 2
    about: A barrel of bad temper with a point at the front.
    attacks: [charges, tosses, tramples]
    plans:
      - shows: paws the ground, with an eye on {target}
        broken: '{who} sets off in quite the wrong direction, and meets a wall.'
        when: attack
        target: enemy
        damage: 1
        effect: frozen
        strong: yes
      - {shows: 'needs a moment to turn round', says: '{who} turns round, in five goes.'}
  bat-swarm:
    emblem: moon
    dl: 2
    hp: 4
    agility: 5
    powers: {when: hitting, target: enemy, effect: distracted}
    about: It is hard to aim with a face full of wings.
    attacks: [swirls round, flaps at, gets in the hair of]
    plans:
      - shows: swirls towards the light
        says: Two hundred wings clap, and the light is gone.
        broken: '{who} comes apart into bats, who have to hold a meeting.'
        douse: yes
      - strike
      - {guard: yes, shows: 'hangs like a curtain in front of {target}'}
  marsh-adder:
    emblem: worm
    dl: 4
    hp: 1
    agility: 4
    powers: {when: hitting, target: enemy, effect: poisoned}
    about: One blow will do, if you land it first.
    attacks: [strikes at, darts at the ankle of]
    plans:
      - shows: sways, and stares at {target}
        says: '{target} looks into its eyes, and cannot think of anything else to do.'
        target: enemy
        effect: frozen
      - strike
      - strike
  skeleton:
    emblem: bone
    dl: 4
    hp: 2
    agility: 1
    about: Slow and brittle, but it has nothing left to be afraid of.
    attacks: [clatters at, swings an antique sword at, grins at and then stabs at]
    plans:
      - strike
      - {guard: yes, shows: 'stands to attention in front of {target}', broken: '{who} goes to pieces, briefly.'}
      - shows: is looking for its other arm
        says: '{who} finds an arm, and puts it on. It is nearly the right one.'
        target: self
        heal: 1
  ghoul:
    emblem: hand
    dl: 3
    hp: 4
    powers: {when: hitting, target: enemy, effect: paralysed}
    about: Its touch is so cold that you forget how to move.
    attacks: [paws at, breathes on, lays a clammy hand on]
    plans:
      - strike
      - shows: is tucking in a napkin, and looking at {target}
        broken: '{who} is put right off its food.'
        when: attack
        target: enemy
        damage: 1
        also: {target: self, heal: 1}
  ghost:
    emblem: ghost
    dl: 5
    hp: 2
    agility: 3
    powers: {when: hitting, target: enemy, effect: rattled}
    about: Hard to hit, as there is so little of it. Its wail shakes the nerve.
    attacks: [wails at, walks through, remembers something awful at]
    plans:
      - shows: is taking a breath that it does not need
        says: '{who} wails. It is mostly about a will.'
        broken: '{who} loses its place, and has to go back to "woe".'
        target: all enemies
        effect: rattled
      - strike
      - {shows: 'is drawing the warmth out of every flame', says: 'The flames shiver, and go in.', douse: yes}
  imp:
    emblem: flame
    dl: 4
    hp: 2
    agility: 5
    habit: casters
    coward: yes
    about: It can smell magic, and wants some.
    attacks: [pinches, spits a cinder at, pulls the ears of]
    plans:
      - shows: is tying the bootlaces of {target}
        says: '{who} finishes with a double bow. {target} finds out.'
        broken: '{who} ties its own tail in instead.'
        target: enemy
        damage: 1
        effect: rattled
      - strike
      - {shows: 'is about to eat the light', says: '{who} eats the light, and burps.', douse: yes}
  bog-witch:
    emblem: flask-conical
    dl: 5
    hp: 4
    powers: {when: hitting, target: enemy, effect: poisoned}
    habit: strongest
    about: She cannot bear to see anyone looking well.
    attacks: [flicks her ladle at, mutters at, throws something that wriggles at]
    plans:
      - strike
      - shows: is ladling out seconds
        says: '{who} makes everyone on her side have some. It does them good, unfortunately.'
        broken: The ladle goes in the bog, and something there says thank you.
        target: party
        heal: 1
      - shows: is remembering the spell for frogs, and {target}
        says: '{target} is a frog for a bit.'
        broken: '{who} turns her own hat into a frog.'
        target: enemy
        effect: paralysed
        strong: yes
  frost-sprite:
    emblem: snowflake
    dl: 3
    hp: 2
    agility: 4
    powers: {when: hitting, target: enemy, effect: frozen}
    coward: yes
    about: It only wants to play, and the game is statues.
    attacks: [breathes frost on, skates rings round, puts snow down the neck of]
    plans:
      - shows: is icing the floor
        says: '{who} breathes on the floor. Everybody does a little dance.'
        target: all enemies
        effect: distracted
      - strike
  strangling-vine:
    emblem: sprout
    dl: 2
    hp: 6
    agility: 0
    powers: {when: hitting, target: enemy, effect: frozen}
    habit: weakest
    about: Easy to hit, and there is always more of it.
    attacks: [coils round, creeps up on, lashes at]
    plans:
      - strike
      - {guard: yes, shows: 'grows a hedge round {target}'}
      - shows: is tightening round {target}
        says: '{who} squeezes, like an aunt.'
        broken: '{who} wilts, and lets go.'
        target: enemy
        damage: 2
        strong: yes
  clockwork-guard:
    emblem: cog
    dl: 5
    hp: 4
    agility: 1
    habit: casters
    about: Brass all through. It has orders to stop spells first.
    attacks: [ticks towards, lowers a halberd at, chimes and swings at]
    plans:
      - {guard: yes, shows: 'marches to and fro in front of {target}', strong: yes}
      - strike
      - shows: is about to strike twelve
        says: '{who} strikes twelve, with the halberd, all the way round.'
        broken: A spring pops out of {who}, and a small bird after it.
        target: all enemies
        damage: 1
  gargoyle:
    emblem: mountain
    dl: 6
    hp: 3
    agility: 0
    habit: strongest
    about: Solid stone, and proud. It picks the healthiest foe.
    attacks: [drops on, rakes at, butts]
    plans:
      - shows: is climbing up above {target}
        broken: '{who} lands on nobody, and has to be a statue for a moment.'
        when: attack
        target: enemy
        damage: 2
      - {shows: 'is setting hard', says: '{who} goes very still and very solid.', target: self, effect: shielded}
      - strike
  ogre:
    emblem: hammer
    dl: 4
    hp: 8
    agility: 1
    damage: 2
    habit: strongest
    about: It hits whoever looks as if they will last longest.
    attacks: [swings a gatepost at, sits on, takes a swipe at]
    plans:
      - strike
      - shows: is going to use {target} as a stool
        broken: '{who} sits down on nothing, from a great height.'
        when: attack
        target: enemy
        effect: frozen
      - only_if: wounded
        shows: is whirling the gatepost round its head
        says: The gatepost comes round. It still has the gate on.
        broken: '{who} hits the one head that was in the way.'
        target: all enemies
        damage: 1
      - {only_if: wounded, when: attack}
    when_wounded: '{who} has noticed that this is a fight.'
  troll:
    emblem: footprints
    dl: 3
    hp: 12
    agility: 0
    damage: 3
    about: Slow to start, slow to aim, and very slow to stop.
    attacks: [brings a boulder down at, stamps at, falls towards]
    plans:
      - {shows: 'is choosing a boulder', says: '{who} tries several boulders, and goes back to the first.'}
      - shows: has the boulder right over {target}
        broken: '{who} drops it on a foot.'
        when: attack
        target: enemy
        damage: 2
        strong: yes
      - {only_if: wounded, shows: 'is growing back', says: '{who} grows back, with moss.', target: self, heal: 2}
      - {only_if: wounded, when: attack}
      - {only_if: wounded, when: attack}
    when_wounded: The news reaches {who}'s head, and the cracks begin to close.
  young-dragon:
    emblem: flame
    dl: 6
    hp: 12
    agility: 3
    damage: 2
    powers: {when: hitting, target: enemy, effect: rattled}
    about: Only the size of a barn, so far.
    attacks: [breathes fire at, lashes its tail at, roars at]
    plans:
      - strike
      - shows: is beating its wings
        says: '{who} beats up a gale, with gravel in it.'
        target: all enemies
        effect: distracted
      - only_if: wounded
        shows: is breathing in, and in, and in
        says: '{who} breathes out.'
        broken: '{who} swallows it, and smoke comes out of both ears.'
        target: all enemies
        damage: 2
      - {only_if: wounded, when: attack}
    when_wounded: '{who} stops showing off. A light comes on at the back of its throat.'
    boss: yes

items:
  torch:
    about: Lights the dark for half an hour.
    price: 2
    powers: {light: 30}
  bandage:
    about: Restores 1 HP.
    price: 2
    powers: {target: self or ally, heal: 1}
  antidote:
    about: Ends poison, paralysis and every other bad effect.
    price: 4
    powers: {target: self or ally, cure: all}
  rope:
    about: Advantage on athletics rolls.
    price: 5
    powers: {when: always, advantage: yes, helps: athletics}
  lockpicks:
    name: set of lockpicks
    about: Advantage on tinkering rolls.
    price: 5
    powers: {when: always, advantage: yes, helps: tinkering}
  healing-potion:
    about: Restores 3 HP.
    price: 6
    powers: {target: self or ally, heal: 3}
  fire-flask:
    about: Thrown in a fight, it deals 2 damage.
    price: 6
    powers: {target: enemy, damage: 2}
  glowstone:
    about: Magical. The party is never in the dark.
    price: 40
    powers: {when: always, glow: yes}
  warding-charm:
    about: Magical. Absorbs 1 damage in the first round of every fight.
    price: 40
    powers: {when: fight start, target: self, effect: shielded, count: 1}
  keen-rune:
    about: Magical. +1 on attacks.
    price: 60
    powers: {when: always, bonus: 1, helps: attacks}
  phoenix-feather:
    about: Magical. Restores 6 HP and ends every bad effect, once.
    price: 25
    powers: {target: self or ally, heal: 6, cure: all}
  bottled-lightning:
    name: bottle of lightning
    about: Magical. Uncorked in a fight, it deals 4 damage.
    price: 20
    powers: {target: enemy, damage: 4}
  basilisk-marble:
    about: Magical. Thrown in a fight, it deals 2 damage and paralyses.
    price: 20
    powers: {target: enemy, damage: 2, effect: paralysed}
  jar-of-noon:
    about: Magical. Opened, it lights the dark for eight hours.
    price: 12
    powers: {light: 480}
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
    powers: {when: always, advantage: yes, helps: stealth}
  silver-tongue:
    name: silver-tongue brooch
    about: Magical. Advantage on persuasion rolls.
    price: 35
    powers: {when: always, advantage: yes, helps: persuasion}
  owl-spectacles:
    name: pair of owl spectacles
    about: Magical. Advantage on notice rolls.
    price: 35
    powers: {when: always, advantage: yes, helps: notice}
  know-all-bookmark:
    name: know-all bookmark
    about: Magical. It whispers. Advantage on lore rolls.
    price: 35
    powers: {when: always, advantage: yes, helps: lore}
  tortoise-cloak:
    about: Magical. Absorbs 2 damage in the first round of every fight.
    price: 80
    powers: {when: fight start, target: self, effect: shielded, count: 2}
  dawn-blade:
    about: Magical. +1 on attacks, and the party is never in the dark.
    price: 100
    powers:
      - {when: always, bonus: 1, helps: attacks}
      - {when: always, glow: yes}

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
