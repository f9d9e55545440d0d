format: 1
title: Finders Keepers
mood: space
pack: starhaul
about: >
  One day to pay for your tug, a bailiff in the best chair, and the biggest wreck you ever saw. There is nobody at
  the wheel. So who is that counting? A Starhaul adventure, of about an hour.

deeds:
  found-tilly: Finished the longest game in the galaxy.
  woke-the-ship: Gave up a fortune so that a ship could finish counting.
  sold-the-ship: Let the Steady On be switched off, with ten minutes to go.
  best-customer: Gave a vending machine the only spare battery.

enemies:
  smallprint:
    emblem: bot
    name: Smallprint
    dl: 3
    hp: 2
    agility: 3
    powers: {when: hitting, target: enemy, effect: rattled}
    about: A flying legal department, the size of a grapefruit. Being hit by it may affect your rights.
    attacks: [reads clause nineteen to, gives a paper cut to, apologises and staples, serves notice on]
    plans:
      - guard: yes
        shows: objects to anyone hitting {target}
        says: '"Objection," says {who}, hovering in the way. "Sorry."'
        broken: '"Objection withdrawn," says {who}, from the waste-paper basket.'
      - strike
      - shows: is about to read out all the terms
        says: '{who} reads the terms, and then the conditions. Your eyes slide shut.'
        broken: '"I have read and understood," you all shout, and {who} has to stop.'
        target: all enemies
        effect: distracted
  scourer:
    emblem: brush
    dl: 4
    hp: 7
    agility: 1
    about: Six arms, all wire wool. It was built for crayon, and has never been allowed any.
    attacks: [scours, takes the top layer off, goes behind the ears of]
    plans:
      - strike
      - shows: has found a mark on {target}
        broken: '{who} gets its arms in a plait.'
        when: attack
        target: enemy
        effect: rattled
  extension-lead:
    emblem: zap
    name: The Extension Lead
    dl: 4
    hp: 7
    agility: 2
    about: The mother of all eels. Nobody has ever found her other end.
    attacks: [trips up, loops round, swings her plug at]
    plans:
      - strike
      - shows: is topping up the little ones
        says: '{who} has a socket for everybody.'
        broken: Something in {who} goes phut.
        target: party
        heal: 1

clocks:
  crayon:
    title: The crayon rockets
    about: If it fills, somebody's drawings are gone for good.
    size: 3
    full:
      text: The last rocket had a face at the window, waving. Now there is a nice clean wall.
      set: rockets-gone
  thaw:
    title: Mr Henderson thaws
    about: If it fills, he wakes up, and wants to come too.
    size: 3
    full:
      text: >
        Ping. A lid opens, and a man sits up in a sun hat and a rubber ring. "Henderson," he says. "Are we nearly there?
        Don't mind me. I'll just tag along."
      set: henderson-up
  muddle:
    title: Losing count
    about: If it fills, the ship goes back, and midnight comes first.
    size: 2
    full:
      text: >
        "...and eleventy-twelve," says the ship. "Oh, bother. I had better go back to where I was sure." It goes back
        a long way. You cannot just outlast him now, and it is getting very near midnight.
      set: lost-count

items:
  spare-battery:
    about: The tug's only spare. It will run one thing for a very long time.
    quest: yes
  pocket-sun:
    about: The party is never in the dark. It is worth half a tug, and it was somebody's daylight.
    quest: yes
    powers: {when: always, glow: yes}
  apple:
    about: From Tilly's tree. It seems a pity to eat it yourself.
    quest: yes
  admiral:
    name: stuffed rabbit
    about: His name is Admiral Ears. He has a message for Tilly, and now he can say it.
    quest: yes

things:
  spare battery, battery:
    when: has spare-battery
    text: The tug's only spare. It will run one thing for a very long time, so you had better be sure which thing.
  pocket sun, sun:
    when: has pocket-sun
    text: It is warm against your leg. Every so often it tries to rise.
  spacesuits, suits, helmet: >
    Second-hand, and patched with the same tape as the tug. It is best not to hold your breath, or to need to.
  ship, voice, ceiling, computer, Steady On:
    when: visited arrivals and not visited billion
    text: >
      The voice goes on, one number to a second. It is going up, not down, and it sounds like somebody with a treat
      coming.
    topics:
      the counting, numbers, why: '"Can''t stop," it sings, between two numbers. "Orders."'
      Tilly, Captain, girl:
        when: knows-captain or visited garden
        text: '"Don''t TELL me," says the ship. "La la la. And six. And seven."'
    shrug: '"Not listening," sings the ship, and goes on to the next number.'
  Mr Henderson, Henderson:
    when: henderson-up
    text: Pink, damp and ready for anything, so long as it is a beach.
    topics:
      the beach, holiday, trip: '"Two weeks, half board," he says. "I hope we haven''t missed breakfast."'
      Tilly, girl, Captain: '"Little girl in the next row? Wouldn''t lie still. I said, she''ll have that lid off."'
      being quiet, going away: '"YOU WON''T KNOW I''M HERE," says Mr Henderson.'
    shrug: '"I leave all that to the rep," says Mr Henderson.'

