# One of each is used.
pick:
  reckoning_title:
    - The Dust Settles
    - What Now?
    - Afterwards
    - Terms
    - The Reckoning
    - When the Shouting Stops
    - Picking Up the Pieces
  home_title: [Back to $town, The Road Home, Good News for $town, $town Again, A Welcome]
  amends_title:
    - All Is Forgiven
    - A Fresh Start
    - Better Than Before
    - No Hard Feelings
    - Happily, on the Whole
    - Room for One More
    - Mended
  sentence_title: [Fair's Fair, Paid in Full, Put Right, Just Deserts, All Square]
  defeat_title:
    - Not This Time
    - It Could Have Gone Better
    - The Less Said
    - One for the Other Side
    - Oh, Well
