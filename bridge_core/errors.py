"""The one exception that users see."""


class BridgeError(Exception):
    """Something a user can put right. The message is one line, written for a person."""
