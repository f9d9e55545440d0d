piper:
  pick:
    title:
      - No Grown-Ups
      - The Piper's Second Thought
      - Who Is Going to Make Dinner?
    villain: [Madam Hornpipe, Jigging Joan, the Motley Widow]
  about: A piper has danced all the grown-ups out of $town. The children would like them back, though not at once.
  truth: >
    $Villain worked out that children are no use to anyone, and piped away the adults instead. They are dancing on a
    treadmill in $site, grinding pepper for her to sell. She is in it purely for the money. Her tune played backwards
    works on the piper, and her pet starling has picked it up that way.
  hook_title: The Acting Mayor
  hook: >
    There is jam on everything in $town. A pig is being ridden down the high street. You are taken to the town hall,
    where a girl of nine is sitting in the mayor's chair with rings under her eyes.

    "It was brilliant for two days," she says. "But the little ones keep crying, and nobody knows how the oven works.
    It was $villain. She played a tune and they all went off doing the polka. My dad can't even dance." She pushes a
    sticky paper across. "We've voted to have them back. It was close."
  ask:
    do: Did you notice anything about her?
    text: >
      "She'd got a bird in a cage with a cloth on, and its beak tied up. And when it got one note out, her foot
      kicked. She was really cross."
  advance:
    do: Ask whether the town has any money
    success: '"There''s loads," she says. "We''ve been using it for draughts."'
    failure: She offers you a conker. It is a sixer, and she clearly thinks that she is being robbed.
  signs:
    - Two hundred sets of footprints go this way. They go one, two, three, hop.
    - A sensible shoe lies here, worn right through. Something in the air makes you sneeze.
    - You can hear the tune now. You notice that you are all walking in step, and stop it.
  gossip: $Villain can't play if she sees someone suck a lemon. You needn't have a lemon. Just do the face.
  study:
    way: Follow a muffled cheeping
    name: The Starling
    text: >
      A cage has been pushed to the back of $nook, under three blankets. The starling inside has a ribbon round its
      beak. It hangs upside down from its perch, and seems to have learnt everything that way.
    look:
      do: Win the bird's trust
      roll: wilds
      success: It lets {hero} undo the bow, looks to see that the coast is clear, and whispers.
      failure: It does an unkind impression of {hero}, through its nose.
  ransack: >
    The cage goes over, the ribbon comes off, and the bird lets out a month of opinions at the top of its voice. Then
    it sings.
  secret: >
    It is the piper's tune, backwards. Your feet take no notice, but a spare pair of her boots gets up and dances into
    the wall. You go over it until you have it by heart.
  meeting: >
    The grown-ups of $town are doing the polka inside a great wooden wheel, sneezing. Pepper pours out of a spout.
    $Villain sits on the sacks, playing with one hand and doing sums with the other. "We're not hiring," she says,
    round the pipe.
  ready: She heard you coming, and has stuffed her pockets with pepper.
  why:
    do: Why take the grown-ups?
    text: >
      "My uncle did children. A hundred and thirty of them, in a mountain, all wanting a drink of water. Never made a
      penny." She turns a page. "This lot have hardly noticed. They say that it's much like work."
  appeal_roll: lore
  appeal:
    do: Whistle the tune backwards
    success: >
      Her left foot goes. Then her right. She is carried twice round the room and up the wall, and by the third verse
      she is shouting terms.
    failure: '{hero} gets the middle the right way round, and does a short polka.'
  trick:
    do: Dance in with the others, and get close
    roll: acrobatics
    success: One, two, three, and on the hop {hero} kicks the sacks from under her.
    failure: '"You''re enjoying it," she says. "You''re not one of mine."'
  attack: Face the music
  onset_title: Take Your Partners
  onset: $Villain changes key. It is a nasty little tune with elbows in it, and the pipe has a lead weight on the end.
  backing: The rats from her last job have stayed on as staff.
  escort: giant-rat
  stake:
    title: The wheel
    trick: speeds up the wheel
    says: '{who} gives the wheel a push, and the polka becomes a gallop.'
    full: There is a smell of burning leather. That was everybody's shoes.
    later: Every grown-up in $town needs new soles, and the acting mayor makes you pay your share. It is half.
  weakness:
    do: Suck an imaginary lemon
    roll: CHA
    success: Her mouth shrivels up like a purse. The pipe goes "fweep", and backfires.
    failure: '{hero} only looks thoughtful.'
  surge:
    text: A sack bursts. For a while, nobody on either side can do anything but sneeze.
    to: party
    effect: rattled
    enemy_effect: distracted
  setback_title: One, Two, Three, Hop
  setback: >
    You wake up dancing. You are in the wheel, between the vicar and somebody's aunt. It is held on its axle by one
    peg, and it would only take everybody hopping at once, a beat early.
  gamble:
    do: Call the dance
    roll: CHA persuasion
    success: >
      "And HOP!" The wheel jumps its bearings, and goes across the room with the whole parish in it. She does not get
      out of the way.
    failure: The vicar comes in late. You are let go in a month, with wonderful calves.
  beaten: >
    The pipe is in two pieces. The grown-ups stand about, still bobbing slightly, and begin to ask who has been
    looking after the children. $Villain is trying to leave inside a sack.
  mercy:
    do: Let her off, if she pays them for the work
    text: She works out two hundred wages, with overtime, and goes grey. She says that prison would have been kinder.
  justice:
    do: Let the acting mayor deal with her
    text: '"A child?" she says. "Oh, no. No, they''re not reasonable."'
  home: >
    The children of $town have had an hour's warning, and have pushed everything under the beds. There is a great deal
    of hugging. Then somebody's mother sees the pig.
  reward: The acting mayor pays you as her last official act, adds a treasure of her own, and is carried up to bed.
  prize: champion-conker
  amends_title: The Piper Pays
  amends: >
    $Villain pays up to the last penny, and leaves with nothing but a triangle. Her starling, which whistles
    everything backwards, stays. On Saturday nights, when they think that the children are asleep, the grown-ups push
    back the chairs.
  sentence: The court sits in a tree house. $Villain is sentenced to be It, for ever, with no returns.
  defeat: >
    The children have worked out the oven. They have also mended the road and balanced the books, and have started
    telling you to wipe your feet.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      agility: 3
      damage: 2
      about: She can make your own knees hit you.
      attacks: [plays a sharp at, jigs into, raps]
      plans:
        - shows: is starting a jig for {target}
          broken: '{who} gets a noseful of her own pepper.'
          target: enemy
          effect: frozen
        - strike
  items:
    champion-conker:
      about: A ninety-niner. Thrown in a fight, it deals 3 damage.
      price: 12
      damage: 3
