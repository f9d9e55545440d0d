# What solo play draws on. A row names another table as {table}, and `|` divides it into parts.
# {hero}, {thread} and {character} come from the tale. {stranger} makes someone up, whose {calling} it is.
# A table that a player can roll with two real dice has 36 rows, or a number that goes into 36.

# Title | what happens | the first thread | a clock | what happens when it is full
opening:
  - >-
    The Wrong Funeral | {hero} came in out of the rain for the sandwiches, and has just heard the name on the coffin.
    It is {hero}. In the front pew {stranger}, {calling}, turns round, goes white, and makes for the side door. The
    coffin knocks twice. | Find out who is being buried under {hero}'s name | The will is read | You are dead in law,
    and all you own is someone else's
  - >-
    Low Tide, and Still Going | The sea went out at dawn and has not come back. Where the harbour was, a paved road
    runs down among the weed, and someone has lit its lamps. On the quay {stranger}, {calling}, presses a wet key on
    {hero}. "I only borrowed it," they say. | Return the key to the door at the end of the sea road | The sea comes
    back | All of it, at once
  - >-
    A Parcel for {hero} | It is the size of a loaf, it is warm, and the label says DO NOT LET IT HATCH INDOORS.
    It was brought by {stranger}, {calling}, who is already climbing out of the window. Downstairs, several people in
    armour are asking for you by name. | Get the egg back to its mother | The egg hatches | It is hungry, and it thinks
    you are its parent
  - >-
    The Inn Has Moved | {hero} went to bed in a market town. This morning the window shows pine tops, going past at a
    steady walk. In the kitchen {stranger}, {calling}, is holding the crockery on the shelves. "It does this when it
    is frightened," they say. | Learn what the inn is running from | It catches up | Whatever frightens a building is
    at the door
  - >-
    Guilty, Apparently | The judge is a heron, the jury is asleep, and {hero} has been found guilty of stealing next
    spring. Your lawyer is {stranger}, {calling}, who has won you a few days to put it back. Outside it has begun to
    snow, in a pointed sort of way. | Find out who really stole the spring | Winter digs in | The ice closes the roads,
    and the bailiffs come on skates
  - >-
    The Bell Under the Hill | Every night a bell rings under the hill, and every morning one more villager has
    forgotten their own name. The last who can read the register is {stranger}, {calling}. They are halfway through
    hiring {hero} when they stop, and ask who you were talking to. | Silence the bell, and bring the names home | The
    bell tolls on | It rings for {hero}
  - >-
    One Careful Owner | {hero} has won a castle at cards, and the loser wept with relief. Here it is: four towers, one
    roof, and a light in the cellar. At the gate waits {stranger}, {calling}, with the keys and a list. "The siege is
    on Friday," they say. "It usually is." | Find out what everyone wants from the cellar | Friday | The army arrives,
    with ladders
  - >-
    Half a Map | A dying man gives {hero} half a map, feels better, and asks for it back. Before you can answer, an
    arrow pins his hat to the wall. Across the street {stranger}, {calling}, holds up the other half and mouths the
    word "run". | Reach the cross on the map before anyone else | The rivals close in | They get there first, and wake
    it up
  - >-
    The Giant's Last Request | A giant has lain down across the only road, and says that she will not be getting up.
    She wants to hear a certain song once more. All she recalls is that it had a goat in it. Beside her ear sits
    {stranger}, {calling}, who has tried four hundred songs and is hoarse. | Find the giant's song | The giant turns to
    stone | The valley is shut for good, with the river inside
  - >-
    Your Shadow Gives Notice | It has left a note on the pillow: it has had a better offer. By noon half the town is
    casting nothing, and the dogs will not stop barking. In the square {stranger}, {calling}, has three shadows and is
    trying to look casual. One of them waves to {hero}. | Find out who is hiring shadows, and what for | The dark of
    the moon | The shadows stop needing anyone
  - >-
    The Lighthouse, Far Inland | It was not in the barley yesterday. Its lamp sweeps the fields, and wherever the beam
    falls you can hear gulls. Its door is held open by {stranger}, {calling}. "Thank goodness," they say to {hero}.
    "Are you the relief? There is a ship coming." | Find out what sails over dry land, and steer it off | The ship
    draws near | It runs aground on the village
  - >-
    Monarch for a Week | {hero} picked a hat out of a hedge, and now everyone is kneeling. The chancellor is
    {stranger}, {calling}, who explains the duties: wave, open the fair, and on the last day go up the mountain. Asked
    about coming down again, they offer you a cake. | Learn what happened to the last six monarchs | The fair runs its
    course | The procession sets off, with you at the front

