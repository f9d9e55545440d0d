# Stretches of the way: each theme's own, and some that fit anywhere. `called` must show which ground it is.

leg:
  mine:
    flooded-level:
      called: a flooded tunnel
      ground: wet
      name: The Flooded Level
      text: >
        The trail goes into the hill, by a tunnel that is half full of black water and moving briskly. There is a
        pump, with a notice that says DO NOT, and the rest has rusted.
      handy: You look at the water, and then at the tin bath.
      things:
        water, tunnel: Something white and blind looks out of it, and wishes you good morning.
        pump, notice: It has two levers. One is worn bright and the other is bent.
      bold:
        do: Shoot the rapids
        roll: athletics
        success: You come out of the far side of the hill like a pip from an orange.
        failure: '{hero} learns how low the roof gets, and you all go round the same whirlpool nine times.'
      steady:
        do: Get the pump going
        roll: tinkering
        success: The tunnel empties with a slurp, and you run through over surprised fish.
        failure: That was the lever for filling it.
      round: {do: Walk over the top, text: 'There are larks. It is very nice, and you hate every minute.'}
    slag-heap:
      called: a steep slag heap
      ground: steep
      name: Old Grumbler
      text: >
        The slag heap is four hundred feet high, and for every step up it gives you two back. Buckets go over the top
        on a wire, worked by a pony who is having his lunch.
      handy: This is what you have been carrying the ladder for.
      things:
        heap, slag: It is still warm inside, and mutters.
        pony, buckets, wire: He has a union card tucked into his bridle.
      bold:
        do: Go straight up it
        roll: athletics
        success: You reach the top, sit down, and do the other side in four seconds.
        failure: You climb for ten minutes and finish slightly further back than you began.
      steady:
        do: Coax the pony back to work
        roll: wilds
        success: You go over in a bucket each, like eggs.
        failure: He takes you halfway up, and then it is his tea break.
      round:
        do: Go round the bottom
        text: It is a good deal further round than over. A miner's wife gives you dripping toast.
    shift-change:
      called: a crowded pithead
      ground: crowded
      name: The Change of Shift
      text: >
        A hooter goes. Six hundred dwarves come up out of the ground, and six hundred more arrive to go down, and
        every one has a pick over his shoulder at about the height of your knees.
      handy: Nothing moves a miner like a fire bell, and you have one.
      things: {'dwarves, picks': 'They all know each other, and all stop to say so.', hooter: It is a dwarf.}
      bold:
        do: Shout "Gold!" and point
        roll: trickery
        success: You have the road to yourselves. There are twelve hundred helmets spinning on it.
        failure: '{hero} has pointed the way that you are going.'
      steady:
        do: Run across on their helmets
        roll: acrobatics
        success: It is like cobbles, but it says "Oi."
        failure: You get on the wrong shift, and are carried some way towards the lift.
      round: {do: Wait in the canteen, text: The tea would take the skin off a boot. It does you good.}
  forest:
    beaver-dam:
      called: a river in flood
      ground: wet
      name: The Beavers' Works
      text: >
        The bridge has been eaten. Just upstream, some beavers are building it into a dam, and whole trees are coming
        down the river to them, rolling over as they come.
      handy: You look at the river, and then at the tin bath.
      things:
        beavers, dam: The foreman has a pencil behind his ear. It is his third today.
        trees, river, bridge: One of the trees still has an owl in it.
      bold:
        do: Ride the current down
        roll: acrobatics
        success: It takes you half a mile the right way, and you step off without a splash.
        failure: You are collected by the beavers, and have to be dug out of the dam.
      steady:
        do: Admire the dam until they let you cross it
        roll: persuasion
        success: '{hero} says that you do not see mud like that nowadays. They lay a plank for you.'
        failure: They are so pleased that they give you the full tour.
      round: {do: Look for a ford, text: 'You find one, and it does wonders for your feet.'}
    fallen-giant:
      called: a steep wall of roots
      ground: steep
      name: The Fallen Giant
      text: >
        The biggest tree in the forest has come down across the road, and it is like meeting the side of a castle.
        There is a small round door in it, with a boot scraper.
      handy: This is what you have been carrying the ladder for.
      things:
        tree, roots: Somebody has started to count the rings, and has left a bookmark.
        door, scraper: A card says MRS PRICKLE, NO HAWKERS, NO BADGERS.
      bold:
        do: Swarm up and over
        roll: athletics
        success: There is a branch on the far side like a helter-skelter, and it is pointing the right way.
        failure: The bark comes away in one piece, with all of you on it.
      steady:
        do: Knock and ask to go through
        roll: persuasion
        success: A hedgehog shows you through seven rooms and out by the scullery.
        failure: She says of course, and you must just see her sister's wedding pictures.
      round: {do: Walk to the thin end, text: There are blackberries all the way.}
    picnic:
      called: a crowded picnic
      ground: crowded
      name: A Big Surprise
      text: >
        Every bear in the forest is here, on rugs, from one side of the clearing to the other. It is their annual
        picnic. There is not a square foot without a sandwich or a cub on it.
      handy: Bears take forest fires very seriously, and you have a bell.
      things:
        bears, cub, cubs: They are in their good fur, and on their best behaviour, so far.
        rugs, sandwich, picnic: Honey. Honey and salmon. Honey and what looks like a hat.
      bold:
        do: Order them all out of the way
        roll: intimidation
        success: They pick up their rugs by the corners, and form an avenue.
        failure: A very large mother asks {hero} to say that again, and then uses {hero} as a napkin.
      steady:
        do: Pick your way between the plates
        roll: stealth
        success: You pass through like a smell, and come out with a bun.
        failure: You are taken for the entertainment, and have to do a song.
      round: {do: Go round by the bushes, text: An old bear who does not care for parties shares his flask with you.}
  manor:
    ornamental-lake:
      called: an ornamental lake
      ground: wet
      name: The Ornamental Water
      text: >
        The trail goes through a duke's park, and straight across his lake. There is a fountain in the middle, of a
        man wrestling a cod. The only boat has a swan in it.
      handy: You look at the lake, and then at the tin bath.
      things:
        fountain, cod, man: The cod is winning.
        boat, swan, lake: It has been in there since May, and has had the cushions changed.
      bold:
        do: Strike out across the middle
        roll: athletics
        success: You leave a wake, and a duchess holds up a card with a nine on it.
        failure: The fountain comes on at eleven. {hero} is on top of it until ten past.
      steady:
        do: Come to terms with the swan
        roll: wilds
        success: It tows you over, for two crusts and an apology.
        failure: It takes you once round the island, as that is the trip.
      round: {do: Stroll round by the temple, text: It has a bench in it. You had forgotten about benches.}
    garden-wall:
      called: a steep garden wall
      ground: steep
      name: The Kitchen Garden
      text: >
        The wall is twenty feet high, with pear trees spread out on it like people being searched. There is a green
        door, and a head gardener in front of it, who has just raked.
      handy: This is what you have been carrying the ladder for.
      things:
        wall, trees, pears: Every pear is in its own little bag, with its name on.
        gardener, door: He is looking at your boots as a cat looks at a bath.
      bold:
        do: Go over the wall
        roll: acrobatics
        success: You run along the top, and come down in the lane by way of a haycart.
        failure: You find out what is on the other side. It is the cucumber frames, and then the manure.
      steady:
        do: Tell him what is wrong with his pears
        roll: lore
        success: '"Earwigs? I KNEW it." He runs off with a mallet, and leaves the door open.'
        failure: He tells you why you are mistaken, starting with the soil.
      round:
        do: Follow the wall to its end
        text: Some of the pears have fallen on this side. They are called Gerald and Anne.
    fete:
      called: a crowded garden party
      ground: crowded
      name: The Garden Party
      text: >
        Four hundred people in hats are standing on the lawn, holding a cup in one hand and a plate in the other, and
        wondering how to eat. They all want to know how you know the bishop.
      handy: It would be very bad manners to ring a fire bell here. You get it out.
      things:
        hats, people: One of the hats has been nested in since the speeches.
        bishop: Nobody knows him. He came about the drains, and it has gone too far.
      bold:
        do: Announce that the strawberries are running out
        roll: trickery
        success: The lawn tilts, and empties. You have never seen an archdeacon use his elbows before.
        failure: You are between them and the strawberries.
      steady:
        do: Take a tray each and be waiters
        roll: stealth
        success: Nobody sees you at all, and you come out with ninepence in tips.
        failure: You are sent back twice for more milk.
      round: {do: Queue politely for the gate, text: The queue goes past the sandwiches.}
  coast:
    causeway:
      called: a flooded causeway
      ground: wet
      name: The Causeway
      text: >
        The road goes across the bay, and the tide has just closed over it like a book. A line of posts shows where it
        was. On each post is a cormorant, with the look of one who has seen this before.
      handy: You look at the sea, and then at the tin bath.
      things:
        posts, cormorant, cormorants: The posts are marked KNEES, WAIST, HAT and OH DEAR.
        tide, sea, bay: It is coming in like somebody who owns the place.
      bold:
        do: Catch a wave across the bay
        roll: athletics
        success: It carries you over, up the beach and some way along the high street.
        failure: The wave is going somewhere else. You come ashore with a crab in a private place.
      steady:
        do: Feel for the road with your feet
        roll: notice
        success: '{hero} finds the white line, and you follow it with your chins up.'
        failure: There is a bend in it, which you miss.
      round: {do: Go round by the sea wall, text: There is a whelk stall. You feel better for not having any.}
    cliff:
      called: a steep cliff
      ground: steep
      name: Puffin Buildings
      text: >
        The beach ends in a cliff, with a puffin at every window. There is a lift, that works by filling a tank with
        water, and a boy in charge of it who has lost the plug.
      handy: This is what you have been carrying the ladder for.
      things:
        puffin, puffins, cliff: They all look as if they had been crying, and then put on a false nose.
        lift, tank, boy: He has looked in both his pockets. He is now looking in the first one again.
      bold:
        do: Climb the cliff
        roll: athletics
        success: You go up past ninety breakfasts, saying "Excuse me."
        failure: '{hero} puts a hand in at somebody''s bedroom, and you all come down together.'
      steady:
        do: Find something to plug the tank
        roll: tinkering
        success: A bun from the kiosk does it. It will outlast the lift.
        failure: '{hero} uses a finger, and then sees the flaw.'
      round:
        do: Take the zigzag path
        text: It has a seat at every corner, each in memory of somebody who tried the other way.
    fish-market:
      called: a crowded fish market
      ground: crowded
      name: The Fish Market
      text: >
        The boats are in, and the quay is solid with people shouting numbers. Anybody who so much as scratches an ear
        has bought a halibut. The whole place slopes, and is an inch deep in slime.
      handy: You will need something louder than a fishwife, and the bell very nearly is.
      things:
        halibut, fish, boats: It has both eyes on one side, and both are on you.
        slime, quay: Parts of it are very old.
      bold:
        do: Toboggan through on a skate
        roll: acrobatics
        success: You go under fourteen tables and a horse, and are still gaining speed at the town boundary.
        failure: You stop in the ice house, and are sold twice before you can get up.
      steady:
        do: Walk through without moving a muscle of your face
        roll: stealth
        success: You come out at the other end, owning nothing.
        failure: '{hero} blinks, and there is a lot of paperwork about some eels.'
      round: {do: Go round by the chip shop, text: It would have been rude not to.}
  peak:
    thin-ice:
      called: a half-thawed lake
      ground: wet
      name: Thin Ice
      text: >
        The lake was frozen this morning, and some of it still is. An old man is fishing through a hole, which is now
        a good deal bigger than the piece that he is sitting on.
      handy: You look at the lake, and then at the tin bath.
      things:
        ice, lake: It is making a noise like somebody thinking of a number.
        man, hole: He says that it is fine. He has been saying so since the far shore.
      bold:
        do: Take a run at it and slide
        roll: acrobatics
        success: You skip three times, like a flat stone, and land running.
        failure: You are got out in one block, and have to be stood by a stove.
      steady:
        do: Pick out the thick parts
        roll: wilds
        success: '{hero} follows the tracks of a fat hare.'
        failure: It is a good thick piece, and it is drifting back the way you came.
      round: {do: Keep to the shore, text: Somebody has a hut there that sells hot blackcurrant.}
    hairpins:
      called: a steep pass
      ground: steep
      name: The Forty Bends
      text: >
        The road goes up the mountain like a dropped bootlace. You can see all forty bends from here, one above
        another, and a goat going straight up the middle with its hands in its pockets.
      handy: This is what you have been carrying the ladder for.
      things:
        bends, road: Each has a name. They start with saints, and get ruder.
        goat: It is standing on nothing that you can see.
      bold:
        do: Cut straight up through the bends
        roll: athletics
        success: You cross the same road forty times, and the same carter, who takes the pledge.
        failure: You get to bend thirty-eight, and then to bend six.
      steady:
        do: Get a tow from the goat
        roll: wilds
        success: '{hero} holds a glove in front of it on a stick, and everybody else holds {hero}.'
        failure: It eats the tow rope from its end as you go.
      round: {do: Take the bends at a walk, text: 'There is a big dog at the top with a barrel, who insists.'}
    cows-down:
      called: a road crowded with yaks
      ground: crowded
      name: The Yaks Come Down
      text: >
        It is the day when the yaks come down for the winter, with flowers on. They fill the road from cliff to drop,
        like a slow brown carpet. It is hard to tell which way any one of them is facing.
      handy: They will follow whoever has the biggest bell, and that is you.
      things:
        yaks, yak, flowers: You part some hair and find an eye. You part some more, and apologise.
        drop, cliff: A stone that you kicked over a while ago has not landed yet.
      bold:
        do: Turn the whole herd round
        roll: intimidation
        success: They go back up at a gallop, with you on top.
        failure: '{hero} has been shouting at the wrong end, which answers.'
      steady:
        do: Crawl through underneath
        roll: acrobatics
        success: It is warm and dark, like going through a wardrobe.
        failure: One of them sits down for a think.
      round:
        do: Sit on a rock until they have gone by
        text: A herdsman gives you tea with butter in it. It is best thought of as soup.
  anywhere:
    wash-day:
      called: a wet ford
      ground: wet
      name: Wash Day
      text: >
        The road goes through a river, and today so does all the washing in the district. The foam is six feet deep.
        Somewhere inside it, large women are hitting things with bats.
      handy: Nobody will look twice at a tin bath here.
      things: {'foam, washing, women': 'A pair of long pants comes out, has a look round, and is pulled back in.'}
      bold:
        do: Dive straight through the foam
        roll: athletics
        success: You shoot out of the other side like soap, and cleaner than you have ever been.
        failure: '{hero} is taken for a bolster, and put through the mangle.'
      steady:
        do: Go hand over hand along the clothes line
        roll: acrobatics
        success: You cross among the shirts, and the wind helps.
        failure: Somebody pegs {hero}, and will not listen until {hero} is dry.
      round: {do: Go up to the stepping stones, text: You sit on the middle one and put your feet in.}
    viaduct:
      called: a steep, unfinished bridge
      ground: steep
      name: The New Bridge
      text: >
        They have built the middle of the new bridge first, as that was the interesting part. It stands by itself,
        sixty feet up. The builders are underneath with the plans, turning them round.
      handy: The builders look at your ladder with envy. Theirs is on top.
      things: {'bridge, plans, builders': 'Seen the other way up, it is a rather good tunnel.'}
      bold:
        do: Swing off the far end on the hoist
        roll: acrobatics
        success: You let go at the top of the swing, and save a mile.
        failure: '{hero} goes up on the rope as a barrel of bricks comes down. They meet twice.'
      steady:
        do: Read the plans for them
        roll: lore
        success: '{hero} points out a footpath, under the foreman''s thumb.'
        failure: You follow a dotted line for some way, and it turns out to be a fold.
      round:
        do: Go down and up the old way
        text: The builders have a kettle on. It is the one thing that they have finished.
    brass-band:
      called: a crowded parade
      ground: crowded
      name: The Massed Bands
      text: >
        Eleven brass bands are marching down the only street, at the speed of a hymn. Each is playing something
        different, and means to go on until the others give in.
      handy: You have a fire bell, which counts as percussion.
      things: {'bands, band, street': 'There is a small boy inside the biggest tuba, eating an apple.'}
      bold:
        do: Seize the big stick and lead them off
        roll: intimidation
        success: '{hero} takes all eleven into a cul-de-sac, and leaves them marking time.'
        failure: '{hero} throws the stick up splendidly, and is still looking for it when it comes back.'
      steady:
        do: Duck through between the trombones
        roll: notice
        success: '{hero} counts the bars, and you go on the long notes.'
        failure: There is a repeat.
      round: {do: Wait for the last drum, text: You had not noticed how nice it is when nothing is being played.}
