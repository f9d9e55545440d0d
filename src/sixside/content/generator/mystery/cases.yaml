# What has been stolen, and where everybody is stuck. Any suspect may have done any of them.

plots:
  marrow-cup:
    pick:
      title: [The Affair of the Golden Turnip, The Turnip Vanishes, 'Who Took the Turnip?']
    loot: the Golden Turnip
    about: The Golden Turnip has vanished on the eve of the show, and nobody can leave until morning.
    hook_title: A Scream in the Night
    hook: >
      At nine the lamps go out. When they are lit again, Alderman Mangold is pointing at a velvet cushion, and making a
      noise like a kettle.

      "The Golden Turnip!" he says at last. "Solid gold! Life size! I am to present it at the $town show tomorrow, and I
      only took my eyes off it because I couldn't see!" He looks at you. "You have honest faces. At least, you were
      holding the soup."
    things:
      cushion: There is a dent in it, with a little tail.
      alderman, mangold: He has been judging vegetables for so long that he has begun to take after them.
      lamps: Somebody has turned them off at the tap, with a hanky round their hand.
    ask:
      do: Who knew that you had it with you?
      text: '"Nobody! I mentioned it only at dinner, in the strictest confidence, when I stood on the chair."'
    advance:
      success: He gives you a bottle of his own turnip tonic. It works, which is the worst of it.
      failure: He gives you a rosette, for Highly Commended.
    trick:
      do: Remark that gold turns the fingers green
      roll: trickery
      success: Only one person looks. By the time that $villain looks up again, you have crossed the carpet.
      failure: Everybody looks, including {hero}.
    backing: >
      Some large men in the porch, who had said that they were waiting for a bus, turn out to be waiting for a turnip.
    escort: heavy
    stake:
      title: The Turnip
      trick: kicks the Turnip towards the fire
      says: '{who} gets a boot to the Turnip, and it rolls nearer the grate.'
      full: The Turnip goes into the fire. By the time that it is hooked out, it is more of a parsnip.
      later: The Alderman has to invent a class for parsnips, and the engraving takes half your pay.
    stunt:
      do: Bowl the dinner gong down the hall
      roll: athletics
      success: It gets them all, and then announces it.
      failure: It goes round {hero} in smaller and smaller circles, and lies down.
    surge: {text: 'The Alderman throws a marrow, and means well.', to: party, damage: 1, enemy_damage: 1}
    recovery: >
      The Turnip is in a sponge bag. It had spent most of the night in the vegetable rack, where nobody thought of
      looking.
    client_asks: >
      The Alderman is breathing on it, and rubbing it with his tie. "I leave it to you," he says. "I can only judge
      roots."
    home: >
      The Golden Turnip is presented at noon, to the woman who always wins it. She uses it to keep the shed door open.
    reward: The Alderman pays you, and adds the spectacles that he uses for finding wireworm.
    prize: owl-spectacles
    defeat: >
      The winner at the $town show is presented with an ordinary turnip, painted. She says that it is the first useful
      prize she has had.
    enemies:
      heavy:
        dl: 4
        hp: 2
        about: He is paid by the hour, and not to think.
        attacks: [leans on, cracks his knuckles at, has a quiet word with]
        plans:
          - strike
          - shows: is standing about in front of {target}
            broken: '{who} is asked a question, and has to stop to think.'
            guard: yes

  tortoise:
    pick:
      title: [The Favourite Is Missing, The Curious Case of the Tortoise, Lightning Does Not Strike]
    loot: the tortoise
    about: A champion racing tortoise has been stolen on the night before the Derby. He cannot have got far.
    hook_title: An Empty Box
    hook: >
      At nine the lamps go out. When they are lit again, a small woman in a check cap is staring into a box of straw.

      "Greased Lightning!" she says. "Favourite for tomorrow's $town Tortoise Derby! Somebody's had him!" You ask if he
      might have walked. "He was asleep," says Mrs Furlong. "It takes him till Thursday to turn round. Find him, and
      mind where you tread."
    things:
      box, straw: There is half a lettuce leaf in it. He had been working on that since Sunday.
      furlong, woman, cap: She has a stopwatch round her neck, with a calendar on it.
      lamps: Somebody has turned them off at the tap, with a hanky round their hand.
    ask:
      do: How shall we know him?
      text: '"He''s a tortoise," she says. She thinks. "He has a sort of eager look, if you wait."'
    advance:
      success: She gives you a bottle of what she rubs on his legs.
      failure: She gives you a tip for the second race, which finishes in April.
    trick:
      do: Rustle a lettuce, and watch the luggage
      roll: wilds
      success: One bag begins, very slowly, to cross the floor. $Villain is still staring at it when you pounce.
      failure: It will certainly work, but it may take until the weekend.
    backing: Some bookmakers climb in at the window. They have a lot of money on the other tortoise.
    escort: bookmaker
    stake:
      title: The lettuce
      trick: slips the tortoise some lettuce
      says: '{who} pokes another leaf into the bag, and there is a slow crunch.'
      full: That was the whole lettuce. From the bag comes a tiny, unfit burp.
      later: It is a dead heat, as he is so full of lettuce. The prize is shared, and so your pay is halved.
    stunt:
      do: Send the tea trolley down the hall
      roll: athletics
      success: It romps home by three lengths, through the field.
      failure: It refuses at the mat.
    surge: {text: The tortoise has bitten $villain. He began it at about midnight., target: villain, enemy_damage: 1}
    recovery: The tortoise is in a sponge bag. He had been hidden all night on the sideboard, among the pork pies.
    client_asks: >
      Mrs Furlong is feeling his legs, one at a time. "You decide," she says. "I'd only say something that he
      shouldn't hear."
    home: >
      The Derby starts at noon. Greased Lightning goes off like a rock, and by Friday it is clear that he cannot be
      caught.
    reward: Mrs Furlong pays you, and gives you the charm off his box.
    prize: warding-charm
    defeat: >
      The Derby is won by an outsider, which is afterwards found to be a bun. Greased Lightning escapes, and is
      expected home in nine years.
    enemies:
      bookmaker:
        dl: 4
        hp: 2
        about: He makes you six to one against.
        attacks: [swings a satchel at, shortens the odds on, waves both arms at]
        plans:
          - strike
          - shows: is covering {target} both ways
            broken: '{who} sees a policeman, and becomes a passer-by.'
            guard: yes

  nose:
    pick:
      title: [The General's Nose, Right Under Their Noses, The Mystery of the Missing Feature]
    loot: the nose
    about: A statue is to be unveiled in the morning, and somebody has stolen its nose.
    hook_title: Something Is Missing
    hook: >
      At nine the lamps go out, and there is a small "tink." When they are lit again, the statue in the hall looks
      somehow more cheerful.

      "The nose!" screams Madame Chisel, who made it. "It is General Conk! He is to be unveiled in $town tomorrow, before
      the whole Conk family! It was two feet of the finest marble! Without it he might be anybody!"
    things:
      statue, general: He is leaning back slightly, to balance something that is no longer there.
      chisel, madame: She is grey all over with dust, except for two clean lines down her cheeks.
      lamps: Somebody has turned them off at the tap, with a hanky round their hand.
    ask:
      do: Could you not make another?
      text: '"By morning? It took two years! I had to have scaffolding! A man was lost in the left nostril!"'
    advance:
      success: She gives you what she takes when she has hit her thumb.
      failure: She offers to do your heads. It is not clear that she means in stone.
    trick:
      do: Throw pepper about, and listen
      roll: notice
      success: It is a very good likeness. A bag sneezes, and $villain says "Bless you," and then, "Oh."
      failure: Everybody sneezes, and {hero} most.
    backing: >
      Some removal men come in from the porch. They were told that there would be something to carry, and no
      questions.
    escort: removal-man
    stake:
      title: The nose
      trick: drags the nose towards the steps
      says: '{who} bumps the nose down another step.'
      full: There is a crack. It is still a nose, but it has been in a fight.
      later: >
        The General now looks like a boxer. The family say that it is very like, but they pay only half, and so you
        get only half.
    stunt:
      do: Pull the dust sheet over them
      roll: acrobatics
      success: They blunder about under it, and unveil each other.
      failure: '{hero} is veiled.'
    surge:
      text: The General, who has been off balance all night, falls over backwards.
      to: party
      damage: 1
      enemy_damage: 1
    recovery: The nose is in a golf bag. It had been on the wall all night with a coat hanging on it.
    client_asks: >
      Madame Chisel is mixing glue. "Do as you like," she says. "I am an artist. I should only use the mallet."
    home: >
      The sheet comes off at noon, after catching for a moment. Forty Conks look up, and their shadows fall across the
      square like a row of flags.
    reward: Madame Chisel pays you, and gives you the rune that keeps her tools sharp.
    prize: keen-rune
    defeat: >
      The General is unveiled with a carrot. It is thought to be modern, and Madame Chisel is never out of work again,
      but she does not forgive you.
    enemies:
      removal-man:
        dl: 4
        hp: 2
        about: He can get anything through a door, in the end.
        attacks: [drops a trunk on, backs into, says "To me" and lifts]
        plans:
          - strike
          - shows: is carrying a wardrobe past {target}
            broken: '{who} puts it down on his foot.'
            guard: yes

  last-page:
    pick:
      title: [The Last Page, And the Murderer Is, The Case of the Missing Ending]
    loot: the last page
    about: >
      The only copy of the last page of a famous serial has been stolen, and the author cannot remember what it said.
    hook_title: To Be Concluded
    hook: >
      At nine the lamps go out. When they are lit again, an inky little man is counting a pile of paper for the third
      time.

      "Page nine hundred," whispers Mr Nib. "The end of The Perils of Petunia. It has been coming out weekly for eleven
      years, and all $town will be outside the printer's in the morning. I left her hanging from a cliff. I thought of a
      way down, once, in the bath, and I shall never think of it again."
    things:
      paper, pile: Page eight hundred and ninety-nine ends, "when suddenly, to her astonishment,".
      nib, man: He has been sucking the wrong end of his pen for years, and has a blue smile.
      lamps: Somebody has turned them off at the tap, with a hanky round their hand.
    ask:
      do: Can you remember nothing about it?
      text: '"There was a herring in it," he says. "Or a hearing. It tied up everything."'
    advance:
      success: He gives you the bottle that he keeps for Chapter Ones.
      failure: He promises to put you in his next book, as the bodies.
    trick:
      do: Announce the ending, and get it wrong
      roll: trickery
      success: '"She does NOT marry the baron!" cries $villain, and then there is a silence.'
      failure: '"That''s better than mine," says Mr Nib, and everybody starts discussing it.'
    backing: Some reporters from a rival paper come out of the umbrella stand.
    escort: reporter
    stake:
      title: The ending
      trick: reads out a bit of the ending
      says: '{who} gets a look at the page, and shouts another line of it through the letter box.'
      full: That was the part with the herring. Outside, somebody runs off to tell everyone.
      later: >
        Half of $town has had the ending spoilt, and does not buy a copy. Mr Nib is paid by the copy, and so are you.
    stunt:
      do: Throw the other eight hundred and ninety-nine pages
      roll: athletics
      success: It has been called heavy going, and it is.
      failure: The string breaks, and it snows.
    surge:
      text: Suddenly, to everybody's astonishment, the chandelier comes down.
      to: party
      damage: 1
      enemy_damage: 1
    recovery: The page is in a sponge bag. It had spent the night in the visitors' book, which nobody has ever read.
    client_asks: >
      Mr Nib is reading it, with his lips moving. "Oh, that's clever," he says. "You finish this one. I am no good at
      endings."
    home: >
      It is on the streets of $town by noon. There is a long hush, and a rustle, and then four thousand people say,
      "Oh, the HERRING."
    reward: Mr Nib pays you, and gives you the bookmark that has been doing his research.
    prize: know-all-bookmark
    defeat: >
      Petunia is still on the cliff. People in $town leave sandwiches at the bottom of it, and do not speak to you.
    enemies:
      reporter:
        dl: 4
        hp: 2
        about: He will get your age wrong.
        attacks: [jabs a pencil at, misquotes, doorsteps]
        plans:
          - strike
          - shows: has a few questions for {target}
            broken: '{who} breaks his pencil.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}

venue:
  mine:
    text: >
      You are staying at the Hotel Splendide, six hundred feet down a salt mine, where people come for their chests.
      The lift has broken, and the man cannot come until morning.
    hub: The Salt Lounge
    again: You are back in the lounge. Somebody has been licking the wall.
    things:
      lounge, wall, salt: Everything is carved out of salt, including the sugar bowl, which has caused trouble.
      lift: A card says OUT OF ORDER, and under that, SO IS THE CARD ABOUT THE STAIRS.
    dawn: Far up the shaft, somebody says, "There's your trouble," and the lift begins to hum.
    gathering: The guests sit round the lounge, glittering slightly.
  forest:
    text: >
      You are staying at the Woodman's Rest, deep in the forest. The trees have closed in for the night, as they do,
      and will not let anybody through until morning.
    hub: The Antler Room
    again: You are back among the antlers. A branch is tapping at the window, to see if there is any news.
    things:
      antlers: >
        One pair is still attached to a stag, who is standing outside with his head through the wall for the warmth.
      trees, window: They are pressed up against the glass like children at a sweet shop.
    dawn: A bird tries a note. All round the house, with a long creak, the trees step back from the road.
    gathering: The guests sit round under the antlers, and the stag stops chewing.
  manor:
    text: >
      You are spending the night at Long Drawers, a country house that takes paying guests and pretends that they are
      cousins. The ford is in flood, and nobody can leave until morning.
    hub: The Library
    again: You are back in the library. There is still no body in it, which the butler feels is a let-down.
    things:
      library, books: They were bought by the yard. One of them is a yard of cheese.
      butler: He would like it known that he did not do it. He is always asked.
    dawn: The rain stops. Down at the ford, the top of the sign that says FORD comes out of the water.
    gathering: The guests arrange themselves about the library. The butler hands round small, dry biscuits.
  coast:
    text: >
      You are staying at the Limpet, an inn on a rock. The tide is over the causeway, and nobody can leave until
      morning unless they are a fish.
    hub: The Snug
    again: You are back in the snug. A wave looks in at the window, and goes away again.
    things:
      snug, window: It is built from bits of wrecks, and in a high wind it tries to go about.
      tide, causeway, wave: A crab is going along the causeway with the right of way.
    dawn: The sea goes out like somebody leaving a party, and there is the causeway, shining.
    gathering: The guests squeeze into the snug, with their knees touching.
  peak:
    text: >
      You are staying at the Last Resort, at the top of the pass. The snow is up to the bedroom windows, and the
      plough cannot come until morning.
    hub: The Stove Room
    again: You are back by the stove. The cuckoo comes out of the clock in a scarf, looks at you, and goes in.
    things:
      stove, clock, cuckoo: The stove has tiles on it, showing people being found in the spring.
      snow, windows: There is a hat going by on top of it. It is the postman.
    dawn: There is a scraping and a jingling, a long way down the pass. It is the plough.
    gathering: The guests sit round the stove, steaming gently.
