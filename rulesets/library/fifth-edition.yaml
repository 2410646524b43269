format: kinroll.game
version: 2
key: fifth-edition
title: Fifth edition
about: "5E compatible: twelve classes of heroes, a d20, spell slots and twenty levels to climb."
credit: >-
  This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at
  https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License,
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
look: dragon

settings:
  start_level: {label: Starting level, default: 1, least: 1, most: 20}
  score_method: {label: How scores are made, default: Any, options: [Any, Standard array, Point buy, 4d6 drop lowest]}
  milestones: {label: "Are levels gained without experience?", about: Players go up when you tell them to., default: false}

scores:
  str: {label: Strength, about: "Lifting, shoving and heavy weapons.", most: 30}
  dex: {label: Dexterity, about: "Speed, stealth, aim and dodging.", most: 30}
  con: {label: Constitution, about: Hit points and endurance., most: 30}
  int: {label: Intelligence, about: "Learning, and a wizard's magic.", most: 30}
  wis: {label: Wisdom, about: "Noticing, and the magic of gods and wilds.", most: 30}
  cha: {label: Charisma, about: "Presence, and magic that is sung, born or sworn.", most: 30}
  level: {label: Level, start: 1, least: 1, most: 20}
  coins: {label: Coins, start: 0, seen_by: player}
  # Lines with `if: false` are working: formulas read them, and the sheet leaves them off.
  settled: {label: Levels settled, start: 1, if: false}
  hp_rolled: {label: Hit points above the fixed value, start: 0, if: false}
  last_blow: {label: Damage last taken, start: 1, if: false}

money: {score: coins, coins: {gp: 100, sp: 10, cp: 1}}

figures:
  str_mod: {label: Str, is: str / 2 - 5, signed: true}
  dex_mod: {label: Dex, is: dex / 2 - 5, signed: true}
  con_mod: {label: Con, is: con / 2 - 5, signed: true}
  int_mod: {label: Int, is: int / 2 - 5, signed: true}
  wis_mod: {label: Wis, is: wis / 2 - 5, signed: true}
  cha_mod: {label: Cha, is: cha / 2 - 5, signed: true}
  proficiency: {label: Proficiency, about: Added to whatever you are trained in., is: (level + 7) / 4, signed: true}
  tier: {label: Tier, is: 1 + (level + 1) / 6, if: false}

  ac_bonus: {label: Bonuses, is: "sum(feats.bonus * (feats.active and 'AC' in feats.to))", if: false}
  attack_bonus: {label: Bonuses, is: "sum(feats.bonus * (feats.active and 'Attack' in feats.to))", if: false}
  damage_bonus: {label: Bonuses, is: "sum(feats.bonus * (feats.active and 'Damage' in feats.to))", if: false}
  check_bonus: {label: Bonuses, is: "sum(feats.bonus * (feats.active and 'Checks' in feats.to))", if: false}
  save_bonus:
    label: Bonuses
    is: >-
      sum(feats.bonus * (feats.active and 'Saves' in feats.to))
      + (max(1, cha_mod) if class == 'Paladin' and level >= 6 and hp else 0)
    if: false

  bulk: {label: Armour worn, is: max(gear.worn.bulk), if: false}
  unburdened: {label: No armour or shield, is: not (bulk or gear.worn.shield), if: false}
  hampered:
    label: Armour without training
    is: >-
      bulk and ('light' if bulk == 1 else 'medium' if bulk == 2 else 'heavy') not in training
      and not count(feats.active and feats.to == 'Armour training')
    if: false
  base_ac:
    label: Armour and Dexterity
    is: >-
      max(gear.worn.base) + (dex_mod if bulk == 1 else min(2, dex_mod) if bulk == 2 else 0) + ('Defense' in feats) if bulk
      else 10 + dex_mod + max(class.unarmoured, 3 * ('Mage Armor' in effects))
    if: false
  shield_ac: {label: Shield, is: "max(gear.worn.shield) if 'shields' in class.armour_training else 0", if: false}
  magic_ac:
    label: Magic
    is: sum(gear.plus * (gear.worn and not gear.die)) + effects.ac
    if: false
  ac: {label: AC, about: "Armour class: an attack must reach it.", is: base_ac + shield_ac + magic_ac + ac_bonus}
  max_hp:
    label: Most hit points
    is: >-
      class.hit_die + (level - 1) * (class.hit_die / 2 + 1) + hp_rolled
      + level * (con_mod + (species == 'Dwarf') + (subclass == 'Draconic Sorcery'))
      + sum(feats.bonus * feats.active * (level if feats.to == 'Hit points a level' else feats.to == 'Hit points'))
    if: false
  initiative_bonus:
    label: Bonuses
    is: "proficiency * ('Alert' in feats) + check_bonus + sum(feats.bonus * (feats.active and 'Initiative' in feats.to))"
    if: false
  quick: {label: Advantage on initiative, is: "subclass == 'Champion' or (class == 'Barbarian' and level >= 7)", if: false}
  initiative: {label: Initiative, is: dex_mod + initiative_bonus, signed: true}
  speed:
    label: Speed
    is: >-
      max(0, 30 + 5 * (species == 'Goliath' or lineage == 'Wood Elf') + class.speed - 10 * (str < max(gear.worn.strength))
      - 5 * exhaustion + sum(feats.bonus * (feats.active and 'Speed' in feats.to)))
    show: "{value} ft"
  passive: {label: Passive Perception, about: What you notice without looking., is: "10 + skills['Perception'].value"}
  hit_die: {label: Hit die, is: class.hit_die, show: "d{value}"}
  next_level: {label: Next level at, is: "0 if milestones else levels[level + 1].xp", if: level < 20 and not milestones}
  load: {label: Load, is: gear.weight, show: "{value} of {str * (30 if species == 'Goliath' else 15)} lb"}
  training:
    label: Armour training
    is: "class.armour_training + (', heavy' if 'Protector' in features else ', medium' if 'Warden' in features else '')"
  arms:
    label: Weapon training
    is: "'simple, martial' if 'Protector' in features or 'Warden' in features else class.weapons"

  critical_on: {label: Critical on, is: "(18 if level >= 15 else 19) if subclass == 'Champion' else 20", if: critical_on < 20}
  rage_damage: {label: Rage damage, is: 2 + (level >= 9) + (level >= 16), signed: true, if: "class == 'Barbarian'"}
  sneak_dice: {label: Sneak Attack, is: (level + 1) / 2, show: "{value}d6", if: "class == 'Rogue'"}
  martial_die: {label: Martial Arts, is: "4 + 2 * tier if class == 'Monk' and unburdened else 0", show: "d{value}",
     if: martial_die}
  fist_mod: {label: Unarmed modifier, is: "max(str_mod, dex_mod) if martial_die else str_mod", if: false}
  unarmed_hit: {label: Unarmed Strike, is: fist_mod + proficiency + attack_bonus, signed: true}

  spell_mod: {label: Spellcasting modifier, is: "class.casting if class.prepared else max(int_mod, wis_mod, cha_mod)", if: false}
  spell_attack:
    label: Spell attack
    is: "spell_mod + proficiency + sum(feats.bonus * (feats.active and 'Spell attack' in feats.to))"
    signed: true
    if: magic
  spell_dc:
    label: Spell DC
    about: What a save against your spells must reach.
    is: >-
      8 + spell_mod + proficiency + ('Innate Sorcery' in effects) + sum(feats.bonus * (feats.active and 'Spell DC' in feats.to))
    if: magic
  slot_row: {label: Slots, is: "levels[class.caster]", if: false}
  top_slot: {label: Highest slot, is: "min(5, (level + 1) / 2) if class == 'Warlock' else min(9, (class.caster + 1) / 2)",
     if: false}
  cantrips_known: {label: Cantrips, is: "count(not magic.level and magic.how == 'Chosen')", show: "{value} of {class.cantrips}",
     if: class.cantrips}
  prepared: {label: Prepared, is: "count(magic.level and magic.how == 'Chosen')", show: "{value} of {class.prepared}",
     if: class.prepared}
  pact_level: {label: Pact slot level, is: top_slot, if: "class == 'Warlock'"}

trackers:
  hp:
    label: Hit points
    full: "max(level, max_hp)"
    bands: {0: down, 1+: ""}
    harmed:
      # All damage comes here, so that the header and the GM's table show hit points. Temporary ones then pay it back.
      - {set: last_blow, to: taken + beyond}
      - {set: soaked, to: "min(temp_hp, last_blow)"}
      - {add: temp_hp, amount: -soaked, if: soaked}
      - {add: hp, amount: soaked - beyond, why: Taken by temporary hit points, if: soaked > beyond}
      - if: hp == 0
        do:
          - {reset: [successes, failures], if: taken or successes == 3}
          - {add: failures, amount: 1, if: not taken and failures < 3}
          - if: beyond - soaked >= max_hp
            do: [{set: failures, to: 3}, {say: "So great a blow kills outright."}]
          - clear: effects
            only: "spells[option].concentration or option in 'Rage, Wild Shape'"
            if: "failures or not (powers['Relentless Endurance'].left or ('Rage' in effects and 'Relentless Rage' in features))"
      - {say: "Roll to keep concentration.", if: "hp and count(spells[effects].concentration)"}
  temp_hp: {label: Temporary, about: Hit points that are lost first. They never add up., overflow: hp}
  pact_slots:
    label: Pact slots
    about: All are of one level, and a short rest brings them back.
    full: "1 + (level >= 2) + (level >= 11) + (level >= 17) if class == 'Warlock' else 0"
    if: "class == 'Warlock'"
  slots_1: {label: Level 1 slots, full: slot_row.s1, if: slot_row.s1}
  slots_2: {label: Level 2 slots, full: slot_row.s2, if: slot_row.s2}
  slots_3: {label: Level 3 slots, full: slot_row.s3, if: slot_row.s3}
  slots_4: {label: Level 4 slots, full: slot_row.s4, if: slot_row.s4}
  slots_5: {label: Level 5 slots, full: slot_row.s5, if: slot_row.s5}
  slots_6: {label: Level 6 slots, full: slot_row.s6, if: slot_row.s6}
  slots_7: {label: Level 7 slots, full: slot_row.s7, if: slot_row.s7}
  slots_8: {label: Level 8 slots, full: slot_row.s8, if: slot_row.s8}
  slots_9: {label: Level 9 slots, full: slot_row.s9, if: slot_row.s9}
  hit_dice: {label: Hit dice, about: Spend them on a short rest to heal., full: level}
  inspiration: {label: Inspiration, about: "Heroic Inspiration: spend it to throw a die again.", most: 1}
  successes: {label: Death saves made, most: 3, style: boxes, if: hp == 0, bands: {0-2: "", 3: stable}}
  failures: {label: Death saves failed, about: Add one more for a critical hit while down., most: 3, style: boxes,
     if: hp == 0, bands: {0-2: "", 3: dead}}
  exhaustion: {label: Exhaustion, about: Each takes 2 off every d20 and 5 ft off speed., most: 6, style: boxes, bands: {0-5: "",
     6: dead}}
  xp: {label: Experience, award: true, if: not milestones}

lists:
  saves:
    label: Saving throws
    from: saves
    fixed: true
    marks: {proficient: {type: flag, fixed: true}}
    value: option.ability + proficiency * option.proficient + save_bonus
    signed: true
  skills:
    label: Skills
    from: skills
    fixed: true
    marks: {proficient: {type: flag, fixed: true}, expertise: {type: flag, fixed: true, if: option.proficient}}
    value: >-
      option.ability + check_bonus
      + (proficiency * (1 + option.expertise) if option.proficient else proficiency / 2 * (class == 'Bard' and level > 1))
    signed: true
  powers:
    label: Powers
    about: Features with uses or dice. Type in one from your book, and set its uses.
    from: powers
    marks:
      own_uses: {label: Uses, start: 1, if: not option.level}
      left: {label: Left, full: option.uses + option.own_uses, if: option.uses or not option.level}
      back: {label: Back, options: [long rest, short rest, one a short rest], start: option.rest,
         if: option.uses or not option.level}
  magic:
    label: Spells
    about: Those that are ready to cast. Type in one from your book, and set its level and dice.
    from: spells
    aside: >-
      {'' if not option.school else 'Level ' + option.level if option.level else 'Cantrip'},
      {'' if option.casting_time == 'Action' else option.casting_time}, {option.range}, {option.damage},
      {'conc.' if option.concentration else ''}
    marks:
      level: {label: Level, if: not option.school}
      how: {label: Held as, options: [Chosen, Granted, Free daily, At will]}
      free:
        label: Free castings
        full: >-
          (level + 7) / 4 if (class == 'Ranger' and option == "Hunter's Mark")
          or (lineage == 'Forest Gnome' and option == 'Speak with Animals') else 1
        if: option.how == 'Free daily'
      higher: {label: Upcast by, if: "option.level and scaling[option].dice"}
      own_dice: {label: Damage dice, if: not option.school}
      own_die: {label: Sides, start: 6, least: 2, if: not option.school}
  effects: {label: Running now, about: "A rage, a spell on you, or one that you concentrate on. Remove it when it ends.",
     from: effects}
  feats:
    label: Feats and bonuses
    about: Type in a feat, feature, spell or magic item from your book, and set what it adds.
    from: feats
    marks:
      bonus: {label: Bonus, least: -99, if: not option.kind}
      to:
        label: To
        options: [AC, Attack, Damage, "Attack, Damage", Saves, "AC, Saves", Checks, "Checks, Saves", Initiative, Speed,
          Hit points, Hit points a level, Spell attack, Spell DC, "Spell attack, Spell DC", Armour training]
        if: not option.kind
      active: {label: In use, type: flag, start: 1, if: not option.kind}
  features: {label: Features, from: [features, options]}
  masteries: {label: Weapon masteries, from: goods, only: option.mastery, if: class.masteries}
  spellbook: {label: Spellbook, from: spells, only: option.level and class in option.classes, if: "class == 'Wizard'"}
  tools: {label: Tool training, from: tools}
  languages: {label: Languages, from: languages}

gear:
  from: goods
  places: {worn: Worn, carried: Carried}
  aside: >-
    {'' + option.dice + 'd' + max(option.versatile if option.both_hands else option.die,
    martial_die * ('ranged' not in option.traits and ('light' in option.traits or 'martial' not in option.traits)))
    + ' ' + option.deals if option.dice else ''}
  marks:
    hit:
      label: To hit
      start: >-
        option.bonus - damage_bonus + attack_bonus + 2 * ('ranged' in option.traits and 'Archery' in feats)
        + proficiency * ('martial' not in option.traits or 'martial' in arms or option.pact
        or ('light' in option.traits and 'light martial' in arms) or ('finesse' in option.traits and 'finesse martial' in arms))
      least: -99
      fixed: true
      if: option.die
    bonus:
      label: Damage bonus
      start: >-
        option.plus + damage_bonus + max(cha_mod if option.pact else -5, max(str_mod, dex_mod) if 'finesse' in option.traits
        else dex_mod if 'ranged' in option.traits
        else fist_mod if 'light' in option.traits or 'martial' not in option.traits else str_mod)
      least: -99
      fixed: true
      if: option.die
    plus: {label: Magic bonus, least: -9, if: option.die or option.base or option.shield}
    both_hands: {label: In both hands, type: flag, if: option.versatile}
    pact: {label: Pact weapon, type: flag, if: "option.die and 'Pact of the Blade' in features"}

steps:
  - title: Class and origin
    about: What you do, what you are, and what you did before. Write in a species or background from a book of your own.
    do:
      - {pick: class, label: Class, from: classes}
      - {pick: species, label: Species, from: species, or: write}
      - {pick: background, label: Background, from: backgrounds, or: write}
      - {pick: method, label: How to make your scores, from: methods, only: "score_method == 'Any' or option == score_method",
         seen_by: nobody}
  - title: Scores
    about: Your six abilities. Your background then adds 3 points, no more than 2 to one.
    do:
      - {assign: array, label: Standard array, to: [str, dex, con, int, wis, cha], values: [15, 14, 13, 12, 10, 8],
         if: "method == 'Standard array'"}
      - {assign: rolled, label: Your rolls, to: [str, dex, con, int, wis, cha], dice: 4d6kh3, if: "method == '4d6 drop lowest'"}
      - if: method == 'Point buy'
        do:
          - {repeat: ability, each: abilities, do: [{add: ability.score, amount: 8, why: Before points}]}
          - {spend: point_buy, points: 27, on: [str, dex, con, int, wis, cha], most: 15, price: 2 if value >= 13 else 1}
      - {find: favoured, from: abilities, where: option in background.scores or not background.scores, into: favoured,
         seen_by: nobody}
      - {spend: raised, label: From your background, points: 3, on: favoured.score, most: "min(20, value + 2)"}
  - title: Features
    about: What your class and origin give you.
    do:
      - {find: every_skill, from: skills, into: skills}
      - {find: every_save, from: saves, into: saves}
      - {repeat: save, each: saves, only: option.key in class.saves, do: [{set: save.proficient, to: true}]}
      - {repeat: skill, each: skills, only: option in background.skills, do: [{set: skill.proficient, to: true}]}
      - {give: "{background.feat}", into: feats, if: background.feat}
      - {give: Common, into: languages}
      - {find: known_tools, from: tools, where: option in class.tools or option in background.tool, into: tools}
      - {pick: lineage, label: Lineage, from: lineages, only: species in option.of, if: species.lineages}
      - {pick: size, label: Size, options: [Medium, Small], default: Medium, if: not species.size}
      - {pick: tongues, label: Languages, from: languages, times: "2 + (class == 'Rogue')", only: option.standard, or: write,
         into: languages}
      - {pick: own_tools, label: Tools, from: tools, times: "3 if class == 'Bard' else class == 'Monk'",
         only: option.kind in class.tools, into: tools}
      - {pick: game, label: A game, from: tools, only: "option.kind == 'Game'", into: tools, if: "background == 'Soldier'"}
      - pick: first_masteries
        label: Weapon masteries
        from: goods
        times: class.masteries
        only: >-
          option.mastery and (class != 'Barbarian' or 'ranged' not in option.traits) and (class != 'Rogue'
          or 'martial' not in option.traits or 'light' in option.traits or 'finesse' in option.traits)
        into: masteries
      - {pick: order, label: Your calling, from: options, only: class == option.group, into: features,
         if: "class in 'Cleric, Druid'"}
      - {pick: first_style, label: Fighting style, from: feats, only: "option.kind == 'Fighting style'", or: write, into: feats,
         if: "class == 'Fighter'"}
      - pick: origin_feat
        label: Origin feat
        from: feats
        times: (species == 'Human') + (not background.feat)
        only: option.kind == 'Origin'
        or: write
        into: feats
      - pick: invocation
        label: Eldritch invocation
        from: options
        only: option.group == 'Invocation' and option.level == 1
        or: write
        into: features
        if: class == 'Warlock'
      - {find: first_features, label: Gained, from: routines, where: "option == 'Features'", seen_by: nobody}
  - title: Skills
    about: You add your proficiency to these. Your background has given you two already.
    do:
      - pick: class_skills
        label: From your class
        among: skills
        times: class.skill_count
        only: not option.proficient and (class in option.classes or class == 'Bard')
        seen_by: nobody
      - {set: class_skills.proficient, to: true}
      - pick: origin_skills
        label: From your origin
        among: skills
        times: (species in 'Elf, Human') + 2 * (not background.skills)
        only: not option.proficient and (species != 'Elf' or not background.skills or option in 'Insight, Perception, Survival')
        seen_by: nobody
      - {set: origin_skills.proficient, to: true}
      - {pick: first_expertise, label: Expertise, about: Proficiency counts twice., among: skills,
         times: "2 * (class == 'Rogue')", only: option.proficient, seen_by: nobody}
      - {set: first_expertise.expertise, to: true}
  - title: Spells
    about: Cantrips cost nothing. Other spells spend a slot.
    do:
      - {find: first_grants, label: Gained, from: routines, where: "option == 'Granted spells'", seen_by: nobody}
      - {pick: cantrips, label: Cantrips, from: spells, times: class.cantrips, only: not option.level and class in option.classes,
         or: write, into: magic}
      - if: class == 'Wizard'
        do:
          - {pick: book, label: Your spellbook, from: spells, times: 6, only: option.level == 1 and class in option.classes,
             or: write, into: spellbook}
          - {pick: from_book, label: Prepared spells, among: spellbook, times: 4, into: magic}
        else:
          - {pick: first_spells, label: Prepared spells, from: spells, times: class.prepared,
             only: option.level == 1 and class in option.classes, or: write, into: magic}
      - if: background.initiate
        do:
          - {pick: initiate_cantrips, label: Magic Initiate's cantrips, from: spells, times: 2,
             only: not option.level and background.initiate in option.classes, into: magic}
          - {pick: initiate_spell, label: Magic Initiate's spell, from: spells,
             only: option.level == 1 and background.initiate in option.classes, into: magic}
          - {set: initiate_cantrips.how, to: "'Granted'"}
          - {set: initiate_spell.how, to: "'Free daily'"}
    if: class.prepared or background.initiate or species in 'Elf, Gnome, Tiefling' or 'Magic Initiate' in feats
  - title: Higher levels
    about: All that you have gained since level 1.
    if: start_level > 1
    do:
      - {set: level, to: start_level, why: Starting level}
      - {set: xp, to: "levels[level].xp", why: Starting level}
      - {pick: subclass, label: Subclass, from: subclasses, only: class in option.of, or: write, times: level >= 3}
      - {find: gains, label: Gained, from: routines, into: gains, seen_by: nobody}
      - {set: settled, to: level}
      - if: level >= 5
        do:
          - roll: {savings: d10}
          - add: coins
            amount: 100 * ((250 if level > 10 else 25) * savings + (20000 if level > 16 else 5000 if level > 10 else 500))
            why: Starting level
  - title: Equipment
    about: Take a kit or its worth in gold, and buy anything else. Put on armour that you buy from the Gear tab.
    do:
      - {pick: kit, label: From your class, from: kits, only: "class in option.of or option == 'Class gold'", seen_by: nobody}
      - {pick: origin_kit, label: From your background, from: kits,
         only: "background in option.of or option == 'Background gold'", seen_by: nobody}
      - {pick: alignment, label: Alignment, from: alignments, default: Neutral}
      - {shop: bought, label: Anything else, from: goods}

rolls:
  check:
    label: check
    line: [con_mod, int_mod, wis_mod, cha_mod]
    dice: d20
    plus: value + check_bonus - 2 * exhaustion + boost
    advantage: true
    damage: false
    # Every d20 roll is like this one. These tell its offers which kind it is.
    figures: {checking: 1, saving: 0}
    offers:
      inspired: {label: Inspiration, if: inspiration, do: [{add: inspiration, amount: -1}], reroll: true}
      lucky: {label: Luck, if: "natural == 1 and species == 'Halfling'", reroll: true}
      helped:
        label: Add a die
        times: 3
        do:
          - {pick: help, label: "Which? Bless and Guidance give a d4.", from: dice, default: d4}
          - roll: {added: "d{help.sides}"}
          - {set: boost, to: boost + added}
      tactical:
        label: Tactical Mind
        if: "checking and 'Tactical Mind' in features and powers['Second Wind'].left"
        do: [{add: "powers['Second Wind'].left", amount: -1}, {roll: {wits: d10}}, {set: boost, to: boost + wits}]
      indomitable:
        label: Indomitable
        if: "saving and powers['Indomitable'].left"
        do: [{add: "powers['Indomitable'].left", amount: -1}, {set: boost, to: boost + level}]
        reroll: true
  str_check: {label: Str check, line: str_mod, like: check, edge: ('Rage' in effects) - hampered}
  dex_check: {label: Dex check, line: dex_mod, like: check, edge: -hampered}
  save:
    each: saves
    like: check
    plus: value - 2 * exhaustion + boost
    figures: {checking: 0, saving: 1}
    edge: >-
      ('Rage' in effects) - hampered if option.key == 'str'
      else (hp and 'Danger Sense' in features) - hampered if option.key == 'dex'
      else option.key != 'con' and 'Gnomish Cunning' in features
  skill:
    each: skills
    like: check
    total: "max(10, natural) if option.proficient and 'Reliable Talent' in features else natural"
    plus: value - 2 * exhaustion + boost
    edge: >-
      ('Rage' in effects or 'Remarkable Athlete' in features) - hampered if option == 'Athletics'
      else -(hampered or count(gear.worn.noisy)) if option == 'Stealth'
      else -hampered * (option in 'Acrobatics, Sleight of Hand')
  tool:
    label: Check
    each: tools
    like: check
    total: "max(10, natural) if 'Reliable Talent' in features else natural"
    plus: option.ability + proficiency + check_bonus - 2 * exhaustion + boost
  initiative: {label: Initiative, line: initiative, like: check, plus: value - 2 * exhaustion + boost, edge: quick - hampered}
  # It reads nothing of a character, so foes and companions can make it.
  foe_check: {label: check, line: [str, dex, con, int, wis, cha], if: false, dice: d20, plus: value / 2 - 5, advantage: true,
     damage: false}

  attack:
    label: Attack
    each: gear
    if: option.die
    like: check
    plus: option.hit - 2 * exhaustion + boost
    figures: {checking: 0, saving: 0}
    edge: -(hampered or ('heavy' in option.traits and (dex if 'ranged' in option.traits else str) < 13))
    outcomes:
      - {if: natural >= critical_on, as: critical}
      - {if: natural == 1, as: fumble, say: A miss}
      - {if: option in masteries, say: "{option.mastery}: {mastery_rules[option.mastery].about}"}
    do: [{take: "{option.ammo}", if: option.ammo}]
    then: {damage: 1 < natural < critical_on, critical: natural >= critical_on}
  # Here `value` is how many times the dice are thrown, so that a critical is the same roll with 2.
  damage:
    label: Damage
    each: gear
    if: option.die
    value: 1
    dice:
      weapon: >-
        {value * option.dice}d{max(2, option.versatile if option.both_hands else option.die,
        martial_die * ('ranged' not in option.traits and ('light' in option.traits or 'martial' not in option.traits)))}
      radiant: "{value * ('Radiant Strikes' in features and 'ranged' not in option.traits)}d8"
    total: >-
      radiant + (sum(max(weapon, 3)) if 'Great Weapon Fighting' in feats and 'ranged' not in option.traits
      and (option.both_hands or 'two-handed' in option.traits) else weapon)
    plus: >-
      option.bonus + (not option.dice) + sneaked + smitten + marked + struck + ridden + blasted
      + rage_damage * ('Rage' in effects and 'ranged' not in option.traits and ('finesse' not in option.traits or str >= dex))
      - off_hand * max(0, option.bonus - option.plus - damage_bonus)
    advantage: true
    damage: true
    offers:
      sneak:
        label: Sneak Attack
        if: class == 'Rogue' and ('finesse' in option.traits or 'ranged' in option.traits)
        do:
          - {number: forgone, label: Dice given up for Cunning Strike, most: sneak_dice, default: 0, if: level >= 5}
          - roll: {sneaked: "{value * (sneak_dice - forgone)}d6"}
      smite:
        label: Divine Smite
        if: "'Divine Smite' in magic and 'ranged' not in option.traits"
        do:
          - {pick: slot, label: With, from: slot_kinds, only: option.left, if: "not magic['Divine Smite'].free"}
          - {flag: unholy, label: "A fiend or undead?"}
          - {add: slot.left, amount: -1}
          - {add: "magic['Divine Smite'].free", amount: -1, if: not slot}
          - roll: {smitten: "{value * (1 + max(1, slot.level) + unholy)}d8"}
      eldritch:
        label: Eldritch Smite
        if: option.pact and pact_slots and 'Eldritch Smite' in features
        do: [{add: pact_slots, amount: -1}, {roll: {blasted: "{value * (1 + top_slot)}d8"}}]
      mark:
        label: Mark or hex
        if: "\"Hunter's Mark\" in effects or 'Hex' in effects"
        do: [{roll: {marked: "{value}d{10 if 'Foe Slayer' in features else 6}"}}]
      strike:
        label: Once-a-turn d8
        if: "'Divine Strike' in features or 'Primal Strike' in features or 'Colossus Slayer' in features"
        do: [{roll: {struck: "{value * (1 + (level >= 14 if class == 'Cleric' else level >= 15 and class == 'Druid'))}d8"}}]
      ride:
        label: Add a power
        if: count(powers.rider)
        times: count(powers.rider)
        do:
          - {pick: power, label: Which, among: powers, only: option.rider and (option.left or not option.uses)}
          - {add: power.left, amount: -1}
          - roll: {more: "{value * power.dice}d{power.die}"}
          - {set: ridden, to: ridden + more}
      off_hand: {label: It was the extra light attack, if: "'light' in option.traits and 'Two-Weapon Fighting' not in feats"}
  critical: {label: Critical, each: gear, if: option.die, like: damage, value: 2}
  unarmed:
    label: Unarmed Strike
    line: unarmed_hit
    like: check
    figures: {checking: 0, saving: 0}
    edge: -hampered
    plus: value - 2 * exhaustion + boost
    outcomes: [{if: natural >= critical_on, as: critical}, {if: natural == 1, as: fumble, say: A miss}]
    then: {unarmed_damage: natural > 1}
  unarmed_damage:
    label: Unarmed damage
    dice: "{(1 + doubled) * (martial_die > 0)}d{max(2, martial_die)} + {(1 + doubled) * ('Radiant Strikes' in features)}d8"
    plus: (not martial_die) + fist_mod + damage_bonus + rage_damage * ('Rage' in effects)
    offers: {doubled: {label: It was a critical, if: martial_die or 'Radiant Strikes' in features}}

  spell_hit:
    label: Attack
    each: magic
    if: "scaling[option].attack or option.own_dice"
    like: check
    plus: spell_attack - 2 * exhaustion + boost
    figures: {checking: 0, saving: 0}
    edge: "'Innate Sorcery' in effects"
    outcomes: [{if: natural == 20, as: critical}, {if: natural == 1, as: fumble, say: A miss}]
    then: {spell_damage: natural > 1}
  any_spell_hit:
    label: Spell attack
    line: spell_attack
    like: check
    plus: value - 2 * exhaustion + boost
    figures: {checking: 0, saving: 0}
    edge: "'Innate Sorcery' in effects"
    outcomes: [{if: natural == 20, as: critical}, {if: natural == 1, as: fumble, say: A miss}]
  spell_damage:
    label: Damage
    each: magic
    if: "(option.damage or option.own_dice) and not scaling[option].heals"
    value: "scaling[option].dice * (option.higher if option.level else tier - 1)"
    dice:
      spell: "{option.damage if option.damage else '' + option.own_dice + 'd' + option.own_die}"
      again: "{option.damage if option.damage and doubled else '' + option.own_dice * doubled + 'd' + max(2, option.own_die)}"
      higher: "{value * (1 + doubled)}d{max(2, scaling[option].die)}"
    plus: >-
      spell_mod * (scaling[option].mod or (not option.level and 'Potent Spellcasting' in features)
      or (option == 'Eldritch Blast' and 'Agonizing Blast' in features)) + int_mod * empowered + cha_mod * affinity + hexed
    say: "scaling[option].save + ' save, DC ' + spell_dc if scaling[option].save else scaling[option].note"
    damage: true
    offers:
      doubled: {label: It was a critical, if: "scaling[option].attack or option.own_dice"}
      empowered: {label: Empowered Evocation, if: "option.school == 'Evocation' and 'Empowered Evocation' in features"}
      affinity: {label: Elemental Affinity, if: "'Elemental Affinity' in features"}
      hex: {label: Hex, if: "scaling[option].attack and 'Hex' in effects", do: [{roll: {hexed: "{1 + doubled}d6"}}]}
  healing:
    label: Healing
    each: magic
    if: "option.damage and scaling[option].heals"
    dice: "{option.damage} + {scaling[option].dice * option.higher}d{max(2, scaling[option].die)}"
    total: >-
      scaling[option].best + scaling[option].dice * option.higher * scaling[option].die if 'Supreme Healing' in features
      else natural + scaling[option].flat
    plus: "spell_mod * scaling[option].mod + (2 + option.level + option.higher) * (subclass == 'Life Domain')"
    damage: false
  concentration:
    label: Keep concentration
    if: count(spells[effects].concentration)
    ask: [{number: taken, label: Damage taken, most: 999, default: "min(999, last_blow)"}]
    like: check
    figures: {checking: 0, saving: 1}
    edge: "'Eldritch Mind' in features"
    plus: "saves['con'].value - 2 * exhaustion + boost"
    over: "min(30, max(10, taken / 2))"
    do: [{clear: effects, only: "spells[option].concentration", if: not success}]
  power_dice: {label: Roll, each: powers, if: option.dice, dice: "{option.dice}d{option.die}", plus: option.plus}

  spend_hit_die:
    label: Spend a hit die
    if: hit_dice and 0 < hp < max_hp
    dice: "d{class.hit_die}"
    plus: con_mod
    damage: false
    do: [{add: hit_dice, amount: -1}, {add: hp, amount: "max(1, roll)"}]
    then: {spend_hit_die: hit_dice > 1 and hp + roll < max_hp}
  death_save:
    label: Death save
    if: hp == 0 and successes < 3 and failures < 3
    like: check
    plus: save_bonus - 2 * exhaustion + boost
    figures: {checking: 0, saving: 1}
    edge: "'Survivor' in features"
    outcomes:
      - if: natural >= 20 - 2 * ('Survivor' in features)
        as: critical
        say: You are up again
        do: [{set: hp, to: 1}, {reset: [successes, failures]}]
      - {if: natural == 1, as: fumble, say: Two failures, do: [{add: failures, amount: 2}]}
      - {if: roll >= 10, as: success, do: [{add: successes, amount: 1}, {reset: failures, if: successes == 3}]}
      - {as: failure, do: [{add: failures, amount: 1}]}

