# What every shape shares, and how a delve begins and ends. The plot, the theme and the lair fill the slots.

# For the slots that a piece may leave out.
defaults:
  dark:
  note:
  more:
  mob:
  beast:
  loot:
  price:
  noise:
  harm: {damage: 2}
  appeal_roll: persuasion
  site: $place_name
  things:
  weakness_known: knows-weakness

# For the frames of every shape.
shared:
  staking:
    by: $stake_by
    trick: {shows: $stake_trick, says: $stake_says, strong: $stake_strong}
  staked: {clock: $id-stake, also: $staking}
  stunt_choice:
    do: $stunt_do
    roll: $stunt_roll
    success: {text: $stunt_success, enemy_damage: 1, enemy_effect: distracted}
    failure: $stunt_failure
  payment:
    - {text: $reward, gold: $fee, gain: $prize, milestone: yes}
    - {when: spoilt, text: $stake_later, gold: $forfeit}
  showdown:
    clocks:
      last-stake:
        title: $stake_title
        about: If it fills, you lose half your pay.
        size: $stake_size
        full: {text: $stake_full, set: spoilt}

    showdown:
      title: $onset_title
      text: [$onset, {when: heroes >= 2, text: $backing}]
      notes: >
        The fight ends when $villain is out. A party that has found out enough has a weakness to use, and anyone whom it
        helped turns up in round 2. Nobody dies: a beaten party gets one last chance.
      hint: Go for $villain. Nobody else here cares enough to carry on alone.
      fight:
        enemies: $foes
        leader: villain
        stake: {clock: last-stake, also: $staking}
        choices:
          weakness:
            do: $weakness_do
            when: $weakness_known
            roll: easy $weakness_roll
            success:
              text: $weakness_success
              target: villain
              enemy_damage: 2
              enemy_effect: distracted
              break_plan: yes
            failure: $weakness_failure
            bots: often
          scenery:
            do: $stunt_do
            roll: $stunt_roll
            success: {text: $stunt_success, enemy_damage: 1}
            failure: $stunt_failure
        rounds:
          3: [$surge]
        won: {go: reckoning}
        lost: {go: last-chance}

    last-chance:
      title: $setback_title
      text: $setback
      notes: One roll decides it. If the players have a better idea than the one given, let them roll for that.
      choices:
        gamble:
          do: $gamble_do
          roll: easy $gamble_roll
          success: {text: $gamble_success, go: reckoning}
          failure: {text: $gamble_failure, go: defeat}
          bots: often
        give-up: {do: Admit defeat, go: defeat, bots: rarely}

top:
  format: 1
  title: $title
  about: $about
  level: $level

opening:
  opening:
    title: $hook_title
    text: [$hook, $place_road $pedlar]
    notes: 'The whole story: $truth'
    hint: Ask questions before you go. It is the last time that they will be free.
    shop: $wares
    choices:
      ask: {say: $ask_do, text: $ask_text, set: briefed, bots: often}
      advance:
        do: $advance_do
        roll: CHA persuasion
        success: {text: $advance_success, gold: 6}
        failure: $advance_failure
      also: $ways

finale:
  $id:
    title: $name
    text: [$text, $meeting, {when: alarm, text: $ready}]
    revisit: $Villain is just where you ran away from, and has had time for a rest.
    notes: >
      A party that found the secret can end this without a blow, and stands a better chance if it asks why first. If
      the alarm was raised on the way, a trick is harder to bring off.
    hint: Anyone who goes to this much trouble is longing to be asked about it, and may let something slip.
    choices:
      why: {say: $why_do, text: $why_text, set: heard-why, bots: often}
      appeal:
        do: $appeal_do
        when: knows-secret
        roll: {skill: $appeal_roll, advantage_when: heard-why}
        success: {text: $appeal_success, set: mended, go: homecoming}
        failure: {text: $appeal_failure, go: showdown}
      trick:
        do: $trick_do
        roll: {skill: $trick_roll, disadvantage_when: alarm}
        success: {text: $trick_success, surprised: enemies}
        failure: $trick_failure
        go: showdown
      attack: {do: $attack, words: 'attack, fight, charge', go: showdown}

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
      - {when: mended, go: amends}
      - {go: justice}

  amends: {title: $amends_title, text: $amends, ending: victory}
  justice: {title: $sentence_title, text: $sentence, ending: victory}
  defeat: {title: $defeat_title, text: $defeat, ending: defeat}
