fight:
  wolves:
    way: Take the path with the paw prints
    name: Grandmothers
    text: >
      Some old ladies are sitting across the path in shawls and nightcaps. "Come closer, dears," says one. You cannot
      help noticing what big teeth they have, and that one of them is scratching her ear with her foot.
    mob: wolf
    stake:
      title: The howl
      cost: warning
      trick: takes a breath for a howl
      says: '{who} lifts her nightcap, and adds a voice to the howl.'
      full: The howl goes right across the forest. It gives your number, height and direction.
      later: $Villain understands a little Wolf, and is ready for you.
    stunt:
      do: Pull their nightcaps over their eyes
      roll: acrobatics
      success: They blunder into each other, using words that no grandmother knows.
      failure: '{hero} gets a close look at the teeth.'
    parley:
      do: Call out, "Over here, woodcutter!"
      roll: trickery
      success: There is a blur, and some shawls floating down.
      failure: '"He''s off on Wednesdays," says a wolf.'
    won: They limp off, tripping on their nighties. One has left her basket.
    lost: They go through your sandwiches, find you too stringy for afters, and drag you off their pitch.
    fled: You run, and they howl the news from one end of the wood to the other.
    loot: {gain: healing potion}

  boar:
    way: Follow a line of churned-up earth
    name: Truffles
    text: >
      A boar has spent all morning finding one perfect truffle, and has just stepped back to look at it. There is a
      small, soft, expensive sound from under your foot.
    beast: wild-boar
    followers: piglet
    stake:
      title: The wallow
      cost: mess
      trick: churns up the wallow
      says: '{who} kicks up a wave of something black and very old.'
      full: The wallow has been emptied, on to you.
      later: $Villain takes one sniff, and asks you to fight from further away. It is very lowering.
    stunt:
      do: Stand in front of a tree, and then don't
      roll: acrobatics
      success: Conkers fall for some time.
      failure: '{hero} does the first part very well.'
    parley:
      do: Find it another truffle
      roll: wilds
      success: It is not as good. The boar makes that clear, but eats it.
      failure: That is a stone. The boar has now been insulted twice.
    won: >
      The boar trots off, as if it had remembered an appointment. What is left of the truffle is still worth
      something.
    lost: You are tossed, one by one, over a holly bush. It is at least the right direction.
    fled: You go through the undergrowth like a cart, with a squealing behind you that wakes the whole wood.
    loot: {gold: 6}
    enemies:
      piglet:
        name: Piglet
        dl: 3
        hp: 2
        about: Striped, like a humbug, and as hard.
        attacks: [butts the ankle of, squeals at]

  webs:
    way: Duck under some silver threads
    name: The Lace Makers
    text: >
      Every gap between the trees has been filled with the most beautiful lace. There are roses in it, and swans.
      There is also a space left in the middle, about your size, and the artists are coming down to fit you.
    mob: lace-spider
    stake:
      title: The frills
      cost: mess
      trick: runs a frill round somebody
      says: '{who} adds a few inches of lace to one of you.'
      full: You are all finished off with a scalloped edge, and cannot find the end.
      later: $Villain says that you look very sweet in lace. It quite puts you off.
    stunt:
      do: Twang the main thread
      roll: notice
      success: '{hero} picks the right one, and spiders are flung about like peas off a drum.'
      failure: '{hero} is now part of a swan.'
    parley:
      do: Ask who did the roses
      roll: persuasion
      success: They all point at themselves, with all their legs. You leave while it is being settled.
      failure: Those are cabbages, and they are hurt.
    won: >
      The spiders go up their threads in a huff. An earlier piece of work has a pedlar's pack in it, though happily no
      pedlar.
    lost: You are exhibited for an hour, get poor notices, and are cut down.
    fled: You burst through the swans. Every thread in the forest twangs.
    loot: {gain: antidote}
    enemies:
      lace-spider:
        dl: 3
        hp: 2
        agility: 3
        inflicts: poisoned
        about: An artist, with a poisonous bite.
        attacks: [bites at, drops on, takes the measure of]
        plans:
          - strike
          - shows: is measuring {target} for a doily
            broken: '{who} drops a stitch.'
            target: enemy
            effect: frozen

