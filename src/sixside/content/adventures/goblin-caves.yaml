format: 1
title: The Goblin Caves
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

enemies:
  bad-dream:
    name: Bad Dream
    dl: 4
    hp: 3
    damage: 2
    habit: weakest
    about: Mostly legs. It hits twice as hard as a goblin, and picks on whoever is hurt worst.
    attacks: [chases, looms over, drops a staircase from under, sets a surprise test for]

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

  guard-fire:
    title: Three Goblins and a Chest
    text: >
      Firelight, smoke, and a stewpot wobbling on three sticks. The goblins stand between you and the chest, with
      bags under their eyes that you could carry shopping in.

      "Halt," says the one with the biggest helmet, "in the name of Dorcas the Unsleeping! Snig, go left. Other Snig,
      go... the other left."
    notes: >
      An easy first fight, in good light. Nobody dies in this game: a goblin at 0 HP lies down gratefully. Point out
      the stewpot, and say yes to any other bright idea.
    hint: That stewpot would go over with one good kick, and the goblins are one cosy thought from dropping off.
    arrive:
      when: unseen and charged
      text: It is a brave speech, but they are all still looking for their spears.
      surprised: enemies
    fight:
      enemies:
        - {enemy: goblin, name: Corporal Wurzel, hp: '2, 3'}
        - {enemy: goblin, name: Snig, hp: '1, 2, 3', 2d6: {hp: '1, 1, 2, 3'}}
        - {enemy: goblin, name: Other Snig, hp: '1, 2, 3', 2d6: {hp: '1, 1, 2, 3'}}
      choices:
        stewpot:
          do: Kick over the stewpot
          words: stew, pot, tip
          roll: STR athletics
          success:
            text: A wave of hot turnip takes the goblins off at the ankles.
            enemy_damage: 1
          failure: The pot says bong. {hero} says something else.
        pillows:
          do: Describe a lovely soft bed
          words: pillow, lullaby, sleep, blanket
          when: round >= 2
          roll: CHA trickery
          success:
            text: '"Clean sheets," says {hero}. "The cold side of the pillow." Spears clatter to the floor.'
            win: yes
          failure: '"Don''t listen!" sobs a goblin. "It''s a cruel lie!"'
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

  chest:
    title: The Chest
    text:
      - when: guards-down
        text: The goblins lie in a heap, looking happier than they have all week.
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
      tuck:
        do: Tuck the goblins in
        words: cushion, blanket, pillow, kind
        when: guards-down
        text: You slide the velvet cushion under three knobbly heads. "Thanks, Mum," mumbles the biggest.
        set: tucked-in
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

  landing:
    title: The Bottom Step
    text:
      - >
        The stair ends at a landing where toadstools grow in rows, glowing like green night-lights. There are four
        neat labels: STINGS, STIFFENS, CURES, SOUP. Something has been nibbling, and all four are lying on the
        floor.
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
      onward:
        do: Follow the passage
        words: go, onward, continue, leave
        go: gate

  gate:
    title: The Front Gate
    text: >
      A gate made of old bedsteads blocks the passage. Beyond it, the smallest goblin you have ever seen is hanging
      from the handle of a winch, with her feet well clear of the ground. The winch has not noticed.

      "I'm Midge," she says. "Dad's too tired, so I'm the gate. I'm to let in goblins and deliveries. Only I can't,
      so could you be enemies?"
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
        roll: {skill: trickery, grade: easy, advantage_when: colander}
        success:
          text: '"Oh, deliveries go round the side," says Midge. The side has no gate at all. She even tips you.'
          gold: 3
        failure:
          text: '"ENEMIES!" bawls Midge, delighted, and shows you the side door so that she can chase you through it.'
          set: alarm
        go: market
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
      quit:
        do: Give up and ask to go home
        words: surrender, quit
        go: early-night
        bots: never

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
      tower:
        do: Head for the tower
        words: bridge, chasm, bell
        go: bridge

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

  spiders:
    title: Too Many Knees
    text: >
      They come down on their threads without a sound, unfolding as they come. Their fangs are green at the tips, and
      the biggest still has icing on its face.

      All around you the webs shake and the dreams swing like lanterns. One thick rope of silk, pegged to the floor
      by your foot, seems to be holding up the lot.
    notes: >
      Spider bites poison, so a quick end matters. Pulling the peg hurts every spider; a thrown dream sends them away.
    hint: Pull the peg, or find the spiders something tastier than you.
    fight:
      enemies:
        - {enemy: cave-spider, count: '2, 2, 3, 4, 5', hp: '1, 2, 3', 2d6: {count: '2, 2, 2, 3, 4'}}
      choices:
        peg:
          do: Yank out the peg
          words: pull, rope, web
          roll: STR athletics
          success:
            text: The whole loft comes down like a tent, with the spiders inside it.
            enemy_damage: 1
            enemy_effect: distracted
          failure: The rope plays one deep note. The spiders seem to like it.
        lure:
          do: Pick the tastiest dream and throw it
          words: lure, feed, toss
          when: round >= 2
          roll: INT wilds
          success:
            text: '{hero} chooses the one about the jam factory and bowls it down a hole. The spiders pour after it.'
            win: yes
          failure: It is the one about the mayor. Nobody wants it.
      won:
        text: You wind the silk round your arm and follow the growling.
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
      wake:
        do: Pinch yourself
        words: wake, leave, run
        text: You wake up rested, with cold feet. Being strangers here, you have never lost the knack.
        go: hush

  # ---- The tower ----

  bridge:
    title: Big Maureen
    text: >
      A plank bridge crosses the chasm to the tower. It is four feet wide, and so is the orc.

      "Evening," she says. "I'm Maureen. Nobody crosses unless they beat me, and nobody who crosses comes back for
      anything they forgot." She is standing on one leg, because the other went dead on Wednesday. Beside her is a
      barrel with two elbow-shaped dents in the lid.
    revisit: '"You again," says Big Maureen, not unkindly. She is still on the same leg.'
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

  brawl:
    title: The Fight on the Bridge
    text: >
      "Right you are," says Maureen. She takes off her cardigan, folds it, and picks up a club that still has a
      bird's nest in it.

      The planks bounce at every hop. A long way down, a river is making a noise like someone sucking a sweet.
      Nobody is going to fall in; Maureen is very strict about that.
    revisit: Maureen sighs, and takes off the cardigan again.
    notes: >
      An orc hits nearly every time, so this hurts. In rounds 2 and 4 she stamps, and everyone is shaken. She will
      hear a parley, gladly if it mentions wages. A beaten party is carried over the bridge anyway.
    hint: She is on one leg, on a bouncy bridge, working for nothing. Any of those could be her downfall.
    fight:
      enemies:
        - enemy: orc
          name: Big Maureen
          hp: 5, 7, 10, 13, 15, 18
          2d6: {dl: '4, 4, 5', hp: '4, 7, 8, 10, 12, 14'}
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
            enemy_damage: 2
            enemy_effect: distracted
          failure: {text: 'Maureen bounces back. {hero} visits the ceiling.', damage: 1}
      rounds:
        2: {text: 'Maureen stamps. The bridge cracks like a shaken rug, with you on it.', to: party, damage: 1}
        4: {text: 'She stamps again. Your teeth change places.', to: party, damage: 1}
      won:
        text: '"Fair and square," says Maureen, from the floor. "Now I can go home to my bees."'
        set: maureen-beaten
        go: door
      lost:
        text: Maureen tucks you under one arm. "Prisoners go in the tower," she says, and hops across with you.
        go: hooks
      fled: {go: market}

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
      bore:
        do: Tell it a very long, dull story
        words: bore, talk
        roll: hard CHA
        success:
          text: '{hero} has barely reached the second cousin''s second shed when the door yawns its head off.'
          go: study
        failure: '"And then what happened?" says the door, gripped.'
        bots: rarely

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
      fight:
        do: Take it by force
        words: fight, attack, charge
        go: duel
        bots: often

  duel:
    title: The Duel in the Belfry
    text:
      - >
        "You can't have it!" shouts Dorcas. "You don't know what happens if I stop!" Green sparks crawl up her
        sleeves, and the shimmer round her hardens like toffee.
      - >
        Out from behind her steps everything that used to wait on the landing at night, when you were small. She
        lifts the bell over her head. This close, it is going to hurt.
    revisit: '"Oh, not AGAIN," says Dorcas, and up goes the bell.'
    notes: >
      The hardest fight. Bad Dreams deal 2 damage and gang up on the weakest hero, but they vanish when Dorcas is
      out. The bell hurts everyone in rounds 2 and 4, unless they brought moss. Old kindnesses are repaid in round 3.
    hint: The Bad Dreams are hers. Stop Dorcas and they all go out together.
    fight:
      enemies:
        - enemy: sorcerer
          name: Dorcas
          hp: 4, 7, 10, 13, 16, 19
          2d6: {dl: '4, 5', hp: '4, 7, 10, 13, 15, 18'}
        - enemy: bad-dream
          count: 1, 2, 2, 3
          hp: 1, 3
          2d6: {dl: '3, 4', hp: '1, 2, 3'}
      leader: sorcerer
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
            target: sorcerer
            enemy_damage: 3
          failure: She has just noticed it herself, and blushes, and mends it.
          bots: often
        dreams:
          do: Laugh at the Bad Dreams
          words: mock, taunt, joke
          when: enemies >= 2
          roll: easy CHA intimidation
          success:
            text: '{hero} points out that it is only a coat on a door. Bad Dreams hate that, and shrivel.'
            target: bad-dream
            enemy_damage: 2
          failure: It comes out as more of a squeak.
        robe:
          do: Tread on her trailing robe
          words: trip, hem, stamp
          roll: AGI acrobatics
          success:
            text: Dorcas takes three more steps than the robe does.
            target: sorcerer
            enemy_damage: 1
            enemy_effect: frozen
          failure: '{hero} gets a bootful of sparks.'
      rounds:
        2:
          - when: not earplugs
            text: TING. It is like being woken by a bucket of ice when you are already awake.
            to: party
            damage: 1
          - when: earplugs
            text: Dorcas swings the bell with both hands. Through the Snork's moss it sounds like a distant teaspoon.
        3:
          - when: tucked-in
            text: >
              The trapdoor bangs open. "That's for Tuesday!" yells Corporal Wurzel, and lets fly with a red velvet
              cushion. There is a brick in it.
            target: sorcerer
            enemy_damage: 2
            set: wurzel-came
        4:
          - when: not earplugs
            text: TING. Even your hair wakes up.
            to: party
            damage: 1
      won:
        text: The bell rolls to your feet. Dorcas sinks to the floor and, for the first time in days, shuts her eyes.
        gain: waking bell
        go: visitor
      lost:
        text: The room goes round, and then it goes out.
        go: cage
      fled:
        text: You take the ladder in one step.
        go: study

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
      word:
        do: Guess the word that opens the lock
        words: think, password, spell
        roll: hard INT lore
        success: {text: 'It is "please". You are out, and the bell is yours.', gain: waking bell, go: visitor}
        failure:
          - {text: 'It is not "Dorcas". The shadow stretches out its fingers.', add: {slips: 1}}
          - {when: slips >= 2, go: lie-in}

  visitor:
    title: Master Overmorrow
    text: >
      Dorcas snores once. The candles turn grey. Her shadow stands up, ties the cord of its dressing gown, and is a
      tall gentleman whose face you cannot quite see.

      You raise the bell, but one long finger is already resting on the clapper. "Run along," he says pleasantly.
      "You may even borrow that; I am in no hurry. Tonight I have come for my apprentice." Dorcas has begun to sink
      into the floor. Your own eyelids are so heavy that you have two tries left in you, at most.
    notes: >
      He is only dreaming that he is here, so one ring of the bell sends him home. The party may leave safely with
      the bell, or risk everything for Dorcas. Tell them the stakes: on the second failure they fall asleep.
    hint: He is asleep somewhere, and you are holding the Waking Bell. Shift that finger, but do not fail twice.
    choices:
      wrench:
        do: Wrench the bell free and ring it
        words: pull, force, tug
        roll: {attribute: STR, grade: hard, alone: yes, advantage_when: knows-sleeper}
        success: {text: 'It is like pulling a boot out of a bog. {hero} pulls anyway.', go: rude-awakening}
        failure:
          - {text: '"Hush," he says, and {hero}''s arms turn to warm dough.', add: {drowse: 1}}
          - {when: drowse = 1, text: 'The floor looks wonderfully soft. One more failure, and you will be on it.'}
          - {when: drowse >= 2, go: lie-in}
      flick:
        do: Flick a coin at the rim
        words: throw, toss, hit
        roll: {attribute: AGI, grade: hard, alone: yes, advantage_when: knows-sleeper}
        success: {text: 'A bell does not care which side it is hit from.', go: rude-awakening}
        failure:
          - {text: 'The coin slows down in mid-air, curls up, and goes to sleep.', add: {drowse: 1}}
          - {when: drowse = 1, text: 'The floor looks wonderfully soft. One more failure, and you will be on it.'}
          - {when: drowse >= 2, go: lie-in}
      explain:
        do: Get him to explain his great plan
        words: ask, talk, trick, distract
        roll: {attribute: INT, grade: hard, alone: yes, advantage_when: knows-sleeper}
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
        when: goblins-abed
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
      ring:
        do: Ring the bell at the bobble
        words: wake, ting
        text: >
          TING. The bobble goes limp. Far away, in a house full of stopped clocks, somebody falls out of bed. Dorcas
          opens one eye, says, "Five more minutes," and takes fourteen hours.
        go: two-breakfasts

  # ---- Endings ----

  two-breakfasts:
    title: Two Breakfasts
    text:
      - >
        You ring the bell on the village green at sunrise. Shutters bang, cows complain, and the baker rises, along
        with the dough. Much Dawdling gives you a purse of gold and the biggest breakfast in its history. Then you go
        back up the hill, because Nan Gristle has made one too.
      - Dorcas is there, in the nightcap and a vest, washing up. She owes the goblins about a year of it.
      - when: midge-proud
        text: Midge opens the gate for you, with hardly any help.
      - when: goblins-abed
        text: The goblins have made the Snork their mayor. It has slept through every meeting, and is very popular.
      - when: maureen-friend or maureen-beaten
        text: Big Maureen has sent honey, and a note to say that she is sitting down.
      - when: contract-torn
        text: Half a grey contract is lining the baby's cradle, and has already been rained on from above.
      - >
        As you leave, Dorcas gives you a scrap of grey paper. It is a list. The Waking Bell is only the first thing
        on it. "He has other apprentices," she says. "I'd hurry. But finish your toast."
    notes: The best ending. Overmorrow's list, and his other apprentices, are for another day.
    arrive:
      - {gold: 30, lose: waking bell, remember: saved-dorcas}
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
      - >
        Next day a grey envelope arrives. Inside is a list of things still to be collected. Somebody has just added
        you.
    notes: The bell is home and Dorcas is free, but Overmorrow now knows who the heroes are.
    arrive:
      - {gold: 30, lose: waking bell, remember: saved-dorcas}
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
      - when: visited kitchen
        text: Nan Gristle still takes a mug of cocoa up the tower every night, in case.
      - >
        But sometimes you dream of a corridor full of stopped clocks, and of someone behind one of the doors,
        knocking. It is not too late. It is only a long way.
    notes: A victory with a stone in its shoe. Dorcas is a prisoner in Overmorrow's house, and could yet be rescued.
    arrive:
      - {gold: 30, lose: waking bell, remember: left-dorcas}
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
