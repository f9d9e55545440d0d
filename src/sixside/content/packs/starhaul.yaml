# Another world. It extends nothing, so this is all there is of it: copy it to begin one of your own.
format: 1
title: Starhaul
about: A small, broke, cheerful salvage crew in space. Haulers, Pilots, Bodgers and Cooks.

attributes:
  STR: {name: Heft, about: "lifting, shoving, holding on"}
  AGI: {name: Zip, about: "flying, ducking, being elsewhere"}
  INT: {name: Wits, about: "wiring, sums, puzzles"}
  CHA: {name: Cheek, about: getting away with it}
points: 8
start_hp: 10
max_hp: 15
currency: scrip

classes:
  # Who needs standing in front of? The Hauler takes the blows, and hands some back.
  Hauler:
    about: Wears a forklift. Stands between the crew and whatever is coming.
    also_called: loader docker lifter
    attacks_with: Heft
    spread: 4, 2, 1, 1
    emblem: shield
    colour: red
    abilities:
      Heavy Delivery:
        when: attack
        uses: 1
        target: enemy
        damage: 1
        effect: distracted
        icon: package
      Handle With Care:
        when: ally hit
        uses: 2
        guard: yes
        says: "{who} marks {target} FRAGILE, and gets in the way."
        icon: hand
      Mind Your Backs:
        uses: 1
        target: all enemies
        damage: 1
        also: {target: self, damage: 1}
        says: "Beep, beep, beep. {who} is reversing."
        icon: forklift
      Bumpers:
        when: being hit
        uses: 1
        target: enemy
        damage: 1
        says: "{target} meets {who}'s bumpers, and leaves by the same route."
        icon: shield-half
      Bend the Knees:
        when: always
        advantage: yes
        helps: hauling, wrecking
        icon: dumbbell

  # Who is not looking? Nothing that the Pilot learns takes a turn, and the first moments of a fight are the best.
  Pilot:
    about: First in, first out, and hardly ever where the blow lands.
    also_called: flyer driver ace
    attacks_with: Zip
    spread: 1, 4, 1, 2
    emblem: rocket
    colour: blue
    abilities:
      Blind Spot:
        when: hitting
        only_if: off guard
        target: enemy
        damage: 1
        says: "{target} really should have checked the mirrors. {who} was in the Blind Spot."
        icon: eye-off
      Barrel Roll:
        when: being hit
        uses: 1
        dodge: yes
        says: "But {who} is upside down and somewhere else: Barrel Roll!"
        icon: rotate-cw
      Close Shave:
        when: fight start
        target: weakest enemy
        effect: distracted
        count: 2
        says: "{who} goes past {target} close enough to read the label."
        icon: wind
      Slingshot:
        when: felling
        target: weakest enemy
        damage: 1
        says: "{who} swings round the wreckage and into {target}, boots first."
        icon: orbit
      Seat of the Pants:
        when: always
        advantage: yes
        helps: flying, traps
        icon: armchair

  # Will it work? Every bodge needs a roll, and the best of them bites its maker.
  Bodger:
    about: Can make anything out of anything else. It usually works, and it often smokes.
    also_called: engineer mechanic inventor
    attacks_with: Wits
    casts_with: Wits
    spell_word: bodge
    cast_word: rig
    spread: 1, 2, 4, 1
    emblem: wrench
    colour: green
    spells:
      Jump Leads:
        uses: 1
        target: enemy
        damage: 3
        also: {target: self, damage: 1}
        about: Somebody has to hold the other end.
        icon: zap
      Sticky Tape:
        uses: 1
        target: enemy
        effect: paralysed
        about: The hard part is finding the end.
        icon: paperclip
      Decoy Mop:
        uses: 1
        target: all enemies
        effect: distracted
        count: 2
        outside: {boon: illusion}
        about: It has a hat, and does most of the talking.
        icon: bot
      Bin-Lid Deflector:
        target: self or ally
        effect: shielded
        count: 2
        icon: shield
      Gherkin Lamp:
        light: 60
        about: One gherkin, two forks and far too many volts.
        icon: lightbulb

  # Who needs feeding? The Cook keeps everyone else on their feet.
  Cook:
    about: The kitchen, the sick bay and the complaints department. Fights with a few sharp words.
    also_called: chef medic doctor
    attacks_with: Cheek
    casts_with: Cheek
    spell_word: special
    cast_word: ladle
    spread: 1, 2, 1, 4
    emblem: flame
    colour: yellow
    innate:
      Cup of Tea:
        roll: Cheek
        target: self or ally
        heal: 1
        icon: coffee
    spells:
      Re-entry Curry:
        uses: 1
        target: enemy
        damage: 1
        effect: poisoned
        count: 2
        about: It is the mild one.
        icon: flame
      Emergency Stew:
        uses: 1
        target: party
        heal: 2
        about: Nobody asks what the emergency was.
        icon: soup
      Proper Porridge:
        uses: 1
        target: party
        effect: inspired
        outside: {boon: preparation}
        icon: wheat
      Hot Custard:
        target: self or ally
        cure: all
        icon: dessert
    abilities:
      Not in My Kitchen:
        when: ally hit
        uses: 1
        target: enemy
        effect: distracted
        count: 2
        says: "{who} gives {target} the look that is kept for people who put wet spoons in the sugar."
        icon: cooking-pot

