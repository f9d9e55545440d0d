fight:
  crab:
    way: Follow some sideways footprints
    name: Vacant Possession
    text: >
      An upturned rowing boat is blocking the way. As you take hold of it, it stands up. The hermit crab inside has
      been looking for somewhere bigger, and is taking an interest in your luggage.
    beast: hermit-crab
    followers: small-crab
    stake:
      title: The luggage
      cost: debt
      trick: tries on your luggage
      says: '{who} backs into one of your bags, and it splits.'
      full: That was the bag that you borrowed in $town. It is now a sort of hat.
      later: The owner of the bag would like it back, and will not take a hat. It comes out of your pay.
    stunt:
      do: Rap on the hull and shout "Bailiffs!"
      roll: intimidation
      success: It pulls in so fast that it shuts its own eyes in the door.
      failure: It has the deeds, and a claw.
    parley:
      do: Tell it about a lovely wreck up the coast
      roll: persuasion
      success: Sea views, you say, and room for a pony. It is off at once, sideways.
      failure: It has seen that one. It was damp.
    won: The crab moves out, pink and furious, with a bucket held over itself. There is money under the seat.
    lost: It tries each of you on, finds you poky, and throws you over its shoulder.
    fled: You scramble over the keel. It clacks after you like a pair of giant castanets.
    loot: {gold: 7}
    enemies:
      hermit-crab:
        dl: 4
        hp: 8
        agility: 1
        damage: 2
        about: Clinker built.
        attacks: [nips, rams, sidles into]
        plans:
          - strike
          - shows: means to keep hold of {target}
            broken: '{who} pinches its own oar.'
            target: enemy
            effect: frozen
      small-crab:
        name: Lodger
        dl: 3
        hp: 2
        about: It lives in a teapot, and is next in line for the boat.
        attacks: [nips, sidles into]

  drowned-crew:
    way: Go towards a slow sea shanty
    name: The Press Gang
    text: >
      Some sailors are sitting round a capstan, with weed on their ribs. They have been short-handed since the ship
      went down, in some cases literally. "Likely lads," says one, getting up. "Ever thought of a life under the sea?"
    mob: skeleton
    stake:
      title: The shanty
      cost: mess
      trick: starts another verse
      says: '{who} sings another verse, and it sinks in a little further.'
      full: You know all the words now. You will never not know them.
      later: Just as you need your wits, the shanty starts up again in your heads.
    stunt:
      do: Spin the capstan
      roll: athletics
      success: The bars come round at just the height of a spine.
      failure: It has not turned for eighty years, and sees no reason to.
    parley:
      do: Cry "Land ho! Shore leave!"
      roll: trickery
      success: They are off up the beach, combing their skulls.
      failure: '"We know," says one. "We hit it."'
    won: They go to pieces, in a seamanlike manner. The king's shilling rolls out, with several friends.
    lost: You are signed on, found to be useless, and marooned a little further along.
    fled: You jump ship. "Deserters!" they bawl, and the caves pass it along.
    loot: {gold: 6}

  gulls:
    way: Take the ledge with the white streaks
    name: Gulls
    text: >
      These gulls were raised on ship's biscuit, and are the size of calves. They have worked out that people are a
      kind of wrapping that food comes in.
    mob: great-gull
    stake:
      title: The screaming
      cost: warning
      trick: tells the whole coast about you
      says: '{who} throws back its head and screams "Food!"'
      full: Every gull for ten miles is now circling over you, like a large arrow.
      later: $Villain has been watching the gulls come nearer for an hour, and is quite ready.
    stunt:
      do: Throw a crust into the middle of them
      roll: acrobatics
      success: They all get to it at the same moment, head first.
      failure: It is taken before it leaves the hand, along with some of the glove.
    parley:
      do: Show them that your pockets are empty
      roll: wilds
      success: They look at you with contempt, and go off to rob a lighthouse.
      failure: There is a crumb.
    won: They flap away, swearing. The nest is lined with things snatched from picnics.
    lost: You are carried some distance and dropped on a rock, to see if you will open.
    fled: You run for it, under a screaming that can be heard in the next kingdom.
    loot: {gain: healing potion}
    enemies:
      great-gull:
        dl: 3
        hp: 2
        agility: 4
        habit: weakest
        about: It has never been sorry for anything.
        attacks: [dives at, mugs, pecks]
        plans:
          - strike
          - shows: has its eye on the lunch of {target}
            broken: '{who} gets the paper bag instead.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}

