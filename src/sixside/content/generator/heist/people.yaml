# Who helps with a heist, who gets in its way, and what there is to be distracted by.

insider:
  maid:
    name: The Ninth Housemaid
    text: >
      Elsie is the ninth housemaid at $site, and there are no others. You find her at the pump, with eight people's
      buckets. She has not had a day off since she was promised one.
    things:
      elsie, maid, buckets: Her arms are slightly longer than when she started.
    first:
      do: Ask what she would really like to do
      roll: persuasion
      success: '"Drop something," she says dreamily. "Something big."'
      failure: '"DROP SOMETHING," she says, and heads turn all down the street.'
    second:
      do: Carry the buckets
      roll: athletics
      success: She walks beside you with her hands floating up by themselves.
      failure: '{hero} gets them there, and cannot stand up straight. She is touched.'
    promise: '"Hoot like an owl tonight," she says, "and see what happens."'
    signal: Hoot for Elsie
    diversion: >
      At the far end of the building, a dinner service for sixty goes down a flight of stairs. Everybody runs that way.
      After a pause, so does the tureen.
    aid: Elsie comes by with the buckets, and at last finds somewhere to empty them.
    later: Elsie has given notice, eight times, and is taking all their holidays.

  ghost:
    name: The Family Ghost
    text: >
      Sir Hugh has haunted $site for three centuries, and $villain has started charging him for the room. He is sitting
      in the churchyard with his head in his hands. It is telling him to cheer up.
    things:
      hugh, ghost, head: The head has always been the more hopeful of the two.
    first:
      do: Tell him that he is terrifying
      roll: trickery
      success: '"Do you really think so?" He goes quite opaque with pleasure.'
      failure: He tries a wail, to see if it is true, and the sexton runs off to tell everybody who he was with.
    second:
      do: Oil his chains
      roll: tinkering
      success: '{hero} gets a lovely clank out of them, that he has not heard since his funeral.'
      failure: They are as cold as the grave, and {hero} sticks to them.
    promise: '"Knock three times tonight," he says, "and I shall give the performance of my death."'
    signal: Knock three times for Sir Hugh
    diversion: >
      A head goes bowling down a distant corridor, singing. Every noise that you have made tonight is put down to it, and
      people go back to bed with their pillows over their ears.
    aid: '"Catch!" says Sir Hugh, and throws his head. Everybody who catches it wishes that they had not.'
    later: Sir Hugh has moved in at the inn, where he is on the sign and gets his spirits free.

  taster:
    name: The Food Taster
    text: >
      Mr Wimble tastes everything that $villain eats, in case of poison. He has had the first bite of nine thousand
      dinners, and never a second. He is looking in at the pie shop window.
    things:
      wimble, taster, window: He has breathed a small clear patch on it, shaped like a man.
    first:
      do: Talk the shop into giving him a whole pie
      roll: persuasion
      success: '"So that''s what is in the middle," he says, and weeps.'
      failure: He gets his pie, but {hero} has had to explain why, and there was a queue.
    second:
      do: Get him one off the top of the rack
      roll: acrobatics
      success: It was only cooling there. He eats it from the far end, for a change.
      failure: It is straight out of the oven, and {hero} has to carry it out under a hat.
    promise: '"Cough twice tonight," he says, with his mouth full, "and I shall be taken very ill."'
    signal: Cough twice for Mr Wimble
    diversion: >
      Somewhere below, a voice cries, "The custard!" and a body falls across a table. Everybody who had the custard
      loses interest in burglars.
    aid: Mr Wimble staggers in, clutching his throat, and falls on as many of them as he can.
    later: Mr Wimble is seen in the pie shop, going steadily through the second bites of everything.

forger:
  infants:
    name: The Infants' Class
    text: >
      The best forger in the county is six. You find her at the craft table of $town school, where she has been doing
      her own reports for a year. "I'll need glue," she says, "and no questions."
    things:
      forger, girl, table: She has a note excusing her from arithmetic. It is from the King.
    likeness: She works with her tongue out, and has to be stopped from adding glitter.
    botch: It takes four tries, and her teacher pins the other three up in the window.
  baker:
    name: The Back of the Cake Shop
    text: >
      Mr Dredge does cakes in the shape of things. He did the bishop so well that it was allowed to take a wedding. "I
      can work in other materials," he says, "if I must."
    things:
      dredge, cakes, shop: You lean on the counter, and it is sponge.
    likeness: He shuts his eyes, and his hands do the rest.
    botch: He cannot picture it, and sends his boy up to $site to ask if he might have a look.
  hermit:
    name: The Old Master
    text: >
      Half the treasures in the kingdom were made in this shed, by an old woman called Doreen. "The crown?" she says.
      "Which one? I did the real one as well."
    things:
      doreen, shed: There are three of the same famous painting, keeping the draught out.
    likeness: She does it while the kettle boils, and then kicks it round the yard to give it age.
    botch: She is a little deaf, and {hero} has to shout what it is and who you are stealing it from.

