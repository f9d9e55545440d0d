fight:
  yeti:
    way: Follow some very large footprints
    name: The Abominable
    text: >
      Something nine feet tall and shaggy is building a snowman. It has gone to great trouble all its life never to be
      seen, and now you have seen it, and it is holding a carrot.
    beast: yeti
    followers: snowman
    stake:
      title: The avalanche
      cost: warning
      trick: stamps, to bring the snow down
      says: '{who} stamps, and the slope above you shifts.'
      full: Half the mountain goes by, with a noise that nobody could sleep through.
      later: $Villain heard the avalanche, and is wearing three overcoats.
    stunt:
      do: Roll the snowman's head at it
      roll: athletics
      success: It gathers size on the way, and arrives as big as a shed.
      failure: The head comes off in {hero}'s arms. The yeti's lip trembles.
    parley:
      do: Agree loudly that there is no such thing
      roll: trickery
      success: '"Just a rock," you tell each other. The rock nods gratefully, and stands still until you have gone.'
      failure: '{hero} cannot help adding, "Isn''t it big?"'
    won: It runs off, blurring itself. The snowman's buttons turn out to be gold.
    lost: You come round further on, in a row, with carrots.
    fled: You run. It lets out a howl that brings the snow off every roof.
    loot: {gold: 7}
    enemies:
      yeti:
        dl: 4
        hp: 8
        damage: 2
        about: Shy, up to a point.
        attacks: [cuffs, hugs, drops a snowdrift on]
        plans:
          - strike
          - shows: is rolling a big snowball for {target}
            broken: '{who} thinks that somebody is drawing it, and hides.'
            when: attack
            target: enemy
            damage: 1
      snowman:
        name: Snowman
        dl: 3
        hp: 2
        about: An early work.
        attacks: [leans coldly on, throws its nose at]

  sprites:
    way: Go towards some tinkling laughter
    name: The Snowball Fight
    text: >
      A snowball hits you on the ear. Frost sprites have built a fort across the yard, and have had nobody to play
      with for years. They put icicles in theirs.
    mob: frost-sprite
    stake:
      title: The cold
      cost: mess
      trick: has snow for somebody's neck
      says: '{who} gets a handful down a collar.'
      full: It has all melted, and run down into your boots. Somebody sneezes.
      later: You have all caught shocking colds, and your battle cry comes out as "Charge, dab you."
    stunt:
      do: Aim at the snow on the roof above them
      roll: acrobatics
      success: The whole roof lets go, with a soft, final whump.
      failure: It goes straight up, and {hero} watches it all the way back.
    parley:
      do: Suggest hide-and-seek instead
      roll: trickery
      success: They vanish, giggling. You count to a hundred, walking.
      failure: They fell for that with the last people.
    won: They declare it a draw, and melt away. The fort's treasury is left behind.
    lost: You are made into a slide. It does at least end further on.
    fled: You run the gauntlet, with shrieks of "Cowardy custard!" echoing round the peaks.
    loot: {gold: 5}

  gargoyles:
    way: Take the walk under the eaves
    name: The Gutter Watch
    text: >
      The gargoyles along this wall have had their mouths frozen full since autumn, and it has not improved their
      tempers. There is a cracking of ice, as they let go of the wall.
    mob: gargoyle
    stake:
      title: The gutters
      cost: debt
      trick: tears off a length of gutter
      says: '{who} rips down some more lead, to hit you with.'
      full: The whole gutter comes away. It was of historical interest.
      later: The Society for Old Gutters has written to $town about you, and the fine is taken from your pay.
    stunt:
      do: Lure them on to the frozen pond
      roll: trickery
      success: They are made of stone. They remember it about halfway across.
      failure: They were carved at night, but not last night.
    parley:
      do: Offer to clear their gutters
      roll: persuasion
      success: '{hero} pulls out a yard of ice and an old nest. "Oh, that''s BETTER," they say, and climb back up.'
      failure: '"Gnng," they say, which is no.'
    won: They go back to being architecture. People used to throw coins in their mouths, for luck.
    lost: They sit on you until they feel better, and then drop you over the next wall.
    fled: You skid away round the corner, while they hoot like drainpipes.
    loot: {gold: 6}

