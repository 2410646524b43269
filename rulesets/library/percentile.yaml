# ORC Notice. This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 and available
# online at various locations including www.chaosium.com/orclicense, www.azoralaw.com/orclicense, www.paizo.com/orclicense and
# others. All warranties are disclaimed as set forth therein.
#
# Attribution. This product is based on the following Licensed Material: Basic Roleplaying: Universal Game Engine, copyright
# © 2023, 2024 by Chaosium Inc., by Jason Durall and Steve Perrin. Based on the Basic Roleplaying system created by Steve Perrin,
# Steve Henderson, Warren James, Greg Stafford, Sandy Petersen, Ray Turney, Lynn Willis. Basic Roleplaying is the trademark of
# Chaosium Inc., which has not endorsed this product.
# If you use our Licensed Material in your own work, please credit us as follows: Percentile, from the library of Kinroll.
#
# Reserved Material. We name none of our own. What the ORC License reserves to others, such as their trademarks, stays theirs.
#
# Expressly Designated Licensed Material. This product contains no Expressly Designated Licensed Material.
#
# The product is this file and its manual page.
format: kinroll.game
version: 2
key: percentile
title: Percentile
about: Roll d100 under a skill, in any age or setting. Skills grow with use, and one blow can maim.
credit: >-
  This product is based on the following Licensed Material: Basic Roleplaying: Universal Game Engine, copyright © 2023, 2024 by
  Chaosium Inc., by Jason Durall and Steve Perrin. Based on the Basic Roleplaying system created by Steve Perrin, Steve Henderson,
  Warren James, Greg Stafford, Sandy Petersen, Ray Turney, Lynn Willis. Basic Roleplaying is the trademark of Chaosium Inc., which
  has not endorsed this product. This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067
  and available online at various locations including www.chaosium.com/orclicense, www.azoralaw.com/orclicense,
  www.paizo.com/orclicense and others. All warranties are disclaimed as set forth therein. The other notices are at the top of the
  game's file.
look: dossier

settings:
  power_level:
    label: Power level
    about: It sets professional points, the highest skill at the start, and the die by which skills grow.
    default: Normal
    options: [Normal, Heroic, Epic, Superhuman]
  sanity: {label: "Is sanity at stake?", about: For horror. It adds a tracker and its roll., default: false}
  high_rolls: {label: "Is every characteristic rolled on 2d6+6?", default: false}
  more_personal: {label: "Do personal points rise with the power level?", about: "INT times 10, 15, 20 or 25.", default: false}
  category_bonuses: {label: "Do characteristics add to each category of skills?", default: false}
  total_hp: {label: "Are hit points the whole of CON + SIZ?", about: Otherwise they are half., default: false}
  literate: {label: "Can everyone read?", about: "If not, Literacy starts at 0.", default: true}

scores:
  older: {label: Years in play, start: 0, if: false}
  str: {label: STR, about: "Strength: muscle.", least: 0}
  con: {label: CON, about: "Constitution: health.", least: 0}
  siz: {label: SIZ, about: "Size: height and bulk.", least: 0}
  int: {label: INT, about: "Intelligence: wits and memory.", least: 0}
  pow: {label: POW, about: "Power: will and spirit.", least: 0}
  dex: {label: DEX, about: "Dexterity: speed and deftness. The highest acts first.", least: 0}
  cha: {label: CHA, about: "Charisma: how others take to you.", least: 0}
  mov: {label: Move, about: "Units in a round, of about 3 metres each.", start: 10, least: 0}
  first_san: {label: Starting sanity, about: It stays as it is when POW changes., if: sanity}
  maimings: {label: Major wounds to roll for, start: 0, if: false}
  top_build: {label: Most STR or CON by training, if: false}
  top_dex: {label: Most DEX by training, if: false}
  top_cha: {label: Most CHA by training, if: false}

figures:
  age_now: {label: Age, is: age + older}
  effort: {label: Effort, about: "STR × 5, to heave or haul.", is: str * 5, show: "{value}%"}
  stamina: {label: Stamina, about: "CON × 5, to hold out.", is: con * 5, show: "{value}%"}
  idea: {label: Idea, about: "INT × 5, to work out or recall.", is: int * 5, show: "{value}%"}
  luck: {label: Luck, about: "POW × 5, for chance to favour you.", is: pow * 5, show: "{value}%"}
  agility: {label: Agility, about: "DEX × 5, to catch or keep your feet.", is: dex * 5, show: "{value}%"}
  charm: {label: Charm, about: "CHA × 5, to be liked on sight.", is: cha * 5, show: "{value}%"}
  # Play can pin a line, but not one entry of a list, so the skills that everyone rolls are lines too.
  dodge: {label: Dodge, about: Each further try in a round is at −30., is: "skills['Dodge'].value", show: "{value}%"}
  spot: {label: Spot, about: See what is easy to miss., is: "skills['Spot'].value", show: "{value}%"}
  listen: {label: Listen, about: Catch a faint sound., is: "skills['Listen'].value", show: "{value}%"}
  stealth: {label: Stealth, about: Move without being noticed., is: "skills['Stealth'].value", show: "{value}%"}
  insight: {label: Insight, about: Tell what someone feels or wants., is: "skills['Insight'].value", show: "{value}%"}
  aid:
    label: Give first aid
    about: First Aid, with half your Medicine and a fifth of your Pharmacy. The patient then taps Treat on one wound.
    is: "skills['First Aid'].value + (skills['Medicine'].value + 1) / 2 + (skills['Science (Pharmacy)'].value + 4) / 5"
    show: "{value}%"
  hp: {label: Full hit points, is: con + siz if total_hp else (con + siz + 1) / 2}
  major_wound: {label: Major wound, about: This much from one blow can maim., is: (hp + 1) / 2}
  damage_modifier: {label: Damage modifier, about: From STR + SIZ., is: "damage_modifiers[str + siz].label"}
  armour: {label: Armour, about: What you wear takes this off each blow., is: gear.worn.armour}
  armour_to_guns: {label: Against firearms, is: armour + gear.worn.guns, if: gear.worn.guns != 0}
  hindrance: {label: "Physical skills, in armour", is: -gear.worn.physical, if: hindrance < 0, show: "{value}%"}
  muffling: {label: "Perception skills, in a helmet", is: -gear.worn.perception, if: muffling < 0, show: "{value}%"}
  experience_bonus: {label: Experience bonus, about: Added to each roll to improve a skill., is: (int + 1) / 2, signed: true}
  insanity_score: {label: Temporary insanity, about: This loss in five minutes brings it on., is: (first_san + 1) / 2, if: sanity}
  # The rest are for formulas, but for the last: foes can only roll a column that is also a line.
  dm: {label: Damage dice, is: "damage_modifiers[str + siz]", if: false}
  level: {label: Power level, is: "power_levels[power_level]", if: false}
  knack_for_arms: {label: Combat bonus, is: "categories['Combat'].bonus if category_bonuses else 0", if: false}
  regained: {label: Healing not yet taken off wounds, is: hp_now + wounds.points - hp, if: false}
  to_hit: {label: Attack, is: 0, if: false}

trackers:
  hp_now:
    label: Hit points
    about: At 2 you pass out. At 0 you die when the next round ends, unless you are back at 1. Enter a blow as one amount.
    full: hp
    keeps: true
    least: -99
    bands: {0-: dying, 1-2: unconscious, 3+: ""}
    harmed:
      - {give: "{'Major' if taken >= major_wound else 'Minor'} wound", into: wounds}
      - {repeat: fresh, each: wounds, only: option.points == 0, do: [{set: fresh.points, to: taken}]}
      - if: taken >= major_wound
        do:
          - {add: maimings, amount: 1}
          - {say: "Shock: you pass out {'at once' if hp_now <= 2 else 'in ' + hp_now + ' rounds'}."}
      - say: If all your wounds came today, make a Luck roll or pass out.
        if: taken < major_wound and wounds.points >= major_wound and hp_now > 2
  pp: {label: Power points, about: They pay for powers. At 0 you faint., full: pow, keeps: true, bands: {0: fainted, 1+: ""}}
  san:
    label: Sanity
    about: Roll under it when you meet a horror. At 0 the character is lost.
    if: sanity
    full: "min(first_san, 100 - skills['Knowledge (Blasphemous Lore)'].rating)"
    keeps: true
    bands: {0: lost, 1+: ""}
  pow_tick: {label: POW ticked, about: You overcame a POW as high as your own., most: 1, style: boxes, if: pow_tick > 0}

lists:
  wounds:
    label: Wounds
    about: First aid has one try at each. Clear Tried when Medicine may have another.
    fixed: true
    marks: {points: {label: Damage, fixed: true}, treated: {label: Tried, type: flag}}
  injuries: {label: Lasting injuries, from: major_wounds, if: count(injuries) > 0}
  powers:
    label: Powers
    about: Type in spells, mutations and the like from your book, each with its chance and its cost.
    marks: {chance: {label: Chance}, cost: {label: Cost}, ticked: {label: Tick, type: flag}}
  skills:
    label: Skills
    about: A success ticks a skill. To add a speciality, type it as Knowledge (Heraldry).
    from: skills
    marks:
      rating: {start: "option.base + (categories[option.group].bonus if category_bonuses else 0)", fixed: true}
      ticked: {label: Tick, type: flag, if: option.key != 'knowledge_blasphemous_lore'}
    value: max(0, option.rating + (hindrance if option.group == 'Physical' else muffling if option.group == 'Perception' else 0))
    show: "{value}%"

gear:
  from: [weapons, armours]
  places: {worn: Worn, carried: Carried}
  aside: >-
    {'' + max(skills[option.skill].value, option.base + knack_for_arms) + '%' if option.damage else ''},
    {option.damage}{'' if not option.adds or not dm.number else damage_modifier if dm.less or option.adds == 'all'
    else damage_modifier + '/2'}, {'' + option.range + ' m' if option.range else ''},
    {'armour ' + option.armour if option.armour else ''}
  marks:
    shots: {full: option.ammo, if: option.ammo > 0}
    sound: {label: Hit points, full: option.hp, if: option.hp > 0}

steps:
  - title: Characteristics
    do:
      - if: high_rolls
        do: [{roll: {str: 2d6+6, con: 2d6+6, siz: 2d6+6, int: 2d6+6, pow: 2d6+6, dex: 2d6+6, cha: 2d6+6, years: d6}}]
        else: [{roll: {str: 3d6, con: 3d6, siz: 2d6+6, int: 2d6+6, pow: 3d6, dex: 3d6, cha: 3d6, years: d6}}]
      - number: age
        about: Each ten years past the age that you rolled bring more professional points. From 50 they also wear you down.
        least: 17 + years
        most: 79
        default: 17 + years
        seen_by: nobody
      - {flag: moving, label: "Move up to 3 points between characteristics?", if: str + con + siz + int + pow + dex + cha > 31}
      - if: moving
        do:
          - repeat: point
            times: 3
            until: not moving_more
            do:
              - {pick: lowered, label: Take a point from, among: [str, con, siz, int, pow, dex, cha], seen_by: nobody,
                 open: "option.value > (8 if option in 'SIZ, INT' else 3)", closed: it is at its least}
              - {add: lowered.value, amount: -1, why: Moved}
              - {spend: raised, label: Give it to, points: 1, on: [str, con, siz, int, pow, dex, cha], most: 21}
              - {flag: moving_more, label: "Move another?", if: point < 3}
      - repeat: decade
        times: max(0, (age - 40) / 10)
        do:
          - {pick: aged, label: Age takes a point from, among: [str, con, dex, cha], seen_by: nobody}
          - {add: aged.value, amount: -1, why: Age}
      - {set: first_san, to: "min(99, pow * 5)", why: POW × 5}
      - {set: top_build, to: "max(str, con, siz)"}
      - {set: top_dex, to: dex + (dex + 1) / 2}
      - {set: top_cha, to: cha + (cha + 1) / 2}
  - title: Profession
    about: It gives you ten skills on which to spend professional points.
    do:
      - {pick: profession, from: professions}
      - {say: "Your profession's skills: {profession.skills}.", if: profession.skills}
      - pick: electives
        label: The rest of your ten skills
        about: To write in a speciality, follow the form Craft (Glass).
        from: skills
        times: profession.picks
        only: >-
          option.label != option.kind and not (option in profession.skills)
          and (not profession.choices or option in profession.choices or option.kind in profession.choices)
        or: write
        seen_by: nobody
      - {pick: wealth, from: wealth_levels, only: not profession.wealth or option in profession.wealth, default: Average}
      - {find: known, from: skills, where: not option.kind or option in profession.skills, into: skills, seen_by: nobody}
      - {repeat: elective, each: electives, only: not (option in skills), do: [{give: "{elective}", into: skills}]}
  - title: Personality
    about: How you go at a problem. It adds 20 to each of thirteen skills, of which you choose the last few.
    do:
      - {pick: personality, from: personalities}
      - {pick: fighting, label: Combat skills, from: skills, times: personality.fights, seen_by: nobody,
         only: "option.group == 'Combat' and option.label != option.kind and not (option in personality.skills)"}
      - {pick: studies, label: Specialities, from: skills, times: personality.picks, or: write, seen_by: nobody,
         only: option.kind in personality.choices and option.label != option.kind}
      - {repeat: style, each: fighting, only: not (option in skills), do: [{give: "{style}", into: skills}]}
      - {repeat: study, each: studies, only: not (option in skills), do: [{give: "{study}", into: skills}]}
      - repeat: knack
        each: skills
        only: option in personality.skills or option in fighting or option in studies
        do: [{add: knack.rating, amount: 20, why: Personality}]
  - title: Professional skills
    do:
      - spend: professional
        points: level.points + level.decade * ((age - 17 - years) / 10)
        on: skills.rating
        only: option in profession.skills or option in electives
        most: level.cap
  - title: Personal skills
    about: What you have picked up outside your work.
    do:
      - {write: hobbies, label: Further specialities, about: "Such as Language (Greek) or Melee Weapon (Axe).", into: skills,
         times: 4, optional: true}
      - {spend: personal, points: int * (level.personal if more_personal else 10), on: skills.rating, most: level.cap}
  - title: Possessions
    about: Take what suits the setting and your wealth. More can be added on the Gear tab.
    do:
      - pick: arms
        label: Weapons
        about: You own one for each weapon skill of 50% or more.
        from: weapons
        only: "option.hp > 0 and skills[option.skill].rating >= 50"
        times: count(skills.group == 'Combat' and skills.kind and skills.rating >= 50)
        optional: true
        into: gear
        seen_by: nobody
      - {pick: suit, label: What you wear, from: armours, only: not option.perception, default: Everyday clothes, into: gear,
         seen_by: nobody}
      - {give: [Fists and feet, Tools of your trade, Pocket money, A keepsake]}
      - {text: features, label: Distinctive features, about: What a stranger would remember of you.}

