words:
  nook: a linen cupboard as big as a cottage
  path: corridor
  ground: carpet
  wares: torch, lockpicks, bandage, healing potion

pick:
  town: [Much Bowing, Forelock, Curtsey Green, Market Doily, St Audrey's]
  pedlar:
    - A former footman is selling a few things that he happened to be holding when he left.
    - The lodge keeper does teas, souvenirs and emergency supplies.
    - There is a jumble sale on the green, with one surprisingly practical stall.
  place:
    - name: Mildew Court
      road: >
        The trail ends at Mildew Court, whose family went out for a drive in the old king's time and are still
        expected.
    - name: Nonesuch Towers
      road: >
        The milkman has been leaving an extra pint at Nonesuch Towers. It has three hundred rooms, or more in wet
        weather.
    - name: Gloaming Hall
      road: >
        $Villain was last seen making for Gloaming Hall, shut up for fifty years, where lately someone has been seen
        not drawing the curtains.
    - name: Addlestrop House
      road: The tracks lead to Addlestrop House, which the ninth earl kept adding to until he could not be found.

entrance:
  front-door:
    way: Walk up the drive
    name: The Front Steps
    text: >
      The drive is a hayfield, and the house at the end of it has its shutters closed like someone with a headache.
      There is a bell pull as thick as your arm. There is also a pantry window, open about a foot.
    sly:
      do: Wriggle in at the pantry window
      roll: acrobatics
      success: '{hero} lands between two jellies, and unbolts the back door.'
      failure: '{hero} goes in head first, by way of the saucepan shelf.'
    plain:
      do: Ring the bell
      text: >
        It rings in the hall, and then in room after room, further and further off. The door swings open. So much for
        surprise.

  peacocks:
    way: Go in by the park gates
    name: The Terrace
    text: >
      The peacocks have had the terrace to themselves for years, and have gone feral. They are drawn up between you
      and the garden door, taking deep breaths.
    sly:
      do: Lure them off with a trail of crumbs
      roll: wilds
      success: They follow it round the corner, with their tails going last.
      failure: They eat the crumbs, and scream for more.
    plain:
      do: March through them
      text: It is like walking through a riot in a hat shop. A curtain twitches, high up.

  tradesmen:
    way: Take the back lane to the big house
    name: The Tradesmen's Entrance
    text: >
      The knocker on the back door is a brass lion, and it is awake. "Not today, thank you," it says, round the ring
      in its mouth. "Unless you are expected. I shall have to announce you."
    sly:
      do: Say that you have come about the drains
      roll: trickery
      success: '"At LAST," says the lion. "Go straight in. No need to bother anyone."'
      failure: '"We do not have drains," says the lion, and roars for the butler. The latch gives while it is busy.'
    plain:
      do: Give your names
      text: It bawls them through the house, with the wrong stresses, and lets you in.

junction:
  staircase:
    way: Go through to the great staircase
    name: The Great Stair
    text: >
      The staircase goes up grandly, has a disagreement with itself, and parts to left and right. On the landing
      stands a stuffed bear, holding a tray for visiting cards.
    again: The bear is still holding out its tray. Its arm must be tired.
    poke:
      do: Look inside the bear
      roll: notice
      success: Somebody kept a private bottle down its throat, for medicinal purposes.
      failure: '{hero} gets an arm stuck, and has to be pulled off backwards.'
    loot: {gain: healing potion}

  portraits:
    way: Take the gallery with all the faces
    name: The Long Gallery
    text: >
      Fourteen earls hang in a row, and the same nose goes down through them like a dropped stitch. Their eyes do not
      follow you. They are all looking at the two doors at the end, and half favour each.
    again: The earls have changed their minds about the doors, but it is still seven all.
    poke:
      do: Work out which earl was the miser
      roll: lore
      success: The one who had himself painted on the back of his father. There is a purse behind the frame.
      failure: '{hero} tries the ninth, and is hit by him.'
    loot: {gold: 7}

  bell-board:
    way: Push through the green baize door
    name: Below Stairs
    text: >
      Two dozen bells hang on springs in the servants' hall, each with the name of a room. The one marked DO NOT
      ANSWER is jiggling. Two passages lead off, worn hollow by people carrying soup.
    again: The bell has stopped. That is somehow worse.
    poke:
      do: Try the cook's locked cupboard
      roll: tinkering
      success: It holds what she used on the midwinter pudding. It is labelled STAND WELL BACK.
      failure: The lock has defeated forty years of footmen, and is not going to start now.
    loot: {gain: fire flask}

camp:
  nursery:
    way: Open a door with ducks painted on it
    name: The Nursery
    text: >
      There is a fire in the nursery, behind a brass guard, and a rocking chair going by itself. It slows down and
      looks you over. A bottle and a spoon rise from the mantelpiece.
    again: The chair rocks a little faster. You have been out without a coat.
    rest:
      do: Let Nanny see to you
      text: It tastes of tar, and you are tucked in so hard that you cannot blink. It works wonderfully.

  conservatory:
    way: Follow a smell of oranges
    name: The Orangery
    text: >
      The glass has kept the weather out and the summer in. Oranges hang over a row of wicker chairs, and the only
      sound is a tap dripping into a can.
    again: Another orange has dropped, right on the best chair.
    rest:
      do: Sit down and peel an orange
      text: For half an hour you are the sort of people who live like this. It does you no end of good.

  best-bedroom:
    way: Try the door with the crown over it
    name: The Queen's Bedroom
    text: >
      This room was got ready in case a queen should call, and none ever did. The bed has steps up to it. The whole
      room seems to be holding its breath.
    again: The bed has plumped itself up, hopefully.
    rest:
      do: Be the first to use the bed
      text: You sink for some time. The room gives a long, happy creak.

lair:
  ballroom:
    way: Throw open the double doors
    name: The Ballroom
    text: >
      The ballroom has mirrors down both sides, so that a great many of you come in. The floor has been waxed every
      day for a century by something with nothing else to do, and a long rug runs up the middle.
    stunt:
      do: Pull the rug
      roll: athletics
      success: Everyone on it leaves, in the sitting position, and is stopped by the bandstand.
      failure: '{hero} is standing on it.'

  attics:
    way: Climb the last stair to the attics
    name: The Great Attic
    text: >
      The attic runs the whole length of the house, like an upturned ship. Everything that the family ever got tired
      of is stacked to the rafters, with a harpsichord on top.
    stunt:
      do: Find the trunk that holds up the rest
      roll: notice
      success: The harpsichord comes down, playing all of its notes.
      failure: It is full of hats. Nothing happens, except to {hero}'s appearance.

  dining-hall:
    way: Follow the sound of a gong
    name: The Banqueting Hall
    text: >
      The table has been pushed back against the wall, still laid for ninety. Banners hang from the roof in ribbons. A
      trolley stands at the top of the ramp from the kitchens, bearing a cheese that has been getting stronger for
      fifty years.
    stunt:
      do: Launch the cheese
      roll: tinkering
      success: The brake comes off, then the lid. Strong men would weep, and those present do.
      failure: The cheese declines to go.
