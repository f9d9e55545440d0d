# What the workshop's forms call each key. A form shows those under "always", and offers the rest under their headings.
# `names` is the kind of name that a key holds, `defines` the kind that a section gives, and `one` is one of its entries.
# A list of words is written with commas, unless its entries are kept `apart`.

Adventure:
  always:
    title: Title
    author: {label: Author, hint: 'Your name, for its cover.'}
    about: {label: What it is about, kind: prose, hint: Players read this when they pick it.}
    mood: Cover
    level: {label: Level, hint: Heroes below it gain the missing levels as it begins.}
    start: {label: First scene, names: scene}
  Settings:
    pack: {label: Pack, names: pack, hint: 'The classes, enemies and items that it needs.'}
    advance: Heroes advance by
    teach: Explain each rule as it comes up
    id: Name in saved games
  Your own:
    items: {label: Items, defines: item, one: item}
    enemies: {label: Enemies, defines: enemy, one: enemy}
    skills: {label: Skills, defines: skill, one: skill}
    clocks: {label: Clocks, defines: clock, one: clock, hint: Segments that the players watch filling.}
    tables: {label: Random tables, defines: table, one: table}
    deeds: {label: Deeds, defines: deed, one: deed, hint: 'A line on a hero''s sheet, which later adventures can ask about.'}
    things: {label: Things to look at anywhere, one: thing}
    scenes: {label: Scenes, defines: scene, one: scene}

Scene:
  always:
    title: Title
    text: {label: Read aloud, one: paragraph}
  The scene:
    picture: Picture
    revisit: {label: Read aloud on later visits, one: paragraph}
    notes: {label: Notes for a GM, kind: prose}
    hint: {label: A hint, kind: prose, hint: What a hero learns from an idea that earns one.}
    things: {label: Things to look at, one: thing, hint: 'Give each every name that a player might use, with commas.'}
    dark: It is dark here
    minutes: Minutes that it takes
  What happens:
    arrive: {label: On first arriving, one: outcome}
    trap: Trap
    fight: Fight
    puzzle: Puzzle
    shop: {label: Shop, names: item, one: item, hint: Leave a price empty for the usual one.}
    choices: {label: Choices, one: choice}
    ending: Ending

Paragraph:
  always:
    text: {label: Text, kind: prose}
  More:
    when: {label: Only if, kind: condition}

Art:
  always:
    file: {label: File, names: picture}
    about: {label: What the picture shows, hint: A screen reader says this in its place.}

Outcome:
  More:
    when: {label: Only if, kind: condition}
  always:
    text: {label: Read aloud, one: paragraph}
  The story remembers:
    set: {label: Raise a flag, names: flag, one: flag, hint: A later “Only if” can ask about it.}
    clear: {label: Lower a flag, names: flag, one: flag}
    add: {label: Add to a counter or clock, names: flag, one: counter}
    remember: {label: Remember a deed, names: deed, one: deed}
  Rewards and costs:
    gold: {label: Gold, hint: 'Lost, if it is below 0.'}
    gain: {label: Gain an item, names: item, one: item}
    lose: {label: Lose an item, names: item, one: item}
    milestone: Everyone gains a level
    experience: Experience
  Harm and healing:
    damage: {label: Damage, hint: 'Outside a fight, it never takes a hero''s last HP.'}
    knock_out: Damage can knock a hero out
    heal: Heal
    cure: Cure bad effects
    effect: {label: Effect, one: effect}
    to: Whom it harms or heals
    rest: A night's rest
  Time and chance:
    minutes: Minutes pass
    light: Minutes of light
    surprised: Surprised in the next fight
    fight: {label: Wandering monsters, one: enemy}
    draw: {label: Draw from a table, names: table, one: table}
  In this fight:
    enemy_damage: Damage to enemies
    enemy_effect: {label: Effect on enemies, one: effect}
    break_plan: Break their plans
    target: {label: Only this kind of enemy, names: enemy}
    reinforcements: {label: Reinforcements, one: enemy}
    win: The fight is won
  Onward:
    go: {label: Go to, names: scene}

Choice:
  always:
    do: What players can do
  The choice:
    say: {label: What players can say, hint: 'A line of talk, in place of something to do.'}
    when: {label: Only if, kind: condition}
    roll: Roll
    cast: {label: Cast a spell, names: spell}
    pay: Costs gold
    who: {label: Only these classes, names: class, one: class}
    text: {label: Read aloud, one: paragraph}
  After the roll:
    success: {label: If it succeeds, one: outcome}
    failure: {label: If it fails, one: outcome}
    critical: {label: On a critical, one: outcome, hint: Under the two-dice rules.}
    mishap: {label: On a mishap, one: outcome, hint: Under the two-dice rules.}
    ideas: A player's own idea
  like: Outcome
  Fine points:
    words: {label: Other words for it, hint: 'What a player might type, with commas.'}
    locked: {label: Shown as locked, hint: 'The reason that players see, while it cannot be chosen.'}
    listed: {label: Listed among the choices, hint: 'If not, players must think of it themselves.'}
    again: Once it has been made
    bots: Bots pick it

