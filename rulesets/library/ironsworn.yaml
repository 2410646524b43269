format: kinroll.game
version: 2
key: ironsworn
title: Ironsworn
about: Swear vows on iron and see them through, with one die against two and momentum to burn.
credit: >-
  This work is based on Ironsworn (found at www.ironswornrpg.com), created by Shawn Tomkin, and licensed for our use under the
  Creative Commons Attribution 4.0 International License (creativecommons.org/licenses/by/4.0/). Its moves and assets were read
  from Datasworn, by rsek. Kinroll has changed it: the wording is ours, and the foes, names and oracle entries are stand-ins.
  It is not an official Ironsworn product.
look: iron

settings:
  first_assets: {label: Assets to start with, default: 3, least: 1, most: 6}
  first_bonds: {label: Background bonds at most, default: 3, most: 8}

scores:
  edge: {label: Edge, about: "Speed, balance and a good aim."}
  heart: {label: Heart, about: "Nerve, and a way with people."}
  iron: {label: Iron, about: "Muscle, stamina and fighting hand to hand."}
  shadow: {label: Shadow, about: Going unseen and telling lies.}
  wits: {label: Wits, about: What you know and what you notice.}
  xp_spent: {label: Experience spent, start: 0, if: xp_spent > 0}
  hurt: {label: Harm not yet rolled for, start: 0, if: false}
  threat: {label: The harm of the last foe fought, start: 0, if: false}
  tide_turned: {label: The tide was turned in this fight, start: 0, if: false}

figures:
  hindrances:
    label: Debilities counted
    about: Each lowers your most momentum and its reset. Three assets can change the count.
    if: hindrances != count(debilities)
    is: >-
      count(debilities) + ('Oathbreaker' in assets) + ('Commander' in assets and assets['Commander'].meter == 0)
      - ('Maimed' in debilities and assets['Battle-Scarred'].second)
  momentum_most: {label: Most momentum, is: 10 - hindrances, signed: true}
  momentum_reset: {label: Momentum reset, about: Where it lands after you burn it., is: "max(0, 2 - hindrances)", signed: true}
  bond_progress: {label: Bond progress, about: Each bond is a tick and four fill a box., is: "min(10, count(bonds) / 4)"}

# Momentum has `full` so that a loss can overflow from it. The first step brings it down to 2.
trackers:
  momentum:
    label: Momentum
    about: Burn it after a roll to cancel the challenge dice below it. Under 0, it cancels an action die of its own size.
    full: momentum_most
    keeps: true
    least: -6
    overflow: setback
  health:
    label: Health
    about: Harm past 0 comes off your momentum. It may not rise while you are wounded.
    full: "5 - assets['Battle-Scarred'].second"
    keeps: true
    overflow: momentum
    harmed: [{set: hurt, to: 1}]
  spirit:
    label: Spirit
    about: Stress past 0 comes off your momentum. It may not rise while you are shaken.
    full: 5
    overflow: momentum
  initiative: {label: Initiative, about: "In a fight, Strike at 1 and Clash at 0. Each move sets it.", most: 1}
  harm: {label: Your harm, about: "2 with a deadly weapon, and 1 without.", start: 2, least: 1}
  xp: {label: Experience, about: Vows earn it. An asset costs 3 and an ability 2., award: true}
  ready: {label: Add to your next move, about: Your next action roll uses it up., most: 5, if: ready > 0}
  rested: {label: Add to your next journey roll, most: 1, if: rested > 0}
  tide: {label: Turning the tide, about: Everything hangs on your next move., most: 1, if: tide > 0}
  setback: {label: Setback to face, about: Momentum lost below −6., most: 20, if: setback > 0}
  supply: {label: Supply, about: "Food, arrows and all else that you share.", of: party, full: 5, overflow: shortfall}
  shortfall: {label: Supply owed, about: Supply lost below 0., of: party, most: 20, if: shortfall > 0}

lists:
  vows:
    label: Vows
    marks:
      rank: {options: [Troublesome, Dangerous, Formidable, Extreme, Epic]}
      progress: {most: 40, style: boxes, ticks: 4}
  assets:
    label: Assets
    about: Tick the abilities that you have. Put a companion's name or an asset's options in its note.
    from: assets
    aside: "{option.category}"
    marks:
      first:
        label: 1st
        type: flag
        start: "option.category != 'Companion' and option not in 'Battle-Scarred, Blade-Bound, Shadow-Kin'"
      second: {label: 2nd, type: flag}
      third: {label: 3rd, type: flag}
      meter:
        label: Track
        if: option.track > 0
        start: "0 if option in 'Fortune Hunter, Invoke, Lightbearer' else option.track"
        most: "6 if option == 'Awakening' and option.second else option.track"
      armour: {options: [Lightly armoured, Geared for war, Unarmoured], if: "option == 'Ironclad'"}
  debilities: {label: Debilities, from: debilities}
  bonds: {label: Bonds, about: The people and communities that you are tied to.}
  # Allies mark the same track on a journey or in a fight.
  fights:
    label: Fights
    of: party
    aside: "does {ranks[option.rank].level} harm"
    marks:
      rank: {options: [Troublesome, Dangerous, Formidable, Extreme, Epic]}
      progress: {most: 40, style: boxes, ticks: 4}
  journeys:
    label: Journeys
    of: party
    marks:
      rank: {options: [Troublesome, Dangerous, Formidable, Extreme, Epic]}
      progress: {most: 40, style: boxes, ticks: 4}