heroes:
  Dot:
    hero_class: Hauler
    talent: Heavy Delivery
    about: Once put a small moon down somewhere, and is sure it will turn up.
  Jinx:
    hero_class: Pilot
    talent: Blind Spot
    about: Has taken the flying test nine times, and holds the speed record for all of them.
  Okoro:
    hero_class: Bodger
    talent: Jump Leads
    about: Mended the engine with part of the toaster. The ship now pops up when it is done.
  Barnaby:
    hero_class: Cook
    talent: Re-entry Curry
    about: Knows two hundred things to do with algae, and has been asked to stop.

# `plans` are used only under the house rule `enemy_plans`.
enemies:
  dust-bunny:
    emblem: cloud
    dl: 2
    hp: 2
    agility: 4
    powers: {when: hitting, target: enemy, effect: distracted}
    about: Fluff, left alone until it had ideas. It goes for the nose.
    attacks: [bounces at, goes up the sleeve of, sheds all over]
    plans:
      - shows: is heading for the nose of {target}
        says: '{who} gets there. {target} says "Ah... ah..." and can think of nothing else.'
        broken: '{who} blows under a cupboard, and has to walk back.'
        target: enemy
        effect: rattled
        count: 2
      - strike
      - shows: is rolling about, gathering fluff
        says: '{who} comes back bigger, with a hair grip in it.'
        target: self
        heal: 2
  scrubber:
    emblem: brush
    dl: 3
    hp: 3
    about: A knee-high cleaning robot. It divides the universe into floor and dirt, and you are not floor.
    attacks: [squirts, takes a stiff brush to, tries to wipe up, flicks a wet cloth at]
    plans:
      - strike
      - shows: is soaping the floor under {target}
        says: '{who} works up a lather. {target} sits down in it.'
        broken: '{who} skids on its own soap, blowing bubbles.'
        target: enemy
        damage: 1
        effect: distracted
      - guard: yes
        shows: puts a WET FLOOR sign by {target}
        says: '{who} stands by its sign. Nobody likes to walk past it.'
        broken: The sign folds up, with {who} inside.
  floor-polisher:
    emblem: bot
    dl: 4
    hp: 6
    agility: 1
    damage: 2
    habit: strongest
    about: Half a ton of chrome on a fluffy pad. It starts with the biggest stain.
    attacks: [bears down on, tries to buff, reverses over, puts a second coat on]
    plans:
      - shows: is taking a run-up at {target}
        broken: '{who} has polished this bit too well, and sails by backwards.'
        when: attack
        target: enemy
        damage: 1
      - shows: is warming up the wax
        says: Ding! {who} sprays hot wax, and everybody's feet go two ways.
        broken: '{who} waxes the inside of its own lid.'
        target: all enemies
        damage: 1
      - only_if: wounded
        shows: is going to buff {target} to a shine
        broken: The pad flies off, and {who} has to go and sit on it again.
        when: attack
        target: enemy
        effect: rattled
      - only_if: wounded
        shows: is starting its spin cycle
        says: '{who} goes round the room like a dropped dustbin lid, only half a ton.'
        broken: '{who} spins on the spot, and drills a small hole.'
        target: all enemies
        damage: 1
    when_wounded: '{who} sees its own dents in the floor. "DEEP CLEAN," it says.'
  hull-limpet:
    emblem: snail
    dl: 3
    hp: 2
    agility: 0
    powers: {when: hitting, target: enemy, effect: frozen}
    about: It eats paint, and loves a warm helmet. Once it is on, it takes a moment to get off.
    attacks: [plops towards, drops on, puckers up at]
    plans:
      - {shows: 'is lining up over {target}', broken: '{who} drops, and kisses the deck.', when: attack}
      - shows: is clamping down
        says: '{who} shuts, with a noise like a welly in mud.'
        broken: '{who} comes unstuck, and waves its foot about.'
        target: self
        effect: shielded
        count: 2
      - shows: is creeping over the lamp
        says: '{who} settles on the lamp, and sighs.'
        douse: yes
  cable-eel:
    emblem: zap
    dl: 4
    hp: 3
    agility: 3
    habit: casters
    powers:
      name: Live Wire
      when: being hit
      uses: 1
      target: enemy
      damage: 1
      says: "{target} finds out which end of {who} is live."
    about: It lives in the wiring and looks just like the wiring, until you try to plug it in.
    attacks: [crackles at, loops round, spits sparks at]
    plans:
      - strike
      - shows: is sucking on the light socket
        says: '{who} drinks the light, right down to the gurgle.'
        broken: '{who} gets the wrong socket, and picks up the shipping forecast.'
        douse: yes
      - shows: is charging up for {target}
        says: '{who} touches {target} on the nose. For a moment it lights up.'
        broken: '{who} treads on its own tail, and goes off.'
        target: enemy
        damage: 2
  forgotten-casserole:
    emblem: flask-conical
    dl: 2
    hp: 6
    agility: 0
    powers: {when: hitting, target: enemy, effect: poisoned}
    about: Somebody was saving it for later. It is later.
    attacks: [slops at, wafts at, lifts its lid at]
    plans:
      - shows: is coming to the boil
        says: '{who} lifts its lid all the way. There was cabbage in it, once.'
        broken: The lid comes down with a clang, and {who} goes back to simmering.
        target: all enemies
        effect: poisoned
        count: 1
        strong: yes
      - strike
      - shows: is growing a skin
        says: '{who} skins over. It always was better the next day.'
        target: self
        heal: 2
  claim-jumper:
    emblem: rocket
    dl: 4
    hp: 3
    agility: 3
    coward: yes
    about: Saw it first, whatever it is, and will say so from a safe distance.
    attacks: [swings a tow hook at, elbows, tries to put a sticker on]
    plans:
      - shows: is swinging a tow hook at {target}
        broken: '{who} hooks the seat of their own trousers.'
        when: attack
        target: enemy
        effect: frozen
      - guard: yes
        shows: has called bagsy on {target}
        says: '"Mine!" says {who}, and stands in front of {target} with both arms out.'
        broken: '{who} says that it was not a very good one anyway.'
      - strike
  snipper-drone:
    emblem: wrench
    dl: 4
    hp: 2
    agility: 4
    damage: 2
    habit: weakest
    about: Flying scissors, for taking ships apart. It begins with whatever is nearly in bits already.
    attacks: [swoops at, draws a dotted line on, snips at, takes a corner off]
    plans:
      - shows: is drawing a dotted line on {target}
        says: '{who} finishes the line, and adds a little picture of some scissors. {target} does not care for it.'
        broken: '{who} draws a moustache on the wall instead.'
        target: enemy
        effect: rattled
      - shows: is about to cut {target} along the line
        broken: '{who} cuts a row of paper dolls out of the curtain.'
        when: attack
      - strike
  parking-warden:
    emblem: scroll
    dl: 5
    hp: 4
    agility: 1
    powers:
      name: Clamp
      when: hitting
      uses: 1
      target: enemy
      effect: paralysed
      says: "{who} clamps {target}, and tucks a ticket under the visor."
    about: Space is infinite, and you cannot leave that there.
    attacks: [flashes its light at, staples a notice to, tries to tow]
    plans:
      - guard: yes
        shows: is putting cones round {target}
        says: '{who} cones off {target}. There is no stopping there at any time.'
        broken: '{who} ends up wearing a cone.'
        strong: yes
      - strike
      - shows: is writing everybody a ticket
        says: '{who} hands them round. It is double if you argue.'
        broken: '{who} has stopped on a yellow line, and has to book itself.'
        target: all enemies
        effect: rattled
  wrecking-suit:
    emblem: hammer
    dl: 5
    hp: 10
    agility: 1
    powers:
      name: Showroom Finish
      when: being hit
      uses: 1
      dodge: yes
      says: "The blow slides off {who}'s eleven coats of wax."
    about: Ten feet of gleaming claws, with somebody rich inside.
    attacks: [swings a wrecking ball at, tries to flat-pack, brings a claw down on, strides through]
    plans:
      - shows: is measuring {target} for a flat box
        broken: '{who} presses the wrong button, and gets the cup holder.'
        when: attack
        target: enemy
        damage: 1
      - shows: is putting on a twelfth coat of wax
        says: A small arm comes out of {who}, with a duster.
        target: self
        effect: shielded
      - only_if: wounded
        shows: is winding up the wrecking ball
        says: The ball goes round the room, and calls on everybody.
        broken: The chain winds round {who}, and the ball arrives last.
        target: all enemies
        damage: 2
      - {only_if: wounded, when: attack}
    when_wounded: '{who} has found a scratch on the paintwork. Out comes the wrecking ball.'
  moon-calf:
    emblem: moon
    dl: 3
    hp: 12
    agility: 0
    damage: 3
    about: A baby, the size of a bus. It thinks that your ship is its mother and that you are in the way.
    attacks: [nuzzles, rolls over on, sneezes gravel at]
    plans:
      - shows: is working up to a sneeze
        says: '{who} sneezes. It is mostly gravel.'
        broken: The sneeze goes back in. {who} looks astonished.
        target: all enemies
        damage: 1
      - {shows: 'wants a cuddle from {target}', broken: '{who} cuddles a girder.', when: attack, strong: yes}
      - {shows: is nodding off, says: '{who} has forty winks, at a ton each.'}
      - only_if: wounded
        shows: is filling its lungs to bawl
        says: '{who} bawls. Rivets pop out of the walls.'
        broken: '{who} finds its thumb.'
        target: all enemies
        damage: 1
        effect: rattled
        strong: yes
      - {only_if: wounded, when: attack}
    when_wounded: "{who}'s bottom lip, which is the size of a sofa, begins to wobble."