trap:
  poachers-snare:
    way: Take the path that looks freshly swept
    name: A Tidy Bit of Path
    text: >
      Someone has spread leaves over the path, very evenly, and all the same way up. Beside it a tall ash is bent
      double, with the look of a tree trying not to laugh.
    careful:
      do: Spring the snare with a stick
      roll: wilds
      success: The stick is last seen heading for the coast.
      failure: '{hero} steps forward to pick up a good stick.'
    hurry: Take it at a run
    bang_title: Going Up
    bang: The ash straightens, and the whole path goes with it. It turns out to have been a net.
    dodge:
      roll: acrobatics
      success: '{hero} hops off the edge as it leaves.'
      failure: '{hero} gets a fine view of the forest, and then a close one.'

  puffballs:
    way: Cut across a glade full of white lumps
    name: The Puffballs
    text: >
      The glade is paved with puffballs as big as sheep, and as tight as drums. A squirrel is lying on its back among
      them, bright green, giggling.
    careful:
      do: Pick out the unripe ones to tread on
      roll: wilds
      success: '{hero} leads you across like a dancing master.'
      failure: That one was ripe.
    hurry: Hold your noses and run
    bang_title: Poof
    bang: One goes off, and that sets off the rest. The air turns the colour of pea soup.
    dodge:
      roll: athletics
      success: '{hero} does not breathe until the far side.'
      failure: '{hero} takes a good lungful, and goes a poor colour.'
    harm: {damage: 1, effect: poisoned}

obstacle:
  beaver-river:
    way: Head for the sound of water
    name: Works in Progress
    text: >
      There used to be a bridge over this river, until the beavers needed it. They have left one wet pole. The foreman
      is sitting on the dam, which is as wide as a road and has a rope across it.
    first:
      do: Walk the pole, and rig a handrail
      roll: acrobatics
      success: '{hero} strolls over. The beavers hold up marks.'
      failure: '{hero} crosses mostly underneath it.'
    second:
      do: Talk the foreman into opening the dam
      roll: persuasion
      success: He gives you each a hard hat made of bark, and the full tour.
      failure: He lets you by, but slaps {hero} with his tail for calling it a heap.
    more:
      freeze:
        do: Freeze the river
        cast: Freeze Touch
        success:
          text: You slide across. The beavers look at their dam, and feel that it is cheating.
          go: $next
        failure: You make one ice cube. It floats away.

  briars:
    way: Take the overgrown ride
    name: The Briars
    text: >
      A wall of wild roses fills the way, left over from some princess. There are no princes in it at present, but a
      good many hats.
    first:
      do: Hack a way through
      roll: athletics
      success: '{hero} leaves a tunnel that you could drive a pig down.'
      failure: The roses give way in the end, and give as good as they get.
    second:
      do: Find the one stem that it all grows from
      roll: wilds
      success: '{hero} tickles it behind a bud, and the whole hedge rolls over.'
      failure: '{hero} finds it by sitting on it.'

puzzle:
  owl:
    way: Follow a dry little cough
    name: The Examiner
    text: >
      The only way through the thicket is a gate, and an owl is sitting on the latch. "You may turn over your papers,"
      it says. There are no papers. "Then it will have to be oral."
    wrong: The owl turns its head right round, so as not to look at you.
    solved: '"Adequate," says the owl, with tears in its eyes. It coughs you up a prize.'
    failed: '"See me afterwards," says the owl. You go round by the nettles instead.'
    loot: {gold: 5}

  green-man:
    way: Go towards a face in the leaves
    name: The Green Man
    text: >
      What you took for a bush opens its eyes. Its beard grows right across the path, and has wrens in it. "I thought
      of this one last spring," it says slowly, "and nobody has been by since."
    wrong: '"No-o-o," he says. It takes about a minute.'
    solved: He laughs until the wrens fly out, lifts his beard for you, and presses a healing leaf on you as you pass.
    failed: He falls asleep waiting. You have to crawl through the beard, and it is mostly holly.
    loot: {gain: bandage}

