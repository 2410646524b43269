"""Small files of our own, in the shapes of Datasworn's and Open5e's."""

import json

SCORES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def oracle(name, *rows, dice="1d100"):
    return {"name": name, "dice": dice, "rows": [{"min": low, "max": high, "text": text} for low, high, text in rows]}


def datasworn(moves=(), assets=(), oracles=(), deeper=()):
    def collection(name, entries, **more):
        return {"name": name, "contents": {str(place): entry for place, entry in enumerate(entries)}, **more}

    package = {
        "datasworn_version": "0.0.10",
        "moves": {"all": collection("Some moves", moves)} if moves else {},
        "assets": {"all": collection("Some assets", assets)} if assets else {},
        "oracles": {"all": collection("Lore", oracles, collections={"in": collection("Deep", deeper)})},
    }
    return json.dumps(package).encode()


def record(model, key, **fields):
    return {"model": f"api_v2.{model}", "pk": f"ours_{key}", "fields": fields}


def spell(name, desc, **fields):
    usual = {"level": 1, "school": "evocation", "classes": ["ours_wizard"], "casting_time": "action"}
    return record("spell", name.lower(), name=name, desc=desc, **usual | fields)


def creature(name, **fields):
    usual = {"hit_points": 9, "armor_class": 13, "challenge_rating": "0.250", "walk": 30, "fly": None}
    scores = {f"ability_score_{score}": 10 + place for place, score in enumerate(SCORES)}
    return record("creature", name.lower().replace(" ", "-"), name=name, **usual | scores | fields)


def open5e(*records):
    return json.dumps(records).encode()