trap:
  swivel-gun:
    way: Take the passage that smells of gunpowder
    name: The Customs Welcome
    dark: yes
    text: >
      The smugglers left a small cannon pointing down this passage, in case of officials. It is loaded with cutlery.
      Fishing line criss-crosses the way, and is very hard to see.
    careful:
      do: Follow the line and unhook it
      roll: tinkering
      success: '{hero} winds it all in, and hangs a hat on the cannon.'
      failure: '{hero} gets a bite.'
    hurry: Keep low and run
    bang_title: Dinner Is Served
    bang: There is a fizz, just long enough for everyone to look at each other.
    dodge:
      roll: acrobatics
      success: '{hero} is missed by a fish knife.'
      failure: '{hero} gets the soup spoons.'

  jellyfish:
    way: Wade towards some pretty lights
    name: The Lanterns
    text: >
      The way is waist deep here, and full of drifting pink lampshades. They are the loveliest things that you have
      seen all day. A shark is waiting for them to go by, pressed flat against the wall.
    careful:
      do: Read the current, and go between them
      roll: wilds
      success: You waltz through, a step behind the tide.
      failure: '{hero} says "I think these are the harmless kind," and pats one.'
    hurry: Splash across quickly
    bang_title: Pins and Needles
    bang: All the lampshades turn red together, and let down their fringes.
    dodge:
      roll: athletics
      success: '{hero} gets across, largely above the water.'
      failure: '{hero} is stung in a place that will make it hard to sit.'
    harm: {damage: 1, effect: poisoned}

obstacle:
  tide-race:
    way: Head for the roar of the tide
    name: The Race
    text: >
      The sea goes through a gap here like a crowd leaving a fire. An old cargo hoist leans over it, with its ropes in
      a knot.
    first:
      do: Swim it, with a line in your teeth
      roll: athletics
      success: '{hero} comes out opposite, with a lobster for a witness.'
      failure: '{hero} gets there on the third time round.'
    second:
      do: Untangle the hoist
      roll: tinkering
      success: You are swung over one at a time, like cheeses.
      failure: It works, once {hero}'s fingers are out of it.
    more:
      freeze:
        do: Freeze a wave as it passes
        cast: Freeze Touch
        success:
          text: It makes a handsome bridge, with a surprised mackerel in it.
          go: $next
        failure: You get a sort of slush. It does not stay.

  kelp-wall:
    way: Take the green and slippery way
    name: The Weed
    text: >
      The way on is twenty feet up, at the top of a slope of wet kelp. Limpets are dotted about on it. They would make
      good footholds, if they could be got to stand in a line.
    first:
      do: Take a run at it, with a rope
      roll: acrobatics
      success: '{hero} skates to the top with both hands behind the back.'
      failure: '{hero} makes it at the ninth try, having come down eight different ways.'
    second:
      do: Herd the limpets
      roll: wilds
      success: It is not fast, but it makes a beautiful staircase.
      failure: The top one lets go just as it is needed. The second attempt is angrier, and works.

