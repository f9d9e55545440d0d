format: 1
title: Lost Property
mood: dungeon
about: >
  Everything that anyone ever lost ends up in the cellars under Nether Wicket. This morning the mayor lost her temper,
  and the Office shuts at five. A small dungeon, with wandering monsters, that is different every time.

clocks:
  closing:
    title: Closing time
    about: When it is full the shutters come down, and the night staff come on.
    size: 7
    each_scene: 1
    when: not temper-caught
    full:
      text: >
        Somewhere a bell rings five. Shutters come down, one after another, a long way into the dark. Then comes the
        rattle of the night staff, who have been here since before they died.
      set: after-hours
      fight: {enemy: night-porter, count: '1, 1, d2, 2'}
  stamp:
    title: The big stamp
    about: If it fills, your claim is DENIED, and the reward goes on fees.
    size: 3
    full:
      text: >
        The stamp comes down like a dropped piano. DENIED, says your claim, and so does some of the desk. "You may
        appeal," says the Under-Clerk. "There is a fee."
      set: denied

tables:
  corridor:
    title: Wandering property
    roll: 2d6
    2-3:
      text: A flock of umbrellas drops from the pipes. They were left on coaches, and they have not forgotten.
      fight: {enemy: umbrella, count: '1, d2, d2+1, d3+1'}
    4-5:
      text: Something woolly is hopping after you. None of it matches.
      fight: {enemy: odd-sock, count: '1, d2, d3, d4+1'}
    6: A train of thought goes by. You were about to say something about it.
    7: Nothing comes. It has been handed in, but nobody has claimed it.
    8: A lost chord hangs in the air, hoping that somebody will hum.
    9: '"Is this the way to Upper Wicket?" asks a man with a very long beard. He set out clean-shaven.'
    10:
      text: You tread in a puddle of lost time, and it goes over your boots.
      minutes: 2d6*5
      add: {closing: 1}
    11-12:
      text: You come upon forty winks that somebody lost in the night, and share them out.
      heal: d3
      to: party
  pockets:
    title: Down the back
    1: A boiled sweet, wearing a fur coat.
    2-4: {text: 'Small change, from everywhere that there has ever been a sofa.', gold: 2d6}
    5: {text: A bandage. It has hardly been used., gain: bandage}
    6: {text: There is something further down., draw: valuables}
  valuables:
    title: Valuables
    rows:
      - {text: A lost fortune. It was quite a small one., gold: 3d6+5}
      - {text: 'Somebody''s health, in a bottle. They were drinking to it at the time.', gain: healing potion}
      - {text: The one umbrella that was ever sorry., gain: pocket umbrella}
      - {text: 'Spectacles. Their owner is still looking for them, without success, for obvious reasons.', gain: owl spectacles}
      - {text: 'A lost nerve. {hero} tries it on, and it fits.', effect: inspired}
      - {text: 'A marble, labelled "Prof. Ogle, 1 of 40". Do not look it in the eye.', gain: basilisk marble}

enemies:
  odd-sock:
    name: Odd Sock
    dl: 2
    hp: 2
    about: It had a partner once. It does not want to talk about it.
    attacks: [flails at, wraps itself round, wafts at]
    plans:
      - strike
      - shows: is airing itself at {target}
        says: '{who} has been in a boot since the old king died. {target} can tell.'
        broken: '{who} is turned inside out, and is a different colour there.'
        target: enemy
        effect: distracted
  umbrella:
    name: Feral Umbrella
    dl: 3
    hp: 2
    agility: 3
    about: It roosts upside down, and opens indoors on purpose.
    attacks: [pecks at, flaps into, drips on]
    plans:
      - {shows: 'is pointing itself at {target}', when: attack, broken: '{who} blows inside out, and is mortified.'}
      - {guard: yes, shows: 'opens over {target}', broken: '{who} sticks half way, as they do.'}
  night-porter:
    name: Night Porter
    dl: 3
    hp: 3
    about: A skeleton in a peaked cap. He lost his life, and came down to ask if it had been handed in.
    attacks: [swings a bunch of keys at, runs a trolley into, mops at]
    plans:
      - strike
      - shows: is about to mention the time
        says: '"We are closed," says {who}, and taps a wrist with nothing on it.'
        broken: '{who} drops his jaw, and has to go after it.'
  under-clerk:
    name: The Under-Clerk
    dl: 3
    hp: 4
    about: Nothing has left this Office in thirty years, and he has a certificate to say so.
    attacks: [throws the book at, jabs a pen at, flicks red tape at]
    plans:
      - {shows: 'has found a fault in {target}', when: attack, broken: '{who} blots his copybook, and goes white.'}
      - shows: is measuring out red tape for {target}
        says: '{who} ties {target} up in it. "Six to eight weeks," he says.'
        broken: '{who} ties himself to the desk, in triplicate.'
        target: enemy
        effect: frozen
  temper:
    name: The Mayor's Temper
    dl: 4
    hp: 8
    damage: 2
    habit: weakest
    about: It was a short one when she lost it. It has had all day.
    attacks: [flares at, boils over on, snaps at]
    plans:
      - {shows: 'has had just about enough of {target}', when: attack, broken: '{who} forgets what it was going to say.'}
      - shows: is going to count to three
        says: '"THREE," says {who}, which never bothers with one and two.'
        broken: '"Two and a half," says {who}. "Two and three quarters."'
        target: all enemies
        damage: 1
      - {shows: 'is bringing up something that {target} did years ago', when: attack, broken: That was somebody else.}
    when_wounded: '"I am not angry," says {who}. "I am DISAPPOINTED."'
  cross-word:
    name: Cross Word
    dl: 4
    hp: 4
    habit: weakest
    about: It slipped out, and cannot be taken back. Five letters, begins with a shout.
    attacks: [stings, is aimed at, comes back to haunt]
    plans:
      - {shows: 'is on the tip of its tongue for {target}', when: attack, broken: '{who} comes out as "sugar".'}

