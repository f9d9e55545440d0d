format: 1
title: The Missing Thursday
mood: town
about: >
  Somebody has stolen market day, and five people are glad of it. A mystery that you can really solve, with more
  talking than fighting, in 45 to 60 minutes.
level: 2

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

clocks:
  minute-hand:
    title: The minute hand
    about: If it fills, he knocks the town clock two hours on.
    size: 3
    full:
      text: The hand spins round twice, like a weathercock in a gale. "Oi," says Wednesday. "I was using those."
      add: {hours: 2}
  hours:
    title: Wednesday wears on
    about: Each call or slip fills it. Once full, you are late.
    size: 12
    when: not visited warrant
    full:
      - when: not visited where
        text: >
          The town clock strikes eleven. Where did the day go? All over Market Chiming, shutters are going up, and
          nobody else will come to the door tonight. Whatever happens at midnight, you are going to be late for it.
      - when: visited where
        text: The town clock strikes a quarter to twelve. Whatever happens at midnight, you are going to be late for it.
      - set: late
  cellar-steps:
    title: The cellar steps
    about: If it fills, the dough gets at whatever is in the pantry.
    size: 3
    full:
      text: >
        A long white arm goes over the top step and under the pantry door. There is a crunch of icing. "Not the cake!"
        wails Mr Dunnock. "Not the top storey!"
      set: seen-cake
  teatime:
    title: Thursday's teatime
    about: If it fills, they carry off four o'clock for good.
    size: 3
    full:
      text: >
        The last of teatime goes through the grey door, with the cosy still on. Three o'clock and five o'clock close up
        with a small, sad click.
  barrow:
    title: The barrow
    about: It rolls each round. When full, Thursday is at the door.
    size: 7
    when: not (visited threshold or visited midnight)

enemies:
  old-spout:
    emblem: mountain
    name: Gargoyle
    dl: 6
    hp: 3
    agility: 0
    habit: strongest
    about: Solid stone, on your side, and dreadfully ticklish.
    attacks: [accidentally elbows, giggles and sits on, flails at]
    plans:
      - shows: can feel a kick coming, towards {target}
        says: '{who} points at his foot, and then at {target}, and waves frantically.'
        broken: '{who} gets hold of his own foot just in time.'
        when: attack
        target: enemy
        damage: 2
      - shows: is going to sneeze
        says: '{who} sneezes. It is mostly gravel.'
        broken: The sneeze goes back in. {who} gives you a thumbs-up.
        target: all enemies
        damage: 1
  pigeon:
    emblem: bird
    name: The Pigeon
    dl: 3
    hp: 3
    agility: 4
    about: She has just got the place nice. At 0 HP she goes back indoors and slams a twig.
    attacks: [pecks, flaps in the face of, makes a point to]
    plans:
      - guard: yes
        shows: is defending her home, {target}
        says: '{who} marches up and down in front of {target}, saying that she knows her rights.'
        broken: '{who} is blown inside out, like an umbrella.'
      - guard: yes
        shows: is fluffed up in front of {target}
        says: '{who} is now the size of a sofa cushion, and entirely in the way.'
        broken: '{who} goes down again, with a small coo.'
      - shows: is taking careful aim, above {target}
        says: '{who} does not miss. They say that it is lucky.'
        broken: '{who} gets the Beadle instead, ninety feet below.'
        target: enemy
        effect: rattled
  dough:
    emblem: wheat
    dl: 3
    hp: 8
    about: Nine hundred buns that never happened. It has had three weeks to think about that.
    attacks: [flops onto, kneads, folds itself over, rolls out]
    plans:
      - shows: is going to knead {target}
        broken: '{who} folds over on itself, and has to rest for a bit.'
        when: attack
        target: enemy
        damage: 1
      - only_if: wounded
        shows: is doubling in size
        says: '{who} doubles in size, as the recipe said it would. You are pressed against the wall.'
        broken: '{who} is knocked back, with a long, rude sigh.'
        target: all enemies
        damage: 1
      - only_if: wounded
        shows: means to have {target} for a filling
        broken: '{who} makes a pasty with nobody in it.'
        when: attack
        target: enemy
        effect: frozen
    when_wounded: '{who} has been thoroughly kneaded now, and is all the stronger for it.'
  bun:
    emblem: wheat
    dl: 2
    hp: 1
    agility: 3
    about: Small, pale and quick, with two currants too close together.
    attacks: [bounces off, sticks to]
    plans:
      - shows: is patching up its family
        says: '{who} pinches bits off the wall and presses them into all the dents.'
        broken: '{who} lands sticky side down.'
        target: party
        heal: 1
      - {shows: 'is hot and cross with {target}', when: attack, broken: '{who} rolls under the shelf to cool off.'}
      - shows: is rolling under the foot of {target}
        says: '{target} treads on {who}, and does several steps of a dance.'
        broken: '{who} is now a pancake.'
        target: enemy
        effect: distracted
  bailiff:
    emblem: umbrella
    dl: 5
    hp: 8
    agility: 1
    damage: 2
    habit: weakest
    about: Clockwork, under an umbrella. He hits twice as hard as his men, and goes for whoever can least afford it.
    attacks: [serves a heavy writ on, stamps OVERDUE on, tries to repossess, takes an inventory of]
    plans:
      - shows: is about to read the small print
        says: '{who} reads you the small print. It comes out like flung gravel.'
        broken: '"Terms. And. Condi. Condi. Condi," says {who}, and has to thump himself.'
        target: all enemies
        damage: 1
      - shows: is measuring {target} for red tape
        says: '{who} ties up {target} in red tape, and sticks on a lot number.'
        broken: '{who} ties up his own umbrella, and values it at fourpence.'
        target: enemy
        effect: frozen
      - only_if: wounded
        shows: has a final demand for {target}
        says: '"Final. Demand," says {who}. It is wrapped round a brick.'
        broken: The final demand goes soggy, and flops over.
        when: attack
        target: enemy
        damage: 1
      - only_if: wounded
        shows: is adding up the interest
        says: '{who} reads out the total. It has four commas in it.'
        broken: '{who} finds that he owes you ninepence, and has to start again.'
        target: all enemies
        effect: rattled
    when_wounded: The rain is getting into {who}. "This. Is. Your. Last. Remi. Remi. Reminder."
  removal-man:
    emblem: hand
    name: Brass Porter
    dl: 5
    hp: 4
    agility: 1
    habit: casters
    about: Brass all through, in a brown apron. He has orders to take anything that is not nailed down, spells first.
    attacks: [ticks towards, backs a wardrobe into, tries to wrap up]
    plans:
      - {shows: 'is going to crate up {target}', when: attack, broken: '{who} nails his own apron to the crate.'}
      - shows: is backing towards {target} with a wardrobe
        says: '"To. Me," says {who}. "Mind. Your. Backs."'
        broken: '{who} goes over, and the wardrobe shuts on him.'
        target: enemy
        effect: distracted
  grey-hound:
    emblem: dog
    dl: 4
    hp: 3
    agility: 4
    habit: weakest
    about: Long, grey and patient. It can smell a debt at a mile, and goes for whoever is limping.
    attacks: [snaps at, circles behind, springs at]
    plans:
      - shows: has been told to fetch {target}
        broken: '{who} fetches a marrow instead, and is very proud.'
        when: attack
        target: enemy
        damage: 1
      - shows: is winding up to howl
        says: '{who} goes off like an alarm clock on a winter morning.'
        broken: Somebody has found the button on top of its head.
        target: all enemies
        effect: rattled

items:
  suspect-list:
    name: list of suspects
    about: >
      In the Clerk's writing, which has run. "Mayor Plumb; has a key. Mr Dunnock, baker; has a key. O. Vetch, clerk;
      has a key. Edie Sprake, aged nine; no key. H. Fleck, goblin; no key."
    quest: yes
  thiefs-note:
    name: note from the thief
    about: 'On grey paper. "WE GOBLINS HAV TOOK THURSDY; DO NOT LOOK FOR IT."'
    quest: yes
  glass:
    name: sliver of glass
    about: From the loft window. All the glass fell outside, into the square.
    quest: yes
  cobweb:
    name: dusty cobweb
    about: >
      It hung right across the broken window, and is months old. The only hole in it might have been made by a ruler.
      The lock on the door was never picked.
    quest: yes
  wednesday-statement:
    name: statement from Wednesday
    about: Thursday was full of rain. Whoever carried her off was soaked, and cannot get dry until she has happened.
    quest: yes
  drip-tray:
    name: tray of Thursday's rain
    about: Three weeks old, and not a drop has dried. It all leans one way, towards the middle of the square, and down.
    quest: yes
  gargoyle-statement:
    name: statement from a gargoyle
    about: >
      The thief went in by the door, came out drenched, and never left the square. Then something went squeak,
      squeak, squeak, round and round.
    quest: yes
  almanac:
    name: page of the almanac
    about: '"Thursday the ninth: rain all day. Anyone caught in it will not be dry until it is over."'
    quest: yes
  goblin-letter:
    name: real goblin letter
    about: '"DEER FLEK WARE IS MY SPOON NAN". Goblins do not use punctuation of any kind.'
    quest: yes
  marking:
    name: page of Edie's marking
    about: The thief spelt badly on purpose, but used a semicolon (;) perfectly. Edie uses them too, and is wet.
    quest: yes
  proclamation:
    about: '"Remain calm; I am." All the Mayor''s own work. Like the Mayor, it is bone dry and covered in powder.'
    quest: yes
  price-card:
    about: '"BUN''S, LOAVE''S, NO GOBLIN''S JOKE''S PLEA''SE." The baker wrote it. Like him, it is sopping.'
    quest: yes
  blotter:
    name: wad of blotting paper
    about: From the seat of the Clerk's chair. You could wring it out.
    quest: yes
  sandwich:
    name: soggy sandwich
    about: The Clerk makes one for the prisoner every day. They are all like this.
    quest: yes
  frog-map:
    name: map of frogs
    about: Every frog in town has left the pond and hopped to the square. None has been seen there, or come back.
    quest: yes
  wet-brick:
    about: From the baker's cellar, on the side next to the square. Rainwater is coming through, twenty feet down.
    quest: yes
  complaint:
    about: '"Somebody is shouting RIPE PLUMS in the square all night. There is nobody there. It has an echo."'
    quest: yes
  grey-letter:
    about: >
      "My bailiff will collect at midnight. His warrant is good on Wednesday only. Do not let him get wet.
      Overmorrow."
    quest: yes
  torn-corner:
    name: corner of the contract
    about: '"...the bailiff''s warrant is good on Wednesday only". It is still wriggling.'
    quest: yes
  old-minutes:
    name: page of old minutes
    about: 'The same line, on the same date, twelve years running: "The Clerk brought in a cake; nobody asked why."'
    quest: yes
  candle:
    name: birthday candle
    about: The baker's secret. He has made the Clerk a cake, for the Thursday that never came.
    quest: yes
  music:
    name: sheet of tuba music
    about: The Mayor's secret. She has been learning a birthday tune for the Clerk.
    quest: yes
  card:
    name: home-made card
    about: Edie's secret. "Happy birthday, Miss Vetch; you are my best grown-up." There is a frog on it.
    quest: yes
  dorcas-postcard:
    name: postcard from Dorcas
    about: >
      "Grey paper means HIM. Look for somebody who was dreading something. P.S. The contracts tear from the bottom
      left. Love, D."
    quest: yes
  honey:
    name: jar of Maureen's honey
    about: Restores 5 HP. Orcish bees do nothing by halves.
    price: 10
    heals: 5

things:
  Thursday, market day, missing day:
    when: not visited thursday
    text: Last seen three weeks ago, just after Wednesday. People keep setting a place for her.
  town clock, clock, time:
    when: not visited thursday
    text:
      - when: hours < 5 and not visited moot
        text: It is still morning, but the big hand has a determined look.
      - when: hours >= 5 and hours < 9 and not visited moot
        text: It is well into the afternoon. You are sure that it was lunchtime a moment ago.
      - when: hours >= 9 and not late and not visited moot
        text: It is evening, and there is not much of Wednesday left in the pot.
      - when: visited moot and not late
        text: It is past ten, and the hands are going uphill as if it were down.
      - when: late
        text: You would rather not look. It has very nearly run out of numbers.
  semicolon, punctuation: >
    A semicolon (;) is a dot on top of a comma. It joins two sentences that get on well. Most people go
    all their lives without needing one.
  Mayor Plumb, Mayor, wig:
    when: visited first-objection and not visited where
    text: A little powder sifts down from her wig, and settles on the water jug.
    topics:
      Miss Vetch, clerk, thief: '"I have always had every confidence in her; remind me which one she is."'
    shrug: '"All remarks through the chair," says the Mayor. "I am the chair. No."'
  Mr Dunnock, baker:
    when: visited first-objection and not visited where
    text: He is twisting his apron, and looks as if something has sunk in the middle.
    topics:
      Miss Vetch, clerk, thief: '"She always has the right money," he says miserably.'
    shrug: '"I only came to be a suspect," says Mr Dunnock.'
  Edie Sprake, Edie:
    when: visited first-objection and not visited where
    text: She has stopped enjoying herself.
    topics:
      Miss Vetch, clerk, thief: '"It can''t be her; I like her," says Edie. "I know that isn''t evidence."'
    shrug: '"I''m not talking to you; I''m thinking," says Edie.'
  Honest Fleck, Fleck, goblin:
    when: visited first-objection and not visited where
    text: He is selling seats near the front, through his bars.
    topics:
      Miss Vetch, clerk, thief: '"Her? But she brings me lunch," says Fleck. Then he says, "Oh."'
    shrug: '"No comment," says Fleck. "Comments are a penny."'
  Beadle, staff:
    when: visited first-objection and not visited where
    text: He is keeping the score on his fingers, and has plenty left.
    topics:
      the score, objections, rules: '"Two out of three does it," he whispers. "Show her something out of your pack."'
    shrug: '"Silence," says the Beadle. "Not you. You carry on."'
  crowd, townsfolk, heads, hall, platform:
    when: visited first-objection and not visited where
    text: Six hundred people, and not one of them is unwrapping a sweet.
  Ottoline Vetch, Ottoline, Miss Vetch, clerk:
    when: visited thursday and not visited midnight
    text:
      - when: not on-side
        text: She is as wet as it is possible to be, and has stopped pretending that it is a cold.
      - when: on-side
        text: Her sleeves are rolled up. You cannot think how you ever took her for a coat.
    topics:
      the bailiff, umbrella, weakness: >
        "He is clockwork; I was told on no account to let him get wet. I merely mention it."
      the warrant, date: '"I should read it closely; Master Overmorrow is very exact about which day things are."'
      Overmorrow, master, sorcerer, dream: >
        "He is tall, and grey, and very polite. I don't think that he has had a nice day for years."
      the contract, paper, wrist:
        - when: not contract-torn
          text: '"It holds until the clock strikes Thursday; so that would do it, you know."'
        - when: contract-torn
          text: '"It is the first document that I have ever enjoyed seeing torn."'
      her birthday, cake, presents:
        - when: not on-side
          text: '"It is only a date; I don''t suppose that anybody has thought of it."'
        - when: on-side
          text: '"I find that I should rather like to have it, after all."'
      Fleck, goblins, the note: >
        "I thought that they would look for goblins and not find any; I had forgotten that we had one."
      teatime, porters:
        when: visited collection and rules plans
        text: '"It is the porters who are taking it; one good whack, and they drop whatever they are holding!"'
    shrug: '"I shall put it all in my report," says Ottoline, "if there is a later."'