tables:
  ranks:
    columns: {level: {type: integer, hidden: true}, ticks: {type: integer, hidden: true}}
    rows:
      - {on: 1, label: Troublesome, about: Three boxes at a time., level: 1, ticks: 12}
      - {on: 2, label: Dangerous, about: Two boxes at a time., level: 2, ticks: 8}
      - {on: 3, label: Formidable, about: One box at a time., level: 3, ticks: 4}
      - {on: 4, label: Extreme, about: Half a box at a time., level: 4, ticks: 2}
      - {on: 5, label: Epic, about: A quarter of a box at a time., level: 5, ticks: 1}
  debilities:
    rows:
      - {label: Wounded, about: A condition. No health comes back until it is treated.}
      - {label: Shaken, about: A condition. No spirit comes back until you are heartened.}
      - {label: Unprepared, about: A condition. No supply comes back until you equip in a community.}
      - {label: Encumbered, about: A condition. It lasts until you lighten your load.}
      - {label: Maimed, about: A bane. Your body will never be as it was.}
      - {label: Corrupted, about: A bane. Your mind will never be as it was.}
      - {label: Cursed, about: A burden. It lasts until you finish death's errand.}
      - {label: Tormented, about: A burden. It lasts until you avert what you foresaw.}
  # The labels of `moves` and `assets`, and the titles of the oracles, are Datasworn's, so that its text can be matched to them.
  moves:
    rows:
      - {label: Face Danger, about: "Take a risk, with the stat that suits your approach."}
      - {label: Secure an Advantage, about: "Set yourself up for what comes next, with the stat that suits."}
      - {label: Gather Information, about: "Look into something, with wits. A bond with your source adds 1."}
      - {label: Heal, about: "Tend a hurt, with wits. On yourself, use iron if that is lower."}
      - {label: Resupply, about: "Live off the land, with wits."}
      - {label: Make Camp, about: "Rest out of doors, with supply."}
      - {label: Undertake a Journey, about: "Cover one leg of a hard road, with wits. Setting out from a bond adds 1."}
      - {label: Reach Your Destination, about: "Finish a journey, on its progress."}
      - {label: Compel, about: "Get your way: heart to win over (a bond adds 1), iron to frighten, shadow to fool."}
      - {label: Sojourn, about: "Ask a community to take you in, with heart. A bond adds 1, and a choice."}
      - {label: Draw the Circle, about: "Open a duel, with heart. A bond with the community adds 1."}
      - {label: Forge a Bond, about: "Make a lasting tie, with heart. Reroll any dice if you have just kept a vow to them."}
      - {label: Test Your Bond, about: "See whether a strained tie holds, with heart."}
      - {label: Aid Your Ally, about: "Secure an Advantage for a friend, who gets what it brings."}
      - {label: Write Your Epilogue, about: "Name a hope and a fear, and end your tale on your bonds' progress."}
      - {label: Enter the Fray, about: "Start a fight: heart face to face, shadow by surprise, wits if ambushed."}
      - {label: Strike, about: "Attack while you have initiative: iron up close, edge from afar."}
      - {label: Clash, about: "Fight back without initiative: iron up close, edge from afar."}
      - {label: Turn the Tide, about: "Once a fight, seize initiative and stake everything on one move, at +1."}
      - {label: End the Fight, about: "After a strong hit, settle a fight on its progress."}
      - {label: Battle, about: "Settle a whole fight in one roll, with the stat that suits."}
      - {label: Endure Harm, about: "Lose health, then roll the better of health and iron."}
      - {label: Face Death, about: "Learn whether you live, with heart."}
      - {label: Companion Endure Harm, about: "A companion loses health. Roll the better of that and your heart."}
      - {label: Endure Stress, about: "Lose spirit, then roll the better of spirit and heart."}
      - {label: Face Desolation, about: "Learn whether your mind holds, with heart."}
      - {label: Out of Supply, about: "At 0 supply you are unprepared. Pay further losses in health, spirit or momentum."}
      - {label: Face a Setback, about: "Pay for momentum lost below −6 in health, spirit, supply or progress."}
      - {label: Swear an Iron Vow, about: "Take on a quest, with heart. A bond with those it is for adds 1."}
      - {label: Reach a Milestone, about: "A real step forward in a quest marks progress, by its rank."}
      - {label: Fulfill Your Vow, about: "Finish a quest, on its progress, and earn experience."}
      - {label: Forsake Your Vow, about: "Drop a quest, and Endure Stress by its rank. Test any bond that it touched."}
      - {label: Advance, about: "Spend experience: 3 for an asset, or 2 for another ability."}
      - {label: Pay the Price, about: "Something goes wrong. Take what is plain, ask the oracle, or roll for it."}
      - {label: Ask the Oracle, about: "Put a question to the dice, at the odds that you think fair."}
  assets:
    columns: {category: text, track: integer}
    rows:
      - {label: Archer, category: Combat Talent}
      - {label: Berserker, category: Combat Talent}
      - {label: Brawler, category: Combat Talent}
      - {label: Cutthroat, category: Combat Talent}
      - {label: Duelist, category: Combat Talent}
      - {label: Fletcher, category: Combat Talent}
      - {label: Ironclad, category: Combat Talent}
      - {label: Long-Arm, category: Combat Talent}
      - {label: Shield-Bearer, category: Combat Talent}
      - {label: Skirmisher, category: Combat Talent}
      - {label: Slinger, category: Combat Talent}
      - {label: Sunderer, category: Combat Talent}
      - {label: Swordmaster, category: Combat Talent}
      - {label: Thunder-Bringer, category: Combat Talent}
      - {label: Cave Lion, category: Companion, track: 4}
      - {label: Giant Spider, category: Companion, track: 4}
      - {label: Hawk, category: Companion, track: 3}
      - {label: Horse, category: Companion, track: 5}
      - {label: Hound, category: Companion, track: 4}
      - {label: Kindred, category: Companion, track: 4}
      - {label: Mammoth, category: Companion, track: 5}
      - {label: Owl, category: Companion, track: 3}
      - {label: Raven, category: Companion, track: 2}
      - {label: Young Wyvern, category: Companion, track: 5}
      - {label: Alchemist, category: Path}
      - {label: Animal Kin, category: Path}
      - {label: Banner-Sworn, category: Path, about: Needs a bond with a leader or faction.}
      - {label: Battle-Scarred, category: Path, about: Only for the maimed.}
      - {label: Blade-Bound, category: Path, about: Needs a bond with an ancestral blade.}
      - {label: Bonded, category: Path}
      - {label: Commander, category: Path, track: 4}
      - {label: Dancer, category: Path}
      - {label: Devotant, category: Path}
      - {label: Empowered, category: Path}
      - {label: Fated, category: Path}
      - {label: Fortune Hunter, category: Path, track: 5}
      - {label: Herbalist, category: Path}
      - {label: Honorbound, category: Path}
      - {label: Improviser, category: Path}
      - {label: Infiltrator, category: Path}
      - {label: Lorekeeper, category: Path}
      - {label: Loyalist, category: Path}
      - {label: Masked, category: Path, about: Needs a bond with the elves.}
      - {label: Oathbreaker, category: Path, about: Follows a forsaken vow. It is a debility too.}
      - {label: Outcast, category: Path}
      - {label: Pretender, category: Path}
      - {label: Revenant, category: Path, about: Only for one who has faced death and lived.}
      - {label: Rider, category: Path, about: Needs a Horse.}
      - {label: Ritualist, category: Path, about: Needs a vow kept for a mystic and a bond with them.}
      - {label: Shadow-Kin, category: Path, about: Only for the corrupted.}
      - {label: Sighted, category: Path}
      - {label: Slayer, category: Path}
      - {label: Spirit-Bound, category: Path}
      - {label: Storyweaver, category: Path}
      - {label: Trickster, category: Path}
      - {label: Veteran, category: Path}
      - {label: Waterborn, category: Path}
      - {label: Wayfinder, category: Path}
      - {label: Weaponmaster, category: Path, about: Needs a vow kept for a warrior and a bond with them.}
      - {label: Wildblood, category: Path}
      - {label: Wright, category: Path}
      - {label: Augur, category: Ritual}
      - {label: Awakening, category: Ritual, track: 3}
      - {label: Bind, category: Ritual}
      - {label: Communion, category: Ritual}
      - {label: Divination, category: Ritual}
      - {label: Invoke, category: Ritual, track: 6}
      - {label: Keen, category: Ritual}
      - {label: Leech, category: Ritual}
      - {label: Lightbearer, category: Ritual, track: 6}
      - {label: Scry, category: Ritual}
      - {label: Shadow-Walk, category: Ritual}
      - {label: Sway, category: Ritual}
      - {label: Talisman, category: Ritual}
      - {label: Tether, category: Ritual}
      - {label: Totem, category: Ritual}
      - {label: Visage, category: Ritual}
      - {label: Ward, category: Ritual}
  rerolls:
    origin: ruling
    columns: {own: {type: flag, hidden: true}, theirs: {type: flag, hidden: true}, count: {type: integer, hidden: true}}
    rows:
      - {label: The action die, own: true, count: 1}
      - {label: One challenge die that you did not beat, theirs: true, count: 1}
      - {label: Each challenge die that you did not beat, theirs: true, count: 2}
      - {label: Those and the action die, own: true, theirs: true, count: 3}
  comforts:
    rows:
      - label: Recuperate
        about: +1 health, and the same for your companions.
        do:
          - {add: health, amount: 1, if: "'Wounded' not in debilities"}
          - {repeat: pet, each: assets, only: "option.category == 'Companion'", do: [{add: pet.meter, amount: 1}]}
      - label: Partake
        about: The same again, for 1 supply.
        do:
          - {add: supply, amount: -1}
          - {add: health, amount: 1, if: "'Wounded' not in debilities"}
          - {repeat: pet, each: assets, only: "option.category == 'Companion'", do: [{add: pet.meter, amount: 1}]}
      - {label: Relax, about: +1 spirit., do: [{add: spirit, amount: 1, if: "'Shaken' not in debilities"}]}
      - {label: Focus, about: +1 momentum., do: [{add: momentum, amount: 1}]}
      - {label: Prepare, about: +1 on the next leg of your journey., do: [{set: rested, to: 1}]}
  services:
    columns: {cures: {type: text, hidden: true}}
    rows:
      - label: Mend
        about: "No longer wounded, and +1 health."
        cures: Wounded
        do: [{clear: debilities, only: "option == 'Wounded'"}, {add: health, amount: 1}]
      - label: Hearten
        about: "No longer shaken, and +1 spirit."
        cures: Shaken
        do: [{clear: debilities, only: "option == 'Shaken'"}, {add: spirit, amount: 1}]
      - label: Equip
        about: "No longer unprepared, and +1 supply."
        cures: Unprepared
        do: [{clear: debilities, only: "option == 'Unprepared'"}, {add: supply, amount: 1}]
      - label: Recuperate
        about: +2 health, and the same for your companions.
        do:
          - {add: health, amount: 2, if: "'Wounded' not in debilities"}
          - {repeat: pet, each: assets, only: "option.category == 'Companion'", do: [{add: pet.meter, amount: 2}]}
      - {label: Consort, about: +2 spirit., do: [{add: spirit, amount: 2, if: "'Shaken' not in debilities"}]}
      - {label: Provision, about: +2 supply., do: [{add: supply, amount: 2, if: "supply and 'Unprepared' not in debilities"}]}
      - {label: Plan, about: +2 momentum., do: [{add: momentum, amount: 2}]}
      - {label: Take a quest, about: Hear their trouble. A vow to help is at +1., do: [{say: Add 1 if you swear to help them.}]}
  boasts:
    rows:
      - {label: Grant first strike, about: They start with initiative.}
      - {label: Bare yourself, about: "No armour or shield, and they do 1 more harm."}
      - {label: Hold no iron, about: "No weapon, so you do 1 harm."}
      - {label: Bloody yourself, about: Endure 1 harm first.}
      - {label: To the death, about: Only one of you walks away.}
  help:
    rows:
      - {label: "Aid: take control", about: On their strong hit. +1 on your next move., do: [{add: ready, amount: 1}]}
      - {label: "Aid: prepare to act", about: On their strong hit. +2 momentum., do: [{add: momentum, amount: 2}]}
      - {label: "Aid: a brief edge", about: On their weak hit. +1 momentum., do: [{add: momentum, amount: 1}]}
      - label: Healing
        about: On their hit. You are no longer wounded, and gain 2 health.
        do: [{clear: debilities, only: "option == 'Wounded'"}, {add: health, amount: 2}]
  odds:
    columns: {yes_from: {type: integer, label: Yes from}}
    rows:
      - {label: Almost Certain, yes_from: 11}
      - {label: Likely, yes_from: 26}
      - {label: 50/50, yes_from: 51}
      - {label: Unlikely, yes_from: 76}
      - {label: Small Chance, yes_from: 91}
  endure_harm:
    title: Endure Harm
    dice: d100
    rows:
      - {on: 1-10, label: Face Death now}
      - {on: 11-20, label: "Face Death in an hour or two, unless someone Heals you"}
      - {on: 21-35, label: "Senseless for an hour or two. At a merciless foe's feet, Face Death"}
      - {on: 36-50, label: "Dazed. Rest some minutes, or roll here again before any hard effort"}
      - {on: 51-100, label: You keep your feet}
  endure_stress:
    title: Endure Stress
    dice: d100
    rows:
      - {on: 1-10, label: Face Desolation now}
      - {on: 11-25, label: "Forsake Your Vow, taking the one nearest to this trouble"}
      - {on: 26-50, label: "Dread or craving rules you, and you do what you know is wrong"}
      - {on: 51-100, label: You hold together}
  challenge_rank:
    title: Challenge Rank
    dice: d100
    rows:
      - {on: 1-20, label: Troublesome}
      - {on: 21-55, label: Dangerous}
      - {on: 56-80, label: Formidable}
      - {on: 81-93, label: Extreme}
      - {on: 94-100, label: Epic}
  pay_the_price:
    title: Pay the Price
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [The weather turns on you, You have been seen, An old debt is called in, The way back is shut, Blood is drawn,
      It will haunt your sleep, Your stores are spoilt, You get the blame, The light is gone before you are done,
      A rival gets there first]
  # Were its key `action`, which is a die's name, character files would keep its rows.
  deeds:
    title: Action
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Bury, Barter, Kindle, Smother, Mend, Hoard, Unearth, Outlast, Lure, Shelter, Sever, Inherit, Ransom, Mimic, Starve,
      Tame, Trespass, Repay, Forbid, Rouse]
  theme:
    title: Theme
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Winter, Hearth, Hunger, Tribute, Exile, Harvest, Boundary, Silence, Grudge, Birthright, Shame, Tide, Ashes, Custom,
      Mercy, Herd, Fever, Salt, Childhood, Feast]
  character_role:
    title: Character Role
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Ferry keeper, Charcoal burner, Lawspeaker, Midwife, Seal hunter, Hostage, Salt boiler, Drover, Beacon watcher,
      Oath witness]
  character_goal:
    title: Character Goal
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Last until spring, Bring a body home, Win back a field, Be believed, Marry well, Stay forgotten, Get a boat,
      Ransom a sister, Outdo a parent, See the far shore]
  location:
    title: Location
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Peat cutting, Shingle spit, Burnt hall, Summer pasture, Scree slope, Frozen tarn, Sheepfold, Drowned wood,
      Rope crossing, Hot spring]
  settlement_trouble:
    title: Settlement Trouble
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [The seed corn is gone, The well tastes of rust, Two heirs claim one seat, The boats are overdue,
      A guest will not leave, The smith has fled, The dogs will not go out, The beacon was lit for nothing, A grave is empty,
      The ice came early]
  character_descriptor:
    title: Character Descriptor
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Hoarse, Frostbitten, Slow to speak, In mourning, Well fed, Sleepless, Open-handed, Far from home, Quick to laugh,
      In debt]
  location_descriptor:
    title: Location Descriptor
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Wind-scoured, Half sunk, Smoke-stained, Disputed, Snowed in, Lately left, Trampled, Loud with birds, Walled off,
      Thawing]
  coastal_waters_location:
    title: Coastal Waters Location
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Seal skerry, Tide race, Kelp bed, Fish weir, Whale's carcass, Mud flat, Blowhole, Drifting raft, Salt pans,
      Leaning beacon]
  combat_action:
    title: Combat Action
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Goes for your legs, Kicks the fire at you, Backs towards a drop, Grabs your shield, Plays dead, Climbs out of reach,
      Bars the door, Circles to your blind side, Throws what is to hand, Waits for you to tire]
  mystic_backlash:
    title: Mystic Backlash
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [Iron burns your hand, Every fire near you dies, Your footprints face backwards, Milk sours as you pass,
      You cannot say your own name, Frost spreads from where you stand, Your hair turns white, Crows follow you,
      You cannot get warm, The rite wants doing again each night]
  major_plot_twist:
    title: Major Plot Twist
    about: A stand-in, with entries of our own.
    origin: stand-in
    dice: d100
    rows: [The message was never sent, The wrong one was buried, Your host has been paid, The ransom is already spent,
      The pass has opened early, The captive will not leave, The oath was sworn on tin, The heir is a foundling,
      Peace was made without you, The map is of somewhere else]
  oracles:
    columns: {entries: table}
    rows:
      - {label: Character Role, entries: character_role}
      - {label: Character Goal, entries: character_goal}
      - {label: Character Descriptor, entries: character_descriptor}
      - {label: Location, entries: location}
      - {label: Location Descriptor, entries: location_descriptor}
      - {label: Coastal Waters Location, entries: coastal_waters_location}
      - {label: Combat Action, entries: combat_action}
      - {label: Mystic Backlash, entries: mystic_backlash}
      - {label: Major Plot Twist, entries: major_plot_twist}
      - {label: Settlement Trouble, entries: settlement_trouble}
      - {label: Challenge Rank, entries: challenge_rank}
      - {label: Pay the Price, entries: pay_the_price}
      - {label: Endure Harm, entries: endure_harm}
      - {label: Endure Stress, entries: endure_stress}
  names:
    about: A stand-in, with names of our own.
    origin: stand-in
    rows: [Aldis, Brenka, Corvane, Dagny, Eskil, Fenna, Garrow, Hesk, Isaude, Jorun, Kettil, Lathe, Maddoc, Nerys, Orrin, Pell,
      Runa, Sunniva, Torvin, Ulla, Vedra, Wystan, Yrsa, Zevan]
  foes:
    about: A stand-in, with foes of our own. Only what each rank does and can take is the game's.
    origin: stand-in
    columns: {rank: text, harm_to_fill: {type: integer, label: Harm to fill}, harm: integer, attack: text}
    rows:
      - {label: Sheep thief, rank: Troublesome, harm_to_fill: 4, harm: 1, attack: Cudgel}
      - {label: Starved cur, rank: Troublesome, harm_to_fill: 4, harm: 1, attack: Bite}
      - {label: Toll taker, rank: Dangerous, harm_to_fill: 5, harm: 2, attack: Spear}
      - {label: Peat crawler, rank: Dangerous, harm_to_fill: 5, harm: 2, attack: Cold grip}
      - {label: Hired champion, rank: Formidable, harm_to_fill: 10, harm: 3, attack: Long axe}
      - {label: Tusked seal, rank: Formidable, harm_to_fill: 10, harm: 3, attack: Tusks}
      - {label: Rime mother, rank: Extreme, harm_to_fill: 20, harm: 4, attack: Killing frost}
      - {label: The hill that wakes, rank: Epic, harm_to_fill: 40, harm: 5, attack: Falling stone}
  starting_points:
    about: A stand-in. The game has no classes.
    origin: stand-in
    rows:
      - {label: Warden, about: Holds the gate., best: [iron, heart, wits], likes: [Shield-Bearer, Swordmaster, Veteran]}
      - {label: Hunter, about: At home in the wild., best: [edge, wits, shadow], likes: [Archer, Wildblood, Hound]}
      - {label: Skald, about: Wins halls with words., best: [heart, wits, edge], likes: [Storyweaver, Bonded, Skirmisher]}
      - {label: Prowler, about: Comes in by the back., best: [shadow, edge, wits], likes: [Cutthroat, Infiltrator, Trickster]}
      - {label: Seer, about: Reads signs and tends wounds., best: [wits, heart, shadow], likes: [Augur, Sighted, Herbalist]}

