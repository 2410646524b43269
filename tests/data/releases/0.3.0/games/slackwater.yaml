format: kinroll.game
version: 1
key: slackwater
title: Slackwater
about: Salvagers on a drowned coast, with step dice and a past of several terms.
credit: An original game, written by a model

settings:
  terms: {label: Most terms, default: 3, least: 1, most: 3}
  harsh: {label: "Do mishaps leave scars?", default: true}
  sea: {label: The sea, default: Calm, options: [Calm, Rising]}

scores:
  brawn: {label: Brawn, about: The size of your die., least: 4, most: 12}
  hands: {label: Hands, least: 4, most: 12}
  nerve: {label: Nerve, least: 4, most: 12}
  dive: {label: Dive, start: 4, least: 4, most: 12}
  sail: {label: Sail, start: 4, least: 4, most: 12}
  haggle: {label: Haggle, start: 4, least: 4, most: 12}
  age: {label: Age, start: 16}
  rank: {label: Rank, start: 1}
  grit: Grit
  scrip: Scrip

figures:
  target: {label: Number to beat, is: "5 if sea == 'Rising' else 4"}
  guard: {label: Guard, is: 2 + hands / 2 + gear.armour}

trackers:
  grit_now: {label: Grit now, full: grit}
  breath: {label: Breath, full: brawn / 2}
  salvage: {label: Salvage, award: true}
  tide: {label: The tide's claim, most: 6, seen_by: gm}

money: scrip
gear: {from: chandler, slots: brawn}

tables:
  names: {rows: [Ansa Reed, Corm Tully, Ilke Marsh, Osk Varrow]}
  careers:
    columns: {risk: integer, pay: integer}
    rows:
      - {label: Bell diver, risk: 4, pay: 8, add: {dive: 2}}
      - {label: Ferry hand, risk: 3, pay: 6, add: {sail: 2}}
      - {label: Roof trader, risk: 2, pay: 4, add: {haggle: 2}}
  events:
    dice: d6
    rows:
      - {on: 1-2, label: A hard winter, add: {nerve: 2}}
      - {on: 3-4, label: A lucky wreck, add: {scrip: 5}}
      - {on: 5, label: A patient teacher, add: {hands: 2}}
      - {on: 6, label: A friend's bequest, give: [Lamp]}
  scars:
    rows:
      - {label: Burst ear, add: {dive: -2}}
      - {label: Crushed thumb, add: {hands: -2}}
      - {label: Night terrors, add: {nerve: -2}}
  lessons:
    rows:
      - {label: Dive, add: {dive: 2}}
      - {label: Sail, add: {sail: 2}}
      - {label: Haggle, add: {haggle: 2}}
  knacks:
    columns: {needs: integer}
    rows: [Reads currents, Light sleeper, Knows a fence, {label: Iron lungs, needs: 2}, {label: Storm pilot, needs: 3}]
  chandler:
    columns: {price: integer, slots: integer, armour: integer}
    rows:
      - {label: Lamp, price: 3}
      - {label: Line, price: 1}
      - {label: Smoked eel, price: 1}
      - {label: Cork jacket, price: 8, slots: 2, armour: 1}
  debts: {secret: true, dice: d3, rows: [The harbour master, A drowned sister, The bell guild]}
  foes:
    columns: {grit: integer, nerve: integer, attack: text}
    rows:
      - {label: Conger, grit: 5, nerve: 6, attack: Bite d6}
      - {label: Wrecker, grit: 8, nerve: 8, attack: Boathook d8}
  starting_points:
    rows:
      - {label: Deep one, best: [brawn, dive], likes: [Bell diver, Lamp]}
      - {label: Talker, best: [nerve, haggle], likes: [Roof trader, Knows a fence]}

steps:
  - title: Youth
    do:
      - {assign: youth, to: [brawn, hands, nerve], values: [8, 6, 4]}
  - title: First term
    do:
      - {pick: job1, label: First term, from: careers}
      - roll: {luck1: "d{nerve}", scrip: "d{job1.pay}"}
      - {add: age, amount: 4}
      - {draw: event1, from: events, into: history}
      - {draw: scar1, from: scars, into: scars, if: harsh and luck1 < job1.risk}
  - title: Second term
    if: terms >= 2 and luck1 >= job1.risk
    do:
      - {pick: job2, label: Second term, from: careers, optional: true}
      - if: job2
        do:
          - roll: {luck2: "d{nerve}", scrip: "d{job2.pay}"}
          - {add: age, amount: 4}
          - {draw: event2, from: events, into: history}
          - {draw: scar2, from: scars, into: scars, if: harsh and luck2 < job2.risk}
  - title: Third term
    if: terms >= 3 and job2 and luck2 >= job2.risk
    do:
      - {pick: job3, label: Third term, from: careers, optional: true}
      - if: job3
        do:
          - roll: {luck3: "d{nerve}", scrip: "d{job3.pay}"}
          - {add: age, amount: 4}
          - {draw: event3, from: events, into: history}
          - {draw: scar3, from: scars, into: scars, if: harsh and luck3 < job3.risk}
  - title: Ashore
    do:
      - {pick: polish, from: lessons, times: 2}
      - {pick: knacks, from: knacks, open: rank >= option.needs, closed: not at your rank}
      - roll: {grit: "d{brawn}+2"}
      - {draw: debt, from: debts}
      - {shop: kit, from: chandler}

rolls:
  trait: {line: [brawn, hands, nerve], dice: "d{value}!", over: target, advantage: true}
  skill:
    line: [dive, sail, haggle]
    dice: "d{value}+d{hands}"
    bands: {12+: Clean, 7-11: At a cost, 6-: The sea wins}
    do:
      - {add: breath, amount: -1, if: roll <= 6}

actions:
  eat:
    label: Eat and rest
    do:
      - {take: Smoked eel}
      - {reset: breath}
      - roll: {grit_now: "d{brawn}"}
  rise:
    label: Rise a rank
    if: salvage >= rank * 3
    advancement: true
    do:
      - {pick: learnt, from: knacks, into: knacks, open: rank + 1 >= option.needs, optional: true}
      - {pick: lesson, from: lessons}
      - {add: salvage, amount: -rank * 3}
      - {add: rank, amount: 1}
      - roll: {test: d12}
      - {add: brawn, amount: 2, if: test > brawn}
      - roll: {grit: d4}
  claim: {label: The tide claims, gm_only: true, do: [{add: tide, amount: 1}]}

fight: {initiative: "d{nerve}", health: grit}
sheet:
  - {title: Traits, style: shields, lines: [brawn, hands, nerve]}
  - {title: Skills, style: tiles, lines: [dive, sail, haggle]}
  - {title: Past, lines: [job1, job2, job3, history, scars]}
card: [job1, rank, grit_now]
