format: 1
title: The House of Stopped Clocks
mood: clockwork
about: >
  It has been five to seven in Master Overmorrow's house for eleven years, and it is spreading. Break in, find out
  why, and let tomorrow come. The last part of Overmorrow's List, or a story by itself, in 45 to 60 minutes.
level: 4

deeds:
  saved-dorcas: Freed Dorcas Crake from her master.
  left-dorcas: Left Dorcas Crake to her master.
  lost-the-bell: Let Overmorrow take the Waking Bell.
  goblin-friend: Was kind to the goblins of Underfoot.
  maureen-friend: Made a friend of Big Maureen.
  saved-thursday: Gave Market Chiming its Thursday back.
  lost-thursday: Let Thursday slip away to Overmorrow.
  forgave-ottoline: Forgave Ottoline Vetch.
  wrong-accusation: Accused the wrong person, in front of everyone.
  lit-the-beacon: Lit the beacon on Morning Fell.
  ember-went-out: Let the last ember go out.
  troll-friend: Made a friend of Mrs Underarch.
  knows-of-tansy: Knows why Overmorrow stopped the clocks.
  let-tomorrow-come: Started the clocks, and let tomorrow come.
  waved-goodbye: Stood with Overmorrow on the quay, and waved.

clocks:
  springs:
    title: The mainsprings
    about: Fully wound, the footmen will be back to fight you later.
    size: 4
    full:
      text: >
        Click, go all the keys at once. The footmen stand an inch taller. Whatever you do to them now, they will get up.
      set: footmen-wound
  window:
    title: The kitchen window
    about: If it opens, the primroses get somebody's supper.
    size: 3
    full:
      text: >
        The sash goes up. A long green arm goes in, and comes out with a slice of toasted cheese. Indoors, somebody
        says a word that wilts the ivy.
      set: cheese-eaten
  parcel:
    title: Posy's present
    about: If the coals reach it, it burns before her birthday.
    size: 4
    full:
      text: The ribbon catches, and then the paper. Posy has looked at that parcel every day for eleven years.
      set: present-burnt
  contract:
    title: The thirteenth contract
    about: It has your name on it. Finished, it binds you to Overmorrow.
    size: 2
    full:
      text: >
        Thump, goes the seal. A copy whisks away up a tube to the tower. You have agreed to something, and you can feel
        it round your neck like a new collar.
      set: signed-up
  frost:
    title: The frost
    about: If it gets under the door, everything in the nursery freezes.
    size: 3
    full:
      text: The frost slides under the nursery door like a letter. From inside comes the creak of a room freezing solid.
      set: nursery-frozen
  bolts:
    title: The stair bolts
    about: If they all come out, no help can follow you up.
    size: 3
    full:
      - text: The last bolt goes tinkling down the well. Below you, a hundred steps lean slowly out from the wall.
        set: stair-down
      - when: did maureen-friend
        text: '"I''ve got it," says Maureen, and gets a shoulder under the rest. "You go on. I''m used to standing."'
  dusk:
    title: The spreading evening
    about: If it fills, it swallows Market Chiming, and everyone in it.
    size: 3
    full:
      text: >
        Through the clock face you see the edge of the evening slide over Market Chiming. The smoke stands still on the
        chimneys. In the square, a ball goes up, and a small boy holds out his hands for it, and goes on holding them
        out.
      set: town-stopped

enemies:
  footman:
    emblem: cog
    dl: 5
    hp: 4
    agility: 1
    habit: casters
    about: Brass all through, and beautifully trained. It has orders to stop spells first.
    attacks: [ticks towards, lowers a halberd at, chimes and swings at]
    plans:
      - shows: is about to show {target} the door
        says: '{who} shows {target} the door, from very close to.'
        broken: '{who} shows itself the door, and apologises to it.'
        target: enemy
        damage: 2
      - {guard: yes, shows: 'says that {target} is not at home', broken: '{who} admits that it will go and see.'}
      - strike
      - shows: is going to take your coats
        says: '{who} takes your coats, and hangs them up. You are still in them.'
        broken: A spring pops out of {who}, and a cloakroom ticket after it.
        target: all enemies
        damage: 1
  primrose:
    emblem: sprout
    dl: 2
    hp: 6
    agility: 0
    inflicts: frozen
    habit: weakest
    about: Easy to hit, and there is always more of it.
    attacks: [coils round, creeps up on, lashes at]
    plans:
      - {guard: yes, shows: 'makes a border round {target}', broken: '{who} is pruned, and you can see past it.'}
      - shows: is planting {target}
        says: '{who} digs a hole, puts {target} in it, and firms the soil well down.'
        broken: '{who} plants its own head, and has to think about that.'
        target: enemy
        damage: 2
      - strike
  prize-primrose:
    emblem: leaf
    name: Prize Primrose
    dl: 5
    hp: 8
    agility: 0
    about: It won a rosette once, and has been on a diet of rainwater ever since. It can smell cheese.
    attacks: [leans on, swings a rosette at]
    plans:
      - shows: is shaking out its pollen
        says: '{who} shakes itself like a wet dog. You sneeze until your ears ring.'
        broken: '{who} sneezes. It had no idea that it could.'
        target: all enemies
        damage: 1
      - strike
  posy:
    emblem: flame
    dl: 6
    hp: 12
    agility: 3
    damage: 2
    inflicts: rattled
    boss: yes
    about: Five years old, and forty feet long. Her HP are her temper.
    attacks: [breathes fire at, lashes her tail at, roars at]
    when_wounded: Posy runs out of words. Her bottom lip goes out like a drawer, and a light comes on behind it.
    plans:
      - shows: is drumming her heels
        says: Posy drums her heels. Everybody goes up, and comes down somewhere else.
        broken: Posy loses the beat, and has to look round to see which foot it was.
        target: all enemies
        damage: 1
      - shows: is not going to be friends with {target}
        says: '"You can''t come to my PARTY," Posy tells {target}. It is surprising how much that hurts.'
        broken: '"You can come for a bit," says Posy, "but no cake."'
        target: enemy
        effect: rattled
      - only_if: wounded
        shows: is filling up for the big scream
        says: The scream arrives. It is orange.
        broken: The scream goes down the wrong way, and comes out as a smoke ring.
        target: all enemies
        damage: 2
      - only_if: wounded
        shows: is remembering why she is cross
        says: '"AND it''s not FAIR," says Posy, and is as cross as new.'
        broken: '"And, and, and," says Posy, but it has gone.'
        target: self
        heal: 1
  hot-coal:
    emblem: flame
    name: Hot Coal
    dl: 4
    hp: 2
    agility: 1
    about: It has been in a bunker for years, and means to see life.
    attacks: [spits at, hops into the boot of]
    plans:
      - strike
  notary:
    emblem: feather
    name: The Notary
    dl: 3
    hp: 4
    inflicts: paralysed
    about: A ghoul in a wig. His handshake is so cold that you forget how to move.
    attacks: [paws at, breathes on, lays a clammy hand on]
    when_wounded: The Notary takes off his wig, and puts on a bigger one. "I appeal," he says, which he does not.
    plans:
      - shows: is adding up the bill for {target}
        says: The Notary hands {target} his bill. It includes a charge for the bill.
        broken: The Notary drops a nought, and it rolls under the desk.
        target: enemy
        damage: 3
      - only_if: wounded
        shows: is going to throw the book at you
        says: The Notary throws the book at you. It is in nineteen volumes.
        broken: The Notary finds that the book is out, and overdue.
        target: all enemies
        damage: 2
  clause:
    emblem: scroll
    name: Imp
    dl: 4
    hp: 2
    agility: 5
    habit: casters
    coward: yes
    about: A piece of small print, with horns. It can smell magic, and wants some.
    attacks: [pinches, spits a cinder at, pulls the ears of]
    plans:
      - shows: is hiding {target} in a footnote
        says: '{who} holds up an asterisk. For {target}, see below.'
        broken: '{who} is crossed out, and initialled.'
        guard: yes
      - shows: is making amendments
        says: '{who} writes "not" in front of all their bruises.'
        broken: '{who} spells it "knot", and is in one.'
        target: party
        heal: 1
      - shows: has a catch in it for {target}
        says: '{target} finds the catch. It is on a spring.'
        broken: '{who} falls through its own loophole.'
        target: enemy
        damage: 1
  governess:
    emblem: eye
    name: Miss Hitherto
    dl: 5
    hp: 2
    agility: 3
    inflicts: rattled
    about: Hard to hit, as she is only an impression. Her voice shakes the nerve.
    attacks: [wails at, walks through, remembers something awful at]
    when_wounded: '"I am not angry," says Miss Hitherto, and the pictures turn to the wall. "I am disappointed."'
    plans:
      - shows: is about to say "Lights out"
        says: '"Lights OUT," says Miss Hitherto, and they would not dream of arguing.'
        broken: '"Five more minutes, then," says Miss Hitherto, "and no reading."'
        douse: yes
      - shows: is sending {target} to the corner
        says: '{target} is in the corner, facing the wall, and cannot think how it happened.'
        broken: Miss Hitherto points at the corner, and it is the wrong one, and there is a vase in it.
        target: enemy
        effect: frozen
      - strike
      - only_if: wounded
        shows: is pouring out the cod liver oil
        says: There is a spoonful for everybody. It is a tablespoon.
        broken: The spoonful goes in the aspidistra, which faints.
        target: all enemies
        damage: 2
  landing-sprite:
    emblem: snowflake
    name: Frost sprite
    dl: 3
    hp: 2
    agility: 4
    inflicts: frozen
    coward: yes
    about: It only wants to play, and it cheats.
    attacks: [breathes frost on, skates rings round, puts snow down the neck of]
    plans:
      - shows: is going to tell on {target}
        says: '"Please, Miss, {target} blinked!" A ruler comes down out of nowhere.'
        broken: '{who} is told to put its hand down.'
        target: enemy
        damage: 1
      - strike
  gutter:
    emblem: mountain
    dl: 6
    hp: 3
    agility: 0
    habit: strongest
    about: Solid stone, and vain of his nostrils. He picks the healthiest foe.
    attacks: [drops on, rakes at, butts]
    plans:
      - shows: is going to drop on {target}
        broken: Gutter misses, and goes down eleven steps on his face. He thinks that it is an improvement.
        when: attack
        target: enemy
        damage: 2
      - shows: is working up his worst face
        says: Gutter does the face. Two of the steps go sour.
        broken: The wind changes, and Gutter is left looking rather nice.
        target: all enemies
        damage: 1
  senior-apprentice:
    emblem: wand-sparkles
    name: Senior Apprentice
    dl: 6
    hp: 4
    about: He has a beard, a ward and a contract, and is very sorry about all three.
    attacks: [flings green sparks at, hisses a hex at, sends a whip of shadow at]
    plans:
      - shows: is apologising for the next spell
        says: '"This one stings, I''m afraid," says the Senior Apprentice. It does.'
        broken: '"Oh dear, I''ve lost my place," says the Senior Apprentice, and winks.'
        target: all enemies
        damage: 1
      - shows: is looking up the mending spell
        says: The Senior Apprentice mends the household. "It's in the contract," he says.
        broken: The Senior Apprentice drops the book down the stairwell, and watches it go with real pleasure.
        target: party
        heal: 1
      - strike
  ambrose:
    emblem: wrench
    name: Great-Uncle Ambrose
    dl: 4
    hp: 2
    agility: 1
    about: The family skeleton. He built this stair, and has been buried with the spanner.
    attacks: [clatters at, swings an antique sword at, grins at and then stabs at]
    plans:
      - shows: is telling {target} about his day
        says: >
          In Great-Uncle Ambrose's day there were eight hundred steps, and no top. He makes the point with the spanner.
        broken: Great-Uncle Ambrose's jaw drops, and he has to go down and get it.
        target: enemy
        damage: 2
      - strike
  great-aunt:
    emblem: ghost
    name: Great-Aunt Millicent
    dl: 5
    hp: 8
    agility: 3
    damage: 2
    about: The other family skeleton. She was never spoken of, and has a good deal to say.
    attacks: [swings a handbag at, takes an umbrella to]
    plans:
      - shows: will not have {target} disturbed
        says: '"Not while he is working," says Great-Aunt Millicent, and puts up her umbrella.'
        broken: The umbrella blows inside out. It is all ribs, like its owner.
        guard: yes
        strong: yes
      - shows: is coming to give {target} a kiss
        says: '"How you''ve grown," says Great-Aunt Millicent. It is mostly teeth.'
        broken: Great-Aunt Millicent kisses the banister, and tells it that it needs feeding up.
        target: enemy
        damage: 3
      - strike
  overmorrow:
    emblem: moon
    dl: 6
    hp: 12
    damage: 2
    habit: weakest
    about: He picks on whoever is most tired, because he knows the signs.
    attacks: [drops a wet Sunday on, takes ten years out of the knees of, apologises and flings an hour at]
    when_wounded: >
      Overmorrow's dressing gown flies open, and it is lined with calendars. He has stopped saying sorry. "You do not
      UNDERSTAND," he says, and begins tearing off the months.
    plans:
      - shows: is brewing a long afternoon
        says: It is twenty past two, in double arithmetic, for what feels like a year.
        broken: Somewhere a bell goes, and the long afternoon runs out to play.
        target: all enemies
        damage: 2
      - shows: is putting {target} off until later
        says: '"Not just now," says Overmorrow, and {target} is not, just now.'
        broken: Overmorrow cannot find a gap in his diary.
        target: enemy
        effect: frozen
      - shows: is turning his side back five minutes
        says: Overmorrow twirls a finger. The dents pop out, and the splinters fly home.
        broken: Overmorrow twirls the wrong way, and needs even more of a shave.
        target: party
        heal: 1
      - only_if: wounded
        shows: is tearing off the whole of February
        says: February hits you all at once, sleet first.
        broken: February comes apart in his hands. It was always the short one.
        target: all enemies
        damage: 3
      - only_if: wounded
        shows: is aiming ninety birthdays at {target}
        says: '{target} has ninety birthdays, with the bumps, and no presents.'
        broken: The birthdays go off in the rafters. For a while it snows icing.
        target: enemy
        damage: 4
      - only_if: wounded
        shows: is reaching for the last page
        says: The last page is the morning when the ship sails. He only shows it to you. That is enough.
        broken: Overmorrow gets as far as the corner of the last page, and cannot look.
        target: all enemies
        damage: 1
        effect: rattled
  hour-hand:
    emblem: clock
    name: Hour Hand
    dl: 4
    hp: 6
    agility: 0
    damage: 3
    habit: weakest
    about: Nine feet of black iron. You never see it move, and then it has.
    attacks: [comes round to, strikes at, bears down on]
    plans:
      - shows: is very nearly pointing at {target}
        broken: The Hour Hand strikes the floor, and has to be worked loose like a tooth.
        when: attack
        target: enemy
        damage: 1
        strong: yes
  minute-hand:
    emblem: clock
    name: Minute Hand
    dl: 5
    hp: 3
    agility: 4
    habit: weakest
    about: Long, thin and punctual. It goes wherever the trouble is.
    attacks: [sweeps at, points sharply at, ticks off]
    plans:
      - shows: is passing in front of {target}
        says: '{who} passes in front of {target}, dead on time.'
        broken: '{who} is knocked ten minutes slow, and leaves a gap.'
        guard: yes
      - shows: will be with {target} in a moment
        broken: '{who} is late, for the first time in its life.'
        when: attack
        target: enemy
        damage: 1
  second-hand:
    emblem: clock
    name: Second Hand
    dl: 4
    hp: 3
    agility: 3
    damage: 2
    habit: weakest
    about: Thin, red and never still. It used to belong to another clock.
    attacks: [flicks at, needles]
    plans:
      - shows: is coming round at ankle height
        says: The Second Hand comes round, sixty times. You manage to jump fifty-nine.
        broken: The Second Hand sticks, and twitches on the spot.
        target: all enemies
        damage: 1
      - strike
  cuckoo:
    emblem: bird
    dl: 4
    hp: 6
    agility: 3
    damage: 2
    about: Carved oak, the size of a pony, and on a spring. It has had seven cuckoos ready for eleven years.
    attacks: [shoots out at, pecks]
    plans:
      - shows: is getting ready to say it
        says: '"CUCK," says the Cuckoo. The rest of it knocks you flat.'
        broken: The little doors shut on the Cuckoo's neck. "Oo," it says.
        target: all enemies
        damage: 1
        strong: yes
      - {guard: yes, shows: 'is trying to hatch {target}', broken: The Cuckoo is pushed off the nest.}
      - strike

items:
  supper-tray:
    about: Toasted cheese, under a cover. It has been just ready for eleven years.
    quest: yes
  sea-watch:
    about: Beautifully made, and never wound. The lid says DON'T GO.
    quest: yes
  waking-bell:
    name: Waking Bell
    about: Magical. Whoever hears it is awake, and there is no arguing.
    quest: yes
  spare-minute:
    about: Magical. Thrown in a fight, it keeps one enemy waiting for a turn.
    inflicts: frozen
  notarys-seal:
    name: Notary's seal
    about: Advantage on trickery rolls. Nobody doubts a person with a seal.
    skill: trickery
    quest: yes
  crusts:
    name: napkin of cheesy crusts
    about: Restores 3 HP. They are the best bit.
    heals: 3
  honey:
    name: jar of Maureen's honey
    about: Restores 5 HP. Orcish bees do nothing by halves.
    price: 10
    heals: 5

things:
  sun, sunset, sky, evening:
    when: not (visited jar or visited supper)
    text: Half set, and the colour of marmalade. It was lovely for the first year or so.
  time, clock:
    when: not (visited pendulum or visited jar)
    text: Five to seven. You had a feeling that it might be.
  house: Ninety windows, one tower, and not a sound from any of it.

