# Fights and traps that fit any theme.
fight:
  rivals:
    way: Go towards the sound of an argument
    name: The Other Heroes
    text: >
      Some people in expensive cloaks are holding a map by its corners, and pulling. They stop when they see you.
      "This is our quest," says one. "We saw it first. We've had cards printed."
    mob: rival
    stake:
      title: The signal
      cost: warning
      trick: waves a flag, to claim the quest
      says: '{who} waves the company flag, where anybody might see it.'
      full: Somebody a long way off has seen the flag, and has stopped what they were doing.
      later: Thanks to that flag, $villain has had time to put on something thick.
    stunt:
      do: Ask which of them is the leader
      roll: trickery
      success: They all answer. Then they look at each other, and it gets physical.
      failure: '"We take turns," they say smugly.'
    parley:
      do: Mention what the job pays
      roll: persuasion
      success: '"EACH?" You shake your heads. They are gone before you have finished.'
      failure: '"We do it for the exposure," says one.'
    won: They go off to write it up as a victory. They have dropped some of their equipment, still in its wrapping.
    lost: They pose with a foot on you, and then set off confidently the wrong way.
    fled: You leave them to it. They blow a horn, to let everyone know that they have won.
    loot: {gain: healing potion}
    enemies:
      rival:
        dl: 4
        hp: 3
        coward: yes
        about: Beautifully equipped.
        attacks:
          - flourishes at
          - tries a move from a book on
          - elbows past
        plans:
          - strike
          - shows: strikes a pose in front of {target}
            broken: '{who} has a hair out of place, and must see to it.'
            guard: yes

  toll:
    way: Head for a striped pole
    name: The Toll
    text: >
      Goblins have put a pole across the $path, and a board with the charges. Walking is two gold, breathing is three,
      and reading the board is five. "That's ten so far," says one.
    mob: goblin
    stake:
      title: The charges
      cost: debt
      trick: chalks up another charge
      says: '{who} adds Fighting, and Looking at Me Funny, to the board.'
      full: The board is full. A small goblin runs off with a copy, to send to your employer.
      later: A goblin has been round with a bill. It was so neatly written that somebody paid it, out of your money.
    stunt:
      do: Lean on the short end of the pole
      roll: athletics
      success: The long end has goblins on it. They come down by and by.
      failure: '"Use of pole," says a goblin, writing. "Four."'
    parley:
      do: Charge them for being looked at
      roll: trickery
      success: They check your figures, go pale, and let you through to settle the account.
      failure: '"We''re exempt," they say, and show you a leaf.'
    won: The goblins declare a public holiday, and run. The takings are in a sock.
    lost: They go through your pockets, are moved to pity, and put you out on the far side.
    fled: You vault the pole. "Fare dodgers!" they scream, and beat on a pan.
    loot: {gold: 8}

  chest:
    way: Make for a glint of treasure
    name: A Perfectly Ordinary Chest
    text: >
      A treasure chest is sitting in the middle of the $path, with a label that says FREE. You stop some way off.
      After a while it sighs, gets up on a lot of little legs, and comes to you.
    beast: hungry-chest
    followers: hungry-box
    stake:
      title: Your purse
      cost: debt
      trick: licks at your pockets
      says: '{who} gets its tongue into a pocket, and something clinks down its throat.'
      full: It has swallowed your note of hand from $town, and a corner of it is all that you get back.
      later: Your note of hand is mostly chewed, and they will pay only for the part that they can read.
    stunt:
      do: Wedge its lid open with a stick
      roll: acrobatics
      success: It stands there going "Ah, ah," like someone at the tooth-puller's.
      failure: It has the stick, and would like the arm.
    parley:
      do: Feed it your spare socks
      roll: wilds
      success: It only ever wanted to have things kept in it. It settles down, purring.
      failure: It spits them out, and you can't blame it.
    won: It coughs up everything, and scuttles off to be a wardrobe somewhere.
    lost: It is dark and smells of camphor. Some way further on, you disagree with it.
    fled: You run. It gallops behind for a while, banging its lid like a dinner gong.
    loot: {gold: 9}
    enemies:
      hungry-chest:
        dl: 4
        hp: 7
        damage: 2
        about: Oak, with a walnut tongue.
        attacks: [snaps at, barks the shins of, slams on]
        plans:
          - strike
          - shows: is opening very wide for {target}
            broken: '{who} bites its own tongue.'
            when: attack
            target: enemy
            damage: 1
      hungry-box:
        name: Snuffbox
        dl: 3
        hp: 2
        about: It hopes to be a chest one day.
        attacks: [snaps at, sneezes on]

  rats:
    way: Follow a trail of nibbled things
    name: The Committee
    text: >
      Some rats as big as spaniels are sitting round a candle end. One has a gavel. They look at you, there is a brief
      show of paws, and the motion is carried.
    mob: giant-rat
    stake:
      title: The motion
      cost: warning
      trick: calls for a vote to tell on you
      says: '{who} puts up a paw. That is one more in favour.'
      full: Carried. The secretary goes off down a hole, with the minutes.
      later: $Villain has read the rats' minutes, and has come dressed for you.
    stunt:
      do: Do your impression of a cat
      roll: trickery
      success: There is a rush for the same small hole.
      failure: It is taken as read.
    parley:
      do: Raise a point of order
      roll: lore
      success: They have no quorum. Bitterly, they adjourn.
      failure: You are not a member.
    won: The meeting breaks up in disorder. The treasurer has left the funds.
    lost: You are minuted, nibbled, and referred to somewhere further on.
    fled: You leave before the end, amid piercing squeals of "Shame!"
    loot: {gold: 5}

  bouncer:
    way: Go towards a length of red rope
    name: Not on the List
    text: >
      An orc in a tight black coat is standing behind a red rope, on two little posts. There is plenty of room on
      either side, but somehow that does not feel like an option. "Not in those shoes," he says.
    beast: orc
    followers: doorman
    stake:
      title: The stamp
      cost: mess
      trick: gets out the rubber stamp
      says: '{who} stamps one of you on the forehead.'
      full: That is all of you. It says NOT ON THE LIST, and it does not come off.
      later: $Villain reads your foreheads, and smirks. It is hard to feel like heroes.
    stunt:
      do: Run the rope round his ankles
      roll: acrobatics
      success: He goes over like a tree, with his arms still folded.
      failure: He lifts one foot, and puts it on the rope, and on {hero}.
    parley:
      do: Say that you are with the band
      roll: trickery
      success: He has always wanted there to be a band. He unhooks the rope.
      failure: '"Hum something," he says.'
    won: '"Have a nice evening," he says, from the $ground. His tips have rolled everywhere.'
    lost: He throws you out. He is new, and throws you the wrong way.
    fled: You dodge round the post. He puts two fingers in his mouth, and whistles the place down.
    loot: {gold: 6}
    enemies:
      doorman:
        name: Under-Doorman
        dl: 3
        hp: 2
        about: He is learning to fold his arms.
        attacks: [looks up and down, steps in front of]

