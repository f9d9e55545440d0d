# Side stories. A kindness comes back in the last fight, and again at home.
errand:
  stuck-badger:
    way: Look into a muffled grumbling
    name: Half a Badger
    text: >
      The back half of a badger is sticking out of a hole. From the other side, the front half is saying that it is
      perfectly all right and has been meaning to stop here for some time.
    help:
      do: Pull
      roll: athletics
      success: He comes out like a cork. "I had loosened it," he says, and gruffly gives you what he went in for.
      failure: He comes out all at once, claws first. "Hm," he says, which in a badger is a speech of thanks.
    leave: Take him at his word
    loot: {gold: 5}
    aid:
      text: The ground gives way under $villain. "Just passing," says a badger.
      target: villain
      enemy_damage: 2
    later: A badger is seen at the edge of the crowd, not waving.

  lost-ghost:
    way: Follow a small, cold sniffle
    name: The Ghost Who Could Not
    text: >
      A very young ghost is sitting with its sheet round its knees. It has its haunting test tomorrow. "Boo," it says,
      to show you, and you feel slightly more comfortable than before.
    help:
      do: Give it a lesson in being frightening
      roll: intimidation
      success: By the end it can curdle milk. It gives you something that it has been rattling.
      failure: It gets the idea quite suddenly, and {hero} jumps into something hard.
    leave: Say that it was very scary, and go
    loot: {gain: healing potion}
    aid:
      text: Something small and white rises behind the enemy, takes a deep breath, and says BOO. It is a distinction.
      enemy_effect: distracted
    later: That night a certificate slides through your wall, for you to admire.

  clockwork-bird:
    way: Look for whatever is going tick, tick, clunk
    name: The Tin Nightingale
    text: >
      A clockwork bird is walking in a circle, dragging one wing. Each time round it sings the first half of something
      lovely.
    help:
      do: Mend the wing
      roll: tinkering
      success: It was a crumb in the works. The bird sings the second half, and lays a coin or two.
      failure: >
        The spring takes the skin off {hero}'s knuckles, but it goes back in. The bird flies off, a bit sideways.
    leave: Leave it to run down
    loot: {gold: 6}
    aid:
      text: High above, a tin bird sings the whole song through. You had forgotten that you were tired.
      to: party
      heal: 2
    later: A tin bird has moved into the eaves of the inn. It does requests.

  postman:
    way: See who is calling "Hello? Anyone?"
    name: The Post Must Get Through
    text: >
      A postman is hanging by his bag strap from something high up. "Parcel for $villain," he says. "I only need a
      signature. And, when you have a moment, the ground."
    help:
      do: Climb up and unhook him
      roll: athletics
      success: He straightens his cap, and gives you a packet whose label came off years ago.
      failure: You both come down together, and he is on top.
    leave: Promise to mention it to someone
    loot: {gain: fire flask}
    aid:
      text: >
        "Sign here, please," says a postman, stepping into the middle of the battle. $Villain has to stop and find a
        pen.
      target: villain
      enemy_effect: frozen
    later: Your letters come first for the rest of your lives, wherever you are.

  ants:
    way: Follow a column of ants
    name: The Great Work
    text: >
      Ten thousand ants are trying to get a currant bun over a crack. They have been at it for generations. There is a
      small statue of the ant who first thought of it.
    help:
      do: Design them a bridge
      roll: lore
      success: It takes two twigs and a bootlace. The cheering is almost audible, and they bring you tribute.
      failure: '{hero} kneels on the statue, and is bitten. But the bun gets over.'
    leave: Do not interfere with history
    loot: {gold: 4}
    aid:
      text: A thin black line crosses the ground and goes up the enemy's legs. The ants have not forgotten.
      enemy_damage: 1
    later: On your doorstep is a statue of you, a quarter of an inch high.

  donkey:
    way: Go towards a mournful bray
    name: The Baggage
    text: >
      A donkey has been left tied up here, under all the luggage that $villain did not need after all. The knots have
      pulled tight. It looks at you as if it expects nothing, and has usually been right.
    help:
      do: Get the load off
      roll: tinkering
      success: The donkey rises two inches. One of the bags has something in it worth having.
      failure: The load comes off on to {hero}. The donkey very nearly smiles.
    leave: Prove it right
    loot: {gain: healing potion}
    aid:
      text: A donkey walks in, turns round with great deliberation, and gives $villain its notice.
      target: villain
      enemy_damage: 2
    later: The donkey has been given a field. It expects that it will rain.

  imp-bottle:
    way: Look into a tiny tapping
    name: The Wrong Bottle
    text: >
      There is a genie in a vinegar bottle. "It was dark," he says, "and I was tired. I can't do you three wishes, not
      after this. I could probably manage a favour."
    help:
      do: Draw the cork
      roll: athletics
      success: He pours out, smelling of chips, and turns out his pockets for you.
      failure: The cork gets {hero} in the eye. "I owe you one," says the genie, watering.
    leave: Put the bottle back on its shelf
    loot: {gold: 6}
    aid:
      text: '"One favour," says a voice, and a sharp brown mist settles on the enemy. Their eyes stream.'
      enemy_effect: distracted
    later: For years afterwards, whenever you have chips, they are already seasoned.

  lost-lamb:
    way: Follow a wobbly bleat
    name: One Short
    text: >
      A lamb has got itself on to a ledge, and is explaining the situation at the top of its voice. It has a blue
      ribbon, and the makings of a really remarkable pair of horns.
    help:
      do: Talk it down
      roll: wilds
      success: It jumps into {hero}'s arms. Somebody has tied the reward to its ribbon in advance.
      failure: It jumps on to {hero}'s head, and from there to safety.
    leave: Assume that it has a mother
    loot: {gold: 5}
    aid:
      text: There is a bleat, and then a much deeper one. The lamb has brought its father.
      target: villain
      enemy_damage: 2
    later: >
      A shepherd shakes your hand for a long time. He had been counting them over and over, and kept dropping off.

  statue:
    way: Go towards a stony sigh
    name: The Saint with No Head
    text: >
      A statue of some minor saint is feeling about on the $ground. Its head is a few yards off, saying, "Warmer.
      Warmer. No, that's a rock."
    help:
      do: Lift the head back on
      roll: athletics
      success: >
        It settles with a click. "Bless you," says the saint, and means it, and finds you something from the
        offerings.
      failure: It goes on at the second try. The first was on {hero}'s foot.
    leave: Call out "Colder", and go
    loot: {gain: healing potion}
    aid:
      text: A smell of lilies drifts by. Somewhere, a minor saint is putting in a word for you.
      to: party
      effect: shielded
    later: You are now the patrons of people who have put something down and cannot find it.

  spider:
    way: Look at something glinting in a corner
    name: Try, Try Again
    text: >
      A spider is trying to swing a thread across a gap. She falls short, climbs back, and tries again. Kings have
      been inspired by her. None of them has ever thought of giving her a lift.
    help:
      do: Carry the thread across
      roll: acrobatics
      success: She stares at the far side. Then she knits you something, very fast.
      failure: '{hero} falls short, climbs back, and tries again. She finds it inspiring.'
    leave: Feel inspired, and move on
    loot: {gain: bandage}
    aid:
      text: $Villain steps forward, and finds that somebody very small has been tying things together.
      target: villain
      enemy_effect: frozen
    later: In the morning there is a web across your window, with TA in it.

  old-soldier:
    way: Follow a smell of liniment
    name: The Last Hero
    text: >
      An old woman in dented armour is sitting on her shield. "I was doing this before you were born," she says. "It's
      only my back. It goes, and then I'm stuck looking at my knees."
    help:
      do: Put her back in
      roll: lore
      success: There is a crack like a branch. "Oh, you angel," she says, and gives you something from her belt.
      failure: It goes in, and she lashes out from habit. "Sorry, dear."
    leave: Leave her to her knees
    loot: {gain: fire flask}
    aid:
      text: '"Elbows IN!" bawls an old voice from the back. "Watch the feet!" It is very good advice.'
      to: party
      effect: inspired
    later: An old woman in the corner of the inn is telling everyone that she taught you all you know.

  cloud-of-fireflies:
    way: Go towards a dim, flickering glow
    name: The Lantern
    text: >
      Somebody has shut a swarm of fireflies in a lantern, and gone off and left it on. They are flashing, slowly, all
      together. It is three short, three long and three short.
    help:
      do: Work the catch loose
      roll: tinkering
      success: They pour out, and hover over a spot where somebody once dropped a purse.
      failure: The glass breaks, and cuts {hero}'s thumb. They each kiss it on the way out.
    leave: Admire the effect
    loot: {gold: 6}
    aid:
      text: A thousand fireflies arrive, get right up close to the enemy, and all go off at once.
      enemy_effect: distracted
    later: After dark your names appear over the duck pond, in lights, nearly spelt right.
