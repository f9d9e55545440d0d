# What a chase meets between its legs.

# Things that a quarry cannot stand, each with the road that has it. The road never uses the same word.
aversion:
  cows:
    told: is terrified of cows
    road: Buttercup Lane
    sign: Down Buttercup Lane, something large is mooing.
    clear: The cows are all staring the same way, with their mouths open.
    wrong: The cows have seen nobody all day, and gather round to make the most of you. Of course. Cows.
  heights:
    told: has no head for heights
    road: the Ridge Road
    sign: The Ridge Road goes along the top of a cliff, with no rail.
    clear: There are fresh skid marks, right on the edge.
    wrong: >
      There is a wonderful view from the top. In it, very small, is $villain on a different road. Of course. Heights.
  dark:
    told: is afraid of the dark
    road: the Old Cut
    sign: The Old Cut goes into a tunnel, and you cannot see the other end.
    clear: The bats are all awake, and complaining about somebody.
    wrong: You feel your way along for half a mile, and catch somebody, and it is one of you. Of course. The dark.
  pay:
    told: has never been known to pay for anything
    road: the Turnpike
    sign: The Turnpike is beautifully smooth, and has a man in a booth with his hand out.
    clear: The man in the booth is still biting the coin.
    wrong: The man in the booth has had no customers today, and no change. Of course. It costs money.
  flowers:
    told: sneezes at the very sight of a flower
    road: Nosegay Walk
    sign: Nosegay Walk runs through forty acres of lavender.
    clear: There is a furrow through the lavender, with cross bees closing over it.
    wrong: Not a stalk has been bent. You smell lovely, and it is no comfort. Of course. Flowers.
  ghosts:
    told: will not go near anything haunted
    road: Gibbet Way
    sign: On Gibbet Way, a gentleman whom you can see through is looking for his head.
    clear: The gentleman points the way. Somebody has just kicked it into a ditch.
    wrong: The gentleman has seen nobody, but then he would not have. You help him look. Of course. Haunted.
  music:
    told: cannot abide bagpipes
    road: the Glen Road
    sign: From the Glen Road comes a drone and a wail, as of somebody in a kilt squeezing something.
    clear: The piper is sitting in the hedge, going slowly flat.
    wrong: The piper is so glad of an audience that he walks in front of you, slowly. Of course. Bagpipes.
  mud:
    told: hates getting dirty
    road: Hog Bottom
    sign: Hog Bottom is brown and shiny, and now and then it blows a bubble.
    clear: Something has been through at speed, and the hedges are still dripping.
    wrong: It is as smooth as a pudding, until you get into it. Of course. Dirt.

fork:
  signpost:
    name: Three Ways
    text: >
      The road splits in three. There are tracks down all of them, since $villain has had time to be clever, and the
      signpost is still spinning.
    things:
      signpost: All three arms say THIS WAY.
      tracks: They are very good. One lot even has a limp.
  liars:
    name: Helpful Bystanders
    text: >
      At the next fork, three old men are sitting on a wall. You ask which way $villain went, and they point down
      three different roads. Each has a new shilling.
    things:
      men, wall, shilling: They have not agreed about anything since the old king died, and not then.

