"""The report on a conversion, as lines of text."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from roundkeeper.events.wire.converting import Conversion
from roundkeeper.server.cli.output import counted, say


def say_report(report: Conversion) -> None:
    if report.manual:
        say('Left to the GM, wholly or ("*") in part:')
    for creature, rows in groupby(report.manual, lambda row: row.creature):
        names = ", ".join(row.name + "*" * row.is_partly_automated for row in rows)
        say(f"  {creature or 'Spells'}: {names}")
    for row in report.manual:
        if row.refused:
            say(f'Kept "{row.name}" of {row.creature or "the spells"} as text: {row.refused}')
    for note in report.notes:
        say(note)
    for each in report.renamed:
        say(f'"{each.name}" in {each.file} differs from an earlier one, and is now {each.id}.')
    for line in skipped_lines(report):
        say(line)


def skipped_lines(report: Conversion) -> Iterator[str]:
    for (file, reason), alike in groupby(report.skipped, lambda each: (each.file, each.reason)):
        names = ", ".join(f'"{each.name}"' for each in alike)
        yield f"Skipped {names} in {file}: {reason}"


def totals(report: Conversion) -> str:
    left = Counter(row.creature is None for row in report.manual)
    parts = (
        (report.entries - left[False], report.entries, "actions and traits"),
        (report.spells - left[True], report.spells, "spells"),
    )
    working = " and ".join(f"{some:,} of {all:,} {noun}" for some, all, noun in parts if all)
    held = {"creature": report.creatures, "spell": report.spells}
    return (
        " and ".join(counted(count, noun) for noun, count in held.items() if count)
        + (f", with {len(report.skipped):,} skipped." if report.skipped else ".")
        + (f" Fully automated: {working}." if working else "")
    )
