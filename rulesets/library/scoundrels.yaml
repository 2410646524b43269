format: kinroll.game
version: 2
key: scoundrels
title: Scoundrels
about: A crew of thieves cuts straight to the job, pays for its luck in stress, and lies low until the next one.
credit: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed
  and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/). Kinroll has put the rules in its own words. The playbooks, special abilities,
  crew types and whatever else is marked as a stand-in are Kinroll's, and not the author's.
look: gaslight

settings:
  stress_boxes: {label: Stress boxes, about: A stand-in for the printed sheet's., default: 9, least: 4, most: 15}
  playbook_boxes: {label: Boxes of playbook xp, about: A stand-in for the printed sheet's., default: 8, least: 4, most: 16}
  crew_boxes: {label: Boxes of crew xp, about: A stand-in for the printed sheet's., default: 8, least: 4, most: 16}

scores:
  hunt: {label: Hunt, about: "Trail a quarry, or shoot it from afar.", start: 0, most: 4}
  study: {label: Study, about: Read a page or a person closely., start: 0, most: 4}
  survey: {label: Survey, about: "Size up a place, and what is about to happen.", start: 0, most: 4}
  tinker: {label: Tinker, about: "Build, mend or defeat a mechanism.", start: 0, most: 4}
  finesse: {label: Finesse, about: "Light fingers, reins and swordplay.", start: 0, most: 4}
  prowl: {label: Prowl, about: "Creep, climb and run unheard.", start: 0, most: 4}
  skirmish: {label: Skirmish, about: Fight at arm's length., start: 0, most: 4}
  wreck: {label: Wreck, about: "Break it, burn it or blow it up.", start: 0, most: 4}
  attune: {label: Attune, about: Reach for the uncanny., start: 0, most: 4}
  command: {label: Command, about: "Give an order, and be obeyed.", start: 0, most: 4}
  consort: {label: Consort, about: "Keep company, and call on it.", start: 0, most: 4}
  sway: {label: Sway, about: Talk someone round., start: 0, most: 4}
  # What the rules must remember between taps. None of it is shown.
  load_chosen: {label: Load chosen, start: 5, if: false}
  craving: {label: Vice unfed, start: 0, if: false}
  sated: {label: Vice fed by trauma, start: 0, if: false}
  overdone: {label: Overindulgence, start: 0, if: false}
  shares_seen: {label: Profits shared, start: 0, if: false}
  last_effect: {label: Last effect, start: 0, if: false}
  # A character's lines cannot read the crew's, so choosing a load copies these over.
  more_stress: {label: Extra stress boxes, start: 0, if: false}
  more_trauma: {label: Extra trauma boxes, start: 0, if: false}

figures:
  insight:
    label: Insight
    about: Resists being fooled or baffled.
    is: min(hunt, 1) + min(study, 1) + min(survey, 1) + min(tinker, 1)
  prowess:
    label: Prowess
    about: Resists what is done to your body.
    is: min(finesse, 1) + min(prowl, 1) + min(skirmish, 1) + min(wreck, 1)
  resolve:
    label: Resolve
    about: Resists what is done to your nerve.
    is: min(attune, 1) + min(command, 1) + min(consort, 1) + min(sway, 1)
  load_limit: {label: Load limit, is: load_chosen + abilities.carry, if: false}
  load: {label: Declared, about: What you have shown on this score., is: gear.declared.bulk, show: "{value}/{load_limit} load"}
  lifestyle: {label: Lifestyle, about: Dice for small spending. Each 10 of stash is one., is: stash / 10}
  earns_xp: {label: Earns xp by, is: playbook.trigger, if: playbook.trigger}
  retirement: {label: Must retire, is: "retirements[stash].label", if: count(traumas) >= 4 + more_trauma}
  wars:
    label: Wars
    of: party
    about: "More heat, less hold, and less downtime."
    is: count(factions.status == -3)
    if: wars > 0
  tier_now: {label: Tier while at war, of: party, is: "max(0, tier - (wars > 0 and hold == 0))", if: wars > 0}
  vault: {label: Room for coin, of: party, about: Spend or share out any more before the next score., is: 4 + upgrades.room}

trackers:
  stress: {label: Stress, about: The last box is a trauma., most: stress_boxes + more_stress, style: boxes}
  coin: {label: Coin, about: One is about a week's pay., bands: {0-4: "", 5+: spend or stash some}}
  armour: {label: Armour boxes, about: Each softens a consequence., full: gear.declared.boxes, if: gear.declared.boxes > 0}
  activities: {label: Free activities, about: "What is left of this downtime. Each further one costs 1 coin or 1 rep."}
  special_armour:
    label: Special armour
    about: An ability says what it stops.
    full: 1
    style: boxes
    if: count(abilities.special) > 0
  healing: {label: Healing, about: "When it fills, each harm drops a level.", most: 4, style: clock}
  # Levels of harm do not add up, so an earlier blow waits its turn. A step of 1 does add, for a GM who taps in a level.
  incoming:
    label: Harm to face
    about: The level of a blow that is not yet on your sheet.
    most: 4
    harmed:
      - if: taken + beyond > 1 and incoming > taken
        do: [{give: "Level {incoming - taken}", into: blows}, {set: incoming, to: taken + beyond}]
  stash: {label: Stash, about: Savings for the day you stop., most: 40}
  xp: {label: Xp to mark, about: It can go on any of your four tracks., award: true, if: xp > 0}
  playbook_xp: {label: Playbook xp, about: A full track is a special ability., most: playbook_boxes, style: boxes}
  insight_xp: {label: Insight xp, about: A full track is an action dot., most: 6, style: boxes}
  prowess_xp: {label: Prowess xp, about: A full track is an action dot., most: 6, style: boxes}
  resolve_xp: {label: Resolve xp, about: A full track is an action dot., most: 6, style: boxes}
  tier: {label: Tier, of: party, about: The crew's size and means., most: 6}
  hold: {label: Hold, of: party, about: How firmly it keeps its Tier., start: 1, most: 1, bands: {0: weak, 1: strong}}
  heat:
    label: Heat
    of: party
    about: Each 9 become a wanted level.
    bands: {0-3: low, 4-5: rising, 6-8: high, 9+: gain a wanted level}
  crew_coin: {label: Crew coin, of: party, start: 2}
  rep: {label: Rep, of: party, about: Fill it to develop the crew., most: 12 - turf, style: boxes}
  turf: {label: Turf, of: party, about: Each is one rep fewer to find., most: 6, style: boxes}
  wanted: {label: Wanted level, of: party, about: Only someone's prison term lowers it., most: 4, style: boxes}
  crew_xp: {label: Crew xp, of: party, about: A full track is an ability or two upgrade boxes., most: crew_boxes, style: boxes}
  upgrade_boxes: {label: Boxes due, of: party, about: Upgrade boxes that are not yet spent., if: upgrade_boxes > 0}
  advances: {label: Crew advances, of: party, if: false}

lists:
  harms:
    label: Harm
    about: "Where it matters, level 1 lessens effect and level 2 costs a die. At level 3 you need help or a push to act."
    aside: "{severities[option.level].penalty}"
    marks: {level: {most: 4}}
  blows: {label: Further blows, from: severities, fixed: true, if: count(blows) > 0}
  abilities:
    label: Special abilities
    about: Add any from your own book by name.
    from: abilities
    marks:
      left: {label: Uses left, full: option.uses, if: option.uses > 0, style: boxes}
      # These two are for abilities that a player writes in.
      special: {label: Uses special armour, type: flag, if: not option.playbook}
      carry: {label: Extra load, if: not option.playbook}
  traumas: {label: Trauma, about: The fourth ends your career., from: traumas, most: 4 + more_trauma}
  projects:
    label: Long-term projects
    marks: {size: {label: Segments, start: 8, least: 2, most: 12}, done: {most: option.size, style: clock}}
  trained: {label: Trained this downtime, from: tracks, fixed: true, if: false}
  # The crew's lists appear once it is founded.
  crew: {label: Crew type, of: party, from: crew_types, most: 1, aside: "{option.about}", if: count(crew) > 0}
  reputation: {label: Reputation, of: party, from: reputations, if: count(crew) > 0}
  haunts: {label: "Lair, grounds and contacts", of: party, if: count(crew) > 0}
  crew_abilities:
    label: Crew abilities
    of: party
    about: Add any from your own book by name.
    if: count(crew) > 0
    from: crew_abilities
  upgrades: {label: Upgrades, of: party, from: upgrades, if: count(crew) > 0}
  cohorts:
    label: Cohorts
    of: party
    about: "Harm 1 lessens effect, 2 costs a die, 3 stops them, and 4 is their end."
    if: count(cohorts) > 0
    from: cohort_kinds
    marks: {harm: {most: 4, style: boxes}, elite: flag}
  claims: {label: Claims, of: party, about: Turf has its own track., from: [claims, prison_claims], if: count(crew) > 0}
  factions:
    label: Factions
    of: party
    about: "Status runs from -3, which is war, to +3, which is alliance."
    if: count(factions) > 0
    marks: {status: {least: -3, most: 3}, rank: {label: Tier, most: 6}}

# All that you might have with you is in the gear. It counts once it is declared.
gear:
  from: items
  marks: {declared: flag, bulk: {label: Load}}

tables:
  playbooks:
    origin: stand-in
    about: A stand-in. These are Kinroll's own; write in your book's instead if you have it.
    columns: {trigger: {type: text, label: Earns xp by}}
    rows:
      - {label: Bailiff, about: You collect what is owed., trigger: calling in debts, add: {command: 2, hunt: 1}}
      - {label: Cardsharp, about: You leave nothing to chance., trigger: rigging the odds, add: {finesse: 2, sway: 1}}
      - {label: Mudlark, about: You know the city from underneath., trigger: going where others won't, add: {prowl: 2, survey: 1}}
      - {label: Prizefighter, about: Crowds still shout your name., trigger: making a spectacle, add: {skirmish: 2, consort: 1}}
      - {label: Sawbones, about: "Struck off, and busier than ever.", trigger: applying cold science, add: {study: 2, tinker: 1}}
      - {label: Sexton, about: The buried owe you favours., trigger: digging up the past, add: {attune: 2, wreck: 1}}
  abilities:
    origin: stand-in
    about: A stand-in. These are Kinroll's own.
    columns:
      playbook: {type: text, hidden: true}
      uses: {type: integer, label: Uses per score}
      special: {type: flag, hidden: true}
    rows:
      - {label: By the book, playbook: Bailiff, about: Every action roll that you make from a controlled position has +1d.}
      - {label: Writ of entry, playbook: Bailiff, uses: 1, about: Show a paper that gets you past one doorkeeper.}
      - label: Final notice
        playbook: Bailiff
        about: "Name a demand and its penalty. If refused, you have +1 effect to exact it."
      - {label: Everybody owes, playbook: Bailiff, about: Take 1 stress to learn who holds the debts of someone in the scene.}
      - {label: Distraint, playbook: Bailiff, about: "When someone gives in to you, name one thing on them. They hand it over."}
      - label: Foot in the door
        playbook: Bailiff
        about: "Nobody shuts or passes a door that you stand in, until you are harmed."
      - {label: Heard it all before, playbook: Bailiff, special: true, about: Special armour stops a mob from turning on you.}
      - {label: Second deal, playbook: Cardsharp, uses: 1, about: Throw the lowest die of an action roll again.}
      - {label: Knows when to fold, playbook: Cardsharp, about: You overindulge only if your vice clears 3 or more too many.}
      - {label: The switch, playbook: Cardsharp, uses: 1, about: Reveal that a small thing you have handled is now a copy.}
      - {label: Side bet, playbook: Cardsharp, uses: 1, about: "Stake 1 coin on a teammate's roll. A 6 pays you back 2."}
      - {label: Losing gracefully, playbook: Cardsharp, about: Whoever has just beaten you answers one question carelessly.}
      - {label: Counting the house, playbook: Cardsharp, about: "At a glance, you know who in a room has the most to lose."}
      - {label: Ace in the cuff, playbook: Cardsharp, special: true, about: Special armour stops a search from finding anything.}
      - {label: Travels light, playbook: Mudlark, about: "While you have declared 2 load or less, you resist with +1d."}
      - {label: Low tide, playbook: Mudlark, uses: 1, about: Point out a drain or culvert that leads out of here.}
      - {label: Washed up, playbook: Mudlark, uses: 2, about: Find a battered but working common item. It takes no load.}
      - {label: Eel's lungs, playbook: Mudlark, about: "Water, smoke and foul air never worsen your position."}
      - {label: Beneath notice, playbook: Mudlark, about: Nobody of rank can describe you afterwards.}
      - {label: What they throw away, playbook: Mudlark, about: An hour in a house's rubbish tells you one thing that it hides.}
      - {label: Slippery, playbook: Mudlark, special: true, about: "Special armour gets you out of a grip, a rope or a net."}
      - {label: Roar of the crowd, playbook: Prizefighter, about: A critical on an action roll clears 1 stress.}
      - {label: Tenth round, playbook: Prizefighter, about: "While you have harm of level 2 or more, you resist with +1d."}
      - label: Call them out
        playbook: Prizefighter
        uses: 1
        about: "Challenge one foe. Their friends watch, until one of you falls."
      - label: Take a dive
        playbook: Prizefighter
        about: Accept level 1 harm to be left for beaten wherever you like in the room.
      - {label: Face on the posters, playbook: Prizefighter, about: Add 1 heat to find an admirer among any guards.}
      - {label: In your corner, playbook: Prizefighter, uses: 1, about: A minute of your talk clears 1 of a teammate's stress.}
      - label: Saved by the bell
        playbook: Prizefighter
        special: true
        about: Special armour has a fight interrupted before it worsens.
      - label: Back-room practice
        playbook: Sawbones
        about: "You can treat the crew's harm with Tinker, and your own for 2 stress."
      - {label: Good for an hour, playbook: Sawbones, uses: 2, about: Dose someone. One harm has no penalty until the scene ends.}
      - {label: Diagnosis, playbook: Sawbones, about: "Shake a hand, and learn what its owner takes, or is dying of."}
      - {label: Natural causes, playbook: Sawbones, uses: 1, about: Dress a body so that its death adds 1 heat instead of 2.}
      - {label: Let me through, playbook: Sawbones, about: "Where someone lies ill or hurt, you and one helper are let in."}
      - {label: Count backwards, playbook: Sawbones, about: "When you drug someone, you choose the minute at which they wake."}
      - label: Seen worse
        playbook: Sawbones
        special: true
        about: Special armour stops a teammate's wound from rising a level.
      - {label: Last words, playbook: Sexton, uses: 1, about: Touch a corpse or its grave. It answers one question.}
      - {label: Six feet down, playbook: Sexton, about: "Earth and old stone give way to you, with +1 effect."}
      - {label: Passing bell, playbook: Sexton, about: You hear a bell a minute before anyone near you would die.}
      - {label: Lie as the dead, playbook: Sexton, about: Take 1 stress to make someone willing cold and still for an hour.}
      - label: Grave goods
        playbook: Sexton
        uses: 1
        about: "Produce a key, ring or letter that was buried with someone's kin."
      - {label: Corpse candle, playbook: Sexton, about: Take 1 stress for a light that only your crew can see by.}
      - label: Not yet
        playbook: Sexton
        special: true
        about: Special armour turns fatal harm to anyone beside you into level 3.
  items:
    origin: stand-in
    about: A stand-in, as the SRD gives no loads. A fine thing is one quality above the crew's Tier.
    columns:
      playbook: {type: text, hidden: true}
      bulk: {type: integer, label: Load}
      boxes: {type: integer, label: Armour boxes}
    rows:
      - {label: Hand weapon, bulk: 1}
      - {label: Pistol, bulk: 1}
      - {label: Heavy weapon, bulk: 2}
      - {label: Armour, bulk: 2, boxes: 1}
      - {label: Heavy plates, bulk: 3, boxes: 1, about: They go over armour.}
      - {label: Burglary gear, bulk: 1}
      - {label: Climbing gear, bulk: 2}
      - {label: Documents, bulk: 1}
      - {label: Arcane implements, bulk: 1}
      - {label: Subterfuge supplies, bulk: 1}
      - {label: Demolition tools, bulk: 2}
      - {label: Tinkering tools, bulk: 1}
      - {label: Lamp, bulk: 1}
      - {label: Fine tipstaff, playbook: Bailiff, bulk: 1}
      - {label: Blank warrants, playbook: Bailiff}
      - {label: Chain and padlock, playbook: Bailiff, bulk: 1}
      - {label: Fine marked deck, playbook: Cardsharp}
      - {label: Sleeve pistol, playbook: Cardsharp}
      - {label: Roll of false notes, playbook: Cardsharp, bulk: 1}
      - {label: Fine boathook, playbook: Mudlark, bulk: 1}
      - {label: Drain keys, playbook: Mudlark}
      - {label: Watertight sack, playbook: Mudlark, bulk: 1}
      - {label: Fine weighted gloves, playbook: Prizefighter, bulk: 1}
      - {label: Champion's belt, playbook: Prizefighter}
      - {label: Smelling salts, playbook: Prizefighter}
      - {label: Fine surgeon's case, playbook: Sawbones, bulk: 1}
      - {label: Ether and rag, playbook: Sawbones}
      - {label: Folding stretcher, playbook: Sawbones, bulk: 1}
      - {label: Fine spade, playbook: Sexton, bulk: 2}
      - {label: Handbell, playbook: Sexton}
      - {label: Burial register, playbook: Sexton, bulk: 1}
  heritages:
    origin: stand-in
    about: A stand-in.
    rows:
      - {label: Old town, about: Six generations in one street.}
      - {label: River folk, about: Born on a barge.}
      - {label: Hill country, about: Your people came down when the mines shut.}
      - {label: Overseas, about: Home is a place that you have only heard of.}
      - {label: Foundling, about: The parish chose your name.}
  backgrounds:
    origin: stand-in
    about: A stand-in.
    rows:
      - {label: In service, about: You know the back stairs.}
      - {label: The mills, about: You kept all your fingers.}
      - {label: The ranks, about: Discharged or deserted.}
      - {label: A counting house, about: The books never quite balanced.}
      - {label: The stage, about: "Mostly small parts."}
      - {label: Good family, about: They no longer write.}
  contacts:
    origin: stand-in
    about: A stand-in.
    rows:
      - {label: Mrs Ottery, about: A pawnbroker.}
      - {label: Sergeant Pell, about: A constable near his pension.}
      - {label: Dabney Roake, about: A coroner's clerk.}
      - {label: Little Ansa, about: A lamplighter.}
      - {label: Lady Imber, about: An heiress in debt.}
      - {label: Brother Tench, about: A prison chaplain.}
  vices:
    rows:
      - {label: Faith, about: Something unseen has your devotion.}
      - {label: Gambling, about: You will bet on anything.}
      - {label: Luxury, about: "Only the best, and where it shows."}
      - {label: Obligation, about: Someone or some cause always needs you.}
      - {label: Pleasure, about: "The table, the bed or the playhouse."}
      - {label: Stupor, about: Whatever makes it all stop.}
      - {label: Weird, about: Appetites that are hard to explain.}
  traumas:
    rows:
      - {label: Cold, about: Other people's feelings no longer reach you.}
      - {label: Haunted, about: The past keeps walking in.}
      - {label: Obsessed, about: One thing crowds out the rest.}
      - {label: Paranoid, about: Anyone might be in on it.}
      - {label: Reckless, about: You have stopped counting the cost.}
      - {label: Soft, about: You no longer have the stomach.}
      - {label: Unstable, about: Your moods turn without warning.}
      - {label: Vicious, about: You have come to like the cruelty.}
  retirements:
    rows: [{on: 0-10, label: Poor soul}, {on: 11-20, label: Meagre}, {on: 21-39, label: Modest}, {on: 40, label: Fine}]
  loads:
    columns: {limit: {type: integer, label: Load}}
    rows:
      - {label: Light, limit: 3, about: "Quick, and lost in any crowd."}
      - {label: Normal, limit: 5, about: Plainly up to something.}
      - {label: Heavy, limit: 6, about: "Slow, and dressed for war."}
      - {label: Encumbered, limit: 9, about: You can shuffle along and no more.}
  tracks:
    columns: {marked: {type: formula, hidden: true}}
    rows:
      - {label: Playbook, marked: playbook_xp}
      - {label: Insight, marked: insight_xp}
      - {label: Prowess, marked: prowess_xp}
      - {label: Resolve, marked: resolve_xp}
  severities:
    columns: {level: integer, penalty: text}
    rows:
      - {on: 1, label: Level 1, level: 1, penalty: less effect}
      - {on: 2, label: Level 2, level: 2, penalty: "-1d"}
      - {on: 3, label: Level 3, level: 3, penalty: need help}
      - {on: 4, label: Level 4, level: 4, penalty: fatal}
  effects:
    rows:
      - {on: 0, label: zero effect}
      - {on: 1, label: limited effect (1 tick)}
      - {on: 2, label: standard effect (2 ticks)}
      - {on: 3, label: great effect (3 ticks)}
      - {on: 4, label: extreme effect}
  # A roll's grade is 1 for 1-3, 2 for 4 or 5, 3 for a 6, and 4 for a critical.
  grades:
    columns: {ticks: integer, start: text}
    rows:
      - {on: 1, label: Bad, ticks: 1, start: desperate}
      - {on: 2, label: Mixed, ticks: 2, start: risky}
      - {on: 3, label: Good, ticks: 3, start: controlled}
      - {on: 4, label: Critical, ticks: 5, start: "controlled, and already past the first obstacle"}
  extras:
    rows:
      - {key: assisted, label: "Assisted: +1d"}
      - {key: push, label: "Push: +1d for 2 stress", do: [{add: stress, amount: 2}]}
      - {key: bargain, label: "Devil's bargain: +1d"}
      - {key: harder, label: "Push: +1 effect for 2 stress", do: [{add: stress, amount: 2}]}
      - {key: setup, label: "Set up by a teammate: +1 effect"}
      - {key: hurt1, label: "Level 1 harm matters: less effect"}
      - {key: hurt2, label: "Level 2 harm matters: -1d"}
      - {key: hurt3, label: "Push through level 3 harm for 2 stress", do: [{add: stress, amount: 2}]}
  boosts:
    rows:
      - {key: friend, label: "A friend or contact helps: +1d"}
      - {key: push, label: "Push: +1d for 2 stress", do: [{add: stress, amount: 2}]}
  payments:
    rows:
      - {label: A free activity, do: [{add: activities, amount: -1}]}
      - {label: 1 coin, do: [{add: coin, amount: -1}]}
      - {label: 1 crew coin, do: [{add: crew_coin, amount: -1}]}
      - {label: 1 rep, do: [{add: rep, amount: -1}]}
  excesses:
    rows:
      - {label: Attract trouble, about: Roll or choose another entanglement.}
      - label: Brag
        about: The crew takes 2 heat.
        do: [{add: heat, amount: 2}, {if: heat >= 9, do: [{add: wanted, amount: 1}, {add: heat, amount: -9}]}]
      - {label: Lost, about: "Play someone else for some weeks, and come back healed.", do: [{clear: harms}, {reset: healing}]}
      - {label: Tapped, about: You need a new purveyor.}
  plans:
    rows:
      - {label: Assault, about: "Where do you strike?"}
      - {label: Deception, about: "What is the lie?"}
      - {label: Stealth, about: "Where do you get in?"}
      - {label: Occult, about: "What power do you call on, and how?"}
      - {label: Social, about: "Whom do you know?"}
      - {label: Transport, about: "Which way, and in what?"}
  exposures:
    columns: {heat: integer}
    rows: [{label: Smooth, heat: 0}, {label: Contained, heat: 2}, {label: Loud, heat: 4}, {label: Wild, heat: 6}]
  aftermaths:
    columns: {heat: integer}
    rows:
      - {key: notable, label: The target is prominent or has friends, heat: 1}
      - {key: hostile, label: It was on hostile turf, heat: 1}
      - {key: killing, label: Someone was killed, heat: 2}
      - {key: unknown, label: "It failed, or nobody knows of it", about: No rep.}
      - {key: tithe, label: A boss takes a tithe, about: Tier + 1 coin.}
  # The tens are the band of heat, and the units are the grade of the roll.
  entanglements:
    columns: {one: text, other: text}
    rows:
      - {on: 11, label: Low and bad, one: Gang trouble, other: The usual suspects}
      - {on: 12, label: Low and mixed, one: Rivals, other: Unquiet dead}
      - {on: 13, label: Low and good, one: Cooperation}
      - {on: 21, label: Rising and bad, one: Gang trouble, other: Questioning}
      - {on: 22, label: Rising and mixed, one: Reprisals, other: Unquiet dead}
      - {on: 23, label: Rising and good, one: Show of force}
      - {on: 31, label: High and bad, one: Flipped, other: Interrogation}
      - {on: 32, label: High and mixed, one: Demonic notice, other: Show of force}
      - {on: 33, label: High and good, one: Arrest}
  troubles:
    rows:
      - label: Arrest
        about: "The law is at the door. It takes wanted level + 3 coin, a prisoner (which clears heat), or a chase."
      - label: Cooperation
        about: An ally at +3 wants something. A refusal costs 1 status, or rep equal to their Tier. With no ally, all is quiet.
      - {label: Demonic notice, about: "A demon has terms. Take them, find an answer, or lose 3 rep by lying low."}
      - {label: Flipped, about: "A contact, patron or client now answers to another faction, thanks to someone's rival."}
      - {label: Gang trouble, about: "A cohort's flaw has done damage. Punish one of them, lose Tier + 1 rep, or expect revenge."}
      - label: Interrogation
        about: "One of you is in the cells. It costs 3 coin, or level 2 harm and 3 heat. Either can be resisted."
      - {label: Questioning, about: "A contact is pulled in. It costs 2 coin, or a fortune roll: 2 heat on 1-3, and 1 on 4 or 5."}
      - {label: Reprisals, about: "An enemy strikes. Bear it, hit back, or settle for their Tier in both rep and coin."}
      - label: Rivals
        about: "A neutral faction leans on you. Defiance costs 1 status, and yielding costs their Tier in rep or coin."
      - {label: Show of force, about: "An unfriendly faction wants a claim, or it is war. A crew with no claim loses 1 hold."}
      - label: The usual suspects
        about: "A friend is picked up. It costs 1 coin, or a fortune roll: 2 heat on 1-3, level 2 harm on 4 or 5."
      - {label: Unquiet dead, about: A spirit has fastened on you. Hire an occultist or see to it yourselves.}
  sentences:
    rows:
      - {on: 0, label: "some weeks, or else a beating: level 3 harm, which cannot be resisted"}
      - {on: 1, label: one or two months}
      - {on: 2, label: several months}
      - {on: 3, label: one or two years}
      - {on: 4, label: "life, or the gallows"}
  crew_types:
    origin: stand-in
    about: A stand-in. These are Kinroll's own; write in your book's instead if you have it.
    columns: {first: {type: text, label: Starts with}, second: {type: text, label: and}}
    rows:
      - label: Coiners
        first: Workshop
        second: Insight training
        about: "You earn xp by passing off false money, art or papers."
      - {label: Lodgers, first: Quarters, second: Resolve training, about: You earn xp by robbing a house that has let you in.}
      - {label: Resurrectionists, first: Carriage house, second: Hidden lair, about: You earn xp by stealing from the dead.}
      - {label: Wreckers, first: Boat house, second: Prowess training, about: You earn xp by seeing that a cargo never arrives.}
  reputations: {rows: [Ambitious, Brutal, Daring, Honourable, Professional, Savvy, Subtle, Strange]}
  crew_abilities:
    origin: stand-in
    about: A stand-in. These are Kinroll's own.
    columns: {crew: {type: text, hidden: true}}
    rows:
      - {label: Fresh from the mould, crew: Coiners, about: "Once a downtime, add 2 heat to gain 2 coin."}
      - {label: Provenance, crew: Coiners, about: "Given a real one to copy, your fake passes any test short of its maker's."}
      - {label: Paper people, crew: Coiners, about: "Once a score, pin 2 heat on someone who does not exist, and pay 1 rep."}
      - {label: Marked money, crew: Coiners, about: "Whenever you pay a faction, you learn what it spends the coin on."}
      - {label: Run on the bank, crew: Coiners, about: An 8-segment project lowers the hold of a faction that you have paid.}
      - {label: Excellent references, crew: Lodgers, about: One of you can begin any score already on the target's staff.}
      - {label: Below stairs, crew: Lodgers, about: Servants never raise the alarm unless you have hurt one.}
      - {label: Wax impressions, crew: Lodgers, about: A second score in the same building starts no worse than risky.}
      - {label: Not missed till spring, crew: Lodgers, about: You may put off a score's heat until the next payoff.}
      - {label: Pillow talk, crew: Lodgers, about: Each payoff comes with one secret of the household.}
      - {label: Make way for the hearse, crew: Resurrectionists, about: "In mourning dress, you are stopped at no gate."}
      - {label: Anatomists' friends, crew: Resurrectionists, about: A fresh body pays for one downtime activity.}
      - {label: Mentioned in the will, crew: Resurrectionists, about: "When a notable dies, the GM offers you a score at once."}
      - {label: Officially deceased, crew: Resurrectionists, about: "Once for each of you, a staged funeral clears all heat."}
      - {label: Silent partner, crew: Resurrectionists, about: "A ghost assists one roll a score, and asks a favour after."}
      - {label: False lights, crew: Wreckers, about: You choose where a travelling target comes to a halt.}
      - {label: Right of salvage, crew: Wreckers, about: A score that fails still pays 2 coin if something was destroyed.}
      - {label: Filthy weather, crew: Wreckers, about: "Once a score, each take 1 stress to have fog or a gale arrive."}
      - label: The whole street eats
        crew: Wreckers
        about: Give away 2 coin at a payoff to ignore Questioning or The usual suspects.
      - {label: Sole survivor, crew: Wreckers, about: "Spare a witness, and choose which faction they blame."}
  upgrades:
    origin: stand-in
    about: Those that belong to a crew type are stand-ins. The rest are the SRD's.
    columns:
      crew: {type: text, hidden: true}
      cost: {type: integer, label: Boxes}
      needs: {type: text, hidden: true}
      room: {type: integer, hidden: true}
      trains: {type: text, hidden: true}
    rows:
      - {label: Boat house, cost: 1, about: "A boat, and somewhere to moor it."}
      - {label: Better boat, cost: 1, needs: Boat house, about: "It is armoured, and holds more."}
      - {label: Carriage house, cost: 1, about: "A carriage, its team and their stable."}
      - {label: Better carriage, cost: 1, needs: Carriage house, about: "It is armoured, and faster."}
      - {label: Hidden lair, cost: 1, about: "If it is found, moving costs two activities and your Tier in coin."}
      - {label: Quarters, cost: 1, about: You can all sleep safe at the lair.}
      - {label: Secure lair, cost: 1, about: It is hard to break into.}
      - {label: Warded lair, cost: 1, needs: Secure lair, about: Even for spirits.}
      - {label: Vault, cost: 1, room: 4, about: "It holds 8 coin, or a prisoner."}
      - {label: Great vault, cost: 1, needs: Vault, room: 8, about: It holds 16 coin.}
      - {label: Workshop, cost: 1, about: Benches and books. What you craft has +1 quality.}
      - {label: Insight training, cost: 1, trains: Insight, about: Training it gives 2 xp.}
      - {label: Prowess training, cost: 1, trains: Prowess, about: Training it gives 2 xp.}
      - {label: Resolve training, cost: 1, trains: Resolve, about: Training it gives 2 xp.}
      - {label: Playbook training, cost: 1, trains: Playbook, about: Training it gives 2 xp.}
      - {label: Quality documents, cost: 1, about: +1 quality for them.}
      - {label: Quality gear, cost: 1, about: +1 quality for burglary and climbing gear.}
      - {label: Quality implements, cost: 1, about: +1 quality for arcane implements.}
      - {label: Quality supplies, cost: 1, about: +1 quality for subterfuge supplies.}
      - {label: Quality tools, cost: 1, about: +1 quality for demolition and tinkering tools.}
      - {label: Quality weapons, cost: 1, about: +1 quality for them.}
      - {label: Prison contacts, cost: 1, about: Your Tier is one higher behind bars.}
      - {label: Rigging, cost: 1, about: "Name two kinds of item. Up to 2 load of them is free: lower it in your gear."}
      - {label: Underground maps and passkeys, cost: 1, about: You can cross the city beneath its streets.}
      - {label: Camouflage, cost: 1, about: Nobody looks twice at your parked vehicles.}
      - {label: Composed, cost: 3, about: Another stress box for everyone.}
      - {label: Hardened, cost: 3, about: Another trauma box for everyone.}
      - {label: Mastery, cost: 4, about: Actions can rise to 4.}
      - {label: Screw press, crew: Coiners, cost: 1, about: A stand-in. You can copy any seal or stamp overnight.}
      - {label: Stolen watermark, crew: Coiners, cost: 1, about: A stand-in. Your papers are taken for one chosen office's own.}
      - {label: Servants' registry, crew: Lodgers, cost: 1, about: A stand-in. You hear first of every vacancy in a good house.}
      - {label: Trunk of liveries, crew: Lodgers, cost: 1, about: A stand-in. You have the uniform of any household.}
      - {label: Ice cellar, crew: Resurrectionists, cost: 1, about: A stand-in. Whatever you take keeps until its buyer comes.}
      - {label: Borrowed crypt, crew: Resurrectionists, cost: 1, about: A stand-in. A bolt-hole in every churchyard.}
      - {label: Diving bell, crew: Wreckers, cost: 2, about: A stand-in. What sinks is still yours.}
      - {label: Signal loft, crew: Wreckers, cost: 1, about: A stand-in. You see each ship and wagon an hour before it comes.}
  cohort_kinds:
    columns: {quality: {type: integer, label: Quality above Tier}}
    rows: [{label: Gang, about: Its size and quality are the crew's Tier.}, {label: Expert, quality: 1, about: One person.}]
  cohort_types:
    rows:
      - {label: Adepts, about: Learned in books and benches.}
      - {label: Rooks, about: Liars and listeners.}
      - {label: Rovers, about: "At home on road, river and waste."}
      - {label: Skulks, about: Quiet feet.}
      - {label: Thugs, about: Fists for hire.}
  cohort_edges:
    rows:
      - {label: Fearsome, about: People cross the street.}
      - {label: Independent, about: They manage well without orders.}
      - {label: Loyal, about: They cannot be bought.}
      - {label: Tenacious, about: They see it through.}
  cohort_flaws:
    rows:
      - {label: Principled, about: There are things that they will not do.}
      - {label: Savage, about: They always go too far.}
      - {label: Unreliable, about: Sometimes they do not turn up.}
      - {label: Wild, about: They drink and they talk.}
  claims:
    columns: {plans: {type: text, hidden: true}, earns: {type: flag, hidden: true}}
    rows:
      - {label: Ancient altar, plans: Occult, about: +1d to engage by an occult plan.}
      - {label: Ancient tower, about: +1d to Consort with uncanny things there.}
      - {label: City records, plans: Stealth, about: +1d to engage by stealth.}
      - {label: Cover identities, plans: "Deception, Social", about: +1d to engage by a deception or social plan.}
      - {label: Cover operation, about: Each score draws 2 less heat.}
      - {label: Covert drop, about: Spying and sabotage pay 2 more coin.}
      - {label: Envoy, about: Rich clients pay 2 more coin.}
      - {label: Fighting pits, earns: true, about: Collect an income in each downtime.}
      - {label: Fixer, about: Poor clients pay 2 more coin.}
      - {label: Infirmary, about: +1d to recover.}
      - {label: Informants, about: +1d to learn about a score.}
      - {label: Interrogation chamber, about: +1d to Command or Sway there.}
      - {label: Local graft, about: Socialising and shows of force pay 2 more coin.}
      - {label: Lookouts, about: Your own turf gives Hunt and Survey +1d.}
      - {label: Loyal fence, about: Burglary and robbery pay 2 more coin.}
      - {label: Luxury venue, about: +1d to Consort or Sway there.}
      - {label: Offertory, about: Occult work pays 2 more coin.}
      - {label: Protection racket, earns: true, about: Collect an income in each downtime.}
      - {label: Secret pathways, plans: Stealth, about: +1d to engage by stealth.}
      - {label: Side business, earns: true, about: Collect an income in each downtime.}
      - {label: Street fence, about: Poor targets yield 2 more coin.}
      - {label: Surplus cache, about: Selling and supplying pay 2 more coin.}
      - {label: Tavern, about: +1d to Consort or Sway there.}
      - {label: Terrorised citizens, about: Battle and extortion pay 2 more coin.}
      - {label: Training rooms, about: One type of cohort has +1 scale.}
      - {label: Vice den, earns: true, about: Collect an income in each downtime.}
      - {label: Victim trophies, about: Each score earns 1 more rep.}
      - {label: Warehouses, about: +1d to acquire an asset.}
  prison_claims:
    rows:
      - {label: Allied claim, about: "Won in prison. Take another crew type's claim, but not turf."}
      - {label: Cell block control, about: Won in prison. Time inside gives no trauma.}
      - {label: Guard payoff, about: Won in prison. +1d to serve time.}
      - {label: Hardcase, about: Won in prison. A new Tier costs 2 less.}
      - {label: Parole influence, about: Won in prison. Sentences are one step shorter.}
      - {label: Smuggling, about: Won in prison. +2 load inside.}
  names:
    origin: stand-in
    about: A stand-in.
    rows: [Ada Quill, Barnaby Sloe, Cissy Marl, Dunstan Reeve, Edda Crake, Fenwick Toll, Greta Lusk, Hob Tansy, Isaura Venn,
           Jory Pike, Kezia Dunnock, Lemuel Ash, Mirren Gault, Noll Sparrow, Oriel Finch, Perrin Scaife, Rafi Amsel, Sukey Thorne,
           Tobias Wray, Yusra Bell]
  foes:
    origin: stand-in
    about: A stand-in. Effect empties a foe's clock. The dice are for a GM who would rather roll a level of harm than set it.
    columns: {clock: integer, quality: integer, attack: text}
    rows:
      - {label: Night watchman, clock: 2, quality: 0, attack: "Stick and rattle, d2"}
      - {label: Guard dog, clock: 2, quality: 1, attack: "Teeth, d2"}
      - {label: Street toughs, clock: 4, quality: 1, attack: "Cudgels, d2"}
      - {label: Constables, clock: 6, quality: 2, attack: "Truncheons, d2"}
      - {label: Ghost, clock: 6, quality: 2, attack: "Cold touch, d3"}
      - {label: Inspector, clock: 4, quality: 3, attack: "Pistol, d3"}
      - {label: Hired duellist, clock: 6, quality: 3, attack: "Smallsword, d2+1"}
      - {label: Gang boss, clock: 8, quality: 3, attack: "Cleaver, d2+1"}
      - {label: Demon, clock: 12, quality: 4, attack: "Unmaking, d2+2"}
  starting_points:
    origin: stand-in
    about: A stand-in.
    rows:
      - label: Bailiff
        about: Leans on people.
        best: [skirmish, survey, wreck, sway]
        likes: [Bailiff, By the book, The ranks, Obligation]
      - label: Cardsharp
        about: Cheats with a smile.
        best: [sway, consort, study, prowl]
        likes: [Cardsharp, Second deal, The stage, Gambling]
      - label: Mudlark
        about: Gets in from below.
        best: [tinker, finesse, hunt, consort]
        likes: [Mudlark, Travels light, River folk, Luxury]
      - label: Prizefighter
        about: Wins fights loudly.
        best: [wreck, command, survey, prowl]
        likes: [Prizefighter, Roar of the crowd, The mills, Pleasure]
      - label: Sawbones
        about: Patches up the crew.
        best: [tinker, finesse, sway, survey]
        likes: [Sawbones, Back-room practice, Good family, Stupor]
      - label: Sexton
        about: Talks to the dead.
        best: [study, prowl, wreck, command]
        likes: [Sexton, Last words, Foundling, Faith]

steps:
  - title: Playbook
    about: These six are stand-ins. To play one from your own book, write its name.
    do:
      - {pick: playbook, from: playbooks, or: write}
      - {find: kit, from: items, where: "not option.playbook or playbook in option.playbook", into: gear, seen_by: nobody}
  - title: Past
    do:
      - {pick: heritage, from: heritages, or: write}
      - {pick: background, from: backgrounds, or: write}
      - {text: past, label: A detail of each}
  - title: Actions
    about: One dot should come from your heritage, and one from your background. With your own playbook, place its three too.
    do:
      - spend: dots
        label: Action dots
        points: 4 if playbook.trigger else 7
        on: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
        most: 2
  - title: Special ability
    about: These are stand-ins, and the first is a safe choice. You can write one from your own book.
    do:
      - {pick: ability, from: abilities, only: playbook in option.playbook, or: write, into: abilities, seen_by: nobody}
      - {text: trigger, label: Earns xp by, about: Your playbook's own trigger., if: not playbook.trigger}
  - title: Friend
    do: [{pick: friend, label: Close friend, from: contacts, or: write}]
  - title: Rival and vice
    do:
      - {pick: rival, from: contacts, only: option != friend, or: write}
      - {pick: vice, from: vices}
      - {text: purveyor, about: "Who supplies your vice, and where?"}
      - {text: alias}
      - {text: looks, label: Look}

rolls:
  # The others are like this one. The modifier is in dice, and with none you take the worse of two.
  fortune:
    label: Fortune
    ask: [{number: rating, label: Dice, about: "A rating, or 1 for plain luck.", default: 1, most: 10}]
    value: rating + modifier
    dice: {pool: "{value if value > 0 else 2}d6"}
    total: max(pool) if value > 0 else min(pool)
    figures: {grade: "1 + (roll > 3) + (roll > 5) + (value > 0 and count(pool == 6) > 1)"}
    outcomes:
      - {if: grade == 4, as: critical, say: "Critical: as good as it could be"}
      - {if: grade == 3, as: success, say: A good result}
      - {if: grade == 2, say: A mixed result}
      - {as: failure, say: A bad result}
  # There is one action roll for each attribute, since each marks its own xp.
  insight_action:
    like: fortune
    line: [hunt, study, survey, tinker]
    ask:
      - {pick: position, options: [Controlled, Risky, Desperate], default: Risky}
      - {pick: effect, options: [Zero, Limited, Standard, Great], default: Standard}
      - pick: extra
        label: Extras
        from: extras
        times: 7
        optional: true
        only: "option.key not in 'hurt1, hurt2, hurt3' or count('hurt' + harms.level == option.key) > 0"
      - {refuse: "A push and a bargain cannot both add a die.", if: "'push' in extra and 'bargain' in extra"}
    value: >-
      value + modifier + ('assisted' in extra) + ('push' in extra or 'bargain' in extra) - ('hurt2' in extra)
      + (position == 'Controlled' and 'By the book' in abilities)
    figures:
      grade: "1 + (roll > 3) + (roll > 5) + (value > 0 and count(pool == 6) > 1)"
      reach: >-
        max(0, (effect != 'Zero') + (effect == 'Standard') + 2 * (effect == 'Great')
        + ('harder' in extra) + ('setup' in extra) - ('hurt1' in extra) + (grade == 4))
    outcomes:
      - if: grade == 4
        as: critical
        say: "Critical, with {effects[reach].label}"
        do: [{add: stress, amount: -1, if: "'Roar of the crowd' in abilities"}]
      - {if: grade == 3, as: success, say: "Success, with {effects[reach].label}"}
      - if: grade == 2 and position == 'Controlled'
        say: "Back out, or have {effects[reach].label} at a small cost"
      - if: grade == 2
        say: "Partial: {effects[reach].label}, at a {'grave ' if position == 'Desperate' else ''}cost"
      - {if: position == 'Controlled', as: failure, say: "It slips: back out, or try again as risky"}
      - {as: failure, say: "It goes wrong, at a {'grave ' if position == 'Desperate' else ''}cost"}
    do: [{add: insight_xp, amount: 1, if: position == 'Desperate'}, {set: last_effect, to: reach}]
    offers:
      again:
        label: Second deal
        if: "grade < 4 and abilities['Second deal'].left > 0"
        do: [{add: "abilities['Second deal'].left", amount: -1}]
        reroll: true
        most: 1
    then: {tick: grade > 1 and reach > 0}
  prowess_action:
    like: insight_action
    line: [finesse, prowl, skirmish, wreck]
    do: [{add: prowess_xp, amount: 1, if: position == 'Desperate'}, {set: last_effect, to: reach}]
  resolve_action:
    like: insight_action
    line: [attune, command, consort, sway]
    do: [{add: resolve_xp, amount: 1, if: position == 'Desperate'}, {set: last_effect, to: reach}]
  tick:
    label: Ticks for a foe's clock
    about: The effect of your last action roll, to deal in a fight.
    dice: "{min(4, last_effect)}"
  gather:
    label: to gather information
    like: fortune
    line: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
    ask: []
    value: value + modifier
    outcomes:
      - {if: grade == 4, as: critical, say: "Great: all of it, and more besides"}
      - {if: grade == 3, as: success, say: "Standard: a full answer, and you can ask further"}
      - {if: grade == 2, say: "Limited: part of the answer"}
      - {as: failure, say: Next to nothing}
  afford: {label: Lifestyle, like: fortune, line: lifestyle, ask: [], value: value + modifier}
  indulge:
    label: Indulge your vice
    about: A downtime activity. It clears stress, and clearing more than you have is overindulgence.
    like: fortune
    ask:
      - {pick: paid, label: Paid for with, from: payments, default: A free activity}
      - {flag: helped, label: "Does a friend or contact help?"}
    value: min(insight, min(prowess, resolve)) + helped + modifier
    figures: {excess: "roll - stress - 2 * ('Knows when to fold' in abilities)"}
    outcomes: [{if: excess > 0, as: failure, say: You overindulge, do: [{set: overdone, to: 1}]}, {say: It eases you}]
    do: [{add: stress, amount: -roll}, {set: craving, to: 0}]
  cool_off:
    label: Reduce heat
    about: A downtime activity. Say how you throw the law off.
    like: fortune
    ask:
      - pick: way
        label: With
        among: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
      - {pick: boost, label: Extras, from: boosts, times: 2, optional: true}
      - {pick: paid, label: Paid for with, from: payments, default: A free activity}
    value: way.value + count(boost) + modifier
    figures: {grade: "min(4, 1 + (roll > 3) + (roll > 5) + (value > 0 and count(pool == 6) > 1) + pay + crew_pays)"}
    outcomes: [{say: "{grades[grade].label}"}]
    do: [{add: heat, amount: "-grades[grade].ticks"}]
    offers:
      pay: {label: Better it for 1 coin, if: grade < 4 and coin > 0, times: 3, do: [{add: coin, amount: -1}]}
      crew_pays: {label: Better it for 1 crew coin, if: grade < 4 and crew_coin > 0, times: 3, do: [{add: crew_coin, amount: -1}]}
  work:
    label: Work on
    about: A downtime activity.
    like: cool_off
    each: projects
    if: option.done < option.size
    do: [{add: option.done, amount: "grades[grade].ticks"}, {say: It is finished., if: option.done == option.size}]
  recover:
    label: Recover
    about: A downtime activity. Each time that the healing clock fills, every harm drops a level.
    like: cool_off
    ask:
      - {refuse: You have no harm., if: count(harms) == 0}
      - {pick: care, label: Treated by, options: [A healer, Yourself as a healer, Nobody], default: A healer}
      - {number: skill, label: The healer's dice, about: "Their quality, or a teammate's Tinker.", default: 1, most: 8}
      - {pick: boost, label: Extras, from: boosts, times: 2, optional: true}
      - {pick: paid, label: Paid for with, from: payments, default: A free activity}
      - {add: stress, amount: "1 if care == 'Nobody' else 2", if: care != 'A healer'}
    value: >-
      (0 if care == 'Nobody' else ('Infirmary' in claims) + (skill if care == 'A healer' else tinker)) + count(boost) + modifier
    do:
      - {set: mended, to: "healing + grades[grade].ticks"}
      - {set: healing, to: mended % 4}
      - {add: harms.level, amount: -(mended / 4)}
      - {clear: harms, only: option.level == 0, if: mended >= 4}
  acquire:
    label: Acquire an asset
    about: A downtime activity. You have the use of a thing, a vehicle, a service or a cohort for about one score.
    like: fortune
    ask:
      - {flag: again, label: "Have you had this one before?"}
      - {flag: restricted, label: "Is it a poison, a bomb or the like?"}
      - {pick: boost, label: Extras, from: boosts, times: 2, optional: true}
      - {pick: paid, label: Paid for with, from: payments, default: A free activity}
    value: tier_now + again + ('Warehouses' in claims) + count(boost) + modifier
    figures: {grade: "1 + (roll > 3) + (roll > 5) + (value > 0 and count(pool == 6) > 1) + pay + crew_pays"}
    outcomes: [{say: "Quality {tier_now + grade - 2}"}]
    do: [{add: heat, amount: 2, if: restricted}, {if: heat >= 9, do: [{add: wanted, amount: 1}, {add: heat, amount: -9}]}]
    offers:
      pay: {label: Better it with coin, if: coin > (grade > 3), times: 8, do: [{add: coin, amount: -1 - (grade > 3)}]}
      crew_pays:
        label: Better it with crew coin
        if: crew_coin > (grade > 3)
        times: 8
        do: [{add: crew_coin, amount: -1 - (grade > 3)}]
  craft:
    label: Craft
    about: A downtime activity. The GM says what quality the thing must reach.
    like: acquire
    ask:
      - {pick: boost, label: Extras, from: boosts, times: 2, optional: true}
      - {pick: paid, label: Paid for with, from: payments, default: A free activity}
    value: tinker + count(boost) + modifier
    outcomes: [{say: "Quality {tier_now + ('Workshop' in upgrades) + grade - 2}"}]
    do: []
    offers:
      pay: {label: Better it for 1 coin, if: coin > 0, times: 8, do: [{add: coin, amount: -1}]}
      crew_pays: {label: Better it for 1 crew coin, if: crew_coin > 0, times: 8, do: [{add: crew_coin, amount: -1}]}
  serve:
    label: Serve time
    about: You go to prison for the crew. Its heat clears, and its wanted level falls.
    like: fortune
    ask: [{pick: sure, label: You go to prison, options: [Take the fall], default: Take the fall}]
    value: tier_now + ('Prison contacts' in upgrades) + count(claims.label == 'Guard payoff') + modifier
    outcomes:
      - if: grade > 2
        as: success
        say: "Take a prison claim, and +1 status with a faction that you helped inside"
        do: [{add: rep, amount: 3, if: grade == 4}]
      - {if: "grade == 2 or 'Cell block control' in claims", say: The time passes quietly}
      - {as: failure, say: It leaves a trauma, do: [{set: stress, to: stress_boxes + more_stress}]}
    do:
      - {say: "The sentence is {sentences[wanted - ('Parole influence' in claims)].label}."}
      - {add: wanted, amount: -1}
      - {reset: heat}
  resist:
    label: resistance
    like: fortune
    line: [insight, prowess, resolve]
    ask: []
    value: >-
      value + modifier + ('Travels light' in abilities and load <= 2) + ('Tenth round' in abilities and max(harms.level) >= 2)
    outcomes:
      - {if: grade == 4, as: critical, say: "Resisted, and it steadies you", do: [{add: stress, amount: -1}]}
      - {say: Resisted, do: [{add: stress, amount: 6 - roll}]}

actions:
  # On a score
  choose_load:
    label: Choose load
    about: It starts a score. Nothing is declared yet, and your armour and abilities are fresh.
    do:
      - {pick: burden, label: Load, from: loads, default: Normal}
      - {set: load_chosen, to: burden.limit}
      - {set: more_stress, to: "'Composed' in upgrades"}
      - {set: more_trauma, to: "'Hardened' in upgrades"}
      - {add: stress, amount: count(traumas), if: craving, why: Vice ignored}
      - {set: craving, to: 0}
      - {reset: [armour, gear.declared, abilities.left, activities]}
  declare:
    label: Declare an item
    about: You had it with you all along.
    do:
      - {pick: item, among: gear, only: not option.declared, open: load + option.bulk <= load_limit, closed: over your load}
      - {set: item.declared, to: true}
  assist: {label: Assist, about: "Take 1 stress, and a teammate rolls another die.", do: [{add: stress, amount: 1}]}
  flashback:
    label: Flashback
    about: Show what you arranged beforehand. One that is a downtime activity is paid for as that instead.
    do:
      - number: strain
        label: Stress
        about: "0 if it was easy, 1 if it was tricky, 2 or more if it was far-fetched."
        default: 1
        most: 9
      - {add: stress, amount: strain}
  lead:
    label: Lead a group action
    about: All who join in roll one action, and the best roll stands for all. You pay for the bad ones.
    do: [{number: stragglers, label: "How many rolled 1-3?", default: 1, most: 9}, {add: stress, amount: stragglers}]
  take_harm:
    label: Take harm
    about: Resist first, if you mean to. Harm that finds its row full goes up a level.
    do:
      - {write: wound, label: "What is it?", into: harms}
      - {number: severity, label: Level, about: "1 is lesser, 2 moderate, 3 severe and 4 fatal.", least: 1, most: 4, default: 1}
      - {number: soaked, label: Armour boxes to mark, most: armour, default: 0, if: armour > 0}
      - {add: armour, amount: -soaked}
      - {set: row, to: severity - soaked}
      - {set: row, to: 2, if: row == 1 and count(harms.level == 1) >= 2}
      - {set: row, to: 3, if: row == 2 and count(harms.level == 2) >= 2}
      - {set: row, to: 4, if: row == 3 and count(harms.level == 3) >= 1}
      - {if: row > 0, do: [{set: wound.level, to: row}, {reset: healing}], else: [{clear: wound}]}
      - {say: "It is fatal, or else it changes you for good.", if: row == 4}
  face:
    label: Face the blow
    about: Resist first, if you mean to, and lower its level by as much as the GM allows.
    if: incoming > 0 or count(blows) > 0
    urgent: true
    do:
      - {write: wound, label: "What is it?", into: harms}
      - {number: severity, label: Level, about: "0 if you avoided it.", most: 4, default: incoming}
      - {number: soaked, label: Armour boxes to mark, most: armour, default: 0, if: armour > 0}
      - {add: armour, amount: -soaked}
      - {set: row, to: severity - soaked}
      - {set: row, to: 2, if: row == 1 and count(harms.level == 1) >= 2}
      - {set: row, to: 3, if: row == 2 and count(harms.level == 2) >= 2}
      - {set: row, to: 4, if: row == 3 and count(harms.level == 3) >= 1}
      - {if: row > 0, do: [{set: wound.level, to: row}, {reset: healing}], else: [{clear: wound}]}
      - {say: "It is fatal, or else it changes you for good.", if: row == 4}
      - {find: blow, among: blows}
      - {set: incoming, to: blow.level}
      - {clear: blow}
  trauma:
    label: Suffer trauma
    about: You are out of this scene. You come back with no stress, and need not feed your vice next downtime.
    if: stress >= stress_boxes + more_stress and count(traumas) < 4 + more_trauma
    urgent: true
    do:
      - {pick: scar, label: Trauma, from: traumas, into: traumas}
      - {reset: stress}
      - {set: sated, to: 1}
      - {say: "That is your last. Retire, or go to prison for the crew.", if: count(traumas) >= 4 + more_trauma}

  # In downtime
  begin_downtime:
    label: Begin downtime
    about: After the payoff. You get your free activities, and your special armour back.
    everyone: true
    do:
      - {set: activities, to: 1 if wars else 2}
      - {reset: special_armour}
      - {clear: trained}
      - {set: craving, to: not sated}
      - {set: sated, to: 0}
  overindulge:
    label: Overindulge
    if: overdone
    urgent: true
    do: [{pick: folly, label: "What comes of it?", from: excesses}, {set: overdone, to: 0}]
  train:
    label: Train
    about: A downtime activity. Each track can be trained once in a downtime.
    do:
      - {pick: drill, label: Track, from: tracks, into: trained}
      - {pick: paid, label: Paid for with, from: payments, default: A free activity}
      - {add: drill.marked, amount: 1 + (drill in upgrades.trains)}
  start_project:
    label: Start a project
    do:
      - {write: project, label: "What is it?", into: projects}
      - {number: segments, about: The GM says how many., least: 2, most: 12, default: 8}
      - {set: project.size, to: segments}
  other_activity:
    label: Another activity
    about: A downtime activity with no roll of its own, such as a ritual or moving the lair.
    do:
      - {pick: paid, label: Paid for with, from: payments, default: A free activity}
      - {number: strain, label: Stress that it costs, default: 0, most: 12}
      - {add: stress, amount: strain}
  tend:
    label: Tend them
    about: A downtime activity. They heal another level.
    each: cohorts
    if: option.harm > 0 and option.harm < 4
    do: [{pick: paid, label: Paid for with, from: payments, default: A free activity}, {add: option.harm, amount: -1}]
  move_coin:
    label: Move coin
    about: Each coin that comes out of your stash costs 2 of it.
    do:
      - {pick: route, label: Where, options: [Crew to me, Me to crew, Me to stash, Stash to me], default: Crew to me}
      - {number: sum, label: Coin, least: 1, most: 40, default: 1}
      - {refuse: Your stash holds 40 at most., if: route == 'Me to stash' and stash + sum > 40}
      - {if: route == 'Crew to me', do: [{add: crew_coin, amount: -sum}, {add: coin, amount: sum}]}
      - {if: route == 'Me to crew', do: [{add: coin, amount: -sum}, {add: crew_coin, amount: sum}]}
      - {if: route == 'Me to stash', do: [{add: coin, amount: -sum}, {add: stash, amount: sum}]}
      - {if: route == 'Stash to me', do: [{add: stash, amount: -2 * sum}, {add: coin, amount: sum}]}
  new_vice:
    label: Change vice or purveyor
    do: [{pick: vice, from: vices}, {text: purveyor}]

  # Experience
  end_session:
    label: End of session xp
    about: Take 1 for each that happened, or 2 if it happened often.
    do:
      - {number: as_playbook, label: You met a challenge in your playbook's way, most: 2, default: 0}
      - {number: as_self, label: "You showed your beliefs, drives or origins", most: 2, default: 0}
      - {number: as_flawed, label: Your vice or a trauma gave you trouble, most: 2, default: 0}
      - {add: xp, amount: as_playbook + as_self + as_flawed}
  mark_xp:
    label: Mark your xp
    if: xp > 0
    urgent: true
    do: [{spend: marks, label: Tracks, with: xp, on: [playbook_xp, insight_xp, prowess_xp, resolve_xp]}]
  advance_playbook:
    label: Take a special ability
    if: playbook_xp >= playbook_boxes
    advancement: true
    urgent: true
    do:
      - {pick: learnt, label: Ability, from: abilities, only: playbook in option.playbook, or: write, into: abilities}
      - {reset: playbook_xp}
  advance_insight:
    label: Advance Insight
    if: insight_xp == 6
    advancement: true
    urgent: true
    do: [{spend: dot, points: 1, on: [hunt, study, survey, tinker], most: 3 + ('Mastery' in upgrades)}, {reset: insight_xp}]
  advance_prowess:
    label: Advance Prowess
    if: prowess_xp == 6
    advancement: true
    urgent: true
    do: [{spend: dot, points: 1, on: [finesse, prowl, skirmish, wreck], most: 3 + ('Mastery' in upgrades)}, {reset: prowess_xp}]
  advance_resolve:
    label: Advance Resolve
    if: resolve_xp == 6
    advancement: true
    urgent: true
    do: [{spend: dot, points: 1, on: [attune, command, consort, sway], most: 3 + ('Mastery' in upgrades)}, {reset: resolve_xp}]
  take_profits:
    label: Take your profits
    about: Each advance of the crew puts Tier + 2 in your stash.
    if: shares_seen < advances
    do:
      - {number: shares, label: Advances that you were there for, most: advances - shares_seen, default: advances - shares_seen}
      - {add: stash, amount: shares * (tier_now + 2)}
      - {set: shares_seen, to: advances}

  # The crew's. These throw their own dice, so that the GM can take them too.
  found:
    label: Found the crew
    of: party
    about: The types and their abilities are stand-ins. You can write in your own book's, and then spend all four upgrade boxes.
    if: count(crew) == 0
    do:
      - {pick: trade, label: Crew type, from: crew_types, or: write, into: crew}
      - {pick: known_as, label: Reputation, from: reputations, or: write, into: reputation}
      - {text: lair, about: "Where is it, and what is it like?"}
      - {text: grounds, label: Hunting grounds, about: "A few streets, and the kind of job that you like to do there."}
      - {text: contact, label: Favourite contact}
      - {pick: knack, label: Crew ability, from: crew_abilities, only: trade in option.crew, or: write, into: crew_abilities}
      - {give: "Lair: {lair}", into: haunts, if: lair}
      - {give: "Hunting grounds: {grounds}", into: haunts, if: grounds}
      - {give: "Contact: {contact}", into: haunts, if: contact}
      - {give: ["{trade.first}", "{trade.second}"], into: upgrades, if: trade.first}
      - {add: upgrade_boxes, amount: 2 if trade.first else 4}
      - {say: "Now spend your upgrade boxes, and note five factions."}
  meet:
    label: Note a faction
    of: party
    about: >-
      A new crew notes five. The owner of its hunting grounds is at -1, or 0 for 1 coin, or +1 for 2. One that helped with an
      upgrade is at +1, and one that lost by it at -2; a coin raises either by 1. Its contact's friend is at +1 and their enemy
      at -1, or at +2 and -2 if you prefer.
    do:
      - {write: faction, into: factions}
      - {number: standing, label: Status, about: "From -3, war, to +3, allies.", least: -3, most: 3, default: 0}
      - {number: rank, label: Their Tier, most: 6, default: 1}
      - {set: faction.status, to: standing}
      - {set: faction.rank, to: rank}
  engage:
    label: Engagement roll
    of: party
    about: One die for luck. Daring, a weak spot and friends each add one; complexity, defences and rivals each take one away.
    do:
      - {pick: plan, from: plans}
      - {text: detail}
      - {number: edges, label: Major advantages, most: 6, default: 0}
      - {number: snags, label: Major disadvantages, most: 6, default: 0}
      - {set: size, to: 1 + edges - snags + count(plan in claims.plans)}
      - roll: {pool: "{size if size > 0 else 2}d6"}
      - {set: best, to: max(pool) if size > 0 else min(pool)}
      - say: "You start {grades[1 + (best > 3) + (best > 5) + (size > 0 and count(pool == 6) > 1)].start}."
  payoff:
    label: Payoff and heat
    of: party
    about: It ends a score, won or lost.
    do:
      - number: loot
        label: Coin
        about: "From 2 for a minor job to 10 or more for a major one, with any claim's bonus."
        default: 6
      - {number: target, label: The target's Tier, most: 6, default: 1}
      - {pick: exposure, from: exposures, default: Contained}
      - {pick: also, label: And, from: aftermaths, times: 5, optional: true}
      - {add: crew_coin, amount: "max(0, loot - (tier_now + 1 if 'tithe' in also else 0))"}
      - {add: rep, amount: "max(0, 2 + target - tier_now) + ('Victim trophies' in claims)", if: "'unknown' not in also"}
      - {add: heat, amount: "max(0, exposure.heat + also.heat + (wars > 0) - 2 * ('Cover operation' in claims))"}
      - {if: heat >= 9, do: [{add: wanted, amount: heat / 9}, {set: heat, to: heat % 9}]}
      - {repeat: cohort, each: cohorts, only: option.harm > 0 and option.harm < 4, do: [{add: cohort.harm, amount: -1}]}
      - {say: "The lair holds only {vault} coin, so spend or share out the rest.", if: crew_coin > vault}
      - {say: "Next, roll the entanglement, and begin downtime."}
  entangle:
    label: Roll the entanglement
    of: party
    about: The trouble that follows each score. Heat and the wanted level make it worse.
    do:
      - roll: {pool: "{wanted if wanted else 2}d6"}
      - {set: best, to: max(pool) if wanted else min(pool)}
      - {set: cell, to: 10 * (1 + (heat > 3) + (heat > 5)) + 1 + (best > 3) + (best > 5)}
      - say: "{entanglements[cell].one}: {troubles[entanglements[cell].one].about}"
      - say: "Or else {entanglements[cell].other}: {troubles[entanglements[cell].other].about}"
        if: entanglements[cell].other
  boil_over:
    label: Gain a wanted level
    of: party
    if: heat >= 9
    do: [{add: heat, amount: -9}, {add: wanted, amount: 1}]
  crew_fortune:
    label: Fortune roll
    of: party
    do:
      - {number: size, label: Dice, about: "A Tier, a quality or a magnitude, or 1 for plain luck.", default: 1, most: 10}
      - roll: {pool: "{size if size else 2}d6"}
      - {set: best, to: max(pool) if size else min(pool)}
      - say: "{grades[1 + (best > 3) + (best > 5) + (size > 0 and count(pool == 6) > 1)].label} result."
  send:
    label: Send them
    of: party
    each: cohorts
    if: option.harm < 3
    do:
      - {flag: suited, label: "Is it their kind of work?", default: true}
      - {set: size, to: (tier_now + option.quality + option.elite if suited else 0) - (option.harm == 2)}
      - roll: {pool: "{size if size > 0 else 2}d6"}
      - {set: best, to: max(pool) if size > 0 else min(pool)}
      - say: "{grades[1 + (best > 3) + (best > 5) + (size > 0 and count(pool == 6) > 1)].label} result."
      - {say: Their harm lessens its effect., if: option.harm > 0}
  replace:
    label: Replace them
    of: party
    about: It costs Tier + 2 coin, and two of someone's downtime activities.
    each: cohorts
    if: option.harm == 4
    do: [{add: crew_coin, amount: -(tier_now + 2)}, {reset: option.harm}]
  collect:
    label: Collect
    of: party
    about: Once in a downtime. Roll your Tier, and take the best die less your heat.
    each: claims
    if: option.earns
    do:
      - roll: {pool: "{tier_now if tier_now else 2}d6"}
      - {add: crew_coin, amount: "max(0, (max(pool) if tier_now else min(pool)) - heat)"}
  crew_session:
    label: End of session crew xp
    of: party
    about: Take 1 for each that happened, or 2 if it happened often or mattered greatly.
    if: count(crew) > 0
    do:
      - {number: as_type, label: You did your type's kind of job, most: 2, default: 0}
      - {number: as_underdog, label: You took on your betters, most: 2, default: 0}
      - {number: as_reputed, label: "You lived up to your reputation, or made a new one", most: 2, default: 0}
      - {number: as_crew, label: "You showed what the crew wants, is, or quarrels over", most: 2, default: 0}
      - {add: crew_xp, amount: as_type + as_underdog + as_reputed + as_crew}
  crew_advance:
    label: Advance the crew
    of: party
    if: crew_xp >= crew_boxes
    do:
      - {pick: prize, label: Take, options: [A crew ability, Two upgrade boxes]}
      - if: prize == 'A crew ability'
        do: [{pick: knack, label: Crew ability, from: crew_abilities, only: crew in option.crew, or: write, into: crew_abilities}]
        else: [{add: upgrade_boxes, amount: 2}]
      - {reset: crew_xp}
      - {add: advances, amount: 1}
      - {say: Each of you can now take your profits.}
  upgrade:
    label: Take an upgrade
    of: party
    about: Boxes keep, so you can save for a dear one. One that you write in costs a box.
    if: upgrade_boxes > 0
    do:
      - pick: bought
        label: Upgrade
        from: upgrades
        only: (not option.crew or crew in option.crew) and (not option.needs or option.needs in upgrades)
        open: option.cost <= upgrade_boxes
        closed: too few boxes
        or: write
        into: upgrades
      - {add: upgrade_boxes, amount: "-max(1, bought.cost)"}
  recruit:
    label: Recruit a cohort
    of: party
    about: It costs two upgrade boxes. So does a second type, which you can write into its name.
    if: upgrade_boxes >= 2
    do:
      - {pick: kind, from: cohort_kinds, default: Gang}
      - {pick: calling, label: Type, about: "For an expert, write their trade.", from: cohort_types, or: write}
      - {pick: virtues, label: Edges, from: cohort_edges, times: 2, optional: true}
      - {pick: faults, label: Flaws, from: cohort_flaws, times: 2, optional: true}
      - {refuse: "Choose one or two edges, and as many flaws.", if: count(virtues) == 0 or count(virtues) != count(faults)}
      - {add: upgrade_boxes, amount: -2}
      - {give: "{kind} ({calling}: {virtues}; {faults})", into: cohorts}
  develop:
    label: Develop the crew
    of: party
    about: Weak hold becomes strong. Strong hold becomes a weak one at the next Tier, for 8 coin times that Tier.
    if: rep >= 12 - turf and (hold == 0 or tier < 6)
    do:
      - if: hold == 0
        do: [{set: hold, to: 1}]
        else:
          - {add: crew_coin, amount: -(8 * (tier + 1) - 2 * ('Hardcase' in claims))}
          - {add: tier, amount: 1}
          - {set: hold, to: 0}
      - {reset: rep}
  lose_hold:
    label: Lose hold
    of: party
    about: Strong hold becomes weak, and weak hold costs a Tier. A war's loss is counted for you.
    if: count(crew) > 0
    do:
      - {say: Your lair is in danger., if: hold == 0 and tier == 0}
      - {add: tier, amount: -1, if: hold == 0 and tier > 0}
      - {set: hold, to: 0}
  take_the_fall:
    label: Someone else is convicted
    of: party
    about: A friend, a contact or a framed enemy goes to prison for the crew's crimes.
    if: wanted > 0 or heat > 0
    do: [{add: wanted, amount: -1, if: wanted > 0}, {reset: heat}]

fight: {health: clock, harm: incoming, blow: none}

copy_in:
  skip: blows
  do:
    - {pick: playbook, from: playbooks, or: write}
    - {text: trigger, label: Earns xp by, about: Your playbook's own trigger., if: playbook and not playbook.trigger}
    - {find: kit, from: items, where: "not option.playbook or playbook in option.playbook", into: gear, seen_by: nobody}
    - {say: "The standard items and those of your playbook are in your gear already, so list only any others."}

sheet:
  - {title: Insight, style: tiles, lines: [insight, hunt, study, survey, tinker]}
  - {title: Prowess, style: tiles, lines: [prowess, finesse, prowl, skirmish, wreck]}
  - {title: Resolve, style: tiles, lines: [resolve, attune, command, consort, sway]}
  - {title: Stress and trauma, lines: [stress, traumas, retirement]}
  - {title: Harm, lines: [harms, blows, incoming, healing, armour, special_armour]}
  - {title: Special abilities, style: items, lines: [abilities]}
  - {title: Scoundrel, lines: [playbook, alias, looks, heritage, background, past]}
  - {title: Vice and ties, lines: [vice, purveyor, friend, rival]}
  - {title: Means, lines: [load, coin, stash, lifestyle, activities]}
  - {title: Projects, lines: [projects]}
  - {title: Experience, lines: [earns_xp, trigger, playbook_xp, insight_xp, prowess_xp, resolve_xp, xp]}

paper:
  front:
    - {left: [Scoundrel], right: [Vice and ties]}
    - left:
        - {section: Insight, tracked: insight_xp}
        - {section: Prowess, tracked: prowess_xp}
        - {section: Resolve, tracked: resolve_xp}
        - section: Experience
          tracked: playbook_xp
          note: Also by your beliefs, drives or origins, and by trouble from vice or trauma. Desperate rolls mark their attribute.
        - {section: Special abilities, spare: 2}
        - {section: Means, tracked: [coin, stash]}
      right:
        - section: Stress and trauma
          tracked: stress
          spare: 1
          note: "Cold, haunted, obsessed, paranoid, reckless, soft, unstable, vicious."
        - section: Harm
          tracked: [healing, special_armour]
          spare: 3
          note: "One of level 3 (need help), two of level 2 (-1d), two of level 1 (less effect)."
        - {section: Gear, boxes: 1, spare: 1, note: "Load: light 3, normal 5, heavy 6. Cross out armour's box when it is used."}
  back:
    - left:
        - {section: Projects, spare: 4, boxes: 8}
        - {title: The crew, spare: 4, note: "Type, reputation, Tier, hold, coin, lair and hunting grounds."}
        - {title: Crew abilities and upgrades, spare: 7}
        - {title: Cohorts and their harm, spare: 2, boxes: 4}
      right:
        - {title: Rep and turf, spare: 1, boxes: 12}
        - {title: Heat, spare: 1, boxes: 9}
        - {title: Wanted level, spare: 1, boxes: 4}
        - {title: Crew xp, spare: 1, boxes: 8}
        - {title: Claims and factions, spare: 10}

card: [playbook, vice, stress, load, harms, traumas]

play:
  scores: [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
  rolls: [resist, fortune, indulge, recover, cool_off, acquire]
  actions: [declare, take_harm, assist, flashback, choose_load, train]
  trackers: [stress, coin, activities, armour, special_armour]
  folded: [haunts, upgrades, claims, factions]
  modifier: {label: Extra dice, most: 4}
  armour: load

examples:
  - title: Attributes count the actions that have a dot
    answers: {playbook: Prizefighter, dots: {hunt: 1, prowl: 1, attune: 1, command: 1}, ability: Tenth round}
    expect: {skirmish: 2, insight: 1, prowess: 2, resolve: 3, count(gear): 16, load: 0, tier: 0, hold: 1, crew_coin: 2}
  - title: A playbook from your own book
    answers: {playbook: Smuggler, dots: {finesse: 2, sway: 2, prowl: 2, study: 1}, ability: Strong back, trigger: bluffing}
    expect: {finesse: 2, count(gear): 13, abilities: Strong back}
    play:
      - {given: {abilities.carry: 2, abilities.special: true}, action: choose_load, answers: {burden: Light}}
      - {expect: {load_limit: 5, special_armour: 1}}
  - title: Action rolls
    answers: {playbook: Prizefighter, dots: {hunt: 1, prowl: 1, wreck: 1, sway: 1}, ability: Roar of the crowd}
    play:
      - {roll: prowess_action, on: skirmish, dice: 2 6, says: "Success, with standard"}
      - {roll: prowess_action, on: skirmish, dice: 5 4, says: "Partial: standard"}
      - {roll: insight_action, on: study, dice: 6 3, says: It goes wrong}
      - {roll: insight_action, on: study, dice: 6 6, says: "Success, with standard"}
      - roll: prowess_action
        on: skirmish
        answers: {position: Desperate, effect: Limited, extra: [assisted, push, harder]}
        dice: 1 2 3 4
        says: "standard effect (2 ticks), at a grave cost"
        expect: {stress: 4, prowess_xp: 1}
      - roll: resolve_action
        on: sway
        answers: {extra: [bargain]}
        dice: 6 6
        says: "Critical, with great"
        expect: {stress: 3}
      - {roll: resolve_action, on: sway, answers: {extra: [push, bargain]}, refused: cannot both}
      - {roll: resolve_action, on: sway, answers: {position: Controlled}, dice: 3, says: try again as risky}
      - {action: take_harm, answers: {wound: Concussion, severity: 2}}
      - {roll: prowess_action, on: skirmish, answers: {extra: [hurt2]}, dice: 4, says: Partial}
      - {roll: prowess_action, on: skirmish, answers: {extra: [setup]}, dice: 6 1, says: "Success, with great"}
      - {roll: tick, says: "3"}
      - {roll: gather, on: hunt, dice: 5, says: Limited}
      - {roll: fortune, answers: {rating: 3}, dice: 6 1 6, says: Critical}
      - {action: assist, expect: {stress: 4}}
      - {action: lead, answers: {stragglers: 2}, expect: {stress: 6}}
      - {action: flashback, answers: {strain: 2}, expect: {stress: 8}}
  - title: An ability that throws a die again
    answers: {playbook: Cardsharp, dots: {hunt: 1, prowl: 1, wreck: 1, sway: 1}, ability: Second deal}
    play:
      - {roll: prowess_action, on: finesse, answers: {position: Desperate}, dice: 1 3}
      - {offer: again, dice: 6, says: Success, expect: {abilities.left: 0, prowess_xp: 1}}
      - {action: choose_load, expect: {abilities.left: 1}}
  - title: Resistance, armour and trauma
    answers: {playbook: Prizefighter, dots: {hunt: 1, prowl: 1, wreck: 1, sway: 1}, ability: Take a dive}
    play:
      - {roll: resist, on: prowess, dice: 2 1 1, expect: {stress: 4}}
      - {roll: resist, on: prowess, dice: 5 3 1, expect: {stress: 5}}
      - {roll: resist, on: prowess, dice: 6 6 1, expect: {stress: 4}}
      - {action: declare, answers: {item: Armour}, expect: {load: 2, armour: 1}}
      - {action: declare, answers: {item: Heavy plates}, expect: {load: 5, armour: 2}}
      - {action: declare, answers: {item: Pistol}, refused: over your load}
      - {action: take_harm, answers: {wound: Bruised, severity: 2, soaked: 1}, expect: {harms.level: 1, armour: 1}}
      - {action: take_harm, answers: {wound: Grazed, severity: 1, soaked: 1}, expect: {count(harms): 1, armour: 0}}
      - {action: choose_load, expect: {load: 0, armour: 0}}
      - {action: declare, answers: {item: Armour}, expect: {armour: 1}}
      - {roll: resist, on: insight, dice: 1, expect: {stress: 9}}
      - {action: trauma, answers: {scar: Cold}, expect: {stress: 0, traumas: Cold}}
      - {action: begin_downtime}
      - {action: choose_load, expect: {stress: 0}}
      - {action: begin_downtime}
      - {action: choose_load, expect: {stress: 1}}
  - title: Special armour comes back in downtime
    answers: {playbook: Mudlark, dots: {hunt: 1, study: 1, wreck: 1, sway: 1}, ability: Slippery}
    expect: {special_armour: 1, count(abilities.special): 1}
    play: [{given: {special_armour: 0}, action: begin_downtime, expect: {special_armour: 1}}]
  - title: Harm moves up when its row is full
    play:
      - {action: take_harm, answers: {wound: Leg, severity: 3}}
      - {action: take_harm, answers: {wound: Drained, severity: 1}}
      - {action: take_harm, answers: {wound: Battered, severity: 1}}
      - {action: take_harm, answers: {wound: Scared, severity: 1}, expect: {"harms['Scared'].level": 2}}
      - {action: take_harm, answers: {wound: Impaled, severity: 3}, says: fatal}
  - title: Two blows of level 2 are two harms, and not one of level 4
    play:
      - {action: track, answers: {tracker: incoming, way: gain, amount: 2}}
      - {action: track, answers: {tracker: incoming, way: gain, amount: 2}, expect: {incoming: 2, count(blows): 1}}
      - {action: face, answers: {wound: Cut arm}, expect: {harms.level: 2, incoming: 2, count(blows): 0}}
      - {action: face, answers: {wound: Winded, severity: 1}, expect: {harms.level: 3, incoming: 0}}
      - {given: {incoming: 3}, action: track, answers: {tracker: incoming, way: gain, amount: 2}, expect: {incoming: 2}}
      - {action: face, answers: {wound: Dodged, severity: 0}, expect: {count(harms): 2, incoming: 3}}
  - title: The last box of stress can be overshot
    play:
      - {given: {stress: 8}, roll: prowess_action, on: prowl, answers: {extra: [push]}, expect: {stress: 9}}
      - {action: trauma, answers: {scar: Soft}, expect: {stress: 0}}
  - title: A coin makes a recovery critical, and the fifth tick is kept
    answers: {playbook: Bailiff, dots: {study: 1, prowl: 1, wreck: 1, sway: 1}}
    play:
      - {action: take_harm, answers: {wound: Leg, severity: 3}}
      - {action: take_harm, answers: {wound: Battered, severity: 1}}
      - {given: {coin: 1}, action: begin_downtime, expect: {activities: 2}}
      - {roll: recover, answers: {skill: 2}, dice: 6 2, expect: {healing: 3, harms.level: 4}}
      - {offer: pay, expect: {healing: 1, count(harms): 1, harms.level: 2, coin: 0, activities: 1}}
      - {roll: recover, answers: {care: Nobody}, dice: 6 4, expect: {healing: 3, stress: 1}}
      - {roll: recover, refused: too little}
      - {action: take_harm, answers: {wound: Scared, severity: 1}, expect: {healing: 0}}
  - title: Downtime activities
    answers: {playbook: Sawbones, dots: {tinker: 1, prowl: 1, wreck: 1, sway: 1}}
    play:
      - {given: {stress: 5, heat: 4, coin: 9, tier: 1, rep: 1}, action: begin_downtime}
      - {roll: indulge, dice: 4, expect: {stress: 1, overdone: 0}}
      - {roll: indulge, dice: 2, says: overindulge, expect: {stress: 0, activities: 0}}
      - {action: overindulge, answers: {folly: Brag}, expect: {heat: 6}}
      - {roll: cool_off, answers: {way: Sway, boost: [friend], paid: 1 rep}, dice: 2 5, expect: {heat: 4, rep: 0}}
      - {roll: acquire, answers: {restricted: yes, paid: 1 coin}, dice: 6, says: Quality 2, expect: {heat: 6, coin: 8}}
      - {offer: pay, says: Quality 3, expect: {coin: 7}}
      - {offer: pay, says: Quality 4, expect: {coin: 5, heat: 6}}
      - {roll: craft, answers: {paid: 1 coin}, dice: 4 2, says: Quality 1}
      - {action: start_project, answers: {project: Pawned sword}}
      - {roll: work, on: Pawned sword, answers: {way: Study, paid: 1 coin}, dice: 6 6, expect: {projects.done: 5}}
      - {action: train, answers: {drill: Prowess, paid: 1 coin}, expect: {prowess_xp: 1, coin: 2}}
      - {action: train, answers: {drill: Prowess, paid: 1 coin}, refused: you have it}
      - {given: {stash: 21}, action: move_coin, answers: {route: Stash to me, sum: 1}, expect: {stash: 19, coin: 3, lifestyle: 1}}
  - title: Two desperate rolls and a good night fill a track
    answers: {playbook: Bailiff, dots: {study: 1, prowl: 1, wreck: 1, sway: 1}, ability: By the book}
    play:
      - {roll: insight_action, on: hunt, answers: {position: Desperate}}
      - {roll: insight_action, on: hunt, answers: {position: Desperate}}
      - {action: end_session, answers: {as_playbook: 2, as_self: 2}}
      - {action: mark_xp, answers: {marks: {insight_xp: 4}}, expect: {insight_xp: 6, xp: 0}}
      - {action: advance_insight, answers: {dot: {hunt: 1}}, expect: {hunt: 2, insight_xp: 0}}
      - {given: {playbook_xp: 8}, action: advance_playbook, answers: {learnt: Distraint}, expect: {count(abilities): 2}}
      - {roll: insight_action, on: hunt, answers: {position: Controlled}, dice: 1 1 6, says: Success}
  - title: A score, from engagement to entanglement
    play:
      - {action: engage, answers: {plan: Stealth, edges: 2, snags: 1}, dice: 2 5, says: start risky}
      - {action: engage, answers: {snags: 1}, dice: 6 2, says: start desperate}
      - given: {tier: 1, heat: 7}
        action: payoff
        answers: {loot: 6, target: 3, exposure: Contained, also: [killing, tithe]}
        expect: {rep: 4, crew_coin: 6, heat: 2, wanted: 1}
      - {given: {tier: 3}, action: payoff, answers: {target: 1, exposure: Contained}, expect: {rep: 4, heat: 4}}
      - {action: entangle, dice: 5, says: Reprisals}
      - {given: {heat: 6, wanted: 0}, action: entangle, dice: 6 6, says: Arrest}
      - {given: {wanted: 2}, roll: serve, dice: 6 6 1, says: several months, expect: {wanted: 1, heat: 0, rep: 7}}
  - title: A crew is founded, and grows
    play:
      - action: found
        answers: {trade: Wreckers, known_as: Daring, lair: A beached hulk, knack: False lights}
        expect: {"'Boat house' in upgrades": true, upgrade_boxes: 2, count(haunts): 1}
      - {action: upgrade, answers: {bought: Vault}, expect: {vault: 8}}
      - {action: upgrade, answers: {bought: Great vault}, expect: {vault: 16, upgrade_boxes: 0}}
      - {action: begin_downtime}
      - {action: train, answers: {drill: Prowess}, expect: {prowess_xp: 2}}
      - {given: {turf: 3, rep: 9}, action: develop, refused: too little}
      - {given: {crew_coin: 8}, action: develop, expect: {tier: 1, hold: 0, rep: 0, crew_coin: 0, turf: 3}}
      - {given: {crew_xp: 8}, action: crew_advance, answers: {prize: Two upgrade boxes}, expect: {crew_xp: 0}}
      - {action: take_profits, expect: {stash: 3}}
      - {action: recruit, answers: {kind: Expert, calling: Doctor, virtues: [Loyal, Tenacious], faults: [Wild, Savage]}}
      - {action: send, dice: 3 6, says: Good, expect: {count(cohorts): 1, cohorts.quality: 1}}
      - {action: meet, answers: {faction: The Watch, standing: -3}, expect: {wars: 1, tier_now: 0}}
      - {given: {cohorts.harm: 2}, action: payoff, answers: {exposure: Smooth}, expect: {heat: 1, cohorts.harm: 1}}
      - {action: begin_downtime, expect: {activities: 1}}
      - {action: lose_hold, expect: {tier: 0, hold: 0}}