puzzle:
  mermaid:
    way: Follow the sound of someone combing
    name: The Mermaid
    text: >
      A mermaid is sitting on the sluice that drains the next passage. "I don't sing," she says. "Everyone expects it.
      I do puzzles. Get it right and I'll pull the plug."
    wrong: '"Glug," she says. "That''s you, that is."'
    solved: She looks quite pleased, and the water gurgles away. It leaves some coins behind.
    failed: '"Oh, go on, then," she says, and pulls it while you are standing over the hole.'
    loot: {gold: 5}

  parrot:
    way: Go towards a hoarse voice
    name: The Captain's Parrot
    text: >
      A bald parrot sits on the lever of a portcullis made of oars. It has outlived the captain, the crew and the
      ship, and still will not let anyone by without the answer.
    wrong: '"Walk the plank," says the parrot, without heat.'
    solved: '"Pieces of eight," it admits, and leans on the lever. It shows you where they are, too.'
    failed: You lift the oars yourselves, and get splinters. The parrot does your grunts back at you.
    loot: {gold: 8}

door:
  giant-clam:
    way: Make for a gleam of mother-of-pearl
    name: The Clam
    text: >
      A clam has grown right across the passage, and the only way on is through. It is shut, and sulking. Somebody has
      taken its pearl.
    again: The clam is still not speaking to anyone.
    key: great-pearl
    unlock:
      do: Give the clam its pearl
      text: It opens wide with joy. You walk through quickly, over the tongue.
    force:
      do: Prise it open
      roll: athletics
      success: '{hero} holds up the roof while you all duck through.'
      failure: You get through. The clam shuts on the last of {hero}, with a boom.
    key_room:
      way: Follow the click of a game
      name: The Otters' Match
      text: >
        Some otters are playing football with a pearl as big as a melon. It is six all, and has been since the spring.
      first:
        do: Join in, and tackle
        roll: acrobatics
        success: '{hero} goes round five of them and straight off the pitch.'
        failure: '{hero} gets the pearl, on the nose.'
      second:
        do: Blow for full time
        roll: trickery
        success: They shake paws, swap weed and go off for a bath.
        failure: They give up the ball, but first they bite the referee.
    items:
      great-pearl:
        about: Priceless, and somebody else's.
        quest: yes

  sea-gate:
    way: Go on to the smugglers' gate
    name: The Water Gate
    text: >
      A gate of ship's timbers closes the cave from roof to floor. It is raised by a ship's wheel, or would be. There
      is only the spindle.
    again: The gate drips at you.
    key: ships-wheel
    unlock:
      do: Fit the wheel and put it hard over
      text: The gate goes up, streaming. Someone cannot help saying "Aye aye."
    force:
      do: Dive underneath and find the catch
      roll: athletics
      success: There is a long wait, a few bubbles and a clunk.
      failure: '{hero} finds the catch with the back of the head. The gate shoots up like a thunderclap.'
    key_room:
      way: Look into a cave full of salvage
      name: The Helmsman
      text: >
        The wheel is here, and so is the helmsman, who lashed himself to it in the storm and has not been told that it
        is over. He is only bones, but he has a grip.
      first:
        do: Tell him that you have the helm
        roll: persuasion
        success: '"Steady as she goes," he sighs, and lies down.'
        failure: He hands it over, and falls on {hero} with all his elbows.
      second:
        do: Undo the lashings
        roll: tinkering
        success: '{hero} slips a lifebelt into his hands instead. He steers that.'
        failure: The last knot lets go, and the wheel spins into {hero}'s chin.
    items:
      ships-wheel:
        name: ship's wheel
        about: It pulls to the left.
        quest: yes

shortcut:
  sump:
    way: Look at a pool with daylight at the bottom
    name: The Plughole
    text: >
      The water here goes round and round, and then somewhere else. You throw in a cork, and hear it pop up a long way
      ahead.
    dare:
      do: Take a deep breath and jump in
      roll: athletics
      success: It is like being swallowed by someone in a hurry. You pop up unhurt.
      failure: There are more corners than the cork let on.

  rigging:
    way: Look up at a mast wedged in the roof
    name: Aloft
    text: >
      Old rigging is strung across the top of the caves, from wreck to wreck. It would save a long walk. It was last
      tarred by somebody's great-grandfather.
    dare:
      do: Swing across
      roll: acrobatics
      success: You go from rope to rope, and it is hard not to shout "Ha-HA!"
      failure: The last rope is only a long piece of seaweed.
