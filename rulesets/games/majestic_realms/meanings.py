"""What the game's scores and options mean at the table. None of these lines is a rule."""

from rulesets.engine.meanings import Meanings

# Attributes, skills and figures. For each, +0 is ordinary.
SCORES = Meanings(
    {
        "Strength": "How hard you hit, and how much you lift.",
        "Dexterity": "How well you handle every weapon, and yourself.",
        "Intelligence": "How much you know, and how well you use it.",
        "Constitution": "How well your body stands up to harm.",
        "Endurance": "How long you can keep up an effort.",
        "Reflex": "How fast you get out of the way.",
        "Will": "How well you resist fear and persuasion.",
        "Perception": "How much you notice.",
        "Fortitude": "How hard you are to wound.",
        "Climbing": "Getting up walls and cliffs.",
        "Brawling": "Fighting with bare hands.",
        "Local knowledge": "Knowing the people and places near home.",
        "Shield": "Blocking a blow with a shield.",
        "Knife": "Fighting with a dagger.",
        "Staff": "Fighting with a staff.",
        "Riding": "Handling a horse.",
        "Stealth": "Going unseen and unheard.",
        "Diplomacy": "Talking people round.",
        "Survival": "Finding food and shelter in the wild.",
        "Mace": "Fighting with a mace.",
        "Sword": "Fighting with a sword of any size.",
        "Axe": "Fighting with an axe.",
        "Spear": "Fighting with a spear.",
        "Bow": "Shooting a bow.",
        "Combat dodge": "Not being where the blow lands.",
        "Tracking": "Following a trail.",
        "Craft": "Making and mending things.",
        "Theology": "Knowing the gods and their rites.",
        "Healing": "Treating wounds and sickness.",
        "Arcane lore": "Knowing magic when you meet it.",
        "Lockpicking": "Opening locks without the key.",
        "Init": "Added to your roll for who acts first.",
        "OCV": "Offensive combat value: added to your roll to hit.",
        "DCV": "Defensive combat value: added to your roll to avoid a hit.",
        "Parry": "A defence with your weapon.",
        "Block": "A defence with your shield.",
        "Dodge": "A defence that needs nothing in your hands.",
        "Damage": "Added to your roll to wound, once you have hit.",
        "Threshold": "Added to your roll to resist a wound.",
        "Scale": "Your size, where 0 is human.",
    }
)

# Aspects and arms.
OPTIONS = Meanings(
    {
        "Priest of Delaquain": "You serve Delaquain, a deity of the setting.",
        "Priest": "You serve a god that you and the GM agree on.",
        "Mage": "You have studied magic.",
        "Unarmed": "Fists and feet.",
        "Dagger": "Small, and easy to hide.",
        "Staff": "Welcome where a sword is not.",
        "Mace": "A club with an iron head.",
        "Bow": "Strikes from afar.",
        "Sword": "A soldier’s weapon.",
        "Axe": "Heavy at the end that matters.",
        "Spear": "Long, and cheap.",
        "Great sword": "The hardest blow of all.",
        "Small shield": "Lets you block.",
        "Medium shield": "Lets you block, and makes you harder to hit.",
        "Large shield": "Lets you block, and makes you much harder to hit.",
        "Leather armour": "Makes you a little harder to wound.",
        "Mail armour": "Makes you harder to wound.",
        "Plate armour": "Makes you much harder to wound.",
    }
)
