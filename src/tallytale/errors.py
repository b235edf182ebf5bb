"""Failures that a user is told about in plain words, without a traceback."""


class TallytaleError(Exception):
    """Something could not be done. The message names the cause and, where there is one, the fix."""


class BadInput(TallytaleError):
    """A file, name or option is wrong. The command exits with status 2."""


class Stopped(TallytaleError):
    """Work cannot go on for now, and all that was committed is kept. The command exits with status 1."""
