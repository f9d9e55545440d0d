# The rules of a mystery. The case, the venue, the culprit and the pieces named here fill the slots.

frame:
  opening:
    clocks:
      time:
        title: The night
        about: Each visit uses an hour. At dawn everybody can leave, and you must name the thief.
        size: $hours
        when: visited hall and not visited gathering
        full: $venue_dawn

    opening:
      title: $hook_title
      text: [$venue_text, $hook]
      notes: >
        The thief is $villain. $solution Every suspect but the thief tells the truth. Let the players keep their own
        notes, and do not hurry the argument at the end.
      things: $things
      choices:
        ask: {say: $ask_do, text: $ask_text, bots: often}
        retainer:
          do: Mention that detectives are usually paid something in advance
          roll: CHA persuasion
          success: {text: $advance_success, gain: healing potion}
          failure: $advance_failure
        begin: {say: Nobody is to leave!, text: 'Nobody can, but it is a pleasure to say.', go: hall}

    hall:
      title: $venue_hub
      text:
        - 'It can only have been one of the guests, and there are $count of them: $suspects.'
        - >
          The thief went through $rooms, and will have left something in each. Find out what the thief is like, and then
          see who is like that. Only the thief will lie to you.
      revisit:
        - {when: time <= 1, text: $venue_again}
        - $night
        - {when: time >= $late and time < $hours, text: 'The window is turning grey. There is not much night left.'}
        - {when: time >= $hours, text: There are suitcases on the stairs. It is now or never.}
      notes: >
        A search always finds its clue, but a failed roll costs another hour. There is time for every clue and for all
        the suspects but one, even with the worst luck.
      hint: Search the rooms first. Then you will know what to look for when you meet the guests.
      things: $venue_things
      choices:
        also: $visits
        kitchen:
          do: Have cocoa with the cook, and a rest
          when: time < $hours and wounded
          text: $cook
          to: party
          heal: $mending
          cure: yes
          add: {time: 1}
        notebook: {do: Read your notebook, text: $notebook, again: always, bots: never}
        gather: {do: 'Call everybody together, and name the thief', bots: rarely, go: gathering}

  hour: {when: time = $hour, text: $text}
  search-choice: {do: Search $place, when: time < $hours, again: never, go: $door, bots: often}
  visit-choice: {do: Call on $name, when: time < $hours, again: never, go: $id, bots: often}

  notebook:
    heading: Your notebook has a sausage roll pressed in it, and the following.
    clue: {when: found-$id, text: The thief $value_note.}
    suspect: {when: visited $id, text: $Name $notes.}
    testimony: {when: heard-$id, text: $Name says that the thief $claim.}

  search:
    $id:
      title: $name
      text: $text
      notes: The thief $value_note. They find that out either way, but a failed roll takes another hour.
      things: $things
      arrive: {add: {time: 1}}
      choices:
        first:
          do: $first_do
          roll: $first_roll
          success: [$first_success, $found]
          failure: [{text: $first_failure, add: {time: 1}}, $found]
          go: hall
        second:
          do: $second_do
          roll: $second_roll
          success: [$second_success, $found]
          failure: [{text: $second_failure, add: {time: 1}}, $found]
          go: hall

  found: {text: '$value_clue You write it down: the thief $value_note.', set: found-$id}

  # A fight at the door of a room that has a clue in it.
  cover-up:
    clocks:
      $id-stake:
        title: $stake_title
        about: If it fills, it will take an hour to sort out, and the evidence will be harder to make stick.
        size: $stake_size
        full: {text: $stake_full, set: [muddled, muddled-$id]}
    $id:
      title: $name
      text: $text
      notes: The thief arranged this. A party that loses, runs or loses the stake still gets the clue, an hour later.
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
        lost: {text: $lost, add: {time: 1}, go: $next}
        fled: {text: $fled, add: {time: 1}, go: $next}
      choices:
        enter: {do: Go into $place, when: not muddled-$id, go: $next}
        salvage: {do: Sort out the mess, when: muddled-$id, text: $stake_later, add: {time: 1}, go: $next}

  interview:
    $id:
      title: $Name
      text: [$text, $tells]
      notes: '$Name $notes. $verdict'
      things:
        $called:
          text: $tells
          topics:
            $loot, theft, crime: $motive
            alibi, where, nine, lamps: $whereabouts
          shrug: $shrug
        also: $things
      arrive: {add: {time: 1}}
      choices:
        motive: {say: 'What did you think of $loot?', text: $motive}
        press:
          do: $press_do (an hour)
          when: time < $hours
          add: {time: 1}
          roll: $press_roll
          success: {text: '$press_success "I did pass somebody on the stairs, in the dark. $seen"', set: heard-$id}
          failure: $press_failure
        leave: {say: That will be all for now., go: hall}

  thief: {name: $Villain, dl: 5, hp: 8, damage: 2}

  verdicts:
    innocent: Innocent, and truthful.
    guilty: This is the thief, and the story about the stairs is a lie.

  wrong-accusation:
    do: Accuse $name
    text: $alibi
    add: {blunders: 1}
    again: never
    go: blunder

  right-accusation: {do: Accuse $name, again: never, go: unmasked}

  finale:
    gathering:
      title: I Expect You Are Wondering
      text:
        - $venue_gathering You stand with your back to the fire, because that is how it is done.
        - $notebook
      revisit: ['You clear your throat, and say that that was a test.', $notebook]
      notes: It is $villain. One wrong guess loses the chance of a confession. After two, the thief makes a run for it.
      hint: Take the clues one at a time, and cross off everybody who does not fit.
      choices: $accusations

    blunder:
      title: An Awkward Silence
      text:
        - {when: blunders = 1, text: Somebody coughs. The fire is getting very hot on the backs of your legs.}
        - {when: blunders >= 2, text: 'While you are apologising again, somebody counts the chairs. One is empty.'}
      choices:
        again: {do: Try again, when: blunders = 1, go: gathering}
        follow: {do: Run after whoever it is, when: blunders >= 2, go: bolted}

    unmasked:
      title: The Finger Points
      text:
        - Every head turns. $culprit_accused
        - {when: blunders = 0 and muddled, text: It is a pity that some of your evidence has been through so much.}
        - when: blunders >= 1
          text: '"And you said it was somebody else a minute ago." There is a murmur of agreement.'
      revisit: $Villain is still here, and still denying it.
      notes: A party that was right first time, and has every clue, can get a confession without a fight.
      choices:
        prove:
          do: Go through the clues, one by one
          when: blunders = 0 and $every_clue
          roll: {skill: lore, advantage_when: heard-$culprit_id, disadvantage_when: muddled}
          success: {text: ['$summing_up', $culprit_confession, $recovery], go: verdict}
          failure:
            text: It is all quite right, but {hero} takes so long over it that $villain has reached the door.
            go: showdown
          bots: often
        trap:
          do: $trick_do
          roll: $trick_roll
          success: {text: $trick_success, surprised: enemies}
          failure: $trick_failure
          go: showdown
        seize: {do: Make an arrest, go: showdown}

    bolted:
      title: The Empty Chair
      text: >
        It is $villain, who is halfway across the hall with a suspiciously lumpy bag. $solution It seems so obvious
        now.
      revisit: $Villain is still struggling with the front door.
      choices:
        pursue: {do: Say that you knew all along, text: Nobody is listening., surprised: heroes, go: showdown}

    also: $showdown

    reckoning:
      title: $reckoning_title
      text: [$Villain sits down on the stairs., $culprit_confession, $recovery]
      arrive: {go: verdict}

    verdict:
      title: What Is to Be Done?
      text: $client_asks
      notes: Either answer is a victory, with the same reward. Let the players argue it out.
      choices:
        mercy: {do: $culprit_mercy, set: mended, go: homecoming}
        justice: {do: Send for the constable, go: homecoming}

    homecoming:
      title: Case Closed
      text: [$home]
      notes: Everyone gains a level. The prize is theirs to keep. There is more for a party that was right first time.
      arrive:
        - $payment
        - {when: blunders = 0, text: 'The $town Gazette calls you "uncanny", and pays for the story.', gold: 10}
        - {when: blunders = 1, text: 'The $town Gazette says that you got there in the end.'}
        - {when: blunders >= 2, text: 'The $town Gazette says that the case was solved by a chair.'}
        - {when: mended, go: amends}
        - {go: justice}

    amends: {title: $amends_title, text: $culprit_amends, ending: victory}
    justice: {title: $sentence_title, text: $culprit_sentence, ending: victory}
    defeat: {title: $defeat_title, text: $defeat, ending: defeat}

