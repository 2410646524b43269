# Points and skills. Change anything.
format: kinroll.game
version: 1
key: long-haul
title: Long Haul
about: The crew of a slow freighter, months from any port and deep in debt. Points, skills and pools of dice.
credit: An original starter game, written for Kinroll

settings:
  skill_points: {label: Skill points, default: 8, least: 0, most: 24}
  highest_skill: {label: Highest starting skill, default: 3, least: 1, most: 5}

tables:
  homes:
    title: Home
    rows:
      - {label: A farm moon, about: You have carried things all your life., add: {body: 1}}
      - {label: A ring city, about: You can talk your way through any queue., add: {heart: 1}}
      - {label: A survey school, about: You still owe them the fees., add: {mind: 1}}
      - {label: This very ship, about: You have never stood under a sky., add: {repair: 1, piloting: 1}}
  knacks:
    columns: {needs_mind: integer, calm: integer}
    rows:
      - {label: Iron stomach, about: Spin and bad air do not trouble you.}
      - {label: Light sleeper, about: No alarm ever finds you in bed.}
      - {label: Unflappable, about: You can bear more Strain., calm: 2}
      - {label: Knows a man, about: "Once in each port, you have a contact."}
      - {label: Reads manuals, about: You can try any machine without a skill., needs_mind: 3}
      - {label: Dead reckoning, about: You can plot a course with no computer., needs_mind: 4}
  implants:
    rows:
      - {label: A steel hand, about: It does not feel heat., add: {debt: 2}}
      - {label: A night eye, about: It sees by starlight., add: {debt: 3}}
      - {label: A spare lung, about: Ten minutes without air., add: {debt: 4}}
  stores:
    title: Ship's stores
    columns: {price: integer}
    rows:
      - {label: Tool roll, price: 120}
      - {label: Patched vacuum suit, price: 300}
      - {label: Medical bag, price: 150}
      - {label: Flare pistol, price: 180}
      - {label: Hand computer, price: 200}
      - {label: Real coffee, price: 45, about: Clears 2 Strain.}
  foes:
    columns: {health: integer, pool: {type: integer, label: Dice}, notes: text}
    rows:
      - {label: Dock tough, health: 5, pool: 4, notes: Leaves when it stops being easy.}
      - {label: Bailiff, health: 6, pool: 5, notes: Has the papers.}
      - {label: Loader drone, health: 10, pool: 3, notes: Thinks that you are cargo.}
  starting_points:
    rows:
      - {label: Engineer, about: Keeps her flying., best: [mind, repair, science, hauling], likes: [A survey school, Reads manuals, Light sleeper, Tool roll]}
      - {label: Pilot, about: Brings her in., best: [mind, piloting, shooting, bargaining], likes: [This very ship, Unflappable, Iron stomach, Hand computer]}
      - {label: Purser, about: Finds the next cargo., best: [heart, bargaining, medicine, sneaking], likes: [A ring city, Knows a man, Unflappable, Medical bag, Real coffee]}
      - {label: Deckhand, about: Does what has to be done., best: [body, hauling, shooting, repair], likes: [A farm moon, Iron stomach, Light sleeper, Patched vacuum suit]}

scores:
  body: {label: Body, about: Strength and reflexes., start: 1, most: 5}
  mind: {label: Mind, about: Learning and attention., start: 1, most: 5}
  heart: {label: Heart, about: Nerve and warmth., start: 1, most: 5}
  hauling: {label: Hauling, about: "With Body: lifting, climbing and brawling.", start: 0, most: 5}
  shooting: {label: Shooting, about: "With Body: anything with a trigger.", start: 0, most: 5}
  sneaking: {label: Sneaking, about: "With Body: going unnoticed.", start: 0, most: 5}
  piloting: {label: Piloting, about: "With Mind: ships, sleds and cranes.", start: 0, most: 5}
  repair: {label: Repair, about: "With Mind: making it last one more trip.", start: 0, most: 5}
  science: {label: Science, about: "With Mind: what that reading means.", start: 0, most: 5}
  bargaining: {label: Bargaining, about: "With Heart: prices, favours and lies.", start: 0, most: 5}
  medicine: {label: Medicine, about: "With Heart: stitches and bedside talk.", start: 0, most: 5}
  debt: {label: Years of debt, about: Until the company lets you go., start: 5, least: 0}
  wages: {label: Wages, start: 400, seen_by: player}

