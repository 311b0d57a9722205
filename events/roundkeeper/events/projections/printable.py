"""Users' text, made safe to print."""

import re

_BREAKS = re.compile("[\t\n\r\u2028\u2029]+")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text on one line, without terminal control codes or changes of writing direction."""
    return _CONTROLS.sub("\ufffd", _BREAKS.sub(" ", text))
