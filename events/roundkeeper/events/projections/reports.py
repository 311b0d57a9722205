"""The audit as Markdown and as CSV. Users' text never becomes markup, a link or a formula."""

import re

from roundkeeper.events.model.state import GM
from roundkeeper.events.projections.printable import printable
from roundkeeper.events.projections.transition import Transition
from roundkeeper.events.projections.view import view_of
from roundkeeper.events.wire.history import AuditEntry, StatisticsResult
from roundkeeper.events.wire.views import View

CSV_HEADINGS = "\ufeffseq,time,fight,round,seat,command,struck,kind,text\r\n"
"""Without the byte order mark, Excel misreads every accent."""

# Brackets are left alone where they cannot make a link, since every roll has them.
_MARKUP = re.compile(r"[\\`*_|~#$@]|^[-+=\[]|\](?=[(\[:])|(?<=\])\(|:(?=//)|(?<=www)\.", re.I)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# A spreadsheet that splits on semicolons starts a new cell after each, quotes or no quotes.
_FORMULA = re.compile(r"""(^|;)(?=(?:^[\s"]*|"*)[=+\-@\uff1d\uff0b\uff0d\uff20])""")


def _text(text: str) -> str:
    escaped = _MARKUP.sub(r"\\\g<0>", printable(text).strip())
    return _LIST_NUMBER.sub(r"\1\\\2", escaped).translate(_ENTITIES)


def markdown_title(view: View, seat: str, opened: str) -> str:
    reader = "the GM" if seat == GM else _text(seat)
    title = _text(view.name) or "Combat report"
    return f"# {title}\n\nRules: {_text(view.rules)}. Opened {opened}. As seen by {reader}.\n\n"


def markdown_entry(entry: AuditEntry, transition: Transition, seat: str) -> str:
    """Headings follow the commits in play. Struck ones stay where they were, crossed out."""
    before, after = transition.base.encounter, transition.after.encounter
    heading = ""
    if not entry.struck and after.round and after.round != before.round:
        heading = f"\n### Round {after.round}\n\n"
    text = ""
    if not entry.struck and after.fight != before.fight:
        name = _text(view_of(after, seat).name)
        text = f"\n## Fight {after.fight}{name and ': '}{name}\n"
    number = f"`#{entry.seq}`" + (f" for `#{entry.stands_for}`" if entry.stands_for else "")
    turns = [index for index, line in enumerate(entry.log) if line.kind == "turn"]
    for index, line in enumerate(entry.log):
        if turns and index == turns[0]:
            text, heading = text + heading, ""
        words = _text(line.text)
        if entry.struck:
            words = f"~~{words}~~ (struck)"
        elif line.kind == "turn":
            words = f"**{words}**"
        text += f"- {words}\n" if index else f"- {words} {number}\n"
    notes = "".join(f"- *GM's note on* `#{entry.seq}`: {_text(n.text)}\n" for n in entry.notes)
    return text + notes + heading


def markdown_summary(statistics: StatisticsResult) -> str:
    rows = [
        f"\n### Fight {statistics.fight} in numbers\n",
        "| Creature | Side | Dealt | Taken | Healed | Reactions | HP left |",
        "|---|---|---:|---:|---:|---:|---:|",
    ]
    for c in statistics.creatures.values():
        numbers = (c.dealt, c.taken, c.healed, sum(c.reactions.values()))
        cells = (_text(c.name), _text(c.side), *numbers, c.hp[-1][1] if c.hp else "?")
        rows.append(f"| {' | '.join(map(str, cells))} |")
    return "\n".join(rows) + "\n\n"


def csv_rows(entry: AuditEntry, time: str) -> str:
    """A row for each log line and each note."""
    numbers = f"{entry.seq},{time},{entry.fight},{entry.round}"
    start = f"{numbers},{_cell(entry.seat or '')},{_cell(entry.type or '')},{int(entry.struck)}"
    rows = [(str(line.kind), line.text) for line in entry.log]
    rows += [("annotation", note.text) for note in entry.notes]
    return "".join(f"{start},{kind},{_cell(text)}\r\n" for kind, text in rows)


def _cell(text: str) -> str:
    text = _FORMULA.sub(r"\1'", printable(text))
    return '"{}"'.format(text.replace('"', '""')) if re.search('[",;]', text) else text
