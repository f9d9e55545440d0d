# What a thief can give away. Each trait has a room, and two values. A value has the clue that shows it, a witness's
# words, and three ways for a suspect to show it. In those, $he and $his are the suspect's.

trait:
  hand:
    place: the writing room
    name: The Writing Room
    text: >
      The thief stopped here to cut some string and write a label. There is a desk, a blotter, and a wastepaper basket
      that has not been emptied since it was woven.
    things:
      desk, blotter: The blotter says "uoy knaht" a great many times.
      basket, string: The lower layers have turned to coal.
    first:
      do: Study the desk
      roll: notice
      success: '{hero} gets down level with it, and sees at once.'
      failure: '{hero} finds a secret drawer, and is an hour getting a finger out of it. Then it is obvious.'
    second:
      do: Piece together the scraps in the basket
      roll: tinkering
      success: It is an easy one, with plenty of edges.
      failure: You do somebody's love letter first. It is an hour before you look at the desk.
    values:
      - note: is left-handed
        clue: The inkwell has been moved over to the left, and every word is smudged by the hand that came after it.
        seen: Whoever it was shook a fist at me. The left one.
        tells:
          - $He signs your notebook with $his left hand.
          - $He winds $his watch as you talk, with $his left hand.
          - A moth goes by. $He gets it with one swipe of $his left hand.
      - note: is right-handed
        clue: The inkwell has been moved over to the right, and there is the print of a right thumb on the pen.
        seen: Whoever it was shook a fist at me. The right one.
        tells:
          - $He signs your notebook with $his right hand.
          - $He pokes the fire with $his right hand.
          - $He does up a button, neatly, with $his right hand.
  sweets:
    place: the broom cupboard
    name: The Broom Cupboard
    text: >
      The thief waited in here for the lamps to go out, and it must have been a long wait. There is a clean patch on
      an upturned bucket. The brooms have the look of having seen something.
    things:
      bucket, patch: It is an ordinary sort of patch. You measure it, and feel silly.
      brooms: They are not talking.
    first:
      do: Shut yourself in, and sniff
      roll: wilds
      success: '{hero} gets polish, mouse, and something else, and follows it to the corner.'
      failure: There is no handle on the inside. It gives {hero} an hour to look round.
    second:
      do: Move everything out
      roll: athletics
      success: '{hero} has it all in the passage in one armful.'
      failure: It all comes out easily. It is getting {hero} from under it that takes the hour.
    values:
      - note: eats peppermints
        clue: Behind the bucket are eleven little wrappers, and they make your eyes feel cold.
        seen: Whoever it was breathed on me, and it was pure peppermint.
        tells:
          - $He offers you a peppermint from a nearly empty bag.
          - Something clicks against $his teeth. It is a peppermint.
          - There is such a smell of peppermint that your nose clears.
      - note: eats toffees
        clue: Behind the bucket are eleven little wrappers, and they stick to your fingers, brown and buttery.
        seen: Whoever it was tried to beg my pardon, and was stuck together with toffee.
        tells:
          - $He offers you a toffee from a nearly empty bag.
          - There is a pause while $he gets a toffee off $his back teeth.
          - You sit on a toffee. "I was saving that," $he says.
  feet:
    place: the pantry
    name: The Pantry
    text: >
      The thief cut through here in the dark, and met the flour bin. Since then the cook has been in and out, and the
      cat, and somebody who seems to have been waltzing.
    things:
      flour, bin: There is enough on the floor for about nine loaves.
      cat: It is white. It says that it has always been white.
    first:
      do: Sort out the footprints
      roll: wilds
      success: '{hero} takes away the cook, and the cat, and carries the waltz.'
      failure: '{hero} follows a very suspicious set for an hour, and catches up with {hero}. That leaves one other.'
    second:
      do: Climb the shelves for a view from above
      roll: acrobatics
      success: From beside the jam, it is as plain as a map.
      failure: The jam comes too. It is an hour before you can see the floor again.
    values:
      - note: has enormous feet
        clue: The thief's prints are as long as tea trays.
        seen: Whoever it was trod on both my feet at once, with one of theirs. Enormous.
        tells:
          - You trip over $his feet. They are enormous.
          - The cat is asleep in one of $his slippers, at full length, with room for another cat.
          - You notice that $his boots have been left out for cleaning, and that people are having to go round.
      - note: has tiny feet
        clue: The thief's prints are no bigger than biscuits.
        seen: Whoever it was trod on my toe, with a tiny little foot like a goat's.
        tells:
          - You notice $his feet. They are tiny.
          - You take $his slippers for a pair of egg cosies.
          - You notice that $his boots have been left out for cleaning, both on one saucer.
  pets:
    place: the cloakroom
    name: The Cloakroom
    text: >
      The thief squeezed through here, behind the coats, and there is a nail sticking out. There are also ninety
      coats, left by guests who could not face looking for them.
    things:
      coats: You feel at the back, just in case, but it is only a wall.
      nail: It has had a piece out of everybody for years.
    first:
      do: Work out the thief's path
      roll: lore
      success: '{hero} draws a line from door to door, and it goes straight through one nail.'
      failure: '{hero} proves that the thief is still here. An hour later, you look at the nail.'
    second:
      do: Burrow in behind the coats
      roll: athletics
      success: '{hero} comes out backwards, holding something up.'
      failure: '{hero} is gone for an hour, and comes back in a different coat, but holding something.'
    values:
      - note: has a cat
        clue: >
          On the nail is a scrap of cloth. It is covered in fine ginger fur, and something has been sharpening its
          claws on it.
        seen: Whoever it was made me sneeze, and only cat fur does that.
        tells:
          - $He shows you a picture of $his cat, who looks like a magistrate.
          - $He is covered in ginger fur. "My cat," $he says. "She gives it to me to carry."
          - $He has scratches all up one arm, and says that $his cat is only playing.
      - note: has a dog
        clue: >
          On the nail is a scrap of pocket. It holds half a bone-shaped biscuit, and has been dribbled on from below.
        seen: Whoever it was smelt strongly of wet dog.
        tells:
          - $He shows you a picture of $his dog, or of one end of it.
          - $He tells you to sit, and then says sorry, $he is missing $his dog.
          - A chewed lead is hanging out of $his pocket. The dog is staying with an aunt.
  spelling:
    place: the lamp room
    name: The Lamp Room
    text: >
      This is where the lamps were turned off. The boy who sees to them was got out of the way with a note, and he is
      so ashamed that he has hidden it, and himself.
    things: {'lamps, tap': The tap is marked ON and CRIME., boy: One of the oil drums is sniffing.}
    first:
      do: Coax the boy out
      roll: persuasion
      success: '{hero} says that it could have happened to anybody. A hand comes out of a drum, with the note.'
      failure: '{hero} says "Nobody is cross" in such a way that he stays in for another hour.'
    second:
      do: Tell him that you will count to three
      roll: intimidation
      success: He is out by two, with the note.
      failure: You get to two and sixty-three sixty-fourths. It takes an hour.
    values:
      - note: cannot spell
        clue: It says, YOO AR WONTID IN THE GARDIN. URJUNT.
        seen: Whoever it was dropped a list, and snatched it back. It said STEEL IT, and then HYDE.
        tells:
          - 'There is a card on $his door, in $his own writing: DOO NOT DISTERB.'
          - $He has been doing the crossword, and has put KAT, with two letters left over.
          - '$He has begun a postcard: "Deer All, Their has bin a crime."'
      - note: is fussy about spelling
        clue: >
          It says, "Your presence is required in the conservatory, immediately." The thief has also corrected the
          notice on the wall.
        seen: Whoever it was stopped, even then, to put an apostrophe in the fire notice.
        tells:
          - $He reads your notebook upside down, and tells you that there is only one C in "suspect".
          - $He has been through the breakfast menu in red ink, and given it four out of ten.
          - $He has finished the crossword, in pen, and corrected one of the clues.
  tea:
    place: the back stairs
    name: The Back Stairs
    text: >
      The thief was cool enough to stop here for a cup of tea. You know that because there is a saucer. The cup has
      rolled away somewhere, and there are sixty stairs and a great many holes.
    things:
      saucer: It is one of the good ones. This is somebody who will stop at nothing.
      stairs, holes: Something in the third hole down would like you to move your light.
    first:
      do: Work out where a cup would roll
      roll: tinkering
      success: '{hero} lets another one go, and follows it. They are lying side by side.'
      failure: You use up the rest of the tea set first.
    second:
      do: Ask the mice
      roll: wilds
      success: They bring it out between them. They were going to use it as a bath.
      failure: They bring you a thimble, a tooth and a collar stud, and have to be thanked for each. The cup is last.
    values:
      - note: takes heaps of sugar
        clue: The spoon is standing up in the cup by itself, in an inch of wet sugar.
        seen: Whoever it was spilt tea on me, and it was so sugary that my sleeve has set.
        tells:
          - Tea is brought. $He puts in six sugars, and then one for luck.
          - $He is drinking tea, with a small island of sugar showing in the middle.
          - $He asks if you are using your sugar lumps, and has them in $his tea before you can say.
      - note: takes lemon and no sugar
        clue: There is a slice of lemon in the cup, and not a grain of sugar. One sniff turns your face inside out.
        seen: Whoever it was spilt tea on me. All lemon and no sugar. It has taken the colour out.
        tells:
          - Tea is brought. $He waves away the sugar, and squeezes in a whole lemon.
          - $He is drinking tea, with so much lemon in it that the spoon has gone bright.
          - $He says that sugar is for horses, and drops another slice of lemon in $his tea.