# Title | what is there
place:
  - The Drowned Library | The lower shelves are for readers who can hold their breath. A lamp is moving about down there.
  - The Toll Bridge | There has been no river for a century. The toll has gone up twice, and today it is not money.
  - The Night Market | It sells things that people have lost. On the second stall is something of {hero}'s.
  - The Orchard of Keys | They ripen in autumn. One tree has been stripped, and the ladder is still rocking.
  - A Giant's Boot | Three families live in it. They have all stopped talking, and are listening to the ground.
  - The Last Inn | It stands just before the Very Last Inn, and the two are at war. You have been seen going in.
  - The Salt Stairs | Nine hundred steps go down, licked smooth. Something is licking the ones further on.
  - The Mill That Runs Backwards | Flour goes in and wheat comes out. Last night the miller fell in, and he is now six.
  - The Battlefield Museum | Both armies still turn up, being dead and having nothing else on. Today they are on one side.
  - The Hanging Village | It is slung under a cliff on ropes. Someone has been at the ropes with a very small saw.
  - The Glass Marsh | The reeds chime when anything moves. They are chiming in a line, towards you.
  - A Wizard's Tower, To Let | The agent will not come in. The kettle is warm, and {thing} lies on the mat.
  - The Ferry | The far bank is different each crossing. The other passenger has been aboard for years.
  - The Goblin Post Office | Every letter is read, corrected and sent somewhere more interesting. There is one for {hero}.
  - The Bone Garden | Somebody has trained roses up a dragon's ribs. The skull has been freshly dusted.
  - The Crossroads | The signpost has five arms and there are four roads. Fresh footprints follow the fifth.
  - The Bathhouse | No weapons, no armour and no quarrels, by ancient law. In the steam sits {character}.
  - The Mine That Sings | The miners left when it learnt their names. It has started on a new verse.
  - A Wedding, Paused | The cake is grey with dust and the guests are still standing. One chair is empty, and it is your size.
  - The Rookery Court | The birds try cases that people would not. They fall silent, and shuffle to make room in the dock.
  - The Sunken Chapel | Only the belfry is above the turf. Smoke rises from it, and a smell of frying.
  - The Wreck in the Treetops | The crew have kept up the watches. They ask, politely, whether the tide is turning.
  - The Border | It is a chalk line, and two old guards move it when the other is asleep. Both are tied up.
  - The Ice House | Things are kept here until they are wanted. One block holds a person-shaped hole and a puddle.
  - The Maze, Under Repair | Half the hedges are down. The monster sits on a barrow, with a flask and a grievance.
  - The Observatory | The great telescope points straight down. The astronomer's last note says "It blinked."
  - The Charcoal Burners' Camp | Six bowls, six spoons and five burners, none of whom will look at the wood.
  - The Street of Small Gods | There is a god of lost buttons and a god of nearly sneezing. One shrine has been burgled.
  - The Sewers Royal | They are grander than the palace, and better run. You are asked if you have an appointment.
  - The Standing Stones | There were nine when you arrived. There are ten now, and one is out of breath.
  - The Travelling Theatre | Tonight's play is about {thread}. You are being played by someone taller.
  - The Beekeeper's Fort | The walls are wax and the garrison is in a mood. Their queen has been taken.
  - The Dry Well | It grants wishes, but it is years behind. Someone's has just come through.
  - The Prison with the Door Off | The prisoners will not leave. They say it is safer, and ask you to keep your voice down.
  - The Pass | A cairn stands here for each traveller who turned back. The newest has {character}'s name on it.
  - A Cottage, Too Nice | The fire is lit, the table is laid, and the slippers fit. The door has no handle on this side.

