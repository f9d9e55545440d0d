garden:
  pick:
    title:
      - Best in Show
      - The Marrow That Drank a River
      - Second Prize
    villain: [Lady Hortensia Mulch, Miss Araminta Dibber, Widow Trellis]
  about: Every well in $town has run dry, and something with leaves is to blame.
  truth: >
    $Villain has come second in the marrow class for nineteen years. She is growing a monster in $site, and its roots
    are drinking all the water in $town. Her rival, Mr Pugh, enters only because it is the one day of the year when
    she speaks to him. He says so inside the seed packet that he sent her, which she took for an insult.
  hook_title: Dry
  hook: >
    They lower the bucket for you at $town, to show you. It comes up with a green tendril in it, which looks round,
    drinks the reeve's tea, and goes back down.

    "It's a marrow," says old Mr Pugh, who has nineteen gold rosettes on his hat and does not look happy about them.
    "$Villain is growing it somewhere, for the show. It's had the wells and the millpond, and it's started on the
    beer. You'll have to stop her. Only don't be rough."
  ask:
    do: Why is she so set on winning?
    text: >
      "She's come second to me a good deal." He turns the hat round. "I sent her some of my own seed this year, with a
      bit of a note inside the packet. I don't think she can have opened it."
  advance:
    do: Say that it will be thirsty work
    success: He gives you last year's prize money. It is still in the envelope.
    failure: He gives you a dry pebble to suck.
  signs:
    - A root as thick as your leg runs alongside the way. If you listen, you can hear it swallowing.
    - You pass a leaf that would roof a cottage. It turns to watch you go.
    - The air is warm and damp. Someone ahead is crooning, "Who's Mummy's big strong boy?"
  gossip: Shout 'Slug!' and $villain will turn her back on anything. She'd do it to a charging bull.
  study:
    way: Follow a wheelbarrow track
    name: The Potting Shed
    text: >
      $Villain keeps her tools in $nook. Nineteen blue rosettes are nailed up in a row, each through the heart. A
      dartboard has been made out of a seed packet, marked "From E. Pugh".
    look:
      do: Get the packet down in one piece
      roll: tinkering
      success: '{hero} draws out the darts one by one. There is something in it besides seeds.'
      failure: '{hero} steps back for a better look, on to the rake.'
  ransack: Two hundred flowerpots go over, one after another. The packet falls, and spills a note.
  secret: >
    "Dear Madam, I do not even like marrow. I only enter because you come over afterwards to shout at me, and it is
    the best part of my year. Would you care to come to tea?"
  meeting: >
    Most of the space is marrow. It rises like a green whale, gurgling. On a ladder against its side stands $villain,
    in gardening gloves, polishing it. "Shut the gate," she says. "He feels the cold."
  ready: The roots have told her all about you, and she has the shears ready.
  why:
    do: Is a rosette worth all this?
    text: >
      "Nineteen years! And he just stands there, going pink, and never says a word, and I have to go over and do all
      the talking." She polishes harder. "I think of nothing but that man."
  appeal:
    do: Read her Mr Pugh's note
    success: >
      She comes down the ladder one rung at a time. "The silly old fool," she says. "NINETEEN YEARS." She has gone as
      red as a radish. She takes the shears, and cuts the stalk herself.
    failure: '"Pugh!" she cries, at the first word. "So he sent you!"'
  trick:
    do: Claim to be the judges, come early
    roll: trickery
    success: She curtsies, forgetting about the ladder.
    failure: '"Then where," she says, "is your tape measure?"'
  attack: Start weeding
  onset_title: Pruning
  onset: $Villain slides down the ladder and snaps her shears twice. "You," she says, "are greenfly."
  backing: Tendrils uncoil from under the leaves, and feel their way towards you.
  escort: tendril
  stake:
    title: The last drop
    trick: opens the tap a bit further
    says: '{who} turns up the hose, and the marrow creaks.'
    full: The marrow swallows the duck pond. You hear the ducks go in.
    later: The ducks have been got out, but they are not the same, and their holiday takes half your pay.
  weakness:
    do: Point at the marrow and shout "Slug!"
    roll: CHA
    success: She whirls round with a scream, and treads on her own hoe.
    failure: '"In this salt?" she says. "I think not."'
  surge:
    text: Somebody punctures the marrow. The millpond comes out sideways, with a duck in it.
    to: party
    damage: 1
    enemy_effect: distracted
  setback_title: Compost
  setback: >
    You wake up to your necks in something warm. $Villain is under the marrow's great curve, tucking in its straw. All
    that keeps it from rolling is one wooden wedge, and one of you has an arm free.
  gamble:
    do: Throw a flowerpot at the wedge
    roll: AGI acrobatics
    success: The marrow turns over in its sleep.
    failure: It is a good shot, for somebody planted. You are thinned out next morning.
  beaten: >
    The stalk has snapped, and water is running away down every root. $Villain lies on her back in the straw. "He
    would have been forty feet by Saturday," she says.
  mercy:
    do: Help her get it to the show anyway
    text: It takes rollers, and every horse for miles. She walks beside it with a damp cloth.
  justice:
    do: Report her to the show committee
    text: She would have preferred the dungeons, and says so.
  home: >
    The wells of $town fill with a noise like a long burp. The mill turns, the ducks get up off the mud, and everyone
    has a bath whether it is time or not.
  reward: The town pays you, and Mr Pugh slips you a bottle of what he puts on his own.
  prize: pughs-tonic
  amends: >
    The marrow takes first prize, and is afterwards made into a village hall. $Villain is seen going in to tea at Mr
    Pugh's. The shouting can be heard until quite late, and he has never looked so well.
  sentence: >
    $Villain is barred from vegetables for five years. She takes up roses. Mr Pugh, who has never grown a rose in his
    life, has sent for a catalogue.
  defeat: >
    $town has moved into the marrow, where there is at least plenty to drink. It came second. Mr Pugh's was a better
    shape.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      damage: 2
      habit: weakest
      about: She always pulls up the weakest first.
      attacks: [snips at, swings a watering can at, dibs]
      plans:
        - shows: means to prune {target} hard
          broken: '{who} steps on her own rake.'
          when: attack
          target: enemy
          damage: 1
        - strike
    tendril:
      dl: 2
      hp: 2
      agility: 0
      about: It has noticed that people are mostly water.
      attacks: [coils round, whips at, sips at]
      plans:
        - strike
        - shows: is feeling for the ankle of {target}
          broken: '{who} ties itself in a bow.'
          target: enemy
          effect: frozen
  items:
    pughs-tonic:
      name: bottle of Pugh's tonic
      about: Restores 5 HP and ends every bad effect.
      price: 20
      heals: 5
      cures: yes
