# A Sixside adventure. It plays already, so change it a little at a time.
# Indent with spaces. A line that starts with # is a note to yourself.
format: 1
title: $title
about: The lighthouse has gone dark, and there is a ship due at midnight.
level: 1

# A clock is a row of segments that the players watch filling. "full" happens when it does.
clocks:
  midnight:
    about: When it fills, the ship is on the rocks.
    size: 6
    each_scene: 1      # It fills by itself, each time that the party moves.
    full: {text: 'A long way out, something goes crunch.', go: aground}
  oil:
    title: The lamp oil
    about: They are pouring it out of the window.
    size: 3
    full: {text: That was the last can., set: no-oil}

scenes:
  # Each scene has an id, such as "shore". Play starts at the first.
  shore:
    title: The Shore
    # Text is read aloud. Start long text with > and write it on the lines below.
    text: >
      The lighthouse is dark, and the keeper is sitting outside it in his slippers.

      "They've locked me out," he says. "And there's a ship due at midnight."
    # Notes are for a GM's eyes only.
    notes: Goblins have moved in. They put the lamp out because it kept them awake.
    # Things can be looked at, for free. The names are whatever a player might call it.
    things:
      lighthouse, tower, lamp: Tall, striped and snoring.
      keeper, man, slippers:
        text: He has been sitting there long enough to have a gull on him.
        # A character also has topics, to be asked about.
        topics:
          the ship, midnight: '"Turnips, mostly. Two hundred tons."'
        shrug: '"I only do the lamp," he says.'
    choices:
      # A choice with no "go" stays in the scene. "set" raises a flag, for a later "when" to ask about.
      ask:
        say: What do they want?
        text: '"Sleep," says the keeper. "They have been very rude about my lamp."'
        set: knows-why
      # A roll needs both results, and both should lead on. {hero} is whoever rolls.
      climb:
        do: Climb the outside wall
        roll: STR athletics
        success: {text: '{hero} reaches the rail and lets down a rope.', surprised: enemies}
        failure: {text: '{hero} gets there in the end, by way of a gull''s nest.', damage: 2}
        go: lamp-room
        # Players may try an idea of their own in place of a roll. These lines fit any method.
        ideas:
          goal: get up to the lamp
          at: wall, lighthouse, window, rail
          success: Somehow it works, and nobody inside has heard a thing.
          failure: You get up there, but {hero} has met a gull on the way.
      knock:
        do: Try the door
        go: door

  door:
    title: The Door
    text: A small voice behind the letterbox wants the password, and offers you a clue.
    # Players type the answer, so list the fair ones.
    puzzle:
      question: I come in twice a day without knocking, and go out twice without a coat. What am I?
      answers: [tide, sea]
      hints: [It is round your ankles.]
      solved: {text: The bolts slide back., go: lamp-room}
      failed: {text: You go in through the coal hole., to: party, damage: 1, go: lamp-room}

  lamp-room:
    title: The Lamp Room
    text: Goblins in nightshirts are standing between you and the lamp.
    fight:
      enemies:
        # A list gives the number for one hero, for two, and so on.
        - enemy: goblin
          count: 1, 2, 3, 4, 5, 6
        - enemy: orc
          name: Big Dozy
          hp: 2, 3, 4, 5, 6, 7
          dl: 3
          with_plans: {hp: '3, 4, 6, 8, 10, 12'}
      # With enemy plans on, Big Dozy fills this clock unless good hits stop him. Losing it should cost something later.
      stake: {clock: oil, by: orc, every: 1, trick: empties an oil can}
      choices:
        offer:
          do: Offer them the nice dark cellar
          when: knows-why
          roll: easy CHA persuasion
          success: {text: 'Nobody told them that there was a cellar.', go: lit}
          failure: They have heard about cellars.
      won: {go: lit}
      # Nobody dies, so a lost fight must lead somewhere too.
      lost: {go: aground}

  lit:
    title: Light at Midnight
    text:
      - The lamp blazes. Out in the dark, a ship changes its mind.
      - {when: no-oil, text: It is burning the keeper's butter. He has dry toast until spring.}
    arrive: {gold: 10, milestone: yes}
    ending: victory

  aground:
    title: Aground
    text: The ship is on the beach, and so are you. Nobody is hurt, but there are turnips for miles.
    ending: defeat