havoc:
  bees:
    name: The Beekeeper
    text: >
      $Villain has been through a row of beehives. The beekeeper is standing very still, in a beard that he did not have
      this morning. "If somebody could find the queen," he says, without moving his lips.
    things:
      beard, bees, beekeeper, hives: It suits him, but you do not like to say so.
    help:
      do: Stop and find the queen
      roll: notice
      success: She is behind his ear, having a lie down. The beard follows her home.
      failure: It takes some time. They all look like queens to {hero}, and are all flattered.
    pass: {do: Shout "Sorry!" and run on, text: '"Quite all right," he says, through his nose.'}
    aid: A low hum comes over the hedge. The bees have been asking after $villain all afternoon.
    later: A jar of honey has been left for you, with nine thousand very small signatures.
    grudge: The beekeeper has come to watch. He has still got the beard, and it looks at you.
  pram:
    name: The Perambulator
    text: >
      $Villain has clipped a pram in passing, and it is rolling away down a side road, towards a pond. The nursemaid is
      screaming. The baby has never been so happy.
    things:
      pram, baby, pond, nursemaid: The pond is four inches deep. The baby is leaning into the bends.
    help:
      do: Go after the pram
      roll: athletics
      success: '{hero} stops it on the very edge. The baby gives {hero} a look of pure hatred.'
      failure: '{hero} catches it, and gets in by mistake. You all meet at the pond.'
    pass: {do: Trust to the pond being shallow, text: 'There is a small splash behind you, and a cry of "Again!"'}
    aid: A pram comes out of nowhere, flat out, and takes $villain behind the knees. Somebody has got a taste for it.
    later: The baby has said its first word, which was "Faster."
    grudge: A nursemaid with duckweed on her hat is telling everybody about you.
  glass:
    name: Two Men and a Sheet of Glass
    text: >
      Two men have been carrying a sheet of glass across this road for thirty years, and no chase has ever missed it until
      now. $Villain went round. They are so shaken that they cannot find the edges to put it down.
    things:
      men, glass: You can tell where it is by the fly.
    help:
      do: Stop and help them to put it down
      roll: tinkering
      success: >
        {hero} breathes on it to find the corners. They have never delivered one before, and do not know where it
        goes.
      failure: '{hero} walks straight through it. "That''s more like it," they say, and insist on shaking hands.'
    pass: {do: Go round it too, text: '"What is the matter with everybody?" one of them shouts after you.'}
    aid: $Villain steps back, and there is a tremendous crash. Two men look at each other, with quiet pride.
    later: Two men have put a new window in the inn, in your honour. It is the first that they have ever got there.
    grudge: Two men are standing outside $town with their arms apart. They would like a word.
  giant:
    name: The Shopping
    text: >
      A giantess is kneeling in the road, among turnips. $Villain has gone through the bottom of her shopping bag, and
      she has lost her glasses as well, and is trying not to cry because of the village below.
    things:
      giantess, turnips, bag: She buys them as peas.
      glasses: There is a greenhouse in the next field that was not there before.
    help:
      do: Stop and carry her glasses back
      roll: athletics
      success: '"Oh, you''re PEOPLE," she says. "I nearly put you in the bag."'
      failure: The sun comes out while you are under them. She blows you out, and is very grateful.
    pass: {do: Run on between her hands, text: A tear comes down behind you and takes out a hen house.}
    aid: A turnip comes down out of a clear sky, on $villain. Somebody has her glasses on.
    later: Somebody has left a thank-you card against the church. It will do as a new roof.
    grudge: The village down the road has been flooded with salt water, and knows whom to thank.