patrol:
  night-watch:
    name: The Night Watch
    text: >
      You back round a corner, and so does the night watch. There is a moment when everybody apologises. Then one of
      them looks at the big brass bell on the wall, and so do you.
    things:
      bell, watch, watchmen: The bell is marked FOR BURGLARS ONLY, and still has the price on.
    mob: watchman
    stake:
      title: The big bell
      trick: makes for the bell rope
      says: '{who} gets a hand to the rope, and the bell swings a little higher.'
      full: The bell goes over the top. You feel it in your fillings.
    stunt:
      do: Pull the carpet
      roll: athletics
      success: They all sit down together, like the end of a hymn.
      failure: '{hero} is standing on it.'
    parley:
      do: Say that you are the day watch, and early
      roll: trickery
      success: They hand over the lantern and go home, hardly able to believe their luck.
      failure: One of them is also the day watch.
    won: You sit them in a row with their hats over their eyes. It is how they are usually found.
    lost: They lock you in a room and go to tell somebody. It has another door.
    fled: You lose them by standing in a niche, and holding a lamp.
    enemies:
      watchman:
        dl: 4
        hp: 3
        about: He took the job for the quiet.
        attacks: [swings a lantern at, tries to arrest, prods]
        plans:
          - strike
          - shows: has handcuffs ready for {target}
            broken: '{who} arrests his own wrist.'
            target: enemy
            effect: frozen

  toys:
    name: The Tin Soldiers
    text: >
      A cupboard opens, and out march some tin soldiers, as high as your belt. They were bought because they need no
      wages. The drummer's drum is standing by itself in the corner, and they would all like a go.
    things:
      drum, soldiers, cupboard: The box says NOT SUITABLE FOR ANYONE.
    mob: tin-soldier
    stake:
      title: The drum
      trick: marches on the drum
      says: '{who} gets in a few smart taps on the drum.'
      full: It turns into a roll, and the roll goes through the building like a cart over cobbles.
    stunt:
      do: Turn their keys the wrong way
      roll: tinkering
      success: They retreat into the wall, and keep on retreating.
      failure: That was the right way. They are now much keener.
    parley:
      do: Tell them that it is time to go back in the box
      roll: intimidation
      success: '{hero} has the voice exactly. They drag their feet, but they go.'
      failure: They ask for five more minutes, and take them.
    won: They lie on their backs, marching more and more slowly.
    lost: They run down just as they are tying the last knot. It has not been quiet.
    fled: You go up three steps. They have no answer to that, except noise.
    enemies:
      tin-soldier:
        dl: 4
        hp: 3
        about: Painted smile, real bayonet.
        attacks: [bayonets the knee of, fires a cork at, marches into]
        plans:
          - strike
          - shows: forms a square round {target}
            broken: '{who} finds that it takes four.'
            guard: yes

  parrots:
    name: The Parrots
    text: >
      What you took for a row of coats unfolds its wings. The guard parrots have been taught one sentence between them,
      a word each, and there is a speaking tube on the wall that goes to the guardroom.
    things:
      parrots, tube: The one who has "the" has always felt that he could do more.
    mob: guard-parrot
    stake:
      title: The message
      trick: flaps to the speaking tube
      says: '{who} shrieks the next word down the tube.'
      full: '"THERE! ARE! BURGLARS! IN! THE! PASSAGE!" A voice at the other end says, "Right."'
    stunt:
      do: Throw a tablecloth over them
      roll: acrobatics
      success: Night falls. Several of them fly into each other on the way to bed.
      failure: Night falls on {hero}.
    parley:
      do: Teach them a ruder sentence
      roll: wilds
      success: They go into a corner to practise, and have no more time for you.
      failure: They knew that one.
    won: They go back to being coats, muttering.
    lost: They lose interest once you stop moving, and go off to boast.
    fled: You get a door between you. They do your footsteps, for anybody who missed them.
    enemies:
      guard-parrot:
        dl: 4
        hp: 3
        agility: 4
        about: It can crack a brazil nut, and thinks that your ear is one.
        attacks: [nips, dives at, says something personal to]
        plans:
          - strike
          - shows: is doing the voice of {target}
            broken: '{who} is offered a cracker, and loses the thread.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}

  trainees:
    name: The Training Course
    text: >
      You open the wrong door. Some new guards are sitting at desks, in front of a diagram of a burglar. They look at the
      diagram. They look at you. Step one, says the blackboard, is LIGHT THE ROCKET.
    things:
      diagram, blackboard, rocket: The diagram is very like. Step two has been rubbed out by a previous rocket.
    mob: trainee-guard
    stake:
      title: The rocket
      trick: strikes a match for the rocket
      says: '{who} gets the fuse to burn another inch.'
      full: Nobody has opened the window. The rocket goes to look for one, through every room in the place.
    stunt:
      do: Slam their desk lids
      roll: acrobatics
      success: '{hero} goes down the row like somebody playing a xylophone.'
      failure: One of them keeps a frog in his.
    parley:
      do: Say that you are the test, and they have passed
      roll: trickery
      success: They shake hands all round, and go to write to their mothers.
      failure: A girl at the front says that the test is on Friday.
    won: You give them four out of ten, and leave them to think about where they went wrong.
    lost: They have not yet done what comes after catching you. While they look it up, you go.
    fled: They have been told not to run in the corridors. They may shout, though.
    enemies:
      trainee-guard:
        dl: 4
        hp: 3
        about: The uniform is to grow into.
        attacks: [tries hold number three on, throws a textbook at, trips over and into]
        plans:
          - strike
          - shows: is looking up what to do to {target}
            broken: '{who} has turned over two pages, and salutes.'
            when: attack
            target: enemy
            damage: 1

