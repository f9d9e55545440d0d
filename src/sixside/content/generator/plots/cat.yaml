cat:
  pick:
    title:
      - The Cat Who Got the Crown
      - Nine Wishes
      - By Order of the Cat
    villain: [Empress Mittens, Tibbles the Terrible, Her Majesty Pudding]
  about: A cat has got hold of a wishing ring, and $town is finding out what cats want.
  truth: >
    $Villain, the miller's cat, found a wishing ring and is wearing it on her tail. She is now the size of a pony, can
    talk, and rules $town from $site. She has no grievance: she is a cat. But she cannot resist her old box, and to
    fit into it she would have to wish everything back.
  hook_title: The New Management
  hook: >
    Every dog in $town is up a tree. The fountain is running with cream, which was nice for the first day. Along the
    street goes a line of people carrying sardines on cushions, with the look of those who cannot stop their own legs.

    "It's my cat," says the miller, walking past. You keep up. "$Villain, we have to call her. She found a ring in a
    fish. Get it off her, can you? I've been opening and shutting the same door since Sunday."
  ask:
    do: What was she like before?
    text: >
      "The same, but smaller." He turns at the wall, and comes back. "I bought her a velvet bed once. She lived in the
      box it came in. She had that carried off with her, now I think."
  advance:
    do: Ask for a retainer
    success: He cannot stop to get it out, but tells you which pocket.
    failure: He gives you a sardine.
  signs:
    - Everything along here that was on top of something has been pushed off.
    - >
      A large mouse has been left in your way, as a warning or a present. It is made of marzipan. She has wished for
      some odd things.
    - The $ground has begun to tremble, in and out, in and out. It is purring.
  gossip: $Villain will chase a spot of light. She knows that it's beneath her. She can't help it.
  study:
    way: Follow a trail of ginger hairs
    name: The Royal Treasury
    text: >
      All that a cat could wish for has been heaped in $nook, and ignored. There is a solid gold scratching post, a
      mile of wool, and five velvet beds, not slept in. Only one corner has any fur on it.
    look:
      do: Think like a cat
      roll: wilds
      success: '{hero} looks for the least valuable thing in the most awkward place.'
      failure: '{hero} thinks like a cat, and wakes up twenty minutes later.'
  ransack: The heap comes down in a roar of little bells. At the very back is something that has been licked.
  secret: >
    It is a small, squashed wooden box, marked KIPPERS. There are fresh scratches where something far too large has
    tried to sit in it. You bring it along.
  meeting: >
    A sunbeam has been wished into the middle of the floor, and $villain is filling it. The ring glints on her tail.
    She looks at you for a long time, and then washes a leg. "You may go," she says. "No, stay. No, go."
  ready: One ear has been following you since you came in.
  why:
    do: What do you want from $town?
    text: >
      "Want?" She seems puzzled. "This is how things always were. I have only had it put in writing." She shifts, and
      sighs. "Though I cannot seem to get comfortable."
  appeal_roll: wilds
  appeal:
    do: Put the box down, and pretend not to care
    success: >
      She holds out for nearly a minute. She gets one foot in. "Oh, I WISH everything was as it used to be," she
      snaps, and the ring drops off a very small tail.
    failure: '{hero} makes the mistake of saying "Puss, puss." Now she will never go near it.'
  trick:
    do: Scratch her behind the ear
    roll: acrobatics
    success: Her eyes close, her back leg starts going, and she slides off the sunbeam.
    failure: It was two scratches that she wanted, and that was three.
  attack: Grab for the tail
  onset_title: Playtime
  onset: >
    Her pupils go wide. Her back end rises, and wiggles. You have seen this before, but never from the mouse's side.
  backing: The mice have been wished into little uniforms, and are too frightened to resign.
  escort: mouse-guard
  stake:
    title: The ring
    trick: makes a small, spiteful wish
    says: '{who} gives the ring a rub, and something falls off a shelf in $town.'
    full: That was the last shelf. Everything in $town that was on something is now on the floor.
    later: Then he shows you the crockery. Your share of it comes to half your pay.
  weakness:
    do: Flash a spot of light on the wall
    roll: INT
    success: She goes up the wall after it, and the wall wins.
    failure: She looks at the spot, and then along the beam, at {hero}.
  surge:
    text: '"I wish," she says, "that the floor was the ceiling." It is only for a moment.'
    to: party
    damage: 1
  setback_title: Saved for Later
  setback: >
    She has put you under the edge of something, and gone to sleep on the way out. The tail lies across your legs,
    twitching. The ring is about an inch from the end.
  gamble:
    do: Ease the ring off
    roll: AGI stealth
    success: It slides free. There is a noise like a bagpipe going down, with a mew at the end.
    failure: One eye opens. You are left on the miller's doorstep, in a row.
  beaten: >
    In the middle of the floor sits a small ginger cat, washing, as if she had meant this to happen. The ring lies
    beside her, quite used up. "Mrp," she says.
  mercy:
    do: Pick her up and carry her home
    text: She allows it. She is sick down your back only once.
  justice:
    do: Put a bell on her
    text: You will have the scars for some time, but it goes on.
  home: >
    The dogs of $town are helped down, and agree never to speak of it. The miller shuts his door, and leans on it, and
    weeps. From the other side comes a small voice, asking to be let in.
  reward: He pays you, and adds something that she wished for and never touched.
  prize: cats-slippers
  amends_title: If It Fits
  amends: >
    She is asleep in an old kipper box by the miller's stove, overflowing it slightly. He has just got up to fetch her
    a sardine. Nobody made him. It is hard to say what has changed.
  sentence: >
    You can hear her coming all over $town now, and the mice have put up a plaque to you. She sits on the mill wall,
    looking at the river, and waits for another fish.
  defeat: You are quite used to it now. The cushion is not heavy, and one gets to like the smell of sardines.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 9
      agility: 5
      damage: 2
      habit: weakest
      about: She likes the ones that limp.
      attacks: [pats, pounces on, pushes over]
      plans:
        - shows: is wiggling, and looking at {target}
          broken: '{who} falls off the sunbeam, and meant to.'
          when: attack
          target: enemy
          damage: 1
        - strike
    mouse-guard:
      dl: 3
      hp: 2
      about: Three feet tall, and would rather not be.
      attacks: [pokes a pike at, squeaks and charges, nips]
      plans:
        - strike
        - shows: has been told to stand in front of {target}
          broken: '{who} smells cheese, or says so.'
          guard: yes
