baker:
  pick:
    title: [Just Like Mother Made, The Missing Baker, Four Hundred Pies]
    villain: [Big Gristle, Hob Thunderbelly, Mungo the Wide]
  about: An ogre has carried off the only baker in $town, and came back for the oven.
  truth: >
    $Villain, an ogre, misses his late mother's pie. He is keeping Mrs Oddy the baker in $site until she makes one
    that tastes the same. She cannot, as she is a good cook: his mother always burnt it. He keeps the last slice that
    she ever made, and one look at it would tell a cook.
  hook_title: No Bread Today
  hook: >
    There is a hole in the front of the bakery at $town, the shape of an ogre. Next to it is another, the shape of an
    ogre carrying an oven.

    "He took Mum on Monday," says the baker's boy. "$Villain, he's called. He said please." Behind him a queue of
    people are trying to eat what the boy has baked. One has brought a chisel. "We've had a collection. Everyone was
    very keen."
  ask:
    do: Did he say what he wanted?
    text: >
      "Pie, like his mum's. He said he's still got a bit of her last one, but it's too precious to show anybody. He
      sleeps with it."
  advance:
    do: Ask to see some of the collection
    success: The queue passes a hat forward so fast that it whistles.
    failure: He offers you a bun instead. You hear it hit the ground from some way off.
  signs:
    - A perfect golden pie lies by the way, with one enormous bite out of it.
    - There is a floury footprint here that you could bath in, and beside it the splash of one large tear.
    - The air smells of hot pastry. A woman's voice is saying, "Well, what SORT of different?"
  gossip: $Villain is ticklish. Just under the left ribs. It's why he wears the tea tray.
  study:
    way: Follow a trail of crumbs
    name: The Ogre's Bed
    text: >
      A haystack has been stuffed into $nook and slept in. By it stands a portrait of an ogress in an apron, largely
      hidden by smoke. The pillow is a sack of turnips, and has been hugged out of shape.
    look:
      do: Feel about in the bedding
      roll: notice
      success: Under the pillow {hero} finds something in a handkerchief, and takes it at first for coal.
      failure: '{hero} finds a sock, and has to be helped out of it.'
  ransack: >
    The turnips go thundering off in all directions. Among them is something in a handkerchief, which you take at
    first for coal.
  secret: >
    It has a crimped edge. It is a slice of pie, burnt black right through, and you could write on a wall with it. So
    that is the secret ingredient: his mother was a dreadful cook.
  meeting: >
    The stolen oven roars in the middle, and Mrs Oddy stands at it with her sleeves rolled up. Beyond a hill of pies
    sits $villain, wearing a tea tray as armour. He bites, and chews. "No," he says sadly. "Again."
  ready: He has already picked up the rolling pin. "Heard you," he says. "You walk like plates."
  why:
    do: What is wrong with the pies?
    text: >
      "Too nice," says the ogre. "Mum's fought back. She used to put it in, and go and wrestle a bear, and then say,
      'There, that's for my best boy.'" He wipes his nose on his arm. "Dunno what she put in it."
  appeal:
    do: Get Mrs Oddy to let one burn
    success: >
      It goes against all that Mrs Oddy believes in, but she does it. The ogre crunches. Smoke comes out of his nose.
      "Best boy," he says, and howls, and holds the door for her.
    failure: '"Are you saying Mum BURNT things?" he roars.'
  trick:
    do: Hide among the pies
    roll: stealth
    success: He reaches for the next one, and it is {hero}. He goes over backwards.
    failure: '"That pie has boots on," says the ogre.'
  attack: Demand the baker back
  onset_title: Food Fight
  onset: $Villain gets up, which takes a while. "Mind my trays!" shouts Mrs Oddy.
  backing: The rats have never eaten so well, and are ready to defend their way of life.
  escort: giant-rat
  stake:
    title: The oven
    trick: throws another log in the oven
    says: '{who} stokes the oven, and the pies begin to smoke.'
    full: There is a soft boom. Three hundred pies have become charcoal, and Mrs Oddy's best tins with them.
    later: Then she shows you her tins. New ones come to half your pay.
  weakness:
    do: Tickle him under the tea tray
    roll: AGI
    success: '"Hur," says the ogre. "No. Hur hur." He sits down on the oven.'
    failure: It is his left, not yours.
  surge:
    text: Mrs Oddy has had enough. She opens fire with the steak and kidney.
    target: villain
    enemy_effect: distracted
  setback_title: The Filling
  setback: >
    You wake in a large dish, under a blanket of pastry. The ogre has had an idea about what might be missing. Through
    the steam hole you can see him bending to blow on the fire, with his head right inside the oven.
  gamble:
    do: Burst out and kick the oven door
    roll: STR athletics
    success: Bong. It is a very satisfying note, and goes on for some time.
    failure: >
      Mrs Oddy's pastry is too good. By the time you are through it, he has changed his mind and put you out with the
      peelings.
  beaten: >
    $Villain lies among the crusts. Behind him, forgotten in the fuss, a pie has caught fire. His nose twitches.
    "Mum?" he says.
  mercy:
    do: Cut him a slice of the burnt one
    text: He eats it slowly, with his eyes shut. Then he picks up the oven and asks where it goes.
  justice:
    do: Tell him that he has a wall to mend
    text: He nods. He carries the oven home, and Mrs Oddy rides on top, giving directions.
  home: >
    The smell of real bread reaches $town at dawn, and people come out in their nightshirts. Mrs Oddy inspects her
    son's loaves, kisses him, and has them made into a doorstep.
  reward: The collection is handed over, hat and all. Mrs Oddy adds something from the back of the oven.
  prize: oddy-pie
  amends: >
    $Villain works at the bakery now, and does the lifting. Every Sunday Mrs Oddy puts in one pie, takes a long walk,
    and tries not to think about it.
  sentence: >
    The wall is mended by Friday. $Villain goes off over the hills with a bag of flour and a thoughtful look, and some
    evenings you can see the smoke.
  defeat: >
    Mrs Oddy walks home by herself in the spring, having burnt one at last, which was all that he wanted. By then
    $town has very few teeth, and nobody there is speaking to you.
  enemies:
    villain:
      name: $Villain
      dl: 4
      hp: 10
      agility: 1
      damage: 2
      habit: weakest
      about: Large, sad and full of pie. He finishes what he starts.
      attacks: [swings a rolling pin at, throws a pie at, leans on]
      plans:
        - shows: is rolling up a sleeve at {target}
          broken: '{who} finds a pie up the sleeve, and is distracted.'
          when: attack
          target: enemy
          damage: 1
        - strike
  items:
    oddy-pie:
      name: Oddy pie
      about: It stays hot for ever. Restores 6 HP.
      price: 12
      heals: 6
