# Three more classes for the book's world. Each asks its player a different question.
format: 1
title: Wayfarers
about: The book, with three more classes. The Berserker spends HP, the Alchemist spends bottles, and the Beastfriend is
  never alone.
extends: book

classes:
  # How hurt dare I get? The best of it works only at half HP, and HP is also what the rest costs.
  Berserker:
    about: Pays in bruises, and is at their best when nearly out of them.
    also_called: brawler viking
    attacks_with: STR
    spread: 4, 2, 1, 1
    emblem: axe
    colour: pink
    innate:
      Fury:
        when: hitting
        only_if: wounded
        target: enemy
        damage: 1
        says: "{who} has stopped being polite: Fury!"
        icon: flame
    abilities:
      Wild Swing:
        when: attack
        uses: 2
        target: enemy
        damage: 2
        also: {target: self, damage: 1}
        icon: axe
      Whirlwind:
        uses: 1
        target: all enemies
        damage: 1
        also: {target: self, damage: 2}
        says: "{who} goes round like a windmill in a gale, and hits everything, including {who}."
        icon: tornado
      Too Cross to Fall:
        when: being hit
        only_if: would fall
        uses: 1
        dodge: yes
        says: "That should have floored {who}, who is too cross to notice."
        icon: angry
      Enjoying This:
        when: felling
        uses: 1
        target: self
        heal: 1
        says: "{who} feels much better for that."
        icon: laugh
      Nasty Look:
        when: always
        advantage: yes
        helps: intimidation
        icon: eye

  # Which bottle, and when? Nothing needs a roll, but each works once a fight.
  Alchemist:
    about: A coat full of bottles that never miss, and only one of each.
    also_called: chemist inventor brewer
    attacks_with: INT
    spread: 1, 2, 4, 1
    emblem: flask-conical
    colour: blue
    innate:
      Fizzbang:
        uses: 1
        target: enemy
        damage: 2
        says: "{who} shakes a bottle, counts to two and hands it to {target}."
        icon: bomb
    abilities:
      Glue Pot:
        uses: 1
        target: enemy
        effect: frozen
        also: {target: enemy, effect: distracted}
        says: "{who} upends a Glue Pot, and {target} becomes part of the floor."
        icon: paint-bucket
      Stink Bomb:
        uses: 1
        target: all enemies
        effect: rattled
        count: 2
        also: {target: self, effect: rattled}
        outside: {boon: diversion}
        says: "{who} pulls the cork from a Stink Bomb. It is eggs, mostly."
        icon: cloud
      Purple Tonic:
        uses: 1
        target: self or ally
        heal: 1
        cure: all
        about: It tastes of socks.
        says: "{who} measures out the Purple Tonic, and {target} gets it down somehow."
        icon: milk
      Itching Powder:
        when: attack
        uses: 1
        target: enemy
        effect: poisoned
        count: 2
        icon: sparkle
      Glowing Stain:
        when: always
        glow: yes
        about: It will not wash out.
        icon: lamp

  # Whom shall we look after? The animal acts by itself, when someone is in trouble.
  Beastfriend:
    about: Travels with a badger, who has opinions about anyone that hurts a friend.
    also_called: ranger druid shepherd
    attacks_with: AGI
    casts_with: CHA
    spell_word: call
    cast_word: call
    spread: 1, 3, 1, 3
    emblem: paw-print
    colour: green
    innate:
      Badger:
        when: ally hit
        uses: 1
        target: enemy
        damage: 1
        says: "{who}'s badger saw that, and has a word with {target}'s ankle."
        icon: paw-print
    spells:
      Wasps:
        uses: 1
        target: enemy
        damage: 2
        effect: distracted
        icon: bug
      Rooks:
        uses: 1
        target: all enemies
        effect: distracted
        count: 2
        outside: {boon: preparation}
        about: They have seen what is round the corner.
        icon: bird
      Fireflies:
        light: 60
        icon: sparkles
    abilities:
      Badger Underfoot:
        when: fight start
        target: weakest enemy
        effect: frozen
        says: "{target} charges, and finds {who}'s badger exactly where a foot should go."
        icon: footprints
      Good Nose:
        when: always
        advantage: yes
        helps: wilds, notice
        icon: search

heroes:
  Gudrun:
    hero_class: Berserker
    talent: Wild Swing
    about: Came south to learn flower arranging. The class was full.
  Fennick:
    hero_class: Alchemist
    talent: Glue Pot
    about: Has had eleven pairs of eyebrows, and hopes to keep these.
  Moss:
    hero_class: Beastfriend
    talent: Wasps
    about: Was brought up by badgers, and one of them has come along to see that it stuck.