items:
  claim-form: {name: claim form, about: 'Form 9: Application to Have Lost Something. It is stamped APPROVED.', quest: yes}
  lost-patience: {name: jar of patience, about: 'The label says "Mayor Thripp, Tuesday". It is nearly full.', quest: yes}

scenes:
  counter:
    title: The Counter
    text: >
      At ten this morning Mayor Thripp lost her temper, and she has been agreeing with everybody since. She has given
      the bandstand to a goose. The council will pay well to have her back as she was.

      So here you are, forty steps under the town hall, at a counter with a bell on it. Behind the counter sits Mrs
      Abernathy, and behind Mrs Abernathy is everything that anyone has ever lost.

      "Big red thing? Shouting?" she says. "It went through to the back. We shut at five."
    revisit: '"Found it?" says Mrs Abernathy. "No. People don''t."'
    notes: >
      Two ways lead to the Claims Desk: Soft Furnishings and Marbles, or Socks and Lost Causes. The jar of patience in
      Lost Causes makes the last fight easier. The stamp and the closing bell cost money and bruises, never the victory.
    things:
      bell: The label says "Ring for attention". The attention was lost in the spring, and is on shelf nine.
      counter, ledger: 'Today''s page reads: one glove, one glove, one glove, the plot, one glove, one temper (large).'
      Mrs Abernathy, Abernathy, woman:
        text: She has a cardigan with a pencil in it. She has never lost anything, and thinks that it is a matter of character.
        topics:
          the temper, mayor: '"She lost her patience first. That''s in Causes. They generally come in as a pair."'
          the clerk, claims, form: '"Mr Quill. He''ll want a form, and he''s eaten all the pens."'
          closing, five, night staff: '"Lovely men. Very thin."'
        shrug: '"If it''s not in the book, dear, you''ve still got it."'
    shop: torch, bandage, healing potion
    choices:
      form:
        say: Might we have a claim form, already stamped?
        roll: hard CHA persuasion
        success:
          text: '"Thirty years," she says, "and nobody has ever said might." She takes one out of her sleeve.'
          gain: claim form
        failure: '"You need a form for that," she says.'
      box:
        do: Rummage in the box marked FREE
        draw: pockets
      sofas:
        do: Take the left door, to Soft Furnishings
        draw: corridor
        go: sofas
      socks:
        do: Take the right door, to Socks
        draw: corridor
        go: socks

  sofas:
    title: Soft Furnishings
    text: >
      This is the other side of the back of every sofa. They hang from the roof in rows, and it rains gently: coins,
      crumbs, now and then a spoon. One very large sofa stands on the floor, breathing.
    revisit: It is still raining spoons.
    things:
      sofa, large sofa, cushions: It is a three-seater. To judge by the boots underneath, it has seated three.
      spoons, rain, coins: The spoons are all teaspoons. So that is where they go.
    choices:
      reach:
        do: Reach down the back of the large sofa
        roll: AGI stealth
        success: {text: '{hero} goes in up to the shoulder, and the sofa only sighs.', draw: 'pockets, valuables'}
        failure:
          text: The sofa folds up with {hero} in it, thinks for a while, and turns back into a sofa.
          damage: d3
          draw: pockets
      marbles:
        do: Go on, towards a rolling noise
        go: marbles
      back:
        do: Go back to the counter
        bots: rarely
        go: counter

  marbles:
    title: Marbles
    text: >
      The floor slopes, and it is ankle deep in marbles. Each was lost by somebody, mostly towards the end of a long
      career. They mutter as they roll.
    revisit: The marbles have not got any further with it.
    trap:
      text: The whole floor sets off downhill, and takes you along.
      roll: AGI acrobatics
      success: '{hero} arrives at the bottom upright, with an air of having meant it.'
      failure: {text: '{hero} arrives at the bottom in instalments.', damage: d3}
    things:
      marbles, marble, floor: You hold one to your ear. "I came in here for something," it says.
    choices:
      sift:
        do: Sift through the drift at the bottom
        roll: INT notice
        success: {text: 'Not everything that rolls is a marble, as {hero} soon finds.', draw: valuables}
        failure: {text: '{hero} counts them, loses count, and sees it roll away.', add: {closing: d2}}
      voices:
        do: Go through the door marked QUIET PLEASE
        draw: corridor
        go: voices

  socks:
    title: Socks
    text: >
      A hill of socks goes up into the dark, and no two are alike. They have had a long time to think about whose fault
      it was. They look at your feet, going about in pairs.
    revisit: The hill pretends not to know you.
    things:
      hill, socks: One near the top is yours. It has changed.
    fight:
      text: Several of them stand up. They have been able to for years.
      enemies: {enemy: odd-sock, count: 'd2, d2+1, d3+1, d4+2'}
      parley:
        say: Who says that a pair has to match?
        success: There is a long silence. A tartan one edges towards a bedsock. You look away.
        failure: They have heard that before, from a mitten.
      won: {text: The rest lie down and act like laundry. One has something in its toe., draw: pockets}
      lost: {text: 'You are rolled up together, tucked in at the top and put away.', go: shelf}
    choices:
      causes:
        do: Climb over, towards the singing
        go: causes
      back:
        do: Go back to the counter
        bots: rarely
        go: counter

  causes:
    title: Lost Causes
    text: >
      Banners hang from every wall: SPELING REFORM, and BRING BACK THE OLD MOON. Under them a knight in rusty armour
      guards a shelf of jars, singing all nineteen verses of something. One jar is new.
    revisit: He has got to verse twelve.
    things:
      jars, jar, shelf: Hope, faith, heart and interest. The new one says "Patience. Mayor Thripp, Tuesday".
      banners, banner: One just says NO, and has been used for several campaigns.
      Sir Osbert, knight, Osbert:
        text: He has been on the losing side of eleven wars, and went a long way to get to some of them.
        topics:
          the temper: '"Can''t be beaten. Hopeless. I nearly joined you just then."'
          the jar, patience: '"Take the lid off near a temper, and it goes down like a pudding."'
        shrug: '"I was for it, whatever it was. That is probably why you haven''t heard."'
    choices:
      plead:
        say: Our quest is quite hopeless. We shall certainly fail.
        when: not has lost-patience
        roll: easy CHA trickery
        success:
          text: '"Oh, well done," says Sir Osbert, and presses the jar on you with tears in his visor.'
          gain: lost-patience
        failure: '"No," he says sadly. "You look to me like people who might manage it."'
      lift:
        do: Lift the jar during the chorus
        when: not has lost-patience
        roll: AGI stealth
        success: {text: He shuts his eyes for the high note. It is a long one., gain: lost-patience}
        failure: {text: 'He catches {hero}, and makes you all stay for the descant.', add: {closing: d2}}
      voices:
        do: Go through the door marked QUIET PLEASE
        draw: corridor
        go: voices

  voices:
    title: Lost Voices
    text: >
      Here are the voices that people lose before concerts, in cages, all talking. The far door has no handle. A
      bishop's baritone has been put in charge of it.
    revisit: The voices have moved on to the weather.
    things:
      cages, voices: A small hoarse one is saying "no, really, I'm fine".
      door: It opens to the right word. It would also open to a good shove, but does not like that known.
    puzzle:
      question: '"Dearly beloved. Say my name, and you have lost me. What am I?"'
      answers: [silence, quiet, hush]
      hints: [There is none of it in this room., It is said to be golden.]
      wrong: '"No," says the baritone, with a lovely tone.'
      solved: {text: 'Every voice stops, for one second, out of respect. The door opens.', go: claims}
      failed:
        text: You get the door open with your shoulders, through a sermon on people who do that.
        add: {closing: d2}
        go: claims

  claims:
    title: The Claims Desk
    text: >
      The desk is nine feet high, and Mr Quill, the Under-Clerk, is on top of it. Beside him a rubber stamp hangs from
      a crane. Behind him is an iron door, glowing slightly.
    revisit: Mr Quill has put up a sign that says POSITION CLOSED, and is sitting behind it.
    arrive:
      when: has claim-form
      text: >
        He reads your form twice, and holds it up to the light. "It is in order," he whispers, and has to be helped
        to a chair.
      set: approved
    things:
      stamp, crane: It says DENIED, backwards. There was another for yes, but it was never unpacked.
      desk: The drawers are marked IN, PENDING and GEOLOGICAL.
      iron door, door: From behind it somebody is asking who left this door here.
    fight:
      when: not approved
      text: '"No form?" he says, and it is the happiest that you will ever see him. He whistles up the juniors, and reaches for the crane.'
      enemies:
        - {enemy: odd-sock, count: '0, 1, d2, d2+1', with_plans: {count: '1, 2, d2+1, d2+2', 2d6: {count: '0, 2, d2+1, d2+2'}}}
        - {enemy: under-clerk, hp: '3, 4, 6, 8', with_plans: {hp: '4, 6, 8, 10'}}
      stake: {clock: stamp, by: under-clerk, every: 1, trick: is winding up the big stamp}
      parley:
        say: Have you a form for refusing us?
        roll: hard INT lore
        success: He has not. He climbs down to apply for one, and joins the end of his own queue.
        failure: He has. He has had it framed.
      choices:
        cabinet:
          do: Pull the filing cabinet over
          roll: STR athletics
          success: {text: Thirty years of PENDING are dealt with at once., enemy_damage: d2}
          failure: It is full of the weight of precedent.
      won: {text: Mr Quill files himself under Absent. He leaves the petty cash., gold: 2d6}
      lost: {text: 'You are stamped, labelled and carried off.', go: shelf}
    choices:
      tea:
        do: Have Mr Quill's tea and biscuits
        bots: often
        text: The biscuits are numbered. You eat them out of order.
        heal: d3+1
      door:
        do: Open the iron door
        go: boiler

  boiler:
    title: The Boiler Room
    text: >
      They have put it next to the boiler, and the boiler has moved away. The Mayor's Temper is red, and about the size
      of a hay cart. It is pacing up and down, going over what it should have said.
    revisit: '"And ANOTHER thing," says the Temper.'
    things:
      boiler: It is keeping very still.
      cross words, words: Whenever it opens its mouth, another one gets out.
      temper: Right in the middle you can see what started it. Somebody had moved her stapler.
    fight:
      text: '"AND WHAT TIME," it says, "DO YOU CALL THIS?"'
      enemies:
        - {enemy: temper, hp: '5, 8, 12, 15', 2d6: {hp: '4, 7, 10, 13'}, with_plans: {hp: '5, 8, 12, 16', 2d6: {hp: '4, 6, 9, 11'}}}
        - {enemy: cross-word, count: '0, 1, 2, d2+2', with_plans: {count: '0, 1, 2, d2+1'}}
      leader: temper
      choices:
        jar:
          do: Take the lid off the jar of patience
          when: has lost-patience
          bots: often
          text: A cool grey smell drifts out, like a waiting room. The Temper finds itself seeing both sides.
          lose: lost-patience
          target: temper
          enemy_damage: d3+1
          break_plan: yes
        calm:
          say: Calm down.
          bots: never
          text: It has never worked on anybody, and it does not now.
          damage: d2
      won:
        text: It dwindles to a grumble, then to a tut. You put it in a matchbox.
        set: temper-caught
        go: upstairs
      lost: {text: It tells you exactly what it thinks of you. You do not remember hitting the floor., go: shelf}

  shelf:
    title: Shelf Nineteen
    text: >
      You wake on a shelf, between a tuba and somebody's youth. Each of you has a label on one toe. It says "Lost (a
      fight)". There is a cup of tea beside you, with a biscuit in the saucer.
    revisit: Shelf nineteen again. They have kept your place.
    things:
      label, labels: '"If unclaimed after three visits, to be raffled."'
      tuba: Nobody knows how you lose a tuba. There are six more behind it.
    choices:
      up:
        do: Drink the tea, and take the staff stairs to the iron door
        when: visited shelf < 3
        again: always
        heal: 2d3+4
        go: boiler
      wait:
        do: Wait to be claimed
        bots: never
        go: raffled
      late:
        do: Lie still, as somebody is coming with a book of tickets
        when: visited shelf >= 3
        go: raffled

  upstairs:
    title: Found
    text:
      - >
        Mayor Thripp is in her office, agreeing to a second goose. You open the matchbox. She goes pink, then red, and
        looks slowly round. "WHO," she says, "GAVE AWAY MY BANDSTAND?" All over town, people sigh with relief.
      - when: after-hours
        text: It is long past five, and she has something to say about that as well.
    arrive:
      - when: denied
        text: The council pays in full. A thin hand comes up through the floor, and takes most of it in fees.
        gold: 2d6
      - when: not denied
        text: The council pays you from under the table, where it is sheltering.
        gold: 4d6+10
      - milestone: yes
    ending: victory

  raffled:
    title: Third Prize
    text: >
      Nobody claims you, and at midsummer you are raffled. You are won by the goose, who is mayor by then. It is light
      work, and you get to hear the band.
    ending: defeat
