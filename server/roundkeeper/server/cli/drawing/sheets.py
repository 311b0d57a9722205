"""What a seat asks about the present: a creature, an object, its actions, and their odds."""

from collections.abc import Mapping

import msgspec

from roundkeeper.events.model.state import Thing
from roundkeeper.events.wire.queries import Candidate, OddsResult, OptionsResult, StepsResult
from roundkeeper.events.wire.sheets import PoolEntry, SheetEntry, SheetGroup, SheetResult, SheetStat
from roundkeeper.events.wire.views import EffectView, View
from roundkeeper.server.cli.drawing.rows import FAINT, GOOD, PLAIN, STRONG, Row, columns
from roundkeeper.server.cli.drawing.table import placeholder, price


def sheet(view: View, id: str, now: SheetResult | None = None) -> list[Row]:
    """`now` is for a creature that the seat sees in full."""
    if id not in view.creatures:
        return _object_sheet(view.objects[id])
    c = view.creatures[id]
    hp = c.health if c.hp is None else f"{c.hp}" + (f" of {c.max_hp}" if c.max_hp else "")
    facts = (f for f in view.facts if id in (f.about, f.knower))
    details = {
        "HP": hp + (f", and {c.temp_hp} temporary" if c.temp_hp else ""),
        "At": "{},{}".format(*c.at) if c.at else "",
        "Initiative": "" if c.initiative is None else str(c.initiative),
        **(_numbers(now) if now else {"Stats": _pairs(c.stats)}),
        "Traits": ", ".join(c.traits),
        "Effects": "; ".join(map(_effect, c.effects)),
        "Standing": _pairs(c.standing),
        "Known": " ".join(f.text + " (false)" * f.false for f in facts),
        "Notes": c.notes,
    }
    about = ", ".join(filter(None, (id, c.side, c.size, c.player and f"played by {c.player}")))
    held = {item.id for item in c.items if item.held}
    entries = [_entry(each, held) for each in (now.entries if now else ())]
    return [[(STRONG, c.name), (FAINT, f"  {about}")], *_details(details), *entries]


def _numbers(now: SheetResult) -> dict[str, str]:
    found = {
        "Pools": ", ".join(
            _pool(each) for each in now.pools.values() if each.left or each.maximum != 0
        )
    }
    for group in now.groups:
        found[group.id.capitalize()] = ", ".join(_stat(each, group) for each in group.stats)
    for name in ("resistances", "immunities", "vulnerabilities"):
        listed = getattr(now, name).items()
        found[name.capitalize()] = ", ".join(f"{a} ({b})" if b else a for a, b in listed)
    return found


def _pool(pool: PoolEntry) -> str:
    most = "" if pool.maximum is None else f" of {pool.maximum}"
    return f"{pool.label} {pool.left}{most}" + (f" (refills {pool.refill})" if pool.refill else "")


def _stat(stat: SheetStat, group: SheetGroup) -> str:
    """Terms are shown where a condition has a part in them. `explain` gives those of any stat."""
    terms = ", ".join(f"{each.name} {each.amount}" for each in stat.terms)
    total = f"{stat.total:+}" if group.roll else f"{stat.total}{' cells' * (group.id == 'senses')}"
    total = total if stat.score is None else f"{stat.score} ({total})"
    return " ".join((stat.id, total, *[f"({terms})"] * bool(stat.changed), *stat.besides))


def _entry(entry: SheetEntry, held: set[str]) -> Row:
    notes = (
        entry.kind,
        entry.id if entry.id != entry.name.lower() else "",
        "held" if entry.kind == "item" and entry.id in held else "",
        entry.price,
        "" if entry.uses is None else f"{entry.uses_left} of {entry.uses} left",
        "the GM rules" if entry.ruling else "",
    )
    words = " ".join(f"{entry.text} {entry.rules} {_left_to_gm(entry.manual)}".split())
    return [
        (STRONG, f"  {entry.name}"),
        (FAINT, f" ({', '.join(filter(None, notes))}) "),
        (PLAIN, words),
    ]


