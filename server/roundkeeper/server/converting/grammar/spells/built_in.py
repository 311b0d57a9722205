"""Which of srd5's own spells a file's spell is, so that the one can stand in for the other.

Those are written by hand, so nothing in them shows whether a text has gained or lost a rule. Each
is tied instead to a checksum of the one wording that it was checked against.
"""

import re
from hashlib import sha256

from roundkeeper.server.converting.grammar.spells.heading import is_verbal
from roundkeeper.server.converting.grammar.wording import plain
from roundkeeper.server.converting.stat_blocks import Spell

CHECKED = {
}
"""The ids of built-in spells, by the checksums of their wording in 5e-database."""


def checksum(spell: Spell) -> str:
    """It covers the heading and the prose, but not the name, case, spacing or punctuation."""
    heading = (spell.level, spell.concentration, is_verbal(spell), spell.casting_time, spell.range)
    whole = " ".join(map(str, (*heading, spell.duration, spell.text, spell.higher_level)))
    words = re.findall(r"[^\W_]+|[+*/%]|-(?= ?\d)", plain(whole))
    return sha256(" ".join(words).encode()).hexdigest()[:16]