actions:
  cast:
    label: Cast
    each: magic
    if: option.level or option.concentration
    do:
      - {refuse: You cannot cast in a rage., if: "'Rage' in effects"}
      - {refuse: You cannot cast in armour that you are not trained for., if: hampered}
      - {set: needed, to: option.level}
      - if: needed and option.how != 'At will' and not option.free
        do:
          - {find: slot, label: Spent, from: slot_kinds, where: option.left and option.level >= needed}
          - {refuse: You have no slot left for it., if: not slot}
          - {add: slot.left, amount: -1}
        else: [{add: option.free, amount: -1}]
      - {set: option.higher, to: "max(0, slot.level - needed)"}
      - {clear: effects, only: "spells[option].concentration", if: option.concentration}
      - {give: "{option}", into: effects, if: (option.concentration or option == 'Mage Armor') and option not in effects}
      - if: option == 'False Life'
        do:
          - roll: {vigour: "{'8' if 'Fiendish Vigor' in features else '2d4'}"}
          - {set: temp_hp, to: "max(temp_hp, vigour + 4 + 5 * max(0, slot.level - 1))"}
    then:
      spell_hit: scaling[option].attack or option.own_dice
      spell_damage: option.own_dice or (option.damage and not (scaling[option].attack or scaling[option].heals))
      healing: option.damage and scaling[option].heals
  cast_with:
    label: Cast with…
    about: Choose a higher slot, or none for a ritual or a feature's gift.
    each: magic
    if: option.level
    do:
      - {refuse: You cannot cast in a rage., if: "'Rage' in effects"}
      - {refuse: You cannot cast in armour that you are not trained for., if: hampered}
      - {set: needed, to: option.level}
      - {pick: slot, label: Slot, from: slot_kinds, only: option.left and option.level >= needed, optional: true}
      - {add: slot.left, amount: -1}
      - {set: option.higher, to: "max(0, slot.level - needed)"}
      - {clear: effects, only: "spells[option].concentration", if: option.concentration}
      - {give: "{option}", into: effects, if: (option.concentration or option == 'Mage Armor') and option not in effects}
      - if: option == 'False Life'
        do:
          - roll: {vigour: "{'8' if 'Fiendish Vigor' in features else '2d4'}"}
          - {set: temp_hp, to: "max(temp_hp, vigour + 4 + 5 * max(0, slot.level - 1))"}
    then:
      spell_hit: scaling[option].attack or option.own_dice
      spell_damage: option.own_dice or (option.damage and not (scaling[option].attack or scaling[option].heals))
      healing: option.damage and scaling[option].heals
  use:
    label: Use
    each: powers
    if: option.left
    do:
      - {refuse: You cannot rage in heavy armour., if: "option == 'Rage' and bulk == 3"}
      - {refuse: "It is for when you drop to 0, and live.", if: "option == 'Relentless Endurance' and (hp or failures)"}
      - {number: points, label: How many, least: 1, most: option.left, default: 1, if: "option in 'Lay On Hands, Sorcery Points'"}
      - if: option in 'Arcane Recovery, Natural Recovery'
        do:
          - {find: low_slots, label: Slots, from: slot_kinds, where: option.level <= 5, into: low_slots}
          - {spend: recovered, label: Slots to get back, points: (level + 1) / 2, on: low_slots.left, price: option.level,
             optional: true}
      - {add: option.left, amount: "-max(1, points)"}
      - {clear: effects, only: "spells[option].concentration", if: "option == 'Rage'"}
      - {give: "{option}", into: effects, if: "option in 'Rage, Innate Sorcery, Wild Shape' and option not in effects"}
      - {set: temp_hp, to: "max(temp_hp, proficiency)", if: "option == 'Adrenaline Rush'"}
      - {set: temp_hp, to: "max(temp_hp, level)", if: "option == 'Wild Shape'"}
      - {set: hp, to: "max(hp, 1)", if: "option == 'Relentless Endurance'"}
      - {add: pact_slots, amount: 4 if level == 20 else 1 + (level >= 11), if: "option == 'Magical Cunning'"}
      - {add: "powers['Sorcery Points'].left", amount: level / 2, if: "option == 'Sorcerous Restoration'"}
      - {reset: "powers['Rage'].left", if: "option == 'Persistent Rage'"}
      - {reset: "powers['Focus Points'].left", if: "option == 'Uncanny Metabolism'"}
      - {roll: {hp: "d{4 + 2 * tier}+{level}"}, if: "option == 'Uncanny Metabolism'"}
      - {roll: {hp: "d10+{level}"}, if: "option == 'Second Wind'"}
      - if: option in 'Wholeness of Body, Tireless'
        do:
          - roll: {gained: "d{8 if option == 'Tireless' else 4 + 2 * tier}"}
          - {add: hp, amount: "max(1, gained + wis_mod)", if: "option != 'Tireless'"}
          - {set: temp_hp, to: "max(temp_hp, 1, gained + wis_mod)", if: "option == 'Tireless'"}
  short_rest:
    label: Short rest
    do:
      - {refuse: You need a hit point to rest., if: hp == 0}
      - {number: spent, label: Hit dice to spend, most: hit_dice, default: 0, if: hit_dice and hp < max_hp}
      - {add: hit_dice, amount: -spent}
      - {repeat: each_die, times: spent, do: [{roll: {healed: "d{class.hit_die}"}}, {add: hp,
         amount: "max(1, healed + con_mod)"}]}
      - {reset: [pact_slots, successes, failures]}
      - {repeat: power, each: powers, only: "option.back == 'short rest'", do: [{reset: power.left}]}
      - {repeat: power, each: powers, only: "option.back == 'one a short rest'", do: [{add: power.left, amount: 1}]}
      - {repeat: spell, each: magic, only: option.level == 3, do: [{reset: spell.free}], if: "'Signature Spells' in features"}
      - {add: exhaustion, amount: -1, if: "exhaustion and 'Tireless' in powers"}
      - {clear: effects, only: option.brief}
  long_rest:
    label: Long rest
    everyone: true
    do:
      - {refuse: You need a hit point to rest., if: hp == 0}
      - {reset: [hp, temp_hp, hit_dice, successes, failures, powers.left, magic.free, pact_slots]}
      - {reset: [slots_1, slots_2, slots_3, slots_4, slots_5, slots_6, slots_7, slots_8, slots_9]}
      - {add: exhaustion, amount: -1, if: exhaustion}
      - {set: inspiration, to: 1, if: "species == 'Human'"}
      - {clear: effects}
  prepare:
    label: Change spells
    about: Clerics, druids and wizards change any after a long rest; paladins and rangers, one; the others, one at each level.
    if: class.prepared
    do:
      - {pick: dropped, label: Spells to drop, among: magic, times: 20, only: "option.how == 'Chosen'", optional: true}
      - {clear: dropped}
      - {find: routine, label: Chosen, from: routines, where: "option == 'Chosen spells'"}
  change_land:
    label: Change your land
    about: After a long rest.
    if: subclass == 'Circle of the Land'
    do:
      - repeat: old
        each: grants
        only: option.who in features and options[option.who].group == 'Land'
        do: [{clear: magic, only: option == old.spell}]
      - {clear: features, only: "option.group == 'Land'"}
      - {pick: land, label: Your land, from: options, only: "option.group == 'Land'", into: features}
      - {find: routine, label: Gained, from: routines, where: "option == 'Granted spells'"}
  make_slot:
    label: Points to a slot
    about: "Font of Magic. It refills a spent slot, of level 1 to 5, for 2, 3, 5, 6 or 7 points."
    if: "'Sorcery Points' in powers"
    do:
      - {pick: slot, label: Slot, from: slot_kinds,
         only: "option.cost and option.level <= top_slot and option.cost <= powers['Sorcery Points'].left"}
      - {set: before, to: slot.left}
      - {add: slot.left, amount: 1}
      - {refuse: You have not spent one of those., if: slot.left == before}
      - {add: "powers['Sorcery Points'].left", amount: -slot.cost}
  burn_slot:
    label: A slot to points
    about: Font of Magic.
    if: "'Sorcery Points' in powers"
    do:
      - {pick: slot, label: Slot, from: slot_kinds, only: option.left}
      - {add: slot.left, amount: -1}
      - {add: "powers['Sorcery Points'].left", amount: slot.level}
  drink: {label: Drink, each: gear, if: "option == 'Potion of Healing'", do: [{take: Potion of Healing}, {roll: {hp: 2d4+2}}]}
  unpack:
    label: Unpack
    each: gear
    if: option.pack
    do: [{set: which, to: option.pack}, {clear: option}, {find: opened, from: packs, where: option.pack == which}]
  train:
    label: Gain a proficiency
    about: For a feat or feature from your own book. A skill that you have already gains expertise.
    advancement: true
    do:
      - {pick: studied, label: A skill, among: skills, only: not option.expertise, optional: true}
      - {pick: steeled, label: A saving throw, among: saves, only: not option.proficient, optional: true}
      - {set: studied.expertise, to: true, if: studied.proficient}
      - {set: studied.proficient, to: true}
      - {set: steeled.proficient, to: true}
  # A stepper stops at 0, so this is for damage that is not dealt in a fight.
  hurt:
    label: Hurt while down
    if: hp == 0 and failures < 3
    do:
      - {number: damage_taken, label: Damage, least: 1, most: 999, default: 1}
      - {flag: critical_hit, label: "A critical hit?"}
      - {reset: successes, if: successes == 3}
      - {set: failures, to: "3 if damage_taken - temp_hp >= max_hp else min(3, failures + 1 + critical_hit)"}
      - {set: temp_hp, to: "max(0, temp_hp - damage_taken)"}
  exchange:
    label: Add platinum or electrum
    about: They go into your purse at their worth, which is 10 gp and 5 sp.
    do:
      - {number: platinum, label: Platinum pieces, most: 9999, default: 0}
      - {number: electrum, label: Electrum pieces, most: 9999, default: 0}
      - {add: coins, amount: 1000 * platinum + 50 * electrum}
  level_up:
    label: Go up a level
    if: level < 20 and (milestones or xp >= next_level)
    advancement: true
    do:
      - {flag: rolling, label: "Roll for hit points, in place of the fixed value?"}
      - {add: level, amount: 1}
      - {pick: subclass, label: Subclass, from: subclasses, only: class in option.of, or: write, if: level == 3}
      - {find: gained, label: Gained, from: routines, into: gained}
      - {set: settled, to: level}
      - if: rolling
        do:
          - roll: {hit_points: "d{class.hit_die}"}
          - {add: hp_rolled, amount: "max(hit_points, 1 - con_mod) - class.hit_die / 2 - 1"}

# A foe has `dex` and none of the rest, which then count as 0.
fight:
  initiative: >-
    {'2d20kh1' if quick > hampered else '2d20kl1' if hampered > quick else 'd20'}+{dex / 2 - 5 + initiative_bonus
    - 2 * exhaustion}
  health: hp
  harm: hp
  blow: none

copy_in:
  skip: effects
  do:
    - {pick: class, label: Class, from: classes}
    - {pick: subclass, label: Subclass, from: subclasses, only: class in option.of, or: write, if: class and level >= 3}
    - {pick: species, label: Species, from: species, or: write}
    - {pick: lineage, label: Lineage, from: lineages, only: species in option.of, or: write, if: species.lineages}
    - {pick: size, label: Size, options: [Medium, Small], default: Medium, if: species and not species.size}
    - {pick: background, label: Background, from: backgrounds, or: write}
    - {pick: alignment, label: Alignment, from: alignments, default: Neutral}
    - {set: settled, to: level}
    - {set: xp, to: "levels[level].xp"}
    - {find: every_skill, from: skills, into: skills}
    - {find: every_save, from: saves, into: saves}
    - {repeat: save, each: saves, only: option.key in class.saves, do: [{set: save.proficient, to: true}]}
    - {repeat: skill, each: skills, only: option in background.skills, do: [{set: skill.proficient, to: true}]}
    - {give: Common, into: languages}
    - find: paper_powers
      from: powers
      where: >-
        option.level <= level and (class in option.who or subclass in option.who or species in option.who
        or lineage in option.who)
      into: powers
    - find: paper_features
      from: features
      where: >-
        option.level <= level and (class in option.who or subclass in option.who or species in option.who
        or lineage in option.who)
      into: features
    - pick: paper_options
      label: Options of your class
      from: options
      times: 20
      optional: true
      only: >-
        option.level <= level and (class == option.group or (option.group == 'Strike' and class in 'Cleric, Druid')
        or (option.group == 'Land' and subclass == 'Circle of the Land')
        or (option.group in 'Prey, Tactic' and subclass == 'Hunter')
        or (option.group == 'Metamagic' and class == 'Sorcerer') or (option.group == 'Invocation' and class == 'Warlock'))
      into: features
      if: class in 'Cleric, Druid, Warlock' or subclass == 'Hunter' or (class == 'Sorcerer' and level >= 2)
    - repeat: paper_grant
      each: grants
      only: option.level <= level and (option.who in features or option.who in class + ',' + subclass + ',' + lineage)
      do:
        - {give: "{paper_grant.spell}", into: magic, if: paper_grant.spell not in magic}
        - set: magic[paper_grant.spell].how
          to: paper_grant.how
          if: paper_grant.how != 'Granted' or magic[paper_grant.spell].how == 'Chosen'
    - {reset: magic.higher}
    # It comes after the feats, so that their hit points are not counted twice.
    - {number: paper_hp, label: Hit point maximum, least: level, most: 999, seen_by: nobody}
    - {set: hp_rolled, to: paper_hp - max_hp}

sheet:
  - {title: Character, lines: [class, subclass, level, species]}
  - {title: Origin, lines: [background, lineage, size, alignment]}
  - {title: Abilities, style: shields, lines: [str, dex, con, int, wis, cha]}
  - {title: Modifiers, style: tiles, lines: [str_mod, dex_mod, con_mod, int_mod, wis_mod, cha_mod]}
  - title: In a fight
    style: tiles
    lines: [ac, initiative, speed, proficiency, passive, hit_die, unarmed_hit, critical_on, rage_damage, sneak_dice, martial_die]
  - {title: Health, lines: [hp, temp_hp, hit_dice, inspiration, exhaustion, successes, failures]}
  - {title: Saving throws, style: columns, lines: saves}
  - {title: Skills, style: columns, lines: skills}
  - {title: Powers, style: items, lines: powers}
  - title: Magic
    style: tiles
    lines: [spell_attack, spell_dc, cantrips_known, prepared, pact_slots, pact_level, slots_1, slots_2, slots_3, slots_4, slots_5,
      slots_6, slots_7, slots_8, slots_9]
  - {title: Spells, style: items, lines: magic}
  - {title: Features, style: items, lines: features}
  - {title: Feats and bonuses, style: items, lines: feats}
  - {title: Training, lines: [training, arms, masteries, tools, languages, spellbook]}
  - {title: Means, lines: [xp, next_level, coins, load, effects]}

paper:
  front:
    - across: [Abilities]
    - {left: [Modifiers], right: [Character]}
    - across: [In a fight]
    - left:
        - {section: Health, tracked: [hp, temp_hp, hit_dice, inspiration, exhaustion]}
        - {title: "Death saves: made, then failed", spare: 2, boxes: 3}
        - Saving throws
        - Skills
      right:
        - section: Magic
          tracked: [pact_slots, slots_1, slots_2, slots_3, slots_4, slots_5, slots_6, slots_7, slots_8, slots_9]
        - {section: Powers, spare: 1}
        - {section: Gear, spare: 2}
  back:
    - left: [{section: Spells, spare: 3}, Training]
      right:
        - {section: Features, spare: 2}
        - {section: Feats and bonuses, spare: 2}
        - Origin
        - {section: Means, tracked: [xp, coins]}

card: [class, level, hp, ac, passive]

play:
  scores: [str_mod, dex_mod, con_mod, int_mod, wis_mod, cha_mod, initiative, speed]
  rolls: [death_save, concentration, spend_hit_die]
  actions: [hurt, short_rest, long_rest, level_up, prepare]
  trackers: [hp, successes, failures, pact_slots, slots_1, slots_2, slots_3, slots_4, slots_5, slots_6, slots_7, slots_8, slots_9,
    temp_hp, inspiration]
  folded: [saves, skills, feats, features, masteries, spellbook, tools, languages]
  armour: ac

