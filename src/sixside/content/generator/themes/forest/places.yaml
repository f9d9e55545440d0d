words:
  nook: a hollow oak
  path: path
  ground: ground
  wares: rope, antidote, bandage, healing potion

pick:
  town: [Nutting Parva, Owlsworth, Long Coppice, Bramblesea, Upper Twigg]
  pedlar:
    - A charcoal burner will sell you a few things, with thumbprints.
    - There is a stall at the last stile, with an honesty box and a large, attentive dog.
    - An old woman with a basket offers you supplies. She says that she is out of apples, before you ask.
  place:
    - name: Mutterwood
      road: The trail goes into Mutterwood, where the trees stop talking when you look at them.
    - name: the Tanglings
      road: >
        A poacher saw $villain go into the Tanglings. It is two miles across and, people say, about nine days through.
    - name: Old King's Thicket
      road: Word is that $villain has gone into Old King's Thicket, which was planted as a hedge and got ideas.
    - name: the Widdershaws
      road: >
        $Villain was last seen making for the Widdershaws, where the moss grows on whichever side of the tree it
        likes.

entrance:
  rookery:
    way: Take the lane to the edge of the trees
    name: The Rookery
    text: >
      The first trees are black with rooks, the worst gossips in the world. They are having their afternoon nap. The
      path runs right beneath them, ankle deep in the driest leaves that you have ever seen.
    sly:
      do: Pick a way from root to root
      roll: stealth
      success: Not a leaf stirs. One rook says "Scandalous" in its sleep.
      failure: Crunch. Two hundred rooks fly off to tell everybody.
    plain:
      do: Scuff straight through
      text: It is enormously satisfying. The news goes ahead of you, from tree to tree, improving as it goes.

  thorn-hedge:
    way: Cross the fields to the forest gate
    name: The Kissing Gate
    text: >
      The forest has a hedge round it, twenty feet high, and one small gate. The hinges have been left unoiled on
      purpose, by an expert. Rabbits seem to have some other arrangement.
    sly:
      do: Find out how the rabbits do it
      roll: wilds
      success: Behind a dock leaf is a tunnel, with a handrail. You come up inside, unseen.
      failure: '{hero} sticks halfway, and a rabbit stamps out the alarm on the part that shows.'
    plain:
      do: Use the gate
      text: It screams like a peacock with its foot in a door. Far off in the wood, something stops what it was doing.

  sentry-oak:
    way: Follow the cart track until it gives up
    name: The Doorkeeper
    text: >
      An oak stands in the middle of the track, with its arms folded. "Any axes?" it says. "Matches? Penknives, and
      someone whose initials you are fond of?"
    sly:
      do: Admire its acorns
      roll: persuasion
      success: '"Grew them myself," says the oak, and lifts a root. "I never saw you."'
      failure: '"Flatterers," booms the oak, to the whole forest. "Pass it on."'
    plain:
      do: Walk round it
      text: It had not thought of that. "VISITORS," it bellows after you, and the beeches take it up.

junction:
  fingerpost:
    way: Head for a white post among the trees
    name: The Fingerpost
    text: >
      The path divides at a signpost that has taken root and come into leaf. One arm says THIS WAY and the other says
      OR THIS. A magpie has built on top, out of other people's property.
    again: The signpost has grown a new twig, which says YOU AGAIN.
    poke:
      do: Climb up to the nest
      roll: athletics
      success: '{hero} comes down with a handful of coins and somebody''s glass eye.'
      failure: The magpie is in, and gets one of {hero}'s buttons.
    loot: {gold: 6}

  toadstool-ring:
    way: Follow a line of toadstools
    name: The Morning After
    text: >
      There has been a fairy dance in this glade, and nobody has cleared up. Acorn cups lie everywhere, and a beetle
      is asleep in a hat. The guests seem to have gone home by two different paths.
    again: The beetle has turned over.
    poke:
      do: Sniff out what they were drinking
      roll: wilds
      success: Most of it is dew. But one foxglove is still full of the good stuff, and {hero} corks it.
      failure: '{hero} tries a drop, and for a minute can hear colours.'
    loot: {gain: healing potion}

  fallen-giant:
    way: Make for a gap in the leaves
    name: The Fallen Elm
    text: >
      An elm has come down, and lies with its roots in the air like someone who has been told a very good joke. One
      track goes round by the head and one by the foot. Things are tangled in the roots that were buried long ago.
    again: The elm is still lying there. It seems comfortable.
    poke:
      do: Pick through the roots
      roll: notice
      success: '{hero} works loose a clay flask, still warm after all these years.'
      failure: '{hero} unearths a rare old coin, which uncurls and walks off.'
    loot: {gain: fire flask}

camp:
  woodcutters-hut:
    way: Follow a whiff of wood smoke
    name: The Three Chairs
    text: >
      Here is a cottage with nobody in. It has three chairs, three beds and three bowls, and a note: "Help yourselves.
      We have given up."
    again: There is porridge on the table. There always is.
    rest:
      do: Have some porridge and a lie down
      text: One of each is just right.

  moss-bank:
    way: Go towards a patch of sunlight
    name: The Mossy Bank
    text: >
      Sun falls on a bank of moss as deep as a mattress. There are wild strawberries, and a stream that has been
      practising the same eight notes for a thousand years.
    again: The stream has got as far as the seventh note.
    rest:
      do: Stretch out for half an hour
      text: You wake with strawberry on your chin. A robin has been covering you with leaves, and looks let down.

  bee-tree:
    way: Follow a contented hum
    name: The Honey Tree
    text: >
      An old lime tree has more honey than it can hold, and it is running down the bark. The bees have put out a row
      of leaves for plates. They are simply glad to see it go.
    again: The bees look hopefully at you, and at the plates.
    rest:
      do: Stop for honey
      text: Some goes on the inside and some on the cuts, and it does equally well in both places.

lair:
  heart-of-the-wood:
    way: Push on to the heart of the wood
    name: The Green Hall
    text: >
      At the heart of the forest the beeches stand back in two rows, and join hands overhead. One young birch has been
      bent to the ground and pegged there, to hang washing on.
    stunt:
      do: Kick out the birch's peg
      roll: acrobatics
      success: The birch stands up for itself. Wet washing goes everywhere, at great speed.
      failure: '{hero} is standing on the wrong side of it.'

  stone-circle:
    way: Climb towards some tall grey shapes
    name: The Nine Aunts
    text: >
      The trees stop short of a ring of standing stones, which lean together as if discussing you. The ivy has roofed
      them over. A wasps' nest hangs from it like a paper lantern.
    stunt:
      do: Bring down the wasps' nest on the far side
      roll: wilds
      success: The wasps come out looking for someone to blame, and find them.
      failure: The wasps saw who it was.

  ruined-lodge:
    way: Follow what was once an avenue
    name: The King's Hunting Lodge
    text: >
      Some king built a banqueting hall here, and the forest came to dinner and never left. Trees stand in the places
      of the guests. Overhead, on one rotten rope, hangs a chandelier made of antlers.
    stunt:
      do: Cut down the chandelier
      roll: athletics
      success: Sixty stags get their revenge at once.
      failure: The rope is the only sound thing in the building.
