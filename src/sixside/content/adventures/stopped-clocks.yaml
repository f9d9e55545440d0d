format: 1
title: The House of Stopped Clocks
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

enemies:
  overmorrow:
    dl: 6
    hp: 12
    damage: 2
    habit: weakest
    about: He picks on whoever is most tired, because he knows the signs.
    attacks: [drops a wet Sunday on, takes ten years out of the knees of, apologises and flings an hour at]
  hour-hand:
    name: Hour Hand
    dl: 4
    hp: 6
    agility: 0
    damage: 3
    habit: weakest
    about: Nine feet of black iron. You never see it move, and then it has.
    attacks: [comes round to, strikes at, bears down on]
  minute-hand:
    name: Minute Hand
    dl: 5
    hp: 3
    agility: 4
    habit: weakest
    about: Long, thin and punctual. It goes wherever the trouble is.
    attacks: [sweeps at, points sharply at, ticks off]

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
  honey:
    name: jar of Maureen's honey
    about: Restores 5 HP. Orcish bees do nothing by halves.
    price: 10
    heals: 5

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
    revisit: It is still five to seven. The front door, the garden and the hanging rain are all where you left them.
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
    choices:
      guests:
        do: Say that you are expected for supper
        words: lie, bluff, guests, talk
        roll: {skill: trickery, grade: easy, disadvantage_when: did wrong-accusation}
        success: {text: '"Supper," says Meanwhile, and his eyes fill. "At seven. Oh, do come in."', go: hall}
        failure: {text: '"The table is laid for two," says Meanwhile, and steps aside for the footmen.', go: footmen}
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
      5. Footmen beaten here are missing from the tower stair, but the noise wakes the house.
    hint: Pull the carpet, or pinch their keys. Or just keep them busy, for that ticking is getting slower.
    arrive: {set: alarm}
    fight:
      enemies:
        - {enemy: clockwork-guard, name: Footman, count: '2, 2, 3, 4, 5', hp: '2, 4', 2d6: {dl: '4, 5'}}
      choices:
        carpet:
          do: Pull the carpet out from under them
          words: carpet, rug, tug, yank
          roll: hard STR athletics
          success: {text: 'It sounds like a brass band falling off a pier.', enemy_damage: 1, enemy_effect: distracted}
          failure: '{hero} gets a double handful of fringe.'
        keys:
          do: Nip behind and wind their keys backwards
          words: keys, key, unwind
          roll: hard AGI tinkering
          success: {text: 'They straighten up, un-bow, and have to think what comes next.', enemy_effect: frozen}
          failure: {text: 'Wrong way. The footman says thank you, and hits {hero} much harder.', damage: 1}
      rounds:
        3: {text: 'Tick, go the footmen. Tick. There is a longish wait. Tock.', enemy_effect: distracted}
        5: {text: 'A halberd comes down slower, and slower, and stops just short of your hat.', win: yes}
      won: {text: '"I shall say that you insisted," says Meanwhile.', set: footmen-down, go: hall}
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
    choices:
      lightning:
        do: Coax the lightning into a bottle
        words: lightning, fork, catch, bolt
        roll: hard INT wilds
        success: {text: 'It goes in tail first, like a cross eel.', gain: bottled lightning}
        failure: {text: 'It has only stopped moving. It has not stopped being lightning.', damage: 2}
      flatter:
        do: Tell them they are both hideous
        words: flatter, compliment, praise, talk
        roll: easy CHA persuasion
        success: {text: '"Both!" they say, and hold the skylight for you.', set: gargoyles-pleased}
        failure: {text: '{hero} lets slip the word "striking". They scream for a full minute.', set: alarm}
        go: nursery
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
      slip:
        do: Slip by while they argue
        words: slip, sneak, creep, skylight
        roll: AGI stealth
        success: They have got on to each other's nostrils, and you are not missed.
        failure: {text: 'A slate goes, and {hero} goes with it. They scream in harmony.', damage: 2, set: alarm}
        go: nursery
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
      they can be made to think that it is morning.
    hint: They only come out in the evening. What would they do if it were morning?
    fight:
      enemies:
        - {enemy: strangling-vine, name: Primrose, count: '1, 2, 2, 3, 3, 4', hp: '3, 3, 5, 5, 6', dl: 3}
        - {enemy: marsh-adder, count: '1, 1, 2, 3, 3, 4'}
      choices:
        crow:
          do: Crow like a cockerel
          words: crow, morning, cock, rooster
          roll: CHA trickery
          success: {text: 'The primroses start guiltily, and furl like umbrellas.', win: yes}
          failure: It is more of a hen, and a hen with doubts.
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
          success: {text: 'It comes up like a long, rude word.', target: strangling-vine, enemy_damage: 2}
          failure: The root heaves back.
      won: {text: 'The gardener has left a bottle on the step, marked FOR ADDERS.', gain: antidote, go: kitchen}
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
    notes: >
      Mrs Presently is on anybody's side who will get her supper eaten. The tray is one of the things that can reach
      Overmorrow at the end. The settle is the only safe place to sleep, so it is worth saving until someone is hurt.
    hint: Ask who the supper is for. And nobody runs pipes like those up a tower just for the hot water.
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
      - {when: not racks-safe, text: 'Behind you, a bottle that you brushed in passing finishes wobbling.'}
    revisit: '"Is it tomorrow yet?" says Posy.'
    notes: >
      If Posy stops blowing or the wheel is shut, Overmorrow loses his wards and his steam. She has no idea that her
      own fire is what keeps her birthday away. A party is the kindest way, and every failure is a tantrum.
    hint: She has been five for eleven years. Nobody said that a birthday party has to wait for the birthday.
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
      sneak:
        do: Creep round and shut the wheel
        words: sneak, turn, valve
        roll: hard AGI stealth alone
        success:
          text: The pipes knock, and go quiet. Posy puffs happily on, warming nothing. You leave by the dumb waiter.
          set: boiler-out
          go: hall
        failure: {text: 'That was not a hosepipe. That was her tail.', go: tantrum}
      fight:
        do: Go straight for it
        words: fight, attack, charge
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
      win: from round 3 a strong hero can reach the wheel, and she can be comforted at any time.
    hint: You came for the wheel, not the dragon. Last until she rolls over, and then go for it.
    fight:
      enemies:
        - {enemy: young-dragon, name: Posy, hp: '4, 8, 12, 16, 20, 24', 2d6: {dl: '4, 5'}}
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
        corner:
          do: Tell her you are going to count to three
          words: scold, stern, naughty
          roll: easy CHA intimidation
          success: {text: '"One," says {hero}. "Two." No dragon has ever risked three.', enemy_effect: paralysed}
          failure: '"FOUR," screams Posy. "FIVE. SIX. I''m nearly SIX."'
      rounds:
        2: {text: 'She gets to the part with the flames in it.', to: party, damage: 1}
        4: {text: 'Posy holds her breath until she goes blue. It is rather restful.', enemy_effect: frozen}
      won:
        text: >
          The pipes go cold. Posy hiccups, puts her tail in her mouth and falls asleep. You straighten her hat, pick
          something bright out of the clinker, and take the dumb waiter up.
        set: boiler-out
        gain: keen rune
        go: hall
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
      steal:
        do: Lift the contracts off the spike
        words: steal, sneak, snatch, grab
        roll: hard AGI stealth alone
        success:
          text: '{hero} leaves twelve laundry lists in their place. The apprentices eat the originals, and run.'
          set: apprentices-free
          go: corridor
        failure: {text: 'The last one has a seal on it, which barks.', go: small-print}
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
      not fight, but in round 3 they have a dozen accidents. Win or lose, the contracts do not survive.
    hint: The imps are only as good as their Notary. And nothing written down can stand up to spilt ink.
    fight:
      enemies:
        - {enemy: ghoul, name: The Notary, hp: '3, 7, 10, 14, 17, 20'}
        - {enemy: imp, count: '1, 2, 3, 3, 4', hp: '2, 3'}
      leader: ghoul
      choices:
        blot:
          do: Blot the small print
          words: blot, ink, blotter, spill
          when: enemies >= 2
          roll: AGI
          success: {text: 'It comes off on the paper, backwards, and very angry.', target: imp, enemy_damage: 2}
          failure: '{hero} is now blue to the elbow.'
        latin:
          do: Make up a law
          words: argue, bluff, object
          roll: INT trickery
          success: {text: '{hero} cites Rex versus Ghouls. The Notary goes greyer.', target: ghoul, enemy_damage: 2}
          failure: {text: '"Repealed," says the Notary, and charges for it.', gold: -3}
      rounds:
        3: {text: '"Oops," say twelve apprentices, and the air is full of inkwells.', enemy_damage: 1}
      won:
        text: The Notary adjourns. The contracts go in the stove, and the apprentices go down the corridor like a flood.
        set: apprentices-free
        gold: 20
        go: corridor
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
      cloak:
        do: Open the case marked Slowness
        words: search, loot, cloak
        text: It takes a while. Inside is a cloak, and a receipt signed by a tortoise.
        gain: tortoise cloak
        bots: often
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
    choices:
      creep:
        do: Creep up while her back is turned
        words: creep, sneak, tiptoe, play
        roll: hard AGI stealth
        success: {text: 'Three steps, stop. Three steps, stop. {hero} is given a gold star.', go: nursery}
        failure: {text: 'The last board has been saving up a creak for eleven years.', go: statues}
      pose:
        do: Hold a heroic pose until she tires
        words: pose, still, stand, statue
        who: Warrior
        roll: STR
        success:
          text: '{hero} stands on one leg, with a sword out, until she tries to dust it. That counts as losing.'
          go: nursery
        failure: {text: 'It is a magnificent pose, and so is the sneeze.', go: statues}
      tell:
        do: Tell tales on the sprites
        words: tales, lie, blame, talk
        roll: easy CHA trickery
        success: {text: '"Please, Miss, he dripped." You stroll past during the inquiry.', go: nursery}
        failure: {text: '"Nobody likes a tell-tale," says the governess, swelling.', go: statues}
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
      a hero can dash for the door. However this ends, the party gets into the nursery.
    hint: The rules still hold. Wait until she is counting, and touch the door.
    fight:
      enemies:
        - {enemy: ghost, name: Miss Hitherto, hp: '3, 6, 9, 12, 15, 18', 2d6: {dl: '4, 5'}}
        - {enemy: frost-sprite, count: '1, 2, 3, 4', hp: '2, 3'}
      leader: ghost
      choices:
        dash:
          do: Dash for the door while she counts
          words: dash, run, touch
          when: round = 2 or round >= 4
          roll: hard AGI acrobatics
          success: {text: '{hero} slides the last four yards and slaps the paint. "Home!"', win: yes}
          failure: {text: '{hero} slides the last four yards, and then six more.', damage: 1}
      rounds:
        2: {text: 'She turns to the wall. "One, two, three..."', target: ghost, enemy_effect: frozen}
        3: {text: '"I SAW that." Her voice takes the skin off your ears.', to: party, damage: 1}
        4: {text: 'She turns to the wall again. She cannot help it.', target: ghost, enemy_effect: frozen}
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
    arrive: {set: knows-tansy}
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
        roll: easy AGI
        success: {text: 'A sorcerer''s child has unusual marbles. This one blinks.', gain: basilisk marble}
        failure: {text: 'A sorcerer''s child has an unusual jack-in-the-box.', damage: 2}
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
        roll: hard STR athletics
        success: {text: 'The whole evening pushes back. {hero} pushes harder. Click.', set: tansy-free}
        failure: {text: 'The room blinks, and {hero} is on the bed, neatly folded.', damage: 2}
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
      revive:
        do: Wake her with a Revitalizing Touch
        words: revitalize, revitalise, cure
        when: told-tansy and not tansy-free
        cast: Revitalizing Touch
        success: {text: 'She gets eleven years of pins and needles, yells, and kicks the trunk shut.', set: tansy-free}
        failure: The room blinks, and {hero} is just about to try it.
        bots: often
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
    revisit: The household has picked itself up, and is waiting on the stairs.
    notes: >
      The first stage of the showdown, and a running fight: whoever is still standing in round 5 has reached the top.
      The enemies depend on what the party has done in the house. Maureen arrives in round 1 and the goblins in round
      2. The climb hurts in round 4. An alarm brings bats as well. A beaten party is carried up anyway.
    hint: You do not have to win, only to keep climbing. One of those weights would clear the stairs nicely.
    fight:
      enemies:
        - enemy: clockwork-guard
          name: Footman
          when: not footmen-down
          count: 1, 2, 2, 3, 4, 5
          hp: 2, 3, 4
          2d6: {dl: '4, 5'}
        - {enemy: clockwork-guard, name: Dented Footman, when: footmen-down, count: '1, 1, 1, 2, 3', hp: '1, 3, 4'}
        - {enemy: gargoyle, name: Gutter, when: not gargoyles-pleased, hp: '1, 2, 3, 4', 2d6: {dl: '4, 5'}}
        - {enemy: sorcerer, name: Senior Apprentice, when: not apprentices-free, hp: '2, 3, 4', 2d6: {dl: '4, 5'}}
        - {enemy: skeleton, name: Great-Uncle Ambrose, hp: '1, 2, 3, 4'}
        - {enemy: bat-swarm, when: alarm, hp: '1, 2, 3, 4'}
      choices:
        weight:
          do: Set a clock weight swinging
          words: weight, push, shove, swing
          roll: hard STR athletics
          success: {text: 'It goes out slowly, and comes back like the end of the world.', enemy_damage: 2}
          failure: {text: 'It goes out slowly. {hero} turns round to take a bow.', damage: 2}
        hold:
          do: Hold the stair, and dare them to come
          words: hold, roar, challenge, block
          who: Warrior
          text: '{hero} fills the stair from rail to rail, and asks who is first. They all feel that it is not them.'
          enemy_effect: distracted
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
    revisit: '"Good evening," says Master Overmorrow. "It generally is."'
    notes: >
      He is courteous, exhausted and quite sure. There are three ways on: fight, tempt him to let tomorrow come within
      reach (if the party knows the flaw), or speak of Tansy (if they know of her). A failure starts the duel, after
      which all three are still possible.
    hint: If you know what is wrong with his jar, tempt him. If you know who he is doing it for, say her name.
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
      tempt:
        do: Offer to help him catch tomorrow
        words: trick, outwit, jar, net, bluff
        when: knows-flaw
        locked: You have not found the flaw in his plan.
        again: never
        roll: hard INT trickery
        success: {text: '"It will never come while the clock is stopped," says {hero}. "You need bait."', go: jar}
        failure: {text: '"How kind," he says. "And how unlike you." He puts down the net.', go: duel}
      name:
        do: Speak to him about Tansy
        words: tansy, talk, daughter, persuade, understand
        when: knows-tansy
        again: never
        roll: {skill: persuasion, grade: hard, alone: yes, disadvantage_when: not visited tansy}
        success:
          text: Nobody has said that name in this room before. His hands fly up to stop you, and the knot feels it.
          go: pendulum
        failure: {text: '"You will kindly not," he says, very quietly, and the windows crack.', go: duel}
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
    revisit: '"Again?" he says. "Well, I am hardly the man to complain of that."'
    notes: >
      The second stage. He and the Hour Hand hit hard and pick on the weakest, but the hands drop when he does. With the
      boiler lit he has more HP, and scalds everyone in rounds 2 and 4. What he stole comes in rounds 2 to 4. So does
      help: Dorcas in 2, Tansy in 3, and Posy and the dawn in 4. A large party makes him lose his temper in round 5.
      He is never hurt, only too tired to go on.
    hint: The hands are his, so go for him. Nothing in this room could bear to hear the clock strike.
    fight:
      enemies:
        - enemy: overmorrow
          when: boiler-out
          hp: 5, 11, 17, 23, 28, 33
          2d6: {dl: '4, 5, 5, 6', hp: '5, 10, 15, 17, 21, 25'}
        - enemy: overmorrow
          when: not boiler-out
          hp: 6, 13, 20, 26, 32, 38
          2d6: {dl: '4, 5, 5, 6', hp: '6, 11, 17, 20, 24, 29'}
        - {enemy: hour-hand, when: heroes >= 2, hp: '3, 4, 6', dl: '3, 3, 4, 5', 2d6: {dl: '3, 3, 4, 6'}}
        - {enemy: minute-hand, hp: '2, 3', 2d6: {dl: '4, 4, 5'}}
        - {enemy: minute-hand, name: Second Hand, when: heroes >= 4}
      leader: overmorrow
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
          success: {text: 'BONG. It is only one, but he takes it like a bill.', target: overmorrow, enemy_damage: 3}
          failure: It misses, and there is a long wait, and a greenhouse.
        wheels:
          do: Lead the hands into the wheels
          words: wheels, gears, cogs, jam, dodge
          when: enemies >= 2
          roll: hard AGI acrobatics
          success:
            - {text: '{hero} goes through the spokes, and the ironwork tries to.', target: minute-hand, enemy_damage: 3}
            - {target: hour-hand, enemy_effect: paralysed}
          failure: {text: '{hero} is briefly part of the mechanism.', damage: 2}
        bolt:
          do: Fray the cord with an Arcane Bolt
          words: bolt, shoot, zap
          cast: Arcane Bolt
          success:
            text: A thread parts. He cries out, and turns his back on you to mend it.
            target: overmorrow
            enemy_damage: 1
            enemy_effect: frozen
          failure: It takes the tassel off.
        ring:
          do: Ring the Waking Bell
          words: ring, ting, wake
          when: has waking bell
          text: TING. For one moment he is wide awake, and sees the camp bed, and the net, and what he is doing.
          target: overmorrow
          enemy_damage: 3
          bots: often
      rounds:
        2:
          - {when: not boiler-out, text: 'He opens a tap, and out comes scalding steam.', to: party, damage: 1}
          - {when: bell-stolen, text: 'He rings the Waking Bell. TING. It gets into your teeth.', to: party, damage: 1}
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
          - {when: heroes >= 3, text: 'He loses his temper, and throws a whole February.', to: party, damage: 2}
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
    choices:
      shove:
        do: Walk the dome off the edge
        words: push, shove, force
        roll: very hard STR athletics
        success: {text: 'An inch. An inch. A long, bright fall, and you are your own size again.', go: pendulum}
        failure:
          - {text: 'It is such a heavy dome, and such a nice shelf.', add: {minding: 1}}
          - {when: minding >= 2, go: evening}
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
    choices:
      point:
        do: Shout "There it goes!" and point
        words: point, yell, distract, lie
        roll: easy CHA trickery
        success: {text: 'He is the cleverest man in the world, and he looks.', go: today}
        failure:
          - {text: '"No, that is a gull. Now, where was I?"', add: {thought: 1}}
          - {when: thought >= 2, go: pendulum}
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
      - {when: tansy-free, text: 'Tansy is in the doorway, with her boots on. For once she does not know what to say.'}
      - You could pull him off it. Or you could tell him three true things, and see if he will let go by himself.
    revisit: '"TODAY," he says, and hauls the evening back by hand. He has the pendulum in his arms again.'
    notes: >
      The last stage. Count the things that reach him: after three, he can be asked to let go, which is the best
      ending. Let players use their own words, and count anything true and kind. Force wins too, and so does waiting.
      The only way to lose now is to give up.
    hint: Anything from the kitchen or the family rooms would reach him. Once three things have, ask him to let go.
    arrive: {set: knows-tansy}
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
        roll: STR athletics
        success: {text: 'He weighs no more than a coat. {hero} had not expected that.', go: tick}
        failure: {text: 'You would not think that there was so much grip in him.', damage: 2}
      trip:
        do: Whisk the rug from beneath his slippers
        words: trip, mat
        roll: AGI
        success: {text: 'He sits down, and the pendulum goes over his head like a train.', go: tick}
        failure: {text: 'The pendulum slips a foot, and it is {hero}''s.', damage: 2}
      lever:
        do: Find the lever that starts the works
        words: lever, machinery, mechanism, think
        roll: INT lore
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
      - {when: visited boiler, text: 'Posy is wearing a badge that says 6, and showing it to the fish.'}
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
