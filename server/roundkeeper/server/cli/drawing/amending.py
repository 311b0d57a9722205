"""An amendment's preview, and what a seat can do about a step."""

from collections.abc import Sequence

from roundkeeper.events.wire.amending import AmendPreview
from roundkeeper.events.wire.history import AuditEntry
from roundkeeper.events.wire.queries import Overridable
from roundkeeper.server.cli.drawing.rows import BAD, FAINT, GOOD, PLAIN, STRONG, Row


def amendment_rows(seq: int, preview: AmendPreview) -> list[Row]:
    """What would differ now, each conflict with its choices, and what to type next."""
    differences = preview.differences or ("Nothing would be different now.",)
    rows: list[Row] = [[(STRONG, f"If #{seq} is amended:")]]
    rows += [[(PLAIN, f"  {text}")] for text in differences]
    for conflict in preview.conflicts:
        rows.append([(BAD, f"  Conflict at #{conflict.seq}: "), (PLAIN, conflict.text)])
        rows.append([(FAINT, f"    {conflict.why}")])
        if conflict.chosen:
            rows.append([(PLAIN, f"    Chosen: {conflict.chosen}")])
        else:
            ways = " · ".join(f"{choice} {conflict.seq}" for choice in conflict.choices)
            rows.append([(GOOD, f"    {ways}")])
    if not all(conflict.chosen for conflict in preview.conflicts):
        return [*rows, [(STRONG, "Choose for each conflict, or type no to change nothing.")]]
    return [*rows, [(STRONG, "Type yes to amend it, or no. One undo takes it back.")]]


def gm_step_rows(chain: Sequence[AuditEntry], rolls: Sequence[Overridable]) -> list[Row]:
    """What the GM can type about the step whose commits are `chain`."""
    step = chain[0].step
    ways = [f"annotate {step} TEXT"]
    if chain[0].struck:
        ways.append(f"rewind {chain[-1].seq} (restores it)")
    elif step > 1:
        ways += [f"rewind {step - 1}", f"amend {step} drop|instead|before|roll"]
    rows: list[Row] = [[(FAINT, f"  index={each.index}  "), (PLAIN, each.text)] for each in rolls]
    return [*rows, [(GOOD, f"  {' · '.join(ways)}")]]
