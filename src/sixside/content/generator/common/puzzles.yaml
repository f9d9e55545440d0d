# Riddles, and the wording of the puzzles whose answers are computed.
riddles:
  - question: >
      I get a beating every morning, a soldier is sent in after me, and I never even hatched a plot. What am I?
    answers: [egg, boiled egg]
    hints:
      - The soldier is made of toast.
      - A hen could tell you.
  - question: >
      I have a tongue and never taste. I go out every day with my twin, and we take turns to be in front. What am I?
    answers: [boot, shoe]
    hints:
      - I am tied up all day.
      - Look down.
  - question: I sit on the fire and do not burn. I sing when I am ready, and then you take me off. What am I?
    answers: [kettle, tea kettle]
    hints:
      - I have a spout.
      - Tea would be hard without me.
  - question: I go up when the rain comes down, and spend fine days in a corner with my ribs folded. What am I?
    answers: [umbrella, brolly]
    hints:
      - You hold me by my one leg.
      - I get wet so that you do not.
  - question: >
      I stand in the field in your old coat. I have never done a stroke of work, and the farmer would not be without
      me. What am I?
    answers: [scarecrow]
    hints:
      - I am stuffed.
      - The birds are supposed to mind.
  - question: Children build me and the sun sacks me. I leave nothing behind but my nose and buttons. What am I?
    answers: [snowman]
    hints:
      - I work only in winter.
      - My nose is a carrot.
  - question: >
      I have one eye and a long tail. Each time I dive, my tail gets shorter, and your sock gets better. What am I?
    answers: [needle, needle and thread, darning needle]
    hints:
      - I am sharp.
      - I am hard to find in a haystack.
  - question: You catch me from a friend and pass me on without a word. I am widest at bedtime. What am I?
    answers: [yawn, yawning]
    hints:
      - It is polite to cover me.
      - Thinking about me may bring me on.
  - question: I carry my house and pay no rent. I write in silver wherever I went. What am I?
    answers: [snail]
    hints:
      - I am in no hurry.
      - Gardeners throw me over the wall.
  - question: I am all holes, and that is my trade. The water gets out, but the dinner has stayed. What am I?
    answers: [net, sieve, colander, strainer, fishing net]
    hints:
      - A cook has one kind and a fisherman another.
      - I am made of string and knots.
  - question: >
      I lose my head every morning and get it back at night. I am full of feathers, and have never flown except in a
      fight. What am I?
    answers: [pillow]
    hints:
      - The head is yours.
      - I live on a bed.
  - question: The more I work, the smaller I get. I run away in the bath, and you cry if I catch your eye. What am I?
    answers: [soap, bar of soap]
    hints:
      - I am slippery.
      - I leave you cleaner than I found you.
  - question: I have teeth and eat nothing. Every morning I go through a forest and leave it lying flat. What am I?
    answers: [comb, hair comb, hairbrush]
    hints:
      - The forest is on your head.
      - Bald men have no use for me.
  - question: I wear nine coats and have no buttons. Whoever takes them off is sorry, or looks it. What am I?
    answers: [onion]
    hints:
      - I live in the kitchen.
      - I make cooks cry.
  - question: I have four arms and wave all day, but only when the wind is my way. The baker is glad of it. What am I?
    answers: [windmill, mill]
    hints:
      - I stand on a hill.
      - I grind.
  - question: >
      I am hard to keep and no use to sell. One can hold me, two can share me, and three have lost me. What am I?
    answers: [secret]
    hints:
      - I am usually whispered.
      - Promise not to tell.
  - question: >
      I go from the ground to the roof without moving. People tread on me all the way, and will not walk under me.
      What am I?
    answers: [ladder]
    hints:
      - I lean.
      - I have rungs.

puzzle_words:
  passwords: [turnip, badger, pickle, muffin, walrus, teapot, goblet, kipper, bonnet, radish, puddle]
  birds: [hens, ducks, geese, owls]
  beasts: [goats, pigs, sheep, donkeys]
  names: [Agnes, Bertram, Clover, Dunstan, Edith, Fergus, Greta, Hob, Ivy, Jasper]
  treats: [plum cake, jam tart, pork pie, seed cake, custard]

sums:
  growing:
    question: 'These numbers are going somewhere: $terms. Which comes next?'
    answers: [$answer]
    hints:
      - Look at the gaps between them.
      - Each gap is one more than the last.

  doubling:
    question: A rabbit counted her family each spring, and got $terms. What did she get the spring after?
    answers: [$answer]
    hints:
      - It very nearly doubles.
      - Double the last number, and take away one.

  zigzag:
    question: A frog on a staircase lands on steps $terms. Which step is next?
    answers: [$answer]
    hints:
      - He goes up and down by turns.
      - Up $up, down $down, up $up, down $down.

  sums:
    question: 'Each of these owes everything to its parents: $terms. Which comes next?'
    answers: [$answer]
    hints:
      - Look at them three at a time.
      - Add the last two together.

  cipher:
    question: The word is $code, but every letter has taken one step too many down the alphabet. What was it before?
    answers: [$answer]
    hints:
      - Move each letter back by one.
      - $coded was $first. Now do the rest.

  legs:
    question: A yard holds $birds and $beasts. There are $heads heads in it, and $legs legs. How many $beasts?
    answers: [$answer, $answer $beasts]
    hints:
      - If they were all $birds, there would be $pairs legs.
      - Every two legs over that is one of the $beasts.

  race:
    question: Four friends had a sack race. $clues Who came $rank?
    answers: [$answer]
    tries: 2
    hints:
      - Nobody beat $winner.
      - $winner was first and $loser was last. Who is left?

  fibbers:
    question: One of three children ate the $treat, and only one of them is telling the truth. $claims Who ate it?
    answers: [$answer]
    tries: 2
    hints:
      - $accuser and $accused cannot both be fibbing.
      - So the one truth belongs to one of those two, and the third child is fibbing.

  snail:
    question: >
      A snail is at the foot of a wall $height feet high. Each day it climbs $climb feet, and each night it slips back
      $slip. How many days does it take to reach the top?
    answers: [$answer, $answer days]
    hints:
      - Once it is at the top, it does not slip.
      - It climbs $climb on the last day. Before that, each day and night gains $gain.

  halves:
    question: >
      A troll took half of my apples, and one more. A second troll took half of the rest, and one more. I have $left
      left. How many had I to begin with?
    answers: [$answer, $answer apples]
    hints:
      - 'Work backwards: add one, and double.'
      - I had $before when I met the second troll. Do the same again.