items:
  glow-stick:
    about: Snap it for half an hour of green light.
    price: 2
    powers: {light: 30}
  plaster:
    about: Restores 1 HP. It has rockets on it.
    price: 2
    powers: {target: self or ally, heal: 1}
  hot-noodles:
    name: tub of hot noodles
    about: Pull the string, and it restores 3 HP. The flavour is Brown.
    price: 6
    powers: {target: self or ally, heal: 3}
  fizzy-tablet:
    about: Ends every bad effect, with one enormous burp.
    price: 4
    powers: {target: self or ally, cure: all}
  shaken-pop:
    name: can of shaken pop
    about: Opened at an enemy in a fight, it deals 2 damage.
    price: 6
    powers: {target: enemy, damage: 2}
  packing-foam:
    name: tube of packing foam
    about: Squirted in a fight, it costs an enemy two turns.
    price: 7
    powers: {target: enemy, effect: paralysed}
  crowbar:
    about: Advantage on wrecking rolls. Also called the universal password.
    price: 5
    powers: {when: always, advantage: yes, helps: wrecking}
  good-screwdriver:
    about: Advantage on repairs rolls. Put it back when you have finished.
    price: 5
    powers: {when: always, advantage: yes, helps: repairs}
  clipboard:
    about: Advantage on flannel rolls. Nobody stops a person with a clipboard.
    price: 8
    powers: {when: always, advantage: yes, helps: trickery}
  magnetic-socks:
    name: pair of magnetic socks
    about: Advantage on spacelegs rolls. They are never found apart.
    price: 10
    powers: {when: always, advantage: yes, helps: acrobatics}
  bubble-wrap-vest:
    name: bubble-wrap vest
    about: Absorbs 1 damage in the first round of every fight, with a lovely pop.
    price: 40
    powers: {when: fight start, target: self, effect: shielded, count: 1}
  back-seat-computer:
    name: back-seat computer
    about: +1 on attacks. It keeps saying "Left a bit", and it is always right.
    price: 60
    powers: {when: always, bonus: 1, helps: attacks}

