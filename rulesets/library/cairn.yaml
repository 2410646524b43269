# SPDX-License-Identifier: CC-BY-SA-4.0
# This one file is under CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/), whatever the rest of Kinroll is under.
# It is adapted from the Cairn System Reference Document (v.1.0) by Yochai Gal.
format: kinroll.game
version: 2
key: cairn
title: Cairn
about: Ten slots, three saves and blows that always land, in a dark wood. You grow by your scars.
credit: >-
  Adapted from the Cairn System Reference Document (v.1.0) by Yochai Gal, https://github.com/yochaigal/cairn. Cairn is licensed
  under CC-BY-SA 4.0, https://creativecommons.org/licenses/by-sa/4.0/, and comes without warranties. Kinroll has reworded it,
  and added stand-ins and rulings. This game file is under the same licence. The author does not endorse it.
look: thicket

settings:
  packages: {label: "Are gear packages allowed?", about: A player may take one in place of rolling for gear., default: true}

scores:
  str: {label: Max STR, about: Your Strength (force and endurance) when you are well., least: 0}
  dex: {label: Max DEX, about: Your Dexterity (speed and stealth) when you are well., least: 0}
  wil: {label: Max WIL, about: Your Willpower (nerve and sway) when you are well., least: 0}
  hp: {label: Max HP, about: Hit Protection is the harm that you can shrug off between rests., least: 0}
  purse: {label: Purse, seen_by: player}
  older: {label: Years since setting out, start: 0, if: false}
  # What a blow leaves to be rolled for. The urgent actions read these.
  scar_due: {label: HP lost to a scarring blow, start: 0, if: false}
  saves_due: {label: Critical damage saves to make, start: 0, if: false}
money: {score: purse, coins: {gp: 100, sp: 10, cp: 1}}

trackers:
  hp_now:
    label: HP
    about: Hit Protection. Past 0, harm comes off STR.
    full: hp
    keeps: true
    overflow: str_now
    harmed:
      - {set: scar_due, to: taken, if: hp_now == 0 and not beyond and slots_used < slots}
      - {add: saves_due, amount: 1, if: beyond}
  str_now: {label: STR, about: "Force and endurance, and your life.", full: str, bands: {0: dead, 1+: ""}}
  fatigue: {label: Fatigue, about: Each takes a slot until you sleep somewhere safe.}
  deprived: {label: Deprived, about: "You lack food, sleep or the like, and recover nothing.", most: 1, style: boxes}
  dex_now: {label: DEX, about: "Speed, stealth and balance.", full: dex, bands: {0: paralysed, 1+: ""}}
  wil_now: {label: WIL, about: "Nerve, sway over others, and hold over magic.", full: wil, bands: {0: delirious, 1+: ""}}
  critical:
    label: Critical damage
    about: You are down, and have an hour to live without help.
    if: critical > 0
    most: 1
    style: boxes
  craving: {label: Craves leycap, about: You stay deprived until you eat another., if: craving > 0, most: 1, style: boxes}
  wages: {label: Wages a day (gp), about: What your hirelings cost. Lower it when one leaves., if: wages > 0}

figures:
  age: {label: Age, is: years + older}
  armour:
    label: Armour
    about: Taken off each blow. Your best suit and your other pieces count while worn or in hand, up to 3.
    is: >-
      min(3, max(gear.armour * gear.suit * gear.body) + sum(gear.armour * (not gear.suit) * (gear.body or gear.hands)))

gear:
  from: [goods, kit_goods, relics, spellbooks]
  slots: 10 + gear.led.carries - fatigue
  places: {hands: {label: In hand, slots: 2}, body: Worn, led: Led or pulled, pack: Pack}
  marks: {left: {label: Uses left, full: option.uses, style: boxes, if: option.uses > 0}}
  aside: >-
    {option.damage}, {('' if option.suit else '+') + option.armour + ' armour' if option.armour else ''},
    {'2 slots' if option.slots == 2 else ''}, {'carries ' + option.carries if option.carries else ''}

lists:
  scars:
    label: Scars
    about: One that is open has more to come, once it heals or is put to the test.
    from: scar_table
    marks: {open: {type: flag, label: Open, start: 1, if: option.lingers}}

