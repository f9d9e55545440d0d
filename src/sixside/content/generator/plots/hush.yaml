hush:
  pick:
    title: [The Great Hush, A Bit of Peace and Quiet, Silence in the Streets]
    villain: [Doctor Quillfeather, Dame Prudence Vellum, Professor Ibid]
  about: Somebody has stolen every sound in $town, and is keeping them in jars.
  truth: >
    $Villain has spent forty years on a dictionary, and is stuck on the last word. She blames the noise, so she has
    bottled it all and taken it to $site. In truth she is afraid to finish, as she does not know what she would do
    next. Her own notes show that she has left out the whole of the letter Q.
  hook_title: Not a Sound
  hook: >
    In $town a dog is barking, a smith is hammering and a baby is purple in the face, and you could hear a pin drop,
    except that you could not.

    The town crier hurries up with a slate. $Villain TOOK THE NOISE, he writes. IN JARS. He rubs it out. THE
    DICTIONARY WOMAN. He rubs it out. I AM SHOUTING, BY THE WAY.
  ask:
    do: How far has she got with the dictionary?
    text: >
      You have to mime it. LAST WORD, he writes. SINCE SIX YEARS. Then, after some thought: I LOOKED UP QUIET ONCE.
      COULD NOT FIND IT.
  advance:
    do: Mime an empty purse
    success: He understands at once. The coins fall into your hand like snow.
    failure: He thinks that you are doing a book, and guesses for some time.
  signs:
    - A jar has been dropped here, and cracked. It is leaking a very small moo.
    - A sign says SILENCE. A little further on, another says THAT INCLUDES BREATHING.
    - Your footsteps have started to arrive late, and in a whisper.
  gossip: $Villain can't let bad grammar go by. Say 'we was' to her and she'll drop whatever she's holding.
  study:
    way: Follow some inky footprints
    name: Volumes One to Twenty-Five
    text: >
      The dictionary is stacked in $nook, under a tarpaulin. Each volume has one letter on its spine, and is as thick
      as a loaf. On top is a diary. Every page after the one marked FINISH is blank, and has been cried on.
    look:
      do: Check the volumes in order
      roll: lore
      success: >
        {hero} runs a finger along the spines, humming the alphabet, and trips over something that is not there.
      failure: '{hero} looks up one word, which leads to another, and has to be fetched back.'
  ransack: Twenty-five volumes hit the ground, one by one. Stacking them up again, you notice something.
  secret: >
    After P comes R. She has left out Q, the whole of it, from quack to quoits. It is five years' work at the least.
  meeting: >
    Shelves of jars go up out of sight, all trembling. Below them $villain sits before a clean sheet of paper, with a
    ruler in her hand like a sword. "Shh," she says, and it nearly takes your ears off.
  ready: '"I have had to listen to you," she says, "the entire way."'
  why:
    do: What are you trying to write?
    text: >
      "The last word. Zyzzle. To go out, as a candle does." She straightens the paper. "It will take one line. And
      then I shall have finished, and it will be about eleven in the morning, and then what?"
  appeal:
    do: Break it to her about Q
    success: >
      She goes white. She counts on her fingers. Then a look of pure joy spreads over her face. "Quagmire," she
      breathes. "Quibble. YEARS. Take these jars away, I need the shelves."
    failure: '"There are no mistakes in it," she says, and takes hold of the ruler by the other end.'
  trick:
    do: Tiptoe round and open a jar behind her
    roll: stealth
    success: It is the cockerel. She goes straight up, like a lark.
    failure: A knee cracks. In here it sounds like a falling tree.
  attack: Make as much noise as you can
  onset_title: Words Are Had
  onset: $Villain takes down a jar marked THUNDER, ASSORTED, and weighs it in her hand.
  backing: Her footnotes scuttle out from the bottom of the page, small and sharp.
  escort: footnote
  stake:
    title: The jars
    trick: sweeps a jar off the shelf
    says: '{who} knocks down a jar, and somebody''s laugh gets away for good.'
    full: A whole shelf goes, and all the birdsong of $town flies off in the wrong direction.
    later: The blackbirds have had to be given what was left over, and now moo. Lessons for them take half your pay.
  weakness:
    do: Say "We was only doing our job"
    roll: CHA
    success: '"WERE," she shrieks, and lets go of a jar of church bells directly over her own head.'
    failure: '{hero} gets it right by accident.'
  surge:
    text: A stray blow breaks a jar, and out comes all of last year's harvest supper, singing. It is very heartening.
    to: party
    effect: inspired
  setback_title: Filed Under N
  setback: >
    You come round on a high shelf, labelled NUISANCES. Next to you is the biggest jar of all, with a wire round its
    lid. It holds the baby.
  gamble:
    do: Get the lid off
    roll: STR athletics
    success: Nine days of baby come out at once. It blows her across the floor, desk and all.
    failure: It has been put on by someone who makes jam. You are returned to $town as overdue.
  beaten: >
    $Villain sits in the broken glass with her bun coming down. She picks up a pen, writes one line, and blots it.
    "There," she says. "Finished. What do people do?"
  mercy:
    do: Suggest that the school could use her
    text: '"Children," she says doubtfully. "They know hardly any words." She begins to brighten.'
  justice:
    do: Have her put every sound back herself
    text: She consults her labels, and says that it will at least be in alphabetical order.
  home: >
    The lids come off in the square at $town, and nine days happen at once. When the slates stop falling, the crier
    says "Oyez," very softly, just to feel it go by.
  reward: He announces your fee so that the next county can hear. One jar is unclaimed, and you may keep it.
  prize: jar-of-thunder
  amends: >
    $Villain takes a room over the school, with the window open, and sets the children to collecting words. She says
    that she cannot think how she ever worked without the noise.
  sentence: >
    It takes $villain a month, and there are a few mistakes. The church bell quacks. But the duck is so pleased that
    nobody has the heart to change it.
  defeat: >
    $town is very peaceful now, and people go there for their nerves. The crier has taken up knitting. He does it in
    capitals.
  enemies:
    villain:
      name: $Villain
      dl: 5
      hp: 8
      damage: 2
      habit: casters
      about: She cannot abide muttering.
      attacks: [raps the knuckles of, uncorks a bang at, shushes]
      plans:
        - shows: is unscrewing the thunder
          broken: '{who} has got the wrong jar. It says "cuckoo."'
          target: all enemies
          damage: 1
        - strike
    footnote:
      dl: 3
      hp: 2
      agility: 3
      about: See below.
      attacks: [nips the ankle of, interrupts, sticks a dagger in]
      plans:
        - strike
        - shows: is getting in the way of {target}
          broken: '{who} is referred to another page.'
          guard: yes
  items:
    jar-of-thunder:
      about: Magical. Opened in a fight, it deals 4 damage.
      price: 20
      damage: 4
