# What stands between the party and the loot. Each has an errand, which gets the thing that beats it.

defence:
  dog:
    called: the dog
    name: The Dog
    text: >
      The dog is called Precious, and fills the passage like a cork. She is asleep. One ear is not, and it turns to
      follow you.
    missed: >
      Through a wall you hear something very large turn over and sigh. That is the dog, and you are on the right side
      of her.
    things:
      dog, precious, ear: There is a postman's cap in her basket. She is using it as an egg cosy.
    kit: string-of-sausages
    use:
      do: Pay out the sausages
      text: She follows them into a linen cupboard, one link at a time, without waking up.
    finesse:
      do: Find the place behind her ear
      roll: wilds
      success: A back leg starts to go. She rolls over, and there is just room to get by under it.
      failure: '{hero} finds it, and she wags. The tail takes out a clock and two vases.'
    endure:
      do: Climb over, and put up with it
      text: She wakes up, and loves you. It is like being run over by a warm, wet cart.
    prep:
      way: Get something for the dog
      name: The Butcher's
      text: >
        "For Precious?" says the butcher. "You'll want about nine feet." He lowers his voice. "I'd let you have them
        for nothing, if somebody could get my van out of the duck pond."
      things:
        butcher, sausages: He has eight fingers, and speaks of her fondly.
      do: Heave the van out
      roll: athletics
      success: It comes out with a belch, and a duck at the reins. He measures off the sausages himself.
      failure: It takes an hour and draws a crowd, and he tells them all what the sausages are for.
      pay: Just buy the sausages
      paid: He winds them round you, under your coat. You are followed back by eight cats.
    items:
      string-of-sausages: {about: Nine feet of best pork., quest: yes}

  floor:
    called: the singing floor
    name: The Singing Floor
    text: >
      Every board in this gallery is tuned to a different note. Anybody who walks straight across it plays "Here Comes
      a Burglar," with the twiddly bits.
    missed: >
      You come out at the far end of a long, gleaming gallery. That is the singing floor, and it has not had a note
      out of you.
    things:
      floor, boards, gallery: A beetle is crossing it, to a very small march.
    kit: bag-of-felt-slippers
    use:
      do: Put on the felt slippers
      text: You skate across in perfect silence. Somebody does a figure of eight, and has to be spoken to.
    finesse:
      do: Cross by the rests in the music
      roll: acrobatics
      success: '{hero} finds thirteen silent boards, a long way apart, and you all do the splits in turn.'
      failure: '{hero} wobbles, and gives a spirited performance of the chorus.'
    endure:
      do: Crawl along the hot pipe by the wall
      text: It is the only thing here that is not tuned. You supply a few notes yourselves.
    prep:
      way: Get something for the singing floor
      name: The Silent Sisters
      text: >
        The nuns at the end of the lane make the quietest slippers in the world. One of them has been standing beside
        you for some time. You will have to ask without speaking.
      things:
        nuns, nun, slippers: She drops a slipper, to show you. You see it land.
      do: Ask in mime
      roll: persuasion
      success: She gets it in three, and mimes back a useful tip about drainpipes.
      failure: She cannot get the second word, and soon half the street is shouting "Burglary!" to help.
      pay: Put something in the box
      paid: It is lined with felt. When you look round, you are wearing them.
    items:
      bag-of-felt-slippers: {about: It makes no sound when dropped., quest: yes}

  portraits:
    called: the nosy portraits
    name: The Ancestors
    text: >
      Both walls are hung with somebody's ancestors, whose eyes follow you round the room. So do their noses. An admiral
      is already drawing breath.
    missed: You pass along behind a row of canvases. From this side the nosy portraits are only string and labels.
    things:
      portraits, ancestors, admiral: >
        They have had nothing to look at but each other for two hundred years, and are not speaking.
    kit: empty-picture-frame
    use:
      do: Walk past inside the picture frame
      text: '"New people," says a duchess. "Modern," says the admiral, and they all look the other way.'
    finesse:
      do: Ask which of them is the best painted
      roll: trickery
      success: It starts in whispers. By the time you leave, nobody is looking at anything but the duchess's hands.
      failure: They agree at once that it is the horse, and then they all shout "Thieves!"
    endure:
      do: Turn them to the wall, fast
      text: They bite. You had not known that about oil paintings, and the last one gets out half a yell.
    prep:
      way: Get something for the nosy portraits
      name: The Framer's
      text: >
        "Pictures never look at other pictures," says the framer. "Jealousy. Carry this in front of you." It is six feet
        wide, with cherubs. "You can borrow it if you can get the corners to meet. I never could."
      things:
        frame, cherubs, framer: Three of the corners are perfect. It is always a different three.
      do: Get the corners to meet
      roll: tinkering
      success: '{hero} finds that there were five. The framer has to sit down.'
      failure: '{hero} is glued to it, and goes back up the high street as Portrait of a Suspicious Person.'
      pay: Hire one that is finished
      paid: He wraps it in brown paper, all but the hole.
    items:
      empty-picture-frame: {about: Whatever is behind it looks expensive., quest: yes}

  geese:
    called: the guard geese
    name: The Night Geese
    text: >
      Twelve geese are drawn up across an indoor yard, in little helmets. They have been passed over for promotion, and
      are hoping for an incident.
    missed: From a window you look down on twelve small helmets, all facing the other way. So much for the guard geese.
    things:
      geese, goose, helmets: The sergeant has three stripes, and most of somebody's cuff.
    kit: stuffed-swan
    use:
      do: Wheel the swan in ahead of you
      text: An officer! They snap to attention, and stare straight ahead while you inspect them and leave.
    finesse:
      do: Take the parade yourself
      roll: intimidation
      success: '{hero} hisses "About turn," and marches them into the boot room.'
      failure: '{hero} has not got the neck for it. There is a mutiny, with trumpets.'
    endure:
      do: Wade through, holding beaks shut
      text: You have not enough hands. The ones that cannot honk are furious, and the rest have their mouths full.
    prep:
      way: Get something for the guard geese
      name: The Swan Inn
      text: >
        A goose will obey nothing but a swan. There is a stuffed one over the bar here, on castors, and the landlady will
        lend it to anybody who can beat her at darts.
      things:
        swan, landlady, darts: The swan has a look of cold command, and several small holes.
      do: Play her at darts
      roll: acrobatics
      success: '{hero} finishes on a double, off the lamp. She lifts it down without a word.'
      failure: '{hero} hits the constable''s hat. She lends it to get rid of you, but he has taken your names.'
      pay: Leave a deposit
      paid: '"Back by breakfast," she says, "and don''t let him near water."'
    items:
      stuffed-swan: {about: It outranks you., quest: yes}

  cobwebs:
    called: the bell threads
    name: The Bell Threads
    text: >
      Hundreds of black threads are stretched across the passage, each with a tiny bell. A spider in a peaked cap is
      going round with a tuning fork.
    missed: A faint tinkle comes from behind you, where a spider is dusting the bell threads. You have missed the lot.
    things:
      threads, bells, spider: She does this for the wages. At home she has a plain round one, like anybody else.
    kit: pot-of-treacle
    use:
      do: Put a drop of treacle in each bell
      text: You walk straight through. All round you, hundreds of little bells go "mm."
    finesse:
      do: Work out a way through, and bend to fit
      roll: notice
      success: >
        It is left leg, right ear, and then something for which there is no name. The spider claps, four times at
        once.
      failure: '{hero} comes out at the other end dressed as a sleigh.'
    endure:
      do: Gather them up in your arms, and squeeze
      text: That muffles most of them. The threads are like cheese wire, and the spider kicks.
    prep:
      way: Get something for the bell threads
      name: The Treacle Works
      text: >
        No bell can ring with treacle in it. The foreman says that you can have whatever is left in the big vat, if you
        can find a way to get it out, and get yourselves out after.
      things:
        vat, treacle, foreman: There is a hat on the surface. The foreman says that it is only a hat.
      do: Work out how to tap the vat
      roll: lore
      success: '{hero} warms the tap with a candle, and it comes like a lamb.'
      failure: You get a potful. You also leave a line of footprints from here to your hiding place, with wasps on.
      pay: Buy a pot at the gate
      paid: The change sticks to his hand, and he says that it cannot be helped.
    items:
      pot-of-treacle: {about: Everything else that you own is now slightly sticky., quest: yes}

  sentry:
    called: the sentry who never sleeps
    name: The Sentry Who Never Sleeps
    text: >
      He has not closed his eyes for seven years, and they look like two fried eggs. He sits facing the only door, with
      a rattle in his hand, humming.
    missed: >
      Through a keyhole you see the back of the sentry who never sleeps. He is watching the way that you did not come.
    things:
      sentry, rattle, eyes: He has tried counting sheep. He got to the end.
    kit: flask-of-cocoa
    use:
      do: Roll the cocoa towards him
      text: He sips. "That's all it was," he says wonderingly. "I wanted a hot drink." You catch the rattle as it falls.
    finesse:
      do: Tell him that you are a dream
      roll: persuasion
      success: '"Then I must be asleep," he says, and tears of joy run down his face. He asks you not to make a noise.'
      failure: He pinches himself, and then {hero}, and then remembers the rattle.
    endure:
      do: Rush him, and sit on the rattle
      text: It goes round twice underneath you. It is a very sharp-cornered rattle.
    prep:
      way: Get something for the sentry who never sleeps
      name: Nanny Drowse's
      text: >
        Nanny Drowse once put a whole regiment down for the afternoon. She will make you her cocoa, if you will pick the
        herbs for it. "The ones with the droopy leaves," she says. "Don't sniff."
      things:
        nanny, herbs, cocoa: Her cat has not been seen to move since the spring, but is said to be well.
      do: Pick the right herbs
      roll: wilds
      success: '{hero} does it at arm''s length. She screws the top on, and tells you to wear a vest.'
      failure: >
        {hero} sniffs, and is wheeled back through the market in a barrow, telling the whole plan to a teddy bear.
      pay: Buy some that she made earlier
      paid: It has a skin on it like a drum. She says that that is where the goodness is.
    items:
      flask-of-cocoa: {about: Do not breathe in., quest: yes}

  door:
    called: the door that asks questions
    name: The Inquisitive Door
    text: >
      The door has a brass face in the middle. "Good evening," it says. "Password? Purpose of visit? Is that your own
      hair? Who was that I saw you with on Tuesday?"
    missed: >
      You come out behind the door that asks questions. From the back it has only a brass bottom, and nothing to say.
    things:
      door, face: It has an ear on each side, worn quite bright.
    kit: piece-of-gossip
    use:
      do: Tell it the gossip
      text: '"NO," says the door. "With the VICAR?" Its mouth falls open, and so does the rest of it.'
    finesse:
      do: Ask it about itself, for a change
      roll: persuasion
      success: Nobody ever has. It wanted to be a gate. You slip through while it is telling you about the fresh air.
      failure: '"Why do you want to know?" it says, and then, much louder, "WHY DO THEY WANT TO KNOW?"'
    endure:
      do: Stuff a hat in its mouth, and shove
      text: It gives way, mumbling, and slams on as many of you as it can.
    prep:
      way: Get something for the door that asks questions
      name: The Wash House
      text: >
        That door would do anything for a really good piece of gossip, and this is where it is made. Six washerwomen
        stop talking as you come in.
      things:
        washerwomen, washing: They know everybody in $town by their vests.
      do: Hide in a basket, and listen
      roll: stealth
      success: '{hero} comes out after twenty minutes, pale, and will never look at the verger in the same way again.'
      failure: '{hero} hears a beauty, and gasps. By teatime the best gossip in town is about you.'
      pay: Stand them all a cream tea
      paid: It comes out with the second pot. You write it down, and the paper curls.
    items:
      piece-of-gossip: {about: 'Folded small, and still warm.', quest: yes}

  moat:
    called: the indoor moat
    name: The Indoor Moat
    text: >
      There was no room for it outside. It runs across the passage, between two nice tables, and a crocodile is lying
      in it with her chin on the carpet. A gong is tied to her tail.
    missed: >
      There is a smell of pond behind you, and a slow, disappointed splash. You have come in beyond the indoor moat.
    things:
      crocodile, moat, gong: She has something stuck between her back teeth, and it has been annoying her since Easter.
    kit: yard-long-toothbrush
    use:
      do: Hold up the toothbrush
      text: She opens wide, and shuts her eyes. You go over one at a time, doing a bit each.
    finesse:
      do: Vault over with the curtain pole
      roll: athletics
      success: You sail across in turn. She watches you go by like somebody at a tennis match.
      failure: '{hero} plants the pole on something that turns out to be the gong.'
    endure:
      do: Wade, quickly
      text: She has only a taste of each of you, as she is slimming. The gong stirs a little.
    prep:
      way: Get something for the indoor moat
      name: The Horse Dentist
      text: >
        "It's a crocodile, and all she wants is a good brushing," says the horse dentist. "Take my big one. Only you
        might hold this patient for me first." The patient is listening, with his ears flat.
      things:
        patient, horse, dentist: He is a carthorse, and he has been told that it will not hurt.
      do: Hold the patient
      roll: athletics
      success: It is over in a moment, and he is given a sticker.
      failure: '{hero} holds on all the way down the high street and twice round $site, waving a giant toothbrush.'
      pay: Buy a new one
      paid: There is a choice of pink or blue. You feel that she would like the pink.
    items:
      yard-long-toothbrush: {about: Medium bristle., quest: yes}