trap:
  bucket:
    way: Take the way marked THIS WAY, HONESTLY
    name: The Oldest One
    text: >
      A door frame has been put up across the $path, with the door a little ajar. A bucket is balanced on top. It is
      so obvious that you feel insulted, and start to walk round, over a nice soft mat.
    careful:
      do: Stop, and think about that mat
      roll: notice
      success: '{hero} lifts a corner, and looks a long way down. You go through the door. The bucket is empty.'
      failure: '{hero} thinks about it while standing on it.'
    hurry: Carry on round
    bang_title: The Second Oldest
    bang: The mat says WELCOME. You have time to read it, as it is falling at the same speed.
    dodge:
      roll: acrobatics
      success: '{hero} catches the edge.'
      failure: '{hero} lands on the hats of earlier visitors, but there are not enough.'

  runes:
    way: Head for a faint purple glow
    name: The Small Print
    text: >
      A line of glowing runes crosses the $path from side to side. They start large, and get smaller and smaller. By
      crossing it, you appear to agree to something.
    careful:
      do: Read to the very end
      roll: lore
      success: There is a box to tick if you do not wish to be struck by lightning. {hero} ticks it.
      failure: '{hero} skips a bit in the middle.'
    hurry: Agree without reading
    bang_title: Terms and Conditions
    bang: '"Thank you," says a pleasant voice. "Your lightning is important to us."'
    dodge:
      roll: acrobatics
      success: '{hero} is elsewhere at the time of delivery.'
      failure: '{hero} lights up, and you can count the ribs.'

  rakes:
    way: Take the way with all the handles
    name: The Rakes
    text: >
      Somebody with a small budget has defended this stretch with rakes. There must be two hundred, lying teeth up, as
      close as herringbone.
    careful:
      do: Turn them over, one by one
      roll: tinkering
      success: It is dull work, but {hero} leaves a path that you could push a pram down.
      failure: '{hero} steps back to see how it is going.'
    hurry: Trust to luck and long strides
    bang_title: Thwack
    bang: The first one sets off the second. It spreads like applause.
    dodge:
      roll: acrobatics
      success: '{hero} dances through without a mark.'
      failure: '{hero} finds five, in a row, with the same part of the face.'

  cake:
    way: Follow a smell of warm sponge
    name: Help Yourself
    text: >
      A cake stands on a little table in the middle of the $path, under a very large weight. There is only just room
      to get by. A thread runs up from the cherry.
    careful:
      do: Cut the thread and hold on to the end
      roll: tinkering
      success: '{hero} ties it to the table leg. The cake is cardboard, which is the really wicked part.'
      failure: '{hero} has it, until the icing makes it slippery.'
    hurry: Squeeze past without touching
    bang_title: Somebody Touched the Cherry
    bang: Nobody will ever admit it. The weight comes down, and the table leaves in all directions.
    dodge:
      roll: acrobatics
      success: '{hero} is only iced.'
      failure: '{hero} is hit by a table leg, and then by the cherry.'

  mirror:
    way: Go towards some people who are coming towards you
    name: The Unkind Mirror
    text: >
      A tall mirror stands at a bend in the $path. You can hear it from here, running down a passing beetle. Anyone
      who meets its eye is going to be told something.
    careful:
      do: Creep up and throw a coat over it
      roll: stealth
      success: '"Cheap lining," it says, muffled, and you are by.'
      failure: '"Oh, look," says the mirror. "It''s creeping."'
    hurry: Walk past with dignity
    bang_title: A Few Home Truths
    bang: It looks you slowly up and down, and begins.
    dodge:
      roll: persuasion
      success: '{hero} has heard worse from an aunt.'
      failure: It mentions the thing that {hero} hoped nobody had noticed, and {hero} walks into a wall.
    harm: {damage: 1, effect: rattled}
