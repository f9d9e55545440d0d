# What the GM's screen draws on when asked for an idea.
first_names: Agnes, Alby, Barnaby, Bertha, Bram, Clem, Constance, Cuthbert, Dilys, Dunstan, Edda, Elric, Fenna, Gideon,
  Griselda, Hob, Hester, Ivo, Isolde, Jory, Juniper, Kesh, Lettice, Ludo, Mabel, Merrick, Nell, Obed, Ottoline, Perrin,
  Quill, Rafferty, Rosamund, Sabra, Sunil, Tabitha, Tobin, Ulla, Vesper, Wilf, Winnow, Yusra, Zeb, Amara, Kofi, Mei
last_names: Appleyard, Barleycorn, Blackthorn, Candlewick, Crumb, Dimble, Drizzle, Fairweather, Fenwhistle, Gallop,
  Gravel, Halfpenny, Hobnail, Inkpen, Jackdaw, Kettle, Larkspur, Mudge, Nettlebed, Oddfellow, Pickering, Quince,
  Rookwood, Saltmarsh, Tallow, Thistle, Underhay, Vetch, Wagstaff, Yarrow, the Elder, the Unlucky, of Nowhere Much
callings:
  - a ferry keeper who is afraid of water
  - a retired dragon-slayer with a bad knee
  - a tax collector, hopelessly lost
  - a nine-year-old who runs the inn
  - a pedlar of slightly used maps
  - a knight in borrowed armour
  - a beekeeper who tells the bees everything
  - a gravedigger with a lovely singing voice
  - a witch on holiday
  - a goblin who is studying law
  - a ghost who has not been told
  - a cook on the run from a banquet
  - a shepherd with one very important sheep
  - a spy, and not a good one
  - a troll who builds bridges to have somewhere to live
  - the heir to the throne, working as a rat-catcher
manners:
  - Whispers everything except secrets.
  - Is always eating, and never offers.
  - Agrees with whoever spoke last.
  - Calls everyone Captain.
  - Keeps glancing at the sky.
  - Answers the question before last.
  - Laughs when frightened, and is laughing now.
  - Writes down everything that you say.
  - Cannot stop tidying.
  - Is very tall, and sorry about it.
  - Bargains over everything, even good morning.
  - Has a proverb for each occasion, always slightly wrong.
wants:
  - to get a letter back before it is read
  - to be taken seriously, just once
  - an escort past the place where it happened
  - to pay off a debt that falls due at sunset
  - to find a sister who went looking for adventure
  - someone else to take the blame
  - to be rid of a gift that keeps coming back
  - to win tomorrow's contest, by any means
  - to join the party
  - to keep the party here until midnight
  - the truth about what is in the well
  - a night's sleep without that noise
  - to apologise to a giant
  - to see the sea
complications:
  - Someone who knows one of the heroes arrives, and calls them by another name.
  - The way you came in is no longer there.
  - Another band of heroes is after the same thing, and they have matching cloaks.
  - Water starts coming in. It is already over your boots.
  - The thing you came for is alive, and has opinions.
  - A child has followed you, and will not go home.
  - The enemy's leader asks for a truce. Something worse is coming.
  - Every light turns blue, and then goes out.
  - A bell begins to count down from twelve.
  - Something in a hero's pack has hatched.
  - The floor gives a long creak, and tilts.
  - Your guide has gone, and has left a note that says only "Sorry".
  - An official arrives to say that you need a permit for this.
  - It works far too well.
  - You are mistaken for the entertainment, and the audience is seated.
  - A fog rolls in. When it lifts, there is one more of you than before.
traps:
  - {text: The flagstone sinks an inch. Then the whole floor swings down like a lid., what: Leap clear, skill: acrobatics, damage: 2}
  - {text: 'A row of stone frogs open their mouths, and the air is full of needles.', what: Duck the needles, skill: acrobatics, effect: poisoned}
  - {text: The ceiling clears its throat and starts to come down., what: Hold it up, skill: athletics, damage: 2}
  - {text: 'The pattern on the carpet begins to turn, slowly, and it is hard to look away.', what: Remember who you are, skill: lore, effect: paralysed}
  - {text: 'A portrait screams "THIEVES!" and waits to hear what you have to say for yourselves.', what: Talk your way out, skill: trickery, effect: rattled}
  - {text: The stairs fold flat. It is a long way to the bottom., what: Hang on, skill: athletics, damage: 1}
  - {text: 'There is a smell of almonds, and the candle flames lean away from the wall.', what: Find the vent in time, skill: notice, effect: poisoned}
  - {text: A log the size of a cow swings out of the dark., what: Dive under it, skill: acrobatics, damage: 3}
  - {text: 'The door handle takes hold of your hand, and gears begin to wind it in.', what: Jam the gears, skill: tinkering, damage: 1}
  - {text: 'The puffballs underfoot swell up, all together, like a choir taking a breath.', what: Know where not to tread, skill: wilds, effect: paralysed}
puzzles:
  - {question: 'I wear a hat of fire, and the longer I work the shorter I stand.', answer: A candle, hint: It weeps while it works.}
  - {question: 'I copy all you do by day, and never get it wrong. I lie down when you stand, and in the evening I grow long.', answer: Your shadow, hint: It hides at noon.}
  - {question: 'I live in the hills and have never spoken first, but I always have the last word.', answer: An echo, hint: 'Say hello, and wait.'}
  - {question: 'Three levers are marked DAWN, DUSK and NOON. Above them is written: "Live one day, backwards."', answer: 'Dusk, noon, dawn', hint: Which comes last in a day?}
  - {question: 'A stone cook holds out an empty pot. The plinth says: "Fill me to the brim, and make me no heavier."', answer: 'Light, or anything else that weighs nothing', hint: It is rather dark in the pot.}
  - {question: 'Four statues bow in turn: the first once, the second twice, the third four times, the fourth eight. Then they all look at you.', answer: Bow sixteen times, hint: Each is twice as polite as the last.}
  - {question: 'The door has no lock, no handle and no hinges on this side. A small sign says: "Manners."', answer: 'Knock, or say please', hint: What would your grandmother tell you to do?}
  - {question: 'I carry my house and I leave a road of silver, but I have never been rich and never been late, for nobody expects me.', answer: A snail, hint: Look in the cabbages.}
  - {question: 'I build without hands a net without knots, and I fish where there is no water.', answer: A spider, hint: Count the legs.}
  - {question: 'In the mirror the room is just the same, except that the reflected door stands open.', answer: 'Walk through it backwards, watching the mirror', hint: It is only shut when you look at it.}
trinkets:
  - {name: tin whistle, about: Only dogs and ghosts can hear it.}
  - {name: left boot, about: It always points to the right one.}
  - {name: jar of thunder, about: 'Loud, once.'}
  - {name: brass key, about: 'It is warm, and warmer near its door.'}
  - {name: invitation, about: To a coronation that has not been announced.}
  - {name: wooden duck, about: It quacks when anyone nearby tells a lie about ducks.}
  - {name: map of this room, about: There is an X on it.}
  - {name: everlasting biscuit, about: 'Nobody has managed to bite it, so far.'}
  - {name: stick of blue chalk, about: What it writes can be read only by friends.}
  - {name: small portrait, about: 'Of one of the heroes, much older, wearing a crown.'}
