# People who have seen the villain go by. They fit any theme.
folk:
  mapmaker:
    way: Go towards someone saying "That can't be right"
    name: The Mapmaker
    text: >
      A woman is sitting on the $ground, entirely surrounded by one sheet of paper. "Philippa Furlong, Royal Survey,"
      she says. "I have been mapping this place for six years, and I am not lost. It is the way out that is lost."
    again: '"You were here before," says Philippa, and marks you on the map.'
    note: Philippa is brisk, and will never admit to a mistake.
    chat:
      do: May we see the map?
      text: It is beautiful. It has sea serpents in the corners, and a small figure marked ME in six different places.
    coax:
      do: Find a tactful way to turn her map the right way up
      roll: persuasion
      success: >
        She looks at it for a long moment. "As I thought," she says. "Here is something for your trouble, from my
        notes. $Gossip"
      failure: '"North," she says coldly, "is a matter of opinion."'
    favour:
      do: Hold the end of her tape measure
      text: >
        She lets go of her end without warning, and it is the springy kind. "Ninety feet," she says. "Thank you. Now,
        a note from my margin. $Gossip"
    price: {to: party, damage: 1}

  henchman:
    way: Follow a smell of toasted cheese
    name: On His Break
    text: >
      A goblin in a badge that says HENCHMAN is toasting cheese on a dagger. "I'd have to stop you," he says, "only
      I'm on my break. I've been on it since Thursday. Nobody's said anything."
    again: '"Still on it," says the goblin.'
    note: His name is Nobbs. He was hired by the week, and has not been paid.
    chat:
      do: What is the job like?
      text: >
        "It said travel and prospects. I've been to the end of this $path." He turns the cheese. "And you buy your own
        badge."
    coax:
      do: Tell him that he deserves better
      roll: persuasion
      success: '"I DO," says the goblin. "Right. You never heard this. $Gossip"'
      failure: '"That''s what they said at the last place, and then they fell in a volcano."'
    favour:
      do: Pay him his back wages
      text: He bites each coin, and then eats one. "Lovely. $Gossip"
    price: {pay: 4}

  knight:
    way: Head for a rusty squeak
    name: Sir Bevis, Resting
    text: >
      A knight is standing in the $path with his sword raised. "Good day," he says. "I came on the same errand as
      yourselves, but it was damp, and I have seized up. Would one of you scratch my nose?"
    again: Sir Bevis is where you left him, naturally. A spider has started on his elbow.
    note: He is perfectly cheerful. His squire went for oil some time ago.
    chat:
      do: Whereabouts does it itch?
      text: '"Left a bit. Oh, bless you. It has been like that since the weekend."'
    coax:
      do: Free his visor, so that he can talk properly
      roll: tinkering
      success: It goes up with a shriek. "Ah! Now, I did my research, and you may as well have it. $Gossip"
      failure: It shuts altogether. He says something long and helpful, like a bee in a tin.
    favour:
      do: Hammer his joints loose
      text: >
        It sounds like a smithy, and must carry a long way. "Capital!" he says, lowering his arm. "One good turn.
        $Gossip"
    noise: alarm

  toad:
    way: Go towards a deep, slow voice
    name: Not a Prince
    text: >
      A toad the size of a loaf is sitting on an upturned bucket. "Before you start," he says, "I am not a prince. I
      am a toad. I have been kissed by fourteen people this year, and I am thinking of moving."
    again: '"Still a toad," says the toad.'
    note: He is vain about being an ordinary toad, and hears everything.
    chat:
      do: What is it like, being a toad?
      text: >
        He blinks, one eye at a time. "Nobody has ever asked. It is damp, and there is a great deal of sitting. I
        can't recommend it too highly."
    coax:
      do: Admire his warts, knowledgeably
      roll: wilds
      success: >
        "You noticed the double one." He swells. "I'll tell you what I heard from under this bucket. $Gossip"
      failure: '"That," he says, "is my eye."'
    favour:
      do: Catch him some lunch
      text: It is hornets that he fancies. "Mm," he says, while you dab yourselves. "Spicy. Well, then. $Gossip"
    price: {to: party, damage: 1}

  tea-lady:
    way: Follow the rattle of a trolley
    name: The Trolley
    text: >
      Round the corner comes a small woman pushing a tea urn. "Mind your backs," she says. "I do all the lairs.
      Heroes, is it? You'll be wanting a bun. They never eat before they go in, and then they wonder."
    again: The tea lady is wiping down the urn. "Forgotten something, my ducks?"
    note: Mrs Dunnock does not take sides, but she does love to talk.
    chat:
      do: How is trade?
      text: >
        "Mustn't grumble. I had a lich last week who wanted it with lemon. I said, it'll go straight through you."
    coax:
      do: Swap scandal with her
      roll: trickery
      success: >
        {hero} makes up something shocking about a bishop. "NO," she says. "Well, I'm not one to talk, but. $Gossip"
      failure: '"I do the bishop on Mondays," she says, "and he never."'
    favour:
      do: Buy a round of buns
      text: She leans in with the change. "$Gossip But you didn't get it from me."
    price: {pay: 3, to: party, heal: 1}

  oracle:
    way: Go towards a smell of incense
    name: The Oracle of Yesterday
    text: >
      A veiled figure sits over a smoking bowl. "I knew that you would come," she says, "as soon as you had. I see the
      past. It is much more accurate."
    again: '"You have been away," the oracle intones, "and come back."'
    note: She is never wrong, and seldom of any use.
    chat:
      do: What did we have for breakfast?
      text: She shudders, and her eyes roll up. "Not enough," she says. It is uncanny.
    coax:
      do: Put exactly the right question
      roll: lore
      success: '{hero} asks what the last people wished that they had known. The smoke turns green. "$Gossip"'
      failure: '"You have just," she says, "wasted a question."'
    favour:
      do: Cross her palm
      text: '"You have been generous," she reveals. Then, in an ordinary voice, "$Gossip"'
    price: {pay: 4}

  child:
    way: Follow a line of chalk arrows
    name: Somebody's Little Sister
    text: >
      A girl of about seven is sitting on a ledge, eating an apple. She has a saucepan on her head. "I'm Dot," she
      says. "I followed you from $town, and then I got bored and went in front. You're very slow."
    again: '"Aren''t you done YET?" says Dot.'
    note: >
      Dot is in no danger whatever. She has already been all the way in and back, and will get home before the party
      does.
    chat:
      do: Does your mother know that you are here?
      text: '"She said to go and play somewhere else." Dot looks about. "This is somewhere else."'
    coax:
      do: Bet that she has not found out anything
      roll: trickery
      success: '"Have SO. $Gossip So there."'
      failure: '"That''s what you do to babies," says Dot.'
    favour:
      do: Let her have a go with a weapon
      text: It is over quite quickly, and you can still walk. "That was good," she says. "$Gossip"
    price: {to: party, damage: 1}

  skull:
    way: Go towards somebody whistling badly
    name: Yorrin
    text: >
      A skull has been left on a ledge, facing the wall. "Hello?" it says. "Is that people? I don't like to be a
      nuisance, but I have been looking at this bit for ninety years."
    again: '"Is that people again?" says the skull. "Twice in one century!"'
    note: He was a tax collector, and is making up for it by being nice. He has had nothing to do but listen.
    chat:
      do: Shall we turn you round?
      text: It takes two fingers. "Oh, my," he says. "Oh, there's a whole other side. Look at that puddle!"
    coax:
      do: Tell him ninety years of news
      roll: lore
      success: He is thrilled to hear who won. "Now here's one for you. $Gossip"
      failure: '{hero} gets the kings in the wrong order, and he is too upset to go on.'
    favour:
      do: Join him in a song
      text: He knows one, and it has a chorus that can be heard for miles. "Grand," he says. "Now, listen. $Gossip"
    noise: alarm

  painter:
    way: Follow some drips of blue paint
    name: The Official Portrait
    text: >
      A thin man is scraping at a canvas taller than he is. "Twenty sittings," he says. "And then $villain says that
      it is not like. Of course it is like! That is what is wrong with it!"
    again: The painter has painted the nose out again.
    note: Anatole has studied the villain closely, and is dying to be asked his opinion.
    chat:
      do: We think that it is very fine
      text: '"It is upside down," he says. But he is pleased.'
    coax:
      do: Spot what he has hidden in the picture
      roll: notice
      success: '"You SAW it! A painter notices things. $Gossip"'
      failure: '"That is a smudge," he says. "That is my thumb."'
    favour:
      do: Buy a small sketch
      text: He weeps on your sleeve. It is his first sale. "I will tell you a thing. $Gossip"
    price: {pay: 4}

  salesman:
    way: Go towards a cheery "Good morning!"
    name: A Word About Insurance
    text: >
      A gnome in a clean collar has set up a folding desk. "Going in to see $villain? Splendid. Have you thought about
      what would happen to your boots, if the worst occurred? Pargeter, of Pargeter and Doom."
    again: '"Had a think?" says Mr Pargeter.'
    note: He has assessed every risk in the place, and it is all in his folder.
    chat:
      do: What does the policy cover?
      text: >
        "Everything but injury, loss, magic, and things that happen." He beams. "We have never had a complaint that
        was covered."
    coax:
      do: Read his folder upside down
      roll: notice
      success: It is under RISKS, in a neat round hand. "$Gossip"
      failure: It says, "Customer is trying to read folder."
    favour:
      do: Take out the smallest policy
      text: He blots it. "And now that we have an interest in your survival. $Gossip"
    price: {pay: 5}

  mother:
    way: Follow the click of knitting needles
    name: An Old Friend of the Family
    text: >
      A very old lady is knitting in a bath chair, miles from anywhere that a bath chair could get to. "I used to look
      after $villain," she says. "I've come to say that I am not angry. I am working up to it."
    again: The old lady has turned the heel.
    note: Nurse Pinny is a hundred and something, or a thousand. She remembers everything.
    chat:
      do: What sort of child was that?
      text: '"Sticky," she says. "But not bad. They''re none of them bad. They get overtired."'
    coax:
      do: Promise to be firm but fair
      roll: persuasion
      success: She looks at you over her glasses, and then at your fingernails. "Very well. $Gossip"
      failure: '"Don''t mumble," she says. "And stand up straight."'
    favour:
      do: Hold her wool
      text: It takes an hour, and she raps anyone who droops. "There. $Gossip"
    price: {to: party, damage: 1, minutes: 60}

  bard:
    way: Head for the sound of a lute being tuned
    name: The Ballad So Far
    text: >
      A young man with a lute falls into step with you. "Don't mind me. I'm doing the ballad. I have got you down as
      dying bravely in verse forty, but I can change it if something else rhymes."
    again: '"They came, they went, they came again," sings the bard. "It needs work."'
    note: Lark has been following both sides about, so as to have the winner covered.
    chat:
      do: Sing us what you have
      text: It is mostly about your hair. One of you has been left out, or merged with a horse.
    coax:
      do: Find him a rhyme for "$town"
      roll: lore
      success: He kisses {hero} on both cheeks. "Have this. It wouldn't scan. $Gossip"
      failure: '"That''s just the same word," he says, "but sadder."'
    favour:
      do: Pose for the battle cry
      text: >
        He has you do it three times, louder each time. "Marvellous. Here's a bit from the other side's ballad.
        $Gossip"
    noise: alarm
