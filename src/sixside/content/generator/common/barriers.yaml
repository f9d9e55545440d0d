# Obstacles, puzzle keepers and doors that fit any theme.
obstacle:
  sleeper:
    way: Go towards a slow, enormous snore
    name: Do Not Disturb
    text: >
      A bear has gone to sleep for the winter in the narrowest part of the $path, and has spread. When it breathes out
      there is a gap at the top. When it breathes in there is not.
    first:
      do: Go over the top, in time with the snores
      roll: acrobatics
      success: '{hero} calls the beat, and you cross like people skipping.'
      failure: '{hero} is a beat late, and spends a whole breath as a bookmark.'
    second:
      do: Get it to roll over
      roll: wilds
      success: '{hero} scratches just the right spot, and it turns to the wall with a smile.'
      failure: It rolls over, certainly.

  treacle:
    way: Take the way that smells of toffee
    name: The Spill
    text: >
      A supply cart has overturned here, and the $path is knee deep in treacle. Several boots are standing in it, all
      facing the same way. The barrels and planks are still lying about.
    first:
      do: Wade in, and tow everyone on a plank
      roll: athletics
      success: Each step sounds like a cow being kissed, but {hero} gets you there.
      failure: '{hero} gets you there, and leaves some skin and both socks.'
    second:
      do: Make stilts
      roll: tinkering
      success: You stalk across like herons.
      failure: They work for everyone but the inventor.

  wind:
    way: Lean into a rising draught
    name: The Escaped Gale
    text: >
      A gale got in here years ago, and cannot find the way out. It goes up and down this stretch all day, with the
      same hat and the same few leaves, in a shocking temper.
    first:
      do: Put your head down and break a way
      roll: athletics
      success: The rest of you follow in {hero}'s lee, quite comfortably.
      failure: You get through. {hero} is hit by the hat, both ways.
    second:
      do: Give it directions
      roll: persuasion
      success: Second left and straight up. It goes off with a whoop, and drops the hat.
      failure: It goes, but it takes {hero} for the first fifty yards, to be sure.

  queue:
    way: Join the end of what seems to be a queue
    name: The Queue
    text: >
      A line of skeletons fills the $path, one behind another. Whatever they were waiting for closed a long time ago.
      They are not dangerous, unless somebody pushes in.
    first:
      do: Call out that another window is open
      roll: trickery
      success: There is a clatter like a dropped xylophone, and the way is clear.
      failure: They go, and {hero} is standing where they think it is.
    second:
      do: Slip along, a place at a time
      roll: stealth
      success: You reach the front without one tut.
      failure: You get there, but every one of them has an elbow.

puzzle:
  sphinx:
    way: Follow some large, tidy paw prints
    name: The Sphinx's Niece
    text: >
      A sphinx about as big as a pony is lying across the $path. "I'm on work experience," she says. "I'm not allowed
      to eat you. But I can sit on you, so do try."
    wrong: '"Ooh, no," she says, and wriggles with pleasure.'
    solved: >
      "That's it! Am I supposed to throw myself off something?" You tell her that a small prize is more usual now.
    failed: She sits on you, one at a time, and then asks you to fill in a form about how she did.
    loot: {gold: 6}

  two-heads:
    way: Go towards two voices, bickering
    name: A Difference of Opinion
    text: >
      A giant with two heads is sitting in the way, with a scrap of paper. "We're not moving until it's settled," says
      one head. "It's been a fortnight," says the other. "You ask them. You're so clever."
    wrong: '"That''s what HE said," says the left head.'
    solved: '"I said that," say both heads. They get up and go off, still at it, and leave their stake money behind.'
    failed: They both turn round to blame each other, and you get through between the legs, trodden on.
    loot: {gold: 6}

  gate:
    way: Make for a gate with a face on it
    name: The Forgetful Gate
    text: >
      "Password," says the gate. "No, don't tell me, they changed it. I was given a way to remember. If you can work
      it out, you must be the right people."
    wrong: '"That was the old one," says the gate. "Or my mother''s name."'
    solved: '"Of COURSE," says the gate, and swings wide. "Somebody left this. Is it yours?"'
    failed: It is so embarrassed that it lets you climb over, and forgets to mention the spikes.
    loot: {gain: healing potion}

  jester:
    way: Follow a dismal jingling
    name: The Retired Jester
    text: >
      A jester is sitting on the only plank across a deep ditch, with his chin in his hands. "I've given up jokes," he
      says. "I do these now. Nobody laughs at them either, but it doesn't hurt so much."
    wrong: He shakes his head, and it jingles. He winces.
    solved: He nearly smiles. He gets off the plank, and finds some coins behind your ear.
    failed: You go by way of the ditch. That does make him laugh, and he thanks you.
    loot: {gold: 5}

  raven:
    way: Go towards a tapping of beak on slate
    name: The Raven's Rates
    text: >
      The $path ends in six little gates, all alike. A raven sits over them with a slate. "Five are nasty," it says.
      "I tell clever people which. It's not a living, but it's a hobby."
    wrong: The raven makes a mark on the slate, in a long row of other marks.
    solved: '"Fourth from the left," says the raven. "And take this. I only like shiny things until I''ve got them."'
    failed: You try them in order. It is the sixth.
    loot: {gold: 6}
