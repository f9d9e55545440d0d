tuesday:
  pick:
    title: [Tuesday Again, The Stopped Clock, The Day Before Wednesday]
    villain: [Tobias Escapement, Master Fusee, Old Anselm Tock]
  about: It has been Tuesday in $town for three weeks, and the same jug keeps getting broken.
  truth: >
    $Villain, the clockmaker, has taken the pendulum from the town clock to $site, where his engine winds each night
    back to morning. His daughter Nell sails on Wednesday, and he cannot face it. She has hidden a note in his
    toolbag: she has bought two tickets.
  hook_title: Tuesday
  hook: >
    As you walk into $town, a woman steps out of her door and holds out her hands without looking. A jug falls into
    them. "Twenty-third time," she says. "It's Tuesday. It's always Tuesday. It's liver on Tuesdays."

    She points to the town clock, which has a gap where its pendulum should be. "My father took it. $Villain, the
    clockmaker. I'm Nell. I have a ship to catch tomorrow, if you could arrange for there to be one."
  ask:
    do: Did you quarrel with him?
    text: >
      "You can't. Whenever I mention the ship he goes and oils something. In the end I wrote it down and put it in
      with his lunch." She sighs. "He forgets to eat."
  advance:
    do: Point out that she will have it back by morning
    success: '"That''s true," she says, and empties the jug.'
    failure: '"I tried that on the butcher," she says. "We have all tried that on the butcher."'
  signs:
    - A drip falls, thinks better of it, and goes back up.
    - You pass the same snail three times. It looks as tired of it as you are.
    - There is a ticking in your back teeth now. Every tick is followed by a kcit.
  gossip: >
    That brass suit of $villain's winds up at the back. He can't reach the key himself, so he can't stop anyone else.
  study:
    way: Follow a line of dropped screws
    name: The Workbench
    text: >
      There is a workbench in $nook, with every tool in its own painted outline. A child's drawing of a clock is
      pinned above it, gone brown with age. Underneath is a toolbag with a great many buckles.
    look:
      do: Undo the trick buckles
      roll: tinkering
      success: >
        The last one gives. Inside is a cheese sandwich, as fresh as on Tuesday, with a corner of paper sticking out.
      failure: Each buckle that {hero} undoes does up the one before.
  ransack: You shake the bag until six alarm clocks go off. Out falls a cheese sandwich with a paper in it.
  secret: >
    "Dear Dad, since you will not LISTEN. They have no clocks at all over there. They guess. I have bought two
    tickets. Pack your warm vest."
  meeting: >
    The pendulum of $town hangs in a great brass engine, swinging the wrong way. $Villain is tending it from inside a
    clockwork suit eight feet high. "Come back tomorrow," he says.
  ready: He glances at a dial. "You were due four minutes ago. I could hear you from the start."
  why:
    do: What is so bad about Wednesday?
    text: >
      "The tide is at ten past six," he says. "On Tuesday she is upstairs, packing. I can hear her walking about. It
      is not such a bad day. One gets used to liver."
  appeal:
    do: Give him his sandwich
    success: >
      He finds the note with his teeth. He reads it, and takes off his spectacles, and reads it again. "They GUESS?"
      he says. "Somebody ought to go out there." He pulls a lever.
    failure: '"No time for lunch," he says, and pulls quite a different lever.'
  trick:
    do: Slip a pebble into the works
    roll: tinkering
    success: The suit strikes thirteen, and a wooden bird shoots out and hits him on the chin.
    failure: The engine winds back three seconds, and hands {hero} the pebble.
  attack: Seize the pendulum
  onset_title: Against the Clock
  onset: >
    "I am very sorry," says $villain, as the suit raises two fists like coal scuttles. "You will be quite all right
    again this morning."
  backing: >
    Little doors fly open all over the engine, and the figures that strike the hours march out with their hammers.
  escort: clock-jack
  stake:
    title: The spring
    trick: winds the engine tighter
    says: '{who} gives the great key a turn, and you all say that again.'
    full: The spring goes, with a twang that you heard a minute ago.
    later: There will be an extra Tuesday every month from now on. New calendars take half your pay.
  weakness:
    do: Get behind him and turn the key backwards
    roll: AGI
    success: Something goes sproing, and the suit punches itself smartly in the ear.
    failure: '{hero} goes round with the key, twice, and is thrown off.'
  surge:
    text: The engine hiccups. The last few seconds happen again, including the part that hurt.
    to: party
    damage: 1
  setback_title: Five to Midnight
  setback: >
    You come round on a shelf, each with a label on saying TO BE MENDED. The engine is gathering itself to wind back
    the day. Its mainspring is held by one small pin, and there are a dozen pins.
  gamble:
    do: Work out which pin to pull
    roll: INT lore
    success: Yards of spring leave the engine, and take the suit with them.
    failure: It is the pin that holds up the shelf.
  beaten: >
    The engine runs down. $Villain climbs out of the brass, a small man in a cardigan, and looks at his watch. It says
    one minute past twelve. "Oh," he says. "It's tomorrow."
  mercy:
    do: Run him to the harbour in time
    text: You take an elbow each. His feet touch the ground about once a furlong.
  justice:
    do: Make him put the pendulum back first
    text: He carries it home in his arms like a sleeping child.
  home: >
    Wednesday comes up over $town, grey and spitting, and is cheered in the streets. Somebody drops the jug. It stays
    broken, and they cheer that too.
  reward: The town pays you for three weeks, at the Tuesday rate. Nell has left you something from the shop.
  prize: spare-minute
  amends: >
    The ship sails at ten past six, with two passengers, for Nell had bought a second ticket all along. One of them is
    wearing a warm vest, and has already told the captain that his hourglass is slow.
  sentence: >
    $Villain has the clock going by six, and waves from the top of the tower until the sail is out of sight. A letter
    comes a month later. It has a ticket in it.
  defeat: >
    As you walk into $town, a woman steps out of her door and holds out her hands without looking. "Twenty-fourth,"
    she says. It is liver.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      agility: 1
      damage: 2
      about: A gentle man in eight feet of brass.
      attacks: [strikes three on, apologises and swings at, ticks down on]
      plans:
        - shows: is winding up a fist for {target}
          broken: '{who} strikes thirteen, and has to be reset.'
          when: attack
          target: enemy
          damage: 1
        - strike
    clock-jack:
      dl: 3
      hp: 2
      about: It thinks that you are a bell.
      attacks: [hammers on, chimes at, marches into]
      plans:
        - strike
        - shows: is about to strike twelve on {target}
          broken: '{who} gets only as far as a quarter past.'
          when: attack
          target: enemy
          damage: 1
  items:
    spare-minute:
      about: Magical. Thrown at an enemy, it leaves them stuck in it.
      price: 15
      inflicts: paralysed
