"""Shapechangers. A stat block is of one form, and changing to another is the GM's."""

import re

from roundkeeper.server.converting.grammar.wording import names_of
from roundkeeper.server.converting.stat_blocks import StatBlock

_SECTION = re.compile(
    r"in ([a-z]{1,20}) form, (?:SELF|it) ([a-z -]{1,120}(?: attacks?| an? [a-z]+))"
)
_LIKE = re.compile(r"(?:can attack like|(?<=or ))(?: ?an?) ([a-z]{1,20})(?= or |$)")
_MARKED = re.compile(r"(.{1,80}: )(.{1,80}) \(([a-z]+) form\) or (.{1,80}) \(([a-z]+) form\)")


def is_in_form(proviso: str, block: StatBlock) -> bool:
    """Whether words such as "Bear or Hybrid Form Only" leave an entry open to this stat block."""
    words = proviso.lower()
    if re.fullmatch(r"[a-z]{1,20} in [a-z]{1,20} form", words):
        return True  # It only says what the action is called in another form.
    forms = (
        re.split(",? or |, ", words.removesuffix(" form only"))
        if words.endswith(" form only")
        else []
    )
    if form := form_of(block):
        return form in forms
    return len(forms) == 1 and forms[0] != "humanoid" and f"the {forms[0]}" in names_of(block)


def in_its_form(lines: list[str], block: StatBlock) -> list[str]:
    """What the plain sentences of a multiattack say of this form, if they go form by form."""
    form = form_of(block)
    if len(lines) == 1 and (marked := _MARKED.fullmatch(lines[0])):
        attacks = {marked[3]: marked[2], marked[5]: marked[4]}
        return [marked[1] + attacks[form]] if form in attacks else lines
    sections = {found[1]: found[2] for line in lines if (found := _SECTION.fullmatch(line))}
    if form not in sections or len(sections) != len(lines):
        return lines
    return [_LIKE.sub(lambda like: sections.get(like[1], like[0]), sections[form])]


def form_of(block: StatBlock) -> str:
    """The form that its name gives, as "Werebear, Hybrid Form" does."""
    found = re.search(r"\b([a-z]{1,20}) form\b", block.name.lower())
    return {"human": "humanoid"}.get(found[1], found[1]) if found else ""
