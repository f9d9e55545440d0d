general:
  pick:
    title: [The War Is Over, Last Orders, The Late General]
    villain: [General Bombard, Marshal Oakapple, Colonel Stoutheart]
  about: A general who has been dead for two hundred years has given $town until Friday to surrender.
  truth: >
    $Villain was told to hold $site until relieved, and has not let dying stop her. Now she means to end the war by
    taking $town. Peace was signed two centuries ago, but the dispatch is still in her own post bag, which nobody of
    lower rank may open.
  hook_title: An Ultimatum
  hook: >
    An arrow is sticking in the door of the inn at $town. It is so old that it has woodworm. The note on it demands
    the town's surrender by Friday, in the name of a king whom nobody can place.

    "It's $villain," says the landlady. "She's in the history book. She's in the churchyard too, or was. We would
    surrender, only she wants us to hand over the catapults, and we haven't any. Could you go and have a word?"
  ask:
    do: Who won the war?
    text: >
      "It was a draw. They sent a rider round to tell everybody." She thinks. "They do say he never liked to
      interrupt. Just left things in the tray."
  advance:
    do: Ask for a soldier's shilling
    success: She takes it out of the jar marked ROOF, as there may not be one.
    failure: '"I''ve had soldiers in before," she says. "Afterwards."'
  signs:
    - Every stone along this stretch has been whitewashed, and they are standing in order of height.
    - A bugle sounds ahead. It is being played by someone with no lips, and is mostly breeze.
    - A notice says CARELESS TALK COSTS LIVES. Under it is added, NOT APPLICABLE.
  gossip: Shout 'Attention!' at $villain and she snaps to it so hard that bits come off. It's the training.
  study:
    way: Follow the arrow marked FIELD POST
    name: The Post Room
    text: >
      A desk has been set up in $nook, and a skeleton clerk has fallen to pieces at it, in a tidy way. There are two
      centuries of forms. A leather bag hangs on a nail, under a notice about who may open it.
    look:
      do: Make sense of the filing
      roll: lore
      success: '{hero} tries U for Urgent, then L for Later, and finds the key of the bag under T for Too Late.'
      failure: '{hero} is referred from drawer to drawer, and ends up back at the first.'
  ransack: The cabinets go down one after another, like a salute of guns. The bag bursts.
  secret: >
    There is one dispatch, with a royal seal. "Peace signed. Nobody could have held out longer. You are relieved, old
    friend. Go home and see to your roses."
  meeting: >
    $Villain stands at a map table, in a breastplate that has more room in it than it had. Her moustache is painted
    on, as regulations once required. "Ah," she says. "The enemy. Wipe your feet."
  ready: '"My scouts have been reporting you for an hour. One of them is a bucket, and even he noticed."'
  why:
    do: Why attack now, after so long?
    text: >
      "Because the troops are tired," she says quietly. "I was told to hold until relieved. Nobody came. So I must
      suppose that it is going badly, and that it is up to us."
  appeal:
    do: Salute, and deliver the dispatch
    success: >
      She reads it at attention. "Roses," she says. "They will want pruning." She takes off her helmet, and all round
      you there is a sigh like a long drawer closing.
    failure: '"A forgery! And your thumb is wrong for a salute."'
  trick:
    do: Claim to be a surprise inspection
    roll: trickery
    success: She has lined everyone up facing the wall before she thinks to ask whose.
    failure: '"In those buttons?" she says.'
  attack: Decline to surrender
  onset_title: The Last Battle of the War
  onset: >
    $Villain draws a sword that is mostly rust and entirely sincere. "On my word," she says. "Wait for it. Charge."
  backing: What is left of the regiment falls in, and picks itself up, and falls in again.
  escort: skeleton
  stake:
    title: The big gun
    trick: sees to the fuse of the big gun
    says: '{who} blows on the fuse. The gun has been aimed at $town for two hundred years.'
    full: It goes off, to everybody's surprise. A long time afterwards there is a distant tinkle.
    later: That was the bandstand. The town votes that you should pay for half of it.
  weakness:
    do: Bellow "Attention!"
    roll: STR
    success: Her heels crash together, and one arm flies off at the salute.
    failure: It comes out as more of a suggestion.
  surge:
    text: '"Reserves!" she cries. He has been waiting two hundred years for this, and has forgotten his sword.'
    reinforcements: {enemy: skeleton, name: The Reserves, dl: 2, hp: 1}
  setback_title: Prisoners of War
  setback: >
    You are given a blanket each and a biscuit from the original supply. $Villain reads you the Articles of War, all
    ninety. Something about the sixty-first seemed worth a second look.
  gamble:
    do: Prove that, by the rules, she has lost
    roll: INT lore
    success: An officer who has been dead for a year and a day counts as captured. She checks it twice, and sits down.
    failure: That is the one about mules. You are marched to the border.
  beaten: >
    $Villain offers you her sword, hilt first, with the hand still on it. "Well fought," she says. "I ask nothing for
    myself. But the troops have been very good."
  mercy:
    do: Give them all a parade
    text: She says nothing for a moment. Then she asks if anyone has any polish.
  justice:
    do: Order them back to their graves
    text: '"Quite right," she says. "By the left."'
  home: >
    Friday comes, and $town is not sacked. The landlady takes down the white tablecloth from the flagpole, and the
    history book is sent away to have a page put in.
  reward: The town votes you a purse. A small box has also been left for you, with the compliments of the other side.
  prize: long-service-medal
  amends: >
    The regiment marches through $town with the children running alongside, and on up to the churchyard, where it is
    dismissed. Next June, one of the graves has the best roses in the county.
  sentence: >
    The churchyard is full again, and very straight. On still nights you can hear someone down there, telling the
    others to rest in peace properly.
  defeat: >
    $town falls on Friday, at ten sharp. It is not a cruel occupation, but everybody has to be up at five, and the cat
    has been whitewashed.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      damage: 2
      habit: casters
      about: She always goes for the artillery first.
      attacks: [lunges at, outflanks, brings her baton down on]
      plans:
        - shows: is ordering a volley
          broken: '{who} gets as far as "Ready, aim," and her jaw drops off.'
          target: all enemies
          damage: 1
        - strike
  items:
    long-service-medal:
      name: long-service medal
      about: Magical. Absorbs 1 damage in the first round of every fight.
      price: 40
      ward: 1
