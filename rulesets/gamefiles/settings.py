"""A game file's settings, as the questions that its GM is asked."""

from rulesets.engine.questions import Number, Option, PickOne, Question, yes_or_no

from .faults import UnplacedFault
from .schema import Setting

_FLAGS = {"true": True, "false": False}


def question_for(key: str, setting: Setting) -> Question:
    question = _question(key, setting)
    question.help = setting.about
    if not question.fits(question.default):
        allowed = "one of the options" if setting.options else f"from {setting.least} to {setting.most}"
        raise UnplacedFault(f"the default must be {allowed}")
    return question


def _question(key: str, setting: Setting) -> Question:
    if setting.options:
        options = [Option(option, option) for option in dict.fromkeys(setting.options)]
        return PickOne(key=key, label=setting.label, options=options, default=setting.default)
    if setting.default.lower() in _FLAGS:
        return yes_or_no(key, setting.label, default=_FLAGS[setting.default.lower()])
    try:
        return Number(key=key, label=setting.label, low=setting.least, high=setting.most, default=int(setting.default))
    except ValueError:
        raise UnplacedFault("a default is a number, true or false, or one of the 'options'") from None