# The rules know acrobatics, lore, persuasion, stealth and trickery by those ids. Players see only the names.
skills:
  hauling:
    attribute: Heft
    about: Lifting, towing and not letting go.
    words: lift, haul, carry, drag, pull, push, shove, tow, heave, hold, grab, climb, wrestle
  wrecking:
    attribute: Heft
    about: Making a door where there was not one.
    words: break, smash, force, bash, kick, cut, prise, bend, wreck, thump, rip
  acrobatics:
    name: Spacelegs
    attribute: Zip
    about: Floating, ducking and running away, whichever way is down.
    words: jump, leap, float, dodge, duck, dive, tumble, swing, slide, run, catch, throw, balance
  flying:
    attribute: Zip
    about: Steering anything, from a tug to a tea trolley.
    words: fly, steer, pilot, drive, dock, land, ride, swerve, launch, park
  stealth:
    name: Skulking
    attribute: Zip
    about: Keeping off the cameras and inside the air ducts.
    words: sneak, hide, creep, crawl, tiptoe, skulk, lurk, steal, pinch, spy
  repairs:
    attribute: Wits
    about: Wires, locks, and turning it off and on again.
    sight: yes
    words: fix, mend, repair, rewire, hack, unlock, unscrew, build, bodge, reboot, unplug, disarm
  lore:
    name: Know-how
    attribute: Wits
    about: Star charts, salvage law, and having read the manual.
    words: remember, recall, read, study, think, calculate, count, decode, translate, plan
  scanning:
    attribute: Wits
    about: Spotting what is odd, and what it might fetch.
    sight: yes
    words: scan, search, look, listen, spot, examine, inspect, check, find, sniff, value
  persuasion:
    name: Patter
    attribute: Cheek
    about: Haggling, making friends and asking for one more week.
    words: persuade, convince, ask, beg, haggle, bargain, charm, comfort, flatter, talk, joke, sing, hug
  trickery:
    name: Flannel
    attribute: Cheek
    about: Fibs, disguises and paperwork that is nearly real.
    words: lie, fib, bluff, trick, pretend, disguise, distract, fool, forge, fake
  bossing:
    attribute: Cheek
    about: Sounding as if you are in charge.
    words: order, command, boss, shout, yell, scold, threaten, glare, demand