def _left_to_gm(manual: str) -> str:
    return manual and f"Left to the GM: {manual}"


def _object_sheet(thing: Thing) -> list[Row]:
    fields = msgspec.to_builtins(thing)
    details = {
        name.capitalize(): value if isinstance(value, str) else msgspec.json.encode(value).decode()
        for name, value in fields.items()
        if name not in ("id", "name")
    }
    return [[(STRONG, thing.name or thing.id), (FAINT, f"  {thing.id}")], *_details(details)]


def _details(details: dict[str, str]) -> list[Row]:
    return [[(FAINT, f"  {name}: "), (PLAIN, text)] for name, text in details.items() if text]


def _pairs(values: Mapping[str, object]) -> str:
    return ", ".join(f"{name} {value}" for name, value in values.items())


def _effect(effect: EffectView) -> str:
    notes = ", ".join(filter(None, (effect.ends, effect.trigger)))
    return (effect.label or effect.name) + (f" ({notes})" if notes else "")


def option_rows(result: OptionsResult, only: str | None = None) -> list[Row]:
    """Each action on a row or, for `only` one, its rule and its legal arguments."""
    rows: list[Row] = []
    for action in (action for action in result.actions if only in (None, action.id)):
        usage = " ".join([action.id, *map(placeholder, action.arguments)])
        row = [(GOOD if action.available else FAINT, f"  {usage}")]
        ruling = "GM rules" if action.by_ruling else "GM rules on part" * bool(action.manual)
        terms = (price(action.cost) or "free", action.uses.lower(), ruling)
        row.append((PLAIN, f"  {', '.join(filter(None, terms))}"))
        rows.append([*row, (FAINT, f"  {action.why_not.message}")] if action.why_not else row)
        if only:
            rows.append([(PLAIN, f"    {action.text} {_left_to_gm(action.manual)}".rstrip())])
            for field in (field for field in action.arguments if field.choices):
                legal = ", ".join(pick.id for pick in field.choices)
                rows.append([(FAINT, f"    {field.name}: "), (PLAIN, legal)])
    if only is None and result.under_way:
        rows.append([(PLAIN, f"  {result.under_way}")])
    if only is None and result.reactions:
        rows.append([(FAINT, "  Reactions: " + ", ".join(each.id for each in result.reactions))])
    for reaction in (each for each in result.reactions if each.id == only):
        rows.append([(PLAIN, f"  {only}, a reaction, {price(reaction.cost)}: {reaction.text}")])
    return rows


def odds_rows(odds: OddsResult) -> list[Row]:
    chances = [[c.outcome.replace("_", " "), f"{c.chance:.1%}", c.exact] for c in odds.outcomes]
    rows = columns([["Outcome", "Chance", "Exactly"], *chances]) if chances else []
    left_out = ["armor"] * odds.before_armor + [
        "any resistances or traits"
    ] * odds.before_resistances
    before = f", before {' and '.join(left_out)}" if left_out else ""
    rows.append([(PLAIN, f"  Expected damage: {odds.expected_damage:.1f}{before}")])
    return [*rows, [(PLAIN, f"  {odds.note}")]] if odds.note else rows


def steps_rows(steps: StepsResult) -> list[Row]:
    rows: list[Row] = [[(STRONG, "Undo would take back:" if steps.undo else "Nothing to undo.")]]
    rows += [[(PLAIN, f"  {text}")] for text in steps.undo]
    if steps.overridable:
        rows.append([(STRONG, "Override can change:")])
    rows += [[(FAINT, f"  index={o.index}  "), (PLAIN, o.text)] for o in steps.overridable]
    return rows


def proposal_rows(candidates: list[Candidate]) -> list[Row]:
    """A checklist of who would fight."""
    return [
        [(PLAIN, f"[{'x' if each.proposed else ' '}] {each.creature} {each.reason}")]
        for each in candidates
    ] or [[(PLAIN, "There is nobody to fight.")]]
