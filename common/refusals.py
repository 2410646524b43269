"""Errors whose message is for the person who asked. The middleware shows it, so no view has to."""


class Refused(Exception):
    """A write that is not allowed, either to this person or as things now stand."""


class TooOften(Exception):
    """Something costly has been asked for more often than its rate allows."""


class Outdated(Refused):
    """What the person was shown has changed since. A view may catch it, to show them how things now stand."""
