format: kinroll.game
version: 1
key: vigil
title: Vigil
tables:
  pasts:
    rows:
      - {label: Smith, give: Hammer, add: {might: 1}}
      - {label: Tinker, give: Kettle}
      - {label: Archer, give: Bow}
      - {label: Scribe, give: Ink}
  kit:
    columns: {price: integer, armour: integer, die: text}
    rows:
      - {label: Leather, price: 10, armour: 1, die: d2}
      - {label: Sword, price: 8, die: d8}
      - {label: Rope, price: 2, die: d2}
  spells:
    columns: {circle: integer}
    rows:
      - {label: Spark, circle: 1}
      - {label: Ward, circle: 2}
      - {label: Storm, circle: 3}
scores:
  might: {label: Might, start: 8}
  level: {label: Level, start: 1, least: 1}
  coin: {label: Coin, start: 30}
money: coin
gear: {from: kit}
steps:
  - {title: Past, do: [{draw: past, from: pasts}]}
  - {title: Market, do: [{shop: basket, from: kit}]}
  - {title: Lore, do: [{pick: spells, from: spells, times: 1, optional: true, open: option.circle <= level}]}
figures:
  armour: {label: Armour, is: gear.armour}
  peril: {label: Gmsecret peril, is: doom * 7 + 4242, seen_by: gm}
trackers:
  hp: {label: Hit points, full: might + level}
  nerve: {label: Nerve, start: might, most: "20"}
  doom: {label: Gmsecret doom, seen_by: gm}
rolls:
  dare:
    label: Dare
    dice: d20
    over: "10"
    do: [{add: doom, amount: 1}, {roll: {doom: d4}}]
  strike: {label: Strike with, each: gear, dice: d6, plus: level}
actions:
  rise: {label: Gain a level, do: [{add: level, amount: 1}]}
  master: {label: Master the staff, if: level >= 2, do: [{give: Staff}]}
  learn: {label: Learn, do: [{pick: new, from: spells, into: spells, open: option.circle <= level}]}
  sleep: {label: Sleep, do: [{add: hp, amount: 1}, {add: nerve, amount: 1, if: nerve < might}]}
  rally: {label: Rally, do: [{reset: nerve}]}
  curse: {label: Gmsecret curse, gm_only: true, do: [{roll: {bite: d4}}, {add: hp, amount: -bite}, {say: Gmsecret}]}
  brood: {label: Gmsecret brood, gm_only: true, do: [{roll: {omen: d100}}, {say: "Gmsecret {omen} {peril}"}]}
