# The ready-made heroes. A spread is STR, AGI, INT, CHA.
Brann:
  hero_class: Warrior
  spread: 4, 2, 1, 1
  talent: Mighty Blow
  about: A blacksmith's apprentice who has never met a door that stayed shut.
Wren:
  hero_class: Rogue
  spread: 1, 4, 1, 2
  talent: Stealth
  about: A chimney sweep with quiet feet, a quick tongue and other people's spoons.
Sable:
  hero_class: Mage
  spread: 1, 2, 4, 1
  talent: Freeze Touch
  about: Has read every book in the valley, and corrected most of them.
Tamsin:
  hero_class: Healer
  spread: 3, 1, 3, 1
  talent: Guiding Light
  about: Sets bones and calms bulls. Carries a heavy staff for when neither helps.
