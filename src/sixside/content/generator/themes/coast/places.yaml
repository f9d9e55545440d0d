words:
  nook: the cabin of a wrecked sloop
  path: passage
  ground: sand
  wares: rope, torch, antidote, healing potion

pick:
  town: [Winkle Haven, Port Dismal, Limpet St Mary, Kipperton, Bilge Regis]
  pedlar:
    - A beachcomber has laid out this morning's finds, hardly damp.
    - The chandler will sell you anything, so long as you do not ask what ship it came from.
    - A man in a very large coat opens it, and turns out to be a shop.
  place:
    - name: the Gullet
      road: >
        The trail goes along the shore to the Gullet, the sea caves that have swallowed forty ships and are still
        peckish.
    - name: Wreckers' Hollow
      road: >
        A fisherman saw $villain going into Wreckers' Hollow, under the cliffs, where the sea keeps everything that it
        has borrowed.
    - name: the Mermaid's Cellars
      road: $Villain was last seen making for the Mermaid's Cellars, which are caves at low tide and a rumour at high.
    - name: Smugglers' Rest
      road: The tracks lead to Smugglers' Rest, a headland so full of tunnels that it whistles in a gale.

entrance:
  causeway:
    way: Go down to the shore at low tide
    name: The Seals
    text: >
      The tide has gone out and left the cave door open. Two hundred seals are lying in front of it, like a spilt
      delivery of sausages. They love visitors, and always say so.
    sly:
      do: Lie down and hump along like a seal
      roll: trickery
      success: Nobody looks twice. One of them offers {hero} half a herring.
      failure: '{hero} is proposed to, and refuses. The whole beach takes sides.'
    plain:
      do: Step over them, saying "Excuse me"
      text: They bark and clap until the cliffs ring. Nobody inside can have missed it.

  cliff-path:
    way: Take the cliff path
    name: The Bell Steps
    text: >
      Steps go down the cliff to a black arch. Halfway, a ship's bell has been hung so that you cannot pass without
      your head ringing it. The only other way is the cliff itself, which is mostly puffins.
    sly:
      do: Climb down among the puffins
      roll: athletics
      success: They shuffle along to make room, like people in a pew.
      failure: '{hero} takes hold of a puffin by mistake, and swings into the bell.'
    plain:
      do: Take the steps
      text: Dong, it goes, once for each of you. So now they know how many.

  rowing-boat:
    way: Borrow a boat and row round the point
    name: The Back Door
    text: >
      The swell goes into the cave with a gulp, and comes out with a burp. Just inside, a chain of empty bottles has
      been strung across the water. One wave in seven is big enough to lift a boat over.
    sly:
      do: Count the waves, and pick your moment
      roll: notice
      success: Five, six, and up. You are set down inside like an egg.
      failure: It was six. You arrive in a crash of glass.
    plain:
      do: Row straight through
      text: The bottles clink away into the dark, one after another, passing it on.

junction:
  figureheads:
    way: Go towards a crowd of pale faces
    name: The Ladies
    text: >
      Somebody has stood all the figureheads from all the wrecks in one cave, for company. They point proudly in every
      direction. Only two of the directions have passages.
    again: The ladies have the air of having just stopped talking about you.
    poke:
      do: Find the one that the smugglers used
      roll: notice
      success: The duchess has a hinge. Inside her is a bottle of something for the chest.
      failure: '{hero} knocks on several, and is given a wooden look.'
    loot: {gain: healing potion}

  rock-pools:
    way: Pick your way towards a green glimmer
    name: The Rock Pools
    text: >
      Light comes down a crack and lies in a hundred pools. A stream runs through them, splits on a rock, and leaves
      by two arches. In the deepest pool an octopus is counting some coins.
    again: The octopus has lost count, and blames you.
    poke:
      do: Play the octopus at which-hand
      roll: trickery
      success: It has eight, but it always looks at the right one. {hero} cleans it out.
      failure: '{hero} loses a bootlace and two buttons, and is lucky to keep the boot.'
    loot: {gold: 7}

  broken-ship:
    way: Head for the ribs of a ship
    name: Both Halves of the Prudence
    text: >
      The good ship Prudence came in here in a hurry, and went both sides of a pillar. You can go on through the front
      half or the back. A gunner's chest is wedged in between.
    again: The Prudence creaks, at both ends.
    poke:
      do: Heave the chest open
      roll: athletics
      success: One flask has stayed dry, and is longing to go off.
      failure: The barnacles have it, and barnacles do not give up.
    loot: {gain: fire flask}

camp:
  smugglers-snug:
    way: Climb to a ledge above the tide line
    name: The Snug
    text: >
      The smugglers did themselves well. There are hammocks, a driftwood fire ready laid, and a sampler that says
      BLESS THIS HOLE.
    again: The hammocks swing a little, in time with the sea.
    rest:
      do: Light the fire and try a hammock
      text: >
        The fire burns blue and green. Once you have stopped falling out, it is the best rest that you have had in
        weeks.

  sun-hole:
    way: Follow a shaft of daylight
    name: The Secret Beach
    text: >
      The roof has fallen in here, and left a little round beach with its own piece of sky. The sand is warm. Someone
      has left a bucket and spade.
    again: A crab has moved into the bucket, and is looking out of the top.
    rest:
      do: Take your boots off and paddle
      text: The salt stings, and then it mends. You build a small castle, since the spade is there.

  galley:
    way: Follow a smell of chowder
    name: The Everlasting Pot
    text: >
      A ship's stove stands on a rock, over a crack that steams. The pot on it has been simmering since the wreck.
      Each high tide puts something in, and each passer-by takes something out.
    again: The pot says blup.
    rest:
      do: Have a bowl
      text: It is best not to look, but it goes down like a warm hand. You can feel your bruises giving up.

lair:
  flagship:
    way: Wade on to the last and biggest cave
    name: The Flagship
    text: >
      A whole galleon sits upright in the last cave, with her masts against the roof. You climb to a deck as wide as a
      market square. The main boom is held back by one frayed rope.
    stunt:
      do: Let go the boom, and shout "Duck!" to your friends
      roll: tinkering
      success: It crosses the deck like the end of an argument.
      failure: It is a sailor's knot, and only gets tighter.

  blowhole:
    way: Go towards a slow, huge breathing
    name: The Whale's Nose
    text: >
      This cavern is as round as a pudding basin, and the sea breathes under it. Every minute or so, a hole in the
      floor sends up a spout as high as a steeple. A hatch cover lies near by.
    stunt:
      do: Aim the spout with the hatch cover
      roll: athletics
      success: Half the ocean goes across the cave, sideways.
      failure: '{hero} goes up on the hatch cover, and is some time coming down.'

  whale-hall:
    way: Pass under an arch of white bone
    name: Inside the Whale
    text: >
      A whale came in here to be alone, long ago, and its ribs make a hall. The smugglers' barrels are still stacked
      up one side, behind a single wedge.
    stunt:
      do: Kick out the wedge
      roll: acrobatics
      success: Sixty barrels of best brandy go by, and not a penny of duty paid.
      failure: '{hero} kicks the barrel instead. It is a full one.'
