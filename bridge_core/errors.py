"""The exceptions that users see."""


class BridgeError(Exception):
    """Something a user can put right. The message is one line, written for a person."""


class InvalidQuery(BridgeError):
    """SQLite refused the statement itself, as against stopping it at a limit."""
