frogs:
  pick:
    title:
      - The Council of Frogs
      - A Plague of Small Green Aldermen
      - Hop It
    villain: [Pim Tadwell, Wilf the Unready, Osric Newt]
  about: The town council of $town has been turned into frogs. It took two days for anyone to notice.
  truth: >
    $Villain, an apprentice, borrowed the wizard's wand to do a card trick for the council. He does not know how to
    undo what happened, so he has fled to $site and is pretending to be a dark lord, which seems easier than owning
    up. The cure is on the lid of the wand's box: say sorry.
  hook_title: Any Other Business
  hook: >
    The town clerk of $town shows you into the council chamber. Round the table are seven chairs, and on each is a
    saucer of water and a frog. The largest wears a gold chain.

    "It was $villain, the wizard's boy," says the clerk. "He has run off with her wand, and sent a note to say that he
    is a Dark Lord now and nobody is to come after him. I would leave things as they are, but they have just voted to
    flood the market."
  ask:
    do: Was he always wicked?
    text: >
      "He used to carry my shopping. He came in to show us a card trick, and I distinctly heard him say 'Oops.' He
      took the wand's box too. He never would read instructions."
  advance:
    do: Put a motion for expenses
    success: It is carried by five croaks to one, with one member eating a fly.
    failure: The council refers it to a subcommittee, which hops off under the cupboard.
  signs:
    - Someone has chalked up TURN BACK OR MEET YOUR DOOM, and then, smaller, PLEASE.
    - You pass a boot, a bucket and half a sandwich. All three have been partly turned into frogs, as if for practice.
    - From up ahead comes a peal of evil laughter. It cracks in the middle.
  gossip: $Villain's robe is a foot too long. It's a curtain. One good step on the hem would do it.
  study:
    way: Look behind the sign that says NOTHING HERE
    name: The Dark Lord's Bedroom
    text: >
      A blanket and a bag of apples have been hidden in $nook. There are nineteen letters, all beginning "Dear Madam,
      a funny thing happened", and none going any further. A long thin box is being used as a plate.
    look:
      do: Puzzle out the runes on the box
      roll: lore
      success: '{hero} wipes off the crumbs, turns the lid the right way up, and reads the small print.'
      failure: It seems to say "Keep away from herons", but that may be a stain.
  ransack: >
    You tread on the box, and it screams "THIEF" for a full minute. Then, in a bored voice, it reads out its own lid.
  secret: >
    "In case of frogs, hold wand by other end and say that you are sorry. You must mean it. Do not worry: everybody
    does this once."
  meeting: >
    On a throne made of crates sits $villain, in a black robe with curtain rings along the top. The wand is fizzing in
    his fist. "Fools," he says. "You have, um. You shouldn't have come."
  ready: He has been listening to you get nearer for an hour, and is pointing the wand with both hands.
  why:
    do: Do you like being a Dark Lord?
    text: >
      "It's all right." His chin trembles. "If you did it on purpose, people are scared of you. If you did it by
      accident, they're disappointed. She does this look."
  appeal:
    do: Tell him what it says on the box
    success: >
      "Everybody?" he says. "Even HER?" He turns the wand round, very carefully, and asks if you would walk in with
      him.
    failure: '"It''s too late for that!" he wails. "I''ve made a throne!"'
  trick:
    do: Look past him and say "Good evening, Madam"
    roll: trickery
    success: He hides the wand behind his back, where it goes off.
    failure: '"She''s at her sister''s until Monday," he says. "I''ve thought about nothing else."'
  attack: Take the wand off him
  onset_title: Pick a Card
  onset: $Villain shuts his eyes and waves. The wand, which has been longing for this, does the rest.
  backing: His attempts at a cure come flopping out of the corners. They used to be furniture.
  escort: frog-stool
  stake:
    title: The wand
    trick: lets the wand go off
    says: '{who} jogs the wand, and a green spark goes off towards $town.'
    full: The wand gives a long, wet hiccup. Far away, the town band changes key to a croak.
    later: The band will be frogs until Easter. They are no worse, but the little uniforms cost half your pay.
  weakness:
    do: Step on his hem
    roll: AGI
    success: There is a rattle of curtain rings, and the Dark Lord goes down like a tent.
    failure: He hitches it up just in time, showing a pair of darned socks.
  surge:
    text: The wand sneezes. For a few seconds you all have a powerful interest in flies.
    to: party
    effect: rattled
  setback_title: Ribbit
  setback: >
    Everything has got much bigger, and you are in a jam jar. $Villain is pacing about, saying "Oh no, not again." He
    has left the wand on the edge of a crate, one really good hop away.
  gamble:
    do: Hop for it
    roll: AGI acrobatics
    success: >
      {hero} lands on the end. The wand flips, flashes, gives you all your legs back and hits him between the eyes.
    failure: It is a lovely hop, in quite the wrong direction. The spell wears off on the way home.
  beaten: >
    The wand rolls away. $Villain sits down in his curtain and bursts into tears. "I'm sorry," he says. "I'm so
    sorry." The wand goes ping, and looks ready to be useful.
  mercy:
    do: Offer to say that it could happen to anyone
    text: He wipes his nose on the robe of darkness, and says that he will carry the bags.
  justice:
    do: March him back to tell the wizard
    text: He goes very pale, but he walks in front.
  home: >
    There are seven pops in the council chamber of $town, and seven people are sitting in saucers. The mayor says that
    he has never felt better, and has something with wings for lunch.
  reward: The clerk pays you before it can be debated. The wizard sends a present, with a note that it is quite safe.
  prize: know-all-bookmark
  amends: >
    The wizard hears him out, and then takes him to see a pond behind her house. "That was a whole brass band," she
    says. "I was nine." They start on card tricks next week.
  sentence: >
    She does the look. It lasts for four seconds, and $villain says afterwards that he feels much better. He is to dig
    the town a pond, as the council finds that it misses one.
  defeat: The market is flooded in April. It must be said that $town has never been so well run, or so free of flies.
  enemies:
    villain:
      name: $Villain
      dl: 4
      hp: 8
      damage: 2
      habit: casters
      about: He has no idea what it will do next.
      attacks:
        - looses green sparks at
        - accidentally blasts
        - shuts his eyes and points at
      plans:
        - shows: is pointing the wand at {target}
          broken: '{who} has it the wrong way round, and catches a fly.'
          target: enemy
          effect: frozen
        - strike
    frog-stool:
      name: Frog-stool
      dl: 3
      hp: 2
      about: Three legs, all of them springy.
      attacks: [hops on, kicks, shoots a tongue at]
      plans:
        - strike
        - shows: is hopping in behind {target}
          broken: '{who} lands upside down, and waves its legs.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
