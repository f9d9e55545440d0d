heir:
  pick:
    title: [The Rightful King, Kindly Sign Here, A Tax on Hats]
    villain: [King Egbert the First, King Rollo the Rightful, King Cuthbert the Sudden]
  about: A man with a paper says that he owns $town, and has taken away all the doors until it pays.
  truth: >
    $Villain was a turnip weigher whom nobody noticed, until he found an old charter with his family's name on it. He
    has set up court in $site, and his bailiffs have seized every door in $town for back taxes. The torn-off end of
    the charter shows that the title is King of the Turnip Fair, a post that the town would love to see filled.
  hook_title: Come In, Everybody Does
  hook: >
    You would knock at the reeve's house in $town, but there is nothing to knock on. There is not a door in the place.
    A sheep is coming down her stairs.

    "Bailiffs," says the reeve, over the draught. "It seems that we have a king, and owe him three hundred years of
    tax. $Villain, he calls himself. Until last month he weighed turnips here, or so I am told. I can't picture him.
    Get our doors back before the frost."
  ask:
    do: Is he really the king?
    text: >
      "He has a charter. It says 'shall be King of', and then it's torn. He was very quick to roll it up. I should
      like to see the other piece."
  advance:
    do: Ask for something on account
    success: '"Help yourself," she says. "The strongroom''s open."'
    failure: '"The sheep has eaten the petty cash," she says.'
  signs:
    - A green front door has been propped by the way, with a label on it. There is still a note for the milkman.
    - A new sign says ROYAL ROAD. KNEEL WHERE POSSIBLE.
    - A fanfare sounds ahead. It is being done with a comb and paper.
  gossip: $Villain's crown is a jelly mould, and two sizes too big. One tap on top and he can't see a thing.
  study:
    way: Try the door marked ROYAL ARCHIVE, which is only leaning there
    name: The Royal Archive
    text: >
      The archive is a trunk, in $nook. It holds a set of turnip scales, lovingly oiled, and thirty years of birthday
      cards, all in the same handwriting as the name inside. A mouse has built a nest in the corner, out of something
      yellow.
    look:
      do: Coax the mouse off its nest
      roll: wilds
      success: The mouse settles for a bit of cheese. {hero} smooths out a strip of old parchment.
      failure: The mouse stands on its rights.
  ransack: >
    The trunk goes over, scales and all, with a clang like the end of the world. The mouse walks out, leaving a strip
    of old parchment.
  secret: >
    It is the end of the charter. "...the Turnip Fair, and shall ride in front on a cart, and everyone shall wave to
    him and know his name."
  meeting: >
    Two hundred doors have been built into a sort of palace, like a house of cards. In it sits $villain, a man whom
    you keep forgetting even as you look at him. "You may approach," he says. "Over here. No, here."
  ready: '"We were told of your coming," he adds. "We have put on Our armour." It is made of letter boxes.'
  why:
    do: What do you want with all these doors?
    text: >
      "Thirty years I said good morning at them. Do you know what they called me? 'Is the turnip man not here?' While
      I was there." He grips his sceptre. "Well, they're talking about me now."
  appeal:
    do: Show him the end of the charter
    success: >
      "In front?" he says. "On a cart?" He reads the last four words several times. "I don't really want the doors,
      you know. They keep falling on me."
    failure: Unluckily, {hero} begins by getting his name wrong.
  trick:
    do: Go round the back and knock
    roll: trickery
    success: He cannot help it. He gets up and tries five doors, and the sixth falls on him.
    failure: '"We are not at home," he calls.'
  attack: Declare a republic
  onset_title: The Revolution
  onset: >
    "Treason!" cries $villain, delighted. Nobody has ever thought him worth it before. He takes up a sceptre with a
    four-pound weight on the end.
  backing: His bailiffs look up from their inventory, and put a price on your boots.
  escort: bailiff
  stake:
    title: The doors
    trick: pulls a door out from the bottom
    says: '{who} tugs at one of the lower doors, and the whole palace sways.'
    full: It all comes down, with two hundred slams.
    later: A good many of the doors are now stable doors. The carpenter gets half your pay.
  weakness:
    do: Tap the top of his crown
    roll: AGI
    success: It goes down to his chin with a plop. He walks into the west wing, and it comes down on him.
    failure: '{hero} loses track of which one he is.'
  surge:
    text: The palace gives a creak. All round you, doors begin to slam, mostly downwards.
    to: party
    damage: 1
  setback_title: The Dungeon
  setback: >
    The dungeon is four doors leaning together, with you inside. Through a keyhole you can see $villain rehearsing his
    victory speech, directly beneath the great gate of the tithe barn. Everything here is holding up everything else.
  gamble:
    do: Pick the right door, and push
    roll: INT notice
    success: It goes round the whole palace, clack, clack, clack, and ends with the barn.
    failure: It is marked PULL. You are banished, with a certificate.
  beaten: >
    A cat flap lifts in the wreckage, and $villain looks out of it. "I abdicate," he says. "I don't suppose that
    anyone will notice."
  mercy:
    do: Ask his name, and use it
    text: It is Norman. You say it several times on the way home, and each time he looks round in wonder.
  justice:
    do: Sentence him to hang every door
    text: He says that he will need someone to hold the screws.
  home: >
    All evening $town rings with the sound of people going indoors. Some go out again, just to slam them. The sheep is
    asked to leave.
  reward: The reeve pays you in private, because she can. One thing is left over that fits no door in town.
  prize: spare-key
  amends: >
    Read to the end, his charter makes him King of the Turnip Fair, and that autumn $town holds its first in three
    hundred years. The king rides in front, on a cart. Everybody waves, and hardly anyone has to be reminded.
  sentence: >
    It takes him until midwinter, and he is given tea at every house. By the end they all know him. They call him the
    door man, but it is a start.
  defeat: >
    $town has taken to curtains. It pays its tax in turnips, and gets a receipt, and still nobody can remember who
    from.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      damage: 2
      about: It is hard to keep your mind on him.
      attacks: [swings his sceptre at, knights, drops a door on]
      plans:
        - shows: is drawing up a writ against {target}
          broken: '{who} cannot remember his own name, to sign it.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
        - strike
    bailiff:
      dl: 3
      hp: 2
      coward: yes
      about: Paid by the hour.
      attacks: [serves a writ on, tries to confiscate, shoulders]
      plans:
        - strike
        - shows: is putting a price on {target}
          broken: '{who} runs out of tickets.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
  items:
    spare-key:
      about: It nearly fits everything. Advantage on tinkering rolls.
      price: 20
      skill: tinkering
