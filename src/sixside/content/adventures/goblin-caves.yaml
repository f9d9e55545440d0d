format: 1
title: The Goblin Caves
mood: caves
about: >
  A stolen bell, a village that cannot wake up, and a hill full of goblins who cannot get to sleep.
  Start here: it teaches the rules as you play, in 30 to 45 minutes.
teach: yes

deeds:
  saved-dorcas: Freed Dorcas Crake from her master.
  left-dorcas: Left Dorcas Crake to her master.
  lost-the-bell: Let Overmorrow take the Waking Bell.
  goblin-friend: Was kind to the goblins of Underfoot.
  maureen-friend: Made a friend of Big Maureen.

clocks:
  pan:
    title: The alarm pan
    about: One bong means dinner. Two, and the whole hill expects you.
    size: 2
    full:
      text: >
        That makes two. Far below, another pan takes it up, and then a kettle. The whole hill knows that you are coming.
        "We did it, lads," says the Corporal. "Now what?" The fight goes on.
      set: alarm
  pig:
    title: The talking pig
    about: If it fills, the spiders have him for their larder.
    size: 4
    full:
      text: '"Tell them I was a good pig!" he calls, and goes up through a hole in the roof, revolving.'
  planks:
    title: The bridge
    about: If it fills, the planks go, and no friend can follow you.
    size: 2
    full:
      text: >
        The planks go off one after another, like piano keys, and flutter down into the dark. That leaves two ropes.
        "Hold tight, everyone," says Maureen. "That'll come out of somebody's wages."
  shadow:
    title: The long shadow
    about: If it fills, its owner gets a grip on Dorcas.
    size: 4
    full:
      text: >
        The shadow closes one long hand round Dorcas's ankle, and settles down to wait. A lock of her hair turns grey.
        She has not even noticed.

enemies:
  goblin-corporal:
    emblem: crown
    name: Goblin Corporal
    dl: 3
    hp: 3
    about: He has the biggest helmet, so he is in charge of the alarm.
    attacks: [jabs at, leaps at, swings a ladle at, hurls a turnip at]
    plans:
      - strike
      - shows: is trying to think of another order
        says: '"Carry on," says {who}, at last.'
        broken: '{who} very nearly had one, too.'
  goblin:
    emblem: hard-hat
    dl: 3
    hp: 3
    about: Small, nimble and braver in a crowd. These have been awake since Tuesday.
    attacks: [jabs at, leaps at, swings a rusty blade at, hurls a stone at]
    plans:
      - {shows: 'is about to poke {target}', when: attack, broken: '{who} pokes the wall instead, and tells it off.'}
      - shows: is looking for the other left
        says: '{who} turns left four times, and is surprised to find you there as well.'
        broken: '{who} is spun round, and now has no lefts at all.'
      - {shows: 'is running at {target}, eyes shut', when: attack, broken: '{who} goes by, and is some time coming back.'}
      - shows: is nodding off
        says: '{who} has two seconds of sleep, and says that it was lovely.'
        broken: '"I was just resting my eyes," says {who}.'
  loft-spider:
    emblem: bug
    name: Cave Spider
    dl: 3
    hp: 2
    agility: 3
    powers: {when: hitting, target: enemy, effect: poisoned}
    about: As big as a dog, and fat on other people's dreams. Its bite is poisonous.
    attacks: [bites at, drops on, scuttles at]
    plans:
      - {shows: 'wants a taste of {target}', when: attack, broken: '{who} bites its own knee. It has plenty.'}
      - shows: is measuring {target} for a cocoon
        says: '{who} wraps {target} up for later, with a bow.'
        broken: '{who} drops a stitch, and has to unpick three legs.'
        target: enemy
        effect: frozen
  bridge-orc:
    emblem: axe
    name: Orc
    dl: 5
    hp: 5
    about: A professional. She tells you what she is going to do, and then she does it.
    attacks: [swings a club at, hops into, brings a fist down at]
    plans:
      - shows: is lining up a big one for {target}
        says: '"This is the big one, dear," says {who}. "Bend your knees."'
        broken: The club goes round without meeting anybody, and {who} has to hop after it.
        when: attack
        target: enemy
        damage: 2
      - shows: means to sit {target} in the barrel
        says: '"You look as if you need a sit-down," says {who}. "I know I do."'
        broken: '{who} puts her own hat in the barrel, and looks at it.'
        when: attack
        target: enemy
        effect: frozen
      - only_if: wounded
        shows: is about to sweep the whole bridge
        says: '{who} sweeps the bridge from side to side, and does the corners.'
        broken: '"Oh, good shot," says {who}, and forgets what she was doing.'
        target: all enemies
        damage: 1
      - only_if: wounded
        shows: has saved her best for {target}
        broken: '"Eleven years, and nobody has ever stopped that one," says {who}, delighted.'
        when: attack
        target: enemy
        damage: 2
    when_wounded: '"Now that''s more like it," says {who}, and takes out her earrings.'
  dead-leg:
    emblem: footprints
    name: Her Dead Leg
    dl: 3
    hp: 8
    agility: 0
    about: The only thing under the hill that is asleep. It cannot feel a thing, but a good hit puts it off its stamp.
    attacks: [kicks out at, dreams of football near, twitches at]
    plans:
      - {shows: 'is dreaming that {target} is a ball', when: attack, broken: The leg dreams that it has been sent off.}
  apprentice-sorcerer:
    emblem: wand-sparkles
    name: Sorcerer
    dl: 6
    hp: 4
    about: Warded against blows by a shimmer in the air, and kept upright by fright.
    attacks: [flings green sparks at, hisses a hex at, sends a whip of shadow at]
    plans:
      - shows: is lifting the bell in both hands
        says: TING. It is like being woken by a bucket of ice when you are already awake.
        broken: '{who} gets a thumb in the way. The bell says tunk.'
        target: all enemies
        damage: 1
      - shows: is looking up a hex for {target}
        says: '"Page ninety," says {who}. "Sorry. I mean, tremble."'
        broken: '{who} loses her place, and reads out a bit about mildew.'
        when: attack
        target: enemy
        damage: 1
      - only_if: wounded
        shows: is aiming at both of {target}
        says: '"Keep STILL," says {who}, "the pair of you."'
        broken: '{who} picks the wrong one, and blasts a hatstand.'
        when: attack
        target: enemy
        damage: 2
      - only_if: wounded
        shows: is fighting off an enormous yawn
        says: The yawn wins. It goes round the room, and everybody's arms feel like wet washing.
        broken: '"Thanks," says {who}. "That was a close one."'
        target: all enemies
        effect: rattled
    when_wounded: '{who} is swaying, and seeing double. "I only have to stay up for ever," she says.'
  bad-dream:
    emblem: cloud
    name: Bad Dream
    dl: 4
    hp: 3
    damage: 2
    habit: weakest
    about: Mostly legs. It hits twice as hard as a goblin, and picks on whoever is hurt worst.
    attacks: [chases, looms over, drops a staircase from under, sets a surprise test for]
    plans:
      - {shows: 'is right behind {target}', when: attack, broken: '{who} turns out to be a pile of washing.'}
      - guard: yes
        shows: is a corridor between you and {target}
        says: '{who} goes on being a corridor. You run, and get no nearer.'
        broken: The corridor has an end after all.
      - shows: is creeping up on the night-light
        says: '{who} blows out the candles. It is much better at this in the dark.'
        broken: '{who} singes a leg, and has to suck it.'
        douse: yes
      - shows: is the one where {target} is falling
        broken: '{target} remembers how to fly.'
        when: attack
        target: enemy
        damage: 1
  long-shadow:
    emblem: hand
    name: Her Shadow
    dl: 3
    hp: 12
    agility: 4
    about: It is not really hers. You cannot do it much harm, but a good hit makes it snatch its fingers back.
    attacks: [falls coldly across, trails a sleeve over]
    plans:
      - shows: is waiting politely
        says: '{who} looks at the shadow of a watch.'
        broken: '{who} straightens its cuffs.'

items:
  waking-bell:
    name: Waking Bell
    about: Magical. Whoever hears it is awake, and there is no arguing.
    quest: yes
  dream-silk:
    name: skein of dream silk
    about: Dreams stick to it. Somebody who knits might know what to do with it.
    quest: yes
  nightcap:
    about: Knitted from dream silk. No dream can get past the bobble.
    quest: yes
  toadstool-dart:
    about: Thrown in a fight, it paralyses an enemy.
    price: 4
    inflicts: paralysed
  jar-of-february:
    name: jar of February
    about: Magical. Anyone can open it, once, to cast Freeze Touch.
    price: 10
    spell: Freeze Touch

things:
  bell, waking bell, ting:
    when: not has waking-bell
    text: It goes ting every ten minutes, and every time you feel as if you had just been called for school.