temptation:
  pantry:
    name: The Midnight Feast
    text: >
      A door stands ajar, and behind it is a cold pie the size of a drum, with one slice out. Nobody would miss a second
      slice. It is at the back of a shelf, behind a great many jars.
    things:
      pie, jars, shelf: It is the kind with an egg all the way through. You have always wondered how.
    gift: {to: party, heal: $mending, cure: yes}
    dabble:
      do: Have some pie, and feel better
      roll: stealth
      success: It is the best thing that has ever happened to you. Only the crust makes any noise.
      failure: It is wonderful pie. The pickled onions bounce for a very long time.
    resist:
      do: Think of the job
      text: You walk on. Somebody's stomach makes a remark, and is shushed.
    later: You keep thinking about that pie. You may have robbed the wrong room.

  poor-box:
    name: The Swear Box
    text: >
      On the wall is a box where the servants must put a coin whenever they mention wages. It is so full that it bulges.
      It is also made of tin, and hung on one nail.
    things:
      box, nail: Somebody has scratched WAGES on it, and then, underneath, WORTH IT.
    gift: {gold: 12}
    dabble:
      do: Empty the box
      roll: tinkering
      success: >
        {hero} draws them out along a knife blade, with hardly a chink, and puts half under the servants' door.
      failure: The bottom drops out. You gather what has not rolled under the servants' door.
    resist:
      do: Leave it, since you are not that kind of burglar
      text: You feel noble, and no richer.
    later: The servants at $site have been heard saying "wages" all day long, in a carefree way.

  confiscated:
    name: The Confiscation Cupboard
    text: >
      Here is everything that ever came over the wall: forty balls, nine kites, and a bottle with a small storm in it.
      The door is bulging. It would be a kindness to open it, and the bottle might be handy.
    things:
      balls, kites, bottle, cupboard: One of the kites still has a note on it, asking for the ball back.
    gift: {gain: bottled-lightning}
    dabble:
      do: Take the bottle, and throw the rest out of the window
      roll: acrobatics
      success: '{hero} catches them as they come, and passes them out into the night. Only one bounces.'
      failure: You get the bottle. The balls find the stairs.
    resist:
      do: Leave well alone
      text: The cupboard creaks at you as you go.
    later: It rained balls on $town in the night. Some of the people who have got theirs back are over sixty.

lock:
  clever-lock:
    name: The Lock
    text: >
      The strongroom has no keyhole. It has a small brass mouth, and a plate that says GUARANTEED TO BAFFLE. It clears
      its throat. There is a bell on top, with the hammer drawn back.
    things:
      lock, mouth, plate, bell: In smaller letters, the plate says OR YOUR BURGLARS BACK.
    wrong: '"No," says the lock happily, and gives the bell a little ting.'
    solved: '"Somebody told you," says the lock, and opens as slowly as it can.'
    failed: It laughs so much that it comes undone. It is a carrying sort of laugh.
  reminder:
    name: In Case I Forget
    text: >
      The strongroom has a dial with letters and numbers all round it. $Villain can never remember the combination, and
      has pinned up a reminder that no burglar could possibly work out.
    things:
      dial, reminder, note: Under it is an older note, which says THE NOTE IS ON THE DOOR.
    wrong: The dial spins back, with a raspberry that echoes.
    solved: Eleven bolts slide back, one after another, like somebody cracking their knuckles.
    failed: You take the door off its hinges instead. It is easier to start a door falling than to stop it.
