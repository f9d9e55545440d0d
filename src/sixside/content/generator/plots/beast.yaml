beast:
  pick:
    title: [The Beast of $town, A Hero Is Overdue, Our Gallant Protector]
    villain: [Sir Lancelyn Bright, Sir Percival Gleam, Sir Roderick Dash]
  about: A gallant knight has gone to fight the Beast, as he does every month, and this time he has not come back.
  truth: >
    There is no Beast. $Villain roars round $town in a costume once a month, then rides off to $site and is paid for
    driving it away. He is late back because he is packing, having been trusted with the orphans' fund for safety. Let
    the players work it out. He fears nothing but being laughed at.
  hook_title: Our Hero
  hook: >
    There is a statue of $villain in the square at $town, and another being delivered. Every month for three years the
    Beast has come howling out of the night, and every month he has chased it off, for a very reasonable fee.

    "And now he is four days late," says the matron of the orphanage, wringing her apron. "And he took our savings
    with him, to keep them safe. He may be lying hurt! Oh, do go and help him."
  ask:
    do: What happens when he meets the Beast?
    text: >
      "Nobody has ever seen them together. He just misses it, every time, poor man, and comes running up all hot." She
      dabs her eye. "It has a dreadful row of buttons down its stomach."
  advance:
    do: Ask if there is anything left for expenses
    success: The smallest orphan brings you a china pig, and watches you bravely while you do it.
    failure: '"He has it all," she says. "He thinks of everything."'
  signs:
    - Here is a huge clawed footprint, and another. They are both left feet.
    - A tuft of the Beast's fur has caught on something. It has a hem.
    - A terrible roar echoes ahead. It is followed by a cough, and the sound of someone gargling.
  gossip: $Villain can't pass his own reflection. Hold up anything shiny and he'll stop to do his hair.
  study:
    way: Follow the Beast's tracks
    name: The Den of the Beast
    text: >
      The tracks lead to $nook, and you go in with your hearts in your mouths. There are some gnawed bones, with a
      price ticket. There is a shaving mirror. Something huge and hairy is hanging quite still in the shadows.
    look:
      do: Creep up on it
      roll: stealth
      success: '{hero} gets within a yard, and sees the coat hanger.'
      failure: '{hero} treads on a squeaker, and you all have to go outside for a minute.'
  ransack: >
    You charge, yelling, and have a long and noisy fight with it. It is some time before anyone notices the coat
    hanger.
  secret: >
    The Beast is made of hearthrugs. The head comes off, and smells of the same violet hair oil as a certain statue.
    You take it with you.
  meeting: >
    $Villain is here, quite unhurt, sitting on a trunk to get it shut. It chinks. "Ah," he says, and his teeth flash.
    "Rescuers! You have just missed the Beast. I was about to pursue it. Abroad."
  ready: He heard you coming, and has put his helmet on, though it flattens his wave.
  why:
    do: What is in the trunk?
    text: >
      "Beast repellent." A coin rolls out, with ORPHANS on it. He sighs. "They were so happy, you know. They had a
      monster and a hero, and all from one man. I call that value."
  appeal_roll: trickery
  appeal:
    do: Put on the Beast's head, and do his walk
    success: >
      You do the hair as well. He goes slowly crimson. "You wouldn't," he says. "Not in the square. Not in front of
      the statue." He gets off the trunk.
    failure: '"A pity," he says. "Now you will have to have been eaten."'
  trick:
    do: Scream that the Beast is behind him
    roll: trickery
    success: He knows that there is no such thing. He is still on top of the trunk before he remembers.
    failure: '"I think that I would know," he says.'
  attack: Arrest him
  onset_title: The Real Thing
  onset: $Villain draws his sword. It is annoying to find that he really is rather good.
  backing: His squires come out from behind the luggage. They take turns as the back legs.
  escort: squire
  stake:
    title: The trunk
    trick: shoves the trunk towards a deep hole
    says: '{who} gives the trunk a shove, and it spills a little over the edge.'
    full: A tray of the smaller coins slides out, and goes tinkling away into the dark.
    later: Unfortunately, the part that went down the hole was your part. You get half.
  weakness:
    do: Hold up something shiny
    roll: CHA
    success: '"Hello," he says warmly, and turns to get the profile. It leaves him wide open.'
    failure: It is the back of a spoon, and he does not recognise himself.
  surge:
    text: He cries, "Mercy, I yield!", waits for you to lower your guard, and kicks you all in the shins.
    to: party
    damage: 1
  setback_title: The Beast Is Caught
  setback: >
    You wake up sewn into a lot of hearthrugs. $Villain is going to lead you through $town on a chain, for a bonus. He
    is walking backwards in front of you, practising his wave, and he has given you the claws.
  gamble:
    do: Be the Beast
    roll: STR intimidation
    success: He has never heard it done properly. He faints like a felled poplar.
    failure: The back half sets off before the front. You are exhibited for a week.
  beaten: >
    $Villain lies on his back with a black eye. Behind him hangs a spare Beast, all hearthrugs and buttons. "Is it
    bad?" he says. "Will it show? Look here, take the money. Only need we tell them?"
  mercy:
    do: Let him give it back and own up himself
    text: He asks if he might do it from a balcony.
  justice:
    do: Walk him home in the costume
    text: He has to carry the head under his arm, so that people can see who it is.
  home: >
    The trunk is opened in the square at $town, and there is more in it than anyone remembered paying. There is a long
    silence. "I did wonder about the buttons," says the matron.
  reward: You are paid what he would have been, and given the only honest thing that he owned.
  prize: silver-tongue
  amends_title: A Full Confession
  amends: >
    He confesses so beautifully that they ask him to do it again on Saturday. It is now a yearly event, and the
    takings go to the orphans, who count them twice.
  sentence: >
    The statues are made into a bath for the orphanage. $Villain is kept on as the Beast, for children's parties,
    where he is hit with sticks.
  defeat: >
    $Villain writes from the seaside to say that the Beast is dead, and encloses his bill. They put up a third statue.
    Nobody believes a word you say.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      agility: 3
      damage: 2
      habit: weakest
      about: He always picks on someone smaller.
      attacks: [thrusts at, dazzles, fouls]
      plans:
        - shows: is about to smile at {target}
          broken: '{who} has spinach on a tooth, and is told so.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
        - strike
    squire:
      dl: 3
      hp: 2
      about: He has a permanent stoop.
      attacks: [swings a tail at, butts, throws a hatbox at]
      plans:
        - strike
        - shows: is being the front legs for {target}
          broken: '{who} goes the opposite way to the back legs.'
          guard: yes