Parley:
  Its words:
    do: {label: What players can do, hint: 'Parley, unless you say.'}
    roll: {label: Roll, hint: 'CHA persuasion, unless you say.'}
  always:
    success: {label: If it succeeds, one: outcome}
    failure: {label: If it fails, one: outcome}
  like: Choice

OwnWay:
  always:
    allowed: An idea may stand in for this roll
    goal: 'If it works, you…'
  More:
    at: {label: An idea must name, hint: With commas.}
    success: {label: Told if it works, one: paragraph}
    failure: {label: Told if it fails, one: paragraph}

Roll:
  always:
    skill: {label: Skill, names: skill}
    attribute: Attribute
    grade: How hard
  More:
    alone: Nobody can help
    bonus: Bonus
    advantage_when: {label: Advantage if, kind: condition}
    disadvantage_when: {label: Disadvantage if, kind: condition}
    sight: Darkness hinders it
    against: A contest against a rating of
    rival: The rival's name
    difficulty: Difficulty on two dice

Trap:
  always:
    text: {label: Read aloud, one: paragraph}
    roll: Everyone rolls
    failure: {label: If a hero fails, one: outcome}
  More:
    success: {label: If a hero succeeds, one: outcome}
    when: {label: Only if, kind: condition}

Puzzle:
  always:
    question: {label: Question, kind: prose}
    answers: {label: Right answers, one: answer, apart: yes, hint: 'List the fair synonyms. A plural is forgiven, and so is one slip in a word of six letters or more.'}
    hints: {label: Hints, kind: prose, one: hint, apart: yes}
    solved: {label: If it is solved, one: outcome}
    failed: {label: If it is failed, one: outcome, hint: 'Players get three tries and a roll to work it out, unless you change those under More.'}
  More:
    when: {label: Only if, kind: condition}
    tries: Tries
    roll: A roll to work it out
    wrong: {label: On each wrong answer, one: outcome}

Encounter:
  always:
    enemies: {label: Enemies, one: enemy}
    won: {label: If the heroes win, one: outcome}
    lost: {label: If the heroes lose, one: outcome, hint: 'Nobody dies, so this must go somewhere.'}
  More:
    fled: {label: If the heroes flee, one: outcome}
    when: {label: Only if, kind: condition}
    text: {label: Read aloud, one: paragraph}
    leader: {label: Leader, names: enemy, hint: 'When these are out, the rest run.'}
    surprised: {label: Surprised, hint: That side loses its first round.}
    stake: {label: Stake, hint: 'Something to lose besides HP, such as an alarm. Enemies fill its clock unless good hits stop them.'}
    parley: {label: Parley, hint: A roll to talk a way out of the fight.}
    choices: {label: Other things to do on a turn, one: choice}
    friends: {label: Friends, one: friend, hint: Characters who fight beside the party.}
    rounds: {label: At the start of a round, one: round}

Strength:
  always:
    count: {label: How many, hint: 'A number, or one for each size of party: 1, 2, 3, 4.'}
  Numbers:
    hp: {label: HP, hint: 'A number, or one for each size of party.'}
    dl: {label: Difficulty (DL), hint: 'From 2 to 6.'}
    2d6: Under the two-dice rules
    with_plans: With enemy plans on

PlannedStrength:
  like: Strength

Group:
  always:
    enemy: {label: Enemy, names: enemy}
  like: Strength
  More:
    name: Its own name
    boss: It is a boss
    when: {label: Only if, kind: condition}

FightStake:
  always:
    clock: {label: Clock, names: clock, hint: 'It counts toward the loss. Make one with +, and say what happens when it is full.'}
    trick: {label: The trick that fills it, hint: 'What an enemy tries on its turn, such as running for the gong.'}
  More:
    by: {label: Tried by, names: enemy, one: enemy}
    every: On one turn in

FightFriend:
  always:
    name: Name
    does: {label: What they do, one: turn}
  More:
    when: {label: Only if, kind: condition}
    joins: Joins in round

Topic:
  always:
    text: {label: The answer, one: paragraph}
  More:
    when: {label: Only if, kind: condition}
    words: {label: More names, hint: With commas.}

Thing:
  like: Topic
  A character:
    topics: {label: Topics to ask about, one: topic}
    shrug: {label: Answer to anything else, one: paragraph}
    picture: Picture

Clock:
  always:
    title: Title
    about: What filling it brings
    size: Segments
    each_scene: Fills at each move by
    full: {label: When it is full, one: outcome}
  More:
    when: {label: Runs only if, kind: condition}

