"""What a seat asks about the past: the audit, a number's causes, fights and their statistics."""

from datetime import datetime

import msgspec

from roundkeeper.events.wire.history import (
    AuditEntry,
    CorrectionPreview,
    DieStatistics,
    ExplainResult,
    FightEntry,
    StatisticsResult,
)
from roundkeeper.server.cli.drawing.rows import FAINT, NOTABLE, PLAIN, STRONG, Row, columns
from roundkeeper.server.cli.drawing.table import line_row

_LEVELS = "▁▂▃▄▅▆▇█"
_CHART_WIDTH = 24
_INDENT = (PLAIN, "    ")


def entry_rows(entry: AuditEntry) -> list[Row]:
    place = f"fight {entry.fight}, round {entry.round}" if entry.round else ""
    doing = entry.actions[0] if entry.type == "act" and entry.actions else entry.type or ""
    marks = ["struck"] * entry.struck + list(entry.flags)
    marks += [f"part of #{entry.step}"] * (entry.step != entry.seq)
    marks += [f"replays #{entry.stands_for}"] * (entry.stands_for is not None)
    marks += [f"amends #{entry.amends}"] * (entry.amends is not None)
    head = [(STRONG, f"#{entry.seq}  {entry.seat}{doing and ': '}{doing}")]
    rules = entry.rules_version and f"rules {entry.rules_version}"
    head.append((FAINT, "  " + "  ".join(filter(None, (place, _when(entry.time), rules)))))
    rows = [[*head, (NOTABLE, f"  [{', '.join(marks)}]")] if marks else head]
    rows += [[_INDENT, line_row(line, struck=entry.struck)[1]] for line in entry.log]
    rows += [[_INDENT, (NOTABLE, f"Note (#{note.seq}): {note.text}")] for note in entry.notes]
    stored = [] if entry.events is None else [entry.command, *entry.events]
    return rows + [[_INDENT, (FAINT, msgspec.json.encode(each).decode())] for each in stored]


def explanation_rows(subject: str, result: ExplainResult) -> list[Row]:
    rows = [[(STRONG, f"{subject} is {_value(result.value)}.")]]
    if len(result.terms) > 1:
        rows.append([(PLAIN, ", ".join(f"{term.name} {term.amount:+}" for term in result.terms))])
    if result.more:
        rows.append([(FAINT, "Older causes are left off.")])
    for index, cause in enumerate(result.causes):
        was = f"{_value(result.causes[index - 1].value)} → " if index else ""
        place = f"  round {cause.round}" if cause.round else ""
        rows.append([(STRONG, f"#{cause.seq}  {was}{_value(cause.value)}"), (FAINT, place)])
        rows += [[_INDENT, line_row(line)[1]] for line in cause.log]
    return rows


def preview_rows(seq: int, preview: CorrectionPreview) -> list[Row]:
    rows: list[Row] = [[(STRONG, preview.warning)]] if preview.warning else []
    if not preview.changes:
        return [*rows, [(PLAIN, f"Nothing that commit {seq} did is left to reverse.")]]
    rows.append([(STRONG, f"This correction of commit {seq} would log:")])
    return rows + [[_INDENT, line_row(line)[1]] for line in preview.log]


def fight_rows(fights: list[FightEntry]) -> list[Row]:
    if not fights:
        return [[(PLAIN, "This table has had no fight yet.")]]
    cells = [["Fight", "Name", "Began", "Rounds", "Commits", "State"]]
    for f in fights:
        span, state = f"{f.first} to {f.last}", "ended" if f.ended else "under way"
        cells.append([str(f.fight), f.name, _when(f.time), str(f.rounds), span, state])
    return columns(cells, "")


def statistics_rows(result: StatisticsResult) -> list[Row]:
    if not result.fight:
        return fight_rows([])
    cells = [["Creature", "Dealt", "Taken", "Healed", "HP by round", "Reactions"]]
    for c in result.creatures.values():
        reactions = ", ".join(f"{name} {times}" for name, times in c.reactions.items())
        numbers = map(str, (c.dealt, c.taken, c.healed))
        cells.append([c.name, *numbers, _chart([hp for _, hp in c.hp]), reactions])
    rows = [[(STRONG, f"Fight {result.fight}, to round {result.rounds}")], *columns(cells)]
    dice = [
        [result.creatures[id].name, *_luck(die)] for id, each in result.dice.items() for die in each
    ]
    dice += [[seat, *_luck(die)] for seat, each in result.seat_dice.items() for die in each]
    headings = ["Roller", "Die", "Rolled", "Mean", "Expected"]
    return rows + ([[], *columns([headings, *dice])] if dice else [])


def _luck(die: DieStatistics) -> list[str]:
    return [f"d{die.sides}", str(die.count), f"{die.mean:.1f}", f"{die.expected:.1f}"]


def _chart(points: list[int]) -> str:
    if not points:
        return "not known"
    top, stride = max(*points, 1), -(-len(points) // _CHART_WIDTH)
    bars = (_LEVELS[max(hp, 0) * (len(_LEVELS) - 1) // top] for hp in points[::stride])
    return f"{points[0]:>3} {''.join(bars)} {points[-1]}"


def _value(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return "not known" if value is None else str(value)


def _when(time: int) -> str:
    return datetime.fromtimestamp(time // 1000).strftime("%Y-%m-%d %H:%M:%S")
