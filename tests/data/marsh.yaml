format: kinroll.game
version: 1
key: marsh
title: Marsh
scores:
  purse: {label: Purse, start: 500}
figures:
  armour: {label: Armour, is: gear.armour}
trackers:
  hp: {label: HP, full: 10}
money: {score: purse, coins: {gp: 100, sp: 10, cp: 1}}
gear: {from: goods, slots: 10}
play: {armour: armour}
tables:
  goods:
    columns: {price: integer, slots: integer, armour: integer}
    rows:
      - {label: Candle, price: 2, slots: 1}
      - {label: Jack, price: 50, slots: 2, armour: 1}
  foes:
    columns: {hp: {type: integer, label: HP}, ac: {type: integer, label: AC}, armour: integer, attack: text}
    rows: [{label: Otter, hp: 5, ac: 12, armour: 1, attack: Bite d4}]
steps:
  - title: Shop
    do:
      - {shop: bought, from: goods}