steps:
  - title: Stats
    about: You roll a d6 and add one of these, and hope to beat two d10s.
    do:
      - {assign: stats, to: [edge, heart, iron, shadow, wits], values: [3, 2, 2, 1, 1]}
      - {set: momentum, to: 2, why: To start at 2}
  - title: Assets
    about: Each is a card with three abilities, of which you begin with one.
    do:
      - pick: assets
        from: assets
        times: first_assets
        only: "option not in 'Battle-Scarred, Oathbreaker, Revenant, Ritualist, Shadow-Kin, Weaponmaster'"
  - title: Bonds and a vow
    about: These can wait until you meet at the table. Swear your first quest there, with Swear an Iron Vow.
    do:
      - {write: bond, label: Bonds, about: "Kin, a friend or a village.", into: bonds, times: first_bonds, optional: true}
      - {write: old_vow, label: Background vow, about: The work of a lifetime., into: vows, optional: true}
      - {pick: old_rank, label: Its rank, options: [Extreme, Epic], default: Extreme, seen_by: nobody}
      - {set: old_vow.rank, to: old_rank.label}

# Every action roll is like `act`. It notes momentum as `had`, so that a later change cannot alter the result.
# A move with choices of its own must list `burn` and `again` as well, since its `offers` replace those of `act`.
rolls:
  act:
    line: [edge, heart, iron, shadow, wits]
    ask: [{set: had, to: momentum}]
    dice: {action: d6, challenge: 2d10}
    total: "min(10, (0 if action == -had else action) + value + modifier + ready)"
    figures:
      beaten: "count(challenge < max(roll, had * burn))"
      strong: beaten == 2
      weak: beaten == 1
      miss: beaten == 0
      may_burn: count(challenge < had) > beaten
      may_reroll: not (strong or burn)
      carried: ready
    outcomes: [{if: strong, as: success, say: Strong hit}, {if: weak, say: Weak hit}, {as: failure, say: Miss}]
    do:
      - {say: Negative momentum cancels the action die., if: action == -had}
      - {say: "A match: {'things get worse' if miss else 'expect a twist'}.", if: matches(challenge) == 2}
      - {add: ready, amount: -carried, if: carried}
      - {set: initiative, to: strong, if: count(fights) > 0}
      - if: tide
        do: [{set: tide, to: 0}, {add: momentum, amount: 1, if: not miss}, {say: The price is a dire one., if: miss}]
      # Supply is the party's, so each character is marked as they next roll.
      - {give: Unprepared, into: debilities, if: "supply == 0 and 'Unprepared' not in debilities"}
      - {say: Supply is owed. One of you must go without., if: shortfall > 0}
    offers:
      burn: {label: Burn momentum, if: may_burn, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
    then: {pay_the_price: miss, strike: strong, end_the_fight: strong}

  # Adventure
  face_danger:
    label: Face Danger
    about: Edge for speed, heart for nerve or charm, iron for force, shadow for stealth, wits for know-how.
    like: act
    ask:
      - {pick: stat, label: With, among: [edge, heart, iron, shadow, wits]}
      - {set: hurt, to: 0}
      - {set: threat, to: 0}
      - {set: had, to: momentum}
    value: stat.value
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you come through", do: [{add: momentum, amount: 1}]}
      - {if: weak, say: "Weak hit: you come through, for 1 momentum, supply, harm or stress"}
      - {as: failure, say: "Miss: it goes badly. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      delay: {label: −1 momentum, if: weak and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: -1}]}
      waste: {label: −1 supply, if: weak and not chose, do: [{set: chose, to: 1}, {add: supply, amount: -1}]}
    then: {endure_harm: weak and not chose, endure_stress: weak and not chose, pay_the_price: miss, strike: strong,
      end_the_fight: strong}
  secure_an_advantage:
    label: Secure an Advantage
    like: face_danger
    outcomes:
      - {if: strong, as: success, say: "Strong hit: the upper hand is yours", do: [{add: ready, amount: 1, if: control}]}
      - {if: weak, say: "Weak hit: it helps for a moment", do: [{add: momentum, amount: 1}]}
      - {as: failure, say: "Miss: you misjudged it. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      control: {label: +1 on your next move, if: strong and not chose, do: [{set: chose, to: 1}]}
      prepare: {label: +2 momentum, if: strong and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: 2}]}
    then: {pay_the_price: miss, strike: strong, end_the_fight: strong}
  gather_information:
    label: Gather Information
    about: Set the modifier to +1 if you have a bond with the person or place.
    like: act
    value: wits
    outcomes:
      - {if: strong, as: success, say: "Strong hit: now you know what to do", do: [{add: momentum, amount: 2}]}
      - {if: weak, say: "Weak hit: what you learn makes things harder", do: [{add: momentum, amount: 1}]}
      - {as: failure, say: "Miss: the news is very bad. Pay the Price"}
  heal:
    label: Heal
    about: An ally then uses Take an ally's help. Raise a companion's track by hand.
    like: act
    ask: [{pick: patient, label: "Whom?", options: [Yourself, Another], default: Yourself}, {set: had, to: momentum}]
    value: "min(wits, iron) if patient == 'Yourself' else wits"
    outcomes:
      - if: strong
        as: success
        say: "Strong hit: no longer wounded, and 2 health comes back"
        do: [{if: "patient == 'Yourself'", do: [{clear: debilities, only: "option == 'Wounded'"}, {add: health, amount: 2}]}]
      - {if: weak, say: "Weak hit: for 1 momentum or supply, no longer wounded, and 2 health comes back"}
      - {as: failure, say: "Miss: it does no good. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose:
        label: Pay for it
        if: weak
        do:
          - {pick: cost, label: Lose 1, options: [Momentum, Supply], default: Momentum}
          - {if: "cost == 'Supply'", do: [{add: supply, amount: -1}], else: [{add: momentum, amount: -1}]}
          - {if: "patient == 'Yourself'", do: [{clear: debilities, only: "option == 'Wounded'"}, {add: health, amount: 2}]}
  resupply:
    label: Resupply
    about: "Live off the land, with wits."
    like: act
    ask:
      - {refuse: "You are unprepared. Equip in a community.", if: "supply == 0 or 'Unprepared' in debilities"}
      - {set: had, to: momentum}
    value: wits
    outcomes:
      - {if: strong, as: success, say: "Strong hit: a good haul", do: [{add: supply, amount: 2}]}
      - {if: weak, say: "Weak hit: up to 2 supply, at 1 momentum each"}
      - {as: failure, say: "Miss: empty hands. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose: {label: "+1 supply, −1 momentum", if: weak, times: 2, do: [{add: supply, amount: 1}, {add: momentum, amount: -1}]}
  make_camp:
    label: Make Camp
    about: It rolls supply. Allies then use Share an ally's camp.
    like: act
    value: supply
    outcomes:
      - {if: strong, as: success, say: "Strong hit: two comforts for each of you"}
      - {if: weak, say: "Weak hit: one comfort for each of you"}
      - {as: failure, say: "Miss: a wretched night. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose: {label: Choose, if: not miss, do: [{pick: comfort, from: comforts, times: beaten}]}
  undertake_a_journey:
    label: Undertake a Journey
    about: On the first leg, set the modifier to +1 if you leave a community with which you have a bond.
    each: journeys
    like: act
    ask: [{set: fresh, to: rested}, {set: rested, to: 0}, {set: had, to: momentum}]
    value: wits + fresh
    outcomes:
      - if: strong
        as: success
        say: "Strong hit: one waypoint nearer"
        do: [{add: option.progress, amount: "ranks[option.rank].ticks"}]
      - if: weak
        say: "Weak hit: one waypoint nearer, with lighter packs"
        do: [{add: option.progress, amount: "ranks[option.rank].ticks"}, {add: supply, amount: -1}]
      - {as: failure, say: "Miss: trouble on the road. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose: {label: "Hurry: +1 momentum, −1 supply", if: strong, do: [{add: momentum, amount: 1}, {add: supply, amount: -1}]}
  reach_your_destination:
    label: Reach Your Destination
    each: journeys
    like: fulfill_your_vow
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you arrive, and all is well. Choose what you gain", do: [{clear: option}]}
      - {if: weak, say: "Weak hit: you arrive, and something is wrong", do: [{clear: option}]}
      - {as: failure, say: "Miss: this is not where you meant to be. Go on at a harder rank, or give it up"}
    offers:
      control: {label: +1 on your next move, if: strong and not (control or gain), do: [{add: ready, amount: 1}]}
      gain: {label: +1 momentum, if: strong and not (control or gain), do: [{add: momentum, amount: 1}]}
      recommit: {label: Go on, if: miss and not stop}
      stop: {label: Give it up, if: miss and not recommit, do: [{clear: option}]}
    then: {}

  # Relationships
  compel:
    label: Compel
    about: Heart to win them over, iron to frighten them, shadow to fool them.
    like: act
    ask:
      - {pick: stat, label: With, among: [heart, iron, shadow], default: Heart}
      - {flag: bonded, label: "With a bond?", about: It adds 1 to heart.}
      - {set: had, to: momentum}
    value: "stat.value + (bonded and stat == 'Heart')"
    outcomes:
      - if: strong
        as: success
        say: "Strong hit: they agree. Add 1 to Gather Information now"
        do: [{add: momentum, amount: 1}]
      - if: weak
        say: "Weak hit: they agree, for a favour. Add 1 to Gather Information now"
        do: [{add: momentum, amount: 1}]
      - {as: failure, say: "Miss: no, or only on cruel terms. Pay the Price"}
  sojourn:
    label: Sojourn
    about: It rolls heart. Allies then use Share an ally's sojourn.
    like: act
    ask: [{flag: bonded, label: "With a bond?"}, {set: had, to: momentum}]
    value: heart + bonded
    outcomes:
      - {if: strong, as: success, say: "Strong hit: {2 + bonded} choices for each of you"}
      - {if: weak, say: "Weak hit: {'2 choices' if bonded else '1 choice'} for each of you"}
      - {as: failure, say: "Miss: the doors stay shut. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose:
        label: Choose
        if: not miss
        do:
          - pick: service
            about: To focus on a recovery, keep one choice back and spend it on that roll.
            from: services
            only: "not option.cures or option.cures in debilities or option == 'Equip' and supply == 0"
            times: beaten + bonded
            optional: true
    then: {sojourn_focus: not miss, pay_the_price: miss}
  sojourn_focus:
    label: "Sojourn: focus"
    about: After a Sojourn, stake one of your choices. It brings 4 on a strong hit, 3 on a weak one and nothing on a miss.
    like: act
    ask:
      - {pick: need, label: For, options: [Health, Spirit, Supply, Momentum]}
      - {flag: bonded, label: "With a bond?"}
      - {set: had, to: momentum}
    value: heart + bonded
    outcomes: [{if: strong, as: success, say: Strong hit}, {if: weak, say: Weak hit}, {as: failure, say: "Miss: it is wasted"}]
    do:
      - {say: "A match: {'things get worse' if miss else 'expect a twist'}.", if: matches(challenge) == 2}
      - {add: ready, amount: -carried, if: carried}
      - if: not miss
        do:
          - {add: health, amount: 2 + beaten, if: "need == 'Health' and 'Wounded' not in debilities"}
          - {add: spirit, amount: 2 + beaten, if: "need == 'Spirit' and 'Shaken' not in debilities"}
          - {add: supply, amount: 2 + beaten, if: "need == 'Supply' and supply and 'Unprepared' not in debilities"}
          - {add: momentum, amount: 2 + beaten, if: "need == 'Momentum'"}
          - repeat: pet
            each: assets
            only: "need == 'Health' and option.category == 'Companion'"
            do: [{add: pet.meter, amount: 2 + beaten}]
    then: {}
  draw_the_circle:
    label: Draw the Circle
    about: "Open a duel, with heart. The bond is one with the community."
    like: sojourn
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you may make two boasts", do: [{add: momentum, amount: 1}]}
      - {if: weak, say: "Weak hit: you may make one boast"}
      - {as: failure, say: "Miss: they have initiative. Pay the Price", do: [{set: initiative, to: 0}]}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose:
        label: Boast, for 1 momentum each
        if: not miss
        do: [{pick: boast, from: boasts, times: beaten, optional: true}, {add: momentum, amount: count(boast)}]
    then: {pay_the_price: miss}
  forge_a_bond:
    label: Forge a Bond
    about: If you have just fulfilled a vow for them, you may reroll.
    like: act
    ask: [{text: friend, label: "With whom?"}, {refuse: Say whom the bond is with., if: not friend}, {set: had, to: momentum}]
    value: heart
    outcomes:
      - {if: strong, as: success, say: "Strong hit: the bond is made", do: [{give: "{friend}", into: bonds}]}
      - {if: weak, say: "Weak hit: first they want something. Do it or swear to, or else Pay the Price"}
      - {as: failure, say: "Miss: they turn away. Pay the Price"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      cheer:
        label: +1 spirit
        if: "strong and not chose and 'Shaken' not in debilities"
        do: [{set: chose, to: 1}, {add: spirit, amount: 1}]
      gain: {label: +2 momentum, if: strong and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: 2}]}
      agree: {label: Agree and mark the bond, if: weak, do: [{set: chose, to: 1}, {give: "{friend}", into: bonds}]}
  test_your_bond:
    label: Test Your Bond
    like: act
    if: count(bonds) > 0
    ask: [{pick: friend, label: "Which?", among: bonds}, {set: had, to: momentum}]
    value: heart
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you are closer than before"}
      - {if: weak, say: "Weak hit: they want proof. Give it or swear to, or lose the bond and Pay the Price"}
      - {as: failure, say: "Miss: the bond is broken. Pay the Price", do: [{clear: friend}]}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      cheer:
        label: +1 spirit
        if: "strong and not chose and 'Shaken' not in debilities"
        do: [{set: chose, to: 1}, {add: spirit, amount: 1}]
      gain: {label: +2 momentum, if: strong and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: 2}]}
      let_go: {label: Lose the bond, if: weak, do: [{set: chose, to: 1}, {clear: friend}]}
    then: {pay_the_price: miss or let_go}
  aid_your_ally:
    label: Aid Your Ally
    about: Secure an Advantage for them. On a hit, they use Take an ally's help.
    like: act
    ask: [{pick: stat, label: With, among: [edge, heart, iron, shadow, wits]}, {set: had, to: momentum}]
    value: stat.value
    outcomes:
      - {if: strong, as: success, say: "Strong hit: they take +1 on their next move or 2 momentum, and initiative in a fight"}
      - {if: weak, say: "Weak hit: they take 1 momentum"}
      - {as: failure, say: "Miss: you are no help. Pay the Price"}
  write_your_epilogue:
    label: Write Your Epilogue
    about: First say what you hope for and what you fear.
    like: fulfill_your_vow
    value: bond_progress
    outcomes:
      - {if: strong, as: success, say: "Strong hit: your hope comes true"}
      - {if: weak, say: "Weak hit: you end your days in a way that you never pictured"}
      - {as: failure, say: "Miss: your fear comes true"}
    offers: {}
    do: [{say: "A match: {'things get worse' if miss else 'expect a twist'}.", if: matches(challenge) == 2}]
    then: {}

  # Combat
  enter_the_fray:
    label: Enter the Fray
    about: Heart face to face, shadow if you take them by surprise, wits if ambushed.
    like: act
    ask:
      - {pick: stat, label: With, among: [heart, shadow, wits], default: Heart}
      - {write: foe, label: Your foe, about: Leave it blank to join an ally's fight., into: fights, optional: true}
      - {pick: foes_rank, label: Rank, from: ranks, default: Dangerous}
      - {set: foe.rank, to: foes_rank.label}
      - {set: tide_turned, to: 0}
      - {set: had, to: momentum}
    value: stat.value
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you have initiative", do: [{add: momentum, amount: 2}]}
      - {if: weak, say: "Weak hit: take momentum or initiative"}
      - {as: failure, say: "Miss: they have initiative. Pay the Price"}
    do:
      - {say: Negative momentum cancels the action die., if: action == -had}
      - {say: "A match: {'things get worse' if miss else 'expect a twist'}.", if: matches(challenge) == 2}
      - {add: ready, amount: -carried, if: carried}
      - {set: initiative, to: strong or seize}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      gain: {label: +2 momentum, if: weak and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: 2}]}
      seize: {label: Take initiative, if: weak and not chose, do: [{set: chose, to: 1}]}
    then: {pay_the_price: miss, strike: strong or seize, clash: miss or gain}
  strike:
    label: Strike
    about: Iron up close, edge from afar.
    each: fights
    if: initiative
    like: act
    ask:
      - {pick: stat, label: With, among: [iron, edge], default: Iron}
      - {number: blow, label: Your harm, about: "2 with a deadly weapon, 1 without.", default: harm, most: 9}
      - {set: hurt, to: 0}
      - {set: threat, to: "ranks[option.rank].level"}
      - {set: had, to: momentum}
    value: stat.value
    outcomes:
      - if: strong
        as: success
        say: "Strong hit: {blow + 1} harm, and you keep initiative"
        do: [{add: option.progress, amount: "(blow + 1) * ranks[option.rank].ticks"}]
      - if: weak
        say: "Weak hit: {blow} harm, and you lose initiative"
        do: [{add: option.progress, amount: "blow * ranks[option.rank].ticks"}]
      - {as: failure, say: "Miss: you lose initiative. Pay the Price. This foe does {threat} harm"}
    then: {pay_the_price: miss, endure_harm: miss, strike: strong, clash: weak, end_the_fight: strong}
  clash:
    label: Clash
    each: fights
    if: not initiative
    like: strike
    outcomes:
      - if: strong
        as: success
        say: "Strong hit: {blow + opening} harm, and you take initiative"
        do: [{add: option.progress, amount: "(blow + opening) * ranks[option.rank].ticks"}]
      - if: weak
        say: "Weak hit: {blow} harm, but Pay the Price. This foe does {threat} harm"
        do: [{add: option.progress, amount: "blow * ranks[option.rank].ticks"}]
      - {as: failure, say: "Miss: Pay the Price. This foe does {threat} harm"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      gain: {label: +1 momentum, if: strong and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: 1}]}
      opening: {label: +1 harm, if: strong and not chose, do: [{set: chose, to: 1}]}
    then: {pay_the_price: not strong, endure_harm: not strong, strike: strong, end_the_fight: strong}
  end_the_fight:
    label: End the Fight
    about: Only straight after a strong hit.
    each: fights
    like: write_your_epilogue
    value: option.progress / 4
    outcomes:
      - {if: strong, as: success, say: "Strong hit: this foe is beaten", do: [{clear: option}]}
      - if: weak
        say: "Weak hit: you win. Pick a cost: harm, stress, new danger, something or someone lost, a goal missed, or a feud"
        do: [{clear: option}]
      - {as: failure, say: "Miss: you are beaten. Pay the Price", do: [{clear: option}]}
    then: {endure_harm: weak, endure_stress: weak, pay_the_price: miss}
  battle:
    label: Battle
    about: A whole fight in one roll. Edge at range, heart on courage or friends, iron up close, shadow by tricks, wits by plan.
    like: aid_your_ally
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you win what you fought for", do: [{add: momentum, amount: 2}]}
      - {if: weak, say: "Weak hit: you win, but Pay the Price"}
      - {as: failure, say: "Miss: you lose what you fought for. Pay the Price"}
    then: {pay_the_price: not strong}
  # Foes have a column `harm`, so that in an encounter the GM can deal it.
  inflict: {label: Inflict harm, about: Only to deal it in the GM's encounter., line: harm, dice: "{value}"}

  # Suffering
  endure_harm:
    label: Endure Harm
    like: act
    ask:
      - number: blow
        label: Harm
        about: "1 to 5, by the foe's rank. 0 if it is off your health already."
        default: "0 if hurt else threat if threat and count(fights) else 1"
        most: 9
      - {add: health, amount: -blow}
      - {set: hurt, to: 0}
      - {set: had, to: momentum}
    value: "max(health, iron)"
    outcomes:
      - {if: strong, as: success, say: "Strong hit: it only spurs you"}
      - {if: weak, say: "Weak hit: you bear it"}
      - if: health > 0
        as: failure
        say: "Miss: it slows you"
        do: [{add: momentum, amount: -1}]
      - {as: failure, say: "Miss: mark a debility, or risk the table", do: [{add: momentum, amount: -1}]}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      shake:
        label: +1 health, −1 momentum
        if: "strong and not chose and health > 0 and 'Wounded' not in debilities"
        do: [{set: chose, to: 1}, {add: health, amount: 1}, {add: momentum, amount: -1}]
      gain: {label: +1 momentum, if: strong and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: 1}]}
      scar:
        label: Mark a debility
        if: "miss and not (chose or health or 'Wounded' in debilities and 'Maimed' in debilities)"
        do: [{set: chose, to: 1}, {pick: debility, from: debilities, only: "option in 'Wounded, Maimed'", into: debilities}]
      risk: {label: Risk the table, if: miss and not (chose or health), do: [{set: chose, to: 1}, {draw: lot, from: endure_harm}]}
    then: {face_death: risk, strike: strong, clash: not strong, end_the_fight: strong}
  endure_stress:
    label: Endure Stress
    like: act
    ask:
      - {number: stress, label: Stress, about: "1 to 5, by the foe's rank or by how bad it is.", default: 1, most: 9}
      - {add: spirit, amount: -stress}
      - {set: had, to: momentum}
    value: "max(spirit, heart)"
    outcomes:
      - {if: strong, as: success, say: "Strong hit: it only hardens you"}
      - {if: weak, say: "Weak hit: you bear it"}
      - if: spirit > 0
        as: failure
        say: "Miss: you falter"
        do: [{add: momentum, amount: -1}]
      - {as: failure, say: "Miss: mark a debility, or risk the table", do: [{add: momentum, amount: -1}]}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      shake:
        label: +1 spirit, −1 momentum
        if: "strong and not chose and spirit > 0 and 'Shaken' not in debilities"
        do: [{set: chose, to: 1}, {add: spirit, amount: 1}, {add: momentum, amount: -1}]
      gain: {label: +1 momentum, if: strong and not chose, do: [{set: chose, to: 1}, {add: momentum, amount: 1}]}
      scar:
        label: Mark a debility
        if: "miss and not (chose or spirit or 'Shaken' in debilities and 'Corrupted' in debilities)"
        do: [{set: chose, to: 1}, {pick: debility, from: debilities, only: "option in 'Shaken, Corrupted'", into: debilities}]
      risk:
        label: Risk the table
        if: miss and not (chose or spirit)
        do: [{set: chose, to: 1}, {draw: lot, from: endure_stress}]
    then: {face_desolation: risk, strike: strong, clash: not strong, end_the_fight: strong}
  companion_endure_harm:
    label: Companion Endure Harm
    if: "count(assets.category == 'Companion') > 0"
    like: act
    ask:
      - {pick: pet, label: "Which?", among: assets, only: "option.category == 'Companion'"}
      - {number: blow, label: Harm, default: 1, most: 9}
      - {add: momentum, amount: "min(0, pet.meter - blow)"}
      - {add: pet.meter, amount: "-min(blow, pet.meter)"}
      - {set: had, to: momentum}
    value: "max(heart, pet.meter)"
    outcomes:
      - {if: strong, as: success, say: "Strong hit: they pick themselves up", do: [{add: pet.meter, amount: 1}]}
      - {if: weak, say: "Weak hit: {'they bear it' if pet.meter else 'they are no help until they regain health'}"}
      - {if: pet.meter > 0, as: failure, say: "Miss: it slows you both", do: [{add: momentum, amount: -1}]}
      - {if: action > 1, as: failure, say: "Miss: untended, they have an hour or two to live", do: [{add: momentum, amount: -1}]}
      - as: failure
        say: "Miss: they are dead"
        do: [{add: momentum, amount: -1}, {add: xp, amount: pet.first + pet.second + pet.third}, {clear: pet}]
    then: {strike: strong, end_the_fight: strong}
  face_death:
    label: Face Death
    like: act
    value: heart
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you live"}
      - {if: weak, say: "Weak hit: die well, or swear a formidable or extreme vow to death. A miss on that vow kills you"}
      - {as: failure, say: "Miss: you die"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose: {label: "Take the quest: cursed", if: "weak and 'Cursed' not in debilities", do: [{give: Cursed, into: debilities}]}
    then: {swear_an_iron_vow: chose}
  face_desolation:
    label: Face Desolation
    like: face_death
    outcomes:
      - {if: strong, as: success, say: "Strong hit: your mind holds"}
      - if: weak
        say: "Weak hit: break in one last good deed, or swear a formidable or extreme vow against a vision. A miss on it ends you"
      - {as: failure, say: "Miss: you are gone beyond recall"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose:
        label: "Take the quest: tormented"
        if: "weak and 'Tormented' not in debilities"
        do: [{give: Tormented, into: debilities}]

  # Quests and fate
  swear_an_iron_vow:
    label: Swear an Iron Vow
    like: act
    ask:
      - {write: vow, label: Your vow, into: vows}
      - {pick: vows_rank, label: Rank, from: ranks, default: Dangerous}
      - {flag: bonded, label: "Sworn to a bond?"}
      - {set: vow.rank, to: vows_rank.label}
      - {set: had, to: momentum}
    value: heart + bonded
    outcomes:
      - {if: strong, as: success, say: "Strong hit: you know where to begin", do: [{add: momentum, amount: 2}]}
      - {if: weak, say: "Weak hit: you set out half blind", do: [{add: momentum, amount: 1}]}
      - {as: failure, say: "Miss: something bars the very first step. Press on, or Forsake Your Vow"}
    offers:
      burn: {label: Burn momentum, if: may_burn and not chose, do: [{set: momentum, to: momentum_reset}]}
      again: {label: Reroll, if: may_reroll and not chose, do: [{pick: redo, label: "Which, if a rule lets you?", from: rerolls}],
        reroll: {action: redo.own, challenge: redo.theirs and die >= roll}, most: redo.count}
      chose: {label: "Press on: −2 momentum", if: miss, do: [{add: momentum, amount: -2}]}
    then: {}
  # Every progress roll is like this one. Momentum plays no part.
  fulfill_your_vow:
    label: Fulfill Your Vow
    each: vows
    value: option.progress / 4
    dice: {challenge: 2d10}
    total: value
    figures: {strong: max(challenge) < roll, miss: min(challenge) >= roll, weak: not (strong or miss)}
    outcomes:
      - if: strong
        as: success
        say: "Strong hit: the vow is kept"
        do: [{add: xp, amount: "ranks[option.rank].level"}, {clear: option}]
      - if: weak
        say: "Weak hit: it is kept, but the matter is not closed. A new vow to close it adds 1"
        do: [{add: xp, amount: "ranks[option.rank].level - 1"}, {clear: option}]
      - {as: failure, say: "Miss: it all comes apart. Recommit, or Forsake Your Vow"}
    do:
      - {say: "A match: {'things get worse' if miss else 'expect a twist'}.", if: matches(challenge) == 2}
      - if: recommit
        do:
          - {set: option.progress, to: "4 * (option.progress >= 4)"}
          - {set: option.rank, to: "ranks[ranks[option.rank].level + 1].label"}
    offers: {recommit: {label: Recommit, if: miss}}
    then: {forsake_your_vow: miss and not recommit}
  forsake_your_vow:
    label: Forsake Your Vow
    about: If it was sworn to a bond, Test Your Bond at your next meeting.
    each: vows
    like: endure_stress
    ask: [{add: spirit, amount: "-ranks[option.rank].level"}, {clear: option}, {set: had, to: momentum}]
  pay_the_price:
    label: Pay the Price
    about: Roll only if no cost is plain. The table is a stand-in until a GM uploads the book's.
    dice: d100
    say: "pay_the_price[roll].label"
    damage: false
  asset_track:
    label: Roll its track
    about: An action roll that adds this asset's track in place of a stat. It spends essence or light.
    each: assets
    if: "option == 'Commander' or option in 'Invoke, Lightbearer' and option.meter > 0"
    like: act
    ask:
      - {number: light, label: Light to spend, least: 1, most: option.meter, default: 1, if: "option == 'Lightbearer'"}
      - {set: power, to: "light if option == 'Lightbearer' else option.meter"}
      - {add: option.meter, amount: "-1 if option == 'Invoke' else -light"}
      - {set: had, to: momentum}
    value: power

actions:
  reach_a_milestone:
    label: Milestone
    about: Reach a Milestone, and mark progress by the vow's rank.
    each: vows
    if: option.progress < 40
    do: [{add: option.progress, amount: "ranks[option.rank].ticks"}]
  share_vow:
    label: An ally fulfilled it
    about: When you share a vow, one of you rolls for all.
    each: vows
    do:
      - {pick: result, label: Their roll, options: [Strong hit, Weak hit]}
      - {add: xp, amount: "ranks[option.rank].level - (result == 'Weak hit')"}
      - {clear: option}
  face_the_harm:
    label: Endure the harm
    about: It is off your health already, and the roll is still to make.
    if: hurt == 1
    urgent: true
    do: [{set: hurt, to: 2}]
    then: {endure_harm: true}
  read_a_move:
    label: Read a move
    about: Show the table what it does, in a line.
    do: [{pick: move, from: moves}, {say: "{move.about}"}]
  ask_the_oracle:
    label: Ask the Oracle
    of: party
    do:
      - {text: question, label: Your question}
      - {pick: chance, label: The odds of a yes, from: odds, default: 50/50}
      - {roll: {omen: d100}}
      - {say: "{question}", if: question}
      - {say: "{'Yes' if omen >= chance.yes_from else 'No'}, on {omen}."}
      - {say: "A match: more so than you thought, or with a twist.", if: omen % 11 == 0 or omen == 100}
  prompt:
    label: Action and Theme
    about: Two words to spark an idea.
    of: party
    do: [{draw: deed, label: Action, from: deeds}, {draw: subject, label: Theme, from: theme}]
  consult:
    label: Roll an oracle table
    of: party
    do: [{pick: oracle, from: oracles}, {draw: answer, from: oracle.entries}]
  set_out:
    label: Begin a journey
    about: It goes under Journeys, where you undertake each leg.
    of: party
    do:
      - {write: journey, label: "Where to?", into: journeys}
      - {pick: journeys_rank, label: Rank, from: ranks, default: Dangerous}
      - {set: journey.rank, to: journeys_rank.label}
  turn_the_tide:
    label: Turn the Tide
    about: Once a fight. Take initiative and add 1 to your next move. A hit brings 1 momentum, and a miss something dire.
    if: count(fights) > 0 and not (initiative or tide_turned)
    do: [{set: initiative, to: 1}, {add: ready, amount: 1}, {set: tide, to: 1}, {set: tide_turned, to: 1}]
    then: {strike: true}
  take_help:
    label: Take an ally's help
    about: After their Aid Your Ally or Heal.
    do:
      - {pick: helped, label: "What did it bring?", from: help}
      - {set: initiative, to: 1, if: "count(fights) > 0 and helped.key in 'aid_take_control, aid_prepare_to_act'"}
  share_camp:
    label: Share an ally's camp
    about: Take two on their strong hit, or one on a weak hit.
    do: [{pick: comfort, from: comforts, times: 2, optional: true}]
  share_sojourn:
    label: Share an ally's sojourn
    about: Take as many as their roll allows. Keep one back to focus on it.
    do:
      - pick: service
        from: services
        only: "not option.cures or option.cures in debilities or option == 'Equip' and supply == 0"
        times: 3
        optional: true
  first_ability:
    label: Choose an ability
    about: This asset comes with none ticked, and the first is free.
    each: assets
    if: not (option.first or option.second or option.third)
    urgent: true
    do:
      - {pick: ability, options: [1st, 2nd, 3rd]}
      - {set: option.first, to: "ability == '1st'"}
      - {set: option.second, to: "ability == '2nd'"}
      - {set: option.third, to: "ability == '3rd'"}
  out_of_supply:
    label: "Out of Supply: mark unprepared"
    if: "supply == 0 and 'Unprepared' not in debilities"
    do: [{give: Unprepared, into: debilities}]
  equipped:
    label: Clear unprepared
    about: An ally has equipped the party.
    if: "supply > 0 and 'Unprepared' in debilities"
    do: [{clear: debilities, only: "option == 'Unprepared'"}]
  go_without:
    label: "Out of Supply: go without"
    about: One of you pays for each point of supply that was not there to lose.
    if: shortfall > 0
    do:
      - {pick: cost, label: Lose 1, among: [health, spirit, momentum], default: Momentum}
      - {add: cost.value, amount: -1}
      - {add: shortfall, amount: -1}
  face_a_setback:
    label: Face a Setback
    about: Pay for one point of momentum lost below −6.
    if: setback > 0
    urgent: true
    do:
      - pick: cost
        label: Lose 1 of
        options: [Health, Spirit, Supply, A vow's progress, A journey's progress, A fight's progress]
        only: >-
          health if option == 'Health' else spirit if option == 'Spirit' else 1 if option == 'Supply'
          else vows.progress if option == "A vow's progress"
          else journeys.progress if option == "A journey's progress" else fights.progress
      - {add: health, amount: -1, if: "cost == 'Health'"}
      - {add: spirit, amount: -1, if: "cost == 'Spirit'"}
      - {add: supply, amount: -1, if: "cost == 'Supply'"}
      - if: cost == "A vow's progress"
        do: [{pick: vow, among: vows}, {add: vow.progress, amount: "-min(vow.progress, ranks[vow.rank].ticks)"}]
      - if: cost == "A journey's progress"
        do: [{pick: road, among: journeys}, {add: road.progress, amount: "-min(road.progress, ranks[road.rank].ticks)"}]
      - if: cost == "A fight's progress"
        do: [{pick: foe, among: fights}, {add: foe.progress, amount: "-min(foe.progress, ranks[foe.rank].ticks)"}]
      - {add: setback, amount: -1}
  new_asset:
    label: "Advance: a new asset"
    about: It costs 3 experience.
    if: xp >= 3
    advancement: true
    do:
      - pick: asset
        from: assets
        into: assets
        or: write
        open: "(option != 'Battle-Scarred' or 'Maimed' in debilities) and (option != 'Shadow-Kin' or 'Corrupted' in debilities)"
        closed: you lack its bane
      - {add: xp, amount: -3}
      - {add: xp_spent, amount: 3}
  upgrade:
    label: "Advance: another ability"
    about: It costs 2 experience.
    if: xp >= 2
    advancement: true
    do:
      - {pick: asset, among: assets, only: not (option.first and option.second and option.third)}
      - pick: ability
        options: [1st, 2nd, 3rd]
        only: "not (asset.first if option == '1st' else asset.second if option == '2nd' else asset.third)"
      - {set: asset.first, to: true, if: "ability == '1st'"}
      - {set: asset.second, to: true, if: "ability == '2nd'"}
      - {set: asset.third, to: true, if: "ability == '3rd'"}
      - {add: xp, amount: -2}
      - {add: xp_spent, amount: 2}

fight: {initiative: "{initiative}", health: harm_to_fill, harm: health, blow: none}

copy_in:
  do: [{set: momentum, to: "min(2, momentum_most)"}]

sheet:
  - {title: Stats, style: shields, lines: [edge, heart, iron, shadow, wits]}
  - {title: Momentum, style: columns, lines: [momentum, momentum_most, momentum_reset, hindrances, setback]}
  - {title: Status, lines: [health, spirit, harm, initiative, xp, xp_spent, ready, rested, tide]}
  - {title: Vows, style: items, lines: [vows]}
  - {title: Assets, style: items, lines: [assets]}
  - {title: Bonds, lines: [bonds, bond_progress]}
  - {title: Debilities, style: items, lines: [debilities]}

paper:
  front:
    - across: [Stats]
    - left:
        - {section: Momentum, note: "Ring one:  −6  −5  −4  −3  −2  −1  0  +1  +2  +3  +4  +5  +6  +7  +8  +9  +10"}
        - {section: Status, tracked: [health, spirit]}
        - {title: Experience, tracked: xp}
      right:
        - {title: Supply, spare: 1, boxes: 5, note: The party shares it. At 0 you are all unprepared.}
        - section: Debilities
          spare: 3
          note: Wounded, shaken, unprepared, encumbered; maimed, corrupted; cursed, tormented.
    - across:
        - section: Vows
          spare: 4
          boxes: 10
          note: "Four ticks fill a box. Troublesome marks 3 boxes, dangerous 2, formidable 1, extreme 2 ticks and epic 1 tick."
        - {title: Fights and journeys, spare: 3, boxes: 10}
    - left: [{section: Assets, spare: 3, boxes: 3}]
      right: [{section: Bonds, spare: 3}, {section: Gear, spare: 2}]

card: [momentum, health, spirit, debilities]

play:
  scores: [edge, heart, iron, shadow, wits]
  rolls: [face_danger, secure_an_advantage, gather_information, compel, enter_the_fray, endure_harm, endure_stress,
    swear_an_iron_vow]
  actions: [ask_the_oracle, prompt, turn_the_tide, out_of_supply, go_without, equipped]
  trackers: [momentum, health, spirit, initiative]
  party: [supply, shortfall, fights, journeys]
  folded: [assets, debilities, bonds]
  modifier: {label: Adds}

examples:
  - title: A new character, and the action roll
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
      bond: [Fenna, Saltwick]
      old_vow: Find my brother
      old_rank: Epic
    expect: {momentum: 2, momentum_most: 10, momentum_reset: 2, health: 5, supply: 5, vows.rank: Epic, assets.first: 2}
    play:
      - {roll: act, on: iron, dice: {action: 4, challenge: 6 7}, says: Weak hit}
      - {roll: act, on: iron, dice: {action: 6, challenge: 10 10}, answers: {modifier: 3}, says: "Miss. A match"}
      - {given: {momentum: -4}, roll: act, on: iron, dice: {action: 4, challenge: 3 5}, says: "Miss. Negative momentum"}
      - {offer: again, answers: {redo: The action die}, dice: 3, says: Strong hit}
  - title: Momentum of 6 cancels a 5 and leaves an 8
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
    play:
      - {given: {momentum: 6}, roll: gather_information, dice: {action: 3, challenge: 5 8}, says: Miss}
      - {offer: burn, says: Weak hit, expect: {momentum: 3}}
      - {roll: face_danger, answers: {stat: Edge}, dice: {action: 3, challenge: 4 9}, says: Weak hit}
      - {offer: waste, expect: {supply: 4}}
      - {offer: delay, refused: not open}
      - {roll: secure_an_advantage, answers: {stat: Heart}, dice: {action: 5, challenge: 1 2}}
      - {offer: control, expect: {ready: 1}}
      - {roll: resupply, dice: {action: 2, challenge: 3 1}, says: Strong hit, expect: {ready: 0, supply: 5}}
  - title: A vow is sworn, undone, and kept, and its experience is spent
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
    play:
      - {roll: swear_an_iron_vow, answers: {vow: Clear the pass}, dice: {action: 6, challenge: 2 3}, expect: {momentum: 4}}
      - {action: reach_a_milestone, on: Clear the pass, expect: {vows.progress: 8}}
      - {roll: fulfill_your_vow, on: Clear the pass, dice: 2 9, says: Miss}
      - {offer: recommit, expect: {vows.progress: 4, vows.rank: Formidable}}
      - {given: {vows.progress: 31}, roll: fulfill_your_vow, on: Clear the pass, dice: 6 7, expect: {xp: 2, count(vows): 0}}
      - {action: first_ability, on: Hound, answers: {ability: 3rd}, expect: {assets.third: 1, xp: 2}}
      - {action: upgrade, answers: {asset: Archer, ability: 2nd}, expect: {xp: 0, assets.second: 1}}
      - {given: {xp: 3}, action: new_asset, answers: {asset: Oathbreaker}, expect: {xp_spent: 5, momentum_most: 9}}
  - title: A forsaken vow
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
      old_vow: Find my brother
    play:
      - {roll: forsake_your_vow, on: Find my brother, dice: {action: 5, challenge: 1 6}, expect: {spirit: 1, count(vows): 0}}
      - {offer: shake, expect: {spirit: 2, momentum: 1}}
      - {roll: endure_stress, answers: {stress: 2}, dice: {action: 1, challenge: 8 9}, expect: {spirit: 0, momentum: 0}}
      - {offer: risk, dice: 10, says: Face Desolation now}
      - {roll: face_desolation, dice: {action: 3, challenge: 1 9}}
      - {offer: chose, expect: {debilities: Tormented, momentum_reset: 1}}
  - title: A fight with a formidable foe
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
    play:
      - {roll: enter_the_fray, answers: {foe: Seal, foes_rank: Formidable}, dice: {action: 3, challenge: 2 9}}
      - {offer: seize, expect: {initiative: 1}}
      - {roll: strike, on: Seal, dice: {action: 4, challenge: 2 9}, expect: {fights.progress: 8, initiative: 0}}
      - {roll: clash, on: Seal, dice: {action: 6, challenge: 2 8}, expect: {fights.progress: 16, initiative: 1}}
      - {offer: opening, expect: {fights.progress: 20}}
      - {roll: strike, on: Seal, dice: {action: 1, challenge: 8 9}, says: does 3 harm}
      - {action: turn_the_tide}
      - {roll: strike, on: Seal, dice: {action: 1, challenge: 4 3}, expect: {fights.progress: 32, momentum: 3, tide: 0}}
      - {roll: end_the_fight, on: Seal, dice: 7 8, says: Weak hit, expect: {count(fights): 0}}
  - title: A journey runs out of supply, and a village helps
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
    play:
      - {action: set_out, answers: {journey: Saltwick, journeys_rank: Troublesome}}
      - {given: {spirit: 2}, roll: make_camp, dice: {action: 1, challenge: 4 5}}
      - {offer: chose, answers: {comfort: [Relax, Prepare]}, expect: {spirit: 3, rested: 1}}
      - {given: {supply: 1}, roll: undertake_a_journey, dice: {action: 2, challenge: 3 9}, expect: {supply: 0, rested: 0}}
      - {roll: resupply, refused: unprepared, expect: {momentum_most: 9}}
      - {roll: undertake_a_journey, dice: {action: 3, challenge: 3 9}, expect: {journeys.progress: 24, shortfall: 1}}
      - {action: go_without, answers: {cost: Health}, expect: {health: 4, shortfall: 0}}
      - {roll: reach_your_destination, dice: 4 5, expect: {count(journeys): 0}}
      - {offer: gain, says: Strong hit, expect: {momentum: 3, count(journeys): 0}}
      - {roll: sojourn, answers: {bonded: yes}, dice: {action: 6, challenge: 1 2}, says: 3 choices}
      - {offer: chose, answers: {service: [Provision, Equip]}, expect: {supply: 3, count(debilities): 0}}
      - {roll: sojourn_focus, answers: {need: Momentum}, dice: {action: 3, challenge: 4 5}, expect: {momentum: 6}}
  - title: Harm runs over into momentum, and then into a setback
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
    play:
      - {given: {health: 1, momentum: -4}, roll: endure_harm, answers: {blow: 3}, dice: {action: 1, challenge: 8 9}}
      - {offer: scar, answers: {debility: Wounded}, expect: {health: 0, momentum: -6, setback: 1, momentum_most: 9}}
      - {action: face_a_setback, answers: {cost: Spirit}, expect: {spirit: 4, setback: 0}}
      - {roll: heal, dice: {action: 5, challenge: 2 5}, expect: {health: 2, momentum_most: 10, momentum: -6}}
  - title: Burning momentum saves a companion once
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
    play:
      - {action: first_ability, on: Hound, answers: {ability: 1st}}
      - {given: {momentum: 7}, roll: companion_endure_harm, answers: {blow: 5}, dice: {action: 1, challenge: 5 9}, says: dead}
      - {offer: burn, says: no help, expect: {count(assets): 3, xp: 0, momentum: 2}}
      - {roll: companion_endure_harm, dice: {action: 1, challenge: 5 9}, expect: {count(assets): 2, xp: 1, momentum: 0}}
  - title: Bonds, an epilogue and the oracle
    answers:
      stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}
      assets: [Archer, Hound, Veteran]
      bond: [Fenna, Saltwick, Orrin]
    play:
      - {roll: forge_a_bond, answers: {friend: Hesk}, dice: {action: 6, challenge: 1 2}, expect: {bond_progress: 1}}
      - {offer: gain, expect: {momentum: 4, count(bonds): 4}}
      - {roll: test_your_bond, answers: {friend: Orrin}, dice: {action: 1, challenge: 3 9}, expect: {count(bonds): 3}}
      - {offer: burn, says: Weak hit, expect: {count(bonds): 4}}
      - {offer: let_go, expect: {count(bonds): 3, bond_progress: 0}}
      - {roll: write_your_epilogue, dice: 1 4, says: Miss}
      - {action: read_a_move, answers: {move: Resupply}, says: Live off the land}
      - {action: prompt, dice: 6 100, says: "Barter. Feast"}
      - {action: consult, answers: {oracle: Challenge Rank}, dice: 56, says: Formidable}
      - {action: ask_the_oracle, answers: {chance: Likely}, dice: 26, says: "Yes, on 26"}
      - {action: ask_the_oracle, answers: {chance: Small Chance}, dice: 88, says: "No, on 88. A match"}
  - title: An ally uses up the supply, and another ally equips the party
    answers: {assets: [Archer, Wright, Veteran]}
    play:
      - {given: {supply: 0}, roll: resupply, refused: unprepared}
      - {action: share_sojourn, answers: {service: [Provision]}, expect: {supply: 0}}
      - {action: out_of_supply, expect: {debilities: Unprepared, momentum_most: 9, momentum_reset: 1}}
      - {given: {supply: 1}, action: equipped, expect: {count(debilities): 0, momentum_most: 10}}
      - {given: {supply: 0}, action: share_sojourn, answers: {service: [Equip, Provision]}, expect: {supply: 3}}
  - title: Harm is taken once, at the foe's rank, and the tide turns once
    answers: {stats: {edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1}, assets: [Archer, Wright, Veteran]}
    play:
      - {roll: enter_the_fray, answers: {foe: Seal, foes_rank: Formidable}, dice: {action: 1, challenge: 8 9}}
      - {action: turn_the_tide}
      - {roll: strike, on: Seal, dice: {action: 1, challenge: 8 9}, says: dire}
      - {roll: endure_harm, dice: {action: 3, challenge: 5 6}, says: Weak hit, expect: {health: 2, tide_turned: 1}}
      - {action: track, answers: {tracker: health, way: lose, amount: 1}}
      - {action: face_the_harm}
      - {roll: endure_harm, dice: {action: 4, challenge: 5 6}, says: Strong hit, expect: {health: 1, initiative: 1}}
  - title: Tracks stop at their ends, and a shared vow pays
    answers: {assets: [Hound, Invoke, Lightbearer], old_vow: Find my brother}
    play:
      - {given: {vows.progress: 39}, action: reach_a_milestone, on: Find my brother, expect: {vows.progress: 40}}
      - {action: share_vow, on: Find my brother, answers: {result: Weak hit}, expect: {xp: 3, count(vows): 0}}
      - {action: share_camp, answers: {comfort: [Recuperate]}, expect: {health: 5, "assets['Hound'].meter": 4}}
      - {given: {assets.meter: 4}, roll: asset_track, on: Invoke, dice: {action: 2, challenge: 5 6}, says: Weak hit}
      - roll: asset_track
        on: Lightbearer
        answers: {light: 3}
        dice: {action: 2, challenge: 5 6}
        says: Miss
        expect: {"assets['Invoke'].meter": 3, "assets['Lightbearer'].meter": 1}
