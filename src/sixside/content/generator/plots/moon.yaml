moon:
  pick:
    title:
      - Who Took the Moon?
      - The Night Light
      - A Hole in the Sky
    villain: [Grandfather Slate, Old Rubblejaw, Dolmen the Elder]
  about: The moon has been missing for a week, and there are ladder marks on the hill above $town.
  truth: >
    $Villain, a troll, has taken down the moon, which is smaller than people think, and hung it in $site. His
    granddaughter Pebble is afraid of the dark, which is a hard thing in a troll. Her drawings show that it is not the
    dark that she minds, but being left alone in it while he goes out to work.
  hook_title: A Dark Night
  hook: >
    You find $town by walking into it. There are plenty of stars, and among them a clean round patch with a nail in
    it.

    "A week now," says the voice of the night watchman. "The owls are walking everywhere. It's about so big, the moon,
    close to, and $villain the troll went by with something that size under his coat. Glowing. I said good evening."
    He sighs. "I'd like it back before anyone important looks up."
  ask:
    do: What would a troll want with it?
    text: >
      "Couldn't say. He's out all night, minding his bridge. Has a little granddaughter living with him now. He bought
      her some chalks."
  advance:
    do: Ask for something towards candles
    success: He counts it into your hand by feel, and you think that one of them is a button, but it is not.
    failure: He says that he is holding it out to you. You never do find him.
  signs:
    - Something has scraped along here, and left a smear of silver that you could read by.
    - Several thousand moths go past, all in one direction, like people on their way to a match.
    - Every puddle has crept to the far side of its hollow. The tide is coming in.
  gossip: $Villain is scared stiff of sunrise, like any troll. Crow like a cockerel and he'll dive for cover.
  study:
    way: Follow a line of chalk flowers
    name: Pebble's Corner
    text: >
      A very small troll has been playing in $nook. There is a rock in a doll's bonnet, and a rock on wheels. Chalk
      pictures cover everything up to the height of your belt, most of them black.
    look:
      do: Work out what the pictures show
      roll: notice
      success: '{hero} crouches to the right height, and sees that they go in pairs.'
      failure: It is either a horse or a feeling.
  ransack: >
    The rock on wheels gets away from you, and can be heard for a long time. Behind it are two pictures side by side.
  secret: >
    In one, a little troll sits under a big bright moon, alone, crying. The other is solid black, with two smiles in
    it, a small one and a large one. It is labelled ME AND GRANDAD AT THE BRIJ.
  meeting: >
    The moon hangs from a hook, over a stone cot. Something in the cot is sniffling. In front stands $villain, like a
    cliff in braces. "Keep your voices down," he rumbles. "I've only just got her off."
  ready: '"And you''ve been crashing about since you came in." He has already rolled up his sleeves.'
  why:
    do: Why do you need the moon?
    text: >
      "She cries when I go to work. Frit of the dark. I tried candles, I tried glow-worms." He rubs his eyes, with a
      noise like a quarry. "She still cries. I was thinking of trying the sun."
  appeal:
    do: Tell him about the two pictures
    success: >
      He is quiet for so long that you think it must be dawn. "Take her WITH me?" he says. "Can I, Grandad?" says the
      cot. He reaches up and unhooks the moon.
    failure: '"Are you telling me how to bring up my own?" he whispers, terribly.'
  trick:
    do: Hum a lullaby at him
    roll: persuasion
    success: He has not slept for a week. His chin hits his chest like a dropped anvil.
    failure: '"She doesn''t like that one," he says.'
  attack: Reach for the moon
  onset_title: A Very Quiet Battle
  onset: $Villain tucks in the blanket, puts a finger to his lips, and picks up a boulder.
  backing: >
    The biggest of the moths peel away from the moon. They have waited all their lives for it, and are not giving it
    up.
  escort: moon-moth
  stake:
    title: The baby
    trick: makes a noise near the cot
    says: '{who} bumps the cot, and the sniffling gets louder.'
    full: The baby wakes. The first howl cracks the moon from side to side.
    later: The crack shows badly when it is full. The rivets take half your pay.
  weakness:
    do: Crow like a cockerel
    roll: CHA
    success: He dives under the nearest thing, which is much smaller than he is, and harder.
    failure: '"That''s a hen," he says.'
  surge:
    text: Somebody jogs the moon, and it goes through all its phases at once. Nobody can see to aim.
    enemy_effect: distracted
    to: party
    effect: rattled
  setback_title: Bedtime
  setback: >
    You wake up in the cot, in bonnets. A small troll is looking at you with deep satisfaction. Her grandfather is
    standing just under the moon, and its string is tied to the rail by her hand.
  gamble:
    do: Ask her what happens if she pulls the string
    roll: CHA persuasion
    success: What happens is a total eclipse of Grandad.
    failure: '"Dollies don''t talk," she says. It is three days before she tires of you.'
  beaten: >
    $Villain sits with the moon in his lap and a lump coming up. A small troll climbs out of the cot and under his
    arm, in the darkest place there is, and goes straight to sleep. He looks down at her. "Oh," he says.
  mercy:
    do: Let them hang it back up together
    text: He carries the ladder, and his granddaughter carries the moon. She drops it only twice.
  justice:
    do: Tell him that he must pay for the dents
    text: He says that that is fair, and that the big one was there already.
  home: >
    The moon goes back on its nail above $town, very nearly the right way up. All over the county, dogs clear their
    throats.
  reward: >
    The watchman, who turns out to have a beard, pays you. A chip came off on the way, and he looks elsewhere while
    you pocket it.
  prize: chip-of-moon
  amends: >
    There are two trolls under the bridge these nights. The small one says "Who's that trip-trapping?" and the large
    one says that she is a natural.
  sentence: >
    $Villain goes up the ladder once a month with a cloth, and polishes it a slice at a time. You can watch him
    getting on with it. His granddaughter holds the tin.
  defeat: $town has painted a dinner plate and put it on a pole. It is not the same, and the owls know it.
  enemies:
    villain:
      name: $Villain
      dl: 4
      hp: 12
      agility: 0
      damage: 2
      about: He is trying to do this without waking anyone.
      attacks: [lowers a boulder on, tiptoes over, softly thumps]
      plans:
        - shows: lifts a boulder, softly, over {target}
          broken: '{who} has to catch it on his foot, and not say anything.'
          when: attack
          target: enemy
          damage: 1
        - strike
    moon-moth:
      dl: 3
      hp: 2
      agility: 4
      about: As big as a tea tray, and in love.
      attacks: [bumbles into, batters at, chews the sleeve of]
      plans:
        - strike
        - shows: is blundering towards {target}
          broken: '{who} sees a shiny button, and falls in love again.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
  items:
    chip-of-moon:
      about: Magical. The party is never in the dark.
      price: 40
      glows: yes