rolls:
  # Difficulty is an offer, so that a plain roll takes one tap. It keeps the dice, and judges them again.
  characteristic:
    line: [effort, stamina, idea, luck, agility, charm, to_hit]
    dice: d100
    under: (value * 2 if easy else (value + 1) / 2 if difficult else value) + modifier
    figures:
      chance: (value * 2 if easy else (value + 1) / 2 if difficult else value) + modifier
      sure: 5 if value >= 5 else 0
    outcomes:
      - {if: "roll >= min(100, max(96, 95 + (chance + 19) / 20))", as: fumble}
      - {if: "roll > min(95, max(chance, sure))", as: failure}
      - {if: roll <= (chance + 19) / 20, as: critical, say: Critical success}
      - {if: roll <= (chance + 4) / 5, as: success, say: Special success}
      - {as: success}
    offers:
      easy: {label: It was Easy, if: not difficult}
      difficult: {label: It was Difficult, if: not easy}
  # A rating of 5 or more succeeds on 01 to 05, however much armour takes off it.
  skill:
    each: skills
    like: characteristic
    figures:
      chance: (value * 2 if easy else (value + 1) / 2 if difficult else value) + modifier
      sure: 5 if option.rating >= 5 else 0
    do: [{set: option.ticked, to: true, if: success and not easy}]
  dodge: {line: dodge, like: characteristic, do: [{set: "skills['Dodge'].ticked", to: true, if: success and not easy}]}
  spot:
    line: spot
    like: characteristic
    figures: {chance: (value * 2 if easy else (value + 1) / 2 if difficult else value) + modifier, sure: 5}
    do: [{set: "skills['Spot'].ticked", to: true, if: success and not easy}]
  listen: {line: listen, like: spot, do: [{set: "skills['Listen'].ticked", to: true, if: success and not easy}]}
  stealth: {line: stealth, like: spot, do: [{set: "skills['Stealth'].ticked", to: true, if: success and not easy}]}
  insight: {line: insight, like: spot, do: [{set: "skills['Insight'].ticked", to: true, if: success and not easy}]}
  first_aid: {line: aid, like: spot, do: [{set: "skills['First Aid'].ticked", to: true, if: success and not easy}]}
  # Reading INT keeps these from foes, whose row holds three rolls and needs one for damage. Either side has the same odds.
  resistance:
    label: resistance roll
    about: Even at 50%, and 5% better or worse for each point between you.
    line: [str, con, siz, int, dex, cha, pp]
    ask: [{number: against, label: Against, default: 10, most: 200}]
    dice: d100
    under: 50 + 5 * (value - against)
  contest_of_will:
    label: POW resistance roll
    about: To overcome a POW as high as your own ticks it.
    line: pow
    like: resistance
    do: [{set: pow_tick, to: 1, if: success and against >= value}]
  attack:
    label: Attack
    each: gear
    if: option.damage
    like: characteristic
    ask: [{refuse: It needs reloading., if: option.ammo and not option.shots}]
    value: "max(skills[option.skill].value, option.base + knack_for_arms)"
    do:
      - {add: option.shots, amount: -1, if: option.ammo}
      - {say: The weapon malfunctions., if: option.jams and roll >= option.jams}
      - {say: Martial Arts adds to the damage., if: "success and not option.hp and roll <= skills['Martial Arts'].value"}
      - if: success and not easy and option.skill
        do:
          - {give: "{option.skill}", into: skills, if: not (option.skill in skills)}
          - {set: "skills[option.skill].ticked", to: true}
      - if: "roll >= min(100, max(96, 95 + (chance + 19) / 20))"
        do:
          - {draw: unarmed_fumble, label: Fumble, from: unarmed_fumbles, if: option.skill == 'Brawl'}
          - {draw: missile_fumble, label: Fumble, from: missile_fumbles, if: option.range}
          - {draw: melee_fumble, label: Fumble, from: melee_fumbles, if: option.skill != 'Brawl' and not option.range}
    then: {damage: success}
  parry:
    label: Parry
    about: Each parry or dodge after the first in a round takes a further modifier of −30.
    each: gear
    if: option.hp and not option.range
    like: characteristic
    value: "max(skills[option.skill].value, option.base + knack_for_arms)"
    do:
      - if: success and not easy and option.skill
        do:
          - {give: "{option.skill}", into: skills, if: not (option.skill in skills)}
          - {set: "skills[option.skill].ticked", to: true}
      - {draw: parry_fumble, label: Fumble, from: parry_fumbles, if: "roll >= min(100, max(96, 95 + (chance + 19) / 20))"}
  # The grade is an offer, since the foe's parry or dodge can lower it.
  damage:
    label: Damage
    each: gear
    if: option.damage
    ask: [{pick: spread, label: Range, from: shotgun_ranges, default: Up to 10 m, if: option.skill == 'Firearm (Shotgun)'}]
    dice:
      weapon: "{spread.damage if spread else option.damage}"
      impale: "{(spread.damage if spread else option.damage) if special and option.special == 'Impaling' else '0d6'}"
      technique: "{option.damage if martial else '0d6'}"
      heft: >-
        {0 if not option.adds else dm.crushing if special and option.special == 'Crushing' else dm.number}d{dm.sides}
    total: >-
      max(0, (max(weapon, spread.top if spread else option.top) if critical else weapon) + impale + technique
      + (-heft if dm.less else (heft + 1) / 2 if option.adds == 'half' else heft))
    say: "'It ignores armour' if critical else specials[option.special].about if special else ''"
    damage: true
    offers:
      special: {label: It was special, if: not critical}
      critical: {label: It was critical, if: not special}
      martial: {label: Martial Arts, if: "not option.range and skills['Martial Arts'].value > 1"}
  power:
    label: Use
    about: A plain failure costs 1 power point, and any other result the whole cost.
    each: powers
    if: option.chance > 0
    like: characteristic
    ask: [{refuse: You have too few power points., if: pp < option.cost}]
    value: option.chance
    do:
      - {set: option.ticked, to: true, if: success and not easy}
      - add: pp
        amount: "-option.cost if success or roll >= min(100, max(96, 95 + (chance + 19) / 20)) else -min(1, option.cost)"
  sanity_roll:
    label: Sanity roll
    line: san
    ask: [{pick: shock, label: What you face, from: shocks, default: A corpse}]
    dice: d100
    under: value
    do:
      - {roll: {loss: "0d6+{shock.passed if success else shock.failed}"}}
      - {add: san, amount: -loss}
      - if: loss >= insanity_score
        do: [{draw: madness, label: Temporary insanity, from: insanities}, {draw: lasting, label: For, from: durations}]

