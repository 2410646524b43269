# Playbooks, and 2d6 with bands of results. Change anything.
format: kinroll.game
version: 1
key: night-post
title: The Night Post
about: Couriers carry letters between the living and the dead, and must be home by dawn. Playbooks and 2d6.
credit: An original starter game, written for Kinroll

settings:
  marks_to_advance: {label: Postmarks for an advance, default: 5, least: 1, most: 10}

tables:
  playbooks:
    rows:
      - {label: The Runner, about: You know every roof and drain., add: {swift: 1}, give: [Soft boots]}
      - {label: The Sorter, about: You can read an address in any hand., add: {sharp: 1}, give: [Reading glass]}
      - {label: The Mourner, about: The dead like talking to you., add: {kind: 1}, give: [Black umbrella]}
      - {label: The Returned, about: You were delivered once yourself., add: {grave: 1}, give: [Your own death notice]}
  moves:
    columns: {playbook: text}
    rows:
      - {label: Short cut, playbook: The Runner, about: "Once a night, say which way you came, and be there first."}
      - {label: Slip the hand, playbook: The Runner, about: Nothing can hold you while you carry a letter.}
      - {label: Second wind, playbook: The Runner, about: "When you hurry, a 6 or less still gets you there."}
      - {label: Between the lines, playbook: The Sorter, about: "Hold a sealed letter, and ask what its writer left out."}
      - {label: Regulations, playbook: The Sorter, about: Quote a rule. Any official must act as if it were real.}
      - {label: Dead letter office, playbook: The Sorter, about: "Once a night, you have the very paper that is needed."}
      - {label: Sit a while, playbook: The Mourner, about: Whoever you listen to loses 1 Chill.}
      - {label: Last words, playbook: The Mourner, about: Ask any ghost what it wishes it had said.}
      - {label: Family likeness, playbook: The Mourner, about: The dead take you for someone that they loved.}
      - {label: No breath, playbook: The Returned, about: "Water, smoke and earth cannot stop you."}
      - {label: Old neighbours, playbook: The Returned, about: Someone in every graveyard owes you a favour.}
      - {label: Cold already, playbook: The Returned, about: You can bear 2 more Chill.}
  rounds:
    title: Round
    dice: 2d6
    rows:
      - {on: 2-4, label: The drowned parish}
      - {on: 5-6, label: Hospital Hill}
      - {on: 7, label: The old town}
      - {on: 8-9, label: The railway arches}
      - {on: 10+, label: The streets that were pulled down}
  scars:
    rows: [Your shadow is late, Dogs will not look at you, You cast no warmth, Clocks stop near you, You forget one name each dawn, Ink runs in your hand]
  foes:
    columns: {hold: integer, wants: text}
    rows:
      - {label: Jealous widower, hold: 3, wants: To read it first.}
      - {label: Toll keeper, hold: 5, wants: A memory from each of you.}
      - {label: The early dawn, hold: 8, wants: Nothing at all.}
  starting_points:
    rows:
      - {label: Roof runner, about: "Fast, and sure of it.", best: [swift, sharp], likes: [The Runner, Short cut, Slip the hand]}
      - {label: Old hand, about: Has seen every trick., best: [sharp, grave], likes: [The Sorter, Between the lines, Regulations]}
      - {label: Soft touch, about: Stays too long at each door., best: [kind, swift], likes: [The Mourner, Sit a while, Last words]}

scores:
  swift: {label: Swift, about: "Roll it to hurry, climb or flee.", signed: true, most: 3}
  sharp: {label: Sharp, about: Roll it to find a door or see through a story., signed: true, most: 3}
  kind: {label: Kind, about: Roll it to give news or ask a favour., signed: true, most: 3}
  grave: {label: Grave, about: Roll it to face the dead on their own ground., signed: true, most: 3}

steps:
  - title: Playbook
    about: The kind of courier that you are.
    do:
      - {pick: playbook, from: playbooks}
      - {pick: moves, from: moves, times: 2, only: option.playbook == playbook.label}
  - title: Stats
    about: You roll 2d6 and add one. On 10 or more it goes well, and on 7 to 9 there is a cost.
    do:
      - {assign: stats, to: [swift, sharp, kind, grave], values: [1, 1, 0, -1]}
  - title: The round
    about: Where you deliver, and what you have not.
    do:
      - {draw: round, from: rounds}
      - {text: letter, label: The letter that you kept, about: "Who wrote it, and why is it still in your coat?", long: true, seen_by: player}
      - {give: [Satchel, Brass badge]}
  - title: The other side
    about: Nobody comes back unmarked.
    if: playbook.key == 'the_returned'
    do:
      - {draw: first_scar, from: scars, into: scars}

figures:
  warmth: {label: Warmth, about: The Chill that you can bear., is: "4 + (2 if 'Cold already' in moves else 0)"}

trackers:
  chill: {label: Chill, about: "When it is full, take a scar.", start: 0, most: warmth}
  postmarks: {label: Postmarks, about: You get one for each miss., start: 0, award: true}

rolls:
  move:
    line: [swift, sharp, kind, grave]
    dice: 2d6
    plus: value
    advantage: true
    bands:
      10+: You do it
      7-9: "You do it, and the GM names a cost"
      6-: The night takes its turn
    do:
      - {add: postmarks, amount: 1, if: roll <= 6}

actions:
  tea:
    label: Tea at the depot
    if: chill > 0
    do:
      - {reset: chill}
  scar:
    label: Take a scar
    about: The cold gets in for good. Your Chill is cleared.
    if: chill >= warmth
    do:
      - {draw: new_scar, from: scars, into: scars, different: true}
      - {reset: chill}
  learn:
    label: Learn a move from any playbook
    if: postmarks >= marks_to_advance
    advancement: true
    do:
      - {pick: new_move, from: moves, into: moves, label: Move}
      - {add: postmarks, amount: -marks_to_advance}
  improve:
    label: Raise a stat
    if: postmarks >= marks_to_advance
    advancement: true
    do:
      - {spend: raised, points: 1, on: [swift, sharp, kind, grave]}
      - {add: postmarks, amount: -marks_to_advance}

card: [playbook, chill, swift, sharp, kind, grave]
look: gazette
