format: kinroll.game
version: 1
key: barrow
title: Barrow

tables:
  trades: {dice: d4, rows: [Herbalist, Gravedigger, Outlaw, Tinker]}
  weapons:
    columns: {die: integer, slots: integer}
    rows:
      - {label: Dagger, die: 6, slots: 1}
      - {label: Halberd, die: 10, slots: 2}

scores: {str: Strength, dex: Dexterity, hp: Hit points, gold: Gold}

steps:
  - title: Scores
    do:
      - roll: {str: 3d6, dex: 3d6, hp: d6, gold: 3d6}
  - title: Past
    do:
      - {draw: trade, from: trades}
      - {add: gold, amount: 10, why: Stolen, if: "trade.key == 'outlaw'"}
      - {pick: weapon, from: weapons, open: "option.slots < 2 or str >= 10", closed: needs Strength 10}

figures:
  free_slots: {label: Free slots, is: "10 - weapon.slots - fatigue"}

trackers:
  hp_now: {label: Hit points, full: hp}
  fatigue: {label: Fatigue, start: 0, most: 10}

rolls:
  dex_save: {line: dex, dice: d20, say: "'saved' if roll <= dex else 'failed'"}

actions:
  rest:
    label: Catch your breath
    do:
      - {reset: hp_now}

card: [hp_now, str, dex]
