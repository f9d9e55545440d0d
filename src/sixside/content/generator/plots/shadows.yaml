shadows:
  pick:
    title: [A Cast of Hundreds, The Shadow Play, Nobody at Your Heels]
    villain: [Orlando Flounce, the Great Fandini, Septimus Limelight]
  about: Everyone in $town has lost their shadow, and a playbill has been left in its place.
  truth: >
    $Villain runs a shadow theatre that nobody comes to. He has snipped off every shadow in $town for one enormous
    last show in $site, and never thought about who would watch it. He has a single letter from an admirer, which he
    has been too frightened to read past "Dear Sir, I saw your play".
  hook_title: High Noon, All Day
  hook: >
    Something is wrong with $town, and it takes you a minute to see what. The sun is low, the pump has a long blue
    shadow, and the people have none at all. They keep tripping over their feet, not being sure where the ground is.

    "Snipped off in the night," says the schoolmistress. She shows you a playbill that was left on her pillow.
    $Villain PRESENTS. CAST OF HUNDREDS. "I should like mine back. It was my mother's shape."
  ask:
    do: Has he been here before?
    text: >
      "In spring, with a bedsheet and a candle. One child went, and that was to get out of the rain." She frowns. "She
      wrote to him afterwards. In green crayon."
  advance:
    do: Ask whether there is a budget
    success: She unlocks the chalk money, and makes you sign for it in your best handwriting.
    failure: '"Payment comes after the work is handed in," she says. You feel about seven.'
  signs:
    - The shadow of a stout man hurries past with nobody attached, learning its lines.
    - A playbill has been pasted up here. ONE NIGHT ONLY has been crossed out, and FOR EVER written in.
    - Your own shadows have begun to walk on tiptoe, and keep behind you.
  gossip: $Villain can't resist applause. Clap, and he has to bow. He'd do it in the middle of a shipwreck.
  study:
    way: Try the curtain with a star on it
    name: The Dressing Room
    text: >
      A mirror and a stub of candle have turned $nook into a dressing room. There are a dozen wigs, a pot of gargle,
      and a fat scrapbook labelled MY TRIUMPHS.
    look:
      do: Go through the scrapbook
      roll: lore
      success: Every page is blank but the last, where a letter is pinned, folded so that only the top line shows.
      failure: '{hero} opens the wrong thing, and is powdered from head to foot.'
  ransack: >
    The mirror falls with a crash that would reach the back row. A letter was tucked behind it, folded so that only
    the top line shows.
  secret: >
    "Dear Sir, I saw your play," it says in green crayon. You unfold the rest. "It was the best thing that has ever
    happened. When are you coming back? I liked the rabbit."
  meeting: >
    A sheet has been hung across the far end, and on it all the shadows of $town are doing a weary dance. "No, no,
    NO," cries $villain, waving a pair of silver scissors. "Baker, you are a snowflake!"
  ready: '"And here are the people who have been making that noise off," he adds. He has kept an eye on the door.'
  why:
    do: Who is the show for?
    text: >
      "Posterity! I gave them one man and a candle, and they stayed at home. Very well. Let them stay at home and be
      in it." He looks at the rows of empty seats, and quickly away.
  appeal:
    do: Read him the rest of the letter
    success: >
      He listens with his eyes shut. "The rabbit," he whispers. "It is only two fingers, you know." He blows his nose
      on the curtain. "Company dismissed. I have a public."
    failure: '"I do not read my notices!" he screams, with his fingers in his ears.'
  trick:
    do: Announce that you are the critics
    roll: trickery
    success: He goes white, drops the scissors, and runs about looking for the good chairs.
    failure: '"Critics," he says, "have better boots."'
  attack: Stop the show
  onset_title: The Last Act
  onset: >
    "Places, everyone!" $Villain flings back his cloak, twice, as the first time did not go well. The scissors go
    snick.
  backing: Villains left over from older plays peel themselves off the sheet.
  escort: stage-shadow
  stake:
    title: The scissors
    trick: snips at the shadows
    says: '{who} takes a little off somebody''s shadow, to improve it.'
    full: That was the whole front row. They are now a string of paper dolls.
    later: Eleven people have to go about holding hands until they can be unpicked, and the tailor gets half your pay.
  weakness:
    do: Burst into applause
    roll: CHA
    success: He fights it. His knees tremble. Then he sweeps so low a bow that he cracks his head on the floor.
    failure: '"Sarcasm," he says. "I know it well."'
  surge:
    text: He sweeps a lantern round, and your own shadows trip you up. They look very sorry about it.
    to: party
    effect: rattled
  setback_title: A Captive Audience
  setback: >
    You wake in the front row, tied to the seats. It is the fourth hour of the first act. The only light is one tall
    candle, a long spit away, and $villain is dancing backwards along the very edge of the stage.
  gamble:
    do: Flick a toffee at the candle
    roll: AGI acrobatics
    success: Darkness. There is a step, a pause, and the sound of a man falling into a drum.
    failure: The toffee hits the baker's shadow. There are eleven more acts.
  beaten: >
    The sheet is down, and the shadows are streaming off home. $Villain lies in the wreckage with his wig over one
    eye. "Well," he says. "It had pace. What did you think? No, don't tell me."
  mercy:
    do: Tell him to try again, with volunteers
    text: '"Ask them?" he says. "And they might say yes?" It has plainly never been done.'
  justice:
    do: Hand him a needle and thread
    text: There are two hundred and six heels to be sewn back on. He says that he will need a thimble.
  home: >
    The shadows reach $town ahead of you, and there is some confusion. For an hour the blacksmith has plaits. By
    sunset everyone is sorted out and standing in the road, waving their arms for the pleasure of it.
  reward: >
    The schoolmistress gives you full marks and a purse. One small shadow is left over, and has been made into
    something for you.
  prize: shadow-socks
  amends: >
    The new play opens in the school, with one man and a candle, and is sold out. A small girl with green on her
    fingers does the rabbit.
  sentence: >
    $Villain sews for three weeks, very neatly. But the shadows never quite get over the stage, and on bright evenings
    you can see all $town taking a bow behind its own back.
  defeat: >
    The play is still running. The people of $town have got used to things, and go about only at noon. You check
    behind you more often than you did.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      agility: 3
      damage: 2
      about: He has died on stage so often that he is hard to convince.
      attacks: [snips at, declaims at, swirls a cloak over]
      plans:
        - shows: has some notes for {target}
          broken: '{who} is trodden on in the cloak.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
        - strike
    stage-shadow:
      dl: 3
      hp: 2
      about: Flat, but wicked.
      attacks: [twirls a moustache at, slides under, looms behind]
      plans:
        - strike
        - shows: is creeping up behind {target}
          broken: Everybody shouts "Behind you!" and {who} has to go back.
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
  items:
    shadow-socks:
      name: pair of shadow socks
      about: Magical. Advantage on stealth rolls.
      price: 30
      skill: stealth