door:
  ferry:
    way: Go down to the black pool
    name: The Swan's Ferry
    text: >
      A mere lies across your way, with a punt on it and a swan in charge. "No whistle, no ferry," says the swan. "I
      don't make the rules." It clearly does.
    again: '"Whistle?" says the swan.'
    key: reed-whistle
    unlock:
      do: Blow the reed whistle
      text: '"Oh, a passenger," says the swan, as if you had just arrived. It takes the whistle, and you.'
    force:
      do: Commandeer the punt
      roll: intimidation
      success: '{hero} hisses first. The swan has never been so shocked, and rows you over itself.'
      failure: It is true what they say about swans and arms. You get across, amid trumpeting.
    key_room:
      way: Squelch off along the bank
      name: The Reed Bed
      text: >
        The ferry whistle hangs on a post among the reeds. A heron has been using the post to stand on, and has gone
        to sleep with one foot through the string.
      first:
        do: Slip the string off its foot
        roll: stealth
        success: The heron dreams on.
        failure: The heron wakes, and takes {hero} for a fish.
      second:
        do: Make a noise like a frog
        roll: wilds
        success: It stalks off to see about lunch, and the whistle drops.
        failure: It is too good a frog.
    items:
      reed-whistle:
        about: It tastes of heron.
        quest: yes

  yew-door:
    way: Make for a dark wall of yew
    name: The Door in the Yew
    text: >
      The yews have grown together into a wall, with a round green door in it. The keyhole is the shape of an acorn,
      and a trail of nutshells leads off to one side.
    again: The green door is still shut, in a smug way.
    key: silver-acorn
    unlock:
      do: Fit the silver acorn
      text: The door takes root, grows up out of the way, and comes into flower.
    force:
      do: Go over the top
      roll: athletics
      success: '{hero} finds a way up, and you drop down on the other side like ripe fruit.'
      failure: The yew waits until {hero} is at the top, and then shrugs, with a crash.
    key_room:
      way: Follow the nutshells
      name: The Squirrel's Savings
      text: >
        A squirrel has buried the silver acorn somewhere in this clearing, along with nine thousand ordinary ones. It
        is sitting on a stump, not looking at one particular spot.
      first:
        do: Watch where it is not looking
        roll: notice
        success: One scoop, and there it is. The squirrel is ruined.
        failure: It is a double bluff. {hero} finds the acorn at last, under an ants' nest.
      second:
        do: Talk it into a better investment
        roll: trickery
        success: It hands over the acorn for a share in a walnut tree.
        failure: It agrees, and bites {hero} to see if the offer is genuine.
    items:
      silver-acorn:
        about: It has tooth marks.
        quest: yes

shortcut:
  treetops:
    way: Look at a rope ladder going up a pine
    name: The High Road
    text: >
      Somebody once built a walkway through the treetops, straight to where you want to be. Woodpeckers have since
      turned it into a kind of lace.
    dare:
      do: Go by the treetops
      roll: acrobatics
      success: You cross a mile of forest with the sun on your backs.
      failure: You go most of the way along, and the rest of the way down.

  wisp:
    way: See what that little blue light wants
    name: The Will-o'-the-Wisp
    text: >
      A light is bobbing at the edge of a bog. It knows a quick way across. It says that it has changed, and that all
      that other business was a long time ago.
    dare:
      do: Follow it, and watch for the moment when it lies
      roll: notice
      success: It flickers when it fibs. You go left whenever it says right, and cross dry.
      failure: It has not changed. You do get across, though, with leeches.
