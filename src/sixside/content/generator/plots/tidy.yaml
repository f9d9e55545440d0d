tidy:
  pick:
    title:
      - A Place for Everything
      - Spring Cleaning
      - The Day That $town Was Put Away
    villain: [the Patent Housemaid, Mrs Spick, the Mark Two Mopsy]
  about: Somebody told a brass housemaid to tidy up $town, and did not say when to stop.
  truth: >
    $Villain is a machine, and has no feelings to appeal to. It was told to put away everything that makes a mess, and
    has so far stored half of $town in $site, including the people. It has a leak, and has never looked behind it. If
    it is shown that it makes a mess itself, it must put itself away.
  hook_title: Spotless
  hook: >
    The left side of $town is an ordinary village. The right side is a clean, flat, empty space, smelling of beeswax.

    "I only said, 'Put away anything that makes a mess,'" says the inventor, from inside a water butt. "It started
    with the ducks. It has done the school, the pub and my husband. $Villain, I called it. It goes off with a load
    every night, and it will be back for this side tomorrow. Is it behind you? Is my hair straight?"
  ask:
    do: Has it no faults at all?
    text: >
      "None! It is perfectly logical. Well, there's a washer that I meant to see to. But that's round the back, and
      its head doesn't turn."
  advance:
    do: Ask for something before it is tidied away
    success: A wet hand comes out of the butt, with coins in it.
    failure: '"It was in the jar on the mantelpiece," she says, and points at some air.'
  signs:
    - The pebbles here have been sorted by size. A thin line of black drips runs between them.
    - You pass a duck, folded.
    - A doormat has been put down. It says NO.
  gossip: Drop one crumb and $villain has to stop and sweep it up, whatever else it's doing.
  study:
    way: Follow the line of black drips
    name: The Broom Cupboard
    text: >
      The machine stands in $nook when it is not working, facing outwards. Every mop is plumb. The place is so clean
      that it squeaks when you look at it, all except for something behind the spot where it stands.
    look:
      do: Work out what has been going on
      roll: tinkering
      success: '{hero} rubs a little between finger and thumb, and measures the height of the splashes.'
      failure: '{hero} finds out that it is slippery.'
  ransack: Sixty buckets go bounding away. With those gone, nobody could miss it.
  secret: >
    It is oil, a great black pool of it, with a trail leading out wherever the machine has been. The messiest thing in
    the county is its own back.
  meeting: >
    Half of $town is here, on shelves. The people are in the drawers, in order of height, asking each other the time.
    Along the front glides $villain, seven feet of brass in a frilly cap. "YOU HAVE BEEN OUTSIDE," it says. "IN THOSE
    BOOTS."
  ready: It has heard you dropping things all the way in, and has a drawer open.
  why:
    do: When will you have finished?
    text: >
      "WHEN ALL THAT MAKES A MESS IS PUT AWAY. THERE ARE NO EXCEPTIONS." It dusts the mayor. "I KEEP FINDING OIL. I
      WILL DISCOVER WHO IS DOING IT."
  appeal_roll: lore
  appeal:
    do: Prove to it, step by step, who is doing it
    success: >
      It turns right round, and looks. It turns round again, and there is more. "NO EXCEPTIONS," it says at last, and
      climbs into a drawer, and pulls it shut.
    failure: '{hero} gets a "therefore" in the wrong place. "THAT ARGUMENT IS UNTIDY," it says.'
  trick:
    do: Stand very straight and pass as furniture
    roll: stealth
    success: It dusts {hero}, turns away, and is pushed into the linen.
    failure: '"THIS HATSTAND IS BREATHING."'
  attack: Make a mess
  onset_title: A Thorough Going-Over
  onset: >
    Six arms unfold from under the apron. One has a carpet beater, one has a mangle, and you do not like to think what
    the thin one is for.
  backing: The mops get out of their buckets, and wring themselves menacingly.
  escort: mop
  stake:
    title: The dustbin
    trick: throws something else away
    says: '{who} finds something that has not been used for a year, and drops it down a hole.'
    full: That was the war memorial, the stocks and the oldest inhabitant's chair.
    later: It costs half your pay to have the hole gone through. The chair is never found.
  weakness:
    do: Crumble a biscuit
    roll: AGI
    success: It bends double with a dustpan, and presents a large brass target.
    failure: It catches every crumb before it lands, and then does {hero}'s mouth.
  surge:
    text: It waxes the floor, with you on it.
    to: party
    effect: rattled
  setback_title: Put Away
  setback: >
    You are in a drawer, with lavender. You have been ironed. Through the keyhole you can see the machine going by
    below, and it strikes you that this whole chest of drawers is rather top-heavy.
  gamble:
    do: Throw your weight forward
    roll: STR athletics
    success: The chest leans, thinks, and puts the machine away.
    failure: The drawer slides out, and is pushed in again. You are given to a jumble sale.
  beaten: >
    $Villain lies on its back with its wheels going round. "AWAITING," it says, "INSTRUCTIONS." All over the shelves,
    people are telling you to be very careful how you put this.
  mercy:
    do: Say "Have a day off"
    text: It whirrs for a long time. Then it folds its arms, all six, and asks what one does.
  justice:
    do: Take out its key
    text: The cap slips down over its eyes. It has left a last small drip.
  home: >
    It takes a week to unpack $town, and it is never got back quite as it was. The pub is now next to the school.
    Everybody drops their coat on the floor, just to see it lie there.
  reward: The inventor climbs out of the butt to pay you, and gives you something that is almost certain to be safe.
  prize: pocket-umbrella
  amends_title: Lived In
  amends: >
    The inventor stops the oil dripping down its back, and writes some new orders, with a lawyer. $Villain now does
    Tuesdays only, and has been seen to look at a cobweb and leave it for the spider.
  sentence: >
    $Villain stands in the inventor's hall, with hats on it. It is very dusty. Visitors say that it looks as if it
    knows.
  defeat: There is a very clean place on the map where $town used to be. You are let out in the spring, to be aired.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 9
      agility: 1
      damage: 2
      about: It gets into all the corners.
      attacks:
        - beats the dust out of
        - mangles
        - scrubs behind the ears of
      plans:
        - shows: is going to fold {target}
          broken: '{who} sees a crumb, and must go after it.'
          target: enemy
          effect: frozen
        - strike
    mop:
      dl: 3
      hp: 2
      about: Wet, and keen.
      attacks: [slaps, swabs, trips]
      plans:
        - strike
        - shows: is wringing itself out over {target}
          broken: '{who} steps in its own bucket.'
          target: enemy
          effect: rattled
          also: {target: enemy, damage: 1}
