road:
  pick:
    title: [The Road Not Left, A Roll of Road, Highway Robbery]
    villain: [Baroness Gammon, Dame Turnpike, Lady Macadam]
  about: Somebody has rolled up the road to $town and taken it away.
  truth: >
    $Villain is stealing roads, so that every one in the kingdom can be relaid to pass her toll gate. She has them
    rolled up in $site. But a road is a living thing, and goes where it is used to going. She keeps its first
    milestone hidden, since the road will come to that like a dog to a whistle.
  hook_title: You Can't Get There from Here
  hook: >
    You reach $town across a ploughed field, two hedges and a bog. Where the road used to be is a long pale stripe,
    with woodlice running about on it.

    "Rolled it up like a stair carpet," says the carrier. He is sitting on his cart, which is in a pond. "With me on
    it, for the first half mile. $Villain, that was, and a gang with poles. We've had no post, no salt and no doctor.
    I've driven that road forty years. It knew me."
  ask:
    do: What do you mean, it knew you?
    text: >
      "Well, you don't think I steered? A road wants to get home, same as anyone. It always ran a bit quicker near the
      first milestone. She dug that up before she dared touch it."
  advance:
    do: Ask for travelling expenses
    success: '"You''ll earn them," he says, and throws you the fare box.'
    failure: '"It''s in the back," he says. The back is under the ducks.'
  signs:
    - A pothole is lying by itself at the side of the way. It must have dropped out.
    - You pass a heap of signposts, all pointing at each other.
    - Something ahead is whining and scratching, like a very long dog shut in a shed.
  gossip: $Villain can't let a coin go by. Roll a penny past her and she'll dive for it.
  study:
    way: Follow a deep drag mark
    name: Something Under a Sheet
    text: >
      There is a model of the kingdom in $nook, with every road bent round to go through one small gate. It is
      standing on something stumpy, which has been wrapped in quilts and roped, as if it might call out.
    look:
      do: Get the ropes off
      roll: athletics
      success: '{hero} heaves the model aside, and peels back the last quilt.'
      failure: The model slides off, and {hero} gets a cathedral in the eye.
  ransack: You tip the whole kingdom on the floor, and cut the quilts to bits.
  secret: >
    It is a mossy little milestone, warm to the touch. It says HOME 0. When you pat it, something far off gives a
    great glad thump. It will just go in a pack.
  meeting: >
    Nine roads stand on end like rolls of carpet, chained up and quivering. $Villain is going along them with a
    yardstick, in a coat made of tickets. "This is private property," she says. "That will be fourpence."
  ready: She has been adding up your steps since the entrance, and has the bill ready, on the end of a pike.
  why:
    do: People need those roads
    text: >
      "Exactly," she says. "It's no good stealing things that they don't." She chalks a price on a bridle path. "They
      have been going wherever they like, for nothing. It's a wonder that nobody has stepped in."
  appeal_roll: wilds
  appeal:
    do: Put down the milestone, and whistle
    success: >
      The road to $town snaps its chain. It comes down the room like a breaking wave, with her on the front, and sits
      on her until she hands over the keys.
    failure: The road strains, and whimpers, but the chain holds. "Unlicensed masonry," she says.
  trick:
    do: Ask her to change a very large coin
    roll: trickery
    success: She has both hands in her money bag and her pike under her chin.
    failure: She has it ready, in farthings, before {hero} has finished asking.
  attack: Insist on your right of way
  onset_title: Road Works
  onset: $Villain lowers a striped pole, with a spike on it. "Closed," she says.
  backing: Her road gang stop leaning on their shovels, for the first time that anyone can remember.
  escort: navvy
  stake:
    title: The roads
    trick: unpicks the end of the road
    says: '{who} gets hold of a loose cobble, and a few more yards unravel.'
    full: A whole bend comes away, and wriggles off.
    later: The road is now forty yards too short, and there is a jump in the middle. The plank takes half your pay.
  weakness:
    do: Roll a penny past her
    roll: AGI
    success: She goes after it full length, under a trunk road.
    failure: She stops it with her foot, without looking, and gives {hero} a receipt.
  surge:
    text: A country lane gets loose, and winds through the middle of the fight, as they do.
    to: party
    damage: 1
    enemy_damage: 1
  setback_title: Rolled Up
  setback: >
    You come round in the middle of a road, in the sense that jam is in the middle of a pudding. It is trembling. It
    only needs one good shove to start it, and $villain is standing just downhill.
  gamble:
    do: Rock the roll
    roll: STR athletics
    success: Twelve miles of highway go over her, with a cattle grid at the end.
    failure: It goes the other way. You are unrolled some days later, in another county.
  beaten: >
    $Villain has been pressed rather flat, and has a cart rut up her front. "I suppose," she says, "that you would not
    consider a partnership?"
  mercy:
    do: Let her keep one gate, if she mends the potholes
    text: She haggles you up to two gates and down again to one, for the exercise.
  justice:
    do: Charge her for the use of the floor
    text: You make it fourpence a minute. She screams, and gives herself up.
  home: >
    You ride back on the front of the road as it unrolls, with the wind in your teeth. It goes into $town like a dog
    into a kitchen, runs twice round the pump, and lies down. The carrier gets off his cart and pats it.
  reward: He pays you out of the first day's fares. The road has brought you something too, and drops it at your feet.
  prize: short-cut
  amends_title: The Open Road
  amends: >
    $Villain has one gate now, on a lane to a duck pond, and it is the best-kept lane in the kingdom. The ducks are
    said to owe her a fortune.
  sentence: $Villain is put to breaking stones. She has already cornered the market in the small ones.
  defeat: >
    There is a road to $town again. It goes by way of the capital, the coast and a small gate, and it is quicker to
    stay at home.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      damage: 2
      about: She charges.
      attacks:
        - brings the barrier down on
        - clips the ticket of
        - swings a money bag at
      plans:
        - shows: is lowering the pole on {target}
          broken: '{who} is given the right change, and has to lift it.'
          target: enemy
          effect: frozen
        - strike
    navvy:
      dl: 3
      hp: 2
      agility: 1
      about: One works while the others watch.
      attacks: [swings a shovel at, tamps, diverts]
      plans:
        - strike
        - shows: is putting cones round {target}
          broken: '{who} stops for tea.'
          guard: yes
  items:
    short-cut:
      name: coil of footpath
      about: Magical. It knows the country. Advantage on wilds rolls.
      price: 30
      skill: wilds