# Whom the thief has set to get rid of a clue.
cover-up:
  brownies:
    name: Spring Cleaning
    text: >
      Somebody has left a saucer of cream outside $place, with a note asking for it to be done thoroughly. The house
      brownies have come, with their sleeves rolled up. They have never let anybody stand between them and a floor.
    things:
      cream, saucer, note: The note is made of letters cut from the menu.
      brownies: They are a foot high, and mostly forearm.
    mob: brownie
    stake:
      title: The scrubbing
      trick: darts in with a scrubbing brush
      says: '{who} gets in at the door, and scrubs something important.'
      full: There is a strong smell of soap. Everything in there has been put away somewhere sensible.
      later: It takes an hour to get it all out of the dustbin, and the dirt back in the right order.
    stunt:
      do: Kick over their bucket
      roll: athletics
      success: They go down the passage on a wave.
      failure: '{hero} is now wearing it, on one foot.'
    parley:
      do: Tell them about the state of the attic
      roll: trickery
      success: '"Cobwebs HOW long?" They are gone like a shot.'
      failure: They did the attic on Monday.
    won: They give notice, and go off down a mousehole with their hats on.
    lost: You are washed, ironed and put in a drawer. It is an hour before anybody opens it.
    fled: You wait round the corner for an hour, until they stop for their cream.
    enemies:
      brownie:
        dl: 4
        hp: 3
        about: It regards you as a stain.
        attacks: [scours, flicks a wet cloth at, goes behind the ears of]
        plans:
          - strike
          - shows: has a flannel ready for {target}
            broken: '{who} steps on the soap.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}
  goats:
    name: Who Let Them In?
    text: >
      Somebody has laid a trail of biscuits from the yard to $place, and the goats have followed it. They have eaten the
      mat and the DO NOT ENTER sign. A goat can get through a roomful of evidence in four minutes.
    things:
      goats, goat: One has the end of a bell pull hanging out of its mouth. It rings when it swallows.
      biscuits, mat, sign: There is nothing left to look at.
    mob: goat
    stake:
      title: The evidence
      trick: puts its head in and eats something
      says: '{who} gets its head round the door, and comes back chewing.'
      full: The chewing stops. There is a thoughtful look on every face.
      later: You get most of it back, by pulling. It takes an hour, and will never look well in court.
    stunt:
      do: Show them their reflections in a tray
      roll: wilds
      success: They have never been so insulted, and charge it.
      failure: '{hero} is still behind the tray.'
    parley:
      do: Offer them the curtains instead
      roll: wilds
      success: Velvet! They go off up the passage like people at a sale.
      failure: They have had the curtains.
    won: They leave by the front door, taking some of it with them.
    lost: You come round an hour later, with no laces or buttons.
    fled: You stand on a table for an hour, until they go to see about the laundry.
    enemies:
      goat:
        dl: 4
        hp: 3
        about: It has eyes like a money box.
        attacks: [butts, eats part of, gets behind]
        plans:
          - strike
          - shows: is backing away from {target}
            broken: '{who} backs into something tasty.'
            when: attack
            target: enemy
            damage: 1
  boots:
    name: The Boots
    text: >
      All the boots that were left out for cleaning are coming down the passage by themselves. Somebody has been at them
      with a cheap spell. They are heading for $place, to trample whatever is in it.
    things: {'boots, spell': The packet is on the floor. It says JUST ADD FEET.}
    mob: boot
    stake:
      title: The trampling
      trick: hops in to stamp on things
      says: '{who} gets through the door, and there is a crunch.'
      full: They are doing a sort of clog dance in there. Then it goes quiet.
      later: Everything is still there, but flatter. It takes an hour to peel it up.
    stunt:
      do: Tie their laces together
      roll: acrobatics
      success: They take one step, and it is a pleasure to watch.
      failure: '{hero} has included {hero}''s own.'
    parley:
      do: Call "Halt!" like a sergeant
      roll: intimidation
      success: They stamp twice, and stand in pairs.
      failure: Most of them are civilians.
    won: The spell wears off. They lie about with their tongues out.
    lost: You are walked over for an hour, and then they go back to their doors.
    fled: They chase you three times round the house, until the spell runs out.
    enemies:
      boot:
        dl: 4
        hp: 3
        about: It has been trodden on all its life.
        attacks: [kicks, stamps on, puts itself into]
        plans:
          - strike
          - shows: is taking a run-up at {target}
            broken: '{who} treads on its own lace.'
            when: attack
            target: enemy
            damage: 1