scenes:
  # ---- Three ways in ----

  gate:
    title: Five to Seven
    text:
      - >
        Master Overmorrow, the sorcerer, has been collecting the things that make one day follow another. He has a
        list. Now he has skipped to the last line of it, and the last line is "tomorrow". If he gets that, nobody else
        will have one.
      - >
        So here you are, at his gate, on a cliff above the sea. The sun is half set, and has been for eleven years.
        The house has ninety windows, one tower and a clock like a harvest moon, and the clock says five to seven.
        Somebody has to go up there and start it.
      - >
        There is a front door, with a bell. There is a back door, somewhere behind a garden that has got above itself.
        And a shower of rain has stopped on its way down, and hangs over the roof like a bead curtain.
      - when: >
          did saved-dorcas or did goblin-friend or did maureen-friend or did saved-thursday or did forgave-ottoline
          or did troll-friend
        text: In the lane a goblin has set up a barrow, and the people round it are waving. You know them.
      - when: >
          not (did saved-dorcas or did goblin-friend or did maureen-friend or did saved-thursday
          or did forgave-ottoline or did troll-friend)
        text: In the lane, a goblin has set up a barrow. Its sign says LAST CHANCE, and for once this is true.
    notes: >
      The whole story: Overmorrow's daughter Tansy sails the day after tomorrow, and he cannot bear it. He has stopped
      her last evening but one, and has been too busy keeping it stopped to spend any of it with her. The house has
      three wings, and each changes the showdown in the tower. Ask now what deeds are on the sheets. If he won the bell,
      Thursday or the ember, he will use them; if Dorcas was left or lost, she is his prisoner.
    hint: The front door is for talkers, the rain for climbers, and the garden for people who like hitting plants.
    arrive:
      - {when: did knows-of-tansy, set: knows-tansy}
      - {when: did saved-dorcas, set: dorcas-here}
      - {when: (did left-dorcas or did lost-the-bell) and not did saved-dorcas, set: dorcas-caught}
      - {when: did lost-the-bell and not (did saved-dorcas or did left-dorcas), set: bell-stolen}
      - {when: did lost-thursday and not did saved-thursday, set: thursday-stolen}
      - {when: did ember-went-out and not did lit-the-beacon, set: ember-stolen}
      - {when: did maureen-friend, add: {allies: 1}}
      - {when: did goblin-friend, add: {allies: 1}}
      - {when: did troll-friend, add: {allies: 1}}
    revisit: It is still five to seven. The front door, the garden and the hanging rain are all where you left them.
    things:
      gate, wall, garden wall: >
        The gate has been swinging shut for eleven years, and there is still plenty of room. A plate says NO HAWKERS, NO
        CIRCULARS, NO DEVELOPMENTS.
      house, windows: >
        You count the windows twice, and get ninety both times. There is a lamp in one, and somebody kneeling.
      tower, clock, hands: >
        The minute hand is trembling, like the arm of someone who has been asked to hold a picture a bit higher.
      front door, door, bell, porch: >
        A tall grey door, with a bell pull. It looks as if it would be polite to you, at length.
      garden, back door, plants, flowers: >
        Pale yellow flowers, a good deal taller than the shed. One of them has just looked at you.
      rain, shower, drops, roof, cloud: The lowest drop is at about knee height. You press it, and it takes your weight.
      cliff, path: It is a long way down. A pebble that somebody kicked off it is still thinking about that.
      lane: It leads back to places where it is already quarter past.
      goblin, barrow, sign, people: >
        A goblin in a bowler hat, with a barrow of useful things. You would have to go over to hear the prices.
      list: It is up in the tower with him. They say that everything on it is crossed off neatly, with a ruler.
      Overmorrow, sorcerer, master: >
        There is a thin shadow on the face of the clock, from the inside. It is holding something like a net.
    choices:
      barrow:
        do: Stop at the barrow
        words: barrow, shop, buy, friends, lane, goblin
        go: barrow
        bots: often
      look:
        do: Look over the cliff
        words: sea, harbour, ship
        text: >
          The garden wall runs down the cliff and takes in a little harbour, so it is evening there too. A ship called
          the Bright Prospect lies at the quay, waiting for a tide that is just about to turn. Every window on that side
          of the house has been bricked up, except one.
      front:
        do: Walk up to the front door
        words: front, knock, ring, bell
        go: front-door
      rain:
        do: Climb the rain
        words: rain, roof, shower, drops
        go: rain
      garden:
        do: Push through the garden
        words: garden, back, plants, flowers
        go: garden
      tunnel:
        do: Let the goblins dig you in
        words: tunnel, burrow, wurzel
        when: did goblin-friend and visited barrow
        text: >
          Corporal Wurzel spits on his hands. "Snig, dig down. Other Snig, the other down." Twenty minutes later, at
          five to seven, you lift a flagstone and smell toast.
        go: kitchen

  barrow:
    title: Last Chance
    minutes: 5
    text:
      - >
        "Honest Fleck," says the goblin. "Closing-down sale. Not me; everything." The evening has begun to leak
        under the garden wall, and he has to keep moving the barrow back.
      - when: did saved-dorcas
        text: >
          Dorcas Crake is here, in a robe that fits. "I'm not frightened," she says. "I've been sick twice, but I'm
          not frightened. I know how his wards go. I'll be right behind you."
      - when: did goblin-friend
        text: >
          Forty goblins from Underfoot have come with spades and saucepans, horribly well rested. Nan Gristle has sent
          word that you are to wear a vest.
      - when: did maureen-friend
        text: Big Maureen is sitting on a stool, brought specially. "No charge," she says. "Have some honey."
      - when: did forgave-ottoline
        text: >
          It takes you a moment to notice Ottoline Vetch. "I have taken a day's leave," she says. "There are other
          apprentices in there, with contracts like mine; I should like to go through them."
      - when: did saved-thursday
        text: >
          Market Chiming has sent a hamper, with a card: "One hour of Thursday, our best. Open when tired."
      - when: did troll-friend
        text: >
          What you took for a hill says, "Cooee." Mrs Underarch is keeping well in the shade of the wall. "You'll shout,
          mind," she says, "before you go starting any sunrises."
    revisit: Fleck has moved the barrow back another foot.
    notes: >
      A shop, and a reunion. Friends follow the party at a distance and turn up when their scenes say so, whether or
      not the party stops here. Fleck's gossip is a map of the adventure, so see that the players get it.
    hint: Ask Fleck about the house. He has been through the bins.
    arrive: {when: did maureen-friend, gain: honey}
    shop: torch, antidote, rope, lockpicks, healing potion, fire flask, pocket umbrella, phoenix feather, cats slippers
    things:
      Fleck, Honest Fleck, goblin, shopkeeper:
        text: A bowler hat with a goblin under it. His eyes keep going to the wall, and his prices do not go anywhere.
        topics:
          Overmorrow, sorcerer, master: >
            "Never met him. Nice clean bins. He throws away a calendar every New Year, still in its wrapper."
          the evening, leak, time: >
            "Got my left foot this morning. It's still there, somewhere about Tuesday. I'm managing."
          the way in, door, garden, rain: >
            "Butler's a snob, gargoyles are vain, and the primroses are just hungry. I'd go with vain."
          his prices, discount, credit, money: >
            "Everything must go. I'm hoping, anyway. That's the whole trouble round here."
          himself, name, honest, who are you: '"It''s a first name. My mother had hopes."'
        shrug: '"Couldn''t say. Could sell you something."'
      barrow, sign, wares: Under LAST CHANCE you can just make out GRAND OPENING, and under that, LAST CHANCE.
      wall, evening, leak: It comes under the wall like spilt tea. There is a bee at the edge of it, half buzzing.
      Dorcas, Crake, robe:
        when: did saved-dorcas
        text: She has ink on her chin, and her chin up.
        topics:
          his wards, magic, spell: >
            "They run on steam. He used to make me carry the coal. And he never does the corners."
          Overmorrow, master: '"He never once shouted. I used to wish that he would."'
        shrug: '"I don''t know," says Dorcas, and looks pleased. "I''m allowed not to, now."'
      goblins, Wurzel, Midge, spades, saucepans:
        when: did goblin-friend
        text: Forty of them, pink with sleep. Corporal Wurzel is showing two Snigs which end of a spade.
        topics:
          digging, tunnel: '"Say the word at the gate, and we''ll have you in the kitchen. Or the sea. One of those."'
          Nan Gristle, vest: '"She says she''ll know."'
        shrug: Forty goblins answer at once. It is probably for the best.
      Maureen, orc, stool, honey:
        when: did maureen-friend
        text: She has both feet on the ground, and keeps looking at them.
        topics:
          her bees, honey: '"Thriving. They had a bear last week."'
          her wages, Overmorrow, pay: '"Eleven years, with bank holidays. I thought I''d mention it."'
        shrug: '"Not my department," says Maureen comfortably.'
      Ottoline, Vetch, clerk:
        when: did forgave-ottoline
        text: You look twice, and the second time she is there.
        topics:
          contracts, apprentices: '"He drafts them himself; he is brilliant, and so he does not check."'
        shrug: '"I could not say; I could find out, in triplicate."'
      hamper, card:
        when: did saved-thursday
        text: It is warm, and if you put your ear to it you can hear somebody selling leeks. It is for later.
      Mrs Underarch, troll, hill:
        when: did troll-friend
        text: She has brought a sunshade. It used to be a barn door.
        topics:
          sunrise, sun, dawn: '"It sets me, dear. Like a jelly, only more so."'
          gargoyles, roof: '"If those are Beryl''s boys, they''ll be no trouble."'
        shrug: '"I wouldn''t know, dear. I don''t get out from under much."'
    choices:
      gossip:
        say: What do you know about the house?
        words: ask, talk, gossip
        text: >
          "Only what's in the bins. He's up the tower. His magic runs off a boiler in the cellar, and his apprentices
          do the sums. And there's a room upstairs that gets through a shocking lot of luggage labels." He pushes a
          torch at you. "Pay me tomorrow. That's what I call an incentive."
        gain: torch
        set: torch-owed
        bots: often
      leave:
        do: Go back to the gate
        words: gate, leave, return
        go: gate

  front-door:
    title: Not at Home
    text:
      - >
        The door is opened by a butler so dry that he rustles. Behind him stand two rows of brass footmen, each with
        a halberd in its hands and a key in its back.
      - '"I am Meanwhile," he says. "The master is not at home to visitors. He suggests that you call tomorrow."'
      - when: did wrong-accusation
        text: He looks at you more closely. "We take the Market Chiming paper. Have you come to accuse anybody?"
      - when: did maureen-friend and not visited barrow
        text: The path crunches. Big Maureen has followed you from the lane, in case anything needs knocking on.
    notes: >
      Meanwhile was told, eleven years ago, to announce supper at seven, and the wait is killing him. Any success gets
      the party in quietly. A failure brings the footmen. He trusts nobody who has made a wrong accusation.
    hint: He keeps glancing at the dinner gong. He would forgive a great deal in anyone who might get the clocks going.
    things:
      Meanwhile, butler:
        text: He has one glove raised towards the dinner gong, and a groove in the floor where he stands.
        topics:
          supper, dinner, gong: >
            "It is at seven. I am to announce it." His glove quivers. "I have been thinking of doing it rather loudly."
          the master, Overmorrow, sorcerer: >
            "The master is seeing to the clock. He will not be a moment. He has not been one for some time."
          the footmen, halberds, keys: '"They are wound on Fridays. We have not had a Friday."'
          tomorrow, appointment: '"I have you down for it. I have everybody down for it."'
          himself, name, job, who are you: '"Meanwhile. My father was Meanwhile before me, and at the same time."'
        shrug: '"I could not take it upon myself to say."'
      footmen, halberds, keys: Brass, with painted stockings. The keys are going round very slowly indeed.
      gong, dinner gong: It has been polished so often that it is nearly a cymbal.
      door, bell, porch, path: Oak, and open by exactly the width of one butler.
    choices:
      guests:
        do: Say that you are expected for supper
        words: lie, bluff, guests, talk
        roll: {skill: trickery, grade: easy, disadvantage_when: did wrong-accusation}
        success: {text: '"Supper," says Meanwhile, and his eyes fill. "At seven. Oh, do come in."', go: hall}
        failure: {text: '"The table is laid for two," says Meanwhile, and steps aside for the footmen.', go: footmen}
        ideas:
          goal: get past the butler
          at: Meanwhile, footmen, door, gong, supper
          success: >
            Meanwhile thinks it over. "It is irregular," he says, "but it is the first thing to have happened for some
            time." He stands aside.
          failure: '"I think not," says Meanwhile, and raises one eyebrow. It is the signal for the footmen.'
      menders:
        do: Claim to have come about the clock
        words: repair, mend, tradesmen
        roll: {attribute: INT, skill: trickery, disadvantage_when: did wrong-accusation}
        success:
          text: >
            {hero} looks up at the tower, breathes in through the teeth and asks who put that in. Meanwhile knows a
            professional when he hears one.
          go: hall
        failure: {text: '{hero} calls it "the big ticky part". Meanwhile rings for the footmen.', go: footmen}
        ideas:
          goal: get past the butler
          at: Meanwhile, footmen, door, gong, supper, window
          success: >
            By the time Meanwhile has worked out what to say about that, you are in the hall, and he has your hats.
          failure: Meanwhile watches to the end, with interest. Then he rings for the footmen.
      card:
        do: Conjure an invitation
        words: illusion, trick, card
        cast: Illusionary Trick
        success: {text: 'It has gold edges, and is so thick that he has to take it in both hands.', go: hall}
        failure: {text: 'It is a lovely invitation, until it hops off the tray.', go: footmen}
      maureen:
        do: Have Big Maureen knock
        words: maureen, orc, friend
        when: did maureen-friend
        text: >
          The door is already open, but Maureen knocks anyway. It travels the length of the porch and takes both rows
          of footmen with it. "Somebody at the door," says Meanwhile faintly.
        set: footmen-down
        go: hall
        bots: often
      tomorrow:
        do: Say that it is tomorrow already
        listed: no
        words: say it is tomorrow, claim tomorrow, pretend tomorrow
        text: Meanwhile looks at the sun, and then at you. "If it were," he says, "I should be sitting down."
        bots: never
      tip:
        do: Tip the butler
        listed: no
        words: bribe, tip butler, pay butler
        text: Meanwhile looks at the coin until it goes back into your pocket by itself.
        bots: never
      gong:
        do: Promise that he shall ring the gong
        listed: no
        words: promise gong, promise supper, promise seven, offer gong
        roll: easy CHA persuasion
        success:
          text: >
            "Tonight?" says Meanwhile. "With the big stick?" He has to hold on to the door, and happens to hold it open.
          go: hall
        failure:
          text: '"I have been promised it before," says Meanwhile, and rings for the footmen.'
          go: footmen
        bots: rarely
      barge:
        do: Barge past him
        words: barge, fight, attack, charge, force
        go: footmen

  footmen:
    title: The Brass Footmen
    text: >
      The footmen bow, all together, and come up with their halberds level. They are the only things in the house
      that tick.

      "Do mind the carpet," says Meanwhile. It is a long one, on a polished floor, and they are all standing on it.
    notes: >
      The footmen go for spellcasters first. Nobody has wound them for years: they falter in round 3 and stop in round
      5. Footmen beaten here are missing from the tower stair, but the noise wakes the house. With plans they take turns
      to wind each other up, so blows must be shared out. Fully wound, they are all on the stair after all.
    hint: Pull the carpet, or pinch their keys. Or just keep them busy, and do not let them wind each other up.
    arrive: {set: alarm}
    things:
      carpet, rug, floor: >
        Long, red and not nailed down. The floor under it has been polished every evening for one evening.
      keys, key, backs, springs: One each, between the shoulder blades, just where a footman cannot reach his own.
      halberds: An axe, a spike and a hook, with a duster on the hook.
      Meanwhile, butler:
        text: He is holding somebody's hat, and watching the ornaments.
        topics:
          the footmen, keys: '"They will run down shortly, provided that they are not permitted to assist one another."'
        shrug: '"I shall enquire when you are less busy."'
    fight:
      enemies:
        - enemy: footman
          count: 2, 2, 3, 4, 5
          hp: 2, 4
          2d6: {dl: '4, 5'}
          with_plans: {count: '2, 3, 3, 4, 4, 5', hp: '2, 3, 4, 4, 5', 2d6: {dl: 4}}
      stake:
        clock: springs
        trick:
          shows: is reaching for a key to wind
          says: '{who} gives the nearest key a good turn. The ticking picks up.'
          broken: '{who} winds the umbrella stand by mistake.'
      choices:
        carpet:
          do: Pull the carpet out from under them
          words: carpet, rug, tug, yank
          roll: hard STR athletics
          success:
            text: It sounds like a brass band falling off a pier.
            enemy_damage: 1
            enemy_effect: distracted
            break_plan: yes
          failure: '{hero} gets a double handful of fringe.'
          ideas:
            goal: floor the footmen
            at: carpet, floor
            success: Down they all go, in order of seniority.
            failure: The footmen wait politely until {hero} has finished.
        keys:
          do: Nip behind and wind their keys backwards
          words: keys, key, unwind
          when: not footmen-wound
          roll: hard AGI tinkering
          success:
            text: They straighten up, un-bow, and have to think what comes next.
            enemy_effect: frozen
            add: {springs: -1}
          failure: {text: 'Wrong way. The footman says thank you, and hits {hero} much harder.', damage: 1}
          ideas:
            goal: stop their clockwork for a moment
            at: keys, clockwork
            success: Something goes "ping" in every one of them, and they stand and listen to it.
            failure: The footman says thank you, and hits {hero} with the halberd.
        order:
          do: Order the footmen to fetch something
          listed: no
          words: order footmen, ask for tea, give coat, command footmen
          roll: CHA trickery
          success:
            text: Training tells. They all set off to get it, and meet in the doorway.
            break_plan: yes
          failure: They bow. It is not the sort of bow that leads to anything.
          bots: rarely
      rounds:
        3:
          when: not footmen-wound
          text: Tick, go the footmen. Tick. There is a longish wait. Tock.
          enemy_effect: distracted
        5:
          - when: footmen-wound
            text: A bell rings, far above. The footmen shoulder their halberds, and trot off to answer it.
            win: yes
          - {text: 'A halberd comes down slower, and slower, and stops just short of your hat.', win: yes}
      won:
        - {when: not footmen-wound, set: footmen-down}
        - {text: '"I shall say that you insisted," says Meanwhile.', go: hall}
      lost: {text: 'You are swept up and left for the cook to deal with.', heal: 6, go: kitchen}
      fled: {text: 'You run, and the nearest door is the one that leads in.', go: hall}

  rain:
    title: Up the Rain
    text:
      - >
        The drops are as firm as door knobs. You go up them hand over hand, past a gull with one wing lifted and a
        small fork of lightning that has got stuck.
      - >
        At the top is an open skylight, with a gargoyle on each side. "Intruders," says one. "Shall I scream, Soffit,
        or will you?" "You do it, Gutter. You've the face for it." "Oh, but yours is far worse." "You're only saying
        that."
      - when: did troll-friend and not visited barrow
        text: '"Cooee," says the shady side of the house. Mrs Underarch has followed you from the lane.'
    notes: >
      Every attempt gets the party in, by way of the nursery. The gargoyles have waited eleven years for this rain to
      land, and are vain about their ugliness. If they are won over, they stay out of the fight on the tower stair.
    hint: Nobody has been frightened of them for years. And a gargoyle with no rain in it is only half a gargoyle.
    things:
      Gutter, Soffit, gargoyles:
        text: Gutter has three nostrils. Soffit has only two, but makes more of them. Both are as dry as biscuits.
        topics:
          their faces, looks, ugliness, nostrils: >
            "I made a bishop faint." "He was looking at me." "He was looking PAST you." They both sigh. Nobody says such
            things now.
          the rain, water, cloud: '"Eleven years I''ve had my mouth open." "It''s just there. I can SEE it."'
          the skylight, nursery, room: >
            "Nursery. He comes down and sits in it, when he thinks we're not looking." "We're always looking. We're
            carved that way."
          screaming, alarm, job: '"It goes straight to the tower. We do it in thirds."'
        shrug: '"Ask him." "No, ask him."'
      drops, rain, cloud: Each has a tiny sunset in it, upside down. The cloud is just overhead, and sopping.
      gull, bird, wing: It is halfway through a word, and not a nice one.
      lightning, fork: About as long as your arm, and humming. It looks as though it would go in a bottle.
      skylight, roof, slates: Propped open with a wooden giraffe. The slates round it are loose.
    choices:
      lightning:
        do: Coax the lightning into a bottle
        words: lightning, fork, catch, bolt
        roll: hard INT wilds
        success: {text: 'It goes in tail first, like a cross eel.', gain: bottled lightning}
        failure: {text: 'It has only stopped moving. It has not stopped being lightning.', damage: 2}
        ideas:
          goal: take the lightning with you
          at: lightning
          success: It comes quietly in the end, and curls up in a bottle.
          failure: It has only stopped moving. It has not stopped being lightning.
      flatter:
        do: Tell them they are both hideous
        words: flatter, compliment, praise, talk
        roll: easy CHA persuasion
        success: {text: '"Both!" they say, and hold the skylight for you.', set: gargoyles-pleased}
        failure: {text: '{hero} lets slip the word "striking". They scream for a full minute.', set: alarm}
        go: nursery
        ideas:
          goal: get past the gargoyles
          at: gargoyles, skylight
          success: '"Well, I like THAT," says Gutter, and it turns out that he does. They hold the skylight for you.'
          failure: They look at each other. Then they scream for a full minute, and you climb in under the noise.
      wring:
        do: Wring the cloud out over them
        words: wring, squeeze, water, pour
        roll: STR athletics
        success:
          text: >
            {hero} twists it like a dishcloth. The gargoyles gargle for the first time in eleven years, with their
            eyes shut, and would not notice an army.
          set: gargoyles-pleased
        failure: {text: 'It is a thundercloud. {hero} goes through the skylight smoking.', damage: 3, set: alarm}
        go: nursery
        ideas:
          goal: get past the gargoyles
          at: gargoyles, skylight, cloud, rain
          success: It is the best thing that has happened on this roof for eleven years. They wave you in.
          failure: >
            The cloud takes offence. {hero} goes through the skylight smoking, with two gargoyles screaming behind.
      slip:
        do: Slip by while they argue
        words: slip, sneak, creep, skylight
        roll: AGI stealth
        success: They have got on to each other's nostrils, and you are not missed.
        failure: {text: 'A slate goes, and {hero} goes with it. They scream in harmony.', damage: 2, set: alarm}
        go: nursery
        ideas:
          goal: get past the gargoyles
          at: gargoyles, skylight, gull
          success: You are through the skylight before they have finished deciding whose fault it is.
          failure: A slate goes, and {hero} goes through the skylight with it. They scream in harmony.
      gull:
        do: Stroke the gull
        listed: no
        words: stroke gull, feed gull, tickle gull
        text: In about a fortnight it is going to be furious.
        bots: never
      mirror:
        do: Show the gargoyles their reflections
        listed: no
        words: show mirror, show reflection, hold mirror
        roll: easy INT
        success:
          text: >
            {hero} turns a raindrop round for them. "Oh, I'm VILE," breathes Soffit. They are still gazing when you
            leave.
          set: gargoyles-pleased
        failure:
          text: The drop makes them look small and sweet. They scream.
          set: alarm
        go: nursery
        bots: rarely
      troll:
        do: Have Mrs Underarch reason with them
        words: troll, friend
        when: did troll-friend
        text: >
          A face rises over the gutter like a bad moon. "Is that Beryl's boys?" it says. "I knew you when you were a
          quarry. Sit up straight." They sit up straight.
        set: gargoyles-pleased
        go: nursery
        bots: often

  garden:
    title: The Evening Primroses
    text: >
      Evening primroses open for an hour at dusk. These have had a hundred thousand hours, and nobody has told them
      to stop. They are as thick as drainpipes, and they turn their big pale faces to watch you come.

      The back door is twenty feet away. Something takes you gently by the ankle, and something else, underneath,
      hisses.
    notes: >
      The quiet way in: always a fight, but never an alarm. The primroses hold whoever they hit. They close at once if
      they can be made to think that it is morning. With plans the Prize Primrose is after the supper, and the others
      guard it. Spells and thrown things get past a guard. The cook rewards whoever keeps her window shut.
    hint: They only come out in the evening. What would they do if it were morning?
    things:
      primroses, flowers, faces, plants: >
        They have never seen a morning, but they have heard stories, and are terrified of them.
      back door, door, step, window: >
        Twenty feet away. There is a window beside it, and a wonderful smell coming out of that.
      root, ankle: All the stems go back to one great root, like a bell rope.
      rosette:
        when: rules plans
        text: FIRST PRIZE, BEST SMALL BLOOM.
    fight:
      text:
        when: rules plans
        text: The biggest, which wears a rosette, has no time for you. It has smelt toasted cheese.
      enemies:
        - enemy: primrose
          count: 1, 2, 2, 3, 3, 4
          hp: 3, 3, 5, 5, 6
          dl: 3
          with_plans: {count: '1, 1, 2, 2, 2, 3', hp: '1, 2, 2, 3, 4', 2d6: {hp: '1, 2, 2, 2, 3'}}
        - {enemy: marsh-adder, count: '1, 1, 2, 3, 3, 4', with_plans: {count: '0, 1, 1, 2, 2, 3'}}
        - {enemy: prize-primrose, when: rules plans, hp: '3, 4, 6, 8, 10, 11', 2d6: {dl: 4, hp: '3, 3, 5, 7, 9'}}
      stake:
        clock: window
        by: prize-primrose
        every: 1
        trick:
          shows: is easing up the kitchen window
          says: The Prize Primrose works another leaf under the sash.
          broken: The sash comes down on the Prize Primrose's fingers, or whatever they are.
          strong: yes
      choices:
        crow:
          do: Crow like a cockerel
          words: crow, morning, cock, rooster
          roll: CHA trickery
          success: {text: 'The primroses start guiltily, and furl like umbrellas.', win: yes}
          failure: It is more of a hen, and a hen with doubts.
          ideas:
            goal: make them think that it is morning
            at: morning, dawn, sunrise, breakfast, cockerel, milkman
            success: Morning! The primroses start guiltily, and furl like umbrellas.
            failure: The primroses look at the sunset, and then, pityingly, at {hero}.
        sunrise:
          do: Raise a Light Orb in the east
          words: sun, sunrise, dawn
          when: round >= 2
          cast: Light Orb
          success: {text: 'It is a very small dawn, but they are not fussy. They yawn, and shut.', win: yes}
          failure: It comes up in the north. Nobody is fooled.
        root:
          do: Heave on the main root
          words: root, pull, weed, uproot
          roll: STR athletics
          success:
            - {text: 'It comes up like a long, rude word.', target: primrose, enemy_damage: 2, break_plan: yes}
            - {target: prize-primrose, break_plan: yes}
          failure: The root heaves back.
          ideas:
            goal: get at the root of it
            at: root
            success: Every stem in the garden feels that, and says so.
            failure: The root has been here longer than {hero} has, and means to stay.
        smell:
          do: Smell the flowers
          listed: no
          words: smell flowers, sniff primrose
          text: Lovely. It smells you back.
          bots: never
      won:
        - {when: rules plans and not cheese-eaten, set: cheese-saved}
        - {text: 'The gardener has left a bottle on the step, marked FOR ADDERS.', gain: antidote, go: kitchen}
      lost: {text: 'A woman with a ladle comes out, and unwinds you like wool.', heal: 6, cure: yes, go: kitchen}
      fled: {text: 'You reach the back door wearing a good deal of the garden.', go: kitchen}

  hall:
    title: The Hall
    minutes: 5
    text:
      - >
        There are two hundred clocks in the hall, and the silence of all of them together is like a held breath. A
        cat has been jumping off the sideboard for eleven years. Somebody has put a cushion where it will land.
      - when: alarm
        text: >
          A speaking tube clears its throat. "Good evening," it says. "I heard you arrive. I am sorry not to come down,
          but I shall have something ready for you on the stairs."
      - when: not alarm
        text: A speaking tube on the wall is sighing to itself. The other end does not know that you are here.
      - {when: footmen-wound, text: 'Brass footprints lead to the tower. They are very far apart, and full of beans.'}
      - >
        Steps go down to the kitchen, where all the pipes come from. A long corridor leads off to the offices. A white
        staircase goes up to the family rooms, and an iron one to the tower.
    revisit:
      - The cat is no nearer the cushion.
      - {when: boiler-out, text: 'The pipes have gone cold. "Has somebody left a door open?" says the speaking tube.'}
      - {when: apprentices-free, text: 'There is a heap of grey gowns by the front door.'}
      - {when: tansy-free, text: 'Upstairs, very slowly, somebody is putting her boots on.'}
    notes: >
      The hub. Below stairs the party can put out the boiler, which weakens Overmorrow: the way to beat him. The
      offices hold his apprentices and the flaw in his plan: the way to outwit him. The family rooms hold the reason
      for it all: the way to understand him. Take them in any order, or skip them.
    hint: The tower can wait; everything here can. Each of the other three ways is good for something to use on him.
    things:
      clocks: Grandfather clocks, carriage clocks, and one like an owl. They have all drawn breath to strike.
      cat:
        text: A tabby, at full stretch, wearing the expression of a cat who has thought better of it.
        topics:
          the jump, cushion, itself: The cat begins, very slowly, to ignore you.
        shrug: It will get back to you.
      cushion: It has been moved several times, by somebody doing sums. The sums are on the skirting board, in grey ink.
      sideboard: >
        There is a letter on it, to Miss T. Overmorrow, with an anchor on the seal. It has been read until it is soft.
      speaking tube, tube, voice:
        text: Brass, with a whistle on a chain. The breathing at the other end does not sound at all well.
        topics:
          tomorrow, clock, plan: You think better of it, and only mouth the words. The tube sighs anyway.
        shrug: You think better of it, with your mouth open. It goes straight to the tower.
      pipes: They come up from the kitchen and go on up the tower, and are much too fat for bath water.
      staircase, stairs, steps, banisters: >
        The white one has frost on it. The iron one has a dent in every step, from one pair of slippers.
      corridor: It goes on for rather longer than the house does.
      gowns, heap:
        when: apprentices-free
        text: Twelve, and a false beard. No, a real one. He must have been in a hurry.
      footprints:
        when: footmen-wound
        text: They go up the iron stair three at a time.
    choices:
      kitchen:
        do: Go down to the kitchen
        words: kitchen, cellar, below, pipes, cook
        go: kitchen
        bots: often
      corridor:
        do: Take the corridor to the offices
        words: corridor, offices, apprentices
        go: corridor
        bots: often
      upstairs:
        do: Go up to the family rooms
        words: family, white, upstairs
        when: not visited nursery
        go: landing
        bots: often
      nursery:
        do: Return to the nursery
        words: nursery, tansy, daughter
        when: visited nursery and not tansy-free
        go: nursery
        bots: rarely
      stand:
        do: Borrow an umbrella from the stand
        words: umbrella, stand, search
        text: They are all grey but one, which is small and yellow and has a duck for a handle. It hums with old spells.
        gain: pocket umbrella
      cough:
        do: Listen to the breathing in the speaking tube
        words: breathing, diagnose, cough, chest
        who: Healer
        roll: INT
        success:
          text: >
            {hero} listens for a full minute, as if the house were a chest. "No sleep, no supper, and something that he
            hasn't said to anyone. That's not wickedness. I've seen it in cows, when the calf goes to market."
          set: diagnosed
        failure: '{hero} says "Say ninety-nine," and the owl clock very nearly does.'
        bots: often
        ideas: no
      shout:
        do: Shout up the speaking tube
        listed: no
        words: shout tube, blow whistle, yell tube, insult Overmorrow
        when: not alarm
        text: >
          There is a crash, as of a man dropping a net. "Good evening," says the tube. "I had no idea that we had
          company."
        set: alarm
        bots: never
      wind:
        do: Wind one of the clocks
        listed: no
        words: wind clock, start clock, move hands
        text: >
          You push a minute hand up to the hour. It waits until you have let go, and goes back, like a dog to a sofa.
        bots: never
      cat:
        do: Stroke the cat
        listed: no
        words: stroke cat, pet cat, catch cat, rescue cat
        text: It is like stroking a warm banister. Somewhere inside, a purr sets out on a long journey.
        bots: never
      cushion:
        do: Move the cushion
        listed: no
        words: move cushion, take cushion, steal cushion
        text: You could. You look at the cat, and the cat looks at you, and you put it back exactly where it was.
        bots: never
      tower:
        do: Climb the tower
        words: tower, iron, overmorrow
        go: stair

  # ---- Below stairs: how to beat him ----

  kitchen:
    title: Mrs Presently's Kitchen
    minutes: 5
    text: >
      The kitchen smells of toasted cheese at the exact moment when it is perfect. A cook stands over it with her arms
      folded. She has a wart, a ladle and a pointed hat with a pencil through it.

      "Mrs Presently," she says. "I used to be a bog witch, but the hours were bad. Ha! If it's burglary, you can
      burgle round me. Supper's in five minutes."

      Hot pipes come up through the floor, beside a door marked CELLAR. Steps lead to the hall.
    revisit: '"Five minutes," says Mrs Presently.'
    arrive:
      - when: cheese-saved
        text: >
          "I saw you see off that primrose," she adds. "It's been at my window since the spring. Have the crusts."
        gain: crusts
      - when: cheese-eaten
        text: >
          One slice is missing, and there is pollen on the dish. "Eleven years I kept that perfect," she says. "There
          would have been crusts for you."
    notes: >
      Mrs Presently is on anybody's side who will get her supper eaten. The tray is one of the things that can reach
      Overmorrow at the end. The settle is the only safe place to sleep, so it is worth saving until someone is hurt.
    hint: Ask who the supper is for. And nobody runs pipes like those up a tower just for the hot water.
    things:
      Mrs Presently, cook, witch, woman:
        text: She has the look of someone who could turn you into a frog, and has a recipe.
        topics:
          Overmorrow, master, sorcerer: '"Not a bad man. Cuts his toast into soldiers, and then can''t bring himself."'
          the cellar, bottles, mornings: '"Take a light, and keep your elbows in. Mondays are the worst."'
          Posy, dragon: >
            "She came as an egg, with the groceries. Don't say 'birthday' unless you mean to go through with it."
          the bog, witching, herself, who are you: >
            "Damp, and people only call when they want somebody blighted. I kept the ladle."
          upstairs, governess, landing: >
            "Miss Hitherto's on the landing. Well, she's in a tea shop on the coast, but you try telling her that."
        shrug: '"I''m cooking," says Mrs Presently, not moving.'
      toasted cheese, cheese, supper, stove: >
        One bubble has risen in the middle, and gone brown, and is just about to burst. There are two plates.
      ladle, hat, pencil, wart: The ladle has a notch for every complaint. There is one notch.
      pipes, floor: They come up from the cellar, and are fat enough to post a pig through.
      cellar door, door: Under CELLAR somebody has crayoned AND POSY, about nine feet up.
      settle, tablecloth: Long, wooden and warm. It is the one place in the house where you could sleep.
      onions, shelf, sago: The onions are in strings, and the sago is in disgrace.
    choices:
      who:
        say: Who is the supper for?
        words: ask, talk, cheese
        text: >
          "Him and Miss Tansy. His daughter. She's off to sea the day after tomorrow, so I did their favourite. He
          said, 'I'll just see to the clock,' and up he went." She moves a fork a quarter of an inch. "All this, to
          keep one evening with that girl. And he's not been down to it once."
        set: knows-tansy, asked-cook
        bots: often
      tray:
        do: Offer to take him up a tray
        words: tray, carry, plate, food
        when: asked-cook
        text: >
          She has it ready before you have finished asking. "Tell him it's getting cold," she says. "It isn't. But
          tell him."
        gain: supper tray
        bots: often
      pipes:
        say: What do the pipes do?
        words: pipes, boiler, magic, ward
        text:
          - when: not visited boiler
            text: >
              "Keep his wards up. You could hit him with a church while that boiler's going. Mind the bottles on your
              way down, and be nice to Posy. She's only five."
          - when: visited boiler and not boiler-out
            text: >
              "Keep his wards up. You could hit him with a church while that boiler's going. You've met Posy, I hear.
              Try being nice. She's only five."
          - when: boiler-out
            text: >
              "Nothing, now. They kept his wards up, and you could have hit him with a church." She lays a hand on one,
              and does not ask who has been in her cellar. "I should think a hymn book would do it."
      feet:
        do: See to her poor feet
        words: feet, heal, doctor, treat
        who: Healer
        text: >
          She has been standing up since five to seven. {hero} fetches a stool and a bowl of mustard and water, and
          Mrs Presently lets out a sigh that ruffles the onions. "Top shelf," she says. "Behind the sago."
        gain: phoenix feather
        bots: often
      wash:
        do: Do the washing-up
        listed: no
        words: wash dishes, help cook, wash up
        text: >
          There is one spoon. You wash it. "Well, you were brought up," says Mrs Presently, and gives you something for
          the cellar.
        gain: torch
        bots: rarely
      taste:
        do: Pinch a bit of the cheese
        listed: no
        words: eat cheese, taste cheese, steal cheese
        text: The ladle arrives before you do. You had not seen her unfold her arms.
        bots: never
      nap:
        do: Sleep on the settle by the stove
        words: rest, nap, bed
        when: wounded
        text: You sleep for eight hours, under a tablecloth, and wake much refreshed at five to seven.
        rest: yes
      cellar:
        do: Open the cellar door
        words: cellar, down, descend, posy
        when: not boiler-out
        go: cellar
        bots: often
      leave:
        do: Go to the hall
        words: hall, leave, steps, back
        go: hall

  cellar:
    title: The Unused Mornings
    dark: yes
    text:
      - >
        Mornings keep getting in under the door, and have to be put somewhere. They are racked here from floor to roof,
        four thousand of them, in black bottles with the corks wired down. Some of the older ones have begun to fizz.
      - {when: dark, text: 'You know this because you have just put your hand on one, and it crowed.'}
      - The way through is about as wide as you are. At the far end, something large is singing to itself.
    revisit: The bottles mutter in their racks. You know where to put your elbows now.
    notes: >
      The trap is at the start of the next scene: the racks go off behind the party unless someone finds a safe way
      through here. Darkness hinders the looking. A failed try costs nothing more.
    hint: A bottle that is ready to blow can be picked out with a light, or quietened with cold.
    things:
      bottles, mornings, racks, labels: >
        You can feel the labels: Frosty, Wet, First Day of Holidays. That one is straining at its cork like a dog.
      corks, wires: Some of the wires have worked loose. A neat pair of hands could do something about that.
      singing, song, voice: It is "Happy Birthday". Whoever it is stops just before the name, and begins again.
      way, gap, door: You would get through it sideways, if you had not had lunch.
    choices:
      study:
        do: Pick out the ones that are ready to blow
        words: look, search, examine, notice
        when: not (racks-safe or visited boiler)
        roll: notice
        success:
          text: It is the Mondays. {hero} chalks a path round them, and finds a spare midday under a rack.
          set: racks-safe
          gain: jar of noon
        failure: They all look much the same, as mornings do.
        ideas:
          goal: get safely past the bottles
          at: bottles, corks, way
          success: The fizzing dies down to a snore. Under the last rack, {hero} finds a spare midday.
          failure: The bottles go on fizzing. One of them has started to whistle.
      wire:
        do: Tighten the wires by feel
        words: disarm, corks, trap
        who: Rogue
        when: not (racks-safe or visited boiler)
        roll: {skill: tinkering, sight: no}
        success: {text: '{hero} has been in a great many cellars, and has never before put corks in.', set: racks-safe}
        failure: One of them starts, very quietly, on the dawn chorus.
        bots: often
      chill:
        do: Chill the racks with a Freeze Touch
        words: chill, ice, cool, frost
        when: not (racks-safe or visited boiler)
        cast: Freeze Touch
        success: {text: 'They all turn into mornings in January, and refuse to get up.', set: racks-safe}
        failure: '{hero} freezes one, and a thumb to it.'
      drink:
        do: Open one of the mornings
        listed: no
        words: drink bottle, open bottle, uncork bottle, drink morning
        text: >
          It is a Saturday in June, with nothing to do. It lights the whole cellar, and is gone in ten minutes, as they
          are.
        light: 10
        bots: rarely
      lullaby:
        do: Sing the mornings back to sleep
        listed: no
        words: sing lullaby, sing bottles, hush bottles
        when: not (racks-safe or visited boiler)
        roll: CHA
        success:
          text: '"Five more minutes," mumble four thousand mornings, and turn over.'
          set: racks-safe
        failure: They join in. They are morning people.
        bots: rarely
      onward:
        do: Edge through towards the singing
        words: onward, continue, forward
        go: boiler

  boiler:
    title: Nearly Six
    text:
      - >
        The boiler is as big as a chapel, and a dragon is lying in front of it, breathing into the little door. She is
        wearing a paper hat. A red wheel on the wall is marked WARDS: DO NOT SHUT OFF.
      - >
        "I'm Posy," she says. "I'm not to let anybody touch the wheel, and if I'm good, it's my birthday tomorrow."
        She blows another flame. "I've been ever so good. It's taking ages."
      - The wheel is what you came for. You could simply run at it, though a dragon would be in the way, and upset.
      - {when: not racks-safe, text: 'Behind you, a bottle that you brushed in passing finishes wobbling.'}
    revisit: '"Is it tomorrow yet?" says Posy.'
    notes: >
      If Posy stops blowing or the wheel is shut, Overmorrow loses his wards and his steam. She has no idea that her
      own fire is what keeps her birthday away. A party is the kindest way, and every failure is a tantrum.
    hint: She has been five for eleven years. Nobody said that a birthday party has to wait for the birthday.
    things:
      Posy, dragon:
        text: Forty feet long, green, and missing a front tooth. The gap whistles when she blows.
        topics:
          her birthday, tomorrow, party, age: >
            "I'm going to be SIX. There's going to be a cake, and singing, and I get to blow out a candle. I've been
            practising."
          the wheel, wards, valve: '"It''s hot and it''s stiff and it''s NOT ALLOWED."'
          the boiler, fire, job: '"I don''t know what it''s for. He said it was a very grown-up job."'
          Overmorrow, master, sorcerer: '"He does the voices when he reads to me. Only he always stops before the end."'
          her present, parcel: '"I haven''t even shaken it. I''ve only looked at it hard."'
        shrug: '"Why?" says Posy. You can see where this is going, and stop.'
      wheel, red wheel, valve, sign: >
        Shut that, and the sorcerer upstairs has no wards. The way to it lies along the wall, and over a tail.
      boiler, little door, flame, fire, pipes: >
        It roars like a crowd. The little door is just the height of a candle on a very large cake.
      paper hat, hat: It was purple. She put it on early, so as to be ready.
      parcel, present, bran tub: >
        A small parcel with a big ribbon, beside a bran tub. The label says POSY: NOT TILL TOMORROW.
      coal, bunkers: Lumps of all sizes. You could explain almost anything with them.
      tail: It goes twice round the room, and is easily taken for a hosepipe.
    trap:
      when: not racks-safe
      text: Pop. Pop-pop. Three years of mornings go off at once, with corks, cockerels and cold flannels.
      roll: hard AGI acrobatics
      success: '{hero} gets down behind a barrel, and has a lie-in.'
      failure: {text: '{hero} is got out of bed a thousand times in four seconds.', damage: 3, effect: rattled}
    choices:
      party:
        do: Throw her a birthday party now
        words: party, sing, celebrate, cake, candle
        roll: easy CHA persuasion
        success:
          text: >
            You sing. There is no cake, so {hero} tells her that the boiler is the candle. Posy shuts her eyes, wishes
            so hard that her hat falls off, and blows it out. Then she makes you have a go in the bran tub.
          set: boiler-out, posy-friend
          gain: giants toffee, healing potion
          go: hall
        failure: {text: '"It doesn''t COUNT if it''s not the DAY," says Posy, and her chin starts to go.', go: tantrum}
        ideas:
          goal: get the boiler put out
          at: Posy, wheel, boiler, birthday
          success: >
            Posy is so delighted that she claps, and says "Hooray", and the "Hoo" blows the boiler out. She makes you
            have a go in the bran tub.
          failure: Posy thinks about it. "No," she says. "No, no, NO," and her chin starts to go.
      explain:
        do: Explain, gently, what the boiler is for
        words: explain, truth, tell, talk
        roll: hard INT lore
        success:
          text: >
            {hero} does it with lumps of coal. Posy looks at the coal for a long time. "That's not FAIR," she says, and
            shuts her mouth with a clang. "Which window's his?"
          set: boiler-out, posy-friend
          go: hall
        failure: {text: 'All that she takes in is "no birthday". You see her fill her lungs.', go: tantrum}
        ideas:
          goal: get the boiler put out
          at: Posy, wheel, boiler, coal
          success: >
            The fire sinks, and goes out, and the room feels a tiny bit later. Posy notices. "It was ME stopping it?"
            she says. "Which window's his?"
          failure: All that Posy takes in is that somebody is spoiling things. You see her fill her lungs.
      sneak:
        do: Creep round and shut the wheel
        words: sneak, turn, valve
        roll: hard AGI stealth alone
        success:
          text: The pipes knock, and go quiet. Posy puffs happily on, warming nothing. You leave by the dumb waiter.
          set: boiler-out
          go: hall
        failure: {text: 'That was not a hosepipe. That was her tail.', go: tantrum}
        ideas:
          goal: shut off the wards
          at: Posy, wheel, boiler, tail, pipes
          success: The pipes knock, and go quiet. Posy has not noticed a thing. You leave by the dumb waiter.
          failure: '"I SAW you," says Posy. "You were going to TOUCH it."'
      story:
        do: Tell Posy a story, right to the end
        listed: no
        words: tell story, read story, sing lullaby
        roll: CHA
        success:
          text: >
            She has never heard an ending before. "Is that what they DO?" she says, and is asleep. The fire goes out by
            itself.
          set: boiler-out, posy-friend
          go: hall
        failure:
          text: '{hero} had forgotten what happens to the dragon in that one.'
          go: tantrum
        bots: rarely
      fight:
        do: Rush the wheel, and fight for it
        words: fight, attack, charge, rush, run at wheel
        go: tantrum
      back:
        do: Tiptoe back to the kitchen
        words: kitchen, leave, return
        go: kitchen
        bots: never

  tantrum:
    title: The Tantrum
    text: >
      It begins as a very small, high noise. Then Posy lies down on her front, all forty feet of her, and drums her
      heels, and the coal jumps out of the bunkers.

      Nobody is going to hurt her much; it is like fighting a slate roof. But she might be worn out, and the red wheel
      is only just behind her.
    revisit: Posy remembers where she had got to, and goes on from there.
    notes: >
      Her HP are her temper. She scorches everyone in round 2, and holds her breath in round 4. The party need not
      win: from round 3 a strong hero can reach the wheel, and she can be comforted at any time. With plans,
      every blow spent on her is one that does not stop a coal. If her present is saved, she helps in the tower.
    hint: You came for the wheel, not the dragon. Last until she rolls over, and mind where the coals are going.
    things:
      wheel, red wheel, valve: Just behind her, and glowing. You could reach it once she has rolled over.
      parcel, present, label, ribbon:
        when: not present-burnt
        text: It is wrapped in tissue paper, which was not sensible.
      ashes, parcel, present:
        when: present-burnt
        text: A small black square, with a small black bow.
      bunkers, coal, boiler: Everything in the room is an inch off the floor, on average.
      fire bucket, bucket:
        when: rules plans
        text: Red, and full of something.
      hat, heels: The hat is over one eye. The heels are the size of wardrobes.
    fight:
      text:
        when: rules plans
        text: >
          Some of the coal is alight, and keeps on jumping. It is making for a parcel in the corner, with a label that
          says POSY: NOT TILL TOMORROW.
      enemies:
        - {enemy: young-dragon, name: Posy, when: not rules plans, hp: '4, 8, 12, 16, 20, 24', 2d6: {dl: '4, 5'}}
        - {enemy: posy, when: rules plans, hp: '3, 4, 7, 9, 11, 13', 2d6: {dl: 4, hp: '2, 4, 6, 8, 11, 13'}}
        - {enemy: hot-coal, when: rules plans, count: '1, 2, 2, 3, 3, 4', hp: '3, 2, 3', 2d6: {dl: 3}}
      leader: posy
      stake:
        clock: parcel
        by: hot-coal
        every: 1
        trick:
          shows: is hopping towards the present
          says: '{who} hops nearer. There is a smell of warm ribbon.'
          broken: '{who} lands in the fire bucket, and says "tsss".'
      parley:
        do: Promise her that it will be tomorrow
        words: parley, comfort, talk, birthday
        success:
          text: '"Promise promise?" She gives one last enormous sniff, and it sucks the fire clean out of the boiler.'
          set: boiler-out, posy-friend
          go: hall
        failure: '"That''s what HE says!"'
      choices:
        wheel:
          do: Duck past her and wrench the wheel shut
          words: wheel, valve, turn
          when: round >= 3
          roll: hard STR athletics
          success: {text: 'It shrieks, and turns. Posy stops to see who is making a better noise.', win: yes}
          failure: {text: 'It is a red wheel because it is red hot.', damage: 1}
          ideas:
            goal: shut the wheel
            at: wheel
            success: The wheel shrieks, and turns. Posy stops to see who is making a better noise.
            failure: It is a red wheel because it is red hot.
        corner:
          do: Tell her you are going to count to three
          words: scold, stern, naughty
          roll: easy CHA intimidation
          success:
            text: '"One," says {hero}. "Two." No dragon has ever risked three.'
            enemy_effect: paralysed
            break_plan: yes
          failure: '"FOUR," screams Posy. "FIVE. SIX. I''m nearly SIX."'
          ideas: no
        tickle:
          do: Tickle her
          listed: no
          words: tickle
          roll: AGI
          success:
            text: Under the wing. It is very hard to scream and giggle, and Posy has to stop and sort them out.
            target: posy
            enemy_damage: 1
            break_plan: yes
          failure:
            text: She is ticklish, and she kicks.
            damage: 1
          bots: rarely
        bucket:
          do: Empty the fire bucket over the coals
          words: bucket, water, douse, splash
          when: rules plans and enemies >= 2
          roll: AGI
          success:
            text: The coals sit down in the wet, and sulk.
            target: hot-coal
            enemy_damage: 1
            break_plan: yes
          failure: It says FIRE on the bucket, and that is what is in it.
          ideas:
            goal: put the coals out
            at: bucket, coals, parcel
            success: The coals go dim, and sit down to sulk.
            failure: The coals think that it is a game, and hop higher.
      rounds:
        2: {when: not rules plans, text: 'She gets to the part with the flames in it.', to: party, damage: 1}
        4: {text: 'Posy holds her breath until she goes blue. It is rather restful.', enemy_effect: frozen}
      won:
        - text: >
            The pipes go cold. Posy hiccups, puts her tail in her mouth and falls asleep. You straighten her hat, pick
            something bright out of the clinker, and take the dumb waiter up.
          set: boiler-out
          gain: keen rune
        - when: rules plans and not present-burnt
          text: >
            You have left the parcel under her chin, not even scorched. One eye was open, and she saw who put it there.
          set: posy-friend
        - go: hall
      lost: {text: '"Mrs PRESENTLY! I''ve broken somebody!" You are carried upstairs.', heal: 6, go: kitchen}
      fled: {go: kitchen}

  # ---- The offices: how to outwit him ----

  corridor:
    title: The Corridor of Clocks
    minutes: 5
    text:
      - >
        It is the sort of corridor that you get in dreams, and this is where they get it from. Stopped clocks line
        both walls, with a door between each pair. The carpet has been worn through by one pair of slippers.
      - Pens are scratching behind a door marked SCHOOLROOM. The one at the far end is steel, and marked COLLECTION.
      - when: dorcas-caught
        text: >
          Behind a third, somebody is knocking. It is not loud. It is the knock of someone who stopped expecting an
          answer long ago, and has kept on for the company. The card on the door says CRAKE, D.
    revisit:
      - The corridor stretches away, with the schoolroom on one side and the Collection at the end.
      - {when: dorcas-caught, text: 'Dorcas is still knocking.'}
    notes: >
      Dorcas is here only if she was left or lost in the Goblin Caves. Freeing her needs no roll.
      She then helps in the schoolroom and the duel, as she would have if she had been saved the first time.
    hint: Every apprentice you free is one fewer on the tower stair. What he has collected may show what he has missed.
    things:
      clocks: Every one says five to seven, except a sundial, which is keeping out of it.
      doors: Each has a snore behind it. One has a flan under it.
      carpet, slippers: >
        The worn track goes to the Collection and back. Halfway along there is a worn patch, where somebody stops and
        nearly goes upstairs.
      schoolroom, pens: Twelve pens, all reaching the bottom of the page together. Then twelve sighs.
      steel door, collection: It is a long way off, but it seems to be smiling hopefully.
      card, knocking, third door:
        when: dorcas-caught
        text: 'CRAKE, D. Under that, in grey ink: To Be Dealt With Tomorrow.'
      Dorcas, Crake:
        when: dorcas-let-out
        text: She is flexing her fingers, and looking at everything that is more than six feet away.
        topics:
          his wards, magic: '"Steam. It all comes up from the cellar. And he never does the corners."'
        shrug: '"Ask me when I''ve been outside," says Dorcas.'
    choices:
      dorcas:
        do: Let Dorcas out
        words: dorcas, unlock, rescue, free, crake, knocking
        when: dorcas-caught
        text: >
          The key is on a nail. It has been there all the time; it only needed somebody on this side.

          Dorcas has her knuckles wrapped in a sock. You say that you should have come sooner. "Yes," she says. "You
          should." She looks at the open door. "But it's a very long way, and you came." She blows her nose on the sock.
          "Right. I've had nothing to do in there but think about his wards."
        clear: dorcas-caught
        set: dorcas-here, dorcas-let-out
        remember: saved-dorcas
        bots: often
      doors:
        do: Peep into somebody's dream
        words: look, search, explore
        roll: easy INT notice
        success:
          text: >
            A bishop is being chased by a flan. Next door, a librarian is dreaming of a bookmark that knows everything,
            and {hero} reaches in and borrows it.
          gain: know-all bookmark
        failure: {text: 'It is {hero}''s own, the one with the geese.', effect: rattled}
        ideas: no
      school:
        do: Enter the schoolroom
        words: schoolroom, apprentices, school
        when: not apprentices-free
        go: schoolroom
        bots: often
      steel:
        do: Go along to the Collection
        words: collection, steel, vault
        go: strongroom
        bots: often
      leave:
        do: Head back to the hall
        words: hall, leave, return
        go: hall

  schoolroom:
    title: The Schoolroom
    text:
      - >
        A dozen apprentices in grey gowns are checking the sum that keeps it five to seven. When they get to the bottom,
        they start again. The eldest has a beard, and the youngest has to sit on a dictionary.
      - >
        "We'd love to stop," whispers the beard, not looking up. "But we've signed. If he rings, we have to go and fight
        you on the stairs. Sorry in advance." He points his pen at a high desk, where the contracts are stuck on a
        spike. A ghoul in a wig is asleep beside it, and the small print is moving about.
      - when: dorcas-here and not (visited barrow or dorcas-let-out)
        text: '"That was my desk," says somebody behind you. Dorcas Crake has followed you in from the lane.'
      - when: did forgave-ottoline and not visited barrow
        text: Out in the corridor, Ottoline Vetch coughs. It seems that she has been with you since the gate.
    revisit: The pens scratch on. The contracts are still on their spike.
    notes: >
      Free the apprentices, and they are missing from the tower stair. The ghoul is the Notary, and the small print is
      imps. A failure wakes them.
    hint: A contract can be stolen, or it can be read. Hardly anyone thinks of the second.
    things:
      apprentices, beard, eldest, youngest, gowns:
        text: Grey gowns and grey faces. The youngest was seven when she came, and is extremely tired of it.
        topics:
          the contracts, signing, spike: '"Ninety clauses. None of us got past the first. It said there would be buns."'
          the sum: '"It comes out at five to seven. If it ever came out at anything else, we''d have to tell him."'
          the ghoul, Notary, wig: '"The Notary. Don''t shake hands. And don''t tell him how you spell your name."'
          Overmorrow, master: '"He marks everything ''Adequate''. We think that he means it kindly."'
          the Collection, lock, riddle: '"One of us made the lock. She put something in it that she didn''t dare say."'
        shrug: '"Carry the four," whispers the beard. "Sorry. What?"'
      contracts, spike, desk: >
        Twelve of them, on the far side of the ghoul's elbow. The bottom one has a seal on it, which is also asleep.
      ghoul, Notary, wig: He is charging somebody for this nap.
      small print, imps: From here it looks like ants. Ants with little forks.
      sum, blackboard: It goes round all four walls, and its end is tucked into its beginning.
      dictionary: It falls open at TOMORROW, which has been neatly cut out.
    choices:
      read:
        do: Read the small print
        words: read, study, loophole, clause, law
        roll: hard INT lore
        success:
          text: >
            Clause ninety allows a tea break at four o'clock, "to last until it is next four o'clock". They have never
            taken it. {hero} reads it aloud, and twelve pens go down like one.
          set: apprentices-free
          go: corridor
        failure: {text: '{hero} follows a footnote too far, and it turns round.', go: small-print}
        ideas:
          goal: free the apprentices
          at: contracts, ghoul, small print, apprentices, sum
          success: >
            There is nothing in the contracts about that. Twelve pens go down like one, and the ghoul sleeps through the
            stampede.
          failure: There is a clause about exactly that. It wakes up, and wakes the ghoul.
      steal:
        do: Lift the contracts off the spike
        words: steal, sneak, snatch, grab
        roll: hard AGI stealth alone
        success:
          text: '{hero} leaves twelve laundry lists in their place. The apprentices eat the originals, and run.'
          set: apprentices-free
          go: corridor
        failure: {text: 'The last one has a seal on it, which barks.', go: small-print}
        ideas:
          goal: get rid of the contracts
          at: contracts, ghoul, small print, apprentices
          success: That is the end of the contracts. The apprentices look at the empty spike, and then they run.
          failure: The bottom contract has a seal on it, which barks.
      sum:
        do: Spoil the sum
        listed: no
        words: change sum, rub out sum, erase blackboard, spoil sum
        text: >
          You change a three to an eight. For one second it is four minutes to seven, and everybody gasps. Then the
          beard, weeping, corrects it.
        bots: never
      ottoline:
        do: Send for Ottoline Vetch
        words: ottoline, clerk, friend
        when: did forgave-ottoline
        text: >
          The Notary does not notice her; nobody does. She reads all twelve in the time it takes to sneeze. "Undated,"
          she says. "He could not bring himself to write it; they are void." She stamps them, and turns to the class.
          "I did a worse thing than any of you, and was forgiven. It is very uncomfortable; I recommend it."
        set: apprentices-free
        go: corridor
        bots: often
      dorcas:
        do: Let Dorcas talk to them
        words: dorcas, crake, speech
        when: dorcas-here
        text: >
          "I said no to him," says Dorcas. "I wrote it very small, but I said it, and I'm still here. They tear from the
          bottom left." There is a silence. Then the youngest climbs down off the dictionary, and tries it.
        set: apprentices-free
        go: corridor
        bots: often
      fight:
        do: Wake the ghoul and object
        words: fight, attack, charge, notary
        go: small-print
      leave:
        do: Back out quietly
        words: leave, return, corridor
        go: corridor
        bots: never

  small-print:
    title: The Small Print
    text: >
      The Notary opens eyes like two cold oysters. "Without prejudice," he says, and the small print gets up off the
      page. You always suspected that it had horns.

      The apprentices go on with their sum, but they have all moved their inkwells to the edge of the desk.
    notes: >
      The Notary's touch paralyses, and the imps go for spellcasters. When he falls, they are void. The apprentices may
      not fight, but in round 3 they have a dozen accidents. Win or lose, the contracts do not survive. With plans he
      draws up one for the party, while the imps hide him and mend him. Signed, it hampers them in the tower. If it is
      not, they keep his seal, which helps to fool Overmorrow.
    hint: The imps are only as good as their Notary. And nothing written down can stand up to spilt ink.
    things:
      inkwells, ink, blotter: Twelve, brimming, and right on the edge. The blotter is the size of a doormat.
      contracts, spike, sheet, page: The top one has a space at the bottom, about as long as your name.
      wig, eyes: Something lives in the wig, and is also a lawyer.
      apprentices, beard, youngest:
        text: They are not watching so hard that their ears have gone red.
        topics:
          the Notary, imps, help: >
            "He can't stand a law that he hasn't heard of," whispers the beard. "And the imps go when he does."
        shrug: '"We''re not allowed to help. Mind the ink, in a minute."'
    fight:
      text:
        when: rules plans
        text: The Notary takes a clean sheet. "And how," he says, "are we spelling you?"
      enemies:
        - {enemy: notary, hp: '3, 7, 10, 14, 17, 20', with_plans: {hp: '3, 5, 8, 11, 14, 16'}}
        - {enemy: clause, count: '1, 2, 3, 3, 4', hp: '2, 3', with_plans: {count: '1, 2, 2, 3, 3, 4', hp: 2}}
      leader: notary
      stake:
        clock: contract
        by: notary
        trick:
          shows: is writing you into a contract
          says: The Notary writes another paragraph. You are hereinafter called "the Staff".
          broken: The Notary's nib crosses, and he has to begin the sentence again. It was a page long.
      friends:
        name: Ottoline Vetch
        when: rules plans and did forgave-ottoline
        does:
          - target: weakest enemy
            damage: 1
            says: Ottoline Vetch finds a spelling mistake in {target}, and rings it.
          - {target: weakest enemy, effect: frozen, says: 'Ottoline stamps {target} PENDING.'}
      choices:
        blot:
          do: Blot the small print
          words: blot, ink, blotter, spill
          when: enemies >= 2
          roll: AGI
          success:
            text: It comes off on the paper, backwards, and very angry.
            target: clause
            enemy_damage: 2
            break_plan: yes
          failure: '{hero} is now blue to the elbow.'
          ideas:
            goal: smudge the small print
            at: ink, small print
            success: The imps run, in the way that ink does.
            failure: '{hero} is now blue to the elbow.'
        latin:
          do: Make up a law
          words: argue, bluff, object
          roll: INT trickery
          success:
            text: '{hero} cites Rex versus Ghouls. The Notary goes greyer.'
            target: notary
            enemy_damage: 2
            break_plan: yes
          failure: {text: '"Repealed," says the Notary, and charges for it.', gold: -3}
          ideas:
            goal: tie the Notary up in law
            at: law, contracts, clause
            success: The Notary cannot find anything against it. He goes greyer.
            failure: '"Overruled," says the Notary, and charges for it.'
      rounds:
        3: {text: '"Oops," say twelve apprentices, and the air is full of inkwells.', enemy_damage: 1}
      won:
        - text: >
            The Notary adjourns. The contracts go in the stove, and the apprentices go down the corridor like a flood.
          set: apprentices-free
          gold: 20
        - when: rules plans and not signed-up
          text: >
            Yours was never finished. He has left his seal on it, and anyone carrying that looks thoroughly reliable.
          gain: notarys seal
        - go: corridor
      lost:
        text: >
          You are filed. But while the Notary is looking for a big enough drawer, the youngest apprentice quietly eats
          the contracts, and they carry you out with them.
        set: apprentices-free
        heal: 5
        go: corridor
      fled: {go: corridor}

  strongroom:
    title: The Lock That Was Never Asked
    text: >
      The steel door has a keyhole, worn bright, and above that a small brass mouth, green with disuse.

      "Oh!" it says. "Are you going to do the riddle? He always uses the key. The apprentice who made me chose it
      specially. She said there was something he ought to know, and she didn't like to tell him to his face."
    revisit: '"You came back!" says the lock.'
    notes: >
      The answer is today. It is also the flaw in Overmorrow's plan, and solving it opens the way to outwit him. A
      party that fails or breaks in gets another chance to see the flaw, at the jar in the next room.
    hint: What was this day called, last night?
    things:
      lock, mouth, brass mouth:
        text: It has little brass lips, and has been moving them over the words for years, so as not to forget.
        topics:
          the apprentice, maker: >
            "She was very clever, and had a cold. She said that he would never ask, and he never has."
          Overmorrow, master, key: >
            "He says 'Excuse me' when he puts the key in. But it's not the same as conversation."
          the Collection, inside: '"I don''t know. I face this way."'
        shrug: '"Ooh, I only know the one. Shall I say it again?"'
      keyhole: Worn as bright as a spoon, and just under the teeth.
      steel door, door, bolts: A foot thick. It is not going to be a matter of shoulders.
    puzzle:
      question: |
        Last night I was called by a different name,
        But I left it outside on the step when I came.
        At midnight I'll go, and be called something new.
        I'm the only day anyone gets. Tell me who.
      answers: [today, to day, this day, it is today, its today, present, present day, now]
      hints:
        - '"It is not a Monday or a Friday," says the lock. "Or rather, it can be."'
        - '"I come between yesterday and tomorrow. Oh, I have said too much."'
      wrong: '"No," says the lock, "but it is so nice to be asked."'
      solved:
        text: >
          "TODAY!" sings the lock, and throws back all its bolts. "You see? He is sitting up there waiting to catch
          tomorrow, and he can't. Nobody can. The moment it gets here, it's today. If he ever let it come near enough
          to grab, it would be too late."
        set: knows-flaw
        go: collection
      failed:
        text: '"Never mind," says the lock. "I''m allowed to let you in, so long as I slam on you." It is thorough.'
        to: party
        damage: 2
        go: collection
    choices:
      pick:
        do: Use the keyhole, like everyone else
        words: pick, unlock, tinker
        who: Rogue
        roll: hard AGI tinkering
        success: {text: '"Oh," says the lock, in a small voice. "No, that''s fine."', go: collection}
        failure: {text: 'The mouth is just above the keyhole, and has teeth.', damage: 2}
        bots: rarely
        ideas: no
      polish:
        do: Polish the little mouth
        listed: no
        words: polish mouth, clean lock, polish lock, compliment lock
        text: >
          It comes up like a new penny. "Oh, you are kind. This is the nicest day I have ever had, and it is the only
          one, and that is NOT a clue."
        bots: never
      force:
        do: Break the door down
        listed: no
        words: break door, kick door, force door, smash lock
        text: '"Ooh," says the lock. "Was that a knock? Nobody ever knocks."'
        bots: never

  collection:
    title: The Collection
    text:
      - >
        Steps go down to a cellar full of glass cases, neatly labelled. The First Cuckoo. The Smell of Bacon. The Cold
        Bit of Floor Beside the Bed. Last of all comes a jam jar with its lid off, and a label that has been written
        out several times to get it nice: TOMORROW.
      - {when: bell-stolen, text: 'The Waking Bell is here, with a sock round its clapper.'}
      - {when: thursday-stolen, text: 'Thursday is asleep on her barrow, with her basket of plums, dripping.'}
      - {when: ember-stolen, text: 'On the windowsill, in an egg cup, is the ash of the last ember of dawn.'}
      - when: bell-stolen or thursday-stolen or ember-stolen
        text: Little lifts run from the cases up to the tower. Whatever you leave here, he can send for.
      - when: not (bell-stolen or thursday-stolen or ember-stolen)
        text: The three best cases, for a bell, a Thursday and an ember, have nothing in them but a dent.
    revisit: The cases gleam. The jam jar waits, with its mouth open.
    notes: >
      Whatever Overmorrow won in earlier adventures is here, and he uses it in the duel unless it is taken back now.
      Taking always works; a failed roll hurts. The jar is the second chance to see the flaw in his plan.
    hint: Take back whatever is not his. Then think about that jar. What would be in it, the moment that he caught it?
    things:
      cases, glass, labels: >
        The Milkman's Whistle. Not Wanting to Get Up. Every label is perfectly straight, and every exhibit looks
        homesick.
      First Cuckoo, cuckoo: It has its beak open, and a small cork in it.
      Smell of Bacon, bacon, smell: It is pressed up against the glass. So, after a moment, are you.
      Cold Bit of Floor, floor, bed: Even through the case, it makes your toes curl.
      lid, label: The lid has air holes in it. He does not want it to suffer.
      lifts: Each is the size of a hatbox, and has one button, marked UP.
      dent, dents:
        when: not (bell-stolen or thursday-stolen or ember-stolen or thursday-home or ember-alight or has waking bell)
        text: Three dents, in velvet. You did that.
      Waking Bell, bell, sock, clapper:
        when: bell-stolen
        text: Even in a sock, it makes your eyelids feel starched.
      Thursday, barrow, plums, basket:
        when: thursday-stolen
        text: She is snoring, with a light drizzle. The window is just about her size.
      ember, ash, egg cup, windowsill:
        when: ember-stolen
        text: Grey all through. Or very nearly all.
    choices:
      bell:
        do: Rescue the Waking Bell
        words: bell, sock, clapper
        when: bell-stolen
        roll: AGI stealth
        success: It comes out without a sound, which must be a first.
        failure: {text: 'The sock drops off. TING. {hero} is so awake that it hurts.', damage: 2, set: alarm}
        clear: bell-stolen
        gain: waking bell
        bots: often
        ideas:
          goal: take back the Waking Bell
          at: bell, sock
          success: It comes away without a sound, which must be a first.
          failure: You have it, but the sock drops off. TING. {hero} is so awake that it hurts, and so is the house.
      thursday:
        do: Boost Thursday out of the window
        words: thursday, market, free, plums
        when: thursday-stolen
        roll: STR athletics
        success: She wakes on the lawn, says that she is late for market, and stumps off with a small cloud over her.
        failure: {text: 'She is solid oak and full of rain. {hero} gets both before she is out and away.', damage: 2}
        clear: thursday-stolen
        set: thursday-home
        bots: often
        ideas:
          goal: send Thursday home
          at: Thursday, window
          success: Thursday wakes, says that she is late for market, and stumps off with a small cloud over her.
          failure: Thursday gets away, but she is solid oak, and she does it over {hero}.
      ember:
        do: Breathe on the ember
        words: ember, blow, kindle, light
        when: ember-stolen
        roll: INT wilds
        success: Nothing. Nothing. Then one pink speck, no bigger than a flea. It only wanted asking again.
        failure: {text: '{hero} gives up, and pockets it. That is when it catches.', damage: 2}
        clear: ember-stolen
        set: ember-alight
        bots: often
        ideas:
          goal: bring the ember back
          at: ember
          success: Nothing. Nothing. Then one pink speck, no bigger than a flea.
          failure: Nothing. {hero} gives up, and pockets it. That is when it catches.
      jar:
        do: Think hard about the jam jar
        words: jar, tomorrow, study, examine
        when: not knows-flaw
        roll: easy INT lore
        success:
          text: >
            To catch tomorrow, he would have to let it come. And the moment it came, it would be today. {hero} goes
            through it twice. The cleverest man in the world has missed it, and might be talked into trying.
          set: knows-flaw
        failure: It used to be gooseberry.
        bots: often
        ideas: no
      cloak:
        do: Open the case marked Slowness
        words: search, loot, cloak
        text: It takes a while. Inside is a cloak, and a receipt signed by a tortoise.
        gain: tortoise cloak
        bots: often
      bacon:
        do: Let out the Smell of Bacon
        listed: no
        words: free bacon, open cases, smash cases, free cuckoo
        text: >
          The Smell of Bacon goes up the stairs like a dog let off a lead. All over the house, people feel that it might
          be worth going on.
        bots: never
      leave:
        do: Return to the corridor
        words: corridor, leave, back
        go: corridor

  # ---- The family rooms: how to understand him ----

  landing:
    title: Statues
    text: >
      The family rooms are kept cold, so that nothing will go off. Frost furs the banisters. At the far end of the
      landing, in front of the nursery door, a ghost in a governess's collar stands with her face to the wall, and
      frost sprites are tiptoeing up behind her.

      She whips round. They freeze, which they are good at. "You are late for games," she says. "You may go in
      when you have touched the door. If I see you move, there will be Consequences."
    notes: >
      It is a game of statues, and one good roll wins it for the whole party. Miss Hitherto is alive and well and
      keeps a tea shop; this is only the impression that she made. A failure starts the fight.
    hint: Be very quick, or very still. Or remember that she has to say who moved.
    things:
      governess, ghost, Miss Hitherto, collar:
        text: You can see the wallpaper through her, and it is sitting up straight.
        topics:
          the rules, game, statues: >
            "One moves when I am not looking. One does not when I am. One does not tell tales, unless they are
            interesting."
          Consequences: '"They have a capital C. I should not enquire further."'
          the nursery, child, door: >
            "My last pupil could box the compass at six. I told her father that it would lead to something."
          herself, who are you, name: '"Miss Hitherto left some years ago. I am the impression that she made."'
        shrug: '"We do not ask questions during games."'
      sprites: Knee high, blue, and cheating. One of them is dripping.
      frost, banisters, floor, boards: Thick as fur. The last floorboard has a sly look.
      nursery door, door: White, with a china knob, and a patch worn in the paint where people have shouted "Home!"
    choices:
      creep:
        do: Creep up while her back is turned
        words: creep, sneak, tiptoe, play
        roll: hard AGI stealth
        success: {text: 'Three steps, stop. Three steps, stop. {hero} is given a gold star.', go: nursery}
        failure: {text: 'The last board has been saving up a creak for eleven years.', go: statues}
        ideas:
          goal: reach the nursery door
          at: governess, sprites, door, frost
          success: >
            When she next turns round, {hero} is touching the door and looking as if butter would not melt. It earns a
            gold star.
          failure: She turns round a whole second early. It is not fair, but she is the governess.
      pose:
        do: Hold a heroic pose until she tires
        words: pose, still, stand, statue
        who: Warrior
        roll: STR
        success:
          text: '{hero} stands on one leg, with a sword out, until she tries to dust it. That counts as losing.'
          go: nursery
        failure: {text: 'It is a magnificent pose, and so is the sneeze.', go: statues}
        ideas: no
      tell:
        do: Tell tales on the sprites
        words: tales, lie, blame, talk
        roll: easy CHA trickery
        success: {text: '"Please, Miss, he dripped." You stroll past during the inquiry.', go: nursery}
        failure: {text: '"Nobody likes a tell-tale," says the governess, swelling.', go: statues}
        ideas:
          goal: get past the governess
          at: governess, sprites, door, frost
          success: '"That is not in the rules," says the governess, "but it shows initiative." You may go in.'
          failure: '"I was not born yesterday," says the governess, swelling. "Nobody was."'
      hand:
        do: Put your hand up, and ask to be excused
        listed: no
        words: raise hand, ask excused, say please
        roll: CHA
        success:
          text: It is so long since anybody had manners. "You may," she says. "It is through the nursery."
          go: nursery
        failure:
          text: It is beautifully done. But putting your hand up is moving.
          go: statues
        bots: rarely
      glow:
        do: Follow a Guiding Light
        words: glow, guide
        cast: Guiding Light
        success: {text: 'It winks just before she turns, every time. It has played this before.', go: nursery}
        failure: {text: '"WHO has a light on after bedtime?"', go: statues}
      rush:
        do: Just run for the door
        words: fight, attack, charge, rush
        go: statues

  statues:
    title: Consequences
    text: >
      "You MOVED," says the governess, and rises three feet off the carpet. The sprites whoop, and come down the
      landing on their heels, in a spray of frost.

      She has not stopped playing, though. Every so often she still turns her face to the wall, and counts.
    notes: >
      The sprites freeze, and the governess rattles. In rounds 2 and 4 she turns away to count and loses her turn, and
      a hero can dash for the door. However this ends, the party gets into the nursery. With plans she puts out the
      light, and the sprites blow frost under the door. If it gets in, the toy box freezes and Tansy's trunk sticks.
    hint: The rules still hold. While she is counting, see to the sprites, or touch the door.
    things:
      nursery door, door: Ten yards off, with a gap under it that you could post a sandwich through.
      carpet, landing, frost: A long strip, stiff with frost. It would roll up into a good sausage.
      curtains, window, gas: Heavy brown velvet, with a sunset behind them.
      wall, wallpaper: There is a pale patch on it, at the height of her nose.
    fight:
      enemies:
        - enemy: governess
          hp: 3, 6, 9, 12, 15, 18
          2d6: {dl: '4, 5'}
          with_plans: {dl: '4, 5', hp: '3, 5, 7, 9, 12, 14', 2d6: {dl: '3, 4', hp: '3, 4, 6, 7, 10, 12'}}
        - enemy: landing-sprite
          count: 1, 2, 3, 4
          hp: 2, 3
          with_plans: {count: '2, 2, 3, 3, 4', hp: '1, 3, 3, 4'}
      leader: governess
      stake:
        clock: frost
        by: landing-sprite
        trick:
          shows: is blowing frost at the nursery door
          says: '{who} puffs. White ferns uncurl along the carpet.'
          broken: '{who} breathes in instead, and gets a headache.'
      choices:
        dash:
          do: Dash for the door while she counts
          words: dash, run, touch
          when: round = 2 or round >= 4
          roll: hard AGI acrobatics
          success: {text: '{hero} slides the last four yards and slaps the paint. "Home!"', win: yes}
          failure: {text: '{hero} slides the last four yards, and then six more.', damage: 1}
          ideas:
            goal: touch the nursery door
            at: door
            success: There is a slap of hand on paint. "Home!"
            failure: '{hero} misses the door, and finds the end of the landing.'
        curtains:
          do: Fling open the curtains
          words: curtains, window, light
          when: rules plans and (dark or round >= 3)
          text: In comes the sunset. Miss Hitherto says that it will fade the carpet, and is put right off her stroke.
          light: 5
          target: governess
          break_plan: yes
          bots: often
        runner:
          do: Stuff the carpet under the nursery door
          words: carpet, stuff, draught, block
          when: frost >= 1 and not nursery-frozen
          roll: INT
          success:
            text: '{hero} has lived in draughty houses. The frost has to go back and start again.'
            add: {frost: -2}
          failure: '"We do NOT play with the furnishings."'
          ideas:
            goal: keep the frost out
            at: frost, carpet, gap
            success: The frost has to go back and start again.
            failure: '"We do NOT play with the furnishings."'
      rounds:
        2:
          text: She turns to the wall. "One, two, three..."
          target: governess
          enemy_effect: frozen
          break_plan: yes
        3:
          - {when: dark, text: 'It strikes her that she cannot see who is moving. She turns up the gas.', light: 5}
          - {text: '"I SAW that." Her voice takes the skin off your ears.', to: party, damage: 1}
        4: {text: 'She turns to the wall again. She cannot help it.', target: governess, enemy_effect: frozen}
      won: {text: '"Well played," says the governess stiffly, and fades into the wallpaper.', go: nursery}
      lost: {text: 'You are sent to the nursery to think about what you have done.', heal: 6, go: nursery}
      fled: {text: 'You bolt through the nearest door, and it is the right one.', go: nursery}

  nursery:
    title: The Nursery
    text: >
      There is no dust here. Pencil marks climb the door frame, each with a date in grey ink: Tansy at two, Tansy at
      five, Tansy at twelve. The top one is level with your eyes, and the ink has run.

      Somebody has been sitting in a chair much too small for him, at a table covered in tiny tools. Beside the toy
      box, a scrap of some old afternoon is playing over and over, worn thin with being looked at.

      Through the next door you can hear a person folding things.
    revisit: The old afternoon is still going round. Next door, something is being folded again.
    notes: >
      Slow down here. The afternoon and the watch are two of the things that can reach Overmorrow at the end, and
      neither needs a roll. The watch was to be his going-away present. The inscription is not finished.
    hint: Look at the afternoon, and at the table. Then go and meet her.
    arrive:
      - set: knows-tansy
      - when: nursery-frozen
        text: The frost has got here first. The rocking horse has icicles, and the toy box is frozen shut.
      - when: rules plans and visited statues and not nursery-frozen
        text: The frost has stopped at the door. It is warm in here, and the feeling comes back into your ears.
        heal: 1
    things:
      door frame, pencil marks, marks, ink, dates: >
        Beside the last mark he has started to write the date, and put "Already?"
      chair: It has a rabbit on the back, and has been mended with clock springs. His knees must come up to his ears.
      next door, folding: Fold, fold, pat. A pause. Fold, fold, pat. It is always the same thing.
      toy box, box, toys:
        when: not nursery-frozen
        text: Something in it is rolling about by itself, and something else is coiled and waiting.
      icicles, toy box, box, toys, frost:
        when: nursery-frozen
        text: One solid block. Deep inside it, a marble blinks at you.
      rocking horse, horse: It has been rigged with a mainsail.
    choices:
      afternoon:
        do: Step into the old afternoon
        words: afternoon, memory, scrap, remember
        text: >
          A pond. A tall young man, with black hair, is kneeling in the mud, holding a toy boat by the stern. A very
          small girl is jumping up and down. "You have to let GO, Papa, or it's only a thing you're holding."

          He lets go. It sails right across. He is so proud that he falls in. Then there is a flicker, and he is
          holding it again.
        set: saw-boat
        bots: often
      table:
        do: Look over the little table
        words: table, tools, watch, examine, search
        text: >
          It is a sea watch, the kind that ships carry, and the best that was ever made. It has never been wound. He
          had begun to engrave the lid, and had got as far as DON'T GO. Then the tool has skidded, and there is a long
          scratch, and a good deal of room.
        gain: sea watch
        bots: often
      toys:
        do: Rummage in the toy box
        words: marbles, chest
        when: not nursery-frozen
        roll: easy AGI
        success: {text: 'A sorcerer''s child has unusual marbles. This one blinks.', gain: basilisk marble}
        failure: {text: 'A sorcerer''s child has an unusual jack-in-the-box.', damage: 2}
        ideas: no
      ride:
        do: Ride the rocking horse
        listed: no
        words: ride horse, rock horse
        text: It comes about smartly, and the boom gets you on the ear.
        bots: never
      measure:
        do: Measure yourself against the door frame
        listed: no
        words: measure height, measure myself, mark frame
        text: You are about Tansy at the top, or a bit under. You do not make a mark. It is not your door.
        bots: never
      tansy:
        do: Knock at the next door
        words: tansy, daughter, folding
        go: tansy
        bots: often
      leave:
        do: Slide down the banisters to the hall
        words: hall, leave, back, downstairs
        go: hall
        bots: rarely

  tansy:
    title: Tansy
    text: >
      This is the one window in the house that looks at the sea. A young woman with her father's nose is kneeling by a
      trunk. She puts in a jersey. She reaches for the lid, and the room blinks, and the jersey is on the bed.

      "Hello," she says. "You're new. I'd remember, I think." She picks up the jersey, and looks at the place where
      the folds have worn right through. "I'm sailing the day after tomorrow. Only I've been wondering. Would you tell
      me honestly how long I have been packing?"
    revisit: Tansy is folding the jersey. "Still here," she says.
    notes: >
      Tansy is brisk, funny and fond of him. The spell holds her for as long as the trunk is open. Each way of shutting
      it can be tried once, and sitting on it always works but hurts. Once free, she reaches the tower in round 3 of
      the duel. What she says about navigation is the heart of the story, so do not hurry it.
    hint: Tell her the truth, and ask about her work. Then get that trunk shut.
    things:
      Tansy, woman, daughter, nose:
        text: About twenty, with tar on her thumb and a pencil behind each ear. The nose suits her better.
        topics:
          her father, Papa, Overmorrow: >
            "He's the cleverest man in the world. He once spent a week inventing a way not to tell me that the hamster
            had died."
          the ship, Bright Prospect, voyage: >
            "Three masts, and she leaks a bit. Two years, if the maps are right. I'm rather hoping that they aren't."
          the jersey, packing: '"He knitted it. He says that he bought it, but no shop would do that to a sleeve."'
          her mother, brooch: '"I was three. He''s been counting us ever since, and it only takes him up to two."'
          the trunk, lid, spell: '"I get as far as the lid, and then I''m thinking that I ought to pack my jersey."'
        shrug: '"I don''t know. I feel as if I''ve had plenty of time to."'
      trunk, lid, labels: >
        It has four thousand luggage labels on it, one on top of another. Whatever holds this room is hooked under that
        lid.
      jersey, folds: >
        Navy blue, with one sleeve longer. There is a name tape in it, sewn on with about two hundred stitches.
      window, sea, ship: The Bright Prospect lies just below. The sill is worn into two dents, for elbows.
      bed, room: Charts, boots, and a bear who has been told that he is not coming, and is in the trunk.
    choices:
      truth:
        say: Eleven years.
        words: eleven, truth, honest, tell, answer
        text: >
          She sits back on her heels. "Oh, Papa," she says. "I expect he tells people it's ninety." Then: "I'm going to
          be so angry, in a minute. I thought he didn't mind. He said it was a splendid opportunity, and went to see
          to the clock."
        set: told-tansy
        bots: often
      work:
        say: What will you do on the ship?
        words: ask, job, sea, navigator
        when: told-tansy
        text: >
          "Navigator. Do you know how it's done? You carry a watch that keeps the time at home, and you never alter it.
          Every noon you look at the sun, and then you look at what o'clock it is at home, and the difference is where
          you are." She smooths the jersey. "That's all there is to it. You can go anywhere, so long as home keeps
          going. I did try to tell him."
        set: knows-noon
        bots: often
      news:
        do: Give her news of the moors
        words: news, nanny, douse, tuckett
        when: told-tansy and did knows-of-tansy and not tansy-free
        text: >
          "Nanny! I wrote to her only this evening." She stops. "Oh dear. How many times?" You tell her about the
          cold grate, and Mr Douse. "He used to leave me a night-light, shaped like a duck," she says. "That does it."
          She gives the trunk such a look that it shuts by itself.
        set: tansy-free
        bots: often
      slam:
        do: Force the lid down between blinks
        words: slam, push, shut, close
        when: told-tansy and not tansy-free
        roll: {attribute: STR, skill: athletics, grade: hard, disadvantage_when: nursery-frozen}
        success: {text: 'The whole evening pushes back. {hero} pushes harder. Click.', set: tansy-free}
        failure: {text: 'The room blinks, and {hero} is on the bed, neatly folded.', damage: 2}
        ideas:
          goal: get the trunk shut
          at: trunk, jersey, spell
          success: >
            The room starts to blink, and thinks better of it. Click. The trunk is shut, and Tansy is still there.
          failure: The room blinks, and {hero} is on the bed, neatly folded.
      unpick:
        do: Find the loose end of the spell
        words: unpick, unravel, magic
        who: Mage
        when: told-tansy and not tansy-free
        roll: INT lore
        success:
          text: It is tucked in at the corners, like a blanket. {hero} draws it off, and the lid drops by itself.
          set: tansy-free
        failure: It is the finest work that {hero} has ever seen, and it is all one knot.
        bots: often
        ideas: no
      revive:
        do: Wake her with a Revitalizing Touch
        words: revitalize, revitalise, cure
        when: told-tansy and not tansy-free
        cast: Revitalizing Touch
        success: {text: 'She gets eleven years of pins and needles, yells, and kicks the trunk shut.', set: tansy-free}
        failure: The room blinks, and {hero} is just about to try it.
        bots: often
      wear:
        do: Have her wear the jersey instead
        listed: no
        words: wear jersey, put on jersey, hide jersey, take jersey
        when: told-tansy and not tansy-free
        text: >
          She puts it on. The room blinks, and looks for the jersey, and blinks again. While it is wondering, she shuts
          the trunk with her foot.
        set: tansy-free
        bots: rarely
      sit:
        do: Sit on the trunk and refuse to budge
        words: weight, stay
        when: told-tansy and not tansy-free
        text: The room blinks forty times, and every one is like being shut in a book. Then it gives up. Click.
        damage: 2
        set: tansy-free
      come:
        say: Will you come up and talk to him?
        words: come, invite, tower, father, follow
        when: tansy-free
        text: >
          She tries a step, and it is like wading through toffee. "It's thickest round me. Go ahead, and I'll get
          there." She unpins her brooch. "Mother's. He could never say no to it. Stop him however you have to. But I
          should like somebody to wave to, if it can be managed."
        gain: silver tongue
        go: hall
        bots: often
      leave:
        do: Leave her for now
        words: leave, back, hall, return
        go: hall
        bots: rarely

  # ---- The tower ----

  stair:
    title: Four Hundred Steps
    text:
      - >
        The iron stair winds up the inside of the tower, round clock weights as big as haystacks. You are a quarter of
        the way up when a little bell rings, and the household turns out.
      - {when: not footmen-down, text: 'Brass footmen come marching down, in step.'}
      - {when: footmen-down, text: 'All that is left of the footmen comes clanking down, in a temper.'}
      - {when: not gargoyles-pleased, text: 'A gargoyle climbs in at the window.'}
      - {when: alarm, text: 'He has had time to wake the bats.'}
      - {when: not apprentices-free, text: 'The senior apprentice hurries up from below, mouthing "Sorry."'}
      - {when: apprentices-free, text: 'The bell rings again, for the apprentices. Nobody comes.'}
      - And a cupboard opens, and out comes the family skeleton. There is a door at the top. You need only get to it.
      - when: rules plans
        text: '"I put this stair up," says the skeleton, producing a spanner, "and I can take it down."'
      - when: rules plans and allies >= 2
        text: He sees how many friends you have brought, and knocks on the next cupboard. "Millicent? Company."
    revisit: The household has picked itself up, and is waiting on the stairs.
    notes: >
      The first stage of the showdown, and a running fight: whoever is still standing in round 5 has reached the top.
      The enemies depend on what the party has done in the house. Maureen arrives in round 1 and the goblins in round
      2. The climb hurts in round 4. An alarm brings bats as well. A beaten party is carried up anyway. With plans
      Great-Uncle Ambrose unbolts the stair, behind a guard of footmen, while the rest do the hurting. If it comes down,
      neither Meanwhile nor Maureen can help in the duel.
    hint: You do not have to win, only to keep climbing. One of those weights would spoil everybody's plans.
    things:
      weights, clock weights, chains: >
        Each is as big as a haystack, and hangs on a chain. A good shove would send one right across the stair.
      stair, steps, rail, banister, bolts: Iron, and held to the wall by three bolts, which now seems very few.
      cupboard: It has a small armchair in it, and a crossword.
      door, top: A long way up, and the size of a stamp.
      bell, window: The bell is on a wire from the top. It rings apologetically.
      spanner:
        when: rules plans
        text: Engraved TO AMBROSE, FROM ALL AT THE WORKS. REST IN PEACE.
    fight:
      enemies:
        - enemy: footman
          when: not footmen-down
          count: 1, 2, 2, 3, 4, 5
          hp: 2, 3, 4
          2d6: {dl: '4, 5'}
          with_plans: {count: '1, 1, 2, 2, 3, 4'}
        - {enemy: footman, name: Dented Footman, when: footmen-down, count: '1, 1, 1, 2, 3', hp: '1, 3, 4'}
        - {enemy: gutter, when: not gargoyles-pleased, hp: '1, 2, 3, 4', 2d6: {dl: '4, 5'}}
        - {enemy: senior-apprentice, when: not apprentices-free, hp: '2, 3, 4', 2d6: {dl: '4, 5'}}
        - enemy: ambrose
          when: not (rules plans and allies >= 2)
          hp: 1, 2, 3, 4
          with_plans: {dl: '4, 5', hp: '4, 6, 8, 10, 12, 14'}
        - {enemy: ambrose, when: rules plans and allies >= 2, dl: '4, 5', hp: '7, 9, 12, 14, 16, 18'}
        - {enemy: great-aunt, when: rules plans and allies >= 2, dl: '4, 5', hp: '4, 6, 8, 10, 12'}
        - {enemy: bat-swarm, when: alarm, hp: '1, 2, 3, 4'}
      stake:
        clock: bolts
        by: ambrose
        every: 1
        trick:
          shows: is undoing a bolt
          says: Great-Uncle Ambrose spins out a bolt, and keeps it in his ribs. The stair hums.
          broken: The spanner stays on the bolt, and Great-Uncle Ambrose goes round instead.
          strong: yes
      friends:
        - name: Big Maureen
          when: rules plans and did maureen-friend
          joins: 2
          does:
            - {target: weakest enemy, damage: 1, says: 'Maureen asks {target} to move along, with her elbow.'}
            - target: weakest ally
              heal: 2
              says: '"Open," says Maureen, and posts a spoonful of honey into {target}.'
        - name: Corporal Wurzel
          when: rules plans and did goblin-friend
          joins: 3
          does:
            - target: weakest enemy
              effect: frozen
              says: Corporal Wurzel puts a saucepan on {target}, and sits on it.
            - target: weakest enemy
              damage: 1
              says: '"Snig, left leg! Other Snig, the other left!" Over goes {target}.'
        - name: Ottoline Vetch
          when: rules plans and did forgave-ottoline
          does:
            - target: weakest enemy
              effect: frozen
              says: Ottoline Vetch is here, it turns out, asking {target} for a permit.
            - {target: party, shows: takes the minutes}
            - {target: party, shows: checks the minutes}
        - name: Soffit
          when: rules plans and gargoyles-pleased
          joins: 2
          does:
            - target: weakest enemy
              effect: frozen
              says: Soffit looks in at the window, and shows {target} his good side.
            - {target: party, shows: is being admired by Gutter}
      choices:
        weight:
          do: Set a clock weight swinging
          words: weight, push, shove, swing
          roll: hard STR athletics
          success:
            text: It goes out slowly, and comes back like the end of the world.
            enemy_damage: 2
            break_plan: yes
          failure: {text: 'It goes out slowly. {hero} turns round to take a bow.', damage: 2}
          ideas:
            goal: send a clock weight across the stair
            at: weights
            success: A weight goes out slowly, and comes back like the end of the world.
            failure: A weight goes out slowly, and comes back to {hero}.
        hold:
          do: Hold the stair, and dare them to come
          words: hold, roar, challenge, block
          who: Warrior
          text: '{hero} fills the stair from rail to rail, and asks who is first. They all feel that it is not them.'
          enemy_effect: distracted
          break_plan: yes
        bolt:
          do: Put a bolt back in
          words: bolt, screw, tighten, mend
          when: bolts >= 1 and not stair-down
          roll: AGI tinkering
          success:
            text: '{hero} picks one out of his ribs, and has it back in before he has stopped giggling.'
            add: {bolts: -1}
          failure: That was not a bolt. That was his toe.
          bots: often
          ideas:
            goal: make the stair fast again
            at: bolts, spanner
            success: That will hold. Great-Uncle Ambrose says that it is not how he would have done it.
            failure: It does not hold. Great-Uncle Ambrose says that he could have told you.
        dog:
          do: Throw one of his bones down the stairs
          listed: no
          words: throw bone, steal bone, take leg, steal spanner
          roll: AGI
          success:
            text: It bounces for a long time. Great-Uncle Ambrose has to manage with what is left.
            target: ambrose
            enemy_damage: 1
            break_plan: yes
          failure: He is very attached to it.
          bots: rarely
        bless:
          do: Bless the legs of all who climb
          words: bless, blessing, strength
          when: round >= 3
          cast: Blessing of Strength
          success: {text: 'You take the rest of the steps in nine strides, and shut the trapdoor.', go: top-step}
          failure: It lands on the banister, which has never felt better.
      rounds:
        1:
          - when: did maureen-friend
            text: '"Mind your backs." Big Maureen comes up the stair on both legs. It is four feet wide, and so is she.'
            enemy_damage: 1
            enemy_effect: distracted
        2:
          - when: did goblin-friend
            text: >
              "UNDERFOOT!" Forty goblins rise past you on a clock weight, with Midge on the winch. They unscrew
              everything that has a screw, and hit everything that has not.
            enemy_damage: 2
        3: Three hundred steps. Your knees would like a word.
        4: {text: 'Three hundred and fifty. You can see the door, through purple spots.', to: party, damage: 1}
        5: {text: 'Four hundred! You turn round at the top, and give the nearest of them one good push.', win: yes}
      won: {text: 'The household goes away down the stairs, and can be heard doing it for some time.', go: top-step}
      lost: {text: 'You are carried the rest of the way, and left at his door like boots.', heal: 3, go: top-step}
      fled: {text: 'You run, and have the sense to do it upwards.', go: top-step}

  top-step:
    title: The Top Step
    text:
      - >
        There is a small landing, with a window. From here you can see the edge of the evening, creeping out over the
        country like ink across a tablecloth. Beyond it are a great many people who have left things until tomorrow.
      - when: rules plans
        text: It has only three fields to go to Market Chiming, where they are lighting the lamps.
      - when: stair-down
        text: Behind you the stair ends in mid-air. Far below, a butler stands looking up, with a teapot.
      - when: rules plans and not stair-down
        text: The stair has held. Meanwhile, the butler, is coming up it with a teapot, one step at a time.
      - {when: did lit-the-beacon, text: 'Your beacon is burning on Morning Fell. The sun will know where to come.'}
      - when: did saved-thursday and not visited barrow
        text: 'Market Chiming has sent a hamper up after you. "One hour of Thursday, our best. Open when tired."'
      - >
        One door is left. The mat in front of it does not say WELCOME, or GO AWAY. It says NOT YET. You find that you
        have got your breath back, and something else with it.
    revisit: The mat still says NOT YET.
    notes: >
      Everyone gains a level here, and there is no way back down. Let them heal and share out what they carry. Ask each
      player what their hero means to do tomorrow.
    hint: Mend what you can. You may fight him, fool him or talk to him, and if one fails you can still try another.
    arrive:
      - {milestone: yes, cure: yes}
      - {when: heroes <= 2, heal: 4}
    things:
      window, evening, country, edge: It has just reached a man on a ladder. You hope that he was comfortable.
      Market Chiming, town, lamps, fields: >
        A steeple, a square and a good deal of washing. Nobody there has looked this way yet.
      mat: NOT YET. The other side says NOR NOW.
      door: Plain deal, with a line of grey chalk all round it. Somebody on the far side is walking up and down.
      cups, tea: 'The nearest has a biscuit in the saucer, and a note: "Sir, it is getting on." It was not.'
      beacon, Morning Fell:
        when: did lit-the-beacon
        text: One pink spark, a long way east, and quite steady.
      hamper:
        when: did saved-thursday
        text: It smells of hot pies and wet cobbles.
      stair, steps, weights: You look down, once. The clock weights have nearly run out of chain.
      Meanwhile, butler, teapot:
        when: rules plans and not stair-down
        text: He has not spilt a drop.
        topics:
          the master, Overmorrow: >
            "He is at his worst when he is losing. I should keep something in hand for the second half."
          tea: '"I bring one up every five to seven."'
        shrug: '"I could not take it upon myself to say."'
    choices:
      hamper:
        do: Open the hour of Thursday
        words: hamper, market, picnic
        when: did saved-thursday
        text: >
          It is the middle of a fine market morning. You sit on the edge of the horse trough, eating hot pies,
          and people keep stopping to shake your hand. Then it is five to seven, and you are ready.
        to: party
        heal: 6
        effect: inspired
        bots: often
      tea:
        do: Drink the tea left outside his door
        words: tea, cups, cup
        when: wounded
        text: There are some hundreds of cups, going back down the wall in rows. Every one of them is still hot.
        to: party
        heal: 2
        bots: often
      aura:
        do: Wrap up warm in a Protective Aura
        words: aura, protect, shield
        cast: Protective Aura
        success: {text: '{hero} does up the top button, and will hear no argument.', to: party, effect: shielded}
        failure: It has shrunk in the wash.
      weights:
        do: Haul the clock weights up, ready
        words: haul, wind, chain
        who: Warrior
        roll: STR athletics
        success:
          text: >
            A clock is no use started if it is not wound. {hero} spits on both hands, and brings up six tons of iron
            like a bucket from a well. The whole tower leans forward a little, and waits.
          set: clock-wound
        failure: {text: 'The weight stays where it is, and {hero} goes up.', damage: 1}
        bots: often
        ideas: no
      chalk:
        do: Correct the spell on his door
        words: correct, chalk, spelling
        who: Mage
        roll: INT lore
        success:
          text: >
            It is the finest ward in the world, and he has put two Ms in "tomorrow". {hero} crosses one out, writes "See
            me", and feels equal to anything.
          effect: inspired
        failure: '{hero} goes through it three times, and there is nothing wrong with it. It is most upsetting.'
        bots: often
        ideas: no
      knees:
        do: Put everybody's knees back in order
        words: knees, liniment, rub
        who: Healer
        roll: STR
        success:
          text: >
            {hero} goes along the line with the horse liniment. There is a noise like somebody treading on walnuts.
          to: party
          heal: 1
        failure: The liniment is for horses, and so is the smell. Nobody is any better, but they all say that they are.
        bots: often
        ideas: no
      mat:
        do: Look under the mat
        listed: no
        words: lift mat, look under mat
        text: >
          There is a key, with a label: FOR TANSY, ANY TIME, HOWEVER LATE. The door is not locked. You put it back.
        bots: never
      enter:
        do: Wipe your feet and go in
        words: enter, knock, onward
        go: clock-room

  clock-room:
    title: Master Overmorrow
    text:
      - >
        You are behind the face of the great clock, and the sunset comes through it like weak tea. The pendulum is as
        tall as a tree. It has been hauled to one side and tied to a hook, with the cord of a dressing gown.
      - >
        Beside it are a camp bed, a butterfly net, and a tall grey gentleman holding his dressing gown shut. He turns
        round, all the way. It is only a face. It needs a shave.
      - >
        "Good evening," says Master Overmorrow. "I am waiting for tomorrow, so that I can put it in a jar. Then nobody
        will ever have to lose anything again. I really cannot see why people are being so difficult."
      - {when: not boiler-out, text: 'Hot pipes run up the wall behind him, and he shimmers like a kettle.'}
      - {when: boiler-out, text: 'The pipes behind him are cold. He has hardly a shimmer left, and has put on a scarf.'}
      - when: signed-up
        text: Your contract is in his in-tray. "The new staff," he says. He will not take advice from staff.
    revisit: '"Good evening," says Master Overmorrow. "It generally is."'
    notes: >
      He is courteous, exhausted and quite sure. There are three ways on: fight, tempt him to let tomorrow come within
      reach (if the party knows the flaw), or speak of Tansy (if they know of her). A failure starts the duel, after
      which all three are still possible.
    hint: If you know what is wrong with his jar, tempt him. If you know who he is doing it for, say her name.
    things:
      Overmorrow, sorcerer, master, gentleman, face:
        text: Tall, grey, and so tired that his shadow has sat down.
        topics:
          tomorrow, plan, jar: >
            "It comes from the east, I believe. I have never actually seen one. They always seem to have just gone."
          the net: '"It is for butterflies, but I have had it let out."'
          everybody else, people, world, town: >
            "They will all be kept exactly as they are. I should have thought that they would be flattered."
          supper, cheese: '"I am just coming. I have only to see to the clock."'
          sleep, bed, himself: '"I did lie down once. But one shuts one''s eyes, and things get on without one."'
        shrug: '"That is a very good question," he says, "and I shall deal with it tomorrow."'
      pendulum: Two tons of brass, leaning on a piece of string. You can hear it wanting to.
      cord, hook, knot: A granny knot, with eleven years of spells on top. It has a tassel.
      camp bed, bed, mug: >
        It has never been slept in. There is a lopsided mug beside it, turned so that he can see the writing.
      butterfly net, net: The handle is worn to the shape of his hands. There has never been anything in it.
      dressing gown, pocket, scarf: >
        Grey, with a burn on one cuff. Something in the pocket is ticking, very quietly, like a mouse.
      clock face, clock, glass: From behind it says five past five, which is no help.
      pipes, shimmer, wards:
        when: not boiler-out
        text: Too hot to touch. He is wearing the heat like armour.
      cold pipes, pipes, shimmer, wards:
        when: boiler-out
        text: Stone cold. He has hung a sock on one, and it is not drying.
    choices:
      why:
        say: What are you so afraid of losing?
        words: why, ask, reason
        text:
          - >
            "The day after tomorrow, at ten past six in the morning, a ship goes round the headland with my daughter on
            it. Then I walk back up the hill, and open the front door, and it is quiet." He straightens the net. "I have
            been into it very thoroughly. There is no way of doing it that does not have that part."
          - when: not knows-tansy
            text: He does not say her name. It is on a lopsided mug by the camp bed, under LOVE FROM. It is Tansy.
        set: knows-tansy
        bots: often
      pocket:
        do: Pick the pocket of his dressing gown
        words: pickpocket, pocket, steal
        who: Rogue
        roll: AGI stealth alone
        success:
          text: >
            {hero} admires the view, and comes away with a teaspoon and something small that ticks. It is a spare
            minute. He had been keeping it for an emergency.
          gain: spare minute
        failure: '"The other one has the peppermints," says Overmorrow, without looking down.'
        bots: often
        ideas: no
      tempt:
        do: Offer to help him catch tomorrow
        words: trick, outwit, jar, net, bluff
        when: knows-flaw
        locked: You have not found the flaw in his plan.
        again: never
        roll: {attribute: INT, skill: trickery, grade: hard, disadvantage_when: signed-up}
        success: {text: '"It will never come while the clock is stopped," says {hero}. "You need bait."', go: jar}
        failure: {text: '"How kind," he says. "And how unlike you." He puts down the net.', go: duel}
        ideas:
          goal: tempt him to let tomorrow come
          at: jar, net, tomorrow
          success: He turns it over, looking for the catch. But he is very tired, and he does so want it to work.
          failure: '"How kind," he says. "And how unlike you." He puts down the net.'
      name:
        do: Speak to him about Tansy
        words: tansy, talk, daughter, persuade, understand
        when: knows-tansy
        again: never
        roll:
          skill: persuasion
          grade: hard
          alone: yes
          advantage_when: diagnosed and visited tansy
          disadvantage_when: not (visited tansy or diagnosed)
        success:
          text: Nobody has said that name in this room before. His hands fly up to stop you, and the knot feels it.
          go: pendulum
        failure: {text: '"You will kindly not," he says, very quietly, and the windows crack.', go: duel}
        ideas:
          goal: reach him through his daughter
          at: Tansy, daughter, mug, ship
          success: It goes in like a splinter. His hands fly up to stop you, and the knot feels it.
          failure: '"You will kindly not," he says, very quietly, and the windows crack.'
      bed:
        do: Send him to bed
        listed: no
        words: send bed, tell sleep, sing lullaby
        text: He looks at the camp bed as a sailor looks at land. "Tomorrow," he says.
        bots: never
      hug:
        do: Give him a hug
        listed: no
        words: hug, cuddle
        text: >
          It is like hugging a clothes horse. "Thank you," he says, over your head. "I am afraid that it makes no
          difference." But it takes him two goes to say it.
        bots: never
      fight:
        do: Go for the cord
        words: fight, attack, charge, cut, untie
        go: duel
        bots: often

  duel:
    title: The Hands of the Clock
    text:
      - >
        "I am so sorry about this," says Master Overmorrow, and beckons. With a long iron groan, the hands of the great
        clock climb in through its face and stand up on their points.
      - Wheels as big as millponds hang all round you, straining to turn. Over his head is the hour bell.
      - when: bell-stolen or thursday-stolen or ember-stolen
        text: A little lift pings in the wall. He has sent down to his Collection.
      - when: rules plans
        text: >
          He and the hands take turns at the biggest wheel. With every notch, the evening outside spreads by a field.
      - when: rules plans and did maureen-friend and not stair-down
        text: Big Maureen ducks in at the door, and folds her cardigan. "You still owe me wages," she tells him.
      - when: rules plans and did goblin-friend
        text: A clock weight rises through the floor, with Midge on it. She has found a screwdriver as long as she is.
      - when: rules plans and did troll-friend
        text: '"Say when, dear," calls Mrs Underarch, from the foot of the tower.'
      - when: rules plans and allies >= 2
        text: >
          "I did not know that one could bring friends," he says. A pair of little doors opens, and they are not little.
    revisit: '"Again?" he says. "Well, I am hardly the man to complain of that."'
    notes: >
      The second stage. He and the Hour Hand hit hard and pick on the weakest, but the hands drop when he does. With the
      boiler lit he has more HP, and scalds everyone in rounds 2 and 4. What he stole comes in rounds 2 to 4. So does
      help: Dorcas in 2, Tansy in 3, and Posy and the dawn in 4. A large party makes him lose his temper in round 5. He
      is never hurt, only too tired to go on. With plans they take turns to push the evening towards Market Chiming, and
      he is far worse at half his HP. Old friends fight beside the party, and he answers a crowd of them with the
      Cuckoo. If the town is swallowed, he is harder to shift from the pendulum.
    hint: The hands are his, so go for him. Nothing in this room could bear to hear the clock strike.
    arrive:
      when: signed-up
      text: He rings a little bell. You are under contract, and have bowed and said "Yes, Master" before you can stop.
      effect: rattled
    things:
      wheels, cogs, gears, spokes: >
        All teeth. A nimble person could get through the spokes, and a nine-foot one could not.
      hour bell, bell: Green, and as big as a hut. He flinches whenever anything goes near it.
      cord, pendulum, knot, hook: He keeps himself between you and it, and cannot help looking round.
      clock face, window, town, Market Chiming: >
        There are two holes where the hands came in. Through them you can see Market Chiming, looking very small.
      lift:
        when: bell-stolen or thursday-stolen or ember-stolen
        text: It has a little dial, and the needle is on its way up.
      Maureen, orc:
        when: rules plans and did maureen-friend and not stair-down
        text: She has brought an itemised bill.
      Midge, screwdriver:
        when: rules plans and did goblin-friend
        text: She has never seen so many things that undo.
      Meanwhile, butler, teapot:
        when: rules plans and not stair-down
        text: He steps over the Minute Hand without looking down.
    fight:
      enemies:
        - enemy: overmorrow
          when: boiler-out and not (rules plans and allies >= 2)
          hp: 5, 11, 17, 23, 28, 33
          2d6: {dl: '4, 5, 5, 6', hp: '5, 10, 15, 17, 21, 25'}
          with_plans: {hp: '5, 8, 12, 16, 20, 24', 2d6: {hp: '5, 7, 11, 13, 16, 19'}}
        - enemy: overmorrow
          when: not boiler-out and not (rules plans and allies >= 2)
          hp: 6, 13, 20, 26, 32, 38
          2d6: {dl: '4, 5, 5, 6', hp: '6, 11, 17, 20, 24, 29'}
          with_plans: {hp: '6, 9, 13, 18, 22, 26', 2d6: {hp: '6, 8, 12, 15, 18, 21'}}
        - enemy: overmorrow
          when: boiler-out and rules plans and allies >= 2
          hp: 9, 13, 17, 21, 25, 29
          2d6: {dl: '4, 5, 5, 6', hp: '9, 12, 15, 17, 20, 23'}
        - enemy: overmorrow
          when: not boiler-out and rules plans and allies >= 2
          hp: 10, 14, 18, 23, 27, 31
          2d6: {dl: '4, 5, 5, 6', hp: '10, 13, 16, 19, 22, 25'}
        - enemy: hour-hand
          when: heroes >= 2
          hp: 3, 4, 6
          dl: 3, 3, 4, 5
          2d6: {dl: '3, 3, 4, 6'}
          with_plans: {hp: '3, 3, 5, 6, 8, 9', 2d6: {dl: '3, 4, 4, 5', hp: '3, 3, 4, 5, 7'}}
        - {enemy: minute-hand, hp: '2, 3', 2d6: {dl: '4, 4, 5'}, with_plans: {2d6: {dl: 4}}}
        - {enemy: minute-hand, name: Second Hand, when: heroes >= 4 and not rules plans}
        - {enemy: second-hand, when: heroes >= 4 and rules plans}
        - {enemy: cuckoo, when: rules plans and allies >= 2, hp: '2, 4, 6, 8, 10'}
      leader: overmorrow
      stake:
        clock: dusk
        by: overmorrow, hour-hand, minute-hand, second-hand
        every: 3
        trick:
          shows: is pushing the evening outwards
          says: '{who} heaves the great wheel round a notch. Outside, another field of cows stops chewing.'
          broken: '{who} slips a cog. Three miles away, a cow finishes her mouthful.'
          strong: yes
      friends:
        - name: Big Maureen
          when: rules plans and did maureen-friend and not stair-down
          does:
            - {target: weakest enemy, damage: 1, says: '"That''s for January," says Maureen, and leans on {target}.'}
            - {target: party, shows: gets her breath back}
            - target: weakest ally
              effect: shielded
              count: 3
              says: Maureen stands in front of {target}, and it is like being indoors.
            - {target: party, shows: changes legs}
        - name: Midge
          when: rules plans and did goblin-friend
          joins: 2
          does:
            - target: weakest enemy
              damage: 1
              says: Midge finds a loose screw in {target}. "I did it!" she shrieks, and she did.
            - {target: party, shows: looks for something else to undo}
        - name: Dorcas
          when: rules plans and dorcas-here
          joins: 3
          does:
            - target: weakest ally
              effect: guided
              says: '"Left a bit," Dorcas tells {target}. "He never does the corners."'
            - target: party
              cure: 1
              says: Dorcas says his last spell backwards, and it comes off you like a wet coat.
        - name: Meanwhile
          when: rules plans and not stair-down
          joins: 3
          does:
            - {target: weakest ally, heal: 2, says: 'Meanwhile crosses the battle with the teapot. "Milk, {target}?"'}
            - {target: party, shows: warms the pot}
            - target: weakest ally
              heal: 2
              says: '"I do not take sides," says Meanwhile, and slips {target} the good biscuit.'
            - {target: party, shows: sees to the crumbs}
      parley:
        do: Ask him how long he can keep this up
        words: parley, talk, persuade
        when: round >= 3
        roll: {skill: persuasion, grade: hard, advantage_when: tansy-free}
        success: {text: '"For ever," he says. Then he hears it, and his arms drop.', go: pendulum}
        failure: '"Until seven," he says, through his teeth.'
      choices:
        strike:
          do: Hurl something at the hour bell
          words: throw, strike, chime
          roll: hard STR
          success:
            text: BONG. It is only one, but he takes it like a bill.
            target: overmorrow
            enemy_damage: 3
            break_plan: yes
          failure: It misses, and there is a long wait, and a greenhouse.
          ideas:
            goal: make the hour bell strike
            at: hour bell
            success: BONG. It is only one, but he takes it like a bill.
            failure: The bell says nothing. There is a long wait, and a greenhouse.
        wheels:
          do: Lead the hands into the wheels
          words: wheels, gears, cogs, jam, dodge
          when: enemies >= 2
          roll: hard AGI acrobatics
          success:
            - {text: '{hero} goes through the spokes, and the ironwork tries to.', target: minute-hand, enemy_damage: 3}
            - {target: second-hand, enemy_damage: 3}
            - {target: hour-hand, enemy_effect: paralysed, break_plan: yes}
          failure: {text: '{hero} is briefly part of the mechanism.', damage: 2}
          ideas:
            goal: catch the hands in the wheels
            at: wheels
            success: The wheels take hold of the ironwork, and chew.
            failure: '{hero} is briefly part of the mechanism.'
        bolt:
          do: Fray the cord with an Arcane Bolt
          words: bolt, shoot, zap
          cast: Arcane Bolt
          success:
            text: A thread parts. He cries out, and turns his back on you to mend it.
            target: overmorrow
            enemy_damage: 1
            enemy_effect: frozen
            break_plan: yes
          failure: It takes the tassel off.
        ring:
          do: Ring the Waking Bell
          words: ring, ting, wake
          when: has waking bell
          text: TING. For one moment he is wide awake, and sees the camp bed, and the net, and what he is doing.
          target: overmorrow
          enemy_damage: 3
          break_plan: yes
          bots: often
        yawn:
          do: Yawn at him
          listed: no
          words: yawn, sing lullaby
          roll: CHA
          success:
            text: It is a huge one, with a squeak at the end. He fights it with everything he has, and loses.
            target: overmorrow
            enemy_damage: 2
            break_plan: yes
          failure:
            text: He has been not yawning for eleven years. {hero} has not, and cannot stop.
            effect: rattled
          bots: rarely
        notch:
          do: Work out which cog winds the evening in
          words: cog, reverse, rewind, notch
          when: dusk >= 1 and not town-stopped
          roll: INT
          success:
            text: It is the little one. {hero} flicks it, and a whole field of cows goes "oo".
            add: {dusk: -1}
          failure: That one does the phases of the moon. It is now a banana.
          bots: often
          ideas:
            goal: wind the evening back in
            at: evening, cog
            success: The great wheel slips back a notch, and a whole field of cows goes "oo".
            failure: That does the phases of the moon. It is now a banana.
      rounds:
        2:
          - {when: not boiler-out, text: 'He opens a tap, and out comes scalding steam.', to: party, damage: 1}
          - {when: bell-stolen, text: 'He rings the Waking Bell. TING. It gets into your teeth.', to: party, damage: 1}
          - when: rules plans and did troll-friend
            text: '"WHEN!" you shout. Mrs Underarch takes hold of the tower, and tips it up like a jug.'
            break_plan: yes
          - when: dorcas-here
            text: >
              "Master?" Dorcas is in the doorway, shaking all over. "You've forgotten to carry the three." She pulls one
              thread of his spell, and yards of it come away. "Adequate," she says.
            target: overmorrow
            enemy_damage: 2
        3:
          - when: thursday-stolen
            text: He gives Thursday a shake, and some of the market falls out. It is the livestock end.
            reinforcements: {enemy: wild-boar, hp: '1, 2, 4'}
          - when: tansy-free
            text: >
              "PAPA." Tansy has reached the top of the stairs. He tries to hide a nine-foot iron clock hand behind his
              back.
            target: overmorrow
            enemy_effect: frozen
            break_plan: yes
          - {when: not tansy-free, text: 'He sighs, and eleven years of it land on you.', to: party, damage: 1}
        4:
          - {when: not boiler-out, text: 'The pipes knock, and here comes the steam again.', to: party, damage: 1}
          - when: ember-stolen
            text: He holds up the dead ember, and you remember just how it felt to watch it go.
            to: party
            effect: rattled
          - when: did lit-the-beacon or ember-alight
            text: A spark of real dawn finds the clock face, and turns the whole room pink. It is worth a breakfast.
            to: party
            heal: 2
            effect: inspired
          - when: posy-friend
            text: An eye fills the window. "I want my BIRTHDAY," says Posy, and sets fire to his hem.
            target: overmorrow
            enemy_damage: 2
        5:
          - when: heroes >= 3 and not rules plans
            text: He loses his temper, and throws a whole February.
            to: party
            damage: 2
          - when: rules plans
            text: >
              He throws all that he has left: Mondays, wet bank holidays, the week after Christmas. It takes as much out
              of him as it does out of you.
            target: overmorrow
            enemy_damage: 2
          - {when: heroes >= 3 and rules plans, to: party, damage: 3}
        7:
          when: rules plans
          text: He has not been to bed for eleven years, and it chooses this moment to catch up with him.
          target: overmorrow
          enemy_damage: 3
      won: {text: 'He snaps his fingers, and nothing comes. Even the spell on the knot has run out.', go: pendulum}
      lost: {text: '"There," he says, from a long way up. "Now nothing can happen to you."', go: mantelpiece}
      fled: {text: 'You get the door shut. He is too polite to follow.', go: top-step}

  mantelpiece:
    title: Under Glass
    text:
      - >
        You are four inches high, and standing on the mantelpiece under a glass dome, with some wax fruit. He has put
        you in a nice position. It is warm, and very peaceful, and you can feel yourself beginning not to mind.
      - >
        The hook that holds the pendulum is just below the end of the shelf. Something the weight of a glass dome might
        knock the cord right off it.
      - when: did troll-friend and not (visited barrow or visited rain)
        text: Far below, at the foot of the tower, somebody is humming. It sounds very like Mrs Underarch.
    notes: >
      One last chance, and say so: two tries, and after the second failure the party stops minding. Any success breaks
      the dome and the spell. Mrs Underarch, if she is a friend, needs no roll.
    hint: There is time for two tries, no more. Start with what you do best.
    arrive: {heal: 4}
    things:
      dome, glass, flaw: Thick and spotless, but for one tiny bubble, about the size of a cherry.
      wax fruit, fruit, cherry: The pear is taller than you are. Somebody, long ago, has tried the apple.
      hook, cord, pendulum: Just below the end of the shelf. It would not take much.
      shelf, mantelpiece, edge: Marble, and slippery. It really is a very nice position.
      Overmorrow, sorcerer: He is the size of a hill, and is looking for a duster.
    choices:
      shove:
        do: Walk the dome off the edge
        words: push, shove, force
        roll: very hard STR athletics
        success: {text: 'An inch. An inch. A long, bright fall, and you are your own size again.', go: pendulum}
        failure:
          - {text: 'It is such a heavy dome, and such a nice shelf.', add: {minding: 1}}
          - {when: minding >= 2, go: evening}
        ideas:
          goal: break out of the dome
          at: dome, fruit, hook, shelf
          success: There is a long, bright crash. You are your own size again, and the cord is off its hook.
          failure: It is such a thick dome, and such a nice shelf. It hardly seems worth the bother.
      bowl:
        do: Bowl a wax cherry at the flaw in the glass
        words: bowl, throw, fruit, crack
        roll: very hard AGI
        success: {text: 'The dome bursts, you shoot up like a bean, and the cherry hits the hook.', go: pendulum}
        failure:
          - {text: 'It rolls back. It looks rather well where it is.', add: {minding: 1}}
          - {when: minding >= 2, go: evening}
      plans:
        do: List all you meant to do tomorrow
        words: think, remember, plans
        roll: very hard INT
        success: {text: 'There is no room for it all. The dome bursts, and a splinter nicks the cord.', go: pendulum}
        failure:
          - {text: 'There was something about a haircut. It can wait.', add: {minding: 1}}
          - {when: minding >= 2, go: evening}
        ideas:
          goal: break out of the dome
          at: dome, fruit, hook, shelf, tomorrow
          success: The dome rings, and sings, and bursts. A splinter of it nicks the cord.
          failure: It was a good idea. It will still be a good idea later on.
      troll:
        do: Squeak for Mrs Underarch
        words: call, shout, help, troll
        when: did troll-friend
        text: >
          Anyone who lives under a bridge can hear very small feet. Four hundred steps below, somebody takes hold of the
          tower and gives it one short shake, as you might a money box.
        go: pendulum
        bots: often
      stay:
        do: Give up, and stop minding
        words: surrender, quit, rest
        go: evening
        bots: never

  jar:
    title: Catching Tomorrow
    text: >
      "Just until it is in reach," says Master Overmorrow. He sends down for the jar, and lets the pendulum go.

      The sun drops like an egg off a table. Stars go over with a hiss. He leans out through the clock face with his
      net, and far away to the east there is a thin green line, coming closer.

      "One moment," he says slowly. "When it gets here, will it not be..." He needs about ten seconds to finish that
      thought. Tomorrow needs about twelve.
    notes: >
      The party must keep him from thinking, and has two tries. After the second failure he sees the trick, and the
      party must beat him or reach him after all. Take any silly idea that the players offer, at the same odds.
    hint: It does not have to be clever. It only has to be now.
    things:
      Overmorrow, sorcerer, master: His lips are moving. He has got as far as "to".
      green line, line, tomorrow, east, dawn: It is coming over the sea like a dropped ribbon, and much too slowly.
      jar, lid, net: He has the net in one hand and the jar under his arm. The lid is on the sill, beside your fingers.
      stars, sky, sun: Eleven years of them, going by like sparks from a grindstone.
    choices:
      point:
        do: Shout "There it goes!" and point
        words: point, yell, distract, lie
        roll: easy CHA trickery
        success: {text: 'He is the cleverest man in the world, and he looks.', go: today}
        failure:
          - {text: '"No, that is a gull. Now, where was I?"', add: {thought: 1}}
          - {when: thought >= 2, go: pendulum}
        ideas:
          goal: keep him from finishing that thought
          at: Overmorrow, jar, green line, stars, sorcerer, him
          success: '"I beg your pardon?" he says. It takes two seconds, and two were all that you needed.'
          failure: '"Not now," he says. "Where was I?"'
      spell:
        do: Ask him for seven eights
        words: question, sum, multiply
        roll: hard INT
        success: {text: '"Fifty-four," he says. "No. Wait." It gets everybody.', go: today}
        failure:
          - {text: '"Fifty-six. As I was saying."', add: {thought: 1}}
          - {when: thought >= 2, go: pendulum}
      lid:
        do: Palm the lid of the jar
        words: lid, steal, hide, pocket
        roll: hard AGI stealth
        success: {text: '"I had it a second ago," he says, patting himself. It was an important second.', go: today}
        failure:
          - {text: '"Thank you," he says, taking it back. "Now, then."', add: {thought: 1}}
          - {when: thought >= 2, go: pendulum}
        ideas:
          goal: keep him from finishing that thought
          at: Overmorrow, jar, green line, stars, sorcerer, him
          success: He stares at {hero}. It is only for a second or two, but they were important ones.
          failure: He steps round it without looking. "Now, then."
      confess:
        do: Own up that it is a trick
        words: confess, truth, admit
        go: pendulum
        bots: never

  pendulum:
    title: The Last Five Minutes
    minutes: 5
    text:
      - {when: not visited jar, text: 'The cord slithers to the floor, and the pendulum begins to move.'}
      - {when: visited jar, text: '"TODAY," he says, and spends his last spell on hauling the evening back.'}
      - Master Overmorrow runs in front of the pendulum, and catches it in his arms.
      - {when: not knows-tansy, text: '"My Tansy," he says. "My daughter. She sails the day after tomorrow."'}
      - >
        There is no magic in it now. It is two tons of brass and one old man, with his slippers sliding on the boards.
        "Please," he says. "It is not that I want her to stay. I only want it not to be yet."
      - {when: town-stopped, text: 'The weight of a whole stopped town is on his side. He will be hard to shift.'}
      - when: clock-wound
        text: The weights that {warrior} wound are pulling on your side. The works only need starting.
      - {when: tansy-free, text: 'Tansy is in the doorway, with her boots on. For once she does not know what to say.'}
      - You could pull him off it. Or you could tell him three true things, and see if he will let go by himself.
    revisit: '"TODAY," he says, and hauls the evening back by hand. He has the pendulum in his arms again.'
    notes: >
      The last stage. Count the things that reach him: after three, he can be asked to let go, which is the best
      ending. Let players use their own words, and count anything true and kind. Force wins too, and so does waiting.
      The only way to lose now is to give up.
    hint: Anything from the kitchen or the family rooms would reach him. Once three things have, ask him to let go.
    arrive: {set: knows-tansy}
    things:
      Overmorrow, sorcerer, master, man:
        text: His cheek is flat against the brass, and his eyes are shut. He looks like somebody's father.
        topics:
          Tansy, daughter: >
            "She had a tooth out when she was six, and asked if she might keep the pliers. How can she be old enough?"
          the ship, sea, voyage: '"I have had it looked at. It is a perfectly good ship. I was so disappointed."'
          afterwards, fear, quiet: >
            "There will be one plate," he says. "I have been into it, and it keeps coming out at one plate."
        shrug: '"In a minute," he says. "Please. In a minute."'
      pendulum, brass: It has moved an inch, and it wants the rest.
      slippers, rug, boards: The slippers are on a small rug, and the rug is on its way.
      cord, hook: Only a dressing gown cord, after all.
      levers, works, hat: A row of levers, none of them labelled. He has hung his hat on one.
      Tansy, daughter, boots:
        when: tansy-free
        text: She has one hand on the door frame, and is holding on nearly as hard as he is.
        topics:
          her father, Papa, what to do: >
            "Don't pull him off," she says. "Not if there's anything else. Tell him something true."
        shrug: She shakes her head, without taking her eyes off him.
    choices:
      tray:
        do: Take the cover off the supper tray
        words: tray, cheese, food, cold
        when: has supper tray
        text: >
          You tell him that it is getting cold. You tell him that he has kept this evening for eleven years, and has not
          been to it. He looks at the two forks. "I was just coming," he says. "I was only seeing to the..."

          That has reached him.
        lose: supper tray
        add: {reached: 1}
        bots: often
      boat:
        say: It's only a thing you're holding.
        words: boat, pond, afternoon
        when: saw-boat
        text: >
          He shuts his eyes. "It went right across," he says. "Straight as a rule. I had made it rather well, you see."
          And then, after a while: "I made her rather well."

          That has reached him.
        add: {reached: 1}
        bots: often
      watch:
        do: Show him the sea watch
        words: watch, lid, present, gift
        when: has sea watch
        text: >
          "That is not what it was going to say," he says. "There was more. I got that far, and looked at it, and it
          was so exactly what I meant."

          That has reached him.
        add: {reached: 1}
        bots: often
      noon:
        do: Explain how a navigator finds her way
        words: noon, sun, navigation
        when: knows-noon
        text: >
          You tell him about the sun, and the time at home. He has always been quick at sums. "Every noon?" he says.
          "She would have to think what o'clock it was here? Every day?" And then: "But if it were stopped, she would
          be lost."

          That has reached him.
        add: {reached: 1}
        bots: often
      nurse:
        do: Tell him what Nanny Tuckett said
        words: nurse, moors
        when: did knows-of-tansy
        text: >
          You tell him that she keeps the shoes in order of size, and that she says he is not wicked. "Did she say
          anything else?" You tell him to stand up straight. He very nearly does.

          That has reached him.
        add: {reached: 1}
        bots: often
      wrong:
        do: Own up to being wrong, in front of everyone
        words: wrong, mistake, confess, accusation
        when: did wrong-accusation
        text: >
          "What did you do?" he whispers. You tell him that you said sorry, in a hat, and that then it was the next
          day. "And that helps?" You tell him that it is more or less what the next day is for.

          That has reached him.
        add: {reached: 1}
        bots: often
      hands:
        do: Bandage his poor hands
        words: hands, heal, doctor, tend
        who: Healer
        text: >
          {hero} does them one at a time, so that he need not let go, and says that this kind of thing hurts badly and
          is not fatal. He had not known that it could be both.

          That has reached him.
        add: {reached: 1}
        bots: often
      own:
        do: Speak of the day you left home yourself
        words: talk, persuade, comfort, story
        roll: easy CHA persuasion
        success:
          text: >
            {hero} tells who stood at the gate, and how small they got, and that they were still waving at the bend.
            "You looked back?" he says. "They do look back?"

            That has reached him.
          add: {reached: 1}
        failure: It comes out as a story about a missed coach. He says that it must have been very trying.
        ideas:
          goal: say something that reaches him
          at: home, Tansy, daughter, letters, love, goodbye, family, ship, visit
          success: >
            He is quiet for so long that you think he has not heard. "I had not looked at it like that," he says. That
            has reached him.
          failure: It does not come out the way you meant. He says that it is kind of you to try.
      hold:
        do: Help him hold it
        listed: no
        words: help hold pendulum, help him, hug, take weight
        text: >
          You put your shoulder next to his. It is dreadfully heavy. "Nobody has ever," he says, and then, "It is, isn't
          it?" That has reached him.
        add: {reached: 1}
        bots: rarely
      ask:
        say: You can let go now.
        words: release, ready, finish
        when: reached >= 3
        locked: Three true things must reach him first.
        text: >
          "Will it be dreadful?" he says. You say yes, for a bit. He nods. He takes one arm away, and then, as if he
          were setting something down on a pond, the other.

          Tock.
        go: supper
        bots: often
      bait:
        do: Offer one chance at tomorrow, with the net
        words: trick, outwit, jar, catch
        when: knows-flaw and not visited jar
        text: He cannot hold on much longer, and he knows it. You can see him wanting it to be a good idea.
        go: jar
      haul:
        do: Haul him off the pendulum
        words: haul, pull, force, drag, fight
        roll: {attribute: STR, skill: athletics, disadvantage_when: town-stopped}
        success: {text: 'He weighs no more than a coat. {hero} had not expected that.', go: tick}
        failure: {text: 'You would not think that there was so much grip in him.', damage: 2}
        ideas:
          goal: get him off the pendulum by force
          at: pendulum, slippers, levers
          success: He comes away all at once, and the pendulum goes by like a train. He weighs no more than a coat.
          failure: >
            You would not think that there was so much grip in him. The pendulum slips a foot, and it is {hero}'s.
      trip:
        do: Whisk the rug from beneath his slippers
        words: trip, mat
        roll: {attribute: AGI, disadvantage_when: town-stopped}
        success: {text: 'He sits down, and the pendulum goes over his head like a train.', go: tick}
        failure: {text: 'The pendulum slips a foot, and it is {hero}''s.', damage: 2}
      lever:
        do: Find the lever that starts the works
        words: lever, machinery, mechanism, think
        roll: {skill: lore, advantage_when: clock-wound, disadvantage_when: town-stopped}
        success: {text: 'It is the one that he has hung his hat on. The pendulum lifts him aside like a cat.', go: tick}
        failure: {text: 'That one works the cuckoo, and it is a very large cuckoo.', damage: 2}
      wait:
        do: Stand there until his arms give out
        words: wait, nothing
        text: It takes much longer than you would have thought possible. You look at the floor.
        go: tick
        bots: rarely
      tie:
        do: Give up, and let him keep his evening
        words: tie, surrender, quit
        go: evening
        bots: never

  supper:
    title: Seven O'Clock
    text:
      - >
        It takes five minutes to get down the stairs. As you reach the bottom, two hundred clocks strike seven, the
        rain falls on the roof, and a cat lands on a cushion as if it had meant to all along. The butler hits the gong
        so hard that he has to be given a chair.
      - >
        Tansy is extremely angry for a quarter of an hour, and her father says "Yes" and "I know" in all the right
        places. Then she puts her face in his dressing gown. Then there is toasted cheese.
      - {when: cheese-eaten, text: 'It is one slice short. He says that he is not hungry, and she cuts hers in half.'}
      - {when: stair-down, text: 'You did the last hundred steps on a clock weight, and he would like another go.'}
      - when: not has sea watch
        text: >
          By his plate is a sea watch that he once began making for her. He had got as far as engraving DON'T GO on the
          lid, and then there is a long scratch. He covers it with his napkin.
      - when: not knows-noon
        text: >
          She explains navigation, with the cruet. You carry a watch that keeps the time at home, she says, and look at
          it every noon, and that is how you know where you are. He asks her to say that again.
    notes: Nothing can go wrong now. Let the players sit at the table for as long as they like.
    hint: There is nothing left to do but be there.
    things:
      Overmorrow, sorcerer, master, father:
        text: He has cheese on his cuff, and keeps looking at the window, where it is getting dark. He is bearing it.
        topics:
          the cheese, supper: '"It is a little overdone," he says, wonderingly. "It went on cooking."'
          the time, clock: >
            "Twenty past seven. I had forgotten that there was such a thing. It is rather a nice shape."
          the list: '"I have turned it over, and begun another. It is chiefly socks for the voyage."'
        shrug: '"Do you know, I have no idea," he says. "I expect that we shall find out."'
      Tansy, daughter:
        text: Her eyes are red, and she is on her third slice.
        topics:
          her father, Papa: '"I haven''t finished being angry. I''m going to do the rest by post."'
          the ship, voyage: >
            "The captain says that we're eleven years late, and will have to make it up on the straight bits."
        shrug: '"Ask me tomorrow," she says, and kicks her father under the table.'
      toasted cheese, cheese, table, plates, cruet: >
        The table was laid for two. It has been let out with a door and a trunk.
      cat, cushion: It is washing, and wishes it understood that nothing happened.
      butler, Meanwhile, gong, chair: He is lying back with his eyes closed. The gong is still going.
      clocks, rain, window: Ticking, pattering and getting dark. You had not known that it was such a noisy business.
      napkin, watch:
        when: not has sea watch
        text: There is something round under his napkin. He has a hand on it.
    choices:
      toast:
        do: Propose a toast to tomorrow
        words: toast, drink, glass, cheers
        text: >
          There is a nasty pause. Then Master Overmorrow stands, and lifts his glass about an inch. "I understand," he
          says, "that some of them are quite good."
      after:
        say: What will you do, afterwards?
        words: ask, talk, future
        text: >
          "Take everything back, and apologise. That should see me through to the spring." He pushes a crumb about.
          "There is the walk back up the hill, when she has gone. I wonder if you would be going that way."
        set: walk-promised
        bots: often
      eat:
        do: Have some toasted cheese
        listed: no
        words: eat cheese, eat supper
        text: It was worth the wait, though you would not say so in this house.
        bots: never
      bed:
        do: Go to bed, and let it be tomorrow
        words: bed, sleep, leave, onward, rest
        text: >
          Tomorrow comes. They spend it doing nothing much, together. Late that night you hear, from the nursery, the
          small, steady scratch of an engraving tool.
        lose: sea watch
        go: quay

  # ---- Endings ----

  quay:
    title: The Day After Tomorrow
    text:
      - It is six in the morning, and cold, and the whole household has come down to the quay.
      - when: visited boiler and not present-burnt
        text: Posy is wearing a badge that says 6, and showing it to the fish.
      - when: present-burnt
        text: Posy's present was a badge. It has melted, and she has to tell people what it said.
      - {when: signed-up, text: 'He has torn up your contract, though you had to give a week''s notice.'}
      - when: town-stopped
        text: Market Chiming is still rubbing its eyes. It will be twenty minutes behind everywhere else for ever.
      - when: rules plans and visited duel and not town-stopped
        text: Market Chiming, which the evening never reached, has sent its band. It is kindly meant.
      - {when: dorcas-here, text: 'Dorcas has a reference in grey ink. It says "Better than I am." She keeps checking.'}
      - {when: dorcas-caught, text: 'He let Dorcas out himself. She has not forgiven him, and he says she is right.'}
      - {when: did forgave-ottoline, text: 'Ottoline Vetch has the date stamp, and has never been so happy.'}
      - {when: torch-owed, text: 'Honest Fleck has come about a torch.'}
      - {when: did maureen-friend, text: 'Big Maureen has carried the trunk down, and is sitting on it.'}
      - {when: did goblin-friend, text: 'Nan Gristle has sent a vest, and Tansy has been made to put it on.'}
      - {when: did troll-friend, text: 'Mrs Underarch has brought sweet peas, and is watching from the boat shed.'}
      - when: bell-stolen or has waking bell or thursday-stolen or thursday-home or ember-stolen or ember-alight
        text: All that you ever lost to him is on its way home, with a note.
      - >
        He has a speech, in eleven parts. What he says is, "Have you got your jersey?" Then he takes out the sea watch,
        winds it, sets it by the clock on the tower, and puts it in her hand.
      - >
        She looks at the lid. It still says DON'T GO. But he has polished out the scratch, and used the rest of the
        room, and now it says DON'T GO SLOWLY ON MY ACCOUNT.
      - >
        The tide turns. He waves, and you wave with him. She has a great deal to do, and is doing it well, and it is
        not until the harbour mouth that she looks back. He waves while she is a face, and while she is a jersey, and
        while she is a speck; and for some time after the ship has gone round the headland, in case she can still see.
      - when: walk-promised
        text: You walk up the hill with him. When he opens the front door, it is not quiet. It is ticking.
      - >
        He keeps the best time in the country now. And every day, a little earlier as the ship goes east, he stops
        whatever he is doing and stands for a moment by the clock. It is noon where she is. She is looking to see what
        time it is at home.
    notes: The best ending. Read it slowly, and leave a gap before anybody has to say anything.
    arrive: {gold: 100, lose: waking bell, remember: 'let-tomorrow-come, waved-goodbye'}
    ending: victory

  today:
    title: A Jar of Today
    text:
      - >
        The sun comes up. He swings the net, claps his hand over the jar, and holds it to the light, and all over the
        house the clocks begin to tick. "I have it," he says. "I have got..." He reads the label. He looks out of the
        window. "Oh," he says. "It's today."
      - >
        He starts to laugh, and it turns into the other thing, and back again. "That was very well done. I should have
        given it full marks." He could stop it all again, but he has seen the hole in it now.
      - when: not knows-tansy
        text: '"It was for my daughter," he says. "She is going to sea, the day after tomorrow. No. Tomorrow, now."'
      - >
        There is one day left before the ship sails, and he has it in a jar. He carries it to his daughter in both
        hands, so as not to spill any. "I seem to have this," you hear him say. "I wondered if you would like half."
      - {when: dorcas-caught, text: 'A door in the corridor comes unlocked. Dorcas walks out, and keeps walking.'}
      - {when: did troll-friend, text: 'You did remember to shout. Mrs Underarch says that it could have been louder.'}
      - {when: visited boiler, text: 'From somewhere below comes a roar of "I''M SIX."'}
      - {when: present-burnt, text: 'It is followed by a smaller voice, asking what used to be in the parcel.'}
      - when: town-stopped
        text: >
          In Market Chiming a ball comes down at last, on a boy who has stopped looking. The town is late ever after.
      - when: rules plans and visited duel and not town-stopped
        text: The sun gets to Market Chiming on time. You kept the evening off it, and nobody there will ever know.
      - {when: has sea watch, text: 'You leave the sea watch on her trunk, just as it is. She will know what he meant.'}
      - >
        Everything that he collected is sent home. He cannot face the quay, next morning, but he watches from the tower,
        and the Bright Prospect dips her flag to it. He keeps the jar on his windowsill. It is always full, and he is
        slowly learning to use it up.
    notes: Overmorrow is outwitted, and takes it well. He never quite said goodbye, but they had the day.
    arrive: {gold: 100, lose: 'sea watch, supper tray, waking bell', remember: let-tomorrow-come}
    ending: victory

  tick:
    title: Tick
    text:
      - >
        The pendulum swings. The sun goes down, the rain lands, and two hundred clocks strike seven. Out in the world,
        everybody gets a tomorrow, and most of them waste it, and that is their business. You have won.
      - >
        Master Overmorrow sits on the floor with his hands in his lap. "Quite right," he says. "Would you shut the door
        as you go?" He does not come down to supper. He does not come down the next day, either.
      - {when: dorcas-caught, text: 'A door in the corridor comes unlocked. Dorcas walks out, and keeps walking.'}
      - {when: visited boiler, text: 'Posy turns six. There is not much left of the cake, or the table.'}
      - when: present-burnt
        text: There was nothing left of her present to begin with. She is brave about it, loudly.
      - {when: cheese-eaten, text: 'The primroses close at last, all but one, which has indigestion.'}
      - when: town-stopped
        text: Market Chiming starts again with a jerk, and spills its tea. Its clocks have been slow ever since.
      - when: rules plans and visited duel and not town-stopped
        text: >
          The evening never did reach Market Chiming. A boy there throws a ball up, and catches it, and goes in to bed.
      - {when: has sea watch, text: 'You give Tansy the sea watch. She reads the lid, winds it, and says nothing.'}
      - >
        You send home everything that he collected. On the second morning you carry his daughter's trunk to the quay,
        and she stands at the stern of the Bright Prospect, looking up at the tower, all the way out to the headland.
        Nobody looks out.
      - >
        Then, at ten past six, which is no time for it, the great clock begins to strike. Somebody is doing it by hand.
        It strikes once for every year of her age, and one to grow on, and far out on the water a small figure takes
        off her hat and waves it.
    notes: Overmorrow is beaten, and the world is safe. He may come down in time; there is plenty of it now.
    arrive: {gold: 100, lose: 'sea watch, supper tray, waking bell', remember: let-tomorrow-come}
    ending: victory

  evening:
    title: A Lovely Evening
    text:
      - >
        He ties the cord in a double bow, and puts everyone back where they were. "There," he says. "No harm done. You
        must stay to supper; it is in five minutes."
      - >
        It really is a lovely evening. It spreads over the hills and the market towns, and wherever it comes, nobody
        grows old, or leaves home, or finds out how the story ends. You have a place on the mantelpiece, with a view.
      - >
        But downstairs a young woman is looking at a jersey that has worn through at the folds. She puts it down. She
        has had an idea about the mantelpiece, and a poker. It may take her a while to get up the stairs, but it is
        only five to seven, and you can always try again.
    notes: A defeat, but nothing can be lost where nothing happens. Offer them the same evening again.
    arrive: {lose: 'sea watch, supper tray, waking bell'}
    ending: defeat
