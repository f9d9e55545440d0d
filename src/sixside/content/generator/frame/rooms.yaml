# The rules of each kind of room. A piece of that kind fills the slots, and the map gives $id, $next, $back, $ways and
# $sides. What is under `later` adds to the finale's scenes.

# The choice that leads to a room. Players should be able to tell which ones they will come back from.
choice:
  onward: {do: $way, go: $id}
  side: {do: $way (a side trip), again: never, bots: often, go: $id}
  shortcut: {do: $way (a shortcut), again: never, go: $id}

entrance:
  $id:
    title: $name
    text: $text
    notes: $note The plain way in raises the alarm, and so does failing at the sly one. That matters at the end.
    choices:
      sly:
        do: $sly_do
        roll: $sly_roll
        success: $sly_success
        failure: {text: $sly_failure, set: alarm}
        go: $next
        bots: often
      also: $more
      plain: {do: $plain_do, text: $plain_text, set: alarm, go: $next}

junction:
  $id:
    title: $name
    text: [$sign, $text]
    revisit: $again
    notes: $note The two ways on meet again, so the party need take only one.
    choices:
      poke:
        do: $poke_do
        roll: $poke_roll
        success: {text: $poke_success, also: $loot}
        failure: $poke_failure
      also: [$more, $sides, $ways]

# What a lost stake costs, by the `cost` that its piece names.
cost:
  warning:
    cost_about: If it fills, $villain will be ready for you.
    cost_now: {set: [alarm, lost-$id]}
    cost_later:
      showdown:
        fight:
          rounds:
            1: [{when: lost-$id, text: $stake_later, target: villain, enemy_effect: shielded}]
  mess:
    cost_about: If it fills, you will start the last fight rattled.
    cost_now: {set: lost-$id}
    cost_later:
      showdown:
        fight:
          rounds:
            1: [{when: lost-$id, text: $stake_later, to: party, effect: rattled}]
  debt:
    cost_about: If it fills, it will come out of your pay.
    cost_now: {set: lost-$id}
    cost_later:
      homecoming:
        text: [{when: lost-$id, text: $stake_later}]
        arrive: [{when: lost-$id, gold: -6}]

fight:
  clocks:
    $id-stake: {title: $stake_title, about: $cost_about, size: $stake_size, full: {text: $stake_full, also: $cost_now}}
  later: $cost_later
  $id:
    title: $name
    text: [$sign, $text]
    revisit: You are back where the fight was. It is much quieter now.
    notes: $note A party that loses or runs still gets through, but the alarm is raised.
    fight:
      enemies: $foes
      stake: $staked
      choices: {stunt: $stunt_choice}
      parley: {do: $parley_do, roll: $parley_roll, success: $parley_success, failure: $parley_failure, bots: rarely}
      won: {text: $won, also: $loot}
      lost: {text: $lost, set: alarm, go: $next}
      fled: {text: $fled, set: alarm, go: $next}
    choices: $ways

trap:
  $id:
    title: $name
    dark: $dark
    text: [$sign, $text]
    notes: $note One success gets everybody past. Otherwise each hero must roll, in the next scene.
    choices:
      careful:
        do: $careful_do
        roll: $careful_roll
        success: {text: $careful_success, go: $next}
        failure: {text: $careful_failure, go: $id-sprung}
        bots: often
      also: $more
      hurry: {do: $hurry, go: $id-sprung}
  $id-sprung:
    title: $bang_title
    text: $bang
    notes: Outside a fight, nobody loses their last HP.
    trap:
      roll: $dodge_roll
      success: $dodge_success
      failure: {text: $dodge_failure, also: $harm}
    choices: $ways

obstacle:
  $id:
    title: $name
    dark: $dark
    text: [$sign, $text]
    notes: $note Failing hurts whoever tried, and their helper, but the party gets past. Say yes to other ideas.
    choices:
      first:
        do: $first_do
        roll: $first_roll
        success: $first_success
        failure: {text: $first_failure, also: $harm}
        go: $next
      second:
        do: $second_do
        roll: $second_roll
        success: $second_success
        failure: {text: $second_failure, also: $harm}
        go: $next
      also: $more