trap:
  avalanche:
    way: Take the walk marked SILENCE
    name: The Vow of Silence
    text: >
      Now you see why they took it. A lip of snow as big as a church hangs over this walk, waiting for someone to say
      something. The cold is making your nose tickle.
    careful:
      do: Lead the way without a sound
      roll: stealth
      success: You cross like a thought. On the far side, {hero} sneezes into a hat.
      failure: '{hero} gets all the way over, and calls back, "It''s fine!"'
    hurry: Run, and let it fall behind you
    bang_title: Bless You
    bang: The mountain clears its throat.
    dodge:
      roll: athletics
      success: '{hero} swims along on top, and steps off.'
      failure: '{hero} is found by the boots, and pulled.'

  humility:
    way: Pass under the sign of the bowed head
    name: The Passage of Humility
    dark: yes
    text: >
      BLESSED ARE THE LOWLY, says the arch. The passage beyond has slots in its walls, and a number of hats on its
      floor, each in two parts. There is more writing, in the old script.
    careful:
      do: Read how low you have to be
      roll: lore
      success: Knees for the first ten paces, and then stomach. You arrive humble and whole.
      failure: It is either "kneel" or "skip". {hero} goes with skip.
    hurry: Walk in with your heads high
    bang_title: A Lesson
    bang: Padded beams swing out of the walls, to help you with your pride. The padding wore off long ago.
    dodge:
      roll: acrobatics
      success: '{hero} discovers a sudden deep humility.'
      failure: '{hero} is improved, on the forehead.'

obstacle:
  rope-bridge:
    way: Head for the gap between the towers
    name: The Bridge of Faith
    text: >
      The bridge had three ropes, and has one. An eagle goes by, a long way underneath. A notice says that the true
      bridge is invisible and just to the left, but it may have been a joke.
    first:
      do: Go over hand by hand, and rig another rope
      roll: athletics
      success: '{hero} does not look down, and is rather sorry afterwards to have missed it.'
      failure: The rope parts at the far end. {hero} arrives flat against the cliff, and ties it on again.
    second:
      do: Look for the invisible bridge
      roll: notice
      success: There is a line of snow lying on nothing. It even has a handrail.
      failure: It is there, all right. {hero} finds the invisible step, and the invisible low beam.

  ice-stair:
    way: Take the stair that shines
    name: The Glass Stair
    text: >
      A pipe has burst at the top of these stairs, and they are now a frozen waterfall with a banister. The kitchen's
      salt barrel stands on the top landing, just out of reach.
    first:
      do: Cut steps
      roll: athletics
      success: '{hero} makes a better staircase than the one underneath.'
      failure: '{hero} reaches the top, and the bottom, and then the top again.'
    second:
      do: Knock the barrel over with a snowball
      roll: acrobatics
      success: Salt hisses down, and the stairs come out from underneath, blinking.
      failure: The salt comes down, still in the barrel. It does burst, on {hero}.

puzzle:
  master:
    way: Go towards a low, steady hum
    name: The One Who Stayed
    text: >
      A very old monk is sitting in the doorway, about a foot above the floor. There is no room to get by. "I shall
      move," he says, "when I am told the answer. I used to know it, and it has been annoying me since the thaw."
    wrong: '"No," he says. "But how interesting that you should think so."'
    solved: >
      "THAT'S it," he says, and rises gently out of the way. He drops you his alms, as he is giving up having things.
    failed: You crawl underneath him. He loses his concentration just then, and he is heavier than he looks.
    loot: {gold: 5}

  echo:
    way: Follow your own voices
    name: The Echo
    text: >
      The echo in this court has been listening to wise men for so long that it has started going first. It has the
      drawbridge on a hair trigger, and will only shout it down for a worthy pupil.
    wrong: '"Wrong," says the echo. "Ong. Ong."'
    solved: '"RIGHT," it booms, and the bridge drops. A first-aid box falls off the wall.'
    failed: You all shout at the bridge yourselves. It comes down in the end, and so do the icicles.
    loot: {gain: bandage}

