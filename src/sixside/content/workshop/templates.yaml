# What the workshop's buttons add. `choice` goes into the scene that the cursor is in, and `scene` after it.
# `clock` goes under the adventure's clocks.
# $here is that scene's id, and $id is one that is not in use.

scene:
  id: new-scene
  choice: |
    to-$id:
      do: Go somewhere new
      go: $id
  scene: |
    $id:
      title: Somewhere New
      text: >
        What do the heroes see, hear and smell?
      notes: What only the GM knows.
      things:
        door, way out: What do they notice, if they look at it?
      choices:
        back:
          do: Go back
          go: $here

check:
  id: try
  choice: |
    $id:
      do: Try something risky
      roll: AGI acrobatics
      success: {text: '{hero} manages it.', gold: 2}
      failure: {text: '{hero} does not, and it costs something.', damage: 1}

fight:
  id: new-fight
  clock: |
    $id:
      title: Your purse
      about: If it fills, they have your money.
      size: 3
      full: {text: Your purse goes out of the window., gold: -5}
  choice: |
    to-$id:
      do: Go towards the growling
      go: $id
  scene: |
    $id:
      title: Trouble
      text: Who is here, and why will they not let you pass?
      fight:
        enemies:
          - enemy: goblin
            count: 1, 2, 4, 5, 6, 7
            with_plans: {hp: 3}
        stake: {clock: $id, trick: picks at your purse}
        parley:
          success: {text: They think better of it., go: $here}
          failure: They only laugh.
        won: {text: The last of them runs., gold: 5, go: $here}
        lost: {text: You come round with lighter pockets., gold: -5, go: $here}

puzzle:
  id: new-puzzle
  choice: |
    to-$id:
      do: Look at the carved door
      go: $id
  scene: |
    $id:
      title: A Riddle
      text: Something is written here.
      puzzle:
        question: The more of me you take, the more you leave behind. What am I?
        answers: [footsteps, steps, footprints]
        hints: [Look at the floor.]
        solved: {text: It swings open on a small hoard., gold: 5, go: $here}
        failed: {text: It stays shut., go: $here}
