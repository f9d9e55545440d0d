luck:
  pick:
    title:
      - Butter Side Down
      - The Man Who Bought the Luck
      - A Penny for It
    villain: [Mr Nobody-in-Particular, the Gentleman in Green, Mr Call-Me-Friend]
  about: The people of $town sold their luck for a penny each. It seemed a good price at the time.
  truth: >
    $Villain is a fairy, and a thoroughly bad one. He bought the luck of $town fair and square, keeps it in $site, and
    means to break every bank in the kingdom with it. He has no better nature. But anyone who knows his true name can
    cancel his bargains, and his mother sews it into his vests.
  hook_title: Just Our Luck
  hook: >
    The sign for $town falls over as you reach it. In the street, a man steps out of the way of a cart and into the
    only hole. Everyone is wearing a saucepan, and walking well away from the walls.

    "A penny each, he gave us," says the blacksmith, who has ten bandaged fingers. "Well, I never thought I had any
    luck, so it seemed like robbery. It turns out that I was using it all the time. He goes by $villain. Stand a bit
    further from me, if I were you."
  ask:
    do: Is that his real name?
    text: >
      "It is not. My gran says that sort never give it, for then you've got them. Very natty dresser. Sends all his
      washing home to his mother."
  advance:
    do: Ask for the pennies, at least
    success: She hands them over. It is the first thing to go right all week, and she sits down, and the bench breaks.
    failure: She has them ready, but there is a grating just there.
  signs:
    - Clover has sprung up along here, where it has no business to, and all of it has four leaves.
    - A coin has been dropped by the way. It is standing on its edge.
    - You can hear dice ahead, and a voice saying, "Six. Six. Oh, look. Six."
  gossip: $Villain can't abide cold iron. Show him so much as a horseshoe nail and he comes out in lumps.
  study:
    way: Follow a smell of lavender and starch
    name: The Wardrobe
    text: >
      Thirty green suits hang in $nook, each sharper than the last. Beneath them is a laundry hamper, just back from
      somewhere under a hill. It has been tied up with a knot that hurts to look at.
    look:
      do: Undo the fairy knot
      roll: lore
      success: '{hero} pulls it tighter, since that is the wrong thing to do, and it falls open.'
      failure: '{hero} undoes it perfectly, and finds both bootlaces tied together.'
  ransack: The hamper yells for its master all the time that you are jumping on it. At last it splits.
  secret: It is full of woolly vests. Inside the neck of each, in loving red stitches, is the name WIGGLEWUMP.
  meeting: >
    The luck of $town lies in a heap, like golden thistledown. On it lounges $villain, throwing cards over his
    shoulder into a hat. They all go in. "No refunds," he says.
  ready: '"I happened to hear you coming," he adds. "I happen to do a lot of things, now."'
  why:
    do: Don't you feel sorry for them?
    text: >
      He gives it honest thought. "No," he says. "I watch through a telescope, sometimes, with a biscuit. Nobody can
      make me give it back, you see, unless they can say who I am."
  appeal_roll: intimidation
  appeal:
    do: Call him by the name in his vest
    success: >
      He shrinks by a foot. "Not so loud," he hisses. You say it again, louder. Every contract in his pocket turns
      into a dead leaf.
    failure: By sheer bad luck, {hero} hiccups in the middle of it. He does not allow a second try.
  trick:
    do: Bet him that he cannot lose
    roll: trickery
    success: His luck tries to do both, and something in it goes twang. He falls off the heap.
    failure: He takes the bet, and somehow you now owe him a hat.
  attack: Try your luck
  onset_title: Against the Odds
  onset: $Villain yawns, and draws a thin green sword without looking. It happens to be pointing at you.
  backing: Some black cats get up, and start crossing your path as hard as they can.
  escort: black-cat
  stake:
    title: The luck
    trick: uses up a handful of the luck
    says: '{who} scatters some of the luck, just to see it go.'
    full: The top of the heap blows away. Somewhere a stranger finds a sixpence, and then another.
    later: >
      There was not quite enough luck to go round, and you went without. You find the hole in your pocket when half
      has gone.
  weakness:
    do: Flick a boot nail down his collar
    roll: AGI
    success: He screams like a boiled kettle, and dances out of his own jacket.
    failure: It hits a buckle, a wall and a spoon, and goes down {hero}'s.
  surge:
    text: All your bootlaces snap at once.
    to: party
    effect: rattled
  setback_title: Double or Quits
  setback: >
    You wake with your pockets inside out. $Villain is bored, and offers you one cut of the cards, for everything. He
    cannot possibly be unlucky. It has not occurred to him that someone might simply cheat.
  gamble:
    do: Cheat
    roll: AGI tinkering
    success: He turns up a king. {hero} turns up five aces. The heap goes off underneath him like a dandelion clock.
    failure: The ace falls out of {hero}'s sleeve, face up, and does a little spin.
  beaten: >
    The luck is blowing away homewards in a long gold smoke. $Villain gets up, treads on a rake that was not there,
    and lies down again. "I am prepared," he says, "to make you an offer."
  mercy:
    do: Let him go, if he swears never to come back
    text: He swears on his tailor, which binds him. He leaves by the nearest puddle.
  justice:
    do: Hand him over to the blacksmith
    text: '"Not a BLACKSMITH," he says, and starts to itch.'
  home: >
    In $town a slice of toast falls off a table, and the whole street holds its breath. It lands butter side up. They
    have it framed.
  reward: >
    The blacksmith pays you, and nothing whatever happens to the money. She has also made you something, and did not
    hit her thumb once.
  prize: lucky-horseshoe
  amends_title: Good Riddance
  amends: >
    He is never seen in the county again. But he is not a bit sorry, and somewhere a long way off, a natty stranger is
    asking people what they would take for their sense of direction.
  sentence: >
    $Villain works the bellows for a year and a day, in oven gloves. He learns nothing from it, and everybody enjoys
    it very much.
  defeat: >
    The people of $town have moved into a field, where there is nothing to fall on them. So far they have been hit by
    only one whale.
  enemies:
    villain:
      name: $Villain
      dl: 6
      hp: 7
      agility: 4
      damage: 2
      about: He is not good at this. He does not have to be.
      attacks: [happens to stab, trips and skewers, waves a sword near]
      plans:
        - shows: is not even looking at {target}
          broken: '{who} trips. It has never happened before, and he stares.'
          when: attack
          target: enemy
          damage: 1
        - strike
    black-cat:
      dl: 3
      hp: 2
      agility: 4
      about: Nothing personal.
      attacks: [gets under the feet of, crosses, climbs]
      plans:
        - strike
        - shows: is about to cross the path of {target}
          broken: '{who} stops halfway, to wash.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
  items:
    lucky-horseshoe:
      about: Magical. Advantage on acrobatics rolls.
      price: 35
      skill: acrobatics