Table:
  always:
    title: Title
    rows: {label: Rows, one: row, hint: 'Each has its totals, such as 4 or 1-3.'}
  More:
    roll: {label: Dice, hint: 'Such as 2d6. Unless given, they follow from the rows.'}
    secret: Rolled in secret

Enemy:
  always:
    name: Name
    about: What it is like
    dl: {label: Difficulty (DL), hint: 'From 2 to 6.'}
    hp: HP
    damage: Damage
  Its ways:
    plans: {label: Plans, one: plan, hint: 'It takes these in turn, and the players see each coming.'}
    powers: {label: Powers, one: power}
    inflicts: Its hits leave heroes
    habit: It picks on
    coward: It runs at 1 HP
    boss: It is a boss
    when_wounded: Told when it is down to half
    agility: Agility
  Its look:
    attacks: {label: Verbs for its attacks, hint: 'With commas, such as: bites, snaps at.'}
    emblem: Emblem

Item:
  always:
    name: Name
    about: What it is like
  Trade:
    price: Price
    quest: It cannot be sold, and stays in this adventure
  Used up to:
    heals: Heal
    cures: Cure bad effects
    damage: Damage an enemy
    inflicts: Leave an enemy
    light: Give minutes of light
    spell: {label: Cast a spell, names: spell}
  While carried:
    skill: {label: Advantage on a skill, names: skill}
    attack: Bonus to attacks
    ward: Shield in each fight
    glows: It gives light
    powers: {label: Powers, one: power}

Skill:
  always:
    name: Name
    attribute: Attribute
  More:
    about: What it is for
    words: {label: Verbs that suggest it, hint: With commas.}
    sight: Darkness hinders it
    learnable: Heroes can learn it

Impact:
  always:
    target: On whom
  It does:
    damage: Damage
    heal: Heal
    effect: Effect
    count: {label: The effect lasts, hint: 'Turns, rolls or points of damage.'}
    cure: Bad effects cured
    light: Minutes of light
    boon: Boon

Power:
  always:
    when: When
    uses: {label: Uses in a fight, hint: Leave it empty for no limit.}
  like: Impact
  More:
    roll: Needs a roll of
    only_if: Only if
    also: {label: It also, one: effect}
    outside: Between fights it does this instead
  At a blow:
    dodge: Dodge the blow
    guard: Take the blow for an ally
  All the time:
    helps: {label: Helps with, names: roll, one: roll}
    advantage: Advantage
    bonus: Bonus
    glow: It gives light
  Its words:
    name: Name
    about: What its card says of it
    says: {label: Told when it is used, hint: 'It can name {who} and {target}.'}
    icon: Icon

Plan:
  always:
    shows: {label: What players see coming, hint: 'It follows the enemy''s name, such as: lowers its head at {target}.'}
    when: {label: Kind, hint: An attack must hit. An action just happens.}
  like: Impact
  More:
    also: {label: It also, one: effect}
    guard: It guards the others
    douse: It puts out the light
    fills: Segments that it fills
    strong: It takes two good hits to break
    only_if: Only if
    says: Told as it happens
    broken: Told if it is broken

PackClass:
  always:
    about: What they are like
    attacks_with: Attacks with
    emblem: Emblem
    colour: Colour
    abilities: {label: Abilities, one: ability, hint: 'A new hero picks one, and learns another with each level.'}
  Powers:
    spells: {label: Spells, one: spell, hint: 'Each takes a turn, and a roll to cast.'}
    innate: {label: Powers that all of them have, one: power}
    casts_with: Casts with
  Its words:
    name: Name
    spell_word: Its word for a spell
    cast_word: Its word for casting
    also_called: Also called
    spread: {label: Usual attributes, hint: 'STR, AGI, INT and CHA, such as 2, 4, 1, 1.'}

ReadyMade:
  always:
    hero_class: {label: Class, names: class}
    about: What they are like
  More:
    name: Name
    spread: {label: Attributes, hint: 'STR, AGI, INT and CHA, such as 2, 4, 1, 1.'}
    talent: First spell or ability

AttributeName:
  always:
    name: Name
  More:
    about: What it is for

Pack:
  always:
    title: Title
    about: {label: What it is about, kind: prose}
    extends: {label: It adds to, names: pack}
  Rules:
    points: Points to spend on attributes
    start_hp: Starting HP
    max_hp: Greatest HP
    currency: Its word for gold
    attributes: {label: Names for STR AGI INT and CHA, names: attribute, one: attribute}
  Your own:
    classes: {label: Classes, defines: class, one: class}
    enemies: {label: Enemies, defines: enemy, one: enemy}
    items: {label: Items, defines: item, one: item}
    skills: {label: Skills, defines: skill, one: skill}
    heroes: {label: Ready-made heroes, defines: hero, one: hero}
