# Forks, resting places and locked doors that fit any theme.
junction:
  lost-property:
    way: Make for a row of pegs
    name: Lost Property
    text: >
      Where the $path divides, someone has put up a shelf for things dropped by earlier heroes. There are a dozen left
      gauntlets, a glass slipper, and a sword that is still saying, "Hello? Chosen one?"
    again: '"Is that you?" says the sword. "Oh."'
    poke:
      do: Describe something that you might have lost
      roll: trickery
      success: '"Small, red, with a cork," says {hero}. The shelf thinks it over, and lets one roll off.'
      failure: The shelf has heard that one, and tips a gauntlet on {hero}'s foot.
    loot: {gain: healing potion}

  two-guards:
    way: Go towards a pair of sentry boxes
    name: The Two Guards
    text: >
      Two ways lead on, with a sentry box at each. A notice explains that one guard always lies and the other always
      tells the truth. Under it is pinned, OFF SICK, and under that, NO HE ISN'T.
    again: A third note has appeared. It says, AM.
    poke:
      do: Work out which box has the wages in it
      roll: lore
      success: '{hero} tries the one marked NO MONEY IN HERE.'
      failure: '{hero} reasons it out perfectly, and gets a headache and a sandwich crust.'
    loot: {gold: 6}

  wishing-well:
    way: Follow a hollow, hopeful plop
    name: The Wishing Well
    text: >
      The $path goes both ways round a little well, and the two halves never meet again in sight. "I don't do wishes
      any more," says the well. "But I can listen."
    again: '"And how did that make you feel?" says the well.'
    poke:
      do: Ask the well how it is, for a change
      roll: persuasion
      success: It all comes out, along with a good deal of small change.
      failure: '"We''re not here to talk about me," says the well.'
    loot: {gold: 7}

  string:
    way: Follow a piece of string
    name: The End of the String
    text: >
      Some careful explorer has unwound a ball of string, so as to find the way back. So have about thirty others. It
      all meets here in a knot as big as a haystack, and goes off in two directions.
    again: The string has found a new way to be tangled. Somebody, somewhere, is still pulling.
    poke:
      do: Unpick the knot
      roll: tinkering
      success: In the very middle is somebody's pack, with a flask in it that is warm to hold.
      failure: '{hero} has to be cut out.'
    loot: {gain: fire flask}

camp:
  picnic:
    way: Make for a checked cloth
    name: The Picnic
    text: >
      A picnic has been laid out on the $ground, with a card. "To the next lot. We got this far and remembered that we
      had left something on the stove. Good luck. The egg ones are best."
    again: A wasp has found the picnic, even here.
    rest:
      do: Sit down and eat
      text: They were right about the egg ones.

  waiting-room:
    way: Head for a row of chairs
    name: The Waiting Room
    text: >
      Some chairs have been set out, with a low table and a fern. A card says that $villain will see you shortly. The
      almanacs are all for the year before last.
    again: Somebody has taken the only almanac with pictures.
    rest:
      do: Wait
      text: Nothing happens for half an hour. It is exactly what you needed.

  tortoise:
    way: Go towards a small, slow chimney
    name: The Travelling Inn
    text: >
      A very large tortoise is crossing the $path, with a very small inn on its back. The landlord lets down a ladder.
      "No hurry," he says. "We're here until Thursday."
    again: The inn has moved about four inches.
    rest:
      do: Climb up for some soup
      text: There is room for all of you if nobody breathes in. The soup rocks gently, and so, after a while, do you.

door:
  ticket-gate:
    way: Go towards a clicking turnstile
    name: Admit One
    text: >
      An iron turnstile fills the $path from side to side and top to bottom. TICKETS MUST BE SHOWN, it says. It has
      the teeth for the job.
    again: The turnstile clicks its tongue.
    key: family-ticket
    unlock:
      do: Show the ticket
      text: It takes a neat bite, and chews while you go through.
    force:
      do: Go through backwards, as if leaving
      roll: trickery
      success: '"Come again," says the turnstile, and you have.'
      failure: It lets {hero} get halfway, and then rings a bell and goes round very fast.
    key_room:
      way: Follow the sign to the ticket office
      name: The Ticket Office
      text: >
        There is a little window, with a sloth behind it. It began reaching for a ticket when it heard you come in at
        the entrance, and is nearly there.
      first:
        do: Reach in and help yourself
        roll: acrobatics
        success: You are long gone by the time it says "Hey."
        failure: The shutter is the one quick thing in the office.
      second:
        do: Tell it that it is nearly closing time
        roll: trickery
        success: You have never seen anything move so fast. The ticket is still spinning.
        failure: It shuts the window, on {hero}'s fingers, with the ticket in them.
    items:
      family-ticket:
        about: Not valid on feast days.
        quest: yes

  stone-dog:
    way: Go towards a gravelly growl
    name: The Stone Dog
    text: >
      A stone dog as big as a shed is lying across the way. It does not seem fierce, only unwilling to be anywhere
      else. Between its paws is a round, worn, empty place.
    again: The dog looks at your hands, and its tail scrapes once.
    key: stone-ball
    unlock:
      do: Throw the ball
      text: The $ground shakes for some time. You had better be gone when it brings it back.
    force:
      do: Tell it to MOVE
      roll: intimidation
      success: It gets up with its ears flat, and you feel dreadful.
      failure: It thinks that this is a game, and {hero} is the ball. You get by during the barking.
    key_room:
      way: See where a groove in the $ground leads
      name: Under the Thing
      text: >
        A stone ball has rolled under a great fallen slab, just too far back for a paw. There are three hundred years
        of scratch marks.
      first:
        do: Lift the slab
        roll: athletics
        success: Out it trundles, with some stone fluff.
        failure: The ball comes out, and the slab goes back, a little before {hero}'s thumb does.
      second:
        do: Wriggle under
        roll: acrobatics
        success: '{hero} comes out backwards with the ball and a cobweb moustache.'
        failure: '{hero} gets the ball, and then sits up too soon.'
    items:
      stone-ball:
        about: Somehow, it is slobbery.
        quest: yes