tables:
  # Prices count copper pieces: 100 is 1 gp.
  goods:
    title: Equipment
    about: The descriptions are Kinroll's, and so is the ruling that very small things take no slot.
    columns:
      price: integer
      damage: text
      armour: integer
      suit: {type: flag, hidden: true}
      slots: integer
      carries: {type: integer, label: Extra slots}
      uses: integer
      place: {type: text, hidden: true}
    rows:
      - {label: Shield, price: 1000, armour: 1, place: hands, about: Adds to your other armour while you hold it.}
      - {label: Helmet, price: 1000, armour: 1, place: body, about: Adds to your other armour.}
      - {label: Gambeson, price: 1500, armour: 1, place: body, about: Padding that adds to your other armour.}
      - {label: Brigandine, price: 2000, armour: 1, suit: true, slots: 2, place: body, about: A bulky coat of riveted scraps.}
      - {label: Chainmail, price: 4000, armour: 2, suit: true, slots: 2, place: body, about: A bulky shirt of rings.}
      - {label: Plate, price: 6000, armour: 3, suit: true, slots: 2, place: body, about: "Bulky, and as safe as anyone gets."}
      - {label: Dagger, price: 500, damage: d6, place: hands, about: Easy to hide.}
      - {label: Cudgel, price: 500, damage: d6, place: hands, about: A knot of hard wood.}
      - {label: Sickle, price: 500, damage: d6, place: hands, about: Passes for a farm tool.}
      - {label: Staff, price: 500, damage: d6, place: hands, about: Passes for a walking stick.}
      - {label: Spear, price: 1000, damage: d8, place: hands, about: Keeps them at a distance.}
      - {label: Sword, price: 1000, damage: d8, place: hands, about: Leaves a hand free.}
      - {label: Mace, price: 1000, damage: d8, place: hands, about: Breaks what it cannot cut.}
      - {label: Axe, price: 1000, damage: d8, place: hands, about: Good for doors too.}
      - {label: Flail, price: 1000, damage: d8, place: hands, about: A weight on a chain.}
      - {label: Halberd, price: 2000, damage: d10, slots: 2, place: hands, about: A bulky blade on a pole.}
      - {label: War Hammer, price: 2000, damage: d10, slots: 2, place: hands, about: "Bulky, with a beak behind."}
      - {label: Long Sword, price: 2000, damage: d10, slots: 2, place: hands, about: A bulky blade for both hands.}
      - {label: Battleaxe, price: 2000, damage: d10, slots: 2, place: hands, about: "Bulky, and broad in the head."}
      - {label: Sling, price: 500, damage: d4, place: hands, about: Throws any stone.}
      - {label: Bow, price: 2000, damage: d6, slots: 2, place: hands, about: "Bulky, and quiet from afar."}
      - {label: Crossbow, price: 3000, damage: d8, slots: 2, place: hands, about: "Bulky, and hits hard from afar."}
      - {label: Air Bladder, price: 500, about: "A float, or a few breaths."}
      - {label: Bedroll, price: 500, about: For sleeping out.}
      - {label: Bellows, price: 1000, about: Blows air or smoke.}
      - {label: Book, price: 5000, about: Bound pages.}
      - {label: Bucket, price: 500, about: Carries or bails.}
      - {label: Caltrops, price: 1000, about: Slows whoever follows.}
      - {label: Cart, price: 3000, slots: 2, carries: 4, place: led, about: "Bulky, and takes both hands to pull."}
      - {label: Chain (10ft), price: 1000, about: Cannot be gnawed through.}
      - {label: Chalk, price: 100, slots: 0, about: Marks the way back.}
      - {label: Chisel, price: 500, about: Works stone loose.}
      - {label: Cook Pots, price: 1000, about: For supper or for noise.}
      - {label: Crowbar, price: 1000, about: Forces lids and doors.}
      - {label: Drill, price: 1000, about: Bores a hole by hand.}
      - {label: Face Paint, price: 1000, slots: 0, about: For hiding or for show.}
      - {label: Fire Oil, price: 1000, about: Catches at a spark.}
      - {label: Fishing Rod, price: 1000, about: With a hook and line.}
      - {label: Glue, price: 500, about: Sticks things fast.}
      - {label: Grappling Hook, price: 2500, about: Gets a rope up there.}
      - {label: Grease, price: 1000, about: For hinges or for floors.}
      - {label: Hammer, price: 500, about: Drives nails and spikes.}
      - {label: Holy Water, price: 2500, about: One blessed flask.}
      - {label: Horn, price: 1000, about: Heard a long way off.}
      - {label: Horse, price: 7500, slots: 0, carries: 4, place: led, about: Bears you or your load.}
      - {label: Hourglass, price: 5000, about: Keeps time underground.}
      - {label: Incense, price: 1000, slots: 0, about: Covers a smell.}
      - {label: Ladder (10ft), price: 1000, slots: 2, about: "Bulky, and awkward on corners."}
      - {label: Lantern & Oil, price: 1000, about: A light that the wind spares.}
      - {label: Large Trap, price: 2000, about: Iron jaws for a big beast.}
      - {label: Lens, price: 1000, slots: 0, about: Shows small things.}
      - {label: Lockpicks, price: 2500, about: Opens locks quietly.}
      - {label: Manacles, price: 1000, about: Holds a prisoner.}
      - {label: Marbles, price: 500, slots: 0, about: "Of glass, and bad to step on."}
      - {label: Metal File, price: 500, about: "Gets through bars, in time."}
      - {label: Mirror, price: 500, about: Looks round corners.}
      - {label: Mule, price: 3000, slots: 0, carries: 6, place: led, about: Slow and willing.}
      - {label: Net, price: 1000, about: Tangles what it lands on.}
      - {label: Oilskin Bag, price: 500, about: Keeps things dry.}
      - {label: Pick, price: 1000, about: Breaks rock.}
      - {label: Pole (10ft), price: 500, about: Touches it first.}
      - {label: Pulley, price: 1000, about: Lifts more than you can.}
      - {label: Quill & Ink, price: 1000, slots: 0, about: For maps and letters.}
      - {label: Rations, price: 1000, uses: 3, about: Feeds one for three days.}
      - {label: Rope (25ft), price: 500, about: For climbing and tying.}
      - {label: Sack, price: 500, about: For what you find.}
      - {label: Saw, price: 500, about: Cuts timber.}
      - {label: Shovel, price: 500, about: Digs up or buries.}
      - {label: Soap, price: 100, slots: 0, about: Clean and slippery.}
      - {label: Spike, price: 100, slots: 0, about: Wedges a door.}
      - {label: Spiked Boots, price: 500, place: body, about: Grip on ice and mud.}
      - {label: Sponge, price: 500, about: A large one.}
      - {label: Spyglass, price: 4000, about: Shows far things.}
      - {label: Tar, price: 1000, about: A pot that seals or burns.}
      - {label: Tent, price: 2000, slots: 2, about: "Bulky, and sleeps two."}
      - {label: Torch, price: 100, about: Light and a flame.}
      - {label: Wagon, price: 20000, slots: 0, carries: 8, place: led, about: "Slow, and wants a road."}
      - {label: Wolfsbane, price: 1000, about: A poisonous herb.}
  kit_goods:
    title: Gear that is not sold
    about: It is Kinroll's ruling that very small things and plain clothes take no slot.
    columns:
      damage: text
      armour: integer
      suit: {type: flag, hidden: true}
      slots: integer
      place: {type: text, hidden: true}
      magic: {type: text, hidden: true}
    rows:
      - {label: Spellbook, magic: book, about: Rename it for a spell of your own.}
      - {label: Scroll, magic: scroll, slots: 0, about: "Rename it for its spell. It works once, and does not tire you."}
      - {label: Treasure, slots: 2, about: "Bulky, and worth a great deal."}
      - {label: Cleansing Blade, damage: d6}
      - {label: Prickly Root, damage: d6, place: hands}
      - {label: Elegant Sword, damage: d8, place: hands}
      - {label: Recurve Bow, damage: d8}
      - {label: Glaive, damage: d10, slots: 2, place: hands}
      - {label: Scimitar, damage: d8}
      - {label: Shortsword, damage: d6}
      - {label: Scepter, damage: d6, place: hands}
      - {label: Fizzled Staff, damage: d8, slots: 2}
      - {label: Longbow, damage: d8, slots: 2, place: hands}
      - {label: Hatchet, damage: d6}
      - {label: Two Daggers, damage: 2d6kh1, slots: 2, place: hands, about: Only the better die counts.}
      - {label: Gauntlets, armour: 1, place: body}
      - {label: Patchwork Doublet, armour: 1, place: body}
      - {label: Deceptive Robes, armour: 1, place: body}
      - {label: Pinecone Lattice, armour: 1, suit: true, place: body}
      - {label: Gilt Clothing, armour: 1, suit: true, place: body}
      - {label: Hooded Jerkin, armour: 1, suit: true, place: body}
      - {label: Padded Leathers, armour: 1, suit: true, place: body}
      - {label: Cloak of the Order, slots: 0, place: body}
      - {label: Heraldic Cape, slots: 0, place: body}
      - {label: Ragged Clothing, slots: 0, place: body, about: It has pockets that nobody finds.}
      - {label: Eyestone, slots: 0, about: Drop it in fresh water to cast Sense.}
      - {label: Card Deck, slots: 0}
      - {label: Dice Set, slots: 0}
      - {label: Fake Jewels, slots: 0}
      - {label: Nails, slots: 0}
      - {label: Perfume, slots: 0}
      - {label: Salt Pack, slots: 0}
      - {label: Small Bell, slots: 0}
      - {label: Twine, slots: 0}
      - {label: Whistle, slots: 0}
  relics:
    columns: {uses: integer, slots: integer, magic: {type: text, hidden: true}}
    rows:
      - {label: Honeyclasp, uses: 3, slots: 0, magic: relic, about: A ring that makes you 6in high. Royal jelly renews it.}
      - {label: Falconer's Friend, uses: 1, magic: relic, about: Casts Haste. Shoot it from a crossbow and find it to renew it.}
      - {label: Staff of Silence, uses: 1, magic: relic, about: Stills magic for 50ft around. A full moon renews it.}
      - {label: Holy Symbol, uses: 1, slots: 0, magic: daily, about: Casts Ward. Each new day renews it.}
      - {label: Leycap, slots: 0, about: "A mushroom that lifts 1 Fatigue, and may leave you needing more."}
  spellbooks:
    dice: d100
    rows: [
      Spellbook (Adhere), Spellbook (Anchor), Spellbook (Animate Object), Spellbook (Anthropomorphize), Spellbook (Arcane Eye),
      Spellbook (Astral Prison), Spellbook (Attract), Spellbook (Auditory Illusion), Spellbook (Babble), Spellbook (Bait Flower),
      Spellbook (Beast Form), Spellbook (Befuddle), Spellbook (Body Swap), Spellbook (Charm), Spellbook (Command),
      Spellbook (Comprehend), Spellbook (Cone of Foam), Spellbook (Control Plants), Spellbook (Control Weather),
      Spellbook (Cure Wounds), Spellbook (Deafen), Spellbook (Detect Magic), Spellbook (Disassemble), Spellbook (Disguise),
      Spellbook (Displace), Spellbook (Earthquake), Spellbook (Elasticity), Spellbook (Elemental Wall), Spellbook (Filch),
      Spellbook (Flare), Spellbook (Fog Cloud), Spellbook (Frenzy), Spellbook (Gate), Spellbook (Gravity Shift),
      Spellbook (Greed), Spellbook (Haste), Spellbook (Hatred), Spellbook (Hear Whispers), Spellbook (Hover),
      Spellbook (Hypnotize), Spellbook (Icy Touch), Spellbook (Identify Owner), Spellbook (Illuminate),
      Spellbook (Invisible Tether), Spellbook (Knock), Spellbook (Leap), Spellbook (Liquid Air), Spellbook (Magic Dampener),
      Spellbook (Manse), Spellbook (Marble Craze), Spellbook (Masquerade), Spellbook (Miniaturize), Spellbook (Mirror Image),
      Spellbook (Mirrorwalk), Spellbook (Multiarm), Spellbook (Night Sphere), Spellbook (Objectify), Spellbook (Ooze Form),
      Spellbook (Pacify), Spellbook (Phobia), Spellbook (Pit), Spellbook (Primal Surge), Spellbook (Push/Pull),
      Spellbook (Raise Dead), Spellbook (Raise Spirit), Spellbook (Read Mind), Spellbook (Repel), Spellbook (Scry),
      Spellbook (Sculpt Elements), Spellbook (Sense), Spellbook (Shield), Spellbook (Shroud), Spellbook (Shuffle),
      Spellbook (Sleep), Spellbook (Slick), Spellbook (Smoke Form), Spellbook (Sniff), Spellbook (Snuff), Spellbook (Sort),
      Spellbook (Spectacle), Spellbook (Spellsaw), Spellbook (Spider Climb), Spellbook (Summon Cube), Spellbook (Swarm),
      Spellbook (Telekinesis), Spellbook (Telepathy), Spellbook (Teleport), Spellbook (Target Lure), Spellbook (Thicket),
      Spellbook (Summon Idol), Spellbook (Time Control), Spellbook (True Sight), Spellbook (Upwell), Spellbook (Vision),
      Spellbook (Visual Illusion), Spellbook (Ward), Spellbook (Web), Spellbook (Widget), Spellbook (Wizard Mark),
      Spellbook (X-Ray Vision)]

  kits:
    title: Gear packages
    rows:
      - {label: Whatever the dice give, key: rolled, about: "The usual way. Roll for armour, a weapon and four more things."}
      - label: Cleric
        about: A holy warrior in mail.
        give: [War Hammer, Chainmail, Gauntlets, Cleansing Blade, Holy Symbol, Cloak of the Order]
      - label: Dowser
        about: A finder of hidden things.
        give: [Sickle, Patchwork Doublet, Dowsing Rod, Eyestone, Worn Map, Spyglass]
      - label: Dwarf
        about: At home among roots.
        give: [Prickly Root, Pinecone Lattice, Trowel, Jar of Forest Ants, Poisonous Mushroom, Drill]
      - label: Elf
        about: "Fine arms, and a book of Charm or Detect Magic."
        give: [Elegant Sword, Recurve Bow, Gilt Clothing, Golden Flute, Air Bladder]
      - label: Fighter
        about: A blade for every need.
        give: [Glaive, Scimitar, Shortsword x2, Tobacco Pouch & Pipe, Dice Set]
      - label: Friar
        about: A cheerful preacher with a cart.
        give: [Scepter, Deceptive Robes, Censer & Holy Water, Jug of Honey Wine, Folk Songbook, Cart]
      - label: Knight
        about: The best armour that there is.
        give: [Long Sword, Chainmail, Helmet, Heraldic Cape, Manacles, Fine Rope]
      - label: Magic User
        about: "Two spellbooks, which the dice choose."
        give: [Fizzled Staff, Dagger, Ragged Clothing, Leycap x2]
      - label: Thief
        about: "Two daggers, and ways in."
        give: [Two Daggers, Hooded Jerkin, Lockpicks, Caltrops, Grappling Hook, Metal File]
      - label: Ranger
        about: A hunter with a bloodhound.
        give: [Longbow, Hatchet, Padded Leathers, Large Trap, Thundering Horn]
        do: [{companion: Bloodhound, stats: {hp: 2, str: 10, dex: 12, wil: 10, attack: "Bite, d6"}}]
  suits:
    title: Starting armour
    dice: d20
    rows:
      - {on: 1-3, label: No armour}
      - {on: 4-14, label: Brigandine, give: Brigandine}
      - {on: 15-19, label: Chainmail, give: Chainmail}
      - {on: 20, label: Plate, give: Plate}
  guards:
    title: Helmets and shields
    dice: d20
    rows:
      - {on: 1-13, label: Neither}
      - {on: 14-16, label: Helmet, give: Helmet}
      - {on: 17-19, label: Shield, give: Shield}
      - {on: 20, label: Helmet and shield, give: [Helmet, Shield]}
  arms:
    title: Starting weapons
    dice: d20
    columns: {choices: {type: text, hidden: true}}
    rows:
      - {on: 1-5, label: A simple weapon, choices: "Dagger, Cudgel, Staff"}
      - {on: 6-14, label: A soldier's weapon, choices: "Sword, Mace, Axe"}
      - {on: 15-19, label: A missile weapon, choices: "Bow, Crossbow, Sling"}
      - {on: 20, label: A great weapon, choices: "Halberd, War Hammer, Battleaxe"}
  expeditionary:
    title: Expeditionary gear
    dice: d20
    rows: [Air Bladder, Antitoxin, Cart, Chain (10ft), Dowsing Rod, Fire Oil, Grappling Hook, Large Sack, Large Trap, Lockpicks,
      Manacles, Pick, Pole (10ft), Pulley, Repellent, Rope (25ft), Spirit Ward, Spyglass, Tinderbox, Wolfsbane]
  tools:
    dice: d20
    rows: [Bellows, Bucket, Caltrops, Chalk, Chisel, Cook Pots, Crowbar, Drill, Fishing Rod, Glue,
      Grease, Hammer, Hourglass, Metal File, Nails, Net, Saw, Sealant, Shovel, Tongs]
  trinkets:
    dice: d20
    rows: [Bottle, Card Deck, Dice Set, Face Paint, Fake Jewels, Horn, Incense, Instrument, Lens, Marbles,
      Mirror, Perfume, Quill & Ink, Salt Pack, Small Bell, Soap, Sponge, Tar, Twine, Whistle]
  bonuses:
    title: Bonus item
    dice: d20
    rows:
      - {on: 1-5, label: A tool or a trinket, key: oddment}
      - {on: 6-13, label: Expeditionary gear, key: supply}
      - {on: 14-17, label: Armour or a weapon, key: arms}
      - {on: 18-20, label: A spellbook, key: book}

  backgrounds:
    about: The line under each is Kinroll's.
    dice: d20
    rows:
      - {label: Alchemist, about: You know what burns and what dissolves.}
      - {label: Blacksmith, about: You can judge and mend iron.}
      - {label: Burglar, about: You notice the upstairs windows.}
      - {label: Butcher, about: You know how a body comes apart.}
      - {label: Carpenter, about: You can tell what will bear weight.}
      - {label: Cleric, about: You have the rites by heart.}
      - {label: Gambler, about: You read faces and odds.}
      - {label: Gravedigger, about: The dead do not trouble you.}
      - {label: Herbalist, about: You know which leaf heals.}
      - {label: Hunter, about: You can follow a trail and wait.}
      - {label: Magician, about: You have dabbled in what is best left alone.}
      - {label: Mercenary, about: You can see when a fight is lost.}
      - {label: Merchant, about: You know what it would fetch.}
      - {label: Miner, about: You can hear a roof about to fall.}
      - {label: Outlaw, about: You know where nobody looks.}
      - {label: Performer, about: You can hold a crowd.}
      - {label: Pickpocket, about: Your hands go unnoticed.}
      - {label: Smuggler, about: You know the other way in.}
      - {label: Servant, about: You know how great houses run.}
      - {label: Ranger, about: You are seldom lost.}
  physiques:
    origin: stand-in
    dice: d10
    rows: [Barrel-chested, Bow-legged, Gaunt, Hulking, Lithe, Pot-bellied, Slight, Stooped, Thickset, Wiry]
  skins:
    origin: stand-in
    dice: d10
    rows: [Ashen, Burn-marked, Callused, Chapped, Deep brown, Freckled, Leathery, Olive, Sallow, Woad-stained]
  hairs:
    origin: stand-in
    dice: d10
    rows: [Beaded, Bristling, Cropped, Full of burrs, Iron grey, Lank, Rust red, Singed, Tonsured, Topknotted]
  faces:
    origin: stand-in
    dice: d10
    rows: [Apple-cheeked, Beaky, Childlike, Foxy, Furrowed, Gap-toothed, Jowly, Lopsided, Mournful, Owlish]
  speeches:
    origin: stand-in
    dice: d10
    rows: [Breathless, Clipped, Drawling, Flowery, Full of proverbs, Hoarse, Lilting, Mumbling, Oath-strewn, Rambling]
  clothes:
    origin: stand-in
    dice: d10
    rows: [Borrowed, Darned, Faded, Fur-trimmed, Gaudy, Homespun, In mourning, Moth-eaten, Outgrown, Smoky]
  virtues:
    origin: stand-in
    dice: d10
    rows: [Cheerful, Dogged, Fair, Frank, Generous, Gentle, Loyal, Patient, Thrifty, Watchful]
  vices:
    origin: stand-in
    dice: d10
    rows: [Boastful, Drunken, Envious, Fickle, Gluttonous, Nosy, Rash, Smug, Stubborn, Sulky]
  reputations:
    origin: stand-in
    dice: d10
    rows: [Bad luck, Brawler, Busybody, Fey-touched, Good in a flood, Hard to kill, Peacemaker, Slow to pay, Soft touch, Upstart]
  misfortunes:
    origin: stand-in
    dice: d10
    rows: [Bankrupt, Burnt out, Framed, Haunted, Jilted, Orphaned, Press-ganged, Shipwrecked, Swapped at birth, Widowed]
  names:
    origin: stand-in
    rows: [Aldith Marl, Bram Sallow, Cerys Nettlebed, Dunstan Rook, Edda Thornback, Fulke Ashpole, Gwenna Tarn, Hob Withy,
      Idony Fenn, Jory Blackmoss, Kenver Dray, Linnet Coldwell, Madoc Furze, Nest Hollin, Osric Pell, Petroc Teasel,
      Rohese Alder, Sayer Quill, Tegan Mossop, Wystan Crake]

  scar_table:
    title: Scars
    about: By the HP that the blow took.
    columns: {lingers: {type: flag, hidden: true}, spots: {type: table, hidden: true}, mends: {type: text, hidden: true}}
    rows:
      - {on: 1, label: Lasting Scar, spots: scarred_parts, about: It will always show. Max HP rises to d6 if that is more.}
      - {on: 2, label: Rattling Blow, about: Say what steadies you. Max HP rises to d6 if that is more.}
      - {on: 3, label: Walloped, lingers: true, mends: d6, about: "Deprived until some hours' rest, which adds d6 to max HP."}
      - on: 4
        label: Broken Limb
        lingers: true
        spots: bones
        mends: 2d6
        about: "When it knits, max HP rises to 2d6 if that is more."
      - {on: 5, label: Diseased, lingers: true, mends: 2d6, about: "When it clears, max HP rises to 2d6 if that is more."}
      - {on: 6, label: Reorienting Head Wound, spots: abilities, about: One ability rises to 3d6 if that is more.}
      - on: 7
        label: Hamstrung
        lingers: true
        mends: 3d6
        about: You can hardly walk until treated. Then max DEX rises to 3d6 if that is more.
      - {on: 8, label: Deafened, about: Only a marvel will cure it. A passed WIL save adds d4 to max WIL.}
      - {on: 9, label: Re-brained, about: Your mind is not as it was. Max WIL rises to 3d6 if that is more.}
      - {on: 10, label: Sundered, about: The Warden names a part that you lose. A passed WIL save adds d6 to max WIL.}
      - on: 11
        label: Mortal Wound
        lingers: true
        mends: 2d6
        about: "Deprived and down, with an hour to live. If you are healed, max HP becomes 2d6."
      - on: 12+
        label: Doomed
        lingers: true
        about: "Fail your next critical damage save and you die. Pass, and max HP rises to 3d6 if that is more."
  scarred_parts: {dice: d6, rows: [Neck, Hands, Eye, Chest, Legs, Ear]}
  bones: {dice: d6, rows: [{on: 1-2, label: Leg}, {on: 3-4, label: Arm}, {on: 5, label: Rib}, {on: 6, label: Skull}]}
  abilities: {dice: d6, rows: [STR, DEX, WIL]}

  reactions:
    dice: 2d6
    rows: [{on: 2, label: Hostile}, {on: 3-5, label: Wary}, {on: 6-8, label: Curious}, {on: 9-11, label: Kind},
      {on: 12, label: Helpful}]
  die_of_fate:
    dice: d6
    rows: [{on: 1-3, label: Luck is against the party}, {on: 4-6, label: Luck is with the party}]
  foes:
    columns:
      hp: {type: integer, label: HP}
      armour: integer
      str: {type: integer, label: STR}
      dex: {type: integer, label: DEX}
      wil: {type: integer, label: WIL}
      attack: text
      notes: text
    rows:
      - {label: Root Goblin, hp: 4, str: 8, dex: 14, wil: 8, attack: "Spear, d6",
        notes: "Fights only with the odds, or for its loot. It will bargain for a spellbook."}
      - {label: Hooded Man, hp: 12, str: 9, dex: 12, wil: 14, attack: "Leystaff, d8",
        notes: "A ley cultist, with a book of Charm, Hypnotize, Push/Pull or Shield. Critical damage also takes d4 WIL."}
      - {label: Cobblehound, hp: 12, armour: 2, str: 14, dex: 1, wil: 8, attack: "Bite, d10",
        notes: "A made guardian that never leaves its spot. Offer it a bone, since talk is no use."}
      - {label: Wood Troll, hp: 12, str: 15, dex: 12, wil: 7, attack: "Claws and bite, 2d8kh1",
        notes: "Blast: roll for each target. It can spend an action to get its HP back. Its critical wounds turn mossy."}
      - {label: Frost Elf, hp: 14, armour: 1, str: 8, dex: 13, wil: 14, attack: "Icicle dagger, d6",
        notes: "Little magic touches it. It has a book of Sleep, Teleport or Detect Magic."}
      - {label: Boggart, hp: 3, str: 4, dex: 17, wil: 13, attack: "Unarmed, d4",
        notes: "A prankster that wants relics and baubles, never money. It obeys whoever learns its true name."}
  starting_points:
    origin: stand-in
    about: All but the first take a gear package.
    rows:
      - {label: Wanderer, about: Takes whatever the dice give., likes: [rolled]}
      - {label: Knight, about: "Stands in front, in mail.", best: [str], likes: [Knight]}
      - {label: Thief, about: Gets in and out unseen., best: [dex], likes: [Thief]}
      - {label: Magic User, about: Carries two spellbooks., best: [wil], likes: [Magic User]}
      - {label: Ranger, about: Hunts with a bow and a hound., best: [dex], likes: [Ranger]}
      - {label: Cleric, about: Has a hammer and a ward., best: [wil], likes: [Cleric]}

steps:
  - title: Abilities
    about: You save by rolling a d20 at or under one of these.
    do:
      - roll: {str: 3d6, dex: 3d6, wil: 3d6, hp: d6}
      - {swap: swapped, among: [str, dex, wil]}
  - title: Who you are
    do:
      - {draw: background, from: backgrounds, or: [pick, write], about: It tells the Warden what you would know.}
      - {draw: physique, from: physiques}
      - {draw: skin, from: skins}
      - {draw: hair, from: hairs}
      - {draw: face, from: faces}
      - {draw: speech, from: speeches}
      - {draw: clothing, from: clothes}
      - {draw: virtue, from: virtues}
      - {draw: vice, from: vices}
      - {draw: reputation, from: reputations}
      - {draw: misfortune, from: misfortunes}
      - roll: {years: 2d20+10}
      - {say: "You are {years} years old."}
  - title: Gear
    about: You have ten slots, and a bulky thing takes two. With all ten filled you have no HP.
    do:
      - {pick: kit, label: Your gear, from: kits, only: "packages or option == 'rolled'", default: Whatever the dice give,
        seen_by: nobody}
      - {pick: elf_book, label: Your spellbook, from: spellbooks, into: gear, if: "kit == 'Elf'", seen_by: nobody,
        only: "option == spellbooks[14] or option == spellbooks[22]"}
      - {give: [Rations, Torch]}
      - roll: {gold: 3d6}
      - {add: purse, amount: 100 * gold, why: Starting gold}
      - {draw: books, label: Spellbook, from: spellbooks, times: 2, into: gear, if: "kit == 'Magic User'", seen_by: nobody}
      - if: "kit == 'rolled'"
        do:
          - {draw: suit, label: Armour, from: suits, seen_by: nobody}
          - {draw: guard, label: Helmet and shield, from: guards, seen_by: nobody}
          - {draw: arm, label: Weapon, from: arms, seen_by: nobody}
          - {draw: supply, label: Expeditionary gear, from: expeditionary, into: gear, seen_by: nobody}
          - {draw: tool, from: tools, into: gear, seen_by: nobody}
          - {draw: trinket, from: trinkets, into: gear, seen_by: nobody}
          - {draw: bonus, label: Bonus item, from: bonuses, seen_by: nobody}
          - {draw: supply2, label: More gear, from: expeditionary, into: gear, if: "bonus == 'supply'", seen_by: nobody}
          - {draw: book, label: Spellbook, from: spellbooks, into: gear, if: "bonus == 'book'", seen_by: nobody}
          - {pick: weapon, label: Your weapon, from: goods, only: option in arm.choices, into: gear, seen_by: nobody}
          - if: "bonus == 'oddment'"
            do:
              - {pick: oddment, label: Your bonus item, options: [A tool, A trinket], default: A tool, seen_by: nobody}
              - {draw: tool2, label: Another tool, from: tools, into: gear, if: "oddment == 'A tool'", seen_by: nobody}
              - {draw: trinket2, label: Another trinket, from: trinkets, into: gear, if: "oddment != 'A tool'", seen_by: nobody}
          - if: "bonus == 'arms'"
            do:
              - {pick: spare, label: Your bonus item, options: [A weapon, Armour], default: A weapon, seen_by: nobody}
              - if: "spare == 'Armour'"
                do: [{draw: suit2, label: More armour, from: suits, seen_by: nobody}]
                else:
                  - {draw: arm2, label: Another weapon, from: arms, seen_by: nobody}
                  - {pick: weapon2, label: Your other weapon, from: goods, only: option in arm2.choices, into: gear,
                    seen_by: nobody}
      - say: Your hands cannot hold all that. Once play begins, move something to your pack. A shield helps only in hand.
        if: sum(gear.hands * max(1, gear.slots)) > 2
      - {say: "Your slots are full. Leave something behind once play begins, or you have no HP.", if: slots_used >= slots}

rolls:
  save:
    label: save
    about: Roll at or under what is left of the ability. A 1 cannot fail, and a 20 cannot pass.
    line: [str_now, dex_now, wil_now]
    dice: d20
    under: value
    outcomes: [{if: natural == 1, as: success}, {if: natural == 20, as: failure}]
  spell_save:
    like: save
    label: Spell save
    about: The Warden may want this WIL save if you cast while deprived or in danger, and says what a failure costs.
    if: count(spellbooks[gear].label != '' or gear.magic == 'book')
    value: wil_now
  attack: {label: Attack, each: gear, if: option.damage, dice: "{option.damage}", damage: true}
  impaired: {label: Impaired, about: "An attack from a weak position does d4, whatever the weapon.", dice: d4, damage: true}
  enhanced: {label: Enhanced, about: "An attack from a strong position does d12, whatever the weapon.", dice: d12, damage: true}
  unarmed: {label: Unarmed, dice: d4, damage: true}
  dual:
    label: Two weapons
    about: Only the better die counts.
    if: sum(gear.damage != '') > 1
    ask:
      - {pick: one, label: One weapon, among: gear, only: option.damage}
      - {pick: other, label: The other, among: gear, only: option.damage}
      - {refuse: You have only one of those., if: one == other and sum(gear == one) < 2}
    dice: {first: "{one.damage}", second: "{other.damage}"}
    total: max(first, second)
    damage: true

actions:
  blow:
    label: Take a blow
    about: Armour comes off it, then HP, then STR.
    do:
      - {number: damage, label: The damage rolled, least: 1, default: 1}
      - {flag: armoured, label: "Does armour count?", default: true}
      - {set: harm, to: "max(0, damage - armour * armoured)"}
      - {set: hp_now, to: 0, if: slots_used >= slots, why: A full pack}
      - if: harm == 0
        do: [{say: Your armour stops it.}]
        else:
          - {set: scar_due, to: harm, if: harm == hp_now}
          - {add: saves_due, amount: 1, if: harm > hp_now}
          - {add: hp_now, amount: -harm}
  critical_save:
    label: Save against critical damage
    if: saves_due > 0 and str_now > 0
    urgent: true
    do:
      - {add: saves_due, amount: -1}
      - roll: {die: d20}
      - {set: passed, to: die == 1 or (die < 20 and die <= str_now)}
      - {say: "{die} against STR {str_now}: {'you stay on your feet' if passed else 'you go down'}"}
      - {set: critical, to: 1, if: not passed}
      - if: "'Doomed' in scars.open"
        do:
          - {repeat: doom, each: scars, only: "option == 'Doomed'", do: [{set: doom.open, to: false}]}
          - if: passed
            do: [{roll: {growth: 3d6}}, {set: hp, to: "max(hp, growth)"}]
            else: [{set: str_now, to: 0}, {say: Your doom finds you}]
  scar:
    label: Take a scar
    about: A blow has left you at exactly 0 HP.
    if: scar_due > 0 and str_now > 0
    urgent: true
    do:
      - {number: lost, label: The HP that this blow took, least: 1, default: scar_due}
      - {find: hurt, from: scar_table, where: "option == scar_table[lost]"}
      - {draw: spot, label: Where, from: hurt.spots, if: lost == 1 or lost == 4 or lost == 6}
      - {give: "{hurt}{' (' + spot + ')' if spot else ''}", into: scars}
      - {say: "{hurt.about}"}
      - {if: lost <= 2, do: [{roll: {growth: d6}}, {set: hp, to: "max(hp, growth)"}]}
      - {set: deprived, to: 1, if: lost == 3 or lost == 11}
      - if: lost == 6
        do:
          - roll: {growth: 3d6}
          - {if: "spot == 'STR'", do: [{set: str, to: "max(str, growth)"}, {set: str_now, to: "max(str_now, growth)"}]}
          - {if: "spot == 'DEX'", do: [{set: dex, to: "max(dex, growth)"}, {set: dex_now, to: "max(dex_now, growth)"}]}
          - {if: "spot == 'WIL'", do: [{set: wil, to: "max(wil, growth)"}, {set: wil_now, to: "max(wil_now, growth)"}]}
      - if: lost == 8 or lost == 10
        do:
          - roll: {die: d20}
          - {say: "{die} against WIL {wil_now}"}
          - {roll: {wil: "d{4 if lost == 8 else 6}"}, if: die == 1 or (die < 20 and die <= wil_now)}
      - {if: lost == 9, do: [{roll: {growth: 3d6}}, {set: wil, to: "max(wil, growth)"}]}
      - {set: scar_due, to: 0}
  no_blow:
    label: It was not a blow
    about: Puts away the prompt for a scar or a critical damage save.
    if: (scar_due or saves_due) and str_now > 0
    do: [{set: scar_due, to: 0}, {set: saves_due, to: 0}, {say: Nothing more comes of it}]
  stabilise:
    label: Someone tends you
    about: With help and rest you are out of danger. Without them you have an hour.
    if: critical > 0 and str_now > 0
    urgent: true
    do: [{reset: critical}]
  full_pack:
    label: "Your slots are full: drop to 0 HP"
    about: Or put something down instead.
    if: slots_used >= slots and hp_now > 0
    urgent: true
    do: [{set: hp_now, to: 0}]
  mend:
    label: It has healed
    each: scars
    if: option.open and option.mends
    do:
      - roll: {growth: "{option.mends}"}
      - {set: option.open, to: false}
      - {add: hp, amount: growth, if: "option == 'Walloped'"}
      - {set: dex, to: "max(dex, growth)", if: "option == 'Hamstrung'"}
      - {set: hp, to: growth, if: "option == 'Mortal Wound'"}
      - {set: hp, to: "max(hp, growth)", if: "option.key == 'broken_limb' or option == 'Diseased'"}
      - {set: deprived, to: craving, if: "option == 'Walloped' or option == 'Mortal Wound'"}

  # These say why they do nothing, since one character's refusal would stop the whole party.
  rest:
    label: Short rest
    about: A pause and a drink bring back your HP.
    if: str_now > 0
    everyone: true
    do:
      - {say: Someone must tend you first., if: critical}
      - {say: "You are deprived, and recover nothing.", if: deprived}
      - {say: Your slots are full. Put something down first., if: slots_used >= slots}
      - {reset: hp_now, if: not critical and not deprived and slots_used < slots}
  camp:
    label: Eat and sleep
    about: A day's rations and a safe night bring back your HP, and clear Fatigue.
    if: str_now > 0 and not critical
    everyone: true
    do:
      - {set: fed, to: "'Rations' in gear"}
      - {say: You have no rations., if: not fed}
      - repeat: ration
        each: gear
        only: "option == 'Rations'"
        until: fed
        do: [{add: ration.left, amount: -1}, {clear: ration, if: ration.left == 0}]
      - {repeat: symbol, each: gear, only: "option.magic == 'daily'", do: [{reset: symbol.left}]}
      - if: not fed or craving or 'Mortal Wound' in scars.open
        do: [{add: fatigue, amount: deprived}, {set: deprived, to: 1}]
        else: [{reset: [deprived, fatigue, hp_now]}]
      - {set: hp_now, to: 0, if: slots_used >= slots, why: A full pack}
  night:
    label: End the day another way
    about: Go without food or sleep and you are deprived. Each further such day adds 1 Fatigue.
    if: str_now > 0 and not critical
    do:
      - {pick: meal, label: You eat, options: [A day's rations, Other food, Nothing], default: A day's rations}
      - {pick: bed, label: You sleep, options: [Somewhere safe, Uneasily, Not at all], default: Somewhere safe}
      - if: meal != 'Other food' and meal != 'Nothing'
        do:
          - {refuse: You have no rations., if: "not 'Rations' in gear"}
          - {find: ration, among: gear, where: "option == 'Rations'"}
          - {add: ration.left, amount: -1}
          - {clear: ration, if: ration.left == 0}
      - {repeat: symbol, each: gear, only: "option.magic == 'daily'", do: [{reset: symbol.left}]}
      - if: meal == 'Nothing' or bed == 'Not at all' or craving or 'Mortal Wound' in scars.open
        do: [{add: fatigue, amount: deprived}, {set: deprived, to: 1}]
        else: [{reset: deprived}, {reset: fatigue, if: bed == 'Somewhere safe'}, {reset: hp_now}]
      - {set: hp_now, to: 0, if: slots_used >= slots, why: A full pack}
  heal:
    label: A week with a healer
    about: It brings back all three abilities.
    if: str_now > 0
    everyone: true
    do:
      - if: deprived
        do: [{say: "You are deprived, and recover nothing."}]
        else: [{reset: [str_now, dex_now, wil_now, fatigue, critical]}, {reset: hp_now, if: slots_used < slots}]
  cured:
    label: Receive Cure Wounds
    about: The spell gives back d4 STR, once a day.
    if: str_now > 0 and str_now < str
    do: [{refuse: "You are deprived, and recover nothing.", if: deprived}, {roll: {str_now: d4}}]

  cast:
    label: Cast
    about: It takes both hands, and adds 1 Fatigue.
    each: gear
    if: count(spellbooks[option]) or option.magic == 'book'
    do:
      - {add: fatigue, amount: 1}
      - {set: hp_now, to: 0, if: slots_used >= slots, why: A full pack}
    then: {spell_save: true}
  read: {label: Read it, each: gear, if: option.magic == 'scroll', do: [{clear: option}]}
  invoke:
    label: Use a charge
    each: gear
    if: option.magic and option.left > 0
    do: [{add: option.left, amount: -1}]
  recharge: {label: Recharge, each: gear, if: option.magic and option.left < option.uses, do: [{reset: option.left}]}
  leycap:
    label: Eat it
    about: Lose 1 Fatigue. Fail a WIL save and you are deprived until you eat another.
    each: gear
    if: option == 'Leycap'
    do:
      - {take: Leycap}
      - {add: fatigue, amount: -1, if: fatigue > 0}
      - {reset: [craving, deprived], if: craving}
      - roll: {die: d20}
      - {say: "{die} against WIL {wil_now}"}
      - {if: die == 20 or (die > 1 and die > wil_now), do: [{set: craving, to: 1}, {set: deprived, to: 1}]}
  find_book:
    label: Find a spellbook
    about: The dice say which spell it holds.
    do: [{draw: found, label: Spellbook, from: spellbooks, into: gear}]

  buy: {label: Go shopping, do: [{shop: bought, from: goods}]}
  hire:
    label: Take on a hireling
    about: Their abilities and HP are rolled, and they bring a d6 weapon.
    do:
      - {text: called, label: Their name, about: Leave it blank to have one drawn.}
      - {number: wage, label: Gold a day, about: "From 1 to 3, or 0 for a share of the treasure.", most: 3, default: 1}
      - {draw: stranger, label: Name, from: names, if: not called}
      - {draw: trade, label: Background, from: backgrounds}
      - {draw: merit, label: Virtue, from: virtues}
      - {draw: failing, label: Vice, from: vices}
      - companion: "{called if called else stranger.label}"
        stats:
          hp: d6
          str: 3d6
          dex: 3d6
          wil: 3d6
          attack: Simple weapon, d6
          notes: "{trade}. {merit}. {failing}. Works for {wage + ' gp a day' if wage else 'a share'}."
      - {add: wages, amount: wage}
  pay: {label: Pay a day's wages, if: wages > 0, do: [{add: purse, amount: -100 * wages}]}
  morale:
    label: Test morale
    about: For a band's first loss, and again when half are down. For a lone foe, at 0 HP.
    of: party
    gm_only: true
    do:
      - {number: nerve, label: "Their WIL, or their leader's", most: 20, default: 10}
      - roll: {die: d20}
      - {say: "{die} against WIL {nerve}: they {'hold' if die == 1 or (die < 20 and die <= nerve) else 'flee'}"}

fight:
  # A DEX save: whoever passes comes out above the foes' 0, and whoever fails comes out below it.
  initiative: "{'(' + min(19, dex_now) + '-d20)*2+1' if dex_now else '0'}"
  health: [hp, str]
  harm: hp_now
  armour: armour
  blow: d4

family: {age: age, older: older}
copy_in:
  do: [{number: years, label: Age, least: 1, most: 999, seen_by: nobody}]

sheet:
  - {title: When well, style: shields, lines: [str, dex, wil, hp]}
  - {title: Load, style: tiles, lines: [armour, slots_used]}
  - {title: Now, style: tiles, lines: [str_now, dex_now, wil_now, hp_now, fatigue, deprived, critical, craving]}
  - title: Who you are
    lines: [background, age, physique, skin, hair, face, speech, clothing, virtue, vice, reputation, misfortune]
  - {title: Money, lines: [purse, wages]}
  - {title: Scars, style: items, lines: [scars]}

paper:
  front:
    - {left: [When well], right: [Load]}
    - left:
        - title: Now
          tracked: [hp_now, str_now, dex_now, wil_now, fatigue, deprived]
          note: >-
            A blow, less armour, comes off HP and then STR. At exactly 0 HP, take a scar. Past it, make a STR save.
            Each Fatigue takes a slot. With every slot filled, you have 0 HP.
        - Who you are
        - {section: Scars, spare: 3}
      right:
        - {section: Gear, tracked: purse, spare: 6}
        - {section: Companions, title: Hirelings and beasts, spare: 3}

card: [background, hp_now, str_now, armour, slots_used]

play:
  scores: [str_now, dex_now, wil_now]
  rolls: [impaired, enhanced, unarmed, dual]
  actions: [no_blow, blow, rest, camp, cast, pay]
  trackers: [hp_now, str_now, fatigue, deprived]
  armour: armour

examples:
  - title: Ines swaps two abilities, and rolls her gear
    dice: {str: 2 4 6, dex: 3 3 3, wil: 4 4 5, hp: 4, years: 7 9, gold: 2 3 4, suit: 15, guard: 17, arm: 6, supply: 16, tool: 4,
      trinket: 20, bonus: 18, book: 74}
    answers: {swapped: [str, dex], kit: Whatever the dice give, weapon: Sword}
    expect: {str: 9, dex: 12, wil: 13, hp_now: 4, age: 26, purse: 900, armour: 3, slots_used: 8,
      "'Spellbook (Sleep)' in gear": true}
    play:
      - {action: cast, on: Spellbook (Sleep), expect: {fatigue: 1, slots: 9, hp_now: 4}}
      - {roll: spell_save, dice: 14, says: 14 against 13}
      - {action: cast, on: Spellbook (Sleep), expect: {fatigue: 2, hp_now: 0}}
      - {action: scar, refused: not open}
      - {action: rest, says: slots are full, expect: {hp_now: 0}}
      - {action: camp, expect: {fatigue: 0, hp_now: 4, gear.left: 2}}
  - title: Bea sneaks past the goblins, and meets a troll
    dice: {str: 4 4 4, dex: 4 4 5, hp: 5}
    answers: {swapped: [], kit: Thief}
    play:
      - {roll: save, on: dex_now, dice: 10, says: Success}
      - {action: blow, answers: {damage: 4}, expect: {hp_now: 2, str_now: 12}}
      - {action: blow, answers: {damage: 1}, says: stops it, expect: {hp_now: 2}}
      - {action: blow, answers: {damage: 6}, expect: {hp_now: 0, str_now: 9}}
      - {action: scar, refused: not open}
      - {action: critical_save, dice: 9, says: stay on your feet, expect: {critical: 0}}
      - {action: critical_save, refused: not open}
      - {roll: save, on: str_now, dice: 10, says: Failure}
      - {action: blow, answers: {damage: 2, armoured: false}, expect: {str_now: 7}}
      - {action: critical_save, dice: 8, expect: {critical: 1}}
      - {action: rest, says: tend you, expect: {hp_now: 0}}
      - {action: stabilise}
      - {action: rest, expect: {hp_now: 5, str_now: 7}}
      - {action: cured, dice: 3, expect: {str_now: 10}}
      - {action: heal, expect: {str_now: 12}}
  - title: A 1 always passes, and a 20 always fails
    answers: {kit: Thief}
    play:
      - {given: {wil: 20}, roll: save, on: wil_now, dice: 20, says: Failure}
      - {given: {dex_now: 0}, roll: save, on: dex_now, dice: 1, says: Success}
  - title: Attacks
    answers: {kit: Fighter}
    play:
      - {roll: attack, on: Glaive, dice: 10, says: "10"}
      - {roll: impaired, dice: 4, says: "4"}
      - {roll: enhanced, dice: 12, says: "12"}
      - {roll: dual, answers: {one: Scimitar, other: Shortsword}, dice: {first: 3, second: 5}, says: "Two weapons: 5"}
      - {roll: dual, answers: {one: Shortsword, other: Shortsword}, dice: {first: 4, second: 2}, says: "Two weapons: 4"}
      - {roll: dual, answers: {one: Scimitar, other: Scimitar}, refused: only one}
  - title: Harm that is dealt or entered by hand is followed up as a blow is
    dice: {str: 4 4 4, hp: 6}
    answers: {swapped: [], kit: Fighter}
    play:
      - {action: track, answers: {tracker: str_now, way: lose, amount: 2}}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 4}, expect: {scar_due: 0}}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 2}, expect: {saves_due: 0}}
      - {action: scar, expect: {scars: Rattling Blow}}
      - {action: track, answers: {tracker: hp_now, way: gain, amount: 1}}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 3}, expect: {str_now: 8, scar_due: 0}}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 1}, expect: {str_now: 7, saves_due: 2}}
      - {action: critical_save, dice: 7, expect: {critical: 0}}
      - {action: no_blow}
      - {action: critical_save, refused: not open}
  - title: Armour stops at 3, and two suits do not add up
    dice: {suit: 20, guard: 20}
    answers: {kit: Whatever the dice give}
    expect: {armour: 3, gear.armour: 5}
  - title: A second suit, and a full pack
    dice: {hp: 3, suit: 4, suit2: 15, bonus: 14}
    answers: {kit: Whatever the dice give, weapon: Dagger, spare: Armour}
    expect: {armour: 2, slots_used: 10}
    play: [{action: full_pack, expect: {hp_now: 0}}]
  - title: Scars that act at once
    dice: {str: 3 3 3, dex: 3 3 3, wil: 3 3 3, hp: 1}
    answers: {kit: Fighter}
    play:
      - {action: blow, answers: {damage: 1}}
      - {action: scar, dice: {spot: 3, growth: 6}, expect: {scars: Lasting Scar (Eye), hp: 6, hp_now: 0}}
      - {action: scar, refused: not open}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 6}, action: scar, dice: {spot: 3, growth: 5 5 5}, expect: {dex: 15, dex_now: 15, str: 9}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 2}, action: scar, dice: 5, expect: {hp: 6}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 8}, action: scar, dice: {die: 9, wil: 2}, expect: {wil: 11}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 9}, action: scar, dice: 4 4 4, expect: {wil: 12}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 10}, action: scar, dice: {die: 13}, expect: {wil: 12, count(scars): 6}}
  - title: Scars that must heal
    dice: {hp: 3}
    answers: {kit: Fighter}
    play:
      - {given: {hp_now: 0, scar_due: 3}, action: scar, expect: {scars: Walloped, deprived: 1}}
      - {action: rest, says: deprived, expect: {hp_now: 0}}
      - {action: mend, on: Walloped, dice: 1, expect: {hp: 4, deprived: 0}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 4}, action: scar, dice: 5}
      - {action: mend, on: Broken Limb (Rib), dice: 5 6, expect: {hp: 11}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 11}, action: scar, expect: {deprived: 1}}
      - {action: mend, on: Mortal Wound, dice: 2 3, expect: {hp: 5, deprived: 0}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 7}, action: scar}
      - {action: mend, on: Hamstrung, dice: 2 3 4, expect: {dex: 9, hp: 5, count(scars.open): 0}}
  - title: Doom is cheated once
    dice: {str: 4 4 4, hp: 6}
    answers: {swapped: [], kit: Fighter}
    play:
      - {given: {hp_now: 0, scar_due: 12}, action: scar}
      - {action: blow, answers: {damage: 1}}
      - {action: critical_save, dice: {die: 11, growth: 4 4 5}, expect: {hp: 13, count(scars.open): 0}}
      - {action: rest}
      - {given: {hp_now: 0, scar_due: 13}, action: scar}
      - {action: blow, answers: {damage: 1}}
      - {action: critical_save, dice: 11, expect: {str_now: 0}}
  - title: Hunger, and the last of the rations
    answers: {kit: Fighter}
    play:
      - {action: night, answers: {meal: Nothing}, expect: {deprived: 1, fatigue: 0}}
      - {action: night, answers: {meal: Nothing}, expect: {fatigue: 1}}
      - {given: {wil_now: 1}, action: heal, says: deprived, expect: {wil_now: 1}}
      - {action: night, answers: {bed: Uneasily}, expect: {deprived: 0, fatigue: 1}}
      - {action: night, expect: {fatigue: 0}}
      - {action: night, expect: {"'Rations' in gear": false}}
      - {action: night, refused: no rations}
      - {action: camp, says: no rations, expect: {deprived: 1, fatigue: 0}}
      - {action: camp, expect: {fatigue: 1}}
  - title: A leycap takes hold
    dice: {wil: 3 3 4}
    answers: {swapped: [], kit: Magic User}
    play:
      - {given: {fatigue: 1}, action: leycap, on: Leycap, dice: 11, expect: {fatigue: 0, deprived: 1}}
      - {action: night, expect: {fatigue: 1, deprived: 1}}
      - {action: leycap, on: Leycap, dice: 10, expect: {fatigue: 0, deprived: 0, craving: 0}}
  - title: A mule, a hireling, a relic and a rout
    answers: {kit: Cleric}
    play:
      - {given: {purse: 3500}, action: buy, answers: {bought: [Mule]}, expect: {purse: 500, slots: 16}}
      - {action: hire, answers: {called: Tib, wage: 2}, expect: {"'Tib' in gear": true, slots_used: 8}}
      - {action: pay, expect: {purse: 300}}
      - {action: invoke, on: Holy Symbol, expect: {gear.left: 3}}
      - {action: night, answers: {meal: Other food}, expect: {gear.left: 4}}
      - {action: morale, answers: {nerve: 8}, dice: 9, says: they flee}
  - title: Of two packs of rations, one is eaten from
    answers: {kit: Cleric}
    play:
      - {given: {purse: 1000}, action: buy, answers: {bought: [Rations]}, expect: {slots_used: 9}}
      - {action: camp, expect: {gear.left: 6}}
      - {action: camp, expect: {gear.left: 5}}
      - {action: camp, expect: {gear.left: 4, slots_used: 8}}
  - title: A shield and a bow are too much for two hands
    dice: {guard: 17, arm: 15}
    answers: {kit: Whatever the dice give, weapon: Bow}
    expect: {"sum(gear.hands * max(1, gear.slots))": 3, armour: 1}
