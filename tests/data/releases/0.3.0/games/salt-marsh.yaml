format: kinroll.game
version: 2
key: salt-marsh
title: Salt Marsh
about: Scavengers wade out to drowned towns, with gear that wears and help that must be paid.
credit: A starter game that comes with Kinroll
look: barrow

scores:
  might: {label: Might, about: Dice for force., start: 1, most: 5}
  sense: {label: Sense, about: Dice for care., start: 1, most: 5}
  pence: {label: Pence, seen_by: player, start: 20}
money: pence

trackers:
  guard: {label: Guard, about: Harm that you shrug off., full: 2 + sense, overflow: flesh}
  flesh: {label: Flesh, about: Harm that stays., full: 3 + might}
  dread: {label: Dread, about: "Each adds a die, on which a 1 is panic.", most: 5, style: boxes}

figures:
  armour: {label: Armour, about: Only what is on your body counts., is: "min(2, gear.body.armour)"}

gear:
  from: goods
  places: {hands: {label: Hands, slots: 2}, body: {label: Body, slots: 2}, pack: {label: Pack, slots: 4 + might}}
  marks: {wear: {most: option.lasts, style: boxes, if: option.lasts > 0}}

lists:
  crafts:
    label: Crafts
    from: crafts
    marks: {rating: {start: option.base, most: 95}, tried: flag}
    value: option.rating
    show: "{value}%"
  scars: {label: Scars, from: scars}

tables:
  goods:
    columns: {price: integer, slots: integer, die: integer, armour: integer, lasts: integer, place: text}
    rows:
      - {label: Gaff, price: 6, die: 6, lasts: 3, place: hands}
      - {label: Eel spear, price: 10, slots: 2, die: 8, lasts: 3}
      - {label: Oilskin, price: 8, armour: 1, place: body}
      - {label: Torch, price: 1, lasts: 3}
  crafts:
    columns: {base: formula}
    rows: [{label: Boats, base: 20}, {label: Diving, base: 10 * might}, {label: Old script, base: 5 * sense}]
  scars:
    dice: d4
    rows:
      - {on: 1-2, label: Winded, do: [{add: dread, amount: 1}]}
      - {on: 3, label: Hardened, do: [{draw: toughened, among: [might, sense]}, {add: toughened.value, amount: 1}]}
      - {on: 4, label: Ducked, do: [{draw: dropped, among: gear, only: option.hands}, {clear: dropped}]}
  foes:
    columns: {guard: integer, flesh: integer, might: integer, attack: text}
    rows: [{label: Conger, guard: 2, flesh: 4, might: 3, attack: "Bite, d6"}]
  starting_points:
    rows:
      - {label: Diver, about: Goes down for it., best: [might], likes: [Diving, Oilskin]}
      - {label: Reader, about: Knows where to look., best: [sense], likes: [Old script, Torch]}

steps:
  - title: Scores
    about: A third die costs two points, and so does each after it.
    do: [{spend: dice_bought, points: 4, on: [might, sense], price: 2 if value >= 2 else 1}]
  - title: Crafts
    do:
      - {find: every_craft, from: crafts, into: crafts}
      - {spend: practice, points: 40, on: crafts.rating, most: value + 30}
  - title: Outfit
    do:
      - {give: [Gaff, Torch xd3]}
      - {shop: bought, from: goods}

rolls:
  risk:
    line: [might, sense]
    dice: {skill: "{max(1, value + modifier)}d6", fear: "{dread}d6"}
    hits: die == 6
    outcomes:
      - {if: count(fear == 1) > 0, as: fumble, say: You panic}
      - {if: roll >= 2, as: critical}
      - {if: roll == 1, as: success}
      - {as: failure}
    offers:
      push: {label: Push, if: roll == 0 and count(fear == 1) == 0, do: [{add: dread, amount: 1}], reroll: die < 6}
    then: {strike: success and count(gear.hands.die) > 0}
  test: {label: Test, line: might, dice: d6, under: value}
  craft:
    each: crafts
    dice: d100
    under: value
    do: [{set: option.tried, to: true, if: success}]
  strike:
    label: Strike
    each: gear
    if: option.hands and option.die > 0
    dice: "{1 + deadly}d{option.die}"
    offers: {deadly: {label: It was a critical}}

actions:
  use:
    label: Wear it down
    each: gear
    if: option.lasts > 0
    do: [{add: option.wear, amount: 1}, {clear: option, if: option.wear == option.lasts}]
  rest:
    label: Rest
    do: [{reset: [guard, dread]}]
  hire:
    label: Hire a porter
    about: It costs 5 pence.
    do:
      - {text: called, label: Their name}
      - {add: pence, amount: -5}
      - {companion: "{called if called else 'Porter'}", stats: {guard: d4, flesh: 4, might: 2, attack: "Pole, d4"}}
  scar:
    label: Take a scar
    if: flesh == 0
    urgent: true
    do: [{draw: scar, from: scars, into: scars}, {set: flesh, to: 1}]
  learn:
    label: Learn from the trip
    about: Each craft that you have tried rises, if the dice come up over it.
    if: count(crafts.tried) > 0
    advancement: true
    do:
      - repeat: craft
        each: crafts
        only: option.tried
        do: [{roll: {check: d100}}, {roll: {craft.rating: d6}, if: check > craft.rating}]
      - {reset: crafts.tried}

fight: {health: [guard, flesh]}
play: {armour: armour}
card: [might, sense, guard, flesh]

examples:
  - title: A push, a blow and a worn torch
    answers: {dice_bought: {might: 2, sense: 1}, practice: {Boats: 30, Diving: 10}, bought: [Oilskin]}
    dice: {give: 2}
    expect: {might: 3, armour: 1, "crafts['Diving'].value": 40, count(gear): 4}
    play:
      - {roll: risk, on: might, dice: 2 3 4, says: Failure}
      - {offer: push, dice: {skill: 6 6 1, fear: 4}, says: Critical, expect: {dread: 1}}
      - {roll: strike, on: Gaff, dice: 5}
      - {offer: deadly, dice: 3, says: "Strike Gaff: 8"}
      - {action: use, on: Torch, expect: {gear.wear: 1, count(gear): 4}}
  - title: Crafts that were tried can rise
    answers: {dice_bought: {might: 2, sense: 1}, practice: {Boats: 30, Diving: 10}}
    play:
      - {roll: craft, on: Boats, dice: 50, expect: {count(crafts.tried): 1}}
      - {roll: craft, on: Diving, dice: 12}
      - {action: learn, dice: {check: 50 41, rating: 4}, expect: {crafts.rating: 104, count(crafts.tried): 0}}
  - title: A scar, and a porter
    answers: {dice_bought: {might: 2, sense: 1}}
    play:
      - {given: {flesh: 0}, action: scar, dice: {scar: 4}, expect: {scars: Ducked, "'Gaff' in gear": false}}
      - {action: hire, answers: {called: Tib}, dice: 3, expect: {pence: 15, "'Tib' in gear": true}}