# For the ending, which is in the same hall whoever did it.
words:
  solution: The thief $profile, and nobody else fits.
  summing_up: >
    "The thief $profile," says {hero}. One by one, the other chairs are moved away, until $villain is sitting alone.
  weakness_known: $every_clue
  onset_title: Not So Fast
  onset: $culprit_onset
  weakness:
    do: Read out the evidence, loudly
    roll: intimidation
    success: Each point goes home like a dart. "And ANOTHER thing," says {hero}.
    failure: '{hero} has turned over two pages, and reads out a shopping list.'
  setback_title: The Perfect Getaway
  setback: >
    You are rolled up in the hall carpet. $Villain steps over you, with the bag, and stops at the door to put on a pair
    of gloves. The other guests are watching from the stairs.
  gamble:
    do: Say, "Just one more thing"
    roll: CHA trickery
    success: Nobody has ever been able to resist it. $Villain turns round, and the cook is behind the door with a pan.
    failure: '"No," says $villain, and goes.'

# One for each hour that the party may come back to the hall.
night:
  - The clock strikes, counts on its hands, and strikes once more.
  - Somebody has left you a plate of sandwiches. You dust them for fingerprints, and then they are not so nice.
  - A floorboard creaks overhead. Then, one after another, so do all the other guests' floorboards.
  - The boot boy goes by with a magnifying glass. He has been following you, and has his suspicions.
  - You arrange the cruet to show where everybody was. It seems to have been the mustard.
  - A dog does nothing in the night. You make a note of it.
  - You pace up and down, since it is expected. There is a worn strip in the carpet from the last detectives.
  - A shot rings out! It is the cook, opening the ginger beer.
  - A note has been pushed under the door. It says BEWARE, and on the back, 2 PINTS PLEASE.
  - You catch sight of a sinister, hollow-eyed figure, and it is the mirror.
  - The fire has burnt low. Somebody's snore is coming down the chimney, and it sounds guilty.

pick:
  cook:
    - The cook thinks that they all did it, and that the last lot did too. She puts a drop of something in the cocoa.
    - The cook has seen nothing, heard nothing and made a seed cake. You have it all.
    - The cook says that in her last place it was always the butler, and they had to keep getting new ones.