actions:
  maim:
    label: Roll for the major wound
    about: It draws the injury. Unless you pass a Luck roll, that costs you points of a characteristic.
    if: maimings > 0
    urgent: true
    do:
      - {add: maimings, amount: -1}
      - {draw: injury, from: major_wounds}
      - {say: You cannot fight on., if: injury.stops}
      - {roll: {luck_roll: d100}}
      - if: luck_roll <= min(95, luck)
        do: [{say: "Luck: {luck_roll} against {luck}. It will leave no lasting harm."}]
        else:
          - {say: "Luck: {luck_roll} against {luck}. The harm lasts."}
          - {give: "{injury}", into: injuries}
          - {roll: {lost: "d{injury.sides}"}}
          - {add: injury.loses, amount: -lost}
          - {add: mov, amount: -lost, if: injury.slows}
          - {roll: {dex: 0-d3, con: 0-d3}, if: injury == 'Savaged'}
          - {roll: {str: 0-d4, dex: 0-d4, con: 0-d4}, if: injury == 'Mutilated'}
  note_healing:
    label: Even up your wounds
    about: They come to more than the hit points that you lack. The difference is shared out among them.
    if: regained > 0 and wounds.points > 0
    urgent: true
    do:
      - repeat: round_of_wounds
        times: max(0, regained)
        until: regained <= 0
        do: [{repeat: mended, each: wounds, do: [{add: mended.points, amount: -1, if: regained > 0 and mended.points > 0}]}]
      - {clear: wounds, only: option.points == 0}
  treat:
    label: Treat
    about: After someone's roll of First Aid or Medicine for this wound.
    each: wounds
    if: not option.treated
    do:
      - {pick: care, label: Their roll was a, from: treatments, default: Success}
      - {set: option.treated, to: true}
      - if: care == 'Fumble'
        do:
          - {add: hp_now, amount: -1}
          - {give: Minor wound, into: wounds}
          - {repeat: slip, each: wounds, only: option.points == 0, do: [{set: slip.points, to: 1}]}
        else:
          - {roll: {healing: "0d6+{care.heals}"}}
          - {add: hp_now, amount: "min(healing, option.points)"}
          - {add: option.points, amount: "-min(healing, option.points)"}
          - {clear: option, if: option.points == 0}
  rest:
    label: Rest
    about: A power point comes back for each hour asleep, or each two awake.
    do:
      - {number: hours, label: Hours asleep, least: 1, most: 24, default: 8}
      - {add: pp, amount: hours * ((pow + 23) / 24)}
  heal:
    label: Heal for a week
    about: You regain 1d3 hit points. On the road or in squalor, someone must first pass a Difficult First Aid or Medicine roll.
    do:
      - {flag: doctored, label: "Did someone pass a Medicine roll to double it?"}
      - {roll: {hp_now: "{1 + doctored}d3"}}
      - repeat: round_of_wounds
        times: max(0, regained)
        until: regained <= 0
        do: [{repeat: mended, each: wounds, do: [{add: mended.points, amount: -1, if: regained > 0 and mended.points > 0}]}]
      - {clear: wounds, only: option.points == 0}
      - {reset: pp}
  reload: {label: Reload, each: gear, if: option.shots < option.ammo, do: [{reset: option.shots}]}
  pay:
    label: Use
    about: For a power that needs no roll.
    each: powers
    if: option.cost > 0 and option.chance == 0
    do: [{refuse: You have too few power points., if: pp < option.cost}, {add: pp, amount: -option.cost}]
  improve:
    label: Make experience rolls
    about: After an adventure. Each ticked skill rises if d100 and your experience bonus come to more than it.
    if: count(skills.ticked) or count(powers.ticked) or pow_tick
    advancement: true
    do:
      - {flag: steady, label: "Take the average gain, in place of rolling for it?"}
      - repeat: tried
        each: skills
        only: option.ticked
        do:
          - {roll: {check: d100}}
          - if: check + experience_bonus > min(99, tried.rating)
            do:
              - {roll: {gained: "{1 - steady}d{level.sides}+{steady * level.sides / 2}"}}
              - {roll: {san: 2d6}, if: sanity and tried.rating < 91 and tried.rating + gained >= 91}
              - {add: tried.rating, amount: gained}
      - repeat: used
        each: powers
        only: option.ticked
        do:
          - {roll: {power_check: d100}}
          - roll: {used.chance: "{1 - steady}d{level.sides}+{steady * level.sides / 2}"}
            if: power_check + experience_bonus > min(99, used.chance)
      - if: pow_tick
        do:
          - {roll: {pow_check: d100}}
          - {roll: {pow: "{'0d3+1' if steady else 'd3-1'}"}, if: pow_check <= (21 - pow) * 5}
      - {reset: [skills.ticked, powers.ticked, pow_tick]}
  train:
    label: Train a skill
    about: With a teacher, for as many hours as its rating. It cannot pass 75% this way.
    advancement: true
    do:
      - {pick: taught, label: Skill, among: skills, only: option.rating < 75}
      - {number: teach, label: The teacher's Teach, least: 1, most: 200, default: 50}
      - {roll: {lesson: d100}}
      - if: lesson <= min(95, teach)
        do: [{roll: {learnt: d6}}, {add: taught.rating, amount: "min(learnt, 75 - taught.rating)"}]
        else:
          - {say: "The teacher rolls {lesson}, and fails."}
          - {roll: {taught.rating: 0-d3}, if: "lesson >= min(100, 95 + (teach + 19) / 20)"}
  research:
    label: Study a skill alone
    about: For as many hours as its rating. If you then pass an experience roll, it changes by 1d6−2.
    advancement: true
    do:
      - {pick: studied, label: Skill, among: skills}
      - {flag: safe, label: "Take 2, in place of rolling for it?"}
      - {roll: {study_check: d100}}
      - if: study_check + experience_bonus > min(99, studied.rating)
        do:
          - {roll: {change: "{'0d6+2' if safe else 'd6-2'}"}}
          - {roll: {san: 2d6}, if: sanity and studied.rating < 91 and studied.rating + change >= 91}
          - {add: studied.rating, amount: change}
  exercise:
    label: Train a characteristic
    about: For 25 hours a point. STR and CON stop at your first STR, CON or SIZ, whichever was best; DEX and CHA at half again.
    advancement: true
    do:
      - {pick: trained, label: Characteristic, among: [str, con, dex, cha]}
      - {set: ceiling, to: "top_dex if trained == 'DEX' else top_cha if trained == 'CHA' else top_build"}
      - {set: room, to: "(ceiling if level.cap > 100 else min(21, ceiling)) - trained.value"}
      - {refuse: Training can take it no higher., if: room <= 0}
      - {roll: {growth: d3-1}}
      - {add: trained.value, amount: "min(growth, room)"}
  break_down:
    label: Temporary insanity
    about: For when several losses within five minutes add up to your score for it.
    if: sanity
    do: [{draw: madness, label: Temporary insanity, from: insanities}, {draw: lasting, label: For, from: durations}]

fight: {initiative: "{dex}", health: hp, harm: hp_now, armour: armour, blow: 1d3}

family: {age: age_now, older: older}

copy_in:
  skip: first_san
  do:
    - {find: known, from: skills, where: not option.kind, into: skills, seen_by: nobody}
    - {give: Fists and feet}
    - {set: first_san, to: "min(99, pow * 5)", why: POW × 5}
    - {number: first_san, label: Starting sanity, about: POW × 5 when you began., least: 1, if: sanity}
    # Paper does not keep the first characteristics, so training is limited by those of today.
    - {set: top_build, to: "max(str, con, siz)"}
    - {set: top_dex, to: dex + (dex + 1) / 2}
    - {set: top_cha, to: cha + (cha + 1) / 2}

sheet:
  - {title: Characteristics, style: shields, lines: [str, con, siz, int, pow, dex, cha]}
  - title: Common rolls
    style: columns
    lines: [effort, stamina, idea, luck, agility, charm, dodge, spot, listen, stealth, insight, aid]
  - title: In a fight
    style: tiles
    lines: [hp_now, major_wound, damage_modifier, armour, armour_to_guns, mov, pp, san, insanity_score]
  - {title: Skills, style: columns, lines: skills}
  - {title: Wounds, style: items, lines: [wounds, injuries]}
  - {title: Powers, style: items, lines: powers}
  - title: About
    lines: [profession, personality, age_now, wealth, features, hp, experience_bonus, pow_tick, hindrance, muffling, first_san]

card: [profession, hp_now, pp, armour, dex]

paper:
  front:
    - across: [Characteristics]
    - left:
        - section: Skills
          spare: 2
          boxes: 1
          note: "Tick a skill when it succeeds. Special: a fifth of the chance. Critical: a twentieth. Both round up."
        - {section: Powers, spare: 1}
      right:
        - Common rolls
        - {section: In a fight, tracked: [hp_now, pp, san]}
        - {section: Wounds, spare: 3, boxes: 1, note: Note each by itself. Tick it once first aid has been tried.}
        - {section: Gear, title: Weapons and gear, spare: 2}
  back:
    - across: [About]

play:
  scores: [effort, stamina, idea, luck, agility, charm, san]
  rolls: [dodge, spot, listen, stealth, insight, first_aid]
  actions: [rest, heal, improve]
  folded: skills
  modifier: {label: Modifier, most: 100, step: 10}
  armour: armour

tables:
  power_levels:
    columns: {points: integer, cap: integer, personal: integer, decade: integer, sides: integer}
    rows:
      - {label: Normal, points: 250, cap: 75, personal: 10, decade: 10, sides: 6}
      - {label: Heroic, points: 325, cap: 90, personal: 15, decade: 20, sides: 6}
      - {label: Epic, points: 400, cap: 101, personal: 20, decade: 30, sides: 8}
      - {label: Superhuman, points: 500, cap: 999, personal: 25, decade: 40, sides: 10}
  damage_modifiers:
    columns: {number: integer, sides: integer, less: flag, crushing: integer}
    rows:
      - {on: 12-, key: less_d6, label: −1d6, number: 1, sides: 6, less: true}
      - {on: 13-16, key: less_d4, label: −1d4, number: 1, sides: 4, less: true}
      - {on: 17-24, label: None, sides: 4, crushing: 1}
      - {on: 25-32, key: plus_d4, label: +1d4, number: 1, sides: 4, crushing: 2}
      - {on: 33-40, key: plus_d6, label: +1d6, number: 1, sides: 6, crushing: 2}
      - {on: 41-56, key: plus_2d6, label: +2d6, number: 2, sides: 6, crushing: 4}
      - {on: 57-72, key: plus_3d6, label: +3d6, number: 3, sides: 6, crushing: 6}
      - {on: 73-88, key: plus_4d6, label: +4d6, number: 4, sides: 6, crushing: 8}
      - {on: 89-104, key: plus_5d6, label: +5d6, number: 5, sides: 6, crushing: 10}
      - {on: 105-120, key: plus_6d6, label: +6d6, number: 6, sides: 6, crushing: 12}
      - {on: 121-136, key: plus_7d6, label: +7d6, number: 7, sides: 6, crushing: 14}
      - {on: 137-152, key: plus_8d6, label: +8d6, number: 8, sides: 6, crushing: 16}
      - {on: 153-168, key: plus_9d6, label: +9d6, number: 9, sides: 6, crushing: 18}
  # A second characteristic counts half, rounded towards 0.
  categories:
    columns: {bonus: formula}
    rows:
      - {label: Combat, bonus: dex - 10 + (int - 10 + (int < 10)) / 2 + (str - 10 + (str < 10)) / 2}
      - {label: Communication, bonus: int - 10 + (pow - 10 + (pow < 10)) / 2 + (cha - 10 + (cha < 10)) / 2}
      - {label: Manipulation, bonus: dex - 10 + (int - 10 + (int < 10)) / 2 + (str - 10 + (str < 10)) / 2}
      - {label: Mental, bonus: int - 10 + (pow - 10 + (pow < 10)) / 2}
      - {label: Perception, bonus: int - 10 + (pow - 10 + (pow < 10)) / 2 + (con - 10 + (con < 10)) / 2}
      - {label: Physical, bonus: dex - 10 + (str - 10 + (str < 10)) / 2 + (con - 10 + (con < 10)) / 2 - (siz - 10)}
  # Everyone has the rows without a `kind`. A row that is named for its kind lends its cells to specialities that are typed in.
  skills:
    columns:
      base: {type: formula, hidden: true}
      group: {type: text, label: Category, hidden: true}
      kind: {type: text, label: Speciality of, hidden: true}
    rows:
      - {label: Appraise, base: 15, group: Mental, about: Tell what a thing is worth.}
      - {label: Bargain, base: 5, group: Communication, about: Get a better price.}
      - {label: Brawl, base: 25, group: Combat, about: "Punch, kick and butt."}
      - {label: Climb, base: 40, group: Physical, about: "Get up walls, ropes and cliffs."}
      - {label: Command, base: 5, group: Communication, about: Have orders followed.}
      - {label: Demolition, base: 1, group: Manipulation, about: "Lay charges, or make them safe."}
      - {label: Disguise, base: 1, group: Communication, about: Pass for someone else.}
      - {label: Dodge, base: dex * 2, group: Physical, about: Avoid a blow. Each further try in a round is at −30.}
      - {label: Drive, base: 20, group: Physical, about: Handle a cart or a car in a tight spot.}
      - {label: Etiquette, base: 5, group: Communication, about: Behave as the company expects.}
      - {label: Fast Talk, base: 5, group: Communication, about: Be believed for a little while.}
      - {label: Fine Manipulation, base: 5, group: Manipulation, about: "Work locks, traps and small parts."}
      - {label: First Aid, base: 30, group: Mental, about: Patch up one fresh wound.}
      - {label: Gaming, base: int + pow, group: Mental, about: "Win at cards, dice and boards."}
      - {label: Grapple, base: 25, group: Combat, about: "Hold, pin or throw someone."}
      - {label: Heavy Machine, base: 1, group: Manipulation, about: "Work a crane, a digger or a press."}
      - {label: Hide, base: 10, group: Physical, about: Keep yourself or a thing out of sight.}
      - {label: Insight, base: 5, group: Perception, about: Tell what someone feels or wants.}
      - {label: Jump, base: 25, group: Physical, about: "Clear a gap, or land well."}
      - {label: Language (Own), base: int * 5, group: Communication, about: Follow or say hard things in your first tongue.}
      - {label: Listen, base: 25, group: Perception, about: Catch a faint sound.}
      - {label: Literacy, base: int * 5 if literate else 0, group: Mental, about: Read and write.}
      - {label: Martial Arts, base: 1, group: Combat, about: An attack that is also under this does its dice twice.}
      - {label: Medicine, base: 5, group: Mental, about: "Treat illness, poison and grave wounds."}
      - {label: Navigate, base: 10, group: Perception, about: Find the way.}
      - {label: Perform, base: 5, group: Communication, about: "Act, sing, play or dance."}
      - {label: Persuade, base: 15, group: Communication, about: Change a mind for good.}
      - {label: Pilot, base: 1, group: Physical, about: "Handle a craft on water, in the air or in space."}
      - {label: Psychotherapy, base: 1, group: Mental, about: "Mend a mind, over months."}
      - {label: Research, base: 25, group: Perception, about: Dig a fact out of records.}
      - {label: Ride, base: 5, group: Physical, about: "Stay on a mount, and steer it."}
      - {label: Sense, base: 10, group: Perception, about: "Notice by smell, taste or touch."}
      - {label: Sleight of Hand, base: 5, group: Manipulation, about: "Palm a thing, or pick a pocket."}
      - {label: Spot, base: 25, group: Perception, about: See what is easy to miss.}
      - {label: Status, base: 15, group: Communication, about: Make your standing count.}
      - {label: Stealth, base: 10, group: Physical, about: Move without being noticed.}
      - {label: Strategy, base: 1, group: Mental, about: "Plan a battle, or see through a plan."}
      - {label: Swim, base: 25, group: Physical, about: "Keep afloat, and get somewhere."}
      - {label: Teach, base: 10, group: Communication, about: Pass on a skill.}
      - {label: Throw, base: 25, group: Physical, about: Put a thing where you aim it.}
      - {label: Track, base: 10, group: Perception, about: Follow a trail.}
      - {label: Art, base: 5, group: Manipulation, kind: Art, about: Make one kind of art.}
      - {label: Art (Drafting), base: 5, group: Manipulation, kind: Art, about: Plans and diagrams.}
      - {label: Art (Painting), base: 5, group: Manipulation, kind: Art, about: Pictures by hand.}
      - {label: Art (Photography), base: 5, group: Manipulation, kind: Art, about: Pictures by lens.}
      - {label: Art (Writing), base: 5, group: Manipulation, kind: Art, about: Prose and verse.}
      - {label: Artillery, base: 5, group: Combat, kind: Artillery, about: Lay and fire one kind of great gun.}
      - {label: Artillery (Cannon), base: 5, group: Combat, kind: Artillery, about: "Great guns, afloat or ashore."}
      - {label: Craft, base: 5, group: Manipulation, kind: Craft, about: Make one kind of useful thing.}
      - {label: Craft (Carpentry), base: 5, group: Manipulation, kind: Craft, about: Work in wood.}
      - {label: Craft (Code), base: 5, group: Manipulation, kind: Craft, about: Write programs.}
      - {label: Craft (Cooking), base: 5, group: Manipulation, kind: Craft, about: Feed people well.}
      - {label: Craft (Knots), base: 5, group: Manipulation, kind: Craft, about: Work with rope.}
      - {label: Craft (Metalwork), base: 5, group: Manipulation, kind: Craft, about: Forge and weld.}
      - {label: Energy Weapon, base: 5, group: Combat, kind: Energy Weapon, about: Shoot one class of beam weapon.}
      - {label: Energy Weapon (Pistol), base: 15, group: Combat, kind: Energy Weapon, about: Beam weapons for one hand.}
      - {label: Energy Weapon (Rifle), base: 10, group: Combat, kind: Energy Weapon, about: Beam weapons for two hands.}
      - {label: Firearm, base: 5, group: Combat, kind: Firearm, about: Shoot one class of gun.}
      - {label: Firearm (Pistol), base: 20, group: Combat, kind: Firearm, about: Handguns without a cylinder.}
      - {label: Firearm (Revolver), base: 20, group: Combat, kind: Firearm, about: Handguns with a cylinder.}
      - {label: Firearm (Rifle), base: 25, group: Combat, kind: Firearm, about: Long guns and muskets.}
      - {label: Firearm (Shotgun), base: 30, group: Combat, kind: Firearm, about: Guns that scatter shot.}
      - {label: Firearm (Submachine Gun), base: 15, group: Combat, kind: Firearm, about: Light automatic guns.}
      - {label: Heavy Weapon, base: 5, group: Combat, kind: Heavy Weapon, about: Shoot one class of support weapon.}
      - {label: Heavy Weapon (Machine Gun), base: 15, group: Combat, kind: Heavy Weapon, about: Heavy automatic guns.}
      - {label: Knowledge, base: 5, group: Mental, kind: Knowledge, about: Know one field of learning.}
      - {label: Knowledge (Accounting), base: 5, group: Mental, kind: Knowledge, about: "Ledgers, and what they hide."}
      - {label: Knowledge (Anthropology), base: 5, group: Mental, kind: Knowledge, about: How peoples live.}
      - {label: Knowledge (Archaeology), base: 5, group: Mental, kind: Knowledge, about: Ruins and relics.}
      - {label: Knowledge (Blasphemous Lore), base: 0, group: Mental, kind: Knowledge,
         about: What should not be known. It lowers your highest sanity.}
      - {label: Knowledge (Business), base: 5, group: Mental, kind: Knowledge, about: Firms and markets.}
      - {label: Knowledge (Group), base: 5, group: Mental, kind: Knowledge, about: One body of people.}
      - {label: Knowledge (History), base: 5, group: Mental, kind: Knowledge, about: What has happened.}
      - {label: Knowledge (Law), base: 5, group: Mental, kind: Knowledge, about: Courts and statutes.}
      - {label: Knowledge (Natural World), base: 5, group: Mental, kind: Knowledge, about: "Beasts, plants and weather."}
      - {label: Knowledge (Occult), base: 5, group: Mental, kind: Knowledge, about: Magic and secret cults.}
      - {label: Knowledge (Philosophy), base: 5, group: Mental, kind: Knowledge, about: Schools of thought.}
      - {label: Knowledge (Region), base: 5, group: Mental, kind: Knowledge, about: One place and its ways.}
      - {label: Knowledge (Religion), base: 5, group: Mental, kind: Knowledge, about: Gods and their worship.}
      - {label: Language, base: 0, group: Communication, kind: Language, about: Speak one more tongue.}
      - {label: Language (Other), base: 0, group: Communication, kind: Language, about: Speak a second tongue.}
      - {label: Melee Weapon, base: 5, group: Combat, kind: Melee Weapon, about: Strike and parry with one class of weapon.}
      - {label: Melee Weapon (Axe), base: 15, group: Combat, kind: Melee Weapon, about: Axes of any size.}
      - {label: Melee Weapon (Club), base: 25, group: Combat, kind: Melee Weapon, about: Cudgels and batons.}
      - {label: Melee Weapon (Dagger), base: 25, group: Combat, kind: Melee Weapon, about: Knives and daggers.}
      - {label: Melee Weapon (Flail), base: 10, group: Combat, kind: Melee Weapon, about: Weights on chains.}
      - {label: Melee Weapon (Hammer), base: 25, group: Combat, kind: Melee Weapon, about: Hammers and mauls.}
      - {label: Melee Weapon (Mace), base: 25, group: Combat, kind: Melee Weapon, about: Maces of any size.}
      - {label: Melee Weapon (Polearm), base: 15, group: Combat, kind: Melee Weapon, about: Halberds and pikes.}
      - {label: Melee Weapon (Spear), base: 15, group: Combat, kind: Melee Weapon, about: Spears and lances.}
      - {label: Melee Weapon (Staff), base: 25, group: Combat, kind: Melee Weapon, about: Staves of any length.}
      - {label: Melee Weapon (Sword), base: 15, group: Combat, kind: Melee Weapon, about: Swords of any size.}
      - {label: Missile Weapon, base: 5, group: Combat, kind: Missile Weapon, about: Shoot or hurl one class of weapon.}
      - {label: Missile Weapon (Bow), base: 5, group: Combat, kind: Missile Weapon, about: Bows drawn by hand.}
      - {label: Missile Weapon (Crossbow), base: 25, group: Combat, kind: Missile Weapon, about: Bows with a trigger.}
      - {label: Missile Weapon (Javelin), base: 15, group: Combat, kind: Missile Weapon, about: Thrown spears.}
      - {label: Missile Weapon (Throwing Knife), base: 15, group: Combat, kind: Missile Weapon, about: Thrown blades.}
      - {label: Repair, base: 15, group: Manipulation, kind: Repair, about: Mend one kind of thing.}
      - {label: Repair (Electrical), base: 15, group: Manipulation, kind: Repair, about: Wiring and motors.}
      - {label: Repair (Electronics), base: 15, group: Manipulation, kind: Repair, about: Circuits.}
      - {label: Repair (Mechanical), base: 15, group: Manipulation, kind: Repair, about: Engines and moving parts.}
      - {label: Repair (Structural), base: 15, group: Manipulation, kind: Repair, about: "Walls, hulls and frames."}
      - {label: Science, base: 1, group: Mental, kind: Science, about: Know one science.}
      - {label: Science (Astronomy), base: 1, group: Mental, kind: Science, about: Stars and orbits.}
      - {label: Science (Biology), base: 1, group: Mental, kind: Science, about: Living things.}
      - {label: Science (Botany), base: 1, group: Mental, kind: Science, about: Plants.}
      - {label: Science (Chemistry), base: 1, group: Mental, kind: Science, about: Substances.}
      - {label: Science (Geology), base: 1, group: Mental, kind: Science, about: Rocks.}
      - {label: Science (Mathematics), base: 1, group: Mental, kind: Science, about: Numbers and proofs.}
      - {label: Science (Pharmacy), base: 1, group: Mental, kind: Science, about: Drugs. A fifth of it adds to first aid.}
      - {label: Science (Physics), base: 1, group: Mental, kind: Science, about: Matter and force.}
      - {label: Science (Psychology), base: 1, group: Mental, kind: Science, about: How minds work.}
      - {label: Technical, base: 5, group: Mental, kind: Technical, about: Work one kind of advanced equipment.}
      - {label: Technical (Computer Use), base: 5, group: Mental, kind: Technical, about: Get what you want from a computer.}
      - {label: Perform (Oratory), base: 5, group: Communication, kind: Perform, about: Move a crowd with a speech.}
      - {label: Perform (Ritual), base: 5, group: Communication, kind: Perform, about: Lead a rite.}
      - {label: Pilot (Aircraft), base: 1, group: Physical, kind: Pilot, about: Fly a machine.}
      - {label: Pilot (Boat), base: 1, group: Physical, kind: Pilot, about: Sail or steer a vessel.}
      - {label: Shield, base: 15, group: Combat, kind: Defence, about: Block and shove with any shield.}
      - {label: Fly, base: (dex + 1) / 2, group: Physical, kind: Power,
         about: "Steer yourself in the air, if you have the means."}
      - {label: Projection, base: dex * 2, group: Physical, kind: Power, about: Aim a power at a distance.}
  # Blank `choices` allow any skill, and blank `wealth` any level.
  professions:
    about: The professions are the source's. Pooling each one's open slots with its other choices is a ruling.
    columns:
      skills: {type: text, hidden: true}
      picks: {type: integer, label: and choose, hidden: true}
      choices: {type: text, label: from, hidden: true}
      wealth: {type: text, hidden: true}
    rows:
      - {label: Artist, about: "You live by what you paint, carve or film.",
         skills: "Insight, Language (Other), Language (Own), Listen, Research, Spot", picks: 4, choices: "Art, Craft, Knowledge"}
      - {label: Assassin, about: "You kill to order, and quietly.", wealth: "Average, Affluent",
         skills: "Dodge, Hide, Listen, Spot, Stealth", picks: 5,
         choices: "Brawl, Disguise, Drive, Repair (Electronics), Grapple, Firearm, Fine Manipulation, Martial Arts,
           Melee Weapon, Missile Weapon, Ride, Throw, Track"}
      - {label: Athlete, about: "You train, and you compete.", wealth: "Poor, Average, Affluent, Wealthy",
         skills: "Climb, Dodge, Jump, Stealth, Throw", picks: 5,
         choices: "Brawl, First Aid, Grapple, Insight, Listen, Martial Arts, Spot, Ride, Swim"}
      - {label: Beggar, about: You get by on what strangers spare., wealth: "Destitute, Poor",
         skills: "Bargain, Fast Talk, Hide, Insight, Knowledge (Region), Listen, Persuade, Sleight of Hand, Spot, Stealth"}
      - {label: Clerk, about: You keep somebody's books., wealth: Average,
         skills: "Bargain, Etiquette, Knowledge (Accounting), Knowledge (Law), Language (Own), Persuade, Research, Status",
         picks: 2, choices: "Knowledge, Technical (Computer Use), Literacy"}
      - {label: Computer Tech, about: "You write programs, or break into them.", wealth: "Average, Affluent",
         skills: "Craft (Code), Language (Other), Repair (Electrical), Repair (Electronics), Research, Science (Mathematics),
           Status, Technical (Computer Use)", picks: 2, choices: "Knowledge, Hide"}
      - {label: Crafter, about: You have a workshop and a trade., wealth: "Poor, Average, Affluent",
         skills: "Appraise, Bargain, Spot, Research, Status", picks: 5,
         choices: "Art, Craft, Fine Manipulation, Repair (Electrical), Repair (Electronics), Repair (Mechanical), Heavy Machine"}
      - {label: Criminal, about: You have a racket., wealth: "Poor, Average, Affluent, Wealthy", skills: "Bargain, Hide, Stealth",
         picks: 7,
         choices: "Drive, Ride, Appraise, Brawl, Climb, Fast Talk, Fine Manipulation, Firearm, Gaming, Grapple, Insight, Jump,
           Knowledge (Law), Listen, Martial Arts, Melee Weapon, Persuade, Spot, Throw"}
      - {label: Detective, about: You find out who did it., wealth: "Average, Affluent",
         skills: "Knowledge (Law), Listen, Persuade, Spot, Research", picks: 5,
         choices: "Firearm, Art, Brawl, Disguise, Dodge, Drive, Fast Talk, Grapple, Hide, Insight, Knowledge, Language,
           Language (Own), Medicine, Ride, Science, Technical (Computer Use), Stealth, Track"}
      - {label: Doctor, about: People bring you their sick and their hurt., wealth: "Average, Affluent",
         skills: "First Aid, Language (Own), Medicine, Persuade, Research, Spot", picks: 4,
         choices: "Insight, Language, Psychotherapy, Science, Status"}
      - {label: Engineer, about: "You design great works, and keep them going.", wealth: "Poor, Average, Affluent",
         skills: "Repair (Mechanical), Repair (Structural), Spot, Status", picks: 6,
         choices: "Craft, Art, Drive, Heavy Machine, Knowledge, Pilot, Repair (Electrical), Repair (Electronics), Science,
           Technical (Computer Use)"}
      - {label: Entertainer, about: You can hold a crowd.,
         skills: "Disguise, Fast Talk, Fine Manipulation, Insight, Language (Other), Language (Own), Listen, Persuade", picks: 2,
         choices: "Art, Perform"}
      - {label: Explorer, about: You fill in the blanks on maps., wealth: "Affluent, Wealthy",
         skills: "Climb, Language (Other), Language (Own), Persuade, Research, Spot", picks: 4,
         choices: "Knowledge (Anthropology), Knowledge (Group), Knowledge (History), Knowledge (Natural World),
           Knowledge (Region), Drive, Fast Talk, Firearm (Pistol), Firearm (Revolver), Firearm (Rifle), Navigate, Pilot, Ride,
           Science (Geology), Swim, Track"}
      - {label: Farmer, about: You work the land., wealth: "Poor, Average, Affluent",
         skills: "Bargain, Knowledge (Natural World), Listen, Spot", picks: 6,
         choices: "Craft, Brawl, Drive, Firearm (Rifle), Firearm (Shotgun), First Aid, Heavy Machine, Repair (Mechanical), Ride,
           Science (Biology), Science (Botany), Science (Geology), Track"}
      - {label: Gambler, about: The next hand will pay the rent., wealth: "Poor, Average, Affluent",
         skills: "Bargain, Brawl, Dodge, Fast Talk, Gaming, Insight, Knowledge (Accounting), Persuade, Sleight of Hand, Spot"}
      - {label: Herder, about: You follow the herd in all weathers., wealth: "Poor, Average, Affluent",
         skills: "Firearm (Rifle), Knowledge (Natural World), Knowledge (Region), Listen, Navigate, Ride, Spot, Throw, Track",
         picks: 1, choices: Craft}
      - {label: Hunter, about: You stalk and snare wild things., wealth: "Poor, Average, Wealthy",
         skills: "Climb, Hide, Listen, Navigate, Spot, Stealth, Track", picks: 3,
         choices: "Firearm (Rifle), Firearm (Shotgun), Knowledge (Natural World), Knowledge (Region), Language, Melee Weapon,
           Missile Weapon, Ride"}
      - {label: Journalist, about: "You get the story, and tell it.", wealth: "Average, Affluent",
         skills: "Fast Talk, Insight, Language (Own), Listen, Persuade, Research, Spot", picks: 3,
         choices: "Art (Photography), Disguise, Hide, Knowledge, Language, Status, Stealth, Technical (Computer Use)"}
      - {label: Labourer, about: You are paid for your back., wealth: "Poor, Average",
         skills: "Climb, Drive, Brawl, Grapple, Heavy Machine", picks: 5,
         choices: "Craft, Appraise, Fine Manipulation, Language, Literacy, Repair (Mechanical), Repair (Structural),
           Technical (Computer Use)"}
      - {label: Lawkeeper, about: "You keep the peace, and wear its badge.", wealth: "Average, Affluent",
         skills: "Brawl, Dodge, Fast Talk, Knowledge (Law), Listen, Spot", picks: 4,
         choices: "Drive, Firearm, First Aid, Grapple, Insight, Knowledge (Region), Knowledge (Group), Language, Martial Arts,
           Melee Weapon, Missile Weapon, Pilot, Ride, Status, Technical (Computer Use), Track"}
      - {label: Lawyer, about: You argue other people's cases.,
         skills: "Bargain, Fast Talk, Insight, Knowledge (Law), Language (Own), Perform (Oratory), Persuade, Research, Status",
         picks: 1, choices: Knowledge}
      - {label: Mechanic, about: You make it run again., wealth: "Poor, Average",
         skills: "Bargain, Craft (Metalwork), Drive, Fine Manipulation, Heavy Machine, Repair (Electrical),
           Repair (Electronics), Repair (Mechanical), Repair (Structural), Spot"}
      - {label: Merchant, about: You buy cheap and sell dear., wealth: "Average, Affluent, Wealthy",
         skills: "Appraise, Bargain, Fast Talk, Knowledge (Accounting), Knowledge (Business), Persuade, Research, Status",
         picks: 2}
      - {label: Noble, about: Your name opens doors., wealth: "Affluent, Wealthy",
         skills: "Bargain, Drive, Etiquette, Language (Own), Language (Other), Literacy, Status", picks: 3}
      - {label: Occultist, about: You read what others burn. You may have powers., wealth: "Poor, Average, Affluent, Wealthy",
         skills: "Fast Talk, Insight, Knowledge (Anthropology), Knowledge (History), Knowledge (Occult), Language (Other),
           Language (Own), Research", picks: 2}
      - {label: Pilot, about: "You take the helm, of whatever floats or flies.", wealth: "Average, Affluent",
         skills: "Drive, Heavy Machine, Listen, Navigate, Spot", picks: 5,
         choices: "Pilot, Bargain, Climb, Command, Craft, Knowledge (Region), Repair (Electrical), Repair (Electronics),
           Repair (Mechanical), Language, Persuade, Science (Physics), Science (Astronomy), Technical (Computer Use)"}
      - {label: Politician, about: "You hold office, and mean to keep it.", wealth: "Affluent, Wealthy",
         skills: "Bargain, Etiquette, Fast Talk, Insight, Knowledge (Law), Persuade, Status", picks: 3}
      - {label: Priest, about: You serve a god and a flock. You may have powers., wealth: "Poor, Average, Affluent, Wealthy",
         skills: "Fast Talk, Insight, Knowledge (History), Knowledge (Philosophy), Knowledge (Religion), Language (Own),
           Perform (Ritual), Persuade", picks: 2,
         choices: "Knowledge (Occult), Language, Listen, Literacy, Perform (Oratory), Research, Status, Teach"}
      - {label: Sailor, about: You are at home on deck., wealth: "Poor, Average",
         skills: "Climb, Dodge, Grapple, Navigate, Pilot (Boat), Swim", picks: 4,
         choices: "Craft, Artillery, Command, Language, Listen, Repair (Mechanical), Repair (Structural), Spot"}
      - {label: Scholar, about: You know a great deal about a little., wealth: "Average, Affluent",
         skills: "Language (Other), Language (Own), Persuade, Research, Teach", picks: 5, choices: "Knowledge, Science"}
      - {label: Scientist, about: You put guesses to the test., wealth: "Average, Affluent", skills: "Persuade, Research, Status",
         picks: 7, choices: "Craft, Technical (Computer Use), Heavy Machine, Knowledge, Science"}
      - {label: Servant, about: You run another's house., wealth: "Poor, Average",
         skills: "Etiquette, Hide, Language (Own), Listen, Stealth", picks: 5,
         choices: "Craft, Bargain, Drive, First Aid, Insight, Knowledge (Accounting), Language, Persuade"}
      - {label: Shaman, about: You speak to spirits for your people. You may have powers., wealth: "Poor, Average",
         skills: "Insight, Knowledge (History), Knowledge (Occult), Language (Own), Listen, Perform (Ritual), Persuade", picks: 3,
         choices: "Art, Craft, Fast Talk, First Aid, Hide, Knowledge (Anthropology), Language, Medicine, Science (Pharmacy),
           Status"}
      - {label: Slave, about: You grew up unfree. Ask the table before you choose this., wealth: "Destitute, Poor",
         skills: "Dodge, Etiquette, Fast Talk, Hide, Insight, Language (Other), Listen, Stealth", picks: 2}
      - {label: Soldier, about: You fight in the ranks., wealth: "Poor, Average", skills: "Brawl, Climb, Dodge, First Aid",
         picks: 6,
         choices: "Artillery, Command, Drive, Firearm, Grapple, Heavy Weapon, Hide, Language, Listen, Jump, Medicine,
           Melee Weapon, Missile Weapon, Navigate, Repair (Mechanical), Ride, Spot, Stealth, Throw"}
      - {label: Spy, about: You are not who you say you are., wealth: "Average, Affluent",
         skills: "Dodge, Fast Talk, Hide, Listen, Research, Spot, Stealth", picks: 3,
         choices: "Art (Photography), Brawl, Disguise, Etiquette, Firearm, Grapple, Knowledge, Language, Language (Own),
           Martial Arts, Navigate, Pilot, Science (Psychology), Repair (Electronics), Repair (Mechanical), Ride, Swim,
           Technical (Computer Use), Throw, Track"}
      - {label: Student, about: You are still learning. You may have powers., wealth: "Poor, Average, Affluent, Wealthy",
         skills: "Language (Own), Research", picks: 8}
      - {label: Teacher, about: "You have a class, or a pupil.", wealth: "Average, Affluent",
         skills: "Language (Own), Persuade, Research, Status, Teach", picks: 5}
      - {label: Technician, about: You know the equipment inside out., wealth: "Average, Affluent",
         skills: "Fine Manipulation, Heavy Machine, Listen, Science (Physics), Research, Spot, Technical (Computer Use)",
         picks: 3, choices: "Repair, Craft, Drive, Pilot"}
      - {label: Thief, about: You help yourself., skills: "Appraise, Dodge, Fast Talk, Hide, Stealth", picks: 5,
         choices: "Bargain, Brawl, Climb, Disguise, Fine Manipulation, Firearm (Pistol), Firearm (Revolver), Firearm (Shotgun),
           Grapple, Insight, Listen, Jump, Knowledge (Law), Persuade, Repair (Mechanical), Spot"}
      - {label: Tribesperson, about: "Your people live off the land, far from towns.", wealth: "Destitute, Poor",
         skills: "Dodge, Grapple, Hide, Knowledge (Natural World), Spot, Throw, Track", picks: 3,
         choices: "Craft, Brawl, Climb, First Aid, Listen, Jump, Knowledge (Occult), Melee Weapon, Missile Weapon (Bow),
           Language, Ride, Stealth, Swim"}
      - {label: Warrior, about: You trust to your own arm., wealth: "Destitute, Poor, Average", skills: "Brawl, Dodge, Grapple",
         picks: 7,
         choices: "Melee Weapon, Missile Weapon, Climb, Firearm, Hide, Listen, Jump, Language, Martial Arts, Ride, Spot,
           Stealth, Swim, Throw, Track"}
      - {label: Wizard, about: You work magic. Agree your spells with the GM., wealth: "Poor, Average, Affluent, Wealthy",
         skills: "Insight, Knowledge (Occult), Language (Other), Listen, Perform (Ritual), Persuade, Research", picks: 3,
         choices: "Craft, Knowledge"}
      - {label: Writer, about: You live by your pen., wealth: "Poor, Average, Affluent, Wealthy",
         skills: "Art (Writing), Insight, Language (Own), Persuade, Research", picks: 5,
         choices: "Fast Talk, Knowledge, Language, Listen, Status, Technical (Computer Use)"}
      - {label: One of your own, about: Agree any ten skills with the GM., picks: 10}
  personalities:
    columns:
      skills: text
      fights: {type: integer, label: Combat skills, hidden: true}
      picks: {type: integer, label: and choose, hidden: true}
      choices: {type: text, label: from, hidden: true}
    rows:
      - {label: Brutal, about: You push until it gives.,
         skills: "Brawl, Climb, Dodge, Grapple, Insight, Jump, Ride, Sense, Stealth, Swim, Throw", fights: 2}
      - {label: Skilled, about: You look for the right way to do it.,
         skills: "Appraise, Disguise, Dodge, Fine Manipulation, First Aid, Navigate, Pilot, Ride, Sleight of Hand, Stealth",
         fights: 1, picks: 2, choices: "Craft, Knowledge"}
      - {label: Cunning, about: You think two moves ahead.,
         skills: "Appraise, Bargain, Disguise, Insight, Listen, Research, Sense, Spot, Stealth", fights: 1, picks: 3,
         choices: "Knowledge, Technical"}
      - {label: Charming, about: You find someone to do it for you.,
         skills: "Appraise, Bargain, Command, Etiquette, Fast Talk, Insight, Perform, Persuade, Language (Own), Sense, Status",
         fights: 1, picks: 1, choices: Language}
  wealth_levels:
    rows:
      - {label: Destitute, about: "No roof, and no coin."}
      - {label: Poor, about: "Fed and housed, barely."}
      - {label: Average, about: "Enough, if you are careful."}
      - {label: Affluent, about: You seldom ask the price.}
      - {label: Wealthy, about: More than you could spend.}
  weapons:
    columns:
      skill: text
      base: {type: integer, label: Untrained, hidden: true}
      damage: text
      top: {type: integer, label: Critical, hidden: true}
      adds: {type: text, label: Damage modifier, hidden: true}
      special: text
      range: integer
      ammo: {type: integer, label: Shots}
      jams: {type: integer, label: Malfunction}
      hp: {type: integer, label: Hit points, hidden: true}
    rows:
      - {label: Fists and feet, skill: Brawl, base: 25, damage: 1d3, top: 3, adds: all, special: Crushing, about: Always to hand.}
      - {label: Hand axe, skill: Melee Weapon (Axe), base: 15, damage: 1d6+1, top: 7, adds: all, special: Bleeding, hp: 12,
         about: One hand. Needs STR 7 and DEX 9.}
      - {label: Battle axe, skill: Melee Weapon (Axe), base: 15, damage: 1d8+2, top: 10, adds: all, special: Bleeding, hp: 15,
         about: One hand. Needs STR 9 and DEX 9.}
      - {label: Great axe, skill: Melee Weapon (Axe), base: 15, damage: 2d6+2, top: 14, adds: all, special: Bleeding, hp: 15,
         about: Two hands. Needs STR 11 and DEX 9.}
      - {label: Light club, skill: Melee Weapon (Club), base: 25, damage: 1d6, top: 6, adds: all, special: Crushing, hp: 15,
         about: One hand. Needs STR 7 and DEX 7.}
      - {label: Heavy club, skill: Melee Weapon (Club), base: 25, damage: 1d8, top: 8, adds: all, special: Crushing, hp: 22,
         about: Two hands. Needs STR 9 and DEX 7.}
      - {label: Dagger, skill: Melee Weapon (Dagger), base: 25, damage: 1d4+2, top: 6, adds: all, special: Impaling, hp: 15,
         about: One hand. Needs STR 4 and DEX 4.}
      - {label: Knife, skill: Melee Weapon (Dagger), base: 25, damage: 1d3+1, top: 4, adds: all, special: Impaling, hp: 15,
         about: One hand. Needs STR 4 and DEX 4.}
      - {label: Flail, skill: Melee Weapon (Flail), base: 10, damage: 1d6, top: 6, adds: all, special: Crushing, hp: 7,
         about: One hand. Needs STR 7 and DEX 6.}
      - {label: Morningstar, skill: Melee Weapon (Flail), base: 10, damage: 1d10+1, top: 11, adds: all, special: Crushing, hp: 12,
         about: Two hands. Needs STR 11 and DEX 7.}
      - {label: War hammer, skill: Melee Weapon (Hammer), base: 25, damage: 1d6+2, top: 8, adds: all, special: Crushing, hp: 20,
         about: One hand. Needs STR 11 and DEX 9.}
      - {label: Great hammer, skill: Melee Weapon (Hammer), base: 25, damage: 1d10+3, top: 13, adds: all, special: Crushing,
         hp: 15, about: Two hands. Needs STR 9 and DEX 9.}
      - {label: Light mace, skill: Melee Weapon (Mace), base: 25, damage: 1d6+2, top: 8, adds: all, special: Crushing, hp: 20,
         about: One hand. Needs STR 7 and DEX 7.}
      - {label: Heavy mace, skill: Melee Weapon (Mace), base: 25, damage: 1d8+2, top: 10, adds: all, special: Crushing, hp: 20,
         about: Two hands. Needs STR 14 and DEX 9.}
      - {label: Halberd, skill: Melee Weapon (Polearm), base: 15, damage: 3d6, top: 18, adds: all, special: Bleeding, hp: 25,
         about: Two hands. Needs STR 13 and DEX 9.}
      - {label: Pike, skill: Melee Weapon (Polearm), base: 15, damage: 1d10+2, top: 12, adds: all, special: Impaling, hp: 15,
         about: Two hands. Needs STR 11 and DEX 7.}
      - {label: Short spear, skill: Melee Weapon (Spear), base: 15, damage: 1d6+1, top: 7, adds: all, special: Impaling, hp: 15,
         about: One hand or two. Needs STR 7 and DEX 8.}
      - {label: Long spear, skill: Melee Weapon (Spear), base: 15, damage: 1d10+1, top: 11, adds: all, special: Impaling, hp: 15,
         about: Two hands. Needs STR 11 and DEX 9.}
      - {label: Lance, skill: Melee Weapon (Spear), base: 15, damage: 1d8+1, top: 9, adds: all, special: Impaling, hp: 15,
         about: One hand. Needs STR 9 and DEX 8.}
      - {label: Quarterstaff, skill: Melee Weapon (Staff), base: 25, damage: 1d8, top: 8, adds: all, special: Crushing, hp: 20,
         about: Two hands. Needs STR 9 and DEX 9.}
      - {label: Short sword, skill: Melee Weapon (Sword), base: 15, damage: 1d6+1, top: 7, adds: all, special: Impaling, hp: 20,
         about: One hand. Needs STR 5 and DEX 5.}
      - {label: Broadsword, skill: Melee Weapon (Sword), base: 15, damage: 1d8+1, top: 9, adds: all, special: Bleeding, hp: 20,
         about: One hand. Needs STR 9 and DEX 7.}
      - {label: Longsword, skill: Melee Weapon (Sword), base: 15, damage: 1d8, top: 8, adds: all, special: Bleeding, hp: 15,
         about: One hand. Needs STR 7 and DEX 9.}
      - {label: Greatsword, skill: Melee Weapon (Sword), base: 5, damage: 2d8, top: 16, adds: all, special: Bleeding, hp: 18,
         about: Two hands. Needs STR 14 and DEX 13.}
      - {label: Rapier, skill: Melee Weapon (Sword), base: 15, damage: 1d6+1, top: 7, adds: all, special: Impaling, hp: 15,
         about: One hand. Needs STR 7 and DEX 13.}
      - {label: Sabre, skill: Melee Weapon (Sword), base: 15, damage: 1d8+1, top: 9, adds: all, special: Bleeding, hp: 20,
         about: One hand. Needs STR 7 and DEX 11.}
      - {label: Self bow, skill: Missile Weapon (Bow), base: 10, damage: 1d6+1, top: 7, adds: half, special: Impaling, range: 80,
         hp: 6, about: Two hands. Needs STR 9 and DEX 9.}
      - {label: Longbow, skill: Missile Weapon (Bow), base: 5, damage: 1d8+1, top: 9, adds: half, special: Impaling, range: 90,
         hp: 10, about: Two hands. Needs STR 11 and DEX 9.}
      - {label: Composite bow, skill: Missile Weapon (Bow), base: 5, damage: 1d8+1, top: 9, adds: half, special: Impaling,
         range: 120, hp: 12, about: Two hands. Needs STR 13 and DEX 9.}
      - {label: Light crossbow, skill: Missile Weapon (Crossbow), base: 25, damage: 1d6+2, top: 8, special: Impaling, range: 40,
         jams: 96, hp: 10, about: "Two hands, a shot every 2 rounds. Needs STR 9 and DEX 7."}
      - {label: Heavy crossbow, skill: Missile Weapon (Crossbow), base: 25, damage: 2d6+2, top: 14, special: Impaling, range: 55,
         jams: 97, hp: 18, about: "Two hands, a shot every 3 rounds. Needs STR 13 and DEX 7."}
      - {label: Javelin, skill: Missile Weapon (Javelin), base: 15, damage: 1d6, top: 6, adds: half, special: Impaling, range: 25,
         hp: 10, about: One hand. Needs STR 9 and DEX 9.}
      - {label: Throwing knife, skill: Missile Weapon (Throwing Knife), base: 15, damage: 1d4, top: 4, adds: half,
         special: Impaling, range: 20, hp: 10, about: One hand. Needs DEX 11.}
      - {label: Flintlock pistol, skill: Firearm (Pistol), base: 20, damage: 1d6+1, top: 7, special: Impaling, range: 10, ammo: 1,
         jams: 95, hp: 8, about: "One hand, a shot every 4 rounds. Needs STR 7 and DEX 5."}
      - {label: Light pistol, skill: Firearm (Pistol), base: 20, damage: 1d6, top: 6, special: Impaling, range: 10, ammo: 8,
         jams: 100, hp: 6, about: "One hand, 3 shots a round. Needs STR 5 and DEX 5."}
      - {label: Medium pistol, skill: Firearm (Pistol), base: 20, damage: 1d8, top: 8, special: Impaling, range: 20, ammo: 12,
         jams: 98, hp: 8, about: "One hand, 2 shots a round. Needs STR 7 and DEX 5."}
      - {label: Heavy pistol, skill: Firearm (Pistol), base: 20, damage: 1d10+2, top: 12, special: Impaling, range: 15, ammo: 8,
         jams: 100, hp: 8, about: One hand. Needs STR 11 and DEX 7.}
      - {label: Light revolver, skill: Firearm (Revolver), base: 20, damage: 1d6, top: 6, special: Impaling, range: 15, ammo: 6,
         jams: 100, hp: 10, about: "One hand, 2 shots a round. Needs STR 5 and DEX 5."}
      - {label: Medium revolver, skill: Firearm (Revolver), base: 20, damage: 1d8, top: 8, special: Impaling, range: 25, ammo: 6,
         jams: 100, hp: 12, about: One hand. Needs STR 7 and DEX 5.}
      - {label: Heavy revolver, skill: Firearm (Revolver), base: 20, damage: 1d10+2, top: 12, special: Impaling, range: 20,
         ammo: 6, jams: 100, hp: 14, about: One hand. Needs STR 11 and DEX 5.}
      - {label: Musket, skill: Firearm (Rifle), base: 25, damage: 1d10+4, top: 14, special: Impaling, range: 60, ammo: 1,
         jams: 95, hp: 12, about: "Two hands, a shot every 4 rounds. Needs STR 9 and DEX 5."}
      - {label: Sporting rifle, skill: Firearm (Rifle), base: 25, damage: 2d6, top: 12, special: Impaling, range: 80, ammo: 6,
         jams: 100, hp: 12, about: Two hands. Needs STR 7 and DEX 5.}
      - {label: Bolt-action rifle, skill: Firearm (Rifle), base: 25, damage: 2d6+4, top: 16, special: Impaling, range: 110,
         ammo: 5, jams: 100, hp: 12, about: "Two hands, a shot every 2 rounds. Needs STR 7 and DEX 5."}
      - {label: Assault rifle, skill: Firearm (Rifle), base: 25, damage: 2d6+2, top: 14, special: Impaling, range: 90, ammo: 30,
         jams: 100, hp: 12, about: "Two hands, 2 shots a round or a burst. Needs STR 10 and DEX 5."}
      - {label: Double-barrelled shotgun, skill: Firearm (Shotgun), base: 30, damage: 4d6, top: 24, special: Impaling, range: 50,
         ammo: 2, jams: 100, hp: 12, about: "Two hands, 1 or 2 shots a round. Needs STR 9 and DEX 5."}
      - {label: Sporting shotgun, skill: Firearm (Shotgun), base: 30, damage: 4d6, top: 24, special: Impaling, range: 50, ammo: 5,
         jams: 100, hp: 10, about: Two hands. Needs STR 7 and DEX 5.}
      - {label: Submachine gun, skill: Firearm (Submachine Gun), base: 15, damage: 1d8, top: 8, special: Impaling, range: 40,
         ammo: 32, jams: 98, hp: 8, about: "One hand or two, 2 shots a round or a burst. Needs STR 9 and DEX 6."}
      - {label: Machine gun, skill: Heavy Weapon (Machine Gun), base: 15, damage: 2d6+4, top: 16, special: Impaling, range: 90,
         ammo: 40, jams: 100, hp: 11, about: "Two hands, 1 or 3 shots a round or a burst. Needs STR 9 and DEX 5."}
      - {label: Blaster pistol, skill: Energy Weapon (Pistol), base: 15, damage: 1d8+2, top: 10, special: Impaling, range: 15,
         ammo: 30, jams: 99, hp: 14, about: "One hand, 2 shots a round. Needs STR 7 and DEX 5."}
      - {label: Laser pistol, skill: Energy Weapon (Pistol), base: 20, damage: 1d8, top: 8, special: Impaling, range: 30,
         ammo: 20, jams: 99, hp: 14, about: "One hand, 3 shots a round. Needs STR 5 and DEX 5."}
      - {label: Blaster rifle, skill: Energy Weapon (Rifle), base: 10, damage: 2d8+3, top: 19, special: Impaling, range: 60,
         ammo: 20, jams: 99, hp: 20, about: "Two hands, 2 shots a round. Needs STR 9 and DEX 5."}
      - {label: Laser rifle, skill: Energy Weapon (Rifle), base: 15, damage: 2d8, top: 16, special: Impaling, range: 100,
         ammo: 20, jams: 99, hp: 20, about: "Two hands, 2 shots a round. Needs STR 7 and DEX 7."}
      - {label: Buckler, skill: Shield, base: 5, damage: 1d2, top: 2, adds: all, special: Knockback, hp: 15,
         about: One arm. Needs STR 5 and DEX 7.}
      - {label: Half shield, skill: Shield, base: 15, damage: 1d2, top: 2, adds: all, special: Knockback, hp: 15,
         about: One arm. Needs STR 5 and DEX 7.}
      - {label: Round shield, skill: Shield, base: 15, damage: 1d3, top: 3, adds: all, special: Knockback, hp: 20,
         about: One arm. Needs STR 9 and DEX 9.}
      - {label: Full shield, skill: Shield, base: 15, damage: 1d4, top: 4, adds: all, special: Knockback, hp: 22,
         about: One arm. Needs STR 11 and DEX 9.}
      - {label: Riot shield, skill: Shield, base: 15, damage: 1d3, top: 3, adds: all, special: Knockback, hp: 16,
         about: One arm. Needs STR 9 and DEX 9.}
  shotgun_ranges:
    columns: {damage: text, top: {type: integer, label: Critical, hidden: true}}
    rows:
      - {label: Up to 10 m, damage: 4d6, top: 24}
      - {label: Up to 20 m, damage: 2d6, top: 12}
      - {label: Up to 50 m, damage: 1d6, top: 6}
  specials:
    rows:
      - {label: Bleeding, about: "It bleeds: 1 hit point a round, until a Stamina roll or first aid stops that"}
      - {label: Crushing, about: "It crushes: they pass a Stamina roll, or are stunned for 1d3 rounds"}
      - {label: Impaling, about: "It impales: a weapon in your hand sticks, unless you pass a Difficult roll with it"}
      - {label: Knockback, about: "Pit this against their SIZ, to drive them back a metre for each 5 points"}
  armours:
    columns:
      armour: integer
      guns: {type: integer, label: More against firearms}
      physical: {type: integer, label: Off Physical skills}
      perception: {type: integer, label: Off Perception skills}
      place: {type: text, hidden: true}
    rows:
      - {label: Everyday clothes, place: worn, about: No armour at all.}
      - {label: Heavy clothing, armour: 1, place: worn, about: A thick coat.}
      - {label: Soft leather, armour: 1, place: worn, about: Supple hide.}
      - {label: Hard leather, armour: 2, physical: 10, place: worn, about: Stiffened hide.}
      - {label: Heavy padding, armour: 2, physical: 5, place: worn, about: Layers of quilting.}
      - {label: Ring armour, armour: 5, physical: 10, place: worn, about: Rings sewn to a coat.}
      - {label: Scale armour, armour: 6, physical: 15, place: worn, about: Small plates that overlap.}
      - {label: Chain armour, armour: 7, physical: 20, place: worn, about: Linked rings.}
      - {label: Half plate, armour: 7, physical: 20, place: worn, about: Steel where it matters most.}
      - {label: Full plate, armour: 8, physical: 25, place: worn, about: Steel from neck to foot.}
      - {label: Ballistic cloth, armour: 3, guns: 2, physical: 10, place: worn, about: A modern weave.}
      - {label: Flak jacket, armour: 4, physical: 10, place: worn, about: Modern army issue.}
      - {label: Bulletproof vest, armour: 4, guns: 4, physical: 5, place: worn, about: "Modern, and worn under a coat."}
      - {label: Riot gear, armour: 12, guns: -6, physical: 10, place: worn, about: "Modern, with its helmet."}
      - {label: Adaptive mesh, armour: 6, physical: 5, place: worn, about: A light suit of the future.}
      - {label: Assault armour, armour: 10, physical: 25, place: worn, about: A heavy suit of the future.}
      - {label: Light helmet, armour: 1, perception: 15, place: worn, about: An open cap of metal.}
      - {label: Heavy helmet, armour: 2, perception: 50, place: worn, about: A closed helm.}
      - {label: Modern light helmet, armour: 3, perception: 10, place: worn, about: It leaves the face clear.}
      - {label: Modern heavy helmet, armour: 6, perception: 25, place: worn, about: It has a visor.}
  treatments:
    columns: {heals: text}
    rows:
      - {label: Critical success, heals: 1d3+3}
      - {label: Special success, heals: 2d3}
      - {label: Success, heals: 1d3}
      - {label: Failure, heals: "0"}
      - {label: Fumble, heals: "-1"}
  major_wounds:
    dice: d100
    columns: {loses: formula, sides: {type: integer, label: Die}, slows: flag, stops: {type: flag, label: Out of the fight}}
    rows:
      - {on: 1-10, label: Lamed, loses: dex, sides: 3, slows: true}
      - {on: 11-20, label: Scarred, loses: cha, sides: 3, about: No disguise hides it.}
      - {on: 21-30, label: Torn muscle, loses: str, sides: 3, about: You cannot use a shield.}
      - {on: 31-40, label: Hurt inside, loses: con, sides: 3, slows: true}
      - {on: 41-50, label: Cracked skull, loses: int, sides: 3, about: The GM may hold some skills to 65%.}
      - {on: 51-60, label: Limb lost, loses: dex, sides: 6, slows: true, stops: true}
      - {on: 61-70, label: Disfigured, loses: cha, sides: 6, about: No disguise hides it.}
      - {on: 71-80, label: Muscle cut away, loses: str, sides: 6}
      - {on: 81-90, label: Organs torn, loses: con, sides: 6, slows: true, stops: true}
      - {on: 91-92, label: Face and throat ruined, loses: cha, sides: 6}
      - {on: 93-94, label: Shoulder shattered, loses: dex, sides: 6, about: No melee weapon that needs two hands.}
      - {on: 95-96, label: One arm dead, loses: dex, sides: 6, about: It can hold nothing.}
      - {on: 97-98, label: Both arms dead, loses: dex, sides: 6, stops: true, about: They can hold nothing.}
      - {on: 99, label: Savaged, loses: cha, sides: 3, stops: true, about: It costs DEX and CON too.}
      - {on: 100, label: Mutilated, loses: cha, sides: 4, stops: true, about: "It costs STR, DEX and CON too."}
  melee_fumbles:
    title: Fumbled melee attack
    dice: d100
    rows:
      - {on: 1-15, label: Helpless next round}
      - {on: 16-25, label: Helpless for 1d3 rounds}
      - {on: 26-40, label: You fall over}
      - {on: 41-50, label: You drop the weapon}
      - {on: 51-60, label: The weapon flies 1d10 metres}
      - {on: 61-65, label: The weapon loses 1d10 hit points}
      - {on: 66-75, label: "Half blind: −30 for 1d3 rounds"}
      - {on: 76-85, label: "A plain hit on the nearest friend. With none, you drop the weapon"}
      - {on: 86-90, label: "A special hit on the nearest friend. With none, the weapon flies 1d10 m"}
      - {on: 91-98, label: "A critical hit on the nearest friend. With none, 1d10 harm to the weapon"}
      - {on: 99, label: Two mishaps, then: [melee_fumbles, melee_fumbles]}
      - {on: 100, label: Three mishaps, then: [melee_fumbles, melee_fumbles, melee_fumbles]}
  parry_fumbles:
    title: Fumbled parry
    dice: d100
    rows:
      - {on: 1-20, label: Helpless for a round}
      - {on: 21-40, label: You fall over}
      - {on: 41-50, label: You drop the weapon}
      - {on: 51-60, label: The weapon flies 1d10 metres}
      - {on: 61-75, label: "Half blind: −30 for 1d3 rounds"}
      - {on: 76-85, label: The foe lands a plain hit}
      - {on: 86-90, label: The foe lands a special hit}
      - {on: 91-93, label: The foe lands a critical hit}
      - {on: 94-98, label: Two mishaps, then: [parry_fumbles, parry_fumbles]}
      - {on: 99-100, label: Three mishaps, then: [parry_fumbles, parry_fumbles, parry_fumbles]}
  missile_fumbles:
    title: Fumbled shot
    dice: d100
    rows:
      - {on: 1-15, label: You miss your next action}
      - {on: 16-25, label: You miss 1d3 rounds}
      - {on: 26-40, label: You fall over}
      - {on: 41-55, label: "Half blind: −30 for 1d3 rounds"}
      - {on: 56-65, label: The weapon skids 1d6−1 metres}
      - {on: 66-80, label: The weapon loses 1d6 hit points}
      - {on: 81-85, label: The weapon breaks}
      - {on: 86-90, label: "A plain hit on the nearest friend. With none, you drop the weapon"}
      - {on: 91-95, label: "A special hit on the nearest friend. With none, 1d6 harm to the weapon"}
      - {on: 96-98, label: "A critical hit on the nearest friend. With none, the weapon breaks"}
      - {on: 99, label: Two mishaps, then: [missile_fumbles, missile_fumbles]}
      - {on: 100, label: Three mishaps, then: [missile_fumbles, missile_fumbles, missile_fumbles]}
  unarmed_fumbles:
    title: Fumbled unarmed attack
    dice: d100
    rows:
      - {on: 1-25, label: You miss a round}
      - {on: 26-30, label: You miss 1d3 rounds}
      - {on: 31-50, label: You fall over}
      - {on: 51-60, label: "You fall badly: −1 Move for 1d10 turns of five minutes"}
      - {on: 61-75, label: "Half blind: −30 for 1d3 rounds"}
      - {on: 76-85, label: A sprain costs you 1 hit point}
      - {on: 86-90, label: "A plain hit on the nearest friend. With none, you lose 1 hit point"}
      - {on: 91-94, label: "A special hit on the nearest friend. With none, you lose 1 hit point"}
      - {on: 95-98, label: "You strike a wall, and take your own damage"}
      - {on: 99, label: Two mishaps, then: [unarmed_fumbles, unarmed_fumbles]}
      - {on: 100, label: Three mishaps, then: [unarmed_fumbles, unarmed_fumbles, unarmed_fumbles]}
  shocks:
    columns: {passed: {type: text, label: On a success}, failed: {type: text, label: On a failure}}
    rows:
      - {label: A fright, passed: "0", failed: "1"}
      - {label: A corpse, passed: "0", failed: 1d3}
      - {label: A lesser monster, passed: "0", failed: 1d3}
      - {label: A mangled corpse, passed: "1", failed: 1d4}
      - {label: A dreadful death, passed: "1", failed: 1d6}
      - {label: Torture, passed: 1d3, failed: 1d6}
      - {label: A sight that cannot be, passed: "0", failed: 1d8}
      - {label: A greater monster, passed: 1d2, failed: 1d6}
      - {label: Your own body changing, passed: 1d6, failed: 2d10}
      - {label: An alien god, passed: 1d10, failed: 1d100}
  insanities: {title: Temporary insanity, dice: d6, rows: [Catatonia, Stupefaction, Paranoia, Phobia, Amnesia, Despair]}
  durations:
    title: How long it lasts
    dice: d8
    rows: [Five minutes, One hour, Two hours, Twelve hours, One day, Two days, One week, Two weeks]
  foes:
    columns:
      hp: {type: integer, label: Hit points}
      armour: integer
      to_hit: {type: integer, label: Attack}
      dodge: {type: integer, label: Dodge}
      str: {type: integer, label: STR}
      con: {type: integer, label: CON}
      siz: {type: integer, label: SIZ}
      pow: {type: integer, label: POW}
      dex: {type: integer, label: DEX}
      attack: text
    rows:
      - {label: Thug, hp: 15, armour: 1, to_hit: 50, dodge: 35, str: 16, con: 14, siz: 15, pow: 10, dex: 12,
         attack: "Heavy pistol, 1d10+2; bat, 1d6+1d4"}
      - {label: Police officer, hp: 14, armour: 4, to_hit: 70, dodge: 40, str: 14, con: 14, siz: 14, pow: 14, dex: 14,
         attack: "Pistol, 1d8; baton (50%), 1d6+1d4", about: Armour 8 against firearms.}
      - {label: Soldier, hp: 15, armour: 7, to_hit: 65, dodge: 40, str: 15, con: 14, siz: 15, pow: 11, dex: 13,
         attack: "Assault rifle, 2d6+2; knife (50%), 2d4+2", about: Armour 11 against firearms.}
      - {label: Wolf, hp: 10, armour: 2, to_hit: 30, dodge: 35, str: 13, con: 11, siz: 8, pow: 11, dex: 13, attack: "Bite, 1d8"}
      - {label: Bear, hp: 17, armour: 3, to_hit: 25, str: 21, con: 13, siz: 21, pow: 11, dex: 11, attack: "Claw, 3d6; bite, 1d10"}
      - {label: Orc, hp: 10, armour: 6, to_hit: 35, dodge: 40, str: 14, con: 11, siz: 9, pow: 10, dex: 14,
         attack: "Scimitar, 1d8+1; bow, 1d8+1"}
      - {label: Skeleton, hp: 13, to_hit: 55, dodge: 40, str: 11, siz: 13, pow: 1, dex: 11,
         attack: "Broadsword, 1d8+1; bow (50%), 1d6+1",
         about: A plain thrust does nothing. Each point of a blow is a 4% chance to smash it.}
      - {label: Zombie, hp: 15, to_hit: 35, str: 16, con: 16, siz: 13, pow: 1, dex: 7,
         attack: "Club, 1d8+1d4+1; claw (25%), 1d3+1d4", about: "Weapons do half damage, and fire does all."}
      - {label: Ghoul, hp: 12, to_hit: 30, dodge: 45, str: 14, con: 11, siz: 13, dex: 11, attack: "Claw, 1d6+1d4; bite, 1d6+1d4",
         about: Two claws and a bite each round. Its venom has potency 11.}
      - {label: Troll, hp: 20, armour: 3, to_hit: 45, dodge: 35, str: 23, con: 13, siz: 26, pow: 7, dex: 10,
         attack: "Club, 1d10+2d6+2; claw (50%), 3d6",
         about: "It regains 1d3 hit points a round, but not in sunlight or from burns."}
  names:
    origin: stand-in
    about: A stand-in. The source has no names.
    rows: [Ada Marlowe, Bram Okafor, Cora Lindqvist, Dario Venn, Edith Sarkar, Felix Amadi, Greta Holloway, Hugo Tanaka,
           Ines Calder, Jonas Petrov, Kezia Moor, Lucan Reyes, Mina Thorne, Noor Haddad, Osric Bell, Petra Quill, Rafe Dunmore,
           Sunniva Achebe, Tomas Wren, Vera Castellan]
  starting_points:
    origin: stand-in
    about: A stand-in. These choices are not the source's.
    rows:
      - label: Warrior
        about: Sword, bow and ring armour, for an age before guns.
        best: [str, con, siz]
        likes: [Warrior, Brutal, Poor, Melee Weapon (Sword), Missile Weapon (Bow), Dodge, Brawl, Spot, Ride, Climb, Listen,
                Stealth, Grapple, First Aid, Command, Track, Broadsword, Longbow, Ring armour]
      - label: Thief
        about: Locks, rooftops and a dagger, in any age.
        best: [dex, int]
        likes: [Thief, Skilled, Poor, Melee Weapon (Dagger), Stealth, Hide, Dodge, Fine Manipulation, Climb, Spot, Listen,
                Bargain, Fast Talk, Craft (Knots), Knowledge (Region), Sleight of Hand, Appraise, Insight, Jump, Dagger,
                Soft leather]
      - label: Hunter
        about: A bow and a sharp eye, in any wild place.
        best: [dex, con]
        likes: [Hunter, Brutal, Poor, Missile Weapon (Bow), Melee Weapon (Spear), Knowledge (Natural World), Track, Spot, Stealth,
                Hide, Listen, Navigate, Dodge, First Aid, Sense, Self bow, Short spear, Soft leather]
      - label: Detective
        about: Questions first, and then the revolver.
        best: [int, pow]
        likes: [Detective, Cunning, Average, Firearm (Revolver), Insight, Fast Talk, Stealth, Dodge, Spot, Listen, Persuade,
                Research, Knowledge (Law), Knowledge (Region), Technical (Computer Use), Brawl, Drive, Hide, Medium revolver,
                Heavy clothing]
      - label: Doctor
        about: Keeps the others alive.
        best: [int, dex]
        likes: [Doctor, Charming, Affluent, Medicine, First Aid, Insight, Science (Pharmacy), Psychotherapy, Science (Biology),
                Spot, Persuade, Dodge, Brawl, Research, Listen, Drive, Status, Everyday clothes]
      - label: Occultist
        about: Has read about this, and wishes otherwise.
        best: [pow, int]
        likes: [Occultist, Cunning, Affluent, Melee Weapon (Dagger), Spot, Knowledge (Occult), Knowledge (History),
                Knowledge (Anthropology), Research, Insight, Language (Other), Fast Talk, Dodge, Listen, Persuade, Hide, Dagger,
                Everyday clothes]

examples:
  - title: A heroic detective of 41, who moves a point
    settings: {power_level: Heroic, more_personal: true}
    dice: {str: 4 4 4, con: 4 4 3, siz: 4 3, int: 2 2, pow: 5 5 5, dex: 4 4 4, cha: 3 3 3, years: 4}
    answers:
      {age: 41, moving: yes, lowered: [CHA], raised: [{dex: 1}], profession: Detective, personality: Cunning,
       electives: [Firearm (Revolver), Dodge, Hide, Track, Knowledge (Heraldry)], fighting: [Firearm (Revolver)],
       studies: [Knowledge (Law), Knowledge (History), Technical (Computer Use)], hobbies: [Repair (Clocks)],
       professional: {Firearm (Revolver): 50, Dodge: 60, Hide: 80, Track: 80, Knowledge (Heraldry): 85, Spot: 10},
       personal: {Repair (Clocks): 75, Drive: 70, Swim: 5}, arms: [Medium revolver], suit: Bulletproof vest}
    expect:
      {dex: 13, cha: 8, hp: 12, major_wound: 6, pp: 15, luck: 75, dm.key: plus_d4, experience_bonus: 5, armour: 4,
       armour_to_guns: 8, "skills['Firearm (Revolver)'].value": 90, "skills['Dodge'].value": 81, "skills['Spot'].value": 55,
       "skills['Knowledge (Heraldry)'].value": 90, "skills['Repair (Clocks)'].value": 90, "skills['Gaming'].value": 25}
    play:
      - {roll: attack, on: Medium revolver, dice: 18, says: Special, expect: {gear.shots: 5}}
      - {roll: damage, on: Medium revolver, dice: 5, says: "revolver: 5"}
      - {offer: special, dice: 7, says: "revolver: 12"}
      - {given: {gear.shots: 0}, roll: attack, on: Medium revolver, refused: reloading}
      - {action: reload, on: Medium revolver, expect: {gear.shots: 6}}
  - title: The source's category bonuses
    settings: {category_bonuses: true}
    given: {str: 14, con: 13, int: 8, siz: 12, pow: 10, dex: 12, cha: 8}
    expect:
      {"categories['Combat'].bonus": 3, "categories['Communication'].bonus": -3, "categories['Manipulation'].bonus": 3,
       "categories['Mental'].bonus": -2, "categories['Perception'].bonus": -1, "categories['Physical'].bonus": 3}
  - title: The source's poisoning lowers hit points
    dice: {con: 6 5 5, siz: 4 4}
    expect: {hp: 15, major_wound: 8}
    play: [{given: {con: 10}, action: rest, expect: {hp: 12, hp_now: 12, major_wound: 6}}]
  - title: The source's grades for a skill of 60%, and difficulty
    given: {"skills['Spot'].rating": 60}
    play:
      - {roll: skill, on: Spot, dice: 61, says: Failure, expect: {count(skills.ticked): 0}}
      - {offer: easy, says: against 120, expect: {count(skills.ticked): 0}}
      - {roll: skill, on: Spot, dice: 31, says: Success, expect: {count(skills.ticked): 1}}
      - {offer: difficult, says: Failure, expect: {count(skills.ticked): 0}}
      - {roll: skill, on: Spot, dice: 3, says: Critical}
      - {roll: skill, on: Spot, dice: 4, says: Special}
      - {roll: skill, on: Spot, dice: 12, says: Special}
      - {roll: skill, on: Spot, dice: 13, says: "60. Success"}
      - {roll: skill, on: Spot, dice: 97, says: Failure}
      - {roll: skill, on: Spot, dice: 98, says: Fumble}
      - {roll: skill, on: Language (Own), answers: {modifier: 30}, given: {int: 18}, dice: 96, says: Failure}
      - {roll: spot, dice: 60, says: Success, expect: {"skills['Spot'].ticked": true}}
      - {roll: characteristic, on: luck, answers: {modifier: -30}, given: {pow: 4}, dice: 5, says: Success}
  - title: The source's boulder, a contest of will, and experience
    given: {str: 18, pow: 12, int: 13, "skills['Spot'].rating": 60}
    play:
      - {roll: resistance, on: str, answers: {against: 25}, dice: 16, says: "against 15. Failure"}
      - {roll: contest_of_will, answers: {against: 12}, dice: 50, expect: {pow_tick: 1}}
      - {roll: skill, on: Spot, dice: 40}
      - {action: improve, dice: {check: 54, gained: 4, pow_check: 45, pow: 3},
         expect: {"skills['Spot'].rating": 64, pow: 14, pow_tick: 0, count(skills.ticked): 0}}
      - {roll: skill, on: Spot, dice: 40}
      - {action: improve, dice: {check: 57}, expect: {"skills['Spot'].rating": 64}}
      - {action: train, answers: {taught: Spot}, dice: 98 2, expect: {"skills['Spot'].rating": 62}}
      - {action: research, answers: {studied: Spot, safe: yes}, dice: 90, expect: {"skills['Spot'].rating": 64}}
  - title: The source's short sword, and a crushing fist
    answers:
      {profession: Warrior, personality: Brutal, fighting: [Melee Weapon (Sword), Shield],
       electives: [Melee Weapon (Sword), Climb, Hide, Listen, Jump, Ride, Spot],
       professional: {Melee Weapon (Sword): 25, Hide: 60, Listen: 50, Ride: 50, Spot: 50, Climb: 15}, arms: [Short sword]}
    given: {str: 13, siz: 13}
    play:
      - {roll: damage, on: Short sword, dice: {weapon: 2, heft: 3}, says: "sword: 6"}
      - {offer: critical, says: "sword: 10"}
      - {roll: damage, on: Short sword, dice: {weapon: 2, heft: 3}}
      - {offer: special, dice: 6, says: "sword: 13"}
      - {roll: damage, on: Fists and feet, dice: {weapon: 2, heft: 3}}
      - {offer: special, dice: 4, says: "feet: 9"}
      - {given: {str: 3, siz: 8}, roll: damage, on: Fists and feet, dice: {weapon: 2, heft: 5}, says: "feet: 0"}
      - {roll: attack, on: Short sword, dice: 100 30, says: You fall over}
      - {roll: parry, on: Short sword, dice: 20, expect: {"skills['Melee Weapon (Sword)'].ticked": true}}
  - title: A farmer who boxes
    answers: {profession: Farmer, personality: Brutal, fighting: [Firearm (Shotgun), Martial Arts],
              electives: [Firearm (Shotgun), Drive, Ride, Track, Heavy Machine, First Aid],
              professional: {Firearm (Shotgun): 10, Drive: 55, Ride: 50, Track: 65, Heavy Machine: 70},
              personal: {Demolition: 70, Pilot: 10}, arms: [Sporting shotgun], suit: Everyday clothes}
    play:
      - {roll: damage, on: Sporting shotgun, answers: {spread: Up to 20 m}, dice: 2 3, says: "shotgun: 5"}
      - {offer: critical, says: "shotgun: 12"}
      - {roll: attack, on: Sporting shotgun, dice: 100 99 30 82, says: The weapon breaks}
      - {roll: attack, on: Fists and feet, dice: 21, says: Martial Arts}
      - {roll: first_aid, dice: 33, says: "against 33. Success", expect: {"skills['First Aid'].ticked": true}}
      - {action: exercise, answers: {trained: DEX}, dice: 3, expect: {dex: 5}}
      - {action: exercise, answers: {trained: DEX}, refused: no higher}
  - title: Plate takes Hide and Stealth to 0, and 05 still succeeds
    answers: {profession: Clerk, personality: Charming, suit: Full plate,
              personal: {Demolition: 70, Pilot: 10}}
    expect: {"skills['Hide'].value": 0, stealth: 0}
    play:
      - {roll: skill, on: Hide, dice: 5, says: Success}
      - {roll: skill, on: Hide, dice: 6, says: Failure}
      - {roll: stealth, dice: 5, says: Success, expect: {count(skills.ticked): 2}}
  - title: A laser rifle keeps its own base of 15, above that of its class
    answers: {profession: Soldier, personality: Brutal, fighting: [Energy Weapon (Rifle), Shield],
              personal: {Energy Weapon (Rifle): 20, Demolition: 60}, arms: [Laser rifle]}
    play:
      - {given: {"skills['Energy Weapon (Rifle)'].rating": 10}, roll: attack, on: Laser rifle, dice: 15, says: "15. Success"}
  - title: The source's DEX of 13 trains to 20
    dice: {dex: 5 4 4}
    play: [{given: {dex: 19}, action: exercise, answers: {trained: DEX}, dice: 3, expect: {dex: 20}}]
  - title: Wounds, first aid and a week in bed
    dice: {str: 4 4 4, con: 6 6 5, siz: 6 5, pow: 4 4 4}
    play:
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 3}, expect: {wounds.points: 3, maimings: 0}}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 9}, says: in 5 rounds}
      - {action: maim, dice: {injury: 27, luck_roll: 61, lost: 2}, expect: {str: 10, injuries: Torn muscle, maimings: 0}}
      - {action: treat, on: Minor wound, answers: {care: Critical success}, dice: 2, expect: {hp_now: 8, count(wounds): 1}}
      - {action: treat, on: Major wound, answers: {care: Fumble}, expect: {hp_now: 7, count(wounds): 2, max(wounds.points): 9}}
      - {action: heal, dice: 3, expect: {hp_now: 10, count(wounds): 1, wounds.points: 7}}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 9}, says: at once}
      - {given: {cha: 10, dex: 10}, action: maim, dice: 99 61 1 2 3, expect: {cha: 9, dex: 8, con: 14, hp: 16}}
  - title: Healing is shared evenly among wounds, and two small ones are not a major one
    dice: {con: 6 6 5, siz: 6 5}
    play:
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 8}}
      - {action: track, answers: {tracker: hp_now, way: lose, amount: 3}, says: Luck roll, expect: {maimings: 0}}
      - {action: track, answers: {tracker: hp_now, way: gain, amount: 4}}
      - {action: note_healing, expect: {max(wounds.points): 6, min(wounds.points): 1}}
  - title: A shock, a horror and a night's sleep
    settings: {sanity: true}
    dice: {pow: 5 5 5}
    expect: {san: 75, insanity_score: 38}
    play:
      - {roll: sanity_roll, answers: {shock: A dreadful death}, dice: 75, expect: {san: 74}}
      - {roll: sanity_roll, answers: {shock: An alien god}, dice: 75 38 3 5, says: Paranoia, expect: {san: 36}}
      - {given: {pp: 2}, action: rest, expect: {pp: 10}}