rearguard:
  woodcutters:
    name: Timber
    text: >
      $Villain has thrown a coin to some goblins, who do odd jobs. The job is to drop a large elm across the road, and
      they have got the saw in already. "Road's closed," says one. "In a minute."
    things:
      elm, saw, goblins: Their cart says NO JOB TOO NASTY.
    mob: goblin
    stake:
      title: The elm
      trick: takes a turn at the saw
      says: '{who} gives the saw a pull, and the elm groans.'
      full: The elm comes down across the road, with all its rooks.
      detour: Climb through the elm
      later: It is like going through a hedge the long way. The rooks go through your pockets.
    stunt:
      do: Shout "Timber!" and point
      roll: trickery
      success: They all dive into the same ditch.
      failure: They know which way it is going to fall. It is the one thing that they do know.
    parley:
      do: Ask to see their licence
      roll: intimidation
      success: They say that it is in the other cart, and go to get it, for ever.
      failure: They have one. It is for a dog.
    won: They knock off early, and leave their wages in the road.
    spoils: {gold: 4}
    lost: They stack you with the logs. It is some time before you can get the string off.
    fled: You go round by a field, which has just been ploughed.
  bridge-keepers:
    name: The Lifting Bridge
    text: >
      The canal bridge is kept by retired pirates. $Villain has told them that you are from the Revenue, and they are
      running for the big handle that winds it up, as fast as their legs will screw on.
    things:
      bridge, handle, pirates, canal: They have a window box, with a very small plank.
    mob: old-pirate
    stake:
      title: The bridge
      trick: heaves on the handle
      says: '{who} gives the handle a turn, with a yo and a ho.'
      full: The bridge stands straight up, and the handle comes off.
      detour: Wait for a barge to cross by
      later: One comes in the end. You can see it coming for most of that time.
    stunt:
      do: Start a shanty with a lot of stamping
      roll: persuasion
      success: They cannot help joining in, and go through the planks up to the knee.
      failure: They know a different version, and correct you.
    parley:
      do: Draw an X on the towpath
      roll: trickery
      success: They know that it is a trick. They tell each other so, all the time that they are fetching the spades.
      failure: None of them can read.
    won: They strike their colours, which are drying on the line, and offer you the tea money.
    spoils: {gold: 5}
    lost: You are made to walk the plank. The canal comes up to your waist.
    fled: You run down the towpath to the next bridge, pursued by language.
    enemies:
      old-pirate:
        dl: 4
        hp: 3
        about: About two thirds of him is original.
        attacks: [swings a hook at, stumps on the toe of, sets a moulting parrot on]
        plans:
          - strike
          - shows: is unscrewing a leg to hit {target}
            broken: '{who} needed that one.'
            when: attack
            target: enemy
            damage: 1
  cheeses:
    name: The Cheese Wagon
    text: >
      The road runs up a narrow lane, and at the top is a wagon of cheeses, with a wedge under one wheel. $Villain has
      mentioned this to the local rats. They would like you to keep back while they work.
    things:
      wagon, cheeses, wedge, rats: Each cheese is the size of a millstone, and a little harder.
    mob: dairy-rat
    stake:
      title: The wedge
      trick: gnaws at the wedge
      says: '{who} takes another bite out of the wedge, and the wagon creaks.'
      full: The wagon tips. Ninety cheeses come down the lane, and jam at the bottom like a wall.
      detour: Eat your way through the cheese
      later: It is a very good cheese, for the first yard.
    stunt:
      do: Do your impression of a cat
      roll: wilds
      success: They all try to get behind each other.
      failure: One of them says that it is more of a sheep.
    parley:
      do: Point out that it is only the mild
      roll: lore
      success: They read the label, and go off in disgust.
      failure: They like the mild.
    won: They scatter. The carter comes out from under his seat, and presses something on you for your trouble.
    spoils: {gain: healing potion}
    lost: You come round smelling of cheese, and lightly nibbled.
    fled: You go back down the lane, and try another.
    enemies:
      dairy-rat:
        dl: 4
        hp: 3
        about: Sleek, solid and brought up on cream.
        attacks: [nips, runs up the leg of, bowls a small cheese at]
        plans:
          - strike
          - shows: is breathing Stilton at {target}
            broken: '{who} gets a whiff of it too.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}
  scarecrows:
    name: The Scarecrows
    text: >
      $Villain has told the scarecrows that you are crows. They have never seen one close to, and are coming across the
      field on their poles, in hops. Some are making for the sluice that floods the lane.
    things:
      scarecrows, sluice, field: One is wearing a better coat than any of you.
    mob: scarecrow
    stake:
      title: The sluice
      trick: hops off to wind the sluice
      says: '{who} winds the sluice up another notch.'
      full: The sluice opens, and the lane turns into a river, with a hen going by on it.
      detour: Wade up the lane
      later: It is against the current. The hen passes you twice.
    stunt:
      do: Pull out some stuffing
      roll: acrobatics
      success: They go limp in the middle, and bow to each other.
      failure: There is a mouse in it, who was in the bath.
    parley:
      do: Prove that you cannot fly
      roll: athletics
      success: '{hero} jumps off a gate, flapping. They help {hero} up, and apologise.'
      failure: '{hero} stays up just slightly too long.'
    won: They go back to their places and stick their arms out. There was something in one of the pockets.
    spoils: {gain: bandage}
    lost: You are hung on a fence, as a warning to others.
    fled: You run, flapping a little in spite of yourselves.
    enemies:
      scarecrow:
        dl: 4
        hp: 3
        about: A turnip with a sense of duty.
        attacks: [flails at, says "Shoo" to, hops on]
        plans:
          - strike
          - shows: is making a face at {target}
            broken: '{who}''s face comes off, and a sheep eats it.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}
