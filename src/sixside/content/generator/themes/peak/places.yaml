words:
  nook: a hermit's cell
  path: cloister
  ground: snow
  wares: rope, torch, healing potion, fire flask

pick:
  town: [Yodel, Under Avalanche, Chilblain, Goatsbridge, Last Gasp]
  pedlar:
    - A large dog with a barrel round its neck sells necessities, and gives the right change.
    - The last shop before the top says so on a sign. So did the one before.
    - A mountain guide offers you the kit of his previous party, who have no further use for it, having gone home.
  place:
    - name: the High Cloister
      road: The trail climbs to the High Cloister, whose monks gave up the world, and then the stairs.
    - name: St Shiver's Abbey
      road: >
        A goatherd saw $villain on the way up to St Shiver's Abbey, empty since the brothers were offered somewhere by
        the sea.
    - name: the House of Ten Thousand Steps
      road: >
        $Villain was last seen making for the House of Ten Thousand Steps, the old monastery on the peak. The name is
        rounded down.
    - name: Cloudfoot Priory
      road: The tracks go up to Cloudfoot Priory, so far up that the nuns used to look down to see if it would rain.

entrance:
  basket:
    way: Start up the mountain
    name: The Basket
    text: >
      The road stops at the foot of a cliff, with the gate at the top. Visitors were wound up in a basket, which is
      hung all round with bells to keep off demons. There are also some notches in the ice, for the very holy.
    sly:
      do: Climb by the notches
      roll: athletics
      success: '{hero} goes up like a prayer, and lets down the rope.'
      failure: '{hero} slips, grabs the nearest thing, and rings all of it.'
    plain:
      do: Wind yourselves up in the basket
      text: You rise into the sky like a sleigh. No demons come, but everyone else looks out.

  gong-gate:
    way: Take the pilgrims' stair
    name: The Gate of Asking
    text: >
      At the top of the last step, when you can see again, there is a gate with a gong beside it. The gate opens when
      the gong is struck. You can see the rods and weights that arrange this, under a skin of ice.
    sly:
      do: Work the rods by hand
      roll: tinkering
      success: The gate slides back with no more noise than a cat leaving.
      failure: The rods work both ways. The gate strikes the gong.
    plain:
      do: Strike the gong
      text: >
        The note goes out over seven valleys. Snow slides off things. You may take it that you have been announced.

  goats:
    way: Follow the goat track above the trees
    name: The Goats on the Wall
    text: >
      The wall has fallen in one place, and the gap is full of goats. They have been keeping watch since the last
      gatekeeper left, without being asked, and each has a bell.
    sly:
      do: Win over the head goat
      roll: wilds
      success: It costs a scarf. She leads you in herself, holding her bell still with her chin.
      failure: '{hero} picks the wrong goat, and the right one rings for a quarter of an hour.'
    plain:
      do: Shoo them
      text: They scatter through the whole place, clanking, like a dropped tray that goes on for ever.

junction:
  prayer-wheels:
    way: Go towards a wooden rumbling
    name: The Two Paths
    text: >
      The wind is turning a row of carved drums. Beyond them the way divides, under an inscription: ONE PATH IS HARD
      AND ONE IS DIFFICULT. One of the drums has a rattle.
    again: The drums rumble on. The inscription is no more help than it was.
    poke:
      do: Stop the drum and get it open
      roll: tinkering
      success: Some novice kept his pocket money in it, and it has been blessed nine million times.
      failure: '{hero} goes round with it, and gains a little merit.'
    loot: {gold: 6}

  frozen-fountain:
    way: Cross to the inner court
    name: The Frozen Fountain
    text: >
      The fountain froze in the middle of a splash, and stands in the court like a glass tree. There is an archway on
      either side. Deep in the ice you can see a small blue bottle.
    again: The fountain has let fall one drip, and is working on the next.
    poke:
      do: Chip out the bottle
      roll: athletics
      success: One good blow, and it drops into {hero}'s hand.
      failure: The ice rings like a bell, and so does {hero}'s arm.
    loot: {gain: healing potion}

  scriptorium:
    way: Follow a trail of frozen ink
    name: The Copying Room
    text: >
      Thirty desks face the window, and a stair goes off at each end. The last book is still open. Its margins are
      full of snails fighting knights, and remarks about the cold.
    again: You could swear that the snail has gained ground.
    poke:
      do: Read the margins
      roll: lore
      success: '"Brother Odo keeps his hand warmer behind the third desk." It is still there, and still dangerous.'
      failure: They say "cold", "so cold" and "cat sat here".
    loot: {gain: fire flask}

camp:
  warming-room:
    way: Make for the only chimney with no snow on it
    name: The Warming Room
    text: >
      The rule allowed one fire, and this is it. It has been kept in for six hundred years, lately by a family of
      marmots, who take turns with the twigs. They move up.
    again: The marmot on duty nods to you.
    rest:
      do: Thaw out among the marmots
      text: Your fingers come back one at a time, with apologies. Someone small goes to sleep on your foot.

  hot-spring:
    way: Head for a plume of steam
    name: The Abbot's Weakness
    text: >
      Behind a door marked PENANCE is a hot spring, with a ledge for a drink. Several snow monkeys are sitting in it
      up to their chins, with their eyes shut.
    again: The monkeys have not moved. They may never.
    rest:
      do: Get in with the monkeys
      text: >
        Snow falls on your head, and the rest of you melts. Nobody says a word. It is what the place was built to
        teach.

  cheese-loft:
    way: Climb a ladder that smells of hay
    name: The Hayloft
    text: >
      The loft is out of the wind, and full of summer hay with the flowers still in it. A cheese has been left on a
      beam, with a label: FOR WHOEVER NEEDS IT.
    again: The hay ticks quietly in the warmth.
    rest:
      do: Decide that you need it
      text: You eat it lying down. There is another behind it, with the same label.

lair:
  bell-hall:
    way: Climb the last flight of steps
    name: The Hall of the Great Bell
    text: >
      The topmost hall is open to the sky on every side. The great bell hangs in the roof, with a whole tree trunk
      slung on ropes to ring it.
    stunt:
      do: Swing the tree trunk
      roll: athletics
      success: It misses the bell, but nothing else.
      failure: It hits the bell. {hero} goes on vibrating for some time.

  ice-chapel:
    way: Go on, into the glacier
    name: The Blue Chapel
    text: >
      The last room was carved out of the glacier itself, and the daylight comes through it the colour of a duck's
      egg. Icicles hang overhead in ranks, like the pipes of an organ.
    stunt:
      do: Sing the note that brings down icicles
      roll: persuasion
      success: '{hero} hits it, and a whole octave lets go.'
      failure: '{hero} is flat. The icicles wince, but hold.'

  observatory:
    way: Take the stair to the dome
    name: The Star Room
    text: >
      Under the dome is a model of the heavens, with brass planets as big as pumpkins on long iron arms. It is wound
      up, and held by a catch.
    stunt:
      do: Set the planets going, and know when to duck
      roll: lore
      success: It is a bad day for anyone born under Saturn, or standing there.
      failure: '{hero} had forgotten about the comet.'
