format: kinroll.game
version: 2
key: cinder-road
title: Cinder Road
about: Sworn travellers lead a caravan over the ash, on promises and very little water.
credit: A starter game that comes with Kinroll
look: saga

scores:
  grit: {label: Grit, about: Bearing it., most: 4}
  guile: {label: Guile, about: Getting round it., most: 4}
  grace: {label: Grace, about: Winning them over., most: 4}

trackers:
  breath: {label: Breath, about: What the road has not yet taken., full: 3 + grit, keeps: true, bands: {0: spent, 1+: ""}}
  spark: {label: Spark, about: Spend it all in place of your score., start: 2, most: 9}
  renown: {label: Renown, about: It buys higher scores., award: true}
  water: {label: Water, of: party, full: 5, style: boxes}
  storm: {label: The storm, of: party, most: 6, style: clock}
  pursuit: {label: Pursuit, of: party, most: 4, seen_by: gm}

figures:
  days_left: {label: Days of water, of: party, is: water * 2}

lists:
  truths: {label: Truths, about: Call on one for 2 spark., most: 4}
  oaths:
    label: Oaths
    marks:
      weight: {options: [Light, Heavy, Crushing]}
      progress: {most: 40, style: boxes, ticks: 4}
  signs: {label: Signs of this place, of: party, marks: {free_calls: {start: 1, most: 3}}}

tables:
  weights:
    columns: {ticks: integer, renown: integer}
    rows: [{label: Light, ticks: 12, renown: 1}, {label: Heavy, ticks: 8, renown: 2}, {label: Crushing, ticks: 2, renown: 5}]
  hazards: {dice: d4, rows: [A dry well, Glass underfoot, Riders on the ridge, A false dawn]}
  starting_points:
    rows:
      - {label: Drover, about: Walks when the beasts will not., best: [grit, guile]}
      - {label: Herald, about: Opens every gate., best: [grace, guile]}

steps:
  - title: Who you are
    do:
      - {assign: shares, to: [grit, guile, grace], values: [3, 2, 1]}
      - {write: truth, label: Two truths about you, about: Such as “I never leave a debt”., into: truths, times: 2}
  - title: Your oath
    do:
      - {write: oath, label: What you have sworn, into: oaths}
      - {set: oath.weight, to: "'Heavy'"}

rolls:
  dare:
    line: [grit, guile, grace]
    dice: {yours: d6, ash: 2d10}
    total: "spent if blaze else min(10, yours + value + modifier + 2 * call)"
    figures: {beaten: count(ash < roll)}
    outcomes:
      - {if: beaten == 2, as: success, say: "You do it{', and wonderfully' if matches(ash) == 2 else ''}", do: [{add: spark, amount: 1}]}
      - {if: beaten == 1, say: "You do it, at a cost"}
      - {as: failure, say: The road wins, do: [{add: storm, amount: 1}]}
    offers:
      call:
        label: Call on a truth
        if: spark >= 2 and beaten < 2 and not blaze
        times: count(truths)
        do: [{pick: truth_called, label: "Which truth?", among: truths}, {add: spark, amount: -2}]
      blaze:
        label: Blaze
        if: count(ash < spark) > beaten
        do: [{set: spent, to: spark}, {set: spark, to: 0}]
  forage:
    label: Look for water
    like: dare
    ask: [{pick: way, label: With, among: [grit, guile]}, {flag: by_night, label: "By night?"}]
    value: way.value + by_night
    do: [{add: water, amount: beaten}]
  fulfil:
    label: Fulfil
    each: oaths
    dice: {ash: 2d10}
    total: option.progress / 4
    outcomes:
      - if: count(ash < roll) > 0
        as: success
        say: It is kept
        do: [{clear: option}, {add: renown, amount: "weights[option.weight].renown"}]
      - {as: failure, say: It is further off than ever, do: [{reset: option.progress}]}

actions:
  press_on:
    label: Press on
    each: oaths
    if: option.progress < 40
    do: [{add: option.progress, amount: "weights[option.weight].ticks"}]
  read_a_sign:
    label: Use it
    each: signs
    if: option.free_calls > 0
    do: [{add: option.free_calls, amount: -1}, {add: spark, amount: 2}]
  drink:
    label: Drink
    about: Take one of the party's water, and get your breath back.
    do:
      - {refuse: The skins are dry., if: water == 0}
      - {add: water, amount: -1}
      - {reset: breath}
  grow:
    label: Grow
    about: A score costs three times what it becomes.
    if: renown >= 6
    advancement: true
    do: [{spend: growth, with: renown, on: [grit, guile, grace], price: 3 * (value + 1)}]
  move_on:
    label: Break camp
    of: party
    do: [{clear: signs}, {add: pursuit, amount: 1}, {say: The caravan moves on.}]

card: [grit, guile, grace, breath]

examples:
  - title: A failure that is turned round
    answers: {shares: {grit: 3, guile: 2, grace: 1}, truth: [I never sleep, I know the wells], oath: Find the sea}
    play:
      - {roll: dare, on: guile, dice: {yours: 2, ash: 5 8}, says: The road wins, expect: {storm: 1}}
      - {offer: call, answers: {truth_called: I know the wells}, says: at a cost, expect: {storm: 0, spark: 0}}
      - {offer: call, refused: not open}
      - {given: {spark: 9}, roll: dare, on: grace, dice: {yours: 1, ash: 7 7}}
      - {offer: blaze, says: and wonderfully, expect: {spark: 1, storm: 0}}
  - title: An oath is kept, and its renown is spent
    answers: {shares: {grit: 1, guile: 2, grace: 3}, oath: Find the sea}
    play:
      - {action: press_on, on: Find the sea, expect: {oaths.progress: 8}}
      - {roll: fulfil, on: Find the sea, dice: 1 9, expect: {count(oaths): 0, renown: 2}}
      - {given: {renown: 16}, action: grow, answers: {growth: {grit: 2}}, expect: {grit: 3, renown: 1, breath: 4}}
  - title: The party shares its water
    answers: {shares: {grit: 3, guile: 2, grace: 1}}
    play:
      - {given: {water: 1}, action: drink, expect: {days_left: 0}}
      - {action: drink, refused: dry}
      - {roll: forage, answers: {way: Grit, by_night: yes}, dice: {yours: 1, ash: 4 5}, expect: {water: 1}}
