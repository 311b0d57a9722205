"""Text as another tool stores it, with the markup taken out."""

import html
import re
from unicodedata import normalize

_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212\u2022", "-")
    | {"\u2014": " - "}
)
_BREAK = re.compile(r"<br ?/?>|</(?:p|li|div)>|\r\n?", re.IGNORECASE)
_TAG = re.compile(r"</?(?:b|i|u|p|a|em|strong|span|div|ul|ol|li)(?: [^<>]{0,200})?>", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}[A-Za-z]")
_LINK = re.compile(r"\[([^\[\]]{1,80})\]\([^()\s]{1,200}\)")
_BULLET = re.compile(r"^ ?\* ", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})([^\s*_][^*_\n]{0,200}+)\1")


def cleaned(text: str) -> str:
    """Text without HTML, Markdown or control characters, with plain quotes, dashes and spaces."""
    text = _COLOUR.sub("", _TAG.sub("", _BREAK.sub("\n", text)))
    text = re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), text)
    text = normalize("NFKC", text).translate(_PLAIN)
    text = re.sub(r"[^\S\n]+", " ", text)
    if not text.replace("\n", "").isprintable():
        text = "".join(each for each in text if each.isprintable() or each == "\n")
    text = _BULLET.sub("- ", _LINK.sub(r"\1", text))
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))  # Twice, for italics inside bold.
    return "\n".join(line for each in text.split("\n") if (line := each.strip()))