# For a scene that goes as expected.
detail:
  - It is just as you pictured it, except for the smell of burnt sugar.
  - You are in good time, for once. Nobody has noticed you yet.
  - The way in is open, and somebody has wiped their feet.
  - It has come on to rain, the thin kind that gets into a boot.
  - A cat has got here first, and watches to see how you will do.
  - Someone has left {thing} where you could not miss it.
  - It is quieter than it should be. A bell is ringing a long way off.
  - There is a good place to hide here, and it has been used lately.
  - The light is going. You have perhaps an hour of it.
  - A child is sitting on a wall, and has seen everything.
  - There are two ways out, and one of them is undignified.
  - Something is cooking. You remember how long it has been.
  - Everyone here is busy, and takes you for the help.
  - A notice has been nailed up, and then mostly torn down.
  - The mud is full of tracks. One set goes in and does not come out.
  - It is smaller than the stories said, and better guarded.
  - A dog decides that it is with you now.
  - For a moment the sun comes out, and it is really rather beautiful.

alteration:
  - But {character} has got here first, and is not pleased to be seen.
  - But whoever you wanted has just left, in a hurry and in one shoe.
  - But it has been ransacked. They missed {thing}.
  - But there is a festival on, and masks are compulsory.
  - But the way is guarded by {stranger}, {calling}, who has been told to expect someone like you.
  - But you are mistaken for somebody important, who is late.
  - But it is on fire. Only a little, so far.
  - But the water is ankle deep, and was not a minute ago.
  - But everyone is asleep, right where they stood.
  - But there is a queue, and the person in front wants the same thing.
  - But your face is on a poster here. The reward is insulting.
  - But it is under new management, and the management has tusks.
  - But they know about {thread}, and have got it badly wrong.
  - But you have been followed. Whoever it is has a cough.
  - But what you came for is being auctioned, now.
  - But a fog has come in, and voices carry oddly.
  - But two sides are about to come to blows, and each thinks you are the other's.
  - But it is all much too easy, and someone is smiling.
  - But there is a price at the door, and it is {thing}.
  - But {character} is here in disguise, and begs you with their eyes to say nothing.
  - But the floor is not to be trusted.
  - But somebody has been here already, claiming to be {hero}.
  - But it is the one day of the year when nobody here may tell the truth.
  - But there is help you did not look for, from {stranger}, {calling}.

# Title | what happens
interruption:
  - Stand and Deliver | A tree falls across the way, and then another behind you. These people have practised.
  - A Friend in a Ditch | It is {character}, hurt, muddy and an hour ahead of whatever did it.
  - The Ground Gives Way | You land on something soft, in a room that somebody went to great trouble to bury.
  - Under Arrest | The warrant is in order, and is signed by {character}. The charge is left blank, for convenience.
  - A Better Offer | A carriage stops. Inside is {stranger}, {calling}, who will pay well if you forget about {thread}.
  - The Storm | It comes from nowhere and seems to be aiming. The only shelter has somebody in it.
  - Stop, Thief | Something small and quick has {hero}'s most useful possession, and knows the rooftops.
  - The Stampede | Deer, hares, wolves and one bishop go past, all together. None of them looks back.
  - A Message, Late | A pigeon falls at your feet. The note is about {thread}, and says "Whatever you do, do not"
  - An Old Debt | Here is {stranger}, {calling}, with a paper that {hero} signed on a very good evening long ago.
  - The Wrong Road | You have passed that tree three times. This time it clears its throat.
  - A Cry for Help | It comes from well off your way, and is either a child or something that has studied one.
  - The Challenge | A knight bars the path. It is nothing personal; they need one more for the set.
  - A Change of Sides | Round the bend, {character} is shaking hands with exactly the wrong person.
  - The Hunt | Horns sound, and a fox in a waistcoat thrusts {thing} into your arms and keeps running.
  - It Gets Worse | A rider brings news of {thread}. What you took for the problem was only the lid.
  - The Baby | It is in a basket, in the road, with a sword. A great many people are looking for one or the other.
  - Something Large Wakes | The hill that you were crossing opens an eye.

