# A Sixside adventure. It plays already, so change it a little at a time.
# Indent with spaces. A line that starts with # is a note to yourself.
format: 1
title: $title
about: The lighthouse has gone dark, and there is a ship due at midnight.
level: 1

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
    text: The lamp blazes. Out in the dark, a ship changes its mind.
    arrive: {gold: 10, milestone: yes}
    ending: victory

  aground:
    title: Aground
    text: You wake on the beach, next to the ship. Nobody is hurt, but there are turnips for miles.
    ending: defeat