scenes:
  # ---- Getting aboard ----

  tug:
    title: The Nearly Paid For
    text: >
      Your tug is called the Nearly Paid For, and the bank has sent somebody to discuss the name. Ms Sundry is a
      bailiff. She has a grey spacesuit with creases ironed into it, and she keeps her pens in a very small yellow
      wellington. "Five hundred scrip by midnight," she says, "or I take the ship."

      That is when the scanner goes ping. Something two miles long is tumbling by, with no lights and no answer. And
      a wreck belongs to whoever can get to its bridge, and stay there.

      "I shall come too," says Ms Sundry, "in case you enjoy yourselves."
    notes: >
      The whole story: the Steady On was carrying nine hundred frozen settlers when one, Tilly, aged six, thawed
      early. The ship brought her up for a year, and always won at hide-and-seek. So she told it to shut all its eyes
      and count to a billion, hid in a lifeboat, and leaned on the lever. A billion seconds is nearly 32 years, and
      they are up tonight. Tilly is Ms Sundry. She does not know the ship from outside, and she believes that it never
      bothered to look for her. Mention the wellington once, lightly, and let it lie.
    hint: It costs nothing to ask a bailiff a question. It is about the only thing that does not.
    arrive: {gain: spare battery, gold: 6}
    choices:
      law:
        say: What counts as a wreck, exactly?
        words: law, rules, salvage, ask
        text: >
          "No captain aboard, and no computer in charge. If either turns up, it is a ship, and you get nothing." She
          looks almost wistful. "People cry."
        set: knows-law
        bots: often
      name:
        say: Sundry is an unusual name.
        words: name, sundry, chat, wellington, boot
        text: >
          "The bank found me in a lifeboat when I was seven. There was no column for children, so I went under
          Sundries." She straightens a pen. "Nobody came to claim me. I checked."
        set: knows-foundling
      sofa:
        do: Go through the sofa for funds
        words: search, money, cushions
        roll: easy scanning
        success: {text: '{hero} comes up with a handful of coins and the lost steering knob.', gold: 6}
        failure: {text: 'Two coins and a fork. {hero} finds the fork first.', gold: 2, damage: 1}
        ideas:
          goal: find some money aboard the tug
          at: sofa, cushions, money, coins
          success: The sofa gives up a handful of coins, and the lost steering knob.
          failure: Two coins and a fork. {hero} finds the fork first.
      launch:
        do: Go after the wreck
        words: launch, fly, onward, leave
        go: docking
      tea:
        listed: no
        do: Make Ms Sundry a cup of tea
        words: make tea, give tea, offer tea, give biscuit, offer biscuit
        text: >
          She values the mug, and then drinks out of it. "Nobody does that," she says. "They generally hide the kettle."
        set: made-tea
        bots: never
      flee:
        listed: no
        do: Run away from the bank
        words: run away, fly away, hide tug, lock bailiff, push bailiff
        text: '"People do try that," says Ms Sundry, and shows you that she has already repossessed the reverse gear.'
        bots: never
    things:
      Ms Sundry, bailiff, woman:
        text: Thirty-eight, and ironed all over. She has put a small numbered sticker on everything, including you.
        topics:
          the money, debt, scrip, bank, midnight, more time: >
            "Five hundred," she says. "The bank has been patient. I have seen the bill for the patience."
          the wreck, ship: >
            She glances at the scanner. "I do not know it. One ship looks much like another, from outside."
          her pens, wellington, boot: '"It is a pen holder. It came with me." She moves it an inch further from you.'
          her job, hobbies, games, fun: '"I find things that people have hidden. I do not care for games."'
        shrug: '"That is not on the form," says Ms Sundry.'
      wellington, boot, pens: Yellow, with a frog on it. It is a left one. The pens are in order of severity.
      scanner, screen, wreck, window: >
        Two miles long, and turning over and over. Sold by weight, it would pay for the tug several thousand times.
      tug, Nearly Paid For, controls: It is home. You own the left-hand third outright, and the kettle.
      sofa, cushions, chair: It clinks when you sit down. Ms Sundry has the best chair.
      spacesuit, creases: You did not know that a spacesuit could be ironed. You suspect that she was in it at the time.

  docking:
    title: Round and Round
    text: >
      The wreck is going end over end, like a dropped baguette. Its name comes past, one letter at a time: STEADY
      ON. Your chart says that it went missing thirty-one years ago, on its way to somewhere with beaches.

      It has a thousand cameras, and the lid of every one is shut. It has one airlock, which swings by every twelve
      seconds. And far behind you, something very shiny has just changed course.
    notes: >
      Every way gets the crew aboard. The shiny thing is Sterling Gleam, a rival. A Pilot cannot fail here, so ask
      them to describe it. Their parking pays off in the last fight.
    hint: Fly in, haul yourselves in or do the sums. A real Pilot would hardly need to look.
    choices:
      ace:
        do: Switch off the engine and fall in, backwards
        words: ace, reverse, spin
        who: Pilot
        text: >
          {hero} gives the tug one nudge, and folds both arms. The stars go round. The wreck goes round. Then the
          wreck stands perfectly still, because you are tumbling just as it is, and the airlock arrives like a
          butler. The spare pedal sends the empty tug on to wait by the bridge.

          Ms Sundry crosses out the value of the pilot, and writes a larger one.
        set: tug-waiting
        to: party
        effect: inspired
        go: arrivals
        bots: often
      fly:
        do: Chase the airlock
        words: fly, dock, steer
        when: not class pilot
        roll: flying
        success: '{hero} catches it on the third time round, with a clunk like a good fridge.'
        failure: {text: 'You dock. Then the rest of the tug docks, and then the sofa.', to: party, damage: 1}
        go: arrivals
      hook:
        do: Throw the tow hook and reel yourselves in
        words: haul, rope, pull
        roll: hauling
        success: '{hero} lands two miles of spaceship, and will be showing people how big it was for years.'
        failure: {text: 'The wreck does the reeling. {hero} goes round it twice, like spaghetti.', damage: 2}
        go: arrivals
        bots: rarely
        ideas:
          goal: get aboard the wreck
          at: wreck, ship, airlock, hook, rope
          success: There is a clunk like a good fridge, and you are stuck to two miles of spaceship, right by the door.
          failure: You get there, but {hero} goes round the wreck twice first, like spaghetti.
      sums:
        do: Work out where the airlock will be, and wait there
        words: calculate, think, sums
        roll: lore
        success: It takes the backs of three final demands, but the airlock turns up on the dot.
        failure: {text: '{hero} is right to within one wall.', damage: 2}
        go: arrivals
        bots: rarely
        ideas:
          goal: get aboard the wreck
          at: wreck, ship, airlock, door, hatch
          success: The airlock comes round, and this time you are there to meet it. Ms Sundry looks disappointed.
          failure: It gets you aboard. {hero} is right to within one wall.
      jump:
        listed: no
        do: Jump across in your spacesuits
        words: jump across, jump airlock, jump wreck, spacewalk, use jetpack
        roll: hard acrobatics
        success: You hold hands, count to twelve, and step off. Ms Sundry comes last, with the tug on a string.
        failure:
          text: You count to eleven.
          to: party
          damage: 1
        go: arrivals
        bots: rarely
      radio:
        listed: no
        do: Call the wreck on the radio
        words: call wreck, call ship, radio ship, use radio, hail ship
        text: There is a hiss, and a very faint voice. It says, "and four." You wait. "And five," it says.
        bots: never
    things:
      wreck, ship, Steady On, name: >
        There is not a scratch on it. It is tumbling like somebody walking about with their eyes shut.
      cameras, lids: Not broken, and not frosted over. Just shut, and rather tightly.
      airlock, door, hatch: Here it comes. There it goes. It has a doorbell.
      chart, map: '"STEADY ON: nine hundred settlers, frozen. Overdue." There is a ring on it from your mug.'
      something shiny, shiny thing, rival: >
        It is either a ship or a very large tooth. It is going to be here in about twenty minutes.
      tow hook, hook, rope, tug: The best hook in the business, on the second-best rope.
      Ms Sundry, bailiff:
        text: She is holding on to her pens, and timing you.
        topics:
          the wreck, ship, name, Steady On: '"I have never heard the name," she says, and it is quite true.'
          docking, airlock, help: '"Any dents will be added to your account."'
        shrug: '"Watch the road," says Ms Sundry.'

  arrivals:
    title: Somebody Is Counting
    text: >
      Inside, it is warm. There are crayon rockets all along the wall, at about the height of your belt. And a big,
      soft voice is coming out of the ceiling, one number to a second. It has got very quick at the long ones.

      "Nine hundred and ninety-nine million, nine hundred and ninety thousand and six," it says. "And seven. And
      eight."

      Ms Sundry reaches behind a pot plant, without looking, and switches on the lights. Then she stares at her hand.
      "I have to go and value something," she says, and runs.
    notes: >
      The count reaches a billion when the crew is on the bridge, whatever the clock says. Let the players worry that
      it is a bomb. The clues to gather are that it counts up, that its eyes are shut on purpose, and that a child
      lived here. Ms Sundry cannot be caught; she knows the short cuts.
    hint: Bombs count down. Who counts up, out loud, with their eyes shut?
    choices:
      hello:
        say: Hello? Are you going to explode?
        words: talk, ask, ship, voice
        text: >
          "Not listening," sings the voice, between two numbers. "Not peeking, not listening. And forty. And
          forty-one." It sounds as if it is having a lovely time.
        bots: often
      camera:
        do: Find out what is wrong with the cameras
        words: camera, lid, examine, fix
        roll: easy repairs
        success: >
          Nothing is. {hero} lifts a lid with one thumb, and the camera looks hard at the floor and pulls it shut
          again.
        failure: {text: '{hero} gets a finger under the lid. It shuts like a mousetrap.', damage: 1}
        ideas:
          goal: get a camera to open
          at: camera, cameras, lid, lids
          success: >
            A lid comes up. There is nothing wrong with the camera. It looks hard at the floor, and pulls the lid shut
            again.
          failure: The lid opens a crack, and shuts on {hero} like a mousetrap.
      feet:
        do: Wipe your feet
        words: mat, doormat, boots, clean
        text: The doormat says PLEASE. It takes a while, and what comes off tries to crawl back on.
        set: clean-boots
      follow:
        do: Go after Ms Sundry
        words: follow, chase, onward, leave
        go: tidy
      draw:
        listed: no
        do: Add a drawing of your own
        words: draw rocket, draw picture, draw wall, draw tug, use crayon
        text: >
          There is a stub of green behind the pot plant. You do the tug, very small, in a corner, with all of you
          waving.
        set: drew-tug
        bots: never
      join:
        listed: no
        do: Count along with the voice
        words: count along, join counting, shout numbers
        text: You keep up for three numbers. "Ooh, harmony," says the voice. "Not listening."
        bots: never
    things:
      crayon rockets, rockets, drawings, wall: >
        Hundreds of them. They get better as they go along, and about two inches higher up.
      pot plant, plant, switch, lights: >
        The switch is right round the back, and low down. You would never have found it. The plant has been watered
        today.
      cameras, lids: Every lid is screwed up tight. One has a wrinkle in it, from trying.
      doormat, mat, floor, boots: >
        It says PLEASE. The floor beyond it is so clean that somebody must feel very strongly about it.
      Ms Sundry, bailiff: She took that corner like somebody who knew that it was coming.

  tidy:
    title: Tidy-Up Time
    text:
      - >
        She is gone. There is only the Grand Concourse, and the cleanest floor in the universe. With nobody to tell
        them to stop, the cleaners have been polishing it for thirty-one years. It is now four inches lower.
      - when: not clean-boots
        text: You look back at your footprints. So does something large and chrome. "DIRT," it whispers, with joy.
      - when: clean-boots
        text: >
          Something large and chrome inspects your boots, and can find nothing wrong. It is still wondering what to do
          when a crumb falls off your collar. "DIRT," it whispers, with joy.
    notes: >
      The cleaners are not wicked, only under-used. The scrubbers stop when the Head Polisher does. In round 2 the
      wax makes everyone fall over. Giving them a real mess ends the fight, and shows up in the ending.

      With enemy plans the wax is a plan, and can be broken. The Scourer goes for the crayon rockets on every turn, and
      is too tough to stop quickly, so somebody must keep breaking its plan. Saved rockets are one more way to reach Ms
      Sundry at the lifeboat.
    hint: >
      Stop the Head Polisher and they all stop. They are longing for something really filthy to clean, and you own
      something really filthy.
    arrive: {when: clean-boots, surprised: enemies}
    fight:
      text:
        - when: rules plans
          text: >
            You have left the door open behind you. A thing with six arms looks through it, and sees the crayon rockets.
            Somebody took a lot of trouble over those.
      enemies:
        - enemy: floor-polisher
          name: Head Polisher
          hp: 4, 7, 10, 13, 16, 19
          2d6: {dl: '3, 4', hp: '4, 7, 10, 13, 16, 19'}
          with_plans: {hp: '4, 6, 8, 11, 14, 17', dl: '3, 3, 4', 2d6: {dl: '3, 3, 4', hp: '4, 6, 8, 10, 13, 15'}} #T1
        - enemy: scrubber
          count: 1, 1, 2, 2, 3, 3
          hp: 1, 2, 3
          2d6: {dl: '2, 3'}
          with_plans: {count: '0, 1, 2, 2, 3, 3', hp: 2} #T2
        - enemy: scourer
          when: rules plans
          with_plans: {hp: '5, 7, 9, 12, 15, 18'} #T3
      leader: floor-polisher
      stake:
        clock: crayon
        by: scourer
        every: 1
        trick:
          shows: is reaching for a crayon rocket
          says: Scritch, scritch. {who} rubs out a rocket, flames and all.
          broken: '{who} slips, and scours a bit of wall that was clean already.'
      parley:
        do: Tell them about the state of your tug
        words: parley, talk, mess, persuade
        when: round >= 2
        roll: hard persuasion
        success:
          text: >
            {hero} describes the space behind the cooker. Brushes tremble. The cleaners form a line and make for the
            airlock, like pilgrims.
          set: tug-cleaned
          go: gleam
        failure: '"NOBODY LIVES LIKE THAT," says the Head Polisher.'
      choices:
        curl:
          do: Slide across the floor, boots first
          words: slide, skid, skate
          roll: acrobatics
          success:
            text: There is no friction left in this floor at all. {hero} goes through the cleaners like a bowling ball.
            enemy_damage: 1
          failure: {text: '{hero} misses, and has a long time to look at the wall before reaching it.', damage: 1}
        spot:
          do: Point, and say "You missed a bit"
          words: point, bit, trick
          roll: trickery
          success:
            text: The Head Polisher spins round, and round, and round, with smoke coming out of its pad.
            target: floor-polisher
            enemy_damage: 1
            enemy_effect: frozen
            break_plan: yes
          failure: It has not missed a bit since before you were born, and it knows it.
          ideas:
            goal: send the Head Polisher into a spin
            at: dirt, crumb, footprints
            success: The Head Polisher spins round, and round, and round, with smoke coming out of its pad.
            failure: The Head Polisher has seen to it before it lands.
        stain:
          do: Lean on the wall, and leave a worse mark
          words: handprint, smear, stain, dirty
          when: rules plans and not rockets-gone
          roll: easy hauling
          success:
            text: '{hero} leaves a handprint with nine years of engine in it. The Scourer forgets all about crayon.'
            target: scourer
            break_plan: yes
            enemy_effect: frozen
          failure: The Scourer does {hero}'s hand instead. It has never been so pink.
        draw:
          do: Draw one of the rockets back in
          words: crayon, draw, rocket
          when: rules plans and crayon >= 1 and not rockets-gone
          text: There is a stub of red under the radiator. {hero} does the fins from memory.
          add: {crayon: -1}
          bots: often
        ride:
          listed: no
          do: Ride the Head Polisher
          words: ride polisher, jump on polisher, climb polisher, drive polisher
          roll: hard flying
          success:
            text: It steers by the ears. {hero} takes it twice round the Concourse, and through most of its staff.
            enemy_damage: 1
            set: rode-polisher
          failure:
            text: '{hero} goes round at nine hundred turns a minute, and comes off very shiny.'
            damage: 1
          bots: rarely
        mess:
          listed: no
          do: Empty your pockets on the floor
          words: empty pockets, make mess, throw crumbs, drop rubbish, spill drink, throw food
          roll: hard trickery
          success:
            text: Fluff, crumbs and half a toffee. The cleaners all say "MINE," and there is an ugly scene.
            break_plan: yes
            enemy_effect: distracted
          failure: Not one crumb reaches the floor. You have to admire it.
          bots: rarely
      rounds:
        2:
          when: not rules plans
          text: Ding! Hot wax sprays from the skirting board, and your feet go two ways.
          to: party
          damage: 1
      won:
        text:
          - The last brush slows and stops. Inside the dust bag is everything that anyone ever dropped.
          - {when: rules plans and not rockets-gone, text: 'You shut the door on the rockets. One is signed, with a T.'}
        gold: 8
        go: gleam
      lost:
        text: You are washed, rinsed, spun, and put out with the bins.
        set: binned, rockets-gone
        go: gleam
      fled:
        text: On this floor, one good push is enough. You coast for a quarter of a mile.
        set: rockets-gone
        go: gleam
    things:
      Head Polisher, polisher, chrome:
        text: The size of a small car, and quivering. If it stops, they all will.
        topics:
          dirt, cleaning, mess, what it wants: >
            "THIRTY-ONE YEARS," it whispers, "AND ONE MOTH. TELL US OF SOMEWHERE FILTHY."
          Ms Sundry, lady, bailiff: '"SHE WIPED HER FEET. SHE HAS BEEN WELL TRAINED."'
        shrug: '"PLEASE LIFT YOUR LEGS," says the Head Polisher.'
      cleaners, scrubbers, brushes: Their bristles are worn down to stubble. They have not been so happy for years.
      floor, concourse: >
        You can see your face in it, and the back of your head. One good push would take you right across.
      footprints, crumb, dirt: It is not much. You have far worse at home, and they might like to hear about it.
      crayon rockets, rockets, drawings, door, wall:
        - when: not rockets-gone
          text: They are the only marks on the whole ship. Somebody must have given orders.
        - when: rockets-gone
          text: You can just see where they were, if you already know.

  # ---- Down the ship ----

  gleam:
    title: Sterling Gleam
    text: >
      A neat circle drops out of the wall, and through it steps a smile, with a man behind it. "Sterling Gleam, of
      Gleam Recycling! Friends, I'm here to help."

      "Help may not be helpful," mutters a little robot at his shoulder, very fast. "Friends are not friends."

      "That's Smallprint. The law makes me have him. Now, my wrecking suit won't fit down these corridors, so I must
      go round the outside. Carry this little beacon to the bridge for me, and here's twenty-five scrip. No strings!"

      "Strings," says Smallprint.
    notes: >
      Gleam never stops smiling, and Smallprint must tell the truth after everything he says. The money is real, and
      the shop is next. The price is that Gleam's drones follow the beacon, and there is one more in the last fight.
    hint: Listen to the little one. The money would be useful, but wherever that beacon goes, Gleam's drones can follow.
    arrive:
      when: binned
      text: He helps you out of the bin, and gives you a free sample of something that makes your ears ring.
      heal: 7
    choices:
      plans:
        say: What do you want the ship for?
        words: ask, why, plan
        text: >
          "I'll switch off that poor confused computer, and give the old girl a wonderful new life!"

          "As teaspoons," says Smallprint. "Must be switched off before it stops counting, or it is not a wreck."
        set: knows-law
        bots: often
      suit:
        do: Ask Smallprint if the suit has any faults
        words: smallprint, robot, faults, suit
        roll: easy persuasion
        success:
          text: >
            "None!" says Gleam. "Do not pull the red tag behind the left knee," says Smallprint. Nobody has ever asked
            him a question before, and he goes slightly pink.
          set: knows-tag
        failure: Smallprint begins at fault number one, the cup holder. Gleam puts a hat over him.
        bots: often
        ideas:
          goal: find out the suit's weak spot
          at: Smallprint, robot, suit
          success: >
            "The suit is perfect!" says Gleam. "Do not pull the red tag behind the left knee," says Smallprint, and goes
            slightly pink.
          failure: Smallprint begins at fault number one, the cup holder. Gleam puts a hat over him.
      take:
        do: Take the money and the beacon
        words: accept, yes, deal
        text: >
          Gleam slaps the beacon on {hero}'s back, just where nobody can reach. "You won't regret it!" Smallprint
          takes a deep breath, and is still going when they have both gone back through the wall.
        gold: 25
        set: beacon
        go: clarence
      refuse:
        do: Tell him you will race him for it
        words: refuse, no, race, leave
        text: '"May the best man win!" says Gleam, stepping back through the wall. "He means him," says Smallprint.'
        go: clarence
      kind:
        listed: no
        do: Be nice to Smallprint
        words: thank Smallprint, hug Smallprint, praise Smallprint, befriend Smallprint, pat Smallprint, thank robot
        text: '"He doesn''t need thanking!" says Gleam. "Does," says Smallprint, so small that you can hardly read it.'
        set: smallprint-friend
        bots: never
    things:
      Sterling Gleam, Gleam, man, smile, teeth:
        text: His teeth go ting. He has had a little speaker put in to do it.
        topics:
          the beacon, strings, deal, catch: >
            "Just a keepsake!" "Drones follow it," says Smallprint. "Drones have scissors."
          the money, scrip: '"Real money, friends!" Everybody waits. "It is, actually," says Smallprint.'
          the counting, voice, computer: >
            "A harmless fault!" "He has no idea," says Smallprint, "and is in a great hurry."
          the settlers, passengers, people: '"I''ll deliver every one!" "Has to," says Smallprint. "Second class."'
          Gleam Recycling, company, job: '"We give old things a future!" "Teaspoons," says Smallprint.'
        shrug: '"Great question!" says Gleam. "He was not listening," says Smallprint.'
      Smallprint, robot:
        text: >
          A grapefruit with a bow tie. He has to tell the truth, and it does not look as if anybody ever asks him for
          it.
        topics:
          Gleam, boss, his job: >
            "Best employer in the galaxy," says Gleam. "Only employer I have had," says Smallprint.
          the beacon, strings, deal, catch: >
            "One more drone at the far end, if you carry it. Your statutory rights are not a shield."
        shrug: '"Terms apply," says Smallprint, wistfully.'
      beacon, money: The beacon is small, sticky and winking. The money is just sitting there, being twenty-five scrip.
      hole, circle, wall, wrecking suit, suit: >
        Through the hole you can see ten feet of claws, parked. Anything that complicated must have something wrong with
        it.

  clarence:
    title: Clarence
    text: >
      At the end of a long corridor, one small light comes on. "Customers," breathes a vending machine. "Don't go.
      I'm Clarence. I've been practising. Would you like... a snack?"

      His shelves are perfect. His battery says one per cent. "Oh, don't mind that, it's got an hour in it yet. And
      what a day to finish on! First that lady in grey, who kicked me in just the right place for a free toffee, and
      now you."
    notes: >
      A shop, and the first hard choice. There is one spare battery. It can save Clarence, who then joins the last
      fight, or wake the toy rabbit in the nursery, which is the surest way to reach Ms Sundry. Clarence would never
      ask. A glow stick is worth having for the freezer.
    hint: It is dark further on, so think glow stick. And you may meet something else that needs a battery.
    shop: glow-stick, plaster, hot-noodles, fizzy-tablet, shaken-pop, packing-foam, crowbar, good-screwdriver
    choices:
      last:
        say: Who was your last customer?
        words: ask, talk, customer, kick
        text: >
          "The Captain! Three foot nine. She thawed out early, you see, and whoever's awake is Captain. Paid in
          buttons. She ran past one Tuesday with a finger on her lips, and I've not seen her since." He hums. "She
          used to kick me just there, too."
        set: knows-captain
        bots: often
      battery:
        do: Give Clarence your only spare battery
        words: battery, give, charge
        when: has spare-battery
        text: >
          Every light he has comes on. He plays a little tune that he had forgotten he knew. "But this is a
          cordless one," he says. "I've got castors. I could go and look for customers." A tub drops into his tray.
          "On the house. Oh, I've always wanted to say that."
        lose: spare-battery
        gain: hot-noodles
        set: clarence-saved
      onward:
        do: Head on towards the bridge
        words: leave, onward, go, continue
        text:
          - when: clarence-saved
            text: Behind you there is a squeak, and a pause, and another squeak. Clarence is learning to turn round.
          - when: not clarence-saved
            text: '"Do call again," says Clarence, and turns his light off to save it.'
        go: garden
      kick:
        listed: no
        do: Kick Clarence in just the right place
        words: kick Clarence, kick machine, shake machine, thump machine
        text: >
          "Lower," says Clarence. "Left a bit. Oh, never mind, have one anyway." It is a toffee. You keep it for
          somebody who needs it.
        set: toffee
        bots: never
      promise:
        listed: no
        do: Promise to come back with a battery
        words: promise Clarence, promise battery, promise return, hug Clarence, comfort Clarence
        when: not clarence-saved
        text: '"A repeat customer," whispers Clarence. "I''ve read about those."'
        set: promised
        bots: never
    things:
      Clarence, vending machine, machine:
        text:
          - when: not clarence-saved
            text: He has dusted himself every day with his own flap. His one light trembles a bit.
          - when: clarence-saved
            text: He is lit up like a fairground, and keeps going a few inches, just to see.
        topics:
          his battery, power:
            - when: not clarence-saved
              text: '"Oh, you mustn''t think of it. You might need yours. I''ve had a lovely hour to look forward to."'
            - when: clarence-saved
              text: '"A hundred per cent! I didn''t know that it went to three figures."'
          snacks, shelves, what to buy: '"The glow sticks are very popular, or would be. It''s dark in the freezer."'
          the counting, voice, ship: '"Oh, I couldn''t say. It''d spoil it. I promised."'
          the lady in grey, Ms Sundry, toffee: >
            "She didn't even look. Bottom left, with the side of the foot. It took me right back."
          the way, bridge, ahead, danger: >
            "Past the tree, through the freezer. Don't tread on any cable that treads back."
        shrug: '"I''m afraid that I''m out of that," says Clarence. "Would you like a snack?"'
      shelves, snacks, tray: Every packet faces the front. He has been turning them so that they fade evenly.
      dent, toffee: >
        Low down on the left is a small dent, worn smooth. There is a bigger, newer one exactly on top of it.
      corridor, light: It is a long way to have watched, for thirty-one years, in case anybody came round the corner.

  garden:
    title: The Tree
    text: >
      In the middle of the ship is a round room, and in the middle of the room is an apple tree. It has burst out of
      a yoghurt pot, which it still wears on one root. A lolly stick says TILLYS TREE DO NOT TUCH.

      Over it floats a real pocket sun, no bigger than a plum. You have only ever seen one in a catalogue. Even if
      you lose the wreck, that would pay half of what you owe, and the bank would wait for the rest.

      It is the only light that the tree has got.
    notes: >
      The second hard choice. The sun lights the freezer, and saves the tug if the crew wakes the ship without
      finding Ms Sundry. But she planted this tree, and is harder to talk to if they have robbed it. An apple helps.
    hint: The sun is your safety net. The tree is somebody's, and she may not be as far away as you think.
    choices:
      crumble:
        do: Make a crumble out of the windfalls
        words: cook, bake, crumble, pudding
        who: Cook
        when: not has pocket-sun
        text: >
          Real apples. {hero} has to sit down for a moment. Then come crushed biscuits, a hubcap, and ten minutes under
          a very small sun. For a while there is no sound but spoons. {hero} wraps up the last helping, because that
          bailiff has not eaten all day.
        set: crumble
        to: party
        heal: 3
        bots: often
      pick:
        do: Climb up for the best apple
        words: climb, apple, pick
        when: not has pocket-sun
        roll: easy acrobatics
        success: {text: 'It is at the very top, and warm on one side. {hero} brings it down like an egg.', gain: apple}
        failure: {text: '{hero} and the apple discover gravity together.', damage: 1, gain: apple}
      sun:
        do: Take the pocket sun
        words: sun, steal, take, lamp
        text: >
          It comes away as easily as a plum, too. Night falls on the round room, for the first time ever. As you
          leave, you can hear the leaves starting to come down.
        gain: pocket-sun
        go: freezer
      leave:
        do: Leave it shining
        words: onward, go, continue
        text: You shut the door carefully, to keep the warm in. It is the most expensive door that you have ever shut.
        go: freezer
      eat:
        listed: no
        do: Eat a windfall
        words: eat apple, eat windfall, taste apple, bite apple
        text: It tastes like apple flavouring, only more so. You put the pip in your pocket.
        set: pip
        bots: never
    things:
      apple tree, tree, leaves, branches, roots: >
        Every leaf is turned to the little sun. A pipe drips on the roots, a bit to one side, like somebody watering by
        feel.
      apples, windfalls, fruit: >
        There are windfalls enough for a Cook to work with. The best one is right at the top, as usual.
      pocket sun, sun, light: >
        Two hundred and fifty scrip, just hanging there. It would light your way, too. The tree would not last a week.
      lolly stick, stick, sign, label: On the back it says I MEEN IT.
      yoghurt pot, pot: Strawberry. It was only ever meant to hold a pip.
      moss, floor, door, print: There is a fresh print in the moss, from a sensible boot. Somebody stood here for some time.

  freezer:
    title: The Freezer
    dark: yes
    text:
      - when: dark
        text: >
          It is black in here, and so cold that your breath tinkles. You feel your way between rows of long glass
          boxes. One of them is snoring, about once a minute.
      - when: not dark
        text: >
          Your light slides over rows of frosty glass boxes. In each is somebody fast asleep, in a sun hat. There are
          nine hundred of them, and they think that they are nearly there.
      - >
        A whole rack has toppled across the aisle. The only gap is underneath, among the cables, and some of the
        cables are breathing.
    notes: >
      The settlers are safe, whoever wins: even Gleam must deliver them. The cables are eels, and a failure means a
      fight, in the dark unless someone makes a light. Anyone who finds the small box learns who Tilly's parents are.
    hint: A light makes the gap much safer. Somebody in a forklift would not need the gap at all.
    choices:
      boxes:
        do: Look for an empty box
        words: search, boxes, examine, look
        when: not knows-parents
        roll: easy scanning
        success:
          text: >
            There is just one, half the length of the rest. TILLY, AGE 6. Her mum and dad are next to it, each with
            a hand pressed to the glass on the side where she ought to be.
          set: knows-parents
        failure: {text: '{hero} leans in for a closer look, and freezes to a Mr Henderson by the nose.', damage: 1}
      lift:
        do: Pick up the rack, sleepers and all
        words: lift, forklift, raise
        who: Hauler
        text: >
          Forty people, and not one of them to be joggled. {hero} bends at the knees. The forklift groans, the rack
          rises as gently as a loaf, and not a sun hat slips. The flashing light on top shows one small box, empty,
          marked TILLY, AGE 6. Her mum and dad are on either side of it, and now they are the right way up.
        set: knows-parents
        go: door
        bots: often
      crawl:
        do: Crawl through without touching a cable
        words: crawl, sneak, gap, under
        roll: {skill: stealth, sight: yes}
        success: {text: '{hero} finds the way: over the blue one, under the one with eyes.', go: door}
        failure: {text: '{hero} takes hold of a handy cable. It takes hold back.', go: eels}
        ideas:
          goal: get past the rack without waking the cables
          at: rack, gap, aisle, cables, wires
          success: You come out on the far side. Behind you, a cable turns over and mumbles.
          failure: It goes well until {hero} steadies one hand on a cable. It takes hold back.
      mains:
        do: Find the socket they are feeding from
        words: socket, unplug, switch
        roll: hard repairs
        success: {text: 'Click. The eels sigh, and pour away up the wall to try the kettle circuit.', go: door}
        failure: {text: '{hero} unplugs an eel from another eel. Both of them take it badly.', go: eels}
        ideas:
          goal: get the cables out of the way
          at: socket, plug, power, eels, cables
          success: The cables turn out to be eels. They sigh, and pour away up the wall to try the kettle circuit.
          failure: The cables turn out to be eels, and they take it badly.
      over:
        listed: no
        do: Climb over the top of the rack
        words: climb rack, climb over, jump rack, jump over
        roll: {skill: acrobatics, grade: hard, sight: yes}
        success:
          text: You go over on hands and knees, saying "Excuse me" to forty people.
          go: door
        failure:
          text: It is solid ice on top. {hero} goes up, along, off, and into the cables.
          go: eels
        bots: rarely
      wake:
        listed: no
        do: Wake one of the sleepers
        words: wake sleeper, wake settlers, wake people, open box, knock glass
        text: You tap on the glass. A mitten comes up, very slowly, and turns over a card. It says NOT TILL THE BEACH.
        bots: never
    things:
      glass boxes, boxes, sleepers, settlers, sun hats:
        - when: dark
          text: Smooth, cold and about as long as a person. You could do with a light.
        - when: not dark
          text: >
            They are all smiling, and one has a bucket and spade. It would take a proper search to see if anybody is
            missing.
      rack, aisle: Forty boxes, and all of them full. It would take a forklift, and a gentle one.
      cables, wires, gap, eyes: >
        Red is live, blue is neutral, and the stripy one has just yawned. They all lead to one socket somewhere.
      breath, frost, ice: It falls on your boots in little pieces. You can hear what you said when you tread on it.

  eels:
    title: Live Wires
    dark: yes
    text: >
      The wiring comes out from under the rack, yard after yard of it, fizzing. Cable eels! They have had nothing to
      eat but freezer current for years, and you are wearing warm, delicious batteries.
    notes: >
      Each eel shocks the first hero to hit it. The spare battery will buy them off, if the crew still has it. From
      round 3 their own sparks give enough light to fight by.

      With enemy plans the Extension Lead drinks from Mr Henderson's box on every turn, and it takes more than one good
      hit to shift her. The small eels put out any light, and good hits are rare in the dark. If Mr Henderson thaws, he
      follows the crew about, and spoils the quiet talk at the lifeboat.
    hint: Make a light first. They want electricity, not you. And a long thin animal is very easy to tie in a knot.
    fight:
      text:
        - when: rules plans
          text: The biggest has plugged herself into a box marked MR HENDERSON. It has started to drip.
      enemies:
        - enemy: cable-eel
          count: 1, 2, 3, 4, 4, 5
          hp: 3
          2d6: {dl: 3, count: '1, 2, 2, 3, 4, 5'}
          with_plans: {count: '1, 2, 3, 4, 5, 6', hp: '1, 1, 2', dl: '3, 3, 4', 2d6: {dl: 3}} #E1
        - enemy: extension-lead
          when: rules plans
          with_plans: {hp: '3, 5, 6, 7, 9, 11', dl: '3, 4', 2d6: {dl: 3}} #E2
      stake:
        clock: thaw
        by: extension-lead
        every: 1
        trick:
          strong: yes
          shows: is draining Mr Henderson's box
          says: '{who} takes a long pull. More of Mr Henderson comes into view.'
          broken: '{who} comes out of the socket with a pop.'
      choices:
        knot:
          do: Tie the nearest tail to a pipe
          words: knot, tie, earth
          roll: hauling
          success: {text: 'There is a blue flash, and every eel goes briefly straight.', enemy_damage: 1, break_plan: yes}
          failure: {text: 'For a moment, everyone can see that {hero} has a very nice skeleton.', damage: 1}
          ideas:
            goal: short out the eels
            at: pipe, tail, tails
            success: There is a blue flash, and every eel goes briefly straight.
            failure: For a moment, everyone can see that {hero} has a very nice skeleton.
        dial:
          do: Turn Mr Henderson down to EXTRA CRISP
          words: dial, thermostat, freeze, henderson
          when: rules plans and thaw >= 1 and not henderson-up
          roll: {skill: repairs, grade: easy, sight: no}
          success: {text: 'The drips stop in mid-air. Mr Henderson grows a small icicle, and smiles.', add: {thaw: -2}}
          failure: That was his reading lamp, and the bulb has gone.
          bots: often
        feed:
          do: Throw them the spare battery
          words: battery, feed
          when: has spare-battery
          text: They go after it like ducks after a crust. You will not be getting it back.
          lose: spare-battery
          go: door
          bots: rarely
        plug:
          listed: no
          do: Plug the eels into each other
          words: plug eels, join eels, connect eels, tangle eels
          roll: {skill: repairs, grade: hard, sight: no}
          success:
            text: >
              They make a ring, and each has a lovely drink of the one in front. It is some time before they work it
              out.
            break_plan: yes
            enemy_effect: distracted
          failure:
            text: They make a ring, and {hero} is part of it.
            damage: 1
          bots: rarely
      rounds:
        3: {text: 'The eels are now so cross that you could read by them.', light: 10}
      won:
        text:
          - The eels slink off into a junction box, and pretend to be wiring.
          - {when: rules plans and not henderson-up, text: 'Mr Henderson frosts over again, and murmurs about deckchairs.'}
        go: door
      lost:
        text: The eels drink your suits flat, and leave you by the far door like empty bottles.
        set: drained
        go: door
      fled: {text: 'You go under the rack much faster than seemed possible a minute ago.', go: door}
    things:
      eels, cables, wiring: >
        Each has one good shock saved up for whoever hits it first. It is only electricity that they want.
      box, Mr Henderson's box, dial:
        when: rules plans and not henderson-up
        text: The dial goes from EXTRA CRISP to GOOD MORNING. He looks like a man who talks at breakfast.
      rack, pipe, pipes, floor: >
        A good cold pipe runs down into the deck. Anything tied to that would be earthed in a hurry.
      batteries, sparks: Yours are at forty per cent, and you have never felt so much like a sausage.

  door:
    title: No Grone Ups
    text:
      - >
        The way to the bridge is through the nursery. Its door says CAPTINS OFFIS, NO GRONE UPS, and there is a
        skipping rope stretched across the corridor. You notice these things in that order.

        "Nine hundred and ninety-nine million," says the ceiling, "nine hundred and ninety-seven thousand exactly. Ooh!"
      - {when: henderson-up, text: '"Is this the way to the beach?" says Mr Henderson, squeaking along behind.'}
    notes: >
      The trap was set by a six-year-old and has had time to mature. The answer is hide-and-seek. Give the players a
      moment when they get it, for this is where the story turns over. If they fail, the door tells them.
    hint: Its eyes are shut, it is counting, and a little girl ran off with a finger on her lips.
    arrive:
      when: drained
      text: Your suits find a socket in the skirting board, and warm you up again.
      heal: 7
    trap:
      text: >
        The rope pulls a ruler, the ruler tips a shelf, and down come four hundred marbles and a bucket of custard. The
        custard has had thirty-one years to set.
      roll: easy acrobatics
      success: '{hero} runs on the spot until the marbles have gone by.'
      failure: {text: 'A slab of custard finds {hero}. Bong.', damage: 2}
    puzzle:
      question: >
        A clown's face lights up on the door. "Sorry, the ship is busy playing! It mustn't look, and it mustn't stop
        until it gets to the big number. You can come in if you join in. What is the game?"
      answers: [hide and seek, hide and go seek, hide n seek, hiding, hide and seek game, game of hide and seek,
        playing hide and seek, ship is playing hide and seek, play hide and seek, lets play hide and seek, hide seek]
      hints:
        - '"It takes two to play," says the clown, "and the other one is being ever so quiet."'
        - '"When it gets to the end, it will say: coming, ready or not!"'
      wrong: '"Colder!" says the clown, and squirts you with thirty-one-year-old water.'
      solved:
        text: >
          "Hide-and-seek! That's right!" The door swings open, and pays out a prize. Overhead the voice goes happily on,
          with its eyes shut. You begin to work out how long a billion seconds is, and then you wish that you had not.
        gold: 5
        go: nursery
      failed:
        text: >
          "It's HIDE-AND-SEEK, sillies. Forfeit!" The forfeit is a boxing glove on a spring, and you go through the
          door that way. Overhead, the ship counts on. It has been It for thirty-one years.
        to: party
        damage: 2
        go: nursery
    things:
      door, sign, nursery: The letters are in crayon. Under NO GRONE UPS it says EXEPT SHIP.
      clown, face:
        text: It has been waiting thirty-one years for somebody to ask to play.
        topics:
          the game, rules, counting: >
            "One shuts their eyes and counts," says the clown. "And what does the other one do?"
          the Captain, Tilly, girl: '"Ssh!" says the clown. "That would be telling."'
        shrug: The clown honks its nose. "If that's a guess, give it as your answer!"
      skipping rope, rope, ruler, shelf, trap, bucket: >
        It is really very well made. She must have had help with the knots, from something with long arms.
      custard, marbles: You could build a house out of it. The marbles will be arriving in the engine room for days.

  nursery:
    title: The Captain's Office
    text:
      - >
        Everything is just as she left it. The Captain's log lies open on a very low desk. "Ship ALWAYS finds me
        becos it has cameras. So I have ordered it to shut ALL its eyes and count to a BILYON. I am going to hide in
        the lifebote. I will not tuch the lever."
      - >
        There is a self-portrait, in crayon. The Captain has a paper hat, a stuffed rabbit, and two yellow
        wellingtons.
      - >
        On the wall, two lamps start to blink. One says LIFEBOAT 2 WARMING UP. The other says SOMEBODY IS CUTTING INTO
        THE BRIDGE. You can be in time for one of them.
    notes: >
      Everyone gains a level. Let the players say who Tilly is; do not say it for them. Then the third hard choice.
      Going straight to the bridge takes Gleam by surprise, but Ms Sundry leaves for good. Going after her lets Gleam
      get ready. The rabbit needs the battery or a Bodger.
    hint: Where have you seen a small yellow wellington? She thinks that nobody came looking. The rabbit knows better.
    arrive: {milestone: yes}
    choices:
      rabbit:
        do: Squeeze the stuffed rabbit
        words: rabbit, toy, squeeze
        text: >
          He is sitting on the pillow, and his collar says ADMIRAL EARS. "You have one... new... message," he groans,
          "from... Ship," and his battery dies.
        set: met-rabbit
        bots: often
      battery:
        do: Put the spare battery in the rabbit
        words: battery, charge
        when: met-rabbit and has spare-battery and not has admiral
        text: >
          It makes him rather square, but his ears go up. "Message for the Captain," he says briskly. "Private." You
          try not to think about Clarence.
        lose: spare-battery
        gain: admiral
        bots: often
      bodge:
        do: Make the rabbit run on something else
        words: bodge, fix, mend, clockwork
        who: Bodger
        when: met-rabbit and not has admiral
        text: >
          {hero} looks round the nursery as a cook looks round a market. In go a music box, the works of a yo-yo and a
          sock full of static. It should not work. {hero} tells it so, sternly, and thumps it. The ears go up.
          "Message for the Captain," says the rabbit. "Private. Why do I taste of sock?"
        gain: admiral
        bots: often
      tin:
        do: Raid the Captain's first-aid tin
        words: tin, plasters, heal
        when: wounded
        text: It holds six plasters, a lolly and a card that says THERE THERE. The card works best.
        to: party
        heal: 2
      lifeboat:
        do: Run for the lifeboat
        words: lifeboat, sundry, tilly
        go: lifeboats
        bots: often
      bridge:
        do: Run for the bridge
        words: bridge, gleam
        text: Halfway up the stairs you feel a small thump through your boots. It is a lifeboat, leaving.
        set: early
        go: bridge
      hat:
        listed: no
        do: Fold a new paper hat
        words: make hat, fold hat, take hat, wear hat
        text: You use the last blank page of the log. You make it in a grown-up size, without quite saying why.
        set: paper-hat
        bots: never
    things:
      Captain's log, log, desk, diary: >
        The page before says, "Ship found me in 4 seconds. NOT FAIR." So does the page before that. After the lifeboat,
        it is blank.
      self-portrait, portrait, picture, wellingtons, paper hat: >
        Yellow, with frogs on. She has drawn her crayons too, lined up in order of severity.
      lamps, lamp, wall: >
        The lifeboat is to the left, and the bridge is to the right. Somebody is leaving, and somebody is breaking in.
      stuffed rabbit, rabbit, toy, pillow, bed:
        text:
          - when: not has admiral
            text: One ear has been loved nearly off. There is a speaker in his tummy, and it says SQUEEZE.
          - when: has admiral
            text: He is standing to attention, as far as his stuffing allows.
        topics:
          the message, Captain, Tilly:
            when: has admiral
            text: '"Captain''s ears only," he says. "I am an Admiral. I know about ears."'
        shrug: The rabbit looks straight ahead, and gives nothing away.
      first-aid tin, tin: It has a red cross on it, and a picture of a knee.

  lifeboats:
    title: Lifeboat Two
    text:
      - >
        Where Lifeboat One used to be there is a hatch, with a very small yellow wellington caught in it. In Lifeboat
        Two sits Ms Sundry, with her knees drawn up and one hand on the lever.
      - >
        "I only ever knew it as Ship," she says. "I waited eleven days in that boat, being quiet. I thought I was
        winning." She sniffs. "And now it will open its eyes, and want a little girl, and get a bailiff. Besides,
        it never came after me. It just sat here. It cannot have minded much."
      - when: has pocket-sun
        text: She looks at the daylight leaking out of your pocket. "And that," she says, "was my tree's."
      - when: henderson-up
        text: It is a moment for a few quiet words. Mr Henderson starts blowing up a lilo.
      - when: rules plans and rockets-gone
        text: '"I went back to look at my rockets," she adds. "It has had them washed off."'
    notes: >
      Play this one quietly. The crew has two tries, and on the second failure she pulls the lever. The rabbit always
      works. She is harder to persuade if they took the sun, and easier if they bring an apple or news of her parents.
      With enemy plans, saved rockets give another way to try, and a thawed Mr Henderson makes talking harder.
    hint: She needs to know that she was missed. Have you brought anything from the old days? You have two tries.
    choices:
      rabbit:
        do: Hand her Admiral Ears
        words: rabbit, admiral, message
        when: has admiral
        text: >
          "Captain," says the rabbit, in the big, soft voice, "I am about to shut my eyes. A billion is longer than
          you think, but an order is an order. If you get tired of hiding, come and tap me. If you don't, I will find
          you, however big you have got. One. Two."

          Ms Sundry takes her hand off the lever, because she needs both for the rabbit.
        lose: admiral
        set: tilly-came
        go: bridge
        bots: often
      crumble:
        do: Pass in the crumble, and a spoon
        words: crumble, pudding, feed
        when: crumble
        roll: {attribute: Cheek, grade: easy, disadvantage_when: has pocket-sun}
        success:
          text: >
            Nobody can run away and eat crumble. "This is from my pip," she says, halfway down. "It watered my pip. All
            this time, with its eyes shut." She scrapes the dish, and climbs out.
          set: tilly-came
          go: bridge
        failure:
          - {text: '"I do not accept gifts from debtors," she says, though her stomach disagrees.', add: {nerves: 1}}
          - {when: nerves >= 2, text: 'She pulls the lever. The boat drops away among the stars.', go: bridge}
      missed:
        do: Tell her that it has thought of nothing else
        words: talk, persuade, comfort, apple, parents
        roll:
          skill: persuasion
          advantage_when: has apple or knows-parents or pair-of-boots or chewing or hugged
          disadvantage_when: has pocket-sun or henderson-up
        success:
          - text: '"It has thought of you once a second," says {hero}, "for thirty-one years. Listen." She listens.'
          - {when: has apple, text: 'You give her the apple. "It was only a pip," she says.', lose: apple}
          - {when: knows-parents, text: 'You mention two people in sun hats, who have not even missed her yet.'}
          - {text: 'Ms Sundry blows her nose on a final demand, and climbs out.', set: tilly-came, go: bridge}
        failure:
          - {text: '"That is kindly meant," she says, and does up her seat belt.', add: {nerves: 1}}
          - {when: nerves >= 2, text: 'She pulls the lever. The boat drops away among the stars.', go: bridge}
        ideas:
          goal: talk Ms Sundry out of the lifeboat
          at: Ms Sundry, Tilly, bailiff, Captain
          success: >
            She is quiet for a long time. Overhead, the ship says another number, as it has once a second for thirty-one
            years. Ms Sundry blows her nose on a final demand, and climbs out.
          failure:
            - text: '"That is kindly meant," she says, and does up her seat belt.'
            - when: nerves >= 1
              text: Then she pulls the lever. The boat drops away among the stars.
      rockets:
        do: Tell her that it kept her crayon rockets
        words: crayon, rockets, drawings, wall
        when: rules plans and not rockets-gone
        roll: {skill: persuasion, grade: easy, disadvantage_when: henderson-up}
        success:
          text: >
            "It has worn the floor down four inches," says {hero}, "and it never let them touch that wall." Ms Sundry
            says that she was told off for that wall. Then she says, "All of them?" and climbs out.
          set: tilly-came
          go: bridge
        failure:
          - {text: '"The fins are wrong," she says. "They would never have flown."', add: {nerves: 1}}
          - {when: nerves >= 2, text: 'She pulls the lever. The boat drops away among the stars.', go: bridge}
      rules:
        do: Point out that leaving the ship is cheating
        words: rules, law, cheating
        roll: {skill: lore, advantage_when: knows-law, disadvantage_when: henderson-up}
        success:
          text: >
            "Out of bounds," says {hero}. "Once is an accident." Ms Sundry has never broken a rule on purpose in her
            life. She opens her mouth, shuts it, and gets out of the boat.
          set: tilly-came
          go: bridge
        failure:
          - {text: '"I made the rules," she says. "I was very thorough." The engine starts to whine.', add: {nerves: 1}}
          - {when: nerves >= 2, text: 'She pulls the lever. The boat drops away among the stars.', go: bridge}
        ideas: no
      leave:
        do: Let her go
        words: leave, goodbye, bridge
        text: '"Thank you," she says. "You still owe five hundred scrip." The boat drops away among the stars.'
        go: bridge
        bots: rarely
      boot:
        listed: no
        do: Free the little wellington, and hand it in
        words: give wellington, take wellington, pull wellington, free wellington, give boot, take boot, give welly
        text: >
          She tips out her pens, and stands the two side by side. "I had been assuming that I only ever had the one,"
          she says. Her hand is still on the lever, but not so hard.
        set: pair-of-boots
        bots: never
      toffee:
        listed: no
        do: Give her Clarence's toffee
        words: give toffee, offer toffee, share toffee, give sweet
        when: toffee
        text: It sticks her teeth together. For a whole minute she will have to listen.
        set: chewing
        bots: never
      hug:
        listed: no
        do: Give her a hug
        words: hug Sundry, hug Tilly, hug bailiff, hold hand
        text: It is like hugging a filing cabinet. After a while, one drawer comes open a little way.
        set: hugged
        bots: never
    things:
      Ms Sundry, Tilly, bailiff, Captain:
        text: She has come un-ironed. She looks about seven.
        topics:
          the ship, Ship, counting: >
            "It did all the voices, at bedtime," she says. "I expect it was only programmed to."
          the lever, lifeboat, leaving, accident: '"I did not touch it. I leaned on it. It is quite different in law."'
          her parents, mum, dad: >
            "They were asleep when I left." She does not ask. She very carefully does not ask.
          the tree, pip: '"I only put it in the pot. I did not expect anybody to keep it up."'
          the money, debt, tug: '"Five hundred," she says, but her heart is not in it.'
        shrug: '"I would rather not," says Ms Sundry, to her knees.'
      wellington, boot, hatch: It is a right one. It has a frog on it.
      lever, hand: >
        It says DO NOT LEAN. Her knuckles are white. You might get two tries at this, and you will not get three.
      lifeboat, boat, seat belt: It seats twelve. She is taking up as little of it as she can.

  # ---- The bridge ----

  bridge:
    title: The Big Red Switch
    text:
      - when: early
        text: You reach the bridge just as Gleam comes through the roof, with one leg in his wrecking suit.
      - when: not early
        text: Gleam is on the bridge already, in ten feet of gleaming wrecking suit, with all its claws warmed up.
      - when: tilly-came
        text: Ms Sundry has slipped in behind you and vanished. She really is very good at it.
      - >
        You get between Gleam and a big red switch marked SHIP: OFF. "Six hundred to go!" says the ceiling. "Oh, I
        wonder where she is."
      - >
        "Friends," says Gleam. "If it finishes, it's not a wreck, and nobody gets a bean. Stand aside, and I'll pay
        off your tug. Tonight. The sleepers get to their beach, and the computer won't feel a thing."
      - You all look at Smallprint. "That one's true," he says unhappily.
    notes: >
      The last hard choice, and the offer is honest. As far as the crew knows, saying no loses them their home. Let
      the table argue. Selling is a victory, of a sort.
    hint: The offer is real. So is the voice in the ceiling. You cannot keep both the money and that.
    choices:
      stand:
        do: Stay exactly where you are
        words: refuse, no, fight, stand
        text: '"No hard feelings!" says Gleam. "Hard feelings," says Smallprint.'
        go: showdown
        bots: often
      sell:
        do: Stand aside, and save your tug
        words: sell, accept, yes, deal
        go: paid-in-full
        bots: rarely
    things:
      Sterling Gleam, Gleam, man:
        text: He is still smiling, but he keeps looking at the ceiling, and his lips are moving.
        topics:
          the offer, deal, money, tug, catch: >
            "All five hundred, and a bit over!" "No catch," says Smallprint. "I have looked twice."
          the computer, ship, switch: '"It won''t feel a thing!" "It will not find her, either," says Smallprint.'
          the settlers, sleepers: '"On the beach by Friday!" "True," says Smallprint. "In bubble wrap."'
        shrug: '"Tick tock, friends!" says Gleam.'
      Smallprint, robot:
        text: He has been through the offer three times, looking for something nasty, and is close to tears.
        topics:
          the offer, deal, advice, what to do: '"I am only allowed to say what is true," he says. "Not what is right."'
        shrug: '"No comment," says Smallprint. "That is not the same as nothing to say."'
      big red switch, switch: 'It has never been used. There is a crayon note taped to it: NOT EVEN FOR A JOKE.'
      wrecking suit, suit, claws:
        - text: Ten feet tall, with a claw for every occasion, and a cup holder.
        - when: knows-tag
          text: Behind the left knee you can just see something red.
      curtain, window, roof, bridge:
        - text: There is a hole in the roof, a big window, and a curtain with ducks on.
        - when: tilly-came
          text: The curtain is standing up very straight.

  showdown:
    title: Ready or Not
    text:
      - >
        The wrecking suit unfolds a claw, a saw, and a thing for getting stones out of asteroids. Behind you is the
        switch. Above you the ship has got to the last few hundred, and has started doing them in a silly voice.
      - when: beacon
        text: The beacon on your back goes beep, and an extra pair of flying scissors finds its way in.
    notes: >
      The hardest fight. Snipper drones deal 2 damage and pick on the weakest, but everything stops when Gleam does.
      Clarence and a waiting tug arrive in rounds 2 and 3. If anyone is still standing in round 7, Gleam runs out of
      time, and they win. Count aloud between turns.

      With enemy plans Gleam shouts numbers on every other turn, while Smallprint guards him: shout some yourself. If
      the ship loses count there is no rescue in round 7, and the bank charges for being late. The wrecking ball is a
      plan, once he is wounded, and Clarence stays to help.
    hint: >
      Stop Gleam and the rest stop too. Or just stay on your feet, for the ship is nearly there, if it can keep its
      place.
    arrive: {when: early, surprised: enemies}
    fight:
      text:
        - when: rules plans
          text: '"Of course," says Gleam, switching on a loudhailer, "it would be a pity if somebody put it off."'
      enemies:
        - enemy: wrecking-suit
          name: Sterling Gleam
          hp: 4, 9, 13, 18, 22, 26
          2d6: {dl: '4, 4, 5', hp: '6, 9, 13, 18, 22, 26'}
          with_plans: {hp: '4, 8, 12, 15, 19, 23', dl: '4, 5, 5, 6', 2d6: {dl: '4, 4, 5'}} #S1
        - enemy: smallprint
          dl: 2, 3
          2d6: {dl: 3}
          with_plans: {hp: '1, 2, 3'} #S2
        - enemy: snipper-drone
          count: 0, 1, 1, 2, 2, 3
          with_plans: {count: '0, 0, 1, 2, 2, 3'} #S3
        - enemy: snipper-drone
          when: beacon
          hp: 1, 2
          2d6: {dl: '3, 4'}
      leader: wrecking-suit
      stake:
        clock: muddle
        by: wrecking-suit
        every: 2
        trick:
          shows: is about to shout the wrong numbers
          says: '"NINETY-TWO!" bawls {who}. "SIX! A FORTNIGHT!" The ship says, "And, um."'
          broken: The loudhailer says "Cashier number four, please," and the ship sails on.
      friends:
        name: Clarence
        when: rules plans and clarence-saved
        joins: 3
        does:
          - {target: weakest ally, heal: 2, says: '"You look peckish," says {who}, and fires a flapjack into {target}.'}
          - {target: weakest enemy, damage: 1, says: '"Mind the flap!" {who} vends a can of pop at {target}.'}
          - {target: all enemies, effect: distracted, says: '{who} pays out thirty-one years of change, all over the floor.'}
      parley:
        do: Make Smallprint read out the law on captains
        words: parley, law, smallprint, captain
        when: tilly-came and round >= 3
        roll:
          skill: persuasion
          grade: hard
          advantage_when: smallprint-friend or (knows-law and knows-captain)
        success:
          text: >
            "Scrapping a ship with its captain aboard," says Smallprint, slowly for once, "ninety years." "What
            captain?" says Gleam. Somewhere in the room, somebody clicks a pen. Gleam puts all his claws up.
          go: billion
        failure: Gleam turns up the suit's radio, and sings along.
      choices:
        tag:
          do: Pull the red tag behind his left knee
          words: tag, knee, pull
          when: knows-tag
          roll: easy acrobatics
          success:
            text: The suit's life raft inflates, inside the suit.
            target: wrecking-suit
            enemy_damage: 3
            break_plan: yes
          failure: It is his other left knee, and it kicks.
          bots: often
        gravity:
          do: Fiddle with the gravity
          words: gravity, dial, controls
          roll: repairs
          success:
            text: '{hero} shouts "Hold on!" and turns the dial to CEILING, and back. Only your side held on.'
            enemy_damage: 1
          failure: That was the windscreen wipers.
          ideas:
            goal: turn the room upside down
            at: gravity, dial, controls
            success: Down becomes up, and then thinks better of it. Only your side held on.
            failure: That was the windscreen wipers.
        along:
          do: Count along with the ship, at the top of your voice
          words: count, numbers, shout, chant
          when: rules plans and muddle >= 1 and not lost-count
          roll: easy bossing
          success: {text: '"Oh, thank you," says the ship. "I am not listening, but thank you."', add: {muddle: -1}}
          failure: '{hero} is out of breath by the end of the first number.'
          bots: often
        mirror:
          listed: no
          do: Show Gleam his own reflection
          words: show mirror, show reflection, use mirror, flatter Gleam, praise teeth
          roll: hard trickery
          success:
            text: He catches sight of himself in the window. It is the nicest thing that he has seen all day.
            target: wrecking-suit
            break_plan: yes
            enemy_effect: distracted
          failure: He already has a mirror, on the inside of the helmet.
          bots: rarely
      rounds:
        2:
          - when: clarence-saved
            text: >
              Squeak, squeak, squeak, SQUEAK. "THOSE ARE MY CUSTOMERS!" cries Clarence, coming through the door at
              thirty miles an hour, and gives Gleam the whole of row F.
            target: wrecking-suit
            enemy_damage: 2
        3:
          - when: tug-waiting
            text: >
              Outside the window is your tug, exactly where {pilot} parked it. One press of the key, and it turns on
              its headlamps, full in Gleam's face.
            target: wrecking-suit
            enemy_effect: distracted
            break_plan: yes
        4:
          - when: not rules plans
            text: '"A hundred to go!" says the ship. Gleam stops smiling, and swings the wrecking ball round the room.'
          - {when: not rules plans and heroes = 1, to: party, damage: 1}
          - {when: not rules plans and heroes >= 2, to: party, damage: 2}
          - {when: rules plans and not lost-count, text: '"A hundred to go!" says the ship. Gleam stops smiling.'}
        6: {when: not lost-count, text: '"Twenty to go!" squeaks the ship. Stay on your feet for one more round!'}
        7:
          when: not lost-count
          text: The claw is an inch from the switch when you kick the suit's plug out. It folds up like a deckchair.
          win: yes
      won:
        text: '"I let you win," says Gleam, from somewhere in the heap. "He did not," calls a small, contented voice.'
        go: billion
      lost:
        text:
          - Gleam picks you up and puts you to one side, like sprouts.
          - {when: lost-count, text: 'He has so much time in hand that he makes a speech, and uses nearly all of it.'}
        go: last-ten
      fled:
        text: You get as far as the door, and then make the mistake of looking back.
        go: last-ten
    things:
      Sterling Gleam, Gleam, wrecking suit, suit, claw, saw:
        text:
          - text: It is all one machine, and he is the only one who wants to be here. Stop him, and the rest stop too.
          - when: knows-tag
            text: The red tag is flapping behind his left knee.
        topics:
          the deal, offer, stopping: '"That offer has expired, friends!" "So may you," says Smallprint. "Sorry."'
        shrug: '"Your call is important to me!" says Gleam, swinging.'
      switch, controls, dial, gravity: >
        The switch is behind you, and had better stay there. Next to it is a dial marked FLOOR, WALL and CEILING.
      beacon:
        when: beacon
        text: You go round twice, trying to see it. It beeps.
      curtain, window:
        - text: Outside, the stars are going round and round.
        - when: tilly-came
          text: The curtain is taking notes.

  last-ten:
    title: Ten to Go
    minutes: 0
    text: >
      There is nothing now between Gleam and the switch. He stops to comb his hair, for the photograph.

      Ten numbers to go. You do not have to beat him any more. You only have to waste ten seconds of his time, and
      you have been wasting the bank's for years.
    notes: One last chance, and say so. The crew has two tries, and on the second failure he throws the switch.
    hint: There is time for two tries. Begin with what you do best.
    choices:
      photo:
        do: Tell him that there is something in his teeth
        words: teeth, trick, talk
        roll: hard trickery
        success: {text: 'He has a great many teeth, and he checks them all.', go: billion}
        failure:
          - {text: '"There never is," says Gleam, and reaches out.', add: {slips: 1}}
          - {when: slips >= 2, go: teaspoons}
        ideas:
          goal: waste ten seconds of Gleam's time
          at: Gleam, man, hair, comb, teeth, camera, photograph, Smallprint
          success: >
            Gleam stops, and turns, and says, "What?" It is a wonderful word. With the stare, it takes eleven seconds.
          failure: '"Nice try, friend!" says Gleam, and reaches out.'
      ankle:
        do: Grab his ankle and hang on
        words: grab, hold, ankle
        roll: hard hauling
        success: {text: 'He drags {hero} across the deck, an inch to a second. It is eleven inches.', go: billion}
        failure:
          - {text: 'It is very well waxed. {hero} shoots off it like soap.', add: {slips: 1}}
          - {when: slips >= 2, go: teaspoons}
        ideas:
          goal: keep Gleam from the switch
          at: Gleam, man, ankle, leg, arm, suit
          success: It takes Gleam eleven seconds to get himself sorted out. He had ten.
          failure: It holds him up for no time at all. He is very well waxed.
      swap:
        do: Dive in and swap the labels on the switches
        words: swap, labels, dive
        roll: hard acrobatics
        success: {text: 'Gleam throws the switch with a flourish. Somewhere, a jacuzzi starts.', go: billion}
        failure:
          - {text: 'The label will not peel. They never do.', add: {slips: 1}}
          - {when: slips >= 2, go: teaspoons}
        ideas:
          goal: keep Gleam from throwing the switch
          at: switch, switches, labels
          success: It is just enough to muddle him. Gleam throws the wrong switch, and somewhere a jacuzzi starts.
          failure: Gleam hardly breaks step, and the switch is just as big and red as it was before.
      form:
        do: Ask if he has filled in Form 9
        words: form, law, paperwork
        roll: hard lore
        success: {text: '"He has not," says Smallprint, and reads it out. It is a long form.', go: billion}
        failure:
          - {text: 'He has. It is laminated.', add: {slips: 1}}
          - {when: slips >= 2, go: teaspoons}
        ideas: no
    things:
      Sterling Gleam, Gleam, hair, comb, teeth:
        text: >
          He is vain, he is well waxed, and he has never read a form in his life. Any of those might be worth ten
          seconds.
        shrug: '"After the photograph!" says Gleam.'
      switch, switches, labels: 'SHIP: OFF is right next to JACUZZI: ON. The labels are only stuck on.'
      Smallprint, robot, camera:
        text: He is holding the camera, and taking as long over the focus as the law allows.
        shrug: '"I cannot advise you," he says, "to ask about Form 9."'

  billion:
    title: A Billion
    minutes: 0
    text:
      - >
        "...and ninety-nine," says the ship. "A BILLION. Coming, ready or not!"
      - >
        A thousand lids fly open. Lights come on down two miles of corridor, and the stars stop going round. A camera
        looks at Gleam, and a long arm comes out of the wall and posts him down the laundry chute. Then the camera
        looks at you.
      - when: tilly-came
        text: >
          "Hello. Have you seen a little girl?" Behind you, sticking out from under the curtain, is a pair of sensible
          grey boots.
      - when: not tilly-came
        text: >
          "Hello. Don't tell me where she is." It takes four seconds to look everywhere. Then it looks everywhere
          again. "Oh," it says. "Perhaps you had better tell me."
    notes: The ship can see those boots perfectly well. It is making the moment last, and so should you.
    hint: There is no wrong answer now.
    choices:
      warmer:
        say: You're getting warmer.
        words: warmer, hint, curtain
        when: tilly-came
        text: It looks in the bin. It looks under a mug. It looks in several places where nobody could possibly be.
        go: found-you
      mum:
        say: We never tell.
        words: no, secret, quiet
        when: tilly-came
        text: '"Quite right," says the ship. "Then I shall just have to give up, and go and..." The curtain snorts.'
        go: found-you
      truth:
        say: She grew up, and she thinks you didn't care.
        words: truth, tell, grew
        when: not tilly-came
        text: The ship is quiet for a whole second, its first in thirty-one years. "Thank you," it says. "Which way?"
        set: told-truth
        go: still-looking
      fib:
        say: She's found a really good place.
        words: fib, lie, hiding
        when: not tilly-came
        text: '"She always was clever," says the ship proudly. You look at your boots.'
        go: still-looking
    things:
      ship, camera, cameras, lids, voice, Steady On:
        text: It has a thousand eyes, all blinking, and every one is looking at about the height of your belt.
        topics:
          Tilly, girl, Captain: '"Three foot nine. Yellow boots. She''s the best hider that I ever met."'
          the counting, billion, time: '"It flew by. I kept thinking of her face."'
        shrug: '"In a minute," says the ship. "I''m It."'
      curtain, boots:
        when: tilly-came
        text: The boots have turned their toes in, to be smaller.
      laundry chute, chute, arm, Gleam: >
        From a long way down comes, "I meant to do that!" and then, more faintly, "He did not."
      stars, lights, corridor, window: >
        The stars are standing still. You had got so used to it that you nearly fall over.

  # ---- Endings ----

  found-you:
    title: Found You
    text:
      - >
        Very gently, a long arm draws back the curtain. "Found you," says the ship. "Haven't you got big?"
      - >
        "You took your time," says Ms Sundry, and then nobody can make out what she says for quite a while.
      - when: not lost-count
        text: >
          At five to midnight she dries her eyes and informs you that this is not a wreck, so you get nothing. However,
          its Captain needs a tug to point it at the beach. The fee is five hundred and twenty scrip. She pays it to
          you, takes five hundred back, and gives you a receipt.
      - when: lost-count
        text: >
          This is not a wreck, she informs you, so you get nothing. However, its Captain needs a tug to point it at the
          beach, and pays you five hundred and twenty scrip. She takes five hundred back. Then, as all that counting
          twice has made it two minutes past midnight, she takes the twenty.
      - when: rules plans and not rockets-gone
        text: The crayon rockets get a frame, and a small brass label with her valuation on it. It says NOT FOR SALE.
      - when: rules plans and rockets-gone
        text: The ship asks what has become of its rockets. She borrows a crayon, and has to kneel down to do them.
      - when: henderson-up
        text: Mr Henderson has put his towel on the Captain's chair.
      - when: rules plans and visited eels and not henderson-up
        text: Mr Henderson sleeps through everything, and will always say that it was a very smooth trip.
      - when: has pocket-sun
        text: She also holds out her hand until you put the sun in it. The tree sulks for a year, but it lives.
      - when: knows-parents
        text: Two people in sun hats are going to wake up with a daughter older than they are. She has made a list.
      - when: knows-foundling
        text: She looks herself up in the bank's books, under Sundries, and writes CLAIMED.
      - when: clarence-saved
        text: Clarence has nine hundred customers coming, and has had to have a little lie-down.
      - when: not clarence-saved and not promised
        text: Clarence's light has gone out. The Captain has sent for a battery, but he did so want to see the end.
      - when: not clarence-saved and promised
        text: Clarence's light has gone out. You go back with a battery, as you promised, and tell him the end twice.
      - when: made-tea
        text: She peels her sticker off your kettle, and says that she may call on Tuesdays, to inspect it.
      - when: drew-tug and not rockets-gone
        text: The ship finds a small green tug among its rockets, and says that it can stay.
      - when: pair-of-boots
        text: Two yellow wellingtons stand on the bridge. One is for pens, and one is for crayons.
      - when: paper-hat
        text: You give her the hat that you folded. It is the right size.
      - when: smallprint-friend
        text: Smallprint gets a job with the ship, which always tells the truth. He has nothing to do, and loves it.
      - when: rode-polisher
        text: The Head Polisher follows you to the airlock, hoping for one more ride.
      - when: tug-cleaned
        text: The cleaners have finished your tug. It turns out to be blue.
      - >
        You go outside with a pot of paint, and cross out NEARLY. Through the big window you can see a bailiff in a
        paper hat, with her hands over her eyes. She is counting to twenty.
    notes: The best ending. The crew owns its tug, and has a very large friend. If it was on time, it has twenty scrip.
    arrive:
      - {when: not lost-count, gold: 20}
      - {remember: 'found-tilly, woke-the-ship'}
      - {when: clarence-saved, remember: best-customer}
    ending: victory

  still-looking:
    title: Still Looking
    text:
      - >
        The Steady On is not a wreck, so you get nothing. It takes nine hundred settlers to their beach, apologises for
        the delay, and turns straight round again.
      - when: has pocket-sun
        text: >
          The bank takes the pocket sun, and gives you another year. You have kept your tug. You have gone right off
          apples.
      - when: not has pocket-sun
        text: >
          The bank sends a different bailiff, and he takes the tug. But the ship needs a crew, and there are beds with
          no springs sticking out, and all the apples you can eat.
      - when: lost-count
        text: The ship cannot help wondering whether she would have waited, if only it had not lost count.
      - when: rules plans and not lost-count
        text: It did not drop one number in the whole billion. It hopes that she will be pleased about that.
      - when: rules plans and not rockets-gone
        text: It keeps one camera on the crayon rockets, day and night, to make up for lost time.
      - when: henderson-up
        text: Mr Henderson is first on to the sand, and gets the good deckchair.
      - when: clarence-saved
        text: Clarence opens a stall on the sand. He sends you a postcard, with a toffee stuck to it.
      - when: promised and not clarence-saved
        text: You go back to Clarence with a battery. "You said you would," he says. "I've been telling the crisps."
      - when: pip
        text: You plant your pip in a yoghurt pot. It is as well to have something coming up.
      - when: told-truth
        text: >
          Now, every night, a big, soft voice goes out on every channel. "I did mind," it says. "Take as long as you
          like." Last week somebody rang the ship, clicked a pen twice, and hung up. It thinks that it is getting
          warmer.
      - when: not told-truth
        text: >
          These days the ship goes from moon to moon, looking behind each one for a girl of seven. It is perfectly
          happy. Sooner or later, you are going to have to tell it.
    notes: The ship is saved, but the game is not over. Finding Ms Sundry would make a good next adventure.
    arrive:
      - {remember: woke-the-ship}
      - {when: clarence-saved, remember: best-customer}
    ending: victory

  paid-in-full:
    title: Paid in Full
    text:
      - >
        Click. "And twelve," says the ship, "and thir". You had not noticed how much of the warmth in the room was
        that voice.
      - >
        Gleam pays the lot, and a bit over. The settlers get to their beach, by parcel post. The tug is yours, and
        nobody can ever take it away, and that is what you came for.
      - when: tilly-came
        text: >
          Ms Sundry comes out from behind the curtain, where she has been standing very still. She writes you a receipt.
          It is perfectly correct.
      - when: not tilly-came
        text: The receipt comes by post, in a very small yellow wellington. She does not need it any more.
      - when: clarence-saved
        text: Clarence comes to live in your galley. He is always polite.
      - when: rules plans and not rockets-gone
        text: You ask for one piece of wall, with a crayon rocket on it. Gleam cannot think why, and charges you.
      - when: henderson-up
        text: Mr Henderson will not go back in his box, and spends his fortnight on your sofa.
      - when: pip
        text: You find a pip in your pocket, and plant it in a yoghurt pot. You are not sure who you are saying sorry to.
      - >
        A month later there is another parcel, from Smallprint. It is the ship's memory, the size of a biscuit tin, with
        a note. "Fell off a rocket. Still knows what number it had got to. Needs only a ship."
    notes: A victory that does not feel like one. The biscuit tin is a way to put it right, and the crew has a ship.
    arrive:
      - {gold: 50, remember: sold-the-ship}
      - {when: clarence-saved, remember: best-customer}
    ending: victory

  teaspoons:
    title: Teaspoons
    text:
      - >
        Click. The ship had two to go.
      - when: has pocket-sun
        text: Gleam holds you upside down until the pocket sun falls out.
      - >
        The settlers get to their beach by parcel post, the wreck goes for scrap, and the bank gets your tug.
        You find work at Gleam Recycling, counting teaspoons.
      - when: clarence-saved
        text: Clarence gets a job in the canteen, to be near you, and never charges you for soup.
      - when: lost-count
        text: You are very careful never to lose count. You know what it can cost.
      - when: henderson-up
        text: Mr Henderson sends a postcard. He says that the trip was the best part.
      - when: smallprint-friend
        text: Smallprint keeps mentioning, as he must, that the warehouse key is under the mat.
      - >
        But one evening Ms Sundry is waiting at the gate. She has resigned. She has a plan of the warehouse, with a ring
        round the shelf where they keep old computers, and she has brought a crowbar.
      - '"It is my turn to look," she says.'
    notes: A defeat, but the ship's computer is only switched off. The crew keeps its level, and has a burglary to plan.
    arrive: {when: clarence-saved, remember: best-customer}
    ending: defeat
