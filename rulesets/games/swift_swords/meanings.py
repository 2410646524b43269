"""What the game's scores and options mean at the table. None of these lines is a rule."""

from rulesets.engine.meanings import Meanings

MEANINGS = Meanings(
    {
        "Strength": "Hitting hard, and carrying much.",
        "Agility": "Speed, balance and aim.",
        "Body": "Stamina and health.",
        "Mind": "Learning and good sense.",
        "Will": "Resolve, and a hold on the unseen.",
        "Perception": "Noticing things.",
        "Appearance": "The first impression that you make.",
        "Presence": "Being listened to.",
        "Characteristics": "Your natural gifts.",
        "Skills": "What you are trained in.",
        "Advantages": "Knacks that set you apart.",
        "Passions": "Loves and hates that drive you.",
        "Good Luck": "Spent to bend a roll your way.",
        "ExP": "Experience, spent in down time to improve.",
        "Sword and shield": "Fighting with a blade in one hand.",
        "Great weapon": "Fighting with a weapon in both hands.",
        "Brawling": "Fighting with no weapon at all.",
        "Archery": "Shooting a bow.",
        "Knife": "Fighting with a short blade.",
        "Stealth": "Going unseen and unheard.",
        "Riding": "Handling a mount.",
        "Swimming": "Getting through deep water.",
        "Labouring": "Digging, hauling and felling all day.",
        "Survival": "Finding food and shelter in strange country.",
        "Craft": "Making and mending things.",
        "Healing": "Treating wounds and sickness.",
        "Lore": "Knowing what the old world knew.",
        "Sailing": "Working a boat or a ship.",
        "Farming": "Making things grow.",
        "Magic": "Working spells.",
        "Priestcraft": "Leading rites, and calling on the gods.",
        "Tracking": "Following a trail.",
        "Animal care": "Keeping beasts alive and willing.",
        "Persuasion": "Talking someone round.",
        "Leadership": "Getting a group to act as one.",
    }
)
