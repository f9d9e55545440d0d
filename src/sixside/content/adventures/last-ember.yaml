# Supplies are kept twice: as items, which players see, and as the counters `turves` and `suppers`, which conditions
# can compare. Whatever gains or loses a peat or a pasty must change its counter too, so no shop may list them.
format: 1
id: last-ember
title: The Last Ember
mood: moor
about: >
  The sun has lost its way. Carry the last spark of dawn across the Evening Moors in a teapot, with too little to burn
  and too little to eat.
level: 3

deeds:
  saved-dorcas: Freed Dorcas Crake from her master.
  left-dorcas: Left Dorcas Crake to her master.
  lost-the-bell: Let Overmorrow take the Waking Bell.
  goblin-friend: Was kind to the goblins of Underfoot.
  maureen-friend: Made a friend of Big Maureen.
  saved-thursday: Gave Market Chiming its Thursday back.
  lost-thursday: Let Thursday slip away to Overmorrow.
  forgave-ottoline: Forgave Ottoline Vetch.
  wrong-accusation: Accused the wrong person, in front of everyone.
  lit-the-beacon: Lit the beacon on Morning Fell.
  ember-went-out: Let the last ember go out.
  troll-friend: Made a friend of Mrs Underarch.
  knows-of-tansy: Knows why Overmorrow stopped the clocks.

