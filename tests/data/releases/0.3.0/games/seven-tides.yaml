format: kinroll.game
version: 2
key: seven-tides
title: Seven Tides
about: Old hands of the sea, with up to seven terms of service behind them.
credit: A starter game that comes with Kinroll
look: gazette

scores:
  body: {label: Body, about: Hauling and enduring., least: 1, most: 15}
  wits: {label: Wits, about: Reckoning and noticing., least: 1, most: 15}
  standing: {label: Standing, about: Being listened to., least: 1, most: 15}
  rank: {label: Rank, about: How far you rose., start: 0, most: 6}
  crowns: {label: Crowns, seen_by: player, start: 0}
money: crowns

lists:
  skills:
    label: Skills
    from: skills
    fixed: true
    marks: {level: {most: 4, fixed: true}}
    value: option.level + option.leans_on / 3 - 2
    signed: true
  events: {label: What befell you, from: [events, mishaps], fixed: true}
  friends: Friends

tables:
  careers:
    columns: {needs: formula, danger: integer, training: table}
    rows:
      - {label: Navy, about: Guns and orders., needs: body, danger: 6, training: navy}
      - {label: Trader, about: Cargo and credit., needs: wits, danger: 4, training: trade}
  skills:
    columns: {leans_on: formula}
    rows:
      - {label: Blades, leans_on: body}
      - {label: Rigging, leans_on: body}
      - {label: Gunnery, leans_on: wits}
      - {label: Pilotage, leans_on: wits}
      - {label: Haggling, leans_on: standing}
      - {label: Command, leans_on: standing}
  navy: {dice: d4, rows: [Blades, Gunnery, Rigging, Command]}
  trade: {dice: d4, rows: [Haggling, Pilotage, Rigging, Command]}
  events:
    dice: d4
    rows:
      - {label: A prize taken, do: [{roll: {crowns: 2d6x10}}]}
      - {label: A life saved, do: [{write: friend, label: "Whose life?", into: friends}]}
      - {label: A long calm, do: [{pick: studied, label: You worked on, among: [body, wits]}, {add: studied.value, amount: 1}]}
      - {label: A quiet passage}
  mishaps:
    dice: d4
    rows:
      - {on: 1-2, label: Wrecked, add: {body: -1}}
      - {on: 3-4, label: Disgraced, add: {standing: -2}}
  rewards:
    rows:
      - {label: A sword, give: Cutlass}
      - {label: Powder, give: Cartridge x2d6}
      - {label: Back pay, add: {crowns: 50}}
  looks: {title: Look, rows: [Tarred pigtail, One gold tooth, A rolling walk, Ink to the elbows]}
  starting_points:
    rows:
      - {label: Gunner, about: Served the great guns., best: [body], likes: [Navy, A sword]}
      - {label: Purser, about: Knows what everything costs., best: [wits], likes: [Trader, Back pay]}

steps:
  - title: Youth
    do:
      - roll: {body: 2d6, wits: 2d6, standing: 2d6}
      - {draw: look, from: looks, or: [pick, write]}
      - {find: all_skills, from: skills, into: skills}
  - title: Service
    about: Each term teaches you something, and may be your last.
    do:
      - {pick: career, from: careers}
      - repeat: term
        times: 7
        until: ashore
        do:
          - {say: "Term {term}, at the age of {14 + 4 * term}."}
          - {draw: lesson, from: career.training, seen_by: nobody}
          - {add: "skills[lesson].level", amount: 1, why: Learnt at sea}
          - roll: {luck: 2d6}
          - if: luck + career.needs / 3 - 2 < career.danger
            do: [{draw: mishap, from: mishaps, into: events}, {set: ashore, to: true}]
            else:
              - {draw: event, from: events, into: events}
              - {add: rank, amount: 1, if: luck >= 9, why: Promoted}
              - {roll: {body: -d2}, if: term >= 4}
              - {flag: ashore, label: "Go ashore for good?", if: term < 7}
  - title: Paying off
    do:
      - {pick: reward, label: Your rewards, from: rewards, times: 1 + term / 2, repeats: true, seen_by: nobody}

figures:
  age: {label: Age, is: 18 + 4 * term}
  title: {label: Service, is: "career + ', ' + term + (' term' if term == 1 else ' terms')"}

trackers:
  vigour: {label: Vigour, full: body}

rolls:
  test:
    each: skills
    ask: [{pick: odds, options: [Easy, Fair, Hard], default: Fair}]
    dice: 2d6
    plus: value
    over: "6 if odds == 'Easy' else 8 if odds == 'Fair' else 10"

copy_in:
  do: [{number: term, label: Terms served, least: 1, most: 7, seen_by: nobody}]

card: [title, age, vigour]

examples:
  - title: Two terms in the navy, and a wreck
    dice: {body: 4 5, wits: 3 3, standing: 2 2, lesson: 2 2, luck: 5 5 1 1, event: 3, mishap: 1}
    answers: {career: Navy, studied: Wits, ashore: no, look: A glass eye, reward: {Back pay: 2}}
    expect: {age: 26, title: "Navy, 2 terms", body: 8, wits: 7, rank: 1, crowns: 100, look: A glass eye}
    play:
      - {roll: test, on: Gunnery, answers: {odds: Hard}, dice: 4 4, says: 8 +2 = 10 against 10}
