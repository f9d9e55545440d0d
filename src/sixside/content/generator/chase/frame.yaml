# The rules of a chase. The quarry and the pieces named here fill the slots.

frame:
  opening:
    clocks:
      lead:
        title: The lead
        about: Finish on 2 or less to get there first. On 6 you are late.
        size: 8
        when: visited setting-off and not (visited headed-off or visited neck-and-neck or visited too-late)
        full:
          text: You have lost the trail altogether, and find it again only by way of a ditch and some holly.
          to: party
          damage: 1

    opening:
      title: $hook_title
      text: [$hook, '$witness $Villain, you are told, $aversions.']
      notes: 'The whole story: $truth The things that $villain avoids will show which road to take, later on.'
      hint: Remember what $villain cannot stand. Somewhere ahead the road will fork.
      things: $things
      arrive: {add: {lead: 4}}
      choices:
        ask: {say: $ask_do, text: $ask_text, set: knows-weakness, add: {lead: 1}}
        start: {say: 'No time to talk. After them!', go: setting-off}

    setting-off:
      title: Whatever Comes to Hand
      text:
        - The way to $goal goes by $route.
        - There is a yard by the last house in $town, and time to borrow one thing from it.
      notes: Each thing makes the bold way easy, not hard, over its own kind of ground. Count which kind comes up most.
      hint: Count the wet places, the steep places and the crowded ones.
      things:
        yard, house: The owner calls out that you can take what you like, as long as it is the mangle.
      choices:
        also: $kits
        nothing:
          do: Borrow nothing, and gain a little ground
          text: You go past the yard like a hat in a gale.
          add: {lead: -1}
          go: $next

  kit: {do: '$do, for $ground places', text: $text, set: ready-for-$ground, go: $next}
  kit-returned:
    later:
      homecoming:
        text: [{when: ready-for-$ground, text: $returned}]

  leg:
    $id:
      title: $name
      text:
        - $text
        - {when: ready-for-$ground, text: $handy}
        - $glimpse
      notes: The bold way gains 2 or loses 2. The other gains 1 or loses 1. The long way loses 1, and is a rest.
      things: $things
      choices:
        bold:
          do: $bold_do (gain or lose 2)
          when: not ready-for-$ground
          roll: hard $bold_roll
          also: $gamble_outcomes
        equipped:
          do: $bold_do (gain or lose 2)
          when: ready-for-$ground
          roll: easy $bold_roll
          also: $gamble_outcomes
        steady:
          do: $steady_do (gain or lose 1)
          roll: $steady_roll
          success: {text: $steady_success, add: {lead: -1}}
          failure: {text: $steady_failure, add: {lead: 1}}
          go: $next
        round:
          do: $round_do (lose 1, and rest)
          when: wounded
          text: $round_text
          to: party
          heal: 2
          add: {lead: 1}
          go: $next
          bots: rarely

  gamble:
    ideas: yes
    success: {text: $bold_success, add: {lead: -2}}
    failure: {text: $bold_failure, damage: 1, add: {lead: 2}}
    go: $next

  # How the chase stands, in the quarry's own words.
  glimpse: [{when: lead <= 2, text: $near}, {when: lead > 2, text: $far}]

  fork:
    $id:
      title: $name
      text: [$text, $roads]
      notes: $Villain $aversions, and so took $right. A wrong road loses 3.
      hint: Think back to what you were told in $town. $Villain $aversions.
      things: $things
      choices:
        also: $turnings
        recall: {do: Think back to what you were told, text: '$Villain $aversions.'}
        track:
          do: Lose a little time, and study the tracks
          add: {lead: 1}
          roll: wilds
          success: Two sets were made by somebody walking backwards, with a stick. The real ones take $right.
          failure: '{hero} follows one set with great skill, round in a ring, and finds {hero}.'
          bots: rarely

  right-turning: {do: Take $road, text: $clear You have guessed right., add: {lead: -1}, go: $next}
  wrong-turning: {do: Take $road, text: $wrong, add: {lead: 3}, go: $next}

  havoc:
    $id:
      title: $name
      text: $text
      notes: Stopping loses 1, or 2 if it goes badly. Either way it is repaid at the end.
      things: $things
      choices:
        help:
          do: $help_do
          set: helped-$id
          roll: $help_roll
          success: {text: $help_success, add: {lead: 1}}
          failure: {text: $help_failure, add: {lead: 2}}
          go: $next
        pass: {do: $pass_do, text: $pass_text, go: $next}
    later:
      showdown:
        fight:
          rounds:
            2: [{when: helped-$id, text: $aid, target: villain, enemy_damage: 2}]
      homecoming:
        text: [{when: helped-$id, text: $later}, {when: visited $id and not helped-$id, text: $grudge}]

  rearguard:
    clocks:
      $id-stake:
        title: $stake_title
        about: If it fills, $villain gains 2 more.
        size: $stake_size
        full: {text: $stake_full, set: blocked-$id}
    $id:
      title: $name
      text: $text
      notes: Any fight loses 1, and a lost stake 2 more. A party that loses or runs gets by, but loses 3.
      things: $things
      fight:
        enemies: $foes
        stake: $staked
        choices: {stunt: $stunt_choice}
        parley:
          do: $parley_do
          roll: hard $parley_roll
          success: $parley_success
          failure: $parley_failure
          bots: rarely
        won: {text: $won, also: $spoils}
        lost: {text: $lost, add: {lead: 3}, go: $next}
        fled: {text: $fled, add: {lead: 3}, go: $next}
      choices:
        breather:
          do: Sit down for five minutes (lose 1)
          when: wounded
          text: It is ten. You get up in stages, and feel much better.
          to: party
          heal: $mending
          cure: yes
          add: {lead: 1}
        onward: {do: Run on, when: not blocked-$id, add: {lead: 1}, go: $next}
        detour: {do: $stake_detour, when: blocked-$id, text: $stake_later, add: {lead: 3}, go: $next}

  close-call:
    close-call:
      title: $close_title
      text: [{when: lead <= 2, text: $close_near}, {when: lead > 2, text: $close_far}]
      notes: >
        Only a party within 2 can try for the secret, which may end the chase without a fight. Whatever they do,
        $villain puts on a spurt and gains 2.
      choices:
        grab:
          do: $grab_do
          when: lead <= 2
          roll: easy $grab_roll
          success: {text: [$grab_success, $secret, $spurt], set: knows-secret, add: {lead: 2}}
          failure: {text: [$grab_failure, $spurt], add: {lead: 2}}
          go: $next
          bots: often
        shout: {say: $why_do, text: [$why_text, $spurt], set: heard-why, add: {lead: 2}, go: $next}

  finale:
    last-mile:
      title: The Last Mile
      text: $last_mile
      notes: A lead of 2 or less gets there first, 3 to 5 is neck and neck, and more is too late.
      arrive:
        - {when: lead <= 2, go: headed-off}
        - {when: lead <= 5, go: neck-and-neck}
        - {go: too-late}

    headed-off:
      title: There First
      text: $first
      revisit: $Villain has still not got away, and is as surprised as you are.
      notes: They have earned an ambush with no roll, or a good chance to talk. Talk works best with the secret.
      choices:
        appeal:
          do: $appeal_do
          when: knows-secret
          roll: easy persuasion
          success: {text: $appeal_success, set: mended, go: homecoming}
          failure: {text: $appeal_failure, go: showdown}
        reason: $reason
        ambush: {do: $ambush_do, text: $ambush_text, surprised: enemies, go: showdown}

    neck-and-neck:
      title: Neck and Neck
      text: $level_with
      revisit: $Villain has still not got away, and is as surprised as you are.
      notes: With the secret they can still talk, but everyone is out of breath.
      choices:
        appeal:
          do: $appeal_do
          when: knows-secret
          roll: persuasion
          success: {text: $appeal_success, set: mended, go: homecoming}
          failure: {text: $appeal_failure, go: showdown}
        tackle:
          do: Try a flying tackle
          roll: hard athletics
          success: {text: '{hero} leaves the ground, and arrives at about knee height.', surprised: enemies}
          failure: '{hero} tackles a fire bucket, and has it well under control.'
          go: showdown
        halt: {say: Stop right there!, go: showdown}

    too-late:
      title: Too Late, Nearly
      text: $late
      revisit: There is nothing for it but to try again.
      notes: They get aboard either way. Being late also costs them some of their pay.
      choices:
        leap:
          do: $leap_do
          roll: hard $leap_roll
          success: $leap_success
          failure: {text: $leap_failure, surprised: heroes}
          go: showdown

    also: $showdown

    reckoning:
      title: $reckoning_title
      text: $beaten
      notes: Either answer is a victory, with the same reward. Let the players argue it out.
      choices:
        mercy: {do: $mercy_do, text: $mercy_text, set: mended, go: homecoming}
        justice: {do: $justice_do, text: $justice_text, go: homecoming}

    homecoming:
      title: $home_title
      text: [$home]
      notes: Everyone gains a level. The prize is theirs to keep.
      arrive:
        - $payment
        - {when: visited too-late, text: $fare, gold: -5}
        - {when: mended, go: amends}
        - {go: justice}

    amends: {title: $amends_title, text: $amends, ending: victory}
    justice: {title: $sentence_title, text: $sentence, ending: victory}
    defeat: {title: $defeat_title, text: $defeat, ending: defeat}

  reason:
    do: $reason_do
    when: not knows-secret
    roll: {skill: persuasion, grade: very hard, advantage_when: heard-why}
    success: {text: $reason_success, set: mended, go: homecoming}
    failure: {text: $appeal_failure, go: showdown}

# What can be borrowed, for each kind of ground. A leg of that kind says how it comes in handy.
kit:
  wet:
    do: Take the tin bath
    text: Somebody gets out of it, and you run on with it over your heads.
    returned: You take back the tin bath. Its owner has been waiting behind a towel, and gets straight in again.
  steep:
    do: Take the long ladder
    text: You promise the man on the roof that you will not be long.
    returned: >
      You take back the ladder. The man on the roof has done all the slates twice, and made a friend of a starling.
  crowded:
    do: Take the fire bell
    text: You try it once, and the street behind you empties like a sink.
    returned: You take back the fire bell. There has been a small fire, but everybody was told by word of mouth.

pick:
  witness:
    - People run alongside you, shouting advice.
    - A small girl has been taking notes.
    - An old man on a bench knows the family.
    - The postman has picked up a thing or two, from postcards.
