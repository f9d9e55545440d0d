words:
  nook: a side gallery
  path: tunnel
  ground: floor
  wares: torch, rope, bandage, healing potion

pick:
  town: [Nether Slagby, Coldharbour, Pitt's Bottom, Little Clinker, Tinsey]
  pedlar:
    - A retired miner has a barrow of oddments for sale, all slightly flattened.
    - The company shop is still open, as nobody has told it otherwise.
    - A girl with a canary on her hat offers to sell you what the last lot should have taken.
  place:
    - name: the Old Thrift Mine
      road: The trail leads to the Old Thrift Mine, which ran out of tin and kept going from habit.
    - name: Deep Dorothy
      road: >
        Word is that $villain has gone down Deep Dorothy, the pit where they once dug so far that someone knocked
        back.
    - name: the Hopeful Diggings
      road: >
        A shepherd saw $villain heading for the Hopeful Diggings: nine miles of tunnel, which produced one earring.
    - name: the Saltcellar
      road: >
        $Villain was last seen making for the Saltcellar, the old mine under the moor, where nothing rots and everyone
        is thirsty.

entrance:
  pithead:
    way: Walk up to the pithead
    name: The Pithead
    text: >
      A great wheel stands over the shaft, with jackdaws in it. The cage still hangs from its chain, beside a notice
      saying RING FOR SERVICE. There is also a ladder, of which about every third rung survives.
    sly:
      do: Climb down the ladder
      roll: athletics
      success: Four hundred rungs later, counting the gaps, you step off into the quiet.
      failure: '{hero} finds a quicker way down, and takes a good deal of the ladder along.'
    plain:
      do: Ring, and ride down in the cage
      text: The cage goes down shrieking like a kettle. It is comfortable, and everyone below now knows to expect you.

  adit:
    way: Follow the old rails into the hill
    name: The Boarded Mouth
    text: >
      The rails run into the hillside, under a wall of planks. Someone has hung the planks with tin mugs, dozens of
      them, each on its own string. The hill breathes out, and they all shiver.
    sly:
      do: Take down the mugs one at a time
      roll: tinkering
      success: '{hero} lays out forty mugs on the grass, and lifts a plank aside.'
      failure: Thirty-nine mugs come down in silence. The fortieth has a spoon in it.
    plain:
      do: Kick the planks in
      text: It sounds like a tea party falling down a well. The echo goes on ahead to announce you.

  air-shaft:
    way: Cross the moor to the spoil heaps
    name: The Time Office
    text: >
      The way in is through a hut, where a brass parrot used to count the miners. "Name and number," it creaks. "Late
      arrivals will be reported." A speaking tube runs from its perch down into the dark.
    sly:
      do: Claim to be the night shift
      roll: trickery
      success: '"You are sixty years early," says the parrot, impressed, and raises the bar.'
      failure: '"LATE," screams the parrot down the tube. "LATE, LATE, LATE."'
    plain:
      do: Duck under the bar
      text: '"Persons," says the parrot into the tube. "Persons with no numbers." Far below, something grunts.'

junction:
  turntable:
    way: Follow the rails downhill
    name: The Turntable
    text: >
      The rails meet at an iron turntable, and leave again in two directions. A wagon has been left in the middle,
      with a miner's dinner tin on top, rusted shut.
    again: The turntable has moved a little while you were away, and is pretending that it has not.
    poke:
      do: Wrench the dinner tin open
      roll: athletics
      success: The pasty has turned to stone. The little bottle beside it has only improved.
      failure: The tin holds. It has kept out hungrier people than {hero}.
    loot: {gain: healing potion}

  lamp-room:
    way: Head for a row of tiny lights
    name: The Lamp Room
    text: >
      Three hundred lamps hang on numbered hooks, and glow-worms have moved into all of them. They dim politely as you
      pass. Beyond the counter the tunnel forks.
    again: The glow-worms brighten. They had hoped that you would be back.
    poke:
      do: Hunt under the counter
      roll: notice
      success: Behind the wicks {hero} finds a flask marked NOT LAMP OIL, REALLY NOT.
      failure: '{hero} finds the underside of the counter, with the top of the head.'
    loot: {gain: fire flask}

  pony-stable:
    way: Follow a smell of old hay
    name: The Pit Ponies' Stable
    text: >
      Six stalls have been cut in the rock, each with a name over it. Duke, Captain, Bess, Tiny, Bess Again and That
      One. Hooves have worn two grooves away from here, one to the left and one to the right.
    again: The stalls are still empty, though That One's gives you a feeling of being about to be kicked.
    poke:
      do: Think where a pony would hide things
      roll: wilds
      success: Under Tiny's manger is a lifetime of stolen buttons, and several are money.
      failure: '{hero} finds what ponies mostly leave.'
    loot: {gold: 6}

camp:
  snap-cabin:
    way: Make for a door with a kettle painted on it
    name: The Snap Cabin
    text: >
      This is where the miners had their tea. The benches are polished with sitting, the stove is laid, and a game of
      draughts has been waiting sixty years for black to move.
    again: The cabin is just as you left it, except that black has moved.
    rest:
      do: Light the stove and put your feet up
      text: The tea is strong enough to prop a roof. You feel it reach your boots.

  warm-spring:
    way: Follow a curl of steam
    name: The Hot Pool
    text: >
      Warm water wells up in a basin of smooth pink stone. There is a row of pegs, and a notice asking you not to wash
      ponies.
    again: The pool steams invitingly. One of the pegs now has a very small towel on it.
    rest:
      do: Soak your bruises
      text: You go in grey and come out pink. The pool does the opposite.

  crystal-grotto:
    way: Squeeze towards a faint chiming
    name: The Part They Did Not Dig
    text: >
      The tunnel swerves to miss a little cave of violet crystals. They must be worth a fortune. A pick has been laid
      down at the edge, and by it is scratched, WE HADN'T THE HEART.
    again: The crystals chime, very softly, on one note.
    rest:
      do: Lie down and listen
      text: The note gets into your aches and undoes them, like a knot.

lair:
  great-stope:
    way: Go down to the bottom level
    name: The Cathedral
    text: >
      The miners called this the Cathedral, and took their hats off in it. Props as tall as masts go up into the dark,
      and a loaded ore bucket hangs among them on a chain.
    stunt:
      do: Swing the ore bucket
      roll: athletics
      success: It sweeps across like the clapper of a bell, and rings about as loudly.
      failure: The bucket goes out, and {hero} forgets that it will be back.

  pump-hall:
    way: Go towards the last of the lights
    name: The Engine House
    text: >
      You come out in the hall of the great pump. Its beam is still nodding, slowly, like an old man agreeing with
      something, and every pipe has a rag tied round it.
    stunt:
      do: Pull the right rag off a pipe
      roll: tinkering
      success: A bar of cold water crosses the hall and knocks over everything that is not you.
      failure: That one was only there to keep the pipe warm.

  salt-lake:
    way: Take the last incline
    name: The White Shore
    text: >
      The last tunnel opens on the shore of a black lake. The beach is salt, as white as a tablecloth, and long spikes
      of it hang overhead and tremble when you speak.
    stunt:
      do: Shout the spikes down
      roll: intimidation
      success: '{hero} finds the note. It is like being under a falling chandelier, for those who are.'
      failure: One small spike drops into the lake. Plip.