money: {score: wages, coins: {mark/marks: 100, bit/bits: 1}}

steps:
  - title: Home
    about: Where you grew up, and what it made of you.
    do:
      - {pick: home, from: homes}
      - {spend: attributes, points: 4, on: [body, mind, heart], most: 4}
  - title: Skills
    about: You roll a die for each point of a skill and of its attribute. Each 5 or 6 is a hit.
    do:
      - spend: skills
        points: skill_points
        on: [hauling, shooting, sneaking, piloting, repair, science, bargaining, medicine]
        most: highest_skill
      - {pick: knacks, from: knacks, times: 2, open: mind >= option.needs_mind, closed: needs more Mind}
  - title: Under the skin
    about: A frail hand can be mended, on credit.
    if: body <= 2
    do:
      - {pick: implant, from: implants, optional: true}
  - title: Signing on
    about: Your advance, and why you took it.
    do:
      - {number: age, least: 17, most: 70}
      - {text: reason, label: What you are running from, seen_by: player}
      - {shop: kit, from: stores}

figures:
  toughness: {label: Toughness, about: The wounds that you can take., is: 3 + body}
  composure: {label: Composure, about: The Strain that you can bear., is: 3 + heart + knacks.calm}

trackers:
  health: {label: Health, full: toughness}
  strain: {label: Strain, start: 0, most: composure}
  experience: {label: Experience, start: 0, award: true}
  suspicion: {label: The company's suspicion, start: 0, seen_by: gm}

rolls:
  with_body: {line: [hauling, shooting, sneaking], dice: "{max(1, value + body + modifier)}d6", hits: die >= 5, bands: {0: It goes wrong, 1: "Done, at a price", 2+: Done well}}
  with_mind: {line: [piloting, repair, science], dice: "{max(1, value + mind + modifier)}d6", hits: die >= 5, bands: {0: It goes wrong, 1: "Done, at a price", 2+: Done well}}
  with_heart: {line: [bargaining, medicine], dice: "{max(1, value + heart + modifier)}d6", hits: die >= 5, bands: {0: It goes wrong, 1: "Done, at a price", 2+: Done well}}
  hold_on:
    label: Hold it together
    line: composure
    dice: 2d6
    over: 3 + strain
    do:
      - {add: strain, amount: 1, if: not success}

actions:
  sleep:
    label: Sleep a full watch
    do:
      - {add: health, amount: 1}
      - {add: strain, amount: -1, if: strain > 0}
  coffee:
    label: Share the coffee
    if: "'Real coffee' in gear and strain > 0"
    do:
      - {take: Real coffee}
      - {add: strain, amount: "-min(2, strain)"}
  buy:
    label: Draw from the stores
    do:
      - {shop: basket, from: stores}
  train:
    label: Train a skill, for 5 Experience
    if: experience >= 5
    advancement: true
    do:
      - {spend: lesson, points: 1, on: [hauling, shooting, sneaking, piloting, repair, science, bargaining, medicine]}
      - {add: experience, amount: -5}
  payday:
    label: End of the run
    gm_only: true
    do:
      - {add: debt, amount: -1, if: debt > 0}
      - roll: {wages: 2d6x50}

fight: {initiative: "d6+{mind}"}

sheet:
  - {title: Attributes, style: shields, lines: [body, mind, heart]}
  - {title: Limits, style: tiles, lines: [toughness, composure, debt, wages]}
  - {title: Skills, style: columns, lines: [hauling, shooting, sneaking, piloting, repair, science, bargaining, medicine]}
  - {title: Papers, lines: [home, age, implant, reason]}

card: [home, health, strain, body, mind, heart]
look: starship