scenes:
  # ---- The way in ----

  cave:
    title: Inside the Hill
    text: >
      The Waking Bell has got the village of Much Dawdling out of bed for so long that nobody there remembers how
      else it is done. On Tuesday it was stolen. You arrived on Friday, found the baker snoring in the dough, and
      followed some small, flat footprints to this cave, to get it back.

      It is very dark. Somewhere far below, a bell goes ting. Much nearer, round a corner that flickers with
      firelight, you hear goblins.
    notes: >
      The whole story: Dorcas Crake, a sorcerer's apprentice, stole the bell for Master Overmorrow and then could not
      bear to hand it over. He can reach her whenever she dreams, so she rings it every ten minutes to stay awake.
      Nobody under the hill has slept since Tuesday. For now, ask who is quietest, and let them scout.
    hint: Look before you leap. The quietest of you should do the looking, and the loudest the leaping.
    choices:
      scout:
        do: Scout ahead
        words: sneak, creep, peek, spy
        roll: AGI alone
        set: scouted
        success:
          text: >
            {hero} slips from shadow to shadow, unseen. Three goblins are guarding a chest. One is holding his
            eyelids up with his fingers.
          set: unseen
        failure: >
          {hero} sees three goblins guarding a chest, and then steps on a fourth goblin's lunch. It crunches. Three
          heads turn.
        bots: often
        ideas: no
      listen:
        do: Listen to the voices
        words: eavesdrop, hear, overhear
        when: not scouted
        roll: {skill: notice, sight: no}
        success:
          text: >
            "Every ten minutes, Corporal. Ting, ting, ting. I'd give my ears for a nap." These goblins might be glad
            of a kind word.
          set: overheard
        failure: It is either a fiendish plan or an argument about a sausage.
        bots: rarely
        ideas: no
      charge:
        do: Charge in
        words: attack, fight, rush
        who: Warrior
        when: scouted
        text: '{hero} comes round the corner like a wardrobe coming downstairs.'
        set: charged
        go: guard-fire
        bots: often
      pounce:
        do: Leap out and attack
        words: fight, ambush, rush, charge
        when: scouted and not class warrior
        text: You burst into the firelight with the best yell you can manage.
        set: charged
        go: guard-fire
        bots: often
      greet:
        do: Walk up and say good evening
        words: talk, hello, greet, speak
        roll: {skill: persuasion, advantage_when: overheard}
        success:
          text: >
            "Come to take the bell away?" says a goblin corporal. "For good?" His lip wobbles. "Lads, we have been
            overpowered. Lie down."
          set: guards-down
          go: chest
        failure:
          text: '"What''s good about it?" screams a goblin, and throws his mug at you.'
          go: guard-fire
        bots: rarely
        ideas:
          goal: get past the goblins without a fight
          at: goblins, guards, voices, corner, fire, chest
          success: >
            The goblins look at you, and at each other. "That's too much for me," says their corporal. "Lads, we have
            been overpowered. Lie down."
          failure: It very nearly works. Then a goblin screams, "WHO'S THAT?" and throws his mug at you.
      lullaby:
        do: Hum a lullaby round the corner
        words: sing, song, lull
        when: scouted
        roll: {attribute: CHA, grade: easy, disadvantage_when: not unseen}
        success:
          text: By the second verse they are leaning together like three spoons in a jar. By the third they are flat.
          set: guards-down
          go: chest
        failure:
          text: '"That''s not how it goes," says a goblin. Then he says, "Hang on."'
          go: guard-fire
        bots: rarely
      gong:
        do: Conjure the sound of a dinner gong
        words: illusion, trick
        when: scouted
        cast: Illusionary Trick
        success:
          text: >
            A gong booms down a side tunnel, and a voice adds, "Seconds." You have never seen a post abandoned so
            fast. One helmet is left spinning on the floor.
          go: chest
        failure:
          text: The gong is perfect, but it comes from directly behind you. Here come the goblins, with spoons.
          go: guard-fire
      stone:
        listed: no
        do: Throw a stone to draw the goblins off
        words: throw stone, throw rock, throw pebble
        roll: hard AGI trickery
        success:
          text: >
            It clatters away down a side tunnel. "I'll go," say all three goblins, who know of a quiet spot down there.
          go: chest
        failure:
          text: It goes round the corner, says clonk, and comes back with three goblins.
          go: guard-fire
        bots: rarely
      bellow:
        listed: no
        do: Roar like a monster
        words: roar, growl, howl
        roll: hard STR intimidation
        success:
          text: >
            "It's the SNORK!" wails somebody. There is a thump, a thump and a thump. They have fainted, and seem glad of
            the rest.
          set: guards-down
          go: chest
        failure:
          text: '"Bless you," says a goblin. Then he says, "Hang on."'
          go: guard-fire
        bots: rarely
      home:
        listed: no
        do: Go home
        words: go home, give up, leave cave
        text: >
          You get as far as the cave mouth. It has started to rain, the village is still snoring, and you turn round
          again.
        bots: never
    things:
      cave, hill, walls, rock, floor, ground, roof: Wet rock, worn smooth at about the height of a goblin's elbow.
      footprints, tracks, prints: >
        Six small flat feet went out on tiptoe. They came back dragging, and one pair walked into the wall.
      corner, firelight, fire, light, shadows: >
        Shadows with big ears wobble on the wall. One of them keeps sagging, and jerking upright.
      dark, darkness: There is plenty more where this came from.
      goblins, voices, guards:
        - when: not scouted
          text: You can't see them from here. They sound small, cross and dreadfully tired.
        - when: scouted
          text: Three of them, propped up on their spears like washing on poles.
      chest:
        when: scouted
        text: It is big enough for a bell, and the goblins are between you and it.
      lunch:
        when: scouted and not unseen
        text: It was a beetle sandwich. It is now a much wider beetle sandwich.
      village, Much Dawdling, baker, dough, entrance: >
        Behind you, down the hill, a whole village is snoring. The baker has risen a little, but only with the dough.

  guard-fire:
    title: Three Goblins and a Chest
    text:
      - >
        Firelight, smoke, and a stewpot wobbling on three sticks. The goblins stand between you and the chest, with
        bags under their eyes that you could carry shopping in.
      - >
        "Halt," says the one with the biggest helmet, "in the name of Dorcas the Unsleeping! Snig, go left. Other Snig,
        go... the other left."
      - when: rules plans
        text: >
          He picks up a ladle, and edges towards a frying pan that hangs on the wall. "I shall sound the alarm. One bong
          means dinner, and two means intruders. So nobody hit Corporal Wurzel, because it puts me off."
    notes: >
      An easy first fight, in good light. Nobody dies in this game: a goblin at 0 HP lies down gratefully. Point out
      the stewpot, and say yes to any other bright idea. With plans, only the Corporal goes for the alarm, and he does
      so every turn. Ask who should be hit first, and whom to hit once his plan is broken. Two bongs warn Midge and
      Dorcas.
    hint: >
      The Corporal is the one to watch. That stewpot would go over with one good kick, and the goblins are one cosy
      thought from dropping off.
    arrive:
      when: unseen and charged
      text: It is a brave speech, but they are all still looking for their spears.
      surprised: enemies
    fight:
      enemies:
        - enemy: goblin-corporal
          name: Corporal Wurzel
          hp: 2, 3
          with_plans: {hp: '2, 4, 5, 6, 7, 8'}
        - enemy: goblin
          name: Snig
          hp: 1, 2, 3
          2d6: {hp: '1, 1, 2, 3'}
          with_plans: {hp: '1, 2, 3, 4, 5, 6'}
        - enemy: goblin
          name: Other Snig
          hp: 1, 2, 3
          2d6: {hp: '1, 1, 2, 3'}
          with_plans: {hp: '1, 2, 3, 4, 5, 6'}
      stake:
        clock: pan
        by: goblin-corporal
        every: 1
        trick:
          shows: is about to bong the alarm pan
          says: '{who} winds up, and wallops the pan. BONG.'
          broken: '{who} misses the pan, and bongs his own helmet. That does not mean anything.'
      choices:
        stewpot:
          do: Kick over the stewpot
          words: stew, pot, tip
          roll: STR athletics
          success:
            text: A wave of hot turnip takes the goblins off at the ankles.
            enemy_damage: 1
            break_plan: yes
          failure: The pot says bong. {hero} says something else.
        pillows:
          do: Describe a lovely soft bed
          words: pillow, lullaby, sleep, blanket
          when: round >= 3 or (round = 2 and not rules plans)
          roll: CHA trickery
          success:
            text: '"Clean sheets," says {hero}. "The cold side of the pillow." Spears clatter to the floor.'
            win: yes
          failure: '"Don''t listen!" sobs a goblin. "It''s a cruel lie!"'
        dinner:
          do: Make him lose count of his bongs
          words: count, confuse, muddle
          when: pan = 1
          target: goblin-corporal
          roll: easy INT trickery
          success:
            text: '"Seven, twelve, three," says {hero}. The goblins look at their fingers, and agree to start again.'
            add: {pan: -1}
          failure: '"One," says a goblin firmly. It is his best number.'
        sock:
          listed: no
          do: Muffle the alarm pan
          words: muffle pan, cover pan, grab pan, steal pan, take ladle, hide pan
          when: rules plans and pan < 2
          roll: AGI
          success:
            text: >
              The Corporal swings at where the pan ought to be, and turns round twice. It takes him a while to get
              things straight again.
            target: goblin-corporal
            break_plan: yes
            enemy_effect: paralysed
          failure: It has been hanging next to the fire. {hero} lets go, and sucks a finger.
          bots: rarely
        cloak:
          listed: no
          do: Throw a cloak over a goblin
          words: throw cloak, throw coat, throw blanket
          roll: AGI
          success:
            text: It is dark under there, and warm. "Ooh," says a muffled voice, and both Snigs crawl in.
            target: goblin
            break_plan: yes
            enemy_effect: frozen
            set: tucked-in
          failure: It lands on the chest, which now looks very cosy.
          bots: rarely
      rounds:
        3:
          text: 'Ting, goes the bell far below. The goblins clutch their ears and moan.'
          enemy_effect: distracted
      won: {set: guards-down, go: chest}
      lost:
        text: The last thing you hear is a goblin saying, "We WON? What do we do now?"
        go: pantry
      fled:
        text: You run, and only afterwards notice that you have run further in.
        go: stair
    things:
      Corporal Wurzel, corporal, Wurzel:
        text: He has the biggest helmet, a ladle, and one stripe, drawn on.
        topics:
          the bell, ting, noise: >
            "Don't talk to me about that bell," says the Corporal. "Downstairs. All the way down."
          Dorcas, boss, leader: '"She''s terrible and mighty," he says, "and she ought to be in bed."'
          the chest, treasure: '"Never you mind. It''s a very important chest, whether there''s anything in it or not."'
          sleep, bed, being tired: His chin wobbles. "Don't," he says. "Not in front of the men."
        shrug: '"No talking in the fight," says the Corporal.'
      Snig: A goblin with a spear. He is mostly using it to stay up.
      Other Snig: No relation. They have been getting each other's post for years.
      goblins, guards, bags, eyes: You have seen livelier things at the bottom of a vase.
      stewpot, pot, stew, sticks, turnip: Hot turnip, on three sticks, two of which are not really trying.
      frying pan, pan, alarm, ladle:
        when: rules plans
        text: The instructions are chalked beside it. "1 BONG DINNER. 2 BONGS INTRUDERS. 3 BONGS STOP IT SNIG".
      chest: It is behind the goblins. That is more or less the point of them.
      fire, firelight, smoke: It is a small fire, but it gets a lot of smoke for its money.
      helmets, spears: The helmets have holes all over them, and a handle at each side.

  chest:
    title: The Chest
    text:
      - when: guards-down
        text: The goblins lie in a heap, looking happier than they have all week.
      - when: rules plans and visited guard-fire and pan < 2
        text: You hang a sock over the alarm pan. Nobody below has heard anything worse than dinner.
      - when: pan >= 2
        text: The alarm pan is still humming. Whoever is on the gate will be expecting you.
      - >
        The chest is not even locked. Inside is a red velvet cushion with a bell-shaped dent in it, and a note in
        handwriting that slides downhill: "BELL IN USE. Guard chest anyway. D."
      - Behind the chest, a stair winds down into the dark.
    notes: >
      A breather: this is the time for a Healer to try some healing. The guards remember a kindness, and repay it in
      the last fight. A burning stick lights the stair, but not much more.
    hint: The chest is deeper outside than in. And it is going to be very dark on those stairs.
    choices:
      search:
        do: Feel for a false bottom
        words: search, chest, examine, open
        roll: easy tinkering
        success:
          text: Click. Underneath is a sock full of coins, labelled "Emergencies".
          gold: 10
        failure:
          text: '{hero} finds the false bottom, the spring that snaps it shut, and a few coins that bounce out.'
          damage: 1
          gold: 4
        bots: often
        ideas:
          goal: find whatever the chest is hiding
          at: chest, box, bottom, lid, cushion
          success: The bottom of the chest comes out. Underneath is a sock full of coins, labelled "Emergencies".
          failure: The chest has a false bottom, and it snaps shut on {hero}. A few coins bounce out.
      tuck:
        do: Tuck the goblins in
        words: cushion, blanket, pillow, kind
        when: guards-down
        text: You slide the velvet cushion under three knobbly heads. "Thanks, Mum," mumbles the biggest.
        set: tucked-in
      bump:
        do: See to the Corporal's bumps
        words: treat, doctor, corporal
        who: Healer
        when: guards-down
        roll: INT
        success:
          text: >
            {hero} prescribes a cold turnip and a week off. "You're very good," mumbles the Corporal. "Mind the string on
            the stairs. And have my bandage, I've been saving it for best."
          gain: bandage
        failure: '{hero} spends some time on a very nasty lump, which turns out to be his nose.'
        bots: often
      helmet:
        do: Try on a goblin helmet
        words: wear, disguise, hat
        text: It is a colander. Still, in a bad light, {hero} could pass for a goblin who has been stretched.
        set: colander
      stick:
        do: Take a burning stick from the fire
        words: torch, light, brand
        text: It smells of turnip, but it should see you down the stairs.
        light: 30
      down:
        do: Go down the stair
        words: descend, leave, onward
        go: stair
      stew:
        listed: no
        do: Taste the stew
        words: eat stew, taste stew, eat turnip, drink soup
        text: It is turnip. Underneath that there is a second, deeper flavour, which is also turnip.
        bots: never
      tie:
        listed: no
        do: Tie the goblins up
        words: tie goblins, tie guards
        when: guards-down
        text: One of them holds his finger on the knot for you, without waking.
        bots: never
      rob:
        listed: no
        do: Go through the goblins' pockets
        words: rob goblins, search goblins, search pockets, loot goblins
        when: guards-down
        text: Two conkers, half an earplug, and one gold piece with tooth marks in it.
        gold: 1
        bots: never
    things:
      chest, box, lid, bottom: Oak, with iron corners. It seems to be a little deeper outside than in.
      cushion, dent, velvet: >
        The dent is about the size of a teacup. It is not a big bell, for all the trouble it is causing.
      note, handwriting, writing: >
        The last letter trails right off the page, as if the writer had nodded off and been woken by something.
      goblins, guards, corporal, Snig, heap:
        when: guards-down
        text: One is sucking his thumb. One is sucking somebody else's.
        topics:
          the bell, ting: '"Tower," mumbles the Corporal, without opening his eyes. "Past the town. Five more minutes."'
          Dorcas, the note, D: '"Not a bad girl," he mumbles. "Jumpy."'
          the stair, the way, traps: '"Take a light," says Snig, in his sleep. "Poor Dad."'
        shrug: The only answer is a bubble.
      helmet, colander, spears: There is a bit of spaghetti in it.
      fire, stick, stewpot, stew, pot: >
        One of the sticks is burning nicely at one end, and is not too sticky at the other.
      frying pan, pan, alarm, ladle: It has a great many dents, nearly all of them dinner.
      stair, stairs, steps, dark: It goes down and round, like water down a plughole.

  stair:
    title: The Long Stair
    dark: yes
    text:
      - when: dark
        text: After one turn of the stair you cannot see your hand. After two, you are not sure it is your hand.
      - when: not dark
        text: Your light pushes the dark back a few steps, where it waits.
      - >
        The stair was cut for shorter legs than yours, and the walls are cold and wet. Ting, says the bell, a
        little louder. As the echo dies you hear something else, just ahead and about ankle high: the faint hum of a
        very tight string.
    notes: >
      The string fires the darts in the next scene. Darkness makes it harder to find, so let the players think of a
      light. Any success here saves everyone from the trap.
    hint: That hum means a tripwire. They are no trouble once they are found, and finding goes better with a light.
    choices:
      find:
        do: Look for the tripwire
        words: search, string, wire, find, trap
        when: not trap-beaten
        roll: notice
        success:
          text: There it is, on the bottom step. You make a note to be very polite to the bottom step.
          set: trap-beaten
        failure: '{hero} finds a slug, another slug, and the first slug again.'
        ideas:
          goal: get safely past the tripwire
          at: string, hum, tripwire, wire, trap, stair, steps
          success: That does it. The string is on the bottom step, and it is not going to trouble you now.
          failure: The hum goes on, just as tight as before. All that {hero} has got for it is a slug.
      unhook:
        do: Unhook it by touch alone
        words: disarm, cut
        who: Rogue
        when: not trap-beaten
        roll: {skill: tinkering, sight: no}
        success:
          text: Eyes shut, {hero} follows the string to a hole in the wall, and gently takes out what was waiting there.
          set: trap-beaten
          gain: toadstool dart
        failure: The hum goes up a note. {hero} lets go very, very slowly.
      orb:
        do: Send up a Light Orb
        words: globe
        cast: Light Orb
        success:
          text: >
            The walls blaze with goblin children's chalk drawings. One shows the bottom step, a string, and Daddy
            full of darts. Another shows a girl crying in bed, and a very tall shadow bending over her.
          set: trap-beaten, knows-fear
          light: 60
        failure: The orb comes out the size of a pea, apologises, and goes out.
        bots: often
      umbrella:
        do: Lead the way behind a Mystic Shield
        words: umbrella
        when: not trap-beaten
        cast: Mystic Shield
        success:
          text: >
            Twang! Darts patter on the shield like rain on an umbrella, and hang there. {hero} picks the best one,
            as if from a bush.
          set: trap-beaten
          gain: toadstool dart
          go: landing
        failure: The shield appears, flat on the floor, and slides off down the stairs without you.
        bots: often
      descend:
        do: Carry on down
        words: descend, onward, continue, go
        go: landing
      decoy:
        listed: no
        do: Roll something down the stairs
        words: throw stone, roll stone, throw helmet, roll helmet, throw stick, throw rock
        when: not trap-beaten
        roll: AGI
        success:
          text: Bonk, bonk, bonk, twang. There is a noise like a hedgehog exploding, a good safe way ahead of you.
          set: trap-beaten
        failure: Bonk, bonk, bonk. It hops neatly over the string, and you can hear it going on for some time.
        bots: rarely
    things:
      stair, stairs, steps: Each step is four inches high, and there are hundreds. It is like walking down a ruler.
      walls, wall, drawings, chalk:
        - when: dark
          text: Cold, wet and, here and there, chalky. A really good light might show why.
        - when: not dark
          text: There are chalk scribbles high up, but it would take a brighter light than yours to make them out.
      string, hum, tripwire, wire, trap:
        - when: not trap-beaten
          text: It is somewhere ahead, humming to itself. Finding it will take a proper search.
        - when: trap-beaten
          text: Now that you know where it is, it sounds a little sulky.
      hand, dark, darkness: You count the fingers. It is probably yours.
      slug: It is on its way down, and does not expect to get there this year.

  landing:
    title: The Bottom Step
    text:
      - >
        The stair ends at a landing where toadstools grow in rows, glowing like green night-lights. Each row used to
        have a label: STINGS, STIFFENS, CURES or SOUP. But slugs have knocked the labels over, and now there is no
        telling which row is which.
      - when: trap-beaten
        text: You leave the tripwire behind you, feeling rather professional.
      - when: not trap-beaten
        text: You are so busy reading that you forget all about the string.
    notes: >
      The darts are poisoned, but outside a fight poison never takes the last HP. The wrong toadstool paralyses for
      a scene. If anyone is hit, the saucepans warn Dorcas, which makes the bell harder to steal.
    hint: The slugs have eaten only one row, and they look extremely well.
    trap:
      when: not trap-beaten
      text: Twang. The walls spit darts, and somewhere a great many saucepans fall downstairs.
      roll: easy AGI acrobatics
      success: '{hero} ducks, and gains a new parting.'
      failure:
        text: A dart finds {hero}. It stings like a whole summer of nettles.
        effect: poisoned
        set: alarm
    choices:
      pick:
        do: Work out which row cures
        words: identify, study, labels, pick, cure, examine, toadstools, mushrooms
        roll: easy INT wilds
        success:
          text: The spotted ones! One sniff clears the head and the blood, and there is enough over to bottle.
          to: party
          cure: yes
          gain: antidote
        failure:
          text: '{hero} licks one, to be sure, and goes as stiff as a frozen shirt.'
          effect: paralysed
        bots: often
        ideas:
          goal: find the toadstools that cure
          at: toadstools, mushrooms, rows, labels, slugs
          success: It is the spotted ones! One sniff clears the head and the blood, and there is enough over to bottle.
          failure: It is not that row. {hero} gets some on one finger, and goes as stiff as a frozen shirt.
      dart:
        do: Tug a spare dart out of the wall
        words: pull, take, collect
        roll: STR
        success:
          text: It comes out with a squeak. This one has been dipped in STIFFENS.
          gain: toadstool dart
        failure:
          text: It comes out all at once, wrong end first.
          damage: 1
        ideas:
          goal: get a dart out of the wall
          at: dart, darts, wall, hole
          success: Out it comes, with a squeak. This one has been dipped in STIFFENS.
          failure: It comes out all at once, wrong end first.
      onward:
        do: Follow the passage
        words: go, onward, continue, leave
        go: gate
      soup:
        listed: no
        do: Eat a toadstool
        words: eat toadstool, eat mushroom, lick toadstool, taste mushroom
        text: It was SOUP. That was very lucky, and you decide never to be so lucky again.
        bots: never
    things:
      toadstools, mushrooms, rows: >
        Four rows: spotted, striped, frilly and one that seems to be looking at you. It would take some study to tell
        which is which.
      labels, label, signs: >
        STINGS, STIFFENS, CURES and SOUP, all in a heap. Somebody has added "NOT THE SAME ONE" to SOUP.
      slugs, slug: They are the glossiest, healthiest slugs that you have ever seen, and they have been very choosy.
      darts, holes, wall, walls: One dart is still stuck in its hole, with a toadstool stain on the sharp end.
      string, tripwire, trap, saucepans, step: >
        It runs to a shelf of darts one way, and a shelf of saucepans the other. Goblins like to be sure.
      passage, landing: It leads on, towards a small squeaking noise.

  gate:
    title: The Front Gate
    text:
      - >
        A gate made of old bedsteads blocks the passage. Beyond it, the smallest goblin you have ever seen is hanging
        from the handle of a winch, with her feet well clear of the ground. The winch has not noticed.
      - >
        "I'm Midge," she says. "Dad's too tired, so I'm minding the gate. I'm to open it for deliveries, and keep it
        shut for enemies. But I'm too light to open it. So I do hope you're enemies, because then I'm doing it right."
      - when: pan >= 2
        text: She looks you over. "There were two bongs," she says. "You look a lot like two bongs."
    notes: >
      A good place to show that two heroes can work together. Every attempt gets the party in; a failure hurts or
      raises the alarm. Midge longs to open the gate herself, just once, and tells everyone if she does.
    hint: The gate is heavy, but not too heavy for two. Midge would love to be told that you are a delivery.
    choices:
      lift:
        do: Heave the gate up
        words: lift, raise, force
        roll: STR athletics
        success:
          text: Up it goes, and round goes the winch, with Midge on it. "I did it!" she shrieks. You let her think so.
          set: midge-proud
        failure:
          text: It goes up just far enough to crawl under, and comes down just soon enough to hurt.
          damage: 2
        go: market
        ideas:
          goal: get past the gate
          at: gate, bedsteads, bars, springs, winch, handle, rope
          success: >
            The gate gives in, and round goes the winch, with Midge on it. "I did it!" she shrieks. You let her think
            so.
          failure: You get through in the end, but the gate has the last word, and has it on {hero}'s foot.
      squeeze:
        do: Wriggle between the bedsprings
        words: squeeze, crawl, climb
        roll: AGI acrobatics
        success:
          text: '{hero} slides through and leans one finger on the winch. "I did it!" gasps Midge.'
          set: midge-proud
        failure:
          text: Boing, says every spring in turn. {hero} reaches the winch at last, and the whole hill has heard.
          set: alarm
          damage: 1
        go: market
      bluff:
        do: Claim to be a delivery
        words: lie, bluff, pretend, parcel, talk
        roll: {skill: trickery, grade: easy, advantage_when: colander, disadvantage_when: pan >= 2}
        success:
          text: '"Oh, deliveries go round the side," says Midge. The side has no gate at all. She even tips you.'
          gold: 3
        failure:
          text: '"ENEMIES!" bawls Midge, delighted, and shows you the side door so that she can chase you through it.'
          set: alarm
        go: market
        ideas:
          goal: talk your way past Midge
          at: Midge, goblin, girl
          success: >
            "Oh, then you want to go round the side," says Midge. The side has no gate at all. She even tips you.
          failure: >
            "ENEMIES!" bawls Midge, delighted, and shows you the side door so that she can chase you through it.
      bless:
        do: Give Midge a Blessing of Strength
        words: bless
        cast: Blessing of Strength
        success:
          text: >
            Midge's feet touch the ground. She spins the winch with one hand, and the gate goes up so hard that it
            stays in the ceiling. She gives you her entire wages, and goes off to lift her dad.
          set: midge-proud
          gold: 5
          go: market
        failure: Midge sneezes, quite strongly.
        bots: often
      weight:
        listed: no
        do: Make Midge heavier
        words: give stone, give rock, give weight, pull Midge, help Midge, push Midge, pull feet
        roll: easy tinkering
        success:
          text: >
            With a little help from you and a lot from gravity, Midge sinks slowly to the floor, and the gate goes up.
            "I DID it," she whispers.
          set: midge-proud
        failure:
          text: The winch goes round all at once, and the gate goes up and comes down, with {hero} halfway through.
          damage: 2
        go: market
        bots: rarely
      enemies:
        listed: no
        do: Tell Midge that you are enemies
        words: be enemies, say enemies, are enemies
        text: >
          "Oh, THANK you," says Midge. "Halt! You can't come in!" She hangs there, not letting you in, perfectly happy.
        bots: never
    things:
      Midge, goblin, girl:
        text: She is about the size of a loaf, and twice as determined. Her knuckles are white.
        topics:
          herself, name, job, who are you: >
            "I'm six and a quarter. I've never opened it yet, but I've made it creak."
          her dad, father: '"He''s having a lie-down. It doesn''t work, but he likes to keep in practice."'
          the gate, winch, opening: >
            "If it went up while I was holding on," says Midge, "that would count as me doing it. Wouldn't it?"
          the bell, ting, noise: '"It''s in the tower. It''s lovely. Nobody''s made me go to bed since Tuesday."'
          deliveries, parcels: '"I don''t have to check. You just say."'
          enemies: '"I''ve never had any. I''ve got a shout all ready."'
          Dorcas, sorcerer: '"She''s got a big voice and she bites her nails."'
        shrug: '"I''m only the gate," says Midge.'
      gate, bedsteads, bars, bedsprings, springs: >
        Eleven bedsteads, since nobody was using them. It is heavy, but it slides up, and there are gaps between the
        springs.
      winch, handle, rope: It needs about one more Midge.
      passage, walls: Beyond the gate there is a green glow, and the sound of a great many people sighing.

  pantry:
    title: The Pantry
    text: >
      You come round on a shelf, between the pickled eggs and a cheese that is breathing. There is a label tied to
      your toe. It says "PRISNERS. DO NOT EAT (ask Nan)".

      Somebody has bandaged you, badly but with feeling, and left a bowl of stew. The door is bolted. Through it
      come the sounds of a whole town in a bad temper.
    notes: >
      Being captured is a short cut, not a punishment. Every way out works; failing only costs something.
    hint: The door is mostly woodworm, the bolt is loose, and the guard can hardly remember which side he is on.
    arrive: {heal: 6}
    choices:
      barge:
        do: Barge the door
        words: break, force, smash, kick
        roll: easy STR athletics
        success: The door falls flat. You prop it up again behind you, and nobody is any the wiser.
        failure: {text: 'The door holds. The wall does not, and nor do the eggs.', set: alarm}
        go: market
        ideas:
          goal: get out of the pantry
          at: door, bolt, lock, wall, shelf, cheese, eggs
          success: You are out. You tidy up behind you, and nobody is any the wiser.
          failure: You get out, by way of the wall and all the eggs. Everybody hears.
      bolt:
        do: Jiggle the bolt with a pickle fork
        words: pick, lock, unlock
        roll: easy tinkering
        success: {text: 'The bolt slides back. You help yourself to a bottle marked "Medsin".', gain: healing potion}
        failure: {text: 'It takes an hour, and the cheese gets a nip in.', damage: 1, minutes: 60}
        go: market
      guard:
        do: Tell the guard he is the prisoner
        words: talk, bluff, lie, trick
        roll: easy CHA trickery
        success: {text: '"Am I? Oh, thank goodness." He hands over his purse and climbs onto the shelf.', gold: 6}
        failure: {text: '"Escape!" he yells, and runs off to report it, leaving the door open.', set: alarm}
        go: market
        ideas:
          goal: get the guard to let you out
          at: guard, goblin, jailer
          success: The guard thinks that over, opens the door, hands you his purse and climbs onto the shelf.
          failure: '"Escape!" he yells, and runs off to report it, leaving the door open.'
      quit:
        do: Give up and ask to go home
        words: surrender, quit
        go: early-night
        bots: never
    things:
      door, woodworm: It is more hole than door.
      bolt, lock: It is on the other side, but it rattles, and there is a gap.
      guard, goblin, jailer:
        text: Through a wormhole you can see him. He is facing the wrong way, and guarding the street.
        topics:
          being let out, escape, the door: '"I''m not to let anybody out," he says. "Or was it in?"'
          Nan, eating: '"Nan says you''re not for eating. She says you don''t know where prisoners have been."'
          the bell, ting: '"Tower," he says, and bangs his head gently on the door.'
        shrug: '"What?" says the guard. "Sorry. What?"'
      cheese: In. Out. In. Out.
      eggs, pickled eggs, jar, shelf, pickle fork, fork: >
        The eggs have been here so long that they have a fork of their own.
      label, toe: On the back it says "BEST BEFORE SUNDAY".
      stew, bowl, bandages: Turnip. Some of the bandages may be turnip too.

  # ---- Underfoot ----

  market:
    title: Underfoot
    minutes: 5
    text:
      - >
        The goblin town of Underfoot climbs the walls of one huge cavern, lit by jam jars of glow-worms. Nobody
        raises a spear. One goblin is buttering his hat. Another is apologising to a post.
      - >
        Ting. It comes from a tower of rock across a chasm, and three hundred goblins jerk upright and whimper.
      - >
        You can see a stall marked LOST PROPERTY, a kitchen where a baby is howling, and a boarded-up tunnel marked
        BEWARE OF THE SNORK.
    revisit:
      - when: not goblins-abed
        text: 'Ting. Underfoot flinches. The goblin with the hat has started on the jam.'
      - when: goblins-abed
        text: The streets are emptying. A long line of goblins in nightshirts is shuffling into Nan's kitchen.
    notes: >
      The hub. The tower is the way to the end, and there is no coming back from it. Everything else is optional and
      makes the end easier: Nan explains the trouble, and the tunnel leads to silk for a nightcap and a safe bed.
    hint: Whoever runs that kitchen knows everything that goes on here, and you cannot pop back from the tower to ask.
    choices:
      kitchen:
        do: Call in at the kitchen
        words: nan, baby, gristle
        go: kitchen
        bots: often
      stall:
        do: Browse the Lost Property stall
        words: shop, buy, fleck
        go: stall
      tunnel:
        do: Duck into the boarded-up tunnel
        words: snork, lake, explore
        when: not visited hush
        go: lake
      surgery:
        do: Hold a surgery in the street
        words: doctor, treat, patients
        who: Healer
        roll: INT
        success:
          text: >
            The queue goes twice round the cavern. {hero} tells forty goblins to lie down with a sock over each ear, and
            scrapes the butter off one. They pay in small change, and in advice: the orc on the bridge has a
            bad leg, and the girl in the tower cries when she thinks that nobody can hear.
          gold: 4
          set: knows-fear
        failure: '"Say aah," says {hero}. The patient falls over backwards, and takes the whole queue with him.'
        bots: often
      tower:
        do: Head for the tower
        words: bridge, chasm, bell
        go: bridge
      shout:
        listed: no
        do: Sing the town a lullaby
        words: sing lullaby, sing song
        text: Three hundred heads sink lower, and lower, and lower. Ting. Somebody throws a boot at you, but not hard.
        bots: never
    things:
      town, Underfoot, cavern, houses, street: >
        The houses are stacked up the walls like boxes in a shoe shop. Every window has somebody at it, staring at
        nothing.
      goblin with the hat, hat, butter, goblins, crowd:
        text: He has done the brim, and is starting on the crown.
        topics:
          the bell, ting, noise: >
            "Every ten minutes," he says. "You just get to the edge of dropping off. You can see it from there."
          Dorcas, the tower: '"Ask Nan, in the kitchen. She takes the cocoa up."'
          the Snork, the tunnel: '"Ninety feet long. My uncle heard it once, and he''s still running."'
          his hat, breakfast: He looks at it for a long time. "Then what have I got on my head?" he says. It is toast.
        shrug: '"Yes, please," he says. "Two sugars."'
      post: It seems to have accepted the apology.
      glow-worms, jam jars, jars, lights: Even the glow-worms have rings round their eyes.
      tower, chasm, bridge: One window is lit, at the very top. There is a bridge, with something wide standing on it.
      stall, lost property: It has the only smile in town behind it.
      kitchen, baby: It smells of soup and sounds like a sawmill. Everybody who goes by nods to it respectfully.
      tunnel, boards, sign, Snork: >
        The boards were nailed up in a hurry, from this side. It is very dark in there, and something is rumbling.

  stall:
    title: Lost Property
    minutes: 5
    text: >
      "All lost, all genuine," says the stallholder. "Some of it was lost quite suddenly." He is Honest Fleck, and
      he is the only goblin enjoying himself, because he has sold three hundred pairs of earplugs that do not work.

      He taps a jar with frost on the inside. "Real February, that. Not for sale. But I've not blinked since
      Tuesday, and it's yours if you can outstare me."
    revisit: '"No refunds," says Honest Fleck, from habit.'
    notes: >
      A shop and a contest. A torch helps in the tunnel, and a healing potion helps anywhere. Losing the staring
      match costs only a little gold and dignity.
    hint: Tunnels are dark and towers are dangerous. Think torch, and think potion.
    shop: torch, bandage, antidote, rope, healing potion, fire flask
    choices:
      stare:
        do: Take on the staring match
        words: stare, outstare, contest, jar
        roll: {attribute: CHA, against: 2, rival: Honest Fleck, alone: yes}
        success:
          text: Fleck's left eye waters. His right eye tries to cover for it. He blinks, with a noise like a drawer.
          gain: jar of February
        failure:
          text: '{hero} blinks. Only as Fleck asks for his fee do you see that his eyes are painted on the lids.'
          gold: -2
        ideas: no
      spoons:
        do: Recognise the mayor's spoons
        words: accuse, stolen, thief
        who: Rogue
        text: >
          {hero} knows those spoons, having once had plans for them. "Professional courtesy," mutters Fleck, pushing
          a bottle across. "And a tip: Her Upstairs ties the bell to her wrist with a granny knot."
        gain: healing potion
        set: knows-knot
        bots: often
      gossip:
        do: Ask what is guarding the tower
        words: gossip, talk, guard
        text: >
          "Big Maureen. Orc. Hasn't been paid, but she won't leave a job unless she's beaten fair. Ask her about her
          wages, and stand well back."
        set: knows-wages
      leave:
        do: Go back to the street
        words: leave, underfoot, market
        go: market
      pinch:
        listed: no
        do: Steal the jar
        words: steal jar, grab jar, steal February
        text: It is frozen to the counter. "That's how I got the last three fingers," says Fleck. "They're under F."
        bots: never
      haggle:
        listed: no
        do: Haggle
        words: haggle, barter
        text: Fleck enjoys it enormously. After ten minutes you have got him back down to what it says on the label.
        bots: never
    things:
      Honest Fleck, Fleck, stallholder, goblin, eyes:
        text: He has a great many pockets, and very wide, very still, very shiny eyes.
        topics:
          the earplugs, plugs: '"They work perfectly. You put them in your ears, and there they are."'
          the bell, ting: '"Best thing that ever happened to retail. Nobody shuts."'
          Dorcas, sorcerer: '"Bought every drawing pin I had. Didn''t say what for. Didn''t even haggle, poor kid."'
          the Snork, the tunnel: '"Certain death. You''ll want a torch."'
          February, the jar: '"Caught it myself, on the twenty-ninth. Take the lid off near somebody you don''t like."'
          prices, discount, refunds: '"All refunds next Thursday," says Fleck. "I always say that."'
        shrug: '"I can get you one," says Fleck.'
      jar, February, frost: Inside, it is sleeting, and getting dark at four.
      earplugs: They are acorns.
      stall, wares, goods, spoons: >
        One boot, nine left gloves, a ship's wheel, and some spoons with somebody else's initials on.

  kitchen:
    title: Nan Gristle's Kitchen
    minutes: 5
    text: >
      An old goblin is stirring a pot, rocking a cradle with her foot and knitting, all at once. The cradle is making
      a noise like a saw going through a trumpet.

      "I'm Nan Gristle," she shouts, "and this is my fourteenth grandchild. His name's Enough. If you've come to
      slay us, wipe your feet. If you've come about that bell, sit down."
    revisit:
      - when: not goblins-abed
        text: '"Feet," says Nan Gristle, without turning round.'
      - when: goblins-abed
        text: Goblins are filing up behind the dresser with pillows. Nan Gristle is counting them through.
    notes: >
      Nan wants her family asleep and, though she would deny it, is worried about Dorcas. Bring her dream silk and
      she knits the nightcap, the gentlest way to win. Tell her about the Snork's cave and the goblins become allies.
    hint: Nan knows who has the bell, and why. She has a use for any silk, or any news, from the boarded-up tunnel.
    choices:
      who:
        say: Who keeps ringing that bell?
        words: dorcas, ask, talk
        when: not asked-nan
        text: >
          "Dorcas the Unsleeping, she calls herself. Nineteen, and no vest. Came here with a spell and a big voice,
          and made our lads pinch that bell. But I take her cocoa up, and I'll tell you this: that girl's not
          staying awake for fun. She's frightened of something in her dreams."
        set: asked-nan, knows-fear
        bots: often
      how:
        say: What would put things right?
        words: help, fix
        when: asked-nan and not (has dream silk or has nightcap or visited hush)
        text: >
          "Spider silk, from down the old tunnel. Dreams stick to it; I could knit her a nightcap. And find us
          somewhere quiet to lie down. We'd look ourselves, only there's the Snork."
        bots: often
      silk:
        do: Hand Nan the dream silk
        words: give, knit, nightcap
        when: has dream silk
        text: >
          The needles blur. In four minutes there is a nightcap, with a bobble. "For Madam up the tower," says Nan.
          "No dream'll get past that. Tell her it's not a present, it's so we can all have some peace."
        lose: dream silk
        gain: nightcap
        set: knows-fear
        bots: often
      snork:
        say: The Snork is a dormouse.
        words: quiet, cave, tell
        when: met-snork
        text: >
          "Sixty years," says Nan, "we've been leaving it SACRIFICES. And you can't hear the bell there?" She bangs
          the pot. "BEDTIME, ALL OF YOU! And if this one ever shouts for help, you come running."
        set: goblins-abed
        gain: healing potion
        bots: often
      baby:
        do: Pull faces at the baby
        words: soothe, rock, cradle, enough
        when: not baby-happy
        roll: easy CHA
        success:
          text: Enough stares, hiccups, and laughs like a drain. Nan puts soup in front of you without a word.
          set: baby-happy
          to: party
          heal: 2
        failure: {text: 'Enough has one tooth, and {hero} finds out where it is.', damage: 1}
        ideas:
          goal: cheer the baby up
          at: baby, Enough, cradle
          success: Enough stares, hiccups, and laughs like a drain. Nan puts soup in front of you without a word.
          failure: Enough has one tooth, and {hero} finds out where it is.
      tooth:
        do: Shine Healing Light on his sore gums
        words: heal, tooth
        when: not baby-happy
        cast: Healing Light
        success:
          text: >
            The baby glows like a turnip lantern. With a small pop a new tooth arrives, and the howling stops. Nan
            gives you the best soup, the one with things in it.
          set: baby-happy
          to: party
          heal: 4
        failure: Enough eats the light, burps a sunbeam, and carries on.
        bots: often
      nap:
        do: Climb back up behind the dresser
        words: rest, hush, bed
        when: visited hush and not (visited dream or has dream silk)
        go: hush
        bots: rarely
      leave:
        do: Step out into the street
        words: leave, go, underfoot, market
        go: market
      wipe:
        listed: no
        do: Wipe your feet
        words: wipe feet, wipe boots
        text: '"Well," says Nan. "Somebody was brought up." She gives you each a corner of dumpling.'
        to: party
        heal: 1
        bots: never
    things:
      Nan Gristle, Nan, old goblin, grandmother:
        text: She is the size of a coal scuttle, and you would not like to be late home to her.
        topics:
          the baby, Enough, grandchildren, his name: >
            "His mother named him. She said it, and we wrote it down. He's teething, on top of everything."
          the Snork, the tunnel, the lake: '"Never seen it. Never needed to. I''ve heard it."'
          Maureen, the bridge, the orc: '"Nice girl. Keeps bees. That leg wants looking at."'
          Fleck, the stall: '"Count your fingers after."'
          her knitting, wool: >
            "Sock," says Nan. "It's been a sock since Tuesday. I can't stay awake long enough to stop, or asleep long
            enough to start."
          the soup, the pot, food: '"It''s for them that make themselves useful."'
          Midge, the gate: '"Number nine. She''ll open that gate one day if it kills us."'
        shrug: '"Speak up," shouts Nan, "or better still, don''t."'
      Enough, baby, cradle: He is nine-tenths mouth. One gum is very red.
      pot, soup: It has been on since Nan's wedding, and she just keeps adding to it.
      knitting, needles, sock: It is eleven feet long, and goes out of the door.
      dresser, plates: There is a draught from behind it, which smells of moss.
      mat, feet, doormat: It says WIPE. It does not say please.

  lake:
    title: The Drink
    dark: yes
    text:
      - >
        The tunnel ends at a lake so still that it might be a hole. From somewhere on the far side comes a long, wet,
        rumbling growl. It stops. It starts again.
      - when: dark
        text: Your foot finds a stepping stone. Something in the water finds your foot, and thinks about it.
      - when: not dark
        text: Stepping stones lead out across it. Pale fish with no eyes turn, all together, to not look at you.
    revisit: The lake has not moved. Nor has the growling.
    notes: >
      Dark, so the stepping stones are harder without a light. Every crossing gets there in the end. The growl is
      the Snork, two scenes on; make the noise yourself.
    hint: The stones need light and quick feet. Swimming needs neither, only strength.
    choices:
      stones:
        do: Hop across the stepping stones
        words: jump, leap, cross
        roll: {skill: acrobatics, sight: yes}
        success: '{hero} calls out the way: left, right, long one, not that one, it has gills.'
        failure: {text: 'The fifth stone is a turtle, and has somewhere to be.', damage: 2}
        go: loft
        ideas:
          goal: get across the lake
          at: lake, water, stones, fish, side, boat, raft, boards
          success: You reach the far side with everything dry but your foreheads.
          failure: It goes well until about halfway. The fish escort {hero} the rest of the way, by the ankle.
      swim:
        do: Swim for it
        words: wade, dive
        roll: STR athletics
        success: {text: 'It is cold enough to make your teeth ring. Halfway over, {hero} kicks a purse.', gold: 5}
        failure: {text: 'The fish have no eyes, but they turn out to have everything else.', damage: 2}
        go: loft
      freeze:
        do: Lay a Freeze Touch on the water
        words: ice, skate
        cast: Freeze Touch
        success:
          text: >
            Ice runs out from {hero}'s fingertip in a long white ribbon. You slide the whole way over with your arms
            out, past one fish caught in mid-leap, looking embarrassed.
          to: party
          effect: inspired
          go: loft
        failure: '{hero} makes one ice cube. A fish takes it away.'
        bots: often
      glow:
        do: Call up a Guiding Light
        words: glow
        cast: Guiding Light
        success:
          text: >
            The fish have never felt anything so warm. They rise in hundreds and bask in two rows, shining, on either
            side of a hidden causeway. You cross like royalty.
          light: 30
          go: loft
        failure: The glow guides you firmly to the edge of the water, and suggests that you think of something.
        bots: often
      back:
        do: Turn back to Underfoot
        words: leave, return, market
        go: market
        bots: never
      feed:
        listed: no
        do: Feed the fish
        words: feed fish, throw food, distract fish
        roll: INT wilds
        success: One crust, well over to the left, and the whole lake goes to see about it. You paddle across in peace.
        failure:
          text: They take it as a starter.
          damage: 2
        go: loft
        bots: rarely
      drink:
        listed: no
        do: Drink from the lake
        words: drink water, drink lake, taste water
        text: It tastes of cold pennies. Something on the other side of it was drinking you.
        bots: never
    things:
      lake, water, Drink: Black, flat and very cold. You drop in a pebble, and something hands it back.
      stepping stones, stones:
        - when: dark
          text: You can feel the first one. The rest are a matter of faith.
        - when: not dark
          text: There are nine. One of them has just moved a little to the left.
      fish, something: They have no eyes, and have put all the effort into teeth.
      growl, growling, rumbling, Snork, far side: In, and out. In, and out. It is remarkably regular, for a monster.
      tunnel, boards: It leads back to Underfoot, where it is at least dry.

  loft:
    title: The Web Loft
    text: >
      The roof here is hung with silver webs, and the webs are full of dreams. They drift down through the rock from
      the sleeping village and stick, glimmering: a tiny ship, a talking pig, the mayor with no trousers on.

      One whole skein of spare silk dangles from a thread, high up. Under it, something the size of a sheepdog is
      slowly eating a dream about cake. It has relations.
    notes: >
      The dreams give enough light to fight by. The silk is for Nan's nightcap. A failed try starts a fight, and the
      party gets the silk by winning it or by losing it; only those who run or walk past go without.
    hint: Silk that catches dreams would make a very useful hat. The spiders care more about dreams than about you.
    choices:
      climb:
        do: Shin up and steal the skein
        words: climb, sneak, silk, take
        roll: AGI stealth
        success:
          text: '{hero} goes up past the pig, which kindly says nothing, and comes down with the silk.'
          gain: dream silk
          go: hush
        failure:
          text: '"Look out, that one''s sticky!" calls the pig, loudly.'
          go: spiders
        ideas:
          goal: get the silk
          at: skein, silk, thread, webs, spiders, spider, dreams
          success: The skein drops into {hero}'s hands. Not one spider looks up from its supper, and you slip away.
          failure: '"Oh, look out!" calls the pig, helpfully and loudly. All the eyes turn round.'
      trade:
        do: Offer a dream of your own in trade
        words: talk, swap, tell, bargain
        roll: CHA persuasion
        success:
          text: >
            {hero} tells the one about flying. It floats up, golden, and the spiders lower the silk without taking
            any of their eyes off it.
          gain: dream silk
          go: hush
        failure:
          text: Other people's dreams are very dull, even to spiders. They decide to try the container.
          go: spiders
      bolt:
        do: Snip the thread with an Arcane Bolt
        words: shoot, zap
        cast: Arcane Bolt
        success:
          text: >
            The bolt nips the thread, bounces off two stalactites and sets the tiny ship free. The spiders gallop
            after it, and the silk lands on {hero}'s head.
          gain: dream silk
          go: hush
        failure:
          text: The bolt hits the cake. There is a terrible silence.
          go: spiders
        bots: often
      attack:
        do: Drive the spiders off
        words: fight, attack, charge
        go: spiders
      pass:
        do: Tiptoe past empty-handed
        words: leave, onward, ignore
        go: hush
        bots: rarely
    things:
      talking pig, pig:
        text: He is pink, faintly see-through, and wearing a waistcoat.
        topics:
          himself, name, who are you: >
            "I'm the baker's," says the pig. "He has me most nights. We go to the seaside."
          the spiders: '"They aren''t wicked, just peckish. They would do anything for a really good dream."'
          the silk, the skein: '"Nothing like me can get through it. Nor anything nastier, I should think."'
          the Snork, the growling: '"I know a snore when I hear one," says the pig, "but nobody listens to a pig."'
        shrug: '"I''m afraid I only make sense at the time," says the pig.'
      webs, roof, dreams: >
        Hundreds of them. A good many are about being late, which shows that the village has some idea.
      ship: It is sailing up a staircase, and the captain is somebody's aunt.
      mayor, trousers: He is making a speech, and has just begun to feel the draught.
      skein, silk, thread: It is as soft as the moment before you wake up, and it hangs by a single thread.
      spiders, spider, something, relations, cake: It has eight eyes, and all of them are on the cake. So far.

  spiders:
    title: Too Many Knees
    text:
      - >
        They come down on their threads without a sound, unfolding as they come. Their fangs are green at the tips, and
        the biggest still has icing on its face.
      - >
        All around you the webs shake and the dreams swing like lanterns. One thick rope of silk, pegged to the floor
        by your foot, seems to be holding up the lot.
      - when: rules plans
        text: >
          "I don't want to be a bother," says the talking pig, "but they always put something by before a fight, and I
          seem to be going up."
    notes: >
      Spider bites poison, so a quick end matters. Pulling the peg hurts every spider; a thrown dream sends them away.
      With plans, the spiders take turns to haul on the pig, so the ones to hit change every round. A rescued pig
      fights beside the party in the belfry.
    hint: Pull the peg, or find the spiders something tastier than you. A blow that stops one is never wasted.
    fight:
      enemies:
        - enemy: loft-spider
          count: 2, 2, 3, 4, 5
          hp: 1, 2, 3
          2d6: {count: '2, 2, 2, 3, 4'}
          with_plans: {count: '2, 3, 4, 4, 5, 6', hp: '2, 3, 3, 4', 2d6: {hp: '2, 2, 2, 3'}}
      stake:
        clock: pig
        trick:
          shows: is hauling the pig up to the larder
          says: '{who} hauls, hand over hand over hand over hand. "Oh dear," says the pig, from higher up.'
          broken: '{who} lets go of the thread. "Much obliged," says the pig.'
      choices:
        peg:
          do: Yank out the peg
          words: pull, rope, web
          roll: STR athletics
          success:
            text: The whole loft comes down like a tent, with the spiders inside it.
            enemy_damage: 1
            enemy_effect: distracted
            break_plan: yes
          failure: The rope plays one deep note. The spiders seem to like it.
        lure:
          do: Pick the tastiest dream and throw it
          words: lure, feed, toss
          when: round >= 3 or (round = 2 and not rules plans)
          roll: INT wilds
          success:
            text: '{hero} chooses the one about the jam factory and bowls it down a hole. The spiders pour after it.'
            win: yes
          failure: It is the one about the mayor. Nobody wants it.
        trotters:
          do: Jump up and swing on the pig's trotters
          words: trotters, catch, rescue
          when: pig >= 1 and pig < 4
          roll: AGI acrobatics
          success: {text: 'Down he comes, a yard or so. "Do mind the ticklish one," he says.', add: {pig: -1}}
          failure: It is hard to get a grip on a dream, and harder if it is a pig.
        burn:
          listed: no
          do: Wave a flame at the webs
          words: burn web, burn webs, wave torch
          roll: AGI
          success:
            text: >
              Dream silk does not burn, but it dreams that it does. The spiders all hop about, blowing on their feet.
            break_plan: yes
          failure: '{hero} toasts the dream about cake. It only makes them hungrier.'
          bots: rarely
      won:
        - when: rules plans and pig < 4
          text: >
            You unpick the pig. "I am a Good Dream," he says, "and if you should meet any of the other sort, I would
            like a word with them." He bobs along behind you like a balloon.
          set: pig-friend
        - text: You wind the silk round your arm and follow the growling.
          gain: dream silk
          go: hush
      lost:
        text: >
          The spiders wrap you up, taste you, and find that you are real. They put you outside, as you might with a
          spider. At least you can keep the wrapping.
        gain: dream silk
        go: hush
      fled:
        text: You run towards the growling, which says a lot about the spiders.
        go: hush
    things:
      spiders, fangs, icing, knees: You start counting knees, and wish that you had not.
      talking pig, pig:
        when: pig < 4
        text: He is revolving slowly on a thread, and trying not to be a nuisance.
        topics:
          the spiders, help, what to do: >
            "Do hit whichever ones are pulling," says the pig. "The others are only going to bite you."
        shrug: '"Perhaps afterwards?" says the pig.'
      peg, rope: Everything in the loft is tied to something that is tied to this.
      webs, dreams, threads, lanterns: There is one about a jam factory that even you can smell.
      skein, silk: It is still up there, swinging.

  hush:
    title: The Lair of the Snork
    text: >
      This cave is shaped like the inside of a trumpet, and lined with moss as deep as a mattress. For the first time
      since you came under the hill, you cannot hear the bell.

      You can hear the Snork. The growl rolls out of the narrow end and blows your hair straight back. Old offerings
      lie about, dropped by goblins already running. A crack in the floor smells of soup.
    revisit:
      - when: not met-snork
        text: The moss is as deep as ever, and so is the growling.
      - when: met-snork and not goblins-abed
        text: The moss is deep, the bell is silent, and the terrible Snork has rolled onto its other side.
      - when: goblins-abed
        text: Goblins lie in drifts on the moss, smiling. They have left you the best corner.
    notes: >
      The Snork is a dormouse, snoring into a natural trumpet. Once that is known, this is the one safe place to
      spend a night. The crack slides down to Nan's kitchen, and she will want to hear about all this.
    hint: A growl that goes in, out, in, out is only a snore. And Underfoot would love to hear of somewhere quiet.
    choices:
      creep:
        do: Creep up on the Snork
        words: sneak, look, investigate
        when: not met-snork
        roll: easy AGI stealth
        set: met-snork
        success:
          text: >
            At the very tip of the trumpet, on sixty years of offerings, lies one dormouse, snoring. {hero} turns it
            on its side, and the growling stops. It will not miss a few coins.
          gold: 12
        failure:
          text: >
            {hero} trips, slides the length of the cave and arrives nose to nose with one snoring dormouse. It wakes
            up just long enough to bite, then settles down quietly.
          damage: 1
          gold: 6
        bots: often
        ideas:
          goal: find out what the Snork is
          at: Snork, growl, growling, monster, end
          success: >
            The terrible Snork is one dormouse, snoring into a trumpet on sixty years of offerings. It will not miss a
            few coins.
          failure: >
            {hero} ends up nose to nose with the Snork, which is one dormouse. It wakes just long enough to bite. Some
            of its coins stick to your knees.
      challenge:
        do: Challenge it to single combat
        words: fight, attack, shout
        who: Warrior
        when: not met-snork
        text: >
          "COME OUT, FIEND!" roars {hero}. The snoring stops. Out walks a dormouse, looks {hero} up and down, and goes
          back to bed. By the ancient laws of combat, its treasure is yours.
        set: met-snork, snork-champion
        gold: 10
        bots: often
      think:
        do: Judge its size from the echo
        words: think, listen, study
        when: not met-snork
        roll: INT lore
        success:
          text: >
            Allowing for the trumpet, the Snork is three inches long. {hero} strolls in, rolls a snoring dormouse
            onto its side, and strolls out with some offerings.
          set: met-snork
          gold: 12
        failure: {text: '{hero} makes it ninety feet, not counting the tail.', effect: rattled}
        ideas: no
      rest:
        do: Sleep here for the night
        words: rest, camp, nap, bed
        when: met-snork and not visited dream
        text:
          - when: not goblins-abed
            text: You sink into the moss. Nothing in the hill dares come here, and you are asleep with one boot on.
          - when: goblins-abed
            text: You sink into the moss, move somebody's ear off your pillow, and are asleep with one boot on.
        rest: yes
        go: dream
        bots: often
      moss:
        do: Pocket some moss for your ears
        words: earplugs, gather, take
        when: met-snork
        text: You try a pinch in each ear, and the world goes beautifully far away. That might blunt even the bell.
        set: earplugs
      slide:
        do: Slide down the soupy crack
        words: leave, kitchen, chute, soup
        text: It is steep, smooth and quick, and it comes out behind somebody's dresser.
        go: kitchen
      stroke:
        listed: no
        do: Stroke the dormouse
        words: stroke dormouse, pet dormouse, pet Snork, take dormouse, cuddle dormouse
        when: met-snork
        text: >
          It takes hold of your finger in both hands, and sighs. In the town below, three hundred goblins hide under
          things.
        bots: never
    things:
      Snork, growl, growling, dormouse, narrow end:
        - when: not met-snork
          text: >
            It is down at the narrow end, out of sight. The growl goes in with a rattle, and comes out with a little
            whistle.
        - when: met-snork
          text: Three inches long, with its tail over its nose. It has no idea.
      cave, trumpet, walls: You cough, and it comes back the size of a cow.
      moss, mattress: You press it with one hand, and have to be firm with the rest of you.
      offerings, sacrifices: Sixty years of cheese rinds and small change. One note says "PLEASE EAT SNIG FIRST".
      crack, floor, soup: It slopes away, polished and smooth. Far below, somebody is shouting at a baby.
      goblins:
        when: goblins-abed
        text: They are lying three deep. It is the first time that you have seen their eyelids.

  dream:
    title: Somebody Else's Dream
    minutes: 0
    text: >
      You are in a long corridor lined with stopped clocks. A tall gentleman in a grey dressing gown is going along
      it, opening each door a crack and looking in. He has a list. You cannot quite see his face; it is always just
      about to turn round.

      "Dorcas?" he calls softly. "You can't stay up for ever, Dorcas." Then he stops. "Ah," he says. "Somebody else."
    notes: >
      This is Master Overmorrow, far away and fast asleep. Play him quiet and courteous. He cannot hurt anyone here.
      The slippers are the clue: a man who is asleep can be woken.
    hint: Look at how he is dressed. What must he be doing, right now, to be here at all?
    arrive: {set: knows-fear}
    choices:
      name:
        say: Who are you?
        words: ask, talk, name
        text: >
          "Overmorrow. I am missing one bell and one apprentice. I sent the second to fetch the first, and she has
          been silly enough to wonder what I want it for."
        set: knows-master
      slippers:
        do: Study him closely
        words: look, examine, slippers
        roll: {skill: notice, grade: easy, sight: no}
        success:
          text: >
            Slippers. A pillow crease. Wherever he really is, he is fast asleep, and a loud enough bell would wake him
            like anyone else.
          set: knows-sleeper
        failure: {text: 'The face very nearly turns round. {hero} decides not to know.', effect: rattled}
        bots: often
        ideas: no
      wake:
        do: Pinch yourself
        words: wake, leave, run
        text: You wake up rested, with cold feet. Being strangers here, you have never lost the knack.
        go: hush
      punch:
        listed: no
        do: Hit the gentleman
        words: attack gentleman, attack him, attack Overmorrow, hit man
        text: It is one of those dreams. Your fist sets off through the treacle, and should arrive by about March.
        bots: never
    things:
      gentleman, man, Overmorrow, face, dressing gown:
        text: >
          He is very tall and very tidy. You would have to study him closely to learn more, and you do not much want to.
        topics:
          Dorcas, his apprentice: '"A promising girl. She has only to shut her eyes, and we can discuss it."'
          the bell: '"A nasty, sudden thing. I should like to put it somewhere where it can do no more mornings."'
          the list: '"Oh, shopping," he says, and folds it.'
          the clocks: '"They are not broken. They have been asked to wait."'
        shrug: '"Another time," he says. "I have a great deal of it."'
      clocks: Every one has stopped at a minute to midnight, and looks as if it is holding its breath.
      corridor, doors, door: Behind each door is somebody's dream. He is careful to shut them again.
      list, paper: Grey paper, grey ink. You can read "Bell", and then his thumb.

  # ---- The tower ----

  bridge:
    title: Big Maureen
    text: >
      A plank bridge crosses the chasm to the tower. It is four feet wide, and so is the orc.

      "Evening," she says. "I'm Maureen. Nobody crosses unless they beat me, and nobody who crosses comes back for
      anything they forgot." She is standing on one leg, because the other went dead on Wednesday. Beside her is a
      barrel with two elbow-shaped dents in the lid.
    revisit:
      - '"You again," says Big Maureen, not unkindly. She is still on the same leg.'
      - when: planks >= 2
        text: She has found a few of the planks, but nobody smaller than you could manage the gaps.
    notes: >
      Maureen is a professional. She wants her wages, a sit-down, and to lose honourably so that she can go home to
      her bees. Make sure the players know that there is no way back from the tower.
    hint: She never said what you have to beat her at. Finish any business in Underfoot first.
    choices:
      wrestle:
        do: Arm-wrestle her on the barrel
        words: contest, wrestle, elbow
        roll: {attribute: STR, against: 4, rival: Big Maureen, alone: yes}
        success:
          text: >
            The barrel creaks. The bridge creaks. Maureen's knuckles touch wood, and she beams. "Eleven years I've
            waited for that," she says, and gives {hero} her own flask.
          set: maureen-friend
          gain: healing potion
          go: door
        failure: {text: '"Good try," says Maureen, and helps {hero} out of the barrel.', damage: 2}
        ideas:
          goal: beat Maureen without a fight
          at: Maureen, orc, barrel, bridge, leg
          success: >
            Maureen thinks it over. "That's me beaten," she says, and beams. "Eleven years I've waited for that." She
            gives {hero} her own flask.
          failure: '"Good try," says Maureen, and helps {hero} out of the barrel.'
      wages:
        do: Pay her what she is owed
        words: bribe, gold, money
        when: knows-wages
        pay: 12
        locked: Somebody in Underfoot might know her price.
        text: '"That makes you the management," says Maureen, counting it twice. "Mind the step, boss."'
        set: maureen-friend
        go: door
      grumble:
        say: How are the wages here?
        words: wages, talk, job
        when: knows-wages
        text: >
          "WAGES?" Dust falls from the roof. "Twelve gold I'm owed, and not so much as a stool. I tell you, one good
          word at the right moment, even mid-clobber, and I'd walk out."
      leg:
        do: Examine her dead leg
        words: doctor, treat
        who: Healer
        when: not knows revitalizing touch
        roll: hard INT
        success:
          text: >
            {hero} finds the spot behind the knee, and presses. "Ooh," says Maureen, and sits down for the first time
            in days. "Floored me. That counts."
          set: maureen-friend
          go: door
        failure: {text: '{hero} taps the knee. It works, and it is a long way to the wall.', damage: 2}
      revive:
        do: Offer a Revitalizing Touch
        words: revitalize, revitalise
        cast: Revitalizing Touch
        success:
          text: >
            The pins and needles leave Maureen's leg all at once, and tinkle on the planks. She dances a
            little jig. "Can't stop you," she calls. "I'm dancing."
          set: maureen-friend
          go: door
        failure: '"That''s the other leg," says Maureen. "But thanks."'
        bots: often
      fight:
        do: Fight your way across
        words: attack, charge
        go: brawl
        bots: often
      back:
        do: Return to Underfoot
        words: leave, back, market
        go: market
        bots: never
      hop:
        listed: no
        do: Challenge her to stand on one leg
        words: hopping contest, hop, balance contest
        roll: hard AGI acrobatics alone
        success:
          text: >
            She has had a two-day start, and it tells. After a minute she wobbles, and sits down on the barrel. "Beaten
            fair," she says. "Oh, that's lovely."
          set: maureen-friend
          go: door
        failure:
          text: Maureen gets out her knitting. {hero} lasts until the second row, and lands on the barrel.
          damage: 1
        bots: rarely
      riddle:
        listed: no
        do: Challenge her to a game of wits
        words: riddle, noughts crosses, play chess, play cards, rock paper scissors
        roll: hard INT alone
        success:
          text: It goes to best of five. "Well, I never said what at," says Maureen happily, and hops aside.
          set: maureen-friend
          go: door
        failure:
          text: She wins three in a row. There is a lot of time to practise, on a bridge.
          effect: rattled
        bots: rarely
      tickle:
        listed: no
        do: Tickle Maureen
        words: tickle
        text: '"Lower," says Maureen. "Left a bit. Thanks, that''s been bothering me since Thursday."'
        bots: never
    things:
      Big Maureen, Maureen, orc:
        text: Seven feet tall, in a cardigan with bees on it. She looks like somebody at the end of a very long shift.
        topics:
          herself, her job, who are you: '"Bridges, mostly. Some gates. I did a ford once, but it got into my chest."'
          her leg: '"Went dead on Wednesday. I''d give a lot to anyone who could do something about it."'
          the barrel, the dents, beating her, the rules: >
            "I never said what at," says Maureen, and rests an elbow on it, casually.
          her bees, the cardigan, home, honey: Her whole face goes soft. "Forty thousand of them, and I miss every one."
          Dorcas, the tower, the bell: >
            "She's no trouble. Walks round and round. I wouldn't go up there shouting, myself."
        shrug: '"Couldn''t say, dear. I''m only the bridge."'
      bridge, planks, ropes: Planks, ropes and optimism. It bounces when she breathes.
      chasm, river, drop: It goes down so far that the dark at the bottom is last week's.
      barrel, dents, lid: One dent is a good deal deeper than the other.
      tower: It has one lit window, and a door with a nose.
      leg: It is tucked up behind her like a heron's, and snoring faintly.

  brawl:
    title: The Fight on the Bridge
    text:
      - >
        "Right you are," says Maureen. She takes off her cardigan, folds it, and picks up a club that still has a
        bird's nest in it.
      - >
        The planks bounce at every hop. A long way down, a river is making a noise like someone sucking a sweet.
        Nobody is going to fall in; Maureen is very strict about that.
      - when: rules plans
        text: >
          "Watch out for the leg," she adds. "It's gone to sleep, and it stamps in its dreams. Nothing to do with me.
          Give it a thump if it starts, or we'll have no bridge left."
    revisit: Maureen sighs, and takes off the cardigan again.
    notes: >
      An orc hits nearly every time, so this hurts. She will hear a parley, gladly if it mentions wages. A beaten party
      is carried over the bridge anyway. By the book, she stamps in rounds 2 and 4, and everyone is shaken. With plans,
      her leg does the stamping, and only blows on Maureen herself win the fight. So each hero must choose between her
      club and the bridge. Without the bridge, no goblin can come to help in the tower, and the planks must be paid for.
    hint: She is on one leg, on a bouncy bridge, working for nothing. Any of those could be her downfall.
    fight:
      enemies:
        - enemy: bridge-orc
          name: Big Maureen
          hp: 5, 7, 10, 13, 15, 18
          2d6: {dl: '4, 4, 5', hp: '4, 7, 8, 10, 12, 14'}
          with_plans: {dl: '4, 5', hp: '3, 5, 8, 11, 14, 17', 2d6: {dl: '4, 4, 5', hp: '3, 5, 6, 9, 11, 13'}}
        - {enemy: dead-leg, when: rules plans, hp: '5, 7, 9, 12, 15, 18'}
      leader: bridge-orc
      stake:
        clock: planks
        by: dead-leg
        trick:
          shows: is about to stamp on the bridge
          says: The leg comes down like a dropped anvil. Nails hop out of the planks. "Sorry," says Maureen.
          broken: The leg mumbles, and turns over.
      parley:
        do: Talk her into going on strike
        words: parley, wages, persuade
        roll: {skill: persuasion, advantage_when: knows-wages}
        success:
          text: '"No pay, no chair, no tea," says Maureen slowly. She lowers the club and starts lettering a placard.'
          set: maureen-friend
          go: door
        failure: '"I''ll raise it after I''ve flattened you," says Maureen.'
      choices:
        bounce:
          do: Bounce the planks in time with her
          words: jump, trip, shake, bridge
          roll: AGI acrobatics
          success:
            text: The bridge comes up just as Maureen comes down. She sits, hard, on her own club.
            target: bridge-orc
            enemy_damage: 2
            enemy_effect: distracted
            break_plan: yes
          failure: {text: 'Maureen bounces back. {hero} visits the ceiling.', damage: 1}
        splint:
          do: Put her bad leg in a sling
          words: sling, splint, bandage
          who: Healer
          when: rules plans and planks < 2
          roll: INT
          success:
            text: '{hero} has it trussed up in the cardigan in three turns and a bow. "Ooh, that''s comfy," says Maureen.'
            target: dead-leg
            break_plan: yes
            enemy_effect: paralysed
          failure: It is like trying to bandage a cow that is going somewhere.
          bots: often
        bees:
          listed: no
          do: Shout that her bees are swarming
          words: shout bees, mention bees, buzz
          roll: CHA trickery
          success:
            text: '"Where?" cries Maureen, spinning round. "Gladys? Is that you?"'
            target: bridge-orc
            break_plan: yes
            enemy_effect: distracted
          failure: '"Not at this time of night," says Maureen. "They''ve been nicely brought up."'
          bots: rarely
        push:
          listed: no
          do: Push Maureen off the bridge
          words: push off bridge, cut rope, cut bridge
          text: '"We don''t do that," says Maureen, so sternly that {hero} says sorry.'
          bots: never
      rounds:
        2:
          when: not rules plans
          text: Maureen stamps. The bridge cracks like a shaken rug, with you on it.
          to: party
          damage: 1
        4: {when: not rules plans, text: 'She stamps again. Your teeth change places.', to: party, damage: 1}
      won:
        - text: '"Fair and square," says Maureen, from the floor. "Now I can go home to my bees."'
          set: maureen-beaten
        - when: rules plans and planks < 2
          text: '"And you kept my bridge in one piece. That''s manners, that is." She pours you all some tea.'
          to: party
          heal: 2
        - go: door
      lost:
        text: Maureen tucks you under one arm. "Prisoners go in the tower," she says, and hops across with you.
        go: hooks
      fled: {go: market}
    things:
      Big Maureen, Maureen, orc:
        text: She fights the way that other people do the ironing.
        topics:
          her leg: '"Don''t mind hitting it, dear. I shan''t feel a thing."'
          the nest, the club: '"They''ve flown. I only keep it on in case they write."'
          wages, pay: '"Don''t get me started," says Maureen, who would clearly like to be.'
        shrug: '"After, dear. I''m working."'
      club, nest: It is most of a young oak. The nest has been dusted.
      cardigan: Folded, with the sleeves in.
      bridge, planks, ropes, nails:
        - when: planks < 2
          text: Every time she lands, the planks throw you an inch in the air. Two could play at that.
        - when: planks >= 2
          text: Two ropes, and a good deal of view.
      river, chasm: It is still working on that sweet.

  hooks:
    title: The Coat Hooks
    text: >
      You come round hanging by your collar from a row of hooks in the tower porch, next to somebody's wet cloak.
      Maureen has left a flask of tea within reach, and a note: "Nothing personal. Have taken expenses."

      The tea is orcish, and could stand up without the flask. You feel much better, though you may never blink again.
    notes: The party is past Maureen, poorer and sorer. Every way down works.
    hint: Use whatever you are best at. It is only a hook.
    arrive: {heal: 5, gold: -10}
    choices:
      wriggle:
        do: Slip out of your coat
        words: wriggle, escape
        roll: easy AGI acrobatics
        success: '{hero} drops like a cat, and unhooks whatever is still hanging there.'
        failure: {text: '{hero} drops like a pudding.', damage: 1}
        go: door
        ideas:
          goal: get down off the hooks
          at: hooks, hook, rail, collar, coat, wall
          success: '{hero} lands on both feet, and unhooks whatever is still hanging there.'
          failure: It works, all at once. {hero} drops like a pudding.
      wrench:
        do: Wrench the hooks off the wall
        words: pull, break, force
        roll: easy STR athletics
        success: The whole rail comes away. You step out of it with dignity.
        failure: {text: 'The rail comes away, and so does the shelf of buckets above it.', set: alarm}
        go: door
      cloak:
        do: Rummage in the wet cloak
        words: search, pocket
        text: In the pocket are a bandage and a coach ticket to as far away as possible. It has not been used.
        gain: bandage
        set: knows-fear
    things:
      hooks, rail, collar, coat: Good strong hooks, in rather weak plaster. Yours is labelled VISITORS.
      cloak: It is a girl's, and too thin for the weather. Something crackles in the pocket.
      flask, tea: The spoon has dissolved.
      note, expenses: She has itemised it. "Clobbering, 6. Carriage, 3. Tea, 1."
      porch, shelf, buckets: There is a shelf of buckets over your head, just where you would not want one.

  door:
    title: The Door
    text: >
      The way into the tower is a stone face, twice your height, with its mouth shut tight. Its eyes grind open.
      They are bloodshot, which is not easy for granite.

      "I open for the answer," it says. "She made me pick a riddle about whatever was most on my mind. Do hurry. I
      have been holding one in since Tuesday."
    notes: >
      The answer is a yawn. If a player really yawns, that counts, and so does making you do it. Failing still gets
      the party in, by way of a sneeze.
    hint: The door is exhausted, and it is holding something in. What opens a tired mouth?
    puzzle:
      question: |
        I go round a room without legs, without wings.
        I open up shepherds. I open up kings.
        You hide me, and still you will give me away,
        And I come to most people at both ends of day.
      answers: [yawn, yawning, yawns, big yawn]
      hints:
        - '"People catch me from each other," says the door, "but I am not a cold."'
        - '"It is polite to put your hand in front of me." Its jaw is trembling.'
      wrong: '"No," says the door, through its teeth. Its eyes are watering.'
      solved:
        text: >
          "Don't SAY it," says the door, "or I'll... I'll..." It yawns until its chin touches the floor. You walk
          in over the tongue, yawning too, and pick up what earlier visitors have dropped.
        gold: 8
        go: study
      failed:
        text: >
          "It was a YAWN," wails the door, and takes such a breath to sigh with that you are sucked up its nose. It
          is not the main entrance, and it has corners.
        to: party
        damage: 2
        go: study
    choices:
      prise:
        do: Prise its jaws apart
        words: force, open, lift
        roll: hard STR athletics
        success: {text: '"Thith ith cheating," says the door, as you climb in.', go: study}
        failure: {text: 'The jaws give an inch, and then take it back.', damage: 2}
        bots: rarely
        ideas:
          goal: get the door open
          at: door, face, mouth, jaws, nose, teeth, tower
          success: The mouth comes open just far enough. "Thith ith cheating," says the door, as you climb in.
          failure: The jaws give an inch, and then take it back, along with some of {hero}.
      bore:
        do: Tell it a very long, dull story
        words: bore, talk
        roll: hard CHA
        success:
          text: '{hero} has barely reached the second cousin''s second shed when the door yawns its head off.'
          go: study
        failure: '"And then what happened?" says the door, gripped.'
        bots: rarely
      tickle:
        listed: no
        do: Tickle the door's nose
        words: tickle, use feather, use pepper
        roll: hard AGI
        success:
          text: '"Ah," says the door. "Aah. AAAH." You nip in before the choo.'
          go: study
        failure:
          text: The choo comes first.
          damage: 1
        bots: rarely
      knock:
        listed: no
        do: Knock on the door
        words: knock
        text: '"Who''s there?" says the door, and then, bitterly, "Oh, I have done it again."'
        bots: never
    things:
      door, face, stone face, eyes, mouth, jaws:
        text: >
          Its nostrils are flaring and its jaw is clenched. It looks like somebody in the front row of a very long
          concert.
        topics:
          itself, who are you, job: '"I used to be a mountain," it says, through its teeth. "One slept for weeks."'
          Dorcas, the bell: '"Upstairs. She says good night to me every night, and then neither of us has one."'
          Tuesday, what it is holding in: '"If I could tell you that, it would not be much of a riddle."'
        shrug: '"Do not make me open my mouth," says the door.'
      nose, nostrils: Each nostril would take a person, at a pinch. You hope that it will not come to that.
      tower, wall, window: Sheer rock, all the way up to one lit window.

  study:
    title: The Unslept-in Bedroom
    text: >
      You expected skulls. There is one, but it has pencils in it. There is also a desk heaped with homework, a bundle
      of grey letters, and a narrow bed with drawing pins scattered over it, points up, by the person it belongs to.

      A ladder leads to a trapdoor. Overhead, footsteps go round and round. Ting. You have come a long way since
      the cave mouth, and you find that you are not nearly as frightened as you should be.
    revisit: The footsteps overhead are still going round. The ladder is where you left it.
    notes: >
      Everyone gains a level here. Let them enjoy it, and heal, before the ladder. The letters give away Dorcas's
      secret, which makes talking to her much easier. The charm is theirs to keep for later adventures.
    hint: Read the letters. It is rude, but it may save you a fight.
    arrive: {milestone: yes}
    choices:
      letters:
        do: Read the grey letters
        words: bundle, post
        text: >
          "Dorcas. With that bell in my cellar, and a few things more, no morning need ever come again. You are late
          with it. I shall collect you both the next time you fall asleep. Overmorrow." Across the bottom she has
          written NO, very small.
        set: knows-fear, knows-master
        bots: often
      homework:
        do: Mark her homework
        words: desk, spells, correct
        who: Mage
        text: >
          It is her warding spell, and it is brilliant, but she has forgotten to carry the three. Somebody has put
          "Adequate" in grey ink. {hero} notes the gap, then crosses that out and puts "Very good".
        set: knows-ward
        bots: often
      under:
        do: Look under the bed
        words: search, suitcase
        text: >
          There is a charm in the dust, flung there hard. Its label says "Stops swords, arrows and teeth. Does NOT
          stop him. Anybody can have it."
        gain: warding charm
        bots: often
      cocoa:
        do: Drink the cold cocoa
        words: mug, cup
        when: wounded
        text: Nine mugs, all untouched in case they made her drowsy. They have skins like drums, but do you good.
        to: party
        heal: 2
      ladder:
        do: Climb the ladder
        words: up, trapdoor, onward
        go: belfry
      pins:
        listed: no
        do: Clear the pins off the bed
        words: remove pins, clear pins, make bed, take pins, tidy bed
        text: You put all two hundred back in their box, and turn down the sheet. Somebody is going to need it.
        set: bed-made
        bots: rarely
      lie:
        listed: no
        do: Lie down on the bed
        words: lie bed, sleep bed, sit bed, jump bed
        when: not bed-made
        text: You get up again much faster.
        bots: never
      lick:
        listed: no
        do: Lick the ladder
        words: lick ladder
        text: It tastes of socks and worry.
        bots: never
    things:
      skull, pencils: It is plaster. On the bottom it says "A Present From Much Dawdling".
      desk, homework: Pages of spells, in very small, very careful writing. It would take a mage to follow it.
      letters, bundle: Grey envelopes, with no stamps. They are cold, and they have all been read a great many times.
      bed, drawing pins, pins: >
        It looks a very comfortable bed. That must be why it needed so many pins. Something glints underneath.
      mugs, cocoa: Nine of them, in a row, each with a biscuit that somebody has taken trouble over.
      ladder, trapdoor: The rungs are worn on the way up, and hardly at all on the way down.
      footsteps, ceiling: Eleven steps, and a stumble. Eleven steps, and a stumble.

  belfry:
    title: Dorcas the Unsleeping
    text:
      - >
        The sorcerer is walking in circles, in a robe meant for someone taller. The air shimmers round her. Tied to
        her wrist is a plain brass handbell, and behind her trot the things that leak out of a head when it has not
        dreamed for too long.
      - when: alarm
        text: '"I heard you coming," she says. "Everybody did. Tremble, mortals, for I am... I had it a minute ago."'
      - when: not alarm
        text: She has not seen you. "Tremble, mortals," she is muttering, for practice. "Tremble, please."
      - Her shadow is much too long, and it is wearing a dressing gown.
    revisit: Dorcas is still walking in circles. Her shadow has got a little longer.
    notes: >
      Dorcas is terrified, not wicked, but she will fight anyone who reaches for the bell. The nightcap wins her over
      with no roll. However else she loses the bell, she falls asleep, and her master arrives.
    hint: She is more afraid of sleeping than of you. Anyone who knows why, or can make it safe, need not fight her.
    choices:
      nightcap:
        do: Give her Nan's nightcap
        words: hat, cap, offer
        when: has nightcap
        text: >
          "He can't get through it?" She turns it over. "Somebody made this? For me?" She pulls it on, holds out
          the bell, and is asleep before she has finished folding up.
        lose: nightcap
        gain: waking bell
        go: bobble
        bots: often
      promise:
        do: Promise to keep watch while she sleeps
        words: talk, persuade, comfort, guard
        when: knows-fear
        roll: {skill: persuasion, advantage_when: knows-master}
        success:
          text: >
            "Nobody's ever offered," says Dorcas. She unties the bell. "He's asleep too, you know, when he comes. I
            could never ring it at him, because by then I'm..." She is.
          set: trusted, knows-sleeper
          gain: waking bell
          go: visitor
        failure:
          text: '"That''s just what a dream would say!" cries Dorcas, and her hands fill with sparks.'
          go: duel
        ideas:
          goal: talk Dorcas into giving up the bell
          at: Dorcas, sorcerer, girl, her
          success: >
            Dorcas stops walking. "All right," she says, and unties the bell. "He's asleep too, you know, when he comes.
            I could never ring it at him, because by then I'm..." She is.
          failure: '"That''s just what a dream would do!" cries Dorcas, and her hands fill with sparks.'
      pulse:
        do: Order her to bed, as her doctor
        words: pulse, heal, examine
        who: Healer
        roll: hard INT
        success:
          text: >
            "Tongue," says {hero}, in the voice that nobody disobeys. "Hm. Bed. Give me that." Dorcas has handed over
            the bell and lain down before she remembers why she mustn't.
          gain: waking bell
          go: visitor
        failure:
          text: '"I am PERFECTLY WELL," says Dorcas to a hatstand, and attacks.'
          go: duel
      steal:
        do: Slip the bell off her wrist
        words: steal, sneak, snatch, grab
        roll: {skill: stealth, grade: hard, alone: yes, advantage_when: knows-knot, disadvantage_when: alarm}
        success:
          text: >
            {hero} falls into step behind her and picks the knot. Dorcas shakes her empty hand, twice. "Oh no," she
            says, and slides down the wall.
          gain: waking bell
          go: visitor
        failure:
          text: 'Ting, says the bell, the little sneak.'
          go: duel
        ideas:
          goal: get the bell away from her
          at: bell, handbell, wrist, knot, ribbon, robe, Dorcas
          success: >
            The bell is in {hero}'s hand. Dorcas shakes her empty one, twice. "Oh no," she says, and slides down the
            wall.
          failure: Ting, says the bell, the little sneak. Dorcas spins round.
      fight:
        do: Take it by force
        words: fight, attack, charge
        go: duel
        bots: often
      hug:
        listed: no
        do: Give Dorcas a hug
        words: hug, cuddle
        roll: {attribute: CHA, grade: hard, advantage_when: knows-fear}
        success:
          text: >
            She goes as stiff as a plank, and then as limp as a dishcloth. "Don't let him," she says into your shoulder,
            and the bell slides into your hand.
          set: trusted
          gain: waking bell
          go: visitor
        failure:
          text: '{hero} bounces off the shimmer. "A WRESTLER!" screams Dorcas.'
          go: duel
        bots: rarely
    things:
      Dorcas, sorcerer, girl, apprentice:
        text: >
          Nineteen, with ink on her chin and eyes like two burnt holes in a blanket. She is more frightened than you
          are.
        topics:
          the bell, giving it back: >
            "You can have it when I've finished with it," she says. "I shall never have finished with it."
          sleep, being tired, bed: '"I''m not tired. Who said tired? I am Dorcas the Unslee. The Unsl. That."'
          her shadow, the dressing gown: '"Don''t look at it," she whispers. "It gets longer if you look."'
          Overmorrow, her master, the letters:
            when: knows-master
            text: '"He never shouts," she says. "I could manage if he shouted."'
          the goblins, the village: Her lip goes. "I know. I KNOW. I'm going to write to them all."
        shrug: '"Silence, mortal," says Dorcas. "Sorry. What?"'
      bell, handbell, wrist, knot, ribbon: Plain brass, with a wooden handle. It is tied on with a hair ribbon.
      shadow, dressing gown: When she turns left, it thinks about it first.
      robe, hem: A good foot of it trails on the floor behind her.
      shimmer, air, ward: It is like looking at her through the air over a bonfire. Swords will not care for it.
      bad dreams, things, dreams: Mostly legs. One of them is carrying an examination paper.
      belfry, room, floor, candles, hatstand: There are forty candles, a hatstand, and a circle worn in the floor.

  duel:
    title: The Duel in the Belfry
    text:
      - >
        "You can't have it!" shouts Dorcas. "You don't know what happens if I stop!" Green sparks crawl up her
        sleeves, and the shimmer round her hardens like toffee.
      - >
        Out from behind her steps everything that used to wait on the landing at night, when you were small. She
        lifts the bell over her head. This close, it is going to hurt.
      - when: rules plans
        text: >
          And her shadow has started moving by itself. While she is busy with you, it is creeping round behind her,
          with one hand out.
    revisit: '"Oh, not AGAIN," says Dorcas, and up goes the bell.'
    notes: >
      The hardest fight. Bad Dreams deal 2 damage and gang up on the weakest hero, but they vanish when Dorcas is
      out. By the book, the bell hurts everyone in rounds 2 and 4, unless they brought moss. Old kindnesses are repaid
      in round 3. With plans, the bell is one of hers, and moss is a shield. The party must also save Dorcas from her own
      shadow while they fight her, and the Dreams guard it and put out the lights. If it reaches her, every roll
      against Overmorrow has disadvantage. If they win before it does, those rolls have advantage.
    hint: The Bad Dreams are hers. Stop Dorcas and they all go out together. The shadow is somebody else's.
    fight:
      enemies:
        - enemy: apprentice-sorcerer
          name: Dorcas
          hp: 4, 7, 10, 13, 16, 19
          2d6: {dl: '4, 5', hp: '4, 7, 10, 13, 15, 18'}
          with_plans: {dl: '5, 5, 6', hp: '4, 7, 9, 11, 14, 17', 2d6: {dl: '4, 4, 4, 5', hp: '4, 7, 8, 9, 11, 13'}}
        - enemy: bad-dream
          count: 1, 2, 2, 3
          hp: 1, 3
          2d6: {dl: '3, 4', hp: '1, 2, 3'}
          with_plans: {count: '1, 1, 2, 3, 3, 4', hp: '1, 2, 3', 2d6: {hp: '1, 2'}}
        - {enemy: long-shadow, when: rules plans, hp: '10, 15, 20'}
      leader: apprentice-sorcerer
      stake:
        clock: shadow
        by: long-shadow
        every: 1
        trick:
          shows: is reaching for Dorcas's ankle
          says: The shadow slides another yard across the floor, in its slippers.
          broken: The shadow snatches its hand back, and blows on the fingers.
      friends:
        - name: The Talking Pig
          when: pig-friend
          does:
            - {target: weakest enemy, damage: 1, says: '"Pick on somebody imaginary," says the pig, and sits on {target}.'}
            - {target: weakest ally, heal: 1, says: 'The pig tells {target} the bit where it all turns out well.'}
        - name: Midge
          when: rules plans and midge-proud and planks < 2
          joins: 2
          does:
            - target: weakest ally
              effect: shielded
              says: '"I''m a gate!" shouts Midge, who has followed you up. She stands in front of {target}, shut.'
            - {target: weakest enemy, damage: 1, says: 'Midge has found some real enemies at last, and bites {target}.'}
      parley:
        do: Tell her she need not face it alone
        words: parley, talk, persuade
        roll: {skill: persuasion, grade: hard, advantage_when: knows-fear}
        success:
          text: The sparks go out. "I'm so tired," says Dorcas, and lets you take the bell.
          set: trusted
          gain: waking bell
          go: visitor
        failure: '"That''s what HE said, at the interview!"'
      choices:
        ward:
          do: Aim for the mistake in her ward
          words: gap, three, homework
          when: knows-ward
          roll: easy INT lore
          success:
            text: '"You forgot to carry the three," says {hero}. The ward cracks from top to bottom.'
            target: apprentice-sorcerer
            enemy_damage: 3
            break_plan: yes
          failure: She has just noticed it herself, and blushes, and mends it.
          bots: often
        dreams:
          do: Laugh at the Bad Dreams
          words: mock, taunt, joke
          when: enemies >= 3 or (enemies = 2 and not rules plans)
          roll: easy CHA intimidation
          success:
            text: '{hero} points out that it is only a coat on a door. Bad Dreams hate that, and shrivel.'
            target: bad-dream
            enemy_damage: 2
            break_plan: yes
          failure: It comes out as more of a squeak.
        robe:
          do: Tread on her trailing robe
          words: trip, hem, stamp
          roll: AGI acrobatics
          success:
            text: Dorcas takes three more steps than the robe does.
            target: apprentice-sorcerer
            enemy_damage: 1
            enemy_effect: frozen
            break_plan: yes
          failure: '{hero} gets a bootful of sparks.'
        candle:
          do: Move a candle, to shorten her shadow
          words: candle, shrink
          when: shadow >= 1 and shadow < 4
          roll: easy INT
          success:
            text: '{hero} holds it up high. It is only a shadow, and has to obey the rules. It shrinks, looking offended.'
            add: {shadow: -1}
            target: long-shadow
            break_plan: yes
          failure: '{hero} makes a very good rabbit. The shadow eats it.'
        lullaby:
          listed: no
          do: Sing Dorcas a lullaby
          words: sing lullaby, sing song, hum
          roll: CHA
          success:
            text: >
              "Stop it," says Dorcas. "Stop it, that's my fav..." Her chin hits her chest, and she has to start the
              spell again.
            target: apprentice-sorcerer
            break_plan: yes
            enemy_damage: 1
          failure: She sings something else, louder, with her fingers in her ears.
          bots: rarely
      rounds:
        1:
          - when: earplugs and rules plans
            text: You stuff the Snork's moss in your ears. It should take the edge off whatever comes first.
            to: party
            effect: shielded
        2:
          - when: not (earplugs or rules plans)
            text: TING. It is like being woken by a bucket of ice when you are already awake.
            to: party
            damage: 1
          - when: earplugs and not rules plans
            text: Dorcas swings the bell with both hands. Through the Snork's moss it sounds like a distant teaspoon.
        3:
          - when: tucked-in and planks < 2
            text: >
              The trapdoor bangs open. "That's for Tuesday!" yells Corporal Wurzel, and lets fly with a red velvet
              cushion. There is a brick in it.
            target: apprentice-sorcerer
            enemy_damage: 2
            set: wurzel-came
        4:
          - when: not (earplugs or rules plans)
            text: TING. Even your hair wakes up.
            to: party
            damage: 1
      won:
        - {when: rules plans and shadow < 4, set: sore-fingers}
        - text: The bell rolls to your feet. Dorcas sinks to the floor and, for the first time in days, shuts her eyes.
          gain: waking bell
          go: visitor
      lost:
        text: The room goes round, and then it goes out.
        go: cage
      fled:
        text: You take the ladder in one step.
        go: study
    things:
      Dorcas, sorcerer, girl:
        text: She is fighting with her eyes half shut, and crying a bit, and she is still very good.
        topics:
          stopping, what happens, why: '"HE comes!" she shouts. "Now keep still and be smitten!"'
          her shadow: '"What about it? Don''t tell me. DON''T tell me."'
        shrug: '"No questions during the duel!"'
      bell, handbell: From here you can see the clapper, and it looks keen.
      shimmer, ward, sparks, sleeves: >
        It is as hard as toffee, and like toffee it might go all at once if you found the place.
      robe, hem: She has nearly trodden on it twice herself.
      shadow, dressing gown, hand: >
        It is thrown by the candles, like any other shadow. It just seems to have been thrown further.
      candles, belfry, room, hatstand, trapdoor: >
        Forty candles, one hatstand and a trapdoor. It is not much to hide behind.

  cage:
    title: The Birdcage
    text: >
      You wake, naturally, at the next ting. You are in an iron birdcage, and Dorcas is sitting against it with
      her knees drawn up. Winning has used the last of her.

      "Sorry," she says. "I'll let you out when it's safe. It won't ever be." Her head nods. The bell slides off her
      wrist and rolls to just beyond the bars, and her shadow starts reaching for it.
    notes: >
      One last chance, and say so: the party has two tries to get the bell before the shadow does. Let them help
      each other and choose their best.
    hint: There is time for two tries, no more. Start with what you do best.
    arrive: {heal: 3}
    choices:
      bend:
        do: Bend the bars
        words: force, break
        roll: hard STR athletics
        success: {text: 'The iron groans and gives. {hero} falls on the bell.', gain: waking bell, go: visitor}
        failure:
          - {text: 'The bars were made for a very strong bird. The shadow slides nearer.', add: {slips: 1}}
          - {when: slips >= 2, go: lie-in}
      hook:
        do: Fish for the bell with a bootlace
        words: reach, hook, grab
        roll: hard AGI tinkering
        success: {text: 'Got it! The cage key is tied to the same ribbon.', gain: waking bell, go: visitor}
        failure:
          - {text: 'The loop falls an inch short. The shadow does not.', add: {slips: 1}}
          - {when: slips >= 2, go: lie-in}
        ideas:
          goal: get the bell before the shadow does
          at: bell, ribbon, cage, bars, lock, perch, mirror, shadow, Dorcas
          success: Got it! The cage key is tied to the same ribbon.
          failure: It is not quite enough. The shadow slides nearer.
      word:
        do: Guess the word that opens the lock
        words: think, password, spell
        roll: hard INT lore
        success: {text: 'It is "please". You are out, and the bell is yours.', gain: waking bell, go: visitor}
        failure:
          - {text: 'It is not "Dorcas". The shadow stretches out its fingers.', add: {slips: 1}}
          - {when: slips >= 2, go: lie-in}
      please:
        listed: no
        do: Say please
        words: say please, please
        text: The lock clicks. "Nobody ever tries that," mumbles Dorcas. You are out, and the bell is yours.
        gain: waking bell
        go: visitor
        bots: never
    things:
      cage, birdcage, bars: >
        There is a perch as thick as your leg, and a little mirror. You are glad that the bird is out.
      lock: It has no keyhole to speak of, just a small brass ear.
      bell, handbell, ribbon: It is four inches further away than your arm is long.
      shadow, fingers: It is in no hurry, and it is getting there.
      Dorcas, sorcerer, girl:
        text: Her eyes are shut, and she is arguing with them.
        topics:
          the lock, the word, the key: '"It''s the magic word," she mumbles. "Everybody''s mother knows it."'
          her shadow, the bell: '"Don''t let him," she says. "Don''t let him have..."'
        shrug: '"Mm," says Dorcas. "Tremble."'

  visitor:
    title: Master Overmorrow
    text:
      - >
        Dorcas snores once. The candles turn grey. Her shadow stands up, ties the cord of its dressing gown, and is a
        tall gentleman whose face you cannot quite see.
      - >
        You raise the bell, but one long finger is already resting on the clapper. "Run along," he says pleasantly.
        "You may even borrow that; I am in no hurry. Tonight I have come for my apprentice." Dorcas has begun to sink
        into the floor. Your own eyelids are so heavy that you have two tries left in you, at most.
      - when: shadow >= 4
        text: He has had hold of her ankle since the middle of the fight, so he can give you his full attention.
      - when: sore-fingers
        text: You kept his shadow off her, and the finger is not as steady as he would like.
      - when: goblins-abed and planks >= 2
        text: Three hundred goblins would come if you shouted, if only there were a bridge.
    notes: >
      He is only dreaming that he is here, so one ring of the bell sends him home. The party may leave safely with
      the bell, or risk everything for Dorcas. Tell them the stakes: on the second failure they fall asleep.
    hint: He is asleep somewhere, and you are holding the Waking Bell. Shift that finger, but do not fail twice.
    choices:
      wrench:
        do: Wrench the bell free and ring it
        words: pull, force, tug
        roll:
          attribute: STR
          grade: hard
          alone: yes
          advantage_when: knows-sleeper or sore-fingers
          disadvantage_when: shadow >= 4
        success: {text: 'It is like pulling a boot out of a bog. {hero} pulls anyway.', go: rude-awakening}
        failure:
          - {text: '"Hush," he says, and {hero}''s arms turn to warm dough.', add: {drowse: 1}}
          - {when: drowse = 1, text: 'The floor looks wonderfully soft. One more failure, and you will be on it.'}
          - {when: drowse >= 2, go: lie-in}
      flick:
        do: Flick a coin at the rim
        words: throw, toss, hit
        roll:
          attribute: AGI
          grade: hard
          alone: yes
          advantage_when: knows-sleeper or sore-fingers
          disadvantage_when: shadow >= 4
        success: {text: 'A bell does not care which side it is hit from.', go: rude-awakening}
        failure:
          - {text: 'The coin slows down in mid-air, curls up, and goes to sleep.', add: {drowse: 1}}
          - {when: drowse = 1, text: 'The floor looks wonderfully soft. One more failure, and you will be on it.'}
          - {when: drowse >= 2, go: lie-in}
        ideas:
          goal: ring the bell in spite of him
          at: bell, finger, clapper, hand, Overmorrow, gentleman, him, slippers, gown, cord
          success: He had thought of a great many things, but not of that. The finger slips.
          failure: '"Hush," he says, and it all goes soft and slow. You cannot afford to fail twice.'
      explain:
        do: Get him to explain his great plan
        words: ask, talk, trick, distract
        roll:
          attribute: INT
          grade: hard
          alone: yes
          advantage_when: knows-sleeper or sore-fingers
          disadvantage_when: shadow >= 4
        success:
          text: >
            {hero} asks how a world with no mornings would know when to have lunch. "An excellent question," he says,
            and raises a finger. It is that finger.
          go: rude-awakening
        failure:
          - {text: 'He explains. It has eleven parts, and his voice is like warm milk.', add: {drowse: 1}}
          - {when: drowse = 1, text: 'The floor looks wonderfully soft. One more failure, and you will be on it.'}
          - {when: drowse >= 2, go: lie-in}
      aura:
        do: Tuck her up in a Protective Aura
        words: protect, shield
        when: not has nightcap
        cast: Protective Aura
        success:
          text: >
            The aura settles over her like an eiderdown, with hospital corners. He tugs at it, frowns, and uses both
            hands. That leaves none for the bell.
          go: rude-awakening
        failure: The aura slides off her like a blanket off a bed. He does not even look round.
        bots: often
      nightcap:
        do: Jam Nan's nightcap on her head
        words: hat, cap
        when: has nightcap
        text: Dorcas bobs up out of the floor like a cork. He snatches at her with both hands, and forgets the bell.
        lose: nightcap
        go: rude-awakening
        bots: often
      goblins:
        do: Shout for the goblins
        words: call, help, yell
        when: goblins-abed and planks < 2
        text: >
          Nan Gristle, on her way with the cocoa, passes it on. Up the ladder come three hundred goblins who have been
          woken from their first sleep since Tuesday, and they have brought saucepans. He needs both fingers for his
          ears.
        set: goblins-came
        go: rude-awakening
        bots: often
      leave:
        do: Walk away and leave Dorcas
        words: go, run, flee, home
        go: quiet-road
        bots: rarely
    things:
      Master Overmorrow, Overmorrow, gentleman, man, face, shadow:
        text: He is wearing slippers. You can see the candles through him, and he has made them look tired.
        topics:
          Dorcas, his apprentice, letting her go: '"She signed," he says. "I did advise her to read it."'
          the bell: '"Do keep it for now. Only I would rather that you did not ring it just at present."'
          himself, who are you: '"An old man who would like things to stay as they are. Is that so very wicked?"'
        shrug: '"Hush," he says, and it is hard not to.'
      finger, clapper, bell: >
        One finger, resting quite lightly. He has nine others, and you wonder what would make him need this one.
      Dorcas, girl, floor: She is in up to the elbows, and frowning in her sleep.
      candles: The flames have gone the colour of porridge.

  bobble:
    title: Something in the Bobble
    text: >
      Dorcas snores. The candles turn grey. Her shadow stands up, tall and terrible, ties the cord of its dressing
      gown, and stoops to step into her dream.

      There is a sound like a wasp going into a sock.

      "What is this?" says a tiny, cultured voice from the bobble of the nightcap. "I am Master Overmorrow, and I have
      come for my apprentice. I have put out stars. Is this purl stitch?"
    notes: >
      The party has won, so let them gloat. He is only dreaming that he is here, and the bell will send him home. His
      answers point to adventures still to come.
    hint: He is asleep somewhere, and you have the Waking Bell. But he might answer a question first.
    choices:
      why:
        say: What have you got against mornings?
        words: why, ask, plan
        text: >
          There is a pause. "Something is going to happen to me," says the voice, "the day after tomorrow. It has
          been the day after tomorrow for ninety years, and I intend to keep it so."
        bots: often
      release:
        do: Make him cancel her apprenticeship
        words: free, demand, threaten, bargain
        roll: easy CHA intimidation
        success:
          text: >
            {hero} mentions that nightcaps have to be boiled. A grey contract appears in the air and tears itself in
            half, and out fall three years' wages. Dorcas would want you to have some.
          gold: 15
          set: contract-torn
        failure: '"I have been threatened by experts," says the bobble, "and from much further away."'
        bots: often
        ideas:
          goal: make him let Dorcas go for good
          at: bobble, nightcap, Overmorrow, voice, him, contract
          success: >
            "Enough!" squeaks the bobble. A grey contract appears in the air and tears itself in half, and out fall
            three years' wages. Dorcas would want you to have some.
          failure: '"I have been got at by experts," says the bobble, "and from much further away."'
      ring:
        do: Ring the bell at the bobble
        words: wake, ting
        text: >
          TING. The bobble goes limp. Far away, in a house full of stopped clocks, somebody falls out of bed. Dorcas
          opens one eye, says, "Five more minutes," and takes fourteen hours.
        go: two-breakfasts
      squeeze:
        listed: no
        do: Flick the bobble
        words: flick bobble, squeeze bobble, poke bobble
        text: '"That," says the voice, when it has stopped swinging, "was childish." It was, and you do it again.'
        bots: never
    things:
      bobble, nightcap, Overmorrow, voice, shadow:
        text: The bobble is bulging a little, here and there, like a bag with a cross ferret in it.
        topics:
          Dorcas, his apprentice: '"I have others," says the voice. "Though none who could do long division."'
          the stars: '"Two. Small ones. Nobody was using them."'
          the list, what is next: '"I am hardly going to tell you that. What day is it? No reason."'
          purl stitch, knitting, Nan: '"It is very even," he admits. "One cannot get a fingernail in."'
        shrug: '"I do not give interviews from hats."'
      Dorcas, girl: She is smiling, and dribbling a bit. It suits her.
      candles: They are getting their colour back.

  # ---- Endings ----

  two-breakfasts:
    title: Two Breakfasts
    text:
      - >
        You ring the bell on the village green at sunrise. Shutters bang, cows complain, and the baker rises, along
        with the dough. Much Dawdling gives you a purse of gold and the biggest breakfast in its history. Then you go
        back up the hill, because Nan Gristle has made one too.
      - Dorcas is there, in the nightcap and a vest, washing up. She owes the goblins about a year of it.
      - when: bed-made
        text: She wants to know who took the pins out of her bed, and gives you the crispy bits.
      - when: midge-proud
        text: Midge opens the gate for you, with hardly any help.
      - when: goblins-abed
        text: The goblins have made the Snork their mayor. It has slept through every meeting, and is very popular.
      - when: maureen-friend or maureen-beaten
        text: Big Maureen has sent honey, and a note to say that she is sitting down.
      - when: pig-friend
        text: The talking pig goes home to the baker, who has been dreaming him since he was six.
      - when: pig >= 4
        text: The baker says that he was having a lovely dream about a pig, and now he will never know how it ends.
      - when: planks >= 2
        text: The goblins send you a bill for one bridge. It comes to ten gold, and is written on the last plank.
      - when: contract-torn
        text: Half a grey contract is lining the baby's cradle, and has already been rained on from above.
      - >
        As you leave, Dorcas gives you a scrap of grey paper. It is a list. The Waking Bell is only the first thing
        on it. "He has other apprentices," she says. "I'd hurry. But finish your toast."
    notes: The best ending. Overmorrow's list, and his other apprentices, are for another day.
    arrive:
      - {gold: 30, lose: waking bell, remember: saved-dorcas}
      - {when: planks >= 2, gold: -10}
      - {when: goblins-abed or tucked-in, remember: goblin-friend}
      - {when: maureen-friend, remember: maureen-friend}
    ending: victory

  rude-awakening:
    title: A Rude Awakening
    text:
      - >
        TING. For an instant you see his face, and it is the face of an old man who has been woken at four in the
        morning. Then, far away, somebody falls out of bed, and Dorcas's shadow is only the shape of Dorcas.
      - when: trusted
        text: '"You stayed," says Dorcas. "You said you would, and then you did."'
      - when: not trusted and visited duel
        text: '"You could have just left," says Dorcas. "After I was so horrible." She has to borrow a handkerchief.'
      - when: not trusted and not visited duel
        text: '"You could have just left," says Dorcas. "You don''t even know me." She has to borrow a handkerchief.'
      - when: shadow >= 4
        text: She will always have one grey lock, and one cold ankle.
      - when: bed-made
        text: At the foot of the ladder she finds her bed turned down, with no pins in it, and needs the handkerchief again.
      - when: goblins-came
        text: The goblins cheer, and are asleep again before they reach the end of it.
      - when: wurzel-came
        text: Corporal Wurzel asks if he might keep the cushion.
      - >
        At sunrise you ring Much Dawdling out of bed, and are paid in gold and bacon. Dorcas gets the job of
        bell-ringer. Overmorrow, who cannot bear to be woken, does not try her dreams again.
      - when: midge-proud
        text: Under the hill, Midge is telling everyone that she let you in.
      - when: snork-champion
        text: '{warrior} is known ever after as Snork-Tamer, and never explains.'
      - when: maureen-friend or maureen-beaten
        text: Big Maureen goes home to her bees.
      - when: pig-friend
        text: The talking pig goes home to the baker, who has been dreaming him since he was six.
      - when: pig >= 4
        text: The baker says that he was having a lovely dream about a pig, and now he will never know how it ends.
      - when: planks >= 2
        text: The goblins send you a bill for one bridge. It comes to ten gold, and is written on the last plank.
      - when: pan >= 2
        text: Corporal Wurzel gets a medal for sounding the alarm. It is the lid of the pan.
      - >
        Next day a grey envelope arrives. Inside is a list of things still to be collected. Somebody has just added
        you.
    notes: The bell is home and Dorcas is free, but Overmorrow now knows who the heroes are.
    arrive:
      - {gold: 30, lose: waking bell, remember: saved-dorcas}
      - {when: planks >= 2, gold: -10}
      - {when: goblins-abed or tucked-in, remember: goblin-friend}
      - {when: maureen-friend, remember: maureen-friend}
    ending: victory

  quiet-road:
    title: The Quiet Road Home
    text:
      - >
        When you look back from the ladder there is only a robe on the floor, meant for someone taller. You tiptoe
        out through Underfoot, where every last goblin is asleep, and smiling.
      - when: tucked-in
        text: At the cave mouth, three guards are sharing a velvet cushion.
      - >
        At sunrise you ring the bell, and Much Dawdling wakes, stretches, and makes heroes of you. There is gold, and
        a speech. You did just what you set out to do.
      - when: pig-friend
        text: The talking pig goes home to the baker, who has been dreaming him since he was six.
      - when: pig >= 4
        text: The baker says that he was having a lovely dream about a pig, and now he will never know how it ends.
      - when: planks >= 2
        text: The goblins send you a bill for one bridge. It comes to ten gold, and is written on the last plank.
      - when: visited kitchen
        text: Nan Gristle still takes a mug of cocoa up the tower every night, in case.
      - >
        But sometimes you dream of a corridor full of stopped clocks, and of someone behind one of the doors,
        knocking. It is not too late. It is only a long way.
    notes: A victory with a stone in its shoe. Dorcas is a prisoner in Overmorrow's house, and could yet be rescued.
    arrive:
      - {gold: 30, lose: waking bell, remember: left-dorcas}
      - {when: planks >= 2, gold: -10}
      - {when: goblins-abed or tucked-in, remember: goblin-friend}
      - {when: maureen-friend, remember: maureen-friend}
    ending: victory

  lie-in:
    title: The Long Lie-In
    text:
      - >
        Grey fingers close round the bell. "Thank you," says a quiet voice. "Do sleep well." And the worst of it is
        that you do.
      - when: visited kitchen
        text: You wake a week later in Nan Gristle's kitchen, where you have been used for drying socks.
      - when: not visited kitchen
        text: You wake a week later in a goblin grandmother's kitchen, where you have been used for drying socks.
      - >
        The bell is gone, and so is Dorcas. The goblins, who feel bad about it all, go down to Much Dawdling every
        morning and wake the villagers one at a time, with a wet sponge.
      - >
        It works, more or less. But somewhere a tall gentleman is crossing the first thing off a list, and someone
        ought to stop him before he gets to the last.
    notes: A defeat, but nobody is hurt. The heroes keep their level, and have a score to settle.
    arrive: {lose: waking bell, remember: lost-the-bell}
    ending: defeat

  early-night:
    title: An Early Night
    text: >
      The goblins are very understanding. They show you out, give you a pickled egg for the road, and say that they
      would give up too, if anyone would let them.

      Down in Much Dawdling the ivy has started on the baker. You find a spare bed at the inn and lie there, wide
      awake, listening. Far off under the hill, something goes ting. It will still be going tomorrow, if you care
      to try again.
    notes: The party gave up. Offer them another go; the goblins will have forgotten their faces.
    ending: defeat
