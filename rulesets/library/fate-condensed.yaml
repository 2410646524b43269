format: kinroll.game
version: 2
key: fate-condensed
title: Fate Condensed
about: Capable people in any setting roll four dice, and turn their own troubles into fate points.
credit: >-
  This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed,
  authored, and edited by PK Sullivan, Ed Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin,
  and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license
  (http://creativecommons.org/licenses/by/3.0/).
look: spotlight

settings:
  starting_refresh: {label: Starting refresh, default: 3, least: 1, most: 10}
  free_stunts: {label: Free stunts, about: Each further one costs 1 refresh., default: 3, most: 10}
  base_boxes: {label: Stress boxes, about: "On each track, before Physique or Will adds any.", default: 3, least: 1, most: 6}
  heroes: {label: Player characters, about: The GM has this many fate points in each scene., default: 4, least: 1, most: 12}

scores:
  academics: {label: Academics, about: "Book learning, science and medicine.", start: 0, signed: true}
  athletics: {label: Athletics, about: "Running, climbing, and dodging any physical attack.", start: 0, signed: true}
  burglary: {label: Burglary, about: "Locks, alarms and other people's pockets.", start: 0, signed: true}
  contacts: {label: Contacts, about: Having someone to ask., start: 0, signed: true}
  crafts: {label: Crafts, about: "Building, mending and wrecking devices.", start: 0, signed: true}
  deceive: {label: Deceive, about: Being believed when you should not be., start: 0, signed: true}
  drive: {label: Drive, about: Handling a vehicle when it matters., start: 0, signed: true}
  empathy: {label: Empathy, about: "Reading people, and mending their minds.", start: 0, signed: true}
  fight: {label: Fight, about: Attack and defence at arm's length., start: 0, signed: true}
  investigate: {label: Investigate, about: Getting at the truth by a patient search., start: 0, signed: true}
  lore: {label: Lore, about: The strange things that no school teaches., start: 0, signed: true}
  notice: {label: Notice, about: What you catch at a glance., start: 0, signed: true}
  physique: {label: Physique, about: Muscle and stamina. It adds physical stress boxes., start: 0, signed: true}
  provoke: {label: Provoke, about: Goading and frightening. It makes mental attacks., start: 0, signed: true}
  rapport: {label: Rapport, about: Being liked and trusted., start: 0, signed: true}
  resources: {label: Resources, about: What you can buy or borrow., start: 0, signed: true}
  shoot: {label: Shoot, about: Attack from a distance., start: 0, signed: true}
  stealth: {label: Stealth, about: Going unnoticed., start: 0, signed: true}
  will: {label: Will, about: Defence against mental attacks. It adds mental stress boxes., start: 0, signed: true}
  skill_points: {label: Saved skill points, about: Each raises a skill one step., start: 0, least: 0, if: skill_points > 0}
  refresh_gained: {label: Refresh gained, start: 0, if: false}
  extra_physical: {label: Physical boxes from stunts, start: 0, if: extra_physical > 0}
  extra_mental: {label: Mental boxes from stunts, start: 0, if: extra_mental > 0}
  extra_mild: {label: Mild slots from stunts, start: 0, if: extra_mild > 0}

figures:
  refresh:
    label: Refresh
    about: The fewest fate points with which you begin a session.
    is: max(1, starting_refresh + refresh_gained - max(0, count(stunts) - free_stunts))
  open_slots:
    label: Empty slots
    about: The consequences that you could still take, and the shifts that each would absorb.
    is: >-
      ('' if count(consequences.slot == 'Mild') else 'Mild (2) ')
      + ('Extra mild (2) ' if count(consequences.slot == 'Extra mild') < extra_mild else '')
      + ('Mild physical (2) ' if physique >= 5 and not count(consequences.slot == 'Mild physical') else '')
      + ('Mild mental (2) ' if will >= 5 and not count(consequences.slot == 'Mild mental') else '')
      + ('' if count(consequences.slot == 'Moderate') else 'Moderate (4) ')
      + ('' if count(consequences.slot == 'Severe') else 'Severe (6)')
  rungs:
    label: Ratings
    is: >-
      'Legendary +8, Epic +7, Fantastic +6, Superb +5, Great +4, Good +3, Fair +2, Average +1, Mediocre +0, Poor -1,
      Terrible -2, Catastrophic -3, Horrifying -4'

trackers:
  fate_points: {label: Fate points, about: Invokes spend them and compels earn them., start: refresh}
  boosts: {label: Boosts, about: "Each is one free invoke, and is gone when the scene ends."}
  physical:
    label: Physical stress
    about: A box absorbs one shift. They clear when the scene ends.
    most: base_boxes + extra_physical + (3 if physique >= 3 else 1 if physique >= 1 else 0)
    style: boxes
  mental:
    label: Mental stress
    about: A box absorbs one shift. They clear when the scene ends.
    most: base_boxes + extra_mental + (3 if will >= 3 else 1 if will >= 1 else 0)
    style: boxes
  # What a foe deals is its effort, which is still to be defended against. Harm would lower this, so `harmed` puts the
  # effort here instead. Only a step down by hand is let stand.
  incoming:
    label: Attack on you
    about: The effort of an attack that you have yet to defend against.
    harmed: [{set: incoming, to: taken + beyond, if: beyond or taken > 1}]
  # A hit waits here, since its player chooses between stress and consequences.
  hit: {label: Shifts to absorb, about: They have yet to be put on stress or consequences., if: hit > 0}
  owed: {label: Fate points owed, about: From hostile invokes and conceding. They are paid when the scene ends., if: owed > 0}
  minor: {label: Minor milestone, about: One change to your sheet. A session's end brings it., most: 1, if: minor > 0}
  major: {label: Major milestone, about: The GM awards one when a story arc ends., award: true, if: major > 0}
  gm_fate: {label: GM's pool, about: Fate points for this scene's invokes. Compels cost none., of: party, start: heroes}
  gm_owed: {label: Owed to foes, about: From hostile invokes and concessions. A foe has them when it is next met., of: party}

lists:
  aspects:
    label: Aspects
    about: What is true of you. Any of them can be invoked or compelled.
    from: [concept_ideas, trouble_ideas]
    most: 5
    marks: {kind: {label: Kind, options: [Free, High concept, Trouble, Relationship]}}
  stunts:
    label: Stunts
    about: Each gives +2 in a narrow case, or bends a rule. Past the free ones, each takes 1 from your refresh.
    from: stunt_ideas
    most: free_stunts + starting_refresh + refresh_gained - 1
    marks:
      bends: {label: Bends a rule, type: flag}
      used: {label: Used this session, type: flag, if: option.bends}
  consequences:
    label: Consequences
    about: Lasting harm. Each is an aspect, and whoever dealt it can invoke it once for nothing.
    marks:
      slot: {label: Slot, options: [Mild, Moderate, Severe, Mild physical, Mild mental, Extra mild]}
      stage: {label: Recovery, options: [New, Untreated, Treated, Healing]}
      foes_invoke: {label: Foe's free invoke, start: 1, most: 1}
  scene_aspects:
    label: Scene aspects
    about: What is true here and now, of the place or of anyone in it.
    of: party
    marks:
      free: {label: Free invokes}
      theirs: {label: GM's free invokes}
      lasts: {label: Lasts, options: [For this scene, Until removed]}

tables:
  ladder:
    title: The ladder
    rows:
      - {on: -4, label: Horrifying}
      - {on: -3, label: Catastrophic}
      - {on: -2, label: Terrible}
      - {on: -1, label: Poor}
      - {on: 0, label: Mediocre}
      - {on: 1, label: Average}
      - {on: 2, label: Fair}
      - {on: 3, label: Good}
      - {on: 4, label: Great}
      - {on: 5, label: Superb}
      - {on: 6, label: Fantastic}
      - {on: 7, label: Epic}
      - {on: 8, label: Legendary}
  skills:
    title: Skills
    about: The skills as rows, so that their columns can be counted.
    columns: {rating: {type: formula, hidden: true}}
    rows:
      - {label: Academics, rating: academics}
      - {label: Athletics, rating: athletics}
      - {label: Burglary, rating: burglary}
      - {label: Contacts, rating: contacts}
      - {label: Crafts, rating: crafts}
      - {label: Deceive, rating: deceive}
      - {label: Drive, rating: drive}
      - {label: Empathy, rating: empathy}
      - {label: Fight, rating: fight}
      - {label: Investigate, rating: investigate}
      - {label: Lore, rating: lore}
      - {label: Notice, rating: notice}
      - {label: Physique, rating: physique}
      - {label: Provoke, rating: provoke}
      - {label: Rapport, rating: rapport}
      - {label: Resources, rating: resources}
      - {label: Shoot, rating: shoot}
      - {label: Stealth, rating: stealth}
      - {label: Will, rating: will}
  severities:
    title: Consequence slots
    columns: {shifts: {type: integer, label: Absorbs}, room: {type: formula, hidden: true}}
    rows:
      - {label: Mild, shifts: 2, room: 1, about: Gone a whole scene after it is treated.}
      - {label: Moderate, shifts: 4, room: 1, about: Gone a whole session after it is treated.}
      - {label: Severe, shifts: 6, room: 1, about: Gone at the first major milestone after it is treated.}
      - {label: Mild physical, shifts: 2, room: 1 if physique >= 5 else 0, about: "From Superb Physique, for physical hits."}
      - {label: Mild mental, shifts: 2, room: 1 if will >= 5 else 0, about: "From Superb Will, for mental hits."}
      - {label: Extra mild, shifts: 2, room: extra_mild, about: From a stunt.}
  concept_ideas:
    title: Ideas for a high concept
    origin: stand-in
    about: A stand-in. The game has you write your own, and these only get a newcomer started.
    rows:
      - {label: Prizefighter Turned Bodyguard, about: You stand between people and harm.}
      - {label: Detective Without a Badge, about: They took the job away but not the habit.}
      - {label: Thief of Impossible Things, about: The harder the lock the better.}
      - {label: Scholar of Banned Books, about: You have read what others burned.}
      - {label: Everybody's Oldest Friend, about: Doors open when you smile.}
      - {label: Pilot of Anything That Moves, about: You can mend it too.}
  trouble_ideas:
    title: Ideas for a trouble
    origin: stand-in
    about: A stand-in, like the ideas for a high concept.
    rows:
      - {label: I Never Back Down, about: Even when you plainly should.}
      - {label: One Question Too Many, about: You cannot leave a thing alone.}
      - {label: In Debt to the Wrong People, about: They call at the worst times.}
      - {label: Something Followed Me Home, about: It has not said what it wants.}
      - {label: Three Promises for Every Evening, about: Someone is always let down.}
      - {label: Bored by the Safe Way, about: You have a short cut in mind.}
  stunt_ideas:
    title: Ideas for stunts
    origin: stand-in
    about: A stand-in. The game has you write your own, and these only get a newcomer started.
    columns: {bends: {type: flag, label: Bends a rule}}
    rows:
      - {label: Behind Me, about: +2 to defend with Fight while you shield someone.}
      - {label: Shoulder First, about: +2 to overcome with Physique against a door or a barricade.}
      - {label: Hard Stare, about: +2 to attack with Provoke against someone who has seen you fight.}
      - {label: Cold Trail, about: +2 to overcome with Investigate where the clues are over a day old.}
      - {label: The Tell, about: +2 to create an advantage with Empathy on someone who has just lied.}
      - {label: Seen That Face, about: +2 to overcome with Notice when someone is in disguise or tailing you.}
      - {label: Good Ears for Tumblers, about: +2 to overcome with Burglary on a lock while all is quiet.}
      - {label: Left Earlier, bends: true, about: "Once a session, a small tool is already hidden where you need it."}
      - {label: Over the Rooftops, about: +2 to overcome with Athletics high above a street.}
      - {label: Its True Name, about: +2 to create an advantage with Lore on a creature that you have read of.}
      - {label: Footnote, bends: true, about: "Once a session, roll Academics in place of any other skill."}
      - {label: Read Worse, about: +2 to defend with Will against supernatural fear.}
      - {label: Warm Welcome, about: +2 to create an advantage with Rapport on meeting someone for the first time.}
      - {label: A Cousin in Every Port, bends: true, about: "Once a session, someone nearby owes you a small favour."}
      - {label: Borrowed Name, about: +2 to overcome with Deceive while you pose as an official.}
      - {label: Through the Gap, about: +2 to overcome with Drive in a chase.}
      - {label: String and Spit, about: +2 to overcome with Crafts on a repair that need last only a scene.}
      - {label: One Hand on the Wheel, about: +2 to attack with Shoot from a vehicle that you are driving.}
  # The GM's row has room for three rolls: the two defences and an attack.
  foes:
    origin: stand-in
    about: A stand-in. A foe is taken out by the first shift that it cannot absorb, which is what Standing counts.
    columns:
      stress: integer
      soak: {type: integer, label: Consequence shifts}
      standing: integer
      athletics: integer
      will: integer
      attack: text
      knacks: {type: text, label: Other skills}
      traits: {type: text, label: Aspects}
    rows:
      - {label: Hired thug, stress: 1, standing: 1, attack: Fight 4dF+1, traits: Paid by the Hour}
      - {label: Sentry, stress: 2, standing: 1, attack: Shoot 4dF+1, knacks: Notice +2, traits: Shouts First}
      - {label: Hunting hound, stress: 1, standing: 1, athletics: 2, attack: Bite 4dF+2, traits: Has Your Scent}
      - {label: Angry mob, stress: 3, standing: 1, attack: Fight 4dF+2; Provoke 4dF+3, traits: Wants Someone to Blame}
      - {label: Cold magistrate, stress: 3, standing: 1, will: 3, attack: Provoke 4dF+3, traits: Has Read Your File}
      - {label: Sharpshooter, stress: 2, standing: 1, athletics: 1, attack: Shoot 4dF+4, traits: Lost Up Close}
      - {label: Rival duellist, stress: 4, soak: 2, standing: 1, athletics: 3, will: 1,
         attack: Fight 4dF+4; Provoke 4dF+2, knacks: Notice +2, traits: Needs an Audience}
      - {label: Thing in the cellar, stress: 6, soak: 6, standing: 1, athletics: 1, will: 3,
         attack: Fight 4dF+5; Provoke 4dF+3, knacks: Notice +2, traits: Too Many Arms; Hates the Light}
      - {label: Mastermind, stress: 6, soak: 12, standing: 1, athletics: 2, will: 5,
         attack: Provoke 4dF+6; Shoot 4dF+3, knacks: Notice +4; Fight +2, traits: Planned for This; Has to Explain It}
  names:
    origin: stand-in
    about: A stand-in.
    rows: [Ada Quill, Bram Okafor, Calla Reyes, Dov Marsh, Edie Tanaka, Farid Lowe, Greta Voss, Hal Mbeki, Ines Crane, Jory Singh,
           Kit Navarro, Lena Frost, Milo Adeyemi, Nadia Pike, Osric Chen, Petra Lund, Rafi Stone, Suki Byrne,
           Tomas Vale, Wren Hadid]
  # Each `best` is a pyramid, from its top down.
  starting_points:
    origin: stand-in
    about: A stand-in.
    rows:
      - label: Bruiser
        about: First into a fight and last to fall.
        best: [fight, physique, athletics, provoke, will, notice, shoot, contacts, drive, empathy]
        likes: [Prizefighter Turned Bodyguard, I Never Back Down, Behind Me, Shoulder First, Hard Stare]
      - label: Sleuth
        about: Finds out what happened and who is lying.
        best: [investigate, notice, empathy, contacts, shoot, will, athletics, deceive, physique, stealth]
        likes: [Detective Without a Badge, One Question Too Many, Cold Trail, The Tell, Seen That Face]
      - label: Burglar
        about: Gets in and out unseen.
        best: [burglary, stealth, athletics, notice, deceive, crafts, contacts, fight, physique, will]
        likes: [Thief of Impossible Things, In Debt to the Wrong People, Good Ears for Tumblers, Left Earlier, Over the Rooftops]
      - label: Scholar
        about: Knows what it is and how to stop it.
        best: [lore, academics, will, investigate, crafts, resources, notice, empathy, rapport, athletics]
        likes: [Scholar of Banned Books, Something Followed Me Home, Its True Name, Footnote, Read Worse]
      - label: Charmer
        about: Talks the party into and out of things.
        best: [rapport, deceive, contacts, empathy, resources, will, provoke, notice, athletics, shoot]
        likes: [Everybody's Oldest Friend, Three Promises for Every Evening, Warm Welcome, A Cousin in Every Port, Borrowed Name]
      - label: Ace
        about: Drives it, mends it and shoots from it.
        best: [drive, shoot, crafts, notice, athletics, physique, will, contacts, fight, provoke]
        likes: [Pilot of Anything That Moves, Bored by the Safe Way, Through the Gap, String and Spit, One Hand on the Wheel]

steps:
  - title: Aspects
    about: Five short phrases that are true of you. The best both help and hinder. The last three can wait until play.
    do:
      - {pick: concept, label: High concept, about: "Who you are, in a phrase. Write your own, or take one of our ideas.",
         from: concept_ideas, or: write, into: aspects}
      - {pick: trouble, label: Trouble, about: What keeps making your life hard.,
         from: trouble_ideas, or: write, into: aspects, seen_by: nobody}
      - {write: bond, label: Relationship, about: "Your tie to another player's character, with some friction in it.",
         into: aspects, optional: true}
      - {write: others, label: Free aspect, about: Anything else that matters., into: aspects, times: 2, optional: true}
      - {set: concept.kind, to: "'High concept'"}
      - {set: trouble.kind, to: "'Trouble'"}
      - {set: bond.kind, to: "'Relationship'"}
  - title: Skills
    about: The pyramid has one skill at Great (+4), two at Good (+3), three at Fair (+2) and four at Average (+1).
    do:
      - assign: pyramid
        label: Your ratings
        about: The other nine are Mediocre (+0).
        values: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
        to: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
             physique, provoke, rapport, resources, shoot, stealth, will]
  - title: Stunts
    about: A stunt gives +2 to one skill and action in a narrow case, or bends a rule. Any can wait until play.
    do:
      - {pick: stunts, label: Free stunts, about: "Write your own, or take our ideas.", from: stunt_ideas,
         times: free_stunts, optional: true, or: write}
      - {write: dearer, label: Further stunt, about: Each past the free ones costs 1 refresh., into: stunts,
         times: starting_refresh - 1, optional: true}

rolls:
  # It asks nothing, since a defender rolls second and the number to beat is often not yet known.
  skill:
    line: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
           physique, provoke, rapport, resources, shoot, stealth, will]
    dice: 4dF
    plus: value + 2 * stunt + extra
    figures: {shifts: roll - target, is_a_hit: 0}
    outcomes:
      - {if: not against, say: "{ladder[roll]}"}
      - {if: shifts >= 3, as: critical, say: "{ladder[roll]} against {ladder[target]}: success with style, by {shifts}"}
      - {if: shifts >= 1, as: success, say: "{ladder[roll]} against {ladder[target]}: success, by {shifts}"}
      - {if: shifts == 0, say: "{ladder[roll]} against {ladder[target]}: a tie"}
      - {as: failure, say: "{ladder[roll]} against {ladder[target]}: failure, by {-shifts}"}
    # Trading a shift settles the hit, so nothing that could lower it is offered afterwards.
    offers:
      invoke:
        label: Invoke mine
        if: fate_points > 0 and not ease
        times: count(aspects)
        do:
          - {pick: gain, label: For, options: [Plus 2, A reroll], default: Plus 2}
          # `into` keeps what has been paid for on this roll, which cannot then be picked again.
          - {pick: mine, label: Aspect, among: aspects, into: paid_mine}
          - {add: fate_points, amount: -1}
          - {set: extra, to: extra + 2, if: gain == 'Plus 2'}
        reroll: gain == 'A reroll'
      invoke_other:
        label: Invoke another
        if: fate_points > 0 and not ease
        times: 20
        do:
          - {pick: gain, label: For, options: [Plus 2, A reroll], default: Plus 2}
          - {pick: whose, label: It is on, options: [The scene, A foe, Anything else]}
          - {pick: here, label: Aspect, among: scene_aspects, into: paid_here, if: whose == 'The scene'}
          - {text: named, label: Aspect, if: whose != 'The scene'}
          - {add: gm_owed, amount: 1, if: whose == 'A foe'}
          - {add: fate_points, amount: -1}
          - {set: extra, to: extra + 2, if: gain == 'Plus 2'}
        reroll: gain == 'A reroll'
      for_free:
        label: Free invoke
        if: scene_aspects.free > 0 and not ease
        times: 20
        do:
          - {pick: gain, label: For, options: [Plus 2, A reroll], default: Plus 2}
          - {pick: invoked, label: Aspect, among: scene_aspects, only: option.free > 0}
          - {add: invoked.free, amount: -1}
          - {set: extra, to: extra + 2, if: gain == 'Plus 2'}
        reroll: gain == 'A reroll'
      boost:
        label: Boost
        if: boosts > 0 and not ease
        times: 20
        do:
          - {pick: gain, label: For, options: [Plus 2, A reroll], default: Plus 2}
          - {add: boosts, amount: -1}
          - {set: extra, to: extra + 2, if: gain == 'Plus 2'}
        reroll: gain == 'A reroll'
      stunt:
        label: Stunt
        times: count(stunts) - count(stunts.bends)
        do: [{pick: applied, label: Stunt that gives +2, among: stunts, only: not option.bends, into: applied_stunts}]
      against:
        label: Difficulty
        if: not ease
        times: 20
        do: [{number: target, label: Difficulty or opposing effort, least: -8, most: 30, default: 2}]
      ease: {label: Trade a shift for a boost, if: is_a_hit and shifts >= 3}
  overcome:
    label: Overcome
    about: Get past something in your way.
    like: skill
    ask:
      - {number: target, label: Difficulty or opposing effort, least: -8, most: 30, default: 2}
      - pick: way
        label: Skill
        among: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
                physique, provoke, rapport, resources, shoot, stealth, will]
    value: way.value
    outcomes:
      - {if: shifts >= 3, as: critical, say: "{ladder[roll]}: success with style", do: [{add: boosts, amount: 1}]}
      - {if: shifts >= 1, as: success, say: "{ladder[roll]}: success"}
      - {if: shifts == 0, say: "{ladder[roll]}: a tie. Succeed at a minor cost, or fail and add a boost"}
      - {as: failure, say: "{ladder[roll]}: failure by {-shifts}, or success at a major cost"}
  advantage:
    label: Create an advantage
    about: Put a new aspect on the scene. To work on one that is there already, use its own button.
    like: overcome
    ask:
      - {text: made, label: The new aspect}
      - {number: target, label: Difficulty or opposing effort, least: -8, most: 30, default: 2}
      - pick: way
        label: Skill
        among: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
                physique, provoke, rapport, resources, shoot, stealth, will]
      - {refuse: Give the aspect a name that the scene does not have yet., if: not made or made in scene_aspects}
    outcomes:
      - {if: shifts >= 3, as: critical, say: "{ladder[roll]}: success with style"}
      - {if: shifts >= 1, as: success, say: "{ladder[roll]}: success"}
      - {if: shifts == 0, say: "{ladder[roll]}: a tie", do: [{add: boosts, amount: 1}]}
      - {as: failure, say: "{ladder[roll]}: failure. To have it anyway, add it with a free invoke for the GM"}
    do:
      - if: success
        do: [{give: "{made}", into: scene_aspects}, {add: "scene_aspects[made].free", amount: 2 if shifts >= 3 else 1}]
  build_on:
    label: Take advantage of
    about: Earn free invokes on an aspect that you know of.
    each: scene_aspects
    like: overcome
    outcomes:
      - {if: shifts >= 3, as: critical, say: "{ladder[roll]}: success with style", do: [{add: option.free, amount: 2}]}
      - {if: shifts >= 1, as: success, say: "{ladder[roll]}: success", do: [{add: option.free, amount: 1}]}
      - {if: shifts == 0, say: "{ladder[roll]}: a tie", do: [{add: option.free, amount: 1}]}
      - {as: failure, say: "{ladder[roll]}: failure", do: [{add: option.theirs, amount: 1}]}
  # Its total is the hit and not the effort, so that it can be dealt to a foe.
  attack:
    label: Attack
    about: The total is the shifts by which you beat their defence.
    like: skill
    ask:
      - {number: target, label: Their defence, least: -8, most: 30, default: 0}
      - pick: way
        label: Skill
        default: Fight
        among: [fight, shoot, provoke, academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, investigate,
                lore, notice, physique, rapport, resources, stealth, will]
    value: way.value
    plus: value + 2 * stunt + extra - target - ease
    figures: {shifts: roll + ease, is_a_hit: 1}
    damage: true
    outcomes:
      - {if: shifts >= 3, as: critical, say: "{ladder[shifts + target]}: success with style, a hit of {roll}",
         do: [{add: boosts, amount: ease}]}
      - {if: shifts >= 1, as: success, say: "{ladder[shifts + target]}: a hit of {roll}"}
      - {if: shifts == 0, say: "{ladder[target]}: a tie", do: [{add: boosts, amount: 1}]}
      - {as: failure, say: "{ladder[shifts + target]}: a miss"}
  defend:
    label: Defend
    about: Stop an attack, or get in the way of someone's action.
    like: overcome
    ask:
      - {number: target, label: Their effort, least: -8, most: 30, default: "min(30, incoming) if incoming else 2"}
      - {flag: attacked, label: "Against an attack?", default: true}
      - pick: way
        label: Skill
        default: Athletics
        among: [athletics, fight, will, academics, burglary, contacts, crafts, deceive, drive, empathy, investigate, lore,
                notice, physique, provoke, rapport, resources, shoot, stealth]
      - {reset: incoming, if: attacked}
    outcomes:
      - {if: shifts >= 3, as: critical, say: "{ladder[roll]}: success with style", do: [{add: boosts, amount: 1}]}
      - {if: shifts >= 1, as: success, say: "{ladder[roll]}: success"}
      - {if: shifts == 0, say: "{ladder[roll]}: a tie{'. They get a boost' if attacked else ''}"}
      - {as: failure, say: "{ladder[roll]}: failure by {-shifts}", do: [{add: hit, amount: -shifts, if: attacked}]}
  treat:
    label: Treat a consequence
    about: Academics for the body, Empathy for the mind. If it works, the patient taps “Mark treated” on it.
    like: overcome
    ask:
      - {pick: harm, label: Consequence, from: severities, only: "option in 'Mild, Moderate, Severe'", default: Mild}
      - {flag: own, label: "Is it your own?"}
      - {pick: way, label: Skill, among: [academics, empathy], default: Academics}
      - {set: target, to: harm.shifts + 2 * own}

actions:
  accept_compel:
    label: Accept a compel
    about: An aspect makes things worse for you, and you earn a fate point.
    do: [{add: fate_points, amount: 1}]
  refuse_compel:
    label: Refuse a compel
    about: Pay a fate point, and say how you keep out of it.
    do: [{refuse: "With no fate points, you cannot refuse a compel.", if: fate_points == 0}, {add: fate_points, amount: -1}]
  spend_fate:
    label: Spend a fate point
    about: For anything but your own roll.
    do:
      - pick: purpose
        label: To
        options: [Declare a story detail, Add 2 to an ally's roll, Add 2 to a foe's difficulty, Propose a compel, Power a stunt]
      - {add: fate_points, amount: -1}
  invoked_against:
    label: My aspect is invoked against me
    about: If a fate point paid for it, that point is yours when the scene ends.
    do: [{add: owed, amount: 1}]
  face_attack:
    label: Meet the attack
    if: incoming > 0
    urgent: true
    do: [{say: "The effort to beat is {ladder[incoming]} (+{incoming})."}]
    then: {defend: true}
  take_hit:
    label: Take a hit
    about: A failed Defend does this for you.
    do: [{number: size, label: Shifts, least: 1, most: 30, default: 1}, {add: hit, amount: size}]
  absorb:
    label: Absorb the hit
    about: Whatever consequences do not absorb is marked as stress.
    if: hit > 0
    urgent: true
    do:
      - {pick: track, label: The hit is, options: [Physical, Mental], default: Physical}
      - {flag: out, label: "Taken out instead?", about: "You leave the scene, and your attacker says how."}
      - {pick: taken, label: Consequences to take, from: severities, times: 5, optional: true, only: option.room > 0,
         open: count(consequences.slot == option.label) < option.room, closed: it is filled}
      - refuse: That slot is for the other kind of hit.
        if: "('Mild mental' if track == 'Physical' else 'Mild physical') in taken"
      - {set: left, to: "0 if out else max(0, hit - taken.shifts)"}
      - {set: wanted, to: "left + (physical if track == 'Physical' else mental)"}
      - {add: physical, amount: left, if: track == 'Physical'}
      - {add: mental, amount: left, if: track == 'Mental'}
      - refuse: You have too few stress boxes. Take more in consequences, or be taken out.
        if: "wanted > (physical if track == 'Physical' else mental)"
      - repeat: filled
        each: taken
        do:
          - {write: wound, label: Name the consequence, about: "With several, go in the order of the slots.", into: consequences}
          - {set: wound.slot, to: filled.label}
      - {add: hit, amount: -hit}
  concede:
    label: Concede
    about: Lose on your own terms, before the dice fall. You earn 1 fate point, and 1 for each consequence from this conflict.
    do:
      - {refuse: It is too late to concede once the attack is rolled., if: hit > 0 or incoming > 0}
      - {add: owed, amount: "1 + count(consequences.stage == 'New')"}
  treated:
    label: Mark treated
    about: Someone has passed the roll to treat it. Edit its words to show that it is mending.
    each: consequences
    if: option.stage in 'New, Untreated'
    do: [{set: option.stage, to: "'Treated'"}]
  stunt_extras:
    label: Boxes and slots from stunts
    about: For stunts that let you take more harm.
    if: count(stunts) > 0
    do:
      - {number: extra_physical, label: More physical boxes, most: 6, default: extra_physical}
      - {number: extra_mental, label: More mental boxes, most: 6, default: extra_mental}
      - {number: extra_mild, label: More mild slots, most: 3, default: extra_mild}

  foe_returns:
    label: A foe comes back
    about: The fate points that it earned in earlier scenes join the GM's pool.
    of: party
    if: gm_owed > 0
    do:
      - {number: brought, label: Its fate points, least: 1, most: gm_owed, default: gm_owed}
      - {add: gm_owed, amount: -brought}
      - {add: gm_fate, amount: brought}
  # These two run once for each character, so what they do to the party's sheet must bear repeating.
  end_scene:
    label: End the scene
    about: Stress, boosts and the scene's aspects go. Owed fate points arrive, and treated mild consequences mend.
    everyone: true
    do:
      - {refuse: Someone has a hit to absorb first., if: hit > 0}
      - {reset: [physical, mental, boosts, incoming, gm_fate]}
      - {clear: scene_aspects, only: option.lasts == 'For this scene'}
      - {add: fate_points, amount: owed}
      - {reset: owed}
      # Treated becomes Healing as the scene or session of the treatment ends, and goes after a whole one more.
      - repeat: wound
        each: consequences
        do:
          - {set: wound.stage, to: "'Untreated'", if: wound.stage == 'New'}
          - if: severities[wound.slot].shifts == 2
            do:
              - {clear: wound, if: wound.stage == 'Healing'}
              - {set: wound.stage, to: "'Healing'", if: wound.stage == 'Treated'}
  end_session:
    label: End the session
    about: It ends the scene too. Fate points rise to refresh, treated moderate consequences mend, and a minor milestone comes.
    everyone: true
    do:
      - {refuse: Someone has a hit to absorb first., if: hit > 0}
      - {reset: [physical, mental, boosts, incoming, gm_fate, stunts.used]}
      - {clear: scene_aspects, only: option.lasts == 'For this scene'}
      - {set: fate_points, to: "max(fate_points + owed, refresh)"}
      - {reset: owed}
      - repeat: wound
        each: consequences
        do:
          - {set: wound.stage, to: "'Untreated'", if: wound.stage == 'New'}
          - if: wound.slot != 'Severe'
            do:
              - {clear: wound, if: wound.stage == 'Healing'}
              - {set: wound.stage, to: "'Healing'", if: wound.stage == 'Treated'}
      - {set: minor, to: 1}

  minor_milestone:
    label: Use a minor milestone
    about: Make one change to your sheet.
    if: minor > 0
    advancement: true
    do:
      - {pick: change, label: Change, options: [Swap two skills, Rewrite an aspect, Rewrite a stunt, Buy a stunt, Nothing]}
      - if: change == 'Swap two skills'
        do:
          - swap: swapped
            label: Skills to swap
            among: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
                    physique, provoke, rapport, resources, shoot, stealth, will]
      - if: change == 'Rewrite an aspect'
        do:
          - {pick: old_aspect, label: Aspect, among: aspects, only: option.kind != 'High concept'}
          - {set: was, to: "1 if old_aspect.kind == 'Trouble' else 2 if old_aspect.kind == 'Relationship' else 0"}
          - {clear: old_aspect}
          - {write: new_aspect, label: It becomes, into: aspects}
          - {set: new_aspect.kind, to: "'Trouble' if was == 1 else 'Relationship' if was == 2 else 'Free'"}
      - if: change == 'Rewrite a stunt'
        do: [{pick: old_stunt, label: Stunt, among: stunts}, {clear: old_stunt}]
      - {refuse: Refresh cannot go below 1., if: change == 'Buy a stunt' and refresh == 1 and count(stunts) >= free_stunts}
      - {write: new_stunt, label: The new stunt, into: stunts, if: "change in 'Rewrite a stunt, Buy a stunt'"}
      - {add: minor, amount: -1}
  major_milestone:
    label: Use a major milestone
    about: Gain a skill point and a minor milestone. Treated moderate and severe consequences go, and others begin to mend.
    if: major > 0
    advancement: true
    do:
      - {flag: more_refresh, label: "Has the GM offered a point of refresh?"}
      - {flag: more_skill, label: "Has the GM offered a second skill point?"}
      - {flag: new_self, label: "Rewrite your high concept?"}
      - if: new_self
        do:
          - {clear: aspects, only: option.kind == 'High concept'}
          - {pick: concept, label: High concept, from: concept_ideas, or: write, into: aspects}
          - {set: concept.kind, to: "'High concept'"}
      - repeat: wound
        each: consequences
        only: option.slot in 'Moderate, Severe'
        do:
          - if: wound.stage in 'Treated, Healing'
            do: [{clear: wound}]
            else: [{set: wound.stage, to: "'Treated'"}]
      - {add: refresh_gained, amount: more_refresh}
      - {write: bought, label: A new stunt, about: The point of refresh can pay for one now., into: stunts, optional: true,
         if: more_refresh}
      - {add: skill_points, amount: 1 + more_skill}
      - {set: minor, to: 1}
      - {add: major, amount: -1}
  raise_skills:
    label: Raise skills
    about: A point buys one step. No step of the ladder may hold more skills than the one under it, so you may need to save up.
    if: skill_points > 0
    advancement: true
    do:
      - spend: raised
        with: skill_points
        most: 8
        on: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
             physique, provoke, rapport, resources, shoot, stealth, will]
      - {find: each_skill, from: skills, into: rated}
      - repeat: rung
        times: 7
        do:
          - refuse: "That breaks the columns: it leaves more {ladder[rung + 1]} skills than {ladder[rung]} ones."
            if: count(rated.rating == rung + 1) > count(rated.rating == rung)

fight: {health: [stress, soak, standing], harm: incoming, blow: none}

copy_in:
  do:
    - do:
        - {write: paper_concept, label: High concept, into: aspects}
        - {write: paper_trouble, label: Trouble, into: aspects, optional: true}
        - {set: paper_concept.kind, to: "'High concept'"}
        - {set: paper_trouble.kind, to: "'Trouble'"}
    - {number: paper_refresh, label: Refresh, about: What is left after your stunts., least: 1, most: 30, seen_by: nobody}
    - {set: refresh_gained, to: "paper_refresh - starting_refresh + max(0, count(stunts) - free_stunts)"}

sheet:
  - {title: Aspects, style: items, lines: [aspects]}
  - title: Skills
    style: columns
    lines: [academics, athletics, burglary, contacts, crafts, deceive, drive, empathy, fight, investigate, lore, notice,
            physique, provoke, rapport, resources, shoot, stealth, will]
  - {title: Stunts, style: items, lines: [stunts]}
  - {title: Fate, style: tiles, lines: [refresh, fate_points, boosts, owed, minor, major, skill_points]}
  - {title: Stress, style: tiles, lines: [physical, mental, incoming, hit, extra_physical, extra_mental, extra_mild]}
  - {title: Consequences, lines: [open_slots, consequences]}
  - {title: The ladder, style: prose, lines: [rungs]}

paper:
  front:
    - across: [{section: Aspects, spare: 3, note: "A high concept, a trouble, a relationship and two more."}]
    - left:
        - Skills
        - {section: Stunts, spare: 5, note: Each past the free ones takes 1 from refresh.}
        - {title: Scene aspects and boosts, spare: 4, boxes: 2, note: The boxes are for free invokes.}
      right:
        - {section: Fate, tracked: fate_points, note: "An invoke gives +2 or a reroll. Take a compel for 1, or pay 1 to refuse."}
        - {section: Stress, tracked: [physical, mental], note: A box absorbs one shift. Clear them when the scene ends.}
        - {section: Consequences, spare: 4, boxes: 1, note: "Tick when treated, against +2, +4 or +6 (2 more on yourself)."}
        - {section: The ladder, note: "Roll 4dF plus a skill. Level is a tie, and 3 over is success with style."}

card: [aspects, fate_points, physical, mental, consequences]

play:
  scores: [athletics, fight, shoot, notice, will]
  # The character's best other skills make these up to six.
  rolls: [overcome, advantage, defend]
  actions: [accept_compel, refuse_compel, spend_fate, concede, minor_milestone, major_milestone]
  trackers: [fate_points, boosts, physical, mental]
  folded: [stunts]
  party: [scene_aspects]

examples:
  - title: The pyramid sets the stress boxes, and stunts past three cost refresh
    answers:
      pyramid: {fight: 4, physique: 3, shoot: 3, will: 2, notice: 2, drive: 2, lore: 1, crafts: 1, investigate: 1, stealth: 1,
                academics: 0, athletics: 0, burglary: 0, contacts: 0, deceive: 0, empathy: 0,
                provoke: 0, rapport: 0, resources: 0}
      concept: Retired Lion Tamer
      stunts: [Behind Me, Cold Trail, Footnote]
      dearer: [Whip Hand]
    expect: {fight: 4, shoot: 3, will: 2, lore: 1, rapport: 0, refresh: 2, fate_points: 2,
             "aspects['Retired Lion Tamer'].kind": High concept}
    play:
      - {given: {physical: 9, mental: 9}, expect: {physical: 6, mental: 4}}
      - {given: {fate_points: 5}, action: end_session, expect: {fate_points: 5, physical: 0, mental: 0}}
      - {given: {fate_points: 1}, action: end_scene, expect: {fate_points: 1}}
      - {action: end_session, expect: {fate_points: 2, minor: 1}}
      - {action: minor_milestone, answers: {change: Buy a stunt, new_stunt: Chair Work}, expect: {refresh: 1, minor: 0}}
      - {given: {minor: 1}, action: minor_milestone, answers: {change: Buy a stunt}, refused: below 1}
      - {action: minor_milestone, answers: {change: Swap two skills, swapped: [fight, lore]}, expect: {fight: 1, lore: 4}}
  - title: The four outcomes, and each way to invoke
    answers: {concept: Detective Without a Badge, trouble: I Never Back Down, stunts: [Cold Trail, The Tell], dearer: []}
    given: {investigate: 1, rapport: 0, drive: 2, will: 2}
    play:
      - {roll: skill, on: investigate, dice: 0 0 + +, says: Good}
      - {offer: against, answers: {target: 2}, says: "Good against Fair: success, by 1"}
      - {offer: against, answers: {target: 5}, says: "failure, by 2"}
      - {offer: stunt, answers: {applied: Cold Trail}, says: a tie}
      - {offer: stunt, answers: {applied: Cold Trail}, refused: you have it}
      - {offer: invoke, answers: {mine: I Never Back Down}, says: "Epic against Superb: success, by 2", expect: {fate_points: 2}}
      - {offer: invoke, answers: {mine: I Never Back Down}, refused: you have it}
      - {offer: invoke, answers: {mine: Detective Without a Badge, gain: A reroll}, dice: + + + 0,
         says: "Legendary against Superb: success with style", expect: {fate_points: 1}}
      - {roll: skill, on: rapport, dice: "- - - -", says: Horrifying}
      - {offer: invoke_other, answers: {whose: A foe, named: Vain}, says: Terrible, expect: {fate_points: 0, gm_owed: 1}}
      - {offer: invoke, refused: Choose one}
      - {action: refuse_compel, refused: no fate points}
      - {action: accept_compel, expect: {fate_points: 1}}
      - {action: refuse_compel, expect: {fate_points: 0}}
      - {roll: overcome, answers: {way: Drive, target: 0}, dice: + 0 0 0, says: with style, expect: {boosts: 1}}
      - {roll: skill, on: will, dice: "- - 0 0", says: Mediocre}
      - {offer: boost, answers: {gain: A reroll}, dice: + 0 0 0, says: Good, expect: {boosts: 0}}
  - title: Alice brings her two fate points only to a scene that she is in
    play:
      - {given: {gm_fate: 1, gm_owed: 2}, action: end_scene, expect: {gm_fate: 4, gm_owed: 2}}
      - {action: foe_returns, expect: {gm_fate: 6, gm_owed: 0}}
  - title: Ethan sets a shoggoth alight, and Ruth punches a corpse
    answers: {stunts: [], dearer: []}
    given: {fight: 4, crafts: 1, notice: 2, will: 2}
    play:
      - {roll: advantage, answers: {made: On Fire, way: Crafts, target: 3}, dice: 0 + + +, expect: {scene_aspects.free: 1}}
      - {roll: attack, answers: {target: 0}, dice: "- - 0 0", says: "Fair: a hit of 2"}
      - {offer: for_free, says: "Great: success with style, a hit of 4", expect: {scene_aspects.free: 0, fate_points: 3}}
      - {offer: ease, says: a hit of 3, expect: {boosts: 1}}
      - {offer: against, answers: {target: 3}, refused: not open}
      - {given: {boosts: 0}}
      - {roll: build_on, on: On Fire, answers: {way: Notice, target: 2}, dice: "- 0 0 0", expect: {scene_aspects.theirs: 1}}
      - {offer: invoke_other, answers: {whose: The scene, here: On Fire},
         expect: {scene_aspects.theirs: 0, scene_aspects.free: 1}}
      - {offer: invoke_other, answers: {whose: The scene, here: On Fire}, refused: None of these is open}
      - {roll: advantage, answers: {made: Cornered, way: Will, target: 2}, dice: 0 0 0 0,
         expect: {count(scene_aspects): 1, boosts: 1}}
      - {offer: for_free, expect: {count(scene_aspects): 2, boosts: 0, "scene_aspects['Cornered'].free": 1}}
      - {offer: invoke, expect: {"scene_aspects['Cornered'].free": 2}}
      - {given: {"scene_aspects['On Fire'].lasts": "'Until removed'"}, action: end_scene, expect: {scene_aspects: On Fire}}
  - title: Charles meets a ghoul, and mends
    answers: {stunts: [], dearer: []}
    given: {athletics: 3, physique: 0, academics: 0}
    play:
      - {given: {incoming: 4}, action: face_attack, says: Great}
      - {action: concede, refused: too late}
      - {roll: defend, dice: 0 0 0 -, expect: {incoming: 0, hit: 2}}
      - {action: absorb, expect: {physical: 2, hit: 0}}
      - {roll: defend, answers: {target: 6}, dice: "- - 0 0", expect: {hit: 5}}
      - {action: absorb, refused: too few}
      - {action: absorb, answers: {taken: [Moderate], wound: Gaping Chest Wound},
         expect: {physical: 3, consequences.slot: Moderate}}
      - {roll: defend, answers: {target: 8}, dice: "- - - -", expect: {hit: 9}}
      - {action: absorb, answers: {taken: [Mild, Severe]}, refused: too few}
      - {action: absorb, answers: {out: yes}, says: Taken out, expect: {hit: 0}}
      - {action: end_scene, expect: {physical: 0, consequences.stage: Untreated}}
      - {roll: treat, answers: {harm: Moderate, own: yes}, dice: + + + +, says: failure by 2}
      - {action: treated, on: Gaping Chest Wound}
      - {action: end_session, expect: {consequences.stage: Healing}}
      - {action: end_scene, expect: {count(consequences): 1}}
      - {action: end_session, expect: {count(consequences): 0}}
  - title: A concession, and what mends when
    answers: {stunts: [], dearer: []}
    play:
      - {given: {physique: 5}, action: take_hit, answers: {size: 10}}
      - {action: absorb, answers: {track: Mental, taken: [Mild physical, Severe]}, refused: other kind}
      - {action: absorb, answers: {taken: [Mild, Severe, Mild physical], wound: [Bruised, Broken Leg, Winded]},
         expect: {physical: 0}}
      - {action: concede, expect: {owed: 4, fate_points: 3}}
      - {action: invoked_against}
      - {action: treated, on: Winded}
      - {action: end_scene, expect: {fate_points: 8, owed: 0, count(consequences): 3}}
      - {action: end_scene, expect: {consequences: "Bruised, Broken Leg"}}
      - {given: {major: 2}, action: major_milestone, expect: {"consequences['Broken Leg'].stage": Treated}}
      - {action: major_milestone, answers: {more_refresh: yes, bought: ""},
         expect: {consequences: Bruised, refresh: 4, skill_points: 2}}
  - title: A stunt's mild slot and the usual one share a hit
    answers: {stunts: [Footnote], dearer: []}
    play:
      - {action: stunt_extras, answers: {extra_mild: 1}}
      - {action: take_hit, answers: {size: 4}}
      - {action: absorb, answers: {taken: [Mild, Extra mild], wound: [Bruised, Winded]}, expect: {physical: 0, hit: 0}}
  - title: Ruth keeps to the columns
    answers:
      pyramid: {fight: 4, physique: 3, shoot: 3, will: 2, notice: 2, drive: 2, lore: 1, crafts: 1, investigate: 1, stealth: 1,
                academics: 0, athletics: 0, burglary: 0, contacts: 0, deceive: 0, empathy: 0,
                provoke: 0, rapport: 0, resources: 0}
      trouble: I Never Back Down
      stunts: [Behind Me, Cold Trail, Footnote]
      dearer: []
    play:
      - {given: {major: 2}, action: major_milestone, answers: {new_self: yes, concept: Ghoul Hunter},
         expect: {"aspects['Ghoul Hunter'].kind": High concept, skill_points: 1}}
      - {action: minor_milestone,
         answers: {change: Rewrite an aspect, old_aspect: I Never Back Down, new_aspect: Afraid of Cellars},
         expect: {"aspects['Afraid of Cellars'].kind": Trouble}}
      - {action: raise_skills, answers: {raised: {lore: 1}}, refused: more Fair skills than Average}
      - {action: major_milestone, answers: {more_refresh: yes, bought: Night Eyes}, expect: {count(stunts): 4, refresh: 3}}
      - {action: raise_skills, answers: {raised: {lore: 1, empathy: 1}}, expect: {lore: 2, empathy: 1, skill_points: 0}}
