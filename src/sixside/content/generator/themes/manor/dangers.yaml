fight:
  armour:
    way: Take the passage lined with armour
    name: The Armoury
    text: >
      Suits of armour stand along the wall, with keys in their backs. One clears its visor. "The house is not open to
      the public," it says, and they step down off their stands.
    mob: clockwork-guard
    stake:
      title: The gong
      cost: warning
      trick: marches to the dinner gong
      says: '{who} strikes the gong with its head.'
      full: The gong gets into its stride. The whole house knows that there are visitors.
      later: $Villain heard the gong, and has dressed for it, in a tea tray.
    stunt:
      do: Tip over the rack of pikes
      roll: athletics
      success: They go down in a row, with a sound like a kitchen falling off a cliff.
      failure: The rack is screwed to the wall. So, briefly, is {hero}.
    parley:
      do: Behave as if you owned the place
      roll: intimidation
      success: '"Beg pardon, my lord." They have never seen anybody so rude, so you must be family.'
      failure: '{hero} spoils it by saying please.'
    won: They run down in mid-stride. One has been used for years as a money box.
    lost: You are shown out, through the wrong door, which is further in.
    fled: You run, and they clank after you as far as the end of their carpet, shouting "Public!"
    loot: {gold: 7}

  house-guests:
    way: Go towards the clink of glasses
    name: The Guests Who Stayed
    text: >
      Some people came for the weekend ninety years ago, and cannot take a hint. You can see the sofa through them.
      "Oh good," says one. "New people. Lock the door, Gerald, we'll have charades."
    mob: ghost
    stake:
      title: The wine
      cost: debt
      trick: rings for another bottle
      says: '{who} orders something old and dusty, and gives your name.'
      full: That was the last of the good port, and you seem to have signed for it.
      later: A wine merchant is waiting for you, with a bill that you can see through. The money has to be real.
    stunt:
      do: Fling open the curtains
      roll: acrobatics
      success: Daylight goes through them like a bill.
      failure: The curtains come down, on {hero}.
    parley:
      do: Announce that their carriage is here
      roll: trickery
      success: '"Is that the time?" They go out through the wall, still saying goodbye.'
      failure: '"We came by boat," says Gerald.'
    won: They fade, complaining about the service. They have at least left a tip.
    lost: You do charades until you faint, and are put out in the passage with the boots.
    fled: You make your excuses, at a run. "Stop them!" they wail. "We need a fourth!"
    loot: {gold: 5}

  tiger-rug:
    way: Cut through the trophy room
    name: The Trophy Room
    text: >
      The eighth earl shot one of everything. The tiger has been lying in front of the fire ever since, being walked
      on, and thinking about it. As you wipe your feet, it decides that that is enough.
    beast: tiger-rug
    followers: moth-eaten-fox
    stake:
      title: The roar
      cost: warning
      trick: works up to a roar
      says: '{who} coughs out some dust, and tries again, louder.'
      full: It gets the roar out at last. Plaster falls in distant wings.
      later: $Villain heard the roar, and has put a cushion up each sleeve.
    stunt:
      do: Put the piano stool on its tail
      roll: athletics
      success: It springs, reaches the end of itself, and comes down with a slap.
      failure: It ripples, and {hero} sits down.
    parley:
      do: Apologise, and take off your boots
      roll: persuasion
      success: Nobody has ever done that. It rolls over to have its lining scratched.
      failure: It has now seen {hero}'s socks.
    won: You roll it up and stand it in the corner, growling. Things have been swept under it for years.
    lost: It walks up and down on you for a while, to see how you like it, and then lets you go.
    fled: You get the far door shut. It roars underneath it, and the whole house rattles.
    loot: {gold: 6}
    enemies:
      tiger-rug:
        dl: 4
        hp: 8
        agility: 3
        damage: 2
        about: Flat, but the head is the real thing.
        attacks: [pounces on, wraps itself round, slides out from under]
        plans:
          - strike
          - shows: is rucking up to spring at {target}
            broken: '{who} has a chair leg on its corner.'
            when: attack
            target: enemy
            damage: 1
      moth-eaten-fox:
        name: Stuffed Fox
        dl: 3
        hp: 2
        about: It has one glass eye, and a grudge.
        attacks: [topples on to, sheds sawdust on]

