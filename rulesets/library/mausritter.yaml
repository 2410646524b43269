format: kinroll.game
version: 2
key: mausritter
title: Mausritter
about: Small mice raid big places, with ten slots to fill, gear that wears out and blows that always land.
credit: >-
  This work is based on Mausritter (https://mausritter.com), a product of Losing Games and Isaac Williams, and is licensed for
  use under the Creative Commons Attribution 4.0 International (CC BY 4.0) (https://creativecommons.org/licenses/by/4.0/)
  licence. Kinroll has put the rules of SRD 2.3.1 in its own words, and added stand-ins. It is neither official nor endorsed.
look: hedgerow

settings:
  board: {label: Pips for a full rest, about: A week's bed and meals., default: 20}

scores:
  str: {label: Max STR, about: Muscle and toughness., most: 20}
  dex: {label: Max DEX, about: Quick paws and sure feet., most: 20}
  wil: {label: Max WIL, about: Nerve and charm., most: 20}
  hp: {label: Max HP, about: "Hit Protection: what you can dodge or ride out."}
  level: {label: Level, about: It rises with experience., start: 1}
  pips: {label: Pips, about: "Your pockets hold 250. Each further 250, or part of that, fills a slot."}
  banked: {label: Pips in the bank, about: They fill no slot., start: 0, least: 0}
  save_due: {label: Save against critical damage due, start: 0, if: false}
money: pips

trackers:
  hp_now: {label: HP, about: "Damage comes off this first, and then off STR.", full: hp, overflow: str_now}
  str_now:
    label: STR
    about: Each loss calls for a save against critical damage.
    full: str
    bands: {0: dead, 1+: ""}
    harmed: [{set: save_due, to: 1, if: taken > 0}]
  dex_now: {label: DEX, about: Save with it to be quick or nimble., full: dex, bands: {0: cannot move, 1+: ""}}
  wil_now: {label: WIL, about: Save with it to be brave or persuasive., full: wil, bands: {0: senseless, 1+: ""}}
  xp: {label: XP, about: One for each pip in your share of the treasure that gets home., award: true}
  down: {label: Incapacitated, about: You need a friend's care and a short rest., most: 1, style: boxes, if: down > 0}
  wages: {label: Wages a day, about: What your hirelings cost. Lower it when one leaves., if: wages > 0}
  turns: {label: Turns, about: "Ten minutes each. After six, lights burn down a dot.", of: party, most: 6, style: clock}

figures:
  armour:
    label: Armour
    about: It comes off each attack, while it is on your body and has a dot left. A shield also needs a free paw.
    is: "min(1, count(gear.body and gear.armour and gear.usage < 3 and not (gear.shield and in_paws > 1)))"
  in_paws: {label: Paws in use, is: gear.paws.slots, if: false}
  grit: {label: Grit, about: How many conditions you can ignore., is: "levels[level].grit"}
  next_level: {label: Next level at, about: The XP that you need in all., is: "levels[level + 1].xp + 5000 * max(0, level - 4)"}
  burden:
    label: Slots lost
    about: Conditions and purses of pips take these from your ten.
    is: "count(not conditions.ignored) + max(0, pips - 1) / 250"
    if: burden > 0
  room:
    label: Free slots
    about: "Below 0 you are encumbered: no running, and every save has disadvantage."
    is: slots - slots_used
  weak: {label: STR and DEX saves hindered, is: "room < 0 or count(conditions.body and not conditions.ignored) > 0", if: false}
  shaken: {label: WIL saves hindered, is: "room < 0 or count(conditions.mind and not conditions.ignored) > 0", if: false}

lists:
  conditions:
    label: Conditions in slots
    about: Each fills a slot until it is cleared, unless grit holds it.
    from: conditions
    aside: "{option.until}"
    marks: {ignored: {label: Held by grit, type: flag, fixed: true, if: grit > 0}}

gear:
  from: [goods, oddments, spells]
  slots: 10 - burden
  # Light armour is one thing in two places, so its shield moves a slot from the paws to the body.
  places:
    paws: {label: Paws, slots: 2 - gear.body.shield}
    body: {label: Body, slots: 2 + gear.body.shield}
    pack: {label: Pack, slots: "max(0, 6 - burden)"}
  aside: >-
    {'d6/d8' if option.kind == 'medium' else 'd' + option.die if option.die else 'armour 1' if option.armour else ''}
  marks:
    usage: {label: Usage, most: "max(3, option.dots)", style: boxes, if: option.key or option.slots}
    used: {label: Used in this fight, type: flag, if: option.wears_on > 0}

tables:
  levels:
    columns: {xp: integer, hit_dice: integer, grit: integer}
    rows:
      - {on: 1, label: First, hit_dice: 1}
      - {on: 2, label: Second, xp: 1000, hit_dice: 2, grit: 1}
      - {on: 3, label: Third, xp: 3000, hit_dice: 3, grit: 2}
      - {on: 4, label: Fourth, xp: 6000, hit_dice: 4, grit: 2}
      - {on: 5+, label: Fifth and up, xp: 11000, hit_dice: 4, grit: 3}

  conditions:
    about: The SRD only names these. What each does, and what ends it, follows the publisher's sheet of condition cards.
    columns:
      until: {type: text, label: Lasts}
      rest: {type: integer, hidden: true}  # The shortest rest that clears it: 1 short, 2 long, 3 full.
      body: {type: flag, hidden: true}
      mind: {type: flag, hidden: true}
    rows:
      - {label: Exhausted, rest: 2, until: until a long rest, about: It only fills a slot.}
      - {label: Frightened, rest: 1, until: until a short rest, about: Going near what scared you takes a WIL save.}
      - {label: Hungry, until: until a meal, about: It comes of a day without food.}
      - {label: Injured, rest: 3, body: true, until: until a full rest, about: You keep the worse die on STR and DEX saves.}
      - {label: Drained, rest: 3, mind: true, until: until a full rest, about: You keep the worse die on WIL saves.}

  backgrounds:
    title: Background
    about: The first die is HP, and the second is pips.
    dice: d66
    columns: {a: {type: text, label: Item A}, b: {type: text, label: Item B}, hireling: {type: flag, hidden: true}}
    rows:
      - {on: 11, label: Test subject, a: Magic Missile spell, b: Lead coat}
      - {on: 12, label: Kitchen forager, a: Shield and jerkin, b: Cookpots}
      - {on: 13, label: Cage dweller, a: Be Understood spell, b: Bottle of milk}
      - {on: 14, label: Hedge witch, a: Heal spell, b: Incense stick}
      - {on: 15, label: Leatherworker, a: Shield and jerkin, b: Shears}
      - {on: 16, label: Street tough, a: Dagger, b: Flask of coffee}
      - {on: 21, label: Mendicant priest, a: Restore spell, b: Holy symbol}
      - {on: 22, label: Beetleherd, a: Loyal beetle, hireling: true, b: Wooden pole}
      - {on: 23, label: Ale brewer, a: Drunken torchbearer, hireling: true, b: Small barrel of ale}
      - {on: 24, label: Fishermouse, a: Net, b: Needle}
      - {on: 25, label: Blacksmith, a: Fighting hammer, b: Metal file}
      - {on: 26, label: Wireworker, a: Spool of wire, b: Electric lantern}
      - {on: 31, label: Woodcutter, a: Axe, b: Roll of twine}
      - {on: 32, label: Bat cultist, a: Darkness spell, b: Bag of bat teeth}
      - {on: 33, label: Tin miner, a: Pickaxe, b: Lantern}
      - {on: 34, label: Trash collector, a: Trashhook, b: Mirror}
      - {on: 35, label: Wall rover, a: Fishing hook, b: Spool of thread}
      - {on: 36, label: Merchant, a: Pack rat, hireling: true, b: Noblemouse's IOU for 20p}
      - {on: 41, label: Raft crew, a: Fighting hammer, b: Wooden spikes}
      - {on: 42, label: Worm wrangler, a: Wooden pole, b: Soap}
      - {on: 43, label: Sparrow rider, a: Fishing hook, b: Goggles}
      - {on: 44, label: Sewer guide, a: Metal file, b: Spool of thread}
      - {on: 45, label: Prison guard, a: Chain, b: Spear}
      - {on: 46, label: Fungus farmer, a: Dried mushroom, b: Spore mask}
      - {on: 51, label: Dam builder, a: Shovel, b: Wooden spikes}
      - {on: 52, label: Cartographer, a: Quill and ink, b: Compass}
      - {on: 53, label: Trap thief, a: Block of cheese, b: Glue}
      - {on: 54, label: Vagabond, a: Tent, b: Dubious treasure map}
      - {on: 55, label: Grain farmer, a: Spear, b: Whistle}
      - {on: 56, label: Message runner, a: Bedroll, b: Sealed documents}
      - {on: 61, label: Troubadour, a: Musical instrument, b: Disguise kit}
      - {on: 62, label: Gambler, a: Loaded dice, b: Mirror}
      - {on: 63, label: Sap tapper, a: Bucket, b: Wooden spikes}
      - {on: 64, label: Bee keeper, a: Jar of honey, b: Net}
      - {on: 65, label: Librarian, a: Scrap of an obscure book, b: Quill and ink}
      - {on: 66, label: Pauper noblemouse, a: Felt hat, b: Perfume}

  goods:
    title: Gear and prices
    columns:
      price: integer
      kind: {type: text, hidden: true}
      die: {type: integer, hidden: true}
      slots: integer
      armour: integer
      shield: {type: flag, hidden: true}
      needs: text
      dots: {type: integer, hidden: true}
      wears_on: {type: integer, hidden: true}
      place: {type: text, hidden: true}
    rows:
      - {label: Dagger, price: 10, kind: light, die: 6, wears_on: 4, place: paws, about: "d6. With two, keep the better die."}
      - {label: Sword, price: 20, kind: medium, die: 6, wears_on: 4, place: paws, about: "d6, or d8 if your other paw is free."}
      - {label: Hooklance, price: 40, kind: heavy, die: 10, slots: 2, wears_on: 4, place: paws, about: "d10, in both paws."}
      - {label: Sling, price: 10, die: 6, needs: Stones, wears_on: 4, place: paws, about: "d6 at range, in one paw."}
      - {label: Bow, price: 40, die: 8, slots: 2, needs: Arrows, wears_on: 4, place: paws, about: "d8 at range, in both paws."}
      - {label: Improvised weapon, price: 1, die: 6, wears_on: 1, place: paws, about: d6. Every fight costs it a dot.}
      - {label: Needle, price: 10, kind: light, die: 6, wears_on: 4, about: "As a dagger: d6."}
      - {label: Axe, price: 20, kind: medium, die: 6, wears_on: 4, about: "As a sword: d6, or d8 in both paws."}
      - {label: Spear, price: 40, kind: heavy, die: 10, slots: 2, wears_on: 4, about: "d10, in both paws."}
      - {label: Hand crossbow, price: 10, die: 6, needs: Arrows, wears_on: 4, about: "d6 at range, in one paw."}
      - {label: Crossbow, price: 40, die: 8, slots: 2, needs: Arrows, wears_on: 4, about: "d8 at range, in both paws."}
      - {label: Silvered dagger, price: 100, kind: light, die: 6, wears_on: 1, about: "d6. It hurts ghosts, and wears fast."}
      - {label: Silvered sword, price: 200, kind: medium, die: 6, wears_on: 1,
         about: "d6 or d8. It hurts ghosts, and wears fast."}
      - {label: Silvered spear, price: 400, kind: heavy, die: 10, slots: 2, wears_on: 1,
         about: "d10. It hurts ghosts, and wears fast."}
      - {label: Arrows, price: 5, wears_on: 4, place: body, about: A quiver for a bow or a crossbow.}
      - {label: Stones, price: 1, wears_on: 4, place: body, about: A pouch for a sling.}
      - {label: Light armour, price: 150, slots: 2, armour: 1, shield: true, wears_on: 4, place: body, about: It needs a paw.}
      - {label: Heavy armour, price: 500, slots: 2, armour: 1, wears_on: 4, place: body, about: It leaves both paws free.}
      - {label: Rations, price: 5, kind: food, about: Three meals.}
      - {label: Torches, price: 10, kind: lamp, about: Six Turns of light for each dot.}
      - {label: Lantern, price: 50, kind: lamp, needs: Oil, about: Six Turns of light for each dot.}
      - {label: Oil, price: 10, about: It refills a lantern.}
      - {label: Electric lantern, price: 200, kind: lamp, needs: Batteries, dots: 6, about: Six Turns of light for each dot.}
      - {label: Batteries, price: 50, about: They refill an electric lantern.}
      - {label: Bedroll, price: 10, about: For sleeping rough.}
      - {label: Bellows, price: 10, about: They feed a fire or push smoke.}
      - {label: Blank book, price: 300, about: For maps and notes.}
      - {label: Book, price: 600, about: One with words in it.}
      - {label: Bottle, price: 1, about: It keeps a liquid in.}
      - {label: Bucket, price: 5, about: For bailing or hauling.}
      - {label: Caltrops, price: 10, about: A bagful to slow a chase.}
      - {label: Chalk, price: 1, about: It marks the way back.}
      - {label: Chisel, price: 5, about: It bites wood and mortar.}
      - {label: Cookpots, price: 10, about: For hot meals or loud noises.}
      - {label: Crowbar, price: 10, about: It levers things open.}
      - {label: Drill, price: 10, about: It makes a peephole.}
      - {label: Glue, price: 5, about: It sticks things fast.}
      - {label: Grease, price: 5, about: It makes things slide.}
      - {label: Hammer, price: 10, about: A tool for driving spikes.}
      - {label: Horn, price: 10, about: It is heard far off.}
      - {label: Hourglass, price: 300, about: It tells the time in the dark.}
      - {label: Lockpicks, price: 100, about: For when you have no key.}
      - {label: Metal file, price: 5, about: It wears through bars.}
      - {label: Mirror, price: 200, about: It sees round corners.}
      - {label: Musical instrument, price: 200, about: Of any kind.}
      - {label: Net, price: 10, about: For catching or carrying.}
      - {label: Small padlock and key, price: 20, about: It shuts a mouse's door.}
      - {label: Perfume, price: 50, about: It hides the smell of mouse.}
      - {label: Pick, price: 10, about: It breaks hard ground.}
      - {label: Loaded dice, price: 5, about: They fall your way.}
      - {label: Shovel, price: 10, about: It shifts soft ground.}
      - {label: Tent, price: 80, about: It keeps the weather off.}
      - {label: Waterskin, price: 5, about: A drink for the road.}
      - {label: Whistle, price: 5, about: For signals.}
      - {label: Wooden pole, price: 1, about: Six inches of reach.}
      - {label: Wooden spikes, price: 1, about: They wedge doors and hold lines.}
      - {label: Fishing hook, price: 20, about: Human made. It serves as a grapnel.}
      - {label: Incense stick, price: 20, about: Human made. It smoulders for a long time.}
      - {label: Lens, price: 200, about: Human made. It enlarges and it burns.}
      - {label: Necklace chain, price: 40, about: Human made. Nothing gnaws through it.}
      - {label: Sewing needle, price: 20, about: Human made. It stitches a sail.}
      - {label: Matches, price: 80, about: Human made. A packet of quick fire.}
      - {label: Large padlock and key, price: 100, about: Human made. It shuts a gate.}
      - {label: Roll of twine, price: 40, about: Human made. A stout rope.}
      - {label: Soap, price: 10, about: Human made. A slippery lump.}
      - {label: Spool of thread, price: 20, about: Human made. A long thin line.}
      - {label: Mouse trap, price: 100, about: Human made. Mind your tail.}
      - {label: Poison, price: 100, about: Human made. Wash your paws.}
      - {label: Poor clothes, price: 10, about: They get you overlooked.}
      - {label: Standard clothes, price: 50, about: They pass in any street.}
      - {label: Noble clothes, price: 1000, about: They pass at court.}
      - {label: Winter cloak, price: 150, about: Against the cold.}
      - {label: Waterproof cloak, price: 100, about: Against the wet.}

  oddments:
    about: Things that no shop sells. A price here is only for repairs.
    columns:
      price: integer
      kind: {type: text, hidden: true}
      die: {type: integer, hidden: true}
      slots: integer
      armour: integer
      shield: {type: flag, hidden: true}
      wears_on: {type: integer, hidden: true}
      place: {type: text, hidden: true}
    rows:
      - {label: Lead coat, price: 500, slots: 2, armour: 1, wears_on: 4, place: body, about: Heavy armour.}
      - {label: Shield and jerkin, price: 150, slots: 2, armour: 1, shield: true, wears_on: 4, place: body, about: Light armour.}
      - {label: Fighting hammer, price: 20, kind: medium, die: 6, wears_on: 4, about: "d6, or d8 in both paws."}
      - {label: Pickaxe, price: 20, kind: medium, die: 6, wears_on: 4, about: "d6, or d8 in both paws."}
      - {label: Trashhook, price: 40, kind: heavy, die: 10, slots: 2, wears_on: 4, about: "d10, in both paws."}
      - {label: Light magic sword, kind: light, die: 6, wears_on: 6, about: d6. Pips alone will not mend it.}
      - {label: Magic sword, kind: medium, die: 6, wears_on: 6, about: d6 or d8. Pips alone will not mend it.}
      - {label: Heavy magic sword, kind: heavy, die: 10, slots: 2, wears_on: 6, about: d10. Pips alone will not mend it.}
      - {label: Dried mushroom, kind: food, about: Three meals.}

  spells:
    title: Spell
    about: Power is the number of dice that you cast with, and sum is what they show.
    dice: 2d8
    columns: {spell: {type: flag, hidden: true}, harms: {type: flag, hidden: true}}
    rows:
      - on: 2
        label: Fireball spell
        spell: true
        harms: true
        about: 'Sum + power damage to all within 6" of a spot up to 24" off. Recharge: three days and nights in a blaze.'
      - on: 3
        label: Heal spell
        spell: true
        about: "One creature gets back sum STR, and is no longer Injured. Recharge: your own blood, at a cost of d6 STR."
      - on: 4
        label: Magic Missile spell
        spell: true
        harms: true
        about: "Sum + power damage to one that you see. Recharge: let it fall 30 feet, and reach it before a Turn is out."
      - on: 5
        label: Fear spell
        spell: true
        about: "One creature for each power is Frightened. Recharge: have it on you when an enemy makes you Frightened."
      - on: 6
        label: Darkness spell
        spell: true
        about: 'No light within a ball sum x 2" wide. Turns: power. Recharge: three days bare in the dark.'
      - on: 7
        label: Restore spell
        spell: true
        about: "Power + 1 creatures shed Exhausted or Frightened. Recharge: three days under a quiet field or riverbank."
      - on: 8
        label: Be Understood spell
        spell: true
        about: "Beasts of other kinds follow your talk. Beasts and Turns: power. Recharge: make a gift of it to one."
      - on: 9
        label: Ghost Beetle spell
        spell: true
        about: "A phantom porter with 6 slots. Turns: power x 6. Recharge: three nights in the earth among dead beetles."
      - on: 10
        label: Light spell
        spell: true
        about: "A torch's glow (Turns: sum), or a stun (targets: power, WIL save). Recharge: three days' dawns and dusks."
      - on: 11
        label: Invisible Ring spell
        spell: true
        about: 'An unseen, fixed hoop of power x 6". Turns: power. Recharge: put it through an iron hoop as big, which is lost.'
      - on: 12
        label: Knock spell
        spell: true
        about: "It forces a door or a lid, with a STR of 10 + power x 4. Recharge: three days in three nested, locked boxes."
      - on: 13
        label: Grease spell
        spell: true
        about: 'A slick of power x 6" that can burn. A DEX save keeps your feet. Recharge: smear it with fat, and let that rot.'
      - on: 14
        label: Grow spell
        spell: true
        about: "For a Turn, a creature's size is multiplied by power + 1. Recharge: three days at the top of a tall tree."
      - on: 15
        label: Invisibility spell
        spell: true
        about: "Nobody can see one creature. Turns: power, less 1 for each move. Recharge: hold it all day with your eyes shut."
      - on: 16
        label: Catnip spell
        spell: true
        about: "No cat can leave a chosen thing alone. Turns: power. Recharge: bring a cat the present that it longs for."

  hirelings:
    title: Hireling
    columns: {wage: {type: integer, label: Pips a day}, number: {type: text, label: Looking for work}}
    rows:
      - {label: Torchbearer, wage: 1, number: d6, about: Frees your paw from the light.}
      - {label: Labourer, wage: 2, number: d6, about: Lifts and carries.}
      - {label: Tunnel digger, wage: 5, number: d4, about: Makes a way where there was none.}
      - {label: Armourer or blacksmith, wage: 8, number: d2, about: Works metal.}
      - {label: Local guide, wage: 10, number: d4, about: Knows the paths.}
      - {label: Mouse-at-arms, wage: 10, number: d6, about: Stands beside you in a fight.}
      - {label: Scholar, wage: 20, number: d2, about: Reads what you cannot.}
      - {label: Knight, wage: 25, number: d3, about: Stands in front of you in a fight.}
      - {label: Interpreter, wage: 30, number: d2, about: Talks to other beasts.}

  services:
    title: Service
    columns: {cost: {type: integer, label: Pips}, meal: {type: flag, hidden: true}}
    rows:
      - {label: Meal, cost: 2, meal: true, about: Plain and filling.}
      - {label: Grand meal, cost: 50, meal: true, about: A feast.}
      - {label: Bunkhouse bed, cost: 1, about: For each night.}
      - {label: Private room, cost: 5, about: For each night.}
      - {label: Hot bath, cost: 2, about: Clean fur.}
      - {label: Night on the town, cost: 100, about: You will be remembered.}
      - {label: Rabbit wagon, cost: 5, about: For each mouse and hex.}
      - {label: River raft, cost: 10, about: For each mouse and hex.}
      - {label: Pigeon flight, cost: 200, about: For each mouse and hex.}

  signs:
    title: Birthsign
    about: A stand-in for the book's birthsigns.
    origin: stand-in
    dice: d6
    rows:
      - {label: Thimble, about: "Careful, and slow to start."}
      - {label: Ember, about: "Warm, and quick to flare."}
      - {label: Burr, about: "Loyal, and hard to shake off."}
      - {label: Puddle, about: "Thoughtful, and easily stirred."}
      - {label: Key, about: "Clever, and bad at leaving things shut."}
      - {label: Feather, about: "Cheerful, and blown about."}
  coats:
    title: Coat
    about: A stand-in for the book's colours and patterns.
    origin: stand-in
    dice: d8
    rows: [Hazel, Soot with white socks, Oatmeal, Russet with a dark stripe, Ash, Honey with a pale bib, Piebald, Frosted slate]
  details:
    title: Detail
    about: A stand-in for the book's physical details.
    origin: stand-in
    dice: d12
    rows: [Singed whiskers, A chipped tooth, Inky paws, One ear that flops, A button for a buckle, A knot in the tail,
           A voice like a hinge, Seed-pearl earrings, A floury nose, A sock for a coat, Wire spectacles, Very large feet]
  names:
    about: A stand-in.
    origin: stand-in
    rows: [Tansy Underlatch, Pipkin Rafter, Sorrel Crumb, Odo Wainscot, Vetch Tallow, Marl Haycock, Dilly Thatch, Cob Skirting,
           Teasel Drain, Nib Candlewick, Comfrey Stile, Tuppence Loft, Medlar Quick, Orris Pantry, Bryony Culvert, Wick Barley]

  # Nothing above uses these three, so the GM is offered them.
  encounters:
    title: Encounter check
    about: Every third Turn, or morning and evening in the wild.
    dice: d6
    rows: [{on: 1, label: An encounter}, {on: 2, label: An omen of one}, {on: 3-6, label: Nothing}]
  reactions:
    title: Reaction
    dice: 2d6
    rows:
      - {on: 2, label: Hostile}
      - {on: 3-5, label: Unfriendly}
      - {on: 6-8, label: Unsure}
      - {on: 9-11, label: Talkative}
      - {on: 12, label: Helpful}
  weather:
    title: Weather
    about: Each Watch of travel in poor weather calls for a STR save against being Exhausted.
    dice: 2d6
    rows:
      - {on: 2, label: Poor in any season}
      - {on: 3-5, label: "Poor, unless it is spring"}
      - {on: 6-8, label: "Fair, unless it is winter"}
      - {on: 9-12, label: Fair}

  foes:
    columns:
      hp: {type: integer, label: HP}
      str: {type: integer, label: STR}
      dex: {type: integer, label: DEX}
      wil: {type: integer, label: WIL}
      armour: integer
      attack: text
      special: text
    rows:
      - {label: Rat, hp: 3, str: 12, dex: 8, wil: 8, attack: "Cleaver, d6"}
      - {label: Mouse, hp: 3, str: 9, dex: 9, wil: 9, attack: "Sword, d6; bow, d6"}
      - {label: Spider, hp: 6, str: 8, dex: 15, wil: 10, armour: 1, attack: "Poison bite, d6",
         special: "Past HP, it harms DEX. A critical hauls its prey off in silk."}
      - {label: Centipede, hp: 8, str: 10, dex: 12, wil: 8, armour: 1, attack: "Venomous bite, d6",
         special: "Past HP, it harms DEX. A critical costs d12 STR."}
      - {label: Frog, hp: 6, str: 12, dex: 15, wil: 8, armour: 1, attack: "Spear, d10; tongue, d6",
         special: Only surprise beats it to the first turn. Double speed. After a critical it hops clear.}
      - {label: Faerie, hp: 6, str: 10, dex: 15, wil: 15, attack: "Silver rapier, d8", special: It has a spell.}
      - {label: Ghost, hp: 9, str: 5, dex: 10, wil: 10, attack: "Chilling touch, d8",
         special: "Past HP, it harms WIL. A critical possesses. Hurting it takes silver or magic. It has a ghostly power."}
      - {label: Snake, hp: 12, str: 12, dex: 10, wil: 10, armour: 2, attack: "Bite, d8",
         special: "A critical swallows its prey, who loses d4 STR each Round inside."}
      - {label: Crow, hp: 12, str: 12, dex: 15, wil: 15, armour: 1, attack: "Peck, d8",
         special: Triple speed on the wing. It has two songs.}
      - {label: Owl, hp: 15, str: 15, dex: 15, wil: 15, armour: 1, attack: "Bite, d10",
         special: Triple speed on the wing. It has two spells.}
      - {label: Cat, hp: 15, str: 15, dex: 15, wil: 10, armour: 1, attack: "Swipe, d6; bite, d8",
         special: "Warband scale: it does d12 to a lone mouse, whose blows it ignores."}

  starting_points:
    about: A stand-in. The game has no classes, so each only suggests a swap and a weapon.
    origin: stand-in
    rows:
      - {label: Hedge knight, about: "Strong, with a sword for one paw or two.", best: [str], likes: [Sword]}
      - {label: Cat-sticker, about: "Strong, with the biggest weapon there is.", best: [str], likes: [Hooklance]}
      - {label: Larder thief, about: "Nimble, with a dagger and a paw to spare.", best: [dex], likes: [Dagger]}
      - {label: Rafter scout, about: "Nimble, and shoots from a safe height.", best: [dex], likes: [Bow]}
      - {label: Rune seeker, about: "Strong of will, for spells and talk, with a sling.", best: [wil], likes: [Sling]}

steps:
  - title: Attributes
    about: Each is the best two of three dice. HP and pips then decide your background.
    do:
      - roll: {str: 3d6kh2, dex: 3d6kh2, wil: 3d6kh2, hp: d6, pips: d6}
      - {swap: swapped, among: [str, dex, wil]}
  - title: Background and gear
    do:
      - {find: background, label: Background, from: backgrounds, where: "option == backgrounds[10 * hp + pips]"}
      - {say: "It gives you: {background.a}; {background.b}."}
      - if: background.hireling
        do: [{companion: "{background.a}", stats: {hp: d6, str: 2d6, dex: 2d6, wil: 2d6}}]
        else: [{give: "{background.a}"}]
      - {give: ["{background.b}", Torches, Rations]}
      - if: max(str, dex, wil) <= 9
        do:
          - {draw: second, label: Extra gear for low attributes, from: backgrounds, seen_by: nobody}
          - {say: "Item A: {second.a}. Item B: {second.b}."}
          - {pick: extra, label: Take, options: [Item A, Item B], default: Item A, seen_by: nobody, if: "max(str, dex, wil) > 7"}
          - {give: "{second.b}", if: "extra != 'Item A'"}
          - {give: "{second.a}", if: "extra != 'Item B' and not second.hireling"}
          - companion: "{second.a}"
            stats: {hp: d6, str: 2d6, dex: 2d6, wil: 2d6}
            if: extra != 'Item B' and second.hireling
      - {pick: weapon, label: Your weapon, from: goods, only: "option.place == 'paws'", into: gear, seen_by: nobody}
      - {give: "{weapon.needs}", if: weapon.needs}
  - title: Details
    do:
      - {draw: birthsign, label: Birthsign, from: signs, or: [pick, write]}
      - {draw: coat, label: Coat, from: coats, or: [pick, write]}
      - {draw: detail, label: Detail, from: details, or: [pick, write]}

rolls:
  str_save:
    label: STR save
    about: Roll your STR or under. Disadvantage from your load or a condition is counted for you.
    line: str_now
    dice: d20
    under: value
    advantage: true
    edge: -weak
  dex_save:
    label: DEX save
    about: Roll your DEX or under. Disadvantage from your load or a condition is counted for you.
    line: dex_now
    like: str_save
  wil_save:
    label: WIL save
    about: Roll your WIL or under. Disadvantage from your load or a condition is counted for you.
    line: wil_now
    like: str_save
    edge: -shaken
  attack:
    label: Attack
    about: It always hits.
    each: gear
    if: option.die > 0 and option.usage < 3
    dice: >-
      {'2d6kh1' if option.kind == 'light' and option.paws and count(gear.paws and gear.kind == 'light' and gear.usage < 3) > 1
      else 'd8' if option.kind == 'medium' and in_paws + gear.body.shield == option.paws else 'd' + option.die}
    damage: true
    do:
      - {set: option.used, to: true}
      - {say: Getting it out of your pack takes an action, if: option.pack}
      - {say: You have nothing left to shoot, if: option.needs and count(gear.label == option.needs and gear.usage < 3) == 0}
      - if: option.kind == 'light' and option.paws
        do: [{repeat: blade, each: gear, only: "option.paws and option.kind == 'light'", do: [{set: blade.used, to: true}]}]
  impaired:
    label: Impaired attack
    about: Whatever the weapon, when you are held or they have cover.
    dice: d4
    damage: true
    do: [{set: gear.paws.used, to: true}]
  enhanced: {label: Enhanced attack, about: "Whatever the weapon, when they are at your mercy.", like: impaired, dice: d12}
  cast:
    label: Cast
    about: Hold it in a paw. Each die of 4 or more costs a dot, and each 6 is a miscast.
    each: gear
    if: option.spell and not option.harms and option.usage < 3
    ask: [{number: power, label: Power, about: How many dice., least: 1, most: 3 - option.usage, default: 1}]
    dice: {runes: "{power}d6"}
    say: "'Power ' + power + ', sum ' + natural"
    damage: false
    do:
      - {add: option.usage, amount: count(runes >= 4)}
      - if: count(runes == 6) > 0
        do:
          - roll: {backlash: "{count(runes == 6)}d6", nerve: "{'2d20kh1' if shaken else 'd20'}"}
          - {add: wil_now, amount: -backlash, why: Miscast}
          - {say: "A miscast. WIL save: {nerve} against {wil_now}"}
          - {give: Drained, into: conditions, if: nerve > wil_now}
  blast:
    label: Cast
    about: Hold it in a paw. Each die of 4 or more costs a dot, and each 6 is a miscast.
    each: gear
    if: option.harms and option.usage < 3
    like: cast
    plus: power
    damage: true
  luck:
    label: Luck
    about: For what no attribute decides.
    ask: [{number: chance, label: Chances in 6, least: 1, most: 5, default: 3}]
    dice: d6
    under: chance

actions:
  critical:
    label: Save against critical damage
    about: You have lost STR. Fail, and you are Injured and out of the fight.
    if: save_due and 0 < str_now < str
    urgent: true
    do:
      - roll: {check: "{'2d20kh1' if weak else 'd20'}"}
      - {say: "{check} against {str_now}"}
      - {set: save_due, to: 0}
      - if: check > str_now
        do:
          - {give: Injured, into: conditions}
          - {set: down, to: 1}
          - {say: "You need a friend's care within 6 Turns, or you die"}
        else: [{say: You fight on}]
  hurt:
    label: Take damage
    about: It takes off your armour, and what HP cannot hold goes to an attribute.
    do:
      - {number: damage, label: Damage, least: 1, default: 1}
      - {pick: harmed, label: Past HP it harms, among: [str_now, dex_now, wil_now], default: STR}
      - {flag: armoured, label: "Armour counts?", default: true, if: armour > 0}
      - {set: through, to: "max(0, damage - armoured * armour - hp_now)"}
      - {add: hp_now, amount: "-min(hp_now, damage - armoured * armour)"}
      - {add: harmed.value, amount: -through}
      - {set: save_due, to: 1, if: "through and harmed == 'STR'"}
      - {say: "Now make a {harmed} save against the attacker's critical damage", if: "through and harmed != 'STR'"}
    then: {dex_save: "through and harmed == 'DEX'", wil_save: "through and harmed == 'WIL'"}
  after_fight:
    label: After a fight
    about: It rolls for wear on the weapons and ammunition that you used, and the armour that you wore.
    do:
      # One quiver or pouch is used: that on your body, or else one from your pack.
      - {find: shot, among: gear, where: option in gear.used.needs and option.usage < 3 and option.body}
      - {find: shot, among: gear, where: option in gear.used.needs and option.usage < 3, if: not shot}
      - {if: shot and not shot.used, do: [{roll: {ammunition: d6}}, {add: shot.usage, amount: 1, if: ammunition >= 4}]}
      - repeat: kit
        each: gear
        only: option.usage < 3 and (option.used or option.body and option.armour)
        do: [{roll: {wear: d6}}, {add: kit.usage, amount: 1, if: wear >= kit.wears_on}]
      - {reset: gear.used}
  short_rest:
    label: Short rest
    about: One Turn, for d6+1 HP. If a friend has seen to you, you are back on your feet.
    do:
      - roll: {hp_now: d6+1}
      - {clear: conditions, only: option.rest == 1}
      - {set: down, to: 0}
      - {set: save_due, to: 0}
  long_rest:
    label: Long rest
    about: A Watch, with a meal. It fills your HP or, if that was full, gives d6 back to an attribute.
    do:
      - {pick: food, label: You eat, options: [Your rations, Other food], default: Your rations}
      - pick: mended
        label: Restore
        among: [str_now, dex_now, wil_now]
        only: option.value < (str if option == 'STR' else dex if option == 'DEX' else wil)
        if: hp_now == hp and str_now + dex_now + wil_now < str + dex + wil
      - if: food == 'Your rations'
        do:
          # An opened pack is eaten first.
          - {find: meal, among: gear, where: "option.kind == 'food' and 0 < option.usage < 3"}
          - {find: meal, among: gear, where: "option.kind == 'food' and option.usage == 0", if: not meal}
          - {refuse: You have no rations., if: not meal}
          - {add: meal.usage, amount: 1}
          - {clear: meal, if: meal.usage == 3}
      - {roll: {mended.value: d6}, if: mended}
      - {reset: hp_now}
      - {clear: conditions, only: "option == 'Hungry' or 0 < option.rest < 3"}
      - {set: down, to: 0}
      - {set: save_due, to: 0}
  full_rest:
    label: Full rest
    about: A week somewhere safe. It restores everything, and clears the five usual conditions.
    do:
      - {number: bill, label: Pips for bed and board, most: 999, default: board}
      - {add: pips, amount: -bill}
      - {reset: [hp_now, str_now, dex_now, wil_now]}
      - {clear: conditions, only: "option == 'Hungry' or option.rest > 0"}
      - {set: down, to: 0}
      - {set: save_due, to: 0}
  healed:
    label: Be healed by a spell
    about: Heal gives back STR, and clears Injured.
    if: str_now < str or 'Injured' in conditions
    do:
      - {number: healing, label: The spell's sum, least: 1, most: 18}
      - {add: str_now, amount: healing}
      - {find: injury, among: conditions, where: "option == 'Injured'"}
      - {clear: injury}
  ignore:
    label: Ignore it with grit
    about: It frees its slot and has no effect, but ties up a point of grit until it is cleared.
    each: conditions
    if: not option.ignored and count(conditions.ignored) < grit
    do: [{set: option.ignored, to: true}]
  eat:
    label: Eat
    about: It costs a dot, and clears Hungry.
    each: gear
    if: option.kind == 'food' and option.usage < 3
    do:
      - {add: option.usage, amount: 1}
      - {clear: option, if: option.usage == 3}
      - {clear: conditions, only: "option == 'Hungry'"}
  forage:
    label: Forage
    about: A Watch in the wild finds d3 meals.
    do:
      - roll: {meals: d3}
      - {give: Rations}
      - {find: found, among: gear, where: "option == 'Rations' and option.usage == 0"}
      - {add: found.usage, amount: 3 - meals}
  burn:
    label: Burn for six Turns
    each: gear
    if: option.kind == 'lamp' and option.usage < max(3, option.dots)
    do: [{add: option.usage, amount: 1}, {clear: option, if: option.usage == 3 and not option.needs}]
  burn_held:
    label: Burn held lights
    about: Six Turns have passed, so each marks a dot.
    everyone: true
    do:
      - repeat: light
        each: gear
        only: option.paws and option.kind == 'lamp' and option.usage < max(3, option.dots)
        do: [{add: light.usage, amount: 1}, {clear: light, if: light.usage == 3 and not light.needs}]
  go_hungry: {label: Go hungry, about: After a day without food., everyone: true, do: [{give: Hungry, into: conditions}]}
  go_sleepless: {label: Go sleepless, about: After a day without rest., everyone: true, do: [{give: Exhausted, into: conditions}]}
  refill:
    label: Refill
    about: It uses up your oil or batteries.
    each: gear
    if: option.kind == 'lamp' and option.needs and option.usage > 0
    do: [{take: "{option.needs}"}, {reset: option.usage}]
  repair:
    label: Repair
    about: Each dot costs a tenth of the price.
    each: gear
    if: (option.die or option.armour) and option.price and option.usage
    do:
      - {number: mend, label: Dots to clear, least: 1, most: option.usage, default: option.usage}
      - {add: pips, amount: -((option.price * mend + 9) / 10)}
      - {add: option.usage, amount: -mend}
  recharge:
    label: Recharge
    about: Once you have done what the spell asks, all its dots are cleared.
    each: gear
    if: option.spell and option.usage > 0
    do:
      - {reset: option.usage}
      - {if: "option == 'Heal spell'", do: [{roll: {blood: d6}}, {add: str_now, amount: -blood}, {set: save_due, to: 1}]}
  sell_spell:
    label: Sell it in a settlement
    about: It fetches d6 x 100 pips, or half of that if it is depleted.
    each: gear
    if: option.spell
    do: [{roll: {bid: d6}}, {add: pips, amount: "bid * (50 if option.usage == 3 else 100)"}, {clear: option}]
  find_spell: {label: Find a random spell, about: When the treasure has one., do: [{draw: tablet, from: spells, into: gear}]}
  buy: {label: Go shopping, do: [{shop: bought, from: goods}]}
  pay:
    label: Pay for food, lodging or a ride
    do:
      - {pick: service, from: services}
      - {number: lots, label: How many, least: 1, default: 1}
      - {add: pips, amount: -service.cost * lots}
      - {clear: conditions, only: "option == 'Hungry'", if: service.meal}
  deposit:
    label: Bank pips
    about: In a settlement.
    if: pips > 0
    do:
      - {number: paid_in, label: Pips, least: 1, most: pips, default: pips}
      - {add: pips, amount: -paid_in}
      - {add: banked, amount: paid_in}
  withdraw:
    label: Draw pips from the bank
    about: The bank keeps one in a hundred.
    if: banked > 0
    do:
      - {number: drawn, label: Pips, least: 1, most: banked, default: banked}
      - {add: banked, amount: -drawn}
      - {add: pips, amount: drawn - (drawn + 99) / 100}
  donate:
    label: Spend pips on the community
    about: Every 10 earn you 1 XP.
    if: pips >= 10
    do:
      - {number: gift, label: Pips, least: 10, most: pips, default: 10}
      - {add: pips, amount: -gift}
      - {add: xp, amount: gift / 10}
  recruit:
    label: Ask around for hirelings
    about: It takes a day in a settlement, and tells you how many would come.
    do:
      - {pick: sought, from: hirelings}
      - {pick: means, label: With, options: [A WIL save, 20 pips], default: A WIL save}
      - if: means == '20 pips'
        do: [{add: pips, amount: -20}]
        else: [{roll: {check: "{'2d20kh1' if shaken else 'd20'}"}}, {say: "{check} against {wil_now}"}]
      - if: check <= wil_now
        do: [{roll: {willing: "{sought.number}"}}, {say: "{willing} would come"}]
        else: [{say: Nobody would come}]
  hire:
    label: Hire a mouse
    about: They join you as a companion, with room for six things. Their morale is a WIL save.
    do:
      - {pick: hired, from: hirelings}
      - {text: called, label: Their name}
      - {add: wages, amount: hired.wage}
      - {companion: "{called + ', ' if called else ''}{hired}", stats: {hp: d6, str: 2d6, dex: 2d6, wil: 2d6}}
  pay_wages:
    label: Pay wages
    about: A hireling who goes unpaid must make a WIL save, or run off.
    if: wages > 0
    do: [{number: days, label: Days, least: 1, default: 1}, {add: pips, amount: -wages * days}]
  warband:
    label: Raise a warband
    about: It takes a week in a town. Twenty fighters and their followers then cost 1,000 pips a week.
    do:
      - {pick: means, label: With, options: [A WIL save, 1000 pips], default: A WIL save}
      - if: means == '1000 pips'
        do: [{add: pips, amount: -1000}]
        else: [{roll: {check: "{'2d20kh1' if shaken else 'd20'}"}}, {say: "{check} against {wil_now}"}]
      - companion: Warband
        stats: {hp: d6, str: 10, dex: 10, wil: 10, attack: "Clubs and axes, d6", special: Warband scale.}
        if: check <= wil_now
      - {say: Too few would come, if: check > wil_now}
  advance:
    label: Go up a level
    about: Each attribute rises if a d20 beats it. HP becomes your Hit Dice's total, or rises by 1 if that is no better.
    if: xp >= next_level
    advancement: true
    do:
      - {add: level, amount: 1}
      - roll: {for_str: d20, for_dex: d20, for_wil: d20, hit_dice: "{levels[level].hit_dice}d6"}
      - {add: str, amount: 1, if: for_str > str}
      - {add: dex, amount: 1, if: for_dex > dex}
      - {add: wil, amount: 1, if: for_wil > wil}
      - {set: hp, to: "max(hit_dice, hp + 1)"}
  next_turn:
    label: Pass a Turn
    of: party
    do:
      - {set: turns, to: turns % 6 + 1}
      - {say: The GM checks for an encounter, if: turns % 3 == 0}
      - {say: Each burning light marks a dot, if: turns == 6}

fight:
  # A DEX save, written so that a pass is above 0 and a failure below. Foes have no level, and stay at 0.
  initiative: "{('(2d20kl1+' if weak else '(d20+') + dex_now + ')x2-41' if level else '0'}"
  health: [hp, str]
  harm: hp_now
  armour: armour
  blow: d6  # An improvised weapon.

copy_in:
  do: [{set: xp, to: "levels[level].xp + 5000 * max(0, level - 5)"}]

sheet:
  - {title: Attributes, style: shields, lines: [str, dex, wil, hp]}
  - {title: As you stand, style: tiles, lines: [str_now, dex_now, wil_now, hp_now]}
  - {title: Level and load, style: tiles, lines: [level, grit, armour, room]}
  - {title: The mouse, lines: [background, birthsign, coat, detail, down]}
  - {title: "Pips, XP and slots", lines: [pips, banked, wages, xp, next_level, slots_used, burden]}
  - {title: Conditions, style: items, lines: [conditions]}

paper:
  front:
    - across: [Attributes, Level and load]
    - left:
        - The mouse
        - title: Damage
          tracked: [hp_now, str_now, dex_now, wil_now]
          note: "HP goes first, then STR. After losing STR, save with it or fall Injured. A save is d20, at or under."
        - {section: "Pips, XP and slots", tracked: [pips, xp]}
        - {title: Spells, spare: 3, note: "Roll a d6 for each power. Each 4-6 marks a dot, and each 6 is a miscast."}
      right:
        - section: Gear
          title: Paws, body and pack
          spare: 5
          boxes: 3
          note: "Slots: 2 in paws, 2 on the body, 6 in the pack. After a fight, roll d6 for each thing used: 4-6 marks a dot."
        - {section: Conditions, spare: 3, note: "Each fills a slot, unless a point of grit holds it."}
        - {section: Companions, title: Hirelings, spare: 3}

card: [background, level, armour, conditions]

play:
  scores: [str_now, dex_now, wil_now, room]
  rolls: [str_save, dex_save, wil_save, impaired, enhanced, luck]
  actions: [hurt, after_fight, short_rest, long_rest, advance]
  trackers: [hp_now, str_now, dex_now, wil_now, xp]
  armour: armour

examples:
  - title: A woodcutter with a sword, and one swap
    dice: {str: 1 4 5, dex: 6 6 2, wil: 3 3 3, hp: 3, pips: 1}
    answers: {swapped: [str, dex], weapon: Sword}
    expect: {str: 12, dex: 9, wil: 6, background: Woodcutter, "'Axe' in gear": true, slots_used: 5, slots: 10, grit: 0}
    play:
      - {roll: str_save, dice: 12, says: Success}
      - {roll: dex_save, dice: 10, says: Failure}
      - {roll: wil_save, answers: {edge: Advantage}, dice: 15 6, says: Success}
      - {roll: wil_save, answers: {edge: Disadvantage}, dice: 15 6, says: Failure}
      - {roll: attack, on: Sword, dice: 8, says: "8"}
      - {action: after_fight, dice: 4, expect: {gear.usage: 1, count(gear.used): 0}}
      - {roll: enhanced, dice: 12}
      - {action: after_fight, dice: 3, expect: {gear.usage: 1}}
      - {action: repair, on: Sword, refused: too little}
      - {given: {pips: 5}, action: repair, on: Sword, expect: {pips: 3, gear.usage: 0}}
  - title: A best attribute of 9 earns one more item
    dice: {str: 4 5 1, hp: 5, pips: 1, second: 6 6}
    answers: {extra: Item B, weapon: Bow}
    expect: {background: Dam builder, "'Perfume' in gear": true, "'Felt hat' in gear": false, slots_used: 8}
    play:
      - {roll: attack, on: Bow, dice: 8}
      - {action: after_fight, dice: 4 6, expect: {gear.usage: 2}}
  - title: A best attribute of 7 earns both, and one is a hireling
    dice: {str: 4 3 1, hp: 5, pips: 1, second: 2 2}
    answers: {weapon: Improvised weapon}
    expect: {"'Loyal beetle' in gear": true, "'Wooden pole' in gear": true, slots_used: 6}
    play:
      - {roll: attack, on: Improvised weapon, dice: 6}
      - {action: after_fight, dice: 1, expect: {gear.usage: 1}}
  - title: Two light weapons keep the better die
    dice: {str: 6 6 6, hp: 1, pips: 6}
    answers: {weapon: Dagger}
    play:
      - {roll: attack, on: Dagger, dice: 2 5, says: "Dagger: 5"}
      - {action: after_fight, dice: 4 4, expect: {gear.usage: 2}}
  - title: Burdock and the spider, from the SRD
    dice: {str: 5 5 1, dex: 4 4 1, hp: 2, pips: 4}
    play:
      - {action: hurt, answers: {damage: 4, harmed: DEX}, says: DEX save, expect: {hp_now: 0, dex_now: 6, str_now: 10}}
      - {roll: dex_save, dice: 7, says: Failure}
  - title: Critical damage, and the three rests
    dice: {str: 5 5 1, hp: 1, pips: 2}
    answers: {weapon: Sword}
    expect: {armour: 1}
    play:
      - {action: hurt, answers: {damage: 5}, expect: {hp_now: 0, str_now: 7}}
      - {action: critical, dice: 7, says: fight on}
      - {action: critical, refused: not open}
      - {action: hurt, answers: {damage: 3}, expect: {str_now: 5}}
      - {action: critical, dice: 6, expect: {conditions: Injured, down: 1, slots: 9}}
      - {roll: str_save, dice: 1 6, says: Failure}
      - {roll: wil_save, dice: 2, says: Success}
      - {roll: str_save, answers: {edge: Advantage}, dice: 6, says: Failure}
      - {action: short_rest, dice: 1, expect: {hp_now: 1, down: 0, str_now: 5}}
      - {action: long_rest, dice: 3, expect: {str_now: 8, gear.usage: 1}}
      - {given: {hp_now: 0}, action: long_rest, expect: {hp_now: 1, str_now: 8, gear.usage: 2}}
      - {given: {pips: 25}, action: full_rest, expect: {str_now: 10, pips: 5, count(conditions): 0}}
      - {action: long_rest, expect: {"'Rations' in gear": false}}
      - {action: long_rest, refused: no rations}
      - {action: forage, dice: 2, expect: {"'Rations' in gear": true, gear.usage: 1}}
  - title: Each loss of STR prompts for one save, though STR was regained by hand
    dice: {str: 5 5 1, hp: 3, pips: 1}
    play:
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 3}}
      - {action: critical, refused: not open}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 4}, expect: {str_now: 6}}
      - {action: critical, dice: 6, says: fight on}
      - {action: track, answers: {tracker: str_now, way: gain, amount: 3}}
      - {action: critical, refused: not open}
      - {action: track, answers: {tracker: str_now, way: lose, amount: 1}}
      - {action: critical, dice: 9, expect: {conditions: Injured}}
  - title: A bow, its arrows and worn armour each roll for wear
    dice: {str: 6 6 1, hp: 1, pips: 1}
    answers: {weapon: Bow}
    play:
      - {roll: attack, on: Bow, dice: 3}
      - {action: after_fight, dice: 6 6 6, expect: {gear.usage: 3}}
      - {given: {gear.usage: 3}, expect: {armour: 0}}
  - title: A shield is no use with both paws on a hooklance
    dice: {str: 6 6 1, hp: 1, pips: 2}
    answers: {weapon: Hooklance}
    expect: {armour: 0}
  - title: Two days of hunger fill two slots, and a needle is a light weapon at 10 pips
    dice: {str: 6 6 1, hp: 5, pips: 1}
    answers: {weapon: Sword}
    play:
      - {action: go_hungry}
      - {action: go_hungry}
      - {action: go_sleepless, expect: {slots: 7}}
      - {action: eat, on: Rations, expect: {slots: 9}}
      - {given: {pips: 10}, action: buy, answers: {bought: [Needle]}, expect: {pips: 0}}
  - title: A miscast, grit and a recharge
    dice: {wil: 6 4 1, hp: 1, pips: 1}
    answers: {weapon: Dagger}
    play:
      - roll: blast
        answers: {power: 3}
        dice: {runes: 2 4 6, backlash: 3, nerve: 8}
        says: "= 15"
        expect: {gear.usage: 2, wil_now: 7, conditions: Drained, slots: 9}
      - {roll: wil_save, dice: 1 8, says: Failure}
      - {action: ignore, on: Drained, refused: not open}
      - {given: {level: 2}, action: ignore, on: Drained, expect: {slots: 10}}
      - {roll: wil_save, dice: 7, says: Success}
      - {roll: blast, dice: 5, expect: {gear.usage: 3}}
      - {action: recharge, on: Magic Missile spell, expect: {gear.usage: 0}}
      - {action: sell_spell, on: Magic Missile spell, dice: 4, expect: {pips: 401, slots: 9}}
  - title: Heal is paid for in blood
    dice: {str: 6 4 1, hp: 1, pips: 4}
    play:
      - {roll: cast, answers: {power: 2}, dice: 3 5, says: "Power 2, sum 8", expect: {gear.usage: 1}}
      - {action: recharge, on: Heal spell, dice: 4, expect: {gear.usage: 0, str_now: 6}}
      - {action: critical, dice: 6, says: fight on}
      - {action: healed, answers: {healing: 8}, expect: {str_now: 10}}
  - title: Pips weigh, and are banked, given and spent
    dice: {str: 6 6 1, hp: 5, pips: 1}
    answers: {weapon: Sword}
    play:
      - {given: {pips: 1500}, expect: {slots: 5, room: 0}}
      - {given: {pips: 1501}, roll: str_save, dice: 2 13, says: Failure, expect: {room: -1}}
      - {action: deposit, answers: {paid_in: 1400}, expect: {pips: 101, slots: 10}}
      - {action: withdraw, answers: {drawn: 200}, expect: {pips: 299, banked: 1200}}
      - {action: donate, answers: {gift: 50}, expect: {pips: 249, xp: 5}}
      - {action: buy, answers: {bought: [Lantern, Oil]}, expect: {pips: 189, slots_used: 7}}
      - {action: burn, on: Lantern, expect: {gear.usage: 1}}
      - {action: refill, on: Lantern, expect: {gear.usage: 0, "'Oil' in gear": false}}
      - {action: recruit, answers: {sought: Knight, means: 20 pips}, dice: 2, says: 2 would come, expect: {pips: 169}}
      - {action: recruit, answers: {sought: Knight}, dice: 3, says: Nobody}
      - {action: hire, answers: {hired: Knight}, expect: {"'Knight' in gear": true, wages: 25, slots_used: 6}}
      - {action: pay_wages, answers: {days: 2}, expect: {pips: 119}}
  - title: Five levels
    dice: {str: 6 6 1, dex: 4 4 1, wil: 3 3 1, hp: 4, pips: 2}
    play:
      - {given: {xp: 999}, action: advance, refused: not open}
      - given: {xp: 11000}
        action: advance
        dice: {for_str: 12, for_dex: 9, for_wil: 20, hit_dice: 3 4}
        expect: {level: 2, str: 12, dex: 9, wil: 7, hp: 7, grit: 1, next_level: 3000}
      - {action: advance, dice: {hit_dice: 1 2 4}, expect: {hp: 8, grit: 2, next_level: 6000}}
      - {action: advance, dice: {hit_dice: 6 6 1 1}, expect: {hp: 14, grit: 2, next_level: 11000}}
      - {action: advance, expect: {level: 5, hp: 15, grit: 3, next_level: 16000}}