person:
  - "{stranger}, {calling}. {manner} Wants {want}."

trouble:
  - Someone has been listening, and is now running.
  - The way back is no longer there.
  - Here comes {character}, at the worst moment, with a question.
  - The light goes out, and there is one more person breathing than before.
  - An alarm goes off. It is a goose.
  - What you were told about {thread} was a lie, and the liar is nearby.
  - Something of {hero}'s has been swapped for {thing}.
  - The guards change early, and the new ones are keen.
  - A crowd is gathering, and somebody has brought a rope.
  - The roof begins to let in small, meaningful trickles of dust.
  - Somebody harmless has wandered right into the middle of it.
  - Word comes that {character} has been taken.
  - Whatever lives here has come home.
  - A rival turns up with better equipment.
  - The thing that you need is in two pieces, going in two directions.
  - You are recognised, loudly and with affection.
  - The weather turns, and takes the path with it.
  - It works, and will not stop working.
  - A promise of {hero}'s falls due, now.
  - There is a second, larger one.
  - Somebody here is not who they were an hour ago.
  - The door locks. From the other side comes an apology.
  - You can save the evidence or the witness.
  - An official arrives to inspect everything.
  - The water is rising, and things are swimming in it.
  - It turns out that {character} has told them everything, meaning well.
  - The animals have all left.
  - A curse takes hold. It is minor, and it rhymes.
  - The bridge will bear one more crossing.
  - Someone offers to help, and cannot be stopped.
  - What you are standing on is sacred, and the service is starting.
  - The enemy wants to surrender, to you, and needs feeding.
  - The map is of somewhere else.
  - You are not the first to be sent. Here is what is left of the luggage.
  - The price has doubled, and another buyer is on the stairs.
  - That was the only one, and it was holding something shut.

discovery:
  - A letter about {thread}, in the handwriting of {character}.
  - Under a loose stone, {thing}.
  - A door, papered over, and warm to the touch.
  - Footprints that start in the middle of the floor.
  - A list of names. All are crossed out but {hero} and {character}.
  - A short cut, with one drawback, which is asleep.
  - A witness, hiding in a barrel and prepared to stay there.
  - A portrait, two hundred years old, of {character}.
  - The very thing that you need for {thread}, with a price tag on it.
  - The enemy's lunch, and under it the enemy's plans.
  - A safe place to sleep, left ready by someone who knew you would come.
  - A model of this very spot, with a tiny you in it, facing the other way.
  - The weak point. Someone has helpfully chalked a ring round it.
  - A diary whose last entry is tomorrow's.
  - A cage, bent open from outside.
  - The notes of the last person to attempt {thread}. They got further than you.
  - A purse of coins, each with {character}'s head on it.
  - In the ashes of a fire, quite unharmed, {thing}.

rumour:
  - They say that {character} {gossip}.
  - Everyone knows that {character} {gossip}. Everyone may be wrong.
  - A carter swears that {character} {gossip}, and will show you for the price of a drink.
  - The children have a skipping rhyme about {thread}. The last verse is new.
  - They say that the last person to meddle with {thread} came back as a very thoughtful pig.
  - Someone is paying in old gold for {thing}, and asks no questions.
  - They say that {thread} will come to nothing without {thing}.
  - It is going round that {hero} {gossip}.
  - The one to ask about {thread} is {stranger}, {calling}.

