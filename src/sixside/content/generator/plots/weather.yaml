weather:
  pick:
    title: [The Wettest Wedding, Forty Days of Drizzle, Rain Stops Play]
    villain: [Mother Mizzle, Granny Squall, Old Nan Pelter]
  about: It has rained on $town for forty days, and on nowhere else. The wedding is on Saturday.
  truth: >
    $Villain, a weather-witch, has given $town fine days for every wedding in fifty years. This time she got no
    invitation, so she has tethered a cloud over the place and gone off to sulk in $site. The invitation was sent. She
    has been using it, unopened, to level her table.
  hook_title: Wet
  hook: >
    The rain begins exactly at the sign that says $town. You can stand with one arm in it. Overhead sits a single
    black cloud, and from the cloud a long string runs away over the fields.

    "Forty days," says the bride's father, who is interviewing you from a rowing boat. "The cake has dissolved twice.
    It's $villain on the other end of that string, and I will pay anyone who can make her let go by Saturday."
  ask:
    do: What did you do to upset her?
    text: >
      "Nothing! We even asked her to the wedding. Gold edges, it had, and stiff as a board." He bails for a while.
      "She never answered."
  advance:
    do: Ask for a little towards dry socks
    success: He wrings out his purse, and some of what comes out is money.
    failure: '"It''s all in the cellar," he says. "You are welcome to dive."'
  signs:
    - The cloud's string passes overhead, humming. Someone has pegged a pair of grey stockings to it.
    - A very small cloud goes by at knee height, raining on a beetle.
    - Thunder mutters, not far ahead. It sounds like "after all I've done".
  gossip: >
    $Villain keeps her lightning in her umbrella, and it only works shut. Get it open and she's just a cross old
    woman.
  study:
    way: Look into the smell of wet wool
    name: A Table for One
    text: >
      $Villain has been living in $nook. There is a kettle, a shelf of bottled breezes, and a rickety table that
      somehow does not wobble. On a peg hangs a brand new hat, with cherries.
    look:
      do: Find out why the table does not wobble
      roll: notice
      success: '{hero} gets down to floor level, and draws something out from under the short leg.'
      failure: '{hero} nudges a bottle, and spends some time inside a small gale.'
  ransack: All the breezes get loose, howling, and the table goes over. Something was wedged under its leg.
  secret: >
    It is a stiff envelope with gold edges, and it has never been opened. Held up to the light, it says GUEST OF
    HONOUR.
  meeting: >
    In the middle of it all sits $villain, with the string tied to her big toe and a black umbrella across her knees.
    "If you've come about the weather," she says, "it's set in."
  ready: She has heard you coming, and has a thunderclap warming on the hob.
  why:
    do: Why are you raining on them?
    text: >
      "Fifty years of sunshine I've laid on for their weddings. Do you know what sunshine weighs? And not so much as a
      card." She sniffs. "I'd bought a hat."
  appeal:
    do: Hand her the envelope
    success: >
      She reads it twice. "I thought it was a bill," she says, in a small voice. Then, in her usual one, "Saturday?
      And you let me sit here?" She unties her toe.
    failure: '"Been going through my things, have you?" She puts it in her apron, unread, and stands up.'
  trick:
    do: Creep round and tickle the toe
    roll: stealth
    success: She shrieks, kicks, and is hoisted upside down by her own cloud.
    failure: It is the wrong toe. She looks at {hero} over her spectacles.
  attack: Go for the string
  onset_title: Outlook Stormy
  onset: $Villain points the umbrella. Your hair stands up, and everything begins to taste of pennies.
  backing: Sleet whirls out of her shopping bag, giggling, and grows arms and legs.
  escort: frost-sprite
  stake:
    title: The cloud
    trick: gives the string a tug
    says: '{who} jerks the string, and far away the rain turns to hail.'
    full: There is a long crash from the direction of $town. It sounds like a marquee.
    later: >
      The wedding is held in the cowshed, since the marquee is now a net. Half your pay goes on ribbons for the cows.
  weakness:
    do: Pop her umbrella open
    roll: AGI
    success: Whump. Forty days of lightning fall out on her foot.
    failure: '{hero} gets hold of the wrong end, and lights up briefly.'
  surge:
    text: She whistles through her teeth, and it hails. They are the size of sprouts.
    to: party
    damage: 1
  setback_title: Hung Out to Dry
  setback: >
    You come round pegged to the string by your collars. $Villain has her back to you and is seeing to the kettle. A
    long way up, the cloud tugs like a dog that has smelt something.
  gamble:
    do: Haul the whole cloud down on top of her
    roll: STR athletics
    success: It comes in hand over hand, and lands on her like a wet mattress.
    failure: The cloud hauls back. You leave by air.
  beaten: >
    $Villain sits in a puddle with her umbrella inside out. The string has slipped off her toe. "Go on, then," she
    says. "Go and dance. I expect there's a band."
  mercy:
    do: Ask her to come as your guest
    text: '"I''ve nothing to wear," she says, reaching for a new hat.'
  justice:
    do: Make her come and mop up
    text: She comes, under a personal drizzle, complaining about your posture.
  home: >
    The cloud is a dot on the horizon, and all of $town is steaming. People stand about in the street with their faces
    turned up, like daisies. The third cake has held.
  reward: >
    The bride's father pays you from a dry pocket, and adds a wedding present that nobody dares to keep in the house.
  prize: bottled-lightning
  amends: >
    Saturday is the finest day that anyone can remember. $Villain dances with everybody, catches the bouquet with the
    help of a suspicious gust, and cries so hard that there is a rainbow.
  sentence: >
    It takes $villain until autumn to dry the last cellar. The wedding is held under an ordinary grey sky that nobody
    arranged, and everyone says how restful it is.
  defeat: >
    The wedding goes ahead on a raft. $town is now well known for its watercress, and the children are said to be
    growing webs.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      damage: 2
      about: She has forty days of lightning saved up.
      attacks: [jabs a spark at, drops a squall on, thunders at]
      plans:
        - shows: is putting up the umbrella
          broken: '{who} is blown inside out.'
          target: all enemies
          damage: 1
        - strike
