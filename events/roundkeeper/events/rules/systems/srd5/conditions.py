"""The conditions."""

from roundkeeper.events.rules.kit import Condition

CONDITIONS = tuple(
    Condition(name)
    for name in (
        "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated",
        "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned",
        "unconscious", "dead", "stable",
    )
)  # fmt: skip
