fight:
  old-shift:
    way: Go towards the sound of picks
    name: The Shift That Never Ended
    text: >
      Skeletons in leather caps are working a seam that ran out before you were born. They stop. They look at you, and
      at their empty wagon, and it occurs to them that you would about fill it.
    mob: skeleton
    stake:
      title: The shift bell
      cost: warning
      trick: pulls the shift bell
      says: '{who} gives the rusty bell wire a tug.'
      full: The bell rings on every level, for the first time in eighty years.
      later: $Villain heard the shift bell, and has found a helmet.
    stunt:
      do: Let off the wagon's brake
      roll: tinkering
      success: It goes through them like a ball through skittles, and with the same noise.
      failure: The brake comes off in {hero}'s hand. The wagon stays where it is.
    parley:
      do: Whistle the end of the shift
      roll: trickery
      success: They down tools in mid-swing, and file off towards a bath that is no longer there.
      failure: One of them takes out a watch, and shakes his skull.
    won: The bones settle down for a well-earned rest. A wage packet lies among them, unopened.
    lost: You come round in a wagon, further down the line, chalked LOW GRADE.
    fled: You run on down the seam, with picks ringing behind you like a fire bell.
    loot: {gold: 6}

  bat-roost:
    way: Take the tunnel with the rustling roof
    name: The Roost
    text: >
      The roof here is covered in brown fur. You are just thinking how cosy that is when it opens several thousand
      eyes, and comes down in lumps.
    mob: bat-swarm
    stake:
      title: The droppings
      cost: mess
      trick: circles overhead, meaningly
      says: '{who} passes over you, and something patters.'
      full: You are white from head to foot, and it is beginning to set.
      later: $Villain asks what that smell is. You had almost managed to forget.
    stunt:
      do: Beat a shovel on the rails
      roll: athletics
      success: To a bat, it is like being hit with a sunrise. They fly into each other in heaps.
      failure: The head flies off the shovel, and the bats go neatly round it.
    parley:
      do: Squeak something soothing
      roll: wilds
      success: Whatever {hero} said, it was very moving. They go back up, and one drops you a moth.
      failure: It seems to have been a remark about their ears.
    won: >
      The last of them flitter off up a crack. They have left a hat, dropped by some earlier visitor, with his savings
      in the band.
    lost: You run blind until you hit something, and wake up a good way on, with your hair in a new style.
    fled: You pelt through with your coats over your heads. The squeaking carries for miles.
    loot: {gold: 5}

  mole:
    way: Try the round tunnel with no props
    name: The Competition
    text: >
      This tunnel was not dug by miners. The one who did dig it is coming back along it now: a mole the size of a hay
      cart, who fits exactly, and who takes you for unusually noisy worms.
    beast: great-mole
    followers: earthworm
    stake:
      title: The hill
      cost: debt
      trick: digs straight up
      says: '{who} sends another ton of earth towards the surface.'
      full: Daylight shows, a long way up, and a bowling ball drops through it.
      later: >
        There is a molehill twelve feet high on the bowling green, and the club knows who annoyed the mole. It is
        stopped from your pay.
    stunt:
      do: Tweak the tip of its nose
      roll: acrobatics
      success: It is like ringing every bell in a house at once. The mole reels.
      failure: The nose gets {hero} first, and is very wet.
    parley:
      do: Convince it that you are not worms
      roll: wilds
      success: It feels your elbows, sighs, and turns off through the solid wall.
      failure: '{hero} cannot help wriggling.'
    won: The mole backs away, offended. In the earth that it has turned up, something glints.
    lost: You are put by for later in a larder, and dig yourselves out on the far side.
    fled: You dive between its paws. It thumps the floor behind you, and the whole mine hears.
    loot: {gold: 7}
    enemies:
      great-mole:
        dl: 3
        hp: 9
        agility: 1
        damage: 2
        about: All shovel.
        attacks: [digs into, snuffles over, swats]
        plans:
          - strike
          - shows: is coming up under {target}
            broken: '{who} comes up in the wrong place, and apologises to a wall.'
            when: attack
            target: enemy
            damage: 1
      earthworm:
        name: Earthworm
        dl: 3
        hp: 2
        about: As thick as a bolster, and in a panic.
        attacks: [blunders into, ties itself round]