trap:
  library:
    way: Go by way of the library
    name: The Library
    dark: yes
    text: >
      The shelves lean in until they almost meet. The last owner hated to lend, and a card says that BOOKS WILL BE
      RETURNED, AT SPEED. Some of the floorboards are a little higher than the others.
    careful:
      do: Spot the boards that are safe
      roll: notice
      success: The dust is worn in a zigzag, where the librarian walked. You do the same.
      failure: '{hero} stops to read a spine, and leans on something.'
    hurry: Sprint down the middle
    bang_title: Heavy Reading
    bang: There is a click, and the collected sermons of a very long-lived bishop leave the shelves.
    dodge:
      roll: acrobatics
      success: '{hero} is only skimmed.'
      failure: '{hero} is struck by volume nine, on meekness.'

  butler-machine:
    way: Take the door marked GUESTS WILL WISH TO FRESHEN UP
    name: The Patent Valet
    text: >
      The passage is tiled, and has a drain. Jointed brass arms hang from the ceiling, holding brushes, sponges and a
      razor. They are quite still, like a heron.
    careful:
      do: Find the stopcock
      roll: tinkering
      success: The arms droop. One of them drops the soap, and looks at it.
      failure: It has two settings, and {hero} has found BRISK.
    hurry: Dash through before it notices
    bang_title: Wash and Brush Up
    bang: '"Good MORNING, sir or madam," says the ceiling, and the water comes on.'
    dodge:
      roll: athletics
      success: '{hero} fights off the flannel, and escapes with a parting.'
      failure: '{hero} is scrubbed, wrung out and starched.'

obstacle:
  missing-floor:
    way: Take the corridor with the draught
    name: Dry Rot
    text: >
      The music room has no floor. The carpet is still there, from habit, sagging over two storeys of nothing. A
      picture rail runs round the wall, and a harp is leaning by the door.
    first:
      do: Edge round the picture rail with a rope
      roll: acrobatics
      success: '{hero} goes round like a fly, and straightens a picture on the way.'
      failure: '{hero} visits the cellar, and comes up on the far side by the stairs.'
    second:
      do: Lay the harp across as a bridge
      roll: athletics
      success: You cross in a series of lovely chords.
      failure: It reaches, but a string goes, and {hero} is in the way of it.

  dust-sheets:
    way: Open the door of the lumber room
    name: The Furniture
    dark: yes
    text: >
      All the furniture of the east wing has been herded in here, under sheets. It has been alone too long. As you
      open the door a wardrobe lifts its head, and the little tables run behind their mothers.
    first:
      do: Move slowly, and let them smell your hand
      roll: wilds
      success: A footstool comes up to be patted, and the herd parts.
      failure: There is a stampede. It leaves the way clear, and castor marks up {hero}'s back.
    second:
      do: Put on a sheet and pass as a hatstand
      roll: stealth
      success: You shuffle through, creaking now and then.
      failure: You get through, but a sofa takes a liking to {hero}, and sits down.

puzzle:
  governess:
    way: Follow a squeak of chalk
    name: The Schoolroom
    text: >
      The door shuts behind you, and a piece of chalk rises to the blackboard. NOBODY LEAVES, it writes, UNTIL
      SOMEBODY HAS BEEN PAYING ATTENTION.
    wrong: The chalk goes down the board sideways, slowly.
    solved: GOOD, writes the chalk. The far door opens, and a gold star floats over. It is real gold.
    failed: A ruler goes along the row of you, once each. Then the bell rings, and it has to let you go.
    loot: {gold: 5}

  bust:
    way: Go towards someone clearing his throat
    name: The Wit of the Family
    text: >
      A marble bust blocks the door, on a pedestal with wheels. "I was famous for these at dinner," it says. "People
      used to leave the country. Now, stop me if you've heard it."
    wrong: '"No, no. Oh, that''s very good. No."'
    solved: '"You HAD heard it," he says sulkily, and trundles aside. There is something useful in the niche behind.'
    failed: He explains it, with the history. You squeeze past, and he runs over all your toes.
    loot: {gain: bandage}