gossip:
  - has died twice already
  - owes money to something at the bottom of a lake
  - is two smaller people
  - goes out at midnight with a spade and comes back with a different spade
  - is the rightful heir, and is terrified that someone will find out
  - has been seen in two towns on one night
  - keeps a room that nobody may dust
  - sold their reflection and bought a better one
  - knows the way in, having built it
  - is in love with the enemy
  - has not eaten since the comet
  - started all this, by accident, with a wish

motive:
  - They want {want}, and think that you are in the way.
  - They want {want}, and would trade a secret for it.
  - They are afraid of {character}, with reason.
  - They are stalling until somebody else arrives.
  - They did it, and are desperate to be asked.
  - They are protecting someone who does not deserve it.
  - They have been paid to hinder you, but not very much.
  - They need {thread} to go wrong, and are sorry about it.
  - They are bound by a promise, and hope that you will spot the loophole.
  - They think that {hero} is somebody else, and are being brave about it.
  - They only want to go home, and home has moved.
  - They mean exactly what they say. It has never yet been believed.
  - They lost {thing}, and will be ruined if it is known.
  - They want to come with you.
  - They have hated {character} since a prize for marrows.
  - They are hungry, and everything else is manners.
  - They are testing you, on behalf of something older.
  - They have no idea what is going on, and are bluffing beautifully.

want:
  - to be forgiven, without having to say what for
  - one good night's sleep
  - to get their brother out of a painting
  - to be taken seriously, just once
  - "{thing}, and no questions"
  - to see {character} made a fool of
  - an escort through somewhere that they will not name yet
  - their old job back
  - to be somewhere else by Tuesday
  - a witness for a duel
  - to give back something that they stole
  - to know how {thread} turns out, having bet on it
  - somebody to taste this
  - to break a curse that they have grown rather fond of
  - a letter carried to {character}, unread
  - to die gloriously, though not today
  - a name for the baby
  - to find out who keeps mending their roof

# What happens | the thread that it opens
errand:
  - You are begged by {stranger}, {calling}, to get back {thing} from a troll who uses it as a pillow. | Get {thing} back from the troll
  - Nobody has seen {character} since the lamps were lit, and their boots are still here. | Find out where {character} went without boots
  - A village will pay to have its ghost put back. The new one is no good. | Bring the village its old ghost
  - You are left {thing} in a will, on condition that you take it to the sea. | Carry {thing} to the sea
  - A dragon wants a go-between. It has written some poetry. | Deliver the dragon's poem, and survive the reply
  - You learn that {character} is to hang for something that {hero} did. | Clear {character}'s name
  - The wells have started giving soup. It was popular at first. | Trace the soup to its source
  - A map falls out of a book. It shows the way to {thing}, and the ink is wet. | Follow the wet map
  - Somebody is going about doing good in {hero}'s name, and running up bills. | Catch the false {hero}
  - A prisoner, {stranger}, {calling}, must be out by the new moon, and does not want to be. | Break {stranger} out of prison
  - The river has been stolen. There is a ransom note, and some embarrassed fish. | Get the river back
  - Two families will go to war unless a certain sheep is found. | Find the sheep, and stop the war
  - A star has come down in the marsh, and is asking for directions. | Get the star home
  - You are warned that {character} has hired an assassin, and cannot remember whom for. | Call off {character}'s assassin
  - A door has appeared in a field. Every day it is open a little wider. | Shut the door in the field
  - The king's double has run away, and so has the king. | Find the king, or failing that the double
  - A witch has lost her temper. It is the size of a calf and was last seen heading north. | Catch the witch's temper
  - The dead of the parish have sent a petition about the noise from below. | Find out what is under the graveyard