tables:
  # Verbs that the steps and the actions share. Finding a row runs it, and a new level runs them all.
  routines:
    title: What a level brings
    rows:
      - label: Spellbook
        do:
          # Two rounds, since one pick takes 20 at most.
          - repeat: half
            times: "(level - settled + 9) / 10 * (class == 'Wizard')"
            do:
              - pick: copied
                label: New in your spellbook
                from: spells
                times: "2 * min(10, level - settled - 10 * (half - 1))"
                only: 0 < option.level <= top_slot and class in option.classes
                or: write
                into: spellbook
          - pick: savant
            label: Evocation Savant
            from: spells
            times: "top_slot - (settled >= 3) * min(9, (settled + 1) / 2)"
            only: 0 < option.level <= top_slot and option.school == 'Evocation' and class in option.classes
            optional: true
            into: spellbook
            if: subclass == 'Evoker'
      - label: Features
        do:
          - find: new_powers
            label: Powers
            from: powers
            where: >-
              option.level <= level and (class in option.who or subclass in option.who or species in option.who or lineage in
              option.who)
            into: powers
          - find: new_features
            label: Features
            from: features
            where: >-
              option.level <= level and (class in option.who or subclass in option.who or species in option.who or lineage in
              option.who)
            into: features
      - label: Choices
        do:
          - repeat: reached
            each: rewards
            only: settled < option.level <= level and (class in option.who or not option.who)
            do:
              - pick: feat
                label: Better scores, or a feat
                from: feats
                only: >-
                  option.level <= reached.level and (option.kind in 'General, Origin, Epic boon'
                  or (option.kind == 'Fighting style' and class in 'Fighter, Paladin, Ranger'))
                open: (option.repeatable or option not in feats) and (option != 'Grappler' or max(str, dex) >= 13)
                closed: not open to you
                repeats: true
                or: write
                into: feats
                if: not reached.expertise
              - {spend: own_rise, label: "A point, if that feat gives one", points: 1, on: [str, dex, con, int, wis, cha],
                 most: "30 if reached.level == 19 else 20", optional: true, if: not (reached.expertise or feat.kind)}
              - pick: expert
                label: Expertise
                among: skills
                times: reached.expertise
                only: >-
                  option.proficient and not option.expertise and (class != 'Wizard' or (class in option.classes and option !=
                  'Insight'))
              - {set: expert.expertise, to: true, if: reached.expertise}
          - {pick: mastered, label: Weapon masteries, from: goods, times: class.masteries - count(masteries),
             only: "option.mastery and (class != 'Barbarian' or 'ranged' not in option.traits)", into: masteries}
          - pick: metamagic
            label: Metamagic
            from: options
            times: "2 * ((settled < 2) + (settled < 10 <= level) + (settled < 17 <= level))"
            only: option.group == 'Metamagic'
            into: features
            if: class == 'Sorcerer'
          - repeat: nth
            times: "levels[level].invocations - levels[settled].invocations"
            if: class == 'Warlock'
            do:
              - pick: invoked
                label: Eldritch invocation
                from: options
                only: option.group == 'Invocation' and option.level <= level and (option.needs in features or not option.needs)
                or: write
                into: features
          - repeat: nth
            times: 4
            if: class == 'Warlock'
            do:
              - if: settled < 9 + 2 * nth <= level
                do:
                  - {pick: arcanum, label: Mystic Arcanum, from: spells,
                     only: option.level == 5 + nth and class in option.classes, or: write, into: magic}
                  - {set: arcanum.how, to: "'Free daily'"}
      - label: Granted spells
        do:
          - repeat: grant
            each: grants
            only: option.level <= level and (option.who in features or option.who in class + ',' + subclass + ',' + lineage)
            do:
              - {give: "{grant.spell}", into: magic, if: grant.spell not in magic}
              - {set: "magic[grant.spell].how", to: grant.how, if: "grant.how != 'Granted' or magic[grant.spell].how == 'Chosen'"}
      - label: Chosen spells
        do:
          - {pick: new_cantrips, label: Cantrips, from: spells, times: class.cantrips - cantrips_known,
             only: not option.level and class in option.classes, or: write, into: magic}
          - if: class == 'Wizard'
            do:
              - {pick: readied, label: Prepare, among: spellbook, times: class.prepared - prepared, optional: true, into: magic}
            else:
              - pick: chosen
                label: Prepare
                from: spells
                times: class.prepared - prepared
                only: >-
                  0 < option.level <= top_slot and (class in option.classes or (class == 'Bard' and level >= 10
                  and ('Cleric' in option.classes or 'Druid' in option.classes or 'Wizard' in option.classes)))
                optional: true
                or: write
                into: magic

  rewards:
    title: Feats and expertise by level
    columns: {level: integer, who: text, expertise: integer}
    rows:
      - {label: First expertise, level: 2, who: Bard, expertise: 2}
      - {label: Deft Explorer or Scholar, level: 2, who: "Ranger, Wizard", expertise: 1}
      - {label: Feat at 4, level: 4}
      - {label: Feat at 6, level: 6, who: Fighter}
      - {label: Expertise at 6, level: 6, who: Rogue, expertise: 2}
      - {label: Feat at 8, level: 8}
      - {label: Expertise at 9, level: 9, who: "Bard, Ranger", expertise: 2}
      - {label: Feat at 10, level: 10, who: Rogue}
      - {label: Feat at 12, level: 12}
      - {label: Feat at 14, level: 14, who: Fighter}
      - {label: Feat at 16, level: 16}
      - {label: Epic boon, level: 19}

  # `caster` is the row of `levels` that gives the slots.
  classes:
    columns:
      hit_die: {type: integer, label: Hit die}
      saves: {type: text, label: Saves}
      skill_count: {type: integer, label: Skills}
      armour_training: {type: text, label: Wears}
      weapons: {type: text, label: Weapons}
      casting: {type: formula, hidden: true}
      caster: {type: formula, hidden: true}
      cantrips: {type: formula, hidden: true}
      prepared: {type: formula, hidden: true}
      masteries: {type: formula, hidden: true}
      unarmoured: {type: formula, hidden: true}
      speed: {type: formula, hidden: true}
      gold: {type: integer, hidden: true}
      tools: {type: text, hidden: true}
    rows:
      - {label: Barbarian, about: "Rages, hits hard and is hard to fell. Wants Strength.", hit_die: 12, saves: "Str, Con",
         skill_count: 2, armour_training: "light, medium, shields", weapons: "simple, martial",
         masteries: 2 + (level >= 4) + (level >= 10), unarmoured: con_mod, speed: 10 * (level >= 5 and bulk < 3), gold: 75}
      - {label: Bard, about: "Lifts friends with song, spells and many skills. Wants Charisma.", hit_die: 8, saves: "Dex, Cha",
         skill_count: 3, armour_training: light, weapons: simple, casting: cha_mod, caster: level,
         cantrips: 2 + (level >= 4) + (level >= 10), prepared: "levels[level].full", gold: 90, tools: Instrument}
      - {label: Cleric, about: Heals and smites for a god. Wants Wisdom., hit_die: 8, saves: "Wis, Cha", skill_count: 2,
         armour_training: "light, medium, shields", weapons: simple, casting: wis_mod, caster: level,
         cantrips: 3 + (level >= 4) + (level >= 10) + ('Thaumaturge' in features), prepared: "levels[level].full", gold: 110}
      - {label: Druid, about: "Calls on nature, and turns into beasts. Wants Wisdom.", hit_die: 8, saves: "Int, Wis",
         skill_count: 2, armour_training: "light, shields", weapons: simple, casting: wis_mod, caster: level,
         cantrips: 2 + (level >= 4) + (level >= 10) + ('Magician' in features), prepared: "levels[level].full", gold: 50,
         tools: Herbalism Kit}
      - {label: Fighter, about: "Any weapon, any armour, and the most attacks. Wants Strength or Dexterity.", hit_die: 10,
         saves: "Str, Con", skill_count: 2, armour_training: "light, medium, heavy, shields", weapons: "simple, martial",
         masteries: 3 + (level >= 4) + (level >= 10) + (level >= 16), gold: 155}
      - {label: Monk, about: Quick fists and no armour. Wants Dexterity and Wisdom., hit_die: 8, saves: "Str, Dex",
         skill_count: 2, armour_training: none, weapons: "simple, light martial", unarmoured: wis_mod * unburdened,
         speed: (5 + (level + 2) / 4 * 5) * (level > 1 and unburdened), gold: 50, tools: "Artisan, Instrument"}
      - {label: Paladin, about: A sworn knight who heals and smites. Wants Strength and Charisma., hit_die: 10, saves: "Wis, Cha",
         skill_count: 2, armour_training: "light, medium, heavy, shields", weapons: "simple, martial", casting: cha_mod,
         caster: (level + 1) / 2, prepared: "levels[level].half", masteries: 2, gold: 150}
      - {label: Ranger, about: A hunter with a little wild magic. Wants Dexterity and Wisdom., hit_die: 10, saves: "Str, Dex",
         skill_count: 3, armour_training: "light, medium, shields", weapons: "simple, martial", casting: wis_mod,
         caster: (level + 1) / 2, prepared: "levels[level].half", masteries: 2, speed: 10 * (level >= 6 and bulk < 3), gold: 150}
      - {label: Rogue, about: "Sneaks, opens things and strikes where it hurts. Wants Dexterity.", hit_die: 8, saves: "Dex, Int",
         skill_count: 4, armour_training: light, weapons: "simple, light martial, finesse martial", masteries: 2, gold: 100,
         tools: Thieves' Tools}
      - {label: Sorcerer, about: "Born to magic, and bends its rules. Wants Charisma.", hit_die: 6, saves: "Con, Cha",
         skill_count: 2, armour_training: none, weapons: simple, casting: cha_mod, caster: level,
         cantrips: 4 + (level >= 4) + (level >= 10), prepared: "min(2 * level, levels[level].full)",
         unarmoured: cha_mod * (subclass == 'Draconic Sorcery'), gold: 50}
      - {label: Warlock, about: "A few strong spells, on loan from a patron. Wants Charisma.", hit_die: 8, saves: "Wis, Cha",
         skill_count: 2, armour_training: light, weapons: simple, casting: cha_mod, cantrips: 2 + (level >= 4) + (level >= 10),
         prepared: "levels[level].warlock", gold: 100}
      - {label: Wizard, about: "The most spells of all, out of a book. Wants Intelligence.", hit_die: 6, saves: "Int, Wis",
         skill_count: 2, armour_training: none, weapons: simple, casting: int_mod, caster: level,
         cantrips: 3 + (level >= 4) + (level >= 10), prepared: "levels[level].wizard", gold: 55}

  levels:
    about: s1 to s9 are spell slots. Full, half, wizard and warlock are the spells that such a caster prepares.
    columns: {xp: integer, s1: integer, s2: integer, s3: integer, s4: integer, s5: integer, s6: integer, s7: integer, s8: integer,
       s9: integer, full: integer, half: integer, wizard: integer, warlock: integer, invocations: integer}
    rows:
      - {on: 0, label: No slots}
      - {on: 1, label: Level 1, s1: 2, full: 4, half: 2, wizard: 4, warlock: 2, invocations: 1}
      - {on: 2, label: Level 2, xp: 300, s1: 3, full: 5, half: 3, wizard: 5, warlock: 3, invocations: 3}
      - {on: 3, label: Level 3, xp: 900, s1: 4, s2: 2, full: 6, half: 4, wizard: 6, warlock: 4, invocations: 3}
      - {on: 4, label: Level 4, xp: 2700, s1: 4, s2: 3, full: 7, half: 5, wizard: 7, warlock: 5, invocations: 3}
      - {on: 5, label: Level 5, xp: 6500, s1: 4, s2: 3, s3: 2, full: 9, half: 6, wizard: 9, warlock: 6, invocations: 5}
      - {on: 6, label: Level 6, xp: 14000, s1: 4, s2: 3, s3: 3, full: 10, half: 6, wizard: 10, warlock: 7, invocations: 5}
      - {on: 7, label: Level 7, xp: 23000, s1: 4, s2: 3, s3: 3, s4: 1, full: 11, half: 7, wizard: 11, warlock: 8, invocations: 6}
      - {on: 8, label: Level 8, xp: 34000, s1: 4, s2: 3, s3: 3, s4: 2, full: 12, half: 7, wizard: 12, warlock: 9, invocations: 6}
      - {on: 9, label: Level 9, xp: 48000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 1, full: 14, half: 9, wizard: 14, warlock: 10,
         invocations: 7}
      - {on: 10, label: Level 10, xp: 64000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, full: 15, half: 9, wizard: 15, warlock: 10,
         invocations: 7}
      - {on: 11, label: Level 11, xp: 85000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, s6: 1, full: 16, half: 10, wizard: 16,
         warlock: 11, invocations: 7}
      - {on: 12, label: Level 12, xp: 100000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, s6: 1, full: 16, half: 10, wizard: 16,
         warlock: 11, invocations: 8}
      - {on: 13, label: Level 13, xp: 120000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, s6: 1, s7: 1, full: 17, half: 11, wizard: 17,
         warlock: 12, invocations: 8}
      - {on: 14, label: Level 14, xp: 140000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, s6: 1, s7: 1, full: 17, half: 11, wizard: 18,
         warlock: 12, invocations: 8}
      - {on: 15, label: Level 15, xp: 165000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, s6: 1, s7: 1, s8: 1, full: 18, half: 12,
         wizard: 19, warlock: 13, invocations: 9}
      - {on: 16, label: Level 16, xp: 195000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, s6: 1, s7: 1, s8: 1, full: 18, half: 12,
         wizard: 21, warlock: 13, invocations: 9}
      - {on: 17, label: Level 17, xp: 225000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 2, s6: 1, s7: 1, s8: 1, s9: 1, full: 19, half: 14,
         wizard: 22, warlock: 14, invocations: 9}
      - {on: 18, label: Level 18, xp: 265000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 3, s6: 1, s7: 1, s8: 1, s9: 1, full: 20, half: 14,
         wizard: 23, warlock: 14, invocations: 10}
      - {on: 19, label: Level 19, xp: 305000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 3, s6: 2, s7: 1, s8: 1, s9: 1, full: 21, half: 15,
         wizard: 24, warlock: 15, invocations: 10}
      - {on: 20, label: Level 20, xp: 355000, s1: 4, s2: 3, s3: 3, s4: 3, s5: 3, s6: 2, s7: 2, s8: 1, s9: 1, full: 22, half: 15,
         wizard: 25, warlock: 15, invocations: 10}

  subclasses:
    columns: {of: {type: text, hidden: true}}
    rows:
      - {label: Path of the Berserker, of: Barbarian, about: A rage that does more harm.}
      - {label: College of Lore, of: Bard, about: "More skills, borrowed spells and a sharp tongue."}
      - {label: Life Domain, of: Cleric, about: The best of healers.}
      - {label: Circle of the Land, of: Druid, about: More spells from the country around you.}
      - {label: Champion, of: Fighter, about: More criticals and great stamina.}
      - {label: Warrior of the Open Hand, of: Monk, about: Blows that push and topple.}
      - {label: Oath of Devotion, of: Paladin, about: A shining blade and a steadying aura.}
      - {label: Hunter, of: Ranger, about: Tricks for big prey and for packs.}
      - {label: Thief, of: Rogue, about: Fast hands and high windows.}
      - {label: Draconic Sorcery, of: Sorcerer, about: "Scales, an element and at last wings."}
      - {label: Fiend Patron, of: Warlock, about: "Fire, luck and strength from the fallen."}
      - {label: Evoker, of: Wizard, about: Blasts that spare your friends.}

  species:
    columns: {size: text, lineages: {type: flag, hidden: true}}
    rows:
      - {label: Dragonborn, size: Medium, lineages: true, about: "A dragon's breath and hide."}
      - {label: Dwarf, size: Medium, about: "Tough, proof against poison, and at home in stone."}
      - {label: Elf, size: Medium, lineages: true, about: "Sharp senses, no sleep and a little magic."}
      - {label: Gnome, size: Small, lineages: true, about: A mind that magic finds hard to grip.}
      - {label: Goliath, size: Medium, lineages: true, about: A long stride and a giant's gift.}
      - {label: Halfling, size: Small, about: "Lucky, brave and easy to overlook."}
      - {label: Human, about: "One more skill, one more feat and daily inspiration."}
      - {label: Orc, size: Medium, about: "Charges in, and will not stay down."}
      - {label: Tiefling, lineages: true, about: A fiend's blood and its spells.}

  lineages:
    columns: {of: {type: text, hidden: true}}
    rows:
      - {label: Black Dragon, of: Dragonborn, about: Acid.}
      - {label: Blue Dragon, of: Dragonborn, about: Lightning.}
      - {label: Brass Dragon, of: Dragonborn, about: Fire.}
      - {label: Bronze Dragon, of: Dragonborn, about: Lightning.}
      - {label: Copper Dragon, of: Dragonborn, about: Acid.}
      - {label: Gold Dragon, of: Dragonborn, about: Fire.}
      - {label: Green Dragon, of: Dragonborn, about: Poison.}
      - {label: Red Dragon, of: Dragonborn, about: Fire.}
      - {label: Silver Dragon, of: Dragonborn, about: Cold.}
      - {label: White Dragon, of: Dragonborn, about: Cold.}
      - {label: Drow, of: Elf, about: "Far darkvision, and spells of light and dark."}
      - {label: High Elf, of: Elf, about: A wizard's tricks.}
      - {label: Wood Elf, of: Elf, about: "5 ft faster, with spells for the trail."}
      - {label: Forest Gnome, of: Gnome, about: "Small illusions, and talk with beasts."}
      - {label: Rock Gnome, of: Gnome, about: "Mending, and up to three clockwork toys."}
      - {label: Cloud Giant, of: Goliath, about: Short teleports.}
      - {label: Fire Giant, of: Goliath, about: Burning blows.}
      - {label: Frost Giant, of: Goliath, about: Blows that chill and slow.}
      - {label: Hill Giant, of: Goliath, about: Blows that knock down.}
      - {label: Stone Giant, of: Goliath, about: Shrugs off harm.}
      - {label: Storm Giant, of: Goliath, about: Answers harm with thunder.}
      - {label: Abyssal, of: Tiefling, about: "Resists poison, and casts it."}
      - {label: Chthonic, of: Tiefling, about: "Resists necrotic harm, and casts it."}
      - {label: Infernal, of: Tiefling, about: "Resists fire, and casts it."}

  backgrounds:
    columns: {scores: text, skills: text, feat: text, tool: text, initiate: {type: text, hidden: true}}
    rows:
      - {label: Acolyte, about: You served in a temple., scores: "Int, Wis, Cha", skills: "Insight, Religion",
         feat: Magic Initiate (Cleric), tool: Calligrapher's Supplies, initiate: Cleric}
      - {label: Criminal, about: You lived by theft., scores: "Dex, Con, Int", skills: "Sleight of Hand, Stealth", feat: Alert,
         tool: Thieves' Tools}
      - {label: Sage, about: You lived among books., scores: "Con, Int, Wis", skills: "Arcana, History",
         feat: Magic Initiate (Wizard), tool: Calligrapher's Supplies, initiate: Wizard}
      - {label: Soldier, about: You marched for pay., scores: "Str, Dex, Con", skills: "Athletics, Intimidation",
         feat: Savage Attacker}

  methods:
    rows:
      - {label: Standard array, about: "Share out 15, 14, 13, 12, 10 and 8."}
      - {label: Point buy, about: "Spend 27 points, on scores from 8 to 15."}
      - {label: 4d6 drop lowest, key: rolled, about: "Roll six scores, and share them out."}

  abilities:
    columns: {score: formula}
    rows:
      - {label: Strength, key: str, score: str}
      - {label: Dexterity, key: dex, score: dex}
      - {label: Constitution, key: con, score: con}
      - {label: Intelligence, key: int, score: int}
      - {label: Wisdom, key: wis, score: wis}
      - {label: Charisma, key: cha, score: cha}

  saves:
    columns: {ability: formula}
    rows:
      - {label: Str save, key: str, ability: str_mod}
      - {label: Dex save, key: dex, ability: dex_mod + max(effects.cover)}
      - {label: Con save, key: con, ability: con_mod}
      - {label: Int save, key: int, ability: int_mod}
      - {label: Wis save, key: wis, ability: wis_mod}
      - {label: Cha save, key: cha, ability: cha_mod}

  skills:
    columns: {ability: formula, classes: {type: text, hidden: true}}
    rows:
      - {label: Acrobatics, ability: dex_mod, about: Balance and tumbling., classes: "Fighter, Monk, Rogue"}
      - {label: Animal Handling, ability: wis_mod, about: Managing beasts., classes: "Barbarian, Druid, Fighter, Ranger"}
      - {label: Arcana, ability: "int_mod + max(1, wis_mod) * ('Thaumaturge' in features or 'Magician' in features)",
         about: Knowing magic., classes: "Druid, Sorcerer, Warlock, Wizard"}
      - {label: Athletics, ability: str_mod, about: "Climbing, leaping, swimming.",
         classes: "Barbarian, Fighter, Monk, Paladin, Ranger, Rogue"}
      - {label: Deception, ability: cha_mod, about: Lying., classes: "Rogue, Sorcerer, Warlock"}
      - {label: History, ability: int_mod, about: Knowing the past., classes: "Cleric, Fighter, Monk, Warlock, Wizard"}
      - {label: Insight, ability: wis_mod, about: Reading people.,
         classes: "Cleric, Druid, Fighter, Monk, Paladin, Ranger, Rogue, Sorcerer, Wizard"}
      - {label: Intimidation, ability: cha_mod, about: Threats., classes: "Barbarian, Fighter, Paladin, Rogue, Sorcerer, Warlock"}
      - {label: Investigation, ability: int_mod, about: Working from clues., classes: "Ranger, Rogue, Warlock, Wizard"}
      - {label: Medicine, ability: wis_mod, about: Wounds and sickness., classes: "Cleric, Druid, Paladin, Wizard"}
      - {label: Nature, ability: "int_mod + max(1, wis_mod) * ('Magician' in features)", about: Knowing the wild.,
         classes: "Barbarian, Druid, Ranger, Warlock, Wizard"}
      - {label: Perception, ability: wis_mod, about: Noticing., classes: "Barbarian, Druid, Fighter, Ranger, Rogue"}
      - {label: Performance, ability: cha_mod, about: Holding an audience.}
      - {label: Persuasion, ability: cha_mod, about: Winning people over., classes: "Cleric, Fighter, Paladin, Rogue, Sorcerer"}
      - {label: Religion, ability: "int_mod + max(1, wis_mod) * ('Thaumaturge' in features)", about: Knowing the gods.,
         classes: "Cleric, Druid, Monk, Paladin, Sorcerer, Warlock, Wizard"}
      - {label: Sleight of Hand, ability: dex_mod, about: Quick fingers., classes: Rogue}
      - {label: Stealth, ability: dex_mod, about: Going unnoticed., classes: "Monk, Ranger, Rogue"}
      - {label: Survival, ability: wis_mod, about: Tracking and foraging., classes: "Barbarian, Druid, Fighter, Ranger"}

  feats:
    columns: {kind: text, level: {type: integer, hidden: true}, repeatable: {type: flag, hidden: true}}
    rows:
      - label: Ability Score Improvement
        about: Two points for your scores, up to 20.
        kind: General
        level: 4
        repeatable: true
        do: [{spend: rise, points: 2, on: [str, dex, con, int, wis, cha], most: 20}]
      - label: Grappler
        about: +1 Str or Dex. Punch and grab at once, with advantage on those that you hold.
        kind: General
        level: 4
        do: [{spend: rise, points: 1, on: [str, dex], most: 20}]
      - {label: Alert, kind: Origin, about: "Proficiency in initiative, which you can trade with a friend."}
      - {label: Savage Attacker, kind: Origin, about: "Once a turn, roll a weapon's damage with advantage."}
      - label: Magic Initiate
        about: Two cantrips, and a level 1 spell that is free once a day.
        kind: Origin
        repeatable: true
        do:
          - {pick: taught_by, label: Whose spells, options: [Cleric, Druid, Wizard]}
          - {pick: tricks, label: Cantrips, from: spells, times: 2, only: not option.level and taught_by in option.classes,
             into: magic}
          - {pick: daily, label: Spell, from: spells, only: option.level == 1 and taught_by in option.classes, into: magic}
          - {set: tricks.how, to: "'Granted'"}
          - {set: daily.how, to: "'Free daily'"}
      - label: Skilled
        about: Three more skills or tools.
        kind: Origin
        repeatable: true
        do:
          - {pick: learnt, label: Skills, about: Any left over go on tools., among: skills, times: 3, only: not option.proficient,
             optional: true}
          - {set: learnt.proficient, to: true}
          - {pick: crafts, label: Tools, from: tools, times: 3 - count(learnt), into: tools}
      - {label: Archery, kind: Fighting style, about: +2 to hit with ranged weapons.}
      - {label: Defense, kind: Fighting style, about: +1 AC in armour.}
      - {label: Great Weapon Fighting, kind: Fighting style, about: "In both hands, no damage die is below 3."}
      - {label: Two-Weapon Fighting, kind: Fighting style, about: The extra light attack keeps your modifier.}
      - label: Blessed Warrior
        about: Two cleric cantrips.
        kind: Paladin
        do:
          - {pick: tricks, label: Cantrips, from: spells, times: 2, only: "not option.level and 'Cleric' in option.classes",
             into: magic}
          - {set: tricks.how, to: "'Granted'"}
      - label: Druidic Warrior
        about: Two druid cantrips.
        kind: Ranger
        do:
          - {pick: tricks, label: Cantrips, from: spells, times: 2, only: "not option.level and 'Druid' in option.classes",
             into: magic}
          - {set: tricks.how, to: "'Granted'"}
      - {label: Boon of Combat Prowess, kind: Epic boon, level: 19, about: "+1 to a score. Once a round, a miss hits.",
         do: [{spend: rise, points: 1, on: [str, dex, con, int, wis, cha]}]}
      - {label: Boon of Dimensional Travel, kind: Epic boon, level: 19,
         about: +1 to a score. Teleport 30 ft after an attack or magic., do: [{spend: rise, points: 1,
         on: [str, dex, con, int, wis, cha]}]}
      - {label: Boon of Fate, kind: Epic boon, level: 19,
         about: "+1 to a score. Once a fight or rest, move a d20 roll near you by 2d4.", do: [{spend: rise, points: 1,
         on: [str, dex, con, int, wis, cha]}]}
      - {label: Boon of Irresistible Offense, kind: Epic boon, level: 19,
         about: "+1 Str or Dex. Weapons pass resistance, and a 20 adds that score.", do: [{spend: rise, points: 1,
         on: [str, dex]}]}
      - {label: Boon of Spell Recall, kind: Epic boon, level: 19,
         about: "For casters: +1 Int, Wis or Cha. Keep a slot if a d4 shows its level.", do: [{spend: rise, points: 1,
         on: [int, wis, cha]}]}
      - {label: Boon of the Night Spirit, kind: Epic boon, level: 19,
         about: "+1 to a score. In poor light, vanish and resist most harm.", do: [{spend: rise, points: 1,
         on: [str, dex, con, int, wis, cha]}]}
      - {label: Boon of Truesight, kind: Epic boon, level: 19, about: +1 to a score. Truesight 60 ft., do: [{spend: rise,
         points: 1, on: [str, dex, con, int, wis, cha]}]}

  powers:
    about: >-
      Rest is 1 if a short rest brings back every use, and 2 if it brings back one. A rider can be added to a weapon's damage.
    columns:
      who: text
      level: {type: formula, hidden: true}
      uses: {type: formula, hidden: true}
      rest: {type: formula, hidden: true}
      dice: {type: formula, hidden: true}
      die: {type: formula, hidden: true}
      plus: {type: formula, hidden: true}
      rider: {type: flag, hidden: true}
    rows:
      - {label: Breath Weapon, who: Dragonborn, level: 1,
         about: "In place of one attack: a 15 ft cone or 30 ft line. Dex save for half, DC 8 + Con + proficiency.",
         uses: proficiency, dice: tier, die: 10}
      - {label: Draconic Flight, who: Dragonborn, level: 5, about: "Bonus action: wings for 10 minutes, as fast as you walk.",
         uses: 1}
      - {label: Stonecunning, who: Dwarf, level: 1, about: "Bonus action, on stone: tremorsense 60 ft for 10 minutes.",
         uses: proficiency}
      - {label: Cloud's Jaunt, who: Cloud Giant, level: 1, about: "Bonus action: teleport 30 ft.", uses: proficiency}
      - {label: Fire's Burn, who: Fire Giant, level: 1, about: 1d10 fire on top of a hit., uses: proficiency, dice: 1, die: 10,
         rider: true}
      - {label: Frost's Chill, who: Frost Giant, level: 1, about: "1d6 cold on top of a hit, and 10 ft less speed for a round.",
         uses: proficiency, dice: 1, die: 6, rider: true}
      - {label: Hill's Tumble, who: Hill Giant, level: 1, about: A hit knocks down anything up to Large., uses: proficiency}
      - {label: Stone's Endurance, who: Stone Giant, level: 1, about: "Reaction: take 1d12 + Con less damage.", uses: proficiency,
         dice: 1, die: 12, plus: con_mod}
      - {label: Storm's Thunder, who: Storm Giant, level: 1, about: "Reaction: 1d8 thunder to whoever hurt you within 60 ft.",
         uses: proficiency, dice: 1, die: 8}
      - {label: Large Form, who: Goliath, level: 5,
         about: "Bonus action: 10 minutes as Large, 10 ft faster, with advantage on Str checks.", uses: 1}
      - {label: Adrenaline Rush, who: Orc, level: 1, about: "Bonus action: Dash, with your proficiency in temporary hit points.",
         uses: proficiency, rest: 1}
      - {label: Relentless Endurance, who: Orc, level: 1, about: Stay up at 1 hit point in place of 0., uses: 1}
      - {label: Rage, who: Barbarian, level: 1,
         about: "Bonus action: more Str damage, advantage on Str checks and saves, half from cuts, stabs and blows.",
         uses: 2 + (level >= 3) + (level >= 6) + (level >= 12) + (level >= 17), rest: 2}
      - {label: Frenzy, who: Path of the Berserker, level: 3,
         about: "Extra d6s on a turn's first Str hit, if raging and reckless.", dice: rage_damage, die: 6, rider: true}
      - {label: Brutal Strike, who: Barbarian, level: 9,
         about: "Trade reckless advantage for extra dice, and push or slow by 15 ft.", dice: 1 + (level >= 17), die: 10,
         rider: true}
      - {label: Intimidating Presence, who: Path of the Berserker, level: 14,
         about: "Bonus action: frighten within 30 ft. Wis save, DC 8 + Str + proficiency. A Rage renews it.", uses: 1}
      - {label: Persistent Rage, who: Barbarian, level: 15,
         about: Get every Rage back at initiative. Each now runs its full 10 minutes., uses: 1}
      - {label: Bardic Inspiration, who: Bard, level: 1,
         about: "Bonus action: lend a friend a die for a failed d20 roll within the hour.", uses: "max(1, cha_mod)",
         rest: level >= 5, dice: 1, die: "min(12, 6 + level / 5 * 2)"}
      - {label: Channel Divinity, who: "Cleric, Paladin", level: 2 + (class == 'Paladin'), about: It pays for your holy powers.,
         uses: 2 + (level >= 6) + (level >= 18) if class == 'Cleric' else 2 + (level >= 11), rest: 2}
      - {label: Divine Spark, who: Cleric, level: 2, about: "One Channel Divinity: heal or harm within 30 ft. Con save for half.",
         dice: 1 + (level >= 7) + (level >= 13) + (level >= 18), die: 8, plus: wis_mod}
      - {label: Sear Undead, who: Cleric, level: 5, about: Radiant damage to the undead that you turn., dice: "max(1, wis_mod)",
         die: 8}
      - {label: Divine Intervention, who: Cleric, level: 10, about: "Any cleric spell up to level 5, for no slot or materials.",
         uses: 1}
      - {label: Wild Shape, who: Druid, level: 2,
         about: "Bonus action: be a beast. 4 forms up to CR 1/4; 6 up to 1/2 at level 4; 8 up to 1, and fliers, at 8.",
         uses: 2 + (level >= 6) + (level >= 17), rest: 2}
      - {label: Land's Aid, who: Circle of the Land, level: 3,
         about: "One Wild Shape: a 10 ft burst harms foes (Con save for half) and heals one friend.",
         dice: 2 + (level >= 10) + (level >= 14), die: 6}
      - {label: Wild Resurgence, who: Druid, level: 5,
         about: "Trade a Wild Shape for a level 1 slot. With none left, any slot buys one, at no use of this.", uses: 1}
      - {label: Natural Recovery, who: Circle of the Land, level: 6,
         about: "After a short rest, get back slots worth half your level. Also one free circle spell a day.", uses: 1}
      - {label: Archdruid, who: Druid, level: 20,
         about: "Trade Wild Shapes for one slot, at 2 levels each. Initiative gives one back if you have none.", uses: 1}
      - {label: Second Wind, who: Fighter, level: 1, about: "Bonus action: heal 1d10 + your level.",
         uses: 2 + (level >= 4) + (level >= 10), rest: 2}
      - {label: Action Surge, who: Fighter, level: 2, about: "A second action this turn, but not for magic.",
         uses: 1 + (level >= 17), rest: 1}
      - {label: Indomitable, who: Fighter, level: 9, about: "Try a failed save again, adding your level.", uses: (level - 5) / 4}
      - {label: Focus Points, who: Monk, level: 2,
         about: "One buys Flurry of Blows, Patient Defense or Step of the Wind. DC 8 + Wis + proficiency.", uses: level, rest: 1}
      - {label: Uncanny Metabolism, who: Monk, level: 2,
         about: "At initiative: all your focus back, and heal a Martial Arts die + your level.", uses: 1}
      - {label: Deflect Attacks, who: Monk, level: 3,
         about: "Reaction: take this much less from a weapon. At 0, 1 focus sends it back.", dice: 1, die: 10,
         plus: dex_mod + level}
      - {label: Wholeness of Body, who: Warrior of the Open Hand, level: 6, about: "Bonus action: heal a Martial Arts die + Wis.",
         uses: "max(1, wis_mod)"}
      - {label: Quivering Palm, who: Warrior of the Open Hand, level: 17,
         about: "4 focus on an unarmed hit, set off later. Con save for half.", dice: 10, die: 12}
      - {label: Lay On Hands, who: Paladin, level: 1,
         about: "Bonus action: heal by touch from this pool. 5 points cure poisoning.", uses: 5 * level}
      - {label: Holy Nimbus, who: Oath of Devotion, level: 20,
         about: 10 minutes of sunlight that burns foes for Cha + proficiency. A level 5 slot renews it., uses: 1}
      - {label: Tireless, who: Ranger, level: 10, about: 1d8 + Wis temporary hit points. Short rests also ease exhaustion.,
         uses: "max(1, wis_mod)"}
      - {label: Nature's Veil, who: Ranger, level: 14, about: "Bonus action: invisible through your next turn.",
         uses: "max(1, wis_mod)"}
      - {label: Stroke of Luck, who: Rogue, level: 20, about: A failed d20 becomes a 20., uses: 1, rest: 1}
      - {label: Innate Sorcery, who: Sorcerer, level: 1,
         about: "Bonus action: a minute of +1 to your DC and advantage on spell attacks.", uses: 2}
      - {label: Sorcery Points, who: Sorcerer, level: 2,
         about: "They pay for Metamagic, and trade with slots through Font of Magic.", uses: level}
      - {label: Sorcerous Restoration, who: Sorcerer, level: 5, about: "After a short rest, get back half your level in points.",
         uses: 1}
      - {label: Dragon Wings, who: Draconic Sorcery, level: 14, about: "Bonus action: fly 60 ft for an hour. 3 points renew it.",
         uses: 1}
      - {label: Magical Cunning, who: Warlock, level: 2, about: A minute's rite brings back half your pact slots., uses: 1}
      - {label: Dark One's Own Luck, who: Fiend Patron, level: 6, about: Add 1d10 to a check or save that you have seen.,
         uses: "max(1, cha_mod)", dice: 1, die: 10}
      - {label: Hurl Through Hell, who: Fiend Patron, level: 14,
         about: "On a hit: Cha save, or a round away and psychic damage. A pact slot renews it.", uses: 1, dice: 8, die: 10}
      - {label: Arcane Recovery, who: Wizard, level: 1,
         about: "After a short rest, get back slots worth half your level, none above 5.", uses: 1}

  features:
    columns: {who: text, level: integer}
    rows:
      - {label: Darkvision 60 ft, who: "Dragonborn, High Elf, Wood Elf, Gnome, Tiefling", level: 1, about: You see in the dark.}
      - {label: Darkvision 120 ft, who: "Dwarf, Drow, Orc", level: 1, about: You see far in the dark.}
      - {label: Damage Resistance, who: "Dragonborn, Tiefling", level: 1, about: Half damage of your lineage's kind.}
      - {label: Dwarven Resilience, who: Dwarf, level: 1, about: "Half damage from poison, and advantage against being poisoned."}
      - {label: Dwarven Toughness, who: Dwarf, level: 1, about: A hit point more each level.}
      - {label: Fey Ancestry, who: Elf, level: 1, about: Advantage against being charmed.}
      - {label: Keen Senses, who: Elf, level: 1, about: "One of Insight, Perception and Survival."}
      - {label: Trance, who: Elf, level: 1, about: "No sleep, even by magic. A long rest takes 4 hours."}
      - {label: Gnomish Cunning, who: Gnome, level: 1, about: "Advantage on Int, Wis and Cha saves."}
      - {label: Powerful Build, who: Goliath, level: 1, about: "Carry double, and escape grapples with advantage."}
      - {label: Brave, who: Halfling, level: 1, about: Advantage against being frightened.}
      - {label: Halfling Nimbleness, who: Halfling, level: 1, about: Slip past anyone bigger.}
      - {label: Luck, who: Halfling, level: 1, about: Throw a d20 again when it shows 1.}
      - {label: Naturally Stealthy, who: Halfling, level: 1, about: Hide behind anyone bigger.}
      - {label: Resourceful, who: Human, level: 1, about: Heroic Inspiration after each long rest.}
      - {label: Skillful and Versatile, who: Human, level: 1, about: One more skill and one more origin feat.}
      - {label: Unarmored Defense, who: "Barbarian, Monk", level: 1,
         about: "Out of armour, a barbarian adds Con to AC, and a monk with no shield adds Wis."}
      - {label: Extra Attack, who: "Barbarian, Fighter, Monk, Paladin, Ranger", level: 5, about: Two attacks for one action.}
      - {label: Evasion, who: "Monk, Rogue", level: 7, about: "A Dex save for half leaves you none, or half if you fail."}
      - {label: Danger Sense, who: Barbarian, level: 2, about: Advantage on Dex saves.}
      - {label: Reckless Attack, who: Barbarian, level: 2,
         about: "For a round, advantage on your Str attacks, and on all attacks at you."}
      - label: Primal Knowledge
        who: Barbarian
        level: 3
        about: "A new skill. Raging, Str can serve for Acrobatics, Intimidation, Perception, Stealth and Survival."
        do:
          - {pick: learnt, label: A new skill, among: skills, only: class in option.classes and not option.proficient}
          - {set: learnt.proficient, to: true}
      - {label: Fast Movement, who: Barbarian, level: 5, about: 10 ft faster out of heavy armour.}
      - {label: Mindless Rage, who: Path of the Berserker, level: 6, about: Nothing charms or frightens you in a rage.}
      - {label: Feral Instinct, who: Barbarian, level: 7, about: Advantage on initiative.}
      - {label: Instinctive Pounce, who: Barbarian, level: 7, about: Half a move as your rage begins.}
      - {label: Retaliation, who: Path of the Berserker, level: 10,
         about: "Reaction: strike back at whoever hurts you from 5 ft."}
      - {label: Relentless Rage, who: Barbarian, level: 11,
         about: "At 0 in a rage, a Con save (DC 10, then 5 more each time) leaves you twice your level."}
      - {label: Improved Brutal Strike, who: Barbarian, level: 13,
         about: "It can also stagger, or give a friend +5 to hit. From level 17, two effects."}
      - {label: Indomitable Might, who: Barbarian, level: 18, about: No Str check or save comes to less than your Strength.}
      - label: Primal Champion
        who: Barbarian
        level: 20
        about: "+4 Str and Con, up to 25."
        do:
          - {set: str, to: "max(str, min(25, str + 4))"}
          - {set: con, to: "max(con, min(25, con + 4))"}
      - {label: Jack of All Trades, who: Bard, level: 2, about: Half your proficiency in the skills that you lack.}
      - label: Bonus Proficiencies
        who: College of Lore
        level: 3
        about: Three more skills.
        do:
          - {pick: learnt, label: Three new skills, among: skills, times: 3, only: not option.proficient}
          - {set: learnt.proficient, to: true}
      - {label: Cutting Words, who: College of Lore, level: 3, about: "Reaction: spend an inspiration die to lower a foe's roll."}
      - {label: Font of Inspiration, who: Bard, level: 5, about: "Inspiration returns on a short rest, or one for a slot."}
      - label: Magical Discoveries
        who: College of Lore
        level: 6
        about: "Two cleric, druid or wizard spells, always ready."
        do:
          - {pick: found, label: Magical Discoveries, from: spells, times: 2, into: magic,
             only: "option.level <= top_slot
             and ('Cleric' in option.classes or 'Druid' in option.classes or 'Wizard' in option.classes)"}
          - {set: found.how, to: "'Granted'"}
      - {label: Countercharm, who: Bard, level: 7,
         about: "Reaction: a failed save against charm or fear within 30 ft is tried again with advantage."}
      - {label: Magical Secrets, who: Bard, level: 10, about: "Cleric, druid and wizard spells are open to you."}
      - {label: Peerless Skill, who: College of Lore, level: 14,
         about: Inspire your own failed check or attack. It is spent only if it works.}
      - {label: Superior Inspiration, who: Bard, level: 18, about: Initiative tops your inspiration up to two.}
      - {label: Words of Creation, who: Bard, level: 20,
         about: "Power Word Heal and Kill are always ready, and can take a second target."}
      - {label: Turn Undead, who: Cleric, level: 2,
         about: "One Channel Divinity: undead within 30 ft flee for a minute. Wis save."}
      - {label: Disciple of Life, who: Life Domain, level: 3, about: Healing from a slot gives 2 + its level more.}
      - {label: Preserve Life, who: Life Domain, level: 3,
         about: "One Channel Divinity: share out 5 times your level in healing, up to half health."}
      - {label: Blessed Healer, who: Life Domain, level: 6, about: Healing others from a slot heals you 2 + its level.}
      - label: Blessed Strikes
        who: Cleric
        level: 7
        about: Harder blows or harder cantrips.
        do:
          - {pick: way, label: Blessed Strikes, from: options,
             only: "option == 'Divine Strike' or option == 'Potent Spellcasting'", into: features}
      - {label: Improved Blessed Strikes, who: Cleric, level: 14,
         about: "Divine Strike is 2d8, or a damaging cantrip gives twice Wis in temporary hit points."}
      - {label: Supreme Healing, who: Life Domain, level: 17, about: Your healing dice all show their best.}
      - {label: Greater Divine Intervention, who: Cleric, level: 20,
         about: "It can be Wish, and then takes 2d4 long rests to return."}
      - {label: Druidic, who: Druid, level: 1, about: The druids' own tongue and hidden signs.}
      - {label: Wild Companion, who: Druid, level: 2, about: A slot or a Wild Shape calls a familiar for the day.}
      - label: Circle of the Land Spells
        who: Circle of the Land
        level: 3
        about: Spells of a land that you choose after each long rest.
        do:
          - {pick: way, label: Your land, from: options, only: "option.group == 'Land'", into: features}
      - label: Elemental Fury
        who: Druid
        level: 7
        about: Harder blows or harder cantrips.
        do:
          - {pick: way, label: Elemental Fury, from: options,
             only: "option == 'Primal Strike' or option == 'Potent Spellcasting'", into: features}
      - {label: Nature's Ward, who: Circle of the Land, level: 10, about: "Never poisoned, and half damage of your land's kind."}
      - {label: Nature's Sanctuary, who: Circle of the Land, level: 14,
         about: "One Wild Shape: a 15 ft grove gives half cover and your ward for a minute."}
      - {label: Improved Elemental Fury, who: Druid, level: 15,
         about: "Primal Strike is 2d8, or ranged cantrips reach 300 ft further."}
      - {label: Beast Spells, who: Druid, level: 18, about: "Cast as a beast, if the materials cost nothing and are not used up."}
      - {label: Tactical Mind, who: Fighter, level: 2,
         about: Second Wind can add 1d10 to a failed check. It is spent only if it works.}
      - {label: Improved Critical, who: Champion, level: 3, about: Criticals on 19 too.}
      - {label: Remarkable Athlete, who: Champion, level: 3,
         about: "Advantage on initiative and Athletics, and a safe half move after a critical."}
      - {label: Tactical Shift, who: Fighter, level: 5, about: A safe half move with Second Wind.}
      - label: Additional Fighting Style
        who: Champion
        level: 7
        about: A second style.
        do:
          - {pick: style, label: Fighting style, from: feats, only: "option.kind == 'Fighting style'", or: write, into: feats}
      - {label: Tactical Master, who: Fighter, level: 9, about: "Any mastered weapon can Push, Sap or Slow instead."}
      - {label: Heroic Warrior, who: Champion, level: 10, about: Heroic Inspiration at the start of each turn of a fight.}
      - {label: Two Extra Attacks, who: Fighter, level: 11, about: Three attacks for one action.}
      - {label: Studied Attacks, who: Fighter, level: 13, about: A miss gives advantage on your next try at that foe.}
      - {label: Superior Critical, who: Champion, level: 15, about: Criticals on 18 too.}
      - {label: Survivor, who: Champion, level: 18,
         about: "Death saves have advantage, and 18 counts as 20. At half health or less, heal 5 + Con a turn."}
      - {label: Three Extra Attacks, who: Fighter, level: 20, about: Four attacks for one action.}
      - {label: Martial Arts, who: Monk, level: 1,
         about: "Unarmoured: Dex and a bigger die for fists and monk weapons, and a bonus unarmed strike."}
      - {label: Unarmored Movement, who: Monk, level: 2, about: Faster with no armour or shield.}
      - {label: Open Hand Technique, who: Warrior of the Open Hand, level: 3,
         about: "A flurry's hit can addle, push 15 ft (Str save) or topple (Dex save)."}
      - {label: Slow Fall, who: Monk, level: 4, about: "Reaction: a fall does 5 times your level less."}
      - {label: Stunning Strike, who: Monk, level: 5,
         about: "1 focus on a hit, once a turn: Con save or stunned, and slowed even so."}
      - {label: Empowered Strikes, who: Monk, level: 6, about: Your fists can do force damage.}
      - {label: Acrobatic Movement, who: Monk, level: 9, about: Run up walls and over water.}
      - {label: Heightened Focus, who: Monk, level: 10,
         about: "A flurry is three blows, defence gives temporary hit points, and a step can carry a friend."}
      - {label: Self-Restoration, who: Monk, level: 10, about: "Shake off charm, fear or poison as each turn ends."}
      - {label: Fleet Step, who: Warrior of the Open Hand, level: 11, about: Step of the Wind can follow any other bonus action.}
      - {label: Deflect Energy, who: Monk, level: 13, about: Deflect any kind of damage.}
      - label: Disciplined Survivor
        who: Monk
        level: 14
        about: "Proficient in every save, and 1 focus tries a failed one again."
        do:
          - {set: saves.proficient, to: true}
      - {label: Perfect Focus, who: Monk, level: 15, about: Initiative tops your focus up to 4.}
      - {label: Superior Defense, who: Monk, level: 18, about: "3 focus: a minute of half damage from all but force."}
      - label: Body and Mind
        who: Monk
        level: 20
        about: "+4 Dex and Wis, up to 25."
        do:
          - {set: dex, to: "max(dex, min(25, dex + 4))"}
          - {set: wis, to: "max(wis, min(25, wis + 4))"}
      - label: Fighting Style
        who: "Paladin, Ranger"
        level: 2
        about: A style of your choice.
        do:
          - {pick: style, label: Fighting style, from: feats, only: "option.kind == 'Fighting style' or class == option.kind",
             or: write, into: feats}
      - {label: Paladin's Smite, who: Paladin, level: 2, about: "Divine Smite is always ready, and free once a day."}
      - {label: Divine Sense, who: Paladin, level: 3,
         about: "One Channel Divinity: feel celestials, fiends and undead within 60 ft."}
      - {label: Sacred Weapon, who: Oath of Devotion, level: 3,
         about: "One Channel Divinity: a shining blade adds Cha to hit for 10 minutes."}
      - {label: Faithful Steed, who: Paladin, level: 5, about: "Find Steed is always ready, and free once a day."}
      - {label: Aura of Protection, who: Paladin, level: 6, about: You and friends within 10 ft add your Cha to saves.}
      - {label: Aura of Devotion, who: Oath of Devotion, level: 7, about: No friend is charmed in your aura.}
      - {label: Abjure Foes, who: Paladin, level: 9,
         about: "One Channel Divinity: cow as many foes as your Cha within 60 ft. Wis save."}
      - {label: Aura of Courage, who: Paladin, level: 10, about: No friend is frightened in your aura.}
      - {label: Radiant Strikes, who: Paladin, level: 11, about: 1d8 radiant on every melee hit.}
      - {label: Restoring Touch, who: Paladin, level: 14,
         about: "5 points of Lay On Hands lift blindness, charm, deafness, fear, paralysis or stun."}
      - {label: Smite of Protection, who: Oath of Devotion, level: 15,
         about: A Divine Smite gives half cover in your aura for a round.}
      - {label: Aura Expansion, who: Paladin, level: 18, about: Your aura reaches 30 ft.}
      - {label: Favored Enemy, who: Ranger, level: 1, about: "Hunter's Mark is always ready, with free castings."}
      - label: Deft Explorer
        who: Ranger
        level: 2
        about: "Expertise in a skill, and two languages."
        do:
          - {pick: tongue, label: Two more languages, from: languages, times: 2, into: languages}
      - {label: Hunter's Lore, who: Hunter, level: 3, about: You know what your marked prey resists and fears.}
      - label: Hunter's Prey
        who: Hunter
        level: 3
        about: "A way to kill, which any rest can change."
        do:
          - {pick: way, label: "Hunter's Prey", from: options, only: "option.group == 'Prey'", into: features}
      - {label: Roving, who: Ranger, level: 6, about: "10 ft faster out of heavy armour, and you climb and swim as fast."}
      - label: Defensive Tactics
        who: Hunter
        level: 7
        about: "A way to live, which any rest can change."
        do:
          - {pick: way, label: Defensive Tactics, from: options, only: "option.group == 'Tactic'", into: features}
      - {label: Superior Hunter's Prey, who: Hunter, level: 11,
         about: "Once a turn, the mark's damage also strikes a second foe within 30 ft."}
      - {label: Relentless Hunter, who: Ranger, level: 13, about: Damage never ends your Hunter's Mark.}
      - {label: Superior Hunter's Defense, who: Hunter, level: 15, about: "Reaction: half damage of one kind for this turn."}
      - {label: Precise Hunter, who: Ranger, level: 17, about: Advantage against your marked prey.}
      - {label: Feral Senses, who: Ranger, level: 18, about: Blindsight 30 ft.}
      - {label: Foe Slayer, who: Ranger, level: 20, about: Hunter's Mark uses a d10.}
      - {label: Sneak Attack, who: Rogue, level: 1,
         about: "Once a turn, extra d6s with a finesse or ranged weapon, given advantage or a friend by the foe."}
      - {label: Thieves' Cant, who: Rogue, level: 1, about: "The underworld's talk, and one more language."}
      - {label: Cunning Action, who: Rogue, level: 2, about: "Bonus action: Dash, Disengage or Hide."}
      - {label: Steady Aim, who: Rogue, level: 3, about: "Bonus action: stand still all turn for advantage on one attack."}
      - {label: Fast Hands, who: Thief, level: 3, about: "Bonus action: pick a lock or pocket, or use an object."}
      - {label: Second-Story Work, who: Thief, level: 3, about: "Climb as fast as you walk, and jump by Dex."}
      - {label: Cunning Strike, who: Rogue, level: 5,
         about: "Give up a sneak die to poison, trip or withdraw. DC 8 + Dex + proficiency."}
      - {label: Uncanny Dodge, who: Rogue, level: 5, about: "Reaction: half damage from a hit that you see coming."}
      - {label: Reliable Talent, who: Rogue, level: 7, about: In your own skills and tools the d20 is never below 10.}
      - {label: Supreme Sneak, who: Thief, level: 9, about: Give up a sneak die to stay hidden behind good cover.}
      - {label: Improved Cunning Strike, who: Rogue, level: 11, about: Two cunning strikes at once.}
      - {label: Use Magic Device, who: Thief, level: 13, about: "Attune four items, keep charges on a 6, and try any scroll."}
      - {label: Devious Strikes, who: Rogue, level: 14, about: "Sneak dice can daze (2), blind (3) or knock out (6)."}
      - label: Slippery Mind
        who: Rogue
        level: 15
        about: Proficient in Wis and Cha saves.
        do:
          - {set: "saves['wis'].proficient", to: true}
          - {set: "saves['cha'].proficient", to: true}
      - {label: Thief's Reflexes, who: Thief, level: 17, about: "A second turn in the first round, 10 lower in the order."}
      - {label: Elusive, who: Rogue, level: 18, about: No attack has advantage on you while you can act.}
      - {label: Draconic Resilience, who: Draconic Sorcery, level: 3,
         about: "A hit point more each level, and Cha to AC out of armour."}
      - {label: Elemental Affinity, who: Draconic Sorcery, level: 6,
         about: "Choose acid, cold, fire, lightning or poison: take half, and add Cha to a spell's roll of it."}
      - {label: Sorcery Incarnate, who: Sorcerer, level: 7,
         about: "2 points buy Innate Sorcery, in which a spell can take two Metamagics."}
      - {label: Dragon Companion, who: Draconic Sorcery, level: 18,
         about: "Summon Dragon is free once a day, and can last a minute without concentration."}
      - {label: Arcane Apotheosis, who: Sorcerer, level: 20, about: One free Metamagic a turn in Innate Sorcery.}
      - {label: Dark One's Blessing, who: Fiend Patron, level: 3,
         about: "Cha + your level in temporary hit points when you fell a foe, or one falls within 10 ft."}
      - {label: Contact Patron, who: Warlock, level: 9, about: "Contact Other Plane reaches your patron safely, free once a day."}
      - {label: Fiendish Resilience, who: Fiend Patron, level: 10,
         about: "Half damage of one kind but force, chosen at each rest."}
      - {label: Mystic Arcanum, who: Warlock, level: 11, about: "A spell of level 6, and later of 7, 8 and 9, each once a day."}
      - {label: Eldritch Master, who: Warlock, level: 20, about: Magical Cunning brings back every pact slot.}
      - {label: Ritual Adept, who: Wizard, level: 1, about: Rituals in your book need no preparing.}
      - {label: Scholar, who: Wizard, level: 2, about: Expertise in one learned skill.}
      - {label: Evocation Savant, who: Evoker, level: 3,
         about: "Two free evocations for your book, and one at each new level of slot."}
      - {label: Potent Cantrip, who: Evoker, level: 3, about: A cantrip that misses or is resisted still does half.}
      - {label: Memorize Spell, who: Wizard, level: 5, about: Swap a prepared spell on a short rest.}
      - {label: Sculpt Spells, who: Evoker, level: 6, about: An evocation spares as many friends as its level + 1.}
      - {label: Empowered Evocation, who: Evoker, level: 10, about: Add Int to one damage roll of an evocation.}
      - {label: Overchannel, who: Evoker, level: 14,
         about: "Full damage from a slot up to level 5. After the day's first, it costs you 2d12 a level, and rising."}
      - label: Spell Mastery
        who: Wizard
        level: 18
        about: A level 1 and a level 2 spell at will.
        do:
          - {repeat: rank, times: 2, do: [{pick: mastered, label: Spell Mastery, among: spellbook, optional: true,
             only: "option.level == rank and 'Action' in option.casting_time"}, {give: "{mastered}", into: magic,
             if: mastered and mastered not in magic}, {set: "magic[mastered].how", to: "'At will'"}]}
      - label: Signature Spells
        who: Wizard
        level: 20
        about: "Two level 3 spells, each free once between rests."
        do:
          - {pick: signature, label: Signature Spells, among: spellbook, times: 2, only: option.level == 3}
          - {repeat: one, each: signature, do: [{give: "{one}", into: magic, if: one not in magic}, {set: "magic[one].how",
             to: "'Free daily'"}]}

  options:
    title: Options of the classes
    columns: {group: {type: text, hidden: true}, level: {type: integer, hidden: true}, needs: text}
    rows:
      - {label: Protector, group: Cleric, level: 1, about: Martial weapons and heavy armour.}
      - {label: Thaumaturge, group: Cleric, level: 1, about: "One more cantrip, and Wis added to Arcana and Religion."}
      - {label: Magician, group: Druid, level: 1, about: "One more cantrip, and Wis added to Arcana and Nature."}
      - {label: Warden, group: Druid, level: 1, about: Martial weapons and medium armour.}
      - {label: Divine Strike, group: Strike, level: 7, about: "Once a turn, 1d8 necrotic or radiant on a weapon's hit."}
      - {label: Primal Strike, group: Strike, level: 7, about: "Once a turn, 1d8 cold, fire, lightning or thunder on a hit."}
      - {label: Potent Spellcasting, group: Strike, level: 7, about: Your cantrips add Wis to their damage.}
      - {label: Arid Land, group: Land, level: 3, about: Spells of flame. Its ward is against fire.}
      - {label: Polar Land, group: Land, level: 3, about: Spells of ice. Its ward is against cold.}
      - {label: Temperate Land, group: Land, level: 3, about: Spells of storm and travel. Its ward is against lightning.}
      - {label: Tropical Land, group: Land, level: 3, about: Spells of venom and swarms. Its ward is against poison.}
      - {label: Colossus Slayer, group: Prey, level: 3, about: "Once a turn, 1d8 more to a wounded foe."}
      - {label: Horde Breaker, group: Prey, level: 3, about: "Once a turn, a free attack at a foe beside your target."}
      - {label: Escape the Horde, group: Tactic, level: 7, about: Disadvantage on opportunity attacks at you.}
      - {label: Multiattack Defense, group: Tactic, level: 7,
         about: "After one hit, that foe's other attacks at you this turn have disadvantage."}
      - {label: Careful Spell, group: Metamagic, level: 2, about: "1 point: spare as many creatures as your Cha."}
      - {label: Distant Spell, group: Metamagic, level: 2, about: "1 point: twice the range, or 30 ft for a touch."}
      - {label: Empowered Spell, group: Metamagic, level: 2, about: "1 point: throw again as many damage dice as your Cha."}
      - {label: Extended Spell, group: Metamagic, level: 2, about: "1 point: twice as long, and advantage to keep it up."}
      - {label: Heightened Spell, group: Metamagic, level: 2, about: "2 points: one target saves with disadvantage."}
      - {label: Quickened Spell, group: Metamagic, level: 2, about: "2 points: a bonus action in place of an action."}
      - {label: Seeking Spell, group: Metamagic, level: 2, about: "1 point: try a missed attack again."}
      - {label: Subtle Spell, group: Metamagic, level: 2, about: "1 point: no word, gesture or cheap material."}
      - {label: Transmuted Spell, group: Metamagic, level: 2, about: "1 point: change one element for another."}
      - {label: Twinned Spell, group: Metamagic, level: 2, about: "1 point: one more target, where a higher slot would give one."}
      - {label: Agonizing Blast, group: Invocation, level: 2, about: One cantrip adds Cha to its damage.}
      - {label: Armor of Shadows, group: Invocation, level: 1, about: Mage Armor on yourself at will.}
      - {label: Ascendant Step, group: Invocation, level: 5, about: Levitate on yourself at will.}
      - {label: Devil's Sight, group: Invocation, level: 2, about: See 120 ft through any darkness.}
      - {label: Devouring Blade, group: Invocation, level: 12, about: Three attacks with your pact weapon.,
         needs: Thirsting Blade}
      - {label: Eldritch Mind, group: Invocation, level: 1, about: Advantage on saves to keep concentration.}
      - {label: Eldritch Smite, group: Invocation, level: 5, about: "A pact slot adds 1d8, and 1d8 a level, and knocks down.",
         needs: Pact of the Blade}
      - {label: Eldritch Spear, group: Invocation, level: 2, about: One cantrip reaches 30 ft further for each level.}
      - {label: Fiendish Vigor, group: Invocation, level: 2, about: "False Life at will, at its best."}
      - {label: Gaze of Two Minds, group: Invocation, level: 5, about: Sense and cast through a willing creature.}
      - {label: Gift of the Depths, group: Invocation, level: 5, about: "Swim, breathe water, and share that once a day."}
      - {label: Gift of the Protectors, group: Invocation, level: 9,
         about: "Once a day, someone named in your book stops at 1 hit point.", needs: Pact of the Tome}
      - {label: Investment of the Chain Master, group: Invocation, level: 5,
         about: "A quicker, tougher familiar that flies or swims.", needs: Pact of the Chain}
      - label: Lessons of the First Ones
        group: Invocation
        level: 2
        about: An origin feat.
        do:
          - {pick: lesson, label: An origin feat, from: feats, only: "option.kind == 'Origin'", or: write, into: feats,
             repeats: true, open: option.repeatable or option not in feats, closed: you have it}
      - {label: Lifedrinker, group: Invocation, level: 9, about: "Once a turn, 1d6 more on a hit, and you may spend a hit die.",
         needs: Pact of the Blade}
      - {label: Mask of Many Faces, group: Invocation, level: 2, about: Disguise Self at will.}
      - {label: Master of Myriad Forms, group: Invocation, level: 5, about: Alter Self at will.}
      - {label: Misty Visions, group: Invocation, level: 2, about: Silent Image at will.}
      - {label: One with Shadows, group: Invocation, level: 5, about: "Invisibility on yourself at will, in poor light."}
      - {label: Otherworldly Leap, group: Invocation, level: 2, about: Jump on yourself at will.}
      - {label: Pact of the Blade, group: Invocation, level: 1, about: Call up a melee weapon that you wield by Cha.}
      - {label: Pact of the Chain, group: Invocation, level: 1, about: "Find Familiar at will, with stranger forms."}
      - label: Pact of the Tome
        group: Invocation
        level: 1
        about: Three cantrips and two level 1 rituals of any class.
        do:
          - {pick: tome, label: "The tome's cantrips", from: spells, times: 3, only: option.level == 0, into: magic}
          - {pick: rites, label: "The tome's rituals", from: spells, times: 2, only: option.level == 1 and option.ritual,
             into: magic}
          - {set: tome.how, to: "'Granted'"}
          - {set: rites.how, to: "'Granted'"}
      - {label: Repelling Blast, group: Invocation, level: 2, about: One cantrip's hits push 10 ft.}
      - {label: Thirsting Blade, group: Invocation, level: 5, about: Two attacks with your pact weapon., needs: Pact of the Blade}
      - {label: Visions of Distant Realms, group: Invocation, level: 9, about: Arcane Eye at will.}
      - {label: Whispers of the Grave, group: Invocation, level: 7, about: Speak with Dead at will.}
      - {label: Witch Sight, group: Invocation, level: 15, about: Truesight 30 ft.}

  effects:
    columns: {ac: {type: integer, label: AC}, cover: {type: integer, hidden: true}, brief: {type: flag, hidden: true}}
    rows:
      - {label: Rage, brief: true, about: Its damage and advantage are added for you. Halve the harm that it resists.}
      - {label: Innate Sorcery, brief: true, about: "+1 to your DC, and advantage on spell attacks."}
      - {label: Wild Shape, about: Use the beast's own numbers.}
      - {label: Mage Armor, about: "AC 13 + Dex, out of armour. Remove it if it is on another."}
      - {label: Shield (on you), key: shield_spell, ac: 5, brief: true, about: +5 AC until your turn.}
      - {label: Shield of Faith (on you), ac: 2, brief: true, about: +2 AC.}
      - {label: Haste (on you), ac: 2, brief: true, about: "+2 AC, twice the speed and one more action."}
      - {label: Half cover, ac: 2, cover: 2, brief: true, about: +2 to AC and Dex saves.}
      - {label: Three-quarters cover, ac: 5, cover: 5, brief: true, about: +5 to AC and Dex saves.}

  slot_kinds:
    title: Spell slots
    columns: {level: {type: formula, hidden: true}, left: {type: formula, hidden: true}, cost: {type: integer, hidden: true}}
    rows:
      - {label: Pact slot, level: top_slot, left: pact_slots}
      - {label: Level 1 slot, level: 1, left: slots_1, cost: 2}
      - {label: Level 2 slot, level: 2, left: slots_2, cost: 3}
      - {label: Level 3 slot, level: 3, left: slots_3, cost: 5}
      - {label: Level 4 slot, level: 4, left: slots_4, cost: 6}
      - {label: Level 5 slot, level: 5, left: slots_5, cost: 7}
      - {label: Level 6 slot, level: 6, left: slots_6}
      - {label: Level 7 slot, level: 7, left: slots_7}
      - {label: Level 8 slot, level: 8, left: slots_8}
      - {label: Level 9 slot, level: 9, left: slots_9}

  dice:
    columns: {sides: {type: integer, hidden: true}}
    rows: [{label: d4, sides: 4}, {label: d6, sides: 6}, {label: d8, sides: 8}, {label: d10, sides: 10}, {label: d12, sides: 12}]

  mastery_rules:
    title: Weapon masteries
    rows:
      - {label: Cleave, about: "once a turn, a hit lets you swing at a foe beside it, with no modifier to damage"}
      - {label: Graze, about: a miss still does your ability modifier}
      - {label: Nick, about: the extra light attack takes no bonus action}
      - {label: Push, about: a hit can drive it back 10 ft}
      - {label: Sap, about: a hit gives its next attack disadvantage}
      - {label: Slow, about: damage takes 10 ft off its speed for a round}
      - {label: Topple, about: "a hit fells it, unless it makes a Con save at 8 + your modifier + proficiency"}
      - {label: Vex, about: damage gives you advantage on your next attack at it}

  languages:
    columns: {standard: {type: flag, hidden: true}}
    rows:
      - {label: Common, standard: true, about: Everyone's.}
      - {label: Common Sign Language, standard: true, about: Spoken with the hands.}
      - {label: Draconic, standard: true, about: Of dragons.}
      - {label: Dwarvish, standard: true, about: Of dwarves.}
      - {label: Elvish, standard: true, about: Of elves.}
      - {label: Giant, standard: true, about: Of giants.}
      - {label: Gnomish, standard: true, about: Of gnomes.}
      - {label: Goblin, standard: true, about: Of goblins.}
      - {label: Halfling, standard: true, about: Of halflings.}
      - {label: Orc, standard: true, about: Of orcs.}
      - {label: Abyssal, about: Of demons.}
      - {label: Celestial, about: Of angels.}
      - {label: Deep Speech, about: Of aberrations.}
      - {label: Infernal, about: Of devils.}
      - {label: Primordial, about: Of elementals.}
      - {label: Sylvan, about: Of the fey.}
      - {label: Undercommon, about: Of the deep places.}

  alignments:
    rows:
      - {label: Lawful Good, about: "Kind, by the rules."}
      - {label: Neutral Good, about: "Kind, however it can be done."}
      - {label: Chaotic Good, about: "Kind, and never mind the rules."}
      - {label: Lawful Neutral, about: The rules come first.}
      - {label: Neutral, about: Takes things as they come.}
      - {label: Chaotic Neutral, about: Freedom comes first.}
      - {label: Lawful Evil, about: "Cruel, by the rules."}
      - {label: Neutral Evil, about: Cruel when it pays.}
      - {label: Chaotic Evil, about: Cruel for its own sake.}

  tools:
    columns: {kind: {type: text, hidden: true}, ability: formula}
    rows:
      - {label: Alchemist's Supplies, kind: Artisan, ability: int_mod, about: For acids and fires.}
      - {label: Brewer's Supplies, kind: Artisan, ability: int_mod, about: For ale.}
      - {label: Calligrapher's Supplies, kind: Artisan, ability: dex_mod, about: For fine writing.}
      - {label: Carpenter's Tools, kind: Artisan, ability: str_mod, about: For timber.}
      - {label: Cartographer's Tools, kind: Artisan, ability: wis_mod, about: For maps.}
      - {label: Cobbler's Tools, kind: Artisan, ability: dex_mod, about: For shoes.}
      - {label: Cook's Utensils, kind: Artisan, ability: wis_mod, about: For meals.}
      - {label: Disguise Kit, kind: Other, ability: cha_mod, about: For false faces.}
      - {label: Forgery Kit, kind: Other, ability: dex_mod, about: For false papers.}
      - {label: Dice Set, kind: Game, ability: wis_mod, about: To play and to bet on.}
      - {label: Dragonchess Set, kind: Game, ability: wis_mod, about: To play and to bet on.}
      - {label: Playing Cards Set, kind: Game, ability: wis_mod, about: To play and to bet on.}
      - {label: Three-Dragon Ante Set, kind: Game, ability: wis_mod, about: To play and to bet on.}
      - {label: Glassblower's Tools, kind: Artisan, ability: int_mod, about: For glass.}
      - {label: Herbalism Kit, kind: Other, ability: int_mod, about: For remedies.}
      - {label: Jeweler's Tools, kind: Artisan, ability: int_mod, about: For gems.}
      - {label: Leatherworker's Tools, kind: Artisan, ability: dex_mod, about: For hides.}
      - {label: Mason's Tools, kind: Artisan, ability: str_mod, about: For stone.}
      - {label: Bagpipes, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Drum, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Dulcimer, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Flute, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Horn, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Lute, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Lyre, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Pan Flute, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Shawm, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Viol, kind: Instrument, ability: cha_mod, about: To make music.}
      - {label: Navigator's Tools, kind: Other, ability: wis_mod, about: For finding the way.}
      - {label: Painter's Supplies, kind: Artisan, ability: wis_mod, about: For pictures.}
      - {label: Poisoner's Kit, kind: Other, ability: int_mod, about: For poisons.}
      - {label: Potter's Tools, kind: Artisan, ability: int_mod, about: For clay.}
      - {label: Smith's Tools, kind: Artisan, ability: str_mod, about: For iron.}
      - {label: Thieves' Tools, kind: Other, ability: dex_mod, about: For locks and traps.}
      - {label: Tinker's Tools, kind: Artisan, ability: dex_mod, about: For small devices.}
      - {label: Weaver's Tools, kind: Artisan, ability: dex_mod, about: For cloth.}
      - {label: Woodcarver's Tools, kind: Artisan, ability: dex_mod, about: For carving.}

  kits:
    title: Starting equipment
    columns: {of: {type: text, hidden: true}}
    rows:
      - {label: Barbarian's kit, of: Barbarian, about: With 15 gp., give: [Greataxe, Handaxe x4, Explorer's Pack],
         do: [{add: coins, amount: 1500}]}
      - {label: Bard's kit, of: Bard, about: With an instrument that you play and 19 gp., give: [Leather Armor, Dagger x2,
         Entertainer's Pack], do: [{add: coins, amount: 1900}, {find: one, label: With, among: tools,
         where: "option.kind == 'Instrument'"}, {give: "{one}"}]}
      - {label: Cleric's kit, of: Cleric, about: With 7 gp., give: [Chain Shirt, Shield, Mace, Holy Symbol, Priest's Pack],
         do: [{add: coins, amount: 700}]}
      - {label: Druid's kit, of: Druid, about: The staff is your focus. With 9 gp., give: [Leather Armor, Shield, Sickle,
         Quarterstaff, Explorer's Pack, Herbalism Kit], do: [{add: coins, amount: 900}]}
      - {label: Fighter's heavy kit, of: Fighter, about: With 4 gp., give: [Chain Mail, Greatsword, Flail, Javelin x8,
         Dungeoneer's Pack], do: [{add: coins, amount: 400}]}
      - {label: Fighter's light kit, of: Fighter, about: With 11 gp., give: [Studded Leather Armor, Scimitar, Shortsword, Longbow,
         Arrow x20, Quiver, Dungeoneer's Pack], do: [{add: coins, amount: 1100}]}
      - {label: Monk's kit, of: Monk, about: With your tool and 11 gp., give: [Spear, Dagger x5, Explorer's Pack],
         do: [{add: coins, amount: 1100}, {give: "{own_tools}"}]}
      - {label: Paladin's kit, of: Paladin, about: With 9 gp., give: [Chain Mail, Shield, Longsword, Javelin x6, Holy Symbol,
         Priest's Pack], do: [{add: coins, amount: 900}]}
      - {label: Ranger's kit, of: Ranger, about: With 7 gp., give: [Studded Leather Armor, Scimitar, Shortsword, Longbow,
         Arrow x20, Quiver, Druidic Focus, Explorer's Pack], do: [{add: coins, amount: 700}]}
      - {label: Rogue's kit, of: Rogue, about: With 8 gp., give: [Leather Armor, Dagger x2, Shortsword, Shortbow, Arrow x20,
         Quiver, Thieves' Tools, Burglar's Pack], do: [{add: coins, amount: 800}]}
      - {label: Sorcerer's kit, of: Sorcerer, about: With 28 gp., give: [Spear, Dagger x2, Arcane Focus, Dungeoneer's Pack],
         do: [{add: coins, amount: 2800}]}
      - {label: Warlock's kit, of: Warlock, about: With 15 gp., give: [Leather Armor, Sickle, Dagger x2, Arcane Focus, Book,
         Scholar's Pack], do: [{add: coins, amount: 1500}]}
      - {label: Wizard's kit, of: Wizard, about: The staff is your focus. With 5 gp., give: [Dagger x2, Quarterstaff, Robe,
         Spellbook, Scholar's Pack], do: [{add: coins, amount: 500}]}
      - {label: Class gold, about: "No kit, but 50 to 155 gp by your class.", do: [{add: coins, amount: 100 * class.gold},
         {give: Spellbook, if: "class == 'Wizard'"}]}
      - {label: Acolyte's kit, of: Acolyte, about: With 8 gp., give: [Calligrapher's Supplies, Book, Holy Symbol, Parchment x10,
         Robe], do: [{add: coins, amount: 800}]}
      - {label: Criminal's kit, of: Criminal, about: With 16 gp., give: [Dagger x2, Thieves' Tools, Crowbar, Pouch x2,
         Traveler's Clothes], do: [{add: coins, amount: 1600}]}
      - {label: Sage's kit, of: Sage, about: With 8 gp., give: [Quarterstaff, Calligrapher's Supplies, Book, Parchment x8, Robe],
         do: [{add: coins, amount: 800}]}
      - {label: Soldier's kit, of: Soldier, about: With your game and 14 gp., give: [Spear, Shortbow, Arrow x20, Healer's Kit,
         Quiver, Traveler's Clothes], do: [{add: coins, amount: 1400}, {give: "{game}"}]}
      - {label: Background gold, about: "No kit, but 50 gp.", do: [{add: coins, amount: 5000}]}

  packs:
    columns: {pack: integer}
    rows:
      - {label: Burglar's Pack, pack: 1, give: [Backpack, Ball Bearings, Bell, Candle x10, Crowbar, Hooded Lantern, Oil x7,
         Rations x5, Rope, Tinderbox, Waterskin]}
      - {label: Diplomat's Pack, pack: 2, give: [Chest, Fine Clothes, Ink, Ink Pen x5, Lamp, Map or Scroll Case x2, Oil x4,
         Paper x5, Parchment x5, Perfume, Tinderbox]}
      - {label: Dungeoneer's Pack, pack: 3, give: [Backpack, Caltrops, Crowbar, Oil x2, Rations x10, Rope, Tinderbox, Torch x10,
         Waterskin]}
      - {label: Entertainer's Pack, pack: 4, give: [Backpack, Bedroll, Bell, Bullseye Lantern, Costume x3, Mirror, Oil x8,
         Rations x9, Tinderbox, Waterskin]}
      - {label: Explorer's Pack, pack: 5, give: [Backpack, Bedroll, Oil x2, Rations x10, Rope, Tinderbox, Torch x10, Waterskin]}
      - {label: Priest's Pack, pack: 6, give: [Backpack, Blanket, Holy Water, Lamp, Rations x7, Robe, Tinderbox]}
      - {label: Scholar's Pack, pack: 7, give: [Backpack, Book, Ink, Ink Pen, Lamp, Oil x10, Parchment x10, Tinderbox]}

  goods:
    about: Prices are in copper, and weights in whole pounds. Bulk is 1 for light armour, 2 for medium and 3 for heavy.
    columns:
      price: integer
      weight: integer
      mastery: text
      dice: {type: integer, hidden: true}
      die: {type: integer, hidden: true}
      versatile: {type: integer, hidden: true}
      deals: {type: text, hidden: true}
      traits: {type: text, hidden: true}
      ammo: {type: text, hidden: true}
      base: {type: integer, hidden: true}
      bulk: {type: integer, hidden: true}
      strength: {type: integer, hidden: true}
      noisy: {type: flag, hidden: true}
      shield: {type: integer, hidden: true}
      place: {type: text, hidden: true}
      pack: {type: integer, hidden: true}
    rows:
      - {label: Club, price: 10, weight: 2, dice: 1, die: 4, traits: light, mastery: Slow, deals: bludgeoning,
         about: "1d4 bludgeoning, light."}
      - {label: Dagger, price: 200, weight: 1, dice: 1, die: 4, traits: "finesse, light", mastery: Nick, deals: piercing,
         about: "1d4 piercing, finesse, light, thrown (20/60)."}
      - {label: Greatclub, price: 20, weight: 10, dice: 1, die: 8, traits: two-handed, mastery: Push, deals: bludgeoning,
         about: "1d8 bludgeoning, two-handed."}
      - {label: Handaxe, price: 500, weight: 2, dice: 1, die: 6, traits: light, mastery: Vex, deals: slashing,
         about: "1d6 slashing, light, thrown (20/60)."}
      - {label: Javelin, price: 50, weight: 2, dice: 1, die: 6, mastery: Slow, deals: piercing,
         about: "1d6 piercing, thrown (30/120)."}
      - {label: Light Hammer, price: 200, weight: 2, dice: 1, die: 4, traits: light, mastery: Nick, deals: bludgeoning,
         about: "1d4 bludgeoning, light, thrown (20/60)."}
      - {label: Mace, price: 500, weight: 4, dice: 1, die: 6, mastery: Sap, deals: bludgeoning, about: 1d6 bludgeoning.}
      - {label: Quarterstaff, price: 20, weight: 4, dice: 1, die: 6, versatile: 8, mastery: Topple, deals: bludgeoning,
         about: "1d6 bludgeoning, versatile (1d8)."}
      - {label: Sickle, price: 100, weight: 2, dice: 1, die: 4, traits: light, mastery: Nick, deals: slashing,
         about: "1d4 slashing, light."}
      - {label: Spear, price: 100, weight: 3, dice: 1, die: 6, versatile: 8, mastery: Sap, deals: piercing,
         about: "1d6 piercing, thrown (20/60), versatile (1d8)."}
      - {label: Dart, price: 5, dice: 1, die: 4, traits: "ranged, finesse", mastery: Vex, deals: piercing,
         about: "1d4 piercing, finesse, thrown (20/60)."}
      - {label: Light Crossbow, price: 2500, weight: 5, dice: 1, die: 8, traits: "ranged, two-handed", mastery: Slow, ammo: Bolt,
         deals: piercing, about: "1d8 piercing, ammunition (80/320), loading, two-handed."}
      - {label: Shortbow, price: 2500, weight: 2, dice: 1, die: 6, traits: "ranged, two-handed", mastery: Vex, ammo: Arrow,
         deals: piercing, about: "1d6 piercing, ammunition (80/320), two-handed."}
      - {label: Sling, price: 10, dice: 1, die: 4, traits: ranged, mastery: Slow, deals: bludgeoning,
         about: "1d4 bludgeoning, ammunition (30/120)."}
      - {label: Battleaxe, price: 1000, weight: 4, dice: 1, die: 8, versatile: 10, traits: martial, mastery: Topple,
         deals: slashing, about: "1d8 slashing, versatile (1d10)."}
      - {label: Flail, price: 1000, weight: 2, dice: 1, die: 8, traits: martial, mastery: Sap, deals: bludgeoning,
         about: 1d8 bludgeoning.}
      - {label: Glaive, price: 2000, weight: 6, dice: 1, die: 10, traits: "martial, two-handed, heavy", mastery: Graze,
         deals: slashing, about: "1d10 slashing, heavy, reach, two-handed."}
      - {label: Greataxe, price: 3000, weight: 7, dice: 1, die: 12, traits: "martial, two-handed, heavy", mastery: Cleave,
         deals: slashing, about: "1d12 slashing, heavy, two-handed."}
      - {label: Greatsword, price: 5000, weight: 6, dice: 2, die: 6, traits: "martial, two-handed, heavy", mastery: Graze,
         deals: slashing, about: "2d6 slashing, heavy, two-handed."}
      - {label: Halberd, price: 2000, weight: 6, dice: 1, die: 10, traits: "martial, two-handed, heavy", mastery: Cleave,
         deals: slashing, about: "1d10 slashing, heavy, reach, two-handed."}
      - {label: Lance, price: 1000, weight: 6, dice: 1, die: 10, traits: "martial, two-handed, heavy", mastery: Topple,
         deals: piercing, about: "1d10 piercing, heavy, reach, two-handed (unless mounted)."}
      - {label: Longsword, price: 1500, weight: 3, dice: 1, die: 8, versatile: 10, traits: martial, mastery: Sap, deals: slashing,
         about: "1d8 slashing, versatile (1d10)."}
      - {label: Maul, price: 1000, weight: 10, dice: 2, die: 6, traits: "martial, two-handed, heavy", mastery: Topple,
         deals: bludgeoning, about: "2d6 bludgeoning, heavy, two-handed."}
      - {label: Morningstar, price: 1500, weight: 4, dice: 1, die: 8, traits: martial, mastery: Sap, deals: piercing,
         about: 1d8 piercing.}
      - {label: Pike, price: 500, weight: 18, dice: 1, die: 10, traits: "martial, two-handed, heavy", mastery: Push,
         deals: piercing, about: "1d10 piercing, heavy, reach, two-handed."}
      - {label: Rapier, price: 2500, weight: 2, dice: 1, die: 8, traits: "martial, finesse", mastery: Vex, deals: piercing,
         about: "1d8 piercing, finesse."}
      - {label: Scimitar, price: 2500, weight: 3, dice: 1, die: 6, traits: "martial, finesse, light", mastery: Nick,
         deals: slashing, about: "1d6 slashing, finesse, light."}
      - {label: Shortsword, price: 1000, weight: 2, dice: 1, die: 6, traits: "martial, finesse, light", mastery: Vex,
         deals: piercing, about: "1d6 piercing, finesse, light."}
      - {label: Trident, price: 500, weight: 4, dice: 1, die: 8, versatile: 10, traits: martial, mastery: Topple, deals: piercing,
         about: "1d8 piercing, thrown (20/60), versatile (1d10)."}
      - {label: Warhammer, price: 1500, weight: 5, dice: 1, die: 8, versatile: 10, traits: martial, mastery: Push,
         deals: bludgeoning, about: "1d8 bludgeoning, versatile (1d10)."}
      - {label: War Pick, price: 500, weight: 2, dice: 1, die: 8, versatile: 10, traits: martial, mastery: Sap, deals: piercing,
         about: "1d8 piercing, versatile (1d10)."}
      - {label: Whip, price: 200, weight: 3, dice: 1, die: 4, traits: "martial, finesse", mastery: Slow, deals: slashing,
         about: "1d4 slashing, finesse, reach."}
      - {label: Blowgun, price: 1000, weight: 1, die: 1, traits: "martial, ranged", mastery: Vex, ammo: Needle, deals: piercing,
         about: "1 piercing, ammunition (25/100), loading."}
      - {label: Hand Crossbow, price: 7500, weight: 3, dice: 1, die: 6, traits: "martial, ranged, light", mastery: Vex,
         ammo: Bolt, deals: piercing, about: "1d6 piercing, ammunition (30/120), light, loading."}
      - {label: Heavy Crossbow, price: 5000, weight: 18, dice: 1, die: 10, traits: "martial, ranged, two-handed, heavy",
         mastery: Push, ammo: Bolt, deals: piercing, about: "1d10 piercing, ammunition (100/400), heavy, loading, two-handed."}
      - {label: Longbow, price: 5000, weight: 2, dice: 1, die: 8, traits: "martial, ranged, two-handed, heavy", mastery: Slow,
         ammo: Arrow, deals: piercing, about: "1d8 piercing, ammunition (150/600), heavy, two-handed."}
      - {label: Musket, price: 50000, weight: 10, dice: 1, die: 12, traits: "martial, ranged, two-handed", mastery: Slow,
         ammo: Firearm Bullet, deals: piercing, about: "1d12 piercing, ammunition (40/120), loading, two-handed."}
      - {label: Pistol, price: 25000, weight: 3, dice: 1, die: 10, traits: "martial, ranged", mastery: Vex, ammo: Firearm Bullet,
         deals: piercing, about: "1d10 piercing, ammunition (30/90), loading."}
      - {label: Leather Armor, price: 1000, weight: 10, base: 11, bulk: 1, place: worn, about: "Light: AC 11 + Dex."}
      - {label: Padded Armor, price: 500, weight: 8, base: 11, bulk: 1, place: worn, noisy: true,
         about: "Light: AC 11 + Dex. Disadvantage on Stealth."}
      - {label: Studded Leather Armor, price: 4500, weight: 13, base: 12, bulk: 1, place: worn, about: "Light: AC 12 + Dex."}
      - {label: Hide Armor, price: 1000, weight: 12, base: 12, bulk: 2, place: worn, about: "Medium: AC 12 + Dex up to 2."}
      - {label: Chain Shirt, price: 5000, weight: 20, base: 13, bulk: 2, place: worn, about: "Medium: AC 13 + Dex up to 2."}
      - {label: Breastplate, price: 40000, weight: 20, base: 14, bulk: 2, place: worn, about: "Medium: AC 14 + Dex up to 2."}
      - {label: Scale Mail, price: 5000, weight: 45, base: 14, bulk: 2, place: worn, noisy: true,
         about: "Medium: AC 14 + Dex up to 2. Disadvantage on Stealth."}
      - {label: Half Plate Armor, price: 75000, weight: 40, base: 15, bulk: 2, place: worn, noisy: true,
         about: "Medium: AC 15 + Dex up to 2. Disadvantage on Stealth."}
      - {label: Shield, price: 1000, weight: 6, shield: 2, place: worn, about: "+2 AC, if you are trained with it."}
      - {label: Ring Mail, price: 3000, weight: 40, base: 14, bulk: 3, place: worn, noisy: true,
         about: "Heavy: AC 14. Disadvantage on Stealth."}
      - {label: Chain Mail, price: 7500, weight: 55, base: 16, bulk: 3, strength: 13, place: worn, noisy: true,
         about: "Heavy: AC 16. Slow below Str 13. Disadvantage on Stealth."}
      - {label: Splint Armor, price: 20000, weight: 60, base: 17, bulk: 3, strength: 15, place: worn, noisy: true,
         about: "Heavy: AC 17. Slow below Str 15. Disadvantage on Stealth."}
      - {label: Plate Armor, price: 150000, weight: 65, base: 18, bulk: 3, strength: 15, place: worn, noisy: true,
         about: "Heavy: AC 18. Slow below Str 15. Disadvantage on Stealth."}
      - {label: Arrow, price: 5, about: For a bow. 20 cost 1 gp.}
      - {label: Bolt, price: 5, about: For a crossbow. 20 cost 1 gp.}
      - {label: Needle, price: 2, about: For a blowgun.}
      - {label: Firearm Bullet, price: 30, about: For a musket or pistol.}
      - {label: Sling Bullets (20), price: 4, about: For a sling.}
      - {label: Arcane Focus, price: 1000, weight: 1, about: "A crystal or the like, to cast through."}
      - {label: Spellbook, weight: 3, about: A wizard's spells.}
      - {label: Acid, price: 2500, weight: 1, about: "Thrown 20 ft: Dex save or 2d6."}
      - {label: Alchemist's Fire, price: 5000, weight: 1, about: "Thrown 20 ft: Dex save or 1d4 and alight."}
      - {label: Antitoxin, price: 5000, about: An hour's advantage against poisoning.}
      - {label: Backpack, price: 200, weight: 5, about: Holds 30 lb.}
      - {label: Ball Bearings, price: 100, weight: 2, about: "Spilt, they trip people."}
      - {label: Bedroll, price: 100, weight: 7, about: For sleeping out.}
      - {label: Bell, price: 100, about: Heard at 60 ft.}
      - {label: Blanket, price: 50, weight: 3, about: Against the cold.}
      - {label: Book, price: 2500, weight: 5, about: On one subject.}
      - {label: Caltrops, price: 100, weight: 2, about: "Spilt, they stop a runner."}
      - {label: Candle, price: 1, about: "An hour of light, 5 ft."}
      - {label: Chain, price: 500, weight: 10, about: Ten feet of it.}
      - {label: Chest, price: 500, weight: 25, about: For a heavy load.}
      - {label: Climber's Kit, price: 2500, weight: 12, about: Stops a long fall.}
      - {label: Component Pouch, price: 2500, weight: 2, about: The cheap materials of any spell.}
      - {label: Costume, price: 500, weight: 4, about: To pass for someone else.}
      - {label: Crowbar, price: 200, weight: 5, about: Advantage when prising.}
      - {label: Fine Clothes, price: 1500, weight: 6, about: For good company.}
      - {label: Traveler's Clothes, price: 200, weight: 4, about: For the road.}
      - {label: Druidic Focus, price: 100, about: To cast a druid's or ranger's spells through.}
      - {label: Grappling Hook, price: 200, weight: 4, about: Gets a rope up a wall.}
      - {label: Healer's Kit, price: 500, weight: 3, about: "Steadies the dying, ten times."}
      - {label: Holy Symbol, price: 500, weight: 2, about: To cast a cleric's or paladin's spells through.}
      - {label: Holy Water, price: 2500, weight: 1, about: "Thrown at a fiend or undead: Dex save or 2d8."}
      - {label: Hunting Trap, price: 500, weight: 25, about: Holds a leg.}
      - {label: Ink, price: 1000, about: A bottle.}
      - {label: Ink Pen, price: 2, about: To write with.}
      - {label: Lamp, price: 50, weight: 1, about: "Light, 15 ft."}
      - {label: Bullseye Lantern, price: 1000, weight: 2, about: "A beam of light, 60 ft."}
      - {label: Hooded Lantern, price: 500, weight: 2, about: "Light, 30 ft, that can be dimmed."}
      - {label: Lock, price: 1000, weight: 1, about: With its key.}
      - {label: Manacles, price: 200, weight: 6, about: For a prisoner.}
      - {label: Map or Scroll Case, price: 100, weight: 1, about: Keeps papers dry.}
      - {label: Mirror, price: 500, about: For corners and signals.}
      - {label: Net, price: 100, weight: 3, about: "Thrown, it tangles."}
      - {label: Oil, price: 10, weight: 1, about: "Six hours for a lamp, or a small fire."}
      - {label: Paper, price: 20, about: A sheet.}
      - {label: Parchment, price: 10, about: A sheet.}
      - {label: Perfume, price: 500, about: To charm at close quarters.}
      - {label: Pole, price: 5, weight: 7, about: Ten feet long.}
      - {label: Potion of Healing, price: 5000, about: "Bonus action: heal 2d4 + 2."}
      - {label: Pouch, price: 50, weight: 1, about: Holds 6 lb.}
      - {label: Quiver, price: 100, weight: 1, about: Holds 20 arrows.}
      - {label: Rations, price: 50, weight: 2, about: A day's food.}
      - {label: Robe, price: 100, weight: 4, about: For ceremony.}
      - {label: Rope, price: 100, weight: 5, about: To climb or bind.}
      - {label: Sack, price: 1, about: Holds 30 lb.}
      - {label: Shovel, price: 200, weight: 5, about: For digging.}
      - {label: Iron Spikes, price: 100, weight: 5, about: "Ten, to wedge a door."}
      - {label: Spyglass, price: 100000, weight: 1, about: Twice as near.}
      - {label: Tent, price: 200, weight: 20, about: Sleeps two.}
      - {label: Tinderbox, price: 50, weight: 1, about: Lights a fire.}
      - {label: Torch, price: 1, weight: 1, about: "An hour of light, 20 ft."}
      - {label: Waterskin, price: 20, weight: 5, about: Four pints.}
      - {label: Burglar's Pack, price: 1600, weight: 42, about: For breaking in. Unpack it to use what is inside., pack: 1}
      - {label: Diplomat's Pack, price: 3900, weight: 39, about: For an embassy. Unpack it to use what is inside., pack: 2}
      - {label: Dungeoneer's Pack, price: 1200, weight: 55, about: For going underground. Unpack it to use what is inside.,
         pack: 3}
      - {label: Entertainer's Pack, price: 4000, weight: 58, about: For a show on the road. Unpack it to use what is inside.,
         pack: 4}
      - {label: Explorer's Pack, price: 1000, weight: 55, about: For ten days in the wild. Unpack it to use what is inside.,
         pack: 5}
      - {label: Priest's Pack, price: 3300, weight: 29, about: For a pilgrimage. Unpack it to use what is inside., pack: 6}
      - {label: Scholar's Pack, price: 4000, weight: 22, about: For study by lamplight. Unpack it to use what is inside., pack: 7}
      - {label: Alchemist's Supplies, price: 5000, weight: 8, about: For acids and fires.}
      - {label: Brewer's Supplies, price: 2000, weight: 9, about: For ale.}
      - {label: Calligrapher's Supplies, price: 1000, weight: 5, about: For fine writing.}
      - {label: Carpenter's Tools, price: 800, weight: 6, about: For timber.}
      - {label: Cartographer's Tools, price: 1500, weight: 6, about: For maps.}
      - {label: Cobbler's Tools, price: 500, weight: 5, about: For shoes.}
      - {label: Cook's Utensils, price: 100, weight: 8, about: For meals.}
      - {label: Disguise Kit, price: 2500, weight: 3, about: For false faces.}
      - {label: Forgery Kit, price: 1500, weight: 5, about: For false papers.}
      - {label: Dice Set, price: 10, about: To play and to bet on.}
      - {label: Dragonchess Set, price: 100, weight: 1, about: To play and to bet on.}
      - {label: Playing Cards Set, price: 50, about: To play and to bet on.}
      - {label: Three-Dragon Ante Set, price: 100, about: To play and to bet on.}
      - {label: Glassblower's Tools, price: 3000, weight: 5, about: For glass.}
      - {label: Herbalism Kit, price: 500, weight: 3, about: For remedies.}
      - {label: Jeweler's Tools, price: 2500, weight: 2, about: For gems.}
      - {label: Leatherworker's Tools, price: 500, weight: 5, about: For hides.}
      - {label: Mason's Tools, price: 1000, weight: 8, about: For stone.}
      - {label: Bagpipes, price: 3000, weight: 6, about: To make music.}
      - {label: Drum, price: 600, weight: 3, about: To make music.}
      - {label: Dulcimer, price: 2500, weight: 10, about: To make music.}
      - {label: Flute, price: 200, weight: 1, about: To make music.}
      - {label: Horn, price: 300, weight: 2, about: To make music.}
      - {label: Lute, price: 3500, weight: 2, about: To make music.}
      - {label: Lyre, price: 3000, weight: 2, about: To make music.}
      - {label: Pan Flute, price: 1200, weight: 2, about: To make music.}
      - {label: Shawm, price: 200, weight: 1, about: To make music.}
      - {label: Viol, price: 3000, weight: 1, about: To make music.}
      - {label: Navigator's Tools, price: 2500, weight: 2, about: For finding the way.}
      - {label: Painter's Supplies, price: 1000, weight: 5, about: For pictures.}
      - {label: Poisoner's Kit, price: 5000, weight: 2, about: For poisons.}
      - {label: Potter's Tools, price: 1000, weight: 3, about: For clay.}
      - {label: Smith's Tools, price: 2000, weight: 8, about: For iron.}
      - {label: Thieves' Tools, price: 2500, weight: 1, about: For locks and traps.}
      - {label: Tinker's Tools, price: 5000, weight: 10, about: For small devices.}
      - {label: Weaver's Tools, price: 100, weight: 5, about: For cloth.}
      - {label: Woodcarver's Tools, price: 100, weight: 5, about: For carving.}

  spells:
    columns: {level: integer, school: text, classes: {type: text, hidden: true}, concentration: flag, ritual: flag, damage: text,
       casting_time: text, range: text, duration: text}
    rows:
      - {label: Acid Splash, level: 0, school: Evocation, classes: "Sorcerer, Wizard", damage: 1d6, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Chill Touch, level: 0, school: Necromancy, classes: "Sorcerer, Warlock, Wizard", damage: 1d10,
         casting_time: Action, range: Touch, duration: Instantaneous}
      - {label: Dancing Lights, level: 0, school: Illusion, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Druidcraft, level: 0, school: Transmutation, classes: Druid, casting_time: Action, range: 30 feet,
         duration: Instantaneous}
      - {label: Eldritch Blast, level: 0, school: Evocation, classes: Warlock, damage: 1d10, casting_time: Action,
         range: 120 feet, duration: Instantaneous}
      - {label: Elementalism, level: 0, school: Transmutation, classes: "Druid, Sorcerer, Wizard", casting_time: Action,
         range: 30 feet, duration: Instantaneous}
      - {label: Fire Bolt, level: 0, school: Evocation, classes: "Sorcerer, Wizard", damage: 1d10, casting_time: Action,
         range: 120 feet, duration: Instantaneous}
      - {label: Guidance, level: 0, school: Divination, classes: "Cleric, Druid", concentration: true, casting_time: Action,
         range: Touch, duration: 1 minute}
      - {label: Light, level: 0, school: Evocation, classes: "Bard, Cleric, Sorcerer, Wizard", casting_time: Action, range: Touch,
         duration: 1 hour}
      - {label: Mage Hand, level: 0, school: Conjuration, classes: "Bard, Sorcerer, Warlock, Wizard", casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Mending, level: 0, school: Transmutation, classes: "Bard, Cleric, Druid, Sorcerer, Wizard",
         casting_time: 1 minute, range: Touch, duration: Instantaneous}
      - {label: Message, level: 0, school: Transmutation, classes: "Bard, Druid, Sorcerer, Wizard", casting_time: Action,
         range: 120 feet, duration: 1 round}
      - {label: Minor Illusion, level: 0, school: Illusion, classes: "Bard, Sorcerer, Warlock, Wizard", casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Poison Spray, level: 0, school: Necromancy, classes: "Druid, Sorcerer, Warlock, Wizard", damage: 1d12,
         casting_time: Action, range: 30 feet, duration: Instantaneous}
      - {label: Prestidigitation, level: 0, school: Transmutation, classes: "Bard, Sorcerer, Warlock, Wizard",
         casting_time: Action, range: 10 feet, duration: 1 hour}
      - {label: Produce Flame, level: 0, school: Conjuration, classes: Druid, damage: 1d8, casting_time: Bonus action,
         range: Self, duration: 10 minutes}
      - {label: Ray of Frost, level: 0, school: Evocation, classes: "Sorcerer, Wizard", damage: 1d8, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Resistance, level: 0, school: Abjuration, classes: "Cleric, Druid", concentration: true, casting_time: Action,
         range: Touch, duration: 1 minute}
      - {label: Sacred Flame, level: 0, school: Evocation, classes: Cleric, damage: 1d8, casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Shillelagh, level: 0, school: Transmutation, classes: Druid, casting_time: Bonus action, range: Self,
         duration: 1 minute}
      - {label: Shocking Grasp, level: 0, school: Evocation, classes: "Sorcerer, Wizard", damage: 1d8, casting_time: Action,
         range: Touch, duration: Instantaneous}
      - {label: Sorcerous Burst, level: 0, school: Evocation, classes: Sorcerer, damage: 1d8, casting_time: Action,
         range: 120 feet, duration: Instantaneous}
      - {label: Spare the Dying, level: 0, school: Necromancy, classes: "Cleric, Druid", casting_time: Action, range: 15 feet,
         duration: Instantaneous}
      - {label: Starry Wisp, level: 0, school: Evocation, classes: "Bard, Druid", damage: 1d8, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Thaumaturgy, level: 0, school: Transmutation, classes: Cleric, casting_time: Action, range: 30 feet,
         duration: 1 minute}
      - {label: True Strike, level: 0, school: Divination, classes: "Bard, Sorcerer, Warlock, Wizard", casting_time: Action,
         range: Self, duration: Instantaneous}
      - {label: Vicious Mockery, level: 0, school: Enchantment, classes: Bard, damage: 1d6, casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Alarm, level: 1, school: Abjuration, classes: "Ranger, Wizard", ritual: true, casting_time: 1 minute,
         range: 30 feet, duration: 8 hours}
      - {label: Animal Friendship, level: 1, school: Enchantment, classes: "Bard, Druid, Ranger", casting_time: Action,
         range: 30 feet, duration: 24 hours}
      - {label: Bane, level: 1, school: Enchantment, classes: "Bard, Cleric, Warlock", concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Bless, level: 1, school: Enchantment, classes: "Cleric, Paladin", concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Burning Hands, level: 1, school: Evocation, classes: "Sorcerer, Wizard", damage: 3d6, casting_time: Action,
         range: Self, duration: Instantaneous}
      - {label: Charm Person, level: 1, school: Enchantment, classes: "Bard, Druid, Sorcerer, Warlock, Wizard",
         casting_time: Action, range: 30 feet, duration: 1 hour}
      - {label: Chromatic Orb, level: 1, school: Evocation, classes: "Sorcerer, Wizard", damage: 3d8, casting_time: Action,
         range: 90 feet, duration: Instantaneous}
      - {label: Color Spray, level: 1, school: Illusion, classes: "Bard, Sorcerer, Wizard", casting_time: Action, range: Self,
         duration: Instantaneous}
      - {label: Command, level: 1, school: Enchantment, classes: "Bard, Cleric, Paladin", casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Comprehend Languages, level: 1, school: Divination, classes: "Bard, Sorcerer, Warlock, Wizard", ritual: true,
         casting_time: Action, range: Self, duration: 1 hour}
      - {label: Create or Destroy Water, level: 1, school: Transmutation, classes: "Cleric, Druid", casting_time: Action,
         range: 30 feet, duration: Instantaneous}
      - {label: Cure Wounds, level: 1, school: Abjuration, classes: "Bard, Cleric, Druid, Paladin, Ranger", damage: 2d8,
         casting_time: Action, range: Touch, duration: Instantaneous}
      - {label: Detect Evil and Good, level: 1, school: Divination, classes: "Cleric, Paladin", concentration: true,
         casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Detect Magic, level: 1, school: Divination,
         classes: "Bard, Cleric, Druid, Paladin, Ranger, Sorcerer, Warlock, Wizard", concentration: true, ritual: true,
         casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Detect Poison and Disease, level: 1, school: Divination, classes: "Cleric, Druid, Paladin, Ranger",
         concentration: true, ritual: true, casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Disguise Self, level: 1, school: Illusion, classes: "Bard, Sorcerer, Wizard", casting_time: Action, range: Self,
         duration: 1 hour}
      - {label: Dissonant Whispers, level: 1, school: Enchantment, classes: Bard, damage: 3d6, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Divine Favor, level: 1, school: Transmutation, classes: Paladin, damage: 1d4, casting_time: Bonus action,
         range: Self, duration: 1 minute}
      - {label: Divine Smite, level: 1, school: Evocation, classes: Paladin, damage: 2d8, casting_time: Bonus action, range: Self,
         duration: Instantaneous}
      - {label: Ensnaring Strike, level: 1, school: Conjuration, classes: Ranger, concentration: true, damage: 1d6,
         casting_time: Bonus action, range: Self, duration: 1 minute}
      - {label: Entangle, level: 1, school: Conjuration, classes: "Druid, Ranger", concentration: true, casting_time: Action,
         range: 90 feet, duration: 1 minute}
      - {label: Expeditious Retreat, level: 1, school: Transmutation, classes: "Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Bonus action, range: Self, duration: 10 minutes}
      - {label: Faerie Fire, level: 1, school: Evocation, classes: "Bard, Druid", concentration: true, casting_time: Action,
         range: 60 feet, duration: 1 minute}
      - {label: False Life, level: 1, school: Necromancy, classes: "Sorcerer, Wizard", casting_time: Action, range: Self,
         duration: Instantaneous}
      - {label: Feather Fall, level: 1, school: Transmutation, classes: "Bard, Sorcerer, Wizard", casting_time: Reaction,
         range: 60 feet, duration: 1 minute}
      - {label: Find Familiar, level: 1, school: Conjuration, classes: Wizard, ritual: true, casting_time: 1 hour, range: 10 feet,
         duration: Instantaneous}
      - {label: Floating Disk, level: 1, school: Conjuration, classes: Wizard, ritual: true, casting_time: Action, range: 30 feet,
         duration: 1 hour}
      - {label: Fog Cloud, level: 1, school: Conjuration, classes: "Druid, Ranger, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 1 hour}
      - {label: Goodberry, level: 1, school: Conjuration, classes: "Druid, Ranger", casting_time: Action, range: Self,
         duration: 24 hours}
      - {label: Grease, level: 1, school: Conjuration, classes: "Sorcerer, Wizard", casting_time: Action, range: 60 feet,
         duration: 1 minute}
      - {label: Guiding Bolt, level: 1, school: Evocation, classes: Cleric, damage: 4d6, casting_time: Action, range: 120 feet,
         duration: 1 round}
      - {label: Healing Word, level: 1, school: Abjuration, classes: "Bard, Cleric, Druid", damage: 2d4,
         casting_time: Bonus action, range: 60 feet, duration: Instantaneous}
      - {label: Hellish Rebuke, level: 1, school: Evocation, classes: Warlock, damage: 2d10, casting_time: Reaction,
         range: 60 feet, duration: Instantaneous}
      - {label: Heroism, level: 1, school: Enchantment, classes: "Bard, Paladin", concentration: true, casting_time: Action,
         range: Touch, duration: 1 minute}
      - {label: Hex, level: 1, school: Enchantment, classes: Warlock, concentration: true, damage: 1d6,
         casting_time: Bonus action, range: 90 feet, duration: 1 hour}
      - {label: Hideous Laughter, level: 1, school: Enchantment, classes: "Bard, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 30 feet, duration: 1 minute}
      - {label: Hunter's Mark, level: 1, school: Divination, classes: Ranger, concentration: true, damage: 1d6,
         casting_time: Bonus action, range: 90 feet, duration: 1 hour}
      - {label: Ice Knife, level: 1, school: Conjuration, classes: "Druid, Sorcerer, Wizard", damage: 1d10, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Identify, level: 1, school: Divination, classes: "Bard, Wizard", ritual: true, casting_time: 1 minute,
         range: Touch, duration: Instantaneous}
      - {label: Illusory Script, level: 1, school: Illusion, classes: "Bard, Warlock, Wizard", ritual: true,
         casting_time: 1 minute, range: Touch, duration: 10 days}
      - {label: Inflict Wounds, level: 1, school: Necromancy, classes: Cleric, damage: 2d10, casting_time: Action, range: Touch,
         duration: Instantaneous}
      - {label: Jump, level: 1, school: Transmutation, classes: "Druid, Ranger, Sorcerer, Wizard", casting_time: Bonus action,
         range: Touch, duration: 1 minute}
      - {label: Longstrider, level: 1, school: Transmutation, classes: "Bard, Druid, Ranger, Wizard", casting_time: Action,
         range: Touch, duration: 1 hour}
      - {label: Mage Armor, level: 1, school: Abjuration, classes: "Sorcerer, Wizard", casting_time: Action, range: Touch,
         duration: 8 hours}
      - {label: Magic Missile, level: 1, school: Evocation, classes: "Sorcerer, Wizard", damage: 1d4+1, casting_time: Action,
         range: 120 feet, duration: Instantaneous}
      - {label: Protection from Evil and Good, level: 1, school: Abjuration, classes: "Cleric, Druid, Paladin, Warlock, Wizard",
         concentration: true, casting_time: Action, range: Touch, duration: 10 minutes}
      - {label: Purify Food and Drink, level: 1, school: Transmutation, classes: "Cleric, Druid, Paladin", ritual: true,
         casting_time: Action, range: 10 feet, duration: Instantaneous}
      - {label: Ray of Sickness, level: 1, school: Necromancy, classes: "Sorcerer, Wizard", damage: 2d8, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Sanctuary, level: 1, school: Abjuration, classes: Cleric, casting_time: Bonus action, range: 30 feet,
         duration: 1 minute}
      - {label: Searing Smite, level: 1, school: Evocation, classes: Paladin, damage: 1d6, casting_time: Bonus action,
         range: Self, duration: 1 minute}
      - {label: Shield, level: 1, school: Abjuration, classes: "Sorcerer, Wizard", casting_time: Reaction, range: Self,
         duration: 1 round}
      - {label: Shield of Faith, level: 1, school: Abjuration, classes: "Cleric, Paladin", concentration: true,
         casting_time: Bonus action, range: 60 feet, duration: 10 minutes}
      - {label: Silent Image, level: 1, school: Illusion, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 10 minutes}
      - {label: Sleep, level: 1, school: Enchantment, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Speak with Animals, level: 1, school: Divination, classes: "Bard, Druid, Ranger, Warlock", ritual: true,
         casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Thunderwave, level: 1, school: Evocation, classes: "Bard, Druid, Sorcerer, Wizard", damage: 2d8,
         casting_time: Action, range: Self, duration: Instantaneous}
      - {label: Unseen Servant, level: 1, school: Conjuration, classes: "Bard, Warlock, Wizard", ritual: true,
         casting_time: Action, range: 60 feet, duration: 1 hour}
      - {label: Acid Arrow, level: 2, school: Evocation, classes: Wizard, damage: 4d4, casting_time: Action, range: 90 feet,
         duration: Instantaneous}
      - {label: Aid, level: 2, school: Abjuration, classes: "Bard, Cleric, Druid, Paladin, Ranger", casting_time: Action,
         range: 30 feet, duration: 8 hours}
      - {label: Alter Self, level: 2, school: Transmutation, classes: "Sorcerer, Wizard", concentration: true, damage: 1d6,
         casting_time: Action, range: Self, duration: 1 hour}
      - {label: Animal Messenger, level: 2, school: Enchantment, classes: "Bard, Druid, Ranger", ritual: true,
         casting_time: Action, range: 30 feet, duration: 24 hours}
      - {label: Arcane Lock, level: 2, school: Abjuration, classes: Wizard, casting_time: Action, range: Touch,
         duration: Until dispelled}
      - {label: Arcanist's Magic Aura, level: 2, school: Illusion, classes: Wizard, casting_time: Action, range: Touch,
         duration: 24 hours}
      - {label: Augury, level: 2, school: Divination, classes: "Cleric, Druid, Wizard", ritual: true, casting_time: 1 minute,
         range: Self, duration: Instantaneous}
      - {label: Barkskin, level: 2, school: Transmutation, classes: "Druid, Ranger", casting_time: Bonus action, range: Touch,
         duration: 1 hour}
      - {label: Blindness/Deafness, level: 2, school: Transmutation, classes: "Bard, Cleric, Sorcerer, Wizard",
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Blur, level: 2, school: Illusion, classes: "Sorcerer, Wizard", concentration: true, casting_time: Action,
         range: Self, duration: 1 minute}
      - {label: Calm Emotions, level: 2, school: Enchantment, classes: "Bard, Cleric", concentration: true, casting_time: Action,
         range: 60 feet, duration: 1 minute}
      - {label: Continual Flame, level: 2, school: Evocation, classes: "Cleric, Druid, Wizard", casting_time: Action,
         range: Touch, duration: Until dispelled}
      - {label: Darkness, level: 2, school: Evocation, classes: "Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 10 minutes}
      - {label: Darkvision, level: 2, school: Transmutation, classes: "Druid, Ranger, Sorcerer, Wizard", casting_time: Action,
         range: Touch, duration: 8 hours}
      - {label: Detect Thoughts, level: 2, school: Divination, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: Self, duration: 1 minute}
      - {label: Dragon's Breath, level: 2, school: Transmutation, classes: "Sorcerer, Wizard", concentration: true, damage: 3d6,
         casting_time: Bonus action, range: Touch, duration: 1 minute}
      - {label: Enhance Ability, level: 2, school: Transmutation, classes: "Bard, Cleric, Druid, Ranger, Sorcerer, Wizard",
         concentration: true, casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Enlarge/Reduce, level: 2, school: Transmutation, classes: "Bard, Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 30 feet, duration: 1 minute}
      - {label: Enthrall, level: 2, school: Enchantment, classes: "Bard, Warlock", concentration: true, casting_time: Action,
         range: 60 feet, duration: 1 minute}
      - {label: Find Steed, level: 2, school: Conjuration, classes: Paladin, casting_time: Action, range: 30 feet,
         duration: Instantaneous}
      - {label: Find Traps, level: 2, school: Divination, classes: "Cleric, Druid, Ranger", casting_time: Action, range: 120 feet,
         duration: Instantaneous}
      - {label: Flame Blade, level: 2, school: Evocation, classes: "Druid, Sorcerer", concentration: true, damage: 3d6,
         casting_time: Bonus action, range: Self, duration: 10 minutes}
      - {label: Flaming Sphere, level: 2, school: Conjuration, classes: "Druid, Sorcerer, Wizard", concentration: true,
         damage: 2d6, casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Gentle Repose, level: 2, school: Necromancy, classes: "Cleric, Paladin, Wizard", ritual: true,
         casting_time: Action, range: Touch, duration: 10 days}
      - {label: Gust of Wind, level: 2, school: Evocation, classes: "Druid, Ranger, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: Self, duration: 1 minute}
      - {label: Heat Metal, level: 2, school: Transmutation, classes: "Bard, Druid", concentration: true, damage: 2d8,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Hold Person, level: 2, school: Enchantment, classes: "Bard, Cleric, Druid, Sorcerer, Warlock, Wizard",
         concentration: true, casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Invisibility, level: 2, school: Illusion, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Knock, level: 2, school: Transmutation, classes: "Bard, Sorcerer, Wizard", casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Lesser Restoration, level: 2, school: Abjuration, classes: "Bard, Cleric, Druid, Paladin, Ranger",
         casting_time: Bonus action, range: Touch, duration: Instantaneous}
      - {label: Levitate, level: 2, school: Transmutation, classes: "Sorcerer, Wizard", concentration: true, casting_time: Action,
         range: 60 feet, duration: 10 minutes}
      - {label: Locate Animals or Plants, level: 2, school: Divination, classes: "Bard, Druid, Ranger", ritual: true,
         casting_time: Action, range: Self, duration: Instantaneous}
      - {label: Locate Object, level: 2, school: Divination, classes: "Bard, Cleric, Druid, Paladin, Ranger, Wizard",
         concentration: true, casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Magic Mouth, level: 2, school: Illusion, classes: "Bard, Wizard", ritual: true, casting_time: 1 minute,
         range: 30 feet, duration: Until dispelled}
      - {label: Magic Weapon, level: 2, school: Transmutation, classes: "Paladin, Ranger, Sorcerer, Wizard",
         casting_time: Bonus action, range: Touch, duration: 1 hour}
      - {label: Mind Spike, level: 2, school: Divination, classes: "Sorcerer, Warlock, Wizard", concentration: true, damage: 3d8,
         casting_time: Action, range: 120 feet, duration: 1 hour}
      - {label: Mirror Image, level: 2, school: Illusion, classes: "Bard, Sorcerer, Warlock, Wizard", casting_time: Action,
         range: Self, duration: 1 minute}
      - {label: Misty Step, level: 2, school: Conjuration, classes: "Sorcerer, Warlock, Wizard", casting_time: Bonus action,
         range: Self, duration: Instantaneous}
      - {label: Moonbeam, level: 2, school: Evocation, classes: Druid, concentration: true, damage: 2d10, casting_time: Action,
         range: 120 feet, duration: 1 minute}
      - {label: Pass without Trace, level: 2, school: Abjuration, classes: "Druid, Ranger", concentration: true,
         casting_time: Action, range: Self, duration: 1 hour}
      - {label: Phantasmal Force, level: 2, school: Illusion, classes: "Bard, Sorcerer, Wizard", concentration: true, damage: 2d8,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Prayer of Healing, level: 2, school: Abjuration, classes: "Cleric, Paladin", damage: 2d8,
         casting_time: 10 minutes, range: 30 feet, duration: Instantaneous}
      - {label: Protection from Poison, level: 2, school: Abjuration, classes: "Cleric, Druid, Paladin, Ranger",
         casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Ray of Enfeeblement, level: 2, school: Necromancy, classes: "Warlock, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Rope Trick, level: 2, school: Transmutation, classes: Wizard, casting_time: Action, range: Touch,
         duration: 1 hour}
      - {label: Scorching Ray, level: 2, school: Evocation, classes: "Sorcerer, Wizard", damage: 2d6, casting_time: Action,
         range: 120 feet, duration: Instantaneous}
      - {label: See Invisibility, level: 2, school: Divination, classes: "Bard, Sorcerer, Wizard", casting_time: Action,
         range: Self, duration: 1 hour}
      - {label: Shatter, level: 2, school: Evocation, classes: "Bard, Sorcerer, Wizard", damage: 3d8, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Shining Smite, level: 2, school: Transmutation, classes: Paladin, concentration: true, damage: 2d6,
         casting_time: Bonus action, range: Self, duration: 1 minute}
      - {label: Silence, level: 2, school: Illusion, classes: "Bard, Cleric, Ranger", concentration: true, ritual: true,
         casting_time: Action, range: 120 feet, duration: 10 minutes}
      - {label: Spider Climb, level: 2, school: Transmutation, classes: "Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Spike Growth, level: 2, school: Transmutation, classes: "Druid, Ranger", concentration: true, damage: 2d4,
         casting_time: Action, range: 150 feet, duration: 10 minutes}
      - {label: Spiritual Weapon, level: 2, school: Evocation, classes: Cleric, concentration: true, damage: 1d8,
         casting_time: Bonus action, range: 60 feet, duration: 1 minute}
      - {label: Suggestion, level: 2, school: Enchantment, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 30 feet, duration: 8 hours}
      - {label: Warding Bond, level: 2, school: Abjuration, classes: "Cleric, Paladin", casting_time: Action, range: Touch,
         duration: 1 hour}
      - {label: Web, level: 2, school: Conjuration, classes: "Sorcerer, Wizard", concentration: true, damage: 2d4,
         casting_time: Action, range: 60 feet, duration: 1 hour}
      - {label: Zone of Truth, level: 2, school: Enchantment, classes: "Bard, Cleric, Paladin", casting_time: Action,
         range: 60 feet, duration: 10 minutes}
      - {label: Animate Dead, level: 3, school: Necromancy, classes: "Cleric, Wizard", casting_time: 1 minute, range: 10 feet,
         duration: Instantaneous}
      - {label: Beacon of Hope, level: 3, school: Abjuration, classes: Cleric, concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Bestow Curse, level: 3, school: Necromancy, classes: "Bard, Cleric, Wizard", concentration: true, damage: 1d8,
         casting_time: Action, range: Touch, duration: 1 minute}
      - {label: Blink, level: 3, school: Transmutation, classes: "Sorcerer, Wizard", casting_time: Action, range: Self,
         duration: 1 minute}
      - {label: Call Lightning, level: 3, school: Conjuration, classes: Druid, concentration: true, damage: 3d10,
         casting_time: Action, range: 120 feet, duration: 10 minutes}
      - {label: Clairvoyance, level: 3, school: Divination, classes: "Bard, Cleric, Sorcerer, Wizard", concentration: true,
         casting_time: 10 minutes, range: 1 mile, duration: 10 minutes}
      - {label: Conjure Animals, level: 3, school: Conjuration, classes: "Druid, Ranger", concentration: true, damage: 3d10,
         casting_time: Action, range: 60 feet, duration: 10 minutes}
      - {label: Counterspell, level: 3, school: Abjuration, classes: "Sorcerer, Warlock, Wizard", casting_time: Reaction,
         range: 60 feet, duration: Instantaneous}
      - {label: Create Food and Water, level: 3, school: Conjuration, classes: "Cleric, Paladin", casting_time: Action,
         range: 30 feet, duration: Instantaneous}
      - {label: Daylight, level: 3, school: Evocation, classes: "Cleric, Druid, Paladin, Ranger, Sorcerer", casting_time: Action,
         range: 60 feet, duration: 1 hour}
      - {label: Dispel Magic, level: 3, school: Abjuration,
         classes: "Bard, Cleric, Druid, Paladin, Ranger, Sorcerer, Warlock, Wizard", casting_time: Action, range: 120 feet,
         duration: Instantaneous}
      - {label: Fear, level: 3, school: Illusion, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: Self, duration: 1 minute}
      - {label: Fireball, level: 3, school: Evocation, classes: "Sorcerer, Wizard", damage: 8d6, casting_time: Action,
         range: 150 feet, duration: Instantaneous}
      - {label: Fly, level: 3, school: Transmutation, classes: "Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: Touch, duration: 10 minutes}
      - {label: Gaseous Form, level: 3, school: Transmutation, classes: "Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Glyph of Warding, level: 3, school: Abjuration, classes: "Bard, Cleric, Wizard", damage: 5d8,
         casting_time: 1 hour, range: Touch, duration: Until dispelled or triggered}
      - {label: Haste, level: 3, school: Transmutation, classes: "Sorcerer, Wizard", concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Hypnotic Pattern, level: 3, school: Illusion, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Lightning Bolt, level: 3, school: Evocation, classes: "Sorcerer, Wizard", damage: 8d6, casting_time: Action,
         range: Self, duration: Instantaneous}
      - {label: Magic Circle, level: 3, school: Abjuration, classes: "Cleric, Paladin, Warlock, Wizard", casting_time: 1 minute,
         range: 10 feet, duration: 1 hour}
      - {label: Major Image, level: 3, school: Illusion, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 10 minutes}
      - {label: Mass Healing Word, level: 3, school: Abjuration, classes: "Bard, Cleric", damage: 2d4, casting_time: Bonus action,
         range: 60 feet, duration: Instantaneous}
      - {label: Meld into Stone, level: 3, school: Transmutation, classes: "Cleric, Druid, Ranger", ritual: true,
         casting_time: Action, range: Touch, duration: 8 hours}
      - {label: Nondetection, level: 3, school: Abjuration, classes: "Bard, Ranger, Wizard", casting_time: Action, range: Touch,
         duration: 8 hours}
      - {label: Phantom Steed, level: 3, school: Illusion, classes: Wizard, ritual: true, casting_time: 1 minute, range: 30 feet,
         duration: 1 hour}
      - {label: Plant Growth, level: 3, school: Transmutation, classes: "Bard, Druid, Ranger", casting_time: Action or 8 hours,
         range: 150 feet, duration: Instantaneous}
      - {label: Protection from Energy, level: 3, school: Abjuration, classes: "Cleric, Druid, Ranger, Sorcerer, Wizard",
         concentration: true, casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Remove Curse, level: 3, school: Abjuration, classes: "Cleric, Paladin, Warlock, Wizard", casting_time: Action,
         range: Touch, duration: Instantaneous}
      - {label: Revivify, level: 3, school: Necromancy, classes: "Cleric, Druid, Paladin, Ranger", casting_time: Action,
         range: Touch, duration: Instantaneous}
      - {label: Sending, level: 3, school: Divination, classes: "Bard, Cleric, Wizard", casting_time: Action, range: Unlimited,
         duration: Instantaneous}
      - {label: Sleet Storm, level: 3, school: Conjuration, classes: "Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 150 feet, duration: 1 minute}
      - {label: Slow, level: 3, school: Transmutation, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Speak with Dead, level: 3, school: Necromancy, classes: "Bard, Cleric, Wizard", casting_time: Action,
         range: 10 feet, duration: 10 minutes}
      - {label: Speak with Plants, level: 3, school: Transmutation, classes: "Bard, Druid, Ranger", casting_time: Action,
         range: Self, duration: 10 minutes}
      - {label: Spirit Guardians, level: 3, school: Conjuration, classes: Cleric, concentration: true, damage: 3d8,
         casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Stinking Cloud, level: 3, school: Conjuration, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 90 feet, duration: 1 minute}
      - {label: Tiny Hut, level: 3, school: Evocation, classes: "Bard, Wizard", ritual: true, casting_time: 1 minute, range: Self,
         duration: 8 hours}
      - {label: Tongues, level: 3, school: Divination, classes: "Bard, Cleric, Sorcerer, Warlock, Wizard", casting_time: Action,
         range: Touch, duration: 1 hour}
      - {label: Vampiric Touch, level: 3, school: Necromancy, classes: "Sorcerer, Warlock, Wizard", concentration: true,
         damage: 3d6, casting_time: Action, range: Self, duration: 1 minute}
      - {label: Water Breathing, level: 3, school: Transmutation, classes: "Druid, Ranger, Sorcerer, Wizard", ritual: true,
         casting_time: Action, range: 30 feet, duration: 24 hours}
      - {label: Water Walk, level: 3, school: Transmutation, classes: "Cleric, Druid, Ranger, Sorcerer", ritual: true,
         casting_time: Action, range: 30 feet, duration: 1 hour}
      - {label: Wind Wall, level: 3, school: Evocation, classes: "Druid, Ranger", concentration: true, damage: 4d8,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Arcane Eye, level: 4, school: Divination, classes: Wizard, concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 hour}
      - {label: Aura of Life, level: 4, school: Abjuration, classes: "Cleric, Paladin", concentration: true, casting_time: Action,
         range: Self, duration: 10 minutes}
      - {label: Banishment, level: 4, school: Abjuration, classes: "Cleric, Paladin, Sorcerer, Warlock, Wizard",
         concentration: true, casting_time: Action, range: 30 feet, duration: 1 minute}
      - {label: Black Tentacles, level: 4, school: Conjuration, classes: Wizard, concentration: true, damage: 3d6,
         casting_time: Action, range: 90 feet, duration: 1 minute}
      - {label: Blight, level: 4, school: Necromancy, classes: "Druid, Sorcerer, Warlock, Wizard", damage: 8d8,
         casting_time: Action, range: 30 feet, duration: Instantaneous}
      - {label: Charm Monster, level: 4, school: Enchantment, classes: "Bard, Druid, Sorcerer, Warlock, Wizard",
         casting_time: Action, range: 30 feet, duration: 1 hour}
      - {label: Compulsion, level: 4, school: Enchantment, classes: Bard, concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Confusion, level: 4, school: Enchantment, classes: "Bard, Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 90 feet, duration: 1 minute}
      - {label: Conjure Minor Elementals, level: 4, school: Conjuration, classes: "Druid, Wizard", concentration: true,
         damage: 2d8, casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Conjure Woodland Beings, level: 4, school: Conjuration, classes: "Druid, Ranger", concentration: true,
         damage: 5d8, casting_time: Action, range: Self, duration: 10 minutes}
      - {label: Control Water, level: 4, school: Transmutation, classes: "Cleric, Druid, Wizard", concentration: true,
         casting_time: Action, range: 300 feet, duration: 10 minutes}
      - {label: Death Ward, level: 4, school: Abjuration, classes: "Cleric, Paladin", casting_time: Action, range: Touch,
         duration: 8 hours}
      - {label: Dimension Door, level: 4, school: Conjuration, classes: "Bard, Sorcerer, Warlock, Wizard", casting_time: Action,
         range: 500 feet, duration: Instantaneous}
      - {label: Divination, level: 4, school: Divination, classes: "Cleric, Druid, Wizard", ritual: true, casting_time: Action,
         range: Self, duration: Instantaneous}
      - {label: Dominate Beast, level: 4, school: Enchantment, classes: "Druid, Ranger, Sorcerer", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Fabricate, level: 4, school: Transmutation, classes: Wizard, casting_time: 10 minutes, range: 120 feet,
         duration: Instantaneous}
      - {label: Faithful Hound, level: 4, school: Conjuration, classes: Wizard, damage: 4d8, casting_time: Action, range: 30 feet,
         duration: 8 hours}
      - {label: Fire Shield, level: 4, school: Evocation, classes: "Druid, Sorcerer, Wizard", damage: 2d8, casting_time: Action,
         range: Self, duration: 10 minutes}
      - {label: Freedom of Movement, level: 4, school: Abjuration, classes: "Bard, Cleric, Druid, Ranger", casting_time: Action,
         range: Touch, duration: 1 hour}
      - {label: Giant Insect, level: 4, school: Conjuration, classes: Druid, concentration: true, casting_time: Action,
         range: 60 feet, duration: 10 minutes}
      - {label: Greater Invisibility, level: 4, school: Illusion, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: Touch, duration: 1 minute}
      - {label: Guardian of Faith, level: 4, school: Conjuration, classes: Cleric, casting_time: Action, range: 30 feet,
         duration: 8 hours}
      - {label: Hallucinatory Terrain, level: 4, school: Illusion, classes: "Bard, Druid, Warlock, Wizard",
         casting_time: 10 minutes, range: 300 feet, duration: 24 hours}
      - {label: Ice Storm, level: 4, school: Evocation, classes: "Druid, Sorcerer, Wizard", damage: 2d10+4d6,
         casting_time: Action, range: 300 feet, duration: Instantaneous}
      - {label: Locate Creature, level: 4, school: Divination, classes: "Bard, Cleric, Druid, Paladin, Ranger, Wizard",
         concentration: true, casting_time: Action, range: Self, duration: 1 hour}
      - {label: Phantasmal Killer, level: 4, school: Illusion, classes: "Bard, Wizard", concentration: true, damage: 4d10,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Polymorph, level: 4, school: Transmutation, classes: "Bard, Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 hour}
      - {label: Private Sanctum, level: 4, school: Abjuration, classes: Wizard, casting_time: 10 minutes, range: 120 feet,
         duration: 24 hours}
      - {label: Resilient Sphere, level: 4, school: Abjuration, classes: Wizard, concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Secret Chest, level: 4, school: Conjuration, classes: Wizard, casting_time: Action, range: Touch,
         duration: Until dispelled}
      - {label: Stone Shape, level: 4, school: Transmutation, classes: "Cleric, Druid, Wizard", casting_time: Action,
         range: Touch, duration: Instantaneous}
      - {label: Stoneskin, level: 4, school: Transmutation, classes: "Druid, Ranger, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Vitriolic Sphere, level: 4, school: Evocation, classes: "Sorcerer, Wizard", damage: 10d4, casting_time: Action,
         range: 150 feet, duration: Instantaneous}
      - {label: Wall of Fire, level: 4, school: Evocation, classes: "Druid, Sorcerer, Wizard", concentration: true, damage: 5d8,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Animate Objects, level: 5, school: Transmutation, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Antilife Shell, level: 5, school: Abjuration, classes: Druid, concentration: true, casting_time: Action,
         range: Self, duration: 1 hour}
      - {label: Arcane Hand, level: 5, school: Evocation, classes: "Sorcerer, Wizard", concentration: true, damage: 5d8,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Awaken, level: 5, school: Transmutation, classes: "Bard, Druid", casting_time: 8 hours, range: Touch,
         duration: Instantaneous}
      - {label: Cloudkill, level: 5, school: Conjuration, classes: "Sorcerer, Wizard", concentration: true, damage: 5d8,
         casting_time: Action, range: 120 feet, duration: 10 minutes}
      - {label: Commune, level: 5, school: Divination, classes: Cleric, ritual: true, casting_time: 1 minute, range: Self,
         duration: 1 minute}
      - {label: Commune with Nature, level: 5, school: Divination, classes: "Druid, Ranger", ritual: true, casting_time: 1 minute,
         range: Self, duration: Instantaneous}
      - {label: Cone of Cold, level: 5, school: Evocation, classes: "Druid, Sorcerer, Wizard", damage: 8d8, casting_time: Action,
         range: Self, duration: Instantaneous}
      - {label: Conjure Elemental, level: 5, school: Conjuration, classes: "Druid, Wizard", concentration: true, damage: 8d8,
         casting_time: Action, range: 60 feet, duration: 10 minutes}
      - {label: Contact Other Plane, level: 5, school: Divination, classes: "Warlock, Wizard", ritual: true,
         casting_time: 1 minute, range: Self, duration: 1 minute}
      - {label: Contagion, level: 5, school: Necromancy, classes: "Cleric, Druid", damage: 11d8, casting_time: Action,
         range: Touch, duration: 7 days}
      - {label: Creation, level: 5, school: Illusion, classes: "Sorcerer, Wizard", casting_time: 1 minute, range: 30 feet,
         duration: Special}
      - {label: Dispel Evil and Good, level: 5, school: Abjuration, classes: "Cleric, Paladin", concentration: true,
         casting_time: Action, range: Self, duration: 1 minute}
      - {label: Dominate Person, level: 5, school: Enchantment, classes: "Bard, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Dream, level: 5, school: Illusion, classes: "Bard, Warlock, Wizard", damage: 3d6, casting_time: 1 minute,
         range: Special, duration: 8 hours}
      - {label: Flame Strike, level: 5, school: Evocation, classes: Cleric, damage: 10d6, casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Geas, level: 5, school: Enchantment, classes: "Bard, Cleric, Druid, Paladin, Wizard", damage: 5d10,
         casting_time: 1 minute, range: 60 feet, duration: 30 days}
      - {label: Greater Restoration, level: 5, school: Abjuration, classes: "Bard, Cleric, Druid, Paladin, Ranger",
         casting_time: Action, range: Touch, duration: Instantaneous}
      - {label: Hallow, level: 5, school: Abjuration, classes: Cleric, casting_time: 24 hours, range: Touch,
         duration: Until dispelled}
      - {label: Hold Monster, level: 5, school: Enchantment, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 90 feet, duration: 1 minute}
      - {label: Insect Plague, level: 5, school: Conjuration, classes: "Cleric, Druid, Sorcerer", concentration: true,
         damage: 4d10, casting_time: Action, range: 300 feet, duration: 10 minutes}
      - {label: Legend Lore, level: 5, school: Divination, classes: "Bard, Cleric, Wizard", casting_time: 10 minutes, range: Self,
         duration: Instantaneous}
      - {label: Mass Cure Wounds, level: 5, school: Abjuration, classes: "Bard, Cleric, Druid", damage: 5d8, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Mislead, level: 5, school: Illusion, classes: "Bard, Warlock, Wizard", concentration: true, casting_time: Action,
         range: Self, duration: 1 hour}
      - {label: Modify Memory, level: 5, school: Enchantment, classes: "Bard, Wizard", concentration: true, casting_time: Action,
         range: 30 feet, duration: 1 minute}
      - {label: Passwall, level: 5, school: Transmutation, classes: Wizard, casting_time: Action, range: 30 feet,
         duration: 1 hour}
      - {label: Planar Binding, level: 5, school: Abjuration, classes: "Bard, Cleric, Druid, Warlock, Wizard",
         casting_time: 1 hour, range: 60 feet, duration: 24 hours}
      - {label: Raise Dead, level: 5, school: Necromancy, classes: "Bard, Cleric, Paladin", casting_time: 1 hour, range: Touch,
         duration: Instantaneous}
      - {label: Reincarnate, level: 5, school: Necromancy, classes: Druid, casting_time: 1 hour, range: Touch,
         duration: Instantaneous}
      - {label: Scrying, level: 5, school: Divination, classes: "Bard, Cleric, Druid, Warlock, Wizard", concentration: true,
         casting_time: 10 minutes, range: Self, duration: 10 minutes}
      - {label: Seeming, level: 5, school: Illusion, classes: "Bard, Sorcerer, Wizard", casting_time: Action, range: 30 feet,
         duration: 8 hours}
      - {label: Summon Dragon, level: 5, school: Conjuration, classes: Wizard, concentration: true, casting_time: Action,
         range: 60 feet, duration: 1 hour}
      - {label: Telekinesis, level: 5, school: Transmutation, classes: "Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 10 minutes}
      - {label: Telepathic Bond, level: 5, school: Divination, classes: "Bard, Wizard", ritual: true, casting_time: Action,
         range: 30 feet, duration: 1 hour}
      - {label: Teleportation Circle, level: 5, school: Conjuration, classes: "Bard, Sorcerer, Warlock, Wizard",
         casting_time: 1 minute, range: 10 feet, duration: 1 round}
      - {label: Tree Stride, level: 5, school: Conjuration, classes: "Druid, Ranger", concentration: true, casting_time: Action,
         range: Self, duration: 1 minute}
      - {label: Wall of Force, level: 5, school: Evocation, classes: Wizard, concentration: true, casting_time: Action,
         range: 120 feet, duration: 10 minutes}
      - {label: Wall of Stone, level: 5, school: Evocation, classes: "Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 10 minutes}
      - {label: Blade Barrier, level: 6, school: Evocation, classes: Cleric, concentration: true, damage: 6d10,
         casting_time: Action, range: 90 feet, duration: 10 minutes}
      - {label: Chain Lightning, level: 6, school: Evocation, classes: "Sorcerer, Wizard", damage: 10d8, casting_time: Action,
         range: 150 feet, duration: Instantaneous}
      - {label: Circle of Death, level: 6, school: Necromancy, classes: "Sorcerer, Warlock, Wizard", damage: 8d8,
         casting_time: Action, range: 150 feet, duration: Instantaneous}
      - {label: Conjure Fey, level: 6, school: Conjuration, classes: Druid, concentration: true, damage: 3d12,
         casting_time: Action, range: 60 feet, duration: 10 minutes}
      - {label: Contingency, level: 6, school: Abjuration, classes: Wizard, casting_time: 10 minutes, range: Self,
         duration: 10 days}
      - {label: Create Undead, level: 6, school: Necromancy, classes: "Cleric, Warlock, Wizard", casting_time: 1 minute,
         range: 10 feet, duration: Instantaneous}
      - {label: Disintegrate, level: 6, school: Transmutation, classes: "Sorcerer, Wizard", damage: 10d6+40, casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Eyebite, level: 6, school: Necromancy, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: Self, duration: 1 minute}
      - {label: Find the Path, level: 6, school: Divination, classes: "Bard, Cleric, Druid", concentration: true,
         casting_time: 1 minute, range: Self, duration: 1 day}
      - {label: Flesh to Stone, level: 6, school: Transmutation, classes: "Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Forbiddance, level: 6, school: Abjuration, classes: Cleric, ritual: true, damage: 5d10, casting_time: 10 minutes,
         range: Touch, duration: 1 day}
      - {label: Freezing Sphere, level: 6, school: Evocation, classes: "Sorcerer, Wizard", damage: 10d6, casting_time: Action,
         range: 300 feet, duration: Instantaneous}
      - {label: Globe of Invulnerability, level: 6, school: Abjuration, classes: "Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: Self, duration: 1 minute}
      - {label: Guards and Wards, level: 6, school: Abjuration, classes: "Bard, Wizard", casting_time: 1 hour, range: Touch,
         duration: 24 hours}
      - {label: Harm, level: 6, school: Necromancy, classes: Cleric, damage: 14d6, casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Heal, level: 6, school: Abjuration, classes: "Cleric, Druid", casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Heroes' Feast, level: 6, school: Conjuration, classes: "Bard, Cleric, Druid", casting_time: 10 minutes,
         range: Self, duration: Instantaneous}
      - {label: Instant Summons, level: 6, school: Conjuration, classes: Wizard, ritual: true, casting_time: 1 minute,
         range: Touch, duration: Until dispelled}
      - {label: Irresistible Dance, level: 6, school: Enchantment, classes: "Bard, Wizard", concentration: true,
         casting_time: Action, range: 30 feet, duration: 1 minute}
      - {label: Magic Jar, level: 6, school: Necromancy, classes: Wizard, casting_time: 1 minute, range: Self,
         duration: Until dispelled}
      - {label: Mass Suggestion, level: 6, school: Enchantment, classes: "Bard, Sorcerer, Wizard", casting_time: Action,
         range: 60 feet, duration: 24 hours}
      - {label: Move Earth, level: 6, school: Transmutation, classes: "Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 120 feet, duration: 2 hours}
      - {label: Planar Ally, level: 6, school: Conjuration, classes: Cleric, casting_time: 10 minutes, range: 60 feet,
         duration: Instantaneous}
      - {label: Programmed Illusion, level: 6, school: Illusion, classes: "Bard, Wizard", casting_time: Action, range: 120 feet,
         duration: Until dispelled}
      - {label: Sunbeam, level: 6, school: Evocation, classes: "Cleric, Druid, Sorcerer, Wizard", concentration: true,
         damage: 6d8, casting_time: Action, range: Self, duration: 1 minute}
      - {label: Transport via Plants, level: 6, school: Conjuration, classes: Druid, casting_time: Action, range: 10 feet,
         duration: 1 minute}
      - {label: True Seeing, level: 6, school: Divination, classes: "Bard, Cleric, Sorcerer, Warlock, Wizard",
         casting_time: Action, range: Touch, duration: 1 hour}
      - {label: Wall of Ice, level: 6, school: Evocation, classes: Wizard, concentration: true, damage: 10d6,
         casting_time: Action, range: 120 feet, duration: 10 minutes}
      - {label: Wall of Thorns, level: 6, school: Conjuration, classes: Druid, concentration: true, damage: 7d8,
         casting_time: Action, range: 120 feet, duration: 10 minutes}
      - {label: Wind Walk, level: 6, school: Transmutation, classes: Druid, casting_time: 1 minute, range: 30 feet,
         duration: 8 hours}
      - {label: Word of Recall, level: 6, school: Conjuration, classes: Cleric, casting_time: Action, range: 5 feet,
         duration: Instantaneous}
      - {label: Arcane Sword, level: 7, school: Evocation, classes: "Bard, Wizard", concentration: true, damage: 4d12,
         casting_time: Action, range: 90 feet, duration: 1 minute}
      - {label: Conjure Celestial, level: 7, school: Conjuration, classes: Cleric, concentration: true, damage: 6d12,
         casting_time: Action, range: 90 feet, duration: 10 minutes}
      - {label: Delayed Blast Fireball, level: 7, school: Evocation, classes: "Sorcerer, Wizard", concentration: true,
         damage: 12d6, casting_time: Action, range: 150 feet, duration: 1 minute}
      - {label: Divine Word, level: 7, school: Evocation, classes: Cleric, casting_time: Bonus action, range: 30 feet,
         duration: Instantaneous}
      - {label: Etherealness, level: 7, school: Conjuration, classes: "Bard, Cleric, Sorcerer, Warlock, Wizard",
         casting_time: Action, range: Self, duration: 8 hours}
      - {label: Finger of Death, level: 7, school: Necromancy, classes: "Sorcerer, Warlock, Wizard", damage: 7d8+30,
         casting_time: Action, range: 60 feet, duration: Instantaneous}
      - {label: Fire Storm, level: 7, school: Evocation, classes: "Cleric, Druid, Sorcerer", damage: 7d10, casting_time: Action,
         range: 150 feet, duration: Instantaneous}
      - {label: Forcecage, level: 7, school: Evocation, classes: "Bard, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 100 feet, duration: 1 hour}
      - {label: Magnificent Mansion, level: 7, school: Conjuration, classes: "Bard, Wizard", casting_time: 1 minute,
         range: 300 feet, duration: 24 hours}
      - {label: Mirage Arcane, level: 7, school: Illusion, classes: "Bard, Druid, Wizard", casting_time: 10 minutes, range: Sight,
         duration: 10 days}
      - {label: Plane Shift, level: 7, school: Conjuration, classes: "Cleric, Druid, Sorcerer, Warlock, Wizard",
         casting_time: Action, range: Touch, duration: Instantaneous}
      - {label: Prismatic Spray, level: 7, school: Evocation, classes: "Bard, Sorcerer, Wizard", damage: 12d6,
         casting_time: Action, range: Self, duration: Instantaneous}
      - {label: Project Image, level: 7, school: Illusion, classes: "Bard, Wizard", concentration: true, casting_time: Action,
         range: 500 miles, duration: 1 day}
      - {label: Regenerate, level: 7, school: Transmutation, classes: "Bard, Cleric, Druid", damage: 4d8+15,
         casting_time: 1 minute, range: Touch, duration: 1 hour}
      - {label: Resurrection, level: 7, school: Necromancy, classes: "Bard, Cleric", casting_time: 1 hour, range: Touch,
         duration: Instantaneous}
      - {label: Reverse Gravity, level: 7, school: Transmutation, classes: "Druid, Sorcerer, Wizard", concentration: true,
         casting_time: Action, range: 100 feet, duration: 1 minute}
      - {label: Sequester, level: 7, school: Transmutation, classes: Wizard, casting_time: Action, range: Touch,
         duration: Until dispelled}
      - {label: Simulacrum, level: 7, school: Illusion, classes: Wizard, casting_time: 12 hours, range: Touch,
         duration: Until dispelled}
      - {label: Symbol, level: 7, school: Abjuration, classes: "Bard, Cleric, Druid, Wizard", damage: 10d10,
         casting_time: 1 minute, range: Touch, duration: Until dispelled or triggered}
      - {label: Teleport, level: 7, school: Conjuration, classes: "Bard, Sorcerer, Wizard", casting_time: Action, range: 10 feet,
         duration: Instantaneous}
      - {label: Animal Shapes, level: 8, school: Transmutation, classes: Druid, casting_time: Action, range: 30 feet,
         duration: 24 hours}
      - {label: Antimagic Field, level: 8, school: Abjuration, classes: "Cleric, Wizard", concentration: true,
         casting_time: Action, range: Self, duration: 1 hour}
      - {label: Antipathy/Sympathy, level: 8, school: Enchantment, classes: "Bard, Druid, Wizard", casting_time: 1 hour,
         range: 60 feet, duration: 10 days}
      - {label: Befuddlement, level: 8, school: Enchantment, classes: "Bard, Druid, Warlock, Wizard", damage: 10d12,
         casting_time: Action, range: 150 feet, duration: Instantaneous}
      - {label: Clone, level: 8, school: Necromancy, classes: Wizard, casting_time: 1 hour, range: Touch, duration: Instantaneous}
      - {label: Control Weather, level: 8, school: Transmutation, classes: "Cleric, Druid, Wizard", concentration: true,
         casting_time: 10 minutes, range: Self, duration: 8 hours}
      - {label: Demiplane, level: 8, school: Conjuration, classes: "Sorcerer, Warlock, Wizard", casting_time: Action,
         range: 60 feet, duration: 1 hour}
      - {label: Dominate Monster, level: 8, school: Enchantment, classes: "Bard, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 hour}
      - {label: Earthquake, level: 8, school: Transmutation, classes: "Cleric, Druid, Sorcerer", concentration: true,
         damage: 12d6, casting_time: Action, range: 500 feet, duration: 1 minute}
      - {label: Glibness, level: 8, school: Enchantment, classes: "Bard, Warlock", casting_time: Action, range: Self,
         duration: 1 hour}
      - {label: Holy Aura, level: 8, school: Abjuration, classes: Cleric, concentration: true, casting_time: Action, range: Self,
         duration: 1 minute}
      - {label: Incendiary Cloud, level: 8, school: Conjuration, classes: "Druid, Sorcerer, Wizard", concentration: true,
         damage: 10d8, casting_time: Action, range: 150 feet, duration: 1 minute}
      - {label: Maze, level: 8, school: Conjuration, classes: Wizard, concentration: true, casting_time: Action, range: 60 feet,
         duration: 10 minutes}
      - {label: Mind Blank, level: 8, school: Abjuration, classes: "Bard, Wizard", casting_time: Action, range: Touch,
         duration: 24 hours}
      - {label: Power Word Stun, level: 8, school: Enchantment, classes: "Bard, Sorcerer, Warlock, Wizard", casting_time: Action,
         range: 60 feet, duration: Instantaneous}
      - {label: Sunburst, level: 8, school: Evocation, classes: "Cleric, Druid, Sorcerer, Wizard", damage: 12d6,
         casting_time: Action, range: 150 feet, duration: Instantaneous}
      - {label: Tsunami, level: 8, school: Conjuration, classes: Druid, concentration: true, damage: 6d10, casting_time: 1 minute,
         range: 1 mile, duration: 6 rounds}
      - {label: Astral Projection, level: 9, school: Necromancy, classes: "Cleric, Warlock, Wizard", casting_time: 1 hour,
         range: 10 feet, duration: Until dispelled}
      - {label: Foresight, level: 9, school: Divination, classes: "Bard, Druid, Warlock, Wizard", casting_time: 1 minute,
         range: Touch, duration: 8 hours}
      - {label: Gate, level: 9, school: Conjuration, classes: "Cleric, Sorcerer, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 60 feet, duration: 1 minute}
      - {label: Imprisonment, level: 9, school: Abjuration, classes: "Warlock, Wizard", casting_time: 1 minute, range: 30 feet,
         duration: Until dispelled}
      - {label: Mass Heal, level: 9, school: Abjuration, classes: Cleric, casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Meteor Swarm, level: 9, school: Evocation, classes: "Sorcerer, Wizard", damage: 40d6, casting_time: Action,
         range: 1 mile, duration: Instantaneous}
      - {label: Power Word Heal, level: 9, school: Enchantment, classes: "Bard, Cleric", casting_time: Action, range: 60 feet,
         duration: Instantaneous}
      - {label: Power Word Kill, level: 9, school: Enchantment, classes: "Bard, Sorcerer, Warlock, Wizard", damage: 12d12,
         casting_time: Action, range: 60 feet, duration: Instantaneous}
      - {label: Prismatic Wall, level: 9, school: Abjuration, classes: "Bard, Wizard", damage: 12d6, casting_time: Action,
         range: 60 feet, duration: 10 minutes}
      - {label: Shapechange, level: 9, school: Transmutation, classes: "Druid, Wizard", concentration: true, casting_time: Action,
         range: Self, duration: 1 hour}
      - {label: Storm of Vengeance, level: 9, school: Conjuration, classes: Druid, concentration: true, damage: 2d6,
         casting_time: Action, range: 1 mile, duration: 1 minute}
      - {label: Time Stop, level: 9, school: Transmutation, classes: "Sorcerer, Wizard", casting_time: Action, range: Self,
         duration: Instantaneous}
      - {label: True Polymorph, level: 9, school: Transmutation, classes: "Bard, Warlock, Wizard", concentration: true,
         casting_time: Action, range: 30 feet, duration: 1 hour}
      - {label: True Resurrection, level: 9, school: Necromancy, classes: "Cleric, Druid", casting_time: 1 hour, range: Touch,
         duration: Instantaneous}
      - {label: Weird, level: 9, school: Illusion, classes: "Warlock, Wizard", concentration: true, damage: 10d10,
         casting_time: Action, range: 120 feet, duration: 1 minute}
      - {label: Wish, level: 9, school: Conjuration, classes: "Sorcerer, Wizard", casting_time: Action, range: Self,
         duration: Instantaneous}

  # Apart from `spells`, so that an upload can replace that table and leave this one.
  scaling:
    title: How spells are rolled
    about: >-
      The dice that each higher slot adds, or each tier for a cantrip. Mod adds the spellcasting modifier.
      Best is the most that it heals from its lowest slot, and flat is the number that follows its dice.
    columns: {dice: integer, die: integer, attack: flag, heals: flag, mod: flag, save: text, note: text, best: integer, flat: integer}
    rows:
      - {label: Acid Splash, dice: 1, die: 6, save: Dex}
      - {label: Chill Touch, dice: 1, die: 10, attack: true}
      - {label: Eldritch Blast, attack: true, note: "For each beam: 1, and 1 more at levels 5, 11 and 17"}
      - {label: Fire Bolt, dice: 1, die: 10, attack: true}
      - {label: Poison Spray, dice: 1, die: 12, attack: true}
      - {label: Produce Flame, dice: 1, die: 8, attack: true}
      - {label: Ray of Frost, dice: 1, die: 8, attack: true}
      - {label: Sacred Flame, dice: 1, die: 8, save: Dex}
      - {label: Shocking Grasp, dice: 1, die: 8, attack: true}
      - {label: Sorcerous Burst, dice: 1, die: 8, attack: true,
         note: "Each 8 earns one more d8, as many times as your modifier"}
      - {label: Starry Wisp, dice: 1, die: 8, attack: true}
      - {label: Vicious Mockery, dice: 1, die: 6, save: Wis}
      - {label: Burning Hands, dice: 1, die: 6, save: Dex}
      - {label: Chromatic Orb, dice: 1, die: 8, attack: true}
      - {label: Cure Wounds, dice: 2, die: 8, heals: true, mod: true, best: 16}
      - {label: Dissonant Whispers, dice: 1, die: 6, save: Wis}
      - {label: Divine Smite, dice: 1, die: 8}
      - {label: Ensnaring Strike, dice: 1, die: 6, save: Str}
      - {label: Guiding Bolt, dice: 1, die: 6, attack: true}
      - {label: Healing Word, dice: 2, die: 4, heals: true, mod: true, best: 8}
      - {label: Hellish Rebuke, dice: 1, die: 10, save: Dex}
      - {label: Ice Knife, attack: true, note: "Then a burst of 2d6, and 1d6 more a slot level"}
      - {label: Inflict Wounds, dice: 1, die: 10, save: Con}
      - {label: Magic Missile, note: "For each dart: 3, and 1 more a slot level"}
      - {label: Ray of Sickness, dice: 1, die: 8, attack: true}
      - {label: Searing Smite, dice: 1, die: 6, save: Con}
      - {label: Thunderwave, dice: 1, die: 8, save: Con}
      - {label: Acid Arrow, dice: 1, die: 4, attack: true}
      - {label: Dragon's Breath, dice: 1, die: 6, save: Dex}
      - {label: Flame Blade, dice: 1, die: 6, attack: true, mod: true}
      - {label: Flaming Sphere, dice: 1, die: 6, save: Dex}
      - {label: Heat Metal, dice: 1, die: 8, save: Con}
      - {label: Mind Spike, dice: 1, die: 8, save: Wis}
      - {label: Moonbeam, dice: 1, die: 10, save: Con}
      - {label: Phantasmal Force, save: Int}
      - {label: Prayer of Healing, dice: 1, die: 8, heals: true, best: 16}
      - {label: Scorching Ray, attack: true, note: "For each ray: 3, and 1 more a slot level"}
      - {label: Shatter, dice: 1, die: 8, save: Con}
      - {label: Shining Smite, dice: 1, die: 6}
      - {label: Spiritual Weapon, dice: 1, die: 8, attack: true, mod: true}
      - {label: Web, save: Dex}
      - {label: Bestow Curse, save: Wis}
      - {label: Call Lightning, dice: 1, die: 10, save: Dex}
      - {label: Conjure Animals, dice: 1, die: 10, save: Dex}
      - {label: Fireball, dice: 1, die: 6, save: Dex}
      - {label: Glyph of Warding, dice: 1, die: 8, save: Dex}
      - {label: Lightning Bolt, dice: 1, die: 6, save: Dex}
      - {label: Mass Healing Word, dice: 1, die: 4, heals: true, mod: true, best: 8}
      - {label: Spirit Guardians, dice: 1, die: 8, save: Wis}
      - {label: Vampiric Touch, dice: 1, die: 6, attack: true}
      - {label: Wind Wall, save: Str}
      - {label: Black Tentacles, save: Str}
      - {label: Blight, dice: 1, die: 8, save: Con}
      - {label: Conjure Minor Elementals, dice: 1, die: 8}
      - {label: Conjure Woodland Beings, dice: 1, die: 8, save: Wis}
      - {label: Faithful Hound, save: Dex}
      - {label: Ice Storm, dice: 1, die: 10, save: Dex}
      - {label: Phantasmal Killer, dice: 1, die: 10, save: Wis}
      - {label: Vitriolic Sphere, dice: 2, die: 4, save: Dex}
      - {label: Wall of Fire, dice: 1, die: 8, save: Dex}
      - {label: Arcane Hand, dice: 2, die: 8, attack: true}
      - {label: Cloudkill, dice: 1, die: 8, save: Con}
      - {label: Cone of Cold, dice: 1, die: 8, save: Con}
      - {label: Conjure Elemental, dice: 1, die: 8, save: Dex}
      - {label: Contagion, save: Con}
      - {label: Dream, save: Wis}
      - {label: Flame Strike, dice: 2, die: 6, save: Dex}
      - {label: Geas, save: Wis}
      - {label: Insect Plague, dice: 1, die: 10, save: Con}
      - {label: Mass Cure Wounds, dice: 1, die: 8, heals: true, mod: true, best: 40}
      - {label: Blade Barrier, save: Dex}
      - {label: Chain Lightning, save: Dex}
      - {label: Circle of Death, dice: 2, die: 8, save: Con}
      - {label: Conjure Fey, dice: 1, die: 12, attack: true, mod: true}
      - {label: Disintegrate, dice: 3, die: 6, save: Dex}
      - {label: Freezing Sphere, dice: 1, die: 6, save: Con}
      - {label: Harm, save: Con}
      - {label: Sunbeam, save: Con}
      - {label: Wall of Ice, dice: 2, die: 6, save: Dex}
      - {label: Wall of Thorns, dice: 1, die: 8, save: Dex}
      - {label: Arcane Sword, attack: true, mod: true}
      - {label: Conjure Celestial, dice: 1, die: 12, save: Dex}
      - {label: Delayed Blast Fireball, dice: 1, die: 6, save: Dex}
      - {label: Finger of Death, save: Con}
      - {label: Fire Storm, save: Dex}
      - {label: Prismatic Spray, save: Dex}
      - {label: Regenerate, heals: true, best: 47, flat: 15}
      - {label: Symbol, save: Con}
      - {label: Befuddlement, save: Int}
      - {label: Earthquake, save: Dex}
      - {label: Incendiary Cloud, save: Dex}
      - {label: Sunburst, save: Con}
      - {label: Tsunami, save: Str}
      - {label: Meteor Swarm, save: Dex}
      - {label: Prismatic Wall, save: Dex}
      - {label: Storm of Vengeance, save: Con}
      - {label: Weird, save: Wis}

  grants:
    title: Granted spells
    columns: {who: text, level: integer, spell: text, how: text}
    rows:
      - {label: Dancing Lights (Drow), who: Drow, level: 1, spell: Dancing Lights, how: Granted}
      - {label: Faerie Fire (Drow), who: Drow, level: 3, spell: Faerie Fire, how: Free daily}
      - {label: Darkness (Drow), who: Drow, level: 5, spell: Darkness, how: Free daily}
      - {label: Prestidigitation (High Elf), who: High Elf, level: 1, spell: Prestidigitation, how: Granted}
      - {label: Detect Magic (High Elf), who: High Elf, level: 3, spell: Detect Magic, how: Free daily}
      - {label: Misty Step (High Elf), who: High Elf, level: 5, spell: Misty Step, how: Free daily}
      - {label: Druidcraft (Wood Elf), who: Wood Elf, level: 1, spell: Druidcraft, how: Granted}
      - {label: Longstrider (Wood Elf), who: Wood Elf, level: 3, spell: Longstrider, how: Free daily}
      - {label: Pass without Trace (Wood Elf), who: Wood Elf, level: 5, spell: Pass without Trace, how: Free daily}
      - {label: Minor Illusion (Forest Gnome), who: Forest Gnome, level: 1, spell: Minor Illusion, how: Granted}
      - {label: Speak with Animals (Forest Gnome), who: Forest Gnome, level: 1, spell: Speak with Animals, how: Free daily}
      - {label: Mending (Rock Gnome), who: Rock Gnome, level: 1, spell: Mending, how: Granted}
      - {label: Prestidigitation (Rock Gnome), who: Rock Gnome, level: 1, spell: Prestidigitation, how: Granted}
      - {label: Thaumaturgy (Abyssal), who: Abyssal, level: 1, spell: Thaumaturgy, how: Granted}
      - {label: Poison Spray (Abyssal), who: Abyssal, level: 1, spell: Poison Spray, how: Granted}
      - {label: Ray of Sickness (Abyssal), who: Abyssal, level: 3, spell: Ray of Sickness, how: Free daily}
      - {label: Hold Person (Abyssal), who: Abyssal, level: 5, spell: Hold Person, how: Free daily}
      - {label: Thaumaturgy (Chthonic), who: Chthonic, level: 1, spell: Thaumaturgy, how: Granted}
      - {label: Chill Touch (Chthonic), who: Chthonic, level: 1, spell: Chill Touch, how: Granted}
      - {label: False Life (Chthonic), who: Chthonic, level: 3, spell: False Life, how: Free daily}
      - {label: Ray of Enfeeblement (Chthonic), who: Chthonic, level: 5, spell: Ray of Enfeeblement, how: Free daily}
      - {label: Thaumaturgy (Infernal), who: Infernal, level: 1, spell: Thaumaturgy, how: Granted}
      - {label: Fire Bolt (Infernal), who: Infernal, level: 1, spell: Fire Bolt, how: Granted}
      - {label: Hellish Rebuke (Infernal), who: Infernal, level: 3, spell: Hellish Rebuke, how: Free daily}
      - {label: Darkness (Infernal), who: Infernal, level: 5, spell: Darkness, how: Free daily}
      - {label: Power Word Heal (Bard), who: Bard, level: 20, spell: Power Word Heal, how: Granted}
      - {label: Power Word Kill (Bard), who: Bard, level: 20, spell: Power Word Kill, how: Granted}
      - {label: Speak with Animals (Druid), who: Druid, level: 1, spell: Speak with Animals, how: Granted}
      - {label: Divine Smite (Paladin), who: Paladin, level: 2, spell: Divine Smite, how: Free daily}
      - {label: Find Steed (Paladin), who: Paladin, level: 5, spell: Find Steed, how: Free daily}
      - {label: Hunter's Mark (Ranger), who: Ranger, level: 1, spell: Hunter's Mark, how: Free daily}
      - {label: Contact Other Plane (Warlock), who: Warlock, level: 9, spell: Contact Other Plane, how: Free daily}
      - {label: Summon Dragon (Draconic Sorcery), who: Draconic Sorcery, level: 18, spell: Summon Dragon, how: Free daily}
      - {label: Water Breathing (Gift of the Depths), who: Gift of the Depths, level: 5, spell: Water Breathing, how: Free daily}
      - {label: Mage Armor (Armor of Shadows), who: Armor of Shadows, level: 1, spell: Mage Armor, how: At will}
      - {label: Levitate (Ascendant Step), who: Ascendant Step, level: 5, spell: Levitate, how: At will}
      - {label: False Life (Fiendish Vigor), who: Fiendish Vigor, level: 2, spell: False Life, how: At will}
      - {label: Disguise Self (Mask of Many Faces), who: Mask of Many Faces, level: 2, spell: Disguise Self, how: At will}
      - {label: Alter Self (Master of Myriad Forms), who: Master of Myriad Forms, level: 5, spell: Alter Self, how: At will}
      - {label: Silent Image (Misty Visions), who: Misty Visions, level: 2, spell: Silent Image, how: At will}
      - {label: Invisibility (One with Shadows), who: One with Shadows, level: 5, spell: Invisibility, how: At will}
      - {label: Jump (Otherworldly Leap), who: Otherworldly Leap, level: 2, spell: Jump, how: At will}
      - {label: Find Familiar (Pact of the Chain), who: Pact of the Chain, level: 1, spell: Find Familiar, how: At will}
      - {label: Arcane Eye (Visions of Distant Realms), who: Visions of Distant Realms, level: 9, spell: Arcane Eye, how: At will}
      - {label: Speak with Dead (Whispers of the Grave), who: Whispers of the Grave, level: 7, spell: Speak with Dead,
         how: At will}
      - {label: Aid (Life Domain), who: Life Domain, level: 3, spell: Aid, how: Granted}
      - {label: Bless (Life Domain), who: Life Domain, level: 3, spell: Bless, how: Granted}
      - {label: Cure Wounds (Life Domain), who: Life Domain, level: 3, spell: Cure Wounds, how: Granted}
      - {label: Lesser Restoration (Life Domain), who: Life Domain, level: 3, spell: Lesser Restoration, how: Granted}
      - {label: Mass Healing Word (Life Domain), who: Life Domain, level: 5, spell: Mass Healing Word, how: Granted}
      - {label: Revivify (Life Domain), who: Life Domain, level: 5, spell: Revivify, how: Granted}
      - {label: Aura of Life (Life Domain), who: Life Domain, level: 7, spell: Aura of Life, how: Granted}
      - {label: Death Ward (Life Domain), who: Life Domain, level: 7, spell: Death Ward, how: Granted}
      - {label: Greater Restoration (Life Domain), who: Life Domain, level: 9, spell: Greater Restoration, how: Granted}
      - {label: Mass Cure Wounds (Life Domain), who: Life Domain, level: 9, spell: Mass Cure Wounds, how: Granted}
      - {label: Blur (Arid Land), who: Arid Land, level: 3, spell: Blur, how: Granted}
      - {label: Burning Hands (Arid Land), who: Arid Land, level: 3, spell: Burning Hands, how: Granted}
      - {label: Fire Bolt (Arid Land), who: Arid Land, level: 3, spell: Fire Bolt, how: Granted}
      - {label: Fireball (Arid Land), who: Arid Land, level: 5, spell: Fireball, how: Granted}
      - {label: Blight (Arid Land), who: Arid Land, level: 7, spell: Blight, how: Granted}
      - {label: Wall of Stone (Arid Land), who: Arid Land, level: 9, spell: Wall of Stone, how: Granted}
      - {label: Fog Cloud (Polar Land), who: Polar Land, level: 3, spell: Fog Cloud, how: Granted}
      - {label: Hold Person (Polar Land), who: Polar Land, level: 3, spell: Hold Person, how: Granted}
      - {label: Ray of Frost (Polar Land), who: Polar Land, level: 3, spell: Ray of Frost, how: Granted}
      - {label: Sleet Storm (Polar Land), who: Polar Land, level: 5, spell: Sleet Storm, how: Granted}
      - {label: Ice Storm (Polar Land), who: Polar Land, level: 7, spell: Ice Storm, how: Granted}
      - {label: Cone of Cold (Polar Land), who: Polar Land, level: 9, spell: Cone of Cold, how: Granted}
      - {label: Misty Step (Temperate Land), who: Temperate Land, level: 3, spell: Misty Step, how: Granted}
      - {label: Shocking Grasp (Temperate Land), who: Temperate Land, level: 3, spell: Shocking Grasp, how: Granted}
      - {label: Sleep (Temperate Land), who: Temperate Land, level: 3, spell: Sleep, how: Granted}
      - {label: Lightning Bolt (Temperate Land), who: Temperate Land, level: 5, spell: Lightning Bolt, how: Granted}
      - {label: Freedom of Movement (Temperate Land), who: Temperate Land, level: 7, spell: Freedom of Movement, how: Granted}
      - {label: Tree Stride (Temperate Land), who: Temperate Land, level: 9, spell: Tree Stride, how: Granted}
      - {label: Acid Splash (Tropical Land), who: Tropical Land, level: 3, spell: Acid Splash, how: Granted}
      - {label: Ray of Sickness (Tropical Land), who: Tropical Land, level: 3, spell: Ray of Sickness, how: Granted}
      - {label: Web (Tropical Land), who: Tropical Land, level: 3, spell: Web, how: Granted}
      - {label: Stinking Cloud (Tropical Land), who: Tropical Land, level: 5, spell: Stinking Cloud, how: Granted}
      - {label: Polymorph (Tropical Land), who: Tropical Land, level: 7, spell: Polymorph, how: Granted}
      - {label: Insect Plague (Tropical Land), who: Tropical Land, level: 9, spell: Insect Plague, how: Granted}
      - {label: Protection from Evil and Good (Oath of Devotion), who: Oath of Devotion, level: 3,
         spell: Protection from Evil and Good, how: Granted}
      - {label: Shield of Faith (Oath of Devotion), who: Oath of Devotion, level: 3, spell: Shield of Faith, how: Granted}
      - {label: Aid (Oath of Devotion), who: Oath of Devotion, level: 5, spell: Aid, how: Granted}
      - {label: Zone of Truth (Oath of Devotion), who: Oath of Devotion, level: 5, spell: Zone of Truth, how: Granted}
      - {label: Beacon of Hope (Oath of Devotion), who: Oath of Devotion, level: 9, spell: Beacon of Hope, how: Granted}
      - {label: Dispel Magic (Oath of Devotion), who: Oath of Devotion, level: 9, spell: Dispel Magic, how: Granted}
      - {label: Freedom of Movement (Oath of Devotion), who: Oath of Devotion, level: 13, spell: Freedom of Movement,
         how: Granted}
      - {label: Guardian of Faith (Oath of Devotion), who: Oath of Devotion, level: 13, spell: Guardian of Faith, how: Granted}
      - {label: Commune (Oath of Devotion), who: Oath of Devotion, level: 17, spell: Commune, how: Granted}
      - {label: Flame Strike (Oath of Devotion), who: Oath of Devotion, level: 17, spell: Flame Strike, how: Granted}
      - {label: Alter Self (Draconic Sorcery), who: Draconic Sorcery, level: 3, spell: Alter Self, how: Granted}
      - {label: Chromatic Orb (Draconic Sorcery), who: Draconic Sorcery, level: 3, spell: Chromatic Orb, how: Granted}
      - {label: Command (Draconic Sorcery), who: Draconic Sorcery, level: 3, spell: Command, how: Granted}
      - {label: Dragon's Breath (Draconic Sorcery), who: Draconic Sorcery, level: 3, spell: Dragon's Breath, how: Granted}
      - {label: Fear (Draconic Sorcery), who: Draconic Sorcery, level: 5, spell: Fear, how: Granted}
      - {label: Fly (Draconic Sorcery), who: Draconic Sorcery, level: 5, spell: Fly, how: Granted}
      - {label: Arcane Eye (Draconic Sorcery), who: Draconic Sorcery, level: 7, spell: Arcane Eye, how: Granted}
      - {label: Charm Monster (Draconic Sorcery), who: Draconic Sorcery, level: 7, spell: Charm Monster, how: Granted}
      - {label: Legend Lore (Draconic Sorcery), who: Draconic Sorcery, level: 9, spell: Legend Lore, how: Granted}
      - {label: Summon Dragon (Draconic Sorcery), who: Draconic Sorcery, level: 9, spell: Summon Dragon, how: Granted}
      - {label: Burning Hands (Fiend Patron), who: Fiend Patron, level: 3, spell: Burning Hands, how: Granted}
      - {label: Command (Fiend Patron), who: Fiend Patron, level: 3, spell: Command, how: Granted}
      - {label: Scorching Ray (Fiend Patron), who: Fiend Patron, level: 3, spell: Scorching Ray, how: Granted}
      - {label: Suggestion (Fiend Patron), who: Fiend Patron, level: 3, spell: Suggestion, how: Granted}
      - {label: Fireball (Fiend Patron), who: Fiend Patron, level: 5, spell: Fireball, how: Granted}
      - {label: Stinking Cloud (Fiend Patron), who: Fiend Patron, level: 5, spell: Stinking Cloud, how: Granted}
      - {label: Fire Shield (Fiend Patron), who: Fiend Patron, level: 7, spell: Fire Shield, how: Granted}
      - {label: Wall of Fire (Fiend Patron), who: Fiend Patron, level: 7, spell: Wall of Fire, how: Granted}
      - {label: Geas (Fiend Patron), who: Fiend Patron, level: 9, spell: Geas, how: Granted}
      - {label: Insect Plague (Fiend Patron), who: Fiend Patron, level: 9, spell: Insect Plague, how: Granted}

  foes:
    columns: {hp: {type: integer, label: HP}, ac: {type: integer, label: AC}, str: integer, dex: integer, con: integer,
       int: integer, wis: integer, cha: integer, cr: {type: text, label: CR}, speed: text, attack: text}
    rows:
      - {label: Bandit, hp: 11, ac: 12, str: 11, dex: 12, con: 12, int: 10, wis: 10, cha: 10, cr: 1/8, speed: 30 ft,
         attack: "Scimitar d20+3, 1d6+1; Light Crossbow d20+3, 1d8+1"}
      - {label: Goblin Warrior, hp: 10, ac: 15, str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8, cr: 1/4, speed: 30 ft,
         attack: "Scimitar d20+4, 1d6+2; Shortbow d20+4, 1d6+2"}
      - {label: Skeleton, hp: 13, ac: 14, str: 10, dex: 16, con: 15, int: 6, wis: 8, cha: 5, cr: 1/4, speed: 30 ft,
         attack: "Shortsword d20+5, 1d6+3; Shortbow d20+5, 1d6+3"}
      - {label: Zombie, hp: 15, ac: 8, str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5, cr: 1/4, speed: 20 ft,
         attack: "Slam d20+3, 1d8+1"}
      - {label: Wolf, hp: 11, ac: 12, str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6, cr: 1/4, speed: 40 ft,
         attack: "Bite d20+4, 1d6+2"}
      - {label: Giant Spider, hp: 26, ac: 14, str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4, cr: 1,
         speed: "30 ft, climb 30 ft", attack: "Bite d20+5, 1d8+3+2d6"}
      - {label: Ogre, hp: 68, ac: 11, str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7, cr: 2, speed: 40 ft,
         attack: "Greatclub d20+6, 2d8+4; Javelin d20+6, 2d6+4"}
      - {label: Owlbear, hp: 59, ac: 13, str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7, cr: 3, speed: "40 ft, climb 40 ft",
         attack: "Rend d20+7, 2d8+5 (twice)"}
      - {label: Troll, hp: 94, ac: 15, str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7, cr: 5, speed: 30 ft,
         attack: "Rend d20+7, 2d6+4 (three times)"}
      - {label: Young Red Dragon, hp: 178, ac: 18, str: 23, dex: 10, con: 21, int: 14, wis: 11, cha: 19, cr: 10,
         speed: "40 ft, climb 40 ft, fly 80 ft",
         attack: "Rend d20+10, 2d6+6+1d6 (three times); Fire Breath DC 17 Dex, 16d6"}

  names:
    origin: stand-in
    about: A stand-in, of our own.
    rows: [Aldith Crane, Bram Tolliver, Cazimir Voll, Dessa Marrow, Edrin Ashgrove, Fenna Quill, Garrow Stane, Hesper Lune,
      Ilvane Reed, Jory Thistle, Kesh Ombra, Lisbet Harrow, Maro Kindle, Nessa Underhay, Orsk Tallow, Perrin Dace, Quenna Rook,
      Rurik Dunmere, Sable Wyke, Tamsin Orrel, Ulmar Flint, Vesna Corrow, Wick Pennyroyal, Yara Sedge]

  starting_points:
    origin: stand-in
    about: A stand-in. One way to build each class.
    rows:
      - {label: Barbarian, about: An orc with a great axe., best: [str, con, dex, wis, int, cha], likes: [Barbarian, Orc, Soldier,
         Perception, Survival, Greataxe, Handaxe, Standard array, Barbarian's kit, Soldier's kit, Neutral Good,
         Ability Score Improvement]}
      - {label: Bard, about: A halfling with a song for everything., best: [cha, dex, con, int, wis, str], likes: [Bard, Halfling,
         Acolyte, Persuasion, Performance, Deception, Lute, Flute, Drum, Vicious Mockery, Dancing Lights, Healing Word,
         Dissonant Whispers, Charm Person, Color Spray, Guidance, Sacred Flame, Bless, Standard array, Bard's kit, Acolyte's kit,
         Neutral Good, Ability Score Improvement]}
      - {label: Cleric, about: A dwarf who keeps the others standing., best: [wis, con, str, cha, dex, int], likes: [Cleric,
         Dwarf, Acolyte, Protector, Medicine, Persuasion, Sacred Flame, Guidance, Thaumaturgy, Bless, Cure Wounds, Guiding Bolt,
         Shield of Faith, Light, Spare the Dying, Healing Word, Standard array, Cleric's kit, Acolyte's kit, Neutral Good,
         Ability Score Improvement]}
      - {label: Druid, about: A wood elf with fire in one hand., best: [wis, con, dex, int, cha, str], likes: [Druid, Elf,
         Wood Elf, Sage, Magician, Nature, Survival, Perception, Produce Flame, Guidance, Shillelagh, Cure Wounds, Faerie Fire,
         Thunderwave, Entangle, Light, Mage Hand, Find Familiar, Standard array, Druid's kit, Sage's kit, Neutral Good,
         Ability Score Improvement]}
      - {label: Fighter, about: A human in mail. The simplest to play., best: [str, con, dex, wis, cha, int], likes: [Fighter,
         Human, Medium, Soldier, Defense, Alert, Perception, Survival, Insight, Greatsword, Flail, Javelin, Standard array,
         Fighter's heavy kit, Soldier's kit, Neutral Good, Ability Score Improvement]}
      - {label: Monk, about: A human who needs no weapon., best: [dex, wis, con, str, int, cha], likes: [Monk, Human, Medium,
         Criminal, Savage Attacker, Acrobatics, Insight, Perception, Flute, Standard array, Monk's kit, Criminal's kit,
         Neutral Good, Ability Score Improvement]}
      - {label: Paladin, about: A dragonborn with sword and shield., best: [str, cha, con, wis, dex, int], likes: [Paladin,
         Dragonborn, Gold Dragon, Soldier, Persuasion, Insight, Longsword, Javelin, Heroism, Cure Wounds, Standard array,
         Paladin's kit, Soldier's kit, Neutral Good, Ability Score Improvement]}
      - {label: Ranger, about: A wood elf with a longbow., best: [dex, wis, con, str, cha, int], likes: [Ranger, Elf, Wood Elf,
         Criminal, Perception, Survival, Nature, Insight, Longbow, Shortsword, Cure Wounds, Ensnaring Strike, Standard array,
         Ranger's kit, Criminal's kit, Neutral Good, Ability Score Improvement]}
      - {label: Rogue, about: A halfling who is never where you look., best: [dex, con, int, wis, cha, str], likes: [Rogue,
         Halfling, Criminal, Stealth, Sleight of Hand, Perception, Acrobatics, Investigation, Deception, Shortsword, Shortbow,
         Standard array, Rogue's kit, Criminal's kit, Neutral Good, Ability Score Improvement]}
      - {label: Sorcerer, about: A tiefling with magic to spare., best: [cha, con, dex, wis, int, str], likes: [Sorcerer,
         Tiefling, Infernal, Medium, Acolyte, Persuasion, Arcana, Sorcerous Burst, Shocking Grasp, Light, Prestidigitation,
         Burning Hands, Detect Magic, Guidance, Spare the Dying, Healing Word, Standard array, Sorcerer's kit, Acolyte's kit,
         Neutral Good, Ability Score Improvement]}
      - {label: Warlock, about: A tiefling who signed something., best: [cha, dex, con, wis, int, str], likes: [Warlock, Tiefling,
         Chthonic, Medium, Acolyte, Pact of the Chain, Deception, Arcana, Eldritch Blast, Prestidigitation, Hex, Charm Person,
         Guidance, Light, Bless, Standard array, Warlock's kit, Acolyte's kit, Neutral Good, Ability Score Improvement]}
      - {label: Wizard, about: A gnome with a heavy book., best: [int, con, dex, wis, cha, str], likes: [Wizard, Gnome,
         Rock Gnome, Sage, Investigation, Insight, Fire Bolt, Mage Hand, Light, Magic Missile, Mage Armor, Sleep, Thunderwave,
         Detect Magic, Feather Fall, Ray of Frost, Minor Illusion, Grease, Standard array, Wizard's kit, Sage's kit, Neutral Good,
         Ability Score Improvement]}

examples:
  - title: A fighter fights, rests and falls
    answers:
      class: Fighter
      species: Orc
      background: Soldier
      method: Standard array
      array: {str: 15, dex: 14, con: 13, int: 8, wis: 10, cha: 12}
      raised: {str: 2, con: 1}
      first_masteries: [Greatsword, Flail, Javelin]
      first_style: Defense
      class_skills: [Perception, Survival]
      kit: Fighter's heavy kit
      origin_kit: Soldier's kit
      bought: []
    expect: {str: 17, str_mod: 3, int_mod: -1, hp: 12, ac: 17, speed: 30, passive: 12, coins: 1800, "saves['con'].value": 4,
       "skills['Athletics'].value": 5}
    play:
      - {roll: check, on: int_mod, dice: 10, says: "= 9"}
      - {roll: attack, on: Greatsword, dice: 12, says: "= 17"}
      - {roll: damage, on: Greatsword, dice: 1 6, says: "= 10"}
      - {roll: attack, on: Greatsword, dice: 20, says: Critical}
      - {roll: critical, on: Greatsword, dice: 1 2 3 4, says: "= 13"}
      - {roll: attack, on: Shortbow, dice: 10, says: "= 14", expect: {count(gear == 'Arrow'): 19}}
      - {given: {exhaustion: 2, inspiration: 1}, roll: skill, on: Athletics, dice: 3, says: "= 4", expect: {speed: 20}}
      - {offer: inspired, dice: 15, says: "= 16", expect: {inspiration: 0}}
      - {offer: helped, dice: 3, says: "= 19"}
      - {given: {hp: 2}, action: use, on: Second Wind, dice: 4, expect: {hp: 7, "powers['Second Wind'].left": 1}}
      - {action: use, on: Adrenaline Rush, expect: {temp_hp: 2}}
      - {action: short_rest, answers: {spent: 1}, dice: 1, expect: {hp: 10, hit_dice: 0, "powers['Second Wind'].left": 2}}
      - {action: long_rest, expect: {hp: 12, temp_hp: 0, hit_dice: 1, exhaustion: 1}}
      - {given: {hp: 0}, roll: death_save, dice: 11, expect: {failures: 1}}
      - {roll: death_save, dice: 12, expect: {successes: 1}}
      - {action: long_rest, refused: need a hit point}
      - {roll: death_save, dice: 20, expect: {hp: 1, successes: 0, failures: 0}}
      - {action: unpack, on: Dungeoneer's Pack, expect: {count(gear == 'Torch'): 10}}
      - {given: {xp: 300}, action: level_up, answers: {rolling: yes}, dice: 9, expect: {max_hp: 23,
         "'Action Surge' in powers": true}}
      - {given: {xp: 900}, action: level_up, answers: {subclass: Champion}, expect: {max_hp: 31, critical_on: 19}}
      - {given: {xp: 2700}, action: level_up, answers: {feat: Ability Score Improvement, rise: {con: 2}}, expect: {con: 16,
         max_hp: 43, count(masteries): 4}}
  - title: The source's temporary hit points and massive damage, and harm while down
    answers:
      class: Fighter
      species: Halfling
      background: Soldier
      method: Standard array
      array: {str: 10, dex: 15, con: 14, int: 8, wis: 13, cha: 12}
      raised: {str: 1, dex: 2}
      first_style: Defense
      kit: Fighter's heavy kit
      origin_kit: Background gold
      bought: []
    expect: {hp: 12}
    play:
      - {roll: attack, on: Greatsword, dice: 15 4, says: "disadvantage: 4 +2 = 6"}
      - {roll: skill, on: Stealth, dice: 15 4, says: disadvantage}
      - {given: {temp_hp: 5}, action: track, answers: {tracker: hp, way: lose, amount: 7}, expect: {temp_hp: 0, hp: 10}}
      - {given: {temp_hp: 5}, action: track, answers: {tracker: hp, way: lose, amount: 12}, expect: {temp_hp: 0, hp: 3}}
      - {action: track, answers: {tracker: hp, way: lose, amount: 14}, expect: {hp: 0, failures: 0}}
      - {given: {successes: 3, temp_hp: 1}, action: track, answers: {tracker: temp_hp, way: lose, amount: 3},
         expect: {successes: 0, failures: 1}}
      - {action: hurt, answers: {critical_hit: yes}, expect: {failures: 3}}
      - {given: {hp: 6}, action: track, answers: {tracker: hp, way: lose, amount: 18}, says: outright, expect: {failures: 3}}
      - {action: exchange, answers: {platinum: 2, electrum: 3}, expect: {coins: 7550}}
  - title: A champion's advantage and second tries
    settings: {start_level: 9}
    answers: {class: Fighter, species: Gnome, background: Soldier, subclass: Champion}
    play:
      - {roll: initiative, dice: 3 15, says: "with advantage: 15"}
      - {offer: tactical, dice: 6, expect: {"powers['Second Wind'].left": 2}}
      - {roll: save, on: Wis save, dice: 2 3, says: "with advantage: 3"}
      - {offer: indomitable, dice: 11, expect: {"powers['Indomitable'].left": 0}}
  - title: A fallen paladin has no aura, and no spell
    settings: {start_level: 6}
    answers: {class: Paladin, species: Dwarf, background: Soldier, first_spells: [Bless, Heroism]}
    play:
      - {action: cast, on: Bless}
      - {given: {hp: 3}, action: track, answers: {tracker: hp, way: lose, amount: 3}, expect: {count(effects): 0}}
      - {roll: death_save, dice: 9, expect: {failures: 1}}
  - title: Supreme Healing throws the best
    settings: {start_level: 17}
    answers: {class: Cleric, species: Orc, background: Soldier, subclass: Life Domain}
    play: [{given: {wis: 20}, roll: healing, on: Cure Wounds, says: "= 24"}]
  - title: The source's Passive Perception of 14, by point buy
    answers:
      class: Druid
      species: Dwarf
      background: Criminal
      method: Point buy
      point_buy: {dex: 6, con: 6, int: 4, wis: 7}
      raised: {dex: 1, con: 1, int: 1}
      order: Warden
      class_skills: [Perception, Nature]
      first_spells: [Cure Wounds, Entangle, Faerie Fire, Thunderwave]
      kit: Druid's kit
      bought: []
    expect: {wis: 15, passive: 14, hp: 11, ac: 15, initiative: 4, spell_dc: 12, prepared: 4,
       "magic['Speak with Animals'].how": Granted}
    play:
      - {action: cast, on: Entangle, expect: {slots_1: 1}}
      - {action: cast, on: Faerie Fire, expect: {slots_1: 0, effects: Faerie Fire}}
      - {action: cast, on: Cure Wounds, refused: no slot}
      - {roll: healing, on: Cure Wounds, dice: 3 4, says: "= 9"}
      - {roll: concentration, answers: {taken: 26}, dice: 10, says: against 13, expect: {count(effects): 0}}
  - title: A rogue's rolled scores, expertise and sneak attack
    dice: {rolled: 6 6 4 1 5 5 4 2 4 4 4 4 3 3 4 1 3 3 3 3 1 2 3 3}
    answers:
      class: Rogue
      species: Halfling
      background: Criminal
      method: 4d6 drop lowest
      rolled: {str: 8, dex: 16, con: 14, int: 12, wis: 10, cha: 9}
      raised: {dex: 2, int: 1}
      first_expertise: [Stealth, Sleight of Hand]
      kit: Rogue's kit
      bought: []
    expect: {ac: 15, "skills['Stealth'].value": 8}
    play:
      - {roll: attack, on: Shortsword, dice: 1, says: A miss}
      - {offer: lucky, dice: 20, says: "= 26"}
      - {roll: critical, on: Shortsword, dice: 2 3, says: "= 9"}
      - {offer: sneak, dice: 6 6, says: "= 21"}
  - title: A barbarian who starts at level 5
    settings: {start_level: 5}
    dice: {savings: 4}
    answers:
      class: Barbarian
      species: Dwarf
      background: Soldier
      method: Standard array
      array: {str: 15, dex: 13, con: 14, int: 10, wis: 12, cha: 8}
      raised: {str: 2, dex: 1}
      subclass: Path of the Berserker
      feat: Ability Score Improvement
      rise: {str: 2}
      kit: Barbarian's kit
      origin_kit: Background gold
      bought: []
    expect: {xp: 6500, hp: 55, ac: 14, speed: 40, proficiency: 3, coins: 66500, "powers['Rage'].left": 3}
    play:
      - {action: use, on: Rage}
      - {roll: str_check, dice: 2 12, says: "= 16"}
      - {roll: damage, on: Greataxe, dice: 7, says: "= 13"}
      - {offer: ride, answers: {power: Frenzy}, dice: 2 3, says: "= 18"}
  - title: The source's level 5 warlock has two level 3 slots
    settings: {start_level: 5}
    answers: {class: Warlock, species: Orc, background: Soldier, first_spells: [Charm Person, Hellish Rebuke],
       subclass: Fiend Patron}
    expect: {pact_slots: 2, pact_level: 3, slots_1: 0, "'Fireball' in magic": true}
    play:
      - {action: cast, on: Hellish Rebuke, expect: {pact_slots: 1, "magic['Hellish Rebuke'].higher": 2}}
      - {roll: spell_damage, on: Hellish Rebuke, dice: 1 2 3 4, says: ": 10"}
      - {action: short_rest, expect: {pact_slots: 2}}
  - title: A paladin smites, and takes a feat and a spell from another book
    settings: {start_level: 4}
    answers:
      class: Paladin
      species: Orc
      background: Soldier
      method: Standard array
      array: {str: 15, dex: 10, con: 13, int: 8, wis: 12, cha: 14}
      raised: {str: 2, con: 1}
      class_skills: [Insight, Religion]
      first_spells: [Bless, Star Lance]
      subclass: Oath of the Road
      style: Great Weapon Fighting
      feat: Warded
      own_rise: {str: 1}
      kit: Paladin's kit
      bought: []
    expect: {str: 18, ac: 18, hp: 36, slots_1: 3, "saves['cha'].value": 4}
    play:
      - {given: {"feats['Warded'].bonus": 1, "feats['Warded'].to": "'AC, Saves'"}, expect: {ac: 19, "saves['cha'].value": 5}}
      - {given: {gear.both_hands: true, gear.plus: 1}, roll: damage, on: Longsword, dice: 1, says: "= 8"}
      - {offer: smite, dice: 4 4, says: "= 16", expect: {slots_1: 3}}
      - {roll: critical, on: Longsword, dice: 10 10}
      - {offer: smite, answers: {slot: Level 1 slot}, dice: 1 2 3 4, says: "= 35", expect: {slots_1: 2}}
      - {given: {"magic['Star Lance'].level": 1, "magic['Star Lance'].own_dice": 2}, action: cast, on: Star Lance,
         expect: {slots_1: 1}}
      - {roll: spell_damage, on: Star Lance, dice: 6 5, says: ": 11"}
      - {action: train, answers: {studied: [Athletics], steeled: [Con save]}, expect: {"skills['Athletics'].value": 8,
         "saves['con'].value": 5}}
  - title: A monk's fists and feet
    settings: {start_level: 2}
    answers:
      class: Monk
      species: Goliath
      background: Criminal
      method: Standard array
      array: {str: 12, dex: 15, con: 13, int: 10, wis: 14, cha: 8}
      raised: {dex: 2, con: 1}
      kit: Monk's kit
      bought: []
    expect: {ac: 15, speed: 45, unarmed_hit: 5}
    play: [{roll: unarmed_damage, dice: 6, says: "= 9"}, {roll: damage, on: Dagger, dice: 6, says: "= 9"}]
  - title: A sorcerer trades slots and points
    settings: {start_level: 2}
    answers: {class: Sorcerer, species: Orc, background: Soldier}
    play:
      - {action: make_slot, answers: {slot: Level 1 slot}, refused: not spent}
      - {given: {slots_1: 0}, action: make_slot, answers: {slot: Level 1 slot}, expect: {slots_1: 1,
         "powers['Sorcery Points'].left": 0}}
      - {action: burn_slot, expect: {slots_1: 0, "powers['Sorcery Points'].left": 1}}
  - title: A druid changes land and spells
    settings: {start_level: 3}
    answers: {class: Druid, species: Orc, background: Soldier, first_spells: [Cure Wounds, Entangle, Faerie Fire, Thunderwave],
       subclass: Circle of the Land, way: Arid Land, chosen: []}
    expect: {"'Blur' in magic": true}
    play:
      - {action: change_land, answers: {land: Polar Land}, expect: {"'Blur' in magic": false, "'Hold Person' in magic": true}}
      - {action: prepare, answers: {dropped: [Entangle], chosen: [Moonbeam, Barkskin, Goodberry]}, expect: {prepared: 6}}
  - title: A wizard goes from level 1 to level 20
    settings: {milestones: true}
    answers:
      class: Wizard
      species: Dwarf
      background: Sage
      method: Standard array
      array: {str: 8, dex: 12, con: 13, int: 15, wis: 14, cha: 10}
      raised: {int: 2, con: 1}
      cantrips: [Fire Bolt, Light, Mage Hand]
      book: [Detect Magic, Feather Fall, Mage Armor, Magic Missile, Sleep, Thunderwave]
      from_book: [Mage Armor, Magic Missile, Sleep, Thunderwave]
      initiate_spell: Shield
      bought: []
    expect: {hp: 9, ac: 11, spell_attack: 5, spell_dc: 13, slots_1: 2}
    play:
      - {action: cast, on: Shield, expect: {slots_1: 2, magic.free: 0}}
      - {action: cast, on: Mage Armor, expect: {ac: 14, slots_1: 1}}
      - {action: level_up}
      - {action: level_up, answers: {subclass: Evoker}}
      - {action: level_up, answers: {feat: Ability Score Improvement, rise: {int: 2}}, expect: {int: 19, slots_2: 3}}
      - {action: cast_with, on: Thunderwave, answers: {slot: [Level 2 slot]}, expect: {slots_2: 2}}
      - {roll: spell_damage, on: Thunderwave, dice: 1 2 3, says: "Con save, DC 14"}
      # The source's own case: at level 4, Arcane Recovery is worth one level 2 slot.
      - {action: use, on: Arcane Recovery, answers: {recovered: {slots_2: 1}}, expect: {slots_2: 3}}
      - {action: level_up, expect: {proficiency: 3, slots_3: 2}}
      - {roll: spell_damage, on: Fire Bolt, dice: 4 5, says: ": 9"}
      - {action: level_up}
      - {action: level_up}
      - {action: level_up, answers: {feat: Ability Score Improvement, rise: {int: 1, con: 1}}}
      - {given: {level: 11}, action: level_up, answers: {feat: Ability Score Improvement, rise: {con: 2}}}
      - {given: {level: 15}, action: level_up, answers: {feat: Ability Score Improvement, rise: {dex: 2}}}
      - {given: {level: 18}, action: level_up, answers: {feat: Boon of Truesight, rise: {con: 1}}}
      - action: level_up
        expect: {level: 20, max_hp: 182, proficiency: 6, spell_attack: 11, spell_dc: 19, cantrips_known: 5, class.prepared: 25,
           slots_5: 3, slots_7: 2, slots_9: 1}
      - {action: level_up, refused: not open}
