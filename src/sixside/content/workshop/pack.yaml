format: 1
title: $title
extends: book          # Everything in the book is here too. Write only what is new or different.

classes:
  Ranger:
    about: At home where the road runs out.
    attacks_with: AGI  # STR, AGI, INT or CHA
    emblem: bow-arrow
    colour: green
    abilities:         # A new hero picks one, and learns another with each level.
      Pinning Shot:
        when: attack   # It is declared with an attack.
        uses: 1        # So many times a fight.
        target: enemy
        effect: frozen
      Herb Pouch:      # With no 'when:', it takes a turn.
        uses: 1
        target: self or ally
        heal: 2
      Tracker:
        when: always
        advantage: yes
        helps: wilds

enemies:
  boar:
    about: It has one idea, and you are standing in the way of it.
    dl: 3
    hp: 4
    plans:             # With enemy plans on, it takes these in turn, and the players see each one coming.
      - strike         # A plain attack.
      - shows: lowers its head at {target}
        when: attack
        target: enemy
        damage: 2      # On top of its usual 1.
        broken: '{who} charges a tree instead.'