door:
  west-wing:
    way: Head for the west wing
    name: The West Wing
    text: >
      Every great house has a wing where you must never go, and this is the door to it. It has one keyhole and three
      notices. The housekeeper will have had the key.
    again: There now seem to be four notices.
    key: housekeepers-key
    unlock:
      do: Use the housekeeper's key
      text: It opens with a groan that it has clearly been saving up.
    force:
      do: Pick the lock
      roll: tinkering
      success: '{hero} has it open before the notices can object.'
      failure: The lock bites, and then the whole door falls in flat, with a boom.
    key_room:
      way: Look into the housekeeper's room
      name: The Housekeeper's Room
      text: >
        There are six hundred keys in here, on hooks, with labels such as THE OTHER ONE. An elderly cat is asleep on
        the index.
      first:
        do: Work out her system
        roll: lore
        success: It is by how much she disapproved. The west wing is at the very top.
        failure: '{hero} tries them all, and the last brings the board down.'
      second:
        do: Slide the index from under the cat
        roll: stealth
        success: The cat is left sleeping on the air, and settles slowly. Hook ninety.
        failure: Hook ninety, it says, and {hero} has the scratches to prove it.
    items:
      housekeepers-key:
        name: housekeeper's key
        about: It disapproves of you.
        quest: yes

  secret-panel:
    way: Follow some footprints in the dust
    name: The Obvious Secret Door
    text: >
      The footprints walk straight into a bookcase. All the books are painted on, except for a gap where one real one
      should go. Somebody has taken it away to read.
    again: The bookcase is doing its best to look like a wall.
    key: dull-book
    unlock:
      do: Put the book in the gap
      text: Click. The bookcase spins, and deals you out on the other side like cards.
    force:
      do: Put your shoulder to it
      roll: athletics
      success: It gives, with a small embarrassed cough.
      failure: It spins very freely, all the way round, and catches {hero} from behind with a bang.
    key_room:
      way: Follow the sound of snoring
      name: The Smoking Room
      text: >
        A ghost is asleep in an armchair, with A HISTORY OF DRAINAGE open on his chest. He is on page two. The book is
        so dull that it makes your eyes water from here.
      first:
        do: Lift it off him without looking at it
        roll: stealth
        success: He mumbles "culvert", and sleeps on.
        failure: '{hero} catches sight of a sentence, and falls on the fender.'
      second:
        do: Wake him, and tell him how it ends
        roll: trickery
        success: '"Downhill? I thought so." He hands it over.'
        failure: '"You''ve spoilt it!" he cries, and throws it.'
    items:
      dull-book:
        about: Do not open it.
        quest: yes

shortcut:
  dumb-waiter:
    way: Look inside a hatch in the wall
    name: The Dumb Waiter
    text: >
      It is a box on a rope, meant for a roast and two vegetables. It goes right across the house. A plate says
      MAXIMUM LOAD ONE SWAN.
    dare:
      do: Haul yourselves through
      roll: athletics
      success: You arrive one by one, with a ping.
      failure: The rope holds until you are nearly there. You are served in a heap.

  leads:
    way: Look out of an open window
    name: Over the Roofs
    text: >
      From here you could cut across the roof, and miss out a whole wing. It is an acre of wet slate, with chimneys to
      hold on to, some of them attached.
    dare:
      do: Cross the roof
      roll: acrobatics
      success: You climb in at a far window, with jackdaws cheering.
      failure: You come in by a chimney, and not on purpose.