scenes:
  # ---- The case ----

  steps:
    title: Wednesday Again
    text:
      - >
        In Market Chiming, the days of the week live in the town clock, and come out in turn. Three weeks ago somebody
        stole Thursday. Since then the town has gone to bed on Wednesday and got up on Friday, feeling as if it had
        missed a stair. Thursday was market day. The cheeses are piling up, and it has not rained once.
      - >
        "You will be the detectives," says somebody on the Town Hall steps, whom you had taken for a coat. She
        sneezes. "Ottoline Vetch, Town Clerk; please don't shake hands, I have a cold. Here is the note that was left
        in the clock. Here is everyone who dislikes Thursdays. The town meets tonight, and would like a name. Keep
        your clues in your pack; you will want to read them again."
      - >
        She glances up at the clock. "It will have to be today. A day that is missed four weeks running is struck off,
        at midnight; it is in the by-laws. You won't have time to go everywhere, I'm afraid." She does not sound afraid.
    notes: >
      The whole story: Ottoline did it. The stolen Thursday was her birthday, which everyone always forgets, and the
      sorcerer Overmorrow offered to take it away. She hid it down the well, and his bailiff comes for it at midnight.
      The thief has three marks: a key, wet clothes, and semicolons. The Mayor is dry, the baker cannot punctuate, Edie
      has no key, and Fleck has none of the three. Only Ottoline has them all. Write out the note and the list for the
      players, exactly as they are punctuated. Play her as helpful and easy to forget. Draw the clock "Wednesday wears
      on" where everyone can see it.
    hint: Read the note and the list closely, down to the last dot.
    arrive:
      - {gain: 'thiefs-note, suspect-list', add: {hours: 1}}
      - when: did saved-dorcas
        text: '"Also, this came for you," she says, holding it by one corner. "I don''t read other people''s post."'
        gain: dorcas-postcard
      - {when: (did left-dorcas or did lost-the-bell) and not did saved-dorcas, set: dorcas-captive}
    choices:
      motives:
        say: Why would anyone dislike Thursdays?
        words: motive, suspects, reasons
        text: >
          "The Mayor has to hear complaints. Mr Dunnock has to bake nine hundred buns. Edie Sprake has a bath. The
          goblin promised everybody a refund next Thursday; the Beadle has locked him up, because of the note."
        bots: often
      herself:
        say: You have put yourself on the list.
        words: clerk, ottoline, vetch
        text: >
          "I stamp four hundred market licences every Thursday; it would not have been a complete list." She seems
          surprised that you read as far as her name.
        bots: often
      expenses:
        do: Bring up the matter of expenses
        words: money, fee, haggle, gold
        roll: easy CHA persuasion
        success: {text: 'She finds a form, fills it in, approves it and pays it, in one movement.', gold: 14}
        failure: {text: '"That would be form nine; it is issued on Thursdays." She lends you some of her own.', gold: 6}
        bots: often
        ideas:
          goal: get some money in advance
          at: expenses, money, gold, fee
          success: It is most irregular. Miss Vetch finds a form for that, approves it and pays it, in one movement.
          failure: '"That would be form nine; it is issued on Thursdays." She lends you some of her own.'
      begin: {do: Start the investigation, words: 'square, begin, leave, onward', go: square}
      shake:
        listed: no
        do: Shake her hand anyway
        words: shake hand, hug clerk, hug Ottoline, hug Vetch
        text: It is like shaking hands with a lettuce. "I did ask," says Miss Vetch, but she is slow to let go.
        set: shook-hands
        bots: rarely
      hanky:
        listed: no
        do: Lend her a handkerchief
        words: give handkerchief, give hanky, give tissue, offer hanky, say bless you
        text: '"For me?" She looks behind her, to make sure. Then she writes you a receipt, and puts it away unused.'
        set: lent-hanky
        bots: rarely
    things:
      Ottoline Vetch, Miss Vetch, Ottoline, clerk, woman:
        text: A neat, faint person, buttoned up to the chin. When you look away, you have to start again.
        topics:
          Thursday, the theft, what happened: >
            "She was there on Wednesday night; in the morning it was Friday. I have put it in the minutes."
          the note, goblins: '"It was on her rail. I should not make too much of the goblins; people have."'
          the list, names: '"Five names; I have put down who has a key to the clock. I try to be thorough."'
          keys, the clock, tower: >
            "There are three keys. The tower is across the square; detectives generally begin there."
          her cold, coat, sneeze: '"Three weeks now; it doesn''t seem to clear up."'
          the meeting, midnight, by-laws, time: >
            "Every call takes time; so does every mistake. I should choose, if I were you."
          the Mayor, Plumb: '"She has a key, and a great deal of hair; you will find her in her parlour."'
          the baker, Dunnock: '"He winds the clock; he is a kind man, and I buy my cake there."'
          Edie, Sprake: She very nearly smiles. "Nine years old; she has read all my dictionaries."
          Fleck, lock-up: '"I did say that there was no need to lock him up; I don''t think that anybody heard."'
          the postcard, Dorcas:
            when: has dorcas-postcard
            text: '"I only saw the first line," she says, and puts one hand in her pocket.'
        shrug: '"I am afraid that there isn''t a form for that," says Miss Vetch.'
      coat, buttons: It is a thick winter coat, and the only one in town.
      Town Hall, steps: The steps are white with dust, apart from the bit where she has been standing. She is very tidy.
      town, Market Chiming, people: Everybody keeps starting to say something, and then checking the date.
      cheeses, cheese: They have filled the barns and started on the side streets.
      sky, rain, weather: Not a cloud. The rain was all booked for Thursday.

  square:
    title: The Market Square
    minutes: 5
    text: >
      Two hundred empty stalls stand in the dust. Round them are the clock tower, the Town Hall, the bakery, the
      lock-up and an inn called the Month of Sundays. Among them are a horse trough, a covered well, a barrel organ and
      a hollow bronze statue of the man who invented the fortnight. A lane runs down to the pond.

      A farmer is driving six geese in for tomorrow's market, because he cannot think what else to do.
    revisit:
      - when: hours < 5 and not visited moot
        text: The farmer is driving his geese slowly round the square, to keep their hand in.
      - when: hours >= 5 and hours < 8 and not visited moot
        text: The shadow of the clock tower has moved along a few stalls. The geese are now driving the farmer.
      - when: hours >= 8 and not late and not visited moot
        text: Lamps are being lit. People are drifting towards the Moot Hall with cushions, to get a good seat.
      - when: visited moot and not late
        text: The suspects have been let out until you are ready, and have gone back to what they were doing.
      - when: hours >= 10 and not late
        text: The Beadle taps his watch. "I'd keep a bit in hand," he says. "Meetings go wrong."
      - when: late
        text: Every window is dark but those of the Moot Hall. Even the geese have gone in.
    notes: >
      The hub. The first call at each place fills one segment of the clock, as do the roof, the records, the cellar and
      most failed rolls. Going back somewhere is free. There is not time for everything, and mistakes at the meeting
      and after it cost more, so let the players argue about what to skip. Wednesday, the Beadle and Edie can each
      win some back. Once it is full, only the tower and the meeting are open, and the party is late for the bailiff.
      If they think of the well early, praise them: its lid is locked, and the Mayor will open nothing until she has a
      name. They will have the answer ready when it matters.
    hint: The clock tower shows what the thief must be like. See that, and the five suspects, before anything else.
    choices:
      clock:
        do: Climb the clock tower
        words: loft, crime, scene
        when: not (late and visited loft)
        go: loft
        bots: often
      ground:
        do: Search the ground below the tower
        words: cobbles, glass, window
        text: >
          High above you is a broken window. Down here, among the dead wallflowers, is the whole of the pane, in bits.
          Somebody has swept them into a neat pile.
        gain: glass
      mayor: {do: Call on Mayor Plumb, words: 'mayor, plumb, parlour', when: not late, go: parlour, bots: often}
      clerk:
        do: Look in on Miss Vetch, the Clerk
        words: clerk, ottoline, vetch, office
        when: not late
        go: office
        bots: often
      baker:
        do: Question Mr Dunnock at the bakery
        words: baker, bakery, dunnock
        when: not late
        go: bakery
        bots: often
      edie: {do: Find Edie Sprake at the pond, words: 'edie, sprake, pond, lane', when: not late, go: pond, bots: often}
      fleck:
        do: Visit Honest Fleck in the lock-up
        words: fleck, goblin, jail, shop
        when: not late
        go: lock-up
        bots: often
      inn: {do: Think it over at the inn, words: 'inn, pub, sundays, supper', when: not late, go: inn}
      feet:
        do: Treat the Beadle's feet, to save time
        words: feet, bunions, limp
        who: Healer
        when: hours >= 4 and not late
        roll: INT
        success:
          text: >
            The Beadle has been showing you the way, at the speed of a man with bunions. "Boots on the wrong feet," says
            {hero}. "How long?" Eleven years, it turns out. From now on you have to run to keep up.
          add: {hours: -1}
        failure: '{hero} gets one boot off, and the geese faint. It seems kindest to put it back.'
        bots: often
        ideas: no
      drag:
        do: Ask Wednesday to drag a bit, now
        words: drag, slow, stall
        when: wednesday-friend and hours >= 6 and not late
        text: >
          Up on his balcony, Wednesday takes a deep breath and goes on, and on, like a wet afternoon in a waiting room.
          The shadows slide back two stalls. "That's my lot," he pants. "I've none left for midnight."
        clear: wednesday-friend
        add: {hours: -2}
      moot:
        do: Face the town, and name the thief
        words: accuse, meeting, moot
        when: visited loft
        locked: You had better see the scene of the crime first.
        go: moot
      well:
        listed: no
        do: Try the lid of the well
        words: open well, open lid, pick padlock, break padlock, climb well, unlock well
        text: >
          The Beadle puts his staff across it. "Council property," he says. "Nothing gets opened until the Mayor has a
          name. You can make a note of it."
        set: tried-well
        bots: rarely
      wish:
        listed: no
        do: Drop a coin in the well, and wish
        words: make wish, throw coin, drop coin, toss coin
        pay: 1
        text: There is a crack in the lid just wide enough. You listen for the clink, and it never comes.
        set: wished
        bots: rarely
      geese:
        listed: no
        do: Make friends with the geese
        words: feed geese, feed goose, stroke goose, pet goose, help farmer, befriend geese
        when: not late
        roll: hard INT wilds
        success:
          text: The biggest goose looks {hero} up and down, and decides that this is one of hers now.
          set: goose-friend
        failure:
          text: It turns out that a goose can pinch and twist at the same time.
          damage: 1
        bots: rarely
      organ:
        listed: no
        do: Play the barrel organ
        words: play organ, turn organ, wind organ, open organ
        text: >
          The handle goes round as smoothly as butter, and it plays "Tomorrow Is Market Day". Somebody throws a boot.
        bots: never
      statue:
        listed: no
        do: Knock on the statue
        words: knock statue, climb statue, open statue, tap statue
        text: Bong. Nobody says "Come in", and a little dust falls out of his ear.
        bots: never
    things:
      stalls, awnings, dust, market: Two hundred of them, each with a sign that says BACK THURSDAY.
      tower, window, balcony: >
        A small wooden man is standing on the balcony. Beside him is a broken window, and above him a gargoyle.
      Town Hall: The Mayor is upstairs, the records are downstairs, and the Clerk is presumably somewhere.
      bakery: There is nothing in the window but a card. Every so often the whole shop goes thud.
      lock-up, jail: It has one barred window, and a sign that says SALE.
      inn, Month of Sundays: A good place to sit and think, for anybody with an hour to spare.
      horse trough, trough: It has a heavy lid, to keep the dust off the dust.
      well, lid, padlock, handle: >
        It has a roof, a handle, and a lid with a council padlock. "CLOSED FOR THE DROUGHT; BY ORDER".
      barrel organ, organ: It has a handle, a cupboard underneath, and one tune.
      statue, fortnight, man: He is holding up fourteen fingers. The sculptor had to give him an extra hand.
      lane, pond: There are a great many tiny footprints in the dust, all coming this way.
      wallflowers, flowers: They are dead, but something is twinkling among them.
      Moot Hall, cushions: It seats six hundred. Go in when you have a name, and three good reasons.
      geese, goose:
        when: not late
        text: Six of them, in order of temper.
      farmer:
        when: not late
        text: He has the look of a man who has been about to arrive for three weeks.
        topics:
          Thursday, market, geese: '"I brings ''em in Wednesday, I takes ''em home Friday. They''ve never been so fit."'
          the thief, suspects, who did it: '"Somebody from round here," he says, after thought. "Or else not."'
          noises, night, plums: '"Geese won''t sleep in the square no more. Reckon they hears things."'
          rain, drought, weather: '"Not a drop. Anybody wet in this town has gone to some trouble."'
        shrug: '"Ar," says the farmer. It could go either way.'
      Beadle, feet, boots, watch:
        text: He has a staff, a cocked hat, and the walk of a man whose boots hate him.
        topics:
          Fleck, goblin, the note: >
            "The note said goblins, and we'd got one. It's not often that it works out so neat."
          keys: '"Three. The Mayor, the baker, and... there''s another. It''ll come to me."'
          the well, padlock, hiding place: '"Council property. Nothing gets opened until the Mayor has a name."'
          the meeting, accusing, fine: >
            "You point, and you say why. It's eight gold if you point wrong, and there's a hat."
          time, midnight, where to go: '"Tower first, then your five suspects. Anything else is trimmings."'
        shrug: '"I couldn''t say, I''m sure," says the Beadle. "I''m only the law."'

  loft:
    title: The Week Loft
    text: >
      At the top of the tower is a stout door, which the Beadle has borrowed a key to open. Behind it, five painted
      wooden people, each about as big as a toddler, are asleep on a brass rail. Monday is frowning. Saturday has lost
      a shoe. There is a gap, a big iron crank, a broken window, a ladder to the roof, and a lot of white footprints.

      The sixth is out on his little balcony, being today. "Don't mind me," says Wednesday. "Nobody does. I'm just
      something to get over."
    revisit: '"Still me," says Wednesday.'
    notes: >
      Two of the thief's marks are here. Wednesday gives the wetness to anyone who asks. The cobweb shows that the
      window is a blind, so the thief had a key; the glass in the square and the gargoyle show the same. The
      footprints mean nothing. The drip tray is for later: it points at the well.
    hint: Ask Wednesday about his neighbour. And did anybody really come in through that window?
    arrive: {add: {hours: 1}}
    choices:
      saw:
        say: What did you see that night?
        words: witness, night, see
        text: >
          "The square. I face the front. At midnight I went in to wake her, same as ever, and got Friday, and you know
          what he's like. Try the gargoyle. He hangs over the edge."
        bots: often
      prints:
        do: Ask whose the white footprints are
        words: footprints, powder, flour
        text: >
          "Could be flour. The baker winds us, and he's always said he could do without her. Could be wig. The Mayor
          came up only that week, and asked which of us was the one with the complaints."
      her:
        do: Ask what Thursday is like
        words: thursday, describe, neighbour
        text: >
          "Lovely woman. Basket of plums. She'd been filled up with rain that week, right to the hat, so whoever picked
          her up got the lot down their front. And it won't dry, you know. Thursday's rain doesn't dry till Thursday's
          over."
        gain: wednesday-statement
        bots: often
      window:
        do: Examine the broken window
        words: sill, inspect, search
        when: not has cobweb
        roll: easy notice
        success:
          text: >
            A cobweb covers the frame from corner to corner, with last spring's flies in it. {hero} tries the lock next,
            and finds not one scratch.
          gain: cobweb
        failure:
          text: In an hour, {hero} establishes that it is a window, and broken. There is oddly little glass about.
          add: {hours: 1}
        bots: often
        ideas: no
      lock:
        do: Give the lock a professional opinion
        words: door, keyhole, pick
        who: Rogue
        when: not has cobweb
        text: >
          Nine levers and a thing that bites. {hero} could not pick it without leaving marks, so nobody has. As for the
          window, no burglar ever climbed through a cobweb and did it up again afterwards.
        gain: cobweb
        bots: often
      gap:
        do: Put your head in the gap, and listen
        words: gap, magic, sense
        who: Mage
        text: >
          A day leaves a thread behind it, if you know how to listen. {hero} hears it quite clearly, running out of the
          door. Thursday is within a stone's throw, and a good deal further down than the foot of the tower.
      crank:
        do: Crank the whole week round by hand
        words: crank, rail, turn, works
        roll: STR athletics
        success:
          text: >
            The days go by with their nightcaps streaming, and Thursday's drip tray comes round out of the works. It is
            still full, and the water is all piled up at one end. "It wants to get back to her," says Wednesday.
          gain: drip-tray
        failure:
          text: The crank kicks back, and takes the town clock with it. "That was an hour of ME," says Wednesday.
          add: {hours: 1}
        bots: often
        ideas:
          goal: see what is inside the works
          at: crank, rail, works
          success: >
            The rail trundles round, and brings Thursday's drip tray out of the works. It is still full, and the water
            is all piled up at one end. "It wants to get back to her," says Wednesday.
          failure: Something slips, and the town clock jumps. "That was an hour of ME," says Wednesday.
      cheer:
        do: Say something nice about Wednesdays
        words: compliment, flatter, kind, cheer
        roll: easy CHA persuasion
        success:
          text: >
            {hero} says that it is the only day with a secret D in it. Wednesday goes pink under the paint. "If you're
            ever short of time," he says, "I could probably drag a bit. Only the once. Give me a shout from the square,
            or save me for midnight."
          set: wednesday-friend
        failure: '"No, go on," says Wednesday, after a while. "You nearly had one."'
        ideas:
          goal: cheer Wednesday up
          at: Wednesday
          success: >
            Nobody has ever gone to so much trouble on a Wednesday. He turns pink under the paint. "If you're ever
            short of time," he says, "I could probably drag a bit. Only the once. Give me a shout from the square, or
            save me for midnight."
          failure: '"No, it was a nice thought," says Wednesday. "It would have gone down well on a Friday."'
      roof:
        do: Take the ladder to the roof
        words: ladder, roof, gargoyle
        when: not (has gargoyle-statement or late)
        go: roof
      down: {do: Go down to the square, words: 'leave, square, back', go: square, bots: rarely}
      shoe:
        listed: no
        do: Look for Saturday's shoe
        words: find shoe, search for shoe, look for shoe, return shoe
        text: It is in Sunday's bed. You put it back on him and do a double bow, and he smiles in his sleep.
        set: found-shoe
        bots: rarely
      moustache:
        listed: no
        do: Draw a moustache on Monday
        words: draw moustache, draw mustache, draw on Monday, paint Monday
        text: It is a curly one. "I saw nothing," says Wednesday. "I face the front. Do the eyebrows."
        set: moustache
        bots: rarely
      wake:
        listed: no
        do: Wake the other days
        words: wake days, wake Monday, wake Friday, wake Saturday, wake Sunday, wake Tuesday
        text: >
          Monday opens one eye, and all over town people feel that they ought to be at work. "Put him BACK," hisses
          Wednesday.
        bots: never
    things:
      Wednesday, balcony:
        text: He is painted a sort of beige, and has a slight hump.
        topics:
          Thursday, neighbour, rain:
            when: has wednesday-statement
            text: '"Full to the hat, she was. You look for somebody who can''t get dry."'
          the thief, who did it: '"I had my back to it. It''s the story of my life."'
          the window, glass: '"I heard it go. Then I heard it land, a good bit after."'
          the door, lock, keys: >
            "Always locked. The baker's got a key, and the Mayor, and I've a feeling there's a third."
          the gargoyle, roof:
            - when: not spout-cleared
              text: '"Sees everything, him. He''s gone very quiet lately."'
            - when: spout-cleared
              text: '"I liked him better bunged up."'
          the other days, Monday, Friday, Saturday: >
            "Everybody loves Friday. I've seen him first thing, and I could tell you stories."
          himself, being today, how he is: >
            "Nobody's ever said thank goodness it's me. I'd do a lot for a kind word."
          midnight, time: '"I go in at twelve. If she''s not here to come out, that''s that."'
        shrug: '"I wouldn''t know," says Wednesday. "I''m only here once a week."'
      Monday: He is frowning in his sleep. He knows what people say.
      Tuesday: She is exactly like Monday, but has got used to it.
      Friday: He has his coat on already.
      Saturday, shoe: Grass stains on both knees, and jam. The shoe cannot have gone far.
      Sunday: She is having a lie-in, inside her ordinary sleep.
      days, wooden people, sleepers: Five of them, snoring in order.
      rail, crank, works: >
        The rail goes round through the works, where you cannot see. There is a crank for it, made for a bigger sort
        of person.
      gap: It is about as wide as a stout toddler with a basket. The brass there has gone green.
      window, frame, glass: It is small, and high up, and certainly broken. It would repay a proper examination.
      door, lock, key: Oak, four inches thick. Nobody has kicked it, or if they have, it did not notice.
      footprints, prints, powder: They are white and powdery, in two sizes, and go everywhere but the window.
      ladder, roof: Somebody at the top of it is trying to attract your attention.
      Beadle:
        text: He is sitting on the top stair with his eyes shut, thinking about his feet.
        topics:
          the key, door: '"Borrowed it off the baker. There''s only the three."'
        shrug: '"Two hundred and six steps," says the Beadle, and that is all that you can get out of him.'

  roof:
    title: Old Spout
    text: >
      The gargoyle has leaned out over this square for four hundred years, and missed nothing. He turns his head, with
      a noise like a millstone, and you can see that he is bursting to tell you.

      "Hhhk," he says. He has not been rinsed for three weeks, and a pigeon has built a nest in his throat. He points
      at his back, and makes a thumping motion. Then he points at his claws, and shrugs, to show that he is ticklish.
    revisit:
      - when: not spout-cleared
        text: '"Hhhk," says the gargoyle, reproachfully.'
      - when: spout-cleared
        text: The gargoyle is working his jaw and trying a few vowels. A pigeon watches from the weathercock, coldly.
    notes: >
      The only eyewitness. Clear his throat by any means, and he gives away the key, the wetness and half of the hiding
      place. Thumping him is a fight, though a friendly one.
    hint: He will tell all with a clear throat. Nests can be hooked, washed or thumped out, and thumping hurts.
    arrive: {add: {hours: 1}}
    choices:
      reach:
        do: Lean out and hook the nest free
        words: reach, pull, nest
        when: not spout-cleared
        roll: hard AGI acrobatics
        success:
          text: '{hero} hangs by the knees, ninety feet up, and draws out a yard of twigs with a pigeon on the end.'
          set: spout-cleared
        failure: {text: 'The pigeon is at home.', damage: 1}
        ideas:
          goal: clear the gargoyle's throat
          at: nest, throat, twigs, pigeon, bird, gargoyle, mouth
          success: There is a creak, a rustle and a pop. Out comes a yard of twigs, with a furious pigeon on the end.
          failure: The pigeon is at home, and comes to the door with her beak.
      coo:
        do: Reason with the pigeon
        words: coo, bird, lure
        when: not spout-cleared
        roll: hard INT wilds
        success:
          text: '{hero} makes the noise of a dropped pie. The pigeon leaves so fast that it takes the nest with it.'
          set: spout-cleared
        failure:
          text: >
            {hero} coos. Whatever that meant, the pigeon has a great deal to say about it, and will not be hurried.
          add: {hours: 1}
      ice:
        do: Freeze him an icicle to suck
        words: ice, water, drink
        when: not spout-cleared
        cast: Freeze Touch
        success:
          text: He sucks it with his eyes shut. There is a trickle, then a gargle, and the nest sets sail over the town.
          set: spout-cleared
        failure: The air is so dry that all {hero} gets is cold dust.
      soothe:
        do: Try a Revitalizing Touch on his throat
        words: throat, revitalise
        when: not spout-cleared
        cast: Revitalizing Touch
        success: {text: 'The nest bursts into blossom, and he sneezes it over the bakery.', set: spout-cleared}
        failure: The pigeon feels marvellous.
      thump:
        do: Thump him on the back
        words: hit, fight, slap
        when: not spout-cleared
        go: thumping
        bots: often
      hear:
        say: Now, what did you see?
        words: ask, listen, witness
        when: spout-cleared
        text: >
          "Top of a hood," says the gargoyle. "It's all I ever get. Went in at the door, no bother. Bit later, the
          window goes. Comes out again with a bundle, drenched, lucky beggar, and off under the awnings. Never left the
          square, I'll swear to that. Then squeak, squeak, squeak, like something going round."

          He spits out one last thing, which the pigeon had been trying to hatch. "Keep it."
        gain: gargoyle-statement, basilisk marble
        bots: often
      down: {do: Go down to the square, words: 'leave, square, back', go: square, bots: rarely}
      crumbs:
        listed: no
        do: Tempt the pigeon out with food
        words: feed pigeon, feed bird, give bread, give sandwich, throw crumbs
        when: not spout-cleared
        roll: hard INT wilds
        success:
          text: She comes out for the crumbs, and brings the nest, in case of burglars.
          set: spout-cleared
        failure:
          text: She has it sent in. You wait an hour for her to want seconds.
          add: {hours: 1}
        bots: rarely
      tickle:
        listed: no
        do: Tickle the gargoyle
        words: tickle gargoyle, tickle Spout, tickle
        when: not spout-cleared
        text: You were warned. You are fetched down off the weathercock, and he suggests by signs that you try thumping.
        damage: 1
        bots: never
    things:
      Old Spout, gargoyle, Spout:
        text:
          - when: not spout-cleared
            text: Half a ton of eyewitness, with a twig sticking out of one nostril.
          - when: spout-cleared
            text: He has a face like a dropped pudding, and it is wreathed in smiles.
        topics:
          the thief, hood, who did it:
            - when: not spout-cleared
              text: He mimes it all, with great feeling. It is either a burglary or a recipe.
            - when: spout-cleared
              text: '"I only get the tops of people. Ask me what I saw, and I''ll take it from the start."'
          the squeak, noise:
            when: has gargoyle-statement
            text: >
              "Round and round, and a good long time. Like a handle. It was under the awnings, so I couldn't see."
          the pigeon, nest, throat:
            - when: not spout-cleared
              text: He points down his throat, and then at his back, and then puts his hands together.
            - when: spout-cleared
              text: '"Never yawn in the spring," he says.'
          rain, weather:
            - when: not spout-cleared
              text: A little dust runs down his cheek.
            - when: spout-cleared
              text: '"Three weeks without a gargle. It''s what I''m FOR."'
        shrug:
          - when: not spout-cleared
            text: '"Hhhk," he explains.'
          - when: spout-cleared
            text: '"If it didn''t happen straight underneath me, I''ve no opinion."'
      pigeon, bird:
        text:
          - when: not spout-cleared
            text: She looks out from between his teeth, like a landlady. She might leave for food.
          - when: spout-cleared
            text: She is composing a letter to somebody.
        shrug: '"Coo," says the pigeon, and means it to sting.'
      nest, throat, twigs:
        when: not spout-cleared
        text: It is a long way in, and she has added a porch.
      claws, back: The claws are a foot long. He has tried to tuck them in.
      view, square, edge, town: >
        You can see all the awnings, and nothing that is under them. It is ninety feet down, and looks more.
      weathercock, chimney, slates, roof: The weathercock has had nothing to do for three weeks, and has let himself go.

  thumping:
    title: First Aid
    text:
      - >
        The gargoyle climbs in off his ledge, braces himself against a chimney and nods bravely. At the first touch he
        shrieks through his nose and lashes out with half a ton of elbow.
      - He holds up a claw, to say sorry. He nods again.
      - when: rules plans
        text: >
          His tail is hanging over the edge, right beside the big hand of the town clock, and it wags when he giggles.
          The pigeon comes out to see who is knocking.
    revisit: The gargoyle takes hold of the chimney, and nods.
    notes: >
      He is on the party's side, and cannot help hitting back. At 0 HP the nest comes out. In round 3 he gets the
      giggles, which does some of the work. With plans, the pigeon guards him while his tail knocks the clock on, so
      somebody must shift her, or use a spell. Losing the stake costs two segments of Wednesday; keeping it wins one.
    hint: One really good squeeze round the middle would be worth any number of thumps.
    fight:
      enemies:
        - enemy: old-spout
          name: Old Spout
          hp: 3, 6, 8, 11, 13, 15
          2d6: {dl: '4, 5', hp: '3, 5, 7, 9, 11, 13'}
          with_plans: {dl: 5, hp: '4, 6, 9, 12, 15, 18', 2d6: {dl: '4, 4, 5', hp: '4, 6, 7, 9, 12, 15'}}
        - {enemy: pigeon, when: rules plans, hp: '1, 3, 5, 7, 8, 10'}
      leader: old-spout
      stake:
        clock: minute-hand
        by: old-spout
        every: 1
        trick:
          shows: is about to wag his tail at the clock
          says: '{who} giggles. His tail fetches the minute hand a clang, and it shudders on its pin.'
          broken: '{who} thinks hard about funerals, and the tail lies still.'
      choices:
        squeeze:
          do: Grab him round the middle and heave
          words: squeeze, hug, lift
          roll: STR athletics
          success: {text: 'Twigs fly out of both his ears.', target: old-spout, enemy_damage: 2, break_plan: yes}
          failure: {text: 'He sits down suddenly, with {hero} behind him.', damage: 1}
        tail:
          do: Tie his tail to the chimney
          words: tail, tie, knot
          when: minute-hand >= 1 and minute-hand < 3
          roll: AGI tinkering
          success:
            text: It is like tying a knot in a drainpipe, but it holds for now. The minute hand settles.
            add: {minute-hand: -1}
            target: old-spout
            break_plan: yes
          failure: '{hero} is wagged.'
      rounds:
        3:
          text: He has got the giggles. His tail sweeps the roof like a skittle alley, but something is coming loose.
          to: party
          damage: 1
          enemy_damage: 1
      won:
        - text: >
            POCK. The nest clears the Town Hall, with the pigeon sitting up in it like a duchess in a carriage. "Ta,"
            says the gargoyle, from the floor.
          set: spout-cleared
        - when: rules plans and minute-hand < 3 and not late
          text: He reaches over the edge, and quietly pushes the clock back an hour. "For your trouble," he says.
          add: {hours: -1}
        - go: roof
      lost:
        text: He is so horrified at what he has done that he gasps, and swallows it. He fans you with a slate.
        set: spout-cleared
        to: party
        heal: 5
        go: roof
      fled: {go: roof}
    things:
      Old Spout, gargoyle, Spout:
        text: He has his eyes shut, and is trying to think of something that is not ticklish.
        topics:
          the thief, nest, throat: He points at his middle, and mimes a good hard squeeze.
        shrug: '"Hhhk," he says. "Hhhk hee hee."'
      The Pigeon, pigeon, bird:
        when: rules plans
        text: While she is in the way, nobody can get a thump in. Spells and bright ideas go round her.
        shrug: She says that you will be hearing from her solicitor.
      tail: Six feet of stone, with a mind of its own. It would just about reach round the chimney.
      minute hand, big hand:
        when: rules plans
        text: It is as long as a rowing boat, and very loose. Every clang is a bit of your day.
      elbow, claws, nose: He has only two elbows. It seems like more.
      chimney, ledge, edge, roof: The chimney has stood for four hundred years, and is beginning to wonder.
      nest, throat: It shifts a little with every thump.

  # ---- The suspects ----

  lock-up:
    title: Honest Fleck
    text:
      - >
        The lock-up has one cell, and the goblin inside has turned it into a shop. There are price tags on the bars.
      - when: not did goblin-friend
        text: >
          "Honest Fleck," he says. "Of Underfoot. I never took it. I'm not saying I wouldn't have, but look at me.
          Would I be in here with a whole Thursday, and not be selling it by the hour?"
      - when: did goblin-friend
        text: >
          "It's you!" says Honest Fleck, of Underfoot. "Tell them we never!" A very small goblin has come to visit
          him, with a pie. "I'm Midge, from the gate," she says. "I'm the rescue. If you need anything wound up or
          down, I'm good at winches now."
    revisit: '"Still innocent," says Fleck, "and still open."'
    notes: >
      A shop, and a suspect with none of the three marks. His secret is that he has gone straight. His letter shows
      that no goblin wrote the note, and his lunch shows that Ottoline is wet, and sorry. Goblin-friends get a present
      now, and Midge at the well.
    hint: Show him the note. And somebody is taking a lot of trouble over his lunch.
    arrive:
      - when: did goblin-friend
        text: Nan Gristle had no file to bake in the pie, so she used this. Fleck thinks that you had better have it.
        gain: bottled-lightning
      - add: {hours: 1}
    shop: {bandage: 2, torch: 2, rope: 5, healing potion: 6, fire flask: 6, pocket umbrella: 8, giants-toffee: 8,
           owl-spectacles: 30}
    choices:
      note:
        do: Show him the thief's note
        words: note, writing, goblins
        text: >
          "That's never goblin. What's that in the middle, winking at me? We don't hold with dots." He passes you a
          letter from home. "There. That's how it's done. You start at one end and keep going."
        gain: goblin-letter
        bots: often
      treated:
        say: How are they treating you?
        words: food, lunch, ask
        text: >
          "Can't complain. The Mayor wanted me locked up very quick, I thought. The baker won't look me in the eye.
          But what's-her-name brings me lunch every day, out of her own pocket. The clerk. Nice woman. Shocking
          sandwiches. Have one."
        gain: sandwich
        bots: often
      ledger:
        do: Sneak a look at the book he is hiding
        words: book, ledger, secret, steal
        when: not fleck-secret
        roll: AGI stealth
        success:
          text: >
            It is full of receipts. He has paid for everything in the shop. "Don't tell them at home," whispers Fleck.
            "I was up all that night counting out the refunds. Here, have yours early, and we'll say no more."
          set: fleck-secret
          gold: 8
        failure: He sits on it. "That's a very wicked book," he says. "Full of crimes."
        ideas:
          goal: find out what Fleck is hiding
          at: book, ledger
          success: >
            The book falls open. It is full of receipts. He has paid for everything in the shop. "Don't tell them at
            home," whispers Fleck. "I was up all that night counting out the refunds. Here, have yours early, and
            we'll say no more."
          failure: Fleck sits on it. "That's a very wicked book," he says. "Full of crimes."
      loom:
        do: Loom until he says where he was
        words: threaten, alibi, frighten
        who: Warrior
        when: not fleck-secret
        text: >
          {hero} leans on the bars, which lean too. "All right! I was counting out the refunds! I was going to PAY them!
          I've gone honest, it just came over me." He pushes a bottle through. "Don't tell Nan."
        set: fleck-secret
        gain: healing potion
      leave: {do: Go back to the square, words: 'leave, square, back', go: square}
      escape:
        listed: no
        do: Break Fleck out
        words: free Fleck, free goblin, break out, bend bars, pick lock, open cell, unlock cell, rescue Fleck
        text: >
          "And leave the stock?" says Fleck. He opens the door, having sold the lock on his first day, and shuts it
          again. "Still, nobody's ever offered. I won't forget it."
        set: offered-escape
        bots: rarely
    things:
      Honest Fleck, Fleck, goblin:
        text: A small, dusty goblin in a large waistcoat. He is sitting very carefully in front of a book.
        topics:
          the theft, Thursday, who did it: >
            "Somebody with no head for business. Three weeks, and not so much as a ransom."
          his alibi, that night:
            - when: not fleck-secret
              text: '"I was out doing crimes," he says. "Other ones." He does not meet your eye.'
            - when: fleck-secret
              text: '"Counting refunds. Keep your voice down."'
          refunds, money: '"Next Thursday, I said, and I stand by it. It''s not my fault if there isn''t one."'
          keys, the clock: '"If I was any good with keys, would I be in here?"'
          the Clerk, Miss Vetch, sandwiches: >
            "Keeps saying sorry. I said, what for, you didn't put me here. Then she had to go."
          the Mayor, the baker, Edie, suspects: '"All hiding something. I know the look, I shave it."'
          Underfoot, home, Nan: '"They think I''m a terrible swindler," he says wistfully. "Nan''s that proud."'
          the shop, prices, stock: '"Everything must go. Me first, for preference."'
        shrug: '"I haven''t got that in," says Fleck, "but I can order it."'
      Midge:
        when: did goblin-friend
        text: She has a rope, a mask and a packed lunch.
        topics:
          the rescue, plan, pie: '"I bring the pie, and then he''s rescued. Nan didn''t say about the middle part."'
          winches, winding: '"There''s a lovely one in the square. Somebody''s been using it, it''s all shiny."'
        shrug: '"I''m not allowed to say," says Midge. "I don''t know, as well."'
      pie:
        when: did goblin-friend
        text: Turnip. It is still crackling slightly.
      bars, price tags, tags: Two gold each, or five for the set. Buyer collects.
      cell, shop, bed: The bed is the counter, and the bucket is Household Goods.
      book, ledger:
        - when: not fleck-secret
          text: It says CRIMES on the cover, over something that has been scratched out.
        - when: fleck-secret
          text: It adds up. Every page. The poor fellow.
      lunch, plate: It is a sandwich, and it is lying in a small pool of itself.

  parlour:
    title: Mayor Plumb
    text: >
      The Mayor wears a powdered wig three feet high, and a key on her chain of office. Whenever she moves, a little
      dry cloud stays behind where she was. Her lips are curiously swollen.

      "Naturally I am devastated," she says, with her feet up. "Thursday is when the public comes in and complains."
      Behind her, something large and curly is standing in the corner with a tablecloth over it.
    revisit: The Mayor stops humming, and pretends that she was not.
    notes: >
      She has a key and loves a semicolon, but is bone dry. Her secret is under the cloth: she is learning the tuba, for
      Ottoline's birthday. Each of three suspects has a present ready, and thinks that nobody else has remembered. Let
      the players suppose that this clears Ottoline. Who would steal her own birthday?
    hint: Notice how dry she is. And a mayor's lips do not swell up for nothing, or for nobody.
    arrive: {add: {hours: 1}}
    choices:
      doing:
        say: What have you done about the theft?
        words: proclamation, writing, ask
        text: >
          "I have issued a proclamation; I wrote it myself. You will notice the semicolon. There are only three people
          in this town who can work one." She hands it over in a puff of powder.
        gain: proclamation
        bots: often
      complaints:
        say: Any unusual complaints lately?
        words: complaints, public, tray
        text: >
          "They have started putting them under the door. Too dry. Too many Fridays. My own Clerk has used a year's
          blotting paper. And forty of these, which are plainly nonsense."
        gain: complaint
        bots: often
      alibi:
        do: Coax out where she was that night
        words: alibi, persuade, where
        when: not seen-tuba
        roll: CHA persuasion
        success:
          text: >
            "In the ice-house," she says at last. "It has thick walls." She twitches the cloth aside. It is a tuba.
          set: seen-tuba
        failure:
          text: '"I was being Mayor," she says. "It goes on all night." So, very nearly, does her account of it.'
          add: {hours: 1}
        ideas:
          goal: get the Mayor's secret out of her
          at: Mayor, Plumb
          success: >
            "Oh, very well," says the Mayor. "I was in the ice-house; it has thick walls." She twitches the cloth
            aside. It is a tuba.
          failure: The Mayor takes this as a request for a speech. It lasts an hour.
      lips:
        do: Diagnose those lips
        words: lips, doctor, examine
        who: Healer
        when: not seen-tuba
        text: >
          "Tuba," says {hero}. "Two hours a night, and you are pressing too hard." The Mayor sags, and pulls off the
          tablecloth.
        set: seen-tuba
        bots: often
      mouse:
        do: Conjure a mouse on the tablecloth
        words: mouse, illusion
        when: not seen-tuba
        cast: Illusionary Trick
        success:
          text: '"Not in my TUBA!" screams the Mayor, and snatches the cloth away. There is a silence.'
          set: seen-tuba
        failure: The mouse has five legs and a beak. The Mayor asks if it is a ratepayer.
        bots: often
      peek:
        do: Tread on the tablecloth by accident
        words: cloth, peek, corner
        when: not seen-tuba
        roll: AGI
        success: {text: 'It slithers off a tuba. "That came with the building," says the Mayor.', set: seen-tuba}
        failure: {text: '{hero} treads on the Mayor''s dog, which had also looked like a tablecloth.', damage: 1}
        ideas:
          goal: see what is under the tablecloth
          at: tablecloth, cloth, corner, curly thing
          success: The cloth slithers off a tuba. "That came with the building," says the Mayor.
          failure: '{hero} gets the wrong tablecloth. This one is the Mayor''s dog.'
      tune:
        say: Why the tuba, Your Worship?
        words: tuba, tune, music
        when: seen-tuba
        text: >
          "I read the minutes. I had never tried it before. That Thursday was Miss Vetch's birthday, and in twelve years
          not one of us has noticed. I was going to play her something; I have nearly got the high note. You are not to
          tell her."
        gain: music
        add: {presents: 1}
        bots: often
      leave: {do: Go back to the square, words: 'leave, square, back', go: square}
      wig:
        listed: no
        do: Lift the Mayor's wig
        words: steal wig, take wig, lift wig, grab wig, pull wig
        text: Underneath is a smaller wig. Both are perfectly dry. "If you have quite finished," says the Mayor.
        bots: never
      oompah:
        listed: no
        do: Have a go on the tuba
        words: play tuba, blow tuba, teach Mayor
        when: seen-tuba
        roll: STR
        success:
          text: The windows buzz. "So that is where the breath goes," says the Mayor. "Do you know the second part?"
          set: duet
        failure: It makes a noise that nobody in the room will own up to.
        bots: rarely
    things:
      Mayor Plumb, Mayor, Plumb:
        text: She is as dry as a meringue, and much the same shape.
        topics:
          her key, chain: '"It has never left my neck; I have a special towel."'
          the theft, who did it, Fleck, goblin: >
            "The goblin, surely; it says so in the note. One likes to get these things settled."
          Thursday, the public: '"They queue, you know. They bring diagrams."'
          footprints, the tower, loft: '"I went up to inspect the days; I may have shed a little."'
          semicolons, punctuation: >
            "Myself; that child in the pond; and there is a third. It is on the tip of my tongue."
          the Clerk, Miss Vetch:
            - when: not has music
              text: The Mayor glances at the corner. "Who? I have no plans of any kind."
            - when: has music
              text: '"Twelve years, and I thought that the minutes simply happened."'
          the baker, Dunnock, Edie: '"He has a key and she has the brains; perhaps they stood on one another."'
          the well, padlock, hiding place: '"Nothing will be opened until I have a name; the Clerk advised it."'
          the tablecloth, corner, lips:
            when: not seen-tuba
            text: '"It is a... civic fern," says the Mayor. "It stung me."'
        shrug: '"That is a complaint," says the Mayor, "and complaints are on Thursdays."'
      wig, powder, cloud: One drop of water would turn it into a dumpling. It has clearly never met one.
      key, chain: It hangs between the seal of the borough and a small corkscrew.
      lips: They have a neat round dent in the middle. A Healer might know why.
      tablecloth, cloth, corner, curly thing:
        - when: not seen-tuba
          text: >
            It is as tall as a calf, and gleams at the hem. One end of the cloth trails on the floor, just where a
            foot might go.
        - when: seen-tuba
          text: It never did look much like a table.
      tuba:
        when: seen-tuba
        text: It has been played a great deal lately, and seems tired.
      desk, tray, feet, parlour: There are two trays, marked LATER and NO.
      dog: It is flat, white and fringed, and ought not to lie so near the tablecloth.

  bakery:
    title: Mr Dunnock
    text: >
      The baker is wet to the armpits, and has a key round his neck, because he is up anyway and winds the clock. He
      looks ten years younger than his portrait.

      "Three weeks without a bun," he says. "I've been sleeping till five." He is standing with his back against the
      pantry door. From the cellar comes a slow, soft thud, like a mattress trying the stairs.
    revisit:
      - when: not dough-beaten
        text: Mr Dunnock is wringing out his apron. Thud, goes the cellar.
      - when: dough-beaten
        text: Mr Dunnock is wringing out his apron. The cellar is quiet, and smells of new bread.
    notes: >
      He has a key and is wet, from bailing out his cellar, but he could not have punctuated the note. The leak comes
      from the well. His secret is a birthday cake. The dough is an optional fight, and he tells all to anyone who
      faces it.
    hint: Get a sample of his writing, and ask why he is wet. He keeps no secrets from anyone who braves his cellar.
    arrive: {add: {hours: 1}}
    choices:
      wet:
        say: Why are you so wet?
        words: water, leak, ask
        text: >
          "Bailing. Not a drop from the sky, and my cellar's got a leak! Rainwater, too. Comes through the wall on the
          square side, right down at the bottom." He has kept a piece of the wall, to show people.
        gain: wet brick
        bots: often
      write:
        do: Ask for a sample of his writing
        words: writing, sample, card, note
        text: >
          He takes a card out of the window, proudly. "I only know the one mark," he says, "but I like to be generous
          with it."
        gain: price card
        bots: often
      sniff:
        do: Work out what is in the pantry
        words: pantry, sniff, smell, door
        when: not seen-cake
        roll: {skill: notice, sight: no}
        success:
          text: >
            "Marzipan," says {hero}. "And there is pink icing in your ear." He steps aside. The cake has three storeys,
            and a small sugar filing cabinet on top.
          set: seen-cake
        failure:
          text: '{hero} takes a deep, searching sniff, next to the pepper. It is an hour before anyone can be heard.'
          add: {hours: 1}
        ideas: no
      inspector:
        do: Claim to be the Inspector of Pantries
        words: bluff, lie, inspector
        when: not seen-cake
        roll: CHA trickery
        success:
          text: He has dreaded this for years. Inside is a cake of three storeys, with a sugar filing cabinet on top.
          set: seen-cake
        failure: '"No you''re not," says Mr Dunnock. "That''s my sister."'
        ideas:
          goal: get a look in the pantry
          at: pantry, door, baker, Dunnock
          success: The pantry door swings open. Inside is a cake of three storeys, with a sugar filing cabinet on top.
          failure: Mr Dunnock does not budge. He has kept that door against wasps.
      cellar:
        do: Deal with the thing in the cellar
        words: cellar, fight, thud, dough
        when: not (visited cellar or late)
        text: '"It''s the dough for the buns," he admits. "I left it to rise until Thursday."'
        go: cellar
        bots: often
      cake:
        say: Who is the cake for?
        words: cake, icing, secret
        when: seen-cake
        text: >
          "Miss Vetch. She buys one small cake, same date every year, and I've only just put two and two together. I
          was icing it all that night. It's fruit, it'll keep. Not a word, now. I'm the only one who knows."
        gain: candle
        add: {presents: 1}
        bots: often
      leave: {do: Go back to the square, words: 'leave, square, back', go: square}
      nibble:
        listed: no
        do: Taste the cake
        words: eat cake, taste cake, lick icing, steal cake
        when: seen-cake
        text: You take one very small drawer out of the sugar filing cabinet. Nobody will ever know.
        set: nibbled
        bots: rarely
      key:
        listed: no
        do: Borrow the baker's key
        words: take key, steal key, pinch key, grab key
        text: >
          You get it as far as the string goes, and Mr Dunnock comes with it. "It doesn't come off," he says. "I've
          grown since."
        bots: never
    things:
      Mr Dunnock, baker, Dunnock:
        text: A big, pink, well-rested man, wet from the armpits down. He has a smear of something behind one ear.
        topics:
          his key, the clock, footprints: >
            "I wind it every morning. Those'll be my footprints. I leave them everywhere."
          Thursday, buns: >
            "Nine hundred. I see them when I shut my eyes. I wouldn't steal her, but I won't say I've not enjoyed it."
          his alibi, that night:
            - when: not seen-cake
              text: '"In the pantry," he says. "Not this pantry. Not doing anything."'
            - when: seen-cake
              text: '"Icing. It''s the little drawers that take the time."'
          the pantry:
            when: not seen-cake
            text: '"What pantry?" says Mr Dunnock, and spreads out a bit.'
          the thud, noise, dough:
            - when: not dough-beaten
              text: '"It''s only dough. Salt would settle it, if anybody could get near. I''d owe them a lot."'
            - when: dough-beaten
              text: '"Sleeping like a loaf."'
          the thief, who did it, Fleck: >
            "I feel bad about that goblin. I said it might be him, and it was only to have something to say."
          the Clerk, Miss Vetch: He goes pinker. "One small cake a year," he says. "Why, what have you heard?"
          semicolons, punctuation: '"Is that a kind of pudding?"'
        shrug: '"I couldn''t tell you," says Mr Dunnock. "I''m generally asleep by then."'
      key: It is on a string, and has been baked several times.
      portrait, picture: It was painted on a Thursday. The artist has caught the twitch.
      pantry, door:
        - when: not seen-cake
          text: You can see about an inch of it on each side of him. It might be worth a sniff.
        - when: seen-cake
          text: It is a good-sized pantry, and there is just room for the cake.
      cake, icing, filing cabinet:
        when: seen-cake
        text:
          - when: cellar-steps < 3
            text: Three storeys. The drawers of the sugar filing cabinet really open.
          - when: cellar-steps >= 3
            text: Two storeys, and the print of an enormous soft hand.
      cellar, thud, stairs:
        - when: not dough-beaten
          text: The door bulges, thinks better of it, and bulges again.
        - when: dough-beaten
          text: Nothing down there now but a drip.
      apron, armpits, water: He is certainly wet. But is he wet because of something, or just wet?
      window, card, oven, shelves: >
        The oven is cold, and the cat has moved in. There is a card in the window, in his own writing.

  cellar:
    title: The Rising
    text:
      - >
        The steps go down a long way, into a foot of cold water. The far half of the cellar is white, and smooth, and
        breathing. It has already eaten a wheelbarrow.
      - >
        "Knock it back!" calls Mr Dunnock, from the top. "Show it who's baker!" On a shelf by your head is a sack of
        salt.
      - when: rules plans
        text: '"And keep it off these steps! It can smell sugar. Not that there''s anything in my pantry."'
    notes: >
      The dough buds off buns in rounds 2 and 3, so speed matters, and they all go flat when it does. Salt and cold both
      stop yeast. Win or lose, Mr Dunnock shows them the cake. With plans, the dough climbs the steps while the buns
      mend it, and only some buns are worth a blow. If it reaches the pantry, the cake loses a storey, and the party
      loses a segment of Wednesday in clearing up.
    hint: Never mind the buns. Yeast cannot stand salt, or cold.
    arrive: {add: {hours: 1}}
    fight:
      enemies:
        - enemy: dough
          name: Thursday's Dough
          hp: 4, 8, 12, 15, 18, 21
          2d6: {hp: '4, 8, 11, 14, 17, 20'}
          with_plans: {dl: '3, 3, 4', hp: '5, 8, 10, 13, 16, 19', 2d6: {dl: 3}}
        - {enemy: bun, when: rules plans, count: '1, 1, 2, 3'}
      leader: dough
      stake:
        clock: cellar-steps
        by: dough
        every: 1
        trick:
          shows: is rising up the steps
          says: '{who} rises, and flops one more fat fold over the steps.'
          broken: '{who} is knocked back, and slides down with a noise like a wet wellington.'
      choices:
        salt:
          do: Heave the sack of salt at it
          words: salt, sack, throw
          roll: STR athletics
          success: {text: 'The dough puckers all over, like a toe in the bath.', enemy_damage: 2, break_plan: yes}
          failure: '{hero} salts the water. It is now a small sea.'
          ideas:
            goal: get the salt on to the dough
            at: salt, sack, shelf
            success: Down comes the salt. The dough puckers all over, like a toe in the bath.
            failure: '{hero} salts the water. It is now a small sea.'
        chill:
          do: Chill it to the middle
          words: chill, cold
          cast: Freeze Touch
          success:
            text: The yeast decides that it must be winter, and goes to bed.
            target: dough
            enemy_damage: 2
            enemy_effect: frozen
            break_plan: yes
          failure: It only gets a crust.
        bite:
          listed: no
          do: Eat the dough
          words: eat dough, bite dough, eat bun, taste dough
          roll: hard STR
          success:
            text: It has never been on this end of a meal, and draws back, shocked.
            target: dough
            enemy_damage: 1
            break_plan: yes
            set: ate-dough
          failure:
            text: It goes on rising on the way down. {hero} would like to sit quietly.
            effect: rattled
          bots: rarely
        flatten:
          listed: no
          do: Roll the dough flat
          words: roll dough, flatten dough, knead dough, jump on dough, use rolling pin
          roll: hard STR athletics
          success:
            text: '"Lovely wrist action!" calls Mr Dunnock.'
            target: dough
            enemy_damage: 2
            break_plan: yes
          failure: '{hero} is folded in, and has to be picked out like a currant.'
          bots: rarely
      rounds:
        2:
          text: It swells. With a noise like a kiss, it begins having buns.
          reinforcements: {enemy: bun, count: '1, 2, 2, 3', with_plans: {count: '1, 1, 2, 3'}}
        3:
          - when: not rules plans
            text: It has doubled in size, as the recipe said it would, and you are pressed against the wall.
            to: party
            damage: 1
            reinforcements: {enemy: bun, count: '1, 1, 2'}
          - when: rules plans and heroes >= 2
            text: '"That''ll be the second batch," calls Mr Dunnock.'
            reinforcements: {enemy: bun, count: '1, 1, 2'}
      won:
        - text: >
            It lets out three weeks of breath, and gives back the wheelbarrow, along with something that it found in the
            wall. "I can't have secrets from you after that," says Mr Dunnock, and shows you his pantry. It is full of
            birthday cake.
          gain: phoenix feather
          set: dough-beaten, seen-cake
        - when: cellar-steps >= 3
          text: It used to be fuller. You spend an hour helping him to scrape the top storey off the ceiling.
          add: {hours: 1}
        - when: rules plans and cellar-steps < 3
          text: There is not a mark on it. He is so grateful that he lets you lick the bowl.
          to: party
          heal: 3
        - go: bakery
      lost:
        text: >
          Mr Dunnock gets you out with the long shovel, and lays you on the pantry shelf to cool. You come round an hour
          later beside an enormous birthday cake, and are fed the trimmings.
        set: seen-cake
        add: {hours: 1}
        to: party
        heal: 5
        go: bakery
      fled: {text: 'You shut the door, and put a flour bin on it.', go: bakery}
    things:
      Thursday's Dough, dough:
        text: It has no face, but it has got a good way towards an expression.
        shrug: '"Blup," says the dough. It has been working on that for three weeks.'
      Mr Dunnock, baker, Dunnock:
        text: He is right behind you, about twenty feet up.
        topics:
          the dough, yeast, weakness: '"Salt! Or cold! It can''t abide either!"'
          the buns: '"Go for the big one! They all go flat when it does!"'
          the pantry, steps, sugar: '"Just keep knocking it back! Hard!"'
        shrug: '"I can''t hear you!" he calls. "Try kneading!"'
      salt, sack, shelf: Half a hundredweight. The dough has left a wide, respectful space round it.
      water, wall, leak: It is trickling in through the wall on the square side, and smells faintly of plums.
      wheelbarrow: One handle is still showing. It waves now and then.
      steps: There are thirty, and the bottom few are sticky.

  pond:
    title: Edie Sprake
    text: >
      The drought has shrunk the pond to the size of a tablecloth, and a girl of nine is sitting in it. She has a
      notebook, a frog net with no frogs in it, and a badge that says TOP IN GRAMMAR. She has not had a bath for three
      weeks, and you can tell.

      "I'm a suspect," she says happily. "I had the motive; I am small enough for the window." She moves a biscuit tin
      behind her with one foot.
    revisit: '"Have you come to arrest me?" says Edie. "I''ve packed."'
    notes: >
      Edie is wet and can punctuate, and would love to be guilty, but she has no key. She explains the semicolon to
      anyone who shows her the note. Her frogs have gone down the well. The tin holds a birthday card.
    hint: She is top in grammar, so show her the note. And what is a pond without frogs?
    arrive: {add: {hours: 1}}
    choices:
      note:
        do: Show her the thief's note
        words: note, writing, grammar
        text: >
          She gets out a red pencil. "Nobody who can't spell HAVE can spell GOBLINS; they're pretending. And look, a dot
          on top of a comma. That's a semicolon. It's exactly right, too. They just couldn't bear to leave it out."
        gain: marking
        bots: often
      net:
        say: Caught anything?
        words: frogs, net, notebook, ask
        text: >
          "No. I had sixty-one frogs, and the morning after the robbery they all got out and left. I followed them as
          far as I could, but I had school." She tears a page out of the notebook. It is mostly arrows.
        gain: frog-map
        bots: often
      spell:
        do: Challenge her to a spelling match
        words: spelling, contest, match
        when: not tin-open
        roll: {attribute: INT, against: 3, rival: Edie Sprake, alone: yes}
        success:
          - text: >
              She comes to grief on "necessary", and is thrilled. Nobody has ever beaten her. You may see in the tin.
            set: tin-open
          - when: not late
            text: She also draws you a map of every gap in every hedge in town, which will save a lot of walking.
            add: {hours: -1}
        failure: {text: '"Two Rs," says Edie. "And two Ss. As in what you are now."', effect: rattled}
        ideas: no
      mud:
        do: Sit down in the pond with her
        words: sit, mud, join
        when: not tin-open
        text: >
          It is exactly as nice as it looks, and there are leeches. Edie studies you for some time. "Most people ask
          questions from the edge," she says, and passes you the tin. It takes an hour to get your boots back.
        add: {hours: 1}
        to: party
        damage: 1
        set: tin-open
      glow:
        do: Send a Guiding Light after her frogs
        words: glow, track
        when: not tin-open
        cast: Guiding Light
        success:
          text: >
            The light hops up the lane in sixty-one small arcs. Far off, in the middle of the square, it stops, and
            drops out of sight. "They're all right, then," says Edie, and is so relieved that she shows you her tin.
          set: tin-open
        failure: The light finds one newt, who had been hoping not to get involved.
        bots: often
      tin:
        do: Open the biscuit tin
        words: tin, secret, biscuit
        when: tin-open
        text: >
          "I was under the blankets that night, doing the glitter. It's for Miss Vetch; she lends me dictionaries. I
          found out when her birthday was by a method of my own. I asked her. No, I didn't say why; it's a surprise."
        gain: card
        add: {presents: 1}
        bots: often
      leave: {do: Go back to the square, words: 'leave, square, back', go: square}
      promise:
        listed: no
        do: Promise to find her frogs
        words: promise frogs, find frogs, help Edie, promise Edie
        text: '"All sixty-one?" She makes you sign the notebook. "Gerald is shy; you may have to ask twice."'
        set: frog-promise
        bots: rarely
      wash:
        listed: no
        do: Give Edie a wash
        words: wash Edie, bath Edie, splash Edie, push Edie, clean Edie, push in pond
        text: '"It isn''t Thursday," says Edie, and goes under like an otter. She comes up dirtier.'
        bots: never
    things:
      Edie Sprake, Edie, girl:
        text: She is wet through, and green up to the elbows. Her pencil is extremely sharp.
        topics:
          the theft, Thursday, did you do it: >
            "I might have; you can't prove that I didn't." She looks at you hopefully. "Can you?"
          keys, the door: '"I haven''t got one," she admits. "I expect that I used the window; or cunning."'
          baths, washing: '"They''re on Thursdays. I''ve been in this pond every day, so I don''t see the need."'
          semicolons, grammar, badge: >
            "It's for when a full stop would be rude. Miss Vetch taught me; the Mayor just picked it up."
          the Clerk, Miss Vetch: >
            Her foot moves the tin a little further off. "She's the only one who answers the question that you asked."
          the Mayor, the baker, Fleck, suspects: >
            "Make a table; names down the side, clues along the top. I did, but I lost interest when it wasn't me."
          the tin:
            when: not tin-open
            text: '"It''s private; it''s only for friends, and people who can outspell me."'
          her frogs:
            when: has frog-map
            text: '"They like it dark and deep and rainy. I can''t think what they want with the square."'
          her mum, mother, school: '"She''s at home, running the bath; she likes to be ready."'
        shrug: '"That''s not a proper question," says Edie, and writes down what you should have said.'
      pond, mud, water: It is mostly Edie. There is room for one more, if you do not mind leeches.
      notebook: It is headed FROGS, and under that, MY CONFESSION (DRAFT).
      net, frogs: It is a good net. Nothing has been wrong with it for three weeks but the frogs.
      badge: It said TOP IN GRAMMER when she won it. She has corrected it.
      biscuit tin, tin:
        - when: not tin-open
          text: It is leaking glitter.
        - when: tin-open
          text: It has not had a biscuit in it for years.
      leeches, newt: They are all that stayed, and they are very glad of the company.

  office:
    title: The Clerk's Office
    text: >
      It takes you a moment to find Miss Vetch, although she is in the middle of the room. The name on the door is
      that of the clerk before last. Her key hangs on a hook marked KEY.

      She has a good fire going, in spite of the heat, and the windows have steamed up. "For my cold," she says. "Ask
      me anything; the records are downstairs, if you want them."
    revisit: Miss Vetch is here. You check twice.
    notes: >
      Ottoline hates lying, and has told only two: the note and the cold. She is soaked under her coat. Give the players
      every chance to notice, but do not lean on it. If they mention her birthday, she thinks that they have only been
      reading the records, and changes the subject.
    hint: Why would anyone need a fire in a drought? Have a look at her chair.
    arrive: {add: {hours: 1}}
    choices:
      alibi:
        say: Where were you that night?
        words: alibi, where, ask
        text: >
          "Working late; I generally am. Anyone might have seen me." She straightens a pencil. "I don't suppose they
          did."
        bots: often
      who:
        say: Who do you think did it?
        words: opinion, suspect, think
        text: >
          "Not the goblin," she says quickly. "I should like that written down. I expect it was somebody who thought
          that it wouldn't be missed; one day is very like another."
        bots: often
      desk:
        do: Glance round while she finds a file
        words: search, chair, desk
        when: not has blotter
        roll: notice
        success:
          text: Her chair has a cushion, four inches thick and oddly square. {hero} peels off the top layer.
          gain: blotter
        failure:
          text: Everything is in order. {hero} has never seen so much order, and has to sit down for an hour.
          add: {hours: 1}
        bots: often
        ideas: no
      cold:
        do: Offer to cure her cold
        words: cure, doctor, cold
        who: Healer
        when: not has blotter
        text: >
          {hero} takes her pulse, and a trickle runs out of her cuff. "It is a very heavy cold," says Miss Vetch. She
          gets up to show you the door, and part of her cushion comes too.
        gain: blotter
      stairs:
        do: Go down to the records
        words: records, archive, downstairs
        when: not late
        go: records
        bots: often
      leave: {do: Go back to the square, words: 'leave, square, back', go: square, bots: rarely}
      stamp:
        listed: no
        do: Stamp your hand with her stamp
        words: stamp hand, use stamp, borrow stamp, take stamp
        text: >
          EXEMPT, it says, in purple. "From what?" you ask. "It doesn't specify," says Miss Vetch. "It won't wash
          off."
        set: stamped
        bots: rarely
      birthday:
        listed: no
        do: Wish her a happy birthday
        words: say happy birthday, wish happy birthday, sing happy birthday
        when: has old-minutes or presents >= 1
        text: >
          The pen stops. "It isn't today," says Miss Vetch. "It isn't any day, at present. You have been reading the
          records; that is not the same as remembering."
        bots: never
    things:
      Ottoline Vetch, Miss Vetch, Ottoline, clerk:
        text: >
          She is sitting very close to the fire, with her coat on. She is working through a pile of forms, and the ink
          keeps spreading.
        topics:
          her key, hook: '"It is always on its hook, unless I am using it."'
          the fire, steam, her cold, coat: '"I can''t seem to get warm; it is very tiresome."'
          did you do it, guilty, confess: >
            "That is a question for the meeting; you would need evidence." She moves the inkwell an inch, and moves it
            back.
          Thursday, licences: '"It is not my favourite; I expect that everybody has one."'
          the name, the door, her job: >
            "Mr Pounce retired nineteen years ago. I did put in a form; it came to me, and I didn't like to push."
          the records, almanac, minutes: >
            "Downstairs; take a light. I should keep to the front, it is only post at the back."
          Fleck, goblin, sandwiches: >
            "I take him his lunch; it seems the least that I can do. It is, in fact, the least."
          the Mayor, the baker, Edie: >
            "They have all been avoiding me lately; I am surprised that they found the need."
          semicolons, punctuation: '"I am fond of them; they let one go on, when one might have stopped."'
          her birthday:
            when: has old-minutes or presents >= 1
            text: '"You have been reading the records," she says. "Was there anything about drains?"'
          the grey letter, Overmorrow, apprentice:
            when: has grey-letter
            text: '"A great deal of post comes to the Town Hall," she says. Her pen has gone through the paper.'
        shrug: '"I could look it up for you," says Miss Vetch. "It would take until Friday."'
      door, name: It says MR POUNCE. Somebody keeps it beautifully polished.
      key, hook: The hook is marked KEY. The label is marked LABEL. The key has a spot of new rust.
      fire, fireplace: It is the only one lit in Market Chiming, and it hisses whenever she leans over.
      windows, steam: It runs down the glass. You look round for the kettle, and there isn't one.
      chair, cushion:
        - when: not has blotter
          text: She is sitting on it. You would have to pick your moment.
        - when: has blotter
          text: It is an inch lower than it was.
      desk, forms, stamp, pencil, files: >
        Everything is at right angles to everything else. The big rubber stamp says EXEMPT.
      calendar: It is up to date, apart from one square, which has been cut out with nail scissors.

  records:
    title: The Records
    dark: yes
    text:
      - >
        Under the Town Hall is everything that has ever happened in Market Chiming, in boxes. The almanacs and the
        council minutes are by the stairs, where a little daylight gets in.
      - >
        Further back, where it does not, are the pigeonholes for the Town Hall post. One of them is ticking. A bookcase
        has been dragged across in front.
    revisit: The past is where you left it.
    notes: >
      The almanac proves the wetness, and the minutes give the motive. The grey letter could be to the Mayor or the
      Clerk. It is hard to get in the dark, and is the key to beating the bailiff without a fight.
    hint: Look up the weather for the missing day. And somebody does not want that pigeonhole seen.
    arrive: {add: {hours: 1}}
    choices:
      almanac:
        do: Look up the missing day in the almanac
        words: almanac, weather, thursday
        text: The Market Chiming almanac is never wrong, as the days are filled from it. This page has come loose.
        gain: almanac
        bots: often
      minutes:
        do: Read the council minutes
        words: minutes, council, study
        roll: easy INT lore
        success:
          text: Drains, drains, geese, drains. But {hero} keeps tripping over one line, under Any Other Business.
          gain: old-minutes
        failure:
          text: '{hero} gets as far as the second page of drains, and wakes up with it stuck to one cheek.'
          add: {hours: 1}
        bots: often
        ideas: no
      shift:
        do: Shift the bookcase
        words: move, push, bookcase
        when: not has grey-letter
        roll: {skill: athletics, sight: yes}
        success:
          text: Behind it is a grey envelope, ticking softly. It is addressed "To my apprentice, at the Town Hall".
          gain: grey letter
        failure: {text: 'Two centuries of by-laws come down on {hero}, in order.', damage: 2, add: {hours: 1}}
        ideas:
          goal: get at the ticking pigeonhole
          at: bookcase, pigeonhole, post, ticking, shelves
          success: >
            That does it. In the pigeonhole is a grey envelope, ticking softly. It is addressed "To my apprentice, at
            the Town Hall".
          failure: The bookcase leans over to see what {hero} is doing. Two centuries of by-laws come down, in order.
      fish:
        do: Slide an arm round behind it
        words: reach, grope, pigeonhole
        when: not has grey-letter
        roll: tinkering
        success:
          text: '{hero} draws out a grey envelope, addressed "To my apprentice, at the Town Hall".'
          gain: grey letter
        failure: {text: '{hero} finds the mousetrap. It is filed under M.', damage: 1}
      orb:
        do: Read the post by Light Orb
        words: globe, shine
        when: not has grey-letter
        cast: Light Orb
        success:
          text: >
            The orb drifts behind the bookcase and comes back like a dog, with a grey envelope. It is addressed "To my
            apprentice, at the Town Hall".
          gain: grey letter
          light: 60
        failure: The orb sees how much there is to read, and goes out.
        bots: often
      leave: {do: Take the steps up to the square, words: 'leave, square, back', go: square}
    things:
      boxes, shelves: They are labelled DRAINS, GEESE, DRAINS (GEESE IN) and MISCELLANEOUS.
      almanacs: One for every year, with each day's weather ordered in advance. This year's falls open by itself.
      council minutes, minutes: >
        Twelve years of them are in the same neat hand. It would take a proper read to find anything.
      pigeonholes, post, ticking:
        - when: not has grey-letter
          text: Tick, tick, tick. It is the one marked T for Town Hall, right behind the bookcase.
        - when: has grey-letter
          text: Nothing left but a seed catalogue.
      bookcase, by-laws: >
        It is full of by-laws, and weighs about as much as a cow. Whoever dragged it here left the floor very clean.
      stairs, daylight, dark: The daylight comes down four steps, has a look, and goes no further.
      mousetrap: It is in here somewhere, in alphabetical order.

  inn:
    title: The Month of Sundays
    text:
      - >
        The inn is full of farmers with nothing to sell, selling it to each other. The landlady clears you a corner
        table, and brings a salt cellar, a mustard pot and three spoons, in case you want to be the suspects with them.
      - when: did maureen-friend
        text: >
          One whole settle is taken up by Big Maureen, sitting down. "Came to sell my honey," she says. "Three weeks
          I've been here. If you find who did it, and there's any clobbering, I'd take it as a favour to be asked."
    revisit: Your table is as you left it, except that somebody has eaten one of the suspects.
    notes: >
      A place to heal and to think, if the party can spare the time. Let the players talk it out, and help them only to
      draw up a table of five names and three marks. A friend of Maureen's who calls here has her help in the last
      fight.
    hint: The thief has three marks. Three innocent people have two of them each.
    arrive:
      - {when: did maureen-friend, gain: honey, set: maureen-coming}
      - add: {hours: 1}
    choices:
      review:
        do: Lay out the case with the spoons
        words: review, think, clues, case
        again: always
        text:
          - when: has glass or has cobweb or has gargoyle-statement
            text: Nobody came in by that window. So how did they get in, and who could have?
          - when: not (has glass or visited loft)
            text: You have not yet seen how the thief got in. That is what the scene of a crime is for.
          - when: visited loft and not (has glass or has cobweb or has gargoyle-statement)
            text: You have only the window's word for it that the thief came in that way. Where did the glass go?
          - when: has wednesday-statement or has almanac
            text: The thief got wet, and must be wet still. Who is, who is not, and whom have you never checked?
          - when: has gargoyle-statement and not (has wednesday-statement or has almanac)
            text: The thief came out drenched, in a drought. Wednesday might know why, or an almanac.
          - when: not (has wednesday-statement or has almanac or has gargoyle-statement)
            text: You do not yet know what sort of day was stolen. Its neighbour would, or an almanac.
          - when: has marking or has goblin-letter
            text: The note has a mark in it that few people can use. You have seen it somewhere else.
          - when: not (has marking or has goblin-letter)
            text: Something about the note is too good. A goblin might see what, or somebody who likes grammar.
          - You want one spoon that fits all three. And then, where do you hide a day?
        bots: rarely
      study:
        do: Compare the note with the list
        words: compare, note, list, study
        roll: INT lore
        success:
          text: >
            {hero} puts a finger on the middle of the note. It is a semicolon, used correctly, by somebody who claims
            not to be able to spell. You begin to see them everywhere.
          to: party
          effect: inspired
        failure:
          text: They are both on paper. {hero} feels that this may be important, and thinks about it for an hour.
          add: {hours: 1}
        ideas: no
      gossip:
        do: Listen to the gossip
        words: gossip, farmers, landlady
        text: >
          The ice-house is haunted by something that goes oom-pah. The baker has bought thirty candles. The Sprake
          child has been seen with glitter. Nobody has anything on the Clerk, and two of them ask if there is one.
      supper:
        do: Eat some of the unsold cheese
        words: eat, cheese, food, rest
        when: wounded
        text: There are eleven kinds, and a farmer watches you eat each one. It is filling, and slow.
        add: {hours: 1}
        to: party
        heal: 4
        bots: often
      leave: {do: Go back to the square, words: 'leave, square, back', go: square}
      spoons:
        listed: no
        do: Play the spoons
        words: play spoons, drum spoons
        text: Two of the suspects turn out to have a wonderful sense of rhythm. A farmer offers you a share in a pig.
        bots: never
      lemonade:
        listed: no
        do: Order a drink
        words: order drink, order lemonade, buy drink, buy lemonade, drink lemonade
        text: '"There''s a drought on, dear," says the landlady, and brings you a glass of very soft cheese.'
        bots: never
    things:
      landlady:
        text: She has seen a lot of detectives, and keeps special spoons.
        topics:
          the thief, who did it, suspects: >
            "I'd want one that fits everything, dear. Two out of three is just a neighbour."
          the spoons, salt, mustard: '"Most people have the mustard for the Mayor."'
          the Clerk, Miss Vetch: '"Does she come in here?" She thinks. "There is a chair that''s sometimes pushed in."'
          a room, bed, cheese: '"Beds are all full of cheese, dear. You can have some of that."'
        shrug: '"I hear everything," says the landlady, "but I don''t listen."'
      farmers:
        text: The same pig has been round the room four times, and is now worth a fortune.
        topics:
          the market, Thursday, trade: '"Can''t hold it on another day," says one. "It''s on Thursdays."'
          the square, noises, plums: '"I don''t cut across there at night. It smells of plums, and there''s no plums."'
        shrug: They offer you a price for the pig.
      Big Maureen, Maureen, orc:
        when: did maureen-friend
        text: She has both feet up, and both of them are awake.
        topics:
          honey, bees: '"They''re big lads, my bees. They bring the whole flower."'
          clobbering, help, fight: '"I''ll hear it when it starts, dear. You just leave me one."'
          the thief, who did it: '"It''s always the quiet ones. I was never suspected of anything."'
        shrug: '"Not my department, dear," says Maureen comfortably.'
      spoons, salt cellar, mustard pot, table: Five suspects. One of the spoons is so plain that you keep counting four.
      cheese: It is holding up one end of the bar.
      settle, sign, bar: The sign shows thirty-one people in their best hats, with nothing to do.

  # ---- The hearing ----

  moot:
    title: The Moot Hall
    text:
      - when: not late
        text: By the time the whole town has got in and found its spectacles, it is ten at night.
      - when: late
        text: The whole town has been waiting since ten, and has finished its sandwiches.
      - >
        The five suspects sit in a row on the platform. The Mayor is in the chair as well, Fleck has brought his bars,
        and Miss Vetch is taking the minutes.
      - The Beadle bangs his staff. "Silence for the detectives," he says, "who will now point."
    revisit: The town settles back on its cushions. "Silence for the detectives," says the Beadle. "Again."
    notes: >
      Make the players agree on a name, and say why. A wrong one costs gold, time and their good name, but tells them
      why it was wrong. After a second, the meeting breaks up, and they must find Thursday without a confession.
    hint: Who has a key, and is wet, and uses semicolons? If you cannot say, ask for more time.
    choices:
      mayor:
        do: Accuse Mayor Plumb
        words: mayor, plumb
        again: never
        text: >
          The Mayor rises. "Whoever carried that day off was drenched; ask Wednesday. Do I look drenched?" She shakes
          her wig, and the first three rows disappear. When they can be seen again she is saying, in a small voice,
          that if you must know, she was practising the tuba. Somebody laughs.
        set: hurt-mayor, seen-tuba
        add: {blunders: 1, hours: 2}
        gold: -8
        go: blunder
        bots: rarely
      baker:
        do: Accuse Mr Dunnock
        words: baker, dunnock
        again: never
        text: >
          They make him write out the note on a slate. It takes ten minutes, and has seven apostrophes and nothing like
          the mark in the middle. "I was icing a cake," he says, with his lip trembling. "I've known you all since you
          were buns."
        set: hurt-baker, seen-cake
        add: {blunders: 1, hours: 2}
        gold: -8
        go: blunder
        bots: rarely
      clerk:
        do: Accuse Miss Vetch
        words: clerk, ottoline, vetch
        text: >
          "Who?" says the town. Miss Vetch finishes writing down that she has been accused, blots it, and stands up.
          "There is a procedure," she says. "I raise three objections; you answer them with evidence. Two will do."
        go: first-objection
        bots: often
      edie:
        do: Accuse Edie Sprake
        words: edie, sprake, girl
        again: never
        text: >
          "Yes!" says Edie, and holds out her wrists. Her mother points out that the window was broken from inside,
          that it must have been done with a key, and that Edie is not trusted with the key to the hens. Edie is found
          innocent, and has to be carried out howling.
        set: hurt-edie
        add: {blunders: 1, hours: 2}
        gold: -8
        go: blunder
        bots: rarely
      fleck:
        do: Accuse Honest Fleck
        words: fleck, goblin
        again: never
        text: >
          "No," says Miss Vetch, quite loudly. "He has no key; he is dry; he cannot punctuate." Fleck has to show his
          receipts to prove where he was, and now everybody knows that he is honest. He will never be able to go home.
        set: hurt-fleck, fleck-secret
        add: {blunders: 1, hours: 2}
        gold: -8
        go: blunder
        bots: rarely
      wait:
        do: Ask for a little more time
        words: wait, leave, square, back
        when: not late
        add: {hours: 1}
        text: The town sighs, and gets out its knitting.
        go: square
        bots: never
      beadle:
        listed: no
        do: Accuse the Beadle
        words: accuse Beadle, accuse pigeon, accuse Wednesday, accuse geese, accuse farmer, accuse gargoyle
        text: >
          "Not on the list," says the Beadle, and gently moves your finger back towards the platform. "I'll call that
          a stretch."
        bots: never
    things:
      Mayor Plumb, Mayor:
        text: She has a key round her neck, and a little dry cloud over her head.
        topics:
          the theft, did you do it, alibi: '"Certainly not; I should have had it done."'
        shrug: '"The time for questions is over; this is the time for pointing."'
      Mr Dunnock, baker:
        text: He has a key, and he is wet. He has made himself a label that says SUSPECT'S.
        topics:
          the theft, did you do it, alibi: '"I never," he says. "I don''t think I ever."'
        shrug: Mr Dunnock is too nervous to hear.
      Miss Vetch, Ottoline, clerk, minutes:
        text: She has a key, and her coat on. She has put her chair a little way from the others.
        topics:
          the theft, did you do it, alibi: '"If that is an accusation, you must point; otherwise I can''t minute it."'
        shrug: She writes down your question, and waits for the next.
      Edie Sprake, Edie:
        text: She is dripping pond on the platform. She has no key, but has brought a small suitcase.
        topics:
          the theft, did you do it, alibi: '"Pick me; I''ve prepared a speech."'
        shrug: Edie puts her hand up, as high as it will go.
      Honest Fleck, Fleck, goblin, bars:
        text: Dry, dusty and keyless. He is holding the bars up in front of him, to save trouble.
        topics:
          the theft, did you do it, alibi: >
            "No," says Fleck. "And I can do you that in writing, if you don't want dots."
        shrug: '"Not without my lawyer," says Fleck, "and I''ve sold him."'
      Beadle, staff:
        text: He has the box for fines under one arm, and something hat-shaped under the other.
        topics:
          the rules, pointing, fine: '"Eight gold and an apology if you''re wrong. Twice wrong, and we all go home."'
          time, more time:
            - when: not late
              text: '"You can ask for more. It comes out of your own."'
            - when: late
              text: '"There isn''t any."'
        shrug: '"Silence," says the Beadle, "means you talk."'
      suspects, platform, row: Five of them. Who has a key? Who is wet? Who could have written that note?
      crowd, townsfolk, hall, spectacles, cushions, sandwiches: >
        Everybody has come, and they have all guessed somebody different.

  blunder:
    title: An Awkward Silence
    text: >
      Six hundred people look at you. The Beadle comes round with the box, for there is a fine for wrongful pointing,
      and the apology has to be made in the proper form, which takes half an hour and involves a hat.

      Miss Vetch has stopped writing. She is looking at the clock.
    revisit: >
      This time nobody even brings the hat. The town stands up, tucks its cushions under its arms and goes home, not
      angry, just disappointed. When the hall has emptied, there is one chair on the platform with a puddle under it.
    notes: >
      The fine is 8 gold, or what they have. Each wrong name also fills two of the clock. After the second there are
      no more guesses, but the puddle tells them who it was.
    hint: You have just been told one thing about the thief. Who else does it fit?
    arrive: {remember: wrong-accusation}
    choices:
      again:
        do: Clear your throat and try again
        words: accuse, again, point
        when: blunders < 2
        go: moot
        bots: often
      more:
        do: Slink out and look for more clues
        words: leave, square, investigate
        when: blunders < 2 and not late
        go: square
        bots: rarely
      puddle:
        do: See whose chair it is
        words: puddle, chair, follow
        when: blunders >= 2
        text: It is Miss Vetch's. The minutes are lying on it, and they end, "The Clerk left; it was her fault."
        go: where
    things:
      Beadle, box:
        text: He rattles the box. It sounds as if you are not the first.
        topics:
          the fine, apology, what now:
            - when: blunders < 2
              text: '"You get one more point. I''d think about why that one was wrong."'
            - when: blunders >= 2
              text: '"That''s your lot. I''d look at those chairs before I stack them."'
        shrug: The Beadle is too embarrassed for you to speak.
      hat: It has ears. It says I SPOKE TOO SOON, and it is one size, which is wrong.
      Miss Vetch, Ottoline, clerk:
        when: blunders < 2
        text: She looks like somebody who has been let off, and is not enjoying it.
        topics:
          the clock, time, midnight: '"It is getting on," she says. "I do wish that you would... it is getting on."'
        shrug: '"I have put that you meant well," she says.'
      crowd, people, hall:
        - when: blunders < 2
          text: Somebody at the back is explaining to somebody deaf.
        - when: blunders >= 2
          text: Six hundred dents, where the cushions were.
      chair, puddle, platform:
        when: blunders >= 2
        text: It is the chair at the end, that you kept thinking was empty.

  first-objection:
    title: The First Objection
    minutes: 5
    text: >
      "First," says Miss Vetch. "The window was broken. Anybody with a ladder could have got in; there is no reason to
      look at the three of us who have keys."

      Six hundred heads turn to you, like people watching tennis.
    notes: >
      One try at each objection, and two answered out of three wins. The glass, the cobweb or the gargoyle answers this
      one. Accept any sound argument in the players' own words. With no evidence, they can only bluster.
    hint: You need something to show that nobody came in by the window.
    choices:
      wednesday:
        do: Read out Wednesday's statement
        words: wednesday
        when: has wednesday-statement
        text: '"That is about rain," says Miss Vetch. "We are doing windows."'
        go: second-objection
        bots: rarely
      glass:
        do: Hold up the sliver of glass
        words: glass, sliver
        when: has glass
        text: >
          It was lying in the square, you explain. A window that is broken from outside falls in. "So it was somebody
          with a key," says a farmer slowly, and has to be given a drink of water.
        add: {proved: 1}
        go: second-objection
        bots: often
      note:
        do: Wave the thief's note
        words: note
        text: '"That does not mention the window," says Miss Vetch. "I am almost sure."'
        go: second-objection
        bots: rarely
      cobweb:
        do: Produce the cobweb
        words: cobweb, web
        when: has cobweb
        text: >
          It goes along the front row on a cushion. Nobody climbed through that, and nobody picked the lock. "A key,
          then," says the Beadle. Edie Sprake says a word that she got out of a dictionary.
        add: {proved: 1}
        go: second-objection
        bots: often
      brick:
        do: Put the wet brick on the table
        words: brick
        when: has wet-brick
        text: '"Is that what broke it?" asks the Mayor. You have to say no. It sits there, being a brick.'
        go: second-objection
        bots: rarely
      gargoyle:
        do: Call the gargoyle as a witness
        words: gargoyle, spout
        when: has gargoyle-statement
        text: '"BY THE DOOR," bawls a voice from across the square. "WITH A KEY." That seems to settle it.'
        add: {proved: 1}
        go: second-objection
        bots: often
      bluster:
        do: Thump the table instead
        words: bluster, bluff, shout
        roll: hard STR intimidation alone
        success:
          text: The table falls in half. The town feels that nobody would do that unless they were right.
          add: {proved: 1}
        failure: {text: 'It is a very old, very hard table. "Noted," says Miss Vetch.', damage: 1}
        go: second-objection
        ideas:
          goal: win the point without evidence
          at: crowd, town, table, Miss Vetch, objection
          success: >
            It is not exactly evidence, but the town has not enjoyed anything so much for weeks. The point is yours.
          failure: >
            {hero} finishes with a flourish, and hits a very old, very hard table with it. "Noted," says Miss Vetch.
      inside:
        listed: no
        do: Say that the window was broken from inside
        words: say broken from inside, say inside, say outside, explain window
        when: has glass
        text: >
          All the glass fell out into the square, you explain, and here is some. "So it was somebody with a key," says
          a farmer, and has to sit down.
        add: {proved: 1}
        go: second-objection
        bots: never
    things:
      Miss Vetch, Ottoline, clerk:
        text: She is standing very straight, with her pen ready.
        topics:
          the window, ladder, keys: >
            "If you say that nobody came in by it, you must show me why; a thing, or a witness."
        shrug: '"One objection at a time, please; we are doing windows."'
      window, ladder: When a window is broken from outside, which way does the glass go? And what else was in the frame?
      table: Very old, very thick, and dented by three centuries of people with no evidence.

  second-objection:
    title: The Second Objection
    minutes: 5
    text: >
      "Second," says Miss Vetch. "The note was written by somebody who can hardly spell. It might be a goblin; it
      might, forgive me, be Mr Dunnock. I have never made a spelling mistake in my life."

      "That's true," says Mr Dunnock. "Both bits."
    notes: >
      The semicolon answers this. Edie's marking, the goblin letter and the price card all bring it out, and so does
      the list of suspects, which every party has. A player who spotted that unaided deserves a round of applause.
    hint: Anybody can pretend to spell badly. What did the thief forget to do badly?
    choices:
      almanac:
        do: Quote the almanac
        words: almanac, weather
        when: has almanac
        text: '"Beautifully spelt," agrees Miss Vetch. "What of it?"'
        go: third-objection
        bots: rarely
      marking:
        do: Pass round Edie's marking
        words: edie, marking, semicolon
        when: has marking
        text: >
          The semicolon has a red ring round it, and a tick. "Anyone can get things wrong on purpose," you say, "but
          somebody could not stand to get that wrong." Miss Vetch looks at the tick for rather a long time.
        add: {proved: 1}
        go: third-objection
        bots: often
      frogs:
        do: Unfold the map of frogs
        words: frogs, map
        when: has frog-map
        text: '"Is it your case," asks the Mayor, "that the note was written by frogs?"'
        go: third-objection
        bots: rarely
      samples:
        do: Show how the others really write
        words: samples, letter, card
        when: has goblin-letter or has price-card
        text: >
          You hold your sample beside the note. That is real bad writing, you explain, and it has nothing in it like
          this dot on top of a comma. "It's called a semicolon," says Miss Vetch, before she can stop herself.
        add: {proved: 1}
        go: third-objection
        bots: often
      list:
        do: Hold up her own list of suspects
        words: list, suspects
        text: >
          It has five semicolons. The note has one, with the same neat little tail. "It needed one," says Miss Vetch
          faintly. "I mean, one can see that it would have."
        add: {proved: 1}
        go: third-objection
        bots: rarely
      trap:
        do: Say that the note is badly punctuated
        words: bluff, trick, insult
        roll: hard CHA trickery alone
        success: {text: '"It is NOT," says Miss Vetch. "I checked it twi..." She stops.', add: {proved: 1}}
        failure: '"I couldn''t say," says Miss Vetch, though her pen bends.'
        go: third-objection
        ideas:
          goal: make Miss Vetch give herself away
          at: Miss Vetch, clerk, Ottoline, note, spelling
          success: '"There is nothing wrong with that semicolon," snaps Miss Vetch. "I checked it twi..." She stops.'
          failure: '"I couldn''t say," says Miss Vetch, though her pen bends.'
      semicolon:
        listed: no
        do: Point out the semicolon
        words: show semicolon, point at semicolon, mention semicolon, say semicolon, point out punctuation
        text: >
          There it is, in the middle of the note. And here are five more, with the same neat tail, on her own list.
          "It needed one," says Miss Vetch faintly. "I mean, one can see that it would have."
        add: {proved: 1}
        go: third-objection
        bots: never
    things:
      Miss Vetch, Ottoline, clerk:
        text: She said "spelling mistake" as if she were holding it with tongs.
        topics:
          the note, spelling, writing: >
            "It is shockingly spelt; I don't see that there is anything else wrong with it."
        shrug: '"That is not about the note," says Miss Vetch.'
      spelling, handwriting: HAV is wrong, and THURSDY is wrong. Is there anything in the note that is right?
      pen: It is the same pen that wrote your list of suspects.

  third-objection:
    title: The Third Objection
    minutes: 5
    text: >
      "Third," says Miss Vetch. Her voice is not quite steady. "Suppose that it was somebody with a key, who can
      punctuate. The Mayor has a key; the Mayor can punctuate. What is true of the thief, and of me, and not of her?"

      The hall is so quiet that you can hear a tap dripping. There is no tap.
    notes: >
      The answer is that she is wet. Anything that shows the thief was soaked, or that she is, will do. Then count up:
      with two answered she confesses, and with fewer she walks out.
    hint: Listen to that drip. What was the weather going to be on Thursday?
    choices:
      birthday:
        do: Point out that it was her birthday
        words: birthday, minutes
        when: has old-minutes or presents >= 1
        text: >
          "Then she's the last person who'd steal it," says the Beadle, and everybody nods. Miss Vetch flinches, but it
          is a reason, and not a proof.
        go: verdict
        bots: rarely
      rain:
        do: Read out how the thief got a soaking
        words: weather, rain, wednesday, almanac, gargoyle
        when: has wednesday-statement or has almanac or has gargoyle-statement
        text:
          - when: has wednesday-statement or has almanac
            text: The thief was soaked, you say, and cannot have dried.
          - when: not (has wednesday-statement or has almanac)
            text: The thief came out drenched, you say, and somebody in this hall is still dripping.
          - >
            The Beadle pats the Mayor, and coughs. Then he takes hold of the end of Miss Vetch's sleeve, begs her
            pardon, and wrings out about a pint.
        add: {proved: 1}
        go: verdict
        bots: often
      complaint:
        do: Bring up the complaint about plums
        words: complaint, plums
        when: has complaint
        text: '"Complaints are on Thursdays," says the Mayor, automatically.'
        go: verdict
        bots: rarely
      soggy:
        do: Hand in something that she has touched
        words: sandwich, blotting, soggy, wet
        when: has sandwich or has blotter
        text: >
          It lands on the table with a slap. It has not rained for three weeks, you say, except on one day, and only one
          person has been out in it. A small stream has reached the edge of the platform.
        add: {proved: 1}
        go: verdict
        bots: often
      guess:
        do: Stare hard at her, and hope
        words: stare, guess, look
        roll: hard notice alone
        success:
          text: '"You are wet," says {hero}, in the voice of one who has known all along. And so she is.'
          add: {proved: 1}
        failure: '"You are... shorter," says {hero}. It is true, but the town had hoped for more.'
        go: verdict
        ideas: no
      wet:
        listed: no
        do: Say that she is wet
        words: say she is wet, say wet, you are wet, she is wet, wring sleeve, squeeze sleeve
        when: has wednesday-statement or has almanac or has gargoyle-statement or has sandwich or has blotter
        text: >
          The Beadle pats the Mayor, and coughs. Then he takes hold of the end of Miss Vetch's sleeve, begs her
          pardon, and wrings out about a pint. There has been only one rainy day to get that from.
        add: {proved: 1}
        go: verdict
        bots: never
    things:
      Miss Vetch, Ottoline, clerk, coat, sleeve:
        text: She is holding both her cuffs shut.
        topics:
          the drip, tap, water: >
            "I expect that it is the roof," says Miss Vetch. Everyone looks at the roof, which is dusty.
          the Mayor, difference: '"That is what I am asking you," she says. It sounds almost like please.'
        shrug: '"Answer the objection," she whispers.'
      drip, tap, dripping, floor: It is coming from the platform. It is not coming from the Mayor.

  verdict:
    title: Any Other Business
    minutes: 5
    text:
      - when: proved >= 2
        text: >
          Miss Vetch sits down, with a squelch, and writes something. "The Clerk confessed," she reads. "I am so sorry
          about Mr Fleck. I signed a contract, you see; I am bound until the clock strikes Thursday. He thought that
          rather neat. He is sending for it at midnight."
      - when: proved >= 2
        text: A corner of grey paper has crept out of her pocket, and is winding itself round her wrist.
      - when: proved < 2
        text: >
          "Not proven," says the Mayor, "and I never thought it was. Miss Vetch has been with us for years. Months,
          anyway." The town argues about it for an hour, and it is some time before anyone notices that nobody is
          taking the minutes.
    notes: >
      If she has confessed, she has time for a question or two before the contract drags her off. It will not let her
      name the hiding place, but she does her best: say "well" just as she does. If not, she has slipped away, and the
      argument fills two of the clock.
    hint: Miss Vetch knows where it is. If she is here, listen to how she does not tell you. If she is not, run.
    arrive:
      - {when: proved = 3, text: 'Three out of three. The town stamps its feet, and passes a hat round.', gold: 10}
      - {when: proved < 2, add: {hours: 2}}
    choices:
      who:
        say: Who is sending for it?
        words: who, master, contract
        when: proved >= 2
        text: >
          "Master Overmorrow; a sorcerer. He collects things that make one day follow another. I was to send it by the
          carrier, but the carrier comes on Thursdays. Neither of us had thought of that."
        bots: often
      where:
        say: Where is Thursday?
        words: where, hidden, thursday
        when: proved >= 2
        text: >
          The grey paper tightens. "Clause four; I am not allowed to say. All I can say is, well." She looks at you
          extremely hard. "Well," she says. "There it is."
        bots: often
      hold:
        do: Get a grip on that grey paper, and pull
        words: pull, paper, rip, tug
        when: proved >= 2
        roll: STR athletics
        success:
          text: >
            It is like holding a horse by the tail. {hero} is towed twice round the platform, and comes away with one
            corner. It says "...the bailiff's warrant is good on Wednesday only".
          gain: torn-corner
        failure: {text: 'It cracks like a whip. {hero} lands in the third row, on somebody''s knitting.', damage: 1}
        bots: often
        ideas:
          goal: get a piece of the contract
          at: paper, contract, wrist, pocket
          success: One corner comes away. It says "...the bailiff's warrant is good on Wednesday only".
          failure: The paper cracks like a whip. {hero} lands in the third row, on somebody's knitting.
      arm:
        do: Take her gently by the arm
        words: arrest, grab, leave, onward
        when: proved >= 2
        text: >
          Every candle turns grey, and goes out. Something whisks her through your fingers like a letter through a
          door. "I have to sign for it!" she calls, from outside.
        go: where
      after:
        do: Run after her
        words: chase, follow, square
        when: proved < 2
        go: where
    things:
      Miss Vetch, Ottoline, clerk:
        when: proved >= 2
        text: She looks dreadful, and about a stone lighter.
        topics:
          why, her reason, birthday: >
            "It is a very small reason; I would rather not say it in front of six hundred people."
          Fleck, the note, goblins: '"It is the worst thing that I have ever written; and not only the spelling."'
          the window, glass: >
            "I did it with a ruler. Then I had to go down and sweep up; I couldn't leave it like that."
          midnight, the bailiff: '"There will be somebody with a warrant. I should go soon; I should go now."'
        shrug: The grey paper tightens. "Clause nine," she gasps. "No chatting."
      grey paper, paper, pocket, wrist:
        when: proved >= 2
        text: It is covered in tiny writing, and the writing is moving, like ants.
      minutes, chair:
        - when: proved >= 2
          text: They are right up to date. The last line is "The detectives looked at the minutes."
        - when: proved < 2
          text: The chair is empty, and so wet that it shines. The door is still swinging.
      candles: The flames are all leaning away from the square.

  # ---- Thursday ----

  where:
    title: Nearly Midnight
    text:
      - >
        Miss Vetch is nowhere to be seen, and this time it is because she is not there. The square lies empty under
        the moon. There are the stalls, the horse trough, the covered well, the barrel organ and the hollow statue.
        There are the doors of the bakery, the inn and the tower.
      - >
        Somewhere, something heavy has begun to tick. Up on his balcony, Wednesday is looking at his watch.
    notes: >
      The well. The frogs, the wet brick, the echoing plums, the gargoyle's squeak and Ottoline's own "well" all point
      to it, so have the players read their clues again. There are two guesses. A wrong one fills one of
      the clock. Failing still finds it, and fills two more.
    hint: Read your clues again. Where could it rain for three weeks without anybody seeing?
    puzzle:
      question: >
        There is time to break open one hiding place, or two if you run. Where has she put a whole wet, noisy day?
      answers: [the well, down the well, in the well, inside the well, down a well, in a well, down well, in well,
                covered well, in the covered well, down the covered well, old well, town well, bottom of the well,
                at the bottom of the well, in the bottom of the well, well in the square, open the well, try the well]
      tries: 2
      roll:
        skill: notice
        grade: hard
        sight: no
        advantage_when: has frog-map or has wet-brick or has complaint or has drip-tray
      hints:
        - It has been raining wherever Thursday is, and all that water has had to go somewhere deep.
        - It has an echo, frogs like it, and its handle squeaks.
      wrong: {text: 'You get it open, and find dust, and one very dry spider.', add: {hours: 1}}
      solved:
        text:
          - >
            The padlock is hanging open. You heave up the lid, and a warm wet wind comes out, smelling of plums. Far
            below, sixty-one frogs are singing.
          - {when: tried-well, text: '"They did SAY," the Beadle is telling somebody. "I told them to make a note."'}
        go: well
      failed:
        text: >
          You have taken the barrel organ to pieces and are halfway up the statue when a frog goes by, in a hurry, and
          squeezes under the lid of the well. Oh.
        set: outguessed
        add: {hours: 2}
        go: well
    things:
      stalls, awnings, square, moon: You can see under every one. A whole day would stick out at the ends.
      horse trough, trough: It would hold about an hour of rain. There have been three weeks of it.
      well, covered well: It has a lid, a handle and a little roof. The lid is shut.
      barrel organ, organ: It has a handle that goes round, and a cupboard. You would not call it deep.
      statue: He is hollow, and would echo. But he is only as deep as his boots, and they are dry.
      doors, bakery, inn, tower: >
        All shut. And people have been in and out of them for three weeks, without getting rained on.
      ticking, tick: It seems to come up through your boots.
      Wednesday, balcony, watch:
        text: He is holding on to the rail with both hands.
        topics:
          Thursday, hiding place, where she is: >
            "She'll be raining, wherever she is!" he calls. "It's got to be going somewhere!"
          time, midnight: '"Don''t ask! Just hurry up!"'
          Miss Vetch, clerk: '"Went under the awnings! I heard a squeak!"'
        shrug: '"I''m nearly over!" calls Wednesday. "Read your clues!"'

  well:
    title: Down the Well
    minutes: 5
    text:
      - >
        The rain begins about six feet down. The bucket has gone to the bottom, and the rope is as slippery as an eel.
        There is a grey light down there, and a sound of people selling things.
      - when: did goblin-friend
        text: Midge of Underfoot is already hanging from the handle. "It's a WINCH," she says, with shining eyes.
    notes: Every way gets the party down, and failure only hurts. There is no coming back, so let them heal first.
    hint: Use whatever you are best at, and see to your wounds before you go.
    choices:
      midge:
        do: Let Midge wind you down
        words: midge, winch
        when: did goblin-friend
        text: She lowers you as gently as an egg, and stays at the top with the bucket, in case of enemies.
        set: midge-above
        go: thursday
        bots: often
      rope:
        do: Climb down the rope
        words: rope, descend
        roll: STR athletics
        success: '{hero} goes down hand under hand, and holds the end steady.'
        failure: {text: 'It is a much quicker way down than {hero} had intended.', damage: 2}
        go: thursday
        ideas:
          goal: get down the well
          at: well, rope, bucket, shaft, bricks, wall, handle, winch
          success: Down you go, through warmer and warmer rain, and arrive the right way up.
          failure: It works beautifully for the first six feet. {hero} does the rest in one go.
      bricks:
        do: Pick your way down the brickwork
        words: bricks, wall, footholds
        roll: AGI acrobatics
        success: Somebody has been this way every night, and has numbered the footholds.
        failure: {text: 'The ninth foothold is a frog.', damage: 2}
        go: thursday
      float:
        do: Float down under a Mystic Shield
        words: float, parachute
        cast: Mystic Shield
        success:
          text: It fills like an umbrella, and you drift down with your toes turned out. It is still up when you land.
          to: party
          effect: shielded
          go: thursday
        failure: It blows inside out.
        bots: often
      slide:
        do: Freeze the rain into a helter-skelter
        words: slide, ice
        cast: Freeze Touch
        success: {text: 'It goes round eleven times. It is hard to arrive looking stern.', go: thursday}
        failure: It hails, briefly, on {hero}.
      shout:
        listed: no
        do: Shout down the well
        words: shout down well, shout hello, call Ottoline, call Thursday
        text: There is a pause. "The office is closed," says a small voice, a long way down, and blows its nose.
        bots: never
    things:
      well, shaft, rain: It is the only well that you have met where the water comes in at the top.
      rope: It would take a good strong grip.
      bucket, handle, winch: Squeak, says the handle. So that was that.
      bricks, brickwork, wall, footholds: Some of the bricks stick out, and have little chalk numbers on them.
      light, sound, voices, bottom: '"Ripe plums!" calls somebody, a long way down. "Ums! Ums!"'
      frogs: They are sitting all the way down, like people on a stair at a party.
      lid, padlock: It was opened with a key, and the key has been hung on a nail.
      Midge:
        when: did goblin-friend
        text: Her feet are nearly touching the ground. She has been eating.
        topics:
          the winch, handle, going down: '"Down''s my best direction," says Midge.'
        shrug: '"Is it about the winch?" says Midge. "Then I don''t know."'

  thursday:
    title: Thursday
    text:
      - >
        At the bottom of the well it is Thursday. It goes on for about forty yards: wet awnings, plums, the ghosts of
        shoppers. In the middle a stout wooden woman lies asleep on a barrow. Somebody has tucked a cardigan round
        her.
      - >
        Ottoline Vetch is sitting on the shaft, in the rain. "It's my birthday," she says. "This one. I don't mind
        people not noticing me; I only mind it once a year. And Master Overmorrow came to me in a dream, and knew my
        name. He said that if it never came, then nobody would have forgotten it."
      - when: proved < 2
        text: >
          A strip of grey paper is wound tight round her wrist. "My contract," she says. "I am his apprentice until the
          clock strikes Thursday; he thought that rather neat. He is sending for it at midnight."
      - when: lent-hanky
        text: She is holding your handkerchief. It has been used now.
      - when: wished
        text: >
          Your wishing coin is lying on Thursday's hat. "It hit me first," says Ottoline. "I wished too; I hope that
          you don't mind."
      - when: frog-promise
        text: You count the frogs, as you promised. Sixty. You ask again, and Gerald comes out from under a plum.
      - when: dorcas-captive
        text: '"He told me about you," she adds. "He has a girl called Dorcas, behind a door. You were there."'
      - when: not late
        text: >
          A grey door is standing among the stalls, with no wall round it. You have got here first. Something on the
          other side is only now wiping its feet.
      - when: late
        text: >
          A grey door is standing among the stalls, with no wall round it. You are late: it is already ajar, and
          somebody has been out and chalked a line from the barrow to the sill.
    notes: >
      She is wrong: this year, three people remembered. Any one of their presents wins her over with no roll, and she
      then helps against the bailiff. Kind words can do it too, though it is harder for heroes who lost Dorcas. A party
      that is not late can also lay an ambush, and one with three segments to spare can get its breath back.
      Moving the barrow hurts the bailiff a little, and makes up for a late party's lost round.
    hint: Did anybody remember her birthday? If you can prove it, now is the time to spoil the surprise.
    arrive:
      when: hours <= 9
      text: In fact, you have time to sit down and eat a plum. It is three weeks old, and perfectly fresh.
      to: party
      heal: 2
      effect: inspired
    choices:
      presents:
        do: Spoil the surprise
        words: present, cake, card, tuba, birthday
        when: presents >= 1
        text:
          - when: has candle
            text: You give her the candle, and tell her about the sugar filing cabinet.
          - when: has music
            text: You show her the music, with "BREATHE, Hortensia" pencilled over the high note.
          - when: has card
            text: You hand her the card. Glitter runs down her wrists. She reads it twice, and touches the semicolon.
          - >
            "Somebody remembered?" says Ottoline. "Somebody remembered, and I've put it down a WELL?" She pushes back
            her sleeves. "He is not having it. It's mine."
        set: on-side
        bots: often
      wish:
        say: Happy birthday, Ottoline.
        words: wish, comfort, persuade
        when: not on-side
        roll:
          skill: persuasion
          advantage_when: has old-minutes or lent-hanky or wrist-eased or hugged
          disadvantage_when: dorcas-captive
        success:
          text: >
            She opens her mouth to say that it doesn't count if you have been told. "Oh," she says. "It does, a bit."
            She gets up, and stands between the barrow and the door.
          set: on-side
        failure: '"Thank you; but I did have to tell you." She goes on looking at her shoes.'
        ideas:
          goal: win Ottoline over
          at: Ottoline, Miss Vetch, clerk
          success: >
            Ottoline looks up. "You did that for me," she says, "on purpose." She gets off the barrow, and stands
            between it and the door.
          failure: '"Thank you; but I did have to tell you." She goes on looking at her shoes.'
      tear:
        do: Tear her contract the way Dorcas said
        words: tear, contract, postcard
        when: has dorcas-postcard
        text: >
          From the bottom left, it goes like wet lettuce. Ottoline rubs her wrist. "Somebody got away from him?" she
          says. "And sends postcards?" Behind the door, something that was running on that contract misses a tick.
        set: on-side, contract-torn
        bots: often
      wrist:
        do: See to her poor wrist
        words: wrist, doctor, treat
        who: Healer
        when: not contract-torn
        roll: INT
        success:
          text: >
            {hero} works a dock leaf in under the grey paper, and asks how long it has been hurting. "Nobody has asked,"
            says Ottoline. "Since the start." She gets out the Town Hall first-aid tin, and insists on doing you too.
          set: wrist-eased
          to: party
          heal: 1
        failure: The grey paper tightens, and gives {hero} a paper cut. "It does that," says Ottoline.
        bots: often
        ideas: no
      barrow:
        do: Drag the barrow to the far end of the day
        words: barrow, drag, push, move
        roll: STR athletics
        success:
          text: >
            A whole day weighs about what you would expect. {hero} hauls it back to early morning, and sinks it to the
            axle in plums. Whoever wants it is in for a long, wet walk.
          set: barrow-back
        failure: {text: 'It goes one yard, and that yard has {hero}''s foot in it.', damage: 1}
        bots: often
        ideas:
          goal: get the barrow away from the door
          at: barrow, wheel, shaft, Thursday
          success: The barrow ends up at the far end of the day, up to its axle in plums. It is a long, wet walk away.
          failure: The barrow goes one yard, and that yard has {hero}'s foot in it.
      ambush:
        do: Rig an awning over the grey door
        words: ambush, awning, trap
        when: not late
        roll: AGI tinkering
        success: {text: 'There are three weeks of rain in it. {hero} ties it off with a bow.', set: awning}
        failure: {text: 'There were three weeks of rain in it. {hero} has had them.', effect: rattled}
        ideas:
          goal: set a trap at the grey door
          at: door, awning, trap, stalls
          success: >
            When {hero} has finished, three weeks of rain are hanging over the door in an awning, tied off with a bow.
          failure: It jogs the awning. There were three weeks of rain in that, and {hero} has had them.
      door: {do: Face whatever is at the door, words: 'door, onward, knock, open, ready', go: warrant}
      plum:
        listed: no
        do: Eat a plum
        words: eat plum, take plum, buy plum
        text: It tastes of the day before Friday. You had forgotten how good that was.
        bots: never
      rouse:
        listed: no
        do: Wake Thursday up
        words: wake Thursday, wake woman, shake Thursday
        text: >
          "Not till she is on her rail," says Ottoline, "unless you insult her prices; I have never had the heart."
        bots: never
      hug:
        listed: no
        do: Give Ottoline a hug
        words: hug Ottoline, hug clerk, hug Vetch, hug her
        text: It is like hugging the washing. She stands quite still, in case it is meant for somebody else.
        set: hugged
        bots: rarely
    things:
      Thursday, wooden woman, basket:
        text: >
          She has red cheeks, a basket of plums and rain coming out of her hat. She will not wake until she is on her
          rail.
        shrug: '"Four a penny," murmurs Thursday, and turns over.'
      barrow, wheel, shaft: It is solid oak, and parked much too near that door. Somebody strong could shift it.
      cardigan: It has a name tape, "O. Vetch". It has been tucked in at the corners.
      awnings, stalls, rain: >
        The awning over the grey door is sagging with three weeks of rain. It is held up by one string.
      plums, cheeses: The plums are perfect. The cheeses are the hard kind, and would roll well.
      ghosts, shoppers:
        text: They are everybody who would have come. One of them is the farmer, and he has sold his geese.
        topics:
          prices, bargains, market: They all turn round at once. They would trample anything for a bargain.
        shrug: '"Just looking, thank you," says a ghost.'
      grey door, door, sill, chalk line: >
        It is the same from both sides, and ticks. There is a brass plate: NO HAWKERS, NO TOMORROWS.
      frogs: All sixty-one, and they have never been so happy.
      grey paper, wrist:
        when: not contract-torn
        text:
          - {when: not wrist-eased, text: It has rubbed her wrist quite raw. A Healer would not like the look of it.}
          - {when: wrist-eased, text: 'It is chewing the dock leaf, and not enjoying it.'}

  warrant:
    title: The Bailiff
    minutes: 0
    text:
      - >
        He is eight feet of grey clockwork in a bowler hat, and he puts up an umbrella before he steps through. Behind
        him you glimpse a corridor lined with stopped clocks.
      - >
        "Collecting. One. Thursday," he says, and shows a warrant. "Master Overmorrow. Regrets. Any inconvenience." His
        hand closes on the barrow.
      - when: stamped
        text: >
          He starts to stick a lot number on you as well, and sees the purple stamp. "Exempt," he says, and touches
          his hat.
      - when: not contract-torn
        text: '"On delivery. The apprentice. Goes free. Otherwise. She serves. Her full. Term."'
    notes: >
      Three ways on. They can fight. They can let him have Thursday, which frees Ottoline and ends the adventure,
      though getting it back into the clock would free her too. Or, with the grey letter or a corner of the contract,
      they can point out that his warrant is for Wednesday, and down here it is Thursday. The corner alone makes it
      harder. If a player thinks of it unprompted, do not ask for the roll.
    hint: A warrant is good for one day only, if you have anything in writing to say which. What day is it, down here?
    choices:
      fight: {do: Take hold of the other end of the barrow, words: 'fight, attack, stop', go: collection, bots: often}
      date:
        do: Query the date on his warrant
        words: date, warrant, wednesday, argue
        when: has grey-letter or has torn-corner
        roll: {skill: lore, grade: hard, alone: yes, advantage_when: on-side, disadvantage_when: not has grey-letter}
        success:
          text: >
            "Good on Wednesday only," says {hero}. "What day would you say it was, just here?" The bailiff looks at the
            plums. Something inside him goes spang. "I will. Call again. Yesterday," he says, and walks backwards
            through the door.
          go: midnight
        failure:
          text: '{hero} gets the days muddled, and proves that it is Sunday. "Objection. Noted," says the bailiff.'
          go: collection
        bots: rarely
        ideas:
          goal: find a hole in the warrant
          at: warrant, date, paperwork
          success: >
            The bailiff has to read his own warrant. It says Wednesday. He looks at the plums, and something inside
            him goes spang. "I will. Call again. Yesterday," he says, and walks backwards through the door.
          failure: '"Objection. Noted," says the bailiff, and puts the warrant back in his hat.'
      yield:
        do: Give up Thursday, to set Ottoline free
        words: bargain, surrender, deal
        when: not contract-torn
        go: friday-market
        bots: rarely
      splash:
        listed: no
        do: Splash the bailiff
        words: splash bailiff, throw water, soak bailiff, kick puddle, wet bailiff, splash water
        roll: hard AGI
        success:
          text: It goes in under the umbrella, and up one trouser leg. Something in there begins to squeak.
          set: splashed
        failure:
          text: He tilts the umbrella one inch, and {hero} gets it all back.
          effect: rattled
        go: collection
        bots: rarely
      bribe:
        listed: no
        do: Offer the bailiff a bribe
        words: bribe bailiff, pay bailiff, offer gold, offer cheese, buy Thursday
        text: '"I am. Not permitted. To want. Things," says the bailiff, a little sadly.'
        bots: never
    things:
      The Bailiff, bailiff:
        text: He has a key in his back, and a spot of rust on his chin that he has tried to cover with boot polish.
        topics:
          his name, who are you: '"Bailiff. Number. Four. There was. A puddle. We do not. Discuss. One to three."'
          the warrant: '"All. In. Order," he says. His thumb is over the top corner.'
          the umbrella, rain, water: '"Purely. Decorative," says the bailiff, and moves further under it.'
          Overmorrow, master, corridor, clocks: '"The master. Is not. At home. To questions. Or. Mornings."'
          Ottoline, apprentice, contract, term:
            - when: not contract-torn
              text: >
                "Until. The clock. Strikes Thursday. By any. Means." He seems to wish that he had not said the last
                part.
            - when: contract-torn
              text: '"That file. Has been. Mislaid."'
        shrug: '"Enquiries. In. Writing," says the bailiff.'
      warrant:
        - when: not (has grey-letter or has torn-corner)
          text: >
            It is long, grey and stamped. You would need something else in his master's writing to pick a hole in it.
        - when: has grey-letter or has torn-corner
          text: It is just as you read. It is good for one day of the week, and no other.
      umbrella, bowler hat, hat: Not one drop has touched him. He is going to a lot of trouble about that.
      corridor, clocks, grey door, door: There are hundreds of clocks, and not one of them is getting anywhere.
      barrow, Thursday, hand: She is sleeping through it. He has already stuck a label on her clog.

  collection:
    title: The Collection
    text:
      - >
        "Obstruction," says the bailiff, and there is a tramp of brass feet behind him. He begins to wheel Thursday
        towards the door, one tick at a time, holding the umbrella very carefully over his own head. Far above, the
        town clock clears its throat.
      - when: heroes >= 3
        text: As there are several of you, he whistles, and something long and grey comes out on a clockwork lead.
      - when: dorcas-captive and did lost-the-bell
        text: From his belt hangs a plain brass handbell. You have heard it before.
      - when: rules plans
        text: >
          "Plus. Costs," he adds. Brass hands begin unscrewing the middle of the afternoon, and wrapping it in
          newspaper. "That's teatime!" cries Ottoline. "That's when there would be cake! You'll never knock those
          porters down; just make them drop it!"
    notes: >
      The one hard fight. The rest stop when the bailiff does, and rain is his weakness. The barrow fills one segment
      as each round begins, so he reaches the door in round 7. If the party is late he has one segment's start, which
      a flattered Wednesday cancels unless he has dragged already, and so does moving the barrow. A late party that
      also blundered at the meeting or the well is surprised. Friends arrive in rounds 2 and 3. With plans, his
      porters take turns to carry off teatime, and are too solid to be worth felling. Somebody must break that plan
      each round while the rest go for the bailiff. Without teatime, the party is paid 10 gold less.
    hint: He is made of clockwork, and he did not bring that umbrella for show.
    arrive:
      - when: late and (blunders >= 1 or proved < 2 or outguessed)
        text: You have been running since the meeting, and he has caught you without your breath.
        surprised: heroes
      - {when: late, text: 'You were late, and he has had a start.', add: {barrow: 1}}
    fight:
      enemies:
        - enemy: bailiff
          name: The Bailiff
          hp: 5, 10, 15, 22, 26, 30
          2d6: {dl: '4, 4, 5', hp: '4, 9, 13, 18, 21, 25'}
          with_plans: {hp: '4, 7, 10, 15, 18, 21', 2d6: {hp: '4, 6, 9, 13, 16, 19'}}
        - enemy: removal-man
          count: 1, 1, 1, 3
          dl: 3, 5
          2d6: {count: '1, 1, 1, 2, 2, 3', dl: '3, 4, 4, 5'}
          with_plans: {count: '1, 2, 2, 2, 3', dl: 3, hp: '4, 7, 11, 16, 19, 22', 2d6: {dl: 3}}
        - {enemy: grey-hound, when: heroes >= 3, dl: '4, 4, 4, 5', 2d6: {dl: '4, 4, 5, 6'}, with_plans: {dl: 4, hp: 2}}
      leader: bailiff
      stake:
        clock: teatime
        by: removal-man
        every: 2
        trick:
          shows: is carrying off some of teatime
          says: '{who} takes a quarter of an hour through the grey door, and comes back for more.'
          broken: '{who} drops it. It smells of toast, and rolls back where it belongs.'
      friends:
        - name: Big Maureen
          when: rules plans and maureen-coming
          joins: 3
          does:
            - {target: weakest enemy, damage: 1, says: '{who} clobbers {target}, and sighs happily.'}
            - {target: weakest ally, heal: 1, says: '{who} puts a spoonful of honey in {target}, spoon and all.'}
        - name: Ottoline
          when: rules plans and on-side
          joins: 2
          does:
            - {target: weakest ally, effect: shielded, says: '{who} stamps {target} EXEMPT. It is legally binding.'}
            - target: all enemies
              effect: distracted
              says: '{who} hands each of them a form, to be done in capitals.'
      choices:
        umbrella:
          do: Snatch his umbrella
          words: umbrella, brolly, grab
          roll: AGI acrobatics
          success:
            text: Thursday comes down on him, all of it. You can hear him going orange.
            target: bailiff
            enemy_damage: 3
            break_plan: yes
          failure: {text: 'It shuts on {hero}''s head, and opens again.', damage: 1}
          ideas:
            goal: let the rain get at the bailiff
            at: umbrella, brolly
            success: >
              The umbrella goes one way and the bailiff the other. Thursday comes down on him, and you can hear him
              going orange.
            failure: The umbrella shuts on {hero}'s head, and opens again.
        cheese:
          do: Bowl a cheese at his knees
          words: cheese, roll, throw
          roll: STR athletics
          success:
            text: It is a hard cheese. He says so, on the way down.
            target: bailiff
            enemy_damage: 2
            enemy_effect: distracted
            break_plan: yes
          failure: It is a soft cheese.
        cry:
          do: Cry "Brass, going cheap!"
          words: shout, sell, crowd
          when: enemies >= 2
          roll: easy CHA trickery
          success:
            text: A whole Thursday's worth of ghostly shoppers closes in, and starts unscrewing things.
            target: removal-man
            enemy_damage: 3
            break_plan: yes
          failure: The shoppers say that they have seen it cheaper.
        hat:
          do: Put an Arcane Bolt through his hat
          words: hat, bowler
          cast: Arcane Bolt
          success:
            text: It goes in at the front and out at the back. The rain finds both holes, and he sings like a kettle.
            target: bailiff
            enemy_damage: 2
          failure: You have fried a plum.
        kettle:
          do: Call a tea break for the porters
          words: tea, kettle, break
          when: teatime >= 1 and teatime < 3
          roll: easy INT trickery
          success:
            text: They cannot have a tea break without a teatime. They go and fetch some back, grumbling.
            add: {teatime: -1}
            target: removal-man
            break_plan: yes
          failure: '"We. Had. One. Last. Year," comes the answer.'
        unwind:
          listed: no
          do: Pull the key out of his back
          words: pull key, take key, steal key, turn key, unwind bailiff
          roll: hard AGI tinkering
          success:
            text: It will not come out, but it will go backwards. "Noitcurtsbo," says the bailiff, and sags.
            target: bailiff
            enemy_damage: 2
            break_plan: yes
          failure:
            text: The key goes round, and so does {hero}.
            damage: 1
          bots: rarely
      rounds:
        1:
          - add: {barrow: 1}
          - when: awning
            text: He walks under the awning. {rogue} pulls the bow. It is not a big enough umbrella.
            target: bailiff
            enemy_damage: 1
            enemy_effect: distracted
          - when: barrow-back
            text: He has forty yards to drag her, through the thick of the rain, and it is getting in at the knees.
            target: bailiff
            enemy_damage: 1
          - when: splashed
            text: His wet leg has started to rust, and he has to walk in a curve.
            target: bailiff
            enemy_effect: distracted
          - when: contract-torn
            text: With the contract torn, nobody is sure whose orders these are. The brass feet stop to find out.
            target: removal-man
            enemy_effect: paralysed
        2:
          - add: {barrow: 1}
          - when: dorcas-captive and did lost-the-bell
            text: He rings the Waking Bell. TING. In a well, it is like being the clapper.
            to: party
            damage: 1
          - when: maureen-coming
            text: '"Mind below," says Big Maureen, and comes down the well without troubling the rope.'
            enemy_damage: 2
          - when: midge-above
            text: '"ENEMIES!" shrieks Midge, far above, and lets go of the bucket.'
            target: bailiff
            enemy_damage: 1
        3:
          - add: {barrow: 1}
          - when: not rules plans
            text: The barrow is halfway to the door. The bailiff swings it round him, and it takes you in the shins.
            to: party
            damage: 1
          - when: on-side
            text: Ottoline walks up to him, quite unnoticed, and takes a screw out of his back. She gives him a receipt.
            target: bailiff
            enemy_damage: 1
        4:
          - add: {barrow: 1}
          - when: goose-friend
            text: A goose comes down the well, neck first. Somebody is bothering one of hers.
            target: bailiff
            enemy_damage: 1
          - when: heroes >= 3 and not rules plans
            text: He charges extra for groups, and reads you the small print. It comes out like flung gravel.
            to: party
            damage: 1
        5:
          - text: Overhead, the clock begins to strike twelve. The wheel of the barrow is almost at the sill.
            add: {barrow: 1}
          - when: late and not (wednesday-friend or barrow-back)
            text: It is now or never.
        6:
          - when: late and not (wednesday-friend or barrow-back)
            text: Twelve. The barrow bumps over the sill.
            add: {barrow: 1}
            go: threshold
          - when: late and wednesday-friend
            text: Eleven, says the clock, and then nothing. Wednesday is dragging, as hard as he can. One more round!
          - when: late and barrow-back and not wednesday-friend
            text: Eleven. The wheel is so clogged with plums that it sticks on the sill. One more round!
          - when: not late
            text: Ten. Eleven. There is time for one more try!
            add: {barrow: 1}
        7:
          - text: Twelve. The barrow bumps over the sill.
            add: {barrow: 1}
            go: threshold
      won:
        text: >
          "Your. Custom. Is. Important. To," says the bailiff, and stops. The grey door takes back what is left of its
          staff, and folds itself up like a letter.
        go: midnight
      lost:
        text: You are stamped, listed and stacked to one side. The rain brings you round, just too late.
        go: threshold
      fled:
        text: You run, but Thursday is only forty yards wide, and it brings you round again to the grey door.
        go: threshold
    things:
      The Bailiff, bailiff:
        text: When he stops, they all stop. He flinches at every drip.
        topics:
          the umbrella, rain, water: '"Do. Not. Touch. The umbrella."'
          teatime, costs:
            when: rules plans
            text: '"See. The porters. About. That."'
        shrug: '"Your call. Is. In. A queue," says the bailiff.'
      porters, brass feet, apron:
        text: Good solid brass. It would fetch a lot, at a market.
        topics:
          tea, a break: They slow down for a moment, wistfully.
        shrug: '"Mind. Your. Backs."'
      Grey Hound, hound, dog, lead:
        when: heroes >= 3
        text: It is mostly springs. It has been wound up for a walk since last winter.
        shrug: '"Woof," it says, and then, "Tick."'
      umbrella, bowler hat, hat: He has only one hand for it, and the other is busy with the barrow.
      barrow, Thursday, wheel: One tick nearer the door every time you look.
      teatime, afternoon, newspaper:
        when: rules plans
        text: It is golden, and about the size of a sofa. You can hear the spoons.
      cheeses, plums, stalls, shoppers, ghosts: >
        The cheeses are as hard as cannonballs. The shoppers are watching for anything going cheap.
      grey door, door, sill: It is holding itself open, like a footman.
      bell, handbell, belt:
        when: dorcas-captive and did lost-the-bell
        text: The Waking Bell. There is still a bit of goblin candle on it.

  threshold:
    title: The Grey Door
    minutes: 0
    text:
      - >
        The bailiff is through, and the barrow is through, and the door is closing. All that is left on this side is
        one wooden foot, with a painted clog on it. The stalls are going out one by one.
      - when: dorcas-captive
        text: Somewhere along that corridor, behind one of the doors, somebody is knocking.
    notes: >
      One last chance, and say so: there is time for one try, or two if Ottoline is on their side and has her foot in
      the door. Heroes who lost Dorcas can call to her first, which gives them advantage.
    hint: Choose what you do best, and help each other. There may be no second try.
    arrive:
      - when: on-side
        text: Ottoline puts her own foot in the door. "I can give you two tries," she says. "Ow; possibly."
        add: {tries: 1}
    choices:
      dorcas:
        do: Shout to Dorcas that you are coming
        words: dorcas, call, promise
        when: dorcas-captive
        text: >
          The knocking stops. "You'd BETTER be," says a faraway voice. A green spark comes skipping out of a keyhole,
          and the bailiff's knees lock.
        set: dorcas-helped
        bots: often
      haul:
        do: Haul on the foot
        words: pull, tug, foot
        roll: {skill: athletics, grade: hard, advantage_when: dorcas-helped}
        success: {text: 'She comes out like a cork, on top of {hero}. The door slams on nothing.', go: midnight}
        failure:
          - {text: 'The clog comes off.', add: {tries: -1}}
          - {when: tries < 0, go: six-day-week}
        ideas:
          goal: get Thursday back through the door
          at: Thursday, foot, clog, door, barrow, bailiff
          success: >
            For a moment it could go either way. Then Thursday comes out like a cork, on top of {hero}, and the door
            slams on nothing.
          failure: Thursday slides another inch the wrong way, and the door takes up the slack.
      dart:
        do: Dart in and swap her for a marrow
        words: swap, steal, marrow
        roll: {skill: stealth, grade: hard, advantage_when: dorcas-helped}
        success: {text: 'It is about the same weight. {hero} is out again before he has signed for it.', go: midnight}
        failure:
          - {text: 'The door is narrower than it was, and the marrow is not.', add: {tries: -1}}
          - {when: tries < 0, go: six-day-week}
      wake:
        do: Think what would wake a market day
        words: wake, think, plums
        roll: {skill: lore, grade: hard, advantage_when: dorcas-helped}
        success:
          text: >
            "I can get plums cheaper at Much Dawdling," says {hero}. Thursday sits bolt upright. "You can NOT," she
            says, and marches back through the door to argue.
          go: midnight
        failure:
          - {text: '{hero} does a cockerel. Thursday turns over.', add: {tries: -1}}
          - {when: tries < 0, go: six-day-week}
      tickle:
        listed: no
        do: Tickle Thursday's foot
        words: tickle foot, tickle Thursday, tickle
        roll: {attribute: AGI, grade: hard, advantage_when: dorcas-helped}
        success:
          text: She kicks like a mule. The barrow goes one way, with the bailiff in it, and she comes the other.
          go: midnight
        failure:
          - text: It is, after all, a wooden foot.
            add: {tries: -1}
          - when: tries < 0
            go: six-day-week
        bots: rarely
    things:
      foot, clog, Thursday: >
        It has a plum painted on the toe. It would make a good handle, and it twitches when anybody mentions prices.
      grey door, door, gap, corridor: The gap is as wide as a thin Rogue, and getting no wider.
      The Bailiff, bailiff, barrow:
        text: He has his back to you, and is looking for somewhere to sign.
        shrug: '"This counter. Is. Closed."'
      stalls, marrow: The last stall has one marrow on it, just about the size of a day.
      knocking, Dorcas:
        when: dorcas-captive
        text: Three knocks and a kick. You would know that temper anywhere.
        shrug: It is too far for talking. You would have to shout.

  midnight:
    title: Thursday at Last
    text:
      - >
        You take Thursday up the well in the bucket, and up the tower at a run. Wednesday is purple with holding on.
        He lets go, she trundles out along the rail, shakes her basket, and all over Market Chiming it begins to rain.
      - when: late
        text: She is ten minutes late. She will be ten minutes late every week from now on, and blames you.
      - when: teatime >= 3
        text: There is a square hole in her, at about four o'clock.
      - when: rules plans and visited collection and teatime < 3
        text: She is all there, teatime included. Ottoline counts her twice.
      - >
        The town comes out in its nightshirts and stands with its mouth open. So does the gargoyle on the tower. Then,
        one at a time, people notice Ottoline. It is the first time that they have all done it at once. She tells them
        everything, in order, under headings.
      - when: found-shoe
        text: Saturday has both shoes on, and will be arriving early this week, at a run.
      - when: moustache
        text: Nobody will see the moustache until Monday. It will be the first Monday that anyone has ever enjoyed.
      - when: not contract-torn
        text: Her contract ran until the clock struck Thursday. It drops off her wrist, and a goose eats it.
      - '"Well, detectives," says the Mayor. "She is your thief. What is to be done with her?"'
    notes: >
      The players decide, and there is no roll. Ask each of them. She did let Fleck sit in a cell for three weeks, so
      there is a case either way.
    hint: There is no trick here. Do what you think is right.
    choices:
      him:
        say: Ottoline, what does Overmorrow want?
        words: overmorrow, ask, master
        text: >
          "He never said. But when I told him that there was a day I couldn't face, he didn't laugh; he said that he
          had one too. There was somebody upstairs, dragging a trunk about."
        bots: often
      sorry:
        do: Say sorry to whoever you wrongly accused
        words: sorry, apologise
        when: blunders >= 1
        text:
          - when: hurt-mayor
            text: The Mayor says that it is forgotten, and that she will be mentioning it every year.
          - when: hurt-baker
            text: Mr Dunnock blows his nose, and says no hard feelings. He spells it with an apostrophe.
          - when: hurt-edie
            text: Edie says that being accused was the best night of her life. It was being let off that hurt.
          - when: hurt-fleck
            text: You promise to tell everyone that Fleck forged the receipts. He is too moved to speak.
        bots: often
      forgive:
        do: Forgive her, and ask the town to
        words: forgive, pardon, mercy
        go: many-happy-returns
        bots: often
      law: {do: Hand her over to the Beadle, words: 'arrest, punish, law, beadle', go: market-day}
      sing:
        listed: no
        do: Sing Happy Birthday
        words: sing happy birthday, say happy birthday, sing
        text: >
          Six hundred people join in. They get to "dear", and there is a dreadful pause, and Edie Sprake bellows the
          name.
        set: sang
        bots: rarely
    things:
      Ottoline Vetch, Ottoline, Miss Vetch, clerk:
        text: She is exactly as wet as everybody else. She is waiting, with her hands folded.
        topics:
          her punishment, what she deserves: >
            "It is a month, under the by-laws; or else it is nothing. There is a form for each."
          Fleck, sorry: '"Three weeks; I counted every one. I don''t ask him to forget it."'
          her birthday: '"It started four minutes ago. So far it is the most eventful."'
        shrug: '"I have said everything; it was under the headings."'
      Mayor Plumb, Mayor, wig:
        text: Her wig is turning slowly into a dumpling, and she has not even noticed.
        topics:
          Ottoline, punishment, what to do: '"I shall agree with whatever you say; it is how I got where I am."'
        shrug: '"Is that a complaint? Good heavens, I suppose that I have to listen."'
      Honest Fleck, Fleck, goblin:
        text: He is selling umbrellas. Nobody saw where he got them.
        topics:
          Ottoline, punishment, what to do: '"Three weeks I did," he says. "Mind you, it''s the best pitch I ever had."'
        shrug: '"After the rush," says Fleck.'
      Edie Sprake, Edie:
        text: She has just worked out what day it is, and is edging away from her mother.
        topics:
          Ottoline, punishment, what to do: '"She did wrong; she''s sorry. That''s what the semicolon is for."'
        shrug: '"I''m not here; you haven''t seen me."'
      Mr Dunnock, baker:
        text: His lips are moving. He has got as far as nine hundred.
        topics:
          Ottoline, punishment, what to do: '"Twelve years," he says, "and I never once put a cherry on it."'
        shrug: '"Can''t stop," he says. "Buns."'
      Beadle:
        text: He has got out the handcuffs, and is hoping that nobody has seen.
        shrug: '"You say, and I''ll do," says the Beadle.'
      Thursday, basket, rail:
        text: She is out on the balcony, raining with both hands.
        shrug: '"PLUMS!" says Thursday. She has three weeks to catch up.'
      Wednesday:
        text: He is flat on his back in the loft. For once, everybody is glad that he went on so long.
        shrug: He is asleep, and smiling.
      gargoyle, Old Spout, tower: He is gargling the national anthem.
      rain, town, crowd, nightshirts, geese: It is warm, and smells of plums. The geese have taken the credit.

  # ---- Endings ----

  many-happy-returns:
    title: Many Happy Returns
    text:
      - when: has sandwich
        text: >
          It is put to the vote, and Fleck's hand goes up first, on condition that she never makes him another sandwich.
      - when: not has sandwich
        text: It is put to the vote, and Fleck's hand goes up first, on condition that he can keep the cell as a shop.
      - >
        Then Mr Dunnock says that he just has to fetch something, and so does Edie, and so does the Mayor. They come
        back from three directions, and stare at each other.
      - when: cellar-steps < 3
        text: There is a cake of three storeys.
      - when: cellar-steps >= 3
        text: There is a cake of two storeys, and what Mr Dunnock says is a roof garden.
      - >
        There is a card with a frog on it. There is a tuba, filling slowly with rain, and the Mayor gets the high note.
        Ottoline tries to minute it all, and cannot see the page.
      - when: duet
        text: You take the second part, on a drainpipe.
      - when: nibbled
        text: She does notice that a drawer is missing from the sugar filing cabinet. She looks straight at you.
      - when: sang
        text: Everybody sings the song again, and this time they all know the name.
      - when: shook-hands
        text: She shakes hands with the whole town, and twice with you, because you did it before it was allowed.
      - when: teatime >= 3
        text: As there will be no teatime, you eat the cake at once, in the road. The town stops ten gold for the hole.
      - when: frog-promise
        text: Edie ticks off sixty-one frogs, and gives you full marks.
      - when: offered-escape
        text: Fleck gives you a bar of his cell, as a keepsake. He does not even charge for the wrapping.
      - when: ate-dough
        text: You are offered the first bun, and find that you could not possibly.
      - when: maureen-coming
        text: Big Maureen sells out of honey by nine, without getting up.
      - when: fleck-secret
        text: Fleck pays every refund in full, and you tell people that you made him.
      - >
        It is the best market in living memory. On Friday morning Ottoline, perfectly dry, brings you your fee, a brooch
        from Lost Property, and a copy of a grey list. "The Waking Bell; Thursday; the last ember of dawn. The rest is
        smudged. That will be the beacon on Morning Fell, beyond the Evening Moors. I should hurry; the sun was four
        minutes late today."
    notes: The best ending. Everyone gains a level. The ember is the next adventure, The Last Ember.
    arrive:
      - {gold: 30, gain: silver-tongue, remember: 'saved-thursday, forgave-ottoline', milestone: yes}
      - {when: teatime >= 3, gold: -10}
    ending: victory

  market-day:
    title: Market Day
    text:
      - >
        "Quite right," says Ottoline, and shows the Beadle how to fill in the form. Fleck is let out, and she is let in.
        She gets a month, which she works out for them.
      - >
        The market opens at dawn, and roars all day. There are nine hundred buns. Edie Sprake is caught and bathed. You
        are paid in gold, thanked in a speech, and given a charm that has been in Lost Property since the last flood.
      - when: frog-promise
        text: Edie gets her sixty-one frogs back, as you promised, and smuggles nine of them into the bath.
      - when: offered-escape
        text: Fleck gives you a bar of his cell, as a keepsake. He does not even charge for the wrapping.
      - when: ate-dough
        text: You are offered the first bun, and find that you could not possibly.
      - when: teatime >= 3
        text: At three o'clock it is suddenly five, and everybody is cross and wants a bun. They stop ten gold for that.
      - >
        Towards evening you pass the lock-up. Somebody has left a very large cake outside it, and a card, and from
        behind the wall comes the sound of a tuba being played as quietly as possible. None of them looks at you.
      - >
        A slip of grey paper comes through the bars. "The Waking Bell; Thursday; the last ember of dawn. He will try the
        Evening Moors next. I thought that you should have it; it would not have been a complete report."
    notes: A just ending, and a slightly chilly one. Everyone gains a level. The ember is the next adventure.
    arrive:
      - {gold: 40, gain: warding charm, remember: saved-thursday, milestone: yes}
      - {when: teatime >= 3, gold: -10}
    ending: victory

  friday-market:
    title: The Friday Market
    text:
      - >
        The barrow goes through, the door folds up, and you are standing at the bottom of an ordinary well. The grey
        paper drops off Ottoline's wrist. "That was a whole day," she says. "It belonged to everybody. You can't have
        thought that I was worth a whole day." You say that you did, and she has to sit down on a frog.
      - >
        The town is not pleased, and pays you a third of your fee. But somebody suggests holding the market on Friday,
        which in three weeks had not occurred to anyone. And since Ottoline now has no birthday at all, Edie Sprake
        rules that it might be any day, and that people had better be nice to her just in case.
      - >
        She will always be a little damp. She sees you off with a copy of a grey list. "He has Thursday; next is the
        last ember of dawn, beyond the Evening Moors. Please don't let him have that. Not for anyone."
    notes: >
      A victory of a kind: the thief is found and freed, but Overmorrow has what he came for. Everyone gains a level.
    arrive:
      - {gold: 10, remember: 'lost-thursday, forgave-ottoline', milestone: yes}
    ending: victory

  six-day-week:
    title: The Six-Day Week
    text:
      - >
        The door shuts with a small, polite click. The rain stops. You are at the bottom of a well with sixty-one frogs
        and a clerk, and it is Friday.
      - >
        Ottoline tells the town everything, and resigns, and is asked to stay on until they can find where she keeps
        things. Market Chiming gets used to it, as people do. The weekends come round sooner. But everyone has the
        feeling, about the middle of the week, that there was something they were looking forward to.
      - >
        A grey receipt comes by the next post. "One Thursday, with thanks. Still to come: the last ember of dawn."
        Away over the Evening Moors, the sunrise is looking rather thin.
    notes: A defeat, but nobody is hurt, and the trail leads on to The Last Ember.
    arrive: {remember: lost-thursday}
    ending: defeat