items:
  ember: {name: Last Ember, about: It lives in a brown teapot., quest: yes}
  peat: {name: turf of peat, quest: yes}
  pasty: {name: moor pasty, quest: yes}
  fiddle: {name: family fiddle, about: Advantage on persuasion rolls. It would burn well., skill: persuasion}
  stick: {name: notched stick, about: Advantage on athletics rolls. It would burn well., skill: athletics}
  storybook: {name: bedtime book, about: Advantage on lore rolls. It would burn well., skill: lore}
  ting: {name: tinned ting, about: 'It will wake a dead fire, once.', quest: yes}
  bee-hat: {name: beekeeper's hat, about: 'Orc size, and as shady as an oak.', quest: yes}
  permit: {name: flame permit, about: In triplicate. No footman can argue with it., quest: yes}
  letter: {name: letter for Nanny Tuckett, about: The envelope has a ship drawn on it., quest: yes}

enemies:
  aunt-ague:
    emblem: flask-conical
    name: Aunt Ague
    dl: 5
    hp: 4
    powers: {when: hitting, target: enemy, effect: poisoned}
    habit: strongest
    about: She cannot bear to see anyone looking warm.
    attacks: [flicks her ladle at, mutters at, throws something that wriggles at]
    plans:
      - shows: means to warm her feet on {target}
        says: '{who} puts both feet on the back of {target}''s neck. It is like being sat on by February.'
        broken: '{who} puts her feet on a toad instead. The toad moves away.'
        target: enemy
        damage: 1
        effect: rattled
      - shows: is fetching the watering can
        says: '{who} waters the garden, adders and all. It perks up horribly.'
        broken: The can goes down {who}'s own socks. She hardly notices.
        target: party
        heal: 1
      - only_if: wounded
        shows: is whirling a wet sock round her head
        says: The sock comes round. There is no escaping it.
        broken: The sock wraps itself round {who}'s face, and she finds out what it is like.
        target: all enemies
        damage: 1
      - {only_if: wounded, when: attack}
    when_wounded: '"Right," says {who}, and begins to peel off a sock.'
  creeper:
    emblem: sprout
    name: The Runner Bean
    dl: 4
    hp: 10
    agility: 0
    about: It took first prize, and has been taking things ever since.
    attacks: [coils round, runs up, flicks a pod at]
    plans:
      - strike
      - {guard: yes, shows: 'grows a wigwam round {target}', broken: '{who} comes off its poles.'}
  old-wolf:
    emblem: dog
    name: Grandmother Wolf
    dl: 4
    hp: 8
    agility: 3
    damage: 2
    habit: weakest
    about: What big teeth she has, considering.
    attacks: [snaps at, bowls over, takes a run at]
    plans:
      - shows: is showing the young ones how, on {target}
        broken: '{who} says that was how not to do it.'
        when: attack
        target: enemy
        damage: 1
      - shows: is trying to start the howl
        says: '{who} gets as far as "Ow". It is the saddest thing that you ever heard.'
        broken: '{who} has a frog in her throat, and has to let it out.'
        target: all enemies
        effect: rattled
      - only_if: wounded
        shows: is all the better to eat {target} with
        broken: Her teeth arrive without her, and she has to go and find them.
        when: attack
        target: enemy
        damage: 2
      - {only_if: wounded, when: attack}
    when_wounded: '{who} puts in her other teeth.'
  underarch:
    emblem: mountain
    name: Mrs Underarch
    dl: 4
    hp: 12
    agility: 0
    damage: 2
    about: Slow to get up, and she has got up.
    attacks: [swings the deckchair at, stamps at, shakes a peg bag at]
    plans:
      - shows: has a piece of bridge over {target}
        broken: '{who} notices that it is a piece she needs, and puts it back.'
        when: attack
        target: enemy
        damage: 2
      - shows: is going to peg {target} out to dry
        says: '{who} hangs {target} on the line, between two vests.'
        broken: '{who} pegs her own thumb.'
        target: enemy
        effect: frozen
      - only_if: wounded
        shows: is pulling back the washing line
        says: Twang. Wet troll vests take you about the ears.
        broken: The line goes off early, and {who} is wearing the lot.
        target: all enemies
        damage: 2
      - only_if: wounded
        shows: has the keystone over {target}
        broken: The bridge clears its throat, and {who} puts that back quickly.
        when: attack
        target: enemy
        damage: 2
    when_wounded: '{who} takes off her cardigan, and hangs it on Mr Underarch.'
  gruff:
    emblem: footprints
    name: Great Big Gruff
    dl: 5
    hp: 14
    agility: 3
    about: A goat. He has been waiting nine days for her to get out of that chair.
    attacks: [butts, trip-traps over, tries to eat]
    plans:
      - strike
      - shows: is backing up, with an eye on {target}
        broken: '{who} butts Mr Underarch, and sits down to think about it.'
        when: attack
        target: enemy
        damage: 1
  barrow-king:
    emblem: crown
    name: King Ethelbed
    dl: 4
    hp: 8
    agility: 1
    damage: 2
    habit: weakest
    about: Not a morning person.
    attacks: [swings a stone bolster at, throws a boot at, gets out of the wrong side of bed at]
    plans:
      - shows: is going to shut his eyes
        says: '{who} shuts his eyes. They were all the light that there was.'
        broken: "{who}'s eyes fly open. It is hard to drop off while that is going on."
        douse: yes
      - shows: is plumping a stone pillow for {target}
        broken: The pillow bursts. It is stuffed with gravel.
        when: attack
        target: enemy
        damage: 1
      - only_if: wounded
        shows: is starting a thousand-year yawn
        says: '{who} yawns. It goes round the party like measles, and you bang your heads.'
        broken: "{who}'s jaw drops off, and that is the end of that yawn."
        target: all enemies
        damage: 1
        effect: rattled
      - only_if: wounded
        shows: is pulling the covers over his head
        says: '{who} has a little lie-down, and feels much better for it.'
        broken: You have got the covers. {who} has got cold knees.
        target: self
        heal: 1
    when_wounded: '{who} puts one foot on the floor, for the first time in a thousand years. It is freezing.'
  chamberlain:
    emblem: scroll
    name: The Chamberlain
    dl: 3
    hp: 4
    powers: {when: hitting, target: enemy, effect: paralysed}
    about: His hands are so cold that you forget how to move. He used to do the King's shaving.
    attacks: [paws at, breathes on, lays a clammy hand on]
    plans:
      - shows: is bringing {target} a cold flannel
        broken: '{who} drops the flannel, and it shatters.'
        when: attack
      - {guard: yes, shows: 'says that {target} is not at home', broken: '{who} will go and enquire.'}
  douse:
    emblem: moon
    name: Mr Douse
    dl: 5
    hp: 12
    damage: 2
    habit: weakest
    about: Nine feet of clockwork. He starts with whoever looks most ready for bed.
    attacks: [brings his hat down on, pinches out, firmly tucks in, draws a curtain on]
    plans:
      - shows: is turning down a sheet for {target}
        says: '{who} tucks {target} in, with hospital corners.'
        broken: '{who} tucks in his own coat-tails, and has to be excused.'
        target: enemy
        damage: 1
        effect: frozen
      - shows: is raising his hat over {target}
        broken: The hat comes down on a rock, and puts it out.
        when: attack
        target: enemy
        damage: 1
      - only_if: wounded
        shows: is shaking out the dark like a blanket
        says: '{who} brings the dark down on you. It weighs a ton.'
        broken: The dark blows back over {who}, who has to fold it up again.
        target: all enemies
        damage: 2
      - only_if: wounded
        shows: is reaching round for his key
        says: '{who} gives himself three turns. "I beg your pardon," he says.'
        broken: '{who} cannot quite reach. He never could.'
        target: self
        heal: 2
    when_wounded: Something goes ping inside {who}. "I am going to count to three," he says.
  footman:
    emblem: cog
    name: Footman
    dl: 5
    hp: 4
    agility: 1
    habit: casters
    about: Brass all through, with painted stockings. It has orders to stop spells first.
    attacks: [ticks towards, swings a warming pan at, chimes and swings at]
    plans:
      - guard: yes
        shows: holds a bed screen in front of {target}
        says: '{who} holds the screen, and looks straight ahead.'
        broken: The screen folds up, with {who} as the filling.
      - strike
      - shows: has a spoonful of something for {target}
        says: '{who} pops it in. It is to help {target} sleep, and it tastes of railings.'
        broken: '{who} takes the spoonful itself, and runs much more smoothly, in a circle.'
        target: enemy
        damage: 1
        effect: rattled
  boot-boy:
    emblem: brush
    name: The Boot Boy
    dl: 4
    hp: 2
    agility: 5
    habit: casters
    coward: yes
    about: An imp, on his first job. He is mostly blacking.
    attacks: [pinches, spits a cinder at, pulls the ears of]
    plans:
      - shows: is after the boots of {target}
        says: '{who} takes them away to be cleaned. {target} was using them.'
        broken: '{who} falls into a boot.'
        target: enemy
        damage: 1
        effect: rattled
      - strike

clocks:
  socks:
    title: Your only socks
    about: If it fills, you cross the moors with cold feet.
    size: 3
    full:
      text: >
        The last sock goes up the ladder and into the hut. Your boots are still laced, and you will never know how it
        was done. You think of the spare pairs, at the inn.
      set: sockless
  straps:
    title: The pack straps
    about: If it fills, they get a pasty, or else your blanket.
    size: 3
    full:
      - {text: 'The last strap goes, and a young wolf is in the pack up to his shoulders.', set: pack-torn}
      - {when: not has pasty, text: 'There is no pasty, so he takes the blanket that smells of one.', set: no-blanket}
      - {when: has pasty, text: 'He bolts a whole pasty, paper and all. The others get none.', lose: pasty, add: {suppers: -1}}
  peas:
    title: Her sweet peas
    about: If it fills, the goat has eaten every one.
    size: 3
    full:
      text: >
        The goat eats the last sweet pea, and the stick that it was tied to. Mrs Underarch looks round at the tub. "Oh,"
        she says, in quite a small voice.
      set: peas-eaten
  ceiling:
    title: Waking upstairs
    about: If it fills, Mr Douse will know that you are coming.
    size: 3
    full:
      text: >
        High overhead, on top of the Fell, something stops walking up and down. Then it knocks back, twice, politely.
      set: expected
  lights:
    title: Lights out
    about: If it fills, the stars go out. So does an unguarded ember.
    size: 3
    full:
      - text: The last star goes out, with a small smell of candle. You had not known that it could get darker.
        set: starless
      - when: has ember and not pot-safe
        text: That leaves the teapot. Clop. There is a thread of smoke from the spout. "There," he says gently.
        lose: ember

things:
  teapot, ember, pot, lid, spout, spark:
    - when: has ember and not starving
      text: >
        Brown, with a chip in the spout. You lift the lid a crack, and somewhere inside a very small blackbird starts
        up.
    - when: has ember and starving
      text: There is one red speck left. You hardly dare look at it, in case looking uses it up.
    - when: not has ember
      text: It is a good teapot. You had never noticed how much a cold one weighs.
  pack, bag, supplies, food:
    - when: turves = 0
      text: No peat. You look in the side pocket again.
    - when: turves = 1
      text: One turf of peat, looking lonely.
    - when: turves = 2
      text: Two turves of peat.
    - when: turves = 3
      text: Three turves of peat.
    - when: turves >= 4
      text: At least four turves of peat. The straps are complaining.
    - when: suppers = 0
      text: No pasties, but a strong smell of where they were.
    - when: suppers = 1
      text: One pasty, which you try not to catch the eye of.
    - when: suppers = 2
      text: Two pasties, back to back.
    - when: suppers >= 3
      text: At least three pasties, which is practically a shop.
  peat, turf, turves: >
    Peat is like a brick of very old cake. The ember eats a turf at each camp, and wants one more for the beacon.
  pasty, pasties: A moor pasty is one supper for everybody, and a good night's sleep. It would also stop a door.
  fiddle, violin:
    when: has fiddle
    text: People find it hard to say no to you while you are holding it, in case you play.
  walking stick, stick, notches:
    when: has stick
    text: The lowest notch is hardly past your knee. You remember being very proud of it.
  bedtime book, book, storybook:
    when: has storybook
    text: The bear gets home in the end. You check, all the same.
  letter, envelope:
    when: has letter
    text: It is for Nanny Tuckett, Beyond the River. There is a ship drawn on it, and it is none of your business.
  cocoa tin, tin, ting:
    when: has ting
    text: It hums. One ting, to wake one dead fire. Do not open it to see if it is still there.
  sky, sun, dusk, horizon: >
    A faint glow is wandering along the edge of the world. It stops, goes back a bit, and stops again.
  Morning Fell, fell, mountain, beacon:
    - when: not visited foot
      text: It is the highest thing on the moors, and there ought to be a light on top.
    - when: visited foot
      text: You are too close now to see anything of it but more up.
  moors, moor, heather:
    when: visited signpost
    text: Heather, as far as the eye can see. After that there is some more heather.
  socks, feet, boots:
    - when: not sockless
      text: One pair of socks each, to last three days. They are already beginning to have opinions.
    - when: sockless
      text: No socks. Your boots have noticed, and are making the most of it.

scenes:

  # ---- Setting out ----

  inn:
    title: The Last Inn
    text:
      - >
        There is a beacon on Morning Fell that shows the sun where to rise. Nine days ago a sorcerer called Overmorrow
        had it put out. Since then the sun has come up in the north, in the afternoon and, once, in a duckpond. It is
        getting fainter, like someone who has stopped asking for directions.

        Miss Peep, who keeps the beacon, scooped one ember into her teapot and ran. She got as far as this inn, on the
        wrong side of the Evening Moors, and fell over the cat.

        "Somebody must carry it back," she says, with her foot on a stool. "It eats a turf of peat at each of three
        camps, and one more to light the beacon. You will want a pasty a night. So that is four turves and three
        pasties." She pushes the pack across. "I have three, and two."
      - when: did saved-dorcas
        text: >
          A cocoa tin has come for you, humming. "ONE TING from the Waking Bell," says the label. "Wakes anything, even
          ashes. Am sleeping nine hours a night. Dorcas."
      - when: did maureen-friend
        text: 'Big Maureen has sent her second-best bee hat. "For Mrs Underarch at the bridge. She trained me."'
      - when: did saved-thursday
        text: Market Chiming has had a market again, and has sent you the pasty that won it. That makes three.
      - when: did forgave-ottoline
        text: >
          Ottoline Vetch has sent a Permit for One Naked Flame, on Overmorrow's own grey paper. She has never forged
          anything before, and it is much better than the real ones.
    notes: >
      Put out three counters for peat and two for pasties, where everyone can see them. The ember eats a turf at each of
      three camps, on each long road, and to light the beacon. Whenever it must eat on the way and there is no peat,
      turn to The Ember Sinks. A pasty is one supper for the whole party. There is not meant to be enough. More peat can
      be had in the bog, at the shop, from the troll and at the keeper's hut.
    hint: Short roads cost blood and long roads cost peat. Nothing that you give away on the moor is wasted.
    arrive:
      - {gain: 'ember, peat, peat, peat, pasty, pasty', add: {turves: 3, suppers: 2}, gold: 12}
      - {when: did saved-dorcas, gain: ting}
      - {when: did maureen-friend, gain: bee-hat}
      - {when: did saved-thursday, gain: pasty, add: {suppers: 1}}
      - {when: did forgave-ottoline, gain: permit}
      # Heroes who played an adventure twice, or apart, have both of its deeds. The better one stands.
      - {when: (did left-dorcas or did lost-the-bell) and not did saved-dorcas, set: dorcas-captive}
      - {when: did lost-the-bell and not (did saved-dorcas or did left-dorcas), set: bell-stolen}
      - {when: did lost-thursday and not did saved-thursday, set: thursday-stolen}
    choices:
      who:
        say: Who put the beacon out?
        words: overmorrow, sorcerer, enemy
        text: >
          "Overmorrow sent his Mr Douse. Nine feet tall, all clockwork, with a hat like a candle-snuffer. He said 'Time
          for bed, madam,' and put it over forty years' work." She sniffs. "He wiped his feet first. I could have borne
          it if he hadn't wiped his feet."
      fuel:
        say: Can't it burn something else?
        words: fuel, wood, heather, torch
        text: >
          "Peat, or something that somebody loves. It won't look at anything else. It is a dawn, and it has standards."

          And the pasties? "One is a supper, whether there's one of you or six. It's all in the crimping."
        bots: often
      ankle:
        do: See to her ankle
        words: foot, heal, bandage
        who: healer
        text: >
          {hero} straps it up so neatly that the cat comes to look. Miss Peep takes a red feather out of her hat. "A
          bird left that in the beacon," she says. "It does it every five hundred years."
        gain: phoenix feather
        bots: often
      pack: {do: 'Take the teapot, and go and pack', words: 'leave, set out, start', go: keepsake}
      cat:
        listed: no
        do: Stroke the cat
        words: stroke cat, pet cat, hug cat, feed cat, tickle cat
        text: It allows this. Then it smells the teapot, and gives you a long look, as one who knows about warm places.
        set: cat-stroked
        bots: never
      pour:
        listed: no
        do: Pour a cup of tea
        words: pour tea, drink tea, make tea, pour teapot
        text: >
          "PUT that down," says Miss Peep. A little daybreak has already slopped into the saucer, and the cat has had
          it.
        bots: never
    things:
      Miss Peep, keeper, woman, lady:
        text: Small, brisk and slightly singed. She has been up before everybody else for forty years, and it shows.
        topics:
          the ember, teapot, spark: '"Keep it dry, keep it fed, and don''t let anybody pour it."'
          the beacon, sun, sunrise, dawn: >
            "The sun's a dear, but it has no sense of direction. It needs something to aim at."
          the way, moors, road, route, Fell, danger: >
            "Bog, shop, river, Fell. Wherever there's a short way, something lives on it. Wherever there's a long way,
            it costs a turf."
          peat, pasties, supplies, food, money: >
            "You'll have to find more. The bog's made of peat, and the shop has a bit. And I keep something by in my
            hut."
          Mr Douse, Overmorrow, sorcerer: >
            "I never met the master. The servant has beautiful manners, and I should like to push him off something."
          her ankle, foot, cat, coming with us: >
            "It was lying on the third stair," she says. "It had been planning it for weeks."
        shrug: '"I only know about mornings," says Miss Peep. "Ask me one about mornings."'
      cat: It is washing the paw that did it.
      foot, ankle, stool: It is the size and colour of a red cabbage. A Healer could do something with that.
      inn, room, stairs, duckpond: >
        It is the Last Inn from this side. The sign on the other side says First. The ducks are still steaming.
      bee hat, hat:
        when: has bee-hat
        text: You could hold a wedding under it. The label says that it is for Mrs Underarch, at the bridge.

  keepsake:
    title: Something from Home
    text:
      - >
        The ember is the size of a broad bean, and the colour of the inside of your eyelids on a summer morning. When
        you lift the lid it smells of wet grass, and very faintly of toast.

        To make room for the peat, you leave your spare socks and most of your comforts with the landlord. But there is
        one thing that has come all the way from home, and it is not stopping here.
      - {when: heroes > 1, text: Agree whose it is. By now it feels as if it were everybody's.}
    notes: >
      The party takes one keepsake. Ask whose it is, and who gave it to them, and let the answer run on. It helps with
      one skill, has a use against Mr Douse, and is theirs for good if they bring it through. It is also the one sure
      way to feed the ember when the peat is gone. The more they love it now, the better.
    hint: Each is useful, and each will burn. Take the one that you would most hate to lose.
    choices:
      fiddle:
        do: Bring the family fiddle
        words: violin, music
        text: >
          It has played at every wedding in the family, and caused two of them. There is a pale place where four
          generations have put their chins.
        gain: fiddle
        go: signpost
      stick:
        do: Bring Grandad's walking stick
        words: cane, staff, grandad
        text: He cut a notch in it every birthday to show how tall you were, until you got taller than the stick.
        gain: stick
        go: signpost
      book:
        do: Bring the book of bedtime stories
        words: storybook, tales
        text: It falls open at the one about the bear. The thumbprint on that page is jam, and very small, and yours.
        gain: storybook
        go: signpost
      name:
        listed: no
        do: Give the ember a name
        words: name ember, call ember, christen ember
        text: You whisper it down the spout. The ember tries it on, and goes a shade pinker.
        set: ember-named
        bots: never
    things:
      fiddle, violin: >
        It helps with winning people over. It is also very dry wood, and you wish that you had not noticed.
      walking stick, stick, cane: >
        Good for heaving, wading and climbing. It is seasoned ash, and the ember is looking at it.
      bedtime book, book, stories: >
        Everything worth knowing about old kings and riddles is in here. It is all paper, of course.
      spare socks, socks, comforts, luggage: >
        Six pairs, a pillow and a jar of pickle. It is you or the peat, and the peat has won.
      landlord, innkeeper:
        text: He is writing your name on a luggage label, in pencil, so that it can be rubbed out.
        topics:
          the moors, way, road, advice: '"Never been," he says. "I''ve seen the people who come off them."'
          what to take, keepsake, fiddle, stick, book: '"Take the one you''d go back for. Saves going back."'
          peat, pasties, food: '"She''s had the lot. We''re burning the dominoes."'
        shrug: '"Couldn''t say," says the landlord, and wipes something.'

  # ---- The first day ----

  signpost:
    title: The Evening Moors
    text: >
      A mile from the inn, it gets to be about a quarter to eight, and stays there. It is always dusk on the moors. They
      used to get ten minutes of sunrise a day, on its way to other people, and now they do not get that.

      Morning Fell is a small black tooth on the skyline. A signpost has two arms. One says DROVE ROAD, DRY, 19 MILES.
      The other says THE GULP, 6 MILES, and is a good deal shorter than it was, having been sucked.
    notes: >
      Say the price plainly. The drove road is safe and costs an extra turf. The Gulp costs none, and has peat in it,
      but also a trap and a witch. Finding the firm ground from here avoids the trap.
    hint: The long road will cost a turf. The bog is made of the stuff, but somebody lives there.
    choices:
      reeds:
        do: Study the bog for firm ground
        words: reeds, plants, look, survey
        when: not firm-ground
        roll: INT wilds
        success:
          text: Heather means dry, rushes mean wet, and bright green means goodbye. {hero} gets the way by heart.
          set: firm-ground
        failure: '{hero} picks out a nice solid hummock. It swims off.'
        ideas:
          goal: find a firm way through the bog
          at: bog, Gulp, marsh, swamp, ground, mud
          success: >
            It works. Heather means dry, rushes mean wet, and bright green means goodbye. You get the way by heart.
          failure: All that it turns up is one nice solid hummock, which swims off.
      guide:
        do: Send a Guiding Light over the bog
        words: spell, cast
        when: not firm-ground
        cast: guiding light
        success:
          text: It bobs from tussock to tussock, while the local will-o'-the-wisps mutter about honest competition.
          set: firm-ground
        failure: It meets a will-o'-the-wisp, and they go off together.
      gulp: {do: 'Cut through the Gulp (short, dangerous)', words: 'shortcut, marsh, swamp', go: gulp}
      drove: {do: 'Take the drove road (safe, costs 1 peat)', words: 'long, dry, round', go: drove}
      firewood:
        listed: no
        do: Break up the signpost for firewood
        words: burn signpost, break signpost, chop signpost, take signpost
        text: You offer the ember a splinter. It turns its back. Nobody has ever loved a signpost that said 19 MILES.
        bots: never
    things:
      signpost, sign, arms: >
        Underneath, somebody has scratched: "Long way costs a turf. Short way cost me a boot, and I met HER."
      drove road, road: Dry, safe and so long that the ember will want an extra turf on the way.
      the Gulp, bog, marsh, swamp:
        - text: Flat, green and innocent, with a thread of smoke in the middle. There will be peat in there.
        - when: firm-ground
          text: You know where to put your feet now.
        - when: not firm-ground
          text: It would be worth working out where to tread before you tread there.
      inn, time, clock: >
        Back at the inn it is lunchtime. Here it is a quarter to eight. You step to and fro a few times, for fun.

  gulp:
    title: The Gulp
    minutes: 120
    text:
      - >
        The ground wobbles like the skin on a rice pudding. Here and there a hat is lying on it, and you are relieved to
        see that each has a note pinned on, saying that the owner got home all right.

        On an island ahead is a bank of good black peat, and a hut on stilts with its feet tucked up.
      - when: firm-ground
        text: You keep to the firm way. On either side of you the bog smacks its lips.
    notes: >
      Aunt Ague, the witch, has had cold feet for sixty years and means to use the ember as a hot-water bottle. She is
      in the way whatever the party does, unless a Healer treats her or they creep by. Cutting peat is noisy, and ends
      any chance of creeping.
    hint: You can have the peat or slip by quietly, but not both. Somebody in that hut is groaning about her feet.
    trap:
      when: not firm-ground
      text: The path, which has been so helpful up to now, turns out to be a lid.
      roll: AGI acrobatics
      success: '{hero} crosses on three hats and a frog.'
      failure: {text: 'Gulp. The bog chews {hero} for a while, and spits out what it cannot manage.', damage: 2}
    choices:
      cut:
        do: Cut a turf from the bank
        words: dig, peat, spade
        set: noisy
        roll: STR athletics
        success:
          text: It comes away with a noise like a cow leaving a bath. In the hut, a curtain twitches.
          gain: peat
          add: {turves: 1}
        failure:
          text: '{hero} takes hold of a long, cool root, which is an adder. The yell carries for miles.'
          effect: poisoned
        bots: often
        ideas:
          goal: get a turf out of the bank
          at: peat, turf, bank
          success: A turf comes away, with a noise like a cow leaving a bath. In the hut, a curtain twitches.
          failure: The bank has an adder in it, and then {hero} has. The yell carries for miles.
      feet:
        do: Call on whoever is groaning in the hut
        words: knock, treat, visit, heal
        who: healer
        roll: INT
        success:
          text: >
            It is a witch, with the worst chilblains that {hero} has ever been proud to see. After a mustard bath and a
            lecture about socks, Aunt Ague finds that she no longer needs to rob you, and hardly knows what to say. She
            gives you something off the mantelpiece.
          gain: basilisk marble
          go: first-camp
        failure: {text: '"Cold hands!" screeches the patient, and kicks {hero} down the ladder.', go: witch}
        ideas: no
      creep:
        do: Creep under the hut
        words: sneak, stealth, hide
        when: not noisy
        roll: hard AGI stealth
        success: {text: You pass beneath the floorboards like a draught., go: first-camp}
        failure: {text: The teapot lid rattles. Teapot lids always do., go: witch}
        ideas:
          goal: get past the hut unnoticed
          at: hut, stilts, witch, island, window
          success: The groaning never misses a beat. You are across the island and away before the curtain has twitched.
          failure: It is all going beautifully until the teapot lid rattles. Teapot lids always do.
      walk: {do: March straight past, words: 'walk, onward, continue', go: witch}
      hat:
        listed: no
        do: Help yourself to a hat
        words: take hat, wear hat, grab hat, steal hat
        text: It is a bowler, and a good fit once the newt is out. The bog lets go of it with a kiss.
        set: bog-hat
        bots: never
      tickle:
        listed: no
        do: Tickle the hut's feet
        words: tickle hut, tickle feet, tickle stilts
        when: not noisy
        roll: hard AGI
        success:
          text: >
            The hut gives a shriek, picks up its ladder and runs. You can hear crockery, and somebody shouting "Whoa!"
          set: hut-bolted
          go: first-camp
        failure:
          text: The hut sits down with a bump, and its owner falls out of the door.
          go: witch
        bots: rarely
    things:
      hats, notes, hat, note: '"Got home safe. Do not try to fetch hat. That is how I lost the other hat."'
      hut, stilts, house, window, curtain, ladder: >
        It stands like a hen in a puddle. Somebody inside is saying, "Ooh, me feet," over and over, like a clock.
      peat bank, bank, peat, turf, island: >
        Enough for a thousand dawns, and you could carry one turf. It will not come out quietly.
      ground, bog, mud, path, water, frog: You press it with one toe. A hundred yards away, a frog goes up and down.

  witch:
    title: Aunt Ague
    text: >
      The witch is wearing five pairs of wet socks. "That's a warm pot," she says. "Sixty years I've lived in a bog, and
      never once felt my toes. I'm not asking for the sunrise. I only want to put my feet on it."

      She whistles, and the garden gets up.
    notes: >
      The rest give up when she does. The whole island is afloat, and a strong hero can tip it. Lending her the teapot
      ends the fight, but her feet soak up a turf's worth of heat. Losing or running costs a turf too.

      With enemy plans the Runner Bean steals socks on every turn, and she waters it if it is hurt, so it is better to
      break its plan than to cut it down. Cold feet make the ford, Nanny Tuckett and the zigzag harder.
    hint: She is the only one here who cares, and she can mend the rest. And this island is not attached to anything.
    fight:
      text: [{when: rules plans, text: '"And those look like dry socks," she adds. "Fetch."'}]
      enemies:
        - enemy: aunt-ague
          hp: 4, 7, 10, 13, 15, 18
          2d6: {dl: '3, 4, 4, 5'}
          with_plans: {hp: '4, 6, 10, 14, 18, 23', dl: '3, 3, 4, 5', 2d6: {dl: '3, 3, 4'}} #W1
        - {enemy: strangling vine, when: not rules plans, count: '1, 1, 1, 2', hp: '2, 4, 6'}
        - enemy: creeper
          when: rules plans
          with_plans: {hp: '5, 7, 11, 15, 19, 24', dl: '4, 4, 5'} #W2
        - enemy: marsh adder
          when: heroes >= 2
          count: 1, 1, 2, 2, 3
          with_plans: {count: '1, 1, 1, 2, 3, 3'} #W3
      leader: aunt-ague
      stake:
        clock: socks
        by: creeper
        every: 1
        trick:
          shows: is feeling its way into your boots
          says: There is a tickle, and a tug. {who} passes something woolly up to the hut.
          broken: '{who} comes away with a bootful of bog, and nothing else.'
      choices:
        tip:
          do: Jump on the edge of the island
          words: tip, tilt, rock
          roll: STR athletics
          success:
            text: Everything that is not holding on slides into the hut's front legs.
            enemy_damage: 2
            break_plan: yes
          failure: {text: '{hero} goes through it like a spoon.', damage: 1}
          ideas:
            goal: tip the whole island
            at: island, edge, ground
            success: The island stands on its ear. Everything that is not holding on slides into the hut's front legs.
            failure: The island stays where it is, and {hero} goes through it like a spoon.
        snatch:
          do: Snatch a sock back
          words: sock, grab, rescue
          when: rules plans and socks >= 1 and not sockless
          roll: easy AGI acrobatics
          success: {text: '{hero} catches it by the toe. It comes back two feet longer.', add: {socks: -1}}
          failure: '{hero} gets one of hers. It moves.'
          bots: often
        lend:
          do: Let her warm her feet (costs 1 peat)
          words: lend, share, teapot
          text: >
            Steam rises from ten grey toes. "Oh," says Aunt Ague. "There's a little one on the end." It takes a whole
            turf to bring the ember round afterwards, but she presses something on you as you go.
          lose: peat
          add: {turves: -1}
          gain: basilisk marble
          go: first-camp
          bots: rarely
        gift:
          listed: no
          do: Offer her the socks off your feet
          words: give socks, offer socks, lend socks, throw socks
          when: not sockless
          roll: hard CHA persuasion
          success:
            text: >
              "Still warm," whispers Aunt Ague. She calls off the garden, and goes indoors to be alone with them. It is
              going to be a long way in bare boots.
            set: sockless
            go: first-camp
          failure: She has one sniff, and says that she has her pride.
          bots: rarely
        mud:
          listed: no
          do: Throw a mud pie at the witch
          words: throw mud, splash witch, throw frog
          roll: AGI
          success:
            text: >
              Splat. "That's the warmest thing that's happened to me all year," she says, and has to stop and enjoy it.
            target: aunt-ague
            break_plan: yes
            enemy_effect: distracted
          failure: The mud does not want to be thrown, and holds on.
          bots: rarely
      rounds:
        3:
          when: not rules plans
          text: She takes off a sock and whirls it round her head. There is no escaping it.
          to: party
          damage: 1
      won:
        text: >
          "I only wanted to be warm," says Aunt Ague. You leave her the tea cosy. She puts both feet in it, and tells
          you grudgingly to take something off the shelf.
        gain: antidote, fire flask
        go: first-camp
      lost:
        text: >
          You wake on the far bank, with the teapot beside you and a note: "Too hot. Have taken a turf instead."
        lose: peat
        add: {turves: -1}
        go: first-camp
      fled:
        text: You run, tussock to tussock. Something bounces out of the pack, and the bog says gulp.
        lose: peat
        add: {turves: -1}
        go: first-camp
    things:
      Aunt Ague, witch:
        text: >
          Blue at both ends. She is the only one here who really wants a fight: stop her, and the garden will sit down.
        topics:
          her feet, toes, cold, socks: '"Five pairs, and every one wet. What I''d give for a dry one."'
          the teapot, ember, pot, what she wants: >
            "Ten minutes with my feet on it, and you can go where you like. It'd only want a turf after."
          the garden, bean, adders: '"All my own work. You have to talk to them. I mostly shout."'
          the bog, moving house: '"Move?" she says. "And leave all this?"'
        shrug: '"Can''t hear you," says Aunt Ague. "Me teeth are chattering."'
      wet socks, socks: The outside pair has watercress on it.
      garden, bean, vine, plants: It is the first vegetable patch that you have ever seen crack its knuckles.
      island, ground, bog, edge, mud: It dips whenever anybody stamps. It does not seem to be fastened to anything.
      hut, stilts, ladder: It has shuffled back a bit, so as not to get involved.

  drove:
    title: The Drove Road
    minutes: 420
    text: >
      The road is dry, level and interminable. Somewhere in the eleventh mile the teapot begins to tick like a cooling
      oven, and you have to give it a turf.

      In the fifteenth, you meet four hundred sheep and a small girl. "I'm Linnet," she says. "I can't take them home
      till I've counted them, and I can't count them without dropping off. I've had nine days of it. The most I've got
      to is thirty."
    notes: >
      The road has already cost its turf. Helping Linnet wins a pasty, and any one way will do. A failed count puts the
      counter to sleep, which does no harm. There are 412.
    hint: It is only counting sheep that sends you off. You might count something else, or let them count you.
    arrive: {lose: peat, add: {turves: -1}}
    choices:
      legs:
        do: Count the legs, and divide by four
        words: sum, arithmetic, maths
        when: not counted
        roll: hard INT notice
        success:
          text: >
            Four hundred and twelve and a half. {hero} subtracts Linnet, and it comes out exactly. She gives you the
            supper that she has kept sleeping through.
          set: counted
          gain: pasty
          add: {suppers: 1}
        failure: {text: '{hero} wakes up some time later, being grazed.', minutes: 30}
        bots: often
        ideas:
          goal: get the sheep counted
          at: sheep, flock, Linnet, legs
          success: >
            It takes a while, but nobody drops off. Four hundred and twelve! Linnet gives you the supper that she has
            kept sleeping through.
          failure: Somewhere in the middle of it, {hero} counts a sheep by accident, and wakes up being grazed.
      lift:
        do: Lift them over the wall, ten at a time
        words: carry, heave, throw
        who: warrior
        when: not counted
        text: >
          Nobody ever fell asleep with a ram under each arm. It comes to forty-one loads and two over, and does
          something to {hero}'s back. Linnet hands over her supper, speechless.
        damage: 1
        set: counted
        gain: pasty
        add: {suppers: 1}
      onward: {do: Trudge on, words: 'walk, leave, continue', go: first-camp}
      counted:
        listed: no
        do: Jump the wall, and let the sheep count you
        words: jump wall, jump gate, jump fence, leap wall
        when: not counted
        roll: hard AGI acrobatics
        success:
          text: >
            By the ninth jump the whole flock is snoring. Lying down, they look just like cushions, and anybody can
            count cushions. Linnet gives you her supper.
          set: counted
          gain: pasty
          add: {suppers: 1}
        failure:
          text: '{hero} catches a toe on the wall. The sheep have never been so wide awake.'
          damage: 1
        bots: rarely
      wool:
        listed: no
        do: Gather some wool
        words: take wool, gather wool, collect wool, shear sheep
        text: You get a good armful. It is no use to the ember, but you may meet somebody who is cold, and can knit.
        set: wool
        bots: never
    things:
      Linnet, girl, shepherd:
        text: About eight, with a crook twice her height and the pattern of a wall printed on one cheek.
        topics:
          the sheep, counting, flock, how many:
            - when: not counted
              text: >
                "It's only counting SHEEP that does it. I can count anything else. I did the thistles on Tuesday."
            - when: counted
              text: '"Four hundred and twelve," she says happily, and has to be woken.'
          supper, food, pasty, reward: >
            "Mum sent a pasty. It's for whoever gets them counted. I don't think she thought it'd be this long."
          the road, way, Fell, ahead: '"Camp at the Nine Aunts. Mind your manners, they''re that sort of stone."'
        shrug: '"Twenty-nine," says Linnet. "Sorry, what?"'
      sheep, flock, ram, lambs, legs: >
        One, two, three, f... You look away just in time. They have four legs each, which seems safer.
      wall, gate, thistles, wool: A low wall, with wool caught all along it. Somebody strong could post sheep over it.
      road, milestone: The next milestone says NOT YET.

  first-camp:
    title: 'First Camp: The Nine Aunts'
    text: >
      You camp in a ring of tall stones, who lean together as though you had come in with mud on. One has fallen flat on
      her face. It is still a quarter to eight, but your legs say midnight.

      You crumble a turf into the teapot. The ember turns it over, like a cat with a new kind of fish, and begins. Then
      you lay out what is left. The peat has two more camps and a beacon to do.
    notes: >
      The ember eats a turf. Count what is left aloud. A pasty buys a proper night's rest, 5 HP. Going without costs 2
      HP each, unless someone has found bilberries. If Overmorrow has the Waking Bell, he rings it here, and even a fed
      party regains only 2 HP. The fallen stone is a job for the strongest, and has a charm under it.
    hint: Nobody needs a pasty less than the unhurt, and you will meet others who need one more.
    arrive:
      - {lose: peat, add: {turves: -1}}
      - {when: sockless, text: 'SOCKS: none. Your feet have gone the colour of a plum.'}
      - {when: rules plans and visited witch and not sockless, text: 'SOCKS: still on. You have never liked them so much.'}
      - {when: turves = 1, text: 'PEAT: one turf. You count it again, and it is still one.'}
      - {when: turves = 2, text: 'PEAT: two turves.'}
      - {when: turves = 3, text: 'PEAT: three turves. It is just enough, if nothing whatever happens.'}
      - {when: suppers = 2, text: 'FOOD: two pasties, for three nights.'}
      - {when: suppers = 3, text: 'FOOD: three pasties, for three nights.'}
      - {when: suppers = 4, text: 'FOOD: four pasties. You feel like royalty.'}
    choices:
      forage:
        do: Look for something growing
        words: forage, berries, gather
        roll: hard INT wilds
        success: {text: '{hero} comes back with a hatful of bilberries, and a purple expression.', set: bilberries}
        failure: {text: '{hero} finds some truffles. They belong to a wild boar.', damage: 1}
        ideas:
          goal: find something to eat
          at: bushes, berries, bilberries, food, plants
          success: '{hero} comes back with a hatful of bilberries, and a purple expression.'
          failure: '{hero} finds some truffles. They belong to a wild boar.'
      eat:
        do: Eat a pasty, and sleep
        words: supper, food, rest
        when: not bell-stolen
        text: It has mutton at one end and plum at the other. You sleep like a log, with your feet to the teapot.
        lose: pasty
        add: {suppers: -1}
        rest: yes
        go: postman
      bell:
        do: Eat a pasty, and try to sleep
        words: dine, doze
        when: bell-stolen
        text: >
          Just as you are dropping off, somebody a long way beyond the Fell rings a handbell. Ting. You know that bell.
          He rings it every ten minutes, all night, quite gently.
        lose: pasty
        add: {suppers: -1}
        to: party
        heal: 2
        go: postman
      berries:
        do: Make do with bilberries
        words: fruit, nibble
        when: bilberries
        text: It is less like a meal than like being told about one, but it gets you to sleep.
        to: party
        heal: 1
        go: postman
        bots: often
      fast:
        do: Go hungry (costs 2 HP)
        words: fast, save, starve
        when: not bilberries
        text: You lie listening to your insides. The Nine Aunts look as though they could have told you so.
        to: party
        damage: 2
        go: postman
        bots: rarely
      aunt:
        do: Stand the fallen Aunt up again
        words: lift, heave, raise, stone
        roll: hard STR athletics
        success:
          text: >
            {hero} gets a shoulder under her, and up she goes, with a noise like a sniff. Underneath is something that
            she has been keeping for a deserving child.
          gain: warding charm
          set: aunt-up
        failure:
          text: She gets halfway up, changes her mind, and sits on {hero}'s foot.
          damage: 1
        ideas:
          goal: stand the fallen stone up
          at: Aunt, aunts, stone, stones
          success: >
            Up she goes, with a noise like a sniff. Underneath is something that she has been keeping for a deserving
            child.
          failure: She gets halfway up, changes her mind, and sits on {hero}'s foot.
    things:
      Nine Aunts, stones, aunts, ring, circle:
        - text: Nine tall grey stones. You feel that you have grown, and that it has not been an improvement.
        - when: not aunt-up
          text: One has fallen on her face in the heather. The other eight are never going to let her forget it.
        - when: aunt-up
          text: The one that you picked up is being much nicer about you than the rest.
      camp, ground, bushes, bilberries, plants: >
        There are low bushes beyond the stones. They might have berries on, or something living under them.

  # ---- The second day ----

  postman:
    title: The Morning Post
    minutes: 120
    text: >
      Next day, for want of a better word, you find a postman sitting in the heather. His uniform has been taken in with
      clothes pegs.

      "Morning post," he whispers. "Name of Franks. I can't deliver till it's morning, and I'm not allowed my dinner
      till I've delivered. It's regulations." He has been living on the gum off the stamps.

      He does not ask for anything. He just looks at your pack, and then, with a great effort, at the view.
    notes: >
      Regulations say nothing about other people's dinners. Given a pasty, Mr Franks hands over a letter that opens
      Nanny Tuckett's heart, and turns up in the last fight. Revitalizing Touch or a Healer's note gets him walking too,
      but only a pasty earns the letter. Left alone, he is found by Linnet's mother and comes to no harm.
    hint: A postman goes everywhere, and never forgets an address or a kindness.
    choices:
      ask:
        say: What lies ahead?
        words: road, news, directions
        text: >
          "Shop, wolves, troll, Nanny Tuckett, the Fell. The wolves are only cross because the moon never comes up.
          They've had a howl ready for years."
        set: knows-moon
      share:
        do: Give him a pasty
        words: share, feed, food
        when: has pasty
        locked: You have none left.
        text: >
          He eats it with his eyes shut, and one by one the pegs ping off. "I shan't forget this," he says. "I mean
          that. I've got you down as The Occupier, The Teapot."

          He slips you an envelope. "I can't deliver it, but I could drop it near someone who was going that way."
        lose: pasty
        add: {suppers: -1}
        gain: letter
        set: franks-up
      touch:
        do: Get him up with Revitalizing Touch
        words: spell, cast, revive
        when: not franks-up
        cast: revitalizing touch
        success:
          text: It is not dinner, but his knees believe that it was. "I owe you a delivery," says Mr Franks.
          set: franks-up
        failure: His hair curls. The rest of him stays where it is.
      prescribe:
        do: Write him a doctor's note
        words: prescribe, doctor, medicine
        who: healer
        when: not franks-up
        roll: hard INT
        success:
          text: >
            "One dinner," writes {hero}, "to be taken immediately." It is so hard to read that it must be official. Mr
            Franks unwraps a very old sandwich, and rises like bread. "I owe you a delivery," he says.
          set: franks-up
        failure: '"I can read every word of this," he whispers sadly. "They''d never believe it was a doctor."'
        bots: often
      onward: {do: 'Wish him good evening, and go on', words: 'leave, walk, continue', go: shop}
      morning:
        listed: no
        do: Show him the ember, and call it morning
        words: show ember, show teapot, open teapot, crow, pretend morning, say good morning
        when: not franks-up
        roll: hard CHA trickery
        success:
          text: >
            A ray of dawn falls on one boot. "It's morning for that foot," says Mr Franks. He delivers a postcard to it,
            eats his sandwich, and gets up. "I owe you one," he says.
          set: franks-up
        failure: '"It''s a lovely thought," he whispers. "But it has to be over the whole district."'
        bots: rarely
    things:
      Mr Franks, postman, man:
        text:
          - when: not franks-up
            text: If he turned sideways you could post him.
          - when: franks-up
            text: He is on his feet, and has started sorting things.
        topics:
          regulations, rules, dinner, food: >
            "They only say I can't have MY dinner," he whispers. "Not unless it's morning, or doctor's orders."
          the post, letters, mail, bag: '"Nine days of it. There''s a birthday card in here that''s going off."'
          Nanny Tuckett, nanny: '"Gets a letter every day, and it never seems to cheer her up."'
          the troll, bridge, river: '"Mrs Underarch. Seed catalogues, mostly. Ask after her husband."'
          the shop: '"It''s just closing. There''s no hurry."'
          stamps, gum: '"The twopenny blues are best. There''s a hint of fish."'
        shrug: '"Not known at this address," whispers Mr Franks.'
      uniform, pegs: Eleven pegs. There is a twelfth in his pocket, for tomorrow.
      postbag, mailbag, letters, stamps: All the stamps are very clean on the back.
      view: It is not much of a view, but he is giving it everything he has.

  shop:
    title: Just Closing
    minutes: 60
    text:
      - >
        The only shop on the moors has its shutter half down, and always has had. "We're just closing," says Mr
        Latchett, who was born behind the counter, just as it was closing. "Was it something quick?"

        There is one turf of peat in the window, on a velvet stand.
      - when: not thursday-stolen
        text: Beside it is one pasty, under a glass dome.
      - when: thursday-stolen
        text: The pasty dome is empty. "They come from the Thursday market," he says. "You may have heard about that."
      - when: did wrong-accusation
        text: >
          He looks at you more closely. "Market Chiming," he says. "That was my cousin you pointed at. In front of
          everyone." He turns the price of the peat round. It has a bigger one on the back.
      - >
        He holds the door open, with the road to the Fell showing through it. "No hurry," he says, looking at the clock.
    notes: >
      One turf and one pasty, and no more at any price. Miss Peep's 12 gold will not buy both without haggling. A party
      that accused the wrong person in Market Chiming pays 20 for the turf and cannot haggle, until somebody apologises
      properly. The umbrella is worth more than it looks: see Mrs Underarch.
    hint: Peat is the thing that you cannot do without. But a troll might be glad of an umbrella.
    shop: {torch: 2, rope: 5, antidote: 4, pocket umbrella: 6, giant's toffee: 8, jar of noon: 12,
      basilisk marble: 20, cat's slippers: 35, owl spectacles: 35}
    choices:
      peat:
        do: Buy the turf of peat
        words: fuel, window
        when: not did wrong-accusation or said-sorry
        pay: 9
        text: He wraps it in tissue paper, and stands looking at the empty stand.
        gain: peat
        add: {turves: 1}
        set: bought-peat
        bots: often
      dear-peat:
        do: Buy the turf at the cousin's price
        words: dear, overpay
        when: did wrong-accusation and not said-sorry
        pay: 20
        text: He does not wrap it.
        gain: peat
        add: {turves: 1}
        set: bought-peat
      sorry:
        say: That was a bad mistake. Sorry.
        words: apologise, apology
        when: did wrong-accusation and not bought-peat
        roll: easy CHA persuasion
        success: {text: '"Well," he says. "Nobody likes him, to be fair." He turns the price back.', set: said-sorry}
        failure: '"I dare say," says Mr Latchett, and dusts the price.'
      pasty:
        do: Buy the pasty
        words: food, dome
        when: not thursday-stolen
        pay: 6
        text: '"It was my father''s," says Mr Latchett. They keep very well.'
        gain: pasty
        add: {suppers: 1}
      haggle:
        do: Browse slowly until he pays you to go
        words: haggle, bargain, dawdle
        when: not did wrong-accusation or said-sorry
        roll: {attribute: CHA, skill: trickery, against: 2, rival: Mr Latchett}
        success:
          text: '{hero} asks whether the rope comes in blue. Mr Latchett breaks, and finds you a discount.'
          gold: 5
        failure: He sweeps round {hero}'s feet until {hero} apologises.
        ideas:
          goal: get something off the price
          at: Mr Latchett, shopkeeper, price, discount
          success: Mr Latchett looks at you, and at the clock, and breaks. He finds you a discount.
          failure: He sweeps round {hero}'s feet until {hero} apologises.
      shutter:
        do: Find out why the shutter sticks
        words: mend, fix, lock
        who: rogue
        text: >
          {hero} has been through a good many shutters, and has this one free in a moment. It comes all the way down. Mr
          Latchett stands in the dark, closed, for the first time in his life. Then he opens up again, because he does
          not care for it, and gives you something for the experience.
        gain: pocket umbrella
      onward: {do: 'Leave the shop, and walk on', words: 'leave, walk, continue', go: wolves}
      pinch:
        listed: no
        do: Steal the peat
        words: steal peat, steal turf, steal pasty, rob shop
        text: >
          Everything in the shop is on a string, and all the strings go to Mr Latchett's toe. "Shall I wrap that?" he
          says, without looking up. You put it back.
        bots: never
    things:
      Mr Latchett, shopkeeper, man:
        text: He has one arm in his overcoat. It has been there so long that that sleeve is a different colour.
        topics:
          peat, turf, prices, discount: >
            "It's the only one, and there's no more in the back. There's no back. Will you be long?"
          the pasty, food: '"We don''t get much call for them. People will keep eating them."'
          the umbrella: '"Opens to any size. Keeps off rain, or sun. I''d show you, but we''re just closing."'
          closing, shutter, time: '"It sticks," he says. "Father always meant to have somebody look at it."'
          the road, wolves, troll, ahead: >
            "Wolves, and then the bridge. She's never bought so much as a sun hat, and she ought."
        shrug: '"You''d have to come back tomorrow for that," says Mr Latchett.'
      shutter: It is stuck halfway. Somebody who knew about other people's shutters could see why.
      window, velvet stand, stand, peat, turf:
        - when: not bought-peat
          text: It is an ordinary turf, but it has been dusted every day, and has got above itself.
        - when: bought-peat
          text: There is a turf-shaped patch of bright velvet.
      glass dome, dome: It has been polished from the outside by noses.
      counter, shelves, shop, door: >
        Everything has a dust sheet half over it. The door is being held open, in a marked manner.

  wolves:
    title: The Hour of the Wolf
    minutes: 120
    text: >
      Wolves come out at dusk, and go home when they have howled at the moon. These came out some years ago.

      They have been trotting beside you for an hour, hoarse and red-eyed, with their ribs showing. Now an old grey one
      steps on to the path. She looks at your bag, and then at your ankles.
    notes: >
      Nobody can avoid this meeting, but there are ways to cut it short: a pasty, or anything that passes for a moon.
      Heroes think of the teapot lid only if Mr Franks told them about the howl, or once the wolves look at the sky in
      round 2. The pack goes when Grandmother does. Losing or running costs a pasty, if there is one.

      With enemy plans the young wolves take turns at the pack, so there are several plans to break at once, and they
      change every round. If the straps go, so does a pasty, or else the blanket that the party will want tonight.
    hint: They keep glancing at the sky. Anything round and bright would stop them all at once.
    fight:
      text:
        - {when: heroes = 1 and not rules plans, text: 'There is only enough of you for one, so the rest sit down to watch.'}
        - {when: rules plans, text: 'She will see to the ankles. The bag is for the young ones to practise on.'}
      enemies:
        - enemy: old-wolf
          hp: 4, 7, 11, 15, 18, 21
          dl: 3, 4
          2d6: {dl: '3, 3, 4'}
          with_plans: {hp: '4, 7, 10, 13, 16, 20', dl: '3, 3, 4', 2d6: {dl: '3, 3, 4'}} #V1
        - enemy: wolf
          when: heroes >= 2 or rules plans
          count: 1, 2, 3, 5, 6, 7
          2d6: {dl: '4, 4, 5'}
          with_plans: {count: '2, 3, 3, 4, 4, 5', hp: '2, 2, 3', dl: '3, 3, 4', 2d6: {dl: '3, 3, 4'}} #V2
      leader: old-wolf
      stake:
        clock: straps
        by: wolf
        every: 2
        trick:
          shows: is sneaking round behind the pack
          says: '{who} gets hold of a strap, and walks backwards. Stitches pop.'
          broken: '{who} gets a mouthful of buckle, and pretends to have meant it.'
      choices:
        feed:
          do: Throw them a pasty
          words: feed, share, food
          when: has pasty
          text: It goes exactly round. It is all in the crimping. They let you by, licking the plum off their noses.
          lose: pasty
          add: {suppers: -1}
          go: bridge
          bots: rarely
        knot:
          do: Knot the straps together again
          words: tie, strap, mend
          when: rules plans and straps >= 1 and not pack-torn
          roll: easy AGI tinkering
          success: {text: '{hero} ties a granny knot. The young wolves have been brought up to respect those.', add: {straps: -2}}
          failure: '{hero} ties a strap to a tail, and has to undo it, apologising.'
          bots: often
        moon:
          do: Hang a Light Orb in the sky
          words: spell, moon
          cast: light orb
          success:
            text: >
              Every nose goes up. The howl lasts eleven minutes, and has a slow movement. Then they all go home to bed.
            win: yes
          failure: It comes out square. The wolves are embarrassed for you.
        lid:
          do: Hold up the teapot lid, like a moon
          words: bluff, pretend, trick
          when: knows-moon or round >= 2
          roll: easy CHA trickery
          success:
            text: They know that it is a lid. But it has been so long, and they sit down and have a small howl anyway.
            enemy_effect: paralysed
            break_plan: yes
          failure: Even a wolf knows that the moon does not have a knob on.
        howl:
          listed: no
          do: Start the howl for them
          words: howl, sing wolves, bark
          roll: hard CHA
          success:
            text: '{hero} is flat, and comes in too early. Every wolf stops to explain how it should go.'
            break_plan: yes
            enemy_effect: distracted
            set: howled
          failure: '{hero} has said something about Grandmother''s ears, and it cannot be taken back.'
          bots: rarely
        fetch:
          listed: no
          do: Throw something for them to fetch
          words: throw stick, play fetch, throw bone, throw ball
          when: heroes >= 2 or rules plans
          roll: AGI
          success:
            text: >
              The young ones are fifty yards off before they remember that they are wolves. They come back not looking
              at Grandmother.
            target: wolf
            break_plan: yes
            enemy_effect: distracted
          failure: They watch it go. Then they look at you, as if you had offered them a balloon.
          bots: rarely
      rounds:
        2: Between bites, the wolves keep looking up at the place where the moon should be.
      won:
        text:
          - The pack trails off through the heather. In the hollow where they lay is what is left of a picnic.
          - {when: rules plans and not pack-torn, text: 'Your straps have held. They are rather wet.'}
        gain: healing potion
        go: bridge
      lost:
        - text: You come round, thoroughly sniffed. It seems that they never wanted you, only the wrapping.
        - {when: has pasty and not pack-torn, lose: pasty, add: {suppers: -1}}
        - go: bridge
      fled:
        - text: You run for the sound of the river, shedding whatever smells best.
        - {when: has pasty and not pack-torn, lose: pasty, add: {suppers: -1}}
        - go: bridge
    things:
      Grandmother Wolf, old wolf, grey wolf:
        text: Grey, stiff and in charge. When she goes home, they all will.
        topics:
          the moon, howl, sky, going home: >
            She looks at the sky, opens her mouth, and shuts it again. There is nothing up there to say it to.
          food, pasty, hunger: Her tail thumps once, before she can stop it.
        shrug: She does not talk to her dinner. It only makes things awkward.
      wolves, young wolves, ribs, eyes: They are not so much wicked as up long past their bedtime.
      sky, moon: There is a space where a moon would go. Anything round and bright would fit.
      straps, buckle: Old leather, with years of gravy in it.
      path, ankles: The path goes on to the river. You would like your ankles to go with it.

  bridge:
    title: Mrs Underarch
    minutes: 60
    text: >
      The River Nightcap is fast, black and loud, and has one bridge. In the middle of it a troll is sitting in a
      deckchair, beside a tub of drooping sweet peas. A washing line runs from the parapet to a statue of another troll,
      who is looking over his shoulder with a peg in his mouth.

      "I know what's in that pot," she says, "and I don't hold with it. Nine days I've sat out, like anybody else, and
      never once had to look at the clock. The toll's one supper, and I hope you drop it."
    notes: >
      Sunlight turns trolls to stone. It caught Mr Underarch, and she is frightened and will not say so. Once she has
      told them, any kind of shade makes her a friend: he can be turned to cast it, or an awning rigged, or an umbrella
      or Maureen's hat given. Reward other ideas too. The toll, the ford and a fight all get the party across, and no
      more than that.
    hint: Ask about the statue. She does not hate the morning; she has nowhere to sit in it.
    choices:
      statue:
        say: That is a very lifelike statue.
        words: husband, ask, talk
        text: >
          "That's Mr Underarch. Ten minutes of sun a day we got, and he would go back for one more sock." She
          straightens his peg. "He's quite comfortable. He's better company, some ways. But it comes up just there,
          behind the Fell, and I've hid under this bridge from it ever since."

          She pokes the sweet peas. "They miss it, mind. I never saw them open. I only ever saw that they had."
        set: knows-shade
        bots: often
      hat:
        do: Give her Big Maureen's hat
        words: maureen, bee, veil
        when: has bee-hat
        text: >
          "Little Maureen? That couldn't stop a duck?" The brim comes out past her elbows, and the veil reaches her
          feet. "I could sit out in anything, in this," she says slowly.
        lose: bee-hat
        go: parlour
        bots: often
      umbrella:
        do: Give her your umbrella
        words: parasol, brolly
        when: knows-shade and has pocket umbrella
        text: It opens to exactly the size of a troll. She tries it on one shoulder, and shyly gives it a twirl.
        lose: pocket umbrella
        go: parlour
        bots: often
      turn:
        do: Shift Mr Underarch to shade her chair
        words: push, move, heave
        when: knows-shade
        roll: hard STR athletics
        success:
          text: >
            He grinds across the flagstones until he stands between the deckchair and the Fell, with one arm out. She
            sits down where his shadow will be. "He always did take the draughty side," she says.
          go: parlour
        failure: {text: 'Something comes off in {hero}''s hand. It is an ear. Mrs Underarch stands up.', go: troll}
        ideas:
          goal: give Mrs Underarch some shade
          at: statue, Mr Underarch, husband
          success: >
            Mr Underarch ends up between the deckchair and the Fell, with one arm out. She sits down where his shadow
            will be. "He always did take the draughty side," she says.
          failure: Something drops off, and rolls across the bridge. It is an ear. Mrs Underarch stands up.
      awning:
        do: Rig an awning from her washing
        words: sheet, tent, build
        when: knows-shade
        roll: hard AGI tinkering
        success:
          text: Two sheets, a prop and a troll's nightie later, not a chink gets through. She tests it for some time.
          go: parlour
        failure: {text: A week's washing sets off down the Nightcap. Mrs Underarch watches it go., go: troll}
        ideas:
          goal: give Mrs Underarch some shade
          at: shade, shelter, roof, awning, tent, washing, deckchair
          success: It is not beautiful, but not a chink gets through. She sits under it and tests it for some time.
          failure: It falls over, and takes a week's washing down the Nightcap with it. Mrs Underarch watches it go.
      toll:
        do: Pay the toll of one pasty
        words: supper, food
        when: has pasty
        locked: You have none left.
        text: She eats it like a pill, and moves her feet about an inch.
        lose: pasty
        add: {suppers: -1}
        go: nanny
        bots: rarely
      ford: {do: Try the river instead, words: 'ford, wade, swim', go: ford, bots: rarely}
      fight: {do: Force your way across, words: 'attack, charge, fight', go: troll}
      water:
        listed: no
        do: Water the sweet peas
        words: water peas, water flowers, water plants, water tub
        text: You fetch a hatful from the river. "Nobody asked you," says Mrs Underarch. "You've missed the end one."
        set: peas-watered
        bots: never
      brother:
        listed: no
        do: Say that your big brother is coming, with more
        words: promise brother, mention brother, say brother, tell brother, trick troll, pretend goat
        roll: hard CHA trickery
        success:
          text: >
            "Bigger than you?" she says. "With two pasties?" You are well up the far bank before you hear her say, "Oh,
            not AGAIN."
          go: nanny
        failure:
          text: '"I have heard that one," says Mrs Underarch, very quietly. "I heard it from a goat."'
          go: troll
        bots: rarely
      sneak:
        listed: no
        do: Sneak past under the deckchair
        words: sneak past, sneak troll, creep past, crawl under deckchair, run past
        roll: hard AGI stealth
        success:
          text: You go under on your elbows, with the canvas bulging overhead like a thundercloud.
          go: nanny
        failure:
          text: You are exactly underneath when she decides to get comfortable.
          damage: 1
          go: troll
        bots: rarely
    things:
      Mrs Underarch, troll:
        text: >
          Twelve feet of troll in a cardigan. She keeps glancing at the Fell, like somebody listening for the dentist.
        topics:
          the toll, crossing, bridge, supper: '"One pasty. Or there''s the river, and I could do with a laugh."'
          the sun, morning, ember, teapot, dawn: >
            "It's all very well for them that only go brown," she says, and does not look at the statue.
          sweet peas, flowers: '"They''re not what they were. I can''t think what they want." She knows quite well.'
          Mr Underarch, husband, statue:
            - when: not knows-shade
              text: '"What about it?" she says. It might go better if you said how lifelike it was.'
            - when: knows-shade
              text: '"If he''d only had something over him. Anything. I did say."'
          shade, help:
            when: knows-shade
            text: '"A bit of shade, up here, where I could see? Well, there isn''t any, is there?"'
          Big Maureen:
            when: did maureen-friend
            text: '"Taught her all she knows. Has she sent anything?"'
        shrug: '"I dare say," says Mrs Underarch, and stays sitting down.'
      statue, Mr Underarch, peg:
        - when: not knows-shade
          text: It is wonderfully lifelike. It would be only polite to say so.
        - when: knows-shade
          text: He would throw a fine big shadow, if he were six feet to the left.
      sweet peas, peas, flowers, tub: Shut tight, and rather dry. Somebody has tied each one to its stick with a bow.
      washing line, washing, sheets, vests: Troll sheets, as thick as a tent and very nearly the same shape.
      deckchair, chair: It is the bravest piece of furniture that you have ever seen.
      River Nightcap, river, water: >
        There are rocks downstream where you might cross, if you did not mind about the peat.
      bridge, parapet: It is one troll wide.

  troll:
    title: Trouble on the Bridge
    text: >
      Mrs Underarch folds the deckchair, which takes three goes, and picks up a loose piece of the bridge.

      "I was having," she says, "such a nice week."
    notes: >
      She is slow and hits very hard. A glimpse of the ember turns a little of her to stone, which wears off; it works,
      and it is not kind. A parley that promises her fair warning of the sunrise still makes a friend. Anyone who loses
      or runs ends up downstream, on the far bank, and a turf is ruined.

      With enemy plans a goat eats her sweet peas while her back is turned. Every blow spent on him is one not spent on
      the boulder overhead, and they are not even the party's flowers. But if they are saved, she is easier to talk to,
      and even in defeat she tells how to get past King Ethelbed. The goat leaves when she sits down.
    hint: What she is afraid of is in your teapot. You could use that, or you could promise not to.
    fight:
      text:
        - when: rules plans
          text: Trip, trap. Behind her, a large goat has seen that nobody is minding the sweet peas.
      enemies:
        - enemy: troll
          name: Mrs Underarch
          when: not rules plans
          hp: 4, 9, 14, 19, 23, 27
          dl: 3, 4
          2d6: {dl: '2, 3, 4'}
        - enemy: underarch
          when: rules plans
          with_plans: {hp: '4, 7, 11, 15, 18, 22', dl: '2, 2, 3, 4', 2d6: {dl: '2, 3, 3, 4', hp: '5, 8, 11, 15, 18, 22'}} #R1
        - enemy: gruff
          when: rules plans
          with_plans: {hp: '6, 9, 12, 16, 19, 23', dl: '3, 4, 5', 2d6: {dl: 4}} #R2
      leader: underarch
      stake:
        clock: peas
        by: gruff
        every: 1
        trick:
          shows: is stretching towards the sweet peas
          says: '{who} has a pink one, and a mauve one, and looks you in the eye while he chews.'
          broken: '{who} gets a mouthful of vest instead, and it takes him some time.'
      parley:
        do: Promise to shout before the sun comes up
        words: promise, warn, parley
        roll:
          skill: persuasion
          grade: hard
          advantage_when: (tub-moved or peas-watered) and not peas-eaten
          disadvantage_when: peas-eaten
        success:
          text: She stops, and looks at the statue. "Nobody shouted for him," she says. "You'd really? Good and loud?"
          go: parlour
        failure: '"That''s what the cockerel said."'
      choices:
        flash:
          do: Give her a glimpse of the ember
          words: lid, teapot, shine
          roll: AGI
          success:
            - text: One thin ray of dawn, and her elbow is granite. It will wear off. The look she gives you will not.
            - {when: not rules plans, enemy_damage: 3}
            - {when: rules plans, target: underarch, enemy_damage: 3, break_plan: yes}
          failure: {text: '{hero} picks up the lid by the hot part.', damage: 1}
          ideas: no
        tub:
          do: Heave the tub up on to Mr Underarch's head
          words: tub, peas, flowers, lift
          when: rules plans and not peas-eaten
          roll: STR athletics
          success:
            text: It suits him. The goat has to go and find something to stand on. Mrs Underarch saw you do that.
            set: tub-moved
            add: {peas: -1}
            target: gruff
            break_plan: yes
          failure: '{hero} gets it as high as a goat''s mouth, and has to put it down again.'
          bots: often
        goat:
          listed: no
          do: Ride the goat
          words: ride goat, grab horns, jump on goat, grab goat
          when: rules plans and not peas-eaten
          roll: hard AGI acrobatics
          success:
            text: Trip trap trip trap TRIP TRAP. {hero} does three lengths of the bridge, and the goat has to sit down.
            target: gruff
            break_plan: yes
            enemy_effect: distracted
          failure:
            text: '{hero} is on the goat for about as long as it takes to say so.'
            damage: 1
          bots: rarely
      rounds:
        3:
          when: not rules plans
          text: She twangs the washing line. Wet troll vests take you about the ears.
          to: party
          damage: 2
      won:
        - when: not peas-eaten
          text: '"Go on, then," she says, and climbs down under her bridge. She takes the sweet peas with her.'
        - when: peas-eaten
          text: '"Go on, then," she says, and climbs down under her bridge. She takes the empty tub with her.'
        - when: rules plans and not peas-eaten
          text: >
            "You kept that goat off," says a voice from below, after a bit. "If you go through the barrow, tell the King
            he's got five more minutes. Now hop it."
          set: five-minutes
        - go: nanny
      lost:
        - text: She posts you into the river, and floats the teapot after you in a basin. You wash up on the far side.
        - {when: has peat, text: A turf has turned to soup., lose: peat, add: {turves: -1}}
        - go: nanny
      fled:
        - text: You go over the parapet, teapot held high, and crawl out a long way down the far bank.
        - {when: has peat, text: A turf has turned to soup., lose: peat, add: {turves: -1}}
        - go: nanny
    things:
      Mrs Underarch, troll:
        text: She is slow, and hits like a landslide. She looks more frightened than cross.
        topics:
          the sun, morning, ember, stopping, peace: >
            "It never gives any warning," she says. "That's what I can't forgive."
          sweet peas, goat, flowers: '"Don''t you try and make me look round. I wasn''t quarried yesterday."'
        shrug: '"I''ve finished talking," says Mrs Underarch. "I folded the chair."'
      Great Big Gruff, goat:
        when: rules plans
        text: He has yellow eyes, and no better nature.
      sweet peas, peas, flowers, tub:
        - when: not peas-eaten
          text: They are all that she has, and they are at just the height of a goat.
        - when: peas-eaten
          text: It is a tub.
      statue, Mr Underarch, husband: He is keeping out of it. The top of his head is quite flat.
      bridge, deckchair, parapet, river: There is less bridge than there was. She is holding the difference.
      washing line, washing, vests: Wet, heavy and under a good deal of tension.

  parlour:
    title: Under the Arch
    minutes: 60
    text:
      - >
        "You'd best come down," says Mrs Underarch. Her parlour is dry and round, with a shelf of china goats. She
        serves something hot in buckets, and does not ask what you think of it.
      - when: peas-eaten
        text: She turns the goats to face the wall, and finds a packet of seeds.
      - >
        "I'd like to see those sweet peas open," she says, to the bucket. "Just the once." She reaches behind the goats
        and brings out a turf. "I was saving that for if Mr Underarch came round. He'd want you to have it. Well, he
        wouldn't, but he's a rock."
    notes: >
      A friend for life. She gives a turf, the tea heals 2 HP, and she throws a boulder in the last fight. Her advice
      about the barrow makes it easier to creep through, and lets anyone send its sleepers back to bed.
    hint: She has lived here for three hundred years, and knows the neighbours.
    arrive: {gain: peat, add: {turves: 1}, to: party, heal: 2, set: troll-friend, remember: troll-friend}
    choices:
      fell:
        say: What is the best way up the Fell?
        words: ask, barrow, route
        text: >
          "Through the barrow, if you're short of peat. Old King Ethelbed left word to be called at dawn, and he's been
          dreading it for a thousand years. If he stirs, tell him he's got five more minutes."
        set: five-minutes
        bots: often
      onward: {do: 'Thank her for the bucket, and go', words: 'leave, walk, continue', go: nanny}
    things:
      Mrs Underarch, troll:
        text: She has put on a clean apron, and keeps finding things to dust near you.
        topics:
          Nanny Tuckett, cottage, neighbours: >
            "No smoke from her chimney all week. She'd sooner freeze than mention it, so don't wait to be asked."
          Mr Douse, Overmorrow: >
            "Paid his toll and said thank you. If he gives you trouble, I've a good arm, and plenty of bridge."
          Mr Underarch, husband: '"Two hundred years, and never a cross word. Not since, anyway."'
          the goats, china: '"People will give them to me. They think it''s funny."'
          sweet peas, flowers: '"I''m told they''re pink."'
        shrug: '"Drink your bucket," says Mrs Underarch.'
      china goats, goats, shelf: >
        A little one, a middle-sized one and a great big one, over and over. The big ones have all been glued.
      buckets, bucket, tea: It is brown, and there is a pebble in it for flavour. You do feel better.
      parlour, arch, room: Everything is crocheted, including some things that are still moving.

  ford:
    title: The Nightcap
    minutes: 60
    text: >
      Below the bridge the river is only chest deep, but it is all going somewhere else in a hurry. A line of rocks
      sticks out of it, spaced for a troll.

      Up on the bridge, Mrs Underarch turns her deckchair round to watch.
    notes: >
      One roll gets everybody over. A failure does too, for 2 damage each and a ruined turf. The teapot always stays
      dry. Freeze Touch can be tried first at no risk.
    hint: It is the peat that cannot stand a wetting. Ice would be better than luck.
    choices:
      freeze:
        do: Freeze a path across
        words: ice, spell, cast
        cast: freeze touch
        success: {text: 'The river stops in the middle of a word. "Cheating," calls Mrs Underarch.', go: nanny}
        failure: '{hero} makes one ice cube, which leaves.'
        bots: often
      leap:
        do: Leap from rock to rock
        words: jump, hop
        roll: {skill: acrobatics, grade: hard, disadvantage_when: sockless}
        success: '{hero} crosses like a waiter in a busy restaurant, and never spills a spark.'
        failure:
          - {text: 'The teapot stays dry, at the end of one arm. Nothing else does.', to: party, damage: 2}
          - {when: has peat, lose: peat, add: {turves: -1}}
        go: nanny
        ideas:
          goal: get across the river
          at: river, water, Nightcap, rocks, bank, rope
          success: You arrive on the far bank with the peat dry and the teapot level. "Fluke," calls Mrs Underarch.
          failure: It works as far as the middle. The teapot stays dry, at the end of one arm. Nothing else does.
      wade:
        do: Wade, with the pack on your head
        words: swim, walk
        roll: {skill: athletics, grade: hard, disadvantage_when: sockless}
        success: The river leans on {hero}, and {hero} leans back.
        failure:
          - {text: You arrive by way of several rocks. There is slow clapping from the bridge., to: party, damage: 2}
          - {when: has peat, lose: peat, add: {turves: -1}}
        go: nanny
        ideas:
          goal: get across the river
          at: river, water, Nightcap, current
          success: The river does its best, but you come out on the far side with the peat still dry.
          failure: You arrive by way of several rocks. There is slow clapping from the bridge.
      raft:
        listed: no
        do: Go over in the old washtub
        words: build raft, make boat, use washtub, ride washtub, paddle washtub, sail washtub
        roll: hard AGI tinkering
        success: You go across slowly, revolving, like something in a shop window. "That's MY tub," calls Mrs Underarch.
        failure:
          - text: In midstream you find out why it was thrown away.
            to: party
            damage: 2
          - when: has peat
            lose: peat
            add: {turves: -1}
        go: nanny
        bots: rarely
    things:
      River Nightcap, river, water, Nightcap: >
        Cold enough to be nearly ice already. It would turn a turf of peat to soup.
      rocks, stepping stones: Each is one easy step from the next, if your legs are seven feet long.
      bridge, deckchair, bank: >
        There is driftwood along the bank, and an old washtub. The bridge looks very dry from here.
      Mrs Underarch, troll:
        text: She has got out a bag of gravel, and is eating it one piece at a time.
        topics:
          the river, crossing, rocks, help: '"Third rock wobbles," she calls. "Or is it the fourth? We''ll soon see."'
        shrug: '"Don''t mind me," she calls.'

  nanny:
    title: Nanny Tuckett
    minutes: 60
    text: >
      Beyond the river is a cottage with no smoke. A very old woman sits by the cold grate in her hat, her coat and the
      hearthrug. On the mantelpiece is a row of small shoes, in order of size.

      "Douse came by and put my fire out," she says. "After I'd oiled him for twenty years. I was nurse up at Master
      Overmorrow's, and I don't gossip, so you needn't ask. No, I'm not cold. Stand up straight."

      Her cup is rattling in its saucer.
    notes: >
      Lighting her fire costs a turf just before a camp, and should hurt. Do not tell them that it is the best bargain
      on the moor: a fire lit from the ember is the ember, and if theirs goes out she will bring it. She tells of Tansy
      if she is warmed, given her letter, treated by a Healer, or coaxed. After that she will explain Mr Douse.
    hint: A flame is the one thing that you can give away and still have. Ask her about the shoes.
    arrive:
      when: sockless
      text: She looks at your ankles. "No socks," she says, and you can see that it will be hard to get past that.
    choices:
      fire:
        do: Light her fire (costs 1 peat)
        words: grate, warm, share, hearth
        when: has peat
        locked: You have no peat.
        text: >
          You tip the spout to the turf, and a small pink sunrise comes up in the grate. The ember looks no smaller for
          it. Nanny Tuckett says that it was quite unnecessary, and holds out her hands, and does not say anything else
          for a bit. Then she makes toast.
        lose: peat
        add: {turves: -1}
        to: party
        heal: 2
        set: nanny-warm, nanny-willing
      letter:
        do: Give her the letter
        words: post, envelope, deliver
        when: has letter
        text: >
          She has you read it out. "Dear Nanny, I sail the day after tomorrow! I have nearly finished packing. It is
          funny, but I feel as if I had written this before. Love, Tansy."

          Nanny Tuckett puts it in a drawer. The drawer is full of them.
        lose: letter
        set: nanny-willing
        bots: often
      coax:
        say: You must have been very good at your job.
        words: coax, flatter, persuade
        when: not nanny-willing
        roll: {skill: persuasion, advantage_when: nanny-knits or nanny-hugged, disadvantage_when: sockless}
        success:
          text: '"I was," she says, and her eyes go to the mantelpiece. It would not take much now.'
          set: nanny-willing
        failure: '"Butter is for bread," says Nanny Tuckett.'
        ideas:
          goal: get Nanny Tuckett talking
          at: Nanny Tuckett, nanny, woman, nurse
          success: >
            "Well," she says. "Somebody brought you up properly." Her eyes go to the mantelpiece. It would not take much
            now.
          failure: '"That will do," says Nanny Tuckett, and it does.'
      shiver:
        do: Do something about that shiver
        words: treat, nurse, hands
        who: healer
        when: not nanny-willing
        roll: INT
        success:
          text: >
            {hero} asks, as one nurse to another, how she would treat a stubborn old woman with a chill, and then does
            it. "You have been properly taught," says Nanny Tuckett. Her eyes go to the mantelpiece.
          set: nanny-willing
        failure: '{hero} comes away with a clean neck and a spoonful of cod liver oil, and is not sure how.'
        bots: often
      shoes:
        say: Whose were the little shoes?
        words: tansy, child, mantelpiece
        when: nanny-willing
        locked: She does not gossip.
        text: >
          "His Tansy's. He brought her up himself, with me to tell him how. Then she went and grew, and got a berth on
          the Bright Prospect, sailing the day after tomorrow. And he said, 'How nice, my dear,' and went round the
          house and stopped every clock.

          "That was eleven years ago. It's the same evening there yet, and she's still packing. But mornings keep
          getting in under the door, so now he means to stop them everywhere." She blows her nose. "He isn't wicked. He
          just can't think what he'd do on the day after that."
        set: knows-tansy
        remember: knows-of-tansy
        bots: often
      douse:
        say: Is there any way past Mr Douse?
        words: clockwork, snuffer, advice
        when: knows-tansy
        text: >
          "He was built to do the nursery candles. He can't sit down till every light's out, poor thing, and the
          Master's told him that means every light there is. But there was one he always left. She was frightened of the
          dark, you see. You remind him about the night-light."
        set: knows-night-light
        bots: often
      onward: {do: 'Say good evening, and go on', words: 'leave, walk, continue', go: second-camp}
      wool:
        listed: no
        do: Give her the wool
        words: give wool, offer wool
        when: wool
        text: '"It wants washing," she says. The needles are already going, and she looks at you a little more kindly.'
        set: nanny-knits
        bots: never
      hug:
        listed: no
        do: Give her a hug
        words: hug nanny, cuddle nanny, hug woman, give coat, give cloak, give blanket
        text: It is like wrapping up an umbrella. "There is no call for that," she says, and holds on to your sleeve.
        set: nanny-hugged
        bots: never
    things:
      Nanny Tuckett, nanny, old woman, nurse:
        text:
          - when: not nanny-warm
            text: She is as straight as a poker, and about as warm as hers. A Healer would not like that shiver.
          - when: nanny-warm
            text: She has gone so far as to undo one button.
        topics:
          her fire, cold, grate:
            - when: not nanny-warm
              text: >
                "Matches won't take, since he did it. It would need a very special sort of light, and I'm not asking."
            - when: nanny-warm
              text: '"I shall keep it in," she says. "You never know who may want it."'
          Overmorrow, master, sorcerer:
            - when: not knows-tansy
              text: '"He always ate his crusts, and that is all I have to say."'
            - when: knows-tansy
              text: '"He wants a good talking-to and a good cry, and I don''t mind in which order."'
          Tansy, daughter, ship:
            when: knows-tansy
            text: '"She''d be thirty now, if she''d been let."'
          the Fell, way, barrow: '"Wipe your feet, and don''t wake anybody. That goes for most places."'
        shrug: '"Those who ask no questions," says Nanny Tuckett, "get their tea."'
      small shoes, shoes, mantelpiece: >
        Red ones, from very tiny up to nearly grown. They are polished every day. There is a space at the end.
      grate, fire, hearth, chimney:
        - when: not nanny-warm
          text: Swept, blackleaded and stone cold. It would take one turf, and a light.
        - when: nanny-warm
          text: It is just the same colour as the ember. In fact you could not tell them apart.
      cup, saucer, tea: There is ice on it. She has been stirring it anyway.
      cottage, hearthrug, coat, hat, drawer: Everything is very clean, and has a thin fur of frost.

  second-camp:
    title: 'Second Camp: The Sheepfold'
    text: >
      You camp in a broken sheepfold, out of most of the wind. The Fell has stopped being a view and started being a
      problem. Near the top, something tall is going to and fro, putting out the glow-worms one at a time.

      You turn out the pack. There is another camp after this one, and then the beacon.
    revisit: The sheepfold is as you left it. There is still the question of supper.
    notes: >
      The ember eats a turf; with none, turn to The Ember Sinks and come back. Count what is left aloud. A pasty buys a
      night's rest, and going without costs 2 HP each. If Dorcas is Overmorrow's prisoner, she is trying to get into
      their dreams, and what she knows takes 4 HP from Mr Douse. Mending the wall gives everyone 2 HP, which makes up
      for a supper.
    hint: The short way tomorrow is a hard one, and you will want your strength for it.
    arrive:
      - {when: turves = 0, text: 'PEAT: none, and the ember has not had its supper.', set: starving}
      - {when: turves > 0, text: The ember has its turf., lose: peat, add: {turves: -1}}
      - {when: turves = 0 and not starving, text: 'PEAT: none. That was the last.'}
      - {when: turves = 1, text: 'PEAT: one turf.'}
      - {when: turves = 2, text: 'PEAT: two turves. Just enough, by the short way.'}
      - {when: turves = 3, text: 'PEAT: three turves.'}
      - {when: turves = 4, text: 'PEAT: four turves. Miss Peep would not believe it.'}
      - {when: suppers = 0, text: 'FOOD: a crumb, which turns out to be grit.'}
      - {when: suppers = 1, text: 'FOOD: one pasty, for two nights.'}
      - {when: suppers = 2, text: 'FOOD: two pasties, for two nights.'}
      - {when: suppers >= 3, text: 'FOOD: more pasties than nights.'}
      - {when: no-blanket, text: 'BLANKET: somewhere on the moor, with a wolf in it. The cold gets into your bones.', damage: 2}
      - {when: pack-torn and not no-blanket, text: 'PACK: held together with a bootlace, and a pasty lighter than it was.'}
      - {when: starving, go: sinking}
    choices:
      dream:
        do: Doze, and follow the small voice
        words: dream, dorcas, listen
        when: dorcas-captive
        text: >
          You dream of a corridor of clocks, and a keyhole with an eye behind it. "It's Dorcas," says the keyhole. "I'm
          not speaking to you. But he makes me wind Douse, and I've left a hairpin in the works. Left knee. Give it a
          kick." There is a pause. "You are coming, aren't you?"

          You wake with a headache, and it is not only the dream.
        to: party
        damage: 1
        set: hairpin
        bots: often
      wall:
        do: Build up the wall against the wind
        words: mend, stones, shelter
        roll: STR athletics
        success:
          text: '{hero} puts back a ton and a half of sheepfold. The wind goes round, muttering, and you all thaw.'
          set: walled
          to: party
          heal: 2
        failure: {text: 'It is a fine wall, until {hero} leans on it to say so.', damage: 1}
        bots: often
        ideas:
          goal: keep the wind out
          at: wall, wind, gap, sheepfold, shelter
          success: That stops the gap. The wind goes round, muttering, and you all thaw.
          failure: It holds beautifully, until {hero} leans on it to say so.
      eat:
        do: Eat a pasty, and sleep
        words: supper, food, rest
        when: has pasty
        locked: You have none left.
        text: You eat slowly, and then go over the paper for clues.
        lose: pasty
        add: {suppers: -1}
        rest: yes
        go: foot
        bots: often
      fast:
        do: Go hungry (costs 2 HP)
        words: fast, save, starve
        when: suppers < 2
        text: You resolve not to think about dumplings, and lie awake all night not thinking about them.
        to: party
        damage: 2
        go: foot
        bots: rarely
    things:
      sheepfold, wall, walls, camp, wind:
        - when: not walled
          text: There is a gap on the windy side, and the stones that used to fill it are lying about doing nothing.
        - when: walled
          text: It is the best bit of wall on the moors. You keep getting up to look at it.
      something tall, figure, Mr Douse: >
        It bends, and a light goes out. It straightens up slowly, with a hand in the small of its back.
      glow-worms, lights: Nineteen. Eighteen. One of them has had the sense to get under a leaf.

  # ---- Whenever the peat runs out ----

  sinking:
    title: The Ember Sinks
    text: >
      You try it with heather, and a bootlace, and the fluff from the bottom of the pack. It will not look at them. It
      has gone from orange to red, and now a grey skin is closing over it, like an eye.

      Peat, Miss Peep would say, or something that somebody loves. You might save it some other way, but you would only
      get the one try.
    revisit: >
      Here you are again, crouched over a teapot, with no peat. The ember is the size of a lentil. There is time for one
      try.
    notes: >
      Go slowly. Burning the keepsake always works. Anything else is one roll, and if it fails the ember is out; each
      way can be used once in the adventure. Dorcas's tin brings a dead ember back. With the ember out the journey goes
      on, and needs no more peat: Nanny Tuckett's fire may yet save the day, and if not there is a smaller victory to be
      had. Afterwards go back to wherever they were.
    hint: Anything left from home is certain. The rest is luck. But a cold teapot is not the end of the road.
    choices:
      fiddle:
        do: Burn the family fiddle
        words: violin, music
        when: starving and has fiddle
        text: >
          You play it once more first. The strings go one by one, each on its own note, and the ember stands up tall and
          gold. For the rest of the way, when the lid is off, you can hear it humming the one from the weddings.
        lose: fiddle
        clear: starving
        set: burnt-keepsake
      stick:
        do: Burn Grandad's stick
        words: cane, staff, grandad
        when: starving and has stick
        text: >
          You feed it in from the bottom, a birthday at a time. Four. Five. Six, when you had measles and he measured
          you lying down. By nine the ember is blazing, and you find that the smoke has got in your eyes.
        lose: stick
        clear: starving
        set: burnt-keepsake
      book:
        do: Burn the bedtime book
        words: storybook, tales
        when: starving and has storybook
        text: >
          It takes the stories in order, and you keep the bear till last. The ember burns up clear and steady. It turns
          out that you know them all by heart, which is not the same, but is something.
        lose: storybook
        clear: starving
        set: burnt-keepsake
      shirt:
        do: Risk warming it against your heart
        words: shirt, hug, body
        when: starving
        clear: starving
        roll: hard STR alone
        success:
          text: '{hero} holds on, and goes slowly blue. The ember takes what it needs, and leaves a mark like a spout.'
          damage: 3
        failure: {text: '{hero} holds on for a long time after it has gone out.', damage: 2, lose: ember}
      mornings:
        do: Risk telling it about mornings
        words: talk, coax, persuade
        when: starving
        clear: starving
        roll: CHA alone
        success: >
          {hero} tells it about cold floors, and milk carts, and the first one up putting the kettle on for the rest.
          The ember had no idea that it was so well thought of. It blushes, and goes on blushing.
        failure: {text: '{hero} has never really liked mornings, and it can tell. It goes out.', lose: ember}
      orb:
        do: Risk feeding it a Light Orb
        words: spell, cast, magic
        when: starving
        clear: starving
        cast: light orb
        success: The ember swallows it like a child taking medicine. It will do, this once.
        failure: {text: 'The orb goes pop. When your eyes clear, the teapot is dark.', lose: ember}
      # Each of these has a `go`, so that the GM never offers to turn back from a starving ember.
      out-fold:
        do: Let it go out, and see about supper
        words: abandon
        when: starving and not visited foot
        text: It makes no fuss. There is a thread of smoke, and a smell of wet grass, and then just a teapot.
        clear: starving
        lose: ember
        go: second-camp
        bots: rarely
      out-path:
        do: Let it go out, and face the wind
        words: surrender
        when: starving and visited zigzag and not visited third-camp
        text: You take off the lid, so that it can at least see the view. The wind does the rest.
        clear: starving
        lose: ember
        go: zigzag
        bots: rarely
      out-hut:
        do: Let it go out, and sit in the dark
        words: stop
        when: starving and visited third-camp
        text: It goes out at home, on its own table, which is something.
        clear: starving
        lose: ember
        go: third-camp
        bots: rarely
      ting:
        do: Open Dorcas's tin
        words: ting, bell, wake
        when: has ting and not has ember
        text: TING. The ash sits bolt upright, glowing, and tries to look as if it had only been resting its eyes.
        lose: ting
        gain: ember
        bots: often
      to-fold:
        do: Put the lid on, and see about supper
        words: sheepfold, camp
        when: not starving and not visited foot
        go: second-camp
      to-path:
        do: Put the lid on, and face the wind
        words: zigzag, path
        when: not starving and visited zigzag and not visited third-camp
        go: zigzag
      to-hut:
        do: Put the lid on, and sit back in the chair
        words: keeper, indoors
        when: not starving and visited third-camp
        go: third-camp
      socks:
        listed: no
        do: Try it with something that you can spare
        words: burn socks, burn coat, burn hat, burn torch, burn rope, burn hair, burn wood
        when: starving
        text: The ember looks at it, and then at you. You could spare it. That is exactly what is wrong with it.
        bots: never
    things:
      heather, bootlace, fluff: Nobody ever loved any of them, and the ember can tell.
      grey skin, ash: It is very soft, and it does not hurry.

  # ---- The third day ----

  foot:
    title: The Foot of the Fell
    minutes: 120
    text:
      - >
        Morning Fell goes up like the side of a house. A path zigzags across it, taking all day to do what a dropped
        stone would do in a moment.

        There is also a low stone doorway, with stairs inside that go straight up through the hill. Runes are cut over
        it, and a very old pair of boots has been left outside to be cleaned.
      - when: not has ember
        text: >
          The teapot is cold, but you have not thought of turning back. There is a beacon up there, and somebody ought
          to light it with something.
      - when: did goblin-friend
        text: >
          "Psst," says a rabbit hole. It is wearing a colander. "Corporal Wurzel, Underfoot Tunnelling. Nan heard you
          were coming this way, and said we weren't to come home till we'd been useful."
    notes: >
      The zigzag is fairly safe and costs an extra turf. The barrow costs none, and holds treasure and a hard fight.
      Friends of the goblins have a third way, which costs nothing at all.
    hint: A live ember needs one turf for the last camp and one for the beacon, before any for the zigzag.
    choices:
      runes:
        do: Read the runes
        words: inscription, translate
        roll: INT lore
        success:
          text: >
            KING ETHELBED. CALL ME AT DAWN. Under that, smaller, in another chisel: OR FIVE MINUTES AFTER. {hero} makes
            a note of it.
          set: five-minutes
        failure: They say either DO NOT DISTURB or FRESH EGGS.
        ideas: no
      tunnel:
        do: Follow Corporal Wurzel
        words: goblins, hole, tunnel
        when: did goblin-friend
        go: tunnel
        bots: often
      barrow: {do: 'Climb through the barrow (short, dangerous)', words: 'door, stairs, tomb', go: barrow}
      zigzag: {do: 'Take the zigzag (safer, costs 1 peat)', words: 'long, path, outside', when: has ember, go: zigzag}
      cold-zigzag: {do: Take the zigzag (safer), words: 'long, path, outside', when: not has ember, go: zigzag}
      boots:
        listed: no
        do: Clean the old boots
        words: clean boots, polish boots, wash boots
        text: >
          Under the mud they are purple. You set them back side by side, and from inside the hill comes a long,
          contented sigh.
        set: boots-cleaned
        bots: never
    things:
      path, zigzag: It is all out in the wind, with ice near the top. It is long enough to make an ember hungry.
      doorway, door, barrow, stairs, tomb: >
        Pitch dark, and something in there is snoring in forty parts. You would want a light.
      runes, writing, inscription: Two lines, the second added later. They would take some proper puzzling out.
      old boots, boots: Royal size, with a thousand years of mud on. The service here is shocking.
      Corporal Wurzel, corporal, goblin, rabbit hole, colander:
        when: did goblin-friend
        text: He has had so much sleep that you hardly know him.
        topics:
          the tunnel, way, catch, price: '"Straight to the top, no peat, no skellingtons. There''s a handrail."'
          Nan, Midge, Underfoot, goblins: '"All well, and all asleep by nine. Midge has been promoted to Up."'
        shrug: '"That''s above my helmet," says the Corporal.'

  tunnel:
    title: The Underfoot Extension
    minutes: 60
    text: >
      Forty goblins have been digging since Sunday, and they have all had a good night's sleep, and it is frightening
      what they can do. There is a handrail. There is a lift, made of a bedstead.

      Midge is on the winch. She has been given a bag of stones to wear, and her feet very nearly touch the ground.
      "Going UP," she shrieks. "Nan sent your dinner. It's not turnip. It's got turnip IN."
    notes: A reward for old kindness. No peat, no danger, and a pasty. Let them enjoy it.
    hint: There is no catch. Sometimes people are just glad to see you.
    arrive: {gain: pasty, add: {suppers: 1}}
    choices:
      up:
        do: Ride the bedstead to the top
        words: lift, winch, continue
        text: It takes some time, and several goblins are secretly pushing. You tell Midge that it was very smooth.
        go: hut
    things:
      Midge:
        text: She is at least half an inch taller, and most of it is pride.
        topics:
          the lift, winch, bedstead, safety: '"It''s been tested! We sent a turnip up, and most of it arrived!"'
          Nan, dinner, turnip, pasty: >
            "She says you're to eat it all, and you're too thin, and good luck with the sun."
          the stones, bag: '"They''re my work stones."'
        shrug: '"MIND THE DOORS," shrieks Midge. There are no doors.'
      goblins, diggers: They are whistling. One of them is doing two jobs, for the pleasure of it.
      lift, bedstead, winch, stones: 'It still has the pillows on. There is a notice: NO BOUNCING ABOVE 200 FEET.'
      handrail, tunnel: It comes up to your shin, but it is beautifully sanded.

  zigzag:
    title: The Zigzag
    minutes: 420
    text: >
      Zig. After an hour, zag. By the ninth bend there is ice on the path, and frost sprites are riding down the wind in
      rows, shrieking, and trying to get up your sleeves.
    revisit: The sprites have waited for you. The last bend is the worst, and there is no shelter on it at all.
    notes: >
      The long way costs a turf, if the ember is alight; with none, turn to The Ember Sinks and come back. Then one roll
      gets everyone round the last bend, and a failure costs 2 HP each. Spells can be tried first at no risk.
    hint: The sprites are only children. Something solid would keep them off, and so would a really firm voice.
    arrive:
      - {when: has ember and turves = 0, text: 'The teapot is going cold.', set: starving, go: sinking}
      - {when: has ember, text: The climb is long enough to cost a turf., lose: peat, add: {turves: -1}}
    choices:
      aura:
        do: Walk inside a Protective Aura
        words: protect, spell
        cast: protective aura
        success: {text: You go up in a bubble of calm. Sprites hit it like flies on a window., go: hut}
        failure: It blows inside out.
        bots: often
      windbreak:
        do: Go in front, and be the wall
        words: windbreak, shelter, lead
        who: warrior
        text: '{hero} walks into the gale like a door being slowly shut, and has to be chipped at the top.'
        damage: 1
        go: hut
      scold:
        say: STOP THAT AT ONCE.
        words: shout, scold, intimidate
        roll: easy CHA intimidation
        success:
          text: The wind drops. A sprite shuffles forward and gives back something that it took from the last person.
          gain: warding charm
        failure: {text: 'They all do {hero}''s voice, for the rest of the way, down your neck.', to: party, damage: 2}
        go: hut
        ideas:
          goal: make the sprites behave
          at: sprites
          success: The wind drops. A sprite shuffles forward and gives back something that it took from the last person.
          failure: The sprites think that it is the best game yet, and play it all the way up, down your neck.
      dash:
        do: Dash across between gusts
        words: run, sprint
        roll: {skill: acrobatics, disadvantage_when: sockless}
        success: '{hero} counts the gusts like a skipping rope, and you are through.'
        failure: {text: You do the last bend twice. The first time is downwards., to: party, damage: 2}
        go: hut
        ideas:
          goal: get round the last bend
          at: bend, path, ice, wind, gusts
          success: The wind makes a grab for you, and misses. You are round.
          failure: You do the last bend twice. The first time is downwards.
      snowball:
        listed: no
        do: Start a snowball fight
        words: throw snowball, throw snow, make snowball, play sprites
        roll: hard AGI
        success:
          text: >
            Nobody has ever thrown one back. You lose by two hundred to six, and they carry you round the bend in
            triumph.
          set: snowballed
        failure:
          text: You have started a snowball fight with the weather.
          to: party
          damage: 2
        go: hut
        bots: rarely
    things:
      frost sprites, sprites:
        text: About four years old, all of them, and made of sleet. Nobody has ever told them no.
        topics:
          the way, wind, stopping, passing: '"Shan''t!" they shriek. "Not unless somebody SHOUTS."'
          Mr Douse, top, summit: '"He says it''s bedtime! We said shan''t!"'
        shrug: They repeat the question in a silly voice.
      path, bend, ice, snow: The last bend sticks out over nothing at all, and has been polished.
      wind, gusts, sleeves: It comes in gusts, with a gap after every third. You could almost skip to it.

  barrow:
    title: The Long Lie-In
    dark: yes
    minutes: 60
    text: >
      The stairs climb through a pitch-dark hall of stone bunks. You can tell that they are occupied by the sound of
      forty skeletons breathing through where their noses were.

      At the top, a crack of dusk shows a great stone bed, and a heap of blankets with a crown on it. The way out is
      just beyond, past a bedside table on which something glitters. You smell of fresh air and early starts, and the
      heap has begun to mutter.
    notes: >
      King Ethelbed swore to rise at dawn and reconquer the world, and would much rather not. Creeping through is hard,
      and worse with no light, but has advantage for anyone who knows about the five minutes. The glitter is a keen
      rune; taking it needs its own roll. Any failure wakes the court.
    hint: He does not want to get up. Give him any excuse.
    choices:
      table:
        do: Lift the thing off the bedside table
        words: steal, take, glitter
        roll: {skill: stealth, grade: hard, sight: yes}
        success: {text: 'It is next to the royal teeth. {hero} gets the right one, second go.', gain: keen rune}
        failure: {text: '{hero} gets the royal teeth, and they shout for help.', go: king}
        ideas:
          goal: get the thing off the bedside table
          at: table, glitter, rune
          success: It was next to the royal teeth. {hero} gets the right one, second go.
          failure: '{hero} gets the royal teeth, and they shout for help.'
      night:
        do: Conjure the sounds of midnight
        words: illusion, spell, cast
        cast: illusionary trick
        success: {text: 'An owl, some rain, a clock striking two. The whole hall sighs and turns over.', go: hut}
        failure: {text: It was meant to be an owl. It is a cockerel., go: king}
      creep:
        do: Tiptoe past the bed
        words: sneak, creep, stealth
        roll: {skill: stealth, grade: hard, sight: yes, advantage_when: five-minutes or boots-cleaned}
        success: {text: 'The crown stirs. "Not yet, sire," breathes {hero}, and it sinks again.', go: hut}
        failure: {text: '{hero} finds the royal chamber pot. It takes the stairs one at a time.', go: king}
        ideas:
          goal: get past the bed without waking anybody
          at: bed, heap, King, skeletons, bunks, stairs, door
          success: The crown stirs, and mumbles, and sinks again. You shut the top door behind you very, very gently.
          failure: You are nearly there when {hero} finds the royal chamber pot. It takes the stairs one at a time.
      wake:
        do: Pull off the blankets
        words: attack, wake, fight
        text: '"Rise and shine," says {hero}. It is the cruellest thing that anyone has ever done in this barrow.'
        surprised: enemies
        go: king
      lullaby:
        listed: no
        do: Sing the King a lullaby
        words: sing lullaby, hum lullaby, sing song, sing king
        roll: hard CHA
        success:
          text: The muttering slows down. A bony thumb goes up under the crown, and you leave during the second verse.
          go: hut
        failure:
          text: Forty skeletons join in the chorus, and that wakes him.
          go: king
        bots: rarely
    things:
      heap, King, blankets, crown, bed:
        text: It is holding the blankets over its head, like somebody who very much hopes that it is not time yet.
        topics:
          the time, morning, dawn, getting up: '"Mmf," says the heap. "''S not dawn. Say it''s not."'
        shrug: '"Mmf," says the heap. You decide not to ask twice.'
      skeletons, bunks, hall: One has a teddy. It is also a skeleton.
      bedside table, table, glitter, rune, teeth: >
        A small, sharp, valuable gleam. Right beside it is another gleam, in a glass of water.
      way out, crack, stairs, door: Twelve steps past the bed. Something round and china has been left on one of them.

  king:
    title: The Wrong Side of the Bed
    text: >
      "WHAT TIME," says King Ethelbed, "DO YOU CALL THIS?" His eyes light up like two blue night-lamps, and by them you
      see his court climbing out of their bunks, and feeling about for their shins.

      He has worked out that if nobody is left standing, nobody can have called him.
    notes: >
      The court goes back to bed when the King does, and more of it gets up in round 3. Telling him that he has five
      more minutes needs the runes or Mrs Underarch's advice. Losers are put out of the top door with the milk bottles.
      Those who run get out the same way, but drop a turf.

      With enemy plans the Chamberlain bangs on the ceiling from behind a guard of skeletons, and the King puts out the
      light by shutting his eyes. Spells get past a guard. If Mr Douse hears, he is harder to tamper with and has made a
      start on the stars. If he does not, the party comes up behind him.
    hint: Go for the King. Or the blankets. And keep a light handy, in case he shuts his eyes.
    fight:
      text:
        - when: rules plans
          text: '"I shall complain to the gentleman upstairs," says his Chamberlain, and picks up a very long broom.'
      enemies:
        - enemy: barrow-king
          hp: 4, 7, 11, 15, 18, 21
          2d6: {dl: '3, 3, 4'}
          with_plans: {hp: '3, 5, 8, 11, 14, 17', dl: '2, 3, 4', 2d6: {dl: '2, 3', hp: '4, 5, 8, 11, 14, 17'}} #K1
        - enemy: skeleton
          count: 1, 2, 3, 4, 5, 6
          2d6: {dl: '2, 4, 5'}
          with_plans: {count: '0, 1, 2, 2, 3, 3', hp: '1, 1, 2', dl: '3, 3, 4', 2d6: {dl: 3}} #K2
        - enemy: chamberlain
          when: heroes >= 3 or rules plans
          with_plans: {hp: '5, 7, 10, 12, 15, 18', dl: '3, 3, 4', 2d6: {dl: 3}} #K3
      leader: barrow-king
      stake:
        clock: ceiling
        by: chamberlain
        every: 1
        trick:
          strong: yes
          shows: is about to bang on the ceiling
          says: Thump, thump, thump. "Some of us," calls {who}, "are trying to be dead!"
          broken: The head comes off the broom, and lands on {who}.
      choices:
        five:
          say: Five more minutes, Your Majesty.
          words: snooze, persuade, parley
          when: five-minutes and round >= 2
          roll: easy CHA trickery
          success: {text: '"Oh, thank goodness," says the King, and goes over backwards like a plank.', win: yes}
          failure: '"YOU SAID THAT LAST CENTURY."'
        blanket:
          do: Throw his blanket over him
          words: tuck, cover
          roll: AGI
          success:
            text: He struggles, but not very hard.
            target: barrow-king
            enemy_effect: frozen
            break_plan: yes
          failure: '{hero} fights the blanket for a while, and it is a draw.'
          ideas:
            goal: get the King back under the covers
            at: blanket, covers, bed
            success: The blanket comes down over the crown. He struggles, but not very hard.
            failure: '{hero} fights the blanket for a while, and it is a draw.'
        shush:
          do: Shush the Chamberlain
          words: shush, hush, quiet, broom
          when: rules plans and not expected
          roll: easy CHA intimidation
          success:
            text: '"You will wake the King," hisses {hero}. It is a thousand years of habit, and he tiptoes away.'
            target: chamberlain
            enemy_effect: paralysed
          failure: It is the loudest shush that the barrow has ever heard.
          bots: often
        pillow:
          listed: no
          do: Start a pillow fight
          words: throw pillow, swing pillow, grab pillow, throw bolster
          roll: STR
          success:
            text: The pillows here are granite. It is a short pillow fight.
            target: barrow-king
            enemy_damage: 1
            break_plan: yes
          failure: '{hero} gets it an inch off the bed, and remembers an appointment.'
          bots: rarely
      rounds:
        3:
          text: The Queen drifts through the wall in curlers, to ask what all the noise is.
          reinforcements: {enemy: ghost, name: The Queen, 2d6: {dl: 3}, with_plans: {dl: '3, 4, 5', 2d6: {dl: 3}}}
      won:
        text: You tuck him in. Under the pillow is what the tooth fairy has been leaving for a thousand years.
        gold: 15
        gain: healing potion
        go: hut
      lost: {text: 'You wake outside the top door, where you have been put out with the milk bottles.', go: hut}
      fled:
        - text: You take the last stairs four at a time, with boots bouncing off the walls around you.
        - {when: has peat, text: You do not go back for what you drop., lose: peat, add: {turves: -1}}
        - go: hut
    things:
      King Ethelbed, king, eyes, crown:
        text: A thousand years old, with the pillow still printed on his skull. If he goes back to bed, they all will.
        topics:
          the time, dawn, morning, getting up: >
            "I SAID I WOULD CONQUER THE WORLD AT DAWN. ONE SAYS THESE THINGS AT NIGHT."
          the way out, passing, peace: '"NOBODY LEAVES. YOU WOULD ONLY BANG THE DOOR."'
        shrug: '"NOT BEFORE BREAKFAST," says the King.'
      The Chamberlain, broom:
        when: rules plans or heroes >= 3
        text: He has spent a thousand years telling people to be quiet. Nobody has ever tried it on him.
        shrug: '"His Majesty is not receiving questions."'
      court, skeletons, bunks, shins: Several have got the wrong shins, and are going round in circles.
      bed, blanket, pillow, bolster: The blanket is still warm, or at any rate less cold. He keeps looking back at it.
      ceiling: The top of the Fell is just the other side of it, and so is whoever is up there.

  hut:
    title: The Keeper's Hut
    text: >
      Miss Peep's hut is tied to the mountain with ropes, just under the summit. There is one chair, one cup, and a ring
      on the table where the teapot goes. Every sunrise for forty years is pencilled on the wall, with marks out of ten.
      She has never given less than nine.

      From the door you can see the whole way that you have come. It looks like the sort of thing that other people do.
    notes: >
      The party gains a level. The cocoa gives a lone hero 5 HP, or a pair 2 each. The cupboard's word is BREAKFAST.
      Giving up means forcing it, which hurts, and loses what is inside.
    hint: Miss Peep keeps something by for emergencies. Try the cupboard before you settle down.
    arrive:
      - {when: heroes = 1, text: There is cocoa in the tin for just one cup. You feel it reach your feet., heal: 5}
      - {when: heroes = 2, text: 'There is cocoa in the tin for just one cup, and you go halves.', heal: 2}
      - {when: heroes > 2, text: There is cocoa in the tin for just one cup. Everybody has a smell of it.}
      - milestone: yes
    puzzle:
      question: |
        The cupboard has a lock with nine letter-wheels, and Miss Peep has pinned up a reminder:

        My first is what day does, and so does an egg.
        My last is a hare, when it's stretching a leg.
        You can't have me for dinner, or supper, or tea,
        And there's none on the moors who has lately had me.

        Underneath it says: "Give up, or guess wrong three times, and you will have to force it."
        That would bring the shelf down on everybody (costs 1 HP each), and lose what is inside.
      answers: [breakfast, break fast, brekkie]
      hints:
        - It is two short words, joined together. What does day do, first thing?
        - Three days of evening should have put you in mind of it. It often has the egg in it.
      roll: hard INT lore
      wrong: The wheels spin back. Your stomach makes a suggestion.
      solved:
        text: >
          Click. On the shelf are one turf of peat and one bottle, both labelled NOT UNLESS. You feel that it is unless.
        gain: peat, bottled lightning
        add: {turves: 1}
        go: third-camp
      failed:
        text: >
          You get the door off with the chair. It comes all at once, and so does the shelf, and a turf of peat bounces
          twice and goes out of the door and down the mountain.
        damage: 1
        go: third-camp
    things:
      cupboard, lock, wheels, reminder: >
        Nine wheels, so nine letters. The shelf inside creaks: forcing the door would bring it down on you, for 1 HP
        each.
      wall, sunrises, marks, pencil: '"Nine and a half. Lovely pinks, rushed the ending." The last nine days are blank.'
      chair, cup, table, ring: >
        One of everything. There is an egg cup too, and a toast rack, set out ready for a meal that has not come.
      ropes, hut: Four ropes, and one of them is only there to encourage the others.
      door, view, way: >
        There is the river, and the shop, just closing. You can cover the whole of the first day with your thumb.
      cocoa, cocoa tin: Empty. You have already been round it with a finger.

  third-camp:
    title: 'Third Camp: Under the Summit'
    text: >
      You put the teapot down on its ring. The hut creaks on its ropes, and overhead something is walking up and down,
      and ticking. It does not take long to turn out the pack.
    revisit: The ticking goes to and fro. There is still the question of supper.
    notes: >
      The ember eats a turf, if it is alight; with none, turn to The Ember Sinks and come back. Count what is left
      aloud. A pasty buys a night's rest, and going without costs 2 HP each. Quieting the ropes lets them hear Mr
      Douse's limp, which gives advantage on spoiling his works.
    hint: There is nothing left to save a pasty for.
    arrive:
      - {when: has ember and turves = 0, text: 'PEAT: none, and the ember has not had its supper.', set: starving}
      - {when: has ember and turves > 0, text: The ember has its turf., lose: peat, add: {turves: -1}}
      - {when: turves = 0 and not starving, text: 'PEAT: none, and a beacon to light.'}
      - {when: turves = 1, text: 'PEAT: one turf. That is for the beacon.'}
      - {when: turves >= 2, text: 'PEAT: enough for the beacon, and some over. You have been very careful.'}
      - {when: suppers = 0, text: 'FOOD: none. The paper still smells of it.'}
      - {when: suppers = 1, text: 'FOOD: the last pasty.'}
      - {when: suppers >= 2, text: 'FOOD: a pasty for tonight, and more besides.'}
      - {when: expected, text: 'A card has been pushed under the door. MR DOUSE IS EXPECTING YOU.'}
      - {when: starving, go: sinking}
    choices:
      ropes:
        do: Haul the hut's ropes tight
        words: pull, tighten, tie
        roll: STR athletics
        success:
          text: >
            {hero} hauls the hut back a yard, and ties it there. In the sudden quiet you can hear the thing overhead
            quite clearly. It has a limp, and you learn it by heart.
          set: roped
        failure: {text: 'A gust takes the hut, the hut takes the rope, and the rope takes {hero}.', damage: 1}
        bots: often
        ideas:
          goal: stop the hut creaking
          at: ropes, rope, hut
          success: >
            The hut stands still. In the sudden quiet you can hear the thing overhead quite clearly. It has a limp, and
            you learn it by heart.
          failure: A gust takes the hut, the hut takes the rope, and the rope takes {hero}.
      eat:
        do: Eat a pasty, and sleep
        words: supper, food, rest
        when: has pasty
        locked: You have none left.
        text: You use the plate. It seems only polite. When you wake, there is nothing left to do but go up.
        lose: pasty
        add: {suppers: -1}
        rest: yes
        go: summit
      fast:
        do: Go hungry (costs 2 HP)
        words: fast, save, starve
        when: not has pasty
        text: You have a cup of hot nothing, and read the wall until it is time to go up.
        to: party
        damage: 2
        go: summit
    things:
      ropes, hut:
        - when: not roped
          text: >
            One has worked slack, and at every gust the hut goes for a short walk. Nobody will sleep well through that.
        - when: roped
          text: Tight as fiddle strings. The hut hums a little, in its sleep.
      ticking, ceiling, roof, footsteps: >
        Eleven steps, and a creak. Eleven steps back. It is the walk of somebody whose feet hurt.
      table, ring, chair, wall, cupboard: >
        The teapot fits its ring exactly. It is the first thing in three days that has been where it should.
      card:
        when: expected
        text: It has a gilt edge. On the back it says, "Please bring your own pyjamas."

  # ---- The top ----

  summit:
    title: Mr Douse
    text:
      - >
        The beacon is an iron basket as big as a haystack. In front of it stands a very tall, thin servant, with a key
        turning slowly in his back. He raises his hat. It is a brass cone, and black inside with every flame that he has
        ever met.

        "Good evening," says Mr Douse. "It is past bedtime, and I am to see to the lights. When they are all out, I may
        sit down." His knees are worn bright. "I have been looking forward to it for eleven years."
      - when: has ember
        text: He holds out one white glove for the teapot.
      - when: not has ember
        text: '"I see that yours has gone out by itself. Thank you. But I cannot have you lighting anything else."'
      - when: expected
        text: '"The people downstairs mentioned you," he says. He has turned his key to the wall, and made a start.'
      - when: rules plans and visited king and not expected
        text: He had not heard you coming, and still has a duster in his other hand.
      - when: roped
        text: You know his limp by heart, and just when he will be standing on the bad leg.
      - when: bog-hat
        text: He sees your bowler, and raises his hat again. One gentleman knows another.
      - when: not sent-off
        text: Behind him, the Master's household is standing to attention.
    revisit: '"Good evening again," says Mr Douse. He has used the time to wind himself.'
    notes: >
      He is not cruel, only tired and thorough. Reminded of Tansy's night-light, he may change sides, which is the best
      ending if the ember is alight. Ottoline's permit sends his footmen home. Each class has a way to spoil his works
      before the fight. If the party fled from him, they can always try again.
    hint: He would love a reason to leave one light burning. Nanny Tuckett knew of one.
    choices:
      night-light:
        say: Miss Tansy always had a night-light.
        words: tansy, nanny, remind
        when: knows-night-light
        roll: {skill: persuasion, advantage_when: nanny-warm}
        success:
          - text: >
              The key stops. "She did," says Mr Douse. "On the washstand. It was shaped like a duck." He looks out at
              all the dark miles, and the small dark houses. "Are there many of them down there," he asks, "who are
              frightened of it?"
          - {when: has ember, go: night-light}
          - {text: 'He thinks about your answer, and stands aside.', set: douse-kind, go: beacon}
        failure:
          text: '"Miss Tansy is grown up," says Mr Douse, and something inside him grinds. "We do not mention it."'
          set: shaken
          go: duel
        bots: often
      permit:
        do: Present Ottoline's permit
        words: paper, form, ottoline
        when: has permit
        text: >
          The household reads all three copies, salutes, and marches off down the mountain. "It is a lovely forgery,"
          says Mr Douse. "I shall have to manage alone."
        lose: permit
        set: sent-off
        bots: often
      spell:
        do: Pick holes in the spell that drives him
        words: magic, unpick, study
        who: mage
        when: not shaken
        roll: {skill: lore, grade: hard, advantage_when: roped, disadvantage_when: expected}
        success:
          text: >
            It is a small, loving spell for a nursery, stretched to cover the world. {hero} finds the place where it has
            worn thin, and pulls a thread.
          set: shaken
        failure: {text: It snaps back like a garter., damage: 2}
        ideas: no
      key:
        do: Slip round and bend his key
        words: sneak, sabotage, wind
        who: rogue
        when: not shaken
        roll: {skill: tinkering, grade: hard, advantage_when: roped, disadvantage_when: expected}
        success: {text: '{hero} puts a kink in it. Mr Douse develops a hiccup.', set: shaken}
        failure: {text: 'The key comes round, with {hero} on it, several times.', damage: 2}
      grip:
        do: Shake his hand, and keep shaking
        words: handshake, grip, squeeze
        who: warrior
        when: not shaken
        roll: {skill: athletics, grade: hard, advantage_when: roped, disadvantage_when: expected}
        success:
          text: He is too polite to let go first. {hero} keeps it up until small screws are running out of his trousers.
          set: shaken
        failure: {text: '"How do you do," says Mr Douse, and {hero} is shaken out like a duster.', damage: 2}
      knees:
        do: Tell him the truth about his knees
        words: diagnose, doctor, treat, oil
        who: healer
        when: not shaken
        roll: {attribute: INT, grade: hard, advantage_when: roped, disadvantage_when: expected}
        success:
          text: >
            "You should have been off those ten years ago," says {hero}. Nobody has ever been sorry for him before. It
            gets into his works like sand.
          set: shaken
        failure: {text: '{hero} taps one with a little hammer. His reflexes are excellent.', damage: 2}
      fight: {say: Not tired., words: 'attack, fight, refuse', go: duel}
      chair:
        listed: no
        do: Offer him a seat
        words: offer chair, give chair, offer seat, fetch chair, bring chair
        text: >
          You run down for Miss Peep's chair. He looks at it for a long time. "Not while there is a light burning," he
          says. "But it was kindly thought of."
        set: chair-fetched
        bots: never
    things:
      Mr Douse, servant, butler:
        text: Nine feet of black coat and good manners. He is not cruel. You have never seen anybody so tired.
        topics:
          the lights, bedtime, orders, why: >
            "All the lights, the Master said. It used to mean the nursery. I did not like to ask."
          sitting down, knees, rest: >
            "I am told that one bends in the middle," he says wistfully, "and then simply stays there."
          Overmorrow, master: '"The Master is not at home to mornings."'
          the beacon, ember, teapot, Miss Peep: '"It was a beautiful light. They all are. I do not enjoy it, you know."'
          the nursery, child, Nanny Tuckett: '"I was very happy in the nursery." Something inside him misses a tick.'
        shrug: '"That will keep until the morning," says Mr Douse. "There will not be one."'
      key, back, clockwork: It is as big as a spade, and just where he cannot reach. A Rogue could.
      hat, cone, snuffer: It would go over a teapot with room to spare.
      knees, glove: >
        The knees squeak at every step. Nobody has oiled them since his nurse left, and a Healer would wince.
      beacon, basket: Laid ready, and only twenty steps away. Nine feet of the way is Mr Douse.
      household, footmen, boot boy:
        when: not sent-off
        text: They would obey anything that came on the right paper.

  duel:
    title: Lights Out
    text: >
      "Bed," says Mr Douse, not unkindly. He unfolds another yard of arm, and the hat goes up against the sky like the
      roof of a tower.
    notes: >
      When Mr Douse stops, so does everyone else. He snuffs the ember at the start of round 4 unless somebody has spent
      a turn making it safe, and he gives fair warning in round 2. A keepsake that was not burnt earns its place here.
      Mr Franks and Mrs Underarch each help once, if they were helped. Losing is the only defeat in the adventure.

      With enemy plans he goes by the clock instead of by round 4. He puts out stars on every other turn, behind his
      footmen's screens, and when they are gone he snuffs the ember, unless it has been made safe. With no stars the
      beacon is harder to light by hand. Keepsakes break his plan, and both friends stay to help.
    hint: A teapot with a light in it needs looking after. And anything that you still have from home was made for this.
    arrive:
      - {when: expected, add: {lights: 1}}
    fight:
      text:
        - when: rules plans and not starless
          text: There are a few stars left over the Fell. He means to do those first, and work down.
      enemies:
        - enemy: douse
          hp: 5, 12, 18, 25, 29, 34
          dl: 3, 5
          2d6: {dl: 4}
          with_plans: {hp: '5, 9, 13, 17, 21, 25', dl: '4, 4, 5, 6', 2d6: {dl: '4, 4, 4, 5'}} #D1
        - enemy: footman
          when: heroes >= 2 and not sent-off
          count: 1, 2, 3, 4, 5, 6
          2d6: {dl: '4, 4, 5, 6, 5'}
          with_plans: {count: '1, 1, 2, 2, 3, 3', hp: 3, dl: '4, 4, 5', 2d6: {dl: 4}} #D2
        - {enemy: boot-boy, when: heroes = 1 and not sent-off, dl: 3, 2d6: {dl: 2}}
      leader: douse
      stake:
        clock: lights
        by: douse
        every: 2
        trick:
          shows: is reaching up for the stars
          says: '{who} licks a finger and thumb. Tss, tss, tss. There goes another part of the sky.'
          broken: '{who} misses, and pinches out a bit of cloud.'
      friends:
        - name: Mr Franks
          when: rules plans and franks-up
          joins: 3
          does:
            - {target: weakest ally, heal: 2, says: '{who} has a get-well card for {target}. It was posted last week.'}
            - {target: weakest enemy, damage: 1, says: '{who} delivers a parcel marked THIS WAY UP to {target}, the other way.'}
        - name: Mrs Underarch
          when: rules plans and troll-friend
          joins: 4
          does:
            - {target: weakest enemy, damage: 2, says: '"And another thing!" calls {who}. It lands on {target}.'}
            - {target: all enemies, effect: distracted, says: '{who} has run out of bridge, and sends up the washing.'}
      choices:
        lob:
          do: Lob the teapot up into the beacon
          words: throw, toss, basket
          when: has ember and not pot-safe
          roll: AGI acrobatics
          success: {text: 'It lands high among the bars, right way up, where no hat can get at it.', set: pot-safe}
          failure: '{hero} thinks better of it halfway, and makes a remarkable catch.'
          bots: often
          ideas:
            goal: put the teapot out of his reach
            at: teapot, ember, pot
            success: The teapot ends up right way up, and where no hat can get at it.
            failure: The hat gets there first, and {hero} only just snatches the teapot back.
        shield:
          do: Put a Mystic Shield over the teapot
          words: spell, ward
          when: has ember and not pot-safe
          cast: mystic shield
          success: {text: It fits like a cosy. The hat rings off it., set: pot-safe}
          failure: It covers everything but the spout.
          bots: often
        curl:
          do: Guard the teapot with your body
          words: curl, cover, protect
          when: has ember and not pot-safe and round >= 2
          text: The hat comes down on {hero} instead, and is dented so badly that it will never fit a teapot again.
          damage: 2
          set: pot-safe
          bots: often
        knee:
          do: Kick his left knee
          words: hairpin, dorcas
          when: hairpin
          text: Dorcas's hairpin goes through his works like a rumour.
          target: douse
          enemy_damage: 4
          break_plan: yes
          bots: often
        fiddle:
          do: Play him a lullaby
          words: fiddle, music
          when: has fiddle
          text: It is the one that they used to have in the nursery. He cannot help waiting for the end.
          target: douse
          enemy_effect: paralysed
          break_plan: yes
        book:
          do: Ask for one more story first
          words: book, read
          when: has storybook
          text: It is the rule. One story, and then lights out. He stands quite still for the bear.
          target: douse
          enemy_effect: paralysed
          break_plan: yes
        stick:
          do: Put Grandad's stick in his gears
          words: cane, jam
          when: has stick
          text: Grandad always said that it would see out any machine. It comes back with one more notch.
          target: douse
          enemy_damage: 3
          break_plan: yes
        wish:
          do: Wish on a star that he has missed
          words: wish, star
          when: rules plans and lights >= 1 and not starless
          roll: easy INT notice
          success:
            text: '{hero} spots a very small one, and wishes. It is so pleased to be asked that it lights its neighbours.'
            add: {lights: -1}
          failure: It is a moth.
          bots: often
        water:
          listed: no
          do: Ask for a glass of water
          words: ask for water, ask for drink, want water, need toilet, brush teeth
          roll: CHA trickery
          success:
            text: >
              It is the oldest trick in the nursery, and he is helpless against it. "Quickly, then," he says, and waits.
            target: douse
            break_plan: yes
            enemy_effect: distracted
          failure: '"You should have thought of that before," says Mr Douse.'
          bots: rarely
        hat:
          listed: no
          do: Knock his hat off
          words: steal hat, grab hat, knock hat, take hat
          roll: hard AGI acrobatics
          success:
            text: It rolls round the summit, booming, and he has to go after it with his knees squeaking.
            target: douse
            break_plan: yes
            enemy_effect: distracted
          failure: It is very dark inside the hat. After a moment he lets {hero} out.
          bots: rarely
      rounds:
        1:
          - {when: shaken, text: A spring flies out of his collar., target: douse, enemy_damage: 2}
        2:
          - when: has ember and not pot-safe and rules plans
            text: He glances at the teapot. When the stars are done it will be next, unless it has been made safe.
          - when: has ember and not pot-safe and not rules plans
            text: The hat misses the teapot by an inch. He is getting the range. Two more rounds, and he will have it.
          - when: franks-up
            text: >
              "Parcel for Douse!" It is Mr Franks, purple from the climb. "It's near enough morning. Sign here. And
              here." Mr Douse has never in his life failed to sign for a parcel.
            target: douse
            enemy_effect: frozen
            break_plan: yes
        3:
          - when: not rules plans
            text: Mr Douse shakes out the dark like a blanket, and brings it down on you. It weighs a ton.
            to: party
            damage: 2
          - when: troll-friend
            text: Far below, somebody shouts "Mind your heads!" A piece of bridge arrives.
            target: douse
            enemy_damage: 3
        4:
          - when: has ember and not pot-safe and not rules plans
            text: Clop. He lifts the hat, and there is a thread of smoke from the spout. "There," he says gently.
            lose: ember
      won:
        text: >
          The key turns slower, and stops. Mr Douse folds at the knees, and then in the middle, and finds that there is
          a rock behind him. "Oh," he says. "So this is sitting."
        go: beacon
      lost: {go: bedtime}
      fled: {text: He does not chase you. He knows that you will have to come back., go: summit}
    things:
      Mr Douse, servant, butler:
        text: >
          When he stops, they all stop. He still keeps the nursery rules, about stories and songs and drinks of water.
        topics:
          bedtime, stopping, lights, peace: '"You are overtired," says Mr Douse. "It will all seem better in the dark."'
        shrug: '"No more questions," says Mr Douse. "You are only doing it to stay up."'
      hat, arm, cone: It is looking for the teapot. Somewhere high up would be safest, or under somebody.
      key, gears, knee: There is a gap in his coat where you can see it all going round. It would not take much to jam.
      stars, sky:
        - when: not starless
          text: They are keeping very still, and trying not to twinkle.
        - when: starless
          text: It is like looking into a boot.
      beacon, basket: The bars are too close for that hat. A good throw would put a teapot out of his reach.
      footmen, household, screens:
        when: not sent-off
        text: They have no quarrel with you. They have no anything with anybody.

  beacon:
    title: The Beacon
    text:
      - >
        You climb into the basket. It is laid ready, with nine days' dew on it. All round the edge of the world there is
        a faint, anxious glow, moving about, like someone trying doors.
      - when: starless
        text: With no stars, you have to do everything by feel.
      - when: rules plans and visited duel and not starless
        text: The stars that you saved have drawn in close, to give you something to work by.
      - when: has ember
        text: The ember is very small, and the beacon is very large. It will need something to start on.
      - when: not has ember
        text: You look in the teapot again, in case. It is just ash.
      - when: not has ember and nanny-warm
        text: But there is a spark on the path below, and it is coming up. It is telling somebody not to dawdle.
    notes: >
      A live ember needs a turf or the keepsake. With neither, there is one roll, and a failure puts it out. A dead one
      can be woken by Dorcas's tin, or replaced from Nanny Tuckett's fire. Failing all that, they can light an ordinary
      fire, which is a victory of a kind.
    hint: Whatever you have left, this is what it was for.
    choices:
      peat:
        do: Give it a turf, and stand back
        words: peat, light, fuel
        when: has ember and has peat
        lose: peat
        add: {turves: -1}
        go: sunrise
        bots: often
      keepsake:
        do: Give it what you brought from home
        words: burn, fiddle, stick, book
        when: has ember and not has peat and (has fiddle or has stick or has storybook)
        text: You have kept it out of the wet all this way. You hold it a moment longer, and lay it down.
        lose: fiddle, stick, storybook
        set: burnt-keepsake
        go: sunrise
      blow:
        do: Risk blowing on it, very gently
        words: breathe, puff, fan
        when: has ember and not has peat
        roll: {attribute: AGI, grade: hard, alone: yes, disadvantage_when: starless}
        success: {text: 'A wisp catches, and a twig, and a stick. {hero} remembers to breathe in.', go: sunrise}
        failure:
          - {text: 'It brightens, and brightens, and is gone. It is very quiet.', lose: ember}
          - {when: nanny-warm, text: 'In the dark you can see another spark, far down the path. It is coming up.'}
      bolt:
        do: Risk driving it in with an Arcane Bolt
        words: spell, cast, zap
        when: has ember and not has peat
        cast: arcane bolt
        success: {text: It goes into the heart of the stack like a comet going home., go: sunrise}
        failure:
          - {text: It makes a very pretty spark. That was the ember., lose: ember}
          - {when: nanny-warm, text: 'In the dark you can see another spark, far down the path. It is coming up.'}
      ting:
        do: Open Dorcas's tin
        words: ting, bell, wake
        when: has ting and not has ember
        text: TING. The ash wakes with such a start that it jumps out of the spout and into the kindling.
        lose: ting
        go: sunrise
        bots: often
      nanny:
        do: Wait for the spark coming up the path
        words: spark, path, nanny
        when: not has ember and nanny-warm
        go: borrowed-light
        bots: often
      flint:
        do: Light it with flint and steel
        words: ordinary, tinder, strike
        when: not has ember and not nanny-warm and not has ting
        go: ordinary-fire
      shout:
        listed: no
        do: Shout for the sun
        words: call sun, shout sun, wave sun
        text: >
          "OVER HERE!" The glow stops, and listens, and sets off hopefully in the wrong direction. It will have to be a
          fire.
        bots: never
    things:
      beacon, basket, kindling, dew, sticks: >
        Twigs, then sticks, then logs, all laid by somebody who knew how. It only wants a start.
      glow, sun, horizon, sky: It has just tried the north again.
      poker: >
        Miss Peep's, leaning where she left it. It has been in every dawn for forty years, and is nearly something else.
      spark, path:
        when: not has ember and nanny-warm
        text: It is small and pink, and you have seen that colour before.
      Mr Douse, servant:
        text: He has taken off his hat, and is holding it well away from everything.
        topics:
          the beacon, fire, light, help: >
            "I have only ever done the other thing," he says. "But I believe that one starts at the bottom."
          Overmorrow, master: '"He will be so disappointed. He will be very nice about it."'
        shrug: '"Do carry on," says Mr Douse. "I am not looking."'

  # ---- Endings ----

  sunrise:
    title: Ten out of Ten
    text:
      - >
        The beacon goes up with a sound like every curtain in the world being drawn. Away in the south-west, the glow
        stops, turns round, and comes hurrying along under the horizon with its hat in its hand.
      - when: troll-friend and not peas-eaten
        text: >
          You shout a warning. Far below, a troll sits tight in the shade, and watches her sweet peas open.
      - when: troll-friend and peas-eaten
        text: You shout a warning. Far below, a troll sits tight in the shade, and watches a tub with seeds in it.
      - when: peas-eaten and not troll-friend
        text: It shines on an empty tub on a bridge, and on a goat. Nobody comes up to look.
      - when: sockless
        text: In the Gulp, a witch puts her feet up in the sun, and has to take off your socks.
      - >
        Then it rises, in the east, and you have never seen it done better. You pencil the mark on Miss Peep's wall. Her
        poker, which was leaning in the fire, has turned into something that she will insist on your keeping.
      - when: burnt-keepsake
        text: >
          There is a colour in it, low down, that was never in a sunrise before. You would know it anywhere. It will be
          there every morning now, and nobody else will ever know that it came from your house.
      - when: starless
        text: There will be a bald patch in the sky tonight, over the Fell. Sailors will come to call it the Teapot.
      - when: rules plans and visited duel and not starless
        text: The morning star stays up late on purpose, and winks at you.
      - when: franks-up
        text: Mr Franks delivers nine days' post before breakfast, and then has nine breakfasts.
      - when: ember-named
        text: Everybody else calls it the dawn. You know its name, and when you say it, it goes a shade pinker.
      - when: cat-stroked
        text: At the Last Inn, the first sunbeam comes in at the window. The cat is already lying where it will land.
      - when: hut-bolted
        text: A hut is seen on the beach that summer, paddling. Its owner says that the sand is lovely and warm.
      - when: howled
        text: That night there is a moon. The wolves do the howl your way, for a joke, and it catches on.
      - when: snowballed
        text: Every winter from now on, one snowball will hit you out of a clear sky. It is meant kindly.
      - when: aunt-up
        text: Nine long shadows stretch across the moor. One of them, very slightly, waves.
      - >
        The light runs down the far side of the Fell to the sea, and stops dead at a garden wall. Behind the wall is a
        tall grey house where it is still evening, and not one clock is ticking. At an upstairs window, somebody has put
        down an armful of clothes, and is staring at the sky.
    notes: The house is the House of Stopped Clocks, where the campaign ends. The figure at the window is Tansy.
    arrive: {lose: ember, gain: dawn blade, gold: 30, remember: lit-the-beacon}
    ending: victory

  night-light:
    title: The Night-Light
    text:
      - >
        You tell him: nearly all of them, some of the time.

        "Then it had better be a large one," says Mr Douse. He opens his chest, and it is full of candle ends, eleven
        years of them, each labelled with where it came from. He has loved every one. The ember goes through them like a
        shout, and the beacon roars, and the sun comes up in the east at a run.
      - when: troll-friend and not peas-eaten
        text: You shout a warning. Far below, a troll sits tight in the shade, and watches her sweet peas open.
      - when: troll-friend and peas-eaten
        text: You shout a warning. Far below, a troll sits tight in the shade, and watches a tub with seeds in it.
      - when: peas-eaten and not troll-friend
        text: It shines on an empty tub on a bridge, and on a goat. Nobody comes up to look.
      - when: sockless
        text: In the Gulp, a witch puts her feet up in the sun, and has to take off your socks.
      - when: burnt-keepsake
        text: There is a new colour in the dawn, low down, that came from your house. It will be there every morning.
      - when: ember-named
        text: You tell Mr Douse its name. He writes it on a label, and for once has nothing to tie it to.
      - when: cat-stroked
        text: At the Last Inn, the first sunbeam comes in at the window. The cat is already lying where it will land.
      - when: hut-bolted
        text: A hut is seen on the beach that summer, paddling. Its owner says that the sand is lovely and warm.
      - when: howled
        text: That night there is a moon. The wolves do the howl your way, for a joke, and it catches on.
      - when: snowballed
        text: Every winter from now on, one snowball will hit you out of a clear sky. It is meant kindly.
      - when: chair-fetched
        text: The chair is just where you put it. He dusts it first.
      - >
        "That is all the lights seen to," says Mr Douse, and sits down. He means to stay, and keep the wind off for Miss
        Peep. He hands you her poker, which has been in the fire and come out as something else.

        Then he points. Down by the sea the morning has stopped dead at a garden wall, round a tall grey house where no
        clock ticks. "Second floor, on the left," he says. "If you are going, would you tell her that I kept the duck?"
    notes: The best ending. It needs no peat. The house is the House of Stopped Clocks, where the campaign ends.
    arrive: {lose: ember, gain: dawn blade, gold: 30, remember: lit-the-beacon}
    ending: victory

  borrowed-light:
    title: A Borrowed Light
    text:
      - when: troll-friend
        text: It is Nanny Tuckett, riding on Mrs Underarch's shoulder, with a warming pan held out like a lance.
      - when: not troll-friend
        text: It is Nanny Tuckett, in her hat and hearthrug, using a warming pan as a walking stick.
      - >
        "I saw your light go," she says. "You left this at my house." She opens the pan, and there is the small pink
        sunrise from her grate. It is the same fire. It had not occurred to you that it could be in two places, and it
        had not occurred to Overmorrow either, who has never given anything away.
      - when: troll-friend
        text: You wait until Mrs Underarch is safely behind the hut.
      - >
        The beacon catches. The sun comes up in the east, very late, and Nanny tells it so. The poker, which was leaning
        in the fire, comes out as something better.
      - when: ember-named
        text: You say its name, to be sure. It goes a shade pinker.
      - when: nanny-knits
        text: She has also brought you a scarf. It is nine feet long, and smells of sheep, and you are to put it on now.
      - when: sockless
        text: She has brought socks, too. She does not say anything. She just holds them out.
      - when: starless
        text: She has noticed about the stars. Mr Douse is to put every one of them back, and no supper till he has.
      - when: burnt-keepsake
        text: You tell her what you burnt. "Then it got you as far as it could," she says. "That's what they're for."
      - >
        Down by the sea, the morning stops dead at a garden wall, round a tall grey house where no clock ticks. She
        looks at it for a long time. "Go and see to him," she says. "Be firm. But he never could sleep before a journey,
        even other people's."
    notes: >
      The ember lived on in her grate, so this counts as lighting the beacon. The house is the House of Stopped Clocks,
      where the campaign ends.
    arrive: {gain: dawn blade, gold: 30, remember: lit-the-beacon}
    ending: victory

  ordinary-fire:
    title: An Ordinary Fire
    text:
      - >
        It takes forty strikes, and it is only a fire. The sun comes as far as the edge of the world, and peers at it,
        and is not sure. It stays there, with just its forehead showing. It is not a morning, but you can find your
        boots by it.

        All over the moors, though, people have seen a light on the Fell. They come up in ones and twos, with cold hands
        and things to toast, and somebody starts a rota to keep it in.
      - when: starless
        text: With the stars gone, it is the only light that there is. It looks very well on it.
      - when: howled
        text: The wolves decide that it will do for a moon. They do the howl your way.
      - when: sockless
        text: A witch comes all the way from the Gulp to put her feet to it. She is wearing your socks.
      - when: douse-kind
        text: Mr Douse puts himself down for nights.
      - when: burnt-keepsake
        text: You think about what you burnt, and whether it was worth it. It got you here. It will have to have been.
      - >
        Nobody sees who takes the ash from the teapot, but a grey receipt is left under the lid. Down by the sea stands
        a tall grey house where no clock ticks, and in its cellar window there is now a speck of pink. If you want a
        proper dawn, that is where you will have to go and ask.
    notes: >
      A victory at a price. Overmorrow has what is left of the ember, in the House of Stopped Clocks, where the campaign
      ends.
    arrive: {gold: 10, remember: ember-went-out}
    ending: victory

  bedtime:
    title: Bedtime
    text:
      - >
        You wake in Miss Peep's hut, tucked in so tightly that it takes some time to get out. Your boots have been
        cleaned. The teapot has been washed up, and is upside down on the draining board.
      - when: nanny-warm
        text: Far out on the moor, Nanny Tuckett's chimney has stopped smoking again. He is very thorough.
      - >
        It is a quarter to eight, here and everywhere. From the door you can see a tall figure going down the far side
        of the Fell, carrying something small in a napkin, towards a grey house by the sea where no clock ticks.
      - when: not starless
        text: He has not sat down yet. There are still the stars to do. That gives you a little time, and you know the way.
      - when: starless
        text: He has not sat down yet. There are still the lighthouses. That gives you a little time, and you know the way.
    notes: Overmorrow has the ember, in the House of Stopped Clocks. The campaign goes on there, and it can be won back.
    arrive: {lose: ember, remember: ember-went-out}
    ending: defeat
