colours:
  pick:
    title:
      - A Study in Grey
      - The Count Takes a Little Colour
      - Drained
    villain: [Count Pallor, Count Vermilion, Baron von Umber]
  about: Something visits $town by night, and in the morning another colour is gone.
  truth: >
    $Villain is a vampire who went off blood and took up colours, which he lays down in bottles in $site. He is a snob
    and regrets nothing. Like all his kind he must count anything that is spilt in front of him, and he has locked
    away the one thing that he could never finish: a jar of hundreds and thousands.
  hook_title: Grey Day
  hook: >
    The roses in $town are grey. So are the carrots, the sky and the postman's nose. On everything there are two neat
    little holes.

    "Red went first," says the dyer. She has been crying, and her eyes are a deep grey. "Then a nice blue, with the
    fish. He leaves a card, with marks out of ten. $Villain. We have only beige left, and he says that he would sooner
    starve. I have three apprentices, and nobody can tell if the bacon is done."
  ask:
    do: Has anything ever slowed him down?
    text: >
      "He was late getting away on Monday. I'd dropped a box of pins, and he stood there going 'forty-one, forty-two',
      with the sweat running off him. And he's had the cake shop boarded up."
  advance:
    do: Ask for a little gold, if it still is
    success: It is grey, but it bites like gold.
    failure: She cannot tell it from the washers, and nor can you.
  signs:
    - A drop of pure yellow lies on the $ground. You had forgotten how loud it was.
    - An empty bottle has been left here, labelled SUNSET, LAST TUESDAY. A BIT OBVIOUS.
    - A bat goes over, flying unsteadily. It is bright pink.
  gossip: $Villain can't stand a clash. Show him orange next to purple and he has to sit down.
  study:
    way: Look at a cupboard with seven padlocks
    name: The Thing He Fears
    text: >
      The vampire has left garlic lying about in $nook, and uses a holy symbol as a toast rack. But one small cupboard
      has been chained shut, and nailed, and has a wardrobe pushed against it.
    look:
      do: See to the padlocks
      roll: tinkering
      success: The last drops off. {hero} opens the door an inch, ready for anything but this.
      failure: '{hero} gets six open, and the first has healed.'
  ransack: You drop the cupboard off the wardrobe until it gives in. Bats go everywhere.
  secret: >
    It is a big jar of hundreds and thousands, from the cake shop. A trembling hand has written on the label, BUT HOW
    MANY? You put it in your pack.
  meeting: >
    Racks of bottles glow on every side like a church window. $Villain is holding a glass of green up to a candle.
    "Spring grass," he says. "From the north side of the churchyard. You would not appreciate it."
  ready: '"I have had you breathing for an hour," he adds. "Like a cheap red."'
  why:
    do: Why not leave them some?
    text: >
      "They were using it on SOCKS." He shudders. "That blue was the finest in three hundred years, and there was a
      child wearing it, in a puddle. I regard myself as a rescuer."
  appeal_roll: intimidation
  appeal:
    do: Hold up the jar, and loosen the lid
    success: >
      "You would not." You tilt it. One falls out. "One," he moans. "No! Stop! Take them, take the whole cellar, only
      put it DOWN."
    failure: The lid sticks. He crosses the room like a draught, and the jar is on a very high shelf.
  trick:
    do: Tell him that the green is corked
    roll: lore
    success: He sniffs, frowns, takes a huge mouthful to be sure, and it goes down the wrong way.
    failure: '"It is meant to taste like that," he says, pityingly.'
  attack: Start pulling corks
  onset_title: A Splash of Colour
  onset: >
    $Villain sets down his glass, and smiles. He is looking at your hair, your eyes and your good scarf, in the order
    that he means to have them.
  backing: Bats drop from the racks in every shade of the rainbow. They have been at the dregs.
  escort: bat-swarm
  stake:
    title: The purple
    trick: takes a swig of the purple
    says: '{who} gets at the purple, and the level goes down an inch.'
    full: The bottle is empty. There is a rather regal burp.
    later: >
      There is no purple, though. It has to be sent for from abroad, and takes half your pay. The plums are brown
      until June.
  weakness:
    do: Pour the orange into the purple
    roll: INT
    success: He throws his cloak over his eyes, and walks into a rack.
    failure: It makes rather a good brown. He asks for the recipe.
  surge:
    text: He takes a quick sip of each of you. You feel beige.
    to: party
    damage: 1
  setback_title: Laid Down
  setback: >
    You come round lying in a rack, with labels on. You are not to be opened for ten years. $Villain is asleep in his
    box, directly under a tall cask of Noon, Midsummer, whose tap is just by your foot.
  gamble:
    do: Kick the tap
    roll: STR athletics
    success: Fifty gallons of daylight go in at the lid. He comes out like toast.
    failure: It is the Drizzle, November. He has you thrown out as having gone off.
  beaten: >
    $Villain has fainted into an armchair, and is splashed from head to foot with tartan. "Take it all," he whispers.
    "It has been shaken. It is fit only for looking at."
  mercy:
    do: Leave him the beige
    text: He tries a little, with his eyes shut. "It is unassuming," he says. "One could come to respect it."
  justice:
    do: Make him paint it all back
    text: '"By HAND?" he says. You give him quite a small brush.'
  home: >
    The corks are drawn in $town at sunrise, and it is like being shouted at by a parrot. Some of it runs. There is a
    blue cow, and nobody would change her.
  reward: The dyer pays you in gold that is gold. One bottle was left over, and it is too bright to keep indoors.
  prize: jar-of-noon
  amends_title: An Acquired Taste
  amends: >
    $Villain now lives entirely on beige, and has written a book about it. People send him their old porridge bowls.
    He is, if anything, more of a snob than before.
  sentence: >
    It takes him twenty years of nights, and he complains throughout. But he does have an eye. Artists come from all
    over to see the carrots.
  defeat: >
    He came back for the beige in the end. $town is thought very tasteful, and you can walk right past it in a fog, or
    at any other time.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      agility: 4
      damage: 2
      about: He has a very sensitive palate.
      attacks: [sips at, swoops on, samples]
      plans:
        - shows: has an eye on the pink of {target}
          broken: '{who} gets a mouthful of beige.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
        - strike
