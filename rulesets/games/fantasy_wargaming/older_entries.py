"""Reading the entries of release 0.1.0, which stored a new total where they meant one more."""

from rulesets.engine import changes
from rulesets.engine.changes import Json


def older_entry(words: str, logged: list[Json]) -> list[Json]:
    return [meant for change in logged for meant in _as_meant(change)]


def _as_meant(change: Json) -> list[Json]:
    match change["field"]:
        case "studies":
            needs = [changes.need_score("intelligence"), changes.need_score("social_class")]
            return [*needs, changes.add("studies", "Studied", 1)]
        case "extra_languages":
            return [changes.add("languages_learnt", "Learnt", 1)]
        case "kind":
            return [changes.need_score("level.mage"), {**change, "field": "promoted_to"}]
    return [change]
