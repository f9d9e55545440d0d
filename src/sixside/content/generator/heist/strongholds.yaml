# The place to be robbed, for each theme. Each has three ways in.

stronghold:
  mine:
    name: the Deep Deposit
    text: >
      $Villain has taken over the Deep Deposit, which dwarves dug as a bank and left because it felt unfriendly. It is
      an iron door in a hill. An air shaft smokes on top, and a little railway brings out the rubbish.
    things:
      door: It has a letter box, with teeth.
      shaft, hill: The shaft is as wide as a barrel, and smells of other people's dinners.
      railway, rubbish: The trucks come out full and go back empty, and nobody counts the empties.
    vigil: You spend three hours on the slag heap, disguised as slag.
    night: The hill is a black lump against the stars. Somewhere inside it, one bolt after another is being shot.
    uproar: A steam hooter goes off, and the whole hill shakes. From every level comes the sound of boots being put on.
    exit: Up the last ramp, and there is the iron door, with the night showing through the letter box.
    ways:
      - called: the air shaft
        do: Go down the air shaft
        roll: athletics
        success: '{hero} lets everybody down hand over hand, and you step out of a fireplace as black as the shadows.'
        failure: You go down a good deal faster than the soot, which arrives afterwards, with a thud.
      - called: the rubbish trucks
        do: Ride in with the empty trucks
        roll: stealth
        success: You rattle in under a cabbage leaf or two, and are tipped out gently in the dark.
        failure: There is a dip. {hero} says "Wheee," and cannot afterwards explain why.
      - called: the iron door
        do: Knock at the iron door, as inspectors of mines
        roll: trickery
        success: '{hero} taps a wall and sucks in a breath. The porter goes off to sit outside, where it is safe.'
        failure: The porter asks where your canary is. {hero} tweets. He lets you in, but he writes something down.

  forest:
    name: High Lodge
    text: >
      $Villain has taken High Lodge, which is forty rooms up an oak. The trunk is hollow, and has a grating at the
      bottom. Visitors go up in a basket. One long bough very nearly touches the tree next door.
    things:
      oak, lodge: It was a hunting lodge on the ground, once. Nobody noticed the acorn.
      basket: It is wound up by a porter, who charges by the stone.
      bough, grating, trunk: The bough has been polished by squirrels. The grating has been left to woodlice.
    vigil: You spend three hours being a bush. A wren gets quite far with a nest.
    night: The windows of High Lodge go out one by one, among the leaves. An owl asks who you are, and you do not say.
    uproar: Every rook in the oak goes up at once, shouting. Lamps come on all along the branches.
    exit: You come out on the landing, and there is the basket, swinging over ninety feet of freedom.
    ways:
      - called: the long bough
        do: Jump across to the long bough
        roll: acrobatics
        success: It dips, and rises, and posts you through a bathroom window.
        failure: It dips, and rises, and two thousand acorns land on a tin roof.
      - called: the hollow trunk
        do: Climb up inside the hollow trunk
        roll: athletics
        success: >
          {hero} bends the grating, and you go up through three centuries of woodlice, who are very good about it.
        failure: '{hero} sticks halfway, and comes free with a note like an enormous flute.'
      - called: the visitors' basket
        do: Ring for the basket, as tree surgeons
        roll: trickery
        success: '"Is it serious?" asks the porter. {hero} says that you will know more when it has coughed.'
        failure: He winds you up. But {hero} has called it a fine old elm, and he is thinking about that.

  manor:
    name: Fastness House
    text: >
      $Villain lives at Fastness House, where even the ivy has been searched. There is a skylight among the chimneys,
      and a coal hole in the yard. At the front, carriages are bringing things for a party to which nobody is invited.
    things:
      ivy, house: The house has small, close-set windows, and looks as if it were counting you.
      skylight, chimneys: The skylight is propped open with a book. It is about locks.
      hole, yard, carriages: The coal goes in on Mondays and the jellies on Fridays. Today there has been a mix-up.
    vigil: You spend three hours across the road, painting the same railing.
    night: The stable clock strikes twelve, quietly, so as not to give anything away. It is time.
    uproar: >
      Every bell on the servants' board goes off together, including BOOT ROOM and BISHOP. Doors bang on all floors.
    exit: Down the great stairs, across an acre of black and white tiles, and there is the front door.
    ways:
      - called: the skylight
        do: Go over the roof to the skylight
        roll: acrobatics
        success: You drop one after another on to a spare bed, and {hero} straightens the quilt.
        failure: A slate goes down the roof, along the gutter and through the greenhouse, taking its time.
      - called: the coal hole
        do: Slide down the coal hole
        roll: stealth
        success: '{hero} goes first, and moves each lump aside by hand.'
        failure: You arrive with a roar, in the company of half a ton of best nuts.
      - called: the front door
        do: Walk in at the front door, as the band
        roll: trickery
        success: The footman asks where your instruments are. {hero} says that it is modern music, and he apologises.
        failure: The footman asks for a tune. He lets you in to make it stop, but it has carried.

  coast:
    name: the Old Customs Tower
    text: >
      $Villain has the Old Customs Tower, on a rock in the bay. It was built to keep smugglers out, by smugglers. There
      is a crane at the top and a sea cave at the bottom, and a boat goes over each evening with the fish.
    things:
      tower, rock: It is round, so that there are no corners to hide behind. There are also no square meals.
      crane, cave: The crane's hook hangs just out of reach. The cave breathes in and out with the swell.
      boat, fish: The boatman has a cold, and has not looked closely at a fish for years.
    vigil: You spend three hours on the harbour wall, fishing. Annoyingly, you keep catching things.
    night: The moon goes behind a cloud, as arranged. The tower stands in the black water with its feet in the foam.
    uproar: The foghorn lets go, directly overhead. When your ears come back, they are full of running feet.
    exit: Round and round and down, and there is the water gate, with a boat bumping gently on the other side.
    ways:
      - called: the crane
        do: Climb the chain of the crane
        roll: athletics
        success: '{hero} goes up like a monkey, and lands the rest of you as dry goods.'
        failure: The brake is off. You get there in the end, but forty feet of chain has been out and back.
      - called: the sea cave
        do: Swim in through the sea cave
        roll: wilds
        success: '{hero} counts the waves, and the seventh puts you down on the cellar steps like a waiter.'
        failure: There is a seal in it. He is overjoyed, and says so, and claps.
      - called: the fish boat
        do: Go over in the boat, as fish
        roll: trickery
        success: '{hero} does the mouth. You are carried in and left on a slab.'
        failure: The boatman asks if that is everything, and {hero} says yes.

  peak:
    name: the Eyrie
    text: >
      $Villain winters at the Eyrie, which is stuck to the mountain like a swallow's nest. Icicles as thick as pillars
      hang down to the terrace. There is a chute for the slops, and a cable car for people who matter.
    things:
      eyrie, mountain: It has a wonderful view of everybody who might be coming.
      icicles, terrace: The biggest has been there since the old king's time, and has a name.
      chute, car, cable: The car has velvet seats. The chute, you are glad to see, is frozen.
    vigil: You spend three hours inside a snowman, taking turns at the eyes.
    night: It is so cold that the stars squeak. High above, the Eyrie has drawn its curtains.
    uproar: Somebody blows an alphorn, indoors. Snow slides off the roof, and everybody under it is suddenly awake.
    exit: Along the last gallery, and there is the porch, with a toboggan standing in it and all downhill beyond.
    ways:
      - called: the icicles
        do: Slide down an icicle to the terrace
        roll: acrobatics
        success: '{hero} shows how to get off before the point.'
        failure: It snaps, and takes the others with it, in a scale.
      - called: the slop chute
        do: Climb up the slop chute
        roll: athletics
        success: '{hero} cuts steps in last month''s soup, and you come out under the sink.'
        failure: >
          You are nearly there when somebody finishes a bath. Your remarks come out of every plughole in the house.
      - called: the cable car
        do: Take the cable car, as people who matter
        roll: intimidation
        success: '{hero} looks at the attendant as if he were weather. He tucks a rug round you.'
        failure: '"Do you know who I am?" says {hero}. He does not, and sends up a note to ask.'

pick:
  informer:
    - The boy who delivers the candles will tell you the rest for a bun.
    - You get the rest from a retired burglar, who has never been the same.
    - The firm that put in the defences has a board up outside, boasting about them.
    - The window cleaner has seen everything, and has been longing for somebody to ask.
    - A magpie who used to work there tells you the rest, out of spite.
