# Anyone here may be the thief, so nothing in `text` or `motive` may give it away, or touch on any clue.
# `alibi` is for one who is wrongly accused, and the lines after it are for the thief.

suspect:
  colonel:
    called: Colonel, Blunder
    whereabouts: '"Nine o''clock? Holding a position, sir! Can''t say where! Military secret!"'
    shrug: '"Never heard of it!" he roars. "Is it on our side?"'
    name: Colonel Blunder
    he: he
    his: his
    who: who shouts
    text: >
      The Colonel is in his room, refighting a battle with the soap and the toothbrushes. "Come in!" he roars. "Mind
      the cavalry! I suppose I'm a suspect? Good! Never been left out of anything yet!"
    things:
      soap, toothbrushes, battle: The soap is winning. It did at the time.
      medal, medals: He has one medal, for attendance.
    motive: '"Fine thing! Look well on a mantelpiece! Mine''s got nothing on it but a clock, and that''s my sister''s!"'
    press:
      do: Order him to report
      roll: intimidation
      success: He is at attention before he knows it.
      failure: He gives his name, rank and hat size, for an hour.
    alibi: >
      The Colonel goes purple. "I was under the table!" he says. "I don't like the dark! There!" The cook confirms it.
      He was holding her ankle.
    accused: '"Preposterous!" says the Colonel, quite quietly.'
    onset: The Colonel seizes the toasting fork. It is the first time that he has ever been near the front.
    fighting:
      attacks: [charges, outflanks, bawls at]
      plans:
        - shows: is sounding the charge at {target}
          broken: '{who} sounds the retreat by mistake, and obeys it.'
          when: attack
          target: enemy
          damage: 1
        - strike
    confession: >
      "Forty years a soldier," he says, "and never captured a thing. Not a flag. Not a bun. I wanted to see what it
      was like."
    mercy: Let him surrender, with full honours
    amends: >
      The Colonel is put in charge of the tombola at $town, where he captures something nearly every week. He has had
      to get a longer mantelpiece.
    sentence: >
      The Colonel gets thirty days, and tunnels out on the twenty-ninth. He says that it was the best campaign of his
      life.
  duchess:
    called: Duchess
    whereabouts: '"Tell them that at nine we were where we were."'
    shrug: '"Tell them that we do not know about that. We have people to know about that."'
    name: the Duchess of Much
    he: she
    his: her
    who: who does not speak to people
    text: >
      The Duchess receives you sitting up in bed, in a tiara. "Tell them that they may stand there," she says to her
      hot water bottle. "Tell them that we have never been questioned, and are curious to see it done."
    things:
      tiara: Close to, some of the diamonds are wine gums.
      bottle, bed: It has a coronet on it. It is the only servant that she has brought.
    motive: >
      "Tell them that we had several like it, at the castle. When we had the castle. Tell them not to write that
      down."
    press:
      do: Address yourself to the hot water bottle
      roll: persuasion
      success: At last somebody knows how to behave. She unbends by nearly an inch.
      failure: '{hero} calls it "Your Warmth", which is only for bishops. You are left to stand.'
    alibi: >
      "We were in the kitchen," says the Duchess, in a terrible voice, "putting the bread rolls in our bag." She opens
      it. There is no room for anything else.
    accused: '"Tell them," says the Duchess, and for once cannot think what.'
    onset: The Duchess rises. Nine hundred years of hitting peasants rise with her.
    fighting:
      attacks: [cuts dead, swings a hot water bottle at, looks down her nose at]
      plans:
        - shows: is raising her eyeglass at {target}
          broken: '{who} has it the wrong way round, and you are too far off to snub.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
        - strike
    confession: >
      "The roof fell in," she says, straight to you, "and then the floor. I have been living in the gatepost. I
      thought that it might fetch the price of a bucket."
    mercy: Suggest that she might try a job
    amends: >
      The Duchess now shows people round her own ruins, and is so rude to them that they come back with friends. She
      has bought a roof, and a bucket for old times' sake.
    sentence: The Duchess gets three months, in a castle. It is dry, there are staff, and she has asked to stay on.
  conjuror:
    called: Alfonso, conjuror
    whereabouts: '"Where was I? Ah, where indeed? No, really, it was dark."'
    shrug: '"Is THIS your answer?" he says. It is the four of clubs.'
    name: the Great Alfonso
    he: he
    his: his
    who: a conjuror
    text: >
      The Great Alfonso opens the door, and a dove falls out of his sleeve, asleep. "Pick a card," he says. "No, not
      that one. No. Look, it's the one sticking out." His rabbit is reading the small advertisements.
    things:
      rabbit, dove: The rabbit has ringed one that says PETTING ZOO.
      card, cards: They are all the four of clubs, and he still gets it wrong.
    motive: '"Just the right size for vanishing," he says wistfully. "Not that I could. I once sawed a lady in one."'
    press:
      do: Be amazed by a trick
      roll: trickery
      success: '{hero} gasps. He has never had a gasp, and would tell you anything.'
      failure: '{hero} gasps too early, and he starts again from the beginning, fourteen times.'
    alibi: >
      Alfonso hangs his head, and pulls back his cuffs. He has been handcuffed to his own braces since a quarter to
      nine, and was hoping that nobody would notice.
    accused: Alfonso throws down a smoke pellet. When it clears, he is a foot to the left.
    onset: The Great Alfonso shoots his cuffs, and knives come out. He looks as surprised as anybody.
    fighting:
      attacks: [saws at, flicks the four of clubs at, pulls a brick from the ear of]
      plans:
        - shows: has a trick cabinet for {target}
          broken: '{who} is shut in it himself, briefly.'
          target: enemy
          effect: frozen
        - strike
    confession: >
      "I only waved at it," he says, "in the dark, for practice. And it WENT. It was up my sleeve. Thirty years, and
      the one time it works I can't tell anyone."
    mercy: Give him a round of applause
    amends: >
      The posters now say AS SEEN BY THE POLICE, and he is sold out for months. It has never worked again, but the
      rabbit has agreed to stay.
    sentence: >
      Alfonso gets sixty days, and announces that no prison can hold him. He is let out on the sixtieth, and takes a
      bow.
  novelist:
    called: Miss Dagger, Prunella
    whereabouts: '"At nine I was alone, with no witnesses. I always am. It is so much more interesting."'
    shrug: '"That will turn out to be a red herring," she says kindly.'
    name: Miss Prunella Dagger
    he: she
    his: her
    who: who writes detective stories
    text: >
      Miss Dagger is lying on her floor, with a paper knife under her arm, seeing how it looks. "Don't step on the
      blood, it's my shawl," she says. "Are you the detectives? Oh dear. I should have made you taller."
    things:
      knife, shawl: She has killed forty-one people with that knife, and opened a few letters.
      books, stories: Death Takes a Bath, Death Gets Out Again, and Death Looks for the Towel.
    motive: '"A perfect thing to have stolen. I said so at dinner. I said how I should do it, too, with diagrams."'
    press:
      do: Point out a mistake in her last book
      roll: lore
      success: She is so anxious to change the subject that she becomes helpful.
      failure: It was not a mistake, and she takes you through the railway timetable to prove it.
    alibi: >
      "I was behind the curtain, reading the end of somebody else's," says Miss Dagger, scarlet. "I always look. I can
      never guess." Her bookmark bears her out.
    accused: '"Oh, well done," says Miss Dagger. "But it''s far too early. There has to be a fight."'
    onset: >
      Miss Dagger knows two hundred ways to do it with things found in an ordinary hall, and she is looking round the
      hall.
    fighting:
      attacks: [tries chapter nine on, swings a blunt instrument at, plants a red herring on]
      plans:
        - shows: has thought of a twist for {target}
          broken: '{who} remembers that she has used it before.'
          when: attack
          target: enemy
          damage: 1
        - strike
    confession: >
      "A critic said that it could not be done," she says. "In the dark, in forty seconds. He called it far-fetched. I
      was going to post it to him."
    mercy: Offer to write to the critic yourselves
    amends: >
      The critic apologises, in very small type. You are all in her next book, where you are taller, and are poisoned
      in chapter two.
    sentence: >
      Miss Dagger gets three months with no callers and no telephone, and writes four books. Other authors have begun
      stealing things.
  vicar:
    called: Mr Meek, Reverend, vicar
    whereabouts: '"At nine? I expect that I was in the way."'
    shrug: '"I am afraid that I don''t know. I am so sorry. Ought I to?"'
    name: the Reverend Mr Meek
    he: he
    his: his
    who: who apologises
    text: >
      Mr Meek is sitting on the edge of his bed, so as not to wear it out. "I am so sorry," he says. "Is it about the
      crime? I do hope that it wasn't me. One so easily gives offence."
    things:
      bed: He has been sleeping beside it, in case somebody else should want it.
      sermon, table: Sunday's sermon is on the table. It begins, "I may be wrong."
    motive: '"I am afraid that I coveted it a little, during the soup. I have been meaning to have a word with myself."'
    press:
      do: Assure him that it is no trouble
      roll: persuasion
      success: He believes you, very nearly.
      failure: He apologises for making you say so, and you apologise, and it is an hour before anybody can stop.
    alibi: >
      "I am so sorry," says Mr Meek, "but I was holding the door for somebody. From nine until ten past. It turned out
      to be a coat." The boot boy saw him.
    accused: >
      "I am so sorry," says Mr Meek, and then an odd look comes over him. "No. Do you know, I don't believe I am."
    onset: Mr Meek takes off his glasses. He has been turning the other cheek for fifty years, and has run out.
    fighting:
      attacks: [smites, throws a hassock at, begs the pardon of and then kicks]
      plans:
        - shows: is starting a sermon
          broken: '{who} loses his place, and has to go back to "Firstly."'
          target: all enemies
          damage: 1
        - strike
    confession: >
      "I have preached against wickedness every Sunday," he says, "and it came to me that I had no idea what I was
      talking about. It was lovely. I ran on the stairs."
    mercy: Forgive him, since he knows how it goes
    amends: His next sermon begins, "Now, when I was a criminal," and they have to put chairs in the porch.
    sentence: >
      Mr Meek gets a fortnight, and comes out with a tattoo of a lamb. Nobody in $town has been late for church since.
  explorer:
    called: Dame Freda, Farthing, explorer
    whereabouts: '"At nine I was some way north of the soup."'
    shrug: '"Not on any map of mine," she says.'
    name: Dame Freda Farthing
    he: she
    his: her
    who: the explorer
    text: >
      Dame Freda has pitched a tent on her bed, and is boiling the water from the jug. "Found this room on Tuesday,"
      she says. "I'm calling it Fredaland. The natives bring towels."
    things:
      tent, jug: There is a flag on top of the wardrobe. She lost two porters getting it there.
      map, maps: It shows the landing, and then HERE BE BATHROOM, with a question mark.
    motive: >
      "Remarkable specimen. Where I go, if you see a thing like that, you simply take it and say that you discovered
      it."
    press:
      do: Swap travellers' tales
      roll: wilds
      success: '{hero} shows her a leech bite. She shows you a better one, and is your friend for life.'
      failure: She tells you about the Upper Wumba, in real time.
    alibi: >
      Dame Freda mutters something. Asked to speak up, she says that she was lost. She had gone to look for the dining
      room, and the maid found her in the airing cupboard at ten.
    accused: Dame Freda stands perfectly still. It works with rhinoceroses.
    onset: Dame Freda once stunned a crocodile with a tin of sardines, and she has still got the tin.
    fighting:
      attacks: [plants a flag in, hacks a path through, swings a sardine tin at]
      plans:
        - shows: is digging a pit for {target}
          broken: '{who} discovers the cellar.'
          target: enemy
          effect: frozen
        - strike
    confession: >
      "The Society expects something every year," she says, "and I have never actually found abroad. I get as far as
      places like this. I was going to say that it came from a temple."
    mercy: Show her which way abroad is
    amends: >
      You put her on the right road, with a label on. She has since discovered France, and is very excited about it.
    sentence: >
      Dame Freda is given six weeks, and the warders show her the way to meals. Her book, Across Cell Nine, wins a
      medal.
  doctor:
    called: Doctor, Grimble
    whereabouts: '"At nine I was resting. It is what I should advise."'
    shrug: '"How long have you been having these questions?"'
    name: Doctor Grimble
    he: he
    his: his
    who: who thinks that you look ill
    text: >
      Doctor Grimble has your tongue out before you have said a word. "Hm," he says. "How long have you had those
      ears? Well, ask your questions. I should not start any long ones."
    things:
      bag: It holds a saw, a smaller saw, and a lollipop for afterwards.
      jar, leeches: His leeches are called Faith, Hope and Nigel.
    motive: '"Unhealthy, all that excitement over one object. I remember thinking that it ought to be removed."'
    press:
      do: Describe an interesting symptom
      roll: lore
      success: He has only ever read about it, and becomes quite chatty.
      failure: '{hero} is put to bed with a mustard plaster, and has to escape.'
    alibi: >
      "I had fainted," says the Doctor stiffly. "I cut my finger on the bread." Three people remember stepping over
      him.
    accused: The Doctor takes his own pulse, and does not like it.
    onset: Doctor Grimble warms his hands. "This," he says, "is going to hurt quite a lot."
    fighting:
      attacks: [tests the reflexes of, throws a leech at, puts something very cold on]
      plans:
        - shows: has bad news for {target}
          broken: '{who} cannot read his own writing.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
        - strike
    confession: >
      "Everybody here is so WELL," he says. "I have not had a patient since March. I thought that a nasty shock might
      bring somebody on."
    mercy: Let him see to your bruises
    amends: >
      He has never had so many bruises to play with, and hums. He now follows adventurers about with a cart, and is
      making a fortune.
    sentence: The Doctor gets two months in a damp gaol, where everybody has a cough. He has never been happier.
  prodigy:
    called: Timothy, boy
    whereabouts: '"I shan''t tell you where I was. Ask me again, though."'
    shrug: '"Why?" he says. You explain. "Why?" he says.'
    name: Little Lord Timothy
    he: he
    his: his
    who: who is nine
    text: >
      Lord Timothy is travelling alone, as his governess has had to go and lie down in Switzerland. He is playing
      chess against himself, and cheating. "You may have five minutes," he says. "I go to bed when I like."
    things:
      chess: Black has three queens, and White has a catapult.
      suit, collar: He wears a velvet suit with a lace collar. It would turn anybody to crime.
    motive: >
      "I asked if I could hold it, and was told that I might when I was older. I am older now. That was at seven
      o'clock."
    press:
      do: Catch him cheating
      roll: notice
      success: Nobody has ever dared. He looks at {hero} with something like love.
      failure: '{hero} loses four games, and a boot.'
    alibi: >
      His lip wobbles. "I was upstairs, saying goodnight to Mr Flopsy," he says. Mr Flopsy is produced, and has
      clearly been said goodnight to. Everybody looks at you as if you were worms.
    accused: '"I am only a little boy," says Lord Timothy, and looks round to see how it is going down.'
    onset: Lord Timothy has been expelled from four schools, and one of them is no longer there.
    fighting:
      attacks: [kicks the shin of, catapults, screams until it hurts at]
      plans:
        - shows: is drawing breath for a tantrum
          broken: '{who} is ignored, and does not know what to do.'
          target: all enemies
          damage: 1
        - strike
    confession: >
      "When things are stolen, people come and ask you where you were," he says, to his shoes. "Nobody ever asks where I was."
    mercy: Ask him where he was, and what he did all day
    amends: >
      It takes two hours, and you listen to all of it. He writes every week now, and is going to be a detective, which
      is thought to be the safest place for him.
    sentence: >
      The constable sends him to bed at seven, with no argument. He is so astonished that he goes, and has been a good
      deal nicer since.
