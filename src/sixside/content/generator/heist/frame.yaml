# The rules of a heist. The job, the stronghold and the pieces named here fill the slots.

frame:
  opening:
    clocks:
      daylight:
        title: Daylight
        about: Each errand uses some. When it is gone, so is the time for getting ready.
        size: $errands
        when: visited casing and not visited way-in
      alarm:
        title: The alarm
        about: If it fills, everyone in $site will be up and waiting for you.
        size: 6
        when: visited casing and not visited homecoming
        full: $stronghold_uproar

    opening:
      title: $hook_title
      text: [$hook, $pedlar]
      notes: 'The whole story: $truth'
      hint: Some of what a burglar needs can be bought, so it is worth having money.
      things: $things
      shop: $wares
      choices:
        ask: {say: $ask_do, text: $ask_text, set: briefed, bots: often}
        advance:
          do: Ask for expenses
          roll: CHA persuasion
          success: {text: $advance_success, gold: 8}
          failure: {text: $advance_failure, gold: 4}
        stroll: {do: Stroll past $site in an innocent manner, go: casing}

    casing:
      title: A Good Long Look
      text:
        - $stronghold_text
        - >
          $informer Between you and $loot there will be $defences.
        - >
          There are three ways in. $misses You have time for $errands errands before dark, and it will not be enough
          for everything.
      revisit:
        - {when: daylight < $errands, text: 'You meet again behind the horse trough. What next?'}
        - {when: daylight >= $errands, text: The lamps are being lit. Whatever you have now is what you are taking.}
      notes: >
        Let the players make a plan. Each way in misses one defence, so there is no need to prepare for that one. Tonight
        there is an extra guard on $watched.
      hint: Choose your way in first. Then there is one defence that you need not get ready for.
      things: $stronghold_things
      choices:
        also: $errand_choices
        watch:
          do: Watch the guards, to learn which way in is a trap
          when: daylight < $errands
          text: >
            $stronghold_vigil Towards teatime an extra guard comes out, and settles down with a flask, watching
            $watched.
          set: forewarned
          add: {daylight: 1}
        insider: {do: Make a friend on the inside, when: daylight < $errands, again: never, go: insider}
        forger: {do: Have a fake made, when: daylight < $errands, again: never, go: forger}
        ready: {do: 'Wait for dark, and go in', bots: rarely, go: way-in}

  errand-choice: {do: $prep_way, when: daylight < $errands, again: never, go: $id-errand}

  errand:
    $id-errand:
      title: $prep_name
      text: $prep_text
      notes: They get it either way. Failing sets people talking, which adds 1 to the alarm.
      things: $prep_things
      arrive: {add: {daylight: 1}}
      choices:
        try:
          do: $prep_do
          roll: $prep_roll
          success: {text: $prep_success, gain: $kit}
          failure: {text: $prep_failure, gain: $kit, add: {alarm: 1}}
          go: casing
        pay: {do: $prep_pay, pay: 4, text: $prep_paid, gain: $kit, go: casing}

  insider:
    insider:
      title: $name
      text: $text
      notes: A friend can lower the alarm once, or else be saved for the last fight.
      things: $things
      arrive: {add: {daylight: 1}}
      choices:
        kindness:
          do: $first_do
          set: friend
          roll: $first_roll
          success: $first_success $promise
          failure: {text: $first_failure $promise, add: {alarm: 1}}
          go: casing
        favour:
          do: $second_do
          set: friend
          roll: $second_roll
          success: $second_success $promise
          failure: {text: $second_failure $promise, damage: 2}
          go: casing
    later:
      showdown:
        fight:
          rounds:
            2: [{when: friend and not diverted, text: $aid, enemy_damage: 1}]
      homecoming:
        text: [{when: friend, text: $later}]

  # On offer at every defence.
  diversion:
    do: $signal
    when: friend and not diverted and alarm >= 2 and alarm < 6
    text: $diversion
    set: diverted
    add: {alarm: -3}

  forger:
    forger:
      title: $name
      text: $text
      notes: With a fake to leave in its place, they can take $loot without a sound, and may never be found out.
      things: $things
      arrive: {add: {daylight: 1}}
      choices:
        describe:
          do: Describe it very carefully
          set: fake
          roll: lore
          success: $likeness $fake
          failure: {text: $botch $fake, add: {alarm: 1}}
          go: casing
        pay: {do: Pay for the best materials, pay: 4, text: $likeness $fake, set: fake, go: casing}

  way-in:
    way-in:
      title: The Plan
      text:
        - $stronghold_night
        - You draw the plan in the dust once more. $misses
        - {when: forewarned, text: And the extra guard is watching $watched.}
        - {when: not forewarned, text: One of the three is sure to be watched. You wish that you knew which.}
      notes: The watched way is $watched. It still gets them in, but adds 2 to the alarm. So does a failed roll.
      choices: $ways

  way:
    do: $do
    set: misses-$missed
    roll: $roll
    success: [$success, $spotted]
    failure: [{text: $failure, add: {alarm: 2}}, $spotted]
    go: $next

  spotted:
    text: Behind you, somebody puts down a flask and says, "Hello?" So that was the one they were watching.
    add: {alarm: 2}

  defence:
    $id:
      title: $name
      text: $told
      notes: >
        With the right thing there is no roll. Without it, they can risk 2 on the alarm or be sure of 1, and bruises.
      things: $things
      arrive: $bypass
      choices:
        prepared: {do: $use_do, when: has $kit, text: $use_text, lose: $kit, go: $next, bots: often}
        finesse:
          do: $finesse_do
          when: not has $kit
          roll: hard $finesse_roll
          ideas: yes
          success: $finesse_success
          failure: {text: $finesse_failure, add: {alarm: 2}}
          go: $next
        endure:
          do: $endure_do (noisy and painful, but sure)
          when: not has $kit
          text: $endure_text
          to: party
          damage: 1
          add: {alarm: 1}
          go: $next
        diversion: $diversion_choice

  # A defence that one of the ways in goes round.
  missable:
    told: [{when: not misses-$id, text: $text}, {when: misses-$id, text: $missed}]
    bypass: {when: misses-$id, go: $next}

  patrol:
    clocks:
      $id-stake:
        title: $stake_title
        about: If it fills, the alarm goes up by 3.
        size: $stake_size
        full: {text: $stake_full, add: {alarm: 3}}
    $id:
      title: $name
      text: $text
      revisit: It is much quieter here now.
      notes: A party that loses or runs still gets through, but it adds 3 to the alarm.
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
        won: $won
        lost: {text: $lost, add: {alarm: 3}, go: $next}
        fled: {text: $fled, add: {alarm: 3}, go: $next}
      choices:
        breather:
          do: Rest in a cupboard, though it adds to the alarm
          when: wounded
          text: >
            It is a small cupboard. By the time that you have sorted out whose elbow is whose, somebody has missed the
            patrol.
          to: party
          heal: $mending
          cure: yes
          add: {alarm: 1}
        onward: {do: Tiptoe on, go: $next}

  temptation:
    temptation:
      title: $name
      text: $text
      notes: Nothing here is needed. It is a question of how much alarm they think they can spare.
      things: $things
      choices:
        dabble:
          do: $dabble_do
          set: tempted
          roll: $dabble_roll
          success: {text: $dabble_success, also: $gift, add: {alarm: 1}}
          failure: {text: $dabble_failure, also: $gift, add: {alarm: 2}}
          go: $next
        resist: {do: $resist_do, text: $resist_text, go: $next}
    later:
      homecoming:
        text: [{when: tempted, text: $later}]

  lock:
    lock:
      title: $name
      text: $text
      notes: Each wrong answer adds 1 to the alarm. Failing adds 2, and still opens the door.
      things: $things
      puzzle:
        also: $puzzle
        wrong: {text: $wrong, add: {alarm: 1}}
        solved: {text: $solved, go: $next}
        failed: {text: $failed, add: {alarm: 2}, go: $next}

  finale:
    strongroom:
      title: $vault_title
      text:
        - $vault_text
        - >
          It is resting on a little brass plate. From the plate, a wire runs away through the wall, as tight as a
          fiddle string.
      notes: The alarm decides how hard it is to get out. The papers give a weakness to use if it comes to a fight.
      things: $vault_things
      choices:
        snoop: {do: $snoop_do (a little noisy), text: $snoop_text, set: knows-weakness, add: {alarm: 1}}
        swap: {do: Swap it for the fake, when: fake, text: $swap, set: swapped, go: way-out, bots: often}
        lift:
          do: Lift it, and put a boot in its place
          when: not fake
          roll: hard AGI tinkering
          ideas: yes
          success: The plate thinks about it, and decides that a boot will do. {hero} will be hopping from here on.
          failure: {text: 'The boot is too light. {hero} adds a sock, but by then the bell is going.', add: {alarm: 3}}
          go: way-out
        snatch: {do: Grab it and run, text: 'Far away, a bell jumps on its spring.', add: {alarm: 2}, go: way-out}
        diversion: $diversion_choice

    way-out:
      title: The Way Out
      text:
        - $stronghold_exit
        - {when: alarm < 6, text: $meeting}
        - {when: alarm >= 3 and alarm < 6, text: There have been noises tonight. You get a very long look.}
        - {when: alarm >= 6, text: $ready}
      revisit: There is still only the one way out, and $villain is still in it.
      notes: >
        Unless the alarm is full, a bluff can end this without a blow. It is harder with the alarm at 3 or more, and
        easier for a party that asked about $villain at the start.
      choices:
        bluff:
          do: $bluff_do
          when: alarm < 6
          roll: {skill: trickery, grade: hard, advantage_when: briefed and alarm < 3, disadvantage_when: alarm >= 3}
          success: {text: $bluff_success, set: unseen, go: homecoming}
          failure: {text: $bluff_failure, go: showdown}
        pounce:
          do: $trick_do
          when: alarm < 6
          roll: $trick_roll
          success: {text: $trick_success, surprised: enemies}
          failure: $trick_failure
          go: showdown
        brace:
          do: Get back to back
          when: alarm >= 6
          roll: notice
          success: '{hero} spots the ones behind the curtains, just in time.'
          failure: {text: There were more of them behind the curtains., surprised: heroes}
          go: showdown

    also: $showdown

    reckoning:
      title: $reckoning_title
      text: $beaten
      notes: Either answer is a victory.
      choices:
        receipt: {do: Leave a receipt, text: $receipt, go: homecoming}
        card: {do: 'Leave a calling card, as the best burglars do', text: $card, set: signed, go: homecoming}

    homecoming:
      title: $home_title
      text: [$home]
      notes: Everyone gains a level. The prize is theirs to keep. There is more for a party that was never found out.
      arrive:
        - $payment
        - {when: unseen and swapped, text: There is a tip for artistry., gold: 10, go: perfect}
        - {when: unseen, go: clean}
        - {go: notorious}

    perfect: {title: The Perfect Crime, text: $perfect, ending: victory}
    clean: {title: Clean Away, text: $clean, ending: victory}
    notorious:
      title: Wanted
      text:
        - $notorious
        - when: signed
          text: Your calling card is in the $town museum. Three other gangs have since claimed that it was theirs.
      ending: victory
    defeat: {title: $defeat_title, text: $defeat, ending: defeat}
