dragon:
  pick:
    title: [A Hoard of Spoons, The Smallest Dragon, Not a Spoon in the House]
    villain: [Scorchabel, Ignatia the Lesser, Young Cinderwick]
  about: A dragon has robbed $town of every spoon it owns, three days before the Soup Fair.
  truth: >
    $Villain is a dragon of ninety, which is about eleven. Her terrible aunt is coming to inspect her first hoard, and
    spoons were all that she dared to steal. She has heaped them up in $site. The second page of the aunt's letter,
    stuck to the first, admits that she herself began with buttons.
  hook_title: Soup, With Forks
  hook: >
    The whole council of $town is sitting round a table, eating soup with forks. Nobody looks up. It has been going on
    for some time.

    "A dragon," says the mayor. "Name of $villain. She walked past the gold plate, stepped over the tax chest, and
    took every spoon in the place. The Soup Fair is in three days." A pea falls off his fork, and he watches it go.
    "Bring them back."
  ask:
    do: What sort of dragon takes spoons?
    text: >
      "A smallish one. She had a letter in her claw, all over jam, and she kept looking at it and saying 'Oh no, oh
      no.'"
  advance:
    do: Mention the tax chest
    success: '"Take some," says the mayor. "You can''t eat soup with it."'
    failure: '"That is set aside," says the mayor, "for straws."'
  signs:
    - >
      A teaspoon lies on the ground. A little further on is an egg spoon, and then a scorch mark, as of someone saying
      a bad word.
    - Somewhere ahead a young voice is practising. "Tremble, mortals. TREMBLE, mortals. Tremble, MORTALS."
    - It is getting warm, and there is a strong smell of silver polish.
  gossip: $Villain gets hiccups if she's asked a sum. Anything with sevens in it. The fire goes down the wrong way.
  study:
    way: Go past the notice that says KEEP OUT, THIS MEANS YOU
    name: Private
    text: >
      The dragon has made a den in $nook. There are pictures of famous volcanoes, and a knitted knight with one ear
      chewed off. A sticky letter says, "I shall inspect your hoard on the ninth. I expect to be ASTONISHED. Your Aunt
      Conflagra."
    look:
      do: Look more closely at the letter
      roll: notice
      success: It is oddly thick. {hero} breathes on the jam, and a second page peels away.
      failure: '{hero} becomes stuck to the letter, and then to the knight.'
  ransack: >
    You knock over a stack of practice helmets. In the din the letter comes apart, and proves to be two pages and some
    jam.
  secret: >
    "P.S. Do not go stealing things. My own first hoard was nine buttons, and I came by them honestly. I have them
    still. I only want to see what you love."
  meeting: >
    Two thousand spoons have been arranged to look like more. On top lies $villain, who is about as big as a hay cart.
    "Tremble, mortals," she says. "Is that right? Did it sound right? Only my aunt is coming."
  ready: She has had time to get a good fire going inside, and it shows through her ribs.
  why:
    do: Why spoons?
    text: >
      "They shine, and nobody guards them, and you can see yourself upside down. And my aunt's coming, and she sleeps
      on CROWNS." Smoke wobbles out of her nose. "It's a stupid hoard. I know it is."
  appeal:
    do: Show her the second page
    success: >
      "Buttons?" says the dragon. "Aunt CONFLAGRA?" She laughs until she sets light to her tail. Then she begins, a
      little sadly, to sort the spoons by street.
    failure: '"You went in my ROOM!"'
  trick:
    do: Call out that her aunt is here
    roll: trickery
    success: She spins round, curtsies, and goes down the far side of the heap in an avalanche.
    failure: '"She isn''t," says the dragon. "Nothing''s melted."'
  attack: Start picking up spoons
  onset_title: Stirring Deeds
  onset: $Villain spreads her wings, knocks something over, and takes a very deep breath.
  backing: The imps who do her polishing throw down their dusters.
  escort: imp
  stake:
    title: The spoons
    trick: breathes on the spoons
    says: '{who} gets too near the heap, and some of it droops.'
    full: The top of the heap runs together, into one very large spoon.
    later: Four hundred people have to share the big spoon. Half your pay goes to the tinker.
  weakness:
    do: Ask her for seven eights
    roll: INT
    success: '"Fifty-f... hic." There is a muffled boom, and her ears light up.'
    failure: '"Fifty-six," says the dragon. She has been revising.'
  surge:
    text: Her tail hits the heap, and it rains ladles.
    to: party
    damage: 1
  setback_title: Part of the Collection
  setback: >
    You wake up on the hoard, polished. $Villain is standing on the very top, trying you in different arrangements.
    The entire heap seems to be resting on one bent soup ladle.
  gamble:
    do: Hook out the ladle with a foot
    roll: AGI acrobatics
    success: It is the loudest thing that you have ever heard, and there is a dragon at the bottom of it.
    failure: She notices, decides that you spoil the effect, and flies you to a distant hedge.
  beaten: >
    $Villain has run out of fire, and is down to warm sighs. "Take them, then," she says, with her head under her
    wing. "I'll tell Aunt Conflagra I was burgled. At least that happens to real dragons."
  mercy:
    do: Promise to ask the town for its odd spoons
    text: One eye comes out from under the wing. "Even the bent ones? I like the bent ones best."
  justice:
    do: Have her return each one, and say sorry
    text: It is a long way round $town, and she goes redder at every door.
  home: >
    You can be heard coming for two miles. The Soup Fair opens on time, and for the first ten minutes there is no
    sound in $town but a deep, contented slurping.
  reward: The mayor pays you with his mouth full, and invests you with the town's highest honour.
  prize: order-of-the-spoon
  amends: >
    Every house finds one spoon that it can spare. Aunt Conflagra looks for a long time at the only hoard ever to have
    been given to a dragon, and says that she is astonished.
  sentence: >
    $Villain works off her debt by keeping the cauldrons hot. Her aunt arrives to find her with no hoard and a steady
    job, and has to go and lie down in a volcano.
  defeat: The Soup Fair is held with forks, and lasts until November. You are not asked to judge.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 9
      agility: 3
      damage: 2
      about: She has read all about how to do this.
      attacks: [puffs flame at, trips over and lands on, flicks a ladle at]
      plans:
        - shows: is taking a really deep breath
          broken: '{who} gets hiccups, and lights only her own nose.'
          target: all enemies
          damage: 1
        - strike
  items:
    order-of-the-spoon:
      name: Order of the Spoon
      about: People respect it. Advantage on persuasion rolls.
      price: 30
      skill: persuasion
