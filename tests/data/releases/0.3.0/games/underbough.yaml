# Rolled scores and a pack of slots. Change anything.
format: kinroll.game
version: 1
key: underbough
title: Underbough
about: Villagers go down among the roots of a dead giant tree, with what they can carry. Rolled scores and slots.
credit: An original starter game, written for Kinroll

settings:
  pack_size: {label: Slots in a pack, default: 10, least: 6, most: 20}
  hardy: {label: "Roll scores on 4d6, keeping the best three?", default: false}

tables:
  trades:
    dice: d8
    rows:
      - {label: Charcoal burner, about: You can sleep in smoke., give: [Hatchet, Tinderbox]}
      - {label: Bee keeper, about: Stings no longer hurt., give: [Honey x2], add: {nerve: 1}}
      - {label: Well digger, about: You can smell water., give: [Rope, Pick]}
      - {label: Rat catcher, about: You know what lives in holes., give: [Sling], then: companions}
      - {label: Bell ringer, about: "Strong arms, and one good ear.", give: [Rope], add: {brawn: 1}}
      - {label: Pedlar, about: Everything has a price., add: {pennies: 12}, then: companions}
      - {label: Thatcher, about: Heights are nothing to you., give: [Knife], add: {grace: 1}}
      - {label: Midwife, about: You have seen worse., give: [Poultice x2]}
  companions:
    title: Companion
    rows: [A one-eyed terrier, A ferret in a sock, A goat that eats maps, A jackdaw that counts]
  keepsakes:
    about: The worse your start, the better your keepsake.
    columns: {up_to_best: integer, up_to_grit: integer}
    rows:
      - {label: Your mother's lamp, about: It never blows out., up_to_best: 10, up_to_grit: 3, give: [Lantern, Quilted coat]}
      - {label: A bark shield, about: It grows back., up_to_best: 10, up_to_grit: 6, give: [Shield]}
      - {label: A boar spear, about: It is older than the village., up_to_best: 14, up_to_grit: 3, give: [Spear]}
      - {label: A ball of red twine, about: It always leads out., up_to_best: 14, up_to_grit: 6, give: [Twine]}
      - {label: A lucky acorn, about: So far it has done nothing., up_to_best: 99, up_to_grit: 99}
  goods:
    columns: {price: integer, slots: integer, die: {type: integer, label: Damage die}, armour: integer}
    rows:
      - {label: Knife, price: 3, slots: 1, die: 4}
      - {label: Sling, price: 2, slots: 1, die: 4}
      - {label: Hatchet, price: 6, slots: 1, die: 6}
      - {label: Pick, price: 6, slots: 2, die: 6}
      - {label: Spear, price: 9, slots: 2, die: 8}
      - {label: Shield, price: 8, slots: 1, armour: 1}
      - {label: Quilted coat, price: 14, slots: 2, armour: 1}
      - {label: Lantern, price: 5, slots: 1}
      - {label: Rope, price: 2, slots: 1}
      - {label: Twine, price: 1, slots: 0}
      - {label: Tinderbox, price: 1, slots: 0}
      - {label: Bread, price: 1, slots: 1, about: A night's camp eats one.}
      - {label: Poultice, price: 4, slots: 1, about: Restores d6 Grit.}
  whispers:
    title: What the tree wants
    secret: true
    dice: d6
    rows:
      - It wants you to plant something under the church.
      - It remembers your grandfather's axe.
      - "It will let you leave, but only you."
      - It has grown a room that is just like your own.
      - It is afraid of what is further down.
      - It has not noticed you yet.
  foes:
    columns: {grit: integer, armour: integer, attack: text}
    rows:
      - {label: Root grub, grit: 3, armour: 0, attack: "Bite, d4"}
      - {label: Sap wight, grit: 7, armour: 1, attack: "Clinging hands, d6"}
      - {label: Stag beetle, grit: 11, armour: 2, attack: "Jaws, d10"}
  starting_points:
    rows:
      - {label: Hewer, about: "Goes first, and hits hard.", best: [brawn], likes: [Hatchet, Shield, Bread]}
      - {label: Creeper, about: Gets in and out unheard., best: [grace], likes: [Sling, Rope, Bread, Twine]}
      - {label: Lamp bearer, about: Keeps the others going., best: [nerve], likes: [Knife, Lantern, Poultice, Bread]}

scores:
  brawn: {label: Brawn, about: "Lifting, breaking and holding on.", most: 18}
  grace: {label: Grace, about: "Climbing, dodging and creeping.", most: 18}
  nerve: {label: Nerve, about: Keeping your head in the dark., most: 18}
  grit: {label: Grit, about: The harm that you can shrug off.}
  depth: {label: Depth, about: The deepest level that you have come back from., start: 0}
  pennies: {label: Pennies, seen_by: player}

money: pennies
gear: {from: goods, slots: pack_size - weariness}

steps:
  - title: Body and heart
    about: Three scores, which you must roll under to get out of trouble.
    do:
      - {roll: {brawn: 3d6, grace: 3d6, nerve: 3d6}, if: not hardy}
      - {roll: {brawn: 4d6kh3, grace: 4d6kh3, nerve: 4d6kh3}, if: hardy}
      - roll: {grit: d6}
      - {swap: swapped, among: [brawn, grace, nerve]}
  - title: The village
    about: What you did before, and what you took with you.
    do:
      - {find: keepsake, from: keepsakes, where: "max(brawn, grace, nerve) <= option.up_to_best and grit <= option.up_to_grit"}
      - {draw: trade, from: trades}
      - {draw: whisper, from: whispers, about: The GM will tell you what it means when the time comes.}
      - roll: {pennies: 3d6}
  - title: The market
    about: Each thing takes room in your pack, and so does weariness.
    do:
      - {shop: bought, from: goods}

figures:
  armour: {label: Armour, about: Taken off each blow., is: "min(3, gear.armour)"}
  damage:
    label: Damage die
    about: That of your best weapon.
    is: "max(4, max(gear.die))"

trackers:
  grit_now: {label: Grit now, full: grit}
  weariness: {label: Weariness, about: Each point fills a slot., start: 0, most: 10}

rolls:
  save: {label: save, line: [brawn, grace, nerve], dice: d20, under: value, advantage: true}
  strike: {label: Strike, line: damage, dice: "d{damage}"}

actions:
  breathe:
    label: Get your breath back
    about: Regain all your Grit, and take a point of Weariness.
    if: grit_now < grit and weariness < 10
    do:
      - {reset: grit_now}
      - {add: weariness, amount: 1}
  camp:
    label: Make camp
    about: Eat some bread, and lose all harm and Weariness.
    do:
      - {take: Bread}
      - {reset: [grit_now, weariness]}
  poultice:
    label: Use a poultice
    if: "'Poultice' in gear"
    do:
      - {take: Poultice}
      - roll: {grit_now: d6}
  buy:
    label: Go to market
    do:
      - {shop: basket, from: goods}
  deeper:
    label: Come back from a new depth
    advancement: true
    do:
      - {spend: lesson, points: 1, on: [brawn, grace, nerve], label: Raise one score}
      - {add: depth, amount: 1}
      - roll: {grit: 2d4kl1}

fight: {initiative: "d20+{grace}"}

sheet:
  - {title: Scores, style: shields, lines: [brawn, grace, nerve, grit]}
  - {title: In the dark, style: tiles, lines: [armour, damage, slots_used, depth, pennies]}

card: [trade, grit_now, armour, brawn, grace, nerve]
play: {scores: [brawn, grace, nerve, damage], armour: armour}
look: barrow