trap:
  firedamp:
    way: Take the tunnel that smells of eggs
    name: Bad Air
    dark: yes
    text: >
      A canary is sitting at the mouth of this tunnel with its bags packed. The air beyond it shimmers, and the floor
      is all flints. One spark from a boot nail would do it.
    careful:
      do: Find the shutter that lets the gas out
      roll: notice
      success: '{hero} hauls on a cord, and the tunnel lets out a long, rude sigh.'
      failure: '{hero} finds it, and it is stiff, and iron, and scrapes.'
    hurry: Tiptoe through and hope
    bang_title: Whoomph
    bang: There is one tiny, pretty spark. Then the whole tunnel turns blue and comes towards you.
    dodge:
      roll: acrobatics
      success: '{hero} is flat on the floor when it passes.'
      failure: '{hero} will not need a haircut this year.'

  runaway-wagon:
    way: Climb the long incline
    name: The Incline
    text: >
      The tunnel slopes up, just as wide as a wagon. You know that because there is one at the top, full of rocks. A
      cord runs from its brake, down under the sleepers, to somewhere about where you are going to tread.
    careful:
      do: Trace the cord and tie it off
      roll: tinkering
      success: '{hero} makes it fast with a bow. You edge past the wagon, breathing in.'
      failure: '{hero} gives the cord a little tug, to see where it goes.'
    hurry: Run for the top
    bang_title: Mind the Wagon
    bang: >
      It begins as a sort of mutter in the rails. There are a few niches in the wall, and none is quite big enough.
    dodge:
      roll: acrobatics
      success: '{hero} becomes very thin for a moment.'
      failure: '{hero} travels some way on the front of it, and has to walk back.'

obstacle:
  flooded-level:
    way: Follow the sound of dripping
    name: The Flooded Level
    text: >
      The tunnel dips under water as black as tea, and comes up again forty feet on. A hand pump stands at the edge,
      with a fern growing out of it.
    first:
      do: Swim through with a line
      roll: athletics
      success: '{hero} surfaces on the far side, wearing a blind white fish, and makes the line fast.'
      failure: '{hero} finds every beam on the way, but gets the line across.'
    second:
      do: Get the pump going
      roll: tinkering
      success: It coughs up a frog, and then the whole flood. You cross in damp socks.
      failure: The handle kicks like a mule. The water goes down, out of pity.

  roof-fall:
    way: Take the way marked UNSAFE
    name: The Fall
    dark: yes
    text: >
      The roof has come down, and is now a wall. A thread of air blows through near the top. Every so often a pebble
      lets go, and all the others think about it.
    first:
      do: Shift the big stone
      roll: athletics
      success: It rolls out like a cork, and nothing else moves at all.
      failure: The big stone comes out, and so do its friends. There is a gap, once the dust clears.
    second:
      do: Work out which stones are doing nothing
      roll: lore
      success: '{hero} removes five, with two fingers, and leaves a neat arch.'
      failure: Four of them were doing nothing.
    more:
      shield:
        do: Hold the roof up with a Mystic Shield
        cast: Mystic Shield
        success:
          text: You stroll through under it, and it all comes down behind you.
          go: $next
        failure: It holds up one pebble beautifully.