puzzle:
  $id:
    title: $name
    text: [$sign, $text]
    notes: $note The last hint all but gives the answer. Failing costs everyone 1 HP, and still leads on.
    puzzle:
      also: $puzzle
      wrong: $wrong
      solved: {text: $solved, also: $loot, go: $next}
      failed: {text: $failed, to: party, damage: 1, go: $next}

folk:
  $id:
    title: $name
    text: [$sign, $text]
    revisit: $again
    notes: '$note The gossip, which helps in the last fight, is: "$gossip"'
    hint: Somebody who stays in one place sees everyone go by. Ask about $villain.
    choices:
      chat: {say: $chat_do, text: $chat_text, set: chatted}
      coax:
        do: $coax_do
        when: not knows-weakness
        roll: {skill: $coax_roll, advantage_when: chatted}
        success: {text: $coax_success, set: knows-weakness}
        failure: $coax_failure
        bots: often
      favour:
        do: $favour_do
        when: not knows-weakness
        text: $favour_text
        set: [knows-weakness, $noise]
        also: $price
      also: [$sides, $ways]

door:
  $id:
    title: $name
    text: [$sign, $text]
    revisit: $again
    notes: $note The key is in the side room. Failing to do without it hurts and raises the alarm, but gets through.
    hint: The proper way through is much less painful than the alternative, and keys are never kept far away.
    choices:
      unlock: {do: $unlock_do, when: has $key, text: $unlock_text, lose: $key, go: $next, bots: often}
      force:
        do: $force_do
        when: not has $key
        roll: hard $force_roll
        success: $force_success
        failure: {text: $force_failure, damage: 2, set: alarm}
        go: $next
      also: $sides

key:
  $id:
    title: $name
    text: $text
    notes: They get the key either way. The roll decides what it costs.
    choices:
      first:
        do: $first_do
        roll: $first_roll
        success: {text: $first_success, gain: $key}
        failure: {text: $first_failure, damage: 1, gain: $key}
        go: $back
      second:
        do: $second_do
        roll: $second_roll
        success: {text: $second_success, gain: $key}
        failure: {text: $second_failure, damage: 1, gain: $key}
        go: $back

shortcut:
  $id:
    title: $name
    text: $text
    notes: This skips the next part of the map, with whatever is to be found there. Failing hurts everyone.
    choices:
      dare:
        do: $dare_do
        roll: $dare_roll
        success: $dare_success
        failure: {text: $dare_failure, to: party, damage: 2}
        go: $next
      think-again: {do: Think better of it, go: $back}

errand:
  $id:
    title: $name
    text: $text
    notes: $note Even clumsy help is repaid in the last fight.
    choices:
      help:
        do: $help_do
        set: helped-$id
        roll: $help_roll
        success: {text: $help_success, also: $loot}
        failure: {text: $help_failure, damage: 1}
        go: $back
        bots: often
      leave: {do: $leave, go: $back}
  later:
    showdown:
      fight:
        rounds:
          2: [{when: helped-$id, also: $aid}]
    homecoming:
      text: [{when: helped-$id, text: $later}]

study:
  $id:
    title: $name
    text: $text
    notes: With this secret, the party can stop $villain without a fight. Asking questions in $town helps to find it.
    choices:
      look:
        do: $look_do
        when: not knows-secret
        roll: {skill: $look_roll, advantage_when: briefed}
        success: {text: [$look_success, $secret], set: knows-secret}
        failure: $look_failure
        bots: often
      ransack:
        do: Turn the place upside down, however loudly
        when: not knows-secret
        text: [$ransack, $secret]
        set: knows-secret, alarm
        bots: rarely
      leave: {do: Go back the way you came, go: $back}

camp:
  $id:
    title: $name
    text: [$sign, $text]
    revisit: $again
    notes: The last quiet place before $villain. It is the time to heal, and to try any side way that is left.
    choices:
      rest: {do: $rest_do, text: $rest_text, to: party, heal: $mending, cure: yes, minutes: 30, bots: often}
      also: [$sides, $ways]
