"""The failures that a user can act on. Anything else is a bug, and keeps its traceback."""


class TailwatchError(Exception):
    """Trying again will not help. The message names the place, what was found and what to do."""


class TransientError(TailwatchError):
    """A service was out of reach, so trying again may help."""


class UnreadableFileError(TailwatchError):
    """A whole file cannot be used. The message becomes its quarantine reason."""


class NotEnoughDataError(TailwatchError):
    """A model cannot be fitted yet. The message says what is lacking."""