door:
  frozen-door:
    way: Go on to the inner gate
    name: The Frozen Gate
    text: >
      The inner gate is not locked, but it has a foot of ice over it. A bracket beside it is marked FOR THE EMBER, and
      a line of old scorch marks leads off to one side.
    again: The ice has, if anything, put on weight.
    key: undying-ember
    unlock:
      do: Set the ember in its bracket
      text: The ice comes off all in one piece, like a jelly from a mould.
    force:
      do: Break the ice
      roll: athletics
      success: '{hero} finds the spot, and it falls in a heap of diamonds.'
      failure: It comes away with a roar, mostly on to {hero}.
    key_room:
      way: Follow the scorch marks
      name: The Shrine of the Ember
      text: >
        One red coal sits in a little iron pot, and has done since the place was founded. A salamander has curled up
        round it, and is wearing the lid.
      first:
        do: Whisk the pot out from under it
        roll: acrobatics
        success: The salamander sleeps on, in the warm dent.
        failure: The handle is exactly as hot as you would expect.
      second:
        do: Coax it on to a candle
        roll: wilds
        success: It goes across like a cat to a better lap.
        failure: It goes up {hero}'s sleeve first.
    items:
      undying-ember:
        about: Carry it by the handle.
        quest: yes

  chime-door:
    way: Make for a door hung with chimes
    name: The Door of Five Notes
    text: >
      This door opens to a tune, which is carved above it, and is played on five chimes. There are four chimes, and a
      hook. The wind must have had the other.
    again: The four chimes tinkle, and leave a gap.
    key: fifth-chime
    unlock:
      do: Hang the chime and play the tune
      text: It is a silly little tune, and you will have it in your heads for a week. The door loves it.
    force:
      do: Sing the missing note
      roll: persuasion
      success: '{hero} comes in dead on time, and the door is completely taken in.'
      failure: The door flies open to make it stop, hits {hero}, and sets off every bell in the place.
    key_room:
      way: Follow a faint ting on the wind
      name: The Eagle's Nest
      text: >
        The chime is on a ledge outside a window, in a nest. An eagle chick as big as a turkey is hitting it with its
        beak, over and over. Its mother looks as if she has not slept.
      first:
        do: Offer to take it away
        roll: wilds
        success: The mother pushes it towards you with her foot.
        failure: She is grateful. The chick is not, and has a good reach.
      second:
        do: Swap it for a sock
        roll: stealth
        success: The chick hits the sock. Peace falls on the mountain.
        failure: '{hero} gets the chime, and is briefly taken for lunch.'
    items:
      fifth-chime:
        about: Ting.
        quest: yes

shortcut:
  tea-tray:
    way: Look at a stack of trays by a steep roof
    name: The Novices' Way
    text: >
      A long roof slopes down from here to a much later part of the building. There is a stack of tea trays, and a
      notice forbidding it.
    dare:
      do: Take a tray each
      roll: acrobatics
      success: You go down like a flight of arrows, and land in a drift that has been kept for the purpose.
      failure: You see the reason for the notice. It is a chimney.

  kite:
    way: Look at something flapping on the parapet
    name: The Laundry Kite
    text: >
      The washing used to be sent across to the far tower by kite. The kite is still here, tugging at its line, and
      would just about lift a person who had been wrung out.
    dare:
      do: Judge the wind, and fly over one by one
      roll: wilds
      success: It sets you down as lightly as pillowcases.
      failure: You arrive like wet blankets, against the wall.