words:
  - "{verb}, and {theme}"

verb: [borrow, betray, mend, smuggle, bury, imitate, outgrow, summon, forgive, swap, guard, unravel, inherit, flee, feed,
  wake, forge, bargain, follow, drown, crown, forget, divide, shelter, boast, trap, return, spoil, confess, climb,
  haunt, rescue, postpone, kindle, measure, abandon]

theme: [a debt, the tide, a twin, hunger, a threshold, an oath, rust, a feast, the moon, a mask, roots, a wager, smoke,
  an heir, a song, teeth, the law, a ladder, winter, a name, gold, an old wound, a mirror, the road, bees, a grudge,
  a lantern, home, a cage, luck, a beast, silence, a letter, the deep, pride, a second chance]

# For a roll that fails.
price:
  - It makes a noise, and something stops chewing to listen.
  - It takes far longer than you had.
  - You could still manage it, by leaving something behind.
  - You were seen, and {character} will hear of it.
  - Something breaks that was not yours.
  - You end up somewhere else, and lower.
  - It half works, and that is the dangerous half.
  - You will need help, and the only help is {stranger}, {calling}.
  - That way is shut for good. There is another, which is worse.
  - You leave a trail that a child could follow.
  - Someone takes offence, quietly, for later.
  - You are stuck, in a position that will be hard to explain.
  - You learn something about {thread} that you would rather not have.
  - They are on their guard now.
  - You could still manage it, by making a promise that you will regret.
  - Someone else gets the blame, and knows it.
  - You get the wrong one, and do not notice yet.
  - Your dignity. There were witnesses, and one is a minstrel.

quarrel:
  - This is about {thread}. Somebody wants it stopped.
  - You are standing between the enemy and lunch.
  - There is a token on the enemy that you last saw on {character}.
  - You have been mistaken for someone much worse.
  - The enemy is running from something, and you are in the way.
  - The enemy is guarding {thing}.
  - This is their home, and you did not knock.
  - It is a distraction. For what?
  - The enemy has a prisoner, {stranger}, {calling}, who shouts advice.
  - The ground is narrow here, and the drop is long.
  - The enemy is under a spell, and looks as surprised as you.
  - It is a matter of honour, though nobody will say whose.

thing:
  - a key made of ice
  - a left glove that points
  - a jar with a small storm in it
  - a crown for a very small head
  - a compass that shows the way you came
  - a tooth as long as your arm
  - a candle that burns downwards
  - an undated invitation to a coronation
  - a spoon that detects lies, by bending
  - a bottled echo
  - a doll that looks like {hero}
  - a bell with its tongue tied
  - a seed that ticks
  - a ring that is always warm
  - a page torn from the law
  - a stuffed owl that takes notes
  - a coin with two tails
  - a pair of spectacles for seeing yesterday

# These are added to the callings and manners in inspiration.yaml.
calling:
  - a bishop's former food-taster
  - a highwayman who cannot ride
  - a mapmaker with a grudge against the north
  - a professional mourner on a day off
  - a smuggler of rare cheeses
  - a prophet who is only right about small things
  - a locksmith, locked out
  - a duchess travelling as her own maid
  - an apprentice whose wizard is now a hat
  - a pirate, retired to a pond
  - a dentist to monsters
  - a hermit who misses people dreadfully
  - a herald with stage fright
  - a werewolf's long-suffering tailor
  - a midwife who has seen it all
  - a very short giant
  - a poisoner who has gone into jam
  - a scarecrow, recently promoted
  - a bell-ringer who shouts
  - an inspector of curses

manner:
  - Sniffs each of you, and makes a note.
  - Is carrying a ladder, and will not put it down.
  - Apologises to furniture.
  - Counts your party, and keeps getting one too many.
  - Laughs a moment too early.
  - Is soaking wet, and does not mention it.
  - Speaks only to the shortest person present.
  - Has clearly been crying, and blames onions.
