# Who has got what, and why it would be no crime to take it back.

plots:
  teeth:
    pick:
      title: [The Great Tooth Robbery, Granny Bolt's Teeth, By the Skin of Her Teeth]
      villain: [Sir Mortimer Gouge, Sir Jasper Squeeze, Sir Ambrose Pinch]
    loot: the teeth
    about: A landlord has taken an old lady's teeth instead of the rent. The toffee fair is tomorrow.
    truth: >
      $Villain says that Granny Bolt owes him a penny, and has taken her false teeth until she pays the interest. His
      own books show that she paid. He has wanted those teeth for years, as they are the only set ever to get through
      $town toffee.
    hook_title: A Matter of a Penny
    hook: >
      Granny Bolt of $town says something, for about a minute, and thumps the table.

      "She says that $villain has taken her teeth," explains her grandson. "For a penny of rent, which she paid. He
      has locked them up in $site, and tomorrow she defends her title at the toffee fair. She says she would never
      ask anybody to steal." Granny Bolt adds something short. "She says tonight would be best."
    things:
      granny: She is four feet tall, and looks like a purse with the string pulled. You would not care to cross her.
      grandson: He has been translating since Monday, and leaves out about a third.
      table: There is a bite out of one corner, from happier days.
    ask:
      do: What sort of man is he?
      text: >
        "Mean. He counts the stairs, in case one's gone. But he'll believe anything if he thinks it's going to save
        him money."
    advance:
      success: She turns her back, and does something with a stocking. The coins are warm.
      failure: She says something. "She says here's half," says the grandson, going red.
    fake: The teeth are made of peppermints, and have a slightly kinder smile than the real ones.
    vault_title: The Room of Other People's Things
    vault:
      text: >
        Here is everything that $villain has ever taken instead of rent: a cradle, a wooden leg, one half of a
        see-saw. The teeth are in a glass of water, on a stand. They look pleased to see you.
      things:
        teeth: Walrus ivory, with steel springs. They have been known to strike sparks.
        cradle, leg, see-saw: >
          Each has a ticket on it. The leg was for being late with the rent, which it then made worse.
    snoop:
      do: Stop to read the rent book
      text: >
        The pages crackle horribly. She did pay. It also appears that he once chased a dropped farthing for two miles,
        and cannot hear a coin fall without diving for it.
    swap: One smile goes out of the glass, and another goes in. The water turns faintly minty.
    meeting: >
      In front of it stands $villain, in a nightshirt, going round with a candle end to make sure that nobody is using
      any light. "Who are you?" he says. "Am I paying for you?"
    ready: >
      In front of it stands $villain, with his bailiffs. "Wear and tear on one alarm," he says, writing. "Four
      shillings."
    bluff:
      do: Say that you are the mice catchers, and it is free this week
      success: >
        "Free?" he says, and holds the door for you. "Come again. Come daily." Your pocket grins all the way out.
      failure: He is just reaching for the bolt when your pocket bites somebody.
    trick:
      do: Blow out his candle and rush him
      roll: stealth
      success: '"Thank you," he says automatically, and then you arrive.'
      failure: He has already blown it out himself, and can see in the dark from long practice.
    onset_title: Distraint
    onset: $Villain takes hold of his cash box by the handle. It has never been opened, and weighs as much as a calf.
    backing: His bailiffs come out from under the stairs, where they are kept.
    escort: rent-collector
    stake:
      title: The bill
      trick: makes a note of the breakages
      says: '{who} licks a pencil, and adds something to the bill.'
      full: The bill is totted up, stamped and dropped in the post. It is addressed to you.
      later: The bill for the breakages got here before you did. It is perfectly legal, and takes half your pay.
    weakness:
      do: Drop a penny behind him
      roll: trickery
      success: He dives. It is a beautiful dive, and the floor is stone.
      failure: He catches it before it lands, without looking, and it is gone for ever.
    stunt:
      do: Wind up the teeth and let them go
      roll: tinkering
      success: They go round the ankles like a terrier, and come back to be praised.
      failure: They go round in a small circle, chattering.
    surge:
      text: '"This is overtime!" cries $villain, and the thought gives him new strength.'
      target: villain
      enemy_effect: shielded
    setback_title: Goods Seized
    setback: >
      You have been stacked in the corner, with tickets on. $Villain cannot wait any longer. He puts in the teeth,
      and looks round for something to try them on.
    gamble:
      do: Offer him a piece of the local toffee
      roll: CHA persuasion
      success: >
        It takes sixty years to learn those teeth. They shut, and stay shut, and he signs anything you like to be let
        out.
      failure: He asks what it costs. You hesitate, and he knows that there is a catch.
    beaten: $Villain is sitting on the floor, turning out his pockets to see if anything has been bruised.
    receipt: '"Teeth, one set, not yours." He checks it, and has to admit that it is correct.'
    card: He turns it over. "There's a whole side of this not used," he says, and is a little comforted.
    home: >
      Granny Bolt puts them in with a noise like a gate shutting. "Thank you," she says, in a beautiful low voice that
      surprises everybody. At the fair she goes through nine pounds of toffee and part of the tray.
    reward: She pays you out of her winnings, and gives you the piece that she was saving for a giant.
    prize: giants-toffee
    perfect: >
      $Villain tries the teeth at Christmas, in private, and they melt. He concludes that he has worn them out, and is
      so upset that he forgets to collect the rent until March.
    clean: $Villain reports the loss of some teeth that were not his, and has to say so to a magistrate, slowly, twice.
    notorious: >
      $Villain puts up a poster of you, offering a reward of one penny. Everyone in $town has seen you, and nobody can
      be bothered.
    defeat: >
      Granny Bolt enters without her teeth, and comes second. She has something to say to you, and it is not
      translated.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        damage: 2
        about: Thin, dry and hard, like the last biscuit.
        attacks: [swings the cash box at, forecloses on, takes something off]
        plans:
          - shows: is putting up the rent of {target}
            broken: '{who} drops his pencil, and it was a whole one.'
            target: enemy
            effect: rattled
            also: {target: enemy, damage: 1}
          - strike
      rent-collector:
        dl: 4
        hp: 2
        about: He has a boot made specially for putting in doors.
        attacks: [knocks loudly on, serves a notice on, puts a foot in]
        plans:
          - strike
          - shows: puts a foot in front of {target}
            broken: '{who} has it trodden on.'
            guard: yes

  egg:
    pick:
      title: [The Egg Job, Lightly Poached, Breakfast at Eight]
      villain: [the Duchess of Gannet, Lady Lavinia Gorge, the Dowager Lady Tuck]
    loot: the egg
    about: A great lady means to have a griffin's egg for breakfast. Its mother is sitting on the town hall.
    truth: >
      $Villain has eaten one of everything, and is bored. She had the egg taken from its nest, and it is to be boiled at
      eight. It is due to hatch at about five past. She is terrified of anything so common as a sprout.
    hook_title: Something on the Town Hall
    hook: >
      There is a griffin on the roof of $town town hall. She is being very reasonable, and has so far eaten only the
      weathercock.

      "It's her egg," whispers the mayor, from under the steps. "$Villain has got it in $site, and is having it for
      breakfast, with soldiers. The griffin can't get in, so she has given us until dawn. I asked what happens then,
      and she just looked at the school."
    things:
      griffin: Eagle in front, lion behind, and mother all the way through. She has not blinked since Tuesday.
      mayor: He has had his desk brought down here, and is carrying on as normal.
      weathercock: The N is still up there.
    ask:
      do: Why would anybody eat a griffin's egg?
      text: >
        "She's had everything else. She has a list. She's always sending out for things in the night, so she's used to
        odd people carrying odd parcels."
    advance:
      success: He passes out the whole Roof Fund. "We may as well," he says.
      failure: He has to put it to the council, who are under the other steps. They vote you half.
    fake: The egg is a pumpkin, whitewashed, with a hot water bottle inside.
    vault_title: The Cold Larder
    vault:
      text: >
        An egg cup stands ready, as big as a font, with a spade beside it. The egg is in it, in a knitted cosy. As you
        come near, something inside knocks twice, politely.
      things:
        egg: It is warm, and freckled. If you knock, it knocks back.
        cosy, cup, spade: All three have her crest on them, which is a fork rampant.
    snoop:
      do: Stop to read her dinner diary
      text: >
        You knock over a ham getting to it. Unicorn, dry. Mermaid, the lower half only. One page is blotted with tears,
        and says, "Nanny made me finish the SPROUT." You take one from the servants' shelf.
    swap: The pumpkin goes into the cosy as if it had been born there. The egg goes up your jumper.
    meeting: >
      Across it lies a sofa, and on the sofa is $villain, having a little something to keep her going until breakfast.
      "You there," she says, pointing a drumstick. "What is that lump?"
    ready: Before it stands $villain, with a napkin round her neck. "I have never had burglar," she says.
    bluff:
      do: Say that it is a haggis, and is being sent back
      success: '"Had it," she says, and waves you out. The haggis cheeps, and you all cough.'
      failure: '"Had it," she says, losing interest. Then the haggis says "Peep."'
    trick:
      do: Tip up the sofa
      roll: athletics
      success: She goes over backwards, in a long slither of side dishes.
      failure: It is a good deal heavier than it was before supper.
    onset_title: Dinner Is Served
    onset: >
      $Villain selects the correct knife for the occasion, working from the outside in. Behind her, the great egg pan
      is already on the fire.
    backing: Her cooks come running, hats first.
    escort: under-cook
    stake:
      title: The pot
      trick: stokes the fire under the pot
      says: '{who} puts another log under the great egg pan.'
      full: The pan boils over, and the steam rolls across you. The egg is safe, but it gets very warm, and cracks.
      later: >
        The chick hatched early, in the steam, and has decided that the first thing it saw is its mother. That was a
        ladle. Half your pay goes on buying the ladle.
    weakness:
      do: Show her the sprout
      roll: intimidation
      success: '"No, Nanny!" She backs into the sideboard, and it all comes down.'
      failure: In this light she takes it for a very small cabbage, and she has had those.
    stunt:
      do: Send the pudding trolley through them
      roll: athletics
      success: It is a trifle, but it is a forty-pound trifle.
      failure: It has one of those wheels, and comes back.
    surge:
      text: The cheese is brought in. It has been ripening since the coronation.
      to: party
      damage: 1
      enemy_damage: 1
    setback_title: In a Pickle
    setback: >
      You have been put to soak, with a bay leaf. $Villain draws up her chair to the egg, and lifts the spade. From
      inside there comes a small, determined tapping.
    gamble:
      do: Call to it, like a griffin
      roll: INT wilds
      success: The top comes off by itself. They are born with the beak full size, and it has heard everything.
      failure: You have said "Go back to sleep."
    beaten: >
      $Villain lies among the ruins of the supper. Some bread and butter has got into her mouth. "What is this?" she
      says. "It's wonderful."
    receipt: You put "One egg, off." She says that she will speak to the grocer.
    card: She reads it, salts it, and ticks it off her list.
    home: >
      You reach $town as the sky turns grey. The griffin comes down off the town hall, counts her child carefully, and
      gets one. Then she puts back the weathercock, or what you must suppose is the weathercock.
    reward: >
      The mayor comes out to pay you, bent double. The griffin leaves you a feather that she got off somebody else.
    prize: phoenix-feather
    perfect: >
      At eight $villain eats a boiled pumpkin and a hot water bottle. She writes that griffin is overrated, and nobody
      ever troubles one again.
    clean: At eight $villain is served with an empty egg cup. She has never had nothing before, and finds it very light.
    notorious: >
      Your description is sent to every kitchen in the county, with cooking times. But wherever you go, there is a
      speck high overhead, and a smaller speck beside it, and nobody lays a finger on you.
    defeat: >
      It hatches at five past eight, and deals with the matter itself. Mother and child are doing well. The town hall
      is to be rebuilt, and you are to carry the bricks.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        damage: 2
        about: She looks at everybody as if wondering which wine.
        attacks: [carves at, takes a fish knife to, tenderises]
        plans:
          - shows: is sharpening something for {target}
            broken: '{who} has picked up the asparagus tongs, and is mortified.'
            when: attack
            target: enemy
            damage: 1
          - strike
      under-cook:
        name: Under-Cook
        dl: 4
        hp: 2
        about: He has been shouted at since he was nine, and has it all saved up.
        attacks: [whisks, batters, throws a hot potato at]
        plans:
          - strike
          - shows: holds a dish cover over {target}
            broken: '{who} smells something burning.'
            guard: yes

  song:
    pick:
      title: [The Last Verse, Stolen Notes, The Tune That Went Missing]
      villain: [Maestro Fortissimo, Signor Bellowini, the Great Tremolo]
    loot: the music box
    about: A famous tenor has stolen a town's lullaby, and no baby there has slept for a week.
    truth: >
      $Villain heard the lullaby of $town through a window, and shut it in a music box, so that nobody there can
      remember how it goes. He means to sing it tomorrow as his own. He has not reached a high note in years: a boy
      behind the curtain does them.
    hook_title: Nobody Has Slept
    hook: >
      You hear $town a mile off. There are thirty-one babies in it, and they are all awake.

      "We had a lullaby," says the midwife, who is stirring her tea with a candle. "Never failed. Then $villain came by
      with a little box, and asked to hear it, and shut the lid. Now none of us can think how it went. He has it in
      $site. Please. I put the cat to bed last night, and let the baby out."
    things:
      babies: They have worked out a rota.
      midwife: Her shoes are on the right feet, but one is a loaf.
      tea, candle: She drinks it anyway.
    ask:
      do: Tell us about this singer.
      text: '"Vain as a swan. Tell him you admire him, and he wouldn''t notice if you were carrying off the stairs."'
    advance:
      success: She gives you her purse, her keys and a small wet boy. You give back all but the purse.
      failure: She gets halfway through counting it, and is asleep. It would be a crime to wake her.
    fake: The box looks exactly right. It plays a song about a sailor, of which you hear just enough.
    vault_title: The Music Room
    vault:
      text: >
        There are nineteen portraits of $villain in here, and a mirror in case of emergency. The music box is on the
        piano. A little of the tune is leaking out at the hinge, and the spiders above it are fast asleep.
      things:
        box: Rosewood, with a catch. You yawn just looking at it.
        portraits, mirror: In the later ones he is getting younger.
        spiders: All eight legs up, and snoring.
    snoop:
      do: Stop to read his letters
      text: >
        You lean on the piano to do it. "Dear Sir, My Alfie wants another shilling for doing your high notes, or he
        will tell." So he cannot get above a G.
    swap: You change the boxes between one tick of the clock and the next. The spiders wake up, and look shocked.
    meeting: >
      In the way stands $villain, in a quilted dressing gown, gargling. He lowers his chin, and then the other. "Who,"
      he sings, "are you-ou-ou?"
    ready: >
      In the way stands $villain, in a horned helmet. He has been waiting in the wings for some time, and this is his
      cue.
    bluff:
      do: Say that you broke in to get his autograph
      success: He signs your hat, your arm and the parcel that you are holding. "Tell no one," he says. "Tell everyone."
      failure: He is delighted, until he asks which of his roles you liked best, and you say "The loud one."
    trick:
      do: Slap him on the back in mid-gargle
      roll: athletics
      success: It goes down the wrong way, and there is a great deal of wrong way for it to go down.
      failure: It is like slapping a sofa. He finishes the verse.
    onset_title: The Last Act
    onset: $Villain breathes in. It goes on for some time, and the curtains lean towards him.
    backing: The chorus files on from both sides, with spears.
    escort: spear-carrier
    stake:
      title: The high note
      trick: joins in the great chord
      says: '{who} comes in a third higher, and the glassware begins to hum.'
      full: The chord arrives. Every pane in the place goes, and something in the music box says "ping."
      later: >
        The lullaby has a hiccup in it now, in the third line. Half your pay goes to the clockmaker, who cannot shift
        it.
    weakness:
      do: Call for a top C
      roll: trickery
      success: He cannot refuse a request. He looks round for Alfie, goes for it alone, and something tears.
      failure: He says that he is saving it for people who have paid.
    stunt:
      do: Open the box a crack, in their direction
      roll: tinkering
      success: Two bars get out. Several heads go down, and meet the furniture.
      failure: '{hero} has it the wrong way round, and has a lovely little dream.'
    surge:
      text: $Villain clutches his chest, sinks down, and gets up again for the encore.
      target: villain
      enemy_effect: shielded
    setback_title: A Captive Audience
    setback: >
      You are tied to the front row. $Villain is going to give you the whole of tomorrow's programme, and he has put
      the box down to do it.
    gamble:
      do: Flip the lid with your foot, and hum something else
      roll: AGI acrobatics
      success: He goes down like a tent. You hop round him, chairs and all, and saw through the cords on his helmet.
      failure: It is the best night's sleep that you have ever had. You wake up in a ditch.
    beaten: $Villain dies, beautifully, for ten minutes. Then he opens one eye, and asks how it looked from the front.
    receipt: He takes it for a review, and has somebody else read it first.
    card: He signs it, from habit, and gives it back. You leave another.
    home: >
      The midwife opens the box in the middle of $town. "Oh, of course," says everybody, and falls over. You spend the
      morning going round with blankets, and turning off taps.
    reward: On Thursday she wakes up and pays you. She adds the slippers that she wears for leaving nurseries.
    prize: cats-slippers
    perfect: >
      Next night $villain announces a little thing of his own, and opens the box before the Queen. She hears all sixteen
      verses about the sailor. He now lives abroad.
    clean: >
      Next night $villain has nothing to sing, and stands there for four minutes. The critics call it his finest work.
    notorious: >
      $Villain writes an opera about it, in which there are forty of you and he wins. You are played by a row of very
      large basses, and go every year.
    defeat: >
      The lullaby is a great success in the capital, where nobody has heard the end of it. The babies of $town take up
      the drums.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        damage: 2
        about: He can break a glass at forty paces, and does not need to sing to do it.
        attacks: [bellows at, sweeps a bow into, holds a note at]
        plans:
          - shows: is going for the big note
            broken: '{who} swallows a moth.'
            target: all enemies
            damage: 1
          - strike
      spear-carrier:
        dl: 4
        hp: 2
        about: Twenty years in the chorus, and never once allowed to use it.
        attacks: [prods, repeats the last line at, marches on the spot into]
        plans:
          - strike
          - shows: stands in front of {target}, singing
            broken: '{who} sees his mother in the audience.'
            guard: yes

  uncle:
    pick:
      title: [Stealing Uncle Norman, The Garden Ornament, A Gnome of One's Own]
      villain: [Professor Agatha Plinth, Dame Honoria Cabinet, Doctor Philippa Glass]
    loot: Uncle Norman
    about: A collector has bought a fine stone gnome. He is somebody's uncle, and was only having a nap.
    truth: >
      Gnomes turn to stone when they sleep, and Uncle Norman dropped off in a garden that was being sold. $Villain has
      him in her collection and knows quite well that he is alive. Tomorrow he is to be varnished. She cannot bear to
      see anything out of order.
    hook_title: Lot Forty-One
    hook: >
      Something tugs at your sock. Eleven gnomes have come into $town, with their hats in their hands.

      "It's Uncle Norman," says the eldest. "We go stony when we sleep, see, and he nodded off by a pond, and there was
      an auction. $Villain has him in $site, with a label on. We wouldn't fuss, he's had longer naps. But tomorrow
      she's having him varnished."
    things:
      gnomes: Ten of them look worried. The eleventh has dropped off, and a pigeon is sitting on him.
      hats: You had always wondered. Their heads go all the way up.
    ask:
      do: Have you tried asking for him back?
      text: >
        "She said to fill in a form. She's a terror for forms. Anybody with a bit of paper and a bored look can do as
        they like in that place."
    advance:
      success: They go off to the wishing well with their rods, and are back in ten minutes.
      failure: They try the wishing well with their rods, but it is a slow day.
    fake: The gnome is plaster, and very like. One of the nieces tries to give it a cup of tea.
    vault_title: Case Nineteen
    vault:
      text: >
        You pass the World's Longest Sock, and a jar of fog from a famous battle. Then there he is, under a glass dome,
        with a fishing rod: GNOME, COMMON, POOR CONDITION. The glass mists up, clears, and mists up again.
      things:
        norman, uncle, gnome: He has a chip out of one ear, and the look of somebody who is about to get a bite.
        sock, fog, jar: The sock goes on into the next room. The fog is said to have been on the losing side.
    snoop:
      do: Stop to read the catalogue
      text: >
        The drawer shrieks. "Snores; varnish should stop this." So she knows. Every card is dead straight, and one
        that was not has been ironed.
    swap: You walk the plaster gnome on as you walk Uncle Norman off. "Five more minutes," he says.
    meeting: >
      Beside it is a desk, and at the desk is $villain, working late on a list of her lists. "Nothing leaves this
      building," she says, without looking up.
    ready: Before it stands $villain, with a pot of paste. She has already written your labels.
    bluff:
      do: Yawn, and hand her a laundry list to sign
      success: '"Out for cleaning," you say. She signs it in three places, and keeps the pink copy.'
      failure: She has the pen on the paper when your parcel asks if it is Tuesday.
    trick:
      do: Mention that the Sock has a hole in it
      roll: trickery
      success: She spins round with a cry, and you are already moving.
      failure: '"Two," she says. "They are numbered."'
    onset_title: Do Not Touch
    onset: >
      $Villain takes down a mace (ceremonial, twelfth century) and puts a card in its place to say that it is in use.
    backing: The attendants wake up, on their little chairs.
    escort: attendant
    stake:
      title: The varnish
      trick: goes for Uncle Norman with the brush
      says: '{who} gets another stripe of varnish on to Uncle Norman.'
      full: That is the whole first coat. Uncle Norman gleams like a conker.
      later: >
        It takes nine bottles of turpentine to get Uncle Norman's eyes open, and they come out of your pay. He will
        always be shiny.
    weakness:
      do: Push a picture crooked
      roll: acrobatics
      success: She holds out for two seconds. Then she turns her back on you to see to it.
      failure: It was crooked before, and she thanks you.
    stunt:
      do: Swing Uncle Norman by the feet
      roll: athletics
      success: He is three stone of best granite, and sleeps through it.
      failure: His rod catches in {hero}'s collar. It is his first bite in years.
    surge:
      text: The whale comes down from the ceiling. It has been meaning to for years.
      to: party
      damage: 1
      enemy_damage: 1
    setback_title: New Acquisitions
    setback: >
      You are in Case Twenty, as BURGLARS, VARIOUS. Uncle Norman has been put down just outside, and $villain is
      stirring the varnish.
    gamble:
      do: Shout "You've got a bite!"
      roll: CHA trickery
      success: He strikes. The hook takes her by the belt, and he plays her round the room until she is tired.
      failure: '"Throw it back," he mumbles.'
    beaten: >
      $Villain sits in the wreckage. It will all have to be sorted out and labelled again, and she is trying not to
      look pleased.
    receipt: She reads it through. "Nobody has ever done the paperwork before," she says, and has to blow her nose.
    card: She holds it by the edges. It will go in Case Nineteen, now that there is room.
    home: >
      You put him back by the pond outside $town, in the same dent. At about ten he stretches. "I wasn't asleep," he
      says. "I heard every word."
    reward: The family pay you in wet coins, and give you something that one of them caught in a library.
    prize: know-all-bookmark
    perfect: >
      $Villain varnishes the plaster gnome, and is pleased to note that the snoring has stopped. Every year the family
      go to see it, on a cheap ticket, and have to be asked to stop laughing.
    clean: >
      $Villain is still waiting for him to come back from the cleaner's. She has the pink copy, so she is not worried.
    notorious: >
      You are banned from every museum in the kingdom. But in gardens, as you go by, you sometimes see a small stone
      hand lift a small stone hat.
    defeat: >
      Uncle Norman wakes up in the spring, cracks his varnish and walks home. You are not let out of Case Twenty until
      June.
    enemies:
      villain:
        name: $Villain
        dl: 5
        hp: 8
        damage: 2
        about: She has already decided which shelf you will go on.
        attacks: [brings a priceless mace down on, pins a label to, classifies]
        plans:
          - shows: has a glass dome for {target}
            broken: '{who} sees a fingerprint on it, and has to stop.'
            target: enemy
            effect: frozen
          - strike
      attendant:
        dl: 4
        hp: 2
        about: He has waited thirty years for somebody to touch something.
        attacks: [shushes, swings a little chair at, ropes off]
        plans:
          - strike
          - shows: is roping off {target}
            broken: '{who} is asked the way to the lavatory.'
            guard: yes
