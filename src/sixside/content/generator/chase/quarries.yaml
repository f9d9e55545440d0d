# Who is running, with what, and where to. `near` and `far` are glimpses, one for each leg of the way.

plots:
  gingerbread:
    pick:
      title: [As Fast as You Can, The Runaway Wedding Cake, Three Tiers and a Head Start]
      villain: [the Wedding Cake]
    goal: the ferry
    about: The wedding is at four, and the cake has made a run for it.
    truth: >
      The baker ran out of baking powder, and borrowed something from the witch. The cake woke up, saw the knife and
      left, with the rings still tied to its top tier. It does not really mind being eaten. It minds that nobody has
      looked at the back, which took nine hours.
    hook_title: Something Borrowed
    hook: >
      A wedding cake comes down the main street of $town, five feet tall and going well. It takes the corner on one
      pillar, and is gone.

      "I borrowed some baking powder off the witch," pants the baker. "It was fine until it saw the knife. It's making
      for the ferry, and it's got the rings on, and the wedding's at four!"
    things:
      baker: He has a small, perfect footprint of icing in the middle of his apron.
      street, corner: There is a silver ball embedded in the pump, to a depth of an inch.
    ask:
      do: Wait. How do you stop a cake?
      text: >
        "It sinks if you slam a door," he says, when he has got his breath, which takes a while. "Any loud bang. They
        all do."
    near:
      - The cake is just ahead. The little bride and groom have turned round, and are making signs at you.
      - You are so close that you are breathing icing sugar.
      - The cake looks back over its second tier, and throws a marzipan rose.
    far:
      - A long way off, something white is going up and down.
      - There is no sign of the cake but a line of currants, and some very happy ants.
      - A wasp passes you, going the same way, and you can tell that it does not expect to get there.
    close_title: Crumbs
    close:
      near: >
        The cake has stopped at a shop window, and is trying to see its own back. It notices you. Its ribbon is
        trailing, almost under your hand.
      far: >
        From the top of a rise you see the cake, out of reach but in earshot. It has stopped at a window, and seems to
        be trying to see its own back.
    grab:
      do: Grab the ribbon
      roll: acrobatics
      success: The ribbon pulls, the cake spins like a top, and for the first time you see the other side.
      failure: '{hero} is left holding four yards of ribbon, and a bow.'
    secret: >
      It is the whole of $town, in sugar, down to the ducks. It must have taken all night, and it was going to be
      stood against a wall.
    why:
      do: Come back! It's what cakes are for!
      text: It pipes its answer on a wall, in beautiful joined-up writing. I KNOW THAT. BUT NOBODY EVEN LOOKED.
    spurt: Then it tips on to its side, and bowls away like a hoop.
    last_mile: >
      The road tips down towards the water. There is the ferry, with its ramp out, and the ferryman looking at his
      watch.
    first: >
      You cut through a boatyard, and are sitting on the ramp when the cake comes round the corner. It has not seen you.
      It is getting out its fare.
    level_with: >
      You and the cake hit the jetty together, in a cloud of sugar. It turns at bay, with its back to the ramp.
    late: The ferry is ten feet out, and widening. The cake is at the rail, with a rug round it, waving a doily.
    leap:
      do: Run down the jetty and jump
      roll: athletics
      success: You land among the deckchairs, and the doily stops waving.
      failure: You are hauled in with a boathook, and laid at its feet like herring.
    fare: The ferryman has sent in a bill for your fares, and it comes off the top.
    appeal:
      do: Ask if you may look at the back
      success: >
        It turns round slowly. You take your time. When you get to the ducks, it gives a little shudder, and offers
        you a pillar to lead it home by.
      failure: Somebody's stomach rumbles, at just the wrong moment.
    reason:
      do: Promise that everybody will look before they eat
      success: It pipes ALL THE WAY ROUND? on the ramp. You say all the way round. It puts its fare away.
    ambush:
      do: Jump out with a cake slice
      text: It goes white, or whiter.
    onset_title: The Cutting of the Cake
    onset: The cake draws a pillar. It is royal icing all over, and you could not get through it with a chisel.
    backing: A number of fairy cakes, who have been following it as their leader, come out from behind a bollard.
    escort: fairy-cake
    stake:
      title: The rings
      trick: works the rings loose, to throw them in the river
      says: '{who} picks at the bow that holds the rings.'
      full: There are two small, expensive splashes.
      later: The happy couple are married with curtain rings, and half your pay goes to a boy with a diving helmet.
    weakness:
      do: Slam the ticket office door
      roll: athletics
      success: It sinks in the middle, with a sigh.
      failure: It is a bead curtain.
    stunt:
      do: Whistle up the seagulls
      roll: wilds
      success: They have never seen anything like it, and they do not stop to look now.
      failure: They prefer {hero}'s sandwiches.
    surge: {text: The cake fires all its silver balls at once., to: party, damage: 1}
    setback_title: Iced
    setback: >
      You have been iced to the deck, with a shell border. The cake is admiring the effect. Overhead, a large dark
      cloud is going by.
    gamble:
      do: Mention that it looks like rain
      roll: CHA trickery
      success: It bolts for the nearest cover, which is a cake tin, and the lid drops shut.
      failure: It has an umbrella. It is a very small paper one, but it is enough.
    beaten: The cake leans against a lifebelt, with its jam showing. The little bride is fanning the little groom.
    mercy:
      do: Promise to find something else for pudding
      text: It pipes a very small THANK YOU on your sleeve.
    justice:
      do: Put it in a box, and tie the string
      text: It goes quietly. It has seen the river, which is more than most cakes do.
    home: >
      You come up the aisle at $town at one minute to four, just as the vicar is asking if anybody knows a reason. You
      are too out of breath to say that you do not.
    reward: >
      The baker pays you, and gives you the rest of what he borrowed from the witch. He does not want it in the shop.
    prize: bottled-lightning
    amends: >
      The cake is stood in the middle of the room, and everybody walks round it twice. Then nobody has the heart, and
      they have cheese. It is godmother to their first.
    sentence: It is delicious, though everybody agrees that it is a little tough in the legs.
    defeat: The cake gets clean away, and is now a lighthouse. The guests have toast.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        agility: 4
        damage: 2
        about: Rich, dark and heavy, under the icing.
        attacks: [drops a tier on, pipes something rude on, swings a pillar at]
        plans:
          - shows: is aiming the icing at {target}
            broken: '{who} pipes a rosette on its own foot.'
            target: enemy
            effect: frozen
          - strike
      fairy-cake:
        dl: 4
        hp: 2
        about: Small, pink and stale as a cobble.
        attacks: [hurls itself at, fires a cherry at, gets under the feet of]
        plans:
          - strike
          - shows: will give its cherry for {target}
            broken: '{who} is put off by a wasp.'
            guard: yes

  treasurer:
    pick:
      title: [The Outing Fund, Stop That Bath Chair, Ninety Miles an Aunt]
      villain: [Great-Aunt Maud, Old Mrs Thrupp, Miss Letitia Crake]
    goal: the balloon field
    about: The oldest lady in $town has made off with the Outing Fund, in a very fast bath chair.
    truth: >
      $Villain has been treasurer of the Outing Fund for sixty years. Every year the town votes to go to the same
      gravel pit, and every year she votes for the sea. She is ninety-four, has never seen it, and has booked a balloon.
    hook_title: Any Other Business
    hook: >
      The $town Outing Committee has just voted to go to the gravel pit again, when there is a crash. Where the
      treasurer was, there is a hole in the wall, the shape of a bath chair.

      "$Villain!" cries the chairman. "She's got the cash box! She's ninety-four!" Outside, somebody has been oiling
      those wheels for months. A leaflet flutters down. It says BALLOON ASCENTS, TODAY AT FIVE.
    things:
      hole, wall: You can make out the hat.
      leaflet: It has been folded and unfolded until it is as soft as a handkerchief.
      chairman, committee: They are voting on whether to be astonished.
    ask:
      do: Wait. Has that chair got a weak spot?
      text: >
        The chairman refers you to the minutes. After some time, you find that the brake is on the left, and stops it
        dead.
    near:
      - The bath chair is just ahead. She is steering with one finger, and unwrapping a mint.
      - You are near enough to read the back of the chair. It says IF YOU CAN READ THIS, STAND UP STRAIGHT.
      - She looks round, and tells you that you will catch your death, running about like that.
    far:
      - Far ahead there is a puff of dust, with a hat on.
      - Two thin wheel marks go on and on. On the corners there is only one.
      - You find a mint wrapper. It is quite cold.
    close_title: Elevenses
    close:
      near: >
        She has stopped, because it is eleven o'clock. The flask is out, and her handbag is hanging on the back of the
        chair.
      far: >
        She has stopped on the next hill, because it is eleven o'clock. You can see the steam from her cup, and she
        can just hear you.
    grab:
      do: Creep up, and look in the handbag
      roll: stealth
      success: '{hero} gets the clasp open between two sips.'
      failure: >
        "Hands," she says, without turning round, and {hero} has put them behind {hero}'s back before thinking.
    secret: >
      Inside are sixty voting slips, all marked THE SEA. Under them is a child's tin spade, that has never been used.
    why:
      do: What is wrong with the gravel pit?
      text: '"Sixty years," she calls back, "I have sat and looked at that gravel. It does not even go in and out."'
    spurt: She screws the top on the flask, lets off the brake, and leaves two lines of small flames.
    last_mile: Over the hedges rises something striped, as big as a church. It is tugging at its ropes.
    first: >
      You go through a hedge, and are behind the sandbags when she rolls in at the gate. She is looking for her
      ticket.
    level_with: You reach the basket as she does. She spins the chair on the spot, and lowers her umbrella like a lance.
    late: >
      The balloon is already as high as a house, with the bath chair lashed underneath. One rope is still slithering
      across the grass.
    leap:
      do: Catch the rope, and climb
      roll: athletics
      success: >
        You come over the side of the basket. It sinks back to the grass, and she asks if you have wiped your feet.
      failure: You bring it down, but only by being dragged through two hedges.
    fare: The balloon company charges you as passengers, and it comes off the top.
    appeal:
      do: Hold out the little spade
      success: >
        She looks at it for a long time. "I was to have gone when I was six," she says, "but it looked like rain." She
        hands you the cash box.
      failure: '"Don''t you be kind to me," she says. "I haven''t the time."'
    reason:
      do: Offer to vote with her next time
      success: She counts you, and does a sum. "That would be a majority," she says slowly, and puts on the brake.
    ambush:
      do: Drop a sandbag in front of the wheels
      text: The chair stands on its nose. Her hat goes on without her.
    onset_title: Respect Your Elders
    onset: $Villain takes out her hatpin. It goes on coming out for some time.
    backing: The rest of her sewing circle get up out of the basket. They have been in it from the start.
    escort: old-dear
    stake:
      title: The cash box
      trick: throws money out, as ballast
      says: '{who} tips another scoop of the Outing Fund over the side.'
      full: That was the last of the silver. It twinkles away across three fields.
      later: >
        The Fund is a good deal lighter than it was, and so is your share of it. The cows in those fields are said to
        be buying hats.
    weakness:
      do: Kick the brake on the left
      roll: acrobatics
      success: The chair stops dead. She does not, until the sandbags.
      failure: That was her left, and this is the lever for going faster.
    stunt:
      do: Swing a sandbag on its rope
      roll: athletics
      success: It goes round like a slow, fat clock, and everybody is in its way.
      failure: '{hero} watches it go, and forgets that it will be back.'
    surge: {text: 'She spits on a handkerchief, and does all your faces.', to: party, damage: 1}
    setback_title: Wound Up
    setback: >
      You are sitting in a row with your hands out, and wool wound round them. The last rope is about to be cast off.
    gamble:
      do: Ask if she is sure that she turned the oven off
      roll: CHA trickery
      success: She is sure. She is nearly sure. She says a word that you did not think she knew, and pulls the valve.
      failure: She has brought it with her.
    beaten: >
      The chair lies on its side, with one wheel ticking round. $Villain is looking at the sky to the west, where it
      is a little brighter. "It's only just over there," she says. "The sea."
    mercy:
      do: Say that the chair ran away with her
      text: '"It did nothing of the sort," she says. Then, "Oh. Yes. I was terrified."'
    justice:
      do: Wheel her back to face the committee
      text: She criticises your steering the whole way.
    home: >
      The committee is still sitting when you get back to $town. It has got as far as agreeing that there is a
      draught.
    reward: >
      The chairman pays you, and takes a receipt. You are also given something that has been in the raffle for years.
    prize: pocket-umbrella
    amends: >
      There is another vote, and you all put up both hands. In August the whole of $town goes to the sea. $Villain looks
      at it for an hour, says that it is smaller than she expected, and digs until dark.
    sentence: >
      $Villain is sentenced to be transported. It is six weeks by ship, and she is seen going up the gangway at a run.
    defeat: >
      A postcard comes, with nothing on it but HA. There is no outing this year, and everybody is surprised how little
      they miss the gravel.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        agility: 4
        damage: 2
        about: She has buried three doctors, and is not going to be stopped by you.
        attacks: [runs over, jabs a hatpin at, brings her handbag down on]
        plans:
          - shows: is backing up for a run at {target}
            broken: '{who} gets her shawl in the spokes.'
            when: attack
            target: enemy
            damage: 1
          - strike
      old-dear:
        dl: 4
        hp: 2
        about: She has a brick in her knitting.
        attacks: [pinches the cheek of, purls, hooks a stick round]
        plans:
          - strike
          - shows: is fussing round {target}
            broken: '{who} drops a stitch, and has to go back.'
            guard: yes

  school:
    pick:
      title: [The School That Ran Away, Truant, Absent Without Leave]
      villain: [the Schoolhouse]
    goal: the Great Bog
    about: The village school has got up on two hen's legs and left, with the infants inside.
    truth: >
      The school was bought cheap from a witch, and nobody asked what the two big posts in the cellar were. It heard the
      inspector say that it was to be pulled down, and is going home to the bog. It has gone broody, and thinks that the
      infants are its chicks. They are having a wonderful time.
    hook_title: School Is Out
    hook: >
      In the middle of $town there is a playground, a gate, and a square of flat yellow grass. Two footprints lead away
      from it, each with three toes and as long as a boat.

      "We got it second-hand, from a witch," says the teacher, who had just stepped out to bang the dusters. "The
      inspector said one word about pulling it down, and it stood up. It's heading for the Great Bog. It has all my
      infants in it, and they haven't had their milk."
    things:
      footprints, grass: Something has been scratching for worms here, and has turned up a drain.
      teacher, dusters: She is still holding them. She is calm, in a way that you would not like to see the end of.
    ask:
      do: Wait. Is there anything that it will obey?
      text: >
        "The whistle," she says, and hunts through eleven pockets for it. "It stands still for the whistle. Everything
        does."
    near:
      - The school is just ahead, with its elbows out. Small faces at the back window are cheering for both sides.
      - You are close enough to hear the two times table, going up and down with the bumps.
      - A paper dart hits you. It says FASTER, and you cannot tell who it is meant for.
    far:
      - Far off, a chimney is bobbing along above the trees.
      - You pass a small wellington, and a long way further on, a sum.
      - The wind brings you the faint sound of a bell, and of twenty people being sick.
    close_title: Playtime
    close:
      near: >
        The school has sat down in a field, and let the infants out for ten minutes. The porch is open, and you are
        right behind it.
      far: >
        Across a valley you see that the school has sat down, and let the infants out for ten minutes. You could just
        make it hear.
    grab:
      do: Slip into the porch, and look round
      roll: stealth
      success: '{hero} gets as far as the coat pegs before being sneezed out.'
      failure: The door shuts on {hero}'s nose, and the mat is pulled in.
    secret: >
      Every peg has been lined with feathers. The school has been pulling them out of its own thatch, to keep the
      coats warm. It thinks that they are its chicks.
    why:
      do: Bring those children back!
      text: >
        Chalk squeaks, and the blackboard is held up at a window. WHO WILL KEEP THE RAIN OFF THEM IF I AM PULLED DOWN.
    spurt: It clucks. The infants run in under the eaves, and it is up and away, with a ball still bouncing behind it.
    last_mile: >
      The ground begins to wobble. Ahead lies the Great Bog, where nothing can follow that has not got very large
      feet.
    first: >
      You get to the last firm ground, and lie down in the reeds. Here it comes, tired now, and counting its windows.
    level_with: >
      You reach the edge of the bog between its feet. It turns round, and fluffs up its thatch to twice the size.
    late: >
      The school is already wading, fifty yards out. A skipping rope trails from the porch, and there is a line of
      tussocks, of which some are real.
    leap:
      do: Go by the tussocks, and catch the rope
      roll: acrobatics
      success: You swarm up to the porch, and are marked late.
      failure: The third tussock is a heron. You are reeled in by the infants, as a nature study.
    fare: Your clothes have to be buried, and new ones come off the top.
    appeal:
      do: Tell it that chicks need their mothers too
      success: >
        It stands on one leg for a long time. Inside, somebody very small starts to want to go home. It turns round.
      failure: It has been told things in that tone of voice by an inspector.
    reason:
      do: Promise that nobody will pull it down
      success: It makes you write it out a hundred times. Then it turns round.
    ambush:
      do: Stretch a rope between two willows
      text: It comes down on its porch. From inside, twenty voices shout, "Again!"
    onset_title: Rough Play
    onset: The school puts the infants on a high shelf, and scrapes the ground with one foot.
    backing: The desks come down the steps, snapping their lids.
    escort: desk
    stake:
      title: The paint cupboard
      trick: rattles the paint cupboard open
      says: '{who} gives the paint cupboard a jolt, and the infants lean towards it.'
      full: The infants have got the paint. There is a terrible, contented silence.
      later: >
        The infants are all one colour now, and have to be washed before anybody can tell whose is whose. The soap
        takes half your pay.
    weakness:
      do: Blow the teacher's whistle
      roll: intimidation
      success: It stops dead, with one foot in the air, and then finds out why hens do not.
      failure: The pea has gone. It makes a noise like a damp kiss.
    stunt:
      do: Call out that it is home time
      roll: trickery
      success: Everything that has legs makes for the door at once, and sticks.
      failure: '"It is only ten past two," say twenty voices.'
    surge: {text: The school draws its nails down the blackboard., to: party, damage: 1}
    setback_title: Kept In
    setback: >
      You are on very small chairs, with your knees round your ears. The school is about to wade on. The infants are
      looking at you with interest.
    gamble:
      do: Ask if anybody needs the lavatory
      roll: CHA persuasion
      success: Twenty hands go up. It is at the bottom of the playground, in $town. The school knows when it is beaten.
      failure: They have been. You do not ask where.
    beaten: The school sits down in the mud, with its slates drooping. The infants come out, and pat it.
    mercy:
      do: Say that you will have a word with the inspector
      text: It lays a small shed, out of sheer relief.
    justice:
      do: Lead it home, and have its feet put in concrete
      text: It follows you, dragging its drainpipes.
    home: >
      You get back to $town at half past three, as the parents are arriving. They ask the infants what they did at school
      today. "Nothing," say the infants.
    reward: The teacher pays you out of the milk money, and lets you choose something from the confiscated drawer.
    prize: basilisk-marble
    amends: >
      The inspector is taken for a short ride, and finds that the building is excellent. It now goes round in the
      mornings and collects everybody, and on fine days they do geography by going there.
    sentence: >
      The school stays where it is put. But it is always warm, and every Easter there is a large brown egg in the
      cloakroom.
    defeat: >
      The infants walk home on Friday, having been taught to catch frogs and fly a little. Their reports are the best
      that they have ever had.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        agility: 3
        damage: 2
        about: One classroom, one porch and two enormous drumsticks.
        attacks: [pecks with its porch at, scratches up, throws the chalk at]
        plans:
          - shows: is about to sit on {target}
            broken: '{who} gets pins and needles, and has to hop.'
            when: attack
            target: enemy
            damage: 1
          - strike
      desk:
        dl: 4
        hp: 2
        about: Generations have carved their names in it, and it remembers them all.
        attacks: [slams its lid on, squirts ink at, barks the shins of]
        plans:
          - strike
          - shows: puts its lid up in front of {target}
            broken: '{who} has something stuck underneath, and is ashamed.'
            guard: yes

  summer:
    pick:
      title: [The Man Who Packed the Summer, A Case of Sunshine, The Last Day of the Holidays]
      villain: [Mr Septimus Bleak, Mr Ebenezer Sleet, Mr Cornelius Drear]
    goal: the night train
    about: A travelling salesman has left $town with the whole summer in his suitcase, on a penny-farthing.
    truth: >
      $Villain travels in umbrellas, and comes from Far Drizzling, where it has not been fine in living memory. He has
      packed up the summer of $town to take home. He says that it is to sell. It is for his daughter, who is seven and
      has never had a shadow.
    hook_title: A Sudden Chill
    hook: >
      At ten past nine on the first day of the holidays, it turns November in $town. The leaves come down with a thump.

      "It was that umbrella salesman!" says the ice cream woman. "$Villain! He took hold of one corner of the sky, and
      folded it up, and put it in his case. Six weeks of it! He's off on his penny-farthing to catch the night train,
      and I've got forty gallons of vanilla."
    things:
      sky, leaves: You can see the drawing pins where it was.
      woman, vanilla, ice cream: She is trying a sign that says COLD SOUP.
    ask:
      do: Wait. What else did you notice about him?
      text: >
        She thinks, at length. "Pale. Like something under a plank. One good flash of sun in his eyes and he'd fall
        off."
    near:
      - He is just ahead, pedalling like a heron. Daisies come up where the suitcase drips.
      - You are close enough to feel the warmth on your faces, and to be bothered by a wasp.
      - He rings his bell at you, which makes no sense from in front.
    far:
      - On the horizon there is one small patch of lovely weather, going north.
      - You pass a strip of ripe strawberries, an inch wide. They are already going over.
      - Somebody by the road has a sunburnt ear, and says that it happened a good while ago.
    close_title: A Puncture
    close:
      near: >
        He has the big wheel off, and is holding it in a puddle. His coat is hanging on a gate, an arm's length from
        you.
      far: >
        He is mending a puncture, on the far side of a great many nettles. The suitcase is beside him, humming with
        bees.
    grab:
      do: Go through his coat
      roll: stealth
      success: '{hero} finds twelve small umbrellas, and a piece of paper.'
      failure: Something in the pocket opens, and {hero} cannot get the hand out for some time.
    secret: >
      It is a crayon drawing of a thin man and a small girl. Above them is a grey circle, and the words IS THIS RIGHT
      DADDY.
    why:
      do: What do you want with a whole summer?
      text: >
        "Business!" he shouts. And then, "You have one every YEAR. You don't even look at it. You say it's too hot."
    spurt: He runs up the back of the machine, opens an umbrella for a sail, and is off.
    last_mile: A whistle blows, across the fields. There is the station, and the night train, breathing heavily.
    first: >
      You take the footbridge four steps at a time, and are behind the milk churns when he wheels his machine on to
      the platform.
    level_with: You burst through the barrier together. He puts the suitcase behind him, and selects an umbrella.
    late: >
      The train is pulling out. One window of the guard's van is full of golden light, and the end of the platform is
      coming up fast.
    leap:
      do: Jump for the guard's van
      roll: acrobatics
      success: You land among the mailbags, marked FRAGILE.
      failure: You are collected by the hook that picks up the post, and sorted.
    fare: You were travelling without tickets, and the fine comes off the top.
    appeal:
      do: Give him back the drawing, with a yellow crayon
      success: >
        He takes off his hat, and looks into it. "I only wanted her to see one," he says. "I didn't know how much to
        take."
      failure: '"That is private," he says, and goes a sort of grey that may be his way of blushing.'
    reason:
      do: Ask if he really needs all six weeks
      success: '"I suppose an afternoon would do," he says. "It''s for my little girl." He undoes the straps.'
    ambush:
      do: Roll a milk churn at him
      text: He and the machine go different ways, and both take a long time to come down.
    onset_title: Unsettled, with Heavy Blows
    onset: $Villain shoots his cuffs. "The Gentleman's Storm King," he says. "Steel ribs. Allow me to demonstrate."
    backing: His samples flap down from the luggage rack, like bats.
    escort: umbrella
    stake:
      title: The suitcase
      trick: tugs at the straps of the suitcase
      says: '{who} gets a strap undone, and a few fine days leak out.'
      full: The lid flies up, and a whole fortnight gets away over the gasworks.
      later: >
        The summer is two weeks short, and they were the best two. The ice cream woman can manage only half of what
        she promised.
    weakness:
      do: Flash a bit of the summer in his eyes
      roll: tinkering
      success: '{hero} catches a gleam from the keyhole on a spoon. He walks into a trunk, and freckles.'
      failure: It is one of the overcast days.
    stunt:
      do: Open a door, and let the wind in
      roll: athletics
      success: Everything that can blow inside out does so.
      failure: It is the door of a cupboard.
    surge: {text: 'A thunderstorm gets out of the suitcase, from late August.', to: party, damage: 1, enemy_damage: 1}
    setback_title: Left Luggage
    setback: >
      You have been furled, and stood in a rack. $Villain is sitting on the suitcase, mopping his neck. It is getting
      very warm in here.
    gamble:
      do: Hum something about deckchairs
      roll: CHA persuasion
      success: >
        He has never been warm before, and has no defence. He undoes one button, and in a minute he is asleep with a
        hanky on his head.
      failure: He opens a window.
    beaten: >
      $Villain sits among the bent spokes. "It was for my daughter," he says. "She has never seen one. She thinks I
      make them up."
    mercy:
      do: Cut him off one good afternoon
      text: You pick one with a picnic in it. He wraps it in his scarf, and cannot speak.
    justice:
      do: Hand him over to the railway police
      text: He sells them two umbrellas on the way to the cells.
    home: >
      You shake it out over $town from the church tower. It is a bit creased, and there is a Tuesday in upside down, but
      by teatime everybody is complaining about the heat.
    reward: >
      The ice cream woman pays you in very cold coins. There was some left in the lining of the case, and she has
      bottled it.
    prize: jar-of-noon
    amends: >
      A letter comes from Far Drizzling, with a drawing in it. The circle is yellow, and has been gone over so hard that
      the paper is shiny. Next year they both come for the whole six weeks.
    sentence: $Villain is given sixty days of deckchair duty, and has to send for his daughter. They both peel.
    defeat: >
      Far Drizzling has a heatwave, and does not know what to do with it. In $town they light the fires, and sell the
      vanilla by the slice.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        agility: 3
        damage: 2
        about: Long, damp and tightly rolled.
        attacks: [lunges at, opens an umbrella in the face of, hooks the ankle of]
        plans:
          - shows: is starting his sales talk on {target}
            broken: '{who} is asked if it comes in yellow, and is lost.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}
          - strike
      umbrella:
        dl: 4
        hp: 2
        about: It has been opened indoors once too often.
        attacks: [pokes, drips down the neck of, snaps shut on]
        plans:
          - strike
          - shows: opens over {target}
            broken: '{who} blows inside out.'
            guard: yes
