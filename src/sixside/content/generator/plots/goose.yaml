goose:
  pick:
    title:
      - The Ransom of Gloria
      - Stand and Deliver the Goose
      - One Goose or Your Life
    villain: [Black Meg Tarragon, Captain Moll Flint, Red Jenny Sixpence]
  about: Bandits are holding the prize goose of $town to ransom. The price keeps going down.
  truth: >
    $Villain stole Gloria, the champion goose, to make a name as a bandit like her famous father. The goose has made
    life in $site unbearable, but a bandit who gives things back is finished. Her father's chest, which she has never
    felt worthy to open, shows that he robbed nobody: he kept an inn, and made it all up for the customers.
  hook_title: Three Ransom Notes
  hook: >
    Farmer Budge of $town lays three notes on the gate. The first demands five hundred gold for the return of his
    goose. The second says fifty. The third says five, and has a beak-shaped piece missing.

    "It's $villain and her gang," he says. "I'd wait until they offered to pay me, but the county show is on Thursday.
    You'll know Gloria when you see her. Don't make any sudden movements."
  ask:
    do: Who is this bandit?
    text: >
      "Daughter of Mad Jack, the Terror of the Turnpike. You'll have heard the songs. She takes his old chest
      everywhere, and has never dared to look in it. Funny thing, I never met anyone he robbed."
  advance:
    do: Ask for danger money
    success: '"For the bandits?" he says. You say, for the goose. He pays at once.'
    failure: He shows you what she did to the last man who asked. It was a good hat.
  signs:
    - A white feather lies here, next to the seat of somebody's trousers.
    - A bandit runs past you the other way, with no weapons. "Don't look it in the eye," he sobs.
    - A honk rolls out from somewhere ahead. Dust trickles down, and all the small creatures go quiet.
  gossip: $Villain jumps a yard if you honk behind her. It needn't even be a good honk, by now.
  study:
    way: Squeeze past a barricade of mattresses
    name: The Goose-Proof Room
    text: >
      The bandit chief has been sleeping in $nook, with the furniture against the way in. At the foot of the bed is a
      black chest, marked MAD JACK, TOOLS OF THE TRADE. It has been polished daily, and the lock has never been
      turned.
    look:
      do: Pick the lock
      roll: tinkering
      success: '{hero} lifts the lid, and stands well back from the cutlasses. There are none.'
      failure: The lock is full of polish, and now so is {hero}.
  ransack: The barricade comes down like a cart going over a cliff. The chest is underneath, and bursts.
  secret: >
    It holds an apron, a corkscrew, a stick-on scar, and a cup for Friendliest Landlord, won eleven years running. The
    Terror of the Turnpike kept an inn.
  meeting: >
    A large white goose is sitting in the only chair. $Villain stands well back from it, with a sword in one hand and
    a bandage on the other. "Have you brought the money?" she says. "Any money?"
  ready: She has had plenty of warning, and is glad of an enemy that she understands.
  why:
    do: Why not just let the goose go?
    text: >
      "Mad Jack's daughter? Give something BACK?" She lowers her voice. "I hate it, you know. The hedges, the damp. I
      like doing the gang's accounts. But there's the name to think of."
  appeal:
    do: Show her the apron
    success: >
      "He always did come home from a robbery smelling of gravy," she says slowly. She tries it on. It fits. "Oh,
      thank goodness," she says. "Take the bird."
    failure: '"Nobody calls my father honest!" she cries.'
  trick:
    do: Point the goose at her
    roll: wilds
    success: '{hero} clicks, just so. Gloria gets down off the chair. What follows is hard to watch.'
    failure: Gloria looks at {hero}, and makes a note for later.
  attack: Refuse to pay a penny
  onset_title: Feathers Fly
  onset: $Villain salutes you with her sword, exactly as they do in songs. The goose settles down to watch.
  backing: Such of the gang as can still sit down get up.
  escort: bandit
  stake:
    title: The tail
    trick: grabs at Gloria's tail
    says: '{who} tries to take the goose hostage again, and comes away with a feather.'
    full: That was the last of the tail. Gloria looks round at it, and then at you.
    later: The judge had to be persuaded about the tail, and half your pay went on his other fingers.
  weakness:
    do: Get behind her and honk
    roll: CHA
    success: She goes up like a rocket, and meets something solid on the way.
    failure: It is more of a quack. She has no quarrel with ducks.
  surge:
    text: Gloria joins in. She is not on a side.
    to: party
    damage: 1
    enemy_damage: 1
  setback_title: Added to the Bill
  setback: >
    You are tied up in a row while $villain writes a fourth note. Gloria walks along the row, and stops. She looks at
    the ropes. She looks at you. She seems to be open to offers.
  gamble:
    do: Promise the goose a whole lettuce
    roll: INT wilds
    success: Three pecks cut the rope. The fourth is for $villain, and so are the next thirty.
    failure: She eats your bootlaces instead. You are ransomed on Friday, for twopence.
  beaten: >
    $Villain has climbed on top of something, and will not come down until the goose is in its basket. "That's that,"
    she says. "They'll never make a song of this. I hope."
  mercy:
    do: Ask if she has thought of another trade
    text: '"Every night," she says. "Something indoors, with a till."'
  justice:
    do: Take her in for the reward
    text: '"There''s a reward?" she says, touched. "How much?"'
  home: >
    Gloria walks into $town ahead of you, and the street empties respectfully. On Thursday she takes first prize, and
    the judge's finger.
  reward: Farmer Budge counts out your pay, and presents you with a feather. Just showing it to people has an effect.
  prize: glorias-feather
  amends: >
    There is a new inn on the turnpike, called the Goose and Bandage. The landlady tells tremendous stories of her
    life of crime, and the accounts are perfect.
  sentence: $Villain gets six months, in a dry cell with a thick door and no poultry. She writes to thank you.
  defeat: >
    Gloria comes home by herself a week after the show, with a purse round her neck. The gang is now said to be
    working for her.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      agility: 4
      damage: 2
      about: She does it all by the book.
      attacks: [lunges at, swashes at, buckles]
      plans:
        - shows: is doing her father's lunge at {target}
          broken: '{who} hears a honk, and loses her place.'
          when: attack
          target: enemy
          damage: 1
        - strike
  items:
    glorias-feather:
      name: Gloria's feather
      about: Advantage on intimidation rolls.
      price: 30
      skill: intimidation