puzzle:
  knockers:
    way: Go towards a polite knocking
    name: The Knockers
    text: >
      The tunnel ends in blank rock. From inside it comes a small cough. "We're the knockers," says a voice. "We'll
      open up for anyone with a brain. It's so seldom that we get the chance."
    wrong: There is a lot of tiny laughter, and the sound of a bet being paid.
    solved: '"Oh, well DONE," says the rock, and opens like a pair of curtains. A nugget is tossed out after you.'
    failed: '"Never mind," says the voice. "There''s the other way." The floor tips you down it.'
    loot: {gold: 5}

  foremans-gate:
    way: Follow the signs to the Foreman's Gate
    name: Fit for Work
    text: >
      An iron gate bars the level. The foreman had it made to keep out anyone who had come to work half asleep, and it
      asks its question through a grating, in his voice.
    wrong: '"Go and put your head in a bucket," says the gate.'
    solved: '"Hm," says the gate, and swings open. From a slot drops a first-aid ration, for the deserving.'
    failed: The gate sighs, and wakes you up with half a ton of cold water. It washes you underneath.
    loot: {gain: bandage}

door:
  powder-door:
    way: Head for a gleam of copper
    name: The Copper Door
    text: >
      The way on is through the old powder store, whose door is solid copper and very thick. KEY WITH THE BLASTING
      MASTER, it says, and under that, WHEREVER HE CAME DOWN.
    again: The copper door has not budged.
    key: copper-key
    unlock:
      do: Use the copper key
      text: It turns without a spark. The store is empty but for a smell of fireworks.
    force:
      do: Blow the lock with some spilt powder
      roll: tinkering
      success: Pop. It is the neatest thing that you ever saw.
      failure: It was more powder than it looked. The door is open, in the sense of being elsewhere.
    key_room:
      way: Look into a blackened side passage
      name: Where He Came Down
      text: >
        There is a pair of boots here, still smoking faintly, and a note: GONE TO BE A SHEPHERD. The key is directly
        above them, stuck in the roof.
      first:
        do: Climb up for it
        roll: athletics
        success: '{hero} plucks it like an apple.'
        failure: The key comes out suddenly, and so does {hero}.
      second:
        do: Knock it down with a boot
        roll: acrobatics
        success: One throw. The key drops into the other boot.
        failure: The key comes down. So does the boot, which has a steel toe.
    items:
      copper-key:
        about: Slightly bent.
        quest: yes

  lift-gate:
    way: Go on to the inner shaft
    name: The Winch
    text: >
      A platform hangs over the shaft to the lower levels. The winch is in good order, apart from a square hole where
      its handle should be.
    again: The platform sways over the drop, waiting.
    key: winch-handle
    unlock:
      do: Fit the handle and wind yourselves down
      text: You sink through the rock as grandly as a chandelier.
    force:
      do: Lower it by hand
      roll: athletics
      success: Hand under hand, {hero} sets you down like a tray of eggs.
      failure: The first half is slow and the second half is very quick.
    key_room:
      way: Follow some scrape marks
      name: The Rats' Roundabout
      text: >
        Rats have dragged the winch handle in here and stuck it upright in a crack. Their children are riding round on
        it, squealing. There is a queue.
      first:
        do: Offer them something better
        roll: wilds
        success: '{hero} shows them what can be done with a plank and a stone. The handle is forgotten.'
        failure: You get the handle, and the mothers get {hero}'s ankles.
      second:
        do: Snatch it between rides
        roll: stealth
        success: It is gone before the next rat has paid.
        failure: One rider was still aboard, and holds on with his teeth.
    items:
      winch-handle:
        about: A little chewed.
        quest: yes

shortcut:
  ore-chute:
    way: Look at a chute marked ROCKS ONLY
    name: The Ore Chute
    text: It is steep, polished and going your way. You drop a pebble in, and it is still going when you get bored.
    dare:
      do: Slide down, steering with your heels
      roll: acrobatics
      success: It is the best twelve seconds of your lives.
      failure: You find out how the rocks got so small.

  bucket-line:
    way: Look at some buckets going by overhead
    name: The Bucket Line
    text: >
      A string of ore buckets creaks off across a chasm, to somewhere much further on. At the far end, each one is
      turned upside down.
    dare:
      do: Ride over, and jump out in time
      roll: notice
      success: '"Now," says {hero}, and you step off like people leaving a coach.'
      failure: '"Now," says {hero}, upside down.'
